"""Reads the text files that users write."""

from pathlib import Path

from levmod.core.problem import Problem


def read_text(path: Path, max_bytes: int, advice: str = "save it as UTF-8") -> str:
    """The file as UTF-8, without its BOM. Lines keep their own ends, so use splitlines()."""
    with path.open("rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise Problem(f"larger than the limit of {max_bytes:,} bytes", str(path))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Problem(f"not UTF-8 text; {advice}", str(path)) from None
