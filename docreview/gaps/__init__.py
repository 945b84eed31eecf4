"""The gap log: what reviewers caught and the scans missed, and how each miss becomes a rule."""
