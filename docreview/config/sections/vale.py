"""The `[vale]` table."""

from docreview.core.findings import Dimension
from docreview.core.tomlfile import Table

# In the order in which Vale looks for them.
INI_NAMES = (".vale", "_vale", "vale.ini", ".vale.ini", "_vale.ini")
INI_FOLDERS = ("", "docs/", "doc/")


class ValeSettings(Table):
    enabled: bool = True
    # Vale's config file, if it isn't in a usual place.
    config: str = ""
    # For a rule or a whole style, in place of the dimension that its name and kind suggest.
    dimensions: dict[str, Dimension] = {}
