"""The source code that the settings name, and which mentions it answers for."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cached_property

from docreview.config.root import CONFIG_NAME
from docreview.core import globs
from docreview.core.errors import UnreadableError
from docreview.core.secrets import redact
from docreview.core.trees import Tree
from docreview.engine.check import Hit
from docreview.engine.identifiers.mentions import IdentifierKind, Mention
from docreview.engine.identifiers.vocabulary import Vocabulary
from docreview.markup.site import Site
from docreview.sites.files import is_page
from docreview.sites.nearest import Names

_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg", "package.json", "Cargo.toml")


class Sources:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._settings = site.settings.accuracy
        self._names: dict[IdentifierKind, Names] = {}

    @cached_property
    def files(self) -> list[tuple[Tree, str]]:
        """Raises UnreadableError if a part of the source is out of reach, since any name may be there."""
        places = [
            (self._site.outside.get(r.url), r.paths or ["."], r.url) for r in self._settings.repositories
        ]
        if self._settings.source_paths:
            places.append((self._site.tree, self._settings.source_paths, "`accuracy.source_paths`"))
        files = []
        for tree, patterns, name in places:
            found = [(tree, path) for path in source_files(tree.paths, patterns)] if tree else []
            if not found:
                raise UnreadableError(f"identifiers were not checked: no source file matches {redact(name)}")
            files += found
        return files

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(contents(self.files))

    def own(self, named: list[Mention], before: Vocabulary | None = None) -> list[Mention]:
        """Without those that the settings vouch for, and the flags of other commands."""
        programs = {mention.program for mention in named} - {""}
        ours = set(self._settings.commands) or {p for p in programs if self._is_command(p, named, before)}
        return [
            mention
            for mention in named
            if (not mention.program or mention.program in ours)
            and not any(fnmatchcase(mention.name, known) for known in self._settings.known_identifiers)
        ]

    def _is_command(self, program: str, named: list[Mention], before: Vocabulary | None) -> bool:
        """The source names it, or has at least half of the flags that the page passes to it."""
        if program in self._commands:
            return True
        flags = {mention.name: mention for mention in named if mention.program == program}.values()
        return 2 * sum(map((before or self.vocabulary).knows, flags)) >= len(flags)

    def hit(self, mention: Mention) -> Hit:
        nearest = self._nearest(mention)
        advice = f"Write “{nearest}” if that is what you mean" if nearest else "Correct it or remove it"
        return Hit(
            mention.start, mention.start + len(mention.name), values={"kind": mention.kind, "advice": advice}
        )

    def _nearest(self, mention: Mention) -> str | None:
        if mention.kind not in self._names:
            self._names[mention.kind] = Names(self.vocabulary.spellings(mention), cutoff=0.65)
        section, dot, name = mention.name.rpartition(".")
        nearest = self._names[mention.kind].nearest(name)
        return f"{section}{dot}{nearest}" if nearest and nearest != name else None

    @cached_property
    def _commands(self) -> set[str]:
        """A command is named after a file or a folder, or in a string, or in the project's manifest."""
        folders = {part.partition(".")[0] for _, path in self.files for part in path.split("/")}
        manifests = Vocabulary(contents((self._site.tree, name) for name in _MANIFESTS))
        return folders | self.vocabulary.quoted | manifests.words


def source_files(paths: Iterable[str], patterns: list[str]) -> list[str]:
    """A page that names an identifier is no proof that it exists."""
    return sorted(p for p in paths if globs.matches(p, patterns) and not is_page(p) and p != CONFIG_NAME)


def contents(files: Iterable[tuple[Tree, str]]) -> Iterator[bytes]:
    for tree, path in files:
        try:
            data = tree.read(path)
        except UnreadableError:
            continue  # A dead symbolic link, or data past the size limit.
        # Names are ASCII, so this reads any encoding, UTF-16 too.
        if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or b"\0" not in data:
            yield data.replace(b"\0", b"")
