"""What is known of one game, and the thinking that finds it."""
