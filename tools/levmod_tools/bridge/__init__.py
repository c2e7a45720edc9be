"""`levmod bridge`: a module at one end, and a room's software at the other. See docs/bridge.md."""
