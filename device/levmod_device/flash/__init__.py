"""Puts the firmware on a board's drive without losing anything of its owner's."""
