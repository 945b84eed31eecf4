"""Scans many files, on every core when there are enough of them."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence

from docreview.core.findings import ScanResult
from docreview.engine.scanner import Scanner

# Told how many files are done, and of how many.
Progress = Callable[[int, int], None]

# Below this, starting a worker costs more than it saves.
_FILES_FOR_A_WORKER = 40
_BATCH = 16
_worker_scanner: Scanner


def scan_files(scanner: Scanner, paths: Sequence[str], progress: Progress | None = None) -> ScanResult:
    result = ScanResult()
    batches = [paths[start : start + _BATCH] for start in range(0, len(paths), _BATCH)]
    for done, part in enumerate(_scan_batches(scanner, batches, len(paths)), start=1):
        result.add(part)
        if progress:
            progress(min(done * _BATCH, len(paths)), len(paths))
    return result


def _scan_batches(scanner: Scanner, batches: list[Sequence[str]], count: int) -> Iterator[ScanResult]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, count // _FILES_FOR_A_WORKER, 8)
    if workers < 2:
        yield from (_scan_batch(scanner, batch) for batch in batches)
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(scanner,))
    try:
        yield from pool.map(_scan_in_worker, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _scan_batch(scanner: Scanner, paths: Sequence[str]) -> ScanResult:
    result = ScanResult()
    for path in paths:
        result.add(scanner.scan(path))
    return result


def _start_worker(scanner: Scanner) -> None:
    global _worker_scanner
    _worker_scanner = scanner
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _scan_in_worker(paths: Sequence[str]) -> ScanResult:
    return _scan_batch(_worker_scanner, paths)
