"""What the bridge makes of flags, files and payloads. Nothing here opens a connection."""

from random import Random

import pytest

from levmod.core.problem import Problem
from levmod_device.errors import DeviceError
from levmod_device.link.client import Client, Refusal
from levmod_sim.target import SimulatedWire
from levmod_tools.bridge import orders
from levmod_tools.bridge.broker import read_broker
from levmod_tools.bridge.story import Story
from levmod_tools.bridge.web import keep_secret
from levmod_tools.commands import bridge

URL = "mqtt://127.0.0.1:9"


@pytest.fixture
def refusal(levmod, monkeypatch, tmp_path):
    """Input that is wrongly accepted fails the test before anything has been started."""
    monkeypatch.setattr(bridge, "_run_together", lambda jobs: pytest.fail("it was accepted"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "text").write_text("user\nhunter2\n")

    def refused(*flags):
        status, _, error = levmod("bridge", "--port", "none", "--name", "vault", *flags)
        assert (status, error.count("\n"), "hunter2" in error) == (2, 1, False)
        return error

    return refused


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((), "give --mqtt, --http or --on-solve"),
        (("--mqtt", "mqtt://me:hunter2@127.0.0.1:9"), "use --password-file"),
        (("--mqtt", "mqtt://me:hunter2/#@127.0.0.1:9"), "use --password-file"),
        (("--mqtt", "me:hunter2@127.0.0.1:9"), "give mqtt://"),
        (("--mqtt", "http://127.0.0.1:9"), "give mqtt://"),
        (("--mqtt", "mqtt://"), "give mqtt://"),
        (("--mqtt", "mqtt://a..b:9"), "give mqtt://"),
        (("--mqtt", "mqtt://127.0.0.1:0"), "give mqtt://"),
        (("--mqtt", "mqtt://127.0.0.1:65536"), "give mqtt://"),
        (("--mqtt", URL + "/topic"), "give mqtt://"),
        (("--mqtt", URL + "?password=hunter2"), "give mqtt://"),
        (("--mqtt", URL, "--name", "a/#"), "--name: 'a/#' must be"),
        (("--mqtt", URL, "--name", ""), "--name: '' must be"),
        (("--mqtt", URL, "--password-file", "text"), "needs a user's name"),
        (("--mqtt", "mqtt://me@127.0.0.1:9", "--password-file", "text"), "on one line"),
        (("--mqtt", "mqtt://me@127.0.0.1:9", "--password-file", "gone"), "gone: No such file"),
        (("--mqtt", URL, "--ca-file", "text"), "starts with mqtts://"),
        (("--mqtt", "mqtts://127.0.0.1:9", "--ca-file", "text"), "text: holds no certificate"),
        (("--mqtt", "mqtts://127.0.0.1:9", "--ca-file", "gone"), "gone: No such file"),
        (("--mqtt", URL, "--secret-file", "text"), "--secret-file needs --http"),
        (("--http", "127.0.0.1:x"), "--http: 'x' is not a whole number"),
        (("--http", "127.0.0.1:0", "--secret-file", "text"), "text: must hold 16 to 200"),
        (("--on-solve", "127.0.0.1:9/x"), "give http://"),
        (("--on-solve", "http://me:hunter2@127.0.0.1:9/x"), "give http://"),
    ],
)
def test_a_mistake_is_named_and_no_password_is_shown(refusal, flags, cause):
    assert cause in refusal(*flags)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("mqtt://Room.invalid", ("room.invalid", 1883, None, False)),
        (" MQTTS://me@room.invalid/ ", ("room.invalid", 8883, "me", True)),
        ("mqtt://[::1]:99", ("::1", 99, None, False)),
    ],
)
def test_a_brokers_address_is_read(url, expected):
    broker = read_broker(url, None, None)
    assert (broker.host, broker.port, broker.user, bool(broker.tls)) == expected


def test_each_secret_is_made_once_and_differs(tmp_path):
    first = keep_secret(tmp_path / "a")
    assert first == keep_secret(tmp_path / "a") != keep_secret(tmp_path / "b")


class Overheard(SimulatedWire):
    def write(self, data):
        self.lines += data.splitlines()
        super().write(data)


def test_a_payload_never_becomes_another_command(kitten):
    board = kitten(REWARD="LOCK 4711")
    wire = Overheard(board)
    wire.lines, client, rng = [], Client(wire), Random(1)
    client.ask("start")
    pieces = [*b"solve defaults settings 9 HI".split(), *(bytes([b]) for b in b'\n\r "\\\0\xff;')]
    pieces += ["\u2028".encode(), "\x85".encode(), b"A" * 500]
    obeyed = set()
    for _ in range(200):
        name = rng.choice(["show", "show", "time", "reset", "start", "reset defaults", "puzzle"])
        wire.lines.clear()
        try:
            orders.obey(client, name, b"".join(rng.choices(pieces, k=rng.randrange(5))))
            obeyed.add(name)
        except (Problem, Refusal):
            pass
        lines = [line.decode() for line in wire.lines]
        assert [line.split()[0] for line in lines] in ([], [name])
        assert name in ("show", "time") or lines in ([], [name])
    assert obeyed == {"show", "time", "reset", "start"}
    assert client.ask("choices")["reward"] == "1"


def test_a_message_stays_as_it_was_typed(kitten):
    board = kitten()
    orders.obey(Client(SimulatedWire(board)), "show", b'"a"\r\nor "b"')
    board.wait(100)
    assert board.rows == ('"A" OR', '"B"')


def test_a_field_that_the_bridge_does_not_know_is_not_passed_on(kitten):
    story = Story()
    story.follow(kitten().ask("status") | {"entry": "18"}, [])
    assert not {"entry", "key"} & story.state.keys()


def test_a_solve_that_is_reset_before_the_next_look_is_still_told(kitten):
    board, story = kitten(), Story()
    story.follow(board.ask("status"), [])
    for line in ("start", "solve", "reset"):
        board.ask(line)
    (event,) = story.follow(board.ask("status"), board.client.events)
    assert (event["event_type"], story.is_current(event)) == ("solve", False)


def test_older_firmware_is_named(kitten):
    status = kitten().ask("status")
    del status["lockout"], status["run"]
    with pytest.raises(DeviceError, match="update the module with levmod flash"):
        Story().follow(status, [])
