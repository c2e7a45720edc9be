"""Words and sums in the set-up screen."""

import csv
import io
import json
import zipfile

import pytest
import xlsxwriter
from playwright.sync_api import expect

from levmod_device.drive import Drive
from levmod_web.one_file.form import MAX_TEXT

pytestmark = pytest.mark.slow

FRENCH = "école élève fenêtre château forêt garçon hôpital théâtre rivière île marché légume fraise"
FRENCH += " gâteau pêche poire tomate carotte bibliothèque cahier crayon règle gomme trousse élève"
ROWS = [["Mots de la semaine"], [], ["Mot", "Leçon", "Notes"]]
ROWS += [[word, n, "à revoir" * (n % 3 == 0)] for n, word in enumerate(FRENCH.split(), 1)]


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(**sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    return data.getvalue()


def ready(page):
    expect(page["#settings-verdict"]).to_contain_text("are ready")
    return page


def lone_words(page):
    return [line for line in page.saved_files()["words.txt"].decode().split("\n") if line.isupper()]


def press(page, selector):
    page[selector].dispatch_event("click")


def test_a_csv_and_a_workbook_each_give_the_list_of_levmod_words(visit, levmod, tmp_path):
    page = visit().defuse()
    for name, data in {"mots.csv": as_csv(ROWS), "mots.xlsx": as_xlsx(Mots=ROWS)}.items():
        (tmp_path / name).write_bytes(data)
        out = tmp_path / f"{name}.txt"
        summary = json.loads(levmod("words", tmp_path / name, "-o", out, "--json")[1])
        page.set_up("words").give("#setup-words [name=file]", {name: data})
        expect(page["#setup-words .file b"]).to_have_text(name)
        ready(page)
        expect(page["#setup-words .chosen"].first).to_have_text("école")
        expect(page["#setup-words .remarks"]).to_contain_text("over 8 letters: BIBLIOTHEQUE")
        dealt = [" ".join(pair) for pairs in summary["samples"].values() for pair in pairs]
        expect(page["#setup-words .round b"]).to_have_text(dealt)
        files = page.saved_files()
        assert files["words.txt"] == out.read_bytes()
        assert b"\nFENETRE\n" in files["words.txt"] and b"NOTES" not in files["words.txt"]
        assert Drive(files).load()[0].options.word_file == "words.txt"


def test_she_picks_the_sheet_the_header_and_the_column_and_nothing_is_saved_before(visit):
    rows = [["Tier", "Animal"], ["Dachs", "Badger"], ["Wiesel", "Weasel"], ["Möwe", "Gull"]]
    page = visit().defuse().set_up("words")
    page.give("#setup-words [name=file]", {"a.xlsx": as_xlsx(Obst=[["pear"]], Tiere=rows)})
    expect(page["#setup-words .question"]).to_contain_text("Which sheet")
    page["#setup-words [name=sheet]"].select_option("Tiere")
    expect(page["#setup-words .question"]).to_contain_text("Which column")
    press(page.set_up("save"), "#setup-download")
    expect(page["#settings-verdict"]).to_contain_text("Your words are not ready")
    page["#setup-words [name=above]"].select_option("1")
    expect(page["#setup-words .heading"]).to_have_count(1)
    press(page, "#setup-words [name=column-1]")
    expect(ready(page)["#setup-words .remarks"]).to_contain_text("Umlauts lost their dots")
    page["#setup-words [name=language]"].select_option("de")
    assert lone_words(page) == ["DACHS", "MOEWE", "WIESEL"]


def test_typed_words_join_a_file_which_can_be_mended_and_a_reload_keeps_both(visit, tmp_path):
    path = tmp_path / "zoo.txt"
    path.write_bytes("otter\nmöwe".encode("latin-1"))
    page = visit().defuse().set_up("words")
    page["#setup-words [name=file]"].set_input_files(path)
    expect(page["#settings-verdict"]).to_contain_text("zoo.txt: not UTF-8 text")
    path.write_text("otter\nox\nbadger")
    page["#setup-words [name=file]"].set_input_files(path)
    ready(page)
    path.write_text("changed since")
    page["#setup-words [name=typed]"].fill("stoat, x-ray")
    assert lone_words(page) == ["BADGER", "OTTER", "STOAT"]

    page.tab.reload()
    page.set_up("words")
    expect(page["#setup-words [name=typed]"]).to_have_value("stoat, x-ray")
    expect(page["#setup-words .remarks"]).to_contain_text("hyphen or other mark: X-RAY")
    page["#setup-words summary"].click()
    page["#setup-words [name=list]"].fill("otter\nstoat\n")
    page["#setup-try"].click()
    expect(page["#settings"]).to_be_hidden()
    page.tap("START").reaches("playing")
    assert sorted(page.ask("puzzle")["words"].split()) == ["OTTER", "STOAT"]


def test_words_that_are_taken_back_leave_the_list_that_the_module_had(visit):
    files = {"settings.toml": b'WORD_FILE = "Mine.txt"\r\n', "mine.txt": b"otter\r\nbadger"}
    page = visit().defuse().set_up().give("#setup-open", files)
    page["#setup-undo"].wait_for()
    page.set_up("words")["#setup-words [name=typed]"].fill("stoat weasel")
    ready(page)["#setup-words [name=typed]"].fill("")
    assert page.saved_files() == {
        "settings.toml": files["settings.toml"],
        "Mine.txt": files["mine.txt"],
    }


def test_a_deck_names_what_it_left_out_and_is_dealt_without_a_word_about_game(visit):
    page = visit().defuse().set_up("sums")
    page["#setup-sums [name=typed]"].fill("send + more = money\nTWO + TWO = FOUR")
    expect(ready(page)["#setup-sums .remarks"]).to_contain_text("FOUR': it has several solutions")
    expect(page["#setup-sums .round b"]).to_have_text("SEND + MORE = MONEY")
    page["#setup-try"].click()
    expect(page["#settings"]).to_be_hidden()
    page.tap("START").reaches("playing")
    assert page.ask("puzzle")["words"] == "SEND MORE MONEY"

    page.set_up("words")["#setup-words [name=typed]"].fill("stoat weasel")
    expect(page["[name=GAME]"]).to_have_value("mixed")
    page.set_up()["[name=GAME]"].select_option("levenshtein")
    expect(page["#setup-notes"]).to_contain_text("DECK_FILE is a list for the game verbal")


def test_a_search_for_sums_can_be_stopped_and_keeps_what_it_found(visit):
    words = "to go out eat that apple a an as is it we see sea tea set sat ate east seat tease at"
    page = visit().defuse().set_up("sums")
    page["#setup-sums [name=typed]"].fill(words)
    page["#setup-sums [name=per-grade]"].select_option("100")
    page["#setup-sums [name=stop]"].click()
    _, lists = Drive(ready(page).saved_files()).load()
    assert lists.own["verbal"].file.first()


def test_a_file_that_cannot_be_read_is_refused_with_the_cause(visit):
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(30_000_000))
    page = visit().defuse().set_up("words")
    for name, data, cause in [
        ("a.docx", b"PK", "a .docx file cannot be read"),
        ("b.xlsx", as_xlsx(Mots=ROWS)[:900], "b.xlsx: is damaged"),
        ("c.xlsx", bomb.getvalue(), "c.xlsx: is too large"),
        ("d.txt", b"a" * (MAX_TEXT + 1), "d.txt: is too large"),
    ]:
        page.give("#setup-words [name=file]", {name: data})
        expect(page["#settings-verdict"]).to_contain_text(cause)
    assert list(page.saved_files()) == ["settings.toml"]


def test_a_list_that_came_with_the_settings_is_vetted(visit):
    deck = b"easy SEND MORE MONEY 9567 1085 10652\r\neasy A A BC 6 6 12\r\n"
    page = visit().defuse().set_up()
    page.give("#setup-open", {"settings.toml": b"DECK_FILE = d", "d": deck})[
        "#setup-undo"
    ].wait_for()
    page["#setup-try"].click()
    cause = "line 2: A + A = BC has a second solution, 5 + 5 = 10"
    expect(page["#settings-verdict"]).to_contain_text(cause)
