# The roofs, gutters, attics, belfries and roof gardens of an ordinary fantasy city.
# docs/tables.md explains the keys.
name: Rooftops
usual_cover: default
delays:
  - Pigeons burst up in your face
  - A bent roofing nail takes a firm hold of your sleeve
  - Your foot goes through something rotten and sticks
traps:
  - {name: Toppling chimney stack, against: reflex, damage: bludgeoning}
  - {name: Sprung burglar spikes, against: ac, damage: piercing}
  - {name: Torn lead flashing, against: reflex, damage: slashing}
way_out: the rope to the street
getaway:
  - $who shakes out a rope and looks for something solid.
  - The knot is tied and tugged. The coil drops towards the street.
  - Only two hands show above the edge, and one is letting go.
temptations:
  - text: A sweep’s child is stuck fast, and has stopped shouting.
    ending: The sweeps know a way into every house in town, and now the party has only to ask.
  - text: A magpie’s nest glitters, just out of easy reach.
    ending: Among the spoons is a signet ring. A minister has been sealing things with his thumb for a month.
  - text: A kitten clings to a beam by three claws. Now two.
    ending: It belongs to a wizard, and was until recently her husband. Both are very grateful.
  - text: A pigeon sits tangled in twine, a red capsule on its leg.
    ending: The message gives the hour and the place of a smugglers’ drop. Nobody else will be coming.
  - text: A thief’s bundle has been tucked behind a loose brick.
    ending: It holds silk rope, forty gold pieces and a plan of the treasury, nearly finished.
  - text: A sleepwalker in a nightshirt is heading for a long drop.
    ending: He is the captain of the watch. He would hate this to get about, and will be most obliging.
  - text: Through a crack below, somebody is saying your name.
    ending: The party now knows who means to sell it out, and to whom, and for how insultingly little.
  - text: The great climbers have all carved their names just here.
    ending: The night climbers read the new name, and send a key that fits every skylight on the hill.
  - text: A roofer dangles by his apron, asking politely for help.
    ending: He shows the party a sealed attic that is on no plan. It is dry, rent free and theirs.
  - text: A whole window of admirers is begging for a bow.
    ending: One of them is a princess, travelling quietly. She sends a rose, wrapped in a safe conduct.
obstacles:
  # Out under the sky
  - name: Stripped Rafters
    text: The slaters have this roof down to its bones. They sit along the one sound beam, eating their pies.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Stride from rafter to rafter
      Climb: Go up the battens like a ladder
      Overrun: Take the beam, slaters and all
      Perception: Pick out the rafters free of woodworm
      Diplomacy: Ask the slaters to tuck their knees in
      Knowledge (engineering): Keep to the timbers that bear the load
      Strength: Lift a spare rafter across the hole
      Craft (carpentry): Knock a loose brace home and cross on it
      Disguise: Pick up a hod and be the new apprentice
    delay: You drop between two rafters and hang by the armpits
    trap: {name: Sliding stack of slates, against: reflex, damage: slashing}
    twist: {kind: collapse, text: The battens snap in turn and the rafters begin to spread}
  - name: Gilded Dome
    text: The temple dome swells ahead, ribbed, golden and smooth as an egg. A gilder dangles from the top in a rope chair.
    covers: [open]
    types: [standard, complex]
    approaches:
      Climb: Shin up one of the ribs
      Acrobatics: Run round the curve before you can slip
      Fly: Skim over the crown of the dome
      Perception: Make out gilded rungs against the gold
      Diplomacy: Beg the gilder to drop you a line
      Steal: Snatch the spare rope off the gilder’s belt
      Fortitude: Crawl on through the reek of gilding fumes
      Appraise: Tell the gritty paint from the slick gold
      Survival: Follow the gilder’s old boot marks
    delay: You slide slowly back down, squeaking all the way
    trap: {name: Pot of boiling gold size, against: reflex, damage: fire}
  - name: Weathercock Ridge
    text: An iron cockerel the size of a pony straddles the ridge, swinging with every gust. A steeplejack is trying to oil it.
    covers: [open]
    types: [standard, complex]
    approaches:
      Escape Artist: Thread yourself between the iron legs
      Climb: Hang from the ridge and edge past below
      Bull Rush: Drive the steeplejack back along the ridge
      Feint: Send the steeplejack round the wrong side
      Disable Device: Jam the spindle with a slate
      Intimidate: Bark at the steeplejack to hold it still
      Reflex: Duck as the tail comes round
      Survival: Read the next gust and go before it
      Craft (blacksmithing): Knock the pin that locks the bearing
    delay: The cockerel scoops you up and takes you for a turn
    trap: {name: Whirling iron tail, against: ac, damage: slashing}
    twist: {kind: moving, text: The vane swings its long arm out over a different roof}
  - name: The Neighbours’ Plank
    text: One plank spans the alley, five floors up. Two neighbours have met in the middle, and neither will back up.
    covers: [open, default]
    types: [standard, complex]
    start: A shout rings across the roofs, and the chase is on. Two neighbours, nose to nose on the one plank over the alley, don’t budge.
    approaches:
      Acrobatics: Leap the alley and leave them to it
      Climb: Swing hand over hand beneath their feet
      Bull Rush: March them both off the far end
      Knowledge (local): Recall that the eaves touch three doors down
      Diplomacy: Settle who was on the plank first
      Reposition: Waltz each neighbour round behind you
      Sense Motive: Press the one who is about to give way
      Profession (barrister): Cite the bylaw on rights of way
      Perform (oratory): Shame them with a word on brotherly love
    delay: Both neighbours demand that you take a side
    trap: {name: Seesawing plank, against: reflex, damage: bludgeoning}
  - name: Aqueduct Crossing
    text: The aqueduct cuts across the roofs, brimful and chest deep. Its warden stands on the only sluice board with a rake.
    covers: [open, default]
    types: [standard, complex]
    finish: Past the warden with his rake and sluice board, the deep aqueduct pours away through the city wall. Nobody is fetched back.
    way_out: the sluice
    getaway:
      - $who ducks the rake and starts hauling on the sluice board.
      - The board lifts. The water quickens towards the hole in the wall.
      - $who is in to the neck, holding on by four fingers.
    approaches:
      Swim: Plunge in and strike out hard
      Acrobatics: Run the wet lip of the channel
      Feint: Draw the rake left and step right
      Knowledge (geography): Know where the channel runs shallow
      Trip: Tip the warden into his own water
      Bluff: Report a dead cow upstream
      Disable Device: Drop the sluice and cross as it drains
      Constitution: Hold your breath and walk the bottom
      Profession (engineer): Talk flow rates until he waves you by
    delay: The warden rakes you out along with the leaves
    trap: {name: Dropping sluice board, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The overflow spits you out on to a lower roof}
  - name: Astronomer’s Leads
    text: A brass telescope lies across the flat roof like a felled oak. Its owner guards her spread charts with a pair of dividers.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Scramble over the telescope
      Escape Artist: Wriggle through the mounting
      Feint: Lunge at the lens and go the other way
      Perception: Find the bare strip between the charts
      Bluff: Point behind her and cry comet
      Strength: Lift the eyepiece end and duck under
      Knowledge (engineering): Spin the crank that swings the tube aside
      Knowledge (planes): Name a stray star and send her to her books
      Stealth: Tiptoe by while she checks a figure
    delay: A chart of the southern sky wraps round your head
    trap: {name: Uncapped burning lens, against: reflex, damage: fire}
  - name: Kite Fighters’ Roof
    text: A dozen children are duelling with kites. Their glass-dusted strings criss-cross the roof at every height.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive between two crossing strings
      Perception: Catch the glint of each line
      Overrun: Wade through the children, behind the lines
      Knowledge (local): Call the local word for a truce
      Steal: Filch a child’s spare reel and snag the lines
      Intimidate: Threaten to tell their mothers
      Sense Motive: Guess which child will haul in next
      Survival: Wait a breath for the wind to lift the lines
      Perform (comedy): Clown until they forget the battle
    delay: You are wound up in string and somebody’s best dragon
    trap: {name: Glass-dusted kite string, against: ac, damage: slashing}
  - name: Hippogriff Post
    text: A saddled hippogriff fills the post office’s landing stage, wings spread, while a groom buckles on the mailbags.
    covers: [open, default]
    types: [standard, complex]
    finish: The last hippogriff of the post stands saddled, wings spread, as a groom loads the mailbags. Whatever leaves here leaves town.
    way_out: the hippogriff
    getaway:
      - $who tells the groom that there is one more parcel.
      - The last buckle is done up. There is a new rider among the mailbags.
      - The hippogriff crouches at the brink, with its tether trailing.
    approaches:
      Ride: Swing into the saddle and kick off
      Acrobatics: Roll under a beating wing
      Bull Rush: Shove the groom out of the gangway
      Feint: Make the beak snap where you aren’t
      Bluff: Wave a paper and shout that it’s urgent
      Knowledge (nature): Pass at the shoulder, clear of beak and hoof
      Dirty Trick: Drop a mailbag over the beast’s head
      Handle Animal: Click your tongue to fold those wings
      Stealth: Slink past behind the mailbags
    delay: A wing bowls you into the second-class post
    trap: {name: Swinging mailbag hook, against: ac, damage: piercing}
  - name: Treadwheel Crane
    text: A crane swings a pallet of stone over the gap to the new tower. Two labourers plod inside its wheel, taking orders from anyone.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Swarm out along the jib
      Acrobatics: Jump for the pallet as it passes
      Fly: Cross the gap under the swinging load
      Perception: Spot the masons’ spare rope
      Bluff: Bawl for a left turn in a foreman’s voice
      Disable Device: Knock out the pawl and ride the hook
      Strength: Lift a block off so that the pallet rises
      Profession (mason): Give the hand signal for swing across
      Intelligence: Count the swing and step on at its slowest
    delay: The pallet carries you out and brings you right back
    trap: {name: Slipping block of stone, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The jib swings its load from one rooftop to another}
  - name: Rainwater Tank
    text: An open tank, deep and green, takes up the whole roof. A stout alderman is floating in it, strictly against the rules.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Dive in and give him a wide berth
      Acrobatics: Trot round the slimy rim
      Climb: Work along the hoops on the outside
      Perception: Spot the brace just under the surface
      Intimidate: Threaten to report him unless he tows you
      Reposition: Push the alderman ahead of you as a float
      Disable Device: Draw the bung and wade across
      Survival: Tell firm moss from slime along the edge
      Knowledge (nobility): Use his full title and be shown the steps
    delay: You surface in a wig of duckweed, facing the wrong way
    trap: {name: Bursting tank hoop, against: ac, damage: slashing}
  - name: Fencing Master’s Terrace
    text: Two ranks of pupils lunge back and forth across the terrace while their master, by the far steps, beats time with a cane.
    covers: [open, default]
    types: [standard, complex]
    start: A glove hits the tiles, and somebody runs instead of picking it up. The fencing master and his ranks of pupils turn as one.
    approaches:
      Feint: Sell the master a thrust in low line
      Acrobatics: Tumble down the lane between the points
      Overrun: Flatten the beginners’ end of the row
      Perception: Catch the beat and cross on the recovery
      Trip: Hook a front foot and topple the rank
      Sense Motive: Pick the pupil who is going to flinch
      Bluff: Call a halt in the master’s own accent
      Perform (dance): Fall in with the footwork and advance
      Knowledge (nobility): Give the salute that claims free passage
    delay: The master stops you to correct your stance
    trap: {name: Spring-armed fencing dummy, against: ac, damage: piercing}
  - name: Rope Dancers’ Pitch
    text: A tightrope runs out over the square, with a family of acrobats queuing to go on. Grandmother guards the balancing poles.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Walk the rope and don’t look down
      Climb: Hook your knees over and haul along
      Bull Rush: Barge to the head of the queue
      Feint: Wrong-foot Grandmother and step out first
      Steal: Whisk a pole from under Grandmother’s nose
      Diplomacy: Get a lift on the eldest son’s shoulders
      Knowledge (engineering): Rig a belt to slide down the guy rope
      Perform (comedy): Wobble across as the drunk in the act
      Craft (ropemaking): Take up the slack with one good hitch
    delay: You end up under the rope, to warm applause
    trap: {name: Whipping guy rope, against: ac, damage: slashing}
  - name: Jump to the Town Wall
    text: The eaves stop a long jump short of an old town wall, where a bored sentry leans. A deep moat lies in the gap, far below.
    covers: [open, default]
    types: [standard, complex]
    finish: One jump from the eaves to the town wall, one sentry, one deep moat. After that it is open country and nobody’s business.
    way_out: the jumping-off plank
    getaway:
      - $who eyes the gap, and drags a plank out over the eaves.
      - The plank is wedged. The run-up is paced out, twice.
      - Feet drum along the plank, and the end bends for the spring.
    approaches:
      Acrobatics: Take a run and jump for the battlements
      Swim: Drop into the moat and swim for it
      Climb: Catch the wall low and go up the joints
      Knowledge (local): Find the ladder the late drinkers use
      Fly: Sail over wall and sentry together
      Bluff: Give yesterday’s password with confidence
      Dirty Trick: Leap in and tip his helmet over his eyes
      Stealth: Cross the gap while he yawns
      Knowledge (history): Aim for the breach left by the old siege
    delay: You lose your nerve at the edge and need a fresh run
    trap: {name: Rusty wall crossbow, against: ac, damage: piercing}
  - name: Flying Buttresses
    text: Thin stone arches leap from the cathedral to the roofs below. A falcon is nesting on the widest, and takes it personally.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide down a narrow arch on your feet
      Climb: Let yourself down by the carved leaves
      Feint: Draw the falcon’s dive and nip past
      Fly: Glide down between the arches
      Knowledge (nature): Skirt the nest at a distance she will allow
      Dirty Trick: Hood the falcon with your hat
      Knowledge (engineering): Pick the thin arch that is still sound
      Knowledge (religion): Find the stair behind the porters’ saint
      Handle Animal: Whistle her off like a falconer
      Stealth: Inch past behind the pinnacles
    delay: You cling to a stone saint until the falcon tires
    trap: {name: Falling pinnacle, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The rain channel in the arch shoots you off to one side}
  - name: Fire Watch Platform
    text: A gong, a ladder and some sand buckets furnish the bare lookout. The watchwoman plants herself before the sliding pole.
    covers: [open, default]
    types: [standard, complex]
    start: The watchwoman beats her gong and the whole ward looks up. Past her buckets and ladder, a sliding pole drops to the roofs.
    approaches:
      Overrun: Go through her and down the pole
      Climb: Go over the rail and down a corner post
      Feint: Start for the ladder, then grab the pole
      Escape Artist: Slip through the gong’s frame
      Bluff: Shout that the bakery is alight
      Dirty Trick: Give her a faceful of sand
      Strength: Lift the ladder across to the next roof
      Disguise: Seize two buckets and be the fire brigade
      Heal: Warn her of sunstroke and sit her down
    delay: You put your foot in a bucket, and it stays there
    trap: {name: Tripwired alarm gong, against: reflex, damage: sonic}

  # Among the parapets and plantings
  - name: Gargoyle Parapet
    text: Stone monsters squat shoulder to shoulder along the only ledge. The fifth one has just scratched itself.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go from horn to horn above the drop
      Escape Artist: Squeeze along behind the folded wings
      Bull Rush: Shove the live one off its perch
      Feint: Make it grab early
      Diplomacy: Tell it that it had you completely fooled
      Sense Motive: Go while it is busy holding its pose
      Reflex: Hop the tail it sticks out
      Disguise: Crouch, grimace and shuffle down the row
      Linguistics: Say excuse me in gravelly Terran
    delay: A stone hand closes on your belt and will not discuss it
    trap: {name: Spout of fouled rainwater, against: reflex, damage: acid}
  - name: Fireworks Stand
    text: Racks of rockets and fire wheels stand ready for the festival. Their maker has just dropped his pipe among the fuses.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive through a wheel before it catches
      Perception: See which fuses are already fizzing
      Climb: Take the outside of the parapet
      Overrun: Go over the maker as he gropes for his pipe
      Disable Device: Pull the fuse that links the racks
      Intimidate: Roar at him to stamp out a path
      Reflex: Hop a rocket that is leaving sideways
      Craft (alchemy): Pass the ones that only make pretty smoke
      Survival: Keep upwind of the drifting sparks
    delay: A squib chases you twice round a chimney
    trap: {name: Toppled rocket rack, against: ac, damage: fire}
  - name: Goat Pasture
    text: Someone has turfed this roof, fenced it and stocked it with goats. A billy as big as a donkey holds the stile.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Bull Rush: Meet the billy head on
      Ride: Grab his horns and let him bolt with you
      Feint: Flap a sleeve and let him charge it
      Escape Artist: Worm through the wattle fence
      Intimidate: Stamp, snort and stare him down
      Trip: Flip him like a shepherd at shearing
      Knowledge (nature): Stay uphill, where he won’t charge
      Handle Animal: Lure him off with a fistful of clover
      Survival: Find the hole the kids escape by
    delay: A nanny goat has eaten the end of your belt, and is pulling
    trap: {name: Whirling tether stake, against: ac, damage: bludgeoning}
  - name: Storks’ Gables
    text: Every step of the gable carries a nest like a cartwheel. The storks stand up one after another, clattering their bills.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring up the steps between the nests
      Overrun: Charge through in a storm of feathers
      Feint: Duck one way and let the bills stab air
      Perception: Pick a line through the empty nests
      Knowledge (nature): Throw back your head in a stork’s greeting
      Intimidate: Flap your coat and be the bigger bird
      Reposition: Take a stork by the bill and steer it aside
      Stealth: Crawl along under the rims of the nests
      Perform (percussion): Clack two slates until they settle
    delay: You sink to the waist in forty years of sticks
    trap: {name: Sliding half-ton nest, against: reflex, damage: bludgeoning}
  - name: Stranded Balloon
    text: A balloon has come down across the chimneys and heaves with every gust. Its pilot, still in the basket, asks what town this is.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce over what is left of the bag
      Climb: Go up the netting and down the other side
      Escape Artist: Burrow under the billowing silk
      Bull Rush: Shove pilot and basket out of your way
      Disable Device: Spring the valve and let it all go flat
      Diplomacy: Trade directions for a hop over the street
      Strength: Lift out the ballast so that it floats clear
      Profession (sailor): Spill the wind with one tug on a cord
      Dexterity: Dart under as the next gust lifts it
    delay: A trailing rope takes your ankle a yard into the air
    trap: {name: Dragging grapnel, against: ac, damage: piercing}
    twist: {kind: moving, text: The balloon drags along and fetches up against another roof}
  - name: Sagging Thatch
    text: The old thatch is soft as cake and steep as a haystack. A thatcher kneels among his bundles on the only ladder.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Dig your fists in and swarm up
      Overrun: Use the ladder, and the thatcher as a rung
      Perception: See where the rafters ridge the straw
      Escape Artist: Burrow under the bird netting
      Knowledge (nature): Avoid the moss that grows on rot
      Steal: Take the hooks from his belt and claw up
      Diplomacy: Ask him to lean left for a moment
      Craft (thatching): Peg down a bundle for a step
      Disguise: Shoulder some reeds and be waved up
    delay: Your leg goes through and dangles over someone’s dinner
    trap: {name: Buried thatching hook, against: ac, damage: piercing}
    twist: {kind: collapse, text: A whole side of the thatch slumps into the street}
  - name: Jeweller’s Skylights
    text: Rows of raised skylights stud the roof, strung together with alarm bells. A mastiff patrols the narrow walk between them.
    covers: [default, cluttered]
    types: [standard, complex]
    start: One of the jeweller’s skylights is in pieces and every bell on the wires is ringing. The roof mastiff gets to its feet.
    approaches:
      Acrobatics: Balance along the glazing bars
      Escape Artist: Slither under the bell wires
      Overrun: Bowl the mastiff over
      Perception: Trace the wires and find the gap
      Disable Device: Unhook a wire and walk straight through
      Intimidate: Send the dog to its kennel
      Dirty Trick: Loop a bell wire through its collar
      Appraise: Tell the thick plate glass from the cheap
      Handle Animal: Tell it to sit, and mean it
    domestic: true
    delay: A pane creaks under you and you dare not move
    trap: {name: Hinged pane of glass, against: reflex, damage: slashing}
  - name: Forest of Chimneys
    text: Hundreds of pots, no two alike, and all of them smoking. A sweep with an armful of rods blocks the one clear gap.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Get up on the stacks, above the smoke
      Escape Artist: Edge sideways between hot bricks
      Knowledge (local): Steer by the baker’s twisted pot
      Bull Rush: Bundle the sweep backwards through the gap
      Diplomacy: Shake his hand for luck and ask the way
      Trip: Tangle his feet in his own rods
      Fortitude: Breathe the smoke and plough on
      Survival: Keep the drift of smoke on one cheek
      Craft (masonry): Pick out the cold stacks and go by those
    delay: You cough your way round the same stack twice
    trap: {name: Chimney fire, against: reflex, damage: fire}
  - name: Sign Painters’ Roof
    text: Fresh inn signs hang drying in close rows, all lions and kings’ heads. The painter backs down the aisle to admire a mermaid.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: The first stride sends a paint pot off the roof. Wet inn signs swing in close rows, and their painter turns, brush raised.
    approaches:
      Overrun: Leave the painter flat among his pots
      Escape Artist: Slide between two wet boards unmarked
      Perception: Look under the signs for the clear row
      Feint: Aim a thumb at the wet paint and dodge by
      Dirty Trick: Give him a brushful across the eyes
      Bluff: Tell him that he has misspelt Dragon
      Strength: Lift the Red Lion off its hooks
      Stealth: Flit from one king’s head to the next
      Craft (painting): Tell the dry boards and barge through those
    delay: You peel yourself slowly off the Jolly Ploughman
    trap: {name: Swinging iron bracket, against: ac, damage: bludgeoning}
  - name: Widow’s Bean Rows
    text: Runner beans climb ten feet from old bathtubs. The widow who grew them stands guard over a prize marrow that fills the path.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Leapfrog the marrow
      Escape Artist: Weave through the bean poles
      Climb: Go up the trellis and over the lot
      Feint: Make for the marrow so she leaves the path
      Diplomacy: Admire the marrow, briefly but sincerely
      Strength: Lift the marrow tenderly aside
      Knowledge (nature): Push through where the vines are youngest
      Profession (gardener): Point out blackfly and leave her to it
      Stealth: Crawl along behind the bathtubs
    delay: A wigwam of beans folds up with you inside
    trap: {name: Rake in the leaves, against: ac, damage: bludgeoning}
  - name: Countess’s Hothouse
    text: Palms and orchids steam under glass, six floors up. A footman is feeding chops to the plant that has grown across the path.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Shin up a palm to the roof vent
      Escape Artist: Slip out of the tendrils as they curl
      Bull Rush: Bundle the footman ahead of you
      Perception: Spot the gardener’s door behind the ferns
      Intimidate: Demand the way out until the platter rattles
      Knowledge (nature): Tickle the hairs that make it snap shut
      Sense Motive: Step only where the footman dares to
      Sleight of Hand: Palm a chop and flick it the other way
      Profession (gardener): Tie back the jaws with a twist of raffia
      Disguise: Look bored enough to be shown out as a guest
    delay: A leaf closes on your sleeve and begins to swallow
    trap: {name: Split steam pipe, against: reflex, damage: fire}
  - name: Upper Shanties
    text: A village of crates and old doors has grown on the tenement roof. The only street runs through a family’s supper.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Past one family’s supper table, a roof village of crates and old doors closes in. Nobody who lives there has ever seen anybody.
    way_out: the shanty door
    getaway:
      - $who sits down at the supper table and passes the bread.
      - Father jerks his head. A child starts untying one of the doors.
      - The door is ajar, and the family is rising to stand in front of it.
    approaches:
      Acrobatics: Clear the table without spilling the soup
      Bull Rush: Shove through uncles and cousins
      Knowledge (local): Know which of the doors really opens
      Climb: Clamber over the crate roofs
      Diplomacy: Beg pardon and praise the soup
      Bluff: Whisper that the rent man is coming
      Strength: Lift a wall and put it back behind you
      Disguise: Grab a bowl and be somebody’s nephew
      Heal: Thump a choking uncle and be waved on
    delay: Somebody hands you the baby
    trap: {name: Rickety cooking stove, against: reflex, damage: fire}
  - name: Seats for the Joust
    text: This roof overlooks the tiltyard, and its owner has sold every inch. Spectators stand on benches while he collects the fees.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A lance cracks in the tiltyard below, and somebody bolts. The roof is all benches and spectators, and its owner wants a fee.
    approaches:
      Escape Artist: Worm along beneath the benches
      Bull Rush: Shove along the back row
      Climb: Hang from the gutter, below all the feet
      Knowledge (local): Cheer the right knight and be made room for
      Reposition: Swap places with one spectator after another
      Bluff: Tell the owner that you paid his wife
      Steal: Pluck a ticket from somebody’s hatband
      Knowledge (nobility): Cry the champion’s arms so they all lean out
      Disguise: Hold up a tray and be the pie seller
    delay: Everyone leaps up to cheer, and you go up with them
    trap: {name: Overloaded bench, against: reflex, damage: bludgeoning}
  - name: Alchemist’s Flues
    text: Copper pipes sprout all over this roof, puffing in six colours. An apprentice with no eyebrows is opening valves at random.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Twist through the thicket of pipes
      Perception: Hear each pipe gurgle before it blows
      Climb: Cross on the brackets above the vents
      Overrun: Bowl the apprentice off the duckboards
      Disable Device: Shut off the nearest bank of valves
      Intimidate: Tell him to touch nothing, loudly
      Fortitude: Run through the green one
      Craft (alchemy): Know which colour is only steam
      Constitution: Cross the whole roof on one breath
    delay: A mauve puff leaves you giggling against a pipe
    trap: {name: Jet of vitriol, against: reflex, damage: acid}
  - name: Noodle Racks
    text: Fresh noodles hang in curtains from rack after rack. The cook stretches another armspan right across the aisle.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip the dough like a rope
      Overrun: Breast the noodles and flatten the cook
      Perception: Find the row that has been taken in
      Feint: Threaten one rack and dart by another
      Dirty Trick: Wrap the cook in his own dough
      Diplomacy: Order forty bowls, to be collected
      Strength: Raise a loaded rack and walk beneath
      Profession (cook): Take one end, fold it and hand it back
      Stealth: Creep along behind the curtains
    delay: You are bound hand and foot in somebody’s lunch
    trap: {name: Tumbling dough cleavers, against: ac, damage: slashing}
  - name: Abbey Wicket
    text: A spiked railing hung with prayer rags marks where the abbey’s roof begins. A broad nun keeps the wicket among the pinnacles.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Beyond the spiked railing the roof is the abbey’s, and no hand may be laid on anyone. A broad nun keeps the wicket.
    way_out: the wicket
    getaway:
      - $who begins confessing through the railings, very fast.
      - The nun has heard enough, and is sorting through her keys.
      - The wicket opens. A broad hand reaches out to pull a sinner in.
    approaches:
      Climb: Go carefully over the spikes
      Escape Artist: Breathe in and pass between the bars
      Bull Rush: Try your weight against the nun’s
      Knowledge (local): Find the bar that the novices loosened
      Diplomacy: Plead your case in one breath
      Disable Device: Slip the latch of the wicket
      Sense Motive: Give the answer she is hoping for
      Knowledge (religion): Recite the old claim of refuge
      Disguise: Put up your hood and fold your hands
    delay: The nun makes you wipe your feet, then wipe them properly
    trap: {name: Warded railing, against: reflex, damage: force}
  - name: Gutter Rats’ Toll
    text: A gang of urchins has walled off the gap between two mansards with shutters. Their queen, aged nine, names the price.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: The urchins’ wall of shutters is the border. Anyone their small queen lets through is passed from roof to roof and never found.
    way_out: the loose shutter
    getaway:
      - $who is bargaining with the queen, and losing.
      - She settles for the boots. Two urchins unbar a shutter.
      - A dozen small hands take hold, and the queen counts, “One, two…”
    approaches:
      Climb: Scale the shutters under a hail of moss
      Overrun: Trample the customs post
      Knowledge (local): Give this week’s whistle
      Escape Artist: Use the gap meant for smaller people
      Diplomacy: Bow low and treat with Her Majesty
      Steal: Take her crown and toss it out of the way
      Intimidate: Mention baths
      Sleight of Hand: Pay with a coin from her own ear
      Appraise: Offer the very trinket she will prize
    delay: Six urchins hang on you, going through your pockets
    trap: {name: Bedspring catapult, against: ac, damage: bludgeoning}
  - name: Choked Valley Gutter
    text: Steep roofs overhang a crooked gutter, dammed with leaves and flooded neck deep. A plumber frowns at it from a stepladder.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Swim: Strike out through the leaf soup
      Climb: Traverse the slates above the water
      Acrobatics: Bound from one slope to the other
      Perception: Spot the sunken snow boards
      Knowledge (engineering): Kick the dam where it will let go
      Steal: Slip the rod from his belt and jab the dam
      Diplomacy: Borrow the stepladder for a bridge
      Profession (plumber): Clear the drain with one good jab
      Constitution: Wade on through the numbing cold
    delay: The sludge pulls off one of your boots
    trap: {name: Bursting leaf dam, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The drain clears with a gulp and flushes you down the spout}

  # Under the slates
  - name: Racing Pigeon Loft
    text: Cages line a passage one elbow wide, and the air is mostly feathers. The fancier blocks it, cradling his champion.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Leave by the pigeons’ own hatch
      Bull Rush: Back the fancier out of the far door
      Feint: Reach for the bird and slip by as he turns
      Knowledge (local): Know that these lofts all open at the back
      Bluff: Tell him a cat has got in behind you
      Disable Device: Spring the cages and go in the uproar
      Fortitude: Push through the dust without a sneeze
      Appraise: Price the champion and make a friend
      Handle Animal: Coo the flock down out of your way
    domestic: true
    delay: Sixty pigeons mistake you for a perch
    trap: {name: Cat snare, against: ac, damage: slashing}
  - name: Dowager’s Box Room
    text: Generations of furniture are jammed under the eaves. An old gentleman’s ghost sits on the trunk that blocks the door.
    covers: [crowded, closed]
    types: [standard, complex]
    start: A hatbox falls, and the hiding is over. Past the heaped furniture, an old man’s ghost sits up on the trunk that blocks the door.
    approaches:
      Climb: Cross the tops of the wardrobes
      Escape Artist: Tunnel through the chair legs
      Perception: Notice a hatch behind the harp
      Acrobatics: Spring off a sofa and out by the fanlight
      Strength: Lift the trunk, ghost and all
      Diplomacy: Ask the old gentleman for another way out
      Bluff: Tell him that he is wanted at a seance
      Knowledge (religion): Say the words that send a ghost to bed
      Perform (sing): Hum a lullaby until he fades
      Will: Reach straight through him for the latch
    delay: A folding bed does what it was made to do
    trap: {name: Toppling suit of armour, against: ac, damage: slashing}
  - name: Playhouse Fly Loft
    text: Painted skies hang close as pages above the stage. A flyman hauls on his ropes, and an actor dressed as a god sails by on a cloud.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go hand over hand through the ropes
      Acrobatics: Swing across on a sandbag
      Overrun: Clear the flyman off his catwalk
      Perception: Find the slit in the sunset
      Bluff: Hiss that he has missed his cue
      Knowledge (engineering): Pull the rope that raises the sky
      Reposition: Swap places with the god
      Perform (act): Board the cloud as a passing messenger
      Stealth: Creep behind the canvas without a ripple
    delay: You are lowered into the second act and hauled back up
    trap: {name: Plummeting sandbag, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: The scene changes and the catwalks are hauled to new places}
  - name: Silkworm Attic
    text: Trays of silkworms rise to the rafters, munching. Their keeper blocks the aisle and hisses that a fright spoils the silk.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide through on an empty shelf
      Perception: Follow the dropped leaves to the hoist door
      Bull Rush: Back the keeper into her mulberry sacks
      Feint: Reach for one tray and pass by another
      Intimidate: Threaten to sneeze
      Strength: Lift a stack of trays without a tremor
      Knowledge (nature): Point out a sickly tray and send her running
      Craft (weaving): Talk thread until she shows you through
      Stealth: Pass so softly that she cannot object
    delay: A tray of caterpillars empties down your neck
    trap: {name: Pan of scalding cocoons, against: reflex, damage: fire}
  - name: Coiners’ Party Wall
    text: Sacks of bad shillings and a coin press fill the attic. A hole leads through to next door, and the lookout’s stool is in it.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past the coiners’ press and their lookout on her stool, a hole leads into a mile of joined attics, with a stair to every street.
    way_out: the hole in the wall
    getaway:
      - $who offers the lookout a real shilling.
      - She bites it, marvels, and drags her stool out of the hole.
      - Two legs stick out of the wall, and they are getting shorter.
    approaches:
      Knowledge (local): Ask for the boss by his street name
      Overrun: Take lookout and stool through with you
      Escape Artist: Squirm through under the arm of the press
      Perception: Spot the second, better hidden hole
      Intimidate: Remind the lookout what coiners get
      Trip: Kick the stool away
      Sense Motive: See how small a bribe will do
      Linguistics: Read the chalk signs for the other way in
      Disguise: Shoulder a sack as if you were expected
    delay: A sack splits and you run on the spot on bad shillings
    trap: {name: Ladle of molten pewter, against: reflex, damage: fire}
  - name: Herbwife’s Drying Attic
    text: Bundles of poppy and nightshade hang to the floor, and the air makes you yawn. The herbwife peers out, a sickle at her belt.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Follow the thread of fresh air
      Escape Artist: Ease through without bruising a leaf
      Climb: Crawl along the collar beams
      Feint: Rustle the left row and take the right
      Knowledge (nature): Go by way of the harmless lavender
      Steal: Take her sickle and reap a path
      Diplomacy: Ask her nicely for the back stairs
      Heal: Chew the leaf that keeps you awake
      Constitution: Stay on your feet by main stubbornness
    delay: You sit down for just a moment
    trap: {name: Jar of blistering sap, against: reflex, damage: acid}
  - name: Courthouse Muniments
    text: Three centuries of lawsuits are stacked to the rafters, and the floor groans. A tiny clerk asks for your reference number.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Mount the cliff of deed boxes
      Escape Artist: Sidle between Wills and Wrongs
      Overrun: Step over the clerk’s objection, and him
      Knowledge (local): Name a famous case filed by the far door
      Bluff: Make a number up
      Knowledge (engineering): Keep to the boards with a wall beneath
      Strength: Heave a boundary dispute out of the way
      Profession (clerk): Follow the shelf marks to the exit
      Stealth: Slip off while he hunts for the form
    delay: You are tangled in real red tape
    trap: {name: Avalanche of ledgers, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The floor gives up and a century of paper goes downstairs}
  - name: Corn Factor’s Hoist Loft
    text: Sacks wall in a loading door high above the street. A porter works the hoist, and a wagon and team wait below, reins loose.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past the sacks and the porter, the hoist rope drops to a waiting wagon and team. Once in that traffic, anyone is gone for good.
    way_out: the hoist
    getaway:
      - $who climbs the sacks and grabs for the hoist rope.
      - One foot is in the hook. Below, the horses prick up their ears.
      - The hook swings out over the street, and the porter lifts the brake.
    approaches:
      Climb: Go down the hoist rope
      Profession (driver): Drop to the wagon and whip up the team
      Bull Rush: Shove the porter out of the doorway
      Escape Artist: Shoot down the grain chute
      Strength: Lift the sacks off the trapdoor
      Diplomacy: Get the porter to lower you
      Disable Device: Ease the hoist’s brake and step off
      Disguise: Pull on a sack and go out as barley
      Intelligence: Work out how many sacks will balance you
    delay: A sack splits and buries you to the thighs
    trap: {name: Runaway hoist hook, against: ac, damage: piercing}
  - name: Bell Chamber
    text: Eight bells are swinging in a cage of oak, and the noise is like being punched. The sexton stands on the only walkway.
    covers: [closed]
    types: [standard, complex]
    start: The first bell tips over and the alarm rolls out across the city. Seven more swing up, and the sexton is on the only walkway.
    approaches:
      Acrobatics: Roll under the biggest bell as it rises
      Climb: Cross the top of the bell frame
      Bull Rush: Hustle the sexton along his walkway
      Perception: Spot the louvre that hangs loose
      Reposition: Turn the sexton round and step past
      Disable Device: Throw the rope off the nearest wheel
      Fortitude: Bear the din and walk straight through
      Perform (percussion): Feel the pattern and move on the rests
      Linguistics: Ask for room in finger signs
    delay: The great bell speaks and you forget what you were doing
    trap: {name: Tripwired tenor bell, against: reflex, damage: sonic}
  - name: Behind the Clock Face
    text: Cogs taller than you grind on every side. The iron knights who strike the hour are trundling along their rail to the hatch.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the chain of the great weight
      Escape Artist: Pass through the spokes of a slow wheel
      Perception: Spot the winder’s crawlway
      Acrobatics: Hop aboard behind an iron knight
      Disable Device: Stop time with a wedge
      Strength: Lift a knight off his rail
      Knowledge (engineering): Step on the wheel that turns your way
      Craft (clockwork): Trip the strike and open the hatch early
      Perform (dance): Match the knights jerk for jerk
    delay: A cog takes in your hem, one tooth at a time
    trap: {name: Iron knight’s hammer, against: ac, damage: bludgeoning}
  - name: Painter’s Garret
    text: A vast wet canvas hides the only window. Before it stand a model with a trident and a painter who has not slept for days.
    covers: [closed]
    types: [standard, complex]
    start: The garret door bursts in. The painter shrieks, the model drops her pose, and a vast wet canvas stands before the window.
    approaches:
      Overrun: Go through the painter and his life’s work
      Escape Artist: Squeeze between the frame and the wall
      Feint: Flick a thumb at the paint and dodge round
      Perception: Tell the real window from the painted one
      Steal: Snatch his palette knife and cut a door
      Bluff: Say that his patron is on the stairs
      Strength: Hoist the canvas and go under
      Appraise: Name a price that makes him sit down
      Perform (act): Strike a pose and be placed by the window
    delay: You skate across the room on a palette
    trap: {name: Turpentine and a candle, against: reflex, damage: fire}
  - name: Maids’ Dormitory
    text: Twelve iron beds line the attic, with a maid standing on each. They are armed with pillows, warming pans and a chamber pot.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce from bed to bed
      Escape Artist: Wriggle the length of the room underneath
      Overrun: Put your head down and run the aisle
      Knowledge (local): Know which dormer the sweethearts use
      Diplomacy: Apologise with your eyes shut
      Dirty Trick: Burst a pillow in the ringleader’s face
      Reflex: Dodge the chamber pot
      Perform (oratory): Tell them that you do it all for love
      Heal: Warn them, in detail, that it’s catching
    delay: A bolster takes you behind the ear
    trap: {name: Warming pan full of coals, against: ac, damage: fire}
  - name: Great Kitchen Flue
    text: The way on is up a crooked chimney, still warm and furred with soot. A climbing boy is wedged across it, having a rest.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Brace your back and walk up the bricks
      Escape Artist: Get round the boy at the bend
      Bull Rush: Boost the boy up the flue ahead of you
      Perception: Feel out the iron rungs under the soot
      Diplomacy: Offer him a penny for the short way
      Knowledge (dungeoneering): Tell the through shaft from the blind ones
      Strength: Lift the iron damper plate
      Profession (chimney sweep): Go through on knees and elbows
      Constitution: Put up with the heat of the bricks
    delay: A hundredweight of soot comes down on your head
    trap: {name: Updraught of sparks, against: reflex, damage: fire}
  - name: Over the Ballroom
    text: Music rises through the plaster between narrow joists. The candle man and his chandelier winch take up the only boards.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the joists on tiptoe
      Climb: Swing along the roof trusses
      Feint: Lure the candle man off his boards
      Perception: Pick out the joists under the dust
      Reposition: Trade places with him on his boards
      Disable Device: Free the winch and ride the chain over
      Intimidate: Hold a boot above the plaster until he moves
      Craft (plastering): Know which laths will take a footstep
      Stealth: Cross behind him during the loud part
    delay: Your foot appears among the painted cherubs
    trap: {name: Spinning winch handle, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: The chandelier tears loose and takes the ceiling with it}
  - name: Lodging House Stairhead
    text: A roof door opens on a landing where two removal men have wedged a wardrobe. The landlady is directing from below.
    covers: [closed]
    types: [standard, complex]
    finish: Two men and a wardrobe plug the stairhead. Below them and the landlady lie ninety rented rooms and five street doors.
    way_out: the stairhead
    getaway:
      - $who squeezes in beside the wardrobe and says, “To me.”
      - The wardrobe turns an inch. The landlady says that it will never go.
      - It goes. There is a gap beneath it, and $who is half through.
    approaches:
      Climb: Go down the outside of the banisters
      Escape Artist: Go in at the wardrobe door and out the back
      Bull Rush: Send men and wardrobe down a flight
      Knowledge (local): Take the stair that lodgers use on rent day
      Strength: Lift your end and get it round the turn
      Bluff: Tell the landlady you have come to pay
      Knowledge (engineering): Tell them to tip it and twist
      Profession (porter): Call the lift so that it comes free
      Charisma: Look like the lodger she has always wanted
    delay: You are left holding one corner of the wardrobe
    trap: {name: Loose stair rod, against: reflex, damage: bludgeoning}

  # Dead Sprints
  - name: Tithe Barn Ridge
    text: The ridge of the old tithe barn runs ahead, a yard wide and straight as a rule, with sky on both sides.
    covers: [open, default]
    types: [dead-sprint]
    start: A slate skitters down the tithe barn roof and smashes in the yard. Faces turn up. The ridge lies straight ahead.
    sprint: [Run with your arms out wide, Take the ridge tiles two at a time, Fix on the far gable and go]
  - name: Cloth Hall Leads
    text: Flat grey lead stretches the whole length of the Cloth Hall, and booms like a drum at every step.
    covers: [open, default]
    types: [dead-sprint]
    start: A trapdoor bangs back on the Cloth Hall roof, and the first running footstep booms across the bare lead.
    sprint: [Beat a drum roll out of the roof, Follow one seam to the end, Stretch out on the level]
  - name: Granary Roofs
    text: The city’s granaries stand end to end under one flat run of tiles. Every sparrow in town is sitting on it.
    covers: [open, default]
    types: [dead-sprint]
    finish: The granary roofs run level to the edge of town and a soft heap of chaff. Past that, there are only fields to vanish into.
    way_out: the chaff heap
    getaway:
      - Sparrows go up in a wave, marking $who’s way to the edge.
      - The last granary is crossed. Below it the chaff lies deep and gold.
      - Toes on the gutter, nose held, and both knees bending.
    sprint: [Put up the sparrows in clouds, Run over seven years of plenty, Clatter straight down the tiles]
  - name: Covered Bridge Shingles
    text: The roof of the covered bridge makes a bridge of its own, with carts rumbling underneath and the river on either hand.
    covers: [open, default]
    types: [dead-sprint]
    finish: The covered bridge’s roof runs clear over the river and the carts to the far bank, where the law of this side stops.
    way_out: the far bank’s ladder
    getaway:
      - $who is over midstream, with shingles flying.
      - A ladder leans at the far end. A foreign guard kindly steadies it.
      - One foot is feeling for the top rung, and for a different law.
    sprint: [Overtake the carts below, Set the shingles rattling, Make for the far bank]
  - name: Barracks Roof Walk
    text: A sentry path runs along the barracks roof. The guard is being changed, very slowly, somewhere else.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Go at the double and then some, Tear past the empty sentry boxes, Beat the drill sergeant’s count]
  - name: New Copper Roof
    text: The mint has just been reroofed, and the copper slopes gently away, bright as a new penny and without a mark on it.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Leave the first footprints, Let the slope lend you speed, Make the new sheets ring]
  - name: Almshouse Row
    text: Identical cottages share one long, low roof, with a squat chimney to each and a clear path beside them.
    covers: [open, default, cluttered]
    types: [dead-sprint]
    sprint: [Wake the pensioners one by one, Spend a stride on every cottage, Flash past the little chimneys]
  - name: Bishop’s Bowling Alley
    text: A strip of perfect lawn has been laid along the palace roof, between lemon trees in tubs. A sign says to keep off it.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Kick up divots of holy turf, Run straighter than any bowl, Ignore the sign at full speed]
  - name: Behind the Stone Kings
    text: Dead monarchs line both edges of the library roof, facing outward. The way between their backs is clear.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Run through three dynasties, Race from the founder to the last heir, Pelt along behind the royal backs]
  - name: Parapet Gutter
    text: Behind the false fronts of the high street runs a broad, dry gutter, with dormer windows flicking by on one side.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Give every dormer a glimpse of you, Drive on through the dead leaves, Keep the parapet at your elbow]
  - name: Dyers’ Drying Lane
    text: Bolts of wet cloth hang from tall frames on both sides, leaving one straight lane that goes from red to blue.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: A vat goes over, a dyer yells, and the first red footprints lead off down the lane between the walls of hanging cloth.
    sprint: [Run the rainbow end to end, Outpace the drips, Set the cloth billowing behind you]
  - name: Vine Pergola
    text: A tunnel of grapevines runs the length of the vintner’s roof, swept clean and just high enough to run in.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: A table goes over in the vintner’s roof arbour. Before the wine reaches the floor, feet are pounding down the vine tunnel.
    sprint: [Tread a vintage as you go, Keep your head low and your knees high, Bolt for the gap in the leaves]
  - name: Brewery Steam Walk
    text: A catwalk runs dead straight between the brewery’s vents, walled in by warm white steam that smells of breakfast.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The catwalk runs straight into the brewery’s steam. A few strides more and there will be nothing to follow but the smell.
    way_out: the catwalk
    getaway:
      - $who kicks open a vent, and the steam thickens.
      - Another vent. There is only a grey shape, and ringing boots.
      - One heel still shows in the white, where the catwalk ends.
    sprint: [Trust the planks and charge, Gulp malt and keep going, Tear a hole in the steam]
  - name: Mourners’ Gallery
    text: A boardwalk with black screens crosses the roofs so that coffins need not meet the traffic. There is no funeral just now.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The coffin walk runs between black screens to the cemetery hill, with ten thousand tombs and as many places to vanish.
    way_out: the cemetery door
    getaway:
      - $who tears down a black screen and wears it as a veil.
      - At the cemetery door, the sexton takes off his hat and finds his key.
      - The door opens on ten thousand tombs, and one mourner steps up.
    sprint: [Show indecent haste, Make the black screens flutter, Run as if the hearse were gaining]
