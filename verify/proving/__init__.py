"""Proofs as their authors and their readers meet them. Nothing here is trusted: the kernel checks every step."""
