"""What the copies call as they run: exact arithmetic, guarded libraries, and branches on unknowns."""
