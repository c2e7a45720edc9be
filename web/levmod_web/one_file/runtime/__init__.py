"""What the page runs on MicroPython, beside the firmware."""
