"""The module that a scenario or a test wants to start with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from levmod.core.problem import Problem, quote
from levmod.settings import keys
from levmod_device.parts import Parts


@dataclass(frozen=True)
class Setup:
    """`settings` go over those of the drive. `seed` is for the simulator's own chance, and
    `asked` are the moments at which a recorded module was asked a question over its link.
    """

    settings: Mapping[str, str] = field(default_factory=dict)
    parts: Parts = field(default_factory=dict)
    seed: int | None = 0
    asked: Sequence[int] = ()


def read_setting(name: str, text: str) -> tuple[str, str]:
    """The key in capitals and its text on one line, if the firmware would take them."""
    key, text = keys.find(name.upper()), " ".join(text.split())
    if not key:
        raise Problem(f"{quote(name)} is not a known setting")
    try:
        if text or key.name not in keys.ROUND_KEYS:  # For those, no text is the default.
            key.reader(text)
    except Problem as problem:
        raise Problem(problem.message, key.name) from None
    return key.name, text
