"""Scans many files, on every core when there are enough of them."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial

from docreview.core.findings import ScanResult
from docreview.engine.scanner import Scanner
from docreview.engine.workers import forked, spawned

# Told how many files are done, and of how many.
Progress = Callable[[int, int], None]

# Only on Linux is a fork both safe and quick. Elsewhere a worker starts Python afresh.
_CAN_FORK = sys.platform == "linux"
# With fewer files than this, a worker costs more than it saves.
_FILES_FOR_A_WORKER = 4 if _CAN_FORK else 60
_MOST_WORKERS = 8


def scan_files(scanner: Scanner, paths: Sequence[str], progress: Progress | None = None) -> ScanResult:
    """Each worker takes every nth file. This process is one of them, and its pace stands for all."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = max(min(cores, len(paths) // _FILES_FOR_A_WORKER, _MOST_WORKERS), 1)
    own, *others = (paths[first::count] for first in range(count))
    with (forked if _CAN_FORK else spawned)(partial(_scan_share, scanner), others) as results:
        result = ScanResult()
        for done, path in enumerate(own, start=1):
            result.add(scanner.scan(path))
            if progress:
                progress(min(done * count, len(paths)), len(paths))
        for other in results:
            result.add(other)
    return result


def _scan_share(scanner: Scanner, paths: Sequence[str]) -> ScanResult:
    result = ScanResult()
    for path in paths:
        result.add(scanner.scan(path))
    return result
