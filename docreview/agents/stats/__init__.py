"""Figures on whether the gates work."""
