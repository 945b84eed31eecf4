"""A sample repository, and a forge that needs no network."""
