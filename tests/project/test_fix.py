import codecs
import os
import subprocess

import pytest

from tests.support.sandbox import COMMAND

BEFORE = (
    "# Café\r\n\r\nSign in in order\r\nto start.\nThe token will expire.  \r\n\r\n\tin order to\r\n\r\nTODO"
)
AFTER = "# Café\r\n\r\nSign in to\r\nstart.\nThe token expires.  \r\n\r\n\tin order to\r\n\r\nTODO"
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions and links")


@pytest.mark.parametrize(
    ("mark", "codec"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_every_other_byte_stays(folder, mark, codec):
    folder.write({"my page.MD": mark + BEFORE.encode(codec)}).run("scan", "--fix")
    assert (folder.root / "my page.MD").read_bytes() == mark + AFTER.encode(codec)
    assert os.listdir(folder.root) == ["my page.MD"]


def test_it_reports_what_remains_and_then_has_nothing_to_do(folder):
    first = folder.write({"page.md": BEFORE}).run("scan", "--fix")
    assert first.returncode == 1
    assert "placeholder" in first.stdout and "future-tense" not in first.stdout
    assert first.stderr == "Fixed 2 findings in 1 file.\n"
    assert folder.json("scan", "--fix")["fixes"] == []


def test_a_fixed_error_no_longer_fails_the_scan(folder):
    folder.write({"page.md": "Edit the whitelist.\n", "docreview.toml": "terms.whitelist = 'allowlist'"})
    report = folder.json("scan", "--diff")
    assert [(fix["path"], fix["edits"]) for fix in report["fixes"]] == [("page.md", 1)]
    assert [folder.run("scan", option).returncode for option in ("--diff", "--fix")] == [1, 0]


def test_diff_writes_nothing_and_git_applies_it(repo):
    repo.write({"docs/my page.md": codecs.BOM_UTF8 + BEFORE.encode()})
    patch = subprocess.run([COMMAND, "scan", "--fix", "--diff"], cwd=repo.root, capture_output=True).stdout
    assert (repo.root / "docs/my page.md").read_bytes() == codecs.BOM_UTF8 + BEFORE.encode()
    subprocess.run(["git", "apply"], cwd=repo.root, input=patch, check=True)
    assert (repo.root / "docs/my page.md").read_bytes() == codecs.BOM_UTF8 + AFTER.encode()


def test_suppressed_and_unselected_findings_stay(folder):
    text = (
        "<!-- docreview-disable-next-line wordy -->\nGo in order to eat.\n\nIt will stop in order to eat.\n"
    )
    folder.write({"page.md": text}).run("scan", "--fix", "--select", "wordy")
    assert folder.read("page.md") == text.replace("will stop in order to", "will stop to")


def test_with_a_base_only_new_text_is_fixed(repo):
    repo.commit({"page.md": "The job will stop. Wait in order to\nrest.\n", "old.md": "It will stop.\n"})
    repo.write({"page.md": "The job will stop.\nWait in order to rest. It will start the the the job.\n"})
    assert repo.json("scan", "--fix", "--base", "main")["findings"] == []
    assert repo.read("page.md") == "The job will stop.\nWait in order to rest. It starts the job.\n"
    assert repo.read("old.md") == "It will stop.\n"


def test_a_file_that_cannot_be_fixed_is_named_and_the_others_are_fixed(folder):
    folder.write(
        {"docreview.toml": "terms.firstly = '1.'", "a.md": "firstly stop.\n", "b.md": "It will stop.\n"}
    )
    done = folder.run("scan", "--fix")
    assert done.returncode == 2 and "a.md was not fixed" in done.stderr
    assert (folder.read("a.md"), folder.read("b.md")) == ("firstly stop.\n", "It stops.\n")


@posix_only
def test_permissions_and_links_stay(folder):
    page = folder.write({"page.md": "It will stop.\n"}).root / "page.md"
    page.chmod(0o750)
    (folder.root / "alias.md").symlink_to("page.md")
    assert [fix["path"] for fix in folder.json("scan", "--fix")["fixes"]] == ["page.md"]
    assert (page.stat().st_mode & 0o777, (folder.root / "alias.md").is_symlink()) == (0o750, True)
    assert folder.read("alias.md") == "It stops.\n"


@posix_only
def test_a_read_only_file_stays(folder):
    (folder.write({"page.md": "It will stop.\n"}).root / "page.md").chmod(0o444)
    assert "read-only" in folder.run("scan", "--fix").stderr
    assert folder.read("page.md") == "It will stop.\n"
