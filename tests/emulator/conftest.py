"""Prints the figures that the cases of on_circuitpython.py record."""


def pytest_terminal_summary(terminalreporter):
    stats = terminalreporter.stats
    lines = [
        f"{figures}  {report.nodeid.partition('::test_')[2]}"
        for report in sorted(stats.get("passed", []) + stats.get("failed", []), key=_name)
        for name, figures in getattr(report, "user_properties", ())
        if name == "figures"
    ]
    if lines:
        terminalreporter.section("on CircuitPython, at the tightest")
        terminalreporter.write_line("\n".join(lines))


def _name(report):
    return report.nodeid
