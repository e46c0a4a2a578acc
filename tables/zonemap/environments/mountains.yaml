# Passes, glaciers, mines, monasteries and high pastures. Its closed places are indoors, underground or in cloud.
# docs/tables.md explains the keys.
name: Mountains
usual_cover: default
delays:
  - The thin air bends you double, hands on knees
  - A loose stone rolls and turns your ankle
  - Your bootlace freezes stiff and snaps
traps:
  - {name: Teetering rock pile, against: reflex, damage: bludgeoning}
  - {name: Hunter’s spring spear, against: ac, damage: piercing}
  - {name: Overhang of rotten ice, against: reflex, damage: cold}
way_out: the rope down the cliff
getaway:
  - $who is hammering a spike into the rock.
  - The spike rings true. A rope goes snaking down into the cloud.
  - Heels on the edge, $who leans back over nothing.
temptations:
  - text: A pilgrim lies blue with cold, too tired to call out.
    ending: She is an abbess. Every hospice in the range now has a bed and a bottle for the party.
  - text: A thread of bright gold runs through a freshly split stone.
    ending: The lump buys a round for a whole village. Only the party knows where the rest of the vein is.
  - text: A goat kid is wedged in a crack, yelling.
    ending: The goatherd has no money, so she shows the party a pass that saves four days.
  - text: A frozen courier still holds a sealed dispatch case.
    ending: It is the deed to a castle, made out to the bearer. The castle is only slightly occupied.
  - text: A champion’s mark is cut high up. You could beat it.
    ending: The clans hear of it by nightfall. Their champion sends her own axe, and an invitation.
  - text: A griffon chick has tumbled a long way from its nest.
    ending: The mother leaves one feather. Burn it, and she will come, once, for as many as she can carry.
  - text: A dwarf is pinned by one leg, and says that it is nothing.
    ending: He never mentions it again. A month later a mail shirt arrives, and it fits perfectly.
  - text: A split saddlebag is dribbling sapphires towards a drop.
    ending: Five are saved. Their owner is so surprised to be asked that she says to keep them.
  - text: The echo answers with something that you did not say.
    ending: Asked again, it gives the way to a lost monastery, and says that the monks are expecting you.
  - text: A rare blue flower is open, as it is once in ten years.
    ending: Any healer would give a house for it. Brewed, it will call one person back from the very edge.
obstacles:
  - name: Crevasse Field
    text: Blue cracks split the glacier, some bridged with snow. A guide is hauling in the only ladder, and she charges by the rung.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Take each crack at a running jump
      Climb: Go down one blue wall and up the other
      Perception: See where the snow sags over nothing
      Knowledge (geography): Keep to the inside of the glacier’s bend
      Diplomacy: Agree to her price without haggling
      Steal: Whisk the ladder out of her mittens
      Knowledge (nature): Know old, hard snow by its colour
      Survival: Probe ahead and trust only what holds
      Disguise: Pass for a client who has already paid
    delay: You drop to the armpits with your legs in thin air
    trap: {name: Hidden crevasse, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A melt hole swallows you and spits you out lower down}

  - name: The Razorback
    text: The ridge narrows to the width of a boot, with a mile of air on each side. An ibex stands on it. He was here first.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Leapfrog the ibex and land on the line
      Climb: Hang from the crest and shuffle past
      Feint: Lean left and let him butt the sky
      Fly: Step off and let the updraught take you
      Intimidate: Stare him down until he backs away
      Reposition: Take him by the horns and change places
      Knowledge (nature): Lower your eyes so that he sees no rival
      Handle Animal: Lead him aside with a lick of salt
      Survival: Find the ledge that the rest of the herd use
      Will: Walk on and do not look down
    delay: You end up astride the ridge, holding on tight
    trap: {name: Crumbling cornice, against: reflex, damage: bludgeoning}

  - name: Ice Cutters’ Tarn
    text: Sawyers have cut half the frozen lake into blocks and deep black lanes. Their foreman guards a pony sledge on the sound part.
    covers: [open]
    types: [standard, complex]
    start: A crack rings across the frozen lake and everybody bolts, past the deep sawn lanes, the foreman and his pony sledge.
    approaches:
      Acrobatics: Hop across on the bobbing blocks
      Swim: Cross a black lane before the cold bites
      Profession (driver): Take the sledge over at a gallop
      Overrun: Slide into the foreman and keep sliding
      Trip: Tap the foreman’s heel and let the ice work
      Bluff: Shout that somebody has gone under
      Knowledge (nature): Stay on the clear ice and off the grey
      Survival: Listen to the ice and go where it is quiet
      Craft (carpentry): Tell from the saw marks what is cut through
    delay: Your feet run very fast and you stay where you are
    trap: {name: Skinned-over saw hole, against: reflex, damage: cold}
    twist: {kind: collapse, text: The saw cuts join up and the whole sheet breaks loose}

  - name: Gale Gap
    text: All the wind in the range comes through this one bare notch. An air elemental plays in it, tossing pilgrims’ hats about.
    covers: [open]
    types: [standard, complex]
    finish: Past this bare notch, ten valleys fall away and the wind wipes every track. An air elemental whirls in the gap, collecting hats.
    way_out: the notch
    getaway:
      - $who crawls into the wind, and holds up a hat.
      - The elemental takes it, tries it on, and drops to a breeze.
      - One step to the crest, and the gale is drawing breath behind it.
    approaches:
      Climb: Claw along the ground as if it were a wall
      Escape Artist: Twist out of the whirlwind’s grip
      Feint: Throw it your hat and go the other way
      Knowledge (geography): Find the slack air under the lee side
      Fly: Tack through high above the worst of it
      Sense Motive: Go when the elemental tires of you
      Strength: Pick up a boulder for ballast and walk
      Fortitude: Put your head down and take the chill
      Linguistics: Ask it in Auran to blow the other way
      Survival: Watch the blown grit and run in the lulls
    delay: Your cloak fills and takes you ten steps backwards
    trap: {name: Blast of ice needles, against: ac, damage: piercing}

  - name: Yak Pasture
    text: Shaggy yaks have formed a ring across the meadow, horns outward. A small girl with a sling sits on the only one with a saddle.
    covers: [open, default]
    types: [standard, complex]
    start: Yak bells clang as the herd wheels, horns outward. A girl on a saddled bull whirls her sling and yells for her brothers.
    approaches:
      Ride: Jump up behind the girl and dig in your heels
      Escape Artist: Push through the hair between two yaks
      Feint: Draw the horns one way and nip round
      Knowledge (local): Sing out the call for milking time
      Diplomacy: Ask the girl nicely to move her yaks
      Knowledge (nature): Pass on the side that has no calves
      Steal: Grab her sling and crack it to part the herd
      Handle Animal: Scratch the lead cow and walk her aside
      Survival: Circle downwind before they scent you
    domestic: true
    delay: A yak leans on you, thoughtfully
    trap: {name: Herder’s wolf pit, against: reflex, damage: piercing}

  - name: Running Scree
    text: A whole hillside of loose slate slithers at a touch. Halfway over, a crystal hunter with a long staff begs you to keep still.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Dig in your heels and ride the slide
      Climb: Keep to the solid rock along the top
      Perception: Pick out the stones that have grown lichen
      Knowledge (geography): Cross low, where the big blocks settle
      Steal: Relieve him of his staff in passing
      Diplomacy: Offer him a hand if he shows you the path
      Reflex: Skip clear as the slope lets go
      Survival: Follow the thread of a chamois track
      Stealth: Tread so lightly that nothing stirs
    delay: You take three steps up and slide three down
    trap: {name: Cascade of sharp slate, against: reflex, damage: slashing}
    twist: {kind: moving, text: The slope slides on and carries you past one gully after another}

  - name: Basket Crossing
    text: A wicker basket hangs from one cable over the gorge. Its brakeman insists on putting every passenger on the scales first.
    covers: [open, default]
    types: [standard, complex]
    finish: One basket, one cable and a brakeman with his scales. Whoever crosses the gorge first can leave the rest a three-day walk.
    way_out: the basket
    getaway:
      - $who is on the scales, throwing things out of pockets.
      - The brakeman writes down the figure and opens the wicker door.
      - The basket sways over the lip of the gorge. The brake squeals loose.
    approaches:
      Climb: Hook your heels over the cable and haul
      Fly: Cross the gorge without a ticket
      Knowledge (local): Claim kin with him, as everyone here can
      Feint: Step towards the scales, then dive aboard
      Bluff: Swear that you are lighter than you look
      Disable Device: Slip the brake and let the basket run
      Reposition: Put the brakeman on his own scales
      Sleight of Hand: Hook a finger under the scale pan
      Craft (rope): Knot a sling and slide over on that
    delay: The basket stops dead and spins you in the wind
    trap: {name: Lashing haul rope, against: ac, damage: slashing}

  - name: Giants’ Skittle Alley
    text: Two stone giants are bowling boulders along a bare shelf at nine pine trunks. The path goes straight up the alley.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle a boulder on the bounce
      Perception: Spot the gutter and run in that
      Feint: Make the bowler throw too soon
      Climb: Scramble along the crag above the game
      Bluff: Call a foot fault and leave them arguing
      Dirty Trick: Flash light in the bowler’s eye
      Strength: Stand a skittle up and pass as the help
      Reflex: Dive aside as the trunks go flying
      Linguistics: Shout “Playing through!” in Giant
      Stealth: Slip by while they count the score
    delay: A giant picks you up and stands you with the skittles
    trap: {name: Wobbling pine skittle, against: reflex, damage: bludgeoning}

  - name: Griffon Tamers’ Ledge
    text: Half-broken griffons strain at their tethers along a wide ledge. One is saddled. The tamer has eight fingers and a long whip.
    covers: [open, default]
    types: [standard, complex]
    start: A griffon screams, and the whole ledge of them rears against the tethers. The tamer drops a saddled one’s reins for his whip.
    approaches:
      Ride: Stay on the saddled one for one long hop
      Perception: Judge just where each tether runs out
      Overrun: Run the tamer down before he can swing
      Acrobatics: Roll under the beating wings
      Dirty Trick: Pull a hood over the nearest beak
      Steal: Take the whip and crack yourself a lane
      Intimidate: Spread your cloak and scream back
      Handle Animal: Toss a strip of meat and say “Down”
      Knowledge (arcana): Recall the bow that a griffon will accept
      Disguise: Grab a bucket and be the new stable hand
    delay: A griffon pins your cloak under one foot
    trap: {name: Tether snapping taut, against: reflex, damage: bludgeoning}

  - name: Snowmelt Ford
    text: Milky water roars over the road, chest deep and rolling stones. A pedlar sits on his pony at the brink, afraid to go first.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Angle across with the current
      Ride: Hop up behind and put the pony to it
      Perception: Spot the ripple that marks a gravel bar
      Knowledge (geography): Cross where the stream braids and spreads
      Bluff: Assure him it is shallow and hold the tail
      Strength: Lift a fallen pine and drop it across
      Fortitude: Wade on when you cannot feel your legs
      Survival: Face upstream and crab over on a stick
      Handle Animal: Let the pony choose the line
    domestic: true
    delay: The cold knocks the breath clean out of you
    trap: {name: Surge of ice and stones, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The torrent bowls you away and strands you on another bank}

  - name: Terrace of Forty Fists
    text: Rows of novices kick and turn as one across a windswept terrace. Their tiny old master stands in the gateway, eyes closed.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Cartwheel through between the kicks
      Feint: Show the master one step and take another
      Overrun: Charge down a row before it can turn
      Perception: Learn the drill and move in its gaps
      Trip: Sweep the master’s leg, to his great delight
      Diplomacy: Bow low and ask leave to pass
      Sense Motive: Realise that he really is asleep
      Perform (dance): Join the drill and drift towards the gate
      Knowledge (religion): Answer the question he has not yet asked
    delay: You are thrown, gently, and told what you did wrong
    trap: {name: Spinning practice post, against: ac, damage: bludgeoning}

  - name: Hanging Hayfield
    text: The meadow is so steep that the mowers are roped on. They come across it in a line, scythes swinging, above a loaded hay sled.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up by handfuls of grass
      Acrobatics: Skip the scythes one after another
      Profession (driver): Take the hay sled down the hill
      Knowledge (local): Give the cry that means the cider has come
      Trip: Tug a rope and leave a mower dangling
      Intimidate: Bellow until the line breaks
      Knowledge (engineering): Pick a stake that will hold your swing
      Perform (sing): Slow the mowing song and step through
      Profession (farmer): Fall in with the stroke and mow across
      Stealth: Crawl by behind a row of cut hay
    delay: The cut grass shoots you downhill on your back
    trap: {name: Scythe left in the grass, against: ac, damage: slashing}

  - name: Whispering Slope
    text: A winter’s snow hangs above the path, creaking. A herald is coming the other way, and he is drawing breath to announce himself.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up the rock rib beside the snow
      Perception: See the crack and stay above it
      Knowledge (geography): Keep out of the old avalanche track
      Bull Rush: Bundle the herald into a drift
      Dirty Trick: Stop his mouth with a snowball
      Sense Motive: See that a deep bow will satisfy him
      Knowledge (nature): Tell settled snow from wind slab
      Stealth: Cross without so much as a crunch
      Knowledge (nobility): Murmur all his titles before he can
    delay: The snow settles with a thud and you dare not move
    trap: {name: Loose slab of snow, against: reflex, damage: cold}
    twist: {kind: collapse, text: The slope lets go and buries the path in tumbled snow}

  - name: Frontier on the Col
    text: A painted pole and a knee-high wall divide two kingdoms. Each keeps one frozen sentry here, and they have not spoken in years.
    covers: [open, default]
    types: [standard, complex]
    finish: Two feuding sentries, a low wall and a painted pole mark the top of the pass. No warrant is worth anything on the far side.
    way_out: the frontier pole
    getaway:
      - $who tells the near sentry what the far one called him.
      - Both sentries leave their posts to settle it. Nobody has the pole.
      - The pole is rising, and $who’s shadow is already abroad.
    approaches:
      Acrobatics: Clear the pole in your stride
      Overrun: Burst between the two sentries
      Feint: Run at one sentry and swerve past the other
      Knowledge (geography): Find the strip that neither kingdom claims
      Bluff: Tell each what the other just called him
      Reposition: Nudge one over the line and cause a war
      Diplomacy: Offer them both something hot
      Linguistics: Greet each in his own kingdom’s tongue
      Disguise: Arrive as the long-awaited relief
    delay: Both sentries ask your business, one after the other
    trap: {name: Counterweighted pole, against: ac, damage: bludgeoning}

  - name: Thirteen Hairpins
    text: The road folds back on itself all the way down the cliff. A mule train fills three bends, and the muleteer is at the wrong end.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Cut straight down between the bends
      Ride: Take the lead mule and make it hurry
      Escape Artist: Scrape between the panniers and the rock
      Knowledge (local): Know the postman’s short cut
      Reposition: Swing a mule round by its halter
      Intimidate: Out-swear the muleteer
      Knowledge (engineering): Spot the culvert that runs under each bend
      Handle Animal: Click the whole string over to the wall
      Survival: Pick up the goat path that skips the corners
    domestic: true
    delay: A mule sits down in front of you
    trap: {name: Bursting pannier, against: reflex, damage: bludgeoning}

  - name: Snow Monkeys’ Baths
    text: Deep, steaming pools fill the hollow between icy rocks. Red-faced monkeys soak in all the bearable ones, and they pick pockets.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Paddle through among the bathers
      Escape Artist: Twist away from the thieving little hands
      Feint: Pretend to throw food
      Perception: Tell the warm pools from the boiling ones
      Knowledge (nature): Pass the old male without showing teeth
      Steal: Snatch the chief’s loot and fling it wide
      Fortitude: Wade the pool that even the monkeys avoid
      Handle Animal: Groom the chief and be let through
      Stealth: Move when the steam rolls over
    delay: A monkey makes off with something you need
    trap: {name: Spouting hot vent, against: reflex, damage: fire}

  - name: Long Horn Contest
    text: Horns as long as pine trees lie across the path among the rocks. The herdsmen are filling their lungs, and a judge wants hush.
    covers: [default, cluttered]
    types: [standard, complex]
    start: A judge drops his hat, and twenty herdsmen blow the great horns laid across this rocky path. It would start anybody running.
    approaches:
      Acrobatics: Hurdle the horns one after another
      Climb: Go over the rocks behind the players
      Overrun: Go through the judge and his tally
      Knowledge (local): Cross in the long rest of the valley’s tune
      Strength: Lift a horn, herdsman and all
      Bluff: Tell the judge that you are next to play
      Fortitude: Walk through the blast, teeth rattling
      Perform (wind): Blow one note so fine that they make way
      Stealth: Creep by while their eyes are screwed shut
    delay: The judge holds you still until the last echo dies
    trap: {name: Overblown bass horn, against: reflex, damage: sonic}

  - name: White Marble Quarry
    text: The mountain has been cut into giant white steps. A gang with saws and wedges is splitting off the very ledge that you need.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up the face by the wedge holes
      Acrobatics: Jump the crack as it widens
      Escape Artist: Slide through a fresh saw cut
      Perception: Spot a ladder, white with dust
      Knowledge (engineering): See which side of the crack will stay put
      Bluff: Yell “Rock!” and watch the gang scatter
      Strength: Lift a loose slab across the split
      Craft (stonemasonry): Tap one wedge and split off a step
      Disguise: Roll in the dust and join the gang
    delay: The ledge tilts and you wait for it to make up its mind
    trap: {name: Slipping marble block, against: reflex, damage: bludgeoning}

  - name: Smugglers’ Boulders
    text: Rocks as big as cottages litter the corrie, with gaps beneath. Smugglers are loading brandy, and their lookout wants a password.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Smugglers and their lookout hold these great boulders, and somewhere among the gaps is a way over the range that no map shows.
    way_out: the hidden gap
    getaway:
      - $who tries “Brandy” as the password. It is close.
      - A keg is rolled aside. There is a black gap behind it.
      - One arm is still in daylight, and the keg is rolling back.
    approaches:
      Climb: Take the biggest boulder head on
      Escape Artist: Worm through the gaps underneath
      Feint: Dive behind one rock and leave by another
      Perception: Spot the dabs of paint that mark their route
      Knowledge (local): Give last month’s password with confidence
      Bluff: Claim to be the buyer, and in a hurry
      Strength: Lift the slab that hides their crawlway
      Trip: Tumble the lookout off his rock
      Linguistics: Read the signs scratched on the stones
      Stealth: Keep a boulder between you and the lookout
    delay: Your leg goes down a hole between two rocks
    trap: {name: Balanced rocking stone, against: reflex, damage: bludgeoning}

  - name: Brigands’ Narrows
    text: A wagon has been dragged across the defile, team and all. Crossbows poke from the rocks while the chief delivers her speech.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: A hitched wagon blocks the last defile before lawless country. Crossbows poke from the rocks as the chief makes her speech.
    way_out: the wagon
    getaway:
      - $who applauds the speech, and edges towards the wagon.
      - The chief takes a bow. Behind her, someone is gathering the reins.
      - The team swings round to face the badlands, and the brake comes off.
    approaches:
      Profession (driver): Whip up the team and take the roadblock along
      Acrobatics: Dive under the wagon and come up running
      Bull Rush: Sweep the chief off her feet mid-sentence
      Knowledge (local): Drop the name of her mother
      Perception: Notice that nobody is holding the crossbows
      Sense Motive: Tell that she has no stomach for shooting
      Bluff: Mention the tax collector just behind you
      Steal: Snatch her plumed hat and fling it uphill
      Sleight of Hand: Hand over a purse full of gravel
      Perform (oratory): Give a better speech and leave to applause
    delay: You have to hear the part about the rich and the poor
    trap: {name: Net full of boulders, against: reflex, damage: bludgeoning}

  - name: Roc’s Nest
    text: Whole trees and part of a ship are woven across the saddle. The chick inside is as big as a hay cart and thinks you are lunch.
    covers: [default, cluttered]
    types: [standard, complex]
    start: A shadow crosses the peak. It is time to leave this nest of trees and ship’s timbers, and the cart-sized chick disagrees.
    approaches:
      Climb: Get over the rim by the ship’s rigging
      Escape Artist: Burrow out through the woven trunks
      Feint: Bob like a worm and dodge the peck
      Fly: Drop off the edge before it can flap
      Knowledge (nature): Tap its beak so it gapes and waits
      Dirty Trick: Crown the chick with its own eggshell
      Strength: Lift a mast and crawl out underneath
      Disguise: Stick on some down and pass as a sibling
      Stealth: Keep behind the leftovers
    delay: The chick sits on you
    trap: {name: Springing bent spar, against: ac, damage: bludgeoning}

  - name: The Icefall
    text: The glacier breaks over a cliff into leaning towers of ice. A frost giant’s hound comes nosing down the lane between them.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Kick steps up a tower and cross the tops
      Escape Artist: Slip through a crack too thin for the hound
      Perception: Hear which towers are groaning
      Knowledge (geography): Take the trough along the glacier’s edge
      Knowledge (engineering): Topple a tower to make a bridge
      Trip: Send the hound skating on its chin
      Intimidate: Say “Home!” in a giant’s voice
      Survival: Stay downwind and in the shade
      Handle Animal: Throw it an icicle to fetch
    delay: The corridor you chose ends in a blue wall
    trap: {name: Leaning ice tower, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The tallest tower falls and fills the lanes with shattered ice}

  - name: Siege of the Snow Forts
    text: Village children have walled the road with snow forts, head high. Their small general has just found them a new target.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A snowball bursts, a small general screams “Fire!” and the race is on, through head-high snow forts full of children.
    approaches:
      Climb: Storm the rampart by its boot holes
      Escape Artist: Wriggle through a child-sized tunnel
      Feint: Show your hat at one wall and take another
      Perception: See which fort is out of snowballs
      Diplomacy: Offer the small general an alliance
      Dirty Trick: Put snow down a sentry’s neck
      Knowledge (engineering): Kick out the block that holds up the wall
      Reflex: Duck the one with ice in it
      Profession (soldier): Find the flank that nobody is holding
      Disguise: Shuffle across as a snowman
    delay: You are taken prisoner by somebody aged six
    trap: {name: Pit under a snow crust, against: reflex, damage: bludgeoning}

  - name: Elfinwood
    text: Wind-bent pines, hardly taller than you, have knitted themselves into a mat. A furious black grouse holds the only path.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Snake along under the lowest boughs
      Acrobatics: Walk the springy top of the thicket
      Overrun: Go straight through the grouse
      Knowledge (geography): Make for the gully where no trees can root
      Knowledge (nature): Go the way the wind has combed the branches
      Intimidate: Fan your cloak and be the bigger bird
      Dirty Trick: Pop your hat over the grouse
      Survival: Find the tunnel that the hares use
      Perform (act): Cluck like a hen from the next bush
    delay: A branch gives, and you hang upside down in the needles
    trap: {name: Bough pinned under snow, against: ac, damage: bludgeoning}

  - name: Stamp Mill
    text: Iron-shod beams pound ore to grit in a yard full of hoppers. Nobody can hear a thing, least of all the dwarf with the barrow.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under a stamp as it rises
      Climb: Go up the hopper and over the camshaft
      Overrun: Go over both dwarf and barrow
      Perception: Spot the stamp that misses its beat
      Disable Device: Knock out a cam and hang up one stamp
      Reposition: Wheel the dwarf aside by his own barrow
      Sense Motive: Make sense of the dwarf’s waving
      Profession (miner): Give the hand sign for “All stop”
      Perform (percussion): Catch the rhythm and cross on the offbeat
    delay: A hopper empties over you
    trap: {name: Dropping ore stamp, against: ac, damage: bludgeoning}

  - name: Salt Traders’ Halt
    text: Kneeling camels and walls of salt slabs choke the yard of the last inn. The caravan master stands in the gate, counting.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Five caravans leave this yard by five passes, and the trail dies here. Camels and salt fill the gate, where their master counts.
    way_out: the yard gate
    getaway:
      - $who pulls on a salt sack and takes a camel’s halter.
      - The camels lurch up, back legs first. The master counts them out.
      - “Thirty-eight, thirty-nine…” The fortieth has the wrong driver.
    approaches:
      Ride: Get on a camel just as it stands up
      Climb: Go over the stacked salt
      Escape Artist: Duck through a forest of knees and ropes
      Knowledge (geography): Name a pass so well that you are hired
      Bluff: Call out numbers until he loses count
      Strength: Shoulder a slab and carry it out
      Sense Motive: Spot the driver who would take a stowaway
      Appraise: Point out a bad slab and start a row
      Stealth: Leave on the far side of a camel
    delay: A camel spits, and it has been saving up
    trap: {name: Sliding wall of salt, against: reflex, damage: bludgeoning}

  - name: Prayer Wheel Cloister
    text: Bronze drums taller than a man spin so close that they almost touch. A nun keeps them going, and you are walking the wrong way.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Let one drum spin you on to the next
      Escape Artist: Breathe in and pass between two drums
      Climb: Get up among the spindles
      Knowledge (local): Keep them on your right, as the valley does
      Feint: Circle one way and slip back round the drum
      Disable Device: Chock a drum with a sandal
      Diplomacy: Offer to turn every wheel as you go
      Reposition: Whirl the nun round behind you
      Knowledge (religion): Walk the figure that the prayer lays down
      Perform (sing): Take up the chant and be waved along
    delay: The nun sends you round again, properly this time
    trap: {name: Whirling bronze handle, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: The great drums turn and open on a different arch each time}

  - name: Ladder Village
    text: Each house stands on the roof of the one below, among woodpiles and drying racks. A grandmother is pulling up the ladders.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A horn blows, and the cliff village slams its shutters. Above the woodpiles and racks, a grandmother starts pulling up ladders.
    approaches:
      Climb: Go up by the beam ends
      Acrobatics: Jump from a woodpile to the last rung
      Knowledge (local): Know which kitchen has the inside stair
      Escape Artist: Wriggle up through a smoke hole
      Steal: Tug the ladder out of her hands
      Diplomacy: Call her Auntie and ask after her knees
      Knowledge (engineering): See which rack will do for a ladder
      Disguise: Shoulder some firewood and be a grandson
      Craft (carpentry): Notch a log in three strokes and climb it
    delay: You are made to stop and drink butter tea
    trap: {name: Stone-weighted shutter, against: ac, damage: bludgeoning}

  - name: Honey Hunters’ Cliff
    text: Combs as big as doors hang over the ledge in rolling smoke. A man dangles among them on a rope ladder, and the bees are upset.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Share the rope ladder, briefly
      Bull Rush: Shove the man out on his ladder and pass
      Escape Artist: Ease behind the combs without a touch
      Perception: Find the ledge again in the smoke
      Knowledge (nature): Move slowly and keep your breath to yourself
      Steal: Borrow the hunter’s smoke pot
      Fortitude: Take the stings and keep moving
      Survival: Daub yourself with mud and walk through
      Craft (alchemy): Thicken the smoke until the bees drowse
    delay: A slab of comb lands on you, bees and all
    trap: {name: Dangling pot of embers, against: reflex, damage: fire}

  - name: Mammoth Graveyard
    text: The glacier has given up a thicket of ribs and tusks. An ivory poacher is sawing at one, and he takes you for competition.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Go in at the ribs and out by the jaw
      Climb: Run up a spine and over the skull
      Bull Rush: Knock the poacher off his tusk
      Feint: Grab at his ivory, then go the other way
      Strength: Lift a tusk like a gate bar
      Bluff: Announce yourself as the game warden
      Knowledge (nature): Know where a skeleton leaves room to pass
      Appraise: Point him to a far better tusk
      Stealth: Keep a frozen hide between you and him
    delay: You put a leg through something that has just thawed
    trap: {name: Half-sawn tusk, against: reflex, damage: piercing}

  - name: Spectres in the Cloud
    text: In blind cloud on the ridge, your shadow looms like a giant. A lost surveyor is fencing with his own, right across the path.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: The ridge climbs into cloud where nobody is ever found. Giant shadows loom in it, and a lost surveyor is fencing with his own.
    way_out: the ridge path
    getaway:
      - $who points out an opening, and the surveyor lunges.
      - The path is clear. There are three of $who now, all enormous.
      - The shadows fade, one by one. The last is small, and real, and near.
    approaches:
      Perception: Tell solid rock from looming shadow
      Knowledge (geography): Hold the shape of the ridge in your head
      Climb: Feel your way along the rock by hand
      Feint: Let the surveyor lunge at your shadow
      Diplomacy: Calm him down and ask his last bearing
      Knowledge (nature): Tell north from the frost feathers
      Steal: Snatch his compass in passing
      Survival: Find the trodden path with your feet
      Perform (act): Loom so horribly that he gives way
    delay: You edge politely round something that is not there
    trap: {name: Crackling iron waymark, against: reflex, damage: electricity}
    twist: {kind: setback, text: You walk down the wrong side of the mountain}

  - name: Needle’s Eye
    text: The gorge closes to a slot with a thread of sky. An ox is wedged in it by its load, and the owner is pushing from behind.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: This slot is the only way through the range, and a laden ox is wedged in it. Its owner expects to be here until spring.
    way_out: the gap under the ox
    getaway:
      - $who lies down behind the ox and studies the problem.
      - Head and shoulders pass between the hind legs. The ox thinks.
      - Only the ankles are left, and the ox is starting to sit down.
    approaches:
      Climb: Chimney up and over the ox
      Escape Artist: Go under, between the hooves
      Bull Rush: Add your shoulder and uncork the ox
      Perception: Spot old footholds cut high in the wall
      Strength: Lift the load clear of the rock
      Knowledge (engineering): See which one bale is the keystone
      Diplomacy: Get the owner to give you a leg up
      Handle Animal: Persuade the ox to breathe out
      Craft (leather): Undo the one strap that drops the load
    domestic: true
    delay: The ox’s tail gets you across the face
    trap: {name: Loose chockstone, against: reflex, damage: bludgeoning}

  - name: Cheese Cave
    text: Wheels of cheese fill the cave on racks an elbow apart. The dairyman is rolling the biggest towards you and cannot see over it.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the oncoming cheese
      Escape Artist: Slide through a rack between two wheels
      Bull Rush: Roll cheese and dairyman back again
      Perception: Follow the one breath of fresh air
      Bluff: Shout “Mice!” and point
      Strength: Lift the great cheese over your head
      Fortitude: Take the aisle where the blue ones are kept
      Appraise: Name its age and be bowed through as a buyer
      Stealth: Wait in a gap and slip out behind him
    delay: You step in one that is very ripe indeed
    trap: {name: Rack of rolling cheeses, against: reflex, damage: bludgeoning}

  - name: Silent Refectory
    text: Two hundred monks eat elbow to elbow without a sound. Servers block the aisles with soup, and the prior has a long cane.
    covers: [crowded, closed]
    types: [standard, complex]
    start: A dropped bowl ends eleven years of silence. Two hundred monks look up from their soup, and the prior reaches for his cane.
    approaches:
      Acrobatics: Run the table without upsetting a bowl
      Escape Artist: Crawl out between the sandals
      Overrun: Go through a monk and his soup
      Feint: Let the cane come down where you were
      Sense Motive: Follow a novice’s glance to the side door
      Steal: Twitch the cane out of the prior’s hand
      Intimidate: Threaten, in mime, to start shouting
      Linguistics: Sign “Urgent errand” in their finger talk
      Disguise: Take up a ladle and serve your way out
      Stealth: Be the quietest person in the room
    delay: The monks shuffle up and you are wedged on a bench
    trap: {name: Brimming soup kettle, against: reflex, damage: fire}

  - name: Hospice of the Pass
    text: Stranded travellers and wet cloaks fill the common room. Three huge rescue dogs have decided that you need saving.
    covers: [crowded, closed]
    types: [standard, complex]
    start: The hospice door crashes open. Stranded travellers leap up among the wet cloaks, and three huge dogs bound in to help.
    approaches:
      Escape Artist: Squirm out from under a loving dog
      Bull Rush: Force a way through the steaming crowd
      Climb: Go along the drying poles
      Knowledge (local): Know the upstairs door for deep winters
      Bluff: Announce that the pass is open
      Reposition: Offer the dogs a colder-looking traveller
      Sense Motive: Spot who is about to give up his corner
      Handle Animal: Point outside and say “Seek!”
      Heal: Call out frostbite and have room made
    domestic: true
    delay: You are knocked flat, lain on and offered brandy
    trap: {name: Red-hot stovepipe, against: reflex, damage: fire}

  - name: Behind the Mare’s Tail
    text: The path runs between wet rock and a wall of falling water, over a deep pool. A thin ascetic sits in the way, enjoying it.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Behind the falls, past a deep pool and a dripping ascetic, a cleft leads to a valley that nobody outside believes in.
    way_out: the cleft
    getaway:
      - $who edges behind the water, and begs the ascetic’s pardon.
      - The ascetic leans an inch. Warm air blows out of the cleft.
      - A shape wavers behind the falls, half into the rock.
    approaches:
      Swim: Dive under the falls and cross the pool
      Climb: Find holds in the streaming moss
      Acrobatics: Step over the ascetic on the slick ledge
      Knowledge (geography): Know that such falls hollow a cave behind
      Strength: Lift him, still cross-legged, to one side
      Diplomacy: Shout a polite request in his ear
      Fortitude: Walk through the full weight of the water
      Knowledge (religion): Make the sign that asks a master to rise
      Survival: Go as the wind swings the water out
    delay: The water hammers you to your knees
    trap: {name: Stones in the falls, against: ac, damage: bludgeoning}

  - name: Old Silver Stope
    text: A forest of cracked props holds up the mountain. A knee-high mine spirit is tapping them with his hammer, one by one.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Weave through without touching a prop
      Perception: Hear which props ring sound
      Climb: Go up the props to the level above
      Knowledge (local): Leave him a crust, as the miners do
      Knowledge (dungeoneering): Read the roof and keep under the good rock
      Steal: Take away the little hammer
      Strength: Hold up a sagging beam and duck through
      Profession (miner): Follow the vein to the next shaft
      Perform (percussion): Knock back until he leads you out
    delay: A prop snaps and you freeze, listening
    trap: {name: Pocket of firedamp, against: reflex, damage: fire}
    twist: {kind: collapse, text: The props go like knuckles cracking and the roof sinks}

  - name: Rhododendron Tunnel
    text: Twisted trunks close over the trail in a dripping tangle. Porters have sat down to tea in the only gap, loads and all.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Corkscrew through the trunks beside them
      Climb: Go up through the blossom and along
      Overrun: Trample through the tea things
      Knowledge (local): Give the porters’ whistle for “Coming by”
      Intimidate: Bark like their headman
      Knowledge (nature): Pick the boughs that will bend
      Trip: Tip one over by his load and step past
      Profession (porter): Shoulder a load and be passed up the line
      Stealth: Crawl by in the leaf mould
    delay: You stop to deal with the leeches
    trap: {name: Musk hunter’s snare, against: reflex, damage: slashing}

  - name: Brimstone Vents
    text: Yellow fumes blot out everything beyond your arm. Sulphur carriers loom out of them in single file, baskets swinging.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Place each vent by its hiss
      Escape Artist: Slip between one basket and the next
      Overrun: Take the path and let the carriers scatter
      Knowledge (geography): Keep to the crater’s windward rim
      Steal: Snatch a carrier’s wet rag to breathe through
      Diplomacy: Ask to hold on to somebody’s basket
      Fortitude: Cough later
      Craft (alchemy): Soak your scarf in something that helps
      Survival: Feel through your soles for cool ground
    delay: One breath of it and you are blind with tears
    trap: {name: Jet of sour steam, against: reflex, damage: acid}

  - name: Chapel of Butter Gods
    text: Towering gods of coloured butter crowd this icy chapel. The monk who carves them bars the way, since you look dangerously warm.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Grease your way between two gods
      Acrobatics: Keep your feet on the buttered floor
      Feint: Lean at a god so that he rushes to save it
      Perception: Find the door that lets the cold in
      Intimidate: Breathe heavily on his masterpiece
      Reposition: Slide the monk off across his own floor
      Sense Motive: Pass by the god that he cares least about
      Craft (sculpture): Mend a drooping nose and earn your passage
      Knowledge (religion): Find the god who always faces the door
      Stealth: Slip round behind the tallest god
    delay: Your arm goes into a goddess up to the shoulder
    trap: {name: Toppling butter lamp, against: reflex, damage: fire}

  - name: Ore Cart Junction
    text: Three tunnels meet, and loaded carts come rumbling out of them unannounced. A boy on a stool works the points by ear.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Profession (driver): Jump in a cart and go easy on the brake
      Acrobatics: Spring from cart to cart
      Perception: Feel the rails for the next one coming
      Climb: Cross by the roof timbers
      Disable Device: Throw the points and clear your line
      Intimidate: Make the boy hold all traffic
      Strength: Lift a cart off the rails
      Reflex: Flatten yourself in a niche
      Profession (miner): Read the chalk marks for the empty road
      Disguise: Grab a pick and ride out with the shift
    delay: Eleven carts go by while you hold in your stomach
    trap: {name: Runaway ore cart, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: A cart scoops you up and rattles off down another tunnel}

  - name: Glacier’s Throat
    text: A tube of glassy blue ice winds down, with a deep stream in its floor. A yeti is using it as a larder, and is at home.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Toboggan past on your stomach
      Swim: Let the stream carry you under his arm
      Feint: Let him swipe at your shape in the ice
      Climb: Stab your way along the curving wall
      Trip: Take his big feet from under him
      Intimidate: Thrust a flame at his fur
      Knowledge (nature): Keep your eyes off that freezing stare
      Stealth: Creep behind the frozen carcasses
      Disguise: Roll in the frost and grunt like a cousin
    delay: You slide gently back to the bottom of the bend
    trap: {name: Fringe of icicles, against: ac, damage: piercing}

  - name: Cave Bear’s Bedroom
    text: The short cut through the spur is a low, warm cave. Most of the floor is a sleeping bear, and her cub is wide awake.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Step over her one paw at a time
      Escape Artist: Slide by the wall as she breathes out
      Climb: Cling across the roof above her
      Perception: Find a footing clear of old bones
      Knowledge (nature): Judge how soundly she is sleeping
      Reposition: Scoot the cub back against its mother
      Sense Motive: See which way the cub means to pounce
      Stealth: Go through in your socks
      Handle Animal: Give the cub a glove to chew
      Perform (sing): Hum the cub back to sleep
    delay: The cub wraps itself round your leg
    trap: {name: Trapper’s deadfall, against: reflex, damage: bludgeoning}

  - name: Oracle’s Cell
    text: The ledge runs in at a hermit’s front door and out at his back. He sits between the two, and he has advice for you.
    covers: [closed]
    types: [standard, complex]
    start: “You are about to go on a journey,” says the hermit, “very fast.” He is sitting between you and the back door of his cell.
    approaches:
      Escape Artist: Edge round the wall between two proverbs
      Climb: Go out of the window and round
      Feint: Kneel for a blessing and spring past
      Knowledge (local): Know that he will move for a pinch of snuff
      Sense Motive: Guess the answer he wants to hear
      Bluff: Say that you were enlightened last week
      Reposition: Slide him aside on his mat
      Wisdom: Say something so deep that he goes quiet
      Perform (comedy): Give him his first laugh in forty years
    delay: He says a thing about your mother that stops you cold
    trap: {name: Ward on the back door, against: reflex, damage: force}

  - name: Dwarfhold Postern
    text: At the back of a rock porch, a door a yard thick is swinging shut. The doorward plants her shield in what is left of the gap.
    covers: [closed]
    types: [standard, complex]
    finish: The dwarves are closing the mountain for winter. A yard-thick door swings slowly to, with the doorward and her shield in the gap.
    way_out: the postern
    getaway:
      - $who is claiming a dwarven grandmother.
      - The doorward thinks that she knew her. The shield tilts aside.
      - The gap is a foot wide, and $who is eleven inches.
    approaches:
      Bull Rush: Drive her back, shield and all
      Escape Artist: Go through the gap sideways
      Feint: Start to bow, then dart past her elbow
      Knowledge (local): Claim guest right by the proper clan
      Knowledge (engineering): Drop a pebble just where it stalls the hinge
      Diplomacy: Plead that the weather is turning
      Dirty Trick: Snag her shield strap on the door ring
      Craft (stonemasonry): Praise the door until she turns to look
      Linguistics: Read out the opening word on the lintel
      Disguise: Bend your knees and be a late cousin
    delay: The door has your coat tails
    trap: {name: Rune of the threshold, against: reflex, damage: electricity}

  - name: Man Engine
    text: Two great rods plunge up and down the shaft, set with tiny steps. Miners hop from one to the other, and the shift is changing.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Change rods at the top of every stroke
      Climb: Take the slimy old ladders behind
      Bull Rush: Claim a step that has a miner on it
      Perception: Spot an empty step coming
      Knowledge (engineering): Know the instant when both rods stand still
      Bluff: Cry “Gas!” and be passed up hand to hand
      Reposition: Swap rods with a startled miner
      Profession (miner): Ring the signal for double speed
      Disguise: Pass for the foreman and be given room
    delay: You miss the step and go down again with the same rod
    trap: {name: Shearing platform edge, against: reflex, damage: slashing}
    twist: {kind: moving, text: Every stroke of the rods brings you level with another gallery}

  - name: House of the Storm Bell
    text: One vast bell fills the tower almost to the walls. A deaf monk is hauling back the log that strikes it.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze under the rim and out the far side
      Climb: Go over the bell by its raised lettering
      Acrobatics: Ride the log across as it swings
      Perception: Spot the hatch in the floor beneath it
      Disable Device: Slip a chain so that the log swings wide
      Trip: Sit the monk down before he lets go
      Sense Motive: Read the moment from the monk’s shoulders
      Fortitude: Let it ring and keep your legs moving
      Perform (act): Mime that he is wanted downstairs
      Stealth: Edge round behind the monk’s back
    delay: The note goes through you and your knees give
    trap: {name: Full stroke of the bell, against: reflex, damage: sonic}

  - name: Assay Office
    text: Prospectors pack the hut, each with a sack and a grievance. The back door is behind the counter, the furnace and the assayer.
    covers: [closed]
    types: [standard, complex]
    start: “That’s brass!” cries the assayer, and a hut full of prospectors erupts. The back door is past his counter and his furnace.
    approaches:
      Acrobatics: Vault the counter and miss the scales
      Overrun: Trample a path over sacks and toes
      Escape Artist: Fit yourself through the sample hatch
      Knowledge (local): Name a creek and say there is gold in it
      Steal: Grab a nugget and toss it to the crowd
      Intimidate: Ask loudly who jumped your claim
      Disable Device: Spring the catch on the counter flap
      Appraise: Value a sack aloud and start a stampede
      Sleight of Hand: Salt your pebble and be shown to the back
    delay: A prospector shows you his rock, from every side
    trap: {name: Shelf of assay acids, against: reflex, damage: acid}

  - name: Glacier Highway
    text: Between two stripes of rubble, the ice runs down the valley as smooth and gritty as a paved road.
    covers: [open, default]
    types: [dead-sprint]
    start: The glacier cracks like a whip, and that will do for a signal. Smooth, gritty ice runs straight down the valley.
    sprint: [Crunch down the middle of the ice, Race a rill of meltwater, Trust the grit and open your stride]

  - name: Roof of the World
    text: The high plateau is brown, level and utterly empty. Wild asses look up from a long way off to watch you run.
    covers: [open, default]
    types: [dead-sprint]
    finish: The plateau opens ahead, empty but for wild asses for a month in every direction. Out there, a lead is for ever.
    way_out: the wild ass
    getaway:
      - $who creeps up on a wild ass, with a belt for a halter.
      - The belt is on. Ass and rider go round in furious circles.
      - The ass stops bucking, sees the horizon, and lays back its ears.
    sprint: [Run on half the air you need, Fix your eyes on a far white peak, Give the wild asses a race]

  - name: Wind-Packed Snowfield
    text: The wind has beaten the snow as hard as a plate. It tilts gently downhill without a mark on it.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Squeak across the hard crust, Turn every stride into a slide, Squint against the glare and go]

  - name: Gentian Meadow
    text: Short, springy turf stretches ahead, starred with blue. Marmots whistle and vanish on both sides.
    covers: [open, default]
    types: [dead-sprint]
    start: A marmot shrieks the alarm, and every head in the meadow comes up. There is nothing ahead but short turf and gentians.
    sprint: [Bound over the cropped turf, Leave a trail of bruised flowers, Set off one marmot after another]

  - name: Scoured Granite
    text: The ice has drawn back and left acres of bare, level rock, scratched with straight lines that all point your way.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pick one scratch and stay on it, Cover a glacier’s century in a breath, Strike sparks from your hobnails]

  - name: Beacon Ridge
    text: A broad, bald ridge leads straight to the watch beacon, with the world laid out below on either hand.
    covers: [open, default]
    types: [dead-sprint]
    finish: The bald ridge runs straight to the border beacon. Beyond it a garrison waits, and it lets only the first comers in.
    way_out: the garrison gate
    getaway:
      - $who waves both arms, and the beacon’s keeper waves back.
      - Beyond the beacon, a gate opens just wide enough for one.
      - A soldier leans out with one hand ready, and the bar in the other.
    sprint: [Run along the skyline, Get the wind at your back, Outrun the shadow of a cloud]

  - name: Cinder Saddle
    text: A dozing volcano has laid the saddle with fine black ash, flat as a threshing floor and warm through your boots.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Be across before your soles notice, Leave a line of smoking footprints, Keep time with the mountain’s grumbling]

  - name: Snow Pole Road
    text: Soldiers built this stretch, so it goes straight. Striped poles and low banks of cleared snow mark the edges.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pick off the striped poles one by one, Keep to the cinders on the crown, Make better time than the army did]

  - name: Wall of Carved Prayers
    text: A clear path runs beside a long, low wall of carved stones, under strings of snapping flags.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Pass ten thousand prayers at a run, Set the flags cracking overhead, Keep the wall at your shoulder]

  - name: Miners’ Leat
    text: A level path follows the water channel along the hillside, past larches and spoil heaps. It is the only flat thing for miles.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Overtake the leaves on the water, Make the most of level ground, Drum over the slate covers]

  - name: Avalanche Scar
    text: Last winter’s slide shaved one clean stripe down through the firs. The wreckage is heaped high on both sides.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: Something rumbles high above, and nobody stays to look. An old slide has left one clean stripe down through the firs.
    sprint: [Go down the way the snow went, Let your legs try to keep up with you, Plunge between the walls of broken firs]

  - name: Snow Gallery
    text: A timber roof carries the drifts over the road. Posts crowd along the open side, and the way between is dry and straight.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The roofed road runs straight between its posts to the far side of the pass, where the keepers are barring it for winter.
    way_out: the winter doors
    getaway:
      - $who flickers past the posts, shouting to the keepers to wait.
      - One door is shut and wedged. They start walking the other round.
      - A slot of white is left, and $who has an arm through it.
    sprint: [Dash through the stripes of light, Fill the gallery with your footfalls, Enjoy dry ground while it lasts]

  - name: Cleft of Echoes
    text: A giant’s axe might have made this straight, sandy cut between the crags. Every footfall comes back as a crowd.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: One shout becomes fifty. The cleft runs straight ahead between the crags, and it sounds as if an army has started running.
    sprint: [Beat your own echo to the end, Lead an army of your own footsteps, Spray sand up both walls]

  - name: Cattle Drove
    text: The herds go up to summer grass by this straight lane, sunk between boulder walls and alders. Today it is empty.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The sunken lane drops straight to the valley, where the cattle fair is in full cry and one more stranger will never be noticed.
    way_out: the fairground gate
    getaway:
      - $who picks up a stick, and begins to walk like a drover.
      - At the foot of the lane, a herd is being turned in at the gate.
      - The last cow is going through, with a stranger holding its tail.
    sprint: [Stampede all by yourself, Never mind what you tread in, Run towards the sound of cowbells]
