"""PIR to PIR: what is done to a program before it is lowered."""
