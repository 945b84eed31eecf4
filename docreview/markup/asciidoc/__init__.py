"""AsciiDoc, as Asciidoctor and Antora read it."""

from docreview.markup.asciidoc.blocks import read

__all__ = ["read"]
