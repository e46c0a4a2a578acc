# Fens, bogs and mangroves, with the stilt villages above the water and the ruins under it.
# docs/tables.md explains the keys.
name: Swamp
usual_cover: cluttered
delays:
  - The mud takes your boot and you go back for it
  - What looked like grass is duckweed, and waist deep
  - You swallow a fly and have to stop and deal with it
traps:
  - {name: Pocket of marsh gas, against: reflex, damage: fire}
  - {name: Sunken sharpened stakes, against: reflex, damage: piercing}
  - {name: Sprung eel spear, against: ac, damage: piercing}
obstacles:
  - name: Quaking Bog
    text: A skin of moss lies over a lake, and every step makes it ripple. A surveyor stands frozen on the one firm line, clutching a pole.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Time your strides to the wobble
      Perception: Tell the thick moss from the thin
      Overrun: Take the firm line over the surveyor
      Knowledge (geography): Guess where the old shore lies beneath
      Fly: Cross without touching the moss
      Knowledge (nature): Trust the heather and shun the bright green
      Steal: Relieve him of his sounding pole
      Diplomacy: Talk him into one step sideways
      Survival: Spread your weight and slither
      Linguistics: Decipher the marks on his survey pegs
    delay: One leg goes through and finds nothing below
    trap: {name: Moss-lidded bog hole, against: reflex, damage: cold}
    twist: {kind: collapse, text: The moss rips across and black water wells through}
  - name: Peat Cuttings
    text: Sheer black trenches cross the moor. A cutter slings wet turves over the only baulk, where his donkey cart is loading.
    covers: [open, default]
    types: [standard, complex]
    start: A spade rings on something and heads pop up from the peat trenches. The cutter drops his turf, and his cart donkey starts to bray.
    approaches:
      Acrobatics: Take the trenches in three long jumps
      Climb: Drop in and kick steps up the far face
      Profession (driver): Rattle the cart over the baulk
      Feint: Make him throw early and run behind it
      Dirty Trick: Return a wet turf to its sender
      Bluff: Say you saw gold in the next trench
      Reflex: Duck the flying sods
      Handle Animal: Persuade the donkey to budge
      Disguise: Pick up a spade and look underpaid
      Survival: Pick the edge that has dried hard
    delay: Ten pounds of wet peat catch you behind the ear
    trap: {name: Upturned turf spade, against: ac, damage: slashing}
  - name: Basking Bank
    text: Crocodiles lie side by side across the mudbank and on into the deep channel, jaws ajar, having their teeth picked by birds.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Use their backs as stepping stones
      Swim: Slip over the channel without a splash
      Perception: Work out which ones are logs
      Feint: Draw a snap and pass while it is shut
      Knowledge (nature): Go by the ones too cold to hurry
      Reposition: Drag a small one aside by the tail
      Reflex: Hop a sweeping tail
      Stealth: Pad by without alarming the birds
      Handle Animal: Back one off with a rap on the snout
    delay: An eye opens and you stand extremely still
    trap: {name: Hunter's baited hook, against: ac, damage: piercing}
  - name: Wandering Islets
    text: Rafts of turf drift about a deep mere. On the nearest a woman is milking a goat, and she fends off visitors with a pole.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump as two islets bump
      Swim: Dodge between the rafts in the water
      Knowledge (geography): Read the mere's slow current
      Feint: Lure the pole one way and land the other
      Steal: Grab the pole and punt an islet yourself
      Diplomacy: Ask her for a push in the right direction
      Sense Motive: Jump when the goat has her attention
      Profession (sailor): Spread your cloak and sail a raft over
      Perform (sing): Sing the goat calm and earn a landing
      Craft (rope): Twist a line of sedge and haul one close
    delay: You have a foot on each of two parting islands
    trap: {name: Capsizing turf raft, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The wind herds the islets from one shore to another}
  - name: Great Lily Pads
    text: Leaves as wide as cartwheels pave a deep lagoon. A frog that could swallow a sheep has the middle one, and is taking aim.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Be off each leaf before it folds
      Swim: Go under, between the spiny stalks
      Feint: Make the frog waste its tongue
      Perception: Pick the leaves with unbroken rims
      Fly: Pass high over the frog's reach
      Knowledge (nature): Freeze until it forgets you, then dash
      Dirty Trick: Feed the tongue a lump of mud
      Reflex: Twist away from the flying tongue
      Perform (sing): Croak like a larger frog
      Stealth: Float across with a leaf on your head
    delay: The leaf closes round you like a pasty
    trap: {name: Spined lily rim, against: reflex, damage: piercing}
  - name: Mud-Horse Flats
    text: Shining ooze stretches ahead, thigh deep. A shrimper skims over it on a wooden sledge, and has left a spare at the edge.
    covers: [open]
    types: [standard, complex]
    finish: A shrimper and his spare mud sledge wait by the last flat. The tide is racing in, and will close the way behind whoever crosses.
    approaches:
      Profession (driver): Kick the spare sledge up to speed
      Acrobatics: Dive and toboggan on your belly
      Perception: Spot the dull streak of a shell bank
      Knowledge (geography): Skirt the soft ground by the creek mouth
      Diplomacy: Beg a lift among the shrimps
      Reposition: Swap places with the shrimper
      Fortitude: Wade it, one sucking step at a time
      Survival: Walk where the wading birds leave no dent
      Craft (carpentry): Make mud shoes from two sledge boards
    delay: You are planted to the thighs like a post
    trap: {name: Bed of razor shells, against: reflex, damage: slashing}
  - name: Cranberry Flood
    text: The beds have been flooded chest deep and the water is solid red. A line of harvesters is dragging a boom straight at you.
    covers: [open]
    types: [standard, complex]
    approaches:
      Swim: Duck the boom and surface in berries
      Acrobatics: Run along the floating boom
      Bull Rush: Break the line at its shortest harvester
      Knowledge (local): Find the drowned dyke between two beds
      Strength: Lift the boom over your head
      Bluff: Cry that the dyke has burst behind them
      Trip: Dunk the anchor man and let it swing
      Profession (farmer): Call the turn that swings the boom
      Stealth: Sink to the nose among the fruit
    delay: You are gathered in with the crop
    trap: {name: Sunken berry rake, against: ac, damage: piercing}
  - name: Buffalo Wallow
    text: The track disappears into a pond packed with horns and nostrils. The herd boy is stretched out on the largest buffalo, eating.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Drum your heels on a buffalo and ford it
      Escape Artist: Ooze between the muddy flanks
      Bull Rush: Lean on a cow until she gives way
      Perception: Find a lane between the horns
      Diplomacy: Get the boy to whistle them up
      Intimidate: Slap the water and start a stampede
      Knowledge (nature): Stay out of the old bull's corner
      Handle Animal: Take a tail and be towed across
      Stealth: Plaster yourself and move like a calf
    delay: Two buffalo settle down with you in between
    trap: {name: Hidden tether stake, against: reflex, damage: piercing}
  - name: Stilt Shepherds
    text: Shepherds on ten-foot stilts are knitting as they drive a flock through the flooded pasture. Spare stilts lean on a post.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Mount the spare stilts and stride
      Overrun: Churn through the sodden sheep
      Escape Artist: Weave through the wooden legs
      Knowledge (local): Follow the drove that lies underwater
      Trip: Kick out a stilt and run through the gap
      Diplomacy: Shout up for directions
      Steal: Run off with the wool so they turn aside
      Handle Animal: Lead the bellwether out of your way
      Craft (knitting): Point out a dropped stitch and halt them
      Survival: Wade where the rushes mark the shallows
    delay: The flock closes round you like wet porridge
    trap: {name: Toppling spare stilts, against: reflex, damage: bludgeoning}
  - name: Great Fen Sluice
    text: The whole fen drains through these oak doors in a deep brown rush. The keeper has wound the footbridge up and gone to his lunch.
    covers: [open, default]
    types: [standard, complex]
    finish: The fen ends at a roaring sluice, where the keeper sits eating by his raised footbridge. Beyond are dry fields and a dozen roads.
    approaches:
      Climb: Cross on the slimy face of the doors
      Swim: Fight across the race
      Acrobatics: Leap for the raised footbridge
      Perception: See where the water runs slack
      Disable Device: Trip the pawl and drop the bridge
      Intimidate: Put the keeper off his lunch
      Knowledge (engineering): Shut a paddle and calm the flow
      Disguise: Arrive as a commissioner of drains
      Profession (engineer): Warn of a leak and be hurried over to it
    delay: The flow pins you against the weed rack
    trap: {name: Spinning winch handle, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The doors open and flush you down a different drain}
  - name: Funeral Punts
    text: A string of black punts glides along the deep lode, nose to tail. The mourners stand, the priest drones and the coffin goes first.
    covers: [open, default]
    types: [standard, complex]
    start: A splash cuts the priest off in mid-prayer. All along the line of black punts, mourners turn to stare across the deep water.
    approaches:
      Acrobatics: Step across by way of the coffin
      Swim: Pass under the procession
      Knowledge (local): Name the deceased and be handed across
      Bull Rush: Board a punt and clear it of cousins
      Bluff: Sob that you are the long-lost heir
      Reposition: Trade places with the man poling
      Sense Motive: Pick the boat where nobody is sorry
      Perform (sing): Lead the keening from boat to boat
      Knowledge (religion): Cross in the prayer when all eyes shut
    delay: A widow weeps on your shoulder and will not let go
    trap: {name: Sliding coffin, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The procession slides on past one creek mouth after another}
  - name: The Drowned King
    text: A stone head as big as a barn is sunk to the lip in deep water. One arm reaches the far bank, and cormorants hold the crown.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up by the nostril and the eyebrow
      Swim: Strike out round the royal ear
      Acrobatics: Slide down the outstretched arm
      Perception: Spot his shoulder just under the surface
      Fly: Clear the crown through the birds
      Intimidate: Put up the cormorants and take their perch
      Knowledge (engineering): Find the masons' crawlway in the neck
      Fortitude: Cross the droppings without retching
      Knowledge (history): Recall where he held his sceptre, and wade
      Survival: Tread the dry stone above the weed
    delay: You slide off the nose and start again
    trap: {name: Loose spike of the crown, against: reflex, damage: piercing}
  - name: Ditch-Leaping Match
    text: Half the fen has come to watch farmhands vault a deep drain on poles. The judge stands at the take-off and wants your name.
    covers: [open, default]
    types: [standard, complex]
    start: The judge drops his flag and the crowd roars. The vaulters with their poles were expecting to be first over the deep drain.
    approaches:
      Acrobatics: Plant a pole and sail over
      Climb: Shin up a pole as it tips across
      Swim: Cross the way the losers do
      Knowledge (local): Enter under last year's champion's name
      Feint: Wrong-foot the judge with a false start
      Steal: Take the favourite's pole from his hand
      Bluff: Say you are here to measure the far side
      Perform (comedy): Clown until the crowd throws you over
      Appraise: Choose the one pole without a crack
    delay: Your pole stops upright, with you at the top
    trap: {name: Sawn-through pole, against: reflex, damage: bludgeoning}
  - name: Belching Mire
    text: Grey mud swells into bubbles that burst in blue flame. An alchemist is out on the only plank, catching them in pigs' bladders.
    covers: [open]
    types: [standard, complex]
    approaches:
      Perception: See where the next bubble is rising
      Acrobatics: Dance across the crusted patches
      Bull Rush: March the alchemist off his plank
      Feint: Get him leaning left and pass on the right
      Steal: Snatch the gasbags and bound across
      Knowledge (nature): Follow a burst while the gas is spent
      Bluff: Point out a magnificent one behind him
      Fortitude: Run through the stink on one breath
      Craft (alchemy): Flare off the gas ahead of you
      Survival: Keep upwind where the crust is thick
    delay: A bubble bursts under you and coats you to the eyes
    trap: {name: Erupting gas bubble, against: reflex, damage: fire}
  - name: Troll's Causeway
    text: The causeway has one gap, with deep water in it. A troll sits beside it holding the plank, and charges by the leg.
    covers: [open, default]
    types: [standard, complex]
    finish: A troll holds the plank for the last deep gap in the causeway. After each customer she takes a long nap, lying on it.
    approaches:
      Acrobatics: Clear the gap without the plank
      Swim: Go by water and owe nothing
      Feint: Send her claw after the wrong leg
      Knowledge (local): Know who is exempt and claim to be him
      Bluff: Say the one behind is paying for both
      Steal: Jerk the plank out of her lap
      Intimidate: Strike a light and hold it close
      Sleight of Hand: Pay her twice with the same coin
      Linguistics: Haggle briskly in Giant
      Wisdom: Hop up on one leg and ask for half fare
    delay: She loses count of your legs and begins again
    trap: {name: Tilting causeway slab, against: reflex, damage: bludgeoning}
  - name: Sunken Regiment
    text: An army marched into this marsh and its pikes still stick out. A dead sergeant, sunk to the belt, demands the password.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Step from helmet to helmet
      Escape Artist: Pull free of the hands in the mud
      Perception: Find the line of the baggage wagons
      Overrun: Use the sergeant as a step
      Bluff: Tell him that the war is won
      Strength: Lift out a pavise and lay it as a bridge
      Intimidate: Dress him down for the state of his kit
      Knowledge (history): Give the password of that campaign
      Profession (soldier): Order the ranks to ground their pikes
      Perform (wind): Whistle the retreat
    delay: A cold hand takes your ankle and asks for news
    trap: {name: Rusted pike hedge, against: ac, damage: piercing}
  - name: Wind Pump
    text: The dyke path runs under the sails of a drainage mill, and they sweep it at knee height. The millman is up top, greasing things.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll through between two sails
      Climb: Catch a sail and drop off on the far side
      Perception: Wait for the one with half its slats gone
      Escape Artist: Crawl through the scoop wheel's casing
      Disable Device: Throw on the brake
      Diplomacy: Hail the millman to stop her a moment
      Knowledge (engineering): Swing the tail pole out of the wind
      Profession (miller): Spill the wind from a sailcloth
      Intelligence: Count the beat and walk straight through
    delay: A sail hooks your belt and takes you once round
    trap: {name: Flailing sail stock, against: ac, damage: bludgeoning}
  - name: Eel Weir
    text: Wattle fences funnel a deep stream into wicker traps. The eel wife straddles the walkway with a five-pronged spear.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Cross upstream of the funnels
      Acrobatics: Teeter along the tops of the stakes
      Escape Artist: Slide through a hole in the wattle
      Feint: Make her strike, and pass as it sticks
      Knowledge (local): Ask after her sister and keep walking
      Dirty Trick: Put an eel down her neck
      Bluff: Tell her an otter is in the end trap
      Strength: Hoist a full trap out of the gap
      Craft (baskets): Unpick a hurdle and step through
      Profession (fisherman): Find the ledge she wades out on
      Stealth: Wade by, low behind the fence
    delay: You find out why the eels cannot get back out
    trap: {name: Barbed trap funnel, against: reflex, damage: piercing}
  - name: Leech Gatherers
    text: Pale women stand in the shallows among the willows, skirts tucked up, being bait. Their full jars cover the only dry path.
    covers: [default, cluttered]
    types: [standard, complex]
    start: A leech jar smashes on the path and sets the rest rocking. Under the willows, the gatherers in the shallows begin to shriek.
    approaches:
      Acrobatics: Pick your way on tiptoe through the jars
      Climb: Swing over on the willow boughs
      Perception: Spot the running water that leeches shun
      Knowledge (local): Take the gatherers' own way home
      Diplomacy: Offer to buy the lot if they clear a path
      Strength: Lift a whole rack of jars aside
      Fortitude: Wade in and let them drink
      Heal: Flick each one off before it fastens
      Craft (alchemy): Salt your legs and splash through
      Disguise: Pose as a physician come to inspect
    delay: You stop to remove one from somewhere urgent
    trap: {name: Broken leech jars, against: reflex, damage: slashing}
  - name: Bog-Iron Bloomery
    text: Clay furnaces roar on a scrap of dry land between rusty pools. Two smiths are hammering a white-hot lump across the path.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze between two furnaces untouched
      Climb: Scramble up the ore heap
      Feint: Break the smiths' rhythm with a false dart
      Perception: Pick out the slag that has cooled
      Reposition: Spin a smith round on his backswing
      Intimidate: Raise a pail of water over the furnace
      Reflex: Go through between showers of sparks
      Craft (blacksmithing): Ring the anvil to call a halt
      Survival: Wade the pool with the firmest bed
      Disguise: Hurry by, bent under an ore basket
    delay: A spark sets your hem smouldering
    trap: {name: Gush of molten slag, against: reflex, damage: fire}
  - name: Floating Churchyard
    text: The flood has lifted the coffins, and they nudge about the tombs in deep water. The sexton is rounding them up by boathook.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Run across the bobbing lids
      Swim: Do a quiet breaststroke among the dead
      Climb: Clamber from vault roof to vault roof
      Knowledge (local): Wade along the top of the churchyard wall
      Steal: Take the boathook and pull yourself over
      Bluff: Say that the squire is drifting out to sea
      Sense Motive: See which coffin the sexton dares stand on
      Profession (sailor): Paddle an alderman to the other side
      Appraise: Choose good elm over cheap deal
      Perform (act): Fold your arms and be hooked ashore
    delay: A lid gives way and you have company
    trap: {name: Toppling stone angel, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The coffins drift and make a bridge to somewhere new}
  - name: Lizardfolk Nests
    text: Steaming heaps of leaves cover the bank, each one full of eggs. A scaly nurse rises among them with her crest up and a club.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring between the heaps and touch none
      Perception: Pick out the nests that have hatched
      Feint: Draw her off to guard the wrong heap
      Knowledge (local): Bare your throat as the tribe's guests do
      Diplomacy: Show empty hands and ask the way round
      Trip: Stand on her tail as she turns
      Knowledge (nature): Cross the cold heaps, which hold no eggs
      Linguistics: Hiss an apology in Draconic
      Heal: Free a stuck hatchling and be let by
      Stealth: Keep low in the steam
    delay: Something hatches and decides you are its mother
    trap: {name: Turtle-shell deadfall, against: ac, damage: bludgeoning}
  - name: Thatchers' Staithe
    text: Cut reed stands in stooks all over the landing. A loaded wain blocks the ramp while its driver argues with the tally clerk.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Past the reed stooks, a wain blocks the ramp while driver and clerk argue. At the top of it the marsh ends and the highway starts.
    approaches:
      Profession (driver): Settle it by driving the wain away
      Climb: Go over the load hand over hand
      Escape Artist: Burrow through the stooks
      Overrun: Burst between the two of them
      Diplomacy: Split the difference for them
      Steal: Snatch the tally stick and throw it
      Disable Device: Slip the load rope and climb the spill
      Appraise: Name the right price and end the quarrel
      Disguise: Walk up the ramp inside a stook
    delay: Both of them want you as a witness
    trap: {name: Reed hook in a bundle, against: ac, damage: slashing}
  - name: Mangrove Arches
    text: Roots loop over each other to head height, crusted with oysters. Beneath them a crab with one enormous claw is waving it at you.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go over the roots on all fours
      Escape Artist: Thread the arches down in the mud
      Feint: Fake to the claw side and take the other
      Perception: Find the handholds free of oysters
      Trip: Flip the crab on its back
      Knowledge (nature): Pass in front, as it only runs sideways
      Intimidate: Wave something bigger back at it
      Survival: Follow the runnel that the tide has cut
      Perform (dance): Match its wave and sidestep away
    delay: Your knee wedges in a loop of root
    trap: {name: Oyster-crusted root, against: reflex, damage: slashing}
  - name: Washday on Stilts
    text: Plank walks join the huts above deep water, and every one is hung with wet sheets. A laundress with a bat holds the junction.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: Shutters bang open all over the stilt village. Among the wet sheets above deep water, a laundress takes a fresh grip on her bat.
    approaches:
      Climb: Go hand over hand along a washing line
      Swim: Drop off the planks into the suds
      Feint: Let her wallop your shadow on a sheet
      Knowledge (local): Cut through a hut with two doors
      Dirty Trick: Pull a wet sheet down over her
      Intimidate: Hold your muddy hands near the linen
      Disable Device: Free the pulley and run the wash aside
      Disguise: Carry a basket on your head
      Stealth: Flit from sheet to sheet
    delay: You run full tilt into a wet nightshirt
    trap: {name: Kettle of boiling lye, against: reflex, damage: acid}
    twist: {kind: collapse, text: A rotten pile gives way and the main walk tips into the water}
  - name: Duck Decoy
    text: A ditch curves away under hoops of net, flanked by reed screens. The decoyman and his little red dog were about to make a catch.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle out of the narrow end of the net
      Acrobatics: Hurdle the screens as the dog does
      Perception: Find the overlap between two screens
      Bull Rush: Flatten a screen with him behind it
      Disable Device: Unpin a hoop and step over the net
      Intimidate: Draw breath to shout until he waves you on
      Sense Motive: Watch his eyes for the hidden gate
      Handle Animal: Get the dog to show you the way
      Stealth: Steal past without raising a duck
    delay: You are netted along with thirty mallard
    trap: {name: Fowler's tripwire bolt, against: ac, damage: piercing}
  - name: Heronry
    text: Dead alders lean together under a load of nests. The herons on the ground are taller than you, and they stab at anything shiny.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip through the thicket of legs
      Climb: Cross by the whitewashed branches
      Feint: Make a beak bury itself in the mud
      Perception: Pass the ones asleep on one leg
      Trip: Sweep the leg that it is standing on
      Knowledge (nature): Move when the necks are stretched out
      Fortitude: Endure a rain of half-digested fish
      Sleight of Hand: Toss a button and hide your buckles
      Perform (act): Stalk through, slow and stooped, as they do
      Survival: Keep outside the rings of droppings
    delay: A heron has your buckle and means to swallow it
    trap: {name: Nest-laden dead limb, against: reflex, damage: bludgeoning}
  - name: Cypress Knees
    text: Woody knobs poke from deep black water under curtains of grey moss. One of the hanging loops is a python.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop across on the knobs
      Swim: Keep low and paddle between the trunks
      Perception: See which loop is breathing
      Escape Artist: Slide out before the coil tightens
      Knowledge (nature): See that it has just fed, and stroll by
      Dirty Trick: Bag its head in a wad of moss
      Strength: Lift a sagging coil and duck under
      Stealth: Drape yourself in moss and drift past
      Survival: Feel out the roots that link the knees
    delay: You grab a vine and it grabs back
    trap: {name: Drowned cypress spike, against: reflex, damage: piercing}
  - name: Sundew Beds
    text: Red stalks as high as your head glitter with glue and lean as you pass. A botanist, stuck by the sleeve, is still taking notes.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Leave a little clothing and keep going
      Feint: Get the stalks leaning the wrong way
      Perception: Pass the leaves already curled on a meal
      Bull Rush: Push the botanist ahead as a shield
      Knowledge (nature): Toss in some meat and let them lean away
      Diplomacy: Ask what he has learned so far
      Steal: Take his notes and paper over the glue
      Craft (alchemy): Smear on lamp oil so that nothing sticks
      Survival: Roll in mud and slide through
    delay: You come away from a leaf in long, slow strings
    trap: {name: Brimming pitcher plant, against: reflex, damage: acid}
  - name: Boggard Choir
    text: Frog-folk squat in tiers on a tangle of logs, throats swelling for the big chorus. Their leader beats time in your way.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Run down the choirmaster
      Climb: Go up the logs between the basses
      Escape Artist: Squirt out from between two slimy tenors
      Feint: Give a false downbeat and bolt
      Dirty Trick: Prod a throat at full stretch
      Bluff: Say a rival pond is singing their song
      Sense Motive: Go as they shut their eyes for the top note
      Perform (sing): Take the solo and exit on the applause
      Linguistics: Croak that you are only passing
      Will: Walk on through the dreadful noise
    delay: The chorus hits and your knees turn to jelly
    trap: {name: Booming hollow log, against: reflex, damage: sonic}
  - name: Brandy Runners' Creek
    text: Kegs are passing from hand to hand through the osiers, from a deep creek to a string of ponies. Nobody here wants a witness.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Smugglers pass kegs from a deep creek to their ponies. Nobody has ever managed to follow their path through the osiers.
    approaches:
      Ride: Take the lead pony, brandy and all
      Swim: Cross the creek with a keg for a float
      Knowledge (local): Hoot the right number of times
      Bull Rush: Hit a man while his arms are full
      Bluff: Gasp that the excise men are behind you
      Trip: Drop one link of the human chain
      Sense Motive: Spot the leader and nod to her
      Disguise: Join the line and pass yourself along it
      Stealth: Crawl through the osiers
    delay: Someone hands you a keg, and then another
    trap: {name: Slung keg, against: ac, damage: bludgeoning}
  - name: Fever Cordon
    text: Yellow flags and a hurdle fence close the boardwalk between the sick huts. A beaked doctor wants to see every tongue.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: A beaked doctor guards the hurdles between the fever huts and the clean country. She is about to close the way for forty days.
    approaches:
      Climb: Go over a hut by its thatch
      Escape Artist: Squeeze between two hurdles
      Feint: Dodge to the blind side of the mask
      Knowledge (local): Use the plank where food is left
      Intimidate: Cough, and advance
      Dirty Trick: Twist the beak round to the back
      Bluff: Insist that you had it as a child
      Heal: Reel off the proofs that you are well
      Linguistics: Flourish a scrawl that passes for a permit
      Disguise: Mask up and pass as a colleague
    delay: You are made to say aah
    trap: {name: Fumigating brazier, against: reflex, damage: fire}
  - name: Stranded Pleasure Barge
    text: A gilded barge lies across the path, left by a flood and split by saplings. Otters have the state cabin and a slide off the stern.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: Something crashes through the deck of the stranded barge. Otters pour out of the state cabin and down their slide at the stern.
    approaches:
      Climb: Go up by the gilded mermaid
      Acrobatics: Take the otters' slide on your feet
      Escape Artist: Post yourself through an oar port
      Perception: Find the split that runs right through
      Knowledge (engineering): Walk the deck above its beams
      Intimidate: Clear the cabin of otters with a yell
      Strength: Raise the fallen canopy and pass under
      Profession (sailor): Swing across on what is left of the rigging
      Handle Animal: Start a game and follow them out
      Appraise: Trust the real bronze and skip the plaster
    delay: You sink into a wet velvet sofa
    trap: {name: Falling stern lantern, against: reflex, damage: slashing}
    twist: {kind: collapse, text: The barge breaks her back and the deck caves in}
  - name: Lantern Fog
    text: The fog is so thick that it drips. A friendly light bobs ahead and calls that the path is this way, just a little further.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: A bobbing light calls sweetly in blind fog. Whoever finds the true path through this will never be found by anybody.
    approaches:
      Perception: Listen for where your splashes sound shallow
      Knowledge (geography): Hold your line by the drift of the water
      Feint: Start after the light, then double away
      Knowledge (local): Recall the rhyme that counts the safe steps
      Sense Motive: Go wherever it least wants you to
      Bluff: Tell it a whole lost wedding is behind you
      Knowledge (dungeoneering): Know a wisp and give it no fear to feed on
      Survival: Probe ahead for the buried causeway
      Stealth: Hush your steps until it loses you
      Will: Keep your eyes off the light
    delay: The path was not this way
    trap: {name: Wisp-charged pool, against: reflex, damage: electricity}
    twist: {kind: setback, text: The light leads you out of the fog in quite the wrong place}
  - name: Bittern Reeds
    text: Reeds twice your height shut out everything. A bittern booms somewhere, and much nearer an unseen mower is swinging a scythe.
    covers: [crowded, closed]
    types: [standard, complex]
    start: A bittern explodes out of the tall reeds, and the hiding is over. Somewhere very close, an unseen mower goes on scything.
    approaches:
      Perception: Place the scythe by its hiss
      Escape Artist: Slide edgeways through the stems
      Overrun: Crash through and over the mower
      Knowledge (local): Follow the knots that cutters tie as signs
      Diplomacy: Sing out and ask him to hold his stroke
      Trip: Tread on the scythe as it comes round
      Reflex: Jump when the blade appears
      Survival: Steer by the lean of the plumes
      Perform (sing): Sing so that he can mow around you
    delay: You come upon your own footprints, filling with water
    trap: {name: Fresh-cut reed stubble, against: reflex, damage: piercing}
  - name: Midge Hollow
    text: The air over this deep pool is black with midges, too thick to see through. A hermit sits in it unbitten, with a pot of grease.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Do the whole length underwater
      Perception: Find the thread of breeze that parts them
      Knowledge (geography): Make for the rise where the wind must be
      Bull Rush: Push the hermit ahead to part the swarm
      Steal: Scoop a handful from the pot
      Diplomacy: Beg a dab without opening your mouth far
      Knowledge (nature): Crush bog myrtle over your face
      Fortitude: Breathe through your teeth and be eaten
      Survival: Light a twist of damp sedge for the smoke
      Craft (alchemy): Sniff the grease and match it from your kit
    delay: You stand there slapping yourself
    trap: {name: Hermit's smudge pit, against: reflex, damage: fire}
  - name: Under the Village
    text: Below the floorboards is a dark forest of piles, nets and deep water. A boy in a washtub charges a penny to show the way.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Push off from pile to pile
      Climb: Monkey along the joists
      Escape Artist: Slither through the hanging nets
      Knowledge (local): Come up through the tavern's trapdoor
      Diplomacy: Promise the boy twopence later
      Reposition: Tip him out and take the tub
      Knowledge (engineering): Follow the main beam to the landing
      Sleight of Hand: Find a penny behind his ear
      Profession (fisherman): Pull the cord that lifts the nets
      Stealth: Trail his tub without paying
    delay: Someone upstairs empties a bucket
    trap: {name: Dangling night lines, against: ac, damage: piercing}
  - name: Tide Tunnel
    text: Mangroves knit a roof over a deep creek, and the tide has nearly filled it. A manatee is asleep in the narrowest part.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: A manatee dozes in a deep tunnel of mangroves, with the sea beyond. In a few more breaths, the tide will seal it to the roof.
    approaches:
      Swim: Dive beneath the manatee
      Climb: Pull yourself along the roof, nose up
      Bull Rush: Float the great lump out ahead of you
      Perception: Spot the next pocket of air
      Escape Artist: Ease between blubber and root
      Reposition: Roll it gently to one side
      Knowledge (nature): Go under when it rises to breathe
      Fortitude: Take it all on one lungful
      Handle Animal: Wake it kindly and hold on for a tow
      Survival: Catch the surge as it runs your way
    delay: The manatee gives you a long, whiskery hug
    trap: {name: Surge-driven snag, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The tide sucks you away through the roots to another creek}
  - name: The Heap That Walks
    text: Rotting weed is banked high on both sides of the cut. Part of the bank stands up, dripping, and fills the gap.
    covers: [crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Squirm out through its armpit
      Acrobatics: Dive between the two stumps it stands on
      Climb: Scrabble up the bank that is not moving
      Feint: Make it fall on where you were
      Knowledge (nature): Tread softly, since it hunts by tremors
      Trip: Pull out the vine that holds its knee
      Fortitude: Push on through the reek of compost
      Disguise: Heap weed on yourself and shamble
      Stealth: Sink into the bank until it lumbers by
    delay: You are briefly part of the heap
    trap: {name: Scalding compost vent, against: reflex, damage: fire}
  - name: Strangled Shrine
    text: Fig roots have poured over a sunken temple and barred its doors. In the one gap, a stone serpent asks what you bring the god.
    covers: [crowded, closed]
    types: [standard, complex]
    start: A gong shudders through the sunken temple. Fig roots bar every door but one, and the stone serpent in that one opens its eyes.
    approaches:
      Climb: Follow the roots out through the dome
      Escape Artist: Force yourself between the root bars
      Feint: Draw its strike into the doorpost
      Perception: See where the fig has split the wall
      Bluff: Explain that your offering is following
      Knowledge (engineering): Pull the one block the roots have freed
      Strength: Lift the fallen altar off a crawlway
      Knowledge (religion): Offer water, as its priests once did
      Use Magic Device: Press the glyph that puts it to sleep
      Perform (oratory): Present it with a speech in its honour
    delay: The serpent considers your answer at length
    trap: {name: Spitting serpent spout, against: ac, damage: acid}
  - name: Hydra's Wallow
    text: Leaves as big as tents roof over a deep, warm slough. A head pokes through them, then another, and they begin to quarrel over you.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Feint: Get two heads to strike the same spot
      Swim: Pass under the belly, where none can see
      Acrobatics: Skip over one neck and under the next
      Perception: Track the other heads by the twitching leaves
      Dirty Trick: Slap one head so it blames its neighbour
      Intimidate: Brandish a flame at the scarred one
      Reflex: Dodge five bites in a row
      Knowledge (arcana): Lead the necks into a knot
      Stealth: Leave beneath a leaf while they argue
    delay: Two heads have your cloak and neither will share
    trap: {name: Pool of caustic drool, against: reflex, damage: acid}
  - name: Eel Smokehouse
    text: Eels hang in thousands from the rafters, in smoke as thick as wool. The smoker is somewhere among them with a long iron hook.
    covers: [closed]
    types: [standard, complex]
    start: The smokehouse door bangs open and the fires flare. Among the hanging eels, the smoker swears and reaches for his hook.
    approaches:
      Escape Artist: Come out the far side, well greased
      Climb: Go up the racks to the smoke louvre
      Perception: Watch which way the smoke is leaving
      Feint: Set one row swinging and take another
      Dirty Trick: Belt him with a yard of smoked eel
      Bluff: Yell that the cat has got in
      Fortitude: Keep your streaming eyes open
      Stealth: Crawl in the clear air by the floor
      Profession (cook): Kick the damper and clear the room
    delay: A rod of eels comes down round your neck
    trap: {name: Smouldering floor pit, against: reflex, damage: fire}
  - name: Hag's Wading Hut
    text: The floor lurches, for this hut is walking on heron's legs. Its green owner stands among her jars, between you and the hatch.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide for the hatch as the floor tilts
      Climb: Get out of a window and down a leg
      Bull Rush: Sit the hag down in her cauldron
      Knowledge (local): Say the words that make the hut kneel
      Bluff: Promise her your seventh child
      Steal: Grab the jar she keeps her eye in
      Sense Motive: Pick the one bargain with no hook in it
      Use Magic Device: Uncork a jar of wind behind you
      Spellcraft: Duck out while her curse is half spoken
      Stealth: Roll under the bed and out the other side
    delay: You spend a short while as a newt
    trap: {name: Jar of bottled lightning, against: reflex, damage: electricity}
    twist: {kind: moving, text: The hut wades on and its hatch opens over different ground}
  - name: Drowned Scriptorium
    text: Deep water fills the abbey's library to the top shelves. A monk's ghost drifts over the floating desks, insisting on silence.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Swim: Dive for the sunken doorway
      Climb: Edge along the tops of the bookcases
      Acrobatics: Cross on the floating desks
      Perception: See where the loose pages are drifting out
      Diplomacy: Whisper a request for the exit
      Knowledge (engineering): Tip a bookcase to make a bridge
      Bluff: Mouth that the abbot wants him
      Stealth: Wade the shelf tops without a drip
      Linguistics: Read the shelf marks to the stair
      Knowledge (religion): Make the order's sign for leave to go
    delay: You are shushed so hard that your limbs go numb
    trap: {name: Frost-cursed lectern, against: reflex, damage: cold}
  - name: Sunken Belfry
    text: The church has sunk so far that the path goes through its belfry. The great bell fills the room, and it is furred with stirges.
    covers: [closed]
    types: [standard, complex]
    finish: The path runs through a sunken belfry, past a great bell hung with stirges. Beyond the far louvres lies holy ground, and asylum.
    approaches:
      Escape Artist: Slide under the lip of the bell
      Climb: Go over by the bell wheel
      Perception: Find the louvre that is hanging loose
      Overrun: Cover your neck and charge the swarm
      Strength: Lift the bell's rim and duck through
      Disable Device: Knock out the stay and swing it aside
      Knowledge (nature): Pass the bloated ones, too full to fly
      Perform (percussion): Strike one note that stuns the roost
      Stealth: Inch round without a chime
    delay: The bell tolls with your head inside it
    trap: {name: Swinging clapper, against: reflex, damage: sonic}
  - name: Reed Guest Hall
    text: The only way on is through a long hall of bundled reeds. Elders line both walls, and the headman lets no guest leave before tea.
    covers: [closed]
    types: [standard, complex]
    start: Cups clatter down the length of the reed hall. The elders stare, and the headman gets up from his tea to block the door.
    approaches:
      Acrobatics: Leap the hearth and all the teapots
      Escape Artist: Part the reed wall and wriggle out
      Knowledge (local): Waggle your cup to show you have finished
      Feint: Bow so low that you pass under his arm
      Diplomacy: Plead an errand of honour
      Reposition: Embrace the headman and turn him round
      Fortitude: Down three scalding cups at a run
      Perform (oratory): Bless the house while walking backwards
      Sleight of Hand: Empty the cup up your sleeve
      Knowledge (nobility): Take leave of the elders in the right order
    delay: Your cup has been refilled
    trap: {name: Upset tea kettle, against: reflex, damage: fire}
  - name: Bog Queen's Barrow
    text: A low passage of black oak runs through the peat. Its queen sits across it, tanned like a boot, counting her gold rings.
    covers: [closed]
    types: [standard, complex]
    finish: A leathery queen counts her rings in the oak passage under the bog. It comes up miles away, and she lets few people use it.
    approaches:
      Escape Artist: Squeeze behind the throne
      Overrun: Go over her, as she weighs next to nothing
      Perception: Spot the grave robbers' hole
      Feint: Reach for a ring and dodge her grab
      Steal: Flick a ring away down the passage
      Knowledge (dungeoneering): Find the drain her builders left
      Bluff: Call out numbers until she loses count
      Knowledge (history): Greet her by her forgotten name
      Charisma: Tell her she has kept wonderfully
      Appraise: Point out that one of them is brass
    delay: She takes your hand and starts counting your fingers
    trap: {name: Bog-oak roof beam, against: reflex, damage: bludgeoning}
  - name: Swampwater Still
    text: The shack is all copper pipe, and the pipe is knocking. Two brothers with mallets guard the back door and their recipe.
    covers: [closed]
    types: [standard, complex]
    start: A rivet pings across the shack and the still begins to scream. Two brothers with mallets look round for someone to blame.
    approaches:
      Escape Artist: Wind yourself through the copper coils
      Bull Rush: Knock one brother into the other
      Knowledge (local): Say that their mother sent you
      Perception: Spot the hatch they keep for raids
      Disable Device: Open a valve and leave in the steam
      Intimidate: Hold a spark over the jugs
      Fortitude: Drain the jug they offer as a test
      Craft (alchemy): Cure the knocking with one twist
      Perform (act): Dive for cover so that they do too
      Profession (brewer): Guess the recipe and be treated as kin
    delay: One breath of the fumes and the floor swaps ends
    trap: {name: Bursting boiler, against: reflex, damage: fire}
  - name: Sea Bank
    text: A grass wall runs level between salt marsh and fen, with nothing on top of it except the wind.
    covers: [open]
    types: [dead-sprint]
    finish: The grass bank runs out to a ferry stage, and the boat is casting off. There will not be another this week.
    sprint: [Put the wind at your back, Tear along the skyline, Race your shadow down the bank]
  - name: Corduroy Road
    text: Logs have been laid side by side across the mire, thousands of them, each one a little bump.
    covers: [default, cluttered]
    types: [dead-sprint]
    start: Frogs fall silent on both sides of the log road. Then the first footfall thumps on the timber, and the chase is on.
    sprint: [Take the logs three at a time, Rattle along with your teeth chattering, Squirt mud from every joint]
  - name: Cracked Mere
    text: The water has been drained off and the bed has baked into plates, flat as a tiled floor.
    covers: [open]
    types: [dead-sprint]
    start: A shout carries clear across the drained mere. There is nowhere on that cracked, flat bed to hide, so run.
    sprint: [Snap the mud plates underfoot, Raise dust where the pike once swam, Head straight over the old deeps]
  - name: Lode Towpath
    text: The cut runs straight as a rule to the horizon, and barge horses have trodden the path beside it hard.
    covers: [open, default]
    types: [dead-sprint]
    start: A bargeman's horn blares along the cut. The towpath lies hard and empty ahead, and the first stride is already taken.
    sprint: [Outpace the ripples in the cut, Pound along in the hoofmarks, Leave the moorhens bobbing]
  - name: Mirror Shallows
    text: An inch of still water lies over firm sand. It looks exactly like running across the sky.
    covers: [open, default]
    types: [dead-sprint]
    finish: An inch of bright water covers the last of the sand. Beyond the marker post the glare swallows a runner whole.
    sprint: [Smash the clouds with every step, Throw up two wings of spray, Run sole to sole with your reflection]
  - name: Cockle Ridge
    text: Storms have heaped a long spine of white shells through the marsh, dry and very loud.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Crunch along the crest, Spray shells from your heels, Send the plovers up in a wave]
  - name: Pollard Drove
    text: Knuckle-headed willows line a broad green cattle road, with a brimming ditch on either side.
    covers: [default, cluttered]
    types: [dead-sprint]
    finish: The willow-lined drove ends at a cattle fair. Anyone who reaches that sea of horns and hats is lost in it for good.
    sprint: [Tick off the willows two by two, Thunder down the springy peat, Hold the dry crown of the drove]
  - name: Cotton-Grass Rigg
    text: A low rib of gravel crosses the bog, marked out by white tufts nodding on the wet ground to each side.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run in a blizzard of white down, Make the most of solid ground, Stay between the tufts and open up]
  - name: Fallen Aqueduct
    text: The arches have sunk until their dry channel lies level with the swamp, a stone gutter aimed at a lost city.
    covers: [open, default, cluttered]
    types: [dead-sprint]
    sprint: [Go where the water used to, Slap along the ancient mortar, Scatter the sunning lizards]
  - name: Reed Cutters' Swathe
    text: One lane has been mown through the standing reed and carpeted with the trimmings. The walls whisper as you pass.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: A whistle shrills in the reeds and another answers it. One mown lane lies open between the walls of stems.
    sprint: [Set the plumes swaying behind you, Bound over the mat of trimmings, Chase the strip of sky]
  - name: Mangrove Boardwalk
    text: New planks run straight through the green gloom, a yard above the mud. For once, none of them is missing.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The planks run straight out of the mangroves to a waiting outrigger. Once its sail fills, there is no catching it.
    sprint: [Play the planks like a drum, Send the mudskippers flipping, Trust the carpenter and go flat out]
  - name: Hippo Run
    text: Generations of hippos have pressed a smooth trench through the papyrus. None of them is using it just now.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: Something huge grunts in the papyrus, and the time for creeping is past. Its own smooth trench is the way out.
    sprint: [Be gone before the owners return, Barrel down the polished clay, Run with papyrus flicking both ears]
  - name: Firefly Causeway
    text: Moss-hung trees meet over a raised shell road. It is always dusk in here, and fireflies mark both edges.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: Fireflies line the shell road as far as the last tree. There it forks five ways in the gloom, and keeps no footprints.
    sprint: [Turn the fireflies into streaks, Follow the pale shell ribbon, Keep your head below the moss and dash]
  - name: Avenue of Stone Toads
    text: A paved way lies just awash between two rows of squatting idols, each looking more disappointed than the last.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Splash down the sacred paving, Pass the idols too fast to be judged, Make the pilgrimage in record time]
