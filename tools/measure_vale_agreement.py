"""Measures how far docreview and the real Vale agree, by rule and line.

    python tools/measure_vale_agreement.py STYLE_FOLDER PAGE_OR_FOLDER... [--explain] [--cache FOLDER]

Both tools check copies of the pages, with that one style at every level. A rule that docreview lists as
not run is named, and left out of the figures.
"""

import argparse
import json
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from docreview.core.digests import digest
from docreview.markup.formats import format_of
from docreview.project.lint import lint
from docreview.project.rules import load_rules
from docreview.project.workspace import Workspace

# A rule, a path and a line, with the text that matched.
Findings = dict[tuple[str, str, int], str]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("style", type=Path)
    parser.add_argument("pages", type=Path, nargs="+")
    parser.add_argument("--explain", action="store_true", help="print each finding that only one tool has")
    parser.add_argument("--cache", type=Path, help="keep Vale's results here")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        pages = set_up(project, args.style, args.pages)
        ours, not_run = docreview_findings(project, args.style.name, pages)
        theirs = {
            key: text for key, text in vale_findings(project, args.cache).items() if key[0] not in not_run
        }
    print(*not_run.values(), sep="\n")
    report(ours, theirs, len(pages), args.explain)


def set_up(project: Path, style: Path, sources: list[Path]) -> list[str]:
    shutil.copytree(style, project / "styles" / style.name)
    (project / ".vale.ini").write_text(f"StylesPath = styles\n[*]\nBasedOnStyles = {style.name}\n")
    (project / "pages").mkdir()
    found = [path for source in sources for path in (sorted(source.rglob("*")) or [source])]
    pages = [path for path in found if format_of(path.name) not in (None, "openapi", "notebook")]
    names = [f"pages/{number}-{path.name}" for number, path in enumerate(pages)]
    for path, name in zip(pages, names, strict=True):
        shutil.copy(path, project / name)
    return names


def docreview_findings(project: Path, style: str, pages: list[str]) -> tuple[Findings, dict[str | None, str]]:
    workspace = Workspace(str(project))
    result = lint(workspace, load_rules(workspace.config, [style]), pages)
    for skip in result.skipped:
        if skip.kind == "failed":
            print(f"{skip.path}: {skip.rule}: {skip.reason}")
    findings = {(finding.rule, finding.path, finding.line): finding.match for finding in result.findings}
    return findings, {skip.rule: skip.reason for skip in result.skipped if not skip.path}


def vale_findings(project: Path, cache: Path | None) -> Findings:
    files = sorted(path for path in project.rglob("*") if path.is_file())
    saved = (cache or project) / digest(*(path.name + path.read_text(errors="replace") for path in files))
    if not saved.exists():
        command = ["vale", "--no-global", "--no-exit", "--output=JSON", "pages"]
        output = subprocess.run(command, cwd=project, stdout=subprocess.PIPE, check=True).stdout
        saved.parent.mkdir(parents=True, exist_ok=True)
        saved.write_bytes(output)
    return {
        (alert["Check"], Path(path).as_posix(), alert["Line"]): alert["Match"]
        for path, alerts in json.loads(saved.read_bytes()).items()
        for alert in alerts
    }


def report(ours: Findings, theirs: Findings, pages: int, explain: bool) -> None:
    both = ours.keys() & theirs.keys()
    shared = Counter(rule for rule, _, _ in both)
    only_ours, only_theirs = (Counter(key[0] for key in side.keys() - both) for side in (ours, theirs))
    for rule, _ in (only_ours + only_theirs).most_common():
        apart = f"only docreview {only_ours[rule]:4}  only Vale {only_theirs[rule]:4}"
        print(f"{rule:36} both {shared[rule]:5}  {apart}")
    for key in sorted(ours.keys() ^ theirs.keys()) if explain else ():
        tool, text = ("docreview", ours[key]) if key in ours else ("Vale", theirs[key])
        print(f"{key[0]} {key[1]}:{key[2]} only {tool}: {text[:100]!r}")
    print(
        f"{pages} pages."
        f" docreview has {len(both) / max(len(theirs), 1):.1%} of Vale's {len(theirs)} findings."
        f" Vale has {len(both) / max(len(ours), 1):.1%} of docreview's {len(ours)}."
    )


if __name__ == "__main__":
    main()
