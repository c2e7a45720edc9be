"""The pieces from which every game builds its account of an answer."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Debrief = dict[str, Any]
else:
    Debrief = dict


class Slip:
    """A mistake that players make, with the number that it alone would lead to."""

    def __init__(self, name: str, number: int, text: str) -> None:
        self.name = name
        self.number = number
        self.text = text


def step(name: str, value: int | str, text: str, decoy: bool = False) -> dict[str, object]:
    return {"name": name, "value": value, "text": text, "decoy": decoy}


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
