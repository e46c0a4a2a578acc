# What a party can run from when nobody is chasing it. Fitting sets how fast it comes; damage follows the APL.
#   stages: lines to read as it comes on, spread over its advance.   overtaken: what it does to someone it reaches.
#   environment: where a chase from it happens, unless the GM says.   areas: it keeps to these, in a setting that has any.
# Every line is sober, and holds wherever the threat may come, on foot or on a ride. stories/threats.yaml has the stories.
threats:
  avalanche:
    name: Avalanche
    environment: mountains
    areas: [pastures, pass, snows, barrens, mountains, tundra]
    stages:
      - High above there is a dull crack, and a whole slope of snow lets go.
      - The roar arrives. Whatever stands behind you is going down under it.
      - Driven snow fills the air, and everything around you is shaking.
    overtaken: The snow bowls you over, and you claw back to the air.
    damage_type: bludgeoning
    lost: They are buried, and must be dug out.
  fire:
    name: Fire
    stages:
      - Smoke rolls up behind you, lit orange from within.
      - Sparks overtake you and start new fires to either side.
      - The air itself is too hot to breathe.
    overtaken: The flames wash over you.
    damage_type: fire
    lost: They vanish in the smoke, and must be searched for.
  flood:
    name: Flood
    stages:
      - There is a deep boom behind you. A cold, wet wind comes first.
      - A wall of water comes into view, thick with wreckage.
      - Spray falls all round you, and the roar drowns every shout.
    overtaken: The wave slams you against whatever is nearest.
    damage_type: bludgeoning
    lost: They are swept away, and wash up far from help.
  rockfall:
    name: Rockfall
    environment: dungeon
    stages:
      - There is a crack like thunder, and grit comes pattering down.
      - Great stones crash down behind you, each nearer than the last.
      - The air is thick with dust, and splinters of rock fly past you.
    overtaken: Falling stone beats you down.
    damage_type: bludgeoning
    lost: They are cut off by the fall, and must be searched for.
  mob:
    name: The Mob
    stages:
      - One voice shouts “There they are!” and fifty more take it up.
      - More join them all the time, with whatever will serve as a weapon.
      - You can make out single faces now, and hear what they mean to do.
    overtaken: Fists and clubs find you before you tear loose.
    damage_type: nonlethal
    lost: They are dragged off, for the crowd to judge.
  watch:
    name: The Watch
    stages:
      - A whistle shrills, and is answered from three directions.
      - The patrols have joined up, and are spreading out to either side.
      - An officer calls on you to halt, near enough not to shout.
    overtaken: Batons crack down, and you barely twist out of an officer’s grip.
    damage_type: nonlethal
    lost: They are put in irons, and taken away to be charged.
  beast:
    name: The Great Beast
    environment: forest
    stages:
      - Something very large bellows behind you, and begins to move.
      - It goes round nothing. You can hear it smashing its way after you.
      - Its breath rolls over you, hot and rank.
    overtaken: One swipe of its claws sends you sprawling.
    damage_type: slashing
    lost: They are snatched up and carried off to its lair.
  swarm:
    name: The Swarm
    environment: dungeon
    stages:
      - A dry hiss rises behind you, made by a million small bodies.
      - It pours over every obstacle without slowing.
      - The first of them are already in your clothes and hair.
    overtaken: A thousand small jaws bite at once.
    damage_type: piercing
    lost: They are lost to sight under it, and must be found quickly.

  wolves:
    name: The Wolves
    environment: highroad
    areas: [countryside, forest, mountains, tundra]
    stages:
      - One howl rises behind you, and is answered from both sides.
      - Grey shapes are keeping pace with you, and more fall in behind.
      - They have stopped howling. You can hear them pant.
    overtaken: Jaws close on you and drag, until you kick free.
    damage_type: piercing
    lost: They are pulled down, and the pack closes in between you.
  stampede:
    name: Stampede
    environment: highroad
    areas: [countryside, city, desert, tundra, mountains]
    stages:
      - The ground begins to drum, and the drumming grows.
      - The herd comes into view, a wall of horns with no end to it.
      - The leaders are level with you, white-eyed and streaming foam.
    overtaken: Horns and shoulders batter you from both sides.
    damage_type: bludgeoning
    lost: They are carried away in the press, and must be searched for.
  horde:
    name: The Horde
    environment: highroad
    stages:
      - War horns sound behind you, from one end of the land to the other.
      - Their outriders are in sight, with banner after banner behind.
      - Arrows are falling ahead of you as well as behind.
    overtaken: Spears jab at you from every side before you break out.
    damage_type: piercing
    lost: They are roped, and dragged off among the captives.

  storm:
    name: Storm
    environment: sea
    areas: [harbour, coast, reefs, open sea]
    stages:
      - The sky behind you turns black, and the air goes still.
      - The first gusts strike. Lightning shows a wall of cloud coming on.
      - The wind is a scream, and everything loose is in the air.
    overtaken: The wind hurls you against whatever is nearest.
    damage_type: bludgeoning
    lost: They are torn away by the wind, and must be searched for.
  kraken:
    name: The Kraken
    environment: sea
    areas: [coast, reefs, open sea]
    stages:
      - The water behind you swells into a hill, and the hill follows.
      - An arm as thick as a mast rises, and then three more.
      - An eye breaks the surface close by, and turns to look at you.
    overtaken: An arm coils round you and squeezes, until it is hacked away.
    damage_type: bludgeoning
    lost: They are plucked up and carried under.
  maelstrom:
    name: Maelstrom
    environment: sea
    areas: [coast, reefs, open sea]
    stages:
      - The water astern has begun to turn, in a slow, wide ring.
      - The ring is a pit now, and its rim is spreading after you.
      - The deck tilts, and you can see a long way down the funnel.
    overtaken: The ship is spun round, and green water flings you across the deck.
    damage_type: bludgeoning
    lost: They are washed overboard, and drawn down the funnel.

  police:
    name: The Police
    environment: modern
    stages:
      - A siren starts up, and then several more.
      - Radios crackle behind you, passing on your description.
      - “Armed police! Stand still!” The voice is very close.
    overtaken: An officer slams into you, and you barely wrench free.
    damage_type: nonlethal
    lost: They are handcuffed, and taken into custody.
  gas:
    name: Poison Gas
    environment: modern
    areas: [main streets, back streets, indoors, underground]
    stages:
      - A yellow haze is spreading behind you, and your eyes begin to sting.
      - It pours through every gap, and hides whatever it has reached.
      - There is a taste of metal, and each breath is shorter than the last.
    overtaken: The gas burns your eyes and throat.
    damage_type: poison
    lost: They collapse in the cloud, and must be found quickly.
  infected:
    name: The Infected
    environment: modern
    stages:
      - There is screaming behind you. It stops, and the running starts.
      - There are more of them each time you look, and none of them tires.
      - They are climbing over one another to reach you.
    overtaken: Hands tear at you from all sides before you fight clear.
    damage_type: slashing
    lost: They are cut off in the crush, and do not come out.

  breach:
    name: Hull Breach
    environment: station
    stages:
      - A bang runs through the deck. Your ears pop, and a breeze starts.
      - The hull is splitting seam by seam, and the breeze is a gale.
      - Sound is thinning away, and frost spreads over everything.
    overtaken: The outrush drags you off your feet and into something hard.
    damage_type: bludgeoning
    lost: They are swept away, and an emergency door slams between you.
  meltdown:
    name: Meltdown
    environment: station
    stages:
      - The lights dip, and radiation alarms sound one after another.
      - A blue glare is spreading behind you. Paint blisters where it falls.
      - Metal glows on either side, and your skin has begun to prickle.
    overtaken: The glare sears you through your clothes.
    damage_type: fire
    lost: They are shut in behind a radiation shield, and must be got out.
  drones:
    name: The Drones
    environment: station
    stages:
      - A thin whine starts up behind you, and is joined by hundreds more.
      - They come on in formation, parting round whatever is in the way.
      - Red aiming dots crawl over your backs.
    overtaken: Stun bolts hit you from three sides.
    damage_type: electricity
    lost: They are netted, and flown off to a holding cell.
