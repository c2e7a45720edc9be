"""How JavaScript calls Python: a function's name and arguments in JSON, and its answer in JSON."""

import json

from levmod.core.problem import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def to_explain(*puzzle: object) -> dict[str, object]:
    """A debrief can take seconds, so the page has it worked out by an interpreter of its own."""
    return {"puzzle": puzzle}


def server(*functions: "Callable[..., object]") -> "Callable[[str], str]":
    """An answer is {"result": ...}, or for a person's mistake {"problem": ..., "subject": ...}."""
    named = {function.__name__: function for function in functions}

    def serve(request: str) -> str:
        name, *arguments = json.loads(request)
        try:
            return json.dumps({"result": named[name](*arguments)})
        except Problem as problem:
            return json.dumps({"problem": str(problem), "subject": problem.subject})

    return serve
