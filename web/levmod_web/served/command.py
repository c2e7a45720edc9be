"""`levmod play`: the module in a browser, simulated or at the end of a serial port."""

import argparse
import sys
import threading
import webbrowser
from contextlib import ExitStack

from rich.console import Console

from levmod.core.options import Options
from levmod.core.problem import Problem
from levmod_device.link import sockets
from levmod_tools.commands import captures, flags, rig_flags
from levmod_tools.console import progress, streams
from levmod_web.portable.module import Panel, Playable
from levmod_web.portable.operator_panel import OperatorPanel
from levmod_web.served import server, share
from levmod_web.served.manual import Manual
from levmod_web.served.module_thread import ModuleThread
from levmod_web.served.real import RealModule
from levmod_web.served.staff import Staff


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_round(parser)
    rig_flags.add(parser)
    flags.add_link(parser)
    flags.add_port(parser)
    captures.add(parser)
    parser.add_argument(
        "--http-port", metavar="N", default="0", help="serve the page here (default: a free port)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument(
        "--share",
        nargs="?",
        const="auto",
        metavar="ADDRESS",
        help="also serve the manual, and nothing else, to phones on the local network",
    )
    parser.add_argument("--share-port", metavar="N", help="share it here (default: a free port)")


def run(args: argparse.Namespace) -> int:
    port = flags.number("--http-port", args.http_port, 0, sockets.LAST_PORT)
    captures.check(args)
    with sockets.listen(port) as listener, ExitStack() as stack:
        module, panels, status = (_real_module if args.port else _simulated_module)(args, stack)
        thread = ModuleThread(module, *panels)
        manual = Manual(
            lambda: (thread.view.get("choices") or {}).get("ruleSeed", flags.rule_seed(args))
        )
        shared = _share(args, manual, stack)
        with progress.bar("Starting"):
            stack.enter_context(thread)
        if args.port:  # Only the board knows which game its settings choose.
            flags.mind_game(args, thread.view["status"].get("game", Options.game.name))
        url = f"http://{sockets.LOOPBACK}:{listener.getsockname()[1]}/"
        staff, settings = Staff(thread.view, panels), args.settings and str(args.settings)
        app = server.application(thread, manual, shared, settings, staff)
        if not args.port:
            from levmod_web.served import trace  # It needs the simulator.

            app.add_routes([trace.route(thread, module, staff)])
        server.serve(app, listener, lambda: _announce(args, url, shared, staff))
    return status


def _real_module(args: argparse.Namespace, stack: ExitStack) -> tuple[Playable, list[Panel], int]:
    recorder = stack.enter_context(captures.on_board(args))
    module = RealModule(args.port, flags.board_overrides(args), recorder)
    return module, [OperatorPanel(module.ask)], 0


def _simulated_module(
    args: argparse.Namespace, stack: ExitStack
) -> tuple[Playable, list[Panel], int]:
    """With the status to exit with. Whoever waits for a browser is shown a bad file there too."""
    # Here, so that a real board needs nothing of the simulator.
    from levmod_web.served.bomb_panel import BombPanel
    from levmod_web.served.parts_panel import PartsPanel
    from levmod_web.served.simulated import SimulatedModule

    rig, status = rig_flags.simulated(args, args.link), 0
    try:
        flags.mind_game(args, rig.vet())
    except Problem as problem:
        if args.no_browser or not args.settings:
            raise
        print(f"levmod: {problem}", file=sys.stderr)
        status = 2
    setup = captures.by_chance()
    board = rig.board(setup, stretch=False)
    stack.enter_context(captures.simulated(args, board, setup))
    module = SimulatedModule(board)
    panels: list[Panel] = [OperatorPanel(module.ask), PartsPanel(board)]
    if module.bomb:
        panels.append(BombPanel(module.bomb))
    return module, panels, status


def _share(args: argparse.Namespace, manual: Manual, stack: ExitStack) -> share.Share | None:
    if args.share is None:
        if args.share_port is not None:
            raise Problem("--share-port needs --share")
        return None
    port = flags.number("--share-port", args.share_port or "0", 0, sockets.LAST_PORT)
    listener = sockets.listen(port, share.read_address(args.share))
    return share.Share(manual, stack.enter_context(listener))


def _announce(args: argparse.Namespace, url: str, shared: share.Share | None, staff: Staff) -> None:
    print(url, flush=True)
    if shared:
        console = Console(file=streams.styling(sys.stderr))
        console.out(shared.blocks(), style="bright_white on black", end="")
        print("Scan this with a phone on the same network.", file=sys.stderr)
        if others := [address for address in share.local_addresses() if address != shared.address]:
            print(f"If a phone cannot open it, try --share {' or '.join(others)}.", file=sys.stderr)
    if staff.is_room:
        print(f"That page is for players. The staff's is at {url}{staff.query}", file=sys.stderr)
    manual = shared.url if shared else url + "manual"
    print(f"The expert's manual is at {manual}. Ctrl-C stops.", file=sys.stderr)
    if not args.no_browser:
        page = url + staff.query if args.port else url  # The players have the real module.
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
