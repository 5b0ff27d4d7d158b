"""Phrase alignment after Watanabe et al. (2012)."""
