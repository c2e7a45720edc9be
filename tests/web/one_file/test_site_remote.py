"""The page's end of a real board's link, which never waits, against a simulated board."""

import random

import pytest

from levmod_web.one_file.runtime.remote import RemoteModule, RemoteOperator
from levmod_web.portable.session import Session, Visitor


class Cable:
    """It hands the page the board's bytes in seeded pieces."""

    def __init__(self, board, seed):
        self.board, self.chance = board, random.Random(seed)
        self.module = RemoteModule()
        self.session, self.visitor = Session(self.module, RemoteOperator(self.module)), Visitor()
        self.sent, self.waiting, self.cut = b"", b"", False
        self.module.open()

    def until(self, condition, *messages):
        for message in messages:
            self.session.obey(self.visitor, message)
        wire, usb = self.module.wire, self.board.pico.usb
        for _ in range(3000):
            view = self.session.step()
            if condition(view):
                return view
            if not self.cut:
                usb.host_write(wire.unsent)
            self.sent, wire.unsent = self.sent + wire.unsent, b""
            self.board.wait(5)
            self.waiting += usb.host_read()
            size = self.chance.choice([0, 1, 30, 400])
            wire.received, self.waiting = wire.received + self.waiting[:size], self.waiting[size:]
            wire.present += 5
        raise AssertionError(view)

    def reaches(self, state, keys=""):
        taps = [f"{move} {key}" for key in keys.split() for move in ("down", "up")]
        return self.until(lambda view: view["status"]["state"] == state, *taps)


@pytest.mark.parametrize("seed", range(3))
def test_however_replies_are_cut_up_each_order_is_sent_once(kitten, seed):
    board = kitten()
    board.pico.usb.connected = True
    board.pico.usb.host_write(b"press STA")  # Another program's half line.
    cable = Cable(board, seed)
    cable.reaches("ready")
    cable.until(lambda view: view["choices"]["puzzles"] == 2, "choose on puzzles more")
    cable.until(lambda view: view["choices"]["puzzles"] == 1, "choose on puzzles fewer")
    view = cable.reaches("playing", "START")
    assert view["casing"][0]["serial"] == "PG3NA1"
    view = cable.until(lambda view: view["time"] > 340, "operator on minute")
    assert view["time"] <= 360
    view = cable.reaches("solved", "4 SUB 1 8 SUB")
    assert view["outcome"]["strikes"] == 1 and view["results"]["played"] == 1
    assert view["debrief"]["puzzle"][1] == ["SITTING", "KITTEN"]
    assert (cable.sent.count(b"down SUB"), cable.sent.count(b"\ntime ")) == (2, 1)


def test_a_board_that_goes_silent_is_given_up_with_the_keys_that_were_waiting(kitten):
    board = kitten()
    board.pico.usb.connected = True
    cable = Cable(board, 0)
    cable.reaches("ready")
    cable.reaches("playing", "START")
    cable.cut = True
    view = cable.reaches("lost", "9 SUB")
    assert "did not answer" in view["status"]["fault"] and view["text"]["top"] == ""
    cable.cut = False
    cable.module.open()
    view = cable.reaches("playing")
    assert (view["status"]["strikes"], view["text"]["top"]) == (0, "SITTING")
    assert b"down SUB" not in cable.sent
