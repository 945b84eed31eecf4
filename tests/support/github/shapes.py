"""The fields that GitHub's OpenAPI description requires, with filler where docreview reads none."""

WHEN = "2027-01-02T09:00:00Z"
_FILLER_URL = "https://example.com/"


def _urls(names):
    return {"url": _FILLER_URL, "html_url": _FILLER_URL} | {
        f"{name}_url": _FILLER_URL for name in names.split()
    }


def _links(names):
    return {name: {"href": _FILLER_URL} for name in names.split()}


def _node(number=1):
    return {"id": number, "node_id": f"N{number}"}


def _fields(value, names):
    return dict.fromkeys(names.split(), value)


def user(login):
    return {
        **_node(),
        **_urls(
            "avatar events followers following gists organizations"
            " received_events repos starred subscriptions"
        ),
        "login": login,
        "type": "Bot" if login.endswith("[bot]") else "User",
        "gravatar_id": "",
        "site_admin": False,
    }


def account(login):
    return {
        **user(login),
        **_fields(None, "bio blog company email hireable location name"),
        **_fields(0, "followers following public_gists public_repos"),
        **_fields(WHEN, "created_at updated_at"),
        "user_view_type": "public",
    }


def repository(name, clone_url):
    return {
        **_node(),
        **_urls(
            "archive assignees blobs branches collaborators comments commits compare contents contributors"
            " deployments downloads events forks git_commits git_refs git_tags hooks issue_comment"
            " issues keys labels languages merges milestones notifications pulls releases stargazers statuses"
            " issue_events subscribers subscription tags teams trees git mirror ssh svn"
        ),
        **_fields(
            False, "fork private has_downloads has_issues has_projects has_wiki has_pages archived disabled"
        ),
        **_fields(
            0, "forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count"
        ),
        **_fields(None, "description homepage language license pushed_at created_at updated_at"),
        "name": name.split("/")[1],
        "full_name": name,
        "owner": user(name.split("/")[0]),
        "clone_url": clone_url,
        "default_branch": "main",
    }


def _conversation(number, author, association):
    return {
        **_node(number),
        **_fields(WHEN, "created_at updated_at"),
        "user": user(author),
        "author_association": association,
    }


def issue(number, author):
    return {
        **_urls("comments events labels repository"),
        **_conversation(number, author, "MEMBER"),
        **_fields(None, "assignee closed_at milestone"),
        "number": number,
        "comments": 0,
        "labels": [],
        "locked": False,
        "state": "open",
    }


def pull(number, author):
    return {
        **issue(number, author),
        **_urls("commits diff issue patch review_comment review_comments statuses"),
        **_fields(None, "merge_commit_sha merged_at auto_merge mergeable merged_by"),
        **_fields(0, "additions changed_files commits deletions review_comments"),
        **_fields(False, "merged maintainer_can_modify"),
        "_links": _links("comments commits statuses html issue review_comments review_comment self"),
        "mergeable_state": "unknown",
    }


def branch(ref, sha, repo):
    return {"label": ref, "ref": ref, "sha": sha, "repo": repo, "user": user("acme")}


def comment(number, author, association):
    return {
        **_urls("issue pull_request"),
        **_conversation(number, author, association),
        "_links": _links("self html pull_request"),
    }


def file(name, status, patch):
    entry = {**_urls("blob contents raw"), **_fields(0, "additions changes deletions"), "sha": None}
    return entry | {"filename": name, "status": status} | ({"patch": patch} if patch else {})


def status(**given):
    times = _fields(WHEN, "created_at updated_at")
    return {**_node(), **_urls("avatar target"), **times, "creator": None, **given}


def combined_status(sha, repo, statuses):
    counts = {"state": "pending", "total_count": len(statuses)}
    return {**_urls("commit"), **counts, "sha": sha, "repository": repo, "statuses": statuses}


def commit(sha):
    people = _fields(None, "author committer")
    tree = {"sha": sha, "url": _FILLER_URL}
    details = {**people, "url": _FILLER_URL, "message": "", "comment_count": 0, "tree": tree}
    return {
        **_node(),
        **_urls("comments"),
        **_fields({}, "author committer"),
        "sha": sha,
        "commit": details,
        "parents": [],
    }


def comparison(base, merge_base):
    return {
        **_urls("permalink diff patch"),
        **_fields(0, "ahead_by behind_by total_commits"),
        "base_commit": commit(base),
        "merge_base_commit": commit(merge_base),
        "status": "ahead",
        "commits": [],
    }
