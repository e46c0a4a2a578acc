# Mounts by game, each with its speeds and its Strength score. A name that a game lacks is taken from the first here
# that has it. A mount that is not listed has a horse's Strength.
5e:  # SRD 5.1
  horse: {land: 60, strength: 16}
  warhorse: {land: 60, strength: 18}
  draft horse: {land: 40, strength: 18}
  pony: {land: 40, strength: 15}
  mule: {land: 40, strength: 14}
  donkey: {land: 40, strength: 14}
  camel: {land: 50, strength: 16}
  elephant: {land: 40, strength: 22}
  mastiff: {land: 40, strength: 13}
  dog: {land: 40, strength: 13}
  wolf: {land: 40, strength: 12}
  dire wolf: {land: 50, strength: 17}
  elk: {land: 50, strength: 16}
  phantom steed: {land: 100, strength: 16}
  giant eagle: {land: 10, fly: 80, strength: 16}
  griffon: {land: 30, fly: 80, strength: 18}
  hippogriff: {land: 40, fly: 60, strength: 17}
  pegasus: {land: 60, fly: 90, strength: 18}
  wyvern: {land: 20, fly: 80, strength: 19}
pf1:  # Bestiary
  horse: {land: 50, strength: 16}
  heavy horse: {land: 50, strength: 20}
  warhorse: {land: 50, strength: 20}
  draft horse: {land: 50, strength: 20}
  pony: {land: 40, strength: 13}
  mule: {land: 40, strength: 13}
  donkey: {land: 40, strength: 13}
  camel: {land: 50, strength: 18}
  elephant: {land: 40, strength: 30}
  dog: {land: 40, strength: 15}
  wolf: {land: 50, strength: 13}
  dire wolf: {land: 50, strength: 19}
  giant eagle: {land: 10, fly: 80, strength: 18}
  griffon: {land: 30, fly: 80, strength: 16}
  hippogriff: {land: 40, fly: 100, strength: 15}
  pegasus: {land: 60, fly: 120, strength: 18}
  wyvern: {land: 20, fly: 60, strength: 19}
pf2: &pf2  # Monster Core
  horse: {land: 40, strength: 18}
  warhorse: {land: 40, strength: 20}
  pony: {land: 35, strength: 16}
  camel: {land: 35, strength: 18}
  elephant: {land: 40, strength: 24}
  dog: {land: 35, strength: 14}
  wolf: {land: 35, strength: 14}
  griffon: {land: 25, fly: 60, strength: 18}
  hippogriff: {land: 30, fly: 65, strength: 16}
  pegasus: {land: 40, fly: 80, strength: 16}
  wyvern: {land: 20, fly: 60, strength: 20}
sf2: *pf2
