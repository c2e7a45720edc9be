"""The page: its front end, and the two ways in which it reaches a module."""
