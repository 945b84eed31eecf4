"""The list in square brackets, above a block or after a macro."""

import re

_ATTRIBUTE = re.compile(
    r"""\s*+(?:(?P<name>\w[\w-]*+)\s*+=\s*+)?
    (?:"(?P<double>(?:\\"|[^"])*+)"|'(?P<single>[^']*+)'(?=\s*(?:,|\Z))|(?P<bare>[^,]*+))\s*+,?""",
    re.VERBOSE,
)
_SHORTHAND = re.compile(r"([#.%]?)([^#.%\s]+)")


class Attributes:
    """Named attributes by their name, and the others by their place, from "0"."""

    def __init__(self, source: str) -> None:
        self._source = source
        self.ranges: dict[str, tuple[int, int]] = {}
        self.style = ""
        self.options: set[str] = set()

    def read(self, start: int, end: int) -> "Attributes":
        for place, found in enumerate(_ATTRIBUTE.finditer(self._source, start, end)):
            value_start, value_end = found.span(found.lastgroup or 0)
            if value_start < value_end or found["name"] or found["double"] is not None:
                self.ranges[found["name"] or str(place)] = value_start, value_end
        self.options.update(re.findall(r"[\w-]+", self.get("opts") or self.get("options") or ""))
        return self

    def read_block_line(self, start: int, end: int) -> tuple[int, int] | None:
        """Above a block, the first attribute is `style#id.role%option`. Returns the range of a new id."""
        earlier_id = self.ranges.get("id")
        self.read(start, end)
        for found in _SHORTHAND.finditer(self._source, *self.ranges.pop("0", (0, 0))):
            if found[1] == "#":
                self.ranges["id"] = found.span(2)
            elif found[1] == "%":
                self.options.add(found[2])
            elif not found[1]:
                self.style = found[2]
        return None if self.ranges.get("id") == earlier_id else self.ranges["id"]

    def get(self, name: str) -> str | None:
        return self._source[slice(*self.ranges[name])].strip() if name in self.ranges else None
