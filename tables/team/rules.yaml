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
