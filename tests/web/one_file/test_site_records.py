"""Best times, the bomb of the day and race links say what is so."""

import json
import re
from urllib.parse import parse_qs

import pytest
from on_the_clock import answer, press, solve_in, wait
from playwright.sync_api import expect


def stored(page):
    times = json.loads(page.tab.evaluate("localStorage['levmod.best'] ?? '{}'")).get("times", [])
    return [(time["bomb"], time["seconds"] // 10 * 10, time["date"]) for time in times]


def tagged(page):
    return page["#rounds tr:has(mark) th"].all_inner_texts()


def test_the_status_the_evening_and_best_times_have_one_best(visit):
    page = visit(frozen=True).defuse()
    for seconds in (50, 30):
        assert "the best yet" in solve_in(page, seconds).text("#advice")
    assert tagged(page) == ["2"]

    page.tab.reload()
    expect(page["#score"]).to_have_text("2 of 2 solved")
    assert "best" not in solve_in(page, 40).text("#advice")
    page["#new-game"].click()
    solve_in(press(page, "0"), 10)
    assert "no clock sets no best time" in page.text("#advice")
    assert (page.text("#score"), tagged(page)) == ("4 of 4 solved", ["2"])
    assert stored(page) == [("levenshtein normal 1", 30, "2027-03-04")]


def test_a_solve_with_no_time_limit_does_not_count(visit):
    page = solve_in(visit("time_limit=0", frozen=True).defuse(), 10)
    assert (stored(page), tagged(page)) == ([], [])


def test_the_bomb_of_the_day_counts_as_dealt_and_on_its_own_date(visit):
    page = visit("daily", frozen=True).defuse()
    wait(page, 12 * 3600 - 60)
    solve_in(page, 120)  # Across midnight.
    held = [("daily", 120, "2027-03-04")]
    assert stored(page) == held
    assert "set up in advance sets no best time" in solve_in(page, 10).text("#advice")

    page["#race summary"].click()
    page["#race-daily"].click()
    expect(page["#headline"]).to_have_text("Ready")
    solve_in(press(page, "1"), 10)
    assert "only with its own choices" in page.text("#advice")
    assert stored(page) == held

    page["#race-daily"].click()
    solve_in(page.reaches("ready"), 200)
    held = [("daily", 200, "2027-03-05")]
    assert (stored(page), tagged(page)) == (held, ["4"])
    for day in ("20270304", "20270306"):  # A link to a day that is past, or still to come.
        page.tab.evaluate(f"location.hash = 'seed={day}00&game=mixed&puzzles=2'")
        solve_in(page.reaches("ready"), 10)
        assert stored(page) == held


@pytest.mark.parametrize(("first", "held"), [("solved", 50), ("lost", None), ("untimed", None)])
def test_only_the_first_try_at_the_bomb_of_the_day_counts(visit, first, held):
    page = visit("daily", frozen=True).defuse()
    if first == "untimed":
        press(page, "0")
    wait(press(page, "START"), 50).tab.reload()
    page.reaches("playing")
    if first == "lost":
        wait(page, 3600).reaches("exploded")
    else:
        answer(page)
    page["#race summary"].click()
    page["#race-daily"].click()
    assert "Only your first try" in solve_in(page.reaches("ready"), 10).text("#advice")
    assert stored(page) == ([("daily", held, "2027-03-04")] if held else [])


def link(page):
    return {key: text for key, [text] in parse_qs(page["#race-link"].input_value()[1:]).items()}


def test_a_race_link_follows_the_choices_and_the_rounds_and_outlasts_a_reload(visit):
    page = visit(frozen=True).defuse()
    page["#race summary"].click()
    page["#race-new"].click()
    expect(page["#race-link"]).to_be_visible()
    seed = int(link(page)["seed"])
    press(page, "PAGE 3")
    expect(page["#time"]).to_have_text("15:00")
    chosen = {"game": "verbal", "difficulty": "hard", "puzzles": "1"}
    assert link(page) == chosen | {"seed": str(seed)}
    expect(page["#race-note"]).to_contain_text("A choice has changed")
    assert link(press(page, "8"))["time_limit"] == "960"

    solve_in(page, 1)
    page.tab.reload()
    expect(page["#race-link"]).to_have_value(re.compile(f"seed={seed + 1}&"))
    rival = visit(page["#race-link"].input_value()[1:], frozen=True).defuse()
    for team in (page, rival):
        press(team, "START")
    assert page.ask("puzzle")["words"] == rival.ask("puzzle")["words"]
    assert page.ask("choices") == rival.ask("choices")
    assert page.text("#headline") == "Round 2"
    assert answer(page).ask("puzzle")["seed"] == str(seed + 1)


def test_the_last_bombs_link_goes_when_it_is_no_longer_the_last(visit):
    page = solve_in(visit(frozen=True).defuse(), 1)
    page["#race summary"].click()
    page["#race-again"].click()
    assert link(page)["seed"] == page.ask("puzzle")["seed"]
    expect(press(page, "START")["#race-link"]).to_be_hidden()
