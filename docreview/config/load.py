"""Finds and reads docreview.toml."""

import os

from msgspec import Struct

from docreview.config.root import CONFIG_NAME
from docreview.config.settings import Settings
from docreview.core.tomlfile import TomlFile
from docreview.core.trees import DiskTree, Tree, read_named_file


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
