"""One vocabulary, written in random layouts, gives the same list or a question."""

import csv
import io
import re
from collections import Counter
from pathlib import Path
from random import Random

import xlsxwriter

from levmod.core.problem import Problem
from levmod_tools.wordfiles.source import read_source
from levmod_tools.wordfiles.vocabulary import Rules, Vocabulary

ENGLISH = Path(__file__).parents[3] / "lib/levmod/core/games/levenshtein/words.txt"
POOL = Random(24).sample(ENGLISH.read_text().lower().split(), 200)
WORDS, OTHERS = POOL[:30], POOL[30:]
TYPED = [" - ", " \u2013 ", ": ", " = ", " / ", " -> ", "    ", ", ", "; ", "\t"]
# By its name in a header, what a column holds.
COLUMNS = {
    "Seen": lambda rng: str(rng.randrange(9999)),
    "Weight": lambda rng: rng.choice(["12,5 kg", "1.25", "n/a", "1,200", "7 g"]),
    "Added": lambda rng: rng.choice(["2024-03-01", "3 Jan 2024", "01/02/24"]),
    "Type": lambda rng: rng.choice(["noun", "verb"]),
    "German": lambda rng: rng.choice(OTHERS).title(),
    "Definition": lambda rng: " ".join(rng.sample(OTHERS, rng.randint(2, 7))),
    "Notes": lambda rng: rng.choice(["", "", rng.choice(OTHERS)]),
}


def entries(rng, words):
    numbering = rng.choice(["", "", "{}. ", "{}.", "{}) ", "({}) ", "- ", "\u2022 "])
    markup = rng.choice(["{}", "{}", "{}", "<b>{}</b>", "**{}**", "{}&nbsp;[sound:beep.mp3]"])
    case = rng.choice([str.lower, str.lower, str.title, str.upper])
    return [
        (numbering.strip() if rng.random() < 0.1 else numbering).format(n) + markup.format(case(w))
        for n, w in enumerate(words, 1)
    ]


def table(rng, words):
    names = rng.sample(list(COLUMNS), rng.randint(0, 3))
    columns = [[name, *(COLUMNS[name](rng) for _ in words)] for name in names]
    columns.insert(rng.randint(0, len(names)), ["Word", *entries(rng, words)])
    rows = [list(row) for row in zip(*columns, strict=True)][rng.randint(0, 1) :]
    for _ in range(rng.randint(0, 2)):
        rows.insert(rng.randint(1, len(rows)), [""] * len(columns))
    return rng.choice([[], [], [["Our class list"], []], [["Spelling list:"]]]) + rows


def write(rng, words, folder):
    rows, kind = table(rng, words), rng.choice(["csv"] * 4 + ["typed"] * 4 + ["markdown", "xlsx"])
    path = folder / f"w.{rng.choice(['csv', 'txt']) if kind == 'csv' else kind}"
    text = io.StringIO()
    if kind == "xlsx":
        with xlsxwriter.Workbook(path, {"in_memory": True}) as book:
            sheet, top, left = book.add_worksheet(), rng.randint(0, 2), rng.randint(0, 2)
            for at, row in enumerate(rows, top):
                sheet.write_row(at, left, row)
        return path, rows
    if kind == "csv":
        quoting = rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        csv.writer(text, delimiter=rng.choice(",;\t"), quoting=quoting).writerows(rows)
    else:
        between, edge = (" | ", "|") if kind == "markdown" else (rng.choice(TYPED), "")
        for row in rows:
            text.write((edge + between.join(row) + edge if any(row) else "") + "\n")
    lines = text.getvalue().splitlines()
    path.write_bytes((rng.choice(["", "\ufeff"]) + rng.choice(["\n", "\r\n"]).join(lines)).encode())
    return path, lines


def test_each_layout_gives_the_same_list_or_a_question(tmp_path):
    outcomes = Counter()
    for seed in range(250):
        rng = Random(seed)
        words = WORDS[: rng.choice([6, 12, 30])]
        path, shown = write(rng, words, tmp_path)
        try:
            vocabulary = Vocabulary(read_source(path).texts, Rules(4, 8, 99))
        except Problem as problem:
            assert re.search("could be in column|could be a title", str(problem)), (seed, shown)
            outcomes["asked"] += 1
        else:
            assert vocabulary.words == [word.upper() for word in words], (seed, shown)
            outcomes["read"] += 1
    assert outcomes["read"] > outcomes["asked"] > 50  # To ask every time would pass too.
