"""Runs translated rules where .vale.ini says, on the text that Vale would show them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice

from docreview.core.errors import UnreadableError
from docreview.core.findings import Skipped
from docreview.engine.check import Check, Hit, Undecided
from docreview.engine.imported import Imported, PageRunner, style_of
from docreview.markup.document import Document
from docreview.markup.site import Site
from docreview.vale.ini import Ini
from docreview.vale.scopes import PAGE, Scopes
from docreview.vale.sections import Choice, choice_for
from docreview.vale.translate import Placement
from docreview.vale.view import View, ignored_ranges, prose_view, raw_view

# The time of many patterns in published styles grows with the square of a paragraph's length.
LONGEST_PART = 20_000


class Styles(Imported):
    """`folder` is the one whose files they check: empty, or ending in a slash."""

    def __init__(self, ini: Ini, folder: str) -> None:
        self.ini = ini
        self.files: list[str] = []
        self.not_run: list[Skipped] = []
        self.placements: dict[str, Placement] = {}
        self.idle: list[Skipped] = []
        # Rules that .vale.ini switches off everywhere. Our own settings may switch them on again.
        self.switched_off: set[str] = set()
        self._folder = folder
        self._latest = "", Choice()

    def knows(self, name: str) -> bool:
        names = {*self.placements, *(skip.rule or "" for skip in self.not_run + self.idle)}
        return name in names or style_of(name) in names or name in map(style_of, names)

    def covers(self, rule_id: str, path: str) -> bool:
        choice = self._choice(path)
        by_style = style_of(rule_id) in choice.styles
        return by_style if rule_id in self.switched_off else choice.switches.get(rule_id, by_style)

    def open(self, page: Document) -> PageRunner:
        return _Page(page, self, self._choice(page.path).ignores).run

    def settings(self) -> object:
        return [
            self._folder,
            self.ini,
            list(self.ini.sections),
            self.placements,
            [s.rule for s in self.not_run],
        ]

    def _choice(self, path: str) -> Choice:
        if self._latest[0] != path:
            is_inside = path.startswith(self._folder)
            self._latest = (
                path,
                choice_for(self.ini, path.removeprefix(self._folder)) if is_inside else Choice(),
            )
        return self._latest[1]


class _Page:
    def __init__(self, page: Document, styles: Styles, ignores: list[str]) -> None:
        self._page = page
        self._styles = styles
        self._ignored = None
        # Tried once, not once for each rule.
        with suppress(TimeoutError):
            self._ignored = ignored_ranges(page, ignores, styles.ini.skipped_scopes)
        self._views: dict[tuple[str, ...], tuple[View, list[Undecided]]] = {}

    def run(self, rule_id: str, check: Check, site: Site) -> Iterable[Hit | Undecided]:
        placement = self._styles.placements[rule_id]
        if placement.scopes not in self._views:
            self._views[placement.scopes] = self._view_of(placement.scopes)
        view, too_long = self._views[placement.scopes]
        hits = check.page(view, site) if view.blocks else ()
        if self._page.front_matter:
            hits = self._sparing_settings(hits, self._page.front_matter.end)
        return [*too_long, *islice(hits, placement.limit or None)]

    @cached_property
    def _whole(self) -> View:
        if self._ignored is None:
            raise UnreadableError("an ignore pattern of .vale.ini ran too long on this page; simplify it")
        return prose_view(self._page, self._ignored)

    @cached_property
    def _scopes(self) -> Scopes:
        return Scopes(self._whole, self._styles.ini.skipped_scopes)

    def _view_of(self, scopes: tuple[str, ...]) -> tuple[View, list[Undecided]]:
        if any(scope.partition(".")[0] == "raw" for scope in scopes):
            return raw_view(self._page), []
        parts = self._scopes.select(scopes)
        if scopes == (PAGE,) or len(self._whole.prose) <= LONGEST_PART:
            return self._whole.narrowed(parts), []
        reason = f"the paragraph is too long for a Vale rule: over {LONGEST_PART:,} characters"
        short = [part for part in parts if part.prose_end - part.prose_start <= LONGEST_PART]
        long = [part for part in parts if part.prose_end - part.prose_start > LONGEST_PART]
        return self._whole.narrowed(short), [
            Undecided(reason, self._whole.offsets.start(p.prose_start)) for p in long
        ]

    @staticmethod
    def _sparing_settings(hits: Iterable[Hit | Undecided], body_start: int) -> Iterator[Hit | Undecided]:
        """A value in the front matter may be an id or an address, so it gets no suggestion."""
        for hit in hits:
            if isinstance(hit, Hit) and hit.start < body_start:
                hit.suggestion = None
            yield hit
