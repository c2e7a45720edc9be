"""CircuitPython itself, on the rp2040js emulator, wired to the simulator's parts."""
