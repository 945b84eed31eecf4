"""The identifiers that a change takes out of the source while pages still name them."""

import re
from collections.abc import Iterator

from docreview.core.trees import Tree
from docreview.engine.identifiers.mentions import Mention, mentions
from docreview.engine.identifiers.sources import Sources, contents, source_files
from docreview.engine.identifiers.vocabulary import Vocabulary
from docreview.markup.site import Comparison
from docreview.sites.files import document_of, is_page, text_of
from docreview.sites.search import Search


def stale_mentions(comparison: Comparison) -> Iterator[tuple[str, Mention]]:
    files = list(_shrunk_files(comparison))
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
                (path, m) for m in sources.own(named, before) if _was_defined(m, before) and not now.knows(m)
            )


def _was_defined(mention: Mention, before: Vocabulary) -> bool:
    """A word that only looks like a setting counts if it has several parts and stood in a string."""
    if mention.kind == "flag" and not mention.name.islower():
        return mention.name in before.words or mention.name[2:] in before.quoted
    if mention.kind != "setting" or mention.is_documented:
        return before.knows(mention)
    name = mention.name.rpartition(".")[2]
    return not (name.isalpha() and name.islower()) and name in before.quoted and before.knows(mention)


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
