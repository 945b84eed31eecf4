"""The `[ratchet]` table."""

from docreview.core.tomlfile import Table


class RatchetSettings(Table):
    # The rule ids and dimensions that the ratchet holds. Empty means every rule that `scan` runs.
    rules: list[str] = []
