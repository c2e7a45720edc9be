"""A whole evening on the page: bombs of several puzzles, how each ended, and the results."""

import re

import pytest
from on_page import button, says, shows
from playwright.sync_api import expect

from levmod_device.drive import Drive


def dealt(seed, **settings):
    """The puzzles of one bomb."""
    read, lists = Drive.with_settings(None, settings).load()
    return [read.options.deal(seed, lists, place)[0] for place in range(read.options.puzzles)]


def test_a_mixed_bomb_with_a_card_and_its_debrief(play, browse):
    puzzles = dealt(5, GAME="mixed", PUZZLES="3", CARDS="9")
    page = browse(play("--seed", 5, "--game", "mixed", "--puzzles", 3, "--cards", 9).url)
    page.keyboard.type("s")
    expect(page.locator("#chosen")).to_have_text(re.compile(r"3 puzzles · card \d$"))
    for place, puzzle in enumerate(puzzles, 1):
        shows(page, top=puzzle.words[0])
        expect(page.locator("#headline")).to_contain_text(f"Round 1, {place} of 3")
        expect(page.locator("#edgework.idle")).to_have_count(1 if puzzle.ask else 0)
        expect(page.locator("#debrief")).to_be_hidden()
        page.keyboard.type("\n" * (place == 2) + f"{puzzle.answer}\n")
    says(page, "Solved")
    expect(page.locator("#advice")).to_contain_text(re.compile(r"0:\d\d and 1 strike: the best"))
    expect(page.locator("#debrief .answer")).to_have_text([str(p.answer) for p in puzzles])
    expect(page.locator("#debrief summary span")).to_have_text([" ".join(p.words) for p in puzzles])
    assert [d.locator(".slip").count() for d in page.locator("#debrief details").all()] == [0, 1, 0]


def test_the_results_tell_each_ending_and_outlast_the_power(play, browse, kitten_flags, tmp_path):
    (tmp_path / "settings.toml").write_text("TIME_LIMIT = 1\n")
    page = browse(play(*kitten_flags, "--settings", tmp_path / "settings.toml").url)
    expect(page.locator("#results")).to_be_hidden()
    page.keyboard.type("s")
    expect(page.locator("#advice")).to_contain_text("The time ran out.")

    button(page, "New game").click()
    button(page, "More time").click()
    expect(page.locator("#time")).to_have_text(re.compile(r"1:0[01]"))
    page.keyboard.type("s\nc\nc\n")
    expect(page.locator("#advice")).to_contain_text("That was the last strike.")
    page.keyboard.type("s18\n")
    says(page, "Solved")
    page.keyboard.type("s\n")
    says(page, "Round 4: 1 strike")
    page.keyboard.down("s")
    says(page, "Given up")
    page.keyboard.up("s")
    expect(page.locator("#answer")).to_have_text("18")
    page.keyboard.type("3")
    says(page, "Ready")
    expect(page.locator("#debrief")).to_be_hidden()

    page.locator("#bench summary").click()
    button(page, "Cut the power").click()
    button(page, "Restore the power").click()
    page.reload()
    says(page, "Ready")
    expect(page.locator("#score")).to_have_text("1 of 4 solved")
    endings = ["Given up", "Solved", "Struck out", "Out of time"]
    expect(page.locator("#rounds b")).to_have_text(endings)
    expect(page.locator("#rounds td:last-child")).to_have_text(["1", "0", "3", "0"])
    expect(page.locator("#rounds small")).to_have_text(["Levenshtein · normal · 1 puzzle"] * 4)


@pytest.mark.parametrize("real", [False, True], ids=["simulated", "port"])
def test_choices_reach_either_module_and_never_a_round_in_play(real, serve, play, visit):
    with serve() as device:
        page = visit(play(*["--port", device] * real).url)
        page.sees(state="ready")
        wanted = {"game": "verbal", "difficulty": "easy", "puzzles": 2, "practice": True}
        page.send("choose on difficulty easy", "choose on puzzles more")
        for game in ("mixed", "verbal", "verbal"):
            page.send("choose on game " + game)
        for rubbish in ("", "game", "game chess", "difficulty 9", "press START", "practice 2"):
            page.send("choose on " + rubbish)
        page.send("choose on practice 1", "choose on practice 1")
        page.until(lambda view: wanted.items() <= view["choices"].items())
        page.tap("START")
        assert page.sees(state="playing", round=1, game="verbal", puzzles=2)["time"] is None
        page.send("choose on difficulty hard", "new-game on")
        page.tap("7")
        page.sees(state="playing", entry="7")
        page.tap("CLR SUB SUB SUB")
        page.sees(state="exploded")
        page.send("new-game on")
        assert page.sees(state="ready")["results"]["played"] == 1


def test_an_escape_rooms_choices_and_answer_are_kept_back(play, browse, tmp_path):
    (tmp_path / "settings.toml").write_text('REWARD = "4711"\nLOCKOUT = 0\n')
    page = browse(play("--settings", tmp_path / "settings.toml").url)
    expect(page.locator("#chosen")).to_contain_text("normal")
    expect(page.locator("#choices")).to_be_hidden()
    page.keyboard.type("s\nc\nc\n")
    says(page, "Exploded")
    expect(page.locator("#advice")).to_contain_text("START to carry on")
    expect(page.locator("#debrief")).to_be_empty()
