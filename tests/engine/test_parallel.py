import json
import subprocess
import sys

import pytest

SPAWNING = """
import sys
from docreview.cli.main import main
from docreview.engine import parallel
if __name__ == "__main__":
    parallel._CAN_FORK = False
    sys.exit(main())
"""


@pytest.mark.parametrize("command", [["scan"], ["run", "7"]])
def test_workers_that_start_afresh_as_on_windows_and_macos_find_the_same(hosted, tmp_path, command):
    hosted.open_pull(7, {f"docs/{n}.md": f"Page {n} will load [it]({n + 1}.md).\n" for n in range(100)})
    (tmp_path / "spawning.py").write_text(SPAWNING)
    arguments = [sys.executable, tmp_path / "spawning.py", *command, "--format", "json"]
    findings = json.loads(subprocess.run(arguments, cwd=hosted.root, capture_output=True).stdout)["findings"]
    assert len(findings) == 101
    assert findings == hosted.json(*command)["findings"]
