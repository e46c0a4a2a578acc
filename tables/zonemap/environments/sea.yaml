# A chase under sail: a harbour, the coast, tidal marshes, reefs and the open sea. Nobody leaves the ship.
# docs/tables.md explains the keys.
name: Sea
rides: [ship]
areas: {harbour: [coast], coast: [marshes, reefs, open sea], reefs: [open sea]}
begins: [harbour, coast, marshes, reefs, open sea]
way_out: a bank of mist
getaway:
  - $who alters course for a bank of mist lying low on the water.
  - The mist takes the hull, and begins to climb the mast.
  - A pennant shows above the white, and is fading.
temptations:
  - text: A man clings to a hatch cover, too weak to call out.
    ending: He is a pilot, and was put overboard for what he knows. He draws the party a channel that is on no chart.
    areas: [harbour, coast, marshes, reefs, open sea]
  - text: A sealed dispatch case bobs by, just within a boathook’s reach.
    ending: It holds the navy’s private signals for the rest of the year. The admiral will give a good deal to have them back.
    areas: [harbour, coast, reefs, open sea]
  - text: A child drifts past, alone in a boat with no oars.
    ending: Her father builds the fastest hulls on this coast. The party will never pay for a refit again.
    areas: [harbour, coast, marshes]
  - text: A line of kegs floats by, roped to a smuggler’s marker.
    ending: Under the brandy in the last keg is a list of the customs officers who have been paid, and how much.
    areas: [harbour, coast, marshes]
  - text: A drowned officer floats past with a key chained to his wrist.
    ending: His widow is thankful to know. The key opens his sea chest, and she wants the party to have the charts in it.
    areas: [coast, reefs, open sea]
  - text: A merrow is tangled in a drifting net, and barely moving.
    ending: She leaves a shell on the deck. Blown over salt water, it will bring her whole clan, once.
    areas: [coast, reefs, open sea]
  - text: A little raft drifts by, bearing a lit lamp and a jade mask.
    ending: The mask was meant for the river god. Whoever wears it can see the bottom through any water.
    areas: [marshes]
  - text: A grey lump of ambergris rolls by, as big as a man’s head.
    ending: The queen’s perfumer pays in gold, and lets slip who has been buying a scent that hides poison.
    areas: [reefs, open sea]
  - text: A ship’s cat sails by on a cheese, with great dignity.
    ending: The cat takes over the best berth. It always goes below exactly one hour before bad weather.
    areas: [harbour, coast, marshes]
    tone: light
  - text: A bottle floats past. The note inside is addressed to you.
    ending: It is in the finder’s own writing, is dated next year, and says only “Not the oysters.” This proves to be sound.
    areas: [harbour, coast, marshes, reefs, open sea]
    tone: light
  - text: A parrot lands on the rail and begins reciting bearings.
    ending: The bearings lead to a buried chest. The parrot wants a third.
    areas: [marshes, reefs, coast]
    tone: light
    levels: [1, 12]
  - text: A stoppered brass jar drifts by, and the water boils round it.
    ending: A marid has been inside for nine centuries. It grants the party one wind, of any strength, on any day they name.
    areas: [coast, marshes, reefs, open sea]
    levels: [8, 20]
obstacles:
  - name: The Closing Boom
    area: harbour
    where: at the harbour boom
    text: Soldiers tramp round a capstan, and a boom of spiked logs crawls across the channel. A guard boat waits in the gap.
    finish: Soldiers winch a boom of spiked logs across the channel, past a waiting guard boat. Once shut, it stays shut for a day.
    way_out: the gap in the boom
    getaway:
      - $who puts the helm over and runs for the gap.
      - The capstan clanks on. The gap is three ships wide, then two.
      - Spikes are peeling the paint from a hull that is almost through.
    ship:
      driver:
        Will: Hold her at the gap as it narrows
        Strength: Wrench her stern clear of the last log
        Profession (sailor): Shoot the gap with a foot to spare
      lookout:
        Perception: Spot a log that rides low enough to cross
        Knowledge (engineering): Reckon the boom’s pace from its gearing
      defence:
        Bluff: Shout a false order to halt the capstan
        Bull Rush: Boom the guard boat off with a sweep
      repairs:
        Acrobatics: Spring out and free a spiked sheet
        Climb: Go aloft and shake out the topsail
    delay: A spike bites the hull and must be levered out
    trap: {name: Spiked boom log, against: ac, damage: piercing}
  - name: Saint Orrin’s Battery
    area: harbour
    where: under the guns of the harbour fort
    text: The fort fires on any ship that fails to give the signal. Flags climb its mast, and a gunner blows on his match.
    finish: The fort’s gunners let one ship by for each signal on their mast, and fire on the next. Past them lies sheltered water.
    way_out: the fort’s guns
    getaway:
      - $who runs in under the fort with flags going up.
      - The fort dips its ensign. Its guns swing round to cover the wake.
      - An officer raises his sword, ready for whatever comes next.
    ship:
      driver:
        Feint: Show the gunners one tack, take the other
        Reflex: Jink as the smoke leaves the muzzle
      lookout:
        Linguistics: Puzzle out the signal on the fort’s mast
        Perception: See which gun is still being loaded
      defence:
        Disguise: Stand at the rail as a king’s officer
        Sleight of Hand: Whisk up a copy of the fort’s own flags
      repairs:
        Strength: Ram a plug into a shot hole
        Climb: Swarm up and catch a shot-away stay
        Craft (rope): Splice the halyard that a ball has cut
    delay: A warning shot drops half the harbour on deck
    trap: {name: Red-hot shot, against: reflex, damage: fire}
  - name: The Crowded Anchorage
    area: harbour
    where: among the anchored merchantmen
    text: Eighty merchantmen swing to their cables, yardarm to yardarm. Their crews line the rails with axes, ready to cut you free.
    ship:
      driver:
        Survival: Read how the tide will swing each hull
        Reflex: Sheer away from a swinging stern
        Profession (sailor): Tack in a berth meant for one ship
      lookout:
        Perception: Spot a cable lying just under water
        Knowledge (local): Recall the lane kept clear by port law
      defence:
        Diplomacy: Persuade a mate to slacken his cable
        Reposition: Shove a bowsprit out of your shrouds
      repairs:
        Acrobatics: Run out along the yard to unhook it
        Strength: Brace the yards round to slip between
    delay: Your keel rides up on a cable and hangs there
    trap: {name: Cable snapping taut, against: reflex, damage: bludgeoning}
  - name: The Burning Oil Ship
    area: harbour
    where: beside a burning oil ship
    text: An oil ship has burned through her moorings. Blazing casks bob across the basin, and her crew are in the water among them.
    ship:
      driver:
        Fortitude: Keep the helm while its paint blisters
        Survival: Work round to windward of the flames
      lookout:
        Perception: Find dark water between the slicks
        Knowledge (engineering): Judge which way her mainmast will fall
      defence:
        Bull Rush: Pole a blazing cask off the bow
        Diplomacy: Rally the swimmers to clear your path
      repairs:
        Climb: Carry wet blankets up to the topsail
        Sleight of Hand: Pluck burning scraps from the canvas
    delay: The jib catches, and has to be cut down
    trap: {name: Bursting oil cask, against: reflex, damage: fire}
    twist: {kind: collapse, text: 'Her mainmast falls, and lays a wall of fire across the basin'}
  - name: The Quarantine Ground
    area: harbour
    where: among the plague ships
    text: Plague ships lie under yellow flags, wreathed in sulphur smoke. A boatload of the sick has slipped its guard and pulls for you.
    finish: Sulphur smoke hides the plague ships and their boatloads of sick. No pilot will follow a vessel in among the yellow flags.
    way_out: the yellow flags
    getaway:
      - $who runs up a yellow flag and turns for the smoke.
      - The plague ships close in on either hand, and the hull grows dim.
      - Only a topmast shows, one among forty.
    ship:
      driver:
        Fortitude: Steer on through the choking sulphur
        Will: Pass close under a ship full of corpses
      lookout:
        Linguistics: Read from the flags which berths are empty
        Perception: Hear a ship’s bell ahead in the smoke
      defence:
        Heal: Call out a treatment that turns them back
        Dirty Trick: Flick their line off your cleat
      repairs:
        Climb: Set the topsail above the smoke
        Strength: Haul a fouled fever tent off the boom
    delay: The sick hook on, and beg to be taken anywhere
    trap: {name: Spilled sulphur pan, against: reflex, damage: fire}
  - name: The Lifting Bridge
    area: harbour
    where: at the lifting bridge
    text: A bridge joins the two halves of the port. Its leaves are coming down, and the keeper has a line of wagons to think of.
    finish: The keeper is lowering the bridge for a line of wagons. Beyond it lie a hundred basins, and no mast can follow for an hour.
    way_out: the lifting bridge
    getaway:
      - $who crowds on sail and aims between the bridge towers.
      - Chains rumble. The two leaves are leaning in over the channel.
      - A masthead scrapes through, and its pennant is torn away.
    ship:
      driver:
        Will: Aim the mast at a closing strip of sky
        Strength: Hold her straight in the rush of the piers
      lookout:
        Perception: Pick the leaf that lags behind
        Knowledge (local): Recall the horn call that stops the bridge
      defence:
        Diplomacy: Beg the keeper for ten more heartbeats
        Intimidate: Scare the wagoners back from the brink
      repairs:
        Disable Device: Slip the pin and drop the topmast
        Climb: Go up and fend the mast off the girders
        Profession (sailor): Heel her over to lower the masthead
    delay: The masthead wedges under a leaf
    trap: {name: Falling topmast, against: reflex, damage: bludgeoning}
  - name: The Convict Hulks
    area: harbour
    where: alongside the convict hulks
    text: Mastless warships lie chained in a row, with arms reaching from every port. Convicts crouch on the rail above, ready to jump.
    ship:
      driver:
        Survival: Catch the gusts between the hulks
        Reflex: Swerve as a convict leaps for the deck
        Profession (sailor): Carry her way through the dead air
      lookout:
        Perception: See where the mooring chain sags deepest
        Linguistics: Read the depths daubed on their sterns
      defence:
        Sense Motive: Pick out the man who means to jump
        Trip: Tip a leaper straight over the far rail
      repairs:
        Sleight of Hand: Twitch a sheet out of grasping hands
        Climb: Clear the yard from a barred gunport
    delay: Twenty hands take hold of the rigging
    trap: {name: Swung leg iron, against: ac, damage: bludgeoning}
  - name: Galleys at Ramming Drill
    area: harbour
    where: among the war galleys
    text: Six war galleys charge across the basin at a target raft, oars flashing to the drum. Your course lies between rams and raft.
    ship:
      driver:
        Reflex: Spin the wheel as a bronze ram comes on
        Feint: Fake a turn to make a galley check
      lookout:
        Knowledge (history): Recall the next move in the old drill book
        Perception: Hear which drum is slowing
      defence:
        Perform (percussion): Beat the stroke for backing water
        Bull Rush: Shove the splintered raft off your bow
      repairs:
        Acrobatics: Hurdle a sweeping oar to reach the sheet
        Strength: Wedge a spar against the sprung planks
        Craft (carpentry): Patch the seam that a ram has grazed
    delay: A bank of oars comes down across the foredeck
    trap: {name: Shattering oar, against: ac, damage: piercing}
  - name: The Blockships
    area: harbour
    where: over the sunken blockships
    text: Ships were sunk here to stop an invasion. Their masts stand out of the channel like stakes, and salvagers work from rafts.
    ship:
      driver:
        Survival: Steer by the swirls above the wrecks
        Strength: Drag the rudder free of drowned rigging
      lookout:
        Knowledge (history): Recall the gap that the defenders left
        Perception: Glimpse a deck just under the keel
      defence:
        Diplomacy: Get the salvagers to warp a raft aside
        Reposition: Lever a leaning mast out of the way
      repairs:
        Escape Artist: Worm under the ballast to stop a leak
        Fortitude: Pump until the scraped bilge sucks dry
    delay: The keel grinds to a stop on a sunken deck
    trap: {name: Iron-shod stake, against: ac, damage: piercing}
  - name: The Masting Sheers
    area: harbour
    where: under the dockyard sheers
    text: A towering crane holds a warship’s mainmast out over the channel. One guy has parted, and the riggers are losing the other.
    ship:
      driver:
        Reflex: Dart under as the great mast swings away
        Will: Keep your eyes off the weight overhead
      lookout:
        Knowledge (engineering): Work out where the load must come down
        Appraise: Judge how long that hawser will last
      defence:
        Intimidate: Bellow the riggers back to their rope
        Bull Rush: Heave a fallen spar off the foredeck
      repairs:
        Perception: Spot the loose guy about to snare you
        Acrobatics: Leap for the guy and flip it clear
    delay: The trailing guy wraps itself round your mast
    trap: {name: Plunging tackle block, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: 'The sheers buckle, and crane and mast come down across the channel'}
  - name: Swimming the Cattle
    area: harbour
    where: among the swimming cattle
    tone: light
    levels: [1, 10]
    text: A cattle ship is unloading by the cheap method. Two hundred cows swim for the quay, and the bull has taken against your rudder.
    ship:
      driver:
        Strength: Win the rudder back from the bull
        Reflex: Swerve as another cow drops from above
      lookout:
        Perception: Spot a gap in the field of horns
        Knowledge (nature): Know which old cow the rest will follow
      defence:
        Handle Animal: Lure the herd aside with ship’s biscuit
        Diplomacy: Talk the drover into waiting a moment
      repairs:
        Sleight of Hand: Flip the jib sheet off a passing horn
        Craft (carpentry): Bung a hole the size of a horn
        Fortitude: Pump out what the cattle ship let fall
    delay: A cow gets both forelegs over the rail
    trap: {name: Indignant bull, against: ac, damage: piercing}
  - name: The Bronze Warden
    area: harbour
    where: at the feet of the Bronze Warden
    levels: [8, 20]
    text: A bronze colossus bestrides the channel. The runes on its shins have lit, and it is stooping to pick ships out of the water.
    finish: The bronze colossus is stooping, runes alight, to bar the channel with its hands. What passes its feet first is safe.
    way_out: the Warden’s feet
    getaway:
      - $who steers for the gap between the bronze ankles.
      - The colossus bends, and its shadow covers the whole channel.
      - Fingers as long as masts dip into the wake and begin to close.
    ship:
      driver:
        Reflex: Slip between its closing fingers
        Will: Sail straight at the descending hand
      lookout:
        Knowledge (arcana): Find the rune that guides its eyes
        Perception: Hear which shoulder is about to move
      defence:
        Bluff: Hail it in the name of its dead king
        Stealth: Hide every gleam that might draw its eye
      repairs:
        Strength: Tear the mainsail out of its grip
        Climb: Re-reeve the stays that its thumb broke
    delay: It lifts the ship by the mast and studies her
    trap: {name: Bronze fist, against: ac, damage: bludgeoning}
  - name: The King’s Fairway
    area: harbour
    where: in the buoyed fairway
    text: A mile of dredged water runs straight between red buoys. The wind is fair, and only a pilot gig is crossing.
    types: [dead-sprint]
    ship:
      driver:
        Strength: Hold her down as she heels to the breeze
        Survival: Keep to the thread of the current
        Profession (sailor): Shave every buoy by an oar’s length
      lookout:
        Linguistics: Read the depths cut on the buoys
        Perception: See the next gust darken the fairway
      defence:
        Intimidate: Roar the pilot gig out of your road
        Diplomacy: Ask the pilot for the fastest side
      repairs:
        Acrobatics: Skip along the boom to free the clew
        Fortitude: Sweat up the halyards for a whole mile
  - name: Along the Grain Quays
    area: harbour
    where: off the grain quays
    text: Empty berths slide past under a cliff of granaries. Gusts burst from every alley, and dockers coil lines on the edge.
    types: [dead-sprint]
    ship:
      driver:
        Reflex: Meet each gust as it leaves its alley
        Will: Skim the quay wall without flinching
      lookout:
        Perception: Watch the chaff for the coming gust
        Knowledge (local): Recall which berths were dredged
      defence:
        Diplomacy: Call on the dockers to lift their lines
        Bull Rush: Thrust a loose fender log off the bow
      repairs:
        Climb: Set a sail high enough to top the roofs
        Sleight of Hand: Slip and catch the sheet at every alley
  - name: The Widow’s Race
    area: coast
    where: in the tide race off the headland
    text: The whole tide pours round one headland in standing waves as tall as a house. A broken fishing boat tumbles among them.
    finish: The tide race is building, and tossing a broken boat about. A ship that enters now will be ten miles off within the hour.
    way_out: the tide race
    getaway:
      - $who edges toward the line where the water starts to leap.
      - The race takes hold of the bow and swings it.
      - The hull is flying away, faster than any wind could drive it.
    ship:
      driver:
        Strength: Pin the wheel as the eddies wrench it
        Survival: Ride the smooth tongue between the waves
        Profession (sailor): Take each overfall square on the bow
      lookout:
        Knowledge (geography): Know the slack strip under the headland
        Perception: Mark the wave that is about to break
      defence:
        Reflex: Duck the wreck’s mast and fend it off
        Bull Rush: Ram the broken boat clear with a spar
      repairs:
        Disable Device: Free the pump’s jammed valve
        Knowledge (engineering): Shore the hatch where it will give first
    delay: An eddy spins the ship twice round
    trap: {name: Standing wave, against: reflex, damage: bludgeoning}
  - name: The Needle’s Eye
    area: coast
    where: at the great sea arch
    text: The sea has bored an arch through the cape, barely higher than your mast. Swells fill it, and cormorants pour from the roof.
    finish: Swells heave through an arch in the cape, under clouds of cormorants. The way round is twenty miles, and the tide is rising.
    way_out: the sea arch
    getaway:
      - $who lines up on the arch and waits for a trough.
      - The bow slides into the shadow of the rock.
      - A masthead strikes sparks from the roof, with open water just ahead.
    ship:
      driver:
        Survival: Enter in the trough of the swell
        Will: Hold your line in the booming dark
      lookout:
        Perception: Find the highest part of the roof
        Knowledge (nature): Tell from the weed how high the swell lifts
      defence:
        Handle Animal: Drive the cormorants off the helmsman
        Bull Rush: Fend her off the wall with an oar
      repairs:
        Disable Device: Knock out the fid and house the topmast
        Acrobatics: Swing across and drag the yard inboard
    delay: The backwash spits the ship out stern first
    trap: {name: Rock scraped from the roof, against: reflex, damage: bludgeoning}
  - name: Wreckers’ Point
    area: coast
    where: off Wreckers’ Point
    text: Two beacons smoke on the point, and only one marks the channel. Villagers wait in the surf with carts and long hooks.
    ship:
      driver:
        Knowledge (geography): Know how a channel bends at such a point
        Reflex: Claw off as the rocks show under the bow
      lookout:
        Appraise: Tell the mason’s beacon from the sham
        Sense Motive: See where the villagers expect the wreck
      defence:
        Intimidate: Promise the wreckers a rope apiece
        Steal: Snatch a long hook as it reaches the rail
      repairs:
        Perception: Hear where the water is coming in
        Strength: Haul the sheets flat to clear the point
    delay: A dozen hooks drag the bow toward the beach
    trap: {name: Wrecker’s hook, against: ac, damage: piercing}
  - name: The Tunny Nets
    area: coast
    where: among the tunny nets
    text: Miles of net run out from the shore. In the last pen the sea boils with giant fish, and men with gaffs stand in a ring of boats.
    ship:
      driver:
        Survival: Cross where the current drags the net under
        Strength: Tear the rudder out of the meshes
      lookout:
        Linguistics: Read the marks that show the net’s gate
        Perception: Trace the line of corks through the chop
      defence:
        Diplomacy: Get the net master to lower a panel
        Reflex: Dodge a leaping tunny and tip it back
      repairs:
        Escape Artist: Wriggle half out of a port to cut twine
        Climb: Go down the bobstay and lift the headrope
    delay: The ship drags an acre of net and slowly stops
    trap: {name: Thrown gaff, against: ac, damage: piercing}
  - name: The Lee Shore
    area: coast
    where: off a lee shore
    text: Wind and swell are setting you into a bay of black cliffs. The last ship caught here is coming out on the backwash, in pieces.
    ship:
      driver:
        Will: Stand on to the very edge of the surf
        Survival: Use the backwash to push her head round
        Profession (sailor): Drop an anchor and spin her on it
      lookout:
        Knowledge (nature): Foretell the wind’s shift from the scud
        Knowledge (geography): Know which horn of the bay runs deep
      defence:
        Perception: Spot her mainmast lancing out of a wave
        Bull Rush: Stave off a ton of floating deck
      repairs:
        Fortitude: Tend the jib, waist deep in every sea
        Acrobatics: Dive across the deck for a flogging sheet
    delay: She misses stays and slides back into the bay
    trap: {name: Wave-flung timber, against: ac, damage: bludgeoning}
  - name: The Falling Cliffs
    area: coast
    where: under the falling cliffs
    text: The deep water runs close under cliffs of rotten chalk. Slabs drop as you watch, and whole trees float where they fell.
    ship:
      driver:
        Reflex: Put the helm down as a slab lets go
        Strength: Hold her bow to the wave that it throws
      lookout:
        Perception: See the dust that trickles before a fall
        Knowledge (engineering): Tell which overhang has lost its footing
      defence:
        Reposition: Roll a floating oak away from the stem
        Survival: Read the drift and pole the trees apart
      repairs:
        Acrobatics: Bound over the rubble to save the boom
        Fortitude: Clear the pumps in a fog of chalk dust
        Craft (sails): Stitch the rents that the flints made
    delay: A fall buries the foredeck in chalk
    trap: {name: Shower of flints, against: reflex, damage: slashing}
    twist: {kind: collapse, text: Half the headland slides into the sea and fills the channel}
  - name: The Grey Bank
    area: coast
    where: at the edge of a fog bank
    text: A wall of fog stands on the water. Inside it a bell buoy clanks, surf mutters, and unseen fishermen are blowing horns.
    finish: A bank of fog runs for thirty miles, full of bells, surf and fishermen’s horns. No ship that enters will be found again today.
    way_out: the fog bank
    getaway:
      - $who turns toward the fog, and its first wisps cross the deck.
      - The hull has gone. A grey sail hangs by itself in the air.
      - There is only a wake, and the fog is closing over that.
    ship:
      driver:
        Will: Trust the compass against your senses
        Survival: Feel the shore in the lift of the swell
      lookout:
        Perception: Place the surf and the bell by ear
        Linguistics: Make out the fishermen’s horn code
      defence:
        Perform (wind): Sound a horn that clears the boats away
        Reposition: Swing a looming dory down the side
      repairs:
        Climb: Trim the topsail where the fog thins
        Disable Device: Clear a swollen block by touch alone
    delay: The same bell buoy comes past a second time
    trap: {name: Unseen bowsprit, against: ac, damage: piercing}
  - name: The Blockade
    area: coast
    where: at the line of the blockade
    text: Warships lie across your course, a bowshot apart, with their ports open. A cutter full of marines is putting out to search you.
    ship:
      driver:
        Feint: Round up as if to stop, then bear away
        Stealth: Creep by in the blind spot of a flagship
        Profession (sailor): Cut the line where neither dares to fire
      lookout:
        Perception: Find the ship with her guns housed
        Knowledge (nobility): Recall the admiral’s private pennant
      defence:
        Bluff: Claim to carry the admiral’s dispatches
        Bull Rush: Pitch a marine back into his cutter
      repairs:
        Reflex: Duck the chain shot and catch the brace
        Climb: Knot the cut shrouds from the ratlines
    delay: The marines hook on and demand your papers
    trap: {name: Chain shot, against: reflex, damage: slashing}
  - name: Gannet Stack
    area: coast
    where: under Gannet Stack
    tone: light
    levels: [1, 10]
    text: Fifty thousand gannets live on this rock, which was not always white. They are fishing all round you, and do not look first.
    ship:
      driver:
        Fortitude: Steer downwind of the rock, and breathe
        Reflex: Keep the helm while birds rain round it
      lookout:
        Knowledge (nature): Know that they only dive in deep water
        Perception: Make out the rocks through the feathers
      defence:
        Handle Animal: Throw the cook’s herring well to one side
        Intimidate: Outstare the one that has the compass
      repairs:
        Climb: Pull gannets out of the mainsail
        Acrobatics: Skate down the whitened deck to a sheet
    delay: Everyone stops to wipe their eyes
    trap: {name: Plummeting gannet, against: ac, damage: piercing}
  - name: The Lonely Light
    area: coast
    where: off the lonely lighthouse
    tone: light
    text: The keeper has seen nobody since he can remember. He is rowing across the only channel with a cake and a great deal to say.
    ship:
      driver:
        Feint: Make for his landing, then sheer off
        Will: Steer on in spite of his little face
      lookout:
        Linguistics: Pick the warning out of his ninety flags
        Perception: Spot the ledge that he forgot to mention
      defence:
        Diplomacy: Promise faithfully to call next week
        Sleight of Hand: Slip his painter as you take the cake
      repairs:
        Climb: Cut his welcome banner off the mast
        Strength: Sheet home before he gets to his knees
    delay: He has brought his shell collection
    trap: {name: Signal rocket of welcome, against: reflex, damage: fire}
  - name: The Giant’s Headland
    area: coast
    where: under the blind giant’s headland
    levels: [8, 20]
    text: A blind giant stands thigh deep off the cape with a hilltop in each hand. He throws at whatever he can hear.
    ship:
      driver:
        Stealth: Ghost by him with hardly a ripple
        Reflex: Swerve out from under a falling hilltop
      lookout:
        Sense Motive: Tell from his face where he will throw
        Knowledge (history): Recall how the last ship got past him
      defence:
        Bluff: Throw your voice to the far rocks
        Strength: Hurl a cask to splash well astern
      repairs:
        Perception: Find the block that is squeaking
        Sleight of Hand: Muffle every shackle with rag
    delay: A near miss throws the ship back on its wave
    trap: {name: Hurled hilltop, against: reflex, damage: bludgeoning}
  - name: Where the Lava Lands
    area: coast
    where: where the lava meets the sea
    levels: [8, 20]
    text: A river of lava drops into the sea. The water boils, rafts of pumice grind together, and salamanders ride out on the crust.
    finish: Lava is walling off the strait, and salamanders ride the crust. One gap of boiling water and pumice is left, and not for long.
    way_out: the gap in the lava
    getaway:
      - $who wets down the sails and turns toward the steam.
      - Red rock creeps in from both sides. The gap is a stone’s throw wide.
      - The stern is vanishing into the steam, with its paint on fire.
    ship:
      driver:
        Fortitude: Hold the wheel in scalding steam
        Survival: Follow the cold current through the boil
      lookout:
        Perception: See new rock glowing under the water
        Knowledge (nature): Tell floating pumice from solid crust
      defence:
        Knowledge (planes): Name the lord that salamanders obey
        Bull Rush: Heave a blazing salamander off the rail
      repairs:
        Acrobatics: Leap from spar to spar, beating out fires
        Escape Artist: Squeeze below to a seam that has melted
    delay: Pumice packs round the hull like mortar
    trap: {name: Lava bomb, against: reflex, damage: fire}
  - name: Ten Mile Beach
    area: coast
    where: off Ten Mile Beach
    text: The wind blows off a low shore, and the sea is flat right up to the sand. A few crab boats are all that lie ahead.
    types: [dead-sprint]
    ship:
      driver:
        Survival: Hug the sand, where the water is flattest
        Strength: Fight her as she tries to round up
        Profession (sailor): Sail her with the lee rail just awash
      lookout:
        Perception: Pick out the crab floats in your path
        Knowledge (geography): Know where bars form off such a beach
      defence:
        Intimidate: Hail the crabbers to pull for their lives
        Sleight of Hand: Whip a pot line off the bow in passing
      repairs:
        Knowledge (engineering): Work out how much sail the mast will bear
        Fortitude: Hang out to windward, mile after mile
  - name: The Inside Passage
    area: coast
    where: in the sound behind the islands
    text: A chain of islands keeps off the swell, and the wind funnels straight up the sound. Porpoises cross and recross the bow.
    types: [dead-sprint]
    ship:
      driver:
        Reflex: Catch her before a gust gybes the boom
        Knowledge (geography): Keep to where such a sound runs fastest
      lookout:
        Perception: Watch the island grass for the next gust
        Linguistics: Work out the old chart’s tide marks
      defence:
        Handle Animal: Whistle the porpoises clear of the stem
        Knowledge (nature): Know the slap that sends porpoises off
      repairs:
        Strength: Pole the jib out to catch the draught
        Acrobatics: Dance out on the yard with a spare sail
  - name: The Shifting Bar
    area: marshes
    where: on the river bar
    text: Brown river meets green sea over a bank of sand that moves every week. A pilot in a canoe is holding out for his price.
    finish: There is just water enough on the sand bar, and less each minute. The pilot in his canoe says that one more keel may cross.
    way_out: the river bar
    getaway:
      - $who starts the water casks over the side to lighten ship.
      - A keel touches, drags, and lifts on the next swell.
      - One more wave will carry the hull over into deep water.
    ship:
      driver:
        Survival: Cross on the back of the biggest swell
        Will: Keep her going when the keel strikes
        Profession (sailor): Heel her until she draws a foot less
      lookout:
        Perception: Find the gap where nothing breaks
        Knowledge (nature): Read the depth from the wading birds
      defence:
        Diplomacy: Strike a bargain as the canoe goes by
        Sense Motive: See which way the pilot avoids looking
      repairs:
        Strength: Heave ballast over to float her higher
        Escape Artist: Crawl aft to a leak by the sternpost
    delay: The ship sits on the sand until the next swell
    trap: {name: Breaker over the stern, against: reflex, damage: bludgeoning}
  - name: The Green Tunnel
    area: marshes
    where: in a tunnel of mangroves
    text: Mangroves meet above a creek hardly wider than the ship. Boughs rake the rigging, and tree snakes drop from them.
    finish: The creek burrows into mangroves hung with snakes. The boughs spring back behind a ship, and leave no sign of the way.
    way_out: the mangrove creek
    getaway:
      - $who steers at what looks like a solid wall of leaves.
      - Boughs bend round the mast, and the bow is swallowed.
      - The leaves are swinging shut across the stern.
    ship:
      driver:
        Survival: Follow the current between the roots
        Reflex: Duck a bough and keep hold of the helm
      lookout:
        Perception: Spot the cut stumps of a used channel
        Linguistics: Read the smugglers’ notches on the trunks
      defence:
        Knowledge (nature): Know which snakes can be safely kicked
        Sleight of Hand: Flick a viper overboard by its tail
      repairs:
        Climb: Hack the masthead out of the canopy
        Strength: Haul her along by the overhanging limbs
    delay: The mast lodges in the fork of a tree
    trap: {name: Dropping viper, against: ac, damage: piercing}
  - name: The Bore
    area: marshes
    where: in the path of the tidal bore
    text: A step of brown water, taller than a man, roars along the channel from bank to bank. It carries trees and someone’s roof.
    ship:
      driver:
        Strength: Keep her square as the wave strikes
        Will: Wait for it, and turn at the last moment
        Profession (sailor): Give her just enough way to climb it
      lookout:
        Knowledge (geography): Know that it runs lowest over the deeps
        Perception: Pick a stretch with no trees in it
      defence:
        Bull Rush: Turn the floating roof with a boathook
        Reflex: Dodge a trunk and tip it off the deck
      repairs:
        Disable Device: Snap the hatch bolts home in time
        Knowledge (engineering): Wedge the mast against the shock
    delay: The wave carries the ship off sideways
    trap: {name: Wave-borne tree, against: reflex, damage: bludgeoning}
  - name: The Stilt Town
    area: marshes
    where: among the houses on stilts
    text: The channel is the main street of a town on stilts. Canoes crowd it, and rope walkways cross at half the height of your mast.
    ship:
      driver:
        Reflex: Weave between the stilts and canoes
        Survival: Catch the draught between the houses
      lookout:
        Knowledge (local): Recall which street is kept for masts
        Perception: Spot the walkway that unhooks
      defence:
        Diplomacy: Ask the headwoman to raise the walkways
        Reposition: Sweep a raft of canoes aside with an oar
      repairs:
        Disable Device: Unhitch a walkway from the crosstrees
        Climb: Get aloft and lift the ropes over
    delay: A walkway catches the mast and bends like a bow
    trap: {name: Snapping walkway, against: reflex, damage: slashing}
    twist: {kind: collapse, text: 'The stilts fold, and a row of empty storehouses slides into the channel'}
  - name: Crocodile Bend
    area: marshes
    where: at Crocodile Bend
    text: The channel doubles back between mudbanks. Crocodiles half as long as the ship are sliding off them, one after another.
    ship:
      driver:
        Strength: Wrest the rudder from a set of jaws
        Knowledge (geography): Take the outside, where a bend runs deep
      lookout:
        Perception: Tell the mudbanks from the backs
        Knowledge (nature): Know the nesting bank, and call it wide
      defence:
        Handle Animal: Draw them off with a side of salt pork
        Dirty Trick: Drop a noose over a rising snout
      repairs:
        Will: Lean out over them to clear the sheet
        Acrobatics: Vault a lashing tail to reach the boom
        Craft (carpentry): Plank over a bite at the waterline
    delay: The keel runs up on something that thrashes
    trap: {name: Lunging crocodile, against: ac, damage: piercing}
  - name: The Great Raft
    area: marshes
    where: at the great log jam
    text: A century of drowned trees chokes the river. One crooked lead stays open, and woodcutters walk the trunks on either side.
    ship:
      driver:
        Reflex: Dodge a trunk that rears from below
        Survival: Trace the current through the timber
      lookout:
        Knowledge (engineering): Pick out the log that holds the rest
        Perception: See the lead closing, and call another
      defence:
        Diplomacy: Get the woodcutters to lend their poles
        Bull Rush: Drive a trunk back into the jam
      repairs:
        Escape Artist: Worm into the bow where a snag came in
        Fortitude: Stand in the flooding hold and bail
    delay: The lead closes and nips the hull
    trap: {name: Rearing snag, against: ac, damage: piercing}
    twist: {kind: collapse, text: 'The jam lets go, and a mile of timber grinds shut behind you'}
  - name: The Hundred Mouths
    area: marshes
    where: where the delta divides
    text: The river splits, and splits again, between reeds as high as the yard. Eel catchers watch from their punts and say nothing.
    finish: Channels fork away through tall reeds, past silent eel catchers. Three turnings in, a ship might be in any of a hundred.
    way_out: the maze of channels
    getaway:
      - $who takes the left fork, and the reeds hide the hull.
      - A topsail slides above the reeds, two channels away.
      - The topsail is coming down. In a moment there will be only reeds.
    ship:
      driver:
        Knowledge (geography): Know which fork a delta keeps open
        Strength: Throw her round a hairpin of reeds
      lookout:
        Climb: Map the channels from the masthead
        Linguistics: Decipher the knots tied in the reeds
      defence:
        Sense Motive: Catch an eel man’s glance at the true fork
        Steal: Whisk an eel trap’s line off the bow
      repairs:
        Perception: Find a breath of air above the reeds
        Fortitude: Work the sweeps in a cloud of mosquitoes
    delay: The channel ends in a wall of reeds
    trap: {name: Eel spear set in the reeds, against: ac, damage: piercing}
  - name: The Flooded Temple
    area: marshes
    where: in the flooded temple
    text: The channel runs down the nave of a roofless temple. Its drowned priests still stand between the columns, and reach for the rail.
    ship:
      driver:
        Will: Steer on while the dead chant your name
        Survival: Read the ripples over fallen columns
      lookout:
        Linguistics: Read the carving that marks the aisle
        Perception: Make out the altar under the water
      defence:
        Knowledge (religion): Speak the words that end their service
        Bull Rush: Sweep the dead off the rail with a spar
      repairs:
        Acrobatics: Spring aloft and tilt the yard past a pillar
        Strength: Drag a sheet out of cold hands
    delay: Dead hands hold the keel until the verse ends
    trap: {name: Toppling capital, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The columns go down one after another across the nave}
  - name: The River Pirates’ Stakes
    area: marshes
    where: at the river pirates’ stockade
    text: Sharpened piles close the river, all but one dogleg gap. Archers doze on a platform above it, beside a gong.
    ship:
      driver:
        Stealth: Drift through without waking the archers
        Reflex: Flick her stern round the dogleg
        Profession (sailor): Back the jib and turn in her own length
      lookout:
        Perception: See the piles cut off below the water
        Appraise: Pick out the piles too rotten to matter
      defence:
        Bluff: Hail the platform as a prize crew
        Dirty Trick: Hook the gong’s mallet into the river
      repairs:
        Strength: Lever a broken stake out of the planking
        Climb: Free the yard from the platform’s legs
    delay: A hidden pile catches the keel and holds it
    trap: {name: Volley from the platform, against: ac, damage: piercing}
  - name: The Burning Reeds
    area: marshes
    where: among the burning reed beds
    text: Both banks are on fire, and the flames lean out over the channel. Wild buffalo are plunging in ahead of you.
    finish: Fire is closing on the channel from both banks, driving buffalo into the water. Once it meets, nothing can follow for hours.
    way_out: the gap in the fire
    getaway:
      - $who has the sails soaked, and heads into the smoke.
      - The flames bow toward each other over the masthead.
      - A steaming stern is all that shows, and the fire is joining.
    ship:
      driver:
        Fortitude: Keep the helm with your sleeves smoking
        Survival: Catch the wind that the fire draws in
      lookout:
        Perception: Find the channel under the smoke
        Knowledge (nature): Know the green sedge that will not burn
      defence:
        Handle Animal: Turn the lead buffalo from your bow
        Reposition: Pole a swimming bull out of the way
      repairs:
        Climb: Haul buckets up to drench the sails
        Acrobatics: Leap for a burning rope’s end
    delay: Smoke blinds the helm, and she noses into the mud
    trap: {name: Gust of flame, against: reflex, damage: fire}
  - name: The Monkeys’ Toll
    area: marshes
    where: under the monkeys’ fig trees
    tone: light
    levels: [1, 10]
    text: Fig trees overhang the creek, and the monkeys in them have studied ships. They know exactly which pin to pull out.
    ship:
      driver:
        Will: Steer on with a monkey searching your ears
        Feint: Head for one bank and leave them on it
      lookout:
        Perception: Spot the snag while rescuing the chart
        Knowledge (nature): Work out which of them is in charge
      defence:
        Handle Animal: Buy off the old male with a biscuit
        Steal: Steal the compass back
      repairs:
        Climb: Beat a monkey to the main halyard
        Disable Device: Put back the pins as fast as they go
    delay: The mainsail comes down, to applause
    trap: {name: Well-aimed belaying pin, against: ac, damage: bludgeoning}
  - name: The Black Dragon’s Pool
    area: marshes
    where: on the black dragon’s pool
    levels: [8, 20]
    text: Half-dissolved ships ring a pool that fumes. The long island in the middle has horns, and one eye is beginning to open.
    ship:
      driver:
        Stealth: Glide past its snout without a ripple
        Will: Hold your course as the eye finds you
      lookout:
        Perception: Trace its tail under the black water
        Knowledge (arcana): Know the signs that it is drawing breath
      defence:
        Diplomacy: Praise it until it lets a morsel pass
        Bull Rush: Ease a dissolving hulk off the bow
      repairs:
        Fortitude: Sluice the sails in the burning fumes
        Climb: Replace the shrouds as they are eaten
        Craft (alchemy): Mix lime to save the smoking planks
    delay: A wing rises from the pool and takes your wind
    trap: {name: Jet of acid, against: reflex, damage: acid}
  - name: The Salt Canal
    area: marshes
    where: in the old salt canal
    text: A cut runs dead straight across the marsh, with nothing to break the wind. A mule is towing one salt barge along it.
    types: [dead-sprint]
    ship:
      driver:
        Strength: Hold her off the bank that sucks at her
        Survival: Keep to the trough in the middle
      lookout:
        Perception: See which side the towline lies
        Knowledge (local): Recall which hand the barges keep to
      defence:
        Handle Animal: Halt the mule so that its line sinks
        Diplomacy: Ask the bargee to hug the bank
      repairs:
        Acrobatics: Balance on the boom to spread the sail
        Fortitude: Trim sail in a wind full of salt grit
  - name: The Broad Brown Reach
    area: marshes
    where: on the broad brown reach
    text: The river opens out a mile wide, and the wind comes clean over the reeds. Rafts of water hyacinth drift here and there.
    types: [dead-sprint]
    ship:
      driver:
        Knowledge (geography): Keep to where a big river runs kindest
        Reflex: Flick her round a raft of hyacinth
        Profession (sailor): Make the whole reach on a single tack
      lookout:
        Perception: Watch the reeds bow before each gust
        Knowledge (nature): Tell floating weed from rooted shoal
      defence:
        Reposition: Fork the hyacinth off the cutwater
        Survival: Read the weed’s drift, and pole it wide
      repairs:
        Climb: Loose every sail that she owns
        Sleight of Hand: Lace on an extra strip of canvas
  - name: The Coral Heads
    area: reefs
    where: among the coral heads
    text: Pillars of coral rise to within a yard of the surface, in water as clear as air. Reef sharks trail the ship’s shadow.
    ship:
      driver:
        Reflex: Spin the wheel at every cry from the bow
        Survival: Keep to the blue and shun the brown
        Profession (sailor): Thread the heads under jib alone
      lookout:
        Climb: Con her from the top of the mast
        Perception: Pick out the next head through the glare
      defence:
        Knowledge (nature): Know what scraps will draw the sharks off
        Sleight of Hand: Snatch the lead line from a shark’s jaws
      repairs:
        Strength: Drag a sail under the hull to stop a gash
        Fortitude: Work the pumps with coral-cut hands
    delay: The keel crunches into coral and sticks
    trap: {name: Coral through the planks, against: ac, damage: slashing}
  - name: The Gate in the Surf
    area: reefs
    where: at the gap in the barrier reef
    text: Rollers explode along a wall of reef, with one gap in it. Islanders in outriggers hang there, counting the waves.
    finish: Outriggers wait by the only gap in forty miles of surf. There is a lull, and then the great rollers will close it.
    way_out: the gap in the reef
    getaway:
      - $who lies just off the gap, counting waves.
      - The lull comes, and every sail fills at once.
      - The hull is in the gap, and the first great roller is rearing.
    ship:
      driver:
        Strength: Stop her broaching on the roller’s face
        Will: Commit her while the gap is still white
      lookout:
        Survival: Count the sets and call the lull
        Linguistics: Read the cairns that line up on the gap
      defence:
        Sense Motive: See when the islanders mean to go
        Reposition: Lift an outrigger’s float off your bow
      repairs:
        Perception: Hear which shroud is about to part
        Acrobatics: Leap the flooded waist to ease a sheet
    delay: A roller throws the ship back out of the gap
    trap: {name: Collapsing roller, against: reflex, damage: bludgeoning}
  - name: Wreck of the Sovereign
    area: reefs
    where: beside the wreck of the Sovereign
    text: A great ship lies across the reef with her back broken. The channel runs between her halves, and looters swarm on both.
    ship:
      driver:
        Survival: Go through as the surge lifts her apart
        Will: Steer in under her hanging guns
      lookout:
        Knowledge (engineering): Judge which half will roll first
        Perception: Spot her anchor chain across the gap
      defence:
        Intimidate: Cry that her magazine is alight
        Trip: Sweep the legs from a looter as he lands
      repairs:
        Climb: Cut your topmast out of her rigging
        Disable Device: Unshackle the chain that has your rudder
    delay: Her fallen rigging drops over you like a net
    trap: {name: Gun breaking loose, against: reflex, damage: bludgeoning}
    twist: {kind: collapse, text: The stern half rolls over and fills the channel}
  - name: The Pearl Banks
    area: reefs
    where: over the pearl banks
    text: Sixty boats are moored over the shallows with divers below. The rajah’s guard boat fires on anything that crosses the beds.
    ship:
      driver:
        Stealth: Keep the boats between you and the guard
        Reflex: Swerve from a diver’s rising head
      lookout:
        Perception: Spot the bubbles and call a clear lane
        Knowledge (nobility): Recall which beds the rajah does not own
      defence:
        Disguise: Pose as the rajah’s pearl buyer
        Diplomacy: Ask the tenders to haul in their lines
      repairs:
        Strength: Heave a diver’s stone off the rudder
        Climb: Pull a fire arrow out of the topsail
    delay: The ship gathers up six mooring lines
    trap: {name: Guard boat’s fire arrow, against: ac, damage: fire}
  - name: The Singing Rocks
    area: reefs
    where: off the Singing Rocks
    text: Sirens sit on rocks heaped with ribs, of ships and of men. The song is about home, and the crew are drifting to the rail.
    ship:
      driver:
        Will: Steer away from the voice you miss most
        Strength: Tear the wheel from a dreaming hand
      lookout:
        Perception: Hear the breakers beneath the song
        Knowledge (arcana): Know the mirage of a harbour for a lie
      defence:
        Perform (sing): Drown them out with a hauling song
        Heal: Stop every ear with tallow
      repairs:
        Sleight of Hand: Knot the sail hands to their own ropes
        Acrobatics: Dive for the sheets that they let go
    delay: The ship has turned, and nobody recalls doing it
    trap: {name: Siren’s shriek, against: reflex, damage: sonic}
  - name: The Cauldron
    area: reefs
    where: on the rim of the whirlpool
    text: Between two reefs the sea turns in a funnel a quarter of a mile wide. Wreckage circles in it, lower on every round.
    finish: Wreckage circles a whirlpool that widens by the minute. Its rim will sling one ship clear, and then it will fill the strait.
    way_out: the whirlpool’s rim
    getaway:
      - $who steers for the rim, and the deck begins to tilt.
      - The hull sweeps round the far side at a terrible speed.
      - The bow is lifting over the lip, toward level water.
    ship:
      driver:
        Will: Steer down into it to gather speed
        Strength: Drag her head up over the lip
        Profession (sailor): Ride the rim and leave it on the gust
      lookout:
        Perception: Mark where the driftwood is flung out
        Knowledge (nature): Reckon when the whirl will slacken
      defence:
        Reflex: Duck a spar as it comes round again
        Bull Rush: Stave off a circling hulk
      repairs:
        Acrobatics: Cross a deck as steep as a roof
        Knowledge (engineering): Shift the ballast to keep her rail up
    delay: The ship goes round once more, and lower
    trap: {name: Whirling wreckage, against: ac, damage: bludgeoning}
  - name: The Blowholes
    area: reefs
    where: among the blowholes
    text: Each swell drives under a shelf of rock and bursts up in spouts higher than the mast. Stones and driftwood come down after.
    ship:
      driver:
        Survival: Time her run between two swells
        Fortitude: Keep the helm under a ton of falling sea
      lookout:
        Perception: Hear which hole is drawing breath
        Knowledge (dungeoneering): Know how the caves must run below
      defence:
        Reflex: Bat a falling log over the side
        Bull Rush: Roll a boulder off the foredeck
      repairs:
        Disable Device: Pick the gravel out of the pump
        Knowledge (engineering): Knock out a board to drain the deck
    delay: A spout fills the ship to the rails
    trap: {name: Spout full of stones, against: reflex, damage: bludgeoning}
  - name: The Sea Devils’ Shoal
    area: reefs
    where: over the sea devils’ shoal
    text: Skulls on poles mark the shoal. Finned shapes with tridents are pacing the ship, and something is boring at the keel.
    ship:
      driver:
        Feint: Veer off, and draw their ambush early
        Strength: Slam the rudder over on clutching claws
      lookout:
        Linguistics: Read the skull poles as channel marks
        Perception: Spot their net stretched under water
      defence:
        Knowledge (religion): Invoke the shark god’s truce
        Steal: Twitch a trident out of a webbed fist
      repairs:
        Escape Artist: Crawl the bilge and plug the auger holes
        Fortitude: Pump faster than they can bore
        Craft (carpentry): Spike a plate over the holed plank
    delay: They wedge the rudder with a whale’s rib
    trap: {name: Barbed trident, against: ac, damage: piercing}
  - name: The Teeth
    area: reefs
    where: among the Teeth
    text: Black pinnacles stand in rows, with the swell sucking between them. Old wreckage is jammed in every second gap.
    finish: Rows of black pinnacles, jammed with wreckage, run out of sight. Nobody has ever followed another ship through them.
    way_out: the passage of the Teeth
    getaway:
      - $who slips between the first two pinnacles.
      - A sail shows in one gap, and then in another, much farther off.
      - One row of rocks is left, with clear water shining behind it.
    ship:
      driver:
        Reflex: Twist her clear as a rock bares itself
        Knowledge (geography): Know how such ridges run under water
        Profession (sailor): Let the surge carry her round each rock
      lookout:
        Linguistics: Make sense of a dead pilot’s chart
        Survival: Tell an open gap by its backwash
      defence:
        Perception: Spot the loose spar in a jammed gap
        Overrun: Burst the wreckage with a levelled boom
      repairs:
        Acrobatics: Swing out and kick the yard off a rock
        Climb: Free the topsail from a spike of stone
    delay: The ship wedges between two pinnacles
    trap: {name: Hidden pinnacle, against: ac, damage: piercing}
  - name: The Castaway’s Kingdom
    area: reefs
    where: off a castaway’s islet
    tone: light
    text: A man in a goatskin rules one palm tree and the channel beside it. He does not want rescuing. He wants harbour dues.
    ship:
      driver:
        Feint: Make as if to dock at his plank
        Reflex: Jink through a barrage of coconuts
      lookout:
        Linguistics: Decode channel marks of his own devising
        Perception: Spot his boom of knotted seaweed
      defence:
        Knowledge (nobility): Cite the courtesy due between sovereigns
        Diplomacy: Offer to recognise his government
      repairs:
        Climb: Disentangle the mast from his palm tree
        Sleight of Hand: Pick his customs seal off the halyard
    delay: He declares war, at some length
    trap: {name: Coconut catapult, against: ac, damage: bludgeoning}
  - name: The Clashing Rocks
    area: reefs
    where: before the Clashing Rocks
    levels: [8, 20]
    text: Two crags as big as castles rush together, shatter the sea and draw apart. The water between is thick with splinters of ships.
    finish: Two crags rush together and draw apart in a sea of splinters. Once a ship gets between and lives, they shut for a year.
    way_out: the Clashing Rocks
    getaway:
      - $who waits at the very edge as the crags draw apart.
      - The ship is halfway through, and the crags have started back.
      - The gap is a slit, with a stern lantern at the far end of it.
    ship:
      driver:
        Will: Start while they are still together
        Strength: Hold her straight in the recoil
        Profession (sailor): Ride the wave that they drive before them
      lookout:
        Knowledge (arcana): Find the beat of the spell that drives them
        Knowledge (history): Recall how the first heroes timed it
      defence:
        Perception: Spot the splintered spar that would hole you
        Bull Rush: Plough the wreckage aside with a sweep
      repairs:
        Fortitude: Row at the sweeps until your hands split
        Acrobatics: Vault aloft to drag in the yardarms
        Diplomacy: Rally all hands for one last haul
    delay: The recoil washes the ship back to the start
    trap: {name: Flying shards of crag, against: reflex, damage: slashing}
  - name: The Rising City
    area: reefs
    where: over a city rising from the sea
    levels: [8, 20]
    text: The reef is a city, and it is coming up. Spires break the surface on every side, and its stone guardians are turning their heads.
    ship:
      driver:
        Reflex: Sheer off as a spire rises under the bow
        Survival: Ride the flood pouring down an avenue
      lookout:
        Knowledge (history): Recall the street plan of the lost city
        Perception: See a dome swelling up from below
      defence:
        Knowledge (arcana): Speak the word that stills a guardian
        Bluff: Hail the guardians as the king’s envoy
      repairs:
        Climb: Cast the shrouds off a rising steeple
        Escape Artist: Squeeze below to where a finial came in
    delay: A roof lifts the ship clean out of the water
    trap: {name: Guardian’s stone spear, against: ac, damage: piercing}
    twist: {kind: collapse, text: 'A tower shrugs off the sea, leans, and falls across the avenue'}
  - name: The Long Lagoon
    area: reefs
    where: in the long lagoon
    text: Inside the reef lie miles of flat green water, with all the ocean’s wind blowing over it. Turtles bask in your path.
    types: [dead-sprint]
    ship:
      driver:
        Survival: Hold the dark green, where it is deepest
        Strength: Bear on the helm as she starts to fly
      lookout:
        Perception: Spot the one coral head in five miles
        Knowledge (geography): Know which side of a lagoon lies clear
      defence:
        Knowledge (nature): Know the knock that makes turtles dive
        Reposition: Nudge a sleeping turtle off with an oar
      repairs:
        Acrobatics: Run out on the bowsprit with a second jib
        Fortitude: Haul and trim in the white glare
  - name: The Hot Calm
    area: open sea
    where: in a patch of dead calm
    text: The wind stops as if a door had shut. The sails hang, pitch bubbles in the seams, and sharks nose at the oars.
    ship:
      driver:
        Survival: Coax her from one ripple to the next
        Strength: Scull her along with the rudder
        Profession (sailor): Keep steerage way on a breath
      lookout:
        Perception: Sight a cat’s paw far off on the glass
        Knowledge (nature): Pick the cloud that has wind under it
      defence:
        Handle Animal: Bait the sharks away from the oars
        Sleight of Hand: Whip an oar blade from closing jaws
      repairs:
        Fortitude: Pull a sweep in the stifling heat
        Climb: Wet the highest sails to hold the air
    delay: The ship turns slowly round and faces backward
    trap: {name: Shark-struck oar, against: ac, damage: bludgeoning}
  - name: The White Squall
    area: open sea
    where: in the path of a squall
    text: A line of white races over the sea, with blinding rain behind it. The first gust has torn the ship’s boat from its chocks.
    finish: A squall is sweeping by, tearing loose boats and gear. A ship that dares to run with it will be miles off when the rain clears.
    way_out: the squall
    getaway:
      - $who keeps every sail set and turns toward the white line.
      - The squall strikes. The mast bends, and holds.
      - Rain is rubbing out the ship from the bow backward.
    ship:
      driver:
        Strength: Force her off the wind before it hits
        Fortitude: Steer with rain like gravel in your face
        Profession (sailor): Luff through the worst and fill again
      lookout:
        Knowledge (nature): Foretell which way the squall will veer
        Perception: Find the thin place in the wall of rain
      defence:
        Bull Rush: Pin the loose boat against the rail
        Reflex: Jump the sliding boat and get a line on it
      repairs:
        Disable Device: Pick the jammed halyard free in time
        Diplomacy: Hearten the hands to go aloft in it
    delay: The ship lies down, and is slow to get up
    trap: {name: Boom sweeping the deck, against: reflex, damage: bludgeoning}
  - name: The Waterspouts
    area: open sea
    where: among the waterspouts
    text: 'Three waterspouts walk the sea under one low cloud. They are dropping what they have picked up: fish, planks, half a boat.'
    ship:
      driver:
        Reflex: Gybe as the nearest spout lurches
        Will: Aim between two of them and hold on
      lookout:
        Knowledge (nature): Know which way a spout will wander
        Perception: See the dark ring where a fourth will form
      defence:
        Survival: Read the wind for where wreckage will fall
        Bull Rush: Tip half a boat back over the side
      repairs:
        Climb: Lash the topsail before it is sucked away
        Acrobatics: Leap and catch a sheet streaming upward
    delay: A spout plucks the ship round by her sails
    trap: {name: Falling planks, against: reflex, damage: bludgeoning}
  - name: The Weed Sea
    area: open sea
    where: in the weed sea
    text: Yellow weed mats the ocean, with the hulks of old ships stuck fast in it. Pale crabs come over the rail in hundreds.
    ship:
      driver:
        Survival: Follow the wind lanes through the weed
        Strength: Saw the rudder to and fro to clear it
      lookout:
        Knowledge (nature): Tell thin young weed by its colour
        Appraise: Date the hulks, and shun the oldest
      defence:
        Trip: Sweep the crabs off their legs with an oar
        Reflex: Dodge the claws and kick them overboard
      repairs:
        Perception: Spot the crab that is cutting a halyard
        Escape Artist: Hang through a port to slash the weed
    delay: Weed piles under the bow until she stops
    trap: {name: Swarm of pale crabs, against: ac, damage: slashing}
  - name: The Whale Road
    area: open sea
    where: among the whales
    text: Whales are rising all round, each longer than the ship. A scarred bull, trailing old harpoon lines, turns to face you.
    ship:
      driver:
        Reflex: Bear away from a rising fluke
        Survival: Steer for the slicks where they have dived
      lookout:
        Perception: See a pale shape swelling under the bow
        Knowledge (nature): Know never to part a cow from her calf
      defence:
        Handle Animal: Soothe the bull with a slow knocking
        Sleight of Hand: Slip his harpoon line off your anchor
      repairs:
        Strength: Jam a beam behind the butted planks
        Fortitude: Pump on in the reek of their breath
        Craft (carpentry): Caulk the seams that his flank opened
    delay: A back lifts the keel and holds it there
    trap: {name: Falling flukes, against: reflex, damage: bludgeoning}
  - name: The Spice Convoy
    area: open sea
    where: in the midst of a convoy
    text: Ninety sail plod across your course in columns. The escort is signalling furiously, and has run out her guns.
    finish: Ninety sail cross the sea in columns, under an escort’s signals and guns. One more among them could never be picked out.
    way_out: the convoy
    getaway:
      - $who hoists a merchant’s colours and closes with the convoy.
      - The first column passes between, and then the second.
      - There are five sails that might be the right one, and now a dozen.
    ship:
      driver:
        Stealth: Keep a fat hull between you and the escort
        Reflex: Cut under a towering bowsprit
        Profession (sailor): Cross each column without losing way
      lookout:
        Linguistics: Read the signal for the convoy’s next turn
        Perception: Spot the gap behind a straggler
      defence:
        Bluff: Answer the escort as a mail packet
        Intimidate: Frighten a merchant into luffing
      repairs:
        Climb: Catch the wind above their sails
        Strength: Haul the boom in before it fouls a stern
    delay: A wall of canvas steals all your wind
    trap: {name: Escort’s bow gun, against: ac, damage: bludgeoning}
  - name: After the Battle
    area: open sea
    where: in the wrack of a sea battle
    text: Two fleets have met here. Hulls burn among acres of spars, and one dismasted ship still fires at anything that moves.
    finish: Smoke from burning hulls lies for miles over the wrack of a battle, where one wreck still fires. It would hide a whole fleet.
    way_out: the battle smoke
    getaway:
      - $who steers in among the burning hulls.
      - Smoke rolls across, and each time there is less to see.
      - One shadow among the wrecks is still moving, but only just.
    ship:
      driver:
        Stealth: Slip by her gunners under the smoke
        Will: Pass close by a hull about to blow up
      lookout:
        Perception: Pick a lane through the floating spars
        Knowledge (nobility): Know her colours, and which to show her
      defence:
        Diplomacy: Tell her gunners that it is over
        Reposition: Lever a drifting mast from the bow
      repairs:
        Reflex: Dodge the embers and douse the jib
        Climb: Reeve a new brace where her shot passed
    delay: A raft of spars and rigging wraps the bow
    trap: {name: Exploding magazine, against: reflex, damage: fire}
  - name: The Ship of the Dead
    area: open sea
    where: across the bows of a ghost ship
    text: A ship in rags comes on against the wind, and frost spreads before her. Her dead crew hold out letters for you to take home.
    ship:
      driver:
        Will: Cross her bows and meet no one’s eye
        Survival: Catch the backward wind that she brings
      lookout:
        Knowledge (history): Recall the course that she is cursed to sail
        Perception: See where her hull is only mist
      defence:
        Knowledge (religion): Give her crew the blessing for the drowned
        Sleight of Hand: Flick their letters off the deck unread
      repairs:
        Strength: Beat the ice out of the mainsail
        Fortitude: Haul on ropes that freeze to the skin
    delay: The sails freeze as stiff as boards
    trap: {name: Dead man’s touch, against: ac, damage: cold}
  - name: Flying Fish
    area: open sea
    where: in a shoal of flying fish
    tone: light
    levels: [1, 10]
    text: Several thousand flying fish have chosen this spot to leave the sea. The cook is on deck with a pan, and in everyone’s way.
    ship:
      driver:
        Fortitude: Steer on, slapped in the face throughout
        Reflex: Duck the tunny that is after them
      lookout:
        Perception: Peer between fish for the next gust
        Knowledge (nature): Know that they take off into the wind
      defence:
        Diplomacy: Persuade the cook that he has enough
        Bull Rush: Shovel a ton of supper over the side
      repairs:
        Acrobatics: Slide to the jib sheet on a carpet of fish
        Disable Device: Winkle a fish out of the main block
    delay: The whole watch goes down in a slithering heap
    trap: {name: Fish at thirty knots, against: ac, damage: bludgeoning}
  - name: The Kraken
    area: open sea
    where: over the kraken’s deep
    levels: [8, 20]
    text: The sea turns black with ink. Arms thicker than the mast rise on both sides, and an eye as wide as the deck looks up.
    ship:
      driver:
        Will: Look away from the eye and steer
        Reflex: Shoot under an arm as it arches over
      lookout:
        Perception: Count the arms and find the open side
        Knowledge (arcana): Read its next move in its changing colours
      defence:
        Dirty Trick: Dash lamp oil in the great eye
        Strength: Prise a sucker off the deck with a bar
      repairs:
        Escape Artist: Squirm through its coils to the halyard
        Knowledge (engineering): Brace the ribs where it is squeezing
    delay: An arm takes a turn round the hull
    trap: {name: Falling tentacle, against: reflex, damage: bludgeoning}
  - name: The Storm Giants’ Duel
    area: open sea
    where: between two warring storm giants
    levels: [8, 20]
    text: Two giants stand in the thunderheads, hurling lightning at each other. The seas between them run as high as hills.
    finish: Two giants trade lightning across hills of water. Their storm is closing into a wall, and one gap of clear sky is left.
    way_out: the gap in the storm
    getaway:
      - $who strips to a storm sail and runs between the giants.
      - Each flash shows the ship smaller, on a higher wave.
      - The clouds are meeting, and the sail is a speck between them.
    ship:
      driver:
        Strength: Hold her stern to a sea like a hillside
        Sense Motive: Turn before a giant makes his throw
        Profession (sailor): Slant her up each crest and down again
      lookout:
        Knowledge (arcana): Read the blue fire that warns of a bolt
        Perception: Find the low crest by the lightning
      defence:
        Diplomacy: Beg the giants for one breath of truce
        Knowledge (nobility): Cite the giants’ law that spares a guest
      repairs:
        Reflex: Let go of the stay as the bolt strikes
        Acrobatics: Leap down with a chain to lead off bolts
    delay: A thunderclap blows the sails out of their ropes
    trap: {name: Stray thunderbolt, against: reflex, damage: electricity}
  - name: The Trade Wind
    area: open sea
    where: in the trade wind
    text: Deep blue water, small white clouds, and a wind that has not changed in a thousand miles. Dolphins crowd the bow.
    types: [dead-sprint]
    ship:
      driver:
        Survival: Keep the swell just on her quarter
        Fortitude: Stand to a kicking wheel without relief
        Profession (sailor): Find the last half knot in her
      lookout:
        Knowledge (nature): Pick the cloud street with the most wind
        Perception: Sight the dark edge of a fair current
      defence:
        Handle Animal: Wave the dolphins out from the cutwater
        Reposition: Pole off the driftwood that they play with
      repairs:
        Acrobatics: Walk the yard to rig a studding sail
        Climb: Send up a sail above the topsail
  - name: The Long Rollers
    area: open sea
    where: out on the long rollers
    text: Swells a furlong apart lift the ship and launch her down their faces. A water cask has worked loose in the waist.
    types: [dead-sprint]
    ship:
      driver:
        Strength: Keep her straight down the long slope
        Will: Never look back at the following sea
      lookout:
        Survival: Call the roller that will carry farthest
        Perception: Look ahead from the top of each crest
      defence:
        Bull Rush: Run the loose cask out through a port
        Reflex: Sidestep the cask and chock it
      repairs:
        Knowledge (engineering): Trim the ballast aft so that she surfs
        Sleight of Hand: Play the sheet through every trough
