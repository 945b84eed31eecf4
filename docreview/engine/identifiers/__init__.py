"""The flags, environment variables and settings that docs name and source code defines."""
