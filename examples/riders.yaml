# Three other ways of getting about. Each changes the rates, and what a Dead Sprint rolls.
- name: Dame Corvane
  level: 6
  speed: 20
  bonuses: {CMB: 10, Ride: 9, Intimidate: 10}
  mount: {name: Warhorse, speed: 50, strength: 20, run: 5}
- name: Pell the Pilot
  level: 6
  speed: 30
  abilities: {wis: 16}
  bonuses: {Perception: 12, Profession (driver): 12}
  vehicle: {name: Steam cart, speed: 40}
- name: Nim
  level: 6
  speed: 20
  bonuses: {Fly: 8, Stealth: 15}
  item: {name: Winged boots, speed: {fly: 60}, caster_level: 8}
