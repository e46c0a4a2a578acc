# A fantasy city at street level: squares, markets, workshops, temples, other people's rooms and a sewer.
# docs/tables.md explains the keys.
name: City
usual_cover: cluttered
delays:
  - A handcart rolls across your path
  - Someone mistakes you for a cousin and will not let go
  - Your heel jams in a drain cover
traps:
  - {name: Falling roof tiles, against: reflex, damage: bludgeoning}
  - {name: Householder’s spring-bow, against: ac, damage: piercing}
  - {name: Anti-burglar glyph, against: reflex, damage: electricity}
way_out: the waiting cab
getaway:
  - $who whistles, and somewhere close a cab whips up.
  - The cab rattles into reach, with its door swinging open.
  - One foot is on the step. The driver’s whip is in the air.
temptations:
  - text: A child stands frozen in the path of a runaway barrel.
    ending: The child’s mother keeps the gaol’s keys, and does not forget a debt.
  - text: A fat purse lies split open, and nobody else has noticed.
    ending: Under the gold is an invitation to the duke’s table. The name has been left blank.
  - text: An old man is on his knees, feeling for his spectacles.
    ending: He is the senior judge. With his spectacles on, he never forgets a face.
  - text: A fresh chalk mark shows an eye, an arrow and your initials.
    ending: The arrow leads to a loose brick. Behind it is a report on the party, and who ordered it.
  - text: A ballad singer has your story, and has it all wrong.
    ending: The corrected version is all over town by Sunday. No tavern will take the party’s money.
  - text: A lapdog in a jewelled collar is hanging by its lead.
    ending: The countess has offered a reward, and throws in the use of her carriage and her gossip.
  - text: A dying messenger holds out a letter to anyone at all.
    ending: It names the night on which the mint will be robbed. Either side would pay to have it.
  - text: A spilled tray of rings is rolling in every direction.
    ending: The jeweller says to keep one. It turns out to grow warm whenever somebody lies.
  - text: Two bullies have an apprentice up against a wall.
    ending: She is a locksmith’s apprentice, and asks whether there is any door that the party dislikes.
  - text: A famous painter cries, “You! That face! Hold still!”
    ending: The portrait is the hit of the season. Three great houses ask the sitter to dinner.
obstacles:
  - name: Militia Drill Yard
    text: Sixty recruits wheel across the gravel with pikes levelled. Their sergeant has got off his horse to scream at them.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under the levelled pikes
      Overrun: Flatten the weediest recruit
      Ride: Borrow the sergeant’s horse
      Feint: Draw the pikes left and go right
      Intimidate: Outscream the sergeant
      Trip: Topple one recruit and the rank follows
      Sense Motive: Guess the sergeant’s next order
      Profession (soldier): Call an about-turn like you mean it
      Stealth: Keep pace behind the rear rank
    delay: The ranks close and march you the wrong way
    trap: {name: Rickety pike rack, against: ac, damage: piercing}
  - name: Fountain of the Tritons
    text: A basin as deep as a millpond spans the square. Bronze tritons hose the rim, where water-carriers queue with yokes.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Strike out across the basin
      Climb: Go from triton to triton
      Acrobatics: Run the streaming rim
      Perception: Catch the lull between jets
      Disable Device: Shut the stopcock on the jets
      Reposition: Spin a water-carrier aside by the yoke
      Fortitude: Take the cold jets full in the face
      Sleight of Hand: Plug a triton’s spout with a coin
      Disguise: Take up a yoke and be let along the rim
    delay: A triton hoses you off your feet
    trap: {name: Overcharged water jet, against: ac, damage: bludgeoning}
  - name: Penny Bridge
    text: A toll bar shuts the bridge over the deep river. The keeper has dropped someone’s change and is in no hurry to find it.
    covers: [open, default]
    types: [standard, complex]
    finish: The city’s law ends across this deep river. All that remains is a toll bar and a keeper hunting for dropped change.
    way_out: the toll bar
    getaway:
      - $who reaches the bar and slaps down a penny.
      - The keeper finds the change at last, and leans on the weight.
      - The bar is up to waist height, and $who is ducking.
    approaches:
      Acrobatics: Hurdle the toll bar
      Swim: Take the river, which is free
      Perception: Find the keeper’s coin for him
      Feint: Make for one end of the bar, then the other
      Strength: Heave the bar up off its rest
      Bluff: Say that the next one along is paying
      Disable Device: Knock the pin from the bar’s hinge
      Sleight of Hand: Pay the toll with a button
      Knowledge (history): Cite the charter that exempts runners
      Disguise: Limp through as a toll-free beggar
    delay: The keeper starts writing you a receipt
    trap: {name: Counterweighted toll bar, against: ac, damage: bludgeoning}
  - name: Pillory Green
    text: A crooked grocer stands in the pillory while the parish returns his turnips. Your way lies through the line of fire.
    covers: [open, default]
    types: [standard, complex]
    start: The beadle drops his arm and the parish lets fly at the grocer in the pillory. The race begins in a hail of turnips.
    approaches:
      Acrobatics: Weave through the flying turnips
      Bull Rush: Barge through the throwers
      Perception: Go when they all stoop to reload
      Feint: Draw a volley with a false start
      Dirty Trick: Splat the best thrower with a rotten one
      Diplomacy: Beg a short truce
      Reflex: Duck the really big turnip
      Perform (comedy): Leave them laughing too hard to aim
      Stealth: Scuttle round behind the pillory
    delay: A turnip catches you behind the ear
    trap: {name: Loose pillory beam, against: reflex, damage: bludgeoning}
  - name: The Penitents’ Stair
    text: Pilgrims climb the cathedral’s broad steps on their knees, hip to hip, while a verger with a staff enforces the pace.
    covers: [open, default]
    types: [standard, complex]
    start: The cathedral bell booms. On steps full of kneeling pilgrims, right under the verger’s staff, someone gets up and runs.
    approaches:
      Acrobatics: Leapfrog the pilgrims
      Climb: Swarm up the carved balustrade
      Feint: Start to kneel, then dart past the verger
      Fly: Ascend the easy way
      Steal: Relieve the verger of his staff
      Bluff: Confess a sin that cannot wait
      Sense Motive: Pick the pilgrims meek enough to shift
      Knowledge (religion): Call the verse where all lie flat
      Constitution: Do it on your knees, at speed
    delay: The verger sends you back to the bottom step
    trap: {name: Glyph against haste, against: reflex, damage: force}
  - name: Bleaching Green
    text: An acre of wet linen lies pegged flat between troughs of lye. The bleacher keeps geese to deal with trespassers.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop along the edges of the troughs
      Overrun: Plough through the geese
      Perception: Pick out the grass path between sheets
      Fly: Skim over without leaving a footprint
      Intimidate: Spread your arms and hiss back
      Dirty Trick: Fling a wet sheet over the gander
      Knowledge (nature): Know how wide a berth a goose needs
      Handle Animal: Shoo the flock off ahead of you
      Craft (cloth): Tread only on linen too coarse to slip
    domestic: true
    delay: A goose gets a firm grip on your calf
    trap: {name: Tipping lye trough, against: reflex, damage: acid}
  - name: Horse Fair
    text: Dealers trot strings of half-broken colts up and down the square. One has a gig for sale and wants you to try it.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Take a colt for a trial gallop
      Profession (driver): Put the gig through its paces
      Escape Artist: Slip between the lead ropes
      Bull Rush: Shove a colt’s rump out of the way
      Perception: Watch for a break between strings
      Knowledge (nature): Read the ears and avoid the kickers
      Bluff: Shout a bid from behind the dealer
      Steal: Snatch a lead rope and scatter the string
      Handle Animal: Gentle a colt into standing still
      Appraise: Price a nag aloud until its dealer flees
    domestic: true
    delay: A dealer shakes your hand and calls it a sale
    trap: {name: Whipping tether line, against: ac, damage: slashing}
  - name: Widow Marl’s Ferry
    text: The cable ferry is already a yard out on the deep river, with the widow at the winch and a cow taking up the deck.
    covers: [open, default]
    types: [standard, complex]
    finish: Last crossing, and no other boat on this deep river. The widow winches her cable ferry out, with a cow already aboard.
    way_out: the ferry
    getaway:
      - $who is at the landing, waving double the fare.
      - The widow stops winding. The cow is asked to move over.
      - The fare is paid, the cable lifts dripping, and the winch clanks once.
    approaches:
      Acrobatics: Leap for the deck
      Swim: Dive in and catch the stern
      Climb: Go hand over hand along the cable
      Knowledge (local): Hail the widow by her pet name
      Diplomacy: Promise the widow double fare
      Reposition: Hop on and shift the cow to make room
      Disable Device: Foul the cable and stall the winch
      Profession (sailor): Drop a line over the ferry’s cleat
      Perform (sing): Sing the widow into waiting
    delay: The cow shifts and leaves you hanging off the side
    trap: {name: Spinning winch handle, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: The ferry crawls from one landing to the other and back}
  - name: Three Mills Weir
    text: The river slides past sluice boards and over a slimy sill into a deep pool. Halfway across, an angler has set up his stool.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Teeter along the sill
      Swim: Cross the pool below the foam
      Bull Rush: Send the angler in after his fish
      Knowledge (geography): Recall where the old ford lies
      Strength: Raise a sluice board and drain the sill
      Diplomacy: Admire the catch and ask to pass
      Knowledge (nature): Tell gripping moss from slippery weed
      Survival: Read the water for firm footing
      Stealth: Edge by without scaring the fish
    delay: The angler hooks your collar and plays you well
    trap: {name: Bursting sluice board, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The current plucks you off the sill and down the millrace}
  - name: Duellists’ Lawn
    text: Two young nobles fence up and down the only path between the ponds. Their seconds insist that nobody interrupts.
    covers: [open, default]
    types: [standard, complex]
    start: A handkerchief falls on the path between the ponds. Two nobles lunge, their seconds lean in, and it is your signal too.
    approaches:
      Acrobatics: Tumble under the crossed blades
      Feint: Draw a parry and pass inside it
      Overrun: Run down a second
      Knowledge (local): Name the lover who is fooling them both
      Sense Motive: See the next lunge coming
      Trip: Settle the duel with your foot
      Diplomacy: Declare honour satisfied
      Knowledge (nobility): Halt the bout on a point of etiquette
      Heal: Point out first blood and be waved through
    delay: You are slapped with a glove and asked to name a day
    trap: {name: Hair-trigger duelling bow, against: ac, damage: piercing}
  - name: The Unfinished Mosaic
    text: Half the plaza is the queen’s face in glass tile. The rest is wet mortar, a few planks and an artist close to tears.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from plank to plank
      Perception: See where the mortar has dried pale
      Bull Rush: Drive the artist back along his plank
      Fly: Pass over the royal nose
      Strength: Lift a plank and lay your own bridge
      Bluff: Tell the artist that the queen is coming
      Knowledge (engineering): Judge which bay will bear weight
      Craft (stonemasonry): Step on the hidden levelling stones
      Charisma: Gasp at his genius and stroll across
    delay: The mortar keeps one of your boots
    trap: {name: Tray of glass offcuts, against: reflex, damage: slashing}
  - name: The Duke’s Chessboard
    text: The square is paved as a chessboard, and footmen in costume are the pieces. The knights have real horses.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Take a pawn the direct way
      Ride: Get up behind a knight and jump the line
      Feint: Threaten one file and run up another
      Perception: Spot the open diagonal
      Reposition: Castle with the nearest rook
      Bluff: Call out a move in a ducal voice
      Sense Motive: Tell which piece is about to step off
      Intelligence: Think three moves ahead
      Disguise: Put on a spare mitre and go slantwise
    delay: You are captured and escorted off the board
    trap: {name: Charged forfeit square, against: reflex, damage: electricity}
    twist: {kind: moving, text: Each move of the game opens one lane and shuts another}
  - name: The Old Siege Breach
    text: Nobody ever mended this gap in the wall. Goats graze the ramp of rubble, and one sentry guards it from a chair.
    covers: [open, default]
    types: [standard, complex]
    finish: Empty country shows through the broken city wall. Before it lie a ramp of rubble, some goats and one sentry in a chair.
    way_out: the rubble ramp
    getaway:
      - $who starts up the rubble on all fours, scattering goats.
      - The sentry is handed a coin, and turns his chair to the wall.
      - One leg is over the top. The last stone rocks under the other.
    approaches:
      Climb: Scramble up the fallen blocks
      Acrobatics: Bound across the rocking stones
      Feint: Lure the sentry out on the wrong side
      Knowledge (local): Take the salt smugglers’ path
      Trip: Hook a leg of the sentry’s chair
      Knowledge (engineering): Keep to the wall’s solid core
      Bluff: Announce a surprise inspection
      Survival: Follow the goats’ own track
      Stealth: Creep by behind the sentry’s chair
    delay: The rubble runs back and takes you with it
    trap: {name: Unburst siege bomb, against: reflex, damage: fire}
    twist: {kind: collapse, text: The ramp slumps and leaves a raw face of loose stone}
  - name: Tanners’ Pits
    text: Narrow brick ledges divide a field of deep, reeking vats. Tanners plod along them, bent under dripping hides.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Sprint the ledges with your arms out
      Swim: Cross a vat with your mouth shut
      Bull Rush: Bump a tanner off the ledge
      Perception: Find the ledge that goes right across
      Fortitude: Breathe the stink and keep going
      Dirty Trick: Kick vat water in a tanner’s face
      Intimidate: Make a tanner back up, fast
      Craft (leather): Know which vat is only rinse water
      Disguise: Wear a hide and get right of way
    delay: You stop to be thoroughly sick
    trap: {name: Crumbling lime vat, against: reflex, damage: acid}
  - name: St Orrin’s Churchyard
    text: Mourners ring a fresh grave between leaning headstones. The coffin has stuck in the gate, bearers and all.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Past the graves and mourners, the gate gives on miles of unmapped tombs. A coffin is wedged in it, bearers and all.
    way_out: the churchyard gate
    getaway:
      - $who joins the bearers, and puts a shoulder to the coffin.
      - The coffin shifts with a squeal. A gap opens beneath it.
      - There is only a boot to be seen, wriggling under the dear departed.
    approaches:
      Acrobatics: Clear the grave, then the coffin
      Climb: Use a headstone to top the wall
      Escape Artist: Wriggle between coffin and gatepost
      Perception: Notice the sexton’s side wicket
      Bull Rush: Pop the bearers through like a cork
      Strength: Hoist the coffin clear
      Diplomacy: Murmur condolences and ease through
      Sense Motive: Find the mourner who wants to leave
      Perform (act): Grieve so wildly that they make room
      Knowledge (religion): Start the prayer that sets the coffin down
    delay: You are handed a corner of the coffin
    trap: {name: Body-snatcher’s spike, against: ac, damage: piercing}
  - name: Sculptor’s Yard
    text: Unsold marble heroes stand about in rows. Apprentices are inching the biggest across the gateway on rollers.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go up the hero’s cloak and off his head
      Escape Artist: Squeeze between the marble legs
      Overrun: Trample through the hauling team
      Perception: Glimpse a door behind the reject nymphs
      Knowledge (engineering): Kick the roller that slews the statue
      Reposition: Swing an apprentice off his rope
      Intimidate: Threaten the statue’s nose with a mallet
      Craft (sculpture): Cry that it is cracking, and show where
      Stealth: Flit from plinth to plinth
    delay: A roller shoots out from under your foot
    trap: {name: Badly pinned marble arm, against: reflex, damage: bludgeoning}
  - name: Fire in Tallow Street
    text: A candle shop is ablaze and its beams lie across the street. Neighbours pass buckets in a chain from wall to wall.
    covers: [default, cluttered]
    types: [standard, complex]
    start: The candle shop goes up with a thump. Beams crash into the street, a bucket chain forms, and one figure runs the other way.
    approaches:
      Acrobatics: Jump the burning beams
      Bull Rush: Break the bucket chain
      Knowledge (local): Cut through the cobbler’s next door
      Perception: Find where the flames burn lowest
      Steal: Grab a full bucket and douse a path
      Fortitude: Run the smoke on one lungful
      Diplomacy: Get them to wet a way for you
      Survival: Keep low and upwind of the blaze
      Perform (oratory): Rally the chain over to the other side
    delay: A bucket lands in your arms, and then another
    trap: {name: Boiling tallow vat, against: reflex, damage: fire}
    twist: {kind: collapse, text: The shop front leans out and falls burning into the street}
  - name: Coaching Inn Yard
    text: The mail coach fills the only archway. Ostlers back fresh horses into the traces and trunks rain from the gallery.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Six roads part outside this inn, and the trail with them. The mail coach plugs the arch amid ostlers, horses and flying trunks.
    way_out: the mail coach
    getaway:
      - $who is haggling for the last seat on the mail.
      - The last trunk is roped on. The guard wets his lips for the horn.
      - The ostlers stand clear, and four horses lean into the traces.
    approaches:
      Profession (driver): Take the reins and clear the arch
      Ride: Jump on the lead horse
      Climb: Go up the back of the coach
      Escape Artist: Crawl between the wheels
      Knowledge (local): Use the taproom’s other door
      Bluff: Claim the last inside seat
      Trip: Tip an ostler into the trough
      Reflex: Sidestep a flying trunk
      Handle Animal: Click the team forward a length
      Stealth: Slip by behind a passing trunk
    domestic: true
    delay: A hatbox bursts over your head
    trap: {name: Overloaded luggage rack, against: reflex, damage: bludgeoning}
  - name: Royal Menagerie
    text: The owlbear is out of its cage and sitting on the path. Its keeper whispers advice from the top of the railings.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Join the keeper and keep going
      Feint: Send the owlbear lunging the wrong way
      Escape Artist: Thread yourself through the railings
      Perception: Catch what the keeper is whispering
      Intimidate: Hoot like something bigger
      Dirty Trick: Hood the beast with a feed sack
      Disable Device: Unlock the back of the empty cage
      Handle Animal: Tell it firmly to go to bed
      Stealth: Tiptoe by while it preens
      Knowledge (arcana): Recall an owlbear’s blind spot
    delay: You have to play dead until it loses interest
    trap: {name: Spring-loaded cage door, against: ac, damage: bludgeoning}
  - name: Brewer’s Hill
    text: A dray has shed its load at the top of the hill. Here come the barrels, with the drayman and his horse behind.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the barrels as they come
      Climb: Swing along the shop signs
      Ride: Catch the dray horse and turn it uphill
      Knowledge (local): Nip up the steps behind the brewery
      Strength: Lift a cellar flap to turn the barrels
      Knowledge (engineering): Read the camber and take the high side
      Reflex: Jink from doorway to doorway
      Profession (brewer): Tell the empties by their sound
      Charisma: Cry free beer and let the street field them
    delay: A firkin takes your legs and you roll with it
    trap: {name: Bursting ale cask, against: reflex, damage: piercing}
    twist: {kind: setback, text: A barrel bowls you all the way down the hill}
  - name: Eel Wives’ Market
    text: Slick cobbles, eel tubs stacked head high behind the trestles, and a queue of cooks who will not give an inch.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A shout, a stack of eel tubs sways behind the trestles, and every cook in the queue turns to see who is running.
    approaches:
      Acrobatics: Vault the gutting tables
      Bull Rush: Shoulder through the cooks
      Escape Artist: Squeeze between the stacked tubs
      Perception: Spot the porters’ lane behind the stalls
      Intimidate: Roar until the queue parts
      Dirty Trick: Drop an eel down a cook’s collar
      Reflex: Duck a swung conger
      Disguise: Shoulder a tub and pass as a porter
      Stealth: Creep along under the trestles
    delay: You go down in a slick of fish guts
    trap: {name: Toppling eel tubs, against: reflex, damage: bludgeoning}
  - name: The Saint’s Day Out
    text: A gilded saint sways along on forty shoulders, taking up the whole street. Behind her come the censers and the choir.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Cross by way of the saint’s lap
      Escape Artist: Worm through under the litter
      Knowledge (local): Know the route and cut its corner
      Overrun: Scatter the tenors
      Strength: Lift a corner of the litter and duck under
      Bluff: Cry a miracle on the far pavement
      Fortitude: Push through the incense without choking
      Perform (sing): Join the choir and work your way forward
      Knowledge (religion): Give the response that halts the bearers
    delay: A priest stops you to be blessed, at length
    trap: {name: Swinging censer, against: ac, damage: fire}
    twist: {kind: moving, text: The procession carries you past one side street after another}
  - name: Washday Court
    text: Wet sheets hang in ranks from every line. Somewhere among them are a boiling copper and women with large forearms.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Haul yourself along a washing line
      Escape Artist: Peel free of the clinging sheets
      Perception: Look under the wash for a doorstep
      Feint: Poke one sheet and leave by another
      Steal: Snatch a laundress’s prop and drop the line
      Diplomacy: Apologise to everyone as you go
      Sense Motive: Steer by where the scolding is mildest
      Stealth: Move only when the sheets billow
      Profession (launderer): Find the aisle left for the baskets
    delay: A nightshirt wraps itself round your head
    trap: {name: Wobbling wash copper, against: reflex, damage: fire}
  - name: Pepper Arcade
    text: Open sacks narrow the arcade to a footpath, and the air is orange. A foreign merchant has parked his camel in it.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Ride: Mount the camel and aim it at the exit
      Climb: Clamber along the heaped sacks
      Escape Artist: Pass between the camel’s legs
      Knowledge (geography): Praise his home town and be waved by
      Dirty Trick: Blow pepper at the merchant
      Fortitude: Hold the sneeze until you are through
      Diplomacy: Haggle briskly for right of way
      Appraise: Tread on the cheap sacks, and nobody minds
      Handle Animal: Make the camel kneel and step over
    domestic: true
    delay: You sneeze eleven times
    trap: {name: Split sack of firepepper, against: reflex, damage: acid}
  - name: Drovers’ Gate
    text: Three hundred sheep are coming in through a gate built for two carts. A guard is counting them and has lost his place.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Outside this gate the roads scatter to everywhere. It is full of incoming sheep, and a guard is trying to count them.
    way_out: the town gate
    getaway:
      - $who wades into the flock, against the current.
      - The guard loses count, and calls for the gate to be shut.
      - Three sheep from the open road, and the gate is swinging to.
    approaches:
      Acrobatics: Run across the woolly backs
      Bull Rush: Wade against the flock
      Climb: Traverse the bars of the portcullis
      Perception: Spy the guards’ postern standing ajar
      Knowledge (nature): Pick out the bellwether and turn it
      Intimidate: Howl like a wolf
      Reposition: Plant the guard as a breakwater
      Handle Animal: Whistle the flock to one side
      Stealth: Go on all fours among the fleeces
    domestic: true
    delay: The flock carries you backwards and you are counted
    trap: {name: Slipping portcullis, against: reflex, damage: piercing}
  - name: Guildhall Scaffolding
    text: Poles and sacking have swallowed the lane. Hod carriers crowd the ladders, and a brick hoist dangles over the gap.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Shin up a pole and along the top
      Acrobatics: Swing across on the hoist
      Overrun: Go up a ladder that is already in use
      Perception: Find the deck with all its planks
      Disable Device: Free the hoist’s brake and ride it up
      Bluff: Shout that it is dinner time
      Knowledge (engineering): Follow the bracing to the through ramp
      Craft (carpentry): Knock out a rail that holds nothing up
      Disguise: Pick up a hod and look underpaid
    delay: You put your foot in a bucket of limewash
    trap: {name: Tipping load of bricks, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The lashings part and the top deck folds into the lane}
  - name: Bread Riot
    text: The loaf has gone up a penny. A mob has built a barricade of bakers’ carts and wants to know whose side you are on.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: A cobble goes through the baker’s window. Carts crash into a barricade, and the mob demands to know whose side you are on.
    approaches:
      Climb: Storm the barricade
      Bull Rush: Butt through the thick of the mob
      Knowledge (local): Drop the ringleader’s name
      Escape Artist: Twist out of the grabbing hands
      Sense Motive: Work out which answer they want
      Strength: Tip a cart up and duck beneath
      Bluff: Report a flour wagon one street over
      Perform (oratory): Give a speech and be carried across
      Sleight of Hand: Produce a loaf and lob it behind you
    delay: You are elected to the committee
    trap: {name: Barricade of bread knives, against: ac, damage: slashing}
  - name: Street Wedding
    text: Two families have run their tables from wall to wall. The dancing is in a ring, and the bride’s aunts miss nothing.
    covers: [cluttered, crowded]
    types: [standard, complex]
    start: Halfway through the toasts, a chair goes over. Ahead lie wall-to-wall tables, a ring of dancers and the bride’s aunts.
    approaches:
      Acrobatics: Slide the length of the top table
      Overrun: Burst through the linked arms
      Feint: Offer an aunt your hand, then swerve
      Knowledge (local): Ask after the right grandmother
      Bluff: Be from the groom’s side
      Reposition: Swap places with a dancer in mid-whirl
      Fortitude: Drain the stranger’s cup and be let by
      Perform (dance): Go round with the ring and spin off
      Stealth: Crawl under the tablecloths
    delay: An aunt sits you down and fills a plate
    trap: {name: Early wedding rocket, against: ac, damage: fire}
  - name: Booksellers’ Row
    text: Books are stacked to the eaves, leaning badly. In the one gap stands a scholar, reading with no intention of buying.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Take the encyclopaedias like a staircase
      Escape Artist: Sidle by without touching a stack
      Bull Rush: Walk the scholar backwards, still reading
      Knowledge (local): Know which shop has a back door
      Steal: Pluck his book away and toss it aside
      Intimidate: Threaten to tell him the ending
      Knowledge (engineering): Topple the stack that makes a ramp
      Linguistics: Translate the line that he is stuck on
      Perform (oratory): Recite bad verse until the scholar leaves
      Will: Ignore the book that whispers your name
    delay: A history in nineteen volumes comes down on you
    trap: {name: Grimoire left open, against: reflex, damage: force}
  - name: Birdcage Walk
    text: Wicker cages hang thick as fruit, all shrieking. A bird seller has put his prize cockatrice in mid-lane, on a long chain.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip the chain as it sweeps round
      Feint: Make the cockatrice peck thin air
      Perception: Mark the scuffs where its reach ends
      Climb: Cross on the poles that hold the cages
      Disable Device: Spring a cage of doves as a decoy
      Reposition: Put the seller between you and the beak
      Intimidate: Stamp until the cockatrice backs down
      Handle Animal: Hood the cockatrice like a falcon
      Stealth: Creep behind the cages, under the din
      Knowledge (arcana): Squeak like a weasel, which it dreads
    delay: A parrot lands on your face and calls for the watch
    trap: {name: Fowler’s wire snare, against: ac, damage: slashing}
  - name: Sedan Chair Standoff
    text: Two dowagers’ chairs have met in a lane wide enough for one. Neither will reverse, and the bearers are starting to sag.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go over both lacquered roofs
      Escape Artist: In at one window and out at the other
      Bull Rush: Put one team of bearers into reverse
      Knowledge (local): Double round by the mews
      Trip: Buckle a bearer’s knee and step over
      Diplomacy: Persuade one lady that yielding is grander
      Sense Motive: Tell which bearer is about to give way
      Knowledge (nobility): Rule on who has precedence
      Disguise: Pass as a footman clearing the road
    delay: A dowager raps you with her fan and demands your name
    trap: {name: Footpad-proof door spike, against: ac, damage: piercing}
  - name: Halfling Quarter
    text: Everything here is half size, including the archways. Grandmothers shell peas on the steps, and children swarm at knee height.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: The halflings never give up a guest. Get past the grandmothers, the children and one tiny arch, and nobody saw a thing.
    way_out: the tiny arch
    getaway:
      - $who kneels to the eldest grandmother and asks for tea.
      - She looks, sniffs, and sends a child to fetch another cup.
      - Head and shoulders are through the arch. Six children are pushing.
    approaches:
      Escape Artist: Fold yourself through the arch
      Climb: Step up on to the little roofs
      Knowledge (local): Ask for the big folk’s passage
      Feint: Wrong-foot the children
      Diplomacy: Mind your manners with a grandmother
      Reposition: Move a toddler gently to one side
      Reflex: Duck each lintel in time
      Linguistics: Say excuse me in good Halfling
      Perform (comedy): Play the giant and scatter the children
    delay: You meet a lintel with your forehead
    trap: {name: Brow-high lamp bracket, against: ac, damage: bludgeoning}
  - name: Rag Fair
    text: Old clothes hang in walls and lie in drifts. Every stallholder has you by the sleeve and something in just your size.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Leave them holding an empty sleeve
      Overrun: Charge through racks and sellers alike
      Feint: Reach for a hat and keep going
      Perception: See daylight behind the overcoats
      Dirty Trick: Knot two sellers together by their scarves
      Bluff: Mention that your rash is catching
      Fortitude: Burrow through, fleas and all
      Disguise: Come out the far side as someone else
      Appraise: Name the true price and be thrown out
    delay: You are buttoned into a dead man’s greatcoat
    trap: {name: Bale full of pins, against: ac, damage: piercing}
  - name: Three-Card Corner
    text: A card sharp has drawn a crowd that corks the alley. His large friend leans on the wall, making sure no winner leaves.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive over the card table
      Bull Rush: Move the large friend
      Perception: Find the lady and start an uproar
      Knowledge (local): Give the sharps’ signal to pack up
      Sense Motive: Spot the shills, who will step aside
      Bluff: Hiss that the watch is coming
      Steal: Swipe the stakes and fling them wide
      Sleight of Hand: Shake the aces out of his sleeve
      Profession (gambler): Claim professional courtesy
      Disguise: Slouch out like one more loser
    delay: The large friend would like you to place a bet
    trap: {name: Razor-edged folding table, against: ac, damage: slashing}
  - name: The Countess’s Yew Maze
    text: Clipped hedges twice your height turn left, left and left again. A gardener and his barrow plug the likeliest way.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Get on top of the hedge
      Escape Artist: Push through where the yew is thin
      Fly: Solve it from above
      Overrun: Go over gardener and barrow together
      Knowledge (local): Recite the rhyme that gives the turns
      Diplomacy: Ask the gardener for the short way
      Knowledge (nature): Find new growth where a gate used to be
      Trip: Tip the gardener into his barrow
      Survival: Follow the most trodden gravel
      Intelligence: Work out the pattern as you run
    delay: You arrive at the same stone cupid again
    trap: {name: Enchanted hedge shears, against: ac, damage: slashing}
  - name: Masked Ball
    text: Two hundred masks revolve under the chandeliers, in skirts as wide as doors. A steward waits to announce you.
    covers: [crowded, closed]
    types: [standard, complex]
    start: The steward calls for masks off. Under the chandeliers, one of two hundred dancers keeps theirs on and makes for the door.
    approaches:
      Acrobatics: Swing over on a chandelier
      Feint: Bow to the steward and be gone as he bows
      Perception: Notice the servants’ door in the panelling
      Overrun: Cut through the dance like a plough
      Steal: Whip off a mask and start a scandal
      Bluff: Give a title that clears the floor
      Sense Motive: Anticipate the next turn of the dance
      Perform (dance): Change partners all the way to the door
      Knowledge (nobility): Trail the duchess, for whom all make way
    delay: Someone in a peacock mask claims you for the gavotte
    trap: {name: Frayed chandelier cord, against: reflex, damage: slashing}
    twist: {kind: moving, text: The dance sweeps you round past one door after another}
  - name: Aldermen’s Bathhouse
    text: Steam hides all but the nearest bellies. Soapy tiles skirt a deep plunge pool, and the masseur objects to boots.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Do a length of the plunge pool
      Acrobatics: Skate across on the soap
      Escape Artist: Squirt out of the masseur’s oily grip
      Perception: Feel for the draught from the door
      Steal: Take a towel and let modesty clear the way
      Intimidate: Threaten to name everyone present
      Fortitude: Cut through the hottest room
      Stealth: Keep to the thick of the steam
      Disguise: Wrap up in a towel and waddle
    delay: The masseur gets you on the slab
    trap: {name: Scalding steam vent, against: reflex, damage: fire}
  - name: Backstage at the Opera
    text: Ropes, painted forests and a chorus in horned helmets fill the wings. The only clear floor is the stage, and it is in use.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go up a rope and over the flies
      Escape Artist: Slide between two forests
      Bull Rush: Push the chorus on early
      Perception: Find the chalk arrows to the stage door
      Disable Device: Release a sandbag and go up with the rope
      Bluff: Tell the chorus they have missed their cue
      Strength: Lift the backcloth’s batten and roll under
      Perform (sing): Cross the stage on a high note
      Stealth: Shuffle over behind a painted bush
    delay: You are given a spear and shoved into line
    trap: {name: Plummeting sandbag, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The demon king’s trapdoor opens and down you go}
  - name: The Broken Tooth
    text: The whole taproom is fighting. Stools fly under the rafters, and the landlady guards the back door with a bung mallet.
    covers: [crowded, closed]
    types: [standard, complex]
    start: One spilt pint, and the taproom erupts. Stools fly up to the rafters, and the landlady bars the back door with her mallet.
    approaches:
      Bull Rush: Use a drunk as a battering ram
      Acrobatics: Dance down the top of the bar
      Feint: Get the mallet swinging early
      Climb: Cross by the rafters
      Dirty Trick: Sling beer in the nearest eyes
      Diplomacy: Offer the landlady the price of the stools
      Reflex: Duck whatever that was
      Perform (sing): Strike up the song that they all cry at
      Heal: Revive a felled regular to show you out
    delay: Somebody gets you in a friendly headlock
    trap: {name: Falling stag’s head, against: reflex, damage: piercing}
  - name: The Rookery
    text: Ten tenements have been knocked into one warren of holes and rotten stairs. A lookout with a cudgel asks your business.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Nobody was ever found in this warren of holes and rotten stairs. A lookout with a cudgel decides who gets to vanish.
    way_out: the rotten stair
    getaway:
      - $who is trying passwords on the lookout.
      - The third one works. The cudgel points up a rotten stair.
      - Hands reach from a hole at the top, and the last tread is cracking.
    approaches:
      Knowledge (local): Give this week’s password
      Escape Artist: Take the hole behind the stove
      Climb: Go up where the stairs used to be
      Feint: Make the lookout guard the wrong hole
      Intimidate: Be worse than anyone who lives here
      Trip: Send the lookout downstairs
      Knowledge (engineering): Keep your feet over the joists
      Linguistics: Read the burglars’ marks on the wall
      Disguise: Look as if you owe rent here
    delay: You burst in on a family of twelve at dinner
    trap: {name: Nail-studded false step, against: reflex, damage: piercing}
    twist: {kind: collapse, text: The staircase peels off the wall and drops to the cellar}
  - name: Gammon’s Pawnshop
    text: Harps, armour and a stuffed bear are heaped to the ceiling. Old Gammon sits behind a locked grille, and so does the exit.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Scale the bear and top the grille
      Escape Artist: Post yourself through the parcel hatch
      Perception: Spot the spare key in the clutter
      Knowledge (local): Name the fence who vouches for you
      Disable Device: Pick the lock on the grille
      Steal: Reach through and snatch Gammon’s keys
      Bluff: Say that his back room is on fire
      Appraise: Offer a trinket he must open up to see
      Use Magic Device: Wake a pawned wand of opening
    delay: You put your leg through a harp
    trap: {name: Unredeemed frost wand, against: reflex, damage: cold}
  - name: The Great Drain
    text: Five sewers meet in one deep brown channel. Giant rats pack the ledge, and a rusty grating hangs across the way on.
    covers: [closed]
    types: [standard, complex]
    finish: Fresh air at last. Only a deep channel, a ledge of giant rats and a rusty grating stand between the sewer and the wide world.
    way_out: the grating
    getaway:
      - $who kicks through the rats and takes hold of the grating.
      - One bar snaps. A second bends, shedding rust.
      - The gap is wide enough. Only a snagged belt is holding things up.
    approaches:
      Swim: Duck under the grating and try not to think
      Escape Artist: Force yourself between the bars
      Overrun: Stamp through the rats
      Knowledge (geography): Recall how the buried river runs
      Strength: Haul the grating up
      Knowledge (dungeoneering): Find the flushers’ bypass
      Intimidate: Send the rats running with a bellow
      Survival: Follow the cleanest air
      Craft (blacksmithing): Pick the bar that has rusted through
    delay: Something soft gives way and you sit down in it
    trap: {name: Pocket of sewer gas, against: reflex, damage: fire}
    twist: {kind: setback, text: A surge of bathwater flushes you down another pipe}
  - name: Alchemist’s Back Room
    text: Glass tubing loops from floor to ceiling, leaking green fumes. The alchemist holds a flask very still and begs you not to run.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Thread yourself through the glassware
      Perception: Make out the door through the fumes
      Feint: Lunge at the flask so that he shrinks back
      Climb: Edge along the top of the shelves
      Steal: Take his flask, and he backs well away
      Disable Device: Close a valve and unhook the tubing
      Fortitude: Walk through the green vapour
      Craft (alchemy): Know which pipes are safe to smash
      Use Magic Device: Wave his wand of wind at the fumes
      Heal: Snatch the right salts for the fumes
    delay: A spilt potion glues your soles to the floor
    trap: {name: Cracked retort, against: reflex, damage: acid}
  - name: Lord Mayor’s Kitchens
    text: Nine courses are going out at once. Scullions jam the aisle, an ox turns on the spit, and the head cook has a cleaver.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide under the ox
      Overrun: Go through the scullions and the soup
      Feint: Grab at a pie and dodge the other way
      Perception: Spot the serving hatch
      Dirty Trick: Flour the head cook
      Bluff: Gasp that the mayor has sent it back
      Reflex: Spin between two loaded trays
      Profession (cook): Yell hot pan like one of their own
      Disguise: Carry out the swan
    delay: You end up elbow deep in the trifle
    trap: {name: Spitting fat pan, against: ac, damage: fire}
  - name: Shrine of the Quiet Step
    text: Little bells hang on threads all down the nave. Blind monks with staves will let anyone pass who does not ring one.
    covers: [closed]
    types: [standard, complex]
    finish: No hand may be laid on whoever reaches that altar. Before it hang bells on threads, and blind monks with staves are listening.
    way_out: the altar steps
    getaway:
      - $who slips off both shoes and starts among the threads.
      - One bell trembles, and does not ring. The monks turn away.
      - One thread is left. A hand stretches over it towards the altar.
    approaches:
      Escape Artist: Wind your way between the threads
      Climb: Work along the carved frieze
      Feint: Ring a bell on one side and take the other
      Perception: Trace the path that the monks use
      Disable Device: Slacken the master thread
      Trip: Drop a monk among his own bells
      Sense Motive: Tell which monk is dozing
      Stealth: Make no sound whatever
      Knowledge (religion): Time your steps to the chant
    delay: One bell tinkles, and four staves bar your way
    trap: {name: Great warning gong, against: reflex, damage: sonic}
  - name: Counting House
    text: A brass-railed counter cuts the hall in two. Clerks clutch their coin trays as an iron doorman clanks across the exit.
    covers: [closed]
    types: [standard, complex]
    start: The strongroom bell goes off. Clerks dive behind the counter, coin trays spill, and the iron doorman clanks towards the exit.
    approaches:
      Acrobatics: Roll over the counter
      Escape Artist: Slither under the iron arm
      Bull Rush: Hit the doorman while it is on one foot
      Perception: See which door the clerks glance at
      Disable Device: Pull the pin from the doorman’s knee
      Intimidate: Make a clerk call the doorman off
      Trip: Bring the doorman down on the marble
      Use Magic Device: Guess the doorman’s word of rest
      Stealth: Crawl along the clerks’ side of the counter
      Disguise: Put a quill behind your ear and be staff
    delay: Loose coins roll your feet out from under you
    trap: {name: Dropping steel shutter, against: reflex, damage: slashing}
  - name: Bell Foundry
    text: They are pouring today. Molten bronze runs in a trench across the floor, under chains, with founders bawling on both sides.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump the glowing trench
      Climb: Swarm along the hoist chains
      Bull Rush: Force a way through the pouring gang
      Perception: Find where the trench runs under a slab
      Strength: Lift a mould lid across as a bridge
      Knowledge (engineering): Drop the gate that stops the pour
      Fortitude: Brave the heat beside the furnace
      Craft (founding): Know where the sand is safe to tread
      Perform (percussion): Ring the all-clear on a finished bell
    delay: You stop to beat out your smouldering hem
    trap: {name: Overfull crucible, against: reflex, damage: fire}
  - name: Court of Petty Sessions
    text: You have come in by the witness box. Bailiffs hold the far door, the jury is delighted, and the judge wants you sworn.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Go up into the public gallery
      Overrun: Flatten a bailiff in front of twelve jurors
      Feint: Break for the dock, then for the door
      Knowledge (local): Leave by the judge’s robing room
      Diplomacy: Beg the court’s indulgence
      Dirty Trick: Empty the inkwell in a bailiff’s face
      Sense Motive: Pick the bailiff who is not paid enough
      Profession (barrister): Move for an adjournment
      Perform (act): Faint and get carried out
    delay: You are made to state your name and occupation
    trap: {name: Contempt-of-court ward, against: reflex, damage: sonic}

  - name: Processional Way
    text: Swept bare for tomorrow’s parade, the avenue runs dead straight between empty flagpoles.
    covers: [open, default]
    types: [dead-sprint]
    start: A whistle shrills down the empty parade route. There is nothing for it but the middle of the road.
    sprint: [Pound down the crown of the road, Count off the flagpoles at a run, Race the gutter line]
  - name: The King’s Causeway
    text: A raised road of white stone strikes out over the moat, without so much as a handrail.
    covers: [open, default]
    types: [dead-sprint]
    finish: The white causeway crosses the moat to a boundary stone. Past that, no warrant in the city is worth its wax.
    way_out: the causeway
    getaway:
      - $who is out on the white stones, running down the middle.
      - The moat is nearly crossed. You can read the boundary stone.
      - Three strides from the stone, $who turns to begin a bow.
    sprint: [Make the flagstones ring, Fix your eyes on the far bank, Outrun your reflection in the moat]
  - name: Chariot Track
    text: It is no race day, but the sand is raked, and a few sweepers in the stands put down their brooms to bet.
    covers: [open, default]
    types: [dead-sprint]
    start: A starting gate bangs open on the empty chariot track. Up in the stands, the sweepers pick their favourites.
    sprint: [Hug the inside rail, Kick up the raked sand, Give the sweepers their money’s worth]
  - name: Archery Butts
    text: The bowmen have gone to fetch their arrows, and the long green range is yours until they get back.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Head straight for the bullseye, Tear past the distance pegs, Be gone before the next volley]
  - name: Canal Towpath
    text: Flat cinders, still water, and for once no barge horse in the way.
    covers: [open, default]
    types: [dead-sprint]
    finish: The towpath runs out to the last lock, where a fast packet boat is casting off for the provinces.
    way_out: the packet boat
    getaway:
      - $who hails the packet, which is sinking gently in the lock.
      - The water levels. The lock gates start to open.
      - The tow rope rises, dripping, and $who crouches to jump.
    sprint: [Send the cinders flying, Put up the ducks as you pass, Lengthen your stride for the lock]
  - name: Corn Market, Shut
    text: Trading is over and the great square has been left to the pigeons, who go up before you in a wave.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Cut from corner to corner, Run through a roar of wings, Leave a trail in the chaff]
  - name: Dry Storm Channel
    text: The city’s flood ditch has not seen water in months. Its paved bed is smoother than any of the streets.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Let the slope do the work, Follow the old tide mark, Raise dust along the bed]
  - name: Embassy Row
    text: Lime trees and sentry boxes line a beautifully kept street. Each sentry decides that you are another nation’s problem.
    covers: [default, cluttered]
    types: [dead-sprint]
    finish: Past the lime trees and sentry boxes, an embassy gate stands open. One step inside it is a foreign country.
    way_out: the embassy gate
    getaway:
      - $who is shouting for asylum in three languages.
      - A secretary strolls down to the gate with a form and a pen.
      - The form is signed. One foot is in the air, over a foreign country.
    sprint: [Pass six nations in one breath, Flash by the sentry boxes, Stretch out under the limes]
  - name: Under the Aqueduct
    text: Arch after dripping arch lines up ahead, with a cart track running straight through the lot.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Take an arch every three strides, Splash along the cart track, Get through between two drips]
  - name: Scholars’ Colonnade
    text: Columns flicker by on either hand. The lecture bell has rung, and the walk is empty from end to end.
    covers: [default, cluttered, crowded]
    types: [dead-sprint]
    start: The lecture bell rings, a satchel hits the floor, and running feet echo down the empty colonnade.
    sprint: [Run like a late student, Blur the columns together, Slap along the worn marble]
  - name: Ahead of the Royal Coach
    text: Guards have pressed the crowd back to both walls for the king. The lane between is perfectly clear, and they cheer you anyway.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    start: Trumpets sound, the crowd is roped back for the king, and somebody ducks the rope and runs down the cleared lane.
    sprint: [Outrun the cheering, Stay ahead of the trumpets, Dash through the thrown petals]
  - name: Kissing Lane
    text: The upper storeys lean so close that neighbours share a curtain. Below them the lane is dim, straight and empty.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: The leaning houses frame one bright slot ahead. It opens on the festival crowd, where anyone can be lost for good.
    way_out: the mouth of the lane
    getaway:
      - $who runs for the bright slot, where the drums are.
      - A paper mask is snatched from a hook and tied on at a run.
      - The dancers swing past the lane’s end, and one holds out a hand.
    sprint: [Tuck in your elbows and go, Aim for the slot of light, Beat the next emptied chamber pot]
  - name: Plague Street
    text: Every door wears a chalk cross, and the smoke of burning herbs hangs thick. Nobody is going to step out in front of you.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Do it all on one breath, Touch nothing and keep going, Bore a hole through the smoke]
  - name: Carpet Street
    text: Rugs hang three storeys high on both sides, and more are laid end to end underfoot. It is the softest run in town.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    finish: One long red runner leads between walls of hanging rugs. The carpet at the far end is hovering, and is for hire.
    way_out: the flying carpet
    getaway:
      - $who reaches the carpet, and does not even haggle.
      - The dealer whispers the word. The tassels stand on end.
      - The carpet is head high and rippling, with one fringe hanging down.
    sprint: [Trample a fortune in silk, Sprint without a sound, Beat the dust out as you go]
