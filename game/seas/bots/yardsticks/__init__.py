"""Players to measure the bots against. They share no code with them, and train none of them."""
