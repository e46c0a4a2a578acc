# House: what passengers do in a road chase, and the numbers of those whom the GM has not written down.
# [base, rise] is the base, and the rise for each level, rounded down. A pack cannot replace this file.
usual_level: 5

# Half of the road's modifier is added to each. `road` is for a road's own stunt.
dcs:
  stunt: [12, 0.5]
  tyre: [12, 1]
  road: [15, 0.5]

# Each is a standard action, tried once a round from each vehicle unless house.yaml says otherwise.
# crews: the GM's passengers have it too.
stunts:
  spot-a-gap:
    name: Spot a gap
    skill: perception
    boost: 2
    rule: Your next Punch It goes $boost further. Extras add up; unused are lost.
  shoot-a-tyre:
    name: Shoot a tyre
    skill: attack
    dc: tyre
    range: 8
    penalty: 2
    crews: true
    rule: A vehicle within $range takes −$penalty Speed (save ends).
  dump-cargo:
    name: Dump cargo
    skill: athletics
    range: 8
    pull: 2
    crews: true
    rule: A vehicle within $range whose front is behind yours is pushed back $pull.
  patch-the-engine:
    name: Patch the engine
    skill: mechanics
    repair: 3d10
    crews: true
    rule: Your vehicle regains $repair hit points, and its tyres are sound.
  rattle-the-driver:
    name: Rattle the driver
    skill: interaction
    range: 8
    rattles: true
    rule: A driver within $range cannot Ram, Side Slam or Place Hazard until their next turn ends.
  leap-across:
    name: Leap across
    skill: athletics
    range: 1
    doors: 2
    throws_out: true
    rule: Throw one enemy out of an adjacent vehicle, its driver last. −$doors to open a door. Fail, and you stay aboard but take the Fall Out dice.

attack:
  name: Attack
  range: 8
  damage: 1d6
  sway: 2
  rule: Within $range, against AC. A hit on a vehicle deals $damage. One on a person, at −$sway and their cover, deals your own damage.

# The GM's crews follow the curve of 4E's standard monsters. A gunner is a passenger of the GM's.
usual_gunners: 1
crew:
  initiative: [3, 0.5]
  hit_points: [24, 8]
  ac: [14, 1]
  fortitude: [12, 1]
  reflex: [13, 1]
  will: [11, 1]
  attack: [5, 1]
  damage: {dice: 1d8, bonus: [3, 1]}
  skills: [6, 0.5]
# A driver whom the GM did not name gains this for each level above the usual one, and loses it below.
driver_rise: 0.5

# A character's numbers that were not given.
character:
  dexterity: [12, 0]
  constitution: [12, 0]
  wisdom: [12, 0]
  hit_points: [21, 5]
  ac: [15, 1]
  attack: [5, 1]
  damage: {dice: 1d10, bonus: [4, 0.5]}
  athletics: [2, 0.5]
  perception: [2, 0.5]
  mechanics: [2, 0.5]
  interaction: [2, 0.5]
# The passengers who stand in for a missing party, and what each is good at.
typical_party:
  Lookout: {perception: [9, 0.5], interaction: [7, 0.5]}
  Mechanic: {mechanics: [9, 0.5], perception: [6, 0.5]}
  Daredevil: {athletics: [9, 0.5], interaction: [6, 0.5]}
