"""Makes a settings.toml from a link or the form, and has the firmware's reader judge it.

`values` are pairs of a key and its text, as someone gave them.
"""

from levmod.core.problem import Problem, quote
from levmod.core.text import capitals
from levmod.settings import Settings
from levmod.settings.keys import ROUND_KEYS
from levmod.settings.reader import read_settings

# Never files or pins, nor the secret of an escape room.
IN_A_LINK = [key for key in ROUND_KEYS if key != "REWARD"] + ["BUILD"]


def from_link(values: list[list[str]]) -> list[list[str]]:
    """With the keys in capitals. Raises Problem."""
    values = [[capitals(key.strip()), text] for key, text in values]
    for key, _ in values:
        if key not in IN_A_LINK:
            raise Problem(f"{quote(key)} is not a setting that a link can carry")
    read(written(values))
    return values


def written(values: list[list[str]], stock: str = "") -> str:
    """A line for each, in the place of its example if the file `stock` has one."""
    lines = stock.splitlines()
    for key, text in values:
        if text := " ".join(text.split()):
            examples = [at for at, line in enumerate(lines) if line.startswith(f"# {key} =")]
            at = examples[0] if examples else len(lines)
            lines[at : at + 1] = [f"{key} = {_quoted(key, text)}"]
    return "\n".join(lines) + "\n"


def _quoted(key: str, text: str) -> str:
    if '"' in text and "'" in text:
        raise Problem("settings.toml cannot hold both ' and \" in one value; use one kind", key)
    if text in ("true", "false") or (text.isdigit() and (text == "0" or text[0] != "0")):
        return text
    return f"'{text}'" if '"' in text else f'"{text}"'


def read(text: str) -> Settings:
    """Raises the Problem that the board would show, less the number of a line that nobody saw."""
    settings = read_settings(text.encode())
    if problem := settings.problem:
        raise Problem(problem.message.rsplit(" (line ", 1)[0], problem.subject)
    return settings
