spell: a spell or limited power
rules_note: Aboard, anyone may try any check untrained.
trap: $damage damage, Reflex DC $dc half.
hindrance: DC $dc Reflex or Will save, or −$penalty on your next approach.
unfitted: standard DCs
reward: Reward a win as an encounter whose CR is the APL.
won: Reward it as an encounter whose CR is the APL.
lost: No XP for this one.
credit: A crew that moves as one is a house rule, for use with Pathfinder 1e. Not endorsed by Paizo.
