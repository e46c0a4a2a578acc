# A chasegen scene. Edit it freely, then run `chasegen print` on it. `chasegen check` finds mistakes.
format: 2
kind: zones
seed: stored
edition: 2
game: pf2
environment: city
apl: 5
speed: 30
head_start: 0
fleeing: party
lead: 1
story: {opening: 'A watch sergeant has found the party standing over a dead alderman, and is not a complicated thinker.', catch: The party gets until dawn to produce a better suspect. One of them must stay behind as a deposit., escape: "The posters are up by supper. The widow sends a note: she knows the party did not do it, and she is next."}
zones:
  - id: 1
    name: Bread Riot
    text: A cobble goes through the baker’s window. Carts crash into a barricade, and the mob demands to know whose side you are on.
    start: true
    type: standard
    cover: cluttered
    range: 30
    points: 3
    checks:
      - {check: Acrobatics, base_dc: 18, to: 2, text: Twist out of the grabbing hands}
      - {check: Athletics, base_dc: 20, to: 2, text: Butt through the thick of the mob}
    rolls: {base_cover: cluttered, cover_d6: 3, type_d100: 33}
  - id: 2
    name: Gammon’s Pawnshop
    text: Harps, armour and a stuffed bear are heaped to the ceiling. Old Gammon sits behind a locked grille, and so does the exit.
    type: complex
    cover: crowded
    range: 30
    points: 2
    checks:
      - {check: Arcana, base_dc: 18, to: 3, text: Wake a pawned wand of opening}
      - {check: Acrobatics, base_dc: 22, to: 4, text: Post yourself through the parcel hatch}
    rolls: {base_cover: cluttered, cover_d6: 1, type_d100: 68, links_d4: 3, links_used: 3, complication_d4: 1, rarity_d100: [90, 54]}
  - id: 3
    name: Halfling Quarter
    text: Everything here is half size, including the archways. Grandmothers shell peas on the steps, and children swarm at knee height.
    type: complex
    cover: crowded
    range: 30
    points: 3
    checks:
      - {check: Society, base_dc: 18, to: 4, text: Say excuse me in good Halfling}
      - {check: Reflex, base_dc: 22, to: 4, text: Duck each lintel in time}
    rolls: {base_cover: crowded, cover_d6: 4, type_d100: 99, links_d4: 1, links_used: 1, complication_d4: 1, rarity_d100: [71, 68]}
  - id: 4
    name: Three-Card Corner
    text: A card sharp has drawn a crowd that corks the alley. His large friend leans on the wall, making sure no winner leaves.
    type: complex
    cover: cluttered
    range: 30
    points: 2
    checks:
      - {check: Thievery, base_dc: 18, to: 5, text: Shake the aces out of his sleeve}
      - {check: Society, base_dc: 22, to: 5, text: Give the sharps’ signal to pack up}
    complication: {kind: delay, text: The large friend would like you to place a bet, reflex_dc: 20}
    rolls: {base_cover: crowded, cover_d6: 6, type_d100: 90, links_d4: 2, links_used: 1, complication_d4: 3, rarity_d100: [50, 56]}
  - id: 5
    name: Drovers’ Gate
    text: Outside this gate the roads scatter to everywhere. It is full of incoming sheep, and a guard is trying to count them.
    finish: true
    type: complex
    cover: crowded
    range: 30
    points: 3
    checks:
      - {check: Athletics, base_dc: 18, text: Wade against the flock}
      - {check: Perception, base_dc: 22, text: Spy the guards’ postern standing ajar}
    complication: {kind: trap, name: Slipping portcullis, reflex_dc: 20, damage: 2d8+7, damage_type: piercing}
    rolls: {base_cover: cluttered, cover_d6: 2, type_d100: 65, complication_d4: 4, rarity_d100: [32, 5]}
cast:
  party:
    - name: Hesper Vane
      level: 5
      hit_points: 58
      ac: 22
      speed: {land: 30}
      abilities: {str: 12, dex: 18, con: 14, int: 12, wis: 14, cha: 16}
      bonuses: {Perception: 11, Acrobatics: 13, Athletics: 8, Deception: 10, Society: 8, Stealth: 13, Thievery: 13, Underworld Lore: 8, Fortitude: 9, Reflex: 13, Will: 11}
    - name: Dorrin Ash
      level: 5
      hit_points: 75
      ac: 23
      speed: {land: 20}
      abilities: {str: 18, dex: 10, con: 16, int: 10, wis: 14, cha: 16}
      bonuses: {Perception: 9, Athletics: 13, Diplomacy: 10, Intimidation: 10, Religion: 9, Fortitude: 12, Reflex: 7, Will: 11}
    - name: Quill
      level: 5
      hit_points: 46
      ac: 20
      speed: {land: 25}
      abilities: {str: 10, dex: 16, con: 14, int: 18, wis: 14, cha: 10}
      bonuses: {Perception: 9, Arcana: 13, Crafting: 13, Nature: 9, Occultism: 11, Society: 11, Stealth: 10, Fortitude: 9, Reflex: 12, Will: 11}
    - name: Maro Reed
      level: 5
      hit_points: 58
      ac: 21
      speed: {land: 25}
      abilities: {str: 12, dex: 16, con: 14, int: 10, wis: 18, cha: 12}
      bonuses: {Perception: 13, Acrobatics: 10, Medicine: 13, Nature: 13, Survival: 11, Fortitude: 11, Reflex: 12, Will: 13}
origin: {command: chasegen zones --seed stored --game pf2 --level 5 --zones 5 --env city --party party-pf2.txt --fleeing party --difficulty book, checksum: 0f57e51ca0f8}
