"""The identifiers that a change takes out of the source while pages still name them."""

import re
from collections.abc import Iterator

from docreview.core import globs
from docreview.core.trees import Tree
from docreview.engine.identifiers.mentions import Mention, mentions
from docreview.engine.identifiers.sources import Sources, contents, source_files
from docreview.engine.identifiers.vocabulary import Vocabulary
from docreview.markup.site import Comparison
from docreview.sites.files import document_of, is_page, text_of
from docreview.sites.search import Search

_VENDORED = ("vendor", "node_modules", "third_party")


def stale_mentions(comparison: Comparison) -> Iterator[tuple[str, Mention]]:
    files = [(tree, path) for tree, path in _shrunk_files(comparison) if not globs.matches(path, _VENDORED)]
    if not files:
        return
    head = comparison.head
    sources = head.shared(Sources)
    now = sources.vocabulary
    before = Vocabulary(contents(files), now)
    lost = (before.words - now.words) | (before.quoted - now.quoted)
    # Docs spell `max_size` and `maxSize` as `--max-size` or `APP_MAX_SIZE`.
    search = Search(
        spelling for word in lost if len(word) > 2 for spelling in (word, _split_camel_case(word))
    )
    for path in sorted(filter(is_page, head.tree.paths)) if lost else ():
        if comparison.covers(path) and search.is_in(text_of(head.tree, path)):
            document = document_of(head, path)
            named = mentions(document) if document else []
            yield from (
                (path, m)
                for m in sources.own(named, before)
                if _was_defined(m, before, lost) and not now.knows(m)
            )


def _was_defined(mention: Mention, before: Vocabulary, lost: set[str]) -> bool:
    """Stricter than `knows`, since code is full of words that are like some name in the docs."""
    name = mention.name
    if mention.kind == "environment variable":
        option = name.partition("_")[2].lower()
        is_spelled = not lost.isdisjoint((name, name.lower(), option, option.replace("_", "-")))
    elif mention.kind == "flag":
        is_spelled = name.islower() or not lost.isdisjoint((name, name[2:]))
    else:
        key = name.rpartition(".")[2]
        is_spelled = mention.is_documented or (key in before.quoted and not re.fullmatch("[a-z]+", key))
    return is_spelled and before.knows(mention)


def _shrunk_files(comparison: Comparison) -> Iterator[tuple[Tree, str]]:
    """The base's source files that may have lost a name: all of a repository whose pin moves."""
    settings = comparison.head.settings.accuracy
    edited = [c.old_path for c in comparison.files if c.old_path and (c.removed or c.path != c.old_path)]
    yield from ((comparison.base.tree, path) for path in source_files(edited, settings.source_paths))
    for repository in settings.repositories:
        tree = comparison.base.outside.get(repository.url)
        if tree and tree != comparison.head.outside.get(repository.url):
            yield from ((tree, path) for path in source_files(tree.paths, repository.paths or ["."]))


def _split_camel_case(word: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", word)
