"""Generated from the YAML files in the folder above by tools/generate.py."""
