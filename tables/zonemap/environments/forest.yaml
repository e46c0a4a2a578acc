# Old woods and their clearings: woodland trades, a river, fey places and the tunnels under the roots.
# docs/tables.md explains the keys.
name: Forest
usual_cover: cluttered
areas:
  outer woods: [glades, riverbanks]
  glades: [riverbanks, deep wood]
  riverbanks: [deep wood]
  deep wood: [under the roots]
begins: [outer woods, glades, deep wood]
delays:
  - A root hooks your foot and throws you
  - A thorny stem drags at your sleeve
  - The loose earth slides from under you
traps:
  - {name: Falling dead wood, against: reflex, damage: bludgeoning}
  - {name: Poacher’s spring bow, against: ac, damage: piercing}
  - {name: Leaf-covered stake pit, against: reflex, damage: piercing}
way_out: the hidden path
getaway:
  - $who makes for a gap, half hidden by ivy.
  - Behind the ivy is a path, and it forks again and again.
  - $who is in the gap, and the leaves are falling back across it.
temptations:
  - text: A forester lies bleeding, with one leg in a mantrap.
    areas: [outer woods, glades, riverbanks]
    ending: The forester lives, and teaches the party the hidden paths that are on no map.
  - text: An arrow stands in the ground, with a note tied round it.
    areas: [outer woods, glades, deep wood]
    ending: The note tells an outlaw where a ransom is buried. The outlaw never got it.
  - text: A dead elf’s hand is closed round a sealed bark scroll.
    areas: [riverbanks, deep wood, under the roots]
    ending: It warns of a blight in the heart of the wood. The elves will owe a great debt to whoever delivers it.
  - text: A bright sword hilt juts from the grip of a root.
    areas: [deep wood, under the roots]
    ending: The blade has no speck of rust. It bears the name of an heir who vanished here, and whose house still searches.
  - text: Small bare footprints turn, mid-stride, into paw prints.
    areas: [outer woods, glades, riverbanks, deep wood]
    ending: They lead to a miller’s missing daughter. She can track anything, and knows who laid the curse on her.
  - text: A fox in a snare looks at you and says, “Well?”
    areas: [outer woods, glades, deep wood]
    tone: light
    ending: The fox pays its debts. It brings a hen at once, and later a warning that saves a life.
  - text: A golden apple lies in plain view, with no tree to blame.
    areas: [glades, riverbanks, under the roots]
    tone: light
    ending: One slice cures any fever. There are eight slices, and the pips are worth trying.
  - text: A small lost boy is following a trail of sweets.
    areas: [outer woods, glades]
    tone: light
    levels: [1, 10]
    ending: His father is the king’s forester, who will be looking the other way from now on.
  - text: An old woman has dropped her firewood, and waits.
    areas: [outer woods, riverbanks, deep wood]
    tone: light
    ending: She is not an old woman. She grants one favour, to be called for under any oak.
  - text: A tiny voice says that nobody your size can dance.
    areas: [glades, deep wood, under the roots]
    tone: light
    ending: The pixies concede the point. The dancer’s boots will never snap a twig again.
  - text: A pot of old silver has been half dug up by badgers.
    areas: [deep wood, under the roots]
    ending: There are two hundred coins, all from a kingdom that no chronicle names. Each has a map on the back.
  - text: An owlbear chick is on its back, and cannot get up.
    areas: [deep wood, under the roots]
    tone: light
    ending: Its mother saw. Something very large now walks round the party’s camp at night, keeping guard.
  - text: A dying unicorn lies with a black arrow in its flank.
    areas: [glades, riverbanks, deep wood]
    levels: [8, 20]
    ending: With the arrow drawn, it lives. It will come once when called, and can bring back one of the newly dead.
obstacles:
  - name: Charcoal Hearths
    area: outer woods
    where: among the charcoal hearths
    text: Turf-covered mounds leak yellow smoke across the path, with fire just under the crust. A burner with a rake bars the way.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Scramble over a mound that has cooled
      Perception: Find the clear air between the plumes
      Overrun: Charge through the burner’s rake
      Acrobatics: Leap a mound where the crust has split
      Bluff: Shout that his far mound has caught
      Knowledge (engineering): Work out which crusts will bear weight
      Fortitude: Run through the smoke with burning eyes
      Stealth: Pass the burner inside the smoke
      Survival: Read the wind and keep above the fumes
    delay: You double over, coughing black
    trap: {name: Hollow-burnt mound, against: reflex, damage: fire}
  - name: Sawpit
    area: outer woods
    where: at the sawpit
    text: An oak trunk lies over a long pit between plank stacks. Two sawyers drive a seven-foot blade through it, and the path is shut.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the trunk and spring past the saw
      Climb: Go over the seasoning planks
      Reflex: Dart through the pit on the upstroke
      Perception: Spot an aisle between the stacks
      Diplomacy: Get the sawyers to hold their stroke
      Disable Device: Slip out the wedge and bind the saw
      Strength: Lever the trunk off its bearers
      Appraise: Pick a sound plank to cross the pit
      Survival: Follow the drag marks round the stacks
    delay: You slide into the pit, waist deep in sawdust
    trap: {name: Whipping pit saw, against: ac, damage: slashing}
  - name: Holloway
    area: outer woods
    where: in the holloway
    text: Centuries of wheels have sunk this lane between walls of roots. A timber wagon is wedged in it, and its horse is panicking.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: A wedged wagon and its panicking horse cork this sunken, root-walled lane. Past them it forks three ways, on trackless stone.
    way_out: the fork in the lane
    getaway:
      - $who slips under the tail of the wagon.
      - The horse rears, and $who is through beneath its hooves.
      - The fork is three strides off, and the bank hides all three ways.
    approaches:
      Escape Artist: Crawl out between the wheels
      Climb: Go along the wall by the roots
      Perception: Spot a notch worn in the bank
      Reflex: Dodge past the lashing hooves
      Knowledge (engineering): See where to lever the wagon loose
      Disable Device: Free the jammed brake
      Strength: Put your back under the wagon and heave
      Handle Animal: Quiet the horse and lead it forward
      Craft (carpentry): Rig a ramp from the wagon’s tailboard
    domestic: true
    delay: The wagon lurches and pins you to the bank
    trap: {name: Slumping earth bank, against: reflex, damage: bludgeoning}
  - name: Poacher’s Coppice
    area: outer woods
    where: in the poacher’s coppice
    text: Hazel rods grow close, with a wire or an iron trap in every gap. The poacher who set them stands his ground with a snarling dog.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Perception: Catch the glint of each wire
      Escape Artist: Wriggle between the unwired rods
      Bull Rush: Drive the poacher back down his own path
      Knowledge (local): Recall how local poachers mark their sets
      Disable Device: Spring the traps one by one
      Intimidate: Talk of the gallows till he shows the way
      Sense Motive: See from his face which gap is safe
      Reflex: Snatch your foot from closing jaws
      Stealth: Work round out of the dog’s hearing
      Handle Animal: Call the dog and follow where it treads
    domestic: true
    delay: A wire closes round your ankle
    trap: {name: Bent-hazel snare, against: ac, damage: slashing}
  - name: Hanging Oaks
    area: outer woods
    where: under the hanging oaks
    text: Iron cages hang low from every bough, with dead outlaws in them. Their arms reach through the bars for whoever passes.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Perception: Pick out the cages that hang empty
      Climb: Cross by the boughs above the chains
      Escape Artist: Twist out of the dead men’s grip
      Strength: Swing a cage aside and run by
      Intimidate: Cow the dead in a hangman’s voice
      Disable Device: Slip a chain and drop a cage
      Knowledge (religion): Say the burial words they were denied
      Will: Walk on while they plead with you
      Stealth: Creep below them without a clink
    delay: A dead hand closes on your collar
    trap: {name: Falling gibbet cage, against: reflex, damage: bludgeoning}
  - name: Foresters’ Stockade
    area: outer woods
    where: at the foresters’ stockade
    text: A wall of sharpened trunks shuts the track. Foresters with drawn bows man the gate, and their orders are to pass nobody.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Foresters with drawn bows are closing the gate in a wall of sharpened trunks. Once it is barred, it will not open for anyone.
    way_out: the stockade gate
    getaway:
      - $who breaks for the gate, with arrows falling short.
      - One leaf of the gate is shut, and the other is swinging.
      - $who is in the gap. The foresters have lifted the bar.
    approaches:
      Climb: Scale the wall between two points
      Perception: Spot a trunk rotted at the foot
      Escape Artist: Squeeze between two warped trunks
      Strength: Force the gate against its keepers
      Diplomacy: Persuade their captain of your need
      Bluff: Claim to carry the warden’s orders
      Knowledge (history): Cite the forest charter’s right of way
      Reflex: Dodge the first flight of arrows
      Stealth: Reach the wall unseen through the ferns
    delay: An arrow at your feet brings you up short
    trap: {name: Stake-lined ditch, against: reflex, damage: piercing}
  - name: The Iron Reaper
    area: outer woods
    where: in the path of the iron reaper
    levels: [8, 20]
    text: A rune-driven engine as tall as a keep is mowing down the forest. Whole oaks topple from its blades, and nobody is steering.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Perception: See which oak will be the next to fall
      Climb: Go up a leg and over its iron back
      Acrobatics: Dive between two sweeping blades
      Reflex: Dodge an oak as it comes down
      Strength: Ram a trunk into its gears
      Knowledge (engineering): Work out where the blades cannot reach
      Disable Device: Pull the pin from a driving chain
      Spellcraft: Break one rune and stall it a moment
      Survival: Read its swathe and cut behind the turn
    delay: A felled oak buries you in its crown
    trap: {name: Thrown saw blade, against: ac, damage: slashing}
    twist: {kind: moving, text: The engine wheels about and mows across a different path}
  - name: Pannage Oaks
    area: outer woods
    where: among the pigs at Pannage Oaks
    tone: light
    levels: [1, 10]
    text: Two hundred pigs have been turned out for the acorns. They fill the ground between the oaks, and a small girl is in charge.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Ride: Straddle the biggest sow and hold her ears
      Overrun: Plough through the bacon
      Climb: Swing from one low limb to the next
      Knowledge (local): Recall this parish’s pig call
      Diplomacy: Hire the girl to clear you a lane
      Strength: Lift a sleeping hog off the path
      Handle Animal: Part the herd with a hazel switch
      Survival: Cut through where the acorns are all eaten
      Acrobatics: Leapfrog from hog to hog
      Perception: Spot a lane behind the fattest sow
      Reflex: Sidestep a stampede for one acorn
    domestic: true
    delay: A pig goes between your knees and takes you with it
    trap: {name: Rooted-up boar spear, against: ac, damage: piercing}
  - name: Tinkers’ Halt
    area: outer woods
    where: at the tinkers’ halt
    tone: light
    levels: [1, 10]
    text: Painted wagons have stopped under a beech, ponies still in harness. Pans hang everywhere, and the tinker has seen your boots.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Bull Rush: Put the tinker back on his stool
      Acrobatics: Vault the shafts and the cooking fire
      Knowledge (local): Recall the road sign for “no money”
      Bluff: Order six kettles for the way back
      Trip: Upend the tinker over his anvil
      Handle Animal: Walk a pony on and open a gap
      Stealth: Slip under the pans without a clink
      Perception: Spot a gap behind the last wagon
      Reflex: Duck a swinging frying pan
    domestic: true
    delay: He has one of your boots off and is pricing a new heel
    trap: {name: Tipping pot of solder, against: reflex, damage: fire}
  - name: Beating the Bounds
    area: outer woods
    where: at the boundary oak
    tone: light
    levels: [1, 10]
    text: Villagers with willow wands jam the gap by the boundary oak. Custom says that every stranger must be upended and bumped.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Villagers with wands jam the gap by the boundary oak, bumping every stranger. Whoever gets through leaves them to the next comer.
    way_out: the gap by the oak
    getaway:
      - $who is seized, upended and bumped. That is one.
      - That is two, and the whole parish is cheering.
      - They swing back for the third, which ends on the far side.
    approaches:
      Escape Artist: Slip out of the bumping party’s grip
      Bull Rush: Drive a wedge through the elders
      Feint: Offer yourself, then duck away
      Reposition: Haul a churchwarden in to be bumped
      Diplomacy: Promise a barrel in lieu
      Reflex: Skip through the swishing wands
      Knowledge (history): Cite the old bound, which lay yonder
      Disguise: Grab a wand and beat with the rest
      Perception: Spot a way round behind the oak
    delay: You are upended and bumped three times
    trap: {name: Leaning boundary stone, against: reflex, damage: bludgeoning}
  - name: Bodgers’ Camp
    area: outer woods
    where: in the chair makers’ camp
    tone: light
    levels: [1, 10]
    text: Chair legs are stacked high between the beeches. In the one aisle, woodturners pump lathes driven by cords and bent saplings.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Dance over the rolling chair legs
      Climb: Use a drying stack as a ladder
      Bull Rush: Shove a turner off his treadle
      Perception: Spot a way between two stacks
      Disable Device: Slip a cord and let the sapling fly up
      Dirty Trick: Throw shavings in a turner’s face
      Intimidate: Threaten to topple a week’s work
      Disguise: Carry a bundle through like a buyer
      Appraise: Pick the one stack fit to stand on
      Reflex: Duck as a sapling whips up
    delay: Three hundred chair legs come down around you
    trap: {name: Flying lathe chisel, against: ac, damage: piercing}
  - name: Pheasant Pens
    area: outer woods
    where: at the pheasant pens
    tone: light
    levels: [1, 10]
    text: Nets and wicker coops make a maze of the thicket. The keeper is in it, feed bag at his hip, and so are six hundred nervous birds.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Roll under the hem of the nets
      Climb: Go over the stacked coops
      Feint: Lead the keeper down the wrong alley
      Perception: Pick out the flap that serves as a door
      Steal: Snatch the feed bag and scatter a decoy
      Disable Device: Unhook a net and walk over it
      Bluff: Tell him a fox is in the end pen
      Stealth: Cross without flushing a single bird
      Handle Animal: Cluck the flock gently to one side
      Reflex: Duck a rocketing pheasant
      Knowledge (engineering): Work out which prop holds up the nets
    domestic: true
    delay: All six hundred go up at once
    trap: {name: Keeper’s fox gin, against: ac, damage: slashing}
  - name: Firebreak
    area: outer woods
    where: on the firebreak
    text: A bare band has been ploughed through the pines. It runs dead straight, in ridges of baked red earth.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound down a single furrow, Hammer along the baked edge]
    approaches:
      Fortitude: Run on with red dust in your throat
      Acrobatics: Spring from ridge to ridge
      Perception: Spot the furrow that a roller has flattened
      Survival: Read where the ploughed earth has set hard
      Diplomacy: Rally the others into file in one furrow
  - name: Cordwood Alley
    area: outer woods
    where: between the cordwood stacks
    text: Split logs are stacked in two long walls to season, with a swept cartway between them.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Drive hard down the cartway, Sprint the length of the stacks]
    approaches:
      Fortitude: Hold your pace past stack after stack
      Acrobatics: Hurdle a spill of split logs
      Perception: Spot a gap where a stack was carted off
      Linguistics: Read the carters’ marks for the way out
      Perform (percussion): Beat out a running pace on the logs
  - name: Skid Road
    area: outer woods
    where: on the skid road
    text: Ox teams have dragged so many trunks this way that they have worn a broad, slick groove, ribbed with greased logs.
    covers: [open, default, cluttered]
    types: [dead-sprint]
    sprint: [Take the groove in giant strides, Power along the beaten edge]
    approaches:
      Fortitude: Bear the jolt of log after log
      Acrobatics: Skate over the greased logs
      Perception: Pick out the logs that have worn dry
      Survival: Follow the firm track that the oxen trod
      Diplomacy: Call out each slick log to the others
  - name: Stump Pullers
    area: outer woods
    where: among the stump pullers
    levels: [1, 10]
    text: Settlers are clearing an acre of stumps. Their ox sledge blocks the track, and taut chains run everywhere at shin height.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Bound along the tops of the stumps
      Climb: Scramble over a wall of pulled roots
      Perception: Spot where the chains lie slack
      Disable Device: Slip the pin from a shackle
      Strength: Lift the sledge’s tail and swing it clear
      Diplomacy: Call on the settlers to ease off
      Handle Animal: Back the ox up a pace
      Appraise: Judge which chain is about to part
      Reflex: Jump as a stump tears loose
    domestic: true
    delay: You drop into the hole where a stump used to be
    trap: {name: Snapping ox chain, against: ac, damage: slashing}
  - name: Bee Garden
    area: outer woods
    where: in the bee garden
    tone: light
    levels: [1, 10]
    text: Straw hives crowd the benches under the lime trees. A veiled widow stands in the gap, telling the bees the village news.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Escape Artist: Worm under a bench without a bump
      Perception: See where the bees’ flight lines part
      Climb: Cross by the lime boughs overhead
      Steal: Whip the veil off the widow’s hat
      Knowledge (nature): Know which side of a hive is unguarded
      Diplomacy: Ask the widow to introduce you
      Fortitude: Take the stings as they come
      Perform (oratory): Hold the bees spellbound with fresh gossip
      Stealth: Glide by too smoothly for them to notice
    delay: There is a bee inside your collar
    trap: {name: Teetering hive, against: reflex, damage: piercing}
  - name: Sugar Bush
    area: outer woods
    where: among the sugar maples
    levels: [1, 10]
    text: Scalding steam rolls through maples hung with buckets. An old woman tends the syrup pans, and her pony and sledge block the lane.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the bubbling pans
      Climb: Go up a maple and along its bough
      Perception: Spy the bucket carriers’ short cut
      Diplomacy: Ask her to draw the nearest pan aside
      Strength: Heave a sap barrel off the sledge
      Handle Animal: Lead the pony out of the lane
      Stealth: Slip past her in the steam
      Fortitude: Bear the scalding air between the pans
      Knowledge (nature): Know by its froth which pan will boil over
    domestic: true
    delay: Steam blinds you, with hot pans on every side
    trap: {name: Tipping syrup pan, against: reflex, damage: fire}
  - name: Glassblower’s Shed
    area: outer woods
    where: at the glassblower’s shed
    levels: [1, 10]
    text: An open shed straddles the track, with a furnace and racks of bottles. The glassblower swings a molten gob on a five-foot pipe.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide on your knees under the glowing glass
      Escape Artist: Sidle between the bottle racks
      Perception: Spot the gap where the firewood comes in
      Intimidate: Threaten to bring down his racks
      Strength: Drag a crate of broken glass aside
      Fortitude: Brush right past the furnace mouth
      Appraise: Tell by the glass when he must reheat it
      Disguise: Hurry through as one of the wood carriers
      Reflex: Duck the swinging pipe
    delay: A rack goes over, and the way is all broken glass
    trap: {name: Spilling crucible, against: reflex, damage: fire}
  - name: Planted Larches
    area: outer woods
    where: among the planted larches
    text: The larches stand in close, straight rows, each a silent lane of fallen needles. Dead twigs jut out at the height of your eyes.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Choose a row and sprint down it, Drive on over the carpet of needles]
    approaches:
      Fortitude: Take the dead twigs on your forearms
      Acrobatics: Leap the drains between the rows
      Perception: Pick the row with no fallen tree in it
      Survival: Follow the lane that the foresters trod
      Perform (sing): Sing out to keep all in the same row
  - name: Rutting Ground
    area: glades
    where: on the stags’ battleground
    text: Two giant stags have torn this meadow to mud. They are backing off for another charge, and the path runs between them.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under the antlers as they meet
      Perception: Spot the hoof that signals the charge
      Bull Rush: Shoulder a stag off its line
      Knowledge (nature): Know how long the antlers will stay locked
      Reposition: Wrench one aside by the antlers
      Intimidate: Roar until both give ground
      Stealth: Slink round the edge, downwind
      Reflex: Throw yourself clear of the charge
      Survival: Read the mud for turf they never cross
    delay: A stag turns on you and drives you back
    trap: {name: Cast antlers in the mud, against: reflex, damage: piercing}
  - name: The Old Burn
    area: glades
    where: out on the old burn
    text: Fire has left a clearing of ash and charred trunks. The roots still burn beneath the crust, and the ground is hollow with them.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Watch for threads of smoke in the ash
      Acrobatics: Run the length of a charred trunk
      Climb: Clamber over a heap of burnt boughs
      Strength: Push a dead trunk down for a bridge
      Knowledge (geography): Work out where a buried stream must run
      Knowledge (nature): Know that fireweed roots in cold ground
      Fortitude: Run the hot ash and bear the blisters
      Survival: Keep to the prints of a deer that crossed
      Craft (shoes): Bind slabs of bark under your boots
    delay: The crust breaks and fills your boot with embers
    trap: {name: Smouldering root pit, against: reflex, damage: fire}
  - name: Deer Leap
    area: glades
    where: at the deer park’s fence
    text: A ditch, a bank and a high oak paling cut across the grass. An armed keeper stands at the only gate, and it is padlocked.
    covers: [open, default]
    types: [standard, complex]
    finish: An armed keeper holds the locked gate in a ditch, bank and paling. At one dip the fence can be leapt, but from this side only.
    way_out: the dip in the fence
    getaway:
      - $who swerves away from the keeper, along the ditch.
      - $who is up the bank and measuring the dip in the fence.
      - $who gathers for the leap. The drop beyond is twelve feet.
    approaches:
      Climb: Go up the bank and over the pales
      Escape Artist: Squeeze through where a pale is missing
      Perception: Spot a pale hanging by one nail
      Disable Device: Spring the padlock on the gate
      Bluff: Cry that poachers have the white hart
      Steal: Pluck the key from the keeper’s belt
      Knowledge (nobility): Cite a right granted by the keeper’s lord
      Survival: Follow deer slots to the low place
      Reflex: Duck the keeper’s swinging staff
    delay: You slide back down the bank into the ditch
    trap: {name: Keeper’s mantrap, against: ac, damage: slashing}
  - name: Outlaws’ Butts
    area: glades
    where: at the outlaws’ butts
    text: Sixty outlaws are shooting at the targets beside their tents. No stranger who has seen this camp is allowed to leave it.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive and roll beneath a volley
      Perception: Spot the gap in their sentry line
      Overrun: Charge through before they can draw
      Knowledge (local): Recall the outlaws’ word of safe conduct
      Bluff: Yell that soldiers are in the trees
      Dirty Trick: Nick the nearest bowstring
      Sense Motive: Pick the one who will not really shoot
      Disguise: Pull up a hood and pass as one of them
      Stealth: Crawl along behind the targets
      Reflex: Twist away from a close shot
    delay: An arrow pins your cloak to the turf
    trap: {name: Tripwired longbow, against: ac, damage: piercing}
  - name: Wicker Giant
    area: glades
    where: under the wicker giant
    text: A wicker giant forty feet tall burns astride the path, shedding sheets of flame. Masked druids ring the clearing, arms linked.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Perception: See where the burning straw is not falling
      Bull Rush: Break through the linked arms
      Acrobatics: Vault a fallen, blazing hoop
      Fortitude: Run between its legs, through the heat
      Bluff: Cry an ill omen and scatter the ring
      Knowledge (engineering): Work out which way the giant will lean
      Stealth: Pass the druids under the rolling smoke
      Knowledge (religion): Give the response that opens the ring
      Disguise: Take up a mask and join the rite
    delay: The ring closes and forces you towards the fire
    trap: {name: Falling blazing arm, against: reflex, damage: fire}
    twist: {kind: collapse, text: The giant’s knees burn through and it falls across the glade}
  - name: The Wild Hunt’s Meet
    area: glades
    where: where the Wild Hunt gathers
    levels: [8, 20]
    text: Dead kings sit their smoking horses, rank on rank, amid hounds with eyes of fire. Their antlered lord is lifting his horn.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Spot an empty place in the ranks
      Overrun: Force a way through the burning hounds
      Acrobatics: Tumble beneath the rearing horses
      Will: Refuse the call of the horn
      Diplomacy: Ask the antlered lord for a hunter’s grace
      Steal: Snatch a king’s token of free passage
      Knowledge (history): Recall an oath that one dead king broke
      Stealth: Pass downwind of the pack, unheard
      Ride: Master a riderless horse of the Hunt
      Knowledge (religion): Make the sign from which the dead draw back
    delay: The horn sounds, and your legs turn to follow it
    trap: {name: Dead king’s lance, against: ac, damage: cold}
  - name: Fairy Ring
    area: glades
    where: at the fairy ring
    tone: light
    text: Sprites whirl round a lawn ringed with white mushrooms. Their fiddler calls the steps, and they are one dancer short.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Cartwheel between two couples
      Escape Artist: Twist out of a dozen tiny hands
      Perception: Find the one break in the mushrooms
      Overrun: Charge straight through the reel
      Steal: Filch the fiddler’s cap and toss it wide
      Knowledge (nature): Know to cross a fairy ring against the sun
      Bluff: Swear you are off to fetch a partner
      Perform (dance): Change partners until you are across
      Will: Keep the tune out of your feet
      Spellcraft: Trace where the dancing charm is weakest
    delay: You are swept round for one more chorus
    trap: {name: Elf-shot in the grass, against: ac, damage: piercing}
    twist: {kind: moving, text: The whole lawn turns with the dance and faces a new path}
  - name: Hunt Breakfast
    area: glades
    where: at the duchess’s picnic
    tone: light
    levels: [1, 10]
    text: A duchess picnics across the entire clearing, with forty hounds, a line of saddled horses and a footman for every pie.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Leave on somebody’s best horse
      Overrun: Scatter the footmen and their trays
      Acrobatics: Hurdle the hampers and the hounds
      Knowledge (local): Recall the toast that makes them all stand
      Dirty Trick: Douse a footman in gravy for the hounds
      Bluff: Point and holler that the fox is away
      Handle Animal: Call the pack off in a huntsman’s voice
      Disguise: Pick up a pie and serve your way across
      Reflex: Skip a tangle of dog leashes
      Perception: Spot a lane between the hampers
      Sleight of Hand: Whisk a pie away to draw off the pack
    delay: Forty hounds all want to meet you
    trap: {name: Upset chafing dish, against: reflex, damage: fire}
  - name: Sleepers’ Lawn
    area: glades
    where: on the sleepers’ lawn
    tone: light
    text: Travellers lie snoring in the short grass, some with beards to their belts. A satyr picks his way among them, piping softly.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop between the sleeping bodies
      Bull Rush: Knock the satyr off his note
      Perception: Find the strip where nobody dropped
      Knowledge (local): Recall the rhyme that keeps you awake
      Dirty Trick: Stuff a tuft of grass in his pipes
      Diplomacy: Talk the satyr into something livelier
      Knowledge (nature): Know which moss will stop your ears
      Perform (sing): Drown the lullaby in a drinking song
      Heal: Press a nerve to jolt yourself awake
      Will: Refuse to lie down, even for a moment
    delay: You rest your eyes for just a second
    trap: {name: Sleeper’s rusted crossbow, against: ac, damage: piercing}
  - name: Mistletoe Cutting
    area: glades
    where: under the druids’ oak
    tone: light
    text: Druids hold a great white sheet across the path. High in the oak their elder is sawing with a gold sickle, and all eyes are up.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce once on the sheet and over
      Escape Artist: Crawl beneath the linen
      Climb: Go through the oak, past the elder
      Feint: Start left and dart by as they shuffle
      Reposition: Swing a corner druid out of your road
      Knowledge (nature): Know where it will drop, and send them there
      Intimidate: Threaten to tread on the sheet
      Knowledge (religion): Give the response that opens the circle
      Stealth: Tiptoe by while they gaze aloft
      Perception: Spot a corner that nobody is holding
      Reflex: Dodge a falling clump of mistletoe
    delay: You are rolled up in the sacred linen
    trap: {name: Falling gold sickle, against: ac, damage: slashing}
  - name: Unicorn’s Pool
    area: glades
    where: at the unicorn’s pool
    tone: light
    text: Deep, clear water fills the glade from side to side. On the stepping stones stands a unicorn, with questions about your character.
    covers: [open, default]
    types: [standard, complex]
    finish: A unicorn with questions bars the stepping stones over a deep pool. It lets one company cross each day, and no more.
    way_out: the stepping stones
    getaway:
      - $who steps on to the first stone, looking blameless.
      - The unicorn takes a long look, sighs, and lifts its horn.
      - One stone is left, and it wobbles. The far bank is all flowers.
    approaches:
      Swim: Plunge in and spoil the reflection
      Acrobatics: Spring past on the outermost stones
      Feint: Draw the horn aside with a false step
      Knowledge (local): Recall the answer that the ballad gives
      Diplomacy: Own up to your faults, quickly
      Sense Motive: Guess the answer it hopes to hear
      Bluff: Claim a blameless life
      Heal: Ease the lame fetlock that makes it cross
      Perform (sing): Sing until it lowers its head
      Perception: Spot more stones just under the water
      Will: Meet its gaze with all that you have done
    delay: The unicorn wants to go over your childhood
    trap: {name: Warded stepping stone, against: reflex, damage: force}
  - name: The King’s Ride
    area: glades
    where: on the king’s ride
    text: A strip of mown turf runs through the wood for half a mile, ruled straight for the royal hunt and pocked by its hooves.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Stretch out on the mown turf, Run flat out down the middle]
    approaches:
      Fortitude: Hold a sprint for the whole half mile
      Acrobatics: Skip over the deep hoof holes
      Perception: Spot the strip that no horse has cut up
      Knowledge (history): Recall where the royal rides cut through
      Perform (sing): Raise a hunting cry to spur the others
  - name: Hay Glade
    area: glades
    where: in the hay glade
    text: A long meadow opens among the trees, scythed to stubble. Cut grass lies across it in rows, and nothing stands higher.
    covers: [open]
    types: [dead-sprint]
    sprint: [Tear across the stubble, Drive straight for the far trees]
    approaches:
      Fortitude: Breathe the hay dust and hold your pace
      Acrobatics: Hurdle the rows of cut grass
      Perception: Spot the opening in the far trees
      Survival: Tell the dry ground by its paler stubble
      Diplomacy: Urge the others on, one row at a time
  - name: The Great Stump
    area: glades
    where: on the great stump
    text: A tree as wide as a village was felled here, long ago. The way lies straight across its level, silvery stump.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint from bark to heartwood and out, Pound over the old saw marks]
    approaches:
      Fortitude: Bear the jar of wood as hard as iron
      Acrobatics: Leap the cracks that run from the heart
      Perception: Spot the soft, dark patches of rot
      Knowledge (nature): Know which rings make the hardest footing
      Perform (percussion): Stamp a pace that booms through the wood
  - name: Maypole Clearing
    area: glades
    where: in the maypole clearing
    tone: light
    levels: [1, 10]
    text: Woodlanders plait ribbons round a tall birch pole. A man dressed as a hobby horse snaps his wooden jaws at gatecrashers.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle through the weave of ribbons
      Bull Rush: Bowl the hobby horse out of the way
      Perception: Spot the gap behind the slowest dancer
      Knowledge (local): Remember which way this dance turns
      Trip: Sweep the hobby horse’s human legs
      Diplomacy: Beg the dancers to raise an arch
      Reflex: Duck each ribbon as it comes round
      Perform (dance): Dance over, under and out the far side
      Sleight of Hand: Slip your ribbon into another’s hand
    delay: You are plaited neatly to the pole
    trap: {name: Falling garland wheel, against: reflex, damage: bludgeoning}
  - name: Rag Tree Well
    area: glades
    where: at the rag tree well
    text: Rags hang in curtains from every thorn, each tied for someone dying. Pilgrims kneel across the path, and a dryad guards the well.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide through the thorns without a snag
      Overrun: Force a way through the kneeling pilgrims
      Perception: Peer under the rags for the path
      Diplomacy: Promise the dryad an offering to come
      Steal: Lift a loose rag to give as your own
      Sense Motive: See what the dryad wants of you
      Heal: Help a fainting pilgrim off the path
      Knowledge (religion): Recall the blessing that lets one pass
      Will: Shut out the grief that clings to the rags
    delay: The thorns bend down and take hold of your clothes
    trap: {name: Ill-wisher’s knot, against: reflex, damage: cold}
  - name: Trophy Hall
    area: glades
    where: at a hunting lord’s trophy hall
    tone: light
    levels: [1, 10]
    text: The ride runs through an open hall roofed with antlers. Its lord stands on a bearskin, spear in hand, halfway through an anecdote.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Go over his head by the antlers
      Acrobatics: Slide past him on the bearskin
      Perception: Spot the gap behind the stuffed elk
      Trip: Haul the rug from under his lordship
      Bluff: Report a twenty-pointer in the bracken
      Sense Motive: Tell when he will shut his eyes to reminisce
      Disguise: Pass as one of the beaters
      Knowledge (nobility): Name his rival and leave him speechless
      Reflex: Duck as he acts out the thrust
    delay: He takes your arm and begins the story again
    trap: {name: Falling elk head, against: ac, damage: piercing}
  - name: Bluebell Slope
    area: glades
    where: on the bluebell slope
    levels: [1, 10]
    text: A long bank of bluebells slants away under a few tall ash trees. The crushed leaves are as slick as soap, and hide badger holes.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint slantwise across the bank, Tear a straight line through the bluebells]
    approaches:
      Fortitude: Hold your pace along the tilted ground
      Acrobatics: Ride out a skid on the crushed leaves
      Perception: Spot a badger hole under the leaves
      Survival: Follow the firm line of a deer track
      Diplomacy: Urge the others on from ash to ash
  - name: Log Drive
    area: riverbanks
    where: at the log drive
    text: Felled trunks roll down the deep river, bank to bank, grinding together. One lumberman rides them with a long hook.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from log to spinning log
      Swim: Dive under the timber and across
      Perception: Pick out the logs that ride high
      Knowledge (geography): Work out where the river must shoal
      Reflex: Snatch your leg from between two trunks
      Diplomacy: Get the lumberman to hold a log steady
      Knowledge (engineering): Find the key log and jam a bridge
      Survival: Read the eddy where the logs lie still
      Appraise: Judge which trunks are sound enough to bear
    delay: A log rolls and drops you to the waist in the river
    trap: {name: Upending log, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: The logs carry you downstream past one landing after another}
  - name: Salmon Falls
    area: riverbanks
    where: at the salmon falls
    text: Bears line the lip of a waterfall, fishing, and one has cubs. Below them a deep pool boils between walls of wet rock.
    covers: [open]
    types: [standard, complex]
    approaches:
      Swim: Fight across the boiling pool
      Climb: Traverse the wet rock below the lip
      Perception: Spot a ledge behind the spray
      Knowledge (nature): Know how much room a mother bear needs
      Intimidate: Roar a young bear off its rock
      Reflex: Duck a swiping paw
      Survival: Read the lip for its shallowest line
      Stealth: Creep behind the curtain of water
      Acrobatics: Leap from rock to rock between the bears
    delay: A bear rears up and you have to give ground
    trap: {name: Sprung salmon spear, against: ac, damage: piercing}
    twist: {kind: setback, text: The current takes your legs and carries you off downriver}
  - name: Timber Flume
    area: riverbanks
    where: at the timber flume
    text: A trough of rushing water crosses the river on trestles, and is the only bridge. A lumberman at the gate sends logs down it.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Breast the water in the trough
      Climb: Swing along the trestles underneath
      Acrobatics: Run the narrow rim of the trough
      Perception: Listen for the lull between logs
      Disable Device: Jam the gate and run the empty trough
      Diplomacy: Get the lumberman to hold the next log
      Reflex: Jump as a log shoots under you
      Appraise: Tell sound planks from sodden ones
      Disguise: Pass as the timber master and stop the logs
    delay: The water sweeps your feet away
    trap: {name: Runaway sawlog, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The flume forks and shoots you down the wrong branch}
  - name: Raftsmen’s Landing
    area: riverbanks
    where: at the raftsmen’s landing
    text: Timber rafts buck at their ropes in deep, fast water, and the path crosses them. Raftsmen with axes are cutting them loose.
    covers: [open, default, cluttered]
    types: [standard, complex]
    finish: Raftsmen with axes are cutting a line of bucking rafts loose into deep, fast water. Nothing on the bank will catch the last one.
    way_out: the last raft
    getaway:
      - $who bounds on to the nearest raft.
      - An axe falls, and the last raft swings out on a single rope.
      - The rope is down to one strand, and $who is at the gap.
    approaches:
      Acrobatics: Leap the gap between two rafts
      Swim: Strike out along the mooring ropes
      Perception: Spot which rope is about to part
      Strength: Haul a drifting raft back by its rope
      Diplomacy: Get the raftsmen to stay their axes
      Reflex: Duck a rope as it whips free
      Appraise: Pick the raft with the soundest lashings
      Survival: Read when the current will close the gap
      Craft (rope): Lash two rafts together
    delay: Two logs part and trap your ankle
    trap: {name: Parting hawser, against: ac, damage: slashing}
  - name: Undercut Bank
    area: riverbanks
    where: on the undercut bank
    text: The river has eaten away the path. Alders lean out over deep brown water, and their bare roots are all that is left to tread on.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go hand over hand along the roots
      Swim: Take to the river below the bank
      Acrobatics: Spring from one leaning trunk to the next
      Perception: See where the clay is cracking
      Strength: Bend a young alder across the gap
      Knowledge (nature): Tell living roots from dead ones
      Reflex: Jump as a slab of bank drops
      Survival: Find the otters’ track above the slip
      Craft (rope): Twist a handline from alder bark
    delay: A root tears out and leaves you hanging
    trap: {name: Toppling alder, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: Twenty feet of bank slides into the river}
  - name: The River Risen
    area: riverbanks
    where: where the river stands up
    levels: [8, 20]
    text: The river’s god stands up from its bed, a tower of water with trees turning inside it. It strikes at all who cross the stones.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Dive into the god and out the other side
      Perception: See which arm of water is gathering
      Acrobatics: Bound across the streaming stones
      Reflex: Dodge a hurled tree
      Strength: Brace and take the wave standing
      Diplomacy: Swear to break the dams that anger it
      Knowledge (religion): Call on it by its oldest name
      Survival: Read the backwash and run as it draws off
      Spellcraft: Part the enchanted water for a breath
    delay: A wave lifts you and throws you back on the bank
    trap: {name: Falling wall of water, against: reflex, damage: bludgeoning}
  - name: Beaver Dam
    area: riverbanks
    where: at the beaver dam
    tone: light
    text: A ridge of sticks and mud holds back a deep pond. Halfway along it sits the beaver, who is the size of a calf.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Strike out across the pond
      Acrobatics: Run the slippery crest
      Climb: Work along the dripping downstream face
      Feint: Draw the beaver’s lunge and nip past
      Knowledge (engineering): Work out where the main poles lie
      Intimidate: Stamp until the beaver dives
      Reposition: Slide the beaver off into its pond
      Handle Animal: Toss the builder a fresh willow branch
      Survival: Follow the beaver’s drag path round
      Perception: Spot a ledge of packed mud below the crest
      Reflex: Jump a slap of the great flat tail
    delay: Your leg goes into the sticks up to the hip
    trap: {name: Half-gnawed aspen, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The dam bursts in the middle and the pond pours through}
  - name: Centaurs’ Ford
    area: riverbanks
    where: at the centaurs’ ford
    tone: light
    text: The river runs deep except for one gravel shallow, where three young centaurs stand flank to flank and demand a contest.
    covers: [open, default]
    types: [standard, complex]
    finish: Three centaurs demand a contest at the one ford of a deep river. Their herd is coming to drink, and will shut it for hours.
    way_out: the ford
    getaway:
      - $who arrives just as the centaurs argue over the rules.
      - They turn to ask each other. Something splashes past them.
      - $who is in the far shallows, and the herd is thundering near.
    approaches:
      Swim: Take the deep water below the ford
      Escape Artist: Slither between twelve legs
      Ride: Vault on to one and last till the far bank
      Knowledge (geography): Work out where else such a river shoals
      Trip: Throw the biggest at wrestling
      Bluff: Propose a race and start it early
      Perform (oratory): Win a round of boasting
      Linguistics: Decipher the riddle scratched in the gravel
      Perception: Spot a sandbar behind their tails
      Fortitude: Outlast one at holding your breath
    delay: The centaurs insist on the best of three
    trap: {name: Stakes beneath the ford, against: reflex, damage: piercing}
  - name: River Shingle
    area: riverbanks
    where: on the river shingle
    text: The river has shrunk to one side of its bed, leaving a long white road of pebbles between the woods.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Send the pebbles flying, Drive hard along the water’s edge]
    approaches:
      Fortitude: Slog on as the pebbles drag at your legs
      Acrobatics: Skip along the larger stones
      Perception: Spot a strip of firm sand
      Survival: Read where floods have packed the shingle
      Intimidate: Bellow the others on above the river’s noise
  - name: Raft Haulers’ Path
    area: riverbanks
    where: on the raft haulers’ path
    text: A beaten towpath follows the river under leaning willows. Old hauling ropes lie across it, and side streams have notched it.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Pound along the beaten clay, Race the current to the next bend]
    approaches:
      Fortitude: Hold your pace round bend after bend
      Acrobatics: Leap each side stream in your stride
      Perception: Spot the ropes lying in the grass
      Knowledge (geography): Work out where a bend can be cut off
      Perform (sing): Strike up a hauling song to set the pace
  - name: Wild Garlic Walk
    area: riverbanks
    where: on the wild garlic walk
    levels: [1, 10]
    text: A path runs beside the river between walls of hazel, carpeted in wild garlic. The leaves are slippery, and the reek stings.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Pound through the garlic, Sprint between the walls of hazel]
    approaches:
      Fortitude: Run on with your eyes watering
      Acrobatics: Keep your feet on the bruised leaves
      Perception: Spot a hazel stub under the garlic
      Knowledge (nature): Know that the lushest patches hide mud
      Diplomacy: Get the leaders to hold the hazels back
  - name: Beech Nave
    area: deep wood
    where: among the great beeches
    text: Grey trunks rise like pillars on either hand. Nothing grows in their shade, and the floor is level copper leaf.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Charge down the aisle of trunks, Plough through the drifted leaves]
    approaches:
      Fortitude: Keep up your stride in shin-deep leaves
      Acrobatics: Vault the great grey roots
      Perception: Spot the hollows that the leaves hide
      Knowledge (nature): Know how far a beech spreads its roots
      Perform (sing): Set a pace with a song that the trunks echo
  - name: Legion’s Road
    area: deep wood
    where: on the legion’s road
    text: A dead empire’s paving still runs true beneath the moss, with milestones to a city nobody remembers.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Pelt along the old camber, Run hard for the next milestone]
    approaches:
      Fortitude: Bear the pounding of the paving
      Acrobatics: Keep your footing on the slick moss
      Perception: Spot the slabs that roots have lifted
      Linguistics: Read a milestone for the shorter branch
      Perform (sing): Sing out the legion’s marching count
  - name: Fairy Trod
    area: deep wood
    where: on the fairy trod
    text: A line of darker grass runs dead straight through the wood. No tree seeds itself there, and unseen bells ring along it.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Sprint down the dark grass, Outrun the bells behind you]
    approaches:
      Fortitude: Bear the cold that rises from the grass
      Acrobatics: Run the narrow line without a false step
      Perception: Pick out the dark grass where it fades
      Will: Never turn to look for the bells
      Perform (sing): Sing over the bells so that nobody strays
  - name: Windthrow
    area: deep wood
    where: among the fallen pines
    text: Some old gale laid the pines across each other four deep. The heap creaks, and root plates stand on edge like barn doors.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up a root plate and over the top
      Escape Artist: Thread the gaps at ground level
      Acrobatics: Run up one trunk and down another
      Perception: Spot a clear line through the tangle
      Knowledge (engineering): See which trunks are bearing the load
      Strength: Heave a snapped top off the path
      Reflex: Jump as a trunk rolls
      Survival: Track the way that the deer have found
      Craft (carpentry): Wedge a shifting trunk with a cut bough
    delay: You crawl into a pocket with no way out
    trap: {name: Pinned spring pole, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: The bottom trunk cracks and the whole heap settles}
  - name: Sow in the Bracken
    area: deep wood
    where: deep in the bracken
    text: The fern closes over your head. Striped piglets scatter from your feet, and a wild sow as heavy as a pony is crashing this way.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Reflex: Dodge her tusks as she bursts through
      Perception: Place her by the shaking fronds
      Feint: Thrash the fern one way and go the other
      Overrun: Meet her head on and go over the top
      Knowledge (nature): Know to get from between sow and litter
      Trip: Take her forelegs as she turns
      Intimidate: Stand tall and shout her to a halt
      Stealth: Crawl off beneath the fronds
      Survival: Find the pig run that leads out
    delay: The sow cuts you off and you have to circle
    trap: {name: Forgotten boar pit, against: reflex, damage: piercing}
  - name: Wolves’ Spruce
    area: deep wood
    where: among the wolves in the spruces
    text: The spruces stand so close that their dead twigs interlock. Wolves keep pace on both sides, and one more waits ahead.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Overrun: Go through the twigs and the lead wolf
      Escape Artist: Worm under the lowest branches
      Perception: Count the eyes and find the gap
      Feint: Break left until the pack commits
      Intimidate: Stare down the one in front
      Knowledge (nature): Know which wolf the others will follow
      Reflex: Twist away from a leaping wolf
      Handle Animal: Draw the pack off with thrown meat
      Survival: Strike an old woodcutters’ trail
    delay: You back against a trunk until the circle loosens
    trap: {name: Baited wolf hook, against: ac, damage: piercing}
  - name: Ivy Chapel
    area: deep wood
    where: at the ivy chapel
    text: The path runs through a roofless chapel, held up by ivy. A dead knight with moss on his armour bars the far arch with an axe.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Take the ivy to the east window
      Reflex: Duck the swing of the axe
      Bull Rush: Drive the knight back through the arch
      Perception: Find a low window behind the leaves
      Diplomacy: Vow to return and bury him
      Knowledge (engineering): Work out where the wall is only ivy
      Dirty Trick: Flick his visor round over his eyes
      Knowledge (nobility): Know his shield and the vow that frees him
      Stealth: Creep round behind the green curtain
    delay: The axe bites the stone and drives you back
    trap: {name: Loose keystone, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The ivy tears loose and brings a gable down with it}
  - name: Elven Bough Road
    area: deep wood
    where: under the elven bough road
    text: Thorns choke the ground, and the path crosses them on woven branches. An elf sentry, arrow on string, is drawing up the ladder.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: An elf sentry is drawing up the ladder to a road of woven branches. It is the only way over the thorns, and it keeps no tracks.
    way_out: the ladder
    getaway:
      - $who runs for the rising ladder.
      - $who is on the bottom rung, and the sentry is still hauling.
      - The ladder is nearly in the leaves, just within a jump.
    approaches:
      Climb: Swarm up the trunk without the ladder
      Acrobatics: Leap for the bottom rung
      Perception: Find the steps grown into the bark
      Diplomacy: Ask passage with all the proper courtesies
      Knowledge (nature): Know which vine will bear you
      Bluff: Claim urgent word for the elders
      Linguistics: Read the elven waymarks to a second stair
      Stealth: Steal up on the sentry’s blind side
      Fortitude: Force the thorns and bear the wounds
    delay: A warning arrow stops you on the trunk
    trap: {name: Unweaving branch, against: reflex, damage: bludgeoning}
  - name: Webbed Firs
    area: deep wood
    where: among the webbed firs
    text: Grey web hangs in sheets from fir to fir, with whole deer wrapped in it. Overhead, spiders wait with a foot on every line.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Spot the trip lines across the ground
      Escape Artist: Ease through a tear without touching
      Climb: Go up a bare trunk and over the sheets
      Strength: Rip through a sheet at a run
      Knowledge (nature): Know which threads carry no glue
      Intimidate: Drive the spiders up with a flame
      Reflex: Dodge a spider as it drops
      Stealth: Tread too lightly to stir a line
      Survival: Follow where a bear tore through
    delay: A sheet of web folds round your arm
    trap: {name: Dripping venom, against: reflex, damage: acid}
  - name: Green Dragon’s Bower
    area: deep wood
    where: at the green dragon’s bower
    levels: [8, 20]
    text: A green dragon lies coiled through an acre of dead trees, one eye half open. Its breath pools waist deep in every hollow.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    finish: A green dragon’s coils ring the dead trees, its breath pooled between them. One gap is left by the tail, and it is closing.
    way_out: the gap in the coils
    getaway:
      - $who plunges into the green fumes.
      - The dragon stirs, and its tail slides towards its jaws.
      - $who is at the gap, and the scales have almost met.
    approaches:
      Perception: See the pupil drift away from you
      Climb: Cross above the coils by the dead trees
      Acrobatics: Vault the tail as it slides by
      Fortitude: Wade the poison on one breath
      Bluff: Tell it that thieves are at its hoard
      Strength: Topple a dead oak across the coils
      Knowledge (arcana): Recall where a dragon’s eye is blind
      Stealth: Pass its jaws between two breaths
      Survival: Read the draught that thins the fumes
    delay: A coil shifts and walls you in
    trap: {name: Gust of dragon’s breath, against: reflex, damage: acid}
  - name: Walking Grove
    area: deep wood
    where: in the walking grove
    tone: light
    text: An old treant is moving his birches to better soil. They shuffle across the path in a herd, roots groping for a foothold.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Hitch a lift in a passing birch
      Escape Artist: Slip between two trunks as they close
      Perception: Watch for a straggler and a gap
      Knowledge (geography): Work out where the better soil must lie
      Diplomacy: Ask the treant for a very short halt
      Trip: Hook a sapling’s root and stall the rest
      Intimidate: Threaten the birches with your tinderbox
      Disguise: Hold up two branches and shuffle along
      Knowledge (history): Recall the old word that halts a tree herd
      Reflex: Hop the groping roots
    delay: A birch stands on your foot and starts to take root
    trap: {name: Fresh root hole, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The trees keep walking and the paths between them shift}
  - name: Fey Fruit Sellers
    area: deep wood
    where: among the fey fruit sellers
    tone: light
    text: Whiskered little merchants press in under the alders with baskets of impossible peaches. The first bite is free, they say.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Wade through merchants and baskets
      Escape Artist: Shed the paws clutching at your coat
      Knowledge (local): Recall that three refusals will free you
      Sense Motive: Find the seller who has given up on you
      Steal: Snatch a purse and fling it wide
      Bluff: Say that a richer customer is coming
      Sleight of Hand: Palm a peach and pretend to chew
      Appraise: Price the fruit, aloud, as painted fungus
      Will: Ignore the smell of every summer at once
      Perception: Spot a way out behind the baskets
    delay: You find that you are haggling with your own name
    trap: {name: Bursting pomegranate, against: reflex, damage: acid}
  - name: Toadstool Thicket
    area: deep wood
    where: in the toadstool thicket
    tone: light
    text: Toadstools stand taller than a door, with ripe puffballs between the stalks. A pony-sized slug is grazing on the path.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce from cap to cap
      Bull Rush: Slide the slug along on its own slime
      Perception: Pick out the puffballs not yet ripe
      Escape Artist: Squeeze among the rubbery stalks
      Dirty Trick: Poke the slug in an eyestalk
      Fortitude: Run through the spores and sneeze later
      Craft (alchemy): Mix a brine to move the slug
      Survival: Follow the trail that rabbits have nibbled
      Knowledge (nature): Know which of the toadstools scream
    delay: A puffball bursts and you see colours for a while
    trap: {name: Dripping inkcap, against: reflex, damage: acid}
  - name: Hundred-Year Briar
    area: deep wood
    where: at the hundred-year briar
    tone: light
    text: Enchanted roses wall off the path, leaving one crawlway lined with thorns. A prince is stuck in it and would welcome advice.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: A prince is stuck in the one gap in a wall of enchanted briars. It is growing shut, and will not open for a hundred years.
    way_out: the gap in the briars
    getaway:
      - $who gets a grip on the prince’s boot, and pulls.
      - The prince comes out like a cork. The thorns start to knit.
      - The gap is the size of a plate, with one foot still in it.
    approaches:
      Escape Artist: Inch past the prince and the thorns
      Bull Rush: Push him through ahead of you
      Climb: Go up the oldest, baldest stems
      Perception: Find where an earlier prince cut in
      Reposition: Pull him out backwards by the spurs
      Diplomacy: Talk him into breathing in
      Knowledge (nature): Know which way a rose’s thorns curve
      Spellcraft: Find the thin place in the enchantment
      Perform (act): Play the destined one till the briars part
      Fortitude: Push through and count the holes later
    delay: The briars take hold of everything you are wearing
    trap: {name: Lashing rose cane, against: ac, damage: piercing}
  - name: Rookery Hollies
    area: deep wood
    where: at the rooks’ parliament
    tone: light
    text: The hollies grow together into one dark, prickly room. Rooks hold their parliament here, and a talking one demands your business.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Back out through the prickles
      Climb: Go up to where the leaves are smooth
      Perception: Spot the hole that the fox uses
      Feint: Draw the whole flock to the wrong side
      Bluff: Report an owl in the next tree
      Steal: Seize their twig of office and throw it
      Diplomacy: Beg leave of the honourable members
      Perform (oratory): Start a debate and leave during it
      Sleight of Hand: Send a bright coin spinning away
      Knowledge (local): Cite the rooks’ own standing orders
      Reflex: Duck a swooping back bencher
    delay: The motion to mob you is carried
    trap: {name: Plummeting old nest, against: reflex, damage: bludgeoning}
  - name: Gingerbread Kitchen
    area: deep wood
    where: at the gingerbread kitchen
    tone: light
    text: A house of cake blocks the path. Its kitchen is out in the yard, with a suspiciously large oven and a short-sighted old woman.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Bull Rush: Send her staggering towards the oven
      Escape Artist: Slide out of her pinching fingers
      Climb: Go over the roof by the liquorice gutter
      Perception: Spot where children have eaten the fence
      Bluff: Explain that you are all gristle
      Steal: Whisk away her spectacles
      Knowledge (engineering): Work out which wall is only icing
      Sleight of Hand: Give her a chicken bone to hold on to
      Fortitude: Eat your way through the hedge
      Perform (act): Play too stupid to know what an oven is
    delay: You sink to the shins in a treacle path
    trap: {name: Belching oven, against: reflex, damage: fire}
  - name: Pixie-Led Mist
    area: deep wood
    where: in a pixie’s mist
    tone: light
    text: A pixie has conjured a mist that hides your own feet. It is giggling and giving directions, and you have met this stump before.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Steer by the sound of a real stream
      Knowledge (local): Recall the old cure, and turn your coat
      Climb: Shin up a tree for a bearing
      Sense Motive: Hear which directions are the lies
      Bluff: Say that you love it here and hope to stay
      Steal: Snatch the pixie’s cap and ransom it
      Survival: Feel for the mossy side of the trunks
      Perform (comedy): Make it laugh too hard to keep up the mist
      Will: Refuse to believe in the stump
    delay: There is that stump again
    trap: {name: Pixie’s thorn dart, against: ac, damage: piercing}
    twist: {kind: setback, text: The mist lifts and you are somewhere else in the wood}
  - name: Fallen Giant
    area: deep wood
    where: at the great fallen trunk
    text: A hollow trunk as wide as a corridor bridges a ravine. A dire porcupine has denned in it, and its quills scrape both walls.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Flatten yourself beneath the quills
      Climb: Cross by the bark on the outside
      Perception: Find a knothole big enough for you
      Knowledge (nature): Know the rattle that comes before it strikes
      Intimidate: Boom down the trunk until it bolts
      Reposition: Lever it round with a slab of bark
      Handle Animal: Coax it aside with something salty
      Appraise: Judge where the rotten wall will give
      Reflex: Dodge the sweep of its tail
    delay: You stop to draw a quill out of your shin
    trap: {name: Drift of shed quills, against: reflex, damage: piercing}
    twist: {kind: collapse, text: The rotten floor of the trunk drops into the ravine}
  - name: Pleached Hornbeams
    area: deep wood
    where: under the pleached hornbeams
    text: Some forgotten gardener wove these trees into a long corridor. The house is gone, and roots and fallen statues break the walk.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint for the end of the corridor, Scatter the mossy gravel]
    approaches:
      Fortitude: Keep your wind in the close green air
      Acrobatics: Vault a fallen statue
      Perception: Spot the sunken step under the moss
      Knowledge (history): Recall where the old walk came out
      Perform (oratory): Call each low bough to those behind
  - name: Owlbear Den
    area: under the roots
    where: in the owlbear’s den
    text: Bones cover the floor of this cave among the roots. An owlbear lies across it with her chicks, and her head is turning your way.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Overrun: Charge past before she can rise
      Acrobatics: Tumble under her reaching claws
      Climb: Cross by the roots in the ceiling
      Perception: Spot the back way behind the nest
      Dirty Trick: Flick a cloak over her eyes
      Intimidate: Back her against the wall with fire
      Reflex: Jerk away from the snapping beak
      Knowledge (nature): Know the hoot that calls her to her chicks
      Survival: Find her worn path between the bones
      Stealth: Edge by without turning a bone
    delay: Bones roll under you and she rears up
    trap: {name: Splintered bone heap, against: reflex, damage: piercing}
  - name: Root-Split Barrow
    area: under the roots
    where: in the root-split barrow
    text: Roots have prised this buried tomb apart, and its roof slabs sag. The chieftain’s bones sit upright, bronze sword in hand.
    covers: [cluttered, closed]
    types: [standard, complex]
    finish: A dead chieftain guards a tomb whose slabs sag among the roots. A cleft leads to open air, under a stone that is slipping.
    way_out: the cleft
    getaway:
      - $who darts past the bronze sword.
      - $who is scrabbling at the cleft, and earth pours down.
      - The stone above the cleft drops a foot, and hangs by one root.
    approaches:
      Perception: Spot the slab that is about to drop
      Escape Artist: Slide under a fallen lintel
      Strength: Shoulder a sagging slab back up
      Climb: Go over the tomb by the hanging roots
      Knowledge (engineering): See which uprights still bear the roof
      Diplomacy: Beg the chieftain’s leave as a guest
      Knowledge (religion): Leave the gift that the barrow dead expect
      Stealth: Pass behind the bones without a sound
      Will: Walk on under the empty stare
    delay: Earth pours from the roof and buries your legs
    trap: {name: Dropping roof slab, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: A root snaps and half the tomb caves in}
  - name: Outlaws’ Bolt-Hole
    area: under the roots
    where: in the outlaws’ bolt-hole
    text: A propped tunnel winds between stolen casks, strung with tripwires. One outlaw is on watch, with a crossbow across his knees.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    finish: Past tripwires, stolen casks and an outlaw on watch, the propped tunnel slopes up to a turf hatch that bolts from outside.
    way_out: the turf hatch
    getaway:
      - $who clears the last tripwire.
      - The hatch lifts, and the smell of leaves blows in.
      - $who is half out, and the hatch is tipping shut.
    approaches:
      Perception: Spot each wire before your shin does
      Escape Artist: Squeeze along behind the casks
      Bull Rush: Roll a cask ahead of you into the outlaw
      Disable Device: Unhook the wires from their triggers
      Bluff: Tell him that his chief sent you
      Linguistics: Read the thieves’ marks on the props
      Stealth: Creep by in the shadow of the casks
      Reflex: Drop as the crossbow comes up
      Intimidate: Frighten him into lowering the bow
    delay: A wire brings a stack of casks down in front of you
    trap: {name: Tripwired crossbow, against: ac, damage: piercing}
  - name: Buried Stream
    area: under the roots
    where: at the buried stream
    text: A black stream fills the tunnel almost to its roof of roots. The water is deep, bitterly cold, and pulling hard to one side.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Swim: Strike out against the pull
      Climb: Haul yourself along the roof by the roots
      Escape Artist: Worm along a shelf above the water
      Perception: Spot the next pocket of air
      Strength: Tear away the roots that choke the gap
      Knowledge (nature): Know which roots will hold your weight
      Fortitude: Bear the cold and keep your grip
      Survival: Read the ripples for the shallow side
      Craft (rope): Knot a handline from trailing roots
    delay: The current pins you against a mat of roots
    trap: {name: Sunken root spike, against: reflex, damage: piercing}
    twist: {kind: setback, text: The stream drags you under and out by another channel}
  - name: Flint Diggers’ Gallery
    area: under the roots
    where: in the old flint gallery
    text: Ancient diggers left this low gallery, floored with razor flakes. Its props have rotted, and old shafts gape between them.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Perception: Spot the lip of each open shaft
      Acrobatics: Leap a shaft from a crouch
      Climb: Edge round a shaft by the flints in the wall
      Strength: Shove a heap of spoil out of the way
      Knowledge (engineering): Work out which props must not be touched
      Fortitude: Crawl the flakes on bleeding hands
      Linguistics: Read the diggers’ scratches for the way on
      Survival: Follow the draught along the floor
      Diplomacy: Talk the others round each shaft in turn
    delay: A prop crumbles and fills the way with chalk
    trap: {name: Drift of flint blades, against: reflex, damage: slashing}
  - name: The Root Gnawer
    area: under the roots
    where: in the root gnawer’s burrow
    levels: [8, 20]
    text: A blind serpent as thick as a tower gnaws at the forest’s oldest root. Its coils grind along the walls, and venom rains down.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Hear which coil is starting to move
      Climb: Go over a coil by its scales
      Escape Artist: Slide between the coils and the wall
      Strength: Prop two coils apart with a splintered root
      Knowledge (nature): Know that it tastes the air before it turns
      Fortitude: Run through the rain of venom
      Stealth: Tread too softly for it to feel
      Knowledge (history): Recall the saga that tells of its numb side
      Feint: Fling a stone to draw its head away
    delay: A coil rolls across the way and seals it
    trap: {name: Gout of venom, against: reflex, damage: acid}
  - name: Hall of the Alder King
    area: under the roots
    where: in the Alder King’s hall
    levels: [8, 20]
    text: Roots vault a hall where the Alder King sits among knights of thorn. All who met his eye stand round the walls, turned to wood.
    covers: [cluttered, closed]
    types: [standard, complex]
    finish: The Alder King’s gaze turns guests to wood. Past his knights of thorn, a stair leads up to the air, and roots are closing it.
    way_out: the root stair
    getaway:
      - $who runs the length of the hall, head down.
      - The king lifts one finger, and the roots begin to knit.
      - $who is on the stair. The gap is no wider than a shield.
    approaches:
      Perception: Watch his gaze in a polished shield
      Overrun: Burst through the knights of thorn
      Acrobatics: Vault their crossed spears
      Will: Keep your eyes from his as he calls you
      Diplomacy: Plead for passage in courtly terms
      Knowledge (nature): Know that cold iron makes his knights yield
      Stealth: Slip from one wooden guest to the next
      Spellcraft: Unpick the spell as bark climbs your legs
      Sense Motive: Tell when his attention leaves you
    delay: Your feet take root, and have to be torn free
    trap: {name: Spear of living thorn, against: ac, damage: piercing}
  - name: Great Sett
    area: under the roots
    where: in the great sett
    tone: light
    text: These earth tunnels were dug by badgers as big as bears. One is coming the other way with an armful of bedding.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Take a side tunnel meant for cubs
      Bull Rush: Push the badger back to a junction
      Perception: Feel for a draught from a side passage
      Climb: Go up an air shaft by the roots
      Knowledge (dungeoneering): Know how a sett’s passages join up
      Dirty Trick: Shove the bedding over its eyes
      Intimidate: Bay like a pack of terriers
      Survival: Follow the most trodden floor
      Stealth: Lie in an alcove as it trundles by
      Knowledge (nature): Know that badgers always dig a bypass
      Fortitude: Hold your breath through the bedding
    delay: You are swept backwards with the old bracken
    trap: {name: Sagging tunnel roof, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A clay chute slides you out of a different hole altogether}
  - name: Nursery Under the Hill
    area: under the roots
    where: in the fairy nursery
    tone: light
    text: Inside the green mound the fairy queen is trading babies for logs. Cradles fill the hall, and her nurse dares you to wake one.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip between the rocking cradles
      Feint: Reach for a cradle and dodge the nurse
      Perception: See the real door through the glamour
      Overrun: Bowl the nurse over, shawl and all
      Diplomacy: Beg the queen’s leave without thanking her
      Reposition: Steer the nurse to a fretful cradle
      Knowledge (nature): Know that cold iron wins safe passage
      Perform (sing): Sing a lullaby all the way to the door
      Knowledge (planes): Find where the glamour of the hall runs thin
      Will: Resist the urge to curl up and be rocked
    delay: You are tucked in, very firmly
    trap: {name: Frost-charmed cradle, against: reflex, damage: cold}
  - name: Stair in the Old Oak
    area: under the roots
    where: on the stair in the old oak
    tone: light
    levels: [1, 10]
    text: A stair winds through the roots of an old oak, buried in heaps and sacks of acorns. A gnome has counted nine thousand so far.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Keep your feet on the rolling acorns
      Climb: Scale the tallest heap
      Perception: Spot the plank that he walks on
      Strength: Heave the full sacks off the back door
      Knowledge (nature): Name a weevil that sends him running
      Diplomacy: Promise to tread only on the counted ones
      Survival: Track the way that the squirrels break in
      Stealth: Tiptoe by while he carries the one
      Reflex: Dodge a landslide of the uncounted
    delay: He has lost count, and makes you hold the place
    trap: {name: Gnome’s squirrel trap, against: ac, damage: bludgeoning}
  - name: Taproot Gallery
    area: under the roots
    where: in the taproot gallery
    text: A vast root has rotted away and left a tunnel, round and straight. Glowing fungus lights its ribbed floor.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint down the glowing tunnel, Put your head down and drive]
    approaches:
      Fortitude: Run on in air thick with spores
      Acrobatics: Skip from rib to rib
      Perception: Spot the holes where no fungus glows
      Knowledge (dungeoneering): Tell the main shaft from its branches
      Diplomacy: Call the footing back along the tunnel
