"""One thin adapter for each client. A reply holds no spare key, since that can void it."""
