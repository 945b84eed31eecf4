"""A language server: findings while typing, and suggestions as quick fixes."""

import os
from typing import Any

from lsprotocol import converters, types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol
from pygls.uris import to_fs_path

from docreview import __version__
from docreview.config.root import find_root
from docreview.core.errors import DocreviewError
from docreview.core.findings import Finding
from docreview.core.text import unify_newlines
from docreview.project.unsaved import TextScanner
from docreview.reports.terminal import fix_text

Json = dict[str, Any]

_CONVERTER = converters.get_converter()
_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error.value,
    "warning": types.DiagnosticSeverity.Warning.value,
    "info": types.DiagnosticSeverity.Information.value,
}


class _Protocol(LanguageServerProtocol):
    def get_message_type(self, method: str) -> type[Any] | None:
        """Diagnostics go out as plain JSON, since making lsprotocol's classes takes a quarter of a check."""
        return None if method == types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS else super().get_message_type(method)


class Server(LanguageServer):
    def __init__(self, config: str | None) -> None:
        super().__init__(
            "docreview",
            __version__,
            text_document_sync_kind=types.TextDocumentSyncKind.Full,
            protocol_cls=_Protocol,
        )
        self._config = config
        # By the project's root.
        self._scanners: dict[str, TextScanner] = {}
        self.diagnostics: dict[str, list[Json]] = {}

    def check_all_afresh(self) -> None:
        """A saved file may be the config, a rule, or a page that others link to."""
        self._scanners.clear()
        for document in self.workspace.text_documents.values():
            self.check(document.uri)

    def check(self, uri: str) -> None:
        document = self.workspace.get_text_document(uri)
        self.diagnostics[uri] = self._diagnose(to_fs_path(uri), document.source)
        self.publish(uri, document.version)

    def publish(self, uri: str, version: int | None = None) -> None:
        params = {"uri": uri, "diagnostics": self.diagnostics.get(uri, [])}
        versioned = params if version is None else {**params, "version": version}
        self.protocol.notify(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, versioned)

    def _diagnose(self, path: str | None, text: str) -> list[Json]:
        if path is None:
            return []
        root = find_root(os.path.dirname(path)) or os.path.dirname(path)
        try:
            if root not in self._scanners:
                self._scanners[root] = TextScanner(root, self._config)
            result = self._scanners[root].scan(path, text)
        except DocreviewError as error:
            return [_not_checked(str(error), 1)]
        lines = unify_newlines(text).split("\n")
        failures = [
            _not_checked(skip.reason, skip.line or 1) for skip in result.skipped if skip.kind == "failed"
        ]
        return [self._diagnostic(finding, lines) for finding in result.findings] + failures

    def _diagnostic(self, finding: Finding, lines: list[str]) -> Json:
        return {
            "range": {
                "start": self._position(lines, finding.line, finding.col),
                "end": self._position(lines, finding.end_line, finding.end_col),
            },
            "message": f"{finding.message} {fix_text(finding)}",
            "severity": _SEVERITIES[finding.severity],
            "code": finding.rule,
            "source": "docreview",
            "data": finding.suggestion,
        }

    def _position(self, lines: list[str], line: int, col: int) -> Json:
        """Findings count code points, without a byte-order mark. The client counts in units of its choice."""
        text = lines[line - 1]
        before = text[: col - 1 + (line == 1 and text.startswith("\ufeff"))]
        units = len(before) if before.isascii() else self.workspace.position_codec.client_num_units(before)
        return {"line": line - 1, "character": units}


def serve(config: str | None = None) -> None:
    server = Server(config)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(_opened)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(_changed)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(_saved)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(_closed)
    quick_fixes = types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix])
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, quick_fixes)(_quick_fixes)
    server.start_io()


def _opened(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    ls.check(params.text_document.uri)


def _changed(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    ls.check(params.text_document.uri)


def _saved(ls: Server, params: types.DidSaveTextDocumentParams) -> None:
    ls.check_all_afresh()


def _closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.diagnostics.pop(params.text_document.uri, None)
    ls.publish(params.text_document.uri)


def _quick_fixes(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    uri, asked = params.text_document.uri, params.range
    return [
        types.CodeAction(
            title=f"Replace with “{found.data}”" if found.data else "Remove",
            kind=types.CodeActionKind.QuickFix,
            diagnostics=[found],
            is_preferred=True,
            edit=types.WorkspaceEdit(changes={uri: [types.TextEdit(found.range, found.data)]}),
        )
        for found in _CONVERTER.structure(ls.diagnostics.get(uri, []), list[types.Diagnostic])
        if found.data is not None and found.range.start <= asked.end and asked.start <= found.range.end
    ]


def _not_checked(reason: str, line: int) -> Json:
    start = {"line": line - 1, "character": 0}
    return {
        "range": {"start": start, "end": start},
        "message": f"Not checked: {reason}",
        "severity": _SEVERITIES["warning"],
        "source": "docreview",
    }
