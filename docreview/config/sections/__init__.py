"""One module for each table of docreview.toml that a single feature owns."""
