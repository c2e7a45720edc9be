"""What a worker asks of MicroPython: whatever is too slow to do between two passes of the loop."""

from levmod_tools.games.debrief import illustrated
from levmod_web.one_file.runtime.calls import server

serve = server(illustrated)
