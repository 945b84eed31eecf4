"""Finds and reads tickets, and extracts their requirements."""
