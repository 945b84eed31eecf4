"""reStructuredText, with the directives and roles of Sphinx."""

from docreview.markup.rst.blocks import read

__all__ = ["read"]
