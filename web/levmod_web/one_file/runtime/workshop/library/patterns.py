"""re, on the browser's regular expressions."""

from collections.abc import Callable
from functools import cache

from levmod_web.one_file.runtime.workshop.library.browser import ask


class Match:
    def __init__(self, groups: list[str]) -> None:
        self._groups = groups

    def __getitem__(self, group: int) -> str:
        return self._groups[group]

    def end(self) -> int:
        """Only of what match() gives."""
        return len(self._groups[0])


class Pattern:
    def __init__(self, source: str) -> None:
        self._number = ask("compile", source)

    def search(self, text: str) -> Match | None:
        return self._first("search", text)

    def match(self, text: str) -> Match | None:
        return self._first("match", text)

    def fullmatch(self, text: str) -> Match | None:
        return self._first("fullmatch", text)

    def findall(self, text: str) -> list[str]:
        """Only of a pattern with no groups, as is split()."""
        return list(ask("findAll", self._number, text))

    def finditer(self, text: str) -> list[Match]:
        return [Match([found]) for found in self.findall(text)]

    def split(self, text: str) -> list[str]:
        return list(ask("split", self._number, text))

    def sub(self, new: str | Callable[[Match], str], text: str) -> str:
        if isinstance(new, str):
            changed: str | None = ask("replace", self._number, new, text)
            return text if changed is None else changed
        made = [new(match) for match in self.finditer(text)] + [""]
        return "".join([kept + put for kept, put in zip(self.split(text), made)])

    def _first(self, how: str, text: str) -> Match | None:
        groups = ask("find", self._number, how, text)
        return Match(groups) if groups else None


compile = cache(Pattern)


def escape(text: str) -> str:
    return "".join([c if c.isalpha() or c.isdigit() else "\\" + c for c in text])


def search(source: str, text: str) -> Match | None:
    return compile(source).search(text)


def findall(source: str, text: str) -> list[str]:
    return compile(source).findall(text)


def split(source: str, text: str) -> list[str]:
    return compile(source).split(text)


def sub(source: str, new: str, text: str) -> str:
    return compile(source).sub(new, text)
