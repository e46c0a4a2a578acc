# Who runs through the swamp and why, and what each ending leads to.
settings: [swamp]
foes:
  - who: A bog witch
    why: has bought a boy’s shadow for a toffee and is taking it home.
    found: The party sights the witch $where.
    levels: [1, 10]
    tone: light
    catch: The witch will swap it for a better one. The magistrate has two, and should be asked why.
    escape: The boy now leans towards his shadow like a compass needle. He has packed sandwiches.
    name: Nan Pickerel
    pawn: witch-face
    attack: Iron ladle
    close_calls:
      - The shadow snatches a receipt and throws it. It is one of dozens.
      - $who drops a jar with a lovely singing voice shut inside.
    tricks: {obstruct: Uncork a bottled fog, setback: Send a false light}
  - who: An eel catcher
    why: has pulled a crown from the mud and put it on. It has already made him drown his brother.
    found: The party goes after the eel catcher $where.
    first: [Peat Cuttings, Shrimper’s Ooze, Sunken Regiment]
    levels: [1, 10]
    catch: The crown will not come off. The eel catcher begs for help, and then forbids it in the voice of a king six centuries dead.
    escape: Drowned soldiers rise all over the fen and wade off to serve their new king. Their tracks all point one way.
    name: Eli Grig
    pawn: crown
    attack: Eel spear
    close_calls:
      - $who shouts an order in a tongue that nobody now speaks.
      - A ruby shakes loose from the crown. It is as warm as blood.
    tricks: {obstruct: Fling a weighted net, setback: Lay a false trail}
  - who: A convict
    why: has escaped from the prison hulk, and is the only one living who knows where a kidnapped heir is held.
    found: The party sights the convict $where.
    levels: [1, 8]
    catch: The convict will lead the way, in return for a pardon. The heir is aboard the same hulk, entered under a dead man’s name.
    escape: A sawn fetter turns up at a smithy. The smith says that the convict has gone to sell the secret to the heir’s uncle.
    name: Magg Ninety
    pawn: prisoner
    attack: Leg iron
    close_calls:
      - A file drops from a sleeve. It is a warder’s, and nearly new.
      - $who loses a tally of the prisoners who were sold as slaves.
    tricks: {obstruct: Fling a faceful of mud, setback: Leave a stuffed jacket}
  - who: A dyke breaker
    why: has been seen wrecking the works that keep nine villages dry, and knows where the next blow will fall.
    found: The party goes after the dyke breaker $where.
    first: [Breached Dyke, Great Fen Sluice, Wind Pump]
    levels: [1, 12]
    catch: The sea wall is to be mined at the spring tide. The dyke breaker’s own village was drowned to drain a duke’s land, and the rest are coming.
    escape: The nine villages post watchmen on forty miles of bank. A spring tide is due in four days, and there are not enough of them.
    name: Harl Tydd
    pawn: spade
    attack: Dyking spade
    close_calls:
      - $who drops a child’s shoe, stiff with old silt.
      - A ring of keys falls. They open every sluice in the fen.
    tricks: {obstruct: Hurl a lit powder flask, setback: Double back out of sight}
  - who: A physician
    why: has fled the fever huts with the only flask of the cure, leaving forty sick behind.
    found: The party goes after the physician $where.
    first: [Fever Cordon]
    levels: [1, 12]
    catch: The flask is whole. The physician confesses to starting the fever, as a trial for a buyer who wants it for a city.
    escape: The cure is offered at auction to the rich of the nearest town. The sale is in three days, and the sick may last four.
    name: Doctor Crake
    pawn: plague-doctor-profile
    attack: Lancet
    close_calls:
      - A glove comes off. The hand beneath is spotted with the fever.
      - $who drops a casebook. One patient got well without the cure.
    tricks: {obstruct: Smash a jar of fumes, setback: Cast off a decoy cloak}
  - who: A frog dealer
    why: has snatched a frog who is, until Friday’s kiss, the heir to the throne.
    found: The party goes after the dealer $where.
    first: [Frog Market on Stilts, Great Lily Pads]
    levels: [1, 8]
    tone: light
    catch: The dealer hands over a sack of thirty frogs. One is the prince, and the princess has said that she will try three.
    escape: The prince is sold to a famous restaurant. He is on Thursday’s menu, and there are no tables to be had.
    name: Gammy Puddock
    pawn: frog
    attack: Frog gig
    close_calls:
      - A frog leaps clear. It is only a baronet, but it is grateful.
      - $who drops an order for “one frog, royal”, on palace paper.
    tricks: {obstruct: Upend a tub of spawn, setback: 'Leave a decoy, croaking'}
  - who: An egg thief
    why: has taken the lizardfolk queen’s only egg. Unless it is returned, her tribes will burn every village in the fen.
    found: The party sights the thief $where.
    levels: [5, 15]
    catch: The egg is whole. The thief was hired by the queen’s own war chief, who wants his war and has the party’s description.
    escape: The queen gives the party five days, and takes hostages. A collector in the city has just ordered a very warm room.
    name: Sedge Malloy
    pawn: cowled
    attack: Poisoned blowpipe
    close_calls:
      - $who drops a pot of the grease that hides a scent from lizards.
      - A chart falls, showing every hidden channel to the nesting banks.
    tricks: {obstruct: Scatter poisoned thorns, setback: Vanish in a smoke cloud}
  - who: The queen of night hags
    why: has netted the souls of a whole drowned city, and is carrying them off to sell in Hell.
    found: The party goes after the hag $where.
    first: [Lantern Fog, Quaking Bog]
    levels: [10, 20]
    catch: The souls go free, all but one. It stays to tell the party who opened the sluices, and what the hag paid him.
    escape: The souls are listed for sale at a devil’s market, a month from now. A ferryman knows the way, and wants his daughter bought back.
    name: Mother Mirk
    pawn: witch-flight
    attack: Iron claws
    close_calls:
      - $who drops a bag of teeth, each with a sleeper’s name on it.
      - A black gem falls. Held tight, it shows the hag’s two sisters.
    tricks: {obstruct: Send a waking nightmare, setback: Step through the ether}
  - who: A dead king’s marshal
    why: has dug up the horn that will raise every army ever lost in the marsh, and is bearing it to his master.
    found: The party goes after the marshal $where.
    first: [The Bog Colossus, Sunken Regiment]
    levels: [14, 20]
    catch: The horn is taken. The marshal says that his king wanted the armies to hold back something worse, which wakes at the year’s end.
    escape: The horn sounds, and ninety thousand dead stand up. Their heralds give the living kingdom one month to submit.
    name: Marshal Orrec Vane
    pawn: barbute
    attack: Grave-cold halberd
    close_calls:
      - A gauntlet falls, with the signets of five fallen realms on it.
      - $who drops a plan of the capital, with a river gate ringed.
    tricks: {obstruct: Call up drowned legions, setback: Turn the ground to mire}
  - who: A black dragon
    why: has taken human shape to steal the pearl that holds back the sea, and cannot change again while carrying it.
    found: The party sights the dragon $where.
    levels: [14, 20]
    catch: The pearl is regained, but cracked. It will hold for a year, and only the sea giant who made it can make another.
    escape: The sea comes in over three provinces. The dragon makes a lair of the drowned cathedral, and keeps the pearl on its altar.
    name: Vorruthax
    pawn: dragon-head
    attack: Acid-dripping talons
    close_calls:
      - A black scale falls, as hard as any shield.
      - $who snarls a true name, calling on an ally who does not come.
    tricks: {obstruct: Spew a lake of acid, setback: Spread utter darkness}
party:
  - who: A troll
    why: is owed a toll for a bridge that sank years ago, and the party has just walked over where it was.
    found: The party declines to pay $where.
    levels: [1, 10]
    tone: light
    catch: The toll is one new bridge. The troll knows of a nice one that a baron is hardly using.
    escape: The troll bills the nearest village instead. Its elders turn up with the bill and a plan.
    name: Gumbrel
    pawn: troll
    attack: Bridge post
    close_calls:
      - $who counts your legs, and doubles the toll.
      - 'A wet thumb marks one of you. Every troll can read it: “Owes.”'
    arrival:
      - Squelch, squelch, and the rattle of a tin with one coin in it.
      - $who heaves into view, wearing what is left of the sign.
      - A long green arm comes down in front of you, like a toll bar.
    tricks: {obstruct: Belch marsh gas, setback: Lob a lump of old bridge}
  - who: A drowned bride
    why: has taken one of the party for the groom who held her under, and means to bring him down with her.
    found: The party breaks and runs $where.
    levels: [1, 12]
    catch: She sees her mistake, and gives the party until the new moon to bring her the real groom. He is old now, and the mayor.
    escape: A wet ring turns up in someone’s pocket. The name inside it belongs to a man who is about to marry again.
    name: Pale Isaude
    pawn: ghost
    attack: Strangling veil
    close_calls:
      - $who hears one of your names, and whispers it over and over.
      - Her veil brushes a wrist, and leaves a mark that will never dry.
    arrival:
      - Someone behind you is humming, with water in her throat.
      - $who comes into view, trailing weed and rotten lace.
      - Cold fingers are feeling for a hand.
    tricks: {obstruct: Weep up a mist, setback: Call the water in}
  - who: A smuggler chief
    why: knows that the party has looked inside his eel barrels, and has seen the children hidden there.
    found: The party breaks and runs $where.
    first: [The Water Gate, Under the Village, Crocodile Pens]
    levels: [1, 9]
    catch: He shows the party the children’s brands. He is getting them away from a slaver, and now the party must help or never leave.
    escape: 'The barrels are gone when the law arrives. Then a child brings word: the chief was saving them from a slaver, who has now found them.'
    name: Jory Blackwater
    pawn: harpoon-chain
    attack: Harpoon
    close_calls:
      - The harpoon tears away a pouch, with your lodging’s key in it.
      - $who shouts your description, and hidden voices pass it on.
    arrival:
      - A whistle sounds behind you, and another answers.
      - $who comes into view, coiling a wet line.
      - The harpoon is drawn back, a boat’s length away.
    tricks: {obstruct: Cast a barbed line, setback: Whistle his men ahead}
  - who: A lizardfolk champion
    why: has found the party’s knife in her murdered shaman, and has sworn not to eat until she has their heads.
    found: The party breaks and runs $where.
    levels: [5, 16]
    catch: She smells the party’s hands, and finds no blood of her kin. She allows three days to bring her whoever stole the knife.
    escape: Her tribe closes every channel in the marsh. A drainage company, which has long wanted a war, offers the party its protection.
    name: Issketh
    pawn: lizardman
    attack: Shark-tooth club
    close_calls:
      - $who tastes a dropped glove, and will know that scent anywhere.
      - A dart takes a drop of blood, for the tribe’s curse makers.
    arrival:
      - A drum has started behind you, and it is getting nearer.
      - $who comes into view, painted white for mourning.
      - Her crest rises, and the club goes up.
    tricks: {obstruct: Hurl a volley of javelins, setback: Drum her hunters ahead}
  - who: The marsh’s old god
    why: was promised the next heroes to set foot here. It has put on a body of peat and come to collect.
    found: The party turns and runs $where.
    first: [The Bog Colossus, Lantern Fog]
    levels: [13, 20]
    catch: The god will take the one who made the promise instead, if the party fetches him. He has worn the crown for forty prosperous years.
    escape: Cheated, the god takes back its gift, and the royal city begins to sink. The king sends his whole guard to find the party.
    name: The Thrice Drowned
    pawn: shambling-mound
    attack: Noose of roots
    close_calls:
      - The noose grazes a neck, and leaves a mark that priests will know.
      - $who swallows a footprint, and with it one childhood memory.
    arrival:
      - Black water is welling up in your own footprints.
      - $who rises behind you, hung with the gold of old offerings.
      - The noose is open, and its shadow is on your shoulders.
    tricks: {obstruct: Turn the air to water, setback: Raise a wall of peat}
  - who: A serpent queen
    why: has woken after an age under the mud, to find her jewelled eye in the party’s hands. She still has the other.
    found: The party breaks and runs $where.
    levels: [12, 20]
    catch: She takes back the eye, and sees in it all that has become of her empire. The party is to carry her terms to those who now hold it.
    escape: The eye still sees for her. Wherever the party keeps it she is learning the lie of the land, and her priests are digging out her armies.
    name: Queen Ssathrenna
    pawn: medusa-head
    attack: Petrifying gaze
    close_calls:
      - Her glance grazes a hand, and one finger turns to jade.
      - $who hisses a curse. No snake will ever let you pass in peace.
    arrival:
      - A dry rasp of scales is growing louder behind you.
      - $who slides into view, with her one eye veiled.
      - Her hand has risen to the veil, and is lifting it.
    tricks: {obstruct: Loose a tide of vipers, setback: Raise a wall of jade}
clock:
  - who: The party
    why: is bringing a midwife to a woman in hard labour. A hag is on her way too, and takes every child that she delivers.
    found: The way there begins $where.
    levels: [1, 9]
    goal: Just beyond stands the mother’s hut.
    catch: The baby has come, and the hag delivered it. She will call for her fee in seven days.
    escape: It is twins, and both live. The hag says that she was promised one, and the father will not meet anyone’s eye.
    arrival:
      - A cry carries over the water, and the midwife hurries.
      - A green lantern is nearing the hut from the other side.
      - The lantern is at the step, and a long hand is raised to knock.
    tricks: {obstruct: The midwife’s wind fails, strike: A leg sinks in slime, setback: A false light misleads you}
  - who: The party
    why: has the iron key that locks a plague demon under the marsh. The old lock has rusted through, and the lid is lifting.
    found: The way there begins $where.
    levels: [8, 20]
    goal: Just beyond lies the demon’s well.
    catch: The lid falls aside, and a cloud of flies goes off towards the cities. The key will still hold the demon, if it can be lured back.
    escape: 'The key turns, and the lid settles. The old lock did not rust by itself: it reeks of acid, and the bootprints round it are fresh.'
    arrival:
      - Every frog and fly has fallen silent.
      - Iron shrieks ahead, and a yellow vapour spreads.
      - The lid is up on one edge, and fingers are curling round it.
    tricks: {obstruct: A swarm of flies descends, strike: Fever strikes, setback: The ground heaves}
  - who: The party
    why: has learned that the wedding punch was made from the wrong jug. This one takes the tar off boats, and the toasts have begun.
    found: The way to the wedding begins $where.
    first: [Swampwater Still, Reed Guest Hall]
    levels: [1, 10]
    tone: light
    goal: Just beyond, the wedding guests stand.
    catch: Both families drink, and wake three days later, having signed a great many things. One of them appears to be a declaration of war.
    escape: The bowl goes into the marsh, which catches fire. A passing admiral asks, very quietly, whether there is any more.
    arrival:
      - The best man can be heard starting on his last story.
      - There is polite laughter, and a ladle is dissolving.
      - “And so I ask you all to raise your cups.”
    tricks: {obstruct: A guest wants a chat, strike: An eel goes up a trouser, setback: You find the wrong wedding}
