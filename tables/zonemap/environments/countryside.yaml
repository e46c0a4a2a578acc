# Farms, lanes, villages, mills, fairs, orchards and river meadows.
# docs/tables.md explains the keys.
name: Countryside
usual_cover: default
delays:
  - You find out where the cows have been
  - A gate is tied shut with nine kinds of string
  - An old man on a stile starts giving you directions
traps:
  - {name: Rake in the long grass, against: ac, damage: bludgeoning}
  - {name: Overgrown harrow, against: reflex, damage: piercing}
  - {name: Boarded-over well, against: reflex, damage: bludgeoning}
way_out: the farmer’s gig
getaway:
  - $who has found a farmer’s gig, and is untying the pony.
  - The nosebag is off and the reins are gathered. The pony sighs.
  - The whip cracks, and one wheel begins to climb out of the rut.
temptations:
  - text: A lamb is stuck head first in a bucket, and sinking fast.
    ending: The shepherd sees everything that moves on these hills, and from now on so does the party.
  - text: A broken crock is spilling old gold into the dirt.
    ending: 'There are sixty pieces, and a note: “The rest is under the other oak.”'
  - text: A hot pie has been left to cool, quite unguarded.
    ending: The cook catches the culprit’s look of bliss. There is a bed and a supper here for life.
  - text: A small girl is holding a very large goose, and losing.
    ending: Her grandmother is the wise woman, who sends a charm against the next curse to come along.
  - text: A corn doll has a note in its fist, and a pin in its heart.
    ending: The note names who is to have an accident at harvest. He pays well to be somewhere else.
  - text: A farmhand bets that no stranger can lift the parish anvil.
    ending: It is talked of for years. Six large young people will turn out whenever the party asks.
  - text: An old man lies under a fallen ladder, remarking on it.
    ending: He owns everything from here to the river, and has been looking for someone to leave it to.
  - text: A hen has just laid an egg, and it went clink.
    ending: It is gold. The hen does this once a month, and has taken a liking to the party.
  - text: A hare with a ribbon on is caught in a wire, and weeping.
    ending: At sunset she is the squire’s wife again. She can get him to sign anything.
  - text: A highwayman’s mask pokes out from under the vicar’s hat.
    ending: The vicar comes quietly. He offers a fast horse, a third share and free weddings.
obstacles:
  - name: Village Ford
    text: A carrier’s cart has stopped midstream so that the horse can think. Stepping stones skirt a deep pool, and an angler has the best.
    covers: [open, default]
    types: [standard, complex]
    finish: Over the ford lies another shire, and the water takes all tracks. A horse and cart block it, and an angler holds the stones.
    way_out: the stepping stones
    getaway:
      - $who hops out along the stones, as far as the angler.
      - The angler gets a bite, and leans. There is just room to pass.
      - One stone is left, green and wobbling, and then another shire.
    approaches:
      Acrobatics: Take the stones at a gallop
      Swim: Plunge through the pool
      Perception: Find the gravel bar under the ripples
      Profession (driver): Take the reins and make up the horse’s mind
      Reposition: Swap stones with the angler
      Bluff: Tell him of a huge trout just upstream
      Fortitude: Wade in to the ribs and keep going
      Handle Animal: Lead the horse over, in its lee
      Survival: Cross where the hoofprints go in
      Dexterity: Teeter along the rim of the cart
    domestic: true
    delay: The angler strikes, and plays you for a while
    trap: {name: Rocking stepping stone, against: reflex, damage: bludgeoning}
  - name: The Bull’s Field
    text: The footpath goes straight across, past one oak and a red shirt on the fence. The bull has read the law differently.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault him by the horns
      Climb: Go up the oak and out along a limb
      Feint: Flap the shirt left and run right
      Ride: Get on his back and aim for the stile
      Intimidate: Paw the ground harder than he does
      Reflex: Sidestep at the very last instant
      Dirty Trick: Hang the shirt over his eyes
      Handle Animal: Scratch the curls between his horns
      Stealth: Keep the oak between you and him
      Will: Walk, whatever you hear behind you
    domestic: true
    delay: You do three laps of the oak, in company
    trap: {name: Gate on a strong spring, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The bull tosses you over a hedge of his own choosing}
  - name: Wheat Harvest
    text: Twenty reapers advance in line, scythes swinging to their leader’s song. Behind them are stooks, gleaners and a jar of cider.
    covers: [open, default]
    types: [standard, complex]
    start: The last of the wheat shivers before the reapers’ scythes. Out past stooks, gleaners and cider jar bolt six hares and a fugitive.
    approaches:
      Acrobatics: Skip the blades like a rope
      Perception: Spot the gap by the slowest reaper
      Overrun: Flatten a row of stooks and gleaners
      Reflex: Dart through on the backswing
      Diplomacy: Ask the leader to call a halt
      Steal: Make off with the cider and break the line
      Perform (sing): Strike up the verse where they all rest
      Profession (farmer): Fall in, cut a swathe and keep going
      Stealth: Flit from stook to stook
    delay: You are gathered up and bound into a sheaf
    trap: {name: Scythe left in the stubble, against: ac, damage: slashing}
  - name: Village Green
    text: The annual football match has forty a side and no rules. It is passing the stocks and the chestnut tree, with a parson umpiring.
    covers: [open, default]
    types: [standard, complex]
    start: The parson throws up the ball between the stocks and the chestnut. Eighty players go for it, and one stranger goes the other way.
    approaches:
      Bull Rush: Go in at the back of the scrum and shove
      Escape Artist: Pop out from the bottom of the heap
      Climb: Cross by the chestnut’s branches
      Knowledge (local): Yell the right end’s war cry
      Steal: Take the ball and hurl it far away
      Trip: Bring down the man in front of thirty more
      Bluff: Appeal to the parson for a foul
      Disguise: Muddy your face and play for both sides
      Constitution: Be trodden on until it has gone by
    delay: Somebody passes you the ball
    trap: {name: Snapping stocks, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The scrum rolls round the green and blocks each lane in turn}
  - name: Duck Pond
    text: Deep, green and ruled by a swan. A ducking stool reaches halfway over, and a girl on the bank has a whole loaf for the ducks.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Part the duckweed with your chin
      Acrobatics: Spring off the end of the stool
      Feint: Draw the swan to the wrong bank
      Fly: Go up with the ducks
      Knowledge (engineering): Swing the stool round with you in it
      Steal: Snatch the loaf and bowl it past the swan
      Intimidate: Spread your arms and hiss back
      Handle Animal: Send the ducks to mob the swan
      Charisma: Get the girl to feed them somewhere else
    domestic: true
    delay: The swan escorts you back to where you got in
    trap: {name: Plunging ducking stool, against: reflex, damage: bludgeoning}
  - name: Ploughing Match
    text: Twelve ox teams are drawing perfect furrows across wet clay. The judge has a measuring rod and strong views on footprints.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle a plough and its traces
      Escape Artist: Duck under the yoke between two oxen
      Profession (driver): Take a team and plough your way out
      Perception: Pick out the strip that is still turf
      Strength: Run with a stone of clay on each boot
      Bluff: Tell the judge that number six is crooked
      Steal: Take his rod and vault the furrows
      Handle Animal: Whoa the oxen as you come to them
      Dexterity: Tiptoe along the crest of one ridge
    domestic: true
    delay: Your boot stays in the last furrow but two
    trap: {name: Upturned ploughshare, against: ac, damage: slashing}
  - name: Cheese-Rolling Hill
    text: The turf drops like a wall. A cheese has just gone down it, then fifty villagers, mostly end over end. Burly catchers wait below.
    covers: [open]
    types: [standard, complex]
    start: One to be ready, two to be steady! The cheese drops down the hill towards the catchers, then fifty villagers and one who means it.
    approaches:
      Acrobatics: Fall down it better than anyone else
      Climb: Go down backwards by the tussocks
      Overrun: Arrive too fast for the catchers
      Perception: Pick the line with no rabbit holes
      Reflex: Dodge the people arriving from above
      Fortitude: Bounce, and go on bouncing
      Steal: Grab the cheese and be cheered through
      Heal: Rush down as the bonesetter, and set one
      Dexterity: Toboggan on the seat of your breeches
    delay: A catcher hugs you and asks how many fingers
    trap: {name: The second cheese, against: ac, damage: bludgeoning}
  - name: Flooded Water Meadow
    text: The drowner has opened his hatches and the grass is a sheet of silver. Deep channels hide in it. Cows stand on the high spots.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Take the main channel and let it carry you
      Perception: See where the buttercups break the surface
      Knowledge (geography): Recall how such meadows are ridged
      Fly: Skim over your own reflection
      Disable Device: Drop a hatch and drain a path
      Diplomacy: Get the drowner to wave you across
      Strength: Wrench up a hatch board for a bridge
      Survival: Go from cow to cow
      Constitution: Splash on until your legs are numb
    delay: Ankle deep, ankle deep, ankle deep, hat floating
    trap: {name: Bursting hatch, against: reflex, damage: bludgeoning}
  - name: Sheep Wash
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
      Dexterity: Step across on the woolly backs
      Profession (shepherd): Take a ewe over as if paid to
    domestic: true
    delay: You are dunked, scrubbed and marked with a red blob
    trap: {name: Tub of lye, against: reflex, damage: acid}
  - name: Windmill
    text: The sails sweep the path at knee height, one every breath. The miller leans on the tail pole, by a ladder and a heap of sacks.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Catch a sail and step off at the gallery
      Acrobatics: Dive between two sails
      Perception: Spot the sail that has lost its tip
      Disable Device: Nip up the ladder and throw the brake
      Strength: Heave the mill round by its tail pole
      Reflex: Go the moment that one has passed
      Bluff: Warn the miller of a squall coming
      Profession (miller): Spill the wind from the cloths
      Intelligence: Count the beat and work out the gap
    delay: A sail takes you all the way round by the belt
    trap: {name: Sweeping sail, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The mill turns with the wind and its sails bar a different path}
  - name: Toll Gate
    text: A spiked gate shuts the turnpike. The keeper is reading a pedlar the board of charges, to settle what a dancing pig counts as.
    covers: [open, default]
    types: [standard, complex]
    finish: Every warrant in the county ends at this spiked gate. Under his board, the keeper argues with a pedlar and a dancing pig.
    way_out: the toll gate
    getaway:
      - '$who settles it: the pig is a foot passenger.'
      - The keeper takes both tolls, and lifts the latch.
      - The pig waltzes through, and $who is next.
    approaches:
      Climb: Go over between the spikes
      Escape Artist: Thread yourself through the bars
      Knowledge (local): Use the gap where the village never pays
      Disable Device: Lift the gate off its pins
      Bluff: Claim to be going to church, which is free
      Trip: Tip the pedlar and his pack into the keeper
      Appraise: Toss the exact toll without stopping
      Perform (dance): Go through as the pig’s partner
      Stealth: Creep by beneath the board
    delay: The keeper has no change, and goes indoors to look
    trap: {name: Dropping toll bar, against: reflex, damage: piercing}
  - name: Tug of War
    text: Two villages are straining on a rope across a deep brook. It has not moved since noon. One anchorman is a blacksmith, one an ogre.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Walk the rope while it is taut
      Climb: Cross it hand over hand
      Swim: Take the brook, as the losers will
      Feint: Lunge at the rope and make them flinch
      Strength: Hang on as the far team hauls you over
      Dirty Trick: Tickle the ogre
      Bluff: Shout that the beer is running out
      Perform (oratory): Rouse one side to haul you across
      Dexterity: Hop through forty braced legs
    delay: Someone hands you the rope and bellows, “Heave!”
    trap: {name: Whipping rope end, against: ac, damage: slashing}
  - name: Standing Stones
    text: Nobody has ever counted this ring the same twice. An antiquary is trying, with string, while the stones shuffle behind his back.
    covers: [open, default]
    types: [standard, complex]
    finish: Those who leave this ring by the right gap are not seen for a year. An antiquary measures with string while the stones shuffle.
    way_out: the gap in the stones
    getaway:
      - $who picks up the string and follows it round the ring.
      - Two stones shuffle apart. Between them it is a different season.
      - One leg has gone into next year, and the stones are closing up.
    approaches:
      Climb: Go over the top of a leaning one
      Escape Artist: Squeeze through the stone with the hole
      Perception: Watch the turf for the next to move
      Reflex: Jump clear as two of them close up
      Trip: Use the antiquary’s string on him
      Diplomacy: Ask him which ones stay put
      Spellcraft: Trace the enchantment to its gap
      Will: Refuse to start counting
      Knowledge (history): Recall which was the fiddler, and lame
    delay: Thirty-one. No, thirty-three. You start again
    trap: {name: Toppling lintel, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The stones change places and the way out faces somewhere new}
  - name: Squire’s Foxhunt
    text: Thirty hounds pour over the wall, then the squire, then a horse without the curate. The fox is sitting on the wall, watching.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Catch the curate’s horse and take the wall
      Climb: Get up on the wall beside the fox
      Overrun: Wade through the pack
      Feint: Double back and let them overshoot
      Bluff: Cry a view halloo, pointing elsewhere
      Steal: Pluck the horn from the squire’s coat
      Reflex: Drop flat as the hooves go over
      Handle Animal: Call the hounds off in kennel language
      Survival: Foil your scent as the fox did
      Knowledge (nobility): Name the squire’s betters as your hosts
    domestic: true
    delay: Thirty hounds each need to smell you
    trap: {name: Descending curate, against: ac, damage: bludgeoning}
  - name: Humpback Bridge
    text: It is one cart wide and has two carts on it. Neither farmer has backed up in his life. The river runs deep under the arch.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Trot along the parapet
      Swim: Leave the bridge to them
      Climb: Go over both loads of turnips
      Escape Artist: Crawl beneath eight wheels
      Diplomacy: Propose that both back up at once
      Strength: Run one cart backwards off the hump
      Sense Motive: See which farmer is longing for his dinner
      Handle Animal: Back a horse up without asking its owner
      Charisma: Agree warmly with both while edging past
    domestic: true
    delay: You are called as a witness to who got here first
    trap: {name: Avalanche of turnips, against: reflex, damage: bludgeoning}
  - name: Field of Scarecrows
    text: There are far too many for one field of beans, and they were not facing this way before. A boy with a rattle hides in the ditch.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Knock the stuffing out of one
      Escape Artist: Leave your coat in its twig fingers
      Perception: Tell the ones that are only straw
      Fly: Go where the crows dare not
      Trip: Kick away the pole
      Diplomacy: Coax the safe way out of the boy
      Steal: Take his rattle, which they obey
      Disguise: Stick out your arms and lurch
      Will: Meet the turnip’s stare and keep walking
      Spellcraft: Find the stitch that holds the charm
    delay: A straw hand settles on your shoulder and stays
    trap: {name: Sickle in a stuffed sleeve, against: ac, damage: slashing}
  - name: Apple Orchard
    text: Low boughs, tall ladders and a picker up every one. The grass is all windfalls, and the windfalls are all drunken wasps.
    covers: [default, cluttered]
    types: [standard, complex]
    start: “Scrumpers!” roars a picker from her ladder. Someone drops out of the low boughs, into the windfalls and wasps, and runs.
    approaches:
      Acrobatics: Keep upright on the rolling apples
      Climb: Swing through from bough to bough
      Perception: Find the row that has been cleared
      Trip: Hook a ladder down behind you
      Fortitude: Run through the wasps and swell later
      Diplomacy: Get a picker to tip her ladder your way
      Knowledge (nature): Keep to the sour trees, which wasps shun
      Dexterity: Place each foot between two windfalls
      Survival: Go upwind of the wasps
    delay: A full basket is lowered into your arms
    trap: {name: Toppling ladder, against: reflex, damage: bludgeoning}
  - name: Farmyard
    text: A midden, a pump, a dog on a long chain and a gander on none. The farmer’s wife is crossing it all with two full pails.
    covers: [default, cluttered]
    types: [standard, complex]
    start: The cock crows, the dog hits the end of its chain, and someone bolts past pump, midden, gander and a farmer’s wife with two pails.
    approaches:
      Climb: Go by the pump and the cart shed roof
      Feint: Send the dog to the end of its chain
      Perception: See the worn ring where the chain stops
      Fortitude: Take the short way, through the midden
      Reposition: Twirl the wife round, pails and all
      Intimidate: Have it out with the gander
      Handle Animal: Tell the dog what a good dog it is
      Stealth: Tiptoe round behind the midden
      Charisma: Carry a pail for her as far as the gate
    domestic: true
    delay: The dog runs round you twice and the chain does the rest
    trap: {name: Rake in the straw, against: ac, damage: bludgeoning}
  - name: Haystacks
    text: Ricks as big as cottages stand shoulder to shoulder. Men are forking hay up to a half-built one, and two lovers are hiding in it.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    finish: Forty ricks, and nobody could search them all. Men with forks and ropes are building one more, on top of two hidden lovers.
    way_out: the rick ladder
    getaway:
      - $who runs up the ladder of the half-built rick.
      - Two voices say that this one is taken. The ladder is hauled across.
      - It bridges to thirty-nine more ricks, and $who is at the end.
    approaches:
      Climb: Go up the thatching ropes
      Escape Artist: Burrow through and out the far side
      Acrobatics: Leap from rick to rick
      Perception: Spot the ladder under the loose hay
      Reflex: Duck between the pitchforks
      Intimidate: Threaten to tell, unless they haul you up
      Steal: Take a fork and vault with it
      Stealth: Walk off inside a forkful
      Constitution: Breathe chaff and do not sneeze
    delay: You find the needle
    trap: {name: Buried pitchfork, against: ac, damage: piercing}
    twist: {kind: collapse, text: The new rick leans over and buries the way through}
  - name: Pigsty
    text: Low walls, deep muck and a prize sow the size of a haycart, with fourteen piglets. The pigman has just lifted the swill bucket.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Run along the tops of the walls
      Bull Rush: Shift the sow, an inch at a time
      Ride: Sit on the sow and hold both ears
      Perception: Find the flagstones under the muck
      Steal: Grab the swill and sling it wide
      Fortitude: Wade in and breathe through your ears
      Diplomacy: Admire her until he opens the gate
      Handle Animal: Scratch her back until she lies down
      Dexterity: Miss all fourteen piglets
    domestic: true
    delay: The sow sits down, and your foot is under her
    trap: {name: Tipping stone trough, against: reflex, damage: bludgeoning}
  - name: Vineyard
    text: Trellised rows run the wrong way, and the only gap holds a vat. Six purple treaders are dancing in it to a bagpipe.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go over the trellises, one after another
      Escape Artist: Slither under the lowest vines
      Perception: Spot the row with a post missing
      Fortitude: Wade the vat and ignore the fumes
      Trip: Sit one treader down and the rest follow
      Disable Device: Knock out the bung and empty the vat
      Perform (dance): Link arms and tread your way across
      Appraise: Declare it a great year and be waved on
      Dexterity: Edge round the slippery rim
    delay: You are kept in the vat for one more chorus
    trap: {name: Bursting vat hoop, against: ac, damage: slashing}
  - name: Hop Garden
    text: Green curtains hang from strings twenty feet up. Stilt men are cutting them down on to whole families of pickers and their bins.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Shin up a pole and cross by the strings
      Overrun: Plough through bines, bins and aunts
      Perception: See which curtain is about to fall
      Escape Artist: Unwind yourself as you run
      Trip: Kick a stilt and use the gap he makes
      Fortitude: Stay awake in the reek of hops
      Diplomacy: Ask a stilt man for a swing over
      Disguise: Pass as somebody’s cousin from town
      Dexterity: Borrow spare stilts and stride off
    delay: Twenty feet of scratchy bine comes down round your neck
    trap: {name: Dropped hop knife, against: ac, damage: slashing}
  - name: Pumpkin Patch
    text: A witch’s prize pumpkins have grown as big as coaches, and the vines are still at it. She is going round with a watering can.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up a pumpkin by the ribs
      Escape Artist: Slip the tendril before it tightens
      Perception: Find the one that mice have tunnelled
      Strength: Set one rolling and follow it
      Knowledge (nature): Tread on the old vines, which are slow
      Diplomacy: Tell her that they are sure to win
      Steal: Take the can and grow yourself a ramp
      Spellcraft: Work out which have had the potion
      Stealth: Keep under the enormous leaves
    delay: A tendril ties you neatly to a cane
    trap: {name: Overripe pumpkin, against: reflex, damage: bludgeoning}
  - name: Country Churchyard
    text: Leaning headstones, a vast yew and a sexton down a new grave. The funeral has jammed in the lychgate, coffin sideways.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Leapfrog the headstones
      Climb: Go over the wall by way of the yew
      Escape Artist: Duck through under the coffin
      Knowledge (engineering): Show the bearers how to tilt it
      Bluff: Say that you heard it knock
      Reflex: Jump the grave as the spade comes up
      Steal: Take the sexton’s plank for the wall
      Disguise: Sob your way through as a nephew
      Wisdom: Sense which turf is hollow
    delay: You drop in on the sexton
    trap: {name: Falling headstone, against: reflex, damage: bludgeoning}
  - name: Overturned Hay Wain
    text: It fills the lane from hedge to hedge, one wheel still turning. The horse is eating the load, and the carter is under it.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up the axle and over
      Escape Artist: Worm through beneath the shafts
      Ride: Unhitch the horse and jump the hedge
      Perception: Find the thin place in the hedge
      Strength: Heave the wain back on its wheels
      Knowledge (engineering): Knock out the pin and let it fold
      Diplomacy: Ask the muffled voice for the way round
      Handle Animal: Have the horse drag it a yard aside
      Constitution: Hold your breath and tunnel
    domestic: true
    delay: The carter takes hold of your ankle and pulls himself out
    trap: {name: Wheel off its axle, against: reflex, damage: bludgeoning}
  - name: Morris Dancers
    text: Two lines of large men in bells fill the street, clashing sticks. A fool with a bladder and a hobby horse deal with gatecrashers.
    covers: [default, cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Cartwheel down the middle of the set
      Bull Rush: Back the hobby horse through them
      Feint: Let the fool swipe at where you were
      Knowledge (local): Know when this village’s dance turns out
      Reflex: Duck each time that the sticks meet
      Steal: Take the bladder and be the fool
      Sense Motive: Pick the dancer who has lost his place
      Perform (dance): Caper through, waving a handkerchief
      Stealth: Leave under the hobby horse’s skirts
    delay: You are chosen to be danced round
    trap: {name: Flying ash stick, against: ac, damage: bludgeoning}
  - name: Beehives
    text: Straw skeps line a walled garden, and one has swarmed on the gate latch. A veiled widow with a smoke pot tells them the news.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go over the wall by the pear tree
      Acrobatics: Clear the skeps without a jolt
      Perception: See the bees’ flight lines and keep under
      Steal: Take the smoke pot and puff a path
      Fortitude: Lift the latch, bees and all
      Knowledge (nature): Move the queen and the rest will go
      Diplomacy: Offer the bees some gossip, politely
      Will: Stroll on with one walking into your ear
      Sleight of Hand: Flick the latch between two bees
    delay: You stand very still, wearing a beard of bees
    trap: {name: Upset skep, against: reflex, damage: piercing}
  - name: Village Fair
    text: Swingboats, a skittle shy and a gingerbread stall, with three parishes wedged between. A greased pig has left its competition.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Half the county is at the fair, and one more face is nothing. Get past the swingboats, shy, stalls and loose pig, and vanish.
    way_out: the swingboat
    getaway:
      - $who follows the pig through the crowd, and boards a swingboat.
      - It swings higher. Beyond the top of its arc, the crowd is thickest.
      - Up it goes once more, with its passenger standing to jump.
    approaches:
      Bull Rush: Shoulder through all three parishes
      Escape Artist: Follow the pig, by the pig’s methods
      Acrobatics: Let go of a swingboat at the top
      Knowledge (local): Use the alley behind the stalls
      Reflex: Cross the shy between throws
      Bluff: Cry free gingerbread
      Dirty Trick: Steer the pig into the thickest legs
      Perform (comedy): Gurn so well that they make way
      Stealth: Slip along under the trestles
    delay: You have won a goose, and must wait while it is wrapped
    trap: {name: Wild throw at the shy, against: ac, damage: bludgeoning}
  - name: Sheep in the Lane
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
      Sense Motive: Read the dog’s next move
      Handle Animal: Whistle the dog to split the flock
      Constitution: Lean into it for all three hundred
    domestic: true
    delay: The dog pens you with the others
    trap: {name: Ram with a run-up, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The flock bears you backwards through somebody’s gate}
  - name: Blackthorn Hedge
    text: Ten feet thick and older than the church. Badgers have made one tunnel, and a hedger with a billhook is closing the last gap.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Go through as the badgers do
      Climb: Swarm up the ash that grows in it
      Perception: Find the stile that it swallowed
      Fly: Hop over with the sparrows
      Fortitude: Push through and count the holes later
      Steal: Take the billhook and make a door
      Diplomacy: Ask him to leave the last stem a moment
      Survival: Go in the way that the thorns lie
      Craft (baskets): Unweave his morning’s work
    delay: Every part of your clothing is held separately
    trap: {name: Springing thorn stem, against: ac, damage: piercing}
  - name: Village Smithy
    text: The way through is mostly shire horse. The smith has one hoof in his lap and a hot shoe in the tongs, and a boy pumps the bellows.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip between the horse and the wall
      Climb: Cross by the beam hung with shoes
      Perception: Tell the cold iron from the merely black
      Reflex: Pass the hind legs between kicks
      Dirty Trick: Stamp on the bellows and raise the sparks
      Intimidate: Scare the boy into opening the back
      Handle Animal: Tell the horse to stand over
      Craft (blacksmithing): Pass just as he turns to quench
      Constitution: Squeeze by on the hot side of the hearth
    domestic: true
    delay: The horse leans on you, comfortably
    trap: {name: Red-hot horseshoe, against: ac, damage: fire}
  - name: Cattle Market
    text: A maze of pens, all full of bullocks. Farmers line the rails, bidding by twitches, and the auctioneer misses nothing.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: The auctioneer knocks down a bullock, and its owner cries that it was stolen. Between the pens and the farmers, somebody moves.
    approaches:
      Acrobatics: Run along the top rails
      Bull Rush: Shove a bullock, for a change
      Escape Artist: Go through the pens at knee height
      Knowledge (local): Take the drovers’ alley
      Disable Device: Unlatch three gates in a row
      Sense Motive: See who is about to lose and leave
      Bluff: Mutter about cattle plague
      Handle Animal: Slap the right rump
      Will: Cross the ring without a single twitch
      Appraise: Bid just enough to be let in the ring
    domestic: true
    delay: You rub your nose and buy eleven bullocks
    trap: {name: Slamming pen gate, against: reflex, damage: bludgeoning}
  - name: Cornfield
    text: The stalks close overhead and every row is the same row. Somewhere in it are a lookout’s ladder, a lost child and a rootling boar.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: A thousand acres of corn, higher than a hat. Past the lookout’s ladder there is only a boar, a lost child and no finding anyone.
    way_out: the gap in the corn
    getaway:
      - $who passes the lookout’s ladder and plunges into the corn.
      - There is only a line of nodding tassels, drawing away.
      - One stalk is still shaking. The wind is coming to shake them all.
    approaches:
      Overrun: Make a new row
      Perception: Listen for the boar and go wide
      Climb: Go up the ladder and take a bearing
      Knowledge (geography): Steer by the fall of the land
      Knowledge (nature): Read south from the way the ears lean
      Diplomacy: Ask the child which ways are wrong
      Fortitude: Run on with leaves sawing at your face
      Survival: Follow the boar’s track in from the edge
      Stealth: Pass the boar without stirring a tassel
    delay: You come upon some fresh footprints, and they fit
    trap: {name: Snare set for the boar, against: reflex, damage: slashing}
    twist: {kind: setback, text: The rows bend and let you out on the wrong side of the field}
  - name: Pitchfork Mob
    text: The whole village is jammed between the cottages with torches and forks. The reeve is in front. They have not yet settled on whom.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: “There!” cries the reeve. The torches swing round, the pitchforks come down, and the street between the cottages is all mob.
    approaches:
      Overrun: Go through before they make up their minds
      Climb: Take to the cottage thatch
      Feint: Start them surging left and go right
      Knowledge (local): Bring up the matter of the reeve’s fence
      Bluff: Shout that it went towards the mill
      Intimidate: Suggest that you are what they are after
      Trip: Drop the reeve in front of his followers
      Disguise: Grab a fork and mutter your way through
      Wisdom: Feel the mood turn and move before it
    delay: You are given a torch and put on the committee
    trap: {name: Carelessly shouldered fork, against: ac, damage: piercing}
  - name: Threshing Barn
    text: Eight flails beat time on the floor between the two great doors. Sheaves are stacked to the tie beams, and the air is solid chaff.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the sheaves and along a beam
      Acrobatics: Tumble through under the flails
      Perception: Make out the wicket through the chaff
      Reflex: Step in as each flail lifts
      Fortitude: Breathe the chaff and keep running
      Dirty Trick: Fling a shovel of husks at the threshers
      Perform (percussion): Stamp a new beat with a hole in it
      Stealth: Creep round behind the stack
      Profession (farmer): Take a flail and work down the line
    delay: A barley awn goes down your neck and starts travelling
    trap: {name: Loose flail head, against: ac, damage: bludgeoning}
  - name: Watermill
    text: Wooden cogs fill the room and the deep race thunders under it. The miller, white and stone deaf, is working the sack hoist.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Shoot the race beneath the wheel
      Climb: Go up the hoist chain
      Escape Artist: Slide down the meal chute
      Disable Device: Drop the sluice and stop the works
      Reflex: Dart between the cogs
      Dirty Trick: Burst a flour sack over the miller
      Knowledge (engineering): See which wheel is only idling
      Linguistics: Ask the way out in millers’ signs
      Stealth: Stay behind him, as loudly as you like
    delay: The hoist takes you up two floors with the barley
    trap: {name: Meshing cogs, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: A cog strips and the mill begins shaking itself to bits}
  - name: Cider House
    text: A blindfolded donkey walks the crushing stone round. Past the dripping press, old men bar the door with a two-handled mug.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide through on the apple pulp
      Climb: Go over the beam of the press
      Feint: Reach for the mug and dodge past it
      Fortitude: Drain the mug and still find the door
      Strength: Hold the stone back for a moment
      Disable Device: Spin the screw and duck through the press
      Handle Animal: Halt the donkey with a click
      Dexterity: Hop the pole as it comes round
      Perform (sing): Start a wassail, so that they stand up
    domestic: true
    delay: One sip, and your knees leave without you
    trap: {name: Bursting cask, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The donkey plods on and the stone blocks each door in turn}
  - name: Village Inn
    text: Talk stops as you enter. Between you and the back door are low beams, a game of darts, the landlady and a dog that never moves.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Nobody in this inn has ever seen anyone. Get past the regulars, the darts, the dog and the landlady, and you were never here.
    way_out: the back door
    getaway:
      - $who calls for drinks all round, and is suddenly a local.
      - The regulars close ranks. The landlady lifts the flap of the bar.
      - The back door is open as far as the dog, and the dog is getting up.
    approaches:
      Bull Rush: Push through the regulars
      Acrobatics: Slide down the bar
      Perception: Mind the beam, the step and the dog
      Knowledge (local): Ask after the right person’s leg
      Reflex: Cross in front of the dartboard
      Diplomacy: Stand a round on your way through
      Trip: Send a regular over the dog
      Charisma: Get the landlady to lift the flap
      Will: Walk the length of that silence
    delay: You have touched Old Jabez’s chair, and must hear about it
    trap: {name: Stray dart, against: ac, damage: piercing}
  - name: Dovecote
    text: A dark stone tower lined with a thousand nests. A ladder turns on a central post, and the way out is a hatch at the top.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Use the nest holes as rungs
      Fly: Go up the middle with the flock
      Escape Artist: Squeeze out by the birds’ own door
      Perception: Find the hatch catch among the feathers
      Knowledge (engineering): Swing the ladder round under the hatch
      Fortitude: Breathe three centuries of pigeon
      Intimidate: Clap once and empty the place
      Handle Animal: Coo, and keep them sitting
      Stealth: Go up without waking a bird
    domestic: true
    delay: A thousand pigeons leave by way of your face
    trap: {name: Whirling ladder, against: reflex, damage: bludgeoning}
  - name: Henhouse
    text: Long, low and full of sleeping hens, with eggs underfoot. The cockerel is awake. So is the fox behind the door, who had a plan.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Leave by the pop-hole
      Overrun: Go through in a storm of feathers
      Perception: Find the board that the fox loosened
      Intimidate: Outstare the cockerel
      Reposition: Put the fox where the cockerel can see it
      Strength: Stand up and take the roof with you
      Stealth: Creep under the perches
      Handle Animal: Tuck the cockerel’s head under his wing
      Dexterity: Tread between the eggs
    domestic: true
    delay: A broody hen settles on you and will not be moved
    trap: {name: Farmer’s fox trap, against: ac, damage: piercing}
  - name: Dairy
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
      Charisma: Get a milkmaid to show you out
    domestic: true
    delay: You run on with one foot in a pail
    trap: {name: Flying churn lid, against: ac, damage: bludgeoning}
  - name: Manor Stables
    text: Hunters’ heads reach from both sides of the passage, and all bite. A groom with a barrow blocks it, under the hayloft hatch.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: The fastest horse in the county stands saddled at the far end, past the biters, the hayloft hatch and a groom with a barrow.
    way_out: the fastest horse
    getaway:
      - $who runs the gauntlet of teeth and vaults the barrow.
      - The girth is hauled tight. The great horse begins to dance.
      - $who is in the saddle, and the halter is down to one loop.
    approaches:
      Ride: Take a hunter out bareback, ducking
      Climb: Go up through the hayloft
      Feint: Offer one hand and pass on the other
      Overrun: Put the groom in his own barrow
      Disable Device: Slip the bolts of the loose boxes
      Bluff: Say that the squire wants him at once
      Reflex: Snatch your ears away in time
      Handle Animal: Breathe kindly up each nose
      Disguise: Bow your legs and carry a bucket
    domestic: true
    delay: A mare has your collar and is thinking about the rest
    trap: {name: Kicked-out stall door, against: ac, damage: bludgeoning}
  - name: Farmhouse Kitchen
    text: Fourteen are at dinner, elbow to elbow, under hanging hams. Grandmother has the chair by the back door, and a long ladle.
    covers: [crowded, closed]
    types: [standard, complex]
    start: Grace is half said when Grandmother counts fifteen at table instead of fourteen. Under the hams, she reaches for her ladle.
    approaches:
      Acrobatics: Go down the table between the dishes
      Escape Artist: Crawl out through twenty-eight boots
      Climb: Swing from ham to ham
      Feint: Draw the ladle, then go
      Diplomacy: Beg Grandmother’s pardon nicely
      Reposition: Move her, chair and all
      Fortitude: Clear the plate that you are given, at a run
      Disguise: Pass for the new hired hand
      Will: Refuse a second helping to her face
    delay: You are made to go back and wipe your feet
    trap: {name: Boiling jam pan, against: reflex, damage: fire}
  - name: Prize Vegetable Tent
    text: Trestles of monstrous leeks and marrows fill the tent. Their growers stand guard, hating each other, as the judge creeps along.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle out beneath the canvas
      Climb: Go up the tent pole to the vent
      Overrun: Go through the onions, class by class
      Knowledge (local): Mention who really grew that leek
      Steal: Move the rosette and start a war
      Intimidate: Take a marrow hostage
      Sense Motive: Spot the cheat, who will let you by
      Appraise: Pronounce on the beans and be made way for
      Disguise: Frown, and pass as the second judge
    delay: You are asked to hold the other end of a parsnip
    trap: {name: Rolling champion marrow, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The pole goes and the tent settles over everyone}
  - name: Harvest Supper
    text: The benches are pushed back and sixty people are stripping the willow. A fiddler on a barrel sets the pace, and he is showing off.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Let them spin you from end to end
      Bull Rush: Go up the middle against the dance
      Escape Artist: Unlink from one elbow after another
      Perception: See the arch of arms coming
      Reposition: Swing your partner out of your way
      Bluff: Call a figure that clears the floor
      Dirty Trick: Kick the fiddler’s barrel
      Perform (dance): Dance to the bottom of the set and out
      Constitution: Outlast the fiddler
    delay: A large aunt claims you for the next one
    trap: {name: Flung clog, against: ac, damage: bludgeoning}
  - name: Parish Belfry
    text: Six ringers fill the tower room, and six ropes leap and drop between them. Their captain will not stop for anything short of fire.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Beyond the ringers and their leaping ropes is the altar, and sanctuary. Their captain will stop for nothing short of fire.
    way_out: the chancel door
    getaway:
      - $who stands nodding at the ropes, learning the changes.
      - Past the treble, past the third, and briefly up with the tenor.
      - The chancel door swings open, three steps from the altar.
    approaches:
      Climb: Go up a rope to the louvres
      Acrobatics: Swing across on the tenor’s rope
      Perception: See which rope drops next
      Bluff: Report something not short of fire
      Reflex: Keep your feet out of the coils
      Trip: Fell a ringer and let his rope lift him
      Intelligence: Work out the changes and walk through
      Will: Keep your wits in the din
      Perform (percussion): Ring a stroke and hand the rope on
    delay: A rope takes you to the ceiling, twice
    trap: {name: Cracked clapper, against: reflex, damage: bludgeoning}
  - name: Dame School
    text: Thirty infants are packed on benches in a cottage parlour, chanting sums. The dame has a cane, and assumes that you are late.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop down the benches between heads
      Escape Artist: Fit through an infant-sized window
      Feint: Hold out a hand, then whip it away
      Overrun: Scatter the bottom class
      Bluff: Announce a half holiday
      Steal: Confiscate the cane
      Sense Motive: Spot the child who knows the way out
      Intelligence: Give seven eights and be excused
      Stealth: Creep by while she faces the slate
    delay: You are stood in the corner, and for a moment you stay
    trap: {name: Hurled slate, against: ac, damage: slashing}
  - name: Oast House
    text: Hops lie knee deep on a slatted floor over a brimstone fire. The drier is turning them with a shovel, under the swinging cowl.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the cone and out by the cowl
      Perception: Find the joists beneath the hops
      Escape Artist: Drop through the bagging hole
      Fortitude: Take a lungful of brimstone and go on
      Disable Device: Shut the damper on the fire
      Bluff: Tell the drier that they are scorching
      Steal: Take his shovel and clear a path
      Craft (brewing): Tread where the hops have cooled
      Dexterity: Skim the slats before they crack
    delay: You drop neatly into a six-foot sack
    trap: {name: Flaring kiln, against: reflex, damage: fire}
  - name: Turnpike Road
    text: New gravel, rolled hard and dead straight, with a milestone to tell you how you are doing.
    covers: [open, default]
    types: [dead-sprint]
    finish: The mail coach is gathering speed on the straight new turnpike, with one seat empty on the roof.
    way_out: the mail coach
    getaway:
      - $who is sprinting in the dust of the mail coach.
      - A hand catches the luggage strap. The strides grow enormous.
      - The roof passengers have an arm each, and the team is about to gallop.
    sprint: [Make the gravel fly, Bring the next milestone closer, Overtake the mail]
  - name: Stubble Field
    text: The harvest is in and the gate is off. Forty acres of nothing lie between you and the next hedge.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Crackle across the stubble, Put up one covey after another, Race a hare to the hedge]
  - name: Chalk Downs
    text: Short turf rolls away under the larks, past a white horse cut in the hill.
    covers: [open]
    types: [dead-sprint]
    start: A shepherd points from the skyline. Far off on the bare turf, by the white horse, a small figure starts to run.
    sprint: [Run the white horse from tail to nose, Let the wind shove you along, Outpace a cloud’s shadow]
  - name: River Meadow
    text: Flat, mown and yellow with buttercups, it follows the river for a mile. The cows are all at the other end.
    covers: [open, default]
    types: [dead-sprint]
    finish: A punt lies untied at the end of the long mown meadow, and the river is running fast for the sea.
    way_out: the punt
    getaway:
      - $who reaches the bank, yellow to the knees, and finds the pole.
      - The punt slides off the mud, and its nose swings downstream.
      - One shove is needed, and the end of the rope is still in the grass.
    sprint: [Gild your boots with pollen, Cut across the river’s bends, Leave a kingfisher behind]
  - name: Village Street
    text: Everyone is in the fields. The one street lies wide and empty from the pump to the last thatch.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Set every curtain twitching, Go from pump to pound in one breath, Fail to wake the cat]
  - name: Manor Drive
    text: Half a mile of raked gravel runs between lime trees to a house with too many chimneys.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Ruin a morning’s raking, Count off the limes, Beat the butler to the door]
  - name: Country Lane
    text: High hedges, cow parsley and a stripe of grass up the middle. For once there is nothing coming.
    covers: [default, cluttered, crowded]
    types: [dead-sprint]
    sprint: [Keep to the grass between the ruts, Set the cow parsley thrashing, Pass the fingerpost too fast to read it]
  - name: Cherry Walk
    text: The orchard’s middle ride is scythed smooth, and blossom is coming down like snow.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Raise a wake of petals, Make the trunks flicker, Come out at the far end pink]
  - name: Lavender Rows
    text: Purple ridges run clear to the skyline, with a hard, dry path between each pair.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Pick a row and stay in it, Leave the bees spinning, Arrive smelling wonderful]
  - name: Sack Race Course
    text: The fair crowd is roped back on both sides of a clear strip of turf. You are the only entrant without a sack.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: The squire’s lady drops her handkerchief, and one runner sheds the sack and is away between the ropes.
    sprint: [Set a parish record, Run on the roar of the crowd, Breast the tape and keep going]
  - name: Sunflower Alley
    text: A cart track runs between two walls of sunflowers, every face turned to watch.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Give them something to look at, Set the big heads nodding, Burst through the goldfinches]
  - name: Dry Mill Leat
    text: The sluice is shut for repairs, and the stone channel runs off between its walls, smooth and nearly dry.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Slap through the last puddles, Run where the water would, Be out before they open the sluice]
