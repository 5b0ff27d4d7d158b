"""Relations between words: a graph of stated ones over a WordNet index."""
