# A chasegen scene. Edit it freely, then run `chasegen print` on it. `chasegen check` finds mistakes.
format: 1
kind: roads
seed: stored
edition: 1
head_start: 2
roads:
  - type: residential
    lanes: [sidewalk, oncoming, oncoming, oncoming, normal, normal, normal, normal, sidewalk]
    fixtures: []
    hazards:
      - hazard: pedestrians
        areas:
          - {col: 9, row: 7, width: 1, length: 1}
          - {col: 9, row: 8, width: 1, length: 1}
          - {col: 9, row: 9, width: 1, length: 1}
          - {col: 9, row: 10, width: 1, length: 1}
          - {col: 9, row: 11, width: 1, length: 1}
          - {col: 9, row: 12, width: 1, length: 1}
      - hazard: parked-car
        areas:
          - {col: 7, row: 7, width: 2, length: 3}
      - hazard: fruit-stands
        areas:
          - {col: 6, row: 11, width: 2, length: 2}
      - hazard: parked-car
        areas:
          - {col: 2, row: 6, width: 2, length: 3}
    rolls: ['Cross-section: d2 = 2', 'Pedestrians: d11 = 1', 'Parked Car: d10 = 5', 'Fruit Stands: d8 = 7', 'Parked Car: d6 = 3']
  - type: construction-site
    lanes: [oncoming, oncoming, oncoming, oncoming, oncoming, normal, normal, normal, normal, normal]
    fixtures:
      - hazard: i-beam
        areas:
          - {col: 1, row: 8, width: 1, length: 1}
      - hazard: i-beam
        areas:
          - {col: 2, row: 11, width: 1, length: 1}
      - hazard: i-beam
        areas:
          - {col: 2, row: 5, width: 1, length: 1}
      - hazard: i-beam
        areas:
          - {col: 5, row: 9, width: 1, length: 1}
      - hazard: i-beam
        areas:
          - {col: 2, row: 9, width: 1, length: 1}
      - hazard: i-beam
        areas:
          - {col: 9, row: 6, width: 1, length: 1}
    hazards:
      - hazard: trench
        areas:
          - {col: 1, row: 4, width: 1, length: 4}
      - hazard: wrecking-ball
        areas:
          - {col: 7, row: 1, width: 1, length: 12}
      - hazard: trench
        areas:
          - {col: 4, row: 6, width: 1, length: 4}
    rolls: ['Cross-section: d2 = 2', 'Trench: d7 = 2', 'Wrecking Ball: d5 = 4', 'Trench: d3 = 1']
  - {type: open-water, lanes: [normal, normal, normal, normal, normal, normal, normal, normal, normal, normal], fixtures: [], hazards: []}
chased:
  - name: Sedan
    medium: land
    size: Huge
    width: 2
    length: 3
    speed: 3
    hit_points: 64
    ac: 17
    fortitude: 17
    reflex: 16
    seats: 5
    doors: true
    picture: sedan
    driver: {name: Professional, dexterity: 8, constitution: 6, wisdom: 6, interaction: 10}
  - name: Speedboat
    medium: water
    size: Huge
    width: 2
    length: 4
    speed: 4
    hit_points: 56
    ac: 17
    fortitude: 16
    reflex: 17
    seats: 6
    doors: false
    picture: speedboat
    driver: {name: Professional, dexterity: 8, constitution: 6, wisdom: 6, interaction: 10}
    joins: 3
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
    driver: {name: Professional, dexterity: 8, constitution: 6, wisdom: 6, interaction: 10}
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
    driver: {name: Professional, dexterity: 8, constitution: 6, wisdom: 6, interaction: 10}
  - name: Patrol Boat
    medium: water
    size: Huge
    width: 2
    length: 4
    speed: 5
    hit_points: 68
    ac: 17
    fortitude: 18
    reflex: 16
    seats: 6
    doors: false
    picture: patrol-boat
    driver: {name: Professional, dexterity: 8, constitution: 6, wisdom: 6, interaction: 10}
    joins: 3
rules:
  roads:
    residential:
      name: Residential
      medium: land
      dc_modifier: 0
      fall_out: 0
      terrain:
        oncoming: {name: Oncoming Traffic, dc: 5, failure_damage: 2d10}
        sidewalk: {name: Sidewalk, dc: 5, failure_damage: 1d10}
        storefronts: {name: Storefronts, blocking: true, edge: true}
      hazards:
        pedestrians: {}
        parked-car: {damage: 1d10}
        tight-turns: {dc: 13}
        fruit-stands: {}
      cross_sections:
        - [sidewalk, oncoming, oncoming, oncoming, normal, normal, normal, sidewalk]
        - [sidewalk, oncoming, oncoming, oncoming, normal, normal, normal, normal, sidewalk]
      usual_hazards: 4
      leads_to: {highway: 4, construction-site: 2, bridge: 2, train-yard: 1}
    construction-site:
      name: Construction Site
      medium: land
      dc_modifier: 4
      fall_out: 0
      terrain:
        oncoming: {name: Oncoming Traffic}
        i-beam: {name: I-Beams, blocking: true, scattered: 5}
      hazards:
        trench: {dc: 13, damage: 1d10}
        bulldozer: {dc: 13, damage: 3d10}
        wrecking-ball: {dc: 13, damage: 5d10}
      cross_sections:
        - [oncoming, oncoming, oncoming, oncoming, normal, normal, normal, normal, normal]
        - [oncoming, oncoming, oncoming, oncoming, oncoming, normal, normal, normal, normal, normal]
      usual_hazards: 3
      leads_to: {residential: 3, highway: 2, train-yard: 3, bridge: 1}
    open-water:
      name: Open Water
      medium: water
      dc_modifier: 0
      fall_out: 0
      cross_sections:
        - [normal, normal, normal, normal, normal, normal, normal, normal, normal, normal]
      usual_hazards: 3
      leads_to: {open-water: 1}
  hazards:
    pedestrians: {name: Pedestrians, place: on-sidewalk, size: [1, 1], pieces: 8, terrain: difficult, counters: 8, weight: 2, rule: 'A vehicle that enters a pedestrian’s square, or starts its turn there, kills an innocent bystander.'}
    parked-car: {name: Parked Car, place: beside-sidewalk, size: [2, 3], pieces: 1, terrain: difficult, bars_way: true, per_square: true, counters: 2, weight: 4, rule: A vehicle takes $damage damage for every square of the car that it drives through.}
    tight-turns: {name: Tight Turns, place: whole-road, size: [1, 1], pieces: 1, check: Dexterity, failure: pulled back 2, counters: 1, weight: 2, rule: 'As each round ends, every driver makes a DC $dc Dexterity check. Whoever fails is pulled 2 squares toward the start.'}
    fruit-stands: {name: Fruit Stands, place: anywhere, size: [2, 2], pieces: 1, counters: 2, weight: 3, rule: 'A vehicle that enters the stand, or starts its turn there, wrecks it and takes −2 to Speed and to vehicle skill checks (save ends both; roll 10+ on a d20 at the end of its turn).'}
    trench: {name: Trench, place: anywhere, size: [4, 1], turns: true, pieces: 1, check: Wisdom, adds_speed: true, counters: 2, weight: 3, rule: 'A driver who enters the trench makes a DC $dc Wisdom check to jump it, with a power bonus equal to the vehicle’s Speed. A failure deals $damage damage to the vehicle.'}
    bulldozer: {name: Bulldozer, place: anywhere, size: [3, 4], pieces: 1, bars_way: true, check: Fortitude, counters: 1, weight: 2, rule: A vehicle that enters the area makes a DC $dc Fortitude check. On a failure it takes $damage damage and is pushed 3 squares.}
    wrecking-ball: {name: Wrecking Ball, place: edge-to-edge, size: [1, 12], pieces: 1, single: true, check: Reflex, counters: 1, weight: 2, rule: A vehicle that enters the area makes a DC $dc Reflex check. On a failure it takes $damage damage.}
origin: {command: 'chasegen roads --seed stored --route residential,construction-site,open-water', checksum: 3ed30c8d2a93}
