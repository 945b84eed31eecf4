"""Whether a pull request has fresh evidence."""
