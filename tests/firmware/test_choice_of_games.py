"""GAME as a list, the rule seed on the ready screen, and when each game's code is imported."""

import pytest

from levmod.core.games import CHOICES, GAME_NAMES
from levmod.settings.reader import read_settings


def read(value):
    return read_settings(b"GAME = " + value.encode())


@pytest.mark.parametrize(
    "value",
    [
        '"verbal, levenshtein"',
        "Verbal LEVENSHTEIN",
        '"verbal,levenshtein,"',
        """[ "verbal", 'levenshtein' ]  # Sums first.""",
    ],
)
def test_a_list_takes_its_games_in_turn(value):
    options = read(value).options
    assert options.game.name == "verbal,levenshtein"
    assert [options.game_at(seed).name for seed in range(3)] == ["verbal", "levenshtein", "verbal"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("verbal, verbal", "names a game twice"),
        ("verbal, chess", "'chess' is not one of levenshtein, verbal"),
        ("verbal, mixed", "'mixed' is not one of levenshtein, verbal"),
        ('","', "',' is not one of levenshtein, verbal, mixed"),
    ],
)
def test_a_bad_list_is_named(value, cause):
    problem = read(value).problem
    assert problem.subject == "GAME"
    assert cause in problem.message


def test_all_is_every_game_and_mixed_the_first_two():
    assert tuple(game.name for game in read("all").options.games()) == GAME_NAMES
    assert [game.name for game in read("mixed").options.games()] == ["levenshtein", "verbal"]


def test_page_goes_through_every_choice_and_back_to_the_hosts_list(make_board):
    board, seen = make_board(GAME="verbal, levenshtein"), []
    assert board.rows == ("2 GAMES", "PRESS *")
    for _ in range(len(CHOICES) + 1):
        board.tap("PAGE")
        seen.append(board.ask("choices")["game"])
    assert seen == [choice.name for choice in CHOICES] + ["verbal,levenshtein"]


def loads_of_games(board):
    loaded = []
    board.pico.on_load = lambda path: "/games/" in path and loaded.append(path.split("/games/")[1])
    return loaded


def test_the_default_module_loads_only_the_original_game(make_board):
    board = make_board(boot=False)
    loaded = loads_of_games(board)
    board.boot()
    board.tap("PAGE " * len(CHOICES) + "START")
    assert loaded == ["__init__.py", "levenshtein/__init__.py"]


def test_a_later_choice_is_imported_before_its_round_begins(make_board):
    board = make_board()
    loaded = loads_of_games(board)
    for line in ("set GAME all", "set RULE_SEED 7", f"set PUZZLES {len(GAME_NAMES)}", "start"):
        board.ask(line)
    assert {f"{name}/__init__.py" for name in GAME_NAMES[1:]} < set(loaded)
    assert "levenshtein/reseeded.py" in loaded


@pytest.mark.parametrize(
    ("settings", "rows"),
    [
        ({}, ("RULESEED", "PRESS *")),
        ({"build": "compact"}, ("RULE", "*=GO")),
        ({"REWARD": "LOCK 1"}, ("RULESEED", "PRESS *")),
        ({"LINK": "wires", "EDGEWORK": "2B // KT4NE8"}, ("RULESEED", "WAITING")),
    ],
)
def test_every_ready_screen_names_another_rule_seed(make_board, settings, rows):
    board = make_board(RULE_SEED=9999, **settings)
    assert (board.rows, board.entry) == (rows, "9999")


def test_info_names_the_rule_seed_and_page_the_game(make_board):
    board = make_board(RULE_SEED=42)
    board.tap("PAGE")
    assert (board.rows[0], board.entry) == ("VERBAL", "")
    board.tap("START INFO INFO INFO")
    assert board.rows == ("RULESEED", "42")
