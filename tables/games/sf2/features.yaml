# What on a Starfinder 2e sheet changes its checks: Starfinder Player Core, and Pathfinder's Monster Core (Paizo).
# What the feat adds to an untrained skill, at each level from 1 to 20.
untrained:
  feature: Untrained Improvisation
  bonus: [0, 0, 1, 2, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]

# Armour's check penalty is to the skills of these abilities, unless the wearer has its Strength modifier.
check_penalty:
  abilities: [str, dex]
  noisy: [Stealth]                   # which take it even then
  flexible: [Acrobatics, Athletics]  # which never take it
# On this save against damage, in place of its ability's modifier.
bulwark: {save: Reflex, modifier: 3}
armour:
  flight suit: {}
  carbon skin: {penalty: -1, strength: 0}
  second skin: {penalty: -1, strength: 0, flexible: true}
  tempweave: {penalty: -1, strength: 0}
  estex suit: {penalty: -1, strength: 1, flexible: true}
  microcord armor: {penalty: -1, strength: 1}
  defrex hide: {penalty: -2, strength: 2}
  freebooter armor: {penalty: -2, strength: 3}
  defiance series: {penalty: -3, strength: 3}
  aegis series: {penalty: -3, strength: 3, bulwark: true}
  hidden soldier armor: {penalty: -3, strength: 4, bulwark: true}
  # Archaic suits, as in Pathfinder 2e.
  explorer's clothing: {}
  padded armor: {}
  leaf weave: {penalty: -1, strength: 0}
  leather armor: {penalty: -1, strength: 0}
  studded leather: {penalty: -1, strength: 1}
  chain shirt: {penalty: -1, strength: 1, flexible: true, noisy: true}
  kilted breastplate: {penalty: -1, strength: 1, flexible: true}
  hide armor: {penalty: -2, strength: 2}
  scale mail: {penalty: -2, strength: 2}
  wooden breastplate: {penalty: -2, strength: 2}
  chain mail: {penalty: -2, strength: 3, flexible: true, noisy: true}
  breastplate: {penalty: -2, strength: 3}
  splint mail: {penalty: -3, strength: 3}
  half plate: {penalty: -3, strength: 3}
  full plate: &full-plate {penalty: -3, strength: 4, bulwark: true}
  bastion plate: *full-plate
  fortress plate: *full-plate
  hellknight plate: *full-plate
  o-yoroi: *full-plate
# Armour of these metals needs 1 less Strength.
light_metals: {names: [mithral, dawnsilver], strength: -1}
resilient_runes: {resilient: 1, greaterresilient: 2, majorresilient: 3}

# `checks` goes to AC, saves, Perception and skills. The other changes are by the creature's own level, from each one up.
adjustments:
  elite: {checks: 2, level: {-1: 2, 1: 1}, hit_points: {-1: 10, 2: 15, 5: 20, 20: 30}}
  weak: {checks: -2, level: {-1: 0, 0: -1, 1: -2, 2: -1}, hit_points: {-1: 0, 1: -10, 3: -15, 6: -20, 21: -30}}
