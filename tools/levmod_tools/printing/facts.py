"""Every number and screen in the manual, got by playing its examples on the firmware's core."""

from collections.abc import Callable, Sequence

from levmod.core import keys
from levmod.core.bomb import clock_quarters
from levmod.core.edgework import PLATE_KINDS
from levmod.core.entry import LENGTH, MODULUS
from levmod.core.keys import GIVE_UP_MS, MENU_MS
from levmod.core.options import MAX_PUZZLES, Options
from levmod.core.pager import HALF
from levmod.core.play import TURN_MS, Play
from levmod.core.puzzle import GRADES, ORIGINAL, ROW
from levmod.core.standalone import Standalone
from levmod.core.text import DIGITS, LETTERS
from levmod_device.drive import Drive
from levmod_tools.games.catalogue import GUIDES
from levmod_tools.games.debrief import debrief
from levmod_tools.games.folders import game_file
from levmod_tools.games.guide import Guide
from levmod_tools.games.seeded import seeded_parts
from levmod_tools.printing import casing, drawings, typeset

_SIGNS = "+=?*"
_LOOK_ALIKES = ("5S", "1I", "0O", "8B", "BD", "2Z")
_SPECIMEN = 95  # A card with every kind of widget, which no round can name.
_BOMB = {"PUZZLES": "3", "CARDS": "12", "SEED": "6"}
_THINKING_MS = 68_000
_SOURCES = ("manual", "worksheet", "kit")


def facts(rule_seed: int = ORIGINAL) -> dict[str, object]:
    """The pictures are always the original's, as they are in the one-file page."""
    return {
        "rule_seed": rule_seed,
        "seeded": seeded_parts(rule_seed),
        "games": {name: about(guide) | _example(guide) for name, guide in GUIDES.items()},
        "digits": LENGTH,
        "modulus": MODULUS,
        "ports": [port for kind in PLATE_KINDS for port in kind],
        "strike_limit": Options.strike_limit,
        "speeds": [clock_quarters(n) / clock_quarters(0) for n in range(1, Options.strike_limit)],
        "give_up_seconds": GIVE_UP_MS / 1000,
        "menu_seconds": MENU_MS / 1000,
        "most_puzzles": MAX_PUZZLES,
        "card": casing.card(_SPECIMEN),
        "bomb": _a_whole_bomb(),
        "grades": GRADES,
        "half": HALF,
        "legends": dict(zip(keys.KEYS, keys.LEGENDS, strict=True)),
        "glyphs": [_picture([character], 1) for character in LETTERS + DIGITS + _SIGNS],
        "look_alikes": [_picture([pair], len(pair)) for pair in _LOOK_ALIKES],
    }


def about(guide: Guide) -> dict[str, object]:
    """What the manual and the kit both know of a game. A source that it lacks is null."""
    files = {name: game_file(guide.name, name + ".typ") for name in _SOURCES}
    return {
        "title": guide.title,
        "minutes": guide.rules.seconds / 60,
        "uses_edgework": guide.rules.uses_edgework,
        "sources": {name: file and typeset.address(file) for name, file in files.items()},
        **guide.facts(),
    }


def _example(guide: Guide) -> dict[str, object]:
    module = _dealt(guide)
    round = module.play.round
    assert round
    puzzle, edgework = round.puzzle, round.bomb.edgework
    return {
        "example": debrief(guide.name, puzzle.words, str(edgework), puzzle.ask, []),
        "edgework": vars(edgework),
        "module": drawings.module(module.view()[:2]),
        "pages": _screens(module, keys.PAGE),
        "halves": _screens(_dealt(guide, HALF), keys.PAGE),
        "info": _screens(_dealt(guide), keys.INFO)[1:],
    }


def _a_whole_bomb() -> dict[str, object]:
    """What shows from the ready screen to the end of a round."""
    settings, lists = Drive.with_settings(None, _BOMB).load()
    play = Play(settings.options, lists, 0)
    module = Standalone(play, play.start)
    ready = _screens(module, keys.INFO)
    play.start()
    card = _picture(module.view()[:2])
    shown = []
    for _ in range(settings.options.puzzles):
        module.advance(_THINKING_MS)
        assert play.round
        for key in (*str(play.round.puzzle.answer), keys.SUB):
            module.press(key)
        shown.append(_picture(module.view()[:2]))
    results = _cycle(module, lambda: module.advance(TURN_MS))[1:]
    return {"ready": ready, "card": card, "progress": shown[0], "results": results}


def _dealt(guide: Guide, width: int = ROW) -> Standalone:
    settings, lists = Drive({name: text.encode() for name, text in guide.example.items()}).load()
    settings.options.game = guide.rules
    play = Play(settings.options, lists, 0)
    play.width = width
    play.start()
    return Standalone(play, play.start)


def _screens(module: Standalone, key: str) -> list[dict[str, object]]:
    return _cycle(module, lambda: module.press(key))


def _cycle(module: Standalone, step: Callable[[], None]) -> list[dict[str, object]]:
    """What shows now, and after each step until that comes round again."""
    seen = [module.view()[:2]]
    while True:
        step()
        if module.view()[:2] == seen[0]:
            return [_picture(rows, module.play.width) for rows in seen]
        seen.append(module.view()[:2])


def _picture(rows: Sequence[str], width: int = ROW) -> dict[str, object]:
    return {"rows": [row.strip() for row in rows], "svg": drawings.screen(rows, width)}
