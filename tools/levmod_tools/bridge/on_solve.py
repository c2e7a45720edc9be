"""Calls an address on each solve, which is how a prop reports to Houdini MC."""

import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from queue import SimpleQueue
from string import punctuation
from typing import NoReturn
from urllib.parse import quote, urlsplit

from levmod.core.problem import Problem
from levmod.core.round import SOLVE
from levmod_tools.bridge.log import Log
from levmod_tools.bridge.prop import RETRY_S, Prop
from levmod_tools.bridge.story import Report

_KINDS: dict[str, type[HTTPConnection]] = {"http": HTTPConnection, "https": HTTPSConnection}
_TIMEOUT_S = 5


class OnSolve:
    """Connecting is retried until the game is reset. A request is sent only once."""

    def __init__(self, prop: Prop, url: str) -> None:
        try:
            parts = urlsplit(url.strip())
            kind, host = _KINDS[parts.scheme], (parts.hostname or "").encode("idna").decode()
            self._connection = kind(host, parts.port or kind.default_port, timeout=_TIMEOUT_S)
            valid = host and parts.port != 0 and "@" not in parts.netloc
        except (HTTPException, KeyError, ValueError):
            valid = False
        if not valid:
            raise Problem("give http://HOST[:PORT]/PATH, or https://", "--on-solve")
        self._target = quote(parts.path + (parts.query and "?" + parts.query), safe=punctuation)
        self._story = prop.story
        self._events: SimpleQueue[Report] = SimpleQueue()
        prop.listeners.append(self._events.put)

    def run(self) -> NoReturn:
        while True:
            event = self._events.get()
            if event["event_type"] == SOLVE:
                with closing(self._connection):
                    self._report(event, Log("--on-solve"))

    def _report(self, solve: Report, log: Log) -> None:
        while not self._connect(log):
            time.sleep(RETRY_S)
            if not self._story.is_current(solve):
                log.say("not called, since that game has been reset")
                return
        try:
            self._connection.request("GET", self._target)
            log.say(f"called, and answered with status {self._connection.getresponse().status}")
        except (HTTPException, OSError):
            log.say("called, but not answered")

    def _connect(self, log: Log) -> bool:
        try:
            self._connection.connect()
        except OSError as error:
            log.say(f"{error.strerror or error} (still trying)")
            return False
        return True
