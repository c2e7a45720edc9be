"""A kit's cards, key and plan, read from the PDF and played on the simulated module."""

import re
from itertools import groupby

import printed
import pytest
from players import follow_the_manual, read_info, submit
from printed import settings, titled

_NOTICE_MS = 2500


def key(pages, prefix=""):
    """Each round of the key as (card, puzzles), and each puzzle as (words, answer)."""
    text = "\n".join(pages[pages.index(titled(pages, "Answer key")[0]) :])
    evening, _, final = text.partition("Practice")[0].partition("The final")
    text = final if prefix else evening
    _, *rows = re.split(rf"\n({prefix}\d+) \d+ " + (r"(\d+) " if "Card" in text else "()"), text)
    rounds = {}
    for number, card, rest in zip(rows[::3], rows[1::3], rows[2::3], strict=True):
        row = rest.partition("Party kit")[0]
        puzzle = (re.findall("[A-Z]+", row)[:2], row.split()[-1])
        rounds.setdefault((number, card), []).append(puzzle)
    return [(card, puzzles) for (_, card), puzzles in rounds.items()]


def cards(pages):
    """What a defuser reads off each card, as INFO would say it."""
    text = "".join(page.rpartition("Party kit")[0] for page in titled(pages, "Edgework cards"))
    _, *parts = re.split(r"CARD\s*(\d+)", text.upper())
    return {number: read_card(face) for number, face in zip(parts[::2], parts[1::2], strict=True)}


def read_card(face):
    cells = re.findall(r"\b(AA|D)\s*\+", face)
    ports = re.findall(r"PARALLEL|SERIAL(?! #)|\b(?:DVI|PS2|RJ45|RCA)\b", face)
    return [
        ("SN", *re.findall(r"SERIAL #\s*(\w{6})", face)),
        ("BATT", str(len(cells))),
        ("HOLDERS", str(cells.count("D") + cells.count("AA") // 2)),
        *re.findall(r"(UNLIT|LIT)\s*(\w{3})", face),
        *(("PORT", port) for port in ports),
        *[("PLATE", "EMPTY")] * face.count("EMPTY PLATE"),
    ]


def defuse(board, card, puzzles):
    board.tap("START")
    if card:
        assert f"CARD {card}" in " ".join(board.rows)
        board.wait(_NOTICE_MS)
    for words, answer in puzzles:
        assert (board.state, [row.lstrip("+") for row in board.rows]) == ("playing", words)
        submit(board, answer)
        board.wait(_NOTICE_MS)
    assert (board.state, board.strikes) == ("solved", 0)


def board_with(make_board, *texts):
    """Later lines take the place of those with the same key."""
    lines = {line.split()[0]: line for text in texts for line in text.splitlines()}
    return make_board(files={"settings.toml": "\n".join(lines.values()).encode()})


@pytest.mark.parametrize(
    ("flags", "puzzles", "in_the_final"),
    [
        ("--seed 1", 1, 3),
        ("--seed 2 --puzzles 3 --cards 5 --difficulty hard", 3, 3),
        ("--seed 4294967295 --game mixed --puzzles 3 --cards 50", 3, 2),
        ("--seed 7 --game mixed --difficulty easy", 1, 2),
        ("--seed 9 --game verbal --puzzles 2", 2, 2),
    ],
)
def test_the_key_defuses_every_bomb_up_to_the_final(kit, make_board, flags, puzzles, in_the_final):
    pages = kit("--count", 3, *flags.split())
    rounds, final = key(pages), key(pages, "F")
    assert [len(each) for _, each in rounds + final] == [puzzles] * 3 + [in_the_final] * 3
    assert {bool(card) for card, _ in rounds + final} == {"--cards" in flags}
    shown = [frozenset(words) for _, each in rounds + final for words, _ in each]
    assert len(set(shown)) == len(shown)
    board = board_with(make_board, settings(pages))
    for round in rounds:
        defuse(board, *round)
    board = board_with(make_board, settings(pages), settings(titled(pages, "The evening")))
    for round in final:
        defuse(board, *round)


def test_the_plans_keys_change_the_clock_and_leave_the_key_right(kit, make_board):
    pages = kit("--seed", 1)
    (plan,) = titled(pages, "The evening")
    stages = re.findall(r"(?m)^(Training|Warm-up|Heat \d|Final)\b", plan)
    assert stages == ["Training", "Warm-up", "Heat 1", "Heat 2", "Heat 3", "Final"]
    untimed, again = re.findall(r"(?i)press\s+(\d)", plan)
    (less_time,) = re.findall(r"(\d)\s+takes time off", plan)
    board = board_with(make_board, settings(pages))
    clocks = []
    for choice, round in zip((untimed, again, less_time), key(pages), strict=False):
        board.tap(choice)
        clocks.append(board.ask("choices"))
        defuse(board, *round)
        board.hold("CLR", 1200)
    assert [clock["practice"] for clock in clocks] == ["1", "0", "0"]
    assert int(clocks[2]["time"]) < int(clocks[1]["time"])


@pytest.mark.parametrize(("puzzles", "heats"), [(1, 3), (3, 1)])
def test_the_score_sheet_has_room_for_each_heat_and_the_final(kit, puzzles, heats):
    (sheet,) = titled(kit("--seed", 1, "--puzzles", puzzles, "--count", 2), "Score sheet")
    assert sheet.count("Heat") == heats
    assert sheet.count("Points") == sheet.count("Strikes") == 6 * heats + 2


@pytest.mark.soak
def test_each_card_shows_the_edgework_that_the_module_uses(kit, make_board, soak):
    count = soak(9, 50)
    pages = kit("--seed", 1, "--cards", count, "--count", 1)
    assert not titled(pages, "Labels")
    deck = cards(pages)
    assert list(deck) == [str(number) for number in range(1, count + 1)]
    board = board_with(make_board, settings(pages))
    while deck:
        board.tap("START")
        board.wait(_NOTICE_MS)
        words, screens = board.rows, read_info(board)
        (name, _), _time, _strikes, *edgework = screens
        face = deck.pop(name.removeprefix("CARD "))
        assert sorted(face) == sorted(edgework)
        submit(board, follow_the_manual(*words, face))
        assert board.led() == "green"


def test_a_card_is_the_same_in_every_kit(kit):
    few = cards(kit("--seed", 1, "--cards", 3, "--count", 1))
    more = cards(kit("--seed", 77, "--cards", 6, "--count", 1, "--game", "mixed"))
    assert list(few.items()) == list(more.items())[:3]


def test_cards_take_the_place_of_an_earlier_kits_labels(kit, tmp_path):
    (tmp_path / "settings.toml").write_text('EDGEWORK = "2B 1H KT4NE8"')
    pages = kit("--settings", tmp_path / "settings.toml", "--cards", 2)
    assert (len(cards(pages)), titled(pages, "Labels")) == (2, [])
    assert re.search("must not set .*EDGEWORK", kit.out)


def test_edgework_overrules_cards_as_on_the_module(kit):
    pages = kit("--edgework", "2B 1H KT4NE8", "--cards", 2)
    assert (cards(pages), len(titled(pages, "Labels"))) == ({}, 1)
    assert "no cards" in kit.err


def test_with_no_new_puzzles_the_final_keeps_the_evenings_settings(kit):
    pages = kit("--words", "sitting", "kitten")
    (plan,) = titled(pages, "The evening")
    assert "Final" in plan
    assert settings([plan]) == ""
    assert "F1" not in " ".join(pages).split()  # A serial number may have it inside.


@pytest.mark.parametrize("paper", printed.SIZES)
def test_the_largest_evening_keeps_to_its_pages(kit, paper):
    flags = "--seed 4000000000 --game mixed --puzzles 9 --cards 9 --count 12 --difficulty hard"
    pages = kit(*flags.split(), "--paper", paper)
    tops = [re.sub(r" \d+", "", page.splitlines()[0]) for page in pages]
    assert [(top, len(list(same))) for top, same in groupby(tops)][:6] == [
        *((top, 1) for top in ("Party kit", "The evening", "Score sheet")),
        ("Edgework cards", 3),
        ("Practice sheet", 4),
        ("Answer key", 1),
    ]
    assert [len(puzzles) for _, puzzles in key(pages)] == [9] * 12
    assert printed.misplaced(kit.path) == []
