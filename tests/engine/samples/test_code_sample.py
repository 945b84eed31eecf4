import pytest

from tests.support.scanning import scan_text


def scan(language, sample, before="Use this:"):
    return scan_text(f"{before}\n\n```{language}\n{sample}\n```\n", ["code-sample"])


@pytest.mark.parametrize(
    ("language", "sample", "line"),
    [
        ("json", '{\n  "a": 1\n  "b": 2\n}', 3),
        ("json", '{\n  "a": 1,\n}', 2),
        ("json", '{\n  "a": "Loading...",\n  b: 2\n}', 3),
        ("json", '{\n  "a": "${HOME} <b>" "c"\n}', 2),
        ("json", '{\n  "a": [1, 2\n}', 3),
        ("json", '{\n  "a": 1', 2),
        ("JSON", "{'a': True}", 1),
        ("yaml", "a:\n  b: 1\n c: 2", 3),
        ("yml", 'a: "open\nb: 2', 1),
        ("yaml", "a:\n\tb: 1", 2),
        ("yaml", "a: b: c", 1),
        ("toml", "[a]\nb = text", 2),
        ("toml", "[a\nb = 1", 1),
        ("xml", "<a>\n  <b>text</c>\n</a>", 2),
        ("xml", "<a b=1/>", 1),
        ("python", "def f(x)\n    return x", 1),
        ("python", "x = 1\nprint(x", 2),
        ("py", "if x:\nprint(x)", 2),
        ("python", "x = ...\n\n\nfor in y:\n    pass", 4),
    ],
)
def test_fault_is_reported_on_its_line(language, sample, line):
    [finding] = scan(language, sample).findings
    assert (finding.line, finding.match) == (line + 3, sample.split("\n")[line - 1].strip())


@pytest.mark.parametrize(
    ("language", "sample"),
    [
        ("json", '"a": 1,\n"b": {"c": 2},'),
        ("json", '{"a": 1}\n{"a": 2}'),
        ("json", '{"a": 1, ...}'),
        ("json", '{"a": [1, …]}'),
        ("json", '{\n  "a": "https://x", // the rest\n}'),
        ("json", '{"id": <your-id>}'),
        ("json", '{"id": {{ id }}, "n": $COUNT}'),
        ("json", 'HTTP/1.1 200 OK\n\n{"a": 1}'),
        ("json", '{\n-  "a": 1\n+  "a": 2\n}'),
        ("json", ""),
        ("json5", "{a: 1}"),
        ("yaml", "a:\n  ...\n  b: 1"),
        ("yaml", "{{- if .Values.a }}\na: 1\n{{- end }}"),
        ("yaml", "a: !Ref b\n<<: *defaults\n---\nc: 1"),
        ("yaml", "---\ntitle: A\n---\n\nThe page: it starts: here."),
        ("toml", "a = 1\n# or\na = 2"),
        ("toml", "token = <token>"),
        ("xml", '<?xml version="1.0"?>\n<a:b>&nbsp;</a:b>\n<c/>'),
        ("xml", '<plugin id="a">'),
        ("xml", "<a>\n  <b>\n  ...\n</a>"),
        ("xml", "<key><your key></key>"),
        ("python", ">>> f(\n... 1)\n<Response [200]>"),
        ("python", "await f()\nreturn 1"),
        ("python", "f(a=1, ...)"),
        ("python", "def f():\n    # Your code here"),
        ("python", "except ValueError:\n    pass"),
        ("python", "@app.route('/')"),
        ("python", "'a': 1,\n'b': 2,"),
        ("python", "get(url: str, *, timeout=None)"),
        ("python", "%pip install acme"),
        ("python", "client = Client(key=<API_KEY>)"),
        ("python", "type Id = int"),
        ("python", 'print(f"{a["b"]}")'),
        ("python", "'\\d'"),
    ],
)
def test_deliberate_sample_passes(language, sample):
    result = scan(language, sample)
    assert (result.findings, result.skipped) == ([], [])


def test_sample_that_the_page_calls_wrong_passes():
    assert scan("json", "{a: 1}", before="This body is invalid:").findings == []


def test_indented_sample_in_other_markup():
    text = "Text.\n\n.. code-block:: python\n   :caption: A\n\n   x = 1\n   y = (\n"
    [finding] = scan_text(text, ["code-sample"], "page.rst").findings
    assert (finding.line, finding.col) == (7, 4)


def test_callouts_are_no_part_of_the_sample():
    text = '[source,json]\n----\n{"a": 1} <1>\n----\n\n[source,json]\n----\n{"a" 1} <1>\n----\n'
    assert [finding.line for finding in scan_text(text, ["code-sample"], "page.adoc").findings] == [8]


def test_sample_is_never_run(tmp_path):
    marker = (tmp_path / "ran").as_posix()
    scan("python", f"open('{marker}', 'w')")
    scan("yaml", f"!!python/object/apply:open ['{marker}', 'w']")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("language", ["json", "yaml", "toml"])
def test_deep_nesting_is_not_checked(language):
    result = scan(language, ("a = " if language == "toml" else "") + "[" * 100_000)
    assert (result.findings, [skip.kind for skip in result.skipped]) == ([], ["undecided"])


def test_aliases_are_not_expanded():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 40)]
    assert scan("yaml", "\n".join(["l0: &l0 x", *levels])).findings == []


@pytest.mark.parametrize(
    "text",
    [
        "```yaml\nname: The name (required)\nrange: A range, such as: 2 (optional)\n```",
        "```yaml\na: |\n    b\n  c\n```\n\nBecause `b` is incorrectly indented, it fails.",
        "```yaml\nkubectl apply -f - <<EOF\na: 1\nEOF\n```",
    ],
)
def test_an_outline_a_lesson_or_a_command_passes(text):
    assert scan_text(text, ["code-sample"]).findings == []
