"""Boards, moves and games as text, and the files that hold it."""
