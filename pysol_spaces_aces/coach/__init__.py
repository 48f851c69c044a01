"""All the advice that needs no Tk. `Tutor` takes a player's requests and makes the scene."""
