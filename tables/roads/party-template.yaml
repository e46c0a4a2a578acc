# The spreadsheet that `chasegen cast --template --game 4e` writes: a row for each key, and an example to type over.
template: {Name: Example, Level: 5, Dex: 16, Con: 12, Wis: 13, HP: 44, AC: 19, Attack: 11, Damage: 1d10+6, Athletics: 3,
  Perception: 8, Mechanics: 12, Interaction: 4, Drives: null}
