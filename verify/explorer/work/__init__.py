"""What the pages ask of worker processes."""
