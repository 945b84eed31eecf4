"""Why a write to a pull request can't go ahead."""

import os

from docreview.agents.project import Project
from docreview.agents.pulls.clone import Clone
from docreview.agents.pulls.evidence import Evidence
from docreview.agents.pulls.heads import Head
from docreview.agents.shell.command import UNKNOWN
from docreview.agents.writes.write import BRANCH, CURRENT, UNTOLD, Write
from docreview.core.errors import DocreviewError
from docreview.forge.location import Location

_NAME_THE_NUMBER = (
    "can't tell which pull request this writes to. Give its number explicitly, one command for each,"
    " as in `gh pr comment 123`, after `docreview run PR-123`."
)
_NAME_THE_REPOSITORY = (
    "can't tell which repository this writes to. Name it and the pull request's number explicitly,"
    " as in `gh pr comment 123 --repo OWNER/NAME`, after `docreview run {change}`."
)
_PUSH_APART = (
    "this command moves the head of #{number} before it writes, so no scan can cover the new head."
    " Push first, then run `docreview run {change}`, then write in a separate command."
)


def first_refusal(writes: list[Write], project: Project) -> str | None:
    """What the files alone refuse comes first, so that a lost network can't hide it."""
    clones: dict[str, Clone] = {}
    checks = []
    for write in writes:
        if write.folder not in clones:
            is_there = UNKNOWN not in write.folder and os.path.isdir(write.folder)
            clones[write.folder] = Clone(Project(write.folder) if is_there else project)
        clone = clones[write.folder]
        if write.pr == UNTOLD or (write.pr == CURRENT and write.follows_checkout):
            return _NAME_THE_NUMBER
        location = None if write.repo == UNKNOWN else clone.locate(write.repo)
        if location is None:
            return _NAME_THE_REPOSITORY.format(change=f"PR-{write.pr if isinstance(write.pr, int) else 123}")
        checks.append(_Check(write, clone, location))
    offline = (check.without_network() for check in checks)
    return next(filter(None, offline), None) or next(filter(None, map(_Check.with_forge, checks)), None)


class _Check:
    def __init__(self, write: Write, clone: Clone, location: Location) -> None:
        self._write = write
        self._clone = clone
        self._location = location

    def without_network(self) -> str | None:
        number = self._write.pr
        # Nobody has approved the command yet, so it alone can't make the hook call a new server.
        can_ask = self._clone.knows_host(self._location)
        if not isinstance(number, int):
            return None if can_ask else _NAME_THE_NUMBER
        return None if self._write.may_be_issue and can_ask else self._refusal(number, None)

    def with_forge(self) -> str | None:
        if head := self._head():
            return self._refusal(*head)
        if not isinstance(self._write.pr, int):
            return _NAME_THE_NUMBER
        if self._write.may_be_issue:
            return None
        raise DocreviewError(f"{self._location.name}#{self._write.pr} was not found (404); check the token")

    def _head(self) -> Head | None:
        pr = self._write.pr
        if isinstance(pr, int):
            return self._clone.heads(self._location).of_number(pr)
        return self._clone.head_of_branch(
            self._location, None if pr == CURRENT else str(pr).removeprefix(BRANCH)
        )

    def _refusal(self, number: int, head_oid: str | None) -> str | None:
        change = self._clone.change_argument(self._location, number)
        if self._write.follows_push:
            return _PUSH_APART.format(number=number, change=change)
        evidence = Evidence(self._clone.root, self._location, number)
        if fault := evidence.fault(head_oid):
            return (
                f"a write to #{number} needs scans of its current head, but {fault}."
                f" Run `docreview run {change}`, read the result, then repeat this command."
            )
        if self._write.action == "approve" and (fault := evidence.completion_fault()):
            return (
                f"approving #{number} needs a fresh COMPLETION, but {fault}. Close the items that"
                f" `docreview run {change}` lists, run `docreview complete {change}`,"
                " then repeat this command."
            )
        return None
