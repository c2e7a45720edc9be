"""What the page prints for a host, whose settings and lists are at the top of the drive."""

from levmod.core.edgework import card_edgework
from levmod.core.options import Options
from levmod.settings import settings_file
from levmod.settings.keys import FILE_KEYS, ROUND_KEYS
from levmod.settings.lists import Lists
from levmod.settings.reader import read_settings
from levmod_device import settings_edit
from levmod_tools.games.catalogue import GUIDES
from levmod_tools.games.rounds import Dealt, Round, deal_rounds
from levmod_web.portable import casing


def edgework_cards() -> dict[str, object]:
    """Those that the rounds name. EDGEWORK overrules them, and makes one card with no number."""
    options = read_settings(settings_file.read(open)).options
    if options.edgework:
        drawn = [(0, options.edgework)]
    else:
        drawn = [(number, card_edgework(number)) for number in range(1, options.cards + 1)]
    return {
        "wanted": options.game.uses_edgework,
        "cards": [{"number": n, "widgets": casing.widgets(str(each))} for n, each in drawn],
    }


def answer_key(count: int) -> dict[str, object] | None:
    """The first rounds after power-on. Without SEED nobody can know them."""
    data = settings_file.read(open)
    settings = read_settings(data)
    options = settings.options
    if options.seed is None:
        return None
    lists = Lists(open)
    lists.index(options)
    seeds = [options.seed + n for n in range(count)]  # MicroPython's range holds only 31 bits.
    rounds = [_round(round, options) for round in deal_rounds(options, lists, seeds)]
    values = settings_edit.values_in(data)
    keys = [key for key in ROUND_KEYS + sorted(FILE_KEYS) if key not in settings_file.SECRETS]
    lines = [f"{key} = {values[key]}" for key in keys if key in values]
    return {"rounds": rounds, "settings": lines, "linked": settings.link != "none"}


def _round(round: Round, options: Options) -> dict[str, object]:
    is_printed = bool(round.card or options.edgework)
    rows = [_row(dealt, is_printed) for dealt in round.puzzles]
    return {"seed": round.seed, "card": round.card, "puzzles": rows}


def _row(dealt: Dealt, is_printed: bool) -> dict[str, object]:
    """With its edgework, unless that `is_printed` on a card."""
    guide, puzzle = GUIDES[dealt.game], dealt.puzzle
    return {
        "question": guide.question(puzzle),
        "edgework": str(dealt.edgework) if guide.rules.uses_edgework and not is_printed else "",
        "working": [" ".join(f"{top} {bottom}".split()) for top, bottom in puzzle.working],
        "answers": guide.answers(puzzle, dealt.edgework),
    }
