"""Install docreview into .venv and run the tests. Arguments go to pytest.

It installs each time, because the tests drive the installed command, which holds a copy of the rules.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main() -> int:
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", ".[test]"], cwd=ROOT, check=True)
    return subprocess.run([PYTHON, "-m", "pytest", "-q", "-n", "auto", *sys.argv[1:]], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
