"""Failures of a board, as opposed to bad input."""


class DeviceError(Exception):
    """A board, real or simulated, is absent or did not do as asked."""
