"""Why a file is left out of a scan."""

import posixpath
import re

from docreview.config.settings import Settings
from docreview.core import globs
from docreview.core.errors import UnreadableError
from docreview.markup.formats import format_of
from docreview.markup.site import Site
from docreview.sites.fixtures import is_test_data

_VENDORED = frozenset(
    ["node_modules", "vendor", "_vendor", "vendored", "third_party", "third-party", "site-packages", ".venv"]
)
_GENERATED = frozenset(["_build", "_site", "dist", "generated", "_generated", ".docusaurus", ".docreview"])
_ANTORA_EXAMPLE = re.compile(r"(?:^|/)modules/[^/]+/examples/.*\.adoc$")
_FORM = re.compile(r"(?i)(?:^|/)(?:issue|pull_request|merge_request)_templates?[./]")
_CHANGELOGS = frozenset(["changelog", "changelogs", ".changeset", "changelog.d", "news.d"])
# Below the top, a name such as "licenses" or "history" is a page unless it is in capitals.
_CHANGELOG = re.compile(
    r"(?i:(?:.*/)?change_?log(?:[-_.]v?\d[\w.]*)?|changes|history)"
    r"|(?:.*/)?(?:CHANGES|HISTORY|NEWS)"
)
_LICENCE = re.compile(
    r"(?i:(?:un)?licen[cs]es?|(?:.*/)?code[-_]of[-_]conduct)"
    r"|(?:.*/)?(?:LICEN[CS]E|COPYING|NOTICE)(?:[-_.][^/]*)?"
)
_GENERATED_MARK = (
    r"(?im)^\W{0,8}(?:(?:<!--|\{/\*|//|#|\.\.) *@generated\b|(?:<!--|\{/\*|//|\.\.)"
    r".{0,120}(?:generated\b.{0,120}\bdo not (?:edit|modify)|do not edit\b.{0,120}generated"
    r"|this (?:file|page|document) (?:is|was) (?:auto-?|automatically )generated))"
)


def excluded_by_settings(path: str, settings: Settings) -> str | None:
    if globs.matches(path, settings.exclude):
        return "matches `exclude` in the config"
    if settings.include and not globs.matches(path, settings.include):
        return "outside `include` in the config"
    return None


def excluded_by_name(path: str, settings: Settings) -> str | None:
    """Text that isn't the team's to edit, or that keeps to conventions of its own."""
    if globs.matches(path, settings.force_include):
        return None
    folders = path.split("/")[:-1]
    stem = posixpath.splitext(path)[0]
    if not _VENDORED.isdisjoint(folders):
        return "vendored"
    if not _GENERATED.isdisjoint(folders):
        return "generated"
    if format_of(path) is None:
        return None
    if is_test_data(path):
        return "test data"
    if _FORM.search(path):
        return "template for issues or pull requests"
    if _ANTORA_EXAMPLE.search(path):
        return "sample source that pages include"
    if _CHANGELOG.fullmatch(stem) or any(folder.lower() in _CHANGELOGS for folder in folders):
        return "changelog"
    return "licence" if _LICENCE.fullmatch(stem) else None


def excluded(path: str, settings: Settings) -> str | None:
    return excluded_by_settings(path, settings) or excluded_by_name(path, settings)


def is_marked_generated(path: str, source: str, settings: Settings) -> bool:
    head = source[:1000]
    if "generated" not in head.lower() or globs.matches(path, settings.force_include):
        return False
    return re.search(_GENERATED_MARK, head) is not None


def is_left_out(site: Site, path: str) -> bool:
    """Whether a scan of the site would pass over this file, or fail to read it."""
    try:
        return bool(excluded(path, site.settings)) or is_marked_generated(
            path, site.tree.text(path), site.settings
        )
    except UnreadableError:
        return True
