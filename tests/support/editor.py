"""An editor's side of the language server protocol, on pygls's client."""

import asyncio
from contextlib import asynccontextmanager

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from tests.support.sandbox import COMMAND


class Editor:
    def __init__(self, client, uri):
        self.client = client
        self.document = types.TextDocumentIdentifier(uri)
        self._version = 0
        self._published = asyncio.Queue()
        client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda params: self._published.put_nowait(params)
        )

    async def open(self, text):
        item = types.TextDocumentItem(self.document.uri, "markdown", 0, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self._diagnostics()

    async def type(self, text):
        self._version += 1
        document = types.VersionedTextDocumentIdentifier(self._version, self.document.uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        return await self._diagnostics()

    async def save(self):
        self.client.text_document_did_save(types.DidSaveTextDocumentParams(self.document))
        return await self._diagnostics()

    async def quick_fixes(self, line, character):
        cursor = types.Position(line, character)
        params = types.CodeActionParams(
            self.document, types.Range(cursor, cursor), types.CodeActionContext([])
        )
        return await self.client.text_document_code_action_async(params)

    async def _diagnostics(self):
        return (await asyncio.wait_for(self._published.get(), 60)).diagnostics


@asynccontextmanager
async def editing(page, encoding="utf-16", command=COMMAND):
    client = LanguageClient("editor", "1")
    editor = Editor(client, page.as_uri())
    await client.start_io(command, "lsp")
    capabilities = types.ClientCapabilities(
        general=types.GeneralClientCapabilities(position_encodings=[encoding])
    )
    await client.initialize_async(types.InitializeParams(capabilities, root_uri=page.parent.as_uri()))
    client.initialized(types.InitializedParams())
    try:
        yield editor
    finally:
        await client.shutdown_async(None)
        client.exit(None)
        await client.stop()
