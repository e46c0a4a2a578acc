# Every check that a zone can ask for, under its key ability.
#   trained: needs ranks.   save, maneuver: a natural 20 succeeds and a natural 1 fails.
#   rate: the movement rate that gives its movement modifier, where that is not land.
#   falls: a bad failure is a fall.   rolls: uses another check's bonus.
#   needs: what a runner must have to try it at all.   armour: takes the armor check penalty.
checks:
  str:
    Climb: {rate: climb, falls: true, armour: true}
    Swim: {rate: swim, armour: true}
    Strength: {}
    Bull Rush: {maneuver: true}
    Overrun: {maneuver: true}
    Dirty Trick: {maneuver: true}
    Reposition: {maneuver: true}
    Steal: {maneuver: true}
    Trip: {maneuver: true}
  dex:
    Acrobatics: {armour: true}
    Escape Artist: {armour: true}
    Fly: {rate: fly, needs: flight, armour: true}
    Ride: {needs: mount, armour: true}
    Stealth: {armour: true}
    Disable Device: {trained: true, armour: true}
    Sleight of Hand: {trained: true, untrained_up_to: 10, armour: true}
    Reflex: {save: true}
    Dexterity: {}
  con:
    Fortitude: {save: true}
    Constitution: {}
  int:
    Appraise: {}
    Craft: {}
    Knowledge: {trained: true, untrained_up_to: 10}   # by base DC, so pace never bars it
    Linguistics: {trained: true}
    Spellcraft: {trained: true}
    Intelligence: {}
  wis:
    Perception: {}
    Sense Motive: {}
    Survival: {}
    Heal: {}
    Profession: {trained: true}
    Will: {save: true}
    Wisdom: {}
  cha:
    Bluff: {}
    Feint: {rolls: Bluff}
    Diplomacy: {}
    Intimidate: {}
    Disguise: {}
    Perform: {}
    Handle Animal: {trained: true, untrained_if_domestic: true}
    Use Magic Device: {trained: true}
    Charisma: {}

sprint_check: Strength
# `chasegen cast` shows these for everyone, listed or not.
always_shown: [Acrobatics, Climb, Escape Artist, Perception, Swim]

# The source's advice for a GM's own checks: lowest and highest base DC, over the APL.
dc_bands: {common: [15, 20], uncommon: [10, 15], rare: [5, 10]}
