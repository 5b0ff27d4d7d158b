"""Learning from labelled pairs of open text, after Watanabe et al. (2012)."""
