"""Reads and stores people's answers."""

import os

import msgspec
from msgspec.structs import replace

from docreview.core.clock import now
from docreview.core.errors import DocreviewError
from docreview.core.findings import SCHEMA_VERSION
from docreview.core.storage import locked, write_atomically
from docreview.evidence.answers import Ledger
from docreview.project.change import Change
from docreview.review.ledger_places import (
    answers_folder,
    branch_file,
    deleted_branch_files,
    pull_file,
    trunk_file,
)
from docreview.review.posting.shared import shared_ledger


def load_ledger(change: Change) -> Ledger:
    """For a pull request: its own answers, its branch's, and those that members have posted."""
    if not change.pull:
        return _local_ledger(change)
    ledger = _read(branch_file(change))
    orphans = [one for one in map(_read, deleted_branch_files(change)) if _was_given_on(change, one.head)]
    for other in (*orphans, _read(pull_file(change)), shared_ledger(change)):
        ledger = ledger.merged(other)
    return ledger


def _local_ledger(change: Change) -> Ledger:
    """On the trunk, tickets last as long as their work does, and go along if it moves to a new branch."""
    own, trunk = branch_file(change), trunk_file(change)
    ledger = _read(own or trunk)
    is_same_work = not set(ledger.paths).isdisjoint(_paths(change))
    if own is None:
        return ledger if is_same_work and ledger.head == change.base_oid else Ledger()
    if own == trunk and ledger.paths and change.comparison.files and not is_same_work:
        ledger.tickets = [
            replace(one, at=now("microseconds"), is_dropped=True) for one in ledger.named_tickets
        ]
    return ledger


def _paths(change: Change) -> list[str]:
    return [file.path or file.old_path or "" for file in change.comparison.files]


def save_ledger(change: Change, ledger: Ledger) -> None:
    """Adds to what is stored, so that two commands at once lose nothing."""
    if ledger.is_empty:
        return
    with locked(os.path.join(answers_folder(change), "lock")):
        path = pull_file(change) if change.pull else branch_file(change, create=True)
        assert path
        stored = _read(path)
        merged = replace(ledger.merged(stored), head=change.head_oid, paths=_paths(change) or stored.paths)
        if merged != stored:
            write_atomically(path, msgspec.json.format(msgspec.json.encode(merged)) + b"\n")


def _was_given_on(change: Change, commit: str) -> bool:
    """Whether the commit is one of the pull request's own, or the one that it started from."""
    repo = change.repo
    is_before_head = repo.merge_base(commit, change.head_oid) == commit
    return is_before_head and repo.merge_base(commit, change.base_oid) == change.base_oid


def _read(path: str | None) -> Ledger:
    if path is None or not os.path.exists(path):
        return Ledger()
    try:
        with open(path, "rb") as file:
            ledger = msgspec.json.decode(file.read(), type=Ledger)
    except msgspec.DecodeError as error:
        raise DocreviewError(
            f"can't read the answers in {path}: {error}; repair the file, or move it"
        ) from None
    if ledger.schema > SCHEMA_VERSION:
        raise DocreviewError(f"{path} was written by a later docreview; upgrade to read it")
    return ledger
