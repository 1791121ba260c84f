"""Building programs by running Python on graph values."""
