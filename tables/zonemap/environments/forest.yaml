# Old woods and their clearings: woodland trades, fey places and the beasts that were there first.
# docs/tables.md explains the keys.
name: Forest
usual_cover: cluttered
delays:
  - A root hooks your foot and lays you in the leaves
  - A bramble takes hold of your sleeve and keeps it
  - A bent branch springs back into your face
traps:
  - {name: Hanging dead bough, against: reflex, damage: bludgeoning}
  - {name: Poacher’s spring bow, against: ac, damage: piercing}
  - {name: Leaf-covered stake pit, against: reflex, damage: piercing}
way_out: the fairy door
getaway:
  - $who finds an old stump and knocks on it three times.
  - A door shows in the bark, and green light leaks round the edge.
  - The door is open, and already healing over from the top.
temptations:
  - text: A fox in a snare looks at you and says, “Well?”
    ending: The fox pays its debts. It brings a hen at once, and later a warning that saves a life.
  - text: A golden apple lies in plain view, with no tree to blame.
    ending: One slice cures any fever. There are eight slices, and the pips are worth trying.
  - text: A small lost boy is following a trail of sweets.
    ending: His father is the king’s forester, who will be looking the other way from now on.
  - text: An arrow quivers just ahead, with a note tied round it.
    ending: The note tells an outlaw where the ransom is buried. The outlaw never got it.
  - text: An old woman has dropped her firewood, and waits.
    ending: She is not an old woman. She grants one favour, to be called for under any oak.
  - text: A tiny voice says that nobody your size can dance.
    ending: The pixies concede the point. The winner’s boots will never snap a twig again.
  - text: A pot of old silver has been half dug up by badgers.
    ending: There are two hundred coins, all from a kingdom that the scholars say never existed.
  - text: An owlbear chick is on its back, and cannot get up.
    ending: Its mother saw. Something very large now walks round the party’s camp at night, keeping guard.
  - text: A knight’s shield hangs here, marked “Strike if you dare”.
    ending: The knight has waited eleven years. He is so pleased that he offers his horse and his service.
  - text: Small bare footprints turn, mid-stride, into paw prints.
    ending: They lead to the miller’s missing daughter. She is quite happy, and makes a wonderful scout.
obstacles:
  - name: Fairy Ring
    text: Sprites whirl round a lawn ringed with white mushrooms. Their fiddler calls the steps, and they are one dancer short.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Cartwheel between two couples
      Escape Artist: Twist out of a dozen tiny hands
      Perception: Find the one break in the mushrooms
      Feint: Offer your left hand and bolt right
      Overrun: Charge straight through the reel
      Steal: Filch the fiddler’s cap and toss it wide
      Knowledge (nature): Cross the ring against the sun
      Bluff: Swear you are off to fetch a partner
      Perform (dance): Change partners until you are across
      Will: Keep the tune out of your feet
      Spellcraft: Step out where the charm is weakest
    delay: You are swept round for one more chorus
    trap: {name: Elf-shot in the grass, against: ac, damage: piercing}
    twist: {kind: moving, text: The whole lawn turns with the dance and faces a new path}
  - name: Beaver Dam
    text: A ridge of sticks and mud holds back a deep pond. Halfway along it sits the beaver, who is the size of a calf.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Strike out across the pond
      Acrobatics: Run the slippery crest
      Climb: Work along the dripping downstream face
      Feint: Draw the beaver’s lunge and nip past
      Knowledge (engineering): Tread only where the main poles lie
      Intimidate: Stamp until the beaver dives
      Reposition: Slide the beaver off into its pond
      Handle Animal: Toss the builder a fresh willow branch
      Survival: Follow the beaver’s drag path round
    delay: Your leg goes into the sticks up to the hip
    trap: {name: Half-gnawed aspen, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The dam bursts in the middle and the pond pours through}
  - name: Rutting Ground
    text: Two stags have torn this meadow to mud. They are backing off for another charge, and the path runs between them.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under the antlers as they meet
      Feint: Send the nearer stag the wrong way
      Perception: Go before a hoof stops pawing
      Bull Rush: Hit a stag in the ribs and keep going
      Knowledge (nature): Wait for the antlers to lock
      Reposition: Steer one by the horns into his rival
      Intimidate: Roar until both think better of it
      Stealth: Slink round the edge, downwind
      Perform (act): Bleat like a hind and turn both heads
    delay: A stag runs you twice round the meadow
    trap: {name: Cast antlers in the mud, against: reflex, damage: piercing}
  - name: Log Drive
    text: A winter’s felling rolls down the deep river, bank to bank. A lumberman in spiked boots shouts at you to keep off his timber.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip from log to spinning log
      Swim: Dive under the timber and across
      Perception: Pick out the logs that ride high
      Knowledge (geography): Make for the bar where the river shoals
      Fly: Skim over the grinding trunks
      Steal: Take the hook from his belt for a handhold
      Diplomacy: Ask him to hold one log steady
      Knowledge (engineering): Kick a key log and jam a bridge
      Profession (woodcutter): Roll a trunk across with your feet
      Appraise: Trust your weight to the soundest timber
    delay: Your log spins and you run hard on the spot
    trap: {name: Upending log, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: The logs carry you downstream past one landing after another}
  - name: Outlaws’ Butts
    text: Outlaws in green line the glade, shooting at a peeled wand for a silver arrow. The way on lies right across the range.
    covers: [open, default]
    types: [standard, complex]
    start: A horn blows in the middle of the archery match. Outlaws in green swing round, bows drawn, and the only way out is down the range.
    approaches:
      Acrobatics: Dive and roll beneath a volley
      Perception: Dash while they reach for their quivers
      Overrun: Go through the shooting line itself
      Knowledge (local): Hail the outlaw chief by her real name
      Feint: Break stride so that they shoot ahead
      Bluff: Yell that the sheriff is coming
      Dirty Trick: Yank an archer’s hood over his eyes
      Sense Motive: Pass the one who will not really shoot
      Disguise: Pull up a hood and go to fetch arrows
      Craft (bows): Stay just outside the cast of those bows
    delay: An arrow pins your cloak to the turf
    trap: {name: Tripwired longbow, against: ac, damage: piercing}
  - name: Maypole Clearing
    text: Woodlanders plait ribbons round a tall birch pole. A man dressed as a hobby horse snaps his wooden jaws at gatecrashers.
    covers: [open, default]
    types: [standard, complex]
    start: The drum stops dead and the running starts. The maypole dancers turn, ribbons in hand, and the hobby horse capers into the way.
    approaches:
      Escape Artist: Wriggle through the weave of ribbons
      Bull Rush: Bowl the hobby horse out of the way
      Knowledge (local): Remember which way this dance turns
      Feint: Bow to one dancer and dart past the next
      Trip: Hook the hobby horse’s human legs
      Diplomacy: Beg the dancers to raise an arch
      Reflex: Duck each ribbon as it comes round
      Perform (dance): Go over, under and out the far side
      Sleight of Hand: Pass your ribbon to someone else
    delay: You are plaited neatly to the pole
    trap: {name: Falling garland wheel, against: reflex, damage: bludgeoning}
  - name: Stump Pullers
    text: Settlers are clearing an acre of stumps. Their ox sledge blocks the track, and taut chains run everywhere at shin height.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Bound along the tops of the stumps
      Profession (driver): Whip the ox sledge across the field
      Ride: Hop on an ox and kick it onward
      Climb: Scramble over a wall of pulled roots
      Perception: Step where the chains lie slack
      Disable Device: Knock the pin from a shackle
      Strength: Lift the sledge’s tail and swing it clear
      Diplomacy: Call on the settlers to ease off
      Handle Animal: Back the ox up a pace
      Craft (blacksmithing): Strike a chain at its worst link
    domestic: true
    delay: You drop into the hole where a stump used to be
    trap: {name: Snapping ox chain, against: ac, damage: slashing}
  - name: The Old Burn
    text: Fire has left a hillside of ash, still hot beneath the crust. A morel picker in wooden clogs guards the only cool path.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Watch for threads of smoke in the ash
      Acrobatics: Run the length of a charred trunk
      Overrun: Take the cool path, picker and all
      Knowledge (geography): Follow the line of a buried stream
      Bluff: Report a finer patch of morels behind you
      Knowledge (nature): Step where the fireweed has sprouted
      Fortitude: Run the hot ash and blister later
      Survival: Keep to the prints of the clogs
      Profession (cook): Promise a recipe for the right of way
      Disguise: Pick up a basket and pass as her partner
    delay: You stop to shake an ember out of your boot
    trap: {name: Smouldering root pit, against: reflex, damage: fire}
  - name: Unicorn’s Pool
    text: Deep, clear water fills the glade from side to side. On the stepping stones stands a unicorn, with questions about your character.
    covers: [open, default]
    types: [standard, complex]
    finish: A unicorn bars the stepping stones over a deep pool. The far bank is sanctuary, and no hunt has ever followed anyone there.
    way_out: the stepping stones
    getaway:
      - $who steps on to the first stone, and starts explaining.
      - The unicorn has heard about the difficult childhood. The horn lifts.
      - One stone is left, and it wobbles. The far bank is all flowers.
    approaches:
      Swim: Plunge in and spoil the reflection
      Acrobatics: Spring past on the outermost stones
      Feint: Draw the horn aside with a false step
      Knowledge (local): Give the old greeting of this wood
      Diplomacy: Own up to your faults, quickly
      Sense Motive: Guess the answer it hopes to hear
      Bluff: Claim a blameless life
      Heal: Draw the thorn from its fetlock
      Perform (sing): Sing until it lowers its head
    delay: The unicorn wants to go over your childhood
    trap: {name: Warded stepping stone, against: reflex, damage: force}
  - name: Deer Leap
    text: A ditch, a bank and an oak paling cut across the royal grass. A park keeper holds the gate, with his saddled horse grazing by.
    covers: [open, default]
    types: [standard, complex]
    finish: Ditch, bank and paling mark the end of forest law. A keeper with a saddled horse holds the gate, and past him no warrant runs.
    way_out: the keeper’s horse
    getaway:
      - $who sidles up to the keeper’s horse with an apple.
      - A foot finds the stirrup. The keeper drops his pipe.
      - The horse gathers itself before the ditch, with its reins flying.
    approaches:
      Climb: Go up the bank and over the pales
      Ride: Put the keeper’s horse at the fence
      Escape Artist: Squeeze through where a pale is missing
      Knowledge (local): Head for the dip that the deer use
      Disable Device: Spring the padlock on the gate
      Bluff: Cry that poachers have the white hart
      Steal: Pluck the key from the keeper’s belt
      Knowledge (nobility): Drop the name of the keeper’s lord
      Survival: Follow deer slots to the low place
    delay: You slide back down the bank into the ditch
    trap: {name: Keeper’s mantrap, against: ac, damage: slashing}
  - name: Hunt Breakfast
    text: A duchess picnics across the entire clearing, with forty hounds, a line of saddled horses and a footman for every pie.
    covers: [open, default]
    types: [standard, complex]
    start: A pie hits the grass and forty hounds give tongue. The duchess rises from her picnic as footmen run for the saddled horses.
    approaches:
      Ride: Leave on somebody’s best horse
      Overrun: Scatter the footmen and their trays
      Acrobatics: Hurdle the hampers and the hounds
      Knowledge (local): Greet the duchess like an old neighbour
      Dirty Trick: Douse a footman in gravy for the hounds
      Bluff: Point and holler that the fox is away
      Handle Animal: Call the pack off in a huntsman’s voice
      Disguise: Pick up a pie and serve your way across
      Knowledge (nobility): Claim precedence and sweep through
      Reflex: Skip a tangle of dog leashes
    delay: Forty hounds all want to meet you
    trap: {name: Upset chafing dish, against: reflex, damage: fire}
  - name: Sleepers’ Lawn
    text: Travellers lie snoring in the short grass, some with beards to their belts. A satyr picks his way among them, piping softly.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop between the sleeping bodies
      Bull Rush: Knock the satyr off his note
      Perception: Find the strip where nobody dropped
      Knowledge (local): Recall the rhyme that keeps you awake
      Dirty Trick: Stuff a tuft of grass in his pipes
      Diplomacy: Request something livelier
      Knowledge (nature): Plug your ears with the right moss
      Perform (sing): Drown the lullaby in a drinking song
      Heal: Press a nerve to jolt yourself awake
      Will: Refuse to lie down, even for a moment
    delay: You rest your eyes for just a second
    trap: {name: Sleeper’s rusted crossbow, against: ac, damage: piercing}
  - name: Centaurs’ Ford
    text: The river runs deep except for one gravel shallow, where three young centaurs stand flank to flank and demand a contest.
    covers: [open, default]
    types: [standard, complex]
    finish: Three centaurs demand a contest at the one ford of a deep river. Beyond it, ten thousand hooves will erase any trail.
    way_out: the ford
    getaway:
      - '$who names the contest: who can keep their eyes shut longest.'
      - Three centaurs stand blind and proud. Something splashes past them.
      - The water is down to the ankles, and the herd is thundering near.
    approaches:
      Swim: Take the deep water below the ford
      Escape Artist: Slither between twelve legs
      Ride: Vault on to one and last till the far bank
      Feint: Make all three wheel the wrong way
      Knowledge (geography): Try the old ford, just upstream
      Trip: Throw the biggest at wrestling
      Bluff: Propose a race and start it early
      Sense Motive: Pick the one who wants to be home
      Perform (oratory): Win a round of boasting
      Linguistics: Cap their riddle in their own tongue
    delay: The centaurs insist on the best of three
    trap: {name: Stakes beneath the ford, against: reflex, damage: piercing}
  - name: Salmon Falls
    text: Bears stand along the lip of a low waterfall with their mouths open. Below them, the deep pool boils with leaping fish.
    covers: [open]
    types: [standard, complex]
    approaches:
      Swim: Cross the pool among the salmon
      Climb: Traverse the wet rock below the lip
      Perception: Go when every bear has a mouthful
      Feint: Make a bear swipe at empty spray
      Fly: Cross higher than the salmon jump
      Knowledge (nature): Keep well clear of the one with cubs
      Dirty Trick: Slap a salmon across a bear’s eyes
      Reflex: Duck thirty pounds of airborne fish
      Profession (fisherman): Flip out a fish and pay your way
      Stealth: Creep behind the curtain of water
    delay: A salmon takes you full in the chest
    trap: {name: Sprung salmon spear, against: ac, damage: piercing}
    twist: {kind: setback, text: The current takes your legs and carries you off downriver}
  - name: Timber Flume
    text: A deep trough of rushing water crosses the gully on stilts. A lumberman has his hand on the gate lever and a log ready to go.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Shoot the flume head first
      Climb: Swing along the trestles underneath
      Acrobatics: Run the narrow rim of the trough
      Perception: Listen for the lull between logs
      Disable Device: Jam the gate and run the empty trough
      Diplomacy: Get him to hold the next log
      Reposition: Haul the lumberman off his lever
      Craft (carpentry): Tell sound planks from sodden ones
      Profession (woodcutter): Ride a log over, standing up
      Disguise: Stride out like the flume inspector
    delay: You wedge crosswise and dam the flume
    trap: {name: Runaway sawlog, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The flume forks and shoots you down the wrong branch}
  - name: Charcoal Hearths
    text: Turf-covered mounds leak yellow smoke across the path. The burner has not slept for five days and is swinging a rake.
    covers: [default, cluttered]
    types: [standard, complex]
    start: A charcoal mound bursts into flame. The sleepless burner grabs his rake, and under the rolling smoke somebody starts to run.
    approaches:
      Climb: Scramble over a mound that has cooled
      Feint: Let the rake fall where you were
      Perception: Find the clear air between the plumes
      Overrun: Run the tired man down
      Bluff: Shout that his far mound has caught
      Trip: Tangle him in his own rake
      Fortitude: Breathe the smoke and keep going
      Stealth: Drift across inside the smoke
      Survival: Read the wind and pass above the fumes
    delay: You double over, coughing black
    trap: {name: Hollow-burnt mound, against: reflex, damage: fire}
  - name: Sawpit
    text: An oak trunk lies over a long pit between plank stacks. One sawyer stands on top, one below, and the blade never stops.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the trunk and dodge the top sawyer
      Climb: Go over the seasoning planks
      Escape Artist: Slide through the pit on the upstroke
      Feint: Get the top sawyer leaning the wrong way
      Perception: Catch the rhythm of the blade
      Dirty Trick: Kick sawdust at whoever looks up
      Diplomacy: Suggest that it is time for their beer
      Disable Device: Knock out the wedge and bind the saw
      Craft (carpentry): Throw a true plank across the pit
      Profession (woodcutter): Give the call that halts the stroke
    delay: You land in the pit, up to your waist in sawdust
    trap: {name: Whipping pit saw, against: ac, damage: slashing}
  - name: Bee Garden
    text: Straw hives crowd the benches under the lime trees. A veiled widow stands in the gap, telling the bees the village news.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Escape Artist: Worm under a bench without a bump
      Perception: See where the bees’ flight lines part
      Climb: Cross by the lime boughs overhead
      Knowledge (local): Give the bees some fresh gossip
      Steal: Whip the veil off the widow’s hat
      Knowledge (nature): Pass behind the hives, away from the doors
      Diplomacy: Ask the widow to introduce you
      Fortitude: Take the stings as they come
      Profession (beekeeper): Drum the swarm back indoors
      Stealth: Glide by too smoothly to annoy them
    delay: There is a bee inside your collar
    trap: {name: Teetering hive, against: reflex, damage: piercing}
  - name: Pannage Oaks
    text: Two hundred pigs have been turned out for the acorns. They fill the ground between the oaks, and a small girl is in charge.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Ride: Straddle the biggest sow and hold her ears
      Overrun: Plough through the bacon
      Climb: Swing from one low limb to the next
      Knowledge (local): Give this parish’s pig call
      Diplomacy: Hire the girl to clear you a lane
      Strength: Lift a sleeping hog off the path
      Intimidate: Bellow like a butcher
      Handle Animal: Part the herd with a hazel switch
      Survival: Cut through where the acorns are all eaten
    domestic: true
    delay: A pig goes between your knees and takes you with it
    trap: {name: Rooted-up boar spear, against: ac, damage: piercing}
  - name: Tinkers’ Halt
    text: Painted wagons have stopped under a beech, ponies still in harness. Pans hang everywhere, and the tinker has seen your boots.
    covers: [default, cluttered]
    types: [standard, complex]
    start: A string of pans crashes down and gives the game away. Ponies plunge in harness between the wagons as the tinker jumps up.
    approaches:
      Profession (driver): Drive the lead wagon off the track
      Bull Rush: Put the tinker back on his stool
      Acrobatics: Vault the shafts and the cooking fire
      Knowledge (local): Greet him in the cant of the road
      Bluff: Order six kettles for the way back
      Sense Motive: Buy the one thing he really wants rid of
      Trip: Upend the tinker over his anvil
      Handle Animal: Walk a pony on and open a gap
      Stealth: Slip under the pans without a clink
    domestic: true
    delay: He has one of your boots off and is pricing a new heel
    trap: {name: Tipping pot of solder, against: reflex, damage: fire}
  - name: Mistletoe Cutting
    text: Druids hold a great white sheet across the path. High in the oak their elder is sawing with a gold sickle, and all eyes are up.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce once on the sheet and over
      Escape Artist: Crawl beneath the linen
      Climb: Go through the oak, past the elder
      Feint: Start left and dart by as they shuffle
      Reposition: Swing a corner druid out of your road
      Knowledge (nature): Warn them that it will drop over there
      Intimidate: Threaten to tread on the sheet
      Knowledge (religion): Give the response that opens the circle
      Stealth: Tiptoe by while they gaze aloft
    delay: You are rolled up in the sacred linen
    trap: {name: Falling gold sickle, against: ac, damage: slashing}
  - name: Beating the Bounds
    text: Villagers with willow wands jam the gap by the boundary oak. Custom says that every stranger must be upended and bumped.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: The wood ends at the boundary oak, where villagers with wands bump every stranger. Past them, roads run off to every town.
    way_out: the gap by the oak
    getaway:
      - $who is seized, upended and bumped. That is one.
      - That is two, and the whole parish is cheering.
      - They swing back for the third, which ends on the far side.
    approaches:
      Escape Artist: Slip out of the bumping party’s grip
      Bull Rush: Drive a wedge through the elders
      Knowledge (local): Name a cousin in the village
      Feint: Offer yourself, then duck away
      Reposition: Hand them somebody else to bump
      Diplomacy: Promise a barrel in lieu
      Reflex: Skip through the swishing wands
      Knowledge (history): Point out that the old bound lay yonder
      Disguise: Grab a wand and beat with the rest
    delay: You are upended and bumped three times
    trap: {name: Leaning boundary stone, against: reflex, damage: bludgeoning}
  - name: Windthrow
    text: A gale has laid the pines across each other four deep. The heap creaks, and root plates stand on edge like barn doors.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up a root plate and over the top
      Escape Artist: Thread the gaps at ground level
      Acrobatics: Run up one trunk and down another
      Perception: Spot daylight through the tangle
      Fly: Rise out through the broken crowns
      Knowledge (engineering): See which trunks are bearing the load
      Strength: Heave a snapped top off the path
      Reflex: Jump as a trunk rolls
      Survival: Take the way the deer have found
      Craft (carpentry): Split a cracked bough with one kick
    delay: You crawl into a pocket with no way out
    trap: {name: Pinned spring pole, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: The bottom trunk cracks and the whole heap settles}
  - name: Walking Grove
    text: An old treant is moving his birches to better soil. They shuffle across the path in a herd, roots groping for a foothold.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Hitch a lift in a passing birch
      Escape Artist: Slip between two trunks as they close
      Perception: Watch for a straggler and a gap
      Knowledge (geography): Work out where they are bound and cut behind
      Diplomacy: Ask the treant for a very short halt
      Trip: Hook a sapling’s root and stall the rest
      Intimidate: Rattle your tinderbox
      Linguistics: Creak a word of command in Treant
      Disguise: Hold up two branches and shuffle along
    delay: A birch stands on your foot and starts to take root
    trap: {name: Fresh root hole, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The trees keep walking and the paths between them shift}
  - name: Sugar Bush
    text: Steam rolls through maples hung with buckets. A grandmother rules the syrup pans, and her sap sledge and pony plug the lane.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: Sap buckets clang through the steam, and the chase is on. A sledge pony shies, and the grandmother at the syrup pans looks up.
    approaches:
      Profession (driver): Run the sap sledge up the lane
      Acrobatics: Leap the bubbling pans
      Feint: Fake a grab at the sugar and go round
      Perception: Spy the bucket carriers’ shortcut
      Dirty Trick: Fan the steam into her eyes
      Diplomacy: Praise the syrup and be waved through
      Strength: Hoist a full sap barrel aside
      Profession (cook): Warn her that the far pan is catching
      Stealth: Slip by in the sweet steam
    delay: Spilt syrup glues your boots to the ground
    trap: {name: Tipping syrup pan, against: reflex, damage: fire}
  - name: Fey Fruit Sellers
    text: Whiskered little merchants press in under the alders with baskets of impossible peaches. The first bite is free, they say.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Wade through merchants and baskets
      Escape Artist: Shed the paws clutching at your coat
      Feint: Reach for one basket and dodge the rest
      Knowledge (local): Refuse three times, as the tales advise
      Sense Motive: Find the seller who has given up on you
      Steal: Snatch a purse and fling it wide
      Bluff: Say that a richer customer is coming
      Sleight of Hand: Palm a peach and pretend to chew
      Appraise: Loudly price the fruit as painted fungus
      Will: Ignore the smell of every summer at once
    delay: You find that you are haggling with your own name
    trap: {name: Bursting pomegranate, against: reflex, damage: acid}
  - name: Poacher’s Coppice
    text: Hazel rods grow thick as a brush, with a wire noose in every gap. Their owner and his lurcher take you for the gamekeeper.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A wire snare twangs in the hazels and a lurcher starts barking. The poacher drops his rabbits, and suddenly everyone is running.
    approaches:
      Perception: Catch the glint of each wire
      Escape Artist: Kick free of a noose in mid-stride
      Bull Rush: Back the poacher through his own snares
      Knowledge (local): Mention the inn that buys his rabbits
      Disable Device: Pull the pegs as you go
      Intimidate: Talk of the gallows until he leads you out
      Sense Motive: Notice where he takes care not to step
      Craft (traps): Avoid the gaps that you would have set
      Handle Animal: Send the lurcher ahead and follow
    domestic: true
    delay: A wire closes round your ankle
    trap: {name: Bent-hazel snare, against: ac, damage: slashing}
  - name: Elven Bough Road
    text: The path climbs into the leaves and goes on along woven branches. An elf sentry is unhurriedly drawing in the ladder.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: An elf sentry is drawing up the ladder to the bough road. Whoever gets among those woven branches leaves no track to follow.
    way_out: the ladder
    getaway:
      - $who leaps, and catches the bottom rung.
      - The sentry sighs, and goes on drawing up the ladder, load and all.
      - Two feet dangle from the leaves, just within a jump.
    approaches:
      Climb: Swarm up the trunk without the ladder
      Acrobatics: Leap for the bottom rung
      Fly: Weave up through the canopy
      Perception: Find the steps grown into the bark
      Diplomacy: Ask passage with all the proper courtesies
      Knowledge (nature): Choose the vine that will bear you
      Bluff: Claim urgent word for the elders
      Linguistics: Call up in flawless court Elven
      Perform (sing): Take up the song the sentry is humming
    delay: You dangle while the sentry corrects your technique
    trap: {name: Unweaving branch, against: reflex, damage: bludgeoning}
  - name: Bodgers’ Camp
    text: Chair legs are stacked high between the beeches. In the one aisle, woodturners pump lathes driven by cords and bent saplings.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Keep your feet on rolling chair legs
      Climb: Use a drying stack as a ladder
      Bull Rush: Shove a turner off his treadle
      Perception: Time the dip of the spring poles
      Disable Device: Slip a cord and let the sapling fly up
      Dirty Trick: Throw shavings in a turner’s face
      Intimidate: Take hold of a stack and start to rock it
      Craft (carpentry): Tap out the peg and fold a lathe flat
      Disguise: Carry a bundle through like a buyer
    delay: Three hundred chair legs come down around you
    trap: {name: Flying lathe chisel, against: ac, damage: piercing}
  - name: Rag Tree Well
    text: Wishing rags hang in curtains from every thorn. Pilgrims kneel all over the path, and the well’s dryad expects an offering.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Pilgrims kneel under curtains of rags. The dryad of this well takes an offering, and whoever passes her is never found.
    way_out: the path past the well
    getaway:
      - $who tears off a sleeve and knots it to the thorn.
      - The dryad rises from the well, and considers the stitching.
      - She nods. The rags part, and begin to close round $who.
    approaches:
      Escape Artist: Slide through the rags without a snag
      Overrun: Clamber over the kneeling pilgrims
      Knowledge (local): Take the pilgrims’ way out, behind the well
      Perception: Peer under the rags for the path
      Diplomacy: Promise the dryad silk next time
      Steal: Take a pilgrim’s ribbon and offer that
      Sense Motive: See what she would really like
      Sleight of Hand: Offer her one of her own rags
      Heal: Cure a pilgrim’s cramp and take his place
      Knowledge (religion): Say the short form of the blessing
    delay: Somebody’s wish wraps itself wetly round your face
    trap: {name: Ill-wisher’s knot, against: reflex, damage: cold}
  - name: Pheasant Pens
    text: Nets and wicker coops make a maze of the thicket. The keeper is in it, feed bag at his hip, and so are six hundred nervous birds.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Roll under the hem of the nets
      Climb: Go over the stacked coops
      Feint: Lead the keeper down the wrong alley
      Perception: Pick out the flap that serves as a door
      Steal: Grab the bag and throw feed behind you
      Disable Device: Unhook a net and walk over it
      Bluff: Tell him a fox is in the end pen
      Stealth: Cross without flushing a single bird
      Handle Animal: Cluck the flock gently to one side
    domestic: true
    delay: All six hundred go up at once
    trap: {name: Keeper’s fox gin, against: ac, damage: slashing}
  - name: Toadstool Thicket
    text: Toadstools stand taller than a door, with ripe puffballs between the stalks. A pony-sized slug is grazing on the path.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce from cap to cap
      Bull Rush: Slide the slug along on its own slime
      Perception: Step between the ripest puffballs
      Escape Artist: Squeeze among the rubbery stalks
      Knowledge (dungeoneering): Know which of the toadstools scream
      Dirty Trick: Poke the slug in an eyestalk
      Fortitude: Run through the spores and sneeze later
      Craft (alchemy): Scatter salts and watch the slug withdraw
      Survival: Go where other animals have nibbled
    delay: A puffball bursts and you see colours for a while
    trap: {name: Dripping inkcap, against: reflex, damage: acid}
  - name: Hundred-Year Briar
    text: Roses have swallowed a castle gate, leaving a crawlway lined with thorns. A prince is stuck in it and would welcome advice.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: A prince is stuck in the one gap in a wall of enchanted briars. It is growing shut, and will not open for a hundred years.
    way_out: the gap in the briars
    getaway:
      - $who takes the prince by both boots and pulls.
      - The prince comes out like a cork. The thorns start to knit.
      - The gap is the size of a plate, with one foot still in it.
    approaches:
      Escape Artist: Inch past the prince and the thorns
      Bull Rush: Push him through ahead of you
      Climb: Go up the oldest, baldest stems
      Perception: Find where an earlier prince cut in
      Reposition: Pull him out backwards by the spurs
      Diplomacy: Talk him into breathing in
      Knowledge (nature): Go with the curve of the thorns
      Spellcraft: Find the thin place in the enchantment
      Perform (act): Play the destined one till the briars part
      Profession (gardener): Make three cuts in the right places
    delay: The briars take hold of everything you are wearing
    trap: {name: Lashing rose cane, against: ac, damage: piercing}
  - name: Wicker Giant
    text: The path runs through the belly of a fallen wicker giant, stuffed with straw. A druid with a torch is counting the offerings.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Force a way out between the withies
      Perception: Spot the hatch under the ribs
      Climb: Go up the inside of an arm
      Feint: Start down one leg and take the other
      Bluff: Explain that you are a very poor offering
      Dirty Trick: Pull the druid’s wreath over his eyes
      Knowledge (engineering): Kick the one hoop that holds the side
      Stealth: Burrow past him through the straw
      Knowledge (religion): Tell him he has the wrong feast day
    delay: You are counted in, between a goose and a sack of barley
    trap: {name: Pitch-soaked straw, against: reflex, damage: fire}
  - name: Holloway
    text: Centuries of wheels have sunk this lane into a tunnel of roots. A horse and brushwood wagon fill it, with the carter asleep.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: A horse, a brushwood wagon and a sleeping carter cork the sunken lane. Past them is the high road, and traffic to vanish in.
    way_out: the brushwood wagon
    getaway:
      - $who climbs the tailboard and burrows into the brushwood.
      - The bundles heave, all the way to the front. The carter snores.
      - One foot is on the horse’s back, and the high road is a jump away.
    approaches:
      Profession (driver): Take the reins and get it rolling
      Escape Artist: Crawl out between the wheels
      Climb: Go along the wall by the roots
      Knowledge (local): Duck into the passing place in the bank
      Intimidate: Wake the carter with a highwayman’s cry
      Disable Device: Kick off the brake
      Strength: Lift the load enough to get under
      Handle Animal: Click your tongue to start the horse
      Craft (baskets): Slip one withy and spill the bundles
    domestic: true
    delay: The brushwood shifts and pins you to the bank
    trap: {name: Slumping earth bank, against: reflex, damage: bludgeoning}
  - name: Sow in the Bracken
    text: The fern closes over your head. Striped piglets are squealing round your ankles, and the wild sow is crashing this way.
    covers: [crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump the sow as she comes through
      Perception: Track her by the shaking fronds
      Feint: Thrash the fern one way and go the other
      Overrun: Meet her head on and go over the top
      Knowledge (nature): Get out from between her and the litter
      Trip: Take her forelegs as she turns
      Intimidate: Outsnort her
      Stealth: Crawl off beneath the fronds
      Survival: Take the pig run that leads out
    delay: You dance in place to avoid treading on piglets
    trap: {name: Forgotten boar pit, against: reflex, damage: piercing}
  - name: Wolves’ Spruce
    text: The spruces stand so close that their dead twigs interlock. Wolves keep pace on both sides, and one more waits ahead.
    covers: [crowded]
    types: [standard, complex]
    approaches:
      Overrun: Go through the twigs and the lead wolf
      Escape Artist: Worm under the lowest branches
      Perception: Count the eyes and find the gap
      Feint: Break left until the pack commits
      Intimidate: Stare down the one in front
      Sense Motive: Run at the wolf that has no heart for it
      Dirty Trick: Let a branch fly at a muzzle
      Handle Animal: Throw your rations well wide
      Perform (sing): Howl like a bigger pack
      Survival: Strike the old woodcutters’ line
    delay: You back against a trunk until the circle loosens
    trap: {name: Baited wolf hook, against: ac, damage: piercing}
  - name: Pixie-Led Mist
    text: White mist hides your own feet. A pixie is giggling and giving directions, and you have passed this stump already.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Steer by the sound of a real stream
      Knowledge (geography): Trust the fall of the land
      Knowledge (local): Turn your coat, as the old wives advise
      Feint: Set off wrongly so it misleads you right
      Climb: Shin up a tree for a bearing
      Sense Motive: Hear which directions are the lies
      Bluff: Say that you love it here and hope to stay
      Knowledge (nature): Drop a crust to buy the pixie off
      Survival: Feel for the mossy side of the trunks
      Perform (comedy): Make it laugh too hard to keep up the mist
    delay: There is that stump again
    trap: {name: Pixie’s thorn dart, against: ac, damage: piercing}
    twist: {kind: setback, text: The mist lifts and you are somewhere else in the wood}
  - name: Ivy Chapel
    text: Ivy chokes this chapel and is all that holds it up. A knight with moss on his armour and a great axe bars the vestry door.
    covers: [crowded, closed]
    types: [standard, complex]
    start: The chapel bell falls through the ivy with a clang. At the vestry door a mossy knight, still for years, lifts his axe.
    approaches:
      Climb: Take the ivy to the east window
      Feint: Bare your neck, then duck the axe
      Bull Rush: Topple the knight into the vestry
      Perception: Find a low window behind the leaves
      Diplomacy: Vow to return in a year and a day
      Knowledge (engineering): Push where the wall is only ivy
      Dirty Trick: Knock his visor shut
      Knowledge (nobility): Read his shield and release him by name
      Stealth: Creep round behind the green curtain
    delay: The knight makes you hear the terms of his challenge
    trap: {name: Loose keystone, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The ivy tears loose and brings the nave roof with it}
  - name: Rookery Hollies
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
    delay: The motion to mob you is carried
    trap: {name: Plummeting old nest, against: reflex, damage: bludgeoning}
  - name: Fallen Giant
    text: The way over the ravine is through a hollow trunk as wide as a corridor. A dire porcupine is backing down it towards you.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Flatten yourself and let the quills go by
      Climb: Brace across the roof and pass above
      Perception: Find a knothole big enough for you
      Feint: Make it swing its tail too soon
      Knowledge (nature): Stroke the quills the safe way
      Intimidate: Boom down the trunk until it bolts
      Reposition: Lever it round with a slab of bark
      Handle Animal: Coax it aside with something salty
      Craft (carpentry): Sound the wall and kick out the rot
    delay: You stop to draw a quill out of your shin
    trap: {name: Drift of shed quills, against: reflex, damage: piercing}
    twist: {kind: collapse, text: The rotten floor of the trunk drops into the ravine}
  - name: Great Sett
    text: The path ducks into earth tunnels, dug by badgers as big as bears. One is coming the other way with an armful of bedding.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Take a side tunnel meant for cubs
      Bull Rush: Push the badger back to a junction
      Perception: Follow the draught on your cheek
      Climb: Go up an air shaft by the roots
      Knowledge (dungeoneering): Pick the passage that slopes to an exit
      Dirty Trick: Shove the bedding over its eyes
      Intimidate: Bay like a pack of terriers
      Survival: Follow the most trodden floor
      Stealth: Lie in an alcove as it trundles by
    delay: You are swept backwards with the old bracken
    trap: {name: Sagging tunnel roof, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A clay chute slides you out of a different hole altogether}
  - name: Gingerbread Kitchen
    text: The walls are cake and the oven is suspiciously large. A short-sighted old woman stands between you and the back door.
    covers: [closed]
    types: [standard, complex]
    start: A cage bursts open in the gingerbread kitchen, and the oven roars. A short-sighted old woman shuffles to block the back door.
    approaches:
      Bull Rush: Send her staggering towards the oven
      Escape Artist: Slide out of her pinching fingers
      Climb: Go up the liquorice beams to the skylight
      Feint: Rattle a pan and slip the other way
      Bluff: Explain that you are all gristle
      Steal: Whisk away her spectacles
      Knowledge (engineering): Find the wall that is only icing
      Sleight of Hand: Give her a chicken bone to hold on to
      Profession (baker): Break through where the cake is underdone
      Use Magic Device: Order her broom to take you out
      Stealth: Tiptoe by while she peers in the oven
    delay: You sink to the shins in a treacle floor
    trap: {name: Belching oven, against: reflex, damage: fire}
  - name: Trophy Hall
    text: Antlers cover every wall of the hunting lodge. Its lord blocks the far door, boar spear in hand, halfway through an anecdote.
    covers: [closed]
    types: [standard, complex]
    start: Glass breaks in the hunting lodge. Under a thousand antlers the old lord drops his anecdote, grabs a spear and bars the door.
    approaches:
      Climb: Go up the antlers to the gallery
      Acrobatics: Slide past him on the bearskin
      Feint: Draw his spear into the panelling
      Knowledge (local): Use the hatch to the game larder
      Trip: Pull the rug from under his lordship
      Bluff: Report a twenty-pointer on the lawn
      Sense Motive: Go when he shuts his eyes to reminisce
      Disguise: Pass as one of the beaters
      Knowledge (nobility): Ask after his rival and leave him fuming
    delay: He takes your arm and begins the story again
    trap: {name: Falling elk head, against: ac, damage: piercing}
  - name: Nursery Under the Hill
    text: Inside the green mound the fairy queen is trading babies for logs. Cradles fill the hall, and her nurse dares you to wake one.
    covers: [closed]
    types: [standard, complex]
    finish: A fairy queen and her nurse keep a mound full of cradles. Its far door opens on next year, where nobody can follow.
    way_out: the far door
    getaway:
      - $who tiptoes between the cradles, rocking each in passing.
      - The far door opens a crack, and next year’s snow blows in.
      - One foot is in next year. A baby screws up its face.
    approaches:
      Acrobatics: Skip between the rocking cradles
      Feint: Reach for a cradle and dodge the nurse
      Perception: See the real door through the glamour
      Overrun: Bowl the nurse over, shawl and all
      Diplomacy: Beg the queen’s leave without thanking her
      Reposition: Steer the nurse to a fretful cradle
      Knowledge (nature): Show cold iron and claim safe passage
      Perform (sing): Sing a lullaby all the way to the door
      Knowledge (planes): Step where the two worlds overlap
      Will: Resist the urge to curl up and be rocked
    delay: You are tucked in, very firmly
    trap: {name: Frost-charmed cradle, against: reflex, damage: cold}
  - name: Owlbear Den
    text: The cave behind the roots is floored with pellets. Three owlbear chicks, each as big as a barrel, have decided you are dinner.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Overrun: Barge through the fluff
      Acrobatics: Tumble under three gaping beaks
      Climb: Cross by the roots in the ceiling
      Perception: Spot the back way behind the nest
      Dirty Trick: Hood the boldest chick with a rag
      Intimidate: Hiss like an angry parent
      Reflex: Snatch your heels from a snapping beak
      Knowledge (arcana): Give the hoot that means lie still
      Survival: Rub on some pellet and smell like family
      Stealth: Edge by while they squabble
    delay: A chick sits on you
    trap: {name: Splintered bone heap, against: reflex, damage: piercing}
  - name: Glassblower’s Shed
    text: One low shed holds a furnace, racks of green bottles and a glassblower swinging a molten gob on a five-foot pipe.
    covers: [closed]
    types: [standard, complex]
    start: A rack of green bottles crashes down in the furnace shed. The glassblower spins round with a molten gob still on his pipe.
    approaches:
      Acrobatics: Slide on your knees under the glowing glass
      Escape Artist: Sidle between the bottle racks
      Perception: Spot the hatch where the firewood comes in
      Feint: Make him swing early and follow it through
      Intimidate: Threaten to drop his finest bottle
      Reposition: Turn him about by his apron strings
      Fortitude: Brush right past the furnace mouth
      Craft (glass): Go when he must turn to reheat
      Appraise: Crash through the rack of worthless seconds
      Disguise: Hurry through as the boy with the wood
    delay: You tiptoe through a sea of broken bottles
    trap: {name: Spilling crucible, against: reflex, damage: fire}
  - name: Stair in the Old Oak
    text: A spiral stair winds up inside a living oak. A gnome is doing the winter’s accounts on it, with acorns piled on every step.
    covers: [closed]
    types: [standard, complex]
    finish: A gnome counts acorns all up the stair inside this oak. The door above him opens from some other oak, in some other wood.
    way_out: the door in the oak
    getaway:
      - $who starts up the stair, and acorns come bouncing down.
      - The gnome has lost count. Overhead, a latch rattles.
      - The door is open on different weather, and $who is on the sill.
    approaches:
      Acrobatics: Keep your feet on the rolling acorns
      Climb: Scale the inside of the trunk
      Bull Rush: Drive the gnome up to the landing
      Knowledge (local): Nip through the neighbours’ pantry
      Strength: Lift the full sacks off the back stair
      Knowledge (nature): Spot the weevils and send him running
      Diplomacy: Promise to tread only on the counted ones
      Survival: Take the way that the squirrels break in
      Intelligence: Give him the total and be waved up
    delay: You go back down a whole turn on a tide of acorns
    trap: {name: Gnome’s squirrel trap, against: ac, damage: bludgeoning}
  - name: The King’s Ride
    text: A strip of mown turf cuts through the wood, ruled straight so that a short-sighted king could see the deer.
    covers: [open, default]
    types: [dead-sprint]
    start: A hunting horn sounds behind the trees. Ahead, the king’s ride lies mown and empty, and the race is on.
    sprint: [Stretch out on the royal turf, Follow the stripe the scythes left, Outrun the startled deer]
  - name: Firebreak
    text: The foresters have ploughed a bare band through the pines and raked off everything that could burn or trip you.
    covers: [open, default]
    types: [dead-sprint]
    finish: The ploughed firebreak runs out to the edge of the pines. After that there is only moor, and room for anyone to vanish.
    way_out: the moor gate
    getaway:
      - $who pounds down the furrows towards the last pines.
      - The moor gate is tied with twine. The knot is coming loose.
      - The gate swings, and the mist comes down the heather to meet it.
    sprint: [Keep to a single furrow, Kick up a tail of red dust, Hammer along the baked edge]
  - name: Hay Glade
    text: The meadow has just been cut and carried. There is nothing on it but stubble and one astonished hare.
    covers: [open]
    types: [dead-sprint]
    start: A hare bursts across the stubble of the mown glade, and as if that were the signal, everybody runs.
    sprint: [Give the hare a race, Crunch across the stubble, Aim for the far trees and go]
  - name: River Shingle
    text: The river has shrunk to one side of its bed, leaving a long white road of pebbles between the woods.
    covers: [open, default]
    types: [dead-sprint]
    finish: White shingle runs down to where a canoe lies ready. There is one paddle, and the current will do the rest.
    way_out: the canoe
    getaway:
      - $who is dragging the canoe down over the stones.
      - The bow floats. The paddle is thrown in, and a leg after it.
      - The stern grates on the last pebble, and the current takes the nose.
    sprint: [Send the pebbles flying, Find the firm sand by the water, Overtake a floating leaf]
  - name: Skid Road
    text: Ox teams have dragged so many trunks down this slope that it is worn as smooth as a threshing floor.
    covers: [open, default, cluttered]
    types: [dead-sprint]
    sprint: [Go down faster than the timber did, Take the groove in giant strides, Lean downhill and dare your legs]
  - name: Bluebell Slope
    text: Blue runs away downhill under a few tall ash trees. It seems a shame, but it is the quickest way.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Leave a green stripe through the blue, Trample the best view in the county, Run until the scent makes you giddy]
  - name: Fairy Trod
    text: A line of darker grass runs dead straight through the wood. No tree has ever dared to seed itself there.
    covers: [default, cluttered]
    types: [dead-sprint]
    finish: The dark line of grass runs between two thorn trees and stops. Whoever passes between them is out of this world.
    way_out: the two thorn trees
    getaway:
      - $who steps on to the dark grass, and both thorns flower.
      - Fiddles strike up between the trees. You can see through the runner.
      - Only a shadow is left on this side, and it is being reeled in.
    sprint: [Keep both feet on the dark grass, Race bells that you cannot see, Run as if the path were pulling you]
  - name: Beech Nave
    text: Grey trunks rise like pillars on either hand. Nothing grows in their shade, and the floor is level copper leaf.
    covers: [default, cluttered]
    types: [dead-sprint]
    start: A twig cracks, loud as a dropped plate in church. Between the beech pillars, the long aisle of leaves lies clear.
    sprint: [Raise a wake of dead leaves, Charge up the middle aisle, Make the trunks flicker past]
  - name: Cordwood Alley
    text: Split logs are stacked in two long walls to season, with a swept cartway between them.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: One log clatters off the woodpile and gives the game away. The cartway between the stacks is the only way to go.
    sprint: [Blur past a winter’s firewood, Drum down the packed bark, Tuck in your elbows and fly]
  - name: Pleached Hornbeams
    text: Some forgotten gardener wove these trees into a green corridor. The house is gone, but the walk is still perfect.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The green corridor ends at an iron gate, standing ajar. It locks itself when slammed, and the key went with the house.
    way_out: the iron gate
    getaway:
      - $who reaches the gate and heaves. It is stiff with rust.
      - It shrieks open, just far enough to squeeze by.
      - Both hands are on the bars from the far side, ready to slam.
    sprint: [Race for the spot of light at the end, Scatter the mossy gravel, Take the lovers’ walk at a gallop]
  - name: Wild Garlic Walk
    text: A path runs straight between walls of hazel, carpeted in wild garlic. Nobody who comes this way will be hard to track.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: A jay screams in the hazels, and the hiding is over. One straight path lies open, ankle deep in wild garlic.
    sprint: [Season your boots at every stride, Run with your eyes watering, Kick the white flowers knee high]
  - name: Planted Larches
    text: The larches stand in close rows like soldiers. Pick a row and it is a soft, silent lane of fallen needles.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: One straight row of larches leads to the wildwood. In there, ten steps are enough to lose anybody for ever.
    way_out: the end of the row
    getaway:
      - $who runs down the row, making no sound at all.
      - The larches end. A hand drags aside the first branch of the wildwood.
      - Seven steps in, eight, and one scrap of colour still shows.
    sprint: [Spring along the carpet of needles, Choose a row and commit to it, Run with only your breath for noise]
  - name: Legion’s Road
    text: A dead empire’s paving still runs true beneath the moss, with milestones to a city nobody remembers.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Beat the legion’s best marching time, Pelt along the old camber, Chase down the next milestone]
  - name: The Great Stump
    text: A tree as wide as a village was felled here, long ago. The way lies straight across its level, silvery stump.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Cross a century with every stride, Run from bark to heartwood and out again, Drum over the old saw marks]
