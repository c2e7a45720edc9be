"""Reads every key of settings.toml: those of the hardware, and those that shape a round."""

from levmod.core.options import READERS, Options
from levmod.core.problem import Problem, quote
from levmod.settings import FILE_KEYS, Settings, hardware_keys


def keys() -> list[str]:
    return list(READERS) + list(FILE_KEYS) + hardware_keys.keys()


def read_settings(data: bytes, is_ours: "hardware_keys.PinTest" = lambda pin: True) -> Settings:
    """Only the board can say which pins are ours."""
    options = Options()

    def set_key(settings: Settings, key: str, text: str) -> None:
        if key in READERS:
            options.set(key, text)
        elif key in FILE_KEYS:
            setattr(options, key.lower(), _read_path(text))
        else:
            hardware_keys.set_key(settings, key, text)

    settings = hardware_keys.read(data, is_ours, set_key)
    settings.options = options
    if settings.link == "wires" and options.lacks_edgework():
        cause = "must be set with LINK = 'wires', which cannot carry it"
        hardware_keys.note(settings, cause, "EDGEWORK")
    return settings


def _read_path(text: str) -> str:
    """From the drive's root. As on FAT, either slash will do, and last dots are dropped."""
    steps: list[str] = []
    for step in text.replace("\\", "/").split("/"):
        if step == "..":
            if not steps:
                raise Problem("%s is outside the drive" % quote(text))
            steps.pop()
        elif step.rstrip(". "):
            steps.append(step.rstrip(". "))
    return "/".join(steps)
