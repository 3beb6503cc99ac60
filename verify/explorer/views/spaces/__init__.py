"""The GH distance of two small spaces, and the family on which complete linkage jumps."""
