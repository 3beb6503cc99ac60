"""The engines that run a statement on many cases. They all run the same definitions."""
