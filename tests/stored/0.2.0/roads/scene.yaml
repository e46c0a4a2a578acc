# A chasegen scene. Edit it freely, then run `chasegen print` on it. `chasegen check` finds mistakes.
format: 2
kind: roads
seed: stored
edition: 2
head_start: 1
roads:
  - type: superhighway
    lanes: [oncoming, oncoming, oncoming, oncoming, normal, normal, normal, normal, normal, normal]
    fixtures: []
    hazards:
      - hazard: slow-traffic
        areas:
          - {col: 5, row: 5, width: 2, length: 3}
      - hazard: slow-traffic
        areas:
          - {col: 8, row: 9, width: 2, length: 3}
      - hazard: water-barrels
        areas:
          - {col: 1, row: 4, width: 1, length: 1}
          - {col: 1, row: 5, width: 1, length: 1}
          - {col: 1, row: 6, width: 1, length: 1}
          - {col: 1, row: 7, width: 1, length: 1}
      - hazard: water-barrels
        areas:
          - {col: 10, row: 8, width: 1, length: 1}
          - {col: 10, row: 9, width: 1, length: 1}
          - {col: 10, row: 10, width: 1, length: 1}
          - {col: 10, row: 11, width: 1, length: 1}
    rolls: ["Road type: d6 = 6", "Slow Traffic: d12 = 1", "Slow Traffic: d9 = 1", "Water Barrels: d8 = 6", "Water Barrels: d7 = 5"]
  - type: highway
    lanes: [oncoming, oncoming, oncoming, guard-rail, normal, normal, normal, normal, normal, normal]
    fixtures: []
    hazards:
      - hazard: slow-traffic
        areas:
          - {col: 5, row: 5, width: 2, length: 3}
      - hazard: slow-traffic
        areas:
          - {col: 8, row: 5, width: 2, length: 3}
      - hazard: slow-traffic
        areas:
          - {col: 8, row: 10, width: 2, length: 3}
    rolls: ["Road type: d6 = 2", "Cross-section: d2 = 2", "Slow Traffic: d10 = 5", "Slow Traffic: d7 = 2", "Slow Traffic: d3 = 1"]
chased:
  - {name: Sedan, medium: land, size: Huge, width: 2, length: 3, speed: 3, hit_points: 64, ac: 17, fortitude: 17, reflex: 16, seats: 5, doors: true, picture: sedan}
chasing:
  - name: Police Cruiser
    medium: land
    size: Huge
    width: 2
    length: 3
    speed: 4
    hit_points: 76
    ac: 18
    fortitude: 19
    reflex: 17
    seats: 5
    doors: true
    picture: police-cruiser
    driver: {name: Ace, dexterity: 14, constitution: 10, wisdom: 11, interaction: 15}
    gunners: 2
fleeing: party
level: 5
party:
  - {name: Mara Voss, level: 5, dexterity: 20, constitution: 14, wisdom: 14, hit_points: 48, ac: 21, attack: 11, damage: 1d8+7, athletics: 4, perception: 9, mechanics: 7, interaction: 9}
  - {name: Dutch, level: 5, dexterity: 12, constitution: 18, wisdom: 12, hit_points: 59, ac: 22, attack: 10, damage: 1d12+6, athletics: 12, perception: 3, mechanics: 3, interaction: 7}
  - {name: Ines Okoro, level: 5, dexterity: 16, constitution: 12, wisdom: 13, hit_points: 44, ac: 19, attack: 11, damage: 1d10+6, athletics: 3, perception: 8, mechanics: 12, interaction: 4}
  - {name: Teddy Lim, level: 5, dexterity: 13, constitution: 12, wisdom: 18, hit_points: 44, ac: 18, attack: 9, damage: 2d6+5, athletics: 2, perception: 11, mechanics: 3, interaction: 12}
crew: {initiative: 5, hit_points: 64, ac: 19, fortitude: 17, reflex: 18, will: 16, attack: 10, damage: 1d8+8, skills: 8}
stunts: true
story: {opening: A contract killer has been given the party’s description and paid by the hour., catch: The client’s payment has just bounced. The pursuer suggests that they all go and ask about it together., escape: 'The pursuer rings with compliments and a day’s grace. Behind the voice, the party hears a familiar clock.'}
fitting: {catch: 38}
rules:
  roads:
    superhighway:
      name: Superhighway
      medium: land
      dc_modifier: 10
      fall_out: 3
      terrain:
        oncoming: {name: Oncoming Traffic, dc: 5, failure_damage: 5d10}
        concrete-divider: {name: Concrete Divider, damage: 4d10, blocking: true, edge: true}
      hazards:
        slow-traffic: {damage: 4d10}
        shipping-truck: {dc: 35, damage: 5d10}
        water-barrels: {}
        figure-eight-on-ramps: {dc: 20}
      cross_sections:
        - [oncoming, oncoming, oncoming, oncoming, normal, normal, normal, normal, normal, normal]
      usual_hazards: 4
      leads_to: {highway: 3, bridge: 2, construction-site: 1}
    highway:
      name: Highway
      medium: land
      dc_modifier: 2
      fall_out: 1
      terrain:
        oncoming: {name: Oncoming Traffic, dc: 5, failure_damage: 3d10}
        guard-rail: {name: Guard Rails, damage: 1d10, difficult: true}
        concrete-divider: {name: Concrete Divider, damage: 2d10, blocking: true, edge: true}
      hazards:
        slow-traffic: {damage: 2d10}
        section-missing: {dc: 17, damage: 4d10}
        shipping-truck: {dc: 25, damage: 3d10}
      cross_sections:
        - [oncoming, oncoming, oncoming, oncoming, guard-rail, normal, normal, normal, normal]
        - [oncoming, oncoming, oncoming, guard-rail, normal, normal, normal, normal, normal, normal]
      usual_hazards: 3
      leads_to: {superhighway: 3, bridge: 3, residential: 3, construction-site: 2, train-yard: 1}
  hazards:
    slow-traffic: {name: Slow Traffic, place: anywhere, size: [2, 3], pieces: 1, terrain: difficult, bars_way: true, per_square: true, counters: 2, weight: 5, rule: A vehicle takes $damage damage for every square of the slow car that it drives through.}
    shipping-truck: {name: Shipping Truck, place: anywhere, size: [2, 7], pieces: 1, terrain: difficult, bars_way: true, check: Reflex, per_square: true, largest: Large, counters: 1, weight: 3, rule: 'A vehicle takes $damage damage for every square of the truck that it drives through. The driver of a Large or smaller vehicle can duck beneath, for no damage, with a DC $dc Reflex check.'}
    water-barrels:
      name: Water Barrels
      place: beside-edge
      size: [1, 1]
      pieces: 8
      terrain: difficult
      counters: 8
      weight: 2
      effect: {breaks: true}
      rule: A vehicle that enters a barrel’s square, or starts its turn there, bursts the barrel.
    figure-eight-on-ramps:
      name: Figure-Eight On Ramps
      place: whole-road
      size: [1, 1]
      pieces: 1
      check: Dexterity
      failure: pulled back $pull
      counters: 1
      weight: 2
      effect: {when: round-end, pull: 2}
      rule: As each round ends, every driver makes a DC $dc Dexterity check. Whoever fails is pulled $pull squares toward the start.
    section-missing: {name: Section Missing, place: whole-road, size: [1, 1], pieces: 1, check: Wisdom, adds_speed: true, counters: 1, weight: 2, rule: 'The road stops short. At once, every driver makes a DC $dc Wisdom check to jump the gap, with a power bonus equal to the vehicle’s Speed. A failure deals $damage damage to the vehicle.'}
origin: {command: chasegen roads --seed stored --roads 2 --party crew.csv, checksum: f331ecc77873}
