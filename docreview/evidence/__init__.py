"""The artifacts of a review: what they hold, and how they are stored."""
