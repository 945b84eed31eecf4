"""The settings in docreview.toml."""
