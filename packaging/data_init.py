"""The built-in rules and templates of docreview."""
