"""anyascii, html and stop_words."""

import json
from functools import cache

from levmod_web.one_file.runtime.workshop.library.browser import ask


@cache
def _table(name: str) -> dict[str, str]:
    """one_file/workshop.py writes these, from the packages themselves."""
    with open(f"/tables/{name}.json") as file:
        return dict(json.load(file))


def anyascii(text: str) -> str:
    spellings = _table("anyascii")
    return "".join([each if ord(each) < 128 else spellings.get(each, "") for each in text])


def safe_get_stop_words(language: str) -> list[str]:
    return _table("stop_words").get(language, "").splitlines() if language else []


def unescape(text: str) -> str:
    return str(ask("unescape", text)) if "&" in text else text
