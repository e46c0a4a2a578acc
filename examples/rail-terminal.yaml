# A chase written without the dice. It uses two Start Zones, two Finish Zones, hidden zones, a moving zone,
# both kinds of timed event, a set-back, a fall, a trap and a flier's side route.
format: 1
kind: zones
seed: last-train
title: The Last Train Out
environment: sky-city
apl: 6
speed: 30
head_start: 3
zones:
  - id: 1
    name: Ticket Hall
    text: The departure board clatters over to FINAL CALL, and four hundred travellers pick up their bags at once.
    start: true
    cover: crowded
    checks:
      - {check: Bull Rush, base_dc: 21, to: 3, text: Go through the queue like a plough}
      - {check: Perception, base_dc: 26, to: 3, text: Spot the one unattended turnstile}
  - id: 2
    name: Left Luggage
    text: Trunks nobody came back for stand in leaning towers, and the attendant wants to see a ticket.
    start: true
    cover: closed
    checks:
      - {check: Escape Artist, base_dc: 21, to: 3, text: Squeeze out through the parcel hatch}
      - {check: Bluff, base_dc: 16, to: 3, text: Wave a laundry slip with confidence}
  - id: 3
    name: The Turntable
    text: A whole locomotive shed revolves on a brass plate, and its one doorway points somewhere new every moment.
    type: complex
    cover: cluttered
    checks:
      - {check: Acrobatics, base_dc: 21, to: 4, then: [5], text: Jump off as the door goes by}
      - {check: Strength, base_dc: 16, to: 5, then: [closed], text: Lift the floor hatch as it lines up}
    moving: The shed turns half a circle each round
    side_routes: [9]
  - id: 4
    name: Platform Nine
    text: The platform runs on and on beside the humming rail, empty but for one abandoned hat.
    type: dead-sprint
    cover: open
    range: 150
    checks:
      - {check: Strength, to: 6, text: Race the carriages down the platform}
  - id: 5
    name: Freight Undercroft
    text: Below the tracks, crates ride a rack of rollers toward a press that stamps them PAID.
    hidden: true
    type: complex
    cover: closed
    checks:
      - {check: Reflex, base_dc: 16, to: 6, text: Ride a crate and roll off in time}
      - {check: Overrun, base_dc: 21, to: 8, text: Flatten the loader at the goods door}
    complication: {kind: trap, name: Franking press, cr: 6, perception_dc: 26, disable_dc: 22, reflex_dc: 19,
      damage: 6d6, damage_type: bludgeoning}
    timed: {text: The overloaded rollers start to race, after_participants: 3, raise_dc: 5}
  - id: 6
    name: The Iron Footbridge
    text: Rivets are popping out of the bridge over the main line, one after another, like buttons.
    type: complex
    cover: default
    checks:
      - {check: Climb, base_dc: 21, to: 7, text: Go along the outside girder, fall: {feet: 20, to: 8}}
      - {check: Knowledge (engineering), base_dc: 16, to: 7, text: Tread only where it still holds}
    complication: {kind: delay, text: The deck lurches and throws you flat}
    timed: {text: The bridge collapses, after_rounds: 9, to: 8}
  - id: 7
    name: The Night Express
    text: The last carriage is already moving, and its guard is closing the gate. After that there is only sky.
    finish: true
    cover: default
    checks:
      - {check: Acrobatics, base_dc: 26, text: Leap for the rear step}
      - {check: Feint, base_dc: 21, text: Go for the gate and take the window}
  - id: 8
    name: Goods Yard Gate
    text: Past the cinder heaps and one sleepy watchman, a gate opens on the lower city and ten thousand alleys.
    hidden: true
    finish: true
    type: complex
    cover: cluttered
    checks:
      - {check: Stealth, base_dc: 11, text: Slip by behind a coal wagon}
      - {check: Intimidate, base_dc: 16, text: Suggest that he is still asleep}
    setback: {text: The watchman tips you down the coal chute, to: 5}
  - id: 9
    name: Under the Glass Roof
    text: Nothing up here but steam, girders and offended pigeons.
    type: dead-sprint
    cover: open
    range: 240
    fly_or_burrow: true
    checks:
      - {check: Strength, to: 7, text: Fly the length of the train shed}
