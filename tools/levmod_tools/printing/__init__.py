"""The expert's manual. One typst source makes both the PDF and the web page."""

from levmod.core.puzzle import ORIGINAL
from levmod_tools.printing import typeset
from levmod_tools.printing.facts import facts


def manual_pdf(paper: str = "a4", rule_seed: int = ORIGINAL) -> bytes:
    """`paper` is one of typeset.PAPERS. The bytes are the same on every run."""
    return typeset.pdf("manual.typ", facts(rule_seed), paper)


def manual_html(pdf_link: bool = True, rule_seed: int = ORIGINAL) -> str:
    """A whole page with no scripts. Its style sheet is inline and its pictures are data: URLs.

    `pdf_link` says whether manual.pdf is served beside it, and takes `?paper=letter`.
    """
    return typeset.html("manual.typ", facts(rule_seed) | {"pdf_link": pdf_link})
