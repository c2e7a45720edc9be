"""Reads back the PDFs that the commands write."""

import re
import shutil
import subprocess
from xml.etree import ElementTree

import pypdfium2
import pytest
from pypdf import PdfReader

SIZES = {"a4": (595, 842), "letter": (612, 792)}
_MARGIN = 18 / 25.4 * 72 - 3  # Punctuation hangs a little way into it.


def pages(path):
    """The text of each. PDFium reads it far faster than pypdf does."""
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in document]


def titled(pages, title):
    return [page for page in pages if page.startswith(title)]


def settings(pages):
    return "\n".join(re.findall(r"^[A-Z_]+ = .*", pages[0], re.MULTILINE))


def key_rows(pages, first_cell=r"\d+ \d+ "):
    """The cells of each row that starts so, by default a round and its seed."""
    key = "\n".join(pages[pages.index(titled(pages, "Answer key")[0]) :])
    return [line.split() for line in key.splitlines() if re.match(first_cell + "[A-Z]{2}", line)]


def size(path):
    (only,) = {(round(p.mediabox.width), round(p.mediabox.height)) for p in PdfReader(path).pages}
    return only


def misplaced(path):
    """The words that stray into a margin or lie over another word."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from Poppler")
    done = subprocess.run(["pdftotext", "-bbox", path, "-"], capture_output=True, check=True)
    found = []
    for page in ElementTree.fromstring(done.stdout).findall(".//{*}page"):
        width, height = float(page.get("width")), float(page.get("height"))
        boxes = []
        for word in page:
            left, top, right, low = (float(word.get(k)) for k in ("xMin", "yMin", "xMax", "yMax"))
            middle = (top + low) / 2
            inside = _MARGIN < left < right < width - _MARGIN and 30 < top < low < height - 20
            over = any(a + 1 < right and left < c - 1 and b < middle < d for a, b, c, d in boxes)
            if over or not inside:
                found.append(word.text)
            boxes.append((left, top, right, low))
    return found
