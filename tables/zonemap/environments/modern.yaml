# A present-day city: main streets, back streets, shops and offices, the metro, the waterfront and the roofs.
# docs/tables.md explains the keys.
name: Modern city
usual_cover: cluttered
areas:
  main streets: [back streets, indoors, underground, waterfront]
  back streets: [waterfront, indoors]
  indoors: [roofs, underground]
begins: [main streets, back streets, indoors, waterfront]
delays:
  - A temporary barrier sends you the long way round
  - Your foot catches in a trailing cable
  - Someone steps out in front of you, eyes on a phone
traps:
  - {name: Exposed mains cable, against: reflex, damage: electricity}
  - {name: Broken glass, against: reflex, damage: slashing}
  - {name: Swinging steel pole, against: ac, damage: bludgeoning}
way_out: the security gate
getaway:
  - Ahead of $who, a steel security gate starts to roll shut.
  - The gap is down to a yard, and $who is nearly there.
  - $who turns sideways to take the last of the gap.
temptations:
  - text: A man slides to the ground, clutching his chest.
    ending: He lives. He is the best defence lawyer in the city, and will take the party’s call at any hour.
    areas: [main streets, back streets, indoors, underground, waterfront]
  - text: A dropped phone is ringing. The screen shows your photograph.
    ending: The caller says, “Is it done?” The number belongs to someone whom the party trusted.
    areas: [main streets, back streets, indoors, underground, waterfront, roofs]
  - text: A worker lies pinned under a fallen ladder, calling for help.
    ending: She services alarms for half the city, and knows which of them have never been connected.
    areas: [back streets, underground, roofs, indoors]
  - text: A hidden camera is filming, with its memory card in reach.
    ending: It holds a week of footage. On the third day, a minister takes a bag from a man who is meant to be dead.
    areas: [roofs, back streets, waterfront, underground]
  - text: A small child stands alone, crying for her father.
    ending: Her father is a police dispatcher. From now on, the party hears of trouble five minutes before the patrols do.
    areas: [main streets, indoors, waterfront]
  - text: A holdall has split, and it is full of banknotes.
    ending: The notes are a ransom that was never collected. The family is still waiting, and will pay to learn why.
    areas: [back streets, roofs, underground, waterfront]
  - text: A cat has its head stuck in a crisp packet.
    ending: The rescue was filmed, and has nine million views. Total strangers now do the party favours.
    areas: [back streets, roofs, waterfront]
    tone: light
    levels: [1, 10]
  - text: A film star needs somebody to hide behind, right now.
    ending: A grateful agent sends passes to the premiere, where everyone who avoids the party’s calls will be trapped in a seat.
    areas: [main streets, indoors]
    tone: light
  - text: A delivery drone has crashed, and is asking for a signature.
    ending: The parcel holds a master key to a luxury hotel, and a form asking how the party would rate its delivery.
    areas: [roofs, main streets, waterfront]
    tone: light
  - text: A wounded agent holds out a key and says, “Not the police.”
    ending: It opens a safe house with six passports, an armoury and a direct line to a head of state.
    areas: [indoors, underground, roofs, back streets]
    levels: [8, 20]
obstacles:
  # Main streets
  - name: Six-Lane Junction
    area: main streets
    where: at the six-lane junction
    text: Six lanes of traffic pour through on a long green light. A courier’s motorbike stands by the signal box on the central island.
    finish: Six lanes of traffic pour past a signal box and a courier’s motorbike. At the far kerb, a black car waits with its door open.
    way_out: the black car
    getaway:
      - $who steps off the kerb, and the horns begin.
      - $who is over the island. The black car starts to roll.
      - $who is level with the open door, and diving for it.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide across a braking car’s bonnet
      Climb: Cross by the signal gantry
      Perception: Spot the gap behind a slow lorry
      Intimidate: Stop a lane with one raised hand
      Disable Device: Pick the signal box and throw the switch
      Knowledge (computers): Turn every light red from the signal box
      Profession (pilot): Thread the motorbike through the lanes
      Reflex: Jump back from a speeding van
      Disguise: Pass for traffic police and stroll across
    delay: A bendy bus strands you on the island
    trap: {name: Passing wing mirror, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: 'The lights change, and a different crossing opens'}
  - name: Protest March
    area: main streets
    where: in the thick of the protest march
    text: Ten thousand marchers fill the street from wall to wall. Police on horses hold the barriers, and a speaker has a megaphone.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Bull Rush: Shoulder across the flow of the march
      Escape Artist: Slip under a banner and between barriers
      Perception: See where the police line has a gap
      Diplomacy: Ask the stewards to open a lane
      Steal: Take the megaphone and call for room
      Perform (oratory): Start a chant that moves the crowd on
      Handle Animal: Ease a police horse a step sideways
      Knowledge (local): Cite your right to leave a police cordon
      Fortitude: Stay on your feet in the crush
      Stealth: Keep a banner between you and the police
    delay: The marchers link arms on both sides of you
    trap: {name: Thrown bottle, against: ac, damage: bludgeoning}
  - name: Bus Station
    area: main streets
    where: at the bus station
    text: Buses reverse out of their bays through lines of passengers. An inspector stands under the departure board, by an empty minibus.
    finish: Buses reverse past an inspector, a departure board and an empty minibus. In the last bay, the coach for the border is leaving.
    way_out: the coach
    getaway:
      - $who cuts through the passengers toward the last bay.
      - The coach’s luggage doors slam, and its brakes hiss off.
      - $who is on the step as the door folds shut.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the rails between the bays
      Overrun: Plough through a line of passengers
      Perception: Catch the reversing lights in time
      Bluff: Tell the inspector your child is aboard
      Reposition: Swing a luggage trolley out of your way
      Knowledge (computers): Change the board and move the queues
      Profession (pilot): Swing the minibus across the bays
      Reflex: Spring from between two buses
      Stealth: Keep a bus between you and the inspector
    delay: A bus pulls across your path and opens its doors
    trap: {name: Swinging luggage door, against: ac, damage: bludgeoning}
  - name: Roadworks
    area: main streets
    where: at the roadworks
    text: The street is a trench full of pipes, with hot tar on either side. A digger idles while the gang argues over a plan.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Clear the trench in one jump
      Climb: Go down among the pipes and up again
      Perception: See which strip of tar has set
      Strength: Drag a steel plate over the trench
      Diplomacy: Get the gang to lay a plank
      Profession (pilot): Drive the digger straight across
      Linguistics: Read the spray marks for solid ground
      Fortitude: Run through the smoke of the hot tar
      Disguise: Put on a hard hat and use the gang’s ramp
    delay: Your shoe sinks in the tar and stays there
    trap: {name: Cut power main, against: reflex, damage: electricity}
    twist: {kind: collapse, text: The side of the trench slumps and takes the pavement}
  - name: Police Cordon
    area: main streets
    where: at the police cordon
    text: Patrol cars and tape shut the street outside a bank. Armed officers crouch behind them, and a laptop glows in the command van.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll over a patrol car’s bonnet
      Climb: Get above the tape on the bank’s railings
      Perception: Spot the corner that nobody is covering
      Bluff: Say that you are the negotiator
      Steal: Lift a police pass from a car seat
      Knowledge (computers): Add your name to the list on the laptop
      Profession (pilot): Reverse a patrol car through the tape
      Stealth: Crawl along behind the parked cars
      Will: Keep walking as the rifles turn
    delay: An officer pulls you down behind a car
    trap: {name: Stray round, against: ac, damage: piercing}
  - name: Film Shoot
    area: main streets
    where: in the middle of a film shoot
    tone: light
    text: Two hundred zombies are waiting for their cue, most with coffee. The director, up on a camera crane, has noticed how well you run.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Mow down the undead extras
      Climb: Swing over on the camera crane
      Perception: Tell the real door from the painted ones
      Bluff: Say that you are the stunt double
      Steal: Grab the clapperboard and call a wrap
      Profession (pilot): Ride the camera buggy down its track
      Perform (act): Give the director one perfect take
      Reflex: Dodge a cued explosion
      Knowledge (engineering): See which wall is only polystyrene
    delay: You are sent back to do it again with more feeling
    trap: {name: Mistimed stunt charge, against: reflex, damage: fire}
  - name: Charity Fun Run
    area: main streets
    where: in the charity fun run
    tone: light
    levels: [1, 10]
    text: Five thousand joggers are crossing your path, many dressed as fruit. Marshals hold out water, and a banana has hit the wall.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Bull Rush: Barge through a bunch of grapes
      Escape Artist: Squeeze between the halves of a camel
      Perception: Spot the lull behind the pineapple
      Diplomacy: Promise to sponsor whoever lets you by
      Steal: Pinch a race number and join in
      Heal: Revive the banana and be cheered through
      Disguise: Borrow a lemon and blend in
      Reflex: Duck a volley of wet sponges
      Knowledge (local): Recall where the route doubles back
    delay: You are swept over a finish line and given a medal
    trap: {name: Toppling inflatable arch, against: reflex, damage: bludgeoning}
  - name: Motorcade Ambush
    area: main streets
    where: at the ambushed motorcade
    levels: [8, 20]
    text: An armoured limousine sits among burning escort cars. Bodyguards trade fire with masked gunmen while an armed drone circles.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive from one wreck to the next
      Overrun: Run down a gunman as he reloads
      Perception: Spot the muzzle flash at a high window
      Diplomacy: Get the bodyguards to cover you
      Strength: Tear off an armoured door for a shield
      Knowledge (computers): Jam the drone’s control link
      Profession (pilot): Ram through in the limousine
      Will: Break cover with bullets in the air
      Stealth: Move with the smoke of the burning cars
    delay: A burst of fire pins you behind a wheel
    trap: {name: Rocket grenade, against: reflex, damage: fire}
  - name: Toppling Tower Crane
    area: main streets
    where: under the toppling tower crane
    levels: [8, 20]
    text: A tower crane is folding across the avenue, shedding girders and glass. Drivers abandon their cars with the engines running.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Run across the roofs of the cars
      Climb: Go through the lattice of the fallen jib
      Perception: See where its shadow is going to land
      Strength: Heave a girder off the pavement
      Intimidate: Roar at the drivers to get clear
      Knowledge (engineering): Work out which section will buckle next
      Profession (pilot): Floor an abandoned car under the jib
      Reflex: Dodge the hook as it swings through
      Heal: Treat a hurt driver who blocks the gap
      Escape Artist: Wriggle under a fallen girder
      Constitution: Run on through the choking dust
    delay: A wall of dust leaves you groping along the cars
    trap: {name: Falling girder, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: 'The counterweight lands, and the road caves in'}
  - name: Closed Flyover
    area: main streets
    where: on the closed flyover
    text: Four empty lanes sweep above the traffic, shut for repairs. The surface has been stripped, and a few workers sit on the barrier.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint down the empty fast lane, Drive your legs up the long ramp]
    approaches:
      Fortitude: Hold your pace over the whole span
      Acrobatics: Stride the open expansion joints
      Perception: Pick the lane that still has its tarmac
      Knowledge (local): Recall which slip road is still open
      Diplomacy: Shout to the workers to lift their tape
  - name: Tram Boulevard
    area: main streets
    where: along the tram boulevard
    text: Tram rails run dead straight between two rows of plane trees. The stops are crowded, but the track is clear for half a mile.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run flat out between the rails, Race from one stop to the next]
    approaches:
      Fortitude: Keep your wind for the half mile
      Acrobatics: Keep your toes out of the rail grooves
      Perception: Hear the wires sing before a tram comes
      Knowledge (computers): Check the live tram map as you run
      Intimidate: Shout the waiting crowds back from the edge
  # Back streets
  - name: Fenced Alley
    area: back streets
    where: in the fenced alley
    text: A chain-link fence topped with razor wire cuts the alley in two. Bins stand against it, and a guard dog paces by the locked gate.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the mesh from the top of a bin
      Escape Artist: Wriggle under the fence’s loose corner
      Perception: Spot where the wire has been cut
      Disable Device: Shim the padlock on the gate
      Intimidate: Back the dog into its corner
      Handle Animal: Quiet the dog with a low voice
      Stealth: Cross while the dog’s back is turned
      Fortitude: Take the wire’s cuts and roll over
      Appraise: Pick the post that has rusted through
    delay: The wire hooks your coat and will not let go
    trap: {name: Razor wire, against: ac, damage: slashing}
  - name: Scrapyard
    area: back streets
    where: in the scrapyard
    text: Dead cars lean in stacks six high. A magnet crane swings another toward the crusher, over the foreman and his tow truck.
    finish: A magnet crane swings over stacks of dead cars and a crusher. Past the foreman, a tow truck idles in the open gateway.
    way_out: the tow truck
    getaway:
      - $who darts between the stacks toward the tow truck.
      - The truck’s door hangs open, and $who is yards from it.
      - $who is in the cab. The truck lurches into gear.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Scale a stack by its door handles
      Escape Artist: Crawl through a flattened saloon
      Perception: See which stack is starting to sway
      Diplomacy: Get the foreman to stop the crane
      Strength: Roll a wreck out of the lane
      Profession (pilot): Swing a wreck aside with the crane
      Reflex: Dive from under the swinging car
      Stealth: Keep the stacks between you and the foreman
      Knowledge (engineering): See which cars are bearing the load
    delay: A wreck drops into the lane ahead of you
    trap: {name: Dropped engine block, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: A stack of cars leans over and comes down across the lane}
  - name: Street Market
    area: back streets
    where: in the street market
    text: Stalls of phones and frying food leave a lane one person wide. Tarpaulins sag overhead, and a loaded moped is forcing its way in.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip through the back of a stall
      Bull Rush: Shove down the lane behind the moped
      Perception: Spot the traders’ own way through
      Diplomacy: Ask a trader to lift her counter
      Dirty Trick: Loose a tarpaulin to scatter the crowd
      Profession (pilot): Take over the moped and lean on the horn
      Linguistics: Read the foreign sign for the way out
      Reflex: Twist clear of a flaring pan
      Stealth: Crawl unseen beneath the tables
    delay: A trader grabs your arm over a broken phone
    trap: {name: Tipped fryer, against: reflex, damage: fire}
  - name: Building Site
    area: back streets
    where: on the building site
    text: A concrete frame bristles with steel rods. A pump is pouring the floor, and the foreman guards a turnstile beside a dumper truck.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Swing through the scaffolding
      Acrobatics: Run the edge of the shuttering
      Perception: Tell the set concrete from the wet
      Bluff: Tell the foreman you are the inspector
      Strength: Throw a plank across the pour
      Knowledge (computers): Fool the turnstile’s card reader
      Profession (pilot): Bounce the dumper over the rubble
      Reflex: Duck the pump’s swinging hose
      Disguise: Take a vest and pass as one of the gang
    delay: You sink to the shins in wet concrete
    trap: {name: Jutting steel rod, against: ac, damage: piercing}
  - name: Car Wash
    area: back streets
    where: at the car wash
    tone: light
    levels: [1, 10]
    text: The only way through is the Deluxe Wash and Wax. A hatchback is going in with nobody at the wheel, and the attendant has a mop.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip between the giant rollers
      Bull Rush: Charge the curtain of wet flannel
      Perception: Find the exit light through the foam
      Bluff: Tell the attendant that is your car
      Disable Device: Trip the rollers’ cut-out switch
      Knowledge (computers): Downgrade the wash to Quick Rinse
      Profession (pilot): Drive the hatchback through, windows up
      Fortitude: Take the hot wax like a saloon
      Constitution: Hold your breath through the pink foam
      Disguise: Pick up a sponge and look like staff
    delay: The rollers give you a second coat
    trap: {name: Pressure jet, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: 'The conveyor delivers you, gleaming, to where you began'}
  - name: Freight Sidings
    area: back streets
    where: in the freight sidings
    text: Wagons roll loose down a fan of tracks, sorted from a signal cabin. A shunting engine idles beside the points.
    finish: Wagons roll loose past a signal cabin and an idling shunter. On the far track, a freight train is pulling out with one door open.
    way_out: the freight train
    getaway:
      - $who crosses the first tracks, making for the train.
      - $who is running beside the open door as it gathers speed.
      - $who leaps, and hangs on the sill of the wagon.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go over a wagon by its ladder
      Acrobatics: Roll under a coupling
      Perception: Hear a loose wagon coming
      Strength: Throw the points over by hand
      Diplomacy: Get the signaller to hold the wagons
      Knowledge (computers): Reset the route on the cabin’s screen
      Profession (pilot): Nudge a gap open with the shunter
      Reflex: Jump from between two buffers
      Stealth: Cross below the cabin’s windows
    delay: A line of wagons rolls across and stops
    trap: {name: Snapping points, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: Rolling wagons close one crossing and open another}
  - name: Bikers’ Yard
    area: back streets
    where: in the bikers’ yard
    text: A motorcycle club has walled off the lane with oil drums and parked bikes. Its members get up slowly, and one picks up a chain.
    finish: Behind the oil drums, the bikers get up slowly, one with a chain. At the open end of their yard, a bike stands ticking over.
    way_out: the motorbike
    getaway:
      - $who is over the oil drums and in among the bikers.
      - The bikers grab and miss. $who is nearly at the bike.
      - $who is in the saddle, and the back wheel is smoking.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the row of parked bikes
      Overrun: Go through the smallest of them
      Perception: Spot the gap behind the oil drums
      Intimidate: Walk up to the leader and stare him down
      Steal: Whip the chain out of his hand
      Profession (pilot): Kick a bike into life and ride through
      Knowledge (local): Recall the name that this club respects
      Reflex: Duck the swinging chain
      Stealth: Edge along the wall behind the drums
    delay: Three of them close in and want an explanation
    trap: {name: Swung chain, against: ac, damage: bludgeoning}
  - name: Community Allotments
    area: back streets
    where: on the community allotments
    tone: light
    levels: [1, 10]
    text: The plots are a maze of canes, netting and hens. A man on a ride-on mower is circling his prize marrow, and watching you.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the marrow with room to spare
      Overrun: Go through the runner beans
      Perception: Find the path under the rhubarb
      Diplomacy: Admire the marrow and be shown the gate
      Knowledge (nature): Know which beds hide the nettles
      Profession (pilot): Commandeer the mower, at four miles an hour
      Handle Animal: Shoo the hens out of the gateway
      Reflex: Sidestep the rake in the grass
      Stealth: Creep past him behind the compost
    domestic: true
    delay: You are given more courgettes than you can carry
    trap: {name: Rake in the grass, against: ac, damage: bludgeoning}
  - name: Burning Petrol Station
    area: back streets
    where: at the burning petrol station
    levels: [8, 20]
    text: A tanker lies across the forecourt in a lake of burning fuel. The pumps go up one by one, and a fire engine stands unmanned.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the streams of burning fuel
      Climb: Go over the fire engine by its ladder
      Perception: Hear the next pump hiss before it blows
      Strength: Hold a fire hose steady and cut a path
      Disable Device: Trip the pumps’ emergency valve
      Knowledge (engineering): Judge how long the tanker’s shell will last
      Profession (pilot): Drive the fire engine through the flames
      Fortitude: Run through heat that blisters paint
      Survival: Read the slope to see where fuel will run
      Appraise: Pick a fire coat thick enough for the heat
    delay: A sheet of flame drives you back behind the engine
    trap: {name: Exploding pump, against: reflex, damage: fire}
  - name: Storm Channel
    area: back streets
    where: in the concrete storm channel
    text: A dry concrete river runs behind the warehouses, wide as a motorway. A thread of slime marks the middle, and every sound carries.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint down the bare concrete, Charge along the foot of the bank]
    approaches:
      Fortitude: Keep going, bridge after bridge
      Acrobatics: Leap the slime without breaking step
      Perception: Spot the ramp that leads out
      Survival: Read the silt for the firmest line
      Diplomacy: Send a rallying shout down the channel
  - name: Lock-Up Lane
    area: back streets
    where: in a lane of lock-up garages
    tone: light
    levels: [1, 10]
    text: Two hundred identical garage doors face each other down a straight lane. Behind one, a very bad band is practising very fast.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pelt past door after door, Run hard to get out of earshot]
    approaches:
      Fortitude: Last the whole of the drum solo
      Acrobatics: Skip between the oil puddles
      Perception: Spot the gap between two garages
      Knowledge (local): Remember which end has the footpath
      Perform (sing): Take the vocal and set the others’ pace
  # Indoors
  - name: Shopping Centre
    area: indoors
    where: in the shopping centre
    text: Packed escalators criss-cross a glass atrium hung with banners. A guard stands by the directory screen and a show car.
    finish: Escalators cross an atrium hung with banners. Past a guard, a directory screen and a show car, the doors open on a line of taxis.
    way_out: the taxi rank
    getaway:
      - $who takes the escalator three steps at a time.
      - The doors slide apart. The first taxi’s light is on.
      - $who is at the kerb, and the taxi’s door is open.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide down between two escalators
      Climb: Change floors by a hanging banner
      Perception: Spot the staff door between two shops
      Bluff: Send the guard after a shoplifter
      Disable Device: Key the escalator into reverse
      Knowledge (computers): Pull the service map from the directory
      Profession (pilot): Drive the show car across the atrium
      Reflex: Swerve round a runaway pushchair
      Stealth: Stay hidden from the guard in the crowd
    delay: You are boxed in on an escalator going the wrong way
    trap: {name: Dropping security shutter, against: reflex, damage: bludgeoning}
  - name: Hotel Kitchen
    area: indoors
    where: in the hotel kitchen
    text: Twenty cooks work shoulder to shoulder between flames and steel counters. Tickets pour from a printer, and the floor is greasy.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide the length of a steel counter
      Bull Rush: Drive a trolley through the swing doors
      Perception: Spot the door behind the cold store
      Intimidate: Bellow “Hot pan!” and clear the aisle
      Sense Motive: See which way each cook will turn
      Knowledge (computers): Print an order that calls the cooks away
      Disguise: Snatch up whites and carry a tray
      Reflex: Twist away from a pan of boiling stock
      Escape Artist: Wriggle through the serving hatch
    delay: A rack of plates is wheeled across the aisle
    trap: {name: Boiling stockpot, against: reflex, damage: fire}
  - name: Emergency Department
    area: indoors
    where: in the emergency department
    text: Trolleys and drip stands jam the corridor. A nurse at a computer controls the locked doors, and a crash team is coming through.
    finish: Trolleys jam the corridor as a crash team goes by. Past the nurse’s computer and the locked doors, an ambulance is about to leave.
    way_out: the ambulance
    getaway:
      - $who slips through the doors behind the crash team.
      - The ambulance starts up, with one back door still open.
      - $who is on the back step as the siren begins.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Edge between the trolleys
      Bull Rush: Push an empty bed ahead of you
      Perception: See the doors unlock for a porter
      Diplomacy: Tell the nurse what is at stake
      Steal: Unclip a pass from a doctor’s pocket
      Knowledge (computers): Release the doors from the computer
      Heal: Join the crash team and work as you run
      Reflex: Flatten yourself as a trolley hurtles by
      Disguise: Pull on scrubs and a mask
    delay: A drip line tangles you with its patient
    trap: {name: Falling oxygen cylinder, against: reflex, damage: bludgeoning}
  - name: Trading Floor
    area: indoors
    where: on the trading floor
    text: Rows of desks and screens fill a whole storey. The market is falling, every trader is up and shouting, and the gates need a pass.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Run along the desks between the screens
      Overrun: Bowl through a knot of traders
      Perception: Spot the fire exit behind the screens
      Bluff: Shout a rumour that empties the aisle
      Steal: Lift a pass from a jacket on a chair
      Knowledge (computers): Open the gates from an unlocked desk
      Disguise: Take a headset and look as if you belong
      Reflex: Duck a hurled telephone
      Escape Artist: Crawl under the desks among the cables
    delay: A trader seizes your lapels and shouts a number
    trap: {name: Toppling bank of screens, against: reflex, damage: bludgeoning}
  - name: Museum Gallery
    area: indoors
    where: in the museum gallery
    text: A dinosaur skeleton spans a hall of glass cases. An alarm is ringing, and an attendant at a keypad is bringing the grilles down.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Cross by the dinosaur’s spine
      Acrobatics: Slide under a falling grille
      Perception: See which grille is lagging
      Strength: Hold a grille up and duck through
      Diplomacy: Persuade the attendant to wait
      Knowledge (computers): Cancel the lockdown at the keypad
      Knowledge (history): Recall the old building’s servants’ stair
      Stealth: Keep the cases between you and the attendant
      Reflex: Swerve round a rocking glass case
    delay: A grille drops in front of you, and you must go round
    trap: {name: Shattering display case, against: reflex, damage: slashing}
    twist: {kind: collapse, text: 'The skeleton’s wires part, and it comes down across the hall'}
  - name: Furniture Showroom
    area: indoors
    where: in the furniture showroom
    tone: light
    levels: [1, 10]
    text: One winding path leads through forty perfect living rooms. In each, by the stock screen, a couple is quietly breaking up.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce across the bed department
      Bull Rush: Go through the back of a wardrobe
      Perception: Spot the short cut that they hide
      Diplomacy: Settle a row about shelves, and get by
      Knowledge (engineering): Take a wall down with one small key
      Knowledge (computers): Find the exit’s aisle on the stock screen
      Will: Ignore the arrows on the floor
      Linguistics: Make sense of the wordless store map
      Disguise: Put on a yellow shirt and use the staff door
    delay: You come out in the same kitchen again
    trap: {name: Unsecured bookcase, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The arrows lead you gently back to the entrance}
  - name: Comic Convention
    area: indoors
    where: at the comic convention
    tone: light
    text: The hall is solid with capes, and the queue for a signing has its own queue. Everyone thinks your costume is nearly right.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze between two cardboard robots
      Overrun: Go through a team of superheroes
      Perception: Find the end of the queue, and a gap
      Bluff: Shout that the star is in the other hall
      Steal: Lift a guest pass from a passing cape
      Knowledge (computers): Post a rumour on the convention’s app
      Perform (act): Strike a pose until they back off to film
      Reflex: Duck a nine-foot foam sword
      Disguise: Borrow a helmet and join a squad
    delay: Eleven people would like a photograph
    trap: {name: Surprisingly real prop, against: ac, damage: slashing}
  - name: Casino Floor
    area: indoors
    where: on the casino floor
    text: Banks of slot machines wall in the tables, with no window or clock. Cameras cover every aisle, and men with earpieces are moving.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll across a roulette table
      Bull Rush: Shoulder past a man with an earpiece
      Perception: Tell the real exit from its reflections
      Sense Motive: Pick out the guards in plain clothes
      Dirty Trick: Flip a tray of chips into the aisle
      Knowledge (computers): Make a machine pay out and draw a crowd
      Stealth: Keep to the cameras’ blind side
      Will: Hold your course through lights and bells
      Disguise: Take a croupier’s waistcoat
    delay: A guard takes your elbow and steers you aside
    trap: {name: Guard’s stun gun, against: ac, damage: electricity}
  - name: Collapsing Skybridge
    area: indoors
    where: on the collapsing skybridge
    levels: [8, 20]
    text: The glass bridge between two towers has torn loose at one end. Its floor is going pane by pane, and people cling to the handrail.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring across the panes that are left
      Climb: Go hand over hand along the rail
      Perception: See which panes have begun to craze
      Strength: Swing across on a torn cable
      Diplomacy: Coax the people on the rail to move
      Knowledge (engineering): Keep above the one sound girder
      Will: Run with the street showing underfoot
      Survival: Feel the sway and go on the upswing
      Appraise: Pick the laminated panes from the plain
    delay: The bridge drops a yard and leaves you hanging
    trap: {name: Bursting pane, against: reflex, damage: slashing}
    twist: {kind: collapse, text: 'The last bolts shear, and the bridge swings down'}
  - name: Service Corridor
    area: indoors
    where: in a long service corridor
    text: A bare concrete corridor runs behind the public rooms for the length of the block. Porters have propped its fire doors open.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint under the strip lights, Hammer through one doorway after another]
    approaches:
      Fortitude: Keep up your speed in the stale heat
      Acrobatics: Hurdle the pallets left along the wall
      Perception: Pick out the green exit sign far ahead
      Linguistics: Read the stencilled codes on the doors
      Intimidate: Yell the porters flat against the wall
  - name: Exhibition Hall
    area: indoors
    where: in an empty exhibition hall
    text: The stands have gone, leaving six acres of bare floor. Tape still marks the aisles, and riggers are working high in the roof.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Cut straight across the empty floor, Run all out along a taped aisle]
    approaches:
      Fortitude: Hold your sprint over all six acres
      Acrobatics: Jump the open cable ducts
      Perception: Spot the one door that stands ajar
      Knowledge (computers): Pull up the hall’s plan on your phone
      Diplomacy: Get the riggers to point the way
  # Underground
  - name: Ticket Barriers
    area: underground
    where: at the metro ticket barriers
    text: Commuters pour through a line of card gates. Two inspectors watch the wide gate, next to a control screen in an empty booth.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault a gate at full stride
      Bull Rush: Push through on a commuter’s heels
      Perception: Spot the gate that is stuck open
      Bluff: Wave a wallet at the inspectors
      Steal: Pluck a travel card from a hand
      Knowledge (computers): Open every gate from the booth
      Stealth: Use the crowd to get by the inspectors
      Reflex: Dart through before the paddles snap
      Knowledge (local): Recall the side passage with no gates
    delay: The gate shuts on your coat and holds it
    trap: {name: Snapping gate, against: ac, damage: bludgeoning}
  - name: Metro Platform
    area: underground
    where: on the metro platform
    text: The platform is packed to the yellow line. Warm wind blows from the tunnel, and a guard stands by the help point’s screen.
    finish: The platform is packed to the yellow line. Beyond the guard and the help point’s screen, a train stands with its doors open.
    way_out: the train
    getaway:
      - $who burrows into the crowd, heading for the train.
      - The door alarm starts. $who is at the yellow line.
      - The doors are closing on $who, half in and half out.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Overrun: Force a way along the back wall
      Escape Artist: Thread through the waiting crowd
      Perception: Spot the cross passage behind the crowd
      Diplomacy: Get the guard to clear you a path
      Reposition: Haul a man and his cases aside
      Knowledge (computers): Announce a platform change on the screen
      Will: Run the very edge, outside the line
      Disguise: Pass as staff, and watch the crowd part
      Acrobatics: Leap from bench to bench
    delay: The crowd closes up and lifts you off your feet
    trap: {name: Spark from the live rail, against: reflex, damage: electricity}
  - name: Running Tunnel
    area: underground
    where: in a live metro tunnel
    text: Trains pass here with inches to spare. There is a live rail, a refuge every fifty yards and a works trolley by a signal cabinet.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Stride the sleepers beside the live rail
      Climb: Work along the cable brackets
      Perception: See the rails shine before a train comes
      Strength: Lift the trolley clear of the walkway
      Disable Device: Open the cabinet and trip the signal
      Knowledge (computers): Set the signal to red at the cabinet
      Profession (pilot): Drive the works trolley down the line
      Reflex: Throw yourself into a refuge
      Survival: Feel the air push ahead of each train
    delay: A long train pins you in a refuge
    trap: {name: Live rail, against: reflex, damage: electricity}
  - name: Underground Car Park
    area: underground
    where: in the underground car park
    text: Low ramps wind between pillars and parked cars. Tyres squeal out of sight, and a valet has left a coupé by the pay machine.
    finish: Ramps wind between pillars and parked cars. Past a valet’s coupé and the pay machine, a van waits at the rising exit barrier.
    way_out: the van
    getaway:
      - $who runs between the pillars toward the van.
      - The barrier is up. The van’s side door slides back.
      - The van is moving, and $who is halfway in.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide over a row of bonnets
      Climb: Haul yourself up between two ramps
      Perception: Place the squealing tyres by their echo
      Bluff: Tell the valet that the coupé is yours
      Strength: Shove a parked car out of the gap
      Knowledge (computers): Open the shutters from the pay machine
      Profession (pilot): Fling the coupé round the ramps
      Reflex: Jump clear of a reversing car
      Stealth: Go from pillar to pillar past the valet
    delay: A car backs out and shuts you in between two others
    trap: {name: Dropping barrier arm, against: ac, damage: bludgeoning}
  - name: Storm Drain Junction
    area: underground
    where: at the storm drain junction
    text: Three drains thunder into a deep brick chamber. A chain spans the water, from a slimy ledge to the motor of a sluice gate.
    finish: Three drains thunder into a deep chamber, with a chain, a ledge and a sluice motor. Beyond, a dinghy lies at the open outfall.
    way_out: the dinghy
    getaway:
      - $who is on the ledge, working round toward the outfall.
      - The dinghy tugs at its rope as $who draws level.
      - $who drops in, and the current takes the bow.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Swim: Swim across below the three drains
      Climb: Cross hand over hand on the chain
      Perception: Spot the rungs behind the falling water
      Strength: Wind the sluice down by hand
      Knowledge (engineering): Know which drain the sluice will stop
      Knowledge (computers): Start the sluice motor from its keypad
      Fortitude: Bear the cold and the foul air
      Survival: Read the eddies for the shallows
      Acrobatics: Skip along the slimy ledge
    delay: The water takes your legs, and you hang on the chain
    trap: {name: Surge full of debris, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The current sweeps you down a side drain}
  - name: Steam Tunnels
    area: underground
    where: in the steam tunnels
    text: Heating mains crowd a passage too low to stand in. Split joints blow scalding jets across it, between a valve wheel and a grille.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide beneath the lowest pipe
      Bull Rush: Burst the grille off its hinges
      Perception: Hear a joint rattle before it blows
      Strength: Force the valve wheel shut
      Disable Device: Work the grille’s rusted catch
      Knowledge (engineering): Trace which main is only the return
      Fortitude: Crawl on through the wet heat
      Heal: Wrap your hands and face against scalds
      Linguistics: Read the fitters’ tags for the way out
    delay: Steam fills the passage, and you must wait it out
    trap: {name: Scalding jet, against: reflex, damage: fire}
  - name: Buskers’ Passage
    area: underground
    where: in the buskers’ passage
    tone: light
    levels: [1, 10]
    text: A saxophonist, a living statue and a man with eleven drums are disputing one pitch. Their audience blocks the tiled passage.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the drums, one to eleven
      Bull Rush: Move the statue, who cannot complain
      Perception: Spot the gap behind the amplifier
      Diplomacy: Propose that they form a trio
      Dirty Trick: Kick the hat and start a coin scramble
      Perform (percussion): Take a drum solo and exit to applause
      Knowledge (local): Cite the by-law on busking licences
      Fortitude: Pass the saxophone at point-blank range
      Stealth: Slip behind the audience during the chorus
    delay: You are picked as a volunteer
    trap: {name: Amplifier feedback, against: reflex, damage: sonic}
  - name: Runaway Train
    area: underground
    where: in the path of a runaway train
    levels: [8, 20]
    text: A driverless train has left the rails and is ploughing through the depot. Pillars snap, and a shunter stands by the power desk.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive through the gap between two cars
      Climb: Go over a carriage as it slides
      Perception: See which way the rear cars will whip
      Strength: Heave a fallen beam off the walkway
      Knowledge (engineering): Know which pillars will hold the roof
      Knowledge (computers): Trigger its brakes from the power desk
      Profession (pilot): Race the shunter across its path
      Reflex: Drop into a pit as the wheels go over
      Heal: Rouse a stunned fitter to show the way
    delay: A carriage slews across the way and grinds to a stop
    trap: {name: Flying wheel set, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: 'The pillars go, and the depot roof comes down'}
  - name: Interchange Tunnel
    area: underground
    where: in the long interchange tunnel
    text: A tiled foot tunnel runs a quarter of a mile between two lines. A rail divides it, and the few walkers keep to one side.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint down the empty side of the rail, Pound up the long tiled slope]
    approaches:
      Fortitude: Keep your wind in the warm, dead air
      Acrobatics: Vault the rail to the clearer side
      Perception: Use the corner mirror to see ahead
      Knowledge (local): Know that the No Entry side is shorter
      Intimidate: Send a shout ahead to clear the walkers
  - name: Abandoned Station
    area: underground
    where: in the abandoned station
    text: A platform closed for sixty years stretches away under emergency lamps. The dust is thick, and the old signs are still up.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run the full length of the platform, Sprint from one lamp to the next]
    approaches:
      Fortitude: Breathe the dust and keep your pace
      Acrobatics: Leap the holes in the platform
      Perception: Pick out the stairs beyond the last lamp
      Knowledge (history): Recall where the old exits came out
      Diplomacy: Keep the others together in the gloom
  # Waterfront
  - name: Container Port
    area: waterfront
    where: in the container port
    text: Driverless carriers stride between walls of containers. A checker with a tablet stands by a forklift, under the cranes.
    finish: Driverless carriers pass a checker with a tablet and a forklift. Beyond the containers, a ship is raising its gangway.
    way_out: the ship’s gangway
    getaway:
      - $who runs out from the containers toward the ship.
      - The ship’s horn sounds. The gangway leaves the quay.
      - $who springs for the bottom of the rising gangway.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Scale a container by its door bars
      Escape Artist: Sidle down the gap between two stacks
      Perception: See which lane the carriers have left
      Bluff: Tell the checker you are from customs
      Strength: Swing a container’s door out of the lane
      Knowledge (computers): Halt the carriers from the tablet
      Profession (pilot): Race the forklift down the lane
      Reflex: Dodge between a carrier’s wheels
      Stealth: Keep to the stacks, out of the checker’s eye
    delay: A container is set down across your lane
    trap: {name: Swinging crane hook, against: ac, damage: bludgeoning}
  - name: Marina
    area: waterfront
    where: at the marina
    text: Floating walkways wind among moored yachts, behind a gate with a keypad. A jet ski bobs in the deep water between them.
    finish: Past a keypad gate, floating walkways wind among yachts and a jet ski. At the far end, a speedboat’s engines are burbling.
    way_out: the speedboat
    getaway:
      - The walkway bucks as $who runs for the speedboat.
      - $who is aboard, and the stern line is in the water.
      - The engines roar, and the bow begins to lift.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump from deck to deck
      Swim: Swim across between the hulls
      Perception: See which walkway goes right through
      Strength: Haul a yacht in and use it as a bridge
      Disable Device: Slip the latch of the gate
      Knowledge (computers): Get the code out of the keypad
      Profession (pilot): Cut across on the jet ski
      Reflex: Duck a swinging boom
      Survival: Time your steps to the swell
    delay: A mooring line lifts and takes your ankle
    trap: {name: Swinging boom, against: ac, damage: bludgeoning}
  - name: Lifting Bridge
    area: waterfront
    where: at the lifting bridge
    text: Bells ring and the road is splitting to let a barge through. A motorbike waits at the barrier, below the operator’s cabin.
    finish: Bells ring past the operator’s cabin, the barrier and a motorbike. The road is lifting for a barge, and no other bridge is near.
    way_out: the rising bridge
    getaway:
      - $who ducks the barrier and starts up the slope.
      - The gap is a yard wide and growing. $who is near the top.
      - $who reaches the lip and gathers for the jump.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the gap from the rising edge
      Climb: Go up the steepening road by its rail
      Swim: Dive in and cross behind the barge
      Perception: See the barge pass close enough to use
      Diplomacy: Beg the operator for ten seconds
      Disable Device: Trip the barrier’s safety switch
      Knowledge (computers): Pause the lift from the cabin’s panel
      Profession (pilot): Jump the gap on the motorbike
      Will: Keep running at the open drop
      Survival: Read the current for the shortest swim
    delay: The slope steepens and slides you to the bottom
    trap: {name: Falling barrier, against: ac, damage: bludgeoning}
  - name: Fish Market
    area: waterfront
    where: in the quayside fish market
    text: Porters run crates across a quay awash with melting ice. An auctioneer holds a ring of buyers beside an electric truck.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Skate across the spilled ice
      Bull Rush: Break through the ring of buyers
      Perception: Spot the gritted path the porters use
      Diplomacy: Ask a porter to run ahead of you
      Reposition: Swing a stack of crates aside
      Profession (pilot): Slither through on the electric truck
      Disguise: Shoulder a crate and pass as a porter
      Reflex: Dodge a swung fish hook
      Linguistics: Read the chalked lots for the empty row
    delay: Your feet go, and you slide under a table
    trap: {name: Porter’s hook, against: ac, damage: piercing}
  - name: Ferry Terminal
    area: waterfront
    where: at the ferry terminal
    text: Cars and lorries crawl in lanes toward the ramp. A marshal with a scanner waves them on, past a luggage tractor.
    finish: Lanes of cars and lorries, a luggage tractor and a marshal with a scanner lie before the ferry. Its ramp is about to lift.
    way_out: the ferry’s ramp
    getaway:
      - $who runs between the lanes toward the ferry.
      - The ropes come off, and water boils under the stern.
      - The ramp is a yard off the quay, and $who jumps.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go over the back of a lorry
      Escape Artist: Squeeze between two bumpers
      Perception: Spot the lane that has been closed
      Bluff: Tell the marshal your car is in front
      Disable Device: Unhook the chain across the crew path
      Knowledge (computers): Show the scanner a ticket you just made
      Profession (pilot): Cut across the lanes on the tractor
      Reflex: Twist past an opening car door
      Stealth: Walk on the blind side of a lorry
    delay: A lorry creeps forward and closes the gap
    trap: {name: Parting mooring rope, against: reflex, damage: bludgeoning}
  - name: Pier Funfair
    area: waterfront
    where: at the funfair on the pier
    tone: light
    levels: [1, 10]
    text: The way lies across the dodgems and through a queue for candyfloss. A man in a crab costume would like a hug, and so would a gull.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Step from dodgem to dodgem
      Overrun: Go through the candyfloss queue
      Perception: See the gull begin its dive
      Bluff: Point the crab at a birthday party
      Dirty Trick: Lob a chip to draw off the gull
      Profession (pilot): Take a dodgem and, for once, dodge
      Knowledge (engineering): Find the switch that feeds the dodgems
      Reflex: Duck the crab’s embrace
      Stealth: Sneak by behind a giant teddy
    delay: You win a bear, and are not allowed to leave without it
    trap: {name: Oncoming dodgem, against: ac, damage: bludgeoning}
  - name: Skate Park
    area: waterfront
    where: at the riverside skate park
    tone: light
    levels: [1, 10]
    text: Concrete bowls fill the quay, patrolled by twelve-year-olds of terrible skill. They are filming, and hope that you will fall.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Grind the rail on a borrowed board
      Climb: Scramble up out of the deep bowl
      Perception: Spot the lull between runs
      Diplomacy: Ask the smallest one for the best line
      Steal: Scoop up a board as it rolls by
      Profession (pilot): Take an electric scooter round the rim
      Reflex: Duck as one goes over your head
      Perform (comedy): Fall so well that they stop to watch
      Knowledge (engineering): Work out which ramp will throw you clear
    delay: You slide to the bottom of the bowl, to slow applause
    trap: {name: Riderless skateboard, against: ac, damage: bludgeoning}
  - name: Ship Ramming the Quay
    area: waterfront
    where: where a ship is ramming the quay
    levels: [8, 20]
    text: A cargo ship is grinding into the quay with nobody at the helm. Paving rears up, containers rain down, and a truck stands empty.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the slabs as they tilt
      Climb: Swing past the bow on its anchor chain
      Swim: Dive in and go round the stern
      Perception: See which containers are tipping
      Strength: Shove a fallen lamp standard aside
      Knowledge (engineering): Keep to the piles that will take the blow
      Knowledge (computers): Reverse its engines over the port’s link
      Profession (pilot): Race the truck under the bow
      Reflex: Dodge a tumbling container
      Survival: Read the cracks running through the quay
      Escape Artist: Wriggle between two fallen containers
    delay: The quay splits in front of you, and water spouts up
    trap: {name: Falling container, against: reflex, damage: bludgeoning}
  - name: Riverside Promenade
    area: waterfront
    where: on the riverside promenade
    text: A broad paved walk follows the river, with benches on one side and a cycle lane on the other. It is clear to the next bridge.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint along the river wall, Run flat out down the cycle lane]
    approaches:
      Fortitude: Hold your pace all the way to the bridge
      Acrobatics: Hurdle the benches on the bend
      Perception: Hear a cyclist coming up behind
      Knowledge (computers): Find a short cut on your phone’s map
      Diplomacy: Call to the strollers to keep left
  - name: Harbour Wall
    area: waterfront
    where: along the harbour wall
    text: A long stone wall carries a path across the harbour mouth to the lock. Spray comes over it, and anglers’ rods line the edge.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run hard along the top of the wall, Put your head down and race the spray]
    approaches:
      Fortitude: Take the cold spray and keep running
      Acrobatics: Keep your feet on the weedy stone
      Perception: Spot the fishing lines across the path
      Survival: Count the waves and run between them
      Intimidate: Shout the anglers out of your way
  # Roofs
  - name: Helipad
    area: roofs
    where: at the rooftop helipad
    text: A helicopter sits on the pad with its rotors turning. Safety nets ring the drop, and a crewman guards the fuel trolley.
    finish: Beyond the safety nets, a crewman and a fuel trolley, a helicopter is light on its skids. Its door is open.
    way_out: the helicopter
    getaway:
      - $who runs out on to the pad, bent under the rotors.
      - The skids leave the pad, and $who is almost there.
      - $who is on the skid as the helicopter tilts away.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under the tail boom
      Climb: Go round by the safety nets
      Perception: Make out the blur of the tail rotor
      Bluff: Tell the crewman you are the passenger
      Strength: Ram the fuel trolley out of the way
      Profession (pilot): Take the controls and hop it aside
      Fortitude: Lean into the downwash and push on
      Stealth: Cross while the crewman shields his eyes
      Knowledge (engineering): Know where the rotor dips lowest
    delay: The downwash bowls you into the nets
    trap: {name: Tail rotor, against: reflex, damage: slashing}
  - name: Gap Between Blocks
    area: roofs
    where: at the gap between two roofs
    text: Twelve feet of air divide this roof from the next. A bundle of cables crosses it, and roofers have left a ladder and a hoist.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Take a run and jump the gap
      Climb: Cross beneath the bundle of cables
      Perception: Spot where the parapets come closest
      Strength: Drop the ladder across as a bridge
      Disable Device: Free the hoist’s brake and swing over
      Knowledge (engineering): Tell the steel cable from the phone lines
      Will: Step up on the parapet and not look down
      Survival: Wait for the updraught from the street
      Appraise: Check that the ladder will take your weight
    delay: You land short and hang by your elbows
    trap: {name: Loose coping stone, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: You drop to a fire escape and must climb back up}
  - name: Cooling Towers
    area: roofs
    where: among the rooftop cooling towers
    text: Ducts and roaring fans cover the roof in a maze, blind with vapour. A control cabinet stands by a locked mesh gate.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go over the ducts by their brackets
      Escape Artist: Crawl under the main duct
      Perception: Make out the walkway through the vapour
      Strength: Bend back the corner of the gate
      Disable Device: Pick the lock of the mesh gate
      Knowledge (computers): Shut off the fans at the cabinet
      Fortitude: Push through the hot, wet exhaust
      Survival: Follow the wet footprints of the fitters
      Knowledge (engineering): Follow the ducts back to the stairwell
    delay: A duct buckles and drops you in up to the waist
    trap: {name: Unguarded fan, against: reflex, damage: slashing}
  - name: Window Cleaners’ Cradle
    area: roofs
    where: at the window cleaners’ cradle
    text: The roof ends at a taller tower’s glass wall. A cradle hangs there from a motor on a rail, with a cleaner clipped in beside it.
    finish: A cradle hangs at the roof’s edge from a motor on a rail, with a cleaner clipped in beside it. Its ropes reach to the street.
    way_out: the cradle
    getaway:
      - $who runs along the rail toward the cradle.
      - $who is over the side, and the cradle swings wildly.
      - The motor whines, and the cradle starts to drop.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Work along the rail by your hands
      Acrobatics: Swing round the corner on a rope
      Perception: Spot the ledge beneath the rail
      Diplomacy: Talk the cleaner into lending a harness
      Disable Device: Release the brake on the motor
      Profession (pilot): Run the cradle along its rail
      Will: Step into the cradle, high over the street
      Appraise: Pick the rope that is not frayed
      Survival: Time the swing to the wind off the glass
    delay: The cradle tips, and you cling to its side
    trap: {name: Whipping rope, against: ac, damage: slashing}
  - name: Glass Atrium Roof
    area: roofs
    where: on the glass roof of an atrium
    text: A field of glass panes lies over a lobby far below. Thin steel bars divide them, and motorised vents open and shut in rows.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Run along one steel bar
      Climb: Haul yourself along the ridge
      Perception: Spot the panes that are already cracked
      Strength: Force a vent down and cross it
      Knowledge (engineering): Keep over the trusses that bear the load
      Knowledge (computers): Shut the vents from their control box
      Will: Ignore the tiny people under your feet
      Survival: Follow the glaziers’ tracks in the grime
      Escape Artist: Slide flat under a raised vent
    delay: A pane crazes under you, and you dare not move
    trap: {name: Breaking pane, against: reflex, damage: slashing}
    twist: {kind: collapse, text: A row of panes drops into the lobby and leaves bare bars}
  - name: Antenna Farm
    area: roofs
    where: among the rooftop antennas
    text: Masts, dishes and guy wires crowd the roof. Signs warn of radio burns, and an engineer has a laptop plugged into the biggest.
    finish: Masts, dishes and guy wires crowd the roof. Past an engineer with a laptop, a riggers’ zip line runs to a far-off building.
    way_out: the zip line
    getaway:
      - $who ducks through the guy wires toward the zip line.
      - $who reaches the mast where the pulley hangs.
      - The pulley starts to run, with $who beneath it.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Weave through the guy wires
      Climb: Swing over the dishes on a mast
      Perception: Pick out the thin wires against the sky
      Diplomacy: Get the engineer to cut the power
      Strength: Wrench a dish round out of your way
      Knowledge (computers): Silence the transmitter from the laptop
      Fortitude: Cross the beam as your skin prickles
      Linguistics: Read the hazard codes for a safe lane
      Stealth: Slip past behind the engineer’s back
    delay: A guy wire catches you across the chest
    trap: {name: Live transmitter, against: reflex, damage: fire}
  - name: Rooftop Pool Party
    area: roofs
    where: at the rooftop pool party
    tone: light
    text: The beautiful stand packed round a pool that nobody has ever swum in. A bouncer checks a tablet. The flamingos are inflatable.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Be the first to use the pool
      Acrobatics: Cross on the flamingos
      Perception: Spot the waiters’ way behind the bar
      Bluff: Ask whether he knows who you are
      Reposition: Tip an influencer into the deep end
      Knowledge (computers): Add yourself to the bouncer’s tablet
      Perform (dance): Dance through as if you were paid to
      Reflex: Duck a champagne cork
      Disguise: Take a tray and become invisible
    delay: You are pulled into a group photograph, twice
    trap: {name: Toppling patio heater, against: reflex, damage: fire}
  - name: Gunship Over the Roofs
    area: roofs
    where: under the guns of a helicopter
    levels: [8, 20]
    text: A helicopter gunship rises past the parapet and opens fire. Water tanks burst, and a giant billboard starts to lean.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive from one water tank to the next
      Climb: Drop over the parapet and work along it
      Perception: Hear the gun spin up before it fires
      Feint: Draw its fire left and break right
      Strength: Topple the billboard for cover
      Knowledge (engineering): Know the angle that its gun cannot reach
      Knowledge (computers): Jam the link to its gunsight
      Will: Run while the roof erupts behind you
      Stealth: Vanish in the spray of a burst tank
    delay: The gun pins you behind a shrinking wall
    trap: {name: Burst of cannon fire, against: ac, damage: piercing}
  - name: Solar Roof
    area: roofs
    where: on a roof of solar panels
    text: Rows of solar panels cover a flat roof three hundred yards long. A fitters’ walkway runs straight down the middle.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint down the fitters’ walkway, Tear along between two rows of panels]
    approaches:
      Fortitude: Bear the heat coming off the panels
      Acrobatics: Hurdle the cable trays
      Perception: Pick out the hatch at the far end
      Knowledge (engineering): Follow the main cable to the stairs
      Diplomacy: Call each cable tray for those behind
  - name: Rooftop Running Track
    area: roofs
    where: on a rooftop running track
    tone: light
    text: Some firm has put a running track on its roof. A personal trainer falls in beside you and says that you can give him more.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Take the inside lane and kick, Give the trainer ten per cent more]
    approaches:
      Fortitude: Feel the burn, as instructed
      Acrobatics: Take the hurdles that somebody left out
      Perception: Spot the exit behind the water cooler
      Heal: Fix your breathing for the back straight
      Bluff: Tell the trainer he is wanted in lane six
