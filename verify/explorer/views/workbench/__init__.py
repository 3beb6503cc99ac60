"""The workbench: edit a matrix, or one case of a claim."""
