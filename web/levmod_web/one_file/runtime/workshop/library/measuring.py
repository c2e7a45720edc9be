"""levmod_tools.games.levenshtein.measuring, with the browser in the place of rapidfuzz."""

from collections.abc import Iterable, Iterator

from levmod_web.one_file.runtime.workshop.library.browser import ask


def distance(first: str, second: str) -> int:
    return int(ask("distance", first, second))


def partners(words: list[str]) -> Iterator[Iterable[tuple[int, str]]]:
    ask("holdWords", words)
    for index in range(len(words)):
        measures, others = ask("partners", index)
        yield zip(measures, [words[other] for other in others])
