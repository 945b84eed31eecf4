"""curl, wget and HTTPie, when they speak to GitHub's API."""

from __future__ import annotations

import os

from docreview.agents.shell.command import UNKNOWN, Command
from docreview.agents.shell.options import Options
from docreview.agents.writes.api import Request, api_writes
from docreview.agents.writes.write import Write

_CURL_DATA = "-d --data --data-raw --data-binary --data-ascii --data-urlencode --json -F --form"
_CURL_VALUED = (
    f"{_CURL_DATA} -X --request --url -T --upload-file -H --header -u --user -o --output -w --write-out"
    " -A --user-agent -e --referer -b --cookie -c -D -K -m --max-time -x --proxy --retry --oauth2-bearer"
)
_WGET_DATA = "--post-data --body-data --post-file --body-file"


def http_writes(command: Command) -> list[Write]:
    reader = {"curl": _curl, "wget": _wget}.get(command.program, _httpie)
    method, urls, fields, body = reader(command)
    urls = [url if "://" in url or url.startswith(UNKNOWN) else f"https://{url}" for url in urls]
    return [
        write for url in filter(_is_github, urls) for write in api_writes(Request(method, url, fields, body))
    ]


def _is_github(url: str) -> bool:
    if url.startswith(UNKNOWN):
        return "/graphql" not in url
    host, _, path = url.partition("://")[2].partition("/")
    host = host.rpartition("@")[2].lower()
    configured = os.environ.get("GITHUB_API_URL")
    return (
        host == "api.github.com"
        or host.endswith(".ghe.com")
        or path.startswith("api/v3/")
        or (path == "api/graphql" and host.startswith(("github.", "ghe.")))
        or bool(configured and url.startswith(configured))
    )


def _curl(command: Command) -> tuple[str, list[str], dict[str, str], str]:
    options = Options(command.arguments, _CURL_VALUED)
    data = options.values(_CURL_DATA)
    implied = (
        "POST"
        if data and not options.has("-G --get")
        else "PUT"
        if options.has("-T --upload-file")
        else "GET"
    )
    body = "".join(command.read(piece[1:]) if piece.startswith("@") else piece for piece in data)
    return options.value("-X --request") or implied, options.operands + options.values("--url"), {}, body


def _wget(command: Command) -> tuple[str, list[str], dict[str, str], str]:
    options = Options(command.arguments, f"{_WGET_DATA} --method --header -O")
    source = options.value("--post-file --body-file")
    body = command.read(source) if source else options.value(_WGET_DATA) or ""
    return (
        options.value("--method") or ("POST" if options.has(_WGET_DATA) else "GET"),
        options.operands,
        {},
        body,
    )


def _httpie(command: Command) -> tuple[str, list[str], dict[str, str], str]:
    words = Options(command.arguments, "-a --auth -A --auth-type -o --output").operands
    method = words.pop(0) if words and words[0].isalpha() else ""
    pairs = (item.replace(":=", "=").partition("=") for item in words[1:] if "==" not in item)
    fields = {name: value for name, equals, value in pairs if equals and ":" not in name}
    return method or ("POST" if fields or command.stdin else "GET"), words[:1], fields, command.stdin or ""
