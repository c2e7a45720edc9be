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
from levmod_web.one_file.scripts import FRONT, PACKAGES, STATIC, bundles

_WASM = PACKAGES / "@micropython/micropython-webassembly-pyscript/micropython.wasm"
_PICTURE = image.root() / "hardware/pictures/module-full.png"
_STYLE_SHEET = re.compile(r' *<link rel="stylesheet" href="/static/(.*?)">\n')
_SCRIPT = re.compile(r" *<script .*</script>\n")
# No source here is on a network, so the browser itself keeps the page off it.
_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; "
    "img-src data:; font-src data:; connect-src data:; worker-src blob:; "
    "script-src 'wasm-unsafe-eval' 'sha256-{}'"
)
# Otherwise a slow computer lays the page out again for each piece of the file that it reads.
_LAY_OUT_ONCE = '<link rel="expect" href="#parsed" blocking="render">'


def page(source: str = "") -> str:
    """`source` says where the project is published, as Addresses takes it."""
    addresses = Addresses(source)
    front = (FRONT / "index.html").read_text("utf-8")
    made = bundles(_STYLE_SHEET.findall(front))
    digest = _base64(hashlib.sha256(made["page.js"].encode()).digest())
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY.format(digest)}">'
    text = _SCRIPT.sub("", _STYLE_SHEET.sub("", front))
    text = text.replace("/favicon.ico", _data("image/svg+xml", (FRONT / "icon.svg").read_bytes()))
    script = f"<script>{made['page.js']}</script>"
    for landmark, addition in (
        ("<title>", policy + _LAY_OUT_ONCE),
        ("</head>", f"<style>{made['page.css']}</style>"),
        ("<footer>", _sections(addresses)),
        ("</body>", _assets(made["worker.js"]) + '<i id="parsed"></i>' + script),
    ):
        before, after = text.split(landmark)
        text = f"{before}{addition}\n{landmark}{after}"
    return text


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


def _assets(worker: str) -> str:
    files = drive.files()
    connecting = drive.for_a_board(files) | {"recipe.json": firmware.recipe(files)}
    facts = {
        "sizes": [(path, len(data)) for path, data in files.items()],
        "version": VERSION,
        "layout": LAYOUT,
    }
    packed = {
        "drive": ("application/octet-stream", b"".join(files.values())),
        "workshop": ("application/octet-stream", drive.packed(workshop.files(files))),
        "connecting": ("application/octet-stream", drive.packed(connecting)),
        "worker": ("text/javascript;charset=utf-8", worker.encode()),
        "manual": ("text/html;charset=utf-8", _framed(manual_html(pdf_link=False)).encode()),
        **{paper: ("application/pdf", manual_pdf(paper)) for paper in typeset.PAPERS},
    }
    blocks = [_block("facts", "application/json", json.dumps(facts).replace("<", "\\u003c"))]
    # Not packed, because every start waits for it.
    blocks.append(_block("wasm", "text/uri-list", _data("application/wasm", _WASM.read_bytes())))
    for name, (kind, data) in packed.items():
        blocks.append(_block(name, kind, _base64(gzip.compress(data, mtime=0))))
    return "".join(blocks)


def _framed(manual: str) -> str:
    """A frame's links would otherwise load the whole page, or another site, into the frame."""
    manual = manual.replace('<a href="#', '<a href="about:srcdoc#')
    return manual.replace('<a href="http', '<a target="_blank" href="http')


def _block(name: str, kind: str, text: str) -> str:
    return f'<script id="asset-{name}" type="text/plain" data-type="{kind}">{text}</script>\n'


def _data(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{_base64(data)}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
