"""What the desktop's code imports and MicroPython lacks. one_file/lowering.py puts it in place.

Each module does only as much as that code asks of the one that it stands for. These are compiled
as they are, so they keep to MicroPython's Python.
"""
