# Stories that belong to the mountains. docs/tables.md explains the keys.
settings: [mountains]
foes:
  - who: A smuggler
    why: is making for the border with a dragon’s egg wrapped in a blanket, and the dragon will blame the whole valley.
    found: The party sights the smuggler $where.
    levels: [1, 12]
    tone: light
    catch: The egg is hatching. It takes to the first face that it sees, and its mother is a day behind.
    escape: The dragon lands and asks what the party saw. She offers a lift to the buyer’s house.
    name: Kasimir Crake
    pawn: hooded-figure
    attack: Ice axe
    close_calls:
      - "A label tears off the blanket: “Keep warm. Pay on delivery.”"
      - $who drops a chart of three passes that no customs man knows.
    tricks: {obstruct: Fling a bag of snuff, setback: Drop a decoy bundle}
  - who: A deserter
    why: has left the high fort with the garrison’s pay, and the unpaid soldiers are close to mutiny.
    found: The party sights the deserter $where.
    levels: [1, 8]
    catch: The pay bag holds gravel, and always did. The deserter was taking it to the general, as proof against the colonel.
    escape: The garrison mutinies. Its colonel is found to have left already, with far more baggage than he came with.
    name: Corporal Yeo
    pawn: light-helm
    attack: Short sword
    close_calls:
      - $who loses a pass, signed and blank, good at any fort.
      - A muster roll falls. Half the men on it are long dead.
    tricks: {obstruct: Hurl a smoke pot, setback: Lay a false trail}
  - who: A novice
    why: has run off with the late abbot’s skull, which is shouting directions. The monks want it back.
    found: The party goes after the novice $where.
    first: [Crypt of Seated Abbots, Prayer Wheel Cloister, Silent Refectory]
    levels: [1, 10]
    tone: light
    catch: The skull says that it was murdered, and that this was a rescue. It asks to be taken to a magistrate.
    escape: "The monks know where the skull will go: the rest of the abbot lies two valleys over. They seem anxious that it should not talk."
    name: Novice Pim
    pawn: cowled
    attack: Prayer beads
    close_calls:
      - The skull shouts, “Your other left!” and adds a word about the prior.
      - $who drops the abbot’s ring, which opens any monastery door.
    tricks: {obstruct: Let the skull curse, setback: Take the abbot’s short cut}
  - who: A guide
    why: has cut the rope on five climbers and taken their packs. One of them lived long enough to give the party her name.
    found: The party sights the guide $where.
    first: [Crevasse Field, The Razorback, The Icefall]
    levels: [1, 10]
    catch: She was paid to see that one of the five never came home. The other four were not in the bargain, and she will name who paid.
    escape: The guide reaches the valley first, and tells it her own way. In her story, it was the party that cut the rope.
    name: Anneke Stroud
    pawn: mountain-climbing
    attack: Ice hammer
    close_calls:
      - A stolen pack bursts. It is full of surveyor’s notes.
      - $who drops a purse of new coin, ten times a guide’s fee.
    tricks: {obstruct: Scatter climbing spikes, setback: Leave a false waymark}
  - who: A mine overseer
    why: has walled up a gallery with thirty miners inside, and is running with the only plan that shows where.
    found: The party goes after the overseer $where.
    first: [Old Silver Stope, Flooded Level, Man Engine]
    levels: [1, 14]
    catch: The plan leads the diggers to the wall in time. The overseer begs them not to open it, and says that only twelve went in as miners.
    escape: The diggers take four days to find the wall. It has been broken from within, and the gallery is empty.
    name: Overseer Dunnock
    pawn: miner
    attack: Miner’s pick
    close_calls:
      - $who drops a lump of black ore. It is warm, and it pulses.
      - "An order falls, under the owner’s seal: “Let nobody out.”"
    tricks: {obstruct: Toss a blasting charge, setback: Chalk a false arrow}
  - who: A spy
    why: has learned the one unguarded path through the range, and is carrying it to an army that waits on the far side.
    found: The party sights the spy $where.
    levels: [4, 15]
    catch: The path stays secret. The spy learned it from a clan elder, who has been promised the rule of the valley.
    escape: The army marches within the week. At one place the path is a yard wide, and a few could hold it.
    name: Ilse Varrant
    pawn: spy
    attack: Stiletto
    close_calls:
      - $who sheds a pilgrim’s robe. There is fine mail under it.
      - "A list falls: every fort in the range, and its stock of grain."
    tricks: {obstruct: Scatter caltrops, setback: Double back in disguise}
  - who: A mountain hag
    why: has drawn the breath from a herder’s child and knotted it in a bag. The child cannot last long without it.
    found: The party goes after the hag $where.
    first: [Ladder Village, Yak Pasture, Hanging Hayfield]
    levels: [6, 16]
    catch: The bag is opened and the child wakes. The hag says that she was only collecting what the mother promised her.
    escape: The child lies cold, but does not die. The hag sends word that she will trade the breath for a thing buried under the monastery.
    name: Mother Corrie
    pawn: witch-face
    attack: Iron nails
    close_calls:
      - $who drops a comb, wound with the hair of a dozen children.
      - A tally stick falls. It bears the mark of every house in the valley.
    tricks: {obstruct: Breathe out a blind mist, setback: Twist the way behind her}
  - who: An oni
    why: has worn the abbot’s shape for a year, and is fleeing with the seal that keeps a demon prince bound.
    found: The party sights the oni $where.
    levels: [11, 20]
    catch: The seal goes back in its place. To save its life, the oni offers to show where it has kept the true abbot.
    escape: Without the seal, the monks must chant without pause. They can last nine days, and the oni’s master lives eight days away.
    name: Gorath Two-Faces
    pawn: oni
    attack: Black glaive
    close_calls:
      - $who flickers, and for a moment wears one of your faces.
      - A letter falls. Two other abbots in the range are oni too.
    tricks: {obstruct: Call down utter darkness, setback: Send a double astray}
  - who: A dead dwarf king
    why: has risen and taken the Heartstone that holds the mountain up. Nine thousand people live beneath it.
    found: The party goes after the dead king $where.
    first: [Dwarfhold Postern, Fire Giants’ Foundry, Dwarf Road]
    levels: [15, 20]
    catch: The Heartstone is set back, and the mountain stills. The king says that it was stolen from another peak, which is about to fall.
    escape: The mountain begins to settle, a foot each day. Its people must be led out, and the only road lies through their enemies’ land.
    name: King Durgrim
    pawn: dwarf-face
    attack: Rune hammer
    close_calls:
      - A gold ring falls from $who, cut with a treaty’s first line.
      - $who loses a burial mask. It was nailed on while he lived.
    tricks: {obstruct: Make the mountain shake, setback: Raise a wall of stone}
  - who: A storm giant’s herald
    why: is carrying the horn that will wake every titan in the range, and means to sound it before his queen.
    found: The party sights the herald $where.
    levels: [11, 20]
    catch: The horn is taken unblown. The herald says that the titans were wanted as allies, against something coming from the north.
    escape: The horn sounds, and three peaks stand up. They are walking to the lowlands, and the first city is six days off.
    name: Skarn the Herald
    pawn: lightning-helix
    attack: Lightning spear
    close_calls:
      - $who sheds a feathered cloak that still crackles.
      - A roll of names falls. Each is a mountain, and one is struck out.
    tricks: {obstruct: Loose a thunderclap, setback: Hurl back a gale}
party:
  - who: A giant
    why: has counted her goats, and can smell what the party had for dinner.
    found: The party breaks and runs $where.
    first: [Yak Pasture, Gentian Meadow, Elfinwood]
    levels: [3, 12]
    tone: light
    catch: The party must herd goats until the debt is paid. Something else is taking one every night.
    escape: The giant sits down in the only pass to wait. The villagers know of a way under it, and why nobody uses it.
    name: Big Hrolda
    pawn: giant
    attack: Pine trunk
    close_calls:
      - One vast sniff. $who now knows who had second helpings.
      - Your description is bellowed to three valleys. A cousin answers.
    arrival:
      - Pebbles hop at your feet, once every two seconds.
      - $who comes into view, and goes on coming.
      - A hand like a barn door reaches out, smelling strongly of goat.
    tricks: {obstruct: Stamp till it all shakes, setback: Lob a boulder ahead}
  - who: A clan champion
    why: means to settle a feud that the party joined by accepting some cheese.
    found: The party breaks and runs $where.
    levels: [1, 10]
    tone: light
    catch: The party is marched off to the champion’s table and fed. It is now on both sides, and the only possible go-between.
    escape: The other clan hails the party as heroes, and asks them to lead Tuesday’s raid.
    name: Torquil the Red
    pawn: bagpipes
    attack: Claymore
    close_calls:
      - $who learns your names, and adds them to the song.
      - You are heard to call it only cheese. Two more clans join in.
    arrival:
      - From behind comes a list of grievances, starting from the beginning.
      - $who strides into sight, and has reached your grandparents.
      - “And lastly,” says a voice behind you, “the cheese.” Steel rings.
    tricks: {obstruct: Strike up the war pipes, setback: Send cousins on ahead}
  - who: The warden of the pass
    why: has been selling travellers to the mines, and knows that the party has seen his accounts.
    found: The party breaks and runs $where.
    levels: [1, 12]
    catch: The party is put in irons and sent below. The other captives have been digging a way out, and need only someone to lead them.
    escape: The party’s word brings a royal judge to the pass. She wants the captives found before the warden can bury the evidence.
    name: Warden Ostrek
    pawn: visored-helm
    attack: Heavy crossbow
    close_calls:
      - $who gets a clear look at every one of your faces.
      - Your travel papers fall. They name the family that sheltered you.
    arrival:
      - A signal whistle shrills behind you, and another answers.
      - $who comes into sight, winding a crossbow.
      - Manacles clink at your back. The crossbow comes level.
    tricks: {obstruct: Loose a volley of bolts, setback: Signal his men ahead}
  - who: A dead climber
    why: was left on the mountain by her companions. She has taken the party for them, and has brought the rope.
    found: The party breaks and runs $where.
    first: [Spectres in the Cloud, Crevasse Field, Beacon Ridge]
    levels: [1, 14]
    catch: Roped to her, the party is led to her body. She sees her mistake, and gives the names of the three who left her.
    escape: She falls behind, but frost forms on the party’s ropes every night. It will not stop until her body is carried down.
    name: The Roped Woman
    pawn: ghost
    attack: Frozen rope
    close_calls:
      - $who tears away a scrap of your cloak, and keeps it.
      - One of you answers her call. Now she knows that voice anywhere.
    arrival:
      - Nailed boots scrape behind you, slow and never stopping.
      - $who comes on, white with frost, paying out rope.
      - A frozen loop is lifted towards your head.
    tricks: {obstruct: Breathe a killing cold, setback: Call in a friend’s voice}
  - who: A red dragon
    why: has caught the party looking at the one bare patch in her scales, and cannot let that secret leave the mountain.
    found: The party breaks and runs $where.
    first: [Red Dragon’s Eyrie]
    levels: [12, 20]
    catch: "She offers one way to live: bring her the smith who made the lance that wounded her, and who is making another."
    escape: The secret is out, and worth a kingdom. The dragon has begun burning every town where the party might have told it.
    name: Vyrrhax
    pawn: dragon-head
    attack: Furnace breath
    close_calls:
      - $who has your scent now, and will know it for a century.
      - Her mind brushes yours, and comes away with the name of your home.
    arrival:
      - The air grows hot, and stinks of brimstone.
      - The head of $who comes into view, trailing smoke.
      - She draws breath, and the pull of it drags at your cloak.
    tricks: {obstruct: Roar till the rock splits, setback: Lay fire across the way}
  - who: The mountain’s stone guardian
    why: has woken to punish a broken oath. The king who swore it is dead, and the party carries his ring.
    found: The party breaks and runs $where.
    levels: [10, 20]
    catch: "The guardian holds the party to the king’s word: a stolen crown must be back under the mountain within the year."
    escape: The guardian turns towards the capital, where the king’s heir is nine years old. It walks slowly, and it never rests.
    name: The Oathkeeper
    pawn: golem-head
    attack: Granite fist
    close_calls:
      - $who speaks your names, and they appear cut in its chest.
      - The ring burns its mark into a hand. Every stone will know you.
    arrival:
      - The ground shudders in a slow, even beat.
      - $who comes into sight, shedding grit at every stride.
      - A granite hand opens above you, and the oath is spoken again.
    tricks: {obstruct: Send a tremor ahead, setback: Raise a ridge of rock}
clock:
  - who: The party
    why: must get word to the beacon keeper before raiders reach the valley, where nobody has been warned.
    found: The way there begins $where.
    goal: Just beyond waits the beacon keeper.
    levels: [1, 12]
    catch: The raiders take the valley by surprise. They head home slowly with their captives, by a very narrow way.
    escape: Fire answers fire from peak to peak, except for one. Its keeper has not been seen for three days.
    arrival:
      - A raider’s horn sounds, faint and far off.
      - The horn comes again, much nearer the valley.
      - Many horns sound together. The raiders are forming up to charge.
    tricks: {obstruct: The thin air tells, strike: A loose stone falls, setback: A waymark points wrong}
  - who: The party
    why: must bring a binding stone to the last of the mountain’s priests before the peak erupts over three valleys.
    found: The way there begins $where.
    goal: Just beyond, the priest holds out her hands.
    levels: [8, 20]
    catch: The peak bursts, and the valleys are emptied just ahead of the ash. Something with wings climbs out of the crater.
    escape: "The priest sets the stone, and the mountain quietens. She says that the old one did not fail: somebody prised it out."
    arrival:
      - The rock underfoot grows warm, and begins to hum.
      - A long crack opens beside you, breathing sulphur.
      - The whole mountain swells, and the humming stops.
    tricks: {obstruct: A tremor runs through, strike: Steam bursts from a crack, setback: The ground splits ahead}
  - who: The party
    why: has one urgent question for a hermit who is about to begin twenty years of silence, on the third stroke of a gong.
    found: The way there begins $where.
    goal: Just beyond sits the hermit, by his gong.
    first: [Salt Traders’ Halt, Hospice of the Pass, Ladder Village]
    levels: [1, 8]
    tone: light
    catch: The hermit smiles, and says nothing. He does have a sister, who knows half as much and never stops talking.
    escape: The hermit answers in full, then spends his very last words on asking the party to return a library book.
    arrival:
      - The gong sounds once. Somebody is saying his goodbyes.
      - The gong sounds twice. He has got as far as thanking his mother.
      - There is a long, contented breath, and the swish of a mallet.
    tricks: {obstruct: A pilgrim wants a chat, strike: A bootlace snaps, setback: The directions were a poem}
