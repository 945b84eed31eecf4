"""A folder of documentation with its settings, and the changes made to it."""
