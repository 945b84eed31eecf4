"""What a final message claims, and whether the turn proves it."""
