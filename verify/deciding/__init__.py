"""From a claim to its verdict: sizes, routes and budgets."""
