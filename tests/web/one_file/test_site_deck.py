"""A user's deck in the one-file page."""

import pytest

pytestmark = pytest.mark.slow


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
