"""Puts the front end, MicroPython, the drive and the manual into one HTML file."""

import base64
import gzip
import hashlib
import html
import json
import re
from string import Template

from levmod import VERSION
from levmod_device import image
from levmod_tools.printing import manual_html, manual_pdf, typeset
from levmod_web.layout import LAYOUT
from levmod_web.one_file import building, drive, firmware, licences, workshop
from levmod_web.one_file.addresses import Addresses
from levmod_web.one_file.scripts import FRONT, MICROPYTHON, STATIC, bundles

_PICTURE = image.root() / "hardware/pictures/module-full.png"
_FILES = "application/octet-stream"
_STYLE_SHEET = re.compile(r' *<link rel="stylesheet" href="/static/(.*?)">\n')
_SCRIPT = re.compile(r" *<script .*</script>\n")
# No source here is on a network, so the browser itself keeps the page off it.
_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; "
    "img-src data:; font-src data:; worker-src blob:; "
    "script-src 'wasm-unsafe-eval' 'sha256-{}'"
)
# Otherwise a slow computer lays the page out again for each piece of the file that it reads.
_LAY_OUT_ONCE = '<link rel="expect" href="#started" blocking="render">'


def page(source: str = "") -> str:
    """`source` says where the project is published, as Addresses takes it."""
    addresses = Addresses(source)
    front = (FRONT / "index.html").read_text("utf-8")
    made = bundles(_STYLE_SHEET.findall(front))
    digest = _base64(hashlib.sha256(made["page.js"].encode()).digest())
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY.format(digest)}">'
    text = _SCRIPT.sub("", _STYLE_SHEET.sub("", front))
    text = text.replace("/favicon.ico", _data("image/svg+xml", (FRONT / "icon.svg").read_bytes()))
    files = drive.files()
    script = f"<script>{made['page.js']}</script><i id=started></i>"
    for landmark, addition in (
        ("<title>", policy + _LAY_OUT_ONCE),
        ("</head>", f"<style>{made['page.css']}</style>"),
        ("<footer>", _sections(addresses)),
        ("</body>", _for_the_start(files) + script + _for_later(files, made["worker.js"])),
    ):
        before, after = text.split(landmark)
        text = f"{before}{addition}\n{landmark}{after}"
    # One letter beyond ASCII would have a browser hold the whole file at two bytes a letter.
    return text.encode("ascii", "xmlcharrefreplace").decode()


def _sections(addresses: Addresses) -> str:
    notices = licences.notices().items()
    return Template((STATIC / "site.html").read_text("utf-8")).substitute(
        version=VERSION,
        picture=_data("image/png", _PICTURE.read_bytes()),
        build_steps=building.steps(addresses),
        licences="".join(
            f"<h3>{name}</h3><pre>{html.escape(text)}</pre>" for name, text in notices
        ),
    )


def _for_the_start(files: dict[str, bytes]) -> str:
    facts = json.dumps({"version": VERSION, "layout": LAYOUT})
    wasm = (MICROPYTHON / "micropython.wasm").read_bytes()
    return (
        _block("facts", "application/json", html.escape(facts, quote=False))
        + _block("wasm", "application/wasm", _base64(wasm))  # Unpacking it would take longer.
        + _packed("drive", _FILES, drive.packed(files))
    )


def _for_later(files: dict[str, bytes], worker: str) -> str:
    connecting = drive.for_a_board(files) | {"recipe.json": firmware.recipe(files)}
    assets = {
        "workshop": (_FILES, drive.packed(workshop.files(files))),
        "connecting": (_FILES, drive.packed(connecting)),
        "worker": ("text/javascript;charset=utf-8", worker.encode()),
        "manual": ("text/html;charset=utf-8", _framed(manual_html(pdf_link=False)).encode()),
        **{paper: ("application/pdf", manual_pdf(paper)) for paper in typeset.PAPERS},
    }
    return "".join(_packed(name, kind, data) for name, (kind, data) in assets.items())


def _framed(manual: str) -> str:
    """A frame's links would otherwise load the whole page, or another site, into the frame."""
    manual = manual.replace('<a href="#', '<a href="about:srcdoc#')
    return manual.replace('<a href="http', '<a target="_blank" href="http')


def _packed(name: str, kind: str, data: bytes) -> str:
    return _block(name, kind, _base64(gzip.compress(data, mtime=0)))


def _block(name: str, kind: str, text: str) -> str:
    """Chromium reads a template's text a third faster than a script's."""
    return f'<template id="asset-{name}" data-type="{kind}">{text}</template>\n'


def _data(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{_base64(data)}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
