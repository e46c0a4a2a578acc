# The fixed rules of road chases. A pack cannot replace these, so a scene always prints the same.
length: 12
most_roads: 5
fall_out: {dice: 1, die: 10}
save_dc: 10                # a save that ends an effect

# House: how a chase is set up.
front_row: 3               # the chased start with their fronts here, and rolled hazards keep clear up to it
head_start: 2
# In a chase with stunts, chasers begin each road no further back than this, or than the head start.
# A fleeing party whose lead is cut so earns squares to add to a later Punch It.
widest_gap: 6
earned_by_a_lead: 1
usual_roads: 3
defence_base: 10           # a Reflex or Fortitude check is d20 + that defence - this
way_through: [2, 3]        # every rolled layout lets a sedan through
ordinary: {bonus: 6, speed: 3}   # the driver and vehicle whose damage the safe line expects
usual_driver: professional
# By the book. A fitted chase chooses from road-fitting.yaml.
usual_vehicles:
  land: {chased: [sedan], chasing: [police-cruiser, police-cruiser]}
  water: {chased: [speedboat], chasing: [patrol-boat]}
  air: {chased: [helicopter], chasing: [police-helicopter]}

# In a rule, $name stands for that number of its own entry. The turn engine reads the same numbers.
traits:
  closed-doors:
    name: Closed Doors
    cover: 2
    rule: Doors are shut until opened. They give cover (−$cover), and nobody is forced through one.
  hands-on-the-wheel:
    name: Hands on the Wheel
    rule: Powers take a free hand. With no driver, a vehicle moves its Speed toward the start as the round ends.
  falling-apart:
    name: Falling Apart
    penalty: 5
    rule: The driver of a bloodied vehicle takes −$penalty to checks, but not to attacks.

# A power's DC is before the road's modifier.
powers:
  punch-it:
    name: Punch It
    action: Standard
    rule: Move up to your Speed.
  j-turn:
    name: J-Turn
    action: Standard
    check: Dexterity
    dc: 17
    behind: 3
    rule: If chased, with the nearest chaser’s rear $behind squares or more past your front, swap start and end, and normal and oncoming lanes.
  drive:
    name: Drive
    action: Move
    shift: 1
    rule: Shift $shift square.
  wheelie:
    name: Wheelie
    action: Move
    limit: once a round
    check: Dexterity
    dc: 13
    shrink: 1
    shift: 1
    rule: Be $shrink square narrower or shorter (at least 1) until your next turn, and shift $shift.
  place-hazard:
    name: Place Hazard
    action: Minor
    limit: once a round
    check: Interaction
    dc: 17
    rule: If on the map, place a spare hazard of this road.
  ram:
    name: Ram
    action: Free
    attack: Constitution
    against: Fortitude
    damage: 3d10
    rider_damage: 1d6+3
    push: 1
    rule: End your turn adjacent to a vehicle. Hit or miss, both vehicles take the same $damage. On a hit, push it $push square, and all aboard it take $rider_damage and fall prone.
  side-slam:
    name: Side Slam
    action: Opportunity
    attack: Dexterity
    against: Reflex
    damage: 1d10
    push: 1
    rule: Once a turn, when a vehicle touching your side moves forward by Punch It. On a hit it takes $damage, you push it $push square, and that move ends.
  highway-exit:
    name: Highway Exit
    action: Free
    rule: A chased vehicle whose front ends a turn past the end line completes the road.
  fall-out:
    name: Fall Out
    action: Free
    rule: An enemy whom you force out of a vehicle takes the road’s Fall Out dice, and leaves the chase.
  destroyed:
    name: Destroyed
    action: "No"
    limit: once an encounter
    die: 10
    rule: At 0 hit points, all aboard take 1d$die fire and physical damage for each square of its longest side, and leave the chase.
