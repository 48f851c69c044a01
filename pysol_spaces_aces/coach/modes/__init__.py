"""What the coach is doing, what a player can ask of it, and the scene that results."""
