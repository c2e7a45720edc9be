"""The set-up screen's settings."""

import pytest
from playwright.sync_api import expect

from levmod.settings.keys import table

pytestmark = pytest.mark.slow


def test_every_key_has_its_control_and_a_mistake_is_named(visit):
    page = visit().defuse().set_up()
    keys = page["[data-setting]"].evaluate_all("all => all.map((each) => each.dataset.setting)")
    assert sorted(keys) == sorted(key.name for key in table())
    page["[name=STRIKE_LIMIT]"].fill("100")
    page.set_up("more")["#setup-try"].press("Enter")
    expect(page["#settings-verdict"]).to_contain_text("STRIKE_LIMIT: '100' is not")
    expect(page["[name=STRIKE_LIMIT]"]).to_be_focused()
    page["[name=STRIKE_LIMIT]"].fill(" 1 ")
    page["#setup-try"].click()
    expect(page["#settings"]).to_be_hidden()
    page.tap("START").reaches("playing").tap("SUB").reaches("exploded")
