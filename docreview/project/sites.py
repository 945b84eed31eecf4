"""Opens a tree as the site that rules see."""

from docreview.config.load import Config, load_config
from docreview.core.errors import DocreviewError
from docreview.core.trees import Tree
from docreview.markup.site import Site
from docreview.project.workspace import Workspace


def open_site(workspace: Workspace, tree: Tree, config: Config) -> Site:
    repositories = config.settings.accuracy.repositories
    if not repositories:
        return Site(tree, config.settings)
    from docreview.project.pinned import PinnedTree

    pins = _own_pins(tree)
    outside: dict[str, Tree] = {
        source.url: PinnedTree(workspace.root, source.url, pins.get(source.url, source.commit))
        for source in repositories
    }
    return Site(tree, config.settings, outside)


def _own_pins(tree: Tree) -> dict[str, str]:
    """A change can move a pin, though only the config that judges it can name a repository."""
    try:
        return {source.url: source.commit for source in load_config(tree).settings.accuracy.repositories}
    except DocreviewError:
        return {}
