"""Review past commits as changes, and print one finding of each rule from each, to label by reading.

Usage: python tools/replay_changes.py --select RULE,RULE [--count N] [--seed N] [--sources GLOB] REPOSITORY...

Half of the commits add, delete or rename a page. With --sources, all of them edit the source code.
"""

import argparse
import json
import random
from collections import Counter
from pathlib import Path

from docreview.config.load import load_config
from docreview.core.trees import MemoryTree
from docreview.engine.changes import scan_change
from docreview.git.diff import changed_files
from docreview.git.repo import Repo
from docreview.git.trees import CommitTree
from docreview.markup.site import Comparison, Site
from docreview.project.rules import load_rules

PAGES = ["*.md", "*.mdx", "*.rst", "*.adoc"]


def commits(repo, args, draw):
    def some(count, *options):
        listed = repo.run(
            "log", "--first-parent", "--min-parents=1", "--no-patch", "--format=%H", *options
        ).split()
        return draw.sample(listed, min(count, len(listed)))

    if args.sources:
        return some(args.count, "--", args.sources)
    half = args.count // 2
    return list(dict.fromkeys(some(half, "--diff-filter=ADR", "--", *PAGES) + some(half, "--", *PAGES)))


def replay(root, args):
    sources = json.dumps([f"/{args.sources}"] if args.sources else [])
    config = load_config(MemoryTree({"docreview.toml": f"accuracy.source_paths = {sources}"}))
    rules = load_rules(config, args.select.split(","))
    repo, draw, totals = Repo(root), random.Random(args.seed), Counter()
    for commit in commits(repo, args, draw):
        base, head = CommitTree(repo, f"{commit}^"), CommitTree(repo, commit)
        change = Comparison(
            Site(base, config.settings), Site(head, config.settings), changed_files(base, head)
        )
        findings = scan_change(rules, change).findings
        totals.update(["commits", *(finding.rule for finding in findings)])
        draw.shuffle(findings)
        for finding in {finding.rule: finding for finding in findings}.values():
            print(f"{finding.rule} {commit[:8]} {finding.place}: {finding.message}")
    print(f"{Path(root).name}: {dict(totals)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("repositories", nargs="+", metavar="REPOSITORY")
    parser.add_argument("--select", required=True, metavar="RULE,RULE")
    parser.add_argument("--count", type=int, default=100, help="commits in each repository")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sources", metavar="GLOB", help="the source code, for the identifier rules")
    args = parser.parse_args()
    for root in args.repositories:
        replay(root, args)


if __name__ == "__main__":
    main()
