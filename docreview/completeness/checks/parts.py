"""Parts that a requirement asks for by their kind: a page, a nav entry, a link, an example or an image."""

import posixpath
import re

from docreview.completeness.asks import URL, Ask
from docreview.completeness.checks.outcome import Outcome, covered, is_in_place, missing, unmatched, unsure
from docreview.completeness.edits import Edits
from docreview.completeness.pages import is_page
from docreview.completeness.pieces import Piece, is_commented_out
from docreview.completeness.places import PATH, is_same_page
from docreview.completeness.words import find_name, stem_set, stems

_NAV = r"nav|navigation|sidebars?|table of contents|toc|toctree|site menu"
_NAV_FILE = re.compile(
    r"(?i)(?:^|/)[_.]?(?:mkdocs|sidebars?|summary|toc|nav|navigation|menus?|meta|pages|docs|mint)\b[^/]*$"
    r"|\.ditamap$"
)
_NAV_WORDS = stem_set(_NAV + " guide appear register reachable link")
_LINK_WORDS = stem_set(
    "link cross leave back point pointer refer reference hurt wouldn guide article go dead broken fix"
)
_SHORTEST_PAGE = 8
_PAGE_WORDS = stem_set("create exist guide called named")


def check_page_is_renamed(ask: Ask, edits: Edits) -> Outcome | None:
    found = re.search(rf"(?i)\b(?:rename|move) `?({PATH})`? to `?({PATH})`?(\W*$)?", ask.text)
    if not found or not is_page(found[1]):
        return None
    old, new = (
        [path for path in edits.pages if f"/{path}".endswith(f"/{name}")] for name in found.groups()[:2]
    )
    if not new:
        return missing(f"{found[2]} doesn't exist")
    moved = Piece(new[0], 1, 1, "line", edits.page(new[0]).lines[0])
    if old or found[3] is None or new[0] not in edits.changed:
        return unsure(f"{new[0]} exists; the rest can't be checked", moved)
    return covered(f"{new[0]} exists, and {found[1]} is gone", moved)


def check_page(ask: Ask, edits: Edits) -> Outcome | None:
    is_bare = not (ask.names or ask.values or set(ask.words) - _PAGE_WORDS)
    if (
        len(ask.paths) != 1
        or len(ask.places) != 1
        or not is_bare
        or not ask.says("created?|new (?:page|file)|add|exists|write")
    ):
        return None
    path = ask.paths[0]
    is_target = re.search(r"(?i)\b(?:to|in|into|from) \S+\W*$", ask.text)
    if is_target or path not in edits.changed or edits.changed[path].old_path:
        return None
    pieces = [piece for piece in edits.added if piece.path == path]
    if prose := [piece for piece in pieces if piece.is_prose]:
        is_stub = len(prose) < 2 and any(piece.kind == "placeholder" for piece in pieces)
        is_bare_intro = sum(len(piece.words) for piece in pieces if piece.kind != "heading") < _SHORTEST_PAGE
        return None if is_stub or is_bare_intro else covered(f"the change adds {path}", prose[0])
    return None if any(edits.evidence([path])) else missing(f"{path} has no content yet", *pieces)


def check_nav(ask: Ask, edits: Edits) -> Outcome | None:
    named = [path for path in ask.paths if _NAV_FILE.search(path)]
    is_entry = ask.says(
        rf"(?:to|in|into|from|update) (?:the )?(?:\w+ )?(?:{_NAV})|(?:{_NAV}) (?:entry|item|link)"
    )
    if not (is_entry or (named and ask.says("add|list|listed|register|entry"))) or ask.statement:
        return None
    lines = [piece for piece in _nav_lines(edits) if not named or piece.path in named]
    if not lines:
        has_nav = any(_NAV_FILE.search(path) for path in edits.tree.paths)
        # Some generators build the nav from front matter, and a page can have a contents list of its own.
        is_implicit = any(piece.kind == "line" and is_page(piece.path) for piece in edits.added) or any(
            link.target.startswith("#") for _, link in edits.links
        )
        return missing("the change adds no nav entry") if has_nav and not is_implicit else None
    created = [path for path, change in edits.changed.items() if not change.old_path and is_page(path)]
    pages = [path for path in ask.paths if path not in named] or created
    entries = [
        line
        for line in lines
        for target in re.findall(r"[\w./-]+", line.text)
        if len(pages) == 1 and is_same_page(target, pages[0]) and _is_target(target, line)
    ]
    topic = [word for word in ask.words if word not in _NAV_WORDS]
    if (
        entries
        and not ask.names
        and not ask.says("under|after|before|above|below|first|last|top")
        and not unmatched(topic, entries[0])
    ):
        return covered(f"{entries[0].where} lists {pages[0]}", entries[0])
    return unsure("the nav has a new line, which may not be the entry that is asked for", *entries, *lines)


def check_link(ask: Ask, edits: Edits) -> Outcome | None:
    if (
        not ask.says(
            r"link(?:s|ed)? (?:\w+ )?(?:to|from|at)|cross-?(?:link|reference)|pointer to|link (?:the|it)"
            r"|link .* (?:go|point) to"
        )
        or ask.statement
    ):
        return None
    links = [
        (piece, link)
        for piece, link in edits.links
        if link.kind != "image"
        and (piece.path in ask.paths if ask.paths else not _NAV_FILE.search(piece.path))
    ]
    targets = re.findall(rf"{URL}|{PATH}", ask.claim)
    if not links and ask.says(r"twice|same|duplicate\w*"):
        return None
    if not links:
        has_address = any(
            re.search(URL, piece.text) or piece.kind == "line" for piece in edits.evidence(ask.paths)
        )
        return (
            None
            if has_address
            else missing(f"the change adds no link{f' to {ask.paths[0]}' if ask.paths else ''}")
        )
    for target in targets:
        if not any(_leads_to(link.target, target, piece) for piece, link in links) and not any(
            find_name(target, piece.text) >= 0
            for piece in edits.holding(stems(target))
            if edits.is_evidence(piece)
        ):
            return missing(f"no added link leads to {target}", *(piece for piece, _ in links[:2]))
    topic = [word for word in ask.words if word not in _LINK_WORDS and word not in stems(" ".join(targets))]
    for piece, link in links:
        if targets:
            is_right = (
                len(targets) == 1
                and _leads_to(link.target, targets[0], piece)
                and not unmatched(topic, piece)
            )
        else:
            is_right = bool(topic) and not ask.names and _is_named_for(link.target, topic)
        if (
            is_right
            and not ask.values
            and not ask.says("each|every|all|both")
            and is_in_place(piece, ask)
            and link.target not in edits.old_page(piece.path).text
        ):
            return covered(f"{piece.where} links to {link.target}", piece)
    return unsure(
        "the change adds a link, which may not be the one that is asked for", *(piece for piece, _ in links)
    )


def _nav_lines(edits: Edits) -> list[Piece]:
    lines = [piece for piece in edits.added if piece.kind == "line" and _NAV_FILE.search(piece.path)]
    lines += [piece for piece, link in edits.links if link.kind == "toctree" or _NAV_FILE.search(piece.path)]
    return [piece for piece in lines if not is_commented_out(piece)]


def _is_target(word: str, line: Piece) -> bool:
    """An entry's target ends its line, unlike its label."""
    return bool(re.search(rf"{re.escape(word)}(?:\[.*\])?\W*$", line.text))


def _leads_to(written: str, target: str, piece: Piece) -> bool:
    if "://" in target:
        return written.rstrip("/") == target.rstrip("/")
    return is_same_page(written, target) or is_same_page(target, written)


def _is_named_for(target: str, topic: list[str]) -> bool:
    """Whether the target is another page, whose name is the topic and little else."""
    name = set(stems(posixpath.splitext(target.rstrip("/").rpartition("/")[2])[0]))
    return not target.startswith("#") and name.issuperset(topic) and len(name) <= len(topic) + 1
