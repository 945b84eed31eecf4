"""Reviews documentation pull requests, and proves that it did."""

__version__ = "0.1.0"
