"""Each check gives a verdict that it can prove, or none."""
