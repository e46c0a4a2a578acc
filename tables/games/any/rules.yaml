# A chase for any game, in plain actions and ratings. All of it is ours.
name: any game
# What an average character needs on a bare d20: 75%, 60% and 45%. The gap between two is one step.
# These chances, and those a step past each end, can be matched on 2d6 and with a pool of dice.
ratings: {easy: 6, standard: 9, hard: 12}
# Unfitted cards offer actions from different rows.
skills:
  str: [Climb, Swim, Force]
  dex: [Tumble, Squeeze, Dodge, Sneak, Snatch, Ride, Drive]
  con: [Run, Endure]
  int: [Know, Tinker]
  wis: [Notice, Resist, Coax, Tend]
  cha: [Talk, Trick, Threaten, Perform]
dodge: Dodge
shrug_off: [Dodge, Resist]

spell: {points: 2, each: 1, once_a_card: true}
points_below_party: [0, 1]
# For a dealt chase, the points on each card and on the last, by who flees and the number of characters.
dealing:
  foes: {2: [1, 5], 3: [1, 16], 4: [3, 7], 5: [4, 6], 6: [4, 13]}
  party: {2: [1, 2], 3: [2, 6], 4: [2, 12], 5: [3, 11], 6: [4, 11]}
dealing_on:
  horses:
    foes: {2: [1, 6], 3: [1, 22], 4: [3, 12], 5: [4, 12], 6: [4, 22]}
    party: {2: [1, 4], 3: [2, 8], 4: [2, 14], 5: [3, 16], 6: [4, 15]}
  wagon: &crew
    foes: {2: [1, 5], 3: [1, 16], 4: [3, 7], 5: [3, 19], 6: [4, 12]}
    party: {2: [1, 2], 3: [1, 7], 4: [2, 10], 5: [3, 9], 6: [3, 15]}
  ship: *crew
