"""The semantic grammar of Richardson and Kuhn (2016), and what it learns from entailment."""
