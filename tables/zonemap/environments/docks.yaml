# A working port: quays, ships above and below decks, shipyards, warehouses and the tidal flats beyond.
# docs/tables.md explains the keys.
name: Docks
usual_cover: cluttered
delays:
  - A loose coil of rope takes a turn round your ankle
  - You skid on something that a gull has finished with
  - A sailor back from three years at sea embraces you
traps:
  - {name: Swinging cargo hook, against: ac, damage: piercing}
  - {name: Parting hawser, against: reflex, damage: slashing}
  - {name: Falling tackle block, against: reflex, damage: bludgeoning}
way_out: the waiting boat
getaway:
  - $who whistles, and somewhere near a pair of oars answers.
  - A boat noses in, and a boathook takes hold.
  - One foot is aboard and one is not, and the gap is widening.
temptations:
  - text: A cabin boy is tangled in a rope that is running out.
    ending: His aunt commands a frigate. The party may have passage anywhere, with no questions.
  - text: A stove-in keg is leaking pearls instead of herring.
    ending: One pocketful is a year’s pay. The brand on the keg belongs to the harbour master.
  - text: A parrot is reciting what sounds very like a bearing.
    ending: It comes along for a biscuit. It knows the island, the tree and the number of paces.
  - text: A sack is moving, and asking for help in a small voice.
    ending: It holds the admiral’s daughter, who was running away to sea. The admiral is in the party’s debt.
  - text: A sealed bottle rolls past, and your name is inside it.
    ending: The letter is dated next year, in the finder’s own hand. It says which ship not to take.
  - text: A huge docker offers an elbow, and says that you daren’t.
    ending: Win or lose, the dockers approve. Nothing will land in this port without the party hearing of it.
  - text: A sealskin is nailed up here. A woman is staring at it.
    ending: She is in the sea by dusk. No friend of hers will ever drown on this coast.
  - text: A sea chest stands open, and a gold-hilted cutlass on top.
    ending: It was a famous pirate’s. Her old crew will follow whoever carries it, and they have a ship.
  - text: An old sailor has fallen, and his leg is rolling away.
    ending: The leg is hollow. He unscrews it and hands over the chart that he is too old to use.
  - text: The ship’s cat has cornered a rat in a tiny waistcoat.
    ending: The rat speaks for all the rats. They know what is in every hold, and which ships will sink.
obstacles:
  - name: Cockle Sands
    text: The tide is out, bar one deep gully. A cockler on mud boards rests her pony and cart on the only ground that does not wobble.
    covers: [open]
    types: [standard, complex]
    approaches:
      Swim: Cross the gully at its narrowest
      Ride: Jump on the pony, who knows the way
      Profession (driver): Rattle the cart over before it can sink
      Knowledge (geography): Recall where the hard sand runs
      Diplomacy: Ask the cockler to point out the ford
      Knowledge (nature): Trust the sand that has worm casts
      Steal: Grab her mud boards and slide across
      Survival: Stick to the ripple marks
      Constitution: Slog through it, knee deep
    delay: The sand swallows you to the thigh
    trap: {name: Half-buried cockle rake, against: ac, damage: piercing}
  - name: The Harbour Chain
    text: Links as long as a man sag across the deep harbour mouth. At the windlass, a guard is wondering whether to drop them.
    covers: [open, default]
    types: [standard, complex]
    finish: The far end of the great chain is bolted to another country. Deep water runs beneath it, and a guard holds the windlass.
    way_out: the great chain
    getaway:
      - $who is out on the chain, going link by link.
      - Past the sag, soaked, and climbing. The guard spits on his hands.
      - Three links from another country, and the whole chain is swaying.
    approaches:
      Acrobatics: Stride from link to link
      Climb: Hang underneath and go like a sloth
      Swim: Fight the current to the other tower
      Feint: Turn away, then dash as the guard relaxes
      Fly: Cross with the gulls
      Disable Device: Jam the windlass with the chain taut
      Bluff: Cry raiders, so that he winds it tight
      Reposition: Drag the guard away from the brake
      Profession (sailor): Go in the slack between swells
      Stealth: Be halfway over before he looks
    delay: The chain dips and dunks you to the neck
    trap: {name: Runaway windlass, against: reflex, damage: bludgeoning}
  - name: Basin Swing Bridge
    text: The bridge is turning to let a collier through, and the gap of deep water grows. Four old men sing their way round its capstan.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump while it is still a jump
      Swim: Cross under the collier’s bow
      Climb: Go over by the collier’s rigging
      Bull Rush: Push the old men round backwards
      Perception: Pick the moment when the ends line up
      Disable Device: Drop the pawl and stop the bridge
      Diplomacy: Talk the old men into a breather
      Trip: Fell one and the others pile up
      Perform (sing): Slow their shanty to a dirge
      Profession (sailor): Hail the collier to back her sails
    delay: The bridge delivers you to the side that you left
    trap: {name: Bare turning gears, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The bridge keeps turning and meets a different quay each time}
  - name: Careening Beach
    text: A brig lies on her side right across the beach, held down by tackles. Her crew are burning the weed off with torches.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up her belly by the barnacles
      Escape Artist: Wriggle through the hollow under the keel
      Overrun: Charge the line of torches
      Perception: Find the crew’s ladder in the smoke
      Knowledge (engineering): Ease a tackle and ride the hull up
      Dirty Trick: Slap wet weed in a sailor’s face
      Intimidate: Bawl at them like a bosun
      Disguise: Grab a scraper and work your way across
      Craft (ships): Follow the plank seams that give a toehold
    delay: You slide back down in a sheet of green slime
    trap: {name: Razor barnacles, against: reflex, damage: slashing}
  - name: Mast Pond
    text: Whole pine trunks float in a deep pond, seasoning. Each rolls at a touch. A boy with a pike pole strolls about on them.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Keep your feet ahead of the spin
      Swim: Dive and come up beyond the timber
      Perception: Spot the trunks that are chained together
      Fly: Leave the logs unturned
      Steal: Take the boy’s pole and vault
      Diplomacy: Get the boy to nudge a trunk your way
      Knowledge (nature): Choose the sodden ones, which lie still
      Craft (carpentry): Find the spar with a flat hewn on it
      Charisma: Dare the boy to show you how
    delay: A log spins you on the spot like a squirrel in a wheel
    trap: {name: Clashing trunks, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The logs drift and make a path to a different bank}
  - name: The Long Mole
    text: Green seas burst over the breakwater every few breaths. Iron rings stud the top, and a bull seal has claimed the dry bit.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Haul along from ring to ring
      Acrobatics: Hurdle the seal on wet stone
      Perception: Count the waves and go after the big one
      Feint: Get the seal lumbering the wrong way
      Fortitude: Put your head down and take the wave
      Intimidate: Outbark the seal
      Knowledge (nature): Pass on the side where it cannot turn
      Handle Animal: Coax the seal off with a stranded fish
      Survival: Read a lull in the swell
    delay: You cling to a ring until the sea has finished
    trap: {name: Wave-loosened capstone, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A wave lifts you off the wall and lands you somewhere else}
  - name: Condemned Pier
    text: More gap than plank, the old pier staggers out over deep water. Children with crab lines sit on all the best boards.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop along the heads of the piles
      Climb: Use the cross-bracing underneath
      Swim: Drop through and swim alongside
      Perception: Follow the rows of sound nails
      Knowledge (engineering): Stay above the main stringer
      Bluff: Shout that there is a mermaid to see
      Reposition: Lift a child off a good plank
      Craft (carpentry): Tell oak from rot at a glance
      Perform (comedy): Clown until the children show you the way
      Dexterity: Touch each board too briefly to break it
    delay: One leg goes through and a crab takes an interest
    trap: {name: Plank with rusty spikes, against: ac, damage: piercing}
    twist: {kind: collapse, text: A whole span kneels down into the harbour}
  - name: Launching Day
    text: A new hull trembles on the greased slip across your path. Shipwrights swing at the last props as a duchess raises the bottle.
    covers: [open, default]
    types: [standard, complex]
    start: The duchess swings the bottle, shipwrights swing at the props, and as the hull groans on its greased slip someone breaks cover.
    approaches:
      Acrobatics: Skid across the grease under her stern
      Climb: Go up a drag chain and over the deck
      Overrun: Crash through the mallet gang
      Knowledge (local): Call the foreman by name to hold off
      Steal: Take the bottle, and nothing can proceed
      Knowledge (engineering): See which prop is really holding her
      Bluff: Declare the ship’s name unlucky
      Knowledge (nobility): Bow correctly and cross by the dais
      Perform (oratory): Say a few words while walking briskly
    delay: You run on the spot in an inch of tallow
    trap: {name: Leaping drag chain, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: The props go and the ship tears up the slip behind her}
  - name: Packet Casting Off
    text: The gangplank is coming in and deep water is opening along the ship’s side. A mate at the rail says that you are too late.
    covers: [open, default]
    types: [standard, complex]
    finish: Her next port is six weeks off. The gangplank is coming in, deep water is opening, and the mate at the rail shakes his head.
    way_out: the gangplank
    getaway:
      - $who holds up a purse. The mate stops shaking his head.
      - The gangplank slides out again, and does not quite reach.
      - $who hangs from the end of it, and the crew take hold to haul.
    approaches:
      Acrobatics: Take a flying leap at the gangplank
      Climb: Catch the stern line and go up it
      Swim: Strike out for the side ladder
      Feint: Draw the mate forward and board aft
      Bluff: Wave any paper and shout dispatches
      Strength: Lift a spare plank across the gap
      Sense Motive: Guess the mate’s price first time
      Profession (sailor): Sign on at the top of your voice
      Disguise: Bustle up as the harbour pilot
    delay: You dangle from a fender, treading air
    trap: {name: Dropping gangplank, against: reflex, damage: bludgeoning}
  - name: Pirates’ Gallows
    text: A gallows stands on the foreshore with a ring of marines round it. The condemned pirate is an hour into his last words.
    covers: [open, default]
    types: [standard, complex]
    start: The pirate on the gallows breaks off his last words, points past the marines and cries, "That’s the one you want!"
    approaches:
      Acrobatics: Swing across on the spare noose
      Bull Rush: Break the ring of marines
      Feint: Make as if to rescue him, then veer off
      Knowledge (local): Name his ship and set the marines looking
      Disable Device: Spring the empty trapdoor and drop through
      Bluff: Announce a pardon
      Trip: Put a marine on his back in the mud
      Profession (barrister): Object that the tide is legally wrong
      Stealth: Creep under the scaffold, behind the marines
    delay: The pirate works you into his speech and all eyes turn
    trap: {name: Swinging gibbet cage, against: ac, damage: bludgeoning}
  - name: Regatta Greasy Pole
    text: A greased spar spans the deep basin, with a ham for whoever gets over. The champion sits astride it, swinging a wet sack.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Take the spar in one long slide
      Swim: Fall in early and swim the rest
      Bull Rush: Shunt the champion off the far end
      Feint: Let him swing at nothing and topple
      Dirty Trick: Flick a handful of grease in his eyes
      Sense Motive: See the next swing in his shoulders
      Bluff: Tell him that a dog has got the ham
      Profession (sailor): Cross it as you would an icy yard
      Perform (comedy): Wobble until he falls off laughing
    delay: You swivel slowly round to the underside
    trap: {name: Unpinned end of the spar, against: reflex, damage: bludgeoning}
  - name: Stranded Whale
    text: A dead whale blocks the strand from sea wall to deep water. Flensers are at work with long blades, and it is swelling.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Scale the blubber by the cuts
      Swim: Go round the flukes by sea
      Escape Artist: Squeeze through behind the baleen
      Perception: Spy the flensers’ ladder
      Fortitude: Pass downwind, where nobody else will
      Bluff: Yell that it is about to burst
      Steal: Snatch a blade and cut yourself steps
      Heal: Judge where the belly is safe to tread
      Appraise: Point out ambergris and start a rush
      Stealth: Duck along behind a flipper
    delay: You sink to the waist in something best not named
    trap: {name: Bursting whale, against: reflex, damage: bludgeoning}
  - name: Admiral’s Inspection
    text: The flagship’s deck is scrubbed wet and lined with rigid sailors. Down the only lane comes the admiral, looking for dust.
    covers: [open, default]
    types: [standard, complex]
    start: The pipes shrill, the admiral steps on to the wet deck, and out of the ranks of rigid sailors somebody runs.
    approaches:
      Acrobatics: Slide by on the wet planks
      Climb: Take to the shrouds
      Overrun: Sink the admiral
      Feint: Salute to port and pass to starboard
      Steal: Snatch his hat and skim it overboard
      Bluff: Report a smudge on the ship’s bell
      Sense Motive: Find the sailor who would love to let you by
      Knowledge (nobility): Ask after his wife’s people, by title
      Disguise: Fall in behind as a flag lieutenant
    delay: The admiral stops you to discuss your buttons
    trap: {name: Loaded saluting ballista, against: ac, damage: piercing}
  - name: Yardarm to Yardarm
    text: Two moored ships roll so close that their yards nearly touch. Topmen are furling sail along both, high over deep water.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Run out along the yard and jump
      Climb: Work across on the braces
      Swim: Dive, and board the other by her ladder
      Perception: Wait for the roll that closes the gap
      Fly: Step off and keep going
      Reposition: Swing a topman round behind you
      Diplomacy: Call for a hand across
      Knowledge (engineering): Pick the line that will swing you over
      Profession (sailor): Skip along the footropes
      Charisma: Grin, wave and get thrown a rope
      Will: Do not look at the deck
    delay: You hang by one knee from a footrope
    trap: {name: Flogging sail corner, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The sail bellies and shoots you off on to some other deck}
  - name: Watermen’s Stairs
    text: Weedy steps drop to deep water and a jam of skiffs. A dozen watermen want your fare, and all are grabbing for your sleeves.
    covers: [open, default]
    types: [standard, complex]
    finish: Any skiff at the foot of these weedy steps could lose you on the deep water for good. A dozen watermen grab for the fare.
    way_out: the skiff
    getaway:
      - $who is being pulled three ways by three watermen.
      - The biggest wins, and drops his fare into a skiff.
      - The skiff works clear of the jam. One oar is still against the steps.
    approaches:
      Acrobatics: Take the slimy steps three at a time
      Escape Artist: Shrug off a dozen helping hands
      Knowledge (local): Ask for the fastest oar by name
      Swim: Catch a skiff that is already leaving
      Diplomacy: Settle on a fare in one breath
      Trip: Tip a waterman in and take his boat
      Sense Motive: Pick the one who is sober
      Profession (sailor): Take the oars yourself
      Disguise: Look too poor to be worth grabbing
    delay: Two watermen get an arm each and row apart
    trap: {name: Propped boathook, against: ac, damage: piercing}
  - name: Anchorsmith’s Yard
    text: Anchors lie locked fluke to fluke in a rusty thicket. Two smiths are dragging a new one, still glowing, down the only aisle.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Clamber over stocks and shanks
      Escape Artist: Thread the tangle of flukes
      Acrobatics: Jump the hot anchor
      Perception: Spot the crawlway that the yard cat uses
      Strength: Lift a kedge out of the side path
      Intimidate: Make the smiths drop it and stand clear
      Fortitude: Brush past and let it singe
      Craft (blacksmithing): Step where the iron has already cooled
      Perform (sing): Give them a heave-ho to hurry it by
    delay: A fluke hooks your belt and holds, as designed
    trap: {name: Teetering sheet anchor, against: reflex, damage: piercing}
  - name: Graving Dock
    text: A warship stands in a drained stone pit, wedged upright by long beams. Caulkers work below, and the gates are leaking.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Walk a beam to the ship and another off
      Climb: Drop down the ledges and up the far side
      Escape Artist: Slide between the keel blocks
      Knowledge (local): Know about the pump-house stair
      Knowledge (engineering): Tell which beams are wedged tight
      Bluff: Scream that the gates are going
      Reposition: Pull a caulker off his ladder
      Craft (ships): Find the gap where a plank is out
      Disguise: Borrow a mallet and look busy
    delay: You tread in a caulker’s pot of pitch
    trap: {name: Slipping hull shore, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The gates give and the harbour pours into the dock}
  - name: Unloading the Elephant
    text: An elephant hangs from the crane at about head height, revolving. Its keeper and six dockers on the rope disagree in two tongues.
    covers: [default, cluttered]
    types: [standard, complex]
    start: The crane jerks, the slung elephant trumpets, and its foreign keeper screams at the dockers on the rope. The chase is on.
    approaches:
      Acrobatics: Roll beneath the paddling feet
      Climb: Go up the sling and down the trunk
      Ride: Mount up and swing across with it
      Perception: Time your dash to the tail end
      Strength: Tail on to the rope and hoist it higher
      Diplomacy: Get them all to pull at once
      Knowledge (nature): Know how far that trunk can reach
      Handle Animal: Ask the elephant to tuck its feet up
      Linguistics: Translate the word for up
      Stealth: Slip round the crane while they argue
    delay: A trunk goes through your pockets
    trap: {name: Overstrained crane jib, against: reflex, damage: bludgeoning}
  - name: Salmon Stakes
    text: Wattle fences zigzag over the mud, funnelling everything to one deep pool. The ebb has left a shark in it.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go over the wattles
      Swim: Cross the pool while the fin points away
      Escape Artist: Back out through the neck of the trap
      Feint: Splash on one side and wade the other
      Disable Device: Unpeg the fisherman’s hatch
      Knowledge (nature): Recognise the kind that only eats crabs
      Dirty Trick: Cloud the shark’s pool with mud
      Survival: Think like a salmon and do the opposite
      Craft (baskets): Pull the one withy that opens a panel
    delay: The fences lead you neatly back to the shark
    trap: {name: Sharpened stake, against: ac, damage: piercing}
  - name: Customs Barrier
    text: A spiked fence shuts off the quay. At its one gate, officers are emptying a family’s trunks a stocking at a time.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Beyond the spiked fence lies the free port, where no writ runs. Officers have blocked its gate with a family’s open trunks.
    way_out: the customs gate
    getaway:
      - $who steps over the trunks, with nothing to declare.
      - An officer yawns, and hunts for his chalk among the stockings.
      - The chalk mark is made. The gate is swinging on the free port.
    approaches:
      Climb: Go over the spikes with care
      Acrobatics: Hurdle the open trunks
      Feint: Offer one pocket and bolt as they look
      Knowledge (local): Know which railing the smugglers sawed
      Bluff: Have nothing to declare, loudly
      Sense Motive: Pick out the officer who takes tips
      Dirty Trick: Throw a petticoat over the inspector
      Linguistics: Interpret for the family and be waved on
      Sleight of Hand: Plant brandy on someone else
      Disguise: Join the family as an uncle
    delay: You are asked to take off your boots
    trap: {name: Contraband ward, against: reflex, damage: electricity}
  - name: Gulls’ Windfall
    text: A ton of sprats has slid off a pony cart, and every gull in port is on the bare quay. The carter lays about him with a shovel.
    covers: [open, default]
    types: [standard, complex]
    start: A tailboard drops and sprats flood the quay. Gulls fall on pony, cart and shovel-waving carter, and it is now or never.
    approaches:
      Acrobatics: Skate across the silver slick
      Profession (driver): Plough a lane with the empty cart
      Ride: Get on the pony and keep your head down
      Feint: Draw a swipe of the shovel and pass behind
      Steal: Take the shovel and scrape a path
      Knowledge (nature): Skirt the big gulls, which draw blood
      Intimidate: Scream the whole flock into the air
      Handle Animal: Draw the gulls off with a flung handful
      Stealth: Crawl beneath the cart, out of the battle
    delay: A gull tries for the sprat that has gone down your neck
    trap: {name: Tipping cart bed, against: reflex, damage: bludgeoning}
  - name: Bumboat Market
    text: Little boats jostle awning to awning across the deep basin, each with a woman selling onions, gin or a monkey.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: The fleet is weighing anchor across the deep basin. The only way out to it is a jam of awnings, onion boats and gin sellers.
    way_out: the last bumboat
    getaway:
      - $who goes from boat to boat, in a spray of onions.
      - The outermost gin seller agrees a price, and unships her oars.
      - She is untying from her neighbour, and the fleet’s anchors are up.
    approaches:
      Acrobatics: Take one stride to each boat
      Swim: Go under the whole market
      Feint: Step towards the gin and jump for the onions
      Knowledge (local): Know whose boats are lashed together
      Diplomacy: Buy something small from everyone
      Steal: Grab a paddle and shove a boat into line
      Reflex: Move your foot before the boats part
      Profession (sailor): Tread on the keel line every time
      Appraise: Offer just enough to be rowed across
      Stealth: Crawl along beneath the awnings
    delay: You have a foot in each of two departing boats
    trap: {name: Floating chestnut brazier, against: reflex, damage: fire}
    twist: {kind: moving, text: The boats drift off to whichever ship has just been paid}
  - name: Net Menders’ Racks
    text: Brown nets hang from poles, layer behind layer, full of corks and old hooks. The menders sit among them with knives.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip the meshes like a sprat
      Climb: Swarm up a net and along the poles
      Perception: Find the holes not mended yet
      Overrun: Go through a mender and his handiwork
      Steal: Take a mender’s knife and make a door
      Diplomacy: Ask them to hold up the hem
      Disable Device: Slip the knot that drops a whole rack
      Profession (fisher): Know where a seine opens
      Stealth: Belly along under the cork line
    delay: You are the best catch that they have had all week
    trap: {name: Longline full of hooks, against: ac, damage: piercing}
  - name: Herring Auction
    text: Buyers stand packed between towers of fish baskets while the auctioneer gabbles. Any sudden movement counts as a bid.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: Going, going, and someone is gone, straight into the packed buyers and herring baskets before the auctioneer’s hammer falls.
    approaches:
      Bull Rush: Drive a wedge through the buyers
      Escape Artist: Slide through with your arms at your sides
      Climb: Get up on the baskets
      Knowledge (local): Give the sign for just passing
      Bluff: Say that a fresher boat is in
      Reposition: Raise a neighbour’s arm and take his place
      Sense Motive: Follow the buyer who is about to give up
      Appraise: Call the catch rotten and thin the crowd
      Perform (oratory): Outgabble the auctioneer and close the sale
    delay: You have bought nine thousand herring
    trap: {name: Avalanche of iced fish, against: reflex, damage: cold}
  - name: Emigrants’ Quay
    text: A whole village is boarding with its beds, goats and church bell. Everyone is hugging, and a purser is checking names.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: This ship is never coming back. A whole village is boarding her with beds, goats and farewells, past a purser with a list.
    way_out: the gangway
    getaway:
      - $who picks up one end of a bed and joins the queue.
      - The purser calls a name. $who answers to it, weeping.
      - The bed is at the top of the gangway, and the ropes are coming off.
    approaches:
      Climb: Go over the heaped bedsteads
      Escape Artist: Duck out of one embrace after another
      Knowledge (geography): Name the village as your own
      Overrun: Trample through goats and goodbyes
      Strength: Pick up a bed and be let through
      Bluff: Answer to the next name on the list
      Sense Motive: Find the one who would rather stay
      Heal: Check tongues all the way up the queue
      Perform (act): Sob your way to the front
    delay: Somebody hands you a baby
    trap: {name: Overpacked sea chest, against: ac, damage: bludgeoning}
  - name: Press Gang Alley
    text: Between the stacked crates waits a lieutenant with a quota, six men with cudgels and a net. He likes the look of your legs.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: Someone yells “Press!” A lieutenant and six cudgels step from the crates with a net, and everyone with two legs uses them.
    approaches:
      Overrun: Go through the smallest of the six
      Escape Artist: Be out of the net before it settles
      Feint: Have them net each other
      Climb: Get up the crates and out of reach
      Intimidate: Promise to be more trouble than ten men
      Trip: Dump the lieutenant on his sword
      Sense Motive: Spot the one who was pressed himself
      Heal: Recite symptoms that no navy would take
      Disguise: Develop a wooden leg
      Knowledge (nobility): Know which lord’s men cannot be pressed
    delay: A coin is pressed in your hand and you are congratulated
    trap: {name: Weighted drop net, against: reflex, damage: bludgeoning}
  - name: Shipbreakers’ Beach
    text: Half a galleon stands open like a doll’s house among heaps of her own timber. Breakers are sawing at what holds her up.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up through the sawn-off decks
      Acrobatics: Jump the gap where the mast was
      Perception: Find a companionway that still goes somewhere
      Bull Rush: Shove a sawyer through a rotten bulkhead
      Knowledge (engineering): Avoid the beam that they have nearly cut
      Intimidate: Order the saws stopped
      Strength: Raise a fallen hatch cover
      Knowledge (history): Remember how these old galleons were laid out
      Disguise: Take one end of a plank and walk
    delay: You open a cabin door on thin air
    trap: {name: Sprung hull plank, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: The last beam parts and the decks drop on one another}
  - name: Lobster Pot Wall
    text: Pots are piled higher than the sheds, many still occupied. In the only gap is a lobster the size of a pony, and it is loose.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Scale the pots, minding your fingers
      Acrobatics: Somersault over the claws
      Feint: Offer a boot and take it back
      Perception: See where the stack is only one pot thick
      Dirty Trick: Jam a pot over its eye stalks
      Knowledge (nature): Startle it into shooting backwards
      Trip: Flip the brute on its back
      Profession (fisher): Get a lashing round the big claw
      Stealth: Ease by without brushing a feeler
    delay: Something small takes hold of your thumb
    trap: {name: Stone-weighted pot stack, against: reflex, damage: bludgeoning}
  - name: Dockers’ Picket
    text: Nothing moves on this wharf until the rate goes up. The dockers have linked arms between two walls of spoiling oranges.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Bull Rush: Hit the line at its oldest elbow
      Climb: Scramble along the orange crates
      Escape Artist: Dive under the linked arms
      Knowledge (local): Give the guild’s handshake
      Diplomacy: Swear that you are carrying nothing
      Dirty Trick: Squeeze a bad orange in someone’s eye
      Sense Motive: Find the man who wants to go home
      Perform (oratory): Call a march on the owner’s house
      Profession (porter): Be greeted as a comrade
    delay: You are called a scab and made to explain yourself
    trap: {name: Row of cargo hooks, against: ac, damage: piercing}
  - name: Figurehead Yard
    text: Wooden mermaids, kings and lions lean in from every side, wet with paint. One has been enchanted, and is a terrible gossip.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip between a king and a mermaid
      Climb: Go up a lion’s mane
      Perception: Follow the carver’s painty footprints
      Knowledge (local): Trade the gossip a scandal for directions
      Diplomacy: Flatter the talking one into helping
      Strength: Lift a sea god out of the way
      Sense Motive: Sift the gossip’s directions from her lies
      Spellcraft: Find the rune that gets a straight answer
      Stealth: Pass behind the gossip before she starts
      Craft (carpentry): Pick the hollow one and push it over
    delay: You just have to hear what the harbourmaster did next
    trap: {name: Wooden god’s iron trident, against: ac, damage: piercing}
  - name: Hull on the Stocks
    text: Bare ribs rise on both sides of a narrow keel. Shipwrights are running a long plank through, hot from the steam box.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Swing from rib to rib
      Escape Artist: Turn sideways between two frames
      Feint: Make the plank gang swing the wrong way
      Perception: Notice a ladder behind the sternpost
      Trip: Drop the man at the plank’s near end
      Bluff: Call out that it is an inch too short
      Fortitude: Push past the plank and bear the scalding
      Craft (ships): Take the plank and clamp it out of your way
      Stealth: Crawl under the keel in the shavings
    delay: You are pegged to the ship by your coat
    trap: {name: Steam box door, against: reflex, damage: fire}
  - name: Banana Boat
    text: Green bunches fill the deck to the boom. The porters have all stopped work and are pointing at something with eight legs.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Swarm along the boom
      Acrobatics: Keep your feet among the skins
      Bull Rush: Push through the knot of porters
      Perception: See exactly where the spider went
      Knowledge (geography): Know that island’s spiders to be harmless
      Bluff: Point at a porter’s shoulder and gasp
      Reposition: Have a porter go first
      Knowledge (nature): Avoid the bunches with silk on them
      Handle Animal: Usher the spider into a hat
      Survival: Push through the fruit as you would jungle
    delay: You step on a banana skin, and it really does work
    trap: {name: Wedged machete, against: ac, damage: slashing}
  - name: Timber Wharf
    text: Stacked planks make canyons, bridged by springy boards. Porters trot along them with loads that sweep the whole width.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Use the plank ends as rungs
      Acrobatics: Bounce across on a springy board
      Overrun: Meet a porter head on and win
      Knowledge (local): Know the numbering of the stacks
      Reposition: Turn a porter round by his load
      Diplomacy: Call for way, and say please
      Reflex: Drop flat as a load swings by
      Profession (porter): Fall into the porters’ jog
      Stealth: Slip through the airing gaps in a stack
    delay: A porter turns to see who shouted, and so does his plank
    trap: {name: Sliding stack of planks, against: reflex, damage: bludgeoning}
  - name: Fogbound Quay
    text: Sea fog has rolled over this quay and you cannot see your boots. Somewhere are bollards, deep water and a man ringing a bell.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Ten steps into this fog, anyone is gone for good. It hides bollards, deep water and a man ringing a bell for the last boat.
    way_out: the last boat
    getaway:
      - $who makes for the bell, and goes grey at the edges.
      - The bell stops. A voice says, “Just the one? Mind the step.”
      - Somewhere very close, a rope slithers off a bollard.
    approaches:
      Perception: Steer by the slap of water on stone
      Knowledge (local): Count the bollards from memory
      Swim: Walk off the edge on purpose
      Acrobatics: Turn each stumble into a roll
      Diplomacy: Ask the bellman to ring you across
      Knowledge (nature): Head where the air smells of land
      Steal: Snatch the bell and sound out the walls
      Survival: Hold your line by the wind on your cheek
      Intelligence: Fix the warehouses by the bell’s echo
    delay: You find a bollard with your shin
    trap: {name: Taut mooring chain, against: reflex, damage: bludgeoning}
  - name: Under the Wharf
    text: Black piles crowd beneath the planking, with the tide swirling deep between them. A mudlark is perched on a brace, watching.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Go with the surge between the piles
      Climb: Clamber through the braces
      Escape Artist: Squeeze along just under the planks
      Perception: Spot a trapdoor by its crack of light
      Diplomacy: Offer the mudlark a penny to lead
      Knowledge (engineering): Follow the drain to its ladder
      Fortitude: Bear the cold and wade the shallow side
      Survival: Use the mussels to tell the shallows
      Appraise: Tell the mudlark a find’s worth, for a hint
    delay: The swell pins you to a pile until it drops
    trap: {name: Broken bottles in the mud, against: reflex, damage: slashing}
    twist: {kind: setback, text: The undertow drags you out beneath some other jetty}
  - name: The Watch Below
    text: Two hundred sailors are asleep in hammocks, fourteen inches each, under a very low deck. The bosun’s mate prowls with a rope.
    covers: [crowded, closed]
    types: [standard, complex]
    start: The bosun’s mate counts the hammocks under the low deck, gets one sleeper too many, and that one hits the planks running.
    approaches:
      Escape Artist: Wriggle between the sleepers
      Climb: Go along the beams above their noses
      Overrun: Charge through and set them all swinging
      Feint: Put a hammock where the rope’s end lands
      Bluff: Shout all hands and leave with the rush
      Trip: Tip a sleeper out in the mate’s path
      Sense Motive: Tell who is only pretending to snore
      Stealth: Crawl beneath the sagging canvas
      Perform (sing): Hum the stirring ones back to sleep
      Profession (sailor): Run at the proper stoop
    delay: A hammock rolls you up like a sausage
    trap: {name: Unlashed cutlass rack, against: ac, damage: slashing}
  - name: Bonded Rum Store
    text: Casks rise to the roof and the fumes alone are a night out. An exciseman has sealed the far door and stands with his back to it.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the casks to the hoist door
      Bull Rush: Open the door with the exciseman
      Perception: Find the staff’s private way in
      Feint: Reach for a spigot so that he leaves his post
      Disable Device: Lift seal and latch together
      Intimidate: Take out a tinderbox, thoughtfully
      Fortitude: Keep a straight line through the fumes
      Appraise: Spot a watered cask that he must go and see
      Disguise: Tap casks like a visiting gauger
    delay: You feel wonderful and need to sit down
    trap: {name: Lamp over a leaking cask, against: reflex, damage: fire}
  - name: Ship Chandler’s
    text: Lanterns, oilskins and salt pork hang so low that you must stoop. The chandler has never let anyone leave without buying.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slither through the oilskins
      Feint: Ask for something on the top shelf
      Perception: Spot the yard door behind the oars
      Overrun: Bowl the chandler into his own biscuit
      Bluff: Put it all on the admiral’s account
      Dirty Trick: Drop a coil of his best rope over his arms
      Disable Device: Unbolt the delivery hatch
      Appraise: Slap down the exact price of a candle
      Use Magic Device: Untie a knot of bottled wind behind you
    delay: You are shown a remarkable new kind of bucket
    trap: {name: Bottled squall, against: reflex, damage: electricity}
  - name: Galley Benches
    text: Below deck, chained rowers sweep fifty oars across the gangway to a drum. The overseer, all whip and keys, fills what is left.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip the oars in rhythm
      Bull Rush: Put the overseer among the rowers
      Escape Artist: Worm along under the benches
      Feint: Make the overseer’s whip wrap an oar
      Diplomacy: Ask the rowers to miss one stroke
      Steal: Take his keys and toss them to the benches
      Disable Device: Unpin an oar and leave by its port
      Perform (percussion): Seize the drum and beat a halt
      Profession (sailor): Call the order to ship oars
      Stealth: Shift from bench to bench on the backstroke
    delay: An oar scoops you up and sits you on a bench
    trap: {name: Kicking oar handle, against: ac, damage: bludgeoning}
  - name: Kipper House
    text: Ten thousand herring hang in smoke too thick to see through. Fires smoulder in the floor, and the smoker is coughing nearby.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the racks to the roof vent
      Escape Artist: Slide, well greased, between the racks
      Perception: Watch which way the smoke is drawn
      Overrun: Blunder through fish, smoker and all
      Fortitude: Keep your streaming eyes open
      Knowledge (engineering): Throw the damper and clear the air
      Bluff: Shout that the cats have got in
      Survival: Crawl in the clean air by the floor
      Profession (cook): Head for the rawest fish, by the door
      Stealth: Pass the smoker between coughs
    delay: You cough until you see stars, lightly cured
    trap: {name: Hidden ember pit, against: reflex, damage: fire}
  - name: Sailmakers’ Loft
    text: A mainsail has been hoisted indoors and fills the loft in great folds. Sailmakers sit along its foot, sewing it to everything.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the bolt rope and over
      Escape Artist: Burrow through the folds
      Acrobatics: Slide down the belly of the sail
      Perception: Find the seam that is still open
      Strength: Lift a hundredweight of hem
      Intimidate: Threaten to tread on it in those boots
      Steal: Snatch the shears and cut a way
      Craft (sails): Draw the thread that undoes a panel
      Charisma: Get the whole bench to lift together
    delay: Your cuff has been neatly stitched to the sail
    trap: {name: Bench of sail needles, against: ac, damage: piercing}
  - name: The Bilges
    text: Black water stands chin deep over the ballast, and a sprung plank is adding to it. The carpenter is wedged in the only hatch.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Swim: Duck under the next bulkhead
      Escape Artist: Squirm up the pump well
      Bull Rush: Pop the carpenter out from below
      Perception: See where the rats are leaving
      Strength: Lift ballast out of the crawlway
      Knowledge (engineering): Find the bulkhead that is only pegged
      Bluff: Tell the carpenter it is far worse aft
      Craft (ships): Plug the leak so that he will move
      Survival: Feel for the current and follow it
    delay: The ballast rolls and you get a mouthful
    trap: {name: Shifting ballast, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The plank lets go and the sea comes in up to the beams}
  - name: Captain’s Table
    text: Dinner in the great cabin, with officers wedged all round the table. The way out is the stern window, behind the captain.
    covers: [closed]
    types: [standard, complex]
    start: The captain lays down his fork and says that there is a spy at table. Officers hem it in, and the stern window is behind him.
    approaches:
      Acrobatics: Run the table as the ship rolls
      Climb: Chin yourself through the skylight
      Overrun: Take the captain over, chair and all
      Knowledge (geography): Start a quarrel over their position
      Dirty Trick: Serve the captain the soup, all of it
      Bluff: Report that the ship is adrift
      Diplomacy: Beg to be excused, feeling seasick
      Knowledge (nobility): Give the toast that they must stand for
      Disguise: Go round with the decanter
      Stealth: Pass under the table among the boots
    delay: You are wedged in a chair and passed the port
    trap: {name: Swinging cabin lamp, against: ac, damage: fire}
  - name: Smugglers’ Water Gate
    text: A deep channel runs through the cellar to a barred arch. Smugglers stand frozen with kegs in their arms, wondering who you are.
    covers: [closed]
    types: [standard, complex]
    finish: Past that barred arch waits a boat with no name. Between lie a deep channel and a cellar full of smugglers holding kegs.
    way_out: the water gate
    getaway:
      - $who picks up a keg and says, “Well, get on with it.”
      - They get on with it. The bars wind up, streaming weed.
      - The nameless boat is half under the arch, with everyone lying flat.
    approaches:
      Swim: Dive beneath the bars
      Bull Rush: Knock a smuggler in, keg and all
      Knowledge (local): Say who sent you, and get it right
      Feint: Go for their cash box, then for the arch
      Strength: Raise the bars by hand
      Bluff: Pant that the excise is on the stairs
      Disable Device: Trip the gate’s hidden counterweight
      Linguistics: Answer them in runners’ cant
      Disguise: Shoulder a keg and join the chain
    delay: They want a quiet word about what you have seen
    trap: {name: Tripwire harpoon, against: ac, damage: piercing}
  - name: Prison Hulk
    text: Arms reach from the cages on both sides of a narrow deck. At the end are a locked grating and a turnkey eating an onion.
    covers: [closed]
    types: [standard, complex]
    start: A sawn fetter clatters down, and arms shoot from every cage in the hulk. At the locked grating, the turnkey drops his onion.
    approaches:
      Escape Artist: Twist through the clutching arms
      Bull Rush: Shove the turnkey within their reach
      Climb: Go up the ventilating shaft
      Perception: Notice the bar that someone has been filing
      Steal: Have the keys off his belt
      Disable Device: Pick the grating’s padlock
      Intimidate: Make every arm draw back
      Perform (oratory): Raise a mutiny in one sentence
      Sleight of Hand: Pass a convict a nail and await results
      Disguise: Stride through as the prison chaplain
    delay: Five hands get a grip and ask you to post letters
    trap: {name: Spiked hatch grating, against: reflex, damage: piercing}
  - name: Fleet Ice House
    text: Blocks of ice come hurtling down a chute and across the glassy floor. The mephit who keeps them cold is aiming.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop on a block and ride it across
      Climb: Go up the stack on frozen sacking
      Feint: Make the mephit waste a block
      Perception: Keep to the strip of sawdust
      Intimidate: Talk to the mephit about bonfires
      Disable Device: Drop the gate on the chute
      Reflex: Jump each block as it comes
      Knowledge (planes): Greet the mephit by its proper title
      Survival: Shuffle over as you would a frozen lake
    delay: Your hand freezes to the door latch
    trap: {name: Leaking frost rune, against: reflex, damage: cold}
    twist: {kind: setback, text: A block takes your feet and you leave by the loading chute}
  - name: Grain Ship’s Hold
    text: Wheat pours through the hatch in a choking column, and the heap swallows legs. Trimmers with shovels flounder round the edge.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Work along the ship’s ribs
      Escape Artist: Work your legs free at every step
      Perception: Make out the ladder through the dust
      Bull Rush: Clear the trimmers off their plank
      Steal: Take two shovels for snowshoes
      Diplomacy: Get them to hail the deck to stop
      Fortitude: Breathe chaff and flounder on
      Survival: Cross it like a dune, along the crest
      Craft (carpentry): Knock a board from the bin and flow out
    delay: You are planted to the hips in best wheat
    trap: {name: Lantern in the grain dust, against: reflex, damage: fire}
  - name: Merfolk Consulate
    text: The lobby is a deep pool, and the way through is at the bottom. A merman clerk with a trident asks if you have an appointment.
    covers: [closed]
    types: [standard, complex]
    finish: The door at the bottom of this deep pool leads to the sea’s own kingdom. A merman clerk with a trident asks for your papers.
    way_out: the sunken door
    getaway:
      - $who hands over a paper. The ink floats off it.
      - The clerk stamps it anyway, and far below a wheel turns.
      - The door is open. A line of bubbles is going down to meet it.
    approaches:
      Swim: Dive for the door
      Climb: Pull yourself down by the coral
      Feint: Splash left of the trident and sink right
      Knowledge (local): Ask for the consul by name
      Perception: Notice the dry stair for tradesmen
      Diplomacy: Plead urgent business with the consul
      Steal: Take the trident and let it sink you
      Fortitude: Walk the bottom on one breath
      Linguistics: State your business in Aquan
      Use Magic Device: Work the visitors’ breathing shell
      Perform (sing): Sing well enough to be shown in
    delay: You are given a wet form to fill in
    trap: {name: Electric eel bell pull, against: ac, damage: electricity}

  - name: Low-Water Strand
    text: The ebb has left a ribbon of sand as hard as a road, with nothing on it but your reflection.
    covers: [open, default]
    types: [dead-sprint]
    start: A keel grates on the hard sand, someone is over the bow before it stops, and the first footprints race up the empty strand.
    sprint: [Print the sand with toes only, Chase the edge of the ebb, Send the sandpipers up in a cloud]
  - name: Tidal Causeway
    text: Marker posts lead straight across the flats, and the flood is sliding in from both sides to meet on the road.
    covers: [open, default]
    types: [dead-sprint]
    finish: The sea is closing over the causeway. Whoever reaches the island will have it to themselves until the next ebb.
    way_out: the causeway
    getaway:
      - $who splashes out along the posts, ankle deep.
      - Knee deep, with the island near. The two tides are a yard apart.
      - $who is clutching the last post, and timing the waves.
    sprint: [Race the tide from post to post, Throw up spray at every stride, Get there with dry knees]
  - name: Lighthouse Jetty
    text: Smooth granite runs out towards the light, scoured clean of everything by the last gale.
    covers: [open, default]
    types: [dead-sprint]
    finish: At the foot of the lighthouse the pilot cutter is slipping her last line. There is only bare jetty between.
    way_out: the pilot cutter
    getaway:
      - $who runs down the jetty, bawling for the pilot.
      - The cutter’s sail climbs. A hand is held out over the stern.
      - The last line runs through its ring, and fingers touch fingers.
    sprint: [Make straight for the light, Lean on the sea wind, Overtake a low gull]
  - name: The King’s Empty Berth
    text: The best quay in port is kept clear for a royal yacht that never comes. Even the bollards are polished.
    covers: [open, default]
    types: [dead-sprint]
    start: The harbour bell clangs, and one figure sets off along the spotless quay where only the king may land.
    sprint: [Scuff the royal paving, Tick off the shining bollards, Run like a rumour of pirates]
  - name: String of Lighters
    text: Flat barges lie chained nose to tail, hatches shut and level, as good as a street across the harbour.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Drum across the hatch covers, Take a barge in four strides, Leave the whole string bobbing]
  - name: Top of the Sea Dyke
    text: Cropped turf, the harbour on one hand and cabbages on the other. The sheep have already got out of the way.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Spring along the turf, Keep pace with a ship under sail, Show the sheep how it is done]
  - name: Cleared for Action
    text: The warship’s deck has been stripped and sanded for drill, and the crew are all aloft. It is a clear run from stern to stem.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Dig your toes into the sanded deck, Put three masts behind you, Follow one seam to the bows]
  - name: Bowsprit Quay
    text: Moored ships poke their bowsprits over the roadway in a long arcade. Underneath, the carts have all gone to dinner.
    covers: [default, cluttered]
    types: [dead-sprint]
    finish: Beyond the last overhanging bowsprit the dock gates are swinging shut, and they stay shut until the fleet has sailed.
    way_out: the dock gates
    getaway:
      - $who ducks the last bowsprit as the gate bell rings.
      - One gate booms home. Four men are leaning on the other.
      - $who is in the gap, sideways, losing buttons.
    sprint: [Pass under a navy’s worth of noses, Sprint to jeers from the forecastles, Flick through the rigging’s shadows]
  - name: Coal Staithe
    text: A timber wagonway slopes down between black heaps to the ships. The last wagon has just tipped.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Gather speed like a loaded wagon, Stay between the rails, Trail a plume of coal dust]
  - name: Stockfish Avenue
    text: Dried cod hang by the thousand on either side of a plank walk, knocking together like wooden bells.
    covers: [default, cluttered, crowded]
    types: [dead-sprint]
    sprint: [Outrun the smell, Set the cod clattering, Hammer down the plank walk]
  - name: The Ropewalk
    text: The longest, thinnest shed in port. Hemp strands stretch away on both sides, and the spinner’s lane lies clear between.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: A strand snaps with a twang, the spinners look round, and someone is already well away down the long lane of the ropewalk.
    sprint: [Beat the twist to the far end, Run a cable’s length flat out, Whirl up the hemp dust]
  - name: Tea Chest Canyon
    text: The season’s whole cargo is stacked in two cliffs, with a barrow lane ruled between them by a very tidy foreman.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: The foreman’s count comes out one short. His shout follows a pair of heels down the lane between the tea chests.
    sprint: [Let the stencils blur, Follow the foreman’s chalk line, Gulp the scented air and push]
  - name: Cask Run
    text: A smooth ramp for rolling barrels drops between blind warehouse walls. Nothing is rolling just now.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The barrel ramp shoots down between the warehouses to a wine barge, and the barge is already poling off.
    way_out: the wine barge
    getaway:
      - $who tips over an empty cask and climbs in.
      - The cask thunders down the ramp. The bargemen look up.
      - It teeters on the very lip, with the barge’s stern sliding below.
    sprint: [Let your legs run away with you, Keep to the polished groove, Reach the bottom before the next cask]
  - name: Between Two Hulls
    text: A floating walkway runs between two great merchantmen, their tarred sides rising like the walls of a slot.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The floating walkway leads between two towering hulls to a waiting gig, with six oars raised and open sea beyond.
    way_out: the gig
    getaway:
      - $who bounds along the walkway, and it bucks at every step.
      - The gig rocks as its passenger lands. “Shove off, forward!”
      - Six oars come down and hang over the water, waiting for the word.
    sprint: [Outpace your own ripples, Flash past the portholes, Slap the pontoons under one by one]
