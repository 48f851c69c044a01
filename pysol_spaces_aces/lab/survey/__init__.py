"""Solve ranges of deals into files, and check and sum those files up."""
