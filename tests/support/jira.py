"""A fake Jira, which answers as Cloud (version 3, Basic) and as Data Center (version 2, Bearer)."""

import base64
import re

from tests.support.loopback import LoopbackServer, Reply

EMAIL = "writer@example.com"
API_TOKEN = "ATATTfakeTokenForTests0123456789"
PERSONAL_TOKEN = "fakePersonalTokenForTests"
_ACCEPTED = (
    "Basic " + base64.b64encode(f"{EMAIL}:{API_TOKEN}".encode()).decode(),
    f"Bearer {PERSONAL_TOKEN}",
)
_CRITERIA_FIELD = "customfield_10042"


class FakeJira(LoopbackServer):
    def __init__(self):
        super().__init__()
        self.is_public = False
        self.criteria_name = "Acceptance Criteria"
        # Sent in place of every answer, if set.
        self.fault = None
        self._issues = {}

    def add_issue(self, key, summary, description=None, *, criteria=None, moved_to=None):
        fields = {"summary": summary, "description": description, _CRITERIA_FIELD: criteria}
        self._issues[key] = {"id": "10001", "key": moved_to or key, "fields": fields}

    @property
    def authorizations(self):
        return [request.headers.get("Authorization") for request, _ in self.exchanges]

    def answer(self, request):
        if self.fault:
            return self.fault
        is_signed_in = request.headers.get("Authorization") in _ACCEPTED
        if re.fullmatch(r"/rest/api/[23]/myself", request.path):
            return Reply(200, {"emailAddress": EMAIL}) if is_signed_in else Reply(401, b"Unauthorized")
        found = re.fullmatch(r"/rest/api/[23]/issue/(.+)", request.path)
        # An issue that is hidden looks like one that doesn't exist.
        if not found or found[1] not in self._issues or not (is_signed_in or self.is_public):
            return Reply(
                404, {"errorMessages": ["Issue does not exist or you may not see it."], "errors": {}}
            )
        names = {"summary": "Summary", "description": "Description", _CRITERIA_FIELD: self.criteria_name}
        expanded = {"names": names} if "names" in request.query.get("expand", "") else {}
        return Reply(200, self._issues[found[1]] | expanded)
