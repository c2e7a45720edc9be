"""What a worker asks of MicroPython: whatever is too slow to do between two passes of the loop."""

from levmod.settings import settings_file
from levmod_device.vetting import vetted_lists
from levmod_tools.games.debrief import illustrated
from levmod_web.one_file.runtime.calls import server
from levmod_web.one_file.runtime.choosing import read, written


def checked(values: list[list[str]]) -> str:
    """The settings file, once it and every line of the lists that it names have been read."""
    with open("/" + settings_file.NAME) as stock:
        text = written(values, stock.read())
    vetted_lists(open, read(text))
    return text


serve = server(checked, illustrated)
