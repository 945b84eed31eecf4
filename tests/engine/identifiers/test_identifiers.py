import pytest

from docreview.engine.identifiers.facts import facts_to_confirm
from tests.support.sandbox import Sandbox
from tests.support.scanning import scan_text
from tests.support.sites import comparison, found, scan_edits

SOURCE = """\
parser = ArgumentParser(prog="acme")
parser.add_argument("-r", "--max-retries", dest="attempts")
token = os.environ["ACME_API_TOKEN"]
timeout = settings["server"]["read_timeout"]
"""
CONFIG = '[accuracy]\nsource_paths = ["src"]\nknown_identifiers = ["ACME_PLUGIN_*"]\n'
FILES = {"docreview.toml": CONFIG, "src/cli.py": SOURCE, "src/README.md": "`--only-in-docs`"}


def unknown(text, files=FILES):
    return scan_text(text, ["unknown-identifier"], files=files)


@pytest.mark.parametrize(
    ("text", "name", "nearest"),
    [
        ("Pass `--max-retry=3`.", "--max-retry", "--max-retries"),
        ("Pass --timeout to wait.", "--timeout", None),
        ("Pass `--only-in-docs`.", "--only-in-docs", None),
        (
            "1. Run:\n\n   ```sh\n   $ acme sync \\\n     --max-tries 3\n   ```",
            "--max-tries",
            "--max-retries",
        ),
        ("The client reads `ACME_REGION`.", "ACME_REGION", None),
        ("Set `ACME_API_TOKN`.", "ACME_API_TOKN", "ACME_API_TOKEN"),
        ("```sh\nexport ACME_REGION=eu\n```", "ACME_REGION", None),
        ("Set `server.read_timout` to 5.", "server.read_timout", "server.read_timeout"),
        ("| Setting | Use |\n|---|---|\n| `write_buffer` | Size |", "write_buffer", None),
    ],
)
def test_unknown_identifier(text, name, nearest):
    [finding] = unknown(text).findings
    assert finding.match == name
    assert f"“{nearest}”" in finding.fix if nearest else "“" not in finding.fix


@pytest.mark.parametrize(
    "text",
    [
        "Pass `--max-retries`, set `ACME_API_TOKEN` and set `server.read_timeout`.",
        "Set `ACME_PLUGIN_DIR`, or set `HTTPS_PROXY`. Pass `--help`.",
        "```sh\ndocker run --rm acme | jq --raw-output\nacme run -- --inner\n```\n\nKeep `--rm`.",
        "```sh\nexport WORK_DIR=/tmp\ncd $WORK_DIR\n```",
        "```sh\ncd /tmp && \\\n  docker run \\\n  --mount data\n```",
        "Run `gunicorn --workers 4`.",
        "The `--retries` flag was removed.",
        "Each `--max-*` flag takes a number.",
        "Call `load_user` and read `config.yaml`. It returns `NOT_FOUND`.",
    ],
)
def test_not_an_unknown_identifier(text):
    assert unknown(text).findings == []


@pytest.mark.parametrize(
    "source",
    [
        'flags.Bool("dry-run", false, "")\nSetFromEnv("ACME")',
        'import typer\nPREFIX = "ACME_"\ndef f(dry_run): ...',
    ],
)
def test_names_that_a_library_derives(source):
    text = "Pass `--dry-run` or `--no-dry-run`, or set `ACME_DRY_RUN`."
    assert unknown(text, {**FILES, "src/cli.py": source}).findings == []


def test_source_paths_that_match_nothing_are_not_clean():
    result = unknown("Pass `--max-retries`.", {"docreview.toml": CONFIG})
    assert (result.findings, [skip.kind for skip in result.skipped]) == ([], ["failed"])


def test_without_sources_only_a_change_to_docs_says_so():
    [notice] = scan_edits("unknown-identifier", {}, {"a.md": "Pass `--x1`."}).skipped
    assert notice.path == "" and "identifiers were not checked" in notice.reason
    assert scan_edits("unknown-identifier", {}, {"a.py": "x = 1"}).skipped == []
    assert unknown("Pass `--x1`.", {}).skipped == []


def test_stale_identifiers():
    page = "Pass `--max-retries`.\n\nUse `ACME_API_TOKEN`.\n\n"
    page += "```yaml\nread_timeout: 5\n```\n\nPass `--never-was`.\n"
    source = SOURCE.replace("--max-retries", "--tries").replace("API_", "").replace("read_timeout", "wait")
    assert found("stale-identifier", {**FILES, "a.md": page}, {"src/cli.py": source}) == [
        ("a.md", 1, "--max-retries"),
        ("a.md", 3, "ACME_API_TOKEN"),
        ("a.md", 6, "read_timeout"),
    ]


def test_a_name_that_moves_or_is_called_removed_is_not_stale():
    before = {**FILES, "a.md": "Use `ACME_API_TOKEN`.\n\nVersion 2 removed `--max-retries`.\n"}
    assert found("stale-identifier", before, {"src/cli.py": None, "src/env.py": '"ACME_API_TOKEN"'}) == []


def test_a_name_that_the_source_never_had_is_not_stale():
    before = {**FILES, "a.md": "Use `ACME_API_TOKEN` with `blog.server`.\n"}
    edits = {"src/cli.py": SOURCE.replace("API_", "")}
    assert found("stale-identifier", before, edits) == [("a.md", 1, "ACME_API_TOKEN")]


def test_source_in_another_repository_is_read_at_its_pin(repo, tmp_path):
    product = Sandbox(tmp_path / "product")
    product.git("init", "--quiet")
    old = product.commit({"cli.py": SOURCE})
    new = product.commit({"cli.py": SOURCE.replace("--max-retries", "--tries")})
    config = f'[[accuracy.repositories]]\nurl = "{product.root.as_uri()}"\ncommit = "{old}"\n'
    repo.commit({"docreview.toml": config, "a.md": "Pass `--max-retries`.\n\nPass `--tries`.\n"})
    assert repo.hits("scan", "--select", "accuracy") == [("unknown-identifier", "a.md", 3, 7)]

    repo.write({"docreview.toml": config.replace(old, new)})
    assert repo.hits("scan", "--base", "HEAD", "--select", "accuracy") == [("stale-identifier", "a.md", 1, 7)]

    repo.write({"docreview.toml": config.replace(old, "0" * 40)})
    [skip] = repo.json("scan", "a.md", "--select", "accuracy")["skipped"]
    assert skip["kind"] == "failed" and "can't fetch" in skip["reason"]


def test_a_pin_must_be_a_full_sha(folder):
    folder.write({"docreview.toml": '[[accuracy.repositories]]\nurl = "../product"\ncommit = "main"\n'})
    done = folder.run("scan")
    assert done.returncode == 2 and "docreview.toml:3" in done.stderr


def test_facts_are_the_added_numbers_defaults_and_versions():
    old = "It holds 5 keys.\n"
    new = f"{old}\nThe mode defaults to `fast`.\n\nIt needs v2.1.\n\n"
    new += "It waits `30` seconds.\n\nRepeat step 2 with OAuth2.\n"
    assert [(f.line, f.kind, f.text) for f in facts_to_confirm(comparison({"a.md": old}, {"a.md": new}))] == [
        (3, "default", "The mode defaults to fast."),
        (5, "version", "It needs v2.1."),
        (7, "number", "It waits 30 seconds."),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Each account gets 5 API keys.", [(1, "number")]),
        ("The limit is\n**1,000**.", [(2, "number")]),
        ("It waits <b>30</b>\nseconds.", [(1, "number")]),
        ("It adds 1-8% of load.", [(1, "number")]),
        ("It listens on port `8080`.", [(1, "number")]),
        ("| Key | Size |\n|-|-|\n| a | 64 |", [(3, "number")]),
        ("The default log level is `info`.", [(1, "default")]),
        ("It needs Python 3.11.", [(1, "version")]),
        ("Open the default branch.", []),
        ("Step 2 creates job 27911.", []),
        ("We met on 2022-11-09, and in 2023 users came.", []),
        ("Use `apps/v1` at 127.0.0.1.", []),
        ("```\nWait 30 seconds.\n```", []),
    ],
)
def test_a_fact_is_something_to_look_up(text, expected):
    assert [(f.line, f.kind) for f in facts_to_confirm(comparison({}, {"a.md": text}))] == expected
