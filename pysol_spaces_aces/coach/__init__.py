"""The coach: all the advice, with no Tk. `modes` is its face; see docs/architecture.md."""
