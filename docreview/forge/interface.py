"""What docreview asks of a forge."""

from collections.abc import Iterator
from typing import Literal, Protocol

from msgspec import Struct

from docreview.core.errors import DocreviewError
from docreview.forge.location import Location

# Starts a hidden HTML comment in everything that docreview posts.
MARKER = "<!-- docreview"

CommentKind = Literal["inline", "review", "conversation"]


class ForgeError(DocreviewError):
    """`status` is the HTTP status, or None if no answer came."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class PullRequest(Struct, kw_only=True):
    number: int
    title: str
    body: str
    url: str
    author: str
    is_open: bool
    merged_at: str | None
    updated_at: str
    head_oid: str
    head_branch: str
    from_fork: bool
    base_oid: str
    base_branch: str
    clone_url: str
    # Where the base repository keeps the head, also for a deleted fork.
    head_ref: str
    # Both are 0 where the forge doesn't say, as in a list of pull requests.
    commits: int = 0
    changed_files: int = 0


class Issue(Struct, kw_only=True):
    repo: str
    number: int
    title: str
    body: str
    url: str
    is_pull_request: bool = False
    has_sub_issues: bool = False
    from_member: bool = True


class Comment(Struct, kw_only=True):
    kind: CommentKind
    id: int
    url: str
    author: str
    is_bot: bool
    # An owner, member or collaborator of the project.
    is_member: bool
    body: str
    created_at: str
    is_reply: bool = False
    # A review that its author has begun and not sent.
    is_pending: bool = False
    # Where an inline comment stood when it was made.
    commit: str | None = None
    path: str | None = None
    start_line: int | None = None
    line: int | None = None
    on_removed_line: bool = False
    diff_hunk: str = ""


class NewComment(Struct):
    path: str
    start_line: int
    line: int
    body: str


class Status(Struct):
    context: str
    state: Literal["success", "failure", "pending"]
    description: str


class ForgeReader(Protocol):
    location: Location

    def pull(self, number: int) -> PullRequest: ...

    def pulls_updated_since(self, date: str) -> Iterator[PullRequest]:
        """Open and closed ones, the last updated first."""

    def merge_base(self, pull: PullRequest) -> str: ...

    def git_settings(self, url: str) -> dict[str, str]:
        """Git settings that let a fetch from `url` in."""

    def closing_issues(self, number: int) -> list[tuple[str, int]]:
        """The repository and number of each issue that the pull request is set to close."""

    def issue(self, repo: str, number: int) -> Issue: ...

    def sub_issues(self, issue: Issue) -> list[Issue]: ...

    def comments(self, number: int, kind: CommentKind) -> list[Comment]: ...


class ForgeWriter(ForgeReader, Protocol):
    """No write is ever retried: one that fails may still have been stored."""

    def viewer(self) -> str | None:
        """The login that writes are made under, if the forge tells."""

    def commentable_lines(self, number: int) -> dict[str, list[range]]:
        """The head's lines in each hunk of the forge's own diff, by path."""

    def create_review(self, pull: PullRequest, body: str, comments: list[NewComment]) -> Comment: ...

    def create_comment(self, number: int, body: str) -> Comment: ...

    def update_comment(self, comment: Comment, body: str) -> Comment: ...

    def statuses(self, oid: str) -> list[Status]:
        """The latest for each context."""

    def set_status(self, oid: str, status: Status, url: str) -> None: ...
