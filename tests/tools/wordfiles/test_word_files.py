"""The layouts in which people bring words, and the letters that they are folded to."""

import csv
import io
import json
import textwrap
from itertools import product
from random import Random

import pytest

from levmod.core.problem import Problem
from levmod_tools.wordfiles.letters import read_language
from levmod_tools.wordfiles.source import MAX_BYTES, read_source
from levmod_tools.wordfiles.vocabulary import Rules, Vocabulary

ANIMALS = "otter badger stoat weasel ferret mink marten beaver rabbit hare mole shrew"
GERMAN = "Otter Dachs Hermelin Wiesel Frettchen Nerz Marder Biber Kaninchen Hase Maulwurf Maus"
WORDS = ANIMALS.split()
RULES = Rules(4, 8, 5000)


def each(form, head=""):
    """A line a word, with its German name, a number from 1 and a falling count."""
    rows = zip(WORDS, GERMAN.split(), strict=True)
    return head + "".join(
        form.format(word=word, german=german, n=n, count=12_000 // n) + "\n"
        for n, (word, german) in enumerate(rows, 1)
    )


def wrapped(separator, count):
    return "\n".join(separator.join(WORDS[i : i + count]) for i in range(0, len(WORDS), count))


@pytest.fixture
def read(tmp_path):
    def words(text, name="w.txt", column="", rules=RULES):
        (tmp_path / name).write_bytes(text.encode())
        return Vocabulary(read_source(tmp_path / name, column).texts, rules).words

    return words


LAYOUTS = {
    "lines": each("{word}"),
    "comments": each("  {word}\t# the {german}, in German\n", "# Small, furry animals\n"),
    "a comment with no blank": each("{word}#{german}"),
    "a title": each("{word}", "Animals for this week\n\n"),
    "trailing commas": each("{word},"),
    "bullets": each("- {word}"),
    "numbered": each("{n}. {word}", "Animals for this week\n"),
    "one line of commas": ", ".join(WORDS),
    "one line of semicolons": ";".join(WORDS),
    "one line of blanks": ANIMALS,
    "wrapped blanks": wrapped(" ", 2),
    "json": json.dumps(WORDS, indent=1),
    "frequencies": each("{word} {count}"),
    "frequencies first": each("   {count} {word}"),
    "frequencies with a header": each("{word} {count:,}", "word frequency\n"),
    "frequencies with labels": each("{n} {word} NOUN {count}"),
    "diceware": each("111{n:02}\t{word}"),
    "diceware with dashes": each("1-1-{n} {word}"),
    "prose": textwrap.fill(
        'The otter, a badger and "the stoat" met a weasel. Ferret? No: a mink (or marten), '
        "a beaver; a rabbit\u2014not a hare\u2014and the mole's mole, a _shrew_!",
        50,
    ),
    "paragraphs": wrapped(" ", 6).replace("\n", ".\n\n"),
    "csv": each("{word},{count}", "word,count\n"),
    "csv with no header": each("{n},{word},{count}"),
    "csv with other names": each("{word},{count}", "animal,seen\n"),
    "csv with a column called #": each("{n},{word}", "#,Animal\n"),
    "csv with a title": each("{word};{count},5", "Animals seen;\n;\nAnimal;Weight\n"),
    "csv with a title alone": each("{word},{count}", "Animals\n\n"),
    "csv with two headers": each("{word},{count}", "Details,Values\nAnimal,Seen\n"),
    "csv with a total": each("{word},{count}", "word,count\n") + "Total,99999\n",
    "csv with gaps": each("{word},{count}", "animal,seen\n").replace("12000", "n/a"),
    "csv with NaN": each("{word},{count}", "animal,seen\n").replace("12000", "NaN"),
    "csv with an error": each("{count},{word}").replace("12000", "#DIV/0!"),
    "csv with labels": each("noun,{word},checked", "kind,animal,remarks\n"),
    "csv with notes": each("{word},{german}", "Word,Notes\n"),
    "csv with sentences": each('{word},"It is a {german}, in ""German""\nhere"', "Term,Hint\n"),
    "csv with units": each("{word},{n} kg,3 Jan 2024"),
    "csv with a numbered lesson": each("Lesson #2,{word}"),
    "numbered tightly": each("{n}.{word}"),
    "numbered unevenly": each("{n}. {word}").replace("3. ", "3.").replace("4. ", "4.   "),
    "lettered": each("viii. {word}").replace("viii.", "(a)", 3),
    "markup": each("<li><b>{word}</b>&nbsp;[sound:{german}.mp3] https://example.org/{german}</li>"),
    "two titles": each("{word}", "Spelling list\nWeek 3\n\n"),
    "double spaced": each("{word}\n"),
    "excel's hint": each("{word};{count}", "sep=;\nword;count\n"),
    "tsv": each("{n}\t{word}\t#N/A", "Week 3, Class 4\nNo.\tWord\tScore\n"),
    "markdown": each("| {word} | {count} |", "| Word | Count |\n|---|---|\n"),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_words_in_their_order(read, name):
    for ending in "\n", "\r\n", "\r":
        assert read("\ufeff" + LAYOUTS[name].replace("\n", ending)) == ANIMALS.upper().split()


@pytest.mark.parametrize("name", [name for name in LAYOUTS if "sv" in name or "line" in name])
def test_the_name_of_the_file_does_not_change_them(read, name):
    assert read(LAYOUTS[name], "W.CSV") == ANIMALS.upper().split()


def test_only_a_spreadsheets_single_column_has_a_header(read):
    text = each("{word}", "Word\n")
    assert read(text, "w.csv") == read(text, column="word") == ANIMALS.upper().split()
    assert read(text.lower()) == ["WORD", *ANIMALS.upper().split()]


def test_a_frequency_list_may_start_with_the_name_of_a_column(read):
    assert read("word 90\ncount 80\notter 70\n") == ["WORD", "COUNT", "OTTER"]


def test_a_phrase_that_is_set_off_over_sums_is_their_title(tmp_path):
    (tmp_path / "w.txt").write_text("sums for today\n\nto + go = out\nMONEY - MORE = SEND")
    texts = read_source(tmp_path / "w.txt").texts
    assert list(filter(None, texts)) == ["to + go = out", "MONEY - MORE = SEND"]


def test_a_header_alone_holds_no_words(read):
    assert read("word,count,level,notes\n", "w.csv") == []


def test_each_word_of_an_entry_counts(read):
    assert read("1. sea otter\n2. badger\n3. stoat\n") == ["OTTER", "BADGER", "STOAT"]
    assert read("Wort\nder Dachs\ndie Maus\nder Nerz\n", "w.csv") == ["DACHS", "MAUS", "NERZ"]
    assert read("Wort;Anzahl\nder Dachs;1\ndie Maus;2\n") == ["DACHS", "MAUS"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (each("{word},{german}", "English,German\n"), r"1 \('English'\) or 2 \('German'\)"),
        (each("{n};{word};{german}", "id;word;Tier\n"), r"2 \('word'\) or 3 \('Tier'\)"),
        (each("{word}\t{german}"), r"1 \('otter', ...\) or 2 \('Otter', ...\)"),
        (each("{n}. {word}\tlives near the {german}"), r"1 \('1. otter', ...\) or 2 .*"),
        (each("{n}. {word};{german}"), r"1 \('1. otter', ...\) or 2 \('Otter', ...\)"),
        (each("{word} - {german}"), r"1 \('otter', ...\) or 2 \('Otter', ...\)"),
        (
            each("{word}").replace("mole", "mole: digs").replace("hare", "hare: runs"),
            "1 .* or 2 .*",
        ),
        (each("{n}.\t{word}").replace("3.\t", "3."), r"1 \('1.', ...\) or 2 .*"),
        (each("{word},{german}", "date,Datum\n"), "1 .* or 2 .*"),
        (each("{word},swims {n}\n{word},is a {german}"), "1 .* or 2 .*"),
        (each("{count},{word}").replace("12000", "about 9"), "1 .* or 2 .*"),
        (each("{word}").replace("mole", "mole;Maulwurf"), "1 .* or 2 .*"),
        (wrapped(", ", 4), "1 .* or 2 .* or 3 .* or 4 .*"),
    ],
    ids=lambda text: text[:14],
)
def test_it_asks_where_several_columns_could_be_meant(read, text, names):
    with pytest.raises(Problem, match=f"column {names}; add --column"):
        read(text)


@pytest.mark.parametrize("column", ["Tier (de)", " tier de ", "2"])
@pytest.mark.parametrize("head", ["", "Week 3,,\n,,\n"])
def test_a_column_is_picked_by_name_or_number(read, column, head):
    text = each("{word},{german},{n}", head + "Beast,Tier (de),Page\n")
    assert read(text, column=column) == [w for w in GERMAN.upper().split() if len(w) <= 8]


def test_a_header_in_capitals_is_seen_over_words_alone(read):
    text = each("{word},x{word}", "Beast,Other\n")
    assert read(text, column="1") == ANIMALS.upper().split()
    assert read(text, column="all")[:3] == ["OTTER", "XOTTER", "BADGER"]


@pytest.mark.parametrize(
    ("text", "name", "column", "cause"),
    [
        (LAYOUTS["csv"], "w.csv", "wort", r"no column 'wort'; it has 1 \('word'\) and 2 \('count"),
        (LAYOUTS["csv"], "w.csv", "0", "no column '0'"),
        ("", "w.csv", "1", "no column '1'; it has none"),
        (
            LAYOUTS["csv"].replace("stoat", '"stoat'),
            "w.csv",
            "",
            "a quotation mark after 'badger 6000'",
        ),
        ("PK", "w.XLSX", "", "damaged, locked or no workbook"),
        ("PK", "w.xls", "", "save it as .xlsx"),
        ("a" * (MAX_BYTES + 1), "w.txt", "", "larger than the limit"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_names_the_cause(read, text, name, column, cause):
    with pytest.raises(Problem, match=cause):
        read(text, name, column)


def test_any_table_that_the_csv_module_writes_gives_its_column(read):
    rng = Random(15)
    for _ in range(60):
        words = rng.sample(WORDS, rng.randint(3, 12))
        columns = [["Word", *words], ["Seen", *(rng.randrange(9999) for _ in words)]]
        if rng.random() < 0.5:
            columns.append(["Example", *(f'one, two; "three" and {word}' for word in words)])
        rng.shuffle(columns)
        file = io.StringIO()
        quoting = rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        writer = csv.writer(file, delimiter=rng.choice(",;\t"), quoting=quoting)
        writer.writerows([["Our animals"], []] * rng.randint(0, 1))
        writer.writerows(zip(*columns, strict=True))
        assert read(file.getvalue(), "w.csv") == [w.upper() for w in words], file.getvalue()


def test_damaged_files_give_words_or_a_problem(read):
    rng = Random(16)
    outcomes = set()
    for _ in range(300):
        text = rng.choice(list(LAYOUTS.values()))[: rng.choice([3, 30, 999])]
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(text) + 1)
            text = (
                text[:at] + rng.choice('"\0\n,;\t#=+|1\u0301\u732b\u01c2\u02bc\u2167') + text[at:]
            )
        try:
            words = read(text, rng.choice(["w.txt", "w.csv"]), rng.choice(["", "", "1", "all"]))
        except Problem:
            words = None
        outcomes.add(words is None)
        assert all(w.isascii() and w.isalpha() and 4 <= len(w) <= 8 for w in words or [])
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("text", "language", "word"),
    [
        ("Bären", "en", "BAREN"),
        ("Bären", "DE-ch", "BAEREN"),
        ("Ba\u0308ren", "de", "BAEREN"),
        ("Größe", "de", "GROESSE"),
        ("STRA\u1e9eE", "de", "STRASSE"),
        ("blåbær", "no", "BLAABAER"),
        ("rødgrød", "en", "RODGROD"),
        ("cœur", "fr", "COEUR"),
        ("l\u2019école", "fr", "ECOLE"),
        ("¿Mañana?", "es", "MANANA"),
        ("Łódź", "pl", "LODZ"),
        ("\ufb01nal", "en", "FINAL"),
        ("ot\u00adter\u200b", "en", "OTTER"),
        ("<b>caf&eacute;</b>&nbsp;", "en", "CAFE"),
    ],
)
def test_letters_are_folded_as_the_language_does(text, language, word):
    assert Vocabulary([text], Rules(4, 8, 5000, read_language(language))).words == [word]


def test_every_word_that_is_left_out_is_counted_with_its_reason():
    text = "otter Otter ötter ox 12 hedgehogs don't r2d2 выдра stoat mink hare"
    vocabulary = Vocabulary([text], Rules(4, 8, 3, spread=False))
    assert vocabulary.words == ["OTTER", "STOAT", "MINK"]
    assert list(vocabulary.notes())[:6] == [
        "Left out 2 word(s) already in the list: OTTER",
        "Left out 1 word(s) under 4 letters: OX",
        "Left out 1 word(s) over 8 letters: HEDGEHOGS",
        "Left out 2 word(s) with a digit, hyphen or other mark: DON'T, R2D2",
        "Left out 1 word(s) in another alphabet: ВЫДРА",
        "Left out 1 word(s) past the limit of 3: HARE",
    ]


def test_spread_takes_words_from_all_through():
    assert Vocabulary(WORDS, Rules(4, 8, 3, spread=True)).words == ["OTTER", "FERRET", "RABBIT"]


@pytest.mark.parametrize("spread", [None, False])
def test_an_alphabetical_list_is_spread_unless_told_not_to_be(spread):
    words = ["".join(letters) for letters in product("ABCDEFGH", repeat=4)]
    kept = Vocabulary(words, Rules(4, 8, 512, spread=spread)).words
    assert kept == (words[::8] if spread is None else words[:512])


def test_a_frequency_list_keeps_its_first_words_though_its_ties_are_alphabetical():
    words = ["".join(letters) for letters in product("ABCDEFGH", repeat=4)]
    common = Random(1).sample(words, 100)
    words = common + [word for word in words if word not in common]
    assert Vocabulary(words, Rules(4, 8, 1000)).words == words[:1000]


@pytest.mark.parametrize(
    ("text", "language", "words", "beside"),
    [
        ("eine Katze\nsich freuen\nder Garten", "de", "KATZE FREUEN GARTEN", 3),
        ("Katze, eine; freuen (sich)\nmeine", "de", "KATZE EINE FREUEN MEINE", 1),
        ("1. für dich kochen\n2. sich ärgern", "de-AT", "KOCHEN AERGERN", 3),
        ("la chose\nnous lavons", "fr", "CHOSE LAVONS", 2),
        ("seine Katze ist nicht hier", "de", "SEINE KATZE NICHT HIER", 0),
        ("eine Katze", "sw", "EINE KATZE", 0),
    ],
)
def test_small_words_beside_a_word_are_left_out_and_counted(text, language, words, beside):
    vocabulary = Vocabulary([text], Rules(4, 8, 99, read_language(language)))
    assert (vocabulary.words, vocabulary.left_out["beside_a_word"]) == (words.split(), beside)


@pytest.mark.parametrize(
    ("text", "name", "column", "words"),
    [
        ("1. otter\t3. mouse\n2. badger\t4. shrew\n", "w.txt", "all", "otter mouse badger shrew"),
        (wrapped(",", 5), "w.txt", "all", ANIMALS),
        ("pear 50\nplum 40\ntotal 20\n", "w.txt", "", "pear plum total"),
        ("word,count\npear,50\nplum,40\ntotal,20\n", "w.csv", "", "pear plum total"),
        ("3\nmink/SM\nhare/EPSTmij po:noun\nmole\n", "w.dic", "", "mink hare mole"),
        ("#html:true\n<b>G</b>abel[sound:a.mp3]\tfork\nTasse\tmug", "w.txt", "1", "gabel tasse"),
        ("mink Nerz\nhare Hase\n", "w.txt", "2", "nerz hase"),
        ("Otter\nbadger\nstoat\n", "w.txt", "1", "otter badger stoat"),
    ],
    ids=lambda value: value[:12],
)
def test_only_the_words_are_read_and_none_is_lost(read, text, name, column, words):
    assert read(text, name, column) == words.upper().split()


@pytest.mark.parametrize("first", ["Animals", "small animals"])
def test_it_asks_about_a_line_that_could_be_a_title_or_an_entry(read, first):
    with pytest.raises(Problem, match=f"'{first}' could be a title or an entry; put # before"):
        read(each("{word}", first + "\n"))


@pytest.mark.parametrize("between", ["\r\n", " ", ",", ",1\n", "\n" * 40])
def test_no_word_is_cut_or_lost_where_a_long_file_is_taken_in_pieces(tmp_path, between):
    words = Random(2).choices(WORDS, k=250_000 // (5 + len(between)))
    (tmp_path / "w.txt").write_bytes((between.join(words) + between).encode())
    vocabulary = Vocabulary(read_source(tmp_path / "w.txt").texts, RULES)
    assert sorted(vocabulary.words) == sorted(ANIMALS.upper().split())
    assert vocabulary.left_out["repeated"] == sum(vocabulary.left_out.values()) == len(words) - 12
