"""Writes that a kill, a full disk or a second run can't tear."""

import os
from contextlib import AbstractContextManager, suppress

from docreview.core.errors import DocreviewError


def write_atomically(path: str, content: str | bytes) -> None:
    """Build the file aside, then rename it into place. An existing file keeps its permissions."""
    folder, name = os.path.split(os.path.abspath(path))
    aside = os.path.join(folder, f".{name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        os.makedirs(folder, exist_ok=True)
        with open(aside, "xb") as file:
            file.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            os.chmod(aside, os.stat(path).st_mode)
        os.replace(aside, path)
    except OSError as error:
        raise DocreviewError(f"can't write {path}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            os.remove(aside)


def locked(lock_path: str) -> AbstractContextManager[object]:
    """Hold a lock between processes. The system frees it when its holder dies."""
    from filelock import FileLock

    return FileLock(lock_path)
