"""Which repository is meant, and where its API is. Hooks import this module, so it stays light."""

import os
import re
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

if TYPE_CHECKING:
    from docreview.git.repo import Repo

PUBLIC_HOST = "github.com"
_NAME = r"[\w.-]+/[\w.-]+"


class Location(NamedTuple):
    host: str
    # "owner/name"
    name: str

    def same_as(self, other: "Location") -> bool:
        return self.api_url == other.api_url and self.name.lower() == other.name.lower()

    @property
    def api_url(self) -> str:
        if self.uses_configured_api:
            return os.environ["GITHUB_API_URL"].rstrip("/")
        return f"https://api.{self.host}" if self.is_cloud else f"https://{self.host}/api/v3"

    @property
    def uses_configured_api(self) -> bool:
        """GITHUB_API_URL speaks for its own host and the default one, never for a host that a link names."""
        configured = os.environ.get("GITHUB_API_URL")
        return bool(configured) and self.host in (urlsplit(configured or "").netloc, default_host())

    @property
    def is_cloud(self) -> bool:
        return self.host == PUBLIC_HOST or self.host.endswith(".ghe.com")


def default_host() -> str:
    server = urlsplit(os.environ.get("GITHUB_SERVER_URL", "")).netloc
    return (os.environ.get("GH_HOST") or server or PUBLIC_HOST).lower()


def from_name(name: str) -> Location | None:
    """Read "owner/name" or "host/owner/name", as gh does."""
    found = re.fullmatch(rf"(?:([^/]+)/)?({_NAME})", name)
    return found and Location((found[1] or default_host()).lower(), found[2])


def from_remote(url: str) -> Location | None:
    """Read a git remote's URL. A folder on disk names no forge."""
    web = rf"https?://(?:[^/]*@)?(?:www\.)?([^/]+)/(?:.*/)?({_NAME}?)(?:\.git)?/?"
    ssh = (
        rf"(?:(?:ssh|git)://(?:[^/]*@)?([^/:]+)(?::\d+)?/|(?:[^/]*@)?([^/:]{{2,}}):/?)({_NAME}?)(?:\.git)?/?"
    )
    if found := re.fullmatch(web, url):
        return Location(found[1].lower(), found[2])
    if found := re.fullmatch(ssh, url):
        host = (found[1] or found[2]).lower()
        # An alias from the user's SSH settings, such as "github.com-work" or "work".
        is_alias = "." not in host or re.fullmatch(r"(?:ssh\.)?github\.com(?:[-_][\w-]+)?", host)
        return Location((PUBLIC_HOST if "." in host else default_host()) if is_alias else host, found[3])
    return None


def from_clone(repo: "Repo | None") -> Location | None:
    """The repository that a clone's pull requests go to. Outside a clone, only the environment can tell.

    GH_REPO overrules the remotes, and so does a repository chosen with `gh repo set-default`.
    """
    remotes = repo.remotes if repo else {}
    remote_urls = list(remotes.values())
    chosen = repo.chosen_in_gh(next(iter(remotes))) if repo and remotes else ""
    first = from_remote(remote_urls[0]) if remote_urls else None
    candidates = [
        from_name(os.environ.get("GH_REPO", "")),
        first and from_name(f"{first.host}/{chosen}") if "/" in chosen else None,
        *map(from_remote, remote_urls),
        from_name(os.environ.get("GITHUB_REPOSITORY", "")),
    ]
    return next(filter(None, candidates), None)


def from_web_url(url: str, section: str) -> tuple[Location, int] | None:
    """Read the address of a pull request (`section` "pull") or an issue ("issues")."""
    found = re.fullmatch(rf"https?://(?:www\.)?([^/@]+)/({_NAME})/(?:{section})/(\d+)(?:[/?#].*)?", url)
    return found and (Location(found[1].lower(), found[2]), int(found[3]))
