# A working port: quays, ships above and below decks, shipyards, warehouses and the foreshore at low water.
# docs/tables.md explains the keys.
name: Docks
usual_cover: cluttered
areas:
  quays: [warehouses, shipyards, decks, foreshore]
  warehouses: [shipyards]
  shipyards: [foreshore, decks]
  decks: [below decks]
begins: [quays, warehouses, shipyards, decks, foreshore]
delays:
  - A loose coil of rope takes a turn round your ankle
  - You slip on a patch of wet weed
  - A tarred line catches you across the chest
traps:
  - {name: Swinging cargo hook, against: ac, damage: piercing}
  - {name: Parting hawser, against: reflex, damage: slashing}
  - {name: Falling tackle block, against: reflex, damage: bludgeoning}
way_out: the waiting boat
getaway:
  - $who signals, and somewhere near a pair of oars answers.
  - A boat noses in, just beyond, and a boathook takes hold.
  - $who is half aboard, and the boat is already moving.
temptations:
  - text: A ship’s boy is tangled in a rope that is running out.
    areas: [quays, decks, shipyards]
    ending: His aunt commands a frigate. The party may have passage anywhere, with no questions.
  - text: A stove-in keg is leaking pearls instead of herring.
    areas: [quays, warehouses, below decks]
    levels: [1, 10]
    ending: One pocketful is a year’s pay. The brand on the keg belongs to the harbour master.
  - text: A parrot is reciting what sounds very like a bearing.
    areas: [quays, decks, below decks]
    tone: light
    ending: It comes along for a biscuit. It knows the island, the tree and the number of paces.
  - text: A tied sack is moving, and someone in it is calling for help.
    areas: [warehouses, below decks]
    ending: It holds the admiral’s daughter, who was to be shipped abroad. She heard who gave the order.
  - text: A sealed bottle rolls past, and your name is inside it.
    areas: [foreshore, quays, decks]
    ending: The letter is dated next year, in the finder’s own hand. It says which ship not to take.
  - text: A huge docker offers an elbow, and says that you daren’t.
    areas: [quays, warehouses, shipyards]
    tone: light
    levels: [1, 10]
    ending: Win or lose, the dockers approve. Nothing will land in this port without the party hearing of it.
  - text: A sealskin is nailed up out of reach. A woman stares at it.
    areas: [foreshore, shipyards, warehouses]
    ending: She takes it and goes back to the sea. No friend of hers will ever drown on this coast.
  - text: A sea chest lies open, with a gold-hilted cutlass on top.
    areas: [decks, below decks, foreshore]
    ending: It was a famous pirate’s. Her old crew will follow whoever carries it, and they have a ship.
  - text: An old sailor has fallen, and his leg is rolling away.
    areas: [quays, shipyards, foreshore]
    tone: light
    ending: The leg is hollow. He unscrews it and hands over the chart that he is too old to use.
  - text: A cat has cornered a rat in a tiny waistcoat.
    areas: [warehouses, below decks]
    tone: light
    ending: The rat speaks for all the rats. They know what is in every hold, and which ships will sink.
  - text: A shipwright lies pinned under a fallen spar.
    areas: [shipyards, foreshore]
    ending: "He lives, and tells why it fell: he had found out which of the new warships was built to sink."
obstacles:
  # Quays
  - name: The Harbour Chain
    area: quays
    where: at the great harbour chain
    text: Links as long as a man sag across a deep channel between two quays. A guard stands at the windlass, with one hand on the brake.
    covers: [open, default]
    types: [standard, complex]
    finish: The far end of the great chain is bolted to a foreign shore. Deep water runs beneath it, and a guard holds the windlass.
    way_out: the great chain
    getaway:
      - $who is out on the chain, going link by link.
      - Past the sag, soaked, and climbing. The guard spits on his hands.
      - Three links from another country, and the whole chain is swaying.
    approaches:
      Acrobatics: Spring from link to link
      Swim: Fight the current to the other quay
      Disable Device: Jam the windlass with the chain taut
      Bluff: Cry raiders, so that he winds it tight
      Reposition: Drag the guard away from the brake
      Stealth: Be halfway over before he looks
      Climb: Hang underneath and go hand over hand
      Perception: Spot the links that are free of weed
      Knowledge (engineering): Work out how to lock the windlass taut
      Fortitude: Keep your grip as the cold swell covers you
      Survival: Read the swell and cross in the slack
    delay: The chain dips and drags you under
    trap: {name: Runaway windlass, against: reflex, damage: bludgeoning}
  - name: Basin Swing Bridge
    area: quays
    where: at the basin’s swing bridge
    text: The bridge is turning to let a collier through, and the gap of deep water grows. Four men chant as they drive its capstan round.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Cross under the collier’s bow
      Climb: Go over by the collier’s rigging
      Perception: Pick the moment when the ends line up
      Disable Device: Drop the pawl and stop the bridge
      Acrobatics: Leap the widening gap
      Strength: Throw your weight against the capstan
      Diplomacy: Persuade the capstan crew to hold
      Knowledge (engineering): Work out where the span will come to rest
      Perform (sing): Take over their chant and slow it
      Reflex: Duck the collier’s bowsprit
      Stealth: Slip past the crew on to the turning span
    delay: The span swings away and leaves you over open water
    trap: {name: Bare turning gears, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The bridge keeps turning and meets a different quay each time}
  - name: The Long Mole
    area: quays
    where: on the harbour breakwater
    text: The swell bursts over the breakwater every few breaths. Iron rings stud the top, and the sea has torn out whole blocks.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Haul along from ring to ring
      Fortitude: Put your head down and take the wave
      Survival: Read a lull in the swell
      Acrobatics: Leap the gap where a block has gone
      Perception: Spot the big wave before it breaks
      Strength: Hold a ring against the backwash
      Knowledge (engineering): Tell which blocks are still keyed in
      Craft (rope): Rig a lifeline from ring to ring
      Swim: Swim the sheltered side
    delay: You cling to a ring until the wave has passed
    trap: {name: Wave-loosened capstone, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A wave lifts you off the wall and lands you somewhere else}
  - name: Condemned Pier
    area: quays
    where: on a condemned pier
    text: More gap than plank, the old pier leans out over deep water. Its piles are worm-eaten, and the whole frame sways with the swell.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Use the cross-bracing underneath
      Swim: Drop through and swim alongside
      Acrobatics: Spring along the heads of the piles
      Perception: Spot the rows of sound nails
      Knowledge (engineering): Work out where the main beam runs
      Appraise: Tell oak from rot at a glance
      Strength: Tear up a plank and throw it over a gap
      Reflex: Jump as a board gives way
      Survival: Time the swell and run between sways
    delay: One leg goes through to the hip
    trap: {name: Plank with rusty spikes, against: ac, damage: piercing}
    twist: {kind: collapse, text: A whole span sinks into the harbour}
  - name: Packet Casting Off
    area: quays
    where: beside a packet that is casting off
    text: A packet is casting off, and her deck is the only way to the next quay. The gangplank is coming in, and the mate bars the rail.
    covers: [open, default]
    types: [standard, complex]
    finish: Her next port is six weeks off. The gangplank is coming in, deep water is opening, and the mate at the rail shakes his head.
    way_out: the gangplank
    getaway:
      - $who calls out to the mate, and he turns to listen.
      - The gangplank slides out again, and does not quite reach.
      - $who hangs from the end of it, and the crew take hold to haul.
    approaches:
      Acrobatics: Take a flying leap at the gangplank
      Climb: Catch the stern line and go up it
      Swim: Strike out for the side ladder
      Feint: Draw the mate forward and board aft
      Strength: Lift a spare plank across the gap
      Bluff: Wave a paper and shout “Dispatches!”
      Disguise: Hail them as the harbour pilot
      Perception: Spot a line still trailing astern
      Knowledge (history): Cite the law that holds a packet for mail
      Reflex: Dodge the hawser as it whips aboard
      Appraise: Judge which fender rope will bear you
    delay: You hang from a fender, with the gap widening below
    trap: {name: Dropping gangplank, against: reflex, damage: bludgeoning}
  - name: Timber Wharf
    area: quays
    where: among the stacks of the timber wharf
    text: Stacked planks make canyons, bridged by springy boards. Porters jog along them with loads that sweep the whole width.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Use the plank ends as rungs
      Acrobatics: Bounce across on a springy board
      Reposition: Turn a porter round by his load
      Reflex: Drop flat as a load swings by
      Overrun: Barge a porter off the boards
      Knowledge (local): Recall how the stacks are numbered
      Diplomacy: Call on the porters to stand aside
      Escape Artist: Slip through the airing gaps in a stack
      Perception: Spot the stack that is starting to lean
      Linguistics: Read the tally marks for the through lane
      Stealth: Slip by the porters behind a load
    delay: A swinging load sweeps you back off the boards
    trap: {name: Sliding stack of planks, against: reflex, damage: bludgeoning}
  - name: Dockers’ Picket
    area: quays
    where: at the dockers’ picket line
    text: Dockers with cargo hooks have linked arms between two walls of crates. They buried a man this week, and nobody is to pass.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Dive under the linked arms
      Bull Rush: Hit the line where it is thinnest
      Climb: Scale the crates and go along the top
      Knowledge (local): Recall the guild’s word for a friend
      Diplomacy: Swear that you are no owner’s man
      Sense Motive: Find the one who has no heart for this
      Perform (oratory): Call a march on the owner’s house
      Perception: Spot a gap behind the crates
      Reflex: Twist away from a swung hook
      Stealth: Creep round the end of the line
    delay: The line closes round you and forces you back
    trap: {name: Row of cargo hooks, against: ac, damage: piercing}
  - name: The Kraken’s Quay
    area: quays
    where: on a quay in the grip of a kraken
    levels: [8, 20]
    text: A kraken has risen in the basin. Arms as thick as masts lie across the quay, and one is swinging a ship against the cranes.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault an arm as it slides across the stones
      Climb: Cross by the jib of a toppled crane
      Perception: Spot where the next arm is surfacing
      Reflex: Dive clear as the ship comes down
      Strength: Tear loose from a sucker
      Intimidate: Drive an arm back with fire and noise
      Knowledge (nature): Know the blind spot behind its eye
      Stealth: Creep by, out of sight of the great eye
      Survival: Read the boil of the water for a lull
      Will: Meet that eye and keep your wits
    delay: An arm falls across your path like a wall
    trap: {name: Hurled mainmast, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The quay wall is dragged into the basin}
  - name: Watermen’s Stairs
    area: quays
    where: at the watermen’s stairs
    tone: light
    levels: [1, 10]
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
      Swim: Catch a skiff that is already leaving
      Diplomacy: Settle on a fare in one breath
      Trip: Tip a waterman in and take his boat
      Sense Motive: Pick the one who is sober
      Disguise: Look too poor to be worth grabbing
      Knowledge (local): Cite the lawful fare and end the bidding
      Perception: Spot the one skiff that is not boxed in
      Appraise: Judge which skiff will stay afloat
      Reflex: Dodge a helpful boathook
    delay: Two watermen get an arm each and row apart
    trap: {name: Propped boathook, against: ac, damage: piercing}
  - name: Unloading the Elephant
    area: quays
    where: under an elephant on a crane
    tone: light
    text: An elephant hangs from a crane at head height, revolving. Six dockers on the rope are arguing over its foreign label.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll beneath the paddling feet
      Climb: Go up the sling and down the trunk
      Strength: Tail on to the rope and hoist it higher
      Diplomacy: Get them all to pull at once
      Knowledge (nature): Know how far that trunk can reach
      Handle Animal: Ask the elephant to tuck its feet up
      Stealth: Slip round the crane while they argue
      Perception: Spot the tail end coming round
      Linguistics: Decipher the label’s word for “up”
      Reflex: Duck an inquisitive trunk
    delay: A trunk goes through your pockets
    trap: {name: Overstrained crane jib, against: reflex, damage: bludgeoning}
  - name: Customs Barrier
    area: quays
    where: at the customs barrier
    tone: light
    levels: [1, 10]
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
      Bluff: Have nothing to declare, loudly
      Sense Motive: Pick out the officer who takes tips
      Dirty Trick: Throw a petticoat over the inspector
      Sleight of Hand: Plant brandy on someone else
      Disguise: Join the family as an uncle
      Knowledge (local): Recall which railing the smugglers sawed
      Perception: Notice the wicket left on the latch
      Fortitude: Endure a very thorough search
    delay: You are asked to take off your boots
    trap: {name: Contraband ward, against: reflex, damage: electricity}
  - name: Herring Auction
    area: quays
    where: at the herring auction
    tone: light
    levels: [1, 10]
    text: Buyers stand packed between towers of fish baskets while the auctioneer gabbles. Any sudden movement counts as a bid.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Bull Rush: Drive a wedge through the buyers
      Escape Artist: Slide through with your arms at your sides
      Climb: Get up on the baskets
      Bluff: Say that a fresher boat is in
      Reposition: Raise a neighbour’s arm and take his place
      Sense Motive: Follow the buyer who is about to give up
      Appraise: Call the catch rotten and thin the crowd
      Perform (oratory): Outgabble the auctioneer and close the sale
      Knowledge (local): Recall the sign that means “just passing”
      Perception: Spot the porters’ lane behind the baskets
      Will: Resist an overwhelming urge to scratch
    delay: You have bought nine thousand herring
    trap: {name: Avalanche of iced fish, against: reflex, damage: cold}
  - name: Emigrants’ Quay
    area: quays
    where: on the emigrants’ quay
    tone: light
    levels: [1, 10]
    text: A whole village is boarding with its beds, goats and church bell. Everyone is hugging, and a purser is checking names.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: This ship is never coming back. A whole village is boarding her with beds, goats and farewells, past a purser with a list.
    way_out: the gangway
    getaway:
      - $who joins the queue, behind a bed.
      - The purser calls a name, and $who is waved on with the goats.
      - The bed is at the top of the gangway, and the ropes are coming off.
    approaches:
      Climb: Go over the heaped bedsteads
      Escape Artist: Duck out of one embrace after another
      Overrun: Trample through goats and goodbyes
      Strength: Pick up a bed and be let through
      Bluff: Answer to the next name on the list
      Heal: Check tongues all the way up the queue
      Perform (act): Sob your way to the front
      Knowledge (history): Recall enough of the village to belong
      Perception: Spot a lane opening behind the goats
      Reflex: Dodge the church bell as it swings aboard
    delay: Somebody hands you a baby
    trap: {name: Overpacked sea chest, against: ac, damage: bludgeoning}
  - name: Press Gang Alley
    area: quays
    where: in an alley held by the press gang
    tone: light
    levels: [1, 10]
    text: Between the stacked crates waits a lieutenant with a quota, six men with cudgels and a net. He likes the look of your legs.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Go through the smallest of the six
      Escape Artist: Be out of the net before it settles
      Feint: Have them net each other
      Climb: Get up the crates and out of reach
      Intimidate: Promise to be more trouble than ten men
      Trip: Dump the lieutenant on his sword
      Heal: Recite symptoms that no navy would take
      Disguise: Develop a wooden leg
      Knowledge (nobility): Know which lord’s men cannot be pressed
      Perception: Spot the seventh man behind the crates
      Reflex: Dodge the king’s shilling
    delay: A coin is pressed on you, with congratulations
    trap: {name: Weighted drop net, against: reflex, damage: bludgeoning}
  - name: Lobster Pot Wall
    area: quays
    where: at a wall of lobster pots
    tone: light
    levels: [1, 10]
    text: Pots are piled higher than the sheds, many still occupied. In the only gap is a lobster the size of a pony, and it is loose.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Scale the pots, minding your fingers
      Acrobatics: Somersault over the claws
      Perception: See where the stack is only one pot thick
      Dirty Trick: Jam a pot over its eye stalks
      Trip: Flip the brute on its back
      Stealth: Ease by without brushing a feeler
      Feint: Offer it a boot and pass the other claw
      Knowledge (nature): Know what makes a lobster shoot backwards
      Handle Animal: Lure it aside with a bit of bait
      Reflex: Snatch your knee from the big claw
    delay: Something small takes hold of your thumb
    trap: {name: Stone-weighted pot stack, against: reflex, damage: bludgeoning}
  - name: Lighthouse Jetty
    area: quays
    where: on the lighthouse jetty
    text: Wet granite curves round the harbour past the lighthouse, bare of everything but mooring chains and flung spray.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound along the bare granite, Drive hard for the lighthouse]
    approaches:
      Fortitude: Run on, drenched by the cold spray
      Acrobatics: Hurdle the mooring chains
      Perception: Spot the green slime on the seaward side
      Survival: Read the swell and run between bursts
      Diplomacy: Shout the others on above the surf
  - name: The King’s Empty Berth
    area: quays
    where: on the king’s empty berth
    tone: light
    text: The best quay in port is kept clear for a royal yacht that never comes. Even the bollards are polished.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Scuff the royal paving at full tilt, Sprint past the shining bollards]
    approaches:
      Fortitude: Run on through the fumes of brass polish
      Acrobatics: Leapfrog a gleaming bollard
      Perception: Spot the stretch that has just been waxed
      Knowledge (nobility): Recall where the king’s own shortcut runs
      Bluff: Cry “The yacht!” to hurry the others up
  - name: Bowsprit Quay
    area: quays
    where: under the bowsprits of the long quay
    text: Moored ships thrust their bowsprits over the roadway in a long arcade. Hawsers and low chains cross the cobbles beneath.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Sprint under one bowsprit after another, Pound down the crown of the cobbles]
    approaches:
      Fortitude: Hold your pace past the whole fleet
      Acrobatics: Hurdle the hawsers in your stride
      Perception: Spot a chain hanging at throat height
      Knowledge (local): Recall which berths stand empty
      Diplomacy: Call up to the ships to slack their lines
  - name: Coal Staithe
    area: quays
    where: on the coal staithe
    text: A timber wagonway runs between black heaps and the colliers’ berths. Dust hangs over the rails, and the tipping hatches are open.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Run flat out between the rails, Hammer along the tarred timbers]
    approaches:
      Fortitude: Breathe coal dust and hold your pace
      Acrobatics: Leap an open tipping hatch
      Perception: Spot the missing sleeper
      Knowledge (engineering): Read the points for the through line
      Perform (sing): Set the stride with a coal heavers’ chant
  - name: Gulls’ Windfall
    area: quays
    where: beside a spilt load of sprats
    tone: light
    levels: [1, 10]
    text: A ton of sprats has slid off a pony cart, and every gull in port is on the quay. The carter lays about him with a shovel.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Skate across the silver slick
      Overrun: Plough through gulls and fish together
      Perception: Spot a strip that has been eaten clean
      Steal: Snatch the shovel and scrape a path
      Knowledge (nature): Know which gulls draw blood
      Intimidate: Scream the whole flock into the air
      Handle Animal: Lead the pony through as a shield
      Stealth: Crawl under the cart, unseen by the gulls
      Reflex: Duck the carter’s backswing
    domestic: true
    delay: A gull tries for the sprat that has gone down your neck
    trap: {name: Tipping cart bed, against: reflex, damage: bludgeoning}
  - name: Net Menders’ Racks
    area: quays
    where: among the net menders’ racks
    levels: [1, 10]
    text: Brown nets hang from poles, layer behind layer, full of corks and old hooks. The menders sit among them with knives.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle through a torn mesh
      Climb: Swarm up a net and along the poles
      Perception: Find the holes not mended yet
      Steal: Snatch a mender’s knife and cut a door
      Diplomacy: Ask the menders to hold up the hem
      Disable Device: Slip the knot that drops a whole rack
      Appraise: Judge which net is rotten enough to tear
      Stealth: Crawl by the menders under the cork line
      Reflex: Duck a swinging string of hooks
    delay: A net comes off its pole and wraps you to the knees
    trap: {name: Longline full of hooks, against: ac, damage: piercing}
  - name: Fogbound Quay
    area: quays
    where: on the fogbound quay
    text: Fog never lifts from this quay, where a warm drain meets the sea. It hides bollards, chains, deep water and a man ringing a bell.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Steer by the slap of water on stone
      Knowledge (local): Recall how the bollards are spaced
      Swim: Drop in and swim along the quay wall
      Acrobatics: Roll over each chain as you meet it
      Diplomacy: Ask the bellman to ring you across
      Strength: Haul yourself along a mooring chain
      Survival: Hold your line by the drift of the fog
      Linguistics: Make out the code of the bell’s strokes
      Will: Run blind, with the edge a pace away
    delay: Your foot finds the edge, and you dare not move
    trap: {name: Taut mooring chain, against: reflex, damage: bludgeoning}
  - name: Stockfish Avenue
    area: quays
    where: among the stockfish racks
    levels: [1, 10]
    text: Dried cod hang by the thousand on both sides of a greasy plank walk, as hard as clubs. Porters work along it with barrows.
    covers: [default, cluttered, crowded]
    types: [dead-sprint]
    sprint: [Hammer down the plank walk, Barge on through the swinging cod]
    approaches:
      Fortitude: Breathe the reek and hold your stride
      Acrobatics: Vault a loaded barrow
      Perception: Spot the plank that has sprung
      Knowledge (local): Recall which side the barrows keep to
      Intimidate: Roar the porters back against the racks

  # Warehouses
  - name: Smugglers’ Water Gate
    area: warehouses
    where: in a smugglers’ cellar
    text: A deep channel runs through the cellar to a barred arch. Smugglers set down their kegs and draw knives. They leave no witnesses.
    covers: [closed]
    types: [standard, complex]
    finish: Past that barred arch waits a boat with no name. Between lie a deep channel and a cellar full of smugglers with drawn knives.
    way_out: the water gate
    getaway:
      - $who calls out a word, and the smugglers stand back.
      - The bars wind up, streaming weed.
      - The nameless boat is half under the arch, with everyone lying flat.
    approaches:
      Swim: Dive beneath the bars
      Bull Rush: Knock a smuggler in, keg and all
      Strength: Raise the bars by hand
      Bluff: Pant that the excise is on the stairs
      Disable Device: Trip the gate’s hidden counterweight
      Knowledge (local): Recall the name that this gang answers to
      Linguistics: Read the keg marks for the gang’s password
      Disguise: Shoulder a keg and pass as a new hand
      Perception: Spot the ledge along the channel
      Reflex: Sidestep a thrown knife
    delay: Three knives back you against the wall
    trap: {name: Tripwire harpoon, against: ac, damage: piercing}
  - name: Fleet Ice House
    area: warehouses
    where: in the fleet’s ice house
    text: Blocks of ice hurtle down a chute and across the glassy floor. Frost runes glow on the walls, and the cold burns your lungs.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the stack on frozen sacking
      Disable Device: Drop the gate on the chute
      Reflex: Jump each block as it comes
      Acrobatics: Vault a block and slide on
      Perception: Spot the strip of sawdust
      Strength: Shove a block across the chute’s mouth
      Fortitude: Bear the cold beside the runes
      Spellcraft: Tell which rune is about to pulse
      Survival: Read the ice for where it is rough
    delay: Your hand freezes to the door latch
    trap: {name: Leaking frost rune, against: reflex, damage: cold}
    twist: {kind: setback, text: A block takes your feet and you leave by the loading chute}
  - name: Kipper House
    area: warehouses
    where: in the kipper house
    text: Racks of herring rise to the roof in smoke too thick to see through. Fire pits smoulder in the floor, under an iron damper.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the racks to the roof vent
      Fortitude: Breathe the smoke and stay on your feet
      Escape Artist: Slide between the hot racks
      Perception: Catch the glow of a pit before your foot
      Overrun: Crash straight through the racks
      Knowledge (engineering): Work out how the damper clears the smoke
      Strength: Haul the damper chain down
      Survival: Follow the draught along the floor
      Craft (cloth): Make a mask of wet sacking
    delay: You double over, blind and choking
    trap: {name: Hidden ember pit, against: reflex, damage: fire}
  - name: Burning Tar Store
    area: warehouses
    where: in a burning tar store
    text: Tar barrels are alight, and fire is spreading over the floor. A hoist chain hangs above it, and storemen jam the doorway.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the stream of burning tar
      Climb: Cross above the flames on the hoist chain
      Perception: Spot the barrel that is about to burst
      Fortitude: Run through the black smoke on one breath
      Strength: Tip a sand bin across the flames
      Diplomacy: Rally the storemen to go one at a time
      Linguistics: Read the brands for which casks hold water
      Survival: Judge from the draught where it will spread
      Reflex: Dive from a bursting barrel
    delay: A sheet of flame drives you back
    trap: {name: Bursting tar barrel, against: reflex, damage: fire}
    twist: {kind: collapse, text: The burning loft comes down across the floor}
  - name: Vault of the Bound Winds
    area: warehouses
    where: in the vault where gales are stored
    levels: [8, 20]
    text: The navy keeps its hurricanes here, in knotted cables thick as oaks. One knot has slipped, and anchors are circling in the air.
    covers: [default, cluttered, closed]
    types: [standard, complex]
    approaches:
      Climb: Haul along the cable against the blast
      Escape Artist: Worm under the knots, out of the wind
      Perception: Spot the still eye as it wanders
      Strength: Drag the slipped knot tight
      Reflex: Duck a flying anchor
      Knowledge (nature): Know which way a hurricane turns
      Spellcraft: Speak the charm that ties the knot
      Survival: Read the flying dust for a lull
      Fortitude: Push on with the breath torn out of you
    delay: The wind pins you flat against the wall
    trap: {name: Flying anchor, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The hurricane flings you out through another door}
  - name: Bonded Rum Store
    area: warehouses
    where: in the bonded rum store
    tone: light
    text: Casks rise to the roof and the fumes alone are a night out. An exciseman has sealed the far door and stands with his back to it.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the casks to the hoist door
      Bull Rush: Open the door with the exciseman
      Disable Device: Lift seal and latch together
      Intimidate: Take out a tinderbox, thoughtfully
      Fortitude: Keep a straight line through the fumes
      Appraise: Spot a watered cask that he must go and see
      Disguise: Tap casks like a visiting gauger
      Perception: Spot the staff’s private way out
      Feint: Make for a spigot to draw him off the door
    delay: You feel wonderful and need to sit down
    trap: {name: Lamp over a leaking cask, against: reflex, damage: fire}
  - name: Ship Chandler’s
    area: warehouses
    where: in a ship chandler’s
    tone: light
    levels: [1, 10]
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
      Will: Resist a truly unrepeatable offer
      Stealth: Creep behind the salt pork as he turns
    delay: You are shown a remarkable new kind of bucket
    trap: {name: Bottled squall, against: reflex, damage: electricity}
  - name: Sailmakers’ Loft
    area: warehouses
    where: in the sailmakers’ loft
    tone: light
    levels: [1, 10]
    text: A mainsail has been hoisted indoors and fills the loft in great folds. Sailmakers sit along its foot, sewing it to everything.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the bolt rope and over
      Escape Artist: Burrow through the folds
      Perception: Find the seam that is still open
      Strength: Lift a hundredweight of hem
      Intimidate: Threaten to tread on it in those boots
      Steal: Snatch the shears and cut a way
      Acrobatics: Tumble down the belly of the sail
      Appraise: Judge which seam is only tacked
      Reflex: Whip your cuff from under a needle
      Stealth: Crawl behind the bench, unseen and unsewn
    delay: Your cuff has been neatly stitched to the sail
    trap: {name: Bench of sail needles, against: ac, damage: piercing}
  - name: Merfolk Consulate
    area: warehouses
    where: in the merfolk consulate
    tone: light
    text: The lobby is a deep pool, and the way through is at the bottom. A merman clerk points his trident at a notice about appointments.
    covers: [closed]
    types: [standard, complex]
    finish: The door at the bottom of this deep pool leads to the sea’s own kingdom. A merman clerk points his trident at a notice.
    way_out: the sunken door
    getaway:
      - $who presents a paper. The ink floats off it.
      - The clerk stamps it anyway, and far below a wheel turns.
      - The door is open. A line of bubbles is going down to meet it.
    approaches:
      Swim: Dive for the door
      Feint: Splash left of the trident and sink right
      Perception: Notice the dry stair for tradesmen
      Diplomacy: Plead urgent business with the consul
      Fortitude: Walk the bottom on one breath
      Perform (sing): Sing well enough to be shown in
      Knowledge (local): Cite the treaty right of urgent passage
      Steal: Snatch the trident and let it sink you
      Linguistics: Find the loophole in the Aquan notice
    delay: You are given a wet form to fill in
    trap: {name: Electric eel bell pull, against: ac, damage: electricity}
  - name: The Ropewalk
    area: warehouses
    where: in the ropewalk
    text: The longest shed in port. Hemp strands twist and strain on both sides, over low trestles, and the spinner’s lane lies clear.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Run a cable’s length flat out, Sprint down the spinner’s lane]
    approaches:
      Fortitude: Breathe the hemp dust and run on
      Acrobatics: Hurdle the trestles
      Perception: Spot the strand that is about to part
      Knowledge (engineering): Tell from the twist which side will whip
      Perform (sing): Set the pace with a spinners’ song
  - name: Tea Chest Canyon
    area: warehouses
    where: between cliffs of tea chests
    text: Stencilled tea chests are stacked to the rafters in two cliffs. One straight barrow lane runs between them, hazy with dust.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint between the towering chests, Pound down the barrow lane]
    approaches:
      Fortitude: Keep your wind in the bitter dust
      Acrobatics: Vault an abandoned barrow
      Perception: Spot a chest jutting at head height
      Linguistics: Read the stencils for the loading door
      Diplomacy: Call the others into single file
  - name: Cask Run
    area: warehouses
    where: on the cask run
    text: A long, grooved floor for rolling barrels runs between blind walls. Wooden chocks lie about, and the boards are slick with wine.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Run flat out in the polished groove, Drum along the hollow boards]
    approaches:
      Fortitude: Run on through the sour fumes
      Acrobatics: Turn a skid into a leap
      Perception: Spot the chocks in the gloom
      Linguistics: Read the cellar marks for the way out
      Intimidate: Drive the others on with a cry of “Cask!”

  # Shipyards
  - name: Mast Pond
    area: shipyards
    where: at the mast pond
    text: Whole pine trunks float in a deep pond, seasoning. Each rolls at a touch, and they close over anyone who falls. Pike poles lie by.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Dive and come up beyond the timber
      Perception: Spot the trunks that are chained together
      Acrobatics: Spring from trunk to rolling trunk
      Strength: Pole two trunks together
      Knowledge (nature): Know which timber floats steadiest
      Appraise: Pick the spar with a flat hewn on it
      Reflex: Snatch your leg out as two logs meet
      Survival: Read the drift for where they will jam
      Craft (rope): Lash two trunks into a raft
    delay: A log rolls and drops you in to the neck
    trap: {name: Clashing trunks, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The logs drift and make a path to a different bank}
  - name: Anchorsmith’s Yard
    area: shipyards
    where: in the anchorsmith’s yard
    text: Anchors lie locked fluke to fluke in a rusty thicket. Two smiths are dragging a new one, still glowing, down the only aisle.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Clamber over stocks and shanks
      Escape Artist: Thread the tangle of flukes
      Acrobatics: Jump the hot anchor
      Strength: Lift a kedge out of the side path
      Intimidate: Make the smiths drop it and stand clear
      Perception: Spot a crawlway under the stocks
      Fortitude: Brush past the hot iron and bear it
      Appraise: Judge by its colour where the iron is cool
      Perform (sing): Give the smiths a chant to haul it clear
    delay: A fluke hooks your belt and holds
    trap: {name: Teetering sheet anchor, against: reflex, damage: piercing}
  - name: Graving Dock
    area: shipyards
    where: at the graving dock
    text: A warship stands in a drained stone pit, wedged upright by long beams. Caulkers work below, and the gates are leaking.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Beyond a shored-up warship and her caulkers, a tender lies outside the dock’s leaking gates, with sail set for open sea.
    way_out: the tender
    getaway:
      - $who crosses the pit by the warship’s beams.
      - $who is out on the gates, with water spurting below.
      - The tender’s sail fills, and her last line is slipping.
    approaches:
      Climb: Drop down the ledges and up the far side
      Escape Artist: Slide between the keel blocks
      Knowledge (engineering): Tell which beams are wedged tight
      Bluff: Scream that the gates are going
      Reposition: Pull a caulker off his ladder
      Disguise: Take up a mallet and pass as a caulker
      Acrobatics: Spring across by the wedged beams
      Perception: Spot the pump-house stair
      Reflex: Jump clear of a falling shore
      Appraise: Judge which ladder is sound
    delay: The leak sweeps your feet from under you
    trap: {name: Slipping hull shore, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The gates give and the harbour pours into the dock}
  - name: Hull on the Stocks
    area: shipyards
    where: inside a half-built hull
    text: Bare ribs rise on both sides of a narrow keel. Shipwrights are running a long plank through, hot from the steam box.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Swing from rib to rib
      Escape Artist: Turn sideways between two frames
      Perception: Notice a ladder behind the sternpost
      Stealth: Crawl under the keel in the shavings
      Fortitude: Push past the plank and bear the scalding
      Reposition: Swing the plank gang out of your way
      Diplomacy: Call on the gang to lift it high
      Knowledge (engineering): Work out which ribs are pegged fast
      Craft (ships): Clamp the plank back out of your way
    delay: The hot plank pins you against a rib
    trap: {name: Steam box door, against: reflex, damage: fire}
  - name: Slip of the Iron Admiral
    area: shipyards
    where: beneath a colossus on the slip
    levels: [8, 20]
    text: An iron colossus, built to wade out and sink fleets, has woken half finished. It is tearing free of its scaffolds and chains.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Cross by the scaffold as it leans
      Acrobatics: Tumble between the iron feet
      Perception: Spot the chain that will part next
      Reflex: Dive from under a falling hand
      Strength: Heave a fallen girder aside
      Knowledge (engineering): Work out which knee is not yet pinned
      Disable Device: Knock the pin from its ankle joint
      Knowledge (arcana): Recall the word that stills a construct
      Stealth: Keep beneath its line of sight
      Will: Hold your nerve as the foot comes down
    delay: A foot as big as a barge comes down in your path
    trap: {name: Parting anchor chain, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: The scaffolds come down across the slip}
  - name: Launching Day
    area: shipyards
    where: at the launch of a new ship
    tone: light
    text: A new hull trembles on the greased slip across your path. Shipwrights swing at the last props as a duchess raises the bottle.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up a drag chain and over the deck
      Overrun: Crash through the mallet gang
      Knowledge (engineering): See which prop is really holding her
      Bluff: Declare the ship’s name unlucky
      Perform (oratory): Say a few words while walking briskly
      Acrobatics: Skid across the grease under her stern
      Steal: Snatch the bottle, and nothing can proceed
      Knowledge (nobility): Cite a precedence that puts you on the dais
      Perception: Spot the strip that the greasers missed
      Reflex: Duck the bottle on its backswing
      Disguise: Pass as the duchess’s bottle bearer
    delay: You run on the spot in an inch of tallow
    trap: {name: Leaping drag chain, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: The props go and the ship tears up the slip behind her}
  - name: Figurehead Yard
    area: shipyards
    where: in the figurehead yard
    tone: light
    text: Wooden mermaids, kings and lions lean in from every side, wet with paint. One has been enchanted, and is a terrible gossip.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip between a king and a mermaid
      Climb: Go up a lion’s mane
      Diplomacy: Flatter the talking one into helping
      Strength: Lift a sea god out of the way
      Sense Motive: Sift the gossip’s directions from her lies
      Spellcraft: Find the rune that gets a straight answer
      Stealth: Pass behind the gossip before she starts
      Perception: Spot the carver’s painty footprints
      Knowledge (local): Recall a scandal to trade for directions
      Will: Tear yourself away before the best bit
    delay: You just have to hear what the harbour master did next
    trap: {name: Wooden god’s iron trident, against: ac, damage: piercing}

  # Decks
  - name: Yardarm to Yardarm
    area: decks
    where: on the yards of two moored ships
    text: Two moored ships roll so close that their yards nearly touch. Topmen are furling sail along both, high over deep water.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Run out along the yard and jump
      Climb: Work across on the braces
      Swim: Dive, and board the other by her ladder
      Reposition: Swing a topman round behind you
      Diplomacy: Call for a hand across
      Knowledge (engineering): Pick the line that will swing you over
      Perception: Catch the roll that closes the gap
      Will: Master the height and step across
      Craft (rope): Knot a line to swing on
      Survival: Read the swell for the steadiest moment
    delay: You hang by one knee from a footrope
    trap: {name: Flogging sail corner, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The sail bellies and throws you on to another deck}
  - name: Whaler’s Try-Works
    area: decks
    where: on the deck of a whaler
    text: Cauldrons of blubber boil on a deck awash with oil. Flensers swing long blades, and a slab of whale sways on its hook.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    finish: Past the boiling cauldrons, the flensers and the swaying blubber, a whaleboat hangs ready to drop, with the open sea ahead.
    way_out: the whaleboat
    getaway:
      - $who skids between the cauldrons.
      - $who is in the whaleboat, and one fall is running.
      - The boat hangs by a single hook, just above the water.
    approaches:
      Acrobatics: Slide between the cauldrons on the oil
      Climb: Take to the shrouds above the smoke
      Perception: Spot the strip of sanded deck
      Fortitude: Run through the scalding reek
      Reflex: Duck the swinging slab
      Intimidate: Make the flensers ground their blades
      Reposition: Swing the slab aside on its hook
      Appraise: Judge which tackle will bear you over
      Stealth: Pass the flensers under cover of smoke
    delay: Your feet go, and you slide to the scuppers
    trap: {name: Boiling oil, against: reflex, damage: fire}
  - name: Mutiny on Deck
    area: decks
    where: on a deck in mid mutiny
    text: Mutineers and marines are fighting across the waist of a frigate. Cut rigging hangs down, and the wounded lie where they fell.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Bull Rush: Shoulder through the thick of the fight
      Climb: Go over it by the cut rigging
      Perception: Spot where the line of marines has broken
      Reflex: Duck a backhand cutlass
      Bluff: Shout that the captain is taken
      Reposition: Haul a marine out of the gangway
      Knowledge (history): Cite the articles, and be let by as neutral
      Heal: Bind a wound, and his mates cover you
      Stealth: Creep along behind the boats
      Acrobatics: Vault the capstan between two duels
    delay: Both sides take you for the enemy
    trap: {name: Thrown boarding pike, against: ac, damage: piercing}
  - name: The Dismasted Carrack
    area: decks
    where: on a dismasted carrack
    text: A fallen mainmast lies across the listing deck in a heap of sail and rigging. Loose casks roll from rail to rail with the swell.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Clamber over the fallen mast
      Escape Artist: Wriggle under the heaped canvas
      Perception: Spot the hatch hidden under the sail
      Reflex: Jump a cask as it thunders by
      Strength: Drag the tangled shrouds aside
      Knowledge (engineering): Work out which stay still holds the mast
      Survival: Read the swell and go as she rights
      Craft (rope): Rig a handline along the high side
      Acrobatics: Vault the mast from the top of a cask
    delay: The rigging closes round your legs
    trap: {name: Runaway water cask, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: "The mast rolls, and takes the rail with it"}
  - name: Flagship of the Drowned
    area: decks
    where: on a ship risen from the sea bed
    levels: [8, 20]
    text: A great ship has risen from the sea bed, streaming weed. Her drowned crew stand to their stations, and her bell tolls by itself.
    covers: [open, default]
    types: [standard, complex]
    finish: The drowned crew are weighing anchor as their bell tolls. This rotten ship is bound for seas where nothing living can follow.
    way_out: the drowned ship’s helm
    getaway:
      - $who passes between the ranks of the drowned.
      - The dead captain nods. The anchor breaks the surface.
      - The after deck is fading like breath, and $who with it.
    approaches:
      Overrun: Smash through the drowned at the capstan
      Climb: Cross by the weed-hung shrouds
      Perception: Spot the planks that have not rotted
      Will: Refuse the bell’s call to join the crew
      Fortitude: Cough up the sea that fills your lungs
      Bluff: Claim to bring their long-awaited orders
      Steal: Whisk the clapper out of the bell
      Knowledge (religion): Recite the service for those lost at sea
      Disguise: Drape yourself in weed and pass as crew
    delay: Cold hands put a rope in yours, and you haul
    trap: {name: Drowning curse, against: reflex, damage: cold}
  - name: Regatta Greasy Pole
    area: decks
    where: at the regatta’s greasy pole
    tone: light
    levels: [1, 10]
    text: A greased spar runs from this ship to the next, with a ham for whoever gets over. The champion sits astride it with a wet sack.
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
      Perform (comedy): Wobble until he falls off laughing
      Perception: Spot where the grease has worn off
      Reflex: Duck the wet sack
      Appraise: Judge which side of the spar is roughest
    delay: You swivel slowly round to the underside
    trap: {name: Unpinned end of the spar, against: reflex, damage: bludgeoning}
  - name: Admiral’s Inspection
    area: decks
    where: at an admiral’s inspection
    tone: light
    text: The flagship’s deck is scrubbed wet and lined with rigid sailors. Down the only lane comes the admiral, looking for dust.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide by on the wet planks
      Climb: Take to the shrouds
      Feint: Salute to port and pass to starboard
      Steal: Snatch his hat and skim it overboard
      Bluff: Report a smudge on the ship’s bell
      Disguise: Fall in behind as a flag lieutenant
      Overrun: Barge the admiral into the scuppers
      Knowledge (nobility): Cite a cousin who outranks him
      Perception: Spot a gap behind the rear rank
      Reflex: Dodge two hundred sudden salutes
      Stealth: Slip along behind the rigid backs
    delay: The admiral stops you to discuss your buttons
    trap: {name: Loaded saluting ballista, against: ac, damage: piercing}
  - name: Bumboat Market
    area: decks
    where: among the bumboats
    tone: light
    levels: [1, 10]
    text: Little boats jostle awning to awning between the moored ships, each with a woman selling onions, gin or a monkey.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: The fleet is weighing anchor across the deep basin. The only way out to it is a jam of awnings, onion boats and gin sellers.
    way_out: the last bumboat
    getaway:
      - $who goes from boat to boat, in a spray of onions.
      - The outermost gin seller shrugs, and unships her oars.
      - She is untying from her neighbour, and the fleet’s anchors are up.
    approaches:
      Acrobatics: Take one stride to each boat
      Swim: Go under the whole market
      Diplomacy: Buy something small from everyone
      Steal: Grab a paddle and shove a boat into line
      Reflex: Move your foot before the boats part
      Stealth: Crawl along beneath the awnings
      Feint: Lure the gin boat over, then jump past
      Knowledge (local): Recall whose boats are lashed together
      Appraise: Judge which boats will bear a jump
      Perception: Spot a plank laid under the awnings
    delay: You have a foot in each of two departing boats
    trap: {name: Floating chestnut brazier, against: reflex, damage: fire}
    twist: {kind: moving, text: The boats drift off to whichever ship has just been paid}
  - name: Banana Boat
    area: decks
    where: on the deck of a banana boat
    tone: light
    levels: [1, 10]
    text: Green bunches fill the deck to the boom. The porters have all stopped work and are pointing at something with eight legs.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Swarm along the boom
      Bull Rush: Push through the knot of porters
      Perception: See exactly where the spider went
      Bluff: Point at a porter’s shoulder and gasp
      Handle Animal: Usher the spider into a hat
      Acrobatics: Skid along the deck on the skins
      Reposition: Shove a porter through first
      Knowledge (nature): Know which bunches a spider would choose
      Will: Walk on, whatever is tickling your neck
      Stealth: Tiptoe past without disturbing it
    delay: You step on a banana skin, and it really does work
    trap: {name: Wedged machete, against: ac, damage: slashing}
  - name: String of Lighters
    area: decks
    where: on a string of barges
    text: Flat barges lie chained nose to tail between the ships, hatches shut and level. The whole string lifts and falls with the swell.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Drum across the hatch covers, Take each barge in four strides]
    approaches:
      Fortitude: Keep your legs on the heaving decks
      Acrobatics: Leap the chains between the barges
      Perception: Spot the hatch that is not battened
      Survival: Read the swell and run as they level
      Perform (sing): Call the stride like a bargeman
  - name: Cleared for Action
    area: decks
    where: on a warship cleared for action
    text: The warship’s deck has been stripped and sanded for battle, and the crew are all aloft. Only ringbolts and gratings break the run.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Dig your toes into the sanded deck, Sprint past all three masts]
    approaches:
      Fortitude: Hold your pace from stern to stem
      Acrobatics: Clear the main grating in one leap
      Perception: Spot the ringbolts in your path
      Knowledge (engineering): Know where such ships rig their gangway
      Intimidate: Drive the others on in a bosun’s roar
  - name: Between Two Hulls
    area: decks
    where: on a walkway between two hulls
    text: A floating walkway runs between two great merchantmen, their tarred sides rising like the walls of a slot.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: ["Pound the pontoons under, one by one", Sprint before the hulls drift closer]
    approaches:
      Fortitude: Run on through the stink of bilge and tar
      Acrobatics: Spring over a swamped pontoon
      Perception: Spot a fender swinging in
      Survival: Read the swell that bucks the walkway
      Diplomacy: Call the others into step to steady it

  # Below decks
  - name: Galley Benches
    area: below decks
    where: among a galley’s rowing benches
    text: Below deck, chained rowers drill with fifty oars to the beat of a drum. An overseer with whip and keys fills the gangway.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the oars as they sweep
      Bull Rush: Put the overseer among the rowers
      Escape Artist: Worm along under the benches
      Diplomacy: Ask the rowers to miss one stroke
      Disable Device: Unpin an oar and leave by its port
      Perform (percussion): Seize the drum and beat a halt
      Stealth: Shift from bench to bench on the backstroke
      Steal: Lift his keys and toss them to the benches
      Perception: Spot the bench with no rower
      Knowledge (engineering): Work out where the oars cannot reach
      Reflex: Duck the whip
    delay: An oar takes you in the ribs and throws you back
    trap: {name: Kicking oar handle, against: ac, damage: bludgeoning}
  - name: The Bilges
    area: below decks
    where: in a ship’s flooding bilges
    text: Black water stands chin deep over the ballast, and a sprung plank is adding to it. Rats are swimming for the pump well.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Swim: Duck under the next bulkhead
      Escape Artist: Squirm up the pump well
      Perception: See where the rats are leaving
      Strength: Lift ballast out of the crawlway
      Knowledge (engineering): Find the bulkhead that is only pegged
      Survival: Feel for the current and follow it
      Craft (ships): Plug the sprung plank with your coat
      Fortitude: Duck under the foul water and stay down
      Will: Keep calm as the air gap narrows
    delay: The ballast rolls and takes you under
    trap: {name: Shifting ballast, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The plank lets go and the sea comes in up to the beams}
  - name: Prison Hulk
    area: below decks
    where: aboard a prison hulk
    text: Arms reach from the cages on both sides of a narrow deck. At the end are a locked grating and a turnkey with a cudgel.
    covers: [closed]
    types: [standard, complex]
    finish: Past the cages, the turnkey and his grating, a port stands open. The burial boat lies under it, and nobody ever searches that.
    way_out: the burial boat
    getaway:
      - $who tears through the reaching arms.
      - The turnkey is down, and the grating swings.
      - $who is in the open port, above the burial boat.
    approaches:
      Escape Artist: Twist through the clutching arms
      Bull Rush: Shove the turnkey within their reach
      Climb: Go up the ventilating shaft
      Perception: Notice the bar that someone has been filing
      Steal: Have the keys off his belt
      Disable Device: Pick the grating’s padlock
      Intimidate: Make every arm draw back
      Disguise: Stride through as the prison chaplain
      Knowledge (local): Cite the right to inspect the king’s hulks
      Fortitude: Breathe the fever air and push on
      Heal: Name the fever, and the turnkey backs off
    delay: Five hands take hold and drag you to the bars
    trap: {name: Spiked hatch grating, against: reflex, damage: piercing}
  - name: Grain Ship’s Hold
    area: below decks
    where: in the hold of a grain ship
    text: Wheat pours through the hatch in a choking column, and the heap can swallow a man. Trimmers with shovels keep to one plank.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Work along the ship’s ribs
      Escape Artist: Work your legs free at every step
      Perception: Make out the ladder through the dust
      Bull Rush: Clear the trimmers off their plank
      Diplomacy: Get them to hail the deck to stop
      Fortitude: Breathe chaff and flounder on
      Steal: Snatch two shovels to crawl on
      Survival: Read the heap for where it has settled
      Knowledge (engineering): Work out which bin board will drain it
      Craft (carpentry): Lash loose boards into a walkway
    delay: The grain takes you to the hips, and pulls
    trap: {name: Lantern in the grain dust, against: reflex, damage: fire}
  - name: The Bound Maelstrom
    area: below decks
    where: in a hold that cages a maelstrom
    levels: [8, 20]
    text: A living whirlpool is chained in this hold to drive the ship. It roars inside a ring of silver runes, and the runes are cracking.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Let the outer current fling you across
      Climb: Cross by the deck beams above it
      Perception: Spot where the runes still hold
      Strength: Haul its chain in by a link
      Diplomacy: Promise it the open sea
      Knowledge (planes): Recall the name that such a spirit obeys
      Spellcraft: Close the crack in the ring of runes
      Survival: Read the spin for the slack side
      Reflex: Duck an arm of water
      Escape Artist: Squeeze between the ring and the ribs
    delay: The water takes you once round the hold
    trap: {name: Hammer of water, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The whirlpool hurls you through a bulkhead}
  - name: The Watch Below
    area: below decks
    where: among the sleeping watch below
    tone: light
    text: Two hundred sailors are asleep in hammocks, fourteen inches each, under a very low deck. The bosun’s mate prowls with a rope.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle between the sleepers
      Climb: Go along the beams above their noses
      Overrun: Charge through and set them all swinging
      Bluff: Shout all hands and leave with the rush
      Trip: Tip a sleeper out in the mate’s path
      Sense Motive: Tell who is only pretending to snore
      Stealth: Crawl beneath the sagging canvas
      Perform (sing): Hum the stirring ones back to sleep
      Perception: Spot the row of empty hammocks
      Knowledge (local): Cite the custom that lets the cook’s mate by
      Reflex: Dodge the rope’s end
    delay: A hammock rolls you up like a sausage
    trap: {name: Unlashed cutlass rack, against: ac, damage: slashing}
  - name: Captain’s Table
    area: below decks
    where: at the captain’s table
    tone: light
    text: Dinner in the great cabin, with officers wedged all round the table. The only other door is behind the captain.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Chin yourself through the skylight
      Overrun: Take the captain over, chair and all
      Dirty Trick: Serve the captain the soup, all of it
      Bluff: Report that the ship is adrift
      Diplomacy: Beg to be excused, feeling seasick
      Disguise: Go round with the decanter
      Stealth: Pass under the table among the boots
      Acrobatics: Vault the table as the ship rolls
      Knowledge (nobility): Recall the toast that they must stand for
      Perception: Spot the steward’s hatch
      Reflex: Dodge the sliding tureen
    delay: You are wedged in a chair and passed the port
    trap: {name: Swinging cabin lamp, against: ac, damage: fire}

  # Foreshore
  - name: Cockle Sands
    area: foreshore
    where: out on the cockle sands
    text: The tide is out, bar one deep gully, and the sand quakes. A cockler waits with her pony and mud boards beside a half-sunk cart.
    covers: [open]
    types: [standard, complex]
    approaches:
      Swim: Cross the gully at its narrowest
      Knowledge (geography): Recall where the hard sand runs
      Diplomacy: Ask the cockler to point out the ford
      Steal: Grab her mud boards and slide across
      Ride: Ride the pony over the hard sand
      Knowledge (nature): Know that worm casts mean firm ground
      Survival: Read the ripples for a safe line
      Constitution: Slog through it, knee deep
      Perception: Spot the wet gleam of quicksand
    domestic: true
    delay: The sand swallows you to the thigh
    trap: {name: Half-buried cockle rake, against: ac, damage: piercing}
  - name: Careening Beach
    area: foreshore
    where: on the careening beach
    text: A brig lies on her side right across the beach, held down by tackles. Her crew are burning the weed off with torches.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up her belly by the barnacles
      Escape Artist: Wriggle through the hollow under the keel
      Overrun: Charge the line of torches
      Perception: Find the crew’s ladder in the smoke
      Intimidate: Bawl at them like a bosun
      Disguise: Take up a torch and pass as crew
      Knowledge (engineering): Work out which tackle will lift the hull
      Fortitude: Push through the smoke of burning weed
      Appraise: Judge which tackle will bear your weight
      Dirty Trick: Flick wet weed over a sailor’s torch
    delay: You slide back down in a sheet of green slime
    trap: {name: Razor barnacles, against: reflex, damage: slashing}
  - name: Shipbreakers’ Beach
    area: foreshore
    where: on the shipbreakers’ beach
    text: Half a galleon stands open among heaps of her own timber, deck above deck. Breakers are sawing at what holds her up.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up through the sawn-off decks
      Acrobatics: Jump the gap where the mast was
      Knowledge (engineering): Work out which beams still bear weight
      Intimidate: Order the saws stopped
      Strength: Raise a fallen hatch cover
      Disguise: Shoulder a plank and pass as a breaker
      Perception: Spot a ladder that still leads somewhere
      Knowledge (history): Recall how these galleons were laid out
      Reflex: Dive clear as a deck beam drops
      Appraise: Tell the sound planks from the wormy
    delay: The deck ends in a sheer drop, and you must go back
    trap: {name: Sprung hull plank, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: The last beam parts and the decks drop on one another}
  - name: Salmon Stakes
    area: foreshore
    where: among the salmon stakes
    text: Wattle fences zigzag over the mud, funnelling everything to one deep pool. The ebb has left a shark in it.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go over the wattles
      Swim: Cross the pool while the fin points away
      Escape Artist: Back out through the neck of the trap
      Feint: Splash on one side and wade the other
      Disable Device: Unpeg the fisherman’s hatch
      Knowledge (nature): Know what draws a shark, and avoid it
      Survival: Read the ebb for the shallow side
      Craft (baskets): Weave a loose hurdle into a mud raft
      Perception: Spot the fin turning
      Strength: Wrench a stake out of the mud
      Reflex: Snatch your leg back as it lunges
    delay: The fences funnel you back to the pool
    trap: {name: Sharpened stake, against: ac, damage: piercing}
  - name: Under the Wharf
    area: foreshore
    where: among the piles under the wharf
    text: Black piles crowd beneath the planking, with a deep channel swirling between them. A mudlark watches from a cross-brace.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past the black piles, the deep channel and a watching mudlark, an old drain opens. It has a hundred mouths, all over the city.
    way_out: the old drain
    getaway:
      - $who wades in among the piles.
      - $who is across the channel, and at the drain’s grating.
      - The grating is open, and $who is a shape in the dark.
    approaches:
      Swim: Go with the surge between the piles
      Climb: Clamber through the braces
      Escape Artist: Squeeze along just under the planks
      Perception: Spot a trapdoor by its crack of light
      Fortitude: Bear the cold and wade the shallow side
      Diplomacy: Persuade the mudlark to lead you
      Knowledge (engineering): Work out where the drain must run
      Survival: Read the mussel line for the shallows
      Stealth: Trail the mudlark to his own way through
    delay: The swell pins you to a pile until it drops
    trap: {name: Broken bottles in the mud, against: reflex, damage: slashing}
    twist: {kind: setback, text: The undertow drags you out beneath some other jetty}
  - name: The Dragon Turtle
    area: foreshore
    where: beside a stranded dragon turtle
    levels: [8, 20]
    text: The ebb has stranded a dragon turtle as big as a fort. Wrecks hang on its shell, and its breath has set the pools boiling.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Scale the shell by the wrecks upon it
      Acrobatics: Leap the boiling pools
      Perception: See its throat swell before it breathes
      Fortitude: Run through the scalding steam
      Diplomacy: Promise it that the tide is turning
      Strength: Drag a wrecked hatch up as a shield
      Knowledge (nature): Know how far that neck can reach
      Stealth: Pass behind it, under the shell’s rim
      Survival: Read the sand for where a flipper sweeps
    delay: A flipper throws up a wall of wet sand
    trap: {name: Blast of steam, against: reflex, damage: fire}
  - name: Pirates’ Gallows
    area: foreshore
    where: at the pirates’ gallows
    tone: light
    text: A gallows stands on the foreshore with a ring of marines round it. The condemned pirate is an hour into his last words.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Swing across on the spare noose
      Bull Rush: Break the ring of marines
      Feint: Make as if to rescue him, then veer off
      Disable Device: Spring the empty trapdoor and drop through
      Bluff: Announce a pardon
      Trip: Put a marine on his back in the mud
      Profession (barrister): Object that the tide is legally wrong
      Stealth: Creep under the scaffold, behind the marines
      Knowledge (history): Cite a ruling that the tide is legally wrong
      Perception: Spot the marine who has dozed off
      Will: Resist staying for the end of the story
    delay: The pirate works you into his speech and all eyes turn
    trap: {name: Swinging gibbet cage, against: ac, damage: bludgeoning}
  - name: Stranded Whale
    area: foreshore
    where: beside a dead whale
    tone: light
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
      Stealth: Duck along behind a flipper
      Appraise: Pick out ambergris and start a rush
    delay: You sink to the waist in something best not named
    trap: {name: Bursting whale, against: reflex, damage: bludgeoning}
  - name: Low-Water Strand
    area: foreshore
    where: on the strand at low water
    text: The ebb has left a ribbon of sand as hard as a road, cut by shallow runnels and the cables of beached boats.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint along the edge of the ebb, Dig your toes into the hard sand]
    approaches:
      Fortitude: Hold your pace down the whole strand
      Acrobatics: Leap the runnels in your stride
      Perception: Spot a cable half buried in the sand
      Survival: Read the ripples for the firmest line
      Diplomacy: Call the others into your footprints
  - name: Tidal Causeway
    area: foreshore
    where: on the tidal causeway
    text: Marker posts lead straight across the flats on weedy stones. The first of the flood is sliding in from both sides.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Race the tide from post to post, Drive on through the flying spray]
    approaches:
      Fortitude: Run on, ankle deep in the cold flood
      Acrobatics: Spring across a washed-out stretch
      Perception: Pick out the next post against the glare
      Knowledge (nature): Know which side the tide fills first
      Intimidate: Warn the laggards how men drown here
  - name: Top of the Sea Dyke
    area: foreshore
    where: on top of the sea dyke
    text: A turf bank runs above the mud, one stride wide. The sea has bitten pieces out of it, and sheep stand along what is left.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint along the cropped turf, Pound down the crest of the bank]
    approaches:
      Fortitude: Hold your pace along a mile of bank
      Acrobatics: Leap the gaps that the sea has bitten
      Perception: Spot where the turf is undercut
      Survival: Follow the sheep’s track on sound ground
      Intimidate: Shout the sheep off the crest
