"""Carries desktop modules over to MicroPython, so that the page runs them and no copy."""
