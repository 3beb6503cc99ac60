"""The two talks."""

SIMOVICI = "Simovici, Clustering Axiomatization (2019)"
CARLSSON_MEMOLI = "Carlsson and Mémoli, Some ideas for formalizing clustering schemes (2009)"
LEMMA = "A lemma for other proofs of this catalogue"
