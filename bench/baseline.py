"""The yardstick: the drivers used as in their examples, with our scan rate and debounce."""

import time

import board
import busio
import microcontroller
from adafruit_ht16k33.segments import Seg7x4, Seg14x4
from adafruit_matrixkeypad import Matrix_Keypad
from adafruit_ticks import ticks_diff, ticks_ms
from digitalio import DigitalInOut

from levmod import pins
from levmod.core.keys import LAYOUT
from levmod.parts.keypad import RELEASE_MS

i2c = busio.I2C(*[getattr(board, f"GP{pins.PINS[name]}") for name in ("SCL", "SDA")])
top = Seg14x4(i2c, [pins.WIRINGS[role].address for role in pins.TOP])
bottom = Seg14x4(i2c, [pins.WIRINGS[role].address for role in pins.BOTTOM])
digits = Seg7x4(i2c, pins.WIRINGS[pins.ENTRY].address)
rows = [DigitalInOut(getattr(board, f"GP{n}")) for n in pins.KEYPAD_ROWS]
columns = [DigitalInOut(getattr(board, f"GP{n}")) for n in pins.KEYPAD_COLUMNS]
keypad = Matrix_Keypad(rows, columns, [list(row) for row in LAYOUT])
entry = ""
last_seen: dict[str, int] = {}  # Of each key that counts as down.

while True:
    now = ticks_ms()
    pressed = keypad.pressed_keys
    new = [key for key in pressed if key not in last_seen]
    last_seen = {key: at for key, at in last_seen.items() if ticks_diff(now, at) < RELEASE_MS}
    last_seen.update(dict.fromkeys(pressed, now))
    for key in new:
        if key in ("START", "INFO", "PAGE"):
            top.print("SITTING ")
            bottom.print("KITTEN  ")
        else:
            entry = (entry + key)[:2] if key.isdigit() else ""
            digits.print(f"{entry:>4}")
    if microcontroller.watchdog:
        microcontroller.watchdog.feed()  # Unarmed. It marks the end of a pass for the benchmark.
    time.sleep(0.001)
