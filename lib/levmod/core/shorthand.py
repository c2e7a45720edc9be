"""Reads edgework as players write it: 2B 1H // *FRK CAR // [Serial] [DVI, RJ45] // PG3NL1."""

from levmod.core.edgework import MAX_COUNT, PORTS, Edgework
from levmod.core.problem import Problem, quote
from levmod.core.text import DIGITS, LETTERS, capitals, made_of, read_number

MAX_LENGTH = 400

# What people write between the parts. Each would count as one more indicator.
_WORDS = "AND ALL ANY ARE BUT FOR HAS LIT NIL NON NOR NOT OFF ONE SIX TEN THE TWO UND YES AAA BAT"

_ALIASES = {"RJ": "RJ45", "STEREORCA": "RCA", "DVID": "DVI"}


def read_edgework(text: str) -> Edgework:
    """Letter case, spacing and the order of the sections do not matter."""
    if len(text) > MAX_LENGTH:
        raise Problem("%s is longer than %d characters" % (quote(text), MAX_LENGTH))
    pieces = text.split("[")
    outside = pieces[0]
    plates = []
    for piece in pieces[1:]:
        inside, closed, rest = piece.partition("]")
        if not closed:
            raise Problem("%s lacks its closing bracket" % quote("[" + piece.strip()))
        plates.append(_read_plate(inside))
        outside += " " + rest

    serial = ""
    counts: dict[str, int] = {}
    indicators = []
    loose_ports, tokens = _sort_out_ports(_tokens(outside))
    if loose_ports:
        plates.append(loose_ports)
    for token in tokens:
        name = capitals(token)
        if len(name) == 6 and made_of(name, LETTERS + DIGITS):
            if serial:
                raise Problem("two serial numbers, %s and %s" % (quote(serial), quote(token)))
            serial = name
        elif made_of(name, DIGITS + "BH") and name[0] in DIGITS and name[-1] in "BH":
            _read_counts(name, counts)
        elif len(name) == 3 and name in _WORDS:
            cause = "%s is no indicator; leave words out, and write a lit one as *FRK"
            raise Problem(cause % quote(token))
        elif len(name) == 3 and made_of(name, LETTERS):
            indicators.append((name, False))
        elif len(name) == 4 and name.startswith("*") and made_of(name[1:], LETTERS):
            indicators.append((name[1:], True))
        else:
            raise Problem(
                "%s is no battery count, indicator or six-character serial" % quote(token)
            )
    if not serial:
        raise Problem("%s has no serial number (six letters and digits)" % quote(text))
    if counts.get("H") and "B" not in counts:
        raise Problem("'%dH' counts holders, but the batteries are missing" % counts["H"])
    holders = counts.get("H", None if "B" in counts else 0)
    return Edgework(serial, counts.get("B", 0), holders, indicators, plates)


def _tokens(text: str) -> list[str]:
    """Split at blanks and separators, but keep `* FRK` and `2 B` together."""
    tokens: list[str] = []
    text = text.replace("//", " ").replace(",", " ")
    for token in text.split():
        if token != "*" and token.endswith("*"):
            raise Problem("%s has its star last; write a lit indicator as *FRK" % quote(token))
    for token in text.replace("*", " *").split():
        last = tokens[-1] if tokens else ""
        if last == "*" or (token.upper() in ("B", "H") and made_of(last, DIGITS)):
            tokens[-1] += token
        elif token != "/":
            tokens.append(token)
    return tokens


def _read_counts(token: str, counts: dict[str, int]) -> None:
    """Add `2B`, `1H` or `2B1H` to the counts."""
    for part in token.replace("B", "B ").replace("H", "H ").split():
        if part[-1] in counts or len(part) == 1:
            raise Problem("%s counts the batteries or holders twice" % quote(token))
        counts[part[-1]] = read_number(part[:-1], 0, MAX_COUNT)


def _port(text: str) -> str:
    name = capitals(text).replace("-", "").replace("/", "")
    for port in PORTS:
        if port.upper() == name:
            return port
    return _ALIASES.get(name, "")


def _read_plate(text: str) -> list[str]:
    if text.strip().upper() == "EMPTY":
        return []
    ports = []
    for item in text.split(","):
        found, others = _sort_out_ports(item.split())
        if others:
            raise Problem("%s is not a known port" % quote(others[0]))
        ports += found
    return ports


def _sort_out_ports(words: list[str]) -> tuple[list[str], list[str]]:
    """The ports that these words name, and the other words."""
    ports, others = [], []
    while words:
        # Two words may be one name, as in `Stereo RCA`.
        length = 2 if _port("".join(words[:2])) else 1
        port = _port("".join(words[:length]))
        if port:
            ports.append(port)
        else:
            others.append(words[0])
        words = words[length:]
    return ports, others
