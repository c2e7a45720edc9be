"""Whole rounds from file:// with the network off, by keyboard alone."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from in_site import KEYBOARD, KITTEN, PATIENCE_S
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

pytestmark = pytest.mark.slow

DRIVERS = Path(__file__).parents[3] / "build/geckodriver/bin"  # Where .ci/run puts it.


def typed(key):
    name = KEYBOARD.get(key, key)
    return getattr(Keys, name.upper(), name)


class Driven:
    """The same steps as a Visit."""

    def __init__(self, driver):
        self._driver = driver

    def until(self, selector):
        wait = WebDriverWait(self._driver, PATIENCE_S, 0.05)
        return wait.until(lambda driver: driver.find_element("css selector", selector), selector)

    def defuse(self):
        return self.reaches("ready").tap("SUB")

    def tap(self, keys):
        for key in keys.split():
            webdriver.ActionChains(self._driver).send_keys(typed(key)).perform()
        return self

    def hold(self, key, state):
        webdriver.ActionChains(self._driver).key_down(typed(key)).perform()
        self.reaches(state)
        webdriver.ActionChains(self._driver).key_up(typed(key)).perform()

    def reaches(self, state):
        self.until(f"body[data-state={state}]")
        return self

    def shows(self, **rows):
        for row, text in rows.items():
            self.until(f"#{row}[data-text='{text}']")
        return self

    def text(self, selector):
        return self.until(selector).text


@pytest.fixture
def firefox(site):
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    geckodriver = shutil.which("geckodriver", path=DRIVERS) or shutil.which("geckodriver")
    if not (browser and geckodriver):
        pytest.skip("Firefox and geckodriver are not both on the PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = browser, True
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        tabs = [driver.current_window_handle]
        driver.emulation.set_network_conditions(offline=True, contexts=tabs)

        def open_page(fragment):
            driver.get(f"{site.as_uri()}#{fragment}")
            assert driver.execute_script("return navigator.onLine") is False
            return Driven(driver)

        yield open_page


@pytest.fixture
def screen():
    """A virtual display, since WebKitGTK cannot run without one."""
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not on the PATH")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


@pytest.fixture
def webkit(site, screen):
    """Safari's engine. Its driver cannot turn the network off."""
    path = shutil.which("WebKitWebDriver")
    if not path:
        pytest.skip("WebKitWebDriver is not on the PATH")
    service = Service(path, env=os.environ | {"DISPLAY": screen})
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:

        def open_page(fragment):
            driver.get(f"{site.as_uri()}#{fragment}")
            return Driven(driver)

        yield open_page


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_the_set_up_screen_makes_a_list_and_plays_by_it(request, browser):
    page = request.getfixturevalue(browser)("").defuse()
    page.until("#open-settings").click()
    page.until("#setup-panels:not([inert])")
    page.until("#tab-words").send_keys(Keys.SPACE)
    page.until("#setup-words [name=typed]").send_keys("Otter, ox, caf&eacute;")
    page.until("#setup-words .grades")
    page.until("#setup-try").send_keys(Keys.ENTER)
    page.until("#settings:not([open])")
    page.tap("START").until("#top[data-text=OTTER], #top[data-text=CAFE]")


@pytest.mark.parametrize(
    "browser", ["visit", "firefox", "webkit"], ids=["chromium", "firefox", "webkit"]
)
def test_each_game_is_solved_and_a_bomb_strikes_and_explodes(request, levmod, browser):
    dealt = json.loads(levmod("deal", "--game", "verbal", "--seed", 8, "--count", 1, "--json")[1])
    page = request.getfixturevalue(browser)(f"seed=7&{KITTEN}").defuse()

    page.tap("START").shows(top="SITTING", bottom="KITTEN")
    page.tap("4 2").shows(entry="42").tap("SUB").shows(entry="")
    page.tap("1 8 SUB").reaches("solved")
    assert page.text("#answer") == "18"
    assert "42" in page.text("#debrief .slip")

    page.hold("CLR", "ready")
    page.tap("PAGE START").shows(top=dealt["words"][0])
    page.tap(" ".join(str(dealt["answer"])) + " SUB").reaches("solved")
    assert "The only solution is" in page.text("#debrief .deductions")
    assert page.text("#answer") == str(dealt["answer"])

    page.tap("START").reaches("playing")
    page.tap("CLR SUB CLR SUB CLR SUB").reaches("exploded").shows(top="BOOM")
