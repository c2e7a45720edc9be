"""Hides the computer's real drives and serial ports from every test in this folder."""

from types import SimpleNamespace

import psutil
import pytest
from adafruit_board_toolkit import circuitpython_serial


class Mounts(list):
    def add(self, root, fstype="vfat", device=None):
        self.append(
            SimpleNamespace(mountpoint=str(root), fstype=fstype, device=device or str(root))
        )
        return root


@pytest.fixture(autouse=True)
def mounts(monkeypatch):
    """The only drives that levmod can find. It finds no serial port."""
    partitions = Mounts()

    def disk_partitions(all=False):
        """On macOS psutil leaves out a device that is no file, unless it is asked for all."""
        return [partition for partition in partitions if all or "://" not in partition.device]

    monkeypatch.setattr(psutil, "disk_partitions", disk_partitions)
    monkeypatch.setattr(circuitpython_serial, "comports", list)
    return partitions
