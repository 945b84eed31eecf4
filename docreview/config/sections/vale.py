"""The `[vale]` table."""

from docreview.core.tomlfile import Table


class ValeSettings(Table):
    pass
