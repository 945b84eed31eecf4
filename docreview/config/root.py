"""Finds the top of a project. Hooks import this module, so it stays light."""

import os

CONFIG_NAME = "docreview.toml"
BASELINE = "docreview.baseline"


def find_root(folder: str) -> str | None:
    """The top of the git checkout that holds `folder`, else the nearest folder with a config."""
    configured = None
    folder = os.path.realpath(folder)
    while True:
        if os.path.exists(os.path.join(folder, ".git")):
            return folder
        if configured is None and any(
            os.path.isfile(os.path.join(folder, name)) for name in (CONFIG_NAME, ".vale.ini")
        ):
            configured = folder
        folder, name = os.path.split(folder)
        if not name:
            return configured
