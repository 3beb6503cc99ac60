"""A proof in words and symbols, printed from the facts that the kernel checked. No verdict depends on it."""
