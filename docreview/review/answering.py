"""Checks answers against the change, and records them."""

import posixpath
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from docreview.core.clock import now
from docreview.core.digests import digest
from docreview.core.errors import DocreviewError, RefusedError, UnreadableError
from docreview.core.text import one_line, shorten
from docreview.evidence.answers import Addition, Answer, AnswerKind, Ledger
from docreview.evidence.artifacts import Gate, Preflight
from docreview.evidence.review import Item
from docreview.evidence.store import ArtifactError
from docreview.evidence.tickets import Passage
from docreview.review.citations import find_added, is_comment
from docreview.review.items import finding_key, requirement_key
from docreview.review.replies import ALLOWED, Reply
from docreview.review.session import Session
from docreview.review.tickets import ADDED

MAX_ANSWER_LENGTH = 4000


class Receipt(Struct):
    # The items that the answers touch, as they now stand, and the ids of those still open.
    items: list[Item]
    open: list[str]


class Answering:
    """Ids mean what they meant in the last run, which is what the user saw."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._change = session.change
        try:
            self._preflight = session.read("preflight.json", Preflight)
            seen = session.read("gate.json", Gate)
        except ArtifactError as error:
            raise RefusedError(f"{error}; run `{self._change.command('run')}` first") from None
        self._keys_seen = {row.id.lower(): requirement_key(row.ticket, row.text) for row in seen.requirements}
        self._findings_seen = {finding.id for finding in seen.findings}
        self.review = session.review(self._preflight)
        self._is_fresh = seen.digests == self.review.gate.digests

    def submit(self, replies: Sequence[Reply]) -> Receipt:
        """Record all of the replies, or none."""
        ledger = Ledger()
        for reply in replies:
            if reply.add_requirement is not None or reply.add_finding is not None:
                ledger.additions.append(self._addition(reply))
            else:
                ledger.answers += self._answers(reply)
        self._session.record(ledger)
        self.review = self._session.review(self._preflight)
        # Stale artifacts stay stale: only `run` may vouch for a new commit.
        if self._is_fresh:
            self._session.store(self.review)
        keys = {entry.key for entry in (*ledger.answers, *ledger.additions)}
        touched = [item for item in self.review.items if item.key in keys]
        return Receipt(touched, [item.id for item in self.review.open_items])

    def _answers(self, reply: Reply) -> Iterator[Answer]:
        given = reply.given()
        if len(given) != 1:
            raise DocreviewError(
                "give one of --quote, --documented, --deferred, --suggest, --raise, --dismiss and --note"
            )
        kind, value = given[0]
        items = self._find(reply)
        if kind == "suggest" and len({item.key for item in items}) > 1:
            raise DocreviewError("--suggest takes one finding at a time; name it with --item")
        if kind not in ("raise", "withdraw"):
            _require_text(f"--{kind}", value)
        for item in items:
            yield self._answer(item, kind, value)

    def _answer(self, item: Item, kind: AnswerKind, value: str) -> Answer:
        answer = Answer(
            key=item.key, kind=kind, value=value, subject=shorten(item.text, 200), **self._signature()
        )
        if kind == "withdraw":
            # With no answer left to take back, it takes back the addition itself.
            return replace(answer, key=f"add:{item.key}") if item.added_by and not item.answer else answer
        if item.finding:
            answer.path, answer.fingerprint = item.finding.path, item.finding.fingerprint
        if item.requirement:
            answer.ticket = item.requirement.ticket
        if kind not in ALLOWED[item.kind]:
            options = ", ".join(f"--{allowed}" for allowed in ALLOWED[item.kind])
            raise RefusedError(f"--{kind} doesn't close {item.id}; for this kind of item use {options}")
        if kind == "quote":
            passage = find_added(self._change.comparison, value)
            if passage is None:
                raise RefusedError(
                    f"{item.id}: the change doesn't add “{shorten(one_line(value), 80)}”. Quote its words"
                    " exactly, or use --documented PATH:LINE for text that was already there"
                )
        elif kind == "documented":
            passage = self._line_at(value)
            if is_comment(self._change.comparison.head, passage):
                raise RefusedError(f"{value} is a comment, which readers don't see")
        else:
            return answer
        return replace(answer, path=passage.path, line=passage.line, quote=passage.quote)

    def _find(self, reply: Reply) -> list[Item]:
        name = (reply.item or reply.rule or "").strip().lower()
        if not name:
            raise DocreviewError("name what to answer with --item ID or --rule ID")
        found = [item for item in self.review.items if self._is_named(item, name)]
        if not found:
            raise DocreviewError(
                f"this review has no item `{reply.item or reply.rule}`;"
                f" `{self._change.command('complete')}` lists the open ones"
            )
        # A whole rule leaves alone the findings that have answers of their own.
        is_rule = any(item.finding and item.finding.rule.lower() == name for item in found)
        return (
            [item for item in found if not item.answer] or found if is_rule and not reply.withdraw else found
        )

    def _is_named(self, item: Item, name: str) -> bool:
        if item.kind == "requirement" and name in self._keys_seen:
            return item.key == self._keys_seen[name]
        if item.finding and not item.added_by and item.id not in self._findings_seen:
            return False
        other_names = [item.finding.rule, item.finding.fingerprint] if item.finding else []
        return name in map(str.lower, [item.id, *other_names, *([] if item.requirement else [item.place])])

    def _addition(self, reply: Reply) -> Addition:
        if reply.given() or reply.item or reply.rule:
            raise DocreviewError("add the item first, then answer it by the id that it gets")
        if reply.add_requirement is not None:
            text = one_line(_require_text("--add-requirement", reply.add_requirement))
            return Addition(
                key=requirement_key(ADDED, text), kind="requirement", text=text, **self._signature()
            )
        text = one_line(_require_text("--add-finding", reply.add_finding or ""))
        if reply.at is None:
            raise DocreviewError("--add-finding needs its place: --at PATH:LINE")
        passage = self._line_at(reply.at)
        return Addition(
            key=finding_key(f"F-{digest(passage.path, passage.quote, text, size=4)}"),
            kind="finding",
            text=text,
            dimension=reply.dimension,
            path=passage.path,
            line=passage.line,
            quote=passage.quote,
            **self._signature(),
        )

    def _line_at(self, place: str) -> Passage:
        written, _, number = place.rpartition(":")
        if not written or not number.isdecimal():
            raise DocreviewError(f"`{place}` is not a place; write PATH:LINE, such as docs/auth.md:42")
        tree = self._change.comparison.head.tree
        path = posixpath.normpath(written.replace("\\", "/"))
        if not tree.is_file(path):
            path = self._change.workspace.relative(written)
        with suppress(UnreadableError):
            lines = tree.text(path).split("\n")
            if 0 < int(number) <= len(lines) and (text := one_line(lines[int(number) - 1])):
                return Passage(path, int(number), text)
            raise RefusedError(f"{place} has no text at the head of this change")
        raise RefusedError(f"the head of this change has no readable file {written}")

    def _signature(self) -> dict[str, Any]:
        return {"by": self._change.user, "at": now("microseconds")}


def _require_text(option: str, text: str) -> str:
    if not text.strip():
        raise DocreviewError(f"{option} needs some text")
    if text in ("TEXT", "REASON", "REF"):
        raise RefusedError(f"write your own words in place of {text}")
    if len(text) > MAX_ANSWER_LENGTH:
        raise DocreviewError(f"{option} takes at most {MAX_ANSWER_LENGTH:,} characters")
    return text
