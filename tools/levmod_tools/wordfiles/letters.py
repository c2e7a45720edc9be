"""Splits text into words, and writes them in the letters that the displays have."""

import html
import re
from collections.abc import Iterator
from functools import cache

from anyascii import anyascii

from levmod.core.problem import Problem, quote
from levmod_tools.native import is_alpha, is_ascii, is_latin_letter, normalize, upper

# What a language's own writers put for a letter that they cannot type, if not the bare letter.
_NORDIC = {"Æ": "AE", "Ø": "OE", "Å": "AA"}
HABITS = {
    "de": {"Ä": "AE", "Ö": "OE", "Ü": "UE"},
    "eo": {"Ĉ": "CX", "Ĝ": "GX", "Ĥ": "HX", "Ĵ": "JX", "Ŝ": "SX", "Ŭ": "UX"},
}
HABITS |= dict.fromkeys(("da", "no", "nb", "nn"), _NORDIC)
HABITS |= {code: {"Đ": "DJ"} for code in ("bs", "hr", "sr")}
_BARE = "af ca cs cy en es et eu fi fr ga gl hu id is it la lt lv nl pl pt ro sk sl sq sv sw tr vi"
LANGUAGES = sorted(list(HABITS) + _BARE.split())

PIECE = 100_000  # Characters. Text is worked on in pieces, so that memory stays near its size.
_PIECE = re.compile(r"(?s).{1,%d}[^\r\n]{0,%d}[^\s,;]*(?:\r\n|.)?" % (PIECE, PIECE))
_STYLE = re.compile(r"</?(?:[biu]|em|strong|span|font)\b[^<>\n]{0,200}>|\x1b\[[\d;]*m")
# Other HTML tags, a flash card's sounds, addresses, and a spreadsheet's errors.
_MARKUP = re.compile(r"</?[A-Za-z][^<>\n]{0,200}>|\[sound:[^]\n]*]|https?://\S+|#[A-Z/0]+[!?]?")
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\u0300-\u036f]")  # With accents left over.
_NUMBER = re.compile(r"\d(?<!\w\d)(?<![A-Z]['@-]\d)\d*+(?!['@-]?[^\W\d])")  # But not R2D2.
_LETTERING = re.compile(r"\n[ (]*+(?:[IVX]++|[A-Z])[.)](?= *\w)")  # As in b) or viii.
_ELISION = re.compile(r"\b(?:[CDJLMNST]|QU)'(?=\w)")  # As in l'école.
WORD = re.compile(r"\w++(?:['.@-]\w++)*+")  # One with a hyphen stays whole, to be left out whole.


def read_language(text: str) -> str:
    """A code such as de, which may name a country too, as de-CH does."""
    code = re.split("[-_]", text.strip().lower())[0]
    if code not in LANGUAGES:
        raise Problem(f"{quote(text)} is not one of {', '.join(LANGUAGES)}", "--language")
    return code


def cut(text: str) -> Iterator[str]:
    """Into pieces that end with a line or, where a line is huge, with a word."""
    return (match[0] for match in _PIECE.finditer(text))


def tidy(text: str) -> str:
    """Without markup or invisible characters, and with each letter in its usual form."""
    plain = html.unescape(_MARKUP.sub(" ", _STYLE.sub("", text)))
    return _UNSEEN.sub("", normalize("NFKC", plain))


def spell(text: str, language: str = "") -> str:
    """Tidy, without numbers or numbering, and with each Latin letter folded."""
    text = upper(tidy(text)).replace("\u2019", "'").replace("\u2010", "-").replace("_", " ")
    for letter in filter(is_latin, filter(is_alpha, set(re.findall(r"[^\0-~]", text)))):
        text = text.replace(letter, fold(letter, language))
    text = _ELISION.sub("", text) if "'" in text else text
    return _LETTERING.sub("\n", "\n" + _NUMBER.sub("", text))[1:]


@cache
def words_in(text: str) -> tuple[str, ...]:
    """For judging a layout, which asks about the first lines' cells again and again."""
    return tuple(WORD.findall(spell(text)))


def is_latin(text: str) -> bool:
    return all(map(is_latin_letter, filter(is_alpha, set(text))))


def fold(text: str, language: str = "") -> str:
    """In capitals from A to Z, if it is_latin()."""
    capitals = upper(text)
    for letter, spelling in HABITS.get(language, {}).items():
        capitals = capitals.replace(letter, spelling)
    return capitals if is_ascii(capitals) else anyascii(capitals).upper()
