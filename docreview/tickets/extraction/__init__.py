"""Tells what a ticket asks for from the rest of its text."""
