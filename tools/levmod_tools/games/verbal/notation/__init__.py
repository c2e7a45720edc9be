"""Reads puzzles as people write them, for `levmod solve` and `levmod deck`."""
