"""One case at a time, in exact numbers."""
