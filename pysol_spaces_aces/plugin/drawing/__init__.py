"""A scene on the host's canvas."""
