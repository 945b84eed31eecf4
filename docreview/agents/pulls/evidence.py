"""Checks one pull request's artifacts. Each check returns what is wrong, or None."""

import os
from typing import Any

from docreview.evidence.store import ArtifactError, Artifacts, Kind, label_of
from docreview.forge.location import Location

_NEEDED: tuple[Kind, ...] = ("gate.json", "tickets.json")


class Evidence:
    def __init__(self, root: str, location: Location, number: int) -> None:
        self._artifacts = Artifacts(root, label_of(number))
        self._location = location
        self._number = number
        self._read: dict[Kind, dict[str, Any]] = {}

    def fault(self, head_oid: str | None = None) -> str | None:
        """With no head, only what the files alone show."""
        if fault := next(filter(None, (self.fault_in(kind, head_oid) for kind in _NEEDED)), None):
            return fault
        status = self._read["tickets.json"].get("status")
        if status not in ("loaded", "partial_blocked"):
            return (
                f"{self._artifacts.name('tickets.json')} has the status `{status}`: no linked ticket was read"
            )
        return None

    def completion_fault(self) -> str | None:
        """Call it once the other artifacts have no fault."""
        gate = self._read["gate.json"]
        if fault := self.fault_in("completion.json", gate["pr_head_oid"]):
            return fault
        completion = self._read["completion.json"]
        if completion.get("gate") != gate.get("digests"):
            return "the scans have changed since the last one"
        if not os.path.isfile(self._artifacts.path("review.md")):
            return f"{self._artifacts.name('review.md')} is missing"
        verdict = completion.get("verdict")
        return None if verdict == "complete" else f"its verdict is `{verdict}`"

    def fault_in(self, kind: Kind, head_oid: str | None) -> str | None:
        try:
            content = self._read[kind] = self._read.get(kind) or self._artifacts.read(kind)
        except ArtifactError as error:
            return str(error)
        name = self._artifacts.name(kind)
        made_for = Location(content.get("host") or "", content.get("repo") or "")
        if not made_for.same_as(self._location):
            return f"{name} is for another repository, {made_for.host}/{made_for.name}"
        if str(content.get("pr_number")) != str(self._number):
            return f"{name} is for another pull request, #{content.get('pr_number')}"
        if head_oid and content.get("pr_head_oid") != head_oid:
            return f"{name} is stale: it covers {content.get('pr_head_oid')}, and the head is now {head_oid}"
        return None
