# The app's table of a party: the rows that every character has in each game, above their abilities and skills.
rows:
  pf1: [name, level, cr, speed, run, hit_points, ac, cmd, initiative, armor_check_penalty]
  pf2: [name, level, speed, hit_points, ac, armor_check_penalty, untrained_bonus, bulwark]
  5e: [name, level, speed, hit_points, ac, untrained_bonus, stealth_disadvantage]
# The games whose sheets give an ability as a modifier.
modifiers: [pf2]
# Where a key's own words will not do.
labels:
  cr: CR
  ac: AC
  cmd: CMD
  run: run multiplier
  armor_check_penalty: armour check penalty
  spells: spell
  start: start zone
  untrained_bonus: bonus when untrained
  bulwark: Bulwark (yes or no)
  stealth_disadvantage: Stealth disadvantage (yes or no)
