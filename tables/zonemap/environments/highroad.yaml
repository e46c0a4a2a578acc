# The open road, for a chase on horseback or in a wagon: farmland, forest, streets, swamp, mountains, desert and tundra.
# docs/tables.md explains the keys.
name: Highroad
rides: [horses, wagon]
areas: {countryside: [city, forest, swamp, mountains], forest: [mountains, swamp], mountains: [desert, tundra]}
begins: [countryside, city, forest, swamp, mountains, desert, tundra]
way_out: the parting of the ways
getaway:
  - $who makes for a place ahead where the way divides.
  - The horses find a last burst, and the fork is close.
  - A few strides more, and nobody will know which way $who went.
temptations:
  - text: A thrown courier lies by the way, holding up a sealed bag.
    areas: [countryside, city, forest, swamp, mountains, desert, tundra]
    ending: The bag holds orders for a garrison to stand down. The seal is genuine, and the signature is forged.
  - text: A riderless horse runs alongside, with blood on its saddle.
    areas: [countryside, city, forest, swamp, mountains, desert, tundra]
    ending: Sewn into the saddle is a list of six names. Five are crossed out, and the sixth is a friend of the party.
  - text: A sword stands in a wayside grave, just within reach.
    areas: [countryside, forest, swamp, mountains, desert, tundra]
    ending: The name on the blade is that of a knight who is still seen at court. Somebody there is not who they seem.
  - text: A small child has wandered out in front of the horses.
    areas: [countryside, city]
    ending: The child’s mother keeps a posting house. There are fresh horses for the party wherever her name is known.
  - text: A bound man stumbles by the road, trailing a cut rope.
    areas: [countryside, forest]
    ending: He was to hang for what he saw at the manor. He tells the party all of it, and will swear to it.
  - text: A pie is cooling on a gatepost, at exactly the right height.
    areas: [countryside]
    tone: light
    levels: [1, 10]
    ending: It was baked for a prisoner. Under the crust are a file, a key and a very good map of the county gaol.
  - text: A bride in full dress is thumbing a lift, with some urgency.
    areas: [countryside, city]
    tone: light
    ending: She is an heiress, and thought better of it at the door. Her gratitude is large, and so is the groom’s family.
  - text: A veiled woman holds out a key as the horses pass.
    areas: [city]
    ending: The key is tagged with an address. The house is empty but for a table laid for exactly the party’s number.
  - text: A bill poster is pasting up your face, with the wrong nose.
    areas: [city]
    tone: light
    ending: With the whole bundle gone, the watch has only the proof to go by. It arrests a blameless alderman.
  - text: A white hind is strangling in a snare beside the road.
    areas: [forest]
    ending: The hind is seen again at the edge of each camp. On the night when it stamps and bolts, the party is wise to follow.
  - text: A silver horn hangs from a dead branch over the road.
    areas: [forest, swamp]
    ending: It bears the arms of a prince who rode out and never came home. When it is blown, another horn answers.
  - text: An arm is waving from the mire, a rope’s throw from the road.
    areas: [swamp]
    ending: She is a fen guide, and was pushed. She knows every dry path in the marsh, and what is being carried along them.
  - text: A frog in a very small crown is trying to flag you down.
    areas: [swamp]
    tone: light
    ending: He is not a prince, but he is king of the frogs, who hear everything that is said near water.
  - text: A fresh rockfall has laid bare a vein of bright metal.
    areas: [mountains]
    ending: The lump assays as true silver, from ground that nobody has claimed. The assayer is already talking.
  - text: A traveller sits slumped by the way, blue-lipped but alive.
    areas: [mountains, tundra]
    ending: She is a royal surveyor, and has found a pass that is on no map. An army has found it too.
  - text: A dragon’s egg lies by the road, rocking and warm.
    areas: [mountains, desert, tundra]
    levels: [8, 20]
    ending: It hatches within the week, and knows the party for its own. Its mother has begun to search.
  - text: A man with split lips holds up an empty waterskin.
    areas: [desert]
    ending: He is a chief’s son, left to die by his cousins. Every well of his people is open to the party.
  - text: A gold mask stares out of the sand beside the road.
    areas: [desert]
    ending: Inside it is engraved the plan of a tomb, with one more chamber than the robbers ever found.
  - text: A brass lamp lies by the road, coughing meaningfully.
    areas: [desert]
    tone: light
    ending: The djinni has retired from wishes, but gives excellent advice, whether or not it is asked for.
  - text: A sled dog stands guard over a bundle that is crying.
    areas: [tundra]
    ending: The baby wears the token of a northern chief. Two clans were about to go to war over its loss.
obstacles:
  - name: Ford Below the Mill
    area: countryside
    where: at the ford below the mill
    text: The road dips into a river running chest deep. The miller has his sluice wide open, and loose logs ride the race.
    delay: The current swings the horses round downstream
    trap: {name: Log in the millrace, against: reflex, damage: bludgeoning}
    horses:
      Ride: Angle your horse up into the current
      Perception: Pick out the gravel bar from the saddle
      Fortitude: Ride it out, waist deep in icy water
      Strength: Boot a log away from your horse’s ribs
      Disable Device: Ride by the sluice and trip its ratchet
      Knowledge (engineering): Work out where the race won’t fell a horse
      Diplomacy: Rise in the stirrups and plead for the gate
    wagon:
      driver:
        Handle Animal: Keep the leaders’ heads upstream
        Strength: Hold four horses against the current
      lookout:
        Perception: Call each log as it leaves the race
        Survival: Read the ripples for wheel-deep water
      defence:
        Diplomacy: Hail the miller to drop his sluice
        Reflex: Whip the traces clear of a rolling log
      repairs:
        Knowledge (engineering): Shift the load so the wagon cannot float
        Disable Device: Drop the tailboard to let the river out
  - name: Hallam’s Horse Ferry
    area: countryside
    where: at Hallam’s horse ferry
    text: A flat ferry lies in a narrow river, a ramp down at each end. It almost bridges the gap, and the ferrymen are hauling it off.
    finish: A flat ferry, the only crossing for ten miles, lies with its ramp down. The ferrymen have their hands on the hauling chain.
    way_out: the ferry
    getaway:
      - $who clatters down the landing toward the ferry.
      - The ferrymen spit on their hands and take up the chain.
      - The ramp is lifting, and brown water shows beneath it.
    delay: The horses stop dead at the hollow ramp
    trap: {name: Ferry chain snapping taut, against: ac, damage: bludgeoning}
    horses:
      Ride: Jump your horse from landing to deck
      Perception: Spot the dry planks where hooves will grip
      Reflex: Lie along the mane as the chain whips up
      Strength: Lean from the saddle and haul on the chain
      Disable Device: Knock the ramp’s catch loose as you ride up
      Knowledge (local): Cite the post rider’s right to the ferry
      Diplomacy: Promise the ferrymen gold from the saddle
    wagon:
      driver:
        Handle Animal: Coax the team on to the booming deck
        Reflex: Snatch the brake as the ferry lurches
      lookout:
        Perception: Line the wheels up with the narrow ramp
        Knowledge (local): Cite the law that loaded wagons go first
      defence:
        Intimidate: Roar from the box till the ferrymen let go
        Bull Rush: Shove a ferryman off the running board
      repairs:
        Knowledge (engineering): Trim the load so the ferry rides level
        Disable Device: Free the brake where the ramp has jammed it
  - name: The Marcher Lord’s Bar
    area: countryside
    where: at the marcher lord’s barrier
    text: An iron-shod beam bars the road between two ditches. Crossbowmen in a lord’s livery are running out of the guardhouse.
    finish: One lord’s law ends at this iron-shod beam, and nobody may follow past it. His crossbowmen line the ditch beside it.
    way_out: the border
    getaway:
      - $who holds up a paper for the crossbowmen to see.
      - The sergeant nods, and the great beam swings up.
      - The border is a length away, and the beam is ready to drop.
    delay: A guard catches a bridle and hangs on
    trap: {name: Crossbow volley, against: ac, damage: piercing}
    horses:
      Ride: Clear the ditch and go round the beam
      Perception: See where a horse could leap the ditch
      Reflex: Drop behind your horse’s neck as they shoot
      Overrun: Ride down the guard at the counterweight
      Acrobatics: Hang from one stirrup, under the beam
      Knowledge (nobility): Name their lord by his livery as you ride
      Bluff: Gallop up crying that you bear dispatches
    wagon:
      driver:
        Handle Animal: Swing the team along the ditch’s lip
        Will: Drive straight at the levelled crossbows
      lookout:
        Perception: Call the moment that they stop to reload
        Knowledge (nobility): Recall whose wagons this lord lets by
      defence:
        Bluff: Shout that the wagon carries fever cases
        Strength: Heave the beam up from the driver’s box
      repairs:
        Disable Device: Unpin the hood’s hoops to fit under the beam
        Heal: Draw a bolt from the wheel horse’s rump
  - name: Fire in the Barley
    area: countryside
    where: among the burning barley fields
    text: The fields are alight on both sides, and flame is jumping the road. Reapers run through the smoke with a maddened plough team.
    delay: The horses rear and back away from the flames
    trap: {name: Blazing rick toppling, against: reflex, damage: fire}
    horses:
      Ride: Gallop your horse through the thinnest flame
      Perception: Spy a strip already burnt, and rein on to it
      Fortitude: Breathe smoke and stay in the saddle
      Reposition: Drag the plough team aside as you ride by
      Sleight of Hand: Whisk a reaper’s wet sack over your horse
      Knowledge (nature): Ride for the clover, too green to burn
      Handle Animal: Cover your horse’s eyes and talk it through
    wagon:
      driver:
        Handle Animal: Hold the team straight between the fires
        Fortitude: Keep the reins though your gloves scorch
      lookout:
        Perception: Find the road’s edge through the smoke
        Survival: Read the smoke and call when to whip up
      defence:
        Diplomacy: Rally the reapers to beat a lane for you
        Reposition: Lean out and turn the plough team’s heads
      repairs:
        Disable Device: Unlace the burning hood and let it fly
        Knowledge (engineering): Douse the hubs before their grease catches
  - name: An Army on the March
    area: countryside
    where: beside an army on the march
    text: Pikemen fill the road six abreast, with siege engines groaning behind oxen. Provosts ride the verge and stop all comers.
    delay: The column closes round the horses at a walk
    trap: {name: Hedge of lowered pikes, against: ac, damage: piercing}
    horses:
      Ride: Canter the bank above the column
      Perception: Spot a gap between companies and spur for it
      Reflex: Duck in the saddle as the pikes swing round
      Bull Rush: Shoulder a provost’s horse into the ditch
      Steal: Snatch a courier’s pennon and ride under it
      Knowledge (nobility): Cite each banner’s colonel as you gallop by
      Intimidate: Bawl for road like a colonel of horse
    wagon:
      driver:
        Handle Animal: Thread the team between the ox trains
        Intimidate: Crack the whip till the ranks give way
      lookout:
        Perception: Call the gap behind the last catapult
        Linguistics: Read the signal flags for the next halt
      defence:
        Bluff: Tell the provost you haul the general’s pay
        Bull Rush: Pitch a pikeman off the tailboard
      repairs:
        Disable Device: Unhook a siege chain from your hub
        Reflex: Snatch the traces clear of an ox’s horn
  - name: Gallows Cross
    area: countryside
    where: at the gallows crossroads
    text: Four roads meet under a row of gibbets. The dead swing low in their irons, reaching for whatever passes, amid a cloud of crows.
    delay: Dead fingers knot themselves into the reins
    trap: {name: Swinging gibbet cage, against: ac, damage: bludgeoning}
    horses:
      Ride: Weave your horse between the swinging irons
      Perception: Spot the one still corpse to ride beneath
      Will: Ride on while the dead call you by name
      Strength: Tear a dead hand from your bridle
      Acrobatics: Swing below the saddle, out of their reach
      Knowledge (religion): Say the rite for the hanged as you ride
      Handle Animal: Soothe your horse past the smell of death
    wagon:
      driver:
        Handle Animal: Take the crossing without letting them shy
        Will: Keep the reins as cold feet brush your hair
      lookout:
        Perception: Pick the road where the cages hang highest
        Knowledge (local): Recall which road the hangman’s cart takes
      defence:
        Knowledge (religion): Speak the words that still the hanged
        Intimidate: Scream the crows off the horses’ heads
      repairs:
        Disable Device: Pick a gibbet chain out of the spokes
        Strength: Heave a fallen cage off the wagon bed
  - name: Longhorn Stampede
    area: countryside
    where: in the path of a stampede
    text: Five hundred longhorns have broken from their drovers and are pouring across the road, taking the fences with them.
    delay: The herd carries the horses off across a field
    trap: {name: Sweeping horn, against: ac, damage: piercing}
    horses:
      Ride: Run with the herd and edge your horse across
      Perception: Spy the herd’s tail from high in the saddle
      Reflex: Swing your leg clear of a raking horn
      Bull Rush: Barge a steer aside with your horse’s chest
      Steal: Snatch a drover’s whip at the gallop
      Knowledge (nature): Tuck your horse in behind the lead cow
      Intimidate: Ride at them yelling until the herd splits
    wagon:
      driver:
        Handle Animal: Match the team’s pace to the herd’s
        Strength: Haul the leaders out of the stampede
      lookout:
        Perception: Spot a break in the horns through the dust
        Knowledge (nature): Know which way frightened cattle turn
      defence:
        Intimidate: Flap a cloak and turn steers from the wheels
        Diplomacy: Call the drovers in to flank the wagon
      repairs:
        Acrobatics: Hang out and kick fence rails off the axle
        Reflex: Catch the linchpin as a horn knocks it out
  - name: The Sacked Village
    area: countryside
    where: in the street of a sacked village
    text: Roof beams smoulder across the only street. Looters are still at work, and they look up at the sound of good horses.
    delay: Looters crowd in and grab at the bridles
    trap: {name: Falling gable, against: reflex, damage: bludgeoning}
    horses:
      Ride: Leap the fallen beams one after another
      Perception: Spot the rope strung at a rider’s throat
      Fortitude: Ride low through the reek of burnt thatch
      Overrun: Ride over the looter who grabs your rein
      Dirty Trick: Slit a sack of plunder as you canter past
      Knowledge (engineering): Judge which wall is safe to gallop under
      Bluff: Wave on a troop of horse that isn’t there
    wagon:
      driver:
        Handle Animal: Steer the team round the glowing beams
        Reflex: Swerve as a chimney topples
      lookout:
        Perception: Spot the looters waiting behind the well
        Knowledge (engineering): Warn which house front is about to fall
      defence:
        Bull Rush: Throw a looter back over the wagon’s side
        Dirty Trick: Spill coppers behind to draw off the looters
      repairs:
        Fortitude: Claw live embers out of the load
        Appraise: Pick a sound rope to replace a burnt trace
  - name: Limekiln Hill
    area: countryside
    where: on the hill by the lime kilns
    text: The road plunges between roaring kilns, white with lime and steep as a roof. Burners wheel barrows across without looking.
    delay: Lime dust blinds the horses, and they mill about
    trap: {name: Spill of quicklime, against: reflex, damage: acid}
    horses:
      Ride: Sit back and slide your horse on its hocks
      Perception: Spot the barrow runs in time to rein over
      Fortitude: Ride through the fumes with streaming eyes
      Overrun: Send a barrow flying from your horse’s path
      Sleight of Hand: Whip a scarf over your horse’s nostrils
      Knowledge (engineering): Time your gallop by the kilns’ venting
      Heal: Rinse the lime from your horse’s eyes
    wagon:
      driver:
        Handle Animal: Sit the wheelers back against the slope
        Strength: Stand on the brake the whole way down
      lookout:
        Perception: Call each barrow before it crosses
        Fortitude: Keep your eyes open in the stinging dust
      defence:
        Intimidate: Bellow the lime burners out of the road
        Reposition: Hook a barrow aside from the footboard
      repairs:
        Disable Device: Drop the iron skid under a back wheel
        Knowledge (engineering): Rig a dragging log to spare the brake
  - name: The Refugees’ Road
    area: countryside
    where: among families fleeing a war
    text: A whole valley is on the road with all that it owns. Handcarts jam the way from hedge to hedge, and children walk between.
    delay: Pleading hands close round the horses
    trap: {name: Overloaded cart tipping, against: reflex, damage: bludgeoning}
    horses:
      Ride: Pick your horse’s way along the ditch
      Perception: Spy a field gate from high in the saddle
      Reflex: Rein back as a child darts under the hooves
      Strength: Lean down and drag a handcart out of its rut
      Acrobatics: Swing low and lift a toddler clear
      Knowledge (local): Recall a bridle path behind this hedge
      Diplomacy: Ask for room, and give news as you ride
    wagon:
      driver:
        Handle Animal: Inch the team through without a hoof astray
        Will: Drive on past the arms held up to you
      lookout:
        Perception: Watch for children near the wheels
        Knowledge (local): Recall a farm track wide enough to drive
      defence:
        Diplomacy: Talk desperate men down off the tailboard
        Sense Motive: Pick out the one who means to take a horse
      repairs:
        Disable Device: Unlock your hub from a handcart’s wheel
        Strength: Heave a fallen bedstead off the pole
  - name: The Broken Flood Bank
    area: countryside
    where: where the river has burst its bank
    text: The river has burst over the road, which shows only as two lines of posts. Men in punts are fighting to close the breach.
    delay: The horses step off the road and have to swim
    trap: {name: Uprooted tree in the flood, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: "More of the bank gives way, and the flood doubles"}
    horses:
      Ride: Swim your horse across the washed-out yards
      Perception: Sight your horse along the drowned posts
      Will: Ride on with the water sliding giddily by
      Strength: Fend a drifting punt off your horse’s flank
      Steal: Snatch a punt pole and sound ahead of you
      Knowledge (engineering): Keep your horse on the road’s built crown
      Survival: Read the eddies and rein clear of the scour
    wagon:
      driver:
        Handle Animal: Keep the team wading between the posts
        Fortitude: Drive on with the flood over your knees
      lookout:
        Perception: Spot the missing post that marks a washout
        Survival: Tell the driver where the current slackens
      defence:
        Diplomacy: Get the puntmen to pass the leaders a line
        Strength: Pole a drowned ox away from the wheels
      repairs:
        Knowledge (engineering): Lash empty casks along the low side
        Acrobatics: Walk the pole to clear weed off the traces
  - name: The Post Road
    area: countryside
    where: on the long straight of the post road
    types: [dead-sprint]
    text: Three miles of crowned gravel run dead straight between poplars. A mail coach raises dust far ahead, and milestones flick by.
    horses:
      Ride: Give your horse its head on the gravel
      Perception: Spot the potholes in the poplars’ shadows
      Fortitude: Stand in the stirrups for three miles
      Strength: Drive your horse on with arms and heels
      Acrobatics: Crouch over the withers, light as a jockey
      Linguistics: Read the milestones and pace your horse
      Diplomacy: Hail the mail coach over as you ride up
    wagon:
      driver:
        Handle Animal: Stretch all four into a level gallop
        Fortitude: Hold the reins through the coach’s dust
      lookout:
        Perception: See which side the mail coach leaves clear
        Linguistics: Read the post marks for the best surface
      defence:
        Bluff: Cry “Queen’s business!” at the mail coach
        Reposition: Lean out and push the coach’s leader wide
      repairs:
        Acrobatics: Hang over the side and grease a hot hub
        Knowledge (engineering): Shift weight aft to ease the team’s pull
  - name: Gallops on the Down
    area: countryside
    where: on the open turf of the downs
    types: [dead-sprint]
    text: The road fades into miles of springy turf along a bare ridge. There is nothing up here but rabbits, hawks and grazing colts.
    horses:
      Ride: Let your horse fly on the springy turf
      Perception: Spot the rabbit holes and rein between
      Fortitude: Keep your seat for mile on mile of ridge
      Strength: Hold your horse together over the dips
      Acrobatics: Balance in the irons across the slope
      Knowledge (history): Recall where the old kings raced horses
      Handle Animal: Whistle up the colts to pace your horse
    wagon:
      driver:
        Handle Animal: Let the team race the loose colts
        Strength: Hold the wagon from crabbing down the slope
      lookout:
        Perception: Call the warrens before a wheel finds one
        Knowledge (nature): Know firm chalk by the thyme on it
      defence:
        Intimidate: Wave the colts away from your leaders
        Reflex: Duck the hawk that stoops across the box
      repairs:
        Acrobatics: Lean far out to keep the high wheels down
        Disable Device: Take up the traces a link at full gallop
  - name: The Chalk Giant Rises
    area: countryside
    where: under the hill of the chalk giant
    levels: [8, 20]
    text: The figure cut in the hillside has torn itself free, two hundred feet tall. It strides across the road, raining turf and flints.
    delay: A footprint opens like a quarry before the horses
    trap: {name: The giant’s chalk club, against: ac, damage: bludgeoning}
    horses:
      Ride: Gallop between the giant’s feet
      Perception: Watch its shadow and rein clear of the tread
      Will: Ride on under a face as big as a field
      Strength: Haul your horse up out of a footprint
      Stealth: Ride in the white dust, where it cannot see
      Knowledge (arcana): Shout its binding word from the saddle
      Perform (sing): Sing the giant’s lullaby at a gallop
    wagon:
      driver:
        Handle Animal: Send the team under the lifted heel
        Reflex: Swerve as the club ploughs up the road
      lookout:
        Perception: Call where the next foot will land
        Knowledge (history): Recall the old track that it may not cross
      defence:
        Knowledge (arcana): Cry the binding word from the wagon’s roof
        Dirty Trick: Loose the wagon sheet to draw its blow
      repairs:
        Strength: Roll a chalk boulder off the wagon bed
        Knowledge (engineering): Brace the axle that its tread has cracked
  - name: Geese Bound for Market
    area: countryside
    where: behind a thousand marching geese
    tone: light
    levels: [1, 10]
    text: A thousand geese are walking to market in little tarred boots. They have come forty miles and are in no mood to move over.
    delay: A gander takes a horse by the lip and keeps it
    trap: {name: Gander at eye level, against: ac, damage: piercing}
    horses:
      Ride: Make your horse tiptoe
      Perception: Spot a patch of road the size of a hoof
      Fortitude: Ride on with a goose attached to each shin
      Overrun: Plough a white furrow with your horse
      Steal: Lean down and kidnap the lead gander
      Knowledge (nature): Ride at the pace that a goose respects
      Intimidate: Stand in the stirrups and hiss louder
    wagon:
      driver:
        Handle Animal: Convince four horses that it’s only poultry
        Fortitude: Drive with a gander hanging from your ear
      lookout:
        Perception: Find the road somewhere under the feathers
        Knowledge (local): Cite the bylaw that geese keep to the left
      defence:
        Strength: Throw geese out faster than they board
        Dirty Trick: Trail corn off the tailboard into a field
      repairs:
        Disable Device: Extract a live goose from the brake
        Knowledge (engineering): Rig the tailboard as a goose plough
  - name: A Cottage on the Move
    area: countryside
    where: behind a cottage on rollers
    tone: light
    levels: [1, 10]
    text: Twenty oxen are moving a cottage down the lane on rollers. Its owner has declined to get out of bed, and both doors are open.
    delay: The owner insists that the horses wipe their feet
    trap: {name: Runaway roller, against: reflex, damage: bludgeoning}
    horses:
      Ride: Ride in by one door and out by the other
      Perception: Spy a horse’s width between porch and hedge
      Reflex: Duck the hams as you ride past the stove
      Strength: Shove the privy aside from the saddle
      Disable Device: Unlatch the back door without dismounting
      Knowledge (local): Ride up citing the right of way through it
      Diplomacy: Bow from the saddle and admire the quilt
    wagon:
      driver:
        Handle Animal: Overtake twenty oxen on the hedge side
        Reflex: Swerve round the roller that gets away
      lookout:
        Perception: Call the inches between hub and porch
        Knowledge (engineering): Tell when the cottage will next swing left
      defence:
        Diplomacy: Beg the owner’s pardon through the window
        Reposition: Lean out and steer an ox by the horn
      repairs:
        Disable Device: Unhook the wagon from the washing line
        Strength: Heave the porch back off the wagon
  - name: Where the Axes Are
    area: forest
    where: where the woodcutters are felling
    text: Woodcutters are felling along the road. Three tall firs are cut nearly through, and the first has begun to lean.
    delay: The horses flounder in a fallen crown
    trap: {name: Falling fir, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The firs come down together and bury the road in boughs}
    horses:
      Ride: Spur under the fir as it falls
      Perception: Hear the next trunk crack over the hoofbeats
      Reflex: Swerve your horse from a whipping bough
      Strength: Catch a guide rope and tow the fir off line
      Acrobatics: Lie back on the crupper under a hung trunk
      Knowledge (engineering): Steer your horse by the angle of the cuts
      Diplomacy: Call from the saddle to hold the last stroke
    wagon:
      driver:
        Handle Animal: Spring the team under the leaning fir
        Will: Keep the whip going as its shadow falls
      lookout:
        Perception: Call which tree is moving first
        Knowledge (engineering): Tell from the notches where each will land
      defence:
        Intimidate: Roar at the axemen to stand off
        Reflex: Bat flying splinters away from the team
      repairs:
        Strength: Drag a bough out of the front wheel
        Disable Device: Unsnarl a guide rope from the brake
  - name: The Outlaws’ Stand
    area: forest
    where: at an outlaws’ roadblock
    text: A felled oak blocks two thirds of the road. Hooded archers stand along the boughs overhead, and some have ropes to swing on.
    delay: A weighted net drops over the horses
    trap: {name: Arrows from the boughs, against: ac, damage: piercing}
    horses:
      Ride: Put your horse straight over the oak
      Perception: Spot the tripline in the gap, and jump it
      Reflex: Flatten on the mane as the bows twang
      Strength: Pluck an outlaw off his rope as you pass
      Stealth: Walk your horse round behind the hollies
      Knowledge (local): Recall the band’s password as you ride up
      Bluff: Gallop in crying “The sheriff’s behind us!”
    wagon:
      driver:
        Handle Animal: Squeeze the team past the oak’s roots
        Intimidate: Drive at the gap till its guards dive clear
      lookout:
        Perception: Point out the archers among the leaves
        Knowledge (local): Recall the sign that buys a wagon passage
      defence:
        Bull Rush: Knock an outlaw off the roof as he lands
        Reflex: Catch the arrows on the tailboard
      repairs:
        Disable Device: Work a grapnel loose from the axle
        Heal: Staunch a grazed horse from the footboard
  - name: Fire in the Treetops
    area: forest
    where: under the burning treetops
    text: Fire is running through the pines overhead. Burning limbs drop on the road, and deer and boar come bursting out of the smoke.
    delay: The horses wheel away from a wall of sparks
    trap: {name: Burning limb, against: reflex, damage: fire}
    horses:
      Ride: Jump the burning limbs at a gallop
      Perception: Hear a limb crack above, and spur clear
      Fortitude: Beat sparks from the mane with bare hands
      Bull Rush: Barge your horse through the bolting deer
      Acrobatics: Hang low on the flank, under the smoke
      Knowledge (nature): Turn your horse to the alders, slow to burn
      Survival: Feel the draught and ride across the fire
    wagon:
      driver:
        Handle Animal: Keep the team running under the sparks
        Reflex: Jink the wagon round a falling crown
      lookout:
        Survival: Follow the deer, and call their line
        Perception: Spot the stretch that has not yet caught
      defence:
        Reposition: Turn a blinded stag away from the leaders
        Knowledge (nature): Know which side of the team boar will pass
      repairs:
        Fortitude: Smother the burning canvas with your body
        Disable Device: Unstrap the lamp oil and let it drop
  - name: The Running Pack
    area: forest
    where: on a road where wolves are running
    text: Grey wolves keep pace among the trunks on either side. Where the road narrows at a rock, more are waiting on top.
    delay: The horses bunch and spin to face the wolves
    trap: {name: Wolf leaping from the rock, against: ac, damage: piercing}
    horses:
      Ride: Let your horse lash out in its stride
      Perception: Spot the wolf at your horse’s heels
      Will: Sit calm, so that your horse stays calm
      Strength: Hurl a wolf off your horse’s quarters
      Dirty Trick: Slip your saddlebag of meat to the pack
      Knowledge (nature): Single out the lead wolf to ride down
      Intimidate: Whirl a firebrand from the saddle
    wagon:
      driver:
        Handle Animal: Stop the team’s gallop becoming a bolt
        Strength: Drag the leaders wide of the rock
      lookout:
        Perception: Count the wolves on the rock, and call it
        Knowledge (nature): Know which side the pack will strike from
      defence:
        Reflex: Meet a leaping wolf with the wagon’s bench
        Intimidate: Beat on the sideboards till they sheer off
      repairs:
        Heal: Bind a bitten haunch from the footboard
        Acrobatics: Run out on the pole to knot a chewed trace
  - name: Foresters’ Trestle
    area: forest
    where: at the trestle over the ravine
    text: A timber trestle spans a ravine, one cart wide and without rails. The foresters have half its planks up for mending.
    finish: A trestle without rails is the only way over the ravine. Its planks are half up, and the foresters are ready to drop the span.
    way_out: the trestle
    getaway:
      - $who reaches the trestle, and the planks begin to drum.
      - The foresters set their mallets to the last two wedges.
      - The far bank is a length away, and one wedge is already out.
    delay: A hoof goes through, and the horses freeze
    trap: {name: Plank flipping up, against: ac, damage: bludgeoning}
    horses:
      Ride: Skip your horse over the missing planks
      Perception: Pick out the pegged planks for your horse
      Will: Look between your horse’s ears, never down
      Strength: Haul a plank into place from the saddle
      Steal: Lean out and snatch a forester’s mallet
      Knowledge (engineering): Ride the line of the beam under the deck
      Diplomacy: Call on the foresters to lay planks ahead
    wagon:
      driver:
        Handle Animal: Walk the leaders out over the drop
        Will: Hold the line with an inch beside each wheel
      lookout:
        Perception: Hang over and call the wheels’ edge
        Appraise: Tell sound planks from rotten ahead
      defence:
        Diplomacy: Get the foresters to hold their mallets
        Reposition: Swing a forester clear of the hubs
      repairs:
        Knowledge (engineering): Spread the load to spare the weak span
        Acrobatics: Lean out and slap a plank under the wheel
  - name: The Elves’ Boundary
    area: forest
    where: at the edge of the elves’ wood
    text: Two living beeches arch over the road, carved with warnings. Elven wardens sing, and thorns begin to weave across the gap.
    finish: Two carved beeches mark the elves’ border. Their wardens are singing a gate of thorns shut, and it will not open for a year.
    way_out: the gate of thorns
    getaway:
      - $who makes for the arch between the beeches.
      - The wardens’ song rises, and the thorns knit from both sides.
      - The gap is barely wide enough, and is closing by the breath.
    delay: Briars wind round the horses’ legs
    trap: {name: Lashing thorn bough, against: ac, damage: slashing}
    horses:
      Ride: Leap your horse through the closing thorns
      Perception: Spot a horse’s width of thin weave
      Will: Ride on though the song bids you turn
      Strength: Rip a briar from your horse’s chest
      Acrobatics: Slide down your horse’s side, under thorns
      Linguistics: Read the carved greeting aloud as you ride
      Perform (sing): Sing a counter-melody from the saddle
    wagon:
      driver:
        Handle Animal: Press the team on into the moving briars
        Will: Shut out the song and hold the reins true
      lookout:
        Perception: Call the side where the thorns grow slowest
        Linguistics: Make out the carved terms of safe passage
      defence:
        Diplomacy: Ask the wardens for one verse’s grace
        Knowledge (arcana): Break the song’s spell from the wagon’s roof
      repairs:
        Strength: Tear the briars out of the spokes
        Disable Device: Slip the snagged hood off its hoops
  - name: The Webbed Mile
    area: forest
    where: on a road roofed with webs
    text: Grey webs roof the road and hang down in ropes. A wrapped stag turns slowly overhead, and long legs are unfolding around it.
    delay: A sheet of web wraps the horses’ heads
    trap: {name: Dropping spider, against: ac, damage: piercing}
    horses:
      Ride: Bend your horse between the hanging ropes
      Perception: Catch a strand’s glint at rider’s height
      Fortitude: Shake off a bite and stay in the saddle
      Strength: Burst the web with your horse’s weight
      Stealth: Walk your horse by without stirring a thread
      Knowledge (nature): Know which strands won’t stick to a horse
      Handle Animal: Quiet your horse as legs brush its rump
    wagon:
      driver:
        Handle Animal: Keep the team moving with web in their eyes
        Reflex: Duck a noose of silk and keep the reins
      lookout:
        Perception: Call the spiders as they let themselves down
        Knowledge (nature): Tell the driver which strands do not stick
      defence:
        Bull Rush: Heave a spider off the wagon’s roof
        Dirty Trick: Twitch a far strand with the whip as a lure
      repairs:
        Strength: Wrench the silk off the binding axle
        Knowledge (engineering): Rig a blade on the pole to part the webs
  - name: Boar Hollow Lane
    area: forest
    where: in a sunken lane full of boar
    levels: [1, 10]
    text: The lane runs deep between banks ribbed with roots, with no room to turn. A herd of wild boar is rooting right across it.
    delay: A sow stands her ground, and the horses will not pass
    trap: {name: Charging tusker, against: ac, damage: slashing}
    horses:
      Ride: Run your horse along the side of the bank
      Perception: Spot the piglets and rein well clear of them
      Reflex: Hop your horse over a charging tusker
      Overrun: Ride straight through the young boar
      Acrobatics: Vault a low root and land in the saddle
      Knowledge (nature): Know a false charge, and hold your horse
      Intimidate: Come down the lane whooping like a hunt
    wagon:
      driver:
        Handle Animal: Keep the leaders from rearing at the tusks
        Strength: Hold the pole straight over the roots
      lookout:
        Perception: Call the roots that would catch a hub
        Knowledge (nature): Know the old sow that the rest will follow
      defence:
        Dirty Trick: Tip a sack of apples up the bank as bait
        Intimidate: Clash pans over the side to start the herd
      repairs:
        Reflex: Catch the load as a root throws it up
        Knowledge (engineering): Splint the spoke that a tusk has split
  - name: The Mast Haulers
    area: forest
    where: behind a team hauling a great mast
    text: Thirty oxen are dragging a ship’s mast round a bend. Its tail sweeps the road from side to side, and the chains hum.
    delay: The mast swings across and pens the horses in
    trap: {name: Parting drag chain, against: ac, damage: slashing}
    horses:
      Ride: Jump the mast as it swings toward you
      Perception: See a chain sag low enough to jump
      Reflex: Check your horse as the tail sweeps by
      Reposition: Lean out and turn the lead ox by its yoke
      Disable Device: Slip a chain’s hook as you ride alongside
      Knowledge (engineering): Work out the mast’s pivot and cross there
      Handle Animal: Call the oxen to a stand from the saddle
    wagon:
      driver:
        Handle Animal: Dart the team by as the tail swings out
        Reflex: Brake hard as the mast comes back
      lookout:
        Knowledge (engineering): Reckon the sweep of the mast on the bend
        Perception: Spot a way for the wheels between stumps
      defence:
        Diplomacy: Persuade the haulers to rest their oxen
        Bull Rush: Shove an ox’s head away from your leaders
      repairs:
        Disable Device: Cast off a drag chain that has caught a hub
        Strength: Lever the wagon’s tail off the mast
  - name: The Abbey in the Oaks
    area: forest
    where: at a ruined abbey among the oaks
    text: The road runs straight down the nave of a roofless abbey. Dead monks are walking in procession, and the floor rings hollow.
    delay: The procession closes in, and the horses stand shaking
    trap: {name: Crypt slab giving way, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The floor of the nave drops into the crypt}
    horses:
      Ride: Take the altar steps in one bound
      Perception: Hear where the hooves ring hollow
      Will: Ride through the cold of the chanting dead
      Strength: Topple a screen aside from the saddle
      Stealth: Walk your horse on moss, behind the pillars
      Knowledge (religion): Give the monks’ response from the saddle
      Perform (sing): Take up their psalm and ride in its train
    wagon:
      driver:
        Handle Animal: Gentle the team between the files of dead
        Will: Keep your hands steady as the hoods turn
      lookout:
        Perception: Spot the cracked slabs before the wheels do
        Linguistics: Read from the tombs where the crypt lies
      defence:
        Knowledge (religion): Bless the dead back from the tailboard
        Bull Rush: Thrust a dead monk off the step
      repairs:
        Knowledge (engineering): Ease the load off the wheel over the vault
        Sleight of Hand: Muffle the harness bells with quick fingers
  - name: The Hollow Trunk
    area: forest
    where: where the road runs through a hollow tree
    text: The road runs inside a fallen tree, hollow for a hundred yards. The wood is slick with rot, and the roof is alive with bats.
    delay: The horses baulk in the dark as the bats come down
    trap: {name: Splinter as long as a lance, against: ac, damage: piercing}
    horses:
      Ride: Keep your horse low on the slippery curve
      Perception: Steer your horse by the light from knotholes
      Fortitude: Ride through the spores without a breath
      Strength: Smash hanging rot aside from the saddle
      Acrobatics: Slide down the flank where the roof dips
      Knowledge (nature): Steer your horse off the rot by its fungus
      Handle Animal: Murmur to your horse as the bats stream by
    wagon:
      driver:
        Handle Animal: Talk the team into the dark
        Reflex: Catch the wagon as it rides up the wall
      lookout:
        Perception: Hold out the lantern and call the splinters
        Knowledge (nature): Tell the soft floor by its toadstools
      defence:
        Intimidate: Shout the bats out ahead of the team
        Fortitude: Shield the driver and take the bites
      repairs:
        Strength: Haul the load down below the roof
        Disable Device: Unpin the lamp irons before they snag
  - name: Aisle of Redwoods
    area: forest
    where: on the long aisle of the redwoods
    types: [dead-sprint]
    text: The road lies wide and level between trunks like towers. Deep needles hush the hooves, and elk lift their heads far down it.
    horses:
      Ride: Open out to a gallop on the soft needles
      Perception: Spot a buried root before your horse does
      Fortitude: Hold a racing crouch trunk after trunk
      Strength: Push your horse on through the deep litter
      Acrobatics: Lean out of the saddle to shave each trunk
      Knowledge (nature): Know how wide of a redwood’s roots to ride
      Survival: Follow the elk’s hard path at a gallop
    wagon:
      driver:
        Handle Animal: Ask the team for all they have on the level
        Fortitude: Work the reins till your shoulders burn
      lookout:
        Perception: Sight the straightest line between trunks
        Survival: Call where the needles lie thin and fast
      defence:
        Intimidate: Halloo the elk out of the road ahead
        Knowledge (nature): Know the bull that will not yield, and warn
      repairs:
        Acrobatics: Hang down and rake needles from the brake
        Strength: Pitch the spare wheel out to save weight
  - name: The Wild Hunt Crosses
    area: forest
    where: where the Wild Hunt crosses the road
    levels: [8, 20]
    text: An antlered king rides across the road with a host of the dead. Their hounds run on the air, and every horse longs to follow.
    delay: The horses turn and run with the Hunt
    trap: {name: The antlered king’s spear, against: ac, damage: piercing}
    horses:
      Ride: Ride with the Hunt, and peel away beyond it
      Perception: Spot a gap in the host and spur through
      Will: Hear the horn and keep your own road
      Bull Rush: Ride a dead huntsman off his line
      Steal: Lean over and lift the whipper-in’s horn
      Knowledge (arcana): Know that iron shoes may cross their path
      Diplomacy: Salute the king from the saddle as an equal
    wagon:
      driver:
        Handle Animal: Call each horse back to you by its name
        Will: Hold the reins while the horn pulls at you
      lookout:
        Perception: Find the true road under the phantom host
        Knowledge (arcana): Know the crossing that the Hunt must leap
      defence:
        Knowledge (religion): Name the dead riders, and ward them off
        Bull Rush: Hurl a white hound off the wagon’s roof
      repairs:
        Sleight of Hand: Slip an iron nail into each horse’s harness
        Strength: Weigh down the wagon as it starts to rise
  - name: The Pixies’ Signpost
    area: forest
    where: at a signpost kept by pixies
    tone: light
    text: Five roads meet at a signpost, which pixies are spinning. More are plaiting the horses’ tails together as they go by.
    delay: You pass the same signpost again, to applause
    trap: {name: Whirling signpost, against: ac, damage: bludgeoning}
    horses:
      Ride: Let your horse choose, as it cannot read
      Perception: Spot the one road that isn’t painted on
      Will: Ride on, though sure that you face the tail
      Strength: Grab the signpost as you pass and stop it
      Sleight of Hand: Pick a pixie out of your horse’s ear
      Knowledge (arcana): Turn your coat inside out at a canter
      Bluff: Ride at the wrong road, looking certain
    wagon:
      driver:
        Handle Animal: Drive four horses plaited into one
        Will: Ignore the small voice saying “Left a bit”
      lookout:
        Linguistics: Read the signpost at sixty turns a minute
        Perception: See which road the giggling avoids
      defence:
        Diplomacy: Offer the pixies the cream from the load
        Steal: Catch their ringleader in the nosebag
      repairs:
        Knowledge (arcana): Talk the back wheel out of being a cheese
        Strength: Pull the plaited traces apart
  - name: A First-Time Highwayman
    area: forest
    where: at a young highwayman’s first hold-up
    tone: light
    levels: [1, 10]
    text: A very young highwayman has parked a cart across the road and is reading his demands from a card. His mother has the crossbow.
    delay: He loses his place and begins again
    trap: {name: Mother’s crossbow, against: ac, damage: piercing}
    horses:
      Ride: Jump the cart’s shafts between demands
      Perception: Ride wherever Mother isn’t aiming
      Reflex: Duck in the saddle when Mother prompts him
      Overrun: Ride through him at “Stand and”
      Steal: Canter past and take the card
      Knowledge (local): Trot by, citing the one robbery a day rule
      Diplomacy: Say how frightening he was as you ride by
    wagon:
      driver:
        Handle Animal: Take the team round by the bracken
        Intimidate: Show him from the box how it should be said
      lookout:
        Perception: Notice that his cart has no brake on
        Linguistics: Make out his card from the box, upside down
      defence:
        Bluff: Assure Mother that you were robbed already
        Reflex: Catch Mother’s bolt in the lunch basket
      repairs:
        Strength: Lean out and shove his cart off your hub
        Disable Device: Unhook his cloak, and him, from the wheel
  - name: The Falling Portcullis
    area: city
    where: at the great gate of the inner wall
    text: The street dives through a gate tower. The watch has sounded the alarm, and the portcullis is grinding down on its chains.
    finish: The last gate in the city wall stands ahead. The watch is at the winch, and the portcullis is grinding down on its chains.
    way_out: the city gate
    getaway:
      - $who turns in under the shadow of the gate tower.
      - The portcullis is a third down, and the watch is scattering.
      - The spikes are at head height, with open road beyond.
    delay: Halberds cross in front of the horses
    trap: {name: Portcullis spikes, against: reflex, damage: piercing}
    horses:
      Ride: Gallop under the spikes, flat on the mane
      Perception: See which side has headroom for a rider
      Will: Spur on with the iron coming down
      Overrun: Ride through the watch’s crossed halberds
      Dirty Trick: Flick a cloak into the winch as you ride by
      Knowledge (local): Cite the law that holds the gate for riders
      Bluff: Ride up crying “Hold, in the queen’s name!”
    wagon:
      driver:
        Handle Animal: Lash the team into the dark of the arch
        Will: Keep your nerve and your speed at the spikes
      lookout:
        Perception: Call the inches left above the wagon
        Knowledge (engineering): Count the chain’s links, and call the time
      defence:
        Intimidate: Order the winchmen to hold, from the box
        Bull Rush: Sweep a watchman off the step
      repairs:
        Disable Device: Drop the hood flat before the spikes take it
        Strength: Drag the load down below the spikes
  - name: Tallship Bridge
    area: city
    where: at the lifting bridge
    text: The two halves of the bridge are rising for a tall ship. The gap is a yard and growing, and the bridgemen wave everyone back.
    finish: The only bridge to the far bank is rising for a tall ship. The gap is a yard, and the bridgemen will not lower it for an hour.
    way_out: the lifting bridge
    getaway:
      - $who bursts past the bridgemen’s flags.
      - The roadway tilts, and the hooves begin to scrabble.
      - The lip of the bridge is one stride off, and the gap can be jumped.
    delay: The horses slide back down the tilting deck
    trap: {name: Swinging counterweight, against: reflex, damage: bludgeoning}
    horses:
      Ride: Gather your horse and leap the gap
      Perception: Spot the cleats where hooves will bite
      Will: Ride uphill at nothing but sky
      Bull Rush: Barge your horse through the bridgemen
      Disable Device: Kick the winch’s pawl over as you ride past
      Knowledge (engineering): Reckon the run that your horse will need
      Diplomacy: Beg the bridgemen for one breath as you ride
    wagon:
      driver:
        Handle Animal: Bring all four to the lip in one stride
        Will: Whip up when every nerve says brake
      lookout:
        Perception: Call the gap as the ship’s mast slides by
        Knowledge (engineering): Reckon the speed that the jump will need
      defence:
        Intimidate: Frighten the bridgemen off their capstan
        Reposition: Lift a flagman out of the wagon’s way
      repairs:
        Strength: Hold the load down through the landing
        Acrobatics: Spring to the tail to keep the pole up
  - name: Street of a Hundred Steps
    area: city
    where: on the street of a hundred steps
    text: The street turns into a broad stair, dropping in flights between tall houses. Porters with loaded frames toil up the middle.
    delay: The horses jib at the head of a flight
    trap: {name: Porter’s load tumbling, against: reflex, damage: bludgeoning}
    horses:
      Ride: Take each flight in two sliding bounds
      Perception: Spot the barrow ramp and rein on to it
      Fortitude: Take a hundred jolts through the saddle
      Reposition: Lean down and spin a porter by his frame
      Acrobatics: Lie back on the rump to balance your horse
      Knowledge (local): Recall the side where the mule steps are
      Intimidate: Clatter down roaring for the wall
    wagon:
      driver:
        Handle Animal: Hold the team to one step at a time
        Strength: Lock the brake and keep the wagon off them
      lookout:
        Perception: Call each landing before the wheels hit
        Appraise: Tell the sound steps from the crumbling
      defence:
        Diplomacy: Call the porters in to steady the sides
        Reflex: Catch a falling bale before it hits the team
      repairs:
        Disable Device: Tap each linchpin home as it jumps
        Knowledge (engineering): Chain the back wheels to slide like a sledge
  - name: The Butchers’ Hall
    area: city
    where: at the butchers’ covered market
    text: The street runs through a market hall hung with sides of beef. The flags are slick, and the butchers have cleavers and mastiffs.
    delay: The horses skate on the wet flags and sit down
    trap: {name: Swinging meat hook, against: ac, damage: piercing}
    horses:
      Ride: Keep your horse upright on the greasy flags
      Perception: Spot the sawdust path and rein along it
      Reflex: Sway in the saddle between the hooks
      Strength: Ram the beef along its rail as you ride
      Dirty Trick: Flip the mastiffs a joint as you ride
      Knowledge (local): Cite the old bridleway through the hall
      Handle Animal: Steady your horse against the smell of blood
    wagon:
      driver:
        Handle Animal: Urge the team on through the smell of blood
        Reflex: Steer into the skid on the wet flags
      lookout:
        Perception: Call the hooks that hang at head height
        Knowledge (local): Recall which aisle the meat carts use
      defence:
        Intimidate: Face down a butcher from the footboard
        Steal: Snatch a shin of beef to throw to the dogs
      repairs:
        Strength: Heave a fallen carcass off the pole
        Knowledge (engineering): Sand the brake where the fat has slicked it
  - name: Ironfounders’ Street
    area: city
    where: in the street of the ironfounders
    text: Foundries stand open on both sides. A gang is swinging a ladle of molten iron across the street to moulds dug in the roadway.
    delay: A gout of sparks sends the horses backward
    trap: {name: Slopping ladle, against: reflex, damage: fire}
    horses:
      Ride: Jump the glowing moulds in a row
      Perception: Spot the cold moulds that will bear a horse
      Fortitude: Ride past the furnace doors unflinching
      Strength: Shove the ladle’s boom round from the saddle
      Acrobatics: Hang off the far stirrup, away from the heat
      Knowledge (engineering): Time the crane’s swing and ride behind it
      Diplomacy: Hail the foreman from the saddle to hold off
    wagon:
      driver:
        Handle Animal: Straddle the moulds with team and wheels
        Fortitude: Hold the reins in the blast of the furnaces
      lookout:
        Perception: Call the dull red iron among the black
        Knowledge (engineering): Tell the driver when the ladle will tip
      defence:
        Intimidate: Bellow the ladle gang back indoors
        Reposition: Pole the ladle’s chain away from the team
      repairs:
        Sleight of Hand: Flick beads of hot iron out of the load
        Heal: Sluice a scalded horse from the footboard
  - name: The Rebels’ Barricade
    area: city
    where: at a barricade across the street
    text: Carts and doors are heaped across the street, lowest at one end. Rebels line the top, and cobbles fly from the windows.
    delay: The rebels haul a cart across in front of the horses
    trap: {name: Cobble from a window, against: ac, damage: bludgeoning}
    horses:
      Ride: Put your horse at the barricade’s low end
      Perception: Spot their sally gap and spur for it
      Reflex: Swerve your horse under the flying cobbles
      Strength: Rope a door and let your horse tear it out
      Steal: Snatch their flag and ride through under it
      Knowledge (local): Recall the rebels’ watchword as you ride up
      Perform (oratory): Stand in the stirrups and cry their cause
    wagon:
      driver:
        Handle Animal: Drive the team up and over the doors
        Intimidate: Come on so fast that the rebels jump clear
      lookout:
        Perception: Spot the window where the cobbles are piled
        Knowledge (engineering): Pick the prop that holds the heap together
      defence:
        Bluff: Shout that the wagon brings them arrows
        Reflex: Turn the cobbles with a barrel lid
      repairs:
        Strength: Kick a bedstead out from under the axle
        Disable Device: Reseat the trace that the jolt has thrown
  - name: The Marshal’s Funeral
    area: city
    where: in the midst of a state funeral
    text: A black hearse and a thousand mourners fill the avenue at a slow march. Lancers line the kerb, and the drums are muffled.
    delay: The lancers hold the horses to a slow march
    trap: {name: Lancer’s point, against: ac, damage: piercing}
    horses:
      Ride: Sidle your horse along the line of lances
      Perception: Spot room for a horse behind the drums
      Will: Ride on under a thousand outraged stares
      Bull Rush: Ride a lancer’s horse back over the kerb
      Steal: Whisk a black drape over your horse
      Knowledge (nobility): Know which rank may ride ahead of the hearse
      Disguise: Ride bareheaded, as one of the escort
    wagon:
      driver:
        Handle Animal: Slip the team in beside the plumed blacks
        Will: Hold your pace as the lances come down
      lookout:
        Perception: Spot where the lancers’ line is broken
        Knowledge (religion): Time the wagon for the kneeling prayer
      defence:
        Bluff: Tell the lancers you carry the grave goods
        Reposition: Turn a lance aside from the wagon’s seat
      repairs:
        Sleight of Hand: Whip black cloth over the wagon’s sides
        Disable Device: Free your hub from the hearse’s trappings
  - name: Pinchgut Lane
    area: city
    where: in a lane where the houses almost meet
    text: The houses lean in until their upper floors touch. Iron signs hang low, cellar flaps stand open, and people press into doorways.
    delay: The lane pinches in, and the horses must back up
    trap: {name: Low iron shop sign, against: ac, damage: bludgeoning}
    horses:
      Ride: Hop your horse over the open cellars
      Perception: Spot the low signs in the gloom as you ride
      Reflex: Duck to the mane under a jutting beam
      Strength: Slam a shutter back from the saddle
      Acrobatics: Kneel up on the saddle to save your legs
      Knowledge (local): Recall which turning a horse can get out by
      Intimidate: Ride in shouting “Doorways!” at everyone
    wagon:
      driver:
        Handle Animal: Keep the team dead centre between the walls
        Reflex: Flick a wheel past an open cellar
      lookout:
        Perception: Call the signs in time for all to duck
        Knowledge (local): Recall the way that the brewer’s dray goes
      defence:
        Reposition: Press a porter back into his doorway
        Diplomacy: Call ahead to have the cellar flaps shut
      repairs:
        Disable Device: Unship the side lamps before the walls do
        Knowledge (engineering): Rock the wagon so its hubs clear the posts
  - name: The Cathedral Works
    area: city
    where: under the cathedral’s scaffolding
    text: Scaffolding straddles the street. Masons are hoisting a two-ton block on a fraying rope, above a litter of stone and lime pits.
    delay: A sledge of stone is dragged across before the horses
    trap: {name: Block slipping its sling, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: "The scaffold folds, and poles rain across the street"}
    horses:
      Ride: Bend your horse through the scaffold poles
      Perception: Hear the rope’s strands go, and spur clear
      Reflex: Jink your horse from a dropped chisel
      Strength: Shove the hanging block aside as you ride
      Acrobatics: Lie along the saddle under the cross braces
      Linguistics: Read the masons’ marks for the haul road
      Diplomacy: Call up from the saddle to hold the hoist
    wagon:
      driver:
        Handle Animal: Thread the team between the scaffold’s legs
        Will: Drive under the turning block
      lookout:
        Perception: Spot the lime pits under their crust
        Knowledge (engineering): Warn which poles the hubs must not touch
      defence:
        Intimidate: Roar the masons off the roadway
        Reflex: Knock a falling hod away from the driver
      repairs:
        Strength: Tip a fallen gargoyle off the wagon
        Disable Device: Cast off the guy rope wound in the wheel
  - name: Avenue of Triumphs
    area: city
    where: on the Avenue of Triumphs
    types: [dead-sprint]
    text: A paved mile runs straight through five marble arches. Sparks fly from the horses’ shoes, and the few carriages pull for the kerb.
    horses:
      Ride: Ride flat out down the crown of the avenue
      Perception: Sight a clear line through all five arches
      Fortitude: Bear a mile of paving through the saddle
      Strength: Hold your horse up on the polished stone
      Acrobatics: Lean out of the saddle to shave a carriage
      Knowledge (history): Recall the sanded lane laid for cavalry
      Intimidate: Ride whooping, so that the coachmen pull in
    wagon:
      driver:
        Handle Animal: Run the team four square through the arches
        Strength: Hold the wagon out of the chariot ruts
      lookout:
        Perception: Call the carriage that is pulling out
        Knowledge (history): Recall which arch was widened for wagons
      defence:
        Intimidate: Blow the horn till the coachmen scatter
        Reflex: Snatch a coachman’s lash out of the air
      repairs:
        Acrobatics: Hang out and wet a smoking iron tyre
        Knowledge (engineering): Wedge the spokes that the paving loosens
  - name: The Bronze King Walks
    area: city
    where: in the square where the bronze king walks
    levels: [8, 20]
    text: The founder’s colossus has stepped off its plinth. It wades through the houses, sweeping the square with a sword like a mast.
    delay: A house front slides down before the horses
    trap: {name: The colossus’s sword, against: ac, damage: slashing}
    horses:
      Ride: Jump the sword as it scrapes the cobbles
      Perception: Hear its joints shriek in time to spur
      Reflex: Wheel your horse from under a bronze heel
      Strength: Wrench a plate from its ankle at the gallop
      Disable Device: Ride in close and draw the pin from its heel
      Knowledge (arcana): Ride in and spoil the rune on its ankle
      Bluff: Hail it from the saddle as its own herald
    wagon:
      driver:
        Handle Animal: Drive the team between the bronze legs
        Reflex: Slew the wagon under the sword’s backswing
      lookout:
        Perception: Call the falling roofs ahead of the team
        Knowledge (history): Recall the street that he swore to spare
      defence:
        Knowledge (arcana): Shout its word of halting from the wagon
        Feint: Wave a banner to draw the sword wide
      repairs:
        Strength: Heave a chimney’s worth of brick overboard
        Disable Device: Clear the brake of bronze shards
  - name: Two Men and a Pane
    area: city
    where: where two glaziers are crossing the street
    tone: light
    text: Two glaziers are carrying the largest pane of glass ever made across the street. Each has his own idea of which way to dodge.
    delay: Both glaziers step the same way as the horses, twice
    trap: {name: The inevitable, against: reflex, damage: slashing}
    horses:
      Ride: Jump the pane, to general disappointment
      Perception: Work out from the saddle where the glass is
      Reflex: Rein left as they go right, then left again
      Reposition: Ride up and swing a glazier like a gate
      Acrobatics: Go over it while your horse goes under
      Knowledge (engineering): Reckon how far it will bend round a horse
      Diplomacy: Ride up calling “To you! Now to him!”
    wagon:
      driver:
        Handle Animal: Stop the leaders admiring their reflections
        Reflex: Swerve at the last instant, both times
      lookout:
        Perception: Spot the pane by the fly sitting on it
        Sense Motive: Guess which way the tall one will go
      defence:
        Intimidate: Yell “Lengthways!” until they obey
        Reposition: Lean out and spin the short one round
      repairs:
        Disable Device: Fold in the lamp that is about to touch
        Knowledge (engineering): Rig the tailboard to carry it along instead
  - name: Costermongers’ Corner
    area: city
    where: at the corner with all the fruit carts
    tone: light
    levels: [1, 10]
    text: Every fruit cart in the city is parked on one sharp corner. The owners hear hooves, sigh, and get out their claim forms.
    delay: The horses stop to eat the evidence
    trap: {name: Avalanche of melons, against: reflex, damage: bludgeoning}
    horses:
      Ride: Clear the melons, the plums and the owner
      Perception: Spot the one empty barrow, and jump that
      Fortitude: Ride on with a face full of lemons
      Overrun: Pick the cheapest cart and ride it down
      Steal: Snatch a carrot to dangle before your horse
      Appraise: Price the damage aloud without drawing rein
      Bluff: Give a false name over your horse’s tail
    wagon:
      driver:
        Handle Animal: Get four horses past the apples
        Reflex: Ride out the skid on the plums
      lookout:
        Perception: Find the one lane not paved with peel
        Appraise: Steer the driver at the cheapest produce
      defence:
        Diplomacy: Settle claims from the moving tailboard
        Bull Rush: Return a costermonger to his cabbages
      repairs:
        Disable Device: Prise a pineapple out of the brake
        Strength: Shovel out half a ton of melons
  - name: The Floating Road
    area: swamp
    where: on a road of floating logs
    text: The road is a raft of logs chained over black water. It sinks under each hoof, and leeches as long as an arm swarm up the gaps.
    delay: A log rolls, and the horses plunge to the belly
    trap: {name: Log rearing on its chain, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: "A chain parts, and the logs begin to drift apart"}
    horses:
      Ride: Keep your horse ahead of the sinking logs
      Perception: Spot the unchained log ahead of your horse
      Fortitude: Ride on with leeches down your boots
      Strength: Haul your horse’s head up as a log rolls
      Sleight of Hand: Flick the leeches off your horse’s neck
      Knowledge (engineering): Ride over the chains, where the logs hold
      Survival: Read the ripples and ride between the swells
    wagon:
      driver:
        Handle Animal: Hold the team to a trot over the logs
        Reflex: Catch the wagon as the road tilts
      lookout:
        Perception: Call the gaps that would swallow a wheel
        Appraise: Tell the waterlogged timbers from the sound
      defence:
        Strength: Tear the leeches off the wheel horses
        Knowledge (nature): Know to fling salt along the team’s backs
      repairs:
        Knowledge (engineering): Spread the load over both axles
        Acrobatics: Skip from side to side to keep her level
  - name: Crocodile Crossing
    area: swamp
    where: at a ford full of crocodiles
    text: The road slides into brown water and comes out sixty yards on. Crocodiles are slipping off the mudbanks on both sides.
    delay: The horses stand trembling in midstream
    trap: {name: Jaws from the shallows, against: ac, damage: piercing}
    horses:
      Ride: Take the ford in great plunging leaps
      Perception: Spot the eyes in the water and rein wide
      Reflex: Whip your foot from the stirrup as jaws snap
      Strength: Ram a branch down a gullet from the saddle
      Stealth: Wade your horse across without a splash
      Knowledge (nature): Know which are too gorged to rush a horse
      Handle Animal: Keep your horse from thrashing
    wagon:
      driver:
        Handle Animal: Keep the team wading, and not plunging
        Will: Drive on as a scaly back lifts one wheel
      lookout:
        Perception: Call the ripples that are closing in
        Survival: Find the hard bottom for the wheels
      defence:
        Strength: Beat a crocodile off the leaders with a pole
        Dirty Trick: Drop the salt pork off the tail, downstream
      repairs:
        Reflex: Snatch the trailing trace out of the jaws
        Knowledge (engineering): Splint the spokes that a bite has crushed
  - name: The Drowning Causeway
    area: swamp
    where: on a causeway that the tide is covering
    text: The tide is sliding over a weedy causeway through the salt marsh. Eel catchers are crowding along it with their ponies.
    finish: A weedy causeway runs out to the far shore, with eel catchers hurrying over. In minutes the tide will close it for half a day.
    way_out: the causeway
    getaway:
      - $who splashes out on to the causeway.
      - The tide meets across the stones, fetlock deep.
      - The far shore is close, and the sea is pouring in behind.
    delay: A wave breaks over the stones and turns the horses
    trap: {name: Surge through a gap, against: reflex, damage: bludgeoning}
    horses:
      Ride: Canter through the wash without a slip
      Perception: Pick out the causeway’s edge from the saddle
      Fortitude: Ride on, drenched by each cold wave
      Bull Rush: Shoulder a laden pony over with your horse
      Acrobatics: Balance your horse as it skids on the weed
      Knowledge (nature): Know which weed will give a hoof some grip
      Survival: Count the waves and spur in the lull
    wagon:
      driver:
        Handle Animal: Keep the team on stones that they cannot see
        Strength: Hold the pole against the pull of the tide
      lookout:
        Perception: Call the marker stakes as they go under
        Knowledge (nature): Know by the wading birds where it is shallow
      defence:
        Diplomacy: Ask the eel catchers to pull their ponies in
        Reflex: Fend off a swimming pony’s hooves
      repairs:
        Disable Device: Knock out a floorboard to let the sea drain
        Knowledge (engineering): Weight the seaward side against the waves
  - name: The Fenmen’s Raft
    area: swamp
    where: at the fenmen’s raft landing
    text: The road crosses a deep channel by three rafts moored end to end. Fenmen with boathooks are untying them for their own use.
    finish: The road ends at a raft on a deep channel. Fenmen with boathooks are untying it, and beyond lie reeds where no trail lasts.
    way_out: the raft
    getaway:
      - $who shouts to the fenmen, and holds up silver.
      - One mooring is off, and the raft swings out on the other.
      - The boathooks are set against the bank, ready to shove.
    delay: The raft tips, and the horses scramble back
    trap: {name: Swung boathook, against: ac, damage: piercing}
    horses:
      Ride: Land your horse square in the raft’s middle
      Perception: Spot the moored end and turn your horse
      Reflex: Sit the lurch as the raft takes your horse
      Strength: Seize a mooring and back your horse to haul
      Steal: Pluck a boathook away as you ride aboard
      Knowledge (local): Cite a rider’s old right to the raft
      Diplomacy: Bargain with the fenmen as you ride down
    wagon:
      driver:
        Handle Animal: Ease the team aboard one pair at a time
        Reflex: Brake before the leaders run out of raft
      lookout:
        Perception: Call the moment that the raft touches
        Knowledge (local): Recall the custom that binds fenmen to carry
      defence:
        Intimidate: Stand on the box and cow the fenmen
        Strength: Wrest a boathook off the harness
      repairs:
        Knowledge (engineering): Centre the load before the raft tips
        Sleight of Hand: Flip a hitch round the mooring post
  - name: The Corpse Candles
    area: swamp
    where: among the false lights of the marsh
    text: Under black cypresses, lanterns mark the road. A second line of lights has kindled beside them, and is drifting toward the horses.
    delay: The horses follow the wrong lights into the mire
    trap: {name: Touch of a marsh light, against: ac, damage: electricity}
    horses:
      Ride: Give your horse its head to feel the road
      Perception: Ride only by lights that stand on posts
      Will: Rein away from the lovely lights
      Strength: Wrench your horse back from the brink
      Stealth: Hood your lamp and ride by unnoticed
      Knowledge (arcana): Know how near a wisp lets a rider come
      Survival: Listen for firm ground under the hooves
    wagon:
      driver:
        Handle Animal: Trust the old mare in the lead
        Will: Drive away from the light that calls you
      lookout:
        Perception: Call the lanterns that truly flicker
        Survival: Sound the road ahead with a pole
      defence:
        Knowledge (religion): Bid the drowned souls leave the team alone
        Reflex: Swat a wisp away from the leaders’ eyes
      repairs:
        Disable Device: Shut the blinkers close on every bridle
        Strength: Pole a back wheel out of the soft edge
  - name: The Firedamp Flats
    area: swamp
    where: on the flats where marsh gas burns
    text: Gas bubbles up on both sides of a flint road, and one spark from a shoe sets it off. Fire beetles blunder through the fumes.
    delay: The horses reel and stagger in the fumes
    trap: {name: Bursting marsh gas, against: reflex, damage: fire}
    horses:
      Ride: Keep your horse’s shoes off the flints
      Perception: See the mud swell just ahead of the hooves
      Fortitude: Hold your breath and your seat in the gas
      Strength: Bat a fire beetle far from your horse
      Sleight of Hand: Pinch out a spark in your horse’s mane
      Knowledge (nature): Ride wide of the reeds that gas has killed
      Heal: Tie a wet rag over your horse’s nose
    wagon:
      driver:
        Handle Animal: Run the team along the mossy verge
        Fortitude: Stay awake at the reins in the fumes
      lookout:
        Perception: Call each bubble before it bursts
        Survival: Test the air and call the clean side
      defence:
        Reflex: Net a fire beetle before it reaches the gas
        Knowledge (nature): Know which herb keeps beetles off a team
      repairs:
        Disable Device: Ease the brake off before it strikes sparks
        Strength: Swing up buckets to drench the iron tyres
  - name: High Street Under Water
    area: swamp
    where: in the street of a drowned town
    text: The marsh has taken a town up to its sills. The road is its high street, with cellars unseen below and ghouls on the roofs.
    delay: The horses step into a cellar and come up swimming
    trap: {name: Ghoul dropping from the eaves, against: ac, damage: slashing}
    horses:
      Ride: Swim your horse over the flooded cellars
      Perception: See a ghoul’s reflection and spur from under
      Fortitude: Keep your seat as a scratch numbs you
      Bull Rush: Knock a ghoul off your horse’s rump
      Stealth: Wade your horse softly under the eaves
      Knowledge (history): Recall which street was paved for horses
      Survival: Read the weed for the crown of the street
    wagon:
      driver:
        Handle Animal: Hold the team to the middle of the street
        Fortitude: Drive through the stench of the ghouls
      lookout:
        Perception: Spot the dark water that means a cellar
        Linguistics: Read the old shop signs for the way through
      defence:
        Knowledge (religion): Raise a holy sign against the rooftops
        Bull Rush: Tip a ghoul over the tailboard
      repairs:
        Disable Device: Unwind a drowned chain from the axle
        Heal: Rub life into a horse’s clawed quarter
  - name: The Lizardfolk’s Stakes
    area: swamp
    where: at the lizardfolk’s line of stakes
    text: Sharpened stakes hung with skulls zigzag across the road. Lizardfolk rise from the water on either side with javelins and nets.
    delay: A net tangles the horses’ forelegs
    trap: {name: Barbed javelin, against: ac, damage: piercing}
    horses:
      Ride: Twist your horse through the stakes
      Perception: Spot the sunken stakes and rein round them
      Reflex: Lean from the saddle as a net spreads
      Strength: Uproot a stake as you ride by
      Steal: Snatch a sacred skull to ride behind
      Linguistics: Read the skulls’ paint for the riders’ path
      Diplomacy: Ride in with open hands and offer iron
    wagon:
      driver:
        Handle Animal: Snake the team through the zigzag
        Reflex: Duck a javelin without dropping a rein
      lookout:
        Perception: Point out the crests among the reeds
        Linguistics: Make out which totems mark the safe lane
      defence:
        Intimidate: Rear up on the load and outhiss their chief
        Strength: Haul in a net, and its thrower off his feet
      repairs:
        Disable Device: Pick the net’s cords out of the hub
        Knowledge (engineering): Sling a plank to guard the horses’ chests
  - name: The Legion in the Peat
    area: swamp
    where: where a lost legion lies in the peat
    text: The road crosses the bog that swallowed a legion. Brown, leathery soldiers are rising from the peat and forming their ranks.
    delay: Hands from the peat hold the horses by the fetlocks
    trap: {name: Rusted spear from below, against: ac, damage: piercing}
    horses:
      Ride: Leap the rank while it is still waist deep
      Perception: See the peat heave before your horse treads
      Will: Ride at the faces that the bog has kept
      Overrun: Burst the shield wall with your horse
      Steal: Snatch their standard and ride as they part
      Knowledge (history): Recall their order to open ranks for cavalry
      Intimidate: Dismiss them from the saddle, like a general
    wagon:
      driver:
        Handle Animal: Keep the team trampling through the hands
        Will: Drive at the dead shields without slowing
      lookout:
        Perception: Spot the flank that has not yet risen
        Knowledge (history): Recall where their baggage road was laid
      defence:
        Knowledge (religion): Read them their burial from the wagon
        Bull Rush: Shove a legionary off the footboard
      repairs:
        Strength: Break the dead arms out of the spokes
        Disable Device: Work a spearhead out of the brake
  - name: Stirge Willows
    area: swamp
    where: under willows hung with stirges
    text: Willows trail across a road of deep mud. Stirges hang in them by the hundred, and they wake at the smell of sweating horses.
    delay: The horses buck and plunge under the swarm
    trap: {name: Diving stirge, against: ac, damage: piercing}
    horses:
      Ride: Sit the bucks and keep your horse going
      Perception: Spot the empty willows from the saddle
      Fortitude: Stay in the saddle as they drain you
      Strength: Rip the stirges from your horse’s neck
      Stealth: Part the fronds and ride through softly
      Knowledge (nature): Ride through bog myrtle, which they hate
      Heal: Stop your horse’s bleeding as you go
    wagon:
      driver:
        Handle Animal: Keep the bitten team pulling through the mud
        Fortitude: Hold the reins with a stirge on your arm
      lookout:
        Perception: Call the boughs where the roosts hang thick
        Survival: Pick the ruts that have a bottom
      defence:
        Reflex: Swat stirges off the team with a shovel
        Knowledge (nature): Know which leaves will smoke them off
      repairs:
        Acrobatics: Go along the pole and blanket the horses
        Strength: Lean out and heave a mired wheel round
  - name: The Long Fen Bank
    area: swamp
    where: on top of the long fen bank
    types: [dead-sprint]
    text: The road runs along the top of a bank, dry and straight for miles above the reeds. Swans labour up from the drains on each side.
    horses:
      Ride: Gallop the narrow top without a waver
      Perception: Spot the slipped bank in time to jump it
      Fortitude: Ride mile after mile through the midges
      Strength: Hold your horse straight as the swans go up
      Acrobatics: Balance in the stirrups along the brink
      Knowledge (engineering): Ride the clay core, where the bank is hard
      Survival: Tell dry turf from sodden at a gallop
    wagon:
      driver:
        Handle Animal: Let the team out along the bank top
        Will: Keep the pace with a drop beside each wheel
      lookout:
        Perception: Call the rat holes in the bank’s edge
        Knowledge (local): Recall which stretch was newly metalled
      defence:
        Intimidate: Shout the swans up from before the team
        Reflex: Ward a low swan off the driver
      repairs:
        Acrobatics: Hang over and knock the clay from a wheel
        Strength: Drag the sliding load back to the middle
  - name: The Black Dragon’s Mere
    area: swamp
    where: beside the black dragon’s mere
    levels: [8, 20]
    text: What looked like a ridge beside the road opens one eye. A black dragon heaves out of the mere, and its drool smokes on the stones.
    delay: A wing comes down like a wall before the horses
    trap: {name: The dragon’s breath, against: reflex, damage: acid}
    horses:
      Ride: Jump the tail as it lashes over the road
      Perception: See its throat swell, and spur aside
      Will: Master your fear before your horse feels it
      Strength: Drag your horse out of the dragon’s wash
      Stealth: Ride along its blind side, in the reeds
      Knowledge (arcana): Know how long a gallop each breath allows
      Bluff: Gallop by, crying that its hoard is robbed
    wagon:
      driver:
        Handle Animal: Make four screaming horses run straight
        Will: Meet the dragon’s eye and drive on
      lookout:
        Perception: Call the pools of acid in the road
        Knowledge (arcana): Know how far it can spit, and call the line
      defence:
        Dirty Trick: Fling a mirror to flash in the far reeds
        Diplomacy: Flatter the dragon from the tailboard
      repairs:
        Strength: Tear off the smoking boards and hurl them
        Knowledge (engineering): Shore up the axle that the acid has eaten
  - name: The Toads’ Wedding March
    area: swamp
    where: among giant toads on their way to spawn
    tone: light
    text: Toads the size of sofas are crossing the road to their pond, in pairs and in no hurry. One has fallen in love with your horses.
    delay: A toad sits down in front of the horses and gazes
    trap: {name: Affectionate tongue, against: ac, damage: bludgeoning}
    horses:
      Ride: Jump each toad between its own jumps
      Perception: Spot a gap between couples and spur for it
      Reflex: Duck to the mane as a tongue takes your hat
      Bull Rush: Roll a toad over with your horse’s chest
      Dirty Trick: Flick a fat fly well away from your horse
      Knowledge (nature): Ride by with the croak for “not interested”
      Perform (sing): Ride through singing bass, and be given room
    wagon:
      driver:
        Handle Animal: Assure the lead mare that it means no harm
        Reflex: Steer under a toad in mid-hop
      lookout:
        Perception: Tell toads from boulders for the driver
        Knowledge (nature): Know which way a lovesick toad will hop
      defence:
        Bull Rush: Evict a couple from the back of the wagon
        Diplomacy: Let the suitor down gently from the box
      repairs:
        Disable Device: Unwind six feet of tongue from the axle
        Fortitude: Scrape the spawn off the brake by hand
  - name: The Shelf Road
    area: mountains
    where: on a shelf cut into the cliff
    text: The road is a shelf in a cliff, with a river like a thread below. A mule train is coming the other way, and it has the wall side.
    delay: The horses meet the mules nose to nose
    trap: {name: Crumbling edge, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: A length of the shelf drops away into the gorge}
    horses:
      Ride: Pass the mules, one stirrup over the drop
      Perception: Spot a passing place and spur to reach it
      Will: Ride the brink without looking at the river
      Reposition: Press a mule to the wall from the saddle
      Acrobatics: Hang inward from the saddle on the bends
      Knowledge (local): Cite the hill law that gives riders the wall
      Handle Animal: Click the mules aside as you ride up
    wagon:
      driver:
        Handle Animal: Walk the outer pair along the very edge
        Will: Drive on with one wheel turning in air
      lookout:
        Perception: Lean out and call the road left to spare
        Appraise: Tell sound walling from loose under the edge
      defence:
        Diplomacy: Talk the muleteers into a cleft
        Reposition: Lift a mule’s pannier over your hub
      repairs:
        Acrobatics: Hang off the cliff side as a counterweight
        Knowledge (engineering): Shift the load over the inner wheels
  - name: The Devil’s Elbows
    area: mountains
    where: on the hairpins of the Devil’s Elbows
    text: The road drops in seven hairpins, each tighter than the last. Ore carts grind round the bends, taking all the room that they need.
    delay: The horses overshoot a bend and must be backed
    trap: {name: Ore spilling from the bend above, against: reflex, damage: bludgeoning}
    horses:
      Ride: Slide your horse straight down between bends
      Perception: Look down from the saddle for carts below
      Reflex: Spin your horse inside an ore cart
      Strength: Haul your horse round on its haunches
      Acrobatics: Lean from the saddle till your knee skims
      Knowledge (engineering): Use the bends’ banking to keep a gallop
      Intimidate: Ride into each bend bawling for room
    wagon:
      driver:
        Handle Animal: Swing the leaders wide at every hairpin
        Strength: Drag on the brake through seven bends
      lookout:
        Perception: Call the ore carts two bends below
        Knowledge (geography): Know where such a road must tighten
      defence:
        Intimidate: Bawl the carters in against the rock
        Reflex: Knock falling ore away from the team
      repairs:
        Knowledge (engineering): Wet the brake block before it bursts alight
        Acrobatics: Throw your weight inward at every turn
  - name: The Bridge of Chains
    area: mountains
    where: at a bridge hung on chains
    text: A plank road hangs on two chains across a gorge, and swings at every step. Harpies roost on the towers and pluck at what crosses.
    finish: One plank road on two chains crosses the gorge, under towers full of harpies. A single pin on the far side would drop it all.
    way_out: the chain bridge
    getaway:
      - $who is out on the planks, and the chains are swaying.
      - Midway over, the hooves drum and the harpies rise screaming.
      - The far tower is a length away, and so is the pin.
    delay: The deck swings, and the horses brace and will not stir
    trap: {name: Harpy’s talons, against: ac, damage: slashing}
    horses:
      Ride: Match your horse’s stride to the swing
      Perception: Spot each split plank before the hooves do
      Will: Ride straight while the harpies sing
      Strength: Haul on a chain to steady your horse
      Acrobatics: Sway in the saddle against the bridge
      Knowledge (engineering): Break your horse’s step to still the chains
      Intimidate: Scream the harpies off your horse’s head
    wagon:
      driver:
        Handle Animal: Keep the four out of step on the planks
        Will: Hold the middle while the harpies sing
      lookout:
        Perception: Call the harpies as they leave the towers
        Knowledge (engineering): Judge what speed the chains will stand
      defence:
        Perform (sing): Drown the harpies’ song from the box
        Bull Rush: Knock a harpy off the wheel horse
      repairs:
        Disable Device: Free a hub that has hooked a hanger
        Strength: Hold the load still against the swing
  - name: The Dwarves’ Road Doors
    area: mountains
    where: at the doors of the dwarves’ tunnel
    text: The road cuts through a spur by a dwarven tunnel. Its stone doors are rolling shut on their gears, and axemen line the way.
    finish: The dwarves’ tunnel is the only way through the range. Axemen line the road as its stone doors roll shut on their gears.
    way_out: the tunnel doors
    getaway:
      - $who makes for the lamplight between the doors.
      - The gears thunder, and the doors are half closed.
      - The gap is a cart’s width, and the axemen are stepping inside.
    delay: The axemen lock shields before the horses
    trap: {name: Rolling stone door, against: reflex, damage: bludgeoning}
    horses:
      Ride: Shoot the gap with both stirrups scraping
      Perception: See which door lags, and ride for that side
      Will: Spur between a hundred tons of moving stone
      Overrun: Ride through the axemen before they close up
      Disable Device: Lean out and throw the gears’ lever over
      Linguistics: Read the runes and ride up with the password
      Diplomacy: Hail the doorward by his clan as you ride
    wagon:
      driver:
        Handle Animal: Aim the team at the narrowing light
        Reflex: Twitch the wagon’s tail clear of the door
      lookout:
        Perception: Call the width left between the doors
        Linguistics: Read the runes that mark the wagon lane
      defence:
        Bluff: Shout that the wagon is the thane’s own
        Bull Rush: Boot an axeman off the step
      repairs:
        Knowledge (engineering): Pick the cog to foul with the spare chain
        Disable Device: Drop the side boards to narrow the wagon
  - name: The Shattered Face
    area: mountains
    where: under a cliff that is shedding rock
    text: The cliff above the road is coming down a piece at a time. Boulders bound across, and wild goats keep starting more.
    delay: A boulder lands ahead, and the horses spin round
    trap: {name: Bounding boulder, against: reflex, damage: bludgeoning}
    horses:
      Ride: Dance your horse through the fallen blocks
      Perception: Watch for dust above, and time your gallop
      Reflex: Check your horse as a boulder bounds by
      Strength: Hold a shield over your horse’s head
      Acrobatics: Slip down your horse’s sheltered side
      Knowledge (engineering): Judge which overhang is sound to ride under
      Survival: Read the scars and ride between the chutes
    wagon:
      driver:
        Handle Animal: Hold the team, then spring them in the lull
        Reflex: Swerve round a block as it lands
      lookout:
        Perception: Call the stones while they are still high
        Survival: Read the scarred road for the safe side
      defence:
        Knowledge (nature): Know the call that draws the goats away
        Strength: Roof the driver with the tailboard
      repairs:
        Knowledge (engineering): Splint the pole that a stone has cracked
        Disable Device: Pick the rubble out of the brake
  - name: Under Thunder Falls
    area: mountains
    where: where a waterfall strikes the road
    text: A waterfall lands square on the road and pours off the far edge. Something made of water stands up in it, as tall as a house.
    delay: The weight of water stops the horses dead
    trap: {name: Fist of water, against: ac, damage: bludgeoning}
    horses:
      Ride: Drive your horse through, tight to the rock
      Perception: Spy a horse’s width behind the fall
      Fortitude: Keep your seat under tons of icy water
      Strength: Hold your horse up against the rush
      Sleight of Hand: Flip silver into the pool as you ride by
      Knowledge (arcana): Call the spirit’s true name from the saddle
      Handle Animal: Coax your horse into the roar
    wagon:
      driver:
        Handle Animal: Send the team blind into the white water
        Fortitude: Keep the reins as the fall beats on you
      lookout:
        Perception: Find the road’s edge under the foam
        Survival: Call the slack between two surges
      defence:
        Knowledge (arcana): Speak the words that still a water spirit
        Sleight of Hand: Toss it an offering from the wagon’s tail
      repairs:
        Strength: Bail out the wagon by the barrelful
        Knowledge (engineering): Drag a chain to stop the wheels sliding
  - name: The Mine Incline
    area: mountains
    where: where the mine’s tramway crosses the road
    text: A tramway crosses the road three times on its way down from a mine. Full tubs come hurtling along it, with brakemen clinging on.
    delay: A train of tubs rattles by under the horses’ noses
    trap: {name: Runaway ore tub, against: reflex, damage: bludgeoning}
    horses:
      Ride: Jump rails, cable and tub together
      Perception: Hear the rails sing, and time your horse
      Reflex: Rein back as a tub flashes past
      Strength: Tip a standing tub over from the saddle
      Disable Device: Lean down and throw the points as you ride
      Linguistics: Read the signal boards and ride on the clear
      Diplomacy: Wave your hat and get the brakemen to slow
    wagon:
      driver:
        Handle Animal: Rush the team over between two tubs
        Reflex: Stop short as the cable leaps up
      lookout:
        Perception: Call the tubs as they leave the mine
        Knowledge (engineering): Work out the gap from the winding drum
      defence:
        Intimidate: Roar at the brakemen from the wagon’s box
        Strength: Pole a slowing tub away from the wheels
      repairs:
        Disable Device: Unhook the cable that has caught the axle
        Acrobatics: Bounce the tail to jump a wheel off the rail
  - name: The Loaded Slope
    area: mountains
    where: under a slope heavy with snow
    text: A vast lip of snow hangs over the road, and cracks are running along it. Pilgrims ahead are ringing handbells as they walk.
    delay: A slide buries the horses to the chest
    trap: {name: Slab of snow, against: reflex, damage: cold}
    twist: {kind: collapse, text: "The slope lets go, and the road vanishes under it"}
    horses:
      Ride: Outrun the first slide at a gallop
      Perception: Watch the cracks for the moment to spur
      Will: Hold your horse to a walk under that weight
      Strength: Force your horse through the old slide
      Steal: Ride by and pluck the bells from their hands
      Knowledge (nature): Ride by the old firs, where no slide runs
      Handle Animal: Keep your horse from whinnying
    wagon:
      driver:
        Handle Animal: Drive the team by whispers alone
        Will: Leave the whip be as the snow creaks
      lookout:
        Perception: Watch the cracks and signal when to run
        Survival: Read the slope for where it will slide
      defence:
        Knowledge (religion): Sign the pilgrims into their holy silence
        Steal: Lean out and catch the biggest bell
      repairs:
        Reflex: Catch the pans before they hit the road
        Strength: Shovel the first slide off the wagon
  - name: The Robber Baron’s Narrows
    area: mountains
    where: in the narrows under a robber’s tower
    text: A tower overhangs the gorge. Its garrison is winding a chain up across the road, and has a cauldron tilting on the wall.
    delay: The chain comes taut against the horses’ chests
    trap: {name: Boiling pitch, against: reflex, damage: fire}
    horses:
      Ride: Jump the chain while it still sags
      Perception: Steer your horse by the old pitch stains
      Reflex: Swerve your horse as the cauldron tips
      Overrun: Ride down the men at the windlass
      Disable Device: Lean down and knock out the chain’s shackle
      Knowledge (nobility): Ride up naming the baron’s overlord
      Bluff: Gallop in crying that a richer prize follows
    wagon:
      driver:
        Handle Animal: Rush the team over the slack chain
        Will: Drive in close, right under the cauldron
      lookout:
        Perception: Call the side that the cauldron can’t reach
        Knowledge (nobility): Recall whose wagons the baron dare not touch
      defence:
        Dirty Trick: Drop a strongbox of stones to draw them off
        Intimidate: Promise the windlass men the rope
      repairs:
        Strength: Lift the chain clear of the back axle
        Fortitude: Scrape burning pitch off the boards
  - name: The Top of the Pass
    area: mountains
    where: on the long level at the top of the pass
    types: [dead-sprint]
    text: The road runs level between the peaks, marked by cairns. The air is thin, the going is hard and fast, and eagles hang below you.
    horses:
      Ride: Nurse your horse to a gallop in the thin air
      Perception: Sight your horse from cairn to cairn
      Fortitude: Ride on with your head splitting
      Strength: Lift your tiring horse with hands and heels
      Acrobatics: Stand light in the irons to spare its wind
      Knowledge (history): Recall where the old cavalry road runs
      Heal: Hear your horse’s breath and ease it in time
    wagon:
      driver:
        Handle Animal: Share the pull fairly among the winded team
        Fortitude: Drive on, giddy with the height
      lookout:
        Perception: Call the next cairn as it shows
        Linguistics: Read the cairns’ marks for the shorter road
      defence:
        Intimidate: Shout a stooping eagle off the leaders
        Knowledge (nature): Know their eyrie, and warn the driver wide
      repairs:
        Disable Device: Let out the collars to give the team air
        Strength: Heave the water butt out to lighten her
  - name: The Giants’ Quarrel
    area: mountains
    where: between two warring giants
    levels: [8, 20]
    text: Two storm giants are fighting from peak to peak. The road lies between them, where the crags and thunderbolts fall short.
    delay: A thrown crag lands across the horses’ path
    trap: {name: Stray thunderbolt, against: reflex, damage: electricity}
    horses:
      Ride: Gallop under a crag while it is in the air
      Perception: Track the crags’ shadows and rein between
      Fortitude: Keep your seat through the thunderclap
      Strength: Wrestle your horse round a smoking crater
      Stealth: Ride in the dust, beneath the giants’ notice
      Knowledge (arcana): Feel a bolt gather, and spur before it falls
      Diplomacy: Stand in the stirrups and cry a truce
    wagon:
      driver:
        Handle Animal: Hold the team together in the thunder
        Reflex: Swerve as a hilltop lands in the road
      lookout:
        Perception: Call each throw as the arm goes back
        Knowledge (history): Recall the track that both hold sacred
      defence:
        Linguistics: Signal safe conduct in the giants’ runes
        Bluff: Hail each from the box as the other’s envoy
      repairs:
        Disable Device: Unhook a chain to trail the lightning off
        Strength: Lever a shard of mountain off the wagon
  - name: The Inspector of Roads
    area: mountains
    where: at a dwarven road inspection
    tone: light
    levels: [1, 10]
    text: A dwarf with a gauge has coned off the pass with small cairns. Nothing may go by until its shoes have been measured.
    delay: One shoe is found to be of an unapproved pattern
    trap: {name: Spring-loaded gauge, against: ac, damage: bludgeoning}
    horses:
      Ride: Take the cairns as a bending race
      Perception: Spot the lane that he has already passed
      Will: Ride on through a cry of “Just one moment!”
      Overrun: Scatter his nice straight cairns
      Steal: Lean down and borrow the stamp of approval
      Knowledge (local): Ride by citing subsection nine
      Bluff: Trot through as the Inspector of Inspectors
    wagon:
      driver:
        Handle Animal: Have the team show each hoof at a trot
        Will: Keep driving while he writes things down
      lookout:
        Perception: Spot the end of the cairns, behind his hut
        Linguistics: Decipher the form for four-wheeled traffic
      defence:
        Diplomacy: Praise the camber warmly in passing
        Reposition: Lift him off the step, still measuring
      repairs:
        Knowledge (engineering): Bring the brake up to standard on the move
        Sleight of Hand: Chalk a pass mark on your own tailboard
  - name: The Ram Who Owns the Road
    area: mountains
    where: before a ram who owns the road
    tone: light
    text: A ram with enormous horns holds the middle of the pass. He has beaten a bear and a mail coach, and his ewes have come to watch.
    delay: The ram backs up for another go, and the horses wait
    trap: {name: The ram, against: ac, damage: bludgeoning}
    horses:
      Ride: Jump him just as he puts his head down
      Perception: See him shut his eyes, and rein aside
      Reflex: Lift your leg and let him hit the saddlebag
      Strength: Lean down and steer him off by one horn
      Dirty Trick: Drop your hat over his eyes as you ride by
      Knowledge (nature): Ride by above him, as rams hate a climb
      Handle Animal: Have your horse bow and concede the title
    wagon:
      driver:
        Handle Animal: Persuade the team that he is only a sheep
        Reflex: Swerve and let him have the mountain
      lookout:
        Perception: Call the charge as he paws the road
        Knowledge (nature): Know to keep the ewes between him and you
      defence:
        Feint: Show him a cloak on the wagon’s other side
        Bull Rush: Meet him head on with a feather bolster
      repairs:
        Disable Device: Unscrew his horns from the tailboard
        Knowledge (engineering): Straighten the axle that he got on the way
  - name: The Dune Across the Road
    area: desert
    where: where a dune has buried the road
    text: A dune as high as a temple has walked across the road. Its face slides at a touch, and horned vipers lie just under the sand.
    delay: The horses sink to the hocks and slide back
    trap: {name: Viper in the sand, against: ac, damage: piercing}
    horses:
      Ride: Take the dune slantwise in short bounds
      Perception: Spot the vipers’ horns and rein round them
      Fortitude: Ride through the grit pouring off the crest
      Strength: Haul your horse up as its forelegs sink
      Acrobatics: Lie back in the saddle down the far face
      Knowledge (nature): Know which side of a dune will bear a horse
      Survival: Read the ripples for sand that bears a horse
    wagon:
      driver:
        Handle Animal: Keep the team lunging through the sand
        Strength: Hold the wagon straight down the slip face
      lookout:
        Perception: Call the vipers’ tracks ahead of the leaders
        Survival: Pick the firm windward sand for the wheels
      defence:
        Reflex: Flick a viper off the footboard
        Knowledge (nature): Know to drum the boards and send them deep
      repairs:
        Knowledge (engineering): Lash boards to the wheels to spread them
        Acrobatics: Hang out and feed matting under the rims
  - name: The Rotten Salt
    area: desert
    where: on the crust of a salt lake
    text: The road crosses a lake of blinding salt, with black brine under the crust. Salt cutters have sawn holes all over it.
    delay: The crust breaks, and the horses wallow in brine
    trap: {name: Edge of broken salt, against: reflex, damage: slashing}
    twist: {kind: collapse, text: The crust cracks from shore to shore and starts to tilt}
    horses:
      Ride: Skim your horse over before the crust breaks
      Perception: Spot the sawn holes through the glare
      Fortitude: Ride on with brine in every cut
      Strength: Heave your horse out as a hind leg breaks in
      Sleight of Hand: Whip a veil across your horse’s eyes
      Knowledge (nature): Know by its ridges what salt bears a horse
      Diplomacy: Ask the cutters from the saddle for the way
    wagon:
      driver:
        Handle Animal: Keep the team light and quick on the crust
        Fortitude: Drive with open eyes into the glare
      lookout:
        Perception: Call the grey patches where brine shows
        Linguistics: Read the cutters’ pegs for the cart road
      defence:
        Diplomacy: Get the cutters to drag their sledges clear
        Reposition: Swing a cutter’s donkey away from the wheels
      repairs:
        Knowledge (engineering): Take the load off the wheel that cuts in
        Disable Device: Chip the caked salt out of the brake
  - name: The Gorge of Many Mouths
    area: desert
    where: in a gorge that forks and forks again
    text: The road twists through a red gorge barely a cart wide, forking again and again. Baboons hurl stones from the ledges.
    finish: The red gorge splits into a dozen mouths, under ledges full of baboons. The floor is bare rock, and will keep no tracks.
    way_out: the forks of the gorge
    getaway:
      - $who swings in between the red walls.
      - The hoofbeats echo from three mouths at once.
      - One more bend, and there will be no telling which fork.
    delay: The fork is blind, and the horses must be backed out
    trap: {name: Stone from a ledge, against: ac, damage: bludgeoning}
    horses:
      Ride: Change legs at every twist of the gorge
      Perception: Spot old shoe scrapes from the saddle
      Reflex: Duck to the mane as the stones come down
      Strength: Fling a baboon off your saddlebow
      Acrobatics: Swing a leg over as the wall brushes by
      Linguistics: Read the caravan marks without drawing rein
      Survival: Ride up the fork that has a draught
    wagon:
      driver:
        Handle Animal: Bend the team between the red walls
        Reflex: Whip the leaders into the fork in time
      lookout:
        Perception: Spot the hub scars on the true fork
        Linguistics: Read the guides’ scratches at each mouth
      defence:
        Intimidate: Bare your teeth at the old male on the roof
        Dirty Trick: Scatter dates behind to draw the troop
      repairs:
        Strength: Lever the wagon’s side off the rock
        Disable Device: Buckle the harness that a baboon has undone
  - name: The Gate of the Wells
    area: desert
    where: at the gate of the walled wells
    text: The road runs through a fort built round the only wells. Spearmen are closing its gates on a crush of thirsty camels.
    finish: A fort guards the only wells, and shelters all who get inside. Spearmen are closing its gates on a crush of thirsty camels.
    way_out: the gate of the wells
    getaway:
      - $who plunges in among the camels at the gate.
      - One leaf of the gate is shut, and the bar is being carried up.
      - The second leaf is swinging, with just room to pass.
    delay: The horses smell water and drag toward the troughs
    trap: {name: Brass-studded gate, against: reflex, damage: bludgeoning}
    horses:
      Ride: Slip your horse between camel and gatepost
      Perception: Spy a lane for your horse among the humps
      Will: Ride past cold water with a cracked throat
      Bull Rush: Put your horse’s shoulder to the gate
      Dirty Trick: Ride by and hitch a camel to the gate
      Knowledge (local): Ride up claiming the law of the wells
      Diplomacy: Greet the captain from the saddle as a guest
    wagon:
      driver:
        Handle Animal: Keep the thirsty team away from the troughs
        Intimidate: Crack the whip till the camels lurch aside
      lookout:
        Perception: Call which leaf of the gate is slower
        Knowledge (local): Recall the water right that admits any wagon
      defence:
        Bluff: Shout that the wagon holds the fort’s pay
        Bull Rush: Shove a camel’s neck out of the wagon
      repairs:
        Disable Device: Unhitch a camel’s rope from the hub
        Reflex: Snatch the water cask in from the gatepost
  - name: The Incense Caravan
    area: desert
    where: alongside the incense caravan
    text: Six hundred camels, roped nose to tail, are winding across the road. Horses hate the smell, and the guards have drawn their bows.
    delay: A lead rope wraps the horses into the string
    trap: {name: Guard’s arrow, against: ac, damage: piercing}
    horses:
      Ride: Jump the rope between two camels
      Perception: Spot the end of a string and ride for it
      Reflex: Sway in the saddle from a camel’s bite
      Strength: Lift a lead rope high and ride under
      Disable Device: Slip the knot between two camels as you ride
      Linguistics: Read the brands for a string’s last camel
      Handle Animal: Talk your horse past the stink of camel
    wagon:
      driver:
        Handle Animal: Hold the team steady among the camels
        Strength: Drag the shying leaders back on the road
      lookout:
        Perception: Call the gap between two strings
        Knowledge (local): Recall the caravan sign for a friend
      defence:
        Diplomacy: Call peace to the archers from the box
        Reflex: Turn an arrow with the wagon’s bench
      repairs:
        Disable Device: Unpick a lead rope from the pole
        Fortitude: Dig a burst bale of pepper out of the brake
  - name: The Wadi in Spate
    area: desert
    where: in a wadi where the water is rising
    text: The road follows a dry riverbed, and brown water has begun to snake down it. Herders are driving their goats at the only ramp.
    delay: The water comes round the horses’ knees and turns them
    trap: {name: Boulder in the flood, against: reflex, damage: bludgeoning}
    horses:
      Ride: Scramble your horse up the cut bank
      Perception: Spot a goat path that a horse could climb
      Reflex: Jump your horse over a rolling thorn tree
      Overrun: Ride up the ramp through the goats
      Acrobatics: Swing down and scoop a kid from your path
      Knowledge (nature): Ride for the tamarisks, above the flood line
      Survival: Keep your horse on the high gravel bars
    wagon:
      driver:
        Handle Animal: Race the team from bar to gravel bar
        Will: Keep your head as the roar grows upstream
      lookout:
        Perception: Call the channels that are filling first
        Knowledge (geography): Know on which bend the bank will be low
      defence:
        Diplomacy: Get the herders to hold their goats back
        Reposition: Sweep goats off the ramp with a pole
      repairs:
        Disable Device: Pick flood wrack out of the spokes
        Knowledge (engineering): Lash the body down before it floats off
  - name: The Street of Tombs
    area: desert
    where: on the road between the tombs
    text: The road runs between two rows of tombs, half choked with fallen columns. The doors are open, and the linen-wrapped dead come out.
    delay: Rotten linen winds about the horses’ legs
    trap: {name: Glyph in the paving, against: reflex, damage: fire}
    horses:
      Ride: Jump the fallen columns in your stride
      Perception: Spot the glyphs in the paving and ride round
      Will: Ride on under the dread of their gaze
      Overrun: Trample the dry dead under your horse
      Steal: Snatch a priest’s sceptre and ride behind it
      Linguistics: Read a king’s name aloud as you ride by
      Disguise: Ride stiff and veiled, like a tomb guard
    wagon:
      driver:
        Handle Animal: Wind the team between the column drums
        Will: Shake off the curse that numbs your hands
      lookout:
        Perception: Spot which tombs are opening ahead
        Linguistics: Read which paving stones are warded
      defence:
        Knowledge (religion): Recite their burial prayer from the box
        Bull Rush: Topple a dead guard off the tailboard
      repairs:
        Disable Device: Unwind grave linen from the axle
        Appraise: Find the cursed gold that drags at the wagon
  - name: The Scorpions’ Pavement
    area: desert
    where: on the ground of the giant scorpions
    text: "Flat slabs lie tilted all along the road. The hoofbeats bring out what lives under them: scorpions as long as a horse."
    delay: Raised claws hem the horses in
    trap: {name: Arching sting, against: ac, damage: piercing}
    horses:
      Ride: Leap the claws before the tail can strike
      Perception: See a slab stir before your horse is on it
      Reflex: Twist in the saddle as a sting comes over
      Strength: Break a claw’s grip on your stirrup
      Stealth: Walk your horse on soft sand, unfelt
      Knowledge (nature): Ride round behind, for they are slow to turn
      Heal: Draw the venom from your horse as you ride
    wagon:
      driver:
        Handle Animal: Keep the leaders from rearing at the claws
        Reflex: Jink the wagon away from a sting
      lookout:
        Perception: Call the slabs with fresh sand round them
        Survival: Find soft going that will deaden the wheels
      defence:
        Bull Rush: Flip a scorpion over with the spare pole
        Dirty Trick: Roll a keg off the tail to draw them
      repairs:
        Strength: Wrench a severed claw off the spokes
        Knowledge (nature): Know the salve for a stung wheel horse
  - name: The Hyena Riders
    area: desert
    where: where gnoll raiders watch the road
    text: Gnolls on giant hyenas sweep down from a ridge, whirling weighted cords. A burnt caravan lies across the road ahead.
    delay: A weighted cord hobbles one of the horses
    trap: {name: Whirling bolas, against: ac, damage: bludgeoning}
    horses:
      Ride: Outturn the hyenas among the wrecks
      Perception: Spot a way through the wrecks at a gallop
      Reflex: Lift your horse over a skimming cord
      Bull Rush: Ride a gnoll off his hyena
      Stealth: Ride behind the smoke of the burnt carts
      Knowledge (nature): Know which hyena leads, and ride her off
      Intimidate: Charge their chief, standing in the stirrups
    wagon:
      driver:
        Handle Animal: Steady the team against the hyenas’ cries
        Strength: Wrench the wagon round a burnt cart
      lookout:
        Perception: Call the raiders who are circling ahead
        Linguistics: Read their war marks to pick out the chief
      defence:
        Bull Rush: Throw a gnoll off the side as he leaps
        Reflex: Catch a flying cord on a spear shaft
      repairs:
        Disable Device: Unwrap the bolas from the front wheel
        Acrobatics: Hang out and pluck a trace from a wreck
  - name: The Anvil of the Sun
    area: desert
    where: on a plain of baked clay
    types: [dead-sprint]
    text: Baked clay runs flat to the horizon, hard as a floor. False lakes shiver over the road, and vultures drop lower to look.
    horses:
      Ride: Let your horse run straight at the horizon
      Perception: Tell the road from the mirage as you ride
      Fortitude: Ride on with your tongue like leather
      Strength: Hold your flagging horse up to its pace
      Acrobatics: Ride light over the cracks in the clay
      Knowledge (nature): Know how long a horse can run in this heat
      Heal: Sponge your horse’s neck at the gallop
    wagon:
      driver:
        Handle Animal: Keep the team from turning to false water
        Fortitude: Hold the reins through the furnace heat
      lookout:
        Perception: Pick the true road marks out of the shimmer
        Survival: Call a straight course by the wagon’s shadow
      defence:
        Intimidate: Scare the vultures off the failing horse
        Strength: Beat a vulture off the load
      repairs:
        Knowledge (engineering): Soak the wheels before they shed their tyres
        Acrobatics: Walk the pole with water for the team
  - name: The Worm’s Wake
    area: desert
    where: where a great worm swims the sand
    levels: [8, 20]
    text: The sand heaves in a wave a mile long. A worm rears out of it with a mouth like a city gate, and turns toward the hoofbeats.
    delay: The sand drains away beneath the horses
    trap: {name: Ring of teeth, against: ac, damage: piercing}
    twist: {kind: collapse, text: "The worm dives, and the road pours into its tunnel"}
    horses:
      Ride: Gallop across the worm’s own back
      Perception: See the sand dimple under the hooves
      Will: Ride on under the shadow of that mouth
      Strength: Drag your horse up out of the funnel
      Stealth: Break your horse’s rhythm so it cannot hear
      Knowledge (arcana): Ride for bare rock, which such worms shun
      Survival: Read its wake and ride across behind it
    wagon:
      driver:
        Handle Animal: Run the team along the crest of its wave
        Will: Drive on as the sky fills with teeth
      lookout:
        Perception: Call where it will break the sand next
        Knowledge (geography): Know where bedrock lies under the wheels
      defence:
        Dirty Trick: Roll a rattling cask away to lure it
        Knowledge (arcana): Sound the note that it hates on the horn
      repairs:
        Strength: Heave a tooth out of the wagon bed
        Disable Device: Silence the brake that is drawing it
  - name: A Camel Has Sat Down
    area: desert
    where: behind a camel that has sat down
    tone: light
    levels: [1, 10]
    text: A camel has sat down in the one gap between two rocks. That was last week, and a small market has grown up round it.
    delay: Somebody sells you a rug while the horses wait
    trap: {name: Well-aimed camel, against: ac, damage: acid}
    horses:
      Ride: Jump the camel at its lowest point
      Perception: Spot a way to ride behind the tea stall
      Reflex: Duck behind your horse as it purses its lips
      Strength: Rope the camel and have your horse pull
      Steal: Canter by a stall and lift a date for bait
      Knowledge (nature): Trot up with the one word that camels obey
      Bluff: Trot up and tell it that it mustn’t move
    wagon:
      driver:
        Handle Animal: Take the team through the rug stall instead
        Fortitude: Drive on with what the camel thinks of you
      lookout:
        Perception: Notice that the gap’s other rock is a tent
        Knowledge (nature): Know which end gets up first, and call it
      defence:
        Diplomacy: Decline eleven rugs without slowing
        Strength: Lean out and hoist the camel’s back half
      repairs:
        Knowledge (engineering): Lay the tailboard as a ramp over the camel
        Disable Device: Detach the tea stall from the back wheel
  - name: The Djinni’s Diversion
    area: desert
    where: at a djinni’s road works
    tone: light
    text: Someone has wished for a better road. A djinni has rolled this one up like a carpet, and is trying it at various angles.
    delay: The road is turned round with the horses on it
    trap: {name: Unrolling highway, against: reflex, damage: bludgeoning}
    horses:
      Ride: Jump your horse aboard as the road goes by
      Perception: Spot a nailed-down stretch to gallop on
      Will: Ride on without saying “I wish”
      Strength: Tug a corner flat from the saddle
      Steal: Canter past the lamp and pocket its lid
      Knowledge (arcana): Ride up and find the flaw in the wording
      Diplomacy: Ride up and say that it was perfect before
    wagon:
      driver:
        Handle Animal: Keep the team trotting up the side of a bend
        Will: Drive on, though the road is now overhead
      lookout:
        Perception: Call the stretch that is touching the ground
        Knowledge (arcana): Know that he must keep a wagon on it somehow
      defence:
        Bluff: Tell him you are the customer, from the box
        Steal: Hook his lamp aboard as a bargaining point
      repairs:
        Strength: Hold the load in while the road is sideways
        Disable Device: Unpick the road’s fringe from the axle
  - name: The Singing Ice
    area: tundra
    where: on the road over the frozen lake
    text: The road is a line of fir boughs across a frozen lake. Cracks race out from the hooves, and seals bob up through holes.
    delay: The horses’ legs go four ways on the bare ice
    trap: {name: Tilting slab of ice, against: reflex, damage: cold}
    twist: {kind: collapse, text: The ice breaks into plates behind and ahead}
    horses:
      Ride: Keep your horse’s legs under it on the ice
      Perception: Hear the ice change its note under the shoes
      Will: Hold a steady trot as the cracks run by
      Strength: Haul your horse’s head up out of a skid
      Acrobatics: Shift in the saddle as the slab tips
      Knowledge (nature): Know which colour of ice will bear a horse
      Survival: Ride wide of the seals’ breathing holes
    wagon:
      driver:
        Handle Animal: Bring the team round in one long slide
        Will: Keep the pace even as the ice bends
      lookout:
        Perception: Call the dark ice ahead of the leaders
        Knowledge (nature): Know thin ice by where the seals come up
      defence:
        Intimidate: Shout the seals back down their holes
        Reposition: Pole a bull seal out of the wheels’ way
      repairs:
        Knowledge (engineering): Chain the wheels to bite on the ice
        Acrobatics: Walk the pole and strew grit for the hooves
  - name: The Parting Floe
    area: tundra
    where: where the shore ice is breaking away
    text: The road cuts across a bay on the ice, and a black crack is opening through it. A white bear paces along the edge.
    finish: A black crack is opening across the ice road, with a white bear pacing its edge. Whatever gets over will be out of all reach.
    way_out: the crack in the ice
    getaway:
      - $who heads for the narrowest part of the crack.
      - The ice groans, and the black water is a yard wide.
      - One leap will do it, and in a moment no leap will.
    delay: The horses refuse at the black water
    trap: {name: The white bear’s paw, against: ac, damage: slashing}
    horses:
      Ride: Leap your horse over the open water
      Perception: Spot where a horse could step across
      Fortitude: Take the freezing spray and keep your seat
      Bull Rush: Barge your horse past the bear’s shoulder
      Dirty Trick: Flick your saddlebag to the bear
      Knowledge (nature): Time your horse’s leap by the swell
      Intimidate: Ride at the bear with your cloak spread wide
    wagon:
      driver:
        Handle Animal: Put all four at the crack together
        Will: Whip up toward the black water
      lookout:
        Perception: Find the place narrow enough for wheels
        Survival: Time the swell that brings the edges close
      defence:
        Intimidate: Stand tall on the load and roar at the bear
        Dirty Trick: Sling a side of bacon away over the ice
      repairs:
        Strength: Throw the tailboard down across the gap
        Knowledge (engineering): Shift the load aft to lift the front wheels
  - name: The Last Stockade
    area: tundra
    where: at the fur company’s stockade
    text: The road runs through a log stockade. Trappers are dragging its gates shut through the snow, and their sled dogs are loose.
    finish: The last stockade in the north stands across the road, and opens to nobody twice. Trappers drag at the gates, amid loose dogs.
    way_out: the stockade gate
    getaway:
      - $who hails the stockade, and the dogs go wild.
      - The gates plough inward, pushing up ridges of snow.
      - The gap will just serve, and the trappers have the bar ready.
    delay: Dogs and traces tangle round the horses’ legs
    trap: {name: Bear trap under the snow, against: ac, damage: piercing}
    horses:
      Ride: Jump the sledges and make the gap
      Perception: Spot the snow-jammed gate from the saddle
      Reflex: Swing your horse clear of the lunging dogs
      Strength: Kick the gate wide from the saddle
      Dirty Trick: Flip frozen fish off a rack as you ride by
      Knowledge (local): Ride up citing the north’s law of shelter
      Handle Animal: Call the dogs down as you canter in
    wagon:
      driver:
        Handle Animal: Keep the team from kicking at the dogs
        Reflex: Slew the wagon’s tail past the gatepost
      lookout:
        Perception: Call the sledges that lie under the snow
        Linguistics: Read the company’s blazes for the cart gate
      defence:
        Bluff: Shout that you bring the winter’s brandy
        Bull Rush: Heave a sled dog off the driver
      repairs:
        Disable Device: Unsnarl a dog trace from the front wheel
        Strength: Break the packed snow out of the spokes
  - name: The River of Antlers
    area: tundra
    where: in the midst of the caribou
    text: Ten thousand caribou are crossing the road in one grey river. Their breath hangs over them, and wolves are working the edges.
    delay: The herd sweeps the horses along with it
    trap: {name: Tossing antlers, against: ac, damage: piercing}
    horses:
      Ride: Slant your horse across the flow of the herd
      Perception: Stand in the stirrups to see over the steam
      Reflex: Lift your knees clear of the antlers
      Bull Rush: Breast the bulls aside with your horse
      Stealth: Lie on the neck and pass as one of the herd
      Knowledge (nature): Ride behind a wolf, for whom they will part
      Perform (act): Howl from the saddle until the herd opens
    wagon:
      driver:
        Handle Animal: Ease the team into the herd’s own pace
        Strength: Hold the pole against the press of bodies
      lookout:
        Perception: Spot the gap that the wolves are opening
        Knowledge (nature): Know the cow that leads, and call her line
      defence:
        Intimidate: Drive a wolf back from the leaders’ heels
        Reposition: Turn a bull away from the wheel by an antler
      repairs:
        Disable Device: Free an antler from the traces
        Reflex: Catch the lamp as a bull tosses it
  - name: The Steaming Ground
    area: tundra
    where: among the geysers
    text: The road winds among geysers, over a crust glazed with ice. Musk oxen stand in the warm steam, unseen until they are very close.
    delay: A geyser goes up ahead, and the horses bolt sideways
    trap: {name: Scalding jet, against: reflex, damage: fire}
    horses:
      Ride: Gallop past the vent between two bursts
      Perception: Hear the gurgle, and rein back in time
      Fortitude: Ride through the brimstone steam
      Bull Rush: Shoulder a musk ox aside with your horse
      Acrobatics: Swing behind your horse from the spray
      Knowledge (nature): Know by its colour what crust bears a horse
      Survival: Keep your horse to the oxen’s own paths
    wagon:
      driver:
        Handle Animal: Hold the team until the geyser drops
        Fortitude: Keep the reins in the scalding drizzle
      lookout:
        Perception: Spot the oxen’s shapes in the steam
        Knowledge (nature): Count the geyser’s beat for the driver
      defence:
        Intimidate: Bang the boards to shift the musk oxen
        Reflex: Haul the lamp in as a bull hooks at it
      repairs:
        Strength: Smash the frozen spray off the wheels
        Disable Device: Free the brake that the steam has iced
  - name: The Mammoths’ Road
    area: tundra
    where: among a herd of mammoths
    text: Mammoths have taken the road, the only packed snow for miles. The cows close round a calf, and the old bull turns to face you.
    delay: A wall of shaggy legs closes before the horses
    trap: {name: Sweeping tusk, against: ac, damage: bludgeoning}
    horses:
      Ride: Dart your horse round behind the bull
      Perception: Spot the calf and ride on the far side
      Reflex: Flatten in the saddle under a swinging trunk
      Strength: Force your horse through the roadside drift
      Stealth: Walk your horse by downwind
      Knowledge (nature): Tell by his ears when it is safe to ride
      Handle Animal: Keep your horse quiet under his trumpeting
    wagon:
      driver:
        Handle Animal: Walk the team through as if they belonged
        Will: Hold your line as the bull comes on
      lookout:
        Perception: Call where the calf has got to
        Knowledge (nature): Tell the driver which cow will give way
      defence:
        Dirty Trick: Toss the team’s hay out to draw the bull
        Strength: Prise a trunk off the wagon’s side
      repairs:
        Knowledge (engineering): Brace the side that a tusk has stove in
        Reflex: Catch the load as the bull rocks the wagon
  - name: The Frozen Retreat
    area: tundra
    where: among the dead of a frozen army
    text: An army froze on this road, with its carts and horses. The rimed sentries still turn their heads, and level their pikes.
    delay: A dead sentry takes a bridle in a grip of ice
    trap: {name: Frost-rimed pike, against: ac, damage: cold}
    horses:
      Ride: Weave your horse through the frozen baggage
      Perception: Spot which sentries turn at the hoofbeats
      Fortitude: Ride through the cold that they breathe
      Overrun: Shatter a sentry with your horse’s chest
      Stealth: Ride unseen behind the frozen carts
      Knowledge (history): Recall that army’s password as you ride up
      Diplomacy: Rein in to tell them that the war is over
    wagon:
      driver:
        Handle Animal: Coax the team past the frozen horses
        Fortitude: Keep hold as frost creeps up the reins
      lookout:
        Perception: Find a wagon’s width between the dead carts
        Knowledge (history): Recall their order of march, and its gaps
      defence:
        Knowledge (religion): Give the dead their discharge from the box
        Strength: Snap the pikes that reach over the side
      repairs:
        Appraise: Pick a sound spare pin from a passing wreck
        Disable Device: Thaw and work the buckles that they touched
  - name: The Snow Cutting
    area: tundra
    where: in a deep cutting through the snow
    text: The road is a trench between walls of snow twice a horse’s height. A gang is still digging, and their ox plough fills the way.
    delay: A wall slumps, and the horses are in to the neck
    trap: {name: Falling cornice, against: reflex, damage: cold}
    horses:
      Ride: Bound your horse up the diggers’ ramp
      Perception: Spot the passing bay and spur to reach it
      Fortitude: Ride on with snow packed down your neck
      Strength: Burst your horse through the undug snow
      Acrobatics: Tuck up on the saddle to pass the plough
      Knowledge (engineering): Judge which wall will stand a horse’s thud
      Diplomacy: Cheer the diggers on from the saddle
    wagon:
      driver:
        Handle Animal: Send the team plunging through the drift
        Reflex: Tuck the wagon in behind the plough’s wing
      lookout:
        Perception: Call the cornice that is starting to lean
        Survival: Tell packed snow from powder for the wheels
      defence:
        Diplomacy: Get the gang to pull their plough over
        Reposition: Push an ox’s horns away from the leaders
      repairs:
        Knowledge (engineering): Lash planks under the wheels as runners
        Disable Device: Clear the ice that has locked the brake
  - name: The Whalers’ Strand
    area: tundra
    where: on the whalers’ beach
    text: The road runs along a beach, through the ribs of a whale. Flensers haul blubber across it on cables, between boiling cauldrons.
    delay: The horses slither to a stop on frozen oil
    trap: {name: Cauldron boiling over, against: reflex, damage: fire}
    horses:
      Ride: Canter through the ribs without a slip
      Perception: Spot the clean shingle and rein on to it
      Fortitude: Ride through the smoke of boiling blubber
      Strength: Heave a cable up and ride beneath it
      Disable Device: Trip the capstan’s catch as you ride by
      Knowledge (engineering): Work out which cable will drop for a horse
      Intimidate: Ride at the flensers till the blades drop
    wagon:
      driver:
        Handle Animal: Drive the snorting team through the ribs
        Reflex: Catch the slide on the frozen oil
      lookout:
        Perception: Call the cables as they lift off the shingle
        Knowledge (nature): Know where a whale’s ribs stand widest
      defence:
        Diplomacy: Hail the capstan crew to slack away
        Bull Rush: Shove a slab of blubber away from the team
      repairs:
        Disable Device: Work a flensing hook out of the harness
        Knowledge (engineering): Grit the brake that the oil has greased
  - name: The White Level
    area: tundra
    where: on a plain of hard-packed snow
    types: [dead-sprint]
    text: Snow as hard as a road runs flat to the edge of the sky. A line of poles marks the way, and a dog sledge skims along beside it.
    horses:
      Ride: Stretch your horse out on the ringing crust
      Perception: Pick out the next pole and ride for it
      Fortitude: Gallop on as your eyelashes freeze
      Strength: Lift your horse through a soft patch
      Acrobatics: Ride light so that the crust will bear
      Knowledge (nature): Gallop along the wind’s ridges, not across
      Survival: Put your horse in the sledge’s packed track
    wagon:
      driver:
        Handle Animal: Pace the team so that no sweat freezes
        Fortitude: Hold the reins with fingers you cannot feel
      lookout:
        Perception: Call the poles out of the whiteness
        Linguistics: Read the notches on the poles for firm snow
      defence:
        Diplomacy: Hail the sledge to break trail for you
        Intimidate: Snarl the sled dogs away from the leaders
      repairs:
        Acrobatics: Walk the pole to knock ice from the bits
        Strength: Beat the ice off the wheels as they turn
  - name: The Jarl’s Glacier
    area: tundra
    where: before a frost giant’s marching glacier
    levels: [8, 20]
    text: A frost giant is driving a glacier across the road at a run. Towers of ice topple from its face at each crack of his whip.
    delay: A tower of ice bursts in front of the horses
    trap: {name: The giant’s whip, against: ac, damage: cold}
    horses:
      Ride: Race your horse across the glacier’s front
      Perception: See which tower leans over your horse’s path
      Fortitude: Ride through the cold that splits the stones
      Strength: Smash through the ice shards on your horse
      Stealth: Ride close under the ice, where he can’t see
      Knowledge (arcana): Shout the rune of thaw as you gallop
      Intimidate: Rise in the stirrups and defy the jarl
    wagon:
      driver:
        Handle Animal: Hold the team to a gallop under the ice
        Reflex: Swerve from the lash as it splits the road
      lookout:
        Perception: Call the towers as they begin to topple
        Survival: Read where the ice will run slowest
      defence:
        Knowledge (arcana): Trace a fire rune on the wagon against him
        Bluff: Shout from the box that his hall is burning
      repairs:
        Strength: Heave a block of blue ice overboard
        Disable Device: Change a trace link cracked by the cold
  - name: The Walruses’ Right of Way
    area: tundra
    where: among walruses asleep on the road
    tone: light
    text: Two hundred walruses have found that the road is warmer than the beach. They lie asleep in heaps, snoring like a sawmill.
    delay: A walrus rolls over and pens the horses in
    trap: {name: Walrus turning in its sleep, against: reflex, damage: bludgeoning}
    horses:
      Ride: Take the walruses as a line of low fences
      Perception: Spot a strip of road between two snores
      Fortitude: Ride through the breath of two hundred
      Strength: Roll a small one over from the saddle
      Stealth: Tiptoe your horse past the big one
      Knowledge (nature): Know which end of a walrus to ride past
      Perform (sing): Ride through crooning a lullaby
    wagon:
      driver:
        Handle Animal: Have the team step over, one leg at a time
        Will: Stay awake at the reins amid the snoring
      lookout:
        Perception: Tell the driver which heaps are only rocks
        Knowledge (nature): Know that they all turn over together
      defence:
        Dirty Trick: Lob a herring to start a rush for the sea
        Bull Rush: Discourage the one that is climbing aboard
      repairs:
        Knowledge (engineering): Rig a ramp for getting over the big one
        Disable Device: Unhook a tusk from the spokes, very gently
  - name: The Ice Anglers’ Town
    area: tundra
    where: among the ice anglers’ huts
    tone: light
    levels: [1, 10]
    text: Anglers have built a town of tiny huts on the frozen river, right across the road. Every one leans out to say “Shh!”
    delay: The horses leave wearing a hut, with its owner inside
    trap: {name: Backcast, against: ac, damage: piercing}
    horses:
      Ride: Bend your horse round huts and holes
      Perception: Spot the fishing lines and ride between
      Reflex: Duck in the saddle as a pike flies by
      Bull Rush: Send a hut skating off your horse’s shoulder
      Stealth: Ride through on the very tips of the shoes
      Knowledge (local): Recall which lane is Main Street this year
      Bluff: Trot by, whispering “They’re biting upriver”
    wagon:
      driver:
        Handle Animal: Trot the team through as quietly as you can
        Reflex: Miss the holes with all four wheels
      lookout:
        Perception: Spot which huts will slide if a hub hits
        Knowledge (local): Recall the club rule on through traffic
      defence:
        Diplomacy: Admire each catch from the moving wagon
        Reposition: Slide an angler aside, stool and all
      repairs:
        Disable Device: Unreel nine lines from the front axle
        Strength: Shake off the hut that you are towing
