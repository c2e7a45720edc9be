"""Splits a puzzle into words and signs, however it was typed or typeset."""

import re
from itertools import groupby, pairwise
from string import digits
from typing import TypeAlias

from levmod.core.problem import Problem, quote
from levmod_tools.native import (
    is_alnum,
    is_alpha,
    is_ascii,
    is_mark,
    is_shifted,
    normalize,
    stripped,
    translated,
    upper,
)

MAX_WORDS = 5_000
MAX_LETTERS = 100  # In one word.
MAX_CHARACTERS = 1_000_000

# Written digits and letters. A letter includes any marks that it carries.
Word: TypeAlias = "tuple[str, ...]"
Token: TypeAlias = "Word | str"

_SIGNS = "+-*/^()=;"
_SPELLINGS = {
    "-": "\u2212\u2013",  # The minus sign and the en dash.
    "*": "\u00d7\u00b7\u22c5\u2217",  # The cross, two dots and a star.
    "/": "\u00f7\u2215",  # The division sign and slash.
    ".": "\u3002",  # The ideographic one.
    "?": "\u061f",  # The Arabic one.
    "\u1e9e": "ß",  # upper() would make two letters of a sharp s.
}
_FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}
_PLAIN = _FULL_WIDTH | {ord(c): plain for plain, others in _SPELLINGS.items() for c in others}
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_SMALL_X = re.compile(r"(?<=[\w)])(\s*+)(?<!x)x(?!x)(?=\s*+[\w(])")
_PIECE = re.compile(r"==|\*\*|[%s]|[^\s%s]+" % (re.escape(_SIGNS), re.escape(_SIGNS)))
_X = ("X",)
_DOUBLED = {"==": "=", "**": "^"}
_DOTLESS_I, _DOTTED_I = "\u0131", "İ"


def split(text: str) -> list[Token]:
    """A Problem's message reads on from the puzzle's text."""
    if len(text) > MAX_CHARACTERS:
        raise Problem(f"is longer than the limit of {MAX_CHARACTERS:,} characters")
    tokens: list[Token] = []
    words = longest = 0
    for piece in _PIECE.findall(_tidy(text)):
        if piece[0] in _SIGNS:
            tokens.append(_DOUBLED.get(piece, piece))
            continue
        word = _word(piece)
        tokens.append(word)
        longest = max(longest, len(word))
        words += 1
        if words > MAX_WORDS:
            raise Problem(f"has more than the limit of {MAX_WORDS:,} words")
    with_times = _x_as_times(tokens) if _X in tokens else tokens
    return _unspaced(tokens) if longest == 1 and _is_spaced(with_times) else with_times


def in_plain_signs(text: str) -> str:
    return text if is_ascii(text) else translated(text, _PLAIN)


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
    if "x" in text and (spelt := _SMALL_X.sub("*", text)) == upper(spelt):
        text = spelt  # A small x among capitals is a sign, even with no blanks round it.
    if not is_ascii(text):
        text = _RAISED.sub(lambda raised: f"^{normalize('NFKC', raised[0])} ", text)
        if _DOTLESS_I in text or _DOTTED_I in text:  # Turkish, where these are two letters.
            text = text.replace("i", _DOTTED_I)
    text = stripped(upper(in_plain_signs(text)))
    return text[:-1] if text.endswith((".", "?", ";")) else text


def _x_as_times(tokens: list[Token]) -> list[Token]:
    """X is a sign where it stands alone between two values."""
    read = tokens[:1]
    for token, after in pairwise(tokens[1:] + [""]):
        is_between = ends_a_value(read[-1]) and (isinstance(after, tuple) or after in ("(", "-"))
        read.append("*" if token == _X and is_between else token)
    return read


def _is_spaced(tokens: list[Token]) -> bool:
    return any(isinstance(a, tuple) and isinstance(b, tuple) for a, b in pairwise(tokens))


def _unspaced(tokens: list[Token]) -> list[Token]:
    """Joins the letters of S E N D + M O R E into words."""
    read: list[Token] = []
    for is_word, run in groupby(tokens, lambda token: isinstance(token, tuple)):
        if not is_word:
            read += run
            continue
        word = tuple(letter[0] for letter in run)
        if len(word) > MAX_LETTERS:
            raise _too_long("".join(word))
        if "X" in word[1:-1] and not any(sign in tokens for sign in "+-*/"):
            raise Problem("has an X that could be a letter or a sign; write a product with *")
        if read[-1:] == ["^"] and word[0].isdigit() and len(word) > 1:
            raise Problem("has an exponent whose end is unclear; put it in brackets")
        read.append(word)
    return read


def _word(piece: str) -> Word:
    if is_ascii(piece) and is_alnum(piece) and len(piece) <= MAX_LETTERS:
        return tuple(piece)
    # Checked before the marks are put in order, which takes long for a great run of them.
    if len(piece) > 4 * MAX_LETTERS:
        raise _too_long(piece)
    symbols: list[str] = []
    for character in normalize("NFC", piece):
        if _is_letter(character) or character in digits:
            symbols.append(character)
        elif is_mark(character) and symbols and symbols[-1] not in digits:
            symbols[-1] += character
        else:
            raise Problem(f"holds {quote(character)}; use letters, digits and + - * / ^ ( ) = ;")
    if len(symbols) > MAX_LETTERS:
        raise _too_long(piece)
    return tuple(symbols)


def _is_letter(character: str) -> bool:
    """A raised or lowered letter is meant as a power or an index, so it is no part of the word."""
    return is_alpha(character) and not is_shifted(character)


def _too_long(word: str) -> Problem:
    return Problem(f"holds {quote(word)}, which is over the limit of {MAX_LETTERS} letters")
