import json
from xml.etree import ElementTree

import pytest

ROUND = ["--words", "SITTING", "KITTEN", "--edgework", "2B 1H // KT4NE8"]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("START 6", {"state": "playing", "top": "SITTING", "bottom": "KITTEN", "entry": "6"}),
        ("START 6 SUB", {"state": "solved", "strikes": 0}),
        ("start sub # 6 SUB", {"state": "playing", "strikes": 1}),
        ("START wait:300000", {"state": "exploded", "entry": "6"}),
        ("START hold:START:2100", {"state": "ready"}),
        ("START 6 unplug:0x74", {"entry": ""}),
        ("START 6 unplug:0x74 wait:900 plug:0X74 wait:1000", {"entry": "6", "top": "SITTING"}),
        ("", {"state": "ready"}),
    ],
)
def test_keys(levmod, keys, expected):
    status, out, err = levmod("run", *ROUND, "--keys", keys, "--json")
    assert status == 0
    assert json.loads(out).items() >= expected.items()
    assert err.startswith("levmod 0")


def test_flags_override_a_settings_file_whose_list_lies_beside_it(levmod, tmp_path):
    (tmp_path / "Mine.txt").write_text("alpha\nomega\n")
    path = tmp_path / "party.toml"
    path.write_bytes(b'\xef\xbb\xbfgame = "verbal"\r\nWORD_FILE = "mine.txt"\r\nTIME_LIMIT = 7')
    _, out, _ = levmod("run", "--settings", path, "--game", "levenshtein", "--keys=START", "--json")
    seen = json.loads(out)
    assert ({seen["top"], seen["bottom"]}, seen["time"]) == ({"ALPHA", "OMEGA"}, 7)


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["--keys", "START 18"], "'18' is not a key"),
        (["--keys", "wait:soon"], "'soon' is not a whole number"),
        (["--keys", "wait:86400000 wait:1"], "more than 24 hours"),
        (["--keys", "unplug:0x75"], "'0x75' is not one of"),
        (["--keys", "expect:colour=red"], "'colour' is not one of"),
        (["--keys", "expect:top"], "'expect:top' is not expect:FIELD=VALUE"),
        (["--keys", 'expect:top="NO'], "lacks a closing quote"),
        (["--keys", "set:SEED=x"], "SEED: 'x'"),
        (["--keys=", "--words", "CAT", "KITTEN"], "'CAT' has 3 letters"),
        (["--keys=", "--edgework", '2B"\nSEED=1'], "EDGEWORK: '2B\"'"),
        (["--keys=", "--edgework", ""], "EDGEWORK: '' is empty"),
        (["--keys=", "--settings", "absent.toml"], "absent.toml: No such file"),
        (["--keys=", "--port", "auto", "--build", "full"], "--build is for the simulator"),
        (["--seed"], "expected one argument"),
        ([], "give scenario files"),
    ],
)
def test_bad_input_exits_2_with_one_line(levmod, argv, cause):
    status, out, err = levmod("run", *argv)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_each_file_gets_a_verdict_and_a_junit_case(levmod, tmp_path):
    texts = {
        "good <&>.txt": "\ufeff# Fine\r\n\r\nSTART 6 SUB\r\nEXPECT:State=Solved\r\n",
        "bad.txt": "START\nexpect:entry=6\n",
        "other.txt": "needs:compact START",
    }
    for name, text in texts.items():
        (tmp_path / name).write_bytes(text.encode())
    report = tmp_path / "report.xml"
    status, out, err = levmod("run", *(tmp_path / n for n in texts), *ROUND, "--junit", report)
    assert status == 1
    assert [line.split()[0] for line in out.splitlines()] == ["passed", "failed", "skipped"]
    assert "line 2: expect:entry=6: entry is ''" in err
    cases = ElementTree.parse(report).findall(".//testcase")
    assert [[child.tag for child in case] for case in cases] == [[], ["failure"], ["skipped"]]
    assert cases[0].get("name").endswith("good <&>.txt")
