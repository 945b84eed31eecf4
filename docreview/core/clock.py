"""The time, as artifacts and logs write it."""

from datetime import UTC, datetime


def now(precision: str = "seconds") -> str:
    return datetime.now(UTC).isoformat(timespec=precision).replace("+00:00", "Z")
