"""The firmware. Everything under this package runs on the Pico."""

VERSION = "0.2.0"
MANIFEST = "lib/levmod/manifest.json"  # `levmod flash` writes it whenever it changes a file.
