"""levmod_tools.wordfiles.repeats, for files small enough for a set."""

from collections.abc import Iterator


def sift(words: Iterator[str]) -> tuple[list[bytes], list[bytes]]:
    different: list[bytes] = []
    repeats: list[bytes] = []
    seen = set()
    for word in words:
        (repeats if word in seen else different).append(word.encode())
        seen.add(word)
    return different, repeats
