"""The shipped hooks, run by the real pre-commit on real commits."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.sandbox import Sandbox
from tests.support.tools import require, require_program

ROOT = Path(__file__).parents[1]
MANIFEST = ".pre-commit-hooks.yaml"
OLD = "# Guide\n\nTODO: describe the installer.\n"
# Read now, since each test runs without docreview's variables and without the user's home.
HAS_INDEX = os.environ.get("DOCREVIEW_PACKAGE_INDEX")


def run(repo, *command):
    return subprocess.run(command, cwd=repo.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def install_hooks(repo, source):
    hooks = [{"id": hook["id"]} for hook in yaml.safe_load(source.read(MANIFEST))]
    source.git("init", "--quiet")
    config = {"repos": [{"repo": str(source.root), "rev": source.commit(), "hooks": hooks}]}
    repo.write({"a.md": OLD, ".pre-commit-config.yaml": yaml.safe_dump(config)}).run("ratchet", "init")
    repo.commit()
    assert run(repo, require_program("pre-commit"), "install").returncode == 0
    return repo


def commit(repo, files):
    """Each hook's verdict, and all that they printed."""
    output = run(repo.write(files), "git", "commit", "--all", "-m", "Edit").stdout
    return [line.rpartition(".")[2] for line in output.splitlines() if "....." in line], output


@pytest.fixture
def hooked(repo, tmp_path):
    manifest = (ROOT / MANIFEST).read_text().replace("language: python", "language: system")
    return install_hooks(repo, Sandbox(tmp_path / "hooks").write({MANIFEST: manifest}))


def test_old_findings_and_untracked_drafts_do_not_block_a_commit(hooked):
    verdicts, output = commit(hooked, {"a.md": OLD + "\nRun it.\n", "draft.md": OLD})
    assert verdicts == ["Passed", "Passed"], output


def test_a_new_error_fails_both_hooks(hooked):
    verdicts, output = commit(hooked, {"a.md": OLD + "\nTODO: list the options.\n"})
    assert verdicts == ["Failed", "Failed"]
    assert (output.count("a.md:5:1"), output.count("a.md:3")) == (2, 0)


def test_a_new_warning_is_shown_and_fails_only_the_ratchet(hooked):
    verdicts, output = commit(hooked, {"a.md": OLD + "\nSimply run it.\n"})
    assert (verdicts, output.count("a.md:5:1")) == (["Passed", "Failed"], 2)


def test_pre_commit_can_install_docreview(repo, tmp_path):
    require(HAS_INDEX, "a package index (DOCREVIEW_PACKAGE_INDEX)")
    source = Sandbox(tmp_path / "docreview")
    for name in ("docreview", "scans", "templates", "packaging"):
        shutil.copytree(ROOT / name, source.root / name, ignore=shutil.ignore_patterns("__pycache__"))
    source.write({name: (ROOT / name).read_bytes() for name in ("pyproject.toml", "README.md", MANIFEST)})
    verdicts, output = commit(install_hooks(repo, source), {"a.md": OLD + "\nSimply run it.\n"})
    assert "Installing environment" in output
    assert verdicts == ["Passed", "Failed"], output
