"""A user's deck in the one-file page's form."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_the_form_refuses_a_sum_with_a_second_solution(visit):
    page = visit().defuse()
    page["#open-settings"].click()
    deck = b"easy SEND MORE MONEY 9567 1085 10652\r\neasy A A BC 6 6 12\r\n"
    page["[name=DECK_FILE]"].set_input_files({"name": "a", "mimeType": "a/b", "buffer": deck})
    page["[value=play]"].click()
    cause = "line 2: A + A = BC has a second solution, 5 + 5 = 10"
    expect(page["#settings-verdict"]).to_contain_text(cause)


def test_a_wrong_answer_to_a_users_sum_strikes_within_a_second(visit):
    page = visit(frozen=True).defuse()
    deck = "hard DEPRIVE CHECKER PROVIDE 1480374 6546940 8027314"  # 91 takes long to rule out.
    page.tab.evaluate(f"levmod.save({{ deck: '{deck}' }})")
    page.python("module.power_on([['GAME', 'verbal'], ['DECK_FILE', 'deck'], ['SEED', '2']])")
    for key in ("s", "9", "1", "Enter"):
        page.tab.keyboard.press(key)
        page.tab.clock.run_for(200)
    page.tab.clock.run_for(800)
    assert page.ask("status")["strikes"] == "1"
