"""Scans files and folders, as they are on disk or in the index."""

from collections.abc import Callable, Iterator, Sequence

from docreview.core.findings import ScanResult, Skipped
from docreview.core.trees import Tree
from docreview.engine.exclusions import excluded_by_name
from docreview.engine.parallel import Progress, scan_files
from docreview.engine.ruleset import RuleSet
from docreview.engine.scanner import Scanner
from docreview.project.sites import open_site
from docreview.project.workspace import Workspace


def lint(
    workspace: Workspace,
    rules: RuleSet,
    targets: Sequence[str] = ("",),
    progress: Progress | None = None,
    tree: Tree | None = None,
) -> ScanResult:
    """`targets` are files and folders, relative to the root of `tree`, by default the working tree."""
    tree = tree or workspace.tree
    folders = [target for target in targets if tree.is_folder(target)]
    named = set(targets) - set(folders)
    found = {path for path in tree.paths if is_under(path, folders)} if folders else set()
    # Naming a folder such as vendor/ overrules the default skips, as naming a file does.
    chosen = [
        folder
        for folder in folders
        if folder and excluded_by_name(f"{folder}/page.md", rules.config.settings)
    ]
    overruled = {path for path in found if is_under(path, chosen)} if chosen else set()
    scanner = Scanner(rules, open_site(workspace, tree, rules.config), named=named | overruled)
    result = scan_files(scanner, sorted(named | set(filter(scanner.wants, found))), progress)
    if folders and tree is workspace.tree:
        unseen = _unseen(workspace, scanner.wants)
        result.skipped += [skip for skip in unseen if skip.path not in named and _meets(skip.path, folders)]
    result.skipped += rules.not_run
    result.sort()
    return result


def is_under(path: str, targets: Sequence[str]) -> bool:
    return any(not target or path == target or path.startswith(f"{target}/") for target in targets)


def _meets(ignored: str, folders: list[str]) -> bool:
    return is_under(ignored, folders) or any(is_under(folder, [ignored.rstrip("/")]) for folder in folders)


def _unseen(workspace: Workspace, wants: Callable[[str], bool]) -> Iterator[Skipped]:
    """What the tree's list of files leaves out. A folder ends in a slash."""
    for folder in workspace.tree.forbidden:
        yield Skipped(f"{folder}/", "no permission to list this folder", "failed")
    if not workspace.is_git:
        return
    for path in workspace.repo.fields(
        "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"
    ):
        is_a_tools = any(part.startswith((".", "__")) for part in path.split("/"))
        if not is_a_tools and (path.endswith("/") or wants(path)):
            yield Skipped(path, "git-ignored", "excluded")
    if workspace.tree.is_file(".gitmodules"):
        for entry in workspace.repo.fields("ls-files", "-z", "--stage"):
            if entry.startswith("160000"):
                yield Skipped(entry.partition("\t")[2] + "/", "submodule", "excluded")


def lint_change(
    workspace: Workspace,
    rules: RuleSet,
    base: str,
    targets: Sequence[str] = ("",),
    progress: Progress | None = None,
) -> ScanResult:
    """Like `lint`, for only what the working tree adds to its merge-base with `base`."""
    from docreview.engine.changes import scan_change
    from docreview.project.local import compare_with, local_base

    result = scan_change(rules, compare_with(workspace, local_base(workspace.repo, base)), progress)
    return narrowed(result, targets)


def lint_staged(
    workspace: Workspace,
    rules: RuleSet,
    base: str | None = None,
    targets: Sequence[str] = ("",),
    progress: Progress | None = None,
) -> ScanResult:
    """Like `lint`, for only what the index adds to HEAD, or to its merge-base with `base`."""
    from docreview.engine.changes import scan_change
    from docreview.project.local import compare_with, local_base, next_parents, staged_tree

    staged = staged_tree(workspace.repo)
    parents = [local_base(workspace.repo, base)] if base else next_parents(workspace.repo)
    result, *others = (scan_change(rules, compare_with(workspace, oid, staged), progress) for oid in parents)
    # A merge adds only what neither side had.
    for other in others:
        also_new = {finding.order() for finding in other.findings}
        result.findings = [finding for finding in result.findings if finding.order() in also_new]
    return narrowed(result, targets)


def narrowed(result: ScanResult, targets: Sequence[str]) -> ScanResult:
    return ScanResult(
        findings=[finding for finding in result.findings if is_under(finding.path, targets)],
        skipped=[skip for skip in result.skipped if not skip.path or is_under(skip.path, targets)],
        suppressed=[finding for finding in result.suppressed if is_under(finding.path, targets)],
        files=[path for path in result.files if is_under(path, targets)],
    )
