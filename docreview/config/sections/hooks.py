"""The `[hooks]` table."""

from docreview.core.tomlfile import Table


class HookSettings(Table):
    pass
