"""The rules of thumb, and how well they play."""
