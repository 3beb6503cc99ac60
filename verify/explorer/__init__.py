"""The local web pages of `verify explore`. A view's whole state is in its URL."""
