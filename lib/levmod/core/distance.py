"""Levenshtein distance: inserting, deleting and substituting a letter each cost 1."""


def table(first: str, second: str) -> list[list[int]]:
    """Cell [i][j] is the distance from first[:i] to second[:j]."""
    above = list(range(len(second) + 1))
    rows = [above]
    others = list(enumerate(second))  # Once, because the board is slow to take a string apart.
    for letter in first:
        row = [len(rows)]
        for j, other in others:
            row.append(min(above[j] + (letter != other), above[j + 1] + 1, row[j] + 1))
        rows.append(row)
        above = row
    return rows


def distance(first: str, second: str) -> int:
    """The fewest edits that turn one string into the other. Letter case counts."""
    return table(first, second)[-1][-1]
