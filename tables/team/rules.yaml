# House: what every team game shares. Each game's own numbers are in its folder in ../games/.
stuck_rounds: 3            # Gamemastery Guide: then the party finds a way round
most_approaches: 3
shortcut_dc: 3             # at a fork, the quicker way is harder by up to this
collapse_raises_dc: 2
# Below this chance, a Pathfinder 2e roll would lose more points than it gains.
lowest_floor: 30
# What fitting may try: the other side's lead, and the most points on one obstacle for each character.
leads: [1, 2, 3]
most_points_each: 2.5
# Where an approach means going up, through water or across a gap.
terrain: {Climb: climb, Swim: swim, Acrobatics: leap}

# A fitted chase has a showdown, and its scene keeps a copy of these numbers.
showdown: {quarry_jumps: 2, bold: 1, helping: 3, attack: 1, spell: 2}
steps_for_a_jump: 4        # in a long chase, a quarry jumps a step for each of this many
obstruct_raises_dc: 3
# For each character, rounded up: what a close call is worth, by the side that flees; and what a setback undoes.
close_call_points_each: {foes: 0.5, party: 0.75}
setback_points_each: 0.5
# A foe's strike, by the side that flees. It must make sense from several cards away.
strikes: {foes: Leave a snare, party: Cut someone off}
# From each speed in feet up: the steps that a foe gains in a round.
paces: {0: 0.5, 15: 0.67, 20: 0.8, 25: 1, 40: 1.2, 50: 1.34, 60: 1.5, 90: 2}
# When the simulated GM plays each trick, as the foe's card advises: in this round, or for 0, in the showdown.
trick_rounds: {obstruct: 2, strike: 4, boarders: 3, setback: 0}
# What fitting adds to the usual chance of an approach of each manner, in points.
leans: {steady: 10, helping: -2, bold: -8}
# Against any other card's points: the last card's, and those of a card that only a bold approach leads to.
weights: {showdown: 2.9, bold_way: 0.6}
# No card but the last needs more points than there are characters, and this many.
most_points_over_party: 2
# The leads and showdown rounds that fitting tries, the likeliest first.
openings:
  foes: [[1, 3], [2, 4], [1, 4], [2, 3], [1, 2], [3, 5], [1, 6], [3, 3], [1, 1], [1, 5]]
  party: [[1, 2], [1, 1], [2, 1], [1, 3], [2, 2], [3, 1], [3, 3], [3, 6]]

# A fitted chase on a ride keeps a copy of these. `penalty` is for a blown horse, or for a wagon or ship that limps.
riding:
  horses: {spurs: 2, spur_points: 1, penalty: 2}
  crew: {mends: 2, penalty: 2}
# A wagon's or a ship's boxes of damage: one for each character, and this many. Boarders tick so many for each.
boxes_over_party: 1
boarders_each: 0.5
# Each station's manner. The driver's comes last on a card, since at a fork it picks the quicker way.
station_manners: {lookout: helping, defence: steady, repairs: steady, driver: bold}
# A mount adds 1 to every approach for each so many feet that it is faster than the game's horse, or takes 1 if slower.
mounts: {feet: 10, most: 2}
