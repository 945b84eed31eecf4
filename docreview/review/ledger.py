"""Keeps people's answers in the git common folder, where cleaning the checkout can't lose them."""

import os
import re

import msgspec

from docreview.core.digests import digest
from docreview.core.errors import DocreviewError
from docreview.core.findings import SCHEMA_VERSION
from docreview.core.storage import locked, write_atomically
from docreview.evidence.answers import Ledger
from docreview.project.change import Change
from docreview.review.posting.shared import shared_ledger


def load_ledger(change: Change) -> Ledger:
    """For a pull request: its own answers, its branch's, and those that members have posted."""
    ledger = _read(_path(change))
    if change.pull:
        if change.branch:
            ledger = ledger.merged(_read(_branch_path(change)))
        ledger = ledger.merged(shared_ledger(change))
    return ledger


def save_ledger(change: Change, ledger: Ledger) -> None:
    """Adds to what is stored, so that two commands at once lose nothing."""
    if ledger == Ledger():
        return
    path = _path(change)
    with locked(f"{path}.lock"):
        stored = _read(path)
        if (merged := ledger.merged(stored)) != stored:
            write_atomically(path, msgspec.json.format(msgspec.json.encode(merged)) + b"\n")


def _read(path: str) -> Ledger:
    try:
        with open(path, "rb") as file:
            ledger = msgspec.json.decode(file.read(), type=Ledger)
    except FileNotFoundError:
        return Ledger()
    except msgspec.DecodeError as error:
        raise DocreviewError(
            f"can't read the answers in {path}: {error}; repair the file, or move it away"
        ) from None
    if ledger.schema > SCHEMA_VERSION:
        raise DocreviewError(f"{path} was written by a later docreview; upgrade to read it")
    return ledger


def _path(change: Change) -> str:
    if not change.pull or not change.location:
        return _branch_path(change)
    project = _file_name(f"{change.location.host}/{change.location.name}".lower())
    return os.path.join(_folder(change), project, f"{change.label}.json")


def _branch_path(change: Change) -> str:
    return os.path.join(_folder(change), "branches", f"{_file_name(change.branch or 'HEAD')}.json")


def _folder(change: Change) -> str:
    repo = change.workspace.repo if change.workspace.is_git else change.repo
    return os.path.join(repo.common_folder, "docreview", "answers")


def _file_name(name: str) -> str:
    return re.sub(r"[^\w.-]", "-", name)[:60] + "-" + digest(name, size=4)
