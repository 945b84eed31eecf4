"""Readers that turn each format into one document model."""
