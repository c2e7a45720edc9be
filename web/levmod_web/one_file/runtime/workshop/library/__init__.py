"""What the readers of words and sums import, and MicroPython lacks.

one_file/workshop.py puts each file under the name of the module that it stands for. It does only as
much as those readers ask of that module.
"""
