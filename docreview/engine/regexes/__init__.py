"""What can be told of a regular expression without running it."""
