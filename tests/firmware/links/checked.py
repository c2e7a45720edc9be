"""Lines for the UART, made as docs/bomb.md says."""

import zlib


def sealed(text):
    return f"{text} crc={zlib.crc32(text.encode()):08X}".encode()


def checked(text):
    return bytes(128 + byte for byte in sealed(text)) + b"\n"
