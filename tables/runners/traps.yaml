# A trap's numbers at each CR. The rows are ours; each adds up to its CR by the Core Rulebook's sum, given below.
# A trap is either dodged (a Reflex save for half of reflex_damage) or strikes (an attack for attack_damage).
# Runners fail checks often, so the rows lean on high DCs to keep the damage down.
by_cr:
  1: {perception_dc: 20, disable_dc: 20, reflex_dc: 16, reflex_damage: 1d8, attack: 6, attack_damage: 1d8}
  2: {perception_dc: 21, disable_dc: 20, reflex_dc: 16, reflex_damage: 1d8, attack: 6, attack_damage: 1d8}
  3: {perception_dc: 21, disable_dc: 20, reflex_dc: 16, reflex_damage: 3d6, attack: 7, attack_damage: 3d6}
  4: {perception_dc: 21, disable_dc: 21, reflex_dc: 17, reflex_damage: 3d6, attack: 8, attack_damage: 3d6}
  5: {perception_dc: 22, disable_dc: 21, reflex_dc: 18, reflex_damage: 6d6, attack: 9, attack_damage: 6d6}
  6: {perception_dc: 26, disable_dc: 22, reflex_dc: 19, reflex_damage: 6d6, attack: 10, attack_damage: 6d6}
  7: {perception_dc: 26, disable_dc: 23, reflex_dc: 21, reflex_damage: 6d6, attack: 11, attack_damage: 6d6}
  8: {perception_dc: 26, disable_dc: 26, reflex_dc: 21, reflex_damage: 6d6, attack: 12, attack_damage: 6d6}
  9: {perception_dc: 27, disable_dc: 26, reflex_dc: 22, reflex_damage: 9d6, attack: 13, attack_damage: 9d6}
  10: {perception_dc: 28, disable_dc: 27, reflex_dc: 23, reflex_damage: 12d6, attack: 14, attack_damage: 12d6}
  11: {perception_dc: 30, disable_dc: 28, reflex_dc: 24, reflex_damage: 12d6, attack: 15, attack_damage: 12d6}
  12: {perception_dc: 30, disable_dc: 30, reflex_dc: 25, reflex_damage: 12d6, attack: 15, attack_damage: 12d6}
  13: {perception_dc: 30, disable_dc: 30, reflex_dc: 26, reflex_damage: 12d6, attack: 16, attack_damage: 12d6}
  14: {perception_dc: 31, disable_dc: 30, reflex_dc: 26, reflex_damage: 15d6, attack: 17, attack_damage: 15d6}
  15: {perception_dc: 31, disable_dc: 31, reflex_dc: 27, reflex_damage: 18d6, attack: 17, attack_damage: 18d6}
  16: {perception_dc: 32, disable_dc: 31, reflex_dc: 28, reflex_damage: 21d6, attack: 18, attack_damage: 21d6}
  17: {perception_dc: 32, disable_dc: 32, reflex_dc: 29, reflex_damage: 24d6, attack: 18, attack_damage: 24d6}
  18: {perception_dc: 33, disable_dc: 32, reflex_dc: 30, reflex_damage: 24d6, attack: 19, attack_damage: 26d6}
  19: {perception_dc: 33, disable_dc: 33, reflex_dc: 30, reflex_damage: 26d6, attack: 19, attack_damage: 29d6}
  20: {perception_dc: 34, disable_dc: 33, reflex_dc: 31, reflex_damage: 29d6, attack: 20, attack_damage: 32d6}
# Edition 1 left the reset out of the sum, so its trap of each CR has the numbers of the next.
cr_21: {perception_dc: 34, disable_dc: 34, reflex_dc: 32, reflex_damage: 32d6, attack: 20, attack_damage: 35d6}

# The sum: each DC and the attack bonus add the CR beside the highest number that they reach.
cr_from_dc: {-99: -1, 16: 0, 21: 1, 26: 2, 30: 3}
cr_from_attack: {-99: -2, 1: -1, 6: 0, 11: 1, 16: 2}
damage_per_cr: 10   # average points, to the nearest
automatic_reset: 1  # it strikes on every failure
