"""Gathers the notices that must go with a CircuitPython binary, from that version's source.

The parts are those that ports/raspberrypi/Makefile builds in 10.2.1. FatFs, TJpgDec and uzlib ask
for no notice in a binary. The radio's parts are only in the Pico W's and the Pico 2 W's.
"""

import re
from pathlib import Path

_PORT = "ports/raspberrypi"
FILES = {
    "CircuitPython": "LICENSE",
    "pico-sdk": f"{_PORT}/sdk/LICENSE.TXT",
    "pico-sdk's printf": f"{_PORT}/sdk/src/rp2_common/pico_printf/LICENSE",
    "CMSIS": f"{_PORT}/sdk/src/rp2_common/cmsis/stub/CMSIS/Core/Include/cmsis_gcc.h",
    "TinyUSB": "lib/tinyusb/LICENSE",
    "Pico-PIO-USB": f"{_PORT}/lib/Pico-PIO-USB/LICENSE",
    "PicoDVI": f"{_PORT}/lib/PicoDVI/LICENSE",
    "ulab": "extmod/ulab/LICENSE",
    "TLSF": "lib/tlsf/tlsf.c",
    "re1.5": "lib/re1.5/re1.5.h",
    "fdlibm": "lib/libm/fdlibm.h",
    "AnimatedGIF": "lib/AnimatedGIF/gif.c",
    "Helix MP3 decoder": "lib/mp3/src/mp3dec.c",
    "Protomatter": "lib/protomatter/src/core.c",
    "Adafruit Floppy": "lib/adafruit_floppy/license.txt",
    "quirc": "lib/quirc/LICENSE",
    "Terminus font": "tools/fonts/ter-u12n.bdf.license",
    "Mbed TLS": "lib/mbedtls/library/sha256.c",
    "The radio's driver": f"{_PORT}/lib/cyw43-driver/LICENSE.RP",
    "lwIP": f"{_PORT}/lib/lwip/COPYING",
    "Root certificates": "lib/certificates/LICENSE",
    "The Apache License": f"{_PORT}/sdk/src/rp2_common/cmsis/stub/CMSIS/LICENSE.txt",
    "The BSD 3-clause licence": "LICENSES/BSD-3-Clause.txt",
    "The SIL Open Font License": "LICENSES/OFL-1.1.txt",
}
_INTRODUCTION = """\
This is Adafruit's CircuitPython, unchanged. Its source, with that of the parts below, is at
https://github.com/adafruit/circuitpython. It also holds parts of the C library newlib, whose
notices are at https://sourceware.org/newlib/COPYING.NEWLIB.
"""
_OPENING_COMMENTS = re.compile(r"(\s*(/\*.*?\*/|//[^\n]*))*", re.DOTALL)


def notices(source: Path) -> bytes:
    """`source` is a checkout, with the submodules of the Raspberry Pi port."""
    texts = [_INTRODUCTION]
    for part, name in FILES.items():
        path = source / name
        text = path.read_text("utf-8") if path.is_file() else ""
        if path.suffix in (".c", ".h") and (comments := _OPENING_COMMENTS.match(text)):
            text = comments[0]
        if not text.strip():
            raise SystemExit(f"{path} must hold the notice for {part}; see docs/flash-and-pack.md")
        texts.append(f"== {part} ==\n\n{text.strip()}\n")
    return "\n".join(texts).encode()
