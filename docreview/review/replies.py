"""An answer as a person or an agent gives it."""

from msgspec import Struct, field

from docreview.core.findings import Dimension
from docreview.evidence.answers import AnswerKind
from docreview.evidence.review import ItemKind

ALLOWED: dict[ItemKind, tuple[AnswerKind, ...]] = {
    "requirement": ("quote", "documented", "deferred", "suggest", "raise", "dismiss"),
    "finding": ("suggest", "raise", "dismiss"),
    "gap": ("note", "quote", "raise", "dismiss"),
    "ticket": ("dismiss",),
    "unread": ("raise", "dismiss"),
}


class Reply(Struct, forbid_unknown_fields=True, kw_only=True):
    """One answer or addition, with the keys that the options of `docreview answer` have."""

    item: str | None = None
    rule: str | None = None
    quote: str | None = None
    documented: str | None = None
    deferred: str | None = None
    suggest: str | None = None
    # True, or the question for the author.
    raise_: bool | str = field(name="raise", default=False)
    dismiss: str | None = None
    note: str | None = None
    withdraw: bool = False
    add_requirement: str | None = None
    add_finding: str | None = None
    at: str | None = None
    dimension: Dimension = "accuracy"

    def given(self) -> list[tuple[AnswerKind, str]]:
        values: dict[AnswerKind, str | bool | None] = {
            "quote": self.quote,
            "documented": self.documented,
            "deferred": self.deferred,
            "suggest": self.suggest,
            "raise": self.raise_,
            "dismiss": self.dismiss,
            "note": self.note,
            "withdraw": self.withdraw,
        }
        chosen = {kind: value for kind, value in values.items() if value is not None and value is not False}
        return [(kind, "" if value is True else value) for kind, value in chosen.items()]
