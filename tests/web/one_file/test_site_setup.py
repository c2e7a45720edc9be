"""The set-up screen's settings."""

import json
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import messy_settings
from levmod.core.shorthand import read_edgework
from levmod.core.text import read_choice
from levmod.settings.keys import Key, table
from levmod.settings.reader import read_settings
from levmod_device.drive import Drive
from levmod_web.one_file import form

slow = pytest.mark.slow
TAB = json.loads((Path(__file__).parents[2] / "fixtures/setup-1.json").read_text())


def press(page, selector):
    page[selector].first.dispatch_event("click")


def opened(page, data):
    page.set_up().give("#setup-open", {"settings.toml": data})
    expect(page["#settings-verdict"]).to_contain_text("Opened")
    return page


def saved(page):
    return page.saved_files()["settings.toml"]


def test_a_keys_control_follows_from_its_reader():
    controls = {key.name: form.control(key) for key in table()}
    assert controls["SOUND"] == {"kind": "switch"}
    assert controls["BRIGHTNESS"] == {"kind": "number", "lowest": 1, "highest": 16}
    assert "mixed" in set(controls["GAME"]["choices"]) - set(controls["GAME"]["several"])
    assert {controls[key]["kind"] for key in ("SEGMENT_ORDER", "WORDS", "PIN_RED")} == {"text"}
    new = Key("COLOUR", lambda text: read_choice(text, ("red", "blue")), "red")
    assert form.control(new) == {"kind": "menu", "choices": ("red", "blue")}


@pytest.mark.parametrize("point", form.STARTING_POINTS, ids=lambda point: point["name"])
def test_the_firmware_takes_each_starting_point(point):
    values = point["values"] | dict.fromkeys(point.get("wants", ()), "4711")
    text = "\n".join(f'{key} = "{text}"' for key, text in values.items())
    assert read_settings(text.encode()).problem is None


@slow
def test_every_key_has_its_control_and_a_mistake_is_named(visit):
    page = visit().defuse()
    assert (page["#setup-panels"].count(), page.tab.workers) == (0, [])
    page.set_up()
    keys = page["[data-setting]"].evaluate_all("all => all.map((each) => each.dataset.setting)")
    assert sorted(keys) == sorted(key.name for key in table())
    page["[name=STRIKE_LIMIT]"].fill("100")
    page.set_up("more")["#setup-try"].press("Enter")
    expect(page["#settings-verdict"]).to_contain_text("STRIKE_LIMIT: '100' is not")
    expect(page["[name=STRIKE_LIMIT]"]).to_be_focused()
    page["[name=STRIKE_LIMIT]"].fill(" 1 ")
    page["#setup-try"].click()
    expect(page["#settings"]).to_be_hidden()
    page.tap("START").reaches("playing").tap("SUB").reaches("exploded")


@slow
@pytest.mark.soak
def test_seeded_files_are_saved_with_only_the_changed_lines_differing(visit, soak):
    page = visit().defuse().set_up()
    for seed in range(soak(6, 60)):
        rng = Random(seed)
        before = messy_settings.seeded_file(rng)
        changes = messy_settings.seeded_changes(rng, ["TIME_LIMIT", "STRIKE_LIMIT", "REWARD"])
        page["#setup-again"].evaluate("(button) => button.onclick()")
        after = saved(opened(page, before).change(**changes))
        messy_settings.check_only_these_differ(before, changes, after)


@slow
def test_a_damaged_file_is_mended_without_an_editor_and_one_that_is_no_text_is_refused(visit):
    page = visit().defuse().set_up()
    page.give("#setup-open", {"settings.toml": "SEED = 1".encode("utf-16")})
    expect(page["#settings-verdict"]).to_contain_text("settings.toml: this is not UTF-8")
    opened(page, b'TIME_LIMT = 60\ndifficulty = "tough" # mine\nSOUND = Off\nGAME = [verbal]\n')
    expect(page["#setup-fault"]).to_contain_text("line 1: 'TIME_LIMT' is not a known setting")
    expect(page["[name=SOUND]"]).not_to_be_checked()
    press(page, "#setup-fault button")
    expect(page["#cause-DIFFICULTY"]).to_contain_text("'tough' is not one of")
    page["[name=DIFFICULTY]"].select_option("hard")
    page["[name=SOUND]"].check()
    page[".several [value=levenshtein]"].check()
    wanted = b'# TIME_LIMT = 60\ndifficulty = "hard" # mine\nSOUND = true\nGAME = "mixed"\n'
    assert saved(page) == wanted


@slow
def test_starting_points_replace_each_other_and_spare_the_wiring(visit):
    wiring = b'DIGIT_ORDER = "CDAB"\n'
    page = opened(visit().defuse(), wiring)
    press(page, ".points :has-text('An escape room')")
    expect(page["[name=REWARD]"]).to_be_focused()
    page.change(REWARD="4711")
    room = saved(page)
    assert (read_settings(room).options.reward, read_settings(room).options.seconds()) == (
        "4711",
        3600,
    )
    press(page.set_up(), ".points :has-text('A party')")
    expect(page["[name=PUZZLES]"]).to_have_value("2")
    party = saved(page)
    assert party.startswith(wiring) and b"REWARD" not in party and b"TIME_LIMIT" not in party
    page.tab.reload()
    assert saved(page.set_up()) == party
    press(page.set_up(), "#setup-again")
    expect(page["[name=PUZZLES]"]).to_have_value("")
    press(page, "#setup-undo")
    assert saved(page) == party


@slow
def test_edgework_is_put_together_from_pictures(visit):
    page = visit().defuse().set_up("edgework")
    page["#setup-serial"].fill("pg3nl1")
    for label in (
        "two AA",
        "one D",
        "one D",
        "Lit indicator FRK",
        "Unlit indicator CAR",
        "DVI",
        "RJ45",
    ):
        press(page, f".pieces button:has([aria-label*='{label}'])")
    press(page, "#setup-plate")
    expect(page["[name=EDGEWORK]"]).to_have_value("4B 3H // *FRK CAR // [DVI, RJ45] // PG3NL1")
    expect(page["#setup-casing li"]).to_have_count(7)
    press(page, "#setup-casing button:has([aria-label*='one D'])")
    wanted = "3B 2H // *FRK CAR // [DVI, RJ45] // PG3NL1"
    assert str(read_settings(saved(page)).options.edgework) == str(read_edgework(wanted))

    page.set_up("edgework")["[name=EDGEWORK]"].fill("9b bob ab1ce2")
    expect(page["#setup-casing li"]).to_have_count(3)
    press(page, "#setup-casing button:has(.indicator)")
    expect(page["[name=EDGEWORK]"]).to_have_value("9B // AB1CE2")


@slow
def test_a_draft_in_format_1_opens(visit):
    text = json.dumps(json.dumps(TAB))
    script = f"if (location.protocol === 'file:') sessionStorage['levmod.setup'] = {text}"
    page = visit(script=script).defuse().set_up("words")
    expect(page["#setup-words [name=typed]"]).to_have_value("otter badger")
    files = page.saved_files()
    assert files["settings.toml"].startswith(b"# caf\xe9\r\nSEED = 7\r\n")
    assert sorted(Drive(files).load()[1].own) == ["levenshtein", "verbal"]
