"""The `[post]` table."""

from docreview.core.tomlfile import Table


class PostSettings(Table):
    pass
