"""Matrices in, trees out."""
