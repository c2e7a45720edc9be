"""The widgets on the casing add up to the edgework that the answer is worked from."""

import pytest

from levmod.core.dice import Dice
from levmod.core.edgework import random_edgework
from levmod_web.portable.casing import widgets


def test_counting_the_widgets_gives_back_the_edgework():
    for seed in range(300):
        edgework = random_edgework(Dice(seed, 0))
        serial, *drawn = widgets(str(edgework))
        cells = [widget["cells"] for widget in drawn if widget["kind"] == "holder"]
        assert len(drawn) == 5
        assert serial["serial"] == edgework.serial
        assert (sum(cells), len(cells)) == (edgework.batteries, edgework.holders)
        assert [(w["name"], w["lit"]) for w in drawn if "lit" in w] == edgework.indicators
        assert [w["ports"] for w in drawn if "ports" in w] == edgework.plates


@pytest.mark.parametrize(
    ("counts", "label"),
    [
        ("1B", "1 battery"),
        ("4B 1H", "4 batteries in 1 holder"),
        ("0B 2H", "0 batteries in 2 holders"),
        ("999B 999H", "999 batteries in 999 holders"),
    ],
)
def test_batteries_that_the_games_holders_cannot_show_are_given_in_words(counts, label):
    assert widgets(counts + " // KT4NE8")[1:] == [{"kind": "batteries", "label": label}]
