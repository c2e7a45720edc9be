"""Seeded settings files as people leave them, and a judge of what was done to one."""

import difflib

from levmod.settings.reader import read_settings
from levmod_device.settings_text import plain

BOM = b"\xef\xbb\xbf"
TEXTS = {
    "DIFFICULTY": ["easy", "hard", "classic"],
    "TIME_LIMIT": ["0", "90", "3600"],
    "STRIKE_LIMIT": ["1", "5", "99"],
    "REWARD": ["4711", "0815", "A#1 = 'B'", 'SAY "HI"'],
    "DIGIT_ORDER": ["CDAB", "DCBA"],
    "KEYPAD_ROWS": ["GP9 GP8 GP7 GP6"],
}
OTHERS = [
    b"",
    b"  \t",
    "# Für Jörg's party".encode(),
    b"# caf\xe9, in another code page",
    b"# TIME_LIMIT = 45 was too short",
    b"   # REWARD = old",
    b'CIRCUITPY_WIFI_SSID = "home # 2"',
]
COMMENTS = ["", "", " ", " # why", '\t# it\'s "so" = right', "  # größer"]


def seeded_file(rng):
    lines = rng.choices(OTHERS, k=rng.randint(0, 8))
    for key in rng.sample(sorted(TEXTS), rng.randint(0, len(TEXTS))):
        text = rng.choice(TEXTS[key])
        marks = [mark for mark in "\"'" if mark not in text] + [""] * text.isdigit()
        mark, name = rng.choice(marks), rng.choice([key, key, key.lower(), f"  {key}"])
        comment = rng.choice(COMMENTS[:4] if key == "REWARD" else COMMENTS)
        equals = rng.choice([" = ", "=", "   =  ", "\u00a0= "])
        lines.append(f"{name}{equals}{mark}{text}{mark}{comment}".encode())
    rng.shuffle(lines)
    newline = rng.choice([b"\n", b"\r\n", b"\r"])
    return rng.choice([b"", BOM]) + newline.join([b"# Mine", *lines]) + rng.choice([b"", newline])


def seeded_changes(rng, keys):
    """Empty text is for the default."""
    return {key: rng.choice([*TEXTS[key], ""]) for key in rng.sample(keys, rng.randint(0, 3))}


def in_force(data):
    settings = read_settings(data)
    assert settings.problem is None, data
    return {key: str(plain(key, settings.get(key))) for key in TEXTS}


def check_only_these_differ(before, changes, after):
    defaults = in_force(b"")
    assert in_force(after) == in_force(before) | {
        key: text or defaults[key] for key, text in changes.items()
    }
    assert after.startswith(BOM) == before.startswith(BOM)
    if not changes:
        assert after == before
    old, new = before.splitlines(True), after.splitlines(True)
    if len(new) > len(old):  # The last line may have gained its ending.
        old[-1] += (
            new[len(old) - 1][len(old[-1]) :] if new[len(old) - 1].startswith(old[-1]) else b""
        )
    edits = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    gone = [line for how, a, b, _, _ in edits if how != "equal" for line in old[a:b]]
    come = [line for how, _, _, a, b in edits if how != "equal" for line in new[a:b]]
    assert len(gone) <= len(come) <= len(changes), (gone, come)
    for line in gone:
        assert line.decode().partition("=")[0].strip().upper() in changes, line
        comment = next((each for each in COMMENTS[3:] if each.encode() in line), "")
        assert any(comment.encode() in each for each in come), line
    assert len({line[len(line.rstrip(b"\r\n")) :] for line in new} - {b""}) <= 1
