"""Text, positions, findings and files: what every other layer stands on."""
