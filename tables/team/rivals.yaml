# House: a race against rivals. Their stories are in ../zonemap/stories.yaml.
hinders: 2                 # how often the party may try to hinder them
# From each size of party up: what hindering adds to a DC, and the moves that a success costs them. A move is worth a
# turn to every character, so these keep it a gamble for a party of any size.
hindering:
  1: {harder_by: 2, holds: 2}
  2: {harder_by: 0, holds: 1}
  3: {harder_by: 2, holds: 1}
  4: {harder_by: 3, holds: 1}
  6: {harder_by: 4, holds: 1}
# The last card's points against any other's, and the rounds that fitting allows for a card.
last_card_weight: 2.3
rounds_for_a_card: 0.95
# How many steps they are ahead of an even pace, from the start to the last card, in a long race. A seed picks one.
swings:
  - [0, 2, 0.3, -2, -1.5, 0.8, 0.5]
  - [0, 2.2, 1, -1.5, -2.2, -0.5, 0.8]
  - [0, -1.5, 1.5, 2.2, 0.3, -1.5, -1]
  - [0, -1.5, 0, 2.2, 1.5, -0.8, -1.5]
