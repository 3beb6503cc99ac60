"""Why a counterexample fails, told so that a person can check it by hand."""
