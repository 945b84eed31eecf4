"""A write to a pull request."""

from __future__ import annotations

from docreview.agents.shell.command import UNKNOWN

CURRENT = "current"
UNTOLD = "unknown"
BRANCH = "branch:"


class Write:
    """`action` is comment, review, approve, description, merge, metadata or create.

    `pr` is a number, CURRENT, UNTOLD or "branch:NAME", and None for a new pull request.
    `repo` is "[host/]owner/name" or UNKNOWN, and None where the folder decides.
    """

    def __init__(
        self, action: str, pr: int | str | None, repo: str | None, *, may_be_issue: bool = False
    ) -> None:
        self.action = action
        self.pr = pr
        self.repo = UNKNOWN if repo and UNKNOWN in repo else repo
        self.may_be_issue = may_be_issue
        self.moves_head = False
        # These come from the commands around it.
        self.folder = ""
        self.bypass = ""
        self.follows_push = False
        self.follows_checkout = False

    @property
    def repo_name(self) -> str | None:
        return "/".join(self.repo.split("/")[-2:]) if self.repo and self.repo != UNKNOWN else None


def number_in(text: str) -> int | str:
    digits = text.removeprefix("#")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 19 else UNTOLD
