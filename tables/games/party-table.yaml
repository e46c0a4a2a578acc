# The app's table of a party: each row's label, where its key's own words will not do.
labels:
  cr: CR
  character_class: class
  emblem: pawn
  ac: AC
  cmd: CMD
  run: run multiplier
  armor_check_penalty: armour check penalty
  spells: spell
  start: start zone
  untrained_bonus: bonus when untrained
  bulwark: Bulwark (yes or no)
  stealth_disadvantage: Stealth disadvantage (yes or no)
