"""Packs a drive into one file, for people who install without these tools."""
