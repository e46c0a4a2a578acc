# High pastures, the rocky pass above them and the snows above that, with a monastery and mines leading off the way.
# docs/tables.md explains the keys.
name: Mountains
usual_cover: default
areas:
  pastures: [pass, mines]
  pass: [snows, monastery, mines]
begins: [pastures, pass, snows, monastery, mines]
delays:
  - The thin air bends you double, hands on knees
  - A loose stone rolls and turns your ankle
  - The height makes your head swim
traps:
  - {name: Teetering rock pile, against: reflex, damage: bludgeoning}
  - {name: Hidden spring spear, against: ac, damage: piercing}
  - {name: Splintering slate, against: reflex, damage: slashing}
way_out: the cleft in the rock
getaway:
  - $who turns towards a narrow cleft in the mountain.
  - Loose stones clatter. $who is at the mouth of the cleft.
  - $who is half inside, and the rock above is starting to slip.
temptations:
  - text: A pilgrim lies blue with cold, too tired to call out.
    areas: [pastures, pass, snows]
    ending: She is an abbess. Every hospice in the range now has a bed and a guide for the party.
  - text: A thread of bright gold runs through a freshly split stone.
    areas: [pastures, pass, mines]
    ending: The lump assays almost pure. Only the party knows where the rest of the vein is.
  - text: A goat kid is wedged in a crack, yelling.
    areas: [pastures, pass]
    tone: light
    levels: [1, 10]
    ending: The goatherd has no money, so she shows the party a pass that saves four days.
  - text: A frozen courier still holds a sealed dispatch case.
    areas: [snows]
    tone: light
    ending: It is the deed to a castle, made out to the bearer. The castle is only slightly occupied.
  - text: A griffon chick has tumbled a long way from its nest.
    areas: [pastures, pass, snows]
    ending: The mother leaves one feather. Burn it, and she will come, once, for as many as she can carry.
  - text: A dwarf is pinned by one leg, and says that it is nothing.
    areas: [pass, mines]
    tone: light
    ending: He never mentions it again. A month later a mail shirt arrives, and it fits perfectly.
  - text: A split pack is dribbling sapphires down a crack.
    areas: [pastures, pass, mines]
    tone: light
    ending: Five are saved. Their owner is so surprised to be asked that she says to keep them.
  - text: The echo answers with something that you did not say.
    areas: [pass, monastery, mines]
    ending: Asked again, it gives the way to a hermitage that has been lost for three hundred years.
  - text: A rare blue flower is open, as it is once in ten years.
    areas: [pastures, pass, snows]
    ending: Any healer would give a house for it. Brewed, it will call one person back from the very edge.
  - text: An old monk has fallen, and is clutching at his chest.
    areas: [monastery]
    ending: He lives. He keeps the sealed library, and will bring the party any one book from it.
  - text: "Flaking plaster shows an older painting beneath: a map."
    areas: [monastery]
    ending: It marks the tomb of the order’s founder, and the one safe way to its door.
  - text: A novice’s sand picture is about to meet a draught.
    areas: [monastery]
    tone: light
    ending: It was meant to be swept away, but the novice is touched, and passes on all the abbot’s secrets.
  - text: Somebody is tapping, faintly, behind a fall of rock.
    areas: [mines]
    ending: Six miners are dug out alive. They will drive a tunnel for the party, anywhere, and ask no questions.
obstacles:
  - name: Yak Pasture
    area: pastures
    where: among the yaks
    tone: light
    levels: [1, 10]
    text: Shaggy yaks have formed a ring across the meadow, horns outward. A small girl with a sling sits on the only one with a saddle.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Escape Artist: Push through the hair between two yaks
      Feint: Draw the horns one way and nip round
      Diplomacy: Ask the girl nicely to move her yaks
      Knowledge (nature): Pass on the side that has no calves
      Handle Animal: Scratch the lead cow and walk her aside
      Survival: Circle downwind before they scent you
      Ride: Swing up behind the girl and steer
      Perception: Spot the gap where a yak has dozed off
      Bull Rush: Shoulder a yak out of the ring
      Reflex: Hop back from a tossing horn
      Knowledge (local): Recall the valley’s milking call
    domestic: true
    delay: A yak leans on you, thoughtfully
    trap: {name: Herder’s wolf pit, against: reflex, damage: piercing}
  - name: Hanging Hayfield
    area: pastures
    where: in the steep hayfield
    levels: [1, 10]
    text: The meadow is so steep that the mowers are roped on. They come across it in a line, scythes swinging, above a loaded hay sled.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up by handfuls of grass
      Acrobatics: Skip the scythes one after another
      Intimidate: Bellow until the line breaks
      Knowledge (engineering): Pick a stake that will hold your swing
      Perform (sing): Slow the mowing song and step through
      Stealth: Crawl by behind a row of cut hay
      Perception: Spot the widest gap in the line
      Reflex: Dodge the hay sled as it slips
      Reposition: Haul a mower aside by his rope
    delay: The cut grass shoots you downhill on your back
    trap: {name: Scythe left in the grass, against: ac, damage: slashing}
  - name: Snowmelt Ford
    area: pastures
    where: at the ford
    text: Milky water roars over the track, chest deep and rolling stones. A pack pony is tethered by a fallen pine at the brink.
    covers: [open, default]
    types: [standard, complex]
    finish: The torrent is rising, and soon nothing will cross. A pack pony is tethered by a fallen pine, where the ford still shows.
    way_out: the ford
    getaway:
      - $who plunges into the milky water.
      - Midstream, $who staggers and finds the bottom again.
      - $who is in the far shallows, and a surge is coming down.
    approaches:
      Swim: Angle across with the current
      Perception: Spot the ripple that marks a gravel bar
      Knowledge (geography): Cross where the stream braids and spreads
      Fortitude: Wade on when you cannot feel your legs
      Survival: Face upstream and crab over on a stick
      Strength: Heave the pine across the worst of it
      Acrobatics: Spring between the half-sunk boulders
      Handle Animal: Calm the pony and cross in its lee
      Knowledge (nature): Know how snowmelt surges, and go between
    domestic: true
    delay: The cold knocks the breath clean out of you
    trap: {name: Surge of ice and stones, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The torrent bowls you away and strands you on another bank}
  - name: Long Horn Contest
    area: pastures
    where: at the herdsmen’s horn contest
    tone: light
    levels: [1, 10]
    text: Horns as long as pine trees lie across the path among the rocks. The herdsmen are filling their lungs, and a judge wants hush.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the horns one after another
      Climb: Go over the rocks behind the players
      Strength: Lift a horn, herdsman and all
      Bluff: Tell the judge that you are next to play
      Fortitude: Walk through the blast, teeth rattling
      Perform (wind): Blow one note so fine that they make way
      Stealth: Creep by while their eyes are screwed shut
      Perception: See whose cheeks are about to give out
      Knowledge (local): Recall the long rest in the valley’s tune
    delay: The judge holds you still until the last echo dies
    trap: {name: Overblown bass horn, against: reflex, damage: sonic}
  - name: Elfinwood
    area: pastures
    where: among the dwarf pines
    text: Wind-bent pines, hardly taller than you, have knitted into a mat over broken rock. A lynx crouches on its kill in the one path.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Snake along under the lowest boughs
      Acrobatics: Walk the springy top of the thicket
      Survival: Find the tunnel that the hares use
      Knowledge (nature): Know which way such pines will part
      Overrun: Crash through the matted boughs
      Perception: Spot the holes beneath the needles
      Intimidate: Drive the lynx off with a roar
      Stealth: Creep past the lynx while it feeds
      Fortitude: Bear the raking of dead branches
    delay: A bough gives, and your leg drops between two rocks
    trap: {name: Bent bough springing back, against: ac, damage: bludgeoning}
  - name: Ladder Village
    area: pastures
    where: in the ladder village
    text: Each house stands on the roof of the one below, among woodpiles and drying racks. Fearful villagers are pulling up the ladders.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Past the woodpiles, a stepped village guards the one path over the cliff. Its people are pulling up the ladders, roof by roof.
    way_out: the last ladder
    getaway:
      - $who gains the lowest roof, and doors slam.
      - $who is three roofs up. Only one ladder is still down.
      - The last ladder is rising, with $who on it.
    approaches:
      Climb: Go up by the beam ends
      Acrobatics: Jump from a woodpile to the last rung
      Escape Artist: Wriggle up through a smoke hole
      Knowledge (engineering): See which rack will do for a ladder
      Craft (carpentry): Notch a log in three strokes and climb it
      Perception: Spot a door that opens on an inside stair
      Diplomacy: Persuade them to leave one ladder down
      Reflex: Duck the logs thrown from above
      Stealth: Gain the roofs unseen behind the racks
    delay: A ladder is drawn up just beyond your fingers
    trap: {name: Stone-weighted shutter, against: ac, damage: bludgeoning}
  - name: Snow Monkeys’ Baths
    area: pastures
    where: at the monkeys’ hot pools
    tone: light
    levels: [1, 10]
    text: Deep, steaming pools fill a hollow in the rocks. Red-faced monkeys soak in all the bearable ones, and they pick pockets.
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
  - name: White Marble Quarry
    area: pastures
    where: in the marble quarry
    text: The mountain has been cut into giant white steps. A gang with saws and wedges is splitting off the very ledge that you need.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up the face by the wedge holes
      Acrobatics: Jump the crack as it widens
      Escape Artist: Slide through a fresh saw cut
      Perception: Spot a ladder, white with dust
      Knowledge (engineering): See which side of the crack will stay put
      Strength: Lift a loose slab across the split
      Craft (stonemasonry): Tap one wedge and split off a step
      Diplomacy: Get the gang to hold their hammers
      Reflex: Jump clear of a sliding block
      Stealth: Slip past the gang in the white dust
    delay: The ledge tilts, and you cling until it settles
    trap: {name: Slipping marble block, against: reflex, damage: bludgeoning}
  - name: Behind the Mare’s Tail
    area: pastures
    where: at the waterfall
    text: The path runs between wet rock and a wall of falling water, over a deep pool. An ascetic sits in the narrowest part, praying.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Behind the falls, past a deep pool and a praying ascetic, a cleft leads to a valley that is on no map.
    way_out: the cleft
    getaway:
      - $who edges in behind the water.
      - $who is past the ascetic. Warm air blows out of the cleft.
      - A shape wavers behind the falls, half into the rock.
    approaches:
      Swim: Dive under the falls and cross the pool
      Climb: Find holds in the streaming moss
      Acrobatics: Step over the ascetic on the slick ledge
      Fortitude: Walk through the full weight of the water
      Knowledge (religion): Make the sign that asks a master to rise
      Survival: Go as the wind swings the water out
      Perception: Spot a second ledge through the spray
      Diplomacy: Ask the ascetic for the safe footing
      Reposition: Lift the ascetic clear of the path
    delay: The water hammers you to your knees
    trap: {name: Stones in the falls, against: ac, damage: bludgeoning}
  - name: Salt Traders’ Halt
    area: pastures
    where: in the salt traders’ yard
    tone: light
    levels: [1, 10]
    text: Kneeling camels and walls of salt slabs choke the yard of the last inn. The caravan master stands in the gate, counting.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Five caravans leave this yard by five passes, and the trail dies here. Camels and salt fill the gate, where their master counts.
    way_out: the yard gate
    getaway:
      - $who slips in among the kneeling camels.
      - The camels lurch up, back legs first. The master counts them out.
      - “Thirty-eight, thirty-nine…” $who is about to be forty.
    approaches:
      Ride: Get on a camel just as it stands up
      Climb: Go over the stacked salt
      Escape Artist: Duck through a forest of knees and ropes
      Bluff: Call out numbers until he loses count
      Strength: Shoulder a slab and carry it out
      Sense Motive: Spot the driver who would take a stowaway
      Stealth: Leave on the far side of a camel
      Appraise: Pick out a bad slab and start a row
      Perception: Spot a lane between the stacks
      Reflex: Duck what the camel has been saving
    domestic: true
    delay: A camel kneels down again, on your foot
    trap: {name: Sliding wall of salt, against: reflex, damage: bludgeoning}
  - name: The Waking Titan
    area: pastures
    where: on the waking titan
    levels: [8, 20]
    text: The hillside opens an eye. Turf and pines slide from a titan’s arm as it strains at chains cut with the runes of the gods.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Scale the arm by its cracked stone hide
      Acrobatics: Leap the gulf opening at its elbow
      Perception: Spot the chain that is still slack
      Reflex: Dodge the pines as they slide
      Will: Meet that eye and keep your legs
      Knowledge (religion): Recall the words that laid it to sleep
      Strength: Heave a sliding boulder out of your way
      Stealth: Cross on the side of its closed eye
      Diplomacy: Swear that you are no servant of the gods
    delay: The ground heaves and throws you flat
    trap: {name: Bursting chain link, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: The titan tears one arm free and the hillside falls away}
  - name: Gentian Meadow
    area: pastures
    where: in the gentian meadow
    text: Short, springy turf stretches ahead, starred with blue. Marmots whistle and vanish on both sides.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Bound over the cropped turf
      - Drive hard across the meadow
    approaches:
      Fortitude: Hold your pace in the thin air
      Acrobatics: Skip over the marmot holes
      Perception: Spot the burrows under the flowers
      Survival: Tell dry turf from bog by its colour
      Diplomacy: Call the stragglers on across the grass
  - name: Miners’ Leat
    area: pastures
    where: beside the miners’ water channel
    text: A level path follows the water channel along the hillside, past larches and spoil heaps. Slate slabs bridge it here and there.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint:
      - Pound along the level bank
      - Drum over the slate slabs
    approaches:
      Fortitude: Keep your wind round the long hillside
      Acrobatics: Jump the channel to cut a bend
      Perception: Spot where the bank is washed out
      Knowledge (engineering): Work out where the leat doubles back
      Perform (sing): Set the pace with a miners’ song
  - name: Cattle Drove
    area: pastures
    where: in the cattle drove
    tone: light
    levels: [1, 10]
    text: The herds use this straight lane, sunk between boulder walls and alders. They have used it thoroughly. One heifer lingers.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint:
      - Stampede all by yourself
      - Charge on, whatever you tread in
    approaches:
      Fortitude: Breathe deep in spite of the smell
      Acrobatics: Turn a skid into a longer stride
      Perception: See which brown stones are not stones
      Survival: Pick out the drovers’ dry side of the lane
      Intimidate: Bellow the heifer out of your way
  - name: Rhododendron Tunnel
    area: pastures
    where: in the rhododendron tunnel
    levels: [1, 10]
    text: Twisted trunks close over the trail in a dripping tangle, alive with leeches. Laden porters have jammed in the only gap.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Corkscrew through the trunks beside them
      Climb: Go up through the boughs and along
      Perception: Spot a musk deer’s run under the leaves
      Diplomacy: Get the porters to back up a pace
      Knowledge (nature): Know which boughs will bend
      Strength: Wrench the jammed load free
      Survival: Track the way that hunters go round
      Stealth: Crawl past the porters unnoticed
      Fortitude: Let the leeches bite and push through
    delay: A bough springs back and pins you by your pack
    trap: {name: Musk hunter’s snare, against: reflex, damage: slashing}
  - name: Avalanche Scar
    area: pastures
    where: in the avalanche scar
    text: An old slide has shaved one clean stripe through the firs. Wreckage is heaped high on both sides, and snapped trunks lie across.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Charge between the walls of broken firs, Sprint along the shaved ground]
    approaches:
      Fortitude: Keep your legs going on the steep, raw earth
      Acrobatics: Hurdle the snapped trunks
      Perception: Spot a splintered stump in your line
      Survival: Read where the slide packed the ground
      Diplomacy: Rally the others clear of the leaning heaps
  - name: Running Scree
    area: pass
    where: on the scree
    text: A whole hillside of loose slate slithers at a touch. One rib of solid rock shows through it, and the drop below is sheer.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Dig in your heels and ride the slide
      Perception: Pick out the stones that have grown lichen
      Reflex: Skip clear as the slope lets go
      Survival: Follow the thread of a chamois track
      Climb: Claw your way along the solid rib
      Strength: Drive your boots deep and force a track
      Knowledge (engineering): Judge where the slope is too steep to hold
      Craft (rope): Rig a hand line from the rib
      Will: Master your dread of the drop below
    delay: The slate carries you down towards the edge
    trap: {name: Cascade of sharp slate, against: reflex, damage: slashing}
    twist: {kind: moving, text: The slope slides on and carries you past one gully after another}
  - name: Basket Crossing
    area: pass
    where: at the basket crossing
    tone: light
    levels: [1, 10]
    text: A wicker basket hangs from one cable over the gorge. Its brakeman insists on putting every passenger on the scales first.
    covers: [open, default]
    types: [standard, complex]
    finish: One basket, one cable and a brakeman with his scales. Whoever crosses the gorge first can leave the rest a three-day walk.
    way_out: the basket
    getaway:
      - $who is made to get on the scales.
      - The brakeman writes down the figure and opens the wicker door.
      - The basket sways over the lip of the gorge. The brake squeals loose.
    approaches:
      Climb: Hook your heels over the cable and haul
      Fly: Cross the gorge without a ticket
      Feint: Step towards the scales, then dive aboard
      Bluff: Swear that you are lighter than you look
      Disable Device: Slip the brake and let the basket run
      Reposition: Put the brakeman on his own scales
      Sleight of Hand: Hook a finger under the scale pan
      Craft (rope): Knot a sling and slide over on that
      Perception: Spot the spare pulley behind the scales
      Will: Look at the far side and never down
      Knowledge (local): Cite the rule that urgent loads go first
    delay: The basket stops dead and spins you in the wind
    trap: {name: Lashing haul rope, against: ac, damage: slashing}
  - name: Giants’ Skittle Alley
    area: pass
    where: in the giants’ skittle alley
    tone: light
    text: Two stone giants are bowling boulders along a bare shelf at nine pine trunks. The path goes straight up the alley.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle a boulder on the bounce
      Perception: Spot the gutter and run in that
      Feint: Make the bowler throw too soon
      Climb: Scramble along the crag above the game
      Bluff: Call a foot fault and leave them arguing
      Reflex: Dive aside as the trunks go flying
      Stealth: Slip by while they count the score
      Strength: Heave a fallen skittle off the path
      Linguistics: Read the score marks for the next pause
    delay: A giant picks you up and stands you with the skittles
    trap: {name: Wobbling pine skittle, against: reflex, damage: bludgeoning}
  - name: Griffon Tamers’ Ledge
    area: pass
    where: on the griffon tamers’ ledge
    text: Half-broken griffons strain at their tethers along a wide ledge. One is saddled. A scarred tamer holds them back with a whip.
    covers: [open, default]
    types: [standard, complex]
    finish: Griffons strain at their tethers, held back by a tamer’s whip. A saddled one stands at the brink, with open sky beyond.
    way_out: the saddled griffon
    getaway:
      - $who weaves between the tethers towards the brink.
      - $who is on the saddled griffon, and its tether is tearing.
      - The great wings open. The last strand is parting.
    approaches:
      Perception: Judge just where each tether runs out
      Overrun: Run the tamer down before he can swing
      Acrobatics: Roll under the beating wings
      Steal: Take the whip and crack yourself a lane
      Ride: Ride the saddled one along the ledge
      Intimidate: Roar the nearest griffon back
      Handle Animal: Quiet a griffon with a low voice
      Knowledge (nature): Know the bow that a griffon will accept
      Reflex: Twist away from a striking beak
      Stealth: Slip along the wall behind the tamer
    delay: A griffon pins your cloak under one foot
    trap: {name: Tether snapping taut, against: reflex, damage: bludgeoning}
  - name: Frontier on the Col
    area: pass
    where: at the frontier post
    tone: light
    levels: [1, 10]
    text: A painted pole and a knee-high wall divide two kingdoms. Each keeps one frozen sentry here, and they have not spoken in years.
    covers: [open, default]
    types: [standard, complex]
    finish: Two feuding sentries, a low wall and a painted pole mark the top of the pass. No warrant is worth anything on the far side.
    way_out: the frontier pole
    getaway:
      - $who makes for the pole. Each sentry leaves it to the other.
      - They break their long silence to argue. Nobody has the pole.
      - The pole is rising, and $who’s shadow is already abroad.
    approaches:
      Acrobatics: Clear the pole in your stride
      Overrun: Burst between the two sentries
      Feint: Run at one sentry and swerve past the other
      Bluff: Tell each what the other just called him
      Reposition: Nudge one over the line and cause a war
      Disguise: Arrive as the long-awaited relief
      Perception: Spot where the wall has fallen down
      Knowledge (history): Recall the strip that neither side claims
      Reflex: Duck the pole as they wrestle for it
    delay: Both sentries ask your business, one after the other
    trap: {name: Counterweighted pole, against: ac, damage: bludgeoning}
  - name: Thirteen Hairpins
    area: pass
    where: on the hairpin road
    text: The road folds back on itself across a sheer cliff. A mule train fills three bends, and its muleteer is fighting to hold it.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Escape Artist: Scrape between the panniers and the rock
      Reposition: Swing a mule round by its halter
      Handle Animal: Click the whole string over to the wall
      Survival: Pick up the goat path that skips the corners
      Climb: Climb the cliff between the bends
      Perception: Spot iron pegs that cut off a corner
      Knowledge (engineering): Work out where a culvert cuts through
      Diplomacy: Get the muleteer to hold the string
      Reflex: Dodge a kick on the very edge
      Appraise: Judge which of the old hand ropes is sound
    domestic: true
    delay: A frightened mule pins you against the rock
    trap: {name: Bursting pannier, against: reflex, damage: bludgeoning}
  - name: Brigands’ Narrows
    area: pass
    where: at the brigands’ roadblock
    tone: light
    levels: [1, 10]
    text: A wagon has been dragged across the defile, team and all. Crossbows poke from the rocks while the chief delivers her speech.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: A hitched wagon blocks the last defile before lawless country. Crossbows poke from the rocks as the chief makes her speech.
    way_out: the wagon
    getaway:
      - $who edges towards the wagon under cover of the speech.
      - The chief takes a bow. Behind her, the wagon has a passenger.
      - The team swings round to face the badlands, and the brake slips.
    approaches:
      Acrobatics: Dive under the wagon and come up running
      Bull Rush: Sweep the chief off her feet mid-sentence
      Perception: Notice that nobody is holding the crossbows
      Sense Motive: Tell that she has no stomach for shooting
      Bluff: Mention the tax collector just behind you
      Sleight of Hand: Hand over a purse full of gravel
      Perform (oratory): Give a better speech and leave to applause
      Profession (driver): Whip up the team and move the roadblock
      Knowledge (local): Cite the brigands’ own code at her
      Will: Resist a really rather stirring appeal
    delay: You have to hear the part about the rich and the poor
    trap: {name: Net full of boulders, against: reflex, damage: bludgeoning}
  - name: Smugglers’ Boulders
    area: pass
    where: among the smugglers’ boulders
    text: Rocks as big as cottages choke the way, with gaps beneath. Smugglers have marked a route, and their lookout has an arrow nocked.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: A smugglers’ lookout watches these great boulders. Among the marked gaps is a way through the range that no map shows.
    way_out: the hidden gap
    getaway:
      - $who darts in among the boulders.
      - $who has found a black gap beneath a propped slab.
      - $who is almost through, and the prop is slipping.
    approaches:
      Escape Artist: Worm through the gaps underneath
      Perception: Spot the dabs of paint that mark their route
      Bluff: Claim to be the buyer, and in a hurry
      Strength: Lift the slab that hides their crawlway
      Linguistics: Read the signs scratched on the stones
      Stealth: Keep a boulder between you and the lookout
      Climb: Scramble over the biggest boulder
      Reflex: Drop as the lookout looses
      Survival: Follow the smugglers’ scuffed trail
    delay: Your leg goes down a hole between two rocks
    trap: {name: Balanced rocking stone, against: reflex, damage: bludgeoning}
  - name: Needle’s Eye
    area: pass
    where: at the Needle’s Eye
    tone: light
    levels: [1, 10]
    text: The gorge closes to a slot with a thread of sky. An ox is wedged in it by its load, and the owner is pushing from behind.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: This slot is the only way through the range, and a laden ox is wedged in it. Its owner has given up pushing and is making tea.
    way_out: the gap under the ox
    getaway:
      - $who crouches behind the ox and studies the problem.
      - Head and shoulders pass between the hind legs. The ox thinks.
      - $who is nearly through, and the ox is starting to sit down.
    approaches:
      Climb: Chimney up and over the ox
      Escape Artist: Go under, between the hooves
      Bull Rush: Add your shoulder and uncork the ox
      Perception: Spot old footholds cut high in the wall
      Knowledge (engineering): See which one bale is the keystone
      Diplomacy: Get the owner to give you a leg up
      Handle Animal: Persuade the ox to breathe out
      Appraise: Judge which strap will bear your weight
      Reflex: Dodge a hind hoof and nip by
      Sleight of Hand: Flick open the buckle that holds the load
    domestic: true
    delay: The ox’s tail gets you across the face
    trap: {name: Loose chockstone, against: reflex, damage: bludgeoning}
  - name: Honey Hunters’ Cliff
    area: pass
    where: on the honey hunters’ cliff
    text: Combs as big as doors hang over the ledge, black with giant bees. A hunter on a rope ladder works among them with a smoke pot.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Ease behind the combs without a touch
      Perception: Find the ledge again in the smoke
      Fortitude: Take the stings and keep moving
      Survival: Daub yourself with mud and walk through
      Craft (alchemy): Thicken the smoke until the bees drowse
      Climb: Go over the combs by the rope ladder
      Knowledge (nature): Know how slowly to move among bees
      Steal: Lift the smoke pot from its hook
      Diplomacy: Get the hunter to smoke the ledge clear
    delay: The swarm drives you back along the ledge
    trap: {name: Dangling pot of embers, against: reflex, damage: fire}
  - name: Brimstone Vents
    area: pass
    where: among the brimstone vents
    text: Yellow fumes blot out everything beyond your arm. Sulphur carriers loom out of them in single file, baskets swinging.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Place each vent by its hiss
      Escape Artist: Slip between one basket and the next
      Overrun: Take the path and let the carriers scatter
      Survival: Feel through your soles for cool ground
      Steal: Whisk a wet rag from a passing basket
      Diplomacy: Ask a carrier to guide you through
      Fortitude: Bear the fumes burning in your chest
      Knowledge (nature): Know which yellow crust is hollow
      Craft (alchemy): Mix a wash to soak your scarf in
    delay: One breath of it and you are blind with tears
    trap: {name: Jet of sour steam, against: reflex, damage: acid}
  - name: The Falling Citadel
    area: pass
    where: under the falling citadel
    levels: [8, 20]
    text: The citadel that guards the pass is sliding off its crag. Towers break across the road, and soldiers pour from the gate.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: The citadel is sliding off its crag amid fleeing soldiers. Its gate still stands, and when that falls the pass is shut for good.
    way_out: the citadel gate
    getaway:
      - $who runs in under the leaning towers.
      - A tower comes down, and $who comes out of the dust.
      - $who is in the gateway. The keystone is dropping.
    approaches:
      Climb: Swarm over a fallen tower
      Acrobatics: Leap the split widening in the road
      Perception: See which wall is starting to lean
      Reflex: Dodge a falling battlement
      Knowledge (engineering): Work out which arch will stand longest
      Intimidate: Roar the fleeing soldiers aside
      Strength: Heave a roof beam off the road
      Knowledge (history): Recall the citadel’s old sally way
      Heal: Bind a sergeant’s leg, and be shown through
    delay: A wall comes down ahead, and the dust blinds you
    trap: {name: Toppling turret, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The keep comes down and takes half the road with it}
  - name: Snow Pole Road
    area: pass
    where: on the soldiers’ road
    text: Soldiers cut this stretch straight across the mountain. Striped poles mark its edges, and frost has heaved up the paving.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Sprint from pole to pole
      - Pound along the crown of the road
    approaches:
      Fortitude: Keep to a forced march on thin air
      Acrobatics: Hurdle the heaved paving
      Perception: Spot the glaze of ice on the stones
      Linguistics: Read the army’s marks for a short cut
      Intimidate: Drive the others on like a sergeant
  - name: Cleft of Echoes
    area: pass
    where: in the Cleft of Echoes
    text: A giant’s axe might have made this straight, sandy cut between the crags. Every footfall comes back as a crowd.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint:
      - Tear down the middle of the cleft
      - Dig in and power through the sand
    approaches:
      Fortitude: Keep going as the sand drags at you
      Acrobatics: Kick off the wall past a fallen stone
      Perception: Hear by the echo where the way is clear
      Survival: Keep to the sand that floods have packed
      Perform (oratory): Fill the cleft with a rallying cry
  - name: Wall of Carved Prayers
    area: pass
    where: beside the wall of carved prayers
    text: A clear path runs beside a long, low wall of carved stones, under strings of snapping flags.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint:
      - Run flat out under the flags
      - Sprint with the wall at your shoulder
    approaches:
      Fortitude: Hold your pace for the wall’s whole length
      Acrobatics: Vault a spill of fallen stones
      Perception: Spot a flag line sagging at neck height
      Knowledge (religion): Know which side pilgrims keep clear
      Perform (sing): Chant the carved prayer to set the pace
  - name: Siege of the Snow Forts
    area: pass
    where: among the children’s snow forts
    tone: light
    levels: [1, 10]
    text: Herders’ children have dug an old drift into forts that wall the road. Their small general has just found them a new target.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Storm the rampart by its boot holes
      Escape Artist: Wriggle through a child-sized tunnel
      Perception: See which fort is out of snowballs
      Diplomacy: Offer the small general an alliance
      Dirty Trick: Slip snow down a sentry’s neck
      Knowledge (engineering): Work out which block holds up the wall
      Reflex: Duck the one with ice in it
      Stealth: Crawl round the flank that nobody watches
      Disguise: Shuffle across as a snowman
    delay: You are taken prisoner by somebody aged six
    trap: {name: Pit under a snow crust, against: reflex, damage: bludgeoning}
  - name: Roof of the World
    area: pass
    where: on the high plateau
    text: The high plateau is brown and level, and the air is very thin. Marmots have riddled it, and a herd of wild asses stands ahead.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Fix on a far peak and sprint, Pound across the brown plateau]
    approaches:
      Fortitude: Run on half the air you need
      Acrobatics: Skip over the caving burrows
      Perception: Pick out the next cairn on the skyline
      Survival: Follow the hard trail of the herd
      Intimidate: Shout to split the herd
  - name: Scoured Granite
    area: pass
    where: on the scoured granite
    text: The ice has drawn back and left acres of bare, level rock, split by narrow clefts. In places it is polished like glass.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint along the line of the scratches, Strike sparks from the bare rock]
    approaches:
      Fortitude: Bear the jar of each stride on bare rock
      Acrobatics: Spring across the clefts
      Perception: Catch the shine of a polished patch
      Knowledge (geography): Know that the scratches point to the pass
      Perform (oratory): Call out the clefts to those behind
  - name: Cinder Saddle
    area: pass
    where: on the cinder saddle
    text: A volcano has laid the saddle with fine black ash. It is hot through your boots, and smoke leaks from cracks in the crust.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Drive through the black ash, Sprint for the far side of the saddle]
    approaches:
      Fortitude: Bear the heat that comes through your soles
      Acrobatics: Leap the smoking cracks
      Perception: Spot a red glow under the ash
      Survival: Read where the crust lies thickest
      Diplomacy: Urge the others on before their boots burn
  - name: Snow Gallery
    area: pass
    where: in the snow gallery
    text: A timber roof carries the drifts over the road. Posts crowd the open side, drips have iced the floor, and muleteers shelter here.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint past the flickering posts, Hammer down the covered road]
    approaches:
      Fortitude: Run on under the freezing drips
      Acrobatics: Slide across the patches of ice
      Perception: Spot a sagging beam in the gloom
      Knowledge (engineering): Work out which side the floor drains to
      Diplomacy: Hail the muleteers to keep to the wall
  - name: Crevasse Field
    area: snows
    where: among the crevasses
    text: Blue cracks split the glacier, some bridged with snow. A broken ladder lies by the widest, beside a rope that ends in a fray.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Take each crack at a running jump
      Climb: Go down one blue wall and up the other
      Perception: See where the snow sags over nothing
      Knowledge (geography): Keep to the inside of the glacier’s bend
      Knowledge (nature): Know old, hard snow by its colour
      Survival: Probe ahead and trust only what holds
      Strength: Hurl the rope across and haul over
      Craft (carpentry): Lash the ladder whole again
      Will: Cross a snow bridge without freezing up
    delay: You drop to the armpits with your legs in thin air
    trap: {name: Hidden crevasse, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A melt hole swallows you and spits you out lower down}
  - name: The Razorback
    area: snows
    where: on the Razorback ridge
    text: The ridge narrows to the width of a boot, with a mile of air on each side. Snow curls over one edge, and an old rope is iced in.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the crest with your arms out
      Climb: Hang from the crest and work along it
      Perception: Spot the crack where the snow will part
      Will: Master the pull of the drop
      Strength: Rip the old rope free of the ice
      Knowledge (nature): Know which side the wind undercuts
      Survival: Read the gusts and move between them
      Appraise: Judge which lengths of rope will hold
      Fly: Ride the updraught along the ridge
    delay: A gust drops you astride the ridge, clinging on
    trap: {name: Crumbling cornice, against: reflex, damage: bludgeoning}
  - name: Ice Cutters’ Tarn
    area: snows
    where: on the frozen tarn
    levels: [1, 10]
    text: Sawyers have cut half the frozen lake into blocks and deep black lanes. Their foreman guards a pony sledge on the sound part.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop across on the bobbing blocks
      Swim: Cross a black lane before the cold bites
      Profession (driver): Take the sledge over at a gallop
      Knowledge (nature): Stay on the clear ice and off the grey
      Survival: Listen to the ice and go where it is quiet
      Perception: Spot the saw cuts under the frost
      Diplomacy: Get the foreman to wave you across
      Fortitude: Splash through the freezing overflow
      Craft (carpentry): Rig a sledge board as a bridge
    domestic: true
    delay: A block tips and soaks you to the waist
    trap: {name: Skinned-over saw hole, against: reflex, damage: cold}
    twist: {kind: collapse, text: The saw cuts join up and the whole sheet breaks loose}
  - name: Gale Gap
    area: snows
    where: in Gale Gap
    text: All the wind in the range comes through this one icy notch. An air elemental turns in it, flinging stones and splinters of ice.
    covers: [open]
    types: [standard, complex]
    finish: Past this icy notch, ten valleys fall away and the wind wipes every track. An air elemental turns in the gap, flinging stones.
    way_out: the notch
    getaway:
      - $who crawls into the teeth of the wind.
      - The elemental swings wide, and $who gains ten yards.
      - $who is a step from the crest, and fading in blown snow.
    approaches:
      Escape Artist: Twist out of the whirlwind’s grip
      Survival: Watch the blown grit and run in the lulls
      Climb: Claw along the wall of the notch
      Perception: Spot the slack air behind a rock
      Strength: Force your way into the gale
      Fortitude: Bear the ice that flays your face
      Knowledge (planes): Know that its centre is calm
      Reflex: Duck the stones that it flings
      Intimidate: Roar a command to make it falter
    delay: Your cloak fills and takes you ten steps backwards
    trap: {name: Blast of ice needles, against: ac, damage: piercing}
  - name: Whispering Slope
    area: snows
    where: under the hanging snow
    tone: light
    text: A hillside of snow hangs above the path, creaking. A herald is coming the other way, and is drawing breath to announce himself.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up the rock rib beside the snow
      Perception: See the crack and stay above it
      Bull Rush: Bundle the herald into a drift
      Dirty Trick: Stop his mouth with a snowball
      Sense Motive: See that a deep bow will satisfy him
      Knowledge (nature): Tell settled snow from wind slab
      Knowledge (nobility): Murmur all his titles before he can
      Stealth: Tiptoe by before he notices an audience
      Reflex: Skip aside as the first slab slides
      Survival: Read the slope for the old slide track
    delay: The snow settles with a thud and you dare not move
    trap: {name: Loose slab of snow, against: reflex, damage: cold}
    twist: {kind: collapse, text: The slope lets go and buries the path in tumbled snow}
  - name: The Icefall
    area: snows
    where: in the icefall
    text: The glacier breaks into leaning towers of ice. A frost giant’s hound, as tall as a pony, comes nosing along the lane between them.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Kick steps up a tower and cross the tops
      Escape Artist: Slip through a crack too thin for the hound
      Perception: Hear which towers are groaning
      Survival: Stay downwind and in the shade
      Knowledge (engineering): Work out which tower will fall as a bridge
      Intimidate: Face the hound down with a shout
      Handle Animal: Hold the hound still with a calm voice
      Reflex: Dive clear of a falling block
      Stealth: Keep a tower between you and the hound
    delay: The corridor you chose ends in a blue wall
    trap: {name: Leaning ice tower, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The tallest tower falls and fills the lanes with shattered ice}
  - name: Roc’s Nest
    area: snows
    where: in the roc’s nest
    tone: light
    text: Whole trees and part of a ship are woven across the saddle. The chick inside is as big as a hay cart and thinks you are lunch.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Get over the rim by the ship’s rigging
      Escape Artist: Burrow out through the woven trunks
      Feint: Bob like a worm and dodge the peck
      Strength: Lift a mast and crawl out underneath
      Disguise: Stick on some down and pass as a sibling
      Knowledge (nature): Know the tap that makes a chick sit still
      Perception: Spot a porthole in the weave
      Reflex: Duck a beak the size of a rowing boat
      Stealth: Creep by behind the leftovers
    delay: The chick sits on you
    trap: {name: Springing bent spar, against: ac, damage: bludgeoning}
  - name: Spectres in the Cloud
    area: snows
    where: on the cloud-bound ridge
    text: Cloud never leaves this ridge. The shades of lost climbers loom in it, beckoning you away from the iron waymarks.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: The ridge runs into cloud where nobody is ever found. Dead climbers beckon from the edge, and iron waymarks show the one way on.
    way_out: the ridge path
    getaway:
      - $who passes the first waymark and turns grey.
      - There are three shapes in the cloud now, and one is $who.
      - The shapes are fading, one by one. The last is still in reach.
    approaches:
      Knowledge (geography): Hold the shape of the ridge in your head
      Climb: Feel your way along the rock by hand
      Knowledge (nature): Tell north from the frost feathers
      Survival: Find the trodden path with your feet
      Perception: Make out the next iron waymark
      Will: Turn away from the beckoning hands
      Knowledge (religion): Recall the prayer for the unburied
      Sense Motive: Tell which shade means to warn you
      Stealth: Slip by while the shades face the drop
    delay: You follow a shade to the very edge
    trap: {name: Crackling iron waymark, against: reflex, damage: electricity}
    twist: {kind: setback, text: You walk down the wrong side of the mountain}
  - name: Mammoth Graveyard
    area: snows
    where: among the mammoth bones
    text: The glacier has given up a thicket of ribs and tusks. Ivory poachers are sawing at them, and want no witnesses.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Go in at the ribs and out by the jaw
      Climb: Run up a spine and over the skull
      Strength: Lift a tusk like a gate bar
      Knowledge (nature): Know where a skeleton leaves room to pass
      Stealth: Keep a frozen hide between you and him
      Perception: Spot the poachers’ sledge lane
      Bluff: Claim that their buyer sent you
      Reflex: Duck a thrown hatchet
      Appraise: Judge which old tusk will bear you
    delay: A ribcage caves in and traps your leg
    trap: {name: Half-sawn tusk, against: reflex, damage: piercing}
  - name: Red Dragon’s Eyrie
    area: snows
    where: at the red dragon’s eyrie
    levels: [8, 20]
    text: A red dragon lies coiled about the summit, and the snow runs off it in scalding streams. Its throat is beginning to glow.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Traverse the crag beneath its coils
      Acrobatics: Vault the tail as it sweeps
      Perception: Spot a hollow that the fire cannot reach
      Reflex: Dive aside from the blast
      Fortitude: Wade the scalding meltwater
      Knowledge (arcana): Know how long its fire takes to build
      Bluff: Cry that its hoard is being robbed
      Stealth: Cross unseen in the rolling steam
      Strength: Heave up a slab to shield you
    delay: A wingbeat hurls you back across the slush
    trap: {name: Gout of dragon fire, against: reflex, damage: fire}
  - name: Storm Giant’s Anvil
    area: snows
    where: at the storm giant’s anvil
    levels: [8, 20]
    text: A storm giant is forging lightning on the bare peak. Finished bolts stand crackling in the snow, and each blow splits the rock.
    covers: [open, default]
    types: [standard, complex]
    finish: A storm giant forges lightning among racks of crackling bolts. Behind the anvil, a bridge of cloud is drifting off the peak.
    way_out: the bridge of cloud
    getaway:
      - $who runs in among the standing bolts.
      - The hammer falls. By its flash, $who is past the anvil.
      - $who is at the brink, and the cloud is pulling away.
    approaches:
      Climb: Go round by the split face of the peak
      Escape Artist: Ease between the standing bolts
      Perception: See which bolts are about to arc
      Fortitude: Bear the thunder of the hammer
      Knowledge (arcana): Know how to earth a forged bolt
      Diplomacy: Ask the giant to hold one stroke
      Strength: Shove the quenching trough aside
      Stealth: Pass behind him as the hammer rises
      Acrobatics: Leap the cracks as they open
    delay: The thunderclap leaves you deaf and reeling
    trap: {name: Stray thunderbolt, against: reflex, damage: electricity}
  - name: Glacier Highway
    area: snows
    where: on the open glacier
    text: Between two stripes of rubble, the ice runs on as smooth and gritty as a paved road. Rills of meltwater cut across it.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Crunch along the middle of the ice
      - Trust the grit and open your stride
    approaches:
      Fortitude: Run on with the cold searing your lungs
      Acrobatics: Leap the rills without a check
      Perception: Spot the polished ice before you hit it
      Knowledge (geography): Know where a glacier lies smoothest
      Diplomacy: Call the footing for those behind you
  - name: Wind-Packed Snowfield
    area: snows
    where: on the hard snowfield
    text: The wind has beaten the snow as hard as a plate, and carved it into low ripples. The glare comes from every side.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Hammer across the hard crust
      - Kick in your toes and sprint
    approaches:
      Fortitude: Bear the glare and hold your speed
      Acrobatics: Skim from ripple to ripple
      Perception: Spot the dull patches of soft snow
      Survival: Read the ripples to hold your line
      Diplomacy: Rally the others into one set of tracks
  - name: Beacon Ridge
    area: snows
    where: on the beacon ridge
    text: A broad ridge of frozen gravel leads past an old watch beacon, with the world laid out below on either hand.
    covers: [open, default]
    types: [dead-sprint]
    sprint:
      - Run flat out along the skyline
      - Drive into the wind on the crest
    approaches:
      Fortitude: Run on half the air that you need
      Acrobatics: Keep your feet in the crosswind
      Perception: Pick out the beacon keepers’ trodden path
      Will: Shut out the drop on either hand
      Intimidate: Bellow over the wind to close the file
  - name: Glacier’s Throat
    area: snows
    where: in the glacier’s throat
    text: A tube of blue ice winds through the glacier, with a deep stream in its floor. A yeti crouches there among frozen carcasses.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive and slide beneath its reach
      Swim: Take to the stream and pass under its arm
      Perception: Glimpse a side shaft through the ice
      Climb: Stab your way along the curving wall
      Trip: Sweep its feet from under it on the ice
      Intimidate: Drive it back with a flame
      Knowledge (nature): Know how far a yeti will leave its kill
      Stealth: Creep behind the frozen carcasses
      Will: Meet its freezing stare and keep moving
      Survival: Follow the grit where the ice gives grip
    delay: You lose your grip and slide back round the bend
    trap: {name: Fringe of icicles, against: ac, damage: piercing}
  - name: Terrace of Forty Fists
    area: monastery
    where: on the novices’ terrace
    tone: light
    text: Rows of novices kick and turn as one along a roofed terrace. Their tiny old master stands in the far doorway, eyes closed.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Cartwheel through between the kicks
      Feint: Show the master one step and take another
      Overrun: Charge down a row before it can turn
      Trip: Sweep the master’s leg, to his great delight
      Diplomacy: Bow low and ask leave to pass
      Sense Motive: Realise that he really is asleep
      Perception: Spot the novice who is a beat behind
      Reflex: Duck twenty left feet
      Perform (dance): Join the drill and drift towards the door
      Knowledge (religion): Know the answer to the master’s riddle
    delay: You are thrown, gently, and told what you did wrong
    trap: {name: Spinning practice post, against: ac, damage: bludgeoning}
  - name: Prayer Wheel Cloister
    area: monastery
    where: in the prayer wheel cloister
    text: Bronze drums taller than a man spin so close that they almost touch. Chanting nuns drive them by long, whirling handles.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Breathe in and pass between two drums
      Climb: Get up among the spindles
      Perform (sing): Take up the chant and be waved along
      Perception: Spot the drum that is slowing
      Reflex: Duck the whirling handles
      Strength: Drag one drum to a halt
      Disable Device: Slip the pin from a drum’s spindle
      Diplomacy: Ask the nuns to still one wheel
      Knowledge (religion): Know the path that the rite leaves clear
      Survival: Follow the track worn in the flagstones
    delay: A handle catches your sleeve and drags you round
    trap: {name: Whirling bronze handle, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: The great drums turn and open on a different arch each time}
  - name: Silent Refectory
    area: monastery
    where: in the monks’ refectory
    tone: light
    levels: [1, 10]
    text: Two hundred monks eat elbow to elbow without a sound. Servers block the aisles with soup, and the prior has a long cane.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the table without upsetting a bowl
      Escape Artist: Crawl out between the sandals
      Overrun: Go through a monk and his soup
      Sense Motive: Follow a novice’s glance to the side door
      Steal: Twitch the cane out of the prior’s hand
      Intimidate: Threaten, in mime, to start shouting
      Disguise: Take up a ladle and serve your way out
      Stealth: Be the quietest person in the room
      Perception: Spot the serving hatch
      Reflex: Let the cane come down where you were
      Linguistics: Decipher their finger talk for “exit”
    delay: The monks shuffle up and you are wedged on a bench
    trap: {name: Brimming soup kettle, against: reflex, damage: fire}
  - name: Hospice of the Pass
    area: monastery
    where: in the monks’ guest hall
    tone: light
    levels: [1, 10]
    text: Stranded travellers and wet cloaks fill the common room. Three huge rescue dogs have decided that you need saving.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squirm out from under a loving dog
      Bull Rush: Force a way through the steaming crowd
      Climb: Go along the drying poles
      Bluff: Announce that the pass is open
      Sense Motive: Spot who is about to give up his corner
      Handle Animal: Point outside and say “Seek!”
      Perception: Spot the door behind the wet cloaks
      Knowledge (local): Recall the upstairs door for deep snow
      Reflex: Sidestep a flying rescue
      Heal: Treat a frostbitten toe, and be let by
    domestic: true
    delay: You are knocked flat, lain on and offered brandy
    trap: {name: Red-hot stovepipe, against: reflex, damage: fire}
  - name: Chapel of Butter Gods
    area: monastery
    where: in the chapel of butter gods
    tone: light
    text: Towering gods of coloured butter crowd this icy chapel. The monk who carves them bars the way, since you look dangerously warm.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Grease your way between two gods
      Feint: Lean at a god so that he rushes to save it
      Perception: Find the door that lets the cold in
      Intimidate: Breathe heavily on his masterpiece
      Reposition: Slide the monk off across his own floor
      Craft (sculpture): Mend a drooping nose and earn your passage
      Stealth: Slip round behind the tallest god
      Acrobatics: Skate across the buttered floor
      Knowledge (religion): Know which god always faces the door
      Reflex: Dodge a nose as it slides off
    delay: Your arm goes into a goddess up to the shoulder
    trap: {name: Toppling butter lamp, against: reflex, damage: fire}
  - name: Oracle’s Cell
    area: monastery
    where: in the oracle’s cell
    tone: light
    levels: [1, 10]
    text: The passage runs in at one door of the oracle’s cell and out at the other. He sits between the two, and he has advice for you.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Edge round the wall between two proverbs
      Feint: Kneel for a blessing and spring past
      Sense Motive: Guess the answer he wants to hear
      Bluff: Say that you were enlightened last week
      Reposition: Slide him aside on his mat
      Perform (comedy): Give him his first laugh in forty years
      Perception: Notice that his mat hides a trapdoor
      Will: Refuse to wonder what he meant by that
      Knowledge (religion): Recall the proverb that ends an audience
    delay: He says a thing about your mother that stops you cold
    trap: {name: Ward on the back door, against: reflex, damage: force}
  - name: House of the Storm Bell
    area: monastery
    where: in the bell house
    text: One vast bell fills the room almost to the walls. A monk is hauling back the log that strikes it, and its note can crack stone.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze under the rim and out the far side
      Climb: Go over the bell by its raised lettering
      Acrobatics: Ride the log across as it swings
      Perception: Spot the hatch in the floor beneath it
      Disable Device: Slip a chain so that the log swings wide
      Sense Motive: Read the moment from the monk’s shoulders
      Stealth: Edge round behind the monk’s back
      Fortitude: Bear the note as it goes through you
      Strength: Catch the log and hold it back
      Knowledge (religion): Know the count of strokes, and the rest
    delay: The note drops you to your knees
    trap: {name: Full stroke of the bell, against: reflex, damage: sonic}
  - name: Crypt of Seated Abbots
    area: monastery
    where: among the seated dead
    text: Dead abbots sit knee to knee in gilded robes, under a low painted vault. As you pass, the dry heads begin to turn.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Edge between the knees of the dead
      Climb: Work along the niches above them
      Perception: Spot the row that has not yet woken
      Will: Bear their gaze without kneeling
      Knowledge (religion): Recall the verse that gives them rest
      Stealth: Pass without stirring a robe
      Strength: Tear free of a withered grip
      Diplomacy: Beg their leave with due humility
      Linguistics: Read the vault’s script for the way out
    delay: A dry hand closes on your wrist
    trap: {name: Abbot’s warding seal, against: reflex, damage: force}
  - name: Windlass Room
    area: monastery
    where: in the monks’ windlass room
    text: Monks trudge round a great windlass, hauling stores up the cliff. The way lies past its sweeping bars and an open hatch.
    covers: [default, closed]
    types: [standard, complex]
    finish: Monks trudge round a great windlass. Its cargo net hangs in the open hatch, ready to drop a thousand feet to the valley.
    way_out: the cargo net
    getaway:
      - $who ducks the bars and makes for the hatch.
      - $who is in the net, and it swings out over nothing.
      - The pawl jumps. The rope is starting to run.
    approaches:
      Acrobatics: Leap the open hatch
      Climb: Cross by the hoist beam
      Perception: Spot the gap between the stacked stores
      Reflex: Duck the bars as they sweep round
      Disable Device: Drop the pawl to lock the windlass
      Strength: Brace against a bar and stall it
      Diplomacy: Call on the monks to stand still
      Appraise: Judge which hanging rope is sound
      Disguise: Take a bar and pass for a brother
      Will: Skirt the hatch without looking down
    delay: A bar sweeps you back against the wall
    trap: {name: Windlass running free, against: reflex, damage: bludgeoning}
  - name: Shrine of the Bound Demon
    area: monastery
    where: at the shrine of the bound demon
    levels: [8, 20]
    text: A demon prince fills the shrine, held by a ring of coloured sand and the chant of nine monks. One of them has just fallen.
    covers: [default, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring past without scuffing the sand
      Climb: Cross by the rafters above its horns
      Perception: Spot where the ring is still whole
      Will: Shut out what it offers you
      Knowledge (planes): Recall the name that makes it cower
      Heal: Bring the fallen monk round
      Perform (sing): Take up the ninth part of the chant
      Reposition: Drag a monk clear, and take the gap
      Diplomacy: Rally the monks to hold it back
      Reflex: Dodge the claw that crosses the ring
    delay: It speaks your name, and your legs stop
    trap: {name: Lash of hellfire, against: reflex, damage: fire}
  - name: Corridor of Lamps
    area: monastery
    where: in the corridor of lamps
    text: A corridor runs the length of the monastery between ten thousand lamps. Pilgrims kneel along one wall, and the air is thick.
    covers: [crowded, closed]
    types: [dead-sprint]
    sprint:
      - Sprint so that the flames bow
      - Pound along the worn boards
    approaches:
      Fortitude: Breathe the lamp smoke and keep your pace
      Acrobatics: Hurdle a prostrate pilgrim
      Perception: Spot the shine of spilled oil
      Knowledge (religion): Know which side is kept for messengers
      Diplomacy: Call to the pilgrims to draw in
  - name: Stamp Mill
    area: mines
    where: in the stamp mill
    text: Iron-shod beams pound ore to grit in a cavern full of hoppers. The din is like a blow, and the millhands talk by signs.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under a stamp as it rises
      Climb: Go up the hopper and over the camshaft
      Perception: Spot the stamp that misses its beat
      Disable Device: Knock out a cam and hang up one stamp
      Strength: Heave a loaded barrow out of the lane
      Reflex: Snatch your foot from under a stamp
      Sense Motive: Tell which way a millhand is warning you
      Linguistics: Decipher the sign for “All stop”
      Stealth: Slip past the millhands behind a hopper
    delay: A hopper buries you to the knees in ore
    trap: {name: Dropping ore stamp, against: ac, damage: bludgeoning}
  - name: Old Silver Stope
    area: mines
    where: in the old silver workings
    text: A forest of cracked props holds up the mountain. Grit sifts from the roof, and the miners’ chalk warnings are everywhere.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Weave through without touching a prop
      Perception: Hear which props ring sound
      Climb: Go up the props to the level above
      Knowledge (dungeoneering): Read the roof and keep under the good rock
      Strength: Hold up a sagging beam and duck through
      Linguistics: Decipher the chalk marks for the safe way
      Craft (carpentry): Wedge a split prop tight
      Survival: Follow the draught between the props
      Reflex: Jump clear as a slab drops
    delay: A prop snaps and you freeze, listening
    trap: {name: Pocket of firedamp, against: reflex, damage: fire}
    twist: {kind: collapse, text: The props snap one after another and the roof sinks}
  - name: Ore Cart Junction
    area: mines
    where: at the ore cart junction
    text: Three tunnels meet, and loaded carts come rumbling out of them without warning. A pointsman works the levers by ear.
    covers: [closed]
    types: [standard, complex]
    finish: Loaded carts thunder past the pointsman. An empty one stands at the head of an incline that runs clean out of the mountain.
    way_out: the empty cart
    getaway:
      - $who dodges across the rails to the empty cart.
      - $who is aboard, and the jolt has shaken the chock loose.
      - The cart tips over the head of the incline.
    approaches:
      Acrobatics: Spring from cart to cart
      Climb: Cross by the roof timbers
      Disable Device: Throw the points and clear your line
      Strength: Lift a cart off the rails
      Perception: Hear which tunnel the next cart is in
      Intimidate: Make the pointsman hold every cart
      Reflex: Flatten yourself as a cart goes by
      Linguistics: Read the chalk marks for the empty road
      Disguise: Shoulder a pick and be waved across
    delay: A train of carts pins you to the wall
    trap: {name: Runaway ore cart, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: A cart scoops you up and rattles off down another tunnel}
  - name: Dwarfhold Postern
    area: mines
    where: at the dwarves’ postern
    text: A door a yard thick is swinging shut across the tunnel, under a lintel of runes. The doorward plants her shield in the gap.
    covers: [closed]
    types: [standard, complex]
    finish: The dwarves are sealing their hold. A yard-thick door swings to beneath its runes, with the doorward and her shield in the gap.
    way_out: the postern
    getaway:
      - $who makes straight for the closing door.
      - The doorward lunges, and $who is under her shield.
      - The gap is barely wide enough, and $who is in it.
    approaches:
      Bull Rush: Drive her back, shield and all
      Escape Artist: Go through the gap sideways
      Dirty Trick: Snag her shield strap on the door ring
      Linguistics: Read out the opening word on the lintel
      Perception: Spot the wicket beside the hinge
      Knowledge (local): Cite the dwarves’ own law of guest right
      Knowledge (engineering): Work out where a stone will stall the hinge
      Diplomacy: Give her your oath that you mean no harm
      Reflex: Twist aside from the shield’s rim
      Stealth: Slip by on her shield’s blind side
    delay: The shield slams you back from the gap
    trap: {name: Rune of the threshold, against: reflex, damage: electricity}
  - name: Man Engine
    area: mines
    where: at the man engine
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
      Disguise: Pass for the foreman and be given room
      Will: Step out over the black shaft
      Linguistics: Decipher the bell code for the next stroke
    delay: You miss the step and go down again with the same rod
    trap: {name: Shearing platform edge, against: reflex, damage: slashing}
    twist: {kind: moving, text: Every stroke of the rods brings you level with another gallery}
  - name: Flooded Level
    area: mines
    where: in the flooded level
    text: Black water fills the gallery almost to the roof. Timbers jostle in it, and the rod of a dead pump runs along one wall.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Swim: Swim with your face to the roof
      Climb: Haul yourself along the pump rod
      Perception: Spot the gleam of the next air pocket
      Fortitude: Bear the cold of the black water
      Knowledge (engineering): Work out which valve drains the level
      Strength: Shove the jammed timbers apart
      Escape Artist: Squeeze between the timbers and the roof
      Survival: Follow the faint pull of the current
      Craft (carpentry): Lash two timbers into a float
    delay: You come up under a timber, and must go back for air
    trap: {name: Drowned shaft, against: reflex, damage: cold}
    twist: {kind: setback, text: The current drags you off down a side gallery}
  - name: Cave Bear’s Bedroom
    area: mines
    where: in the cave bear’s den
    tone: light
    levels: [1, 10]
    text: The miners broke into a low, warm cave here, and apologised. Most of the floor is a sleeping bear, and her cub is wide awake.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide by the wall as she breathes out
      Climb: Cling across the roof above her
      Perception: Find a footing clear of old bones
      Knowledge (nature): Judge how soundly she is sleeping
      Reposition: Scoot the cub back against its mother
      Stealth: Go through in your socks
      Handle Animal: Give the cub a glove to chew
      Perform (sing): Hum the cub back to sleep
      Acrobatics: Hop over her, one paw at a time
      Reflex: Sidestep the cub’s pounce
    delay: The cub wraps itself round your leg
    trap: {name: Trapper’s deadfall, against: reflex, damage: bludgeoning}
  - name: Cheese Cave
    area: mines
    where: in the cheese cave
    tone: light
    levels: [1, 10]
    text: Cheeses ripen in this worked-out gallery, on racks an elbow apart. The dairyman is rolling the biggest at you, and cannot see.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the oncoming cheese
      Escape Artist: Slide through a rack between two wheels
      Bull Rush: Roll cheese and dairyman back again
      Bluff: Shout “Mice!” and point
      Strength: Lift the great cheese over your head
      Fortitude: Take the aisle where the blue ones are kept
      Stealth: Wait in a gap and slip out behind him
      Perception: Spot the door behind the racks
      Appraise: Name its age and be bowed through
    delay: You step in one that is very ripe indeed
    trap: {name: Rack of rolling cheeses, against: reflex, damage: bludgeoning}
  - name: Assay Office
    area: mines
    where: in the assay office
    tone: light
    levels: [1, 10]
    text: Prospectors pack a room cut in the rock, each with a sack and a grievance. The far door is behind the assayer and his counter.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the counter and miss the scales
      Overrun: Trample a path over sacks and toes
      Escape Artist: Fit yourself through the sample hatch
      Steal: Grab a nugget and toss it to the crowd
      Disable Device: Spring the catch on the counter flap
      Appraise: Value a sack aloud and start a stampede
      Perception: Spot the gap behind the sacks
      Bluff: Name a creek and say there is gold in it
      Reflex: Duck a rejected sample
      Disguise: Put on an apron and be the assistant
    delay: A prospector shows you his rock, from every side
    trap: {name: Shelf of assay acids, against: reflex, damage: acid}
  - name: Fire Giants’ Foundry
    area: mines
    where: in the fire giants’ foundry
    levels: [8, 20]
    text: Fire giants are tipping a crucible as big as a house. Molten iron runs in channels across the cavern, under swinging chains.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the channels of molten iron
      Climb: Go hand over hand along the chains
      Perception: Spot the moulds that have cooled
      Fortitude: Bear the heat that chars your cloak
      Knowledge (engineering): Work out which channel fills next
      Strength: Heave a sluice shut against the iron
      Stealth: Slip behind the giants as they pour
      Linguistics: Read the giants’ marks on the moulds
      Intimidate: Bellow a threat that checks the pour
    delay: A sheet of sparks drives you back
    trap: {name: Splash of molten iron, against: reflex, damage: fire}
  - name: Main Adit
    area: mines
    where: in the main adit
    text: The mine’s main tunnel runs dead straight, with rails down the middle and a lamp on every tenth beam. Miners trudge along it.
    covers: [crowded, closed]
    types: [dead-sprint]
    sprint:
      - Sprint between the rails
      - Put your head down and run the tunnel
    approaches:
      Fortitude: Keep your pace in the stale air
      Acrobatics: Skip from sleeper to sleeper
      Perception: Spot the low beams between the lamps
      Knowledge (dungeoneering): Know which side the drain is cut
      Intimidate: Roar the miners back against the wall
  - name: Dwarf Road
    area: mines
    where: on the old dwarf road
    text: A paved road runs under the mountain between pillars carved as kings. Nothing has used it for centuries but the dripping water.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint:
      - Race from pillar to pillar
      - Hammer along the ancient paving
    approaches:
      Fortitude: Hold your speed mile after buried mile
      Acrobatics: Vault a fallen stone crown
      Perception: Spot the slick where the roof drips
      Linguistics: Read the runes on the milestones
      Perform (sing): Beat out the pace with a dwarven march
