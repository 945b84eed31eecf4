"""Every key of docreview.toml."""

from typing import Any, Literal

from msgspec import field

from docreview.config.sections.accuracy import AccuracySettings
from docreview.config.sections.gaps import GapSettings
from docreview.config.sections.hooks import HookSettings
from docreview.config.sections.post import PostSettings
from docreview.config.sections.ratchet import RatchetSettings
from docreview.config.sections.tickets import TicketSettings
from docreview.config.sections.vale import ValeSettings
from docreview.core.tomlfile import Table

Level = Literal["off", "on", "info", "warning", "error"]
# A level, or a table with `severity` and the rule's own options.
RuleSetting = Level | bool | dict[str, Any]

DEFAULT_RULE_FOLDER = "docreview-rules"


class Override(Table):
    paths: list[str]
    rules: dict[str, RuleSetting]


class Settings(Table):
    include: list[str] = []
    exclude: list[str] = []
    # Files to scan although they look vendored or generated, or like a changelog or a licence.
    force_include: list[str] = []
    fail_on: Literal["error", "warning", "info", "never"] = "error"
    rule_folders: list[str] = field(default_factory=lambda: [DEFAULT_RULE_FOLDER])
    rules: dict[str, RuleSetting] = {}
    overrides: list[Override] = []
    # A forbidden term and its replacement, which is empty if there is none.
    terms: dict[str, str] = {}
    accuracy: AccuracySettings = field(default_factory=AccuracySettings)
    tickets: TicketSettings = field(default_factory=TicketSettings)
    post: PostSettings = field(default_factory=PostSettings)
    gaps: GapSettings = field(default_factory=GapSettings)
    ratchet: RatchetSettings = field(default_factory=RatchetSettings)
    hooks: HookSettings = field(default_factory=HookSettings)
    vale: ValeSettings = field(default_factory=ValeSettings)
