# Farms, lanes, villages, mills, fairs, river meadows and the high downs.
# docs/tables.md explains the keys.
name: Countryside
usual_cover: default
areas:
  fields: [village, farm buildings, river meadows, downs]
  village: [farm buildings, river meadows]
  river meadows: [downs]
begins: [fields, village, river meadows]
delays:
  - Your ankle turns in a rut
  - A gate is chained shut, and has to be climbed
  - A farm dog flies at your legs
traps:
  - {name: Dropped scythe, against: ac, damage: slashing}
  - {name: Hidden harrow, against: reflex, damage: piercing}
  - {name: Boarded-over well, against: reflex, damage: bludgeoning}
way_out: the passing cart
getaway:
  - Wheels sound on a track close by, and $who turns towards them.
  - A light cart comes by at a trot, with its tailboard down.
  - $who is a stride from the tailboard, and the driver whips up.
temptations:
  - text: A shepherd lies with a broken leg, calling weakly.
    areas: [fields, river meadows, downs]
    ending: The shepherd sees everything that moves on these hills, and from now on so does the party.
  - text: A broken crock is spilling old gold into the dirt.
    areas: [fields, farm buildings, downs]
    ending: There are sixty pieces, and a lead tablet that tells where the rest of an army’s pay was buried.
  - text: A corn doll has a note in its fist, and a pin in its heart.
    areas: [fields, village, farm buildings]
    ending: The note names who is to die at the next sowing. Warned in time, he tells who else is in the cult.
  - text: A wounded royal courier holds out a sealed packet.
    areas: [village, river meadows, downs]
    ending: It warns of an invasion, and gives the day. The crown rewards whoever brings it in.
  - text: A bound girl is working at her gag, under some sacks.
    areas: [village, farm buildings]
    ending: She is a lord’s stolen heir. Her father opens his house and his armoury to the party.
  - text: A lamb has its head stuck in a bucket, and is running in rings.
    areas: [fields, river meadows]
    tone: light
    levels: [1, 10]
    ending: It is the squire’s daughter’s pet. The squire can refuse her nothing, and she asks on the party’s behalf.
  - text: A hot pie has been left to cool, quite unguarded.
    areas: [village, farm buildings]
    tone: light
    levels: [1, 10]
    ending: The cook catches the culprit’s look of bliss. There is a bed and a supper here for life.
  - text: A small girl is holding a very large goose, and losing.
    areas: [village, farm buildings, river meadows]
    tone: light
    levels: [1, 10]
    ending: Her grandmother is the wise woman, who sends a charm against the next curse to come along.
  - text: A farmhand bets that no stranger can lift the parish anvil.
    areas: [village]
    tone: light
    levels: [1, 10]
    ending: It is talked of for years. Six large young people will turn out whenever the party asks.
  - text: An old man lies under a fallen ladder, remarking on it.
    areas: [fields, village, farm buildings]
    tone: light
    ending: He owns everything from here to the river, and has been looking for someone to leave it to.
  - text: A hen has just laid an egg, and it went clink.
    areas: [village, farm buildings]
    tone: light
    levels: [1, 10]
    ending: It is gold. The hen does this once a month, and has taken a liking to the party.
  - text: A hare with a ribbon on is caught in a wire, and swearing.
    areas: [fields, river meadows, downs]
    tone: light
    ending: At sunset she is the squire’s wife again. She can get him to sign anything.
  - text: A fallen star lies smoking in a furrow of its own making.
    areas: [fields, river meadows, downs]
    levels: [8, 20]
    ending: There is sky iron enough for one blade, and no ward yet made will turn it.
obstacles:
  - name: Barley Fire
    area: fields
    where: in the burning barley
    text: Fire is running through the standing barley in a long, low wall. Reapers beat at it with sacks, beside a ditch and a water cart.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Spot where the flames are thinnest
      Acrobatics: Leap the wall of fire at a run
      Overrun: Trample a lane through the standing crop
      Strength: Tip the water cart into the flames
      Diplomacy: Get the reapers to beat out one gap
      Knowledge (nature): Know that the green headland will not burn
      Fortitude: Crawl the ditch beneath the smoke
      Survival: Read the wind and get behind the fire
      Craft (cloth): Make a hood from a soaked sack
    delay: The fire turns and drives you back
    trap: {name: Exploding stook, against: reflex, damage: fire}
    twist: {kind: moving, text: The wind shifts and the fire crosses a different path}
  - name: Field of Scarecrows
    area: fields
    where: in the field of scarecrows
    text: Dozens of scarecrows stand in one bean field, with sickles bound to their arms. Each is nearer than when you last looked.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Smash through the nearest one
      Escape Artist: Twist out of its twig fingers
      Perception: Tell the ones that are only straw
      Trip: Kick away the pole
      Intimidate: Hold them off with a naked flame
      Reflex: Duck a swinging sickle
      Stealth: Crawl unseen between the bean rows
      Will: Hold their stare so that they cannot move
      Spellcraft: Find the stitch that holds the charm
    delay: A straw hand settles on your shoulder and stays
    trap: {name: Sickle in a stuffed sleeve, against: ac, damage: slashing}
  - name: Blackthorn Hedge
    area: fields
    where: at the blackthorn hedge
    text: This hedge is ten feet thick, with thorns as long as nails. Badgers have made one tunnel, and a hedger is closing the last gap.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    finish: A blackthorn hedge ten feet thick runs for miles each way. A hedger is about to drop a whole thorn tree into its last gap.
    way_out: the gap in the hedge
    getaway:
      - $who races along the hedge towards the gap.
      - The hedger’s last stroke falls, and the thorn tree leans.
      - $who is in the gap, with the tree coming down.
    approaches:
      Escape Artist: Worm through where the badgers go
      Climb: Swarm up the ash that grows in it
      Perception: Find the stile that it swallowed
      Strength: Bend the laid stems apart
      Fortitude: Push through and bear the thorns
      Diplomacy: Ask the hedger to hold his stroke
      Knowledge (nature): Know that elder marks a thornless stretch
      Survival: Track a fox to its way through
      Craft (baskets): Weave a shield from the cut stems
    delay: The thorns hook your clothes and hold you fast
    trap: {name: Springing thorn stem, against: ac, damage: piercing}
  - name: Haystacks
    area: fields
    where: among the haystacks
    text: Haystacks as big as cottages stand shoulder to shoulder, and one has caught. Men with forks are tearing down its neighbours.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    finish: Men with forks are tearing down the ricks round a fire. One alley leads through, and a wall of burning hay overhangs it.
    way_out: the alley between the ricks
    getaway:
      - $who dodges the forks and enters the smoke.
      - The burning rick sags, and its ropes part one by one.
      - $who is near the end of the alley. The last rope is smoking.
    approaches:
      Climb: Go up the thatching ropes
      Escape Artist: Squeeze between two unburnt ricks
      Perception: Spot a ladder under the loose hay
      Reflex: Duck between the pitchforks
      Strength: Drag a smoking truss out of the way
      Diplomacy: Get the men to clear your alley first
      Knowledge (nature): Know the smell of a rick about to catch
      Survival: Read the sparks for the safe side
      Constitution: Hold your breath through the yellow smoke
    delay: A slide of hay buries you to the neck
    trap: {name: Buried pitchfork, against: ac, damage: piercing}
  - name: Cornfield
    area: fields
    where: deep in the corn
    text: The stalks close overhead, and every row looks the same. A lookout’s ladder stands among them, and a wild boar is feeding near it.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past a lookout’s ladder and a feeding boar, the corn runs on, higher than a rider. Ten rows in, nobody can be found.
    way_out: the deep corn
    getaway:
      - $who passes the ladder and plunges into the corn.
      - There is only a line of nodding tassels, drawing away.
      - One stalk is still shaking. The wind is coming to shake them all.
    approaches:
      Overrun: Smash straight across the rows
      Perception: Listen for the boar and go wide
      Climb: Go up the ladder and take a bearing
      Knowledge (geography): Steer by the fall of the land
      Knowledge (nature): Know that the ears lean to the south
      Intimidate: Shout the boar out of your row
      Fortitude: Run on with leaves sawing at your face
      Survival: Follow a furrow that runs true
      Stealth: Pass the boar without stirring a tassel
    delay: You lose the row and come round on your own tracks
    trap: {name: Snare set for the boar, against: reflex, damage: slashing}
    twist: {kind: setback, text: The rows bend and let you out on the wrong side of the field}
  - name: The Levy’s Camp
    area: fields
    where: at the levy’s camp
    text: An army has camped on the trampled crops. Tents, wagons and horse lines fill the field, and pickets seize anyone who runs.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Perception: Spot the gap between two pickets
      Overrun: Burst through the picket line
      Acrobatics: Hurdle the guy ropes
      Ride: Take a horse from the lines
      Bluff: Shout that you carry dispatches
      Disable Device: Slip the horse lines and cross in the uproar
      Knowledge (nobility): Know the banners, and whose name to use
      Disguise: Shoulder a pike and pass as a soldier
      Reflex: Duck a picket’s levelled halberd
    delay: A picket has you by the arm
    trap: {name: Scattered caltrops, against: reflex, damage: piercing}
  - name: The Dragon’s Teeth
    area: fields
    where: in the field of dragon’s teeth
    levels: [8, 20]
    text: Someone has sown this field with dragon’s teeth. Bronze giants are rising from every furrow, and the first are free to the waist.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Perception: Spot the furrow that was left unsown
      Overrun: Trample them before their arms are free
      Acrobatics: Spring from one rising helm to the next
      Strength: Wrench a giant’s shield round as cover
      Dirty Trick: Flick a stone so that they fight each other
      Bluff: Cry that you are the sower, and their master
      Knowledge (arcana): Know in what order the sown ones wake
      Survival: Read the soil for where it will heave
      Reflex: Dodge a spear thrusting up from the earth
    delay: A bronze hand closes round your leg
    trap: {name: Sprouting spear, against: reflex, damage: piercing}
  - name: The Bull’s Field
    area: fields
    where: in the bull’s field
    tone: light
    levels: [1, 10]
    text: The footpath goes straight across, past one oak and a red shirt on the fence. The bull has read the law differently.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault him by the horns
      Climb: Go up the oak and out along a limb
      Feint: Flap the shirt left and run right
      Intimidate: Paw the ground harder than he does
      Reflex: Sidestep at the very last instant
      Dirty Trick: Hang the shirt over his eyes
      Handle Animal: Scratch the curls between his horns
      Stealth: Keep the oak between you and him
      Will: Walk, whatever you hear behind you
      Perception: Spot a stile behind the oak
      Knowledge (nature): Know that he turns slowly uphill
    domestic: true
    delay: You do three laps of the oak, in company
    trap: {name: Gate on a strong spring, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The bull tosses you over a hedge of his own choosing}
  - name: Wheat Harvest
    area: fields
    where: among the reapers
    tone: light
    levels: [1, 10]
    text: Twenty reapers advance in line, scythes swinging to their leader’s song. Behind them are stooks, gleaners and a jar of cider.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip the blades like a rope
      Perception: Spot the gap by the slowest reaper
      Overrun: Flatten a row of stooks and gleaners
      Reflex: Dart through on the backswing
      Diplomacy: Ask the leader to call a halt
      Steal: Make off with the cider and break the line
      Perform (sing): Strike up the verse where they all rest
      Stealth: Flit from stook to stook
      Knowledge (local): Recall the harvest cry that halts the line
    delay: You are gathered up and bound into a sheaf
    trap: {name: Scythe left in the stubble, against: ac, damage: slashing}
  - name: Ploughing Match
    area: fields
    where: at the ploughing match
    tone: light
    levels: [1, 10]
    text: Twelve ox teams are drawing perfect furrows across wet clay. The judge has a measuring rod and strong views on footprints.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle a plough and its traces
      Escape Artist: Duck under the yoke between two oxen
      Profession (driver): Drive an ox team and plough your way out
      Perception: Pick out the strip that is still turf
      Strength: Lift a plough out of your way
      Bluff: Tell the judge that number six is crooked
      Steal: Take his rod and vault the furrows
      Handle Animal: Whoa the oxen as you come to them
      Appraise: Pick the true furrow, and be waved along it
      Fortitude: Slog on with a stone of clay on each boot
    domestic: true
    delay: Your boot stays in the last furrow but two
    trap: {name: Upturned ploughshare, against: ac, damage: slashing}
  - name: Squire’s Foxhunt
    area: fields
    where: in the thick of the squire’s hunt
    tone: light
    levels: [1, 10]
    text: Thirty hounds pour over the wall, then the squire, then a horse without the curate. The fox is sitting on the wall, watching.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Catch the curate’s horse and take the wall
      Climb: Get up on the wall beside the fox
      Overrun: Wade through the pack
      Bluff: Cry a view halloo, pointing elsewhere
      Steal: Pluck the horn from the squire’s coat
      Reflex: Drop flat as the hooves go over
      Handle Animal: Call the hounds off in kennel language
      Survival: Foil your scent as the fox did
      Knowledge (nobility): Cite the rule that gives walkers the gate
      Perception: Spot the gap that the fox came by
    domestic: true
    delay: Thirty hounds each need to smell you
    trap: {name: Descending curate, against: ac, damage: bludgeoning}
  - name: Pumpkin Patch
    area: fields
    where: in the witch’s pumpkin patch
    tone: light
    text: A witch’s prize pumpkins have grown as big as coaches, and the vines are still at it. She is going round with a watering can.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up a pumpkin by the ribs
      Escape Artist: Slip the tendril before it tightens
      Perception: Find the one that mice have tunnelled
      Strength: Set one rolling and follow it
      Knowledge (nature): Know that the old vines are the slow ones
      Diplomacy: Tell her that they are sure to win
      Steal: Take the can and grow yourself a ramp
      Spellcraft: Work out which have had the potion
      Stealth: Creep past her under the enormous leaves
      Reflex: Hop a lunging tendril
    delay: A tendril ties you neatly to a cane
    trap: {name: Overripe pumpkin, against: reflex, damage: bludgeoning}
  - name: Apple Orchard
    area: fields
    where: in the apple orchard
    tone: light
    levels: [1, 10]
    text: Low boughs, tall ladders and a picker up every one. The grass is all windfalls, and the windfalls are all drunken wasps.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Keep upright on the rolling apples
      Climb: Swing through from bough to bough
      Perception: Find the row that has been cleared
      Trip: Pull a ladder down to bridge the windfalls
      Fortitude: Run through the wasps and swell later
      Diplomacy: Get a picker to tip her ladder your way
      Knowledge (nature): Know the sour trees, which wasps shun
      Survival: Read the wind and keep clear of the wasps
      Stealth: Slip under the pickers unnoticed
    delay: A full basket is lowered into your arms
    trap: {name: Toppling ladder, against: reflex, damage: bludgeoning}
  - name: Sheep in the Lane
    area: fields
    where: in a lane full of sheep
    tone: light
    levels: [1, 10]
    text: Three hundred ewes fill the lane from bank to bank, going the other way. The shepherd is at the back. His dog is in charge.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Run across the top of the flock
      Climb: Traverse the bank by its roots
      Bull Rush: Breast the wool
      Feint: Wrong-foot the dog
      Intimidate: Say “mint sauce” and mean it
      Reposition: Turn the lead ewe and they all turn
      Handle Animal: Whistle the dog to split the flock
      Constitution: Lean into it for all three hundred
      Perception: Spot a gateway in the bank
      Knowledge (nature): Know which ewe the rest will follow
      Stealth: Creep by the dog at fleece height
    domestic: true
    delay: The dog pens you with the others
    trap: {name: Ram with a run-up, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The flock bears you backwards through somebody’s gate}
  - name: Stubble Field
    area: fields
    where: on the stubble field
    text: Forty acres of cut stalks lie between one hedge and the next, ridged by the plough and bare of any cover.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Crackle across the stubble, Sprint straight for the far hedge]
    approaches:
      Fortitude: Hold your pace for all forty acres
      Acrobatics: Bound from ridge to ridge
      Perception: Spot the gate in the far hedge
      Survival: Pick the track that the wagons packed hard
      Diplomacy: Rally the others at the halfway furrow
  - name: Turnpike Road
    area: fields
    where: on the turnpike
    text: New gravel runs dead straight between the fields, rolled hard, with heaps of road stone along the verge.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Make the gravel fly, Run flat out for the milestone]
    approaches:
      Fortitude: Bear the pounding of the hard road
      Acrobatics: Vault a heap of road stone
      Perception: Spot the smooth band that wheels have worn
      Knowledge (local): Recall the footpath that cuts the next mile
      Perform (sing): Sing a marching song down the straight
  - name: Country Lane
    area: fields
    where: in a high-hedged lane
    text: High hedges shut in a narrow lane, with deep ruts on either hand and a stripe of grass up the middle.
    covers: [default, cluttered, crowded]
    types: [dead-sprint]
    sprint: [Pound along between the hedges, Charge through the overhanging stems]
    approaches:
      Fortitude: Run on through the nettles at the edge
      Acrobatics: Keep your balance between the ruts
      Perception: Spot a field gate that cuts the corner
      Linguistics: Make out the worn fingerpost at a run
      Intimidate: Bellow round each bend to clear the lane
  - name: Vineyard
    area: fields
    where: in the vineyard
    tone: light
    levels: [1, 10]
    text: Trellised rows run the wrong way, and the only gap holds a vat. Six purple treaders are dancing in it to a bagpipe.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go over the trellises, one after another
      Escape Artist: Slither under the lowest vines
      Perception: Spot the row with a post missing
      Fortitude: Wade the vat and bear the fumes
      Trip: Sit one treader down and the rest follow
      Disable Device: Ease out the bung and empty the vat
      Perform (dance): Link arms and tread your way across
      Appraise: Judge which trellis will take your weight
      Bluff: Tell the piper that it is time for lunch
    delay: You are kept in the vat for one more chorus
    trap: {name: Bursting vat hoop, against: ac, damage: slashing}
  - name: Hop Garden
    area: fields
    where: in the hop garden
    levels: [1, 10]
    text: Green curtains hang from strings twenty feet up. Men on stilts slash them down, and pickers crowd the alleys with their bins.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Shin up a pole and cross by the strings
      Overrun: Plough through the bines and bins
      Perception: See which curtain is about to fall
      Escape Artist: Twist free of the clinging bines
      Strength: Drag a full bin out of the alley
      Reflex: Duck a stilt man’s knife
      Diplomacy: Ask the stilt men to hold their cut
      Disguise: Shoulder a sack and pass as a picker
      Appraise: Judge which strings will bear a swing
    delay: Twenty feet of rasping bine comes down on you
    trap: {name: Dropped hop knife, against: ac, damage: slashing}
  - name: Overturned Hay Wain
    area: fields
    where: at an overturned hay wain
    levels: [1, 10]
    text: A hay wain lies across the lane from hedge to hedge. Its horse is thrashing in the shafts, and the carter is pinned by one leg.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up the axle and over the load
      Escape Artist: Worm through beneath the shafts
      Perception: Find the thin place in the hedge
      Strength: Heave the wain off the carter and pass
      Knowledge (engineering): Work out which pin lets the wain fold
      Handle Animal: Calm the horse and have it pull clear
      Reflex: Dodge the thrashing hooves
      Heal: Ease the carter out and use the gap
      Disable Device: Slip the buckles of the harness
    domestic: true
    delay: The load slides and carries you back to the lane
    trap: {name: Wheel off its axle, against: reflex, damage: bludgeoning}
  - name: Manor Drive
    area: fields
    where: on the manor drive
    text: Half a mile of loose gravel runs between lime trees. A chain hangs across it at the lodge, where a keeper stands watching.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint between the ranks of limes, Send the gravel flying from your heels]
    approaches:
      Fortitude: Slog on through the shifting gravel
      Acrobatics: Hurdle the chain at the lodge
      Perception: Spot a mantrap in the verge
      Knowledge (local): Recall the right of way past the lodge
      Bluff: Shout to the keeper that you are expected
  - name: Cherry Walk
    area: fields
    where: on the cherry walk
    levels: [1, 10]
    text: A mown ride runs through the cherry orchard, under low boughs. Pruners have left their ladders leaning across it.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Sprint down the mown ride, Run until the trunks flicker past]
    approaches:
      Fortitude: Keep running as the twigs whip your face
      Acrobatics: Dive between the legs of a ladder
      Perception: Spot a scythe left lying in the grass
      Survival: Keep to the ground that the barrows packed
      Diplomacy: Call to the pruners to pull in their ladders
  - name: Lavender Rows
    area: fields
    where: among the lavender rows
    levels: [1, 10]
    text: Ridges of lavender run clear to the skyline, with a stony path between each pair. Hives and weeders’ baskets stand along them.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Pick a row and sprint down it, Pound along the stony path]
    approaches:
      Fortitude: Bear the stings and hold your stride
      Acrobatics: Spring over a ridge to a clearer path
      Perception: Pick the one row with no hive in it
      Knowledge (nature): Know how wide a berth the bees need
      Diplomacy: Hail the weeders to lift their baskets
  - name: Sunflower Alley
    area: fields
    where: in the sunflower alley
    levels: [1, 10]
    text: A rutted cart track runs between two walls of sunflowers. Broken stalks lean across it, and crows rise from them in hundreds.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Charge down the cart track, Drive on through the leaning stalks]
    approaches:
      Fortitude: Run on as the rough leaves rasp your arms
      Acrobatics: Hurdle the fallen stalks
      Perception: Spot the washout under the leaves
      Survival: Read which rut has the firmer bed
      Intimidate: Yell to clear the crows from the track
  - name: Pitchfork Mob
    area: village
    where: in the midst of a village mob
    text: The whole village is jammed between the cottages with torches and forks. A child is missing, and the reeve wants a stranger.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Break through before they close ranks
      Climb: Take to the cottage thatch
      Perception: Spot an entry between two cottages
      Knowledge (local): Cite the law that forbids hanging untried
      Bluff: Shout that there are tracks by the mill
      Intimidate: Face down the man with the rope
      Sense Motive: Pick the ones who have no stomach for it
      Disguise: Take up a fork and pass as one of them
      Reflex: Twist away from a jabbing fork
      Stealth: Slip along the wall behind the torches
    delay: A dozen hands drag you before the reeve
    trap: {name: Thrust pitchfork, against: ac, damage: piercing}
  - name: Country Churchyard
    area: village
    where: in the churchyard
    text: Headstones lean round a vast yew, and the turf between them is heaving. The sexton is chaining the lychgate to keep the dead in.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: The graves under the yew are heaving open. The sexton is chaining the lychgate, and he will not unlock it again.
    way_out: the lychgate
    getaway:
      - $who weaves between the heaving graves.
      - The sexton drags the gate across, and gathers up the chain.
      - $who is at the gap, and the padlock is in the sexton’s hand.
    approaches:
      Acrobatics: Vault from headstone to headstone
      Climb: Go over the wall by way of the yew
      Perception: See which graves are lying quiet
      Strength: Topple a headstone on the rising dead
      Diplomacy: Convince the sexton that you are alive
      Disable Device: Slip the sexton’s chain from its staple
      Knowledge (religion): Say the words that lay the dead
      Survival: Tell the hollow turf from the solid
      Will: Walk on as the hands come up
    delay: The turf gives way and drops you in a grave
    trap: {name: Falling headstone, against: reflex, damage: bludgeoning}
  - name: Plague Cottages
    area: village
    where: among the plague cottages
    text: Every door in this row is marked with a cross. Bedding burns in the lane, and masked wardens have blocked it with the dead cart.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Spot a garden path between two cottages
      Climb: Go over the porches, above the smoke
      Escape Artist: Crawl under the dead cart
      Strength: Run the cart back against the wall
      Diplomacy: Swear to the wardens that you touch nothing
      Heal: Prove to the wardens that you are clean
      Linguistics: Read the door marks for an empty house
      Fortitude: Breathe the reek of the burning bedding
      Disguise: Cover your face and pass as a bearer
    delay: A warden’s staff pushes you back from the cart
    trap: {name: Collapsing bonfire, against: reflex, damage: fire}
  - name: Burning Thatch
    area: village
    where: under the burning thatch
    text: Fire is leaping from roof to roof. Men drag down the thatch with long hooks, and it falls blazing into the narrow street.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: See which eave will come down next
      Acrobatics: Leap a drift of burning straw
      Bull Rush: Shoulder through the line of hook men
      Strength: Seize a hook and drag the blaze aside
      Diplomacy: Get the men to hold their next pull
      Knowledge (engineering): Judge which gable will stay up
      Fortitude: Run the street with your hair singeing
      Survival: Read the draught and keep to its cool side
      Heal: Bind a wet cloth to spare your lungs
      Craft (carpentry): Rig a shutter as a roof over your head
    delay: A whole eave falls across the street
    trap: {name: Blazing roof pole, against: reflex, damage: fire}
    twist: {kind: collapse, text: A chimney stack comes down and fills the street}
  - name: Cattle Market
    area: village
    where: at the cattle market
    text: The bullocks have taken fright and are smashing their pens. Drovers cling to the rails as the herd surges from gate to gate.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Run along the top rails
      Bull Rush: Shoulder a bullock off your line
      Escape Artist: Go through the pens at knee height
      Perception: Spot the drovers’ alley behind the pens
      Disable Device: Unlatch a gate and turn the herd
      Knowledge (nature): Know that cattle will not charge a corner
      Diplomacy: Rally the drovers to hold one gate
      Handle Animal: Calm the beast that leads them
      Reflex: Twist away from a hooking horn
      Appraise: Pick the rails stout enough to last
    domestic: true
    delay: A bullock crushes you against the rails
    trap: {name: Slamming pen gate, against: reflex, damage: bludgeoning}
  - name: The Village Aloft
    area: village
    where: where the village hangs in the air
    levels: [8, 20]
    text: A rift in the sky is drawing the village up. Cottages, carts and lengths of street turn slowly in the air, rising as they go.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Perception: Spot the piece of street that is sinking
      Climb: Haul yourself along a trailing well rope
      Acrobatics: Leap from one turning roof to the next
      Strength: Kick a floating cart across the gap
      Knowledge (engineering): Judge which cottage will hold together
      Reflex: Duck a tumbling chimney
      Knowledge (planes): Know where the rift’s pull is weakest
      Survival: Read the drifting straw for a downdraught
      Will: Keep your eyes from what looks through
    delay: Your feet leave the ground and you claw for a hold
    trap: {name: Falling hearthstone, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The pieces of the street drift round and meet in a new order}
  - name: Village Green
    area: village
    where: on the village green
    tone: light
    levels: [1, 10]
    text: The annual football match has forty a side and no rules. It is passing the stocks and the chestnut tree, with a parson umpiring.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Bull Rush: Go in at the back of the scrum and shove
      Escape Artist: Pop out from the bottom of the heap
      Climb: Cross by the chestnut’s branches
      Knowledge (local): Recall the one rule, and cite it
      Steal: Take the ball and hurl it far away
      Trip: Bring down the man in front of thirty more
      Bluff: Appeal to the parson for a foul
      Disguise: Muddy your face and play for both sides
      Constitution: Be trodden on until it has gone by
      Perception: Spot the ball, and go where it is not
    delay: Somebody passes you the ball
    trap: {name: Snapping stocks, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The scrum rolls round the green and blocks each lane in turn}
  - name: Duck Pond
    area: village
    where: at the duck pond
    tone: light
    levels: [1, 10]
    text: Deep, green and ruled by a swan. A ducking stool reaches halfway over, and a girl on the bank has a whole loaf for the ducks.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Part the duckweed with your chin
      Acrobatics: Spring off the end of the stool
      Feint: Draw the swan to the wrong bank
      Knowledge (engineering): Work out how to swing the stool across
      Steal: Snatch the loaf and bowl it past the swan
      Intimidate: Hiss at the swan until it abdicates
      Handle Animal: Send the ducks to mob the swan
      Perception: Spot a sunken cart to wade along
      Reflex: Duck a blow from the swan’s wing
      Stealth: Slip round while the swan watches the loaf
    domestic: true
    delay: The swan escorts you back to where you got in
    trap: {name: Plunging ducking stool, against: reflex, damage: bludgeoning}
  - name: Toll Gate
    area: village
    where: at the toll gate
    tone: light
    levels: [1, 10]
    text: A spiked gate shuts the turnpike. The keeper is reading a pedlar the board of charges, to settle what a dancing pig counts as.
    covers: [open, default]
    types: [standard, complex]
    finish: A spiked gate shuts the road, and opens for one toll at a time. Under his board, the keeper argues over a pedlar’s dancing pig.
    way_out: the toll gate
    getaway:
      - The keeper rules that the pig is a foot passenger.
      - He lifts the latch, and $who falls in behind the pedlar.
      - The pig waltzes through, and $who is next.
    approaches:
      Climb: Go over between the spikes
      Escape Artist: Thread yourself through the bars
      Knowledge (local): Recall the gap where the village never pays
      Disable Device: Lift the gate off its pins
      Bluff: Claim to be going to church, which is free
      Trip: Tip the pedlar and his pack into the keeper
      Perform (dance): Go through as the pig’s partner
      Stealth: Creep by beneath the board
      Linguistics: Find an exemption in the board’s small print
      Perception: Spot the keeper’s own side wicket
      Reflex: Dodge the pig’s pirouette
    delay: The keeper has no change, and goes indoors to look
    trap: {name: Dropping toll bar, against: reflex, damage: piercing}
  - name: Morris Dancers
    area: village
    where: among the morris dancers
    tone: light
    levels: [1, 10]
    text: Two lines of large men in bells fill the street, clashing sticks. A fool with a bladder and a hobby horse deal with gatecrashers.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Cartwheel down the middle of the set
      Bull Rush: Back the hobby horse through them
      Feint: Let the fool swipe at where you were
      Knowledge (local): Recall when this village’s dance turns out
      Reflex: Duck each time that the sticks meet
      Steal: Take the bladder and be the fool
      Sense Motive: Pick the dancer who has lost his place
      Perform (dance): Caper through, waving a handkerchief
      Stealth: Leave under the hobby horse’s skirts
      Perception: Spot the gap behind the hobby horse
    delay: You are chosen to be danced round
    trap: {name: Flying ash stick, against: ac, damage: bludgeoning}
  - name: Beehives
    area: village
    where: in the widow’s bee garden
    tone: light
    levels: [1, 10]
    text: Straw skeps line a walled garden, and one has swarmed on the gate latch. A veiled widow with a smoke pot tells them the news.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go over the wall by the pear tree
      Acrobatics: Clear the skeps without a jolt
      Perception: See the bees’ flight lines and keep under
      Steal: Take the smoke pot and puff a path
      Fortitude: Lift the latch, bees and all
      Knowledge (nature): Know the queen, and move her off the latch
      Diplomacy: Talk the widow into smoking the latch
      Will: Stroll on with one walking into your ear
      Handle Animal: Coax the swarm into an empty skep
      Stealth: Glide by too softly for the bees to notice
    delay: You stand very still, wearing a beard of bees
    trap: {name: Upset skep, against: reflex, damage: piercing}
  - name: Village Fair
    area: village
    where: at the village fair
    tone: light
    levels: [1, 10]
    text: Swingboats, a skittle shy and a gingerbread stall, with three parishes wedged between. A greased pig has left its competition.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Three parishes are wedged among the swingboats, shy and stalls, with a greased pig loose. Past the swingboats, anyone can vanish.
    way_out: the crowd
    getaway:
      - $who follows the pig into the crowd.
      - A swingboat sweeps down, and $who goes under it.
      - The crowd is closing, and only the pig’s squeal marks the place.
    approaches:
      Bull Rush: Shoulder through all three parishes
      Escape Artist: Follow the pig, by the pig’s methods
      Acrobatics: Let go of a swingboat at the top
      Knowledge (local): Recall the alley behind the stalls
      Reflex: Cross the shy between throws
      Bluff: Cry free gingerbread
      Dirty Trick: Steer the pig into the thickest legs
      Perform (comedy): Gurn so well that they make way
      Stealth: Slip along under the trestles
      Perception: Spot the lane that the pig has cleared
    delay: You have won a goose, and must wait while it is wrapped
    trap: {name: Wild throw at the shy, against: ac, damage: bludgeoning}
  - name: Village Street
    area: village
    where: in the village street
    text: The one street lies wide and empty, cobbled from the pump to the last thatch. Faces watch from behind the shutters.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint from the pump to the last house, Pound down the crown of the street]
    approaches:
      Fortitude: Bear the cobbles through your soles
      Acrobatics: Leap the trough beside the pump
      Perception: Spot a passage that cuts the bend
      Knowledge (local): Recall the back lane that such villages have
      Diplomacy: Call to the shutters for the quickest way
  - name: Sack Race Course
    area: village
    where: on the sack race course
    tone: light
    levels: [1, 10]
    text: The fair crowd is roped back on both sides of a clear strip of turf. You are the only entrant without a sack.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Set a parish record, Breast the tape and keep going]
    approaches:
      Fortitude: Keep your wind through all three heats
      Acrobatics: Hurdle the fallen entrants
      Perception: Spot the lane with nobody lying in it
      Knowledge (local): Cite the rule that never mentions sacks
      Perform (comedy): Hop a little, so that they cheer you on
  - name: Farmyard
    area: village
    where: in the farmyard
    tone: light
    levels: [1, 10]
    text: A midden, a pump, a dog on a long chain and a gander on none. The farmer’s wife is crossing it all with two full pails.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go by the pump and the top of the wall
      Perception: See the worn ring where the chain stops
      Fortitude: Take the short way, through the midden
      Reposition: Swing the wife aside, pails and all
      Intimidate: Have it out with the gander
      Handle Animal: Tell the dog what a good dog it is
      Stealth: Tiptoe round behind the gander
      Knowledge (nature): Know the hiss that comes before the peck
      Diplomacy: Beg the wife to call off her livestock
    domestic: true
    delay: The dog runs round you twice, and so does the chain
    trap: {name: Rake in the straw, against: ac, damage: bludgeoning}
  - name: Village Smithy
    area: village
    where: outside the village smithy
    levels: [1, 10]
    text: The forge opens on the lane, and a shire horse fills the rest of it. The smith has a hot shoe in his tongs, and sparks are flying.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip between the horse and the wall
      Climb: Cross by the beam of the forge porch
      Perception: Tell the cold iron from the merely black
      Reflex: Pass the hind legs between kicks
      Strength: Drag the quenching trough aside
      Diplomacy: Ask the smith to hold off for a breath
      Handle Animal: Get the shire horse to stand over
      Knowledge (nature): Know when a horse will shift its weight
      Constitution: Bear the heat on the hearth side
    domestic: true
    delay: The horse shies and crushes you against the wall
    trap: {name: Red-hot horseshoe, against: ac, damage: fire}
  - name: Village Inn
    area: village
    where: outside the village inn
    tone: light
    levels: [1, 10]
    text: The inn’s benches fill the lane, and all talk stops. Ahead are the regulars, a game of darts, the landlady and an immovable dog.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Bull Rush: Push through the regulars
      Acrobatics: Slide the length of a trestle
      Perception: Spot the dog’s tail in time
      Knowledge (local): Recall whose bad leg to ask after
      Reflex: Duck across in front of the dartboard
      Diplomacy: Promise a round on your way through
      Steal: Whisk the darts from the thrower’s hand
      Perform (sing): Start a chorus and leave under it
      Will: Walk the length of that silence
      Stealth: Sidle by behind the landlady’s tray
    delay: You have touched Old Jabez’s chair, and must hear why
    trap: {name: Stray dart, against: ac, damage: piercing}
  - name: Prize Vegetable Tent
    area: village
    where: at the prize vegetable tent
    tone: light
    levels: [1, 10]
    text: An open tent spans the way, full of monstrous leeks and marrows. The growers stand guard, hating each other, as a judge creeps by.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle along beneath the trestles
      Overrun: Go through the onions, class by class
      Perception: Spot a gap behind the biggest marrow
      Knowledge (local): Cite the rule that clears the aisle
      Steal: Palm the rosette and start a war
      Intimidate: Take a marrow hostage
      Sense Motive: Pick out the cheat, who will let you by
      Disguise: Frown, and pass as the second judge
      Reflex: Sidestep a brandished leek
      Stealth: Creep by while all eyes are on the judge
    delay: You are asked to hold the other end of a parsnip
    trap: {name: Rolling champion marrow, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The pole goes and the tent settles over everyone}
  - name: Parish Belfry
    area: village
    where: under the parish belfry
    text: The lane runs through the open foot of the bell tower. Six ringers are sounding the alarm, and their ropes leap and lash the way.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Cross by the beams above the ringers
      Acrobatics: Swing across on the tenor’s rope
      Perception: See which rope drops next
      Bluff: Tell the ringers that the danger is past
      Reflex: Snatch your feet out of the coils
      Strength: Hold one bell still by its rope
      Knowledge (religion): Know where the pause comes in this peal
      Will: Keep your wits in the din
      Perform (percussion): Take a rope, ring your stroke and pass on
    delay: A coil takes your ankle and hauls you off your feet
    trap: {name: Falling clapper, against: reflex, damage: bludgeoning}
  - name: Dame School
    area: village
    where: outside the dame school
    tone: light
    levels: [1, 10]
    text: Lessons have spilled into the lane, where thirty infants sit chanting sums. The dame has a cane, and assumes that you are late.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop down the benches between heads
      Perception: Spot the truants’ hole in the fence
      Strength: Lift a bench aside, infants and all
      Feint: Hold out a hand, then whip it away
      Bluff: Announce a half holiday
      Steal: Palm the cane
      Linguistics: Decipher the escape plan on a slate
      Stealth: Creep by while she faces the abacus
      Will: Resist the urge to sit up straight
    delay: You are told to face the wall, and for a moment you do
    trap: {name: Hurled slate, against: ac, damage: slashing}
  - name: Threshing Barn
    area: farm buildings
    where: in the threshing barn
    text: Eight flails beat the floor between the two great doors. Sheaves are stacked to the tie beams, and the air is thick with chaff.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    finish: Eight flails beat the barn floor, between stacked sheaves. Through the chaff, an empty wagon is pulling away from the far door.
    way_out: the empty wagon
    getaway:
      - $who goes in among the flails.
      - The wagon’s team leans into the traces, and the wheels turn.
      - $who is at the door, one bound from the tailboard.
    approaches:
      Climb: Go up the sheaves and along a beam
      Acrobatics: Tumble through under the flails
      Perception: Make out a clear lane through the chaff
      Reflex: Step in as each flail lifts
      Fortitude: Breathe the chaff and keep running
      Reposition: Haul a thresher out of the line
      Diplomacy: Get the threshers to ground their flails
      Knowledge (local): Recall the call that rests a threshing gang
      Perform (percussion): Stamp a new beat with a gap in it
      Stealth: Creep by the threshers behind the stack
    delay: Chaff fills your eyes and you stumble back
    trap: {name: Loose flail head, against: ac, damage: bludgeoning}
  - name: Horse Mill
    area: farm buildings
    where: in the horse mill
    text: A blinkered horse has bolted in its harness and drives the mill ever faster. Beams and wooden cogs whirl from wall to wall.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the hoist chain and over the works
      Escape Artist: Slide under the great wheel
      Perception: Spot the gap behind the meal bin
      Disable Device: Knock the driving cog out of mesh
      Strength: Throw your weight on the brake beam
      Reflex: Duck the beam as it comes round
      Knowledge (engineering): See which wheel is only idling
      Handle Animal: Talk the horse down to a walk
      Craft (carpentry): Cut a wedge to jam the cogs
    domestic: true
    delay: A cog catches your cloak and drags you in
    trap: {name: Meshing cogs, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: A cog strips and the mill begins shaking itself apart}
  - name: Manor Stables
    area: farm buildings
    where: in the manor stables
    text: Warhorses are kicking their stalls to pieces on both sides of the passage. A groom with a fork bars it, under the hayloft hatch.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past kicking warhorses, a hayloft hatch and a groom with a fork, the stable door stands open. It drops its own bar when slammed.
    way_out: the stable door
    getaway:
      - $who runs the passage between the lashing hooves.
      - The groom lunges and misses. The door is three strides off.
      - $who is on the threshold, and the door is swinging to.
    approaches:
      Ride: Take a warhorse down the passage bareback
      Climb: Go up through the hayloft
      Perception: Spot the stall that stands empty
      Overrun: Run the groom down
      Disable Device: Slip the bolt of the harness room
      Bluff: Say that his lord wants him at once
      Reflex: Dodge a hoof coming through the boards
      Handle Animal: Quiet each horse as you pass
      Knowledge (nobility): Know the arms on the tack, and whom to name
      Stealth: Pass the groom behind the feed bins
    domestic: true
    delay: A stall door bursts open in your face
    trap: {name: Kicked-out stall door, against: ac, damage: bludgeoning}
  - name: Oast House
    area: farm buildings
    where: in the oast house
    text: Hops lie knee deep on a slatted floor over a brimstone fire. The slats are charred, and the drier is shouting at you to get back.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go round the wall by the hanging sacks
      Perception: Spot the nail heads that mark a joist
      Escape Artist: Drop through the bagging hole
      Fortitude: Take a lungful of brimstone and go on
      Disable Device: Shut the damper on the fire
      Diplomacy: Get the drier to show you where he treads
      Knowledge (engineering): Work out how the floor is framed
      Appraise: Tell the new slats from the burnt ones
      Acrobatics: Skim the slats before they crack
      Heal: Wet a cloth to keep out the brimstone
    delay: A slat breaks and your leg hangs over the fire
    trap: {name: Flaring kiln, against: reflex, damage: fire}
  - name: Tithe Granary
    area: farm buildings
    where: in the tithe granary
    text: A bin has burst, and grain is pouring across the floor, deep enough to drown in. Hoist ropes hang from the beams above it.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up a hoist rope to the beams
      Perception: Spot the hollow where the grain is sucking
      Acrobatics: Swing across from rope to rope
      Strength: Force a board back over the burst
      Disable Device: Open the floor chute and drain it
      Knowledge (engineering): See which bin will give way next
      Fortitude: Wade on through the blinding dust
      Survival: Read the slope for where the grain is still
      Craft (carpentry): Lash bin lids into a walkway
    delay: The grain takes you to the waist
    trap: {name: Bursting grain bin, against: reflex, damage: bludgeoning}
  - name: The Devil’s Byre
    area: farm buildings
    where: in the devil’s byre
    levels: [8, 20]
    text: A pit fiend is chained in this barn, inside a ring of salt. Its wings fill the roof, and the draught is thinning the ring.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Perception: Spot where the salt is still unbroken
      Climb: Cross by the rafters, above its horns
      Escape Artist: Slide between the ring and the wall
      Strength: Haul its chain a link shorter
      Will: Refuse what it offers for one scuffed grain
      Sense Motive: Hear the lie in the way that it points out
      Knowledge (planes): Know how far the ring lets it reach
      Spellcraft: Renew the binding as you pass
      Stealth: Creep by while it strains at the chain
    delay: A wing sweeps you back against the stalls
    trap: {name: Gout of hellfire, against: reflex, damage: fire}
  - name: Cider House
    area: farm buildings
    where: in the cider house
    tone: light
    levels: [1, 10]
    text: A blindfolded donkey walks the crushing stone round. Past the dripping press, old men bar the door with a two-handled mug.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide through on the apple pulp
      Climb: Go over the beam of the press
      Fortitude: Drain the mug and still find the door
      Strength: Hold the stone back for a moment
      Disable Device: Spin the screw and duck through the press
      Handle Animal: Halt the donkey with a click
      Perform (sing): Start a wassail, so that they stand up
      Reflex: Hop the pole as it comes round
      Perception: Spot the hatch where the apples come in
      Knowledge (local): Recall the toast that excuses a guest
      Stealth: Creep past the old men behind the press
    domestic: true
    delay: One sip, and your knees leave without you
    trap: {name: Bursting cask, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The donkey plods on and the stone blocks each door in turn}
  - name: Henhouse
    area: farm buildings
    where: in the henhouse
    tone: light
    levels: [1, 10]
    text: Long, low and full of sleeping hens, with eggs underfoot. The cockerel is awake. So is the fox behind the door, who had a plan.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Leave by the pop-hole
      Overrun: Go through in a storm of feathers
      Perception: Find the board that the fox loosened
      Intimidate: Outstare the cockerel
      Reposition: Haul the fox out where the cockerel can see
      Strength: Stand up and take the roof with you
      Stealth: Creep under the perches
      Handle Animal: Tuck the cockerel’s head under his wing
      Reflex: Dodge the cockerel’s spurs
      Knowledge (nature): Know that a hen in the dark stays put
    domestic: true
    delay: A broody hen settles on you and will not be moved
    trap: {name: Farmer’s fox trap, against: ac, damage: piercing}
  - name: Dairy
    area: farm buildings
    where: in the dairy
    tone: light
    levels: [1, 10]
    text: Cows stand rump to rump down the wet aisle, a milkmaid at each. Beyond are pans of cream, and a brownie who guards the churn.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Skate down the aisle on spilt milk
      Escape Artist: Go under the cows, lengthwise
      Bull Rush: Part two rumps
      Perception: Watch the tails for the one that kicks
      Trip: Hook away a milking stool
      Diplomacy: Promise the brownie the top of the milk
      Reflex: Dodge a well-aimed jet
      Handle Animal: Say “cush, cush” until they shift
      Knowledge (local): Recall that a brownie leaves if thanked
      Stealth: Slip by the brownie behind a cow
    domestic: true
    delay: You run on with one foot in a pail
    trap: {name: Flying churn lid, against: ac, damage: bludgeoning}
  - name: Farmhouse Kitchen
    area: farm buildings
    where: in the farmhouse kitchen
    tone: light
    levels: [1, 10]
    text: Fourteen are at table, elbow to elbow, under hanging hams. Grandmother has the chair by the back door, and a long ladle.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Go down the table between the dishes
      Escape Artist: Crawl out through twenty-eight boots
      Climb: Swing from ham to ham
      Diplomacy: Beg Grandmother’s pardon nicely
      Reposition: Move her, chair and all
      Fortitude: Clear the plate that you are given, at a run
      Disguise: Pass for the new hired hand
      Will: Refuse a second helping to her face
      Perception: Spot the scullery door behind the coats
      Knowledge (religion): Say a grace that shuts every eye
    delay: You are made to go back and wipe your feet
    trap: {name: Boiling jam pan, against: reflex, damage: fire}
  - name: The Long Byre
    area: farm buildings
    where: in the long byre
    text: An aisle runs the length of a great cowshed, between rows of chained cattle. The flags are wet, with a gutter down each side.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint the length of the aisle, Charge through the heaped straw]
    approaches:
      Fortitude: Run on with the reek stinging your eyes
      Acrobatics: Keep your feet on the wet flags
      Perception: Spot the cow that is about to kick
      Knowledge (nature): Know how near a chained beast lets you pass
      Perform (sing): Sing the herding call so that they stand in
  - name: Fruit Loft
    area: farm buildings
    where: in the fruit loft
    text: One plank aisle runs under the roof of a long barn, between racks of stored apples. Tie beams cross it at the height of a head.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Thunder down the planks, Sprint for the hoist door at the end]
    approaches:
      Fortitude: Run bent double under the beams
      Acrobatics: Slide beneath each tie beam
      Perception: Spot an open trap in the floor
      Appraise: Tell the sound planks from the wormy
      Diplomacy: Call each beam to those behind
  - name: Pigsty
    area: farm buildings
    where: in the pigsty
    tone: light
    levels: [1, 10]
    text: Low pens, deep muck and a prize sow the size of a haycart, with fourteen piglets. The pigman has just lifted the swill bucket.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring along the tops of the pens
      Bull Rush: Shift the sow, an inch at a time
      Perception: Find the flagstones under the muck
      Steal: Snatch the swill and sling it wide
      Fortitude: Wade in and bear the smell
      Diplomacy: Admire her until he opens the gate
      Handle Animal: Scratch her back until she lies down
      Knowledge (nature): Know which way a sow turns at feeding
      Stealth: Creep by while every snout is raised
    domestic: true
    delay: The sow sits down, and your foot is under her
    trap: {name: Tipping stone trough, against: reflex, damage: bludgeoning}
  - name: Dovecote
    area: farm buildings
    where: in the dovecote
    levels: [1, 10]
    text: A thousand nests line a dark stone tower, and the air is thick with wings. A ladder turns on a post, below the only other hatch.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Use the nest holes as rungs
      Escape Artist: Squeeze through the half-stuck hatch
      Perception: Find the hatch catch among the feathers
      Knowledge (engineering): Work out how the ladder swings round
      Fortitude: Bear the choking dust of the nests
      Intimidate: Shout once and drive the flock out
      Handle Animal: Soothe the birds back to their ledges
      Stealth: Edge past without startling more birds
      Strength: Haul the ladder round on its post
    domestic: true
    delay: The flock bursts into your face and blinds you
    trap: {name: Whirling ladder, against: reflex, damage: bludgeoning}
  - name: Harvest Supper
    area: farm buildings
    where: at the harvest supper
    tone: light
    levels: [1, 10]
    text: The barn is cleared, and sixty people are stripping the willow. A fiddler on a barrel sets the pace, and he is showing off.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Let them spin you from end to end
      Bull Rush: Barge up the middle against the dance
      Escape Artist: Unlink from one elbow after another
      Perception: See the arch of arms coming
      Reposition: Swing your partner out of your way
      Bluff: Call a false figure that clears the floor
      Knowledge (local): Recall how this dance goes
      Perform (dance): Dance to the bottom of the set and out
      Constitution: Outlast the fiddler
    delay: A large aunt claims you for the next one
    trap: {name: Flung clog, against: ac, damage: bludgeoning}
  - name: Village Ford
    area: river meadows
    where: at the ford
    text: The river is over the ford. A cart lies on its side midstream, its horse struggling, and stepping stones skirt a deep pool.
    covers: [open, default]
    types: [standard, complex]
    finish: The river is rising over the ford, round a fallen cart and its horse. The stepping stones by the deep pool are about to go under.
    way_out: the stepping stones
    getaway:
      - $who springs on to the first of the stones.
      - $who is in midstream, and the stones behind have vanished.
      - One stone is left, with the water curling over it.
    approaches:
      Acrobatics: Take the stones at a run
      Swim: Strike out across the pool
      Perception: Find the gravel bar under the ripples
      Strength: Haul yourself over along the cart
      Knowledge (engineering): See where the cart is wedged firm
      Fortitude: Wade in to the ribs against the cold
      Handle Animal: Calm the horse and cross in its lee
      Survival: Read the current for the shallow line
      Craft (rope): Knot the reins into a lifeline
    domestic: true
    delay: The current sweeps you off the stones
    trap: {name: Rocking stepping stone, against: reflex, damage: bludgeoning}
  - name: Flooded Water Meadow
    area: river meadows
    where: in the flooded meadow
    text: The hatches are open, and the grass is one sheet of moving water. Deep channels hide in it. Cattle huddle on the high spots.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Swim the main channel
      Perception: See where grass tips break the surface
      Knowledge (geography): Recall how such meadows are ridged
      Acrobatics: Leap from one hatch frame to the next
      Disable Device: Drop a hatch and drain a path
      Knowledge (engineering): Work out the channels from the hatches
      Strength: Wrench up a hatch board for a bridge
      Survival: Read the way that the cattle came
      Constitution: Splash on until your legs are numb
    delay: You step into a channel and go under
    trap: {name: Bursting hatch, against: reflex, damage: bludgeoning}
  - name: Watermill
    area: river meadows
    where: at the watermill
    text: The path crosses a deep mill race on a single beam, right beside the thundering wheel. The miller has the sluice wide open.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Cross the race above the wheel’s pull
      Climb: Go along the mill wall by its timbers
      Acrobatics: Run the wet beam
      Perception: Spot the sill just under the water
      Disable Device: Drop the sluice and stop the wheel
      Diplomacy: Get the miller to shut off the water
      Reflex: Duck a broken paddle as it comes round
      Appraise: Judge which edge of the beam is sound
      Survival: Read the tail water for a place to wade
    delay: Spray from the wheel knocks you to your knees
    trap: {name: Turning mill wheel, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The race takes you under the wheel and far downstream}
  - name: The Held Bridge
    area: river meadows
    where: at the barricaded bridge
    text: Deserters have blocked a narrow bridge with wagons, and take all that travellers carry. The river runs deep under the arch.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Deserters hold a bridge over deep water behind a wall of wagons. They have fired the wagons, and one gap is not yet alight.
    way_out: the gap in the wagons
    getaway:
      - $who runs out on to the bridge.
      - The deserters scatter as flames climb the wagons.
      - $who is in the gap, and the fire is meeting overhead.
    approaches:
      Acrobatics: Run the parapet past the wagons
      Swim: Swim the river beneath the arch
      Perception: Spot a ledge along the outer wall
      Strength: Run a wagon back off the crown
      Intimidate: Tell the deserters what awaits them
      Sense Motive: Pick the one who wants no more killing
      Knowledge (nobility): Know their badges, and their lord’s pardon
      Stealth: Creep past them below the parapet
      Reflex: Duck a crossbow bolt
    delay: A pike thrust drives you back from the wagons
    trap: {name: Crossbow wedged in a wheel, against: ac, damage: piercing}
  - name: Osier Beds
    area: river meadows
    where: in the osier beds
    text: Willow rods grow twice your height and a hand apart. The cut stumps between them are as sharp as stakes, and stand in black mud.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Spot the cut stumps under the mud
      Escape Artist: Slide sideways between the rods
      Overrun: Bear the rods down and go over them
      Strength: Drag a bound bundle across the worst mud
      Knowledge (nature): Know that the oldest stools stand driest
      Reflex: Duck the rods as they whip back
      Survival: Follow the cutters’ sledge marks
      Craft (baskets): Weave a quick mat to cross the stumps
      Linguistics: Read the cutters’ tallies for the way out
    delay: The rods spring shut and hold you
    trap: {name: Sharp osier stump, against: reflex, damage: piercing}
  - name: The Coiled Worm
    area: river meadows
    where: beside the coiled worm
    levels: [8, 20]
    text: A worm a furlong in length has crawled from the river and lies across the meadows. The grass is dying wherever it breathes.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: See which loop is about to roll
      Climb: Scale its flank by the broken spears in it
      Acrobatics: Dive under a lifted coil
      Strength: Drive a spear deeper, so that it arches
      Knowledge (nature): Know how long it lies torpid after feeding
      Fortitude: Cross the blighted grass on one breath
      Knowledge (history): Recall from the ballad which eye is blind
      Stealth: Pass its head behind the bank
      Survival: Read the dead grass for its breath’s reach
    delay: A coil rolls over and walls off the meadow
    trap: {name: Lashing tail, against: ac, damage: bludgeoning}
  - name: The Endless Battle
    area: river meadows
    where: in the endless battle
    levels: [8, 20]
    text: Two dead armies fight their old war across the meadows. Knights charge through storms of grey arrows, and the slain get up again.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Perception: Spot the lull between two charges
      Overrun: Break through a line of dead pikemen
      Acrobatics: Roll beneath the couched lances
      Reflex: Dodge through the falling arrows
      Steal: Snatch a herald’s flag of truce
      Intimidate: Command the dead to stand aside
      Knowledge (history): Recall which wing broke first, and go there
      Disguise: Take up a fallen shield and pass as theirs
      Survival: Follow wet ground that the horses shun
    delay: A charge sweeps you back across the grass
    trap: {name: Volley of grave arrows, against: ac, damage: cold}
  - name: Sheep Wash
    area: river meadows
    where: at the sheep wash
    tone: light
    levels: [1, 10]
    text: Hurdles funnel a furious flock into a dammed brook. Shepherds stand waist deep, dunking whatever comes down the ramp.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Go through with the ewes
      Climb: Scramble along the hurdles
      Escape Artist: Twist out of a shepherd’s wet grip
      Disable Device: Pull the board out of the dam
      Reposition: Hand the shepherd a ram in your place
      Intimidate: Promise to dunk the first who tries it
      Handle Animal: Turn the bellwether and open a lane
      Perception: Spot the plank that the shepherds use
      Fortitude: Take your dunking and come up running
      Knowledge (nature): Know how a ewe jumps, and go under her
      Stealth: Slip past the shepherds among the fleeces
    domestic: true
    delay: You are dunked, scrubbed and marked with a red blob
    trap: {name: Tub of lye, against: reflex, damage: acid}
  - name: Tug of War
    area: river meadows
    where: at the tug of war
    tone: light
    levels: [1, 10]
    text: Two villages are straining on a rope across a deep brook. It has not moved for hours. One anchorman is a blacksmith, one an ogre.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Walk the rope while it is taut
      Climb: Cross it hand over hand
      Swim: Take the brook, as the losers will
      Strength: Hang on as the far team hauls you over
      Dirty Trick: Tickle the ogre
      Bluff: Shout that the beer is running out
      Perform (oratory): Rouse one side to haul you across
      Perception: Spot the plank that the umpire uses
      Reflex: Hop through forty stamping legs
      Knowledge (history): Cite last year’s foul and force a rest
    delay: Someone hands you the rope and bellows, “Heave!”
    trap: {name: Whipping rope end, against: ac, damage: slashing}
  - name: Humpback Bridge
    area: river meadows
    where: on the humpback bridge
    tone: light
    levels: [1, 10]
    text: It is one cart wide and has two carts on it. Neither farmer has backed up in his life. The river runs deep under the arch.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Trot along the parapet
      Swim: Swim under both of them
      Climb: Go over both loads of turnips
      Diplomacy: Propose that both back up at once
      Strength: Run one cart backwards off the hump
      Handle Animal: Back a horse up without asking its owner
      Perception: Spot a hand’s breadth between the carts
      Knowledge (local): Cite the custom that the fuller cart wins
      Reflex: Dodge the turnips as the carts collide
      Stealth: Sidle past while they glare at each other
    domestic: true
    delay: You are called as a witness to who got here first
    trap: {name: Avalanche of turnips, against: reflex, damage: bludgeoning}
  - name: River Meadow
    area: river meadows
    where: in the long meadow
    text: Flat, mown grass follows the river for a mile, cut across by narrow drains and dotted with molehills.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Stretch out along the river, Sprint across the neck of a bend]
    approaches:
      Fortitude: Last the whole mile of soft turf
      Acrobatics: Take each drain in your stride
      Perception: Spot the plank over the widest drain
      Survival: Tell the dry ground by the molehills
      Diplomacy: Call each drain to those behind
  - name: Dry Mill Leat
    area: river meadows
    where: in the dry mill leat
    text: The sluice is shut for repairs, and the stone channel runs off between its walls, smooth and nearly dry.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Slap through the last puddles, Sprint between the stone walls]
    approaches:
      Fortitude: Bear the jar of the stone floor
      Acrobatics: Slide across the green slime
      Perception: Spot the masons’ steps out of the channel
      Knowledge (engineering): Work out which side has drained dry
      Intimidate: Roar the others on before the sluice opens
  - name: Flood Bank
    area: river meadows
    where: on the flood bank
    text: A steep grass bank holds the river off the pastures. Its top is one stride wide, and crossed by stiles.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint along the top of the bank, Drive on from stile to stile]
    approaches:
      Fortitude: Bear the wind off the open water
      Acrobatics: Vault each stile without slowing
      Perception: Spot where voles have holed the crest
      Knowledge (engineering): See where the bank is too sodden to trust
      Diplomacy: Talk the others into a steady single file
  - name: Standing Stones
    area: downs
    where: among the standing stones
    text: A ring of grey stones crowns the turf, humming. They shift when nobody watches, and close hard on whatever is between them.
    covers: [open, default]
    types: [standard, complex]
    finish: Humming stones shift about the turf and close on whatever is between them. Two stand apart on the far side, but not for long.
    way_out: the gap in the stones
    getaway:
      - $who enters the ring, and the humming rises.
      - The two far stones have started to grind together.
      - $who is between them, with inches to spare on each side.
    approaches:
      Climb: Go over the top of a leaning one
      Escape Artist: Squeeze through the stone with the hole
      Perception: Watch the turf for the next to move
      Reflex: Jump clear as two of them close up
      Strength: Wedge two apart with a fallen lintel
      Knowledge (engineering): See which stones are set too deep to move
      Spellcraft: Trace the enchantment to its gap
      Will: Keep your wits against the humming
      Survival: Read their old tracks in the turf
    delay: A stone is suddenly in front of you
    trap: {name: Toppling lintel, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The stones change places and the way out faces somewhere new}
  - name: Windmill
    area: downs
    where: under the windmill
    text: A post mill stands where the ridge is narrowest, its sails sweeping the path. The miller is fighting to turn it by the tail pole.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up the steps and round the mill’s body
      Acrobatics: Dive between two sails
      Perception: Spot the sail that has lost its tip
      Disable Device: Release the catch of the brake
      Strength: Heave the mill round by its tail pole
      Reflex: Go the moment that a sail has passed
      Knowledge (engineering): Work out how low the sails can dip
      Survival: Watch the grass for the wind to drop
      Craft (cloth): Rig a line to spill the sailcloth
    delay: A sail throws you back along the ridge
    trap: {name: Sweeping sail, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The mill turns with the wind and its sails bar a different path}
  - name: Chalk Pit
    area: downs
    where: at the chalk pit
    text: A quarry has bitten through the path. One white ledge crosses its face, above lime kilns that send up a choking smoke.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Cross the face by the bands of flint
      Acrobatics: Leap the break in the ledge
      Perception: Spot the chalk that has split from the face
      Strength: Swing the quarry hoist across and ride it
      Knowledge (engineering): See where the diggers have undercut it
      Fortitude: Go through the kiln smoke without choking
      Will: Keep your eyes off the fires below
      Survival: Find the sheep track round the rim
      Appraise: Pick the hoist rope that is fit to hold you
    delay: The ledge crumbles and leaves you clinging
    trap: {name: Fall of chalk, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The face slumps and carries the ledge away}
  - name: Hill Fort Ramparts
    area: downs
    where: on the old ramparts
    text: Three rings of bank and ditch circle the hilltop, as steep as roofs. The ghosts of their defenders still keep the winding gate.
    covers: [open, default]
    types: [standard, complex]
    finish: Ghosts keep the winding gate through three steep rings of bank and ditch. They are forming a shield wall that nothing will pass.
    way_out: the winding gate
    getaway:
      - $who runs into the first bend of the gate.
      - Pale shields are locking together from either bank.
      - One place in the wall is empty, and $who is making for it.
    approaches:
      Climb: Claw straight up the banks
      Acrobatics: Slide into the ditch and spring up running
      Perception: Spot a slip where the bank has fallen
      Diplomacy: Tell the ghosts that their watch is over
      Knowledge (engineering): Work out which turn of the gate is false
      Knowledge (history): Recall the war cry of their tribe
      Will: Walk through the cold ranks unflinching
      Stealth: Keep to the ditch, below their sight
      Survival: Follow the badgers’ way through the banks
    delay: You lose your grip and roll to the ditch bottom
    trap: {name: Phantom sling stone, against: ac, damage: cold}
  - name: Gibbet Gorse
    area: downs
    where: in the gorse below the gibbet
    text: Gorse grows head high round a lonely gibbet. Sheep tunnels wind through it, and a pack of wild dogs has made them its own.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Hear which tunnel has no dog in it
      Climb: Go up the gibbet and see the way out
      Escape Artist: Worm along a sheep tunnel
      Strength: Break a way through the dead gorse
      Intimidate: Drive the pack back with a roar
      Knowledge (nature): Know that old gorse is hollow beneath
      Fortitude: Force the spines and bear them
      Handle Animal: Face the lead dog until it yields
      Stealth: Work round downwind of the pack
    delay: A dog has your cloak and drags you down
    trap: {name: Rusted wolf trap, against: ac, damage: piercing}
  - name: The Chalk Giant
    area: downs
    where: where the chalk giant walks
    levels: [8, 20]
    text: The giant cut in the hillside has torn itself free. It stands two hundred feet tall, and its club is breaking the down apart.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: See its shadow gather before the blow
      Climb: Go through the trench where it used to lie
      Acrobatics: Leap the cracks as they open
      Strength: Heave a slab of turf off the path
      Knowledge (engineering): Judge which slope the next blow will spare
      Reflex: Throw yourself clear of the club
      Knowledge (religion): Speak the rite of those who scoured it
      Stealth: Cross unseen in the cloud of chalk
      Survival: Read the shaking ground for solid rock
    delay: The hill jumps and throws you flat
    trap: {name: Rain of chalk boulders, against: reflex, damage: bludgeoning}
  - name: Cheese-Rolling Hill
    area: downs
    where: on the cheese-rolling hill
    tone: light
    levels: [1, 10]
    text: The turf drops like a wall. A cheese has just gone down it, then fifty villagers, mostly end over end. Burly catchers wait below.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Fall down it better than anyone else
      Climb: Go down backwards by the tussocks
      Overrun: Arrive too fast for the catchers
      Perception: Pick the line with no rabbit holes
      Reflex: Dodge the people arriving from above
      Fortitude: Bounce, and go on bouncing
      Steal: Grab the cheese and be cheered through
      Heal: Set a bone, and be waved through for it
      Knowledge (local): Recall the line that the champions take
      Diplomacy: Talk a catcher into passing you along
      Perform (comedy): Fall so well that the catchers just clap
    delay: A catcher hugs you and asks how many fingers
    trap: {name: The second cheese, against: ac, damage: bludgeoning}
  - name: Shearing Match
    area: downs
    where: at the shearing match
    tone: light
    levels: [1, 10]
    text: Hurdles pen the whole hilltop. Twelve shearers are racing, heads down, and will seize and clip anything that comes in reach.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the hurdles
      Escape Artist: Wriggle out from between a shearer’s knees
      Perception: Spot the pen that has been emptied
      Reposition: Shove a ram into the waiting hands
      Bluff: Cry that a ewe has been miscounted
      Knowledge (local): Recall the call for the beer interval
      Reflex: Snatch your hair from the shears
      Handle Animal: Drive a few ewes ahead as a screen
      Stealth: Crawl past them behind the wool sacks
    domestic: true
    delay: You are sat on your tail and shorn down one side
    trap: {name: Dropped shears, against: ac, damage: piercing}
  - name: Chalk Downs
    area: downs
    where: on the open downs
    text: Short turf rolls away for miles without a tree, past a white horse cut in the hill. Rabbits have holed the slopes.
    covers: [open]
    types: [dead-sprint]
    sprint: [Drive up the long slope, Run flat out over the springy turf]
    approaches:
      Fortitude: Hold your pace over rise after rise
      Acrobatics: Keep your feet on the steep side slope
      Perception: Spot the rabbit holes in time
      Knowledge (geography): Pick the line that keeps to the ridge
      Diplomacy: Rally the others at the white horse
  - name: The Ridgeway
    area: downs
    where: on the ridgeway
    text: A white track older than any kingdom runs along the crest, between burial mounds. Loose flints lie thick in its ruts.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound along the white track, Sprint from mound to mound]
    approaches:
      Fortitude: Run on into the wind of the crest
      Acrobatics: Skip over the rolling flints
      Perception: Spot the turf verge that has no flints
      Knowledge (history): Recall the older line behind the mounds
      Perform (sing): Sing a drovers’ song to hold the pace
