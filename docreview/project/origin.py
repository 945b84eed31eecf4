"""Where this copy of docreview came from."""

import json
import os
from importlib.metadata import distribution
from urllib.parse import urlsplit
from urllib.request import url2pathname

from docreview.forge.location import from_remote
from docreview.git.repo import Repo


def installed_from() -> str | None:
    """The action's name for a workflow, if pip installed docreview from a forge or from a clone."""
    origin = json.loads(distribution("docreview").read_text("direct_url.json") or "{}")
    url, commit = origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id")
    if "dir_info" in origin and os.path.exists(
        os.path.join(folder := url2pathname(urlsplit(url).path), ".git")
    ):
        clone = Repo(folder)
        url, commit = next(iter(clone.remotes.values()), ""), clone.commit("HEAD")
    location = from_remote(url)
    return f"{location.name}@{commit}" if location and commit else None
