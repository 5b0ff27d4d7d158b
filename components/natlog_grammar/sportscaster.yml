# The Sportscaster domain of Chen and Mooney (2008): commentary on simulated football.

types:
  player:
    [pink1, pink2, pink3, pink4, pink5, pink6, pink7, pink8, pink9, pink10, pink11,
     purple1, purple2, purple3, purple4, purple5, purple6, purple7, purple8, purple9,
     purple10, purple11]
  play:
    [corner_kick_l, corner_kick_r, free_kick_l, free_kick_r, goal_kick_l, goal_kick_r, goal_l,
     goal_r, kick_in_l, kick_in_r, kick_off_l, kick_off_r, offside_l, offside_r, play_on]

splits:
  pink1: [pink, 1]
  pink2: [pink, 2]
  pink3: [pink, 3]
  pink4: [pink, 4]
  pink5: [pink, 5]
  pink6: [pink, 6]
  pink7: [pink, 7]
  pink8: [pink, 8]
  pink9: [pink, 9]
  pink10: [pink, 10]
  pink11: [pink, 11]
  purple1: [purple, 1]
  purple2: [purple, 2]
  purple3: [purple, 3]
  purple4: [purple, 4]
  purple5: [purple, 5]
  purple6: [purple, 6]
  purple7: [purple, 7]
  purple8: [purple, 8]
  purple9: [purple, 9]
  purple10: [purple, 10]
  purple11: [purple, 11]
  # The purple team plays on the left.
  corner_kick_l: [corner_kick, purple]
  corner_kick_r: [corner_kick, pink]
  free_kick_l: [free_kick, purple]
  free_kick_r: [free_kick, pink]
  goal_l: [goal, purple]
  goal_r: [goal, pink]
  goal_kick_l: [goal_kick, purple]
  goal_kick_r: [goal_kick, pink]
  kick_in_l: [kick_in, purple]
  kick_in_r: [kick_in, pink]
  kick_off_l: [kick_off, purple]
  kick_off_r: [kick_off, pink]
  offside_l: [offside, purple]
  offside_r: [offside, pink]

senses:
  kick: 2

# The first part of its argument says what happened, as in "pink team scores".
unsaid: [playmode]
