import pytest

from docreview.core.errors import UnreadableError
from docreview.markup.source import read_source

PYTHON = '''\n\n"""doc"""
def run():
\tr"""rawdoc"""
\tlog(f"text {value!r} more")  # note 😀
\tquery(
\t\t"""select"""
\t)
# last'''


def words(path, source, scope):
    prose = read_source(path, source, scope).prose
    assert all(shown in (" ", written) for shown, written in zip(prose, source, strict=True))
    assert prose.count("\n") == source.count("\n")
    return "".join(char if char.isalpha() else " " for char in prose).split()


@pytest.mark.parametrize(
    ("scope", "expected"),
    [
        ("code", "def run log f value query"),
        ("code-and-strings", "def run log f text value r more query select"),
        ("comments", "doc r rawdoc note last"),
    ],
)
def test_python_keeps_its_offsets_in_every_scope(scope, expected):
    assert words("a.py", PYTHON, scope) == expected.split()


@pytest.mark.parametrize(
    ("path", "source", "comments"),
    [
        ("a.js", 'a = "http://x"; b = `// ${c}`; d = /\\/\\//; // one', "one"),
        ("A.TS", "/* one\n two */ let a = '// no'", "one two"),
        ("a.mts", "let a // one", "one"),
        ("a.tsx", "const a = <p>Don't go</p>; // one\nconst b = 'x'; // two", "one two"),
        ("a.c", '#include <a.h>\n#define B 1\nchar *c = "/* no */"; // one', "one"),
        ("a.rs", '/// one\n#[test]\nfn a() { "// no"; }', "one"),
        ("a.go", "a := `// no` // one", "one"),
        ("a.rb", "a = <<~X\n  # no\nX\n# one\n", "one"),
        ("a.sh", 'echo "# no" ${#a} # one', "one"),
        ("a.yml", 'a: "# no" # one\nb: |\n  text\n', "one"),
        ("a.html", "<!-- one --><script>// two\n</script>", "one two"),
        ("a.R", "a <- 1 # one", "one"),
        ("Dockerfile", "# one\nRUN a \\\n  b\n", "one"),
        ("CMakeLists.txt", "# one\nproject(a)\n", "one"),
        ("empty.py", "", ""),
    ],
)
def test_comments_are_told_from_strings_and_code(path, source, comments):
    assert words(path, source, "comments") == comments.split()


def test_a_blanked_string_keeps_its_quotes():
    assert read_source("a.py", 'return "yes"', "code").prose == 'return "   "'


def test_a_file_without_a_lexer_can_only_be_read_raw():
    assert words("a.unknown-kind", "docreview text", "raw") == ["docreview", "text"]
    with pytest.raises(UnreadableError, match="scope `raw`"):
        read_source("a.unknown-kind", "text", "code")
