"""Compares the baseline with the base branch's, so that nobody raises it unseen."""

import os
from collections.abc import Callable

from docreview.config.root import BASELINE
from docreview.core.errors import DocreviewError
from docreview.git.trees import CommitTree
from docreview.project.local import local_base
from docreview.ratchet.baseline import Baseline, baseline_text, parse_baseline
from docreview.ratchet.entries import Entry
from docreview.ratchet.outcome import BaseComparison, Rise
from docreview.ratchet.pairing import Pairing
from docreview.ratchet.scope import Scope
from docreview.ratchet.survey import pair_the_rest

_SHALLOW = "this shallow clone lacks the base; fetch its history, with `fetch-depth: 0` in GitHub Actions"


class Base:
    """The baseline at the merge-base. A `ref` that the user named must work; the default need not."""

    def __init__(self, scope: Scope, ref: str | None) -> None:
        self._scope = scope
        self._ref = ref
        self._commit = ""
        self._text: str | None = None
        self._obstacle = f"the base has no {BASELINE} yet"
        if not (ref or scope.workspace.is_git):
            self._obstacle = "this folder is not in git"
            return
        try:
            self._read()
        except DocreviewError as error:
            if ref:
                raise DocreviewError(f"the base branch's baseline was not checked: {error}") from None
            self._obstacle = str(error)

    def compare(self, baseline: Baseline, text: str) -> BaseComparison:
        """`text` is the baseline's, which is most often the base's too."""
        if self._text is None:
            return BaseComparison("not-checked", self._ref, self._obstacle)
        if text == self._text:
            return self._unchanged()
        try:
            rises = self.rises(baseline.entries)
        except DocreviewError as error:
            return BaseComparison("not-checked", self._ref, f"on the base, {error}")
        listed = [Rise(e.path, e.rule, e.excerpt, e.reason, excused) for e, excused in rises.items()]
        return BaseComparison("compared", self._ref, rises=listed)

    def rises(self, entries: list[Entry]) -> dict[Entry, bool]:
        """The entries that the base lacks, and whether each is excused."""
        if self._text is None:
            return {}
        old = parse_baseline(self._text).entries
        is_excused = _has_new_reason(old)
        # Of two entries that are alike, the one with a new reason is the rise.
        pairing = Pairing(old, sorted(entries, key=is_excused))
        pairing.pair_unchanged()
        pair_the_rest(pairing, old, self._scope)
        return {entry: is_excused(entry) for entry in pairing.gained}

    def _read(self) -> None:
        repo = self._scope.workspace.repo
        self._ref = self._ref or self._default_ref()
        self._commit = local_base(repo, self._ref)
        self._text = baseline_text(CommitTree(repo, self._commit))

    def _default_ref(self) -> str:
        repo = self._scope.workspace.repo
        # GitHub Actions names the branch that a pull request goes to.
        if (target := os.environ.get("GITHUB_BASE_REF")) and repo.commit(f"origin/{target}"):
            return f"origin/{target}"
        try:
            return repo.default_branch()
        except DocreviewError:
            if repo.is_shallow:
                raise DocreviewError(_SHALLOW) from None
            raise

    def _unchanged(self) -> BaseComparison:
        repo = self._scope.workspace.repo
        # A shallow clone of one branch takes that branch for the default.
        if repo.is_shallow and self._commit == repo.commit("HEAD"):
            return BaseComparison("not-checked", self._ref, _SHALLOW)
        return BaseComparison("compared", self._ref)


def _has_new_reason(old: list[Entry]) -> Callable[[Entry], bool]:
    spent = {(entry.rule, entry.reason.lower()) for entry in old}
    return lambda entry: bool(entry.reason) and (entry.rule, entry.reason.lower()) not in spent
