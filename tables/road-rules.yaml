# The fixed rules of road chases. A pack cannot replace these, so a scene always prints the same.
length: 12
most_roads: 5
fall_out: {dice: 1, die: 10}
destroyed_die: 10          # one for each square of the vehicle's longest side
bloodied_penalty: 5

# House: how a chase is set up.
front_row: 3               # the chased start with their fronts here, and rolled hazards keep clear up to it
head_start: 2
usual_roads: 3
defence_base: 10           # a Reflex or Fortitude check is d20 + that defence - this
way_through: [2, 3]        # every rolled layout lets a sedan through
usual_driver: professional
# The chasers are a little faster, so that one road is an easy escape and five a hard one, as the source intends.
usual_vehicles:
  land: {chased: [sedan], chasing: [police-cruiser, police-cruiser]}
  water: {chased: [speedboat], chasing: [patrol-boat]}
  air: {chased: [helicopter], chasing: [police-helicopter]}

traits:
  closed-doors:
    name: Closed Doors
    rule: A shut door gives cover (−2 to attacks) to those inside, and nobody can be forced through it.
  hands-on-the-wheel:
    name: Hands on the Wheel
    rule: Using any vehicle power takes a free hand. With no driver, the vehicle moves its Speed toward the start as the round ends.
  falling-apart:
    name: Falling Apart
    rule: The driver of a bloodied vehicle takes −$bloodied_penalty to all vehicle skill checks.

# A power's DC is before the road's modifier.
powers:
  punch-it:
    name: Punch It
    action: Standard
    rule: Move up to the vehicle’s Speed.
  j-turn:
    name: J-Turn
    action: Standard
    check: Dexterity
    dc: 17
    rule: Only a chased vehicle, at least 3 squares behind the nearest chaser. The road’s start and end swap, and so do its normal and oncoming terrain.
  drive:
    name: Drive
    action: Move
    rule: Shift 1 square.
  wheelie:
    name: Wheelie
    action: Move
    limit: once a round
    check: Dexterity
    dc: 13
    rule: Be 1 square narrower or shorter (at least 1) until your next turn starts, and shift 1 square.
  place-hazard:
    name: Place Hazard
    action: Minor
    limit: once a round
    check: Interaction
    dc: 17
    rule: Place one of this road’s hazards. It stays until the road is complete.
  ram:
    name: Ram
    action: Free
    attack: Constitution vs. Fortitude
    rule: When you end your turn beside another vehicle. On a hit, everyone in it takes 1d6+3 physical damage and falls prone, and you push it 1 square. Hit or miss, both vehicles take 3d10 physical damage.
  side-slam:
    name: Side Slam
    action: Opportunity
    attack: Dexterity vs. Reflex
    rule: When an adjacent vehicle moves past yours. On a hit, it takes 1d10 physical damage, you push it 1 square, and it stops moving.
  highway-exit:
    name: Highway Exit
    action: Free
    rule: A chased vehicle at the end of the road completes that road.
  fall-out:
    name: Fall Out
    action: Free
    rule: When you push, pull or slide an enemy out of a vehicle. They take the road’s Fall Out dice as physical damage and leave the chase.
  destroyed:
    name: Destroyed
    action: "No"
    limit: once an encounter
    rule: At 0 hit points. All aboard take 1d10 fire and physical damage for each square of the vehicle’s longest side, and leave the chase.
