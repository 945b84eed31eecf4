"""Measure the recall of `broken-link`: break sampled links of real docs, one change each, in memory.

Usage: python tools/seed_link_breaks.py [--count N] [--seed N] [--misses] REPOSITORY...

A "typo" misspells a link in place. Every link that isn't external can be drawn, checked or not.
The other changes leave the link alone and rename its page, file, heading or label.
"""

import argparse
import random
import re
from collections import Counter
from pathlib import Path

from docreview.config.load import load_config
from docreview.core.changes import FileChange
from docreview.core.trees import MemoryTree, Tree
from docreview.engine.changes import scan_change
from docreview.engine.exclusions import excluded
from docreview.git.diff import mark_lines
from docreview.git.repo import Repo
from docreview.git.trees import CommitTree
from docreview.markup.site import Comparison, Site
from docreview.project.rules import load_rules
from docreview.sites import slugs
from docreview.sites.files import document_of, is_page
from docreview.sites.links import Links
from docreview.sites.outcomes import Found, is_broken

CONFIG = load_config(MemoryTree({}))
RULES = load_rules(CONFIG, ["broken-link", "nav-entry"])


class Edited(Tree):
    """A tree with some files rewritten. None deletes one."""

    def __init__(self, tree, edits):
        self.tree = tree
        self.edits = edits

    def list_paths(self):
        return (path for path in self.tree.paths | self.edits.keys() if self.edits.get(path, "") is not None)

    def read(self, path):
        return self.edits[path].encode() if self.edits.get(path) else self.tree.read(path)


def internal_links(site):
    for path in sorted(site.tree.paths):
        if is_page(path) and not excluded(path, site.settings) and (page := document_of(site, path)):
            for link in page.links:
                if outcome := site.shared(Links).follow(page, link):
                    yield page, link, outcome


def with_letters(text, start, end):
    """Put two letters into the last word of the range that is no file extension."""
    words = list(re.finditer(r"(?<![.\w])\w+", text[start:end]))
    at = start + words[-1].start() + 1 if words else start
    return f"{text[:at]}qz{text[at:]}"


def renamed_anchor(site, link, found):
    target = document_of(site, found.path)
    name = slugs.letters(found.anchor or link.target)
    places = set()
    for part in [*target.anchors, *target.headings] if target else []:
        written = getattr(part, "text", None) or part.explicit_id or part.title
        at = target.source.find(written, part.start, part.end)
        if slugs.letters(written) == name and at >= 0:
            places.add((at, at + len(written)))
    # With two of the name, the link may survive.
    return {found.path: with_letters(target.source, *places.pop())} if len(places) == 1 else None


def breaks(site, page, link, outcome):
    """Each way to break this link, with the edits that do it."""
    if not is_broken(outcome) and re.search(r"\w", link.target):
        yield "typo", {page.path: with_letters(page.source, link.start, link.end)}
    if not isinstance(outcome, Found) or not site.tree.is_file(outcome.path):
        return
    if outcome.anchor or link.kind == "ref":
        yield "heading or label", renamed_anchor(site, link, outcome)
    if outcome.path != page.path:
        yield "page" if is_page(outcome.path) else "image or file", {outcome.path: None}


def is_caught(site, page, link, edits):
    head = Edited(site.tree, edits)
    changes = [FileChange(None if text is None else path, path) for path, text in edits.items()]
    mark_lines(changes, site.tree, head)
    findings = scan_change(RULES, Comparison(site, Site(head, site.settings), changes)).findings
    return (page.path, page.lines.number(link.start)) in {(f.path, f.line) for f in findings}


def measure(root, args):
    site = Site(CommitTree(Repo(root), "HEAD"), CONFIG.settings)
    links = list(internal_links(site))
    unchecked = sum(bool(outcome.doubt) for _, _, outcome in links)
    random.Random(args.seed).shuffle(links)
    tried, caught = Counter(), Counter()
    for page, link, outcome in links:
        for kind, edits in breaks(site, page, link, outcome):
            if edits and tried[kind] < args.count:
                tried[kind] += 1
                if is_caught(site, page, link, edits):
                    caught[kind] += 1
                elif args.misses:
                    print(f"  missed {kind}: {page.path}:{page.lines.number(link.start)} {link.target}")
    recall = ", ".join(f"{kind} {caught[kind]}/{tried[kind]}" for kind in sorted(tried))
    print(f"{Path(root).name}: {len(links)} links, {unchecked} not checked; caught: {recall}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("repositories", nargs="+", metavar="REPOSITORY")
    parser.add_argument("--count", type=int, default=25, help="breaks of each kind in each repository")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="list each break that was missed")
    args = parser.parse_args()
    for root in args.repositories:
        measure(root, args)


if __name__ == "__main__":
    main()
