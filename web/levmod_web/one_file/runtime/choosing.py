"""Makes a settings.toml from a link or the set-up screen, and has the firmware's reader judge it.

`values` are pairs of a key and its text, as someone gave them.
"""

from levmod.core.problem import Problem, quote
from levmod.core.text import capitals
from levmod.settings import Settings
from levmod.settings.keys import ROUND_KEYS
from levmod.settings.reader import read_settings
from levmod_device.settings_edit import line_for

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


def written(values: list[list[str]]) -> str:
    tidied = [(key, " ".join(text.split())) for key, text in values]
    return "".join([line_for(key, text) + "\n" for key, text in tidied if text])


def read(text: str) -> Settings:
    """Raises the Problem that the board would show, less the number of a line that nobody saw."""
    settings = read_settings(text.encode())
    if problem := settings.problem:
        raise Problem(problem.message.rsplit(" (line ", 1)[0], problem.subject)
    return settings
