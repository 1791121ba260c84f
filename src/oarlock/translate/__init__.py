"""Older programs to the PIR of Paddle 3.3.1: legacy programs, and earlier PIR versions."""
