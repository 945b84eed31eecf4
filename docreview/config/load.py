"""Finds and reads docreview.toml."""

import os

from msgspec import Struct

from docreview.config.settings import Settings
from docreview.core.tomlfile import TomlFile
from docreview.core.trees import DiskTree, Tree, read_named_file

CONFIG_NAME = "docreview.toml"


class Config(Struct):
    settings: Settings
    file: TomlFile
    # Where the files that the settings name are read, such as team rules.
    tree: Tree


def load_config(tree: Tree, chosen: str | None = None) -> Config:
    """Read the `chosen` file, else the tree's own. With neither, the defaults hold."""
    if chosen:
        file = TomlFile(chosen, read_named_file(chosen))
        tree = DiskTree(os.path.dirname(os.path.abspath(chosen)))
    elif tree.is_file(CONFIG_NAME):
        file = TomlFile.read(tree, CONFIG_NAME)
    else:
        file = TomlFile(CONFIG_NAME, "")
    return Config(file.load(Settings), file, tree)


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
