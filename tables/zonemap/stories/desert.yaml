# Stories that belong to the desert. docs/tables.md explains the keys.
settings: [desert]
foes:
  - who: A caravan guide
    why: has made off with the last full waterskins, and forty travellers have nothing left to drink.
    found: The party sights the guide $where.
    first: [Camel Caravan, Caravan Road, Salt Flats]
    levels: [1, 8]
    catch: The guide was taking the water to a stranded family, and will share it. They were robbed by the caravan’s own master.
    escape: A spare camel sniffs the air and leads the travellers to a well. Armed men hold it, and they were told to expect customers.
    name: Yusra Longstride
    pawn: turban
    attack: Camel goad
    close_calls:
      - A child’s sandal drops from the guide’s pack.
      - $who loses a knotted cord that maps every well for a month.
    tricks: {obstruct: Kick up the sand, setback: Leave false tracks}
  - who: A tomb robber
    why: has run off with a jar containing an important part of a queen, who has noticed.
    found: The party goes after the robber $where.
    first: [Mummy’s Chamber, Grand Gallery, Embalmers’ Hall]
    levels: [1, 12]
    tone: light
    catch: The jar is safe. Its owner comes in person to collect it, and has work for honest people.
    escape: The queen sits up and points. She will keep pointing until the jar is found, and expects to be carried.
    name: Dusty Menkar
    pawn: robber
    attack: Crowbar
    close_calls:
      - A buyer’s list flutters down. Three other jars are already ticked.
      - $who drops a gold scarab. It turns to face the nearest treasure.
    tricks: {obstruct: Fling mummy dust, setback: Pass on a small curse}
  - who: A water diviner
    why: has taken a village’s savings, pointed at some sand and run.
    found: The party sights the diviner $where.
    levels: [1, 7]
    tone: light
    catch: The diviner hands back the savings, but swears that there really is something down there. It is not water, and it knocked back.
    escape: The villagers dig anyway, out of spite, and strike a staircase. The party is handed the lamp.
    name: Doctor Zamzam
    pawn: water-diviner-stick
    attack: Hazel rod
    close_calls:
      - "A sketch falls: the very spot, with “Do NOT” and a shaky line."
      - $who drops the spare rod. It twitches, hard, at gold.
    tricks: {obstruct: Scatter spare rods, setback: Conjure a mirage}
  - who: A poisoner
    why: has fouled one of the town’s waters, and is running with enough venom for every well on the pilgrim road.
    found: The party goes after the poisoner $where.
    first: [Pilgrims’ Well, Stepwell, Oasis]
    levels: [1, 12]
    catch: The venom is seized. The poisoner was paid by a merchant who has spent the year filling cisterns.
    escape: Three wells are foul within the week. Six thousand pilgrims are already on the road, and somebody must turn them.
    name: Nadim the Leech
    pawn: poison-bottle
    attack: Venomed needle
    close_calls:
      - $who drops a map of the wells, with dates beside them.
      - A phial rolls free. It holds one dose of the antidote.
    tricks: {obstruct: Smash a choking phial, setback: Drop a decoy robe}
  - who: A slaver’s scout
    why: has found the hidden spring where two hundred runaways live, and is on the way to sell it.
    found: The party sights the scout $where.
    levels: [1, 14]
    catch: The spring stays secret. The scout has a daughter in the slaver’s pens, and will lead the party there.
    escape: The slaver rides in five days. The runaways cannot cross the desert in that time, and ask to be taught to fight.
    name: Harith Vane
    pawn: cloak-dagger
    attack: Short bow
    close_calls:
      - $who drops a brass collar, filed through long ago.
      - A tally falls. It counts the children separately.
    tricks: {obstruct: Scatter thorn caltrops, setback: Brush out the tracks}
  - who: A ghul
    why: has been eating the emir’s envoys and wearing their faces. It has just been found out, and knows all his plans for war.
    found: The party goes after the ghul $where.
    first: [Emir’s Pavilion, Caravanserai, Nomad Camp]
    levels: [5, 15]
    catch: It gives up the names of those whose faces it wore. One of them signed a treaty last month, a week after she died.
    escape: The ghul has a new face by morning. Nobody at court will now trust anyone, and the party is asked to test them all.
    name: The Smiling Guest
    pawn: hyena-head
    attack: Claws
    close_calls:
      - $who sheds a robe, with five signet rings in the hem.
      - The borrowed face slips, and begins to copy one of yours.
    tricks: {obstruct: Scream in a stolen voice, setback: Change shape and turn back}
  - who: A sand witch
    why: has shut the year’s rain in a jar, and is taking it to be sold to the highest bidder.
    found: The party sights the witch $where.
    levels: [8, 17]
    catch: The jar is opened, and the wadis run. The witch warns that the rain was keeping something asleep, and it came late.
    escape: Three kings are invited to bid, and each is bringing an army. The party might get in as a fourth bidder.
    name: Zahra of the Dust
    pawn: witch-face
    attack: Scouring sand
    close_calls:
      - $who drops an invitation, sealed with a dry reed.
      - A cord of knots falls. Each is a country that she has dried out.
    tricks: {obstruct: Raise a blinding dust, setback: Leave a mirage of herself}
  - who: A risen god-king
    why: has taken up his sceptre and is making for his old throne. Once he sits, every corpse in the desert must obey him.
    found: The party goes after the god-king $where.
    first: [Hall of Judgement, Soldiers’ Catacomb, Tomb Entrance]
    levels: [13, 20]
    catch: The sceptre is broken. The king says that he rose only because his old enemy has, and that now nothing stands in her way.
    escape: He takes his throne, and the sands give up their dead. His first envoy offers the living cities forty days to kneel.
    name: Sethmose the Ninth
    pawn: pharoah
    attack: Sceptre of ruin
    close_calls:
      - A strip of wrapping tears free, written with half his true name.
      - $who loses an amulet. Behind it is the wound that killed him.
    tricks: {obstruct: Breathe out a plague, setback: Turn the hour back}
  - who: An efreeti vizier
    why: has tricked a sultan into signing away his city, and is carrying the deed home to be sealed in fire.
    found: The party sights the vizier $where.
    levels: [12, 20]
    catch: The deed is torn up. The vizier reveals that the sultan knew just what he signed, and what he was to get for it.
    escape: The deed is sealed, and the city’s walls begin turning to brass. It can be contested, but only in the efreet’s own court.
    name: Vizier Kharzul
    pawn: ifrit
    attack: Burning scimitar
    close_calls:
      - $who drops a brass key, too hot to hold.
      - A list falls. It names six cities, and five no longer exist.
    tricks: {obstruct: Raise a wall of flame, setback: Twist a stolen wish}
  - who: A serpent priestess
    why: has stolen the last phoenix egg. If she feeds it to her god, the sun will never rise on the desert again.
    found: The party sights the priestess $where.
    levels: [11, 20]
    catch: The egg is warm and whole. It must hatch in a fire that only one ruined temple can light, and her cult holds the temple.
    escape: The next dawn comes an hour late. Her god takes nine days to swallow, and its lair is under the oldest pyramid.
    name: Issaveth
    pawn: snake
    attack: Fanged staff
    close_calls:
      - $who sheds a whole skin, tattooed with the plan of a shrine.
      - A token falls. The high priest of the sun wears its twin.
    tricks: {obstruct: Cast a false eclipse, setback: Split into nine serpents}
party:
  - who: A djinn
    why: has been let out of his bottle by the party after nine hundred years, and had only just dropped off.
    found: The party breaks and runs $where.
    levels: [7, 18]
    tone: light
    catch: The djinn demands three wishes from the party. The first is a quieter bottle, which a sultan owns.
    escape: The party still has the stopper. A scholar says that it is worth one wish, if they dare to ask in person.
    name: Azhar the Unslept
    pawn: djinn
    attack: Scimitar
    close_calls:
      - $who hears your names, and will be lying awake with them.
      - Someone gasps, “I wish…” It is noted, and will be granted horribly.
    arrival:
      - A hot wind gets up behind you, grumbling about the time.
      - $who boils into view, enormous, in a nightcap.
      - A smoking hand tilts the bottle your way. There is room inside.
    tricks: {obstruct: Yawn up a sandstorm, setback: Wish the party back a bit}
  - who: A well keeper
    why: has seen the party wash its socks in the town’s drinking water.
    found: The party breaks and runs $where.
    first: [Oasis, Pilgrims’ Well, Stepwell]
    levels: [1, 5]
    tone: light
    catch: The fine is a new well. There is a dry one to be cleared, and something has moved into it.
    escape: Every well is now closed to the party. A salt smuggler knows of others, and needs guards.
    name: Mother Tamarisk
    pawn: full-wood-bucket-handle
    attack: Well bucket
    close_calls:
      - $who picks up one sock, and will find the foot that fits.
      - Your description is shouted to all comers. It includes the socks.
    arrival:
      - A bucket is clanking along behind you, and it is gaining.
      - $who comes into view, holding her nose.
      - The bucket hums round on its rope, a little nearer each time.
    tricks: {obstruct: Cry shame to the skies, setback: Send her nephews ahead}
  - who: A raider captain
    why: has sworn to kill the party, who opened her pens and freed the captives that she meant to sell.
    found: The party breaks and runs $where.
    levels: [1, 12]
    catch: She stays her hand for a price. Her brother is in the emir’s prison, and the party has ten days to bring him out.
    escape: The captives reach safety. One is heir to a tribe that has been at war over his loss, and he needs an escort home.
    name: Samira Redveil
    pawn: crossed-sabres
    attack: Curved sabre
    close_calls:
      - $who sees your faces, and cuts a notch for each.
      - A waterskin is torn from you. It bears the mark of your hosts.
    arrival:
      - A high, wavering war cry goes up behind you.
      - $who comes into sight, and unwinds her veil.
      - A sabre whispers out of its sheath, a pace away.
    tricks: {obstruct: Loose a flight of arrows, setback: Send her raiders ahead}
  - who: A dead tomb guard
    why: has woken to find his queen’s coffin empty, and the party’s footprints in the dust.
    found: The party breaks and runs $where.
    first: [Hall of Hieroglyphs, Scarab Gallery, Hourglass Room]
    levels: [1, 14]
    catch: He searches the party and finds nothing of hers. He binds them by a curse to find who came before them.
    escape: The guard walks on, from camp to camp, and kills whoever has grave gold. Only the queen’s return will stop him.
    name: Captain Nebamun
    pawn: mummy-head
    attack: Bronze sickle sword
    close_calls:
      - $who takes up the dust of your footprint, and keeps it.
      - A grey mark spreads on your hand. Any priest will know it.
    arrival:
      - A dry, even tread sounds behind you, with a smell of resin.
      - $who comes into sight, trailing brown linen.
      - Green bronze rises over your shoulder.
    tricks: {obstruct: Utter a withering curse, setback: Send scarabs ahead}
  - who: A blue dragon
    why: has ruled the desert for a century through puppet emirs, and the party has just taken the proof from her lair.
    found: The party breaks and runs $where.
    first: [Blue Dragon’s Gorge]
    levels: [12, 20]
    catch: She burns the proof, and offers the party a throne. Its present emir has begun to think for himself.
    escape: The proof is read out in seven cities, and four rise against her. They ask the party to lead them.
    name: Queen Sazmirax
    pawn: spiked-dragon-head
    attack: Lightning breath
    close_calls:
      - $who speaks your names. She has had you watched for years.
      - A scorched letter falls from your pack. It names your ally at court.
    arrival:
      - Your hair lifts, and every buckle starts to spark.
      - $who comes into view, with blue fire on her horn.
      - Her jaws open, and everything turns white.
    tricks: {obstruct: Loose a bolt of lightning, setback: Weave a mirage ahead}
  - who: The lord of thirst
    why: has been cheated of a caravan that the party led to water, and has come to take the party in its place.
    found: The party breaks and runs $where.
    levels: [11, 20]
    catch: He takes the party’s shadows as a pledge. They will be returned when a certain spring, sacred to his sister, is stopped.
    escape: He cannot claim the party now, but each well that they drink from fails within a month. His sister, the spring goddess, may help.
    name: The Dry King
    pawn: crowned-skull
    attack: Withering touch
    close_calls:
      - $who beckons, and one of your waterskins fills with sand.
      - Your lips crack, and he reads your name in the blood.
    arrival:
      - Your mouth dries, and your eyes will hardly close.
      - $who walks into view. Stone crumbles where he treads.
      - A hand of salt and bone reaches for your throat.
    tricks: {obstruct: Send a parching wind, setback: Raise a dune in the way}
clock:
  - who: The party
    why: must reach a buried refuge before its keepers seal it against the flaying wind, which comes once a year and leaves only bones.
    found: The way there begins $where.
    goal: Just beyond is the door of the refuge.
    levels: [1, 12]
    catch: The party digs in under a slab, and barely lives. When the wind has passed, it has uncovered a stair that is on no map.
    escape: The door is sealed behind the party. Nobody can leave for three days, and on the first of them somebody is murdered.
    arrival:
      - At the refuge, a warning horn sounds once.
      - The horn sounds twice. Far off, something has begun to scream.
      - The third call is cut short, and a stone door starts to grind.
    tricks: {obstruct: The air thickens with grit, strike: A loose stone falls, setback: Sand has buried the way}
  - who: The party
    why: must bring a king’s stolen heart to his last priest before the curse on it buries seven cities in sand.
    found: The way there begins $where.
    goal: Just beyond waits the priest, with the urn.
    levels: [9, 20]
    catch: The dunes roll over the first city. Its people are alive beneath them, in the king’s own country, and there is a way down.
    escape: The heart is laid to rest, and the sands stop. The priest has weighed it, and says that the king died by poison.
    arrival:
      - The heart begins to beat, and the sand shivers in time.
      - It beats faster. Every grain around you is creeping one way.
      - The heart hammers, and a roar like the sea rises from the desert.
    tricks: {obstruct: Cursed sand whirls up, strike: Dead hands clutch, setback: The sand drags you back}
  - who: The party
    why: has the receipt which proves that a bride’s forty camels were paid. Without it, two clans go to war when the coffee runs out.
    found: The way there begins $where.
    goal: Just beyond, both clans sit glaring.
    first: [Camel Market, Caravanserai, Nomad Camp]
    levels: [1, 9]
    tone: light
    catch: War is declared. The bride and groom slip away during the speeches, and ask the party to help them elope.
    escape: The wedding goes ahead. Somebody then counts the camels and gets forty-one, and the extra one asks for a word in private.
    arrival:
      - Word comes back that the pot is on its last round.
      - You can hear somebody being extremely polite about an aunt.
      - There is a rattle of coffee grounds, and of two hundred scabbards.
    tricks: {obstruct: A cousin offers advice, strike: A stray camel kicks, setback: The receipt blows away}
