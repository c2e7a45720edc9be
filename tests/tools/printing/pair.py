"""Two players who can only talk. The defuser has the module, and the expert the printed manual.

Neither imports the firmware, so that they check it and the manual against each other.
"""

import re
from itertools import permutations

from players import follow_the_manual, read_info, read_screen, submit, values
from rapidfuzz.distance import Levenshtein

EDITS = r"Start|Add|Drop|Change \d"
QUESTION = r"(?:Is|Are|Does) [^?]*\?"
RUNG_MS = 1600


class Defuser:
    """`told` counts the times that they have had to tell the expert something."""

    def __init__(self, module):
        self._module = module
        self.told = 0

    def read(self):
        self.told += 1
        return read_screen(self._module)

    def turn_page(self):
        self._module.tap("PAGE")
        return self.read()

    def casing(self):
        self.told += 1
        screens = read_info(self._module)
        self._module.tap("INFO")
        return screens

    def ping(self, number):
        self._module.tap(f"{number} PAGE")
        return self.read()

    def make_edit(self, edit):
        read_screen(self._module)
        for _ in range(4):
            self._module.tap("PAGE")
            word, bottom = read_screen(self._module)
            offer, number = re.findall(r"[A-Z]+|\d+", bottom)
            changed = [at for at, (a, b) in enumerate(zip(word, offer, strict=False), 1) if a != b]
            growth = len(offer) - len(word)
            if edit == ("Add" if growth > 0 else "Drop" if growth else f"Change {changed[0]}"):
                return self.submit(number)
        raise AssertionError(f"no word has the edit {edit}")

    def submit(self, number):
        """Say whether the round goes on."""
        submit(self._module, number)
        self._module.wait(RUNG_MS)
        return self._module.led() != "green" and not self._module.strikes


def figures(casing):
    (serial,) = values(casing, "SN")
    return {
        "batteries": int(values(casing, "BATT")[0]),
        "indicators": len(values(casing, "LIT", "UNLIT")),
        "port types": len(set(values(casing, "PORT"))),
        "last digit": int(re.findall(r"\d", "0" + serial)[-1]),
        "vowel": len(re.findall("[AEIOU]", serial)),
    }


def says_yes(question, known):
    (number,) = [number for name, number in known.items() if name in question]
    if least := re.search(r"(\d) or more", question):
        return number >= int(least[1])
    return number % 2 == 1 if "odd" in question else number > 0


def digits_of(words):
    """The first way to fill the sum in, column by column."""

    def fill(column, carry, known):
        if column > max(map(len, words)):
            return None if carry or not all(known[word[0]] for word in words) else known
        letters = [word[-column] if column <= len(word) else "" for word in words]
        new = sorted(set(letters) - set(known) - {""})
        for digits in permutations(set(range(10)) - set(known.values()), len(new)):
            tried = known | dict(zip(new, digits, strict=True))
            first, second, total = (tried.get(letter, 0) for letter in letters)
            over, units = divmod(first + second + carry, 10)
            if units == total and (found := fill(column + 1, over, tried)):
                return found
        return None

    return fill(1, 0, {})


class Expert:
    """`widest` is the most cells along a side of any table that they may have needed."""

    def __init__(self, pages):
        self._pages = {page.splitlines()[0]: page for page in pages}
        self.widest = 0

    def guide(self, defuser):
        """Talk the defuser through one puzzle, and say which game it was."""
        top, bottom = defuser.read()
        self.widest = 0
        if re.fullmatch(r"\d PINGS?", bottom):
            game, play = "sonar", self._sonar
        elif re.fullmatch(r"GO \d", bottom):
            game, play = "ladder", self._ladder
        elif "+" in bottom:
            game, play = "verbal", self._verbal
        else:
            game, play = "levenshtein", self._levenshtein
        play(defuser, top, bottom)
        return game

    def _distance(self, first, second):
        self.widest = max(self.widest, len(first) + 1, len(second) + 1)
        return Levenshtein.distance(first, second)

    def _levenshtein(self, defuser, top, bottom):
        page, casing = self._pages["Levenshtein Distance"], defuser.casing()
        if "holds both an L and a D" in page:
            return defuser.submit(follow_the_manual(top, bottom, casing))
        known = figures(casing)
        rules = re.findall(rf"(?m)^[ABC] ({QUESTION}|Otherwise) (.*)$", page)
        formula = next(y for asked, y in rules if asked == "Otherwise" or says_yes(asked, known))
        for name, number in (known | {"LD": self._distance(top, bottom)}).items():
            formula = formula.replace(name, str(number))
        y = eval(formula.replace("\N{MULTIPLICATION SIGN}", "*"))
        return defuser.submit(y % int(re.search(r"The answer is Y mod (\d+)", page)[1]))

    def _verbal(self, defuser, top, bottom):
        *words, asked = re.findall("[A-Z]+", " ".join([top, bottom, *defuser.turn_page()]))
        digits = digits_of(words)
        defuser.submit(10 * digits[asked[0]] + digits[asked[1]])

    def _sonar(self, defuser, name, _):
        page = self._pages["Sonar\N{RIGHT SINGLE QUOTATION MARK}s charts"]
        chart = re.search(rf"{name} \(\w+\)((?:\s+\d+ [A-Z]+)+)", page)[1]
        numbers = {word: int(number) for number, word in re.findall(r"(\d+) ([A-Z]+)", chart)}
        probes = [word for word in numbers if numbers[word] < 10]
        left = [word for word in numbers if word not in probes]

        def at_worst(probe):
            echoes = [self._distance(probe, word) for word in left]
            return max(map(echoes.count, echoes))

        while len(left) > 1:
            probe = min(probes, key=at_worst)
            shown, echo = defuser.ping(numbers[probe])
            assert shown == probe
            left = [word for word in left if f"{self._distance(probe, word)} AWAY" == echo]
        defuser.submit(numbers[left[0]])

    def _ladder(self, defuser, _, go):
        page = self._pages["Ladder"].partition("Rung Question")[2].partition("Example")[0]
        questions = re.findall(rf"(?m)^\d ({QUESTION})", page)
        boxes = re.findall(EDITS, page)[:8]
        wheel = [boxes[at] for at in (0, 1, 2, 4, 7, 6, 5, 3)]  # Clockwise, from rows of three.
        edit, known = "Start", figures(defuser.casing())
        for asked in questions:
            steps = int(go[-1]) if says_yes(asked, known) else -int(go[-1])
            edit = wheel[(wheel.index(edit) + steps) % len(wheel)]
            if not defuser.make_edit(edit):
                return
            _, go = defuser.read()
