"""Clustering methods and distances, each written once in the primitives."""
