"""A change to review: a pull request, or the working tree."""

import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from msgspec import Struct

from docreview.config.load import Config
from docreview.core.errors import DocreviewError
from docreview.engine.exclusions import excluded
from docreview.engine.ruleset import RuleSet
from docreview.evidence.store import LOCAL, ArtifactError, Artifacts, label_of
from docreview.forge.interface import Comment, CommentKind, ForgeReader, PullRequest
from docreview.forge.location import Location, from_clone, from_web_url
from docreview.git.repo import Repo
from docreview.markup.site import Comparison, Site
from docreview.project.local import compare_with, local_base
from docreview.project.rules import load_rules
from docreview.project.workspace import Workspace


class Change(Struct, kw_only=True, dict=True):
    workspace: Workspace
    # Holds the commits. For a shallow clone or another project's pull request, it is a store of our own.
    repo: Repo
    location: Location | None
    head_oid: str
    base_oid: str
    comparison: Comparison
    # What the change is judged by: for a pull request, its base branch's.
    config: Config
    # The branch whose answers and tickets belong to this change.
    branch: str | None
    # What names this change on a command line.
    arguments: list[str]
    # The --base that was given.
    base_ref: str | None = None
    pull: PullRequest | None = None
    forge: ForgeReader | None = None
    warnings: list[str] = []

    @property
    def label(self) -> str:
        return label_of(self.pull.number if self.pull else None)

    @property
    def artifacts(self) -> Artifacts:
        return Artifacts(self.workspace.root, self.label)

    @cached_property
    def rules(self) -> RuleSet:
        return load_rules(self.config, reviewing=True)

    @cached_property
    def has_documentation(self) -> bool:
        """Whether a page that the settings leave to be scanned is added, edited or deleted."""
        return any(not excluded(path, site.settings) and site.is_page(path) for site, path in self._files())

    @property
    def has_only_pages(self) -> bool:
        """True also of a change to the changelog alone, whose ticket still counts."""
        return bool(self.comparison.files) and all(site.is_page(path) for site, path in self._files())

    def _files(self) -> Iterator[tuple[Site, str]]:
        base, head = self.comparison.base, self.comparison.head
        return (
            (head, file.path) if file.path else (base, file.old_path or "") for file in self.comparison.files
        )

    @property
    def user(self) -> str:
        return (self.workspace.repo if self.workspace.is_git else self.repo).user

    def comments(self, kind: CommentKind) -> list[Comment]:
        """The pull request's comments, asked for once."""
        if self.pull and self.forge and kind not in self._comments:
            self._comments[kind] = self.forge.comments(self.pull.number, kind)
        return self._comments.get(kind, [])

    @cached_property
    def _comments(self) -> dict[CommentKind, list[Comment]]:
        return {}

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def command(self, name: str, *options: str) -> str:
        """The command line that runs a step on this change."""
        config = ["--config", self.workspace.config_path] if self.workspace.config_path else []
        return shlex.join(["docreview", name, *self.arguments, *config, *options])


def open_change(
    workspace: Workspace, name: str | int | None = None, base: str | None = None, *, after_run: bool = False
) -> Change:
    """`name` is what the user typed for CHANGE."""
    if not name or name == LOCAL:
        return _local_change(workspace, base or (_last_base(workspace) if after_run else None))
    if base:
        raise DocreviewError("--base is for the working tree; a pull request has its own base")
    from docreview.project.pulls import connect, open_pull

    name = str(name)
    if found := re.fullmatch(r"(?:PR[-_ ]?|#)?([1-9]\d{0,8})", name, re.IGNORECASE):
        location, number = None, int(found[1])
    elif address := from_web_url(name, "pull"):
        location, number = address
    else:
        raise DocreviewError(
            f"`{name}` is not a change: give PR-1234, 1234 or a pull request's URL, or nothing for the"
            " working tree. To check files, use `docreview scan PATH`"
        )
    forge = connect(workspace, location)
    return open_pull(workspace, forge, forge.pull(number))


def clone_location(workspace: Workspace) -> Location | None:
    return from_clone(workspace.repo if workspace.is_git else None)


def _last_base(workspace: Workspace) -> str | None:
    """The --base of the last `run` on the working tree, which the steps after it go on with."""
    with suppress(ArtifactError):
        base: str | None = Artifacts(workspace.root, LOCAL).read("gate.json").get("base_ref")
        return base
    return None


def _local_change(workspace: Workspace, base: str | None) -> Change:
    repo = workspace.repo
    base_oid = local_base(repo, base)
    return Change(
        workspace=workspace,
        repo=repo,
        location=clone_location(workspace),
        head_oid=repo.commit("HEAD") or base_oid,
        base_oid=base_oid,
        comparison=compare_with(workspace, base_oid),
        config=workspace.config,
        branch=repo.branch,
        base_ref=base,
        arguments=["--base", base] if base else [],
    )
