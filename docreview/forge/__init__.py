"""Where pull requests live. A forge supplies metadata, tickets and comments; git supplies contents."""
