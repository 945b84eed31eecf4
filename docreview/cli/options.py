"""Options that several commands take."""

from argparse import ArgumentParser


def add_format(parser: ArgumentParser, *others: str) -> None:
    parser.add_argument("--format", choices=["text", "json", *others], default="text", help="default: text")


def add_config(parser: ArgumentParser) -> None:
    parser.add_argument("--config", metavar="FILE", help="use this file in place of docreview.toml")


def add_fail_on(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--fail-on",
        choices=["error", "warning", "info", "never"],
        help="the lowest severity that gives exit code 1 (default: error)",
    )


def add_select(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--select",
        metavar="ID,ID",
        action="extend",
        type=lambda names: names.replace(",", " ").split(),
        default=[],
        help="run only these rules or dimensions",
    )


def add_change(parser: ArgumentParser) -> None:
    parser.add_argument(
        "change",
        nargs="?",
        metavar="CHANGE",
        help="PR-1234, 1234 or a pull request's URL (default: the working tree)",
    )
    parser.add_argument("--base", metavar="REF", help="compare the working tree with this branch or commit")
    add_config(parser)
    add_format(parser)
