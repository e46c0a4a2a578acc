# A great house or palace: its grounds, state rooms and upper floors, and the warren below stairs.
# docs/tables.md explains the keys.
name: Mansion
usual_cover: cluttered
areas:
  grounds: [state rooms, service rooms]
  state rooms: [upper floors, service rooms]
  service rooms: [upper floors, cellars]
begins: [grounds, state rooms, upper floors]
delays:
  - Your foot skids from under you
  - A servant steps into your path
  - The door that you try is locked
traps:
  - {name: Falling stonework, against: reflex, damage: bludgeoning}
  - {name: Hidden crossbow, against: ac, damage: piercing}
  - {name: Toppling lamp, against: reflex, damage: fire}
way_out: the hidden door
getaway:
  - $who makes for a stretch of wall that looks like any other.
  - Something clicks, and a strip of the wall swings inward.
  - $who is in the gap, and the hidden door is closing.
temptations:
  - text: A maid has the best vase by one handle, and it is slipping.
    areas: [state rooms, upper floors, service rooms]
    tone: light
    levels: [1, 10]
    ending: She keeps her place. She also empties every wastepaper basket in the house, and can read.
  - text: A diamond earring lies where anyone might tread on it.
    areas: [grounds, state rooms, upper floors, cellars]
    tone: light
    ending: Its owner was not supposed to be there. She says to keep it, and adds the other one.
  - text: A half-burnt letter begins, “Nobody must ever know”.
    areas: [grounds, state rooms, upper floors, service rooms]
    ending: Enough is left to show that the title has gone to the wrong child. The true heir is a servant in the house.
  - text: The small heir has his head stuck, and is keeping calm.
    areas: [grounds, state rooms, upper floors]
    tone: light
    ending: He swears eternal friendship. In nine years he will own three counties, and he means it.
  - text: A duchess lifts her eyeglass and asks who you might be.
    areas: [grounds, state rooms]
    tone: light
    ending: She is amused, for the first time since the old king died. The party is invited everywhere.
  - text: A black key lies here, its label sealed with mourning wax.
    areas: [state rooms, upper floors, service rooms, cellars]
    ending: It opens a room that is on no plan, where the first earl kept what he really brought home.
  - text: An old footman is sinking under a tower of silver.
    areas: [state rooms, service rooms]
    tone: light
    ending: He has served here for sixty years, and tells the party where every body is buried. One is literal.
  - text: A servant lies bound and gagged, stripped of his livery.
    areas: [grounds, service rooms, cellars]
    ending: He can describe the man who took it. That man has been waiting at the family’s table ever since.
  - text: The eyes of a little portrait are winking at you, urgently.
    areas: [state rooms, upper floors]
    tone: light
    ending: The lady in it sees through every picture in the house, and has been longing to tell someone.
  - text: Her ladyship’s pug is choking on something shiny.
    areas: [grounds, upper floors, service rooms]
    tone: light
    levels: [1, 10]
    ending: It is the lost family seal. Her ladyship cares only about the pug, and says to name any reward.
  - text: A thin hand reaches through a grating, holding out a ring.
    areas: [cellars]
    ending: The ring is the late lord’s, and so is the hand. His brother held the funeral six years ago.
obstacles:
  # Grounds
  - name: Coach House
    area: grounds
    where: outside the coach house
    text: The state coach fills the coach house arch. Grooms struggle with its plunging team, and a saddled hunter drags at its tether.
    covers: [default, cluttered]
    types: [standard, complex]
    finish: The road lies just past the state coach, its plunging team and the grooms. A saddled hunter stands tethered by the arch.
    way_out: the coach house arch
    getaway:
      - $who darts among the grooms, making for the arch.
      - The team plunges, and the coach lurches a yard to one side.
      - $who is between wheel and wall, with the road just beyond.
    approaches:
      Ride: Mount the hunter and force it through
      Climb: Go over the roof of the coach
      Escape Artist: Slide between the coach wheels
      Perception: Spot the grooms’ gate beside the arch
      Strength: Roll the coach out of the arch
      Intimidate: Roar at the grooms to stand clear
      Reflex: Dodge a lashing hoof
      Knowledge (nature): Tell by their ears which horses will kick
      Handle Animal: Quiet the leaders and back the team
      Stealth: Pass behind the coach, unseen by the grooms
    domestic: true
    delay: A horse swings round and pins you to the coach
    trap: {name: Dropping carriage pole, against: reflex, damage: bludgeoning}
  - name: The Great Cascade
    area: grounds
    where: at the great cascade
    text: Water thunders down a stair of mossy marble into a deep basin. A line of stepping stones crosses it, beside a sluice wheel.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Strike out across the basin
      Acrobatics: Leap the stones two at a time
      Climb: Cross the marble stair against the water
      Perception: Spot a ledge behind the falling water
      Strength: Force the sluice wheel shut
      Knowledge (engineering): Work out which step hides the culvert
      Survival: Read the moss for the firmest stones
      Fortitude: Wade through the icy fall
      Appraise: Tell the rough stone from the polished
    delay: The water sweeps you down into the basin
    trap: {name: Burst water main, against: ac, damage: bludgeoning}
  - name: The Lodge Gates
    area: grounds
    where: at the lodge gates
    text: Spiked iron gates, twice your height, are chained across the drive. The keeper stands before his lodge with a crossbow.
    covers: [open, default]
    types: [standard, complex]
    finish: The high road runs just outside the spiked gates. They are chained, and the keeper stands before his lodge with a crossbow.
    way_out: the gates
    getaway:
      - $who gets by the keeper and springs at the gates.
      - $who is halfway up the ironwork, and the chain is rattling.
      - Only the spikes are left, and $who is easing over them.
    approaches:
      Climb: Scale the ironwork and mind the spikes
      Escape Artist: Squeeze between the chained leaves
      Perception: Spot the footgate behind the lodge
      Strength: Lift a gate off its lower hinge
      Disable Device: Pick the padlock on the chain
      Bluff: Tell the keeper that his master sent you
      Reflex: Dive aside as the crossbow comes up
      Knowledge (nobility): Cite the family’s rule on messengers
      Stealth: Slip round the lodge behind his back
    delay: A spike catches your coat and holds you
    trap: {name: Spring gun in the hedge, against: ac, damage: piercing}
  - name: The Old Moat
    area: grounds
    where: beside the old moat
    text: A deep arm of the old moat cuts across the gardens, thick with weed. Its footbridge has been drawn up on a chain.
    covers: [open, default]
    types: [standard, complex]
    finish: Woods and open country lie across the old moat. It is deep and thick with weed, and the footbridge is drawn up on its chain.
    way_out: the footbridge
    getaway:
      - $who reaches the raised bridge and starts up it.
      - The chain slips a few links, and the bridge leans outward.
      - $who is at the tip of the bridge, gathering to jump.
    approaches:
      Swim: Force a way through the weed
      Acrobatics: Run up the bridge and leap from its tip
      Climb: Go out along the bridge’s chain
      Perception: Spot a sunken punt near the bank
      Strength: Wind the bridge down by main force
      Disable Device: Knock the catch from the chain
      Fortitude: Wade the cold mud with your chin up
      Knowledge (history): Recall where the old causeway ran
      Survival: Read the weed for the shallows
    delay: Weed binds your legs in midstream
    trap: {name: Stakes under the water, against: ac, damage: piercing}
  - name: The Kennel Yard
    area: grounds
    where: in the kennel yard
    text: Boarhounds hurl themselves to the ends of their chains on both sides of a walled yard. The huntsman is reaching for the pins.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Climb: Go along the top of the yard wall
      Acrobatics: Spring from one kennel roof to the next
      Perception: Mark the strip that no chain reaches
      Trip: Throw the huntsman before he frees them
      Intimidate: Warn the huntsman to leave the pins alone
      Reflex: Snatch your arm from a hound’s jaws
      Knowledge (nature): Pick out the hound that the rest follow
      Handle Animal: Call the pack to heel
      Survival: Follow the huntsman’s own worn path
      Sleight of Hand: Whisk the meat from his pail and fling it
    domestic: true
    delay: A hound has your cloak and drags you down
    trap: {name: Whipping chain, against: ac, damage: bludgeoning}
  - name: The Sphinx Avenue
    area: grounds
    where: on the avenue of sphinxes
    levels: [8, 20]
    text: Granite sphinxes as big as barns line the avenue. The wards on their brows have kindled, and pair by pair they are rising.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Tumble between the granite paws
      Climb: Go over a sphinx before it stands
      Perception: Spot the one whose ward is dark
      Strength: Topple a plinth into their path
      Bluff: Declare yourself the heir of the house
      Will: Hold your course under their gaze
      Reflex: Dive from under a falling paw
      Knowledge (arcana): Unpick the ward on the nearest brow
      Linguistics: Read the answer carved on each plinth
      Stealth: Pass behind the plinths, out of their sight
    delay: A question fills your head until you answer it
    trap: {name: Granite paw, against: ac, damage: bludgeoning}
  - name: The Yew Maze
    area: grounds
    where: in the yew maze
    tone: light
    text: Clipped hedges twice your height turn left, left and left again. A gardener and his barrow plug the likeliest way.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Get on top of the hedge
      Escape Artist: Wriggle through where the yew is thin
      Perception: Spot the gardener’s string along the path
      Overrun: Go over gardener and barrow together
      Knowledge (local): Recall the rhyme that gives the turns
      Diplomacy: Ask the gardener for the short way
      Knowledge (nature): Know new growth where a gate used to be
      Fortitude: Go straight through and bear the scratches
      Survival: Follow the most trodden gravel
      Stealth: Tiptoe by while he trims a peacock
    delay: You arrive at the same stone cupid again
    trap: {name: Enchanted hedge shears, against: ac, damage: slashing}
  - name: Royal Tennis Court
    area: grounds
    where: on the royal tennis court
    tone: light
    text: Two princes are at match point across a sagging net. The ball is hard as a cobble, and a marker scores from under a sloping roof.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the net
      Climb: Scramble along the sloping roof
      Perception: Watch the ball and go when it does
      Reflex: Duck the royal backhand
      Steal: Snatch a racket and stop the game
      Bluff: Call a fault and start a quarrel
      Knowledge (nobility): Recall the rules and cross at change of ends
      Overrun: Charge through the net, posts and all
      Disguise: Scuttle over as the ball boy
    delay: You are netted, and the marker calls a let
    trap: {name: Royal service, against: ac, damage: bludgeoning}
  - name: Garden Loggia
    area: grounds
    where: in the garden loggia
    text: A tiled arcade runs the whole length of the south front, open to the gardens. Stone urns stand between its columns.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint from column to column, Pound down the long arcade]
    approaches:
      Fortitude: Hold your pace the length of the house
      Acrobatics: Keep your feet on the glazed tiles
      Perception: See a door opening ahead of you
      Survival: Keep to where the tiles have dried
      Intimidate: Shout the gardeners out of the arcade
  - name: The Carriage Drive
    area: grounds
    where: on the carriage drive
    text: Half a mile of deep gravel runs between ancient limes. Their roots have heaved up the verges, and carriages use the middle.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Send the gravel flying, Sprint from tree to tree]
    approaches:
      Fortitude: Plough on through the deep gravel
      Acrobatics: Hurdle the roots along the verge
      Perception: Hear a carriage before it is on you
      Survival: Keep to the hard-packed wheel tracks
      Diplomacy: Call on a coachman to pull aside
  - name: Riding School
    area: grounds
    where: in the riding school
    text: War stallions wheel and kick in formation round a walled ring. One is riderless, and the riding master cracks a long whip.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Ride: Take the spare stallion across
      Acrobatics: Roll under a rearing horse
      Perception: See the gap come round in the figure
      Overrun: Run down the riding master
      Steal: Snatch the whip as it trails
      Reflex: Dodge the flying hooves
      Knowledge (nature): Know which stallion is gathering to kick
      Handle Animal: Halt the line with a word
      Survival: Read the hoofprints for untrodden ground
    domestic: true
    delay: Two stallions close in and trap you between them
    trap: {name: Schooled kick, against: ac, damage: bludgeoning}
  - name: Fountain Court
    area: grounds
    where: in the fountain court
    tone: light
    text: The court is all deep basin and stepping stones. Some stones set off trick jets, and a giggling page is at the stopcocks.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Cross the basin, being wet already
      Acrobatics: Take the stones two at a time
      Perception: Spot the nozzles among the stones
      Reflex: Jump at the first gurgle
      Intimidate: Promise the page a ducking
      Disable Device: Wedge the treadle under a stone
      Survival: Tell the safe stones by their dry moss
      Constitution: Bear one icy jet after another
      Knowledge (engineering): Work out which way the pipes run
    delay: A jet goes straight up your sleeve and out at the collar
    trap: {name: Spitting bronze dolphin, against: ac, damage: bludgeoning}

  # State rooms
  - name: Entrance Hall
    area: state rooms
    where: in the entrance hall
    text: Pillars rise from a floor of polished marble. The hall porter stands before the barred doors, with two wolfhounds on a chain.
    covers: [open, default]
    types: [standard, complex]
    finish: Outside the barred front doors a carriage is waiting. Inside are polished marble, pillars, the porter and two wolfhounds.
    way_out: the front doors
    getaway:
      - $who crosses the marble and gets under the bar.
      - The bar crashes down. Outside, the horses stamp.
      - One great door is opening, and $who is in the gap.
    approaches:
      Acrobatics: Slide past the hounds on the marble
      Perception: Spot the porter’s wicket in the great door
      Overrun: Charge the porter aside
      Strength: Heave the bar off the doors
      Bluff: Tell the porter that a doctor is needed
      Reflex: Snatch your heels from the hounds
      Handle Animal: Bring the wolfhounds to a stand
      Stealth: Flit unseen from pillar to pillar
      Knowledge (nobility): Recall a name that the porter must obey
    domestic: true
    delay: A wolfhound knocks you flat and stands over you
    trap: {name: Falling door bar, against: reflex, damage: bludgeoning}
  - name: Grand Staircase
    area: state rooms
    where: on the grand staircase
    text: Two marble flights curve round a deep well. Guards with halberds hold one, and the carpet has torn loose on the other.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the well from flight to flight
      Climb: Go along the outside of the balusters
      Feint: Draw the guards to the wrong flight
      Perception: See where the stair rods still hold
      Reflex: Keep your feet as the carpet goes
      Trip: Throw the leading guard off his step
      Diplomacy: Persuade the guards to lift their halberds
      Knowledge (nobility): Cite a guest’s right to the stair
      Stealth: Keep below the balustrade, out of their view
      Disguise: Take up a candlestick and pass as a footman
    delay: A halberd pins you to the balustrade
    trap: {name: Sprung stair rod, against: ac, damage: piercing}
    twist: {kind: setback, text: The carpet slides away and throws you on another landing}
  - name: Hall of Mirrors
    area: state rooms
    where: in the hall of mirrors
    text: Mirrors line a bare, waxed hall. They show forty doors, and forty swordsmen closing on you. One of each is real.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Perception: Spot the one door that is not reversed
      Feint: Let him charge your reflection
      Overrun: Charge straight through the swordsman
      Acrobatics: Skate past him on the wax
      Strength: Wrench a mirror round to block him
      Reflex: Twist aside from the real blade
      Dirty Trick: Flash a reflection in his eyes
      Knowledge (engineering): Work out the angles of the mirrors
      Will: Ignore your eyes and run straight
      Survival: Follow the scuffs in the wax
      Appraise: Tell true oak from its image in old glass
    delay: You run full into a sheet of glass
    trap: {name: Shattering pier glass, against: reflex, damage: slashing}
    twist: {kind: moving, text: "The mirrors swivel, and the real door is somewhere else"}
  - name: Suits of Armour
    area: state rooms
    where: between the suits of armour
    text: Two ranks of empty armour line the corridor. A rune glows on every breastplate, and the axes are rising.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll under the axes
      Overrun: Smash through the nearest suit
      Perception: See which axes have rusted in place
      Strength: Catch an axe by the haft and force it back
      Reflex: Jump as the axe comes down
      Disable Device: Pull the pin from an iron knee
      Use Magic Device: Command the runes to rest
      Disguise: Put on a helm and pass as one of them
      Spellcraft: Read how far each rune can see
      Knowledge (history): Recall the war cry that they obey
    delay: A gauntlet closes on your collar
    trap: {name: Ancestral poleaxe, against: ac, damage: slashing}
  - name: Family Chapel
    area: state rooms
    where: in the family chapel
    text: A body lies in state in the aisle, among tall candles and kneeling mourners. Behind it, a carved screen is locked.
    covers: [open, default]
    types: [standard, complex]
    finish: Whoever touches the altar has sanctuary. A bier, tall candles, kneeling mourners and a locked screen come first.
    way_out: the chapel screen
    getaway:
      - $who passes the bier, and the candles gutter.
      - The mourners start to their feet. $who is at the screen.
      - $who is over the screen, a stride from the altar.
    approaches:
      Climb: Go over the carved screen
      Acrobatics: Spring along the backs of the pews
      Perception: Find the wicket in the carving
      Diplomacy: Beg the mourners to make way
      Disable Device: Pick the lock of the screen
      Reflex: Dodge a toppling candle
      Knowledge (religion): Know the prayer at which the screen opens
      Stealth: Pass behind the mourners’ bowed heads
      Perform (sing): Lead the dirge and walk with it
    delay: The widow seizes your arm and will not let go
    trap: {name: Swinging censer, against: ac, damage: fire}
  - name: Library
    area: state rooms
    where: in the library
    text: Bookcases rise three storeys, with ladders on rails, and one has fallen across the room. Another conceals the only door.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Climb: Scale the fallen bookcase
      Acrobatics: Leap on to a rolling ladder and ride it
      Perception: See which bookcase has scuffed the floor
      Disable Device: Trip the catch behind the false books
      Strength: Heave a bookcase out from the wall
      Linguistics: Pick out the false title among the Elvish
      Knowledge (engineering): Work out which case has room for a hinge
      Reflex: Dodge the folios as they slide down
      Survival: Follow the footprints in the dust
    delay: A ladder jumps its rail and throws you
    trap: {name: Falling shelf of folios, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: "The bookcases go down, each felling the next"}
  - name: The Burning Saloon
    area: state rooms
    where: in the burning saloon
    text: A chandelier has come down, and fire is climbing the curtains. Smoke rolls under the ceiling, which is dropping in pieces.
    covers: [default, cluttered]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the wreck of the chandelier
      Overrun: Crash through the burning furniture
      Perception: Make out the far door under the smoke
      Strength: Tear down a curtain and smother a path
      Fortitude: Cross on one breath through the heat
      Reflex: Dodge a slab of falling plaster
      Knowledge (engineering): Judge which part of the ceiling will hold
      Survival: Read the draught and keep out of the flames
      Craft (cloth): Make a fire cloak from a rug
    delay: Your sleeve catches and must be beaten out
    trap: {name: Blazing curtain, against: reflex, damage: fire}
    twist: {kind: collapse, text: The ceiling comes down in a storm of sparks}
  - name: The Dance of the Dead
    area: state rooms
    where: among the dancing dead
    levels: [8, 20]
    text: Three hundred dead courtiers turn to the music of a crowned wraith. Whoever touches a dancer withers.
    covers: [default, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Spin through between the couples
      Climb: Cross above them by the chandeliers
      Perception: See the lane that opens with each figure
      Strength: Drive a table through the dance
      Diplomacy: Beg the wraith for one bar of silence
      Will: Keep your feet from joining the dance
      Fortitude: Bear the cold of a brushing sleeve
      Knowledge (religion): Know the words that still the dead
      Perform (dance): Tread the measure and touch nobody
    delay: The music takes your feet and leads you round
    trap: {name: Withering touch, against: ac, damage: cold}
    twist: {kind: moving, text: "The dance turns, and opens on a different door"}
  - name: The Battle Tapestry
    area: state rooms
    where: before the battle tapestry
    levels: [8, 20]
    text: An enchanted tapestry has split, and its war is pouring out. Knights and giants fight across the hall, trailing threads of light.
    covers: [open, default, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Roll between a giant’s feet
      Bull Rush: Break through a wall of shields
      Ride: Seize a loose charger and ride through
      Perception: Spot where the battle is wearing thin
      Strength: Haul on a thread and unravel a knight
      Intimidate: Roar a challenge that parts the ranks
      Reflex: Drop under a flight of arrows
      Knowledge (history): Recall which wing broke in this battle
      Spellcraft: Knot the spell where it has split
      Disguise: Snatch up a banner and pass as a herald
    delay: Threads wind round you and drag you to the wall
    trap: {name: Giant’s club, against: ac, damage: bludgeoning}
  - name: The Ballroom
    area: state rooms
    where: in the ballroom
    tone: light
    text: The ballroom is a whirl of masked dancers, chandeliers and fiddles. A stout duke, dressed as a lobster, guards the far door.
    covers: [default, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Swing over the dancers on a chandelier
      Bull Rush: Shove the lobster out of the doorway
      Reflex: Dodge a whirling couple
      Perception: Spot a lane opening between the couples
      Bluff: Tell the duke that his wife has unmasked
      Trip: Tread on a train and fell a whole set
      Sense Motive: Tell which dancer means to give way
      Perform (dance): Take a partner and steer for the door
      Disguise: Take a mask and pass as a guest
      Knowledge (nobility): Name the duke, who steps aside to sulk
    delay: A shepherdess insists on guessing who you are
    trap: {name: Plunging chandelier, against: reflex, damage: bludgeoning}
    twist: {kind: moving, text: The ring of dancers turns and lets you out by a different door}
  - name: Long Gallery
    area: state rooms
    where: in the long gallery
    tone: light
    levels: [1, 10]
    text: Ninety ancestors glare from the walls, one with moving eyes. The housekeeper has roped off the middle and is giving a tour.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Hurdle the velvet ropes
      Overrun: Plough through the visitors
      Perception: Find the spy’s door behind the moving eyes
      Climb: Edge along the picture rail
      Bluff: Announce free tea in the next room
      Reposition: Haul the housekeeper on to the next earl
      Fortitude: Stay awake through the ninth earl
      Knowledge (history): Recall how her story ends and move her on
      Disguise: Stick out your chin and pass as family
    delay: The housekeeper takes a question, and it is a long one
    trap: {name: Falling ninth earl, against: reflex, damage: bludgeoning}
  - name: Throne Room
    area: state rooms
    where: in the throne room
    tone: light
    text: The only other door is behind the throne. Before it are a bare carpet, two crossed halberds and a king who is nine and bored.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Acrobatics: Dive under the halberds
      Bull Rush: Drive between the guards
      Perception: Spot the gap behind the royal canopy
      Diplomacy: Beg the royal leave to run
      Steal: Pluck a halberd from its owner
      Sense Motive: Guess what the boy would enjoy
      Perform (comedy): Make the king laugh and wave you on
      Knowledge (nobility): Invoke the old right of approach
      Will: Stride up to majesty without faltering
    delay: Etiquette requires that you leave backwards, bowing
    trap: {name: Petitioner’s trapdoor, against: reflex, damage: bludgeoning}
  - name: Banqueting Hall
    area: state rooms
    where: in the banqueting hall
    tone: light
    text: One table runs from door to door, with eighty diners and a roast swan. Footmen with tureens block both sides. Banners hang above.
    covers: [default, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Run down the table between the dishes
      Escape Artist: Crawl through eighty pairs of legs
      Climb: Cross from banner to banner
      Perception: Spot the lull between two courses
      Trip: Upend the leading footman
      Bluff: Propose a toast at the other end
      Reflex: Dodge the swinging tureens
      Disguise: Pick up the swan and pass as a footman
      Knowledge (nobility): Recall the toast that seats every footman
    delay: You are pushed into a chair and given fish
    trap: {name: Flaming pudding, against: reflex, damage: fire}
  - name: Waxed Parquet
    area: state rooms
    where: on the newly waxed parquet
    tone: light
    levels: [1, 10]
    text: A bare saloon, polished like ice. Six footmen skate across it in felt slippers, towing a seventh on a rug.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Take a run and glide
      Perception: Find the strip that they have not done
      Bull Rush: Shunt a footman and follow in his wake
      Steal: Whip the rug away and ride it
      Reflex: Dodge the footmen as they swoop past
      Diplomacy: Ask for a tow
      Appraise: Tell the gripping oak from the slick maple
      Perform (dance): Turn each skid into a pirouette
      Stealth: Board the rug without the seventh noticing
    delay: You run very fast and remain where you are
    trap: {name: Skidding tub of hot wax, against: reflex, damage: fire}
  - name: Map Room
    area: state rooms
    where: in the map room
    tone: light
    text: The floor is a model of the realm, with a real, deep sea. Generals push tin armies about with rakes, and have sealed the passes.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Knowledge (geography): Know the pass that they have forgotten
      Swim: Cross the Western Ocean in four strokes
      Overrun: March straight through the general staff
      Acrobatics: Leap from peak to peak
      Perception: Spot a road with no tin army on it
      Steal: Capture a rake and clear a road
      Bluff: Report a rising in the north
      Reflex: Hop the sweeping rakes
      Knowledge (history): Cite an old defeat and let them argue
      Stealth: Creep past the generals behind the mountains
    delay: You tread on the cavalry, and it goes through your sole
    trap: {name: Massed tin pikemen, against: ac, damage: piercing}
  - name: Music Room
    area: state rooms
    where: in the music room
    tone: light
    levels: [1, 10]
    text: The daughter of the house is singing, to tight rows of suffering guests. A harp and a harpsichord are wedged before the door.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Slip between the harp strings
      Climb: Clamber over the harpsichord
      Perception: Spot an empty chair at the end of a row
      Fortitude: Endure the high note at close range
      Strength: Trundle the harpsichord aside
      Sense Motive: Pick the guest about to bolt, and follow
      Knowledge (history): Recall the ballad, and when they must stand
      Perform (keyboard): Crash out the last chord early
      Stealth: Creep out while their eyes are screwed shut
    delay: You are asked to turn the pages
    trap: {name: Snapping harp string, against: ac, damage: slashing}
  - name: Drawing Room
    area: state rooms
    where: in the drawing room
    tone: light
    levels: [1, 10]
    text: Five aunts are taking tea in a thicket of sofas and tiny tables. A lapdog patrols the gaps. Every lorgnette swings towards you.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the sofa, aunts and all
      Escape Artist: Wind between the tiny tables
      Knowledge (local): Recall a scandal and leave in the uproar
      Perception: Spot the lapdog under the fringe
      Strength: Shift a sofa with two aunts aboard
      Bluff: Claim to be somebody’s nephew
      Steal: Whisk the cake stand away to draw them off
      Will: Withstand the lorgnettes
      Handle Animal: Buy the lapdog with a macaroon
      Stealth: Pass behind the sofas, below the lorgnettes
    domestic: true
    delay: An aunt wishes to know who your people are
    trap: {name: Tipping tea urn, against: reflex, damage: fire}
  - name: Porcelain Room
    area: state rooms
    where: in the porcelain room
    tone: light
    text: Vases crowd every shelf and pedestal, each worth a farm. A curator stands in the only gap, hardly daring to breathe.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Breathe in and sidle through
      Bull Rush: Charge through like the proverbial bull
      Perception: Find a line between the pedestals
      Intimidate: Dangle a vase until he moves
      Reflex: Dodge a vase as it topples
      Reposition: Lift the curator gently to one side
      Appraise: Tell which are fakes and go through those
      Acrobatics: Spring between the pedestals on tiptoe
      Perform (juggling): Juggle three, so that he dare not touch you
    delay: You are handed a vase, with nowhere to put it
    trap: {name: Shower of shards, against: reflex, damage: slashing}
    twist: {kind: collapse, text: "One shelf tips into the next, and a dynasty comes down"}
  - name: Conservatory
    area: state rooms
    where: in the conservatory
    tone: light
    text: A steaming jungle under glass, with iron ribs, a deep lily tank and a gardener. His prize flytrap has turned to look at you.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: One pane is all that shuts out the park. Before it are a deep lily tank, a gardener, and a flytrap as tall as the iron ribs.
    way_out: the last pane
    getaway:
      - $who edges past the flytrap and makes for the glass.
      - The first blow stars the pane. The gardener moans.
      - The pane falls out whole, and $who is on the frame.
    approaches:
      Climb: Swarm along the iron ribs
      Swim: Cross the tank beneath the lilies
      Perception: Spot the path behind the lily tank
      Knowledge (nature): Know which hairs make the flytrap snap
      Reflex: Jump back from the green jaws
      Intimidate: Threaten an orchid until the gardener moves
      Survival: Find the gardener’s trail in the ferns
      Stealth: Slip past the gardener from palm to palm
      Constitution: Bear the steam and run flat out
    delay: A creeper takes a fancy to your leg
    trap: {name: Prize flytrap, against: ac, damage: piercing}
  - name: The Enfilade
    area: state rooms
    where: in the long line of state rooms
    text: Eleven state rooms stand in a row with every door open. Footmen have begun to close them, starting from the far end.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Take each room in five strides, Sprint straight through the doorways]
    approaches:
      Fortitude: Hold your pace through all eleven rooms
      Acrobatics: Keep your feet from carpet to parquet
      Perception: See which leaf of each door will shut last
      Knowledge (nobility): Recall the order of rooms in such a suite
      Intimidate: Order the footmen away from the doors
  - name: Red Carpet
    area: state rooms
    where: on the ambassador’s red carpet
    tone: light
    text: A hundred yards of crimson have been unrolled through the halls for an ambassador, who is late.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Pound down the ambassador’s welcome, Sprint hard enough to ripple the pile]
    approaches:
      Fortitude: Keep your wind through the deep pile
      Acrobatics: Hurdle the end that is still unrolling
      Perception: Spot the ruck before it finds you
      Knowledge (nobility): Recall the route that ambassadors take
      Bluff: Announce yourself as the ambassador
  - name: Corridor of Busts
    area: state rooms
    where: in the corridor of busts
    tone: light
    text: Marble philosophers line both walls on their pedestals, disapproving of haste. The way between them is clear.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Sprint through six centuries of thought, Run hard enough to set the sages rocking]
    approaches:
      Fortitude: Outlast the whole school of Stoics
      Acrobatics: Swerve round a rocking pedestal
      Perception: Spot the beard that juts out furthest
      Knowledge (history): Tell from the sages how far is left
      Perform (oratory): Urge the others on with a handy maxim
  - name: Tapestry Passage
    area: state rooms
    where: in the tapestry passage
    text: Heavy tapestries line both walls of a long, narrow passage. They billow in the draught and shed a choking dust.
    covers: [cluttered, crowded, closed]
    types: [dead-sprint]
    sprint: [Drive through the billowing cloth, Sprint down the middle of the passage]
    approaches:
      Fortitude: Run on through the dust
      Acrobatics: Leap a fallen hanging
      Perception: Spot the step hidden by the hangings
      Survival: Read the draught for the open door
      Diplomacy: Call the others on through the blind folds
  - name: Orangery in Summer
    area: state rooms
    where: in the empty orangery
    text: The trees have been wheeled out, leaving a long hall of damp flagstones and tall windows. Iron heating grates cross the floor.
    covers: [open, default]
    types: [dead-sprint]
    sprint: [Sprint past the tall windows, Pound over the bare flagstones]
    approaches:
      Fortitude: Hold your pace in the wet heat
      Acrobatics: Leap the heating grates
      Perception: Spot the grate that has been left open
      Survival: Keep off the green film where tubs stood
      Diplomacy: Call to a gardener to open the far door
  - name: Fencing Room
    area: state rooms
    where: in the fencing room
    tone: light
    text: A bare floor, a rack of foils and a row of pupils, all lunging. Their master salutes you, delighted to have a live example.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Feint: Show him high and leave low
      Acrobatics: Tumble beneath the lunges
      Bull Rush: Get inside his point and shove
      Perception: Spot the pupil who is always late
      Steal: Pluck the foil out of his hand
      Sense Motive: Read the thrust before it comes
      Reflex: Twist away from a dozen points
      Perform (act): Die beautifully, towards the door
      Knowledge (nobility): Decline the duel on a point of form
    delay: The master stops you to correct your feet
    trap: {name: Foil without a button, against: ac, damage: piercing}
  - name: Great Hall
    area: state rooms
    where: in the great hall
    text: Antlers climb the walls to the rafters. Retainers rise from the long table and reach for spears, and the boarhounds rise too.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Climb: Go up the antlers to the rafters
      Acrobatics: Leap from bench to table and beyond
      Perception: Spot the door behind the high seat
      Reflex: Duck a thrown boar spear
      Strength: Tip a bench across the retainers’ path
      Bluff: Cry that their lord is attacked outside
      Handle Animal: Bring the hounds to heel with a whistle
      Stealth: Pass behind the pillars, out of their sight
      Knowledge (nobility): Cite the guest right of the hall
    domestic: true
    delay: A hound sets its teeth in your cloak and drags
    trap: {name: Falling rack of antlers, against: ac, damage: piercing}
  - name: Petitioners’ Anteroom
    area: state rooms
    where: in the petitioners’ anteroom
    tone: light
    text: Petitioners pack the benches and the floor, some of them since the last reign. An usher with a rod and a list keeps the door.
    covers: [default, crowded]
    types: [standard, complex]
    approaches:
      Overrun: Barge up the whole length of the queue
      Escape Artist: Thread between the elbows
      Perception: Glimpse the next name on the list
      Bluff: Say that audiences have moved to the garden
      Steal: Lift the list, and the crowd follows it
      Sense Motive: Judge the size of the usher’s bribe
      Knowledge (nobility): Cite a precedent for going first
      Stealth: Shuffle past the usher behind an alderman
      Will: Resist the deep urge to queue
    delay: An inventor shows you his plan for draining the sea
    trap: {name: Usher’s rod, against: ac, damage: bludgeoning}
  - name: Card Room
    area: state rooms
    where: in the card room
    tone: light
    text: Baize tables stand back to back in the pipe smoke. A countess has staked a county, and the onlookers are packed solid.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle along under the tables
      Overrun: Shoulder through the onlookers
      Perception: Spot the losers’ discreet little door
      Sense Motive: Pick the cheat, who will gladly let you by
      Steal: Scoop up the stakes and scatter them
      Bluff: Shout that the cards are marked
      Linguistics: Read the signals and go as the trick falls
      Sleight of Hand: Plant an ace and leave in the uproar
      Constitution: Hold your breath through the smoke
    delay: You are needed to make a fourth
    trap: {name: Countess’s hatpin, against: ac, damage: piercing}
  - name: After the Bailiffs
    area: state rooms
    where: in a room that the bailiffs have stripped
    tone: light
    levels: [1, 10]
    text: The saloon has been stripped to the boards. Pale patches show where there were things to bump into. Two men are taking the door.
    covers: [open]
    types: [dead-sprint]
    sprint: [Sprint through where the sofa was, Thunder over the bare boards]
    approaches:
      Fortitude: Breathe the dust of the departed carpet
      Acrobatics: Leap the hole where the hearth used to be
      Perception: Spot the carpet tacks that they left
      Knowledge (engineering): Work out which boards are still nailed down
      Bluff: Shout that you are not on the inventory

  # Upper floors
  - name: Secret Passage
    area: upper floors
    where: in a passage behind the panelling
    text: A black slot runs behind the panelling, crossed by beams and lit by peepholes. It ends at a panel with a hidden catch.
    covers: [closed]
    types: [standard, complex]
    finish: A slot behind the panelling, all beams and peepholes, ends at a hidden catch. Beyond is a way out that is on no plan.
    way_out: the sliding panel
    getaway:
      - $who squeezes under the last of the beams.
      - The catch clicks, and a crack opens down the wall.
      - $who is through to the shoulders, and the panel is sliding home.
    approaches:
      Escape Artist: Squeeze between the beams
      Climb: Brace on both walls and go over the beams
      Perception: Find the catch by peephole light
      Disable Device: Spring the panel from behind
      Strength: Put your shoulder through the panel
      Knowledge (history): Recall how such priest holes were laid out
      Will: Master the dread of sticking fast
      Survival: Follow the draught to the panel
      Stealth: Pass unheard by those beyond the peepholes
    delay: You wedge fast between two beams
    trap: {name: Needle in the peephole, against: ac, damage: piercing}
    twist: {kind: moving, text: The panel revolves and opens on a different room each time}
  - name: Shut-Up Wing
    area: upper floors
    where: in the shut-up wing
    text: Sheeted furniture stands on rotten boards, before a nailed door. One sheet is moving, and frost spreads from its hem.
    covers: [default, cluttered, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Bound across the sheeted furniture
      Perception: Spot the boards that the frost has missed
      Climb: Keep off the boards by the panelling
      Strength: Wrench the planks off the door
      Diplomacy: Promise the ghost a decent burial
      Knowledge (engineering): Work out which boards lie over the beams
      Will: Walk on through the ghost’s cold
      Stealth: Creep by while the ghost is turned away
      Knowledge (religion): Know the words that lay a ghost for an hour
    delay: A cold hand closes on your wrist
    trap: {name: Flying candlestick, against: ac, damage: bludgeoning}
  - name: Attic
    area: upper floors
    where: in the attic
    text: Three centuries of trunks are piled to the rafters, on bare joists that creak under the load. The far door has swollen shut.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Skip from joist to joist
      Climb: Scale the trunks to the rafters
      Escape Artist: Worm between the piled trunks
      Perception: Pick out the one boarded path
      Strength: Force the swollen door
      Fortitude: Push on through the choking dust
      Knowledge (engineering): Work out where a wall runs below
      Survival: Follow old footprints across the joists
      Craft (carpentry): Knock the pins from the door’s hinges
    delay: Your leg goes through the laths to the hip
    trap: {name: Toppling wardrobe, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The joists crack and the trunks go through the floor}
  - name: Balcony
    area: upper floors
    where: on a high balcony
    text: The only way on is by the next balcony, a long jump off. A cracked ledge and an old wisteria cross the wall between.
    covers: [open, default]
    types: [standard, complex]
    finish: An old wisteria drops from the next balcony to the open park. It is a long jump off, or a walk along a cracked ledge.
    way_out: the wisteria
    getaway:
      - $who mounts the balustrade and starts along the ledge.
      - $who reaches the wisteria, and it sags from the wall.
      - $who is in among the leaves, about to drop from sight.
    approaches:
      Acrobatics: Spring off the balustrade
      Climb: Swarm across by the wisteria
      Fly: Glide from one balcony to the next
      Perception: Find where the ledge is sound
      Strength: Tear off a shutter and bridge the gap
      Will: Walk the ledge without looking down
      Knowledge (nature): Pick the stem that is old enough to hold
      Appraise: Judge which stones of the ledge are sound
      Survival: Read the gusts and jump in the lull
    delay: The wisteria peels away and leaves you hanging
    trap: {name: Loose stone urn, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The balustrade leans out and falls}
  - name: Painted Dome
    area: upper floors
    where: on the scaffold under the dome
    text: Painters’ planks and ropes span the dome, eighty feet above the hall. Its ledges and doors are mostly paint, and one is real.
    covers: [open]
    types: [standard, complex]
    approaches:
      Acrobatics: Run the bouncing plank
      Climb: Work round by the ropes
      Fly: Cross the dome on the wing
      Perception: Tell the real ledge from the painted one
      Knowledge (engineering): Work out which planks are properly borne
      Strength: Haul yourself over on the paint hoist
      Appraise: Know the false doors by their brushwork
      Survival: Follow the painters’ trail of drips
      Will: Cross without looking down
    delay: You step for a ledge that is only paint
    trap: {name: Pot of quicklime, against: reflex, damage: acid}
  - name: The Endless Corridor
    area: upper floors
    where: in a corridor that has no end
    levels: [8, 20]
    text: A ward has bent the corridor into a ring, with floor running up into ceiling. Ahead you can see your own back, growing older.
    covers: [default, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap to where the ceiling becomes the floor
      Climb: Scale the floor as it curves upward
      Perception: Spot the seam where the ring is joined
      Strength: Break through the wall and out of the ring
      Disable Device: Prise the ward’s pin from a door frame
      Will: Refuse to believe the figure ahead
      Fortitude: Bear the years as they settle on you
      Knowledge (arcana): Unwind the ward from its first sigil
      Survival: Read your own tracks for where they start
    delay: You pass the same door a third time
    trap: {name: Snap of stolen years, against: reflex, damage: force}
    twist: {kind: setback, text: The ring twists and lets you out at another door}
  - name: State Bedchamber
    area: upper floors
    where: in the state bedchamber
    tone: light
    text: The prince is getting up, which takes thirty courtiers. They pass his shirt along in order of rank, all round a vast four-poster.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Bounce across the royal mattress
      Climb: Go over by the canopy
      Escape Artist: Crawl under the bed
      Perception: Spot the private door behind the bed
      Steal: Seize the shirt and throw it
      Bluff: Murmur that a mere baron touched the shirt
      Reflex: Dodge a marquis in mid bow
      Knowledge (nobility): Know your rank, and so your place in line
      Heal: Diagnose spots and clear the room
    delay: You are passed a stocking and cannot put it down
    trap: {name: Warming pan, against: ac, damage: fire}
  - name: Dressing Room
    area: upper floors
    where: in her ladyship’s dressing room
    tone: light
    levels: [1, 10]
    text: Hooped gowns hang wall to wall in a fog of wig powder. A maid is hauling on her ladyship’s laces, right across the room.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Tunnel through the petticoats
      Acrobatics: Limbo under the laces
      Perception: Make out the door through the powder
      Overrun: Burst through the winter collection
      Fortitude: Cross the fog of powder without choking
      Strength: Finish the lacing with one heave
      Diplomacy: Say that it suits her, and be shown out
      Disguise: Pass as a lady in a gown and a tall wig
      Appraise: Pick the hoops flimsy enough to fold
    delay: You are caged in a farthingale
    trap: {name: Snapping whalebone, against: ac, damage: piercing}
  - name: Nursery
    area: upper floors
    where: in the nursery
    tone: light
    levels: [1, 10]
    text: Marbles and blocks cover the floor, and the triplets hold a fort of furniture. Nanny has only just got the baby off to sleep.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Keep your balance on the marbles
      Climb: Scale the fort of furniture
      Perception: Find the bare patches of carpet
      Escape Artist: Wriggle through the fort’s little gate
      Diplomacy: Make a treaty with the triplets
      Intimidate: Growl like the thing from under the bed
      Knowledge (engineering): Work out which chair holds up the fort
      Stealth: Cross without waking the baby
      Will: Withstand Nanny’s look
      Perform (sing): Lull all four children with one song
    delay: Nanny sends you to the corner, and you go
    trap: {name: Overwound jack-in-the-box, against: ac, damage: bludgeoning}
  - name: Marble Bath
    area: upper floors
    where: in the margrave’s bathroom
    tone: light
    text: A deep, hot pool fills the room, rimmed with soapy marble. The margrave is in it with a toy fleet. His valet holds the towels.
    covers: [open, default]
    types: [standard, complex]
    approaches:
      Swim: Swim under the fleet
      Acrobatics: Slide round the soapy rim
      Perception: Spot the soap before you step on it
      Feint: Send the valet the wrong way round
      Fortitude: Wade through at the scalding end
      Dirty Trick: Flick the valet with a wet towel
      Disable Device: Open the drain and walk across
      Disguise: Pass as a servant behind a stack of towels
      Knowledge (history): Name his battle, and be piped across
    delay: You find the soap
    trap: {name: Dragon-headed hot tap, against: reflex, damage: fire}
  - name: His Lordship’s Study
    area: upper floors
    where: in his lordship’s study
    tone: light
    levels: [1, 10]
    text: A desk like a barge stands in drifts of unpaid bills. The secretary takes you for a creditor and spreads his arms.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide over the desk
      Bull Rush: File the secretary in a cupboard
      Perception: Find the door kept for dodging creditors
      Intimidate: Threaten him with the bailiffs
      Reflex: Duck under the secretary’s arms
      Dirty Trick: Empty the inkwell over him
      Linguistics: Decipher the note on how to flee creditors
      Appraise: Price the furniture until he runs for help
      Disguise: Gather some bills and pass as a clerk
    delay: The secretary needs it in writing
    trap: {name: Bill spike, against: ac, damage: piercing}
  - name: Cabinet of Curiosities
    area: upper floors
    where: in the cabinet of curiosities
    tone: light
    text: A stuffed crocodile hangs over cases of fossils and jars. A mummy is propped in the doorway, and the collector wants your skull.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Climb: Swing along the crocodile
      Escape Artist: Edge between the cases
      Feint: Offer your head, then dodge the callipers
      Perception: Spot a second door behind the jars
      Knowledge (nature): Expose his mermaid as half a cod
      Reposition: Lug the mummy out of the doorway
      Appraise: Price a fossil and send him for his ledger
      Will: Push past the mummy, though it sighs
      Stealth: Freeze among the exhibits, then slip off
    delay: The collector ties a label to you and looks for a shelf
    trap: {name: Falling narwhal tusk, against: ac, damage: piercing}
  - name: Guest Corridor
    area: upper floors
    where: in the guest corridor
    tone: light
    text: Thirty bedroom doors line the corridor, with boots outside each. Every guest is listening, and none is in the right room.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Thunder past all thirty doors, Outrun the scandal]
    approaches:
      Fortitude: Keep your wind to the last bedroom
      Acrobatics: Hurdle thirty pairs of boots
      Perception: Spot the handle that is turning
      Knowledge (nobility): Know by the boots who dare not look out
      Bluff: Cry that a husband is home early
  - name: The Servants’ Garrets
    area: upper floors
    where: along the servants’ garrets
    text: A bare passage runs under the roof from one wing to the other. Tie beams cross it at head height, and boxes line the walls.
    covers: [cluttered, crowded, closed]
    types: [dead-sprint]
    sprint: [Pound along the bare boards, Sprint from beam to beam]
    approaches:
      Fortitude: Run the whole wing bent double
      Acrobatics: Hurdle the servants’ boxes
      Perception: Spot the beam that hangs lowest
      Knowledge (engineering): Work out the spacing of the beams
      Intimidate: Shout the servants back into their rooms
  - name: Minstrels’ Gallery
    area: upper floors
    where: in the minstrels’ gallery
    tone: light
    text: Twelve musicians play on a shelf meant for five. Bows jab, a sackbut shoots in and out, and the rail is the only free space.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Spring along the rail
      Climb: Hang off the front and shuffle along
      Perception: Hear the breath before the sackbut’s entry
      Escape Artist: Thread through the viols
      Reflex: Duck the sackbut
      Steal: Whisk away the music and stop the band
      Bluff: Say that the beer has come
      Perform (percussion): Seize the drum and march them out
      Linguistics: Read ahead in the score for a rest
    delay: You are wearing the bass viol
    trap: {name: Sackbut at full stretch, against: ac, damage: bludgeoning}
  - name: Linen Cupboard
    area: upper floors
    where: in the linen cupboard
    tone: light
    levels: [1, 10]
    text: Shelves of pillows lead to a small back door. Nine house guests are in here playing sardines, and a colonel says to shush.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Be the slipperiest sardine
      Climb: Clamber along the top shelf
      Bull Rush: Push until they pop out at the back
      Perception: Feel for the handle among the knees
      Bluff: Whisper that the seeker has given up
      Dirty Trick: Slip a pillowcase over the colonel
      Fortitude: Endure the camphor and the elbows
      Perform (act): Play the seeker, and cry “Found you!”
      Knowledge (nobility): Cite the house rule that ends the game
    delay: Three more players get in behind you
    trap: {name: Flatiron on the top shelf, against: reflex, damage: bludgeoning}

  # Service rooms
  - name: Palace Kitchens
    area: service rooms
    where: in the kitchens
    text: An ox turns before a wall of fire. Scullions haul boiling pans down the one aisle, and the flagstones swim with grease.
    covers: [cluttered, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Vault the long table
      Overrun: Barge through the scullions
      Escape Artist: Squeeze between the ox and the wall
      Perception: Spot the serving hatch through the smoke
      Fortitude: Bear the heat and pass next to the fire
      Reflex: Dodge a slopping pan
      Strength: Swing the spit out of the way
      Bluff: Cry that the chimney is alight
      Knowledge (engineering): Work out how to stop the spit’s chain
      Disguise: Grab an apron and pass as a scullion
      Survival: Tread where ash has dulled the grease
    delay: You go down on the grease beside the fire
    trap: {name: Toppling stockpot, against: reflex, damage: fire}
  - name: Guardroom
    area: service rooms
    where: in the guardroom
    text: The household guard are snatching pikes from the racks. Behind them is a locked grille, and the sergeant has the key.
    covers: [default, closed]
    types: [standard, complex]
    finish: Past this locked grille is the postern, and the open road. The guard are snatching up pikes, and the sergeant has the key.
    way_out: the grille
    getaway:
      - $who breaks through the guards before they can form.
      - The sergeant goes down, and $who is at the grille.
      - $who is through to the waist, with the postern just beyond.
    approaches:
      Overrun: Break through before they form a line
      Perception: Spot the spare key behind the racks
      Escape Artist: Squeeze between the bars
      Steal: Have the key off the sergeant’s belt
      Intimidate: Bark at the guards to stand fast
      Disable Device: Pick the lock of the grille
      Reflex: Twist away from a pike thrust
      Stealth: Slip behind the racks in the confusion
      Knowledge (nobility): Cite an order that outranks the sergeant
    delay: Two pikes cross and pin you to the wall
    trap: {name: Toppling rack of pikes, against: ac, damage: piercing}
  - name: Laundry
    area: service rooms
    where: in the laundry
    text: Wet sheets hang in ranks between boiling coppers, and the steam stings with lye. Laundresses crank a great mangle in the aisle.
    covers: [cluttered, crowded]
    types: [standard, complex]
    finish: Past the wet sheets, the boiling coppers and the laundresses’ mangle, a chute drops to a cart that is just pulling away.
    way_out: the linen chute
    getaway:
      - $who plunges through the last rank of sheets.
      - The lid of the chute bangs up. Below, the cart starts to roll.
      - $who is head first in the chute, and sliding.
    approaches:
      Acrobatics: Skip along the rims of the coppers
      Overrun: Tear straight through the wet sheets
      Perception: Look under the sheets for a clear aisle
      Strength: Drag the mangle out of the aisle
      Fortitude: Push on through the lye and steam
      Diplomacy: Ask the laundresses to stop the crank
      Stealth: Pass the laundresses under cover of steam
      Knowledge (engineering): Work out which lever parts the rollers
      Disguise: Hoist a basket and pass as a servant
    delay: A scalding sheet wraps itself round you
    trap: {name: Rollers of the mangle, against: reflex, damage: bludgeoning}
  - name: Servants’ Stair
    area: service rooms
    where: on the servants’ stair
    text: A steep, unlit spiral has only a rope for a rail. Servants are coming the other way with scuttles of live coals.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Go hand over hand along the rope
      Escape Artist: Flatten yourself and squeeze past
      Bull Rush: Drive the servants back to the landing
      Perception: Listen for a gap between their footsteps
      Knowledge (local): Recall the servants’ call for right of way
      Reflex: Dodge a spill of live coals
      Intimidate: Order them all against the wall
      Reposition: Swing each servant round behind you
      Disguise: Take up a scuttle and pass as one of them
      Constitution: Bear the hot scuttles and press by
    delay: A worn step throws you against the wall
    trap: {name: Dropped coal scuttle, against: ac, damage: bludgeoning}
    twist: {kind: setback, text: You fall a whole turn and out through the wrong door}
  - name: The Lamp Room
    area: service rooms
    where: in the lamp room
    text: A cask has split, and lamp oil covers the floor between the racks. A boy stands frozen in the middle, holding a lighted taper.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Glide across the oil without a stumble
      Climb: Go along the racks, clear of the floor
      Perception: Spot the ridge of dry flagstones
      Strength: Tip the sand bin across the oil
      Diplomacy: Talk the boy into keeping still
      Sleight of Hand: Whisk the taper from his hand
      Fortitude: Bear the fumes without a cough
      Knowledge (engineering): Work out which way the floor drains
      Heal: Steady the boy before he faints
    delay: You fall full length in the oil
    trap: {name: Flash of burning oil, against: reflex, damage: fire}
  - name: Dumb Waiter
    area: service rooms
    where: at the dumb waiter
    tone: light
    levels: [1, 10]
    text: The way on is a shaft, a rope and a box built for a goose. There is a trifle in it. A pantry boy has his hand on the brake.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Climb: Swarm along the rope and ignore the box
      Escape Artist: Fold yourself in beside the trifle
      Perception: Spot the rungs at the back of the shaft
      Strength: Haul yourself along, box and all
      Disable Device: Knock off the brake
      Diplomacy: Go halves on the trifle for a lift
      Knowledge (engineering): Reckon the counterweight
      Constitution: Bear the cramp for three floors
      Perform (act): Ring and call for pudding like his lordship
    delay: You stick between floors, in custard
    trap: {name: Dropping counterweight, against: reflex, damage: bludgeoning}
    twist: {kind: setback, text: The rope runs out and serves you on the wrong floor}
  - name: Larder
    area: service rooms
    where: in the larder
    tone: light
    levels: [1, 10]
    text: Hams and very ripe pheasants hang thick above the cheeses. The far hatch is tiny and latched, and a huge cat sits in front of it.
    covers: [cluttered, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Wriggle out by the hatch
      Climb: Go along the meat hooks
      Perception: Spot the tradesman’s door behind the hams
      Fortitude: Press on through the reek of pheasant
      Strength: Bowl a cheese ahead of you
      Intimidate: Hiss louder than the cat
      Handle Animal: Move the cat with a kipper
      Knowledge (nature): Know the one place where a cat likes a rub
      Survival: Follow the mouse run to the way out
    domestic: true
    delay: You put your foot in a raised pie and it comes along
    trap: {name: Swinging side of bacon, against: ac, damage: bludgeoning}
  - name: Servants’ Hall
    area: service rooms
    where: in the servants’ hall
    tone: light
    levels: [1, 10]
    text: Forty servants sit at dinner in strict order, under a wall of bells on wires. The steward rises to ask what you mean by it.
    covers: [default, crowded]
    types: [standard, complex]
    approaches:
      Acrobatics: Run along the back of the bench
      Bull Rush: Shove the steward back into his chair
      Knowledge (nobility): Recall whose valet outranks the steward
      Perception: See who is rung for and follow them out
      Bluff: Say that the master is home early
      Disable Device: Cross the wires and ring every bell
      Will: Bear the steward’s stare and walk on
      Disguise: Pass for a visitor’s valet
      Stealth: Slip by while their eyes are shut for grace
    delay: The steward demands your references
    trap: {name: Whipping bell wire, against: ac, damage: slashing}
  - name: Butler’s Pantry
    area: service rooms
    where: in the butler’s pantry
    tone: light
    levels: [1, 10]
    text: The family silver is out for counting, in teetering stacks. Three footmen polish elbow to elbow, and the far door is locked.
    covers: [crowded, closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Slide behind the elbows
      Overrun: Crash through with a noise like a belfry
      Perception: Spot the one stack that is not teetering
      Disable Device: Pick the lock with a pickle fork
      Dirty Trick: Flick a rag over a footman’s eyes
      Bluff: Say that you saw a spoon on the stairs
      Appraise: Show them that it is all tin
      Sleight of Hand: Palm the key from among the teaspoons
      Reflex: Dodge a cascade of salvers
    delay: You are made to turn out your pockets
    trap: {name: Canteen of fish knives, against: ac, damage: piercing}
  - name: Tradesmen’s Entrance
    area: service rooms
    where: in the tradesmen’s passage
    tone: light
    levels: [1, 10]
    text: A straight stone passage is lined with hampers and grocers. Some have been waiting to be paid since the old lord’s time.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Go by in a flurry of invoices, Sprint past the whole queue]
    approaches:
      Fortitude: Run on past the fishmonger’s hamper
      Acrobatics: Hurdle the hampers
      Perception: Spot the eggs in time
      Sense Motive: Pick the grocer who means to grab you
      Bluff: Cry that bills are being paid upstairs
  - name: Staff on Parade
    area: service rooms
    where: between two ranks of servants
    tone: light
    levels: [1, 10]
    text: The whole household lines the passage for inspection, from steward to boot boy, with their pails before them. None dares move.
    covers: [cluttered, crowded]
    types: [dead-sprint]
    sprint: [Sprint down the line of aprons, Pass the whole staff in one burst]
    approaches:
      Fortitude: Bear the fumes of starch and polish
      Acrobatics: Hurdle the pails and the curtsies
      Perception: Spot the one foot that is out of line
      Knowledge (nobility): Know that the way out is at the humble end
      Intimidate: Bark at them to breathe in

  # Cellars
  - name: Wine Cellar
    area: cellars
    where: in the wine cellar
    text: Great casks fill the dark vault, stacked on rotten chocks. One has burst, and the fumes are thick enough to dim a candle.
    covers: [cluttered, closed]
    types: [standard, complex]
    finish: Beyond the stacked casks and the fumes of spilt wine, a bolted barrel hatch opens on the lane outside.
    way_out: the barrel hatch
    getaway:
      - $who climbs the casks towards the hatch.
      - One bolt gives way, and the hatch jumps in its frame.
      - The hatch is up, and $who is half out in the lane.
    approaches:
      Climb: Scramble over the stacked casks
      Escape Artist: Slither between two casks
      Perception: Make out the gangway in the dark
      Reflex: Leap clear as a chock gives way
      Strength: Roll a full cask aside
      Fortitude: Keep a clear head in the fumes
      Appraise: Tell the sound casks from the rotten
      Survival: Follow the draught of clean air
      Knowledge (engineering): Work out which chock holds the stack
    delay: The fumes send you reeling into the casks
    trap: {name: Runaway hogshead, against: reflex, damage: bludgeoning}
  - name: Strongroom
    area: cellars
    where: in the strongroom
    text: The way lies through two iron gates, with coffers stacked between. Wires cross the floor, and a warded stone lion watches them.
    covers: [closed]
    types: [standard, complex]
    approaches:
      Escape Artist: Squeeze between the bars of each gate
      Perception: Catch the glint of each wire
      Climb: Cross on top of the coffers
      Disable Device: Pick the locks of both gates
      Strength: Bend the bars apart
      Bluff: Tell the lion that its master sent you
      Knowledge (arcana): Put the lion’s ward to sleep
      Will: Hold firm under the lion’s stare
      Stealth: Keep a coffer between you and the lion
    delay: A gate slams shut in front of you
    trap: {name: Darts from the keyhole, against: ac, damage: piercing}
  - name: Coal Hole
    area: cellars
    where: in the coal hole
    text: A black slope of coal fills the vault almost to the roof. More is roaring down the chute, and the dust is blinding.
    covers: [cluttered, closed]
    types: [standard, complex]
    finish: A slope of coal climbs to a chute, and its lid is open to the lane. A load is roaring down, and the dust is blinding.
    way_out: the coal chute
    getaway:
      - $who starts up the sliding coal.
      - The roar stops. The carter has turned for another sack.
      - $who is in the chute, and almost at the lid.
    approaches:
      Climb: Scramble over the sliding coal
      Escape Artist: Worm along under the roof
      Perception: Listen for the pause between sacks
      Reflex: Dodge the coal as it bounds down
      Strength: Dig through with a coal shovel
      Diplomacy: Call up to the carter to hold off
      Constitution: Choke down the dust and scramble
      Knowledge (engineering): Judge where the heap has settled
      Survival: Find firm footing in the packed slack
    delay: The coal slides and buries you to the waist
    trap: {name: Hundredweight of coal, against: reflex, damage: bludgeoning}
  - name: The Family Crypt
    area: cellars
    where: in the family crypt
    text: Lead coffins are shelved to the roof, and some have slid across the aisle. One has been opened from the inside.
    covers: [cluttered, crowded, closed]
    types: [standard, complex]
    approaches:
      Climb: Clamber along the coffin shelves
      Escape Artist: Crawl under the fallen coffins
      Perception: Hear where the thing is breathing
      Strength: Drag a lead coffin out of the aisle
      Intimidate: Order the dead back to its box
      Will: Pass the open coffin without faltering
      Knowledge (religion): Know the prayer that holds the dead still
      Linguistics: Read the epitaphs for the builder’s door
      Stealth: Creep by without the dead hearing
    delay: A grey hand grips your ankle
    trap: {name: Sliding lead coffin, against: reflex, damage: bludgeoning}
  - name: The Ice Cellar
    area: cellars
    where: in the ice cellar
    text: Blocks of lake ice are stacked in straw round a deep, black drain. A hook swings from the hoist, and every surface is glazed.
    covers: [default, cluttered, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Slide round the lip of the drain
      Climb: Go over the blocks with the hook
      Perception: Spot where straw gives a footing
      Strength: Shove a block across the drain
      Fortitude: Bear the cold and crawl over the ice
      Reflex: Dodge a block as it slides loose
      Knowledge (engineering): Work out how to swing the hoist across
      Survival: Tell the sound ice from the rotten
      Craft (ropes): Twist straw into grips for your boots
    delay: You slide to the very lip of the drain
    trap: {name: Sliding block of ice, against: reflex, damage: cold}
  - name: The Founder’s Bargain
    area: cellars
    where: in the vault of the bound devil
    levels: [8, 20]
    text: The devil that made the family’s fortune is chained here, waist deep in molten gold. The runes on its chains are going out.
    covers: [default, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the runnels of molten gold
      Climb: Cross above the gold on a chain
      Perception: See which chains still hold it back
      Strength: Haul a chain tight and drag it aside
      Bluff: Claim that you come to renew the bargain
      Will: Refuse the fortune that it offers
      Fortitude: Bear the heat of the gold
      Knowledge (planes): Know the clause that it cannot break
      Spellcraft: Rekindle a dying rune
      Stealth: Pass behind it while it strains
    delay: It names your price, and you stop to listen
    trap: {name: Wave of molten gold, against: reflex, damage: fire}
  - name: The Roots of the House
    area: cellars
    where: among the failing foundations
    levels: [8, 20]
    text: The stone giants who carry the house on their backs have woken. One is setting down its load, and the vaults are splitting.
    covers: [default, cluttered, closed]
    types: [standard, complex]
    approaches:
      Acrobatics: Leap the cracks as they open
      Escape Artist: Slide beneath a sinking arch
      Perception: See which giant is still holding firm
      Strength: Take an arch’s weight for one breath
      Diplomacy: Persuade the giant to bear it a while yet
      Reflex: Dive from under a falling vault
      Knowledge (engineering): Work out where the load will shift
      Linguistics: Read the terms cut into its collar
      Survival: Read the falling dust for the next collapse
    delay: A fall of stone walls you in
    trap: {name: Falling vault, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: "A second giant lets go, and the vaults come down"}
  - name: Kitchen Tunnel
    area: cellars
    where: in the service tunnel
    text: A tiled tunnel runs a furlong under the house, from wing to wing. Trolley rails line its floor, and hot pipes its roof.
    covers: [crowded, closed]
    types: [dead-sprint]
    sprint: [Pound along between the rails, Sprint for the lamp at the far end]
    approaches:
      Fortitude: Bear the heat under the pipes
      Acrobatics: Vault a standing trolley
      Perception: Hear a trolley coming along the rails
      Knowledge (engineering): Tell from the pipes which wing is nearest
      Intimidate: Bellow ahead for the trolleys to stop
  - name: Skittle Alley
    area: cellars
    where: in the skittle alley
    tone: light
    text: The late duke had this lane dug under the house, so as not to hear the duchess. The boards are dead true.
    covers: [default, cluttered]
    types: [dead-sprint]
    sprint: [Sprint straight down the middle, Take all nine pins with you]
    approaches:
      Fortitude: Run on with a barked shin
      Acrobatics: Hop a rolling ball
      Perception: Spot the polished patch in time
      Appraise: Pick the boards that have kept their grip
      Perform (oratory): Call the score to spur the others
