# House: what a fitted chase adds to the source's game. It is copied into the scene. A pack cannot replace this file.

# The chasers win a road if one has reached its flag as it ends. Fitting moves the flag from this row.
usual_flag: 6
# How far from level the chasers begin the last road, after each number of wins by the chased.
# By the number of roads. Fitting picks one, and each is harder on the chasers than the one before.
# The first four leave hope to chasers who have lost every road. The last two are for vehicles that the GM named.
# The long ones are for chasers who close a gap quickly: the party, with its stunts, or a leader with this Speed.
quick_speed: 5
ladders:
  short:
    2: [[0, 7], [0, 9], [1, 10], [4, 10], [7, 12], [11, 15]]
    3: [[0, 4, 8], [0, 7, 9], [1, 8, 9], [3, 9, 10], [6, 11, 13], [11, 14, 17]]
    4: [[0, 2, 5, 8], [0, 3, 7, 9], [0, 5, 8, 10], [2, 8, 9, 10], [5, 9, 11, 13], [10, 12, 14, 17]]
    5: [[0, 1, 3, 6, 8], [0, 2, 5, 8, 9], [0, 4, 7, 9, 10], [2, 7, 8, 9, 10], [4, 8, 10, 11, 13], [9, 11, 13, 15, 17]]
  long:
    2: [[0, 8], [0, 10], [0, 12], [3, 12], [7, 14], [11, 17]]
    3: [[0, 4, 10], [0, 6, 11], [0, 9, 11], [2, 10, 12], [6, 12, 15], [11, 15, 19]]
    4: [[0, 1, 4, 10], [0, 3, 7, 11], [0, 5, 9, 12], [1, 8, 10, 12], [5, 10, 13, 15], [10, 13, 16, 19]]
    5: [[0, 1, 2, 5, 9], [0, 2, 4, 7, 11], [0, 3, 6, 9, 12], [1, 6, 9, 11, 12], [5, 9, 11, 13, 15], [10, 13, 15, 17, 19]]

# A driver's gamble. Its DC is [base, rise for each level], as in riders.yaml.
floor_it: {dc: [11, 0.5], squares: 3, damage: 1d10}
# So that passengers change jobs, and damage outlasts Patch the engine.
stunts_work_once: true

# Each road's own stunt, for the party. Either skill may be rolled. It is harder than the usual ones, and has a risk.
stunts:
  residential:
    name: Cut through the gardens
    skills: [interaction, athletics]
    boost: 3
    risk: 1d10
    rule: Your next Punch It goes $boost squares further.
  highway:
    name: Wave a trucker over
    skills: [interaction, perception]
    range: 8
    push: 3
    risk: 1d10
    rule: A vehicle within $range is pushed back $push.
  construction-site:
    name: Drop the scaffold
    skills: [athletics, mechanics]
    range: 8
    damage: 2d10
    push: 1
    risk: 1d10
    rule: A vehicle within $range takes $damage and is pushed back $push.
  train-yard:
    name: Throw the points
    skills: [mechanics, perception]
    range: 8
    damage: 3d10
    risk: 1d10
    rule: A loose wagon rolls into a vehicle within $range, for $damage.
  bridge:
    name: Drop the toll gate
    skills: [mechanics, interaction]
    range: 8
    push: 2
    rattles: true
    risk: 1d10
    rule: A vehicle within $range is pushed back $push, and its driver is rattled.
  superhighway:
    name: Ride a slipstream
    skills: [mechanics, athletics]
    boost: 3
    risk: 2d10
    rule: Your next Punch It goes $boost squares further.
  open-water:
    name: Swamp them
    skills: [mechanics, interaction]
    range: 8
    damage: 1d10
    push: 2
    risk: 1d10
    rule: A boat within $range ships a wave, takes $damage and is pushed back $push.
  open-sky:
    name: Come out of the sun
    skills: [interaction, perception]
    range: 8
    push: 2
    rattles: true
    risk: 1d10
    rule: A flier within $range is pushed back $push, and its pilot is rattled.

# The usual stunts, in the words of another medium.
worded:
  water:
    spot-a-gap: {name: Read the swell}
    shoot-a-tyre: {name: Shoot the propeller}
    dump-cargo: {name: Trail a line}
    patch-the-engine: {name: Plug the leak, rule: "Your boat regains $repair hit points, and its propeller is sound."}
    rattle-the-driver: {name: Rattle the helm}
  air:
    spot-a-gap: {name: Find a tailwind}
    shoot-a-tyre: {name: Shoot the rotor}
    dump-cargo: {name: Drop a flare}
    patch-the-engine: {name: Tape the fuel line, rule: "Your vehicle regains $repair hit points, and its rotor is sound."}
    rattle-the-driver: {name: Rattle the pilot}

# The source leaves these roads clear. Their hazards are written as in roads.yaml and hazards.yaml.
roads:
  open-water:
    hazards:
      sandbar: {dc: 17, damage: 2d10}
      fishing-nets: {}
      heavy-swell: {dc: 13}
  open-sky:
    hits_fliers: true
    hazards:
      thunderhead: {dc: 15, damage: 3d10}
      flock-of-geese: {}
      crosswind: {dc: 13}
hazards:
  sandbar:
    name: Sandbar
    size: [4, 1]
    counters: 2
    weight: 4
    terrain: difficult
    check: Wisdom
    adds_speed: true
    rule: A driver who enters it makes a DC $dc Wisdom check to skim over, adding the boat’s Speed. A failure deals $damage damage to the boat.
  fishing-nets:
    name: Fishing Nets
    size: [2, 2]
    counters: 2
    weight: 4
    effect: {breaks: true, penalty: 2}
    rule: A boat that enters the nets drags them away, and takes −$penalty to Speed and to its driver’s checks (save ends both).
  heavy-swell:
    name: Heavy Swell
    place: whole-road
    weight: 1
    check: Constitution
    failure: pulled back $pull
    effect: {when: round-end, pull: 2}
    rule: As each round ends, every driver makes a DC $dc Constitution check. Whoever fails is pulled $pull squares toward the start.
  thunderhead:
    name: Thunderhead
    size: [3, 2]
    counters: 2
    weight: 4
    check: Wisdom
    rule: A pilot who enters the cloud makes a DC $dc Wisdom check. On a failure, lightning deals $damage damage to the vehicle.
  flock-of-geese:
    name: Flock of Geese
    size: [2, 2]
    counters: 2
    weight: 4
    effect: {breaks: true, penalty: 2}
    rule: A flier that enters the flock scatters it, and takes −$penalty to Speed and to its pilot’s checks (save ends both).
  crosswind:
    name: Crosswind
    place: whole-road
    weight: 1
    check: Dexterity
    failure: pulled back $pull
    effect: {when: round-end, pull: 2}
    rule: As each round ends, every pilot makes a DC $dc Dexterity check. Whoever fails is pulled $pull squares toward the start.
