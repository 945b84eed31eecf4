"""The settings of a Sphinx project, read from conf.py without running it."""

import re
from functools import cached_property

# Any other extension may add pages or labels.
_ADDS_NOTHING = (
    r"myst_\w+|recommonmark|m2r2?|notfound\..*|linklint\..*|hoverxref\..*|sphinxext\..*|\w+_theme|furo|alabaster"
    r"|sphinx\.ext\.(?!autosummary|apidoc).*|numpydoc|pallets_sphinx_themes|IPython\..*"
    r"|sphinx_(?:copybutton|design|tabs.*|inline_tabs|togglebutton|sitemap|favicon|issues|reredirects"
    r"|last_updated_by_git|autodoc_typehints)|sphinxcontrib\.(?:youtube|mermaid|spelling|jquery|video)"
)
_COMMENT = r"(?m)(?:^|(?<=\s))#.*"


class Conf:
    def __init__(self, text: str) -> None:
        self.text = re.sub(_COMMENT, "", text)

    def strings(self, name: str) -> list[str]:
        """The string literals that are assigned or added to a setting, on any branch."""
        value = r"(?:[^\n\[({]|[\[({][^\])}]*+[\])}])*+"
        written = re.findall(rf"(?m)^[ \t]*{name}(?:\s*(?::[^=\n]*|\+)?=|\.\w+)({value})", self.text)
        return [
            single or double
            for single, double in re.findall(r"""'([^'\n]*)'|"([^"\n]*)\"""", "".join(written))
        ]

    def uses(self, *extensions: str) -> bool:
        return any(name in self.text for name in extensions)

    @cached_property
    def suffixes(self) -> list[str]:
        named = [suffix for suffix in self.strings("source_suffix") if suffix.startswith(".")]
        markdown = [".md"] if self.uses("myst", "recommonmark", "m2r") else []
        notebooks = [".ipynb"] if self.uses("nbsphinx", "myst_nb") else []
        return list(dict.fromkeys([".rst", *named, *markdown, *notebooks]))

    @cached_property
    def excluded(self) -> list[str]:
        return [f"/{pattern}" for pattern in self.strings("exclude_patterns")]

    @cached_property
    def root_doc(self) -> str:
        return next(iter(self.strings("root_doc") + self.strings("master_doc")), "index")

    @cached_property
    def may_generate(self) -> bool:
        """Whether an extension, or conf.py itself, may write pages."""
        is_plain = all(re.fullmatch(_ADDS_NOTHING, name) for name in self.strings("extensions"))
        return not is_plain or bool(re.search(r"apidoc|builder-inited|shutil|\.write|import \*", self.text))
