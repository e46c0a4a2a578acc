# A city of mile-high towers, joined by bridges, skycoaches, lifts and a magical railway.
# docs/tables.md explains the keys.
name: Sky City
usual_cover: default
areas:
  bridges: [terraces, tower halls, railway]
  terraces: [tower halls, summits, railway]
  tower halls: [summits, railway, underworks]
begins: [bridges, terraces, tower halls, railway, summits]
delays:
  - The tower sways, and you lose your footing
  - A stray levitation charm lifts you off the ground
  - A blast of air from below throws you back
traps:
  - {name: Cracked power crystal, against: reflex, damage: electricity}
  - {name: Faulty safety ward, against: reflex, damage: force}
  - {name: Snapping tension wire, against: ac, damage: slashing}
way_out: the express lift
getaway:
  - $who makes for the gate of an express lift, just beyond.
  - A bell rings. The car arrives, and its gate slides back.
  - $who is inside, and the gate is closing.
temptations:
  - text: A toddler is rising gently, on the end of a balloon.
    areas: [bridges, terraces]
    tone: light
    ending: Her father runs the lifts. He gives the party a key to the floors that have no buttons.
  - text: Banknotes are fluttering down from somewhere far above.
    areas: [bridges, terraces, railway]
    levels: [1, 10]
    ending: They come to a tidy sum. One has “Help, floor 212” written on it, and a promise of more.
  - text: A small brass servant lies on its back, still walking.
    areas: [tower halls, railway, underworks]
    tone: light
    ending: Set upright, it follows the party home. It remembers everything that its last master said.
  - text: A message capsule lies split open. It is marked “Burn”.
    areas: [tower halls, railway, underworks]
    ending: It lists which councillors have been moving their families to the ground, and by what date.
  - text: A reporter wants one heroic pose for the next edition.
    areas: [terraces, railway, summits]
    tone: light
    ending: It makes the front page. For a month, every door in the city opens and every cab is free.
  - text: A pegasus foal has one wing caught in a cable.
    areas: [bridges, terraces, summits]
    ending: The stable promises the party the loan of its parents, at any hour and in any weather.
  - text: A chip of liftstone hangs in the air, just overhead.
    areas: [bridges, summits, underworks, railway]
    ending: Sewn into a belt, it slows any fall. It was chiselled from the stone that holds the city up.
  - text: An apprentice is floating upside down, and turning purple.
    areas: [tower halls, terraces]
    tone: light
    ending: Her master pays for silence with one spell, cast whenever the party likes.
  - text: A hatch that was made to look like stone stands ajar.
    areas: [tower halls, underworks]
    ending: Behind it is a stair that goes to every level of the city. Someone has been using it nightly.
  - text: A rigger hangs over the drop by one fraying strap.
    areas: [bridges, terraces, summits]
    ending: She lives, and shows where the strap was cut. She had been counting the cracks in the towers.
obstacles:
  # Bridges
  - name: Commuters’ Discs
    area: bridges
    where: at the commuters’ flying discs
    text: Rune-cut stone discs drift across the gulf in a loose stream, a mile up. Some carry riders to work, and all tip at the rim.
    covers: [open]
    types: [standard, complex]
    approaches:
      Climb: Catch a rim and haul yourself aboard
      Perception: Spot an empty one coming
      Reflex: Grab hold when your disc dips
      Spellcraft: Read from the runes where each is bound
      Acrobatics: Leap from disc to disc
      Knowledge (local): Recall which stream crosses soonest
      Reposition: Haul a rider over to balance your weight
      Diplomacy: Call on a rider to give you a hand
      Will: Step off the edge with a mile below
      Survival: Read the wind that bunches them together
    delay: Your disc stalls over the middle of the gulf
    trap: {name: Flipping disc, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The stream of discs bends towards a different tower}
  - name: Updraught Well
    area: bridges
    where: at the rim of the updraught well
    text: The way ends at a round gulf full of roaring, rising wind. Iron vanes ring it, and a marshal guards a rack of canvas wings.
    covers: [open]
    types: [standard, complex]
    approaches:
      Climb: Work round the rim by the vanes
      Overrun: Charge past the marshal and off the edge
      Fly: Ride the column up and over
      Acrobatics: Dive into the wind and tumble across
      Steal: Lift a pair of wings from the rack
      Knowledge (nature): Know where such a wind lifts hardest
      Diplomacy: Persuade the marshal to lend you wings
      Survival: Feel the next gust build, and jump
      Craft (tailoring): Knot your cloak into a canopy
      Perception: Spot the dead air by the falling dust
      Will: Step out on to nothing but wind
    delay: The wind holds you over the middle, helpless
    trap: {name: Spinning iron vane, against: ac, damage: slashing}
    twist: {kind: setback, text: A gust flings you high and drops you on another bridge}
  - name: Glass Bridge
    area: bridges
    where: on the glass bridge
    text: The bridge is clear glass, and a crack is creeping across it. A knot of people has frozen halfway, staring down.
    covers: [open]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip through the clutching hands
      Perception: See where the glass edge really is
      Diplomacy: Talk them into one small step sideways
      Heal: Bring round the man who has fainted
      Will: Go round the outside without looking down
      Bull Rush: Force a way through the frozen crowd
      Knowledge (engineering): Work out which panes still carry weight
      Climb: Go along the outside of the rail
      Appraise: Tell the flawed panes by their colour
      Acrobatics: Leap the spreading crack
    delay: A pane stars under your foot, and you dare not move
    trap: {name: Starred glass panel, against: reflex, damage: slashing}
    twist: {kind: collapse, text: Cracks race across the glass and whole panes drop out}
  - name: Six-Way Air Crossing
    area: bridges
    where: at the six-way air crossing
    text: Skycoaches tear across the footway from above, below and both sides. A warden on a floating box directs them with two wands.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under one coach and over the next
      Perception: Look all six ways and pick your gap
      Climb: Catch a passing step and hang on
      Diplomacy: Persuade the warden to halt the traffic
      Sense Motive: Judge which driver is going to brake
      Steal: Whisk a wand away and signal a halt
      Linguistics: Decipher the warden’s wand signals
      Reflex: Drop flat as a coach skims the footway
      Disguise: Pass for a warden and walk straight over
    delay: The traffic closes in, and strands you halfway
    trap: {name: Trailing mooring hook, against: ac, damage: piercing}
  - name: Catchers’ Nets
    area: bridges
    where: in the nets between the towers
    text: Nets slung between the towers sag with all that has fallen from above, some of it bones. A gleaner guards them with a long gaff.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go along the edge rope
      Escape Artist: Drop through to the clear net beneath
      Feint: Let the gaff hook an old coat instead
      Trip: Jerk the mesh from under the gleaner
      Sense Motive: Avoid whichever patch he wants you to cross
      Acrobatics: Spring across on the taut mesh
      Appraise: Tell the sound cord from the rotten
      Stealth: Creep by behind the heaped wreckage
      Perception: Spot where the net has been cut
      Reflex: Roll aside as something falls from above
    delay: You slide into the sag, and the wreckage follows
    trap: {name: Falling masonry, against: ac, damage: bludgeoning}
  - name: Cloudbank Bridge
    area: bridges
    where: on a bridge lost in cloud
    text: This bridge has no rail, and runs through a cloud that never lifts. Half its blue guide lamps are out, and the stone is icy.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Blue lamps lead along an icy, railless bridge into a cloud, where a dozen ways part. Nobody will see which one was taken.
    way_out: the line of lamps
    getaway:
      - $who runs into the cloud, along the line of lamps.
      - $who is a shadow against the third lamp, then the fourth.
      - One lamp is left, and the shadow is passing it.
    approaches:
      Perception: Catch the next lamp’s glow
      Climb: Work along the edge by the lamp brackets
      Acrobatics: Turn a slip on the ice into a slide
      Strength: Stamp footholds through the ice
      Knowledge (engineering): Work out the bridge’s line from its camber
      Survival: Hold your course by the wind on your cheek
      Spellcraft: Rekindle a dead lamp
      Will: Run on, with the edge unseen
      Knowledge (local): Recall how many paces lie between lamps
    delay: Your foot finds the edge, and you have to crawl
    trap: {name: Ice falling from the cables, against: reflex, damage: cold}
  - name: The Falling Tower
    area: bridges
    where: on a tower that is falling
    levels: [8, 20]
    text: A whole tower has broken and leans across the gulf, held by its last bridges. Its wall is now the road, and it is still sinking.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the windows that gape underfoot
      Climb: Haul along a carved cornice
      Perception: Spot the crack that is racing your way
      Knowledge (engineering): Work out which bridge will hold longest
      Strength: Heave a fallen spire out of the way
      Reflex: Dodge a statue as it bounds past
      Spellcraft: Feed the failing charm that holds it up
      Survival: Read the sliding dust for the next lurch
      Diplomacy: Rally the survivors to make a chain
      Will: Keep running as the horizon tilts
    delay: The tower drops ten feet, and you with it
    trap: {name: Sliding bell, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: "Another bridge parts, and the tower rolls"}
  - name: Bridge That Doesn’t Meet
    area: bridges
    where: on a bridge that doesn’t meet
    tone: light
    text: Two halves of a new bridge have missed each other by ten feet. On the scaffolding, two architects discuss whose fault it is.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Work across on the scaffold poles
      Fly: Do without the bridge altogether
      Bull Rush: Part the architects and take their catwalk
      Perception: Spot the riveters’ plank slung underneath
      Strength: Lift a girder across the gap
      Diplomacy: Agree with both and be handed across
      Craft (carpentry): Lash two poles into a footway
      Disguise: Be the inspector and watch them scatter
      Acrobatics: Leap the margin of error
      Knowledge (engineering): Work out when the sway joins the ends
      Reflex: Duck a furious gesture with a ruler
    delay: A loose blueprint plasters itself to your face
    trap: {name: Bucket of hot rivets, against: reflex, damage: fire}
    twist: {kind: collapse, text: The scaffolding peels away and the gap grows wider}
  - name: Window Cleaners’ Cradles
    area: bridges
    where: among the window cleaners’ cradles
    tone: light
    levels: [1, 10]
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
      Disguise: Grab a rag and polish your way along
      Knowledge (engineering): Work out which rope runs it sideways
      Linguistics: Read the goblins’ marks on the pulleys
      Reflex: Duck a bucket of suds
    delay: One end of the cradle drops, and you get the bucket
    trap: {name: Pail of glass-etcher, against: reflex, damage: acid}
  - name: Bottomless Baths
    area: bridges
    where: at the bottomless baths
    tone: light
    text: A great block of warm water hangs between two towers with nothing under it. Bathers paddle by, and an attendant guards the edge.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Swim across, and on no account dive
      Climb: Haul along the lane rope
      Feint: Wrong-foot the attendant and take his ledge
      Reposition: Swing a bather round and kick off from him
      Bluff: Cry that someone has gone out the bottom
      Spellcraft: Find the firm seam that holds the water up
      Disguise: Wear a towel and use the members’ walk
      Constitution: Cross underwater, below all the legs
      Acrobatics: Skip over the bathers’ floating trays
      Perception: Spot where the water wears thin
    delay: Your legs come out underneath and kick at nothing
    trap: {name: Scalding inlet, against: reflex, damage: fire}
  - name: Penny Rainbow
    area: bridges
    where: at the penny rainbow
    tone: light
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
      Sleight of Hand: Feed it a coin on a thread
      Spellcraft: Time your run to the pulse of the spell
      Craft (jewellery): Reseat the loose prism
      Reflex: Jump as your colour goes out
    delay: Indigo goes out and you sink to the waist
    trap: {name: Misaligned prism, against: ac, damage: fire}
  - name: Dangling Bazaar
    area: bridges
    where: in the dangling bazaar
    tone: light
    levels: [1, 10]
    text: Every shop is a basket, let down on a rope from the bridge above. The traders swing themselves at anyone who might buy.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Cross by the ropes, above the goods
      Reposition: Swing a trader out and ride the return
      Diplomacy: Buy something on condition of delivery
      Knowledge (engineering): Pick the rope with the longest swing
      Sleight of Hand: Slip a ballast knot and bob up clear
      Acrobatics: Spring from basket to swinging basket
      Feint: Lure one trader in, then jump for another
      Perception: Spot the basket that serves as a ferry
      Appraise: Judge which basket will take your weight
      Reflex: Duck an incoming greengrocer
    delay: You land in the lentils and are charged for them
    trap: {name: Swinging knife stall, against: ac, damage: slashing}
  - name: The Ribbon
    area: bridges
    where: on a bridge without a rail
    text: One white strip of stone runs from tower to tower, with no rail, no lamps and eagles passing underneath.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint down the exact middle, Drive on through the crosswind]
    approaches:
      Fortitude: Keep your wind in the thin air
      Acrobatics: Ride a gust and land in your stride
      Perception: Spot ice on the white stone
      Will: Ignore the eagles far below
      Diplomacy: Talk the others out over the drop
  - name: Carpet Causeway
    area: bridges
    where: on a causeway of old carpets
    tone: light
    text: Retired flying carpets have been sewn end to end and moored across the gap. They ripple, but they hold.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Outrun your own ripple, Pound out a century of dust]
    approaches:
      Fortitude: Run on through the sneezing
      Acrobatics: Bounce off a hearthrug that still has spirit
      Perception: Spot where the moths have been
      Appraise: Judge which weave will take a heel
      Intimidate: Threaten a sagging rug with the beater
  - name: Cable Stay Catwalk
    area: bridges
    where: on a rigger’s catwalk
    text: A rigger’s walk arches along the spine of a great bridge, with cables fanning past on both sides. The grating shakes in the wind.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Attack the slope until the cables sing, Hammer along the grating]
    approaches:
      Fortitude: Keep your legs over the long arch
      Acrobatics: Swing round a cable without slowing
      Perception: Spot the missing square of grating
      Knowledge (engineering): Work out where the sway is least
      Diplomacy: Get the others to break step
  - name: Underside Park
    area: bridges
    where: in Underside Park
    tone: light
    text: This park grows on the underside of a bridge, where down is up. A keeper guards the spot where the path turns over.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Somersault as the world turns over
      Climb: Trust nothing and go from tree to tree
      Perception: See from the fountain where down changes
      Trip: Topple the keeper and see which way he falls
      Diplomacy: Ask the keeper which foot goes first
      Fortitude: Keep your breakfast wherever down is
      Spellcraft: Trace the seam in the gravity charm
      Survival: Go by the way the grass grows
      Knowledge (local): Recall the bylaw on which way to fall
    delay: You bob at the turn, falling gently both ways
    trap: {name: Gap in the gravity charm, against: reflex, damage: bludgeoning}

  # Terraces
  - name: Barnacle Row
    area: terraces
    where: among the shacks of Barnacle Row
    text: Shacks cling to the tower’s side on rusted brackets, one on top of another. A lookout with a billhook holds the single ladder.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Take the brackets, under the floors
      Escape Artist: Squeeze between shack and tower
      Knowledge (local): Recall which shacks have a right of way
      Diplomacy: Swear to the lookout that you are no spy
      Steal: Whisk the billhook out of her hands
      Knowledge (engineering): Work out which porches are bolted on
      Craft (carpentry): Wedge a sagging stair so that it holds
      Disguise: Pass as a lodger home from work
      Perception: Spot the bracket that has rusted through
      Reflex: Jump as a floor drops away
    delay: A porch tilts, and leaves you clinging to a shutter
    trap: {name: Shearing wall bolt, against: ac, damage: piercing}
    twist: {kind: collapse, text: The brackets pull out and the shacks fold down the wall}
  - name: Coachwright’s Yard
    area: terraces
    where: in a skycoach builder’s yard
    text: Half-built skycoaches strain at their tethers, grinding together in the wind. The wright stands among them with a maul.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Beyond the grinding hulls and the wright with his maul, one finished skycoach strains at a single tether, ready to fly.
    way_out: the finished skycoach
    getaway:
      - $who ducks in among the floating hulls.
      - $who is aboard the finished coach, and its liftstone glows.
      - The tether is down to one strand.
    approaches:
      Escape Artist: Squeeze between the tethered hulls
      Bull Rush: Ram the wright with a floating chassis
      Perception: Sight a clear line beneath the keels
      Strength: Raise a hull that has lost its lift
      Disable Device: Slip the tethers and let them rise
      Use Magic Device: Wake a spare liftstone and hang on
      Bluff: Tell the wright that the owner sent you
      Appraise: Pick the hull that is fit to bear you
      Reflex: Duck as two hulls swing together
    delay: Two hulls drift together with you in the middle
    trap: {name: Runaway liftstone, against: ac, damage: bludgeoning}
  - name: Rising Canal
    area: terraces
    where: at the bend of the rising canal
    text: A bound spirit drives a deep canal straight up the tower wall. Laden barges grind together at the bend, by the keeper’s sluice.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Land on a deck just as it tips upright
      Diplomacy: Get the keeper to send you up next
      Disable Device: Open a paddle and ride the surge
      Survival: Read the eddies for a quick way up
      Swim: Swim with the rising current
      Climb: Scale the barges as they stand on end
      Knowledge (planes): Recall the words that the spirit obeys
      Perception: Spot a gap opening between two hulls
      Strength: Fend a barge off with a pole
      Reflex: Dodge cargo sliding off a deck
      Spellcraft: Read where the spell grips the water
    delay: The eddy at the bend drags you under
    trap: {name: Barge sliding backwards, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The down channel catches you and pours you out below}
  - name: Coach Through the Café
    area: terraces
    where: at a café wrecked by a skycoach
    text: A skycoach has crashed through a terrace café and still bucks, its lift crystal sparking. The driver lies hurt among the crowd.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Scramble over the bucking roof
      Strength: Lift the tail and duck beneath
      Disable Device: Pull the lift crystal so that it lies still
      Escape Artist: Wriggle through the crumpled doors
      Overrun: Drive through the gaping crowd
      Intimidate: Order the crowd back before it bursts
      Heal: Tend the driver, and the crowd makes room
      Spellcraft: Tell when the crystal will next flare
      Perception: Spot a gap by the broken balustrade
      Reflex: Jump clear as the wreck slews round
    delay: The wreck swings round and pens you in
    trap: {name: Ruptured lift crystal, against: reflex, damage: force}
    twist: {kind: collapse, text: The coach tears free and takes the balcony with it}
  - name: Terrace of the Blue Wyrm
    area: terraces
    where: on a terrace seized by a dragon
    levels: [8, 20]
    text: A blue dragon has wound itself round the tower, and rests its head on this terrace. Lightning crawls over the fallen guards.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go over the coils by the spines
      Acrobatics: Vault the tail as it sweeps the paving
      Perception: See the sparks gather in its throat
      Reflex: Dive behind a statue as it breathes
      Bluff: Claim to carry the city’s surrender
      Strength: Raise a fallen shield wall and advance
      Knowledge (arcana): Know how long it needs between breaths
      Stealth: Creep by under the edge of its wing
      Will: Master the terror of its gaze
      Heal: Rouse a guard, who knows a way round
    delay: A wing slams down and walls off the terrace
    trap: {name: Dragon’s lightning, against: reflex, damage: electricity}
    twist: {kind: collapse, text: "The coils tighten, and the terrace breaks away"}
  - name: Skycoach Rank
    area: terraces
    where: at the skycoach rank
    tone: light
    levels: [1, 10]
    text: Flying cabs bob nose to tail off the edge of the kerb. Their drivers lounge across the footway, and none is going your way.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop from cab to cab along the rank
      Overrun: Plough through the drivers
      Bluff: Promise triple fare at the other end
      Sense Motive: Pick the one who won’t stop to haggle
      Steal: Lift a driver’s key and help yourself
      Use Magic Device: Coax a parked cab off its mooring
      Appraise: Pick the fastest coach in the line
      Stealth: Crouch on the step of one that is leaving
      Knowledge (local): Cite the bylaw against refusing a fare
      Perception: Spot the one cab with its flag up
      Reflex: Dodge a cab that is backing in
    delay: A driver explains why he never goes below floor forty
    trap: {name: Reversing empty skycoach, against: ac, damage: bludgeoning}
  - name: Featherfall Drop
    area: terraces
    where: at the featherfall drop
    tone: light
    text: The street stops at a diving board. A gnome sells slow-falling charms from a tray, and the queue is working up its courage.
    covers: [open, default]
    types: [standard, complex]
    finish: Past the queue and the gnome’s tray of falling charms is a diving board. Whoever jumps could land anywhere in the city.
    way_out: the diving board
    getaway:
      - $who jumps the queue and snatches a charm from the tray.
      - $who is out on the board. The gnome is shouting instructions.
      - One bounce. Two bounces. The board bends deep for the third.
    approaches:
      Overrun: Go through the queue and grab a charm
      Acrobatics: Jump on to someone already floating down
      Steal: Snatch a charm off the tray in passing
      Diplomacy: Offer to go first for a nervous customer
      Sense Motive: Buy the one the gnome would use himself
      Use Magic Device: Wring one more fall from a spent charm
      Appraise: Pick a sound charm from the bargain heap
      Stealth: Slide in at the head of the queue
      Knowledge (local): Recall where the free public charms hang
      Perception: Spot a charm dropped under the board
      Will: Jump before you have time to think
    delay: The gnome insists on reading you the disclaimer
    trap: {name: Oversprung diving board, against: ac, damage: bludgeoning}
  - name: Drifting Mansion
    area: terraces
    where: beside a drifting mansion
    tone: light
    text: A mansion on its own island of lawn is floating past the terrace, trailing roots. The butler is drawing up the ladder.
    covers: [open, default]
    types: [standard, complex]
    finish: A mansion on its island of lawn is floating off to the country, roots trailing. The butler is drawing up the ladder for good.
    way_out: the ladder
    getaway:
      - $who reaches the terrace’s edge, and looks expected.
      - The butler will enquire. Meanwhile he lets down three rungs.
      - $who has the bottom one, and is dragging along the terrace.
    approaches:
      Climb: Grab a root and swarm up
      Acrobatics: Make a flying leap for the lawn
      Perception: Spot the tradesmen’s basket hanging behind
      Bluff: Tell the butler that you are expected
      Intimidate: Order the ladder down in a duke’s voice
      Knowledge (engineering): Work out how to swing a flagpole across
      Knowledge (nobility): Recall the name of her ladyship’s godson
      Disguise: Pass as the man about the roots
      Will: Withstand the butler’s eyebrow
    delay: The butler regrets that nobody is at home
    trap: {name: Falling garden urn, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The mansion drifts on and brushes a different tower}
  - name: The Founder’s Nose
    area: terraces
    where: on the Founder’s stone face
    tone: light
    text: The street crosses the face of a colossal statue, and the nose is closed for repairs. A mason sits in the left nostril.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up and over by the eyebrows
      Escape Artist: Wriggle along a wrinkle
      Diplomacy: Ask the mason for a swing on his rope
      Reposition: Move the mason to the other nostril
      Knowledge (engineering): Pick the props that will bear you
      Craft (sculpture): Knock out a toehold with his chisel
      Acrobatics: Spring from tip to tip of the moustache
      Knowledge (history): Recall his duelling scar, which is a ledge
      Perception: Spot the students’ way in at the ear
      Survival: Follow the track worn across the cheek
      Reflex: Dodge what the mason has just dislodged
    delay: You slither down into the Founder’s beard
    trap: {name: Loose granite wart, against: reflex, damage: bludgeoning}
  - name: Living Advertisements
    area: terraces
    where: among the living advertisements
    tone: light
    text: Phantom dragons and giant pies fill the walkway, all selling something. A tout lurks among them, and not all the floor is real.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Knowledge (local): Remember the street from before the signs
      Overrun: Run through dragon, pie and tout
      Feint: Leave the tout clutching a phantom
      Disable Device: Put out the projecting lantern
      Intimidate: Make the tout show you the real floor
      Reposition: Send the tout ahead to test the way
      Spellcraft: Unpick the illusions at a glance
      Perform (sing): Join a jingle and parade off with it
      Will: Refuse to want any of it
      Perception: Notice which floor casts a shadow
    delay: A phantom tin of tooth powder sings in your face
    trap: {name: Deafening sales pitch, against: reflex, damage: sonic}
  - name: Festival of Balloons
    area: terraces
    where: at the festival of balloons
    tone: light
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
      Strength: Heave the ballast out of a basket
      Diplomacy: Ask a grandfather for the spare seat
      Craft (alchemy): Pep up a burner so that it leaps away
      Perform (oratory): Start the countdown early
      Knowledge (nature): Know which side the wind will lift first
      Perception: Spot the basket with nobody in it
      Reflex: Duck a swinging picnic
    delay: A child asks you to hold this, and up you go
    trap: {name: Balloon catching light, against: reflex, damage: fire}
  - name: Millionaires’ Level
    area: terraces
    where: on the millionaires’ level
    tone: light
    text: Up here the street is marble, the trees are in silver pots, and nobody would dream of walking. You have it to yourself.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Lower the tone at top speed, Scuff a fortune in marble]
    approaches:
      Fortitude: Breathe the scented air without choking
      Acrobatics: Hurdle a tree in a silver pot
      Perception: Spot the discreet sign for tradesmen
      Knowledge (nobility): Recall whose porch is never locked
      Intimidate: Tell the slowest what it costs to loiter
  - name: Hanging Wheat Terrace
    area: terraces
    where: on a terrace of hanging wheat
    text: Wheat grows head high on a shelf above the drop. A reaper’s path cuts straight through it, crossed by water channels.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint down the reaper’s path, Drive through the leaning wheat]
    approaches:
      Fortitude: Run on through the choking chaff
      Acrobatics: Leap the water channels
      Perception: Spot where the shelf ends behind the stalks
      Survival: Read the wind in the wheat for the edge
      Perform (sing): Keep all together with a reaping song
  - name: Cloud Level
    area: terraces
    where: on the level that lies in cloud
    text: This level of the city stands always in cloud, and its railings have rusted through. Blind guides tap their way along the edge.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Perception: Follow the sound of the tapping canes
      Knowledge (local): Recall the plan of the level below
      Climb: Work along the sound part of the railing
      Diplomacy: Persuade a guide to lead at a run
      Steal: Lift a spare cane and tap your own way
      Knowledge (nature): Know where a cloud will lie thinnest
      Survival: Feel the updraught that marks the edge
      Stealth: Tail a guide too softly to be heard
      Will: Stride out with the drop unseen
    delay: The railing ends, and you must grope your way back
    trap: {name: Pocket of hailstones, against: reflex, damage: cold}
  - name: Stalled Moving Pavement
    area: terraces
    where: on the stalled moving pavement
    tone: light
    text: The enchanted pavement has broken down again, and twitches now and then. A few passengers still stand on it, on principle.
    covers: [open, default, cluttered]
    types: [dead-sprint]
    sprint: [Sprint past the advertised speed, Rattle over the idle slabs]
    approaches:
      Fortitude: Run the whole route that it should have
      Acrobatics: Keep your feet as a slab twitches
      Perception: Spot the stretch that is creeping backward
      Knowledge (engineering): Work out which slabs are jammed solid
      Intimidate: Bellow at them to stand on the right

  # Tower halls
  - name: Message Tube Exchange
    area: tower halls
    where: in the message tube exchange
    text: A thousand brass tubes knot through one room, firing canisters like slingshot. Sorters on wheeled ladders hurtle along the walls.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Clamber through the pipework
      Trip: Tip a sorter off and take the ladder
      Disable Device: Bleed the pressure from one bank
      Linguistics: Crack the codes on the tubes
      Escape Artist: Squeeze between two banks of tubes
      Perception: Hear which tube is about to fire
      Bluff: Shout that the main line is about to burst
      Reflex: Duck a stream of canisters
      Stealth: Pass beneath the sorters unseen
      Acrobatics: Spring on to a ladder as it passes
    delay: An open tube sucks your arm in to the shoulder
    trap: {name: Express canister, against: ac, damage: bludgeoning}
  - name: Golem Showroom
    area: tower halls
    where: in the golem showroom
    text: Golems stand in ranks for sale, still hot from the kiln, swinging their arms for the buyers. An artificer directs them with a rod.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze between two stone legs
      Use Magic Device: Order the front rank to stand aside
      Climb: Scale one and cross by the shoulders
      Perception: Spot the one that has not been woken
      Steal: Slip the rod from the artificer’s hand
      Knowledge (engineering): Work out where the arms cannot reach
      Bluff: Tell the artificer that one has run wild
      Reflex: Duck a stone fist
      Fortitude: Bear the heat between the ranks
      Appraise: Pick the cracked one that will not swing
    delay: A stone hand closes on your pack and lifts
    trap: {name: Golem’s trial blow, against: ac, damage: bludgeoning}
  - name: Floorless Bank
    area: tower halls
    where: in a bank with no floor
    text: This bank has no floor. Strongboxes float in a shaft walled with iron drawers, and a guard patrols among them in a flying skiff.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Perception: Spot dust lying on an unseen walkway
      Stealth: Hang from the skiff’s stern unnoticed
      Acrobatics: Leap from one strongbox to the next
      Climb: Go round by the handles of the drawers
      Bluff: Tell the guard that you hold a box here
      Steal: Lift the guard’s key and call a box over
      Sense Motive: See which boxes the guard dares not touch
      Appraise: Judge which boxes will bear your weight
      Will: Jump without looking down the shaft
    delay: The box sinks under you, into the dark
    trap: {name: Needle-spitting strongbox, against: ac, damage: piercing}
  - name: Hall of Departures
    area: tower halls
    where: in the hall of teleport circles
    text: Teleport circles flare and fade all over the floor of a sealed hall. A warden mage holds the one safe path, with her staff raised.
    covers: [closed]
    types: [standard, complex]
    finish: Of all the teleport circles in the hall, one is brightening for the last jump abroad. A warden mage bars the path with her staff.
    way_out: the teleport circle
    getaway:
      - $who darts between the flaring circles.
      - The warden’s spell goes wide. The circle turns from blue to white.
      - $who stands in the glare, and you can see the wall behind.
    approaches:
      Sense Motive: Notice which circle she is really guarding
      Spellcraft: Cross each circle while it is recharging
      Acrobatics: Leap the circles as they fade
      Bull Rush: Drive the warden back off the path
      Perception: Catch the flicker before a circle flares
      Bluff: Claim to travel on the council’s business
      Steal: Lift a permit from the warden’s belt
      Disguise: Pass as an envoy, and be let by
      Linguistics: Read where each circle is bound
      Reflex: Snatch your foot from a waking circle
    delay: A circle throws you back to the door you came by
    trap: {name: Smudged teleport circle, against: reflex, damage: force}
  - name: Duel of the Archmages
    area: tower halls
    where: in a hall where archmages are duelling
    levels: [8, 20]
    text: Two archmages are duelling across the council hall. The benches burn, the pillars run like wax, and in places time has stopped.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble under a crossing bolt
      Climb: Cross by the gallery as it sags
      Perception: Spot the embers hanging where time is still
      Overrun: Crash through the burning benches
      Reflex: Dive from a stray fireball
      Diplomacy: Win one breath of truce from them both
      Strength: Topple the speaker’s chair for cover
      Spellcraft: Name the next spell, and where it will fall
      Stealth: Creep behind the pillars, unseen by either
      Will: Throw off a charm meant for another
    delay: You step into stopped time, and lose a moment
    trap: {name: Deflected spell, against: reflex, damage: force}
    twist: {kind: moving, text: "A spell twists the hall, and its doors change places"}
  - name: Public Lift, Full
    area: tower halls
    where: in a very full public lift
    tone: light
    text: Forty people and a harp are packed in a lift with doors at both ends. The operator is calling every floor.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Ooze through to the far doors
      Climb: Leave by the hatch in the ceiling
      Intimidate: Persuade the operator to go non-stop
      Disable Device: Spring the far doors early
      Heal: Spot who is faint and clear a path for her
      Sleight of Hand: Nudge the lever behind the operator’s back
      Perform (string): Play the harp until everyone gets out
      Bull Rush: Shove until there is room where none was
      Knowledge (local): Recall the floor that isn’t on the dial
      Perception: Spot a gap behind the harp
      Fortitude: Go six floors without breathing in
    delay: Someone holds the door for a friend who is just coming
    trap: {name: Scissoring lift gate, against: ac, damage: slashing}
    twist: {kind: moving, text: The lift moves on and its doors open at another floor}
  - name: Municipal Weather Office
    area: tower halls
    where: in the municipal weather office
    tone: light
    text: Next week’s weather is stored here, and the fog has got out. A forecaster is backing a small blizzard towards its cupboard.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Feint: Send the forecaster after the wrong cloud
      Overrun: Charge past forecaster and blizzard both
      Escape Artist: Sidle behind the shelves of drizzle
      Diplomacy: Hold the cupboard and be shown the door
      Use Magic Device: Turn the big dial to Fair
      Fortitude: Walk through the worst of midwinter
      Perception: Spot the glow of a sunny spell by the door
      Knowledge (nature): Know which breeze to uncork for fog
      Survival: Read the clouds and go between showers
    delay: A small personal downpour settles over you
    trap: {name: Leaking crate of sleet, against: reflex, damage: cold}
  - name: First-Year Levitation
    area: tower halls
    where: in a first-year levitation class
    tone: light
    text: Desks, ink and thirty pupils hang at all heights in the classroom. The mistress is on the floor, and wants to know who you are.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Kick off the wall and sail through
      Climb: Pull yourself along the floating desks
      Bull Rush: Push through a shoal of pupils
      Fly: Show the class how it is done
      Bluff: Introduce yourself as the demonstration
      Reposition: Tow a pupil over and use him as a float
      Spellcraft: Say the word that brings it all down
      Disguise: Hunch up and be a late pupil
      Perception: Spot a clear lane under the desks
      Reflex: Dodge a drifting blob of ink
    delay: A pupil gets it right at last, on you
    trap: {name: Suddenly heavy desk, against: reflex, damage: bludgeoning}
  - name: Cloud Giants’ Consulate
    area: tower halls
    where: in the cloud giants’ consulate
    tone: light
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
      Diplomacy: Shout your business up, politely
      Dirty Trick: Jab the ankle and run when it lifts
      Stealth: Be too small to notice
      Knowledge (nobility): Claim the rights of a guest of the clan
      Strength: Lever the door with a dropped pen
      Linguistics: Read the Giant for “Small callers”
      Reflex: Dodge the foot as it taps
    delay: The doorkeeper puts a tumbler over you
    trap: {name: Giant’s mousetrap, against: ac, damage: bludgeoning}
  - name: Tunnel of Sunlight
    area: tower halls
    where: in a gallery of tall mirrors
    text: Ranks of tall mirrors pass a great beam of light through the tower. The aisle beside it is straight, hot and dazzling.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint down the dazzling aisle, Race your reflections to the far door]
    approaches:
      Fortitude: Bear the heat of the beam
      Acrobatics: Roll under the beam where it crosses
      Perception: Tell the real door from its images
      Knowledge (engineering): Work out where the mirrors throw shade
      Diplomacy: Call the way to those who are dazzled
  - name: Revolving Supper Club
    area: tower halls
    where: in the revolving supper club
    tone: light
    text: Rings of tables turn in opposite directions round the tower. Waiters step between them with dishes in flames.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip from ring to ring without a stagger
      Overrun: Go through the waiters and the fish course
      Perception: Catch the moment when the aisles line up
      Intimidate: Insist on a table by the exit
      Knowledge (engineering): Work out where the fixed rail runs
      Perform (dance): Waltz across with the turn of the floor
      Knowledge (nobility): Know whose table always gets the exit
      Reflex: Duck a blazing pudding
      Disable Device: Slip the catch that stops one ring
    delay: You run hard and stay beside the same couple
    trap: {name: Flaming dessert trolley, against: reflex, damage: fire}
    twist: {kind: moving, text: The floor turns and brings a different door round}

  # Railway
  - name: Roof of the Express
    area: railway
    where: on the roof of a moving train
    text: The way lies along the top of a train that is gliding through the yards. Sparks crawl on it. A brakeman is coming, and a low arch.
    covers: [open]
    types: [standard, complex]
    approaches:
      Climb: Go along the side by the window frames
      Reflex: Drop flat for the arch and spring up
      Acrobatics: Leap the gaps between the carriages
      Overrun: Knock the brakeman flat and go over him
      Trip: Sweep the brakeman’s legs as the train jolts
      Bluff: Yell that the couplings have parted
      Knowledge (arcana): Know where the sparks will earth next
      Constitution: Bear the sparks and push on
      Perception: Spot a signal arm in time
      Survival: Read the line ahead for the next lurch
    delay: The train sways, and you slide to the roof’s edge
    trap: {name: Low signal arm, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The train takes the points and flings you on to a side platform}
  - name: Engine Turntable
    area: railway
    where: at the engine turntable
    text: A locomotive floats on a turning disc among crackling tracks. The shunter at the levers has his back to you.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up and over the engine
      Escape Artist: Slide through the gap it hovers on
      Bull Rush: Bump the shunter off his levers
      Disable Device: Lock the table as it lines up
      Bluff: Shout that the engine is wanted elsewhere
      Strength: Lift a barrier beam out of its sockets
      Knowledge (arcana): Tell the dead tracks from the live ones
      Stealth: Ride round in the engine’s shadow
      Perception: Spot the track that has stopped sparking
      Reflex: Jump clear as the engine swings round
      Appraise: Judge which footplate is insulated
    delay: The table carries you back the way you came
    trap: {name: Live track stone, against: reflex, damage: electricity}
    twist: {kind: moving, text: The table grinds round to face another track}
  - name: Platform Nineteen
    area: railway
    where: on Platform Nineteen
    text: The way on is through a train that hums above its live track. The crowd is pressed to the edge, and a guard is shutting doors.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Beyond the crush, the guard lifts his whistle. The express hovers, doors closing, and its next stop is another country.
    way_out: the express
    getaway:
      - $who forces a way into the crush.
      - Doors slam all down the train. One is still open.
      - The whistle goes. The express lifts, with $who in the doorway.
    approaches:
      Escape Artist: Get through a door with inches to spare
      Climb: Go in by a carriage window
      Knowledge (local): Know where the empty carriage stops
      Bluff: Announce a change of platform
      Steal: Lift the guard’s key and open your own door
      Diplomacy: Beg the guard to hold one door
      Stealth: Slip along the platform’s very edge
      Bull Rush: Shoulder through the crush
      Perception: Spot the door that has not latched
      Reflex: Catch yourself as the crowd surges
      Linguistics: Read the carriage marks for the mail van
    delay: The crowd carries you away down the platform
    trap: {name: Snapping carriage door, against: ac, damage: bludgeoning}
  - name: Locomotive’s Heart
    area: railway
    where: in the heart of a locomotive
    text: A bound storm spirit rages in a ring of runes inside a waiting engine. One narrow catwalk passes it, and the driver bars the way.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Flatten yourself along the casing
      Feint: Bait the spirit into lashing the wrong side
      Disable Device: Drop the shutter round the ring
      Knowledge (planes): Recall a line of its binding
      Use Magic Device: Brighten the runes and cow it
      Constitution: Grip the live handrail and go
      Overrun: Barge the driver off the catwalk
      Diplomacy: Calm the spirit with a promise of release
      Perception: Spot the rune where the lightning leaks
      Reflex: Duck a lash of lightning
    delay: A shock locks your hand to the rail
    trap: {name: Gap in the binding ring, against: ac, damage: electricity}
  - name: Dining Car
    area: railway
    where: in a dining car
    tone: light
    text: The train is being shunted, with the soup just served. A steward and his trolley fit the aisle exactly.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive over the trolley
      Bull Rush: Run steward and trolley back to the galley
      Climb: Crawl along the luggage rack
      Bluff: Tell him that table six is leaving unpaid
      Reposition: Sit the steward in a diner’s lap
      Disguise: Drape a napkin on your arm and take over
      Knowledge (nobility): Cite the precedence of diners over trolleys
      Perception: Spot an empty booth to cut through
      Reflex: Dodge the soup at the next jolt
      Sense Motive: See which way the steward means to swerve
      Sleight of Hand: Whisk a cloth off a table to distract him
    delay: A jolt seats you opposite a talkative colonel
    trap: {name: Sliding tea urn, against: reflex, damage: fire}
  - name: Wizard’s Luggage Van
    area: railway
    where: in a wizard’s luggage van
    tone: light
    text: Trunks fill the railway van to the roof. Several are muttering, and one caged cockatrice has worked its head through the bars.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go over the top with your back to the roof
      Escape Artist: Breathe out and fit between two trunks
      Perception: Listen for which trunks are safe to touch
      Strength: Heave the biggest trunk aside
      Knowledge (nature): Judge the reach of that neck to an inch
      Dirty Trick: Throw a travelling rug over the cage
      Use Magic Device: Order the luggage to stack itself
      Spellcraft: Pick out the warded cases and avoid them
      Stealth: Sneak by while it preens
      Reflex: Jerk your ankle from the beak
      Handle Animal: Cluck soothingly until it tucks its head in
    delay: You fall into a bag that is much bigger inside
    trap: {name: Rune-locked trunk, against: reflex, damage: force}
  - name: Terminus Turnstiles
    area: railway
    where: at the terminus turnstiles
    tone: light
    levels: [1, 10]
    text: A row of brass heads bites each ticket and bellows at fare dodgers. The queues are long, and an inspector prowls behind.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault a turnstile, clear of the teeth
      Bull Rush: Push a whole queue through ahead of you
      Perception: Find a dropped ticket with a bite left in it
      Disable Device: Wedge a brass jaw open
      Steal: Tear the pass off the inspector’s lapel
      Stealth: Crouch behind a family’s luggage
      Escape Artist: Squeeze through on someone else’s turn
      Bluff: Tell the head that it has bitten yours
      Linguistics: Decipher which old stub is still valid
      Reflex: Snatch your fingers from the teeth
      Disguise: Pass as a relief inspector
    delay: A brass head has your cuff and is chewing thoughtfully
    trap: {name: Ticket-punching jaws, against: ac, damage: piercing}
  - name: Viaduct Between Trains
    area: railway
    where: on the railway viaduct
    text: The railway’s guide stones march straight across the sky. The line is empty, though the stones are beginning to hum.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Take one guide stone to a stride, Sprint with sparks at your heels]
    approaches:
      Fortitude: Bear the hum as it climbs your bones
      Acrobatics: Leap the gap where a stone is missing
      Perception: Spot which stones are starting to glow
      Knowledge (arcana): Know from the hum how far off the train is
      Intimidate: Drive the others on before the train comes
  - name: Empty Goods Train
    area: railway
    where: on an empty goods train
    text: A string of flat wagons hovers in a siding between stacked freight, coupled so close that they make one long floor.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Pound from one wagon to the next, Sprint from the guard’s van to the engine]
    approaches:
      Fortitude: Keep your legs as the wagons dip
      Acrobatics: Leap the couplings in your stride
      Perception: Spot a loose chain across the boards
      Linguistics: Read the chalk marks for the last wagon
      Diplomacy: Get the others to spread their weight
  - name: Lost Property Gallery
    area: railway
    where: in the lost property gallery
    tone: light
    text: Everything ever left on a train is shelved here, floor to ceiling. The one aisle is straight, and there are no claimants.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint from Accordions to Zithers, Set ten thousand labels fluttering]
    approaches:
      Fortitude: Hold your breath all through Cheeses
      Acrobatics: Hurdle an unclaimed tuba
      Perception: Spot the umbrella lying across the aisle
      Linguistics: Crack the shelf codes and cut out Hats
      Bluff: Tell the slowest that their purse is ahead

  # Summits
  - name: Airship Mooring Spire
    area: summits
    where: at the airship mooring spire
    text: An airship strains at her cables between two spires, and her deck is the way across. An armed purser holds the swaying gangway.
    covers: [open, default]
    types: [standard, complex]
    finish: The airship is slipping her cables for the far side of the world. Only an armed purser is left on the swaying gangway.
    way_out: the airship
    getaway:
      - $who is on the gangway, and the purser is giving ground.
      - The bow cable drops away. The gangway swings out.
      - One cable is left, humming, and the engines catch.
    approaches:
      Climb: Go up a mooring cable
      Acrobatics: Leap for the end of the gangway
      Disable Device: Reverse the gangway winch
      Bull Rush: Drive the purser back up the gangway
      Bluff: Claim to carry the captain’s orders
      Disguise: Pass as a rigger, late aboard
      Perception: Spot a rope ladder left hanging
      Knowledge (engineering): Work out which cable will stay taut
      Reflex: Duck a cable as it whips free
      Survival: Read the wind for when she swings in
    delay: The ship swings out, and the gangway with her
    trap: {name: Parting mooring cable, against: ac, damage: slashing}
  - name: Storm Farm
    area: summits
    where: among the rods of a storm farm
    text: Copper rods and wires bristle on the summit, drawing lightning into jars. A masked keeper guards the one path of glass slabs.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Notice which rods are starting to hum
      Escape Artist: Pass between the wires, touching neither
      Disable Device: Earth a whole row with one chain
      Use Magic Device: Hold up an empty jar to take the bolt
      Acrobatics: Spring from one glass footing to the next
      Bull Rush: Push past the keeper on the glass path
      Knowledge (nature): Know which rods the lightning favours
      Diplomacy: Persuade the keeper to name a dead row
      Survival: Feel the charge build, and go in the lull
      Fortitude: Take a jolt and stay on your feet
    delay: A shock drops you to your knees
    trap: {name: Bursting lightning jar, against: reflex, damage: electricity}
  - name: The Griffon Eyrie
    area: summits
    where: in the sky guard’s griffon eyrie
    text: War griffons are chained along a railless shelf, tearing at meat. One stands saddled, and a handler walks the line with a goad.
    covers: [open, default]
    types: [standard, complex]
    finish: Past the chained griffons and their handler, one beast stands saddled at the very edge. Nothing in the city could overtake it.
    way_out: the saddled griffon
    getaway:
      - $who runs the line, just beyond the snapping beaks.
      - $who is in the saddle, and the chain is off.
      - The griffon spreads its wings and leans out over the drop.
    approaches:
      Ride: Take the saddled griffon along the shelf
      Climb: Traverse below the lip of the shelf
      Perception: Spot how far each chain reaches
      Handle Animal: Calm the nearest with a piece of meat
      Knowledge (nature): Know which will not leave its food
      Bluff: Tell the handler that the alarm has rung
      Strength: Haul a griffon back by its chain
      Stealth: Slip by while the handler’s back is turned
      Reflex: Duck a slashing beak
    domestic: true
    delay: A wing knocks you flat at the very edge
    trap: {name: Raking talons, against: ac, damage: slashing}
  - name: The Great Wind Vanes
    area: summits
    where: among the great wind vanes
    text: Canvas sails as long as ships sweep across the tower top, turning an iron shaft. Each clears the stone by less than a yard.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive through between two sails
      Escape Artist: Worm along flat beneath their sweep
      Climb: Catch a sail and ride it over
      Perception: Spot the torn sail coming round
      Strength: Throw your weight on the brake
      Knowledge (engineering): Work out how to feather the sails
      Survival: Feel the wind drop, and go
      Craft (rope): Rig a line to foul the shaft
      Reflex: Drop as a gust speeds them up
    delay: A sail catches you and throws you back
    trap: {name: Sweeping sail spar, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: "The cap turns with the wind, and bars a different stair"}
  - name: The Roc’s Spire
    area: summits
    where: in a roc’s nest
    levels: [8, 20]
    text: A roc has nested on this summit, in a heap of wrecked airships. She stands over her eggs, and each wingbeat is a gale.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Scale the nest by the tangled rigging
      Escape Artist: Worm through a crushed hull
      Perception: Spot a way through the woven masts
      Reflex: Dive aside as the beak comes down
      Strength: Hold to a spar through the wingbeat
      Knowledge (nature): Know that she will not strike near an egg
      Stealth: Cross beneath her, out of her sight
      Handle Animal: Draw her head away with a chick’s cry
      Survival: Read the gusts and go between them
    delay: A wingbeat rolls you to the rim of the nest
    trap: {name: Talon like an anchor, against: ac, damage: piercing}
    twist: {kind: setback, text: A wingbeat sweeps you off on to a lower roof}
  - name: The Storm Giant’s Anchor
    area: summits
    where: beside a storm giant’s anchor
    levels: [8, 20]
    text: A giant’s cloud castle has grappled this tower. Its anchor is ploughing up the roof, and a giant is coming down the chain.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Scale the fluke of the anchor
      Acrobatics: Leap the furrow that it is tearing
      Perception: Spot where the roof will split next
      Reflex: Dodge the giant’s thunderbolt
      Diplomacy: Hail the giant and claim a herald’s peace
      Strength: Heave a slab across the furrow
      Knowledge (history): Cite the old treaty with the giants
      Stealth: Keep under the chain, out of his sight
      Survival: Read the cloud’s drift for the next drag
      Fortitude: Bear the thunder at arm’s length
    delay: The anchor drags, and the roof heaves up before you
    trap: {name: Giant’s thunderbolt, against: reflex, damage: electricity}
    twist: {kind: collapse, text: "The anchor rips free, with half the roof"}
  - name: Pegasus Starting Gate
    area: summits
    where: at the pegasus starting gate
    tone: light
    text: Racing pegasi stamp and flare their wings along a railless shelf. Jockeys are mounting, and the starter has his flag up.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Take an empty saddle and make a false start
      Overrun: Scatter the jockeys, who weigh very little
      Bluff: Call a stewards’ inquiry
      Handle Animal: Gentle the favourite out of your path
      Heal: Point out a bent feather and be let through
      Escape Artist: Squeeze through under bellies and wings
      Steal: Snatch the starter’s flag and drop it
      Knowledge (nature): Know by the ears which will kick
      Perception: Spot the empty stall
      Reflex: Duck a wing as it flares
    domestic: true
    delay: A pegasus stands on your foot and admires the view
    trap: {name: Snapping start wire, against: ac, damage: slashing}
  - name: Harpy Couriers’ Depot
    area: summits
    where: at the harpy couriers’ depot
    tone: light
    text: Harpies in company caps jostle on rows of perches, flinging parcels to each other. One has begun to sing while she works.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble under the flying parcels
      Climb: Swing along beneath the perches
      Overrun: Clear a perch from end to end
      Dirty Trick: Stuff a label in the singer’s mouth
      Disguise: Tie on a label and go as a parcel
      Linguistics: Read the routing marks for the way out
      Perform (sing): Take the harmony and spoil the charm
      Will: Hear the song and keep walking
      Intimidate: Demand the manager until they scatter
      Perception: Spot a lull in the flying parcels
    delay: You stay for just one more verse
    trap: {name: Parcel marked Fragile, against: reflex, damage: acid}
  - name: Freight Landing Deck
    area: summits
    where: on the freight landing deck
    text: The deck has been cleared for an airship, whose shadow is sliding over it. Painted marks and mooring rings run its whole length.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint down the painted line, Race the airship’s shadow]
    approaches:
      Fortitude: Push on through the blast of her screws
      Acrobatics: Hurdle the mooring rings
      Perception: Spot a drag rope sweeping the deck
      Linguistics: Read the deck marks for the clear lane
      Intimidate: Roar at the others to get out from under
  - name: Back of the Sky Liner
    area: summits
    where: on the back of a moored sky liner
    text: A sky liner lies moored between two spires. Her silver back stretches ahead, taut over its ribs, and curves away on both sides.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Drive along the spine to the tail, Sprint from rib to rib]
    approaches:
      Fortitude: Run on through the fumes from her vents
      Acrobatics: Spring off the taut silk
      Perception: Spot a patch that has come unstitched
      Knowledge (engineering): Work out where the girder runs beneath
      Diplomacy: Call the others back to the centre line
  - name: Summit Sundial
    area: summits
    where: on the summit sundial
    text: The whole top of this tower is a sundial. Brass hour lines, sunk in frosted stone, run past the great gnomon to the far edge.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint straight down an hour line, Drive hard for the far edge]
    approaches:
      Fortitude: Drag breath out of the thin air
      Acrobatics: Vault the foot of the gnomon
      Perception: Spot the frost on the brass
      Linguistics: Read the old numerals to find the stair
      Perform (oratory): Call the count to hold the others’ pace

  # Underworks
  - name: Counterweight Shaft
    area: underworks
    where: in the counterweight shaft
    text: Cables hum up and down a shaft with no visible bottom, and iron weights drop past. A lift mechanic occupies the only ledge.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Take the rungs, flat against the wall
      Perception: Watch which cable twitches first
      Knowledge (engineering): Know which weight has to come up next
      Intimidate: Make the mechanic ring for a stop
      Steal: Take his cable clamp and hitch a ride
      Craft (ropemaking): Tie a hitch that grips a greasy cable
      Acrobatics: Spring on to a passing weight
      Reflex: Flatten yourself as a weight drops by
      Will: Let go of the ledge above that drop
      Stealth: Slip past behind the mechanic
    delay: The cable you seize is going the wrong way
    trap: {name: Plunging counterweight, against: reflex, damage: bludgeoning}
  - name: The Steadying Stone
    area: underworks
    where: beside the steadying stone
    text: A boulder as big as a house swings on chains to keep the tower still. Monks chant on the walkway, an inch from its path.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Catch a chain and ride the stone over
      Escape Artist: Lie flat and slide beneath it
      Perform (sing): Join the chant, which keeps the stone’s time
      Perception: Spot the scrapes that mark its path
      Knowledge (engineering): Work out its swing from the tower’s lean
      Sense Motive: See when the eldest monk means to lean away
      Strength: Haul on a chain to shorten its swing
      Knowledge (religion): Recall the prayer that asks for the path
      Reflex: Throw yourself flat as it returns
      Stealth: Pass the monks without breaking their trance
    delay: The stone pens you in a niche until it swings back
    trap: {name: Whipping damper chain, against: ac, damage: bludgeoning}
  - name: Old Ground Level
    area: underworks
    where: in a street buried under the towers
    text: A whole street lies walled up in the tower’s foundations. A dead watchman still stands guard at its rusted portcullis.
    covers: [closed]
    types: [standard, complex]
    finish: Under the towers, a dead watchman guards a rusted portcullis. Beyond it lie miles of streets that the living have forgotten.
    way_out: the portcullis
    getaway:
      - $who runs down the buried street, and the watchman turns.
      - The portcullis shudders upward, raining rust.
      - It sticks at a foot high. $who is crawling under, into the dark.
    approaches:
      Escape Artist: Squeeze past where a pier split the wall
      Climb: Go over the gatehouse, under the vaulting
      Strength: Raise the rusted portcullis
      Knowledge (dungeoneering): Follow the draught to a breach
      Overrun: Smash the watchman aside
      Bluff: Tell him that his relief has come
      Knowledge (history): Recall the name of the king he served
      Stealth: Slip by as he paces to the wall
      Perception: Spot a doorway that was never bricked up
      Will: Walk on through his cold challenge
      Appraise: Judge which bars have rusted through
    delay: The watchman’s halberd drops across your path
    trap: {name: Sagging foundation block, against: reflex, damage: bludgeoning}
  - name: The Tower’s Lungs
    area: underworks
    where: among the tower’s great bellows
    text: Leather bellows three storeys high pump air to the upper floors. The way lies through an iron flap that slams with every breath.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip through the flap as it gasps
      Climb: Go up the pleats while they are spread
      Perception: Hear the wheeze that comes before each blast
      Disable Device: Pin the flap open
      Constitution: Keep running while the air is sucked out
      Strength: Hold the flap against the blast
      Knowledge (engineering): Work out the pause between two breaths
      Craft (leather): Unlace a patch and open a way through
      Survival: Read the dust for the turn of the air
      Reflex: Snatch your arm from the slamming flap
    delay: The bellows draw, and drag you backwards
    trap: {name: Bursting bellows seam, against: reflex, damage: sonic}
  - name: The Great Liftstone
    area: underworks
    where: beside the stone that holds the city up
    levels: [8, 20]
    text: The crystal that bears the city’s weight turns in a cage of chains. It has cracked, and near it things fall in every direction.
    covers: [default, cluttered, closed]
    types: [standard, complex]
    approaches:
      Climb: Haul along a chain as down changes
      Acrobatics: Twist in mid fall and land on the wall
      Perception: See from the rubble which way down is
      Strength: Hold a chain against the crystal’s pull
      Knowledge (engineering): Work out which chains carry no load
      Spellcraft: Steady the crystal for one breath
      Fortitude: Bear a weight three times your own
      Reflex: Dodge a block falling sideways
      Survival: Follow the dust that lies still
    delay: You fall to the ceiling, and must climb back down
    trap: {name: Crushing pulse, against: reflex, damage: force}
    twist: {kind: setback, text: "Down changes, and you fall along another passage"}
  - name: The Drips
    area: underworks
    where: in the Drips, under the towers
    tone: light
    text: At the foot of the towers it always rains, and none of it is weather. An ogre rents out tin umbrellas among the huts and piers.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Past the ogre and his tin umbrellas, huts run on for ever under the dripping towers. No map of the city goes this low.
    way_out: the alley of huts
    getaway:
      - $who snatches a tin umbrella, and puts it up.
      - It bobs off towards an alley, where fifty others are bobbing.
      - You know it only by a dent, and the dent is turning the corner.
    approaches:
      Perception: Hear the big drips coming
      Bull Rush: Shove the ogre out of the covered lane
      Escape Artist: Worm along under the huts
      Steal: Grab an umbrella and keep going
      Knowledge (dungeoneering): Tell which puddles are alive
      Bluff: Promise the ogre you’ll pay on the way back
      Survival: Follow the rats from shelter to shelter
      Knowledge (local): Recall the dry line that the locals walk
      Appraise: Pick the umbrella with the fewest holes
      Fortitude: Get soaked in it and keep your dinner
    delay: Something that has fallen a mile goes down your neck
    trap: {name: Wizard’s drain outfall, against: reflex, damage: acid}
  - name: Ninety-Floor Rubbish Chute
    area: underworks
    where: at the ninety-floor rubbish chute
    tone: light
    text: A rubbish chute cuts clean through the passage. A tentacled thing lives in the wall, picking out treats and muttering thanks.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the shaft between two loads
      Climb: Work round on the crusted wall
      Perception: Listen for hatches slamming overhead
      Feint: Wave a hand and go as the tentacle follows
      Dirty Trick: Knot two of its tentacles together
      Diplomacy: Ask it for a hand across, as it has several
      Stealth: Cross while it is busy with a cheese rind
      Knowledge (nature): Know which peelings the thing likes best
      Fortitude: Breathe ninety floors of smell and go on
      Survival: Read the draught for the next load
    delay: The remains of a banquet arrive from above
    trap: {name: Discarded kitchen range, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: A load of peelings carries you down to another hatch}
