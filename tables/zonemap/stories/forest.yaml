# Who runs through the forest and why, and what each ending leads to.
settings: [forest]
foes:
  - who: A poacher
    why: has netted the white fawn, on whose life the wood depends, and is making off with it in a sack.
    found: The party sights the poacher $where.
    first: [Deer Leap, Poacher’s Coppice]
    levels: [1, 8]
    catch: The fawn is alive. The poacher needed its blood for a dying child, and begs the party to find another cure.
    escape: The leaves begin to brown. Word comes that a baron has bought the fawn alive, and will kill it at his feast in two days.
    name: Wat Springe
    pawn: bowman
    attack: Longbow
    close_calls:
      - A coil of snare wire falls, stamped with the royal foresters’ mark.
      - $who drops a map of every hidden path in the wood.
    tricks: {obstruct: Drop a set snare, setback: Lay a false trail}
  - who: An outlaw
    why: has robbed the party to give to the poor, and would not hear that the party is the poor.
    found: The party spots the outlaw $where.
    levels: [1, 8]
    tone: light
    catch: The money is returned with a blush. A tax wagon is due tomorrow, and the outlaw is short of hands.
    escape: Soon one village is spending the party’s coin on a statue of the outlaw. The sculptor has a sitting booked.
    name: Merry Jen Tarrow
    pawn: robin-hood-hat
    attack: Quarterstaff
    close_calls:
      - A list of the undeserving rich flutters down. You are third.
      - $who loses a horn. Three notes on it bring friends, anywhere.
    tricks: {obstruct: Whistle up a volley, setback: Fling a weighted net}
  - who: A changeling
    why: has been found out after seven years in a woodcutter’s house, and has fled with the only news of the real child.
    found: The party sights the changeling $where.
    levels: [1, 10]
    catch: The changeling will lead the way to the stolen child, provided that the family keeps them both.
    escape: A ring of toadstools springs up at the woodcutter’s door. It will open at the full moon, to anyone who brings a child to trade.
    name: Little Nobody
    pawn: duality-mask
    attack: Thorn nails
    close_calls:
      - $who drops a wooden horse, worn smooth with holding.
      - A holed stone falls. Look through it, and fairy things show plain.
    tricks: {obstruct: Throw a glamour, setback: Send off a false double}
  - who: A fire raiser
    why: has been caught laying pitch and tinder. Three forest villages have already burned.
    found: The party goes after the fire raiser $where.
    first: [Charcoal Hearths, The Old Burn, Firebreak]
    levels: [1, 12]
    catch: The fires were paid for by a lord who may plough any royal forest that burns. Two more crews are in his pay.
    escape: A fourth village burns. Before the ash is cold, a lord’s surveyors arrive with a deed that was dated last month.
    name: Corvin Ashby
    pawn: torch
    attack: Pitch torch
    close_calls:
      - $who drops a flask of alchemist’s fire, too costly for a vagrant.
      - A list of wells falls. Each has been fouled, so that none can be used.
    tricks: {obstruct: Drop a smoke pot, setback: Leave a line of fire}
  - who: A renegade druid
    why: has offered up a living pilgrim, and is carrying off the heart to wake something that the old circle buried.
    found: The party goes after the druid $where.
    first: [Wicker Giant, Hanging Oaks]
    levels: [3, 14]
    catch: The heart is still beating. If it is put back within three days the pilgrim will live, but the druid’s followers have the body.
    escape: The ground shakes, and every beast leaves the heart of the wood. The last of the old circle sends for the party.
    name: Maelgwn the Red
    pawn: sickle
    attack: Flint sickle
    close_calls:
      - The druid’s mask slips. The face beneath is half bark.
      - $who drops a notched stick. It counts eight earlier offerings.
    tricks: {obstruct: Raise a wall of thorns, setback: Call down a storm of crows}
  - who: A werewolf
    why: has bitten the warden’s son. The cure needs the biter’s blood, drawn living, before the next full moon.
    found: The party sights the werewolf $where.
    levels: [4, 14]
    catch: The blood is drawn, and the beast shrinks into the warden’s own brother. He says that the warden has always known.
    escape: The boy is chained in a cellar. On the eve of the full moon the chains are found unlocked, and two sets of tracks lead away.
    name: Greymuzzle
    pawn: werewolf
    attack: Fangs
    close_calls:
      - A broken shackle falls from one wrist. It was locked from within.
      - $who coughs up a silver arrowhead, with a hunter’s mark on it.
    tricks: {obstruct: Loose a freezing howl, setback: Double back on all fours}
  - who: A pooka
    why: has asked whether it might have the party’s names. Somebody said yes, and it has run off with them.
    found: The party, whoever they are, gives chase $where.
    first: [Fairy Ring, Sleepers’ Lawn]
    tone: light
    catch: The names are handed back, to nearly the right people. There is one left over, and it belongs to a missing king.
    escape: The names turn up for sale at a fairy auction. Somebody has already put in a high bid, and has been signing things.
    name: Hob Tatterlugs
    pawn: rabbit
    attack: Hind hooves
    close_calls:
      - $who drops somebody’s Thursday, hardly used.
      - A pawn ticket falls. It is for a queen’s first laugh.
    tricks: {obstruct: Turn your boots round, setback: Swap left for right}
  - who: An exiled elf lord
    why: has stolen the one seed that the mother tree bears in a thousand years, and the tree is dying.
    found: The party sights the exile $where.
    levels: [10, 20]
    catch: 'The seed is safe. The exile shows the party the rot in the old grove’s soil: planted there, as the elders intend, it will die too.'
    escape: The seed is planted in a human king’s garden. The elves give the party one month to fetch it before they march.
    name: Ithrael Duskbough
    pawn: elf-helmet
    attack: Moonsteel glaive
    close_calls:
      - $who drops a warden’s badge, with the name filed away.
      - Forty letters to the elders scatter. All were sent back unopened.
    tricks: {obstruct: Loose a rain of arrows, setback: Fold the path behind}
  - who: The Wild Hunt’s herald
    why: has been handed a black arrow. Whichever city it is planted in, the Hunt will ride down every soul there.
    found: The party goes after the herald $where.
    first: [The Wild Hunt’s Meet]
    levels: [13, 20]
    catch: The arrow is taken, and by the Hunt’s law its holder must name the prey. The party has until the new moon to choose.
    escape: The arrow is found standing in the capital’s market square, and nobody can draw it. The Hunt rides in nine nights.
    name: Gwyllion the Pale
    pawn: horned-helm
    attack: Antler spear
    close_calls:
      - A leash falls, plaited from the hair of dead queens.
      - $who drops a bone whistle that brings the Hunt’s hounds to heel.
    tricks: {obstruct: Sound the horn of dread, setback: Loose the spectral pack}
  - who: A lich druid
    why: has cut the living heart from the oldest tree in the world. Every forest on earth has begun to rot.
    found: The party sights the lich $where.
    levels: [15, 20]
    catch: The heart is regained, with the lich’s own soul hidden inside it. To destroy the one is to destroy the other.
    escape: The heart is grafted to a tree of bone. A dead forest spreads from it, a league each day, towards the elven cities.
    name: Old Mother Blight
    pawn: skull-staff
    attack: Staff of withering
    close_calls:
      - A ring of black amber falls, with a living dryad shut inside.
      - $who sheds a mantle that bears the seals of nine dead archdruids.
    tricks: {obstruct: Breathe out a plague, setback: Raise the forest’s dead}
party:
  - who: A dryad
    why: has found her sister’s tree in the ashes of the party’s campfire, and means to have a life for it.
    found: The party breaks and runs $where.
    levels: [1, 12]
    catch: 'The dryad spares the party on one condition: her sister’s last acorn must be planted in its ancestral grove. A fortress stands there now.'
    escape: The party’s spear shafts put out thorns. A charcoal burner knows the rite of amends, and knows who sold the party that wood.
    name: Lady Alderhithe
    pawn: sprout
    attack: Thorn whip
    close_calls:
      - A leaf brushes each of you. Now every tree here knows your step.
      - $who tears out a lock of hair, and winds it round a twig.
    arrival:
      - Behind you comes a hiss like leaves in a gale.
      - $who comes into view, holding a charred branch.
      - Green shoots are curling round your ankles, and tightening.
    tricks: {obstruct: Raise grasping roots, setback: Turn the path around}
  - who: A fey hunter
    why: has tired of stags and chosen the party as his game. He has finished counting to one hundred.
    found: The party starts to run $where.
    levels: [6, 18]
    catch: The party must serve as his hounds for one night. The next prey is somebody they know.
    escape: The hunter sends a silver horn as a prize. It will summon him once, and he must then be given something to kill.
    name: Lord Hollin Grey
    pawn: elf-helmet
    attack: Boar spear
    close_calls:
      - A white hound takes your scent. It will know you in fifty years.
      - $who overhears one true name, and repeats it softly.
    arrival:
      - A horn sounds, sweet and close. The hounds have stopped baying.
      - $who comes into view at an easy lope, spear on shoulder.
      - The spear is drawn back, and he is choosing among you.
    tricks: {obstruct: Wind the silver horn, setback: Send the hounds round}
  - who: An outlaw captain
    why: has caught the party listening as she took the sheriff’s gold. She cannot let her own band hear of it.
    found: The party breaks and runs $where.
    first: [Outlaws’ Butts]
    levels: [1, 9]
    catch: 'She offers a choice: the rope, or a place in the ambush into which she has sold her band. It is set for three days’ time.'
    escape: She tells the band that the party is in the sheriff’s pay. One lieutenant doubts it, and asks for a secret meeting.
    name: Black Annis Roe
    pawn: hooded-assassin
    attack: Yew longbow
    close_calls:
      - An arrow rips a pack open, and your letters spill out.
      - $who gets a clear look at every face, and forgets none.
    arrival:
      - A bowstring hums, and an arrow skips past your feet.
      - $who comes into view, with three shafts between her fingers.
      - The bow is at full draw, and too close to miss.
    tricks: {obstruct: Loose a pinning shot, setback: Signal her scouts ahead}
  - who: A verderer
    why: has counted eleven offences against forest law since the party arrived, and running is a twelfth.
    found: The party commits the twelfth $where.
    first: [Pheasant Pens, Deer Leap]
    levels: [1, 8]
    tone: light
    catch: The fine is four hundred years of hedging. He will waive it if the party serves a summons on a certain troll.
    escape: The party is tried in its absence and declared to be deer. It may now be hunted, but only by the king, who is delighted.
    name: Osbert Vert
    pawn: quill-ink
    attack: Measuring rod
    close_calls:
      - $who measures a footprint, and enters it in the book.
      - Somebody shouts a name. $who asks how that is spelled.
    arrival:
      - A dry voice behind you has reached offence nineteen.
      - $who trots into view, writing as he comes.
      - A summons is held out at arm’s length, an inch from your back.
    tricks: {obstruct: Read out the bylaws, setback: Whistle up the beaters}
  - who: A dragon’s champion
    why: has seen the party learn where one scale is missing from his mistress’s hide, and is sworn to bury the secret.
    found: The party turns and runs $where.
    first: [Green Dragon’s Bower]
    levels: [14, 20]
    catch: The champion lowers his blade. He has been her thrall for three centuries, and will spare the party if it swears to use what it knows.
    escape: The dragon sends for the finest armourer alive, to make one scale. The armourer’s caravan sets out in a week.
    name: Ser Vyrmund
    pawn: black-knight-helm
    attack: Dragonfang greatsword
    close_calls:
      - His blade takes a strip of cloak, for his mistress to scent.
      - $who hears you name your home, and calls it to the sky.
    arrival:
      - A green vapour rolls past your ankles from behind.
      - $who strides into view, his armour smoking with venom.
      - The greatsword rises, and the air hisses along its edge.
    tricks: {obstruct: Hurl a cloud of venom, setback: Split the earth ahead}
  - who: The Green Warden
    why: has woken to kill whoever drew the iron nail from the oldest oak. The party has the nail.
    found: The party breaks and runs $where.
    levels: [12, 20]
    catch: The Warden stays its hand. The nail pinned a demon inside the oak, and the party must go in after it and pin it again.
    escape: The Warden turns back, for the oak has begun to split. The wizard who paid for the nail has already fled the country.
    name: The Green Warden
    pawn: tree-face
    attack: Fists of heartwood
    close_calls:
      - Moss takes the print of your hand. No wood will hide you again.
      - A thorn draws blood, and $who tastes your lineage in it.
    arrival:
      - The ground heaves, as if roots were running under it.
      - $who comes into view, a man’s shape in oak and ivy.
      - Two wooden arms spread wide, and begin to close.
    tricks: {obstruct: Wake every root, setback: Raise a forest in the way}
clock:
  - who: The party
    why: carries the one flower that can save a poisoned ranger. It began to close when picked, and is useless once shut.
    found: The way there begins $where.
    levels: [1, 12]
    goal: Just beyond stands the ranger’s hut.
    catch: The flower shuts, and the ranger sinks into a sleep like death. A witch can wake such sleepers, and has already named her price.
    escape: The ranger wakes, and says that the poison was in a gift of wine. Three more flasks went to three other rangers.
    arrival:
      - The flower’s outer petals have folded.
      - Three petals are left open, and the scent is fading.
      - One petal is left, and its tip is curling.
    tricks: {obstruct: Pollen blinds the bearer, strike: A root turns an ankle, setback: The path doubles back}
  - who: The party
    why: has proof that the elven prince was not killed by men. The elves march to war when their horn has sounded three times.
    found: The way there begins $where.
    levels: [9, 20]
    goal: Just beyond stands the elven host.
    catch: The host marches, and the first border town falls. The queen’s counsellor sends riders to take the proof from the party.
    escape: The queen reads the proof, and the horn is lowered. Her counsellor’s place is empty, and so is her younger son’s.
    arrival:
      - The horn sounds once, and every bird goes up.
      - It sounds again. Ten thousand spears are lifted.
      - In the hush, you hear the herald draw breath.
    tricks: {obstruct: A warding glamour falls, strike: An elven scout shoots, setback: The path is spelled astray}
  - who: The party
    why: has just learned that a friend is dining with the fairies. One spoonful of the pudding, and the visit lasts a century.
    found: The way to the feast begins $where.
    first: [Fairy Ring, Fey Fruit Sellers, Sleepers’ Lawn]
    tone: light
    goal: Just beyond, the fairies sit at table.
    catch: The friend has had seconds. The fairy queen will trade, for a guest who is better company, and she has a bishop in mind.
    escape: The spoon is knocked away. The queen is charmed, but her cook has never been so insulted, and names a time and place.
    arrival:
      - A gong sounds. They are clearing away the fish.
      - A cheer goes up, and there is a smell of burning brandy.
      - A familiar voice says, “Well, just a small piece.”
    tricks: {obstruct: Pixies knot your laces, strike: An elf-shot stings, setback: A sprite gives directions}
