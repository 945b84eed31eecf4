"""Pages that are the input of a program's tests, and may be wrong on purpose."""

import re

_TEST_DATA = (
    r"(?:^|/)(?:_*(?:test_?)?fixtures_*|test[-_]?data|__\w+__|tests?/(?:data|resources|files|samples))/"
    r"|^tests?/.+/(?!README)[^/]+$"
)


def is_test_data(path: str) -> bool:
    return re.search(_TEST_DATA, path) is not None
