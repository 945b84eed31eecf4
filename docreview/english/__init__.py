"""What rules know of English grammar."""
