"""`levmod bridge`: joins a module to the software that runs an escape room."""

import argparse
import threading
import time
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import NoReturn

from levmod.core.problem import Problem
from levmod_device.link import sockets
from levmod_tools.bridge.broker import read_broker
from levmod_tools.bridge.mqtt import Mqtt
from levmod_tools.bridge.on_solve import OnSolve
from levmod_tools.bridge.prop import Prop
from levmod_tools.bridge.topics import Topics
from levmod_tools.commands import flags

_HTTP_PORT = "8475"
_NEEDS = {"password_file": "mqtt", "ca_file": "mqtt", "secret_file": "http"}

Job = Callable[[], object]


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_port(parser, default="auto")
    parser.add_argument(
        "--name", required=True, help="this module's name in the room, such as vault"
    )
    parser.add_argument(
        "--mqtt", metavar="URL", help="the broker: mqtt://[USER@]HOST[:PORT], or mqtts:// for TLS"
    )
    flags.add_file(parser, "--password-file", "holds the broker's password")
    flags.add_file(parser, "--ca-file", "trust this authority's certificate, and not the system's")
    parser.add_argument(
        "--http",
        nargs="?",
        const=_HTTP_PORT,
        metavar="[ADDRESS:]PORT",
        help=f"serve /status, /trigger and /reset (default: {sockets.LOOPBACK}:{_HTTP_PORT})",
    )
    parser.add_argument(
        "--secret-file",
        type=Path,
        metavar="FILE",
        help="keep the secret part of that address here (default: ~/.levmod/NAME.secret)",
    )
    parser.add_argument("--on-solve", metavar="URL", help="GET this address on each solve")


def run(args: argparse.Namespace) -> int:
    for flag, needed in _NEEDS.items():
        if getattr(args, flag) and getattr(args, needed) is None:
            raise Problem(f"--{flag.replace('_', '-')} needs --{needed}")
    topics, prop = Topics(args.name), Prop(args.port)
    jobs: list[Job] = []
    if args.mqtt is not None:
        jobs.append(
            Mqtt(prop, read_broker(args.mqtt, args.password_file, args.ca_file), topics).run
        )
    if args.on_solve is not None:
        jobs.append(OnSolve(prop, args.on_solve).run)
    if args.http is not None:
        jobs.append(_web(args, prop))
    if not jobs:
        raise Problem("give --mqtt, --http or --on-solve, to say where the room is")
    _run_together([prop.run, *jobs])


def _web(args: argparse.Namespace, prop: Prop) -> Job:
    from levmod_tools.bridge import web  # aiohttp is slow to import.

    address, _, port = args.http.rpartition(":")
    listener = sockets.listen(
        flags.number("--http", port, 0, sockets.LAST_PORT), address or sockets.LOOPBACK
    )
    secret = web.keep_secret(args.secret_file or Path.home() / ".levmod" / f"{args.name}.secret")
    address, port = listener.getsockname()
    print(f"http://{address}:{port}/{secret}", flush=True)
    return web.Web(prop, listener, secret).run


def _run_together(jobs: list[Job]) -> NoReturn:
    """Until Ctrl-C, or until one fails. However the bridge ends, the broker sends its last will."""
    failures: SimpleQueue[Exception] = SimpleQueue()

    def watch(job: Job) -> None:
        try:
            job()
        except Exception as failure:
            failures.put(failure)

    for job in jobs:
        threading.Thread(target=watch, args=(job,), daemon=True).start()
    while failures.empty():
        time.sleep(0.1)  # On Windows, Ctrl-C cannot end a wait for the queue itself.
    raise failures.get()
