"""What `verify audit` and `verify inspect` print and write."""
