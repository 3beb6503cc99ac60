"""Verdicts as text, JSON, Markdown and certificates."""
