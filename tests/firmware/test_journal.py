"""The record that is written often, on the simulator's flash."""

from random import Random

import pytest

from levmod.settings.journal import Journal
from levmod_sim.pico.clock import MS, Clock
from levmod_sim.pico.nvm import Nvm

WIRING = bytes(range(192))
SIZE = 11
SLOTS = 243


def entry(number):
    return number.to_bytes(SIZE)


class Flash:
    def __init__(self, seed=0):
        self.clock = Clock(stretch=False)
        self.nvm = Nvm(self.clock, Random(seed))
        self.nvm.data[:192] = WIRING

    def journal(self, version=1, size=SIZE):
        return Journal(self.nvm, version, size)

    def run(self, program, ms=10_000):
        """The power is cut after this long."""
        self.clock.start(lambda: program(self.journal()))
        self.clock.run(int(ms * MS))
        self.clock.stop()

    def write(self, numbers):
        self.run(lambda journal: [journal.write(entry(number)) for number in numbers])


def test_each_record_is_read_back_and_the_sector_is_seldom_erased():
    flash = Flash()
    assert (flash.journal().read(), flash.journal().spare) == (None, SLOTS)
    for number in range(1000):
        flash.write([number])
        assert flash.journal().read() == entry(number)
    assert flash.nvm.erases == 1000 // SLOTS
    assert flash.nvm.data[:192] == WIRING


def test_tidying_keeps_the_newest_record_and_erases_only_if_that_frees_a_slot():
    flash = Flash()
    flash.write(range(100))
    flash.run(lambda journal: [journal.tidy(), journal.tidy()])
    assert (flash.journal().read(), flash.journal().spare) == (entry(99), SLOTS - 1)
    assert (flash.nvm.erases, flash.nvm.data[:192]) == (1, WIRING)


def test_another_version_or_size_reads_as_none():
    flash = Flash()
    flash.write(range(50))
    assert flash.journal(version=2).read() is flash.journal(size=27).read() is None


@pytest.mark.parametrize("mend", [lambda journal: None, Journal.tidy])
def test_another_programs_bytes_read_as_none_and_are_written_over(mend):
    for seed in range(20):
        flash = Flash()
        flash.nvm.data[192:] = Random(seed).randbytes(4096 - 192)
        flash.run(mend)
        assert flash.journal().read() is None
        flash.write([1, 2])
        assert (flash.journal().read(), flash.nvm.erases) == (entry(2), 1)


@pytest.mark.soak
def test_a_power_cut_leaves_the_old_record_the_new_one_or_none(soak):
    rng = Random(1)
    outcomes = set()
    filled = {count: Flash() for count in (1, 100, SLOTS)}
    for count, flash in filled.items():
        flash.write(range(1 - count + SLOTS, 1 + SLOTS))
    for seed in range(soak(150, 3000)):
        count = rng.choice(list(filled))
        flash = Flash(seed)
        flash.nvm.data[:] = filled[count].nvm.data
        tidying = rng.random() < 0.3
        # Early in an erase, most records are still whole.
        ms = rng.uniform(0, rng.choice([0.5, 3, 60]))
        flash.run(Journal.tidy if tidying else lambda journal: journal.write(entry(999)), ms)
        found = flash.journal().read()
        assert found in (entry(SLOTS), entry(999), None), seed
        if count < SLOTS and not tidying:
            assert found and flash.nvm.data[:192] == WIRING
        outcomes.add(found)
        flash.write([1000])
        assert flash.journal().read() == entry(1000)
    assert len(outcomes) == 3
