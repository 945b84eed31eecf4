"""Two ways to start workers. Each starts one for every share, and yields their results to wait for."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import BinaryIO

import msgspec

from docreview.core.errors import DocreviewError
from docreview.core.findings import ScanResult

Share = Sequence[str]
Work = Callable[[Share], ScanResult]

_SIGKILL = 9


@contextmanager
def forked(work: Work, shares: list[Share]) -> Iterator[Iterator[ScanResult]]:
    """Not multiprocessing: importing it takes as long as scanning ten pages."""
    children = []
    try:
        for share in shares:
            children.append(_fork(work, share))
        yield (_receive(pipe) for _, pipe in children)
    finally:
        for pid, pipe in children:
            pipe.close()
            os.kill(pid, _SIGKILL)
            os.waitpid(pid, 0)


@contextmanager
def spawned(work: Work, shares: list[Share]) -> Iterator[Iterator[ScanResult]]:
    if not shares:
        yield iter(())
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(len(shares), get_context("spawn")) as pool:
        yield pool.map(work, shares)


def _fork(work: Work, share: Share) -> tuple[int, BinaryIO]:
    reading, writing = os.pipe()
    if pid := os.fork():
        os.close(writing)
        return pid, open(reading, "rb")
    try:
        os.close(reading)
        reply: ScanResult | str
        try:
            reply = work(share)
        except Exception as error:
            reply = str(error) if isinstance(error, DocreviewError) else f"a worker failed: {error!r}"
        with open(writing, "wb") as pipe:
            pipe.write(msgspec.msgpack.encode(reply))
    finally:
        # The child must never return into its parent's code.
        os._exit(0)


def _receive(pipe: BinaryIO) -> ScanResult:
    try:
        reply: ScanResult | str = msgspec.msgpack.decode(pipe.read(), type=ScanResult | str)
    except msgspec.DecodeError:
        reply = "a worker was stopped before it finished, perhaps for lack of memory"
    if isinstance(reply, str):
        raise DocreviewError(reply)
    return reply
