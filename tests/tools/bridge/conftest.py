import itertools
from contextlib import ExitStack

import pytest
from room_rig import MOSQUITTO, SETTINGS, Room


@pytest.fixture
def make_room(tmp_path):
    """make_room(RESUME="true") gives a room in which nothing has been started."""
    with ExitStack() as stack:
        numbers = itertools.count()

        def make(**settings):
            folder = tmp_path / str(next(numbers))
            folder.mkdir()
            return stack.enter_context(Room(folder, SETTINGS | settings))

        yield make


@pytest.fixture
def mosquitto():
    if not MOSQUITTO:
        pytest.skip("needs the MQTT broker mosquitto")


@pytest.fixture
def room(mosquitto, make_room):
    return make_room().open()
