"""The `[gaps]` table."""

from typing import Annotated

from msgspec import Meta

from docreview.core.tomlfile import Table


class GapSettings(Table):
    # An open gap is resolved once it has stayed away for both of these.
    resolve_after_pulls: Annotated[int, Meta(ge=1)] = 50
    resolve_after_days: Annotated[int, Meta(ge=0)] = 90
    # Whether comments count from people who are not owners, members or collaborators.
    include_outsiders: bool = False
    # Logins that count as members, or never count, whatever the forge says of them.
    reviewers: list[str] = []
    ignore_authors: list[str] = []
