"""Rounds on a page whose clock is frozen, so that each takes just as long as a test says."""


def wait(page, seconds=1):
    page.tab.clock.fast_forward(int(1000 * seconds))
    page.tab.clock.run_for(200)
    return page


def press(page, keys):
    page.tap(keys).tab.clock.run_for(200 * len(keys.split()) + 200)
    return page


def answer(page):
    """Each puzzle of the round in play."""
    for _ in range(int(page.ask("status")["puzzles"])):
        press(page, " ".join(str(page.answer())) + " SUB")
        wait(page, 2)
    return page.reaches("solved")


def solve_in(page, seconds):
    return answer(wait(press(page, "START"), seconds))
