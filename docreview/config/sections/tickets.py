"""The `[tickets]` table."""

import re

from docreview.core.tomlfile import BadValueError, Table


class TicketSettings(Table):
    # Read without credentials. Only the site in the variable JIRA_URL gets a token.
    jira_url: str = ""
    # Keys of these projects count as links in a pull request or a branch name.
    jira_projects: list[str] = []
    # The name or id of the field that holds acceptance criteria.
    jira_criteria_field: str = "Acceptance Criteria"

    def __post_init__(self) -> None:
        if self.jira_url and not self.jira_url.startswith(("https://", "http://")):
            raise BadValueError("`jira_url` must start with https://", self.jira_url)
        for project in self.jira_projects:
            if not re.fullmatch(r"[A-Za-z]\w*", project):
                raise BadValueError(f"`{project}` is not a project key, such as DOCS in DOCS-7", project)
