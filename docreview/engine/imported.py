"""What the engine needs to know of rules that were written for another tool."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from docreview.core.findings import Skipped
from docreview.engine.check import Check, Hit, Undecided
from docreview.markup.document import Document
from docreview.markup.site import Site

# Runs the check of the rule with this id on one page.
PageRunner = Callable[[str, Check, Site], Iterable[Hit | Undecided]]


class Imported(ABC):
    """A set-up of styles. A rule's id is its style, a dot and its name."""

    # Globs of the files that it is read from.
    files: list[str]
    # Rules that can't run: those that are on, and those that are off anyway.
    not_run: list[Skipped]
    idle: list[Skipped]

    @abstractmethod
    def knows(self, name: str) -> bool:
        """Whether the name is one of its styles, or may be a rule that can't run."""

    @abstractmethod
    def covers(self, rule_id: str, path: str) -> bool: ...

    @abstractmethod
    def open(self, page: Document) -> PageRunner:
        """Prepare the page as the rules expect to see it."""

    @abstractmethod
    def settings(self) -> object:
        """All that decides its findings beside the rules' definitions, in a form that encodes as JSON."""


def style_of(rule_id: str) -> str:
    return rule_id.partition(".")[0]
