"""Where the MQTT broker is, and how to log in to it."""

import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from levmod.core.problem import Problem
from levmod_device.textfile import read_text

_PORTS = {"mqtt": 1883, "mqtts": 8883}
_LONGEST_PASSWORD_FILE = 4096


@dataclass(frozen=True)
class Broker:
    host: str
    port: int
    user: str | None
    password: str | None = field(repr=False)
    tls: ssl.SSLContext | None


def read_broker(url: str, password_file: Path | None, ca_file: Path | None) -> Broker:
    """No error quotes the address, in case there is a password in it."""
    login, at, _ = url.partition("://")[2].rpartition("@")
    if at and ":" in login:
        raise Problem("other users can read a command line; use --password-file", "--mqtt")
    try:
        parts = urlsplit(url.strip())
        host = (parts.hostname or "").encode("idna").decode()
        port = _PORTS[parts.scheme] if parts.port is None else parts.port
        valid = host and port and parts.scheme in _PORTS and parts.path in ("", "/")
    except (KeyError, ValueError):
        valid = False
    if not valid or parts.query or parts.fragment:
        raise Problem("give mqtt://[USER@]HOST[:PORT], or mqtts:// for TLS", "--mqtt")
    if password_file and not parts.username:
        raise Problem("needs a user's name, as in mqtt://USER@HOST", "--password-file")
    if ca_file and parts.scheme != "mqtts":
        raise Problem("needs an address that starts with mqtts://", "--ca-file")
    return Broker(
        host,
        port,
        unquote(parts.username) if parts.username else None,
        _read_password(password_file) if password_file else None,
        _trusting(ca_file) if parts.scheme == "mqtts" else None,
    )


def _read_password(path: Path) -> str:
    lines = read_text(path, _LONGEST_PASSWORD_FILE).strip().splitlines()
    if len(lines) != 1:
        raise Problem("must hold the password alone, on one line", str(path))
    return lines[0]


def _trusting(ca_file: Path | None) -> ssl.SSLContext:
    """With no file, it trusts the system's authorities."""
    try:
        return ssl.create_default_context(cafile=ca_file)
    except ssl.SSLError:
        raise Problem("holds no certificate in PEM form", str(ca_file)) from None
    except OSError as error:
        raise Problem(error.strerror or str(error), str(ca_file)) from None
