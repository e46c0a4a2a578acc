# Crypts, prisons, caverns, buried temples and monster warrens. Its open places are vast halls and caverns.
# docs/tables.md explains the keys.
name: Dungeon
usual_cover: crowded
delays:
  - Grit pours from the roof and fills your eyes
  - You put your foot through an old ribcage
  - An echo sends you a few steps the wrong way
traps:
  - {name: Tripwire crossbow, against: ac, damage: piercing}
  - {name: Dropping ceiling block, against: reflex, damage: bludgeoning}
  - {name: Glyph under the dust, against: reflex, damage: electricity}
way_out: the secret door
getaway:
  - $who is slapping along the wall, hunting for one loose stone.
  - A click. A slab of the wall begins to turn.
  - The slab is swinging shut again, with $who edging through.
temptations:
  - text: A chained prisoner whispers, “Please. It is only one pin.”
    ending: She drew the plans of this place, and was kept so that she would not mention the second vault.
  - text: A ruby winks in the eye socket of a fallen skull.
    ending: The ruby is real. The skull comes too, and knows a good deal about the lower levels.
  - text: A dead delver’s hand is still marking a page in a journal.
    ending: The page gives the password to the deepest door, and the mistake to avoid just after it.
  - text: A young kobold is caught in a snare, trying not to cry.
    ending: From now on, traps down here have small chalk arrows beside them, pointing to the safe side.
  - text: A sword stands in a stone, labelled “For the worthy”.
    ending: It comes out for anyone who says please. It is a very fine sword, and tells people so.
  - text: Gold coins are trickling, one by one, out of a crack.
    ending: The handful is worth a horse. The crack is in the bottom of somebody’s treasury.
  - text: A faint ghost points, again and again, at one flagstone.
    ending: Under it are her bones and her savings. Bury the first, she says, and keep the second.
  - text: Someone is knocking from inside a small stone chest.
    ending: It is a clockwork owl, which sees in the dark and has decided that it belongs to the party.
  - text: An ancient carving shows a hero with exactly your face.
    ending: The next panel shows where the hero finds the crown. The one after has been chipped off.
  - text: A lost mule stands trembling, tangled in its own packs.
    ending: It knows the way out from anywhere, and its late owners had packed very well.
obstacles:
  - name: Lettered Floor
    text: Every tile in this huge, bare hall bears a letter. Some have dropped into the dark. A ghostly sexton watches your feet.
    covers: [open]
    types: [standard, complex]
    start: A lettered tile drops into the dark, a ghostly sexton shrieks “Sacrilege!” and there is a whole hall of tiles to cross.
    approaches:
      Acrobatics: Skip across before the tiles can tip
      Perception: Step only on the letters worn smooth
      Climb: Traverse the wall and touch no tile at all
      Fly: Skim over the whole alphabet
      Sense Motive: Watch which steps make the sexton wince
      Disable Device: Spike a row of tiles so that they hold
      Diplomacy: Ask the sexton for the first few letters
      Linguistics: Pick out the only word the tiles can spell
      Survival: Follow the last set of tracks to get across
    delay: A tile tips and leaves you hanging by the elbows
    trap: {name: Darts for bad spelling, against: ac, damage: piercing}
    twist: {kind: setback, text: The wrong letter opens and drops you down a chute}

  - name: Blindfish Mere
    text: A black lake lies flat and deep under a roof too high to see. A pale fisherman sits in the only coracle, holding his paddle.
    covers: [open]
    types: [standard, complex]
    finish: No trail survives this deep, black lake. A pale fisherman rests his paddle in the only coracle, and the far shore is on no map.
    way_out: the coracle
    getaway:
      - $who splashes out to the coracle, holding up a coin.
      - The fisherman feels the coin all over, and moves his basket.
      - The coracle spins once with its new load. The paddle dips.
    approaches:
      Swim: Strike out through the freezing water
      Bull Rush: Shove the fisherman off and take his boat
      Perception: Spot a causeway just under the surface
      Fly: Cross low over your own reflection
      Steal: Snatch the paddle and launch the coracle
      Diplomacy: Promise the fisherman news of the sun
      Knowledge (dungeoneering): Tell the shallows by where the drips land
      Profession (sailor): Scull the coracle over without spinning it
      Survival: Read the ripples for a place to wade
      Stealth: Cling unseen to the stern as he puts out
    delay: Something long and cold winds round your ankle
    trap: {name: Line of sunken hooks, against: ac, damage: piercing}

  - name: Goblin Arena
    text: Raked sand, a high wall and three hundred goblins howling for a show. Their champion, an ogre, stands before the beast gate.
    covers: [open]
    types: [standard, complex]
    start: A gong booms over the sand and three hundred goblins lay their bets. An ogre champion lumbers in front of the beast gate.
    approaches:
      Feint: Draw the ogre’s swing, then go the other way
      Acrobatics: Roll between the champion’s legs
      Climb: Scale the wall into the cheap seats
      Knowledge (local): Call out the goblin word for a truce
      Dirty Trick: Fling sand in the ogre’s eyes
      Bluff: Tell the ogre he is meant to lose this one
      Strength: Heave the beast gate up and duck under
      Perform (comedy): Clown until the crowd demands your release
      Heal: Spot the ogre’s bad knee and pass that side
    delay: The crowd pelts you with half-eaten rats
    trap: {name: Spikes under the sand, against: reflex, damage: piercing}

  - name: Cooling Lava Lake
    text: The cavern floor is a black crust, seamed with orange and ticking as it cools. A fire mephit skates about, stamping holes in it.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap from plate to tilting plate
      Perception: Keep to where the crust has stopped glowing
      Feint: Send the mephit stamping off to the left
      Fly: Ride the rising heat across
      Knowledge (dungeoneering): Judge which crust will bear your weight
      Intimidate: Threaten the mephit with your waterskin
      Fortitude: Run straight over on smoking soles
      Knowledge (planes): Drop the name of the mephit’s master
      Survival: Test the crust ahead with thrown stones
    delay: Your boot soles stick to the rock like toffee
    trap: {name: Blister of molten rock, against: reflex, damage: fire}
    twist: {kind: collapse, text: The crust breaks up into slowly turning rafts}

  - name: Lodestone Hall
    text: A black boulder in the middle of this bare hall drags at every scrap of iron. A knight is stuck to it, lance and all.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Haul along the floor cracks against the pull
      Acrobatics: Let it swing you round and spring away
      Escape Artist: Slip any strap that it gets hold of
      Perception: See where the stray nails lie still
      Diplomacy: Ask the knight for a good hard shove
      Steal: Take his lance and pole yourself clear
      Knowledge (engineering): Plot the curve where the pull is weakest
      Craft (armour): Know which of your buckles to let go
      Use Magic Device: Put the stone to sleep for a moment
    delay: You arrive beside the knight with a clang
    trap: {name: Flying scrap iron, against: ac, damage: piercing}

  - name: Convicts’ Round
    text: In a vast, barren vault, a ring of chained convicts trudges round and round. A warder with a whistle minds the far door.
    covers: [open, default]
    types: [standard, complex]
    start: The count is wrong. A warder by the far door blows his whistle, and a ring of chained convicts stumbles to a halt.
    approaches:
      Acrobatics: Hurdle the chain on both sides of the ring
      Overrun: Go through the warder at full tilt
      Feint: Break for the wrong side of the ring
      Knowledge (local): Hail a gang boss by his street name
      Trip: Topple one convict and the rest follow
      Diplomacy: Get the convicts to lift their chain
      Steal: Pluck the door key from the warder’s belt
      Disguise: Hang your head and shuffle round to the door
      Perform (oratory): Talk the whole ring into sitting down
      Stealth: Keep a big convict between you and the warder
    delay: The chain catches you and walks you round a lap
    trap: {name: Wall-mounted arbalest, against: ac, damage: piercing}

  - name: Troll’s Toll Arch
    text: One thin rib of rock crosses a gulf with no bottom. A troll sits halfway over, beside a bucket marked TOLE.
    covers: [open, default]
    types: [standard, complex]
    finish: A rib of rock spans the last gulf, and a troll sits on it with his toll bucket. One more party, he says, and then he closes.
    way_out: the rock bridge
    getaway:
      - $who edges out along the rib, with pockets already emptying.
      - Something clanks in the bucket. The troll counts it. He gets to one.
      - The troll lifts a leg to let one by, and reaches for the SHUT sign.
    approaches:
      Climb: Go hand over hand along the underside
      Acrobatics: Dance past on the last inch of rock
      Feint: Reach for your purse, then bolt
      Fly: Cross the gulf well out of arm’s reach
      Bluff: Swear that someone fatter is coming
      Steal: Grab his bucket and toss it behind you
      Intimidate: Show the troll a naked flame
      Appraise: Pick the shiniest worthless thing you own
      Sleight of Hand: Rattle the bucket and keep the coin
    delay: The troll holds you up by one leg and shakes
    trap: {name: Boulder on a rope, against: ac, damage: bludgeoning}

  - name: Dragon’s Bed
    text: Dunes of copper coins roll from wall to wall. A young dragon, just starting out in life, dozes across the way with one eye open.
    covers: [open, default]
    types: [standard, complex]
    start: One coin goes chink. A young dragon stirs on its dunes of copper, and this is an excellent moment to be somewhere else.
    approaches:
      Acrobatics: Ride a shield down the sliding coins
      Climb: Scramble up the dune behind its back
      Feint: Lunge at the hoard and veer off
      Perception: Time your dash to the drooping eyelid
      Diplomacy: Admire the hoard without slowing down
      Sense Motive: See which heap it cares least about
      Dirty Trick: Kick a spray of coppers in its open eye
      Stealth: Cross the coins without a clink
      Appraise: Find the one good gem and throw it far
    delay: You sink to the thighs in small change
    trap: {name: Acid-filled goblet, against: reflex, damage: acid}

  - name: Buried Orrery
    text: Brass planets sweep low over the floor of an enormous dome. A clockwork keeper trundles among them with an oil can.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump one planet and duck the next
      Climb: Swarm up a moon and let it carry you
      Perception: See a gap coming round
      Overrun: Bowl the keeper over and take its lane
      Disable Device: Throw the drive out of gear
      Steal: Take its oil can, and it halts the works
      Reflex: Drop flat for the comet
      Knowledge (arcana): Run at the moment of conjunction
      Craft (clockwork): Count the gear teeth and time your dash
      Use Magic Device: Command the heavens to stand still
    delay: A small moon knocks you back where you began
    trap: {name: Flaring brass sun, against: reflex, damage: fire}
    twist: {kind: moving, text: The floor turns with the heavens and lines up with new doors}

  - name: Guano Flats
    text: Ten thousand bats hang over a reeking grey plain, waist deep in places. A kobold on duckboards is shovelling it into sacks.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the wobbling duckboards
      Bull Rush: Bump the kobold off his planks
      Perception: Pick out where the crust has dried hard
      Knowledge (local): Know how kobolds mark a safe path
      Knowledge (nature): Avoid the sounds that set bats off
      Intimidate: Make the kobold lay you a plank
      Fortitude: Wade on with your eyes streaming
      Stealth: Tiptoe under the sleeping colony
      Handle Animal: Click your tongue and turn the swarm aside
    delay: Every bat in the cavern leaves by way of your face
    trap: {name: Pocket of dung gas, against: reflex, damage: fire}

  - name: Riding-Beetle Paddock
    text: Saddled beetles as big as ponies graze a wide lichen meadow. Their dwarf drover has just shut the gate in the low stone wall.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Mount a beetle and steer by the feelers
      Acrobatics: Cross the herd from shell to shell
      Overrun: Flatten the drover on your way to the gate
      Knowledge (local): Give the dwarven drovers’ call for the gate
      Knowledge (nature): Stay in the beetles’ blind spots
      Bluff: Shout that his prize beetle is on its back
      Strength: Lift the stone gate off its pins
      Handle Animal: Drum on a shell until the herd moves over
      Stealth: Crouch along behind a grazing beetle
    delay: A beetle takes your cloak for lichen
    trap: {name: Rustler’s shin snare, against: ac, damage: slashing}

  - name: Upside-Down Hall
    text: Halfway along this huge, bare hall, down changes its mind. A resigned goblin sits on the ceiling with a coil of rope.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Flip as you fall upward and land running
      Climb: Cross on the wall, holding on both ways
      Perception: See where the dust starts to rise
      Fly: Hold the middle air and let it argue
      Diplomacy: Ask the goblin where down comes back
      Steal: Grab the end of his rope and swing over
      Fortitude: Keep your dinner and keep going
      Spellcraft: Trace the edge of the spell and skirt it
      Survival: Follow the footprints along the ceiling
    delay: You bob between floor and roof, unclaimed by either
    trap: {name: Upward-falling flagstone, against: reflex, damage: bludgeoning}

  - name: Rimstone Stairs
    text: Deep green pools step down the side of a great cavern, each brimming over a thin white lip. Giant newts bask on the rims.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Dive from each pool into the next
      Acrobatics: Balance along the wet white lips
      Climb: Let yourself down the flowstone
      Knowledge (geography): Follow the main flow to the way out
      Knowledge (dungeoneering): Tell sound rimstone from eggshell
      Reposition: Slide a newt off the ledge you need
      Intimidate: Stamp until the newts slip under
      Survival: Take the track the newts have worn
      Handle Animal: Coax a newt into towing you
    delay: You tread on a newt and sit down in a pool
    trap: {name: Shattering stone lip, against: reflex, damage: slashing}
    twist: {kind: setback, text: The overflow sluices you away through a side cave}

  - name: Great Sinkhole
    text: Far overhead is a hole full of sky. A ledge spirals up the bare shaft, and a harpy has nested where it is narrowest.
    covers: [open, default]
    types: [standard, complex]
    finish: Sky at last! A ledge spirals up the shaft, past one nesting harpy, to a whole wide world in which to disappear.
    way_out: the spiral ledge
    getaway:
      - $who starts up the ledge, hugging the wall.
      - A shriek and a burst of feathers. That was the nest.
      - High against the sky, a hand takes hold of a tuft of real grass.
    approaches:
      Climb: Go straight up the wall and skip the ledge
      Fly: Spiral up the middle of the shaft
      Feint: Grab at an egg, then dart by
      Acrobatics: Clear the nest in one jump
      Dirty Trick: Throw your cloak over the harpy’s head
      Diplomacy: Compliment the harpy on her eggs
      Knowledge (nature): Pass while she mantles over the nest
      Perform (sing): Take the harmony and be waved through
      Stealth: Edge by while she preens
      Will: Keep walking when she starts to sing
    delay: You stand and listen to the end of the verse
    trap: {name: Undercut ledge, against: reflex, damage: bludgeoning}

  - name: Wights’ Banquet
    text: A table runs the width of the hall, laid with a feast gone to dust. The guests are still here, and the steward pulls out a chair.
    covers: [default, cluttered]
    types: [standard, complex]
    start: A goblet rings on the floor. All down the long table the dead guests turn their heads, and their steward drops his tray.
    approaches:
      Acrobatics: Slide over the table through the soup course
      Escape Artist: Wriggle out under the chairs
      Bull Rush: Drive the steward back through the door
      Feint: Begin to sit, then spring away
      Reposition: Put the steward in a chair yourself
      Diplomacy: Send your regrets to the host
      Sense Motive: Pass behind the guest who has lost interest
      Knowledge (nobility): Claim a seat at the far end, by the door
      Disguise: Drape a napkin on your arm and clear plates
    delay: Cold hands tuck a napkin into your collar
    trap: {name: Falling candle wheel, against: reflex, damage: bludgeoning}

  - name: Rival Delvers’ Camp
    text: Four adventurers have pitched tents, tripwires and a saddled mule right across the cavern. They are arguing over shares.
    covers: [default, cluttered]
    types: [standard, complex]
    start: The sentry yells, the stew goes over, and four adventurers blunder out among their own tripwires, tents and saddled mule.
    approaches:
      Perception: Spot the tripwires and step high
      Ride: Borrow the mule
      Overrun: Run down the one in the pointed hat
      Knowledge (local): Know this company and greet its leader
      Bluff: Yell that there is treasure behind you
      Disable Device: Snip the wires as you come to them
      Trip: Send their fighter sprawling into a tent
      Appraise: Price their loot aloud and start a brawl
      Stealth: Slip round the back of the tents
    delay: A tent comes down with you inside it
    trap: {name: Wizard’s warding rune, against: reflex, damage: force}

  - name: Pillared Cistern
    text: Rows of columns stand in deep, still water, linked by a rotten walkway. A ripple is keeping pace with you, and it has teeth.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Race the ripple to the far steps
      Acrobatics: Spring over the gaps in the walkway
      Climb: Swing along the tie rods between columns
      Feint: Splash on one side and cross on the other
      Perception: Pick out the planks that are still nailed
      Knowledge (engineering): Find the keepers’ ledge along the wall
      Dirty Trick: Wedge a plank in those jaws
      Disable Device: Trip the sluice and let it drag the beast off
      Stealth: Cross without troubling the water
      Survival: Read the wake and go when it turns
    delay: You hug a column while the teeth go by
    trap: {name: Sucking drain grate, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The walkway keels over and floats off in pieces}

  - name: Toppled God
    text: A colossal idol lies face up across the nave, cracked at the neck. Its last priest sweeps round it and allows no climbing.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up the beard and over the nose
      Escape Artist: Squeeze through the crack in the neck
      Perception: Notice the draught blowing from its ear
      Feint: Start for the feet and double back
      Steal: Take his broom and throw it down the nave
      Diplomacy: Promise the priest one new worshipper
      Knowledge (engineering): See that it is hollow and find the hatch
      Knowledge (religion): Give the response that opens its mouth
      Disguise: Pull up your hood and come as a pilgrim
    delay: The priest belabours you with his broom
    trap: {name: Idol’s burning gaze, against: ac, damage: fire}

  - name: Funeral Barge Landing
    text: Coffins wait in stacks beside a deep, sunless river. A hooded boatman is loading his barge, and he carries only the dead.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: A hooded boatman loads coffins on a deep, sunless river. He takes only the dead, and nothing on his barge is ever seen again.
    way_out: the funeral barge
    getaway:
      - $who is trying the coffin lids for an empty one.
      - A lid closes from inside. The boatman drags that coffin aboard.
      - He lifts the rope from the post, and sets his pole against the stone.
    approaches:
      Acrobatics: Run the stacked lids and drop on deck
      Swim: Do without the barge, cold as it is
      Escape Artist: Fold yourself into an occupied coffin
      Knowledge (local): Offer the fare that custom demands
      Bluff: Explain that you died very recently
      Steal: Grab the pole and push off yourself
      Strength: Shoulder a coffin and carry it aboard
      Disguise: Go grey, cross your arms and topple on deck
      Knowledge (religion): Say your own last rites, quickly
    delay: The boatman takes your pulse and shakes his head
    trap: {name: Sliding lead coffin, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The barge drifts on from one dark landing to the next}

  - name: Rusted Armoury
    text: Rack after rack of weapons has slumped into red flakes. The rust monster responsible lifts its feelers towards your buckles.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Flip over the waving feelers
      Feint: Dangle a key one way and go the other
      Climb: Take to the tops of the racks
      Perception: Spot an aisle too narrow for it
      Knowledge (dungeoneering): Know just how far those feelers reach
      Trip: Tip the beast on its back
      Intimidate: Wave something wooden and shout
      Appraise: Throw it the finest steel still on the racks
      Handle Animal: Lead it aside with a trail of nails
      Stealth: Muffle your metal and creep by
    delay: Your belt buckle crumbles, with the usual result
    trap: {name: Rack of rotten halberds, against: ac, damage: slashing}

  - name: Occupied Circle
    text: A chalk circle ringed with braziers fills nearly all the floor. The devil inside has waited ages for somebody to scuff it.
    covers: [default, cluttered]
    types: [standard, complex]
    start: The chant goes wrong and the conjurer runs. Between you and the door are braziers, a chalk circle and one delighted devil.
    approaches:
      Acrobatics: Tiptoe round the very edge of the chalk
      Escape Artist: Flatten yourself behind the braziers
      Perception: See where the line leaves room to pass
      Climb: Cross by the wall carvings, clear of the chalk
      Feint: Raise a foot over the line, then run
      Sense Motive: Take the side the devil advises against
      Bluff: Promise to let it out on your way back
      Strength: Lift a brazier out of your path
      Spellcraft: Tell the binding lines from the decoration
      Craft (calligraphy): Mend the chalk as fast as you smudge it
      Stealth: Slip round while its back is turned
    delay: The devil makes an offer that needs thinking about
    trap: {name: Backlash from the circle, against: reflex, damage: fire}

  - name: Warren Kitchen
    text: Goblin cooks swarm among cauldrons and hanging carcasses. The head cook looks you over and calls for a bigger pot.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: Crash goes a cauldron. Among the swinging carcasses, the head cook and a dozen goblins reach for their cleavers.
    approaches:
      Overrun: Wade through the cooks at knee height
      Escape Artist: Slither out of a dozen greasy hands
      Climb: Swing along the meat hooks
      Knowledge (local): Recall how goblins dread dogs, and bark
      Dirty Trick: Jam a pot down over the head cook’s ears
      Bluff: Warn them that you are poisonous
      Fortitude: Taste the stew and be let through as a friend
      Profession (cook): Call for more salt and send them scurrying
      Stealth: Move from carcass to carcass
    delay: Somebody peppers you, thoroughly
    trap: {name: Tipping cauldron, against: reflex, damage: fire}

  - name: Shrieker Plantation
    text: Mushrooms taller than doors grow in tight rows. The purple ones scream when touched, and a deep gnome guards the crop with a hoe.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce along the tops of the caps
      Escape Artist: Thread the stalks without brushing one
      Perception: Find a row with no purple in it
      Bull Rush: Drive the gnome back down his own furrow
      Knowledge (dungeoneering): Shade your light so the shriekers stay calm
      Diplomacy: Praise the crop and ask for the footpath
      Steal: Take the hoe and chop your own way
      Profession (farmer): Follow the drainage furrow out
      Stealth: Crawl below the gills, soft as mould
    delay: A puffball bursts and you sneeze yourself double
    trap: {name: Ripe shrieker bed, against: reflex, damage: sonic}

  - name: Medusa’s Collection
    text: Statues crowd the gallery, all very lifelike and all looking the same way. Over there, a woman is humming. So is her hair.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Perception: Steer by the humming with your eyes shut
      Escape Artist: Twist between the outflung stone arms
      Feint: Show a sleeve on one side and run on the other
      Overrun: Put your head down and charge through her
      Dirty Trick: Drop a sack over her, snakes and all
      Diplomacy: Admire her work with your gaze lowered
      Strength: Lift a stone halfling to block her gaze
      Disguise: Freeze in a look of horror when she turns
      Craft (sculpture): Call out a flaw that she must go and check
    delay: Stone fingers hook your collar and will not let go
    trap: {name: Teetering stone knight, against: reflex, damage: bludgeoning}

  - name: Gibbet Well
    text: Iron cages hang thick as bats over a pit, and they are the only way across. The tenants reach out. A jailer leans on the winch.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Clamber from cage to cage
      Acrobatics: Set one swinging and jump at the top
      Escape Artist: Twist free of the clutching hands
      Knowledge (local): Name a prisoner’s gang and get a hand over
      Disable Device: Knock out the pawl and ride a cage across
      Intimidate: Order the jailer to winch you over
      Reposition: Swing the jailer onto the winch handle
      Sleight of Hand: Slip a prisoner a file in return for a boost
      Disguise: Pass for the one who brings the gruel
    delay: A prisoner grips your ankle and explains his innocence
    trap: {name: Plunging cage, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The chain runs out and lowers you to another level}

  - name: Embalmers’ Workroom
    text: Slabs, salt bins and shelves of jars fill the room. Linen hangs everywhere, and a half-wrapped client has got up to complain.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A jar smashes. Among the slabs and hanging linen a half-wrapped corpse sits up, and the living all think of the door.
    approaches:
      Escape Artist: Shrug through the loops of wet linen
      Bull Rush: Push the client back onto his slab
      Acrobatics: Skid across the oiled slabs
      Perception: Spot the hatch the bodies come in by
      Trip: Stand on his loose bandage
      Diplomacy: Agree that the service has been shocking
      Fortitude: Breathe the resin fumes and keep going
      Heal: Hand him the right jar and he lies back down
      Disguise: Wind on some linen and lurch out
    delay: You turn twice in the linen and are nearly ready for burial
    trap: {name: Vat of caustic salts, against: reflex, damage: acid}

  - name: Library of Clay
    text: Shelves of clay tablets lean together over aisles half full of sand. A mummified librarian raises one finger to its lips.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up the shelves and along the top
      Escape Artist: Worm through an empty pigeonhole
      Perception: Follow the trickle of sand to a doorway
      Feint: Fumble a tablet and pass as the mummy dives
      Knowledge (engineering): Pick the aisle that will stay standing
      Bluff: Report somebody talking in the next aisle
      Strength: Raise a fallen shelf and pass beneath
      Linguistics: Read the wedge marks that say Way Out
      Stealth: Leave in perfect silence
    delay: You are shushed so hard that you stop dead
    trap: {name: Hushing glyph, against: reflex, damage: sonic}

  - name: Suspicious Storeroom
    text: Chests, barrels and wardrobes are piled to the vault, with one crooked path between. Something here is drooling.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Perception: Notice which chest is breathing
      Escape Artist: Leave a glove stuck to it and slip on
      Climb: Go over the pile, testing each hold
      Feint: Reach for a lid, and run when it snaps
      Knowledge (dungeoneering): Know a mimic by its lack of dust
      Intimidate: Talk loudly about needing firewood
      Reflex: Snatch your leg from a barrel’s jaws
      Craft (carpentry): Spot the joinery that no joiner made
      Stealth: Pass without nudging any furniture
    delay: A footstool glues itself to your shin
    trap: {name: Needle in a real chest, against: ac, damage: piercing}

  - name: The Crated Portal
    text: The way on is a humming stone ring, half boxed up among packing cases. An imp with a hammer is nailing on the last planks.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: This stone ring opens on somewhere far away, and only once more. Among the packing cases, an imp is hammering planks over it.
    way_out: the stone ring
    getaway:
      - $who is tearing off planks faster than the imp can nail.
      - The hum rises. Foreign sunshine falls through the gap.
      - An arm and a leg are a thousand miles away. The ring flickers.
    approaches:
      Escape Artist: Wriggle between the planks
      Climb: Go up the cases and in at the top
      Feint: Have the imp board up the wrong side
      Bull Rush: Drive the imp through its own carpentry
      Steal: Take the hammer and claw a way in
      Bluff: Tell the imp that the order is cancelled
      Disable Device: Spring the batten that holds the rest
      Knowledge (planes): Cite a clause that any imp must honour
      Use Magic Device: Make the ring flare and shed its planks
      Stealth: Creep from case to case behind the imp
    delay: You are packed in straw and labelled
    trap: {name: Arcing portal rim, against: reflex, damage: electricity}

  - name: Torturer’s Lumber Room
    text: Racks, cages and iron maidens stand jammed together. The torturer, who gets few visitors, is eager to show you how they work.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Behind the racks, the cages and the torturer, one iron maiden has a false back. Once it clicks shut, the trail ends.
    way_out: the iron maiden
    getaway:
      - $who is opening iron maidens, and wincing at each.
      - The fifth has a draught in it, and its spikes are made of cork.
      - The iron face swings to. Its latch is a finger’s width from home.
    approaches:
      Perception: Spot the iron maiden with a false back
      Escape Artist: Be out of his manacles as soon as in them
      Bull Rush: Back the torturer into one of his own devices
      Acrobatics: Roll across the rack and off the far side
      Disable Device: Unlock a cage and leave by its other door
      Reposition: Sit him in the chair with the clamps
      Intimidate: Describe a technique that makes him blanch
      Disguise: Pull on a spare hood and take over the shift
      Craft (blacksmithing): Point out a bad rivet and leave him fretting
      Stealth: Flit from one horrible shape to the next
    delay: A thumbscrew gets you, and it is a good one
    trap: {name: Snapping iron maiden, against: ac, damage: piercing}

  - name: Ossuary Stacks
    text: Thighbones and skulls are stacked to the roof, with barely room to pass. A monk up a ladder is placing the very last one.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Sidle through without touching a bone
      Climb: Use eye sockets for footholds
      Perception: Glimpse a passage through the gaps
      Knowledge (local): Follow the family names towards the stairs
      Trip: Kick the ladder away, monk and all
      Intimidate: Threaten to pull out a bottom skull
      Knowledge (engineering): Pull out the bones that carry no weight
      Knowledge (religion): Read the way out in the pattern of skulls
      Disguise: Cowl your head and pass as a brother
    delay: Skulls roll underfoot like apples
    trap: {name: Splintering bone arch, against: reflex, damage: piercing}
    twist: {kind: collapse, text: Six centuries of parishioners slide into the aisle}

  - name: Spider’s Larder
    text: Grey webs hang in curtains, lumpy with wrapped bundles. The spider, one hairy leg on a thread, asks you to stay for supper.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Peel yourself through the clinging sheets
      Perception: Tell the dry strands from the sticky ones
      Feint: Twang a thread and go the other way
      Climb: Cross from one hanging bundle to the next
      Knowledge (nature): Take the spider’s own path through
      Dirty Trick: Tangle those legs in their own silk
      Intimidate: Drive the spider back with a flame
      Stealth: Move without stirring a strand
      Craft (weaving): Cut the one thread that drops the lot
    delay: You hang by one sleeve, slowly revolving
    trap: {name: Whipping snare line, against: ac, damage: slashing}

  - name: Earthenware Army
    text: Pottery soldiers stand shoulder to shoulder in a low vault, with real spears. One officer still walks the ranks, inspecting.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide sideways between the files
      Bull Rush: Send the officer crashing through his men
      Acrobatics: Run crouching over the helmets
      Perception: Find the lane where a file has crumbled
      Trip: Take the officer off his clay feet
      Bluff: Announce urgent dispatches for the king
      Disable Device: Jam the rod that levels the spears
      Disguise: Dust yourself red and fall in
      Knowledge (history): Give the old command to open ranks
    delay: A clay arm snaps off and lands on your foot
    trap: {name: Rank of thrusting spears, against: ac, damage: piercing}

  - name: Kobold Hatchery
    text: The roof drops to waist height over warm sand packed with eggs. Hatchlings pour towards you, and behind them comes the nurse.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Crawl on, shedding hatchlings as you go
      Perception: See where no eggs are buried
      Bull Rush: Shove the nurse back down her own tunnel
      Knowledge (local): Know where kobolds put the bolt-hole
      Intimidate: Do your best dragon
      Disable Device: Unhook the snares that guard the nests
      Reposition: Swap places with the nurse
      Perform (sing): Croon the whole brood to sleep
      Linguistics: Say “Bedtime!” in Draconic
    delay: Five hatchlings decide that you are their mother
    trap: {name: Pot of hot coals, against: reflex, damage: fire}

  - name: Forty Years’ Tunnel
    text: This crawlway was dug with a spoon and propped with bed slats. The old prisoner who made it is just ahead, on his last yard.
    covers: [crowded, closed]
    types: [standard, complex]
    start: The alarm bell starts. Behind a loose slab is a crawlway propped with bed slats, and an old prisoner still digging with a spoon.
    approaches:
      Escape Artist: Wriggle past him and out by a rat hole
      Bull Rush: Push him out through the last of the earth
      Perception: Hear where the side sounds hollow
      Knowledge (local): Know which cellar lies just overhead
      Steal: Take the spoon and dig faster
      Diplomacy: Beg him to lie flat and let you finish
      Knowledge (engineering): Pull the slat that drops the end wall
      Profession (miner): Break through with three good blows
      Perform (sing): Give him a brisker song to dig to
    delay: He kicks a week’s diggings into your face
    trap: {name: Cracked bed-slat prop, against: reflex, damage: bludgeoning}

  - name: Root-Bound Barrow
    text: An oak has grown down through this tomb and packed it with roots. A slab leans over the way on, and a badger has the only gap.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past the oak roots, a leaning slab and one cross badger, the barrow opens on miles of trackless heath.
    way_out: the badger’s gap
    getaway:
      - $who dives among the roots and meets the badger.
      - The badger backs out, swearing. Earth flies from the gap.
      - You can smell heather. Two heels are kicking under the slab.
    approaches:
      Escape Artist: Wriggle through the thick of the roots
      Climb: Go up the taproot and over the slab
      Perception: Feel for the draught and follow it
      Feint: Offer the badger a boot, then dive past
      Strength: Raise the slab and roll under
      Knowledge (nature): Pick the dead roots that will snap
      Intimidate: Out-snarl the badger
      Survival: Find the badger’s back door
      Handle Animal: Tempt the badger out with a crust
    delay: You stick at the hips, face to face with the badger
    trap: {name: Barrow king’s chill ward, against: reflex, damage: cold}

  - name: Otyugh’s Midden
    text: Everything that the dungeon throws away is heaped here to the roof. An otyugh wallows in the only gap, tasting things.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Scale the heap by its larger bones
      Escape Artist: Slither out of a curious tentacle
      Feint: Lead its eyes one way and go the other
      Bull Rush: Shunt it back into its own wallow
      Diplomacy: Promise it something truly rotten
      Knowledge (dungeoneering): Throw the filth that it likes best
      Dirty Trick: Knot two tentacles together
      Fortitude: Tunnel through and be ill later
      Disguise: Roll in it and pass as old leftovers
      Survival: Follow a rat run through the heap
    delay: You are picked up, licked and put back
    trap: {name: Buried broken crockery, against: reflex, damage: slashing}

  - name: Maze of Bronze Mirrors
    text: Polished bronze panels show you forty of yourself, all lost. There are forty minotaurs too, and one of them is real.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Look for the opening with no reflection
      Feint: Let the minotaur charge your image
      Climb: Scramble up a panel and over the top
      Escape Artist: Slip through the gap at a panel’s pivot
      Disable Device: Free a panel and swing it aside
      Trip: Stick out a foot as the real one passes
      Sense Motive: See which turning he is trying to guard
      Survival: Track the hoofprints to the exit
      Intelligence: Work out the angles
    delay: You run smack into yourself
    trap: {name: Focused beam of light, against: ac, damage: fire}
    twist: {kind: moving, text: The panels pivot and one way shuts as another opens}

  - name: Penitents’ Treadwheel
    text: A huge wheel full of plodding prisoners blocks the passage. The way on shows between its spokes. An overseer drums the pace.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive between the turning spokes
      Climb: Ride the rim up and over
      Bull Rush: Drive the overseer ahead of you into the wheel
      Perception: Wait for the missing spoke to come round
      Steal: Take the drumstick and the wheel stops
      Disable Device: Drop the brake beam
      Diplomacy: Tell the prisoners they have earned a rest
      Perform (percussion): Clap a slower beat until they follow it
      Stealth: Slip in among the treaders and out again
    delay: You do a full turn of hard labour
    trap: {name: Unguarded gear teeth, against: reflex, damage: bludgeoning}

  - name: Serpent Sanctum
    text: Incense fills the shrine so thickly that you meet the cultists by touch. They sway in rows before a python on the altar.
    covers: [crowded, closed]
    types: [standard, complex]
    start: The chanting stops and someone screams “Unbeliever!” Cultists grope through the incense as their python slides off the altar.
    approaches:
      Bull Rush: Plough through the congregation
      Escape Artist: Slip out of the python’s first coil
      Feint: Sway left with the python, then go right
      Knowledge (local): Whisper a cultist’s respectable name
      Reposition: Put a cultist between you and the snake
      Bluff: Declare that the serpent has chosen you
      Fortitude: Keep a clear head in the fumes
      Perform (dance): Sway along the row to the far door
      Knowledge (religion): Know where such cults hide the priest’s door
    delay: The incense makes everything seem less urgent
    trap: {name: Spitting cobra carving, against: ac, damage: acid}

  - name: Spotless Corridor
    text: This passage is oddly clean. Ahead, a helmet and some coins hang in mid-air, wobbling, and the jelly around them is advancing.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Brace across the ceiling as it slides under
      Escape Artist: Squeeze by where its corner is rounded
      Perception: Spot a dusty alcove that it never reaches
      Acrobatics: Dive through the gap along the top
      Knowledge (dungeoneering): Lure the cube aside with your rations
      Strength: Lift a drain slab and crawl beneath it
      Fortitude: Shut your mouth and wade through
      Craft (alchemy): Throw salt and make it shrink from the wall
      Survival: Track a rat to its way round
    delay: Your arm goes in to the elbow and comes out numb
    trap: {name: Puddle of leftover slime, against: reflex, damage: acid}

  - name: Drowned Stair
    text: The steps go down into water, and the roof goes down after them. An old guide rope leads under, past a white eel in a crack.
    covers: [closed]
    types: [standard, complex]
    finish: The steps run down under water, where a guide rope leads past a white eel and out to the river. No hound could follow.
    way_out: the guide rope
    getaway:
      - $who wades down the steps, groping for the rope.
      - The rope is found. One deep breath, and then a deeper.
      - The water closes over. The rope jerks, and one ankle is in reach.
    approaches:
      Swim: Take a breath and kick for the far side
      Climb: Haul yourself along the sunken rope
      Perception: Find the air pockets along the roof
      Escape Artist: Squeeze through the dry crack overhead
      Knowledge (dungeoneering): Tell from the current which way is short
      Dirty Trick: Stuff a rag in the eel’s front door
      Fortitude: Bear the cold without gasping
      Constitution: Walk the bottom on one long breath
      Survival: Feel for the flow and let it take you
    delay: You come up for air on the side you started
    trap: {name: Submerged iron spikes, against: ac, damage: piercing}
    twist: {kind: setback, text: The undertow pulls you down a different flooded passage}

  - name: Pendulum Gallery
    text: Five crescent blades swing across a narrow passage. A kobold with a grease pot strolls among them without looking up.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble through between the strokes
      Perception: Stand where the floor is not scored
      Escape Artist: Inch along flat beneath the blades
      Climb: Cross above the pivots
      Disable Device: Wedge the first blade so it fouls the rest
      Intimidate: Make the kobold pull the stop lever
      Sense Motive: Move whenever the kobold means to
      Perform (dance): Hear that it is a waltz, and waltz
      Craft (traps): Know the pause that the maker built in
    delay: You are stuck between the third blade and the fourth
    trap: {name: The sixth blade, against: ac, damage: slashing}

  - name: Door That Asks Riddles
    text: A brass face fills the door, under a cracked fanlight. It has had three hundred years to polish its riddle and will not be rushed.
    covers: [closed]
    types: [standard, complex]
    finish: The last door has a cracked fanlight, a brass face and a riddle. Once it has shut again, it sulks for a century.
    way_out: the brass door
    getaway:
      - $who guesses “A candle.” The door is delighted to say no.
      - “Time? A river? An egg?” At the egg, the brass face falls.
      - Bolt after bolt slides back, and the door opens a sulky foot.
    approaches:
      Knowledge (local): Recall the answer from a skipping rhyme
      Perception: Find the answer scratched by the hinge
      Escape Artist: Post yourself through the fanlight
      Climb: Go up by the nose and out over the top
      Bluff: Say you answered it last time
      Disable Device: Pick the lock while it is talking
      Intimidate: Mention what scrap brass is fetching
      Intelligence: Actually solve the riddle
      Perform (comedy): Make it laugh until the latch gives
      Use Magic Device: Convince the door that you are its maker
    delay: The door begins again from the first line
    trap: {name: Wrong-answer jolt, against: ac, damage: electricity}

  - name: Gaol Gatehouse
    text: A portcullis is grinding down at the end of a stone throat. One guard works the windlass, and another lowers her halberd.
    covers: [closed]
    types: [standard, complex]
    finish: Whoever gets under this falling portcullis is gone. One guard spins the windlass, and another lowers her halberd.
    way_out: the portcullis
    getaway:
      - The spikes are at head height. $who dodges the halberd.
      - Waist height, and the windlass is running away with the guard.
      - Knee height. $who drops flat and starts to roll.
    approaches:
      Acrobatics: Slide under the spikes feet first
      Overrun: Knock the halberdier flat and keep going
      Feint: Draw the halberd high and go low
      Knowledge (local): Shout this week’s password
      Strength: Catch the portcullis and heave it up
      Disable Device: Jam a spike in the windlass
      Bluff: Cry “Hold the gate for the governor!”
      Disguise: Stride out like a warder going off duty
      Stealth: Hug the wall on the halberd’s blind side
    delay: The halberd pins your coat to the wall
    trap: {name: Murder-hole hot sand, against: reflex, damage: fire}

  - name: Queen’s Burial Chamber
    text: A gilded chariot and a lifetime’s furniture block the far door. In the midst of it, the queen is climbing out of her coffin.
    covers: [closed]
    types: [standard, complex]
    start: The lid hits the floor and the queen sits up. Her chariot and all her furniture lie between you and the door. Run.
    approaches:
      Climb: Scramble over the heaped thrones
      Escape Artist: Wriggle between the chariot’s spokes
      Perception: Spot the hole left by earlier robbers
      Bull Rush: Bundle Her Majesty back into the box
      Strength: Lift the lid and drop it back on her
      Diplomacy: Beg the royal leave to withdraw
      Steal: Snatch her crown and bowl it into a corner
      Knowledge (nobility): Back out with the correct three bows
      Disguise: Grab a fan and pass as a buried servant
    delay: A bandaged hand closes on your belt
    trap: {name: Curse on the threshold, against: reflex, damage: force}

  - name: Purple Worm’s Bore
    text: The tunnel is perfectly round, slick and still warm. The tail of its maker fills most of it, sting and all, and has stopped.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze along between worm and wall
      Climb: Crawl forward over the ridges of its back
      Feint: Draw the sting, then pass while it is stuck
      Perception: Find an older bore that cuts across this one
      Knowledge (dungeoneering): Thump the wall like prey and send it off
      Dirty Trick: Cap the sting with a helmet
      Reflex: Duck as the tail lashes
      Stealth: Step too lightly for it to feel
      Survival: Read the tremors and go as it moves on
    delay: The worm backs up a yard, and so do you
    trap: {name: Dripping worm spittle, against: reflex, damage: acid}
    twist: {kind: collapse, text: The fresh tunnel sags and starts to fill with earth}

  - name: Coffin Hoist
    text: A narrow shaft rises between tiers of tombs, with one platform on a chain. The ghoul who works it is on his lunch.
    covers: [closed]
    types: [standard, complex]
    start: A bell jangles in the tombs. The way on is up a narrow shaft, by a platform on a chain, where a ghoul sits eating his lunch.
    approaches:
      Climb: Use the tomb shelves as a ladder
      Acrobatics: Spring from wall to wall up the shaft
      Bull Rush: Knock the ghoul off the platform
      Perception: Spot the sextons’ stair behind a tomb
      Knowledge (engineering): Loose the counterweight and shoot upward
      Intimidate: Tell the ghoul that lunch is over
      Steal: Grab his lunch and trade it for a ride
      Disguise: Lie on the platform and be taken for freight
      Knowledge (religion): Cow the ghoul with a burial prayer
    delay: The platform sticks between two floors of tombs
    trap: {name: Runaway counterweight, against: reflex, damage: bludgeoning}

  - name: Avenue of Stone Rams
    text: Kneeling stone rams face each other down a buried temple road, without so much as a pebble between them.
    covers: [open, default]
    types: [dead-sprint]
    start: The temple doors boom open on a clear, straight road between kneeling stone rams, and the echo sets everyone running.
    sprint: [Run the gauntlet of stone stares, Keep to the groove worn by processions, Put one ram after another behind you]

  - name: Bed of the Sunless Sea
    text: The water left long ago. Hard, rippled sand runs level into the dark, farther than any light will reach.
    covers: [open, default]
    types: [dead-sprint]
    finish: Level sand runs out into a darkness as wide as a sea. Anyone who gets beyond the light will never be found.
    way_out: the edge of the light
    getaway:
      - $who runs out across the ripples, shadow first.
      - There is only a grey smudge now, and the patter of feet.
      - One buckle still glints, at the very end of the light.
    sprint: [Drum across the hard ripples, Chase the edge of the light, Crunch over a million tiny shells]

  - name: Giant King’s Nave
    text: Each flagstone here would floor a cottage. The hall runs straight to a throne that you could walk under.
    covers: [open, default]
    types: [dead-sprint]
    start: The first footfall rings through a hall built for giants. Flagstones as wide as cottages run straight to a towering throne.
    sprint: [Scurry like a mouse in a pantry, Follow the crack between two flagstones, Aim between the legs of the throne]

  - name: Glow-Worm Vault
    text: A million blue sparks hang from the roof of an immense cavern, lighting a floor of smooth, dry clay.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run by the light of false stars, Slap across the cool clay, Outpace the dark as the worms take fright]

  - name: Dwarven Deep Road
    text: Dead level and ruler straight, the old highway crosses a cavern with only its milestones for company.
    covers: [open, default]
    types: [dead-sprint]
    finish: The old highway runs ruler straight to a pair of dwarven gates, and they are closing for good.
    way_out: the dwarven gates
    getaway:
      - A gong sounds. $who passes the last milestone.
      - The gates are a cart’s width apart, and the floor shakes with them.
      - A shoulder’s width. $who turns sideways and breathes in.
    sprint: [Let good masonry do half the work, Hammer along the wagon lane, Make for the next milestone]

  - name: Obsidian Flow
    text: A river of black glass has set hard across the cavern. Your reflection runs along beneath you, upside down.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Make the black glass ring, Skate where it is too smooth to run, Keep your strides short and quick]

  - name: Hobgoblin Drill Hall
    text: The legion is out. Its parade floor lies empty from end to end, with straw dummies lined up along the sides.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Cross at a good deal more than the double, Follow the painted marching line, Charge past the straw ranks]

  - name: The Titan’s Sword
    text: A sword as wide as a street lies flat across the chasm, where its owner dropped it. There is not a speck of rust on it.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run down the groove of the blade, Set the old steel humming, Keep well in from either edge]

  - name: The Cave’s Breath
    text: All the air in the deeps leaves by this straight gallery, between leaning stalagmites. The gale is at your back.
    covers: [default, cluttered]
    types: [dead-sprint]
    start: Somewhere a great door opens, and every flame streams flat. The gale sweeps all comers down a gallery of leaning stalagmites.
    sprint: [Spread your cloak and be blown along, Keep up with your own hat, Take strides of twice the usual length]

  - name: Aisle of Effigies
    text: Marble knights lie on their tombs to left and right, feet on their dogs. The aisle between them is clear to the far wall.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Clatter over the memorial brasses, Pass a whole dynasty in one breath, Make noise enough to wake them]

  - name: Dragon’s Drag
    text: Something heavy has hauled its belly through the stalagmites for years, and left a road through them as straight as a plank.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: A road scraped through the stalagmites runs straight to the cave mouth, and out into more country than anyone could search.
    way_out: the cave mouth
    getaway:
      - $who is a small black shape against the daylight.
      - The shape reaches the last stalagmites, and shades its eyes.
      - One heap of old bones is left to climb, and then the whole world.
    sprint: [Stay between the claw marks, Send shed scales skittering, Pelt past the snapped-off stumps]

  - name: Lane of Waking Torches
    text: Tall tombs press close on both sides of one straight lane. Torches light themselves, pair by pair, just ahead of you.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: Pair by pair, torches burst alight down a lane of tall tombs. So much for doing this quietly.
    sprint: [Try to beat the next pair of torches, Overtake one shadow after another, Leave the flames flat in your wake]

  - name: Forager Ants’ Highway
    text: Giant ants have cut a lane through the fungus thickets and carried off every crumb. For the moment, there is no traffic.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: The hunt is up, and one lane leads through the fungus thickets. Giant ants cut it, and for the moment they are elsewhere.
    sprint: [Follow the vinegar smell of the trail, Get through before the next column, Pound earth packed by countless feet]

  - name: Vampire’s Wine Cellar
    text: Dusty bottles, all red, are racked to the vault along one straight aisle. The vintages get older as you go.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The aisle runs straight between racks of old bottles to a cellar flap. Beyond it is open country, and it bolts from outside.
    way_out: the cellar flap
    getaway:
      - $who reaches the oldest bottles, and the ladder beyond.
      - The flap lifts. Fresh air comes in, and somewhere a lid rattles.
      - The flap is dropping, and a hand is already on the outside bolt.
    sprint: [Run back a century in vintages, Set ten thousand bottles chiming, Trail cobwebs like a bridal veil]
