"""What a deployment needs beyond the conversion: its interface, precision and metadata."""
