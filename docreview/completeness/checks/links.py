"""Links and nav entries."""

import posixpath
import re

from docreview.completeness.asks import URL, Ask
from docreview.completeness.checks.outcome import Outcome, covered, missing, unsure
from docreview.completeness.checks.relevance import is_in_place, unmatched
from docreview.completeness.edits import Edits
from docreview.completeness.pages import is_nav, is_page
from docreview.completeness.pieces import Piece, is_commented_out
from docreview.completeness.places import is_same_page
from docreview.completeness.words import find_name, stem_set, stems
from docreview.markup.document import Link
from docreview.tickets.extraction.pages import PATH

_NAV = r"nav|navigation|sidebars?|table of contents|toc|toctree|site menu"
_ASKS_FOR_ENTRY = rf"(?:to|in|into|from|update) (?:the )?(?:\w+ )?(?:{_NAV})|(?:{_NAV}) (?:entry|item|link)"
_ASKS_FOR_LINK = (
    r"link(?:s|ed)? (?:\w+ )?(?:to|from|at)|link (?:the|it|each|every)|link .* (?:go|point) to"
    r"|cross-?(?:link|reference)|pointer to"
)
_NAV_WORDS = stem_set(_NAV + " guide appear register reachable link")
_LINK_WORDS = stem_set(
    "link cross leave back point pointer refer reference hurt wouldn guide article go dead broken fix"
    " detail more information"
)


def check_nav(ask: Ask, edits: Edits) -> Outcome | None:
    navs = list(filter(is_nav, ask.paths))
    is_asked = ask.says(_ASKS_FOR_ENTRY) or (navs and ask.says("add|list|listed|register|entry"))
    if not is_asked or ask.statement or ask.is_prohibition:
        return None
    lines = [piece for piece in _nav_lines(edits) if not navs or piece.path in navs]
    if not lines:
        return missing("the change adds no nav entry") if _needs_a_nav_line(edits) else None
    created = [path for path, change in edits.changed.items() if not change.old_path and is_page(path)]
    pages = [path for path in ask.paths if path not in navs] or created
    asks_for_more = ask.names or ask.says("under|after|before|above|below|first|last|top")
    topic = [word for word in ask.words if word not in _NAV_WORDS]
    for line in lines if len(pages) == 1 and not asks_for_more else []:
        if _lists(line, pages[0]) and not unmatched(topic, line):
            return covered(f"{line.where} lists {pages[0]}", line)
    return unsure("the nav has a new line, which may not be the entry that is asked for", *lines)


def check_link(ask: Ask, edits: Edits) -> Outcome | None:
    is_about_too_many = ask.says(r"twice|same|duplicate\w*")
    if not ask.says(_ASKS_FOR_LINK) or ask.statement or ask.is_prohibition or is_about_too_many:
        return None
    links = [
        (piece, link)
        for piece, link in edits.links
        if link.kind != "image" and (piece.path in ask.paths if ask.paths else not is_nav(piece.path))
    ]
    if not links:
        return _check_no_address(ask, edits)
    lines = [piece for piece, _ in links]
    targets = re.findall(rf"{URL}|{PATH}", ask.claim)
    for target in targets:
        is_written = any(find_name(target, piece.text) >= 0 for piece in edits.holding(stems(target)))
        if not is_written and not any(_leads_to(target, *pair, edits) for pair in links):
            return missing(f"no added link leads to {target}", *lines[:2])
    for piece, link in links:
        if _is_the_link(piece, link, targets, ask, edits):
            return covered(f"{piece.where} links to {link.target}", piece)
    return unsure("the change adds a link, which may not be the one that is asked for", *lines)


def _nav_lines(edits: Edits) -> list[Piece]:
    lines = [piece for piece in edits.added if piece.kind == "line" and is_nav(piece.path)]
    lines += [piece for piece, link in edits.links if link.kind == "toctree" or is_nav(piece.path)]
    return [piece for piece in lines if not is_commented_out(piece)]


def _needs_a_nav_line(edits: Edits) -> bool:
    """Some generators build the nav from front matter, and a page can have a contents list of its own."""
    has_front_matter = any(piece.kind == "line" and is_page(piece.path) for piece in edits.added)
    has_own_list = any(link.target.startswith("#") for _, link in edits.links)
    return not has_front_matter and not has_own_list and any(map(is_nav, edits.tree.paths))


def _lists(line: Piece, page: str) -> bool:
    """An entry's target ends its line, unlike its label."""
    words = re.findall(r"[\w./-]+", re.sub(r"\[[^\[\]]*\]\s*$", "", line.text))
    return any(is_same_page(word, page) for word in words[-1:])


def _check_no_address(ask: Ask, edits: Edits) -> Outcome | None:
    if any(piece.kind == "line" or re.search(URL, piece.text) for piece in edits.evidence(ask.paths)):
        return None
    return missing(f"the change adds no link{ask.naming_page('to')}")


def _is_the_link(piece: Piece, link: Link, targets: list[str], ask: Ask, edits: Edits) -> bool:
    if ask.values or len(targets) > 1 or ask.says("each|every|all|both") or not is_in_place(piece, ask):
        return False
    if link.target in edits.old_page(piece.path).text:
        return False
    topic = [word for word in ask.words if word not in _LINK_WORDS and word not in stems(" ".join(targets))]
    if targets:
        return _leads_to(targets[0], piece, link, edits) and not unmatched(topic, piece)
    return bool(topic) and not ask.names and _is_named_for(link, topic)


def _leads_to(target: str, piece: Piece, link: Link, edits: Edits) -> bool:
    if "://" in target:
        return link.target.rstrip("/") == target.rstrip("/")
    beside = posixpath.normpath(posixpath.join(posixpath.dirname(piece.path), link.target))
    if edits.tree.is_file(beside):
        return is_same_page(target, beside)
    return is_same_page(link.target, target) or is_same_page(target, link.target)


def _is_named_for(link: Link, topic: list[str]) -> bool:
    """Whether the target is another page, whose name is the topic and little else."""
    folder, name = posixpath.split(posixpath.splitext(link.target.rstrip("/"))[0])
    words = set(stems(name))
    if not words.issuperset(topic) and words <= set(topic):
        words.update(stems(posixpath.basename(folder)))
    return not link.target.startswith("#") and words.issuperset(topic) and len(words) <= len(topic) + 1
