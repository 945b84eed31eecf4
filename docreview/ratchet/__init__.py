"""Holds old findings to a baseline that only falls."""
