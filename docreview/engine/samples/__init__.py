"""Parses code samples, and never runs one.

Each language's module has `fault(text) -> Fault | None`, which passes a deliberate fragment.
"""
