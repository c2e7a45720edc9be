"""A password and TLS, against a real mosquitto."""

import shutil
import socket
import subprocess

import pytest
from room_rig import LOOPBACK

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("mosquitto")]

PASSWORD = "p@ss: wörd#1"


def certificate(folder, name, subject):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    key, signed = folder / f"{name}.key", folder / f"{name}.crt"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    files = ["-keyout", key, "-out", signed, "-addext", f"subjectAltName={subject}"]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    return signed


@pytest.fixture
def guarded(make_room):
    """guarded(...) starts a bridge at a listener that wants both, and gives the room."""

    def start(typed=PASSWORD, subject=f"IP:{LOOPBACK}", trusted=True, scheme="mqtts"):
        room = make_room()
        folder, port = room.folder, room.reserve_port()
        ours = certificate(folder, "broker", subject)
        users = folder / "users"
        subprocess.run(["mosquitto_passwd", "-c", "-b", users, "game@master", PASSWORD], check=True)
        room.module.power_on()
        room.start_broker(
            f"listener {port} {LOOPBACK}\npassword_file {users}\n"
            f"certfile {ours}\nkeyfile {ours.with_suffix('.key')}\n"
        )
        (folder / "password").write_bytes(typed.encode())
        room.start_bridge(
            *("--mqtt", f"{scheme}://game%40master@{LOOPBACK}:{port}"),
            *("--password-file", folder / "password"),
            *(("--ca-file", ours) if trusted else ()),
        )
        return room

    return start


def test_it_logs_in_over_tls_with_a_file_that_notepad_saved(guarded):
    room = guarded(typed=f"\ufeff{PASSWORD}\r\n\r\n")
    room.until_online()
    assert room.order("solve") == ""
    room.until(lambda: room.happened() == ["solve"])


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"typed": "hunter2"}, "refused the connection; check the user's name and --password-file"),
        ({"trusted": False}, "is not trusted: self"),
        ({"subject": "DNS:other.invalid"}, "is not trusted: IP address mismatch"),
    ],
)
def test_a_wrong_password_or_certificate_ends_it_with_the_cause(guarded, mistake, cause):
    room = guarded(**mistake)
    room.until(room.bridge.poll)
    assert room.bridge.returncode == 1
    assert cause in room.log().splitlines()[-1]
    assert "hunter2" not in room.log()
    assert room.heard == []


def test_plain_mqtt_to_a_tls_port_is_explained(guarded):
    room = guarded(scheme="mqtt", trusted=False)
    room.until(lambda: "needs mqtts://" in room.log())


def test_a_broker_that_is_too_old_is_named(make_room):
    room = make_room()
    with socket.create_server((LOOPBACK, 0)) as listener:
        listener.settimeout(60)
        room.start_bridge("--mqtt", f"mqtt://{LOOPBACK}:{listener.getsockname()[1]}")
        with listener.accept()[0] as connection:
            connection.recv(1000)
            connection.sendall(bytes([0x20, 2, 0, 1]))  # MQTT 3.1.1's CONNACK, with return code 1.
            assert room.bridge.wait(60) == 1
    assert "it must speak MQTT 5" in room.log()
