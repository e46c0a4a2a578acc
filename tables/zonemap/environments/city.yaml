# A fantasy city at street level: its lanes, squares, river and walls, the halls that open off them, and what lies beneath.
# docs/tables.md explains the keys.
name: City
usual_cover: cluttered
areas:
  streets: [squares, riverside, walls, halls]
  squares: [walls, halls]
  riverside: [undercity]
  halls: [undercity]
begins: [streets, squares, halls]
delays:
  - A loose stone turns under your foot
  - You take a turning that leads nowhere
  - Your heel jams in a drain cover
traps:
  - {name: Falling masonry, against: reflex, damage: bludgeoning}
  - {name: Hidden spring-bow, against: ac, damage: piercing}
  - {name: Warding glyph, against: reflex, damage: electricity}
way_out: the side passage
getaway:
  - $who swerves towards a side passage with an iron gate.
  - The gate gives a few inches. Beyond it the way forks, and forks again.
  - $who is half through, and the gate is swinging shut.
temptations:
  - text: A child has fallen, right in the way of running feet.
    areas: [streets, squares, riverside]
    ending: The child’s mother keeps the gaol’s keys, and does not forget a debt.
  - text: A fat purse lies split open, and nobody else has noticed.
    areas: [streets, squares, halls]
    levels: [1, 10]
    ending: Under the gold is an invitation to the duke’s table. The name has been left blank.
  - text: An old man is on his knees, feeling for his spectacles.
    areas: [streets, squares, halls]
    tone: light
    ending: He is the senior judge. With his spectacles on, he never forgets a face.
  - text: A fresh chalk mark shows an eye, an arrow and your initials.
    areas: [streets, riverside, walls, undercity]
    ending: The arrow leads to a loose brick. Behind it is a report on the party, and who ordered it.
  - text: A ballad singer has your story, and has it all wrong.
    areas: [streets, squares, riverside]
    tone: light
    ending: The corrected version is all over town within the week. No tavern will take the party’s money.
  - text: A lapdog in a jewelled collar is tangled in its lead.
    areas: [streets, squares]
    tone: light
    levels: [1, 10]
    ending: The countess has offered a reward, and throws in the use of her carriage and her gossip.
  - text: A dying messenger holds out a letter to anyone at all.
    areas: [streets, squares, riverside, walls, halls]
    ending: It names the night on which the mint will be robbed. Either side would pay to have it.
  - text: A silver ring glints in a crack between two stones.
    areas: [squares, riverside, walls, halls, undercity]
    ending: Nobody comes forward to claim it. It grows warm whenever somebody lies.
  - text: Two bullies have an apprentice by the collar.
    areas: [streets, riverside, walls]
    tone: light
    levels: [1, 10]
    ending: She is a locksmith’s apprentice, and asks whether there is any door that the party dislikes.
  - text: A famous painter cries, “You! That face! Hold still!”
    areas: [squares, halls]
    tone: light
    ending: The portrait is the talk of the town. Three great houses ask the sitter to dinner.
  - text: A soldier sits slumped, pressing on a knife wound.
    areas: [walls, undercity]
    ending: She lives to say who stabbed her. It was her own captain, whom she saw copying the keys of the city.
  - text: Someone is tapping, weakly, behind a patch of new bricks.
    areas: [undercity]
    ending: The man inside is the city’s surveyor. He found a tunnel under the treasury, and told the wrong person.
obstacles:
  # Streets
  - name: Fire in Tallow Street
    area: streets
    where: at the fire in Tallow Street
    text: A candle shop is ablaze and its beams lie across the street. Neighbours pass buckets in a chain from wall to wall.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump the burning beams
      Bull Rush: Shoulder through the bucket chain
      Knowledge (local): Recall the passage behind the candle shop
      Perception: Find where the flames burn lowest
      Steal: Snatch a full bucket and douse a path
      Strength: Drag a smoking beam aside
      Fortitude: Run the smoke on one lungful
      Diplomacy: Get them to wet a way for you
      Survival: Keep low and upwind of the blaze
      Perform (oratory): Rally the chain over to one side
    delay: Smoke blinds you and turns you round
    trap: {name: Boiling tallow vat, against: reflex, damage: fire}
    twist: {kind: collapse, text: The shop front leans out and falls burning into the street}
  - name: Guildhall Scaffolding
    area: streets
    where: under the Guildhall scaffolding
    text: Poles and sacking have swallowed the lane. Hod carriers crowd the ladders, and a brick hoist dangles over the gap.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Shin up a pole and along the top
      Acrobatics: Swing across on the hoist
      Overrun: Force your way up a crowded ladder
      Perception: Find the deck with all its planks
      Disable Device: Free the hoist’s brake and ride it up
      Bluff: Shout that the poles are giving way
      Knowledge (engineering): Work out from the bracing where the ramp is
      Reflex: Duck the swinging load of bricks
      Craft (carpentry): Lash two planks across the gap
      Disguise: Shoulder a hod and pass as a labourer
    delay: A plank tips and drops you to the deck below
    trap: {name: Tipping load of bricks, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The lashings part and the top deck folds into the lane}
  - name: Bread Riot
    area: streets
    where: in the thick of a bread riot
    text: A starving mob has thrown up a barricade of bakers’ carts. Cobbles are flying, and every stranger is taken for a hoarder.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Scale the barricade of carts
      Bull Rush: Drive through the thick of the mob
      Knowledge (local): Cite the old law that fixes the loaf’s price
      Escape Artist: Squirm through the press of bodies
      Perception: Spot the unguarded end of the barricade
      Strength: Tip a cart up and duck beneath
      Bluff: Report a flour wagon one street over
      Reflex: Duck a flying cobble
      Perform (oratory): Speak for the hungry until they make way
      Stealth: Steal along the doorways, unseen by the mob
    delay: Hands seize you and search you for food
    trap: {name: Stakes in the barricade, against: ac, damage: piercing}
  - name: Coaching Inn Yard
    area: streets
    where: in the yard of a coaching inn
    text: The mail coach fills the only archway. Ostlers back rearing horses into the traces as trunks swing down from the gallery.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: The mail coach stands in the arch, bound for the border. Ostlers fight its rearing horses as the last trunks swing down.
    way_out: the mail coach
    getaway:
      - $who darts among the ostlers, making for the coach.
      - The last trunk is roped on, and the guard sounds the horn.
      - The coach is rolling, and $who gathers to spring aboard.
    approaches:
      Profession (driver): Take the reins and walk the team clear
      Climb: Go up the back of the coach
      Escape Artist: Crawl between the wheels
      Perception: Spot the taproom door beside the arch
      Knowledge (local): Recall that this inn has a carriers’ gate
      Bluff: Tell the ostlers that you carry dispatches
      Strength: Haul a rearing horse down by the bridle
      Reflex: Sidestep a swinging trunk
      Handle Animal: Soothe the team and ease past
      Stealth: Slip by the ostlers behind a trunk
    domestic: true
    delay: A horse backs up and pins you to the wall
    trap: {name: Overloaded luggage rack, against: reflex, damage: bludgeoning}
  - name: The Saint’s Day Out
    area: streets
    where: beside the saint’s procession
    tone: light
    text: A gilded saint is taking her yearly airing on forty shoulders, and fills the street. Hooded brothers follow with chant and censer.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Clamber along the house fronts
      Escape Artist: Worm through under the litter
      Perception: Spot a gap between the hooded ranks
      Knowledge (local): Recall the route and cut its corner
      Overrun: Break through the line of brothers
      Strength: Lift a corner of the litter and duck under
      Bluff: Cry a miracle on the far side of the street
      Fortitude: Push through the incense without choking
      Perform (sing): Take up the chant and work forward
      Knowledge (religion): Know the response that halts the bearers
    delay: The ranks close and carry you along with them
    trap: {name: Swinging censer, against: ac, damage: fire}
    twist: {kind: moving, text: The procession carries you past one side street after another}
  - name: The Rift in Cutlers’ Lane
    area: streets
    where: at the rift in Cutlers’ Lane
    levels: [8, 20]
    text: A tear in the world hangs across the street, dragging in slates and cobbles. Three mages strain to hold it with a ring of runes.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Claw along the house fronts against the pull
      Acrobatics: Spring between the rising cobbles
      Perception: See where the dust lies undisturbed
      Strength: Haul yourself from doorpost to doorpost
      Diplomacy: Rally the mages to one more effort
      Will: Shut your ears to the voices in the rift
      Reflex: Duck the slates as they stream past
      Knowledge (planes): Know when such a rift must slacken
      Spellcraft: Redraw a rune that has begun to fail
      Heal: Bring round a fainting mage
    delay: The pull lifts you off your feet and holds you
    trap: {name: Edge of the rift, against: reflex, damage: force}
    twist: {kind: moving, text: "The rift drifts, baring one side street and swallowing another"}
  - name: Eel Wives’ Market
    area: streets
    where: in the Eel Wives’ Market
    tone: light
    levels: [1, 10]
    text: Slick cobbles, eel tubs stacked head high behind the trestles, and a queue of cooks who will not give an inch.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the slimy trestles
      Bull Rush: Shoulder through the cooks
      Escape Artist: Squeeze between the stacked tubs
      Perception: Spot the porters’ lane behind the stalls
      Intimidate: Roar until the queue parts
      Dirty Trick: Drop an eel down a cook’s collar
      Reflex: Duck a swung conger
      Knowledge (local): Quote the bylaw that keeps a gangway clear
      Disguise: Shoulder a tub and pass as a porter
      Stealth: Creep under the trestles, unseen by cooks
    delay: You go down in a slick of fish guts
    trap: {name: Toppling eel tubs, against: reflex, damage: bludgeoning}
  - name: Washday Court
    area: streets
    where: among the sheets of Washday Court
    tone: light
    levels: [1, 10]
    text: Wet sheets hang in ranks from every line. Somewhere among them are a boiling copper and women with large forearms.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Haul yourself along a washing line
      Escape Artist: Wriggle between the clinging sheets
      Perception: Look under the wash for a doorstep
      Feint: Poke one sheet to draw the women off
      Steal: Snatch a laundress’s prop and drop the line
      Diplomacy: Apologise to everyone as you go
      Fortitude: Push through the steam of the copper
      Knowledge (local): Recall which yard has a way through
      Stealth: Slip by the women as the sheets billow
      Disguise: Hoist a basket and pass for the help
    delay: A nightshirt wraps itself round your head
    trap: {name: Wobbling wash copper, against: reflex, damage: fire}
  - name: Pepper Arcade
    area: streets
    where: in the Pepper Arcade
    tone: light
    levels: [1, 10]
    text: Open sacks narrow the arcade to a footpath, and the air is orange. A foreign merchant has parked his camel in it.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Ride: Mount the camel and aim it at the exit
      Climb: Clamber along the heaped sacks
      Escape Artist: Wriggle between the camel’s legs
      Perception: Make out a gap through the orange haze
      Dirty Trick: Flick a pinch of pepper at the merchant
      Fortitude: Hold the sneeze until you are through
      Diplomacy: Haggle briskly for right of way
      Appraise: Pick the sacks packed hard enough to run on
      Handle Animal: Make the camel kneel and step over
    domestic: true
    delay: You sneeze eleven times
    trap: {name: Split sack of firepepper, against: reflex, damage: acid}
  - name: Street Wedding
    area: streets
    where: in the middle of a street wedding
    tone: light
    levels: [1, 10]
    text: Two families have run their tables from wall to wall. The dancing is in a ring, and the bride’s aunts miss nothing.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide the length of the top table
      Overrun: Burst through the linked arms
      Perception: Spot where two tables fail to meet
      Knowledge (local): Cite the custom that lets a stranger pass
      Bluff: Claim to be from the groom’s side
      Reposition: Swing a dancer out of your way
      Fortitude: Drain the stranger’s cup and be let by
      Perform (dance): Dance round with the ring and spin off
      Stealth: Crawl past the aunts under a tablecloth
    delay: An aunt sits you down and fills a plate
    trap: {name: Early wedding rocket, against: ac, damage: fire}
  - name: Booksellers’ Row
    area: streets
    where: in Booksellers’ Row
    tone: light
    text: Books are stacked to the eaves, leaning badly. In the one gap stands a scholar, reading with no intention of buying.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Take the encyclopaedias like a staircase
      Escape Artist: Sidle by without touching a stack
      Bull Rush: Walk the scholar backwards, still reading
      Perception: Spot a shop door behind the atlases
      Steal: Pluck his book away and toss it aside
      Intimidate: Threaten to tell him the ending
      Knowledge (engineering): Work out which stack will fall as a ramp
      Linguistics: Translate the line that he is stuck on
      Perform (oratory): Recite bad verse until the scholar leaves
      Reflex: Jump clear as a stack of sermons goes
    delay: A history in nineteen volumes comes down on you
    trap: {name: Grimoire left open, against: reflex, damage: force}
  - name: Birdcage Walk
    area: streets
    where: among the cages of Birdcage Walk
    tone: light
    levels: [1, 10]
    text: Wicker cages hang thick as fruit, all shrieking. A bird seller has put his prize cockatrice in mid-lane, on a long chain.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip the chain as it sweeps round
      Feint: Make the cockatrice peck thin air
      Perception: Mark the scuffs where its reach ends
      Climb: Cross on the poles that hold the cages
      Disable Device: Spring a cage of doves as a decoy
      Reposition: Shove the seller between you and the beak
      Reflex: Snatch your ankle from the beak
      Handle Animal: Soothe the cockatrice as you would a hen
      Stealth: Creep behind the cages, under the din
      Knowledge (nature): Know that a weasel’s squeak will cow it
    delay: A parrot lands on your face and calls for the watch
    trap: {name: Fowler’s wire snare, against: ac, damage: slashing}
  - name: Sedan Chair Standoff
    area: streets
    where: beside two jammed sedan chairs
    tone: light
    levels: [1, 10]
    text: Two dowagers’ chairs have met in a lane wide enough for one. Neither will reverse, and the bearers are starting to sag.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Climb: Go over both lacquered roofs
      Escape Artist: Wriggle in at one window and out again
      Bull Rush: Shove one team of bearers into reverse
      Perception: Spot a mews door behind the bearers
      Trip: Buckle a bearer’s knee and step over
      Diplomacy: Persuade one lady that yielding is grander
      Sense Motive: Tell which bearer is about to give way
      Reflex: Dart under as a chair lurches
      Knowledge (nobility): Rule on who has precedence
      Disguise: Pass as a footman clearing the road
    delay: A dowager raps you with her fan and demands your name
    trap: {name: Footpad-proof door spike, against: ac, damage: piercing}
  - name: Halfling Quarter
    area: streets
    where: in the Halfling Quarter
    tone: light
    levels: [1, 10]
    text: Everything here is half size, including the archways. Grandmothers shell peas on the steps, and children swarm at knee height.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Past the grandmothers on their steps and a swarm of children is one tiny arch. Whoever gets through it, nobody saw a thing.
    way_out: the tiny arch
    getaway:
      - $who wades through the children towards the tiny arch.
      - The eldest grandmother looks, sniffs, and moves her bowl of peas.
      - Head and shoulders are through the arch. Six children are pushing.
    approaches:
      Escape Artist: Fold yourself through the arch
      Climb: Scramble up on to the little roofs
      Perception: Spot the one door built for big folk
      Knowledge (local): Recall the custom that makes you a guest
      Diplomacy: Ask a grandmother’s leave, very politely
      Reposition: Lift three toddlers out of the way
      Reflex: Dodge the children as they charge
      Linguistics: Puzzle out a street sign in Halfling
      Perform (comedy): Play the giant and scatter the children
    delay: You meet a lintel with your forehead
    trap: {name: Brow-high lamp bracket, against: ac, damage: bludgeoning}
  - name: Plague Street
    area: streets
    where: in a street shut up for plague
    text: Every door wears a chalk cross, and the smoke of burning herbs hangs thick. The street is empty but for the corpse bearers.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Pound past the chalked doors, Drive straight through the smoke]
    approaches:
      Fortitude: Run the whole street on one breath
      Acrobatics: Hurdle the pans of burning herbs
      Perception: Make out the street’s end in the smoke
      Heal: Know which doors to keep well clear of
      Diplomacy: Call to the bearers to stand aside
  - name: Kissing Lane
    area: streets
    where: in Kissing Lane
    tone: light
    text: The upper storeys lean so close that neighbours share a curtain. Below them the lane is dim, straight and empty.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Tuck in your elbows and go, Sprint for the far end of the lane]
    approaches:
      Fortitude: Keep your pace in the stale air
      Acrobatics: Skip from side to side of the gutter
      Perception: Hear the warning before the slops fall
      Knowledge (local): Recall where the lane comes out
      Perform (sing): Sing out so that doors stay shut
  - name: Carpet Street
    area: streets
    where: among the rugs of Carpet Street
    tone: light
    text: Rugs hang three storeys high on both sides, and more are laid end to end underfoot. It is the softest run in town.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Trample a fortune in silk, Pound the dust out of the pile]
    approaches:
      Fortitude: Run on through clouds of carpet dust
      Acrobatics: Ride a sliding rug and leap off
      Perception: Spot the rucks before they trip you
      Appraise: Pick the coarse weaves that will not slip
      Bluff: Tell the dealers you are testing the wear
  - name: Ahead of the Royal Coach
    area: streets
    where: on a street cleared for the king
    tone: light
    text: Guards have pressed the crowd back to both walls for the king. The lane between is perfectly clear, and they cheer you anyway.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Outrun the cheering, Sprint up the middle of the cleared lane]
    approaches:
      Fortitude: Hold your pace for a mile of cheers
      Acrobatics: Keep your feet on the thrown petals
      Perception: Spot the guard about to step out
      Knowledge (nobility): Recall which way the royal route turns
      Bluff: Cry “Make way!” like the king’s herald
  - name: Brewer’s Hill
    area: streets
    where: on Brewer’s Hill
    tone: light
    levels: [1, 10]
    text: A dray has shed its load, and barrels are bounding down the street. The drayman and his horse are doing their best to catch up.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the barrels as they come
      Climb: Go hand over hand along the shop signs
      Perception: Spot the steps beside the brewery
      Strength: Heave up a cellar flap to turn the barrels
      Knowledge (engineering): Work out where the camber will send them
      Reflex: Jink from doorway to doorway
      Bluff: Cry free beer and let the street field them
      Appraise: Tell the empties by their slack hoops
      Handle Animal: Turn the dray horse across their path
    domestic: true
    delay: A firkin takes your legs and you roll with it
    trap: {name: Bursting ale cask, against: reflex, damage: piercing}
    twist: {kind: setback, text: A barrel bowls you all the way down the hill}
  - name: Rag Fair
    area: streets
    where: in the thick of Rag Fair
    tone: light
    levels: [1, 10]
    text: Old clothes hang in walls and lie in drifts. Every stallholder has you by the sleeve and something in just your size.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Leave them holding an empty sleeve
      Overrun: Charge through racks and sellers alike
      Perception: See the gap behind the overcoats
      Dirty Trick: Knot two sellers together by their scarves
      Bluff: Mention that your rash is catching
      Fortitude: Burrow through, fleas and all
      Disguise: Throw on a shawl and pass as a seller
      Appraise: Price a coat truly and be thrown out
      Knowledge (local): Cite the bylaw against grabbing customers
    delay: You are buttoned into a dead man’s greatcoat
    trap: {name: Bale full of pins, against: ac, damage: piercing}
  - name: Three-Card Corner
    area: streets
    where: at Three-Card Corner
    tone: light
    levels: [1, 10]
    text: A card sharp has drawn a crowd that corks the alley. His large friend leans on the wall, making sure no winner leaves.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive over the card table
      Bull Rush: Shove the large friend along his wall
      Perception: Spot the palmed card and start an uproar
      Knowledge (local): Recall the sharps’ signal to pack up
      Sense Motive: Pick out the shills, who will step aside
      Bluff: Hiss that the watch is coming
      Steal: Swipe the stakes and fling them wide
      Sleight of Hand: Flick the aces out of his sleeve
      Disguise: Slouch out like one more loser
      Reflex: Duck the large friend’s arm
    delay: The large friend would like you to place a bet
    trap: {name: Snapping folding table, against: ac, damage: bludgeoning}

  # Squares
  - name: Fountain of the Tritons
    area: squares
    where: at the Fountain of the Tritons
    text: A basin as deep as a millpond spans the square. Jets from bronze tritons lash the rim, where water-carriers crowd with yokes.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Strike out across the basin
      Climb: Clamber from triton to triton
      Acrobatics: Run the streaming rim
      Perception: Catch the lull between jets
      Disable Device: Shut the stopcock on the jets
      Reposition: Spin a water-carrier aside by the yoke
      Fortitude: Take the cold jets full in the face
      Knowledge (engineering): Trace the pipes to the side that runs dry
      Survival: Read the ripples for a sunken ledge
      Disguise: Take up a yoke and pass as a carrier
    delay: A jet sweeps you off the rim
    trap: {name: Overcharged water jet, against: ac, damage: bludgeoning}
  - name: The Penitents’ Stair
    area: squares
    where: on the cathedral steps
    text: Penitents climb the cathedral’s broad steps on bleeding knees, hip to hip. Vergers with iron staves bar any who walk upright.
    covers: [open, default]
    types: [standard, complex]
    finish: Above the kneeling penitents and the vergers’ staves, the cathedral door stands open. None may be followed past it.
    way_out: the cathedral door
    getaway:
      - $who starts up the steps, between the kneeling rows.
      - The last verger swings a staff, and misses.
      - $who is on the top step, a stride from sanctuary.
    approaches:
      Acrobatics: Spring between the kneeling rows
      Climb: Swarm up the carved balustrade
      Perception: Spot a strip of bare step by the wall
      Feint: Start to kneel, then dart past the verger
      Steal: Snatch a verger’s staff from his hand
      Diplomacy: Beg the penitents to lean aside
      Reflex: Duck a swung staff
      Knowledge (religion): Know the verse at which all lie flat
      Constitution: Bear the pain and go on your knees
    delay: Crossed staves force you to your knees
    trap: {name: Warded step, against: reflex, damage: force}
  - name: St Orrin’s Churchyard
    area: squares
    where: in St Orrin’s churchyard
    text: Mourners ring an open grave among leaning headstones. Six bearers fill the gate, with a lead coffin on their shoulders.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: Past the mourners and the open grave, a gate gives on miles of unmapped tombs. Six bearers fill it with a lead coffin.
    way_out: the churchyard gate
    getaway:
      - $who weaves between the headstones towards the gate.
      - The bearers stagger, and a gap opens beneath the coffin.
      - $who is under the coffin, with the tombs just beyond.
    approaches:
      Acrobatics: Leap the open grave
      Climb: Use a headstone to top the wall
      Escape Artist: Wriggle between coffin and gatepost
      Perception: Notice the sexton’s side wicket
      Strength: Take the coffin’s weight and swing it clear
      Diplomacy: Murmur condolences and ease through
      Reflex: Jump back as the grave’s edge slides
      Stealth: Pass behind the mourners’ bowed heads
      Knowledge (religion): Know the prayer that sets a coffin down
    delay: You sink to the knee in fresh grave earth
    trap: {name: Body-snatcher’s spike, against: ac, damage: piercing}
  - name: Sculptor’s Yard
    area: squares
    where: in the sculptor’s yard
    text: Rough blocks and marble kings stand in close rows. A gang on ropes is inching the tallest across the gateway on rollers.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Scale the statue’s carved cloak
      Escape Artist: Squeeze between statue and gatepost
      Overrun: Charge through the hauling gang
      Perception: Glimpse a door behind the rough blocks
      Knowledge (engineering): Work out which roller will slew it aside
      Strength: Seize a rope and heave the statue on
      Diplomacy: Call on the gang to hold it still
      Reflex: Leap clear of a runaway roller
      Appraise: Tell the sound blocks from the cracked
      Stealth: Flit past the gang from plinth to plinth
    delay: A rope snaps taut across your chest
    trap: {name: Badly pinned marble arm, against: reflex, damage: bludgeoning}
  - name: Gallows Square
    area: squares
    where: in Gallows Square
    text: A silent crowd stands packed about the gallows. Mounted guards ride it back from a cart that is chained across the way.
    covers: [default, crowded]
    types: [standard, complex]
    approaches:
      Bull Rush: Force a way through the packed crowd
      Climb: Go up and over the gallows frame
      Escape Artist: Wriggle under the chained cart
      Perception: Spot the lane kept for the hangman
      Disable Device: Slip the lock on the cart’s chain
      Bluff: Tell the guards that you bear a reprieve
      Reflex: Dodge a wheeling horse
      Knowledge (history): Cite the old right to cross this square
      Handle Animal: Turn a guard’s horse aside by the bridle
      Stealth: Pass behind the cart, unseen by the guards
    delay: The crowd surges and pins your arms
    trap: {name: Gallows trapdoor, against: reflex, damage: bludgeoning}
  - name: The Waking Colossus
    area: squares
    where: at the feet of the bronze colossus
    levels: [8, 20]
    text: The founder’s bronze colossus has stepped off its plinth. Runes blaze on its heels, and each stride craters the square.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the cracks as they race outward
      Climb: Scale its calf and ride one stride
      Perception: See where the next foot will fall
      Strength: Heave a tilted paving slab aside
      Knowledge (engineering): Work out which way its knees cannot turn
      Reflex: Dive from under a bronze foot
      Spellcraft: Read the runes for the word that halts it
      Knowledge (history): Recall the route it was made to walk
      Stealth: Keep behind the plinth, out of its gaze
      Intimidate: Order it back in the founder’s name
    delay: The ground jumps and throws you flat
    trap: {name: Bronze heel, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The paving breaks under it and slides into the cellars}
  - name: Pillory Green
    area: squares
    where: on Pillory Green
    tone: light
    levels: [1, 10]
    text: A crooked grocer stands in the pillory while the parish returns his turnips. Your way lies through the line of fire.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Cartwheel through the flying turnips
      Bull Rush: Barge through the throwers
      Perception: Spot the moment when all stoop to reload
      Knowledge (local): Cite the rule of three turnips a head
      Dirty Trick: Palm the best thrower’s last turnip
      Diplomacy: Beg a short truce
      Reflex: Duck the really big turnip
      Perform (comedy): Leave them laughing too hard to aim
      Stealth: Scuttle unseen behind the pillory
    delay: A turnip catches you behind the ear
    trap: {name: Loose pillory beam, against: reflex, damage: bludgeoning}
  - name: Duellists’ Lawn
    area: squares
    where: on the Duellists’ Lawn
    tone: light
    text: Two young nobles fence up and down the only path between the ponds. Their seconds insist that nobody interrupts.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble under the crossed blades
      Swim: Leave them the path and swim a pond
      Overrun: Run down a second
      Perception: Spot stepping stones among the lilies
      Reflex: Sway aside from a wild lunge
      Sense Motive: See the next lunge coming
      Trip: Settle the duel with your foot
      Diplomacy: Persuade them that honour is satisfied
      Knowledge (nobility): Cite a rule of duelling that halts the bout
      Heal: Point out first blood and be waved through
    delay: You are slapped with a glove and asked to name a day
    trap: {name: Hair-trigger duelling bow, against: ac, damage: piercing}
  - name: The Duke’s Chessboard
    area: squares
    where: on the duke’s giant chessboard
    tone: light
    text: The square is paved as a chessboard, and footmen in costume are the pieces. The knights have real horses.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Overrun: Take a pawn by flattening him
      Ride: Get up behind a knight and jump the line
      Acrobatics: Vault a whole rank of pawns
      Perception: Spot the open diagonal
      Reposition: Haul the nearest rook over and castle
      Bluff: Call out a move in a ducal voice
      Sense Motive: Tell which piece is about to step off
      Reflex: Dodge a knight as it lands
      Knowledge (history): Recall the famous game they are replaying
      Disguise: Put on a mitre and pass as a bishop
    delay: You are captured and escorted off the board
    trap: {name: Charged forfeit square, against: reflex, damage: electricity}
    twist: {kind: moving, text: Each move of the game opens one lane and shuts another}
  - name: Royal Menagerie
    area: squares
    where: outside the royal menagerie
    tone: light
    levels: [1, 10]
    text: The owlbear is out of its cage and sitting on the path. Its keeper whispers advice from the top of the railings.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Join the keeper on top of the railings
      Feint: Send the owlbear lunging the wrong way
      Escape Artist: Thread yourself through the railings
      Perception: Catch what the keeper is whispering
      Intimidate: Hoot like something bigger
      Dirty Trick: Whip a feed sack over its head
      Reflex: Duck a paw the size of a cushion
      Handle Animal: Tell it firmly to go to bed
      Stealth: Tiptoe by while it preens
      Knowledge (nature): Recall an owlbear’s blind spot
    delay: You have to play dead until it loses interest
    trap: {name: Spring-loaded cage door, against: ac, damage: bludgeoning}
  - name: Processional Way
    area: squares
    where: on the Processional Way
    text: The avenue runs dead straight for half a mile, between the banners of old wars. Guards at the far end keep it clear of carts.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound down the crown of the road, Sprint from banner to banner]
    approaches:
      Fortitude: Hold your pace for the whole half mile
      Acrobatics: Keep your feet on the polished paving
      Perception: Pick out the gap in the line of guards
      Knowledge (history): Tell from the banners how far is left
      Diplomacy: Call ahead for the guards to open ranks
  - name: Corn Market, Shut
    area: squares
    where: in the shut corn market
    text: The great square stands empty between its shuttered warehouses. Chaff lies in drifts, and pigeons rise from it in waves.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint from corner to corner, Charge through the roar of wings]
    approaches:
      Fortitude: Run on with chaff in your throat
      Acrobatics: Skate over the spilt grain
      Perception: Spot the way out between the warehouses
      Survival: Follow the cart ruts to bare stone
      Intimidate: Roar to put the pigeons up early
  - name: Embassy Row
    area: squares
    where: on Embassy Row
    tone: light
    text: Lime trees and sentry boxes line a beautifully kept street. Each sentry decides that you are another nation’s problem.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Sprint past six nations, Stretch out under the limes]
    approaches:
      Fortitude: Keep your wind from border to border
      Acrobatics: Hurdle the roots of the lime trees
      Perception: Spot the one sentry who is keen
      Knowledge (nobility): Know by the flags whose path you may use
      Bluff: Shout that you have diplomatic business
  - name: Horse Fair
    area: squares
    where: at the horse fair
    levels: [1, 10]
    text: Dealers run strings of half-broken colts up and down the square. Lead ropes whip taut between them, and hooves lash out.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Mount a loose colt and force it across
      Escape Artist: Slip between the lead ropes
      Bull Rush: Shoulder a colt out of its string
      Perception: Watch for a break between strings
      Knowledge (nature): Know the kickers by their flattened ears
      Bluff: Draw a dealer aside with a false bid
      Steal: Whisk a lead rope from a dealer’s hand
      Handle Animal: Gentle a colt into standing still
      Reflex: Twist away from a colt’s heels
      Stealth: Cross behind a string, unseen by its dealer
    domestic: true
    delay: A string of colts wheels round and hems you in
    trap: {name: Whipping tether line, against: ac, damage: slashing}
  - name: The Unfinished Mosaic
    area: squares
    where: beside the unfinished mosaic
    tone: light
    text: Half the plaza is the queen’s face in glass tile. The rest is wet mortar, a few planks and an artist close to tears.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring from plank to plank
      Perception: See where the mortar has dried pale
      Bull Rush: Drive the artist back along his plank
      Strength: Heave a plank across the royal nose
      Bluff: Tell the artist that the queen is coming
      Knowledge (engineering): Work out which bay was laid first
      Appraise: Judge which tiles have set firm
      Perform (oratory): Hymn his genius until he bows you across
      Reflex: Duck the artist’s flung trowel
    delay: The mortar keeps one of your boots
    trap: {name: Tray of glass offcuts, against: reflex, damage: slashing}
  - name: The Countess’s Yew Maze
    area: squares
    where: in the countess’s yew maze
    tone: light
    text: The countess has given the square a maze, whether it wanted one or not. Her gardener stands in it with shears, and may be lost.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Scramble up and along the hedge tops
      Escape Artist: Wriggle through where the yew is thin
      Perception: Glimpse her statue, which faces the exit
      Knowledge (local): Recall the skipping rhyme for the turns
      Diplomacy: Offer to lead the gardener out with you
      Strength: Wrench two yews apart
      Survival: Track the picnickers who got out
      Linguistics: Decipher the mottoes at the corners
      Reflex: Duck the shears as you round a bend
    delay: You arrive at the same stone cupid again
    trap: {name: Enchanted hedge shears, against: ac, damage: slashing}
  - name: Chariot Track
    area: squares
    where: on the chariot track
    text: A long straight of deep sand runs between empty stands. Wheels have rutted it, and a gang is dragging a wrecked chariot away.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint along the inside rail, Drive hard down the long straight]
    approaches:
      Fortitude: Labour on through the deep sand
      Acrobatics: Vault the wrecked chariot
      Perception: Spot a wheel blade half buried ahead
      Survival: Read the ruts for the hardest going
      Diplomacy: Call to the gang to drop their ropes

  # Riverside
  - name: Three Mills Weir
    area: riverside
    where: at Three Mills Weir
    text: The river thunders past sluice boards and over a slimy sill into a deep pool. Three mill wheels churn along its edge.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Balance along the streaming sill
      Swim: Swim the pool below the foam
      Climb: Clamber over the frame of a mill wheel
      Perception: Spot a chain just under the water
      Strength: Raise a sluice board and drain the sill
      Disable Device: Trip the catch that stops a wheel
      Knowledge (nature): Tell gripping moss from slippery weed
      Survival: Read the water for firm footing
      Fortitude: Wade the sill through numbing water
      Craft (carpentry): Wedge a sluice board across as a bridge
    delay: The undertow holds you beneath the sill
    trap: {name: Bursting sluice board, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The current plucks you off the sill and down the millrace}
  - name: Tanners’ Pits
    area: riverside
    where: among the tanners’ pits
    text: Narrow brick ledges divide a field of deep vats, whose lime fumes scour the eyes. Tanners plod along them under dripping hides.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Sprint the ledges with your arms out
      Bull Rush: Force a tanner back along the ledge
      Perception: Find the ledge that goes right across
      Fortitude: Bear the fumes and take the middle way
      Strength: Drag a plank across the widest vat
      Intimidate: Make a tanner back up, fast
      Appraise: Judge which ledges the lime has not eaten
      Survival: Follow the tanners’ wet footprints
      Disguise: Shoulder a hide and pass as a tanner
    delay: The fumes blind you and you dare not step
    trap: {name: Crumbling lime vat, against: reflex, damage: acid}
  - name: Kingsgate Lock
    area: riverside
    where: at Kingsgate Lock
    text: Barges grind together in a deep lock, and water roars through the gates. The keeper and his crew are straining at the beam.
    covers: [open, default]
    types: [standard, complex]
    finish: A fast packet boat is leaving the lock for open river. Before it lie grinding barges, roaring gates and the keeper’s crew.
    way_out: the packet boat
    getaway:
      - $who drops on to the first barge and starts across.
      - The lock gates part, and the packet boat noses through.
      - The water widens, and $who crouches on the last barge.
    approaches:
      Acrobatics: Leap from barge to barge
      Climb: Work along the face of the lock gate
      Swim: Dive under the hulls
      Perception: Spot the barge that is swinging closer
      Strength: Throw your weight on the lock beam
      Diplomacy: Get the keeper to hold the gates
      Reflex: Snatch your legs from between two hulls
      Knowledge (engineering): Work out which paddle stills the water
      Survival: Read the eddies for where the hulls will go
      Craft (ropes): Rig a tow rope as a handline
    delay: Your barge drifts out and leaves you stranded
    trap: {name: Closing hulls, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The barges swing from one side of the lock to the other}
  - name: The Broken Span
    area: riverside
    where: on the broken bridge
    text: The middle arch of the old bridge has fallen into the deep river. Masons’ ropes and one bare timber cross the gap.
    covers: [open, default]
    types: [standard, complex]
    finish: The city’s writ ends on the far bank. The bridge has lost an arch, and only masons’ ropes and one timber cross the deep river.
    way_out: the masons’ timber
    getaway:
      - $who reaches the broken edge and tests the timber.
      - $who is out over the river. The timber bows and shifts.
      - One more stride, and the timber’s end is sliding off the stone.
    approaches:
      Acrobatics: Run the bare timber
      Climb: Go hand over hand along the ropes
      Swim: Drop in and swim for the next pier
      Perception: Spot fallen stones just under the water
      Strength: Drag the timber to a firmer seat
      Knowledge (engineering): Judge which side of the arch will hold
      Will: Cross without a glance at the drop
      Survival: Find slack water behind the pier
      Appraise: Pick the one rope that has not rotted
    delay: The timber rolls and leaves you hanging
    trap: {name: Loose keystone, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: Another course of stones peels away into the river}
  - name: The River Wyrm
    area: riverside
    where: on the quay where the wyrm has risen
    levels: [8, 20]
    text: A wyrm as long as a street has risen from the river. Its coils lie over the quay, among crushed boats and fallen cranes.
    covers: [open, default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Scale a coil by its plates
      Swim: Dive beneath it where it leaves the water
      Acrobatics: Vault the tail as it sweeps by
      Perception: See which coil is about to lift
      Strength: Heave a crushed boat out of the way
      Intimidate: Roar until the great head draws back
      Reflex: Throw yourself clear of the jaws
      Knowledge (nature): Know that it hunts by tremors, and step soft
      Knowledge (history): Recall the words of its pact with the city
      Stealth: Creep past its eye behind a fallen crane
    delay: A coil slides over and walls you in
    trap: {name: Lashing tail, against: ac, damage: bludgeoning}
  - name: Penny Bridge
    area: riverside
    where: on Penny Bridge
    tone: light
    levels: [1, 10]
    text: A toll bar shuts the bridge over the deep river. The keeper has dropped someone’s change and is in no hurry to find it.
    covers: [open, default]
    types: [standard, complex]
    finish: The city’s law ends across this deep river. All that remains is a toll bar and a keeper hunting for dropped change.
    way_out: the toll bar
    getaway:
      - $who reaches the bar, where the keeper is still on all fours.
      - The keeper finds the change at last, and leans on the weight.
      - The bar is up to waist height, and $who is ducking.
    approaches:
      Acrobatics: Hurdle the toll bar
      Swim: Swim the river, which is free
      Perception: Find the keeper’s coin for him
      Strength: Heave the bar up off its rest
      Bluff: Say that the next one along is paying
      Disable Device: Knock the pin from the bar’s hinge
      Reflex: Dart under as the bar bobs up
      Sleight of Hand: Pass off a button as the toll
      Knowledge (history): Cite the charter that exempts runners
      Disguise: Limp through as a toll-free beggar
    delay: The keeper starts writing you a receipt
    trap: {name: Counterweighted toll bar, against: ac, damage: bludgeoning}
  - name: Widow Marl’s Ferry
    area: riverside
    where: at Widow Marl’s ferry
    tone: light
    levels: [1, 10]
    text: The cable ferry is already a yard out on the deep river, with the widow at the winch and a cow taking up the deck.
    covers: [open, default]
    types: [standard, complex]
    finish: There is no other boat on this deep river. The widow is winching her cable ferry out, with a cow already aboard.
    way_out: the ferry
    getaway:
      - $who is at the landing, and the widow looks round.
      - The widow stops winding. The cow is asked to move over.
      - The cable lifts dripping, and $who gathers for the jump.
    approaches:
      Acrobatics: Leap for the deck
      Swim: Dive in and catch the stern
      Climb: Go hand over hand along the cable
      Perception: Spot the mooring line trailing astern
      Knowledge (local): Cite the rule that a ferry must wait
      Diplomacy: Promise the widow double fare
      Reposition: Hop on and shove the cow over
      Reflex: Duck the cable as it whips taut
      Handle Animal: Coax the cow to the other rail
      Stealth: Slip aboard behind the widow’s back
    domestic: true
    delay: The cow shifts and leaves you hanging off the side
    trap: {name: Spinning winch handle, against: ac, damage: bludgeoning}
    twist: {kind: moving, text: The ferry crawls from one landing to the other and back}
  - name: Bleaching Green
    area: riverside
    where: on the bleaching green
    tone: light
    levels: [1, 10]
    text: An acre of wet linen lies pegged flat between troughs of lye. The bleacher keeps geese to deal with trespassers.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hop along the edges of the troughs
      Overrun: Plough through the geese
      Perception: Pick out the grass path between sheets
      Reflex: Whip your calves away from the beaks
      Intimidate: Spread your arms and hiss back
      Dirty Trick: Fling a wet sheet over the gander
      Knowledge (nature): Know how wide a berth a goose needs
      Handle Animal: Shoo the flock off ahead of you
      Appraise: Pick the linen too coarse to slip on
    domestic: true
    delay: A goose gets a firm grip on your calf
    trap: {name: Tipping lye trough, against: reflex, damage: acid}
  - name: Canal Towpath
    area: riverside
    where: on the canal towpath
    text: A cinder path runs level between blind warehouse walls and black water. Barge ropes lie slack across it.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Send the cinders flying, Lengthen your stride along the water]
    approaches:
      Fortitude: Hold your pace to the next bridge
      Acrobatics: Hurdle the barge ropes
      Perception: See which rope is about to tighten
      Survival: Keep to where the cinders are packed hard
      Diplomacy: Call to the bargees to drop their lines
  - name: Dry Storm Channel
    area: riverside
    where: in the dry storm channel
    text: The city’s flood channel lies drained, a paved trench between high banks. Silt and driftwood streak its bed.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound along the paved bed, Sprint straight down the trench]
    approaches:
      Fortitude: Run on through the dust of the silt
      Acrobatics: Vault the stranded driftwood
      Perception: Spot the open drain holes in time
      Survival: Tell the dry crust from the soft silt
      Perform (sing): Ring a marching song off the banks

  # Walls
  - name: Militia Drill Yard
    area: walls
    where: in the militia’s drill yard
    text: Sixty pikemen wheel across the gravel under the wall, points levelled. Their sergeant calls the turns beside a saddled horse.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under the levelled pikes
      Overrun: Break through the end of the rank
      Ride: Take the sergeant’s horse across
      Perception: Spot the gap that opens as they wheel
      Reflex: Twist aside from the pike points
      Bluff: Call a halt in the sergeant’s voice
      Trip: Bring down the man on whom the rank turns
      Sense Motive: Guess the sergeant’s next order
      Knowledge (history): Recall the drill and which turn comes next
      Stealth: Keep unseen behind the rear rank
    delay: A hedge of pikes forces you back to the wall
    trap: {name: Falling pike rack, against: ac, damage: piercing}
  - name: The Old Siege Breach
    area: walls
    where: at the old breach in the wall
    text: The wall was never mended here. A ramp of loose rubble, stuck with rusted arrowheads, rises under the eye of a crossbowman.
    covers: [open, default]
    types: [standard, complex]
    finish: Empty country shows through the broken city wall. Before it rises a ramp of loose rubble, watched by a crossbowman.
    way_out: the rubble ramp
    getaway:
      - $who starts up the rubble, and stones come bounding down.
      - The sentry’s bolt goes wide. There is no time to load another.
      - $who is at the crest, where the last stone is rocking.
    approaches:
      Climb: Scramble up the fallen blocks
      Acrobatics: Bound across the rocking stones
      Perception: Pick out the blocks that have settled
      Strength: Roll a fallen block aside
      Knowledge (engineering): Work out where the wall’s core is solid
      Bluff: Hail the sentry as an officer would
      Reflex: Dodge the stones that come bounding down
      Survival: Follow a track worn through the rubble
      Stealth: Creep by below the sentry’s line of sight
    delay: The rubble runs back and takes you with it
    trap: {name: Unburst siege bomb, against: reflex, damage: fire}
    twist: {kind: collapse, text: The ramp slumps and leaves a raw face of loose stone}
  - name: The Barbican
    area: walls
    where: at the barbican
    text: A portcullis is grinding down in the gate passage. Guards with halberds stand by the winch, and murder holes gape overhead.
    covers: [default, crowded, closed]
    types: [standard, complex]
    finish: Open road lies beyond the gate passage, but the portcullis is grinding down. Guards hold the winch, under the murder holes.
    way_out: the portcullis
    getaway:
      - $who slips past the halberds and into the passage.
      - The portcullis is at head height, and still dropping.
      - $who goes flat, with the spikes a foot above the stones.
    approaches:
      Acrobatics: Dive and roll beneath the spikes
      Bull Rush: Drive through the crossed halberds
      Perception: Spot the wicket beside the gate
      Strength: Take the portcullis on your shoulders
      Disable Device: Drop the pawl and jam the winch
      Bluff: Tell the guards that the order is cancelled
      Reflex: Dodge what falls from the murder holes
      Knowledge (history): Cite the charter that keeps this gate open
      Stealth: Slip behind the guards at the winch
    delay: A halberd hooks your belt and drags you back
    trap: {name: Scalding sand, against: reflex, damage: fire}
  - name: The Engine Park
    area: walls
    where: among the city’s siege engines
    text: Trebuchets stand close under the wall, among heaps of shot and kettles of pitch. Their crews are test-firing them in turn.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Swarm over a trebuchet’s frame
      Escape Artist: Squeeze between the heaps of shot
      Perception: See which crew has hold of its trigger rope
      Strength: Roll a stone shot out of the gangway
      Disable Device: Pin a trigger so that it cannot slip
      Diplomacy: Get a crew captain to hold fire
      Reflex: Duck as a counterweight swings through
      Knowledge (engineering): Work out the sweep of each arm
      Constitution: Bear the reek beside the pitch kettles
      Disguise: Take up a rope and pass as crew
    delay: A sling drags across the ground and takes your feet
    trap: {name: Kettle of boiling pitch, against: reflex, damage: fire}
  - name: The Chained Titan
    area: walls
    where: beneath the chained titan
    levels: [8, 20]
    text: A titan kneels in warded chains, holding up the city wall. One chain has snapped, and the freed hand is raking the road.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up a chain and across its shoulders
      Acrobatics: Leap between the raking fingers
      Perception: Mark the furrows where its reach ends
      Strength: Drag the broken chain off the road
      Diplomacy: Promise to plead for its release
      Will: Meet its gaze and walk on
      Reflex: Dodge the stones shaken from the wall
      Knowledge (arcana): Wake the ward in the broken chain
      Knowledge (history): Recall its name, which it must heed
      Stealth: Pass beneath its chin, where it cannot see
    delay: The hand comes down like a wall in front of you
    trap: {name: Whipping chain, against: ac, damage: bludgeoning}
    twist: {kind: collapse, text: "The titan shrugs, and a length of wall comes down"}
  - name: Drovers’ Gate
    area: walls
    where: at the Drovers’ Gate
    tone: light
    levels: [1, 10]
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
      Reposition: Shove the guard ahead as a breakwater
      Reflex: Sidestep a charging ram
      Handle Animal: Whistle the flock to one side
      Stealth: Pass the guard on all fours among fleeces
    domestic: true
    delay: The flock carries you backwards and you are counted
    trap: {name: Slipping portcullis, against: reflex, damage: piercing}
  - name: Archery Butts
    area: walls
    where: on the archery butts
    tone: light
    text: The bowmen have gone to fetch their arrows, and the long green range is yours until they get back.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint straight for the bullseye, Tear past the distance pegs]
    approaches:
      Fortitude: Hold your pace for the full long range
      Acrobatics: Skip between the standing arrows
      Perception: Spot the gap between two targets
      Survival: Keep to the bowmen’s trodden path
      Diplomacy: Beg the bowmen to take their time
  - name: Under the Aqueduct
    area: walls
    where: under the aqueduct
    text: The aqueduct strides along inside the wall, arch after dripping arch. A rutted cart track runs straight beneath it.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Take an arch every three strides, Splash hard along the cart track]
    approaches:
      Fortitude: Run on through the icy drips
      Acrobatics: Spring from ridge to ridge of the ruts
      Perception: Spot fallen bricks in the arches’ shadow
      Survival: Tell the shallow puddles from the deep
      Perform (oratory): Call the pace so that the arches ring
  - name: The King’s Causeway
    area: walls
    where: on the King’s Causeway
    text: A raised road of white stone runs beside the moat, without a handrail. Siege shot has cracked it, and pikemen patrol its length.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Make the white flagstones ring, Sprint down the crown of the causeway]
    approaches:
      Fortitude: Hold your pace over the unyielding stone
      Acrobatics: Leap the holes left by the siege
      Perception: Spot the flagstone that overhangs the moat
      Will: Run the very edge without faltering
      Intimidate: Bellow at the pikemen to stand clear

  # Halls
  - name: Bell Foundry
    area: halls
    where: in the bell foundry
    text: Molten bronze runs in a trench across the foundry floor, under hoist chains. The pouring gang crowds both sides.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Jump the glowing trench
      Climb: Swarm along the hoist chains
      Bull Rush: Force a way through the pouring gang
      Perception: Find where the trench runs under a slab
      Strength: Lift a mould lid across as a bridge
      Knowledge (engineering): Work out which gate stops the pour
      Fortitude: Brave the heat beside the furnace
      Diplomacy: Get the gang to hold the ladle
      Appraise: Judge which mould has cooled enough to cross
      Survival: Read the sand for where it is safe to tread
    delay: You stop to beat out your smouldering hem
    trap: {name: Overfull crucible, against: reflex, damage: fire}
  - name: Shrine of the Quiet Step
    area: halls
    where: in the Shrine of the Quiet Step
    text: Bells hang on threads all down the dim nave. Blind monks stand among them with iron staves, and strike at any sound.
    covers: [closed]
    types: [standard, complex]
    finish: No hand may be laid on whoever reaches that altar. Before it hang bells on threads, and blind monks with staves are listening.
    way_out: the altar steps
    getaway:
      - $who slows, and starts in among the threads.
      - One bell trembles, and does not ring. The monks turn away.
      - One thread is left, and $who is stretching over it.
    approaches:
      Escape Artist: Wind your way between the threads
      Climb: Clamber along the wall above the threads
      Feint: Ring a bell on one side and take the other
      Perception: Trace the path that the monks use
      Disable Device: Slacken the master thread
      Reflex: Duck a staff swung at the sound
      Sense Motive: Tell which monk is about to strike
      Stealth: Pass the monks without a sound
      Knowledge (religion): Know when their rite has them kneel
    delay: One bell tinkles, and four staves bar your way
    trap: {name: Great warning gong, against: reflex, damage: sonic}
  - name: Counting House
    area: halls
    where: in the counting house
    text: A brass-railed counter cuts the hall in two. The clerks have ducked behind it, and a rune-cut iron guardian bars the door.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll over the counter
      Escape Artist: Slither under the iron arm
      Bull Rush: Ram the guardian in mid stride
      Perception: Spot the clerks’ door behind the counter
      Disable Device: Pull the pin from the guardian’s knee
      Intimidate: Frighten a clerk into calling it off
      Reflex: Duck the sweep of an iron fist
      Knowledge (arcana): Read its runes for the word of rest
      Stealth: Crawl by behind the counter, out of its view
    delay: An iron hand closes on your cloak
    trap: {name: Dropping steel shutter, against: reflex, damage: slashing}
  - name: The Rookery
    area: halls
    where: in the tenements of the Rookery
    text: Ten tenements have been knocked into one warren of holes and rotten stairs. Lookouts with knives watch every landing.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Nobody is ever found in the heart of this warren. One rotten stair leads there, past holes in the walls and armed lookouts.
    way_out: the rotten stair
    getaway:
      - $who gets by the first lookout and reaches the stair.
      - Treads snap and fall away. Above, a dark hole gapes in the wall.
      - $who is at the hole, and the last tread is cracking.
    approaches:
      Knowledge (local): Recall the password of the house
      Escape Artist: Worm through a hole in the wall
      Climb: Go up where the stairs used to be
      Perception: Hear which landing is empty
      Intimidate: Stare a lookout into standing back
      Trip: Throw a lookout down the stairs
      Reflex: Jump as a tread gives way
      Linguistics: Read the burglars’ marks on the wall
      Disguise: Muffle your face and pass as a tenant
    delay: A hole leads only to a bricked-up room
    trap: {name: Nail-studded false step, against: reflex, damage: piercing}
    twist: {kind: collapse, text: The staircase peels off the wall and drops to the cellar}
  - name: The Fever Hospital
    area: halls
    where: in the fever hospital
    text: Cots fill the long ward from wall to wall, under a haze of sulphur. Masked sisters guard the door and let nobody out.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the cots without touching one
      Climb: Cross by the tie beams overhead
      Perception: Make out the bearers’ door in the haze
      Strength: Drag a row of empty cots aside
      Diplomacy: Persuade a sister that you cannot wait
      Fortitude: Breathe the sulphur and press on
      Heal: Show the sisters that you have no fever
      Knowledge (religion): Cite their order’s vow to hinder no errand
      Disguise: Put on a mask and pass as a physician
    delay: A dying man grips your wrist and will not let go
    trap: {name: Brazier of sulphur, against: reflex, damage: fire}
  - name: The Summoners’ Hall
    area: halls
    where: in the Summoners’ Hall
    levels: [8, 20]
    text: A horned fiend fills the pillared hall, penned in a failing circle of salt. Its summoners lie where they fell.
    covers: [default, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble along the circle’s very edge
      Climb: Go from pillar to pillar above its reach
      Perception: See where the salt is still unbroken
      Strength: Topple a pillar between you and it
      Bluff: Claim to know the fiend’s true name
      Will: Refuse what it offers as you pass
      Reflex: Dodge a claw thrust through the gap
      Knowledge (planes): Know the sign that its kind must shun
      Spellcraft: Close the circle with fresh salt
      Heal: Rouse a summoner to take up the binding
    delay: It speaks your name, and your legs stop
    trap: {name: Gout of hellfire, against: reflex, damage: fire}
  - name: Aldermen’s Bathhouse
    area: halls
    where: in the aldermen’s bathhouse
    tone: light
    text: Steam hides all but the nearest bellies. Soapy tiles skirt a deep plunge pool, and the masseur objects to boots.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Swim: Do a length of the plunge pool
      Acrobatics: Skate across on the soap
      Escape Artist: Squirt out of the masseur’s oily grip
      Perception: Make out the door through the steam
      Steal: Whisk off a towel and watch them scatter
      Intimidate: Threaten to name everyone present
      Fortitude: Bear the heat of the hottest room
      Knowledge (local): Recall the aldermen’s discreet back door
      Stealth: Pass the masseur in the thick of the steam
      Disguise: Waddle by in a towel, as an alderman
    delay: The masseur gets you on the slab
    trap: {name: Scalding steam vent, against: reflex, damage: fire}
  - name: Backstage at the Opera
    area: halls
    where: backstage at the opera
    tone: light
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
      Reflex: Duck a descending forest
      Knowledge (history): Recall the plot, and when the stage clears
      Perform (sing): Cross the stage on a high note
      Stealth: Cross unseen behind a painted bush
    delay: You are given a spear and shoved into line
    trap: {name: Plummeting sandbag, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: The demon king’s trapdoor opens and down you go}
  - name: The Broken Tooth
    area: halls
    where: in a brawl at the Broken Tooth
    tone: light
    levels: [1, 10]
    text: The whole taproom is fighting. Stools fly under the rafters, and the landlady guards the back door with a bung mallet.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Bull Rush: Use a drunk as a battering ram
      Acrobatics: Dance down the top of the bar
      Perception: Spot a clear lane behind the bar
      Climb: Cross by the rafters
      Dirty Trick: Sling beer in the nearest eyes
      Diplomacy: Offer the landlady the price of the stools
      Reflex: Duck a flying stool
      Knowledge (local): Cite the house rule that spares a stranger
      Perform (sing): Strike up the song that they all cry at
      Heal: Revive a felled regular to show you out
    delay: Somebody gets you in a friendly headlock
    trap: {name: Falling stag’s head, against: reflex, damage: piercing}
  - name: Gammon’s Pawnshop
    area: halls
    where: in Gammon’s pawnshop
    tone: light
    levels: [1, 10]
    text: Harps, armour and a stuffed bear are heaped to the ceiling. Old Gammon sits behind a locked grille, and so does the exit.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Scale the bear and top the grille
      Escape Artist: Post yourself through the parcel hatch
      Perception: Spot the spare key in the clutter
      Knowledge (local): Quote the law on receiving stolen goods
      Disable Device: Pick the lock on the grille
      Steal: Reach through and snatch Gammon’s keys
      Bluff: Say that his back room is on fire
      Reflex: Dodge an avalanche of armour
      Appraise: Pick out a prize he must unlock to see
      Perform (strings): Play a harp until he begs you to leave
    delay: You put your leg through a harp
    trap: {name: Unredeemed frost wand, against: reflex, damage: cold}
  - name: Court of Petty Sessions
    area: halls
    where: in the Court of Petty Sessions
    tone: light
    text: Benches, dock and witness box pack the courtroom. Ushers hold the far door, the jury is delighted, and the judge wants order.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Clamber over the dock and the jury box
      Overrun: Flatten an usher in front of twelve jurors
      Perception: Spot the door to the judge’s robing room
      Knowledge (history): Cite a precedent for leaving at once
      Diplomacy: Beg the court’s indulgence
      Dirty Trick: Flip the inkwell into an usher’s face
      Sense Motive: Pick the usher who is not paid enough
      Reflex: Duck the judge’s flying gavel
      Perform (act): Stage a faint and get carried out
    delay: You are made to state your name and occupation
    trap: {name: Contempt-of-court ward, against: reflex, damage: sonic}
  - name: Scholars’ Colonnade
    area: halls
    where: in the college colonnade
    text: Columns line a vaulted walk that runs the whole length of the college. A few scholars stand talking on the worn marble.
    covers: [default, cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint between the columns, Pound along the worn marble]
    approaches:
      Fortitude: Keep your wind the length of the college
      Acrobatics: Take the hollowed steps at a bound
      Perception: Spot the open door at the far end
      Linguistics: Read the old script that names each door
      Intimidate: Shout the scholars back against the columns
  - name: Masked Ball
    area: halls
    where: at the masked ball
    text: Two hundred masks turn in close ranks under the chandeliers. Guards line the walls, and a steward watches for uninvited faces.
    covers: [crowded, closed]
    types: [standard, complex]
    finish: Past the guards and the steward, masked guests are leaving in a row of black coaches. The dance turns between, under chandeliers.
    way_out: the row of coaches
    getaway:
      - $who slips in among the dancers.
      - The music swells, and the ranks close behind $who.
      - $who is at the doors, and a coach is moving off.
    approaches:
      Acrobatics: Swing over the dance on a chandelier
      Perception: Notice the servants’ door in the panelling
      Overrun: Break through the ranks of dancers
      Steal: Lift a mask from a passing guest
      Bluff: Give the steward a name from his list
      Sense Motive: Tell which of the masks are watching you
      Perform (dance): Change partners all the way across
      Knowledge (nobility): Know by the crests for whom all make way
      Reflex: Slip between two lines as they close
      Stealth: Keep the dancers between you and the guards
    delay: A masked stranger grips your wrist and holds on
    trap: {name: Falling chandelier, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The dance sweeps you round past one door after another}
  - name: Alchemist’s Back Room
    area: halls
    where: in an alchemist’s back room
    text: Glass tubing loops from shelf to shelf, leaking green fumes. The alchemist stands rigid, holding a flask that has begun to smoke.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Thread yourself through the glassware
      Perception: Make out the door through the fumes
      Climb: Edge along the top of the shelves
      Disable Device: Close a valve and unhook the tubing
      Fortitude: Bear the green vapour in your lungs
      Diplomacy: Talk him into setting the flask down
      Linguistics: Decipher which pipes are marked harmless
      Heal: Pick the salts that counter the fumes
      Strength: Drag a loaded bench from the wall
    delay: The fumes close your throat and drive you back
    trap: {name: Cracked retort, against: reflex, damage: acid}
  - name: Lord Mayor’s Kitchens
    area: halls
    where: in the Lord Mayor’s kitchens
    tone: light
    levels: [1, 10]
    text: Nine courses are going out at once. Scullions jam the aisle, an ox turns on the spit, and the head cook has a cleaver.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide under the ox
      Overrun: Go through the scullions and the soup
      Perception: Spot the serving hatch
      Dirty Trick: Flick flour in the head cook’s eyes
      Bluff: Gasp that the mayor has sent it back
      Reflex: Spin between two loaded trays
      Disguise: Carry out the swan, like any footman
      Knowledge (nobility): Know which course must be given way to
      Fortitude: Brave the roasting side of the spit
    delay: You end up elbow deep in the trifle
    trap: {name: Spitting fat pan, against: ac, damage: fire}

  # Undercity
  - name: The Great Drain
    area: undercity
    where: in the Great Drain
    text: Five sewers meet in one deep, fast channel. Rats swarm on the ledge, and a rusty grating hangs across the way.
    covers: [closed]
    types: [standard, complex]
    finish: Clean air blows in from the outfall. A deep channel, a ledge of swarming rats and a rusty grating are all that lie before it.
    way_out: the grating
    getaway:
      - $who plunges through the rats and reaches the grating.
      - One bar snaps. A second bends, shedding rust.
      - The gap is wide enough, and $who is halfway through it.
    approaches:
      Swim: Dive under the grating
      Escape Artist: Force yourself between the bars
      Overrun: Stamp through the rats
      Perception: Spot iron rungs above the ledge
      Strength: Haul the grating up
      Knowledge (dungeoneering): Know where such drains have a bypass
      Intimidate: Send the rats running with a bellow
      Fortitude: Bear the foul air and wade on
      Survival: Read the current for the shallow side
      Appraise: Pick the bar that has rusted through
    delay: The sludge takes you to the thighs
    trap: {name: Pocket of sewer gas, against: reflex, damage: fire}
    twist: {kind: setback, text: A surge of water sweeps you down another pipe}
  - name: The Charnel Vaults
    area: undercity
    where: in the charnel vaults
    text: The bones of ten generations are stacked to the vault. One wall of them has slumped across the way, and is whispering.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Scramble over the sliding bones
      Escape Artist: Worm through under the crown of the vault
      Perception: Spot an arch behind the stacked skulls
      Strength: Shovel the heap aside with both arms
      Diplomacy: Ask the dead for leave to pass
      Will: Walk on as they whisper your name
      Knowledge (religion): Know the prayer that quiets them
      Knowledge (engineering): Judge which stack is holding the rest
      Stealth: Tread too softly for the dead to hear
    delay: Finger bones close about your ankle
    trap: {name: Falling wall of skulls, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The stacks give way and bones fill the passage}
  - name: The Sunken Cistern
    area: undercity
    where: in the sunken cistern
    text: Hundreds of columns stand in deep, black water. A broken walkway leads between them to a sluice wheel and a moored skiff.
    covers: [default, closed]
    types: [standard, complex]
    finish: A skiff is moored by the sluice, where a tunnel runs out to the river. A broken walkway leads to it over deep, black water.
    way_out: the skiff
    getaway:
      - $who starts along the walkway, from column to column.
      - $who clears the last gap, and the skiff rocks at its mooring.
      - The rope slips free, and the current tugs the skiff to the tunnel.
    approaches:
      Swim: Strike out between the columns
      Acrobatics: Leap the gaps in the walkway
      Perception: Make out a fallen column under the water
      Strength: Force the sluice wheel and drop the level
      Disable Device: Pick the lock on the skiff’s chain
      Fortitude: Wade on through the aching cold
      Knowledge (history): Recall the plan that its builders used
      Survival: Follow the drift of the water
      Climb: Work round by the carved capitals
    delay: You lose your bearings among the columns
    trap: {name: Tilting slab, against: reflex, damage: bludgeoning}
  - name: The Buried Street
    area: undercity
    where: in the buried street
    text: The city was built over this street. Its house fronts sag on rotten props, and smugglers have strung tripwires between them.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    finish: A smugglers’ tunnel leads out under the walls from this buried street. Rotten props and tripwires crowd the way to it.
    way_out: the smugglers’ tunnel
    getaway:
      - $who picks a way over the first of the tripwires.
      - A prop cracks, and earth pours down beside the tunnel mouth.
      - $who is at the tunnel, and the roof behind is starting to go.
    approaches:
      Escape Artist: Slide between the leaning props
      Climb: Cross by the old window ledges
      Perception: Catch the glint of each tripwire
      Strength: Hold up a sagging beam and pass under
      Disable Device: Unhook a wire from its trigger
      Reflex: Jump clear as a prop snaps
      Knowledge (engineering): Tell which props still bear weight
      Linguistics: Decipher the smugglers’ chalk marks
      Survival: Tread only in the smugglers’ footprints
    delay: A fall of earth buries you to the waist
    trap: {name: Smugglers’ spring-bow, against: ac, damage: piercing}
  - name: Court of the Dead Kings
    area: undercity
    where: in the vault of the dead kings
    levels: [8, 20]
    text: The city’s first kings sit crowned on their tombs, and their eyes are burning. A host of dead spearmen rises to bar the vault.
    covers: [default, crowded, closed]
    types: [standard, complex]
    approaches:
      Overrun: Break through the ranks of the dead
      Acrobatics: Spring from tomb to tomb
      Perception: Spot where the ranks have crumbled
      Strength: Drive a tomb lid ahead of you as a shield
      Diplomacy: Ask passage of the kings as an equal
      Will: Stay upright when they bid you kneel
      Knowledge (religion): Know the rite that sends them to rest
      Knowledge (nobility): Name each king in his proper order
      Stealth: Pass behind the tombs, out of their sight
    delay: A king’s gaze roots you to the floor
    trap: {name: Breath of the tomb, against: reflex, damage: cold}
  - name: The Long Conduit
    area: undercity
    where: in the long conduit
    text: A brick tunnel runs dead straight beneath the streets, ankle deep in water. Gratings open in its roof at every crossroads.
    covers: [default, crowded, closed]
    types: [dead-sprint]
    sprint: [Splash hard down the middle, Sprint from grating to grating]
    approaches:
      Fortitude: Keep running in the thin, foul air
      Acrobatics: Run the dry curve of the wall
      Perception: Spot the sump before you reach it
      Knowledge (local): Know the way by the streets overhead
      Perform (sing): Set the pace with a song the bricks echo
