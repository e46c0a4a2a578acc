# The top of an ordinary fantasy city: its pitched roofs, flat terraces and spires, and the attics and towers inside them.
# docs/tables.md explains the keys.
name: Rooftops
usual_cover: default
areas:
  terraces: [slates, attics]
  slates: [attics, spires]
  spires: [towers]
  attics: [towers]
begins: [terraces, slates]
delays:
  - Pigeons burst up in your face
  - A bent nail catches your sleeve
  - Your foot goes through something rotten and sticks
traps:
  - {name: Falling brickwork, against: reflex, damage: bludgeoning}
  - {name: Sprung burglar spikes, against: ac, damage: piercing}
  - {name: Torn lead flashing, against: reflex, damage: slashing}
way_out: the rope to the street
getaway:
  - $who makes for a roofer’s rope that runs down to the street.
  - $who reaches the rope. The knot creaks, and holds.
  - $who is on the rope, and about to drop out of sight.
temptations:
  - text: A sweep’s child is stuck fast, and has stopped shouting.
    areas: [terraces, slates, attics]
    ending: The sweeps know a way into every house in town, and now the party has only to ask.
  - text: A magpie’s nest glitters, just out of easy reach.
    areas: [slates, spires, towers]
    tone: light
    ending: Among the spoons is a signet ring. A minister has been sealing things with his thumb for a month.
  - text: A kitten clings to a high corner by three claws. Now two.
    areas: [terraces, slates, attics]
    tone: light
    ending: It belongs to a wizard, and was until recently her husband. Both are very grateful.
  - text: A pigeon sits tangled in twine, a red capsule on its leg.
    areas: [terraces, slates, spires, attics, towers]
    ending: The message gives the hour and the place of a smugglers’ drop. Nobody else will be coming.
  - text: A thief’s bundle has been tucked behind a loose stone.
    areas: [slates, spires, attics, towers]
    ending: It holds silk rope, forty gold pieces and a plan of the treasury, nearly finished.
  - text: A sleepwalker in a nightshirt is heading for a long drop.
    areas: [terraces, slates]
    tone: light
    ending: He is the captain of the watch. He would hate this to get about, and will be most obliging.
  - text: Through a crack below, somebody is saying your name.
    areas: [terraces, attics, towers]
    ending: The party now knows who means to sell it out, and to whom, and on what day.
  - text: The great climbers have all carved their names just here.
    areas: [spires, towers]
    ending: The climbers’ fellowship reads the new name, and sends a key that fits every skylight on the hill.
  - text: A roofer hangs from the edge by one hand, and is slipping.
    areas: [terraces, slates, spires]
    ending: He shows the party a sealed attic that is on no plan. It is dry, secret and theirs.
  - text: A whole window of admirers is begging for a bow.
    areas: [terraces, slates]
    tone: light
    ending: One of them is a princess, travelling quietly. She sends a rose, wrapped in a safe conduct.
obstacles:
  # Terraces
  - name: Hippogriff Post
    area: terraces
    where: on the roof of the hippogriff post
    text: A saddled hippogriff fills the couriers’ landing stage, wings beating, while a groom fights to buckle on the mailbags.
    covers: [open, default]
    types: [standard, complex]
    finish: A courier’s hippogriff stands saddled at the brink, wings beating, as a groom loads the mailbags. Nothing here can follow it.
    way_out: the hippogriff
    getaway:
      - $who gets past the groom and in among the mailbags.
      - The tether comes loose, and the great wings spread.
      - The hippogriff crouches at the brink, with $who clinging on.
    approaches:
      Ride: Swing into the saddle and kick off
      Acrobatics: Roll under a beating wing
      Bull Rush: Shove the groom out of the gangway
      Perception: Spot the slack in its tether
      Reflex: Dodge the snapping beak
      Bluff: Tell the groom that you bear a dispatch
      Knowledge (nature): Know where neither beak nor hoof can reach
      Dirty Trick: Whip a mailbag over the beast’s head
      Handle Animal: Calm it until the wings fold
      Stealth: Slip past the groom behind the mailbags
    delay: A wing knocks you flat among the mailbags
    trap: {name: Swinging mailbag hook, against: ac, damage: piercing}
  - name: Fire Watch Platform
    area: terraces
    where: on the fire watch’s platform
    text: A railed lookout, with a gong, a ladder and sand buckets, straddles the roof. The watchwoman bars the way with a fire hook.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Charge the watchwoman aside
      Climb: Swing round the outside of the rail
      Escape Artist: Slip through the gong’s frame
      Perception: Spot the gate in the far rail
      Bluff: Point behind her and cry fire
      Dirty Trick: Flick sand in her eyes
      Strength: Swing the ladder across to the next roof
      Reflex: Duck the sweep of the fire hook
      Knowledge (local): Recall the fire watch’s word of passage
      Disguise: Seize two buckets and pass as a fireman
      Survival: Read her boot marks for the way off
    delay: The fire hook catches your belt
    trap: {name: Tripwired alarm gong, against: reflex, damage: sonic}
  - name: Jeweller’s Skylights
    area: terraces
    where: among the jeweller’s skylights
    text: Rows of skylights stud the roof, strung with alarm wires over a forty-foot drop. A mastiff guards the walk between them.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Balance along the glazing bars
      Escape Artist: Slither under the alarm wires
      Overrun: Bowl the mastiff over
      Perception: Trace the wires and find the gap
      Disable Device: Unhook a wire and walk straight through
      Intimidate: Shout the mastiff into backing off
      Reflex: Twist away from the mastiff’s lunge
      Appraise: Tell the thick plate glass from the cheap
      Handle Animal: Quiet the mastiff with a steady hand
    domestic: true
    delay: A pane creaks under you and you dare not move
    trap: {name: Hinged pane of glass, against: reflex, damage: slashing}
  - name: Upper Shanties
    area: terraces
    where: among the rooftop shanties
    text: The city’s poorest have built a village of crates and old doors on the tenement roof. Men with staves block its one alley.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Nobody is ever given up by this roof village of crates and old doors. Men with staves block the one alley that leads in.
    way_out: the shanty alley
    getaway:
      - $who reaches the men with staves, and they hesitate.
      - An old woman nods. One of the doors is dragged aside.
      - $who is in the gap, and the men are closing ranks.
    approaches:
      Escape Artist: Squeeze between two shacks
      Bull Rush: Shove through the men in the alley
      Perception: See which of the old doors has hinges
      Knowledge (local): Recall the name of the village’s headwoman
      Climb: Clamber over the crate roofs
      Diplomacy: Swear that you mean them no harm
      Strength: Lift a plank wall and pass under
      Reflex: Duck a thrown stave
      Disguise: Wrap up in sacking and pass as one of them
      Heal: Tend a sick child and be let through
    delay: A crate roof gives way and drops you inside
    trap: {name: Rickety cooking stove, against: reflex, damage: fire}
  - name: Rainwater Tank
    area: terraces
    where: at the great rainwater tank
    text: An open tank, deep and green, takes up the whole roof. Its rim is slick with slime, and its iron hoops are weeping rust.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Dive in and strike out for the far side
      Acrobatics: Run the slimy rim
      Climb: Work along the hoops on the outside
      Perception: Spot the brace just under the surface
      Strength: Wrench the outlet open and wade
      Disable Device: Trip the float valve and lower the water
      Fortitude: Push on through the bitter cold water
      Survival: Tell firm moss from slime along the edge
      Appraise: Judge which hoop is sound enough to hold
      Knowledge (engineering): Work out where the cross-beams must lie
    delay: Weed wraps your legs and drags you under
    trap: {name: Bursting tank hoop, against: ac, damage: slashing}
  - name: The Ballista Roof
    area: terraces
    where: on the arsenal’s roof
    text: Loaded ballistas line the arsenal’s flat roof, between racks of bolts. The crews are swinging the nearest round on you.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive and roll under the bow arms
      Bull Rush: Drive a crewman off his winch
      Perception: Spot the engine that is not yet wound
      Strength: Wrench a ballista round on its pivot
      Disable Device: Slip the catch and spill the bolt
      Bluff: Call out that you come from their captain
      Reflex: Drop flat as a bolt flies
      Knowledge (engineering): Work out how far each engine can turn
      Stealth: Creep past the crews behind the racks
      Survival: Read the wind that will carry their shot
    delay: A bolt pins your cloak to the roof
    trap: {name: Hair-trigger ballista, against: ac, damage: piercing}
  - name: The Unmoored Roofs
    area: terraces
    where: where the roofs have torn loose
    levels: [8, 20]
    text: A burst spell has torn the roofs from their houses. They turn slowly in the air, trailing bricks and threads of blue light.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap from one drifting roof to the next
      Climb: Swarm over a slab as it rolls
      Fly: Thread the gaps between the roofs
      Perception: See which two roofs are about to touch
      Strength: Haul a slab closer by a hanging beam
      Will: Keep your head as the street swings above
      Reflex: Duck a stream of floating bricks
      Knowledge (engineering): Judge which roof will hold together
      Spellcraft: Tug a thread of the spell to steer a roof
      Survival: Read the drift from the hanging dust
    delay: Your roof turns over and carries you off
    trap: {name: Colliding roofs, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: "The roofs wheel on, and touch in different places"}
  - name: The Wyvern Lines
    area: terraces
    where: among the war wyverns’ perches
    levels: [8, 20]
    text: The crown’s war wyverns are chained in rows on this roof, in full armour. Their handlers have fled, and every sting is raised.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the chains as they snap taut
      Overrun: Charge through under the wings
      Perception: Mark the strip that no chain can reach
      Strength: Haul a wyvern’s head down by its chain
      Intimidate: Face down the leader of the flight
      Fortitude: Bear the venom that spatters the roof
      Reflex: Sidestep a plunging sting
      Knowledge (nature): Know the twitch that comes before a strike
      Handle Animal: Give the handlers’ signal to lie down
      Stealth: Keep behind their armoured blinkers
    delay: A wing slams down and pins you
    trap: {name: Wyvern’s sting, against: ac, damage: piercing}
  - name: Astronomer’s Leads
    area: terraces
    where: on the astronomer’s roof
    tone: light
    text: A brass telescope lies across the flat roof like a felled oak. Its owner guards her spread charts with a pair of dividers.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Scramble over the telescope
      Escape Artist: Wriggle through the mounting
      Reflex: Dodge a jab of the dividers
      Perception: Find the bare strip between the charts
      Bluff: Point behind her and cry comet
      Strength: Lift the eyepiece end and duck under
      Knowledge (engineering): Work out which crank swings the tube aside
      Knowledge (history): Cite a rival’s tables and send her to check
      Stealth: Tiptoe by while she checks a figure
    delay: A chart of the southern sky wraps round your head
    trap: {name: Uncapped burning lens, against: reflex, damage: fire}
  - name: Kite Fighters’ Roof
    area: terraces
    where: on the kite fighters’ roof
    tone: light
    levels: [1, 10]
    text: A dozen children are duelling with kites. Their glass-dusted strings criss-cross the roof at every height.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive between two crossing strings
      Perception: Catch the glint of each line
      Overrun: Wade through the children, behind the lines
      Knowledge (local): Recall the children’s word for a truce
      Steal: Filch a reel and pull a line aside
      Intimidate: Threaten to tell their mothers
      Reflex: Duck a string as it saws past
      Survival: Read the gust that will lift the lines
      Perform (comedy): Clown until they forget the battle
    delay: You are wound up in string and somebody’s best dragon
    trap: {name: Glass-dusted kite string, against: ac, damage: slashing}
  - name: Fencing Master’s Terrace
    area: terraces
    where: on the fencing master’s terrace
    tone: light
    text: Two ranks of pupils lunge back and forth across the terrace while their master, by the far steps, beats time with a cane.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Reflex: Twist away from a dozen points
      Acrobatics: Tumble down the lane between the points
      Overrun: Flatten the beginners’ end of the row
      Perception: Spot the pause after each lunge
      Trip: Hook a front foot and topple the rank
      Sense Motive: Pick the pupil who is going to flinch
      Bluff: Call a halt in the master’s own accent
      Perform (dance): Dance through in step with their footwork
      Knowledge (nobility): Recall the salute that claims free passage
    delay: The master stops you to correct your stance
    trap: {name: Spring-armed fencing dummy, against: ac, damage: piercing}
  - name: Rope Dancers’ Pitch
    area: terraces
    where: at the rope dancers’ pitch
    tone: light
    text: A tightrope runs out over the square, with a family of acrobats queuing to go on. Grandmother guards the balancing poles.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the tightrope with your arms out
      Climb: Hook your knees over and haul along
      Bull Rush: Barge to the head of the queue
      Perception: Spot the second rope, kept for practice
      Will: Step out and ignore the square below
      Steal: Whisk a pole from under Grandmother’s nose
      Diplomacy: Beg a lift on the eldest son’s shoulders
      Knowledge (engineering): Work out which guy rope will bear a slide
      Perform (comedy): Wobble across as the drunk in the act
      Craft (ropemaking): Take up the slack with one good hitch
    delay: You end up under the rope, to warm applause
    trap: {name: Whipping guy rope, against: ac, damage: slashing}
  - name: Fireworks Stand
    area: terraces
    where: among the festival’s fireworks
    tone: light
    text: Racks of rockets and fire wheels stand ready for the festival. Their maker has just dropped his pipe among the fuses.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive through a wheel before it catches
      Perception: See which fuses are already fizzing
      Climb: Clamber along outside the parapet
      Overrun: Flatten the maker as he gropes for his pipe
      Disable Device: Pull the fuse that links the racks
      Intimidate: Roar at him to stamp out a path
      Reflex: Hop a rocket that is leaving sideways
      Knowledge (engineering): Work out the order in which the racks fire
      Craft (alchemy): Mix a paste that kills the nearest fuses
      Survival: Keep upwind of the drifting sparks
    delay: A squib chases you twice round a chimney
    trap: {name: Toppled rocket rack, against: ac, damage: fire}
  - name: Goat Pasture
    area: terraces
    where: in a rooftop goat pasture
    tone: light
    levels: [1, 10]
    text: Someone has turfed this roof, fenced it and stocked it with goats. A billy as big as a donkey holds the stile.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Bull Rush: Meet the billy head on
      Ride: Grab his horns and let him bolt with you
      Reflex: Sidestep the billy’s charge
      Perception: Spot a loose hurdle in the fence
      Escape Artist: Worm through the wattle fence
      Intimidate: Stamp, snort and stare him down
      Trip: Flip him like a shepherd at shearing
      Knowledge (nature): Know which side a goat will not butt on
      Handle Animal: Lure him off with a fistful of clover
      Survival: Follow the kids’ tracks to their hole
    domestic: true
    delay: A nanny goat has your belt, and is pulling
    trap: {name: Whirling tether stake, against: ac, damage: bludgeoning}
  - name: Widow’s Bean Rows
    area: terraces
    where: among the widow’s bean rows
    tone: light
    levels: [1, 10]
    text: Runner beans climb ten feet from old bathtubs. The widow who grew them stands guard over a prize marrow that fills the path.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Leapfrog the marrow
      Escape Artist: Weave through the bean poles
      Climb: Go up the bean poles and over the lot
      Perception: Spot a gap behind the third bathtub
      Reflex: Duck a swipe of the widow’s trowel
      Diplomacy: Win her over by admiring the marrow
      Strength: Lift the marrow tenderly aside
      Knowledge (nature): Diagnose blackfly and leave her to it
      Bluff: Announce that you judge the marrows
      Stealth: Crawl past her behind the bathtubs
      Survival: Follow the drips from her watering round
    delay: A wigwam of beans folds up with you inside
    trap: {name: Rake in the leaves, against: ac, damage: bludgeoning}
  - name: Seats for the Joust
    area: terraces
    where: on a roof overlooking the joust
    tone: light
    levels: [1, 10]
    text: This roof overlooks the tiltyard, and its owner has sold every inch. Spectators stand on benches while he collects the fees.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Worm along beneath the benches
      Bull Rush: Shove along the back row
      Climb: Hang from the gutter, below all the feet
      Perception: Spot the one bench that is still unsold
      Reflex: Dodge the elbows as they leap to cheer
      Bluff: Tell the owner that you paid his wife
      Steal: Pluck a ticket from somebody’s hatband
      Knowledge (nobility): Name the champion’s arms so all lean out
      Disguise: Hold up a tray and pass as the pie seller
    delay: Everyone leaps up to cheer, and you go up with them
    trap: {name: Overloaded bench, against: reflex, damage: bludgeoning}
  - name: Noodle Racks
    area: terraces
    where: among the noodle racks
    tone: light
    levels: [1, 10]
    text: Fresh noodles hang in curtains from rack after rack. The cook stretches another armspan right across the aisle.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip the dough like a rope
      Overrun: Breast the noodles and flatten the cook
      Perception: Find the row that has been taken in
      Reflex: Duck the dough as he whirls it
      Dirty Trick: Flick a loop of dough round his wrists
      Diplomacy: Order forty bowls, to be collected
      Strength: Raise a loaded rack and walk beneath
      Appraise: Pick the racks dry enough to snap through
      Stealth: Creep past the cook behind the noodles
    delay: You are bound hand and foot in somebody’s lunch
    trap: {name: Tumbling dough cleavers, against: ac, damage: slashing}
  - name: Cloth Hall Leads
    area: terraces
    where: on the leads of the Cloth Hall
    text: Flat grey lead stretches the whole length of the Cloth Hall, ribbed with seams. It booms at every step.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound along the booming lead, Sprint down one seam to the end]
    approaches:
      Fortitude: Hold your pace the length of the hall
      Acrobatics: Skip the raised seams in your stride
      Perception: Hear where the boards beneath are rotten
      Knowledge (engineering): Work out where the beams run, and keep there
      Perform (percussion): Stamp out a pace for the others
  - name: Bishop’s Bowling Alley
    area: terraces
    where: on the bishop’s rooftop lawn
    tone: light
    text: A strip of perfect lawn has been laid along the palace roof, between lemon trees in tubs. A sign says to keep off it.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Kick up divots of holy turf, Run straighter than any bowl]
    approaches:
      Fortitude: Keep your wind to the last lemon tree
      Acrobatics: Hurdle a stray tub
      Perception: Spot the bowls left lying in the grass
      Survival: Read the turf for the firmest line
      Bluff: Tell the others that the sign says to run
  - name: Dyers’ Drying Lane
    area: terraces
    where: between the dyers’ drying frames
    text: Bolts of wet cloth hang from tall frames on both sides of the roof. One straight lane runs between them, slick with dye.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint between the walls of cloth, Drive through the trailing ends]
    approaches:
      Fortitude: Run on through the reek of the dye
      Acrobatics: Keep your feet in the puddles of woad
      Perception: Spot the frames’ feet in time
      Survival: Read the wind and miss the billows
      Diplomacy: Call to the dyers to haul the cloth clear
  - name: Vine Pergola
    area: terraces
    where: under the vintner’s pergola
    tone: light
    text: A tunnel of grapevines runs the length of the vintner’s roof, swept clean and just high enough to run in.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Tread a vintage as you go, Bolt for the gap in the leaves]
    approaches:
      Fortitude: Run the whole tunnel bent double
      Acrobatics: Slide through on the fallen grapes
      Perception: Spot the low bunch with the wasps in it
      Knowledge (nature): Know which tendrils will snap
      Perform (sing): Set the pace with a drinking song
  - name: Brewery Steam Walk
    area: terraces
    where: on the brewery’s catwalk
    text: A plank catwalk runs dead straight between the brewery’s roof vents, walled in by scalding white steam.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Charge down the planks, Sprint from one vent to the next]
    approaches:
      Fortitude: Bear the scalding steam
      Acrobatics: Keep your balance on the wet planks
      Perception: Hear each vent rattle before it blows
      Will: Run full tilt into the blind white
      Diplomacy: Talk the others on through the steam
  - name: Sign Painters’ Roof
    area: terraces
    where: on the sign painters’ roof
    tone: light
    levels: [1, 10]
    text: Fresh inn signs hang drying in close rows, all lions and kings’ heads. The painter backs down the aisle to admire a mermaid.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Leave the painter flat among his pots
      Escape Artist: Slide between two wet boards unmarked
      Perception: Look under the signs for the clear row
      Bluff: Tell him that he has misspelt Dragon
      Strength: Lift the Red Lion off its hooks
      Stealth: Flit behind him from king to king
      Appraise: Judge which boards are dry enough to barge
      Reflex: Duck the Swan as it swings
      Diplomacy: Praise the mermaid until he makes room
    delay: You peel yourself slowly off the Jolly Ploughman
    trap: {name: Swinging iron bracket, against: ac, damage: bludgeoning}
  - name: Barracks Roof Walk
    area: terraces
    where: on the barracks roof
    text: A sentry path runs the length of the barracks roof, past racks of pikes. One guard stands at the far end, by the alarm bell.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Take the sentry path at the double, Tear past the racks of pikes]
    approaches:
      Fortitude: Run through the smoke of the cookhouse flues
      Acrobatics: Vault a rack of pikes
      Perception: Spot an open hatch in the path
      Knowledge (local): Recall the garrison’s watchword
      Bluff: Shout to the guard that you carry orders

  # Slates
  - name: Stripped Rafters
    area: slates
    where: on a roof stripped to its rafters
    text: This roof is stripped to its rafters, over a three-storey drop. Slaters crouch along the one sound beam among their stacks.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Stride from rafter to rafter
      Climb: Go up the battens like a ladder
      Overrun: Force your way along the slaters’ beam
      Perception: Pick out the rafters free of woodworm
      Diplomacy: Ask the slaters to hand you across
      Knowledge (engineering): Work out which timbers bear the load
      Strength: Lift a spare rafter across the hole
      Will: Cross without looking through the gaps
      Craft (carpentry): Knock a loose brace home and cross on it
      Disguise: Shoulder some slates and pass as a slater
    delay: You drop between two rafters and hang there
    trap: {name: Sliding stack of slates, against: reflex, damage: slashing}
    twist: {kind: collapse, text: The battens snap in turn and the rafters begin to spread}
  - name: Sagging Thatch
    area: slates
    where: on a slope of rotten thatch
    text: The old thatch is steep, black and rotten under its netting. A thatcher’s ladder and hooks lie where the work was given up.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Dig your fists in and swarm up
      Escape Artist: Wriggle along under the netting
      Perception: See where the rafters ridge the straw
      Strength: Drag the ladder across the worst of it
      Acrobatics: Roll across before it can give
      Knowledge (nature): Know the moss that grows only on rot
      Fortitude: Breathe the mould and dig on
      Craft (thatching): Peg down a bundle for a step
      Survival: Follow the thatcher’s knee marks
    delay: Your leg goes through to the hip
    trap: {name: Buried thatching hook, against: ac, damage: piercing}
    twist: {kind: collapse, text: A whole side of the thatch slumps into the street}
  - name: Forest of Chimneys
    area: slates
    where: in a forest of chimneys
    text: Hundreds of chimneys crowd the slates, and all are smoking. A sweep with an armful of rods stands in the one clear gap.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Get up on the stacks, above the smoke
      Escape Artist: Edge sideways between hot bricks
      Perception: Glimpse the far gable through the smoke
      Knowledge (local): Recall which stacks mark the street’s line
      Reposition: Swing the sweep out of the gap
      Diplomacy: Ask the sweep for the quickest way
      Fortitude: Bear the smoke and plough straight through
      Survival: Keep the drift of smoke on one cheek
      Appraise: Tell the sound stacks from the crumbling
    delay: You lose your way in the smoke
    trap: {name: Chimney fire, against: reflex, damage: fire}
  - name: Choked Valley Gutter
    area: slates
    where: in a flooded valley gutter
    text: Two steep roofs meet in a gutter, dammed with leaves and flooded neck deep. The timbers groan under the weight of water.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Swim: Strike out along the gutter
      Climb: Traverse the slates above the water
      Acrobatics: Bound from one slope to the other
      Perception: Spot duckboards under the water
      Knowledge (engineering): Work out where the dam will let go
      Strength: Tear the dam apart with both hands
      Survival: Read the drift of leaves for the shallows
      Craft (plumbing): Rig a siphon from a length of pipe
      Fortitude: Wade on through the numbing cold
    delay: The sludge grips your boots
    trap: {name: Bursting leaf dam, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The dam bursts and sweeps you on to another roof}
  - name: Jump to the Town Wall
    area: slates
    where: where the eaves face the town wall
    text: The eaves stop a long jump short of the town wall, where a sentry paces. A deep moat lies in the gap, far below.
    covers: [open, default]
    types: [standard, complex]
    finish: Open country lies beyond the town wall. The eaves stop a long jump short of it, with a sentry opposite and a deep moat below.
    way_out: the jump to the wall
    getaway:
      - $who reaches the eaves and measures the gap.
      - The sentry turns away. $who backs up the slates for a run.
      - $who is running, three strides from the edge.
    approaches:
      Acrobatics: Take a run and jump for the battlements
      Swim: Drop into the moat and swim for it
      Climb: Catch the wall low and go up the joints
      Perception: Spot where the eaves jut furthest
      Will: Commit to the jump without a check
      Fly: Sail over wall and sentry together
      Bluff: Hail the sentry as his relief
      Strength: Rip up a ridge board and bridge the gap
      Stealth: Cross while the sentry’s back is turned
      Knowledge (history): Recall where the siege left the wall low
    delay: You lose your nerve at the edge and need a fresh run
    trap: {name: Rusty wall crossbow, against: ac, damage: piercing}
  - name: Aqueduct Crossing
    area: slates
    where: where the aqueduct crosses the roofs
    text: The aqueduct cuts across the roofs, chest deep and running fast. An armed warden stands on the only sluice board.
    covers: [open, default]
    types: [standard, complex]
    finish: Past an armed warden and his sluice board, the aqueduct’s spillway pours out through the city wall. Nobody is fetched back.
    way_out: the spillway
    getaway:
      - $who gets by the warden and on to the sluice board.
      - The board tips. The water quickens towards the hole in the wall.
      - $who is in to the neck, and about to let go.
    approaches:
      Swim: Plunge in and strike out hard
      Acrobatics: Run the wet lip of the channel
      Perception: Spot a grating that spans the channel
      Trip: Throw the warden off his board
      Bluff: Tell him that the channel has burst upstream
      Disable Device: Trip the sluice and cross as it drains
      Constitution: Hold your breath and walk the bottom
      Knowledge (engineering): Work out where the channel runs shallow
      Survival: Read the current for slack water
    delay: The current pins you against the sluice
    trap: {name: Dropping sluice board, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The overflow spits you out on to a lower roof}
  - name: The Burning Gable
    area: slates
    where: on a roof that is catching fire
    text: The house below is on fire. Smoke jets between the slates, the lead is running in the gutters, and the ridge has begun to sag.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the flames at the ridge
      Climb: Work along the stone gable
      Perception: See which slates are not yet smoking
      Strength: Topple a chimney across the hole
      Fortitude: Run the hot slates through the smoke
      Reflex: Jump clear of a spurt of molten lead
      Knowledge (engineering): Judge which rafters will burn through last
      Survival: Read the smoke and keep upwind
      Craft (carpentry): Lash two battens into a crawling board
    delay: A wall of flame drives you back
    trap: {name: Molten lead, against: reflex, damage: fire}
    twist: {kind: collapse, text: The ridge falls in with a roar of sparks}
  - name: The Dragon’s Perch
    area: slates
    where: on the roof where a dragon has landed
    levels: [8, 20]
    text: A dragon has settled along the ridge, and the rafters crack under it. One wing hangs across the slates, and one eye is open.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the tail as it slides past
      Climb: Go over its back by the spines
      Escape Artist: Wriggle under the hanging wing
      Perception: See the glow in its throat in time
      Strength: Heave the edge of the wing aside
      Diplomacy: Ask passage with every due courtesy
      Will: Master the dread that rolls off it
      Knowledge (history): Recall its name and its old bargains
      Stealth: Pass on the side of the closed eye
    delay: The eye turns on you, and you cannot move
    trap: {name: Dragon’s breath, against: reflex, damage: fire}
    twist: {kind: collapse, text: "The dragon shifts, and half the roof goes in"}
  - name: Weathercock Ridge
    area: slates
    where: beside the great weathercock
    tone: light
    text: An iron cockerel the size of a pony straddles the ridge, swinging with every gust. A steeplejack is trying to oil it.
    covers: [open]
    types: [standard, complex]
    approaches:
      Escape Artist: Thread yourself between the iron legs
      Climb: Hang from the ridge and edge past below
      Bull Rush: Drive the steeplejack back along the ridge
      Perception: Hear the squeak that comes before a swing
      Disable Device: Jam the spindle with a slate
      Intimidate: Bark at the steeplejack to hold it still
      Reflex: Duck as the tail comes round
      Survival: Read the next gust and go before it
      Knowledge (engineering): Work out how far the cockerel can turn
      Craft (blacksmithing): Bend a nail into a pin for the bearing
    delay: The cockerel scoops you up and takes you for a turn
    trap: {name: Whirling iron tail, against: ac, damage: slashing}
    twist: {kind: moving, text: The vane swings its long arm out over a different roof}
  - name: The Neighbours’ Plank
    area: slates
    where: at the plank between two roofs
    tone: light
    levels: [1, 10]
    text: One plank spans the alley, five floors up. Two neighbours have met in the middle, and neither will back up.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the alley and leave them to it
      Climb: Swing hand over hand beneath their feet
      Bull Rush: March them both off the far end
      Perception: Spot where the eaves touch, three doors down
      Diplomacy: Settle who was on the plank first
      Reposition: Swing each neighbour round behind you
      Sense Motive: Pick the one who is about to give way
      Reflex: Keep aboard as they stamp on the plank
      Knowledge (history): Cite the old ruling on rights of way
      Perform (oratory): Shame them with a word on brotherly love
    delay: Both neighbours demand that you take a side
    trap: {name: Seesawing plank, against: reflex, damage: bludgeoning}
  - name: Storks’ Gables
    area: slates
    where: among the storks’ nests
    tone: light
    levels: [1, 10]
    text: Every step of the gable carries a nest like a cartwheel. The storks stand up one after another, clattering their bills.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring up the steps between the nests
      Overrun: Charge through in a storm of feathers
      Reflex: Duck the stabbing bills
      Perception: Pick a line through the empty nests
      Knowledge (nature): Know the bow with which storks greet
      Intimidate: Flap your coat and be the bigger bird
      Reposition: Take a stork by the bill and steer it aside
      Stealth: Crawl unseen under the rims of the nests
      Perform (percussion): Clack two slates until they settle
    delay: You sink to the waist in forty years of sticks
    trap: {name: Sliding half-ton nest, against: reflex, damage: bludgeoning}
  - name: Stranded Balloon
    area: slates
    where: beside a stranded balloon
    tone: light
    text: A balloon has come down across the chimneys and heaves with every gust. Its pilot, still in the basket, asks what town this is.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce over what is left of the bag
      Climb: Go up the netting and down the other side
      Escape Artist: Burrow under the billowing silk
      Perception: Spot the chimneys under the silk
      Disable Device: Spring the valve and let it all go flat
      Diplomacy: Trade directions for a hop over the street
      Strength: Lift out the ballast so that it floats clear
      Knowledge (engineering): Work out which cord spills the air
      Reflex: Dart under as the next gust lifts it
      Survival: Read the wind for the next lull
      Craft (ropes): Knot the netting into a ladder
    delay: A trailing rope takes your ankle a yard into the air
    trap: {name: Dragging grapnel, against: ac, damage: piercing}
    twist: {kind: moving, text: The balloon drags along and fetches up against another roof}
  - name: Alchemist’s Flues
    area: slates
    where: among the alchemist’s flues
    tone: light
    text: Copper pipes sprout all over this roof, puffing in six colours. An apprentice with no eyebrows is opening valves at random.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Twist through the thicket of pipes
      Perception: Hear each pipe gurgle before it blows
      Climb: Cross on the brackets above the vents
      Overrun: Bowl the apprentice away from the valves
      Disable Device: Shut off the nearest bank of valves
      Intimidate: Tell him to touch nothing, loudly
      Fortitude: Run through the green smoke and bear it
      Knowledge (engineering): Trace which pipe carries only steam
      Heal: Know which fumes are safe to breathe
      Craft (alchemy): Mix a plug of putty for the worst vent
    delay: A mauve puff leaves you giggling against a pipe
    trap: {name: Jet of vitriol, against: reflex, damage: acid}
  - name: Gutter Rats’ Toll
    area: slates
    where: at the urchins’ toll gate
    tone: light
    levels: [1, 10]
    text: A gang of urchins has walled off the gap between two mansards with shutters. Their queen, aged nine, names the price.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: The urchins’ wall of shutters is the border. Anyone their small queen lets through is passed from roof to roof and never found.
    way_out: the loose shutter
    getaway:
      - $who is before the queen, being looked up and down.
      - She takes a liking. Two urchins unbar a shutter.
      - A dozen small hands take hold, and the queen counts, “One, two…”
    approaches:
      Climb: Scale the shutters under a hail of moss
      Overrun: Trample the customs post
      Perception: Spot the shutter that is only propped
      Reflex: Dodge a volley of slingshot
      Escape Artist: Squeeze through a gap meant for urchins
      Diplomacy: Bow low and treat with Her Majesty
      Steal: Take her crown and toss it out of the way
      Intimidate: Threaten them all with baths
      Sleight of Hand: Pay with a coin from her own ear
      Appraise: Pick out the very trinket she will prize
    delay: Six urchins hang on you, going through your pockets
    trap: {name: Bedspring catapult, against: ac, damage: bludgeoning}
  - name: Tithe Barn Ridge
    area: slates
    where: on the ridge of the tithe barn
    text: The ridge of the old tithe barn runs ahead, a yard wide and straight as a rule, with sky on both sides.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Take the ridge tiles two at a time, Sprint for the far gable]
    approaches:
      Fortitude: Hold your pace the whole length of the barn
      Acrobatics: Run the ridge with your arms out
      Perception: Spot the cracked ridge tiles
      Will: Ignore the drop on either hand
      Diplomacy: Talk the others past the drop
  - name: Granary Roofs
    area: slates
    where: on the granary roofs
    text: The city’s granaries stand end to end under one shallow run of tiles. Grain dust smokes from the vents.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Clatter straight along the tiles, Sprint from vent to vent]
    approaches:
      Fortitude: Run on through the choking dust
      Acrobatics: Leap the gaps between granaries
      Perception: Spot the hatch that has been left open
      Knowledge (engineering): Work out where the walls run beneath
      Perform (oratory): Count off the granaries to spur the others
  - name: Covered Bridge Shingles
    area: slates
    where: on the roof of the covered bridge
    text: The roof of the covered bridge runs straight over the river. Its mossy shingles shake as the carts pass underneath.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Overtake the carts below, Sprint for the far bank]
    approaches:
      Fortitude: Keep your wind from bank to bank
      Acrobatics: Keep your footing as the roof shakes
      Perception: Spot where the shingles are missing
      Survival: Pick the side where the moss is dry
      Intimidate: Roar at the carters to halt
  - name: Almshouse Row
    area: slates
    where: on the almshouse roofs
    tone: light
    levels: [1, 10]
    text: Twenty cottages share one long, low roof, with a squat chimney to each. One by one, the pensioners bang on their ceilings.
    covers: [open, default, cluttered]
    types: [dead-sprint]
    sprint: [Spend a stride on every cottage, Thunder past the little chimneys]
    approaches:
      Fortitude: Breathe twenty kinds of cabbage smoke
      Acrobatics: Leapfrog the chimneys
      Perception: Spot the broom coming up through the tiles
      Knowledge (local): Recall which cottage has the bad roof
      Diplomacy: Apologise down each chimney in turn
  - name: Parapet Gutter
    area: slates
    where: behind the high street’s parapets
    text: A broad, dry gutter runs behind the parapets of the high street. Dormer windows line one side, and dead leaves hide the drains.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Drive on through the dead leaves, Sprint past the dormers]
    approaches:
      Fortitude: Keep your pace the length of the street
      Acrobatics: Vault the party walls
      Perception: Spot a casement about to open
      Survival: Read the leaves for the hidden drains
      Intimidate: Shout the householders back inside
  - name: New Copper Roof
    area: slates
    where: on the mint’s new copper roof
    text: The mint’s new copper slopes gently to a sheer drop, smooth and bright. Roofers are still nailing down the last sheets.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint along the line of the ridge, Make the new sheets ring]
    approaches:
      Fortitude: Bear the fumes of the roofers’ solder pots
      Acrobatics: Skip from one raised seam to the next
      Perception: Spot the sheet that has no nails yet
      Appraise: Judge which seams are properly closed
      Diplomacy: Ask the roofers to hold the sheets down
  - name: Mourners’ Gallery
    area: slates
    where: on the mourners’ gallery
    text: A boardwalk with black screens carries the city’s coffins over the roofs. Bearers have set one down halfway along it.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint between the black screens, Pound along the boardwalk]
    approaches:
      Fortitude: Run on through the smoke of funeral herbs
      Acrobatics: Clear the coffin in one leap
      Perception: Spot the board that has rotted through
      Knowledge (religion): Know which side is left for the living
      Diplomacy: Beg the bearers’ leave to pass

  # Spires
  - name: Gilded Dome
    area: spires
    where: on the gilded dome
    text: The temple dome swells ahead, ribbed and golden, over a sheer drop. A gilder hangs against it in a rope chair.
    covers: [open]
    types: [standard, complex]
    approaches:
      Climb: Work your way from rib to rib
      Acrobatics: Run round the curve before you can slip
      Fly: Skim over the crown of the dome
      Perception: Make out gilded rungs against the gold
      Diplomacy: Beg the gilder to drop you a line
      Steal: Snatch the spare rope off the gilder’s belt
      Fortitude: Crawl on through the reek of gilding fumes
      Appraise: Tell the gritty paint from the slick gold
      Survival: Follow the gilder’s old boot marks
    delay: You slide back to the very rim of the dome
    trap: {name: Pot of boiling gold size, against: reflex, damage: fire}
  - name: Flying Buttresses
    area: spires
    where: on the cathedral’s buttresses
    text: Thin stone arches leap from pier to pier beside the cathedral, far above the street. A nesting falcon attacks all who cross.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Run a narrow arch upright
      Climb: Work along by the carved leaves
      Perception: See the falcon turn for her dive
      Will: Step out over the empty air
      Fly: Glide between the arches
      Knowledge (nature): Know how near the nest she will allow
      Knowledge (engineering): Pick the thin arch that is still sound
      Strength: Haul yourself round a pinnacle
      Handle Animal: Whistle her off like a falconer
      Stealth: Keep the pinnacles between you and her
    delay: You cling to the stone until the falcon turns away
    trap: {name: Falling pinnacle, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A crocket breaks off and drops you on another arch}
  - name: Treadwheel Crane
    area: spires
    where: at the crane on the new spire
    text: A crane swings a pallet of stone across the gap beside the unfinished spire. Two labourers tread its wheel.
    covers: [open, default]
    types: [standard, complex]
    finish: The crane on the unfinished spire is about to lower its pallet of stone to the street. Two labourers tread the wheel.
    way_out: the crane’s pallet
    getaway:
      - $who starts out along the jib.
      - The pallet swings in beneath, and the wheel begins to turn.
      - $who hangs over the pallet, ready to drop.
    approaches:
      Climb: Swarm out along the jib
      Acrobatics: Jump for the pallet as it passes
      Will: Step on to the load over the long drop
      Perception: Spot the masons’ spare rope
      Bluff: Call a turn in the foreman’s voice
      Disable Device: Knock out the pawl and ride the hook
      Strength: Drag the pallet in by its rope
      Knowledge (engineering): Work out where the swing is slowest
      Survival: Read the gust that will swing the load
      Craft (ropes): Rig a sling to the hook
    delay: The pallet carries you out and hangs there
    trap: {name: Slipping block of stone, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The jib swings its load from one rooftop to another}
  - name: Abbey Wicket
    area: spires
    where: at the railing on the abbey’s roof
    text: A spiked railing runs between the pinnacles, marking where the abbey’s roof begins. A veiled nun keeps its wicket.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Beyond the spiked railing the roof is the abbey’s, and no hand may be laid on anyone. A veiled nun keeps the wicket.
    way_out: the wicket
    getaway:
      - $who reaches the railing and sinks down before the nun.
      - She is silent for a moment, and then takes out her key.
      - The wicket opens, and she holds out her hand.
    approaches:
      Climb: Go carefully over the spikes
      Escape Artist: Breathe in and pass between the bars
      Perception: Spot a bar that has worked loose
      Strength: Bend two bars apart
      Diplomacy: Plead your case to the nun
      Disable Device: Slip the latch of the wicket
      Sense Motive: Sense which answer she is waiting for
      Fortitude: Bear the spikes and roll over the top
      Knowledge (religion): Recite the old claim of refuge
      Disguise: Put up your hood and pass as a penitent
    delay: A spike goes through your cloak and holds you
    trap: {name: Warded railing, against: reflex, damage: force}
  - name: The Lightning Spire
    area: spires
    where: beneath the lightning spire
    levels: [8, 20]
    text: A storm spirit is bound to this spire by copper chains and runes. Lightning walks the ledges as it fights to get free.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the chains between flashes
      Climb: Cross by the bare stone, clear of copper
      Perception: See the sparks gather before each bolt
      Strength: Tear a chain loose to draw the lightning
      Diplomacy: Promise the spirit its freedom
      Fortitude: Take the shock and keep your grip
      Knowledge (planes): Know the words that calm its kind
      Spellcraft: Find the rune that wards the ledge
      Survival: Read the wind for its next lull
    delay: A thunderclap leaves you deaf and reeling
    trap: {name: Forked lightning, against: reflex, damage: electricity}
  - name: Gargoyle Parapet
    area: spires
    where: on the gargoyles’ parapet
    tone: light
    text: Stone monsters squat shoulder to shoulder along the only ledge. The fifth one has just scratched itself.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go from horn to horn above the drop
      Escape Artist: Squeeze along behind the folded wings
      Bull Rush: Shove the live one off its perch
      Perception: Spot which of the others are breathing
      Diplomacy: Tell it that it had you completely fooled
      Sense Motive: Tell when it means to hold its pose
      Reflex: Hop the tail it sticks out
      Disguise: Crouch, grimace and shuffle down the row
      Knowledge (history): Recall its sculptor, of whom it is proud
    delay: A stone hand closes on your belt and will not discuss it
    trap: {name: Spout of fouled rainwater, against: reflex, damage: acid}
  - name: Behind the Stone Kings
    area: spires
    where: behind the statues of the kings
    text: Stone kings line both edges of the cathedral’s high roof, facing outward. A narrow, windy walk runs between their backs.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Sprint the length of the nave, Drive on into the wind]
    approaches:
      Fortitude: Keep your breath in the cold wind
      Acrobatics: Hurdle a fallen stone head
      Perception: Spot the sceptre that juts across the walk
      Knowledge (history): Tell from the kings how far is left
      Perform (oratory): Call each king’s name to mark the pace

  # Attics
  - name: Coiners’ Party Wall
    area: attics
    where: in the coiners’ attic
    text: A coin press and a pot of molten pewter fill the attic. A hole leads through to next door, and a lookout holds it with a knife.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past the coiners’ press and their armed lookout, a hole leads into a mile of joined attics, with a stair to every street.
    way_out: the hole in the wall
    getaway:
      - $who ducks under the arm of the press.
      - The lookout backs away from the hole, knife lowered.
      - $who is halfway through the wall.
    approaches:
      Knowledge (local): Recall the name that the coiners answer to
      Overrun: Drive the lookout back through the hole
      Escape Artist: Squirm through under the arm of the press
      Perception: Spot the second, better hidden hole
      Intimidate: Remind the lookout that coiners hang
      Reflex: Dodge the lookout’s knife
      Strength: Swing the press’s arm out of the way
      Linguistics: Read the chalk signs for the other way in
      Disguise: Shoulder a sack and pass as one of the gang
    delay: You fall on a spill of false coin
    trap: {name: Ladle of molten pewter, against: reflex, damage: fire}
  - name: Herbwife’s Drying Attic
    area: attics
    where: in the herbwife’s drying attic
    text: Poppy and nightshade hang from the beams to the floor, and the air numbs your lips. The herbwife watches, gripping a sickle.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Spot the bundles stirring by the far hatch
      Escape Artist: Ease through without bruising a leaf
      Climb: Crawl along the collar beams
      Knowledge (nature): Know the harmless rows from the deadly
      Steal: Snatch her sickle and cut a path
      Diplomacy: Ask her for the safe way through
      Heal: Dose yourself with a leaf that wakes you
      Fortitude: Fight off the poppy’s drowsiness
      Stealth: Pass behind the bundles, out of her sight
    delay: Your eyes close and your knees give way
    trap: {name: Jar of blistering sap, against: reflex, damage: acid}
  - name: Corn Factor’s Hoist Loft
    area: attics
    where: in the corn factor’s loft
    text: Sacks rise to the rafters in air thick with grain dust. A porter swings them in from the hoist, across the only gangway.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past the stacked sacks and the porter, the hoist rope drops to a wagon in the street. Once in that traffic, anyone is gone.
    way_out: the hoist
    getaway:
      - $who scrambles over the sacks towards the hoist.
      - The hook swings in. Below, the wagon begins to move.
      - $who is on the hook, and the brake is slipping.
    approaches:
      Climb: Scale the sacks to the rafters
      Bull Rush: Shove the porter out of the gangway
      Escape Artist: Squeeze between two stacks
      Perception: Spot a hatch behind the sacks
      Strength: Throw the sacks aside
      Diplomacy: Get the porter to hold the hoist
      Disable Device: Slip the brake and drop the load clear
      Reflex: Duck a sack as it swings in
      Appraise: Pick the stack that is built to stand
      Stealth: Slip by as the porter turns to the hoist
    delay: A sack splits and buries you to the thighs
    trap: {name: Runaway hoist hook, against: ac, damage: piercing}
  - name: Over the Ballroom
    area: attics
    where: in the roof above a ballroom
    text: Only plaster lies between these narrow joists and a ballroom far below. A chandelier’s winch and chain take up the only boards.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the joists on tiptoe
      Climb: Swing along the roof trusses
      Perception: Pick out the joists under the dust
      Strength: Drag the winch off the boards
      Disable Device: Free the winch and swing on the chain
      Will: Cross as the plaster cracks beneath you
      Knowledge (engineering): Work out where the main beams run
      Craft (carpentry): Peg a loose board across the joists
      Survival: Follow the lamplighter’s tracks in the dust
    delay: Your leg goes through the plaster to the thigh
    trap: {name: Spinning winch handle, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: The chandelier tears loose and takes the ceiling with it}
  - name: Great Kitchen Flue
    area: attics
    where: at the great kitchen flue
    text: The only way to the next attic is through the great kitchen flue, crooked, hot and furred with soot. A damper half closes it.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Brace your back and work along the bricks
      Escape Artist: Wriggle past the damper
      Perception: Feel out the iron rungs under the soot
      Knowledge (engineering): Work out which branch goes through
      Strength: Lift the iron damper plate
      Disable Device: Free the damper’s rusted catch
      Fortitude: Bear the heat of the bricks
      Survival: Follow the cool draught
      Craft (cloth): Make mitts and a mask from your cloak
    delay: A fall of soot blinds and chokes you
    trap: {name: Updraught of sparks, against: reflex, damage: fire}
  - name: The Vampires’ Roost
    area: attics
    where: in the attic where the vampires roost
    levels: [8, 20]
    text: A whole court of vampires hangs from the rafters in rotted finery. Every window is boarded, and the eldest has begun to stir.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide between the hanging bodies
      Overrun: Charge through before they can drop
      Perception: See which of them have their eyes open
      Strength: Tear the boards from a window
      Intimidate: Hold up a stake and drive them back
      Will: Shake off the eldest’s gaze
      Reflex: Twist from a clutching hand
      Knowledge (religion): Know the sign that they cannot cross
      Stealth: Pass beneath them without a sound
    delay: Cold fingers wind themselves into your hair
    trap: {name: Fangs from above, against: ac, damage: piercing}
  - name: Racing Pigeon Loft
    area: attics
    where: in a racing pigeon loft
    tone: light
    levels: [1, 10]
    text: Cages line a passage one elbow wide, and the air is mostly feathers. The fancier blocks it, cradling his champion.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze out by the pigeons’ own hatch
      Bull Rush: Back the fancier out of the far door
      Feint: Reach for the bird and slip by as he turns
      Perception: Make out the far door through the feathers
      Bluff: Tell him a cat has got in behind you
      Disable Device: Spring the cages and go in the uproar
      Fortitude: Push through the dust without a sneeze
      Appraise: Price the champion and make a friend
      Handle Animal: Coo the flock down out of your way
    domestic: true
    delay: Sixty pigeons mistake you for a perch
    trap: {name: Cat snare, against: ac, damage: slashing}
  - name: Dowager’s Box Room
    area: attics
    where: in the dowager’s box room
    tone: light
    text: Generations of furniture are jammed under the eaves. An old gentleman’s ghost sits on the trunk that blocks the door.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Cross the tops of the wardrobes
      Escape Artist: Tunnel through the chair legs
      Perception: Notice a hatch behind the harp
      Acrobatics: Spring off a sofa and out by the fanlight
      Strength: Lift the trunk, ghost and all
      Diplomacy: Ask the old gentleman for another way out
      Bluff: Tell him that he is wanted at a seance
      Knowledge (religion): Know the words that send a ghost to bed
      Perform (sing): Hum a lullaby until he fades
      Will: Steel yourself and reach through him
    delay: A folding bed does what it was made to do
    trap: {name: Toppling suit of armour, against: ac, damage: slashing}
  - name: Playhouse Fly Loft
    area: attics
    where: in the playhouse fly loft
    tone: light
    text: Painted skies hang close as pages above the stage. A flyman hauls on his ropes, and an actor dressed as a god sails by on a cloud.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go hand over hand through the ropes
      Acrobatics: Swing across on a sandbag
      Overrun: Clear the flyman off his catwalk
      Perception: Find the slit in the sunset
      Bluff: Hiss that he has missed his cue
      Knowledge (engineering): Work out which rope raises the sky
      Reflex: Duck the passing god
      Perform (act): Board the cloud as a passing messenger
      Stealth: Creep past the flyman behind a sky
    delay: You are lowered into the second act and hauled back up
    trap: {name: Plummeting sandbag, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: The scene changes and the catwalks are hauled to new places}
  - name: Courthouse Muniments
    area: attics
    where: among the courthouse records
    tone: light
    text: Three centuries of lawsuits are stacked to the rafters, and the floor groans. A tiny clerk asks for your reference number.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Mount the cliff of deed boxes
      Escape Artist: Sidle between Wills and Wrongs
      Overrun: Flatten the clerk and his objection
      Perception: Spot the door behind a century of appeals
      Bluff: Make up a reference number
      Knowledge (engineering): Work out which boards have a wall beneath
      Strength: Heave a boundary dispute out of the way
      Reflex: Dodge a toppling lawsuit
      Linguistics: Decipher the shelf marks to the exit
      Stealth: Slip off while he hunts for the form
    delay: You are tangled in real red tape
    trap: {name: Avalanche of ledgers, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The floor gives up and a century of paper goes downstairs}
  - name: Painter’s Garret
    area: attics
    where: in a painter’s garret
    tone: light
    levels: [1, 10]
    text: A vast wet canvas hides the only window. Before it stand a model with a trident and a painter who has not slept for days.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Overrun: Crash through the painter’s life’s work
      Escape Artist: Squeeze between the frame and the wall
      Reflex: Dodge the model’s trident
      Perception: Tell the real window from the painted one
      Steal: Snatch his palette knife and cut a door
      Bluff: Say that his patron is on the stairs
      Strength: Hoist the canvas and go under
      Appraise: Name a price that makes him sit down
      Perform (act): Strike a pose and be placed by the window
    delay: You skate across the room on a palette
    trap: {name: Turpentine and a candle, against: reflex, damage: fire}
  - name: Lodging House Stairhead
    area: attics
    where: at a lodging house stairhead
    tone: light
    levels: [1, 10]
    text: Two removal men have wedged a wardrobe across the attic landing, from wall to banister. The landlady is directing from below.
    covers: [closed]
    types: [standard, complex]
    finish: Two men and a wardrobe plug the stairhead. Below them and the landlady lie ninety rented rooms and five street doors.
    way_out: the stairhead
    getaway:
      - $who squeezes in beside the wardrobe, and is told to push.
      - The wardrobe turns an inch. The landlady says that it will never go.
      - It goes. There is a gap beneath it, and $who is half through.
    approaches:
      Climb: Swing round the outside of the banisters
      Escape Artist: Wriggle through the wardrobe’s loose back
      Bull Rush: Send men and wardrobe down a flight
      Perception: Spot the door that lodgers use on rent day
      Strength: Lift your end and get it round the turn
      Bluff: Tell the landlady you have come to pay
      Knowledge (engineering): Work out the tilt that will free it
      Reflex: Snatch your toes away as it drops
      Disguise: Take a corner and pass as a removal man
      Craft (carpentry): Have its feet off in a moment
    delay: You are left holding one corner of the wardrobe
    trap: {name: Loose stair rod, against: reflex, damage: bludgeoning}
  - name: The Weavers’ Long Loft
    area: attics
    where: in the weavers’ long loft
    text: One loft runs over a whole street of houses. Looms clatter down both sides of a straight aisle, in air thick with lint.
    covers: [cluttered, crowded, closed]
    types: [dead-sprint]
    sprint: [Pound down the aisle, Sprint past loom after loom]
    approaches:
      Fortitude: Run on with lint in your lungs
      Acrobatics: Hurdle the baskets of yarn
      Perception: Spot a warp stretched across the aisle
      Knowledge (engineering): Work out the looms’ beat and run between
      Intimidate: Shout the weavers back to their benches
  - name: Countess’s Hothouse
    area: attics
    where: in the countess’s hothouse
    tone: light
    text: Palms and orchids steam in a glazed attic. A footman is feeding chops to the plant that has grown across the path.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Shin up a palm and over the jaws
      Escape Artist: Slip out of the tendrils as they curl
      Bull Rush: Bundle the footman ahead of you
      Perception: Spot the gardener’s door behind the ferns
      Intimidate: Scare the footman into tipping the platter
      Knowledge (nature): Know which hairs make it snap shut
      Sense Motive: See where the footman dares not stand
      Sleight of Hand: Palm a chop and flick it the other way
      Disguise: Look bored enough to be shown out as a guest
      Reflex: Jump back as it tries you instead
    delay: A leaf closes on your sleeve and begins to swallow
    trap: {name: Split steam pipe, against: reflex, damage: fire}
  - name: Silkworm Attic
    area: attics
    where: in the silkworm attic
    tone: light
    levels: [1, 10]
    text: Trays of silkworms rise to the rafters, munching. Their keeper blocks the aisle and hisses that a fright spoils the silk.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide through on an empty shelf
      Perception: Spot the hoist door behind the trays
      Bull Rush: Back the keeper into her mulberry sacks
      Intimidate: Threaten to sneeze
      Strength: Lift a stack of trays without a tremor
      Knowledge (nature): Name a worm sickness and send her running
      Survival: Follow the dropped leaves to the way out
      Stealth: Pass so softly that she never turns round
      Reflex: Duck a tray as it slides off the top
    delay: A tray of caterpillars empties down your neck
    trap: {name: Pan of scalding cocoons, against: reflex, damage: fire}
  - name: Maids’ Dormitory
    area: attics
    where: in the maids’ dormitory
    tone: light
    levels: [1, 10]
    text: Twelve iron beds line the attic, with a maid standing on each. They are armed with pillows, warming pans and a chamber pot.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce from bed to bed
      Escape Artist: Wriggle the length of the room underneath
      Overrun: Put your head down and charge the aisle
      Perception: Spot the dormer that is left unlatched
      Knowledge (local): Recall the housekeeper’s dreaded name
      Diplomacy: Apologise with your eyes shut
      Dirty Trick: Slit the ringleader’s pillow as she swings
      Reflex: Dodge the chamber pot
      Perform (oratory): Declaim that you do it all for love
      Stealth: Crawl off unseen in the flying feathers
    delay: A bolster takes you behind the ear
    trap: {name: Warming pan full of coals, against: ac, damage: fire}

  # Towers
  - name: Bell Chamber
    area: towers
    where: in the bell chamber
    text: Eight bells are swinging in a cage of oak, and the noise hits like a fist. The only walkway passes right between them.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under the biggest bell as it rises
      Climb: Cross the top of the bell frame
      Strength: Catch a wheel and hold its bell upright
      Perception: Spot the louvre that hangs loose
      Disable Device: Throw the rope off the nearest wheel
      Fortitude: Bear the din and walk straight through
      Reflex: Duck a bronze lip as it swings over
      Knowledge (engineering): Work out the sweep of each bell
      Perform (percussion): Beat out the pattern and move on the rests
      Heal: Plug your ears before the din stuns you
    delay: The great bell sounds and drops you to your knees
    trap: {name: Tripwired tenor bell, against: reflex, damage: sonic}
  - name: Behind the Clock Face
    area: towers
    where: behind the face of the great clock
    text: Cogs taller than you grind on every side, and a pendulum sweeps the floor. Iron knights with hammers advance along a rail.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Go over by the chain of the great weight
      Escape Artist: Pass through the spokes of a slow wheel
      Perception: Spot the winder’s crawlway
      Reflex: Dart past behind the pendulum
      Disable Device: Wedge the escapement
      Strength: Lift a knight off his rail
      Knowledge (engineering): Work out which wheel turns your way
      Craft (clockwork): Reset the strike to draw the knights back
      Will: Stand still as the hammers pass your head
      Survival: Follow the winder’s oily footprints
    delay: A cog catches your cloak and drags you in
    trap: {name: Iron knight’s hammer, against: ac, damage: bludgeoning}
  - name: The Broken Stair
    area: towers
    where: on the tower’s broken stair
    text: A stone stair winds round the hollow tower, and a whole turn of it has fallen. A bell rope hangs in the well.
    covers: [default, closed]
    types: [standard, complex]
    finish: A bell rope drops down the hollow tower to an open street door. A whole turn of the stone stair has fallen away before it.
    way_out: the bell rope
    getaway:
      - $who edges out along the stumps of the stair.
      - The rope swings near, and away, and near again.
      - $who leans out over the well, with the rope in reach.
    approaches:
      Acrobatics: Leap the missing turn
      Climb: Cross by the stumps of the steps
      Perception: Spot the old scaffold holes in the wall
      Strength: Swing across on the bell rope
      Will: Keep your eyes off the well
      Knowledge (engineering): Judge which steps are still keyed in
      Appraise: Test the rope’s lay before you trust it
      Survival: Follow the scuffs of the last to cross
      Craft (ropes): Knot a stirrup in the rope
    delay: A step drops away and leaves you hanging
    trap: {name: Falling step, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: Another turn of the stair peels from the wall}
  - name: The Beacon Room
    area: towers
    where: in the beacon room
    text: The city’s beacon roars in an iron basket, ringed by turning mirrors. Its keeper edges round it among the oil jars.
    covers: [default, cluttered, closed]
    types: [standard, complex]
    finish: Past the roaring beacon, its mirrors and its keeper, a supply basket hangs on a cable that runs out over the city wall.
    way_out: the supply basket
    getaway:
      - $who edges round the fire, black against the glare.
      - $who reaches the basket, and it tilts on its cable.
      - The catch is off, and the basket is starting to roll.
    approaches:
      Escape Artist: Squeeze behind the ring of mirrors
      Climb: Cross by the struts above the mirrors
      Perception: Make out the far hatch through the glare
      Strength: Haul the iron hood down over the fire
      Disable Device: Lock the gear that turns the mirrors
      Diplomacy: Get the keeper to damp the flame
      Fortitude: Bear the heat beside the fire
      Knowledge (engineering): Work out where the beams will cross
      Disguise: Pull on a smoked visor and pass as relief
      Craft (leather): Rig a heat shield from the keeper’s apron
    delay: A mirror turns and the glare blinds you
    trap: {name: Focused beam, against: reflex, damage: fire}
  - name: The Great Orrery
    area: towers
    where: inside the great orrery
    levels: [8, 20]
    text: Brass worlds the size of wagons whirl round a captive star. Each drags at you in passing, and the runes on their arms are failing.
    covers: [default, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from world to world
      Climb: Work along a whirling arm
      Perception: See the gap open between two orbits
      Strength: Brace against an arm and slow it
      Disable Device: Throw the outer ring out of gear
      Fortitude: Bear the heat of the captive star
      Will: Keep your wits as up and down change
      Knowledge (arcana): Renew the rune that slows the worlds
      Knowledge (engineering): Reckon when the worlds will line up
      Survival: Steer by the star’s shadows
    delay: A passing world draws you into its orbit
    trap: {name: Flare from the star, against: reflex, damage: fire}
    twist: {kind: moving, text: "The worlds wheel on, and the open way moves with them"}
