"""The `[gaps]` table."""

from docreview.core.tomlfile import Table


class GapSettings(Table):
    pass
