"""Draw a seeded sample of findings from some repositories, to label by reading.

    python tools/sample_findings.py --select hype,filler --seed 1 REPOSITORY...

Each finding is printed in its sentence, as ⟦match⟧ or ⟦match → suggestion⟧.
"""

import argparse
import os
import random
from collections import defaultdict

from docreview.cli.options import add_config, add_select
from docreview.core.findings import Finding
from docreview.core.text import Lines, one_line
from docreview.project.lint import lint
from docreview.project.rules import load_rules
from docreview.project.workspace import Workspace

Found = tuple[Workspace, Finding]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("repositories", nargs="+", metavar="REPOSITORY")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=50, help="findings for each rule (default: 50)")
    parser.add_argument("--width", type=int, default=100, help="characters on each side (default: 100)")
    parser.add_argument("--suggestions", action="store_true", help="one sample of all that have a suggestion")
    add_select(parser)
    add_config(parser)
    args = parser.parse_args()
    groups: dict[str, list[Found]] = defaultdict(list)
    for workspace, finding in distinct_findings(args.repositories, args.select, args.config):
        if not args.suggestions or finding.suggestion is not None:
            groups["suggestions" if args.suggestions else finding.rule].append((workspace, finding))
    for name, found in sorted(groups.items()):
        sample = random.Random(f"{args.seed} {name}").sample(found, min(args.size, len(found)))
        print(f"## {name}: {len(sample)} of {len(found)} distinct findings")
        for number, (workspace, finding) in enumerate(sample, start=1):
            print(f"{number}. {os.path.basename(workspace.root)}/{finding.place} {finding.message}")
            print(f"   {excerpt(workspace, finding, args.width)}")


def distinct_findings(repositories: list[str], select: list[str], config: str | None) -> list[Found]:
    """Sites keep a copy of each page for each release. Copies of a finding count once."""
    distinct: dict[tuple[str, str], Found] = {}
    for repository in repositories:
        workspace = Workspace(repository, config)
        for finding in lint(workspace, load_rules(workspace.config, select)).findings:
            distinct.setdefault((repository, finding.fingerprint), (workspace, finding))
    return list(distinct.values())


def excerpt(workspace: Workspace, finding: Finding, width: int) -> str:
    source = workspace.tree.text(finding.path)
    lines = Lines(source)
    start, end = lines.offset(finding.line, finding.col), lines.offset(finding.end_line, finding.end_col)
    marked = finding.match if finding.suggestion is None else f"{finding.match} → {finding.suggestion}"
    text = f"{source[max(start - width, 0) : start]}⟦{marked}⟧{source[end : end + width]}"
    return one_line(text.replace("\n\n", " ¶ "))


if __name__ == "__main__":
    main()
