"""Thin servers over the functions that the command line calls."""
