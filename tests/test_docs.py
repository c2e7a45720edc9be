import doctest
import re
import shlex
import textwrap
from pathlib import Path

import pytest

from levmod.links.protocol import _OPERATORS
from levmod.links.uart import UartLink
from levmod_device import settings_text

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", text(path).lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    index = text(ROOT / "README.md").partition("## Manual")[2]
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in index] == []


def test_the_shipped_settings_and_their_docs_follow_the_table_of_keys():
    cure = "run python scripts/settings_docs.py"
    assert (ROOT / "settings.toml").read_text("utf-8") == settings_text.stock_file(), cure
    assert settings_text.docs_table() in (ROOT / "docs/settings.md").read_text("utf-8"), cure


def test_every_link_command_is_documented():
    pages = text(ROOT / "docs/protocol.md") + text(ROOT / "docs/bomb.md")
    commands = [name[3:] for name in dir(UartLink) if name.startswith("do_")] + [*_OPERATORS]
    assert [name for name in commands if not re.search(f"`{name}[ `]", pages)] == []


EXAMPLES = [
    (shlex.split(command), textwrap.dedent(shown).strip())
    for page in PAGES
    for command, shown in re.findall(r"    \$ levmod (.*)\n((?:(?:    (?!\$).*)?\n)*)", text(page))
    if not re.search(r"\.txt|CIRCUITPY", command)  # These need the reader's own files.
]


@pytest.mark.parametrize(("argv", "shown"), EXAMPLES, ids=[argv[0] for argv, _ in EXAMPLES])
def test_examples_print_what_they_show(levmod, argv, shown):
    printed = "\n".join(line.rstrip() for line in levmod(*argv)[1].strip().splitlines())
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_an_uno_or_a_nano_is_never_offered_without_leaving_out_the_r4s():
    library = [path for path in (ROOT / "controllers/arduino").rglob("*") if path.is_file()]
    loose = re.compile(r"Uno(,| or)\s+(an?\s+)?Nano")
    assert [path.name for path in PAGES + library if loose.search(text(path))] == []


def test_the_readme_sends_phones_to_the_hosted_page():
    sentences = re.split(r"\.\s", " ".join(text(ROOT / "README.md").split()))
    first_about_phones = next(sentence for sentence in sentences if "phone" in sentence)
    assert "hosted page" in first_about_phones
