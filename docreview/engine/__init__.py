"""Loads rules and runs them on documents."""
