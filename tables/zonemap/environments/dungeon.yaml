# Buried halls, tombs, prisons, monster warrens, caverns and sunless waters. Its open places are vast halls and caverns.
# docs/tables.md explains the keys.
name: Dungeon
usual_cover: crowded
areas:
  halls: [tombs, prison, warrens]
  prison: [warrens, deep waters]
  tombs: [caverns, deep waters]
  warrens: [caverns]
  caverns: [deep waters]
begins: [halls, tombs, prison, warrens, caverns]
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
  - $who is searching along the wall for one loose stone.
  - A click. A slab of the wall begins to turn.
  - The slab is swinging shut again, with $who edging through.
temptations:
  - text: A chained prisoner whispers, “Please. It is only one pin.”
    areas: [halls, prison, warrens]
    ending: She drew the plans of this place, and was kept so that she would not mention the second vault.
  - text: A ruby winks in the eye socket of a fallen skull.
    areas: [tombs, caverns, warrens]
    tone: light
    ending: The ruby is real. The skull comes too, and has strong opinions about the lower levels.
  - text: A dead delver’s hand is still marking a page in a journal.
    areas: [halls, tombs, caverns, deep waters]
    ending: The page gives the password to the deepest door, and the mistake to avoid just after it.
  - text: A young kobold is caught in a snare, trying not to cry.
    areas: [warrens, caverns]
    levels: [1, 10]
    ending: From now on, traps down here have small chalk arrows beside them, pointing to the safe side.
  - text: A sword stands in a stone, labelled “For the worthy”.
    areas: [halls, caverns]
    tone: light
    ending: It comes out for anyone who says please. It is a very fine sword, and tells people so.
  - text: Gold coins are trickling, one by one, out of a crack.
    areas: [halls, prison, warrens]
    levels: [1, 10]
    ending: The handful is worth a horse. The crack is in the bottom of somebody’s treasury.
  - text: A faint ghost points, again and again, at one loose stone.
    areas: [tombs, prison, deep waters]
    ending: Behind it are her bones and the proof of who killed her. He is alive, and holds high office.
  - text: Someone is knocking from inside a small stone chest.
    areas: [halls, tombs]
    tone: light
    ending: It is a clockwork owl, which sees in the dark and has decided that it belongs to the party.
  - text: An ancient carving shows a hero with exactly your face.
    areas: [halls, tombs]
    ending: The next panel shows where the hero finds the crown. The one after has been chipped off.
  - text: A wounded scout lies against the rock, her lamp almost out.
    areas: [caverns, deep waters]
    ending: She lives, and draws from memory the three levels that her company died mapping.
  - text: A silver casket gleams under a foot of black water.
    areas: [deep waters]
    ending: It holds the seal of a drowned dynasty. Two living kings would go to war for it.
  - text: A ring of black keys hangs from a spike, just out of reach.
    areas: [prison, warrens]
    ending: Each is stamped with a cell number. One of those cells is on no plan, and is still sent food.
obstacles:
  # Halls
  - name: Lettered Floor
    area: halls
    where: at the edge of a floor of lettered tiles
    text: Every tile in this huge, bare hall bears a letter of a dead god’s name. Some have dropped into the dark, and others tilt.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip across before the tiles can tip
      Perception: Spot the letters that are worn smooth
      Climb: Traverse the wall and touch no tile at all
      Disable Device: Spike a row of tiles so that they hold
      Linguistics: Pick out the only word the tiles can spell
      Survival: Follow the last set of tracks to get across
      Knowledge (religion): Recall how the god’s name was spelled
      Knowledge (engineering): Work out where the piers stand beneath
      Strength: Heave a loose tile across the gap
      Reflex: Spring back as a tile drops away
    delay: A tile tips and leaves you hanging by the elbows
    trap: {name: Darts from the wall, against: ac, damage: piercing}
    twist: {kind: setback, text: The wrong letter opens and drops you down a chute}
  - name: Buried Orrery
    area: halls
    where: under the dome of a buried orrery
    text: Brass planets sweep low over the floor of an enormous dome, driven by bare gears. A clockwork sentinel stalks among them.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump one planet and duck the next
      Climb: Swarm up a moon and let it carry you
      Perception: See a gap coming round
      Disable Device: Throw the drive out of gear
      Reflex: Drop flat for the comet
      Overrun: Knock the sentinel flat and take its lane
      Knowledge (engineering): Work out the orbits from the gearing
      Knowledge (arcana): Know when the planets must line up
      Stealth: Keep a planet between you and the sentinel
      Will: Master the giddiness as the heavens wheel
      Strength: Hold back a brass arm while you pass
    delay: A brass arm sweeps you back the way you came
    trap: {name: Flaring brass sun, against: reflex, damage: fire}
    twist: {kind: moving, text: The floor turns with the heavens and lines up with new doors}
  - name: Toppled God
    area: halls
    where: beside a toppled idol
    text: A colossal idol lies across the nave, cracked at the neck. Its eyes still burn, and its last priest guards it with a staff.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze through the crack in the neck
      Knowledge (engineering): See that it is hollow and find the hatch
      Knowledge (religion): Recall the response that he must honour
      Disguise: Pull up your hood and come as a pilgrim
      Climb: Scale the folds of its stone robe
      Perception: Notice a way under the broken arm
      Steal: Whisk the staff from the priest’s hands
      Diplomacy: Swear to the priest that you mean no harm
      Will: Meet the burning eyes and walk on
    delay: The priest’s staff hooks you off the stone
    trap: {name: Idol’s burning gaze, against: ac, damage: fire}
  - name: Serpent Sanctum
    area: halls
    where: in a shrine of the serpent cult
    text: Incense fills the shrine so thickly that the cultists are only shapes. They sway in rows before a python on the altar.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Beyond the swaying cultists and the incense, a python guards the altar. Behind it a stair climbs to a door that bars from outside.
    way_out: the priests’ stair
    getaway:
      - $who slips through the last row of cultists.
      - The python strikes and misses. $who is behind the altar.
      - At the top of the stair, the door is starting to close.
    approaches:
      Bull Rush: Plough through the congregation
      Escape Artist: Slip out of the python’s first coil
      Bluff: Declare that the serpent has chosen you
      Fortitude: Keep a clear head in the fumes
      Perform (dance): Sway along the row to the far door
      Knowledge (religion): Know where such cults hide the priest’s door
      Perception: See where a draught draws the incense
      Knowledge (nature): Know how far a python can strike
      Handle Animal: Turn the python’s head gently aside
    delay: The incense thickens and your knees give way
    trap: {name: Spitting cobra carving, against: ac, damage: acid}
  - name: Pendulum Gallery
    area: halls
    where: in a gallery of swinging blades
    text: Five crescent blades swing across a narrow passage, each on its own beat. The floor is scored, and strewn with cut bones.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble through between the strokes
      Escape Artist: Inch along flat beneath the blades
      Climb: Cross above the pivots
      Disable Device: Wedge the first blade so it fouls the rest
      Perception: Spot the strips of floor with no scoring
      Knowledge (engineering): Work out the pause between the strokes
      Reflex: Jerk back as a blade hisses by
      Heal: Tell from the bones how low the blades cut
      Craft (traps): Rig a loop to snag the last blade
      Will: Stand still with steel passing either side
      Strength: Catch a blade’s shaft at the top of its arc
    delay: You are stuck between the third blade and the fourth
    trap: {name: The sixth blade, against: ac, damage: slashing}
  - name: Maze of Bronze Mirrors
    area: halls
    where: in a maze of bronze mirrors
    text: Tall bronze mirrors turn on pivots, above dust full of hoofprints. A minotaur shows in forty of them, lowering its horns.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Look for the opening with no reflection
      Feint: Let the minotaur charge your image
      Climb: Scramble up a panel and over the top
      Escape Artist: Slip through the gap at a panel’s pivot
      Disable Device: Free a panel and swing it aside
      Survival: Track the hoofprints to the exit
      Knowledge (engineering): Work out how the panels are angled
      Reflex: Throw yourself clear of the real horns
      Stealth: Creep along the unpolished backs
      Strength: Topple a mirror across its path
    delay: The opening ahead is only a reflection
    trap: {name: Focused beam of light, against: ac, damage: fire}
    twist: {kind: moving, text: The panels pivot and one way shuts as another opens}
  - name: The Open Rift
    area: halls
    where: in a hall split by a rift
    levels: [8, 20]
    text: A rift has split the hall, and stars burn in it. Flagstones and pillars drift across, between wardstones that are going dark.
    covers: [open, default]
    types: [standard, complex]
    finish: Pillars drift over a rift full of stars. On the far side the last wardstone holds a gate open on another world, and it is failing.
    way_out: the warded gate
    getaway:
      - $who springs from one drifting pillar to the next.
      - The wardstone dims. $who lands beside it.
      - The gate has shrunk to a slit, and $who is entering it.
    approaches:
      Acrobatics: Leap from flagstone to drifting flagstone
      Climb: Haul along a pillar as it turns
      Perception: Spot the stones that are drifting across
      Strength: Shove a floating pillar into line
      Knowledge (engineering): Judge how far the broken floor will hold
      Knowledge (planes): Know which way things fall in such a rift
      Spellcraft: Rekindle a wardstone for a moment
      Will: Shut out the voices among the stars
      Survival: Read the pull from the streaming dust
    delay: Your flagstone drifts out over nothing and stops
    trap: {name: Lash of raw void, against: reflex, damage: force}
    twist: {kind: moving, text: The drifting stones swing round to another doorway}
  - name: Lodestone Hall
    area: halls
    where: in the hall of the lodestone
    tone: light
    text: An enchanted boulder in the middle of this bare hall drags at every scrap of iron. A knight is stuck to it, lance and all.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Haul along the floor cracks against the pull
      Acrobatics: Let it swing you round and spring away
      Escape Artist: Slip any strap that it gets hold of
      Perception: See where the stray nails lie still
      Diplomacy: Ask the knight for a good hard shove
      Knowledge (engineering): Plot the curve where the pull is weakest
      Use Magic Device: Put the stone to sleep for a moment
      Steal: Whisk his lance away and pole yourself clear
      Reflex: Duck a passing helmet
      Appraise: Judge which of your buckles are real iron
    delay: You arrive beside the knight with a clang
    trap: {name: Flying scrap iron, against: ac, damage: piercing}
  - name: Occupied Circle
    area: halls
    where: beside a devil’s chalk circle
    tone: light
    text: A chalk circle ringed with braziers fills nearly all the floor. The devil inside has waited ages for somebody to scuff it.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Escape Artist: Flatten yourself behind the braziers
      Perception: See where the line leaves room to pass
      Sense Motive: Take the side the devil advises against
      Bluff: Promise to let it out on your way back
      Strength: Lift a brazier out of your path
      Spellcraft: Tell the binding lines from the decoration
      Craft (calligraphy): Mend the chalk as fast as you smudge it
      Stealth: Slip round while its back is turned
      Acrobatics: Vault a brazier and land clear of the chalk
      Climb: Cross by the wall, clear of the chalk
      Will: Turn down a really excellent offer
    delay: The devil makes an offer that needs thinking about
    trap: {name: Backlash from the circle, against: reflex, damage: fire}
  - name: Medusa’s Collection
    area: halls
    where: in a gallery of very lifelike statues
    tone: light
    text: Statues crowd the gallery, all very lifelike and all looking the same way. Over there, a woman is humming. So is her hair.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Perception: Steer by the humming with your eyes shut
      Escape Artist: Twist between the outflung stone arms
      Overrun: Put your head down and charge through her
      Dirty Trick: Drop a sack over her, snakes and all
      Diplomacy: Admire her work with your gaze lowered
      Strength: Lift a stone halfling to block her gaze
      Disguise: Freeze in a look of horror when she turns
      Feint: Show a sleeve on one side, run on the other
      Will: Resist taking just one look
      Appraise: Judge which statue is solid enough for cover
    delay: Stone fingers hook your collar and will not let go
    trap: {name: Teetering stone knight, against: reflex, damage: bludgeoning}
  - name: Library of Clay
    area: halls
    where: in a library of clay tablets
    tone: light
    text: Shelves of clay tablets lean together over aisles half full of sand. A mummified librarian raises one finger to its lips.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up the shelves and along the top
      Escape Artist: Worm through an empty pigeonhole
      Perception: Follow the trickle of sand to a doorway
      Knowledge (engineering): Pick the aisle that will stay standing
      Bluff: Report somebody talking in the next aisle
      Strength: Raise a fallen shelf and pass beneath
      Linguistics: Read the wedge marks that say Way Out
      Stealth: Leave in perfect silence
      Feint: Fumble a tablet and pass as the mummy dives
      Fortitude: Hold in a three thousand year old sneeze
    delay: You are shushed so hard that you stop dead
    trap: {name: Hushing glyph, against: reflex, damage: sonic}
  - name: The Crated Portal
    area: halls
    where: among the packing cases round a portal
    tone: light
    text: A humming stone ring fills the passage, half boxed up among packing cases. An imp with a hammer is nailing on the last planks.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: This stone ring opens on somewhere far away, and only once more. Among the packing cases, an imp is hammering planks over it.
    way_out: the stone ring
    getaway:
      - $who is tearing off planks faster than the imp can nail.
      - The hum rises. A foreign wind blows through the gap.
      - Half of $who is a thousand miles away. The ring flickers.
    approaches:
      Escape Artist: Wriggle between the planks
      Climb: Go up the cases and in at the top
      Bull Rush: Drive the imp through its own carpentry
      Bluff: Tell the imp that the order is cancelled
      Disable Device: Spring the batten that holds the rest
      Knowledge (planes): Cite a clause that any imp must honour
      Use Magic Device: Make the ring flare and shed its planks
      Stealth: Creep from case to case behind the imp
      Steal: Whisk the hammer away between blows
      Perception: Spot the plank with only one nail in it
      Reflex: Snatch your fingers from under the hammer
    delay: You are packed in straw and labelled
    trap: {name: Arcing portal rim, against: reflex, damage: electricity}
  - name: Door That Asks Riddles
    area: halls
    where: at a door that asks riddles
    tone: light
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
      Perform (comedy): Make it laugh until the latch gives
      Linguistics: Untangle the riddle’s dreadful old pun
      Will: Resist blurting out the obvious answer
    delay: The door begins again from the first line
    trap: {name: Wrong-answer jolt, against: ac, damage: electricity}
  - name: Avenue of Stone Rams
    area: halls
    where: on an avenue of stone rams
    text: Kneeling stone rams face each other down a buried temple road, its slabs rutted by a thousand years of processions.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound down the middle of the temple road, Put one ram after another behind you]
    approaches:
      Fortitude: Hold your pace in the dead, dry air
      Acrobatics: Spring over the processional ruts
      Perception: Spot the sunken slab between two rams
      Knowledge (religion): Recall which side the priests kept clear
      Perform (sing): Set the pace with a temple chant
  - name: Giant King’s Nave
    area: halls
    where: in a throne hall built for giants
    text: Each flagstone here would floor a cottage. The hall runs straight to a throne that you could walk under.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint from one vast flagstone to the next, Drive straight for the towering throne]
    approaches:
      Fortitude: Last out a hall ten times too long
      Acrobatics: Leap the trenches between flagstones
      Perception: Sight the gap beneath the throne
      Knowledge (history): Recall where giants put the slaves’ door
      Diplomacy: Rally those whom the sheer size has cowed
  - name: Upside-Down Hall
    area: halls
    where: in the upside-down hall
    text: Halfway along this bare hall, a band of runes turns down into up. Rubble and broken bones lie on the ceiling, forty feet above.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Flip as you fall upward and land running
      Climb: Cross on the wall, holding on both ways
      Perception: See where the dust starts to rise
      Strength: Haul yourself past on a lamp chain
      Disable Device: Pick one runestone out of the band
      Fortitude: Bear the sickening lurch as down turns over
      Spellcraft: Trace the edge of the spell and skirt it
      Survival: Follow the footprints along the ceiling
      Linguistics: Decipher which rune marks the safe lane
    delay: You hang between floor and roof, with nothing in reach
    trap: {name: Upward-falling flagstone, against: reflex, damage: bludgeoning}

  # Tombs
  - name: Ossuary Stacks
    area: tombs
    where: between walls of stacked bones
    text: Thighbones and skulls are stacked to the roof, with barely room to pass. The walls bulge, and a hooded monk bars the aisle.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Sidle through without touching a bone
      Perception: Glimpse a passage through the gaps
      Knowledge (engineering): Work out which bones carry no weight
      Disguise: Cowl your head and pass as a brother
      Climb: Go up the stacked bones and along the top
      Reposition: Haul the monk out of the aisle
      Diplomacy: Beg passage in the name of the dead
      Knowledge (religion): Know how the order lays out its bones
      Reflex: Duck a slide of skulls
    delay: Loose bones roll away under your feet
    trap: {name: Splintering bone arch, against: reflex, damage: piercing}
    twist: {kind: collapse, text: Six centuries of the dead slide into the aisle}
  - name: Earthenware Army
    area: tombs
    where: among ranks of clay soldiers
    text: Clay soldiers stand shoulder to shoulder in a low vault, with real spears on hinged arms. One officer still walks the ranks.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide sideways between the files
      Perception: Find the lane where a file has crumbled
      Bluff: Announce urgent dispatches for the king
      Disable Device: Jam the rod that levels the spears
      Disguise: Smear on clay dust and pass as a soldier
      Knowledge (history): Recall the old command to open ranks
      Bull Rush: Send the officer crashing through a rank
      Acrobatics: Vault a row of levelled spears
      Reflex: Twist aside as a spear arm drops
    delay: Two spears cross in front of your throat
    trap: {name: Rank of thrusting spears, against: ac, damage: piercing}
  - name: Queen’s Burial Chamber
    area: tombs
    where: in a queen’s burial chamber
    text: A gilded chariot and heaped thrones choke the chamber. In the midst of them, a withered queen is rising from her coffin.
    covers: [closed]
    types: [standard, complex]
    finish: A withered queen is rising among her thrones and chariot. Behind her a robbers’ shaft leads to the surface, on one rotten prop.
    way_out: the robbers’ shaft
    getaway:
      - $who scrambles over the thrones, and the queen’s head turns.
      - Gold crashes down. $who has reached the shaft.
      - $who is inside, and the prop is starting to split.
    approaches:
      Climb: Scramble over the heaped thrones
      Escape Artist: Wriggle between the chariot’s spokes
      Perception: Spot the hole left by earlier robbers
      Diplomacy: Beg the royal leave to withdraw
      Strength: Heave the coffin lid back over her
      Will: Keep moving under her dead stare
      Knowledge (nobility): Recall the titles that she must answer to
      Knowledge (religion): Recite the rite that bids her sleep
      Stealth: Creep behind the chariot, out of her sight
    delay: A bandaged hand closes on your belt
    trap: {name: Curse on the threshold, against: reflex, damage: force}
  - name: Root-Bound Barrow
    area: tombs
    where: in a barrow choked with roots
    text: An oak has grown down through this tomb and packed it with roots. A cracked slab leans across the passage, shedding earth.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past the oak roots and a leaning slab, the barrow opens on miles of trackless heath. The slab will not stay up much longer.
    way_out: the gap under the slab
    getaway:
      - $who forces a way in among the roots.
      - Earth pours down. $who has reached the slab.
      - You can smell heather. The slab sinks, with $who nearly through.
    approaches:
      Escape Artist: Wriggle through the thick of the roots
      Climb: Go up the taproot and over the slab
      Perception: Feel for the draught and follow it
      Strength: Raise the slab and roll under
      Knowledge (nature): Pick the dead roots that will snap
      Survival: Follow a badger’s run through the roots
      Craft (carpentry): Wedge the slab with a length of root
      Reflex: Roll clear as the slab slips
      Knowledge (engineering): See which side of the slab is still held
    delay: A root hooks your belt and holds you fast
    trap: {name: Barrow king’s chill ward, against: reflex, damage: cold}
  - name: Court of the Lich
    area: tombs
    where: in the court of a dreaming lich
    levels: [8, 20]
    text: A lich sits dreaming on a black throne, ringed by kneeling dead kings. Runes on the floor drain the warmth from all who cross.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Spot where the runes have worn away
      Overrun: Smash through the kneeling kings
      Acrobatics: Spring from one bare flag to the next
      Fortitude: Bear the cold as it drinks your life
      Bluff: Tell the kings that their master sent you
      Strength: Wrench up a flagstone to break the runes
      Spellcraft: Unpick the rune that feeds the rest
      Knowledge (religion): Speak the rite that makes the dead bow low
      Stealth: Pass the throne without stirring its dream
      Will: Drive the lich’s dream out of your head
    delay: Your legs bend, and you kneel among the kings
    trap: {name: Rune of withering, against: reflex, damage: cold}
  - name: Wights’ Banquet
    area: tombs
    where: at a banquet for the dead
    tone: light
    text: A table runs the width of the hall, laid with a feast gone to dust. The guests are still here, and the steward pulls out a chair.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle out under the chairs
      Bull Rush: Drive the steward back through the door
      Feint: Begin to sit, then spring away
      Reposition: Put the steward in a chair yourself
      Diplomacy: Send your regrets to the host
      Sense Motive: Pass behind the guest who has lost interest
      Disguise: Drape a napkin on your arm and clear plates
      Acrobatics: Slide over the table through the soup course
      Knowledge (nobility): Cite your right to the seat by the door
      Perception: Spot the one empty place at table
      Fortitude: Swallow the toast and be excused
    delay: Cold hands tuck a napkin into your collar
    trap: {name: Falling candle wheel, against: reflex, damage: bludgeoning}
  - name: Embalmers’ Workroom
    area: tombs
    where: in the embalmers’ workroom
    tone: light
    text: Slabs, salt bins and shelves of jars fill the room. Linen hangs everywhere, and a half-wrapped client has got up to complain.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Shrug through the loops of wet linen
      Bull Rush: Push the client back onto his slab
      Acrobatics: Skid across the oiled slabs
      Perception: Spot the hatch the bodies come in by
      Diplomacy: Agree that the service has been shocking
      Fortitude: Breathe the resin fumes and keep going
      Disguise: Wind on some linen and lurch out
      Trip: Haul on his loose bandage
      Heal: Know which jar he is missing
      Linguistics: Read the labels for the sleeping salts
    delay: You turn twice in the linen and are fit for burial
    trap: {name: Vat of caustic salts, against: reflex, damage: acid}
  - name: Coffin Hoist
    area: tombs
    where: at the coffin hoist
    tone: light
    text: A narrow shaft rises between tiers of tombs, with one platform on a chain. The ghoul who works it is on his lunch.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Use the tomb shelves as a ladder
      Acrobatics: Spring from wall to wall up the shaft
      Bull Rush: Knock the ghoul off the platform
      Perception: Spot the sextons’ stair behind a tomb
      Intimidate: Tell the ghoul that lunch is over
      Knowledge (religion): Cow the ghoul with a burial prayer
      Knowledge (engineering): Work out which chain frees the counterweight
      Steal: Snatch his lunch and trade it for a ride
      Disguise: Lie on the platform and pass as freight
      Fortitude: Keep your stomach, having seen the lunch
    delay: The platform sticks between two floors of tombs
    trap: {name: Runaway counterweight, against: reflex, damage: bludgeoning}
  - name: Aisle of Effigies
    area: tombs
    where: in an aisle of marble knights
    text: Marble knights lie on their tombs to left and right, feet on their dogs. The aisle between them is clear to the far wall.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Pound over the memorial brasses, Sprint the length of a dynasty]
    approaches:
      Fortitude: Run on through the bitter tomb dust
      Acrobatics: Vault a marble knight to cut the corner
      Perception: Spot the brass that has worked loose
      Knowledge (nobility): Know by the shields where the line ends
      Perform (oratory): Spur the others with these knights’ war cry
  - name: Lane of Waking Torches
    area: tombs
    where: in a lane of tombs and torches
    text: Tall tombs press close on both sides of one straight lane. Torches light themselves, pair by pair, just ahead of you.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Race the next pair of torches, Leave the flames flat in your wake]
    approaches:
      Fortitude: Bear the heat as they flare at your cheek
      Acrobatics: Hurdle the jutting tomb steps
      Perception: Pick out the ground beyond the glare
      Knowledge (arcana): Know the word that lights the whole lane
      Diplomacy: Call the others on from torch to torch
  - name: Vampire’s Wine Cellar
    area: tombs
    where: in a vampire’s wine cellar
    tone: light
    text: Dusty bottles, all red, are racked to the vault along one straight aisle. The vintages get older as you go.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Run back a century in vintages, Set ten thousand bottles chiming]
    approaches:
      Fortitude: Keep running through the coppery bouquet
      Acrobatics: Skid across a spill that has clotted
      Perception: Spot the corkscrew lying point up
      Linguistics: Read the labels to see how far is left
      Intimidate: Remind the slowest what is in the bottles

  # Prison
  - name: Convicts’ Round
    area: prison
    where: in the convicts’ exercise vault
    text: In a vast, barren vault, a ring of chained convicts trudges round and round. A warder with a whip and keys minds the far door.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the chain on both sides of the ring
      Overrun: Go through the warder at full tilt
      Diplomacy: Get the convicts to lift their chain
      Steal: Pluck the door key from the warder’s belt
      Disguise: Pass as a convict as far as the door
      Stealth: Keep a convict between you and the warder
      Perception: Spot where the chain drags slack
      Knowledge (local): Recall the signal that halts the ring
      Reflex: Duck the warder’s whip
    delay: The chain catches you and drags you along
    trap: {name: Wall-mounted arbalest, against: ac, damage: piercing}
  - name: Gibbet Well
    area: prison
    where: at a pit hung with cages
    text: Iron cages hang close together over a pit, and they are the only way across. Starved arms reach out. A gaoler stands at the winch.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Clamber from cage to cage
      Acrobatics: Set one swinging and jump at the top
      Escape Artist: Twist free of the clutching hands
      Disable Device: Knock out the pawl and ride a cage across
      Intimidate: Frighten the gaoler into winching you over
      Perception: Pick out the cages that are empty
      Knowledge (engineering): Work out which chain runs to the far side
      Will: Cross without looking into the pit
      Sleight of Hand: Slip a prisoner a file in return for a boost
      Disguise: Pass for a warder come to count heads
    delay: A prisoner grips your ankle and will not let go
    trap: {name: Plunging cage, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The chain runs out and lowers you to another level}
  - name: Penitents’ Treadwheel
    area: prison
    where: at the prison treadwheel
    text: A huge wheel full of gaunt prisoners blocks the passage. The way on shows between its spokes. An overseer drums the pace.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive between the turning spokes
      Climb: Ride the rim up and over
      Disable Device: Drop the brake beam
      Perform (percussion): Clap a slower beat until they follow it
      Stealth: Slip by the overseer among the treaders
      Bull Rush: Drive the overseer away from his drum
      Perception: Spot the missing spoke coming round
      Diplomacy: Urge the prisoners to stop as one
      Knowledge (engineering): Find the pin that takes it out of gear
      Reflex: Pull your head back from a spoke
    delay: A spoke lifts you off your feet and carries you up
    trap: {name: Unguarded gear teeth, against: reflex, damage: bludgeoning}
  - name: Gaol Gatehouse
    area: prison
    where: at the gaol’s gatehouse
    text: A portcullis is grinding down at the end of a stone throat. One guard works the windlass, and another lowers her halberd.
    covers: [closed]
    types: [standard, complex]
    finish: Beyond this falling portcullis lies the open road. One guard spins the windlass, and another lowers her halberd.
    way_out: the portcullis
    getaway:
      - The spikes are at head height. $who dodges the halberd.
      - Waist height, and the windlass is spinning free.
      - Knee height. $who drops flat and starts to roll.
    approaches:
      Acrobatics: Slide under the spikes feet first
      Overrun: Knock the halberdier flat and keep going
      Feint: Draw the halberd high and go low
      Strength: Catch the portcullis and heave it up
      Disable Device: Jam a spike in the windlass
      Bluff: Cry “Hold the gate for the governor!”
      Disguise: Stride out like a warder going off duty
      Stealth: Hug the wall on the halberd’s blind side
      Knowledge (local): Recall the garrison’s password
      Perception: Spot where a spike is missing
      Reflex: Sidestep the halberd’s thrust
    delay: The halberd pins your coat to the wall
    trap: {name: Murder-hole hot sand, against: reflex, damage: fire}
  - name: Cell of the Elder Titan
    area: prison
    where: in the cell of a chained titan
    levels: [8, 20]
    text: A titan kneels in a cell the size of a cathedral. Its rune-cut chains cross the floor, and snap taut each time that it heaves.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up a chain and over its shoulder
      Escape Artist: Slip through a link as it slackens
      Perception: See its muscles gather for the next heave
      Reflex: Drop under a chain as it snaps taut
      Diplomacy: Ask it to be still, as one who pities it
      Strength: Drag a slack chain out of the way
      Knowledge (history): Recall the name that it had when free
      Spellcraft: Wake the runes that pull its chains down
      Stealth: Cross behind it, out of its sight
      Fortitude: Keep your feet and senses when it roars
    delay: A hand as wide as a barn door comes down in your path
    trap: {name: Bursting chain link, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: "A chain tears out, and brings the wall with it"}
  - name: Torturer’s Lumber Room
    area: prison
    where: in the torturer’s lumber room
    tone: light
    text: Racks, cages and iron maidens stand jammed together. The torturer, who gets few visitors, is eager to show you how they work.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Behind the racks, the cages and the torturer, one iron maiden has a false back. Once it clicks shut, the trail ends.
    way_out: the iron maiden
    getaway:
      - $who is trying the iron maidens, and wincing at each.
      - The fifth has a draught in it, and its spikes are made of cork.
      - The iron face swings to. Its latch is a finger’s width from home.
    approaches:
      Perception: Spot the iron maiden with a false back
      Escape Artist: Be out of his manacles as soon as in them
      Acrobatics: Roll across the rack and off the far side
      Disable Device: Unlock a cage and leave by its other door
      Reposition: Sit him in the chair with the clamps
      Intimidate: Describe a technique that makes him blanch
      Disguise: Pull on a spare hood and take over the shift
      Stealth: Flit from one horrible shape to the next
      Bull Rush: Back the torturer into one of his devices
      Appraise: Judge which iron maiden is only for show
      Fortitude: Sit through a quick demonstration
    delay: A thumbscrew gets you, and it is a good one
    trap: {name: Snapping iron maiden, against: ac, damage: piercing}
  - name: Forty Years’ Tunnel
    area: prison
    where: in a tunnel dug with a spoon
    tone: light
    levels: [1, 10]
    text: This crawlway was dug with a spoon and propped with bed slats. The old prisoner who made it is just ahead, on his last yard.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle past him and out by a rat hole
      Bull Rush: Push him out through the last of the earth
      Perception: Hear where the side sounds hollow
      Diplomacy: Beg him to lie flat and let you finish
      Profession (miner): Break through with three good blows
      Perform (sing): Give him a brisker song to dig to
      Knowledge (local): Recall which cellar lies just overhead
      Steal: Whisk the spoon away and dig faster
      Knowledge (engineering): See which slat holds up the end wall
      Fortitude: Crawl on through forty years of stale air
    delay: He kicks a week’s diggings into your face
    trap: {name: Cracked bed-slat prop, against: reflex, damage: bludgeoning}
  - name: Rusted Armoury
    area: prison
    where: in the warders’ rusted armoury
    tone: light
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
      Handle Animal: Lead it aside with a trail of nails
      Stealth: Muffle your metal and creep by
      Appraise: Pick the finest steel left to throw to it
      Reflex: Jerk your sword away from a feeler
    delay: Your belt buckle crumbles, with the usual result
    trap: {name: Rack of rotten halberds, against: ac, damage: slashing}
  - name: Condemned Row
    area: prison
    where: on the row of condemned cells
    text: Iron doors line a long, straight corridor, with a gutter down the middle. Fists are beating on every one of them.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Hammer past door after door, Run flat out beside the gutter]
    approaches:
      Fortitude: Breathe the gaol stench and hold your pace
      Acrobatics: Leap the gutter where it has overflowed
      Perception: Spot the one door that is swinging open
      Will: Run on past the voices begging you to stop
      Intimidate: Roar the arms back through their hatches

  # Warrens
  - name: Goblin Arena
    area: warrens
    where: in the goblins’ arena
    text: Stained sand, a high wall and three hundred goblins howling for blood. Their champion, an ogre, stands before the beast gate.
    covers: [open]
    types: [standard, complex]
    approaches:
      Feint: Draw the ogre’s swing, then go the other way
      Acrobatics: Roll between the champion’s legs
      Dirty Trick: Fling sand in the ogre’s eyes
      Strength: Heave the beast gate up and duck under
      Climb: Scale the wall into the stands
      Knowledge (local): Cite the pit’s law of safe passage
      Intimidate: Roar until the champion gives ground
      Heal: Know from his limp which knee will fail
      Perception: Spot the spikes hidden in the sand
      Reflex: Duck the ogre’s club
      Stealth: Slip along under the wall, out of his sight
    delay: A hail of stones drives you back from the wall
    trap: {name: Spikes under the sand, against: reflex, damage: piercing}
  - name: Spider’s Larder
    area: warrens
    where: in a great spider’s larder
    text: Grey webs hang in curtains, heavy with wrapped bundles. Above them a spider as big as a cart rests one leg on a thread.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Peel yourself through the clinging sheets
      Perception: Tell the dry strands from the sticky ones
      Feint: Twang a thread and go the other way
      Climb: Cross from one hanging bundle to the next
      Intimidate: Drive the spider back with a flame
      Stealth: Move without stirring a strand
      Knowledge (nature): Know which threads a spider walks on
      Strength: Tear a curtain down from its anchors
      Reflex: Dive aside as the spider drops
      Survival: Follow the track where prey was dragged in
    delay: The web takes your arm, and tightens as you pull
    trap: {name: Whipping snare line, against: ac, damage: slashing}
  - name: Hobgoblin War Forge
    area: warrens
    where: in the hobgoblins’ war forge
    text: Channels of molten iron cross the floor between racks of new spears. Hobgoblin smiths swing a crucible along on a chain.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the channels of running iron
      Overrun: Crash through the smiths at the chain
      Perception: Spot the channel that has set hard
      Fortitude: Take the heat beside the furnace
      Reflex: Duck the swinging crucible
      Disable Device: Drop the gate that feeds the channels
      Intimidate: Scatter the smiths with a war cry
      Appraise: Pick a spear sound enough to vault on
      Stealth: Keep behind the racks, out of the glare
    delay: Fresh iron floods the channel in front of you
    trap: {name: Slopping crucible, against: reflex, damage: fire}
  - name: Stockade of Skulls
    area: warrens
    where: at a stockade hung with skulls
    text: Sharpened stakes hung with skulls close the tunnel. Orc archers man the top, and a chained wolf lies at the barred gate.
    covers: [default, cluttered, closed]
    types: [standard, complex]
    finish: Orc archers and a chained wolf hold this stockade of skulls. Past its barred gate, a hundred unmapped tunnels branch away.
    way_out: the stockade gate
    getaway:
      - $who runs in under the arrows.
      - The wolf hits the end of its chain. $who is at the gate.
      - The bar is off, and the gate is open a foot.
    approaches:
      Climb: Swarm over between the points
      Escape Artist: Force yourself between two stakes
      Perception: Spot a stake that has rotted at the foot
      Strength: Heave the bar out of its brackets
      Intimidate: Roar until the archers duck for cover
      Reflex: Swerve as the bows loose
      Handle Animal: Quiet the wolf and step past it
      Linguistics: Read the tribe’s signs for the safe approach
      Stealth: Come in close under the archers’ feet
    delay: Arrows pin you down behind a rock
    trap: {name: Staked pit, against: reflex, damage: piercing}
  - name: Hoard of the Old Red
    area: warrens
    where: on the hoard of an ancient dragon
    levels: [8, 20]
    text: An ancient red dragon lies coiled on a hill of gold that fills the cave. Where its breath falls, the coins have run together.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Scale the gold where it has fused
      Acrobatics: Vault the tail as it slides across
      Perception: Catch the eye closing
      Fortitude: Cross the scorching wind of its breath
      Will: Master the dread that rolls off it
      Bluff: Claim to bring tribute from a rival
      Strength: Heave a golden door up as a shield
      Stealth: Cross the loose coins without a sound
      Knowledge (history): Recall on which side it was blinded
    delay: The gold slides and carries you towards the jaws
    trap: {name: Gout of dragon fire, against: reflex, damage: fire}
  - name: Warren Kitchen
    area: warrens
    where: in the goblins’ kitchen
    tone: light
    levels: [1, 10]
    text: Goblin cooks swarm among cauldrons and hanging carcasses. The head cook looks you over and calls for a bigger pot.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Wade through the cooks at knee height
      Escape Artist: Slither out of a dozen greasy hands
      Climb: Swing along the meat hooks
      Knowledge (local): Recall how goblins dread dogs, and bark
      Dirty Trick: Jam a pot down over the head cook’s ears
      Bluff: Warn them that you are poisonous
      Profession (cook): Call for more salt and send them scurrying
      Stealth: Move from carcass to carcass
      Fortitude: Taste the stew and be let by as a friend
      Perception: Spot the serving hatch through the steam
    delay: Somebody peppers you, thoroughly
    trap: {name: Tipping cauldron, against: reflex, damage: fire}
  - name: Kobold Hatchery
    area: warrens
    where: in a kobold hatchery
    tone: light
    levels: [1, 10]
    text: The roof drops to waist height over warm sand packed with eggs. Hatchlings pour towards you, and behind them comes the nurse.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Crawl on, shedding hatchlings as you go
      Perception: See where no eggs are buried
      Bull Rush: Shove the nurse back down her own tunnel
      Knowledge (local): Know where kobolds put the bolt-hole
      Disable Device: Unhook the snares that guard the nests
      Perform (sing): Croon the whole brood to sleep
      Intimidate: Scare them off with your best dragon
      Linguistics: Read the nurse’s marks for the clear lane
      Fortitude: Crawl over the scorching sand
    delay: Five hatchlings decide that you are their mother
    trap: {name: Pot of hot coals, against: reflex, damage: fire}
  - name: Otyugh’s Midden
    area: warrens
    where: at an otyugh’s midden
    tone: light
    text: Everything that the dungeon throws away is heaped here to the roof. An otyugh wallows in the only gap, tasting things.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Scale the heap by its larger bones
      Escape Artist: Slither out of a curious tentacle
      Bull Rush: Shunt it back into its own wallow
      Diplomacy: Promise it something truly rotten
      Dirty Trick: Knot two tentacles together
      Fortitude: Tunnel through and be ill later
      Disguise: Roll in it and pass as old leftovers
      Survival: Follow a rat run through the heap
      Knowledge (nature): Know which filth it cannot resist
      Perception: Spot its eye stalk among the rubbish
    delay: You are picked up, licked and put back
    trap: {name: Buried broken crockery, against: reflex, damage: slashing}
  - name: Suspicious Storeroom
    area: warrens
    where: in a storeroom where something drools
    tone: light
    text: Chests, barrels and wardrobes are piled to the vault, with one crooked path between. Something here is drooling.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Perception: Notice which chest is breathing
      Climb: Go over the pile, testing each hold
      Feint: Reach for a lid, and run when it snaps
      Intimidate: Talk loudly about needing firewood
      Reflex: Snatch your leg from a barrel’s jaws
      Stealth: Pass without nudging any furniture
      Escape Artist: Squeeze by without touching the wardrobe
      Appraise: Judge which joinery no joiner made
      Strength: Tear yourself off a sticky trunk
    delay: A footstool glues itself to your shin
    trap: {name: Needle in a real chest, against: ac, damage: piercing}
  - name: Spotless Corridor
    area: warrens
    where: in an oddly clean corridor
    tone: light
    text: This passage is oddly clean. Ahead, a helmet and some coins hang in mid-air, wobbling, and the jelly around them is advancing.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Brace across the ceiling as it slides under
      Escape Artist: Squeeze by where its corner is rounded
      Perception: Spot a dusty alcove that it never reaches
      Acrobatics: Dive through the gap along the top
      Strength: Lift a drain slab and crawl beneath it
      Fortitude: Shut your mouth and wade through
      Survival: Track a rat to its way round
      Knowledge (nature): Know what food will draw a jelly aside
      Craft (alchemy): Mix a salt that makes it shrink away
    delay: Your arm goes in to the elbow and comes out numb
    trap: {name: Puddle of leftover slime, against: reflex, damage: acid}
  - name: Hobgoblin Drill Hall
    area: warrens
    where: in a hobgoblin drill hall
    text: The legion is out. Its parade floor lies empty from end to end, with painted marching lines and hacked straw dummies.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Charge past the straw ranks, Sprint down the painted marching line]
    approaches:
      Fortitude: Hold a pace meant to break recruits
      Acrobatics: Hurdle a fallen dummy
      Perception: Spot caltrops left out from drill
      Linguistics: Read the floor markings for the exit
      Intimidate: Drive the others on like a drillmaster
  - name: Forager Ants’ Highway
    area: warrens
    where: on a road cut by giant ants
    text: Giant ants have cut a lane through the fungus thickets. The packed earth reeks of their acid, and a column is rustling nearby.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Pound earth packed by countless feet, Sprint through ahead of the next column]
    approaches:
      Fortitude: Breathe the acid reek and run on
      Acrobatics: Leap a dropped load of fungus
      Perception: Hear which side the column is coming from
      Knowledge (nature): Know which scent marks the outward trail
      Handle Animal: Turn a stray worker aside by its feelers

  # Caverns
  - name: Cooling Lava Lake
    area: caverns
    where: on the crust of a lava lake
    text: The cavern floor is a black crust, seamed with orange and ticking as it cools. Plates of it tilt, and vents spit fire.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap from plate to tilting plate
      Knowledge (dungeoneering): Judge which crust will bear your weight
      Survival: Test the crust ahead with thrown stones
      Perception: Spot where the crust has stopped glowing
      Fortitude: Run straight over on smoking soles
      Climb: Traverse the cavern wall above the heat
      Reflex: Jump clear as a vent spits
      Strength: Topple a stone spire across a seam
      Knowledge (nature): Know a vent by the sulphur round it
      Craft (leather): Bind your boots in soaked hide
    delay: The crust sags, and you must back off it
    trap: {name: Blister of molten rock, against: reflex, damage: fire}
    twist: {kind: collapse, text: The crust breaks up into slowly turning rafts}
  - name: Great Sinkhole
    area: caverns
    where: in the shaft of a great sinkhole
    text: Far overhead is a hole full of sky. A ledge winds round the bare shaft, and a harpy sings on a nest of bones at its narrowest.
    covers: [open, default]
    types: [standard, complex]
    finish: A ledge spirals up the bare shaft, past a harpy singing on her nest of bones, to open sky and a whole world in which to vanish.
    way_out: the spiral ledge
    getaway:
      - $who starts up the ledge, close to the wall.
      - A shriek and a burst of feathers. $who is past the nest.
      - High against the sky, $who has reached the grass at the rim.
    approaches:
      Feint: Grab at an egg, then dart by
      Acrobatics: Clear the nest in one jump
      Dirty Trick: Throw your cloak over the harpy’s head
      Stealth: Edge by while she preens
      Climb: Cross the bare wall and skip the ledge
      Fly: Take the open middle of the shaft
      Will: Shut out her song and keep to the ledge
      Knowledge (nature): Know when a nesting harpy will not rise
      Perform (sing): Drown her song with your own
      Perception: Spot where the ledge is undercut
    delay: The song draws you to the very edge
    trap: {name: Undercut ledge, against: reflex, damage: bludgeoning}
  - name: Guano Flats
    area: caverns
    where: on the guano flats
    text: Ten thousand bats hang over a grey plain of guano, waist deep in places. Old miners’ planks cross it, and the fumes burn.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Pick out where the crust has dried hard
      Knowledge (nature): Know which sounds will set the bats off
      Fortitude: Wade on with your eyes streaming
      Stealth: Tiptoe under the sleeping colony
      Acrobatics: Spring from plank to sinking plank
      Climb: Work along the wall below the roost
      Strength: Drag a plank free and throw it ahead
      Reflex: Drop flat as the swarm pours down
      Survival: Read the bats’ flight for the way out
    delay: The swarm comes down, and you can see nothing
    trap: {name: Pocket of dung gas, against: reflex, damage: fire}
  - name: The Crystal Squeeze
    area: caverns
    where: at a cleft lined with crystals
    text: The cave narrows to a cleft lined with crystals as long as swords. A loose boulder hangs in it, and a cold draught blows through.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Breathe out and slide between the points
      Climb: Chimney up to where the cleft is wider
      Perception: Spot a gap hidden by the glitter
      Strength: Snap off the crystals that bar the way
      Knowledge (engineering): See what holds the boulder, and spare it
      Appraise: Tell the flawed crystals from the sound
      Survival: Follow the draught to the widest branch
      Fortitude: Take the cuts and push through
      Will: Keep calm with rock against your ribs
    delay: You stick fast, with a point at your throat
    trap: {name: Slipping boulder, against: reflex, damage: bludgeoning}
  - name: Purple Worm’s Bore
    area: caverns
    where: in the bore of a purple worm
    levels: [8, 20]
    text: The tunnel is perfectly round, slick and still warm. The worm that made it fills it almost to the roof, and its sting is lashing.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze along between worm and wall
      Climb: Crawl forward over the ridges of its back
      Reflex: Duck as the tail lashes
      Stealth: Step too lightly for it to feel
      Survival: Read the tremors and go as it moves on
      Perception: Spot an older bore that cuts across this one
      Feint: Draw the sting and pass while it is stuck
      Knowledge (nature): Know where the sting cannot reach
      Strength: Heave a boulder on to the tail
    delay: The worm heaves back and pins you to the wall
    trap: {name: Dripping worm venom, against: reflex, damage: acid}
    twist: {kind: collapse, text: The fresh tunnel sags and starts to fill with earth}
  - name: Troll’s Toll Arch
    area: caverns
    where: at a troll’s toll bridge
    tone: light
    text: One thin rib of rock crosses a gulf with no bottom. A troll sits halfway over, beside a bucket marked TOLE.
    covers: [open, default]
    types: [standard, complex]
    finish: A rib of rock spans the last gulf, and a troll sits on it with his toll bucket. One more party, he says, and then he closes.
    way_out: the rock bridge
    getaway:
      - $who edges out along the rib of rock.
      - Something clanks in the bucket. The troll counts it. He gets to one.
      - The troll lifts a leg to let one by, and reaches for the SHUT sign.
    approaches:
      Climb: Go hand over hand along the underside
      Feint: Reach for your purse, then bolt
      Fly: Cross the gulf well out of arm’s reach
      Bluff: Swear that someone fatter is coming
      Intimidate: Show the troll a naked flame
      Appraise: Pick the shiniest worthless thing you own
      Sleight of Hand: Rattle the bucket and keep the coin
      Acrobatics: Spring past on the last inch of rock
      Steal: Snatch his bucket and toss it behind you
      Perception: Notice when he stops to count
      Reflex: Duck a grab for your ankles
    delay: The troll holds you up by one leg and shakes
    trap: {name: Boulder on a rope, against: ac, damage: bludgeoning}
  - name: Dragon’s Bed
    area: caverns
    where: on a young dragon’s heap of coppers
    tone: light
    levels: [1, 10]
    text: Dunes of copper coins roll from wall to wall. A young dragon, just starting out in life, dozes across the way with one eye open.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Ride a shield down the sliding coins
      Climb: Scramble up the dune behind its back
      Feint: Lunge at the hoard and veer off
      Diplomacy: Admire the hoard without slowing down
      Sense Motive: See which heap it cares least about
      Stealth: Cross the coins without a clink
      Appraise: Find the one good gem and throw it far
      Perception: Catch the moment when the eyelid droops
      Dirty Trick: Flick a copper into its open eye
      Reflex: Dodge a sleepy flick of the tail
    delay: You sink to the thighs in small change
    trap: {name: Acid-filled goblet, against: reflex, damage: acid}
  - name: Rival Delvers’ Camp
    area: caverns
    where: in some other adventurers’ camp
    tone: light
    text: Four adventurers have pitched tents, tripwires and a saddled mule right across the cavern. They are arguing over shares.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Perception: Spot the tripwires and step high
      Overrun: Run down the one in the pointed hat
      Bluff: Yell that there is treasure behind you
      Disable Device: Snip the wires as you come to them
      Trip: Send their fighter sprawling into a tent
      Appraise: Price their loot aloud and start a brawl
      Stealth: Slip round the back of the tents
      Ride: Ride the mule straight through the camp
      Knowledge (local): Cite the delvers’ code on right of way
      Reflex: Dodge a thrown share
    domestic: true
    delay: A tent comes down with you inside it
    trap: {name: Wizard’s warding rune, against: reflex, damage: force}
  - name: Shrieker Plantation
    area: caverns
    where: in a plantation of giant mushrooms
    tone: light
    levels: [1, 10]
    text: Mushrooms taller than doors grow in tight rows. The purple ones scream when touched, and a deep gnome guards the crop with a hoe.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce along the tops of the caps
      Escape Artist: Thread the stalks without brushing one
      Perception: Find a row with no purple in it
      Bull Rush: Drive the gnome back down his own furrow
      Diplomacy: Praise the crop and ask for the footpath
      Stealth: Crawl below the gills, soft as mould
      Knowledge (nature): Know which of the purple ones are unripe
      Steal: Whisk the hoe away and part the stalks
      Survival: Follow the damp of the drainage furrow
      Fortitude: Run on through the screaming
    delay: A puffball bursts and you sneeze yourself double
    trap: {name: Ripe shrieker bed, against: reflex, damage: sonic}
  - name: Glow-Worm Vault
    area: caverns
    where: in a cavern lit by glow-worms
    text: A million blue sparks hang on threads from the roof of an immense cavern, lighting a floor of smooth, cracked clay.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run flat out under the blue light, Pound across the cool clay]
    approaches:
      Fortitude: Keep your wind over the whole vast floor
      Acrobatics: Leap the widest cracks in the clay
      Perception: Make out the far opening by the glow
      Knowledge (nature): Know that the worms crowd over a draught
      Diplomacy: Hush the others before the lights go out
  - name: Dwarven Deep Road
    area: caverns
    where: on the old dwarven highway
    text: Dead level and ruler straight, the old highway crosses a cavern. Rune-cut milestones stand along its wagon ruts.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Hammer along the wagon lane, Sprint for the next milestone]
    approaches:
      Fortitude: Hold the pace from stone to stone
      Acrobatics: Vault a fallen milestone
      Perception: Spot where the roadbed has sunk
      Linguistics: Read the milestones for the short way
      Perform (sing): Strike up a dwarven marching song
  - name: The Titan’s Sword
    area: caverns
    where: on a giant sword that bridges a chasm
    text: A sword as wide as a street lies flat across the chasm, where its owner fell. There is not a speck of rust on it.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run down the groove of the blade, Sprint until the old steel hums]
    approaches:
      Fortitude: Push on through the chasm’s freezing wind
      Acrobatics: Turn a skid on the steel into a leap
      Perception: Spot the notch in the blade ahead
      Will: Ignore the drop beyond each edge
      Diplomacy: Talk the others out on to the steel
  - name: Riding-Beetle Paddock
    area: caverns
    where: in a paddock of riding beetles
    tone: light
    levels: [1, 10]
    text: Saddled beetles as big as ponies graze a cavern of lichen. Their dwarf drover has just shut the stone gate, and looks pleased.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Mount a beetle and steer by the feelers
      Acrobatics: Cross the herd from shell to shell
      Overrun: Flatten the drover on your way to the gate
      Perception: Spot where the herd has worn the wall low
      Knowledge (nature): Know where a beetle’s blind spot lies
      Bluff: Shout that his prize beetle is on its back
      Strength: Lift the stone gate off its pins
      Handle Animal: Drum on a shell until the herd moves over
      Stealth: Pass the drover behind a grazing beetle
      Reflex: Hop clear of an inquisitive mandible
    domestic: true
    delay: A beetle takes your cloak for lichen
    trap: {name: Rustler’s shin snare, against: ac, damage: slashing}
  - name: Obsidian Flow
    area: caverns
    where: on a river of black glass
    text: A river of black glass has set hard across the cavern. It is as slick as ice, and its ripples have edges like razors.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Make the black glass ring, Sprint straight down the hardened river]
    approaches:
      Fortitude: Run on as the edges cut through your boots
      Acrobatics: Slide the smooth stretches on your feet
      Perception: Spot a bubble under the thin glass
      Knowledge (dungeoneering): Know where such a flow sets roughest
      Perform (oratory): Call a short, even step for the others
  - name: The Cave’s Breath
    area: caverns
    where: in the gallery where the cave breathes
    text: All the air in the deeps passes through this straight gallery, first in and then out. The stalagmites have been worn to stumps.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Drive on through the roaring air, Sprint in the lull between two breaths]
    approaches:
      Fortitude: Bear the grit that the gale drives at you
      Acrobatics: Leap the stumps on a following gust
      Perception: Hear the wind about to turn
      Survival: Read the dust for the sheltered side
      Diplomacy: Rally the others into one close file
  - name: Dragon’s Drag
    area: caverns
    where: on the road that a dragon has worn
    text: Something heavy has hauled its belly through the stalagmites for years. Its road is straight, and strewn with stumps and scales.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Pelt down the polished groove, Send the shed scales flying]
    approaches:
      Fortitude: Run through the lingering reek of sulphur
      Acrobatics: Hurdle the snapped-off stumps
      Perception: Spot a shed scale standing on edge
      Survival: Keep to the smooth between the claw marks
      Diplomacy: Steady those who have seen the claw marks

  # Deep waters
  - name: Blindfish Mere
    area: deep waters
    where: on the shore of a black lake
    text: A black lake lies flat and deep under a roof too high to see. An eyeless fisherman waits in the only coracle, paddle in hand.
    covers: [open]
    types: [standard, complex]
    finish: No trail survives this deep, black lake. An eyeless fisherman waits in the only coracle, and the far shore is on no map.
    way_out: the coracle
    getaway:
      - $who splashes out towards the coracle.
      - The fisherman turns his blind face, and nods.
      - The coracle settles under its new load. The paddle dips.
    approaches:
      Swim: Strike out through the freezing water
      Bull Rush: Shove the fisherman off and take his boat
      Perception: Spot a causeway just under the surface
      Steal: Snatch the paddle and launch the coracle
      Survival: Read the ripples for a place to wade
      Stealth: Cling unseen to the stern as he puts out
      Diplomacy: Persuade the fisherman to ferry you
      Knowledge (nature): Know that blindfish shoal in the shallows
      Fortitude: Wade on as the cold stops your breath
    delay: Something long and cold winds round your ankle
    trap: {name: Line of sunken hooks, against: ac, damage: piercing}
  - name: Rimstone Stairs
    area: deep waters
    where: at a stair of brimming pools
    text: Deep green pools step across a great cavern, each brimming over a thin white lip. Blind salamanders as long as boats lie in them.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Dive from each pool into the next
      Acrobatics: Leap from one wet lip to the next
      Climb: Cling to the flowstone beside the pools
      Perception: Spot a white shape under the surface
      Knowledge (dungeoneering): Tell sound rimstone from hollow
      Reposition: Heave a salamander off the rim
      Knowledge (nature): Know what ripple makes them strike
      Survival: Follow the main flow to the way out
      Handle Animal: Draw a salamander off with a splash
      Reflex: Snatch your leg from a lunge
    delay: A lip crumbles and drops you into a pool
    trap: {name: Shattering stone lip, against: reflex, damage: slashing}
    twist: {kind: setback, text: The overflow sluices you away through a side cave}
  - name: Pillared Cistern
    area: deep waters
    where: in a pillared cistern
    text: Columns stand in deep, still water, linked by tie rods and a rotten walkway. Something long and ridged is circling among them.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring over the gaps in the walkway
      Climb: Swing along the tie rods between columns
      Perception: Pick out the planks that are still nailed
      Stealth: Cross without troubling the water
      Survival: Read the wake and go when it turns
      Swim: Strike out while it is on the far side
      Feint: Splash on one side and cross on the other
      Knowledge (engineering): Work out where the builders’ ledge must run
      Strength: Wrench up a plank to bridge a gap
      Reflex: Jump as jaws burst through the walkway
    delay: You cling to a column while the jaws go by
    trap: {name: Sucking drain grate, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The walkway keels over and floats off in pieces}
  - name: Funeral Barge Landing
    area: deep waters
    where: at the funeral barge’s landing
    text: Coffins wait in stacks beside a deep, sunless river. A hooded boatman is loading his barge, and he carries only the dead.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: A hooded boatman loads coffins on a deep, sunless river. He takes only the dead, and nothing on his barge is ever seen again.
    way_out: the funeral barge
    getaway:
      - $who is among the coffins, edging towards the barge.
      - The boatman turns away, and $who is aboard.
      - He lifts the rope from the post, and sets his pole against the stone.
    approaches:
      Acrobatics: Leap from the stacked lids to the deck
      Strength: Shoulder a coffin and carry it aboard
      Swim: Swim the black river beside the barge
      Perception: Spot a coffin that is empty
      Knowledge (local): Recall the fare that custom demands
      Bluff: Claim to be escorting one of the dead
      Steal: Snatch the pole and push off
      Knowledge (religion): Speak the rite that he may not refuse
      Stealth: Slip aboard behind the stacked coffins
      Will: Look under his hood and hold your nerve
    delay: The boatman’s pole comes down across your path
    trap: {name: Sliding lead coffin, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The barge drifts on from one dark landing to the next}
  - name: Drowned Stair
    area: deep waters
    where: at a stair that runs under water
    text: The steps go down into icy water, and the roof goes down after them. An old guide rope leads under, past a white eel in a crack.
    covers: [closed]
    types: [standard, complex]
    finish: The steps run down under water, where a guide rope leads past a white eel and out to the river. No hound could follow.
    way_out: the guide rope
    getaway:
      - $who wades down the steps, towards the rope.
      - One deep breath, and then a deeper.
      - The water closes over. The rope jerks, and $who is almost gone.
    approaches:
      Swim: Take a breath and kick for the far side
      Climb: Haul yourself along the sunken rope
      Perception: Find the air pockets along the roof
      Escape Artist: Squeeze through the dry crack overhead
      Knowledge (dungeoneering): Tell from the current which way is short
      Fortitude: Bear the cold without gasping
      Survival: Feel for the flow and let it take you
      Knowledge (nature): Know how to pass an eel unbitten
      Craft (rope): Splice the guide rope where it has parted
      Strength: Shift the fallen block that narrows the way
    delay: Your breath runs out and you must turn back
    trap: {name: Submerged iron spikes, against: ac, damage: piercing}
    twist: {kind: setback, text: The undertow pulls you down a different flooded passage}
  - name: Pool of the Aboleth
    area: deep waters
    where: beside the pool of an aboleth
    levels: [8, 20]
    text: A slimed causeway crosses a drowned temple. Thralls stand along it, and below them something older than the gods opens three eyes.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Swim through the temple’s sunken arches
      Overrun: Drive through the line of thralls
      Perception: See which stretch of causeway is illusion
      Will: Force its voice out of your mind
      Reflex: Duck a tentacle as it sweeps the stones
      Diplomacy: Call a thrall back to himself
      Reposition: Drag a thrall out of your path
      Disguise: Slacken your face and walk as they do
      Knowledge (arcana): Know the sign that breaks its hold
      Acrobatics: Leap a gap and land on the slime
    delay: You find yourself walking down into the water
    trap: {name: Burning slime, against: reflex, damage: acid}
    twist: {kind: setback, text: A wave sweeps you off into a drowned side chapel}
  - name: Bed of the Sunless Sea
    area: deep waters
    where: on the bed of a sunless sea
    text: A sea that never saw the sun has drawn back from its bed. Rippled sand runs level into the dark, edged by small black waves.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Drum across the hard ripples, Sprint along the edge of the waves]
    approaches:
      Fortitude: Run on with your feet numb from the wash
      Acrobatics: Leap the channels that cut the sand
      Perception: Catch the shine of quicksand ahead
      Survival: Read the ripples for the firmest line
      Perform (sing): Sing out to keep all together in the dark
