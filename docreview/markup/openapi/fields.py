"""Tells the prose of a description from sample data that happens to use the same keys."""

from docreview.markup.scalars import ITEM

PROSE_FIELDS = ("description", "summary")
_DATA_FIELDS = frozenset("example default enum const value dataValue".split())
# The keys inside these are names that the author chose, not fields.
_NAME_MAPS = frozenset(
    """properties patternProperties dependentSchemas schemas definitions $defs parameters responses headers
    examples requestBodies securitySchemes securityDefinitions links callbacks webhooks pathItems variables
    mapping scopes encoding""".split()
)


def is_prose(keys: list[str]) -> bool:
    """Whether the string that these keys lead to is a description or a summary."""
    if not keys or keys[-1] not in PROSE_FIELDS:
        return False
    name_map = None
    for key in keys[:-1]:
        if name_map:
            # A schema lists its examples, and Swagger keys them by media type. Neither wraps the data.
            if name_map == "examples" and (key == ITEM or "/" in key):
                return False
            name_map = None
        elif key in _DATA_FIELDS or (key.startswith("x-") and "example" in key.lower()):
            return False
        elif key in _NAME_MAPS:
            name_map = key
    return name_map is None
