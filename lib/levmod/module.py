"""The whole module put together, and one pass of its loop."""

from adafruit_ticks import ticks_diff, ticks_ms

from levmod import heap, restarts
from levmod.controls import Controls
from levmod.core.play import CLICK, DEAL
from levmod.health import Health
from levmod.parts.displays import Displays
from levmod.parts.keypad import Keypad
from levmod.parts.led import Led
from levmod.parts.piezo import Piezo
from levmod.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.links.link import Link
    from levmod.selftest import SelfTest


class Module:
    def __init__(
        self, settings: Settings, led: Led, displays: Displays, reloader: restarts.Reloader
    ) -> None:
        self.settings = settings
        self.led = led
        self.displays = displays
        self.health = Health(displays)
        self._piezo = Piezo(settings.pins["PIEZO"])
        controls = Controls(settings, displays, led, self.health, reloader, self._selftest)
        self.controls = controls
        self._play = controls.play
        self.keypad = Keypad(
            settings.keypad_rows, settings.keypad_columns, controls.press, controls.release
        )
        self.links: list[Link] = []
        self._quiet = False
        self._garbage = heap.Garbage()
        self._ticks = ticks_ms()

    def step(self) -> bool:
        """One pass, which never waits. Say whether there may be more to do at once."""
        if self._quiet and self._garbage.due:
            # A collection gets a pass of its own, before the heap forces one on a busy pass.
            self._quiet = False
            self._garbage.collect()
        else:
            self._work()
        restarts.feed_watchdog()
        # A last look at the keys halves the time for which a press can go unseen.
        return not self._quiet or self._garbage.due or self.keypad.stirs()

    def _work(self) -> None:
        now = ticks_ms()
        ms = ticks_diff(now, self._ticks)
        self._ticks = now
        play, controls = self._play, self.controls
        play.advance(ms)  # Before the keys, so that SUB after the last second is too late.
        key_coming = scanned = False
        if not controls.selftest:
            scanned = self.keypad.poll()
            key_coming = self.keypad.in_suspense
            if play.deal_due:
                controls.deal()
            if play.changed:
                self._draw()
        elif not controls.selftest.advance(ms):
            controls.end_selftest()
        busy = self.displays.service(ms, hurried=key_coming)
        self._piezo.advance(ms)
        link_lost = False
        for link in self.links:
            link.poll(ms)
            link_lost = link_lost or link.lost
            busy = busy or link.busy
        if play.events:
            self._announce()
        if self.health.advance(ms, link_lost):
            play.changed = True
        if not controls.selftest:
            self._garbage.add(heap.SCAN if scanned else heap.IDLE_PASS)
            self.led.show(self.health.led(play.led()))
            busy = busy or key_coming or play.changed
        at_rest = controls.hold_reloads()
        if at_rest and not busy and controls.get_ready():
            self._garbage.add(heap.LIST_STEP)
            busy = not self._garbage.due  # No sleep between the steps, but time to collect.
        self._quiet = not busy

    def _draw(self) -> None:
        play = self._play
        play.changed = False
        play.width = self.displays.width()
        top, bottom, entry = self.health.view(play.view())
        self.displays.show(top, bottom, entry)

    def _announce(self) -> None:
        events = self._play.events
        for event in events:
            if event in (CLICK, DEAL):
                # Collect as soon as this key has been answered. The finger is then still on it,
                # whereas the next key may come at any moment after its release. A bomb's deal has
                # no key, and leaves the most garbage.
                self._garbage.due = True
            if self.settings.sound:
                self._piezo.play(event)
            for link in self.links:
                link.notify(event)
        events.clear()

    def _selftest(self) -> "SelfTest":
        from levmod.selftest import SelfTest

        return SelfTest(self.displays, self.led, self._piezo, self.keypad, self._log)

    def _log(self, text: str) -> None:
        for link in self.links:
            link.log(text)
