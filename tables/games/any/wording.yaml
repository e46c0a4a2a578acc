# Words that suit any game, on the cards and sheets that every team game shares.
spell: a spell, gadget or lucky break
wound: minor wound
unfitted: ratings left to chance
credit: House rules, for use with any game.
