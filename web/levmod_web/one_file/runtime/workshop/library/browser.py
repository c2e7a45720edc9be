"""Calls the functions of static/setup/library.js, with JSON both ways."""

import json

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_serve = js.library


def ask(*request: object) -> "Any":
    """A function's name, and its arguments."""
    return json.loads(_serve(json.dumps(request)))
