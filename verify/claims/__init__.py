"""How a claim is stated, how far it is checked, and what comes of it."""
