from random import Random

import printed
import pytest


@pytest.fixture
def kit(levmod, tmp_path, monkeypatch):
    """kit(*flags) gives the text of each page. Without --seed, it is still the same in each run."""
    monkeypatch.setattr("secrets.randbelow", Random(0).randrange)

    def make(*flags):
        status, make.out, make.err = levmod("deal", "--pdf", make.path, *flags)
        assert status == 0, make.err
        return printed.pages(make.path)

    make.path = tmp_path / "kit.pdf"
    return make
