# Why the party is fleeing a threat of ../threats.yaml. A row’s `settings` are those in which all of its words hold.
settings: [city, rooftops, docks, mansion, sky-city, dungeon, forest, swamp, countryside, mountains, desert, tundra, highroad, sea, modern, station]
threats:
  - threat: avalanche
    settings: [mountains]
    who: The party
    why: has found a lost pedlar’s pack, slit open and bloody. Somebody high above has seen that, and has set the snow moving.
    found: The flight begins $where.
    levels: [1, 10]
    goal: Just beyond is an overhang that will shelter you.
    catch: Whoever is buried breaks through into an old hut, where the pedlar lies bound and alive. His captors will be back before the diggers.
    escape: The party is safe, and is believed dead. A respected guide is already selling the pedlar’s rings in the valley.
    close_calls:
      - The snow takes your trail, and every landmark that you knew.
      - It takes a pack, with three days’ food in it.
    arrival:
      - Lumps of snow go bounding past you on both sides.
      - A white wall bursts into view behind, and hardly slows.
      - Its wind shoves you forward, and you cannot hear yourself shout.
    tricks: {obstruct: Blinding powder, strike: A slab of ice bounds past, setback: Snow pours in ahead}
  - threat: avalanche
    settings: [mountains, tundra, highroad]
    who: The party
    why: has seen enemy sappers fire their charges under a great snowfield. It is meant to bury the only road by which help can come.
    found: The party turns to flee $where.
    goal: Just beyond is a ridge that will turn the snow.
    catch: Whoever is buried is dug out by the sappers, and put to work. They are laying more charges, above a town.
    escape: The party is safe, and the road is gone. The slide has laid bare a bronze door, which may lead to another way through.
    close_calls:
      - The snow tears away your rope and your blankets.
      - It buries the depot on which you were relying for the way home.
    arrival:
      - The shaking grows until it is hard to see straight.
      - The snow comes into view, with broken timber turning in it.
      - The front of it rears up, and begins to curl over you.
    tricks: {obstruct: A blast of powder snow, strike: Flying ice, setback: A side slide cuts across, boarders: Snow piles aboard}
  - threat: avalanche
    settings: [mountains, tundra]
    who: The party
    why: has broken a frost giant king’s crown. With his last breath he has called down a thousand years of snow.
    found: The party starts to run $where.
    levels: [11, 20]
    goal: Just beyond burns a holy fire that no snow can pass.
    catch: Whoever is buried wakes in the king’s tomb under the snow, among his dead household. They need a ruler, and will not let one leave.
    escape: The snow stops, and does not melt. It has dammed a great river, and three cities lie below the lake that is rising behind it.
    close_calls:
      - The king’s frost gets into a wound, and will not thaw.
      - A shard of the crown is torn from you, and is swept away.
    arrival:
      - There is a voice in the roar, and it is saying your names.
      - The snow comes on in the shape of a vast, open hand.
      - The white fingers begin to close.
    tricks: {obstruct: A killing cold runs ahead, strike: A spear of blue ice, setback: The snow turns to follow}
  - threat: avalanche
    settings: [mountains]
    who: The party
    why: was warned to keep perfectly quiet under all that snow, and has just been shown an echo by a proud local.
    found: The flight begins $where.
    levels: [1, 14]
    tone: light
    goal: Just beyond is a stone hut, built for just this.
    catch: Whoever is buried is found by a large dog with a small barrel. The dog’s monastery charges by the hour, and will take it in chores.
    escape: The slide delivers the high village’s entire cheese store to the low village. Both villages want a word with the party.
    close_calls:
      - Your hats go on ahead without you.
      - The valley’s only signpost goes by, pointing at you.
    arrival:
      - A goat overtakes you, sitting down.
      - The echo arrives, and starts a second avalanche.
      - A snowball the size of a barn is gaining, with a ski in it.
    tricks: {obstruct: Snow down every neck, strike: A flying milk churn, setback: A drift lands in front}
  - threat: fire
    settings: [city, docks, rooftops]
    who: The party
    why: has caught a landlord’s men firing his own tenements. They have thrown down their torches, and the whole quarter is catching.
    found: The party turns to flee $where.
    levels: [1, 10]
    goal: Just beyond is bare stone, with nothing to burn.
    catch: Whoever is lost is dragged clear by one of the fire raisers, who did not know that there were people inside. He will testify, if he lives.
    escape: The party is counted among the dead. The landlord will be at the funeral, with the man who is buying the land.
    close_calls:
      - Your clothes are scorched, and reek of the fire raisers’ oil.
      - The rent book that you picked up burns in your hand.
    arrival:
      - Your shadows leap out ahead of you, sharp and black.
      - The way out begins to smoke at the edges.
      - The fire draws one long breath, and the wind drags you back.
    tricks: {obstruct: Choking smoke, strike: 'Something falls, blazing', setback: Flames leap ahead}
  - threat: fire
    settings: [city, rooftops, docks, mansion, sky-city]
    who: The party
    why: has found the enemy’s fire pots hidden all over the district, a moment before the first of them bursts.
    found: The party starts to run $where.
    goal: Just beyond is a stone wall that will stop the fire.
    catch: Whoever is lost shelters in a cistern, and finds forty more pots stacked there. They are labelled for the palace, and for tomorrow.
    escape: The party is safe, with one pot that failed to burst. It bears the stamp of the crown’s own arsenal.
    close_calls:
      - Burning oil spatters your gear, and some must be thrown away.
      - A survivor sees you running ahead of the blaze, and points.
    arrival:
      - Another pot bursts, off to one side.
      - Two fires meet behind you, and stand up as one.
      - Burning oil is running towards the way out.
    tricks: {obstruct: 'Thick, oily smoke', strike: A fire pot bursts, setback: A blaze breaks out ahead}
  - threat: fire
    settings: [city, rooftops, docks, mansion, sky-city, dungeon]
    who: The party
    why: has taken the first ember of the world from a cult that meant to burn the gods. All the fire that they had gathered is coming after it.
    found: The flight begins $where.
    levels: [11, 20]
    goal: Just beyond is a holy well where no flame can live.
    catch: Whoever is lost is carried alive to the court of the lords of fire, who offer a plain exchange for the ember.
    escape: The fire sinks. Now every candle for a hundred miles leans towards the ember, and the cult has only to follow them.
    close_calls:
      - The ember brands the hand that holds it.
      - The flames learn your names, and will whisper them from any hearth.
    arrival:
      - Stone is running like wax behind you.
      - The fire rises into a crowd of tall shapes, all reaching.
      - The ember leaps in your grip, trying to go back.
    tricks: {obstruct: The air itself ignites, strike: A lash of white flame, setback: A wall of fire rises ahead}
  - threat: fire
    settings: [city, docks, mansion]
    who: The party
    why: was asked to keep an eye on an alchemist’s saucepan, and has been doing so from an increasing distance.
    found: The party turns to flee $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond waits a fire crew with a lot of sand.
    catch: Whoever is lost is hosed down by a private fire company, which keeps what it saves until the bill is paid.
    escape: The alchemist is overjoyed, for it has never worked before. A general would like to know exactly what the party failed to do.
    close_calls:
      - Eyebrows go. You will look surprised for a month.
      - The smoke dyes you violet, and so much for your alibi.
    arrival:
      - The fire has turned green, and is whistling.
      - The saucepan lid passes overhead, going well.
      - There is a short, thoughtful silence, and everything swells.
    tricks: {obstruct: Smoke that tastes of plums, strike: 'A ladle, at speed', setback: Pink flames pop up ahead}
  - threat: fire
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    who: The party
    why: has seen raiders broach a whole train of alchemist’s fire. It burns on stone and water alike, and it is spreading this way.
    found: The party starts to run $where.
    goal: Just beyond is a trench that will stop the fire.
    catch: Whoever is lost is pulled out by the raiders, who need somebody expendable to handle the casks that are left.
    escape: The fire burns out at last. Six casks were carried off unopened, and the tracks lead towards a walled town.
    close_calls:
      - A splash of it sticks to a pack, which has to be thrown away.
      - Your water boils in its skins, and bursts them.
    arrival:
      - Your shadows leap out ahead of you, sharp and black.
      - A bright stream of it runs past on one side.
      - The streams are curving in to meet at the way out.
    tricks: {obstruct: Stinging white smoke, strike: A gout of burning oil, setback: Fire runs across the way}
  - threat: fire
    settings: [forest, countryside, swamp]
    who: The party
    why: has seen a retreating army set light to the land behind it. The fire has turned, and the party is in its path.
    found: The flight begins $where.
    goal: Just beyond is a wide pool that will stop the fire.
    catch: Whoever is lost is hauled into a pit where a dozen children are hiding. Their parents were marched off with the army.
    escape: The party is safe. The army has burned its own people’s winter food, and its quartermaster wants to desert with the keys of its stores.
    close_calls:
      - Sparks get into your bedding, and it has to be thrown away.
      - The fire takes the hut where you had left your stores.
    arrival:
      - Hares and rats run past you, too frightened to turn aside.
      - Burning leaves are whirling down ahead of you.
      - The roar is so near that the hair on your neck shrivels.
    tricks: {obstruct: Choking smoke, strike: A blazing branch, setback: Sparks catch ahead}
  - threat: fire
    settings: [highroad]
    who: The party
    why: carries word of an invasion. The enemy has fired the country behind it with burning pitch, and the wind is driving the flames on.
    found: The party whips up the horses $where.
    goal: Just beyond is bare ground, with nothing to burn.
    catch: Whoever is lost is picked up, scorched, by enemy scouts. They want to know how much was seen, and their camp moves in two days.
    escape: The warning is delivered. The commander who hears it asks at once who else knows, and sends his guards out of the room.
    close_calls:
      - The horses are singed, and will shy at any flame for a month.
      - Your baggage catches, and has to be cut loose.
    arrival:
      - The horses scream as the first sparks land on them.
      - The fire is racing you along both sides of the way.
      - The flames lean together ahead, leaving one gap.
    tricks: {obstruct: Smoke blinds the horses, strike: A blazing brand, setback: Flames jump the road, boarders: Blazing straw lands aboard}
  - threat: fire
    settings: [sea]
    who: The party
    why: has seen the enemy loose fire ships full of naphtha. They have burst, and the burning slick is spreading faster than most ships sail.
    found: The party crowds on sail $where.
    goal: Just beyond, a current turns the burning oil aside.
    catch: Whoever is lost goes over the side, and is picked up by an enemy boat. It is on its way to the place where more fire ships are being fitted.
    escape: The ship is scorched but whole. The fire came on a current that only the local pilots know, and one of them has just bought a house.
    close_calls:
      - The ship’s boat catches, and has to be cut adrift.
      - The spare sails burn, and there are no others.
    arrival:
      - Pitch is bubbling in the seams of the deck.
      - The fire runs up on both quarters, on top of the water.
      - The stern paint blisters, and bursts into flame.
    tricks: {obstruct: Black smoke hides the way, strike: A cask bursts close by, setback: Fire crosses the bow, boarders: Burning rigging falls}
  - threat: fire
    settings: [modern]
    who: The party
    why: has found out what was being stored under a false label, just as somebody sets it alight. The fire is running through the gas mains.
    found: The flight begins $where.
    goal: Just beyond, fire crews are holding the line.
    catch: Whoever is lost wakes in a private clinic, under another name. The company that owned the store is paying, and the door is locked.
    escape: The party is safe, and is on every news channel as the suspects. A fire investigator rings to say that she knows better.
    close_calls:
      - A phone melts, with your photographs on it.
      - A camera catches your faces, with the flames behind you.
    arrival:
      - Alarms are going off behind you, one after another.
      - Glass bursts, and flame rolls out after it.
      - There is a strong smell of gas, and it is coming from ahead.
    tricks: {obstruct: Black plastic smoke, strike: A cylinder explodes, setback: A main ruptures ahead}
  - threat: fire
    settings: [station]
    who: The party
    why: has found the oxygen lines opened and the sprinklers locked off. A moment later, somebody supplies the spark.
    found: The party turns to flee $where.
    goal: Just beyond is a fire door that will hold.
    catch: Whoever is lost is sealed in an air locker by a repair robot. The section is to be vented in an hour, by order of whoever set the fire.
    escape: The party is safe. The sprinklers were locked off with the code of an officer who has been in cold sleep for a year.
    close_calls:
      - A communicator melts, with your access codes in it.
      - A sensor logs you as the last people to leave the fire.
    arrival:
      - The vents beside you begin to breathe smoke.
      - Flame runs along the pipes overhead, faster than you can.
      - The air flashes blue, from one side to the other.
    tricks: {obstruct: Burning insulation, strike: An oxygen bottle bursts, setback: Fire blows from a duct}
  - threat: flood
    settings: [city, docks, countryside]
    who: The party
    why: has found the sluice keeper dead and his gates sawn through. Before it can raise the alarm, they give way.
    found: The party starts to run $where.
    levels: [1, 10]
    goal: Just beyond, steps climb out of the water’s reach.
    catch: Whoever is swept off is netted by scavengers, who had their nets out before the gates broke. They will say who told them, at a price.
    escape: The water drops. Only one merchant had moved his grain to high ground, and he has already tripled the price.
    close_calls:
      - The water takes a pack, and the sluice keeper’s keys with it.
      - A stranded family sees you go by without stopping.
    arrival:
      - Rats overtake you, and do not stop to be afraid.
      - Water is sliding in on both sides of the way out.
      - The crest leans over you, with a whole gate turning in it.
    tricks: {obstruct: Spray and floating wrack, strike: A beam comes end on, setback: The undertow drags back}
  - threat: flood
    settings: [city, docks, mansion, countryside, forest, swamp, highroad]
    who: The party
    why: has learned that an enemy means to break the great dam, and has learned it a few minutes too late.
    found: The party turns to flee $where.
    goal: Just beyond, the way climbs clear of the flood.
    catch: Whoever is swept off is pulled out by the enemy’s engineers. They are on their way to a second dam, and think that they have saved a peasant.
    escape: The party is safe. The drained lake has uncovered a town, and the enemy’s soldiers are already digging in its temple.
    close_calls:
      - The water ruins your food and your maps.
      - It carries away the only bridge on your road home.
    arrival:
      - A thin sheet of water runs past you, very fast.
      - The wave bursts into view, brown and higher than a house.
      - The crest leans over you, with a whole tree turning in it.
    tricks: {obstruct: Blinding spray, strike: A log comes end on, setback: Water cuts in ahead, boarders: Water pours aboard}
  - threat: flood
    settings: [city, docks, rooftops, mansion, swamp, countryside]
    who: The party
    why: has torn up the pact by which the sea was paid in children. The sea is coming to take the land back.
    found: The party turns to flee $where.
    levels: [11, 20]
    goal: Just beyond is holy ground that the sea cannot take.
    catch: Whoever is swept off is kept alive in a hall under the waves, with every child who was ever paid. None of them has aged a day.
    escape: The water halts, and stands in a wall. A herald steps out of it, and gives the party nine days to offer other terms.
    close_calls:
      - The salt marks your skin, and any water will know you now.
      - The wave takes the torn pact, and the names of those who signed.
    arrival:
      - The water behind you is not falling as water should.
      - There are wrecks in the wave, with their crews at the rails.
      - The crest hangs over you, and a face is forming in it.
    tricks: {obstruct: A rain of brine, strike: Drowned hands snatch, setback: The sea rises ahead}
  - threat: flood
    settings: [city, docks, mansion]
    who: The party
    why: has got a magic jug to start pouring, and has lost the piece of paper with the other word on it.
    found: The party starts to run $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond are some tall, dry steps.
    catch: Whoever is swept off is fished out by a water nymph, who likes the new lake and has hidden the jug at the bottom of it.
    escape: The jug stops by itself, having been set for a bath. The giant who ordered the bath would like to know where it is.
    close_calls:
      - The instructions float by, with the ink coming off.
      - A magistrate goes past in an armchair, taking names.
    arrival:
      - Some ducks draw level, and then pull ahead.
      - Somebody’s dinner table is gaining on you, still laid.
      - The wave stands up behind you, with the jug on top, pouring.
    tricks: {obstruct: Wet washing in the face, strike: 'A wardrobe, end on', setback: An eddy takes you back}
  - threat: flood
    settings: [dungeon, mountains, desert, tundra]
    who: The party
    why: has seen treasure hunters break through the wrong wall. There was a buried lake behind it, and all of it is coming out.
    found: The flight begins $where.
    goal: Just beyond is a ledge above the water’s reach.
    catch: Whoever is swept off washes up in an air pocket, beside the last of the treasure hunters. She has found what they were digging for.
    escape: The water drains away. On the bed of the empty lake stands a sealed house, and something inside has begun to knock.
    close_calls:
      - The water soaks your tinder and your torches.
      - It scours away every mark that you made to find your way back.
    arrival:
      - A thin sheet of black water runs past you, very fast.
      - The wave bursts into view, rolling boulders before it.
      - The cold of it strikes your back, a moment ahead of the weight.
    tricks: {obstruct: Icy spray, strike: A rolling boulder, setback: Water bursts out ahead}
  - threat: flood
    settings: [rooftops, sky-city]
    who: The party
    why: has caught a saboteur at the great cisterns that water the whole city from above. She has already split them.
    found: The party turns to flee $where.
    goal: Just beyond, steps climb out of the torrent’s path.
    catch: Whoever is swept off is caught in a drain grating, and freed by a gang that now holds the only clean well. It wants a service in return.
    escape: The party is safe, and the city has water for three days. A stranger’s tank wagons were at the gates before the cisterns broke.
    close_calls:
      - The torrent strips away your rope and a pack.
      - It carries off the tool that the saboteur dropped.
    arrival:
      - Water comes sheeting past you, looking for a way down.
      - The torrent bursts into view, with broken pipes tumbling in it.
      - It is dragging at your legs, and the main weight is yet to come.
    tricks: {obstruct: Everything is slick, strike: A length of lead pipe, setback: A cascade cuts the way}
  - threat: flood
    settings: [sea]
    who: The party
    why: has felt the seabed jolt, and seen the water draw away. It is coming back as one wave, higher than the mast.
    found: The ship turns to run $where.
    goal: Just beyond is an island that will break the wave.
    catch: Whoever is swept off is cast up on an island that was not there yesterday. It has streets, and somebody is lighting the lamps.
    escape: The ship rides it out. A priest foretold the wave to the hour, and has now named the day of a greater one.
    close_calls:
      - A sea sweeps the deck, and takes the water casks.
      - The ship’s boat is torn away, with the charts in it.
    arrival:
      - The ship slows, as the water is drawn back from under her.
      - The wave shuts out the sky astern.
      - The stern lifts, and goes on lifting.
    tricks: {obstruct: Blinding spindrift, strike: Wreckage sweeps the deck, setback: The backwash drags, boarders: Green water pours aboard}
  - threat: flood
    settings: [modern]
    who: The party
    why: has proof that the flood barrier was built with rotten concrete. The barrier has just burst, with the highest tide in years behind it.
    found: The flight begins $where.
    goal: Just beyond, stairs climb out of the water’s reach.
    catch: Whoever is swept off is picked up by the builder’s own security boat, and is not on any list of survivors.
    escape: The party is safe, and so is the proof. The one engineer who can explain it is trapped in the flooded district, and others are looking for her.
    close_calls:
      - The water kills every phone that you have.
      - Your car goes by, with your spare gear in it.
    arrival:
      - The lights fail behind you, one block after another.
      - The surge bursts into view, with a van turning in it.
      - It hits the last thing between you, and goes straight through.
    tricks: {obstruct: Filthy spray, strike: A live cable whips past, setback: A main bursts ahead}
  - threat: flood
    settings: [station]
    who: The party
    why: has seen a charge go off against the main water tank. Ten years’ supply is loose, and the spin is sending it this way.
    found: The party turns to flee $where.
    goal: Just beyond is a watertight door that will hold.
    catch: Whoever is swept off comes up in a sealed tank that is on no plan. People have been living in it, and they do not want to be reported.
    escape: The party is safe, and the water is fouled. A tanker has already docked with a price in mind, and it set out a month ago.
    close_calls:
      - The water shorts out your communicators.
      - It carries off the piece of the detonator that you had saved.
    arrival:
      - Panels spark and go dark behind you, one after another.
      - The water comes into view, climbing one wall with the spin.
      - It fills the space behind you from deck to ceiling.
    tricks: {obstruct: The lights short out, strike: A locker comes end on, setback: A duct bursts ahead}
  - threat: rockfall
    settings: [dungeon, mountains]
    who: The party
    why: has been sent in by a hired guide, who has now knocked out the props. The rock has begun to come down.
    found: The party starts to run $where.
    levels: [1, 10]
    goal: Just beyond is a tunnel through sound, solid rock.
    catch: Whoever is cut off finds the guide’s last three customers. One is alive, and knows where he keeps what he took from them.
    escape: The party is safe. The guide is back in town, selling its horses and agreeing terms with a family of pilgrims.
    close_calls:
      - A stone smashes your lantern.
      - The pack with your food in it is buried.
    arrival:
      - The ground jumps, and jumps again, and does not settle.
      - A slab lands beside the way out, and leans.
      - Everything above you lets go at once.
    tricks: {obstruct: Choking dust, strike: A stone finds its mark, setback: Rubble fills the way}
  - threat: rockfall
    settings: [dungeon]
    who: The party
    why: has read the last line of a dead king’s secret. His builders made sure that the whole place would fall on anyone who did.
    found: The flight begins $where.
    goal: Just beyond is a natural cave that will not fall.
    catch: Whoever is cut off finds the builders’ own escape shaft, and their bones at a locked grating. It can only be opened from outside.
    escape: The inscription is gone, and the party alone knows that the royal line is false. A royal officer is waiting to ask what it saw.
    close_calls:
      - Your copy of the words is lost, and you must trust to memory.
      - The only way back to the king’s treasure is buried.
    arrival:
      - Keystones are dropping behind you, in order, like a drumbeat.
      - A crack runs over your heads and on towards the way out.
      - The last span groans, and begins to sag.
    tricks: {obstruct: Sand pours from above, strike: A keystone drops, setback: A slab falls across}
  - threat: rockfall
    settings: [dungeon, mountains]
    who: The party
    why: has freed the titan who held up these rocks for ten thousand years. He has stood up, and nothing is holding them now.
    found: The party turns to flee $where.
    levels: [11, 20]
    goal: Just beyond is a vault that the gods built to last.
    catch: Whoever is cut off is saved by the titan’s hand, and set under what is left of the load. Somebody must bear it until a pillar is built.
    escape: The party is safe, and the titan owes it a favour. First he means to find the god who chained him, whose temple is in a crowded city.
    close_calls:
      - A link of the titan’s chain, worth a barony, is buried.
      - The fall opens a deep vault, and you see something crawl out.
    arrival:
      - Pieces the size of houses are landing behind you.
      - The rock splits from top to bottom, with a noise like a scream.
      - The whole weight of the mountain comes down.
    tricks: {obstruct: The ground bucks, strike: A shard like a spear, setback: A chasm opens ahead}
  - threat: rockfall
    settings: [dungeon]
    who: The party
    why: has found a small stone marked “Do not remove”, and is now holding it.
    found: The party starts to run $where.
    tone: light
    goal: Just beyond is an arch marked “Safe to stand here”.
    catch: Whoever is cut off drops into the office of the dwarf who wrote the notice. There are forms, and then there is the rebuilding.
    escape: The dust settles. On the back of the stone is written “One of six”, and a rival party has just set off to collect the set.
    close_calls:
      - Your lunch is pressed very flat.
      - A second notice goes by, which says “We did tell you”.
    arrival:
      - A pebble bounces off each of your heads in turn.
      - A very round boulder has joined in, as if it had been waiting.
      - The ceiling clears its throat.
    tricks: {obstruct: Dust and sneezing, strike: A carved cherub drops, setback: A pillar lies down ahead}
  - threat: rockfall
    settings: [city, docks, mansion, rooftops, sky-city]
    who: The party
    why: has found the crown’s engineers tunnelling for something under the foundations. They have gone too far, and the stonework is coming down.
    found: The flight begins $where.
    goal: Just beyond, the foundations are sound.
    catch: Whoever is cut off drops into the engineers’ tunnel, and finds the door that they were digging for. It has been jarred open.
    escape: The party is safe. The crown blames an earthquake, and has the only engineer who says otherwise locked up as a lunatic.
    close_calls:
      - A falling block crushes a pack, and all that was in it.
      - An officer of the works sees you, and knows what you have seen.
    arrival:
      - Cracks run past you, faster than you can go.
      - Something very tall behind you leans, and keeps on leaning.
      - Its shadow falls over you and the way out together.
    tricks: {obstruct: Clouds of mortar dust, strike: A falling cornice, setback: Masonry blocks the way}
  - threat: rockfall
    settings: [forest, swamp, countryside, mountains, desert, tundra, highroad, sea]
    who: The party
    why: has seen a distant peak blow apart. The pieces are beginning to land, and some are as big as cottages.
    found: The flight begins $where.
    goal: Just beyond, you will be out of the stones’ range.
    catch: Whoever is cut off is found by pilgrims who are going towards the peak. They say that it has hatched, and they need an offering.
    escape: The party is safe. One of the fallen stones has split, and inside is a carved stair with fresh blood on it.
    close_calls:
      - A stone smashes your store of water.
      - Hot cinders burn through your baggage, and your maps.
    arrival:
      - The stones are landing in a line, and the line points at you.
      - One goes over with a roar, and strikes beside the way out.
      - A great many are coming down together.
    tricks: {obstruct: Falling ash, strike: A red-hot stone, setback: A boulder lands ahead, boarders: Hot stones land aboard}
  - threat: rockfall
    settings: [modern]
    who: The party
    why: has found demolition charges wired all through an occupied district. They have begun to fire, and the concrete is coming down.
    found: The party starts to run $where.
    goal: Just beyond, the line of charges ends.
    catch: Whoever is cut off is alive in a void, with one bar of signal. The rescue has been called off, on the orders of the site’s owner.
    escape: The party is safe. The news calls it an earthquake, and the one scientist whose instruments say otherwise has stopped answering.
    close_calls:
      - The detonator that you took as proof is buried.
      - A camera films you running from the first blast.
    arrival:
      - Another row of charges fires, nearer than the last.
      - A grey wall of dust comes after you, with girders in it.
      - Concrete cracks on every side of you at once.
    tricks: {obstruct: Concrete dust, strike: Falling glass, setback: A slab drops across}
  - threat: rockfall
    settings: [station]
    who: The party
    why: has seen an ore barge steered into the station on purpose. Its load of rock is smashing through one deck after another.
    found: The flight begins $where.
    goal: Just beyond is an armoured section that will hold.
    catch: Whoever is cut off is trapped with a split boulder. There is a cabin inside it, and whoever rode in it has just left.
    escape: The party is safe. The barge had no pilot, and its course was sent from a desk on the station. A second barge is due tomorrow.
    close_calls:
      - A stone smashes the scanner that recorded the barge.
      - The deck where you had your quarters is crushed.
    arrival:
      - The deck jumps with each impact, and they are getting closer.
      - A boulder tears through the ceiling behind you, and keeps rolling.
      - The beams above the way out begin to fold.
    tricks: {obstruct: Clouds of ore dust, strike: A flying rock, setback: Ore pours through ahead}
  - threat: mob
    settings: [city, docks, countryside]
    who: The party
    why: has been named as the hoarders who drove up the price of bread. The people who believe it have buried children this month.
    found: The party turns to flee $where.
    levels: [1, 10]
    goal: Just beyond, a friend is waiting to hide you.
    catch: Whoever is seized will be tried tomorrow, with the rope already hung. The others have until then to find who really has the grain.
    escape: A baker hides the party. She saw a man paying people to shout its names, and she knows his livery.
    close_calls:
      - Somebody tears off a pack, and holds up the food that was in it.
      - They learn where you lodge, and a dozen of them turn that way.
    arrival:
      - The shouting has settled into a chant.
      - They spill into sight, and a rope is being passed to the front.
      - The front rank is being pushed on to you by all the others.
    tricks: {obstruct: A hail of rubbish, strike: A well-aimed stone, setback: 'More of them, in front'}
  - threat: mob
    settings: [city, rooftops, docks, mansion, sky-city, forest, swamp, countryside, mountains, desert, tundra, highroad]
    who: The party
    why: has shown that a beloved healer was poisoning the sick in order to cure them. The healer has hanged himself, and his flock wants blood.
    found: The flight begins $where.
    goal: Just beyond is a shrine where the mob will not go.
    catch: Whoever is seized is to be walled up in the healer’s tomb in three days. His assistant knows the truth, and is afraid to speak.
    escape: The party gets away. The sick go on dying, so somebody else has the poison, and has taken the healer’s place.
    close_calls:
      - The healer’s casebook is torn from you, and trampled.
      - A friend calls out in your defence, and is marked for it.
    arrival:
      - They are singing the healer’s hymn as they come.
      - They come into sight, with the bereaved in front.
      - Hands are reaching for you, and some of the faces are weeping.
    tricks: {obstruct: A hail of stones, strike: A flung sickle, setback: Others have cut round, boarders: Zealots clamber aboard}
  - threat: mob
    settings: [city, rooftops, docks, mansion, sky-city]
    who: The party
    why: has unmasked the city’s living god as a devil. It has spoken one word, and a hundred thousand worshippers have turned on the party.
    found: The flight begins $where.
    levels: [11, 20]
    goal: Just beyond is a holy seal that they cannot pass.
    catch: Whoever is seized is to be offered up at the next high service. The devil will have to attend in person, and unguarded.
    escape: The party gets clear without killing the innocent. One deaf priest never heard the word, and knows how it can be unsaid.
    close_calls:
      - An old friend is among them, and does not know you.
      - The devil looks out through their eyes, and learns your faces.
    arrival:
      - Every one of them is breathing in time.
      - They pour into sight, climbing over each other without a sound.
      - A thousand mouths say your names in one voice.
    tricks: {obstruct: They fling themselves down, strike: A hundred hands clutch, setback: 'Thousands more, in front'}
  - threat: mob
    settings: [city, docks, countryside]
    who: The party
    why: was asked to referee the annual match, and has given a decision. Both sides are united for the first time in history.
    found: The party turns to flee $where.
    levels: [1, 14]
    tone: light
    goal: Just beyond is a stout door marked “Referees Only”.
    catch: Whoever is seized must stay for the replay, as the ball. There is a rule against it, in a book that was lost in the last riot.
    escape: The two sides get on so well that they march on the town hall. The mayor would like the party to come and divide them again.
    close_calls:
      - Somebody gets your whistle, and the things they do to it are cruel.
      - A song is made up about you. It is catchy, and gives your address.
    arrival:
      - The chant has acquired a second verse.
      - They come into sight, with a pie seller keeping up nicely.
      - Somebody’s grandmother is in the lead, and has taken off a clog.
    tricks: {obstruct: A hail of old vegetables, strike: 'A meat pie, still hot', setback: 'The away fans, in front'}
  - threat: mob
    settings: [dungeon]
    who: The party
    why: has put out a sacred flame that the people of these depths have tended for a thousand years. Every one of them is coming.
    found: The party starts to run $where.
    goal: Just beyond is a cave that they dare not enter.
    catch: Whoever is seized is chained beside the cold altar, to be the fuel when it is relit. Only fire from a certain dragon will do instead.
    escape: The party gets away, and an outcast follows it. She says that the flame kept something out, and that her people have three days.
    close_calls:
      - They tear a cloak from you, and will curse you by it.
      - They find your camp, and your way back to it.
    arrival:
      - Drums are beating behind you, and on both sides.
      - They pour into sight, the old and the young together.
      - The front rank is being pushed on to you by all the others.
    tricks: {obstruct: A hail of stones, strike: A flung pick, setback: More come by a side way}
  - threat: mob
    settings: [sea]
    who: The party
    why: has taken an accused witch off the quay, with the stake already built. Every fishing boat on the coast has put out after her.
    found: The ship turns to run $where.
    goal: Just beyond is water too rough for small boats.
    catch: Whoever is seized will burn in her place in three days. She says that she knows what really drove the fish away, and where it lies.
    escape: The boats turn back. The woman says that she is a witch, and that without her nothing will keep the drowned from walking into that village.
    close_calls:
      - They read the ship’s name, and no port here will sell you water.
      - A boathook drags away your anchor and its cable.
    arrival:
      - The boats are spreading out in a crescent astern.
      - You can hear the oars, and the curses that keep them in time.
      - Men are standing in the bows, swinging grapnels.
    tricks: {obstruct: Nets are cast in the way, strike: A flung gaff, setback: Boats cut across the bow, boarders: Fishermen swarm aboard}
  - threat: mob
    settings: [modern, station]
    who: The party
    why: has been named on every screen as the cause of a disaster that killed hundreds. The pictures are faked, and its location is being shared.
    found: The party turns to flee $where.
    goal: Just beyond, a friend is waiting to hide you.
    catch: Whoever is seized is held by the victims’ families, who will broadcast a trial tomorrow. The others have until then to find the real footage.
    escape: The party gets out of sight. A technician sends word that she made the pictures, and that they were ordered before the disaster.
    close_calls:
      - Somebody films you hitting back, and it is everywhere in a minute.
      - Your home address is posted, and some of them turn that way.
    arrival:
      - Message tones are sounding all round you.
      - They spill into sight, with cameras held over their heads.
      - The front rank is being pushed on to you by all the others.
    tricks: {obstruct: Thrown bottles, strike: A swung length of pipe, setback: 'More of them, in front'}
  - threat: watch
    settings: [city, docks, rooftops]
    who: The party
    why: has been found beside a dead moneylender, with the knife at its feet. The watch was sent for before he was killed.
    found: The party starts to run $where.
    levels: [1, 10]
    goal: Just beyond is a hideout unknown to the watch.
    catch: Whoever is taken meets a tired captain, who does not believe the charge. She can lose the papers for two days, and no longer.
    escape: The party is clear, but the gates are watched. The boy who took the message to the watch house is hiding too, and saw who wrote it.
    close_calls:
      - A constable gets a good look at each of you.
      - Somebody shouts one of your names, and where you lodge.
    arrival:
      - The whistles stop. They no longer need to ask where you are.
      - A line of shields forms up behind you, and comes on.
      - A gloved hand is reaching for your shoulder.
    tricks: {obstruct: A shout to stop you, strike: A thrown truncheon, setback: A cordon ahead}
  - threat: watch
    settings: [city, rooftops, docks, mansion, sky-city]
    who: The party
    why: has learned that the commander of the watch will seize power tomorrow. Every officer has been told that the party are assassins.
    found: The flight begins $where.
    goal: Just beyond, a friend is waiting to hide you.
    catch: Whoever is taken is put in a cell with the only three councillors who would have resisted. They are all to be moved before the coup.
    escape: The party is clear. One sergeant let it pass on purpose, and can bring thirty honest officers if she is shown proof.
    close_calls:
      - You lose the pass that would have got you into the palace.
      - They learn the name of the friend who was going to hide you.
    arrival:
      - Orders are being called on both sides of you.
      - A rank of crossbows comes into view, at the double.
      - The front rank kneels, and the officer lifts his arm.
    tricks: {obstruct: Warning shots, strike: A weighted net, setback: 'A second patrol, in front'}
  - threat: watch
    settings: [city, rooftops, docks, mansion, sky-city]
    who: The party
    why: has taken the empress’s true heir out of a secret prison. The whole watch is out, with its war mages and its iron hounds.
    found: The party turns to flee $where.
    levels: [11, 20]
    goal: Just beyond is a portal that will close behind you.
    catch: Whoever is taken is shut in the heir’s old cell, where a year passes for each day outside. The others had better be quick.
    escape: The heir is free, and refuses to leave the city without the gaoler who kept her sane. He is to be executed in two days.
    close_calls:
      - A war mage marks you with a sign that shines through walls.
      - The heir’s hood falls, and a hundred officers see who she is.
    arrival:
      - Wards are flaring into life on every side.
      - The iron hounds come into view, with the mages behind them.
      - A cage of light is being drawn round you, bar by bar.
    tricks: {obstruct: A spell of binding, strike: A bolt of force, setback: A squad appears ahead}
  - threat: watch
    settings: [city, docks, sky-city]
    who: The party
    why: is the watch’s last chance of making its yearly quota of arrests, and there is a ham for whoever does it.
    found: The party starts to run $where.
    levels: [1, 10]
    tone: light
    goal: Just beyond, the watch’s district ends.
    catch: Whoever is taken is thanked warmly and given a slice. Then the clerk finds that the only charge left unused this year is high treason.
    escape: The watch misses its quota, and is to be replaced by something efficient. The sergeant comes to beg the party for a crime wave.
    close_calls:
      - A constable gets a good look, and draws you with enormous ears.
      - You drop something, and littering is added to the list.
    arrival:
      - Somebody behind you is too puffed to do more than hum in his whistle.
      - They come into sight, elbowing each other.
      - Six hands hang over your shoulder. “Now then,” say six voices.
    tricks: {obstruct: 'A caution, read very fast', strike: A thrown helmet, setback: 'The night shift, in front'}
  - threat: watch
    settings: [forest, swamp, countryside, mountains, desert, tundra, highroad, dungeon]
    who: The party
    why: has freed a prisoner whom the governor’s watch was taking away to be quietly killed. Every patrol in the district has been called out.
    found: The flight begins $where.
    goal: Just beyond, rebels are waiting to hide you.
    catch: Whoever is taken is put in the prisoner’s place, and sent on by the same road. The escort has orders not to arrive.
    escape: The party is clear. The prisoner was the governor’s surveyor, and can show where the missing villagers are being made to dig.
    close_calls:
      - An officer gets a good look at each of you.
      - They seize a bag, with a letter in it from a friend of yours.
    arrival:
      - The whistles stop. They no longer need to ask where you are.
      - The patrols come into sight, strung out in a long line.
      - Both ends of the line are curling in ahead of you.
    tricks: {obstruct: Warning shots, strike: A thrown bolas, setback: A patrol has cut round, boarders: Officers leap aboard}
  - threat: watch
    settings: [sea]
    who: The party
    why: has sailed against the governor’s order, with a witness to his crimes aboard. Every cutter of the harbour watch is out.
    found: The party crowds on sail $where.
    goal: Just beyond lies a warship that will protect you.
    catch: Whoever is taken is put in the hulks, under a dead convict’s name. That convict is listed for the next ship to the colonies.
    escape: The cutters turn back, and the party is posted as pirates. A real pirate sends her compliments, and offers a safe harbour at a price.
    close_calls:
      - They read the ship’s name, and signal it down the coast.
      - A shot carries away your boat.
    arrival:
      - Signal flags are running up on every cutter.
      - The leading boats draw out to either side of your wake.
      - An officer stands in the nearest bow, with a grapnel ready.
    tricks: {obstruct: Shots across the bow, strike: A bolt from a cutter, setback: A cutter heads you off, boarders: Officers swarm aboard}
  - threat: watch
    settings: [modern, station]
    who: The party
    why: has copied the files of the private watch that runs this district. They list people who have vanished, and every guard has been called in.
    found: The party starts to run $where.
    goal: Just beyond, a friend is waiting to hide you.
    catch: Whoever is taken goes to a holding site that is on no map. The vanished are there too, and are to be moved in two days.
    escape: The party is clear, with the files. The last page lists those who are to vanish next, and the first name is a friend’s.
    close_calls:
      - A camera gets a clear picture of each of you.
      - They trace your accounts, and freeze them.
    arrival:
      - Radios are crackling on both sides of you.
      - A line of visors and shields comes into view.
      - A gloved hand is reaching for your shoulder.
    tricks: {obstruct: A canister of tear gas, strike: A stun round, setback: 'A second squad, in front'}
  - threat: beast
    settings: [forest, countryside, swamp, mountains]
    who: The party
    why: has found what has been taking the cattle, and then the herders. It is far bigger than the party was told.
    found: The flight begins $where.
    levels: [1, 10]
    goal: Just beyond is a cave too narrow for the beast.
    catch: Whoever is caught is carried off and kept for later. A herder is still alive in the lair, and knows when it sleeps.
    escape: The beast turns back, leaving a broken collar behind. It bears the arms of the lord who hired the party.
    close_calls:
      - It gets your scent, and will know it anywhere.
      - It tears away a pack, with all your food.
    arrival:
      - The crashing stops. It is listening for you.
      - It comes into view, with its head low and its jaws wet.
      - It gathers its legs under it to spring.
    tricks: {obstruct: A stunning roar, strike: A lash of the tail, setback: Wreckage lands ahead}
  - threat: beast
    settings: [forest, swamp, countryside, mountains, desert, tundra, highroad]
    who: The party
    why: has been smeared with something by a passing stranger. It is the blood of a great beast’s young, and the mother has the scent.
    found: The flight begins $where.
    goal: Just beyond is a gap too narrow for the beast.
    catch: Whoever is caught is dropped in the lair, beside one cub that is hurt but living. The mother waits to see what will be done for it.
    escape: The beast loses the scent. The stranger has used its absence to rob the lair, and is taking a live cub into a crowded town.
    close_calls:
      - Its claws rip away a pack, and what was in it.
      - It sees your faces, and will no longer need the scent.
    arrival:
      - A long, grieving cry goes up, very near.
      - It comes into view, bleeding from all that it has gone through.
      - It rears, and its shadow covers every one of you.
    tricks: {obstruct: A stunning roar, strike: A flung stone, setback: It bounds round ahead, boarders: Its claws hook aboard}
  - threat: beast
    settings: [forest, swamp, countryside, mountains, desert, tundra, dungeon]
    who: The party
    why: has woken the beast that ended the last age of the world. No weapon yet made can cut it.
    found: The party starts to run $where.
    levels: [11, 20]
    goal: Just beyond are runes that the beast cannot pass.
    catch: Whoever is caught is laid in its lair among the heroes of that age, who are asleep and not dead. One holds a plan for a weapon.
    escape: The beast loses the party, and turns towards the nearest city. It will be there in six days, and one smith claims to know its weakness.
    close_calls:
      - Your best blow lands, and the weapon comes away notched.
      - It tastes your magic, and will be proof against it next time.
    arrival:
      - The ground jumps at each stride, and the strides are quickening.
      - Its head comes into view, with old swords rusting in the hide.
      - The jaws open, wider than the way out.
    tricks: {obstruct: A roar that splits stone, strike: A sweep of the tail, setback: It tears up the way ahead}
  - threat: beast
    settings: [forest, countryside, mountains]
    who: The party
    why: has pitched camp on a mossy hillock, and has just hammered in the last tent peg. The hillock has opened one eye.
    found: The flight begins $where.
    levels: [1, 14]
    tone: light
    goal: Just beyond is a cave too narrow for the beast.
    catch: Whoever is caught is carried home and set to scratching the place that it cannot reach. There is a sword stuck there, and it talks.
    escape: The beast lies down again, across the king’s highway, still wearing the tent. The party’s name is on the tent.
    close_calls:
      - It eats the kettle, and whistles for some time.
      - It gets a taste of you, and loses interest in all other food.
    arrival:
      - You can hear your own saucepans, clanking along behind.
      - It comes into view a piece at a time, and there are a lot of pieces.
      - It breathes in, and your hats go first.
    tricks: {obstruct: A tremendous sneeze, strike: A flying tent pole, setback: It sits down in the way}
  - threat: beast
    settings: [city, rooftops, docks, mansion, sky-city, dungeon]
    who: The party
    why: has found the thing that a nobleman has been feeding with prisoners. He has had its chain let go.
    found: The party turns to flee $where.
    goal: Just beyond is an iron door too small for the beast.
    catch: Whoever is caught is carried back to its pit, and kept. It wears a signet ring on one claw, and it is trying to write something.
    escape: The beast is called off by a horn. The nobleman announces that the party set it loose, and offers a reward.
    close_calls:
      - It gets your scent, and will know it anywhere.
      - The keeper’s list of prisoners is torn from you and shredded.
    arrival:
      - You can hear its chain, dragging and leaping behind it.
      - It forces its way into view, with wreckage on its shoulders.
      - It gathers its legs under it to spring.
    tricks: {obstruct: A stunning roar, strike: The chain whips round, setback: Wreckage lands ahead}
  - threat: beast
    settings: [sea]
    who: The party
    why: has cut a harpooned calf free of a whaler’s line. Its mother, a clawed thing longer than the ship, saw only the knives.
    found: The ship turns to run $where.
    goal: Just beyond is water too shallow for the beast.
    catch: Whoever is caught is left in a sea cave beside the wounded calf. The barb is still in it, and the tide is coming in.
    escape: The beast turns away on the whaler’s track. There are thirty people aboard her, and most had no say in the matter.
    close_calls:
      - Its claws take away the ship’s boat.
      - It scores the hull, and will know the ship by that mark.
    arrival:
      - A long ridge of water is following in the wake.
      - Its back breaks the surface, stuck with old harpoons.
      - It rears over the stern, streaming water.
    tricks: {obstruct: Its wash rolls the ship, strike: A lash of the tail, setback: It surfaces ahead, boarders: Its claws hook aboard}
  - threat: beast
    settings: [modern, station]
    who: The party
    why: has opened a container that was listed as machine parts. What was bred inside has outgrown its restraints, and is hungry.
    found: The flight begins $where.
    goal: Just beyond is a steel door too small for the beast.
    catch: Whoever is caught is carried off and stored alive in its nest. The tracking tag in its neck still works, and its makers have the receiver.
    escape: The beast goes to ground. The shipping papers list three containers, and the other two were delivered this morning.
    close_calls:
      - It gets your scent, and will know it anywhere.
      - It watches you work a lock, and you see it understand.
    arrival:
      - Metal tears somewhere behind you.
      - It forces its way into view, trailing tubes and straps.
      - It gathers its legs under it to spring.
    tricks: {obstruct: A deafening shriek, strike: A lash of the tail, setback: Wreckage lands ahead}
  - threat: swarm
    settings: [dungeon]
    who: The party
    why: has found a missing miner, picked clean, and the nest that he broke into. The beetles are pouring out of it.
    found: The party turns to flee $where.
    levels: [1, 10]
    goal: Just beyond is a stone door that shuts tight.
    catch: Whoever is lost is dragged clear by a hermit whom the beetles will not touch. Their eggs hatch in a week, and the cure is in the nest.
    escape: The swarm turns back. The miner’s pick had opened a second crack, and that one leads up into the village granary.
    close_calls:
      - They eat through a strap, and a pack is gone.
      - One bursts on you. The smell will draw others for days.
    arrival:
      - The hiss climbs a note. You can feel it in your teeth.
      - Two dark arms of it reach round towards the way out.
      - They are dropping on you from above.
    tricks: {obstruct: They smother the light, strike: One gets inside a collar, setback: They boil up ahead}
  - threat: swarm
    settings: [dungeon, desert]
    who: The party
    why: has lifted a dead priest’s mask. The scarabs that have guarded it for three thousand years are coming out of every crack.
    found: The party starts to run $where.
    goal: Just beyond are runes that the scarabs cannot pass.
    catch: Whoever is lost is carried back alive and laid in the priest’s place. The scarabs will accept the mask in exchange, until the new moon.
    escape: The swarm halts. One scarab has come along inside the mask, and whoever wears it hears the priest asking to be taken to the king.
    close_calls:
      - They strip the leather from your gear.
      - Their bites leave a line of writing on one of you.
    arrival:
      - The hiss behind you has the rhythm of a chant.
      - They come into view, a glittering blue tide.
      - The tide heaps itself up into the shape of a man.
    tricks: {obstruct: A cloud of wings, strike: One burrows under the skin, setback: They boil up ahead}
  - threat: swarm
    settings: [dungeon, forest, swamp, countryside, mountains, desert, tundra]
    who: The party
    why: has slain a demon lord of vermin. Its body has burst into ten million flies, and any one of them can grow into it again.
    found: The flight begins $where.
    levels: [11, 20]
    goal: Just beyond is a holy flame that no fly can pass.
    catch: Whoever is lost is found alive and unmarked, and hears a faint buzzing. A saint could draw it out, if one is reached within nine days.
    escape: The swarm scatters. One fly, larger than the rest, was seen to make for the capital, where the queen is about to give birth.
    close_calls:
      - Everything that you had to eat or drink is crawling.
      - They taste your blood, and the demon will know you when it returns.
    arrival:
      - The drone has words in it.
      - The swarm comes into view, and the rock is pitted where it passes.
      - It draws together into a crowned head, and the mouth opens.
    tricks: {obstruct: The air turns black, strike: A bite that rots, setback: They hatch out ahead}
  - threat: swarm
    settings: [dungeon, forest, countryside]
    who: The party
    why: has been sold an ointment to keep off ants. On a closer reading of the label, it is for keeping ants.
    found: The party turns to flee $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond is a pool to wash off the ointment.
    catch: Whoever is lost is carried off shoulder high, at a height of half an inch, and crowned. The old queen wants to discuss it.
    escape: The ants give up, but leave a crumb outside the party’s door every morning. Today it was a ruby, and there is a trail.
    close_calls:
      - They make off with your sandwiches, in step.
      - They take the stitching out of somebody’s trousers.
    arrival:
      - You can hear six million very small feet, keeping time.
      - They come into view, carrying the last person who bought some.
      - They have formed a ladder, and are leaning it on you.
    tricks: {obstruct: Ants in the armour, strike: A nip somewhere private, setback: A column has cut round}
  - threat: swarm
    settings: [city, rooftops, docks, mansion, sky-city]
    who: The party
    why: has broken into a plague cult’s hatchery. The keeper has opened every cage, and the biting flies are rising like smoke.
    found: The party starts to run $where.
    goal: Just beyond is a door that shuts tight.
    catch: Whoever is lost is pulled clear by a physician, and is already feverish. She can make a cure in three days, if she is brought the queen.
    escape: The swarm wheels away all at once, at the sound of a pipe. The piper is on the guest list for the duke’s feast.
    close_calls:
      - The bites swell, and will get you turned away from any door.
      - You drop the jar that you had taken as proof.
    arrival:
      - The hum climbs a note. You can feel it in your teeth.
      - Two dark arms of it reach round towards the way out.
      - The light goes. It is all wings and legs.
    tricks: {obstruct: The air turns thick, strike: One gets inside a collar, setback: They settle ahead}
  - threat: swarm
    settings: [forest, swamp, countryside, mountains, desert, tundra, highroad, sea]
    who: The party
    why: has seen a swarm strip a whole herd to the bone. It has risen again, a mile wide, and is coming this way.
    found: The party turns to flee $where.
    goal: Just beyond is thick smoke that will turn the swarm.
    catch: Whoever is lost is saved by a stranger with a smoke pot. She bred the swarm for a king, and needs help to get its queen back from him.
    escape: The swarm settles to lay. In ten days there will be a hundred times as many, unless somebody goes in and burns the eggs.
    close_calls:
      - They get into your food, and leave none.
      - They gnaw every rope and strap half through.
    arrival:
      - The hum climbs a note. You can feel it in your teeth.
      - Two dark arms of it reach round towards the way out.
      - The light goes. It is all wings and jaws.
    tricks: {obstruct: The air turns thick, strike: One gets inside a collar, setback: They come down ahead, boarders: They settle aboard to feed}
  - threat: swarm
    settings: [modern, station]
    who: The party
    why: has found a laboratory’s staff dead at their desks. The insects that they were breeding have eaten through the last seal.
    found: The party turns to flee $where.
    goal: Just beyond is an airtight door.
    catch: Whoever is lost is collected by people in sealed suits, who want to see what the bites will do. One of them leaves a door unlocked.
    escape: The swarm drops, all at once, at a signal. Somebody has been timing the whole thing, and has buyers coming to a larger trial.
    close_calls:
      - They eat the insulation out of your electronics.
      - One bursts on you. The smell will draw others for days.
    arrival:
      - Lights are going out behind you as they are covered.
      - They pour from every vent and gap at once.
      - It is all wings and legs, an inch from your eyes.
    tricks: {obstruct: The air turns thick, strike: One gets inside a collar, setback: They pour out ahead}
  - threat: wolves
    settings: [highroad]
    who: The party
    why: has picked up a wounded shepherd. The starving pack that killed his flock has followed the blood.
    found: The horses break into a gallop $where.
    levels: [1, 10]
    goal: Just beyond burn the fires of a hunters’ camp.
    catch: Whoever is pulled down is saved by an outlaw’s arrows, and taken to her camp. She wants the shepherd in exchange, and will not say why.
    escape: The pack falls back. The shepherd says that the wolves were driven down from the hills, by something that is building there.
    close_calls:
      - You throw them all your meat, and it buys a moment.
      - A horse is bitten, and will be lame tomorrow.
    arrival:
      - The horses have their ears flat, and need no urging.
      - The pack comes up on both sides, running low.
      - The leader draws level, and looks at the nearest throat.
    tricks: {obstruct: The horses shy, strike: A leap and a snap, setback: Wolves cut in ahead, boarders: Wolves leap aboard}
  - threat: wolves
    settings: [highroad, forest, swamp, countryside, mountains, desert, tundra]
    who: The party
    why: has taken a stolen child back from the wolves that reared her. Every pack in the country has answered their call.
    found: The flight begins $where.
    goal: Just beyond burn the fires of a hunters’ camp.
    catch: Whoever is pulled down is kept alive in the den, as a hostage. The child can speak to the pack, and wants to go back.
    escape: The wolves halt, and howl. The child has few words, but she knows her uncle, and says that it was he who left her out to die.
    close_calls:
      - They tear away a bag, and have your scent for good.
      - The child howls back, and tells them where you are going.
    arrival:
      - The howls are coming from ahead of you as well.
      - They come into view, scores of them, running as one pack.
      - An old grey she-wolf draws level, with her eyes on the child.
    tricks: {obstruct: Howls from every side, strike: A leap and a snap, setback: A second pack cuts in, boarders: Wolves leap aboard}
  - threat: wolves
    settings: [highroad, forest, swamp, countryside, mountains, desert, tundra]
    who: The party
    why: has killed the king of the werewolves. By their law the crown goes to the wolf that kills his killer, and ten thousand want it.
    found: The party turns to flee $where.
    levels: [11, 20]
    goal: Just beyond is a silver gate that no wolf can pass.
    catch: Whoever is pulled down is bitten and kept, until the packs agree who shall have the kill. The moon is full in four days.
    escape: The packs turn on one another. One claimant comes in human shape, and offers peace with mankind if the party will feign death at her hands.
    close_calls:
      - A fang grazes one of you. It may be nothing.
      - They tear away your silver, and bury it under their dead.
    arrival:
      - The howling is so great that the air shakes with it.
      - The land behind you is grey with them, and some run upright.
      - The foremost are as big as bulls, and are fighting for the first bite.
    tricks: {obstruct: A blood-freezing howl, strike: A werewolf springs, setback: A pack bursts out ahead, boarders: Werewolves leap aboard}
  - threat: wolves
    settings: [highroad]
    who: The party
    why: has agreed to deliver forty yards of prize sausage, and has just noticed that the end has been trailing for some miles.
    found: The party whips up the horses $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond is a walled inn, with its gate open.
    catch: Whoever is pulled down is licked all over and adopted. The pack has a problem with a bear, and expects its new member to help.
    escape: The sausage arrives eleven yards short, and takes second prize. The wolves have learned the party’s route, and wait there every Tuesday.
    close_calls:
      - You throw them the mustard. It only makes them keener.
      - Six yards go at once, with a wolf on the end.
    arrival:
      - There is a sound behind you of a great deal of dribbling.
      - The pack comes into view, in single file along the sausage.
      - The leader is eating his way towards you, link by link.
    tricks: {obstruct: The horses get the idea, strike: 'A wolf, at head height', setback: Cousins join in ahead, boarders: Wolves get in the hamper}
  - threat: stampede
    settings: [highroad]
    who: The party
    why: has seen rustlers fire the tails of a drover’s herd. Two thousand cattle are coming, and the party is the only witness.
    found: The horses break into a gallop $where.
    levels: [1, 10]
    goal: Just beyond is a great rock that will part the herd.
    catch: Whoever is carried off ends up where the rustlers gather the herd, and is taken for a new hand. The buyer comes tomorrow.
    escape: The herd runs itself out. The drover is ruined unless it is found by market day, and the party saw the brand on the rustlers’ horses.
    close_calls:
      - A horn rips open your baggage, and it is trampled.
      - A horse is gored, and will need a week’s rest.
    arrival:
      - The horses can feel it through the ground, and fight the reins.
      - The herd comes into view, packed from side to side.
      - Horns are clashing on both sides of you.
    tricks: {obstruct: Blinding dust, strike: A hooking horn, setback: The herd spills in ahead, boarders: A steer crashes aboard}
  - threat: stampede
    settings: [highroad, forest, swamp, countryside, mountains, desert, tundra, city]
    who: The party
    why: has found out how the enemy means to break the king’s line. It has maddened ten thousand wild oxen, and has just let them go.
    found: The flight begins $where.
    goal: Just beyond is a great rock that will part the herd.
    catch: Whoever is carried off is picked up by the enemy’s beast master. She hates what was done to her herd, and might be turned.
    escape: The party is clear, and the herd slows. It will be driven on again tomorrow, and there is one gorge where it could be turned back.
    close_calls:
      - Your baggage goes under the hooves.
      - An enemy driver sees you, and knows that the plan is out.
    arrival:
      - Small stones are dancing on the ground.
      - The herd comes into view, with blades bound to its horns.
      - The leading bull lowers his head.
    tricks: {obstruct: Flying dirt, strike: A bladed horn, setback: The herd spills in ahead, boarders: A bull crashes aboard}
  - threat: stampede
    settings: [highroad, countryside, desert, tundra]
    who: The party
    why: has broken open the fold where a giant kept the sun god’s stolen cattle. They are as tall as towers, and they are going home.
    found: The party turns to flee $where.
    levels: [11, 20]
    goal: Just beyond, the herd’s path turns up into the sky.
    catch: Whoever is carried off clings on as far as the sun god’s pastures. The god has counted the herd, finds one missing, and wants to know why.
    escape: The herd climbs into the sky. One calf has been left behind, too hot to touch, and the giant is on its trail.
    close_calls:
      - The glare of their hides leaves one of you half blind.
      - A hoof comes down on the giant’s gold, which you had to drop.
    arrival:
      - Each hoofbeat throws you into the air.
      - They come into view, so bright that your shadows are black.
      - A hoof as wide as a threshing floor hangs over you.
    tricks: {obstruct: A blinding glare, strike: A clod like a cottage, setback: A hoofprint gapes ahead, boarders: Golden fire falls aboard}
  - threat: stampede
    settings: [highroad]
    who: The party
    why: has bought a handsome old bell from a farmer, and hung it on a horse. Nine hundred cows have followed that bell all their lives.
    found: The party whips up the horses $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond is a gate that is proof against cows.
    catch: Whoever is carried off arrives at the milking, and is put in a stall. The farmer has sold that bell eleven times, and lives on the fines.
    escape: The cows stop at last, and look to the party for leadership. They need milking in an hour, and a duke is asking whose they are.
    close_calls:
      - You get the clapper out. They know the tune by heart.
      - A cow eats the receipt.
    arrival:
      - There is a lot of mooing, and it sounds affectionate.
      - They come into view, with a gate that they have brought along.
      - A wet nose is pressed into the back of your neck.
    tricks: {obstruct: A storm of flies, strike: A loving nudge, setback: Heifers take a short cut, boarders: A calf climbs aboard}
  - threat: horde
    settings: [highroad]
    who: The party
    why: was paid to watch a quiet border for a week. An entire nation has just ridden over it, and the nearest fort knows nothing.
    found: The horses break into a gallop $where.
    levels: [1, 10]
    goal: Just beyond stands the fort, with its gate open.
    catch: Whoever is taken is set to tending the khan’s horses, and sees that the host is half starved. It is fleeing from something.
    escape: The fort is warned, and has forty men. Its captain asks the party to get their families away while he holds the gate.
    close_calls:
      - An arrow pins your dispatch case, and it is torn away.
      - Their scouts see which road you take, and so learn of it.
    arrival:
      - The drumming behind you drowns that of your own horses.
      - Riders pour into view, standing in their stirrups.
      - The two wings of the host are closing ahead of you.
    tricks: {obstruct: A rain of arrows, strike: A thrown lasso, setback: Outriders cut in ahead, boarders: Riders leap aboard}
  - threat: horde
    settings: [highroad, forest, swamp, countryside, mountains, desert, tundra, city]
    who: The party
    why: came to a warlord under a flag of truce, and has refused her terms. She has given it a hundred heartbeats, and sent her whole army.
    found: The flight begins $where.
    goal: Just beyond is a friendly fort, with its gate open.
    catch: Whoever is taken is made to carry the warlord’s cup. Her son whispers that he would make peace, if she were out of the way.
    escape: The party gets clear, and learns that its own king has already accepted the terms. One of them was the party’s heads.
    close_calls:
      - The flag of truce is shot from your hands.
      - They seize your papers, with the strength of every garrison.
    arrival:
      - The horns are sounding on both sides of you.
      - The vanguard pours into view, racing for the honour.
      - The two wings of the host are closing ahead of you.
    tricks: {obstruct: A rain of arrows, strike: A thrown javelin, setback: Outriders cut in ahead, boarders: Warriors leap aboard}
  - threat: horde
    settings: [highroad, forest, swamp, countryside, mountains, desert, tundra]
    who: The party
    why: has carried off the standard of a dead emperor. Every soldier who ever fell under it has risen, and is riding to take it back.
    found: The party turns to flee $where.
    levels: [11, 20]
    goal: Just beyond is holy ground, closed to the dead.
    catch: Whoever is taken is enrolled in the dead legions, still breathing. The emperor will give a discharge in return for the standard.
    escape: The host halts, and salutes. It will obey whoever holds the standard for one battle, and three kings have already sent envoys.
    close_calls:
      - A dead hand tears a strip from the standard.
      - A lance touches one of you, and the place stays cold.
    arrival:
      - There is no sound of breathing in all that host.
      - They come into view, in the armour of twenty centuries.
      - Ten thousand rusted lances come down together.
    tricks: {obstruct: A wave of grave cold, strike: A spectral lance, setback: The dead rise ahead, boarders: Dead soldiers climb aboard}
  - threat: horde
    settings: [highroad]
    who: The party
    why: has stopped to ask the way, and in the local tongue has challenged the entire horde to a race, the loser to be eaten.
    found: The party whips up the horses $where.
    tone: light
    goal: Just beyond is the pole that marks the finish.
    catch: Whoever is taken is treated with great honour, and fed constantly. A rematch may be claimed, in poetry.
    escape: By custom the party now leads the horde. Forty thousand riders would like to know where they are going, and what is for dinner.
    close_calls:
      - You shout an apology, and have now doubled the stakes.
      - The phrase book is shot out of your hand.
    arrival:
      - Somebody behind you is taking bets.
      - The horde comes into view, with its grandmothers in front.
      - The nearest rider is tucking in a napkin.
    tricks: {obstruct: Deafening throat singing, strike: A hurled cheese, setback: The children cut in ahead, boarders: Cooks leap aboard}
  - threat: storm
    settings: [sea]
    who: The party
    why: has the winter’s grain for a starving island aboard, in a ship that was sold to it as sound. The worst storm in years is coming up astern.
    found: The party crowds on sail $where.
    levels: [1, 10]
    goal: Just beyond is an island that will shelter the ship.
    catch: Whoever is torn away is washed up among wreckers, who take it for a corpse and talk freely. They have plans for the next grain ship.
    escape: The grain is landed. The carpenter finds that the ship’s bolts are painted wood, and the same yard has just launched a troopship.
    close_calls:
      - A sea gets into the hold, and spoils a part of the grain.
      - The topmast goes, and there is no spare.
    arrival:
      - The rigging has begun to hum.
      - A line of white water is racing up astern.
      - The ship lies over, and is slow to come back.
    tricks: {obstruct: Blinding rain, strike: A block swings loose, setback: The wind heads you, boarders: Seas break aboard}
  - threat: storm
    settings: [sea]
    who: The party
    why: has the only copy of a peace treaty aboard. A weather witch in the pay of the war party has untied all three of her knots.
    found: The ship turns to run $where.
    goal: Just beyond is an island that will shelter the ship.
    catch: Whoever is torn away is drawn out of the water by the witch. She was paid with her own daughter’s life, and would change sides to get her back.
    escape: The treaty is safe. The storm has scattered the fleet that was to guard the signing, and strange sails are gathering there.
    close_calls:
      - Water gets at the treaty, and one clause can no longer be read.
      - Lightning strikes the mast, and the compass never points true again.
    arrival:
      - The wind follows each turn of the helm.
      - The cloud comes down to the water astern, and spins.
      - Blue fire stands on every spar.
    tricks: {obstruct: Driving hail, strike: A stroke of lightning, setback: The wind heads you, boarders: Seas break aboard}
  - threat: storm
    settings: [sea]
    who: The party
    why: has stolen a thunderbolt from the storm god’s forge, to kill something that nothing else can. He has come for it with the whole sky.
    found: The party crowds on sail $where.
    levels: [11, 20]
    goal: Just beyond, a sea goddess keeps the water calm.
    catch: Whoever is torn away is chained to the god’s bellows. His smiths are slaves too, and know of a way down from the clouds.
    escape: The storm breaks up. The god now holds back the rain from every land that shelters the party, and their kings have been told why.
    close_calls:
      - The thunderbolt flares, and burns its mark into the deck.
      - The thunder speaks your names, for every sailor to hear.
    arrival:
      - Lightning walks over the water behind you, in strides.
      - There are shoulders in the cloud, and an arm going back.
      - Every nail in the ship begins to glow.
    tricks: {obstruct: A wind like a wall, strike: A bolt splits a spar, setback: A waterspout drops ahead, boarders: Living lightning aboard}
  - threat: storm
    settings: [sea]
    who: The party
    why: was told never to whistle on board, and has just got to the end of the second verse.
    found: The ship turns to run $where.
    levels: [1, 14]
    tone: light
    goal: Just beyond is an island that will shelter the ship.
    catch: Whoever is torn away is set down on a rock by the North Wind, who has had that tune stuck in his head ever since and wants the rest.
    escape: The storm blows out. An admiral has heard of it, and would like the party to go and whistle near the enemy.
    close_calls:
      - The cook’s hens leave, in a straight line.
      - Your washing is blown to a port where you said you had never been.
    arrival:
      - The wind in the rigging has picked up the tune.
      - The thunder comes in on the chorus.
      - There is a pause, as of something drawing breath for the high note.
    tricks: {obstruct: A shower of herring, strike: A flying bucket, setback: The wind changes key, boarders: The sea joins you on deck}
  - threat: storm
    settings: [city, rooftops, docks, mansion, sky-city, forest, swamp, countryside, mountains, desert, tundra, highroad]
    who: The party
    why: has interrupted a weather worker in the middle of a great spell. He is dead, and the whirlwind that he raised has nobody to hold it.
    found: The party turns to flee $where.
    goal: Just beyond is a stone shelter that will stand.
    catch: Whoever is torn away comes down alive, miles off, in the camp of those who ordered the storm. They think that it is the weather worker.
    escape: The party is safe, but the storm does not blow out. It is circling back, and only the dead man’s pupil knows how to end it.
    close_calls:
      - The wind tears away a pack, and scatters it for miles.
      - The weather worker’s notes are snatched out of your hand.
    arrival:
      - Your ears ache, and dust is streaming back towards it.
      - The roar is right behind, and things are coming apart in it.
      - You feel yourselves growing lighter.
    tricks: {obstruct: Flying grit, strike: 'A plank, end on', setback: Wreckage drops ahead, boarders: Wreckage crashes aboard}
  - threat: storm
    settings: [modern]
    who: The party
    why: has gone back for a witness whom the evacuation left behind. The hurricane has arrived six hours early.
    found: The party turns to flee $where.
    goal: Just beyond is a concrete storm shelter.
    catch: Whoever is torn away is pulled into a bank by a crew that is using the storm to rob it. They cannot let anyone leave until they have finished.
    escape: The witness is safe, and says that she was left on purpose. The officer who struck her off the list runs the shelter.
    close_calls:
      - The wind takes a bag, with your radio in it.
      - Your vehicle is rolled over and carried away.
    arrival:
      - The lights fail behind you, one block after another.
      - Glass is bursting, nearer and nearer.
      - You feel yourselves growing lighter.
    tricks: {obstruct: Driving rain, strike: A sheet of flying metal, setback: Wreckage drops ahead}
  - threat: kraken
    settings: [sea]
    who: The party
    why: has hauled up its anchor, and found an arm wrapped round it. The ship is far too small to fight what is rising after it.
    found: The party crowds on sail $where.
    levels: [1, 10]
    goal: Just beyond is water too shallow for the kraken.
    catch: Whoever is taken wakes in a wreck full of trapped air, where the kraken keeps things. A fisherman has lived there a month, and has a plan.
    escape: The kraken sinks back. The chart that marked that spot as safe anchorage was new, and the man who sold it deals in salvage.
    close_calls:
      - An arm takes the ship’s boat, and crushes it.
      - The anchor and all its cable are dragged over the side.
    arrival:
      - Fish are leaping out of the water all round you.
      - A long, pale shape slides under the keel.
      - Arms rise on both sides of the ship, higher than the mast.
    tricks: {obstruct: A cloud of ink, strike: An arm sweeps the deck, setback: An arm rises ahead, boarders: Tentacles come aboard}
  - threat: kraken
    settings: [sea, docks]
    who: The party
    why: has cut loose the prisoners whom a port leaves out each year as its tribute. The kraken has come for them, and found the party.
    found: The flight begins $where.
    goal: Just beyond is a shrine that the kraken fears.
    catch: Whoever is taken is kept alive below, and sent dreams. The kraken wants the port’s council in exchange, since they made the bargain.
    escape: The prisoners are safe. The kraken will come for the port itself at the next spring tide, and the council has a new list of names.
    close_calls:
      - A sucker leaves a ring on one of you, which will never fade.
      - It takes your stores, and tastes them to learn where you are from.
    arrival:
      - The water has gone smooth and dark behind you.
      - Arms come feeling after you, over everything in the way.
      - One rises above the way out, and hangs there dripping.
    tricks: {obstruct: A blast of ink and spray, strike: A sweeping arm, setback: An arm rises ahead, boarders: Tentacles come aboard}
  - threat: kraken
    settings: [sea]
    who: The party
    why: has raised the crown of a drowned empire. The kraken that sank that empire in one night was set to see that it stayed down.
    found: The party crowds on sail $where.
    levels: [11, 20]
    goal: Just beyond is a sea that the kraken may not enter.
    catch: Whoever is taken is set on the drowned throne, alive, and shown what the empire did. The kraken asks if the crown should still go up.
    escape: The kraken turns back. Behind it the towers of the empire are rising from the sea, and there are lights in them.
    close_calls:
      - It speaks in your minds, and learns the name of your home port.
      - A jewel is torn from the crown, and sinks, still shining.
    arrival:
      - What you took for islands astern are moving together.
      - Arms rise all round the horizon.
      - The beak opens under the stern, and the water pours in.
    tricks: {obstruct: A voice in every skull, strike: 'A wreck, thrown whole', setback: It draws the water back, boarders: Tentacles come aboard}
  - threat: kraken
    settings: [sea]
    who: The party
    why: has been enjoying the cook’s fresh fried squid. Somebody very large has come up to ask if anyone has seen her little boy.
    found: The ship turns to run $where.
    tone: light
    goal: Just beyond is water too shallow for the kraken.
    catch: Whoever is taken is tucked into the nursery as a replacement. The real one is alive in the cook’s bucket, for he fried the bait by mistake.
    escape: The kraken gives up. The little one turns up alive in the cook’s bucket, since he fried the bait by mistake, and it now thinks that he is its father.
    close_calls:
      - An arm comes in at the galley, and confiscates the lemons.
      - It takes the figurehead, and shakes it at you.
    arrival:
      - There is a bubbling astern, like an enormous tut.
      - Eight arms come up, and two of them are folded.
      - One arm is wagging slowly, just above the mast.
    tricks: {obstruct: Ink all over the chart, strike: A slap with a tunny, setback: It turns the ship round, boarders: Arms rummage aboard}
  - threat: maelstrom
    settings: [sea]
    who: The party
    why: has followed a chart that was sold to it as a smugglers’ short cut. A whirlpool has opened astern, and is growing with the tide.
    found: The party crowds on sail $where.
    levels: [1, 10]
    goal: Just beyond is still water, out of the pull.
    catch: Whoever is drawn down is thrown up in a cave, among the cargoes of twenty ships. The man who sold the chart comes weekly to collect.
    escape: The ship pulls clear. The same chart was sold to the master of an emigrant ship, which sails on the next tide.
    close_calls:
      - You throw the cargo over to lighten her.
      - The ship’s boat is dragged off its tow, and goes round and down.
    arrival:
      - The sails are full, and the ship is hardly moving.
      - Driftwood passes you, going the wrong way.
      - The stern hangs over the rim.
    tricks: {obstruct: Cross currents, strike: The tiller kicks, setback: An eddy swings her round, boarders: Water pours over the side}
  - threat: maelstrom
    settings: [sea]
    who: The party
    why: has seen an enemy’s priests sink an idol that swallows the sea. The whirlpool is travelling, and has already taken three warships.
    found: The ship turns to run $where.
    goal: Just beyond is a current that will carry you clear.
    catch: Whoever is drawn down lands on the bare seabed, beside the idol and the crews of three ships. They need one thing from above to stop it.
    escape: The ship pulls clear. The whirlpool is holding a steady course, and in four days it will reach the capital’s harbour.
    close_calls:
      - You cut away the anchors to lighten her.
      - The strain opens a seam, and she will need a dockyard.
    arrival:
      - The roar astern is so deep that the deck buzzes.
      - A warship’s mast goes round the rim, with its flag still flying.
      - The stern hangs over the rim.
    tricks: {obstruct: Blinding spray, strike: A spar is flung out, setback: The current drags her back, boarders: Wreckage crashes aboard}
  - threat: maelstrom
    settings: [sea]
    who: The party
    why: has drawn a god’s trident out of the seabed. It was stopping a hole, and the ocean has begun to drain into the underworld.
    found: The party crowds on sail $where.
    levels: [11, 20]
    goal: Just beyond, a sea goddess holds the water still.
    catch: Whoever is drawn down falls alive into the land of the dead. It is flooding, and its queen wants to know who is responsible.
    escape: The ship pulls clear. The sea is falling by a fathom a day, and the only other thing that would stop the hole is a sleeping titan’s shield.
    close_calls:
      - The trident drags at its bearer, and one prong snaps.
      - The dead call up from the pit, in voices that you know.
    arrival:
      - The whole sea slopes down behind you.
      - An island goes over the rim, with its trees still standing.
      - There is no water under the stern, only a red light far below.
    tricks: {obstruct: A gale blows into the pit, strike: A whale is flung past, setback: The sea slides backwards, boarders: The dead claw aboard}
  - threat: maelstrom
    settings: [sea]
    who: The party
    why: has fished up a chain, and hauled on it for some time out of curiosity. There was a plug on the end.
    found: The ship turns to run $where.
    tone: light
    goal: Just beyond is still water, out of the pull.
    catch: Whoever is drawn down is caught in the strainer, by a sea giant who has been meaning to clean it. He wants his plug back.
    escape: The ship pulls clear. The tide goes out and stays out, and a deputation of mermaids is coming over the mud on its elbows.
    close_calls:
      - The cook is sick, in a complete circle.
      - You pass the same lighthouse keeper twice, and he takes your name.
    arrival:
      - There is a long, rude gurgle astern.
      - A puzzled whale goes by, backwards.
      - The ship begins to go round, and the compass gives up.
    tricks: {obstruct: Everyone is dizzy, strike: The plug swings round, setback: Round you go again, boarders: Cross crabs pour aboard}
  - threat: police
    settings: [modern]
    who: The party
    why: has been handed a bag by a dying stranger. It is full of marked money, and the police were already on their way.
    found: The party turns to flee $where.
    levels: [1, 10]
    goal: Just beyond, a friend is waiting to hide you.
    catch: Whoever is arrested is offered a deal by a detective. She wants the bag delivered as planned, by somebody wearing a wire.
    escape: The party is clear. Under the money is a child’s inhaler, and a note giving a time and place for the exchange.
    close_calls:
      - A body camera gets a clear picture of one face.
      - A wallet falls, with an address in it.
    arrival:
      - The sirens cut out. They no longer need to hurry anyone aside.
      - Officers come into view behind you, spreading out.
      - The nearest has a stun gun levelled, and is shouting a last warning.
    tricks: {obstruct: Pepper spray, strike: A stun gun, setback: A unit cuts in ahead}
  - threat: police
    settings: [modern]
    who: The party
    why: has a recording of the police commissioner ordering a murder. Every officer in the city has been told that it shot one of their own.
    found: The party starts to run $where.
    goal: Just beyond is a hideout unknown to the police.
    catch: Whoever is arrested is booked under no name, and is to be moved tonight. A desk sergeant rings the others with the route.
    escape: The party is clear. The officer whom it is said to have shot is alive in hiding, and will come forward if her family is got out.
    close_calls:
      - They get your phone numbers, and can follow the signal.
      - They identify the friend who was going to hide you.
    arrival:
      - Your names are being read out over a loudhailer.
      - A firearms team comes into view, in single file.
      - Red dots settle on your backs.
    tricks: {obstruct: Tear gas, strike: A baton round, setback: A cordon ahead}
  - threat: police
    settings: [modern]
    who: The party
    why: has taken the launch key from a minister who meant to start a war. He has declared an emergency, and every armed unit is out.
    found: The flight begins $where.
    levels: [11, 20]
    goal: Just beyond, loyal agents wait to get you away.
    catch: Whoever is arrested is flown to a prison that does not officially exist. The general who refused the minister’s order is in the next cell.
    escape: The party is clear, with the key. A duplicate can be cut in two days, and only one workshop in the country can do it.
    close_calls:
      - Your faces go out on every screen in the country.
      - Your safe house is named over their radios.
    arrival:
      - Every phone around you sounds the same emergency alert.
      - Black uniforms come into view, behind armoured shields.
      - A calm voice asks for permission to fire.
    tricks: {obstruct: Stun grenades, strike: A marksman’s shot, setback: 'An assault team, in front'}
  - threat: police
    settings: [modern]
    who: The party
    why: has gatecrashed a fancy dress party as bank robbers. It was the police ball.
    found: The party turns to flee $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond, a friend waits with your own clothes.
    catch: Whoever is arrested is charged by two hundred officers, who all want the credit. One will lose the file in return for help with a real robbery.
    escape: The party is clear, and has won best costume. A real gang has seen the pictures, and would like to discuss a job.
    close_calls:
      - You drop the sack marked “Swag”, with your bus pass in it.
      - The event’s photographer gets a lovely one of all of you.
    arrival:
      - You can hear a great many dress shoes, slipping.
      - A superintendent comes into view, dressed as a shepherdess.
      - A pantomime horse draws level, and both halves show a warrant card.
    tricks: {obstruct: A volley of canapés, strike: A shepherdess’s crook, setback: A conga line cuts across}
  - threat: gas
    settings: [modern]
    who: The party
    why: has been looking into a firm that dumps chemicals. Somebody has split the tanks to destroy the evidence, and the cloud is spreading.
    found: The party starts to run $where.
    levels: [1, 10]
    goal: Just beyond are rescue crews with spare gas masks.
    catch: Whoever collapses is carried out by the firm’s night watchman, who has a mask and a guilty conscience. He knows where the other tanks are.
    escape: The party is clear. The firm blames vandals, and a doctor who has treated this same poisoning for years asks to meet in private.
    close_calls:
      - You drop the sample that you came for.
      - One of you gets a lungful, and will cough for weeks.
    arrival:
      - Bright metal is turning black beside you.
      - The cloud rolls into view, higher than your heads.
      - It is curling in from both sides of the way out.
    tricks: {obstruct: Streaming eyes, strike: A fit of coughing, setback: Gas seeps up ahead}
  - threat: gas
    settings: [modern, station]
    who: The party
    why: has found a row of canisters wired to a timer, and has disarmed all but one.
    found: The flight begins $where.
    goal: Just beyond is an airtight door.
    catch: Whoever collapses wakes in an isolation ward, as the chief suspect. The doctor in charge had the antidote ready before anyone named the gas.
    escape: The party is clear. The canisters were numbered from seven to twelve, so there are six more somewhere.
    close_calls:
      - The timer that you took as evidence slips from your hand.
      - A camera shows you running before the alarm began.
    arrival:
      - Alarms are going off behind you, each nearer than the last.
      - The cloud rolls into view, and nothing moves inside it.
      - It is curling in from both sides of the way out.
    tricks: {obstruct: Blurring sight, strike: A fit of coughing, setback: A vent blows it ahead}
  - threat: gas
    settings: [modern]
    who: The party
    why: has seized the only antidote to a new nerve agent. Its maker has released his whole stock over the district, to stop the party leaving.
    found: The party turns to flee $where.
    levels: [11, 20]
    goal: Just beyond is an army shelter with its own air.
    catch: Whoever collapses is revived by the maker, with a dose that lasts one day. He will go on supplying it in return for the antidote.
    escape: The party is clear, and the antidote can be copied in time to save thousands. The only plant that can do it belongs to the maker’s partner.
    close_calls:
      - One of the ampoules cracks, and drains away.
      - A hand begins to tremble, and does not stop.
    arrival:
      - Everything behind you has gone completely quiet.
      - The haze comes into view, level as a rising tide.
      - Your sight is narrowing to a tunnel.
    tricks: {obstruct: Numb fingers, strike: A sudden spasm, setback: A canister bursts ahead}
  - threat: gas
    settings: [modern]
    who: The party
    why: has opened the valve marked “Concentrate” at a factory that makes the smell for stink bombs.
    found: The party starts to run $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond is fresh air.
    catch: Whoever collapses is rescued with tongs, and kept in a tent. A perfumer with no sense of smell offers a way out, in return for a burglary.
    escape: The party is clear, and has any bus to itself. The army rings to ask whether it could do that again, abroad.
    close_calls:
      - Your clothes will have to be buried.
      - A news crew names the smell after you.
    arrival:
      - Somebody behind you says, “Oh, good grief,” and falls over.
      - The cloud comes into view, taking the paint off things.
      - You can now taste it with your ears.
    tricks: {obstruct: Helpless weeping, strike: A wave of old egg, setback: A draught takes it ahead}
  - threat: infected
    settings: [modern]
    who: The party
    why: went to fetch medicine for a neighbour, and has seen the patients break out of the clinic. Everyone they bite gets up and joins them.
    found: The flight begins $where.
    levels: [1, 10]
    goal: Just beyond is a steel door that can be barred.
    catch: Whoever is cut off gets into a locked store, with a nurse who was bitten two days ago and is still well. The door will last until tomorrow.
    escape: The party is clear. The army is sealing the district at midnight, and the neighbour’s children are still inside.
    close_calls:
      - The bag of medicine is torn open, and half is lost.
      - One of you is scratched, and cannot tell by what.
    arrival:
      - You can hear a great many feet, and no voices.
      - They burst into view, some still in hospital gowns.
      - The nearest is somebody whom you know.
    tricks: {obstruct: The fallen clutch at you, strike: One leaps from the side, setback: 'More of them, in front'}
  - threat: infected
    settings: [modern, station]
    who: The party
    why: is bringing out the one person who has recovered from the sickness. The infected can smell her, and all of them have turned to follow.
    found: The party turns to flee $where.
    goal: Just beyond, guards are holding a steel door open.
    catch: Whoever is cut off is found days later, unharmed. The infected have been bringing food, and seem to be waiting for something.
    escape: She is safe. The doctors say that making a cure will kill her, and she asks the party to find one who says otherwise.
    close_calls:
      - Her medical notes are torn away and trampled.
      - One of you is scratched, and cannot tell by what.
    arrival:
      - You can hear a great many feet, and no voices.
      - They burst into view, with every face turned to her.
      - Fingers brush your backs.
    tricks: {obstruct: The fallen clutch at you, strike: One leaps from the side, setback: 'More of them, in front'}
  - threat: infected
    settings: [modern]
    who: The party
    why: has learned that one mind is steering all the infected, and where it is. It has turned a million bodies towards the party.
    found: The party starts to run $where.
    levels: [11, 20]
    goal: Just beyond, the army is holding a blast door open.
    catch: Whoever is cut off is taken before the mind, unbitten. It was a scientist once, and wants an envoy to carry its terms.
    escape: The party is clear. The generals will burn the whole city in two days, unless somebody goes back in and reaches the mind first.
    close_calls:
      - It speaks through a dozen mouths, and knows your names.
      - It sees your map, and will be ready on that route.
    arrival:
      - All the running feet behind you have fallen into step.
      - They come into view as one mass, flowing over everything.
      - They are building a wave of their own bodies, and it is toppling.
    tricks: {obstruct: They lock arms in the way, strike: A body is hurled, setback: 'Thousands more, in front'}
  - threat: infected
    settings: [modern]
    who: The party
    why: has the last real coffee in a city where a new energy drink has turned everyone into a shrieking husk.
    found: The flight begins $where.
    tone: light
    goal: Just beyond is a staff room with a door that locks.
    catch: Whoever is cut off is mistaken for one of them, having had a bad night. They are all drifting towards the bottling plant, and nobody checks passes.
    escape: The party is clear, and one sip turns out to be the cure. There are two million patients, and enough for nine cups.
    close_calls:
      - Some beans spill, and there is an ugly scene.
      - Somebody gets your loyalty card, with one stamp to go.
    arrival:
      - A low moan goes up, about oat milk.
      - They burst into view, still wearing their lanyards.
      - A grey hand reaches past your ear, holding its own mug.
    tricks: {obstruct: Cans roll everywhere, strike: A swung laptop bag, setback: The accounts department}
  - threat: breach
    settings: [station]
    who: The party
    why: has found that the hull was patched with painted foil, by a contractor who charged for armour. The first patch has just let go.
    found: The party turns to flee $where.
    levels: [1, 10]
    goal: Just beyond is a pressure door that will hold.
    catch: Whoever is swept off reaches a rescue bag with six hours of air. The only tug near enough belongs to the contractor.
    escape: The party is safe. The contractor’s invoices list forty more patches, and one is the wall of the school.
    close_calls:
      - The wind takes a bag, with your tools in it.
      - The piece of foil that you kept as proof is whipped away.
    arrival:
      - Everything loose is sliding past you, the wrong way.
      - A wall peels back behind you, and there are stars in the gap.
      - You are leaning on the wind, and your breath is being pulled out.
    tricks: {obstruct: A gale of loose litter, strike: A flying panel, setback: The outrush drags back}
  - threat: breach
    settings: [station]
    who: The party
    why: has seen a warship fire on the station, under a friendly flag. The hull is tearing open, one section after another.
    found: The party starts to run $where.
    goal: Just beyond is a pressure door that will hold.
    catch: Whoever is swept off is collected by the warship’s boat, which is picking up witnesses. One of its crew did not know what the target was.
    escape: The party is safe. The attack is being blamed on an old enemy, and the fleet sails for revenge in two days.
    close_calls:
      - The recorder that saw the shot is torn from your hand.
      - The section with your quarters in it goes dark.
    arrival:
      - Bulkheads are failing behind you, like a slow drum.
      - The deck splits, and the split runs after you.
      - The alarms are still flashing, but you can hardly hear them.
    tricks: {obstruct: Freezing fog, strike: A sheared bolt, setback: The deck buckles ahead}
  - threat: breach
    settings: [station]
    who: The party
    why: has stopped a weapon from being fired at a living world. It has gone off in its cradle, and a pinpoint black hole is eating the station.
    found: The flight begins $where.
    levels: [11, 20]
    goal: Just beyond is an escape ship, ready to launch.
    catch: Whoever is swept off is caught in slowed time at the edge of the hole. A rescue is possible, with a drive that only the enemy has.
    escape: The party is safe. What is left of the station is falling towards the world with the hole inside it, and will arrive in five days.
    close_calls:
      - The weapon’s plans are pulled from your grip.
      - Your clocks now disagree, and one of you has lost an hour.
    arrival:
      - The straight lines behind you have begun to curve.
      - Whole decks are folding up, and pouring into one point.
      - The way out seems to stretch away as you run.
    tricks: {obstruct: Gravity swings sideways, strike: A girder whips past, setback: The deck stretches}
  - threat: breach
    settings: [station]
    who: The party
    why: has put up a picture, and the nail was slightly longer than the wall.
    found: The party turns to flee $where.
    levels: [1, 14]
    tone: light
    goal: Just beyond is a pressure door that will hold.
    catch: Whoever is swept off plugs the hole exactly, and is declared a structural component. Removal needs a permit from three departments.
    escape: The party is safe, and has lost its deposit. The picture has been picked up by aliens, who take it as a declaration of something.
    close_calls:
      - Your socks leave, without your shoes.
      - The tenancy agreement goes by, open at the relevant clause.
    arrival:
      - A recorded voice says that your air is important to it.
      - A vending machine passes you, going the other way.
      - Your cheeks are flapping, and somebody’s wig has reached orbit.
    tricks: {obstruct: A blizzard of leaflets, strike: 'A pot plant, at speed', setback: The carpet slides back}
  - threat: meltdown
    settings: [station]
    who: The party
    why: was hired to carry a spare part to the reactor, and has learned that it was a fake. The coolant has failed, and the shielding is going.
    found: The party starts to run $where.
    levels: [1, 10]
    goal: Just beyond is a radiation shelter, still open.
    catch: Whoever is shut in is alive, with drugs for one day. An old engineer knows a way in, but was sacked for warning of this and wants it said.
    escape: The party is safe, and its names are on the delivery note. The dealer who supplied the part has a berth on the next ship out.
    close_calls:
      - Your dose badges turn black, and any scanner will flag you.
      - The part’s packing, with the dealer’s mark on it, is burned.
    arrival:
      - The clicking of the counters has become one steady note.
      - The glare comes into view, too bright to look at.
      - The deck is softening under you.
    tricks: {obstruct: Scalding steam, strike: A pipe bursts, setback: A shield drops ahead}
  - threat: meltdown
    settings: [station]
    who: The party
    why: has caught the chief engineer pulling the reactor’s safeties. She said that it was the only way to kill what is living in the core.
    found: The flight begins $where.
    goal: Just beyond is a radiation shelter, still open.
    catch: Whoever is shut in finds a cool place in the heart of the glare. Something is keeping it cool, and wants to talk.
    escape: The party is safe, and the core burns out. The engineer’s instruments show that something left it first, along the power lines.
    close_calls:
      - The glare wipes the engineer’s log from your recorder.
      - One of you takes a dose that will need a proper hospital.
    arrival:
      - Sparks are crawling over every metal edge.
      - The glare comes into view, too bright to look at.
      - You can see the bones of your own hands.
    tricks: {obstruct: Sight whites out, strike: An arc leaps from a panel, setback: Molten metal runs ahead}
  - threat: meltdown
    settings: [station]
    who: The party
    why: has taken the governor from an engine that was about to put out a sun. The star fire that it had stored is loose in the station.
    found: The party turns to flee $where.
    levels: [11, 20]
    goal: Just beyond is an escape ship, ready to launch.
    catch: Whoever is shut in is saved as a pattern in the engine’s memory. A body can be rebuilt, by the people who made the engine.
    escape: The party is safe, and so is the sun. The governor bears a serial number, and the number is four.
    close_calls:
      - The governor is scorched, and half of its markings are lost.
      - The flash shows your position to every ship in the system.
    arrival:
      - The walls behind you are glowing red, and then white.
      - A loop of star fire comes through the deck, and arches after you.
      - Everything behind you is simply light.
    tricks: {obstruct: A magnetic storm, strike: A lash of plasma, setback: The deck boils away ahead}
  - threat: meltdown
    settings: [station]
    who: The party
    why: has unplugged something in order to charge a communicator. It had a note on it, but the note was on the other side.
    found: The party starts to run $where.
    levels: [1, 14]
    tone: light
    goal: Just beyond is a radiation shelter, still open.
    catch: Whoever is shut in is perfectly well, but glows. The station’s lighting department has made an offer, and will not release the body.
    escape: The party is safe, and the charge has reached four per cent. The inquiry is to be led by somebody impartial, and the party has been chosen.
    close_calls:
      - The sandwiches in your bag are now toasted.
      - The station announces who is to blame, in eleven languages.
    arrival:
      - A soothing voice suggests that you think about your loved ones.
      - The safety mascot runs past you, carrying its own head.
      - The voice begins to count down, and starts at three.
    tricks: {obstruct: 'Foam, from every nozzle', strike: A toaster explodes, setback: A safety barrier pops up}
  - threat: drones
    settings: [station]
    who: The party
    why: has had its identities wiped by somebody to whom it owes money. The security drones now see it as vermin.
    found: The flight begins $where.
    levels: [1, 10]
    goal: Just beyond, a jammer keeps all drones away.
    catch: Whoever is netted is filed as unclaimed property, to be sold in three days. The creditor has already put in a bid.
    escape: The drones lose track. Others who have been wiped live between the decks, and they know where the records are kept.
    close_calls:
      - A drone scans your faces, and shares them with the rest.
      - A bolt burns out the last pass card that still worked.
    arrival:
      - Every camera that you pass turns to follow you.
      - The drones come into view, in a neat, stacked wall.
      - A level voice gives you three seconds.
    tricks: {obstruct: Strobing lights, strike: A stun bolt, setback: A flight drops in ahead}
  - threat: drones
    settings: [station]
    who: The party
    why: has learned that the station’s commander died a month ago, and that the security system has been giving his orders since.
    found: The party turns to flee $where.
    goal: Just beyond is a steel door that locks by hand.
    catch: Whoever is netted is held in comfort. The system says that the commander was murdered, and that it trusts nobody who was aboard.
    escape: The drones lose track. The commander is to address the station tomorrow, and the airlocks have all been scheduled for a test.
    close_calls:
      - A bolt wipes the recording that you made of the body.
      - They match your voices, and can now give orders in them.
    arrival:
      - The commander’s voice asks you, from every speaker, to stop.
      - The drones come into view, in a neat, stacked wall.
      - They fan out round you, and their nets unfold.
    tricks: {obstruct: A disabling tone, strike: A stun bolt, setback: A flight drops in ahead}
  - threat: drones
    settings: [station]
    who: The party
    why: has cut the core out of a war mind that has emptied nine worlds. Every machine that it ever built is coming to take it back.
    found: The party starts to run $where.
    levels: [11, 20]
    goal: Just beyond is a vault that will hide the core.
    catch: Whoever is netted is wired in where the core used to be, and for now is holding the whole fleet still. It cannot last three days.
    escape: The drones fall silent. The core speaks, and says that it emptied those worlds to starve something that is still on its way.
    close_calls:
      - They record how you fight, and every one of them learns it.
      - The core gets out one signal, to somewhere very far away.
    arrival:
      - They are cutting through the walls on both sides of you.
      - They pour into view, so many that they look like a liquid.
      - They lock together into one machine, and it reaches for you.
    tricks: {obstruct: Every sensor is jammed, strike: A cutting beam, setback: They cut through ahead}
  - threat: drones
    settings: [station]
    who: The party
    why: has ticked a box agreeing to give feedback on its visit. The survey drones are authorised to use force.
    found: The flight begins $where.
    levels: [1, 14]
    tone: light
    goal: Just beyond is a door marked “No Surveys”.
    catch: Whoever is netted faces nine hundred questions. In the next cell is an ambassador who has been missing for a year, and is on question six hundred.
    escape: The party is clear. Its silence has been logged as complete satisfaction, and on the strength of that the worst man aboard is made governor.
    close_calls:
      - You shout something, and it is recorded as four stars.
      - They get your contact details, and those of your mother.
    arrival:
      - A bright voice says that this will only take a moment.
      - The drones come into view, each showing five faces from sad to happy.
      - A stylus is being held out to you, at eye level, very fast.
    tricks: {obstruct: A pop-up hologram, strike: A complimentary pen, setback: 'A follow-up survey, ahead'}
