"""Plans the writes of a review, and makes each exactly once."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import cached_property, partial
from typing import cast

from msgspec import Struct

from docreview.core.errors import DocreviewError, RefusedError
from docreview.core.storage import locked
from docreview.evidence.review import Review
from docreview.forge.interface import (
    MARKER,
    Comment,
    CommentKind,
    ForgeError,
    ForgeWriter,
    NewComment,
    Status,
)
from docreview.project.change import Change
from docreview.reports.markdown import MAX_BODY, review_body, summary_comment
from docreview.review.ledger_places import answers_folder
from docreview.review.posting.comments import InlinePlan, findings_header, plan_comments, posted_marks
from docreview.review.posting.shared import SUMMARY_MARKER, speaks_for_project, summary_header
from docreview.review.posting.statuses import send_statuses, statuses_of
from docreview.review.session import Session
from docreview.review.verification import review_file_problem, verify

_LEAST_ROOM = 5000


class Post(Struct, kw_only=True):
    """What is sent. A part that needs no sending is None or empty."""

    commit: str
    review: str | None = None
    comments: list[NewComment] = []
    summary: str | None = None
    statuses: list[Status] = []
    sent: bool = False
    url: str


def posting_lock(change: Change) -> AbstractContextManager[object]:
    """Take it before the comments are read, so that two posts at once see each other's."""
    return locked(os.path.join(answers_folder(change), f"{change.label}-post.lock"))


class Publisher:
    def __init__(self, session: Session) -> None:
        change = session.change
        if change.pull is None:
            raise DocreviewError(
                "there is no pull request to post to; name one, as in `docreview post PR-1234`"
            )
        self._session = session
        self._change = change
        self._pull = change.pull
        self._forge = cast(ForgeWriter, change.forge)
        self.review: Review = self._verified()

    def plan(self) -> Post:
        review = self.review
        post = Post(commit=self._pull.head_oid, statuses=statuses_of(review), url=self._pull.url)
        has_news = review.gate.has_documentation or review.gate.findings or review.open_items
        # With nothing to say, an earlier summary is still brought up to date.
        if has_news or self._summaries():
            header = summary_header(self._session.ledger)
            if len(header) > MAX_BODY - _LEAST_ROOM:
                raise DocreviewError("the answers don't fit in one comment; withdraw or shorten some")
            post.summary = f"{header}\n{summary_comment(review, MAX_BODY - len(header) - 1)}"
        if (inline := self._inline()).comments:
            post.comments = inline.comments
            post.review = f"{findings_header(inline.marks)}\n{review_body(review)}"
        return post

    def send(self, post: Post) -> None:
        head = self._forge.pull(self._pull.number).head_oid
        if head != post.commit:
            raise RefusedError(
                f"the head moved from {post.commit[:12]} to {head[:12]}; run `{self._change.command('run')}`"
            )
        if post.review:
            self._send_review(post, post.review)
        if post.summary:
            post.url = self._send_summary(post.summary).url
        send_statuses(self._forge, post.commit, post.statuses, post.url)
        post.sent = True

    def _verified(self) -> Review:
        verification = verify(self._session)
        if verification.problems:
            raise RefusedError(f"{verification.problems[-1]}; run `{self._change.command('run')}`")
        if problem := review_file_problem(self._session, verification.review):
            raise RefusedError(f"{problem}; run `{self._change.command('complete')}`")
        return verification.review

    def _inline(self) -> InlinePlan:
        if not self.review.standing:
            return InlinePlan([], [])
        return plan_comments(
            self.review,
            self._change.comparison.head,
            self._commentable_lines(),
            posted_marks([*self._ours("review"), *self._ours("inline")]),
            self._change.config.settings.post.max_comments,
        )

    def _commentable_lines(self) -> dict[str, list[range]]:
        with suppress(ForgeError):
            return self._forge.commentable_lines(self._pull.number)
        files = self._change.comparison.files
        return {file.path: [range(line, line + 1) for line in file.added] for file in files if file.path}

    def _send_review(self, post: Post, body: str) -> None:
        def find() -> Comment | None:
            return next((r for r in self._ours("review", anew=True) if r.body.strip() == body.strip()), None)

        try:
            _write_once(lambda: self._forge.create_review(self._pull, body, post.comments), find)
        except ForgeError as error:
            if error.status != 422:
                raise
            if any(review.is_pending for review in self._change.comments("review")):
                self._change.warn(
                    "you have a pending review, which blocks inline comments; submit or discard it"
                )
                post.review, post.comments = None, []
                return
            self._change.warn(f"{error}; the review holds its comments as text")
            refused, post.comments = post.comments, []
            header = body.partition("\n")[0]
            body = post.review = f"{header}\n{review_body(self.review, refused, MAX_BODY - len(header) - 1)}"
            _write_once(lambda: self._forge.create_review(self._pull, body, []), find)

    def _send_summary(self, body: str) -> Comment:
        def find() -> Comment | None:
            return next((one for one in self._summaries(anew=True) if one.body.strip() == body.strip()), None)

        for summary in self._summaries():
            if summary.body.strip() == body.strip():
                return summary
            try:
                return _write_once(partial(self._forge.update_comment, summary, body), find)
            except ForgeError as error:
                # Another's comment that this token may not edit, or one deleted since.
                if error.status not in (403, 404):
                    raise
        return _write_once(lambda: self._forge.create_comment(self._pull.number, body), find)

    def _summaries(self, *, anew: bool = False) -> list[Comment]:
        return [one for one in self._ours("conversation", anew=anew) if one.body.startswith(SUMMARY_MARKER)]

    def _ours(self, kind: CommentKind, *, anew: bool = False) -> list[Comment]:
        """Only the project's and this token's markers count, so a forged one silences nothing."""
        comments = self._forge.comments(self._pull.number, kind) if anew else self._change.comments(kind)
        return [
            comment
            for comment in comments
            if comment.body.startswith(MARKER)
            and not comment.is_pending
            and (speaks_for_project(comment, self._change) or self._is_viewers(comment))
        ]

    def _is_viewers(self, comment: Comment) -> bool:
        # An app's token has no login to compare, and only an installed app can comment as a bot.
        return comment.is_bot if self._viewer is None else comment.author == self._viewer

    @cached_property
    def _viewer(self) -> str | None:
        return self._forge.viewer()


def _write_once(
    write: Callable[[], Comment], find: Callable[[], Comment | None], retries: int = 1
) -> Comment:
    """A server error can arrive after the write was stored, so look before trying again."""
    try:
        return write()
    except ForgeError as error:
        if error.status is not None and error.status < 500:
            raise
        if stored := find():
            return stored
        if not retries:
            raise
    return _write_once(write, find, retries - 1)
