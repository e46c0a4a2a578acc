# Starfinder 2e's own words, on cards and sheets that every team game shares.
spell: a spell, Focus Point or gadget
rules_note: Hero Points work as usual; there is no Aid.
# Without these two, a hazard is worded from the numbers in rules.yaml.
trap: $damage damage, DC $dc basic Reflex save.
hindrance: DC $dc Reflex or Will save, or a −$penalty circumstance penalty to your next approach.
reward: A win is a moderate accomplishment, worth 30 XP.
won: 30 XP each, as an accomplishment.
lost: 10 XP each, as an accomplishment.
credit: >-
  Compatible with Starfinder 2e. Chase Points, degrees of success and the other side’s pace are from Paizo’s Pathfinder
  Gamemastery Guide and GM Core. Steps, forks, hazards on a failure and fitting are house rules. Not endorsed by Paizo.
# A check in the journal that is exported for Foundry.
roll_button: '@Check[$slug|dc:$dc]'
