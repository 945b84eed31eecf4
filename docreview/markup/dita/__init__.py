"""DITA topics and maps."""

from docreview.markup.dita.reader import read

__all__ = ["read"]
