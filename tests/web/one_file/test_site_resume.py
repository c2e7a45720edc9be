"""A reload brings the one file's module back as it was."""

import json
from random import Random

from in_site import KEYBOARD, KITTEN

STATE = "[module.client.ask(command) for command in ('status', 'choices', 'puzzle')]"
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def play(page, keys, ms=700):
    for key in keys.split():
        page.tap(key).tab.clock.run_for(ms)


def reload(page):
    page.tab.reload()
    page.reaches("playing").tab.clock.run_for(100)


def test_a_round_keeps_its_clock_strikes_and_entry(visit):
    page = visit("time_limit=600", frozen=True).defuse()
    play(page, "3 START 9 9 SUB 4")
    page.tab.clock.fast_forward("01:00")
    before = page.python(STATE)
    assert before[0]["strikes"] == "1"
    reload(page)
    after = page.reaches("playing").shows(entry="4").python(STATE)
    assert abs(int(after[0].pop("time")) - int(before[0].pop("time"))) <= 1
    assert after == before
    reload(page)
    assert page.shows(entry="4").ask("puzzle") == before[2]


def test_a_key_that_was_held_is_let_go(visit):
    page = visit(KITTEN, frozen=True).defuse()
    play(page, "START")
    page.tab.keyboard.down(KEYBOARD["CLR"])
    page.tab.clock.run_for(300)
    reload(page)
    page.tab.clock.fast_forward("00:10")
    assert page.ask("status")["state"] == "playing"


def test_a_users_own_list_is_kept(visit):
    page = visit().defuse()
    page.set_up().give(
        "#setup-open",
        {"settings.toml": b"WORD_FILE = a", "a": "# Für Jörg\notter\nbadger".encode()},
    )
    page["#setup-undo"].wait_for()
    page["#setup-try"].click()
    page["#settings"].wait_for(state="hidden")
    page.tap("START").reaches("playing")
    page.tab.reload()
    assert sorted(page.reaches("playing").ask("puzzle")["words"].split()) == ["BADGER", "OTTER"]


def test_another_address_starts_afresh(visit, site):
    page = visit("seed=1").defuse().tap("START").reaches("playing")
    page.tab.goto("about:blank")
    page.tab.goto(f"{site.as_uri()}#seed=2")
    assert page.reaches("ready").ask("status")["round"] == "0"


def test_any_keys_at_any_pace_replay_to_the_same_state(visit):
    page, rng = visit(frozen=True).defuse(), Random(1)
    serve = "(request) => levmod.serve(...request).result"
    values = [["GAME", "mixed"], ["PUZZLES", "2"]]
    keys = ["START", "SUB", "SUB", "CLR", "DEL", "INFO", "PAGE", *"0127"]

    def state():
        page.tab.evaluate(serve, ["step", 100, []])
        status, *rest = page.python(STATE)
        rest[1].pop("taken", None)
        return int(status.pop("time") or 0), json.dumps([status, *rest], sort_keys=True)

    for seed in range(3):
        steps = []
        for key in ["START", *rng.choices(keys, k=30)]:
            for verb in ("down", "up"):
                wait = rng.choice([0, 0, 1, 3, 6, 25 if verb == "down" else 4])
                steps += [["step", 15, [f"{verb} {key}"]], *[["step", 15, []]] * 4]
                steps += [["step", 100, []]] * wait
        requests = [["power_on", values, seed, []], *steps, ["moves"]]
        moves = page.tab.evaluate(f"(requests) => requests.map({serve}).at(-1)", requests)
        seconds, lived = state()
        page.tab.evaluate(serve, ["power_on", values, seed, moves])
        replayed_seconds, replayed = state()
        assert (replayed, abs(replayed_seconds - seconds) <= 1) == (lived, True)


def test_keys_that_were_still_waiting_their_turn_are_not_lost(visit):
    page = visit(KITTEN, frozen=True).defuse()
    reload(page.tap("3 START"))  # The clock stands still, so only the 3 has been pressed.
    assert page.ask("choices")["difficulty"] == "hard"
    page.tap("1 8 SUB").tab.reload()
    page.reaches("solved")["#new-game"].click()
    page.tab.reload()
    page.reaches("ready")


def test_a_tap_just_before_the_page_is_hidden_does_not_become_a_hold(visit):
    page = visit(KITTEN, frozen=True).defuse()
    play(page, "START")
    page.tap("START").tab.evaluate(HIDE)
    page.tab.clock.fast_forward("00:10")  # With no timer fired meanwhile.
    assert page.ask("status")["state"] == "playing"
