# A city of mile-high towers, joined by bridges, skycoaches, lifts and a magical railway.
# docs/tables.md explains the keys.
name: Sky City
usual_cover: default
delays:
  - The tower sways, and your stomach goes with it
  - A stray levitation charm leaves your feet pedalling
  - A flock of flying letters mistakes you for the address
traps:
  - {name: Cracked power crystal, against: reflex, damage: electricity}
  - {name: Faulty safety ward, against: reflex, damage: force}
  - {name: Snapping tension wire, against: ac, damage: slashing}
way_out: the sky cab
getaway:
  - $who waves at the traffic, and a sky cab peels off.
  - The cab sidles up, bobbing, and lets down its step.
  - The flag drops. The cab tips its nose to dive, with one door open.
temptations:
  - text: A toddler is rising gently, on the end of a balloon.
    ending: Her father runs the lifts. He gives the party a key to the floors that have no buttons.
  - text: Banknotes are fluttering down from somewhere far above.
    ending: They come to a tidy sum. One has “Help, floor 212” written on it, and a promise of more.
  - text: A small brass servant lies on its back, still walking.
    ending: Set upright, it follows the party home. It remembers everything that its last master said.
  - text: A message tube has burst. One capsule is marked “Burn”.
    ending: It lists which councillors have been moving their furniture to the ground, and by what date.
  - text: A reporter wants one heroic pose for the evening edition.
    ending: It makes the front page. For a month, every door in the city opens and every cab is free.
  - text: A pegasus foal has one wing caught in a cable.
    ending: The stable promises the party the loan of its parents, at any hour and in any weather.
  - text: A chip of liftstone is bobbing along, just overhead.
    ending: Sewn into a belt, it turns any fall into a stroll. The engineers would pay dearly to have it back.
  - text: An apprentice is floating upside down, and turning purple.
    ending: Her master pays for silence with one spell, cast whenever the party likes.
  - text: A hatch marked “There is nothing here” is ajar.
    ending: Behind it is a stair that goes to every level of the city, and nobody else seems to know.
  - text: A tailor’s golem begs you to try on a splendid coat.
    ending: The coat is free to anyone who will be seen in it. It sheds rain, knives and bailiffs.
obstacles:
  # Between the towers
  - name: Bridge That Doesn’t Meet
    text: Two halves of a new bridge have missed each other by ten feet. On the scaffolding, two architects discuss whose fault it is.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump the error
      Climb: Work across on the scaffold poles
      Fly: Do without the bridge altogether
      Bull Rush: Part the architects and take their catwalk
      Perception: Spot the riveters’ plank slung underneath
      Strength: Lift a girder across the gap
      Knowledge (engineering): Cross as the sway brings the ends together
      Diplomacy: Agree with both and be handed across
      Craft (carpentry): Lash two poles into a footway
      Disguise: Be the inspector and watch them scatter
    delay: A loose blueprint plasters itself to your face
    trap: {name: Bucket of hot rivets, against: reflex, damage: fire}
    twist: {kind: collapse, text: The scaffolding peels away and the gap grows wider}
  - name: Skycoach Rank
    text: Flying cabs bob nose to tail off the edge of the kerb. Their drivers lounge across the footway, and none is going your way.
    covers: [open, default]
    types: [standard, complex]
    start: A skycoach door flies open and someone leaves without paying. All along the bobbing rank of cabs, the drivers stand up.
    approaches:
      Profession (driver): Take an empty cab and pull out
      Acrobatics: Hop from cab to cab along the rank
      Overrun: Plough through the drivers
      Knowledge (local): Name an address that always tips well
      Bluff: Promise triple fare at the other end
      Sense Motive: Pick the one who won’t stop to haggle
      Steal: Lift a driver’s key and help yourself
      Use Magic Device: Coax a parked cab off its mooring
      Appraise: Pick the fastest coach in the line
      Stealth: Crouch on the step of one that is leaving
    delay: A driver explains why he never goes below the fortieth floor
    trap: {name: Reversing empty skycoach, against: ac, damage: bludgeoning}
  - name: Commuters’ Discs
    text: Stone discs the size of tables drift across the gulf in a loose stream. Most already carry a clerk reading a newspaper.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Use them as stepping stones
      Climb: Catch a rim and haul yourself aboard
      Perception: Spot an empty one coming
      Knowledge (local): Know which colour is the express
      Reposition: Shuffle a clerk over to make room
      Intimidate: Glare until a clerk takes the next one
      Reflex: Grab hold when your disc dips
      Spellcraft: Read from the runes where each is bound
      Charisma: Step on as though you share every day
    delay: Your disc stops to let another one out
    trap: {name: Flipping disc, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The stream of discs bends towards a different tower}
  - name: Airship Mooring Spire
    text: An airship tugs at her cables, with the gangway swaying. The purser stands on it, a passenger list tucked in his belt.
    covers: [open, default]
    types: [standard, complex]
    finish: The airship is slipping her cables for the far side of the world. Only the purser and his list are left on the gangway.
    way_out: the airship
    getaway:
      - $who is on the gangway, claiming to be on the list.
      - The purser finds a name that will do. The bow cable drops away.
      - One cable is left, humming, and the engines cough and catch.
    approaches:
      Climb: Go up a mooring cable
      Acrobatics: Leap for the end of the gangway
      Bull Rush: Carry the purser aboard with you
      Fly: Come in over the rail
      Feint: Offer your left hand and pass on his right
      Bluff: Be the third name on his list
      Steal: Take the list and let the wind have it
      Disable Device: Reverse the gangway winch
      Profession (sailor): Catch a line and be hauled in as crew
      Linguistics: Turn an old receipt into a boarding pass
      Disguise: Pick up a valise and be someone’s valet
    delay: The ship drops ballast, and you are underneath
    trap: {name: Parting mooring cable, against: ac, damage: slashing}
  - name: Roof of the Express
    text: The way lies along the top of a moving train. Sparks crawl over the carriages, a brakeman is coming, and so is a low arch.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump the couplings with the wind behind you
      Climb: Go along the side by the window frames
      Overrun: Knock the brakeman flat before the arch does
      Knowledge (geography): Know where the line slows for a bend
      Trip: Take the brakeman’s legs as the train lurches
      Bluff: Yell at him to duck, a little early
      Reflex: Drop flat for the arch and spring up
      Knowledge (arcana): Tread where the sparks have just earthed
      Constitution: Lean into the gale and slog forward
    delay: You lie spread like a starfish until the bend is over
    trap: {name: Low signal arm, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The train takes the points and flings you on to a side platform}
  - name: Window Cleaners’ Cradles
    text: The ledge ends at a cliff of glass. Three cradles hang across it, each with a goblin, a bucket and a tangle of pulleys.
    covers: [open]
    types: [standard, complex]
    approaches:
      Climb: Cross by fingertip on the window frames
      Acrobatics: Swing one cradle into the next
      Perception: Spot the one window left ajar
      Feint: Get a goblin to lean out, then slip behind
      Bluff: Tell them that they have missed a bit
      Dirty Trick: Jam a bucket on a goblin and take his ropes
      Knowledge (engineering): Find the rope that runs it sideways
      Linguistics: Ask for a lift in good gutter Goblin
      Disguise: Grab a rag and polish your way along
    delay: One end of the cradle drops, and you get the bucket
    trap: {name: Pail of glass-etcher, against: reflex, damage: acid}
  - name: Storm Farm
    text: Copper rods bristle on the summit, feeding lightning into jars. A farmer in thick rubber waders waves you off her crop.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip across on the glass footings
      Perception: Notice which rods are starting to hum
      Escape Artist: Pass between the wires, touching neither
      Bull Rush: Push the farmer off her insulated path
      Knowledge (nature): Count from the flash and go in the lull
      Diplomacy: Ask her which row is lying fallow
      Disable Device: Earth a whole row with one chain
      Use Magic Device: Hold up an empty jar to take the bolt
      Survival: Drop whenever your hair stands up
      Fortitude: Take a small jolt and keep moving
    delay: Your legs go stiff and your teeth light up
    trap: {name: Overripe lightning jar, against: reflex, damage: electricity}
  - name: Bottomless Baths
    text: A great block of warm water hangs between two towers with nothing under it. Bathers paddle by, and an attendant guards the edge.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Swim across, and on no account dive
      Acrobatics: Run over the bathers’ floating trays
      Climb: Haul along the lane rope
      Feint: Wrong-foot the attendant and take his ledge
      Reposition: Swing a bather round and kick off from him
      Bluff: Cry that someone has gone out the bottom
      Spellcraft: Find the firm seam that holds the water up
      Disguise: Wear a towel and use the members’ walk
      Constitution: Cross underwater, below all the legs
      Sense Motive: Go as the attendant turns to scold a child
    delay: Your legs come out underneath and kick at nothing
    trap: {name: Scalding inlet, against: reflex, damage: fire}
  - name: Updraught Well
    text: The street ends at a round gulf full of rising wind. Commuters open umbrellas and sail across, while a marshal checks their ribs.
    covers: [open]
    types: [standard, complex]
    approaches:
      Climb: Work round the rim by the vanes
      Overrun: Charge past the marshal and off the edge
      Knowledge (local): Know which paving stone to jump from
      Fly: Ride the column up and over
      Acrobatics: Spread your coat and glide
      Steal: Unhook a spare umbrella from a passing arm
      Knowledge (nature): Watch the swifts find the strongest lift
      Diplomacy: Ask to share an umbrella
      Survival: Jump as the next gust builds
      Craft (tailoring): Knot your cloak into a canopy
    delay: You hang over the middle, revolving gently
    trap: {name: Runaway umbrella, against: ac, damage: piercing}
    twist: {kind: setback, text: A gust flings you high and drops you on another bridge}
  - name: Glass Bridge
    text: The bridge is perfectly clear, and so is the drop. A tour party has frozen halfway, clutching each other and their guide.
    covers: [open]
    types: [standard, complex]
    start: The first running feet ring on the glass bridge. Halfway over, a frozen tour party clutches its guide and screams.
    approaches:
      Bull Rush: Slide the whole party along in a clump
      Escape Artist: Slip through the clutching hands
      Perception: See where the glass edge really is
      Feint: Make them all flinch left, and go right
      Diplomacy: Talk them into one small step sideways
      Steal: Pluck the flag from the guide’s hat and lead
      Knowledge (engineering): Trust the rim, which is thicker than it looks
      Heal: Get the worst case breathing and moving
      Perform (oratory): Draw their eyes up to the famous skyline
      Will: Go round the outside without looking down
    delay: You look down
    trap: {name: Starred glass panel, against: reflex, damage: slashing}
    twist: {kind: collapse, text: Cracks race across the glass and whole panes drop out}
  - name: Featherfall Drop
    text: The street stops at a diving board. A gnome sells slow-falling charms from a tray, and the queue is working up its courage.
    covers: [open, default]
    types: [standard, complex]
    finish: Past the queue and the gnome’s tray of falling charms is a diving board. Whoever jumps could land anywhere in the city.
    way_out: the diving board
    getaway:
      - $who jumps the queue and snatches a charm from the tray.
      - Out on the board, the instructions are being read very fast.
      - One bounce. Two bounces. The board bends deep for the third.
    approaches:
      Overrun: Go through the queue and grab a charm
      Acrobatics: Jump on to someone already floating down
      Fly: Step off with no charm at all
      Knowledge (local): Know where the free public charms hang
      Steal: Snatch a charm off the tray in passing
      Diplomacy: Offer to go first for a nervous customer
      Sense Motive: Buy the one the gnome would use himself
      Use Magic Device: Wring one more fall from a spent charm
      Appraise: Pick a sound charm from the bargain heap
      Stealth: Slide in at the head of the queue
    delay: The gnome insists on reading you the disclaimer
    trap: {name: Oversprung diving board, against: ac, damage: bludgeoning}
  - name: Six-Way Air Crossing
    text: Skycoaches tear across the footway from above, below and both sides. A warden on a floating box directs them with two wands.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under one coach and over the next
      Perception: Look all six ways and pick your gap
      Climb: Catch a passing step and hang on
      Profession (driver): Board a slow coach and steer it across
      Steal: Take the warden’s whistle and stop the lot
      Diplomacy: Ask the warden to see you over
      Sense Motive: Judge which driver is going to brake
      Disguise: Hobble like someone they’d be sorry to hit
      Intelligence: Work out the order of the signals
    delay: You are marooned on a bollard by the rush of traffic
    trap: {name: Dropped coach anchor, against: ac, damage: piercing}
  - name: Pegasus Starting Gate
    text: Racing pegasi stamp and flare their wings along a railless shelf. Jockeys are mounting, and the starter has his flag up.
    covers: [open, default]
    types: [standard, complex]
    start: A whistle shrills, and a different race begins. Along the shelf the pegasi rear, jockeys grab for saddles and the starter gapes.
    approaches:
      Ride: Take an empty saddle and make a false start
      Escape Artist: Duck through under bellies and wings
      Overrun: Scatter the jockeys, who weigh very little
      Feint: Make a pegasus shy and take the gap
      Steal: Snatch the starter’s whistle and blow it
      Knowledge (nature): Read the ears and pass the calm ones
      Bluff: Call a stewards’ inquiry
      Handle Animal: Gentle the favourite out of your path
      Heal: Point out a bent feather and be let through
    domestic: true
    delay: A pegasus stands on your foot and admires the view
    trap: {name: Snapping start wire, against: ac, damage: slashing}
  - name: Drifting Mansion
    text: A mansion on its own island of lawn is floating past the terrace, trailing roots. The butler is drawing up the ladder.
    covers: [open, default]
    types: [standard, complex]
    finish: A mansion on its island of lawn is floating off to the country, roots trailing. The butler is drawing up the ladder for good.
    way_out: the ladder
    getaway:
      - $who calls up to the butler, and claims to be expected.
      - The butler will enquire. Meanwhile he lets down three rungs.
      - $who has the bottom one, with toes dragging along the terrace.
    approaches:
      Climb: Grab a root and swarm up
      Acrobatics: Make a flying leap for the lawn
      Knowledge (geography): Know which tower it must brush in passing
      Perception: Spot the tradesmen’s basket hanging behind
      Bluff: Tell the butler that you are expected
      Intimidate: Order the ladder down in a duke’s voice
      Knowledge (engineering): Swing the terrace flagpole out as a boom
      Knowledge (nobility): Drop the name of her ladyship’s godson
      Charisma: Hold out a hand and simply wait to be helped
    delay: The butler regrets that nobody is at home
    trap: {name: Falling garden urn, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The mansion drifts on and brushes a different tower}
  - name: Penny Rainbow
    text: A bridge of coloured light shines for as long as someone feeds the meter. It is flickering, and the keeper has no change.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop from colour to colour as they fail
      Perception: Find the one stripe that holds steady
      Climb: Cross on the bare guide wire
      Knowledge (local): Know where the regulars kick the meter
      Disable Device: Jam the meter at paid
      Intimidate: Make the keeper use a penny of his own
      Steal: Pluck the master token from his neck
      Sleight of Hand: Feed it a coin on a thread
      Spellcraft: Time your run to the pulse of the spell
      Craft (jewellery): Reseat the loose prism
      Wisdom: Sense the flicker coming and wait it out
    delay: Indigo goes out and you sink to the waist
    trap: {name: Misaligned prism, against: ac, damage: fire}

  # Terraces, yards and platforms
  - name: Engine Turntable
    text: A locomotive floats on a turning disc among crackling tracks. The shunter at the levers has his back to you.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up and over the engine
      Escape Artist: Slide through the gap it hovers on
      Profession (driver): Jump in and nudge the engine clear
      Bull Rush: Bump the shunter off his levers
      Disable Device: Lock the table as it lines up
      Bluff: Shout that the engine is wanted elsewhere
      Strength: Lift a barrier beam out of its sockets
      Knowledge (arcana): Tell the dead tracks from the live ones
      Stealth: Ride round in the engine’s shadow
    delay: You step off exactly where you stepped on
    trap: {name: Live track stone, against: reflex, damage: electricity}
    twist: {kind: moving, text: The table grinds round to face another track}
  - name: The Founder’s Nose
    text: The street crosses the face of a colossal statue, and the nose is closed for repairs. A mason sits in the left nostril.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up and over by the eyebrows
      Acrobatics: Edge out along the moustache
      Escape Artist: Wriggle along a wrinkle
      Knowledge (local): Use the students’ way, in at the ear
      Diplomacy: Ask the mason for a swing on his rope
      Reposition: Move the mason to the other nostril
      Knowledge (engineering): Pick the props that will bear you
      Knowledge (history): Find the duelling scar, which makes a ledge
      Craft (sculpture): Knock out a toehold with his chisel
      Survival: Follow the path worn across the cheek
    delay: You slither down into the Founder’s beard
    trap: {name: Loose granite wart, against: reflex, damage: bludgeoning}
  - name: Coach Through the Café
    text: A skycoach has parked halfway through a terrace café and is still trying to fly. Driver and head waiter are nose to nose.
    covers: [default, cluttered]
    types: [standard, complex]
    start: A skycoach ploughs into the terrace café, bucking. While its driver and the head waiter square up, a passenger bolts.
    approaches:
      Profession (driver): Climb in and back it out
      Escape Artist: Go in one crumpled door and out the other
      Climb: Scramble over the bucking roof
      Overrun: Burst between waiter and driver
      Strength: Lift the tail and duck beneath
      Intimidate: Order everyone back before it blows
      Disable Device: Pull the lift crystal so that it lies still
      Heal: Look over the driver and be let through
      Disguise: Take out a notebook and be the insurer
    delay: The head waiter adds you to the bill for damages
    trap: {name: Ruptured lift crystal, against: reflex, damage: force}
    twist: {kind: collapse, text: The coach tears free and takes the balcony with it}
  - name: Catchers’ Nets
    text: Nets slung between the towers sag with everything the upper city has dropped. A gleaner with a gaff thinks you are salvage.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Cross in great bounds
      Climb: Go along the edge rope
      Escape Artist: Drop through to the clear net beneath
      Feint: Let the gaff hook an old coat instead
      Trip: Jerk the mesh from under the gleaner
      Bluff: Point up and shout that a purse is coming
      Sense Motive: Avoid whichever patch he wants you to cross
      Appraise: Toss him the best thing in reach
      Profession (fisher): Tell the sound mesh from the rotten
      Stealth: Creep round behind a fallen sofa
    delay: You roll into the sag with eleven hundred hats
    trap: {name: Plummeting flowerpot, against: ac, damage: bludgeoning}
  - name: Underside Park
    text: This park grows on the underside of a bridge, where down is up. A keeper guards the spot where the path turns over.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Somersault as the world turns over
      Climb: Trust nothing and go from tree to tree
      Perception: See from the fountain where down changes
      Feint: Draw the keeper on to his own flower bed
      Trip: Topple the keeper and see which way he falls
      Diplomacy: Ask the keeper which foot goes first
      Fortitude: Keep your breakfast wherever down is
      Knowledge (planes): Decide firmly which way you fall
      Survival: Go by the way the grass grows
    delay: You bob at the turn, falling gently both ways
    trap: {name: Gap in the gravity charm, against: reflex, damage: bludgeoning}
  - name: Living Advertisements
    text: Phantom dragons and giant pies fill the walkway, all selling something. A tout lurks among them, and not all the floor is real.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Perception: Step only on what casts a shadow
      Knowledge (local): Remember the street from before the signs
      Overrun: Run through dragon, pie and tout
      Feint: Leave the tout clutching a phantom
      Disable Device: Put out the projecting lantern
      Intimidate: Make the tout show you the real floor
      Reposition: Send the tout ahead to test the way
      Spellcraft: Unpick the illusions at a glance
      Perform (sing): Join a jingle and parade off with it
      Will: Refuse to want any of it
    delay: A phantom tin of tooth powder sings in your face
    trap: {name: Deafening sales pitch, against: reflex, damage: sonic}
  - name: Platform Nineteen
    text: The train hums a foot above its track, doors closing. The platform is solid with passengers, and the guard lifts his whistle.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Beyond the crush, the guard lifts his whistle. The express hovers, doors closing, and its next stop is another country.
    way_out: the express
    getaway:
      - $who burrows into the crush, elbows first.
      - Doors slam all down the train. One is being held with a foot.
      - The whistle goes. The express lifts an inch, with a coat-tail showing.
    approaches:
      Bull Rush: Board like a season ticket holder
      Escape Artist: Get through a door with inches to spare
      Climb: Go in by a carriage window
      Knowledge (local): Know where the empty carriage stops
      Bluff: Announce a change of platform
      Steal: Lift the guard’s key and open your own door
      Diplomacy: Beg the guard to hold one door
      Perform (act): Run to a sweetheart and watch them make way
      Stealth: Slip along the platform’s very edge
    delay: You are swept up in a stranger’s farewell hug
    trap: {name: Snapping carriage door, against: ac, damage: bludgeoning}
  - name: Dangling Bazaar
    text: Every shop is a basket, let down on a rope from the bridge above. The traders swing themselves at anyone who might buy.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Step from basket to swinging basket
      Climb: Cross by the ropes, above the goods
      Feint: Eye the carpets and jump for the cheeses
      Knowledge (local): Find the basket that serves as a ferry
      Reposition: Swing a trader out and ride the return
      Diplomacy: Buy something on condition of delivery
      Knowledge (engineering): Pick the rope with the longest swing
      Appraise: Sneer so exactly that they winch away
      Sleight of Hand: Slip a ballast knot and bob up clear
      Charisma: Look so rich that the baskets form a queue
    delay: You land in the lentils and are charged for them
    trap: {name: Swinging knife stall, against: ac, damage: slashing}
  - name: Golem Showroom
    text: Household golems are out on approval, packed across the arcade and all sweeping. A salesman is sure that you need one.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Go between a pair of stone ankles
      Climb: Scale the largest model and jump
      Feint: Make for one golem and lose the salesman
      Perception: Spot the one that has run down
      Bluff: Ask to see one carry you to the corner
      Steal: Slip the command rod from his sash
      Knowledge (engineering): Pass on the side where the elbow won’t bend
      Use Magic Device: Order the front rank to stand aside
      Appraise: Spot a flaw and leave him explaining it
    delay: You are picked up, dusted and put back where you were
    trap: {name: Runaway carpet beater, against: ac, damage: bludgeoning}
  - name: Barnacle Row
    text: Shacks cling to the tower’s side on brackets, one on top of another. A matriarch with a broom holds the single ladder.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Take the brackets, under the floors
      Escape Artist: Squeeze between shack and tower
      Knowledge (local): Know whose bedroom is the public footpath
      Feint: Draw the broom and duck up the ladder
      Diplomacy: Call her Auntie and ask permission
      Dirty Trick: Pull her shawl down over her eyes
      Knowledge (engineering): Cross the porches that are bolted on
      Craft (carpentry): Kick a wedge in and use the sagging stair
      Disguise: Pass as a lodger home from work
    delay: A shutter opens and pins you to the wall
    trap: {name: Shearing wall bolt, against: ac, damage: piercing}
    twist: {kind: collapse, text: The brackets pull out and the shacks fold down the wall}
  - name: Coachwright’s Yard
    text: Half-built skycoaches float on tethers at shin, chest and head height. The wright comes out from under one with a mallet.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Profession (driver): Take one out, seats or no seats
      Escape Artist: Thread the tethers and hulls
      Bull Rush: Ram the wright with a floating chassis
      Perception: Sight a clear line beneath the keels
      Strength: Raise a hull that has lost its lift
      Disable Device: Slip the tethers and let them rise
      Bluff: Demand a trial flight
      Use Magic Device: Wake a spare lift stone and hang on
      Craft (shipbuilding): Pick the one hull that is fit to fly
    delay: Two hulls drift together with you in the middle
    trap: {name: Runaway lift stone, against: ac, damage: bludgeoning}
  - name: Harpy Couriers’ Depot
    text: Harpies in company caps jostle on rows of perches, flinging parcels to each other. One has begun to sing while she works.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble under the flying parcels
      Climb: Swing along beneath the perches
      Fly: Join the outgoing shift
      Knowledge (geography): Call an address and be pointed to its door
      Overrun: Clear a perch from end to end
      Dirty Trick: Stuff a label in the singer’s mouth
      Intimidate: Ask for the manager
      Disguise: Tie on a label and go as a parcel
      Linguistics: Read the routing marks for the way out
      Perform (sing): Take the harmony and spoil the charm
      Will: Hear the song and keep walking
    delay: You stay for just one more verse
    trap: {name: Parcel marked Fragile, against: reflex, damage: acid}
  - name: Rising Canal
    text: A deep canal runs straight up the tower wall, crammed with barges. A lock-keeper sorts them out at the bend with a long pole.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Swim: Jump in and swim upstairs
      Climb: Use the barges as a ladder
      Acrobatics: Land on a deck just as it tips upright
      Knowledge (geography): Know which side the fast water runs
      Steal: Take the keeper’s pass and jump the queue
      Diplomacy: Get the keeper to send you up next
      Disable Device: Open a paddle and ride the surge
      Profession (sailor): Punt a skiff round the bend
      Knowledge (planes): Flatter the water spirit doing the lifting
      Survival: Read the eddies for a quick way up
    delay: You tumble round and round in the bend
    trap: {name: Barge sliding backwards, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The down channel catches you and pours you out below}
  - name: Terminus Turnstiles
    text: A row of brass heads bites each ticket and bellows at fare dodgers. The queues are long, and an inspector prowls behind.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A brass head spits out a ticket and bellows FRAUD. Every queue at the turnstiles turns round, and so does the inspector.
    approaches:
      Acrobatics: Vault a turnstile, clear of the teeth
      Escape Artist: Go through on someone else’s turn
      Bull Rush: Push a whole queue through ahead of you
      Perception: Find a dropped ticket with a bite left in it
      Bluff: Tell the head that it has bitten yours already
      Disable Device: Wedge a brass jaw open
      Steal: Tear the pass off the inspector’s lapel
      Linguistics: Alter the date on an old stub
      Stealth: Crouch behind a family’s luggage
    delay: A brass head has your cuff and is chewing thoughtfully
    trap: {name: Ticket-punching jaws, against: ac, damage: piercing}
  - name: The Drips
    text: At the foot of the towers it always rains, and none of it is weather. An ogre rents out tin umbrellas among the huts and piers.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Past the ogre and his tin umbrellas, huts run on for ever under the dripping towers. No map of the city goes this low.
    way_out: the alley of huts
    getaway:
      - $who pays the ogre, and puts up a tin umbrella.
      - It bobs off towards an alley, where fifty others are bobbing.
      - You know it only by a dent, and the dent is turning the corner.
    approaches:
      Knowledge (local): Keep to the dry line that the locals walk
      Perception: Hear the big drips coming
      Bull Rush: Shove the ogre out of the covered lane
      Escape Artist: Worm along under the huts
      Steal: Grab an umbrella and keep going
      Knowledge (dungeoneering): Tell which puddles are alive
      Bluff: Promise the ogre you’ll pay on the way back
      Fortitude: Get wet and try not to think about it
      Craft (alchemy): Know the harmless drips by their colour
      Survival: Follow the rats from shelter to shelter
    delay: Something that has fallen a mile goes down your neck
    trap: {name: Wizard’s drain outfall, against: reflex, damage: acid}
  - name: Revolving Supper Club
    text: Rings of tables turn in opposite directions round the tower top. Waiters step between them with dishes in flames.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A chair goes over and the first diner bolts. The rings of tables keep turning, and the waiters freeze with their dishes alight.
    approaches:
      Acrobatics: Skip from ring to ring without a stagger
      Overrun: Go through the waiters and the fish course
      Perception: Catch the moment when the aisles line up
      Feint: Send a waiter off on the wrong ring
      Trip: Drop a waiter and use the hush
      Intimidate: Insist on a table by the exit
      Knowledge (engineering): Walk the fixed rail between the rings
      Perform (dance): Waltz across with the turn of the floor
      Knowledge (nobility): Greet your way from table to table
    delay: You run hard and stay beside the same couple
    trap: {name: Flaming dessert trolley, against: reflex, damage: fire}
    twist: {kind: moving, text: The floor turns and brings a different door round}

  # Inside the towers, the trains and the clouds
  - name: Cloud Level
    text: This floor of the city is let cheaply, being inside a cloud. Blind guides tap through the whiteness and charge by the yard.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Follow the canes that are tapping away
      Knowledge (geography): Remember the plan of the floor below
      Climb: Find the railing and go along its outside
      Overrun: Run straight, whoever is standing there
      Diplomacy: Hire a guide at the running rate
      Steal: Lift a spare cane and tap your own way
      Knowledge (nature): Feel where the cloud is thinning
      Survival: Keep the wet side of your face to the wind
      Stealth: Tail a guide without paying
    delay: You apologise at length to a lamp post
    trap: {name: Pocket of hailstones, against: reflex, damage: cold}
  - name: Public Lift, Full
    text: Forty people and a harp are packed in a lift with doors at both ends. The operator is calling every floor.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Bull Rush: Make room where there is none
      Escape Artist: Ooze through to the far doors
      Climb: Leave by the hatch in the ceiling
      Knowledge (local): Ask for the floor that isn’t on the dial
      Intimidate: Persuade the operator to go non-stop
      Reposition: Trade places with one passenger at a time
      Disable Device: Spring the far doors early
      Heal: Spot who is faint and clear a path for her
      Sleight of Hand: Nudge the lever behind the operator’s back
      Perform (string): Play the harp until everyone gets out
    delay: Someone holds the door for a friend who is just coming
    trap: {name: Scissoring lift gate, against: ac, damage: slashing}
    twist: {kind: moving, text: The lift moves on and its doors open at another floor}
  - name: Dining Car
    text: The train leans into a bend with the soup just served. A steward and his trolley fit the aisle exactly.
    covers: [crowded, closed]
    types: [standard, complex]
    start: Two passengers recognise each other over the soup. One bolts up the dining car, where a steward’s trolley plugs the aisle.
    approaches:
      Acrobatics: Dive over the trolley
      Bull Rush: Run steward and trolley back to the galley
      Climb: Crawl along the luggage rack
      Knowledge (geography): Know which way the next bend throws him
      Bluff: Tell him that table six is leaving unpaid
      Reposition: Sit the steward in a diner’s lap
      Strength: Lift the trolley on to a table
      Disguise: Drape a napkin on your arm and take over
      Profession (cook): Sniff the soup and send it back
    delay: The bend seats you opposite a talkative colonel
    trap: {name: Sliding tea urn, against: reflex, damage: fire}
  - name: Wizard’s Luggage Van
    text: Trunks fill the railway van to the roof. Several are muttering, and one caged cockatrice has worked its head through the bars.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go over the top with your back to the roof
      Escape Artist: Breathe out and fit between two trunks
      Feint: Let the beak hit a hatbox and slip by
      Perception: Listen for which trunks are safe to touch
      Strength: Heave the biggest trunk aside
      Knowledge (nature): Judge the reach of that neck to an inch
      Dirty Trick: Throw a travelling rug over the cage
      Use Magic Device: Order the luggage to stack itself
      Spellcraft: Pick out the warded cases and avoid them
      Stealth: Sneak by while it preens
    delay: You fall into a bag that is much bigger inside
    trap: {name: Rune-locked trunk, against: reflex, damage: force}
  - name: Message Tube Exchange
    text: A thousand brass tubes knot through one room, spitting canisters. Sorters on wheeled ladders shoot past without looking.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Post yourself down the parcel tube
      Climb: Clamber through the pipework
      Perception: Hear each canister coming and duck
      Knowledge (local): Follow the tube for the street outside
      Trip: Tip a sorter off and take the ladder
      Disable Device: Bleed the pressure from one bank
      Bluff: Cry a blockage in the mayor’s line
      Linguistics: Crack the codes on the tubes
      Dexterity: Catch a ladder as it whips by
    delay: An open tube takes a deep breath of your sleeve
    trap: {name: Express canister, against: ac, damage: bludgeoning}
  - name: Municipal Weather Office
    text: Next week’s weather is stored here, and the fog has got out. A forecaster is backing a small blizzard towards its cupboard.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Make for the glow of a sunny spell
      Feint: Send the forecaster after the wrong cloud
      Overrun: Charge past forecaster and blizzard both
      Escape Artist: Sidle behind the shelves of drizzle
      Knowledge (nature): Uncork a breeze to clear the fog
      Diplomacy: Hold the cupboard and be shown the door
      Reposition: Keep the forecaster between you and the snow
      Survival: Read the room and go between showers
      Use Magic Device: Turn the big dial to Fair
      Fortitude: Walk through the worst of midwinter
    delay: A small personal downpour settles over you
    trap: {name: Leaking crate of sleet, against: reflex, damage: cold}
  - name: First-Year Levitation
    text: Desks, ink and thirty pupils hang at all heights in the classroom. The mistress is on the floor, and wants to know who you are.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Kick off the wall and sail through
      Climb: Pull yourself along the floating desks
      Bull Rush: Push through a shoal of pupils
      Fly: Show the class how it is done
      Feint: Head for the window and take the door
      Bluff: Introduce yourself as the demonstration
      Reposition: Tow a pupil over and use him as a float
      Knowledge (engineering): Throw a book back to drive yourself on
      Spellcraft: Say the word that brings it all down
      Disguise: Hunch up and be a late pupil
    delay: A pupil gets it right at last, on you
    trap: {name: Suddenly heavy desk, against: reflex, damage: bludgeoning}
  - name: Cloud Giants’ Consulate
    text: The lobby is a thicket of chair legs, each as thick as a tree. The giant doorkeeper rests one foot against the inner door.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past the huge chair legs and the giant doorkeeper’s foot is a door, and past the door the city’s law does not apply.
    way_out: the inner door
    getaway:
      - $who is hammering on the doorkeeper’s toe.
      - A vast face comes down, listens, and goes up again. The foot lifts.
      - The door opens a crack, as wide as a street, and starts to close.
    approaches:
      Escape Artist: Roll under the door
      Climb: Go up the bootlaces to the keyhole
      Perception: Find the mousehole, which is roomy
      Feint: Make the foot stamp somewhere else
      Diplomacy: Shout your business up, politely
      Dirty Trick: Jab the ankle and run when it lifts
      Knowledge (engineering): Lever the door with a dropped pen
      Linguistics: Demand entry in formal Giant
      Stealth: Be too small to notice
      Knowledge (nobility): Claim the rights of a guest of the clan
    delay: The doorkeeper puts a tumbler over you
    trap: {name: Giant’s mousetrap, against: ac, damage: bludgeoning}
  - name: Counterweight Shaft
    text: Cables hum up and down a shaft with no visible bottom, and iron weights drop past. A lift mechanic occupies the only ledge.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Take the rungs, flat against the wall
      Acrobatics: Step on to a rising weight
      Perception: Watch which cable twitches first
      Bull Rush: Crowd the mechanic off into his alcove
      Knowledge (engineering): Know which weight has to come up next
      Intimidate: Make the mechanic ring for a stop
      Steal: Take his cable clamp and hitch a ride
      Craft (ropemaking): Tie a hitch that grips a greasy cable
      Wisdom: Let the tempting one go and take the next
    delay: You grab a cable that is going the wrong way
    trap: {name: Plunging counterweight, against: reflex, damage: bludgeoning}
  - name: Locomotive’s Heart
    text: A bound storm spirit rages in a ring of runes, driving the train. The catwalk past it is one driver wide, and has a driver on it.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Flatten yourself along the casing
      Overrun: Go over the driver and out of the front
      Profession (driver): Ease the throttle so the storm dies down
      Feint: Bait the spirit into lashing the wrong side
      Diplomacy: Say the first kind word the spirit has heard
      Trip: Floor the driver as the engine jolts
      Disable Device: Drop the shutter round the ring
      Knowledge (planes): Speak a line of its binding
      Use Magic Device: Brighten the runes and cow it
      Constitution: Grip the live handrail and go
    delay: Your buckles weld themselves to the handrail
    trap: {name: Gap in the binding ring, against: ac, damage: electricity}
  - name: Floorless Bank
    text: The bank saves on locks by having no floor. Strongboxes float in the shaft, and a teller rows among them in a flying skiff.
    covers: [closed]
    types: [standard, complex]
    start: Every strongbox floating in the floorless vault begins to shriek. The teller drops an oar, and his flying skiff spins among them.
    approaches:
      Acrobatics: Jump from fortune to fortune
      Climb: Go round by the handles of the deed drawers
      Profession (driver): Drop into the skiff and take the oars
      Perception: Spot dust lying on an unseen walkway
      Bluff: Ask to be rowed to your box, by the exit
      Steal: Take the teller’s key and call a box over
      Sense Motive: See which boxes the teller dares to touch
      Appraise: Step on the big accounts, which barely dip
      Stealth: Hang from the skiff’s stern unnoticed
    delay: The account you are standing on is overdrawn, and sinks
    trap: {name: Needle-spitting strongbox, against: ac, damage: piercing}
  - name: Hall of Departures
    text: Teleport circles flash all over the floor of a sealed hall. A customs mage holds the safe path, with a rubber stamp raised.
    covers: [closed]
    types: [standard, complex]
    finish: Of all the teleport circles in the hall, one is brightening for the last jump abroad. A customs mage bars it with a rubber stamp.
    way_out: the teleport circle
    getaway:
      - $who pushes a fistful of papers at the customs mage.
      - The stamp comes down. The circle goes from blue to white.
      - $who stands in the glare, and you can see the wall behind.
    approaches:
      Acrobatics: Hopscotch between the wrong circles
      Knowledge (geography): Pick the right circle by its coat of arms
      Bull Rush: Back the mage into a circle for the tropics
      Feint: Have him stamp the air where you were
      Bluff: Have nothing whatever to declare
      Steal: Lift a stamped permit from his pocket
      Sense Motive: Notice which circle he is really guarding
      Spellcraft: Cross each circle while it is recharging
      Disguise: Tag on to a returning embassy
    delay: You are briefly somewhere with penguins
    trap: {name: Smudged teleport circle, against: reflex, damage: force}
  - name: Ninety-Floor Rubbish Chute
    text: A rubbish chute cuts clean through the passage. A tentacled thing lives in the wall, picking out treats and muttering thanks.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the shaft between two loads
      Climb: Work round on the crusted wall
      Perception: Listen for hatches slamming overhead
      Feint: Wave a hand and go as the tentacle follows
      Knowledge (dungeoneering): Offer the thing the peelings it likes best
      Dirty Trick: Knot two of its tentacles together
      Diplomacy: Ask it for a hand across, as it has several
      Fortitude: Keep going through the smell
      Stealth: Cross while it is busy with a cheese rind
      Profession (cook): Know the lull between kitchen sittings
    delay: The remains of a banquet arrive from above
    trap: {name: Discarded kitchen range, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A load of peelings carries you down to another hatch}
  - name: The Steadying Stone
    text: A boulder as big as a house swings on chains here to keep the tower still. Monks meditate on the walkway, an inch from its path.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Catch a chain and ride the stone over
      Escape Artist: Lie flat and slide beneath it
      Overrun: Run the walkway, monks notwithstanding
      Perception: Read its path from the scrapes on the floor
      Knowledge (engineering): Feel the tower lean and know the next swing
      Sense Motive: Move when the eldest monk breathes out
      Strength: Pick up a monk and set him down behind you
      Knowledge (religion): Answer their riddle and be given the path
      Perform (sing): Join the chant, which keeps the stone’s time
    delay: The stone pens you in a niche until it swings back
    trap: {name: Whipping damper chain, against: ac, damage: bludgeoning}
  - name: Old Ground Level
    text: A whole street lies walled up in the tower’s foundations. A skeleton watchman still calls the hours at its rusted portcullis.
    covers: [closed]
    types: [standard, complex]
    finish: Under the towers, a skeleton watchman calls the hours at a buried portcullis. Beyond it are streets the living have forgotten.
    way_out: the portcullis
    getaway:
      - $who tells the watchman that it is morning, and time to open.
      - “And all’s well,” he agrees. The portcullis rises, raining rust.
      - It sticks at a foot high. Someone is wriggling under, into the dark.
    approaches:
      Overrun: Scatter the watchman across the cobbles
      Escape Artist: Squeeze past where a pier split the wall
      Climb: Go over the gatehouse, under the vaulting
      Knowledge (geography): Match the old lanes to the towers above
      Strength: Raise the rusted portcullis
      Knowledge (dungeoneering): Follow the draught to a breach
      Bluff: Assure him that it is morning at last
      Knowledge (history): Give the name of the king he served
      Stealth: Pass as he turns to call the hour
    delay: The watchman takes your particulars, with a dry pen
    trap: {name: Sagging foundation block, against: reflex, damage: bludgeoning}
  - name: The Tower’s Lungs
    text: Leather bellows three storeys high pump air to the upper floors. A kobold with a glue pot minds the flap between them.
    covers: [closed]
    types: [standard, complex]
    start: An alarm shrills in the air works, and the kobold at the flap drops his glue pot. The great leather bellows draw breath.
    approaches:
      Escape Artist: Slip through the flap as it gasps
      Climb: Go up the pleats while they are spread
      Overrun: Run over the kobold with the wind behind you
      Perception: Hear the wheeze that comes before each blast
      Disable Device: Pin the flap open
      Dirty Trick: Glue the kobold to his stool
      Intimidate: Threaten the leather with something sharp
      Craft (leather): Unpick a patch and step through
      Linguistics: Ask the way in respectful Draconic
      Constitution: Keep running while the air is sucked out
    delay: The tower breathes in, and back you go
    trap: {name: Bursting bellows seam, against: reflex, damage: sonic}
  - name: Festival of Balloons
    text: Paper balloons as big as cottages jostle on the terrace, straining to be off. Families hang on to the ropes and baskets.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Families are paying out the ropes. In a moment five hundred paper balloons will rise, and every basket looks the same.
    way_out: the balloon
    getaway:
      - $who tumbles into a basket and starts throwing out the picnic.
      - The crowd counts down from ten. Five hundred flames stand up.
      - “Two! One!” Every hand opens, and one rope slithers past your feet.
    approaches:
      Climb: Shin up a rope into a basket
      Escape Artist: Press through between the paper walls
      Bull Rush: Shove through a family, balloon and all
      Knowledge (local): Shout the words that mean let go
      Strength: Heave the ballast out of a basket
      Diplomacy: Ask a grandfather for the spare seat
      Knowledge (nature): Pick the side where the wind is lifting
      Craft (alchemy): Pep up a burner so that it leaps away
      Perform (oratory): Start the countdown early
    delay: A child asks you to hold this, and up you go
    trap: {name: Balloon catching light, against: reflex, damage: fire}

  # Dead Sprints
  - name: The Ribbon
    text: One white strip of stone runs from tower to tower, with no rail, no lamps and eagles passing underneath.
    covers: [open, default]
    types: [dead-sprint]
    start: A tower door bangs open on one white strip of bridge, with eagles passing underneath. There is only one way to run.
    sprint: [Keep to the exact middle, Outrun your fear of heights, Give the eagles a race]
  - name: Viaduct Between Trains
    text: The railway’s guide stones march straight across the sky. The line is empty, though the stones are beginning to hum.
    covers: [open, default]
    types: [dead-sprint]
    finish: The railway’s guide stones leave the last tower behind. The signal is dropping, and the next train will shut the line for good.
    way_out: the signal
    getaway:
      - $who leaps from stone to stone. The signal arm trembles.
      - The stones are singing. A headlamp swings round the tower.
      - One stone is left to the far side, and the signal is all but down.
    sprint: [Take one guide stone to a stride, Beat the timetable, Run with sparks at your heels]
  - name: Freight Landing Deck
    text: The deck has been cleared for an airship that is running late. Painted arrows point the whole way down it.
    covers: [open, default]
    types: [dead-sprint]
    start: A horn blares across the empty landing deck, and the chase is on. Painted arrows point the whole way down it.
    sprint: [Do as the arrows say, Run as though you could take off, Eat up the landing marks]
  - name: Back of the Sky Liner
    text: A moored sky liner’s gasbag stretches ahead, taut, silver and slightly bouncy.
    covers: [open, default]
    types: [dead-sprint]
    finish: The sky liner’s silver back runs out to the tail, where the last lifeboat is already tugging at its hook.
    way_out: the lifeboat
    getaway:
      - $who bounces down to the tail and rips off the boat’s cover.
      - The little gasbag fills. The lifeboat stands up on its hook.
      - The hook is open to its very tip, and a boot is kicking at it.
    sprint: [Get a spring from every step, Follow the stitching to the tail, Bound from rib to rib]
  - name: Summit Sundial
    text: The whole top of this tower is a sundial. One brass hour line leads from here to the far edge.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Run straight down three o’clock, Make the minutes fly, Drag speed out of the thin air]
  - name: Carpet Causeway
    text: Retired flying carpets have been sewn end to end and moored across the gap. They ripple, but they hold.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Stay ahead of your own ripple, Beat out a century of dust, Blur the patterns together]
  - name: Stalled Moving Pavement
    text: The enchanted pavement has broken down again. Everyone has gone to complain, leaving it clear between the kiosks.
    covers: [open, default, cluttered]
    types: [dead-sprint]
    sprint: [Supply the movement yourself, Better the advertised speed, Rattle over the idle slabs]
  - name: Millionaires’ Level
    text: Up here the street is marble, the trees are in silver pots, and nobody would dream of walking. You have it to yourself.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Lower the tone at top speed, Scuff a fortune in marble, Streak past the private landing porches]
  - name: Empty Goods Train
    text: A string of flat wagons hovers in a siding between stacked freight, coupled so close that they make one long floor.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Set each wagon bobbing in turn, Run from guard’s van to engine, Be the fastest thing in the siding]
  - name: Cable Stay Catwalk
    text: A rigger’s walk runs up the spine of a great bridge, with cables fanning past on both sides like harp strings.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Make the cables sing, Attack the slope, Hammer along the grating]
  - name: Tunnel of Sunlight
    text: Ranks of tall mirrors pass daylight down to the lower city. The aisle between them is straight, empty and dazzling.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: A mirror shatters, and a hundred reflections start running at once. The real aisle goes straight between them.
    sprint: [Shut your eyes and go, Lead a crowd of yourself, Keep pace with the sunbeam]
  - name: Lost Property Gallery
    text: Everything ever left on a train is shelved here, floor to ceiling. The one aisle is straight, and there are no claimants.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: A bell pings, someone vaults the counter, and feet go pounding down the one long aisle of lost property.
    sprint: [Go from Accordions to Zithers, Set ten thousand labels fluttering, Leave the umbrellas rattling]
  - name: Cloudbank Bridge
    text: A cloud has run aground on this bridge. A line of blue lamps, set in the paving, leads straight through it.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The blue lamps lead into a grounded cloud, where a dozen bridges part. Nobody will see which one was taken.
    way_out: the line of lamps
    getaway:
      - $who runs into the cloud, putting out lamps on the way.
      - Three blue lamps are left. Now two.
      - A hand shows in the glow of the last, reaching for the wick.
    sprint: [Stamp on every blue lamp, Come out the far side soaking, Run flat out into the white]
  - name: Hanging Wheat Terrace
    text: The city grows its bread on shelves. A reaper’s path cuts straight along this one, through wheat higher than your head.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The reaper’s path ends where the wheat shelves join, tier on tier of them, deep enough to hide in until harvest.
    way_out: the reaper’s ladder
    getaway:
      - $who reaches the path’s end, where a ladder joins the shelves.
      - Chaff sifts down. The climber is two tiers up, and choosing.
      - One foot is on the ladder. The rest is already wheat.
    sprint: [Thresh both sides with your elbows, Leave a wake of chaff, Put up larks a mile above the ground]
