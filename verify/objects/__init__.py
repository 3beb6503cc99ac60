"""Partitions, dissimilarities and dendrograms."""

from verify.objects.dendrogram import Dendrogram
from verify.objects.dissimilarity import Dissimilarity
from verify.objects.partition import Partition

__all__ = ["Dendrogram", "Dissimilarity", "Partition"]
