# The road types. Modifiers, terrain, DCs and damage are the source's.
# House: cross_sections (lanes from left to right, seen from the start line), leads_to and usual_hazards.
#   fall_out: the d10s added to Fall Out's one.   leads_to: what a rolled route takes next, with weights.
roads:
  residential:
    name: Residential
    dc_modifier: 0
    terrain:
      oncoming: {name: Oncoming Traffic, dc: 5, failure_damage: 2d10}
      sidewalk: {name: Sidewalk, dc: 5, failure_damage: 1d10}
      storefronts: {name: Storefronts, edge: true, blocking: true}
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

  highway:
    name: Highway
    dc_modifier: 2
    fall_out: 1
    terrain:
      oncoming: {name: Oncoming Traffic, dc: 5, failure_damage: 3d10}
      guard-rail: {name: Guard Rails, difficult: true, damage: 1d10}
      concrete-divider: {name: Concrete Divider, edge: true, blocking: true, damage: 2d10}
    hazards:
      slow-traffic: {damage: 2d10}
      section-missing: {dc: 17, damage: 4d10}
      shipping-truck: {dc: 25, damage: 3d10}
    cross_sections:
      - [oncoming, oncoming, oncoming, oncoming, guard-rail, normal, normal, normal, normal]
      - [oncoming, oncoming, oncoming, guard-rail, normal, normal, normal, normal, normal, normal]
    leads_to: {superhighway: 3, bridge: 3, residential: 3, construction-site: 2, train-yard: 1}

  construction-site:
    name: Construction Site
    dc_modifier: 4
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
    leads_to: {residential: 3, highway: 2, train-yard: 3, bridge: 1}

  train-yard:
    name: Train Yard
    dc_modifier: 6
    terrain:
      oncoming: {name: Oncoming Train, dc: 5, failure_damage: 6d12, rails: true}
      track: {name: Track, rails: true}
      concrete-divider: {name: Concrete Divider, edge: true, blocking: true, damage: 2d10}
    hazards:
      racing-the-train: {}
    cross_sections:
      - [oncoming, oncoming, normal, normal, track, track, normal, track, track]
      - [oncoming, oncoming, oncoming, oncoming, normal, track, track, normal, normal, normal]
      - [oncoming, oncoming, normal, track, track, normal, track, track, normal]
      - [oncoming, oncoming, normal, oncoming, oncoming, normal, track, track, track, track]
      - [oncoming, oncoming, normal, normal, track, track, track, track]
    usual_hazards: 1
    leads_to: {construction-site: 3, residential: 3, bridge: 2, highway: 1}

  bridge:
    name: Bridge
    dc_modifier: 8
    fall_out: 1
    terrain:
      oncoming: {name: Oncoming Traffic, dc: 5, failure_damage: 3d10}
      concrete-divider: {name: Concrete Divider, edge: true, blocking: true, damage: 2d10}
    hazards:
      slow-traffic: {damage: 2d10}
      drawbridge: {dc: 20, damage: 4d10}
      shipping-truck: {dc: 30, damage: 3d10}
    cross_sections:
      - [oncoming, oncoming, oncoming, oncoming, normal, normal, normal, normal]
    leads_to: {highway: 3, residential: 3, superhighway: 2, construction-site: 1, train-yard: 1}

  superhighway:
    name: Superhighway
    dc_modifier: 10
    fall_out: 3
    terrain:
      oncoming: {name: Oncoming Traffic, dc: 5, failure_damage: 5d10}
      concrete-divider: {name: Concrete Divider, edge: true, blocking: true, damage: 4d10}
    hazards:
      slow-traffic: {damage: 4d10}
      shipping-truck: {dc: 35, damage: 5d10}
      water-barrels: {}
      figure-eight-on-ramps: {dc: 20}
    cross_sections:
      - [oncoming, oncoming, oncoming, oncoming, normal, normal, normal, normal, normal, normal]
    usual_hazards: 4
    leads_to: {highway: 3, bridge: 2, construction-site: 1}

  open-water:
    name: Open Water
    medium: water
    cross_sections:
      - [normal, normal, normal, normal, normal, normal, normal, normal, normal, normal]
    leads_to: {open-water: 1}

  open-sky:
    name: Open Sky
    medium: air
    cross_sections:
      - [normal, normal, normal, normal, normal, normal, normal, normal, normal, normal]
    leads_to: {open-sky: 1}
