"""What a player does and sees in the one-file page."""

import json
import zipfile

from playwright.sync_api import expect

PATIENCE_S = 30  # Only a failing test waits this long.
EDGEWORK = "4B 2H // *FRK CAR // [Serial] [DVI, RJ45] // PG3NA1"
KITTEN = f"words=sitting+kitten&edgework={EDGEWORK}"  # The answer is 18.
KEYBOARD = {
    "START": "s",
    "SUB": "Enter",
    "DEL": "Backspace",
    "CLR": "Escape",
    "INFO": "i",
    "PAGE": "p",
}


class Visit:
    def __init__(self, tab):
        self.tab = tab

    def __getitem__(self, selector):
        return self.tab.locator(selector)

    def defuse(self):
        """Answer the first screen from the keyboard."""
        self.reaches("ready").tab.keyboard.press("Enter")
        return self

    def set_up(self, tab="game"):
        """Open the set-up screen, if it is not open, at this tab."""
        if not self["#settings"].is_visible():
            self["#open-settings"].click()
        self["#setup-panels:not([inert])"].wait_for()
        self[f"#tab-{tab}"].dispatch_event("click")
        return self

    def change(self, **texts):
        """Type these settings on the Game tab."""
        for key, text in texts.items():
            self.set_up()[f"#set-{key}"].fill(text)
        return self

    def saved_files(self):
        """What the Save tab's zip holds, by name."""
        expect(self.set_up("save")["#setup-download"]).to_be_enabled()
        with self.tab.expect_download() as started:
            self["#setup-download"].dispatch_event("click")
        with zipfile.ZipFile(started.value.path()) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def give(self, selector, files):
        """Choose files, which are bytes by their names."""
        chosen = [{"name": name, "mimeType": "a/b", "buffer": files[name]} for name in files]
        self[selector].set_input_files(chosen)
        return self

    def tap(self, keys):
        for key in keys.split():
            self.tab.keyboard.press(KEYBOARD.get(key, key))
        return self

    def hold(self, key, state):
        """Until the module reaches this state."""
        self.tab.keyboard.down(KEYBOARD[key])
        self.reaches(state).tab.keyboard.up(KEYBOARD[key])

    def text(self, selector):
        return self[selector].inner_text()

    def reaches(self, state):
        expect(self["body"]).to_have_attribute("data-state", state)
        return self

    def shows(self, **rows):
        for row, text in rows.items():
            expect(self[f"#{row}"]).to_have_attribute("data-text", text)
        return self

    def python(self, expression):
        """The value of this on the page's interpreter, where `module` is the running one."""
        program = (
            "import json; from levmod_web.one_file.runtime.engine import module\n"
            f"seen = json.dumps({expression})"
        )
        run = "code => (levmod.python.runPython(code), levmod.python.globals.get('seen'))"
        return json.loads(self.tab.evaluate(run, program))

    def ask(self, command):
        return self.python(f"module.client.ask({command!r})")

    def answer(self):
        """To the puzzle in play, from the firmware's own round."""
        return self.python("module.board._loop._module.play.round.puzzle.answer")
