"""Where the project's guides, releases and hosted page are, from the build's one setting."""

import argparse
import re

_ON_GITHUB = re.compile(
    r"(https://github\.com/([\w-]+)/([\w.-]+?))(?:\.git)?(?:/(?:blob|tree)/(.+))?"
)
_BROWSED = re.compile(
    r"(.+)/blob/.+"
)  # Any other forge that lays its addresses out as GitHub does.


def read_source(text: str) -> str:
    """For a command line."""
    if not re.fullmatch(r'(https?://[^\s<>"]+)?', text.strip()):
        raise argparse.ArgumentTypeError(f"SOURCE must start with https://, and {text!r} does not")
    return text


class Addresses:
    """`source` is the repository's address on GitHub, or any under which its docs/ can be read.

    An address that cannot be known is "".
    """

    def __init__(self, source: str) -> None:
        self._files = source.strip().rstrip("/")
        self.releases = self.hosted = ""
        if found := _ON_GITHUB.fullmatch(self._files):
            repository, owner, name, revision = found.groups()
            self._files = f"{repository}/blob/{revision or 'HEAD'}"
            self.releases = f"{repository}/releases"
            host = f"{owner.lower()}.github.io"
            self.hosted = f"https://{host}/" + ("" if name.lower() == host else f"{name}/")
        elif found := _BROWSED.fullmatch(self._files):
            self.releases = f"{found[1]}/releases"

    def file(self, path: str) -> str:
        return self._files and f"{self._files}/{path}"
