"""The `[post]` table."""

from typing import Annotated

from msgspec import Meta, field

from docreview.core.tomlfile import Table


class PostSettings(Table):
    max_comments: Annotated[int, Meta(ge=0, le=50)] = 10
    # Accounts that post for the project without being members of it.
    authors: list[str] = field(default_factory=lambda: ["github-actions[bot]"])
