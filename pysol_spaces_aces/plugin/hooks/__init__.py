"""The mixins of the game class: where the host calls us."""
