# House: what fitting aims at, in percent. Both are chances of a party member's best check, outside Dead Sprints.
difficulties:
  easy: {lowest: 55, average: 80}
  normal: {lowest: 40, average: 68}
  hard: {lowest: 25, average: 55}
usual_catch: 50
close_enough: 4
# The share of games that may be over by round 2.
early_ends: 6
# What checks are chosen to give the foes, so that their edge can stay small.
foes_chance: 68
# The length to aim for, as rounds for each zone of the chase.
rounds_per_zone: [0.78, 1.05]
# Each exit of a fork gives everyone `lowest`. The quicker route's check is harder by `per_turn_saved`, within `trade`.
forks: {lowest: 20, per_turn_saved: 15, trade: [12, 30]}
# A result further than this from its target is reported.
tolerance: {catch: 10, average: 6}
lowest_base_dc: 1
# A chase with the GM's own numbers: the party's fair share of wins, and the best chance below which someone is stuck.
# Where all are stuck, the verdict gives the wins without spells if those are fewer by `spells_matter`.
own_numbers: {fair_wins: [30, 75], unwinnable: 5, needs_good_play: 15, stuck_below: 25, spells_matter: 5}
