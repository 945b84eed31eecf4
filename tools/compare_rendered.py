"""Compares the words that docreview reads with the words that Sphinx or Asciidoctor renders.

    python tools/compare_rendered.py sphinx PATH/TO/devguide
    python tools/compare_rendered.py asciidoctor PATH/TO/asciidoc-docs

Words are counted for each page, without code. Each page is rendered alone, with its includes left out,
because docreview reads an included file as a page of its own. No network is used, and the project's own
conf.py is not run.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

from docreview.core.text import decode, straighten
from docreview.markup.formats import read_document

# Stand-ins for the extensions that python/devguide uses, and a theme that prints only the page.
SPHINX_CONFIG = """
from docutils.parsers.rst import directives
from docutils.parsers.rst.directives.admonitions import Admonition
from sphinx.directives.other import Include

extensions = ["sphinx.ext.extlinks", "sphinx.ext.todo"]
roles = "cpy-file gh-label github github-user gh-python-team pypi pypi-org oss-fuzz".split()
extlinks = {name: ("https://example.com/%s", "%s") for name in roles}
todo_include_todos = True
highlight_language = "none"
html_use_index = False
templates_path = ["_bare"]

class Tab(Admonition):
    option_spec = {"new-set": directives.flag}

class NoInclude(Include):
    def run(self):
        return []

def setup(app):
    app.add_directive("tab", Tab)
    app.add_directive("include", NoInclude, override=True)
"""
# A link with no text of its own shows its target, or the target's title. Code of the same width replaces it.
UNTITLED_LINKS = {
    ".rst": (
        r":(?:ref|doc|pep|rfc|cpy-file|gh-[\w-]+|github[\w-]*|pypi[\w-]*):`[^`<\n]+`",
        lambda link: "``" + "x" * (len(link[0]) - 4) + "``",
    ),
    ".adoc": (r"xref:[^\s\[]+\[\]|<<[^\s,>]+>>", "`x`"),
}
# Elements and classes that hold code, signatures or navigation.
NOT_PROSE_TAGS = {"pre", "code", "kbd", "script", "style", "svg"}
NOT_PROSE_CLASSES = {"sig", "toctree-wrapper", "contents", "toc", "math", "stemblock", "headerlink"}
VOID_TAGS = {"br", "hr", "img", "col", "input", "meta", "link", "wbr", "source"}
INLINE_TAGS = {"a", "b", "i", "em", "strong", "span", "mark", "sub", "sup", "abbr"}


class RenderedText(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._hidden: list[str] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        classes = set((dict(attrs).get("class") or "").split())
        if tag not in VOID_TAGS and (self._hidden or tag in NOT_PROSE_TAGS or classes & NOT_PROSE_CLASSES):
            self._hidden.append(tag)
        self.pieces.append("" if tag in INLINE_TAGS else " ")
        self.handle_data(dict(attrs).get("alt") or "")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._hidden[-1:]:
            self._hidden.pop()
        self.pieces.append("" if tag in INLINE_TAGS else " ")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.pieces.append(data)


def words(text: str) -> Counter[str]:
    return Counter(
        re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)*", re.sub(r"\w+://\S+", " ", straighten(text).lower()))
    )


def render_sphinx(copies: list[Path], work: Path) -> None:
    (work / "_bare").mkdir()
    (work / "_bare/page.html").write_text("{{ body }}")
    (work / "conf.py").write_text(SPHINX_CONFIG)
    (work / "index.rst").touch()
    subprocess.run([sys.executable, "-m", "sphinx", "-Q", "-b", "html", work, work / "html"], check=True)


def render_asciidoctor(copies: list[Path], work: Path) -> None:
    attributes = [
        "showtitle",
        "experimental",
        "icons=font",
        "table-caption!",
        "figure-caption!",
        "example-caption!",
    ]
    command = [shutil.which("asciidoctor") or "asciidoctor", "-q", "-s", "-S", "secure", "-D", work / "html"]
    subprocess.run([*command, *(f"--attribute={name}" for name in attributes), *copies], check=True, cwd=work)


def render(renderer: str, root: Path, keep_generated: bool) -> dict[Path, str]:
    """The HTML of each page."""
    suffix, run = (".rst", render_sphinx) if renderer == "sphinx" else (".adoc", render_asciidoctor)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        copies = {page: work / f"{n}{suffix}" for n, page in enumerate(sorted(root.rglob(f"*{suffix}")))}
        for page, copy in copies.items():
            text = re.sub(r"(?m)^include::.*", "//", decode(page.read_bytes()))
            copy.write_text(text if keep_generated else re.sub(*UNTITLED_LINKS[suffix], text), "utf-8")
        run(list(copies.values()), work)
        return {
            page: (work / "html" / f"{copy.stem}.html").read_text("utf-8") for page, copy in copies.items()
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("renderer", choices=["sphinx", "asciidoctor"])
    parser.add_argument("root", type=Path)
    parser.add_argument("--differences", action="store_true", help="list the words that differ on each page")
    parser.add_argument("--keep-generated", action="store_true", help="count the text of untitled links too")
    arguments = parser.parse_args()
    pages = render(arguments.renderer, arguments.root, arguments.keep_generated)
    shared = rendered_total = read_total = 0
    for page, html in pages.items():
        rendered = words("".join(RenderedText(html).pieces))
        read = words(read_document(page.name, decode(page.read_bytes())).prose)
        shared += (rendered & read).total()
        rendered_total += rendered.total()
        read_total += read.total()
        if arguments.differences and rendered != read:
            print(f"{page}\n  missed: {dict(rendered - read)}\n  extra: {dict(read - rendered)}")
    print(f"{len(pages)} pages, {rendered_total:,} rendered words")
    print(f"recall {shared / rendered_total:.2%}, precision {shared / read_total:.2%}")


if __name__ == "__main__":
    main()
