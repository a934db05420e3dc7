"""Keeps several server processes running on one listening socket."""

import asyncio
import os
import socket
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from prometheus_client.multiprocess import mark_process_dead

from config.server.process import STOP_SIGNALS
from config.setup.console import SetupError, say

RESTART_SECONDS = 0.5


def supervise(
    count: int, listener: socket.socket, on_ready: Callable[[], None], checkout: Path | None
) -> None:
    if sys.platform == "win32":
        raise SetupError("--workers needs Linux or macOS. Run several `serve` commands instead.")
    command = [sys.executable, "-m", "config.server.process", str(listener.fileno())]
    command += [str(checkout)] if checkout else []
    with TemporaryDirectory(prefix="crumbtable-metrics-") as metrics:
        asyncio.run(_supervise(count, command, listener, metrics, on_ready))


async def _supervise(
    count: int,
    command: list[str],
    listener: socket.socket,
    metrics: str,
    on_ready: Callable[[], None],
) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in STOP_SIGNALS:
        loop.add_signal_handler(number, stopping.set)
    started = [loop.create_future() for _ in range(count)]
    tasks = [asyncio.create_task(_keep_running(command, listener, metrics, one)) for one in started]
    try:
        await asyncio.gather(*started)
        on_ready()
        await stopping.wait()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _keep_running(
    command: list[str], listener: socket.socket, metrics: str, started: asyncio.Future[None]
) -> None:
    """Run one worker, and replace it whenever it ends."""
    while True:
        worker = await asyncio.create_subprocess_exec(
            *command,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PROMETHEUS_MULTIPROC_DIR": metrics},
            pass_fds=[listener.fileno()],
        )
        assert worker.stdin
        assert worker.stdout
        try:
            ready = await worker.stdout.readline()
            if ready and not started.done():
                started.set_result(None)
            elif not started.done():
                started.set_exception(SetupError("A worker could not start; its error is above."))
                return
            await worker.wait()
        finally:
            worker.stdin.close()
            await worker.wait()
            mark_process_dead(worker.pid, metrics)  # type: ignore[no-untyped-call]
        say(f"Worker {worker.pid} ended with status {worker.returncode}, and is being replaced")
        await asyncio.sleep(RESTART_SECONDS)
