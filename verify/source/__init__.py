"""Reading the author's code from its source, into private copies that are exact and that trace."""
