"""Puts msgspec's validation errors into a user's words."""

import re
from typing import Any

import msgspec
from msgspec import inspect

from docreview.core.tomlfile import Key, unknown


def explain(error: msgspec.ValidationError, data: Any, kind: type) -> tuple[list[Key], str]:
    """Return the keys that lead to the fault, and what is wrong there."""
    return _find_fault(data, inspect.type_info(kind), []) or _reword(error)


def _find_fault(data: Any, expected: inspect.Type, keys: list[Key]) -> tuple[list[Key], str] | None:
    """Walk the data, since msgspec names neither the keys of a mapping nor the right choices."""
    children: list[tuple[Key, Any, inspect.Type]] = []
    for option in expected.types if isinstance(expected, inspect.UnionType) else [expected]:
        if isinstance(option, inspect.LiteralType) and isinstance(data, str) and data not in option.values:
            return keys, f"`{keys[-1]}` can't be `{data}`; use {', '.join(map(str, option.values))}"
        if isinstance(option, inspect.StructType) and isinstance(data, dict):
            fields = {field.encode_name: field.type for field in option.fields}
            for key in data:
                if key not in fields and option.forbid_unknown_fields:
                    return [*keys, key], unknown("key", key, fields)
            children = [(key, value, fields[key]) for key, value in data.items() if key in fields]
        elif isinstance(option, inspect.DictType) and isinstance(data, dict):
            children = [(key, value, option.value_type) for key, value in data.items()]
        elif isinstance(option, inspect.ListType) and isinstance(data, list):
            children = [(index, value, option.item_type) for index, value in enumerate(data)]
    faults = (_find_fault(value, child, [*keys, key]) for key, value, child in children)
    return next(filter(None, faults), None)


def _reword(error: msgspec.ValidationError) -> tuple[list[Key], str]:
    problem, _, path = str(error).partition(" - at `$")
    keys: list[Key] = [name or int(index) for name, index in re.findall(r"\.([\w-]+)|\[(\d+)\]", path)]
    problem = problem.replace("Object missing required field", "missing key").replace("`object`", "`table`")
    names = ".".join(key for key in keys if isinstance(key, str))
    return keys, (f"`{names}`: " if names else "") + problem[0].lower() + problem[1:]
