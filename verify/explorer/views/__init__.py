"""One module for each view. Each offers its `ROUTES`."""
