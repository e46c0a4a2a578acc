# House: the foes' tricks, and flight. The tactics, Relentless and the slip are only for a scene with no showdown.
# $names stand for the numbers beside them.
# A tactic that is aimed `at` an ally or a foe has no roll, and `told` is how a game's log puts it.
tactics:
  beaten-path:
    name: Beaten path
    bonus: 5
    rule: Add +$bonus for each zone that you now stand behind where the leader began the round.
  press-on:
    name: Press on
    penalty: 5
    uses: 2
    rule: If you are behind the leader, take −$penalty on this check; if you pass, try the next zone at once, with no penalty.
  lend-a-hand:
    name: Lend a hand
    at: ally
    told: lends a hand, and pulls $target into $zone.
    rule: Give up your check to pull in one ally from any zone with an arrow to yours. They keep their own turn.
  harry:
    name: Harry
    at: foe
    told: harries $target from $zone.
    penalty: 4
    uses: 1
    rule: Give up your check to shout, shoot or cast at any foe, with no roll. It takes −$penalty on its next check. It does not stack.
  own-idea:
    name: Your own idea
    rule: A spell or item that plainly beats the obstacle passes it. Another skill that the GM accepts rolls against the higher DC.

# A pursuing foe always has this, since one zone a round would never close on a party that helps one another.
relentless:
  name: Relentless
  margin: 10
  rule: When it beats a DC by $margin or more, outside a Dead Sprint, it tries a check in the next zone at once. Once a turn.

# Flying, burrowing or teleporting past zones. A teleport goes one zone for each base range that it covers.
leaps: {zones: 2, uses: 1}

# A foe has one trick with each effect that is for its role. Each is used once, and `when` is the advice on its card.
# `in_story` is, by role, which of its story's tricks names it.
trick_effects:
  advantage:
    for: [quarry, pursuer]
    in_story: {quarry: setback}
    rule: Roll two d20s for one check, and keep the better.
    when: for a doubtful check that could decide the chase
  obstruct:
    for: [quarry]
    in_story: {quarry: obstruct}
    raise_dc: 10
    rule: Play it on leaving a zone that is not a Dead Sprint. Its DCs are $raise_dc higher until a pursuer passes one, or the next round ends.
    showdown_rule: Play it on leaving a card$but. Its DCs are $raise_dc higher, for the party only, until one of them passes or the next round ends.
    when: with a pursuer one zone behind
  surge:
    for: [pursuer]
    in_story: {pursuer: setback}
    rule: Play it on passing a check. Try a check in the next zone at once.
    when: when two zones behind
  slip:
    for: [quarry]
    bonus: 5
    rule: When one pursuer alone has caught it as a round ends, try a check at once, at +$bonus. If it passes, it moves on; if not, it stays there, caught. Two pursuers together hold it.
    when: the first time
# For each effect, a foe gets the trick whose checks it is best at. Each name must suit any foe, anywhere, riding or not.
tricks:
  desperate-leap: {name: All-out effort, effect: advantage, checks: [Acrobatics, Climb, Swim, Fly]}
  sharp-eye: {name: Sure instinct, effect: advantage, checks: [Survival, Knowledge (local), Knowledge (geography), Sense Motive]}
  second-wind: {name: Hidden reserves, effect: advantage, checks: [Fortitude]}
  topple: {name: Block the way, effect: obstruct, checks: [Bull Rush, Dirty Trick]}
  false-trail: {name: False trail, effect: obstruct, checks: [Bluff, Survival]}
  jam-the-way: {name: Jam the way, effect: obstruct, checks: [Disable Device, Knowledge (engineering)]}
  hex-the-way: {name: Hex the way, effect: obstruct, checks: [Spellcraft, Use Magic Device]}
  head-them-off: {name: Head them off, effect: surge, checks: [Survival, Knowledge (local), Sense Motive]}
  burst-of-speed: {name: Burst of speed, effect: surge, checks: [Acrobatics, Overrun, Fortitude]}
  vanish: {name: Vanish, effect: slip, checks: [Stealth, Disguise]}
  wriggle-free: {name: Break free, effect: slip, checks: [Escape Artist, Reflex]}
  double-back: {name: Double back, effect: slip, checks: [Bluff, Intimidate]}
  barge-clear: {name: Barge clear, effect: slip, checks: [Overrun]}
