"""The `[hooks]` table."""

from typing import Annotated, Literal, cast

from msgspec import Meta

from docreview.config.sections.hook_defaults import HookDefaults
from docreview.core.tomlfile import Table

Action = Literal["comment", "review", "description", "merge", "metadata"]
Count = Annotated[int, Meta(ge=0)]


class HookSettings(Table):
    gated: tuple[Action, ...] = cast("tuple[Action, ...]", HookDefaults.gated)
    allow_bypass: bool = HookDefaults.allow_bypass
    status_words: tuple[str, ...] = HookDefaults.status_words
    plan_exempt: tuple[str, ...] = HookDefaults.plan_exempt
    size_lines: Count = HookDefaults.size_lines
    size_files: Count = HookDefaults.size_files
    size_minutes: Count = HookDefaults.size_minutes
    size_exempt: tuple[str, ...] = HookDefaults.size_exempt
