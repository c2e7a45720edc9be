"""Clicks and typing reach the firmware whole and in order, however quick they are."""

from random import Random

from levmod.core.keys import KEYS
from levmod_web.portable.contacts import MAX_WAITING, Contacts


def drain(contacts):
    moves = (contacts.due(ms) for ms in range(10_000))
    return [move for move in moves if move]


def work(contacts, board, ms):
    for _ in range(ms // 5):
        if move := contacts.due(board.ms):
            (board.keypad.press if move[1] else board.keypad.release)(move[0])
        board.wait(5)


def test_instant_and_rolled_typing_all_counts_on_the_real_matrix(kitten):
    board, rng = kitten(STRIKE_LIMIT=0, TIME_LIMIT=0), Random(1)
    board.tap("START")
    for strikes in range(1, 31):
        entry = rng.choice(["20", "90", "21", "77", *map(str, rng.sample(range(19, 100), 4))])
        contacts, finger = Contacts(), None
        for key in [*entry, "SUB"]:
            rolled = finger not in (None, key) and rng.random() < 0.5
            if finger and not rolled:
                contacts.up(finger)
            contacts.down(key)
            if rolled:
                contacts.up(finger)
            finger = key
        contacts.up(finger)
        work(contacts, board, 420)
        assert board.strikes == strikes
        assert board.ask("puzzle")["wrong"].split()[-1] == entry


def test_a_key_stays_down_until_the_last_page_lets_go():
    contacts = Contacts()
    contacts.down("START")
    contacts.down("START")
    contacts.up("START")
    assert drain(contacts) == [("START", True)]
    contacts.up("START")
    assert contacts.due(20_000) == ("START", False)


def test_a_flood_is_cut_short_and_leaves_no_key_down():
    contacts, rng = Contacts(), Random(2)
    for _ in range(500):
        keys = rng.sample(KEYS, 3)
        for key in keys:
            contacts.down(key)
        for key in keys:
            contacts.up(key)
    moves = drain(contacts)
    assert MAX_WAITING <= len(moves) <= MAX_WAITING + 3
    assert not any(dict(moves).values())
