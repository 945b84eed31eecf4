"""Finds the writes to pull requests in a command or an MCP call."""
