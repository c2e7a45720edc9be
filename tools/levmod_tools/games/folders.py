"""The pages and style sheets that each game keeps in its folder."""

from pathlib import Path

from levmod_tools.games.catalogue import GUIDES


def game_file(game: str, name: str) -> Path | None:
    path = Path(__file__).parent / game / name
    return path if path.exists() else None


def debrief_css() -> bytes:
    sheets = (game_file(game, "debrief.css") for game in GUIDES)
    return b"".join(sheet.read_bytes() for sheet in sheets if sheet)
