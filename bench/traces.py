"""How long `levmod run --vcd` takes to trace ten minutes of play. See docs/recording.md."""

import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

GOAL_S = 10
MOST_GROWTH = 1.1  # Of the peak memory, from one minute to ten.
# A key every few seconds, as in a real round, and a strike and a solve every minute.
MINUTE = "START" + " wait:4000 INFO" * 8 + " wait:4000 SUB wait:12000 answer wait:10500 "
LEVMOD = "import sys; from levmod_tools.cli import main; sys.exit(main())"


def trace(minutes: int) -> tuple[float, float]:
    """Seconds of CPU time, and the most megabytes of memory of any trace so far."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with TemporaryDirectory() as folder:
        path = Path(folder, "trace.vcd")
        flags = ["run", "--keys", MINUTE * minutes, "--vcd", str(path)]
        command = [sys.executable, "-P", "-c", LEVMOD, *flags]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        size = path.stat().st_size / 1e6
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    memory = after.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"{minutes:2} min: {seconds:4.1f} s, {memory:.0f} MB of memory, a file of {size:.0f} MB")
    return seconds, memory


if __name__ == "__main__":
    (_, short_memory), (seconds, memory) = trace(1), trace(10)
    sys.exit(seconds > GOAL_S or memory > MOST_GROWTH * short_memory)
