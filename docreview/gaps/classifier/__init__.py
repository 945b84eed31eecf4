"""Decides whether a check could have caught what a review comment points out."""
