"""What the page is shown and what its messages do, whichever transport carries them.

The one-file page runs these on MicroPython, so they keep to the firmware's Python.
"""
