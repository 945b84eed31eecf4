"""Gates for coding agents. Hooks run on every tool call, so imports here are late and few."""
