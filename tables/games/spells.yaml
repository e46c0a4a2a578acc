# The spells that get someone about, by game. A name that a game lacks is taken from the first here that has it.
# Each `gives` a speed or a teleport of: `feet`, plus `own` times their land speed, plus `a_level` for each level.
# That is never under `least` feet, or over `most_own` times their land speed.
5e:  # SRD 5.1, but for Thunder Step, Far Step and Fey Step
  Fly: {gives: fly, feet: 60}
  Gaseous Form: {gives: fly, feet: 10}
  Wind Walk: {gives: fly, feet: 300}
  Spider Climb: {gives: climb, own: 1}
  Alter Self: {gives: swim, own: 1}
  Longstrider: {gives: land, own: 1, feet: 10}
  Expeditious Retreat: {gives: land, own: 2}  # a Dash as a bonus action
  Haste: {gives: land, own: 2}
  Misty Step: {gives: teleport, feet: 30}
  Fey Step: {gives: teleport, feet: 30}
  Far Step: {gives: teleport, feet: 60}
  Thunder Step: {gives: teleport, feet: 90}
  Dimension Door: {gives: teleport, feet: 500}
  Teleport: {gives: teleport, feet: 5280}  # it goes further, but no chase does
pf1:  # Core Rulebook and Advanced Player's Guide
  Fly: {gives: fly, feet: 60}
  Overland Flight: {gives: fly, feet: 40}
  Air Walk: {gives: fly, own: 1}
  Spider Climb: {gives: climb, feet: 20}
  Touch of the Sea: {gives: swim, feet: 30}
  Longstrider: {gives: land, own: 1, feet: 10}
  Expeditious Retreat: {gives: land, own: 1, feet: 30}
  Haste: {gives: land, own: 1, feet: 30, most_own: 2}
  Dimension Door: {gives: teleport, feet: 400, a_level: 40}
  Abundant Step: {gives: teleport, feet: 400, a_level: 40}
pf2: &pf2  # Player Core, with the names from before it
  Fly: {gives: fly, own: 1, least: 20}
  Air Walk: {gives: fly, own: 1}
  Gecko Grip: {gives: climb, own: 1}
  Spider Climb: {gives: climb, own: 1}
  Feet to Fins: {gives: swim, own: 1}
  Tailwind: {gives: land, own: 1, feet: 10}
  Longstrider: {gives: land, own: 1, feet: 10}
  Fleet Step: {gives: land, own: 1, feet: 30}
  Haste: {gives: land, own: 2}  # one more Stride
  Translocate: {gives: teleport, feet: 120}
  Dimension Door: {gives: teleport, feet: 120}
  Abundant Step: {gives: teleport, own: 1}
  Shrink the Span: {gives: teleport, own: 1}
sf2: *pf2
