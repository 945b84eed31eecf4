"""Findings for other programs: JSON, GitHub annotations, SARIF and reviewdog."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any
from urllib.parse import quote

import msgspec

from docreview import __version__
from docreview.core.findings import Finding, ScanResult
from docreview.core.text import printable
from docreview.core.trees import Tree

_ANNOTATION_LEVELS = {"info": "notice", "warning": "warning", "error": "error"}
_SARIF_LEVELS = {"info": "note", "warning": "warning", "error": "error"}


def annotations(result: ScanResult) -> Iterator[str]:
    for finding in result.findings:
        place: dict[str, object] = {"file": finding.path, "line": finding.line, "endLine": finding.end_line}
        # GitHub takes columns only within one line, and its end column is inclusive.
        if finding.line == finding.end_line:
            place |= {"col": finding.col, "endColumn": max(finding.col, finding.end_col - 1)}
        level = _ANNOTATION_LEVELS[finding.severity]
        yield workflow_command(level, f"{finding.message}\n{finding.fix}", **place, title=finding.rule)
    for skip in result.skipped:
        if skip.kind == "failed":
            message = f"{skip.rule or skip.path} was not checked: {skip.reason}"
            yield workflow_command("warning", message, file=skip.path, title="not checked")


def workflow_command(name: str, message: str, **properties: object) -> str:
    def escape(text: str) -> str:
        return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    settings = ",".join(
        f"{key}={escape(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
    )
    return f"::{name} {settings}::{escape(message)}"


def sarif(result: ScanResult, reasons: dict[str, str]) -> dict[str, Any]:
    """`reasons` says why each rule exists, by its id."""
    rules = [
        {"id": rule, "shortDescription": {"text": rule}, "help": {"text": reasons.get(rule) or rule}}
        for rule in sorted({finding.rule for finding in result.findings})
    ]
    notifications = [
        {
            "level": "error" if skip.kind == "failed" else "note",
            "message": {"text": f"{skip.path}: {skip.reason}"},
        }
        for skip in result.skipped
    ]
    succeeded = all(skip.kind != "failed" for skip in result.skipped)
    run = {
        "tool": {"driver": {"name": "docreview", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "invocations": [{"executionSuccessful": succeeded, "toolExecutionNotifications": notifications}],
        "results": [_sarif_result(finding) for finding in result.findings],
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _sarif_result(finding: Finding) -> dict[str, Any]:
    file = {"uri": quote(finding.path)}
    region = {
        "startLine": finding.line,
        "startColumn": finding.col,
        "endLine": finding.end_line,
        "endColumn": finding.end_col,
    }
    result = {
        "ruleId": finding.rule,
        "level": _SARIF_LEVELS[finding.severity],
        "message": {"text": f"{finding.message} {finding.fix}"},
        "locations": [{"physicalLocation": {"artifactLocation": file, "region": region}}],
        "partialFingerprints": {"docreview/v1": finding.fingerprint},
    }
    if finding.suggestion is not None:
        replacement = {"deletedRegion": region, "insertedContent": {"text": finding.suggestion}}
        result["fixes"] = [{"artifactChanges": [{"artifactLocation": file, "replacements": [replacement]}]}]
    return result


def rdjsonl(result: ScanResult, tree: Tree) -> Iterator[str]:
    for path, findings in groupby(result.findings, key=lambda finding: finding.path):
        lines = tree.text(path).split("\n")
        for finding in findings:
            extent = {
                "start": _byte_position(lines, finding.line, finding.col),
                "end": _byte_position(lines, finding.end_line, finding.end_col),
            }
            diagnostic: dict[str, Any] = {
                "message": f"{finding.message} {finding.fix}",
                "location": {"path": path, "range": extent},
                "severity": finding.severity.upper(),
                "source": {"name": "docreview"},
                "code": {"value": finding.rule},
            }
            if finding.suggestion is not None:
                diagnostic["suggestions"] = [{"range": extent, "text": finding.suggestion}]
            yield msgspec.json.encode(diagnostic).decode()


def _byte_position(lines: list[str], line: int, col: int) -> dict[str, int]:
    """reviewdog counts columns in UTF-8 bytes."""
    return {"line": line, "column": len(lines[line - 1][: col - 1].encode()) + 1}
