"""The audited function: finding it, calling it, and reading its answers."""
