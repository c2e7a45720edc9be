"""One pass after another: time, keys and links go into the module, and light and sound come out."""

import usb_cdc
from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from levmod import restarts
from levmod.core.play import CLICK, DEAL
from levmod.core.problem import Problem
from levmod.links.usb import UsbLink
from levmod.module import Module

# Garbage is collected in a quiet pass of its own, before the heap forces that on a busy one. It is
# done when a key has been answered, since the finger is then still on it, or else this often.
_COLLECT_MS = const(3000)
_COMMAND_MS = const(500)  # Each command brings it this much nearer.


class Loop:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._busy = True
        self._collect_in_ms = 0
        if module.settings.resume and not module.health.problem:
            self._connect("resume")
        if usb_cdc.data:  # None until the first power-on with our boot.py.
            module.links.append(UsbLink(module, usb_cdc.data))
        if module.play.linked and not module.health.problem:
            self._connect(module.settings.link)
        elif module.settings.relay:
            self._connect("relay")
        if restarts.after_hang():
            module.health.own_up_to_hang()
        else:
            restarts.arm_watchdog(True)
            afresh = restarts.after_power_on() and not module.play.round
            if afresh and (module.keypad.joined() or module.keypad.grounded()):
                module.start_selftest()
        self._ticks = ticks_ms()
        module.ready_ticks = self._ticks if restarts.after_power_on() else None

    def step(self) -> bool:
        """One pass, which never waits. Say whether there may be more to do at once."""
        if self._busy or self._collect_in_ms > 0:
            self._work()
        else:
            self._module.collect()
            self._collect_in_ms = _COLLECT_MS
            self._busy = True  # The keys have gone unwatched for long enough.
        restarts.feed_watchdog()
        return self._busy or self._collect_in_ms <= 0

    def _work(self) -> None:
        module = self._module
        ms = self._elapsed()
        if not module.selftest:
            module.keypad.poll()
        self._run_commands()
        drawing = self._is_eventful() or self._draw(ms)
        module.advance(ms)
        module.piezo.advance(ms)
        module.keypad.listen()  # Often, since a bouncing key is open for half the time.
        talking = self._serve_links(ms)
        self._announce_events()
        if not module.selftest:
            module.led.show(module.health.led(module.play.led()))
        checking = module.get_ready(has_time=not drawing)
        module.keypad.listen()
        self._busy = drawing or talking or checking or module.has_work()

    def _elapsed(self) -> int:
        now = ticks_ms()
        ms = ticks_diff(now, self._ticks)
        self._ticks = now
        self._collect_in_ms -= ms
        return ms

    def _run_commands(self) -> None:
        commands = self._module.commands
        while commands:
            command, argument = commands.pop(0)
            command(argument)
            self._collect_in_ms -= _COMMAND_MS

    def _is_eventful(self) -> bool:
        """A deal, a strike or a solve is work enough for one pass, so the next one draws it."""
        events = self._module.play.events
        return bool(events) and events[-1] != CLICK

    def _draw(self, ms: int) -> bool:
        """Say whether a display needed a transfer."""
        module = self._module
        play, displays, health = module.play, module.displays, module.health
        if (play.changed or health.changed) and not module.selftest:
            play.changed = health.changed = False
            play.width = displays.width()
            top, bottom, entry = health.view(module.game.view())
            displays.show(top, bottom, entry)
        return displays.service(ms, module.keypad.in_suspense)

    def _serve_links(self, ms: int) -> bool:
        """Say whether one of them is busy."""
        lost = busy = False
        for link in self._module.links:
            link.poll(ms)
            lost = lost or link.lost
            busy = busy or link.busy
        self._module.health.advance(ms, lost)
        return busy

    def _announce_events(self) -> None:
        module = self._module
        while module.play.events:
            event = module.play.events.pop(0)
            if event in (CLICK, DEAL):
                self._collect_in_ms = 0
            if module.settings.sound:
                module.piezo.play(event)
            for link in module.links:
                link.notify(event)

    def _connect(self, link: str) -> None:
        module = self._module
        name = "levmod.links." + link.replace("-", "_")
        try:
            module.links.append(__import__(name, None, None, ["connect"]).connect(module))
        except Problem as problem:
            module.health.report(problem)
