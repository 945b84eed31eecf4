"""The subcommands of `gaps`."""
