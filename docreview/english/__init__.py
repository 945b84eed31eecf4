"""English grammar that rules need."""
