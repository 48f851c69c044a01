"""Keys, menu entries, and text that goes in and out."""
