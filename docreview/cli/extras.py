"""Commands that need an optional extra."""

from importlib.util import find_spec

from docreview.core.errors import DocreviewError


def require_extra(extra: str, module: str) -> None:
    if find_spec(module) is None:
        raise DocreviewError(
            f"this command needs the `{extra}` extra; in a clone of docreview, run `pip install '.[{extra}]'`"
        )
