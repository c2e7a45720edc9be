"""What a boot ROM does with a UF2, after virtual_disk.c in pico-bootrom-rp2040 and -rp2350."""

import struct

FLASH = 0x1000_0000
RP2040, ABSOLUTE, RP2350 = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59
_USED = b"\x5a"  # Neither blank nor zero, so a missing erase or a missing page shows.


def blocks(uf2):
    return [uf2[at : at + 512] for at in range(0, len(uf2), 512)]


def receive(uf2, chip, flash_bytes):
    """The flash of a used board when it restarts, which is once it has a whole count of blocks."""
    flash = bytearray(_USED * flash_bytes)
    families = (RP2040,) if chip == "RP2040" else (ABSOLUTE, RP2350)  # With no partition table.
    transfer, seen, erased = None, set(), set()
    for block in blocks(uf2):
        flags, address, size, number, total, family = struct.unpack_from("<6I", block, 8)
        magic = block[:8] + block[508:] == b"UF2\nWQ]\x9e0o\xb1\n"
        if not (magic and flags & 0x2001 == 0x2000 and size == 256 and family in families):
            continue
        if transfer != (total, family):
            transfer, seen, erased = (total, family), set(), set()
        if number in seen or number >= total or address % 256:
            continue
        seen.add(number)
        at = (address - FLASH) % flash_bytes  # The flash chip ignores the higher address bits.
        sector = number // 16 if chip == "RP2040" else address // 4096  # Erratum RP2040-E14.
        if sector not in erased:
            erased.add(sector)
            flash[at - at % 4096 : at - at % 4096 + 4096] = b"\xff" * 4096
        bits = int.from_bytes(flash[at : at + 256]) & int.from_bytes(block[32:288])
        flash[at : at + 256] = bits.to_bytes(256)  # Programming can only clear bits.
        if len(seen) == total:
            return bytes(flash)
    raise AssertionError("the board is still waiting for blocks")
