"""The Python behind the set-up screen. It runs in a worker, and is unpacked only for that."""
