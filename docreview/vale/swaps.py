"""Tells a replacement that can be applied unread from one that is only advice."""

import re

from docreview.vale.rulefile import RuleFile

_WORDING = re.compile(r"[\w$][\w$ '’./&+#-]*")
# A choice, or a contraction that is wrong in some places, as in "what it's" or "we've two".
_NEEDS_THOUGHT = re.compile(r" or |\w['’](?:s|re|ve|d|ll|m)$| ['’]")
_ORDER = re.compile(r"(?:Use|Write|Prefer|Replace|Say)\b")
_LONGEST = 4


def is_safe_swap(rule: RuleFile, replacement: str) -> bool:
    """The rule must offer its replacements as fixes, or at least order them."""
    if not _WORDING.fullmatch(replacement) or _NEEDS_THOUGHT.search(replacement) or "raw" in rule.scope:
        return False
    if rule.action.name:
        return rule.action.name == "replace" and not rule.action.params
    return _ORDER.match(rule.message) is not None and len(replacement.split()) <= _LONGEST
