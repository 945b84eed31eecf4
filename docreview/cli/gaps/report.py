"""`gaps report`."""

import sys
from argparse import Namespace

import msgspec

from docreview.cli.output import paint, warn
from docreview.core.storage import write_atomically
from docreview.gaps.log import read_log
from docreview.gaps.report import build_report
from docreview.project.workspace import Workspace
from docreview.reports.templating import render


def execute(workspace: Workspace, args: Namespace) -> int:
    report = build_report(read_log(workspace.tree))
    for warning in report.warnings:
        warn(warning)
    is_named_html = args.format == "text" and (args.output or "").lower().endswith((".html", ".htm"))
    if args.format == "json":
        text = msgspec.json.format(msgspec.json.encode(report)).decode() + "\n"
    else:
        text = render(
            "gaps.html.j2" if args.format == "html" or is_named_html else "gaps.md.j2", report=report
        )
    if args.output:
        write_atomically(args.output, text)
        print(paint()(f"Wrote {args.output}"))
    else:
        sys.stdout.write(text)
    return 0
