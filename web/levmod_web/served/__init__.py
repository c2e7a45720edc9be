"""The browser page, and the server that joins it to a simulated or a real module."""
