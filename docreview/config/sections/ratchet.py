"""The `[ratchet]` table."""

from docreview.core.tomlfile import Table


class RatchetSettings(Table):
    pass
