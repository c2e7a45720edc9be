"""Takes out of a room's recording whatever would give its answer, reward or staff's code away.

The replay deals a puzzle of its own. Each digit becomes DEL, which does all that a digit does but
type. So SUB meets an empty entry and strikes, and where it was right, `answer` takes its place.
"""

from collections.abc import Iterator
from itertools import pairwise

from levmod.core.keys import DEL, INFO, PAGE, START, SUB
from levmod.core.round import EXPLODED, PLAYING, READY, SOLVED
from levmod.links.inspection import PUZZLE_KEYS
from levmod.settings.settings_file import SECRETS
from levmod_device.recording.notes import COMMANDS, FACE, Action, Notes

_STAND_INS = {"REWARD": "HIDDEN", "WORDS": "SITTING KITTEN", "EDGEWORK": "2B 1H // KT4NE8"}
_KEY_VERBS = ("down", "up", "press")
_VERDICT_MS = 5000  # A sum's entry can be on trial for a while.


def is_needed(notes: Notes) -> bool:
    commands = (action.argument for action in notes.actions if action.verb in COMMANDS)
    sets = (_setting(command) for command in commands)
    return bool(notes.settings.get("REWARD")) or any(key == "REWARD" and text for key, text in sets)


def hide(notes: Notes) -> None:
    notes.seed = notes.asked = None
    settings = {key: _stand_in(key, text) for key, text in notes.settings.items()}
    notes.settings = {key: text for key, text in settings.items() if text}
    notes.actions.sort(key=lambda action: action.ms)
    notes.actions = [*_hidden_actions(notes), *_resets(notes)]
    for field in FACE:
        notes.stretches.pop(field, None)


def _stand_in(key: str, text: str) -> str:
    return _STAND_INS.get(key, "") if text and key in (*SECRETS, *PUZZLE_KEYS) else text


def _setting(command: str) -> tuple[str, str]:
    """The key and the value, if this is a `set`."""
    name, key, text = [*command.replace("=", " ", 1).split(None, 2), "", ""][:3]
    return (key.upper(), text.strip("\"' ")) if name == "set" else ("", "")


def _key_of(action: Action) -> tuple[str, str]:
    """Its verb and key, if it moves one by hand or over a link."""
    text = action.argument if action.verb in COMMANDS else f"{action.verb} {action.argument}"
    verb, _, key = text.partition(" ")
    return (verb, key.upper()) if verb in _KEY_VERBS else ("", "")


def _hidden_actions(notes: Notes) -> Iterator[Action]:
    verdicts = _verdicts(notes)
    stand_ins: dict[str, str] = {}  # For the keys that are down.
    for action in notes.actions:
        verb, key = _key_of(action)
        if not verb:
            yield _hidden_command(action) if action.verb in COMMANDS else action
            continue
        if verb != "up":
            stand_ins[key] = _stand_in_key(key, START in stand_ins, verdicts.get(action))
            if not stand_ins[key]:
                yield Action(action.ms, "answer")
        shown = stand_ins[key] if verb == "down" else stand_ins.pop(key, "")
        if shown:
            yield action._replace(argument=f"{verb} {shown}" if action.verb in COMMANDS else shown)


def _stand_in_key(key: str, start_is_down: bool, right: bool | None) -> str:
    """None is needed for a SUB that was right."""
    if key == SUB and right is not None:
        return "" if right else SUB
    return key if key == START or (key in (INFO, PAGE) and not start_is_down) else DEL


def _verdicts(notes: Notes) -> dict[Action, bool]:
    """Each verdict goes to the last SUB before it. A locked keypad gives none."""
    subs = [act for act in notes.actions if _key_of(act) in (("down", SUB), ("press", SUB))]
    verdicts = {}
    for ms, right in reversed(notes.verdicts):
        while subs and subs[-1].ms > ms:
            subs.pop()
        if subs and ms - subs[-1].ms < _VERDICT_MS:
            verdicts[subs[-1]] = right
    return verdicts


def _hidden_command(action: Action) -> Action:
    key, text = _setting(action.argument)
    if key:
        return action._replace(argument=f"set {key} {_stand_in(key, text)}".strip())
    if action.argument.startswith("show "):
        return action._replace(argument="show MESSAGE")
    return action


def _resets(notes: Notes) -> Iterator[Action]:
    """The staff's code is gone from the keys, so the link does what it did."""
    if notes.settings.get("LINK", "none").lower() == "none":
        for before, after in pairwise(notes.stretches.get("state", [])):
            if before.value in (PLAYING, SOLVED, EXPLODED) and after.value == READY:
                yield Action(after.first, "send", "reset")
