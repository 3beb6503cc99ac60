"""Exact work on SymPy numbers and formulas."""
