import pytest

from docreview.engine.kinds.passive import Kind
from docreview.english import parser
from tests.support.parser import record_parses, require_model
from tests.support.scanning import scan_text

CONFIG = '[rules.passive-voice]\nengine = "spacy"\n[rules.passive-state]\nengine = "spacy"\n'


@pytest.fixture(autouse=True)
def model():
    require_model()


def scan(text):
    return scan_text(text, ["passive-voice", "passive-state"], files={"docreview.toml": CONFIG})


@pytest.mark.parametrize(
    ("text", "rewrite"),
    [
        ("The file is read by the server.", "The server reads the file"),
        ("Old logs were deleted by the rotation job.", "The rotation job deleted old logs"),
        ("`retries` is not read by older clients.", "Older clients do not read `retries`"),
        ("The cache can be cleared by an administrator.", "An administrator can clear the cache"),
        ("It has been replaced by `--force`.", "`--force` has replaced it"),
        ("They are cleaned up by the collector.", "The collector cleans them up"),
        ("The report was written by me.", "I wrote the report"),
        ("The request won't be retried by the SDK.", "The SDK will not retry the request"),
        (
            "The key is usually sent by the client and the proxy.",
            "The client and the proxy usually send the key",
        ),
        ("The service is started by systemd.", "systemd starts the service"),
        ("When the page is saved by the editor, it reloads.", "the editor saves the page"),
    ],
)
def test_active_rewrite(text, rewrite):
    [finding] = scan(text).findings
    assert finding.fix.endswith(f"For example: “{rewrite}”")
    assert finding.suggestion is None


@pytest.mark.parametrize(
    "text",
    [
        "The file is deleted.",
        "The file that is read by the server is small.",
        "The file is read and parsed by the server.",
        "No request is logged by the proxy.",
        "The limit is increased by 10 percent.",
        "The rows are sorted by name.",
        "Users are identified by their email address.",
    ],
)
def test_no_rewrite_that_would_change_the_meaning(text):
    [finding] = scan(text).findings
    assert "For example" not in finding.fix


def test_places_and_states():
    findings = scan("Get started here. It is deprecated.\n\nEach *row* is\ncopied by the job.").findings
    assert [(one.rule, one.line, one.col) for one in findings] == [
        ("passive-state", 1, 22),
        ("passive-voice", 3, 12),
    ]


def test_only_candidate_sentences_are_parsed(monkeypatch):
    parsed = record_parses(monkeypatch)
    scan("The job runs. The row is copied twice. It is fast.")
    assert parsed == ["The row is copied twice."]


def test_too_long_a_sentence_is_not_checked():
    result = scan("The row is copied " + "again and " * parser.LONGEST_SENTENCE)
    assert result.findings == []
    assert {skip.reason for skip in result.skipped} == {parser.TOO_LONG}


def test_engine_is_named():
    assert Kind().engine() == "built-in"
    assert parser.MODEL in Kind(engine_name="spacy").engine()
