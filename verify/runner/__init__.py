"""Finds the claims, picks their engines, and spreads the work over the cores."""
