"""The checked lines of docs/bomb.md, for a wire that damages bytes.

A command travels with the top bit of every byte set. However it is cut up, no piece of it is then
plain text, so it cannot be taken for one of the module's own lines.
"""

from binascii import crc32

from levmod.links.lines import OUR_OWN, Lines

_CRC = " crc=%08X"
_CRC_SIZE = len(_CRC % 0)
_ECHOES = [word.encode() for word in OUR_OWN]  # To answer those would be to talk for ever.


def seal(text: str) -> str:
    return text + _CRC % crc32(text.encode())


def flip(data: bytes) -> bytes:
    """Turns a command into what travels, and back."""
    return bytes([byte ^ 0x80 for byte in data])


class CheckedLines(Lines):
    """Gives the protocol only the commands that are whole, and seals whatever it sends."""

    def clear(self) -> None:
        super().clear()
        self._id = ""  # Of the line being answered.
        self._last = b""  # That line.
        self._reply = ""  # To that line.

    def next_line(self) -> bytes | None:
        line = super().next_line()
        if not (line and line.strip()):
            return None
        if line == self._last:  # Its reply was lost, and it must not act twice.
            super().send(self._reply)
            return None
        if min(line) < 0x80:
            if line.split()[0].lower() not in _ECHOES:
                super().send("error the UART takes only checked lines; see docs/bomb.md")
            return None
        data = flip(line)
        text = data[:-_CRC_SIZE].decode()
        command, _, number = text.rpartition(" id=")
        if seal(text).encode() != data or not command:
            super().send("error the line is damaged")
            return None
        self._id, self._last, self._reply = " id=" + number, line, ""
        return command.encode()

    def send(self, line: str) -> None:
        """The reply to the latest line."""
        self._reply = seal(line + self._id)
        super().send(self._reply)

    def notify(self, event: str) -> None:
        """Send a line that nobody asked for."""
        super().send(seal(event))
