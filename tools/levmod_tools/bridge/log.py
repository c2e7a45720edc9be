"""The bridge's running commentary, on stderr."""

import sys


class Log:
    """Follows one connection, and says nothing twice running, however often it is retried."""

    def __init__(self, subject: str) -> None:
        self._subject = subject
        self._last = ""

    def say(self, news: str) -> None:
        if news != self._last:
            self._last = news
            sys.stderr.write(f"{self._subject}: {news}\n")  # One write, so that threads do not mix.
