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
way_out: the hidden punt
getaway:
  - $who is dragging the reeds off a hidden punt.
  - The punt slides into the water, and the pole is found.
  - The pole is planted and bending. One shove will do it.
temptations:
  - text: A pedlar is in the mud to his chin, holding up his pack.
    ending: He says to take anything. At the bottom is a pair of boots that walk on water.
  - text: A leathery hand sticks up, wearing a heavy gold bracelet.
    ending: It comes off easily, and the hand gives a thumbs up. A collector offers the price of a farm.
  - text: A frog in a very small crown is about to be eaten.
    ending: He prefers to stay a frog, but he still has a treasury, and can still sign things.
  - text: A corked bottle has a tiny light inside, knocking.
    ending: The wisp is a reformed character. It will lead the party truly through any marsh.
  - text: A lizardfolk egg lies out in the cold, rocking slightly.
    ending: The tribe names the hatchling after its rescuer, and sends forty spears whenever asked.
  - text: A drowned satchel has the royal seal on its flap.
    ending: Inside is a survey of a dry road through the fen. Somebody killed to keep it off the maps.
  - text: An otter is going round and round in an eel trap.
    ending: Each morning there is a fish beside the party’s fire. On the fifth, there is a key.
  - text: A voice bets that you cannot out-sing a bittern.
    ending: The fen folk have never heard the like. No ferry in the marsh will take a fare from the winner.
  - text: A wax doll is pinned up here, and it looks like you.
    ending: With the pin out, an old ache is gone. The thumbprint in the wax shows who made it.
  - text: A mussel gapes on a pearl as big as a gooseberry.
    ending: It is worth a year’s good living, and turns black near poison.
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
      Steal: Take the chart from his belt and follow it
      Diplomacy: Talk him into one step sideways
      Survival: Spread your weight and slither
      Linguistics: Decipher the marks on his survey pegs
    delay: One leg goes through and finds nothing below
    trap: {name: Moss-lidded bog hole, against: reflex, damage: cold}
    twist: {kind: collapse, text: The moss rips across and black water wells through}
  - name: Peat Cuttings
    text: Sheer black trenches cross the moor. A cutter slings wet turves over the only path, where his donkey cart is loading.
    covers: [open, default]
    types: [standard, complex]
    start: A shout crosses the peat trenches, and the chase is on. The cutter swings round, turf in hand, and his donkey backs the cart.
    approaches:
      Acrobatics: Take the trenches in three long jumps
      Climb: Drop in and kick steps up the far face
      Profession (driver): Rattle the cart between the trenches
      Feint: Make him throw early and run behind it
      Dirty Trick: Return a wet turf to its sender
      Bluff: Say you saw gold in the next trench
      Reflex: Duck the flying sods
      Handle Animal: Persuade the donkey to budge
      Disguise: Shoulder a turf and pass as the new hand
      Survival: Pick the edge that has dried hard
    domestic: true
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
    trap: {name: Hunter’s baited hook, against: ac, damage: piercing}
  - name: Wandering Islets
    text: Rafts of turf drift about a deep mere. On the nearest a woman is milking a goat, and she fends off visitors with a pole.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump as two islets bump
      Swim: Dodge between the rafts in the water
      Knowledge (geography): Read the mere’s slow current
      Feint: Lure the pole one way and land the other
      Steal: Unhook her spare paddle and row an islet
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
      Fly: Pass high over the frog’s reach
      Knowledge (nature): Freeze until it forgets you, then dash
      Dirty Trick: Feed the tongue a lump of mud
      Reflex: Twist away from the flying tongue
      Perform (sing): Croak like a larger frog
      Stealth: Float across with a leaf on your head
    delay: The leaf closes round you like a pasty
    trap: {name: Spined lily rim, against: reflex, damage: piercing}
  - name: Shrimper’s Ooze
    text: Shining ooze stretches ahead, thigh deep. A shrimper skims over it on a wooden sledge, and has left a spare at the edge.
    covers: [open]
    types: [standard, complex]
    finish: A shrimper and his spare sledge wait by the last of the ooze. The tide is racing in to close the way behind whoever crosses.
    way_out: the spare sledge
    getaway:
      - $who flounders to the spare sledge and kneels on it.
      - One kick, two, and the runners suck free. The tide is in sight.
      - The sledge begins to skim, with its rope trailing past you.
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
      Trip: Dunk the end man and let the boom swing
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
      Knowledge (nature): Stay out of the old bull’s corner
      Handle Animal: Take a tail and be towed across
      Stealth: Plaster yourself and move like a calf
    domestic: true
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
      Steal: Snag a ball of wool and lead one aside
      Handle Animal: Lead the bellwether out of your way
      Craft (knitting): Point out a dropped stitch and halt them
      Survival: Wade where the rushes mark the shallows
    domestic: true
    delay: The flock closes round you like wet porridge
    trap: {name: Toppling spare stilts, against: reflex, damage: bludgeoning}
  - name: Great Fen Sluice
    text: The whole fen drains through these oak doors in a deep brown rush. The keeper has wound the footbridge up and sits eating lunch.
    covers: [open, default]
    types: [standard, complex]
    finish: The fen ends at a deep, roaring sluice, where the keeper lunches by his raised footbridge. Beyond are a dozen dry roads.
    way_out: the footbridge
    getaway:
      - $who is at the crank. The keeper goes on chewing.
      - The footbridge jerks down, notch by notch, over the roar.
      - $who is at the far end, reaching for the other crank.
    approaches:
      Climb: Cross on the slimy face of the doors
      Swim: Fight across the race
      Acrobatics: Leap for the raised footbridge
      Perception: See where the water runs slack
      Disable Device: Trip the pawl and drop the bridge
      Intimidate: Scare the keeper back to his winch
      Knowledge (engineering): Shut a paddle and calm the flow
      Disguise: Arrive as a commissioner of drains
      Profession (engineer): Warn of a leak and be hurried over to it
    delay: The flow pins you against the weed rack
    trap: {name: Spinning winch handle, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The doors open and flush you down a different drain}
  - name: Floating School
    text: Pupils in coracles are roped in a line across the deep channel, chanting their sums. The master is towing them past in a punt.
    covers: [open, default]
    types: [standard, complex]
    start: A splash, a yell, and lessons are over. Across the deep channel, a master in a punt tows a line of gaping pupils in coracles.
    approaches:
      Acrobatics: Step from coracle to spinning coracle
      Swim: Pass under the whole class
      Knowledge (local): Name their mothers and be handed along
      Bull Rush: Board the punt and sit the master down
      Bluff: Announce a half holiday on the far bank
      Reposition: Trade places with the dunce at the end
      Sense Motive: Pick the pupil who is longing to help
      Perform (sing): Lead a rowing song so they ferry you over
      Intelligence: Answer the master’s sum and be let across
    delay: Your coracle spins, and the class counts the turns aloud
    trap: {name: Taut tow rope, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The school glides on past one creek mouth after another}
  - name: Island That Breathes
    text: A mossy islet plugs the deep channel. It has a head at one end and a tail at the other, and it is a snapping turtle.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up the ridges of the shell
      Swim: Strike out round the harmless end
      Acrobatics: Run the slimy rim before it tilts
      Perception: Work out which end is the head
      Fly: Cross well above the reach of its neck
      Dirty Trick: Give it a branch to clamp down on
      Knowledge (nature): Keep behind the shoulders, out of its reach
      Reflex: Snatch your leg back from the beak
      Stealth: Tread as lightly as a wading bird
      Survival: Cross where the ducks dare to sit
    delay: The island submerges for a moment, and so do you
    trap: {name: Old harpoon in the shell, against: reflex, damage: piercing}
  - name: Ditch-Leaping Match
    text: Half the fen has come to watch farmhands vault a deep drain on poles. The judge stands at the take-off and wants your name.
    covers: [open, default]
    types: [standard, complex]
    start: The judge drops his flag and the crowd roars, for a chase has burst in among the vaulters and their poles at the deep drain.
    approaches:
      Acrobatics: Plant a pole and sail over
      Climb: Shin up a pole as it tips across
      Swim: Cross the way the losers do
      Knowledge (local): Enter under last year’s champion’s name
      Feint: Wrong-foot the judge with a false start
      Steal: Take the favourite’s ribbon and his turn
      Bluff: Say you are here to measure the far side
      Perform (comedy): Clown until the crowd throws you over
      Appraise: Choose the one pole without a crack
    delay: Your pole stops upright, with you at the top
    trap: {name: Sawn-through pole, against: reflex, damage: bludgeoning}
  - name: Belching Mire
    text: Grey mud swells into bubbles that burst in blue flame. An alchemist is out on the only plank, catching them in pigs’ bladders.
    covers: [open]
    types: [standard, complex]
    approaches:
      Perception: See where the next bubble is rising
      Acrobatics: Dance across the crusted patches
      Bull Rush: March the alchemist off his plank
      Feint: Get him leaning left and pass on the right
      Steal: Pluck his string of gasbags and bound across
      Knowledge (nature): Follow a burst while the gas is spent
      Bluff: Point out a magnificent one behind him
      Fortitude: Run through the stink on one breath
      Craft (alchemy): Flare off the gas ahead of you
      Survival: Keep upwind where the crust is thick
    delay: A bubble bursts under you and coats you to the eyes
    trap: {name: Erupting gas bubble, against: reflex, damage: fire}
  - name: Dredger’s Cut
    text: A troll stands in deep water where the causeway should be, digging with a plank. She flings the mud wherever she likes.
    covers: [open, default]
    types: [standard, complex]
    finish: A troll with a plank is digging through the causeway. The water in the gap is deep, and soon nobody will cross here again.
    way_out: the troll’s plank
    getaway:
      - $who admires the digging, and asks to see the plank.
      - The troll lays it across the gap, to show off its length.
      - $who is a step from the end, and she wants her plank back.
    approaches:
      Acrobatics: Clear the gap by way of her shoulders
      Swim: Go by water, behind her back
      Feint: Send the next load the wrong way
      Knowledge (local): Flatter her the way that trolls like best
      Bluff: Tell her that she is digging the wrong road
      Dirty Trick: Kick her own mud back in her eyes
      Intimidate: Strike a light and hold it close
      Stealth: Cross while she is bent double
      Linguistics: Ask in Giant for a ride on the plank
      Survival: Wade where her spoil has made a bar
    delay: A barrowload of mud lands exactly where you are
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
      Strength: Lift out a great shield to use as a bridge
      Intimidate: Dress him down for the state of his kit
      Knowledge (history): Give the password of that campaign
      Profession (soldier): Order the ranks to ground their pikes
      Perform (wind): Whistle the retreat
    delay: A cold hand takes your ankle and asks for news
    trap: {name: Rusted pike hedge, against: ac, damage: piercing}
  - name: Wind Pump
    text: The path runs between willows and under a drainage mill’s sails, which sweep it at knee height. The millman is up top, greasing.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll through between two sails
      Climb: Catch a sail and drop off on the far side
      Perception: Wait for the one with half its slats gone
      Escape Artist: Crawl through the scoop wheel’s casing
      Disable Device: Throw on the brake
      Diplomacy: Hail the millman to stop her a moment
      Knowledge (engineering): Swing the tail pole out of the wind
      Profession (miller): Spill the wind from a sailcloth
      Intelligence: Count the beat and walk straight through
    delay: A sail hooks your belt and takes you once round
    trap: {name: Flailing sail stock, against: ac, damage: bludgeoning}
  - name: Eel Weir
    text: A row of wicker eel traps dams the deep stream. The eel wife straddles the walkway along the top with a five-pronged spear.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Cross upstream of the funnels
      Acrobatics: Teeter along the tops of the stakes
      Escape Artist: Slide through a trap with a hole in it
      Feint: Make her strike, and pass as it sticks
      Knowledge (local): Ask after her sister and keep walking
      Dirty Trick: Put an eel down her neck
      Bluff: Tell her an otter is in the end trap
      Strength: Hoist a full trap out of the gap
      Craft (baskets): Unpick a trap and step through
      Profession (fisherman): Find the ledge she wades out on
      Stealth: Wade by, low behind the traps
    delay: You find out why the eels cannot get back out
    trap: {name: Barbed trap funnel, against: reflex, damage: piercing}
  - name: Leech Gatherers
    text: Pale women stand among the willows, knee deep in the shallows, being bait. Their jars of leeches cover the only dry path.
    covers: [default, cluttered]
    types: [standard, complex]
    start: A leech jar smashes on the path and sets the rest rocking. Under the willows, the gatherers in the shallows begin to shriek.
    approaches:
      Acrobatics: Pick your way on tiptoe through the jars
      Climb: Swing over on the willow boughs
      Perception: Spot the running water that leeches shun
      Knowledge (local): Take the gatherers’ own way home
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
      Feint: Break the smiths’ rhythm with a false dart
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
      Steal: Take the rope off his shoulder and haul over
      Bluff: Say that the squire is drifting out to sea
      Sense Motive: See which coffin the sexton dares stand on
      Profession (sailor): Paddle a coffin to the other side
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
      Knowledge (local): Bare your throat as the tribe’s guests do
      Diplomacy: Show empty hands and ask the way round
      Trip: Stand on her tail as she turns
      Knowledge (nature): Cross the cold heaps, which hold no eggs
      Linguistics: Hiss an apology in Draconic
      Heal: Free a stuck hatchling and be let by
      Stealth: Keep low in the steam
    delay: Something hatches and decides you are its mother
    trap: {name: Turtle-shell deadfall, against: ac, damage: bludgeoning}
  - name: Thatchers’ Staithe
    text: Cut reed stands in stooks all over the landing. A horse and wain block the ramp while the driver argues with the tally clerk.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Past the reed stooks, a horse and wain block the ramp while driver and clerk argue. At the top, the highway leads clean away.
    way_out: the reed wain
    getaway:
      - $who climbs on the wain and settles the argument with a coin.
      - The clerk cuts his tally. The driver clicks her tongue.
      - The front wheels are on the highway. The back ones slip, and grip.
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
  - name: Frog Market on Stilts
    text: Stalls crowd a plank walk above deep water, selling frogs by the pint. A crate has burst, and its owner lunges about with a net.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: The first runner bursts a crate of frogs. Among the stalls on the plank walk above deep water, their owner swings her net.
    approaches:
      Climb: Go along the piles, under the stalls
      Swim: Drop off the planks with the escapees
      Feint: Let her net the place where you were
      Knowledge (local): Cut through the stall with two doors
      Dirty Trick: Pull her own net down over her
      Bluff: Point out a prize bullfrog behind her
      Disable Device: Spring another crate to draw her off
      Sleight of Hand: Slip a frog into her apron and pass
      Survival: Herd the frogs aside and find the planks
    delay: There is nowhere to put your foot that is not frog
    trap: {name: Jar of toad venom, against: reflex, damage: acid}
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
      Intimidate: Threaten to shout unless he waves you on
      Sense Motive: Watch his eyes for the hidden gate
      Handle Animal: Get the dog to show you the way
      Stealth: Steal past without raising a duck
    domestic: true
    delay: You are netted along with thirty mallard
    trap: {name: Fowler’s tripwire bolt, against: ac, damage: piercing}
  - name: Heronry
    text: Dead alders lean together under a load of nests. The herons on the ground are taller than you, and they stab at anything shiny.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip through the thicket of legs
      Climb: Cross by the whitewashed branches
      Feint: Make a beak bury itself in the mud
      Perception: Pass the ones asleep on one leg
      Trip: Sweep a heron’s one standing leg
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
      Steal: Take his spare notes and paper over the glue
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
  - name: Fen Pony Round-Up
    text: Wild ponies are being driven out of a deep creek and through the osiers. Drovers with ropes catch anything that runs.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Drovers with ropes are swimming wild ponies over a deep creek. In the osiers beyond, the herd will trample out every track.
    way_out: the swimming pony
    getaway:
      - $who ducks a rope and grabs a passing mane.
      - Pony and passenger are in midstream, two heads among fifty.
      - Hooves find the far bank, and slither. The osiers are a length away.
    approaches:
      Ride: Grab a wet mane and go with the herd
      Swim: Cross the creek below the ponies
      Knowledge (local): Give the drovers’ call for a gap
      Bull Rush: Barge a drover while his rope is out
      Bluff: Yell that the stallion has doubled back
      Trip: Fell a drover with his own slack
      Sense Motive: Duck just before a drover throws
      Handle Animal: Turn the lead mare and follow her through
      Stealth: Crawl through the osiers
    domestic: true
    delay: You are roped, and somebody looks at your teeth
    trap: {name: Bent-osier leg snare, against: ac, damage: bludgeoning}
  - name: Fever Cordon
    text: Smoke pots and a hurdle fence close the boardwalk between the sick huts. A doctor in a beaked mask wants to see every tongue.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: A doctor in a beaked mask guards the hurdles among the smoky fever huts. She is about to close the way for forty days.
    way_out: the last hurdle
    getaway:
      - $who puts out a tongue, and the doctor studies it.
      - She signs a clean bill, and takes up her hammer and nails.
      - The hurdle is held open a foot, and the first nail is in her beak.
    approaches:
      Climb: Go over a hut by its thatch
      Escape Artist: Squeeze between two hurdles
      Feint: Dodge to the blind side of the mask
      Knowledge (local): Use the plank where food is left
      Intimidate: Cough, and advance
      Dirty Trick: Twist the beak round to the back
      Bluff: Insist that you had it as a child
      Heal: Reel off the proofs that you are well
      Linguistics: Scribble yourself a clean bill of health
      Disguise: Mask up and pass as a colleague
    delay: You are made to say aah
    trap: {name: Fumigating brazier, against: reflex, damage: fire}
  - name: Stranded Pleasure Barge
    text: A gilded barge lies across the path, left by a flood and split by saplings. Otters have the state cabin and a slide off the stern.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A hatch crashes open on the stranded barge, and the hunt is up. Otters pour from the cabin and down their slide at the stern.
    approaches:
      Climb: Go up by the gilded mermaid
      Acrobatics: Take the otters’ slide on your feet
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
    finish: A bobbing light calls sweetly in blind fog. Whoever finds the true path through this will never be seen again from this side.
    way_out: the true path
    getaway:
      - $who listens to the light, and goes the other way.
      - A foot knocks on sunken planks. The light says something rude.
      - There is a smudge in the fog, an arm’s length off, and thinning.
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
    text: Reeds twice your height wall you in and meet overhead. A bittern booms, and much nearer an unseen mower is swinging a scythe.
    covers: [crowded, closed]
    types: [standard, complex]
    start: A bittern explodes out of the walls of reed, and the hiding is over. Somewhere very close, an unseen mower goes on scything.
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
      Steal: Swipe the pot from beside him
      Diplomacy: Beg a dab without opening your mouth far
      Knowledge (nature): Crush bog myrtle over your face
      Fortitude: Breathe through your teeth and be eaten
      Survival: Light a twist of damp sedge for the smoke
      Craft (alchemy): Sniff the grease and match it from your kit
    delay: You stand there slapping yourself
    trap: {name: Hermit’s smudge pit, against: reflex, damage: fire}
  - name: Under the Village
    text: Below the floorboards is a dark forest of piles, nets and deep water. A boy in a washtub charges a penny to show the way.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Push off from pile to pile
      Climb: Monkey along the joists
      Escape Artist: Slither through the hanging nets
      Knowledge (local): Come up through the tavern’s trapdoor
      Diplomacy: Promise the boy twopence later
      Reposition: Tip him out and take the tub
      Knowledge (engineering): Follow the main beam to the landing
      Sleight of Hand: Pay him with a penny from his own tin
      Profession (fisherman): Pull the cord that lifts the nets
      Stealth: Drift along unseen in the tub’s wake
    delay: Someone upstairs empties a bucket
    trap: {name: Dangling night lines, against: ac, damage: piercing}
  - name: Tide Tunnel
    text: Mangroves knit a roof over a deep creek, and the tide has nearly filled it. A manatee is asleep in the narrowest part.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: A manatee dozes in a tunnel of mangroves, in deep water, with the sea beyond. In a few breaths the tide will seal it to the roof.
    way_out: the mangrove tunnel
    getaway:
      - $who wades in, with a foot of air under the roof.
      - Six inches. The manatee is tickled, and rolls over.
      - Two inches, and a nose is travelling along them towards the sea.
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
    start: A gong shudders through the sunken temple. Fig roots bar every door but one, where a stone serpent wakes and demands an offering.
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
  - name: Hydra’s Wallow
    text: Leaves as big as tents close in all round a deep slough. A hydra’s head pokes through, then four more, and they quarrel over you.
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
  - name: Clay Treaders’ Hut
    text: Inside this hut, potters tread a pit of blue clay from wall to wall. Their mistress guards the door and her shelves of wet jugs.
    covers: [closed]
    types: [standard, complex]
    start: Wet jugs topple as somebody bolts. Potters gape from the clay pit that fills the hut, and their mistress bars the door.
    approaches:
      Escape Artist: Come out of her grip well slicked with clay
      Climb: Go along the shelves to the smoke hole
      Perception: Spot the plank sunk in the clay
      Feint: Lurch at the jugs and take the door
      Dirty Trick: Crown her with a wet jug
      Bluff: Yell that the kiln has cracked
      Fortitude: Slog straight through the pit
      Perform (dance): Link arms and tread your way across
      Craft (pottery): Step where the clay has stiffened
    delay: The treaders work you into the batch
    trap: {name: Unbricked kiln door, against: reflex, damage: fire}
  - name: Hag’s Wading Hut
    text: The floor lurches, for this hut is walking on heron’s legs. A green hag stands among her jars, between you and the hatch.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide for the hatch as the floor tilts
      Climb: Get out of a window and down a leg
      Bull Rush: Sit the hag down in her cauldron
      Knowledge (local): Say the words that make the hut kneel
      Bluff: Promise her your seventh child
      Steal: Pluck the eye from her necklace and roll it
      Sense Motive: Pick the one bargain with no hook in it
      Use Magic Device: Uncork a jar of wind behind you
      Spellcraft: Duck out while her curse is half spoken
      Stealth: Roll under the bed and out the other side
    delay: You spend a short while as a newt
    trap: {name: Jar of bottled lightning, against: reflex, damage: electricity}
    twist: {kind: moving, text: The hut wades on and its hatch opens over different ground}
  - name: Drowned Scriptorium
    text: Deep water fills the abbey’s library to the top shelves. A monk’s ghost drifts over the floating desks, wringing out the books.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Swim: Dive for the sunken doorway
      Climb: Edge along the tops of the bookcases
      Acrobatics: Cross on the floating desks
      Perception: See where the loose pages are drifting out
      Diplomacy: Hand him a dry page and ask the way out
      Knowledge (engineering): Tip a bookcase to make a bridge
      Bluff: Tell him that the abbot wants him
      Stealth: Slip along the shelves behind his back
      Linguistics: Read the shelf marks to the stair
      Knowledge (religion): Make the order’s sign for leave to go
    delay: He hands you one end of a wet psalter to twist
    trap: {name: Frost-cursed lectern, against: reflex, damage: cold}
  - name: Sunken Belfry
    text: The church has sunk so far that the path goes through its belfry. The great bell fills the room, and it is furred with stirges.
    covers: [closed]
    types: [standard, complex]
    finish: The path runs through a sunken belfry, past a great bell hung with stirges. Beyond the far louvres lies holy ground, and asylum.
    way_out: the far louvres
    getaway:
      - $who creeps round the bell, and not a stirge stirs.
      - One slat is worked out of the louvres, and then another.
      - A leg is over the sill, and a toe is feeling for holy ground.
    approaches:
      Escape Artist: Slide under the lip of the bell
      Climb: Go over by the bell wheel
      Perception: Spot a gap behind the roosting stirges
      Overrun: Cover your neck and charge the swarm
      Strength: Lift the bell’s rim and duck through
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
    start: Cups clatter down the reed hall as somebody bolts. The elders stare, and the headman blocks the door, insisting on more tea.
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
  - name: Bog Queen’s Barrow
    text: A low passage of black oak runs through the peat. Its queen sits across it, tanned like a boot, counting her gold rings.
    covers: [closed]
    types: [standard, complex]
    finish: A leathery queen counts her rings in the oak passage under the bog. It comes up miles away, and she lets few people use it.
    way_out: the oak passage
    getaway:
      - $who kneels to the queen and offers a ring.
      - She tries it on every finger. She has collected quite a few.
      - She draws in her knees with a creak, and waves one guest by.
    approaches:
      Escape Artist: Squeeze behind the throne
      Overrun: Go over her, as she weighs next to nothing
      Perception: Spot the grave robbers’ hole
      Feint: Reach for a ring and dodge her grab
      Steal: Flick a ring away down the passage
      Knowledge (dungeoneering): Find the drain her builders left
      Bluff: Tell her that one has rolled behind her
      Knowledge (history): Greet her by her forgotten name
      Charisma: Tell her she has kept wonderfully
      Appraise: Point out that one of them is brass
    delay: She takes your hand and starts counting your fingers
    trap: {name: Bog-oak roof beam, against: reflex, damage: bludgeoning}
  - name: Swampwater Still
    text: The shack is all copper pipe, and the pipe is knocking. Two brothers with mallets guard the back door and their recipe.
    covers: [closed]
    types: [standard, complex]
    start: A rivet pings across the shack and the copper still screams. Time to run, but two brothers with mallets have the back door.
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
  - name: Samphire Flats
    text: Red samphire covers the salt marsh, level to the horizon and for once firm enough to run on.
    covers: [open]
    types: [dead-sprint]
    finish: The samphire runs out to a ferry stage, and the boat is casting off. There will not be another this week.
    way_out: the ferry
    getaway:
      - $who hails the ferry, and the ferryman cups an ear.
      - Boots boom on the landing stage. The bow rope is already off.
      - The stern rope drops, and $who is teetering on the rail.
    sprint: [Pop the salty stems underfoot, Leave a dark line across the red, Go flat out while the ground allows]
  - name: Corduroy Road
    text: Logs have been laid side by side across the mire, thousands of them, each one a little bump.
    covers: [default, cluttered]
    types: [dead-sprint]
    start: Frogs fall silent on both sides of the log road. Then the first footfall thumps on the timber, and the chase is on.
    sprint: [Take the logs three at a time, Rattle along with your teeth chattering, Squirt mud from every joint]
  - name: Burnt Sedge
    text: The fen folk have fired the old sedge, and left a black, level plain that is still faintly warm.
    covers: [open]
    types: [dead-sprint]
    start: A shout carries clear across the burnt sedge. There is nothing left on that black plain to hide behind, so run.
    sprint: [Trail a plume of soot, Go too fast to feel the heat, Crackle over the charred tufts]
  - name: Flax Retting Bank
    text: A hard, straight bank divides two ponds of rotting flax. The smell is a great help in keeping up the pace.
    covers: [open, default]
    types: [dead-sprint]
    start: A yell from the flax ponds sets everyone running. One hard, straight bank leads out of the stink.
    sprint: [Hold your nose and go, Make for the fresh air at the far end, Leave the moorhens bobbing]
  - name: Mirror Shallows
    text: An inch of still water lies over firm sand. It looks exactly like running across the sky.
    covers: [open, default]
    types: [dead-sprint]
    finish: An inch of water mirrors the sky over the last of the sand. Beyond the marker post, the haze swallows a runner whole.
    way_out: the marker post
    getaway:
      - Two of $who are running for the post, one upside down.
      - The haze takes the legs. The rest floats on above the water.
      - A hand slaps the marker post, and it is all that you can see.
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
    way_out: the fair gate
    getaway:
      - $who lifts a drover’s hat from a willow, and puts it on.
      - The gateman is waving a herd through, and the hat is among them.
      - There are nine such hats at the gate. For one more moment, you know.
    sprint: [Tick off the willows two by two, Thunder down the springy peat, Hold the dry crown of the drove]
  - name: Cotton-Grass Rigg
    text: A low rib of gravel crosses the bog, marked out by white tufts nodding on the wet ground to each side.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run in a blizzard of white down, Make the most of solid ground, Stay between the tufts and open up]
  - name: Sunken Town Wall
    text: A city has gone down into the marsh until only the top of its wall shows, a dry, straight pavement between the sallows.
    covers: [open, default, cluttered]
    types: [dead-sprint]
    sprint: [Make the sentry’s round in record time, Slap along the ancient mortar, Scatter the sunning lizards]
  - name: Reed Cutters’ Swathe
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
    way_out: the outrigger
    getaway:
      - $who drops into the outrigger and hauls on a rope.
      - The sail jerks up the mast, and hangs there, flapping.
      - A dark patch of wind is crossing the water. One line still holds.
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
    finish: Fireflies line the mossy shell road as far as the last tree. There it forks five ways in the gloom, and keeps no footprints.
    way_out: the five-way fork
    getaway:
      - $who runs on, and the fireflies go out in the wake.
      - Only the last tree is still lit, with a shape beneath it.
      - One firefly is left. It is riding on a collar, and turning.
    sprint: [Turn the fireflies into streaks, Follow the pale shell ribbon, Keep your head below the moss and dash]
  - name: Scarecrow Dyke
    text: A trodden bank runs straight between wild rice beds, past scarecrows that each look more disappointed than the last.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Set the bird rattles clacking, Pass the scarecrows too fast to be judged, Put up more ducks than they ever did]
