"""Outside functions, outside matrices, and the atlas."""
