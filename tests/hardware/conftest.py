"""The generators are not installed with the product, so their tests find them here."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "hardware"))


def pytest_ignore_collect(collection_path, config):
    """All of this file's tests are slow, and merely importing its CAD kernel takes seconds."""
    if collection_path.name == "test_enclosure_fit.py" and config.option.markexpr == "not slow":
        return True
    return None
