"""PaddleX requires exactly 2.0.2rc3. pip takes this version for that one, and so leaves it be."""

__version__ = "2.0.2rc3+oarlock"
version = __version__
