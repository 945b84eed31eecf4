"""Tells, without parsing, that an edit leaves a page's links, anchors and names as they were."""

import re

from docreview.core.changes import FileChange
from docreview.markup.site import Comparison
from docreview.sites.files import text_of

# An indented block stays with the text before it, which decides whether it is code.
_BREAK = re.compile(r"\n\n(?=\S)")
# A paragraph with none of this holds no link, heading, label or setting in any format.
_MARKUP = re.compile(r"(?m)[\[\]<>{}=|#$]|::|:`|^(?:(?![-*] \w)[\W_]|[\w-]+ ?:|import |export )")


def is_rewording(comparison: Comparison, change: FileChange) -> bool:
    """Whether the page stays in place, and the edit touches only paragraphs of bare words."""
    if change.path is None or change.path != change.old_path:
        return False
    old, new = (_paragraphs(text_of(site.tree, change.path)) for site in (comparison.base, comparison.head))
    # Text before the first paragraph would undo front matter.
    if old[0] != new[0]:
        return False
    bare = {paragraph for paragraph in set(old) ^ set(new) if not _MARKUP.search(paragraph)}
    return [kept for kept in old if kept not in bare] == [kept for kept in new if kept not in bare]


def _paragraphs(text: str) -> list[str]:
    return [paragraph.rstrip("\n") for paragraph in _BREAK.split(text)]
