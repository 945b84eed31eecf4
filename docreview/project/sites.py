"""Opens a tree as the site that rules see."""

from docreview.config.load import Config
from docreview.core.trees import Tree
from docreview.markup.site import Site
from docreview.project.workspace import Workspace


def open_site(workspace: Workspace, tree: Tree, config: Config) -> Site:
    return Site(tree, config.settings)
