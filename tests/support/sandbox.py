"""A scratch folder with real git, in which tests run the installed command."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

SCRIPTS = sysconfig.get_path("scripts")
COMMAND = shutil.which("docreview", path=SCRIPTS)


class Sandbox:
    def __init__(self, root: Path):
        root.mkdir(parents=True, exist_ok=True)
        self.root = root

    def write(self, files):
        """Write text or bytes by path. None deletes the file."""
        for name, content in files.items():
            path = self.root / name
            if content is None:
                path.unlink()
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def git(self, *arguments):
        done = subprocess.run(["git", *arguments], cwd=self.root, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def commit(self, files=None, message="Edit"):
        self.write(files or {})
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "-m", message)
        return self.git("rev-parse", "HEAD")

    def run(self, *arguments, env=None, cwd=".", input=""):
        return subprocess.run(
            [COMMAND, *map(str, arguments)],
            cwd=self.root / cwd,
            env={**os.environ, **(env or {})},
            input=input,
            capture_output=True,
            encoding="utf-8",
        )

    def json(self, *arguments, **options):
        done = self.run(*arguments, "--format", "json", **options)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    def hits(self, *arguments):
        """The findings of a command, as (rule, path, line, col)."""
        return [(f["rule"], f["path"], f["line"], f["col"]) for f in self.json(*arguments)["findings"]]
