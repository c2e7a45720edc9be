"""`levmod serve`: a simulated or emulated board that other programs open as a serial port."""

import argparse
import signal
import sys
from contextlib import ExitStack, closing

from levmod_device.errors import DeviceError
from levmod_device.link import sockets
from levmod_sim import endpoint
from levmod_tools.commands import captures, flags, rig_flags
from levmod_tools.rigs import naming_harm


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_round(parser)
    rig_flags.add(parser)
    flags.add_emulate(parser)
    captures.add(parser)
    parser.add_argument(
        "--tcp",
        metavar="PORT",
        default="0" if sys.platform == "win32" else None,
        help="use a loopback TCP port (0 for any), as Windows always does",
    )
    bomb = parser.add_mutually_exclusive_group()
    bomb.add_argument(
        "--uart",
        nargs="?",
        const="",
        metavar="DEVICE",
        help="offer the UART to a controller as a second port, or join it to this serial adapter",
    )
    bomb.add_argument(
        "--can",
        metavar="INTERFACE:CHANNEL",
        help="join a ktane-hw bomb on this python-can bus, such as socketcan:can0",
    )


def run(args: argparse.Namespace) -> int:
    tcp = None if args.tcp is None else flags.number("--tcp", args.tcp, 0, sockets.LAST_PORT)
    captures.check(args)
    rig = rig_flags.simulated(args, _link(args))
    flags.mind_game(args, rig.vet())
    # The emulator can keep up with the wall's clock only by stretching its own.
    setup = captures.by_chance()
    board = rig.board(setup, stretch=bool(args.emulate))
    board.pico.on_console = lambda line: print(line, file=sys.stderr)
    with naming_harm(), ExitStack() as stack:
        uart = None
        if args.can is not None:
            from levmod_sim import can_bridge  # python-can is slow to import.

            can_bridge.LoneBridge(board, stack.enter_context(can_bridge.open_bus(args.can)))
        elif args.uart is not None:
            uart = stack.enter_context(closing(_uart_port(args.uart, over_tcp=tcp is not None)))
            endpoint.UartBridge(board, uart)
        if args.record or args.vcd:  # A program that stops this one wants the files too.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.enter_context(captures.simulated(args, board, setup))
        stack.enter_context(board)
        if crash := board.crash():
            raise DeviceError(f"the firmware crashed: {crash}")
        usb = endpoint.Terminal() if tcp is None else endpoint.Loopback(tcp)
        stack.callback(usb.close)
        print(usb.name, flush=True)
        if uart:
            print(uart.name, flush=True)
            where = f"The module's USB is on {usb.name}, and its UART on {uart.name}."
            print(where, file=sys.stderr)
        endpoint.serve(board, usb)


def _link(args: argparse.Namespace) -> str | None:
    if args.can is not None:
        return "ktane-hw"
    return None if args.uart is None else "uart"


def _uart_port(device: str, over_tcp: bool) -> endpoint.Port:
    if device:
        return endpoint.Adapter(device)
    return endpoint.Loopback(0) if over_tcp else endpoint.Terminal()
