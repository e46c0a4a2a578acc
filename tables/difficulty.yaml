# House: what fitting aims at, in percent. Both are chances of a party member's best check, outside Dead Sprints.
difficulties:
  easy: {lowest: 55, average: 80}
  normal: {lowest: 40, average: 68}
  hard: {lowest: 25, average: 55}
usual_catch: 50
# A result further than this from its target is reported.
tolerance: {catch: 10, average: 6}
lowest_base_dc: 1
