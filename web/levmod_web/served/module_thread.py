"""Runs the module on a thread of its own, so that neither it nor the server waits for the other."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from queue import SimpleQueue
from typing import TypeVar

from levmod_web.portable.module import Panel, Playable, View, silence
from levmod_web.portable.session import Session, Visitor

_STOP_S = 3  # A board that has gone silent must not hold up Ctrl-C for long.
_T = TypeVar("_T")


class ModuleThread:
    """One module, shared by every open page. `on_change` is called from the module's thread."""

    def __init__(self, module: Playable, *panels: Panel) -> None:
        self._module = module
        self._session = Session(module, *panels)
        self._requests: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._opened: Future[None] = Future()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="module", daemon=True)
        self.view: View = {}
        self.on_change: Callable[[], object] = lambda: None

    def __enter__(self) -> "ModuleThread":
        """Returns once there is a view, or raises what kept the module from opening."""
        self._thread.start()
        self._opened.result()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping = True
        self._thread.join(_STOP_S)

    def obey(self, visitor: Visitor, message: str) -> None:
        self._requests.put(lambda: self._session.obey(visitor, message))

    def leave(self, visitor: Visitor) -> None:
        self._requests.put(lambda: self._session.leave(visitor))

    def call(self, errand: Callable[[], _T]) -> Future[_T]:
        """Between two of the module's steps."""
        done: Future[_T] = Future()
        self._requests.put(lambda: done.set_result(errand()))
        return done

    def _run(self) -> None:
        try:
            with closing(self._module) as module:
                module.open()
                self.view = self._session.step()
                self._opened.set_result(None)
                while not self._stopping:
                    for _ in range(self._requests.qsize()):
                        self._requests.get()()
                    self._publish(self._session.step())
        except BaseException as error:
            if not self._opened.done():
                self._opened.set_exception(error)
                return
            self._publish(self.view | silence("broken", repr(error)))
            raise

    def _publish(self, view: View) -> None:
        if view != self.view:
            self.view = view
            self.on_change()
