"""The simulated controller on a bus that a test can meddle with, and a CAN chip to pull out."""

from collections import defaultdict
from contextlib import contextmanager

from levmod_sim.bombs.can_controller import ERRORS, FROM_MODULE, SimulatedBomb


class TrialBomb(SimulatedBomb):
    """`meddle` turns each frame, going either way, into a list of delays: one copy for each.

    `ping_times` and `errors` go by a slot's address.
    """

    def __init__(self, boards):
        super().__init__(boards)
        self.powered = True
        self.meddle = lambda message: [0]
        self.ping_times = defaultdict(list)
        self.errors = defaultdict(list)
        self._in_flight = []

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def play(self):
        """From any state to a running clock."""
        self.detect()
        self.launch()
        self.start_timer()

    def deliver(self, message):
        if self.powered:
            self._in_flight += [(self.ms + delay, message) for delay in self.meddle(message)]

    def work(self, ms):
        if not self.powered:
            return
        arrived = [message for at, message in self._in_flight if at <= self.ms]
        self._in_flight = [(at, message) for at, message in self._in_flight if at > self.ms]
        for message in arrived:
            self._arrive(message)
        super().work(ms)

    def _arrive(self, message):
        pinged = {slot: slot.pinged_at for slot in self.slots if slot.pinged_at is not None}
        super().deliver(message)
        for slot, at in pinged.items():
            if slot.pinged_at is None:
                self.ping_times[slot.address].append(self.ms - at)
        number = message.arbitration_id
        address, kind = number & ~FROM_MODULE & ~0x3F, number & 0x3F
        if number & FROM_MODULE and kind in ERRORS:
            self.errors[address].append((kind, bytes(message.data)))


@contextmanager
def can_chip_unplugged(board):
    """It forgets its registers, hears no CS and leaves INT alone."""
    gpio, pins = board.pico.gpio, board.pins
    board.can.chip.reset()
    interrupt, select = gpio.outside.pop(pins["INT"]), gpio.watchers.pop(pins["CS"])
    yield
    gpio.outside[pins["INT"]], gpio.watchers[pins["CS"]] = interrupt, select
