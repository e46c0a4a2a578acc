# Armor check penalties, from the Core Rulebook and Ultimate Equipment. Names match with any spaces or hyphens.
heavy: {full plate: 6, half plate: 7, banded mail: 6, splint mail: 7, field plate: 5, hellknight plate: 5, o-yoroi: 6,
  tatami-do: 6, stoneplate: 6, kusari gusoku: 7, iron lamellar: 7, stone coat: 7}
lighter: {studded leather: 1, chain shirt: 2, hide armor: 3, hide armour: 3, scale mail: 4, chainmail: 5, breastplate: 4,
  armored coat: 2, kikko: 3, do-maru: 4, four-mirror: 5, mountain pattern: 4, steel lamellar: 5, horn lamellar: 4,
  leather lamellar: 2, wooden armor: 1}
shields: {buckler: 1, light shield: 1, light steel shield: 1, light wooden shield: 1, heavy shield: 2,
  heavy steel shield: 2, heavy wooden shield: 2, tower shield: 10}
# These are already made of something special, and have their final penalty.
special: {elven chain: 2, celestial armor: 2, dwarven plate: 5, rhino hide: 1, mithral shirt: 0, demon armor: 5}
special_heavy: [dwarven plate, demon armor]
# What each make takes off. Only the greatest counts, and a magic bonus means masterwork. Mithral is never heavy.
makes: {masterwork: 1, mwk: 1, adamantine: 1, dragonhide: 1, darkwood: 2, mithral: 3}
