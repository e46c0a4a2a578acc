# The fixed numbers of a zone map, in every game. A pack cannot replace these, so a scene always prints the same.
default_level: 5
default_speed: 30
speed_step: 5              # the average speed rounds down to this
default_head_start: 2      # house
fall_feet: 10              # house: the drop in a Complex Zone that names none

# From least to most.
covers: [open, default, cluttered, crowded, closed]

# House: after `turns` in one zone, a Dead Sprint of `ranges` times the base range leads on.
long_way_round: {turns: 2, ranges: 5}

# House: what the twists that come with obstacles do.
twists: {collapse_raises_dc: 5, collapse_participants: 3, ferry_rounds_in_reach: 2}

# House: the chase is lost when a threat has overtaken any one character this many times.
overtakings_to_lose: 2
