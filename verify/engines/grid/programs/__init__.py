"""A formula as a program over integers, and the ways to run it."""
