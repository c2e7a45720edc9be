"""How the one-file page fares in Chromium with the CPU slowed four times. See docs/site.md."""

import argparse
import json
import shutil
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from levmod_web.one_file.page import page
from levmod_web.portable.results import MAX_LISTED

SLOWDOWN = 4
OPENINGS = 5
PRESSES = 600  # So that the 99th percentile is not just the second worst.
IDLE_S = 10
ROUNDS = 100
GOAL_READY_S, GOAL_DIGIT_MS = 2, 50
MOST_GROWTH = 1.02
COMPILED = "compiled code"  # Not held to that: V8 goes on optimising the functions that run often.

# The moment of the ready screen, and for each digit's key the time to the frame that shows it.
_WATCH = r"""
window.delays = [];
let pressedAt;
let ready;
window.readyAt = new Promise((resolve) => { ready = resolve; });
addEventListener("keydown", ({ key, timeStamp }) => {
  if (/^\d$/.test(key)) pressedAt = timeStamp;
}, true);
new MutationObserver((changes) => {
  if (document.body?.dataset.state === "ready") ready(performance.now());
  if (pressedAt && changes.some(({ target }) => target.id === "entry")) {
    const since = pressedAt;
    pressedAt = undefined;
    requestAnimationFrame(() => delays.push(performance.now() - since));
  }
}).observe(document, { subtree: true, attributeFilter: ["data-state", "data-text"] });
"""
_PYTHON_HEAP = """() => {
  levmod.python.runPython("from levmod_web.one_file.runtime.engine import gc; gc.collect()");
  levmod.python.runPython("used = gc.mem_alloc()");
  return levmod.python.globals.get("used");
}"""


def opened(browser: Browser, url: str, slowdown: int = SLOWDOWN) -> tuple[Page, CDPSession]:
    tab = browser.new_page(offline=True)
    tab.add_init_script(_WATCH)
    tools = tab.context.new_cdp_session(tab)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    tools.send("Performance.enable")
    tab.goto(url)
    tab.evaluate("readyAt")  # Waiting for a selector would itself load the slowed thread.
    tab.keyboard.press("Enter")
    return tab, tools


def start_round(tab: Page) -> None:
    time.sleep(1)  # The page ignores a press that comes hard on the last.
    tab.keyboard.press("s")
    tab.wait_for_selector("body[data-state=playing]")
    time.sleep(2)  # For the words to be read.


def metric(tools: CDPSession, name: str) -> float:
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == name))


def seconds_to_ready(browser: Browser, url: str) -> float:
    tab, _ = opened(browser, url)
    with tab:
        return float(tab.evaluate("readyAt")) / 1000


def idle_share(tab: Page, tools: CDPSession) -> float:
    """Of the page's thread. Its process would count the loop that Chromium slows it with."""
    time.sleep(2)
    before, started = metric(tools, "TaskDuration"), time.monotonic()
    tab.wait_for_timeout(IDLE_S * 1000)
    return (metric(tools, "TaskDuration") - before) / (time.monotonic() - started)


def digit_delays(tab: Page) -> list[float]:
    rng = Random(0)
    for count in range(PRESSES):
        digit = str(count % 9 + 1)
        for key in (digit, "Backspace"):
            tab.keyboard.press(key, delay=70)
            time.sleep(rng.uniform(0.07, 0.15))
    delays: list[float] = tab.evaluate("delays")
    assert len(delays) == PRESSES, "a digit was never shown"
    return delays


def script_heap(tools: CDPSession) -> Counter[str]:
    """The bytes of each of V8's types of node, from a snapshot."""
    chunks: list[str] = []
    tools.on("HeapProfiler.addHeapSnapshotChunk", lambda event: chunks.append(event["chunk"]))
    tools.send("HeapProfiler.takeHeapSnapshot")
    dump = json.loads("".join(chunks))
    meta, nodes = dump["snapshot"]["meta"], dump["nodes"]
    fields = meta["node_fields"]
    kinds, sizes = (nodes[fields.index(name) :: len(fields)] for name in ("type", "self_size"))
    total: Counter[str] = Counter()
    for kind, size in zip(kinds, sizes, strict=True):
        total[meta["node_types"][0][kind]] += size
    return total


def memory_after(rounds: int, tab: Page, tools: CDPSession) -> dict[str, float]:
    """Each round is dealt, lost and debriefed."""
    for _ in range(rounds):
        tab.keyboard.press("s")
        tab.locator("#answer").wait_for(state="detached")
        tab.keyboard.press("Enter")
        tab.locator("#answer").wait_for()
    tab.wait_for_timeout(2000)
    heap = script_heap(tools)
    return {
        "MicroPython's heap": tab.evaluate(_PYTHON_HEAP),
        "JavaScript's objects": heap.total() - heap["code"] - heap["native"],
        "the browser's objects and buffers": heap["native"],
        COMPILED: heap["code"],
        "elements": metric(tools, "Nodes"),
        "workers": len(tab.workers),
    }


def is_quick(browser: Browser, url: str) -> bool:
    ready = statistics.median(seconds_to_ready(browser, url) for _ in range(OPENINGS))
    print(f"Opening to the ready screen: {ready:.2f} s (goal {GOAL_READY_S} s)")
    tab, _ = opened(browser, url + "#time_limit=5999")
    with tab:
        start_round(tab)
        delays = digit_delays(tab)
    median, worst = statistics.median(delays), statistics.quantiles(delays, n=100)[-1]
    print(f"Key to digit: median {median:.0f} ms, p99 {worst:.0f} ms (goal {GOAL_DIGIT_MS} ms)")
    return ready <= GOAL_READY_S and worst <= GOAL_DIGIT_MS


def is_steady(browser: Browser, url: str) -> bool:
    tab, tools = opened(browser, url + "#time_limit=5999")
    with tab:
        print(f"Idle on the ready screen: {idle_share(tab, tools):.1%} of the slowed CPU")
        start_round(tab)
        print(f"Idle in a round: {idle_share(tab, tools):.1%} of the slowed CPU")
    tab, tools = opened(browser, url + "#game=mixed&difficulty=easy&strike_limit=1&seed=1", 1)
    with tab:
        before = memory_after(MAX_LISTED, tab, tools)  # Until then the list of results grows.
        after = memory_after(ROUNDS, tab, tools)
    for name in before:
        print(f"Over {ROUNDS} rounds, {name}: {before[name]:,.0f} to {after[name]:,.0f}")
    return all(after[name] <= before[name] * MOST_GROWTH for name in before if name != COMPILED)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="take only the two figures with goals")
    checks = [is_quick] if parser.parse_args().quick else [is_quick, is_steady]
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        sys.exit("Chromium is not on the PATH")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "levmod.html")
        path.write_bytes(page().encode())
        print(f"Size: {path.stat().st_size / 1e6:.2f} MB")
        browser = playwright.chromium.launch(executable_path=chromium)
        return [check(browser, path.as_uri()) for check in checks].count(False)


if __name__ == "__main__":
    sys.exit(main())
