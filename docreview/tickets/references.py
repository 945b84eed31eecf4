"""Finds the tickets that a name, a pull request or a branch points at."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from docreview.core.errors import DocreviewError
from docreview.core.text import straighten, unify_newlines
from docreview.forge.interface import PullRequest
from docreview.forge.location import Location, default_host, from_web_url

_SHORT = r"(?:([\w.-]{1,100}/[\w.-]{1,100})?#|GH-)([1-9]\d{0,8})"
_REFERENCE = rf"https?://[^\s<>()\[\]]{{1,300}}/issues/\d+(?:#[\w-]+)?|(?<![\w&/#.-]){_SHORT}\b"
_KEY = r"[A-Za-z][A-Za-z0-9_]+-[1-9]\d*"
_HIDDEN = r"(?ms)<!--.*?(?:-->|\Z)|^ *(```|~~~).*?(?:^ *\1|\Z)|`[^`\n]*`|^ *>[^\n]*"
# Words that make the next reference the work's own ticket.
_CLAIM = (
    r"(?i)(?:\b(?:(?:clos|resolv|complet)(?:e[sd]?|ing)|(?:fix|address)(?:e[sd]|ing)?|implement(?:s|ed|ing)?"
    r"|documents|part of|towards?|contributes to|(?:requested|asked for|reported) in|(?:docs?|fix|work) for)"
    r"(?: (?:the )?(?:issues?|tickets?))?"
    r"|^\W*(?:for|refs?|(?:(?:linked|related|github|parent) )?(?:issue|ticket|task|story)(?:s|\(s\))?"
    r"(?: (?:number|link|url))?))\W*$"
)
# Words that set it apart from the work.
_ASIDE = (
    r"(?i)(?:\bnot|n't|\bnever)\b(?: \w+){0,3}\W*$"
    r"|\b(?:see(?: also)?|unlike|similar to|like|related(?: to)?|cf"
    r"|(?:blocked|caused|broken|introduced) (?:by|in)|depends on|follow[- ]?up (?:to|of|in)|after|since)\W*$"
)
_JOINER = r"(?i)[\s,&*<>-]*(?:and[\s*<]+)?"
_LEAD_LENGTH = 80


class IssueRef(NamedTuple):
    location: Location
    number: int


class JiraRef(NamedTuple):
    key: str
    # Set if an address names the site.
    site: str = ""


class _Mention(NamedTuple):
    name: str
    # The text since the mention before it.
    gap: str
    # The last line of that text that has a word, as a heading or a label may.
    lead: str
    # It has its line to itself.
    is_alone: bool


def named_issue(name: str, home: Location | None) -> IssueRef | None:
    if address := from_web_url(name, "issues|pull"):
        return IssueRef(*address)
    found = re.fullmatch(_SHORT, f"#{name}" if name.isdigit() else name)
    if not found:
        return None
    if found[1]:
        return IssueRef(Location(home.host if home else default_host(), found[1]), int(found[2]))
    if not home:
        raise DocreviewError(
            f"--ticket {name}: no git remote names a GitHub repository; give the issue's URL"
        )
    return IssueRef(home, int(found[2]))


def named_key(name: str) -> JiraRef | None:
    if re.fullmatch(_KEY, name):
        return JiraRef(name.upper())
    found = re.fullmatch(rf"(https?://[^?#@]+?)/browse/({_KEY})(?:[/?#].*)?", name) or re.fullmatch(
        rf"(https?://[^/?#@]+)/.*[?&]selectedIssue=({_KEY})(?:&.*)?", name
    )
    return found and JiraRef(found[2].upper(), found[1])


def linked_issues(pull: PullRequest, home: Location) -> list[IssueRef]:
    """Issues that the title or the description claims. A passing mention claims none."""
    issues = []
    for text in (pull.title, pull.body):
        is_claimed = False
        for mention in _mentions(_REFERENCE, text):
            is_listed = re.fullmatch(_JOINER, mention.gap) and ("\n" not in mention.gap or mention.is_alone)
            is_claimed = not re.search(_ASIDE, mention.lead) and bool(
                re.search(_CLAIM, mention.lead)
                or (is_claimed and is_listed)
                or (mention.is_alone and "/issues/" in mention.name)
            )
            if is_claimed and (issue := named_issue(mention.name, home)):
                issues.append(issue)
    return issues


def linked_keys(projects: list[str], pull: PullRequest | None, branch: str | None) -> list[str]:
    if not projects:
        return []
    key = rf"(?i)(?<![a-z0-9])(?:{'|'.join(projects)})-[1-9]\d{{0,8}}(?![a-z0-9]|\.\d)"
    names = [pull.title, pull.head_branch] if pull else [branch or ""]
    found = [match for name in names for match in re.findall(key, name)]
    for name, _, lead, _ in _mentions(key, pull.body if pull else ""):
        if name.isupper() and not re.search(_ASIDE, re.sub(r"\S*/browse/$", "", lead)):
            found.append(name)
    return list(dict.fromkeys(name.upper() for name in found))


def _mentions(pattern: str, text: str) -> Iterator[_Mention]:
    text = re.sub(_HIDDEN, " ", straighten(unify_newlines(text)))
    # A link to an issue counts by its target.
    text = re.sub(r"\[[^\[\]\n]{0,200}\]\((\S{1,300}/issues/\d+)[^\s)]{0,100}\)", r"\1", text)
    previous = 0
    for found in re.finditer(pattern, text):
        before = text[max(previous, found.start() - _LEAD_LENGTH) : found.start()]
        lines = [line for line in before.split("\n") if re.search(r"\w", line)]
        previous = found.end()
        rest = text[previous : previous + _LEAD_LENGTH].partition("\n")[0]
        is_alone = not re.search(r"\w", before.rpartition("\n")[2] + rest)
        yield _Mention(found[0], before, lines[-1] if lines else "", is_alone)
