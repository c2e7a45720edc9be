"""Calls the functions of static/setup/library.js, with JSON both ways."""

import json
from typing import Any

import js

_serve = js.library


def ask(*request: object) -> Any:
    """A function's name, and its arguments."""
    return json.loads(_serve(json.dumps(request)))
