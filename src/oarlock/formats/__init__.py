"""Paddle's files: finding them, reading them and writing them."""
