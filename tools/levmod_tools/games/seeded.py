"""The parts of the manual that follow the rule seed."""

from levmod_tools.games.catalogue import GUIDES
from levmod_tools.games.figures import Element, element


def seeded_parts(rule_seed: int) -> dict[str, list[Element]]:
    """By the names that seeded() in pages/style.typ takes. An absent one keeps its own text."""
    parts = {"rule-seed": [element("span", rule_seed)]}
    for game, guide in GUIDES.items():
        for name, part in guide.seeded(rule_seed).items():
            parts[f"{game}-{name}"] = part
    return parts
