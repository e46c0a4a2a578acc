# The far north: open barrens, a village and its lodges, the frozen sea, and caves in the ice.
# docs/tables.md explains the keys.
name: Tundra
usual_cover: open
areas:
  barrens: [village, sea ice, ice caves]
  village: [lodges, sea ice]
  sea ice: [ice caves]
begins: [barrens, village, lodges, sea ice, ice caves]
delays:
  - Your heel shoots away on a patch of ice
  - The cold seizes your chest, and you double up coughing
  - Your numbed feet trip you
traps:
  - {name: Set harpoon, against: ac, damage: piercing}
  - {name: Hidden crack, against: reflex, damage: bludgeoning}
  - {name: Splintering ice, against: reflex, damage: slashing}
way_out: the tunnel in the snow
getaway:
  - $who turns towards the mouth of a tunnel in the snow.
  - $who is at the opening, and its roof is sagging.
  - $who is almost inside. The snow is coming down behind.
temptations:
  - text: A mitten sticks out of a heap of snow. It waves.
    areas: [barrens, village]
    tone: light
    ending: It is attached to the best guide in the north, who will not hear of being paid, ever.
  - text: A mammoth tusk, carved from end to end, lies half hidden.
    areas: [barrens, village, lodges, ice caves]
    ending: The ivory is worth a ship. The carving is a map, and shows a green valley in the ice.
  - text: A white pup is caught in a trap, and too cold to whine.
    areas: [barrens, village]
    ending: It grows as big as a pony, and can find the party’s way home through any storm.
  - text: A face is looking at you out of a block of clear ice.
    areas: [sea ice, ice caves]
    ending: Thawed, she proves to be a dead queen’s treasurer, and remembers where the treasure was sunk.
  - text: An old hunter bets that you cannot lift his harpoon.
    areas: [village, lodges]
    tone: light
    ending: The feat earns a new name, only slightly rude, and a place at every fire along the coast.
  - text: A scrap of the northern lights is snagged here, flapping.
    areas: [barrens, sea ice, ice caves]
    tone: light
    ending: It folds up small. It gives light for ever, and on still nights the dead send advice by it.
  - text: A lost expedition’s strongbox has burst in the frost.
    areas: [barrens, sea ice, ice caves]
    ending: It holds three years’ wages for forty men, and a log that the admiralty would pay to lose.
  - text: A small child lies in a corner, grey with cold and unnoticed.
    areas: [village, lodges]
    ending: The grandmother is a shaman. She ties three winds into a cord, and shows how to undo them.
  - text: A raven is frozen to its perch, and swearing.
    areas: [barrens, village, sea ice]
    tone: light
    ending: It owes the party one true answer, and advises them not to waste it on the weather.
  - text: A fallen star lies hissing in a pool of meltwater.
    areas: [barrens, sea ice]
    ending: There is iron enough for one blade. It will never rust, and it will always be warm to hold.
  - text: A dying whaler catches at your sleeve, trying to speak.
    areas: [lodges]
    ending: He gives the bearing of an open channel through the ice, which kings have sent fleets to find.
obstacles:
  - name: Reindeer Migration
    area: barrens
    where: at the edge of the reindeer herd
    text: Ten thousand reindeer pour across your path in a river of antlers. A herder with a lasso rides among them on a saddled bull.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Swing up behind the herder and steer
      Overrun: Shove across the stream of antlers
      Perception: Spot a thin place in the herd
      Reflex: Dodge across, one deer at a time
      Handle Animal: Turn the lead cow and the rest follow
      Survival: Read the herd’s flow and cross slantwise
      Diplomacy: Get the herder to open a lane
      Knowledge (nature): Know the call that makes reindeer stand
      Acrobatics: Vault across the running backs
    domestic: true
    delay: The herd closes round you and bears you along
    trap: {name: Tossing antlers, against: ac, damage: piercing}
    twist: {kind: setback, text: The herd sweeps you off your line and leaves you far astray}
  - name: Musk Ox Ring
    area: barrens
    where: at the ring of musk oxen
    text: Musk oxen have formed a ring on the only firm ground, horns out and calves in. The old bull is lowering his head to charge.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Feint: Draw the bull’s charge to one side
      Intimidate: Stare the old bull down
      Reflex: Sidestep at the last instant
      Handle Animal: Murmur until the ring loosens
      Stealth: Creep round on the bull’s blind side
      Acrobatics: Vault the horns and run the backs
      Bull Rush: Force a gap between two yearlings
      Perception: Spot firm footing just outside the ring
      Knowledge (nature): Know how near you may pass the calves
    delay: The bull’s charge drives you into the deep snow
    trap: {name: Hooking horn, against: ac, damage: piercing}
  - name: Blizzard
    area: barrens
    where: at the edge of the blizzard
    text: The blizzard off the ice cap never drops here, and the snow hides your own hands. A trapper with a lantern gropes along a rope.
    covers: [open, default]
    types: [standard, complex]
    finish: Three steps into this blowing snow, no track lasts. A trapper with a lantern gropes along a fraying rope, the only way through.
    way_out: the guide rope
    getaway:
      - $who finds the guide rope and follows it into the white.
      - $who is past the lantern, and no more than a smear.
      - The rope is down to one strand, and $who is almost gone.
    approaches:
      Perception: Catch sight of the next rope stake
      Knowledge (geography): Hold a bearing by the lie of the land
      Escape Artist: Worm under his arms and along the rope
      Diplomacy: Shout an offer to break trail for him
      Strength: Haul yourself along the rope
      Fortitude: Bear the wind that freezes your face
      Knowledge (nature): Know how such a wind lays its drifts
      Survival: Hold your line by the ridges underfoot
      Will: Fight the longing to lie down and sleep
      Craft (rope): Splice the rope where it has frayed
    delay: You lose the rope, and must grope for it
    trap: {name: Wind-hurled slab of crust, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: You stray from the rope and come out far from your line}
  - name: Deep Snowdrifts
    area: barrens
    where: in the deep drifts
    tone: light
    levels: [1, 10]
    text: The snow is chest deep under a thin crust. A pedlar on snowshoes strolls over it, offering a spare pair at a shocking price.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Plough a trench with your chest
      Perception: Pick out the crust that will bear
      Acrobatics: Roll across like a log
      Steal: Unhook the spare pair from his pack
      Diplomacy: Haggle without stopping
      Fortitude: Wade until your thighs burn
      Craft (baskets): Twist willow tips into snowshoes
      Appraise: Name the true price and shame him
      Survival: Read the drifts for the wind-packed side
    delay: You go in like a peg, up to the hat
    trap: {name: Buried willow stake, against: reflex, damage: piercing}
  - name: Geyser Field
    area: barrens
    where: among the geysers
    text: Geysers burst in turn through a thin crust of mineral, between boiling pools. Hunters have marked a way with painted stones.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Watch for the pool that gulps first
      Acrobatics: Tumble between the spouts
      Reflex: Jump aside at the gurgle
      Fortitude: Bear the scalding rain
      Survival: Follow the moss that is still alive
      Knowledge (nature): Know how long a geyser takes to refill
      Linguistics: Decipher the marks on the stones
      Strength: Heave a slab over a vent
      Climb: Go round by the tallest cone
      Diplomacy: Count the others across between bursts
    delay: A wall of steam goes up and drives you back
    trap: {name: Spat-out boulder, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: "The geysers burst in turn, and each shuts a different way"}
  - name: Mammoth Herd
    area: barrens
    where: among the mammoths
    tone: light
    text: Mammoths are sweeping the snow aside with their tusks, flank to flank. The matriarch’s calf wants somebody to play with.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up a flank by the hair
      Escape Artist: Thread the forest of legs
      Feint: Send the calf galloping the wrong way
      Ride: Mount the calf and point it onward
      Reflex: Jump each tusk as it sweeps
      Knowledge (nature): Read the matriarch’s temper in her ears
      Handle Animal: Offer the matriarch a tuft of grass
      Stealth: Keep behind her, out of sight
      Perception: Spot the swept lane behind the tusks
      Diplomacy: Talk a friend into being the playmate
    delay: A trunk picks you up and puts you back where you were
    trap: {name: Sweeping tusk, against: reflex, damage: bludgeoning}
  - name: Lemming Year
    area: barrens
    where: among the lemmings
    tone: light
    levels: [1, 10]
    text: The ground between the boulders is brown, moving and furious. Snowy owls, too full to fly well, blunder in at head height.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop from boulder to boulder
      Perception: Find a bare patch for each foot
      Overrun: Wade in with a bow wave of lemmings
      Fortitude: Ignore a hundred small bites
      Intimidate: Be angrier than they are
      Reflex: Duck the incoming owls
      Perform (wind): Pipe them off in another direction
      Survival: Read where the stream of them divides
      Knowledge (nature): Know that they will not cross a wet patch
    delay: Several lemmings migrate up your trouser leg
    trap: {name: Overloaded owl, against: ac, damage: slashing}
  - name: Stone Men’s Drive
    area: barrens
    where: in the hunters’ deer drive
    text: Rows of cairns built like men funnel the deer towards a staked pit. Archers crouch among them, and shoot at whatever moves.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Perception: See which of the cairns is breathing
      Acrobatics: Clear the pit in one bound
      Knowledge (local): Recall where the hunters leave a gap
      Reflex: Drop at the twang
      Overrun: Burst out through the row of cairns
      Diplomacy: Hail the archers before they loose
      Trip: Knock an archer off his feet
      Stealth: Creep unseen from cairn to cairn
      Survival: Follow the tracks of deer that broke out
    delay: An arrow pins your cloak to the frozen turf
    trap: {name: Turf-covered deer pit, against: reflex, damage: piercing}
  - name: Wolves at the Kill
    area: barrens
    where: at the wolves’ kill
    text: A starving wolf pack tears at an elk in a rocky gully. Ravens line the ledges, and the grey she-wolf has raised her head.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Take to the ravens’ ledges
      Intimidate: Outstare the she-wolf
      Steal: Snatch a bone and throw it far
      Stealth: Creep from rock to rock
      Perception: Spot the side that no wolf is watching
      Overrun: Charge through the youngest of the pack
      Knowledge (nature): Know how to carry yourself as no rival
      Handle Animal: Ease past with a low, steady voice
      Reflex: Twist away from snapping jaws
      Survival: Read the wind and keep your scent off them
    delay: The pack rings you, and you must back away
    trap: {name: Snapping jaws, against: ac, damage: piercing}
  - name: Frozen Army
    area: barrens
    where: among the frozen soldiers
    text: An army froze here on the march, rank on rank, with pikes level. Under the rime, the soldiers’ eyes are still moving.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Wind between the pikes
      Strength: Snap off an armful of pikes
      Knowledge (history): Recall their order of march
      Overrun: Smash through a brittle file
      Perception: Spot the gap where a man fell out
      Acrobatics: Vault the levelled pikes
      Intimidate: Order them to open ranks
      Will: Bear their stare without slowing
      Stealth: Pass behind the rear rank, unseen
      Knowledge (religion): Know the words that release the dead
    delay: An icy gauntlet closes on your belt
    trap: {name: Levelled pike, against: ac, damage: piercing}
  - name: Aurora Stair
    area: barrens
    where: at the foot of the aurora
    levels: [8, 20]
    text: Here the northern lights touch the snow, in green folds firm enough to climb. The heroes of the dead keep the way with spears.
    covers: [open]
    types: [standard, complex]
    finish: The northern lights touch the snow in folds firm enough to climb, and are lifting away. Dead heroes with spears keep the way.
    way_out: the lowest fold of light
    getaway:
      - $who sets foot on the green light, and it holds.
      - The dead raise their spears, and $who passes between them.
      - The hem of the sky lifts off the snow, as high as you can reach.
    approaches:
      Reflex: Leap clear as a fold fades
      Climb: Climb a fold of the light
      Acrobatics: Spring from one fold to the next
      Perception: Spot where the green is brightest
      Diplomacy: Name your deeds and ask for passage
      Bull Rush: Force a way through the spears
      Sense Motive: Tell which hero would stand aside
      Knowledge (arcana): Know which colours will bear weight
      Will: Trust your weight to the empty light
      Perform (sing): Sing the dead their own praises
    delay: The light thins, and you sink through it
    trap: {name: Spear of cold light, against: ac, damage: cold}
    twist: {kind: moving, text: The lights ripple and touch down in another place}
  - name: Spring Break-Up
    area: barrens
    where: at the breaking river
    text: The river ice is going out with a noise like war. Slabs rear and grind over deep water, and a skin boat lies on the bank.
    covers: [open, default]
    types: [standard, complex]
    finish: The river ice is going out, past a beached skin boat. The slabs have jammed for a moment. After that, nothing will cross.
    way_out: the ice jam
    getaway:
      - $who runs out on to the jammed slabs.
      - $who is in midstream, and the whole jam groans.
      - One slab is left, tilting slowly, with $who going up it.
    approaches:
      Acrobatics: Run the slabs as they tilt
      Swim: Dive through a gap in the jam
      Perception: Spot the moment when the jam locks
      Knowledge (geography): Recall the bar where the ice grounds
      Strength: Drag the boat over slab and gap
      Knowledge (engineering): Work out which slab holds the rest
      Survival: Tell sound ice from rotten by its grain
      Reflex: Dodge a slab as it rears
      Craft (leather): Patch the skin boat and push off
    delay: Your slab breaks loose and turns downstream
    trap: {name: Rearing slab, against: reflex, damage: bludgeoning}
  - name: Thin Ice
    area: barrens
    where: on the thin ice
    text: Black ice creaks over a deep lake, beside a crumbling bank. A sledge has already gone through, and its pole lies by the hole.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Swim the broken stretch
      Climb: Edge round along the bank
      Perception: Spot the hairline cracks ahead
      Acrobatics: Vault the hole with the pole
      Reflex: Jump clear as a crack runs under you
      Knowledge (nature): Know where springs thin a lake’s ice
      Survival: Sound the ice and follow the low note
      Diplomacy: Keep the others calm and spread out
      Craft (carpentry): Rig the sledge boards to spread your weight
    delay: The ice sags, and you dare not lift a foot
    trap: {name: Tilting ice plate, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: Cracks race to every shore and the lake opens}
  - name: Willow Scrub
    area: barrens
    where: in the willow scrub
    tone: light
    levels: [1, 10]
    text: The only forest for a thousand miles is chest high and knitted together. It is full of snares, and their owner is on her rounds.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle along a hare run
      Overrun: Crash through the whole forest
      Perception: Catch the glint of each wire
      Disable Device: Trip the snares ahead of you
      Diplomacy: Ask the trapper where not to tread
      Fortitude: Take the frozen twigs in the face
      Survival: Step in the trapper’s own prints
      Stealth: Crawl past her, below the treetops
      Knowledge (engineering): Work out which twigs are sprung
      Craft (traps): Rig a stick to spring the wires for you
    delay: A ptarmigan goes off under your foot
    trap: {name: Wire snare, against: reflex, damage: slashing}
  - name: Open Snowfield
    area: barrens
    where: on the open snowfield
    text: Hard white crust runs to the edge of the sky. The wind has carved it into ridges, and there is nothing else to steer by.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Hammer across the crust
      - Run flat out at the horizon
    approaches:
      Fortitude: Breathe the killing air and run on
      Acrobatics: Skim from ridge to ridge
      Perception: Spot the soft snow by its dull sheen
      Survival: Hold your line by the carved ridges
      Diplomacy: Rally the others to take turns in front
  - name: The Long Esker
    area: barrens
    where: on the long gravel ridge
    text: A ridge of bare gravel winds above the drifts, as even as a causeway. Old marker cairns stand along its back.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Spurt gravel from your heels
      - Pound along the back of the ridge
    approaches:
      Fortitude: Hold your pace in the bitter crosswind
      Acrobatics: Keep your feet on the rolling stones
      Perception: Spot where the side has slumped
      Knowledge (geography): Know where such a ridge loops back
      Intimidate: Roar the stragglers on to the next cairn
  - name: Caribou Trail
    area: barrens
    where: on the caribou trail
    text: Centuries of hooves have worn a groove through the boulders. It forks and joins again, and shed antlers lie all along it.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint:
      - Pound along the trodden groove
      - Drive hard between the boulders
    approaches:
      Fortitude: Keep up a herd’s pace without rest
      Acrobatics: Hurdle a tangle of antlers
      Perception: Spot the ice in the old hoofprints
      Survival: Pick the fork that the herd used last
      Perform (sing): Set the pace with a herder’s chant
  - name: Steam-Thawed Gully
    area: barrens
    where: in the steaming gully
    text: A warm spring keeps one green strip bare between high snowbanks. The moss is as firm as a lawn.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint:
      - Tear through the hanging steam
      - Dig your heels into the moss and go
    approaches:
      Fortitude: Run on in furs soaked with steam
      Acrobatics: Leap the stream where it crosses
      Perception: Make out the next bend through the steam
      Knowledge (nature): Know which moss hides scalding mud
      Diplomacy: Call the others on through the steam
  - name: Frozen River
    area: barrens
    where: on the frozen river
    text: Wind has polished the river like glass, and one deep channel is still open. A carrier waits by it with a spike-shod pony.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Borrow the pony and trust her spikes
      Swim: Cross the channel before the cold bites
      Perception: Spot the strips of rough ice
      Acrobatics: Take a sliding leap over the channel
      Diplomacy: Beg the carrier for a tow
      Knowledge (nature): Know where slow water freezes thickest
      Craft (leather): Knot a spare rein round your soles
      Survival: Read the ice by its colour
      Reflex: Jump back as the edge snaps off
      Strength: Shove a loose slab across the channel
    domestic: true
    delay: Your feet go, and you slide far down the river
    trap: {name: Hollow shelf ice, against: reflex, damage: slashing}
  - name: Thawing Tussocks
    area: barrens
    where: among the thawing tussocks
    levels: [1, 10]
    text: Warm springs feed wobbling tussocks, deep meltwater and a fog of mosquitoes. A veiled gatherer works among them with a smoke pot.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from tussock to tussock
      Swim: Strike out across the melt pool
      Perception: Peer through the swarm for dry ground
      Fortitude: Bear the bites without breaking stride
      Steal: Snatch up the smoke pot
      Diplomacy: Ask the gatherer for her path
      Knowledge (nature): Know the leaf that keeps the swarm off
      Survival: Follow the heath that marks firm ground
      Craft (cloth): Rig a veil from your scarf
    delay: The swarm fills your eyes and throat
    trap: {name: Ankle-turning tussock, against: reflex, damage: bludgeoning}
  - name: Midnight Sun Barrens
    area: barrens
    where: on the Midnight Sun Barrens
    text: Dry lichen runs for miles, as orange as the low sun that named the place. Frost has heaved rings of stones up through it.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Crunch over the lichen at full stretch, Sprint between the rings of stones]
    approaches:
      Fortitude: Hold your pace for mile after orange mile
      Acrobatics: Skip across the rings of stones
      Perception: Spot a frost crack under the lichen
      Survival: Hold a bearing with no landmark in sight
      Perform (sing): Sing a pace that eats up the miles
  - name: Blanket Toss
    area: village
    where: at the blanket toss
    tone: light
    levels: [1, 10]
    text: The whole feast has hold of a walrus hide and is flinging an aunt sky high. Beyond them stands a tall snow windbreak.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Take a turn and clear the windbreak
      Climb: Kick steps up the snow wall
      Escape Artist: Scuttle under the hide between throws
      Diplomacy: Ask to be thrown in that direction
      Reposition: Pull a holder out of your way
      Reflex: Be elsewhere when the aunt comes down
      Perform (sing): Lead the chant and time your own throw
      Perception: Spot a gap in the windbreak
      Knowledge (engineering): Work out where the hide throws furthest
      Stealth: Slip by while everyone is looking up
    delay: They like you, and throw you up three more times
    trap: {name: Descending aunt, against: reflex, damage: bludgeoning}
  - name: Sled Dog Lines
    area: village
    where: among the sled dogs
    text: Sixty half-starved dogs lunge on crossing chains. A musher with a pail of fish stands by a sledge, its team in harness.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Sixty dogs lunge on their chains round a musher with a pail. Beyond, the fastest team in the north strains at a loaded sledge.
    way_out: the dog sledge
    getaway:
      - $who runs the gauntlet of the chains.
      - $who is on the sledge, and the team is screaming to be off.
      - Only the snow hook holds the sledge, and it is ploughing loose.
    approaches:
      Acrobatics: Skip the chains as they snap taut
      Reflex: Snatch your heels from the teeth
      Profession (driver): Take the team and drive it through
      Overrun: Barge through the lunging dogs
      Perception: See how far each chain will reach
      Steal: Snatch the pail and scatter the fish
      Intimidate: Cow the lead dog with a snarl
      Handle Animal: Quiet the dogs with a musher’s call
      Survival: Keep outside each trampled circle
      Appraise: Judge which chains will hold
    domestic: true
    delay: A chain wraps your shins and brings you down
    trap: {name: Whipping chain, against: reflex, damage: bludgeoning}
  - name: Hunters’ Camp
    area: village
    where: among the hunters’ tents
    text: Hide tents and guy ropes crowd round a thin kill. Two hungry families have drawn knives over it, right across the way.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Escape Artist: Go under one tent and out of the back
      Perception: Pick out the guy ropes against the snow
      Bluff: Cry that the herd is back
      Stealth: Slip round behind the tents
      Overrun: Charge between the two families
      Knowledge (local): Cite the custom that settles the shares
      Dirty Trick: Flick a wet hide over the nearest knife
      Sense Motive: Tell who will strike and who will not
      Reflex: Sway back from a wild slash
      Heal: Staunch a cut hand, and be let through
    delay: Both sides turn their knives on you
    trap: {name: Sprung fox trap, against: reflex, damage: piercing}
  - name: Hot Springs
    area: village
    where: at the bathing pools
    tone: light
    levels: [1, 10]
    text: Deep pools steam in slippery terraces, from tepid to soup. Bathing elders in fur hats have left their clothes on the path.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Do a length in your boots
      Acrobatics: Run the slippery rims
      Perception: Choose the pools that do not bubble
      Fortitude: Wade the one that nobody is in
      Steal: Scoop up their clothes as hostages
      Diplomacy: Beg each elder’s pardon in turn
      Stealth: Drift by inside the steam
      Disguise: Put on a fur hat and turn pink
      Will: Get out again, although it is lovely
      Knowledge (local): Recall which pool is kept for passers-by
    delay: It is the first time you have been warm in weeks
    trap: {name: Brittle terrace rim, against: reflex, damage: slashing}
  - name: Fur Traders’ Fair
    area: village
    where: at the fur fair
    tone: light
    levels: [1, 10]
    text: Bales of pelts wall the lanes between the sledges. Trappers and buyers bargain by touch, with their hands up each other’s sleeves.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go over the bales
      Bull Rush: Break up a deal with your shoulder
      Escape Artist: Duck under the joined sleeves
      Bluff: Shout that you have seen moth
      Trip: Send a buyer into the beaver pelts
      Sense Motive: Spot the pair about to part
      Disguise: Pull on a pelt and be carried through
      Appraise: Pick out a bargain and start a rush
      Perception: Spot the lane behind the sledges
      Reflex: Dodge a sleeve that wants to do business
    delay: You brush a sleeve, and have bought ninety marten skins
    trap: {name: Toppling bale, against: reflex, damage: bludgeoning}
  - name: Igloo Village
    area: village
    where: among the snow houses
    text: Snow houses huddle dome to dome, joined by crawlways. The doors are marked for fever, and a watchman turns everyone back.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go over the domes
      Escape Artist: Take the crawlways on your elbows
      Perception: Tell the through tunnel from the larder
      Knowledge (engineering): Work out where a dome is strongest
      Diplomacy: Persuade the watchman that you must pass
      Linguistics: Read the marks for the clean houses
      Heal: Tell from the coughing which way is safe
      Fortitude: Hold your breath through a sick house
      Stealth: Keep a dome between you and the watchman
    delay: A roof gives way and holds you by the waist
    trap: {name: Falling key block, against: reflex, damage: bludgeoning}
  - name: Reindeer Round-Up
    area: village
    where: in the reindeer corral
    tone: light
    levels: [1, 10]
    text: The herd whirls round inside a high pole corral. Three families stand in the middle, lassoing their own and disputing the rest.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Work round along the corral poles
      Ride: Grab a big gelding for half a lap
      Escape Artist: Shrug off each noose as it lands
      Perception: Spot the gate through the flying snow
      Disable Device: Slip the lashing of the far gate
      Bluff: Say that someone is recutting ear marks
      Reposition: Steer a deer aside by the antlers
      Handle Animal: Calm a lane through the herd
      Linguistics: Read the ear marks and settle the dispute
      Survival: Read the whirl and peel off at the gate
      Reflex: Duck three lassos at once
    domestic: true
    delay: You are roped, thrown and claimed by two families
    trap: {name: Taut lasso, against: reflex, damage: slashing}
  - name: Whalebone Avenue
    area: village
    where: under the whalebone arches
    text: Jawbones stand in arches, strung with charms. Masked mourners fill the way, bearing a drowned crew down the avenue.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Swing from jawbone to jawbone
      Sense Motive: Go when they are about to bow
      Stealth: Pass without rattling a charm
      Escape Artist: Slip between the strings of charms
      Bull Rush: Shoulder through the mourners
      Perception: Spot a gap behind the biers
      Diplomacy: Ask the widows’ leave to pass
      Knowledge (religion): Know the lane that is kept for spirits
      Disguise: Take a mask and pass as a mourner
      Will: Resist the pull of the drowned men’s song
    delay: The mourners close ranks and turn you back
    trap: {name: Leaning jawbone, against: reflex, damage: bludgeoning}
  - name: Ice Fishing Match
    area: village
    where: at the ice fishing match
    tone: light
    levels: [1, 10]
    text: Forty anglers sit at forty holes in the deep village pond, lines everywhere. A steward with the scales is enforcing silence.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Go in at one hole and out at another
      Escape Artist: Slip through the tangle of lines
      Perception: Spot the holes that have skinned over
      Bluff: Whisper that they are biting over there
      Trip: Hook the stool from under an angler
      Reflex: Duck the back-casts
      Stealth: Tiptoe by behind the steward
      Disguise: Take up the scales and look official
      Knowledge (local): Cite the rule that calls a break for soup
    delay: You are hooked, played and very nearly weighed
    trap: {name: Flying fish gaff, against: ac, damage: piercing}
  - name: Burning Stockade
    area: village
    where: at the burning stockade
    text: The village’s oil store is alight, and fire is running along the driftwood stockade. A chain of people flings snow at the gate.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    finish: Burning oil has set the stockade alight, for all the snow being flung at it. The gate still stands, with open country beyond.
    way_out: the burning gate
    getaway:
      - $who breaks through the chain of snow throwers.
      - $who is in the smoke, and the gateposts are alight.
      - $who is under the lintel, and it is coming down.
    approaches:
      Acrobatics: Leap the stream of burning oil
      Climb: Scale the stockade ahead of the flames
      Perception: Spot a gap through the smoke
      Fortitude: Bear the heat and run the gate
      Knowledge (engineering): Work out which posts have burned through
      Strength: Tear a charred post out of the wall
      Diplomacy: Get the chain to smother a path
      Survival: Read the wind for where the fire will go
      Craft (leather): Rig a wet hide as a shield
    delay: A gust lays the flames across your path
    trap: {name: Bursting oil cask, against: reflex, damage: fire}
  - name: Frost Giants’ Raid
    area: village
    where: in the path of the frost giants
    levels: [8, 20]
    text: Frost giants wade through the village, tearing off roofs. Their jarl rides a mammoth in iron, and the people are scattering.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble between a giant’s feet
      Climb: Scramble over a fallen roof
      Perception: Spot the lane that they have passed
      Reflex: Dive clear of a hurled sledge
      Intimidate: Challenge the jarl so that he checks
      Strength: Heave a roof beam into a giant’s shins
      Knowledge (nobility): Cite the giants’ own law of ransom
      Handle Animal: Turn the mammoth across their path
      Stealth: Keep to the wreckage, out of their sight
      Sense Motive: Tell where the jarl will send them next
    delay: A roof lands in front of you
    trap: {name: Sweep of a giant’s axe, against: ac, damage: slashing}
  - name: Between the Meat Racks
    area: village
    where: between the meat racks
    text: Red strips dry on tall frames to either side of a straight lane. Dogs are tethered at the posts, and the snow is slick with fat.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint:
      - Sprint so that the strips swing
      - Pound down the length of the racks
    approaches:
      Fortitude: Keep your pace through the reek
      Acrobatics: Keep your feet on the frozen fat
      Perception: Spot a tether stretched across the lane
      Survival: Follow the ash strewn for the carriers
      Intimidate: Shout the dogs back to their posts
  - name: Shovelled Lane
    area: village
    where: in the shovelled lane
    text: A trench has been dug from door to door, with snow walls above your head. Villagers are dragging fuel along it.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint:
      - Run with an elbow brushing each wall
      - Charge down the packed trench
    approaches:
      Fortitude: Keep your wind in the trapped smoke
      Acrobatics: Bank off the wall round a load
      Perception: Spot the glaze outside each door
      Knowledge (local): Recall which cutting goes right through
      Diplomacy: Call the villagers into their doorways
  - name: Sledge Road
    area: village
    where: on the sledge road
    tone: light
    levels: [1, 10]
    text: Runners have packed the village road hard. Frozen fish, stuck in by the tail, serve as signposts, and a dog is eating one.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Pound along between the ruts
      - Put six fish behind you at a sprint
    approaches:
      Fortitude: Run on with icicles in your nose
      Acrobatics: Hurdle the dog and its signpost
      Perception: Spot the rut that wants your ankle
      Linguistics: Work out that herring means short cut
      Intimidate: Yell “Mush!” until the others do
  - name: Trading Post
    area: lodges
    where: in the trading post
    tone: light
    levels: [1, 10]
    text: One log room holds kettles, traps, flour and everyone for a hundred miles. The factor’s counter bars the way to the back door.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the counter
      Escape Artist: Burrow behind the flour sacks
      Disable Device: Unbolt the counter flap
      Bluff: Announce that the supply ship is in
      Sleight of Hand: Palm the back door key
      Bull Rush: Shove the whole queue along
      Knowledge (local): Cite the company’s right of way
      Appraise: Show that his weights are hollow
      Perception: Spot the hatch behind the kettles
      Reflex: Duck a shelf of falling pans
    delay: The factor will not let you by until you open an account
    trap: {name: Display bear trap, against: reflex, damage: piercing}
  - name: Sweat Lodge
    area: lodges
    where: in the sweat lodge
    tone: light
    levels: [1, 10]
    text: The path goes in at one flap and out at the other. Between are hot stones, twelve bare hunters and a grandmother with a ladle.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slither between the wet shoulders
      Acrobatics: Hop the hot stones
      Perception: Find the far flap in the steam
      Bull Rush: Shunt the whole bench along
      Fortitude: Take the next ladleful standing up
      Steal: Confiscate the ladle
      Diplomacy: Ask the grandmother to excuse you
      Heal: Bring round a fainter and help him out
      Stealth: Crawl past the ladle, below the steam
      Knowledge (local): Recall the word for “I have had enough”
    delay: Somebody starts on you with a bundle of twigs
    trap: {name: Bursting stone, against: ac, damage: bludgeoning}
  - name: Shaman’s Tent
    area: lodges
    where: in the shaman’s tent
    text: The tent is packed and shaking. The shaman drums by the centre pole, and the spirits of the drowned are rising through the floor.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the pole and out of the smoke hole
      Escape Artist: Worm under the tent wall
      Perception: See which shapes are only smoke
      Sense Motive: Pick out the spirit that means no harm
      Knowledge (religion): Say the words that send them home
      Bluff: Answer to a dead man’s name
      Steal: Snatch a warding charm from the pole
      Will: Hold on to yourself as they pass through
      Perform (percussion): Beat a rhythm that draws them aside
      Stealth: Creep round behind the swaying watchers
    delay: A spirit enters you, and your lungs fill with cold
    trap: {name: Spirit’s freezing touch, against: ac, damage: cold}
  - name: Permafrost Cellar
    area: lodges
    where: in the frozen cellar
    text: Galleries cut in frozen earth run from house to house, stacked with fish. The air is foul, and one wall has begun to thaw.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Slide down the iced ladder
      Escape Artist: Wriggle over the top of the stacks
      Disable Device: Free the frozen latch of the far hatch
      Knowledge (local): Recall whose cellar joins on to whose
      Perception: Spot the far hatch by its rim of frost
      Strength: Heave a fallen stack out of the way
      Fortitude: Bear the foul air without fainting
      Survival: Follow the draught that bends your flame
      Craft (carpentry): Shore the wall with a rack pole
    delay: A stack slides down and buries your legs
    trap: {name: Slumping wall, against: reflex, damage: bludgeoning}
  - name: Turf Longhouse
    area: lodges
    where: in the longhouse
    tone: light
    levels: [1, 10]
    text: Forty people and nine cows have been shut in here for months. The saga teller blocks the aisle, and is not yet halfway.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go along the smoky rafters
      Bull Rush: Move a cow
      Escape Artist: Crawl through the box beds
      Reposition: Sit the saga teller down
      Sense Motive: Find someone desperate to help you leave
      Perform (oratory): Give away the ending
      Handle Animal: Lead a cow ahead of you as a plough
      Stealth: Tiptoe behind the sleeping listeners
      Knowledge (history): Cite the version that is much shorter
      Perception: Spot the byre door through the smoke
      Will: Stay awake through the genealogies
    domestic: true
    delay: They want news, any news, and have hold of your coat
    trap: {name: Swinging porridge pot, against: reflex, damage: bludgeoning}
  - name: Blubber Boilers’ Shed
    area: lodges
    where: in the boiling shed
    text: Cauldrons of whale oil seethe in a low shed. Boilermen with long forks pitch blubber across a gangway slick with grease.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide the length of the gangway
      Climb: Swing along the pot chains
      Perception: Spot where the gangway has been sanded
      Fortitude: Bear the greasy smoke
      Reposition: Haul a boilerman out of the gangway
      Reflex: Duck a swinging fork
      Diplomacy: Get the boilermen to ground their forks
      Knowledge (engineering): Work out which damper clears the smoke
      Disguise: Shoulder a fork and pass for a hand
      Appraise: Judge which pot chain will bear you
    delay: You skid on the grease, to the rim of a cauldron
    trap: {name: Boiling oil, against: reflex, damage: fire}
  - name: Boat House
    area: lodges
    where: in the boat house
    text: Skin boats hang in tiers over an icy slipway. A crew is lowering the biggest, and harpoon lines lie coiled all over the floor.
    covers: [default, cluttered, closed]
    types: [standard, complex]
    finish: A crew is lowering a boat among hanging hulls and coiled lines. Another waits on the icy slip, above the only open water.
    way_out: the boat on the slip
    getaway:
      - $who ducks under the hanging hulls.
      - $who is in the boat on the slip, and the chock is shifting.
      - The boat is sliding, and its bow is out of the doors.
    approaches:
      Acrobatics: Leap the icy slipway
      Climb: Cross by the tiers of boats
      Perception: Spot the line that is running out
      Reflex: Duck the hull as it swings
      Strength: Shove the hanging boat aside
      Diplomacy: Call on the crew to hold the ropes
      Disable Device: Slip a cleat to swing a hull clear
      Appraise: Judge which lashings will take your weight
      Stealth: Slip past the crew behind the hulls
    delay: A coil snaps tight around your ankle
    trap: {name: Falling harpoon rack, against: ac, damage: piercing}
  - name: House of the Unburied
    area: lodges
    where: in the house of the unburied
    text: The ground is too hard for graves, so the dead are shelved here in sewn hides. Some have begun to pick at the stitches.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze between the shelves
      Climb: Cross by the roof poles
      Perception: Hear which bundles are stirring
      Will: Master your dread as they call to you
      Knowledge (religion): Recall the song that keeps them asleep
      Strength: Wrench the frozen far door open
      Diplomacy: Promise to carry word to their kin
      Stealth: Pass without waking any more
      Craft (leather): Stitch a hide shut before it opens
    delay: A hand comes through a seam and grips your hair
    trap: {name: Grave-cold grasp, against: ac, damage: cold}
  - name: Smokehouse
    area: lodges
    where: in the smokehouse
    text: Split fish hang in close rows over a trench of embers. The smoke is blinding, and women feed the fire with their faces wrapped.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the trench of embers
      Climb: Cross by the drying poles
      Perception: Spot the glow of the trench in time
      Fortitude: Bear the smoke without a breath
      Diplomacy: Ask a woman to lead you through
      Strength: Heave a loaded rack aside
      Knowledge (engineering): Work out which vent will clear the air
      Survival: Follow the draught to the far door
      Steal: Snatch a wet cloth for your face
      Craft (carpentry): Rig a rack to bridge the trench
    delay: The smoke doubles you over, blind and choking
    trap: {name: Flaring fish oil, against: reflex, damage: fire}
  - name: Covered Way
    area: lodges
    where: in the covered way
    text: A passage of turf and whale ribs joins house to house under the snow. Oil lamps burn along it, and doors open without warning.
    covers: [cluttered, crowded, closed]
    types: [dead-sprint]
    sprint:
      - Run bent beneath the ribs
      - Pound along the plank floor
    approaches:
      Fortitude: Keep your pace in the lamp smoke
      Acrobatics: Hurdle the raised thresholds
      Perception: Spot the rib that hangs lowest
      Linguistics: Read the house marks for the through way
      Intimidate: Bellow so that the doors stay shut
  - name: Drifting Floes
    area: sea ice
    where: among the drifting floes
    text: The sea ice has come apart in rafts, with deep water between. A hunter poles one along, watching the gaps.
    covers: [open, default]
    types: [standard, complex]
    finish: Deep water widens between the rafts of ice. The last floe is leaving on the tide, with one hunter and her pole aboard.
    way_out: the last floe
    getaway:
      - $who goes from raft to raft, and each one tips.
      - $who is on the outermost raft. The hunter sets her pole.
      - It is one long jump to the last floe, and $who is gathering for it.
    approaches:
      Acrobatics: Hop from raft to raft
      Knowledge (geography): Recall which way the current sets
      Steal: Snatch her pole and vault
      Swim: Swim the gap before the cold takes hold
      Perception: See which two floes are about to meet
      Diplomacy: Persuade the hunter to ferry you
      Knowledge (nature): Know old blue ice from rotten grey
      Survival: Read the tide to pick your floe
      Reflex: Snatch your foot from a closing gap
      Craft (rope): Rig a line and hook to draw a floe in
    delay: Your floe turns and carries you away from the rest
    trap: {name: Clashing floes, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The floes wheel about and touch a different shore}
  - name: Walrus Beach
    area: sea ice
    where: among the walruses
    tone: light
    text: Walruses cover the ice from the cliff to deep water, two deep in places. The biggest has one tusk and a grievance.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce from back to back
      Swim: Go round by the surf
      Climb: Traverse the cliff above the tusks
      Feint: Get the big one heaving the wrong way
      Fortitude: Walk straight through his breath
      Intimidate: Rear up and bellow back
      Handle Animal: Scratch the big one’s whiskers
      Perception: Hear which ones are safely snoring
      Knowledge (nature): Know which side a walrus cannot turn
      Disguise: Hump along like a small walrus
      Stealth: Tiptoe by on the side with no tusk
    delay: A walrus rolls over in its sleep, on to your cloak
    trap: {name: Falling tusk, against: ac, damage: piercing}
  - name: Polar Bear’s Vigil
    area: sea ice
    where: at the white bear’s seal hole
    text: A gaunt white bear crouches at a seal hole, on a neck of ice between deep waters. Her head is swinging towards you.
    covers: [open]
    types: [standard, complex]
    approaches:
      Swim: Slip by under the edge of the ice
      Reflex: Duck the first paw
      Stealth: Pass downwind on your elbows
      Survival: Roll in snow to kill your scent
      Perception: Catch the moment that a seal distracts her
      Feint: Draw her lunge one way and go the other
      Intimidate: Rear up and roar her back a step
      Knowledge (nature): Know how close she will let you pass
      Strength: Heave a block of ice into her path
    delay: She cuts you off, and you must give ground
    trap: {name: Sweeping paw, against: ac, damage: slashing}
  - name: Pressure Ridge
    area: sea ice
    where: at the pressure ridge
    text: The sea ice has buckled into a wall of blue blocks, still grinding. An abandoned sledge is jammed in the only notch.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Scramble up the tilted blocks
      Escape Artist: Squeeze through under a leaning slab
      Perception: Spy a fox’s track through the jumble
      Strength: Heave the sledge out of the notch
      Knowledge (engineering): Tell the wedged blocks from the loose
      Survival: Read the groans and cross in a lull
      Reflex: Snatch your leg from a closing crack
      Craft (carpentry): Rig the sledge as a ladder
      Diplomacy: Rally the others to one great heave
    delay: Your boot jams between two blocks
    trap: {name: Toppling ice block, against: reflex, damage: bludgeoning}
  - name: Icebound Ship
    area: sea ice
    where: at the icebound ship
    text: A ship has been squeezed up out of the ice, rigging furred with frost. Her last living officer guards the deck with a crossbow.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up the frosted shrouds
      Acrobatics: Slide down the tilted deck
      Escape Artist: Wriggle in between sprung planks
      Strength: Wrench a frozen hatch open
      Perception: Spot the steps cut by the crew
      Bluff: Tell him that a relief party is near
      Sense Motive: Judge whether he will really shoot
      Appraise: Judge which frozen ropes are sound
      Stealth: Cross behind him, under the boats
      Reflex: Drop as the crossbow comes up
    delay: The deck tilts, and you slide into the scuppers
    trap: {name: Ice-laden spar, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The ice closes and crushes the hull flat}
  - name: Auk Cliffs
    area: sea ice
    where: under the auk cliffs
    tone: light
    levels: [1, 10]
    text: Open sea cuts the ice here, and the way round is a cliff packed with shrieking auks. An egg gatherer dangles among them.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Traverse the whitewashed ledges
      Swim: Jump, and swim round the point
      Perception: Find the one ledge with no tenants
      Steal: Take over the gatherer’s spare rope
      Fortitude: Bear what the chicks spit at you
      Intimidate: Shriek the whole ledge into the air
      Handle Animal: Shoo the auks gently aside
      Survival: Avoid the turf that is all burrows
      Knowledge (nature): Know which ledges auks leave empty
      Acrobatics: Spring between the eggs on tiptoe
      Craft (rope): Knot the gatherer’s net into a swing
    delay: An auk flies into your hood and stays there
    trap: {name: Stabbing beaks, against: ac, damage: piercing}
  - name: Penguin Parliament
    area: sea ice
    where: among the penguins
    tone: light
    levels: [1, 10]
    text: Thousands of penguins stand jammed between the hummocks, each with an egg on its feet. All are speaking. One is in charge.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Bull Rush: Shove through the back benches
      Escape Artist: Ooze through the huddle
      Perception: Find the lane that leads to the sea
      Fortitude: Endure the flippers on your shins
      Intimidate: Bray for order
      Disguise: Pin your arms down and waddle
      Handle Animal: Herd a few aside without a fuss
      Knowledge (nature): Know that a pebble will buy his vote
      Acrobatics: Toboggan through on your belly
      Survival: Follow the groove worn by their bellies
    delay: An egg is placed on your feet and its parent leaves
    trap: {name: Hail of flippers, against: ac, damage: bludgeoning}
  - name: Hollow Iceberg
    area: sea ice
    where: at the hollow iceberg
    tone: light
    text: The sea has bored a deep green arch through the berg, which rocks. A narwhal has the narrowest part, on guard like a fencer.
    covers: [closed]
    types: [standard, complex]
    finish: The berg is drifting out to sea. A deep green passage leads into its rocking heart, past a narwhal on guard like a fencer.
    way_out: the green passage
    getaway:
      - $who scrambles into the berg, and waits for it to rock.
      - It rocks. The narwhal slides one way, and $who the other.
      - The berg grinds free of the ice, and the passage is turning away.
    approaches:
      Swim: Dive beneath the narwhal
      Climb: Follow the wave-cut ledge
      Feint: Draw its thrust and slip inside the point
      Perception: Watch for the roll that bares a shelf
      Reposition: Take the tusk and turn it aside
      Fortitude: Wade the shelf, waist deep in the cold
      Handle Animal: Click and whistle until it gives way
      Knowledge (nature): Know that it must dive, and go then
      Acrobatics: Keep your footing as the floor tilts
      Survival: Read the swell for the next roll
      Stealth: Edge by while it admires its point
    delay: The floor becomes a wall, and you start again
    trap: {name: Narwhal’s tusk, against: ac, damage: piercing}
  - name: Whalers’ Haul
    area: sea ice
    where: at the whalers’ hauling place
    text: Sixty people are hauling a whale on to the ice. The ropes hum at waist height, and the edge is cracking under the weight.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the humming ropes
      Climb: Go over the whale’s back
      Perception: Spot the anchor that is pulling out
      Reflex: Drop as a rope parts
      Strength: Add your weight and clear the way
      Diplomacy: Get the captain to call a rest
      Knowledge (engineering): Work out which rope bears no load
      Survival: Read the cracks for the sound ice
      Perform (sing): Lead the chant, and cross on the slack
      Escape Artist: Wriggle under the lowest rope
    delay: A rope snaps taut and throws you on your back
    trap: {name: Parting hawser, against: ac, damage: slashing}
  - name: Kraken’s Breach
    area: sea ice
    where: where the kraken breaks the ice
    levels: [8, 20]
    text: Arms as thick as masts burst up through the ice and feel across it. An eye as wide as a pond slides by beneath your feet.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap from slab to upended slab
      Swim: Swim the gap between two arms
      Perception: Spot the shadow before an arm breaks up
      Reflex: Dive under a sweeping arm
      Will: Tear your gaze from the eye
      Knowledge (nature): Know where its arms cannot bend
      Strength: Prise a sucker off the slab ahead
      Stealth: Cross on snow, where it cannot see
      Survival: Read the cracks for ice that will hold
      Intimidate: Drive an arm back with fire and a roar
    delay: The slab you are on is lifted and tipped
    trap: {name: Crushing arm, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: "The kraken heaves, and a mile of ice goes to pieces"}
  - name: Ship of Nails
    area: sea ice
    where: beside the ship of the dead
    levels: [8, 20]
    text: A longship as tall as a cliff, built of dead men’s nails, is ploughing through the ice. Its drowned crew swarms down the oars.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    finish: A longship of dead men’s nails ploughs towards the world’s edge. Its drowned crew lines the oars, and one chain trails astern.
    way_out: the trailing chain
    getaway:
      - $who runs in under the sweep of the oars.
      - $who is in the wake, gaining on the chain.
      - $who is on the chain, and the dead are winding it in.
    approaches:
      Climb: Scale the hull and cross the deck
      Acrobatics: Vault the oars as they sweep
      Perception: Spot the bench with no rower
      Overrun: Smash through the drowned crew
      Will: Refuse the call to take an oar
      Knowledge (religion): Recall the doom that holds it back
      Intimidate: Command the dead to stand aside
      Strength: Snap an oar and pass through the gap
      Sense Motive: Read the steersman’s next turn
      Disguise: Crust yourself in rime and pass as crew
    delay: The bow wave of ice throws you back
    trap: {name: Sweep of a giant oar, against: reflex, damage: bludgeoning}
  - name: Sea Ice
    area: sea ice
    where: on the frozen bay
    text: The bay has frozen as flat as a table from cape to cape. Seals’ breathing holes dot it, each under a skin of frost.
    covers: [open]
    types: [dead-sprint]
    sprint:
      - Sprint over forty fathoms
      - Drive straight for the far cape
    approaches:
      Fortitude: Hold your pace into the sea wind
      Acrobatics: Turn a skid into a long glide
      Perception: Spot the breathing holes in time
      Survival: Tell thick ice from thin by its colour
      Diplomacy: Call the others on to your line
  - name: Skaters’ Reach
    area: sea ice
    where: on the skaters’ course
    tone: light
    levels: [1, 10]
    text: A straight mile of the bay has been swept for skating. The veterans’ race is on, and the leader is ninety and uses her elbows.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Take ten yards to the stride
      - Thunder past the winning post
    approaches:
      Fortitude: Take an elbow and keep your speed
      Acrobatics: Spin once and come out facing forwards
      Perception: Spot the gritty strip along the edge
      Knowledge (local): Cite the rule against blocking
      Bluff: Call out that it was a false start
  - name: Road to the Pole
    area: sea ice
    where: on the road to the pole
    text: A line of tattered flags crosses the level ice, left by an expedition that never came back. Its sledges lie where they stopped.
    covers: [open]
    types: [dead-sprint]
    sprint: [Sprint from flag to flag, Pound over the level ice]
    approaches:
      Fortitude: Run on as your breath freezes on your face
      Acrobatics: Vault an abandoned sledge
      Perception: Pick out the next flag
      Survival: Follow the hard ridges of the old tracks
      Diplomacy: Talk the others past the frozen dead
  - name: Ice Cave
    area: ice caves
    where: in the icicle cave
    text: A blue tunnel winds into the ice, slick underfoot and barred with icicles. The ones overhead shiver at every sound.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: The blue tunnel forks a hundred times beyond this point. Its slick floor is barred with icicles, and more shiver overhead.
    way_out: the blue tunnel
    getaway:
      - $who slips in among the icicles.
      - The last bar snaps. Overhead, all the others chime.
      - Flat on the ice, $who is starting to slide towards the forks.
    approaches:
      Escape Artist: Slide between the icicles
      Climb: Bridge along between the walls
      Perception: Tell the opening from its reflection
      Strength: Snap the bars off two at a time
      Reflex: Dodge what the roof lets go
      Knowledge (dungeoneering): Know which way meltwater cuts a cave
      Knowledge (engineering): Work out which icicles hold the roof
      Survival: Follow the grit frozen in the floor
      Craft (leather): Rig straps to give your boots a grip
      Diplomacy: Hush the others and talk them through
    delay: You lose your footing and slide back to the bend
    trap: {name: Falling icicle, against: reflex, damage: piercing}
    twist: {kind: collapse, text: The roof rings like a bell and every icicle drops}
  - name: Yeti’s Larder
    area: ice caves
    where: in the yeti’s larder
    tone: light
    text: Frozen carcasses hang close together in a narrow cave. The yeti is home, with his back to you, unable to decide.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Sidle between the carcasses
      Climb: Go hand over hand along the hooks
      Feint: Set one swinging and pass the other side
      Bluff: Call like a lady yeti, from outside
      Fortitude: Hold your nose past the older stock
      Stealth: Stay behind him as he turns
      Disguise: Hang stiffly whenever he looks
      Perception: Spot the way out behind the elk
      Dirty Trick: Hook his fur to a hanging haunch
      Knowledge (nature): Know that a yeti cannot look down
    delay: You are picked up, sniffed and put back for later
    trap: {name: Swinging frozen elk, against: reflex, damage: bludgeoning}
  - name: Under the Sea Ice
    area: ice caves
    where: in the tide cave
    text: The tide has left a low cave beneath the ice, all weed and deep pools. Mussel gatherers with lamps are hurrying to the one hole.
    covers: [closed]
    types: [standard, complex]
    finish: The tide is returning to this cave under the ice. Past the deep pools, the mussel gatherers are climbing out of the only hole.
    way_out: the hole in the ice
    getaway:
      - $who splashes through the pools towards the hole.
      - The last gatherer climbs out, and $who is next.
      - $who is halfway out, and a lid of ice is scraping across.
    approaches:
      Swim: Duck through a flooded stretch
      Escape Artist: Squirm where the roof has sagged
      Climb: Chimney up a tide crack
      Steal: Snatch a gatherer’s lamp
      Knowledge (nature): Read the channel from the lie of the weed
      Diplomacy: Beg the next turn at the hole
      Perception: Spot the gleam of the hole
      Survival: Read the pools for where the tide comes in
      Will: Master your dread of the groaning roof
      Linguistics: Read the gatherers’ notches for the way
    delay: You go full length on the weed
    trap: {name: Settling ice roof, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The tide sweeps you along and up through another crack}
  - name: Ice Palace
    area: ice caves
    where: in the ice queen’s ballroom
    tone: light
    text: Courtiers of clear ice waltz down a mirror-smooth gallery. Their queen sits by the far door and dislikes anything warm.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: No pursuit may pass the door beside the ice queen’s throne. Her glassy courtiers waltz across the mirror-smooth floor.
    way_out: the queen’s door
    getaway:
      - $who is swept into the waltz, and up the room.
      - The queen is very nearly amused. She lifts one finger.
      - The door swings wide, and there is one more turn of the dance.
    approaches:
      Acrobatics: Glide through on one foot
      Overrun: Leave a trail of tinkling courtiers
      Perception: See the dancers, clear as they are
      Feint: Offer your hand and whirl away
      Diplomacy: Pay the queen a chilly compliment
      Fortitude: Bear her glance without freezing
      Trip: Upset one couple and so all of them
      Perform (dance): Waltz from partner to partner
      Knowledge (nobility): Recall exactly the proper coldness
      Will: Resist the urge to dance for ever
    delay: You kiss a duchess’s hand, and stick
    trap: {name: Icicle chandelier, against: reflex, damage: piercing}
  - name: Frost Giant’s Hall
    area: ice caves
    where: in the frost giants’ hall
    tone: light
    text: Giants sprawl at a feast, their boots blocking the aisle. A winter wolf lies under the table, and the jarl is calling for a song.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up a bench leg and along the table
      Escape Artist: Squeeze between two boots
      Perception: Spy a rat hole in the far wall
      Dirty Trick: Knot two bootlaces together
      Bluff: Say that you are the jarl’s food taster
      Reflex: Dodge the tankards coming down
      Perform (sing): Sing the jarl’s praises on the move
      Stealth: Dart from one table leg to the next
      Knowledge (history): Cite the law that guests are not eaten
      Handle Animal: Scratch the wolf until it rolls aside
    delay: Somebody puts a cup down over you
    trap: {name: Tossed ox bone, against: ac, damage: bludgeoning}
  - name: Remorhaz Tunnel
    area: ice caves
    where: in the remorhaz’s tunnel
    levels: [8, 20]
    text: A remorhaz has melted a round tunnel through the ice, and lies in it with its back red hot. Deep water runs beneath its legs.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Cross the dripping wall above its back
      Perception: Go when the glow of its back dims
      Fortitude: Bear the heat and brush past
      Knowledge (dungeoneering): Find the older bore that loops round
      Swim: Swim beneath its belly
      Escape Artist: Thread between its legs
      Reflex: Jump clear as its tail lashes
      Stealth: Pass its head without a splash
      Knowledge (arcana): Recall which of its plates stay cool
      Survival: Read the melt for the coolest side
      Strength: Break a way through the softened wall
    delay: It rears, and a wall of steam drives you back
    trap: {name: Lashing tail, against: ac, damage: bludgeoning}
  - name: White Dragon’s Hoard
    area: ice caves
    where: in the white dragon’s lair
    levels: [8, 20]
    text: A white dragon fills a glassy cave. Her gold is frozen into the walls, and so are the heroes who came for it.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Feint: Let her lunge at your reflection
      Reflex: Dive aside as she breathes in
      Fortitude: Run on through the edge of her breath
      Climb: Climb the wall by the frozen blades
      Escape Artist: Slide under the curl of her tail
      Perception: Spot the hole that the last hero cut
      Bluff: Tell her that another thief is behind her
      Strength: Shatter a pillar of ice across her jaws
      Knowledge (arcana): Know how long her breath takes to return
      Disguise: Stand rigid as one of the frozen
      Will: Master the terror of her stare
    delay: Her breath freezes your boots to the floor
    trap: {name: Spray of ice shards, against: reflex, damage: piercing}
  - name: Buried Temple
    area: ice caves
    where: in the buried temple
    text: The ice has swallowed a temple whole. Its priests kneel frozen in the nave, and the cold that killed them pours from the altar.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Killing cold pours from the altar, over rows of frozen priests. Behind it, a bell rope leads up to the one hole in the ice.
    way_out: the bell rope
    getaway:
      - $who slips between the kneeling dead.
      - $who is past the altar, and white with frost.
      - $who is high in the belfry, and the ice is closing over it.
    approaches:
      Escape Artist: Slip between the kneeling priests
      Climb: Cross by the carved gallery
      Perception: Spot the aisle where no frost forms
      Fortitude: Bear the cold that pours from the altar
      Strength: Heave the altar’s lid shut
      Knowledge (religion): Recall the prayer for the thaw
      Linguistics: Read the warning for the safe side
      Will: Resist the urge to kneel with them
      Survival: Read the frost for where the cold pools
      Diplomacy: Beg the god’s mercy on travellers
    delay: Your knees bend, and begin to freeze to the floor
    trap: {name: Breath of the altar, against: reflex, damage: cold}
  - name: Frozen Waterfall
    area: ice caves
    where: at the frozen waterfall
    text: A buried waterfall has set in columns from roof to floor. Live water still thuds behind them, and the ice shakes with it.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up the columns by their knobs
      Escape Artist: Squeeze behind the curtain of ice
      Perception: Hear which columns are hollow
      Strength: Kick out a column and step through
      Fortitude: Push up through the live water
      Survival: Read the ice for the blue that holds
      Knowledge (engineering): Work out which column bears no load
      Craft (carpentry): Rig pegs and a line up the ice
      Reflex: Dodge a column as it shears
    delay: Your wet glove freezes to the ice
    trap: {name: Dropping column, against: reflex, damage: piercing}
  - name: Meltwater Chute
    area: ice caves
    where: in the meltwater chute
    text: A vanished stream has left a smooth blue pipe through the ice. It swings from side to side, and stones are frozen into the floor.
    covers: [crowded, closed]
    types: [dead-sprint]
    sprint:
      - Charge along the blue pipe
      - Drive hard through the curves
    approaches:
      Fortitude: Keep your pace in the still, deep cold
      Acrobatics: Ride high on the banked curves
      Perception: Spot the sinkhole round the bend
      Knowledge (dungeoneering): Know which branch the main stream took
      Diplomacy: Call each bend back along the pipe
  - name: Gallery of Frozen Beasts
    area: ice caves
    where: in the gallery of frozen beasts
    text: A straight crack runs deep through ancient ice. Beasts that no one living has seen hang in both walls, with tusks jutting out.
    covers: [cluttered, crowded, closed]
    types: [dead-sprint]
    sprint:
      - Sprint between the staring beasts
      - Pound along the floor of the crack
    approaches:
      Fortitude: Run on as the old cold numbs your legs
      Acrobatics: Vault a jutting tusk
      Perception: Tell the open way from clear ice
      Will: Ignore the eye that seems to follow you
      Perform (oratory): Make the ice ring with a rallying cry
