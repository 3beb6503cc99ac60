"""Outside functions against the axioms, and the atlas."""
