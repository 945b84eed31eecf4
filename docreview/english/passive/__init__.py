"""Finds the passive voice, with a small built-in model or with spaCy's parser."""
