# A chasegen scene. Edit it freely, then run `chasegen print` on it. `chasegen check` finds mistakes.
format: 2
kind: zones
seed: stored
edition: 2
game: 5e
environment: city
apl: 5
speed: 30
head_start: 0
fleeing: party
threat: {name: Fire, stages: ['A curl of smoke, a soft thump, and everything behind you is orange.', Sparks overtake you and start new fires to either side., The air itself is too hot to breathe.], overtaken: The flames wash over you., damage_type: fire, lost: 'They are cut off by the blaze, and must be brought out.', enters: 2, rounds_per_zone: 1.0}
story: {opening: 'The party has smelled lamp oil, heard a door bolted and noticed that it is getting warm.', catch: 'Whoever falls is dragged clear by a stranger, who saw the fire set and wants protection before talking.', escape: The party is counted among the dead. Whoever paid for the fire will be at the funeral.}
fitting: {difficulty: normal, catch: 50}
zones:
  - id: 1
    name: Masked Ball
    text: The steward calls for masks off. Under the chandeliers, one of two hundred dancers keeps theirs on and makes for the door.
    locked: true
    start: true
    type: standard
    cover: crowded
    range: 30
    points: 7
    checks:
      - {check: History, base_dc: 13, to: 2, text: 'Trail the duchess, for whom all make way'}
      - {check: Perception, base_dc: 11, to: 2, text: Notice the servants’ door in the panelling}
      - {check: Acrobatics, base_dc: 13, to: 2, text: Swing over on a chandelier, terrain: leap}
    rolls: {base_cover: cluttered, cover_d6: 3, type_d100: 33, overridden: [cover]}
  - id: 2
    name: Gammon’s Pawnshop
    text: Harps, armour and a stuffed bear are heaped to the ceiling. Old Gammon sits behind a locked grille, and so does the exit.
    type: complex
    cover: crowded
    range: 30
    points: 6
    checks:
      - {check: Sleight of Hand, base_dc: 16, to: 3, text: Reach through and snatch Gammon’s keys}
      - {check: Athletics, base_dc: 11, to: 3, text: Scale the bear and top the grille, terrain: climb}
      - {check: Arcana, base_dc: 16, to: 4, text: Wake a pawned wand of opening}
    rolls: {base_cover: cluttered, cover_d6: 1, type_d100: 68, links_d4: 3, links_used: 3, complication_d4: 1, rarity_d100: [90, 54]}
  - id: 3
    name: Birdcage Walk
    text: Wicker cages hang thick as fruit, all shrieking. A bird seller has put his prize cockatrice in mid-lane, on a long chain.
    type: complex
    cover: crowded
    range: 30
    points: 6
    checks:
      - {check: Stealth, base_dc: 16, to: 4, text: 'Creep behind the cages, under the din'}
      - {check: Arcana, base_dc: 13, to: 4, text: 'Squeak like a weasel, which it dreads'}
      - {check: Intimidation, base_dc: 9, to: 4, text: Stamp until the cockatrice backs down}
    rolls: {base_cover: crowded, cover_d6: 4, type_d100: 99, links_d4: 1, links_used: 1, complication_d4: 1, rarity_d100: [71, 68]}
  - id: 4
    name: Three-Card Corner
    text: A card sharp has drawn a crowd that corks the alley. His large friend leans on the wall, making sure no winner leaves.
    type: complex
    cover: cluttered
    range: 30
    points: 6
    checks:
      - {check: Insight, base_dc: 12, to: 5, text: Claim professional courtesy}
      - {check: Athletics, base_dc: 13, to: 5, text: Move the large friend}
      - {check: Sleight of Hand, base_dc: 19, to: 7, text: Shake the aces out of his sleeve}
    complication: {kind: delay, text: The large friend would like you to place a bet, reflex_dc: 11}
    rolls: {base_cover: crowded, cover_d6: 6, type_d100: 90, links_d4: 2, links_used: 2, complication_d4: 3, rarity_d100: [50, 56]}
  - id: 5
    name: The Saint’s Day Out
    text: A gilded saint sways along on forty shoulders, taking up the whole street. Behind her come the censers and the choir.
    type: complex
    cover: crowded
    range: 30
    points: 6
    checks:
      - {check: Deception, base_dc: 12, to: 6, text: Cry a miracle on the far pavement}
      - {check: Intelligence, base_dc: 10, to: 6, text: Know the route and cut its corner}
      - {check: Constitution save, base_dc: 14, to: 7, text: Push through the incense without choking}
    complication: {kind: delay, text: 'A priest stops you to be blessed, at length', reflex_dc: 11}
    rolls: {base_cover: cluttered, cover_d6: 2, type_d100: 65, links_d4: 4, links_used: 3, complication_d4: 2, rarity_d100: [5, 44]}
  - id: 6
    name: Eel Wives’ Market
    text: Slick cobbles, eel tubs stacked head high behind the trestles, and a queue of cooks who will not give an inch.
    type: standard
    cover: crowded
    range: 30
    points: 6
    checks:
      - {check: Acrobatics, base_dc: 11, to: 7, text: Vault the gutting tables, terrain: leap}
      - {check: Dexterity save, base_dc: 11, to: 7, text: Duck a swung conger}
      - {check: Perception, base_dc: 11, to: 7, text: Spot the porters’ lane behind the stalls}
    rolls: {base_cover: crowded, cover_d6: 3, type_d100: 53}
  - id: 7
    name: Sedan Chair Standoff
    text: Two dowagers’ chairs have met in a lane wide enough for one. Neither will reverse, and the bearers are starting to sag.
    type: complex
    cover: crowded
    range: 30
    points: 6
    checks:
      - {check: History, base_dc: 13, to: 8, text: Rule on who has precedence}
      - {check: Persuasion, base_dc: 9, to: 8, text: Persuade one lady that yielding is grander}
      - {check: Insight, base_dc: 11, to: 8, text: Tell which bearer is about to give way}
    complication: {kind: delay, text: A dowager raps you with her fan and demands your name, reflex_dc: 11}
    rolls: {base_cover: cluttered, cover_d6: 2, type_d100: 78, links_d4: 1, links_used: 1, complication_d4: 2, rarity_d100: [94, 83]}
  - id: 8
    name: The Rookery
    text: Nobody was ever found in this warren of holes and rotten stairs. A lookout with a cudgel decides who gets to vanish.
    finish: true
    type: complex
    cover: crowded
    range: 30
    points: 7
    checks:
      - {check: Investigation, base_dc: 13, text: Keep your feet over the joists}
      - {check: Deception, base_dc: 12, text: Make the lookout guard the wrong hole}
      - {check: Athletics, base_dc: 11, text: Send the lookout downstairs}
    complication: {kind: delay, text: You burst in on a family of twelve at dinner, reflex_dc: 11}
    timed: {text: The staircase peels off the wall and drops to the cellar, after_rounds: 8, raise_dc: 2}
    rolls: {base_cover: crowded, cover_d6: 3, type_d100: 82, complication_d4: 3, rarity_d100: [11, 48]}
origin: {command: "chasegen zones --seed stored --game 5e --level 5 --zones 8 --env city --first 'city:Masked Ball' --threat fire --difficulty normal", checksum: ef3528cb168f}
