"""From a chart and some pings to the hidden word."""

from levmod.core.distance import distance
from levmod.core.games.sonar import CHARTS, FIRST_PLACE, PROBES, chart
from levmod.core.text import read_choice
from levmod_tools.games import shipped
from levmod_tools.games.working import Debrief, Slip, step


class Chart:
    def __init__(self, name: str, rule_seed: int) -> None:
        self.name = read_choice(name, CHARTS)
        words = chart(CHARTS.index(self.name), rule_seed, shipped.LISTS)
        self.probes = words[:PROBES]
        self.places = sorted(words[PROBES:])

    def number(self, place: str) -> int:
        return FIRST_PLACE + self.places.index(place)

    def best_probe(self, left: list[str]) -> str:
        """The one that leaves the fewest of these at worst."""

        def at_worst(probe: str) -> int:
            echoes = [distance(probe, word) for word in left]
            return max(map(echoes.count, echoes))

        return min(self.probes, key=at_worst)


def work_out(words: list[str], chart: Chart) -> tuple[Debrief, list[Slip]]:
    """It follows the team's pings, and then good ones until one word is left.

    Beside the keys of every debrief, it gives these.

    ask     the chart's name
    echoes  [{"number": 4, "probe": "CART", "distance": 2}, ...], one for each step but the last
    """
    hidden = read_choice(" ".join(words[:1]), tuple(chart.places))
    pinged = [read_choice(word, tuple(chart.probes)) for word in words[1:]]
    left, steps = chart.places, []
    echoes: list[dict[str, object]] = []
    while len(echoes) < len(pinged) or len(left) > 1:
        theirs = len(echoes) < len(pinged)
        probe = pinged[len(echoes)] if theirs else chart.best_probe(left)
        number, echo = chart.probes.index(probe) + 1, distance(probe, hidden)
        left = [word for word in left if distance(probe, word) == echo]
        verb = "would have left" if pinged and not theirs else "leaves"
        steps.append(
            step(f"Probe {number}", echo, f"{echo} from {probe} {verb} " + ", ".join(left))
        )
        echoes.append({"number": number, "probe": probe, "distance": echo})
    answer = chart.number(hidden)
    steps.append(step("Answer", answer, f"the number of {hidden} in {chart.name}"))
    result = {"words": [hidden] + pinged, "ask": chart.name, "echoes": echoes}
    slips = [_slip(word, chart.number(word), hidden, pinged) for word in chart.places]
    return result | {"steps": steps, "answer": answer}, slips


def _slip(word: str, number: int, hidden: str, pinged: list[str]) -> Slip:
    for probe in pinged:
        its, echo = distance(probe, word), distance(probe, hidden)
        if its != echo:
            return Slip(
                "distance", number, f"kept {word}, which is {its} from {probe}, not {echo}."
            )
    return Slip("too-soon", number, f"guessed {word}, which another ping could have ruled out.")
