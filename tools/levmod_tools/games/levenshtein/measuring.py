"""Measures each word of a list against all the others, which makes millions of distances."""

from collections.abc import Iterable, Iterator

import numpy as np
from rapidfuzz.distance import Hamming, Levenshtein
from rapidfuzz.process import cdist

_BLOCK = 128  # Words that are measured in one call.

distance = Levenshtein.distance


def partners(words: list[str]) -> Iterator[Iterable[tuple[int, str]]]:
    """For each word, the measures that words before it give, each with the last word to give it.

    A measure is four bytes in one number: the other's length, the distance, and the mismatches
    from the left and from the right.
    """
    backwards = [word[::-1] for word in words]
    lengths = np.array([len(word) for word in words], np.uint8)
    for start in range(0, len(words), _BLOCK):
        end = start + _BLOCK
        measures = np.broadcast_arrays(
            lengths[:end],
            cdist(words[start:end], words[:end], scorer=Levenshtein.distance, dtype=np.uint8),
            cdist(words[start:end], words[:end], scorer=Hamming.distance, dtype=np.uint8),
            cdist(backwards[start:end], backwards[:end], scorer=Hamming.distance, dtype=np.uint8),
        )
        for index, row in enumerate(np.dstack(measures).view("<u4"), start):
            yield dict(zip(row[:index, 0].tolist(), words, strict=False)).items()
