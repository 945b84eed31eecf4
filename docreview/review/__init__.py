"""The steps of a review: PRE-FLIGHT, the scans, answers, COMPLETION and posting."""
