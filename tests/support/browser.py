"""Opens a page in a real browser."""

import os
import subprocess
import tempfile
from pathlib import Path

from tests.support.tools import require_program

_OFFLINE = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
)


def dump_dom(path):
    """The page's HTML once the browser has loaded it and run whatever it would."""
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        options = ["--headless", *_OFFLINE.split(), "--disable-sync", *as_root, f"--user-data-dir={profile}"]
        command = [require_program("chromium"), *options, "--dump-dom", Path(path).as_uri()]
        return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=90, check=True).stdout
