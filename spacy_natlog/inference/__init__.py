"""From two analysed texts to a verdict."""
