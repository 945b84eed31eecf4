"""Tools that pip doesn't install. `.ci/run` installs them all, and then none may be missing."""

import os
import shutil

import pytest


def require(found, name):
    """Return `found`. If it is empty, skip the test, or fail it in CI."""
    if not found:
        (pytest.fail if os.environ.get("DOCREVIEW_REQUIRE_TOOLS") else pytest.skip)(
            f"{name} is not installed"
        )
    return found


def require_program(name):
    return require(shutil.which(name), name)
