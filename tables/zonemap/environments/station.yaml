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
    ending: She lives, and gives the party a service key that opens every maintenance hatch aboard.
    areas: [engineering, farm decks, docking ring, command decks]
  - text: A child is hammering on the wrong side of a sealed hatch.
    ending: The boy’s father schedules the docks. He offers the party one departure that will never be logged.
    areas: [concourse, habitat ring, farm decks]
  - text: A dying courier holds out a data chip to anyone who will stop.
    ending: It lists eleven people aboard, with a price against each. Four are already dead.
    areas: [concourse, docking ring, habitat ring, command decks]
  - text: Behind a loose panel, something has been wired to the air line.
    ending: It was a gas canister on a timer. The wiring is military, and the serial number has only been half filed off.
    areas: [engineering, farm decks, habitat ring, docking ring]
  - text: An abandoned terminal is still logged in as the security chief.
    ending: There was time to copy one file. It is the party’s own, and it names the friend who has been informing.
    areas: [command decks, concourse, engineering]
  - text: A cleaning robot is stuck on its back, apologising.
    ending: Word gets round the cleaning robots. They go everywhere and hear everything, and now they report to the party.
    areas: [concourse, habitat ring, command decks, engineering]
    tone: light
  - text: A cat in a tiny pressure suit has its tether in a knot.
    ending: It outranks the crew of a fast freighter, who offer free passage anywhere, if the cat agrees.
    areas: [docking ring, habitat ring, farm decks, engineering]
    tone: light
  - text: A dropped credit stick blinks on the deck, unlocked.
    ending: It holds a month’s wages. Each week after that, somebody tops it up and asks whether the job is done.
    areas: [concourse, docking ring, habitat ring]
    levels: [1, 10]
  - text: A sealed tray of seedlings is sliding toward a waste chute.
    ending: They are the last of a lost world’s trees. Its exiles name the party as kin, with a berth on any of their ships.
    areas: [farm decks, docking ring]
  - text: A news drone wants ten seconds of comment, live.
    ending: The clip is set to music and plays on every deck. Three firms ask to put their names on the party’s armour.
    areas: [concourse, command decks, habitat ring]
    tone: light
  - text: A wounded marine is trying to reach a dropped field radio.
    ending: Her warning gets through to the fleet. The admiral whose flagship it saved asks what the party needs.
    areas: [command decks, docking ring, engineering]
    levels: [8, 20]
obstacles:
  # Concourse
  - name: Customs Hall
    area: concourse
    where: in the customs hall
    text: Queues of new arrivals shuffle toward a row of scanner arches. Armoured officers watch the screens, hands on their stunners.
    finish: Beyond these queues, officers and scanner arches lies the free port, where no station warrant runs. One gate stands open.
    way_out: the free port gate
    getaway:
      - $who is in among the queues, making for the open gate.
      - An officer turns away to a screen, and $who slips by.
      - $who is under the arch, one stride from the free port.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the queue rails one after another
      Bull Rush: Drive through the shortest queue
      Perception: Spot the arch whose screen is dark
      Bluff: Tell the officers you have clearance
      Steal: Pluck the pass from an officer’s belt
      Knowledge (computers): Flag yourself as cleared on a screen
      Disguise: Fall in with an arriving flight crew
      Will: Walk calmly up to the drawn stunners
      Knowledge (local): Cite the treaty that exempts couriers
    delay: An arch flashes red and shuts you in for a scan
    trap: {name: Automatic stunner, against: ac, damage: electricity}
  - name: Transit Tube Platform
    area: concourse
    where: on the transit tube platform
    text: Bullet cars hiss in and out beside a packed platform. A service sled is parked under the signal panel, by the live rail.
    finish: One bullet car waits at the packed platform, bound for the far ring. Past the signal panel, a service sled sits by the live rail.
    way_out: the bullet car
    getaway:
      - The bullet car chimes, and $who cuts toward it.
      - $who is through the crowd. The doors begin to slide.
      - The doors are all but shut, and $who turns sideways.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the live rail in one bound
      Overrun: Force a lane down the packed platform
      Perception: Hear the rail hum before a car moves
      Diplomacy: Ask the passengers to stand back
      Disable Device: Spring the lock on the staff gate
      Knowledge (computers): Set the signal panel to hold the cars
      Profession (pilot): Run the service sled along the track
      Reflex: Jerk back from a car’s slipstream
      Stealth: Creep along under the platform’s lip
    delay: A wave of passengers carries you backward
    trap: {name: Arcing rail, against: reflex, damage: electricity}
    twist: {kind: moving, text: Arriving cars block one exit and then another}
  - name: Noodle Row
    area: concourse
    where: among the stalls of Noodle Row
    tone: light
    levels: [1, 10]
    text: Forty cooks with six arms each work an alley one stool wide. A delivery scooter hovers by the order screen. Some lunch escapes.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Thread between the diners’ stools
      Climb: Swing along the extractor hoods
      Perception: See a gap between all those elbows
      Bluff: Announce a hygiene inspection
      Knowledge (nature): Know which of the dishes will bite
      Knowledge (computers): Order forty specials to busy the cooks
      Profession (pilot): Take the delivery scooter over the woks
      Fortitude: Breathe the chilli smoke and live
      Disguise: Grab an apron and carry a bowl through
    delay: Somebody’s lunch wraps itself round your ankle
    trap: {name: Flaring wok, against: reflex, damage: fire}
  - name: Ration Riot
    area: concourse
    where: at the edge of the ration riot
    text: A crowd presses on a line of shields outside the ration office. Gas drones circle above an abandoned security cart.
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
    text: Holograms three decks high hide the real walls. They know your name, your shoe size and what you were worried about last night.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Perception: Tell the real doorway from the adverts
      Climb: Go over by the projector gantry
      Feint: Glance at one advert and dodge the rest
      Bluff: Tell the adverts that you are bankrupt
      Disable Device: Pull the plug on a projector
      Knowledge (computers): Opt out of all nine hundred offers
      Will: Refuse to want the shoes
      Disguise: Change your face so that none knows you
      Linguistics: Find the exit in the small print
    delay: You nod by accident and have to cancel a subscription
    trap: {name: Overheating projector, against: reflex, damage: fire}
  - name: Grand Atrium
    area: concourse
    where: in the grand atrium
    text: Balconies ring a well thirty decks deep. Air taxis nose between the banners, and the only footbridge has been drawn in.
    finish: Banners hang down a well thirty decks deep, and the footbridge is drawn in. At the next balcony, an air taxi opens its canopy.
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
      Diplomacy: Beg a lift from a taxi’s passenger
      Strength: Crank the footbridge out by hand
      Knowledge (computers): Call the footbridge out from its panel
      Profession (pilot): Take an air taxi across the well
      Will: Step out over thirty decks of air
      Survival: Read the updraught before you jump
    delay: A banner wraps round you, and you hang there turning
    trap: {name: Snapping banner cable, against: ac, damage: slashing}
    twist: {kind: setback, text: You miss your hold and land on a balcony far below}
  - name: Club Freefall
    area: concourse
    where: inside Club Freefall
    text: The gravity stops at the door. Hundreds of dancers turn in the dark round a sound rig, lit in flashes, while bouncers drift above.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Kick off the wall and tumble through
      Climb: Haul along the sound rig’s struts
      Perception: Fix on the far door between flashes
      Bluff: Tell a bouncer you are with the band
      Reposition: Sling a dancer aside and ride the recoil
      Knowledge (computers): Bring up the house lights from the rig
      Fortitude: Hold your stomach as the room spins
      Perform (dance): Dance, and be passed from hand to hand
      Stealth: Drift by the bouncers between flashes
    delay: You stall in mid-air with nothing to push against
    trap: {name: Blown speaker stack, against: reflex, damage: sonic}
  - name: Implant Market
    area: concourse
    where: in the implant market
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
      Heal: Clamp a bleed and be shown the back way
      Reflex: Duck a steel arm as it twitches
      Appraise: Pick a limb strong enough for a crowbar
    delay: A steel hand closes on your sleeve and locks
    trap: {name: Unshielded surgical laser, against: ac, damage: fire}
  - name: The Cracking Dome
    area: concourse
    where: under the cracking dome
    levels: [8, 20]
    text: A crack runs across the plaza’s mile of glass. Trees and kiosks lift toward it as shutters grind in and a repair flyer hangs idle.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Claw along the railings against the gale
      Acrobatics: Spring off a kiosk as it lifts
      Perception: See which pane will blow out next
      Strength: Hold a shutter back and duck beneath
      Diplomacy: Rally the shoppers into a human chain
      Knowledge (computers): Hurry the shutters across the crack
      Profession (pilot): Fly the repair flyer across the gale
      Fortitude: Keep moving as the air thins
      Survival: Find the still air behind the planters
    delay: The gale lifts you, and you cling to a lamp post
    trap: {name: Falling dome pane, against: reflex, damage: slashing}
    twist: {kind: collapse, text: 'A whole section of glass goes, and the paving follows it'}
  - name: Observation Gallery
    area: concourse
    where: in the observation gallery
    text: An empty gallery runs for half a mile beside one window. The planet fills it, and guide lights trace the black floor.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint the length of the great window, Pound along the line of guide lights]
    approaches:
      Fortitude: Hold your pace for the whole half mile
      Acrobatics: Keep your feet on the glassy floor
      Perception: Pick out the far hatch against the glare
      Knowledge (computers): Set the guide lights to show the way
      Diplomacy: Call the others’ eyes off the planet
  - name: Express Slidewalk
    area: concourse
    where: on the express slidewalk
    tone: light
    text: Six moving lanes run side by side, each faster than the last. A soothing voice asks you, by name, not to run.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run flat out in the fastest lane, Outpace the handrail with huge strides]
    approaches:
      Fortitude: Run on with the wind pulling your cheeks
      Acrobatics: Hop up through the lanes, still upright
      Perception: See which lane is about to reverse
      Knowledge (computers): Set your lane to its freight speed
      Bluff: Tell the voice that this is how you walk
  # Docking ring
  - name: Shuttle Hangar
    area: docking ring
    where: in the shuttle hangar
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
      Bluff: Shout to the crew that you are the pilot
      Knowledge (engineering): Work out where the exhaust cannot reach
      Knowledge (computers): Lower the blast fences by remote
      Profession (pilot): Gun the tow tractor across the deck
      Fortitude: Push through the wash of the engines
      Disguise: Take up two batons and pass as deck crew
    delay: An engine test pins you behind a blast fence
    trap: {name: Thruster flare, against: reflex, damage: fire}
  - name: Container Stacks
    area: docking ring
    where: among the container stacks
    text: Robot cranes shuffle containers eight high, opening and closing the aisles. A walking loader stands empty by the manifest screen.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Scale a stack by its locking bars
      Escape Artist: Slip down an aisle as it narrows
      Perception: See which stack the cranes want next
      Strength: Heave a container’s doors and go through
      Disable Device: Unlatch a crane’s grab to stall it
      Knowledge (computers): Clear an aisle from the manifest screen
      Profession (pilot): Stride through in the walking loader
      Reflex: Dive from under a descending container
      Stealth: Keep out of the cranes’ camera eyes
      Will: Stand still as a stack swings by your face
    delay: A container comes down and makes a dead end of it
    trap: {name: Dropped container, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The cranes close one aisle as they open another}
  - name: Airlock Nine
    area: docking ring
    where: at Airlock Nine
    text: Two thick hatches seal a chamber hung with pressure suits. A warden at the panel is starting the slow decontamination cycle.
    finish: Through two thick hatches and a chamber hung with suits, a freighter is casting off. The warden reaches for the panel.
    way_out: the freighter’s hatch
    getaway:
      - $who is through the first hatch, in among the suits.
      - The freighter’s clamps let go, one bang after another.
      - $who is at the last hatch as it swings to.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Twist through a hatch as it closes
      Bull Rush: Hit the hatch before its bolts shoot
      Perception: Spot the red release behind the suits
      Diplomacy: Persuade the warden to skip the cycle
      Strength: Spin the manual wheel against its motor
      Knowledge (computers): Cut the cycle short at the panel
      Disguise: Pull on a suit and pass as hull crew
      Fortitude: Bear the scalding disinfectant spray
      Knowledge (engineering): Bleed the valve that holds the hatch shut
    delay: Both hatches lock, and the spray starts again
    trap: {name: Slamming hatch, against: ac, damage: bludgeoning}
  - name: Fuelling Gantry
    area: docking ring
    where: on the fuelling gantry
    text: Frosted hoses as thick as trees cross the gantry. One is leaking a white fog, between the pump console and a hovering work basket.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go over the hoses by their clamps
      Acrobatics: Skate across the frosted grating
      Perception: Find the leak by its whistle
      Strength: Wrench the shut-off valve round
      Knowledge (engineering): Know which hose is safe to touch
      Knowledge (computers): Stop the flow at the pump console
      Profession (pilot): Lift the work basket over the fog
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
      Perception: Find a moment when all nine eyes blink
      Knowledge (nature): Know which end of one is the front
      Diplomacy: Offer the vet a total, and ask to pass
      Knowledge (computers): Change the code on the pen keypads
      Handle Animal: Scratch the ringleader until it lies down
      Reflex: Sidestep a spit of something green
      Heal: Dose the biggest with the vet’s sedative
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
      Disable Device: Jam a flipper with a luggage strap
      Knowledge (computers): Tell the scanner you are priority freight
      Profession (pilot): Drive the baggage tug under the belts
      Reflex: Duck a trunk at head height
      Disguise: Stick on a label and lie like luggage
    delay: You are labelled fragile, and thrown accordingly
    trap: {name: Luggage flipper, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: A chute sends you off with the unclaimed bags}
  - name: Shipbreakers’ Bay
    area: docking ring
    where: in the shipbreakers’ bay
    text: Cutter drones are slicing up a dead warship. Glowing plates drop from its ribs, close by the foreman and his salvage skiff.
    finish: Cutter drones drop glowing plates from a dead warship’s ribs. Beyond the foreman, a sealed salvage skiff faces the launch lock.
    way_out: the salvage skiff
    getaway:
      - $who ducks in under the warship’s ribs.
      - The launch lock opens, and $who is almost at the skiff.
      - $who is in the skiff, and the canopy is coming down.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Swarm along the warship’s ribs
      Escape Artist: Crawl through a gutted torpedo tube
      Perception: See which plate is nearly cut through
      Diplomacy: Get the foreman to halt the cutting
      Knowledge (engineering): Follow the keel, which is cut last
      Knowledge (computers): Order the cutter drones to stand down
      Profession (pilot): Weave a salvage skiff through the ribs
      Reflex: Jump clear of a falling plate
      Stealth: Slip behind the foreman in the sparks
    delay: A plate crashes down across your path, still glowing
    trap: {name: Cutting beam, against: ac, damage: fire}
    twist: {kind: collapse, text: 'The warship’s spine parts, and its decks fold together'}
  - name: Crashing Freighter
    area: docking ring
    where: in the path of a crashing freighter
    levels: [8, 20]
    text: A freighter has come through the dock doors and is still sliding. Gantries fold before it, and crew run for a crash tender.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide under the hull as it rears
      Climb: Go up one side of it and down the other
      Perception: See which way the stern will swing
      Strength: Throw a fallen gantry off the walkway
      Intimidate: Roar the fleeing crew out of your way
      Knowledge (computers): Fire the ship’s brakes by remote link
      Profession (pilot): Race the crash tender across its bows
      Reflex: Dodge an engine as it tears loose
      Heal: Patch up a docker who knows a way round
    delay: A wall of spilled cargo rolls across your path
    trap: {name: Exploding thruster, against: reflex, damage: fire}
    twist: {kind: collapse, text: The deck buckles under the freighter’s weight}
  - name: Severed Docking Arm
    area: docking ring
    where: on the severed docking arm
    levels: [8, 20]
    text: The arm has sheared in two. Between its emergency locks lie thirty feet of open space, one cable and a drifting work pod.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive from lock to lock, dead straight
      Climb: Haul yourself across by the cable
      Perception: Pick the moment when the locks line up
      Strength: Drag the two ends closer by the cable
      Knowledge (engineering): Vent the lock so that it fires you across
      Knowledge (computers): Call the work pod over to the lock
      Profession (pilot): Jet across the gap in the work pod
      Will: Step out with only stars underfoot
      Heal: Empty your lungs to survive the vacuum
    delay: The far lock swings away, and you must wait for it
    trap: {name: Whirling hull fragment, against: ac, damage: slashing}
  - name: Launch Tube
    area: docking ring
    where: in an empty launch tube
    text: A fighter catapult runs dead straight through a ribbed steel tube. Its lamps show amber, and a crew door stands at each end.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint down the catapult track, Drive hard from rib to rib]
    approaches:
      Fortitude: Keep running in the thin, scorched air
      Acrobatics: Stay upright on the greased track
      Perception: Pick out the crew door among the ribs
      Knowledge (computers): Lock the catapult so the way stays clear
      Intimidate: Bark out what the amber lamps mean
  - name: Cargo Spine
    area: docking ring
    where: along the cargo spine
    text: A bare freight road runs between the berths, in half gravity. Numbered bay doors go by, and a few dockers look up.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Cover the road in great low bounds, Run flat out past the bay doors]
    approaches:
      Fortitude: Keep bounding, berth after berth
      Acrobatics: Land each long stride without a skid
      Perception: Spot the tie-down rings before you trip
      Knowledge (computers): Pull up the berth map as you run
      Diplomacy: Call to the dockers to keep the road clear
  # Habitat ring
  - name: Capsule Stacks
    area: habitat ring
    where: among the sleeping capsules
    text: Shift workers sleep in drawers, twenty high, along a slot of a corridor. Ladders and open drawers block it as far as the warden.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Cross above it all by the ladders
      Escape Artist: Wriggle under the open drawers
      Perception: Spot an empty capsule open at both ends
      Diplomacy: Ask the warden for the fire door
      Strength: Ram the drawers shut as you come
      Knowledge (computers): Send every drawer the signal to close
      Stealth: Pad by without waking the sleepers
      Reflex: Duck as a drawer shoots out
      Knowledge (local): Recall how these blocks are laid out
    delay: A woken sleeper catches hold of your collar
    trap: {name: Powered drawer, against: ac, damage: bludgeoning}
  - name: Trauma Bay
    area: habitat ring
    where: in the trauma bay
    text: Casualties lie on hover stretchers from wall to wall. Surgical arms work overhead, and a nurse holds the triage door.
    finish: Beyond the hover stretchers, the surgical arms and the nurse at the triage door, an ambulance pod is about to launch.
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
      Knowledge (computers): Put your name first on the triage list
      Profession (pilot): Steer an empty stretcher down the bay
      Heal: Stop a bleed and be waved through
      Reflex: Duck the sweep of a surgical arm
    delay: A surgical arm holds you still for a scan
    trap: {name: Stray defibrillator, against: ac, damage: electricity}
  - name: Refugee Deck
    area: habitat ring
    where: on the refugee deck
    text: A whole colony lives here behind walls of foil blanket. Elders sit by the ration terminal, and the paths are one person wide.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip through the gaps between shelters
      Climb: Take to the pipes above the blankets
      Perception: Notice which path is worn brightest
      Diplomacy: Ask the elders for a guide
      Sense Motive: Pick the child who wants to show the way
      Knowledge (computers): Get the deck plan from the terminal
      Heal: Ease a fever and be led straight through
      Linguistics: Read the colony’s painted signs
      Fortitude: Bear the stale, overbreathed air
    delay: The path ends in the middle of a family’s home
    trap: {name: Spliced heater cable, against: reflex, damage: electricity}
  - name: Fire on Deck Twelve
    area: habitat ring
    where: at the fire on Deck Twelve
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
      Fortitude: Cross the worst of it on one breath
      Survival: Read the smoke for the clear side
    delay: Smoke closes in, and you lose the wall
    trap: {name: Bursting oxygen line, against: reflex, damage: fire}
    twist: {kind: collapse, text: The ceiling comes down in burning sheets}
  - name: Lifeboat Row
    area: habitat ring
    where: on Lifeboat Row
    text: Round hatches line the passage. A false alarm has filled it with families, and a marshal with a muster slate is turning them back.
    finish: Families mill round a marshal with a muster slate. Of all the round hatches along the passage, one is open on a live lifeboat.
    way_out: the lifeboat
    getaway:
      - $who pushes through the families toward the open hatch.
      - The ring of lights round the hatch turns from green to red.
      - $who is half inside, and the launch bolts are arming.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Swing along the grab rails overhead
      Bull Rush: Shoulder through the muster line
      Perception: See the gap open behind the marshal
      Diplomacy: Help the marshal to clear the passage
      Steal: Lift the marshal’s whistle and armband
      Knowledge (computers): Sound the all clear from the slate
      Disguise: Put on a life vest and pass as crew
      Reflex: Hurdle a dropped bag as it skids by
      Knowledge (local): Recall which muster lane is kept empty
    delay: The marshal stops you to check you against the list
    trap: {name: Explosive hatch bolt, against: ac, damage: piercing}
  - name: Methane Quarter
    area: habitat ring
    where: in the methane quarter
    text: Behind an air curtain, tall residents wade through freezing orange fog. Loan masks and a sealed buggy wait at a visitors’ kiosk.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go above the fog on the roosting bars
      Acrobatics: Slide across the slick of frozen tar
      Perception: Make out the beacons through the fog
      Diplomacy: Ask a resident to carry you over
      Knowledge (nature): Know how to move among methane breathers
      Knowledge (computers): Make the kiosk release a mask at once
      Profession (pilot): Take the sealed buggy through the fog
      Fortitude: Cross unmasked on a single breath
      Survival: Follow the draught to the far curtain
      Escape Artist: Squeeze between the residents’ legs
    delay: Your mask frosts over, and you must stop to scrape it
    trap: {name: Spark in a gas pocket, against: reflex, damage: fire}
  - name: Low-Gravity Nursery
    area: habitat ring
    where: in the low-gravity nursery
    tone: light
    levels: [1, 10]
    text: Toddlers of nine species bounce off the padded walls. The robot nanny has counted you, and makes it several too many for nap time.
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
      Stealth: Tiptoe past while the nanny recounts
    delay: The nanny tucks you in, very firmly
    trap: {name: Hurled building block, against: ac, damage: bludgeoning}
  - name: Gravball Court
    area: habitat ring
    where: on the gravball court
    tone: light
    text: Down is whichever wall the scoreboard says. Two armoured teams fall about after the ball, and the referee thinks you are a sub.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Land on your feet as down changes
      Overrun: Flatten the defence
      Perception: See the scoreboard flicker before a flip
      Feint: Sell the goalkeeper a dummy
      Steal: Take the ball and be given room
      Bluff: Appeal to the referee for a free run
      Knowledge (computers): Make the scoreboard say the exit is down
      Reflex: Duck a falling full back
      Perform (act): Fake a foul and be carried off the far end
    delay: You are sent to the penalty box, which is on the ceiling
    trap: {name: Ball at full speed, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: Each flip of gravity puts a different exit out of reach}
  - name: Boarding Action
    area: habitat ring
    where: in the thick of a boarding action
    levels: [8, 20]
    text: An assault pod has punched into the avenue. Raiders trade fire with marines across it, round an empty war walker and a sentry gun.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive from doorway to doorway
      Overrun: Smash through the raiders’ flank
      Perception: Hear the sentry gun run dry
      Diplomacy: Call on the marines for covering fire
      Disable Device: Pull the pin on a raider’s smoke charge
      Knowledge (computers): Turn the sentry gun to face the wall
      Profession (pilot): March the war walker through the fight
      Will: Stand up and run into the crossfire
      Stealth: Crawl behind the pod, unseen by either
    delay: A burst of fire pins you behind a doorstep
    trap: {name: Plasma grenade, against: reflex, damage: fire}
  - name: The Long Curve
    area: habitat ring
    where: on the Long Curve
    text: The ring’s main avenue rises ahead and behind until it meets the ceiling. Residents watch from their doors, beside lit map posts.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run the avenue that never stops rising, Stretch your stride down the centre line]
    approaches:
      Fortitude: Keep up the pace as the spin drags at you
      Acrobatics: Lean against the sideways pull of the spin
      Perception: Look up the curve to see what lies ahead
      Knowledge (computers): Get the best route from a map post
      Diplomacy: Call to the residents to stay indoors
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
      Fortitude: Outlast the robot mopping at your heels
      Acrobatics: Slide the whole way on your knees
      Perception: Spot the one dull strip with some grip
      Knowledge (computers): Assign the robot to another corridor
      Diplomacy: Praise the shine until the robot lets you by
  # Farm decks
  - name: Hydroponic Racks
    area: farm decks
    where: among the hydroponic racks
    text: Racks of greens slide on rails under violet lamps, leaving one aisle at a time. A picker’s lift hums beside the feed controls.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go up a rack and along the top
      Escape Artist: Slither between two trays
      Perception: Spot which racks are about to part
      Strength: Roll a rack aside by main force
      Disable Device: Slip the brake on a rack’s wheel
      Knowledge (computers): Open a straight aisle at the controls
      Profession (pilot): Ride the picker’s lift over the racks
      Reflex: Spring out as the aisle closes
      Survival: Follow the run-off to the far drain
    delay: The aisle closes, and you have to back out
    trap: {name: Burst nutrient line, against: reflex, damage: acid}
    twist: {kind: moving, text: 'The racks slide, and the open aisle leads somewhere new'}
  - name: Algae Vats
    area: farm decks
    where: over the algae vats
    text: Narrow walks cross open vats of deep green sludge. Steel paddles sweep round at knee height, timed from a post in the middle.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump each paddle as it comes
      Swim: Strike out through the sludge
      Perception: See which walk has lost its grating
      Strength: Hold a paddle back and step past
      Knowledge (engineering): Find the shear pin that stops the paddles
      Knowledge (computers): Pause the stirring at the control post
      Fortitude: Keep your head in the reek of the vats
      Survival: Tell firm crust from floating scum
      Climb: Cross by the feed pipe overhead
    delay: You go in to the waist, and the sludge holds on
    trap: {name: Stirring paddle, against: ac, damage: bludgeoning}
  - name: The Reservoir
    area: farm decks
    where: at the station’s reservoir
    text: All the station’s water lies here, black and deep, curving up with the hull. A skimmer boat is tied by the intake pumps’ console.
    finish: Deep water curves up with the hull, out of sight. By the console of the intake pumps, one skimmer boat lies with its motor on.
    way_out: the skimmer boat
    getaway:
      - $who runs out along the pump housing toward the boat.
      - The boat swings out to the end of its line.
      - $who lands aboard, and the line is slipping off its cleat.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Swim wide of the intakes
      Acrobatics: Leap from one pump housing to the next
      Perception: Spot the ledge just under the surface
      Strength: Drag an intake’s shutter closed
      Disable Device: Unlock the gate to the inspection walk
      Knowledge (computers): Shut down the pumps from the console
      Profession (pilot): Open the skimmer boat’s throttle
      Fortitude: Bear water as cold as the hull
      Survival: Read the ripples for the intakes’ pull
    delay: An intake holds you flat against its grille
    trap: {name: Pump surge, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The current drags you down a pipe and out at the last tank}
  - name: Grain Deck
    area: farm decks
    where: out on the grain deck
    text: Wheat stands head high under a painted sky. Driverless harvesters advance through it in line, with a grain hauler alongside.
    finish: Driverless harvesters cut the tall wheat in line. Beyond them, a loaded grain hauler is turning in to the freight tunnel.
    way_out: the grain hauler
    getaway:
      - The wheat parts in a line as $who makes for the hauler.
      - The hauler gathers speed, with $who running alongside.
      - $who is on its tailboard as the tunnel mouth comes up.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Trample a road through the wheat
      Climb: Go over a harvester by its ladder
      Perception: Place each harvester by its sound
      Knowledge (nature): Know the thin rows where the crop failed
      Strength: Wrench a harvester’s guide wheel round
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
    text: Tomorrow’s protein, nine million strong, is out of its boxes. The farmer stands very still by the climate dial, mouth shut.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Bull Rush: Burst through the stacked boxes
      Escape Artist: Wriggle under the netting
      Perception: Find the door under its coat of crickets
      Knowledge (nature): Know that they will all jump at a lamp
      Diplomacy: Get directions from the farmer in nods
      Knowledge (computers): Dial the room down until they doze
      Fortitude: Run through without swallowing
      Stealth: Move so softly that none of them jumps
      Will: Ignore what is going down your collar
    delay: They are in your ears, and they are singing
    trap: {name: Industrial bug zapper, against: reflex, damage: electricity}
  - name: Fungus Galleries
    area: farm decks
    where: in the fungus galleries
    text: Pale shelves of fungus have grown across these unlit tunnels. They puff spores at a touch, and the fan controls are furred over.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Ease between the shelves, touching none
      Overrun: Crash through the soft growth
      Perception: Make out the exit sign under the mould
      Knowledge (nature): Tell the ripe caps from the harmless ones
      Strength: Tear a whole shelf off the wall
      Knowledge (computers): Start the fans and clear the air
      Fortitude: Keep going with spores in your chest
      Heal: Bind a wet filter over nose and mouth
      Survival: Follow the pickers’ tracks in the mould
    delay: A cap bursts in your face and leaves you choking
    trap: {name: Caustic spore cloud, against: reflex, damage: acid}
  - name: Weather Garden
    area: farm decks
    where: in the weather garden
    tone: light
    text: Spacers pay to feel weather here. A child has got at the control pedestal, so the lawn has all of it, and the mower has bolted.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Toboggan across the frozen part
      Bull Rush: Put your head down into the gale
      Perception: Spot the strip of fine weather
      Diplomacy: Ask the child nicely for spring
      Steal: Whisk the control stylus from the child
      Knowledge (computers): Turn on the pedestal’s parental lock
      Profession (pilot): Board the runaway mower and steer
      Fortitude: Go through four seasons in a minute
      Survival: Read the little clouds and stay dry
    delay: A very small blizzard follows you about
    trap: {name: Scale-model lightning, against: reflex, damage: electricity}
  - name: Breached Biodome
    area: farm decks
    where: in the breached biodome
    levels: [8, 20]
    text: A predator the size of a shuttle is through its fence and in the jungle. It wears a control collar. A keeper’s rover lies open.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Cross by the vines, above its reach
      Acrobatics: Tumble between its legs
      Perception: Spot its flank among the leaves
      Knowledge (nature): Know the blind spot of such a hunter
      Intimidate: Face it and roar until it gives ground
      Knowledge (computers): Send the sleep signal to its collar
      Profession (pilot): Throw the rover through the jungle
      Reflex: Drop flat as its tail comes round
      Stealth: Creep past it through the ferns
    delay: It stands over your hiding place, breathing
    trap: {name: Torn electric fence, against: reflex, damage: electricity}
  - name: Sunlamp Avenue
    area: farm decks
    where: under the sunlamps
    text: A service road runs straight between orchards, beneath a row of lamps too bright to look at. Pickers rest in the shade.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint from one patch of shade to the next, Run hard down the white-hot road]
    approaches:
      Fortitude: Bear the full heat of the lamps
      Acrobatics: Skip over the fallen fruit
      Perception: Squint out the road’s end in the glare
      Knowledge (computers): Dim the lamps from a roadside box
      Diplomacy: Get the pickers to pull their ladders in
  - name: Drained Canal
    area: farm decks
    where: along the drained canal
    text: An irrigation canal lies empty between the fields, smooth and straight. A display on the bank counts down to the next watering.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Race along the bed of the canal, Splash flat out through the last puddles]
    approaches:
      Fortitude: Hold your speed through the clinging silt
      Acrobatics: Run high on the wall, above the slime
      Perception: Spot the rungs that lead out
      Knowledge (computers): Put back the watering on the display
      Intimidate: Shout the countdown at those who lag
  # Engineering
  - name: Reactor Gallery
    area: engineering
    where: in the reactor gallery
    text: A catwalk circles the reactor’s blue glare. Lead screens slide along it at a console’s bidding, and an engineer waves you back.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go round on the outside of the rail
      Acrobatics: Dash and roll from screen to screen
      Perception: Hear the counters tick at the hot spots
      Strength: Push a lead screen along beside you
      Bluff: Tell the engineer you are the relief
      Knowledge (computers): Line up the screens from the console
      Fortitude: Take the dose and fight down the sickness
      Heal: Judge how long a body can bear the glare
      Knowledge (engineering): Work out where the shielding is thickest
    delay: An alarm drops a lead screen on either side of you
    trap: {name: Steam from the core jacket, against: reflex, damage: fire}
  - name: Air Plant
    area: engineering
    where: among the fans of the air plant
    text: The way lies through a duct with three fans, each twice your height. They turn slowly, then fast, as the regulator demands.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive between the blades as they slow
      Climb: Drag yourself along the duct’s seams
      Perception: Hear the motors drop before they slow
      Strength: Jam a blade with a length of pipe
      Disable Device: Slip the drive belt off its wheel
      Knowledge (computers): Tell the regulator that the air is fresh
      Reflex: Snatch your legs clear of a blade
      Survival: Feel the draught slacken on your face
      Escape Artist: Squeeze through the filter beside a fan
    delay: The fans speed up and flatten you against a filter
    trap: {name: Fan blade, against: reflex, damage: slashing}
    twist: {kind: setback, text: The fans reverse and blow you back down the duct}
  - name: Waste Compactor
    area: engineering
    where: in the waste compactor
    text: Steel walls are closing on a pit of scrap and slurry. A scrap dozer lies bogged beneath the operator’s window and a service panel.
    finish: Steel walls close on a pit of scrap and a bogged dozer. Past the operator’s window and a service panel, a waste barge is sealing.
    way_out: the waste barge
    getaway:
      - $who scrambles over the scrap toward the barge.
      - The walls boom inward. The barge’s door starts to close.
      - $who is on the last heap, level with the narrowing door.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Scramble up the scrap as it rises
      Escape Artist: Slip through the last gap by the wall
      Perception: Spot the hatch behind the rubbish
      Strength: Brace the walls apart with a girder
      Diplomacy: Plead with the operator to stop the walls
      Knowledge (computers): Abort the cycle at the service panel
      Profession (pilot): Rock the dozer free and plough across
      Constitution: Wade on through the reeking slurry
      Appraise: Pick the one girder that will not buckle
    delay: The scrap shifts and traps your leg
    trap: {name: Springing sheet metal, against: ac, damage: slashing}
  - name: The Great Bearing
    area: engineering
    where: at the great bearing
    text: Here the spinning ring meets the still hub. One floor slides past the other at a gallop, and a transfer cab waits at a call post.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump across and roll off the speed
      Climb: Catch a passing ladder and hang on
      Perception: See the painted landing mark come round
      Strength: Haul the cab’s clutch lever over
      Knowledge (engineering): Cross near the axle, where it runs slowest
      Knowledge (computers): Summon a ramp from the call post
      Profession (pilot): Match speeds in the transfer cab
      Will: Step off while the whole room wheels
      Survival: Judge the speed by the wind off the floor
    delay: You land badly and are carried the long way round
    trap: {name: Exposed gear teeth, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: 'The ring turns, and its doorways pass one after another'}
  - name: Freight Lift Shaft
    area: engineering
    where: at the freight lift shaft
    text: Platforms as big as houses rise and fall in an open shaft. A dispatcher works the board, and an inspection flyer hangs on a hook.
    finish: Platforms rise and fall in an open shaft, past a dispatcher’s board and an inspection flyer. One is the express to the far hub.
    way_out: the express platform
    getaway:
      - Horns sound on the express platform. $who heads for it.
      - The platform’s gates fold shut, and it starts to rise.
      - It is at head height, and $who springs for the edge.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump from one platform to the next
      Climb: Work round the shaft by the guide rails
      Perception: See which counterweight moves first
      Diplomacy: Get the dispatcher to hold a platform
      Disable Device: Unhook the safety gate
      Knowledge (computers): Bring two platforms level from the board
      Profession (pilot): Take the inspection flyer across
      Will: Look down the shaft and still jump
      Stealth: Ride across unseen among the freight
    delay: Your platform sinks two decks before you can get off
    trap: {name: Passing counterweight, against: reflex, damage: bludgeoning}
  - name: Robot Repair Shop
    area: engineering
    where: in the robot repair shop
    tone: light
    text: Half-mended robots crowd the benches, and a pair of legs is out for a walk. The repair system thinks you could do with some work.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle out of the repair clamps
      Overrun: Scatter a queue of headless butlers
      Perception: Spot the door behind the spare torsos
      Bluff: Insist that you are still under warranty
      Disable Device: Switch off the arm with the big spanner
      Knowledge (computers): Mark yourself as fixed on the job list
      Profession (pilot): Hop on the pair of legs and steer
      Reflex: Dodge a well-meant rivet
      Disguise: Put on a spare head and clank out
    delay: You are held down, oiled and given a sticker
    trap: {name: Eager rivet gun, against: ac, damage: piercing}
  - name: Cable Crawlway
    area: engineering
    where: in the cable crawlway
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
      Knowledge (engineering): Read the colours to find the dead cables
    delay: Your belt snags where you cannot reach it
    trap: {name: Bare cable, against: ac, damage: electricity}
  - name: Gravity Test Room
    area: engineering
    where: in the gravity test room
    tone: light
    text: Each floor tile is set to a different planet. A technician with a tablet is eating his lunch, some of it off the ceiling.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Bound across by the lightest moons
      Climb: Follow the lunch along the ceiling
      Perception: See where the crumbs fall slowest
      Strength: Do a gas giant on your hands and knees
      Diplomacy: Ask the technician for somewhere small
      Knowledge (computers): Set every tile to home on the tablet
      Fortitude: Stay conscious at six times your weight
      Linguistics: Decode the planet signs on the tiles
      Survival: Toss a crust ahead and watch it land
    delay: One foot is on a moon and the other is not
    trap: {name: Spanner at nine gravities, against: ac, damage: bludgeoning}
  - name: Failing Fusion Core
    area: engineering
    where: beside the failing fusion core
    levels: [8, 20]
    text: A small star is slipping out of its magnets. Arcs of plasma lash the bridge, where the crew have left a console and a crawler.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the gaps melted in the bridge
      Climb: Swing along the bridge’s shaded underside
      Perception: See the star bulge before it flares
      Strength: Heave a magnet back into line
      Knowledge (engineering): Work out where the field still holds
      Knowledge (computers): Steady the field from the console
      Profession (pilot): Drive the shielded crawler over
      Fortitude: Run on while your hair smoulders
      Heal: Wrap your skin against the burning light
      Escape Artist: Crawl through a magnet’s cooling sleeve
    delay: The magnets seize every buckle that you wear
    trap: {name: Plasma arc, against: reflex, damage: fire}
    twist: {kind: collapse, text: The middle of the bridge softens and sags away}
  - name: Coolant Main
    area: engineering
    where: along the coolant main
    text: A pipe as wide as a road runs off into the distance, white with frost. Valve stations and gauges mark its flat top.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound along the top of the pipe, Sprint from one valve station to the next]
    approaches:
      Fortitude: Gulp the freezing air and run on
      Acrobatics: Keep your footing on the frost
      Perception: Pick out the gritted strip
      Knowledge (computers): Warm the pipe at a valve station
      Diplomacy: Call out the icy patches to the others
  - name: Accelerator Tunnel
    area: engineering
    where: in the accelerator tunnel
    text: Ring after ring of magnets lines a bare, straight tunnel. A rising hum and a wall display say that the beam is charging.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run hard through ring after ring, Sprint while the hum climbs]
    approaches:
      Fortitude: Run through the ache that the hum brings
      Acrobatics: Hurdle the foot of each magnet
      Perception: Spot the marked lane clear of the beam
      Knowledge (computers): Put the beam on hold at the display
      Intimidate: Tell the slowest what the beam would do
  # Command decks
  - name: Traffic Control
    area: command decks
    where: in traffic control
    text: Tiers of controllers talk two hundred ships in round a glowing plot. The duty officer stands between their consoles and the door.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault down the tiers of consoles
      Bull Rush: Barge along behind the chairs
      Perception: Make out the door through the glowing plot
      Bluff: Report an emergency to the duty officer
      Steal: Palm a door key from a console
      Knowledge (computers): Raise an alert that draws every eye
      Linguistics: Read the deck codes on the plot for a route
      Stealth: Keep low behind the top tier
      Reflex: Sidestep a chair as it shoots back
    delay: The duty officer plants himself in your way
    trap: {name: Shorting console, against: reflex, damage: electricity}
  - name: The Brig
    area: command decks
    where: in the brig
    text: Prisoners shout from behind humming energy screens. The walk between the cells has two barred gates and a jailer at a lock desk.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze through a gate’s meal hatch
      Bull Rush: Hit a gate before it latches
      Perception: Notice the gate that has not locked
      Intimidate: Cow the jailer into opening up
      Steal: Snatch the key card from the desk
      Knowledge (computers): Cycle both gates from the lock desk
      Disguise: Pass as an escort come for a prisoner
      Fortitude: Brush along a screen and bear the jolt
      Knowledge (local): Quote the rule that lets counsel through
    delay: Both gates lock, with you between them
    trap: {name: Flaring energy screen, against: reflex, damage: electricity}
  - name: Data Core
    area: command decks
    where: inside the data core
    text: Black memory towers stand shoulder wide in freezing mist. The station’s mind follows you with its cameras and asks your business.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Edge sideways between the towers
      Climb: Go up a tower by its drive handles
      Perception: Trace the floor lights through the mist
      Diplomacy: Give the station’s mind a true answer
      Disable Device: Pop the catch on a floor hatch
      Knowledge (computers): Grant yourself access at a tower’s port
      Stealth: Move only as the cameras turn away
      Fortitude: Keep your limbs working in the cold
      Linguistics: Decipher the numbering of the towers
    delay: The towers slide together and box you in
    trap: {name: Fire suppressant blast, against: reflex, damage: cold}
  - name: Cryo Vault
    area: command decks
    where: in the cryo vault
    text: Reserve troops sleep in frosted caskets, hung in rows from a moving rail. A casket truck stands by the medic’s monitor.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Ride a casket along the rail
      Acrobatics: Slide under the rows on the iced floor
      Perception: Spot the gap where a casket is missing
      Bluff: Tell the medic that one is waking
      Reposition: Swing a casket out of your path
      Knowledge (computers): Halt the rail from the monitor
      Profession (pilot): Drive the casket truck down the row
      Fortitude: Push through the spilling cold
      Heal: Steady a sleeper and earn the medic’s help
    delay: Your hand freezes fast to a casket
    trap: {name: Venting casket, against: reflex, damage: cold}
  - name: Commander’s Dock
    area: command decks
    where: at the commander’s private dock
    text: An honour guard lines the deck beside the commander’s launch. Sentry turrets track all that moves, past a parked escort bike.
    finish: Past an honour guard, two sentry turrets and an escort bike, the commander’s launch stands open. Nothing aboard is faster.
    way_out: the commander’s launch
    getaway:
      - $who runs down the line of guards toward the launch.
      - The launch’s drive wakes, and its mooring arms fold back.
      - $who is at the top of the steps, and the hatch is moving.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Break through the rank of guards
      Feint: Draw the turrets one way and go the other
      Perception: See where the turrets’ arcs do not meet
      Bluff: Announce urgent orders for the commander
      Trip: Sweep the end guard’s legs away
      Knowledge (computers): List yourself as a friend to the turrets
      Profession (pilot): Open up the escort bike along the deck
      Stealth: Slip along behind the guards’ backs
      Reflex: Dive as a turret locks on
      Knowledge (local): Give the salute due from a fleet courier
    delay: Two guards cross their rifles in front of you
    trap: {name: Sentry turret, against: ac, damage: fire}
  - name: Embassy Reception
    area: command decks
    where: at the embassy reception
    tone: light
    text: Twelve species are being polite. The translator is faulty, the drinks cart flies, and one ambassador may be the buffet.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip between two sets of tentacles
      Bull Rush: Barge through, a compliment to some
      Perception: Work out which one is the buffet
      Diplomacy: Take your leave in twelve polite ways
      Sense Motive: Tell a greeting from a threat display
      Knowledge (computers): Make the translator say “Stand aside”
      Profession (pilot): Fly the drinks cart through the guests
      Fortitude: Drink the toast, which is mostly ammonia
      Perform (dance): Dance the formal farewell of the swarm
    delay: You have waved, and must now call off the engagement
    trap: {name: Affectionate stinger, against: ac, damage: piercing}
  - name: Laser Corridor
    area: command decks
    where: in the laser corridor
    text: Cutting beams sweep a white corridor in a shifting grid. Mirrored wall plates turn them, and a palm reader glows at each end.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Twist through the grid in one tumble
      Climb: Brace along the ceiling, above the beams
      Perception: Catch the point where the pattern repeats
      Strength: Rip off a mirrored plate for a shield
      Disable Device: Tilt a mirror and open a gap
      Knowledge (computers): Convince the reader that it knows you
      Will: Hold still as a beam passes your throat
      Survival: Follow the guards’ scuffs on the floor
      Knowledge (engineering): Work out the angles from the mirrors
    delay: The grid tightens and holds you on one leg
    trap: {name: Cutting laser, against: ac, damage: fire}
  - name: The Main Gun
    area: command decks
    where: in the breech of the main gun
    levels: [8, 20]
    text: The station’s great gun is firing. Its breech recoils across the deck, as gunners at the fire console send up shells on a carrier.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under the breech as it runs out
      Climb: Go over the top by the shell hoist
      Perception: Catch the lamp that warns of each shot
      Strength: Roll a one-ton shell out of the way
      Intimidate: Bellow at the gunners to check fire
      Knowledge (computers): Force a reload at the fire console
      Profession (pilot): Run the shell carrier across the deck
      Fortitude: Keep your feet and wits through the blast
      Stealth: Cross behind the gunners as they brace
    delay: The blast leaves you deaf and facing the wrong way
    trap: {name: Recoiling breech, against: reflex, damage: bludgeoning}
  - name: Hall of Lost Ships
    area: command decks
    where: in the Hall of Lost Ships
    text: A long, bare hall is cut with the names of every crew that never came back. A lit index stands at each end, with a single sentry.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run the length of the wall of names, Make the bare hall ring with your stride]
    approaches:
      Fortitude: Keep your wind past three centuries of names
      Acrobatics: Take the shallow steps without slowing
      Perception: Find the door set flush among the names
      Knowledge (computers): Call up the hall’s plan on the index
      Diplomacy: Ask the sentry’s pardon, and for the door
  - name: Marines’ Assault Range
    area: command decks
    where: on the marines’ assault range
    tone: light
    text: The long range is between sessions. Hologram enemies pop up to jeer, and the scoring system has started to time you.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Go all out for the range record, Charge straight through the holograms]
    approaches:
      Fortitude: Finish the course built to break marines
      Acrobatics: Hurdle the target rails
      Perception: Tell the solid posts from the holograms
      Knowledge (computers): Set the range to Beginner
      Intimidate: Drive the others on like a drill sergeant
