# Dunes, salt flats, canyons and oases, the caravans that cross them, and the tombs and cities underneath.
# docs/tables.md explains the keys.
name: Desert
usual_cover: open
delays:
  - Each boot has taken on a pound of sand
  - A gust fills both your eyes with grit
  - Your headcloth unwinds and has to be fetched
traps:
  - {name: Viper under the sand, against: ac, damage: piercing}
  - {name: Roof of a buried cistern, against: reflex, damage: bludgeoning}
  - {name: Wind-sharpened flints, against: reflex, damage: slashing}
way_out: the racing camel
getaway:
  - $who has a camel waiting, and is tearing at its hobble.
  - The hobble is off. The camel gets up, one end at a time.
  - The long neck stretches out for the run, with the halter trailing.
temptations:
  - text: A stranger lies with cracked lips, whispering, “Water.”
    ending: She is the emir’s lost surveyor, and gives the party a spring that is on nobody’s map.
  - text: The spout of a brass lamp is sticking out of the sand.
    ending: The genie is out. His assistant can manage one small wish, and tries very hard.
  - text: A camel calf is tangled in a rope, and bawling.
    ending: It is a sheikh’s best racing blood. His tents, and his two hundred riders, are at the party’s call.
  - text: The wind has bared a line of writing, and is covering it.
    ending: It gives the way to a king’s real tomb. The famous one was built for the robbers.
  - text: A gold mask stares up from the dust at your feet.
    ending: It is worth a caravan. Whoever wears it can read the old language, and gets a slight headache.
  - text: A poet needs one more great deed, and asks your name.
    ending: The poem travels faster than the party. At every well, someone has already paid for the water.
  - text: A scorpion is walking up a sleeping child’s arm.
    ending: The child’s mother sells poisons. She gives the party the cure for every one of them.
  - text: A dead rider’s saddlebag is leaking saffron.
    ending: It sells for its weight in gold. At the bottom is a pass through the sultan’s lines.
  - text: A hooded falcon hangs upside down by its jesses.
    ending: It will not go home. It hunts for the party now, and screams when riders are near.
  - text: One patch of stone is furred with frost, in all this heat.
    ending: Under it is a blue pebble that never warms, and sweats a jug of sweet water every night.
obstacles:
  - name: Great Dune
    text: A dune as tall as a temple, humming as it slides. A salt trader is leading his string of camels up it in slow zigzags.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go straight up on all fours
      Ride: Take the lead camel over the top
      Perception: Spot the rib of hard-packed sand
      Fortitude: Climb three steps to gain one
      Knowledge (nature): Keep to the firm, windward side
      Diplomacy: Ask the trader for a tow
      Survival: Hear by the hum where it will slide
      Handle Animal: Coax a camel into hauling you
      Dexterity: Run lightly up the camels’ footprints
    delay: You reach the crest, and the crest goes to the bottom
    trap: {name: Hollow slip face, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The whole face lets go and pours you into another trough}
  - name: Quicksand
    text: The smooth patch has a hat on it. Under the hat a surveyor, sunk to the chin beside his long pole, is being very calm.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Lie flat and paddle through the slurry
      Acrobatics: Cross by the hat in two light steps
      Perception: See where the surface stops quivering
      Steal: Pluck away his pole and vault
      Diplomacy: Promise him help if he shares his survey
      Knowledge (nature): Follow the tufts that need solid ground
      Will: Be even calmer than he is
      Dexterity: Skitter over before it notices
      Survival: Spread your weight on your cloak
    delay: It lets you go, but haggles over the boots
    trap: {name: Sunken survey stake, against: ac, damage: piercing}
  - name: Salt Flats
    text: A blinding white crust creaks over black brine. Cutters are prising up slabs and loading them on an ox sledge.
    covers: [open]
    types: [standard, complex]
    approaches:
      Perception: Squint out the thick, dull crust
      Profession (driver): Drive the sledge along its old ruts
      Swim: Flounder across a pool of open brine
      Strength: Throw down a slab for a bridge
      Fortitude: Keep going with salt in every scratch
      Diplomacy: Get the cutters to wave you along
      Survival: Soot your eyelids against the glare
      Appraise: Tread on the best grade, which is hardest
      Dexterity: Step exactly on the seams
    delay: You go through to the knee and come out pickled
    trap: {name: Blades of salt, against: reflex, damage: slashing}
    twist: {kind: collapse, text: The crust cracks from side to side and the plates tilt}
  - name: Mirage
    text: Three identical lakes shimmer ahead, and one hides a ravine. A man on a mule is selling tickets for the boats.
    covers: [open]
    types: [standard, complex]
    approaches:
      Perception: Notice which palms have no shadows
      Knowledge (geography): Recall where the ravine really runs
      Fly: Rise until the lakes wink out
      Ride: Borrow the mule, who believes nothing
      Sense Motive: Watch which way the seller will not walk
      Intimidate: Demand a refund and directions
      Knowledge (nature): Allow for the way that hot air bends light
      Will: Refuse to be thirsty
      Intelligence: Work out which two are the copies
      Survival: Ignore your eyes and steer by the sun
    delay: You wade carefully across some dry gravel
    trap: {name: Unseen ravine, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The lakes change places and the true path goes with them}
  - name: Oasis
    text: A deep green pool, walled in by date palms. Two clans and all their goats are disputing whose turn it is to drink.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: No hand may be raised on the far side of this deep pool. Palms, goats and two quarrelling clans fill the way to it.
    way_out: the palm-trunk bridge
    getaway:
      - $who pushes through the goats, agreeing with both clans.
      - A fallen palm spans the pool, and $who is halfway along it.
      - The trunk rolls. On the far bank, an elder holds out a hand.
    domestic: true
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
    delay: Both clans appoint you judge
    trap: {name: Falling bunch of dates, against: ac, damage: bludgeoning}
  - name: Camel Caravan
    text: Four hundred laden camels are crossing your path, roped nose to tail. The drivers say that it should be clear by Thursday.
    covers: [open, default, crowded]
    types: [standard, complex]
    domestic: true
    approaches:
      Ride: Mount one side and dismount the other
      Escape Artist: Thread between the legs and the ropes
      Climb: Scramble over a load of bales
      Disable Device: Slip the hitch between two camels
      Intimidate: Bellow at a driver to halt the line
      Reflex: Dart through between kick and spit
      Handle Animal: Make one kneel, and step over
      Linguistics: Call the halt in the drivers’ own cant
      Constitution: Outrun the leader and go round
    delay: A camel takes your collar and carries it along
    trap: {name: Snapping lead rope, against: reflex, damage: slashing}
    twist: {kind: moving, text: The line plods on and its gaps open on to different tracks}
  - name: Sandstorm
    text: The sky turns brown and falls on you. Somewhere in it are a line of marker cairns and a lost drover, ringing a camel bell.
    covers: [cluttered, closed]
    types: [standard, complex]
    finish: Ten paces into that brown wall, no track lasts a breath. There are only cairns, wind and a lost drover’s bell.
    way_out: the line of cairns
    getaway:
      - $who wraps up to the eyes and makes for the first cairn.
      - At the second cairn there is only a brown shape, leaning.
      - Eight paces in, nine, and the end of a scarf is all that is left.
    approaches:
      Perception: Make out the next cairn
      Knowledge (geography): Remember how the cairns are laid out
      Bull Rush: Put your shoulder into the wind
      Fortitude: Breathe through your teeth and go on
      Knowledge (nature): Hold the wind on your left cheek
      Diplomacy: Get the drover to ring you across
      Survival: Wrap your face and go between gusts
      Intelligence: Count your paces from cairn to cairn
      Will: Ignore the voices in the wind
    delay: You find fresh tracks and follow yourself for a while
    trap: {name: Flying tent pole, against: ac, damage: bludgeoning}
  - name: Sandworm Ground
    text: A ripple as long as a street circles a scatter of flat rocks. On one sits a stranded drummer, keeping extremely quiet.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from rock to rock
      Feint: Stamp one way and tiptoe the other
      Perception: Follow the ripple and pass behind it
      Fly: Give it no footsteps to hear
      Steal: Snatch the drum and bowl it away
      Knowledge (nature): Go while it dives to turn round
      Reflex: Jump as the sand begins to dimple
      Stealth: Walk as softly as blown sand
      Perform (percussion): Drum it over to the wrong rock
    delay: You stand on one leg until it loses interest
    trap: {name: Erupting maw, against: ac, damage: piercing}
  - name: Sphinx
    text: She lies across the pass with her paws folded. She has had one riddle for nine centuries, and is sick of the answer.
    covers: [open, default]
    types: [standard, complex]
    finish: The sphinx lets one traveller by each year, and eats whoever comes next. She unfolds her paws and begins the riddle.
    way_out: the sphinx’s pass
    getaway:
      - The sphinx gets as far as “four legs”. $who has a hand up.
      - The answer is right. She sighs, and starts to shift her haunches.
      - The year’s one traveller is stepping over her tail. She eyes you.
    approaches:
      Climb: Go over her haunch by the fur
      Feint: Draw one paw and pass the other
      Escape Artist: Wriggle under her folded wing
      Bluff: Claim to have answered it yesterday
      Sense Motive: Read the answer in her mouthing lips
      Dirty Trick: Throw sand and make her sneeze
      Intelligence: Simply solve it
      Perform (comedy): Tell her a new one
      Linguistics: Find a fatal pun in the wording
    delay: She says that you are close, and puts a paw on you
    trap: {name: Idle swat, against: ac, damage: slashing}
  - name: Pyramid
    text: It is half built. Gangs haul a block up the one wet ramp on ropes, while an overseer explains that they are years behind.
    covers: [open, default]
    types: [standard, complex]
    start: A rope parts on the wet ramp, the block slides, and as haulers and overseer scatter someone bolts up the half-built pyramid.
    approaches:
      Climb: Mount the courses, each chest high
      Overrun: Plough up the ramp through the haulers
      Perception: Spot the masons’ footholds
      Knowledge (engineering): Ride a counterweight rope to the top
      Bluff: Say that the king is feeling poorly
      Strength: Heave the block out of your way
      Craft (stonemasonry): Pick the course that is dressed level
      Disguise: Pass as the royal architect
      Constitution: Take the whole ramp without a rest
    delay: Somebody hands you a rope and starts singing
    trap: {name: Backsliding block, against: reflex, damage: bludgeoning}
  - name: Canyon Rope Bridge
    text: Grass ropes and camel ribs span a red canyon. Halfway over, a pedlar is reasoning with a donkey that has sat down.
    covers: [open, default]
    types: [standard, complex]
    domestic: true
    approaches:
      Acrobatics: Run the hand rope past the donkey
      Climb: Swing along the underside
      Fly: Ride the hot air out of the canyon
      Perception: Pick the ribs that are not cracked
      Reposition: Shove the pedlar round behind you
      Intimidate: Give the donkey a reason to get up
      Knowledge (engineering): Time your steps to damp the sway
      Handle Animal: Blow gently in the donkey’s ear
      Will: Do not look down
      Craft (ropemaking): Tell the new rope from the rotten
    delay: The donkey gets up, and sits down on your foot
    trap: {name: Snapping rib, against: reflex, damage: piercing}
    twist: {kind: collapse, text: The donkey finishes eating one of the main ropes}
  - name: Flash Flood
    text: It rained somewhere else. Brown water fills the wadi, carrying thorn trees, boulders and a merchant still on his divan.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Strike out across the brown water
      Acrobatics: Hop from tree to divan to bank
      Perception: See where it breaks over a shoal
      Strength: Wade over hugging a rock for ballast
      Reflex: Cross between two tumbling trees
      Diplomacy: Beg a place on the divan
      Survival: Go in the lull behind the first surge
      Profession (sailor): Steer a tree trunk to the far bank
      Constitution: Hold your breath and walk the bottom
    delay: You come ashore smartly on the side that you left
    trap: {name: Rolling boulder, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A second surge sweeps you off down another fork of the wadi}
  - name: Fallen Colossus
    text: A king’s stone face lies across the gorge, one nostril open to the far side. A hermit lives in the ear and takes messages.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up by the curls of the beard
      Escape Artist: Squirm through the nostril
      Perception: See daylight behind one eye
      Diplomacy: Ask the hermit for the back stairs
      Knowledge (engineering): Find the crack that runs right through
      Strength: Roll aside the tip of the nose
      Linguistics: Read the boast for a hint of a door
      Perform (oratory): Boom through the lips as the king
      Dexterity: Edge along the polished eyelid
    delay: The hermit has a message for you, and must find it
    trap: {name: Dropping stone tooth, against: reflex, damage: bludgeoning}
  - name: Vultures’ Table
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
      Heal: Pick a way through by the anatomy
      Stealth: Sidle past while their heads are in it
    delay: A vulture too full to fly settles on your shoulders
    trap: {name: Springing rib, against: ac, damage: piercing}
  - name: Ant-Lion Pits
    text: Neat funnels of sand, each as wide as a barn, meet rim to rim. At the bottom of each, a pair of jaws flicks stones at you.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the knife edge between two pits
      Climb: Claw round the inside of a rim
      Perception: Spot the pit that is to let
      Knowledge (nature): Pass behind, where it cannot throw
      Reflex: Duck the stones without breaking step
      Dirty Trick: Kick a slide of sand into the jaws
      Stealth: Cross without spilling a grain
      Survival: Test each rim before you trust it
      Constitution: Run uphill faster than the sand runs down
    delay: You run hard on a slope that is going the other way
    trap: {name: Sickle jaws, against: ac, damage: piercing}
  - name: Sand Skiff Race
    text: Land yachts hiss across the pan on bone runners. One stands idle with its sail flapping while its pilot abuses the marshal.
    covers: [open, default]
    types: [standard, complex]
    start: The marshal’s flag drops and the sand skiffs hiss away, all but one. Someone is running straight across their bows.
    approaches:
      Profession (driver): Take the idle skiff across the fleet
      Acrobatics: Vault an outrigger as it passes
      Perception: See a gap coming, three sails off
      Steal: Grab the marshal’s flag and stop the race
      Bluff: Shout that it was a false start
      Reflex: Drop flat and let one go over
      Profession (sailor): Know where they must all tack
      Intelligence: Reckon their speeds and walk through
      Charisma: Hail a pilot and get a lift
    delay: A boom scoops you up for part of a lap
    trap: {name: Gybing boom, against: ac, damage: bludgeoning}
  - name: Raiders’ Ambush
    text: Veiled riders rise from behind every boulder. Their chief holds a spare horse and has clearly rehearsed what comes next.
    covers: [default, cluttered]
    types: [standard, complex]
    start: Veiled riders rise from the boulders, their chief leads out a spare horse for the loot, and somebody declines to wait.
    approaches:
      Ride: Leave on the spare horse
      Overrun: Burst through before the speech ends
      Perception: Notice which riders are straw
      Intimidate: Name a worse band, and claim to lead it
      Trip: Hook the chief out of his stirrup
      Sense Motive: Pick the lad on his first raid
      Disguise: Pull up a veil and join in
      Stealth: Melt away among the boulders
      Appraise: Point out who has more worth taking
    delay: The chief loses his place and starts again
    trap: {name: Rope under the sand, against: reflex, damage: bludgeoning}
  - name: Nomad Camp
    text: Black tents, a web of guy ropes and a grandmother with a coffee pot. Nobody has ever passed here on fewer than three cups.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    finish: A guest of these black tents is safe from all the world. Between the guy ropes waits a grandmother with the coffee pot.
    way_out: the coffee pot
    getaway:
      - $who trips over a guy rope and accepts the first cup.
      - The second goes down scalding. Three cups make a guest.
      - The grandmother tilts the pot, from a great height, for the third.
    approaches:
      Acrobatics: Hurdle the guy ropes
      Escape Artist: Roll under a tent wall and out again
      Knowledge (local): Give the one refusal that is polite
      Feint: Make for the cushion, then the gap
      Diplomacy: Swear to come back for dinner
      Fortitude: Down three scalding cups at a run
      Disable Device: Slip a guy and drop a tent between you
      Knowledge (nobility): Claim kin through her second cousin
      Will: Withstand her look of disappointment
      Sleight of Hand: Tip each cup into the sand
    delay: There turns out to be a fourth cup
    trap: {name: Flying tent peg, against: ac, damage: piercing}
  - name: Caravanserai
    text: One caravan is leaving the galleried yard as another arrives, by the same gate. The keeper stands on a bale, weeping.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: The keeper cries thief from the gallery, just as two caravans meet in his only gate. Camels, bales and drivers go everywhere.
    domestic: true
    approaches:
      Climb: Go round by the gallery rail
      Bull Rush: Force a way between two loads
      Ride: Take a camel that is pointing outwards
      Knowledge (local): Remember the door behind the stables
      Intimidate: Roar both caravans to a standstill
      Reposition: Haul a driver out of the gateway
      Sense Motive: Tell which driver will give way first
      Handle Animal: Back one camel out of the knot
      Profession (merchant): Sort out the precedence in a breath
      Stealth: Leave under a load of fodder
    delay: You are counted, roped and very nearly loaded
    trap: {name: Bale from the gallery, against: reflex, damage: bludgeoning}
  - name: Spice Bazaar
    text: Under low awnings, cones of pepper and saffron leave a lane one porter wide. A porter is in it. Every seller has seen you.
    covers: [crowded, closed]
    types: [standard, complex]
    start: A cone of pepper goes over, the whole bazaar sneezes, and when sellers and porter open their eyes somebody is running.
    approaches:
      Escape Artist: Ooze past the porter
      Climb: Swarm up a pole and over the awnings
      Knowledge (local): Cut through the cumin seller’s shop
      Dirty Trick: Blow pepper at everyone
      Fortitude: Run through the red haze without sneezing
      Bluff: Say that your rich master is just behind
      Appraise: Call the saffron fake and start a row
      Sleight of Hand: Drop a coin where it will clear the lane
      Will: Hear a very special price and keep going
    delay: You sneeze, which is taken as a bid
    trap: {name: Bursting chilli sack, against: reflex, damage: bludgeoning}
  - name: Camel Market
    text: Hobbled camels kneel in rows, groaning. Dealers bargain by hidden handshake, and a prize racer stands saddled for trial.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    domestic: true
    approaches:
      Ride: Take the racer for a trial
      Acrobatics: Cross from hump to hump
      Perception: Pick the row with the fewest biters
      Overrun: Break through a chain of handshakes
      Disable Device: Undo a few hobbles
      Bluff: Cry mange
      Reposition: Swing a dealer into the spitting line
      Appraise: Praise a bad camel and draw the crowd off
      Handle Animal: Click your tongue so that a row lies down
      Sleight of Hand: Sign an offer that makes a dealer faint
    delay: You brush a sleeve and have bought two
    trap: {name: Sideways kick, against: ac, damage: bludgeoning}
  - name: Stepwell
    text: Stairs zigzag nine storeys down to deep water and nine up again. Every flight has a file of women with full jars on their heads.
    covers: [default, closed]
    types: [standard, complex]
    approaches:
      Swim: Dive in and cross at the bottom
      Acrobatics: Drop from landing to landing
      Perception: Trace the one empty flight
      Climb: Traverse the carved wall
      Diplomacy: Ask the women to lean left
      Knowledge (engineering): See how the pattern of stairs repeats
      Reflex: Catch the jar that you jogged, and go on
      Dexterity: Weave through and spill nothing
      Disguise: Take up a jar and join the quick file
      Intelligence: Solve the stairs like a puzzle
    delay: Your flight ends at a very handsome wall
    trap: {name: Tumbling water jar, against: reflex, damage: bludgeoning}
  - name: Qanat
    text: A water tunnel, shoulder wide and neck deep, lit by a shaft every hundred paces. An old digger blocks it with his bucket.
    covers: [closed]
    types: [standard, complex]
    finish: This neck-deep tunnel runs forty miles and has a thousand exits. One old digger, his rope and his bucket block the way in.
    way_out: the digger’s rope
    getaway:
      - $who takes hold of the rope and slides down to the digger.
      - The old man grumbles, and flattens himself and his bucket.
      - Neck deep, with the current pulling, one hand still has the rope.
    approaches:
      Swim: Duck under and pass between his legs
      Escape Artist: Squeeze by against the clay
      Perception: Spot the old bypass behind the silt
      Climb: Go up his rope and down the next shaft
      Knowledge (dungeoneering): Follow the draught to a side gallery
      Diplomacy: Get him to back into a niche
      Reposition: Turn him round you like a door
      Constitution: Do a hundred paces on one breath
      Profession (miner): Knock the signal for make way
      Intelligence: Count shafts to find the right fork
    delay: You are hauled halfway up a shaft in a bucket
    trap: {name: Cracked clay lining, against: reflex, damage: bludgeoning}
  - name: Slot Canyon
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
      Appraise: Guess which purse is jamming him
      Dexterity: Go through sideways on tiptoe
    delay: Now there are two of you
    trap: {name: Slipping chockstone, against: reflex, damage: bludgeoning}
  - name: Cactus Thicket
    text: Cactus twice your height grows arm in arm. A fruit picker in a leather apron works the only gap with a pair of long tongs.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Pass through without touching anything
      Perception: Find the tunnel that the pigs use
      Overrun: Flatten a row, and regret it later
      Steal: Whip off the apron and wear it
      Knowledge (nature): Push through the kind with soft spines
      Fortitude: Accept the spines
      Diplomacy: Have the picker hold a branch aside
      Survival: Beat a path with a dead stem
      Heal: Pluck out the barbs as you go
      Dexterity: Pick your way on the bare patches
    delay: You back away from one into another
    trap: {name: Jumping cactus joint, against: ac, damage: piercing}
  - name: Scorpion Rocks
    text: Under every stone is a scorpion, except for the one that is too big to fit. A venom milker has left his jars all over the path.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip along the tops of the stones
      Feint: Make the big one strike at your shadow
      Perception: Tread only where nothing twitches
      Climb: Take to the ledge above them
      Knowledge (nature): Know that big claws mean a feeble sting
      Dirty Trick: Jam a jar over its tail
      Fortitude: Get stung and carry on
      Heal: Pick the antidote from the jars
      Stealth: Pass without stirring a pebble
      Handle Animal: Herd them off with the milker’s brush
    delay: Something is in your boot, and you must ask it to leave
    trap: {name: Sting from a crevice, against: ac, damage: piercing}
  - name: Tomb Entrance
    text: A granite door is grinding down as sand runs from its counterweight. Two jackal statues cross their spears beneath a curse.
    covers: [default, closed]
    types: [standard, complex]
    finish: The tomb door is grinding down for ever as its sand runs out. Two stone jackals cross their spears beneath a curse.
    way_out: the granite door
    getaway:
      - $who skips the curse and ducks between the spears.
      - The sand is down to a trickle, and the door to waist height.
      - The last grains run. $who is flat on the sill and sliding.
    approaches:
      Acrobatics: Slide under, and reach back for your hat
      Escape Artist: Wriggle below the crossed spears
      Perception: Spot the robbers’ hole beside the lintel
      Climb: Go over by a jackal’s ears
      Disable Device: Plug the spout that lets out the sand
      Strength: Hold the door up for one breath
      Knowledge (engineering): Wedge the groove where it will bind
      Linguistics: Read the curse for its exceptions
      Use Magic Device: Persuade the jackals that you are dead
      Will: Walk under the curse regardless
    delay: The door has your cloak, for the next thousand years
    trap: {name: Jackal’s spear, against: ac, damage: piercing}
  - name: Mummy’s Chamber
    text: Gilt furniture is stacked to the ceiling. Its owner has sat up in his coffin, trailing bandage, and wants to know the date.
    covers: [crowded, closed]
    types: [standard, complex]
    start: The lid slides off, the mummy sits up among his gilt furniture, trailing bandage, and whoever has his sceptre runs.
    approaches:
      Climb: Go over the stacked furniture
      Feint: Send him lurching round the wrong side
      Escape Artist: Crawl through the legs of the couches
      Trip: Stand on his loose end
      Bluff: Tell him that it is not morning yet
      Strength: Put the lid back on
      Knowledge (religion): Recite the prayer for lying down
      Will: Meet his dreadful stare and keep moving
      Disguise: Wrap up and pass as staff
    delay: He takes you for a servant and hands you his liver
    trap: {name: Toppling coffin lid, against: reflex, damage: bludgeoning}
  - name: Scarab Gallery
    text: The jewelled walls of this passage have begun to trickle. Beetles carpet the floor, shying only from one guttering torch.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Overrun: Crunch straight through
      Climb: Swing along by the torch bracket
      Perception: See the strip of floor that they avoid
      Fly: Stay between floor and ceiling
      Knowledge (nature): Know that they will follow thrown dung
      Fortitude: Run on with your clothes full of them
      Reflex: Jump each wave as it breaks
      Survival: Nurse the torch into a blaze
      Appraise: Find the one real jewel, and press it
      Dexterity: Cross on tiptoe in the gaps
    delay: The floor carries you gently back to the door
    trap: {name: Ceiling full of beetles, against: reflex, damage: piercing}
  - name: Hourglass Room
    text: Sand pours from six stone lions’ mouths and is already at your knees. The hatch in the ceiling has a bronze dial on it.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Go up by the lions’ manes
      Swim: Breast the sand as it rises
      Perception: Notice the one lion that is hinged
      Disable Device: Force the dial on the hatch
      Strength: Ram a jaw shut
      Knowledge (engineering): Find the drain that resets the room
      Intelligence: Set the dial to the right hour
      Constitution: Tread sand until it lifts you there
      Craft (masonry): Pick out the builders’ own way out
    delay: You dig out one leg by burying the other
    trap: {name: Jet of sand, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The lions’ heads burst and the sand comes in all at once}
  - name: Buried City
    text: Last night’s wind uncovered a street of domes and top windows. Its ghosts are out sweeping their steps, and glare at your feet.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Bound from dome to dome
      Escape Artist: Slide in at one window and out at the next
      Knowledge (geography): Recall the plan of the lost city
      Climb: Cross by a leaning minaret
      Diplomacy: Wipe your feet and ask the way
      Knowledge (engineering): Tell which roofs will bear you
      Sense Motive: Watch where the ghosts still step round
      Knowledge (history): Greet them in the name of their king
      Will: Run straight through a householder
      Survival: Keep off the sand that hides a courtyard
    delay: You drop into a bedroom and have to apologise
    trap: {name: Eggshell dome, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The roofs give and the street drains into the rooms below}
  - name: Excavation
    text: Trenches, string and a chain of basket carriers. A scholar with a tiny brush screams whenever anybody steps anywhere.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    start: The scholar lifts his brush from an empty socket and screams. Past trenches and basket carriers, someone is leaving fast.
    approaches:
      Acrobatics: Run the walls between the trenches
      Overrun: Go through the basket chain
      Perception: Pick out the planks among the spoil
      Bluff: Shout that trench four has struck gold
      Steal: Take his brush and throw it
      Knowledge (engineering): Stay clear of the unshored sides
      Knowledge (history): Dispute his dates, and pass as he fumes
      Disguise: Shoulder a basket and trot
      Dexterity: Step through the string without a twang
    delay: You are measured, sketched and given a number
    trap: {name: Slumping trench wall, against: reflex, damage: bludgeoning}
  - name: Genie’s Lamp
    text: Someone has kicked a lamp in the ruins. The genie fills the only archway, and will not move until he has granted something.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: The genie in the ruined arch has one wish left in his lamp, and anywhere but here would do nicely.
    way_out: the lamp
    getaway:
      - $who scoops up the lamp and rubs it with a sleeve.
      - “I wish,” it begins. The genie asks for that to be more specific.
      - The wording is agreed. Two huge fingers come together to snap.
    approaches:
      Escape Artist: Slip past where he tapers
      Feint: Begin a wish and bolt halfway through
      Fly: Go up with the smoke and over
      Climb: Scale the ruined wall beside him
      Steal: Snatch the lamp and toss it aside
      Bluff: Doubt that he could fit back in
      Sense Motive: See the catch before you wish
      Linguistics: Word a wish with no loophole
      Use Magic Device: Rub the lamp the other way
      Will: Want nothing at all
    delay: You mutter that you wish he would wait, and you both do
    trap: {name: Wish for a little gold, against: reflex, damage: bludgeoning}
  - name: Carpet Seller’s Tent
    text: Rugs hang in layers and lie in rolls. A few are tethered and straining at the roof. The seller unrolls another at your feet.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: One of these tethered carpets could be over the horizon in a minute. The seller unrolls a slower one across your path.
    way_out: the tethered carpet
    getaway:
      - $who hurdles the slow carpet and lands on a fast one.
      - Two tethers are off. The carpet rears, and splits the roof.
      - It is straining at the sky by one tassel, and that is unravelling.
    approaches:
      Ride: Mount a tethered rug and hang on
      Escape Artist: Burrow through a rolled runner
      Perception: Tell the door flap from the stock
      Bull Rush: Bore through the hanging layers
      Trip: Pull the rug from under him
      Disable Device: Slip the tethers and let them stampede
      Bluff: Ask to see one in daylight
      Use Magic Device: Guess a carpet’s word for go
      Appraise: Tread on the cheap ones, which he allows
      Stealth: Vanish between two hangings
    delay: You are rolled up and put by for a customer
    trap: {name: Bucking hearthrug, against: ac, damage: bludgeoning}
  - name: Snake Charmers’ Pitch
    text: Forty baskets, forty cobras and one piper, who is running out of breath. The ring of onlookers is too frightened to leave.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: High-step between the baskets
      Bull Rush: Shove round through the onlookers
      Feint: Draw the strike with a flapping sleeve
      Reflex: Clap the lids on as you pass
      Knowledge (nature): Spot the ones that are only rat snakes
      Diplomacy: Urge the piper through one more verse
      Perform (wind): Take over the tune
      Stealth: Glide by as slowly as they sway
      Heal: See which have had their fangs drawn
    delay: The music stops, and so, very carefully, do you
    trap: {name: Basket underfoot, against: ac, damage: piercing}
  - name: Desert Fort
    text: A mud fort plugs the pass. Its walls bristle with sentries, all but one of them propped-up dummies. He runs about doing voices.
    covers: [default, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up by the beam ends
      Perception: Spot the sentry who blinks
      Feint: Send him running to the wrong tower
      Bull Rush: Burst the sun-rotted gate
      Disable Device: Lift the gate bar through the crack
      Bluff: Announce that you are the relief
      Sense Motive: Hear that every voice is the same man
      Disguise: Stand in line as a dummy
      Profession (soldier): Give last year’s password with confidence
      Stealth: Cross the yard while he is being the cook
    delay: He goes to fetch the captain, and changes hats
    trap: {name: Crossbows on a string, against: ac, damage: piercing}
  - name: Cliff Dwellings
    text: A village is cut into the canyon wall, each roof a neighbour’s kitchen. The householders are pulling up their ladders.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Use the old toeholds
      Acrobatics: Leap for a rising ladder
      Knowledge (local): Know whose larder goes right through
      Strength: Win a tug of war for a ladder
      Diplomacy: Call up that you are only passing
      Knowledge (dungeoneering): Find the smoke shaft behind the ovens
      Charisma: Get a child to let down a rope
      Stealth: Tiptoe through a family’s siesta
      Craft (carpentry): Lash two loom poles into steps
    delay: You come up through a floor in the middle of lunch
    trap: {name: Dropped grindstone, against: reflex, damage: bludgeoning}
  - name: Pilgrims’ Well
    text: The only well for six days has a queue to match. An ox walks the long rope to and fro, and a warden guards the order of turns.
    covers: [open, default, crowded]
    types: [standard, complex]
    domestic: true
    approaches:
      Acrobatics: Hurdle the rope as it tightens
      Bull Rush: Barge across the queue
      Knowledge (local): Name the sheikh who dug the well
      Bluff: Say that your cousin is keeping your place
      Reposition: Swap places with one pilgrim after another
      Sense Motive: Spot who is too dry to argue
      Heal: Clear a way for a case of sunstroke
      Knowledge (religion): Start the prayer that has them all kneel
      Handle Animal: Halt the ox with the rope slack
    delay: You are sent to the back, which is over the horizon
    trap: {name: Whipping well rope, against: reflex, damage: slashing}
  - name: Dragon’s Bones
    text: A bleached skeleton fills the ravine from wall to wall. Gnolls have slung hammocks in the ribs, and most are asleep.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up the spine like a ladder
      Escape Artist: Squeeze out through an eye socket
      Perception: Find the rib bay with no gnoll in it
      Trip: Spin the lookout out of his hammock
      Knowledge (nature): Know which bones are hollow right through
      Intimidate: Roar through the skull
      Stealth: Creep beneath the hammocks
      Knowledge (arcana): Find the passage where the fire came up
      Linguistics: Giggle the gnoll for all is well
    delay: A sleeping gnoll puts an arm round you
    trap: {name: Dropping jawbone, against: reflex, damage: piercing}
  - name: Sun Temple
    text: Priests swivel great bronze mirrors round an open court. Where the beams meet, the paving smokes. It is very nearly noon.
    covers: [open, default]
    types: [standard, complex]
    start: The noon gong sounds, the priests swing their burning mirrors on the altar, and the offering gets up and runs.
    approaches:
      Acrobatics: Tumble under the sweeping beams
      Perception: See the beams by the dust in them
      Feint: Draw the mirrors left and run right
      Overrun: Bowl over a priest and his mirror
      Disable Device: Jam a mirror on its pivot
      Fortitude: Run through, smouldering
      Bluff: Point up and cry eclipse
      Knowledge (religion): Keep to the path that the rite leaves dark
      Intelligence: Work out the angles
      Perform (sing): Raise the noon hymn so that they bow
    delay: You are left admiring a large green blot
    trap: {name: Falling bronze mirror, against: reflex, damage: bludgeoning}
  - name: Emir’s Pavilion
    text: Silk walls, deep cushions and a whole roast camel. Sword dancers whirl before the emir, whose cheetah has noticed you.
    covers: [crowded, closed]
    types: [standard, complex]
    start: The emir’s taster slides off his cushion. The sword dancers falter, the cheetah looks up, and one guest makes for the silk wall.
    approaches:
      Acrobatics: Cartwheel through the sword dance
      Escape Artist: Slide out beneath the silk
      Feint: Bowl a cushion for the cheetah
      Climb: Shin up the pole to the smoke flap
      Diplomacy: Beg leave in a single compliment
      Trip: Send the carver into the roast
      Reflex: Duck each sabre on the beat
      Perform (dance): Whirl in at one side and out at the other
      Knowledge (nobility): Withdraw with the proper seven bows
      Handle Animal: Scratch the cheetah under the chin
    delay: You are honoured with the eyeball, and everyone waits
    trap: {name: Dancer’s loose sabre, against: ac, damage: slashing}
  - name: Locust Swarm
    text: The millet field goes dark and starts chewing. Farmers blunder through the swarm with smoke pots, beating pans.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Overrun: Plough through locusts and farmers alike
      Perception: Keep the field wall in sight
      Escape Artist: Worm along a furrow below the swarm
      Fortitude: Swallow a few and press on
      Steal: Seize a smoke pot and clear a lane
      Knowledge (nature): Head for the bitter herbs that they shun
      Will: Ignore what is going down your neck
      Perform (percussion): Beat a pan until they lift
      Constitution: Cross in the thick smoke on one breath
    delay: They have eaten whatever held your trousers up
    trap: {name: Blindly swung pan, against: ac, damage: bludgeoning}
  - name: Tomb Robbers’ Tunnel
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
      Appraise: Tell them that it is only gilt
      Craft (carpentry): Knock out the pegs so that it folds
      Dexterity: Slither by without touching a prop
    delay: Grandfather starts going through your pockets
    trap: {name: Kicked-out prop, against: reflex, damage: bludgeoning}
  - name: Hall of Hieroglyphs
    text: Fat columns stand an elbow apart. The painted spearmen on them have turned to look, and are sliding round to your side.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze between the columns
      Feint: Lure the spearmen round the wrong way
      Climb: Go above the top of the frieze
      Dirty Trick: Smear soot across a painted eye
      Reflex: Twist aside from the flat spears
      Sense Motive: Tell from a profile where he will thrust
      Linguistics: Read the column that says way out
      Disguise: Walk sideways and pass for a painting
      Spellcraft: See where the enchantment has flaked
      Will: Insist that they are only paint
    delay: You are briefly part of a harvest scene
    trap: {name: Very thin spear, against: ac, damage: slashing}
  - name: Glass Crater
    text: Some wizard’s last word melted the dunes to a bowl of green glass. It is slick and oven hot, and a scavenger chips at the rim.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Skate down one side and up the other
      Climb: Work round the rim by the bubbles
      Perception: Tell thick glass from blister
      Fly: Ride the heat across
      Steal: Borrow the scavenger’s felt overshoes
      Fortitude: Run on with your soles smoking
      Diplomacy: Ask her where she has cut steps
      Spellcraft: Skirt the spot where the spell lingers
      Dexterity: Slide over sitting on your pack
    delay: You slide to and fro, a little less each time
    trap: {name: Bursting glass blister, against: reflex, damage: slashing}
  - name: Badlands
    text: A maze of crumbling gullies and stone spires, each balancing a boulder. A goat girl watches you from the top, eating an onion.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up a spire’s shoulder for the ridge
      Knowledge (geography): Remember that every gully drains east
      Acrobatics: Jump the gullies from rim to rim
      Perception: Pick the gully with droppings in it
      Diplomacy: Ask the girl to point
      Strength: Topple a spire for a bridge
      Knowledge (engineering): See which boulders are about to go
      Survival: Follow the goats’ own road
      Intelligence: Keep count of the turnings
      Stealth: Pad by without waking the boulders
    delay: You pass the same girl, with less onion
    trap: {name: Overbalanced boulder, against: reflex, damage: bludgeoning}
  - name: Dust Devils
    text: Three whirlwinds are playing catch with somebody’s tent. They have faces of a sort, and would like a new toy.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Feint: Dummy left and let two collide
      Fly: Catch one’s edge and be slung onwards
      Overrun: Run through the thin one
      Perception: Watch the sand for where they will turn
      Reflex: Dive between them as they part
      Strength: Hug a rock and trudge through
      Bluff: Tell them of a much bigger tent
      Knowledge (planes): Scold them by their elemental names
      Perform (dance): Spin along with them and step off
      Constitution: Be whirled, and walk away straight
    delay: You are put down facing the wrong way, in another’s hat
    trap: {name: Hurled cooking pot, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: They toss you from one to another and drop you somewhere else}
  - name: Valley of Tombs
    text: "A royal funeral jams the cliff road: hired wailers, an ox sledge, and porters with everything that the deceased ever owned."
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Cross by the carved tomb fronts
      Profession (driver): Whip up the sledge to an indecent trot
      Overrun: Go through the porters and the crockery
      Knowledge (local): Know the masons’ path behind the tombs
      Bluff: Say that they have the wrong tomb
      Trip: Fell the man with the wardrobe
      Sense Motive: Find the wailer who is due her break
      Perform (act): Wail your way to the front
      Knowledge (religion): Move up while the rite has them face west
      Stealth: Travel a while behind a wardrobe
    delay: You are listed among the grave goods
    trap: {name: Slipping sarcophagus, against: reflex, damage: bludgeoning}
  - name: Dry Lake Bed
    text: Cracked clay lies flat to the horizon. One rowing boat sits in the middle of it, still at anchor.
    covers: [open, default]
    types: [dead-sprint]
    start: A speck beside the stranded boat stands up, sees you and sets off across the dry lake.
    sprint: [Crunch across the curling clay, Pass the boat without hailing it, Raise a mile of dust]
  - name: Dune Crest
    text: The wind has packed the ridge as hard as a road, gold on one side and blue on the other.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run the line between sun and shade, Send sand smoking off both sides, Outpace your own long shadow]
  - name: Caravan Road
    text: A thousand years of camels have trodden it smooth. Those that stopped are used as milestones.
    covers: [open, default]
    types: [dead-sprint]
    finish: The last caravan of the season is moving off down the beaten road, and its hindmost camel has an empty saddle.
    way_out: the hindmost camel
    getaway:
      - $who runs into the caravan’s dust, shouting.
      - A hand has the camel’s tail, and then a strap.
      - One knee is over the saddle. Up ahead, the leaders break into a trot.
    sprint: [Count off the skulls, Do a day’s march before lunch, Settle into the camels’ groove]
  - name: Scorching Sands
    text: Level sand, no shade, and noon. Nothing here is in your way, and nothing could make you stand still.
    covers: [open]
    types: [dead-sprint]
    sprint: [Touch the ground as little as possible, Overtake a lizard on its hind legs, Make for the one scrap of shade]
  - name: Avenue of Obelisks
    text: Paving runs dead straight between paired obelisks, each a little taller than the last king’s.
    covers: [open, default, cluttered]
    types: [dead-sprint]
    sprint: [Flicker through the bars of shadow, Pass a dynasty every ten strides, Slap along the royal paving]
  - name: Dry Wadi
    text: A river of firm sand winds between cut banks. It has not been wet for eleven years.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Take the bends like the flood, Pound down the old channel, Leave the tamarisks nodding]
  - name: Mesa Top
    text: Bare red rock, as level as a table, with a thousand feet of air on every side.
    covers: [open, default]
    types: [dead-sprint]
    finish: At the far edge of the mesa a roc is spreading its wings, with a rope ladder trailing from its saddle.
    way_out: the rope ladder
    getaway:
      - $who races for the ladder as the great wings open.
      - The first wingbeat flattens everything. The climber hangs on.
      - The roc leans out over the edge. The last rung skips across the rock.
    sprint: [Drum across the caprock, Race a hawk’s shadow, Run with the whole desert below]
  - name: Moonlit Plain
    text: The heat has gone, the gravel is silver and there are far too many stars. For once it is a pleasure to run.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Aim at a star and go, Drink the cold air, Scatter the jumping mice]
  - name: Palm Walk
    text: A beaten path follows the water channel between close ranks of palms and mud garden walls.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Race a leaf down the channel, Make the most of the shade, Rattle the fronds as you pass]
  - name: Souk at Siesta
    text: Every shutter is down along the roofed lane. The feet of sleeping merchants stick out in two tidy rows.
    covers: [cluttered, crowded, closed]
    types: [dead-sprint]
    start: One shutter bangs in the sleeping souk, and a figure with a bulging robe is away between the rows of feet.
    sprint: [Run the gap between the slippers, Flash through the spots of sun, Be gone before anyone wakes]
  - name: Grand Gallery
    text: A polished ramp runs through the heart of the pyramid, narrow, tall and lined with jars. Its traps went off long ago.
    covers: [crowded, closed]
    types: [dead-sprint]
    sprint: [Skim over the spent darts, Chase your echo down the ramp, Make for the square of daylight]
  - name: Ostrich Run
    text: A straight lane between thorn fences, where racing ostriches are trained. The next heat is just behind you.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Set the pace for the birds, "Stay a neck ahead, and what a neck", Take the lane record]
