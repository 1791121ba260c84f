"""`python -m oarlock`."""

from oarlock.cli import entry

entry()
