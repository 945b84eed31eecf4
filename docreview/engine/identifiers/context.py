"""What the text around a name says about it."""

import re
from bisect import bisect_right
from functools import cached_property

from docreview.engine.identifiers import foreign
from docreview.markup.document import Document

_REACH = 200
_BOUNDARY = re.compile(r"[.!?]\s|\n\s*(?:\n|[-*|#])")
_GONE = re.compile(
    r"(?i)\b(?:deprecat\w+|removed|renamed|replace[sd]|no longer|formerly|previously|dropped|used to be"
    r"|version(?:added|changed))\b"
)
_BORROWED = re.compile(r"https?://|\b(?!It|Let|Here|That|What)[A-Z]\w+['’]s\b|\btool\b")
_API_ROLE = re.compile(r"[:{](?:class|func|meth|exc|mod|attr)[:}]`")
_ABOUT_SETTINGS = re.compile(r"(?i)\b(?:settings?|options?|config\w*)\b")
_ABOUT_VARIABLES = re.compile(r"(?i)\benv|variable|\bexport")
_CALLED_BEFORE = re.compile(r"(?i)\b(?:setting|option|config\w* key|set)\W+$")
_CALLED_AFTER = re.compile(r"\W* (?:config\w* )?(?:setting|option)\b|\W* config\w* (?:key|property|value)\b")
_OPENS_ENTRY = re.compile(r"[\s|*#=-]*")


class Context:
    """The sentence, list item or table row around a range of the source."""

    def __init__(self, document: Document, start: int, end: int) -> None:
        self._document = document
        self._start = start
        self._before = _BOUNDARY.split(document.source[max(start - _REACH, 0) : start])[-1]
        self._after = _BOUNDARY.split(document.source[end : end + _REACH])[0]
        self._text = f"{self._before} {self._after}"
        self._role = document.source[max(start - 8, 0) : start + 12]

    def disowns_it(self) -> bool:
        """Whether the text says that the name is gone, or is about other software."""
        words = set(re.findall(r"(?<![\w./-])[a-z][\w-]*", self._text.lower()))
        names_command = bool((words & foreign.COMMANDS) - foreign.WORDS)
        return names_command or bool(
            _GONE.search(self._text) or _BORROWED.search(self._text) or _API_ROLE.search(self._role)
        )

    def says_variable(self) -> bool:
        return bool(
            _ABOUT_VARIABLES.search(self._text + self._headings) or _CALLED_BEFORE.search(self._before)
        )

    def calls_it_setting(self) -> bool:
        return _CALLED_AFTER.match(self._after) is not None

    def says_setting(self, has_value: bool) -> bool:
        """Whether it is called one, or heads an entry or is given a value where the subject is settings."""
        if self.calls_it_setting() or _CALLED_BEFORE.search(self._before):
            return True
        is_defined = has_value or (
            _OPENS_ENTRY.fullmatch(self._before) and not re.match(" [a-z]+ ", self._after)
        )
        return bool(is_defined and _ABOUT_SETTINGS.search(self._text + self._headings + self._table_header))

    @cached_property
    def _headings(self) -> str:
        """The title of the page and that of the section."""
        headings = self._document.headings
        index = bisect_right(headings, self._start, key=lambda heading: heading.start)
        return f" {headings[0].title} {headings[index - 1].title}" if index else ""

    @cached_property
    def _table_header(self) -> str:
        block = self._document.source[max(self._start - 20 * _REACH, 0) : self._start].rpartition("\n\n")[2]
        return block.partition("\n")[0] if block.startswith("|") else ""
