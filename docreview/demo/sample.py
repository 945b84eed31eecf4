"""The sample repository."""

import os
import tempfile

from docreview.core.data import TEMPLATES
from docreview.core.storage import write_atomically
from docreview.core.tomlfile import TomlFile
from docreview.core.trees import DiskTree
from docreview.forge.location import Location
from docreview.git.repo import Repo

LOCATION = Location("forge.invalid", "lantern/docs")
URL = f"https://{LOCATION.host}/{LOCATION.name}"


class Sample:
    def __init__(self) -> None:
        self.root = os.path.realpath(tempfile.mkdtemp(prefix="docreview-demo-"))
        self.repo = Repo(self.root)
        self._stages = TomlFile.read(DiskTree(TEMPLATES), "demo.toml").load(dict[str, dict[str, str]])
        self.repo.run("init", "--quiet", "--template=", "--initial-branch=main")
        settings = {
            "user.name": "Demo writer",
            "user.email": "writer@example.com",
            "commit.gpgsign": "false",
            "core.hooksPath": os.devnull,
            "core.excludesFile": os.devnull,
            # The repository is its own remote, so fetching a pull request stays on this machine.
            "remote.origin.url": URL,
            f"url.{self.root}.insteadOf": URL,
        }
        for key, value in settings.items():
            self.repo.run("config", key, value)
        self.write("start")
        self.commit("Start the docs")

    def write(self, stage: str) -> None:
        for path, text in self._stages[stage].items():
            write_atomically(os.path.join(self.root, path), text)

    def commit(self, message: str) -> str:
        self.repo.run("add", "--all")
        self.repo.run("commit", "--quiet", "--message", message)
        return self.repo.run("rev-parse", "HEAD").strip()
