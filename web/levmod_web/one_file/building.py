"""The steps on the page's card about building a real module, with whatever links are known."""

import html

from levmod_web.one_file.addresses import Addresses

_CIRCUITPYTHON = "https://circuitpython.org/downloads"


def steps(addresses: Addresses) -> str:
    """As the items of a list."""
    texts = {
        "Choose a build": "on a breadboard in a cardboard box, or on a circuit board in a printed"
        f" case. {_build_guide(addresses)}",
        "Flash it": _flashing(addresses),
        "Make it yours": "choose its settings and words here, save them to it, and print cards.",
    }
    return "".join(f"<li><b>{title}:</b> {text}</li>" for title, text in texts.items())


def _build_guide(addresses: Addresses) -> str:
    if guide := addresses.file("docs/build.md"):
        return f"The {_link(guide, 'build guide')} has the parts and the steps."
    return (
        "The parts and the steps are in <code>docs/build.md</code>, in the levmod folder that this"
        " page was made from."
    )


def _flashing(addresses: Addresses) -> str:
    if addresses.releases:
        releases = _link(addresses.releases, "releases")
        guide = _link(addresses.file("docs/flashing.md"), "flashing guide")
        return f"drag one file from the {releases} onto the Pico, as the {guide} shows."
    return (
        f"download {_link(_CIRCUITPYTHON, 'CircuitPython 10')} for your Pico. Hold BOOTSEL as you"
        " plug the Pico in, and drag the file onto it. Then <b>Save</b> here installs levmod."
    )


def _link(address: str, text: str) -> str:
    return f'<a href="{html.escape(address)}" target="_blank" rel="noreferrer">{text}</a>'
