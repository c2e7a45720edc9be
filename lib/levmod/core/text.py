"""Reads the words and numbers that people type."""

from levmod.core.problem import Problem, quote

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
DIGITS = "0123456789"
GLYPHS = LETTERS + DIGITS + " -+=*/?_'\",()#!:"  # What a word display can draw, besides its dots.


def made_of(text: str, characters: str) -> bool:
    # strip() runs in C, many times faster on the board than a loop.
    return bool(text) and not text.strip(characters)


def capitals(text: str) -> str:
    """Upper case for A to Z alone, as on the board. A desktop would also turn a sharp s into SS."""
    return text.encode().upper().decode()


def unquoted(text: str) -> str:
    """Without a pair of double quotes round the whole of it."""
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else text


def read_word(text: str, shortest: int, longest: int) -> str:
    word = capitals(text.strip())
    if not made_of(word, LETTERS):
        raise Problem("%s must use only the letters A to Z" % quote(text))
    if not shortest <= len(word) <= longest:
        raise Problem(
            "%s has %d letters; a word needs %d to %d" % (quote(text), len(word), shortest, longest)
        )
    return word


def read_number(text: str, lowest: int, highest: int) -> int:
    if not (made_of(text, DIGITS) and len(text) <= 12 and lowest <= int(text) <= highest):
        raise Problem("%s is not a whole number from %d to %d" % (quote(text), lowest, highest))
    return int(text)


def read_choice(text: str, choices: tuple[str, ...]) -> str:
    wanted = capitals(text)
    for choice in choices:
        if choice.upper() == wanted:
            return choice
    raise Problem("%s is not one of %s" % (quote(text), ", ".join(choices)))


def read_switch(text: str) -> bool:
    on = ("true", "on", "yes", "1")
    return read_choice(text, on + ("false", "off", "no", "0")) in on


def read_message(text: str, longest: int) -> str:
    """An error quotes no more than the one character, since the text may be a secret."""
    text = " ".join(capitals(text).split())
    stray = text.lstrip(GLYPHS + ".")
    if stray:
        raise Problem("the displays cannot draw %s" % quote(stray[:1]))
    if not 0 < len(text) <= longest:
        raise Problem("the text has %d characters; it needs 1 to %d" % (len(text), longest))
    return text
