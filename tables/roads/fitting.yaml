# House: what fitting a road chase aims for, and what it may choose. A pack cannot replace this file.
catch_by_length: {1: 25, 2: 38, 3: 50, 4: 63, 5: 75}
reach_last_road: 60
tolerance: 10
# The gaps that are tried first on the last road. Those between are estimated from them.
# On one road that is the head start. On more, it is one of the ladders in house.yaml, counted from 0.
gaps:
  one_road: {usual: [1, 4, 9], vehicles_named: [0, 3, 7, 15]}
  more_roads: {usual: [0, 3], vehicles_named: [0, 3, 5]}
# On the roads before the last, by the party's side.
head_starts: {chased: [2], chasing: [5], vehicles_named: [2, 7]}
# A flag is put where the chasers win its road as often as they are to catch, within these limits.
roads_won_by_chasers: [40, 65]

# The first with enough seats. The others are tried when the GM has named the other side's vehicles.
party_vehicles:
  land: {chased: [sedan, van, police-cruiser, sports-car], chasing: [police-cruiser, van, sedan, sports-car]}
  water: {chased: [speedboat, patrol-boat], chasing: [patrol-boat, speedboat]}
  air: {chased: [helicopter, police-helicopter], chasing: [police-helicopter, helicopter]}

# The GM's side, by medium, by which side it is, and by the party's Speed (the nearest is used).
#   backup: joins on the last road, and so do allies, on the party's side.
#   lengths: of the chases that it suits.   catch: the lowest and highest target that it suits.
#   driver: professional if not given.   gunners: 1 if not given.   head_start: in place of the usual one.
#   hazards: one of most_a_road_costs, and eased if not given.
line_ups:
  land:
    chasing:
      3:
        - {vehicles: [police-cruiser], catch: [0, 45]}
        - {vehicles: [police-cruiser], driver: ace, gunners: 2, lengths: [1, 2, 3], catch: [0, 45]}
        - {vehicles: [police-cruiser], backup: [sedan], driver: rookie, lengths: [2, 3], catch: [0, 55]}
        - {vehicles: [police-cruiser], backup: [sedan], lengths: [2, 3, 4], catch: [0, 65]}
        - {vehicles: [police-cruiser], backup: [police-cruiser], driver: rookie, catch: [0, 60]}
        - {vehicles: [police-cruiser], backup: [police-cruiser], catch: [0, 70]}
        - {vehicles: [police-cruiser], backup: [police-cruiser], hazards: light, lengths: [2, 3], catch: [0, 70]}
        - {vehicles: [police-cruiser], backup: [police-cruiser], driver: ace, lengths: [2, 3, 4, 5]}
        - {vehicles: [police-cruiser], backup: [sports-car], driver: rookie, lengths: [2, 3, 4, 5], catch: [0, 60]}
        - {vehicles: [police-cruiser], backup: [sports-car], lengths: [2, 3, 4, 5], catch: [0, 70]}
        - {vehicles: [police-cruiser], backup: [sports-car], driver: ace, lengths: [2, 3, 4, 5], catch: [35, 100]}
        - {vehicles: [police-cruiser], backup: [motorcycle]}
        - {vehicles: [police-cruiser], backup: [motorcycle], driver: ace, lengths: [2, 3, 4, 5], catch: [35, 100]}
        - {vehicles: [police-cruiser], backup: [police-cruiser, police-cruiser], lengths: [2, 3, 4, 5], catch: [55, 100]}
        - {vehicles: [police-cruiser], backup: [police-cruiser, motorcycle], driver: rookie, catch: [45, 100]}
        - {vehicles: [police-cruiser], backup: [police-cruiser, motorcycle]}
        - {vehicles: [police-cruiser], backup: [motorcycle, motorcycle], driver: rookie, catch: [55, 100]}
        - {vehicles: [police-cruiser], backup: [motorcycle, motorcycle], catch: [55, 100]}
        - {vehicles: [police-cruiser], backup: [sports-car, motorcycle], catch: [55, 100]}
        - {vehicles: [police-cruiser], backup: [sports-car, motorcycle], driver: ace, catch: [55, 100]}
        - {vehicles: [police-cruiser], backup: [sports-car, motorcycle], driver: ace, gunners: 2, catch: [55, 100]}
        - {vehicles: [police-cruiser], backup: [sports-car, motorcycle], driver: ace, gunners: 3, catch: [70, 100]}
        # Damage lasts, so five harsh roads do much of the chasers' work.
        - {vehicles: [police-cruiser], backup: [police-cruiser], hazards: light, lengths: [5]}
        - {vehicles: [police-cruiser], backup: [police-cruiser], driver: rookie, hazards: light, lengths: [5]}
        - {vehicles: [police-cruiser], backup: [sports-car], driver: rookie, hazards: light, lengths: [5]}
      5:
        - {vehicles: [police-cruiser], driver: ace}
        - {vehicles: [police-cruiser], backup: [motorcycle], lengths: [2, 3, 4, 5]}
        - {vehicles: [police-cruiser], backup: [sports-car, motorcycle], head_start: 6, lengths: [4, 5]}
        - {vehicles: [sports-car], backup: [sports-car, motorcycle], driver: rookie, head_start: 7, lengths: [4, 5]}
        - {vehicles: [sports-car], backup: [sports-car, motorcycle], head_start: 7, lengths: [4, 5]}
        - {vehicles: [sports-car]}
        - {vehicles: [police-cruiser], driver: rookie, hazards: light, head_start: 6, lengths: [2, 3]}
        - {vehicles: [sports-car], driver: rookie, hazards: light, head_start: 6, lengths: [2, 3]}
        - {vehicles: [sports-car], backup: [motorcycle], driver: rookie}
        - {vehicles: [sports-car], backup: [motorcycle]}
        - {vehicles: [sports-car], backup: [motorcycle], driver: ace, lengths: [1, 2, 3]}
        - {vehicles: [sports-car], backup: [sports-car, motorcycle], lengths: [1, 2, 3]}
        - {vehicles: [sports-car], backup: [sports-car, motorcycle], driver: ace}
        - {vehicles: [sports-car, motorcycle], backup: [sports-car, motorcycle], driver: ace, lengths: [1]}
    chased:
      4:
        - {vehicles: [sedan], lengths: [1]}
        - {vehicles: [sedan], driver: ace, gunners: 2, lengths: [1]}
        - {vehicles: [sedan], driver: rookie, gunners: 0, lengths: [1]}
        - {vehicles: [van], gunners: 2, hazards: loaded, lengths: [1]}
        - {vehicles: [van], driver: ace, gunners: 3, hazards: loaded, lengths: [1]}
        - {vehicles: [sports-car], lengths: [1, 2]}
        - {vehicles: [sports-car], driver: ace, hazards: loaded, lengths: [1, 2], catch: [0, 45]}
        - {vehicles: [muscle-car], driver: ace, gunners: 2, hazards: light, lengths: [2, 3], catch: [0, 55]}
        - {vehicles: [armoured-car], hazards: light, lengths: [3, 4, 5]}
        - {vehicles: [armoured-car], driver: ace, hazards: light, lengths: [2, 3, 4, 5]}
        - {vehicles: [armoured-car], gunners: 2, hazards: light, lengths: [2, 3, 4, 5]}
        - {vehicles: [armoured-car], driver: ace, hazards: light, allies: [motorcycle], lengths: [4, 5], catch: [55, 100]}
        - {vehicles: [muscle-car], lengths: [2, 3, 4]}
        - {vehicles: [muscle-car], driver: rookie, lengths: [2, 3, 4], catch: [55, 100]}
        - {vehicles: [muscle-car], driver: rookie, gunners: 2, lengths: [2, 3], catch: [0, 55]}
        - {vehicles: [muscle-car], gunners: 2, lengths: [2, 3, 4, 5], catch: [0, 40]}
        - {vehicles: [armoured-car], driver: rookie, lengths: [2, 3, 4]}
        - {vehicles: [armoured-car], driver: rookie, hazards: light, lengths: [4, 5]}
        - {vehicles: [armoured-car], driver: rookie, hazards: light, allies: [police-cruiser], lengths: [2, 3, 4, 5], catch: [55, 100]}
        - {vehicles: [armoured-car], driver: rookie, hazards: light, allies: [motorcycle], lengths: [2, 3, 4, 5], catch: [55, 100]}
        - {vehicles: [armoured-car], hazards: light, allies: [motorcycle], lengths: [4, 5], catch: [55, 100]}
        - {vehicles: [van], driver: rookie, hazards: light, lengths: [2, 3, 4], catch: [55, 100]}
        - {vehicles: [van], gunners: 2, hazards: light, lengths: [2, 3, 4], catch: [55, 100]}
        - {vehicles: [armoured-car], driver: ace, hazards: light, allies: [sports-car, motorcycle], lengths: [5], catch: [55, 100]}
        - {vehicles: [armoured-car], gunners: 2, hazards: light, allies: [motorcycle], lengths: [5], catch: [55, 100]}
  water:
    chasing:
      4:
        - {vehicles: [patrol-boat], catch: [0, 45]}
        - {vehicles: [patrol-boat], driver: ace, gunners: 2, catch: [0, 55]}
        - {vehicles: [patrol-boat], backup: [patrol-boat], catch: [0, 60]}
        - {vehicles: [patrol-boat], backup: [patrol-boat], gunners: 2}
        - {vehicles: [patrol-boat], backup: [patrol-boat], driver: ace, gunners: 2}
        - {vehicles: [patrol-boat], backup: [patrol-boat], driver: ace, gunners: 3}
        - {vehicles: [patrol-boat], backup: [patrol-boat, patrol-boat]}
        - {vehicles: [patrol-boat], backup: [patrol-boat, patrol-boat], driver: ace}
        - {vehicles: [patrol-boat], backup: [patrol-boat, patrol-boat], driver: rookie, gunners: 2, catch: [35, 100]}
        - {vehicles: [patrol-boat], backup: [patrol-boat, patrol-boat], gunners: 2, catch: [35, 100]}
        - {vehicles: [patrol-boat], backup: [patrol-boat, patrol-boat], driver: ace, gunners: 2, catch: [55, 100]}
    chased:
      5:
        - {vehicles: [speedboat], driver: rookie, gunners: 0}
        - {vehicles: [racing-boat], driver: rookie, lengths: [2, 3, 4, 5]}
        - {vehicles: [racing-boat], lengths: [2, 3, 4, 5]}
        - {vehicles: [patrol-boat], driver: rookie, gunners: 2, lengths: [2, 3, 4, 5]}
        - {vehicles: [patrol-boat], driver: rookie, lengths: [2, 3, 4, 5]}
        - {vehicles: [speedboat]}
        - {vehicles: [speedboat], gunners: 2, lengths: [1]}
        - {vehicles: [speedboat], driver: ace, gunners: 3, lengths: [1]}
        - {vehicles: [patrol-boat], gunners: 0}
        - {vehicles: [patrol-boat]}
        - {vehicles: [patrol-boat], gunners: 2}
  air:
    chasing:
      4:
        - {vehicles: [police-helicopter], catch: [0, 45]}
        - {vehicles: [police-helicopter], driver: ace, gunners: 2, catch: [0, 55]}
        - {vehicles: [police-helicopter], backup: [police-helicopter], catch: [0, 60]}
        - {vehicles: [police-helicopter], backup: [police-helicopter], gunners: 2}
        - {vehicles: [police-helicopter], backup: [police-helicopter], driver: ace, gunners: 2}
        - {vehicles: [police-helicopter], backup: [police-helicopter], driver: ace, gunners: 3}
        - {vehicles: [police-helicopter], backup: [police-helicopter, police-helicopter]}
        - {vehicles: [police-helicopter], backup: [police-helicopter, police-helicopter], driver: ace}
        - {vehicles: [police-helicopter], backup: [police-helicopter, police-helicopter], driver: rookie, gunners: 2, catch: [35, 100]}
        - {vehicles: [police-helicopter], backup: [police-helicopter, police-helicopter], gunners: 2, catch: [35, 100]}
        - {vehicles: [police-helicopter], backup: [police-helicopter, police-helicopter], driver: ace, gunners: 2, catch: [55, 100]}
    chased:
      5:
        - {vehicles: [helicopter], driver: rookie, gunners: 0}
        - {vehicles: [tiltrotor], driver: rookie, lengths: [2, 3, 4, 5]}
        - {vehicles: [tiltrotor], lengths: [2, 3, 4, 5]}
        - {vehicles: [police-helicopter], driver: rookie, gunners: 2, lengths: [2, 3, 4, 5]}
        - {vehicles: [police-helicopter], driver: rookie, lengths: [2, 3, 4, 5]}
        - {vehicles: [helicopter]}
        - {vehicles: [helicopter], gunners: 2, lengths: [1]}
        - {vehicles: [helicopter], driver: ace, gunners: 3, lengths: [1]}
        - {vehicles: [police-helicopter], gunners: 0}
        - {vehicles: [police-helicopter]}
        - {vehicles: [police-helicopter], gunners: 2}

# When the GM has named the vehicles, or the route changes medium.
crews_only:
  - {}
  - {driver: rookie}
  - {driver: ace}
  - {driver: rookie, gunners: 0, hazards: light}
  - {driver: ace, gunners: 3, hazards: loaded}
  - {hazards: loaded}
  # On a long chase, a wide gap keeps several chasers from ramming the quarry to pieces before the last road.
  - {hazards: light, head_start: 9, lengths: [4, 5]}
  - {hazards: light, head_start: 12, lengths: [4, 5]}
  - {driver: rookie, hazards: light, head_start: 10, lengths: [4, 5]}
# Tried with each line-up when the GM has named the gap of a chase on one road.
hazard_settings: [light, loaded]
# Hazards are taken away until a road's safe line costs no more: its damage, and 2 for each square lost.
most_a_road_costs: {eased: 14, light: 5, loaded: 5}
# In place of that, how many hazards the last loaded road gains. It still lets a van through.
loaded: 2
loaded_lets_through: [[2, 4]]
