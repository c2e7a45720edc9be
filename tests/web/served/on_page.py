"""What a player does to the page, and sees on it."""

from playwright.sync_api import expect


def key(page, name):
    return page.locator("#keypad").get_by_role("button", name=name, exact=True)


def click(page, names):
    for name in names.split():
        key(page, name).click()


def shows(page, **rows):
    for row, text in rows.items():
        expect(page.locator(f"#{row}")).to_have_attribute("data-text", text)


def says(page, headline):
    expect(page.locator("#headline")).to_have_text(headline)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)
