# House: how to deal a chase with about an even chance of a catch, by the side that flees. benchmarks/dealing.py checks it.
cards: 8
# How many cards ahead the quarry begins.
runners_lead: {foes: 2, party: 3}
# In a team game the pursued begin one card ahead, and the party has as many rounds as cards.
foe: {foes: The quarry, party: The pursuer}
# A wagon or a ship has damage boxes for a party of this size.
largest_party: 8
team_showdown:
  foes: {rounds: 3, close_calls: [It drops a clue., It drops something precious.]}
  party: {rounds: 1, close_call_points: 2, close_calls: [The party’s faces are seen., Something precious is left behind.]}
