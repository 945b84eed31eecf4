import re

import pytest

from docreview.agents.events import AGENTS
from tests.support.agents.client import Client


def plan_in(denial):
    """Where the plan goes, and its template."""
    return re.search("`(.+?)`", denial)[1], denial.partition("\n\n")[2]


@pytest.mark.parametrize("agent", AGENTS)
def test_the_first_source_edit_needs_a_plan(repo, agent):
    client = Client(repo, agent, "plan")
    path, template = plan_in(client.edit("src/app.py").denial)
    assert client.edit(path).is_silent
    repo.write({path: re.sub("<.*>", "a short answer", template)})
    assert client.edit("src/app.py").is_silent
    assert Client(repo, agent, "plan", session="two").edit("src/app.py").denial


def test_an_empty_template_is_no_plan(repo):
    client = Client(repo, gates="plan")
    path, template = plan_in(client.edit("app.py").denial)
    for text in (template, re.sub("<.*>", "", template), re.sub("<.*>", "TODO ...", template)):
        repo.write({path: text})
        assert "no answer for: Extend or refactor, Cleaner" in client.edit("app.py").denial
    repo.write({path: re.sub("<.*>", "a short answer", template, count=4)})
    assert "no answer for: Deferred." in client.edit("app.py").denial
    assert ".docreview" not in repo.git("status", "--short")


def test_a_plan_may_use_headings(repo):
    client = Client(repo, gates="plan")
    path, template = plan_in(client.edit("app.py").denial)
    repo.write({path: re.sub("(.*): <.*>", "## \\1\r\n\r\nA short answer.\r", template).encode("utf-16")})
    assert client.edit("app.py").is_silent


def test_shell_writes_to_source_need_a_plan(repo):
    repo.write({".gitignore": "generated/\n", "docreview.toml": '[hooks]\nplan_exempt = ["tools"]\n'})
    client = Client(repo, gates="plan")
    writes = ["echo x>a.py", "sed -i s/a/b/ a.py", "ls | tee a.py", "ls *.py | xargs sed -i s/a/b/"]
    writes += ["cd src && for f in a b; do echo > $f.py; done", "true\ncp x docreview.toml"]
    assert [command for command in writes if not client.shell(command).denial] == []
    others = (
        "pytest >out.log 2>&1 >/dev/null >../x.py >$TMPDIR/x >new.json >notes.md >generated/a.py >tools/a.py"
    )
    assert client.shell(others).is_silent
    assert client.edit("new.json").denial


@pytest.mark.parametrize("agent", AGENTS)
def test_a_large_change_draws_one_question(repo, agent):
    client = Client(repo, agent, "size")
    repo.commit()
    repo.git("switch", "--quiet", "-c", "topic")
    repo.commit({"a.py": "line\n" * 150, "tests/test_a.py": "line\n" * 900, "uv.lock": "line\n" * 900})
    repo.write({"é b.py": "line\n" * 50})
    assert client.after_edit("é b.py").is_silent
    repo.write({"README.md": repo.read("README.md") + "More.\n"})
    answer = client.after_edit("README.md")
    assert "201 added lines in 3 files" in answer.context
    assert not answer.denial
    assert client.after_edit("README.md").is_silent


def test_size_thresholds_come_from_the_config_or_the_environment(repo):
    client = Client(repo, gates="size")
    repo.commit({"docreview.toml": "[hooks]\nsize_files = 1\nsize_minutes = 0\n"})
    repo.git("mv", "README.md", "guide.md")
    repo.write({"logo.png": b"\0\n\n"})
    assert client.after_edit("guide.md", env={"DOCREVIEW_SIZE_FILES": "2"}).is_silent
    assert "0 added lines in 2 files" in client.after_edit("guide.md").context
    assert client.fire(client.samples.shell("PostToolUse", "echo > guide.md")).context
    assert client.after_edit("guide.md", env={"DOCREVIEW_SIZE_LINES": "many"}).failed_open
