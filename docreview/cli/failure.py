"""Tells the user why a command could not do its job."""

import sys

from docreview.core.errors import DocreviewError
from docreview.core.secrets import redact
from docreview.core.text import printable


def report_failure(error: Exception) -> None:
    if isinstance(error, DocreviewError):
        message = str(error)
    elif isinstance(error, OSError):
        message = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
    else:
        message = f"internal error: {error!r}. This is a bug; {_save_traceback(error)}"
    print(f"docreview: {printable(redact(message))}", file=sys.stderr)


def _save_traceback(error: Exception) -> str:
    import tempfile
    import traceback

    try:
        with tempfile.NamedTemporaryFile("wb", prefix="docreview-", suffix=".log", delete=False) as log:
            log.write(redact("".join(traceback.format_exception(error))).encode(errors="replace"))
    except OSError as failure:
        return f"the details could not be saved: {failure.strerror}"
    return f"the details are in {log.name}"
