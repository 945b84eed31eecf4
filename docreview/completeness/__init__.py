"""Judges whether a change does what its tickets ask."""
