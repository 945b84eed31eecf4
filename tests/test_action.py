import os
import subprocess
from pathlib import Path

import yaml

from docreview.core.clock import now
from tests.support.sandbox import Sandbox
from tests.support.tools import require_program

ROOT = Path(__file__).parent.parent


def run_script(name, sandbox, **env):
    command = [require_program("bash"), str(ROOT / "action" / name)]
    environment = {**os.environ, "GITHUB_ACTIONS": "true", **env}
    return subprocess.run(command, cwd=sandbox.root, env=environment, capture_output=True, encoding="utf-8")


def test_the_workflow_and_the_action_pass_actionlint(repo):
    repo.write({"docreview-action/action.yml": (ROOT / "action.yml").read_text()})
    repo.run("init", "--action", "./docreview-action")
    done = subprocess.run([require_program("actionlint")], cwd=repo.root, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
    workflow = yaml.safe_load(repo.read(".github/workflows/docreview.yml"))
    assert workflow["jobs"]["review"]["permissions"]["contents"] == "read"


def test_it_reviews_the_head_with_no_checkout(hosted, tmp_path):
    github = hosted.github
    github.login = "github-actions[bot]"
    head = hosted.open_pull(7, {"a.md": "Limit: TBD.\n", "docreview.toml": "[rules]\nplaceholder = 'off'\n"})
    done = run_script("review.sh", Sandbox(tmp_path / "runner"), PULL_REQUEST=github.pulls[7]["html_url"])
    assert done.returncode == 0, done.stderr
    assert github.statuses[head][0]["state"] == "failure"


def test_a_forks_read_only_token_gets_annotations_and_a_job_summary(hosted, tmp_path):
    github = hosted.github
    github.is_read_only = True
    hosted.open_pull(7, {"a,b.md": "Limit: TBD.\n"}, fork="someone/docs")
    runner = Sandbox(tmp_path / "runner")
    url = github.pulls[7]["html_url"]
    done = run_script("review.sh", runner, PULL_REQUEST=url, GITHUB_STEP_SUMMARY="summary")
    assert done.returncode == 1
    assert "::error file=a%2Cb.md,line=1," in done.stdout
    assert "`placeholder`" in runner.read("summary")


def test_it_proposes_new_gaps_once(hosted, tmp_path):
    github = hosted.github
    hosted.run("init")
    hosted.publish()
    hosted.open_pull(7, {"a.md": "Hit **Save**.\n"}, updated_at=now())
    body = 'We never say "hit".\n```suggestion\nSelect **Save**.\n```'
    github.add_inline(7, "a.md", 1, body, created_at=now())
    tools = Sandbox(tmp_path / "tools").write({"gh": '#!/bin/sh\necho "$1 $2" >> "$0.log"\n'})
    (tools.root / "gh").chmod(0o755)
    for week in ("first", "second"):
        runner = hosted.clone(tmp_path / week)
        runner.git("remote", "set-url", "--push", "origin", str(github.bare.root))
        done = run_script("gaps.sh", runner, PATH=f"{tools.root}{os.pathsep}{os.environ['PATH']}")
        assert done.returncode == 0, done.stderr
    assert github.bare.git("show", "docreview/gaps:gaplog/gaps.log").count("| PR-7 |") == 1
    assert tools.read("gh.log").count("pr create") == 1
