# A chasegen scene. Edit it freely, then run `chasegen print` on it. `chasegen check` finds mistakes.
format: 2
kind: zones
seed: stored
edition: 2
environment: city
apl: 5
speed: 25
head_start: 0
fleeing: foes
lead: 2
edge: 8
tactics: true
story: {opening: 'Vesk the Lamplighter, with 1 other, has been signing the party’s names to bills all over town, and has expensive tastes.', catch: 'The quarry offers to forge any one paper as an apology, and mentions who supplied the signatures.', escape: 'A dropped receipt shows a table booked for eight tonight. It is in the party’s name, so they may as well go.'}
fitting: {difficulty: normal, catch: 50}
zones:
  - id: 1
    name: Street Wedding
    text: Halfway through the toasts, a chair goes over. Ahead lie wall-to-wall tables, a ring of dancers and the bride’s aunts.
    start: true
    type: standard
    cover: cluttered
    range: 25
    checks:
      - {check: Overrun, base_dc: 13, book_dc: 20, to: 2, text: Burst through the linked arms}
      - {check: Feint, base_dc: 18, book_dc: 25, to: 2, text: 'Offer an aunt your hand, then swerve'}
    rolls: {base_cover: cluttered, cover_d6: 3, type_d100: 33}
  - id: 2
    name: The Countess’s Yew Maze
    text: Clipped hedges twice your height turn left, left and left again. A gardener and his barrow plug the likeliest way.
    hidden: true
    type: complex
    cover: crowded
    range: 25
    checks:
      - {check: Survival, base_dc: 13, book_dc: 15, to: 4, text: Follow the most trodden gravel}
      - {check: Intelligence, base_dc: 9, book_dc: 15, to: 3, text: Work out the pattern as you run}
    rolls: {base_cover: cluttered, cover_d6: 1, type_d100: 68, links_d4: 3, links_used: 3, complication_d4: 1, rarity_d100: [90, 54]}
  - id: 3
    name: Masked Ball
    text: Two hundred masks revolve under the chandeliers, in skirts as wide as doors. A steward waits to announce you.
    hidden: true
    type: complex
    cover: crowded
    range: 25
    checks:
      - {check: Perform (dance), base_dc: 9, book_dc: 15, to: 4, then: [4, 0], text: Change partners all the way to the door}
      - {check: Knowledge (nobility), base_dc: 14, book_dc: 15, to: 4, then: [4, 0], text: 'Trail the duchess, for whom all make way'}
    moving: The dance sweeps you round past one door after another
    rolls: {base_cover: crowded, cover_d6: 4, type_d100: 99, links_d4: 1, links_used: 1, complication_d4: 1, rarity_d100: [71, 68]}
  - id: 4
    name: The Saint’s Day Out
    text: A gilded saint sways along on forty shoulders, taking up the whole street. Behind her come the censers and the choir.
    hidden: true
    type: complex
    cover: cluttered
    range: 25
    checks:
      - {check: Strength, base_dc: 9, book_dc: 15, to: 5, then: [7], text: Lift a corner of the litter and duck under}
      - {check: Perform (sing), base_dc: 13, book_dc: 15, to: 7, then: [5], text: Join the choir and work your way forward}
    complication: {kind: delay, text: 'A priest stops you to be blessed, at length'}
    moving: The procession carries you past one side street after another
    rolls: {base_cover: crowded, cover_d6: 6, type_d100: 90, links_d4: 2, links_used: 2, complication_d4: 3, rarity_d100: [50, 56]}
  - id: 5
    name: Pepper Arcade
    text: Open sacks narrow the arcade to a footpath, and the air is orange. A foreign merchant has parked his camel in it.
    hidden: true
    type: complex
    cover: crowded
    range: 25
    checks:
      - {check: Dirty Trick, base_dc: 14, book_dc: 15, to: 7, text: Blow pepper at the merchant}
      - {check: Fortitude, base_dc: 12, book_dc: 15, to: 6, text: Hold the sneeze until you are through}
    complication: {kind: delay, text: You sneeze eleven times}
    rolls: {base_cover: cluttered, cover_d6: 2, type_d100: 65, links_d4: 4, links_used: 3, complication_d4: 2, rarity_d100: [5, 44]}
  - id: 6
    name: Sedan Chair Standoff
    text: Two dowagers’ chairs have met in a lane wide enough for one. Neither will reverse, and the bearers are starting to sag.
    hidden: true
    type: standard
    cover: crowded
    range: 25
    checks:
      - {check: Bull Rush, base_dc: 14, book_dc: 20, to: 7, text: Put one team of bearers into reverse}
      - {check: Knowledge (local), base_dc: 19, book_dc: 25, to: 7, text: Double round by the mews}
    rolls: {base_cover: crowded, cover_d6: 3, type_d100: 53}
  - id: 7
    name: Three-Card Corner
    text: A card sharp has drawn a crowd that corks the alley. His large friend leans on the wall, making sure no winner leaves.
    hidden: true
    type: complex
    cover: crowded
    range: 25
    checks:
      - {check: Profession (gambler), base_dc: 9, book_dc: 15, to: 8, text: Claim professional courtesy}
      - {check: Disguise, base_dc: 9, book_dc: 15, to: 8, text: Slouch out like one more loser}
    complication: {kind: delay, text: The large friend would like you to place a bet}
    rolls: {base_cover: cluttered, cover_d6: 2, type_d100: 78, links_d4: 1, links_used: 1, complication_d4: 2, rarity_d100: [94, 83]}
  - id: 8
    name: Drovers’ Gate
    text: Outside this gate the roads scatter to everywhere. It is full of incoming sheep, and a guard is trying to count them.
    finish: true
    hidden: true
    type: complex
    cover: crowded
    range: 25
    checks:
      - {check: Knowledge (nature), base_dc: 9, book_dc: 15, text: Pick out the bellwether and turn it}
      - {check: Intimidate, base_dc: 14, book_dc: 15, text: Howl like a wolf}
    complication: {kind: delay, text: The flock carries you backwards and you are counted}
    rolls: {base_cover: crowded, cover_d6: 3, type_d100: 82, complication_d4: 3, rarity_d100: [11, 48]}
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
    - name: Vesk the Lamplighter
      level: 5
      cr: '4'
      initiative: 4
      hit_points: 31
      ac: 18
      cmd: 19
      speed: {land: 30}
      run: 5
      abilities: {str: 12, dex: 18, con: 12, int: 10, wis: 12, cha: 8}
      bonuses: {Fortitude: 2, Reflex: 8, Will: 2, CMB: 4, Dirty Trick: 6, Acrobatics: 12, Bluff: 7, Climb: 9, Diplomacy: -1, Escape Artist: 12, Knowledge (local): 5, Knowledge (nobility): 5, Perception: 11, Stealth: 12}
    - name: Soot, His Monkey
      level:
      cr: 1/4
      initiative: 2
      hit_points: 5
      ac: 14
      cmd: 7
      speed: {land: 30, climb: 30}
      abilities: {str: 4, dex: 15, con: 12, int: 2, wis: 13, cha: 6}
      bonuses: {Fortitude: 3, Reflex: 4, Will: 1, CMB: 0, Acrobatics: 10, Climb: 10, Escape Artist: 6, Perception: 5}
origin: {command: chasegen zones --seed stored --apl 5 --speed 25 --zones 8 --env city --party party.yaml --foes foes.txt --lead 2 --difficulty normal --hidden, checksum: d66da1bdfa78}
