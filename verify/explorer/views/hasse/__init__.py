"""The range of a method among the partitions, and the antichain proof on two of its results."""
