"""Reads the text files that users write."""

from pathlib import Path

from levmod.core.problem import Problem


def read_start(path: Path, max_bytes: int) -> bytes:
    """Enough of a file to read it, or to see that it is too long."""
    with path.open("rb") as file:
        return file.read(max_bytes + 1)


def read_bytes(path: Path, max_bytes: int) -> bytes:
    data = read_start(path, max_bytes)
    if len(data) > max_bytes:
        raise Problem(f"larger than the limit of {max_bytes:,} bytes", str(path))
    return data


def read_text(path: Path, max_bytes: int, advice: str = "save it as UTF-8") -> str:
    """The file as UTF-8, without its BOM. Lines keep their own ends, so use splitlines()."""
    try:
        return read_bytes(path, max_bytes).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Problem(f"not UTF-8 text; {advice}", str(path)) from None
