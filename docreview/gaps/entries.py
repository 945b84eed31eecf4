"""One line of the gap log: date | reference | dimension | text | status."""

import datetime
import re
from functools import cache
from typing import Literal, get_args
from unicodedata import normalize

from msgspec import Struct

from docreview.core.clock import now
from docreview.core.digests import digest
from docreview.core.findings import DIMENSIONS, Dimension
from docreview.core.text import one_line, shorten, straighten

Status = Literal["open", "mechanized", "resolved"]
STATUSES: tuple[Status, ...] = get_args(Status)

_DIMENSIONS: dict[str, Dimension] = {name: name for name in DIMENSIONS} | {"complete": "completeness"}
_STATUSES: dict[str, Status] = {name: name for name in STATUSES} | {"mechanised": "mechanized"}
# Character references, not backslashes, so that a typed C:\new stays as it is.
_UNSAFE = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffd]|&(?=#[0-9]{1,5};)|\A\s|\s\Z"


class Entry(Struct, gc=False):
    date: str
    ref: str
    dimension: Dimension
    text: str
    status: Status

    @property
    def gap_id(self) -> str:
        """The same for every way to space, quote and capitalize the line."""
        return "G-" + digest(self.ref.lower(), self.dimension, comparable(self.text), size=5)

    def line(self) -> str:
        text = re.sub(_UNSAFE, lambda found: f"&#{ord(found[0])};", self.text).replace("|", "\\|")
        return f"{self.date} | {self.ref} | {self.dimension} | {text} | {self.status}"


def comparable(text: str) -> str:
    if not text.isascii():
        text = straighten(normalize("NFC", text)).replace("“", '"').replace("”", '"').replace("‘", "'")
    return one_line(text).lower()


def today() -> str:
    return now()[:10]


def days_between(earlier: str, later: str) -> int:
    return (datetime.date.fromisoformat(later) - datetime.date.fromisoformat(earlier)).days


def parse_entry(line: str) -> Entry | None:
    """None for a blank line, a comment or a table's header. Raises ValueError."""
    line = line.strip(" \t\xa0\ufeff")
    if not line.strip("|-: \t") or line.startswith("#"):
        return None
    if "\ufffd" in line:
        raise ValueError("not valid UTF-8; save the file as UTF-8")
    fields = line.removeprefix("|").removesuffix("|").split("|", 3)
    # The status is the last field, so a pipe typed into the text does no harm.
    text, has_status, status = fields[-1].rpartition("|")
    if not fields[0][:1].isdigit() and _is_header(fields[0], status):
        return None
    if len(fields) < 4 or not has_status:
        raise ValueError("expected five fields: date | reference | dimension | text | status")
    if not text.strip():
        raise ValueError("the text is empty")
    date, ref, dimension = fields[:3]
    return Entry(
        parse_date(date), parse_ref(ref), parse_dimension(dimension), _unescape(text), _parse_status(status)
    )


def _is_header(first: str, last: str) -> bool:
    return first.strip(" \t\xa0*").lower() == "date" or last.strip(" \t\xa0*").lower() in ("status", "state")


@cache
def parse_date(written: str) -> str:
    found = re.fullmatch(r"(\d{4})[-/.‑–](\d\d?)[-/.‑–](\d\d?)(?:[Tt ][\d:.+Zz-]+)?", written.strip())
    try:
        return datetime.date(*map(int, found.groups() if found else (0, 0, 0))).isoformat()
    except ValueError:
        raise ValueError(f"`{shorten(written.strip(), 30)}` is not a date; write YYYY-MM-DD") from None


@cache
def parse_ref(written: str) -> str:
    ref = one_line(written)
    if not ref or "|" in ref:
        raise ValueError("the reference must be a name without pipes, such as PR-311")
    number = ref.upper().removeprefix("PR").lstrip("-‑–_ #")
    return f"PR-{number}" if number.isdecimal() else ref


@cache
def parse_dimension(written: str) -> Dimension:
    name = written.strip().lower()
    if name not in _DIMENSIONS:
        raise ValueError(f"`{shorten(name, 30)}` is not a dimension; use {', '.join(DIMENSIONS)}")
    return _DIMENSIONS[name]


def _parse_status(written: str) -> Status:
    name = written.strip().lower()
    if name not in _STATUSES:
        raise ValueError(f"`{shorten(name, 30)}` is not a status; use {', '.join(STATUSES)}")
    return _STATUSES[name]


def _unescape(written: str) -> str:
    text = written.strip().replace("\\|", "|")
    return re.sub(r"&#([0-9]{1,5});", _character, text) if "&#" in text else text


def _character(reference: re.Match[str]) -> str:
    code = int(reference[1])
    return reference[0] if 0xD800 <= code <= 0xDFFF else chr(code)
