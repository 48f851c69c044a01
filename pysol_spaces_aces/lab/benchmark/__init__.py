"""Measure the solver, and the plugin inside a PySolFC."""
