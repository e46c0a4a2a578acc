# A chasegen scene. Edit it freely, then run `chasegen print` on it. `chasegen check` finds mistakes.
format: 1
kind: zones
seed: released
edition: 1
environment: city
apl: 5
speed: 30
head_start: 2
fleeing: foes
zones:
  - id: 1
    name: Street Wedding
    text: Halfway through the toasts, a chair goes over. Ahead lie wall-to-wall tables, a ring of dancers and the bride’s aunts.
    start: true
    type: standard
    cover: cluttered
    range: 30
    checks:
      - {check: Overrun, base_dc: 20, to: 2, text: Burst through the linked arms}
      - {check: Feint, base_dc: 25, to: 2, text: 'Offer an aunt your hand, then swerve'}
    rolls: {base_cover: cluttered, cover_d6: 3, type_d100: 15}
  - id: 2
    name: Halfling Quarter
    text: Everything here is half size, including the archways. Grandmothers shell peas on the steps, and children swarm at knee height.
    type: standard
    cover: cluttered
    range: 30
    checks:
      - {check: Escape Artist, base_dc: 20, to: 3, text: Fold yourself through the arch}
      - {check: Climb, base_dc: 25, to: 3, text: Step up on to the little roofs}
    rolls: {base_cover: cluttered, cover_d6: 3, type_d100: 12}
  - id: 3
    name: The Rookery
    text: Nobody was ever found in this warren of holes and rotten stairs. A lookout with a cudgel decides who gets to vanish.
    finish: true
    type: standard
    cover: crowded
    range: 30
    checks:
      - {check: Escape Artist, base_dc: 25, text: Take the hole behind the stove}
      - {check: Climb, base_dc: 20, text: Go up where the stairs used to be}
    rolls: {base_cover: cluttered, cover_d6: 2, type_d100: 16}
origin: {command: chasegen zones --seed released --apl 5 --speed 30 --zones 3 --env city, checksum: b8c161f9fefc}
