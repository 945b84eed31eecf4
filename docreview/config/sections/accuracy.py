"""The `[accuracy]` table."""

from docreview.core.tomlfile import Table


class AccuracySettings(Table):
    pass
