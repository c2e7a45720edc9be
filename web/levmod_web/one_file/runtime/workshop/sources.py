"""Reads a chosen file or typed text, and describes it as a table for the user to check."""

from collections.abc import Callable
from typing import Any

from levmod.core.problem import Problem
from levmod_tools.wordfiles.content import table_in
from levmod_tools.wordfiles.question import Question
from levmod_tools.wordfiles.sheets import as_text, meant_sheet

_ROWS, _COLUMNS, _LETTERS = 8, 30, 60  # As much as is shown.


class Source:
    """`given` has a `suffix`, `text` or `sheets`, and perhaps a `sheet`, `column` and `above`.

    `view` is for the page. If it has a `question` or a `cause`, there are no `texts`.
    """

    def __init__(self, given: dict[str, Any], prepare: Callable[[str], str]) -> None:
        self.view: dict[str, object] = {}
        self.texts: list[str] = []
        try:
            self._read(given, prepare(self._text(given)))
        except Question as question:
            self.view.update({"question": question.topic, "cause": question.cause})
        except Problem as problem:
            self.view["cause"] = problem.message

    def _text(self, given: dict[str, Any]) -> str:
        if "text" in given:
            return str(given["text"])
        sheets = {name: rows for name, rows in given["sheets"] if any(map(any, rows))}
        shown = [name for name, _ in given["sheets"]]
        self.view["sheets"] = [name for name in shown if name in sheets]
        name = self.view["sheet"] = meant_sheet(shown, given.get("sheet", ""), sheets.get)
        return as_text(sheets.get(name, []))

    def _read(self, given: dict[str, Any], text: str) -> None:
        suffix, column, doubt = given["suffix"], given.get("column", ""), None
        try:
            table = table_in(text, suffix, column, given.get("above"))
        except Question as question:
            table, doubt = table_in(text, suffix, column, 0), question
        rows = [[cell[:_LETTERS] for cell in row[:_COLUMNS]] for row in table.rows[:_ROWS]]
        numbers = [each.number for each in table.columns if each.number <= _COLUMNS]
        self.view.update({"rows": rows, "above": table.above, "columns": numbers})
        if doubt:
            raise doubt
        part = table.part()
        self.texts = list(part.texts)
        self.view["chosen"] = part.columns
