"""Scenarios: their language, and playing them on a board."""

TAP_MS = 60  # A tap holds its key this long, then leaves it alone as long again.
