"""The language that a code fence names."""

_SEPARATORS = str.maketrans("{},:", "    ")


def language_of(info: str) -> str:
    """Reads `js`, `js{1,3}`, `rust,ignore`, `{ .yaml .annotate }` and `py title="a.py"` alike."""
    if not info.isalnum():
        words = info.translate(_SEPARATORS).split()
        info = words[0].removeprefix(".") if words and "=" not in words[0] else ""
    return info.lower()
