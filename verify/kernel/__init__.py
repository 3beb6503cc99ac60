"""All that a verdict has to trust beyond the definitions: exact replay, tracing, the translation to SMT, the proof rules."""
