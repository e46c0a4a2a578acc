# What a party can run from when nobody is chasing it. Fitting sets how fast it comes; damage follows the APL.
#   stages: lines to read as it comes on, spread over its advance.   overtaken: what it does to someone it reaches.
threats:
  avalanche:
    name: Avalanche
    stages:
      - High above, the whole white slope shrugs and begins to move.
      - The roar arrives. Trees behind you go down like grass.
      - Powder fills the air, and the ground is sliding too.
    overtaken: The snow bowls you over, and you claw back to the surface.
    damage_type: bludgeoning
    lost: They are buried, and must be dug out.
  fire:
    name: Fire
    stages:
      - A curl of smoke, a soft thump, and everything behind you is orange.
      - Sparks overtake you and start new fires to either side.
      - The air itself is too hot to breathe.
    overtaken: The flames wash over you.
    damage_type: fire
    lost: They are cut off by the blaze, and must be brought out.
  flood:
    name: Flood
    stages:
      - Something gives way upstream. A cold wind comes first.
      - A brown wall rounds the corner, carrying doors and a cart.
      - The water is at your heels, and then at your knees.
    overtaken: The wave slams you against whatever is nearest.
    damage_type: bludgeoning
    lost: They are swept away, and wash up somewhere worse.
  rockfall:
    name: Rockfall
    stages:
      - Dust sifts down. A crack runs overhead, faster than you can.
      - Slabs come down behind you, one after another, like slammed doors.
      - Daylight shrinks in the dust. Stones bounce past your ankles.
    overtaken: Falling stone beats you to your knees.
    damage_type: bludgeoning
    lost: They are pinned under the rubble, with the way out sealed.
  mob:
    name: The Mob
    stages:
      - One voice shouts “There they are!” and fifty more take it up.
      - Every doorway adds another torch and another pitchfork.
      - You can make out single faces now, and what they are promising.
    overtaken: Fists and cudgels find you before you tear loose.
    damage_type: nonlethal
    lost: They are hoisted overhead and carried off to a very short trial.
  watch:
    name: The Watch
    stages:
      - A whistle shrills, and is answered from three directions.
      - Boots in step, and lanterns closing every side turning.
      - A sergeant calls on you to halt, near enough not to shout.
    overtaken: Staves crack down, and you leave your cloak in someone’s fist.
    damage_type: nonlethal
    lost: They are in irons, and will see the magistrate at dawn.
  beast:
    name: The Great Beast
    stages:
      - What you took for a hill opens one eye.
      - It does not go round things. You can hear each one that it goes through.
      - Its breath is warm on your neck, and smells of the last party.
    overtaken: One swipe sends you tumbling.
    damage_type: slashing
    lost: They are snatched up and carried off to its lair.
  swarm:
    name: The Swarm
    stages:
      - The floor behind you has begun to glitter, and to hiss.
      - It pours over every obstacle that you had to climb.
      - The first of them are already on your boots.
    overtaken: A thousand small jaws try you at once.
    damage_type: piercing
    lost: They go down under it, and must be dragged clear.
