"""Words the notes as a scenario: a line for each moment, and what to expect between them."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from levmod import VERSION
from levmod.core.problem import Problem
from levmod_device.recording import secrecy
from levmod_device.recording.notes import Action, Notes, Stretch
from levmod_device.scenarios import TAP_MS
from levmod_device.scenarios.scenario import MAX_BYTES
from levmod_device.scenarios.setup import read_setting

MARK = "# Recorded by levmod"
# A replay is never quite in step, so a value is expected only if it held for this long before
# the moment and after it.
MARGIN_MS = 100
_LOOK_MS = 40  # That the expectations of one moment may take.
_LONG_MS = 3000  # A pause this long is looked at near its end too.
_BY_THE_CLOCK = ("TOOK", "BEST", "NEW")  # These screens depend on a millisecond, or on past rounds.
_ROOM_FOR_NOTES = 1000
_GAPS_A_LINE = 30
_ASKED = (
    "# When the computer asked the module a question, which keeps a replay exactly in step.",
    "# Delete what follows if you change the steps above.",
)
_SECRECY = "# REWARD was set, so the puzzle, the digits and all messages have been left out."


def write(notes: Notes, replay: str) -> str:
    """`replay` is the command that plays it."""
    notes.end()
    lines = [f"{MARK} {VERSION}. To replay it:", f"#   {' '.join(replay.split())}"]
    if secrecy.is_needed(notes):
        secrecy.hide(notes)
        lines.append(_SECRECY)
    notes.settings.pop("RESET_CODE", None)  # It does nothing without a reward.
    lines += [*_header(notes), ""]
    room, ending = MAX_BYTES - _ROOM_FOR_NOTES - len("\n".join(lines).encode()), notes.ending
    end = 0
    for ms, steps in _moments(notes):
        line = f"{f'at:{ms}':<10} {steps}".rstrip()
        room -= len(line.encode()) + 1
        if room < 0:
            ending = "a scenario's file can be no larger"
            break
        lines.append(line)
        end = ms
    if ending:
        lines.append(f"# The recording stops here, because {ending}.")
    if notes.asked is not None:
        lines += ["", *_ASKED, *_questions([ms for ms in notes.asked if ms < end] + [end], room)]
    return "\n".join(lines) + "\n"


def _questions(moments: list[int], room: int) -> Iterator[str]:
    """As many as fit. The replay asks none of its own until the last of them."""
    gaps = [str(ms - before) for before, ms in pairwise([0, *sorted(moments)])]
    for at in range(0, len(gaps), _GAPS_A_LINE):
        line = "asked:" + ",".join(gaps[at : at + _GAPS_A_LINE])
        room -= len(line) + 1
        if room < 0:
            return
        yield line


def quoted(text: str) -> str:
    """For the value in a step."""
    if all(character.isalnum() or character in ".,:-*/" for character in text):
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _header(notes: Notes) -> Iterator[str]:
    for key, text in notes.settings.items():
        try:
            key, text = read_setting(key, text)
        except Problem:  # It belongs to an edited firmware, whose drive the replay is given.
            continue
        yield f"with:{key}={quoted(text)}"
    for key, text in notes.parts.items():
        yield f"parts:{key}={quoted(text)}"
    if notes.seed is not None:
        yield f"random:{notes.seed}"


def _moments(notes: Notes) -> Iterator[tuple[int, str]]:
    actions = sorted(notes.actions, key=lambda action: action.ms)
    end = max([notes.ended_at or 0, *(action.ms for action in actions[-1:])])
    last = end - 3 * MARGIN_MS  # A real board may not have been looked at for a moment.
    expected: dict[str, str] = {}
    steps = [(0, 0, ""), *_steps(actions)]
    for (start, done, step), following in zip(
        steps, [*(s[0] for s in steps[1:]), end], strict=True
    ):
        if step:
            yield start, step
        for ms in _looks(done, following):
            if following == end and ms >= last:
                break
            steady = _steady(notes, ms)
            if news := {name: text for name, text in steady.items() if expected.get(name) != text}:
                expected |= news
                yield ms, _expectations(news)
    if last > steps[-1][1] and (steady := _steady(notes, last)):
        yield last, _expectations(steady)
    yield end, ""


def _steps(actions: list[Action]) -> Iterator[tuple[int, int, str]]:
    """When each begins, when its last action comes, and its text."""
    at = 0
    while at < len(actions):
        action, *later = actions[at : at + 3]
        if _is_whole_press(action, later):
            ms = later[0].ms - action.ms
            step = action.argument if ms == TAP_MS else f"hold:{action.argument}:{ms}"
            yield action.ms, later[0].ms, step
            at += 2
        else:
            argument = f":{quoted(action.argument)}" if action.argument else ""
            yield action.ms, action.ms, action.verb + argument
            at += 1


def _is_whole_press(action: Action, later: list[Action]) -> bool:
    """`hold:` leaves the key alone for a while afterwards, so nothing else may come then."""
    if action.verb != "down" or not later or later[0][1:] != ("up", action.argument):
        return False
    return later[0].ms > action.ms and all(then.ms >= later[0].ms + TAP_MS for then in later[1:])


def _looks(done: int, following: int) -> Iterator[int]:
    """Once an action has had its effect, and again if the next is long in coming."""
    if done + 2 * MARGIN_MS + _LOOK_MS <= following:
        yield done + 2 * MARGIN_MS
    if done + _LONG_MS <= following:
        yield following - 3 * MARGIN_MS


def _steady(notes: Notes, ms: int) -> dict[str, str]:
    found = {name: _stretch(stretches, ms) for name, stretches in notes.stretches.items()}
    values = {name: stretch.value for name, stretch in found.items() if stretch}
    if values.get("top", _BY_THE_CLOCK[0]) in _BY_THE_CLOCK:
        values.pop("top", None)
        values.pop("bottom", None)
    return values


def _stretch(stretches: list[Stretch], ms: int) -> Stretch | None:
    count = bisect_right(stretches, ms - MARGIN_MS, key=lambda stretch: stretch.first)
    return stretches[count - 1] if count and stretches[count - 1].last >= ms + MARGIN_MS else None


def _expectations(values: dict[str, str]) -> str:
    return " ".join(f"expect:{name}={quoted(text)}" for name, text in values.items())
