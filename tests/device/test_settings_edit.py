"""Changing a key leaves the rest of a settings file as it was."""

import itertools
from random import Random

import pytest

import messy_settings
from levmod.core.problem import Problem
from levmod.settings.reader import read_settings
from levmod_device.settings_edit import changed


@pytest.mark.soak
def test_only_the_changed_lines_differ(soak):
    for seed in range(soak(150, 20_000)):
        rng = Random(seed)
        before = messy_settings.seeded_file(rng)
        changes = messy_settings.seeded_changes(rng, sorted(messy_settings.TEXTS))
        after = changed(before, list(changes.items()))
        messy_settings.check_only_these_differ(before, changes, after)


@pytest.mark.parametrize("before", [b"", b'REWARD = "A"#"old\n', b"reward = 1 # old\n"])
def test_a_text_is_kept_whole_or_refused_with_the_cause(before):
    for marks in map("".join, itertools.product("'\"#=A ", repeat=3)):
        text = " ".join(f"A{marks}B".split())
        if "'" in text and '"' in text:
            with pytest.raises(Problem, match="cannot hold both"):
                changed(before, [("REWARD", text)])
        else:
            assert read_settings(changed(before, [("REWARD", text)])).options.reward == text


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"SEED = 1\nseed = 2\n", b"SEED = 7\n# seed = 2\n"),
        (b'SEED = "1 # lucky\n', b'SEED = "7" # lucky\n'),
        (b"# SEED = 1\n# the end", b"SEED = 7\n# the end"),
        (b"# SEED = 12\n", b"# SEED = 12\nSEED = 7\n"),
        (b"seed='7'", b"seed='7'"),
    ],
    ids=["a repeat", "a damaged line", "the stock example", "an own comment", "no change"],
)
def test_where_a_value_goes(before, after):
    assert changed(before, [("SEED", "7")], stock=b"# SEED = 1\n") == after
