"""How long the one-file page takes to make a list, in Chromium. See docs/setting-up.md."""

import argparse
import io
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import xlsxwriter
from playwright.sync_api import Browser, sync_playwright

from levmod_device import image
from levmod_web.one_file.page import page

GOAL_S = 5  # For 500 words.
PATIENCE_MS = 900_000
WORDS = image.files()["lib/levmod/core/games/levenshtein/words.txt"].decode().lower().split()


def rows(count: int) -> list[list[str]]:
    """With a title, a header, accents and two more columns."""
    words = [word.replace("e", "é", 1) for word in Random(1).sample(WORDS, count)]
    entries = [[word, str(number), "à revoir"] for number, word in enumerate(words)]
    return [["Words of the week"], [], ["Word", "Lesson", "Notes"], *entries]


def as_csv(count: int) -> bytes:
    return "\r\n".join(map(";".join, rows(count))).encode()


def as_xlsx(count: int) -> bytes:
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(rows(count)):
            sheet.write_row(at, 0, row)
    return data.getvalue()


def cpu_seconds(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))


def timed(browser: Browser, url: str, part: str, name: str, data: bytes) -> tuple[float, float]:
    """From choosing the file to its sample rounds: on the clock, and in the page's CPU time."""
    with browser.new_page(offline=True) as tab:
        tab.set_default_timeout(PATIENCE_MS)
        tab.goto(url)
        tab.wait_for_selector("body[data-state=ready]")
        for button in ("#defuser", "#open-settings", f"#tab-{part}"):
            tab.dispatch_event(button, "click")
        tab.wait_for_selector("#setup-panels:not([inert])")
        start, cpu = time.perf_counter(), cpu_seconds(browser)
        tab.set_input_files(
            f"#setup-{part} [name=file]", {"name": name, "mimeType": "a/b", "buffer": data}
        )
        tab.wait_for_selector(".grades")
        return time.perf_counter() - start, cpu_seconds(browser) - cpu


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="take only the lists of 500 words")
    short = Random(1).sample([word for word in WORDS if len(word) < 7], 60)
    cases = [("words", "500-words.csv", as_csv(500)), ("words", "500-words.xlsx", as_xlsx(500))]
    if not parser.parse_args().quick:
        cases += [("words", "4000-words.csv", as_csv(4000))]
        cases += [("sums", "60-words.txt", "\n".join(short).encode())]
    seconds = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "levmod.html")
        path.write_bytes(page().encode())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for part, name, data in cases:
            clock, cpu = timed(browser, path.as_uri(), part, name, data)
            print(f"{name:16} as {part:5} {clock:6.1f} s, {cpu:6.1f} s of CPU time", flush=True)
            seconds.append(clock)
    return int(max(seconds[:2]) > GOAL_S)


if __name__ == "__main__":
    sys.exit(main())
