"""Translates a project's Vale styles into our own rule kinds."""
