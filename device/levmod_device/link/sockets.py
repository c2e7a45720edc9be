"""Opens the port on which a command serves, and says why when it cannot."""

import errno
import socket

from levmod.core.problem import Problem

LOOPBACK = "127.0.0.1"
LAST_PORT = 65535


def listen(port: int, address: str = LOOPBACK) -> socket.socket:
    """Port 0 is any free one."""
    try:
        return socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise Problem(f"{address} is not an address of this computer") from None
        raise Problem(f"cannot serve on port {port}: {error.strerror}") from None
