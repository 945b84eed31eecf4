"""Carries answers to colleagues and CI, hidden in the summary comment."""

import base64
import re
import zlib

import msgspec
from msgspec.structs import replace

from docreview.core.findings import SCHEMA_VERSION
from docreview.core.limits import MAX_FILE_BYTES
from docreview.evidence.answers import Ledger
from docreview.forge.interface import MARKER, Comment
from docreview.project.change import Change

SUMMARY_MARKER = f"{MARKER}:summary"
_REFERENCE = re.compile(r"https?://\S+|(?:[\w.-]+/[\w.-]+)?#?\d+|[A-Za-z]\w*-\d+")


def summary_header(ledger: Ledger) -> str:
    packed = base64.b64encode(zlib.compress(msgspec.json.encode(_portable(ledger)), 9)).decode()
    return f"{SUMMARY_MARKER} {packed} -->"


def shared_ledger(change: Change) -> Ledger:
    ledger = Ledger()
    for comment in change.comments("conversation"):
        if not comment.body.startswith(SUMMARY_MARKER):
            continue
        shared = _unpack(comment.body)
        if shared is None:
            change.warn(f"the answers in {comment.url} can't be read, so they were left out")
        elif speaks_for_project(comment, change):
            ledger = ledger.merged(_portable(shared))
        elif not shared.is_empty:
            change.warn(
                f"the answers that {comment.author} posted don't count for others: GitHub doesn't"
                " show them as a member of the project. To count them, add the login to `post.authors`"
            )
    return ledger


def speaks_for_project(comment: Comment, change: Change) -> bool:
    return comment.is_member or comment.author in change.config.settings.post.authors


def _unpack(body: str) -> Ledger | None:
    try:
        packed = base64.b64decode(body.removeprefix(SUMMARY_MARKER).partition("-->")[0])
        ledger = msgspec.json.decode(zlib.decompressobj().decompress(packed, MAX_FILE_BYTES), type=Ledger)
    except (ValueError, zlib.error, msgspec.DecodeError):
        return None
    return ledger if ledger.schema <= SCHEMA_VERSION else None


def _portable(ledger: Ledger) -> Ledger:
    """Names no file on any machine. Of a ticket file, only its title, requirements and pages travel."""
    tickets = [
        replace(one, location="", copy=one.copy and replace(one.copy, body="", left_out=[]))
        for one in ledger.tickets
        if one.copy or _REFERENCE.fullmatch(one.reference)
    ]
    return Ledger(answers=ledger.answers, additions=ledger.additions, tickets=tickets)
