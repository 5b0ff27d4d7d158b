"""Verdicts and reports for people to read."""
