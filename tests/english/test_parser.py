import sys

import pytest

from docreview.core.errors import DocreviewError
from docreview.english.parser import MODEL
from tests.support.parser import require_model
from tests.support.scanning import scan_text


def scan_with_spacy(text):
    return scan_text(
        text, ["passive-voice"], files={"docreview.toml": '[rules.passive-voice]\nengine = "spacy"'}
    )


def test_missing_extra_gets_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(DocreviewError, match=f'(?s)pip install "spacy.*spacy download {MODEL}'):
        scan_with_spacy("Nothing here needs a parse.")


def test_missing_model_gets_the_install_command(monkeypatch):
    require_model()
    monkeypatch.setitem(sys.modules, MODEL, None)
    with pytest.raises(DocreviewError, match=f"spacy download {MODEL}") as raised:
        scan_with_spacy("The file is read by the server.")
    assert "pip install" not in str(raised.value)


def test_default_engine_imports_neither_spacy_nor_numpy(folder):
    folder.write({"page.md": "The file is read by the server.\n"})
    done = folder.run("scan", "page.md", "--select", "passive-voice", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "passive-voice" in done.stdout
    assert "docreview.english.passive.model" in imported
    assert not imported & {"spacy", "numpy"}
