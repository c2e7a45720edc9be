"""How the board reads a path, after create_name() and follow_path() in lib/oofatfs/ff.c."""

import errno
import re
from collections.abc import Container
from functools import lru_cache

_ILLEGAL = re.compile(r'["*:<>?|\x7f]')
_LONGEST_NAME = 255


def resolve(path: str, folders: Container[str] | None = None) -> str:
    """The one spelling of a path: lower case, from the root, which is "".

    Given `folders`, every step but the last must be one of them.
    """
    found: list[str] = []
    for step in _steps(path):
        if folders is not None and "/".join(found) not in folders:
            raise OSError(errno.ENOENT, "No such file/directory")
        if step == "..":
            del found[-1:]  # The root is its own parent.
        elif step != ".":
            name = step.rstrip(" .")
            if not name or _ILLEGAL.search(step) or len(step) > _LONGEST_NAME:
                raise OSError(errno.EINVAL, "Invalid argument")
            found.append(name.lower())
    return "/".join(found)


@lru_cache(maxsize=1024)
def _steps(path: str) -> tuple[str, ...]:
    path = re.split(r"[\x00-\x1f]", path)[0].lstrip("/\\")  # A control character ends it.
    return tuple(re.split(r"[/\\]+", path)) if path else ()
