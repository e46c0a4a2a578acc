# House: how to deal a chase with about an even chance of a catch, by the side that flees. benchmarks/dealing.py checks it.
cards: 8
# How many cards ahead the quarry begins.
runners_lead: {foes: 2, party: 3}
team_lead: 2
