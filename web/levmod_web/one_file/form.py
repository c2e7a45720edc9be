"""The settings form's fields, from the firmware's table of keys."""

from levmod.settings.keys import FILE_KEYS, ROUND_KEYS, Key, table
from levmod_device import settings_text

_FOR_PLAYERS = (*ROUND_KEYS, *FILE_KEYS, "BRIGHTNESS", "SOUND", "BUILD")


def groups() -> list[dict[str, object]]:
    return [
        {
            "help": settings_text.help_for(group[0]).replace("`", ""),
            "wiring": group[0].name not in _FOR_PLAYERS,
            "fields": [{"key": key.name, "example": _example(key)} for key in group],
        }
        for group in settings_text.groups()
    ]


def file_names() -> dict[str, str]:
    """What a user's list is called on the drive, by its key."""
    return {key.name: _example(key) for key in table() if key.name in FILE_KEYS}


def _example(key: Key) -> str:
    return settings_text.example(key).strip('"')
