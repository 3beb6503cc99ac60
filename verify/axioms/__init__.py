"""Each axiom once, as a value."""
