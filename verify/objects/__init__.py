"""Partitions, tables, dissimilarities, dendrograms and correspondences."""

from verify.objects.correspondence import Correspondence
from verify.objects.dendrogram import Dendrogram
from verify.objects.dissimilarity import Dissimilarity
from verify.objects.links import Links
from verify.objects.pair_table import PairTable
from verify.objects.partition import Partition

__all__ = ["Correspondence", "Dendrogram", "Dissimilarity", "Links", "PairTable", "Partition"]
