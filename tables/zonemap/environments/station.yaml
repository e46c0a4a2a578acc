# A space station as big as a city: its concourse, docks, homes, farms, machinery and command decks.
# docs/tables.md explains the keys.
name: Space station
usual_cover: cluttered
areas:
  concourse: [docking ring, habitat ring, command decks]
  habitat ring: [farm decks]
  engineering: [docking ring, farm decks, command decks]
begins: [concourse, docking ring, habitat ring, command decks]
delays:
  - A pressure door shuts for a test and is slow to reopen
  - The gravity dips, and your feet lose the deck
  - The lights fail, and the backups take a moment
traps:
  - {name: Live deck plate, against: reflex, damage: electricity}
  - {name: Pop-up sentry gun, against: ac, damage: piercing}
  - {name: Bursting coolant line, against: reflex, damage: cold}
way_out: the blast door
getaway:
  - A siren sounds. Beyond $who, a blast door starts to come down.
  - The door is at head height, and $who is nearly there.
  - $who drops flat to slide under the last of the gap.
temptations:
  - text: A technician lies twitching, one hand locked on a live cable.
    ending: The technician lives, and gives the party a service key that opens every maintenance hatch aboard.
    areas: [engineering, farm decks, docking ring, command decks]
  - text: A child is hammering on a jammed hatch, calling for help.
    ending: The boy’s father schedules the docks. He offers the party one departure that will never be logged.
    areas: [concourse, habitat ring, farm decks]
  - text: A dying courier holds out a data chip to anyone who will stop.
    ending: The courier’s chip lists eleven people aboard, with a price against each. Four are already dead.
    areas: [concourse, docking ring, habitat ring, command decks]
  - text: Behind a loose panel, something has been wired to the air line.
    ending: The device on the air line was a gas bomb on a timer. Its serial number is military, and can be traced.
    areas: [engineering, farm decks, habitat ring, docking ring]
  - text: An abandoned terminal is still logged in as the security chief.
    ending: There was time to copy one file. It is the party’s own, and it names the friend who has been informing.
    areas: [command decks, concourse, engineering]
  - text: A cleaning robot is stuck on its back, apologising.
    ending: Word gets round the cleaning robots. They go everywhere and hear everything, and now they report to the party.
    areas: [concourse, habitat ring, command decks, engineering]
    tone: light
  - text: A cat in a tiny pressure suit has its tether in a knot.
    ending: The cat outranks the crew of a fast freighter, who offer free passage anywhere, if the cat agrees.
    areas: [docking ring, habitat ring, farm decks, engineering]
    tone: light
  - text: A dropped credit stick blinks on the deck, unlocked.
    ending: The credit stick holds a month’s wages. Each week after that, somebody tops it up and asks whether the job is done.
    areas: [concourse, docking ring, habitat ring]
    levels: [1, 10]
  - text: A sealed tray of seedlings is sliding toward a waste chute.
    ending: The seedlings are the last of a lost world’s trees. Its grateful exiles offer the party passage on any of their ships.
    areas: [farm decks, docking ring]
  - text: A news drone wants ten seconds of comment, live.
    ending: The party’s interview is set to music and plays on every deck. Three firms ask to put their names on the party’s armour.
    areas: [concourse, command decks, habitat ring]
    tone: light
  - text: A wounded marine is trying to reach a dropped field radio.
    ending: The marine’s warning gets through to the fleet. The admiral whose flagship it saved asks what the party needs.
    areas: [command decks, docking ring, engineering]
    levels: [8, 20]
obstacles:
  # Concourse
  - name: Customs Hall
    area: concourse
    where: in the customs hall
    levels: [1, 10]
    text: Queues of new arrivals shuffle toward a row of scanner arches. Armoured officers watch the screens, hands on their stunners.
    finish: Past these queues, officers and scanner arches, an armoured gate leads to the outbound ships. It is about to seal.
    way_out: the departure gate
    getaway:
      - $who is in among the queues, making for the open gate.
      - An officer turns away to a screen, and $who slips by.
      - $who is one stride from the gate, and it is closing.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the queue rails one after another
      Bull Rush: Drive through the shortest queue
      Perception: Spot the arch that is switched off
      Bluff: Tell the officers you have clearance
      Steal: Pluck the pass from an officer’s belt
      Knowledge (computers): Work out how to clear your name on a screen
      Disguise: Fall in with an arriving flight crew
      Will: Walk calmly up to the drawn stunners
      Knowledge (local): Cite the rule that lets couriers skip the queue
    delay: An arch flashes red and shuts you in for a scan
    trap: {name: Automatic stunner, against: ac, damage: electricity}
  - name: Transit Tube Platform
    area: concourse
    where: on the transit tube platform
    levels: [1, 13]
    text: Bullet trains hiss in and out beside a packed platform. A repair cart is parked under the signal panel, by the electric rail.
    finish: Past the packed platform, a signal panel and a repair cart, a sealed bullet train waits on the electric rail. It is about to go.
    way_out: the bullet train
    getaway:
      - The bullet train chimes, and $who cuts toward it.
      - $who is through the crowd. The doors begin to slide.
      - The doors are all but shut, and $who turns sideways.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the electric rail in one bound
      Overrun: Force a lane down the packed platform
      Perception: Hear the rail hum before a train comes
      Diplomacy: Ask the passengers to stand back
      Disable Device: Spring the lock on the staff gate
      Knowledge (computers): Set the signal panel to clear the near track
      Profession (pilot): Drive the repair cart along the track
      Reflex: Jump back from a passing train
      Stealth: Sneak past the crowd below the platform edge
    delay: A wave of passengers carries you backward
    trap: {name: Arcing rail, against: reflex, damage: electricity}
    twist: {kind: moving, text: Arriving trains block one exit and then another}
  - name: Noodle Row
    area: concourse
    where: among the stalls of Noodle Row
    tone: light
    levels: [1, 10]
    text: Forty six-armed cooks fill a narrow alley with chilli smoke. A scooter hovers by the order screen. Some of the food is escaping.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Thread between the diners’ stools
      Climb: Swing along the pipes above the stoves
      Perception: See a gap between all those elbows
      Bluff: Clear a path by posing as a health inspector
      Knowledge (nature): Know which dishes bite, and avoid them
      Knowledge (computers): Place a huge order to draw the cooks aside
      Profession (pilot): Fly the scooter over the stoves
      Fortitude: Run on through the chilli smoke
      Disguise: Grab an apron and carry a bowl through
    delay: Somebody’s lunch wraps itself round your ankle
    trap: {name: Flaring wok, against: reflex, damage: fire}
  - name: Ration Riot
    area: concourse
    where: at the edge of the ration riot
    levels: [1, 13]
    text: A crowd presses on a line of troopers with shields outside the ration office. Tear gas drones circle an abandoned security cart.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Bull Rush: Break through where the shields meet
      Escape Artist: Worm out through the crush
      Perception: See where the shield line is thinnest
      Diplomacy: Talk the ringleaders into making room
      Reposition: Haul a trooper out of the line
      Knowledge (computers): Send the gas drones back to their dock
      Profession (pilot): Nose the security cart through the crowd
      Fortitude: Run through the gas with streaming eyes
      Heal: Treat a fallen trooper and be let past
    delay: The crowd surges and pins you against the shields
    trap: {name: Stun grenade, against: reflex, damage: sonic}
  - name: Advertising Mile
    area: concourse
    where: among the hologram adverts
    tone: light
    levels: [1, 13]
    text: Hologram adverts three decks high hide the real walls. They know your name, and crowd round you, trying to sell you shoes.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Perception: Tell the real doorway from the adverts
      Climb: Climb over the adverts on their projectors
      Feint: Lure the adverts one way and go the other
      Bluff: Tell the adverts that you are bankrupt
      Disable Device: Pull the plug on a projector
      Knowledge (computers): Hack the adverts to switch them off
      Will: Resist the shoes and keep running
      Disguise: Hide your face so the adverts ignore you
      Linguistics: Decode the small print to find the exit
    delay: You nod by accident and have to cancel a subscription
    trap: {name: Overheating projector, against: reflex, damage: fire}
  - name: Grand Atrium
    area: concourse
    where: in the grand atrium
    levels: [1, 13]
    text: Balconies and banners ring a shaft thirty decks deep. The footbridge is folded back, and a small hover bike is parked beside it.
    finish: Banners hang in a shaft thirty decks deep. A hover bike stands by the folded footbridge. On the far side, an air taxi is leaving.
    way_out: the air taxi
    getaway:
      - $who runs along the balcony toward the air taxi.
      - The taxi’s fans spin up, and the banners stream out.
      - $who is on the rail, gathering for the jump aboard.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from balcony to balcony
      Climb: Cross hand over hand by the banners
      Perception: Spot the footbridge’s release lever
      Diplomacy: Persuade a bystander to send the bridge over
      Strength: Crank the footbridge out by hand
      Knowledge (computers): Call the footbridge out from its panel
      Profession (pilot): Fly the hover bike across the shaft
      Will: Master your fear and walk the balcony rail
      Survival: Read the rising air to time a banner swing
    delay: A banner wraps round you, and you hang there turning
    trap: {name: Snapping banner cable, against: ac, damage: slashing}
    twist: {kind: setback, text: You miss your hold and land on a balcony far below}
  - name: Club Freefall
    area: concourse
    where: inside Club Freefall
    levels: [1, 13]
    text: This nightclub has no gravity. Hundreds of dancers float round a tower of speakers in flashing light, while bouncers drift above.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Kick off the wall and tumble through
      Climb: Haul yourself along the speaker tower
      Perception: Spot the far door between flashes
      Bluff: Tell a bouncer you are with the band
      Reposition: Shove off from a dancer to fly across
      Knowledge (computers): Hack the lights so that you can see the way
      Fortitude: Fight down the nausea and keep moving
      Perform (dance): Dance, and be passed from hand to hand
      Stealth: Drift by the bouncers between flashes
    delay: You stall in mid-air with nothing to push against
    trap: {name: Blown speaker stack, against: reflex, damage: sonic}
  - name: Implant Market
    area: concourse
    where: in the implant market
    levels: [1, 13]
    text: Unlicensed surgeons work behind plastic curtains. Racks of steel limbs choke the aisle, and a lookout guards a coded shutter.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide between the racks of limbs
      Bull Rush: Burst through curtain after curtain
      Perception: Watch the code the lookout taps in
      Intimidate: Stare the lookout off his stool
      Disable Device: Pick the shutter’s manual catch
      Knowledge (computers): Crack the code on the shutter
      Heal: Help a surgeon, and be shown the back way
      Reflex: Duck a steel arm as it twitches
      Appraise: Pick a limb strong enough to force the shutter
    delay: A steel hand closes on your sleeve and locks
    trap: {name: Unshielded surgical laser, against: ac, damage: fire}
  - name: The Cracking Dome
    area: concourse
    where: under the cracking dome
    levels: [8, 20]
    text: The plaza’s vast dome is cracking open to space. Trees and kiosks fly upward, past closing shutters and a parked repair flyer.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Haul yourself along the railings in the gale
      Acrobatics: Spring off a kiosk as it lifts
      Perception: Spot which pane will blow out, and avoid it
      Strength: Hold a shutter back and duck beneath
      Diplomacy: Rally the shoppers to pull you across
      Knowledge (computers): Hack the shutters to seal the crack
      Profession (pilot): Fly the repair flyer across the gale
      Fortitude: Keep moving as the air thins
      Survival: Read the gale to find a sheltered route
    delay: The gale lifts you, and you cling to a lamp post
    trap: {name: Falling dome pane, against: reflex, damage: slashing}
    twist: {kind: collapse, text: 'A whole section of glass goes, and the paving follows it'}
  - name: The Toppling Mall
    area: concourse
    where: under a falling shopping tower
    levels: [11, 20]
    text: The gravity has tilted, and a ninety-floor tower is falling along the concourse. Air cars and shop fronts tumble ahead of it.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap from one tumbling shop front to the next
      Climb: Climb the tilted street by its railings
      Perception: Spot a way through the tower’s broken windows
      Strength: Heave a crashed air car out of the way
      Diplomacy: Rally the fleeing crowd to make a path
      Knowledge (computers): Hack the gravity to level one lane
      Profession (pilot): Catch an air car and fly it clear
      Reflex: Dodge a falling billboard
      Survival: Read the sliding wreckage for a safe line
    delay: The street tilts further, and you slide back
    trap: {name: Tumbling air car, against: reflex, damage: bludgeoning}
  - name: The Star Gate
    area: concourse
    where: at the overloading star gate
    levels: [11, 20]
    text: A gate to another star is overloading. Lightning leaps from its ring, dragging in benches and a luggage truck, past the controls.
    finish: A gate to another star is collapsing. Its lightning lashes the controls and a luggage truck. In seconds it will be gone for good.
    way_out: the star gate
    getaway:
      - $who runs into the lightning, toward the gate.
      - The ring cracks, and the opening shrinks by half.
      - $who leaps for the last bright gap in the ring.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble under an arc of lightning
      Climb: Haul yourself along the rail against the pull
      Perception: Spot the pause between two bolts
      Strength: Hurl a bench to draw the lightning
      Knowledge (engineering): Work out where the lightning cannot reach
      Knowledge (computers): Steady the gate from its controls
      Profession (pilot): Drive the luggage truck through the lightning
      Fortitude: Take a jolt and keep running
      Survival: Watch the flying litter to judge the gate’s pull
    delay: Space folds, and puts you back ten steps
    trap: {name: Gate lightning, against: reflex, damage: electricity}
  - name: The Grey Tide
    area: concourse
    where: in the path of a nanite flood
    levels: [11, 20]
    text: A grey flood of tiny machines is eating the shops and the floor. A hover bus floats above it, and pillars stand like islands.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap from pillar to pillar
      Climb: Climb a shop front as it dissolves
      Perception: Spot the glass floor that the flood cannot eat
      Strength: Topple a pillar to make a bridge
      Knowledge (engineering): Work out which pillars will last longest
      Knowledge (computers): Send the machines a signal to part
      Profession (pilot): Fly the hover bus over the flood
      Fortitude: Wade through as it burns your skin
      Survival: Read the flow to find where it is thinnest
    delay: The floor ahead melts away, and you must go round
    trap: {name: Wave of nanites, against: reflex, damage: acid}
  - name: Observation Gallery
    area: concourse
    where: in the observation gallery
    levels: [1, 13]
    text: An empty gallery runs for half a mile beside one window. The planet fills it, and guide lights trace the black floor.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint the length of the great window, Pound along the line of guide lights]
    approaches:
      Fortitude: Hold your pace for the whole half mile
      Acrobatics: Keep your feet on the glassy floor
      Perception: Pick out the far hatch against the glare
      Knowledge (computers): Set the guide lights to show the way
      Diplomacy: Urge the others to ignore the view and run
  - name: Express Slidewalk
    area: concourse
    where: on the express slidewalk
    tone: light
    levels: [1, 13]
    text: Six moving lanes run side by side, each faster than the last. A soothing voice asks you, by name, not to run.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run flat out in the fastest lane, Outpace the handrail with huge strides]
    approaches:
      Fortitude: Run on into the rushing wind
      Acrobatics: Hop from lane to lane without falling
      Perception: See which lane is about to reverse
      Knowledge (computers): Set your lane to its freight speed
      Bluff: Tell the voice it is an emergency, to speed up
  # Docking ring
  - name: Shuttle Hangar
    area: docking ring
    where: in the shuttle hangar
    levels: [1, 13]
    text: Shuttles stand in rows with their engines warming. Deck crew wave a tow tractor between the blast fences.
    finish: Past the deck crew, the blast fences and a tow tractor, one shuttle is cleared to leave. Its engines are lit and its ramp is down.
    way_out: the shuttle
    getaway:
      - $who breaks across the deck toward the shuttle’s ramp.
      - The engines rise to a scream. The ramp begins to lift.
      - $who leaps, and hangs half over the closing ramp.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under a shuttle’s belly
      Climb: Go over a blast fence
      Perception: Hear which engine is about to fire
      Bluff: Tell the crew that the captain sent for you
      Knowledge (engineering): Work out where the exhaust cannot reach
      Knowledge (computers): Lower the blast fences by remote
      Profession (pilot): Gun the tow tractor across the deck
      Fortitude: Push through the wash of the engines
      Disguise: Grab a helmet and pass as deck crew
    delay: An engine test pins you behind a blast fence
    trap: {name: Thruster flare, against: reflex, damage: fire}
  - name: Container Stacks
    area: docking ring
    where: among the container stacks
    levels: [1, 13]
    text: Robot cranes shuffle containers eight high, opening and closing the aisles. A forklift stands empty by the control screen.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Scale a stack by its locking bars
      Escape Artist: Slip down an aisle as it narrows
      Perception: Spot which aisle the cranes will open next
      Strength: Heave a container’s doors and go through
      Disable Device: Unlatch a crane’s grab to stall it
      Knowledge (computers): Clear an aisle from the control screen
      Profession (pilot): Race the forklift down an aisle
      Reflex: Dive from under a descending container
      Stealth: Keep out of the cranes’ camera eyes
      Will: Keep going as a container swings at your face
    delay: A container comes down and blocks the aisle
    trap: {name: Dropped container, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The cranes close one aisle as they open another}
  - name: Airlock Nine
    area: docking ring
    where: at Airlock Nine
    levels: [1, 13]
    text: Two thick hatches seal a chamber hung with pressure suits. A warden at the panel is starting the slow decontamination cycle.
    finish: Past two thick hatches and a rack of suits, a freighter is undocking. The warden at the panel starts the disinfectant spray.
    way_out: the freighter’s hatch
    getaway:
      - $who is through the first hatch, in among the suits.
      - The freighter’s clamps let go, one bang after another.
      - $who is at the last hatch as it swings to.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Twist through a hatch as it closes
      Bull Rush: Ram the hatch before it locks
      Perception: Spot the red release behind the suits
      Diplomacy: Persuade the warden to let you straight through
      Strength: Spin the manual wheel against its motor
      Knowledge (computers): Override the hatches from the panel
      Disguise: Pull on a suit and pass as hull crew
      Fortitude: Bear the scalding disinfectant spray
      Knowledge (engineering): Work out which valve releases the hatch
    delay: Both hatches lock, and the spray starts again
    trap: {name: Slamming hatch, against: ac, damage: bludgeoning}
  - name: Fuelling Gantry
    area: docking ring
    where: on the fuelling gantry
    levels: [1, 13]
    text: Frosted hoses as thick as trees cross the gantry. One is leaking a white fog, between the pump console and a hovering work basket.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go over the hoses by their clamps
      Acrobatics: Skate across the frosted grating
      Perception: Find the leak by its whistle
      Strength: Wrench the shut-off valve round
      Knowledge (engineering): Work out which hose is safe to cross
      Knowledge (computers): Stop the flow at the pump console
      Profession (pilot): Fly the work basket over the fog
      Fortitude: Wade through the freezing fog
      Survival: Watch the fog drift and keep upwind
    delay: Your boot freezes to the grating
    trap: {name: Jet of liquid fuel, against: reflex, damage: cold}
  - name: Livestock Quarantine
    area: docking ring
    where: in the livestock quarantine
    tone: light
    levels: [1, 10]
    text: Something woolly with nine eyes has learned to work the pen keypads, and is letting the others out. The vet has lost count.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault from pen to pen
      Overrun: Wade through the woolly stampede
      Perception: Spot a gap in the woolly herd
      Knowledge (nature): Know which end spits, and pass by the other
      Diplomacy: Persuade the vet to open the staff gate
      Knowledge (computers): Change the keypad codes to shut the pens
      Handle Animal: Scratch the ringleader until it lies down
      Reflex: Sidestep a spit of something green
      Heal: Sedate the animal that blocks the aisle
    domestic: true
    delay: You are shut in a pen by something with nine eyes
    trap: {name: Startled acid spitter, against: ac, damage: acid}
  - name: Baggage Sorter
    area: docking ring
    where: inside the baggage sorter
    tone: light
    levels: [1, 10]
    text: Belts fling the luggage of sixty worlds past a scanner and a parked baggage tug. Robot arms label whatever moves, and send it off.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop from belt to belt
      Bull Rush: Plough through a drift of suitcases
      Perception: Spot the belt that leads out again
      Strength: Wrestle a robot arm out of the way
      Disable Device: Jam a robot arm with a luggage strap
      Knowledge (computers): Tell the scanner you are priority freight
      Profession (pilot): Drive the baggage tug under the belts
      Reflex: Duck a trunk at head height
      Disguise: Stick on a label and pass as luggage
    delay: You are labelled fragile, and thrown accordingly
    trap: {name: Luggage flipper, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: A chute sends you off with the unclaimed bags}
  - name: Shipbreakers’ Bay
    area: docking ring
    where: in the shipbreakers’ bay
    levels: [1, 13]
    text: Cutter drones are slicing up a dead warship. Glowing plates drop from its ribs, close by the foreman and his hover cart.
    finish: Cutter drones drop glowing plates from a dead warship’s ribs. Past the foreman and his hover cart, a tug is ready to launch.
    way_out: the space tug
    getaway:
      - $who ducks in under the warship’s ribs.
      - The launch doors open, and $who is almost at the tug.
      - $who is at the tug, and its hatch is coming down.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Climb along the warship’s ribs
      Escape Artist: Crawl through a gutted torpedo tube
      Perception: See which plate is nearly cut through
      Diplomacy: Get the foreman to halt the cutting
      Knowledge (engineering): Work out which part will be cut last, and use it
      Knowledge (computers): Order the cutter drones to stand down
      Profession (pilot): Weave the hover cart through the ribs
      Reflex: Jump clear of a falling plate
      Stealth: Slip behind the foreman in the sparks
    delay: A plate crashes down across your path, still glowing
    trap: {name: Cutting beam, against: ac, damage: fire}
    twist: {kind: collapse, text: 'The warship’s spine parts, and its decks fold together'}
  - name: Crashing Freighter
    area: docking ring
    where: in the path of a crashing freighter
    levels: [8, 20]
    text: A freighter has smashed into the dock and is still sliding. Cranes fold before it, and the dock crew run past a fire truck.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide under the hull as it rears
      Climb: Climb over the sliding freighter
      Perception: See which way its tail will swing
      Strength: Throw a fallen crane arm out of the way
      Intimidate: Roar the fleeing crew out of your way
      Knowledge (computers): Fire the ship’s brakes by remote link
      Profession (pilot): Race the fire truck across its path
      Reflex: Dodge an engine as it tears loose
      Heal: Patch up a worker who knows a way round
    delay: A wall of spilled cargo rolls across your path
    trap: {name: Exploding thruster, against: reflex, damage: fire}
    twist: {kind: collapse, text: The deck buckles under the freighter’s weight}
  - name: Severed Docking Arm
    area: docking ring
    where: on the severed docking arm
    levels: [8, 20]
    text: The docking tunnel has snapped. Between two emergency airlocks lie thirty feet of open space, one cable and a drifting work pod.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive straight from one airlock to the other
      Climb: Haul yourself across by the cable
      Perception: Spot the moment when the airlocks line up
      Strength: Drag the two ends closer by the cable
      Knowledge (engineering): Work out how a blast of air can fire you across
      Knowledge (computers): Call the work pod over by remote
      Profession (pilot): Jet across the gap in the work pod
      Will: Master your fear and jump into open space
      Heal: Prepare your body for ten seconds of vacuum
    delay: The far airlock swings away, and you must wait for it
    trap: {name: Whirling hull fragment, against: ac, damage: slashing}
  - name: The Battleship’s Jump
    area: docking ring
    where: beside a battleship tearing free
    levels: [11, 20]
    text: A battleship is tearing out of dock with its engines lit. Clamps as big as houses snap, and fuel lines whip round a cargo sled.
    finish: A battleship tears free, snapping clamps and fuel lines round a cargo sled. One ramp is still down. Then it jumps to another star.
    way_out: the battleship’s ramp
    getaway:
      - $who runs for the ramp as the last clamp snaps.
      - The jump drive glows, and the ramp starts to lift.
      - $who leaps for the ramp, with the stars already stretching.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the gap where the dock has split
      Climb: Climb over a broken clamp
      Perception: Spot which clamp will snap next
      Strength: Wrestle a fuel line out of your path
      Knowledge (engineering): Work out where the engines’ blast cannot reach
      Knowledge (computers): Hack the clamps to hold a moment longer
      Profession (pilot): Race the cargo sled under the engines
      Reflex: Duck a whipping fuel line
      Survival: Read the smoke to avoid the engines’ blast
    delay: The engines flare, and pin you behind a clamp
    trap: {name: Engine blast, against: reflex, damage: fire}
  - name: The Void Beast
    area: docking ring
    where: in the grip of a space monster
    levels: [11, 20]
    text: A creature bigger than any ship has forced its tentacles into the dock. It crushes freighters, and gropes toward a parked fighter.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Run along a tentacle and leap off
      Climb: Climb over a crushed freighter
      Perception: Spot the next tentacle before it strikes
      Strength: Tear yourself free of a sucker
      Knowledge (nature): Know what it senses, and give it a false trail
      Knowledge (computers): Turn the dock’s guns on a tentacle
      Profession (pilot): Fly the fighter between the tentacles
      Will: Shut its voice out of your mind
      Stealth: Creep past while it crushes a ship
    delay: A tentacle comes down across the whole dock
    trap: {name: Lashing tentacle, against: ac, damage: bludgeoning}
  - name: Launch Tube
    area: docking ring
    where: in an empty launch tube
    levels: [1, 13]
    text: A greased launch track for fighters runs straight through a ribbed steel tube. Warning lamps show that a launch is due.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint down the launch track, Run hard from rib to rib]
    approaches:
      Fortitude: Keep running in the thin, scorched air
      Acrobatics: Stay upright on the greased track
      Perception: Spot the exit door among the ribs
      Knowledge (computers): Hack the launch system to delay the fighter
      Intimidate: Scare the others faster with talk of the launch
  - name: Cargo Spine
    area: docking ring
    where: along the cargo spine
    levels: [1, 13]
    text: A bare freight road runs between the docks, in half gravity. Numbered doors go by, and a few workers look up.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Cover the road in great low bounds, Run flat out past the bay doors]
    approaches:
      Fortitude: Keep bounding, dock after dock
      Acrobatics: Land each long stride without a skid
      Perception: Spot the cargo hooks before you trip
      Knowledge (computers): Pull up the dock map to find a short cut
      Diplomacy: Call to the workers to keep the road clear
  # Habitat ring
  - name: Capsule Stacks
    area: habitat ring
    where: among the sleeping capsules
    levels: [1, 13]
    text: Workers sleep in drawers, twenty high, along a narrow corridor. Ladders and open drawers block it, and a warden guards the exit.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Cross above it all by the ladders
      Escape Artist: Wriggle under the open drawers
      Perception: Spot an empty capsule open at both ends
      Diplomacy: Ask the warden to open the exit
      Strength: Ram the drawers shut as you come
      Knowledge (computers): Send every drawer the signal to close
      Stealth: Pad by without waking the sleepers
      Reflex: Duck as a drawer shoots out
      Knowledge (local): Recall the short cut through these blocks
    delay: A woken sleeper catches hold of your collar
    trap: {name: Powered drawer, against: ac, damage: bludgeoning}
  - name: Trauma Bay
    area: habitat ring
    where: in the trauma bay
    tone: serious
    levels: [1, 13]
    text: Casualties lie on hover stretchers from wall to wall. Surgical arms work overhead, and a nurse guards the far door.
    finish: Beyond the hover stretchers, the surgical arms and the nurse at the door, an ambulance pod is about to launch.
    way_out: the ambulance pod
    getaway:
      - $who weaves between the stretchers toward the pod.
      - The pod’s beacon starts to turn. Its count is at five.
      - $who is at the pod’s hatch, and the count is at one.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide beneath the hover stretchers
      Bull Rush: Shove a supply cabinet out of the aisle
      Perception: See which aisle the orderlies keep clear
      Bluff: Tell the nurse you are carrying blood
      Steal: Whisk a door pass off a hanging gown
      Knowledge (computers): Hack the patient list to be let through
      Profession (pilot): Steer an empty stretcher down the bay
      Heal: Stop a patient’s bleeding and be waved through
      Reflex: Duck the sweep of a surgical arm
    delay: A surgical arm holds you still for a scan
    trap: {name: Stray defibrillator, against: ac, damage: electricity}
  - name: Refugee Deck
    area: habitat ring
    where: on the refugee deck
    tone: serious
    levels: [1, 13]
    text: A whole colony lives here behind walls of foil blanket. Elders sit by the ration terminal, and the paths are one person wide.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip through the gaps between shelters
      Climb: Take to the pipes above the blankets
      Perception: Spot the most worn path, which leads out
      Diplomacy: Ask the elders for a guide
      Sense Motive: Pick the child who wants to show the way
      Knowledge (computers): Get the deck plan from the terminal
      Heal: Ease a fever and be led straight through
      Linguistics: Decode the painted signs to find the exit
      Fortitude: Run on through the stale, thin air
    delay: The path ends in the middle of a family’s home
    trap: {name: Spliced heater cable, against: reflex, damage: electricity}
  - name: Fire on Deck Twelve
    area: habitat ring
    where: at the fire on Deck Twelve
    levels: [1, 13]
    text: Flame rolls along the ceiling of a row of cabins. The foam system has not fired, and a tracked fire robot stands stalled in smoke.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Overrun: Charge through a burnt-out partition
      Escape Artist: Crawl along beneath the smoke
      Perception: Spot which cabin door is still cool
      Strength: Force a warped fire door
      Diplomacy: Calm the tenants blocking the passage
      Knowledge (computers): Restart the foam system
      Profession (pilot): Drive the fire robot through the flames
      Fortitude: Hold your breath and run through the smoke
      Survival: Read the smoke for the clear side
    delay: Smoke closes in, and you lose your way
    trap: {name: Bursting oxygen line, against: reflex, damage: fire}
    twist: {kind: collapse, text: The ceiling comes down in burning sheets}
  - name: Lifeboat Row
    area: habitat ring
    where: on Lifeboat Row
    levels: [1, 13]
    text: Lifeboat hatches line the passage. An alarm has filled it with families, and a marshal with a tablet is checking every name.
    finish: Families crowd round a marshal with a tablet. Of all the hatches along the passage, one is open on a lifeboat ready to launch.
    way_out: the lifeboat
    getaway:
      - $who pushes through the families toward the open hatch.
      - The ring of lights round the hatch turns from green to red.
      - $who is half inside, and the launch bolts are arming.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Swing along the grab rails overhead
      Bull Rush: Shoulder through the waiting line
      Perception: See the gap open behind the marshal
      Diplomacy: Help the marshal to clear the passage
      Steal: Lift the marshal’s armband so people make way
      Knowledge (computers): Open a crew door from the marshal’s tablet
      Disguise: Put on a life vest and pass as crew
      Reflex: Hurdle a dropped bag as it skids by
      Knowledge (local): Recall which lane is kept clear for crew
    delay: The marshal stops you to check you against the list
    trap: {name: Explosive hatch bolt, against: ac, damage: piercing}
  - name: Methane Quarter
    area: habitat ring
    where: in the methane quarter
    levels: [1, 13]
    text: Tall aliens live here in freezing orange fog, on a floor of slick tar. A visitors’ kiosk has breathing masks and a sealed buggy.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Climb along the pipes above the fog
      Acrobatics: Slide across the slick of frozen tar
      Perception: Make out the beacons through the fog
      Diplomacy: Ask an alien to carry you over
      Knowledge (nature): Know the gesture that makes the aliens step aside
      Knowledge (computers): Make the kiosk release a mask at once
      Profession (pilot): Take the sealed buggy through the fog
      Fortitude: Cross unmasked on a single breath
      Survival: Follow the moving air to the exit
      Escape Artist: Squeeze between the aliens’ legs
    delay: Your mask frosts over, and you must stop to scrape it
    trap: {name: Spark in a gas pocket, against: reflex, damage: fire}
  - name: Low-Gravity Nursery
    area: habitat ring
    where: in the low-gravity nursery
    tone: light
    levels: [1, 10]
    text: Toddlers of nine species bounce off the padded walls. The robot nanny has decided that it is nap time, and that this includes you.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce wall to wall over the cots
      Escape Artist: Wriggle through the play tunnel
      Perception: Spot the latch set above toddler height
      Bluff: Tell the nanny you have a note from home
      Strength: Pull free of a toddler with suckers
      Knowledge (computers): Mark yourself as collected by a parent
      Perform (sing): Sing the whole room to sleep
      Reflex: Dodge an incoming infant
      Stealth: Tiptoe past while the nanny counts heads
    delay: The nanny tucks you in, very firmly
    trap: {name: Hurled building block, against: ac, damage: bludgeoning}
  - name: Gravball Court
    area: habitat ring
    where: on the gravball court
    tone: light
    levels: [1, 13]
    text: Gravity flips whenever the scoreboard flashes. Two armoured teams tumble after a ball, and the referee thinks you are playing.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Land on your feet as gravity flips
      Overrun: Charge through the defenders
      Perception: See the scoreboard flicker before a flip
      Feint: Fake left and run past the goalkeeper
      Steal: Snatch the ball and throw it to draw the teams off
      Bluff: Claim a foul so the referee stops play
      Knowledge (computers): Hack the scoreboard so you fall toward the exit
      Reflex: Duck a falling player
      Perform (act): Fake an injury and be carried to the far exit
    delay: You are sent to the penalty box, which is on the ceiling
    trap: {name: Ball at full speed, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: Each flip of gravity puts a different exit out of reach}
  - name: Boarding Action
    area: habitat ring
    where: in the thick of a boarding action
    levels: [8, 20]
    text: An army of raiders has blasted into the avenue. It trades fire with marines, round a sentry gun and an empty walking tank.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive from doorway to doorway
      Overrun: Smash through the raiders’ flank
      Perception: Hear the sentry gun run out, and go
      Diplomacy: Call on the marines for covering fire
      Disable Device: Set off a raider’s smoke grenade for cover
      Knowledge (computers): Turn the sentry gun to face the wall
      Profession (pilot): March the walking tank through the fight
      Will: Stand up and run into the crossfire
      Stealth: Crawl through the rubble, unseen by either side
    delay: A burst of fire pins you behind a doorstep
    trap: {name: Plasma grenade, against: reflex, damage: fire}
  - name: The Ring Breaks
    area: habitat ring
    where: where the habitat ring is breaking
    levels: [11, 20]
    text: The ring is tearing apart. Streets of homes drift away, held by cables and a flickering force field. A hover van spins in the gap.
    finish: The ring is tearing apart. Past cables, drifting homes and a hover van, one whole district is sealing its doors and floating free.
    way_out: the departing district
    getaway:
      - $who starts across the drifting wreckage.
      - The last cables snap, and the district’s doors begin to close.
      - $who leaps for the doors across a widening gap.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap from one drifting roof to the next
      Climb: Haul yourself across on a cable
      Perception: Spot two streets drifting together
      Strength: Drag a drifting wall close enough to cross
      Knowledge (engineering): Work out which cable will hold
      Knowledge (computers): Boost the force field to bridge the gap
      Profession (pilot): Fly the hover van through the wreckage
      Will: Keep going with only stars beneath you
      Survival: Read the escaping air to time your jump
    delay: Your piece of street turns, and faces the wrong way
    trap: {name: Snapping cable, against: reflex, damage: slashing}
  - name: The Hive
    area: habitat ring
    where: in homes overrun by an alien hive
    levels: [11, 20]
    text: An alien hive has filled these homes with resin and eggs. Its queen, as long as a train, uncoils beside a wrecked army truck.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze between the eggs without touching one
      Climb: Climb over the queen on ropes of resin
      Perception: Spot the eggs that are about to hatch
      Strength: Smash through a wall of resin
      Knowledge (nature): Know the scent that makes the hive ignore you
      Knowledge (computers): Set off the truck’s alarm to draw the queen
      Intimidate: Threaten the eggs until the queen backs off
      Reflex: Dodge the queen’s stabbing tail
      Stealth: Creep past behind the queen
    delay: Resin glues your boots to the floor
    trap: {name: Spray of acid, against: reflex, damage: acid}
  - name: The Broken Seconds
    area: habitat ring
    where: in a street where time has broken
    levels: [11, 20]
    text: A time weapon has frozen this street in mid-explosion. Flames and rubble hang still, and lurch on whenever the device flickers.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring across the hanging rubble
      Climb: Climb a wall that is halfway through falling
      Perception: Spot the flicker that warns of time restarting
      Strength: Push a hanging girder out of your way
      Knowledge (engineering): Work out where the rubble will fly next
      Knowledge (computers): Hack the device to freeze time for longer
      Reflex: Dive clear as the explosion lurches on
      Survival: Read the frozen smoke to find a safe path
      Escape Artist: Squeeze between two frozen sheets of flame
    delay: You run the same ten steps three times
    trap: {name: Unfrozen blast, against: reflex, damage: fire}
  - name: The Long Curve
    area: habitat ring
    where: on the Long Curve
    levels: [1, 13]
    text: The ring’s main avenue curves upward, ahead and behind, until it meets the ceiling. Map screens line it, and a few people cross.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run the avenue that never stops rising, Stretch your stride down the centre line]
    approaches:
      Fortitude: Keep up the pace as the spin drags at you
      Acrobatics: Lean against the sideways pull of the spin
      Perception: Look up the curve to see what lies ahead
      Knowledge (computers): Get the best route from a map screen
      Diplomacy: Call to the people ahead to stand clear
  - name: Freshly Polished Corridor
    area: habitat ring
    where: in a freshly polished corridor
    tone: light
    levels: [1, 10]
    text: A cleaning robot has spent six years getting this corridor perfect. It turns to look at you, and then at your boots.
    covers: [open, default]
    types: [dead-sprint]
    sprint: ['Pound down the middle, leaving prints', Build up speed and do not try to turn]
    approaches:
      Fortitude: Run on through the fumes of the polish
      Acrobatics: Slide the whole way on your knees
      Perception: Spot the one dull strip with some grip
      Knowledge (computers): Assign the robot to another corridor
      Diplomacy: Praise the shine until the robot lets you by
  # Farm decks
  - name: Hydroponic Racks
    area: farm decks
    where: among the hydroponic racks
    levels: [1, 13]
    text: Racks of plants slide on rails under violet lamps, opening one aisle at a time. A hover lift hums beside the controls.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up a rack and along the top
      Escape Artist: Slither between two trays
      Perception: Spot which racks are about to part
      Strength: Shove a rack aside
      Disable Device: Slip the brake on a rack’s wheel
      Knowledge (computers): Open a straight aisle at the controls
      Profession (pilot): Fly the hover lift over the racks
      Reflex: Spring out as the aisle closes
      Survival: Follow the trickling water to the far side
    delay: The aisle closes, and you have to back out
    trap: {name: Burst nutrient line, against: reflex, damage: acid}
    twist: {kind: moving, text: 'The racks slide, and the open aisle leads somewhere new'}
  - name: Algae Vats
    area: farm decks
    where: over the algae vats
    levels: [1, 13]
    text: Narrow walkways cross vats of green sludge. Steel paddles sweep round at knee height, run from a control post in the middle.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump each paddle as it comes
      Swim: Swim across through the sludge
      Perception: Spot the walkway that the paddles miss
      Strength: Hold a paddle back and step past
      Knowledge (engineering): Work out which pin to pull to stop the paddles
      Knowledge (computers): Pause the stirring at the control post
      Fortitude: Keep your head in the reek of the vats
      Survival: Tell firm crust from floating scum
      Climb: Cross by the feed pipe overhead
    delay: You go in to the waist, and the sludge holds on
    trap: {name: Stirring paddle, against: ac, damage: bludgeoning}
  - name: The Reservoir
    area: farm decks
    where: at the station’s reservoir
    levels: [1, 13]
    text: All the station’s water lies here, cold and deep. A jet ski is tied beside a row of pumps and their console.
    finish: Deep water swirls round a row of pumps, a console and a jet ski. On the far side, a massive flood door is closing.
    way_out: the flood door
    getaway:
      - $who starts across the pumps toward the flood door.
      - The flood door is half shut, and $who is nearly over.
      - $who dives for the last of the gap.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Swim wide of the pumps
      Acrobatics: Leap from one pump to the next
      Perception: Spot the ledge just under the surface
      Strength: Drag a pump’s cover shut to stop its pull
      Disable Device: Unlock the walkway over the pumps
      Knowledge (computers): Shut down the pumps from the console
      Profession (pilot): Race the jet ski across
      Fortitude: Push on through the icy water
      Survival: Read the ripples to avoid the pumps’ pull
    delay: A pump sucks you flat against its grille
    trap: {name: Pump surge, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The current drags you down a pipe and out at the last tank}
  - name: Grain Deck
    area: farm decks
    where: out on the grain deck
    levels: [1, 13]
    text: Wheat stands head high under a painted sky. A line of driverless harvesters is coming through it toward you.
    finish: Driverless harvesters cut the tall wheat in line. Beyond them, a grain truck is entering a tunnel whose door seals behind it.
    way_out: the grain truck
    getaway:
      - The wheat parts in a line as $who makes for the truck.
      - The truck gathers speed, with $who running alongside.
      - $who grabs the back of the truck as it reaches the tunnel.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Trample a road through the wheat
      Climb: Go over a harvester by its ladder
      Perception: Locate each harvester by its sound
      Knowledge (nature): Tell where the wheat is thin enough to run
      Strength: Wrench a harvester off its course
      Knowledge (computers): Send the harvesters a halt code
      Profession (pilot): Take the controls of a harvester
      Reflex: Throw yourself clear of the blades
      Survival: Keep to one furrow through the tall crop
      Escape Artist: Slip between two harvesters in the line
    delay: You lose all direction in the tall wheat
    trap: {name: Harvester blades, against: reflex, damage: slashing}
  - name: Cricket Farm
    area: farm decks
    where: in the cricket farm
    tone: light
    levels: [1, 10]
    text: Nine million crickets, farmed for food, are out of their boxes. The farmer stands by the thermostat, keeping his mouth shut.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Bull Rush: Burst through the stacked boxes
      Escape Artist: Wriggle under the netting
      Perception: Find the door under its coat of crickets
      Knowledge (nature): Lure them aside, knowing that they love light
      Diplomacy: Ask the farmer to point the way out
      Knowledge (computers): Chill the room until the crickets doze
      Fortitude: Run through without swallowing
      Stealth: Move so softly that none of them jumps
      Will: Ignore what is going down your collar
    delay: They are in your ears, and they are singing
    trap: {name: Industrial bug zapper, against: reflex, damage: electricity}
  - name: Fungus Galleries
    area: farm decks
    where: in the fungus galleries
    levels: [1, 13]
    text: Pale shelves of fungus have grown across these unlit tunnels. They puff spores at a touch, and the fan controls are furred over.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Ease between the shelves, touching none
      Overrun: Crash through the soft growth
      Perception: Make out the exit sign under the mould
      Knowledge (nature): Tell which fungus is safe to push through
      Strength: Tear a whole shelf off the wall
      Knowledge (computers): Start the fans and clear the air
      Fortitude: Keep going with spores in your chest
      Heal: Bind a wet filter over nose and mouth
      Survival: Follow the pickers’ tracks in the mould
    delay: A fungus bursts in your face and leaves you choking
    trap: {name: Caustic spore cloud, against: reflex, damage: acid}
  - name: Weather Garden
    area: farm decks
    where: in the weather garden
    tone: light
    levels: [1, 13]
    text: This park makes its own weather. A child has the controls, so there is snow, wind and thunder at once. The mower has bolted.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide across the frozen lawn
      Bull Rush: Put your head down into the gale
      Perception: Spot the strip of fine weather
      Diplomacy: Ask the child nicely for sunshine
      Steal: Whisk the controls away from the child
      Knowledge (computers): Turn on the weather’s parental lock
      Profession (pilot): Board the runaway mower and steer
      Fortitude: Run on through hail, heat and snow
      Survival: Read the little clouds and stay dry
    delay: A very small blizzard follows you about
    trap: {name: Scale-model lightning, against: reflex, damage: electricity}
  - name: Breached Biodome
    area: farm decks
    where: in the breached biodome
    levels: [8, 20]
    text: A predator the size of a shuttle is loose in the station’s jungle. It wears a control collar, and stands over a keeper’s jeep.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Cross by the vines, above its reach
      Acrobatics: Tumble between its legs
      Perception: Spot its flank among the leaves
      Knowledge (nature): Know the blind spot of such a hunter
      Intimidate: Face it and roar until it gives ground
      Knowledge (computers): Send the sleep signal to its collar
      Profession (pilot): Race the jeep through the jungle
      Reflex: Drop flat as its tail comes round
      Stealth: Creep past it through the ferns
    delay: It stands over your hiding place, breathing
    trap: {name: Torn electric fence, against: reflex, damage: electricity}
  - name: The Burst Ocean Tank
    area: farm decks
    where: under the bursting ocean tank
    levels: [11, 20]
    text: The fish farm’s tank has burst, and a whole sea is pouring over the fields. Barns and a hover tractor spin past the floodgates.
    finish: A sea pours from a burst tank, sweeping barns and a hover tractor across the fields. A floodgate ten feet thick is coming down.
    way_out: the floodgate
    getaway:
      - $who plunges through the flood toward the gate.
      - The gate is halfway down, and the water roars beneath it.
      - $who is swept toward the last yard of the gap.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Swim with the flood, clear of the wreckage
      Acrobatics: Leap from one floating roof to the next
      Perception: Spot a ridge that is still above water
      Strength: Shove a floating barn out of your path
      Knowledge (engineering): Work out which part of the tank will burst next
      Knowledge (computers): Open the field drains by remote
      Profession (pilot): Ride the hover tractor over the waves
      Fortitude: Hold your breath as a wave rolls over you
      Survival: Read the flood for a current going your way
    delay: A wave carries you back across the field
    trap: {name: Wall of water, against: reflex, damage: bludgeoning}
  - name: The Fallen Sun
    area: farm decks
    where: where the artificial sun has fallen
    levels: [11, 20]
    text: The farm’s artificial sun has come off its rail, and is rolling through the orchards in a firestorm. A water truck stands near.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the molten trench that it leaves
      Climb: Climb along the broken rail, above the fire
      Perception: Spot an unburnt lane through the trees
      Strength: Tear open a water pipe to douse a path
      Knowledge (engineering): Work out which way the sun will roll
      Knowledge (computers): Dim the sun with an emergency code
      Profession (pilot): Drive the water truck through the flames
      Fortitude: Run on through the blistering heat
      Survival: Read the wind to stay clear of the firestorm
    delay: The sun rolls across your path, and you must wait
    trap: {name: Solar flare, against: reflex, damage: fire}
  - name: The Runaway Jungle
    area: farm decks
    where: in a jungle growing out of control
    levels: [11, 20]
    text: A machine for greening dead planets has switched on. Trees burst through the deck in seconds, and flowers snap like jaws.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze between two trunks before they meet
      Climb: Ride a growing vine over the thicket
      Perception: Spot the deck bulging where a tree will rise
      Strength: Force a flower’s jaws apart
      Knowledge (nature): Tell which flowers bite, and go round them
      Knowledge (computers): Hack the machine to pause the growth
      Reflex: Dodge a tree as it bursts from the deck
      Fortitude: Run on through clouds of poisonous pollen
      Survival: Follow a trail where the growth is slowest
    delay: A tree lifts you forty feet, and you must climb down
    trap: {name: Snapping flower, against: ac, damage: piercing}
  - name: Sunlamp Avenue
    area: farm decks
    where: under the sunlamps
    levels: [1, 13]
    text: A service road runs straight between orchards, beneath a row of lamps too bright to look at. Pickers rest in the shade.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint from one patch of shade to the next, Run hard down the white-hot road]
    approaches:
      Fortitude: Bear the full heat of the lamps
      Acrobatics: Skip over the fallen fruit
      Perception: Spot the end of the road through the glare
      Knowledge (computers): Dim the lamps from a roadside box
      Diplomacy: Get the pickers to pull their ladders in
  - name: Drained Canal
    area: farm decks
    where: along the drained canal
    levels: [1, 13]
    text: An irrigation canal lies empty between the fields, smooth and straight. A display on the bank counts down to the next watering.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Race along the bed of the canal, Splash flat out through the last puddles]
    approaches:
      Fortitude: Hold your speed through the clinging silt
      Acrobatics: Run high on the wall, above the slime
      Perception: Spot the rungs that lead out
      Knowledge (computers): Hack the display to delay the water
      Intimidate: Shout the countdown at those who lag
  # Engineering
  - name: Reactor Gallery
    area: engineering
    where: in the reactor gallery
    levels: [1, 13]
    text: A catwalk circles the reactor’s blue glare. A console moves lead shields along it, and an engineer waves you back.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go round on the outside of the rail
      Acrobatics: Dash and roll from shield to shield
      Perception: Hear the radiation meters warn of hot spots
      Strength: Push a lead shield along beside you
      Bluff: Tell the engineer you are the repair crew
      Knowledge (computers): Line up the shields from the console
      Fortitude: Run through the radiation and fight the sickness
      Heal: Judge how long you can safely run in the glare
      Knowledge (engineering): Work out where the shielding is thickest
    delay: An alarm drops a lead shield on either side of you
    trap: {name: Jet of reactor steam, against: reflex, damage: fire}
  - name: Air Plant
    area: engineering
    where: among the fans of the air plant
    levels: [1, 13]
    text: The way lies through a duct with three fans, each twice your height. A control box makes them turn slowly, then fast.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive between the blades as they slow
      Climb: Drag yourself along the duct’s seams
      Perception: Hear the motors drop before they slow
      Strength: Jam a blade with a length of pipe
      Disable Device: Slip the drive belt off its wheel
      Knowledge (computers): Slow the fans from the control box
      Reflex: Snatch your legs clear of a blade
      Survival: Feel the wind drop, and time your run
      Escape Artist: Squeeze through the filter beside a fan
    delay: The fans speed up and flatten you against a filter
    trap: {name: Fan blade, against: reflex, damage: slashing}
    twist: {kind: setback, text: The fans reverse and blow you back down the duct}
  - name: Waste Compactor
    area: engineering
    where: in the waste compactor
    levels: [1, 13]
    text: Steel walls are closing on a pit of scrap and sludge. A bulldozer sits under the operator’s window and a service panel.
    finish: Steel walls close on scrap, sludge and a bulldozer. Past the operator’s window and a service panel, a garbage ship is leaving.
    way_out: the garbage ship
    getaway:
      - $who scrambles over the scrap toward the garbage ship.
      - The walls boom inward. The ship’s door starts to close.
      - $who is on the last heap, level with the narrowing door.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Scramble up the scrap as it rises
      Escape Artist: Slip through the last gap by the wall
      Perception: Spot the hatch behind the rubbish
      Strength: Brace the walls apart with a girder
      Diplomacy: Plead with the operator to stop the walls
      Knowledge (computers): Stop the walls from the service panel
      Profession (pilot): Drive the bulldozer through the scrap
      Constitution: Wade on through the reeking sludge
      Appraise: Pick a girder strong enough to jam the walls
    delay: The scrap shifts and traps your leg
    trap: {name: Springing sheet metal, against: ac, damage: slashing}
  - name: The Great Bearing
    area: engineering
    where: at the great bearing
    levels: [1, 13]
    text: Here the spinning ring meets the still hub. One floor races past the other, and a shuttle car waits by a control post.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump to the moving floor and roll
      Climb: Catch a passing ladder and hang on
      Perception: Spot a clear landing place coming round
      Strength: Haul on the brake lever to slow the floor
      Knowledge (engineering): Work out where the floor moves slowest
      Knowledge (computers): Summon a ramp from the control post
      Profession (pilot): Match the floor’s speed in the shuttle car
      Will: Fight the dizziness and step across
      Survival: Judge the speed by the wind off the floor
    delay: You land badly and are carried the long way round
    trap: {name: Exposed gear teeth, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: 'The ring turns, and its doorways pass one after another'}
  - name: Freight Lift Shaft
    area: engineering
    where: at the freight lift shaft
    levels: [1, 13]
    text: Platforms as big as houses rise and fall in an open shaft. An operator works the controls, beside a parked hover bike.
    finish: Platforms rise and fall in a shaft, past an operator and a hover bike. One is an express, and steel doors will seal behind it.
    way_out: the express platform
    getaway:
      - Horns sound on the express platform. $who heads for it.
      - The platform’s gates fold shut, and it starts to rise.
      - The platform is at head height, and $who springs for the edge.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump from one platform to the next
      Climb: Work round the shaft by the guide rails
      Perception: Spot which platform will come level next
      Diplomacy: Get the operator to hold a platform
      Disable Device: Unhook the safety gate
      Knowledge (computers): Bring two platforms level by remote
      Profession (pilot): Steer the hover bike between the platforms
      Will: Master your fear of the drop, and jump
      Stealth: Ride across unseen among the freight
    delay: Your platform sinks two decks before you can get off
    trap: {name: Passing counterweight, against: reflex, damage: bludgeoning}
  - name: Robot Repair Shop
    area: engineering
    where: in the robot repair shop
    tone: light
    levels: [1, 13]
    text: Half-mended robots crowd the benches, and a pair of legs is out for a walk. The repair system thinks you could do with some work.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle out of the repair clamps
      Overrun: Charge through a line of headless robots
      Perception: Spot the door behind the spare torsos
      Bluff: Tell the system that you are already repaired
      Disable Device: Switch off the arm that is reaching for you
      Knowledge (computers): Mark yourself as fixed on the job list
      Profession (pilot): Hop on the pair of legs and steer
      Reflex: Dodge a well-meant rivet
      Disguise: Put on a spare head and clank out
    delay: You are held down, oiled and given a sticker
    trap: {name: Eager rivet gun, against: ac, damage: piercing}
  - name: Cable Crawlway
    area: engineering
    where: in the cable crawlway
    levels: [1, 13]
    text: The passage shrinks to a crawl between bundles of hot cable. Some are bare, and a breaker panel blinks beside a bolted grille.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Worm along with your elbows in
      Bull Rush: Drive the grille out with your shoulder
      Perception: Spot bare wire by its blue spark
      Disable Device: Spin the bolts out of the grille
      Strength: Drag a cable bundle out of the way
      Knowledge (computers): Kill the current at the breaker panel
      Will: Keep crawling as the walls press in
      Survival: Follow the cool air to the opening
      Knowledge (engineering): Work out which cables are safe to touch
    delay: Your belt snags where you cannot reach it
    trap: {name: Bare cable, against: ac, damage: electricity}
  - name: Gravity Test Room
    area: engineering
    where: in the gravity test room
    tone: light
    levels: [1, 13]
    text: Each floor tile has a different planet’s gravity. A technician with a tablet is eating his lunch, some of it off the ceiling.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Bound across on the low-gravity tiles
      Climb: Climb along the ceiling, above the tiles
      Perception: Spot the light tiles by the floating crumbs
      Strength: Crawl across the heaviest tile
      Diplomacy: Ask the technician to turn the gravity down
      Knowledge (computers): Set every tile to normal on the tablet
      Fortitude: Stay conscious at six times your weight
      Linguistics: Decode the planet signs on the tiles
      Survival: Test each tile by tossing a crust on it
    delay: One foot weighs nothing, and the other weighs a ton
    trap: {name: Very heavy dropped wrench, against: ac, damage: bludgeoning}
  - name: Failing Fusion Core
    area: engineering
    where: beside the failing fusion core
    levels: [8, 20]
    text: A small star is slipping out of its magnets. Plasma lashes the bridge beside it, near a console and a shielded truck.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the gaps melted in the bridge
      Climb: Swing along the bridge’s shaded underside
      Perception: See the star bulge, and run before it flares
      Strength: Heave a magnet back into line
      Knowledge (engineering): Work out where the magnets still shield you
      Knowledge (computers): Steady the field from the console
      Profession (pilot): Drive the shielded truck over the bridge
      Fortitude: Run on while your hair smoulders
      Heal: Wrap your skin against the burning light
      Escape Artist: Crawl through a magnet’s cooling sleeve
    delay: The magnets seize every buckle that you wear
    trap: {name: Plasma arc, against: reflex, damage: fire}
    twist: {kind: collapse, text: The middle of the bridge softens and sags away}
  - name: The Captive Black Hole
    area: engineering
    where: beside an escaping black hole
    levels: [11, 20]
    text: The black hole that powers the station is loose. Walkways bend toward it, and a repair pod strains on its chain by the controls.
    finish: A loose black hole is swallowing the walkways, the controls and a repair pod. Beyond it, a teleporter has power for one last trip.
    way_out: the teleporter
    getaway:
      - $who works round the black hole toward the teleporter.
      - The teleporter lights up, and its cables start to tear.
      - $who is one stride from the teleporter’s beam.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Swing round the black hole and let go
      Climb: Haul yourself along a walkway against the pull
      Perception: Spot the real path through the bent light
      Strength: Drag yourself forward at ten times your weight
      Knowledge (engineering): Work out how close you can safely pass
      Knowledge (computers): Weaken its pull from the controls
      Profession (pilot): Fly the repair pod round it for speed
      Fortitude: Stay conscious as it stretches you
      Survival: Watch the debris to find where the pull is weak
    delay: Time slows for you, while the others race on
    trap: {name: Crushing gravity, against: reflex, damage: bludgeoning}
  - name: The War Robot Foundry
    area: engineering
    where: in the war robot foundry
    levels: [11, 20]
    text: The foundry has gone rogue, and is building war robots five floors tall. They step off the line firing, through molten steel.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap a river of molten steel
      Climb: Climb over a half-built robot
      Perception: Spot a robot whose eyes are not yet fitted
      Strength: Tip a vat of steel at a robot’s feet
      Bluff: Tell the robots that you are their commander
      Knowledge (computers): Hack a robot to turn on the others
      Profession (pilot): Take the controls of an unfinished robot
      Reflex: Dodge a giant steel foot
      Stealth: Sneak past the robots in the smoke
    delay: A robot steps into your path and opens fire
    trap: {name: Robot’s cannon, against: ac, damage: fire}
  - name: The Star Drive
    area: engineering
    where: inside the waking star drive
    levels: [11, 20]
    text: The station’s mile-long star drive is starting, with you inside. Huge rings spin up, and lightning jumps from them to a rail car.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive through a gap in a spinning ring
      Climb: Cling to a ring and ride it over the top
      Perception: Spot the moment when the rings line up
      Strength: Jam a ring with a steel beam
      Knowledge (engineering): Work out the order in which the rings fire
      Knowledge (computers): Hack the drive to delay its start
      Profession (pilot): Race the rail car between the rings
      Fortitude: Run on as the current crawls over you
      Survival: Feel the static build, and run between bolts
    delay: A ring’s magnets pin you by your gear
    trap: {name: Drive lightning, against: reflex, damage: electricity}
  - name: Coolant Main
    area: engineering
    where: along the coolant main
    levels: [1, 13]
    text: A pipe as wide as a road runs off into the distance, white with frost. Valve stations and gauges mark its flat top.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound along the top of the pipe, Sprint from one valve station to the next]
    approaches:
      Fortitude: Gulp the freezing air and run on
      Acrobatics: Keep your footing on the frost
      Perception: Spot the strip that is free of ice
      Knowledge (computers): Warm the pipe at a valve station
      Diplomacy: Call out the icy patches to the others
  - name: Accelerator Tunnel
    area: engineering
    where: in the accelerator tunnel
    levels: [1, 13]
    text: Ring after ring of magnets lines a bare, straight tunnel. A rising hum and a wall display say that the beam is charging.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run hard through ring after ring, Sprint while the hum climbs]
    approaches:
      Fortitude: Run through the ache that the hum brings
      Acrobatics: Hurdle the foot of each magnet
      Perception: Spot the marked lane clear of the beam
      Knowledge (computers): Put the beam on hold at the display
      Intimidate: Scare the others faster with talk of the beam
  # Command decks
  - name: Traffic Control
    area: command decks
    where: in traffic control
    levels: [1, 13]
    text: Rows of controllers guide two hundred ships round a huge hologram map. The duty officer stands between their desks and the door.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault over the rows of desks
      Bull Rush: Barge along behind the chairs
      Perception: Spot the door through the hologram
      Bluff: Send the duty officer to a false emergency
      Steal: Palm a door key from a console
      Knowledge (computers): Raise an alert that draws every eye
      Linguistics: Decode the map’s labels to find a short cut
      Stealth: Sneak along behind the back row
      Reflex: Sidestep a chair as it shoots back
    delay: The duty officer plants himself in your way
    trap: {name: Shorting console, against: reflex, damage: electricity}
  - name: The Brig
    area: command decks
    where: in the station’s jail
    levels: [1, 13]
    text: Prisoners shout from behind humming energy screens. The walk between the cells has two barred gates and a jailer at a lock desk.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze through a gate’s meal hatch
      Bull Rush: Hit a gate before it latches
      Perception: Notice the gate that has not locked
      Intimidate: Frighten the jailer into opening up
      Steal: Snatch the key card from the desk
      Knowledge (computers): Cycle both gates from the lock desk
      Disguise: Pass as an escort come for a prisoner
      Fortitude: Edge round a gate, taking a screen’s shock
      Knowledge (local): Cite the rule that lets lawyers through
    delay: Both gates lock, with you between them
    trap: {name: Flaring energy screen, against: reflex, damage: electricity}
  - name: Data Core
    area: command decks
    where: inside the data core
    levels: [1, 13]
    text: Black computer towers stand close together in freezing mist. The station’s mind watches through cameras, and asks your business.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Edge sideways between the towers
      Climb: Go up a tower by its drive handles
      Perception: Trace the floor lights through the mist
      Diplomacy: Persuade the station’s mind to let you by
      Disable Device: Pop the catch on a floor hatch
      Knowledge (computers): Grant yourself access at a tower’s port
      Stealth: Move only as the cameras turn away
      Fortitude: Keep your limbs working in the cold
      Linguistics: Decode the towers’ numbers to find the exit
    delay: The towers slide together and box you in
    trap: {name: Fire suppressant blast, against: reflex, damage: cold}
  - name: Cryo Vault
    area: command decks
    where: in the cryo vault
    levels: [1, 13]
    text: Soldiers sleep in frosted pods, hung in rows from a moving rail. A forklift stands by a medic at a monitor.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Climb on a pod and ride it along the rail
      Acrobatics: Slide under the rows on the iced floor
      Perception: Spot the gap where a pod is missing
      Bluff: Send the medic off to a waking soldier
      Reposition: Swing a pod out of your path
      Knowledge (computers): Halt the rail from the monitor
      Profession (pilot): Drive the forklift down the row
      Fortitude: Push through the spilling cold
      Heal: Fix a sleeper’s dose, and the medic lets you by
    delay: Your hand freezes fast to a pod
    trap: {name: Venting pod, against: reflex, damage: cold}
  - name: Commander’s Dock
    area: command decks
    where: at the commander’s private dock
    levels: [1, 13]
    text: An honour guard lines the commander’s private dock. Gun turrets track all that moves, past a parked hover bike.
    finish: Past an honour guard, two gun turrets and a hover bike, the commander’s yacht stands open. No ship here is faster.
    way_out: the commander’s yacht
    getaway:
      - $who runs down the line of guards toward the yacht.
      - The yacht’s engines wake, and its clamps fold back.
      - $who is at the top of the steps, and the hatch is moving.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Break through the rank of guards
      Feint: Draw the turrets one way and go the other
      Perception: Spot the gap that neither turret covers
      Bluff: Announce urgent orders for the commander
      Trip: Sweep the end guard’s legs away
      Knowledge (computers): List yourself as a friend to the turrets
      Profession (pilot): Race the hover bike along the dock
      Stealth: Slip along behind the guards’ backs
      Reflex: Dive as a turret locks on
      Knowledge (local): Recall the salute that gets a courier through
    delay: Two guards cross their rifles in front of you
    trap: {name: Sentry turret, against: ac, damage: fire}
  - name: Embassy Reception
    area: command decks
    where: at the embassy reception
    tone: light
    levels: [1, 13]
    text: Diplomats of twelve species block the room. The translator is faulty, the drinks cart flies, and one guest looks like the buffet.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip between two sets of tentacles
      Bull Rush: Barge through the ambassadors
      Perception: Spot the waiters’ door behind the buffet
      Diplomacy: Excuse yourself politely to twelve species
      Sense Motive: Tell which guest is willing to step aside
      Knowledge (computers): Make the translator say “Stand aside”
      Profession (pilot): Fly the drinks cart through the guests
      Fortitude: Down an ammonia toast so that you may leave
      Perform (dance): Dance an alien farewell all the way to the door
    delay: Your wave was a marriage proposal, and you must explain
    trap: {name: Affectionate stinger, against: ac, damage: piercing}
  - name: Laser Corridor
    area: command decks
    where: in the laser corridor
    levels: [1, 13]
    text: Cutting beams sweep a white corridor in a shifting grid. Mirrored wall plates turn them, and a palm reader glows at each end.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Twist through the grid in one tumble
      Climb: Brace along the ceiling, above the beams
      Perception: Catch the point where the pattern repeats
      Strength: Rip off a mirrored plate for a shield
      Disable Device: Tilt a mirror and open a gap
      Knowledge (computers): Hack the palm reader to stop the beams
      Will: Edge on calmly as a beam passes your throat
      Survival: Follow the guards’ scuffs on the floor
      Knowledge (engineering): Work out a safe path from the mirrors’ angles
    delay: The grid tightens and holds you on one leg
    trap: {name: Cutting laser, against: ac, damage: fire}
  - name: The Main Gun
    area: command decks
    where: inside the station’s main gun
    levels: [8, 20]
    text: The station’s ship-killing gun is test firing. It slams back across the deck with each shot, past the gunners and a shell truck.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under the gun between shots
      Climb: Climb over the top of the gun
      Perception: Catch the lamp that warns of each shot
      Strength: Roll a one-ton shell out of the way
      Intimidate: Bellow at the gunners to hold fire
      Knowledge (computers): Hack the gun to make it stop and reload
      Profession (pilot): Race the shell truck across the deck
      Fortitude: Keep your feet and wits through the blast
      Stealth: Cross behind the gunners as they brace
    delay: The blast leaves you deaf and facing the wrong way
    trap: {name: Recoiling gun, against: reflex, damage: bludgeoning}
  - name: The Warship’s Beam
    area: command decks
    where: on a command deck under fire
    levels: [11, 20]
    text: An unknown warship is carving up this deck with a beam as wide as a street. Officers flee past the shield controls.
    finish: A warship’s beam is carving up the deck. Past fleeing officers and the shield controls, an escape ship is counting down.
    way_out: the escape ship
    getaway:
      - $who runs through the smoke toward the escape ship.
      - The countdown reaches five, and the beam swings closer.
      - $who is at the hatch, and the count is at one.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the glowing trench cut by the beam
      Climb: Climb across on the torn ceiling cables
      Perception: Spot the glow where the beam will strike next
      Strength: Heave a fallen wall out of the way
      Diplomacy: Rally the officers to clear a path
      Knowledge (computers): Raise a shield over your route
      Reflex: Dive aside as the beam sweeps past
      Fortitude: Run on through the searing heat
      Heal: Patch up an officer who knows a way round
    delay: The beam cuts the deck in front of you
    trap: {name: Warship’s beam, against: reflex, damage: fire}
  - name: The Psychic Prisoner
    area: command decks
    where: where a psychic weapon has broken loose
    levels: [11, 20]
    text: A giant alien brain has burst from its tank, by a control desk. It folds steel walls like paper, and moves marines like puppets.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive through a gap in the folding walls
      Overrun: Charge through the line of enslaved marines
      Perception: Spot a wall shiver before it folds
      Strength: Hold two walls apart and push through
      Bluff: Think hard of a false route to fool the brain
      Knowledge (computers): Sedate the brain from the control desk
      Will: Resist its order to kneel
      Stealth: Empty your mind and creep past unnoticed
      Heal: Shock a marine awake so that he lets you by
    delay: Your legs walk you the wrong way
    trap: {name: Hurled steel wall, against: ac, damage: bludgeoning}
  - name: The Doomsday Vault
    area: command decks
    where: in the doomsday missile vault
    levels: [11, 20]
    text: Missiles built to crack planets are swinging into their launch tubes. Guard robots fire from the racks, past a loading truck.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap from one moving missile to the next
      Climb: Climb a rack, above the robots’ fire
      Perception: Spot which launch tube is empty, and cross there
      Strength: Swing a missile round to shield you
      Bluff: Tell the guard robots that you are an inspector
      Knowledge (computers): Hack the guard robots to look away
      Profession (pilot): Race the loading truck under the missiles
      Reflex: Dodge a missile as it swings past
      Stealth: Sneak past the robots behind a warhead
    delay: A missile as long as a train slides across your path
    trap: {name: Guard robot’s laser, against: ac, damage: fire}
  - name: Hall of Lost Ships
    area: command decks
    where: in the Hall of Lost Ships
    levels: [1, 13]
    text: A long, bare hall is carved with the names of crews that never came back. It has a map screen, and a single sentry.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run the length of the wall of names, Sprint down the middle of the hall]
    approaches:
      Fortitude: Keep up your pace for the whole long hall
      Acrobatics: Take the shallow steps without slowing
      Perception: Find the door set flush among the names
      Knowledge (computers): Find a short cut on the map screen
      Diplomacy: Ask the sentry to open the far door
  - name: Marines’ Assault Range
    area: command decks
    where: on the marines’ assault range
    tone: light
    levels: [1, 13]
    text: The long range is between sessions. Hologram enemies pop up to jeer, and the scoring system has started to time you.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Go all out for the range record, Charge straight through the holograms]
    approaches:
      Fortitude: Finish the course built to break marines
      Acrobatics: Hurdle the target rails
      Perception: Tell the solid posts from the holograms
      Knowledge (computers): Set the range to its easiest level
      Intimidate: Drive the others on like a drill sergeant
