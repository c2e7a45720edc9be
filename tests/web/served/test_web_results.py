"""This evening: what it counts, which round is its best, and what it says with each link."""

import pytest
from on_page import button, says
from playwright.sync_api import expect

from levmod_web.portable.results import MAX_LISTED, Results

CHOSEN = {"game": "verbal", "difficulty": "easy", "practice": False}


def view(state, outcome=None, time=300, linked=False):
    status = {"state": state, "linked": linked, "puzzle": 1, "puzzles": 1, "strikes": 0}
    return {"status": status, "outcome": outcome, "choices": CHOSEN | {"time": time}}


def solve(taken, **rest):
    return CHOSEN | {"state": "solved", "puzzles": 1, "solved": 1, "taken": taken} | rest


def table_after(*views):
    results = Results()
    return [results.follow(each, 0) for each in views][-1]


def test_a_round_counts_once_even_if_the_link_drops_and_twice_if_it_is_played_twice():
    playing, over = view("playing"), view("solved", solve(9))
    assert table_after(playing, over, over, view("lost"), over)["played"] == 1
    table = table_after(*[playing, over] * (MAX_LISTED + 1))
    assert (table["played"], table["solved"]) == (MAX_LISTED + 1, MAX_LISTED + 1)
    assert [each["number"] for each in table["rounds"]] == list(range(MAX_LISTED + 1, 1, -1))


def test_the_best_is_the_first_quickest_timed_solve_that_the_players_answered():
    endings = [
        view("solved", solve(50)),
        view("solved", solve(90, difficulty="hard")),
        view("solved", solve(40)),
        view("solved", solve(40)),
        view("solved", solve(1), time=0),
        view("solved", solve(2, solved=0)),
        view("exploded", solve(3, state="exploded")),
    ]
    table = table_after(*(each for ending in endings for each in (view("playing"), ending)))
    assert [each["number"] for each in table["rounds"] if each["best"]] == [3, 2]


def test_a_real_board_in_a_bomb_lists_a_stopped_round_and_no_solve_that_it_only_rejoined():
    playing, ready = view("playing", linked=True), view("ready", linked=True)
    solved, rejoined = (view("solved", solve(taken), linked=True) for taken in (9, 0))
    table = table_after(playing, ready, playing, solved, view("lost"), ready, rejoined)
    assert [(each["state"], each["taken"]) for each in table["rounds"]] == [
        ("solved", 9),
        ("ready", None),
    ]


@pytest.mark.parametrize("link", ["wires", "uart", "ktane-hw"])
def test_with_each_link_the_evening_is_what_the_bomb_saw(play, browse, kitten_flags, link):
    page = browse(play("--link", link, *kitten_flags).url)
    page.get_by_label("Strike limit").fill("2")

    def arm_and_strike_elsewhere():
        button(page, "Arm").click()
        says(page, f"Round {page.locator('#rounds tr').count() + 1}")
        button(page, "Strike elsewhere").click()
        expect(page.locator("#strikes")).to_have_attribute("aria-label", "Strikes: 1")

    arm_and_strike_elsewhere()
    button(page, "Strike elsewhere").dispatch_event("click")
    says(page, "Exploded")
    expect(page.locator("#rounds b")).to_have_text(["Struck out"])

    arm_and_strike_elsewhere()
    page.keyboard.type("18\n")
    expect(page.locator("#bomb-state")).to_have_text("Defused")
    expect(page.locator("#advice")).to_contain_text("and 1 strike.")
    page.locator("#bench summary").click()
    button(page, "Cut the power").click()
    button(page, "Restore the power").click()
    says(page, {"wires": "Round 1: 1 strike", "uart": "Ready", "ktane-hw": "Solved"}[link])
    expect(page.locator("#score")).to_have_text("1 of 2 solved")
    expect(page.locator("#rounds td:last-child")).to_have_text(["1", "2"])


def test_practice_is_never_the_best(play, browse, kitten_flags):
    page = browse(play(*kitten_flags).url)
    page.keyboard.type("0s18\n")
    says(page, "Solved")
    expect(page.locator("#advice")).to_contain_text("no clock sets no best time")
    expect(page.locator("#rounds mark")).to_have_count(0)
