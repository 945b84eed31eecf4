import subprocess
import sys
from pathlib import Path

import pytest

from tests.ratchet.project import RESTART, Project, page

EXAMPLES = Path(__file__).parents[2] / "examples" / "rules"
MOCK = 'def test_save():\n    with mock.patch("myapp.db.save") as save:\n        run()\n'


def function(name, statement, handler="pass"):
    return f"def {name}():\n    try:\n        {statement}\n    except OSError:\n        {handler}\n\n\n"


LOAD = function("load", "return read(path)")


@pytest.fixture
def code(folder):
    project = Project(folder.root)
    project.write({f"docreview-rules/{rule.name}": rule.read_text("utf-8") for rule in EXAMPLES.iterdir()})
    project.write({"app.py": LOAD, "tests/test_app.py": MOCK})
    assert project.ratchet("init")["added"] == 2
    return project


def test_the_examples_hold(code):
    outcome = code.json("rules", "test", "no-own-mocks", "no-swallowed-error")
    assert (outcome["failures"], outcome["examples"]) == ([], 18)


def test_forms_over_several_lines_are_new_where_they_start(code):
    code.write(
        {
            "app.py": function("save", "write()", "# Rare.\n\n        pass") + LOAD,
            "tests/test_app.py": MOCK + 'mocker.patch(\n    "myapp.mail.send",\n)\n',
            "web/app.js": "try {\n\tload();\n} catch (error) {\n\t/* Rare. */\n}\n",
        }
    )
    assert code.changes() == (["app.py:4", "tests/test_app.py:4", "web/app.js:3"], [])


@pytest.mark.parametrize(
    "files",
    [
        {
            "app.py": "import os\n\n\n"
            + LOAD.replace("    try", "    prepare()\n    try").replace("    ", "\t")
        },
        {"app.py": LOAD.replace("load", "load_all")},
        {"app.py": LOAD.replace("read(path)", "read(path, mode)")},
        {"app.py": None, "lib/app.py": LOAD},
        {"tests/test_app.py": MOCK.replace('("myapp.db.save")', '(\n        "myapp.db.save"\n    )')},
    ],
    ids=["shifted", "renamed function", "edited statement", "moved file", "reformatted"],
)
def test_old_code_stays_old(code, files):
    assert code.write(files).changes() == ([], [])


def test_a_fixed_handler_excuses_no_other(code):
    code.write({"app.py": function("load", "return read(path)", "raise") + function("save", "write(path)")})
    assert code.changes() == (["app.py:11"], ["app.py no-swallowed-error: fixed"])


def test_a_file_that_a_rule_cannot_read_is_not_clean(code):
    rule = "docreview-rules/no-swallowed-error.toml"
    code.write({rule: code.read(rule).replace("*.{py", "*.{unknown-kind,py"), "a.unknown-kind": "text"})
    done = code.run("ratchet", "check")
    assert (done.returncode, "no lexer knows" in done.stdout) == (2, True)


def test_comments_suppress_a_source_finding(code):
    handler = LOAD.replace("OSError:", "OSError:  # noqa: S110  # docreview-disable-line no-swallowed-error")
    script = "// docreview-disable-next-line\ntry { a() } catch {}\ntry { b() } catch {}\n"
    quoted = 'text = "# docreview-disable-file"\n' + function("other", "work()")
    code.write({"b.py": handler, "c.js": script, "d.py": quoted})
    assert code.changes() == (["c.js:3", "d.py:5"], [])


def test_one_line_runs_the_ratchet_in_a_teams_pytest_suite(code):
    def run_pytest():
        command = [sys.executable, "-m", "pytest", "-q", "tests/test_ratchet.py"]
        return subprocess.run(command, cwd=code.root, capture_output=True, encoding="utf-8")

    code.write({"tests/test_ratchet.py": "from docreview.ratchet.testing import test_ratchet\n"})
    assert "1 passed" in run_pytest().stdout
    code.write({"a.md": page(RESTART)})
    done = run_pytest()
    assert (done.returncode, "a.md:3:1 warning filler" in done.stdout) == (1, True)
