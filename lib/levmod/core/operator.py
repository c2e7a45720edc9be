"""What a room's operator can do to help a team."""

from levmod.core.bomb import OwnBomb
from levmod.core.edgework import Edgework
from levmod.core.entry import MODULUS
from levmod.core.options import MAX_SECONDS
from levmod.core.play import Play
from levmod.core.problem import Problem
from levmod.core.puzzle import Puzzle
from levmod.core.round import PLAYING, Round
from levmod.core.text import DIGITS, made_of, read_message, read_number, unquoted

MAX_MESSAGE = 64


def obey(play: Play, command: str, text: str) -> list[tuple[str, object]] | None:
    """Return the fields of the reply."""
    if command == "show":
        play.show(read_message(unquoted(text), MAX_MESSAGE) if text else "")
    elif command == "hint":
        play.show(_next_hint(_in_play(play)))
        return [("hint", play.message)]
    elif command == "solve":
        _in_play(play)
        play.solve()
    elif command == "forgive":
        raise Problem("only a room has a lockout, and REWARD is not set")
    elif command == "time":
        _own_bomb(play).set(read_number(text, 1, MAX_SECONDS))
    else:
        _own_bomb(play)
        play.paused = command == "pause"
    play.changed = True
    return None


def _in_play(play: Play) -> Round:
    if not play.round or play.state != PLAYING:
        raise Problem("no round is in play")
    return play.round


def _own_bomb(play: Play) -> OwnBomb:
    bomb = None if play.linked else _in_play(play).bomb
    if not isinstance(bomb, OwnBomb):
        raise Problem("the bomb owns the clock while LINK is set")
    return bomb


def _next_hint(round: Round) -> str:
    for step in hints(round.puzzle, round.bomb.edgework):
        if step not in round.hints:
            round.hints.append(step)
            return step
    raise Problem("no hint is left but the answer itself")


def hints(puzzle: Puzzle, edgework: Edgework) -> list[str]:
    """A step is left out if its number happens to be the answer."""
    steps = []
    for step in puzzle.code.hints(puzzle, edgework):
        last = step.split()[-1]
        if not (made_of(last, DIGITS) and int(last) % MODULUS == puzzle.answer):
            steps.append(step)
    return steps
