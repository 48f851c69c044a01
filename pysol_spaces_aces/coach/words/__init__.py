"""Every message, and the notes that put findings into words and onto the cards."""
