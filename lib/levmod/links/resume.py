"""Keeps a room's game in the module's memory, and brings it back after a power cut."""

import struct
from binascii import crc32
from collections import namedtuple

import microcontroller
from micropython import const

from levmod import restarts
from levmod.core.bomb import OwnBomb
from levmod.core.play import RED_MS
from levmod.core.problem import Problem
from levmod.core.round import SOLVED, Round
from levmod.link import Link
from levmod.settings.journal import Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.lockout import Lockout
    from levmod.module import Module

VERSION = 1
SAVE_S = 30  # A clock or a lockout is saved whenever it has run this long.
_OTHER_SAVES = const(15)  # That a game is expected to need.

# `mark` stands for the settings that dealt the round, and `taken` is the seconds played.
Record = namedtuple(
    "Record", "run number seed mark seconds taken lockout mistakes forgiven solved flags"
)
_FORMAT = "<4sIIHHHHBBBB"
_NO_GAME = bytes(struct.calcsize(_FORMAT))
_NO_CLOCK = const(0xFFFF)
_PAUSED = const(1)
_SOLVED = const(2)


def _seconds(round: Round) -> int:
    return _NO_CLOCK if round.bomb.seconds is None else round.bomb.seconds


def _is_stale(saved: int, seconds: int) -> bool:
    """Of a countdown, which has been set, has run for a while, or has run out."""
    return seconds != saved and not (seconds and 0 < saved - seconds < SAVE_S)


class Keeper(Link):
    """Make it before the other links, so that none tells of something that is not yet saved."""

    def __init__(self, module: "Module") -> None:
        assert microcontroller.nvm and module.room
        self._module = module
        self._journal = Journal(microcontroller.nvm, VERSION, len(_NO_GAME))
        self._round: Round | None = None
        data = self._journal.read() or _NO_GAME
        self._saved = Record(*struct.unpack(_FORMAT, data))
        # A reload waits for the reset, so a game that it finds is from some earlier time.
        if data != _NO_GAME and not (restarts.after_power_on() and self._restore(module.room)):
            self._journal.write(_NO_GAME)

    def poll(self, ms: int) -> None:
        round, room = self._module.play.round, self._module.room
        if not (round and room):
            if self._round:
                self._round = None
                self._journal.write(_NO_GAME)
        elif round is not self._round:
            self._round = round
            # Erasing stalls the module, so it is done now if this game would come to need it.
            if self._journal.spare < (round.bomb.seconds or 0) // SAVE_S + _OTHER_SAVES:
                self._journal.tidy()
            self._save(round, room, self._mark(round))
        elif self._has_news(round, room):
            self._save(round, room, self._saved.mark)

    def _has_news(self, round: Round, room: "Lockout") -> bool:
        """A strike alone is none, or a team could wear the memory out where there is no lockout."""
        saved = self._saved
        return (
            _is_stale(saved.seconds, _seconds(round))
            or _is_stale(saved.lockout, room.seconds())
            or saved.forgiven != min(room.forgiven, 0xFF)
            or saved.solved != round.solved
            or saved.flags != self._flags()
        )

    def _mark(self, round: Round) -> int:
        puzzle, options = round.puzzles[0], round.options
        rules = [puzzle.ask, round.bomb.edgework, options.rule_seed, options.puzzles]
        parts = rules + [options.reward, self._module.settings.link]
        return crc32(" ".join(puzzle.words + [str(part) for part in parts]).encode()) & 0xFFFF

    def _flags(self) -> int:
        play = self._module.play
        return _SOLVED if play.state == SOLVED else _PAUSED if play.paused else 0

    def _save(self, round: Round, room: "Lockout", mark: int) -> None:
        self._saved = Record(
            self._module.run,
            self._module.play.number,
            round.seed,
            mark,
            _seconds(round),
            min(round.ms // 1000, 0xFFFF),
            room.seconds(),
            min(round.mistakes, 0xFF),
            min(room.forgiven, 0xFF),
            round.solved,
            self._flags(),
        )
        self._journal.write(struct.pack(_FORMAT, *self._saved))

    def _restore(self, room: "Lockout") -> bool:
        """Say whether the settings still deal the saved round."""
        module, saved = self._module, self._saved
        play = module.play
        play.width = module.displays.width()
        play.options.seed = saved.seed
        try:
            play.start(None, saved.number)
            if play.round and self._mark(play.round) == saved.mark:
                self._catch_up(play.round, room)
                self._round, module.run = play.round, saved.run
        except Problem:
            pass  # A list has gained a bad line, which the ready screen will name.
        if not self._round:
            play.reset()
            play.number = 0
        if not self._round or module.settings.options.seed is None:
            play.options.seed = module.settings.options.seed
        play.events.clear()  # They were sounded and told when they happened.
        return bool(self._round)

    def _catch_up(self, round: Round, room: "Lockout") -> None:
        play, saved, bomb = self._module.play, self._saved, round.bomb
        round.mistakes = bomb.strikes = saved.mistakes
        for solved in range(min(saved.solved + 1, round.options.puzzles)):
            round.solved = solved
            play.advance(0)  # This turns to the next puzzle.
        round.solved, round.ms = saved.solved, saved.taken * 1000
        play.paused = True
        play.advance(RED_MS)  # The mistakes are old ones, so let the red light go out unseen.
        play.paused = saved.flags == _PAUSED
        if not saved.seconds:
            bomb.seconds, bomb.exploded = 0, True
        elif isinstance(bomb, OwnBomb):
            bomb.set(0 if saved.seconds == _NO_CLOCK else saved.seconds)
        if saved.flags == _SOLVED:
            play.solve()
        play.advance(0)  # If the time was up, it goes off again.
        room.restore(saved.lockout, saved.forgiven)


connect = Keeper
