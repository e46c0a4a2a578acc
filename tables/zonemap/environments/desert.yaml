# Open sands, an oasis town, canyons, the ruins of an older kingdom and the tombs beneath them.
# docs/tables.md explains the keys.
name: Desert
usual_cover: open
areas:
  sands: [oasis, canyons, ruins]
  canyons: [oasis, ruins]
  ruins: [tombs]
begins: [sands, oasis, canyons, ruins, tombs]
delays:
  - Loose sand slides away under your feet
  - Grit fills both your eyes
  - Thirst makes your head swim
traps:
  - {name: Viper under the sand, against: ac, damage: piercing}
  - {name: Roof of a buried cistern, against: reflex, damage: bludgeoning}
  - {name: Half-buried flints, against: reflex, damage: slashing}
way_out: the buried stair
getaway:
  - $who turns towards a stair, half buried in the sand.
  - $who is on the top step, and sand is pouring down it.
  - $who is almost out of sight, and the opening is filling fast.
temptations:
  - text: A stranger lies with cracked lips, whispering, “Water.”
    areas: [sands, canyons, ruins]
    ending: She is the emir’s lost surveyor, and gives the party a spring that is on nobody’s map.
  - text: The spout of a brass lamp is sticking out of the sand.
    areas: [sands, ruins, tombs]
    tone: light
    ending: The genie is out. His assistant can manage one small wish, and tries very hard.
  - text: A camel calf is tangled in a rope, and bawling.
    areas: [sands, oasis, canyons]
    levels: [1, 10]
    ending: It is a sheikh’s best racing blood. His tents, and his two hundred riders, are at the party’s call.
  - text: Sliding sand has bared a line of writing, and is covering it.
    areas: [ruins, tombs]
    ending: It gives the way to a king’s real tomb. The famous one was built for the robbers.
  - text: A gold mask stares up from the dust at your feet.
    areas: [ruins, tombs]
    ending: It is worth a caravan. Whoever wears it can read the old language, and dreams in it.
  - text: A poet needs one more great deed, and asks your name.
    areas: [oasis]
    tone: light
    ending: The poem travels faster than the party. At every well, someone has already paid for the water.
  - text: A scorpion is walking up a small child’s back.
    areas: [oasis]
    ending: The child’s mother sells poisons. She gives the party the cure for every one of them.
  - text: A dead rider’s saddlebag is leaking saffron.
    areas: [sands, canyons]
    ending: It sells for its weight in gold. At the bottom is a pass through the sultan’s lines.
  - text: A hooded falcon flounders past, tangled in its jesses.
    areas: [sands, oasis, canyons, ruins]
    ending: It will not go home. It hunts for the party now, and screams when riders are near.
  - text: One patch of stone is furred with frost, here in the desert.
    areas: [canyons, ruins, tombs]
    ending: Under it is a blue pebble that never warms, and sweats a jug of sweet water every night.
obstacles:
  - name: Great Dune
    area: sands
    where: on the great dune
    text: A dune as tall as a temple hums as its face slides. A salt trader is leading his string of camels over it in slow zigzags.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go straight up on all fours
      Ride: Take the lead camel over the top
      Perception: Spot the rib of hard-packed sand
      Diplomacy: Ask the trader for a tow
      Survival: Hear by the hum where it will slide
      Handle Animal: Coax a camel into hauling you
      Fortitude: Bear the burn in your legs to the crest
      Knowledge (nature): Know that the windward side is firm
      Acrobatics: Ride the slide down the far face
    domestic: true
    delay: The sand gives way and carries you back to the foot
    trap: {name: Hollow slip face, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The whole face lets go and pours you into another trough}
  - name: Quicksand
    area: sands
    where: at the quicksand
    tone: light
    text: The smooth patch has a hat on it. Under the hat a surveyor, sunk to the chin beside his long pole, is being very calm.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Lie flat and paddle through the slurry
      Perception: See where the surface stops quivering
      Steal: Pluck away his pole and vault
      Diplomacy: Promise him help if he shares his survey
      Acrobatics: Cross by the hat in two light bounds
      Knowledge (nature): Know which tufts need solid ground
      Will: Master your panic, as he has
      Survival: Read the ripples for the firm edge
      Linguistics: Decipher his survey flags
    delay: It lets you go, but haggles over the boots
    trap: {name: Sunken survey stake, against: ac, damage: piercing}
  - name: Salt Flats
    area: sands
    where: on the salt flats
    text: A blinding white crust creaks over black brine. Cutters are prising up slabs and loading them on an ox sledge.
    covers: [open]
    types: [standard, complex]
    approaches:
      Perception: Squint out the thick, dull crust
      Swim: Flounder across a pool of open brine
      Strength: Throw down a slab for a bridge
      Diplomacy: Get the cutters to wave you along
      Profession (driver): Drive the oxen along their old ruts
      Fortitude: Bear the brine in every cut
      Survival: Read the seams for the firmest line
      Appraise: Judge which grade of salt will bear you
      Acrobatics: Leap from plate to tilting plate
    domestic: true
    delay: The crust breaks and you sink to the thigh in brine
    trap: {name: Blades of salt, against: reflex, damage: slashing}
    twist: {kind: collapse, text: The crust cracks from side to side and the plates tilt}
  - name: Mirage
    area: sands
    where: at the edge of the mirage
    tone: light
    levels: [1, 10]
    text: Three identical lakes shimmer ahead, and one hides a ravine. A man on a mule is selling tickets for the boats.
    covers: [open]
    types: [standard, complex]
    approaches:
      Perception: Notice which palms have no shadows
      Ride: Borrow the mule, who believes nothing
      Sense Motive: Watch which way the seller will not walk
      Intimidate: Demand a refund and directions
      Survival: Ignore your eyes and steer by the sun
      Appraise: Judge which lake is the cheap copy
      Knowledge (nature): Know how hot air bends the light
      Will: Refuse to believe in a nice cool swim
      Acrobatics: Leap the ravine when it turns up
      Climb: Scramble down the ravine and out again
      Steal: Whisk away the seller’s own map
    delay: You wade carefully across some dry gravel
    trap: {name: Unseen ravine, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The lakes change places and the true path goes with them}
  - name: Camel Caravan
    area: sands
    where: beside the great caravan
    text: Four hundred laden camels cross your path, roped nose to tail. Guards with lances ride the line and let nobody through.
    covers: [open, default, crowded]
    types: [standard, complex]
    finish: Laden camels file by under the lances of their guards. Beyond the line, a racing camel kneels, saddled for the deep desert.
    way_out: the racing camel
    getaway:
      - $who plunges in among the legs and ropes.
      - $who is through the line, and the racing camel is in reach.
      - The camel lurches up with $who on its back.
    approaches:
      Escape Artist: Thread between the legs and the ropes
      Climb: Scramble over a load of bales
      Disable Device: Slip the hitch between two camels
      Intimidate: Bellow at a driver to halt the line
      Handle Animal: Make one kneel, and step over
      Perception: Spot a slack rope between two strings
      Reflex: Dodge a guard’s lance
      Linguistics: Read the brands to find a string’s end
      Disguise: Veil your face and pass for a driver
    domestic: true
    delay: A lead rope catches you and drags you along
    trap: {name: Snapping lead rope, against: reflex, damage: slashing}
    twist: {kind: moving, text: The line plods on and its gaps open on to different tracks}
  - name: Sandstorm
    area: sands
    where: at the edge of the sandstorm
    text: A wall of blown sand has stood here for a hundred years. A line of cairns leads through it, and there are voices in the wind.
    covers: [cluttered, closed]
    types: [standard, complex]
    finish: Ten paces into this standing sandstorm, no track lasts a breath. A line of cairns leads through it, among calling voices.
    way_out: the line of cairns
    getaway:
      - $who reaches the first cairn.
      - At the second cairn there is only a brown shape, leaning.
      - Eight paces in, nine, and $who is all but gone.
    approaches:
      Perception: Make out the next cairn
      Bull Rush: Put your shoulder into the wind
      Fortitude: Bear the sand that scours your skin
      Knowledge (nature): Know how such a wind veers
      Diplomacy: Rally the others to link arms
      Survival: Hold your line by the set of the wind
      Will: Shut out the voices calling you aside
      Acrobatics: Tumble to the next cairn’s lee
      Knowledge (history): Recall how the cairns were laid out
    delay: You come upon fresh tracks, and they are your own
    trap: {name: Wind-hurled stone, against: ac, damage: bludgeoning}
  - name: Sandworm Ground
    area: sands
    where: on the sandworm’s ground
    levels: [8, 20]
    text: A ripple as long as a street circles a scatter of flat rocks. On one lie the drums of a caravan that tried to lure it away.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from rock to rock
      Perception: Follow the ripple and pass behind it
      Reflex: Jump as the sand begins to dimple
      Stealth: Walk as softly as blown sand
      Perform (percussion): Drum it over to the wrong rock
      Feint: Stamp one way and tiptoe the other
      Strength: Hurl a boulder to draw it off
      Knowledge (nature): Know how long it dives before it turns
      Will: Hold your nerve as it passes beneath
      Survival: Read the sand for bedrock below
      Diplomacy: Talk the others into breaking step
    delay: The sand sinks around you, and you dare not move
    trap: {name: Erupting maw, against: ac, damage: piercing}
  - name: Ant-Lion Pits
    area: sands
    where: among the ant-lion pits
    text: Funnels of sand, each as wide as a barn, meet rim to rim. At the bottom of each, a pair of jaws hurls stones to bring prey down.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the knife edge between two pits
      Climb: Claw round the inside of a rim
      Reflex: Duck the stones without breaking step
      Stealth: Cross without spilling a grain
      Survival: Test each rim before you trust it
      Perception: Spot the pit that stands empty
      Knowledge (nature): Know the side to which it cannot throw
      Strength: Hurl a rock into the open jaws
      Will: Keep your head as the rim starts to slide
    delay: The rim crumbles, and you slide towards the jaws
    trap: {name: Sickle jaws, against: ac, damage: piercing}
  - name: Sand Skiff Race
    area: sands
    where: among the sand skiffs
    tone: light
    text: Land yachts hiss across the pan on bone runners. One stands idle with its sail flapping while its pilot abuses the marshal.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault an outrigger as it passes
      Perception: See a gap coming, three sails off
      Steal: Grab the marshal’s flag and stop the race
      Bluff: Shout that it was a false start
      Reflex: Drop flat and let one go over
      Overrun: Barge through pilot and marshal alike
      Strength: Shove the idle skiff across as a shield
      Knowledge (engineering): Work out where such a rig must tack
      Diplomacy: Talk a pilot into giving you a lift
      Survival: Read the wind for the next lull
      Craft (sails): Trim the idle skiff’s sail and hang on
    delay: A boom scoops you up for part of a lap
    trap: {name: Gybing boom, against: ac, damage: bludgeoning}
  - name: Dust Devils
    area: sands
    where: among the dust devils
    tone: light
    text: Three whirlwinds are playing catch with somebody’s tent. They have faces of a sort, and would like a new toy.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Feint: Dummy left and let two collide
      Overrun: Run through the thin one
      Perception: Watch the sand for where they will turn
      Reflex: Dive between them as they part
      Strength: Hug a rock and trudge through
      Bluff: Tell them of a much bigger tent
      Perform (dance): Spin along with them and step off
      Knowledge (planes): Recall the names that bring them to heel
      Acrobatics: Tumble under the flying tent
      Fortitude: Be whirled, and keep your lunch
    delay: You are put down facing the wrong way, in another’s hat
    trap: {name: Hurled cooking pot, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: They toss you from one to another and drop you somewhere else}
  - name: Glass Crater
    area: sands
    where: in the glass crater
    text: An old war melted the dunes to a bowl of green glass. It is slick and oven hot, and the spell still flickers at its centre.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Skate down one side and up the other
      Climb: Work round the rim by the bubbles
      Perception: Tell thick glass from blister
      Fortitude: Run on with your soles smoking
      Strength: Stamp footholds through the glaze
      Knowledge (engineering): Work out where the shell is thickest
      Knowledge (arcana): Know how far such a spell can reach
      Survival: Follow the drifted sand for grip
      Craft (cloth): Bind your boots in rags against the heat
    delay: You lose your footing and slide towards the centre
    trap: {name: Bursting glass blister, against: reflex, damage: slashing}
  - name: Dry Lake Bed
    area: sands
    where: on the dry lake
    tone: light
    text: Cracked clay lies flat to the horizon. One rowing boat sits in the middle of it, still at anchor.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Crunch across the curling clay
      - Raise a mile of dust
    approaches:
      Fortitude: Run on, thinking of all that water
      Acrobatics: Hurdle the anchor rope
      Perception: Spot the crack that is a boot wide
      Survival: Tell baked clay from crusted mud
      Perform (sing): Set the stroke with a rowing song
  - name: Dune Crest
    area: sands
    where: on the crest of the dunes
    text: The wind has packed this long ridge as hard as a road. On either side the sand falls away, soft and steep.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Sprint along the packed crest
      - Send sand smoking off both sides
    approaches:
      Fortitude: Keep your pace in the parching wind
      Acrobatics: Keep your feet where the ridge sharpens
      Perception: Spot where the edge is undercut
      Survival: Read the ripples for the hardest sand
      Diplomacy: Call the others into single file
  - name: Caravan Road
    area: sands
    where: on the caravan road
    text: A thousand years of camels have trodden this road smooth. Bones lie along both sides, between cairns scratched with signs.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Pound along the camels’ groove
      - Run hard from cairn to cairn
    approaches:
      Fortitude: Run on with your tongue like leather
      Acrobatics: Hurdle a half-buried ribcage
      Perception: Pick out the road beyond a drift
      Linguistics: Read the drivers’ signs for a short cut
      Intimidate: Point to the bones to drive the others on
  - name: Scorching Sands
    area: sands
    where: on the scorching sands
    text: Level sand runs to the horizon without a scrap of shade. Some old fire below keeps it hot enough to char leather.
    covers: [open]
    types: [dead-sprint]
    sprint:
      - Sprint before your soles burn through
      - Drive your legs through the loose sand
    approaches:
      Fortitude: Bear the heat and hold your pace
      Acrobatics: Spring between the patches of gravel
      Perception: See by the shimmer where it is hottest
      Survival: Follow a lizard’s track over cooler sand
      Diplomacy: Talk the others through the burning
  - name: Moonlit Plain
    area: sands
    where: on the moonlit plain
    text: An old curse holds the moon over this plain at every hour. The gravel is silver and bitterly cold, and shadows hide its cracks.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint across the silver gravel, Run flat out for the edge of the moonlight]
    approaches:
      Fortitude: Run on with the cold aching in your chest
      Acrobatics: Leap each black crack as it comes
      Perception: Tell a shadow from a hole
      Survival: Hold your line by the unmoving moon
      Perform (sing): Sing the others on through the silence
  - name: Oasis
    area: oasis
    where: at the palm pool
    tone: light
    levels: [1, 10]
    text: A deep green pool, walled in by date palms. Two clans and all their goats are disputing whose turn it is to drink.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: No hand may be raised on the far side of this deep pool. Palms, goats and two quarrelling clans fill the way to it.
    way_out: the palm-trunk bridge
    getaway:
      - $who pushes through the goats. Each clan blames the other.
      - A fallen palm spans the pool, and $who is halfway along it.
      - The trunk rolls. On the far bank, an elder holds out a hand.
    approaches:
      Swim: Cross the pool with your mouth open
      Climb: Go out along a leaning palm
      Perception: Find the gap between the two herds
      Diplomacy: Beg a traveller’s right of way
      Trip: Upend a goatherd into the shallows
      Bluff: Tell each clan that the other went first
      Handle Animal: Lead the head goat off, and the rest
      Knowledge (history): Cite the old treaty of the water
      Stealth: Creep round through the palm trunks
      Reflex: Sidestep a butting billy goat
    domestic: true
    delay: Both clans appoint you judge
    trap: {name: Falling bunch of dates, against: ac, damage: bludgeoning}
  - name: Nomad Camp
    area: oasis
    where: in the nomads’ camp
    tone: light
    levels: [1, 10]
    text: Black tents, a web of guy ropes and a grandmother with a coffee pot. Nobody has ever passed here on fewer than three cups.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    finish: A guest of these black tents is safe from all the world. Between the guy ropes waits a grandmother with the coffee pot.
    way_out: the coffee pot
    getaway:
      - $who trips over a guy rope and is given the first cup.
      - The second goes down scalding. Three cups make a guest.
      - The grandmother tilts the pot, from a great height, for the third.
    approaches:
      Acrobatics: Hurdle the guy ropes
      Escape Artist: Roll under a tent wall and out again
      Feint: Make for the cushion, then the gap
      Diplomacy: Swear to come back for dinner
      Fortitude: Down three scalding cups at a run
      Sleight of Hand: Tip each cup into the sand
      Will: Withstand her look of disappointment
      Knowledge (local): Recall the one refusal that is polite
      Disguise: Borrow a shawl and pass for family
      Perception: Spot the gap behind the coffee hearth
      Strength: Heave up a tent pole and duck through
    delay: There turns out to be a fourth cup
    trap: {name: Flying tent peg, against: ac, damage: piercing}
  - name: Caravanserai
    area: oasis
    where: in the caravanserai
    text: Two caravans have met in the one gate of this galleried yard. Camels rear, bales burst, and the guards have drawn their swords.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Camels and armed guards jam this galleried yard. Beyond the gate, six caravans are parting for six different countries.
    way_out: the caravan gate
    getaway:
      - $who dives into the press of camels.
      - $who is under the arch, and the porters are at the gates.
      - One gate is shut. $who is level with the other.
    approaches:
      Climb: Go round by the gallery rail
      Bull Rush: Force a way between two loads
      Intimidate: Roar both caravans to a standstill
      Handle Animal: Back one camel out of the knot
      Perception: Spot the door behind the stables
      Reflex: Dodge a rearing camel
      Sense Motive: Tell which guard will give way first
      Knowledge (local): Cite the truce that binds every such yard
      Stealth: Slip past the guards behind a load
    domestic: true
    delay: A toppling load pins you against the wall
    trap: {name: Bale from the gallery, against: reflex, damage: bludgeoning}
  - name: Spice Bazaar
    area: oasis
    where: in the spice bazaar
    tone: light
    levels: [1, 10]
    text: Under low awnings, cones of pepper and saffron leave a lane one porter wide. A porter is in it. Every seller has seen you.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Ooze past the porter
      Climb: Swarm up a pole and over the awnings
      Fortitude: Run through the red haze without sneezing
      Bluff: Say that your rich master is just behind
      Sleight of Hand: Drop a coin where it will clear the lane
      Will: Hear a very special price and keep going
      Dirty Trick: Flick pepper under the porter’s nose
      Appraise: Pick out the fake saffron and start a row
      Perception: Spot the back way behind the cumin
    delay: You sneeze, which is taken as a bid
    trap: {name: Bursting chilli sack, against: reflex, damage: bludgeoning}
  - name: Camel Market
    area: oasis
    where: in the camel market
    tone: light
    levels: [1, 10]
    text: Hobbled camels kneel in rows, groaning. Dealers bargain by hidden handshake, and a prize racer stands saddled for trial.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Ride: Take the racer for a trial
      Perception: Pick the row with the fewest biters
      Overrun: Break through a chain of handshakes
      Disable Device: Undo a few hobbles
      Reposition: Swing a dealer into the spitting line
      Handle Animal: Click your tongue so that a row lies down
      Acrobatics: Spring from hump to hump
      Bluff: Cry “Mange!” and watch the row clear
      Appraise: Pick out a bargain and draw off the crowd
      Reflex: Duck what the third camel sends your way
    domestic: true
    delay: You brush a sleeve and have bought two
    trap: {name: Sideways kick, against: ac, damage: bludgeoning}
  - name: Stepwell
    area: oasis
    where: at the stepwell
    text: Stairs without rails zigzag nine storeys down to deep water, and nine up again. Water carriers file along every flight.
    covers: [default, closed]
    types: [standard, complex]
    approaches:
      Swim: Dive in and cross at the bottom
      Acrobatics: Drop from landing to landing
      Climb: Traverse the carved wall
      Knowledge (engineering): See how the pattern of stairs repeats
      Disguise: Take up a jar and join the quick file
      Perception: Spot the one empty flight
      Diplomacy: Ask the carriers to press to the wall
      Reflex: Dodge a jar falling from above
      Will: Take the bare edge without faltering
      Linguistics: Read the masons’ marks for the through stair
    delay: Your flight ends at a blank wall
    trap: {name: Tumbling water jar, against: reflex, damage: bludgeoning}
  - name: Carpet Seller’s Tent
    area: oasis
    where: in the carpet seller’s tent
    tone: light
    text: Rugs hang in layers and lie in rolls. A few are tethered and straining at the roof. The seller unrolls another at your feet.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: One of these tethered carpets could be over the horizon in a minute. The seller unrolls a slower one across your path.
    way_out: the tethered carpet
    getaway:
      - $who hurdles the slow carpet and lands on a fast one.
      - Two tethers snap. The carpet rears, and splits the roof.
      - It is straining at the sky by one tassel, and that is unravelling.
    approaches:
      Escape Artist: Burrow through a rolled runner
      Perception: Tell the door flap from the stock
      Bull Rush: Bore through the hanging layers
      Trip: Pull the rug from under him
      Disable Device: Slip the tethers and let them stampede
      Bluff: Ask to see one in daylight
      Use Magic Device: Guess a carpet’s word for go
      Stealth: Vanish between two hangings
      Appraise: Pick the cheap ones, which you may tread on
      Reflex: Duck a low-flying doormat
    delay: You are rolled up and put by for a customer
    trap: {name: Bucking hearthrug, against: ac, damage: bludgeoning}
  - name: Snake Charmers’ Pitch
    area: oasis
    where: at the snake charmers’ pitch
    text: Cobras are pouring from a toppled stack of baskets. One piper holds half of them swaying, and the crowd is starting to panic.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Bull Rush: Shove round through the onlookers
      Perform (wind): Take over the tune
      Acrobatics: Leap the spilled baskets
      Reflex: Snatch your leg from a strike
      Knowledge (nature): Know how far a cobra can reach
      Diplomacy: Calm the crowd so that it parts
      Perception: Spot the snakes lying flat in the dust
      Stealth: Glide past behind the swaying hoods
      Handle Animal: Guide a cobra aside with a basket lid
    delay: A cobra rears at your knee, and you dare not move
    trap: {name: Basket underfoot, against: ac, damage: piercing}
  - name: Pilgrims’ Well
    area: oasis
    where: at the pilgrims’ well
    text: Hundreds of pilgrims, half mad with thirst, press round a deep well. An ox hauls the long rope through the middle of them.
    covers: [open, default, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the rope as it tightens
      Handle Animal: Halt the ox with the rope slack
      Bull Rush: Force a way through the crush
      Perception: Spot the lane that the ox has cleared
      Diplomacy: Convince them that there is water for all
      Sense Motive: Sense which way the crowd will surge
      Heal: Revive a fallen pilgrim, and be let by
      Knowledge (religion): Recall the prayer for which all kneel
      Fortitude: Bear the crush and stay upright
    domestic: true
    delay: The crowd carries you to the lip of the well
    trap: {name: Whipping well rope, against: reflex, damage: slashing}
  - name: Emir’s Pavilion
    area: oasis
    where: in the emir’s pavilion
    tone: light
    text: Silk walls, deep cushions and a whole roast camel. Sword dancers whirl before the emir, whose cheetah has noticed you.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Cartwheel through the sword dance
      Escape Artist: Slide out beneath the silk
      Climb: Shin up the pole to the smoke flap
      Diplomacy: Beg leave in a single compliment
      Trip: Send the carver into the roast
      Reflex: Duck each sabre on the beat
      Perform (dance): Whirl in at one side and out at the other
      Handle Animal: Scratch the cheetah under the chin
      Knowledge (nobility): Recall the seven bows that excuse a guest
      Perception: Spot the servants’ flap behind the roast
    delay: You are honoured with the eyeball, and everyone waits
    trap: {name: Dancer’s loose sabre, against: ac, damage: slashing}
  - name: Locust Swarm
    area: oasis
    where: in the locust swarm
    text: Locusts blacken the millet plots and fill the air like smoke. Farmers stumble through them with flails and burning straw.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Keep the field wall in sight
      Escape Artist: Worm along a furrow below the swarm
      Overrun: Plough through the thick of the swarm
      Fortitude: Breathe the smoke and keep running
      Steal: Snatch a burning wisp to clear a lane
      Knowledge (nature): Know the bitter herbs that they shun
      Will: Master your horror as they cover you
      Diplomacy: Rally the farmers to beat a path
      Survival: Follow the ditch by the damp underfoot
      Craft (cloth): Knot a veil to keep your eyes clear
    delay: They cover your face, and you lose all direction
    trap: {name: Blindly swung flail, against: ac, damage: bludgeoning}
  - name: Efreet’s Tribute
    area: oasis
    where: in the efreet’s burning square
    levels: [8, 20]
    text: An efreet lord towers over the square, burning a house for each minute that his tribute is late. The people run with their gold.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the streams of melted gold
      Climb: Cross by the one wall not yet alight
      Perception: See which house he will point to next
      Fortitude: Bear the heat that rolls off him
      Knowledge (planes): Cite the law that binds his kind
      Diplomacy: Bargain for passage as an equal
      Strength: Heave a blazing beam out of the way
      Disguise: Pass for a bearer of the tribute
      Reflex: Dive clear as a roof bursts into flame
    delay: A ring of fire springs up around you
    trap: {name: Pillar of flame, against: reflex, damage: fire}
  - name: Palm Walk
    area: oasis
    where: on the palm walk
    text: A beaten path follows the water channel between close ranks of palms and mud walls. Gardeners are at work on the sluices.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint:
      - Pound along the beaten path
      - Sprint down the ranks of palms
    approaches:
      Fortitude: Keep your wind in the damp heat
      Acrobatics: Leap the side channels in your stride
      Perception: Spot the roots that cross the path
      Knowledge (engineering): Work out which channel runs straightest
      Diplomacy: Call to the gardeners to stand clear
  - name: Souk at Siesta
    area: oasis
    where: in the sleeping souk
    tone: light
    levels: [1, 10]
    text: Every shutter is down along the roofed lane, for the merchants’ siesta is sacred. Their feet stick out in two tidy rows.
    covers: [cluttered, crowded, closed]
    types: [dead-sprint]
    sprint:
      - Sprint the gap between the slippers
      - Be gone before anyone wakes
    approaches:
      Fortitude: Run the whole lane on one quiet breath
      Acrobatics: Hurdle the tall merchant
      Perception: Spot the cat before you tread on it
      Knowledge (local): Recall which alley cuts off the bend
      Bluff: Murmur that it is all a dream
  - name: Ostrich Run
    area: oasis
    where: on the ostrich track
    tone: light
    levels: [1, 10]
    text: Racing ostriches are trained in this straight lane between thorn fences. The next heat has started, and you are in it.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint:
      - Set the pace for the birds
      - Stay a neck ahead, and what a neck
    approaches:
      Fortitude: Take a peck and keep your stride
      Acrobatics: Hurdle an unexpected egg
      Perception: Spot the inside lane coming free
      Knowledge (nature): Know which way an ostrich swerves
      Intimidate: Flap and hiss until the birds give room
  - name: Canyon Rope Bridge
    area: canyons
    where: at the rope bridge
    text: Grass ropes and camel ribs span a red canyon. Half the ribs are gone, and one of the main ropes is down to a few strands.
    covers: [open, default]
    types: [standard, complex]
    finish: A bridge of grass ropes and camel ribs is the only crossing for fifty miles. It is fraying, and will not last another minute.
    way_out: the rope bridge
    getaway:
      - $who starts across, and the bridge sags.
      - $who is past the middle. A main rope unwinds.
      - $who is a stride from the far side, and the last strands are going.
    approaches:
      Climb: Swing along the underside
      Perception: Pick the ribs that are not cracked
      Acrobatics: Leap the gaps between the ribs
      Strength: Haul the sagging rope taut
      Knowledge (engineering): Work out the pace that damps the sway
      Will: Master your dread of the drop
      Craft (rope): Splice the fraying rope
      Survival: Read the canyon wind and go in a lull
      Diplomacy: Talk the others over one at a time
    delay: A rib snaps, and you hang by your arms
    trap: {name: Snapping rib, against: reflex, damage: piercing}
    twist: {kind: collapse, text: A main rope parts and the bridge tips on its side}
  - name: Flash Flood
    area: canyons
    where: at the flooded wadi
    text: Brown water from the far hills fills the wadi from bank to bank, rolling boulders and whole thorn trees along with it.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Strike out across the brown water
      Perception: See where it breaks over a shoal
      Strength: Wade over hugging a rock for ballast
      Reflex: Cross between two tumbling trees
      Survival: Go in the lull behind the first surge
      Acrobatics: Spring across on a jammed tree
      Knowledge (nature): Know how such a flood comes in waves
      Fortitude: Take the battering and keep your feet
      Craft (rope): Rig a line from a stranded trunk
    delay: The flood throws you back on the bank that you left
    trap: {name: Rolling boulder, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A second surge sweeps you off down another fork of the wadi}
  - name: Raiders’ Ambush
    area: canyons
    where: in the raiders’ ravine
    text: Veiled raiders rise from the boulders with bows drawn. Their chief sits his horse across the track, holding a spare by the rein.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Veiled archers line the ravine. Past their chief stands a spare horse, and beyond it is country where no one dares follow.
    way_out: the spare horse
    getaway:
      - $who runs the ravine as the first arrows fly.
      - $who is past the chief, and the spare horse shies.
      - The horse breaks its rein and wheels, with $who on it.
    approaches:
      Trip: Hook the chief out of his stirrup
      Ride: Seize the spare horse and ride through
      Overrun: Burst through the thinnest of the line
      Perception: Spot the stretch that no bow covers
      Intimidate: Convince the chief that it will cost him
      Sense Motive: Pick the raider who will not shoot
      Reflex: Dodge the first flight of arrows
      Stealth: Slip unseen from boulder to boulder
      Knowledge (history): Cite the old truce between the tribes
    domestic: true
    delay: Arrows pin you behind a boulder
    trap: {name: Rope under the sand, against: reflex, damage: bludgeoning}
  - name: Slot Canyon
    area: canyons
    where: in the slot canyon
    tone: light
    levels: [1, 10]
    text: Rippled red walls close to the width of a hat. A boulder is wedged overhead, and below it, so is a stout tax collector.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Chimney up and over the boulder
      Escape Artist: Breathe out and slide under him
      Bull Rush: Pop him out like a cork
      Perception: See where the walls flare, higher up
      Intimidate: Frighten him into breathing in
      Strength: Lift him clear by the belt
      Knowledge (dungeoneering): Know where floods undercut the rock
      Heal: Fold his shoulder the way that it goes
      Appraise: Judge which purse is jamming him
      Reflex: Dodge his wildly kicking legs
    delay: Now there are two of you
    trap: {name: Slipping chockstone, against: reflex, damage: bludgeoning}
  - name: Cactus Thicket
    area: canyons
    where: in the cactus thicket
    text: Cactus twice your height fills the canyon floor, with spines as long as fingers. Wild pigs have worn tunnels through it.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Perception: Find the tunnel that the pigs use
      Escape Artist: Ease between the spines
      Strength: Smash a lane with a dead trunk
      Knowledge (nature): Know the kind whose spines are soft
      Fortitude: Bear the spines and push through
      Survival: Follow the pigs’ tracks to the far side
      Heal: Draw a barb before it lames you
      Craft (leather): Rig your pack as a shield
      Acrobatics: Vault a fallen stem
    delay: Barbs hook your clothes and hold you fast
    trap: {name: Jumping cactus joint, against: ac, damage: piercing}
  - name: Scorpion Rocks
    area: canyons
    where: among the scorpion rocks
    text: Scorpions swarm over the broken rocks. One as long as a wagon is backing out of a cleft, with its sting raised.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip along the tops of the stones
      Feint: Make the big one strike at your shadow
      Climb: Take to the ledge above them
      Stealth: Pass without stirring a pebble
      Perception: Spot the stones where nothing moves
      Knowledge (nature): Know that it cannot strike behind
      Fortitude: Fight off the venom of a small sting
      Heal: Bind a sting before the venom spreads
      Strength: Roll a boulder against the cleft
      Reflex: Twist aside from the great sting
    delay: A claw closes on your cloak
    trap: {name: Sting from a crevice, against: ac, damage: piercing}
  - name: Desert Fort
    area: canyons
    where: at the mud fort
    tone: light
    levels: [1, 10]
    text: A mud fort plugs the pass. Its walls bristle with sentries, all but one of them propped-up dummies. He runs about doing voices.
    covers: [default, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up by the beam ends
      Perception: Spot the sentry who blinks
      Bull Rush: Burst the sun-rotted gate
      Disable Device: Lift the gate bar through the crack
      Bluff: Announce that you are the relief
      Sense Motive: Hear that every voice is the same man
      Disguise: Stand in line as a dummy
      Stealth: Cross the yard while he is being the cook
      Reflex: Dodge a toppling sentry
      Knowledge (history): Cite the treaty that disbanded this fort
    delay: He goes to fetch the captain, and changes hats
    trap: {name: Crossbows on a string, against: ac, damage: piercing}
  - name: Cliff Dwellings
    area: canyons
    where: among the cliff dwellings
    text: An abandoned village is cut into the canyon wall, room behind room. Its ladders have rotted, and handprints mark some doors.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up by the old toeholds
      Acrobatics: Leap from one roof to the next
      Perception: Spot daylight through a back room
      Strength: Heave a grindstone from a doorway
      Knowledge (dungeoneering): Know where the smoke shafts come out
      Linguistics: Decipher the handprints for the way on
      Survival: Follow a fox’s tracks through the rooms
      Craft (carpentry): Lash two loom poles into steps
      Will: Cross a bare beam without looking down
    delay: A rung crumbles, and drops you a storey
    trap: {name: Rotten roof, against: reflex, damage: bludgeoning}
  - name: Dragon’s Bones
    area: canyons
    where: among the dragon’s bones
    text: A bleached skeleton fills the ravine from wall to wall. Gnolls have hung the ribs with trophies, and are feeding by the skull.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up the spine like a ladder
      Escape Artist: Squeeze out through an eye socket
      Perception: Find the rib bay with no gnoll in it
      Intimidate: Roar through the skull
      Trip: Sweep the lookout’s legs from under him
      Knowledge (nature): Know which bones are hollow right through
      Stealth: Creep behind the hanging trophies
      Linguistics: Read the gnolls’ marks for their own path
      Reflex: Duck a thrown spear
    delay: A gnoll turns, sniffing, and you must lie still
    trap: {name: Dropping jawbone, against: reflex, damage: piercing}
  - name: Vultures’ Table
    area: canyons
    where: at the vultures’ feast
    tone: light
    levels: [1, 10]
    text: Sixty vultures and a hyena are dining on something vast in the middle of the trail. They look you over as the next course.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Charge through in a burst of feathers
      Feint: Draw the hyena round the wrong side
      Escape Artist: Slip through between the ribs
      Intimidate: Prove loudly that you are alive
      Fortitude: Run through the thick of the smell
      Steal: Snatch the best bone and fling it
      Handle Animal: Send the hyena in among the birds
      Stealth: Sidle past while their heads are in it
      Perception: Spot the diners too full to move
      Knowledge (nature): Know the pecking order, and go by it
    delay: A vulture too full to fly settles on your shoulders
    trap: {name: Springing rib, against: ac, damage: piercing}
  - name: Badlands
    area: canyons
    where: in the badlands
    text: Crumbling gullies wind between stone spires, each with a boulder balanced on top. Every turning looks like the last.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up a spire’s shoulder for the ridge
      Acrobatics: Jump the gullies from rim to rim
      Strength: Topple a spire for a bridge
      Knowledge (engineering): See which boulders are about to go
      Knowledge (geography): Know which way such gullies drain
      Perception: Spot the one gully with light at its end
      Survival: Follow the tracks of the wild goats
      Reflex: Dodge a boulder as it topples
      Linguistics: Decipher an old traveller’s scratches
    delay: The gully ends in a wall of clay
    trap: {name: Overbalanced boulder, against: reflex, damage: bludgeoning}
  - name: Blue Dragon’s Gorge
    area: canyons
    where: in the blue dragon’s gorge
    levels: [8, 20]
    text: A blue dragon clings to the canyon wall, with lightning running down its horn. Its breath has fused the sand into glass spikes.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: A blue dragon clings above a field of glass spikes, crackling. Beyond is a cleft that its next bolt will bring down for good.
    way_out: the cleft
    getaway:
      - $who darts in among the spikes of glass.
      - Lightning bursts behind $who, and the canyon wall cracks.
      - $who is at the cleft, and the dragon is drawing breath.
    approaches:
      Climb: Traverse the wall beneath its wing
      Escape Artist: Thread between the glass spikes
      Perception: See the sparks gather before it strikes
      Reflex: Dive clear of the lightning
      Knowledge (arcana): Know its mirages from the real rock
      Diplomacy: Flatter it into holding its breath
      Strength: Smash a lane through the glass
      Stealth: Keep under the overhang, out of sight
      Will: Master the dread that it spreads
    delay: A near miss locks every muscle that you have
    trap: {name: Fork of lightning, against: reflex, damage: electricity}
  - name: Dry Wadi
    area: canyons
    where: in the dry wadi
    text: A side channel of firm, dry sand winds between cut banks. Old floods have left snags of driftwood at every fork.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint:
      - Pound along the old channel
      - Take the bends at full stretch
    approaches:
      Fortitude: Keep going in the airless heat
      Acrobatics: Vault a snag of driftwood
      Perception: Spot the soft sand on each bend
      Knowledge (geography): Know which fork is the main stream
      Diplomacy: Call each bend to those behind
  - name: Mesa Top
    area: canyons
    where: on top of the mesa
    text: Bare red rock runs on as level as a table, split by narrow cracks, with a long drop on either side.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Drum across the caprock
      - Run flat out over the bare stone
    approaches:
      Fortitude: Keep your pace in the dry wind
      Acrobatics: Take the cracks in your stride
      Perception: Spot where the rim is undercut
      Will: Run the very edge to save ten yards
      Diplomacy: Steady the others along the drop
  - name: Sphinx
    area: ruins
    where: before the sphinx
    tone: light
    text: She lies across the road with her paws folded. She has had one riddle for nine centuries, and is sick of the answer.
    covers: [open, default]
    types: [standard, complex]
    finish: The sphinx shuts this road for a year after each right answer. She unfolds her paws and wearily begins the riddle.
    way_out: the sphinx’s road
    getaway:
      - The sphinx gets as far as “four legs”. $who keeps coming.
      - She decides that this is close enough, and shifts her haunches.
      - $who is stepping over her tail. She eyes you.
    approaches:
      Climb: Go over her haunch by the fur
      Feint: Draw one paw and pass the other
      Escape Artist: Wriggle under her folded wing
      Bluff: Claim to have answered it yesterday
      Sense Motive: Read the answer in her mouthing lips
      Dirty Trick: Throw sand and make her sneeze
      Perform (comedy): Tell her a new one
      Perception: Spot the answer, scratched on a rock
      Knowledge (history): Recall the answer, which is in every book
      Reflex: Duck a bored paw
    delay: She says that you are close, and puts a paw on you
    trap: {name: Idle swat, against: ac, damage: slashing}
  - name: Pyramid
    area: ruins
    where: on the unfinished pyramid
    text: This pyramid was never finished. Its dead builders still haul one block up the great ramp, under a dead overseer’s whip.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Mount the courses, each chest high
      Overrun: Plough up the ramp through the haulers
      Perception: Spot the masons’ footholds
      Strength: Heave the block out of your way
      Knowledge (engineering): Work out which rope lifts a counterweight
      Bluff: Claim to bear an order from the king
      Reflex: Duck the overseer’s whip
      Stealth: Keep the block between you and him
      Knowledge (religion): Know the call that lets the dead rest
    delay: Dead hands press a rope into yours, and hold on
    trap: {name: Backsliding block, against: reflex, damage: bludgeoning}
  - name: Fallen Colossus
    area: ruins
    where: at the fallen colossus
    text: A king’s stone head lies across the road, split from crown to chin. Lines of writing cover the brow, and sand runs from the eyes.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up by the curls of the beard
      Perception: See daylight behind one eye
      Escape Artist: Squeeze through the split in the face
      Knowledge (engineering): Work out where the head is hollow
      Strength: Roll aside a piece of the crown
      Linguistics: Read the brow for the priests’ door
      Survival: Follow the draught that stirs the sand
      Acrobatics: Leap from the brow to the shoulder
      Reflex: Dodge a slab as it shears away
    delay: The polished cheek sheds you back to the ground
    trap: {name: Shearing stone, against: reflex, damage: bludgeoning}
  - name: Buried City
    area: ruins
    where: on the roofs of the buried city
    text: A street of domes and top windows stands out of the sand. The ghosts of the people who smothered here watch from every one.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Bound from dome to dome
      Escape Artist: Slide in at one window and out at the next
      Climb: Cross by a leaning minaret
      Knowledge (engineering): Tell which roofs will bear you
      Sense Motive: Watch where the ghosts still step round
      Survival: Keep off the sand that hides a courtyard
      Perception: Spot where sand is draining through a roof
      Diplomacy: Promise the ghosts a proper burial
      Knowledge (history): Recall the plan of the lost city
      Will: Run on through their cold hands
    delay: A dome gives, and you hang over a dark room
    trap: {name: Eggshell dome, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The roofs give and the street drains into the rooms below}
  - name: Excavation
    area: ruins
    where: at the excavation
    tone: light
    levels: [1, 10]
    text: Trenches, string and a chain of basket carriers. A scholar with a tiny brush screams whenever anybody steps anywhere.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the walls between the trenches
      Overrun: Go through the basket chain
      Perception: Pick out the planks among the spoil
      Bluff: Shout that trench four has struck gold
      Steal: Take his brush and throw it
      Knowledge (history): Dispute his dates, and pass as he fumes
      Disguise: Shoulder a basket and trot
      Knowledge (engineering): Work out which trench is properly shored
      Reflex: Duck a flying basket of spoil
    delay: You are measured, sketched and given a number
    trap: {name: Slumping trench wall, against: reflex, damage: bludgeoning}
  - name: Genie’s Lamp
    area: ruins
    where: at the genie’s archway
    tone: light
    text: Someone has kicked a lamp in the ruins. The genie fills the only archway, and will not move until he has granted something.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: The genie in the ruined arch has one wish left in his lamp, and anywhere but here would do nicely.
    way_out: the lamp
    getaway:
      - $who brushes against the lamp, which counts as a rub.
      - The genie says not to tell him, and that he can guess.
      - Two huge fingers come together to snap.
    approaches:
      Escape Artist: Slip past where he tapers
      Feint: Begin a wish and bolt halfway through
      Climb: Scale the ruined wall beside him
      Steal: Snatch the lamp and toss it aside
      Bluff: Doubt that he could fit back in
      Sense Motive: See the catch before you wish
      Use Magic Device: Rub the lamp the other way
      Stealth: Creep by while he lists the conditions
      Will: Want nothing at all, and walk past
      Knowledge (planes): Cite the rule that lets a wish be put off
      Perception: Spot a second arch behind his smoke
    delay: You mutter that you wish he would wait, and you both do
    trap: {name: Wish for a little gold, against: reflex, damage: bludgeoning}
  - name: Sun Temple
    area: ruins
    where: in the court of the sun temple
    text: Priests swing great bronze mirrors round a captive spark of the sun. Where the beams cross the ruined court, the paving smokes.
    covers: [open, default]
    types: [standard, complex]
    finish: Priests sweep the court with burning mirrors. Beyond the beams is the sanctuary door, which no pursuer may pass.
    way_out: the sanctuary door
    getaway:
      - $who starts across the smoking paving.
      - Two beams cross just behind $who.
      - $who is on the sanctuary step, and the door is open.
    approaches:
      Acrobatics: Tumble under the sweeping beams
      Perception: See the beams by the dust in them
      Feint: Draw the mirrors left and run right
      Overrun: Bowl over a priest and his mirror
      Disable Device: Jam a mirror on its pivot
      Fortitude: Bear one beam and run through it
      Bluff: Call out a false order to the mirrors
      Knowledge (religion): Know the path that the rite leaves dark
      Stealth: Steal along behind the priests
    delay: A flash leaves you blind and groping
    trap: {name: Falling bronze mirror, against: reflex, damage: bludgeoning}
  - name: Tomb Entrance
    area: ruins
    where: at the granite gate
    text: A granite door is grinding down across the way as sand runs from its counterweight. Stone jackals cross spears beneath a curse.
    covers: [default, closed]
    types: [standard, complex]
    finish: A granite door is grinding down for ever as its sand runs out. Two stone jackals cross their spears beneath a curse.
    way_out: the granite door
    getaway:
      - $who ducks between the spears.
      - The sand is down to a trickle, and the door to waist height.
      - The last grains run. $who is flat on the sill and sliding.
    approaches:
      Escape Artist: Wriggle below the crossed spears
      Perception: Spot the robbers’ hole beside the lintel
      Disable Device: Plug the spout that lets out the sand
      Strength: Hold the door up for one breath
      Acrobatics: Dive and roll under the falling slab
      Climb: Climb a jackal and cross the lintel
      Knowledge (engineering): Work out where a wedge will bind it
      Linguistics: Read the curse for the word of passage
      Will: Defy the curse and pass beneath
      Survival: Follow the robbers’ tracks round the gate
    delay: The spears clash shut in front of you
    trap: {name: Jackal’s spear, against: ac, damage: piercing}
  - name: Valley of Tombs
    area: ruins
    where: in the valley of tombs
    tone: light
    text: "A royal funeral jams the road: hired wailers, an ox sledge, and porters with everything that the deceased ever owned."
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Cross by the carved tomb fronts
      Overrun: Go through the porters and the crockery
      Bluff: Say that they have the wrong tomb
      Trip: Fell the man with the wardrobe
      Sense Motive: Find the wailer who is due her break
      Perform (act): Wail your way to the front
      Stealth: Travel a while behind a wardrobe
      Profession (driver): Whip up the oxen to an indecent trot
      Knowledge (religion): Know when the rite has them all face west
      Perception: Spot the masons’ path behind the tombs
      Reflex: Dodge a sliding dinner service
    delay: You are listed among the grave goods
    trap: {name: Slipping sarcophagus, against: reflex, damage: bludgeoning}
  - name: The Walking Kings
    area: ruins
    where: under the walking statues
    levels: [8, 20]
    text: Four statues, each as tall as a tower, have risen from their thrones. They tread the temple flat, searching for a thief.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble between two stone feet
      Climb: Cling to an ankle and be carried over
      Perception: See by the dust which foot lifts next
      Reflex: Dive clear of a falling column
      Knowledge (history): Recall the titles that command them
      Linguistics: Read the word of halting on a throne
      Strength: Heave a fallen pillar off the path
      Bluff: Point and cry that the thief went there
      Stealth: Keep below their gaze in the rubble
    delay: A footfall throws you off your feet
    trap: {name: Descending stone foot, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: "The kings stride on, and each step shuts a different way"}
  - name: Avenue of Obelisks
    area: ruins
    where: on the avenue of obelisks
    text: Paving runs dead straight between pairs of carved obelisks. Sand has drifted over it in tongues, and one shaft lies broken.
    covers: [open, default, cluttered]
    types: [dead-sprint]
    sprint:
      - Race from obelisk to obelisk
      - Hammer along the royal paving
    approaches:
      Fortitude: Hold your pace down the whole avenue
      Acrobatics: Vault the broken shaft
      Perception: Spot the sunken slab under the sand
      Linguistics: Read the carvings for a shorter way
      Diplomacy: Count off the pairs to spur the others
  - name: Mummy’s Chamber
    area: tombs
    where: in the mummy’s chamber
    tone: light
    text: Gilt furniture is stacked to the ceiling. Its owner has sat up in his coffin, trailing bandage, and wants to know the date.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go over the stacked furniture
      Feint: Send him lurching round the wrong side
      Escape Artist: Crawl through the legs of the couches
      Trip: Stand on his loose end
      Bluff: Tell him that it is not morning yet
      Strength: Put the lid back on
      Will: Meet his dreadful stare and keep moving
      Disguise: Wrap up and pass as staff
      Knowledge (religion): Recall the prayer for lying down again
      Perception: Spot the door behind the ninth footstool
    delay: He takes you for a servant and hands you his liver
    trap: {name: Toppling coffin lid, against: reflex, damage: bludgeoning}
  - name: Scarab Gallery
    area: tombs
    where: in the scarab gallery
    text: The jewelled walls of this passage have begun to trickle. Flesh-eating beetles carpet the floor, shying only from one torch.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Overrun: Crunch straight through
      Climb: Swing along by the torch bracket
      Perception: See the strip of floor that they avoid
      Reflex: Jump each wave as it breaks
      Knowledge (nature): Know that they will not cross lamp oil
      Fortitude: Bear the bites and keep running
      Steal: Snatch the torch and sweep a path
      Survival: Follow the draught that they shrink from
      Appraise: Pick the one real jewel, which is a catch
      Will: Master your horror and wade in
    delay: They swarm to your waist, and you must beat them off
    trap: {name: Ceiling full of beetles, against: reflex, damage: piercing}
  - name: Hourglass Room
    area: tombs
    where: in the hourglass room
    text: Sand pours from six stone lions’ mouths and is already at your knees. The hatch in the ceiling has a bronze dial on it.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Go up by the lions’ manes
      Perception: Notice the one lion that is hinged
      Strength: Ram a jaw shut
      Knowledge (engineering): Find the drain that resets the room
      Disable Device: Work the tumblers behind the dial
      Linguistics: Decipher the hours marked on the dial
      Fortitude: Bear the choking dust as the sand lifts you
      Survival: Read the sand’s flow for the way it drains
      Craft (masonry): Fit a loose block into a lion’s mouth
    delay: The sand closes round your legs
    trap: {name: Jet of sand, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The lions’ heads burst and the sand comes in all at once}
  - name: Tomb Robbers’ Tunnel
    area: tombs
    where: in the robbers’ tunnel
    tone: light
    levels: [1, 10]
    text: A crawlway, propped with bits of coffin. Three generations of one family are coming the other way with a gold bed.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle through the bed frame
      Bull Rush: Push bed and family back to the fork
      Perception: Find the side hole behind a sack
      Intimidate: Moan like the bed’s owner
      Knowledge (dungeoneering): Guess where the older tunnel crosses
      Strength: Tip the bed on edge
      Craft (carpentry): Knock out the pegs so that it folds
      Appraise: Show them that it is only gilt
      Reflex: Duck a swinging bedpost
      Stealth: Lie low in a niche until they pass
    delay: Grandfather starts going through your pockets
    trap: {name: Kicked-out prop, against: reflex, damage: bludgeoning}
  - name: Hall of Hieroglyphs
    area: tombs
    where: in the painted hall
    text: Thick columns stand an elbow apart. The spearmen painted on them are turning their heads, and the blades are real.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze between the columns
      Feint: Lure the spearmen round the wrong way
      Climb: Go above the top of the frieze
      Dirty Trick: Smear soot across a painted eye
      Spellcraft: See where the enchantment has flaked
      Reflex: Twist aside from a spear thrust
      Sense Motive: Tell which spearman will strike first
      Linguistics: Read the columns for the priests’ aisle
      Perception: Spot the columns where the paint has gone
      Stealth: Keep to the side that has no eyes
    delay: Two spears cross in front of your throat
    trap: {name: Painted spear, against: ac, damage: piercing}
  - name: Qanat
    area: tombs
    where: in the buried water tunnel
    text: The tomb builders’ water tunnel is shoulder wide and neck deep. A rope hangs down one shaft, beside a fall of clay.
    covers: [closed]
    types: [standard, complex]
    finish: Beyond a fall of clay and a hanging rope, this neck-deep water tunnel runs forty miles and has a thousand exits.
    way_out: the water tunnel
    getaway:
      - $who slides into the black water.
      - $who is squeezing past the fallen clay.
      - The current has $who, and the roof is sagging behind.
    approaches:
      Swim: Swim under the fallen clay
      Escape Artist: Squeeze along against the wall
      Perception: Spot the old bypass behind the silt
      Climb: Go up the rope and down the next shaft
      Knowledge (dungeoneering): Know where diggers cut a side gallery
      Strength: Claw the fallen clay out of the way
      Fortitude: Hold your breath where the roof dips
      Linguistics: Read the diggers’ marks at the fork
      Survival: Feel the current for the open channel
    delay: The roof dips under water, and you turn back for air
    trap: {name: Cracked clay lining, against: reflex, damage: bludgeoning}
  - name: Embalmers’ Hall
    area: tombs
    where: in the embalmers’ hall
    text: Stone tables stand close between vats of natron. Dead embalmers still work at them with long hooks, and the fumes are choking.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Sense Motive: Tell which embalmer has noticed you
      Acrobatics: Vault from table to table
      Overrun: Barge through the stooping dead
      Perception: Spot the bearers’ door behind the vats
      Fortitude: Bear the fumes of the natron
      Knowledge (religion): Know the sign that marks you as living
      Strength: Tip a vat to clear the aisle
      Disguise: Wind on linen and pass for the dead
      Reflex: Duck a reaching hook
      Dirty Trick: Whip a bandage over an embalmer’s eyes
    delay: Hooks catch your clothes and draw you to a table
    trap: {name: Vat of natron, against: reflex, damage: acid}
  - name: Barque of the Dead
    area: tombs
    where: at the river of the dead
    levels: [8, 20]
    text: A black river runs under the tombs. A god’s gilded barque lies across it, and a serpent as thick as a tower is rising alongside.
    covers: [default, closed]
    types: [standard, complex]
    finish: A god’s gilded barque is casting off down the black river, as a vast serpent rises. Nothing can follow where it sails.
    way_out: the barque
    getaway:
      - $who races along the quay as the oars lift.
      - The mooring falls. $who gathers for the leap.
      - $who is on the stern, and the black water is widening.
    approaches:
      Swim: Swim the black water under the keel
      Acrobatics: Leap from the quay to the deck
      Perception: Spot the coils beneath the surface
      Will: Hold on to your name as the river calls
      Knowledge (religion): Recall the words that the dead must say
      Diplomacy: Ask the steersman for passage
      Strength: Fend the serpent off with an oar
      Stealth: Slip along the deck behind the rowers
      Reflex: Dodge the serpent’s strike
    delay: The spray touches you, and you forget why you ran
    trap: {name: Serpent’s coil, against: ac, damage: bludgeoning}
  - name: Hall of Judgement
    area: tombs
    where: in the hall of judgement
    levels: [8, 20]
    text: A jackal-headed god weighs hearts on scales as tall as a house. The dead wait in line, and a devourer crouches by the far door.
    covers: [default, closed]
    types: [standard, complex]
    approaches:
      Climb: Go over by the beam of the scales
      Acrobatics: Vault the devourer’s jaws
      Perception: Spot the scribes’ door behind the scales
      Will: Meet the god’s eyes and hide nothing
      Knowledge (religion): Recite the forty-two denials
      Diplomacy: Plead that your time has not come
      Steal: Whisk a heart from the pan as bait
      Disguise: Shuffle through as one of the dead
      Bull Rush: Shoulder through the waiting dead
    delay: Your heart grows so heavy that you sink to your knees
    trap: {name: Devourer’s jaws, against: ac, damage: piercing}
  - name: Grand Gallery
    area: tombs
    where: in the grand gallery
    text: A polished passage runs through the heart of the tomb, narrow, tall and lined with jars. Spent darts litter the floor.
    covers: [crowded, closed]
    types: [dead-sprint]
    sprint:
      - Sprint between the rows of jars
      - Pound along the polished stone
    approaches:
      Fortitude: Keep your pace in the dead air
      Acrobatics: Hurdle a toppled jar
      Perception: Spot the one plate not yet sprung
      Knowledge (engineering): Work out where the darts were aimed
      Diplomacy: Call the safe slabs to those behind
  - name: Soldiers’ Catacomb
    area: tombs
    where: in the soldiers’ catacomb
    text: A king’s whole army lies shelved along this straight tunnel, each man with his spear. The dust on the floor is ankle deep.
    covers: [cluttered, crowded, closed]
    types: [dead-sprint]
    sprint:
      - Run the length of the silent ranks
      - Plough through the deep dust
    approaches:
      Fortitude: Breathe the grave dust and run on
      Acrobatics: Leap a spill of fallen spears
      Perception: Spot the open shaft under the dust
      Will: Ignore the stirring on the shelves
      Intimidate: Bark an order that stills the ranks
