"""Figures as SVG text, made from JSON data. Each stands alone as a file, or goes inline into a page."""
