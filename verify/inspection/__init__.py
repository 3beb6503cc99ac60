"""What can be said of given matrices: `verify inspect` and `verify gh`."""
