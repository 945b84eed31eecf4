"""One module for each command, with `configure(parser)` and `execute(args)`."""
