"""Sends a review to its pull request."""
