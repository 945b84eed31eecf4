"""The names that source code has in it."""

import re
from collections.abc import Iterable
from functools import cached_property

from docreview.engine.identifiers.mentions import Mention

_SPACE_FOR_NON_NAME = bytes(b if b < 128 and (chr(b).isalnum() or chr(b) in "_-") else 32 for b in range(256))
_QUOTED = re.compile(rb"""["'](?:-\w[,|] ?)?([\w-]++)(?=["'=, /|])""")
# Libraries that make a flag from the name of a field or a parameter.
_DERIVE_FLAGS = frozenset(
    "typer fire tyro cyclopts clap structopt argh kong BaseSettings yargs oclif".split()
)
# Those that make a variable from the names of a command or a section, and of its option.
_NEST_VARIABLES = frozenset(["auto_envvar_prefix", "AutomaticEnv", "env_nested_delimiter", "envconfig"])


class Vocabulary:
    def __init__(self, files: Iterable[bytes], rest: "Vocabulary | None" = None) -> None:
        """`rest` holds the names of more files."""
        words: set[bytes] = set()
        quoted: set[bytes] = set()
        for data in files:
            words.update(data.translate(_SPACE_FOR_NON_NAME).split())
            quoted.update(_QUOTED.findall(data))
        self.words: set[str] = {word.decode() for word in words}.union(rest.words if rest else ())
        # The first word of each string.
        self.quoted: set[str] = {word.decode() for word in quoted}.union(rest.quoted if rest else ())

    def knows(self, mention: Mention) -> bool:
        name = mention.name
        if name in self.words or f"{name}-" in self.words:
            return True
        if mention.kind == "flag":
            return any(map(self._knows_flag, {name[2:], name.removeprefix("--no-")}))
        if mention.kind == "setting":
            parts = name.split(".")
            return _plain(name) in self._plain or all(
                _plain(p) in self._plain or self._is_joined(p) for p in parts
            )
        return name.lower() in self.words or self._is_joined(name)

    def has_variables_like(self, name: str) -> bool:
        """Whether a string in the source is an upper-case name with the same first word."""
        return name.partition("_")[0] in self._prefixes

    def spellings(self, mention: Mention) -> Iterable[str]:
        """The names of the mention's kind."""
        if mention.kind == "flag":
            bare = (
                ()
                if self._spells_out_flags
                else (f"--{n.replace('_', '-')}" for n in self.words if n.islower())
            )
            return [
                *(word for word in self.words if word.startswith("--") and word[-1] != "-"),
                *(n for n in bare if n[2] != "-"),
            ]
        is_variable = mention.kind == "environment variable"
        return [word for word in self.words if word.isupper() == is_variable and word[0].isalpha()]

    def _is_joined(self, name: str) -> bool:
        """Whether the code may join a prefix and the name of a flag or a field at run time."""
        parts = name.split("_", 5)
        for count in range(1, len(parts)):
            prefix, rest = "_".join(parts[:count]), parts[count:]
            if f"{prefix}_" in self.words or prefix in self.quoted or prefix.lower() in self.quoted:
                is_nested = name.isupper() and not self.words.isdisjoint(_NEST_VARIABLES)
                if _plain("".join(rest)) in self._plain or (
                    is_nested and self._plain.issuperset(map(_plain, rest))
                ):
                    return True
        return False

    def _knows_flag(self, bare: str) -> bool:
        if f"--{bare}" in self.words or (bare in self.quoted and ("-" in bare or not self._is_python_style)):
            return True
        return not self._spells_out_flags and _plain(bare) in self._plain

    @cached_property
    def _spells_out_flags(self) -> bool:
        """Whether each flag stands in the source as a string, so that a variable of its name is no proof."""
        return any(word.startswith("--") for word in self.quoted) and self.words.isdisjoint(_DERIVE_FLAGS)

    @cached_property
    def _is_python_style(self) -> bool:
        """These libraries take a flag with its dashes, while Go's take its bare name."""
        return self._spells_out_flags and not self.words.isdisjoint(("add_argument", "click"))

    @cached_property
    def _prefixes(self) -> set[str]:
        return {word.partition("_")[0] for word in self.quoted if word.isupper() and "_" in word}

    @cached_property
    def _plain(self) -> set[str]:
        return set(map(_plain, self.words))


def _plain(name: str) -> str:
    """The same for `max-size`, `max_size`, `MaxSize` and `MAX_SIZE`."""
    return name.replace("_", "").replace("-", "").replace(".", "").lower()
