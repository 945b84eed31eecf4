import shutil
import subprocess
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from docreview.agents.shell.edits import written_files
from docreview.agents.shell.walk import commands_in
from docreview.agents.writes.script import script_writes
from docreview.core.errors import UnreadableError
from tests.support.tools import require

PIECES = (
    "gh pr api comment 1 -b a=b $a ${ } { $( ( ) (( )) ` ' \" $' \\ # ; ;; & &&"
    " | < > << <<< E case in esac [[ ]] f() if"
)


@settings(max_examples=500, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from([*PIECES.split(), " ", " ", "\n", "\r", "bash -c ", "function "]), max_size=25)
)
def test_any_text_is_read_to_its_end(pieces):
    with suppress(UnreadableError):
        assert isinstance(script_writes("".join(pieces), ""), list)


@pytest.mark.parametrize(
    "script",
    [
        r"""show a\ b 'c "d"' "e 'f' \"g\" \$h \i" $'j\'k\n' "" l#m""",
        'v="1 2"; show $v "$v" "${v}"x # $(show no)',
        "show \"$(cat <<'E'\n$v ) '\nE\n)\" `echo one`",
        'f() { show "$2"; }; (v=1; f a $v) && if true; then show \\\n b; fi',
        "cat <<A <<-B >/dev/null\n$(true)\nA\n\tshow no\n\tB\nshow yes 2>/dev/null",
        "case x in (x|y) show one;; esac; [[ a < b ]] && show two; (( 2 > 1 ))",
    ],
)
def test_words_are_those_that_bash_passes(script):
    bash = require(shutil.which("bash"), "bash")
    shown = subprocess.run([bash, "-c", f"show() {{ printf '%s|' \"$@\"; }}\n{script}"], capture_output=True)
    found = [
        word for command in commands_in(script) if command.program == "show" for word in command.arguments
    ]
    assert "".join(f"{word}|" for word in found) == shown.stdout.decode()


@pytest.mark.parametrize(
    ("script", "paths"),
    [
        ("echo x >> a.py 2>&1", ["a.py"]),
        ("cd src && cat > a.py <<E\nx > y\nE", ["src/a.py"]),
        ("{ echo a; echo b; } >a.py", ["a.py"]),
        ("sed -i.bak -E 's/a/b/' a.py b.py", ["a.py", "b.py"]),
        ("sed -i '' -e s/a/b/ a.py", ["a.py"]),
        ("perl -pi -e s/a/b/ a.py", ["a.py"]),
        ("echo x | sudo tee -a a.py", ["a.py"]),
        ("cp new.py src/", ["src/new.py"]),
        ("git apply <<E\n--- a/a.py\n+++ b/a.py\nE", ["a.py"]),
        ("sed -n 1,5p a.py; grep '>' a.py; [[ a > b ]]; perl -Mstrict a.pl; perl -Ilib a.pl", []),
    ],
)
def test_written_files(script, paths):
    assert [path for command in commands_in(script) for path in written_files(command)] == paths


@pytest.mark.parametrize("script", ["$(" * 5000, "${" * 5000, "f() { f; f; }; f", "env " * 5000 + "ls"])
def test_nesting_past_the_limit_is_refused(script):
    with pytest.raises(UnreadableError, match="limit"):
        commands_in(script)
