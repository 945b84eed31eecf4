import subprocess
import sys

import pytest

from docreview.core.errors import UnreadableError
from docreview.core.globs import matches
from docreview.core.limits import MAX_FILE_BYTES
from docreview.core.text import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_ordinary_files_read_the_same(encoding, ending):
    assert decode(f"é{ending}🎉{ending}".encode(encoding)) == "é\n🎉\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"ok\nCaf\xe9", "byte 0xE9 on line 2"),
        (b"\x89PNG\x00", "binary"),
        ("a".encode("utf-16-le"), "byte-order mark"),
    ],
)
def test_bytes_that_do_not_decode_name_the_cause(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        decode(data)


@pytest.mark.parametrize(
    ("path", "patterns", "expected"),
    [
        ("docs/a/b.md", ["docs"], True),
        ("docs/a/b.md", ["docs/*.md"], False),
        ("docs/b.md", ["docs/**/*.{md,mdx}"], True),
        ("x/docs/b.md", ["/docs"], False),
        ("docs/B.MD", ["*.md"], True),
        ("docs/keep.md", ["docs/", "!keep.md"], False),
    ],
)
def test_globs(path, patterns, expected):
    assert matches(path, patterns) is expected


def test_a_file_past_the_limit_is_refused_and_stops_no_other(hosted):
    hosted.open_pull(7, {"a.md": "a" * (MAX_FILE_BYTES + 1), "b.md": "TBD\n"})
    for result in (hosted.json("scan"), hosted.json("run", "7")):
        assert [finding["path"] for finding in result["findings"]] == ["b.md"]
        assert "limit of 10 MB" in next(
            skip["reason"] for skip in result["skipped"] if skip["path"] == "a.md"
        )


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_leaves_the_old_file_whole(folder):
    script = (
        "import resource; from docreview.core.storage import write_atomically;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)); write_atomically('kept', 'new' * 1000)"
    )
    folder.write({"kept": "old"})
    done = subprocess.run(
        [sys.executable, "-B", "-c", script], cwd=folder.root, capture_output=True, text=True
    )
    assert "can't write kept" in done.stderr
    assert {path.name: path.read_text() for path in folder.root.iterdir()} == {"kept": "old"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_utf8_is_listed_and_stops_no_other(folder):
    result = folder.write({"caf\udce9.md": "TBD\n", "b.md": "TBD\n"}).json("scan")
    assert [finding["path"] for finding in result["findings"]] == ["b.md"]
    assert "not valid UTF-8" in result["skipped"][0]["reason"]


def test_paths_in_two_projects_are_not_judged_by_the_wrong_rules(folder):
    folder.write({"one/docreview.toml": "", "one/a.md": "TBD\n", "two/a.md": "TBD\n"})
    done = folder.run("scan", "one/a.md", "two/a.md")
    assert done.returncode == 2 and "different projects" in done.stderr
