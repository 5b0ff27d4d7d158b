# Optional. Without it, the types and splits are inferred, and the pairs decide on the senses.
types:
  robot: [red1, red2, red3, red4, blue1, blue2, blue3, blue4]
  place: [dock, gate, cold_store, shelf]
senses:
  move: 2
