"""Every case with values on a grid. `sweep` is the way in."""
