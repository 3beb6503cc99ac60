"""Loops, extremes and sums. On listed points they compute, and on abstract points they are terms that have a rule."""
