# A great house or palace, inside: state rooms, private apartments, and the warren below stairs.
# docs/tables.md explains the keys.
name: Mansion
usual_cover: cluttered
delays:
  - A rug sets off across the floor with you on it
  - A footman asks whom he should say is running
  - The door that you fling open is a cupboard
traps:
  - {name: Falling picture, against: reflex, damage: bludgeoning}
  - {name: Ornamental crossbow, against: ac, damage: piercing}
  - {name: Toppling candelabrum, against: reflex, damage: fire}
way_out: the jib door
getaway:
  - $who is running a hand along the wall, feeling for a catch.
  - Something clicks. A strip of the wall turns out to be a door.
  - The door is closing again, with a coat-tail caught in it.
temptations:
  - text: A maid has the best vase by one handle, and it is slipping.
    ending: She keeps her place. She also empties every wastepaper basket in the house, and can read.
  - text: A diamond earring lies where anyone might tread on it.
    ending: Its owner was not supposed to be there. She says to keep it, and adds the other one.
  - text: A half-burnt letter begins, “Nobody must ever know”.
    ending: Enough is left to show who the real heir is. He is at present cleaning the boots.
  - text: The small heir has his head stuck, and is keeping calm.
    ending: He swears eternal friendship. In nine years he will own three counties, and he means it.
  - text: A duchess lifts her eyeglass and asks who you might be.
    ending: She is amused, for the first time since the old king died. The party is invited everywhere.
  - text: 'A dropped key has a label: “Never to be used”.'
    ending: It opens a room that is on no plan, where the first earl kept what he really brought home.
  - text: An old footman is sinking under a tower of silver.
    ending: He has served here for sixty years, and tells the party where every body is buried. One is literal.
  - text: A purse of card winnings has been left quite unattended.
    ending: Under the gold is a note of hand from a minister, for more than he can ever pay.
  - text: The eyes of a little portrait are winking at you, urgently.
    ending: The lady in it sees through every picture in the house, and has been longing to tell someone.
  - text: Her ladyship’s pug is choking on something shiny.
    ending: It is the lost family seal. Her ladyship cares only about the pug, and says to name any reward.
obstacles:
  - name: The Ballroom
    text: The ballroom is a whirl of masked dancers, chandeliers and fiddles. A stout duke, dressed as a lobster, guards the far door.
    covers: [default, crowded]
    types: [standard, complex]
    start: Midnight strikes in the ballroom. Under the chandeliers the dancers unmask, from the lobster duke down, all but one, who runs.
    approaches:
      Acrobatics: Ride a chandelier over the dancers
      Bull Rush: Shove the lobster out of the doorway
      Feint: Lead left and whirl away right
      Perception: Spot a lane opening between the couples
      Bluff: Tell the duke that his wife has unmasked
      Trip: Tread on a train and fell a whole set
      Sense Motive: Tell which dancer means to give way
      Perform (dance): Take a partner and steer for the door
      Disguise: Swap masks and become somebody else
      Knowledge (nobility): Name the duke, who steps aside to sulk
    delay: A shepherdess insists on guessing who you are
    trap: {name: Plunging chandelier, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The ring of dancers turns and lets you out by a different door}
  - name: Palace Kitchens
    text: Scullions skid between the tables with boiling pans. An ox turns on the spit, and the cook holds the aisle with a ladle.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: The cook lifts a lid, sniffs, and screams "Poison!" One of the scullions drops a pan and bolts past the roasting ox.
    approaches:
      Acrobatics: Slide the length of a floury table
      Overrun: Scatter the scullions
      Escape Artist: Squeeze between the ox and the wall
      Feint: Reach for a tart and dodge the ladle
      Fortitude: Take the hot side, next to the fire
      Dirty Trick: Give the cook a faceful of pepper
      Bluff: Cry that the sauce is catching
      Profession (cook): Call "Behind you!" like one of the trade
      Disguise: Grab an apron and a stack of plates
    delay: You are handed a bowl and told not to stop whisking
    trap: {name: Toppling stockpot, against: reflex, damage: fire}
  - name: Library
    text: Bookcases rise three storeys, with ladders on rails. One of them is a door. The librarian already has a finger to her lips.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up the shelves from A to Z
      Acrobatics: Coast along on a rolling ladder
      Perception: See which bookcase has scuffed the floor
      Diplomacy: Ask her for the way out, in a whisper
      Disable Device: Trip the catch behind the false books
      Strength: Heave a bookcase out from the wall
      Linguistics: Pull the volume called Exit, in Elvish
      Stealth: Tiptoe round behind the atlases
      Intelligence: Work out the catalogue and find the door
    delay: The librarian will not let go until you sign the register
    trap: {name: Avalanche of sermons, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The bookcases go down one after another like dominoes}
  - name: Grand Staircase
    text: Two marble flights with gleaming banisters. A dowager and four footmen fill one, and the carpet on the other is loose.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Take the banister standing up
      Climb: Go along the outside of the balusters
      Feint: Start on one flight and take the other
      Fly: Use the stairwell and skip the stairs
      Reflex: Keep your feet as the carpet goes
      Trip: Send a footman down the quick way
      Diplomacy: Offer the dowager your arm
      Knowledge (nobility): Claim precedence over the dowager
      Charisma: Make an entrance that none dare spoil
    delay: You are stuck behind the dowager, one step to the minute
    trap: {name: Sprung stair rod, against: ac, damage: piercing}
    twist: {kind: setback, text: The carpet slithers away and delivers you to the wrong landing}
  - name: Long Gallery
    text: Ninety ancestors glare from the walls, one with moving eyes. The housekeeper has roped off the middle and is giving a tour.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the velvet ropes
      Overrun: Plough through the visitors
      Perception: Find the spy’s door behind the moving eyes
      Climb: Edge along the picture rail
      Bluff: Announce free tea in the next room
      Reposition: Steer the housekeeper to another picture
      Sense Motive: Go as she draws breath for the ninth earl
      Knowledge (history): Finish her story and move the tour on
      Disguise: Put on the family chin and stroll through
    delay: The housekeeper takes a question, and it is a long one
    trap: {name: Falling ninth earl, against: reflex, damage: bludgeoning}
  - name: Wine Cellar
    text: Racks and great casks fill the dark vault, up to a bolted barrel hatch. The butler is here, testing the port. He has tested a lot.
    covers: [cluttered, closed]
    types: [standard, complex]
    finish: Beyond the racks and casks, a bolted hatch opens on the lane and a departing dray. Only the butler, full of port, is in the way.
    way_out: the barrel hatch
    getaway:
      - $who climbs the casks and starts on the hatch bolts.
      - One bolt shoots back. Outside, the drayman says, “Walk on.”
      - The hatch is up, and a hand is stretching for the tailboard.
    approaches:
      Climb: Scramble over the casks to the hatch
      Escape Artist: Slither through an empty rack
      Perception: Follow the draught through the dark
      Disable Device: Slip the bolts of the hatch
      Strength: Roll a full cask aside
      Intimidate: Threaten to shake the oldest bottle
      Fortitude: Drain the jug that he holds out
      Appraise: Name the vintage and make a friend
      Stealth: Pass while his nose is in the glass
    delay: The butler hugs you and says what he thinks of the family
    trap: {name: Runaway hogshead, against: reflex, damage: bludgeoning}
  - name: Conservatory
    text: A steaming jungle under glass, with iron ribs, a deep lily tank and a gardener. His prize flytrap has turned to look at you.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: One pane stands between you and the open park. So do a deep lily tank, a gardener, and a flytrap as tall as the iron ribs.
    way_out: the last pane
    getaway:
      - $who edges past the flytrap and picks up a flowerpot.
      - The first blow stars the glass. The gardener moans.
      - The pane falls out whole, and one knee is on the frame.
    approaches:
      Climb: Swarm along the iron ribs
      Swim: Cross the tank beneath the lilies
      Feint: Make the flytrap snap at nothing
      Knowledge (nature): Pass without touching its trigger hairs
      Reflex: Jump back from the green jaws
      Intimidate: Take a rare orchid hostage
      Survival: Find the gardener’s trail in the ferns
      Stealth: Slip from palm to palm
      Constitution: Run flat out through the steam
    delay: A creeper takes a fancy to your leg
    trap: {name: Prize flytrap, against: ac, damage: piercing}
  - name: Attic
    text: Three centuries of trunks and dust sheets, with bare joists between. Under the stuck skylight, a rocking horse rocks by itself.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip from joist to joist
      Climb: Scale the trunks to the rafters
      Escape Artist: Worm under the dust sheets
      Perception: Pick out the one boarded path
      Strength: Force the skylight
      Fortitude: Breathe the dust and do not sneeze
      Knowledge (engineering): Tread where there is a wall below
      Will: Walk straight past the rocking horse
      Craft (carpentry): Knock the pins from the skylight hinge
    delay: Your leg goes through and dangles over somebody’s bath
    trap: {name: Toppling wardrobe, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The joists crack and the heirlooms start to go downstairs}
  - name: Servants’ Stair
    text: A steep spiral, one maid wide, with a rope for a rail. Six maids are coming the other way with coal, trays and chamber pots.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go hand over hand along the rope
      Escape Artist: Flatten yourself and ooze past
      Bull Rush: Back all six to the next landing
      Knowledge (local): Call the house’s word for "make way"
      Reflex: Duck each tray as it comes
      Intimidate: Sound like the housekeeper
      Reposition: Swap steps with one maid at a time
      Disguise: Pick up a scuttle and look overworked
      Dexterity: Tiptoe on the thin end of the steps
    delay: You are left holding a chamber pot, and it is warm
    trap: {name: Dropped coal scuttle, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: You bump down a whole turn and out through the wrong baize door}
  - name: Balcony
    text: The next balcony is a long jump off, past a ledge and some wisteria. A lady leans on the rail, and her suitor is up a ladder.
    covers: [open, default]
    types: [standard, complex]
    finish: Below the balcony lies the dark garden, and freedom. There is wisteria, a ledge, and a suitor’s ladder with his lady at the top.
    way_out: the suitor’s ladder
    getaway:
      - $who begs the lady’s pardon and swings over the rail.
      - There is a short dispute on the ladder. The suitor takes the wisteria.
      - Five rungs from the dark garden, and the ladder is walking.
    approaches:
      Acrobatics: Spring off the balustrade
      Climb: Trust the wisteria
      Fly: Leave by the night air
      Perception: Find where the ledge is sound
      Reposition: Lift the suitor off his ladder
      Bluff: Hiss that her father is coming
      Knowledge (nature): Pick the stem that is old enough to hold
      Perform (sing): Serenade her until she offers a hand
      Dexterity: Walk the ladder along like stilts
    delay: The lady mistakes you for the elopement and hands you her bags
    trap: {name: Loose stone urn, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The balustrade leans out and drops into the roses}
  - name: Entrance Hall
    text: An acre of wet marble, with pillars. The hall porter and two wolfhounds stand before the great doors, which are barred.
    covers: [open, default]
    types: [standard, complex]
    finish: Outside the barred front doors a carriage is waiting. Inside are wet marble, pillars, the hall porter and two wolfhounds.
    way_out: the front doors
    getaway:
      - $who skates across the marble and gets under the bar.
      - The bar crashes down. Outside, a carriage step unfolds.
      - One great door is opening, and the coachman has his whip up.
    domestic: true
    approaches:
      Acrobatics: Cross the wet marble on your knees
      Feint: Send the hounds round the wrong pillar
      Overrun: Flatten the porter
      Strength: Throw the bar off the doors
      Bluff: Demand your hat and your carriage
      Reflex: Snatch your heels from the hounds
      Handle Animal: Tell the wolfhounds to sit
      Stealth: Flit from pillar to pillar
      Knowledge (nobility): Give a name that opens doors
    delay: The porter helps you into somebody else’s coat
    trap: {name: Falling door bar, against: reflex, damage: bludgeoning}
  - name: Throne Room
    text: The only other door is behind the throne. Before it are a bare carpet, two crossed halberds and a king who is nine and bored.
    covers: [open, default]
    types: [standard, complex]
    start: The boy king stands up on his throne, points past the halberds and says the words that he has been longing to say. "Seize them!"
    approaches:
      Acrobatics: Dive under the halberds
      Bull Rush: Drive between the guards
      Feint: Begin to kneel, and spring
      Diplomacy: Beg the royal leave to run
      Steal: Pluck a halberd from its owner
      Sense Motive: Guess what the boy would enjoy
      Perform (comedy): Make the king laugh and wave you on
      Knowledge (nobility): Invoke the old right of approach
      Will: Stride up to majesty without faltering
    delay: Etiquette requires that you leave backwards, bowing
    trap: {name: Petitioner’s trapdoor, against: reflex, damage: bludgeoning}
  - name: Banqueting Hall
    text: One table runs from door to door, with eighty diners and a roast swan. Footmen with tureens block both sides. Banners hang above.
    covers: [default, crowded]
    types: [standard, complex]
    start: The host rises to toast his eighty guests, and to name the traitor among them. A chair goes over, down by the roast swan.
    approaches:
      Acrobatics: Run down the table between the dishes
      Escape Artist: Crawl through eighty pairs of legs
      Climb: Cross from banner to banner
      Overrun: Go through the soup course
      Trip: Upend the leading footman
      Bluff: Propose a toast at the other end
      Reflex: Dodge the swinging tureens
      Disguise: Pick up the swan and serve it onward
      Profession (servant): Fall into step with the footmen
    delay: You are pushed into a chair and given fish
    trap: {name: Flaming pudding, against: reflex, damage: fire}
  - name: Hall of Mirrors
    text: Mirrors line a bare, waxed hall. You can see forty doors, and forty of the guard who is coming for you. One of each is real.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Find the door whose handle is on the left
      Feint: Let him charge your reflection
      Overrun: Run down every guard until one grunts
      Acrobatics: Skate past him on the wax
      Intimidate: Snarl at him forty times over
      Reflex: Stop an inch short of the glass
      Dirty Trick: Flash a reflection in his eyes
      Intelligence: Work out the angles
      Will: Ignore your eyes and run straight
    delay: You and your reflection keep stepping the same way
    trap: {name: Shattering pier glass, against: reflex, damage: slashing}
    twist: {kind: moving, text: "The mirrors swivel, and the real door is somewhere else"}
  - name: Royal Tennis Court
    text: Two princes are at match point across a sagging net. The ball is hard as a cobble, and a marker scores from under a sloping roof.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the net
      Climb: Scramble along the sloping roof
      Perception: Watch the ball and go when it does
      Reflex: Duck the royal backhand
      Steal: Take a racket and stop the game
      Bluff: Call a fault and start a quarrel
      Dexterity: Catch the ball and throw it wide
      Intelligence: Grasp the rules and cross at change of ends
      Disguise: Scuttle over as the ball boy
    delay: You are netted, and the marker calls a let
    trap: {name: Royal service, against: ac, damage: bludgeoning}
  - name: Riding School
    text: White stallions dance in formation across a pillared hall of sawdust. One is riderless. The riding master cracks a long whip.
    covers: [open, default]
    types: [standard, complex]
    domestic: true
    approaches:
      Ride: Take the spare stallion across
      Acrobatics: Roll under a rearing horse
      Perception: See the gap come round in the figure
      Overrun: Run down the riding master
      Steal: Snatch the whip
      Reflex: Dodge the flying hooves
      Knowledge (nature): Read their ears and pass the calm ones
      Handle Animal: Click your tongue and halt the line
      Perform (dance): Join the quadrille on foot
    delay: Two stallions sidestep and make a sandwich of you
    trap: {name: Perfectly schooled kick, against: ac, damage: bludgeoning}
  - name: Marble Bath
    text: A deep, hot pool fills the room, rimmed with soapy marble. The margrave is in it with a toy fleet. His valet holds the towels.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Go under the fleet
      Acrobatics: Slide round the soapy rim
      Fly: Cross above the steam
      Feint: Send the valet the wrong way round
      Fortitude: Wade through at the scalding end
      Dirty Trick: Flick the valet with a wet towel
      Disable Device: Open the drain and walk across
      Disguise: Bustle by behind a stack of towels
      Profession (sailor): Praise his line of battle, and be piped by
    delay: You find the soap
    trap: {name: Dragon-headed hot tap, against: reflex, damage: fire}
  - name: Fencing Room
    text: A bare floor, a rack of foils and a row of pupils, all lunging. Their master salutes you, delighted to have a live example.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Feint: Show him high and leave low
      Acrobatics: Tumble beneath the lunges
      Bull Rush: Get inside his point and shove
      Steal: Take the foil out of his hand
      Sense Motive: Read the thrust before it comes
      Reflex: Twist away from a dozen points
      Perform (act): Die beautifully, towards the door
      Knowledge (nobility): Decline the duel on a point of form
      Dexterity: Grab a foil and parry your way along
    delay: The master stops you to correct your feet
    trap: {name: Foil without a button, against: ac, damage: piercing}
  - name: Painted Dome
    text: Planks and ropes span the dome, high over the hall. The painter lies across the only walkway, finishing a cherub’s foot.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the bouncing plank
      Climb: Work round by the ropes
      Fly: Join the cherubs
      Perception: Tell the real ledge from the painted one
      Knowledge (engineering): Ride the paint hoist over
      Diplomacy: Admire the foot until he sits up
      Reposition: Slide the painter along by his ankles
      Craft (painting): Point out a sixth toe and send him for rags
      Will: Cross without looking down
    delay: You try a door, and it is only very well painted
    trap: {name: Pot of quicklime, against: reflex, damage: acid}
  - name: Waxed Parquet
    text: A bare saloon, polished like ice. Six footmen skate across it in felt slippers, towing a seventh on a rug.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Take a run and glide
      Perception: Find the strip that they have not done
      Bull Rush: Shunt a footman and follow in his wake
      Steal: Whip the rug away and ride it
      Reflex: Stay upright as they swoop past
      Diplomacy: Ask for a tow
      Dexterity: Cross in tiny, level steps
      Profession (servant): Skate it as one born to felt
      Perform (dance): Turn each skid into a pirouette
    delay: You run very fast and remain where you are
    trap: {name: Skidding tub of hot wax, against: reflex, damage: fire}
  - name: Guardroom
    text: The household guard are at dice, boots off, across the way to a locked grille. The sergeant has the key, and is losing.
    covers: [default, closed]
    types: [standard, complex]
    finish: Past this locked grille is the postern, and the town. The guard are at dice before it, boots off, and the sergeant has the key.
    way_out: the grille
    getaway:
      - $who joins the game, and suggests that the key is a stake.
      - Double six. The sergeant groans, and pushes it across.
      - The grille is open, and the key is going in from the other side.
    approaches:
      Overrun: Trample a row of stockinged feet
      Feint: Grab at the stakes and go for the grille
      Escape Artist: Squeeze between the bars
      Steal: Have the key off the sergeant’s belt
      Intimidate: Bellow for a kit inspection
      Disable Device: Pick the lock of the grille
      Sleight of Hand: Slip in a third die and start a fight
      Stealth: Go by as the dice are rolling
      Profession (soldier): Report as the relief
    delay: You fall over twelve pairs of boots
    trap: {name: Toppling rack of pikes, against: ac, damage: piercing}
  - name: Fountain Court
    text: A roofed court, all deep basin and stepping stones. Some stones set off trick jets, and a giggling page is at the stopcocks.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Cross the basin, being wet already
      Acrobatics: Take the stones two at a time
      Perception: Spot the nozzles
      Fly: Stay above the spray
      Reflex: Jump at the first gurgle
      Intimidate: Promise the page a ducking
      Disable Device: Wedge the treadle under a stone
      Wisdom: Step only where the moss is dry
      Constitution: Take every icy jet and keep going
    delay: A jet goes straight up your sleeve and out at the collar
    trap: {name: Spitting bronze dolphin, against: ac, damage: bludgeoning}
  - name: Map Room
    text: The floor is a model of the realm, with a real, deep sea. Generals push tin armies about with rakes, and have sealed the passes.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Knowledge (geography): Take the pass that they have forgotten
      Swim: Cross the Western Ocean in four strokes
      Overrun: March straight through the general staff
      Acrobatics: Leap from peak to peak
      Steal: Capture a rake and clear a road
      Bluff: Report a rising in the north
      Reflex: Hop the sweeping rakes
      Profession (soldier): Point out an open flank and let them argue
      Dexterity: Tiptoe between the regiments
    delay: You tread on the cavalry, and it goes through your sole
    trap: {name: Massed tin pikemen, against: ac, damage: piercing}
  - name: Family Chapel
    text: The chaplain preaches over a bare aisle to one snoring baron, whose legs bar the way. A rood screen hides the vestry door.
    covers: [open, default]
    types: [standard, complex]
    finish: Whoever touches the altar has sanctuary. The chaplain, a sleeping baron’s legs and a carved rood screen come first.
    way_out: the rood screen gate
    getaway:
      - $who steps over the baron, one leg at a time.
      - The gate in the screen creaks open. The chaplain reaches “Lastly”.
      - A dive, a slide, and five fingers are an inch from the altar cloth.
    approaches:
      Climb: Go over the rood screen
      Acrobatics: Hurdle the baron
      Perception: Find the wicket in the carving
      Diplomacy: Beg the chaplain to unlatch the screen
      Reposition: Fold the baron back into his pew
      Fortitude: Stay awake through the fourteenthly
      Knowledge (religion): Give the response that ends the service
      Stealth: Move only on the snores
      Perform (sing): Strike up the last hymn and process out
    delay: The chaplain has a congregation at last, and takes its arm
    trap: {name: Swinging censer, against: ac, damage: fire}
  - name: Great Hall
    text: Antlers climb the walls to the rafters. Boarhounds sprawl over the bare flags, and the old lord is waving a spear at a story.
    covers: [open, default]
    types: [standard, complex]
    domestic: true
    approaches:
      Climb: Go up the antlers to the rafters
      Acrobatics: Hop between the sleeping hounds
      Feint: Draw the spear one way and go the other
      Reflex: Duck when he gets to the boar
      Steal: Relieve him of the spear
      Bluff: Cry that there is a stag on the lawn
      Handle Animal: Shift the hounds with a whistle
      Stealth: Let sleeping dogs lie
      Profession (hunter): Cap his story and leave him speechless
    delay: You are cast as the boar
    trap: {name: Falling elk’s head, against: ac, damage: piercing}
  - name: Petitioners’ Anteroom
    text: Petitioners pack the benches and the floor, some of them since the last reign. An usher with a rod and a list keeps the door.
    covers: [default, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Jump the queue, and much of it bodily
      Escape Artist: Thread between the elbows
      Knowledge (local): Answer to a name that is high on the list
      Bluff: Say that the king is out in the garden
      Steal: Take the list, and the crowd follows it
      Sense Motive: Judge the size of the usher’s bribe
      Profession (barrister): Find a flaw in the order of the queue
      Charisma: Look expected
      Stealth: Shuffle in behind a fat alderman
    delay: An inventor shows you his plan for draining the sea
    trap: {name: Usher’s rod, against: ac, damage: bludgeoning}
  - name: State Bedchamber
    text: The prince is getting up, which takes thirty courtiers. They pass his shirt along in order of rank, all round a vast four-poster.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: The thirty courtiers draw the curtains of the four-poster. The person inside is not the prince, and leaves at speed.
    approaches:
      Acrobatics: Bounce across the royal mattress
      Climb: Go over by the canopy
      Escape Artist: Crawl under the bed
      Perception: Spot the private door behind the bed
      Steal: Seize the shirt and throw it
      Bluff: Murmur that a mere baron touched it
      Trip: Catch a marquis in mid bow
      Knowledge (nobility): Join the line at the right rank
      Heal: Diagnose spots and clear the room
    delay: You are passed a stocking and cannot put it down
    trap: {name: Warming pan, against: ac, damage: fire}
  - name: Dressing Room
    text: Hooped gowns hang wall to wall in a fog of wig powder. A maid is hauling on her ladyship’s laces, right across the room.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    start: The jewel box is empty. Her ladyship shrieks, the maid lets go of her laces, and one of the hanging gowns makes for the door.
    approaches:
      Escape Artist: Tunnel through the petticoats
      Acrobatics: Limbo under the laces
      Perception: Make out the door through the powder
      Overrun: Burst through the winter collection
      Fortitude: Breathe powder and keep going
      Strength: Finish the lacing with one heave
      Diplomacy: Say that it suits her, and be shown out
      Disguise: Leave in a gown and a tall wig
      Craft (tailoring): Collapse a hoop with one tug
    delay: You are caged in a farthingale
    trap: {name: Snapping whalebone, against: ac, damage: piercing}
  - name: Nursery
    text: Marbles and blocks cover the floor, and the triplets hold a fort of furniture. Nanny has only just got the baby off to sleep.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Ride out the marbles
      Climb: Storm the fort
      Perception: Find the bare patches of carpet
      Escape Artist: Wriggle through the fort’s little gate
      Diplomacy: Make a treaty with the triplets
      Intimidate: Be the thing from under the bed
      Reflex: Dodge a volley of blocks
      Stealth: Cross without waking the baby
      Will: Disobey Nanny
    delay: Nanny sends you to the corner, and you go
    trap: {name: Overwound jack-in-the-box, against: ac, damage: bludgeoning}
  - name: Music Room
    text: The daughter of the house is singing, to tight rows of suffering guests. A harp and a harpsichord are wedged before the door.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip between the harp strings
      Climb: Clamber over the harpsichord
      Overrun: Go through the second row
      Feint: Make for a seat, then for the door
      Fortitude: Pass right in front of the high note
      Strength: Trundle the harpsichord aside
      Sense Motive: Follow the guest who is about to bolt
      Perform (keyboard): Crash out the last chord early
      Stealth: Creep out while their eyes are screwed shut
    delay: You are asked to turn the pages
    trap: {name: Snapping harp string, against: ac, damage: slashing}
  - name: Drawing Room
    text: Five aunts are taking tea in a thicket of sofas and tiny tables. A lapdog patrols the gaps. Every lorgnette swings towards you.
    covers: [cluttered, crowded]
    types: [standard, complex]
    domestic: true
    approaches:
      Acrobatics: Vault the sofa, aunts and all
      Escape Artist: Wind between the tiny tables
      Knowledge (local): Drop a scandal and leave in the uproar
      Feint: Wrong-foot the lapdog
      Bluff: Claim to be somebody’s nephew
      Reflex: Catch the teapot and keep going
      Steal: Take the cake stand and draw them off
      Will: Withstand the lorgnettes
      Handle Animal: Buy the lapdog with a macaroon
    delay: An aunt wishes to know who your people are
    trap: {name: Tipping tea urn, against: reflex, damage: fire}
  - name: Porcelain Room
    text: Vases crowd every shelf and pedestal, each worth a farm. A curator stands in the only gap, hardly daring to breathe.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Breathe in and sidle through
      Bull Rush: Be the bull
      Perception: Find a line between the pedestals
      Intimidate: Dangle a vase until he moves
      Reflex: Catch each one that you knock
      Reposition: Set the curator gently to one side
      Appraise: Go through the ones that are fakes
      Dexterity: Step over the teacups one by one
      Perform (juggling): Keep three aloft, and nobody dares touch you
    delay: The curator hands you a vase, and there is nowhere to put it
    trap: {name: Shower of shards, against: reflex, damage: slashing}
    twist: {kind: collapse, text: "One shelf tips into the next, and a dynasty comes down"}
  - name: Suits of Armour
    text: Two ranks of armour stand on plinths, their axes crossed over the corridor. One suit has a glowing rune, and has turned its head.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under the axes
      Overrun: Scatter them like saucepans
      Perception: See which axes have rusted in place
      Dirty Trick: Turn its helmet back to front
      Reflex: Jump as the axe comes down
      Disable Device: Pull the pin from its knee
      Use Magic Device: Tell the rune to stand at ease
      Disguise: Borrow a helm and clank by as family
      Spellcraft: Read how far the rune can see
    delay: A gauntlet closes on your collar and rusts there
    trap: {name: Ancestral poleaxe, against: ac, damage: slashing}
  - name: Secret Passage
    text: A black slot runs behind the panelling, all beams and peepholes. It ends at a catch, and a spy is wedged in it, taking notes.
    covers: [closed]
    types: [standard, complex]
    finish: Behind the panelling, past a wedged spy and a hidden catch, is a way out that is on no plan. Once it shuts, it is only a wall.
    way_out: the sliding panel
    getaway:
      - $who is climbing over the spy, who makes a note of it.
      - The catch clicks. A line of daylight runs down the wall.
      - The panel is sliding home, and one eye is looking back through it.
    approaches:
      Escape Artist: Squeeze past the spy
      Climb: Chimney up the beams and over him
      Perception: Find the catch by peephole light
      Disable Device: Spring the panel from behind
      Intimidate: Offer to shout that he is here
      Strength: Make a new door with your shoulder
      Knowledge (history): Recall how the old bishop got out
      Wisdom: Keep your bearings in the dark
      Stealth: Step over him while he is at a peephole
    delay: The spy needs to know how you spell your name
    trap: {name: Needle in the peephole, against: ac, damage: piercing}
    twist: {kind: moving, text: The panel revolves and opens on a different room each time}
  - name: Dumb Waiter
    text: The way on is a shaft, a rope and a box built for a goose. There is a trifle in it. A pantry boy has his hand on the brake.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Take the rope and ignore the box
      Escape Artist: Fold yourself in beside the trifle
      Feint: Lunge for the trifle and draw him off
      Strength: Haul yourself along, box and all
      Disable Device: Knock off the brake
      Diplomacy: Go halves on the trifle for a lift
      Intelligence: Reckon the counterweight
      Constitution: Bear the cramp for three floors
      Perform (act): Ring and call for pudding like his lordship
    delay: You stick between floors, in custard
    trap: {name: Dropping counterweight, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The rope runs out and serves you on the wrong floor}
  - name: Laundry
    text: Wet sheets hang in ranks over boiling coppers and a great mangle. The laundresses have paddles, and forearms like hams.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Past the wet sheets, the coppers and the laundresses’ paddles, a chute drops to the linen cart, which is just pulling away.
    way_out: the linen chute
    getaway:
      - $who goes through the sheets, and comes out wearing one.
      - The lid of the chute bangs up. Below, the cart starts to roll.
      - $who is in to the armpits, and a pillowcase is all that sticks.
    approaches:
      Acrobatics: Skip along the rims of the coppers
      Overrun: Charge through, wearing a sheet
      Perception: Look under the sheets for a way with no feet
      Dirty Trick: Drop a wet nightshirt over her head
      Fortitude: Push on through the lye and steam
      Diplomacy: Apologise for your boots, very humbly
      Stealth: Roll by in a linen basket
      Dexterity: Whisk between the swinging paddles
      Profession (servant): Take one end and fold your way across
    delay: A wet sheet wraps you like a pudding
    trap: {name: Hungry mangle, against: reflex, damage: bludgeoning}
  - name: Larder
    text: Hams and very ripe pheasants hang thick above the cheeses. The far hatch is tiny and latched, and a huge cat sits in front of it.
    covers: [cluttered, closed]
    types: [standard, complex]
    domestic: true
    approaches:
      Escape Artist: Wriggle out by the hatch
      Climb: Go along the meat hooks
      Perception: Spot the tradesman’s door behind the hams
      Fortitude: Press on through the pheasants
      Strength: Bowl a cheese ahead of you
      Intimidate: Hiss louder than the cat
      Handle Animal: Move the cat with a kipper
      Dexterity: Flip the latch between swipes
      Survival: Follow the mouse run to the way out
    delay: You put your foot in a raised pie and it comes along
    trap: {name: Swinging side of bacon, against: ac, damage: bludgeoning}
  - name: Servants’ Hall
    text: Forty servants sit at dinner in strict order, under a wall of bells on wires. The steward rises to ask what you mean by it.
    covers: [default, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Run along the back of the bench
      Bull Rush: Sit the steward down again
      Knowledge (local): Ask for a cousin who is in service here
      Perception: See who is rung for and follow them out
      Bluff: Say that the master is home early
      Disable Device: Cross the wires and ring every bell
      Trip: Tip a bench of footmen
      Disguise: Pass for a visitor’s valet
      Stealth: Slip by while their eyes are shut for grace
    delay: The steward demands your references
    trap: {name: Whipping bell wire, against: ac, damage: slashing}
  - name: Butler’s Pantry
    text: The family silver is out for counting, in teetering stacks. Three footmen polish elbow to elbow, and the far door is locked.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide behind the elbows
      Overrun: Go through with a noise like a belfry
      Feint: Snatch at a spoon and dart the other way
      Disable Device: Pick the lock with a pickle fork
      Dirty Trick: Slap a polishing rag over his eyes
      Bluff: Say that you saw a spoon on the stairs
      Appraise: Declare it all tin, and watch them reel
      Sleight of Hand: Palm the key from among the teaspoons
      Dexterity: Step through and leave every stack standing
    delay: You are made to turn out your pockets
    trap: {name: Canteen of fish knives, against: ac, damage: piercing}
  - name: His Lordship’s Study
    text: A desk like a barge, drifts of unpaid bills and a latched window. The secretary takes you for a creditor and spreads his arms.
    covers: [cluttered, closed]
    types: [standard, complex]
    start: His lordship is face down on the desk among his bills. The secretary drops the tray, and someone steps from behind the curtain.
    approaches:
      Acrobatics: Slide over the desk
      Bull Rush: File the secretary in a cupboard
      Perception: Find the door kept for dodging creditors
      Intimidate: Be a creditor
      Disable Device: Slip the window latch with a paperknife
      Dirty Trick: Empty the inkwell over him
      Linguistics: Dash off a pass in his lordship’s hand
      Appraise: Price the furniture until he runs for help
      Dexterity: Keep your feet on the sliding bills
    delay: The secretary needs it in writing
    trap: {name: Bill spike, against: ac, damage: piercing}
  - name: Strongroom
    text: The way lies through two iron gates, with coffers stacked between. Wires cross the floor, and a warded stone lion watches them.
    covers: [closed]
    types: [standard, complex]
    start: The biggest coffer is open and empty. A wire twangs, the stone lion roars the alarm, and the iron gates begin to close.
    approaches:
      Escape Artist: Pour yourself between the bars
      Perception: Catch the glint of each wire
      Climb: Cross on top of the coffers
      Disable Device: Pick both gates
      Strength: Bend a bar
      Bluff: Tell the lion that you are the auditor
      Use Magic Device: Put the lion’s ward to sleep
      Will: Pass all that gold without slowing
      Stealth: Keep a coffer between you and the lion
    delay: A gate clangs shut on your coat tails
    trap: {name: Darts from the keyhole, against: ac, damage: piercing}
  - name: Card Room
    text: Baize tables stand back to back in the pipe smoke. A countess has staked a county, and the onlookers are packed solid.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A fifth ace flutters to the baize. The countess looks at it, the onlookers look at each other, and one chair is suddenly empty.
    approaches:
      Escape Artist: Go under the tables
      Overrun: Cut the pack
      Feint: Reach for the pot and slip round the rush
      Sense Motive: Spot the cheat, who will gladly let you by
      Steal: Scoop up the stakes and scatter them
      Bluff: Shout that the cards are marked
      Profession (gambler): Win right of way on one cut
      Sleight of Hand: Plant an ace in the biggest cuff
      Constitution: Hold your breath through the smoke
    delay: You are needed to make a fourth
    trap: {name: Countess’s hatpin, against: ac, damage: piercing}
  - name: Cabinet of Curiosities
    text: A stuffed crocodile hangs over cases of fossils and jars. A mummy is propped in the doorway, and the collector wants your skull.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Climb: Swing along the crocodile
      Escape Artist: Edge between the cases
      Feint: Offer your head, then dodge the callipers
      Knowledge (nature): Expose his mermaid as half a cod
      Reposition: Waltz the mummy out of the doorway
      Fortitude: Splash on through spilt pickling spirit
      Appraise: Price a fossil and send him for his ledger
      Will: Push past the mummy, though it sighs
      Stealth: Freeze among the exhibits, then slip off
    delay: The collector ties a label to you and looks for a shelf
    trap: {name: Falling narwhal tusk, against: ac, damage: piercing}
  - name: Minstrels’ Gallery
    text: Twelve musicians play on a shelf meant for five. Bows jab, a sackbut shoots in and out, and the rail is the only free space.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Walk the rail
      Climb: Hang off the front and shuffle along
      Perception: Watch the score for a rest
      Escape Artist: Thread through the viols
      Reflex: Duck the sackbut
      Steal: Take the music and stop the band
      Bluff: Say that the beer has come
      Perform (percussion): Seize the drum and march them out
      Intelligence: Count the bars and go between strokes
    delay: You are wearing the bass viol
    trap: {name: Sackbut at full stretch, against: ac, damage: bludgeoning}
  - name: Shut-Up Wing
    text: Sheeted furniture stands on rotten boards, before a nailed door. One of the sheets is the late countess, and she wants company.
    covers: [default, cluttered, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Bound from sofa to sofa
      Perception: See which sheet has no feet
      Climb: Keep off the floor by the curtains
      Strength: Wrench the planks off the door
      Diplomacy: Promise to call again on Thursday
      Knowledge (engineering): Keep to the boards over the beams
      Will: Walk right through her
      Disguise: Put on a sheet and drift by
      Knowledge (religion): Say the words that lay her for an hour
    delay: A cold hand draws you down to hear about her illness
    trap: {name: Flying candlestick, against: ac, damage: bludgeoning}
  - name: Linen Cupboard
    text: Shelves of pillows lead to a small back door. Nine house guests are in here playing sardines, and a colonel says to shush.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Be the slipperiest sardine
      Climb: Crawl along the top shelf
      Bull Rush: Push until they pop out at the back
      Perception: Feel for the handle among the knees
      Bluff: Whisper that the seeker has given up
      Dirty Trick: Burst a pillow over the colonel
      Fortitude: Endure the camphor and the elbows
      Charisma: Shout "Found you!" with real authority
      Dexterity: Step over eighteen feet
    delay: Three more players get in behind you
    trap: {name: Flatiron on the top shelf, against: reflex, damage: bludgeoning}
  - name: Coal Hole
    text: A black slope of coal climbs to a chute and an iron lid. A delivery is coming down, and the boot boy is shovelling for his life.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up faster than the coal comes down
      Escape Artist: Worm up the chute
      Perception: Listen for the pause between sacks
      Reflex: Dodge the big lumps
      Steal: Take the shovel and dig
      Diplomacy: Ask the coalman to hold on a moment
      Constitution: Choke down the dust and scramble
      Profession (miner): Find the firm side of the heap
      Disguise: Shoulder a sack and leave as a coalman
    delay: You are buried to the waist in best household
    trap: {name: Hundredweight of coal, against: reflex, damage: bludgeoning}
  - name: Coach House
    text: The gilded state coach fills the arch, with grooms washing it. A pony trap stands ready by the side door, and a saddled hunter.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: The road lies just past the state coach and the grooms with their buckets. A pony trap stands ready, and so does a saddled hunter.
    way_out: the saddled hunter
    getaway:
      - $who dodges a bucket and unhitches the hunter.
      - One foot is in the stirrup, and the other hops round after it.
      - The hunter rears at the side door, with the whole road before it.
    domestic: true
    approaches:
      Profession (driver): Rattle out in the pony trap
      Ride: Take the hunter through the side door
      Climb: Go over the gilded cherubs
      Escape Artist: Slide between the coach wheels
      Strength: Roll the coach out of the arch
      Dirty Trick: Put a bucket on a groom
      Intimidate: Roar that his lordship is waiting
      Handle Animal: Back the pony into the grooms
      Stealth: Go in at one coach door and out at the other
    delay: A groom shuts you in the coach and asks where to
    trap: {name: Dropping carriage pole, against: reflex, damage: bludgeoning}
  - name: The Enfilade
    text: Eleven state rooms stand in a row with every door open, so that the last looks no bigger than a playing card.
    covers: [open, default]
    types: [dead-sprint]
    start: A door bangs, then another, then another. Somebody is leaving through eleven state rooms in a dead straight line.
    sprint: ["Go through red, green, gold and blue", Take a room in five strides, Set every chandelier tinkling]
  - name: Red Carpet
    text: A hundred yards of crimson have been unrolled through the halls for an ambassador, who is late.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Use the ambassador’s welcome, Set off the trumpeters one by one, Leave a ripple in the pile]
  - name: Orangery in Summer
    text: The trees have all been wheeled outside, leaving a long, bright hall of warm flagstones.
    covers: [open, default]
    types: [dead-sprint]
    finish: The last tall window of the empty orangery stands open, and the deer park beyond it runs all the way to the border.
    way_out: the tall window
    getaway:
      - $who sprints through one bar of sunlight after another.
      - The sash is shoved higher. Out in the park, the deer look up.
      - Both legs are over the sill, and the sash cord is fraying.
    sprint: [Flicker past the tall windows, Pound over the rings left by the tubs, Squash one forgotten orange]
  - name: After the Bailiffs
    text: The saloon has been stripped to the boards. Pale patches on the walls show where there used to be things to bump into.
    covers: [open]
    types: [dead-sprint]
    sprint: [Run through where the sofa was, Race your own echo, Make the most of the family’s ruin]
  - name: Garden Loggia
    text: A tiled arcade runs the length of the south front, with the house on one hand and the evening on the other.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Count off the columns, Put the peacocks to flight, Chase the swallows to the end]
  - name: Skittle Alley
    text: The late duke built this lane for wet afternoons. Benches line the sides, and the boards are dead true.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Go straight down the middle, Overtake a rolling ball, Take all nine pins with you]
  - name: Corridor of Busts
    text: Marble philosophers line both walls on their pedestals, disapproving of haste. The way between them is clear.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Get through six centuries of thought, Leave the sages rocking, Win by a marble nose]
  - name: Guest Corridor
    text: Thirty bedroom doors, with boots outside each. Everyone has finished tiptoeing to everyone else’s room.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: A shriek from the Blue Room, and thirty bedroom doors open. Somebody is already far down the corridor, carrying their boots.
    sprint: [Wake the whole house party, Blow out the night lights in passing, Outrun the scandal]
  - name: Kitchen Tunnel
    text: A tiled tunnel joins the kitchens to the dining room, a furlong off. No soup has ever arrived hot.
    covers: [crowded, closed]
    types: [dead-sprint]
    sprint: [Beat the footmen’s record, Follow the trail of gravy, Arrive while the soup would be warm]
  - name: Staff on Parade
    text: The whole household lines the passage, among the trunks, to greet the new bride. None of them dares to move.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Set off a wave of curtsies, Go from steward to boot boy in a breath, Flutter forty aprons]
  - name: Tapestry Passage
    text: A woven stag hunt runs down both walls of a narrow passage, billowing in the draught.
    covers: [cluttered, crowded, closed]
    types: [dead-sprint]
    sprint: [Overtake the hounds, Draw level with the stag, Beat the dust from the hangings]
  - name: Tradesmen’s Entrance
    text: A straight stone passage, lined with hampers and waiting grocers, slopes down towards daylight.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: Past the hampers and the waiting grocers the back door is propped open, and beyond it is market day.
    way_out: the back door
    getaway:
      - $who shoulders a hamper and calls, “Mind your backs!”
      - The grocers make way. The noise of the market comes up the passage.
      - On the step, a heel hooks out the wedge that holds the door.
    sprint: [Go by in a flurry of invoices, Let the slope do the work, Leave faster than the fish came in]
