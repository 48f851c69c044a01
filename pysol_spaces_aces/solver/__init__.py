"""Finds wins and proves losses, on the standard library alone. See docs/solver.md."""
