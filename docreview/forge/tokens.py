"""Finds the token for a host, as gh does."""

import os
import subprocess

from docreview.forge.location import PUBLIC_HOST, Location, default_host

_CLOUD = ("GH_TOKEN", "GITHUB_TOKEN")
_SERVER = ("GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN")


def token_variables(location: Location, *, is_remote: bool = False) -> tuple[str, ...]:
    """The variables that may hold this host's token.

    A server gets a token from the environment only if the user set it up: as a git remote
    (`is_remote`), or in GH_HOST or GITHUB_API_URL. A pasted link alone isn't enough.
    """
    if location.host == PUBLIC_HOST:
        return _CLOUD
    if not (is_remote or location.uses_configured_api or location.host == default_host()):
        return ()
    if location.is_cloud:
        return _CLOUD
    return _SERVER + _CLOUD if location.uses_configured_api else _SERVER


def find_token(location: Location, *, is_remote: bool = False) -> str | None:
    for name in token_variables(location, is_remote=is_remote):
        if token := os.environ.get(name, "").strip():
            return token
    # Without the variables, gh can only answer with a login that was made for this host.
    environment = {name: value for name, value in os.environ.items() if name not in _CLOUD + _SERVER}
    command = ["gh", "auth", "token", "--hostname", location.host]
    try:
        done = subprocess.run(
            command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=5
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    return done.stdout.decode().strip() or None if done.returncode == 0 else None
