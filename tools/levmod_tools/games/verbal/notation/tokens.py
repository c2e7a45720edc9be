"""Splits a puzzle into words and signs, however it was typed or typeset."""

import re
import unicodedata
from string import digits

from levmod.core.problem import Problem, quote
from levmod_tools.games.verbal.equation import MAX_CHARACTERS, MAX_LETTERS, MAX_WORDS

Word = tuple[str, ...]  # Written digits and letters. A letter includes any marks that it carries.
Token = Word | str

_SIGNS = "+-*/^()=;"
_SPELLINGS = {
    "-": "\N{MINUS SIGN}\N{EN DASH}",
    "*": "\N{MULTIPLICATION SIGN}\N{MIDDLE DOT}\N{DOT OPERATOR}\N{ASTERISK OPERATOR}",
    "/": "\N{DIVISION SIGN}\N{DIVISION SLASH}",
    ".": "\N{IDEOGRAPHIC FULL STOP}",
    "?": "\N{ARABIC QUESTION MARK}",
    "\N{LATIN CAPITAL LETTER SHARP S}": "ß",  # upper() would make two letters of it.
}
_FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}
_PLAIN = _FULL_WIDTH | {ord(c): plain for plain, others in _SPELLINGS.items() for c in others}
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_TIGHT_X = re.compile(r"(?<=[\w)])(?<!x)x(?!x)(?=[\w(])")
_PIECE = re.compile(rf"==|\*\*|[{re.escape(_SIGNS)}]|[^\s{re.escape(_SIGNS)}]+")
_DOUBLED = {"==": "=", "**": "^"}
_DOTLESS_I, _DOTTED_I = "\N{LATIN SMALL LETTER DOTLESS I}", "İ"


def spell_out_times(text: str) -> str:
    """A small x among capitals, as in TWOxTWO, is a sign. Anywhere else it needs blanks."""
    if "x" in text and (spelt := _TIGHT_X.sub("*", text)) == spelt.upper():
        return spelt
    return text


def split(text: str) -> list[Token]:
    if len(text) > MAX_CHARACTERS:
        raise Problem(f"{quote(text)} is longer than the limit of {MAX_CHARACTERS:,} characters")
    tokens: list[Token] = []
    words = 0
    for piece in _PIECE.findall(_tidy(text)):
        piece = _DOUBLED.get(piece, piece)
        if piece in _SIGNS:
            tokens.append(piece)
        elif piece == "X" and tokens and ends_a_value(tokens[-1]):
            tokens.append("*")
        else:
            tokens.append(_word(piece, text))
            words += 1
            if words > MAX_WORDS:
                raise Problem(f"{quote(text)} has more than the limit of {MAX_WORDS:,} words")
    return tokens


def ends_a_value(token: Token) -> bool:
    return isinstance(token, tuple) or token == ")"


def written(tokens: list[Token]) -> str:
    """With a blank each side of every sign that stands between two values."""
    text = []
    before: Token = ""
    for token in tokens:
        if token == ";":
            text.append("; ")
        elif isinstance(token, str) and token not in "()" and ends_a_value(before):
            text.append(f" {token} ")
        else:
            text.append("".join(token))
        before = token
    return "".join(text)


def _tidy(text: str) -> str:
    """In capitals and plain signs, without its closing punctuation."""
    text = _RAISED.sub(lambda raised: f"^{unicodedata.normalize('NFKC', raised[0])} ", text)
    if _DOTLESS_I in text or _DOTTED_I in text:  # Turkish, where these are two letters.
        text = text.replace("i", _DOTTED_I)
    text = text.translate(_PLAIN).upper().strip()
    return text[:-1] if text.endswith((".", "?", ";")) else text


def _word(piece: str, text: str) -> Word:
    # Checked before the marks are put in order, which takes long for a great run of them.
    if len(piece) > 4 * MAX_LETTERS:
        raise _too_long(piece)
    symbols: list[str] = []
    for character in unicodedata.normalize("NFC", piece):
        if _is_letter(character) or character in digits:
            symbols.append(character)
        elif unicodedata.category(character)[0] == "M" and symbols and symbols[-1] not in digits:
            symbols[-1] += character
        else:
            raise Problem(
                f"{quote(text)} holds {quote(character)}; use letters, digits and + - * / ^ ( ) = ;"
            )
    if len(symbols) > MAX_LETTERS:
        raise _too_long(piece)
    return tuple(symbols)


def _is_letter(character: str) -> bool:
    """A raised or lowered letter is meant as a power or an index, so it is no part of the word."""
    shifted = unicodedata.decomposition(character).startswith(("<super>", "<sub>"))
    return character.isalpha() and not shifted


def _too_long(word: str) -> Problem:
    return Problem(f"{quote(word)} is longer than the limit of {MAX_LETTERS} letters")
