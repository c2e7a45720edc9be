"""Reads a time on the clock, as an operator types it."""

from levmod.core.options import MAX_SECONDS
from levmod.core.pager import clock_text
from levmod.core.problem import Problem, quote
from levmod.core.text import read_number


def read_time(text: str) -> int:
    """Seconds, from a time as a clock shows it or from a count of them."""
    minutes, colon, seconds = text.replace(" ", "").rpartition(":")
    try:
        total = read_number(seconds, 0, 59 if colon else MAX_SECONDS)
        total += 60 * read_number(minutes, 0, MAX_SECONDS // 60) if colon else 0
    except Problem:
        total = 0
    if not total:
        longest = clock_text(MAX_SECONDS, ":")
        raise Problem(f"{quote(text)} is not a time from 0:01 to {longest}, or that in seconds")
    return total
