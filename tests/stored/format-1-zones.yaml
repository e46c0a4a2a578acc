# A chasegen scene. Edit it freely, then run `chasegen print` on it. `chasegen check` finds mistakes.
format: 1
kind: zones
seed: stored-199
edition: 1
environment: dungeon,docks
apl: 5
speed: 30
head_start: 6
fleeing: foes
fitting: {difficulty: normal, catch: 50}
zones:
  - id: 1
    name: Rival Delvers’ Camp
    text: The sentry yells, the stew goes over, and four adventurers blunder out among their own tripwires, tents and saddled mule.
    environment: dungeon
    start: true
    type: standard
    cover: cluttered
    range: 30
    checks:
      - {check: Perception, base_dc: 16, book_dc: 25, to: 3, text: Spot the tripwires and step high}
      - {check: Overrun, base_dc: 11, book_dc: 20, to: 3, text: Run down the one in the pointed hat}
    rolls: {base_cover: crowded, cover_d6: 5, type_d100: 29}
  - id: 2
    name: Warren Kitchen
    text: Crash goes a cauldron. Among the swinging carcasses, the head cook and a dozen goblins reach for their cleavers.
    environment: dungeon
    start: true
    type: standard
    cover: cluttered
    range: 30
    checks:
      - {check: Climb, base_dc: 9, book_dc: 25, to: 3, text: Swing along the meat hooks}
      - {check: Knowledge (local), base_dc: 4, book_dc: 20, to: 3, text: 'Recall how goblins dread dogs, and bark'}
    rolls: {base_cover: cluttered, cover_d6: 4, type_d100: 18}
  - id: 3
    name: Torturer’s Lumber Room
    text: Racks, cages and iron maidens stand jammed together. The torturer, who gets few visitors, is eager to show you how they work.
    environment: dungeon
    hidden: true
    type: standard
    cover: cluttered
    range: 30
    checks:
      - {check: Perception, base_dc: 18, book_dc: 25, to: 4, text: Spot the iron maiden with a false back}
      - {check: Bull Rush, base_dc: 13, book_dc: 20, to: 4, text: Back the torturer into one of his own devices}
    rolls: {base_cover: cluttered, cover_d6: 4, type_d100: 13}
  - id: 4
    name: Medusa’s Collection
    text: Statues crowd the gallery, all very lifelike and all looking the same way. Over there, a woman is humming. So is her hair.
    environment: dungeon
    hidden: true
    type: standard
    cover: cluttered
    range: 30
    checks:
      - {check: Perception, base_dc: 17, book_dc: 25, to: 5, text: Steer by the humming with your eyes shut}
      - {check: Overrun, base_dc: 12, book_dc: 20, to: 5, text: Put your head down and charge through her}
    rolls: {base_cover: cluttered, cover_d6: 4, type_d100: 17}
  - id: 5
    name: Funeral Barge Landing
    text: Coffins wait in stacks beside a deep, sunless river. A hooded boatman is loading his barge, and he carries only the dead.
    environment: dungeon
    hidden: true
    type: standard
    cover: cluttered
    range: 30
    checks:
      - {check: Swim, base_dc: 8, book_dc: 25, to: 6, text: 'Do without the barge, cold as it is'}
      - {check: Knowledge (local), base_dc: 3, book_dc: 20, to: 6, text: Offer the fare that custom demands}
    rolls: {base_cover: cluttered, cover_d6: 3, type_d100: 51}
  - id: 6
    name: Suspicious Storeroom
    text: Chests, barrels and wardrobes are piled to the vault, with one crooked path between. Something here is drooling.
    environment: dungeon
    hidden: true
    type: complex
    cover: cluttered
    range: 30
    checks:
      - {check: Stealth, base_dc: 15, book_dc: 15, to: 7, text: Pass without nudging any furniture}
      - {check: Intimidate, base_dc: 15, book_dc: 15, to: 11, text: Talk loudly about needing firewood}
    complication: {kind: delay, text: A footstool glues itself to your shin}
    rolls: {base_cover: cluttered, cover_d6: 4, type_d100: 96, links_d4: 4, links_used: 4, complication_d4: 2, rarity_d100: [84, 28]}
  - id: 7
    name: Embalmers’ Workroom
    text: Slabs, salt bins and shelves of jars fill the room. Linen hangs everywhere, and a half-wrapped client has got up to complain.
    environment: dungeon
    hidden: true
    type: standard
    cover: cluttered
    range: 30
    checks:
      - {check: Bull Rush, base_dc: 13, book_dc: 20, to: 8, text: Push the client back onto his slab}
      - {check: Perception, base_dc: 18, book_dc: 25, to: 8, text: Spot the hatch the bodies come in by}
    rolls: {base_cover: cluttered, cover_d6: 4, type_d100: 28}
  - id: 8
    name: Banana Boat
    text: Green bunches fill the deck to the boom. The porters have all stopped work and are pointing at something with eight legs.
    environment: docks
    hidden: true
    type: standard
    cover: crowded
    range: 30
    checks:
      - {check: Climb, base_dc: 9, book_dc: 25, to: 9, text: Swarm along the boom}
      - {check: Knowledge (geography), base_dc: 4, book_dc: 20, to: 9, text: Know that island’s spiders to be harmless}
    rolls: {base_cover: cluttered, cover_d6: 1, type_d100: 28}
  - id: 9
    name: Net Menders’ Racks
    text: Brown nets hang from poles, layer behind layer, full of corks and old hooks. The menders sit among them with knives.
    environment: docks
    hidden: true
    type: complex
    cover: crowded
    range: 30
    checks:
      - {check: Profession (fisher), base_dc: 12, book_dc: 15, to: 10, text: Know where a seine opens}
      - {check: Stealth, base_dc: 12, book_dc: 15, to: 10, text: Belly along under the cork line}
    complication: {kind: delay, text: You are the best catch that they have had all week}
    rolls: {base_cover: crowded, cover_d6: 4, type_d100: 64, links_d4: 1, links_used: 1, complication_d4: 2, rarity_d100: [66, 81]}
  - id: 10
    name: The Watch Below
    text: Two hundred sailors are asleep in hammocks, fourteen inches each, under a very low deck. The bosun’s mate prowls with a rope.
    environment: docks
    hidden: true
    type: complex
    cover: crowded
    range: 30
    checks:
      - {check: Stealth, base_dc: 13, book_dc: 15, to: 12, text: Crawl beneath the sagging canvas}
      - {check: Trip, base_dc: 18, book_dc: 15, to: 12, text: Tip a sleeper out in the mate’s path}
    rolls: {base_cover: crowded, cover_d6: 4, type_d100: 98, links_d4: 3, links_used: 1, complication_d4: 1, rarity_d100: [54, 35]}
  - id: 11
    name: Bumboat Market
    text: The fleet is weighing anchor across the deep basin. The only way out to it is a jam of awnings, onion boats and gin sellers.
    environment: docks
    finish: true
    hidden: true
    type: standard
    cover: crowded
    range: 30
    checks:
      - {check: Acrobatics, base_dc: 13, book_dc: 25, text: Take one stride to each boat}
      - {check: Feint, base_dc: 8, book_dc: 20, text: Step towards the gin and jump for the onions}
    rolls: {base_cover: cluttered, cover_d6: 1, type_d100: 52}
  - id: 12
    name: Fogbound Quay
    text: Ten steps into this fog, anyone is gone for good. It hides bollards, deep water and a man ringing a bell for the last boat.
    environment: docks
    finish: true
    hidden: true
    type: complex
    cover: crowded
    range: 30
    checks:
      - {check: Steal, base_dc: 16, book_dc: 15, text: Snatch the bell and sound out the walls}
      - {check: Survival, base_dc: 11, book_dc: 15, text: Hold your line by the wind on your cheek}
    complication: {kind: delay, text: You find a bollard with your shin}
    rolls: {base_cover: crowded, cover_d6: 3, type_d100: 62, complication_d4: 3, rarity_d100: [30, 100]}
cast:
  party:
    - name: Brannoch
      level: 5
      initiative: 1
      speed: {land: 20}
      run: 3
      abilities: {str: 18, dex: 12, con: 16, int: 8, wis: 12, cha: 8}
      bonuses: {CMB: 9, Bull Rush: 11, Fortitude: 7, Reflex: 2, Will: 2, Climb: 6, Intimidate: 7, Perception: 3}
    - name: Isaude Quill
      level: 5
      initiative: 4
      speed: {land: 30}
      run: 5
      abilities: {str: 10, dex: 19, con: 12, int: 13, wis: 10, cha: 14}
      bonuses: {CMB: 3, Fortitude: 2, Reflex: 8, Will: 1, Acrobatics: 12, Bluff: 10, Climb: 8, Disable Device: 14, Escape Artist: 12, Perception: 8, Sleight of Hand: 12, Stealth: 12}
    - name: Tolliver Wren
      level: 5
      initiative: 2
      speed: {land: 30}
      abilities: {str: 8, dex: 14, con: 12, int: 19, wis: 12, cha: 10}
      bonuses: {CMB: 1, Fortitude: 2, Reflex: 3, Will: 5, Fly: 10, Knowledge (engineering): 12, Knowledge (geography): 12, Knowledge (local): 12, Linguistics: 10, Spellcraft: 12}
      spell:
        name: Fly
        speed: {fly: 60}
        ability: int
    - name: Mother Oyelle
      level: 5
      initiative: 0
      speed: {land: 30}
      abilities: {str: 12, dex: 10, con: 14, int: 10, wis: 18, cha: 14}
      bonuses: {CMB: 4, Fortitude: 6, Reflex: 1, Will: 8, Diplomacy: 10, Heal: 12, Perception: 9, Sense Motive: 12}
  foes:
    - name: Dame Corvane
      level: 6
      speed: {land: 20}
      abilities: {}
      bonuses: {CMB: 10, Ride: 9, Intimidate: 10}
      mount:
        name: Warhorse
        speed: {land: 50}
        run: 5
        strength: 20
    - name: Pell the Pilot
      level: 6
      speed: {land: 30}
      abilities: {wis: 16}
      bonuses: {Perception: 12, Profession (driver): 12}
      vehicle:
        name: Steam cart
        speed: {land: 40}
    - name: Nim
      level: 6
      speed: {land: 20}
      abilities: {}
      bonuses: {Fly: 8, Stealth: 15}
      item:
        name: Winged boots
        speed: {fly: 60}
        caster_level: 8
origin: {command: 'chasegen zones --seed stored-199 --apl 5 --speed 30 --zones 12 --env dungeon,docks --party examples/party.yaml --foes examples/riders.yaml --starts 2 --finishes 2 --hidden', checksum: 91153a260101}
