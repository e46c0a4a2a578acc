# Pathfinder 1e's numbers for zone chases.
name: Pathfinder 1e
feet_per_modifier: 5       # movement modifier, pace and Dead Sprint DC are all +1 per this many feet
dc_gap: 5                  # between the DCs of one zone

# Base DCs of the random procedure, over the APL.
standard_dcs: [15, 20]
complex_dc: 10

# `teleport` is what it takes to see a landing spot through this cover, and `shunt` is how far a failed teleport into
# it throws the traveller.
covers:
  open: {rule: No cover, ac: 0, reflex: 0, teleport: sight, shunt: none}
  default: {rule: Partial cover, ac: 2, reflex: 1, teleport: sight, shunt: none}
  cluttered: {rule: Cover, ac: 4, reflex: 2, teleport: perception, shunt: up to 100 ft.}
  crowded: {rule: Improved cover, ac: 8, reflex: 4, teleport: perception, shunt: up to 100 ft.}
  closed: {rule: Total cover, teleport: blind, shunt: "101–1,000 ft."}

teleport: {perception_dc: 10, feet_per_dc: 10, knowledge_dc: 20, knowledge_dc_range: [10, 40], sense_motive_dc: 20}

# A Climb falls when it misses the base DC by `margin`.
falling: {margin: 5, feet_per_d6: 10, most_dice: 20}

movement:
  run: 4                   # times the regular rate
  run_with_feat: 5
  run_in_heavy_armour: 3
  unaided_share: 0.25      # of land speed, for climbing and swimming without a natural speed
  accelerated_climb_penalty: 5
  natural_speed_bonus: 8   # to Climb or Swim, where a creature has that speed and lists no bonus
  caster_levels_per_bonus: 4   # for a Dead Sprint at a magic item's speed

# The chase's own CR, relative to the APL, once the zones covered reach this many times the APL.
chase_cr: [{times_apl: 0, cr: -2}, {times_apl: 1, cr: -1}, {times_apl: 2, cr: 0}]

# From CR 3 on, each CR is worth twice the XP of two CRs below.
xp: {1/8: 50, 1/6: 65, 1/4: 100, 1/3: 135, 1/2: 200, "1": 400, "2": 600}

# The Core Rulebook's APL is the mean level, less 1 for a small party and plus 1 for a large one.
party_size: {small: 3, large: 6}
