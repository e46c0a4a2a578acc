# A party of four. Only name and speed are required; docs/cast.md lists every key.
- name: Brannoch
  level: 5
  initiative: 1
  speed: 20
  run: 3
  abilities: {str: 18, dex: 12, con: 16, int: 8, wis: 12, cha: 8}
  bonuses: {CMB: 9, Bull Rush: 11, Fortitude: 7, Reflex: 2, Will: 2, Climb: 6, Intimidate: 7, Perception: 3}
- name: Isaude Quill
  level: 5
  initiative: 4
  speed: 30
  run: 5
  abilities: {str: 10, dex: 19, con: 12, int: 13, wis: 10, cha: 14}
  bonuses: {CMB: 3, Fortitude: 2, Reflex: 8, Will: 1, Acrobatics: 12, Bluff: 10, Climb: 8, Disable Device: 14,
    Escape Artist: 12, Perception: 8, Sleight of Hand: 12, Stealth: 12}
- name: Tolliver Wren
  level: 5
  initiative: 2
  speed: 30
  abilities: {str: 8, dex: 14, con: 12, int: 19, wis: 12, cha: 10}
  bonuses: {CMB: 1, Fortitude: 2, Reflex: 3, Will: 5, Fly: 10, Knowledge (engineering): 12, Knowledge (geography): 12,
    Knowledge (local): 12, Linguistics: 10, Spellcraft: 12}
  spell: {name: Fly, speed: {fly: 60}, ability: int}
- name: Mother Oyelle
  level: 5
  initiative: 0
  speed: 30
  abilities: {str: 12, dex: 10, con: 14, int: 10, wis: 18, cha: 14}
  bonuses: {CMB: 4, Fortitude: 6, Reflex: 1, Will: 8, Diplomacy: 10, Heal: 12, Perception: 9, Sense Motive: 12}
