"""What the loop expects of a link.

The file for a value of LINK has `connect(module) -> Link`, which raises Problem if it cannot.
"""

# The module's states, besides those of a round.
ERROR = "error"
SELFTEST = "selftest"


class Link:
    lost = False  # Whether the bomb's controller has gone silent.
    busy = False  # Whether it has something to do too soon for a collection to come first.

    def poll(self, ms: int) -> None:
        """Move bytes without waiting, and post what they ask for. `ms` have passed."""

    def notify(self, event: str) -> None:
        """Hear of an event of the game, once."""

    def log(self, text: str) -> None:
        """Pass on a message of the self-test."""
