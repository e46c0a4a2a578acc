# The hazards. Each road gives its own DC and damage, which take the place of $dc and $damage.
#   size: [width, length].   pieces: how many one Place Hazard makes, at most.   single: one to a road.
#   bars_way: a rolled layout leaves a way past it.   counters: how many are printed.   weight: how often it is rolled.
#   attacks: its roll is a defence against an attack, so no penalty to checks applies.
#   effect: what the odds play beside the check and damage. $pull, $push and $penalty stand for its numbers.
hazards:
  pedestrians:
    name: Pedestrians
    place: on-sidewalk
    size: [1, 1]
    pieces: 8
    counters: 8
    terrain: difficult
    effect: {breaks: true, kills: true}
    rule: A vehicle that enters a pedestrian’s square, or starts its turn there, kills an innocent bystander.
  parked-car:
    name: Parked Car
    place: beside-sidewalk
    size: [2, 3]
    weight: 4
    terrain: difficult
    bars_way: true
    per_square: true
    rule: A vehicle takes $damage damage for each square of the car that it enters (2 abreast count as 2).
  tight-turns:
    name: Tight Turns
    place: whole-road
    check: Dexterity
    failure: pulled back $pull
    effect: {when: round-end, pull: 2}
    rule: As each round ends, every driver makes a DC $dc Dexterity check. Whoever fails is pulled $pull squares toward the start.
  fruit-stands:
    name: Fruit Stands
    size: [2, 2]
    weight: 3
    effect: {breaks: true, penalty: 2}
    rule: A vehicle that enters the stand, or starts its turn there, smashes it flat, and takes −$penalty to Speed and to vehicle skill checks (save ends both).
  slow-traffic:
    name: Slow Traffic
    size: [2, 3]
    counters: 2
    weight: 5
    terrain: difficult
    bars_way: true
    per_square: true
    rule: A vehicle takes $damage damage for each square of the slow car that it enters (2 abreast count as 2).
  section-missing:
    name: Section Missing
    place: whole-road
    check: Wisdom
    adds_speed: true
    rule: The road stops short. At once, every driver makes a DC $dc Wisdom check to jump the gap, with a power bonus equal to the vehicle’s Speed. A failure deals $damage damage to the vehicle.
  shipping-truck:
    name: Shipping Truck
    size: [2, 7]
    weight: 3
    terrain: difficult
    bars_way: true
    check: Reflex
    largest: Large
    per_square: true
    rule: A vehicle takes $damage damage for each square of the truck that it enters (2 abreast count as 2). The driver of a Large or smaller vehicle can duck beneath, for no damage, with a DC $dc Reflex check.
  trench:
    name: Trench
    size: [4, 1]
    turns: true
    counters: 2
    weight: 3
    check: Wisdom
    adds_speed: true
    rule: A driver who enters the trench makes a DC $dc Wisdom check to jump it, with a power bonus equal to the vehicle’s Speed. A failure deals $damage damage to the vehicle.
  bulldozer:
    name: Bulldozer
    size: [3, 4]
    bars_way: true
    check: Fortitude
    attacks: true
    move_goes_on: true
    effect: {push: 3}
    rule: Attacks a vehicle that enters, once a turn. A hit deals $damage damage and pushes it back $push squares, but its move goes on. Fortitude DC $dc avoids it, with no penalty if bloodied.
  wrecking-ball:
    name: Wrecking Ball
    place: edge-to-edge
    size: [1, 12]
    single: true
    check: Reflex
    attacks: true
    rule: Attacks a vehicle that enters, once a turn. A hit deals $damage damage. Reflex DC $dc avoids it, with no penalty if bloodied.
  racing-the-train:
    name: Racing the Train
    place: on-track
    size: [2, 12]
    single: true
    terrain: blocking
    bars_way: true
    rule: A Parallel Train fills the track. Slide each vehicle that was on it to the nearest free squares off that track.
  drawbridge:
    name: Drawbridge
    place: whole-road
    check: Wisdom
    adds_speed: true
    rule: The bridge is going up. At once, every driver makes a DC $dc Wisdom check to jump it, with a power bonus equal to the vehicle’s Speed. A failure deals $damage damage to the vehicle.
  water-barrels:
    name: Water Barrels
    place: beside-edge
    size: [1, 1]
    pieces: 8
    counters: 8
    terrain: difficult
    effect: {breaks: true}
    rule: A vehicle that enters a barrel’s square, or starts its turn there, removes it and is unharmed.
  figure-eight-on-ramps:
    name: Figure-Eight On Ramps
    place: whole-road
    check: Dexterity
    failure: pulled back $pull
    effect: {when: round-end, pull: 2}
    rule: As each round ends, every driver makes a DC $dc Dexterity check. Whoever fails is pulled $pull squares toward the start.
