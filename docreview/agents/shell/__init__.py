"""Reads shell commands without running them. It imports no parser, and not even `re`."""
