"""Scenarios: their language, and playing them on a board."""
