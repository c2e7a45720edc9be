"""What a host is told of the play, as the fields of docs/protocol.md."""

from levmod.core.play import Play
from levmod.core.problem import Problem
from levmod.core.round import PLAYING, READY, SOLVED
from levmod.core.text import read_number


def status(play: Play, state: str, led: str, key: str, fault: str) -> list[tuple[str, object]]:
    round = None if play.state == READY else play.round
    options = round.options if round else play.options
    number = len(round.puzzles) if round else 0
    return [
        ("state", state),
        ("round", play.number),
        ("game", (options.game_at(round.seed, number - 1) if round else options.game).name),
        ("strikes", round.bomb.strikes if round else 0),
        ("time", round.bomb.seconds if round and round.bomb.seconds is not None else ""),
        ("led", led),
        ("key", key),
        ("fault", fault),
        ("puzzle", number),
        ("puzzles", options.puzzles),
        ("paused", int(play.paused)),
    ]


def choices(play: Play) -> list[tuple[str, object]]:
    options = play.options
    return [
        ("game", options.game.name),
        ("difficulty", options.difficulty),
        ("puzzles", options.puzzles),
        ("time", options.seconds(play.seed())),
        ("practice", int(options.practice)),
        ("cards", options.cards),
        ("locked", int(play.locked())),
        ("time_limit", "" if options.time_limit is None else options.time_limit),
        ("reward", int(bool(options.reward))),
        ("rule_seed", options.rule_seed),
    ]


def puzzle(play: Play, text: str) -> list[tuple[str, object]]:
    """The puzzle with this number, or the latest. Nothing gives away an answer still to come."""
    round = play.round
    if not round:
        raise Problem("no round has been dealt")
    number = read_number(text, 1, len(round.puzzles)) if text else len(round.puzzles)
    options, found = round.options, round.puzzles[number - 1]
    pairs: list[tuple[str, object]] = [
        ("round", play.number),
        ("words", " ".join(found.words)),
        ("ask", found.ask),
        ("edgework", round.bomb.edgework),
        ("wrong", " ".join([entry or "-" for entry in round.wrong[number - 1]])),
        ("game", options.game_at(round.seed, number - 1).name),
        ("puzzle", number),
        ("puzzles", options.puzzles),
        ("card", options.card(round.seed)),
        ("rule_seed", options.rule_seed),
        ("stage", found.stage + 1),
    ]
    if round.state != PLAYING:
        pairs += [
            ("solved", round.solved),
            ("strikes", round.bomb.strikes),
            ("taken", round.ms // 1000),
            ("best", int(round.best)),
            ("cause", round.cause),
        ]
    over = round.state == SOLVED if options.reward else round.state != PLAYING
    if over:
        pairs.append(("seed", round.seed))
    if over or number <= round.solved:
        pairs.append(("answer", found.answer))
    return pairs
