"""The one setting by which the README and the page link to releases and guides."""

import argparse
import re
import runpy
from pathlib import Path

import pytest

from levmod_web.one_file.addresses import Addresses, read_source
from levmod_web.one_file.building import steps

ROOT = Path(__file__).parents[2]
LINKS = runpy.run_path(str(ROOT / "scripts/links.py"))
HUB = "https://github.com/Ann/levmod"


def targets(page, source):
    return dict(re.findall(r"(?m)^\[(.*)\]: (.*)", LINKS["linked"](page, Addresses(source))))


@pytest.mark.parametrize(
    ("source", "files", "releases"),
    [
        (HUB, f"{HUB}/blob/HEAD", f"{HUB}/releases"),
        (f" {HUB}.git/ ", f"{HUB}/blob/HEAD", f"{HUB}/releases"),
        (f"{HUB}/blob/v0.2.0", f"{HUB}/blob/v0.2.0", f"{HUB}/releases"),
        (f"{HUB}/tree/main/", f"{HUB}/blob/main", f"{HUB}/releases"),
        ("https://example.org/levmod/", "https://example.org/levmod", None),
    ],
)
def test_the_pages_card_links_to_guides_that_exist(source, files, releases):
    links = re.findall(r'href="(.*?)"', steps(Addresses(source)))
    guides = [link.removeprefix(files + "/") for link in links if "/docs/" in link]
    assert "docs/build.md" in guides
    assert all((ROOT / guide).is_file() for guide in guides)
    assert [link for link in links if link.endswith("/releases")] == [releases] * bool(releases)


def test_without_the_setting_the_pages_card_needs_no_release():
    text = steps(Addresses(""))
    assert re.findall(r'href="(.*?)"', text) == ["https://circuitpython.org/downloads"]
    assert "<code>docs/build.md</code>" in text and "release" not in text


@pytest.mark.parametrize("source", ["github.com/a/b", "javascript:x", 'https://a/"onclick'])
def test_what_is_no_address_is_refused(source):
    with pytest.raises(argparse.ArgumentTypeError, match="SOURCE must start with"):
        read_source(source)


def test_the_readme_follows_the_setting():
    assert targets(ROOT / "README.md", HUB) == {
        "releases": f"{HUB}/releases",
        "hosted page": "https://ann.github.io/levmod/",
    }


def test_without_the_setting_every_link_leads_to_a_page_that_exists():
    found = [(page, to) for page in LINKS["PAGES"] for to in targets(page, "").values()]
    assert len(found) >= 4
    for page, target in found:
        path, _, anchor = target.partition("#")
        text = (page.parent / path).read_text("utf-8").lower()
        assert f"# {anchor.replace('-', ' ')}" in text


def test_the_docs_are_in_step_with_the_makefile():
    source = re.search(r"(?m)^SOURCE \?=(.*)", (ROOT / "Makefile").read_text())[1]
    for page in LINKS["PAGES"]:
        text = page.read_text("utf-8")
        assert LINKS["linked"](page, Addresses(source)) == text, "run make links"
        for label in re.findall(r"\[(releases|hosted page)\](?![(:])", text):
            assert f"\n[{label}]: " in text, page.name
