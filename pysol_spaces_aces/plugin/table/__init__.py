"""The host's game as the coach reads and changes it."""
