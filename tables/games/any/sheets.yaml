# No sheet shows this game: a party is a list of names.
rows: [name]
