# Fens, bogs and mangroves, with the stilt villages above the water and the ruins under it.
# docs/tables.md explains the keys.
name: Swamp
usual_cover: cluttered
areas:
  fen edge: [stilt village, open mire]
  stilt village: [open mire, drowned wood]
  open mire: [drowned wood, sunken ruins]
  drowned wood: [sunken ruins]
begins: [fen edge, stilt village, open mire]
delays:
  - Your foot sinks in slime and has to be dragged out
  - What looked solid is duckweed, and waist deep
  - A cloud of biting flies blinds you
traps:
  - {name: Pocket of marsh gas, against: reflex, damage: fire}
  - {name: Sunken sharpened stakes, against: reflex, damage: piercing}
  - {name: Sprung eel spear, against: ac, damage: piercing}
way_out: the hidden punt
getaway:
  - $who makes for a punt, half hidden at the water’s edge.
  - The punt slides off the mud with $who aboard.
  - The current has the bow. Only the stern is still in reach.
temptations:
  - text: A guide has sunk to the armpits, and is calling for a rope.
    areas: [fen edge, open mire, drowned wood]
    ending: She knows every firm path in the marsh, and will lead the party along any of them for nothing.
  - text: A leathery hand juts from the mud, wearing a gold armlet.
    areas: [open mire, drowned wood, sunken ruins]
    ending: The armlet bears a lost king’s seal. With it, the party can command the marsh’s dead, once.
  - text: A sodden satchel has the royal seal on its flap.
    areas: [fen edge, stilt village, sunken ruins]
    ending: Inside is a survey of a dry road through the fen. Somebody killed to keep it off the maps.
  - text: A wax doll is pinned up here, and it has your face.
    areas: [stilt village, drowned wood, sunken ruins]
    ending: With the pin out, an old ache is gone. The thumbprint in the wax shows who made it.
  - text: A child clings to a swamped coracle, and is slipping.
    areas: [fen edge, stilt village]
    ending: The child’s people are smugglers. Their boats and hiding places are the party’s from now on.
  - text: A lizardfolk egg lies far from any nest, growing cold.
    areas: [open mire, drowned wood]
    ending: The tribe names the hatchling after its rescuer, and sends forty spears when asked.
  - text: A pedlar is in the mud to his chin, holding up his pack.
    areas: [fen edge, open mire]
    tone: light
    levels: [1, 10]
    ending: He says to take anything. At the bottom is a pair of boots that walk on water.
  - text: A frog in a very small crown is about to be eaten.
    areas: [fen edge, open mire, drowned wood]
    tone: light
    ending: He prefers to stay a frog, but he still has a treasury, and can still sign things.
  - text: A corked bottle has a tiny light inside, knocking.
    areas: [stilt village, open mire, sunken ruins]
    tone: light
    ending: The wisp is a reformed character. It will lead the party truly through any marsh.
  - text: An otter is going round and round in an eel trap.
    areas: [fen edge, stilt village]
    tone: light
    levels: [1, 10]
    ending: Each morning there is a fish beside the party’s fire. On the fifth, there is a key.
  - text: A voice bets that you cannot out-sing a bittern.
    areas: [stilt village]
    tone: light
    levels: [1, 10]
    ending: The fen folk have never heard the like. No ferry in the marsh will take a fare from the singer.
  - text: A mussel gapes on a pearl as big as a plum.
    areas: [drowned wood, sunken ruins]
    ending: The pearl is worth a fine house, and turns black near poison.
  - text: A black dragon’s egg lies in the silt, and it is cracking.
    areas: [open mire, drowned wood, sunken ruins]
    levels: [8, 20]
    ending: Its mother offers one service for its return, and swears to it on her true name.
obstacles:
  - name: Peat Cuttings
    area: fen edge
    where: among the peat cuttings
    text: Sheer black trenches cross the ground, ten feet deep and half flooded. The baulks between are a boot wide, and crumbling.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Take the trenches in three long jumps
      Climb: Drop in and kick steps up the far face
      Perception: Spot a cutter’s plank lying in the heather
      Strength: Topple a turf stack into a trench
      Knowledge (engineering): See which baulks have been undercut
      Reflex: Jump clear as an edge gives way
      Survival: Pick the baulk that has dried hard
      Linguistics: Read the cutters’ stakes for the cart way
      Fortitude: Wade a trench, chest deep in the cold
    delay: A baulk slumps and slides you into the trench
    trap: {name: Upturned turf spade, against: ac, damage: slashing}
  - name: Great Fen Sluice
    area: fen edge
    where: at the great sluice
    text: The whole fen drains through these oak doors in a deep brown rush. The keeper has wound up the footbridge and guards the winch.
    covers: [open, default]
    types: [standard, complex]
    finish: A keeper guards the raised footbridge over a deep, roaring sluice. It is the only crossing for miles, and winds from either bank.
    way_out: the footbridge
    getaway:
      - $who slips past the keeper and knocks the winch loose.
      - The footbridge jerks down, notch by notch, over the roar.
      - $who is near the far end, and the bridge is rising again.
    approaches:
      Climb: Cross on the slimy face of the doors
      Swim: Fight across the rush
      Acrobatics: Leap for the raised footbridge
      Perception: See where the water runs slack
      Disable Device: Trip the pawl and drop the bridge
      Intimidate: Frighten the keeper into lowering it
      Knowledge (engineering): Work out which paddle calms the flow
      Disguise: Pass as an officer of the dykes
      Knowledge (history): Cite the fen law that keeps crossings open
      Will: Walk the door tops and never look down
    delay: The flow pins you against the weed rack
    trap: {name: Spinning winch handle, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The doors open and flush you down a different drain}
  - name: Wind Pump
    area: fen edge
    where: at the wind pump
    text: A drainage mill is running wild. Its sails scythe the dyke path at knee height, and its scoop wheel thrashes in the drain.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll through between two sails
      Climb: Catch a sail and drop off on the far side
      Perception: Spot the sail with half its slats gone
      Escape Artist: Crawl through the scoop wheel’s casing
      Disable Device: Free the catch and throw on the brake
      Strength: Drag the tail pole out of the wind
      Knowledge (engineering): Work out how near the tower is safe
      Reflex: Dart in as a sail sweeps by
      Survival: Read the reeds for a lull in the wind
      Craft (carpentry): Rig a fence rail to jam the wheel
    delay: A sail clips you and flings you down the bank
    trap: {name: Flailing sail stock, against: ac, damage: bludgeoning}
  - name: Bog-Iron Bloomery
    area: fen edge
    where: at the bog-iron furnaces
    text: Clay furnaces roar on a scrap of dry land between rusty pools. Smiths have tapped one, and slag is running across the path.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze between two furnaces untouched
      Climb: Scramble over the ore heap
      Perception: Pick out the slag that has cooled
      Strength: Tip an ore barrow across the flow
      Diplomacy: Get the smiths to plug the tap
      Reflex: Dodge a burst of sparks
      Knowledge (engineering): See which channel the slag will fill next
      Craft (blacksmithing): Stop the tap hole with a plug of clay
      Survival: Find the pool with the firmest bed
    delay: A spark sets your hem smouldering
    trap: {name: Gush of molten slag, against: reflex, damage: fire}
  - name: Breached Dyke
    area: fen edge
    where: at the breach in the dyke
    text: The dyke has burst, and deep water pours through the gap. A gang is sinking a barge in it while the edges crumble under them.
    covers: [open, default]
    types: [standard, complex]
    finish: A gang is sinking a barge in the deep, crumbling gap of a burst dyke. For a few moments more its deck will serve as a bridge.
    way_out: the sinking barge
    getaway:
      - $who pushes through the gang to the broken edge.
      - $who is on the barge, and water is sheeting over the deck.
      - The barge is going under. The far bank is one jump from its bow.
    approaches:
      Acrobatics: Leap to the barge as it settles
      Swim: Cross above the pull of the breach
      Perception: Spot the crack spreading along the bank
      Strength: Haul the barge closer by its cable
      Diplomacy: Get the gang to hold her steady
      Knowledge (engineering): Work out where the clay core still stands
      Reflex: Spring back as the edge falls in
      Survival: Read the flood for a bar of spoil
      Craft (carpentry): Rig a gangway from the gang’s planks
    delay: The bank drops away and takes you with it
    trap: {name: Snapping barge cable, against: ac, damage: slashing}
    twist: {kind: collapse, text: Another ten yards of dyke slide into the flood}
  - name: Eel Weir
    area: fen edge
    where: at the eel weir
    tone: light
    levels: [1, 10]
    text: A row of wicker eel traps dams the deep stream. The eel wife straddles the walkway along the top with a five-pronged spear.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Cross upstream of the funnels
      Acrobatics: Teeter along the tops of the stakes
      Escape Artist: Slide through a trap with a hole in it
      Knowledge (local): Cite the custom that makes a weir a footpath
      Dirty Trick: Put an eel down her neck
      Bluff: Tell her an otter is in the end trap
      Strength: Hoist a full trap out of the gap
      Craft (baskets): Unpick a trap and step through
      Stealth: Wade by, low behind the traps
      Perception: Spot the ledge that she wades out on
      Reflex: Hop over all five prongs
    delay: You find out why the eels cannot get back out
    trap: {name: Barbed trap funnel, against: reflex, damage: piercing}
  - name: Leech Gatherers
    area: fen edge
    where: among the leech gatherers
    tone: light
    levels: [1, 10]
    text: Pale women stand among the willows, knee deep in the shallows, being bait. Their jars of leeches cover the only dry path.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Pick your way on tiptoe through the jars
      Climb: Swing over on the willow boughs
      Perception: Spot the running water that leeches shun
      Knowledge (local): Recall the gatherers’ own way home
      Diplomacy: Offer to buy the lot if they clear a path
      Strength: Lift a whole rack of jars aside
      Fortitude: Wade in and let them drink
      Heal: Flick each one off before it fastens
      Craft (alchemy): Mix a salt rub for your legs
      Disguise: Pose as a physician come to inspect
    delay: You stop to remove one from somewhere urgent
    trap: {name: Broken leech jars, against: reflex, damage: slashing}
  - name: Thatchers’ Staithe
    area: fen edge
    where: at the thatchers’ staithe
    tone: light
    levels: [1, 10]
    text: Cut reed stands in stooks all over the landing. A horse and wain block the ramp while the driver argues with the tally clerk.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Among the reed stooks, a horse and wain wait on the ramp while driver and clerk argue. Once it rolls, it will not stop for miles.
    way_out: the reed wain
    getaway:
      - $who burrows into the back of the wain.
      - The clerk cuts his tally. The driver clicks her tongue.
      - The front wheels are off the ramp. The back ones slip, and grip.
    approaches:
      Profession (driver): Whip up the horse and clear the ramp
      Climb: Go over the load hand over hand
      Escape Artist: Burrow through the stooks
      Overrun: Burst between the two of them
      Diplomacy: Split the difference for them
      Steal: Snatch the tally stick and throw it
      Disable Device: Slip the load rope and climb the spill
      Appraise: Name the right price and end the quarrel
      Disguise: Walk up the ramp inside a stook
      Perception: Spot a lane between the stooks
      Reflex: Duck the driver’s sweeping gestures
    delay: Both of them want you as a witness
    trap: {name: Reed hook in a bundle, against: ac, damage: slashing}
  - name: Ditch-Leaping Match
    area: fen edge
    where: at the ditch-leaping match
    tone: light
    levels: [1, 10]
    text: Half the fen has come to watch farmhands vault a deep drain on poles. The judge stands at the take-off and wants your name.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Plant a pole and sail over
      Climb: Shin up a pole as it tips across
      Swim: Cross the way the losers do
      Knowledge (local): Cite the rule that strangers jump first
      Feint: Wrong-foot the judge with a false start
      Steal: Take the favourite’s ribbon and his turn
      Bluff: Say you are here to measure the far side
      Perform (comedy): Clown until the crowd throws you over
      Appraise: Choose the one pole without a crack
      Perception: Spot where the drain is narrowest
      Reflex: Dodge a farmhand coming down
    delay: Your pole stops upright, with you at the top
    trap: {name: Sawn-through pole, against: reflex, damage: bludgeoning}
  - name: Dredger’s Cut
    area: fen edge
    where: at the troll’s diggings
    tone: light
    text: A troll stands in deep water where the causeway should be, digging with a plank. She flings the mud wherever she likes.
    covers: [open, default]
    types: [standard, complex]
    finish: A troll with a plank is digging through the causeway. The water in the gap is deep, and soon nobody will cross here again.
    way_out: the troll’s plank
    getaway:
      - The troll lays her plank across the gap, and stops for a scratch.
      - $who is out on the plank, and it bends like a bow.
      - $who is a step from the end, and she wants her plank back.
    approaches:
      Acrobatics: Clear the gap by way of her shoulders
      Swim: Go by water, behind her back
      Knowledge (local): Recall the compliment no troll can resist
      Bluff: Tell her that she is digging the wrong road
      Dirty Trick: Kick her own mud back in her eyes
      Intimidate: Threaten her with a lighted torch
      Stealth: Cross while she is bent double
      Survival: Wade where her spoil has made a bar
      Perception: Spot a slab that she has not dug up
      Reflex: Duck a flying plankful
    delay: A barrowload of mud lands exactly where you are
    trap: {name: Tilting causeway slab, against: reflex, damage: bludgeoning}
  - name: Buffalo Wallow
    area: fen edge
    where: at the buffalo wallow
    tone: light
    levels: [1, 10]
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
      Knowledge (nature): Know which corner the old bull will keep
      Handle Animal: Coax a cow into towing you across
      Stealth: Sink to the nose and slip past the boy
      Reflex: Duck a lazy sweep of horn
    domestic: true
    delay: Two buffalo settle down with you in between
    trap: {name: Hidden tether stake, against: reflex, damage: piercing}
  - name: Duck Decoy
    area: fen edge
    where: at the duck decoy
    tone: light
    levels: [1, 10]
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
      Knowledge (nature): Know how close a mallard lets you come
      Reflex: Duck as thirty mallard take off
    domestic: true
    delay: You are netted along with thirty mallard
    trap: {name: Fowler’s tripwire bolt, against: ac, damage: piercing}
  - name: Corduroy Road
    area: fen edge
    where: on the log road
    text: Logs have been laid side by side across the wet ground, thousands of them, slick with moss and loose in their beds.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Take the logs three at a time, Pound down the middle of the road]
    approaches:
      Fortitude: Bear the jolting, log after log
      Acrobatics: Keep your feet as the logs roll
      Perception: Spot the rotten logs ahead
      Knowledge (engineering): Work out where the bearers run beneath
      Perform (sing): Chant a stride that fits the logs
  - name: Pollard Drove
    area: fen edge
    where: on the willow drove
    text: Knuckle-headed willows line a broad green cattle road, with a brimming ditch on either side.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Thunder down the springy peat, Sprint from willow to willow]
    approaches:
      Fortitude: Hold your pace as the peat saps your legs
      Acrobatics: Leap the hollows that cattle have churned
      Perception: Spot a plank that cuts off the bend
      Survival: Pick out the dry crown of the drove
      Diplomacy: Urge the others on, one willow at a time
  - name: Flax Retting Bank
    area: fen edge
    where: between the flax ponds
    tone: light
    levels: [1, 10]
    text: A hard, straight bank divides two ponds of rotting flax. The smell is a great help in keeping up the pace.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Hold your nose and sprint, Charge for the fresh air at the far end]
    approaches:
      Fortitude: Breathe the stink and keep your lunch
      Acrobatics: Hurdle the slimy bundles
      Perception: Spot where the bank has been left clear
      Survival: Find the upwind edge of the bank
      Diplomacy: Promise the others air, just ahead
  - name: Cranberry Flood
    area: fen edge
    where: in the flooded cranberry beds
    levels: [1, 10]
    text: The beds have been flooded chest deep and the water is solid red. A line of harvesters is dragging a boom straight at you.
    covers: [open]
    types: [standard, complex]
    approaches:
      Swim: Dive under the boom and the berries
      Acrobatics: Spring along the floating boom
      Perception: Spot the ripple over a drowned dyke
      Knowledge (local): Recall how these beds are divided
      Strength: Lift the boom over your head
      Bluff: Cry that the dyke has burst behind them
      Survival: Read the drift of fruit for the shallows
      Stealth: Sink to the nose and pass them unseen
      Fortitude: Wade on through the numbing water
    delay: The boom catches you and drags you back
    trap: {name: Sunken berry rake, against: ac, damage: piercing}
  - name: Fen Pony Round-Up
    area: fen edge
    where: at the fen pony round-up
    levels: [1, 10]
    text: Wild ponies are being driven out of a deep creek and through the osiers. Drovers with ropes throw at anything that runs.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Ride: Grab a wet mane and go with the herd
      Swim: Cross the creek below the ponies
      Perception: Spot a break in the herd
      Knowledge (nature): Know which mare the rest will follow
      Bluff: Yell that the stallion has doubled back
      Trip: Haul a drover down by his own slack
      Reflex: Duck a flying noose
      Handle Animal: Turn the lead mare and follow her through
      Stealth: Crawl past the drovers in the osiers
    delay: A noose drops over your shoulders and pulls tight
    trap: {name: Bent-osier leg snare, against: ac, damage: bludgeoning}
  - name: Reed Cutters’ Swathe
    area: fen edge
    where: in the reed cutters’ swathe
    text: One lane has been mown through the standing reed, leaving sharp stubble. The cutters are still at work along it, among sheaves.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint down the mown lane, Drive on between the walls of reed]
    approaches:
      Fortitude: Bear the stubble that stabs your ankles
      Acrobatics: Bound over the stacked sheaves
      Perception: Spot a scythe lying in the trimmings
      Survival: Read where the mat covers solid ground
      Diplomacy: Hail the cutters to hold their blades
  - name: Scarecrow Dyke
    area: fen edge
    where: on the scarecrow dyke
    tone: light
    levels: [1, 10]
    text: A trodden bank runs between wild rice beds, past rattles, ducks and scarecrows that each look more disappointed than the last.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Sprint past too fast to be judged, Pound along the trodden bank]
    approaches:
      Fortitude: Outlast a whole mile of scarecrows
      Acrobatics: Hurdle one that has given up and lain down
      Perception: Spot the rattle strings across the path
      Will: Run on under all that disappointment
      Intimidate: Show them how ducks ought to be scared
  - name: Fever Cordon
    area: stilt village
    where: at the fever cordon
    text: Smoke pots and a hurdle fence close the boardwalk between the sick huts. A masked doctor and two spearmen turn everyone back.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Among smoke pots and fever huts, a masked doctor and two spearmen are nailing up the last hurdle. It will stay shut forty days.
    way_out: the last hurdle
    getaway:
      - $who slips in among the smoke pots.
      - The spearmen turn to lift the last hurdle into place.
      - $who is in the gap, and the first nail is going in.
    approaches:
      Climb: Go over a hut by its thatch
      Escape Artist: Squeeze between two hurdles
      Perception: Spot the plank where food is left
      Knowledge (local): Cite the law that lets the healthy pass
      Intimidate: Cough, and walk at the spearmen
      Reposition: Drag a spearman out of the gap
      Heal: Show the doctor that you bear no signs
      Disguise: Mask yourself and pass as a physician
      Fortitude: Run through the brimstone smoke
    delay: Crossed spears hold you while the doctor looks
    trap: {name: Fumigating brazier, against: reflex, damage: fire}
  - name: Under the Village
    area: stilt village
    where: among the piles under the village
    text: The walkway dips beneath the houses, and ends. Ahead are slimy piles, hanging nets and deep water, with watchmen on the boards.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Push off from pile to pile
      Climb: Swing along the joists
      Escape Artist: Slither through the hanging nets
      Perception: Spot a ladder among the piles
      Strength: Drag a sodden net out of the way
      Knowledge (engineering): Trace the main beam to the next landing
      Survival: Read the ripples for a sunken walkway
      Stealth: Pass under the watchmen without a splash
      Fortitude: Stay under through the foulest stretch
      Diplomacy: Talk a watchman into lowering a rope
    delay: A net sinks round your legs
    trap: {name: Dangling night lines, against: ac, damage: piercing}
  - name: Burning Smokehouses
    area: stilt village
    where: among the burning smokehouses
    text: The eel smokehouses have caught, on both sides of the walk. Blazing fat runs over the planks, and a bucket line fills the rest.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: See which planks have burnt through
      Swim: Drop off the walk and swim below the fire
      Bull Rush: Force a way along the bucket line
      Acrobatics: Leap a sheet of burning fat
      Fortitude: Cover your face and run through the heat
      Diplomacy: Get the buckets thrown on your path
      Knowledge (engineering): Judge how long each wall will stand
      Survival: Read the wind and take the smokeless side
      Craft (cloth): Make a fire cloak of wet sacking
    delay: A rack of burning eels falls across the walk
    trap: {name: Flare of eel fat, against: reflex, damage: fire}
    twist: {kind: collapse, text: The piles burn through and a smokehouse tips over the walk}
  - name: The Water Gate
    area: stilt village
    where: at the village water gate
    text: A fence of stakes stands in deep water, with punts jammed at its one gate. Guards with harpoons are winching the gate down.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    finish: Guards with harpoons are winching down the gate in a fence of stakes. Punts jam the deep water, and one is sliding out beneath.
    way_out: the outbound punt
    getaway:
      - $who bounds from one jammed punt to the next.
      - $who drops into the last punt as its bow goes under the gate.
      - The gate’s spikes are a foot above the stern.
    approaches:
      Acrobatics: Run across the jammed punts
      Swim: Dive beneath the gate
      Perception: Spot a stake missing from the fence
      Strength: Hold the gate up on your shoulders
      Disable Device: Jam the pawl of the winch
      Diplomacy: Persuade the guards to wait a moment
      Knowledge (history): Cite the old treaty of the channels
      Stealth: Lie flat in a punt and drift by the guards
      Reflex: Duck a thrown harpoon
    delay: Two punts part and drop you between them
    trap: {name: Dropping spiked gate, against: reflex, damage: piercing}
  - name: Crocodile Pens
    area: stilt village
    where: above the crocodile pens
    text: One sagging plank walk crosses the hide dealers’ pens. The crocodiles below are used to being fed from it, and they can jump.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring over the planks that dip lowest
      Climb: Go along the top of the pen fence
      Perception: Spot the pen that stands empty
      Strength: Heave an offal tub into the far pen
      Knowledge (nature): Know how high a crocodile can leap
      Reflex: Snatch your leg from rising jaws
      Disable Device: Drop a gate between the pens
      Stealth: Cross without a footfall to rouse them
      Handle Animal: Give the feeding call at the wrong end
      Appraise: Tell the sound planks from the patched
    delay: Jaws take the plank ahead of you
    trap: {name: Hanging bait hook, against: ac, damage: piercing}
  - name: The Village Eater
    area: stilt village
    where: in the grip of the village eater
    levels: [8, 20]
    text: Tentacles as thick as oaks have risen from deep water and are pulling houses under. Families flee along the twisting walks.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Perception: See the swell where the next arm will rise
      Climb: Cross a roof as the house tilts
      Acrobatics: Run along a tentacle and leap off
      Strength: Prise a coil off the walkway
      Diplomacy: Rally the families into one moving line
      Knowledge (engineering): Judge which walk will hold the longest
      Reflex: Duck a sweeping arm
      Heal: Find the nerve that makes a coil let go
      Stealth: Keep your tread too light for it to feel
    delay: The walk is wrenched away in front of you
    trap: {name: Hurled house beam, against: ac, damage: bludgeoning}
  - name: Frog Market on Stilts
    area: stilt village
    where: at the frog market
    tone: light
    levels: [1, 10]
    text: Stalls crowd a plank walk above deep water, selling frogs by the pint. A crate has burst, and its owner lunges about with a net.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go along the piles, under the stalls
      Swim: Drop off the planks with the escapees
      Knowledge (local): Recall which stall has two doors
      Dirty Trick: Pull her own net down over her
      Bluff: Point out a prize bullfrog behind her
      Disable Device: Spring another crate to draw her off
      Sleight of Hand: Slip a frog into her apron and pass
      Handle Animal: Herd the frogs off the planks
      Perception: Spot the few planks with no frog on
      Reflex: Duck the swooping net
      Appraise: Judge which stall is stout enough to cross
    delay: There is nowhere to put your foot that is not frog
    trap: {name: Jar of toad venom, against: reflex, damage: acid}
    twist: {kind: collapse, text: A rotten pile gives way and the main walk tips into the water}
  - name: Floating School
    area: stilt village
    where: at the floating school
    tone: light
    levels: [1, 10]
    text: Pupils in coracles are roped in a line across the deep channel, chanting their sums. The master is towing them past in a punt.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Step from coracle to spinning coracle
      Swim: Pass under the whole class
      Knowledge (local): Recall the rhyme that ends lessons here
      Bull Rush: Board the punt and sit the master down
      Bluff: Announce a half holiday on the far bank
      Reposition: Haul the dunce’s coracle into line
      Sense Motive: Pick the pupil who is longing to help
      Perform (sing): Lead a rowing song so they ferry you over
      Perception: Spot the coracle of an absent pupil
      Reflex: Duck the master’s swinging pole
      Linguistics: Decipher the sum on his slate and be let by
    delay: Your coracle spins, and the class counts the turns aloud
    trap: {name: Taut tow rope, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The school glides on past one creek mouth after another}
  - name: Floating Churchyard
    area: stilt village
    where: in the floating churchyard
    tone: light
    text: The flood has lifted the coffins, and they nudge about the tombs in deep water. The sexton is rounding them up by boathook.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Run across the bobbing lids
      Swim: Do a quiet breaststroke among the dead
      Climb: Clamber from vault roof to vault roof
      Knowledge (local): Recall where the churchyard wall runs
      Steal: Take the rope off his shoulder and haul over
      Bluff: Say that the squire is drifting out to sea
      Sense Motive: See which coffin the sexton dares stand on
      Appraise: Choose good elm over cheap deal
      Perform (act): Fold your arms and be hooked ashore
      Perception: Spot a flat tomb just under the water
      Will: Keep going when a lid knocks back
    delay: A lid gives way and you have company
    trap: {name: Toppling stone angel, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The coffins drift and make a bridge to somewhere new}
  - name: Reed Guest Hall
    area: stilt village
    where: in the reed guest hall
    tone: light
    text: The walk runs through an open hall of reeds. Elders line both sides, and the headman lets no guest pass without three cups of tea.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the brazier and all the teapots
      Escape Artist: Wriggle out between two elders
      Knowledge (local): Recall the cup waggle that means “enough”
      Perception: Spot a ladder behind the tea chest
      Diplomacy: Plead an errand of honour
      Reposition: Embrace the headman and turn him round
      Fortitude: Down three scalding cups at a run
      Perform (oratory): Bless the house while walking backwards
      Sleight of Hand: Empty the cup up your sleeve
    delay: Your cup has been refilled
    trap: {name: Upset tea kettle, against: reflex, damage: fire}
  - name: Swampwater Still
    area: stilt village
    where: at the brothers’ still
    tone: light
    levels: [1, 10]
    text: Copper pipe has grown right across the walk, and it is knocking. Two brothers with mallets guard the way by, and their recipe.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Wind yourself through the copper coils
      Bull Rush: Knock one brother into the other
      Knowledge (local): Recall the name of the mother they dread
      Perception: Spot the plank that they keep for raids
      Disable Device: Open a valve and leave in the steam
      Intimidate: Hold a spark over the jugs
      Fortitude: Drain the jug they offer as a test
      Craft (alchemy): Cure the knocking and be waved through
      Perform (act): Dive for cover so that they do too
    delay: One breath of the fumes and the floor swaps ends
    trap: {name: Bursting boiler, against: reflex, damage: fire}
  - name: The Long Staging
    area: stilt village
    where: on the long staging
    text: A plank walk runs straight between the stilt houses, a yard above the water, with mooring ropes tied off along it.
    covers: [default, cluttered, crowded]
    types: [dead-sprint]
    sprint: [Hammer down the planks, Sprint the length of the staging]
    approaches:
      Fortitude: Hold your pace on the springing boards
      Acrobatics: Hurdle the mooring ropes
      Perception: Spot the gaps where planks are missing
      Knowledge (engineering): Tell from the nails where the beam runs
      Intimidate: Roar at the doorways to keep the walk clear
  - name: Net Driers’ Walk
    area: stilt village
    where: on the net driers’ walk
    text: Nets hang from tall poles on both sides of a narrow deck, making one long lane. The boards are silver with fish scales.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Tuck in your elbows and sprint, Drive on through the trailing mesh]
    approaches:
      Fortitude: Take the blows of the swinging net weights
      Acrobatics: Slide the length of the scaly boards
      Perception: Spot the hems that lie across the deck
      Survival: Time your run as the wind lifts the nets
      Diplomacy: Call the others into file between the nets
  - name: Clay Treaders’ Hut
    area: stilt village
    where: at the clay treaders’ hut
    tone: light
    levels: [1, 10]
    text: The walk runs through an open hut, where potters tread a trough of blue clay. Their mistress guards her wet jugs like children.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Come out of her grip well slicked with clay
      Climb: Go along the rafters, above the jugs
      Perception: Spot the plank sunk in the clay
      Dirty Trick: Pop a wet jug over her head
      Bluff: Yell that the kiln has cracked
      Fortitude: Slog straight through the trough
      Perform (dance): Fall in with the treaders’ step
      Appraise: Judge where the clay has stiffened
      Feint: Lurch at the jugs and go the other way
    delay: The treaders work you into the batch
    trap: {name: Unbricked kiln door, against: reflex, damage: fire}
  - name: Quaking Bog
    area: open mire
    where: on the quaking bog
    text: A skin of moss lies over a deep lake, and every step sends a wave through it. A line of old survey pegs stops halfway across.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Time your strides to the wave
      Perception: Tell the thick moss from the thin
      Swim: Strike out where the moss has parted
      Knowledge (geography): Work out where the old shore lies beneath
      Strength: Drag yourself on by fistfuls of sedge
      Knowledge (nature): Know that heather marks the firmest moss
      Survival: Read the ripples for solid ground
      Linguistics: Decipher the marks on the survey pegs
      Will: Keep a steady pace as the ground sags
    delay: One leg goes through and finds nothing below
    trap: {name: Moss-lidded bog hole, against: reflex, damage: cold}
    twist: {kind: collapse, text: The moss rips across and black water wells through}
  - name: Shrimper’s Ooze
    area: open mire
    where: out on the ooze
    text: Shining ooze stretches ahead, thigh deep, and a creek is filling across it. A shrimper’s mud sledge lies abandoned at the edge.
    covers: [open]
    types: [standard, complex]
    finish: A shrimper’s mud sledge lies by the last stretch of ooze. A creek is filling fast, and will close the way behind whoever crosses.
    way_out: the mud sledge
    getaway:
      - $who flounders towards the sledge.
      - $who lands on it, and the runners suck free.
      - The sledge begins to skim, with its rope trailing behind.
    approaches:
      Strength: Kick the sledge up to speed
      Acrobatics: Dive and slide over the softest part
      Perception: Spot the dull streak of a shell bank
      Knowledge (geography): Work out where the creek leaves firm sand
      Swim: Cross the creek before it widens
      Knowledge (nature): Know which worm casts mean hard ground
      Fortitude: Wade it, one sucking step at a time
      Survival: Walk where the wading birds leave no dent
      Craft (carpentry): Make mud shoes from two sledge boards
    delay: You sink to the thighs and have to dig free
    trap: {name: Bed of razor shells, against: reflex, damage: slashing}
  - name: Belching Mire
    area: open mire
    where: in the burning mire
    text: Grey mud swells into bubbles that burst in blue flame. One charred plank lies on the crust, and the air is too foul to breathe.
    covers: [open]
    types: [standard, complex]
    approaches:
      Perception: See where the next bubble is rising
      Acrobatics: Spring across the crusted patches
      Overrun: Plough straight through the soft mud
      Strength: Throw the plank over the worst of it
      Knowledge (nature): Know how long a burst leaves the gas spent
      Reflex: Twist away from a jet of flame
      Fortitude: Run through the fumes on one breath
      Craft (alchemy): Make a flare to burn off the gas ahead
      Survival: Keep upwind, where the crust is thick
    delay: The fumes bring you to your knees
    trap: {name: Erupting gas bubble, against: reflex, damage: fire}
  - name: Sunken Regiment
    area: open mire
    where: among the sunken regiment
    text: An army marched into this marsh, and its pikes still stand in ranks. Hands stir in the mud. A dead sergeant demands the password.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from helmet to helmet
      Escape Artist: Twist free of the hands in the mud
      Perception: Find the line of the sunken wagons
      Overrun: Break through the rotten pikes
      Bluff: Tell him that the war is won
      Strength: Drag out a great shield for a bridge
      Knowledge (religion): Speak the rite for the fallen
      Knowledge (history): Recall the password of that campaign
      Will: Walk on as the drowned faces turn up
      Stealth: Wade by behind the sergeant’s back
    delay: A cold hand takes your ankle and pulls
    trap: {name: Rusted pike hedge, against: ac, damage: piercing}
  - name: Lantern Fog
    area: open mire
    where: in the lantern fog
    text: A fog lies on this hollow and never lifts. Pale lights drift in it, calling in the voices of your dead, away from the sunken path.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Pale lights call in a fog that never lifts. One sunken path leads out of it, and whoever finds that path cannot be followed.
    way_out: the sunken path
    getaway:
      - $who turns away from the lights.
      - Something knocks on sunken planks, a little way ahead.
      - $who is a smudge in the fog, close by, and thinning.
    approaches:
      Perception: Listen for where your splashes sound shallow
      Swim: Cross a black pool that the lights avoid
      Knowledge (local): Recall the rhyme that counts the safe steps
      Sense Motive: Hear which way they least want you to go
      Strength: Drag yourself from the mud to the path
      Knowledge (arcana): Know how wisps lay their lures
      Survival: Probe ahead for the buried planks
      Stealth: Hush your steps until the lights lose you
      Will: Shut your ears to the voices
    delay: You follow a voice and are in to the chest
    trap: {name: Wisp-charged pool, against: reflex, damage: electricity}
    twist: {kind: setback, text: The lights lead you out on the wrong side of the fog}
  - name: Bittern Reeds
    area: open mire
    where: deep in the reeds
    text: Reeds twice your height wall you in, with leaves that cut like knives. Something long and heavy is sliding through them nearby.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Place the creature by the hiss of the stems
      Escape Artist: Slide edgeways through the stems
      Overrun: Crash straight through the reeds
      Linguistics: Read the knots that cutters tie as signs
      Knowledge (nature): Know that the thickest reed roots firmest
      Intimidate: Beat the water and drive the thing off
      Fortitude: Push on with your hands and face cut
      Survival: Steer by the lean of the plumes
      Stealth: Wade by without a ripple to draw it
    delay: You come upon your own footprints, filling with water
    trap: {name: Fresh-cut reed stubble, against: reflex, damage: piercing}
  - name: The Bog Colossus
    area: open mire
    where: under the bog colossus
    levels: [8, 20]
    text: A hill of peat has stood up, with a thousand drowned warriors in its flesh. It wades across the way, and the mire pours after it.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: See where the next foot will fall
      Climb: Scale a leg by the bones in it
      Acrobatics: Leap the pit that its foot has left
      Strength: Tear free of the arms that reach from it
      Knowledge (nature): Know which peat is too dry for it to draw
      Reflex: Dodge a falling slab of its hide
      Knowledge (religion): Speak the rite that stills its dead
      Survival: Run on the ground that its weight has packed
      Will: Keep your head as a thousand mouths cry out
    delay: The mire drags you into one of its footprints
    trap: {name: Fist of bog oak, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: The colossus wades on and bestrides a different path}
  - name: Wandering Islets
    area: open mire
    where: among the wandering islets
    tone: light
    text: Rafts of turf drift about a deep mere. On the nearest a woman is milking a goat, and she fends off visitors with a pole.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump as two islets bump
      Swim: Dodge between the rafts in the water
      Knowledge (geography): Read the mere’s slow current
      Steal: Unhook her spare paddle and row an islet
      Diplomacy: Ask her for a push in the right direction
      Sense Motive: Jump when the goat has her attention
      Perform (sing): Sing the goat calm and earn a landing
      Craft (rope): Twist a line of sedge and haul one close
      Perception: Spot the raft that is drifting your way
      Reflex: Duck the end of her pole
      Knowledge (nature): Know which turf is rooted enough to bear
    delay: You have a foot on each of two parting islands
    trap: {name: Capsizing turf raft, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The wind herds the islets from one shore to another}
  - name: Stilt Shepherds
    area: open mire
    where: among the stilt shepherds
    tone: light
    levels: [1, 10]
    text: Shepherds on ten-foot stilts are knitting as they drive a flock through the flooded pasture. Spare stilts lean on a post.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Mount the spare stilts and stride
      Overrun: Churn through the sodden sheep
      Escape Artist: Weave through the wooden legs
      Knowledge (local): Recall the drove that lies underwater
      Trip: Kick out a stilt and run through the gap
      Diplomacy: Beg directions from ten feet below
      Handle Animal: Lead the bellwether out of your way
      Survival: Wade where the rushes mark the shallows
      Perception: Spot the ridge that the lambs keep to
      Reflex: Dodge a descending stilt
    domestic: true
    delay: The flock closes round you like wet porridge
    trap: {name: Toppling spare stilts, against: reflex, damage: bludgeoning}
  - name: Great Lily Pads
    area: open mire
    where: on the great lily pads
    tone: light
    text: Leaves as wide as cartwheels pave a deep lagoon. A frog that could swallow a sheep has the middle one, and is taking aim.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Be off each leaf before it folds
      Swim: Go under, between the spiny stalks
      Feint: Make the frog waste its tongue
      Perception: Pick the leaves with unbroken rims
      Knowledge (nature): Know that a frog sees only what moves
      Dirty Trick: Flick a lump of mud on to its tongue
      Reflex: Twist away from the flying tongue
      Perform (sing): Croak like a larger frog
      Stealth: Float across with a leaf on your head
      Intimidate: Stamp and roar until the frog dives
    delay: The leaf closes round you like a pasty
    trap: {name: Spined lily rim, against: reflex, damage: piercing}
  - name: Island That Breathes
    area: open mire
    where: at the island that breathes
    tone: light
    text: A mossy islet plugs the deep channel. It has a head at one end and a tail at the other, and it is a snapping turtle.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up the ridges of the shell
      Swim: Strike out round the harmless end
      Acrobatics: Run the slimy rim before it tilts
      Perception: Spot which end is the head
      Dirty Trick: Give it a branch to clamp down on
      Knowledge (nature): Know how far that neck can reach
      Reflex: Snatch your leg back from the beak
      Stealth: Tread as lightly as a wading bird
      Survival: Cross where the ducks dare to sit
    delay: The island submerges for a moment, and so do you
    trap: {name: Old harpoon in the shell, against: reflex, damage: piercing}
  - name: Midge Hollow
    area: open mire
    where: in Midge Hollow
    tone: light
    levels: [1, 10]
    text: The air over this deep pool is black with midges, too thick to see through. A hermit sits in it unbitten, with a pot of grease.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Do the whole length underwater
      Perception: Find the thread of breeze that parts them
      Knowledge (geography): Work out where the ground catches the wind
      Bull Rush: Push the hermit ahead to part the swarm
      Steal: Swipe the pot from beside him
      Diplomacy: Beg a dab without opening your mouth far
      Knowledge (nature): Know bog myrtle, and rub it on
      Fortitude: Breathe through your teeth and be eaten
      Survival: Light a twist of damp sedge for the smoke
      Craft (alchemy): Sniff the grease and match it from your kit
    delay: You stand there slapping yourself
    trap: {name: Hermit’s smudge pit, against: reflex, damage: fire}
  - name: Hag’s Wading Hut
    area: open mire
    where: under the hag’s wading hut
    tone: light
    text: A hut on heron’s legs is stalking up and down the only firm ground. A green hag leans from the porch with an armful of jars.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble between the scaly legs
      Climb: Go up one leg and down the other
      Trip: Hook the leg that it is standing on
      Knowledge (local): Recall the words that make the hut kneel
      Bluff: Promise her your seventh child
      Sense Motive: Pick the one bargain with no hook in it
      Perception: Spot the stretch where it never steps
      Spellcraft: Counter her curse while it is half spoken
      Stealth: Keep under the floor, where she cannot see
      Reflex: Dodge a jar of something with eyes
    delay: You spend a short while as a newt
    trap: {name: Jar of bottled lightning, against: reflex, damage: electricity}
    twist: {kind: moving, text: The hut wades on and straddles a different path}
  - name: Burnt Sedge
    area: open mire
    where: on the burnt sedge
    text: The fen folk have fired the old sedge, and left a black, level plain that is still faintly warm.
    covers: [open]
    types: [dead-sprint]
    sprint: [Sprint through the rising soot, Crash over the charred tufts]
    approaches:
      Fortitude: Breathe the ash and hold your pace
      Acrobatics: Leap the patches that still glow
      Perception: Spot smoke where the peat is alight
      Survival: Pick the ground that the fire baked hard
      Diplomacy: Call the others on through the soot
  - name: Mirror Shallows
    area: open mire
    where: on the mirror shallows
    text: An inch of still water lies over firm sand, and reflects the sky so truly that the ground seems to have gone.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Throw up two wings of spray, Drive straight across the shallows]
    approaches:
      Fortitude: Run on with soaked and leaden boots
      Acrobatics: Keep your feet on the rippled sand
      Perception: Spot the darker water of a hole
      Will: Master the sense of falling into the sky
      Diplomacy: Talk the others into trusting the water
  - name: Cotton-Grass Rigg
    area: open mire
    where: on the gravel rigg
    text: A low rib of gravel crosses the bog, marked out by white tufts nodding on the wet ground to each side.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Open up along the gravel, Sprint between the white tufts]
    approaches:
      Fortitude: Last the whole length of the ridge
      Acrobatics: Leap the gaps where the bog has cut through
      Perception: Spot where the gravel bends aside
      Knowledge (nature): Know that the white tufts mark deep bog
      Intimidate: Bark at any who stray from the gravel
  - name: Basking Bank
    area: open mire
    where: on the crocodiles’ basking bank
    text: Crocodiles lie side by side across the mudbank and on into the deep channel, jaws ajar. Small birds walk among them, on watch.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring across their backs
      Swim: Slip over the channel without a splash
      Perception: Pick out which shapes are only logs
      Knowledge (nature): Know which are too gorged to hurry
      Reposition: Drag a small one aside by the tail
      Reflex: Jump a sweeping tail
      Stealth: Pad by without alarming the birds
      Handle Animal: Back one off with a rap on the snout
      Survival: Read the slides for an empty stretch
    delay: A bull crocodile swings across the way and gapes
    trap: {name: Hunter’s baited hook, against: ac, damage: piercing}
  - name: Samphire Flats
    area: open mire
    where: on the samphire flats
    text: Samphire covers the salt marsh, level to the horizon and firm enough to run on. Narrow creeks wind through it, almost unseen.
    covers: [open]
    types: [dead-sprint]
    sprint: [Go flat out while the ground allows, Sprint straight across the samphire]
    approaches:
      Fortitude: Hold your pace with the salt on your lips
      Acrobatics: Leap each creek as it opens
      Perception: Spot the dark line of a hidden creek
      Knowledge (nature): Know that samphire marks the firm mud
      Diplomacy: Coax the others into your footprints
  - name: Cockle Ridge
    area: open mire
    where: on the cockle ridge
    text: Storms have heaped a long spine of white shells through the marsh. It slides underfoot, and nesting terns dive at all who cross.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Crunch along the crest at full speed, Spray shells from your heels]
    approaches:
      Fortitude: Labour on through the sliding shells
      Acrobatics: Spring over a breach in the ridge
      Perception: Spot where the crest is hollowed out
      Survival: Keep to the side that the tide has packed
      Intimidate: Yell to drive the terns off
  - name: Mangrove Arches
    area: drowned wood
    where: among the mangrove arches
    text: Roots loop over each other to head height, crusted with oysters as sharp as glass. Crabs as broad as shields hunt the mud below.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go over the roots on all fours
      Escape Artist: Thread the arches down in the mud
      Perception: Find the handholds free of oysters
      Trip: Heave a crab on to its back
      Knowledge (nature): Know which side a crab cannot strike
      Reflex: Snatch your ankle from a claw
      Fortitude: Grip the shells and bear the cuts
      Survival: Follow the runnel that the tide has cut
      Stealth: Pass above the crabs without a sound
    delay: Your knee wedges in a loop of root
    trap: {name: Oyster-crusted root, against: reflex, damage: slashing}
  - name: Cypress Knees
    area: drowned wood
    where: among the cypress knees
    text: Woody knobs stand out of deep black water, under curtains of grey moss. A python thirty feet long hangs somewhere among them.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from knob to knob
      Swim: Keep low and swim between the trunks
      Perception: See which loop of moss is breathing
      Escape Artist: Slide out before the coil tightens
      Knowledge (nature): Know the kind of bough that a python picks
      Reflex: Duck as the head strikes
      Strength: Throw off a falling coil
      Stealth: Drape yourself in moss and drift past
      Survival: Feel out the roots that link the knees
    delay: A coil drops round your arm
    trap: {name: Drowned cypress spike, against: reflex, damage: piercing}
  - name: Tide Tunnel
    area: drowned wood
    where: in the mangrove tunnel
    text: Mangroves knit a roof over a deep creek, and the rising water has nearly filled it. Driftwood is jammed in the narrowest part.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: A deep creek runs under a roof of mangroves, past a jam of driftwood. In a few breaths the rising water will seal it.
    way_out: the mangrove tunnel
    getaway:
      - $who plunges in, with a foot of air under the roof.
      - Six inches are left, and $who is past the driftwood.
      - Two inches of air remain, and a ripple is nearing the far end.
    approaches:
      Swim: Dive beneath the driftwood
      Climb: Pull yourself along the roof, face up
      Perception: Spot where the roof still holds air
      Escape Artist: Ease between the jam and the roots
      Strength: Wrench a log out of the jam
      Knowledge (engineering): See which log holds the rest
      Fortitude: Take it all on one lungful
      Craft (baskets): Cut and fit a reed to breathe through
      Survival: Catch the surge as it runs your way
    delay: A surge presses you against the roof
    trap: {name: Surge-driven snag, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The tide sucks you away through the roots to another creek}
  - name: Lizardfolk Nests
    area: drowned wood
    where: at the lizardfolk nests
    text: Steaming heaps of leaves cover a bank among the trees, each one full of eggs. Their guardian rises, crest up, with a flint club.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring between the heaps and touch none
      Perception: Pick out the nests that have hatched
      Feint: Draw her off to guard the wrong heap
      Knowledge (local): Recall how the tribe’s guests show peace
      Diplomacy: Show empty hands and ask the way round
      Trip: Sweep her legs as she turns
      Linguistics: Read the claw marks that show the safe path
      Heal: Free a stuck hatchling and be let by
      Stealth: Keep low in the steam
      Reflex: Duck the flint club
    delay: The guardian drives you back from her eggs
    trap: {name: Turtle-shell deadfall, against: ac, damage: bludgeoning}
  - name: The Heap That Walks
    area: drowned wood
    where: between the banks of rotting weed
    text: Rotting weed is banked high between the trees. Part of the bank stands up, dripping, with bones in it, and fills the gap.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Twist out of its wet embrace
      Acrobatics: Dive between the two stumps it stands on
      Climb: Scrabble up the bank that is not moving
      Perception: Spot a gap in the bank behind it
      Knowledge (nature): Know that it hunts by tremors
      Trip: Drag out the vine that holds its knee
      Fortitude: Push on through the choking rot
      Disguise: Cover yourself in weed and pass as its kind
      Stealth: Sink into the bank until it lumbers by
    delay: A wave of wet weed buries you
    trap: {name: Scalding compost vent, against: reflex, damage: fire}
  - name: Hydra’s Wallow
    area: drowned wood
    where: at the hydra’s wallow
    levels: [8, 20]
    text: Twelve necks rise from a deep slough among shattered trees. The hydra’s body dams the channel, and every head is awake.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Feint: Make two heads strike the same spot
      Swim: Pass under the belly, where none can see
      Acrobatics: Vault one neck and roll under the next
      Perception: Spot the head that is blind
      Strength: Jam a broken trunk between its jaws
      Intimidate: Brandish a flame at the scarred necks
      Reflex: Dodge five bites in a row
      Knowledge (arcana): Recall how a hydra’s necks foul each other
      Stealth: Slip from stump to stump unseen
    delay: Three heads cut you off, and you fall back
    trap: {name: Pool of caustic drool, against: reflex, damage: acid}
  - name: Black Dragon’s Slough
    area: drowned wood
    where: in the black dragon’s slough
    levels: [8, 20]
    text: The trees stand stripped in a lake of smoking acid. A black dragon lies sunk to the eyes beside the only ridge of bones.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: A black dragon lies in a lake of acid, among stripped trees. One ridge of bones leads across, and it is dissolving.
    way_out: the ridge of bones
    getaway:
      - $who starts across, and the bones sink at each step.
      - The dragon’s head lifts, streaming. The ridge is half gone.
      - $who is on the last skull, one leap from the shore.
    approaches:
      Perception: Spot the bones not yet eaten through
      Climb: Cross by the stripped boughs
      Acrobatics: Leap from skull to skull
      Strength: Push a dead tree down across the acid
      Bluff: Claim to bring tribute from its vassals
      Fortitude: Run through fumes that blister the lungs
      Knowledge (arcana): Know the swell that comes before its breath
      Stealth: Pass behind its eye without a rattle
      Craft (alchemy): Mix bone ash to shield your boots
    delay: The bones slide and you scramble back from the acid
    trap: {name: Jet of dragon’s acid, against: reflex, damage: acid}
  - name: Heronry
    area: drowned wood
    where: in the heronry
    tone: light
    text: Dead alders lean together under a load of nests. The herons on the ground are taller than you, and they stab at anything shiny.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip through the thicket of legs
      Climb: Cross by the whitewashed branches
      Feint: Make a beak bury itself in the mud
      Perception: Spot the ones asleep on one leg
      Trip: Sweep a heron’s one standing leg
      Knowledge (nature): Know that a stretched neck cannot stab
      Fortitude: Endure a rain of half-digested fish
      Sleight of Hand: Toss a button and hide your buckles
      Perform (act): Stalk through, slow and stooped, as they do
      Survival: Keep outside the rings of droppings
    delay: A heron has your buckle and means to swallow it
    trap: {name: Nest-laden dead limb, against: reflex, damage: bludgeoning}
  - name: Sundew Beds
    area: drowned wood
    where: in the sundew beds
    tone: light
    text: Red stalks as high as your head glitter with glue and lean as you pass. A botanist, stuck by the sleeve, is still taking notes.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Leave a little clothing and keep going
      Feint: Get the stalks leaning the wrong way
      Perception: Spot the leaves already curled on a meal
      Bull Rush: Push the botanist ahead as a shield
      Knowledge (nature): Know that they will lean towards thrown meat
      Diplomacy: Coax the safe way out of the botanist
      Steal: Take his spare notes and paper over the glue
      Craft (alchemy): Mix an oil to which nothing sticks
      Survival: Follow the trail of something that got out
      Reflex: Duck a leaning stalk
    delay: You come away from a leaf in long, slow strings
    trap: {name: Brimming pitcher plant, against: reflex, damage: acid}
  - name: Boggard Choir
    area: drowned wood
    where: at the boggards’ choir practice
    tone: light
    text: Frog-folk squat in tiers on a tangle of logs, throats swelling for the big chorus. Their leader beats time in your way.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Run down the choirmaster
      Climb: Go up the logs between the basses
      Escape Artist: Squirt out from between two slimy tenors
      Dirty Trick: Prod a throat at full stretch
      Bluff: Say a rival pond is singing their song
      Sense Motive: Go as they shut their eyes for the top note
      Perform (sing): Take the solo and exit on the applause
      Will: Walk on through the dreadful noise
      Knowledge (local): Recall the anthem that they all dive for
      Perception: Spot the seat of a missing bass
      Stealth: Creep behind the back row
    delay: The chorus hits and your knees turn to jelly
    trap: {name: Booming hollow log, against: reflex, damage: sonic}
  - name: Hippo Run
    area: drowned wood
    where: on the hippo run
    text: Hippos have pressed a smooth trench through the undergrowth. The clay is wet from their passing, and the prints are fresh.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Barrel down the polished clay, Sprint the trench from end to end]
    approaches:
      Fortitude: Run on in the steaming, airless trench
      Acrobatics: Skate round the slick bends
      Perception: Hear which branch has a hippo in it
      Survival: Read the prints and take the unused fork
      Diplomacy: Wave the others on without a sound
  - name: Firefly Causeway
    area: drowned wood
    where: on the firefly causeway
    text: Moss-hung trees meet over a raised road of shells. No light gets through them, but fireflies mark both edges.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint along the pale shells, Burst through the hanging moss]
    approaches:
      Fortitude: Keep going on shells that cut your boots
      Acrobatics: Vault a root that has split the road
      Perception: Spot a washout by the gap in the fireflies
      Knowledge (nature): Know that fireflies keep to the wet edge
      Perform (sing): Sing out for the others to steer by
  - name: Mangrove Boardwalk
    area: drowned wood
    where: on the mangrove boardwalk
    text: Planks run straight through the green gloom, a yard above the mud. Roots have lifted some, and crab catchers sit along the edge.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Drum along the planks, Sprint through the green gloom]
    approaches:
      Fortitude: Keep your wind in the steaming air
      Acrobatics: Leap the planks that the roots have lifted
      Perception: Spot a crab line strung across the way
      Appraise: Judge which planks the worm has spared
      Diplomacy: Call to the catchers to pull in their pots
  - name: Strangled Shrine
    area: sunken ruins
    where: in the strangled shrine
    text: Fig roots have poured into a sunken temple and barred its doors. In the one gap, a stone serpent wakes and demands an offering.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Follow the roots up and over the lintel
      Escape Artist: Force yourself between the root bars
      Reflex: Dodge the stone serpent’s strike
      Perception: See where the fig has split the wall
      Bluff: Claim to be its priest, come back at last
      Knowledge (engineering): Find the one block that the roots have freed
      Strength: Lift the fallen altar off a crawlway
      Knowledge (religion): Offer water, as its priests once did
      Use Magic Device: Work the glyph that puts it to sleep
      Perform (oratory): Chant its praise until it lowers its head
    delay: A stone coil slides across the gap
    trap: {name: Spitting serpent spout, against: ac, damage: acid}
  - name: Drowned Scriptorium
    area: sunken ruins
    where: in the drowned scriptorium
    text: Deep water fills a library to the top shelves. A drowned monk’s ghost drifts among the floating desks, and ice forms in his wake.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Swim: Dive for the sunken doorway
      Climb: Edge along the tops of the bookcases
      Acrobatics: Cross on the floating desks
      Perception: See where the loose pages are drifting out
      Diplomacy: Promise the monk that his work will be saved
      Knowledge (engineering): See which bookcase will tip into a bridge
      Fortitude: Bear the cold as he passes through you
      Stealth: Slip along the shelves behind his back
      Linguistics: Read the shelf marks to the stair
      Knowledge (religion): Make the order’s sign for leave to go
    delay: Ice closes round your waist
    trap: {name: Frost-cursed lectern, against: reflex, damage: cold}
  - name: Sunken Belfry
    area: sunken ruins
    where: in the sunken belfry
    text: A church has sunk so far that the way leads through its belfry. The great bell fills the room, furred with sleeping stirges.
    covers: [closed]
    types: [standard, complex]
    finish: A great bell hung with stirges fills this sunken belfry. Whoever leaves by the far louvres will wake the swarm on all who follow.
    way_out: the far louvres
    getaway:
      - $who edges round the bell, and wings begin to twitch.
      - A rotten slat cracks out of the louvres, and then another.
      - $who is on the sill, and the bell has begun to hum.
    approaches:
      Escape Artist: Slide under the lip of the bell
      Climb: Go over by the bell wheel
      Perception: Spot a gap behind the roosting stirges
      Fortitude: Run through and bear the bites
      Strength: Tilt the bell and duck past
      Disable Device: Ease out the stay and swing it aside
      Knowledge (nature): Know which stirges are too full to fly
      Perform (percussion): Strike one note that stuns the roost
      Stealth: Inch round without a chime
    delay: A stirge fastens on your neck
    trap: {name: Swinging clapper, against: reflex, damage: sonic}
  - name: Bog Queen’s Barrow
    area: sunken ruins
    where: in the bog queen’s barrow
    text: A passage of black oak runs through the peat. Its queen sits across it, tanned by the bog, with the cord still round her neck.
    covers: [closed]
    types: [standard, complex]
    finish: A strangled queen sits across a passage of black oak. Behind her a door gives on to open air, and the peat is pressing it shut.
    way_out: the oak door
    getaway:
      - $who creeps towards the queen, low to the floor.
      - Her head turns, too slowly. The door groans in its frame.
      - $who is in the doorway, and wet peat is pouring over the lintel.
    approaches:
      Escape Artist: Squeeze behind her chair
      Overrun: Force a way past her outstretched arms
      Perception: Spot the grave robbers’ hole
      Steal: Slip the cord from her neck and free her
      Knowledge (dungeoneering): Know where such barrows have a drain
      Diplomacy: Swear to make her murder known
      Knowledge (history): Recall her forgotten name
      Will: Meet her eyes and keep moving
      Stealth: Crawl by below her gaze
    delay: Her hand closes on your wrist
    trap: {name: Bog-oak roof beam, against: reflex, damage: bludgeoning}
  - name: Tilted Gatehouse
    area: sunken ruins
    where: in the tilted gatehouse
    text: This gatehouse is sliding into the mud. The floor slopes like a roof, and a rusted portcullis hangs over the flooded passage.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Climb: Cross the high side by the arrow slits
      Swim: Dive under the portcullis
      Perception: Spot a breach above the waterline
      Strength: Force the portcullis up a foot
      Disable Device: Free the rusted windlass
      Knowledge (engineering): See which wall is still taking the weight
      Reflex: Dodge a block sliding down the floor
      Knowledge (history): Recall where such forts hid a postern
      Survival: Follow the flow to where the water gets out
    delay: You slide down the floor into the mud
    trap: {name: Dropping portcullis, against: reflex, damage: piercing}
    twist: {kind: collapse, text: The gatehouse lurches and the vault breaks in two}
  - name: Court of the Drowned King
    area: sunken ruins
    where: in the drowned king’s court
    levels: [8, 20]
    text: A lich holds court in a hall walled with standing water. Drowned guards line the aisle, and only his will holds back the flood.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Enter the wall of water and swim round
      Perception: Spot a door behind the green water
      Overrun: Break the line of drowned guards
      Acrobatics: Roll beneath their falling halberds
      Will: Stay on your feet when he bids you kneel
      Bluff: Announce yourself as an ally’s envoy
      Sense Motive: Tell when the water has all his mind
      Knowledge (history): Recall the safe conduct that he once swore
      Spellcraft: Bend his spell to open a dry passage
      Stealth: Slip along behind the guards
    delay: He lets one wall fall, and it sweeps you back
    trap: {name: Lance of black water, against: ac, damage: cold}
  - name: The Rotting Gate
    area: sunken ruins
    where: at the rotting gate
    levels: [8, 20]
    text: A ring of runes stands open on a world of decay, and the whole marsh flows from it. Iron rusts and stone softens in the stream.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Perception: Spot the flagstones that are still hard
      Climb: Cross the vault above the stream
      Acrobatics: Leap the stream where it narrows
      Strength: Topple a pillar to dam the flow
      Knowledge (engineering): Judge which arch will last another minute
      Fortitude: Wade the stream as it withers your skin
      Knowledge (planes): Know the ebb between the gate’s pulses
      Linguistics: Read the rune that narrows the ring
      Heal: Bind your skin against the rot
    delay: The floor turns to paste beneath you
    trap: {name: Surge of corruption, against: reflex, damage: acid}
  - name: Drowned Cloister
    area: sunken ruins
    where: in the drowned cloister
    text: A vaulted walk runs on, arch after arch, ankle deep in green water. Tomb slabs pave it, and some have sunk.
    covers: [default, cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint through the shallow water, Drive on from arch to arch]
    approaches:
      Fortitude: Hold your pace in the cold, stale air
      Acrobatics: Keep your feet on the slimed slabs
      Perception: Spot the black squares of open graves
      Knowledge (religion): Know on which side monks dug no graves
      Perform (sing): Set the pace with a chant under the vault
  - name: Sunken Town Wall
    area: sunken ruins
    where: inside the sunken town wall
    text: A city has gone down into the marsh. The sentries’ gallery inside its wall is still just above water, straight and badly cracked.
    covers: [default, cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint along the gallery, Pound from one arrow slit to the next]
    approaches:
      Fortitude: Hold your pace in the reek of the old moat
      Acrobatics: Leap the breaches in the floor
      Perception: Spot the slabs that have tilted
      Knowledge (history): Recall which tower had the stair
      Diplomacy: Call each breach to those behind
  - name: Stranded Pleasure Barge
    area: sunken ruins
    where: on the stranded pleasure barge
    tone: light
    text: A gilded barge lies wedged in a ruined boathouse. Otters have the state cabin, and a slide off the stern.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up by the gilded mermaid
      Acrobatics: Take the otters’ slide on your feet
      Escape Artist: Post yourself through an oar port
      Perception: Find the split that runs right through
      Knowledge (engineering): Work out where the deck still has beams
      Intimidate: Clear the cabin of otters with a yell
      Strength: Raise the fallen canopy and pass under
      Handle Animal: Start a game and follow the otters out
      Appraise: Tell the real bronze rail from the plaster
      Reflex: Dodge an otter coming down the slide
    delay: You sink into a wet velvet sofa
    trap: {name: Falling stern lantern, against: reflex, damage: slashing}
    twist: {kind: collapse, text: The barge breaks her back and the deck caves in}
