# Kinds of place, found by a word of an obstacle’s name, and the approaches that make sense at each.

# These count only if no other word of the name is listed.
weak: [animal, apple, arcane, area, arrow, band, bank, baron, baroness, bay, box, bridal, building, captain, chamber,
  chest, circle, city, club, coin, control, corner, counter, countess, court, crossing, crowded, crumbling, crystal,
  current, dark, dead, den, dig, dining, district, drop, duchess, duck, duke, emperor, enchanted, end, energy, entrance,
  entry, exit, falling, fan, field, fish, flight, flock, floor, fly, foggy, folk, frozen, fruit, giant, glass, gold, green,
  grounds, guest, guild, hall, hanging, haunted, heap, heat, herd,
  hold, hollow, home, house, icy, interior, island, jam,
  jump, keep, king, lady, landing, leap, living, loading, log, lord, machine, magic, magical, maintenance, march,
  mass, match, mayor, men, misty, muddy, neighborhood, neighbourhood, nest,
  night, pack, panel, party, pass, path, pen,
  people, pile, plain, plant, plate, play, poison, poisoned, prince, princess, queen, race, road, rock, rolling, room,
  rope, rose, route, safe, security, servant, sheet, show, slippery, smoky, snowy, space, spice, spring, stack, stand,
  step, stone, stray, street, swinging, table, town, trapped, underground, unlit, village, ward, waste, watch, water,
  way, weightless, well, wheel, wine, wing, women, worker, yard, zero]

kinds:
  # Barriers
  wall:
    words: [wall, rampart, battlement, parapet, bulwark, bastion, buttress, fortification, brickwork, masonry,
      stonework, embankment]
    approaches:
      Climb: Find toeholds and swarm over
      Escape Artist: Wriggle through where it has cracked
      Perception: Spot the lowest stretch
      Feint: Start up one spot, cross at another
      Knowledge (engineering): Pick out where it has begun to lean
      Strength: Haul yourself up by the fingertips
      Stealth: Slip over where the shadow falls
      Fortitude: Land hard and keep running
  fence:
    words: [fence, railing, paling, palisade, stockade, picket, trellis, stile, hurdle, enclosure, wire, chainlink,
      fencing]
    approaches:
      Climb: Go up and over, minding your seat
      Escape Artist: Squeeze through where it sags
      Bull Rush: Hit a weak stretch at full tilt
      Perception: Spot where a dog has dug under
      Knowledge (engineering): Pick the post that is ready to go
      Feint: Run along it, then double back over
      Disable Device: Work a fastening loose
      Fortitude: Leave some skin on top and go on
  gate:
    words: [gate, gatehouse, gateway, portcullis, postern, barbican, drawbridge, archway, arch, entrance, entry]
    approaches:
      Climb: Go over the top of the whole affair
      Escape Artist: Breathe in and take the narrowest gap
      Perception: Spot the small way in at the side
      Strength: Heave until there is room to pass
      Disable Device: Persuade the fastenings to let go
      Bluff: Shout that you are expected
      Knowledge (engineering): See what holds it, and what doesn’t
      Intimidate: Bellow “Make way!” like a general
  door:
    words: [door, doorway, lock, padlock, trapdoor, hatch, hatchway, latch, deadbolt, keyhole, grate, grating, grille]
    approaches:
      Bull Rush: Introduce it to your shoulder
      Perception: Spot where the spare key is kept
      Escape Artist: Wriggle through as it gives an inch
      Disable Device: Tickle the lock until it gives in
      Knowledge (engineering): See how it is hung, and unhang it
      Bluff: Knock and announce a delivery
      Strength: Get your fingers in and wrench
      Intimidate: Hammer and demand to be let through
  window:
    words: [window, skylight, shutter, casement, pane, glass, windowsill, fanlight, porthole, glazier]
    approaches:
      Acrobatics: Dive through and come up running
      Bull Rush: Go through with your coat over you
      Perception: Spot the part that was left unlatched
      Climb: Get a knee up and scramble through
      Disable Device: Slip the catch with something thin
      Craft: Lift a pane out in one piece
      Bluff: Announce that you have come to clean it
      Fortitude: Pick the splinters out later
  barricade:
    words: [barricade, barrier, blockade, roadblock, obstruction, blockage, sandbag, junk, furniture, clutter, pile,
      heap, stack]
    approaches:
      Climb: Scramble over before it shifts
      Bull Rush: Charge the flimsiest part
      Escape Artist: Worm through a gap at the bottom
      Perception: Spot daylight on the other side
      Knowledge (engineering): Pull the piece that holds the rest
      Feint: Go for the middle, nip round the end
      Reflex: Jump clear as it topples
      Strength: Fling things aside with both hands
  hedge:
    words: [hedge, hedgerow, thicket, bramble, briar, thorn, bush, shrub, shrubbery, undergrowth, underbrush, brush,
      scrub, gorse, nettle, bracken, vine, topiary]
    approaches:
      Bull Rush: Make a hole in your own shape
      Escape Artist: Wriggle through at the roots
      Perception: Spot where the growth is thinnest
      Survival: Follow the run that a fox has made
      Fortitude: Take the scratches and push on
      Feint: Rustle one spot and cross at another
      Craft: Wrap your hands and part the stems
      Knowledge (nature): Tell what stings from what doesn’t
  rubble:
    words: [rubble, debris, wreckage, wreck, scree, boulder, rock, stone, talus, moraine, slag, gravel]
    approaches:
      Climb: Scramble over on hands and knees
      Escape Artist: Worm between the biggest pieces
      Perception: Spot the pieces that won’t roll
      Knowledge (engineering): Judge where the heap has settled
      Strength: Heave the worst lump aside
      Feint: Send a clatter one way, go the other
      Reflex: Snatch your foot out as it shifts
      Fortitude: Bark both shins and carry on
  ruin:
    words: [ruin, column, pillar, colonnade, monument, statue, obelisk, monolith, menhir, megalith, pyramid, ziggurat,
      idol]
    approaches:
      Climb: Use the stonework as a ladder
      Perception: Spot a gap in the stonework
      Feint: Duck behind it, come out elsewhere
      Knowledge (history): Recall how such things were laid out
      Overrun: Charge on, and never mind the history
      Stealth: Keep the stone between you and them
      Knowledge (engineering): Judge what is safe to put a foot on
      Will: Ignore the feeling of being watched
  checkpoint:
    words: [checkpoint, customs, toll, tollbooth, tollgate, tollhouse, border, frontier, cordon, turnstile,
      guardhouse, guardpost, inspection]
    approaches:
      Overrun: Go through without breaking step
      Feint: Join one queue and bolt from another
      Perception: Spot the moment when nobody is looking
      Bluff: Say that the one behind has the papers
      Sleight of Hand: Flash something that looks official
      Knowledge (local): Know which name to drop
      Diplomacy: Be the day’s first polite traveller
      Stealth: Slip past while another is searched

  # Heights and gaps
  roofs:
    words: [roof, rooftop, rooves, tile, shingle, slate, thatch, chimney, gable, eave, dome, cupola, gutter, housetop,
      leads]
    approaches:
      Acrobatics: Run the top with your arms out
      Climb: Go up the slope on all fours
      Perception: Spot what is loose before you tread
      Knowledge (engineering): Keep to where the beams must be
      Feint: Line up one jump and take another
      Reflex: Catch the edge as your feet go
      Will: Decline to look down
      Stealth: Keep below the skyline
  stairs:
    words: [stair, staircase, stairway, stairwell, step, flight, banister, bannister, landing, escalator, ramp]
    approaches:
      Acrobatics: Take them four at a time
      Climb: Cut the corner over the side
      Perception: Spot the tread that would trip you
      Fortitude: Pound on with your legs on fire
      Feint: Stamp one way and tiptoe the other
      Intelligence: Count the treads and fit your stride
      Reflex: Turn a stumble into a short cut
      Intimidate: Roar for a clear run
  ladder:
    words: [ladder, rung, drainpipe, downspout, rope, chain, rigging, ratline, cable, net, netting, ivy, fireescape]
    approaches:
      Climb: Go hand over hand
      Escape Artist: Kick free of a snag and carry on
      Perception: Spot the hold that is about to give
      Craft: Make fast what has worked loose
      Strength: Do it all with your arms
      Feint: Start back, then carry on
      Reflex: Grab again as your grip goes
      Will: Look only at your hands
  tower:
    words: [tower, spire, steeple, belfry, belltower, clocktower, watchtower, turret, minaret, lighthouse, campanile,
      bell, clock, skyscraper]
    approaches:
      Climb: Go up the outside
      Perception: Spot the quick way from up here
      Feint: Show at one opening, leave by another
      Escape Artist: Squeeze through a slit of a window
      Fortitude: Take every last stair at a run
      Knowledge (engineering): Work out where the stairs must be
      Disable Device: Open the door that says Keep Out
      Will: Ignore how small the people look
  balcony:
    words: [balcony, ledge, terrace, veranda, verandah, porch, awning, canopy, mezzanine, cornice, balustrade, loggia,
      balconies]
    approaches:
      Climb: Hang by your hands and work along
      Acrobatics: Swing over the edge and drop
      Perception: Spot something soft to land on
      Knowledge (engineering): Judge what will bear your weight
      Feint: Put a leg over, then run on instead
      Stealth: Edge along out of sight
      Will: Step off before you can think
      Reflex: Catch hold on the way past
  cliff:
    words: [cliff, cliffside, crag, bluff, precipice, escarpment, rockface, outcrop, overhang, mountain, mountainside,
      peak, summit, ridge, pass, mesa]
    approaches:
      Climb: Trust your fingers and the rock
      Perception: Pick out a line of good holds
      Escape Artist: Wriggle along a crack in the rock
      Survival: Find the way that the goats go
      Craft: Knot a sling from what you carry
      Will: Keep your eyes off the drop
      Feint: Start up one line and switch
      Fortitude: Keep on though your arms shake
  hill:
    words: [hill, hillside, hilltop, slope, incline, mound, knoll, switchback, valley, dell, hollow, descent, ascent]
    approaches:
      Climb: Take the steep part on all fours
      Acrobatics: Take the downhill in one long slide
      Perception: Spot the easiest line
      Survival: Follow the lie of the land
      Fortitude: Keep your legs going, never mind how
      Intelligence: Work out the zigzag that costs least
      Feint: Drop from sight and change course
      Stealth: Keep a fold of ground behind you
  chasm:
    words: [chasm, gap, gorge, ravine, canyon, crevasse, crevice, fissure, rift, abyss, pit, hole, shaft, drop, gulch,
      gully, trench, ditch, sinkhole, crater, jump, leap, well]
    approaches:
      Acrobatics: Take a run-up and hope
      Climb: Work your way round the side
      Perception: Spot where it is narrowest
      Strength: Jump short and haul yourself up
      Knowledge (engineering): Judge which edge will hold
      Will: Jump before you can think better
      Feint: Pretend to balk, then go
      Reflex: Grab the far side as it goes by
  scaffolding:
    words: [scaffolding, scaffold, construction, crane, girder, gantry, rafter, beam, catwalk, hoist, framework,
      builder, worksite]
    approaches:
      Climb: Swarm through the framework
      Acrobatics: Run a beam with your arms out
      Perception: Spot the piece that isn’t fixed
      Knowledge (engineering): Keep to what carries the load
      Disable Device: Free a line and swing on it
      Intimidate: Yell “Look out below!” and mean it
      Reflex: Duck whatever comes swinging
      Feint: Start up a level, then drop one
  rope bridge:
    words: [ropebridge, tightrope, plank, gangplank, gangway, footbridge, walkway, boardwalk, zipline, slackline, log]
    approaches:
      Acrobatics: Run it before it can wobble
      Climb: Cling on and go hand over hand
      Perception: Spot the place not to tread
      Knowledge (engineering): Keep your weight over the sound part
      Will: Fix your eyes on the far end
      Feint: Hang back, then cross in a rush
      Reflex: Catch hold as your foot goes
      Perform: Hum a march and keep in step
  washing:
    words: [washing, laundry, clothesline, washline, sheet, linen, laundress, washerwoman, washerwomen, washhouse,
      launderette, laundromat, curtain, drape, banner, bunting, tapestry, tapestries]
    approaches:
      Bull Rush: Charge through and wear what sticks
      Escape Artist: Shrug out of the clinging cloth
      Perception: Look underneath for a clear run
      Feint: Twitch one cloth, dart past another
      Stealth: Be one more shape behind the cloth
      Craft: Pull the knot that drops the lot
      Disguise: Come out dressed as someone else
      Reflex: Duck before it wraps round your neck

  # Water
  river:
    words: [river, stream, creek, brook, ford, rapid, torrent, current, weir, waterfall, falls, cascade, riverbank,
      crossing, whitewater, riverside, stepping, rivulet]
    approaches:
      Swim: Strike out and let it carry you a bit
      Acrobatics: Hop across on whatever sticks out
      Perception: Spot where it runs shallow
      Survival: Read the current from the ripples
      Fortitude: Wade in and ignore the cold
      Intelligence: Aim upstream by just enough
      Feint: Wade in here and come out there
      Strength: Plant your feet and lean into it
  canal:
    words: [canal, moat, aqueduct, channel, sluice, waterway, culvert, millrace, spillway, dam, levee, dyke, dike,
      towpath]
    approaches:
      Swim: Swim it with your mouth shut
      Acrobatics: Leap it where it narrows
      Perception: Spot a place to climb out
      Climb: Claw your way up the far side
      Knowledge (engineering): Work out where the builders crossed
      Feint: Throw in a stone and go elsewhere
      Fortitude: Come out dripping and run on
      Stealth: Slide in without a splash
  lake:
    words: [lake, pond, pool, reservoir, lagoon, loch, mere, tarn, millpond, water, flood, floodwater, cistern, oasis,
      flooded, island, isle, islet, aquarium, spring, lakeside]
    approaches:
      Swim: Put your face in and thrash
      Perception: Spot where you could wade it
      Escape Artist: Kick free of what snags your legs
      Craft: Turn something that floats into a raft
      Fortitude: Wade on, however cold it gets
      Feint: Splash one way and glide another
      Survival: Tell the depth from the colour
      Stealth: Cross with only your nose showing
  shore:
    words: [beach, shore, shoreline, coast, sea, ocean, surf, wave, tide, reef, cove, sandbar, shallows, seaweed,
      rockpool, whirlpool, estuary, bay, seaside]
    approaches:
      Swim: Dive under the worst of it
      Perception: Spot the lull between waves
      Escape Artist: Shake off a legful of weed
      Survival: Read where the current will take you
      Intelligence: Count the waves and go on the seventh
      Fortitude: Swallow some and keep going
      Feint: Go under here and come up there
      Strength: Wade on against the pull
  bridge:
    words: [bridge, viaduct, overpass, flyover, causeway, span, trestle, pontoon, skybridge]
    approaches:
      Acrobatics: Run along the very edge
      Overrun: Hold the middle and stop for nobody
      Perception: Spot a clear line to the far end
      Climb: Cross by the underside
      Knowledge (engineering): Keep to what the supports carry
      Feint: Make as if to jump off, then sprint
      Intimidate: Roar that you have right of way
      Fortitude: Sprint the whole span on one breath
  boats:
    words: [ferry, boat, barge, gondola, raft, canoe, rowboat, skiff, punt, dinghy, houseboat, narrowboat, ferryman,
      boatman, kayak, riverboat, sampan, ferries]
    approaches:
      Acrobatics: Jump aboard and off the other side
      Swim: Do without the boat
      Perception: Spot the moment when the gap closes
      Profession (sailor): Take charge and steer for the far side
      Strength: Haul it closer by its rope
      Diplomacy: Beg a lift, and promise to bail
      Craft: Slip the mooring knot in one tug
      Reflex: Stay upright as it rocks
  docks:
    words: [dock, dockside, dockyard, docklands, wharf, wharves, quay, quayside, pier, jetty, harbour, harbor, port,
      marina, waterfront, shipyard, boatyard, slipway, docker, stevedore]
    approaches:
      Escape Artist: Slip through a tangle of mooring lines
      Swim: Cut the corner through the water
      Perception: Spot a clear run along the edge
      Overrun: Barge along like a docker on piecework
      Knowledge (local): Know which berths stand empty
      Bluff: Shout that your boat is leaving
      Profession (sailor): Swing across on a handy line
      Stealth: Keep behind the cargo
  ship:
    words: [ship, deck, galleon, galley, schooner, frigate, vessel, mast, sail, shipwreck, hull, bilge, forecastle,
      yacht, warship, longship, airship, sailor]
    approaches:
      Climb: Go over the side and along it
      Acrobatics: Swing across on a loose line
      Perception: Spot a clear run from end to end
      Profession (sailor): Find your sea legs at once
      Intimidate: Bawl “Gangway!” like a bosun
      Knowledge (engineering): Know how a hull is laid out
      Reflex: Duck whatever swings at your head
      Stealth: Slip below and come up elsewhere
  sewer:
    words: [sewer, drain, sewage, cesspit, cesspool, latrine, privy, outfall, manhole, sludge, midden, dung, manure,
      garbage, rubbish, trash, refuse, dump, dumpster, compost]
    approaches:
      Bull Rush: Plough straight through the worst
      Acrobatics: Hop between the cleaner bits
      Perception: Spot what is solid enough to tread on
      Fortitude: Breathe through your mouth
      Intelligence: Work out where it lies shallowest
      Will: Refuse to think what that was
      Feint: Leave filthy tracks the wrong way
      Survival: Follow the rats, who know a way out
  fountain:
    words: [fountain, basin, trough, birdbath, waterspout, jet, spray, hydrant, pump]
    approaches:
      Acrobatics: Skid round on the wet
      Overrun: Splash straight through
      Perception: Spot the dry way round
      Climb: Go over the top, dripping
      Knowledge (engineering): Find what shuts the water off
      Feint: Start round one side, take the other
      Fortitude: Take a cold faceful and run on
      Dirty Trick: Send the water at someone else
  bog:
    words: [bog, swamp, marsh, fen, mire, morass, quagmire, bayou, wetland, marshland, swampland, reed, mangrove,
      slough, peat]
    approaches:
      Swim: Half swim and half crawl
      Escape Artist: Ease a leg out of the ooze
      Perception: Spot the ground that isn’t lying
      Survival: Tread where the right plants grow
      Strength: Drag each leg out by force
      Craft: Lash reeds into a pair of bog shoes
      Feint: Leave tracks towards the deep part
      Fortitude: Wade on through the stink and midges

  # Crowds and events
  crowd:
    words: [crowd, throng, crush, people, pedestrian, onlooker, bystander, spectator, tourist, commuter, shopper,
      townsfolk, villager, peasant, citizen, queue, refugee, passersby, gathering, worker, crowded, brigade, men,
      women, folk, labourer, laborer, porter, servant, guest]
    approaches:
      Overrun: Put your head down and plough
      Escape Artist: Squeeze through sideways
      Perception: Spot a gap as it opens
      Feint: Step left, and go right as they do
      Intimidate: Look like someone to make way for
      Diplomacy: Say “Excuse me” forty times
      Knowledge (local): Know how people here give way
      Sense Motive: Feel which way they are about to surge
  market:
    words: [market, marketplace, bazaar, souk, stall, stand, vendor, merchant, hawker, pedlar, peddler, trader,
      fishmonger, greengrocer, fruit, vegetable, fish, auction, seller, booth, melon, apple, spice, stallholder]
    approaches:
      Acrobatics: Vault the goods and upset nothing
      Overrun: Go through the haggling head first
      Perception: Spot the gap behind the sellers
      Feint: Stop as if to buy, then bolt
      Appraise: Tread only on the cheap stock
      Bluff: Cry “Half price!” and point elsewhere
      Sleight of Hand: Spill a few coins in your wake
      Knowledge (local): Know how the traders get in and out
  funeral:
    words: [funeral, mourner, wake, hearse, cortege, burial, pallbearer, coffin, casket, memorial, vigil, cremation,
      widow, undertaker]
    approaches:
      Overrun: Part the mourners, with regrets
      Escape Artist: Edge through with your head bowed
      Perception: Spot a gap among the bowed heads
      Perform: Sob so loudly that they make room
      Bluff: Claim to be a long-lost cousin
      Knowledge (religion): Know when everyone will stand still
      Knowledge (local): Murmur the right name to the family
      Stealth: Tiptoe round behind the grief
  wedding:
    words: [wedding, bride, groom, bridegroom, bridesmaid, marriage, nuptials, betrothal, engagement, newlywed,
      elopement, bridal]
    approaches:
      Overrun: Plough through both families
      Escape Artist: Wriggle out of an aunt’s embrace
      Perception: Spot a gap while they all dab their eyes
      Bluff: Claim to be from the other side
      Perform: Give a toast without slowing down
      Knowledge (local): Know who is not speaking to whom
      Reflex: Dodge whatever is being thrown
      Intimidate: Shout “I object!” and use the hush
  parade:
    words: [parade, procession, pageant, march, float, cavalcade, motorcade, band, drummer, convoy, caravan, triumph]
    approaches:
      Escape Artist: Slip sideways through the ranks
      Bull Rush: Cross the line shoulder first
      Perception: Spot a break in the line
      Perform: Fall in and lead it for a while
      Feint: March along, then peel away
      Knowledge (local): Know where the route turns
      Disguise: Pick up a flag and belong
      Reflex: Dart across between two ranks
  festival:
    words: [festival, fair, fairground, funfair, carnival, fete, fiesta, celebration, circus, revel, reveller,
      reveler, juggler, acrobat, busker, performer, musician, minstrel, jester, clown, mime, puppet, maypole,
      firework, carousel, charmer, tumbler]
    approaches:
      Acrobatics: Tumble through and take a bow
      Overrun: Barge through the merriment
      Perception: Spot a way round behind the fun
      Perform: Join the act and exit early
      Escape Artist: Slip the hands that want a volunteer
      Knowledge (local): Know what comes next, and be ahead
      Bluff: Cry that there is free beer yonder
      Stealth: Go while all eyes are on the show
  riot:
    words: [riot, mob, brawl, fight, protest, protester, rioter, uprising, revolt, melee, scuffle, skirmish, battle,
      battlefield, duel, demonstration, rally, looter, panic]
    approaches:
      Bull Rush: Go through the thick of it, elbows out
      Escape Artist: Twist out of every grab
      Perception: Spot a lull and run for it
      Feint: Square up to someone, then duck past
      Intimidate: Be the angriest person there
      Knowledge (local): Know what to shout to pass as a friend
      Reflex: Duck whatever was meant for another
      Fortitude: Take a stray blow and keep going
  ball:
    words: [ball, ballroom, dance, dancer, masquerade, masque, gala, soiree, party, waltz, reception, disco,
      nightclub, club, dancefloor, rave]
    approaches:
      Acrobatics: Twirl through between the dancers
      Overrun: Cross the floor on other people’s toes
      Perception: Spot a gap as the music turns
      Perform: Dance your way to the far door
      Bluff: Greet a stranger like an old friend
      Intelligence: Learn the steps and go between them
      Escape Artist: Slip an eager partner’s grip
      Disguise: Look as though you were invited
  feast:
    words: [feast, banquet, dinner, supper, luncheon, picnic, buffet, restaurant, cafe, café, diner, canteen,
      cafeteria, refectory, mess, dining, table, waiter, teahouse, foodcourt, bistro, food]
    approaches:
      Acrobatics: Slide the length of the spread
      Overrun: Go through, and never mind the plates
      Perception: Spot the way that the food comes in
      Disguise: Pick up a dish and be staff
      Perform: Call a toast and leave during it
      Knowledge (local): Know who will stand up for nobody
      Sleight of Hand: Whip a cloth away to clear your path
      Reflex: Duck under a loaded tray
  theatre:
    words: [theatre, theater, stage, backstage, opera, playhouse, play, auditorium, concert, orchestra, actor,
      audience, cinema, rehearsal, performance, choir, show]
    approaches:
      Climb: Go over the seats, row by row
      Escape Artist: Edge past a long line of knees
      Perception: Spot the way out through the wings
      Perform: Make an entrance, then an exit
      Bluff: Hiss that you are on next
      Knowledge (engineering): Know what lies under a stage
      Stealth: Creep by while the lights are low
      Disable Device: Drop a bit of scenery behind you
  arena:
    words: [arena, colosseum, coliseum, stadium, amphitheatre, amphitheater, tournament, tourney, joust, racetrack,
      racecourse, hippodrome, gladiator, match, race, contest, bleachers, grandstand]
    approaches:
      Overrun: Charge across the field of play
      Climb: Go over the barrier and up the seats
      Perception: Spot the competitors’ way out
      Feint: Sell a dummy and get a cheer
      Perform: Play to the crowd until it helps
      Knowledge (local): Know when there is a break in play
      Reflex: Dodge the people who belong here
      Fortitude: Outrun the professionals
  sermon:
    words: [sermon, preacher, priest, priestess, monk, nun, friar, pilgrim, congregation, worshipper, worshiper,
      prophet, zealot, acolyte, cleric, bishop, prayer, mass, pilgrimage]
    approaches:
      Overrun: Part the faithful by force
      Escape Artist: Edge through, begging pardon
      Perception: Spot a gap as the heads bow
      Knowledge (religion): Give the right response and pass
      Bluff: Announce a miracle just over there
      Perform: Start a hymn and leave in verse two
      Linguistics: Quote scripture in the original
      Will: Resist the urge to stop and repent
  court:
    words: [courtroom, courthouse, trial, tribunal, judge, magistrate, council, senate, parliament, assembly,
      execution, gallows, hanging, pillory, stocks, speech, election, crier]
    approaches:
      Overrun: Push through in open contempt
      Escape Artist: Duck out of an official grip
      Perception: Spot the officials’ own way out
      Profession (barrister): Raise a point of order and keep going
      Bluff: Wave a paper and cry “New orders!”
      Knowledge (history): Cite an ancient right of way
      Intimidate: Call for silence, and get it
      Stealth: Slip by while someone is talking

  # People
  guards:
    words: [guard, guardsmen, watch, watchman, watchmen, sentry, patrol, soldier, militia, police, policemen, cop,
      constable, officer, knight, bodyguard, security, trooper, army, captain, sheriff, bailiff, archer, warden,
      bouncer, sentries, pikemen, crossbowmen, sniper, stormtrooper]
    approaches:
      Bull Rush: Go through before they can brace
      Feint: Draw the grab left and go right
      Perception: Spot where nobody is looking
      Escape Artist: Leave them holding your coat
      Bluff: Point and shout “That way, quick!”
      Intimidate: Demand a name and number
      Knowledge (local): Know whose name opens doors
      Stealth: Pass while backs are turned
  beggars:
    words: [beggar, pauper, vagrant, tramp, panhandler, leper, drunk, drunkard, admirer, fan, suitor, reporter,
      paparazzi, gossip, petitioner, busybody, salesman, tout, neighbour, neighbor, collector, teller, gawker,
      heckler, landlord, landlady, lady]
    approaches:
      Escape Artist: Slip out of the clutching hands
      Overrun: Keep going as if you hadn’t heard
      Perception: Spot a way round before you are seen
      Diplomacy: Promise to come back, and sound it
      Bluff: Point out a far better prospect
      Knowledge (local): Know the words that get you let by
      Sleight of Hand: Press a coin on them in passing
      Will: Harden your heart and hurry
  children:
    words: [child, children, kid, urchin, orphan, schoolchildren, toddler, boy, girl, youngster, playground, nursery,
      orphanage, kindergarten, schoolyard, brat]
    approaches:
      Acrobatics: Hurdle the smallest
      Perception: Watch for the one underfoot
      Feint: Dodge left, as in any game of tag
      Reposition: Lift one gently out of the way
      Intimidate: Use the voice that means bedtime
      Bluff: Declare a race in the other direction
      Knowledge (local): Know the local word for a truce
      Escape Artist: Peel off the one clinging to your leg
  thugs:
    words: [thug, gang, bandit, brigand, robber, thief, thieves, ruffian, mugger, cutthroat, pickpocket, smuggler,
      pirate, mercenary, assassin, henchman, henchmen, goon, outlaw, highwayman, highwaymen, raider, ambush, gangster,
      bully, hunter, hideout, den, bullies, mercenaries]
    approaches:
      Bull Rush: Flatten the nearest and keep going
      Feint: Reach for a weapon, then run instead
      Perception: Spot the one you weren’t meant to see
      Escape Artist: Twist out of a bad hold
      Intimidate: Look like more trouble than you’re worth
      Knowledge (local): Drop the name of someone worse
      Dirty Trick: Throw grit and don’t wait
      Bluff: Say that the law is right behind you
  noble:
    words: [noble, nobleman, noblewoman, lord, duke, duchess, king, queen, prince, princess, baron, baroness,
      countess, emperor, aristocrat, courtier, ambassador, mayor, entourage, retinue, dignitary, palanquin,
      coronation, sedan]
    approaches:
      Overrun: Scatter the hangers-on
      Feint: Bow low, and keep going under it
      Perception: Spot a gap in the attendants
      Knowledge (nobility): Get every title right at a run
      Diplomacy: Beg leave to pass, very prettily
      Bluff: Bring urgent news for someone else
      Escape Artist: Slide out from a restraining hand
      Disguise: Pass for one of the servants
  undead:
    words: [undead, zombie, skeleton, ghoul, ghost, spectre, specter, wraith, wight, mummy, vampire, lich, phantom,
      spirit, revenant, banshee, corpse, dead, haunted, mummies]
    approaches:
      Overrun: Run straight on with your eyes shut
      Feint: Lure the dead one way, go the other
      Perception: Spot where the dead aren’t looking
      Escape Artist: Slip out of a cold grip
      Knowledge (religion): Recall the words that give them pause
      Will: Tell your legs that you aren’t afraid
      Knowledge (history): Recall what the dead here want
      Stealth: Hold your breath and creep by
  monster:
    words: [monster, beast, creature, dragon, troll, ogre, giant, minotaur, hydra, golem, demon, devil, owlbear,
      wyvern, basilisk, elemental, gargoyle, ooze, slime, mimic, tentacle, kraken, lair, alien, mutant, dinosaur,
      cube, griffin, harpy, sphinx]
    approaches:
      Acrobatics: Dive and roll just out of reach
      Feint: Draw the lunge, then go the other way
      Perception: Spot its blind side
      Bull Rush: Hit it first, which it won’t expect
      Knowledge (history): Recall how the hero in the tale got by
      Stealth: Creep past and barely breathe
      Intimidate: Roar first, and louder
      Will: Run towards it against all advice
  warband:
    words: [goblin, orc, kobold, hobgoblin, gnoll, bugbear, lizardfolk, warband, horde, tribe, barbarian, warrior,
      minion, drow, ratfolk]
    approaches:
      Bull Rush: Bowl over the smallest
      Feint: Charge one, and swerve past another
      Perception: Spot who isn’t paying attention
      Escape Artist: Twist out of a grubby grip
      Intimidate: Out-snarl the biggest
      Linguistics: Shout “Retreat!” in their own tongue
      Bluff: Say that the chief sent for you
      Stealth: Slip by while they squabble

  # Animals
  herd:
    words: [herd, flock, goat, sheep, cattle, cow, ox, oxen, bull, pig, swine, hog, livestock, stampede, camel, yak,
      deer, elk, bison, buffalo, llama, elephant, drover, shepherd, pen, pigsty, sty, corral, animal]
    approaches:
      Bull Rush: Shove through, rump by rump
      Acrobatics: Vault from back to back
      Perception: Spot a lane between the beasts
      Handle Animal: Move them aside with a word and a slap
      Intimidate: Wave your arms and be enormous
      Ride: Grab one and go where it goes
      Knowledge (local): Know the call that drovers use here
      Reflex: Keep your toes from under the hooves
  dogs:
    words: [dog, hound, mastiff, kennel, watchdog, bloodhound, wolf, wolves, jackal, hyena, pack, stray, puppy,
      terrier, warg, worg, puppies]
    approaches:
      Feint: Pretend to throw something
      Climb: Get above the teeth and keep going
      Perception: Spot the way that is out of reach
      Handle Animal: Say “Down!” as if you feed them
      Intimidate: Growl back, and mean it
      Reflex: Snatch your heels from the jaws
      Craft: Rig a lure from your lunch
      Stealth: Pass by downwind
  wild beasts:
    words: [bear, boar, lion, tiger, panther, leopard, crocodile, alligator, snake, serpent, viper, scorpion, lizard,
      ape, monkey, menagerie, zoo, cat, cobra, gorilla]
    approaches:
      Acrobatics: Spring clear as it goes for you
      Feint: Draw it one way and go the other
      Perception: See it before it sees you
      Climb: Go over, well out of reach
      Handle Animal: Move slowly and murmur nice things
      Intelligence: Work out how far it can reach
      Intimidate: Look too big to be worth biting
      Stealth: Pass without being noticed
  birds:
    words: [bird, goose, geese, chicken, hen, duck, pigeon, gull, seagull, crow, raven, swan, peacock, turkey,
      poultry, rooster, coop, henhouse, aviary, dovecote, roost, rookery, nest, bat, parrot]
    approaches:
      Overrun: Go through in a storm of wings
      Perception: Spot a gap in the flapping
      Feint: Send them one way and go the other
      Handle Animal: Shoo them like one born to it
      Intimidate: Flap harder than they do
      Reflex: Duck whatever flies at your face
      Intelligence: Work out which way they will scatter
      Stealth: Ease by without setting them off
  swarm:
    words: [bee, beehive, hive, wasp, hornet, swarm, apiary, insect, locust, mosquito, midge, fly, ant, rat, mice,
      vermin, beetle, cockroach, leech, centipede, flies]
    approaches:
      Overrun: Run through with your mouth shut
      Perception: Spot where they are thinnest
      Escape Artist: Shed your coat, and them with it
      Fortitude: Put up with it and count the bites later
      Knowledge (nature): Know what stirs them up, and don’t
      Craft: Knock up a smoky torch
      Feint: Fling a decoy and go the other way
      Will: Stay calm, even as they crawl
  webs:
    words: [web, cobweb, spider, spiderweb, webbing, cocoon, strand, arachnid, tarantula]
    approaches:
      Bull Rush: Burst through, trailing threads
      Escape Artist: Peel yourself free, limb by limb
      Perception: Spot the threads before they touch
      Knowledge (nature): Know which strands aren’t sticky
      Knowledge (engineering): Cut the line that holds the rest
      Feint: Twitch one side and cross the other
      Stealth: Pass without a tremor
      Will: Ignore the tickle on your neck
  stable:
    words: [stable, horse, pony, donkey, mule, paddock, mews, barn, hayloft, haystack, hay, farm, farmyard, barnyard,
      farmstead, ranch, livery, cavalry, rider, ponies]
    approaches:
      Acrobatics: Vault whatever has four legs
      Bull Rush: Shoulder past the nearest rump
      Perception: Watch the ears, and mind the hooves
      Ride: Borrow a mount for a few lengths
      Handle Animal: Gentle your way past the animals
      Bluff: Call out that you have come to muck out
      Craft: Slip a tether knot in passing
      Reflex: Dodge a kick, and what is underfoot

  # Trades and rooms
  bakery:
    words: [bakery, baker, bakehouse, oven, bread, pastry, patisserie, cake, pie, confectioner, bakeshop, dough,
      bakeries]
    approaches:
      Acrobatics: Slide across the floured table
      Bull Rush: Shoulder through the flour sacks
      Perception: Spot the back door through the flour
      Profession (baker): Cry “Hot tray!” like one of the trade
      Fortitude: Brave the heat of the ovens
      Bluff: Say that something is burning
      Dirty Trick: Leave a cloud of flour behind you
      Knowledge (local): Know that bakers keep a back door open
  kitchen:
    words: [kitchen, scullery, pantry, larder, cookhouse, cook, chef, stove, cauldron, buttery, cookshop, dairy,
      noodle, soup]
    approaches:
      Acrobatics: Slide over the chopping table
      Overrun: Go through with a crash of pans
      Perception: Spot the door where the slops go out
      Profession (cook): Call “Behind you!” and be let by
      Disguise: Seize a pot and look busy
      Reflex: Dodge something boiling
      Intimidate: Demand to know who made this
      Intelligence: Work out where deliveries come in
  butcher:
    words: [butcher, butchery, slaughterhouse, abattoir, shambles, meat, carcass, smokehouse, knacker, meatpacking]
    approaches:
      Bull Rush: Shoulder through the hanging meat
      Escape Artist: Slither out of a greasy corner
      Perception: Spot a gap between the hooks
      Fortitude: Keep your breakfast down
      Disguise: Shoulder a joint and pass for staff
      Intimidate: Pick up a cleaver and ask for room
      Knowledge (engineering): Follow the gutter to the way out
      Reflex: Duck a swinging hook
  tavern:
    words: [tavern, inn, pub, bar, alehouse, taproom, saloon, cantina, taphouse, innkeeper, barkeep, barroom, casino,
      gambling, speakeasy]
    approaches:
      Acrobatics: Slide across a table of drinks
      Bull Rush: Shoulder through the regulars
      Perception: Spot the back door
      Bluff: Shout that the next one in is paying
      Perform: Start a song and leave in the chorus
      Knowledge (local): Know how debtors leave this place
      Dirty Trick: Jog an elbow and start a row
      Reflex: Duck a flying drink
  smithy:
    words: [smithy, forge, blacksmith, smith, anvil, foundry, furnace, kiln, smelter, ironworks, armourer, armorer,
      farrier, glassblower, glassworks, steelworks]
    approaches:
      Escape Artist: Edge past the work without touching it
      Bull Rush: Shove through the racks of tools
      Perception: Spot what is hotter than it looks
      Fortitude: Run through the heat and sparks
      Craft: Know where a worker never stands
      Intimidate: Roar “Hot stuff!” over the din
      Dirty Trick: Tip the water bucket and go in the steam
      Reflex: Dodge a spit of something glowing
  workshop:
    words: [workshop, carpenter, joiner, cooper, wheelwright, potter, pottery, weaver, loom, cobbler, tinker, studio,
      atelier, sculptor, mason, printer, printshop, sawmill, lumberyard, woodshop]
    approaches:
      Escape Artist: Squeeze behind the workbench
      Overrun: Go through the work in progress
      Perception: Spot a path among the clutter
      Craft: Know where such a shop keeps its door
      Diplomacy: Admire the work without stopping
      Disguise: Carry something and pass for a hand
      Reflex: Catch what you have just knocked over
      Bluff: Shout that the master is coming
  tannery:
    words: [tannery, tanner, vat, dyer, dyeworks, dye, fuller, leatherworks, soapworks, brewery, distillery, winery,
      tub]
    approaches:
      Acrobatics: Run along the rims of the vats
      Climb: Go over the top by the racks
      Perception: Spot the dry way between the vats
      Fortitude: Run on through the fumes
      Craft: Know which vat is safe to splash in
      Bluff: Cry that a batch is spoiling
      Disable Device: Pull a bung and leave a flood
      Swim: Go through a vat, and regret it
  library:
    words: [library, archive, bookshop, bookstore, book, bookshelf, bookshelves, bookcase, scriptorium, study,
      librarian, scribe, scroll, records, libraries]
    approaches:
      Climb: Go up the shelves and over
      Escape Artist: Squeeze between two bookcases
      Perception: Spot a way out between the shelves
      Stealth: Run without making a sound
      Linguistics: Read the shelf marks like a map
      Bluff: Whisper that it is badly overdue
      Bull Rush: Send the shelves over like dominoes
      Will: Don’t stop to read the spines
  school:
    words: [school, university, college, academy, classroom, lecture, campus, student, scholar, professor, seminary,
      schoolhouse, exam, class, quad, quadrangle, gym, gymnasium]
    approaches:
      Overrun: Push through like a late student
      Escape Artist: Squeeze through a knot of scholars
      Perception: Spot the way that truants use
      Bluff: Announce that lessons are cancelled
      Intimidate: Glare like an examiner
      Knowledge (history): Answer a question without stopping
      Disguise: Carry a book and look worried
      Stealth: Slip along at the back
  museum:
    words: [museum, gallery, exhibit, exhibition, vase, porcelain, china, antique, trophy, collection, painting,
      artwork, showroom, galleries]
    approaches:
      Acrobatics: Weave through and touch nothing
      Overrun: Go straight on and let them bill you
      Perception: Spot the door marked Private
      Appraise: Bump into only the fakes
      Reflex: Catch the priceless thing you nudged
      Bluff: Give a guided tour at a sprint
      Stealth: Hold a pose until nobody is looking
      Knowledge (history): Follow the centuries to the exit
  temple:
    words: [temple, church, cathedral, chapel, shrine, abbey, monastery, convent, cloister, sanctuary, sanctum, altar,
      nave, pew, mosque, synagogue, pagoda, basilica, priory]
    approaches:
      Escape Artist: Edge along behind the holy furniture
      Overrun: Charge through and repent later
      Perception: Spot the clergy’s own door
      Knowledge (religion): Know which way the rites leave clear
      Stealth: Hurry through in reverent silence
      Diplomacy: Ask a blessing and the quickest way out
      Knowledge (history): Recall how such places are laid out
      Disguise: Bow your head and pass for devout
  graveyard:
    words: [graveyard, cemetery, churchyard, grave, gravestone, headstone, tombstone, necropolis, boneyard,
      gravedigger]
    approaches:
      Acrobatics: Hurdle the headstones
      Climb: Scramble over a monument
      Perception: Spot the open grave in time
      Stealth: Flit from stone to stone
      Knowledge (religion): Know how the rows are laid
      Knowledge (history): Steer by the old family plots
      Perform: Moan horribly and clear the way
      Will: Don’t read the names
  crypt:
    words: [crypt, tomb, catacomb, mausoleum, ossuary, sepulchre, sepulcher, sarcophagus, sarcophagi, barrow, bone,
      skull, morgue, mortuary, charnel]
    approaches:
      Escape Artist: Squeeze past the residents
      Overrun: Crunch straight through, with apologies
      Perception: Spot the way that the bearers came
      Knowledge (religion): Know how the dead are laid out
      Linguistics: Read the labels for directions
      Strength: Heave a slab out of the way
      Will: Ignore what just brushed your hand
      Perform: Groan so that it echoes
  cellar:
    words: [cellar, basement, undercroft, barrel, cask, keg, wine, attic, loft, garret, storeroom, closet, cupboard]
    approaches:
      Escape Artist: Squeeze behind what is stored here
      Climb: Clamber over the stores
      Perception: Spot a line of light round a hatch
      Strength: Shift something heavy out of the way
      Knowledge (engineering): Work out how they got it all in
      Stealth: Duck down among the dust
      Feint: Knock on one side, leave by the other
      Reflex: Duck before you brain yourself
  warehouse:
    words: [warehouse, storehouse, depot, crate, box, cargo, freight, container, granary, silo, stockroom, pallet,
      sack, bale, storage, shed, loading, hold]
    approaches:
      Climb: Go over the top of the stacks
      Escape Artist: Squeeze between two loads
      Perception: Spot the aisle that goes through
      Bull Rush: Shove a stack out of your way
      Appraise: Tell the light loads from the heavy
      Bluff: Wave a paper and ask who signs
      Stealth: Keep the goods between you and them
      Reflex: Jump clear as a stack leans
  mill:
    words: [mill, windmill, watermill, waterwheel, millstone, wheel, gear, cog, clockwork, mechanism, treadmill,
      miller, winch]
    approaches:
      Climb: Catch hold and ride it round
      Acrobatics: Dive between the moving parts
      Perception: Spot the gap as it comes round
      Knowledge (engineering): Know which part moves next
      Disable Device: Throw it out of gear
      Strength: Hold it still for one second
      Reflex: Snatch your coat from the works
      Perform: Sing the rhythm and go on the beat
  baths:
    words: [bath, bathhouse, sauna, spa, hammam, bathroom, washroom, restroom, shower, bather, toilet, lavatory]
    approaches:
      Acrobatics: Skate across the wet floor
      Overrun: Barge through with your eyes averted
      Perception: Spot the way that the towels go out
      Disguise: Wear a towel and belong
      Diplomacy: Apologise to everyone in turn
      Knowledge (engineering): Follow the pipes to the back way
      Reflex: Stay upright on the soap
      Dirty Trick: Flick suds in the nearest eyes
  laboratory:
    words: [laboratory, lab, alchemist, alchemy, apothecary, potion, chemist, pharmacy, drugstore, herbalist,
      experiment, chemical, acid, perfumery]
    approaches:
      Acrobatics: Weave through without a clink
      Overrun: Go straight on and let it fizz
      Perception: Spot what must not be jogged
      Craft (alchemy): Know which spill is safe to tread in
      Fortitude: Hold your breath past the worst
      Bluff: Shout “It’s going to blow!”
      Sleight of Hand: Catch a bottle and put it back
      Reflex: Duck as something goes off
  home:
    words: [bedroom, bedchamber, boudoir, bed, house, home, cottage, apartment, tenement, parlour, parlor, lounge,
      hut, hovel, shack, cabin, dormitory, lodging, townhouse, brothel, hotel, living]
    approaches:
      Acrobatics: Bounce over the furniture
      Bull Rush: Go through each door shoulder first
      Perception: Spot a window that opens
      Diplomacy: Apologise warmly on the way through
      Bluff: Say that you have come about the rats
      Stealth: Tiptoe through and disturb nobody
      Knowledge (engineering): Guess where the back way must be
      Reflex: Hop over what was left on the floor
  palace:
    words: [palace, mansion, manor, villa, estate, throne, chateau, embassy, residence, penthouse, chandelier, foyer,
      lobby, atrium, antechamber, guildhall, townhall]
    approaches:
      Acrobatics: Slide across the polished floor
      Overrun: Sweep on and scatter the staff
      Perception: Spot the servants’ door
      Knowledge (nobility): Know how a grand house is laid out
      Bluff: Stride on as if you owned it
      Disguise: Pick up a tray and turn invisible
      Intimidate: Ask who dares to delay you
      Stealth: Keep to the soft carpet
  fort:
    words: [castle, fort, fortress, keep, citadel, barracks, garrison, armoury, armory, arsenal, stronghold, outpost,
      bailey, bunker, guardroom]
    approaches:
      Climb: Go over where nobody thought you could
      Feint: March at one door and take another
      Perception: Spot the gap in the watch
      Profession (soldier): Salute and march straight on
      Knowledge (engineering): Know where the builders left a back way
      Bluff: Wave urgent orders for the commander
      Stealth: Hug the foot of the wall
      Disable Device: Open a door that should stay shut
  camp:
    words: [camp, campsite, encampment, tent, pavilion, marquee, bivouac, campfire, yurt, campground]
    approaches:
      Climb: Scramble over the piled baggage
      Overrun: Go in one side and out the other
      Perception: Spot the pegs before your toes do
      Escape Artist: Wriggle under the canvas
      Survival: Know how a camp is pitched
      Craft: Pull the knot that drops the canvas
      Bluff: Shout that the food is ready
      Stealth: Creep along behind the tents
  prison:
    words: [prison, jail, gaol, cell, dungeon, cage, jailer, gaoler, prisoner, cellblock, brig, oubliette, torture,
      penitentiary]
    approaches:
      Escape Artist: Squeeze between the bars
      Bull Rush: Hit a door before it can be locked
      Perception: Spot where the keys are hung
      Disable Device: Pick a lock that has seen it all
      Bluff: Say that you are only visiting
      Intimidate: Bark like the head jailer
      Knowledge (engineering): Find the bar that is loose in its bed
      Strength: Bend something that shouldn’t bend
  vault:
    words: [vault, treasury, treasure, hoard, strongroom, safe, mint, gold, coin, countinghouse, moneylender,
      jeweller, jeweler, chest, bank, banker]
    approaches:
      Escape Artist: Slip through as something heavy shuts
      Bull Rush: Shove past more than you’ll ever earn
      Perception: Spot the owner’s private way out
      Disable Device: Coax a very expensive lock
      Will: Keep your hands in your pockets
      Appraise: Know what they won’t risk you breaking
      Bluff: Announce a surprise audit
      Sleight of Hand: Scatter a fortune behind you
  shop:
    words: [shop, store, emporium, boutique, shopkeeper, storefront, shopfront, tailor, milliner, haberdasher,
      pawnshop, grocer, grocery, supermarket, mall, arcade, florist, chandler, counter, aisle]
    approaches:
      Acrobatics: Vault the counter
      Overrun: Go through the display
      Perception: Spot the door behind the stock
      Bluff: Say that you are only looking
      Appraise: Knock over only what is cheap
      Diplomacy: Ask nicely for the back way
      Escape Artist: Slip past an eager assistant
      Sleight of Hand: Drop a coin for the damage
  corridor:
    words: [corridor, hallway, passage, passageway, hall, room, chamber, vestibule, anteroom, wing, floor, building,
      interior, exit]
    approaches:
      Overrun: Take the middle and stop for nothing
      Acrobatics: Skid round the turn at full speed
      Perception: Spot which door leads on
      Feint: Slam one door and take another
      Knowledge (engineering): Work out how the building fits together
      Stealth: Run on the sides of your feet
      Disable Device: Slip the latch of a short cut
      Fortitude: Sprint it from end to end
  garden:
    words: [garden, park, lawn, flowerbed, flower, rose, greenhouse, conservatory, glasshouse, orangery, arbour,
      arbor, gazebo, allotment, gardener, pergola, grounds]
    approaches:
      Acrobatics: Leap the beds without a petal lost
      Overrun: Trample straight through the planting
      Perception: Spot the gardener’s short cut
      Knowledge (nature): Know which plants bite back
      Stealth: Keep low behind the greenery
      Bluff: Say that you’ve come about the slugs
      Intelligence: Guess the plan, and cut its corner
      Reflex: Step over the rake in time
  alley:
    words: [alley, alleyway, lane, backstreet, ginnel, wynd, slum, shantytown, shanty, backyard, sidestreet,
      underpass, warren, ghetto, deadend, end, shanties]
    approaches:
      Escape Artist: Go through the narrow part sideways
      Climb: Go up a wall and over the corner
      Perception: Spot the turning that goes through
      Knowledge (local): Know which way isn’t a dead end
      Feint: Start down one turning, take the next
      Stealth: Melt into a doorway and out again
      Intimidate: Look like the worst thing down here
      Overrun: Kick through whatever is left lying
  street:
    words: [street, road, avenue, boulevard, thoroughfare, crossroads, junction, corner, pavement, sidewalk, cobble,
      cobblestone, promenade, way, district, town, city, village, neighbourhood, neighborhood]
    approaches:
      Overrun: Hold your line and let others swerve
      Acrobatics: Cut the corner in one bound
      Perception: Spot a clear run ahead
      Knowledge (local): Know a short cut
      Feint: Signal left and turn right
      Fortitude: Just run, and keep running
      Intimidate: Bellow for room
      Stealth: Fall in behind someone larger
  square:
    words: [square, plaza, piazza, courtyard, yard, forum, forecourt, green, patio, area, precinct, court]
    approaches:
      Overrun: Go straight across the middle
      Perception: Spot the best way out on the far side
      Feint: Make for one corner, leave by another
      Acrobatics: Hurdle whatever is in the way
      Knowledge (local): Know which exit goes anywhere
      Stealth: Work round the edge
      Fortitude: Sprint the open ground on one breath
      Bluff: Point at the sky, and run
  carts:
    words: [cart, wagon, waggon, carriage, coach, wheelbarrow, handcart, pushcart, dray, stagecoach, chariot,
      rickshaw, cab, buggy, sled, sledge, sleigh, wain, carter]
    approaches:
      Acrobatics: Roll underneath and out the far side
      Climb: Go up one side and down the other
      Perception: Spot room to get by
      Bull Rush: Put your shoulder to it and shift it
      Profession (driver): Take charge and steer it clear
      Intimidate: Out-swear the owner
      Knowledge (engineering): See where one push will move it
      Reflex: Jump back as it lurches

  # Wilds
  forest:
    words: [forest, wood, woodland, tree, grove, copse, glade, jungle, rainforest, orchard, pine, oak, branch, root,
      treetop, timber, bamboo, deadfall, trunk, clearing, mushroom, fungus]
    approaches:
      Climb: Go up and over what is in the way
      Acrobatics: Hurdle the roots and duck the rest
      Perception: Spot where the growth thins
      Survival: Follow an animal track
      Stealth: Slip from trunk to trunk
      Feint: Crash about, then go quietly elsewhere
      Intelligence: Hold your bearing through every swerve
      Fortitude: Get whipped in the face and run on
  field:
    words: [field, meadow, pasture, cornfield, wheatfield, wheat, corn, crop, farmland, grass, grassland, prairie,
      plain, steppe, savanna, savannah, moor, heath, vineyard, paddy, plantation, scarecrow, hayfield]
    approaches:
      Overrun: Trample a path of your own
      Perception: Spot the hole before your ankle does
      Feint: Leave a trail one way, go another
      Survival: Pick the firmest going
      Stealth: Run bent double
      Fortitude: Settle into a long, hard run
      Knowledge (local): Know where the footpath goes
      Escape Artist: Tug free of what tangles your legs
  trail:
    words: [trail, path, track, footpath, pathway, bridleway, fork, wilderness, wilds, countryside, route]
    approaches:
      Overrun: Pound on through whatever is in the way
      Climb: Scramble across to cut off a bend
      Perception: Spot where it picks up again
      Survival: Read which way is the trodden one
      Feint: Scuff one turning and take the other
      Fortitude: Keep the pace when it hurts
      Knowledge (local): Recall where it comes out
      Stealth: Leave it, and run alongside unseen
  cave:
    words: [cave, cavern, grotto, tunnel, burrow, stalactite, stalagmite, crawlway, squeeze, pothole, underdark,
      underground, crystal]
    approaches:
      Escape Artist: Breathe out and wriggle
      Climb: Scramble along the wall
      Perception: Feel for the draught of a way out
      Knowledge (dungeoneering): Know which openings lead on
      Knowledge (engineering): Judge where the roof is sound
      Feint: Send an echo down the wrong way
      Will: Forget how much is overhead
      Reflex: Duck before the roof gets lower
  mine:
    words: [mine, mineshaft, minecart, quarry, miner, ore, coal, colliery, excavation, dig, diggings, adit]
    approaches:
      Climb: Scramble over the spoil
      Escape Artist: Squeeze through an old working
      Perception: Spot the way that the loads go out
      Profession (miner): Read the diggers’ marks
      Knowledge (engineering): Judge which props are holding
      Intimidate: Yell “Blasting!” and watch them go
      Fortitude: Run on through the dust
      Strength: Shove a full load out of the way
  snow:
    words: [snow, snowdrift, drift, snowfield, snowbank, blizzard, snowstorm, tundra, sleet, slush, snowy]
    approaches:
      Bull Rush: Plough through like an ox
      Escape Artist: Wriggle out when you sink
      Perception: Spot where it lies thinnest
      Survival: Read where the wind has packed it
      Fortitude: Run on without feeling your feet
      Craft: Strap something flat to each boot
      Feint: Lay a false line of footprints
      Stealth: Be one more white lump
  ice:
    words: [ice, glacier, floe, iceberg, icicle, rink, frost, icefall, frozen, icy]
    approaches:
      Acrobatics: Slide, and call it skating
      Climb: Dig in and go on all fours
      Perception: Spot where there is some grip
      Survival: Read the ice by its colour
      Craft: Bind something rough round your boots
      Reflex: Get your feet back under you
      Feint: Lean one way and glide the other
      Fortitude: Fall hard, get up, and repeat
  desert:
    words: [desert, dune, sand, wasteland, waste, badlands, cactus, cacti, wadi, mirage, saltpan, barrens, heat]
    approaches:
      Climb: Take the loose slopes on all fours
      Acrobatics: Run lightly and stay on the crust
      Perception: Tell firm ground from shimmer
      Survival: Keep to where the wind has packed it
      Fortitude: Run on with a mouth like leather
      Intelligence: Hold a bearing with nothing to steer by
      Feint: Kick up dust and change course
      Will: Stop thinking about water
  mud:
    words: [mud, mudflat, quicksand, muck, silt, clay, puddle, wallow, muddy, glue]
    approaches:
      Bull Rush: Churn through by main force
      Escape Artist: Leave a boot behind and go on
      Perception: Spot the firmer patches
      Survival: Spread your weight and keep moving
      Craft: Lay down something to walk on
      Fortitude: Slog on with legs like lead
      Feint: Flounder loudly, then slip aside
      Reflex: Pull each foot out before it sticks
  slick:
    words: [oil, grease, slick, spill, marbles, caltrop, soap, slippery, wax]
    approaches:
      Acrobatics: Keep your feet, with some style
      Climb: Keep off the floor altogether
      Perception: Spot the clear patches
      Reflex: Turn a fall into a long stride
      Craft: Throw down something to tread on
      Feint: Flail as if falling, then dart on
      Fortitude: Go down hard and get straight up
      Intelligence: Plan three steps and take only those
  lava:
    words: [lava, magma, volcano, caldera, geyser, fumarole, eruption, brimstone, sulphur, sulfur, ash, cinder]
    approaches:
      Acrobatics: Leap between the cooler patches
      Climb: Go round by the higher rock
      Perception: Spot the crust that will hold
      Fortitude: Run on with your soles smoking
      Knowledge (nature): Know the signs before it spits
      Intelligence: Time the bursts and go between
      Reflex: Jump as the ground hisses
      Feint: Make for one crossing, take another

  # Conditions
  fire:
    words: [fire, flame, blaze, inferno, bonfire, wildfire, ember, pyre, brazier, conflagration, firestorm, explosion,
      burning, blazing]
    approaches:
      Acrobatics: Dive through and roll yourself out
      Bull Rush: Burst through with your face covered
      Perception: Spot where the flames are lowest
      Fortitude: Hold your breath and bear the heat
      Intelligence: Work out what will catch next
      Will: Run at it against every instinct
      Feint: Shy away, then dash straight through
      Reflex: Jump back as it flares
  smoke:
    words: [smoke, fume, gas, steam, vapour, vapor, miasma, spore, dust, stench, teargas, poison, smoky]
    approaches:
      Overrun: Charge through on one breath
      Escape Artist: Worm along underneath it
      Perception: Spot where the air is clearer
      Fortitude: Cough later
      Heal: Mask your face with a wet cloth
      Intelligence: Work out which way it is drifting
      Feint: Go in one way and come out another
      Stealth: Use it for cover
  fog:
    words: [fog, mist, haze, smog, murk, cloud, fogbank, foggy, misty]
    approaches:
      Overrun: Run on and let things bounce off
      Perception: Steer by ear
      Feint: Call from one spot and move to another
      Survival: Keep the breeze on one cheek
      Intelligence: Count your paces and your turns
      Reflex: Swerve as something looms
      Stealth: Become one more grey shape
      Will: Ignore what the shapes look like
  darkness:
    words: [darkness, dark, shadow, gloom, blackout, night, blackness, midnight, unlit]
    approaches:
      Overrun: Run blind with your arms out
      Perception: Let your ears do the looking
      Feint: Toss something to clatter elsewhere
      Intelligence: Go by what you saw a moment ago
      Craft: Get a light going on the run
      Reflex: Catch yourself as your foot finds air
      Stealth: Be the quietest thing in it
      Will: Don’t imagine what else is here
  storm:
    words: [storm, rain, downpour, thunderstorm, thunder, lightning, wind, gale, gust, hail, hailstorm, tempest,
      hurricane, tornado, whirlwind, squall, monsoon, sandstorm, cyclone]
    approaches:
      Bull Rush: Lean into it and shove
      Escape Artist: Shed whatever the wind has hold of
      Perception: Spot the next scrap of shelter
      Survival: Read the lull before it comes
      Fortitude: Put your head down and take it
      Intelligence: Time the gusts and go between
      Reflex: Duck whatever blows past
      Perform: Sing back at it, and keep your stride
  collapse:
    words: [collapse, avalanche, landslide, rockslide, rockfall, mudslide, earthquake, quake, tremor, cavein,
      collapsing, crumbling, falling, demolition, rolling]
    approaches:
      Acrobatics: Dive clear and roll on
      Climb: Scramble over what has already fallen
      Perception: Spot what is going next
      Knowledge (engineering): Keep to the part that will hold
      Reflex: Jump as the ground goes
      Fortitude: Take a battering and stay upright
      Feint: Start one way and cut back in time
      Will: Keep running and don’t look up
  trap:
    words: [trap, tripwire, snare, spike, blade, pendulum, dart, pitfall, plate, minefield, landmine, laser, alarm,
      trapped, axe, scythe, crossbow, arrow, poisoned, booby, swinging]
    approaches:
      Acrobatics: Tumble through without touching
      Climb: Go round by a way nobody planned for
      Perception: Spot the trigger
      Disable Device: Jam it with something small
      Knowledge (engineering): Think like whoever built it
      Reflex: Move when you hear the click
      Feint: Set it off with a false step
      Fortitude: Set it off and bear it
  magic ward:
    words: [rune, glyph, sigil, spell, magic, enchantment, curse, portal, illusion, circle, pentagram, hex, arcane,
      magical, enchanted, ward, warding]
    approaches:
      Bull Rush: Hit it hard and hope that it gives
      Escape Artist: Slip through where the magic is thin
      Perception: Spot the flaw in the shimmer
      Spellcraft: Unpick one thread of the spell
      Use Magic Device: Wave at it as if you knew how
      Will: Refuse to be affected
      Knowledge (arcana): Recall the usual password
      Feint: Make it fire at where you aren’t
  spellcasters:
    words: [wizard, witch, mage, sorcerer, sorceress, warlock, necromancer, cultist, cult, coven, ritual, summoning,
      seance, druid, shaman, magician]
    approaches:
      Bull Rush: Barge through in mid-syllable
      Feint: Draw the spell left and go right
      Perception: Spot when all minds are elsewhere
      Spellcraft: Know the spell, and where not to stand
      Bluff: Say that you were summoned
      Sleight of Hand: Pocket something that the magic needs
      Will: Shrug off a muttered curse
      Stealth: Creep by under the chanting
  maze:
    words: [maze, labyrinth, mirror, puzzle, riddle, funhouse, labyrinthine, conundrum]
    approaches:
      Climb: Get up high and cheat
      Perception: Spot the wear left by those who knew
      Feint: Make a show of the wrong answer
      Intelligence: Work it out properly, but fast
      Survival: Mark what you have already tried
      Escape Artist: Squeeze through where no way was meant
      Will: Stay calm at the third false start
      Bull Rush: Make a way of your own

  # Modern and science fiction
  traffic:
    words: [traffic, car, truck, lorry, bus, taxi, van, highway, motorway, freeway, intersection, roundabout,
      crosswalk, gridlock, jam, garage, parking, carpark, motorcycle, motorbike, bike, bicycle, scooter, vehicle,
      hovercar, speeder, lorries]
    approaches:
      Acrobatics: Slide across something with wheels
      Climb: Go over the top of the nearest vehicle
      Perception: Spot the gap before it comes
      Profession (driver): Know what a driver will do next
      Intimidate: Hold up a hand like the police
      Reflex: Jump clear at the sound of a horn
      Intelligence: Judge the speeds and thread them
      Feint: Step out, step back, then go
  train:
    words: [train, railway, railroad, rail, locomotive, tram, streetcar, trolley, monorail, boxcar, railcar, railyard,
      maglev, siding]
    approaches:
      Climb: Go up the side and along the top
      Acrobatics: Jump for it and land running
      Perception: Spot what is about to move
      Knowledge (engineering): Read the signals and the points
      Reflex: Pull your head in just in time
      Bluff: Call “Tickets, please!” and stride on
      Disable Device: Force a door that says not to
      Strength: Catch a handrail and hang on
  station:
    words: [station, platform, subway, metro, tube, concourse, airport, spaceport, terminus, ticket, baggage, luggage,
      departure, arrival, passenger]
    approaches:
      Acrobatics: Hurdle the luggage
      Overrun: Run like someone with a connection
      Perception: Spot the way with no queue
      Knowledge (local): Know which exit comes out where
      Bluff: Announce a change of departure
      Escape Artist: Slip through a barrier as it shuts
      Sleight of Hand: Help yourself to a ticket
      Sense Motive: Guess which way the rush will turn
  lift:
    words: [lift, elevator, turbolift, dumbwaiter, liftshaft, funicular, cablecar, chairlift, paternoster]
    approaches:
      Escape Artist: Slip in as it starts to leave
      Climb: Take the cable instead
      Perception: Spot that it is about to move
      Disable Device: Make it skip the stops
      Knowledge (engineering): Find the manual release
      Strength: Hold it back until you are aboard
      Diplomacy: Call “Hold it!” very winningly
      Fortitude: Race it on foot
  factory:
    words: [factory, conveyor, machinery, machine, plant, refinery, engine, reactor, generator, turbine, boiler,
      piston, engineering, scrapyard, junkyard, compactor, crusher, substation]
    approaches:
      Acrobatics: Dive between the working parts
      Climb: Go over the top of the machinery
      Perception: Spot the marked safe path
      Knowledge (engineering): Know what moves, and what is hot
      Disable Device: Hit the emergency stop
      Bluff: Shout that this is a safety inspection
      Reflex: Snatch your sleeve clear
      Fortitude: Run on through the noise and heat
  hospital:
    words: [hospital, clinic, infirmary, surgery, medbay, sickbay, doctor, nurse, patient, ambulance, quarantine,
      hospice, stretcher, gurney, plague, healer]
    approaches:
      Escape Artist: Slip a hand that wants your pulse
      Overrun: Charge through like an emergency
      Perception: Spot the staff’s own way out
      Heal: Call the right orders and be let by
      Bluff: Cough, and mention that it’s catching
      Disguise: Put on a mask and look qualified
      Linguistics: Make sense of the signs and labels
      Fortitude: Hold your breath all the way through
  office:
    words: [office, cubicle, desk, boardroom, meeting, clerk, bureau, newsroom, headquarters, receptionist, paperwork,
      mailroom, bureaucrat, registry, guild, ministry]
    approaches:
      Acrobatics: Slide across a desk
      Overrun: Go through in a flurry of paper
      Perception: Spot the back stairs
      Bluff: Say that you are late for a meeting
      Disguise: Carry a file and look harassed
      Profession (clerk): Know which door needs no signature
      Stealth: Keep below desk height
      Intimidate: Ask who is in charge here
  airlock:
    words: [airlock, bulkhead, decompression, depressurisation, depressurization, vacuum, breach, decontamination,
      seal, blastdoor]
    approaches:
      Escape Artist: Slip through as it seals
      Bull Rush: Force your way against the rush of air
      Perception: Spot the emergency release
      Disable Device: Override the safety cycle
      Knowledge (engineering): Equalise the pressure by hand
      Fortitude: Bear it while your ears pop
      Bluff: Tell the system that it is a drill
      Strength: Crank the manual wheel
  zero gravity:
    words: [gravity, weightlessness, freefall, spacewalk, space, void, orbit, asteroid, antigravity, weightless, zero]
    approaches:
      Acrobatics: Push off and tumble neatly
      Climb: Haul along from hold to hold
      Perception: Spot something fixed to aim for
      Intelligence: Work out the angle before you jump
      Fortitude: Keep your stomach where it belongs
      Will: Pick a direction and call it down
      Feint: Aim one way and kick off another
      Reflex: Grab a hold as you sail past
  ducts:
    words: [duct, vent, ventilation, ductwork, airshaft, conduit, pipe, pipeline, crawlspace, chute, flue,
      maintenance]
    approaches:
      Escape Artist: Wriggle along on your elbows
      Climb: Brace against the sides and shuffle
      Perception: Follow the draught
      Knowledge (engineering): Know which branch leads out
      Disable Device: Have a cover off in seconds
      Stealth: Crawl without booming
      Feint: Bang on one branch, take another
      Will: Don’t think about getting stuck
  hangar:
    words: [hangar, shuttle, starship, spaceship, spacecraft, aircraft, plane, airplane, aeroplane, helicopter,
      helipad, runway, airfield, launchpad, rocket, pod, tarmac]
    approaches:
      Acrobatics: Slide under a parked craft
      Climb: Go over the hull
      Perception: Spot which engine is about to start
      Knowledge (engineering): Know where the blast won’t reach
      Bluff: Wave your arms like ground crew
      Disable Device: Release a clamp and use the fuss
      Fortitude: Run through the heat and roar
      Stealth: Keep behind the fuel lines
  robots:
    words: [robot, drone, android, droid, bot, mech, automaton, automata, construct, cyborg, camera, sensor, scanner,
      searchlight, surveillance]
    approaches:
      Feint: Move in a way that doesn’t compute
      Perception: Spot the blind spot
      Bull Rush: Knock it off its aim
      Acrobatics: Roll under the sweep
      Disable Device: Pull the wire that matters
      Knowledge (engineering): Know what this model can’t see
      Bluff: Claim to be from maintenance
      Stealth: Move only when it turns away
  force field:
    words: [forcefield, force, energy, deflector, plasma, electrified, radiation, tractor, stasis]
    approaches:
      Bull Rush: Hit it hard and come out tingling
      Escape Artist: Slip through at the very edge
      Perception: Spot the flicker and go
      Disable Device: Short out whatever feeds it
      Knowledge (engineering): Work out where it must be weakest
      Fortitude: Let your hair stand on end
      Feint: Draw its power to the wrong spot
      Reflex: Jump as the hum drops
  computer:
    words: [computer, terminal, console, server, mainframe, keypad, firewall, password, keycard, panel, control,
      cockpit, datacentre, datacenter, network, ai]
    approaches:
      Perception: Spot the password on a note
      Bull Rush: Thump it until something gives
      Feint: Fake one command and slip in another
      Intelligence: Guess the code in three tries
      Disable Device: Cross two wires behind the panel
      Knowledge (engineering): Turn it off and on again
      Bluff: Pass yourself off as the administrator
      Linguistics: Make sense of the error message

  # For a name that matches nothing
  anywhere:
    approaches:
      Acrobatics: Tumble past without breaking stride
      Climb: Find a way over the top
      Bull Rush: Put your shoulder down and go
      Escape Artist: Squeeze through the smallest gap
      Perception: Spot the quickest way past
      Feint: Start one way and go the other
      Intelligence: Work out the easy way as you run
      Knowledge (local): Remember a way round
      Survival: Pick the line with the best footing
      Stealth: Slip by without drawing an eye
      Fortitude: Take the knocks and keep going
      Intimidate: Go at it with a terrible roar
