"""Holds the fake's requests and replies to GitHub's own OpenAPI description."""

import json
import os
import re
from functools import cache
from pathlib import Path

from tests.support.github.server import API

DESCRIPTION = os.environ.get("OCTOKIT_OPENAPI")


def violations(exchanges):
    for request, reply in exchanges:
        if request.path.startswith(API):
            yield from (f"{request.method} {request.path}: {fault}" for fault in _faults(request, reply))


def _faults(request, reply):
    operation = _operation(request.method.lower(), request.path.removeprefix(API))
    if operation is None:
        yield "GitHub has no such operation"
        return
    parameters = {_resolve(parameter)["name"] for parameter in operation.get("parameters", [])}
    yield from (f"unknown parameter {name}" for name in request.query.keys() - parameters)
    if request.body:
        schema = _schema(operation["requestBody"])
        yield from (f"unknown field {name}" for name in request.json.keys() - schema["properties"].keys())
        yield from _mismatches(request.json, schema)
    if reply.status < 300:
        yield from _mismatches(reply.body, _schema(operation["responses"][str(reply.status)]))


def _mismatches(value, schema):
    from openapi_schema_validator import OAS30Validator

    validator = OAS30Validator({**schema, "components": _description()["components"]})
    return [f"{error.json_path}: {error.message[:200]}" for error in validator.iter_errors(value)]


def _operation(method, path):
    matching = [
        (template.count("{"), template)
        for template, operations in _description()["paths"].items()
        if method in operations
        and template.count("/") == path.count("/")
        and re.fullmatch(re.sub(r"\{[^}]+\}", "[^/]+", template), path)
    ]
    return _description()["paths"][min(matching)[1]][method] if matching else None


def _schema(message):
    return _resolve(_resolve(message)["content"]["application/json"]["schema"])


def _resolve(node):
    if "$ref" not in node:
        return node
    section, name = node["$ref"].split("/")[-2:]
    return _description()["components"][section][name]


@cache
def _description():
    return json.loads(Path(DESCRIPTION).read_bytes())
