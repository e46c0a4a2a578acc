# House: what a fitted chase adds to the source's game. A scene keeps its own copy of `numbers`, and fitting sets `raise_dc`.
numbers: {rounds: 3, raise_dc: 19, preparations: 3, prepared: 3, close_call: 7, stumble: 5}
# What differs by the side that flees. One pass seizes a quarry, but every one of a party must get out.
when_fleeing:
  foes: {}
  party: {raise_dc: 8, close_call: 2}
# On horseback: how often each of the party may spur, and what comes off every check once the last spur is spent.
# A fleeing party must all pass the last card, so at −2 the last spur would never pay.
on_horseback: {foes: {spurs: 2, blown: 2}, party: {spurs: 2, blown: 1}}

# At most one Dead Sprint for so many cards, of at most so many base ranges.
sprints: {cards_for_each: 4, longest: 5}

# The two things that the party may try on the last card, by the side that flees. `begun` and `told` are for a game's log.
last_card:
  foes:
    decide: {key: seize, name: Seize, begun: lunges for the quarry, told: got it}
    prepare: {key: wreck, name: Cut it off, begun: heads for the way out, told: the quarry has less room}
  party:
    decide: {key: get-out, name: Get out, begun: makes a break for it, told: out and away}
    prepare: {key: clear-the-way, name: Clear the way, begun: stays to clear the way, told: it is easier for everyone}

# What a character may do in place of a check, and the two checks that no card lists.
asides: {stop: Stop, shoot: Shoot, cast: Cast at}
ideas: {skill: Another skill, sure: A spell or item that beats it}

# A foe has one of the tricks in tactics.yaml for each of these effects that suits its role.
trick_effects: [advantage, obstruct, surge]

# Each pair is the number at level 1 and at level 20. They stand in where the cast gives none.
typical: {shot: [3, 24], to_hit: [3, 26], damage_dice: [1, 4], damage_bonus: [2, 16]}
damage_die: 8

# What fitting aims at beside the catch: percentages of games, and rounds for each zone and for the showdown.
shape: {last_card: 88, close_calls: 45, rounds_per_zone: [0.45, 0.7], mild_edge: 2, mild_rise: {foes: [12, 22], party: [6, 12]}}

# For a chase that is dealt from a fitted deck, by the side that flees. benchmarks/dealing.py checks the numbers.
dealt:
  lead: {foes: 2, party: 2}
  showdowns:
    foes:
      raise_dc: 24
      lines: ['The quarry has found a way out, and it is stuck.', Whatever was in the way begins to give., The way is open. One look back.]
      close_calls: [It drops something that says where it is going., It drops what it came for.]
    party:
      raise_dc: 9
      lines: [You can hear the pursuit again., It comes into sight., It is almost close enough to touch.]
      close_calls: [One of you drops something worth having., It gets a good look at one face.]
  on_horseback:
    lead: {foes: 3, party: 2}
    raise_dc: {foes: 23, party: 10}
