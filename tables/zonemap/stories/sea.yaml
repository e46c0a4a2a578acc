# Stories for a chase under sail. The other side is a ship, or a monster.
# docs/tables.md explains the keys.
settings: [sea]
foes:
  - who: A slaver
    why: has emptied a fishing village into his hold, and is making all sail for the market.
    found: The party sights the slaver $where.
    levels: [1, 10]
    catch: Sixty people come up into the light. Their headwoman has heard the captain name his buyer, and it is their own landlord.
    escape: The sale is in nine days, by invitation only. The slaver’s own cook, sick of the trade, knows where an invitation can be stolen.
    name: Captain Dray
    pawn: manacles
    attack: Deck crossbows
    close_calls:
      - A child’s shoe is pushed out through a grating and floats by.
      - 'A list blows overboard: five more villages, with dates.'
    tricks: {obstruct: Trail a raft of chains, setback: Cut a captive’s boat loose, boarders: A boatload of overseers}
  - who: A mutinous mate
    why: has seized the ship of the party’s friend, and only he knows where he marooned her.
    found: The party sights the stolen ship $where.
    levels: [1, 12]
    catch: He gives up the bearing. She is alive, and has found something on her island that she refuses to leave without.
    escape: The ship’s cook deserts at the next port. He remembers three days’ sail and a smoking hill, and that she had water for ten.
    name: Mister Quarrie
    pawn: pirate-hook
    attack: Swivel gun
    close_calls:
      - Two of the crew jump overboard sooner than stay with $who.
      - A letter blows astern. The owners paid for this mutiny.
    tricks: {obstruct: Drop spars in the wake, setback: Fake a tack and slip off, boarders: Mutineers in the longboat}
  - who: An admiralty clerk
    why: has sailed for the enemy in a fast cutter, with the only chart of the kingdom’s secret channels.
    found: The party sights her cutter $where.
    catch: The chart is safe. She swears that it is false in three places, and that the admiral who altered it meant the fleet to sink.
    escape: The enemy will come on the next spring tide. There is just time to move every buoy, if the party can find men to trust.
    name: Isaude Kerrin
    pawn: scroll-quill
    attack: Stern crossbow
    close_calls:
      - A weighted bag fails to sink. It is full of foreign gold.
      - $who flashes a signal, and it is in the navy’s own code.
    tricks: {obstruct: Light a smoke pot, setback: Set a decoy sail adrift, boarders: Enemy agents row in}
  - who: A merchantman
    why: has broken quarantine with plague aboard. Her master means to land his cargo in a city of ninety thousand.
    found: The party sights the plague ship $where.
    catch: The ship is held. Her surgeon has kept one sailor alive for a month, and needs only a certain herb to do it for the rest.
    escape: The cargo is landed and sold in forty lots. The party has the auctioneer’s list, and about three days.
    name: The Marigold
    pawn: galleon
    attack: Boathooks
    close_calls:
      - A shape sewn in canvas slides over the stern, and then another.
      - A bale floats by. It was sealed with the sickness already in it.
    tricks: {obstruct: Dump the fever bedding, setback: Change flag and name board, boarders: Sick men abandon ship}
  - who: A wrecker
    why: has stolen the bell that warns ships off the rocks, and the herring fleet is due home in two days.
    found: The party sights her lugger $where.
    levels: [1, 10]
    catch: The bell is hung in time. The wrecker says that she was paid to sink just one boat, and that its skipper is not who he seems.
    escape: The village mans the rocks with pots and horns, and loses only one boat. There was a locked iron chest aboard, and it is gone.
    name: Sabra Coyle
    pawn: ringing-bell
    attack: Harpoon
    close_calls:
      - $who throws out a trunk marked with a lost ship’s name.
      - 'A paper floats by: the fleet’s course, in the harbourmaster’s hand.'
    tricks: {obstruct: Stream an old net astern, setback: Show a false light, boarders: Her sons row in with hooks}
  - who: A corsair
    why: has carried off the envoy who was to sign the peace. If she is not at the table in three days, the war goes on.
    found: The party sights the corsair $where.
    levels: [1, 14]
    catch: The envoy signs. Afterwards she asks the party to find out which of her own staff told the corsair when she would sail.
    escape: The ransom note goes to both kingdoms. Each privately asks the party to make sure that the other is not the one to pay it.
    name: Reis Malvento
    pawn: pirate-captain
    attack: Stern chaser
    close_calls:
      - The envoy’s scarf floats past, knotted round a count of the crew.
      - A cask goes over. The powder in it bears the royal arsenal’s stamp.
    tricks: {obstruct: Fire chain shot astern, setback: Run out the sweeps, boarders: Corsairs in a hidden skiff}
  - who: A priestess of the deep
    why: has sailed with the twins born at the great tide. She means to give them back to the sea.
    found: The party sights her black sail $where.
    levels: [5, 16]
    catch: The twins go home. Both now wake at every high water and say the same few words, in a language that one old diver knows.
    escape: The twins are seen a month later, alive, and swimming beside a ship. They ask after their mother, and say that they are not allowed up.
    name: Mother Undertow
    pawn: cultist
    attack: Bone harpoon
    close_calls:
      - A wreath floats by, with two small names woven into it.
      - $who chants, and far below something answers.
    tricks: {obstruct: Raise a cross sea, setback: Turn the current, boarders: Drowned men climb aboard}
  - who: A ship of the dead
    why: has taken the living queen aboard, thirty years before her time, and is bearing her out of the world.
    found: The party sights the dead ship $where.
    levels: [10, 20]
    catch: The queen is restored. The ferryman shows his warrant, which is in order, and was bought by someone who has eaten at her table.
    escape: The queen’s body breathes on, empty. The ship calls once a year at a certain island, and takes on crew.
    name: The Tithe
    pawn: floating-ghost
    attack: Spectral broadside
    close_calls:
      - A page of the passenger list blows by. The king is next.
      - The dead crowd the stern rail. The party knows some of the faces.
    tricks: {obstruct: Leave a wake of ice, setback: Sail against the wind, boarders: The dead swarm up the side}
  - who: A lich admiral
    why: has raised his flagship and recovered his horn. If he reaches the place where his fleet sank, he will raise that too.
    found: The party sights his flagship $where.
    levels: [14, 20]
    catch: The horn is taken, and three hundred ships stay down. It would raise them for anyone, and three crowns have already made offers.
    escape: Three hundred hulls come up streaming. They will need a month to refit, and he must anchor them somewhere.
    name: Ozmerath
    pawn: crowned-skull
    attack: Bolt of grave fire
    close_calls:
      - A rotten chart floats by, with the capital ringed in red.
      - $who drops a locket. The face in it is the living empress’s.
    tricks: {obstruct: Rot the wind, setback: Raise a wreck in the way, boarders: Skeleton marines}
  - who: A storm witch
    why: has tied the trade wind up in a sack and sailed off with it. Every grain ship on the ocean lies becalmed.
    found: The party sights her sloop $where.
    levels: [10, 20]
    catch: The wind is let out, and the grain comes in. It remembers who freed it, and whispers that its three sisters are in sacks as well.
    escape: She offers the wind for hire, one day at a time. The starving ports club together, and ask the party to deliver the first payment.
    name: Ysolt Galeborn
    pawn: whirlwind
    attack: Lightning
    close_calls:
      - A knotted cord falls astern, with a small gale still in it.
      - A contract blows by. Someone bought all the stored grain last week.
    tricks: {obstruct: Untie a squall, setback: Steal the party’s breeze, boarders: Air spirits drop on deck}
  - who: An efreeti prince
    why: has taken the flame from the First Lighthouse aboard his brass galley. Every beacon in the world is going out.
    found: The party sights the brass galley $where.
    levels: [12, 20]
    catch: The beacons kindle again. The prince says that the flame is his mother, a prisoner these thousand years, and begs the party to find another.
    escape: The coasts go dark, and things that the lights kept off begin to come inshore. The keeper knows where the first flame was got.
    name: Prince Azhamar
    pawn: djinn
    attack: Gout of flame
    close_calls:
      - A brass oar drops away, with a chain and an empty shackle on it.
      - $who lets fall a key to the gate of the City of Brass.
    tricks: {obstruct: Set the water alight, setback: Vanish in a wall of steam, boarders: Salamanders leap aboard}
  - who: A monster hunter
    why: has the kraken’s only egg in his hold, and is taking it to the capital. The mother will follow it there.
    found: The party sights his whaler $where.
    levels: [10, 20]
    catch: The egg goes back to the deep. A week later the party finds a lost treasure galleon set neatly down beside their mooring.
    escape: The egg is put on show in the palace fountain. Ships are vanishing along a line that points at the capital, forty miles a day.
    name: Dorrec Vane
    pawn: kraken-tentacle
    attack: Enchanted ballista
    close_calls:
      - A cask of eggshell chips goes by. It has begun to hatch.
      - $who loses a letter. The buyer knows just what will follow.
    tricks: {obstruct: Pour out burning whale oil, setback: Harpoon a tow, boarders: Harpooners in a whaleboat}
  - who: The party’s purser
    why: has left in a borrowed yacht with the crew’s wages, and a note saying that it all adds up.
    found: The party sights the yacht $where.
    levels: [1, 8]
    tone: light
    catch: It does add up. He has been quietly paying off a curse on the ship for years, and the next instalment is due on Friday.
    escape: A card arrives from a warm island, enclosing a bill for his unused leave. He has been careless enough to put the address.
    name: Purser Nibbs
    pawn: coins
    attack: Ship’s biscuit
    close_calls:
      - $who throws out the ledgers, all three versions.
      - A receipt floats by. He has sold the party’s ship, twice.
    tricks: {obstruct: Jettison the salt pork, setback: Hoist somebody else’s flag, boarders: Creditors row alongside}
  - who: A dowager of eighty
    why: has stolen the admiral’s yacht to take up piracy. Her family would like her back before she gets good at it.
    found: The party sights the dowager $where.
    levels: [1, 12]
    tone: light
    catch: She comes quietly, having already taken two prizes. She offers the party a share if they will leave her window unlatched.
    escape: Within a month she has six ships. The family asks the party to call on her again, this time to ask for a loan.
    name: Dowager Plumm
    pawn: flower-hat
    attack: Duelling pistols
    close_calls:
      - A tea service goes over the side, the second best.
      - $who drops her new will. It leaves everything to a parrot.
    tricks: {obstruct: Unravel knitting astern, setback: Pull rank on the pilot, boarders: Footmen with cutlasses}
  - who: A saboteur
    why: has set an oil ship alight to try his new fire, and is sailing off with enough of it to burn the whole fleet.
    found: The party sights his ketch $where.
    first: [The Burning Oil Ship]
    catch: His fire is seized. Nothing will put it out but one powder, and he has already sold the recipe for that to the enemy.
    escape: The fleet scatters to six anchorages. The admiral wants one old ship dressed up as the flagship, and a crew to sit in her.
    name: Lucan Ferrow
    pawn: fire-bottle
    attack: Fire pots
    close_calls:
      - A jar falls astern, and goes on burning as it sinks.
      - A dockyard pass blows by, signed by the port admiral.
    tricks: {obstruct: Pour fire on the water, setback: Lay a smoke screen, boarders: Hirelings with torches}
  - who: A murderer
    why: has broken out of the hulks and seized a pilot cutter. He has sworn to visit each of the twelve who convicted him.
    found: The party sights the cutter $where.
    levels: [1, 12]
    first: [The Convict Hulks]
    catch: He goes back in irons, and asks only that the party look up the twelve. Every one of them bought a house that year.
    escape: The foreman is found dead within the week. The other eleven take one house together, and send for the party.
    name: Gaunt Merrick
    pawn: prisoner
    attack: Stolen muskets
    close_calls:
      - A leg iron goes over the side. It was unlocked, not filed.
      - A list blows astern. Below the twelve is a thirteenth name, the judge.
    tricks: {obstruct: Cut the cutter’s boat free, setback: Make the pilot find a way, boarders: Convicts left in a skiff}
  - who: A pearl buyer
    why: has sailed off with the great pearl that the divers give back to the sea each year. The water is already rising.
    found: The party sights her dhow $where.
    first: [The Pearl Banks]
    catch: The pearl goes back, and the water falls. The diver who carries it down says that it is one of a pair, and that they are eyes.
    escape: The islanders take to their boats. The pearl is bound for a crown, and wherever it is worn the water will rise there too.
    name: Captain Oyelle
    pawn: oyster-pearl
    attack: Fire arrows
    close_calls:
      - $who flings out a sack of lesser pearls to lighten ship.
      - An order floats by, from a king who knows what the pearl does.
    tricks: {obstruct: Scatter mooring lines, setback: Cut across a shoal, boarders: Knifemen swim aboard}
  - who: A false pilot
    why: has run the king’s ship aground, taken off the boy king in the confusion, and made sail in a waiting schooner.
    found: The party sights the schooner $where.
    catch: The king is safe, and begs not to be taken home. The pilot was hired by his mother, who has found poison in his cup twice.
    escape: The regent declares the boy drowned. Then a fisherman brings the party a toy boat, with a bearing scratched under its keel.
    name: Hesper Lund
    pawn: lantern-flame
    attack: Stern ballista
    close_calls:
      - A small coat with gold buttons floats by, cut up to fake a drowning.
      - $who drops a chart. Five safe harbours are marked on it.
    tricks: {obstruct: Drop a false channel buoy, setback: Take a pilot’s short cut, boarders: Oarsmen left in ambush}
  - who: A fishing skipper
    why: has cut away the nets of a whole village, and is sailing off with them. Without nets its people will not last the year.
    found: The party sights his smack $where.
    levels: [1, 7]
    catch: The nets go home. He shows the party what came up in his own last week, and says that nobody must fish that ground again.
    escape: The village borrows nets, and shoots them on the old ground. Two boats do not come back, and the skipper sends word that he can say why.
    name: Skipper Yelland
    pawn: fishing-net
    attack: Gaff
    close_calls:
      - A string of corks floats by, with a widow’s mark on them.
      - $who throws out his own catch. Every fish is blind.
    tricks: {obstruct: Trail a sunken longline, setback: Slip over a shoal, boarders: His crew rows in with oars}
  - who: A ship’s surgeon
    why: has sailed off in the fleet’s only store ship, with all its lime juice and physic. Two thousand sailors are already sick.
    found: The party sights the store ship $where.
    levels: [1, 12]
    catch: The casks are broached, and hold coloured water. She was taking them to the queen as proof, and the contractor is the admiral’s brother.
    escape: The fleet lies helpless at anchor. She writes that she will give up the ship to anyone who brings the contractor to drink from it.
    name: Surgeon Avice Rook
    pawn: medicine-pills
    attack: Swivel gun
    close_calls:
      - A sick list blows astern. It runs to thirty pages.
      - $who drops a letter. She has begged for a hearing five times.
    tricks: {obstruct: Burn sulphur astern, setback: Fly the fever flag, boarders: Her orderlies row in}
  - who: A shipowner
    why: has put to sea in a rotten hull with ninety emigrants under hatches. It is well insured, and he has a boat ready for himself.
    found: The party sights the old hull $where.
    levels: [1, 14]
    catch: The emigrants are taken off. His papers show that a sister ship sailed two days earlier, with his partner and another good boat.
    escape: He comes home alone, in mourning, to claim. But a raft has been sighted with people on it, and he is hiring men to reach it first.
    name: Josiah Mordaunt
    pawn: ship-wreck
    attack: Fowling piece
    close_calls:
      - A plank drops off the stern. It is rotten right through.
      - An auger goes over the side, with wet shavings in it.
    tricks: {obstruct: Cut a mast adrift, setback: Show false distress flags, boarders: His bullies in the launch}
  - who: A sea elf prince
    why: has carried off the pilot who alone knows the way to his people’s last refuge. She has a child ashore, and he cannot let her go.
    found: The party sights his white sail $where.
    levels: [5, 16]
    catch: She goes home, and swears to be silent. But she has already sold the bearing once, and the prince asks the party to stop the buyer.
    escape: She is kept in comfort, for life. Her child begins to draw charts in its sleep, and men from the admiralty have come to look at them.
    name: Prince Ilmareth
    pawn: elf-helmet
    attack: Coral-tipped arrows
    close_calls:
      - A carved toy floats by, with a message for the child.
      - $who lets fall a list of his people. There are only two hundred.
    tricks: {obstruct: Sing up a mat of weed, setback: Have dolphins tow him, boarders: Elves rise on the wash}
  - who: A fallen saint
    why: has put out in a boat of stone with the key of the Flood. He has judged the world, and is going to unlock it.
    found: The party sights the stone boat $where.
    levels: [14, 20]
    catch: The key is taken. He asks the party to show him ten good people within the year, for he has a brother with another key.
    escape: The sea rises a foot each day. The lock can be turned back from below, and the last who did it is still down there, holding her breath.
    name: Saint Obrecht
    pawn: key
    attack: Word of judgement
    close_calls:
      - A dove falls from his hand, and it has been dead for ages.
      - $who drops his list of the world’s sins. The party is in it.
    tricks: {obstruct: Open a spring of the deep, setback: Part the sea and pass, boarders: The first drowned climb up}
  - who: A lighthouse keeper
    why: has gone to sea with the lighthouse, on a raft. He has watched ships go by for forty years and feels that it is his turn.
    found: The party sights the lighthouse $where.
    levels: [1, 12]
    tone: light
    catch: The lighthouse is towed home. Eleven ships have been faithfully steering by it, and somebody must go and find out where they are.
    escape: He sends postcards. Until another is built, the party is asked to stand on the rock with a lamp, and learns what he was so keen to leave.
    name: Keeper Mudge
    pawn: lighthouse
    attack: Foghorn
    close_calls:
      - A doormat floats by, and then the bottom six stairs.
      - $who drops his log. Every page says “Ship”, until the last.
    tricks: {obstruct: Shine the lamp in your eye, setback: Pretend to be the coast, boarders: His lodgers row across}
  - who: A chart maker
    why: has made off with a small island, under tow. She put it on the chart in the wrong place, and has never yet admitted a mistake.
    found: The party sights her tug $where.
    levels: [8, 20]
    tone: light
    catch: The island is put back. Something had been using it as a lid, and has been out for three days.
    escape: The chart is now correct. The island is in another kingdom’s waters, and both navies ask the party to go and explain to the inhabitants.
    name: Dame Philippa Roe
    pawn: island
    attack: Brass ruler
    close_calls:
      - A goat falls off the island, and swims home.
      - $who drops a list of corrections. The next is a continent.
    tricks: {obstruct: Let a headland swing wide, setback: Redraw the channel, boarders: Cross islanders row out}
  - who: A ship’s parrot
    why: has given orders in the captain’s voice, and sailed off with the party’s prize while he was ashore. The crew has not noticed.
    found: The party sights the prize $where.
    levels: [1, 10]
    tone: light
    catch: The parrot is broken to midshipman. The crew says that it was the best captain they ever had, and it does seem to know where some gold is.
    escape: It takes three merchantmen in a month, and is offered a commission. The real captain asks the party to get him aboard as its cook.
    name: Captain Pretty
    pawn: parrot-head
    attack: Language
    close_calls:
      - A drift of nutshells goes by, from the great cabin.
      - $who repeats something that the party said in private.
    tricks: {obstruct: Order the slops overboard, setback: Mimic your own lookout, boarders: A loyal boat’s crew}
party:
  - who: A revenue officer
    why: 'has been told that the party’s ship carries contraband. It does: a family of refugees, under the floor.'
    found: The party makes all sail $where.
    levels: [1, 10]
    catch: He finds the family, and writes down “ballast”. In return the party must carry one more passenger for him, and ask nothing.
    escape: 'The family lands safely. The grandmother unpicks her hem and shows why they were hunted: it is a royal birth certificate.'
    name: Lieutenant Harke
    pawn: captain-hat-profile
    attack: Bow chaser
    close_calls:
      - $who reads the ship’s name through his glass, and notes it.
      - A baby cries below, and the sound carries over the water.
    arrival:
      - A revenue pennant shows astern.
      - $who hails you to heave to in the king’s name.
      - The cutter’s bowsprit is over your stern rail.
    tricks: {obstruct: Fire across the bows, setback: Signal another cutter, boarders: Revenue men in a gig}
  - who: A pirate
    why: has learned that the party’s cabin boy has her father’s treasure map tattooed on his back. She needs only the skin.
    found: The party runs from her schooner $where.
    levels: [1, 12]
    catch: She sees the boy’s face, and knows it for her father’s. She will spare her brother, but the party must dig.
    escape: The boy is safe, and lets the party copy the map. He says that it is not treasure that was buried there, and that it was not dead.
    name: Red Annis Tolley
    pawn: pirate-flag
    attack: Grapeshot
    close_calls:
      - A shot carries away the ship’s boat.
      - $who shouts the boy’s price, and some of the crew go quiet.
    arrival:
      - A black flag breaks out astern.
      - You can hear cutlasses being beaten on the rail.
      - $who stands on the bowsprit, swinging a grapnel.
    tricks: {obstruct: Shoot at the rigging, setback: Take the party’s wind, boarders: Grapnels and cutlasses}
  - who: An enemy frigate
    why: has seen the party count the invasion fleet. Her captain has orders that the number must not get home.
    found: The party turns and runs $where.
    catch: The party is put ashore on parole, too late to warn anyone. But an officer has slipped them the place of the landing, and wants asylum.
    escape: The number gets home, and the council refuses to believe it. One old admiral does, and has five ships and no orders.
    name: The Implacable
    pawn: galleon
    attack: Broadside
    close_calls:
      - A ball goes through the cabin and takes the log book with it.
      - $who makes a signal that names every one of the party.
    arrival:
      - A tower of canvas is rising astern.
      - $who runs out the bow guns.
      - The frigate begins to turn, and all her ports are open.
    tricks: {obstruct: Fire chain shot, setback: Signal a ship ahead, boarders: Marines in the launch}
  - who: A shark as long as the ship
    why: has followed the party ever since they took a harpooner off a wreck. Now it has begun to ram.
    found: The party crowds on sail $where.
    levels: [1, 10]
    catch: It stoves in the planks, takes the harpooner’s sea chest and goes. He confesses that it held a dead man’s heart, and whose.
    escape: The harpooner admits that the shark was his captain once, and that he knows the witch who did it. He paid her.
    name: Old Halfjaw
    pawn: shark-jaws
    attack: Jaws
    close_calls:
      - $who bites a piece out of the rudder.
      - The ship’s boat is dragged under, and comes up in halves.
    arrival:
      - A notched fin cuts the wake.
      - The fin goes under, and does not come up.
      - A mouth as wide as the stern is opening behind you.
    tricks: {obstruct: Ram the rudder, setback: Shoulder the bow round, boarders: Giant lampreys drop off it}
  - who: A raider queen
    why: has found her son dead, and the party’s knife in him. Her longship has sixty oars, and she is not asking questions.
    found: The party flees the longship $where.
    levels: [1, 14]
    catch: She grants a trial by combat at midwinter. Her steward offers to fight for her, and seems very anxious to have it over.
    escape: She burns the boats of the party’s home port instead. A thrall escapes to say that he saw who borrowed the knife.
    name: Jarl Sigrun
    pawn: drakkar
    attack: Thrown axes
    close_calls:
      - An axe splits the party’s name board, and she keeps the half.
      - $who swears the feud aloud, on the party’s kin as well.
    arrival:
      - The beat of sixty oars comes over the water.
      - A dragon’s head is nodding in your wake.
      - The oars come in, and the shields go up.
    tricks: {obstruct: Loose a flight of arrows, setback: Double the stroke, boarders: Raiders run along the oars}
  - who: A drowned captain
    why: is short of hands. The party drew a man out of the sea who had signed with him, and he will have that man or ten others.
    found: The party flees the dead ship $where.
    catch: He takes his man, and the party’s names for his book. They fall due in a year and a day, unless the book is burned.
    escape: The rescued man can never go to sea again. He tells the party where the dead ship lies up, and who else is serving in her.
    name: Captain Sedge
    pawn: skull-crossed-bones
    attack: Rusted guns
    close_calls:
      - The water casks turn salt, one after another.
      - $who calls the roll, and one of the party answers without meaning to.
    arrival:
      - A smell of low tide comes up from astern.
      - A hull hung with weed is gaining, with no wind in its sails.
      - A wet hand holds out a pen across the gap.
    tricks: {obstruct: Foul the hull with weed, setback: Spin the compass, boarders: Drowned hands climb aboard}
  - who: The eldest sea serpent
    why: has been woken by the party’s anchor, which is still lodged in its eye.
    found: The party cuts the cable and runs $where.
    levels: [10, 20]
    catch: 'It holds the ship in one coil until the anchor is drawn. Then it names its price for the eye: another, from a god’s statue.'
    escape: It goes blundering along the trade routes, mad with pain. The merchant princes want it killed, and the merfolk want it healed.
    name: Thalassarch
    pawn: sea-serpent
    attack: Crushing coils
    close_calls:
      - A coil rises under the stern and crushes the ship’s boat.
      - $who tastes the wake. It will know this ship anywhere.
    arrival:
      - A line of humps is following you, half a mile long.
      - A head rises higher than the mast, trailing your cable.
      - A coil is closing round the ship, ahead and astern.
    tricks: {obstruct: Throw up a great wave, setback: Dive and rise ahead, boarders: Its brood slithers aboard}
  - who: The empress’s admiral
    why: has orders to sink the party, who have the last heir of the old dynasty aboard. Her flagship has never been outsailed.
    found: The party runs from the flagship $where.
    levels: [12, 20]
    catch: She sees the child, and kneels. She will report the ship sunk, and asks the party to stay hidden while she learns which captains can be trusted.
    escape: The heir is safe. The admiral is sentenced for her failure, and half the fleet would follow whoever got her out.
    name: Admiral Tessarine
    pawn: trireme
    attack: Siege fire
    close_calls:
      - A burning lens sweeps the deck and takes the flag off the mast.
      - Her mages scry the cabin. They have seen the heir’s face.
    arrival:
      - Five banks of oars are flashing astern.
      - The flagship’s ram lifts from the water, glowing with runes.
      - $who raises a hand, and every engine is wound.
    tricks: {obstruct: Have mages turn the wind, setback: Fold the sea between, boarders: Griffon riders drop aboard}
  - who: The queen of the sea
    why: has come in her chariot for the party, who have freed the thousand drowned souls that lit her palace.
    found: The party flees her chariot $where.
    levels: [14, 20]
    catch: The souls are beyond her reach, so she will have a thousand more. The party may choose the fleet, or find her another light.
    escape: The souls go to their rest. No tide has come in since, anywhere, and the ports are asking the party to go and make terms.
    name: Queen Nerrivane
    pawn: trident
    attack: Trident of storms
    close_calls:
      - A wave in the shape of a hand takes the figurehead.
      - $who speaks the party’s names, and the water learns them.
    arrival:
      - The water astern is rising into a hill.
      - White horses break from its crest, with a chariot behind.
      - The trident is lifted, and the whole wave leans over you.
    tricks: {obstruct: Call up a head sea, setback: Run the current backward, boarders: Her guard rides a wave in}
  - who: A sea dragon
    why: has counted its hoard and found it one crown short. The party is taking that crown back to the people who made it.
    found: The party flees the dragon $where.
    levels: [10, 20]
    catch: It takes the crown, and offers to trade it for something of equal sorrow. It has a particular sword in mind.
    escape: The crown goes home, and a nation has a king again. But the dragon is burning his fishing fleet, one boat a day, until it is returned.
    name: Vessimir the Green
    pawn: dragon-head
    attack: Scalding breath
    close_calls:
      - A blast of steam strips the paint from the stern.
      - $who calls out the name of the port that you are bound for.
    arrival:
      - A long shadow is sliding up the wake.
      - Wings break the surface on both sides of the stern.
      - $who draws breath, and the sails belly backward.
    tricks: {obstruct: Beat up a gale, setback: Boil the water ahead, boarders: Drakes land on the deck}
  - who: A commodore
    why: has mistaken the party for a visiting prince, and is bearing down with a band, a banquet and a marriageable nephew.
    found: The party slips away $where.
    levels: [1, 10]
    tone: light
    catch: The banquet lasts two days, and somebody ends up engaged. Then the real prince’s assassins arrive, and make the same mistake.
    escape: The commodore takes it for royal modesty, and tells everyone. The real prince writes to ask whether the party would keep it up.
    name: Commodore Bunce
    pawn: captain-hat-profile
    attack: Saluting gun
    close_calls:
      - A salute of twenty-one guns removes the stern lantern.
      - The ship’s artist gets a good likeness of everyone.
    arrival:
      - An anthem drifts up from astern, a little flat.
      - $who has begun his speech through a trumpet.
      - A red carpet is being swung out on a boom.
    tricks: {obstruct: Fire a loyal salute, setback: Send an escort ahead, boarders: The band comes aboard}
  - who: A whale
    why: has fallen in love with the party’s ship, and weighs ninety tons.
    found: The party makes its excuses $where.
    levels: [1, 14]
    tone: light
    catch: 'The ship is embraced, and needs new planks. The whale brings a present to make up for it: another ship, with the strongroom intact.'
    escape: She pines, loudly, off the royal anchorage. The navy will pay the party to introduce her to the enemy’s flagship.
    name: Big Doris
    pawn: sperm-whale
    attack: Affectionate nudge
    close_calls:
      - $who rubs along the side and takes off most of the paint.
      - She sings the ship’s name to every whale in the ocean.
    arrival:
      - A long and tender moan comes up through the planks.
      - $who is close astern, with a mouthful of seaweed for you.
      - She rolls over and opens both flippers wide.
    tricks: {obstruct: Leap for joy, setback: Nuzzle the bow round, boarders: Her crabs change ships}
  - who: The warden of the hulks
    why: has missed the prisoner whom the party has just taken off. She is the one witness to his trade in convicts.
    found: The party casts off and runs $where.
    first: [The Convict Hulks]
    catch: The party is chained beside her on the lowest deck. Four hundred convicts are due to be sold on Sunday, and she has a plan.
    escape: She tells the court everything. The warden has sailed by then, with a full hulk in tow, and a hulk is slow.
    name: Warden Culpepper
    pawn: key
    attack: Deck ballista
    close_calls:
      - A bolt pins the party’s forged pass to the mast.
      - $who sees the witness on deck, and sees who is with her.
    arrival:
      - The guard cutter’s bell is clanging astern.
      - Turnkeys are laying out irons on its foredeck.
      - $who leans from the bow with a boathook.
    tricks: {obstruct: Shoot at the halyards, setback: Signal the guard boats, boarders: Turnkeys with cudgels}
  - who: A drowned abbot
    why: has launched his funeral barge after the party, who have lifted from his altar the lamp that cures the marsh fever.
    found: The party flees the barge $where.
    levels: [5, 20]
    first: [The Flooded Temple]
    catch: He takes back the lamp, and shows what it keeps asleep under the altar. He will lend it for as long as someone takes its place.
    escape: The fever breaks in nine villages. But the water round the temple has begun to turn warm, and the fish are leaving.
    name: The Last Abbot
    pawn: monk-face
    attack: Grave chill
    close_calls:
      - The ship’s bread turns green in the barrel.
      - $who pronounces a curse on the ship, by name.
    arrival:
      - A slow chant is coming up the wake.
      - The barge gains, poled by monks with no faces.
      - $who reaches out a crozier to hook the rail.
    tricks: {obstruct: Toll a deadening bell, setback: Call up a blinding mist, boarders: Dead monks climb the side}
  - who: A press captain
    why: is forty men short, and has seen the party’s crew. His ship is bound for a station from which one in five comes home.
    found: The party runs from the tender $where.
    levels: [1, 8]
    catch: "He takes the six best hands. One leaves a note: the ship sails on Friday, and the marine at the after hatch can be bought."
    escape: He takes forty from a fishing village instead. Their wives come to the party with their savings in a stocking, and a plan.
    name: Captain Thrale
    pawn: wood-club
    attack: Bow gun
    close_calls:
      - A shot smashes the water butt.
      - $who calls three of the crew by name, as deserters.
    arrival:
      - A navy tender is coming up astern.
      - Men with cudgels are gathering in her bow.
      - $who has the muster book open on the rail.
    tricks: {obstruct: Fire at the topmast, setback: Signal the guard ship, boarders: The press gang hooks on}
  - who: A wrecker chief
    why: has put out with every boat in his village. The party has seen their false light, and a word ashore would hang them all.
    found: The party flees the boats $where.
    levels: [1, 10]
    catch: The village votes on drowning them, and is split. The priest, who has the casting vote, wants a private word about leaving.
    escape: Soldiers come, and find only the children. The rest have taken their lamp to another coast, and one small girl knows which.
    name: Elder Penhallow
    pawn: lantern
    attack: Boat axes
    close_calls:
      - A grapnel tears away the stern lantern.
      - $who shouts that he knows your home port, and has cousins there.
    arrival:
      - A dozen brown sails are spreading out astern.
      - The boats are close, and nobody in them is making a sound.
      - $who stands up in the bow with an axe.
    tricks: {obstruct: Sling stones at the helm, setback: Send boats by a back way, boarders: Wreckers swarm up the side}
  - who: A galley’s overseer
    why: has doubled the stroke after the party. They have picked up a rower who swam from his bench, and who is the rightful doge.
    found: The party flees the galley $where.
    levels: [4, 15]
    catch: The party is chained to the doge’s bench. He has been passing a file along it for a year, and it has three rowers to go.
    escape: The doge is safe, but will not go home without his two hundred benchmates. He knows where the galley takes on water.
    name: Overseer Kastrio
    pawn: whip
    attack: Bronze ram
    close_calls:
      - A bolt splits the ship’s boat on its chocks.
      - $who proclaims a price for the ship, loud enough for your crew.
    arrival:
      - A drum is beating astern, and quickening.
      - The ram throws up a wave that slaps your rudder.
      - $who raises his whip for ramming speed.
    tricks: {obstruct: Loose the bow catapult, setback: Row into the wind’s eye, boarders: Soldiers drop a gangway}
  - who: A siren
    why: has raised a wreck to follow the party. They have written down her song, and anyone who reads it is proof against her.
    found: The party flees the wreck $where.
    levels: [6, 16]
    catch: She eats the page, and lets them live. The song was never a lure, she says, but a warning, and they should ask what lies under her rock.
    escape: The song is printed, and no more ships come to her. Starving, her sisters have begun to swim up the rivers.
    name: Ligeia the Elder
    pawn: mermaid
    attack: Piercing note
    close_calls:
      - One high note shatters the compass glass.
      - $who sings in the voice of someone whom you left at home.
    arrival:
      - A thread of melody is following the ship.
      - The helmsman is weeping, and keeps looking astern.
      - $who leans from the wreck’s bow, and draws a full breath.
    tricks: {obstruct: Sing the crew drowsy, setback: Sing the helm astray, boarders: Her thralls climb aboard}
  - who: The leviathan’s herald
    why: is riding a wave after the party, who have cut the chain by which the coast sent down its yearly tribute of children.
    found: The party flees the wave $where.
    levels: [13, 20]
    catch: The party is taken down to answer for it. The children are all there, grown and armed, and their captain wants to talk about a rising.
    escape: No tribute goes down. Far out, the sea floor has begun to lift, and the coast has until the equinox to find a harpoon that will serve.
    name: Ommoth the Crier
    pawn: triton-head
    attack: Conch of ruin
    close_calls:
      - One blast of the conch bursts every cask aboard.
      - $who cries the names of the towns that will pay for this.
    arrival:
      - One wave astern is higher than the rest, and is not breaking.
      - A figure stands on its crest, with a shell at its lips.
      - The wave hangs over the masthead, and the deck goes dark.
    tricks: {obstruct: Blow the sea into ridges, setback: Tilt the ocean back, boarders: Deep ones ride a wave in}
  - who: An admiral’s ghost
    why: has been looking for the enemy for two hundred years, and has decided that the party will do. Nobody likes to tell him who won.
    found: The party flees the flagship $where.
    levels: [6, 20]
    tone: light
    catch: The party surrenders, and he fades away content. His crew does not, and would like to see someone about two centuries of back pay.
    escape: He reports a famous victory. The old enemy’s ghosts have heard of it, and call on the party to ask for a return match.
    name: Admiral Fossick
    pawn: ghost
    attack: Transparent broadside
    close_calls:
      - A ghostly ball goes through the cook, who sneezes.
      - $who enters the ship in his log as the whole enemy fleet.
    arrival:
      - An out of date anthem drifts up from astern.
      - $who is making a signal about what the nation expects.
      - He claps the glass to an eye that you can see through.
    tricks: {obstruct: Fire a very cold broadside, setback: Sail straight through rock, boarders: Elderly marines waft over}
  - who: A bumboat woman
    why: has hoisted her shawl for a sail and come after the party. Somebody squeezed a melon and did not buy it.
    found: The party makes off $where.
    levels: [1, 8]
    tone: light
    catch: The party buys the melon, and the rest of the boat. One of the pineapples is ticking, and was meant for another customer.
    escape: No bumboat in any port will serve the party. The sisterhood will lift the ban for one small favour, concerning a customs officer.
    name: Mother Gundy
    pawn: watermelon
    attack: Overripe mango
    close_calls:
      - A coconut carries away the cook’s hat.
      - $who tells the whole sea what she thinks of your ship.
    arrival:
      - A voice astern is naming a price.
      - The price has gone up, and she is gaining.
      - $who hooks on with one hand, and holds up the melon.
    tricks: {obstruct: Lay down a barrage of figs, setback: Call on a niece ahead, boarders: Nieces with baskets}
  - who: A treasure fleet’s admiral
    why: has turned his galleon after the party, who have freed the navigator whom he kept chained to the chart table.
    found: The party runs from the galleon $where.
    catch: He takes her back, and maroons the party. She has pressed a scrap of chart into someone’s hand, with the reef where she means to wreck him.
    escape: She is free, and the fleet is lost without her. She knows just where forty ships of silver will run out of water, and when.
    name: Don Esteve Marchal
    pawn: galleon
    attack: Bronze bow guns
    close_calls:
      - A ball carries away the spare anchor.
      - $who hails that her sister is still in his hold.
    arrival:
      - A gilded beak is lifting over the wake.
      - Musketeers are climbing into the galleon’s tops.
      - $who lowers his baton, and the matches are blown bright.
    tricks: {obstruct: Fire bar shot, setback: Signal his fast pinnace, boarders: Pikemen in the longboat}
clock:
  - who: The party
    why: carries a pardon for a sailor who is to hang from the flagship’s yard when the glass runs out.
    found: The run to the flagship begins $where.
    levels: [1, 12]
    goal: Just beyond lies the flagship.
    catch: The pardon comes too late. His messmates give the party his ditty bag, and sewn into it is the proof of who really did it.
    escape: The rope is taken off. He asks who signed the pardon, turns white, and says that he was safer where he was.
    arrival:
      - A gun sounds ahead, calling all hands to witness.
      - A drum begins to roll across the water.
      - The drum has stopped.
    tricks: {obstruct: The wind heads the ship, strike: A block falls from aloft, setback: A current sets her back, boarders: Boat thieves hook on}
  - who: The party
    why: has learned that a fuse is burning in the hold of a pilgrim ship, with six hundred aboard and no idea of it.
    found: The run to warn her begins $where.
    goal: Just beyond lies the pilgrim ship.
    catch: The party picks up two hundred. One is the man who was meant to die, and he begs them to let it be thought that he did.
    escape: The fuse is pinched out. The powder was loaded as candles, by a temple that has sent the same gift to three other ships.
    arrival:
      - A hymn comes faintly over the water.
      - A thread of smoke is rising ahead.
      - The hymn falters. Somebody has smelled burning.
    tricks: {obstruct: A sail splits, strike: A sheet parts and lashes, setback: The chart proves wrong, boarders: The plotter’s men hook on}
  - who: The party
    why: has the only pump that can save a sinking ferry. Her last pigeon said that the water was at the cabin doors.
    found: The run to the ferry begins $where.
    levels: [1, 10]
    goal: Just beyond wallows the ferry.
    catch: Most are taken off the wreckage alive. A plank floats up among them, and the holes in it were made with an auger.
    escape: The ferry is kept afloat. Her owner, who insured her last week, does not seem pleased, and her master would like the party to ask why.
    arrival:
      - A distress rocket climbs ahead.
      - You can hear a bell, rung without stopping.
      - The bell’s note changes as the water reaches it.
    tricks: {obstruct: The pump shifts on deck, strike: The boom swings over, setback: The tide turns foul, boarders: Looters row alongside}
  - who: The party
    why: must bring the sea god’s ransom to his priest’s barge before the tide turns, or the god will take the island kingdom instead.
    found: The run to the barge begins $where.
    levels: [10, 20]
    goal: Just beyond rides the priest’s barge.
    catch: The island goes down whole, under a dome of air. Its people have perhaps a month of it, and the god will hear one appeal.
    escape: The god is paid, and the island stands. The priest says that the god never used to want gold, and that he is raising an army with it.
    arrival:
      - A conch sounds ahead, the first of three.
      - The second conch sounds. All the water is holding still.
      - The priest is drawing breath for the third.
    tricks: {obstruct: The sea heaps up, strike: A wave strikes like a fist, setback: The current runs backward, boarders: Sea devils want the ransom}
  - who: The party
    why: has the bride aboard. The groom’s ship sails on the tide for three years, and his mother has brought a spare.
    found: The run to the wedding begins $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond lies a ship hung with flowers.
    catch: He has married the spare. The bride takes it well, and asks what the party would charge to turn pirate for a fortnight.
    escape: They are married with a minute in hand. The spare, who is delighted, slips the party the mother’s plans for the honeymoon.
    arrival:
      - A fiddle strikes up somewhere ahead.
      - A captain’s voice is asking whether anyone objects.
      - He is asking again, and the mother is telling him to get on.
    tricks: {obstruct: The veil fouls a block, strike: The cake breaks loose, setback: The bride wants her hat, boarders: The mother’s nephews board}
rivals:
  - who: A salvage crew
    why: has heard of the same abandoned merchantman as the party. By law she belongs to the first to put a line aboard.
    found: The two ships draw level $where.
    levels: [1, 12]
    goal: Just beyond drifts the merchantman.
    catch: The ship is the party’s. Her table is laid, her boats are all aboard, and somebody is knocking in the hold.
    escape: The rivals tow her off. Two days later their own ship is found adrift and empty, and their families come to the party.
    name: The Cormorant
    pawn: anchor
    attack: Boathooks
    bursts:
      - They wet their sails, and draw ahead.
      - Their skipper knows a slant of current, and takes it.
    stumbles:
      - Their towing hawser goes overboard and drags.
      - They carry too much sail, and a spar cracks.
    finish: A man in their bow is swinging the heaving line.
    tricks: {obstruct: Trail a hawser, strike: Sling a lead weight, setback: Force the party wide, boarders: Salvagers with crowbars}
  - who: An enemy sloop
    why: is making for the same neutral envoy as the party. His fleet will join whichever crown’s offer reaches him first.
    found: The two ships draw level $where.
    goal: Just beyond lies the envoy’s galley.
    catch: The envoy signs, and ninety ships change sides. He warns the party that the enemy knew their terms to the last coin, and so has a spy at court.
    escape: The envoy signs with the enemy. His vice admiral dislikes it, and would bring over a third of the fleet for one private favour.
    name: The Perseverance
    pawn: caravel
    attack: Swivel guns
    bursts:
      - They start their water over the side, and lift.
      - Their crew shifts sail like one man.
    stumbles:
      - They miss a tack, and hang with everything shaking.
      - A halyard parts, and their topsail comes down.
    finish: Their captain is at the rail with the treaty in his hand.
    tricks: {obstruct: Steal the party’s wind, strike: Fire a swivel gun, setback: Make a false signal, boarders: Marines swing across}
  - who: An archmage’s ship
    why: is racing the party to a fallen star that floats on the water. It will grant one wish, to the first hand laid on it.
    found: The two ships draw level $where.
    levels: [10, 20]
    goal: Just beyond floats the fallen star.
    catch: The wish is the party’s. The archmage asks only that they hear what he would have wished undone, since it is still going to happen.
    escape: He wishes, and nothing seems to change. Then the party finds that they alone remember a certain kingdom.
    name: The Ninth Wave
    pawn: evil-book
    attack: Black lightning
    bursts:
      - A bound wind howls in their sails.
      - Their hull lifts until only the rudder is wet.
    stumbles:
      - Their bound wind slips its chain for a moment.
      - A spell misfires, and their sails turn to lead.
    finish: The archmage is leaning from the bow with one glove off.
    tricks: {obstruct: Freeze the water, strike: Hurl a bolt, setback: Turn the current, boarders: Elementals pour aboard}
  - who: A tea clipper
    why: has bet the party ship against ship that she will be first to the judge’s yacht with the new season’s leaf.
    found: The two ships draw level $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond lies the judge’s yacht.
    catch: The party now owns a clipper, her debts, and a passenger in the best cabin who has refused to leave for eleven years.
    escape: The winner will let the party keep their ship if they deliver one small chest. It is labelled “Tea”, and it snores.
    name: The Saucy Margaret
    pawn: teapot
    attack: Stale buns
    bursts:
      - They set a sail that appears to be the captain’s nightshirt.
      - They throw the piano overboard.
    stumbles:
      - It is time for their tea, and they all stop for it.
      - Their captain, bowing to you, falls down a hatch.
    finish: Their steward is already warming the pot.
    tricks: {obstruct: Empty tea dust to windward, strike: Lob a tea chest, setback: Shout helpful directions, boarders: Stewards with trays}
