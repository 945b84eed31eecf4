"""The `[tickets]` table."""

from docreview.core.tomlfile import Table


class TicketSettings(Table):
    pass
