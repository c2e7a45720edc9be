"""What is wired to the Pico: the displays, the keypad, the LED and the piezo."""
