# The far north: snowfields, sea ice, frozen rivers, herds, hunters' camps, hot springs and ice caves.
# docs/tables.md explains the keys.
name: Tundra
usual_cover: open
delays:
  - The crust gives way and one leg vanishes
  - Your eyelashes freeze together
  - A white fox makes off with your mitten
traps:
  - {name: Set harpoon, against: ac, damage: piercing}
  - {name: Snow-covered crack, against: reflex, damage: bludgeoning}
  - {name: Wind-honed ice, against: reflex, damage: slashing}
way_out: the dog sledge
getaway:
  - $who whistles, and a buried dog team shakes off the snow.
  - The traces are clipped on. The dogs are screaming to be off.
  - Only the snow hook holds the sledge, and it is ploughing loose.
temptations:
  - text: A mitten sticks out of a heap of snow. It waves.
    ending: It is attached to the best guide in the north, who will not hear of being paid, ever.
  - text: A mammoth tusk, carved from end to end, lies half bared.
    ending: The ivory is worth a ship. The carving is a map, and shows a green valley in the ice.
  - text: A white pup is caught in a trap, and too cold to whine.
    ending: It grows, and goes on growing. It can find the party’s way home through any storm.
  - text: A face is looking at you out of a block of clear ice.
    ending: Thawed, she proves to be a queen’s treasurer, and remembers just where she left the treasure.
  - text: An old hunter says that nobody could make that throw.
    ending: The throw earns a new name, and with it a place at every fire from here to the sea.
  - text: A scrap of the northern lights is snagged here, flapping.
    ending: It folds up small. It gives light for ever, and on still nights the dead send advice by it.
  - text: A lost expedition’s strongbox has burst in the frost.
    ending: It holds three years’ wages for forty men, and a log that the admiralty would pay to lose.
  - text: A baby in a fur bag has slid off somebody’s sledge.
    ending: The grandmother is a shaman. She ties three winds into a cord, and shows how to undo them.
  - text: A raven is frozen to its perch, and swearing.
    ending: It owes the party one true answer, and advises them not to waste it on the weather.
  - text: A fallen star sits hissing in a puddle of its own making.
    ending: There is iron enough for one blade. It will never rust, and it will always be warm to hold.
obstacles:
  - name: Thin Ice
    text: Black ice creaks over a deep lake, under a crumbling bank. A boy with skates round his neck is testing it with a long pole.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Accept the inevitable and strike out
      Climb: Edge round along the bank
      Perception: Keep to where the bubbles lie deep
      Fly: Put no weight on it at all
      Steal: Have the skates off his neck
      Reflex: Stay one step ahead of the crack
      Diplomacy: Ask the boy what he has found out
      Survival: Spread yourself flat and slither
      Dexterity: Glide without lifting a foot
    delay: The ice groans, and you stand very still indeed
    trap: {name: Tilting ice plate, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: Cracks race to every shore and the lake opens}
  - name: Drifting Floes
    text: The sea ice has come apart in rafts, with deep water between. A hunter poles one along, and she has no room for passengers.
    covers: [open, default]
    types: [standard, complex]
    finish: The last floe is leaving on the tide, with one hunter and her pole aboard. Deep water widens between the rafts of ice.
    way_out: the last floe
    getaway:
      - $who goes from raft to raft, and each one tips.
      - The hunter says that there is no room, and is offered a good knife.
      - She moves over, and sets her pole. It is one long jump, and growing.
    approaches:
      Acrobatics: Hop from raft to raft
      Swim: Take the gaps at a gasping crawl
      Perception: See which two floes are about to kiss
      Knowledge (geography): Recall which way the current sets
      Intimidate: Convince her that there is room
      Steal: Snatch her pole and vault
      Knowledge (nature): Trust the old blue ice, not the grey
      Profession (sailor): Steer a floe with your cloak for a sail
      Survival: Land only on the middle of each
    delay: Your floe revolves, showing you the whole horizon
    trap: {name: Clashing floes, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The floes wheel about and touch a different shore}
  - name: Frozen River
    text: The wind has polished the river like a plate. Ahead, a carrier’s spike-shod pony and sleigh wait at a deep, unfrozen channel.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Borrow the pony and her spikes
      Profession (driver): Swing the sleigh round by the bank
      Swim: Cross the channel before you feel it
      Perception: Spot the strips of rough ice
      Reflex: Turn each skid into a stride
      Diplomacy: Beg the carrier for a tow
      Knowledge (nature): Cross where the current runs slow
      Craft (leather): Knot a spare rein round your soles
      Dexterity: Skate on your boot heels
    delay: You run hard for some time in the same place
    trap: {name: Hollow shelf ice, against: reflex, damage: slashing}
  - name: Reindeer Migration
    text: Ten thousand reindeer are crossing your path, and will be until Thursday. A herder with a lasso dozes on a saddled bull.
    covers: [open, default]
    types: [standard, complex]
    start: The lead reindeer bolts and ten thousand follow. A herder jerks awake on his saddled bull, lasso in hand, to see who did it.
    domestic: true
    approaches:
      Ride: Swing up behind the herder and steer
      Overrun: Shove across the stream of antlers
      Perception: Spot a thin place in the herd
      Fly: Skim the tips of the antlers
      Steal: Take the lasso and hitch a tow
      Bluff: Howl like a wolf to split them
      Reflex: Dodge across, one deer at a time
      Handle Animal: Turn the lead cow and the rest follow
      Survival: Cross slantwise, as at a ford
    delay: You migrate for a while
    trap: {name: Tossing antlers, against: ac, damage: piercing}
    twist: {kind: setback, text: The herd carries you off towards its summer pasture}
  - name: Musk Ox Ring
    text: The musk oxen have formed a ring on the only firm ground, horns out and calves in. The old bull is pawing the moss.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the horns and run the woolly backs
      Feint: Draw the bull’s charge to one side
      Bull Rush: Meet him forehead to forehead
      Escape Artist: Crawl under their trailing skirts
      Intimidate: Stare the old bull down
      Reflex: Sidestep at the last instant
      Knowledge (nature): Find the yearling who will flinch
      Handle Animal: Murmur until the ring loosens
      Stealth: Creep round on the bull’s blind side
    delay: The ring closes with you filed among the calves
    trap: {name: Hooking horn, against: ac, damage: piercing}
  - name: Walrus Beach
    text: Walruses cover the shingle from cliff to deep water, two deep in places. The biggest has one tusk and a grievance.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce from back to back
      Swim: Go round by the surf
      Climb: Traverse the cliff above the tusks
      Feint: Get the big one heaving the wrong way
      Perception: Tread only on those that snore
      Fortitude: Walk straight through his breath
      Intimidate: Rear up and bellow back
      Knowledge (nature): Pass on the side with no tusk
      Handle Animal: Scratch the big one’s whiskers
      Stealth: Hump along like a small walrus
    delay: A walrus rolls over in its sleep, on to your cloak
    trap: {name: Falling tusk, against: ac, damage: piercing}
  - name: Polar Bear’s Vigil
    text: A white bear has waited six hours at a seal hole, on a neck of ice between deep waters. You would do instead.
    covers: [open]
    types: [standard, complex]
    approaches:
      Swim: Slip by under the edge of the ice
      Feint: Throw a mitten left and go right
      Perception: Go when her nose is down the hole
      Dirty Trick: Kick slush in her eyes
      Intimidate: Spread your cloak and be enormous
      Reflex: Duck the first paw
      Stealth: Pass downwind on your elbows
      Perform (mimicry): Make a noise like a seal surfacing
      Survival: Roll in snow to kill your scent
    delay: You play dead while she sniffs you all over
    trap: {name: Sweeping paw, against: ac, damage: slashing}
  - name: Blizzard
    text: Snow goes by sideways and the world ends at your nose. A trapper gropes along a guide rope with the only lantern.
    covers: [open, default]
    types: [standard, complex]
    finish: Three steps into this blizzard, no track lasts. A trapper with a lantern gropes along the only guide rope.
    way_out: the guide rope
    getaway:
      - $who finds the guide rope and goes along it, hand over hand.
      - The lantern changes owners, and shrinks to a yellow smear.
      - The rope is jerking in your hand. Someone is sawing at it.
    approaches:
      Perception: Catch sight of the next rope stake
      Knowledge (geography): Hold a bearing by the lie of the land
      Overrun: Follow the rope, trapper or no trapper
      Escape Artist: Worm under his arms and along the rope
      Fortitude: Lean into it and let your face freeze
      Steal: Relieve him of the lantern
      Diplomacy: Shout an offer to break trail for him
      Survival: Keep the wind on your left cheek
      Will: Refuse to lie down for a little sleep
    delay: You find some tracks and follow them. They are yours
    trap: {name: Wind-borne sledge board, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: "The white lifts, and you are somewhere else entirely"}
  - name: Deep Snowdrifts
    text: The snow is chest deep under a thin crust. A pedlar on snowshoes strolls over it, offering a spare pair at a shocking price.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Plough a trench with your chest
      Perception: Pick out the crust that will bear
      Acrobatics: Roll across like a log
      Knowledge (geography): Follow the ridge that lies beneath
      Steal: Unhook the spare pair from his pack
      Diplomacy: Haggle without stopping
      Fortitude: Wade until your thighs burn
      Appraise: Name the true price and shame him
      Craft (baskets): Twist willow tips into snowshoes
      Survival: Keep to the wind-packed side
    delay: You go in like a peg, up to the hat
    trap: {name: Buried willow stake, against: reflex, damage: piercing}
  - name: Geyser Field
    text: Geysers go off in turn across a thin crust of mineral. A hermit, who has named them all, is timing an egg in one.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Watch for the pool that gulps first
      Acrobatics: Tumble between the spouts
      Knowledge (local): Recite the rhyme that gives their order
      Feint: Stamp to set one off early, then dart by
      Reflex: Jump aside at the gurgle
      Diplomacy: Ask the hermit for introductions
      Fortitude: Run through the scalding rain
      Intelligence: Work out the pattern of the blasts
      Survival: Tread where the moss is still alive
    delay: A wall of steam goes up and you must wait your turn
    trap: {name: Spat-out boulder, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: "The geysers take turns, and each shuts a different way"}
  - name: Ice Fishing Match
    text: Forty anglers sit at forty holes in the deep lake, lines everywhere. A steward with the scales is enforcing silence.
    covers: [open, default]
    types: [standard, complex]
    start: The prize pike is found to be full of lead. Forty anglers rise from their holes in the deep lake, and the steward points.
    approaches:
      Swim: Go in at one hole and out at another
      Escape Artist: Slip through the tangle of lines
      Perception: Spot the holes that have skinned over
      Bluff: Whisper that they are biting over there
      Trip: Hook the stool from under an angler
      Reflex: Duck the back-casts
      Stealth: Tiptoe by behind the steward
      Profession (fisher): Pass through, giving sound advice
      Disguise: Take up the scales and look official
    delay: You are hooked, played and very nearly weighed
    trap: {name: Flying fish gaff, against: ac, damage: piercing}
  - name: Blanket Toss
    text: The whole feast has hold of a walrus hide and is flinging an aunt sky high. Beyond them stands a tall snow windbreak.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Take a turn and clear the windbreak
      Climb: Kick steps up the snow wall
      Escape Artist: Scuttle under the hide between throws
      Feint: Make for a handhold, then dodge past
      Diplomacy: Ask to be thrown in that direction
      Reposition: Pull a holder out of your way
      Reflex: Be elsewhere when the aunt comes down
      Perform (sing): Lead the chant and time your own throw
      Wisdom: Feel the rhythm and go on the heave
    delay: They like you, and throw you up three more times
    trap: {name: Descending aunt, against: reflex, damage: bludgeoning}
  - name: Mammoth Herd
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
      Fortitude: Let the calf hug you, and walk on
      Handle Animal: Offer the matriarch a tuft of grass
      Stealth: Keep behind her, out of sight
    delay: A trunk picks you up and puts you back where you were
    trap: {name: Sweeping tusk, against: reflex, damage: bludgeoning}
  - name: Lemming Year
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
      Survival: Cross where the stream divides
      Dexterity: Shuffle through and hurt nobody
    delay: Several lemmings migrate up your trouser leg
    trap: {name: Overloaded owl, against: ac, damage: slashing}
  - name: Aurora Stair
    text: The northern lights have come down to the snow in green folds, firm enough to climb. Dead ancestors play ball on them.
    covers: [open]
    types: [standard, complex]
    finish: The northern lights touch the snow, firm enough to climb, and are lifting away. Dead ancestors at a ball game bar the way.
    way_out: the lowest fold of light
    getaway:
      - $who tries a foot on the green light, and it holds.
      - The ancestors pass the ball, and make room for a new player.
      - The hem of the sky lifts off the snow, as high as you can reach.
    approaches:
      Climb: Go up a fold like a curtain
      Fly: Rise on the shimmer
      Feint: Sell the ancestors a dummy
      Perception: Step only where the green is brightest
      Steal: Take the ball and run with it
      Diplomacy: Claim kinship with the one in goal
      Reflex: Leap clear as a fold fades
      Spellcraft: Tell solid light from the ordinary kind
      Perform (wind): Whistle the lights down closer
      Will: Believe in each step until it is over
    delay: The light turns pink and lets you gently through
    trap: {name: Walrus-skull ball, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: The lights ripple and touch down in another place}
  - name: Spring Break-Up
    text: The river ice is going out with a noise like war. Slabs rear over deep water, and a ferryman watches from his beached boat.
    covers: [open, default]
    types: [standard, complex]
    finish: By noon nothing will cross this river for a month. Slabs of ice rear over deep water, and the ferryman has beached his boat.
    way_out: the ice jam
    getaway:
      - The slabs jam for a moment. $who runs out on to them.
      - Midstream. The jam groans, and the ferryman takes off his hat.
      - One slab is left, tilting slowly, with a runner going up it.
    approaches:
      Acrobatics: Run the slabs as they tilt
      Swim: Dive through a gap in the jam
      Perception: Spot the moment when the jam locks
      Knowledge (geography): Recall the bar where the ice grounds
      Strength: Drag the boat over slab and gap
      Intimidate: Be more frightening than the river
      Knowledge (engineering): Find the slab that holds the rest
      Profession (sailor): Fend the boat through the ice
      Survival: Avoid the rotten, candled pieces
    delay: Your slab sets off for the sea
    trap: {name: Rearing slab, against: reflex, damage: bludgeoning}
  - name: Pressure Ridge
    text: The sea ice has buckled into a wall of blue blocks, still grinding. Two explorers have their sledge stuck in the only notch.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Scramble up the tilted blocks
      Escape Artist: Squeeze through under a leaning slab
      Perception: Spy a fox’s track through the jumble
      Strength: Heave the sledge out of the notch
      Knowledge (engineering): Tell the wedged blocks from the loose
      Bluff: Say that the Pole is behind them
      Survival: Cross between two groans of the ice
      Charisma: Cheer them into one great pull
      Dexterity: Tiptoe over their load
    delay: Your boot jams between two blocks of the sea
    trap: {name: Toppling ice block, against: reflex, damage: bludgeoning}
  - name: Sled Dog Lines
    text: Sixty dogs are staked out on crossing chains, and it is dinner time. A musher stands by a harnessed sled with a pail of fish.
    covers: [default, cluttered]
    types: [standard, complex]
    start: A pail of fish goes flying and sixty chained dogs give tongue. The musher by the harnessed sled shouts after someone.
    domestic: true
    approaches:
      Profession (driver): Jump on the runners and yell
      Acrobatics: Skip the chains as they snap taut
      Feint: Pretend to throw a fish
      Overrun: Barge through the wagging mob
      Steal: Grab the pail and scatter dinner
      Intimidate: Snarl like the lead dog
      Reflex: Snatch your heels from the teeth
      Handle Animal: Make sixty dogs sit
      Survival: Keep outside each trampled circle
    delay: Three dogs go round you in different directions
    trap: {name: Whipping chain, against: reflex, damage: bludgeoning}
  - name: Hunters’ Camp
    text: Hide tents, guy ropes and pegged-out skins fill the hollow. The hunters are dividing a kill by strict rules, knives in hand.
    covers: [default, cluttered]
    types: [standard, complex]
    start: The best cut is missing. Among the tents and pegged-out skins, every hunter looks up, knife in hand, and one guest runs.
    approaches:
      Escape Artist: Go under one tent and out of the back
      Overrun: Charge through the share-out
      Knowledge (local): Give the greeting that lets a guest pass
      Perception: Pick out the guy ropes against the snow
      Dirty Trick: Fling a wet hide over the nearest
      Bluff: Cry that the herd is back
      Sense Motive: See whose word counts, and bow to her
      Stealth: Slip round behind the tents
      Profession (butcher): Settle the share-out in three strokes
    delay: You are handed the liver, and cannot politely refuse
    trap: {name: Sprung fox trap, against: reflex, damage: piercing}
  - name: Hot Springs
    text: Deep pools steam in slippery terraces, from tepid to soup. Bathing elders in fur hats have left their clothes on the path.
    covers: [default, cluttered]
    types: [standard, complex]
    start: An elder in a fur hat rises from the deep, steaming pool and asks who has got his trousers. Feet slap away over the terraces.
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
    delay: It is the first time you have been warm in weeks
    trap: {name: Brittle terrace rim, against: reflex, damage: slashing}
  - name: Stone Men’s Drive
    text: Rows of cairns with turf wigs funnel the deer towards a pit. Some of the cairns are archers, keeping very still.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Perception: See which of the cairns is breathing
      Acrobatics: Clear the pit in one bound
      Overrun: Burst through the row, stone or not
      Knowledge (local): Recall where the hunters leave a gap
      Bluff: Call out that the deer are coming
      Trip: Tip an archer off his haunches
      Reflex: Drop at the twang
      Disguise: Wear a turf and move by stages
      Survival: Read where the wise deer broke out
    delay: You apologise at length to a heap of stones
    trap: {name: Turf-covered deer pit, against: reflex, damage: piercing}
  - name: Wolves at the Kill
    text: A wolf pack is dining in a rocky gully, in order of rank. Ravens wait on the ledges, and a grey she-wolf has raised her head.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Take to the ravens’ ledges
      Feint: Lunge at the meat, then swerve
      Overrun: Go through the junior end of the table
      Perception: Go while two of them are squabbling
      Intimidate: Outstare the she-wolf
      Steal: Snatch a bone and throw it far
      Knowledge (nature): Carry yourself like no kind of rival
      Handle Animal: Whine politely and sidle past
      Stealth: Creep from rock to rock
    delay: You are circled, thoughtfully, twice
    trap: {name: Snapping jaws, against: ac, damage: piercing}
  - name: Icebound Ship
    text: A ship has been squeezed up out of the ice, rigging furred with frost. Her captain still keeps watch, and expects a thaw daily.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up the frosted shrouds
      Acrobatics: Slide down the tilted deck
      Escape Artist: Wriggle in between sprung planks
      Perception: Find the steps cut by the crew
      Bluff: Cry open water on the other bow
      Strength: Wrench a frozen hatch open
      Sense Motive: See what the captain longs to hear
      Profession (sailor): Report for duty and be sent forward
      Stealth: Cross while he winds the ship’s clock
    delay: The captain has you hold the wheel for a moment
    trap: {name: Ice-laden spar, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: "The ice nips, and the hull folds like a basket"}
  - name: Thawing Tussocks
    text: "Warm springs feed wobbling tussocks, deep meltwater and a fog of mosquitoes. A berry picker works on in a veil, with a smoke pot."
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from tussock to tussock
      Swim: Cross the melt pool, mostly submerged
      Perception: Peer through the swarm for dry ground
      Fortitude: Let them drink, and keep going
      Steal: Make off with the smoke pot
      Diplomacy: Ask the picker for her path
      Heal: Rub on the leaf that stops the itch
      Survival: Follow the berries, which like it firm
      Will: Run without stopping to slap
    delay: You breathe in, and regret it
    trap: {name: Ankle-turning tussock, against: reflex, damage: bludgeoning}
  - name: Auk Cliffs
    text: Every ledge above the deep sea is packed with shrieking auks. An egg gatherer dangles among them with a net and a full basket.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Traverse the whitewashed ledges
      Swim: Jump, and swim round the point
      Fly: Join the traffic
      Perception: Find the one ledge with no tenants
      Steal: Take over the gatherer’s spare rope
      Fortitude: Bear what the chicks spit at you
      Intimidate: Shriek the whole ledge into the air
      Dexterity: Put your toes between the eggs
      Handle Animal: Shoo the auks gently aside
      Survival: Avoid the turf that is all burrows
    delay: An auk flies into your hood and stays there
    trap: {name: Stabbing beaks, against: ac, damage: piercing}
  - name: Fur Traders’ Fair
    text: Bales of pelts wall the lanes between the sledges. Trappers and buyers bargain by touch, with their hands up each other’s sleeves.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A bale of silver fox turns out to be painted rabbit. Trappers and buyers roar, and someone dives off between the sledges.
    approaches:
      Climb: Go over the bales
      Bull Rush: Break up a deal with your shoulder
      Escape Artist: Duck under the joined sleeves
      Knowledge (local): Know the lane behind the sledges
      Bluff: Shout that you have seen moth
      Trip: Send a buyer into the beaver pelts
      Sense Motive: Spot the pair about to part
      Appraise: Point out a bargain and start a rush
      Disguise: Pull on a pelt and be carried through
    delay: You brush a sleeve, and have bought ninety marten skins
    trap: {name: Toppling bale, against: reflex, damage: bludgeoning}
  - name: Igloo Village
    text: Snow houses huddle dome to dome, joined by crawlways. Children slide off the roofs, and a builder is setting his last block.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go over the domes
      Escape Artist: Take the crawlways on your elbows
      Perception: Tell the through tunnel from the larder
      Knowledge (engineering): Tread where a dome is strongest
      Diplomacy: Get a child to show you through
      Steal: Borrow the builder’s knife and cut a door
      Craft (masonry): Set his block, and step up on it
      Dexterity: Slide off one roof and up the next
      Charisma: Drop in on a family as if expected
    delay: You go through a roof as far as the armpits
    trap: {name: Falling key block, against: reflex, damage: bludgeoning}
  - name: Reindeer Round-Up
    text: The herd whirls round inside a high pole corral. Three families stand in the middle, lassoing their own and disputing the rest.
    covers: [cluttered, crowded]
    types: [standard, complex]
    domestic: true
    approaches:
      Climb: Work round along the corral poles
      Ride: Grab a big gelding for half a lap
      Escape Artist: Shrug off each noose as it lands
      Perception: Spot the gate through the flying snow
      Disable Device: Slip the lashing of the far gate
      Bluff: Say that someone is recutting ear marks
      Reposition: Steer a deer aside by the antlers
      Handle Animal: Calm a lane through the herd
      Profession (herder): Run with the whirl and peel off
    delay: You are roped, thrown and claimed by two families
    trap: {name: Taut lasso, against: reflex, damage: slashing}
  - name: Whalebone Avenue
    text: Jawbones stand in arches, strung with charms and drying thongs. Masked mourners shuffle through, thanking each whale by name.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Swing from jawbone to jawbone
      Escape Artist: Slip between the thongs
      Bull Rush: Hurry the mourners along
      Knowledge (local): Know the whales’ names and go ahead
      Diplomacy: Murmur your condolences and pass
      Reposition: Turn a mourner to face another arch
      Sense Motive: Go when they are about to bow
      Knowledge (religion): Take the lane kept for the spirits
      Disguise: Lift a mask and shuffle quickly
      Stealth: Pass without rattling a charm
    delay: You must go back and thank a whale that you missed
    trap: {name: Leaning jawbone, against: reflex, damage: bludgeoning}
  - name: Frozen Army
    text: An army froze here on the march, rank on rank, pikes level. A looter is working along the officers with a kettle of hot water.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Wind between the pikes
      Overrun: Topple a file like skittles
      Perception: Find the gap left by a deserter
      Acrobatics: Run along the helmets
      Steal: Take the kettle and thaw a way
      Intimidate: Groan hollowly at the looter
      Strength: Snap off an armful of pikes
      Knowledge (history): Recall their order of march
      Will: Ignore the eyes that follow you
      Stealth: Freeze whenever the looter turns
    delay: An icy gauntlet has somehow closed on your belt
    trap: {name: Levelled pike, against: ac, damage: piercing}
  - name: Frozen Waterfall
    text: The falls have set in columns across the gorge. Water still thuds behind them, and a troll is frozen in by one leg, bored.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Behind the frozen falls is a door that bolts from within. Water thuds among the columns, and a bored troll is stuck in one.
    way_out: the door behind the ice
    getaway:
      - $who slips between the columns. The troll points the way.
      - Ice cracks off the hinges, and the door drags open.
      - It is closing again, and you can hear a hand hunting for the bolt.
    approaches:
      Climb: Go up the columns by their knobs
      Escape Artist: Squeeze behind the curtain of ice
      Feint: Make the troll grab at the wrong side
      Perception: Hear which columns are hollow
      Strength: Kick out a column and step through
      Diplomacy: Promise the troll news of the spring
      Fortitude: Push up through the live water
      Perform (percussion): Play the icicles until he nods off
      Survival: Choose the blue ice, which holds
    delay: Your wet glove freezes to the waterfall
    trap: {name: Dropping column, against: reflex, damage: piercing}
  - name: Penguin Parliament
    text: Thousands of penguins stand jammed between the rocks, each with an egg on its feet. All are speaking. One seems to be in charge.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Bull Rush: Shove through the back benches
      Climb: Keep to the rocks
      Escape Artist: Ooze through the huddle
      Perception: Find the lane that leads to the sea
      Fortitude: Endure the flippers on your shins
      Intimidate: Bray for order
      Knowledge (nature): Offer a pebble to the one in charge
      Disguise: Pin your arms down and waddle
      Dexterity: Toboggan through on your belly
      Handle Animal: Herd a few aside without a fuss
    delay: An egg is placed on your feet and its parent leaves
    trap: {name: Hail of flippers, against: ac, damage: bludgeoning}
  - name: Willow Scrub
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
      Stealth: Keep below the treetops, on all fours
      Craft (traps): Guess where you would have set them
    delay: A ptarmigan goes off under your foot
    trap: {name: Wire snare, against: reflex, damage: slashing}
  - name: Ice Cave
    text: A blue tunnel winds into the ice, slick underfoot and barred with icicles. The ones overhead shiver at every sound.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: The blue tunnel forks a hundred times beyond this point. Its slick floor is barred with icicles, and more shiver overhead.
    way_out: the blue tunnel
    getaway:
      - $who is snapping icicles, as quietly as possible.
      - The last one comes away. Overhead, all the others chime.
      - Flat on the ice, $who is starting to slide towards the forks.
    approaches:
      Escape Artist: Slide between the icicles
      Climb: Bridge along between the walls
      Perception: Tell the opening from its reflection
      Strength: Snap the bars off two at a time
      Reflex: Dodge what the roof lets go
      Knowledge (dungeoneering): Follow the draught to the way out
      Stealth: Make no sound at all
      Survival: Keep to the grit frozen in the floor
      Constitution: Crawl the meltwater gutter
    delay: You slide gently back to the lowest point
    trap: {name: Falling icicle, against: reflex, damage: piercing}
    twist: {kind: collapse, text: The roof rings like a bell and every icicle drops}
  - name: Trading Post
    text: One log room holds kettles, traps, flour and everyone for a hundred miles. The factor’s counter bars the way to the back door.
    covers: [crowded, closed]
    types: [standard, complex]
    start: The factor opens his ledger, reads out a name, and its owner bolts through the customers, kettles and traps for the back door.
    approaches:
      Acrobatics: Vault the counter
      Bull Rush: Jump the queue, and move it
      Escape Artist: Burrow behind the flour sacks
      Knowledge (local): Ask for the factor by his nickname
      Dirty Trick: Burst a bag of flour
      Disable Device: Unbolt the counter flap
      Bluff: Announce that the supply ship is in
      Appraise: Dispute his scales and start a riot
      Sleight of Hand: Palm the back door key
    delay: The factor will not let you by until you open an account
    trap: {name: Display bear trap, against: reflex, damage: piercing}
  - name: Sweat Lodge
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
      Heal: Declare a man faint and carry him out
      Stealth: Crawl below the steam
    delay: Somebody starts on you with a bundle of twigs
    trap: {name: Bursting stone, against: ac, damage: bludgeoning}
  - name: Shaman’s Tent
    text: The tent is dark, packed and shaking. The shaman drums by the centre pole, and the spirits that she has called are in the way.
    covers: [crowded, closed]
    types: [standard, complex]
    start: The drum stops. In the packed, shaking tent, every spirit turns from the shaman and her pole to point at one of the living.
    approaches:
      Climb: Go up the pole and out of the smoke hole
      Escape Artist: Worm under the tent wall
      Feint: Let the spirits swoop, then sidestep
      Perception: See which shapes are only smoke
      Bluff: Speak in the voice of somebody’s uncle
      Steal: Take the drumstick in mid beat
      Sense Motive: Pick out the spirit that means no harm
      Will: Walk straight through an ancestor
      Knowledge (religion): Say the words that send them home
      Perform (percussion): Clap a beat that dances them aside
    delay: You are briefly a goose, a long way from here
    trap: {name: Flying antler rattle, against: ac, damage: piercing}
  - name: Yeti’s Larder
    text: Frozen carcasses hang close together in a narrow cave. The yeti is home, with his back to you, unable to decide.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Sidle between the carcasses
      Climb: Go hand over hand along the hooks
      Feint: Set one swinging and pass the other side
      Dirty Trick: Swing a frozen elk into his face
      Bluff: Call like a lady yeti, from outside
      Fortitude: Hold your nose past the older stock
      Stealth: Stay behind him as he turns
      Disguise: Hang stiffly whenever he looks
      Profession (cook): Recommend the elk, with relish
    delay: You are picked up, sniffed and put back for later
    trap: {name: Swinging frozen elk, against: reflex, damage: bludgeoning}
  - name: Under the Sea Ice
    text: The tide has left a low cave beneath the ice, all weed and deep pools. Mussel gatherers with lamps are hurrying to the one hole.
    covers: [closed]
    types: [standard, complex]
    finish: The tide is returning to this cave under the ice. Past the deep pools, the mussel gatherers are climbing out of the only hole.
    way_out: the hole in the ice
    getaway:
      - $who wades the pools and joins the queue for the hole.
      - The last gatherer climbs out. The tide is coming in behind you.
      - Two legs hang from the hole, and a lid of ice is scraping across.
    approaches:
      Swim: Duck through a flooded stretch
      Escape Artist: Squirm where the roof has sagged
      Perception: Spot the daylight from the hole
      Climb: Chimney up a tide crack
      Steal: Snatch a gatherer’s lamp
      Knowledge (nature): Read the channel from the lie of the weed
      Diplomacy: Beg the next turn at the hole
      Survival: Judge how long the tide will give you
      Will: Forget what is over your head
    delay: You go full length on the weed
    trap: {name: Settling ice roof, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The tide sweeps you along and up through another crack}
  - name: Ice Palace
    text: Courtiers of clear ice waltz down a mirror-smooth gallery. Their queen sits by the far door and dislikes anything warm.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: No pursuit may pass the door beside the ice queen’s throne. Her glassy courtiers waltz across the mirror-smooth floor.
    way_out: the queen’s door
    getaway:
      - $who seizes a glassy partner and waltzes up the room.
      - The queen is paid a very cold compliment. She lifts one finger.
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
      Knowledge (nobility): Show exactly the proper coldness
      Will: Keep your heart warm
    delay: You kiss a duchess’s hand, and stick
    trap: {name: Icicle chandelier, against: reflex, damage: piercing}
  - name: Frost Giant’s Hall
    text: Giants sprawl at a feast, their boots blocking the aisle. A winter wolf lies under the table, and the jarl is calling for a song.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up a bench leg and along the table
      Escape Artist: Squeeze between two boots
      Feint: Send the wolf after an imaginary bone
      Perception: Spy a rat hole in the far wall
      Dirty Trick: Knot two bootlaces together
      Bluff: Say that you are the jarl’s food taster
      Reflex: Dodge the tankards coming down
      Perform (sing): Sing the jarl’s praises on the move
      Linguistics: Shout mind your feet, in Giant
      Stealth: Dart from one table leg to the next
    delay: Somebody puts a cup down over you
    trap: {name: Tossed ox bone, against: ac, damage: bludgeoning}
  - name: Remorhaz Tunnel
    text: Something red hot has melted a round tunnel through the ice, and is asleep in it. Deep, warm water runs beneath its many legs.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Swim: Float by underneath it
      Climb: Cross the dripping wall above its back
      Escape Artist: Thread the legs, one pair at a time
      Perception: Go when the glow of its back dims
      Fortitude: Bear the heat and brush past
      Reflex: Jump as it twitches in a dream
      Knowledge (dungeoneering): Find the older bore that loops round
      Stealth: Time your steps to the drips
      Knowledge (arcana): Recall which plates stay cool
      Survival: Pack your coat with slush first
    delay: It turns over, and you must begin on a new set of legs
    trap: {name: Lashing tail, against: ac, damage: bludgeoning}
  - name: White Dragon’s Hoard
    text: The dragon keeps her gold frozen into the walls of a tight, glassy cave, thieves and all. She is counting it, and has lost count.
    covers: [closed]
    types: [standard, complex]
    start: The dragon counts the gold frozen in her walls, then counts the frozen thieves. One of the thieves blinks, and runs.
    approaches:
      Climb: Use the stuck goblets as holds
      Escape Artist: Slide under the curl of her tail
      Feint: Let her lunge at your reflection
      Perception: Find the hole that the last thief cut
      Bluff: Call out the wrong numbers
      Reflex: Dive aside as she breathes in
      Fortitude: Run on through the edge of her breath
      Appraise: Tell her the total, and be waved on
      Disguise: Pose as one of the frozen thieves
      Stealth: Move only while she mutters
    delay: Your boots are frozen to the floor by a sigh
    trap: {name: Spray of ice shards, against: reflex, damage: piercing}
  - name: Permafrost Cellar
    text: A ladder drops to galleries cut in frozen earth, stacked with fish like firewood. The keeper is broaching a very old seal.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Slide down the iced ladder
      Escape Artist: Wriggle over the top of the stacks
      Knowledge (local): Know whose cellar joins on to whose
      Overrun: Flatten the keeper and a rick of fish
      Fortitude: Accept a mouthful and keep walking
      Disable Device: Free the frozen latch of the far hatch
      Intimidate: Brandish a rigid salmon
      Profession (cook): Praise the vintage and be shown through
      Constitution: Do the whole gallery on one breath
    delay: A winter’s fish slides down round your knees
    trap: {name: Frozen salmon, against: ac, damage: bludgeoning}
  - name: Turf Longhouse
    text: Forty people and nine cows have been shut in here since autumn. The saga teller blocks the aisle, and is not yet halfway.
    covers: [crowded, closed]
    types: [standard, complex]
    domestic: true
    approaches:
      Climb: Go along the smoky rafters
      Bull Rush: Move a cow
      Escape Artist: Crawl through the box beds
      Knowledge (local): Name a cousin and be passed along
      Bluff: Cry that you have seen the sun
      Reposition: Sit the saga teller down
      Sense Motive: Find someone desperate to help you leave
      Perform (oratory): Give away the ending
      Handle Animal: Lead a cow ahead of you as a plough
      Stealth: Tiptoe behind the sleeping listeners
    delay: They want news, any news, and have hold of your coat
    trap: {name: Swinging porridge pot, against: reflex, damage: bludgeoning}
  - name: Blubber Boilers’ Shed
    text: Cauldrons of whale oil seethe in a low shed, and all is greasy. Boilermen with long forks pitch blubber across the gangway.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide the length of the gangway
      Climb: Swing along the pot chains
      Feint: Draw a forkful and go behind it
      Perception: Keep to where the sand was thrown
      Fortitude: Breathe the smoke and like it
      Trip: Nudge a boilerman on the grease
      Reflex: Duck the flying blubber
      Disguise: Shoulder a fork and look filthy
      Profession (whaler): Call a halt to skim the pots
    delay: You cannot get a grip on anything, including the floor
    trap: {name: Flung blubber fork, against: ac, damage: piercing}
  - name: Hollow Iceberg
    text: The sea has bored a deep green passage through the berg, which rocks. A narwhal has the narrowest part, tusk foremost.
    covers: [closed]
    types: [standard, complex]
    finish: The berg is drifting out to sea. A deep green passage leads into its rocking heart, past a narwhal with levelled tusk.
    way_out: the green passage
    getaway:
      - $who scrambles into the berg, and waits for it to rock.
      - It rocks. The narwhal slides one way, and its visitor the other.
      - The berg grinds off the shore, and the passage is turning away.
    approaches:
      Swim: Dive beneath the narwhal
      Climb: Follow the wave-cut ledge
      Feint: Draw its thrust and slip inside the point
      Perception: Watch for the roll that bares a shelf
      Reposition: Take the tusk and turn it aside
      Fortitude: Wade the shelf, waist deep in the cold
      Knowledge (nature): Wait for it to sound, as it must
      Handle Animal: Click and whistle until it gives way
      Dexterity: Keep your footing as the floor tilts
    delay: The floor becomes a wall, and you start again
    trap: {name: Narwhal’s tusk, against: ac, damage: piercing}
  - name: Buried Temple
    text: Only the belfry shows above the snow. Below, the Winter God’s priests fill the nave, hushing everyone in case he wakes.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go down the bell rope without ringing it
      Escape Artist: Slip between the kneeling priests
      Perception: Spot the tunnel dug from the vestry
      Feint: Reach for the bell and dart the other way
      Intimidate: Threaten to sneeze
      Reflex: Catch the candlestick that you knocked
      Reposition: Slide a priest aside, mat and all
      Knowledge (religion): Make the sign of the late thaw
      Stealth: Cross the nave like falling snow
      Perform (sing): Join in the lullaby and process out
    delay: The god stirs, and nobody may move until he settles
    trap: {name: Snow-laden rafter, against: reflex, damage: bludgeoning}
  - name: Open Snowfield
    text: Hard white crust runs to the edge of the sky, without a mark on it.
    covers: [open, default]
    types: [dead-sprint]
    start: One line of footprints starts across the spotless snow. At the far end of it, somebody looks round and speeds up.
    sprint: [Squeak across the crust, Chase your own blue shadow, Leave a trail of frozen breath]
  - name: Sea Ice
    text: The bay froze on one still night, and lies as flat as a table from cape to cape.
    covers: [open]
    types: [dead-sprint]
    sprint: [Run over forty fathoms, Pass the seals at their holes, Make straight for the far cape]
  - name: Midnight Sun Barrens
    text: Dry lichen glows orange for miles. The sun has been about to set for six weeks.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Crunch over the lichen, Run all night in broad day, Tread on a shadow a furlong long]
  - name: The Long Esker
    text: A gravel ridge winds above the bogs, as dry and even as if somebody had been paid to build it.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Spurt gravel from your heels, Keep the breeze and lose the flies, Overtake a trotting fox]
  - name: Sledge Road
    text: A winter of runners has packed the trail hard. Frozen fish, stuck in by the tail, mark the miles.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound along between the ruts, Count off the fish, Run as if the dogs were behind you]
  - name: Skaters’ Reach
    text: A straight mile of river has been swept for the races, and the wind is behind you.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Spread your coat and sail, Take ten yards to the stride, Hiss past the winning post]
  - name: Road to the Pole
    text: There is very little north left. Ahead, over level snow, stands an actual pole.
    covers: [open]
    types: [dead-sprint]
    finish: Whoever touches the Pole may step off it to anywhere in the south. It stands just ahead, across level snow.
    way_out: the Pole
    getaway:
      - $who runs on, with a shadow that points every way at once.
      - A mitten is pulled off. The air round the Pole smells of oranges.
      - One bare finger is stretched out, with an inch of north to go.
    sprint: [Watch the star climb overhead, Use up the last of the map, Feel the meridians close in]
  - name: Caribou Trail
    text: Centuries of hooves have worn a smooth groove through the boulders. The herd is not due until next week.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Follow a million hoofprints, Let the boulders flick by, Kick up tufts of shed hair]
  - name: Between the Meat Racks
    text: Red strips dry on tall frames to either side. The lane between is clear, as the dogs have been tied up.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Set the strips swinging, Put up a string of ravens, Outrun your appetite]
  - name: Shovelled Lane
    text: The village has dug a trench from door to door, with walls above your head. It was swept this morning.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Brush both walls with your elbows, Flash past the buried doorways, Bank round the bend]
  - name: Meltwater Chute
    text: Last summer’s stream left a smooth blue pipe through the ice, dry now and all downhill.
    covers: [crowded, closed]
    types: [dead-sprint]
    sprint: [Let the slope have your legs, Ride high on the curves, Shoot out ahead of your echo]
  - name: Steam-Thawed Gully
    text: A warm spring keeps one green strip bare between high snowbanks. The moss is as firm as a lawn.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Tear a hole in the steam, Enjoy having a grip for once, Bound along the only green in sight]
