"""What a verdict trusts beyond the definitions: exact replay, tracing, the translation to SMT, the proof rules."""
