"""Markdown."""

from docreview.markup.markdown.reader import read

__all__ = ["read"]
