"""The `[accuracy]` table."""

import re

from docreview.core.tomlfile import BadValueError, Table


class SourceRepository(Table):
    """Source code in another repository. `url` is what `git clone` takes, or a folder."""

    url: str
    commit: str
    # Globs. With none, every file counts.
    paths: list[str] = []

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[0-9a-fA-F]{40}|[0-9a-fA-F]{64}", self.commit):
            raise BadValueError(
                "`commit` takes a full SHA, so that every run reads the same files", self.commit
            )


class AccuracySettings(Table):
    # Globs for the source code in this repository.
    source_paths: list[str] = []
    repositories: list[SourceRepository] = []
    # The product's own commands. With none, any command that the source names counts.
    commands: list[str] = []
    # Identifiers that are right although the source lacks them. `*` stands for any text.
    known_identifiers: list[str] = []

    @property
    def has_sources(self) -> bool:
        return bool(self.source_paths or self.repositories)
