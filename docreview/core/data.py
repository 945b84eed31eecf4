"""Where the built-in rules and templates are installed."""

import os

import docreview_data

# Not importlib.resources: importing it costs as much as scanning a page.
_ROOT: str = docreview_data.__path__[0]
SCANS = os.path.join(_ROOT, "scans")
TEMPLATES = os.path.join(_ROOT, "templates")
