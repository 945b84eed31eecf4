"""JSON through the scanner behind `json`, since importing that package costs over half a Python start."""

import _json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Settings:
    """What the scanner asks of its caller."""

    strict = True
    object_hook = object_pairs_hook = array_hook = None
    parse_int, parse_float, parse_constant = int, float, float


_scan = _json.make_scanner(_Settings)  # type: ignore[arg-type]


def parse_object(text: str) -> "dict[str, Any] | None":
    """None for anything else, such as a line that is still being written."""
    try:
        content, _ = _scan(text.lstrip("\ufeff \t\r\n"), 0)
    except Exception:
        return None
    return content if isinstance(content, dict) else None


def format_object(fields: dict[str, str]) -> str:
    quote = _json.encode_basestring_ascii
    return "{" + ", ".join(f"{quote(key)}: {quote(value)}" for key, value in fields.items()) + "}"
