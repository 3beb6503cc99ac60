"""All real values at one size. `solving` is the way in."""
