"""What `scan --fix` and `scan --diff` print."""

import sys

from docreview.cli.output import paint, print_lines, warn
from docreview.core.text import counted
from docreview.project.fix import FileFix

_STYLES = {"+": "good", "-": "error", "@": "dim"}


def print_diff(fixes: list[FileFix]) -> None:
    """A pipe or a file gets the exact bytes, so that the patch applies."""
    patch = "".join(fix.diff for fix in fixes)
    if sys.stdout.isatty():
        colour = paint()
        print_lines(colour(line, _STYLES.get(line[:1])) for line in patch.splitlines())
    else:
        sys.stdout.buffer.write(patch.encode("utf-8", "surrogateescape"))


def print_tally(fixes: list[FileFix], *, written: bool) -> None:
    """On standard error, which leaves standard output to the report or the patch."""
    sys.stdout.flush()
    for fix in fixes:
        if fix.problem:
            warn(f"{fix.path} was not fixed: {fix.problem}")
    edits = [fix.edits for fix in fixes if fix.edits]
    amount = f"{counted(sum(edits), 'finding')} in {counted(len(edits), 'file')}"
    tally = f"Fixed {amount}." if written else f"--fix can fix {amount}."
    print(
        tally if edits else "Nothing was fixed." if written else "No fix is safe to apply.", file=sys.stderr
    )
