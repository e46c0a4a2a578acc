# No sheet shows this game: a party is a list of names.
template: {Name: Example, Skilled: 'Climb, Sneak', Unskilled: 'Talk, Swim'}
