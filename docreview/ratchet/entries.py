"""One line of the baseline, which allows one old finding."""

import re

from msgspec import Struct

from docreview.core.text import one_line

# Around the flagged words in an excerpt.
OPEN, CLOSE = "«", "»"
# What would split a line, pass for a comment or a conflict marker, or be trimmed or changed on reading.
_UNSAFE_IN_PATH = r"[%|\x00-\x1f\xa0]|^[\s#<=>]|\s$"
_ESCAPE = re.compile("%([0-9A-Fa-f]{2})|%u([0-9A-Fa-f]{4})")
_KEY = re.compile("[0-9a-f]{12}")


class Entry(Struct, eq=False, gc=False):
    """Compared by identity, since two findings can be alike in every field."""

    path: str
    rule: str
    # Tells the finding from others wherever it moves.
    key: str
    # The words around the finding. They recognize it after an edit changes its key.
    excerpt: str = ""
    reason: str = ""

    def parts(self) -> tuple[str, str, str]:
        """The excerpt before, in and after the flagged words."""
        before, _, rest = self.excerpt.partition(OPEN)
        match, _, after = rest.partition(CLOSE)
        return before, match, after

    def line(self) -> str:
        fields = [re.sub(_UNSAFE_IN_PATH, _escape, self.path), self.rule, self.key, self.excerpt]
        return " | ".join([*fields, one_line(self.reason)] if self.reason else fields).rstrip()


def parse_entry(line: str) -> Entry:
    """Raises ValueError."""
    fields = [field.strip() for field in line.split("|", 4)]
    if len(fields) < 4 or not fields[0] or not fields[1]:
        raise ValueError("expected `path | rule | key | excerpt`, and perhaps `| reason`")
    path, rule, key, excerpt, *reason = fields
    if not _KEY.fullmatch(key := key.lower()):
        raise ValueError("the third field must be a key of 12 hexadecimal digits")
    return Entry(_ESCAPE.sub(_unescape, path), rule, key, excerpt, one_line("".join(reason)))


def _escape(found: re.Match[str]) -> str:
    code = ord(found[0])
    return f"%{code:02X}" if code < 256 else f"%u{code:04X}"


def _unescape(found: re.Match[str]) -> str:
    return chr(int(found[1] or found[2], 16))
