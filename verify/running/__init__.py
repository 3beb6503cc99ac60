"""Worker processes, the cluster, saved work, and the loading of claims."""
