# Who is running and why, and what each ending leads to. `who` gives way to the name of a foe in the cast.
# The other side (foes, party) has a `name`, which `$who` stands for in a line, and an `attack`, which is its weapon.
#   close_calls: two lines, the second weightier. What a quarry drops when nearly caught, or what a fleeing party gives away.
#   arrival: three lines for the last rounds, as the pursuer, the deadline or the threat comes up.
#   tricks: `obstruct` makes a round harder, `setback` undoes progress, and `strike` (clock, threats) hits one character.
# To fit a card, a name has at most 18 characters, a trick 26 and a line 70. `plain` must suit any place and any foe.
places:
  city:
    foes:
      - who: A pickpocket
        why: has lifted the one key that the party was paid to guard.
        catch: The key comes back, along with six others. One bears the crest of the party’s employer, who swore there was no copy.
        escape: The key will be used tonight, and the party knows which door it fits. There is just time to get behind it.
        name: Tib Farthing
        attack: Purse knife
        close_calls:
          - 'A chalked slate falls: the party’s daily round, timed to the minute.'
          - $who sheds a coat. Eleven purses are sewn into the lining.
        tricks: {obstruct: Fling a fistful of coppers, setback: Swap coats with a stranger}
      - who: A forger
        why: has been signing the party’s names to bills all over town, and has expensive tastes.
        catch: The quarry offers to forge any one paper as an apology, and mentions who supplied the signatures.
        escape: A dropped receipt shows a table booked for eight tonight. It is in the party’s name, so they may as well go.
        name: Sable Quill
        attack: Penknife
        close_calls:
          - A practice sheet flutters down. The next name on it is the mayor’s.
          - $who drops a copy of the city seal, better than the real one.
        tricks: {obstruct: Scatter forged banknotes, setback: Have the party arrested}
      - who: A witness
        why: has taken one look at the jury and left by the courthouse window.
        catch: The quarry will testify once a small daughter is fetched from the foreman’s house. She is not there as a guest.
        escape: The judge allows one more day. The quarry’s mother will help, if the party can get her out of the city too.
        name: Odo Pellam
        attack: Walking stick
        close_calls:
          - 'A note falls from one cuff: “Say nothing and she comes home.”'
          - $who drops a sketch of the crime, with every face named.
        tricks: {obstruct: Scream blue murder, setback: Point and cry “Thief!”}
    party:
      - who: A bailiff
        why: holds a warrant for the party’s goods, down to and including the boots.
        catch: The debt is real, and has just been bought by a duchess. She will tear it up for one evening’s burglary.
        escape: The pursuer seizes the party’s landlady instead. She sends word that she knows who is behind the warrant.
        name: Josiah Grabb
        attack: Tipstaff
        close_calls:
          - $who gets near enough to value everything you are wearing.
          - Your lodgings are shouted to a clerk, who sets off with a cart.
        arrival:
          - Somewhere behind, a voice is reading out a list of your goods.
          - $who comes into view, with a pot of paste and the labels.
          - A hand reaches out to stick “Lot 1” on the nearest collar.
        tricks: {obstruct: Call on all good citizens, setback: Impound the way ahead}
      - who: A watch sergeant
        why: has found the party standing over a dead alderman, and is not a complicated thinker.
        catch: The party gets until dawn to produce a better suspect. One of them must stay behind as a deposit.
        escape: 'The posters are up by supper. The widow sends a note: she knows the party did not do it, and she is next.'
        name: Sergeant Mudge
        attack: Truncheon
        close_calls:
          - $who gets a good look at every face, and calls it a confession.
          - Someone calls a friend by name. It goes in the notebook, misspelt.
        arrival:
          - A whistle, and the flat, tireless slap of regulation boots.
          - $who pounds into sight, purple, unhooking the irons.
          - “You are,” says a voice at your ear, and draws breath for the rest.
        tricks: {obstruct: Raise the hue and cry, setback: Whistle up a patrol}
    clock:
      - who: The party
        why: has a signed pardon, and the hanging is at noon on the wrong side of town.
        catch: The hanging is over, but the coffin is oddly light and the hangman has new boots.
        escape: The prisoner is freed, and whispers the name of the real culprit. It is the name on the bottom of the pardon.
        arrival:
          - The clocks strike the quarter. Far off, a crowd cheers a cart.
          - The drums begin. The prisoner is making the last words last.
          - The first stroke of noon. The hangman spits on both hands.
        tricks: {obstruct: The noon crowds turn out, strike: A pieman’s tray swings, setback: 'Wrong directions, kindly'}
  rooftops:
    foes:
      - who: A cat burglar
        why: has left by the skylight, wearing the ambassador’s emeralds.
        catch: The emeralds are glass. The quarry is deeply offended, and offers to help find whoever got there first.
        escape: A snagged glove has a pawn ticket inside. The shop opens at nine and buys emeralds.
        name: Velvet Annis
        attack: Grapnel
        close_calls:
          - A floor plan blows back to you. It is on the embassy’s own paper.
          - $who lets fall a roll of the finest lockpicks in town.
        tricks: {obstruct: Fling a bag of soot, setback: Lay a false rope}
      - who: An assassin
        why: has missed the bishop by an inch and is leaving over the slates.
        catch: The quarry never misses. The bishop paid for that inch, and means to blame someone for it at evensong.
        escape: 'The abandoned crossbow has a maker''s mark and a note tied on: second attempt, Thursday.'
        name: The Curlew
        attack: Stiletto
        close_calls:
          - A scrap of paper gives the bishop’s movements, in a clerical hand.
          - $who loses a case of six poisons, and all six antidotes.
        tricks: {obstruct: Smash a smoke pellet, setback: Leave a decoy cloak}
      - who: A pigeon fancier
        why: has been reading the army’s post, and is off with tomorrow’s orders.
        catch: The orders were copied an hour ago. For a head start, the quarry will send the enemy any lie the party likes.
        escape: One fat pigeon is left behind. Let loose, it flies home to the spymaster at about walking pace.
        name: Alf Tumbler
        attack: Loft pole
        close_calls:
          - A leg ring bounces past. It is stamped with a foreign eagle.
          - $who drops a seed bag. The enemy’s code book is inside.
        tricks: {obstruct: Whistle down the flock, setback: Grease the way with suet}
    party:
      - who: A gargoyle
        why: has had one quiet perch for three centuries, and the party has just trodden on it.
        catch: The pursuer wants a chipped ear mended. Bring a mason, and hear who has been creeping about at night.
        escape: Every carving in town now turns to watch the party. An old mason can make peace, for a share of the next job.
        name: Old Spout
        attack: Stone claws
        close_calls:
          - A stone claw takes a lock of hair. Now $who has the scent.
          - A gravelly bellow tells the whole street who is on its roofs.
        arrival:
          - Behind you, a sound like two millstones learning to fly.
          - $who lands, and everything for ten yards cracks.
          - Cold stone fingers spread over you, dripping moss.
        tricks: {obstruct: Spew a century of rain, setback: Drop like a ton of stone}
      - who: A thief-taker
        why: has been waiting behind a chimney since dusk for a gang, and the party will do.
        catch: The pursuer is paid by the head and does not mind whose. Deliver the real gang by Friday and go free.
        escape: The real gang saw it all and is grateful. A share of the loot arrives, with an invitation.
        name: Marda Snell
        attack: Weighted net
        close_calls:
          - $who sees enough of you to draw a very fair poster.
          - You shout where to meet if parted. A voice behind says, “Thanks.”
        arrival:
          - Handcuffs clink behind you, several pairs, keeping good time.
          - $who steps into view, counting heads and multiplying.
          - The net is whirling so close that it stirs your hair.
        tricks: {obstruct: Strew caltrops, setback: Spring a waiting tripwire}
    clock:
      - who: The party
        why: must reach the bell tower before a traitor rings the signal to open the gates. The streets are packed solid.
        catch: The signal sounds and the gates swing wide. The traitor slips off to be paid, and can still be followed.
        escape: No bell rings. The enemy is still waiting outside, and will come whenever the party cares to call.
        arrival:
          - A lantern appears at the foot of the bell tower, and starts to climb.
          - The light reaches the belfry. The pigeons leave all at once.
          - The rope creaks. The great bell tips back, mouth open.
        tricks: {obstruct: Chimney smoke rolls in, strike: A slate comes loose, setback: A ladder has been borrowed}
  dungeon:
    foes:
      - who: A goblin
        why: has seen the party, counted it twice, and gone to tell everybody.
        catch: The quarry will show the party a back way to the chief, and would like to be considered for the vacancy.
        escape: Drums start up. An envoy comes to discuss terms, since the quarry’s count had grown to forty on the way.
        name: Snik Twice
        attack: Rusty cleaver
        close_calls:
          - A tally stick clatters down. It shows every sentry post in the place.
          - $who sheds a necklace of keys, each labelled with a picture.
        tricks: {obstruct: Lob a stink pot, setback: Squeal from the wrong way}
      - who: A hired guide
        why: has made off with the only map and most of the lamp oil.
        catch: The map is recovered. On the back is a price for each of the party, to be left in the dark for collection.
        escape: The oil flask leaks. The drips lead to a door that was never on the map.
        name: Honest Corvin
        attack: Pick hammer
        close_calls:
          - A token rolls back to you, stamped with a chain and a number.
          - $who drops a notebook of traps, and where to tread for each.
        tricks: {obstruct: Kick up the old dust, setback: Chalk a false arrow}
      - who: A cultist
        why: has snatched the last page of the ritual and is late for the ceremony.
        catch: The quarry had not read the page, and is named on it as the offering. The party is promptly lent a robe and a password.
        escape: Chanting begins, and is easy to follow. There are ninety verses before anything hatches.
        name: Brother Umbel
        attack: Wavy dagger
        close_calls:
          - A rota falls from one sleeve. It says who guards the altar, and when.
          - $who loses an amulet. Things down here back away from it.
        tricks: {obstruct: Swing a choking censer, setback: Call up the dark}
    party:
      - who: A tomb guardian
        why: has counted the grave goods and come up one spoon short.
        catch: The pursuer takes the spoon and holds the party’s packs as surety. Earlier robbers have the rest of the set.
        escape: The spoon is engraved with directions to a second tomb. Slow footsteps can be heard most nights.
        name: Hathek the Tally
        attack: Bronze mace
        close_calls:
          - A dry finger touches one brow, and leaves a mark that will not wash.
          - $who speaks your names, and they appear on a tomb wall.
        arrival:
          - Slow footsteps. Far behind, a voice is counting cutlery.
          - $who looms out of the dark, holding an open spoon case.
          - One cold hand comes level with your ear, palm up.
        tricks: {obstruct: Call down the tomb dust, setback: Bid the stones shift}
      - who: A gaoler
        why: has never lost a prisoner, and is a week from retirement.
        catch: The party gets a deeper cell. Its other tenant has nearly finished a tunnel and needs strong backs.
        escape: Someone else slipped out in the fuss and has tagged along. She says that she is the rightful queen.
        name: Dunstan Hasp
        attack: Key ring
        close_calls:
          - $who calls each of you by cell number, more hurt than angry.
          - You let slip who helped you out. The name is repeated, slowly.
        arrival:
          - Keys jingle in the dark, at a pace that has never needed to hurry.
          - A lantern swings into view. $who has brought your old irons.
          - A manacle clicks open, an inch behind somebody’s wrist.
        tricks: {obstruct: Sound the alarm gong, setback: Take the staff shortcut}
    clock:
      - who: The party
        why: has lifted the idol, and far away the only door has begun to grind shut.
        catch: The door closes. In the hush, the idol clears its throat and offers another way out, on conditions.
        escape: The party is through with an inch to spare. The buyer is waiting, with more guards than money.
        arrival:
          - The grinding drops a note. The door is halfway down.
          - The draught from outside thins to a whistle.
          - There is a strip of daylight as high as a hat, and it is shrinking.
        tricks: {obstruct: The lights gutter, strike: A dart hisses from nowhere, setback: A slab drops in the way}
  forest:
    foes:
      - who: A poacher
        why: has bagged the white fawn, and the trees are taking it badly.
        catch: The fawn is alive and cross. The quarry needed it to cure a sick child, and asks what the party suggests instead.
        escape: White hairs mark a trail to the baron’s kitchens. The feast is in two days, and they are hiring.
        name: Wat Springe
        attack: Longbow
        close_calls:
          - A healer’s note snags on a twig. It says “white fawn” and “hurry”.
          - $who drops a map of every hidden path in the wood.
        tricks: {obstruct: Let a branch whip back, setback: Lay a false trail}
      - who: An outlaw
        why: has robbed the party to give to the poor, and would not hear that the party is the poor.
        catch: The money is returned with a blush. A tax wagon is due tomorrow, and the quarry is short of hands.
        escape: By evening one village is spending the party’s coin. Its innkeeper talks when tipped.
        name: Merry Jen Tarrow
        attack: Quarterstaff
        close_calls:
          - A list of deserving villages flutters down. One is ringed for tonight.
          - $who loses a horn. Three notes on it bring friends, anywhere.
        tricks: {obstruct: Whistle up a volley, setback: Spring a hidden net}
      - who: A changeling
        why: has been found out at breakfast, and has bolted for the trees with the only news of the real child.
        catch: The quarry will lead the way to the child, provided that the family keeps them both.
        escape: A ring of toadstools springs up where the tracks end. It opens at moonrise, to anyone bringing a gift.
        name: Little Nobody
        attack: Thorn nails
        close_calls:
          - $who sobs out a skipping rhyme. It sounds like directions.
          - A holed stone drops. Look through it, and fairy things show plain.
        tricks: {obstruct: Throw a glamour, setback: Borrow a friend’s face}
    party:
      - who: A dryad
        why: has just seen what the party used for firewood.
        catch: The party is handed an acorn, to be planted in its ancestral grove. The grove is now a fortress.
        escape: The party’s spear shafts and tent pegs come into leaf. A charcoal burner knows the apology, and wants an escort.
        name: Lady Alderhithe
        attack: Thorn whip
        close_calls:
          - A leaf brushes each of you. Now every tree here knows your step.
          - $who names you to the crows, who will tell other woods.
        arrival:
          - There is no wind, but behind you all the leaves are hissing.
          - $who steps out of the nearest wood, holding a charred stick.
          - Green shoots are curling round your ankles, and tightening.
        tricks: {obstruct: Raise the roots, setback: Turn the path around}
      - who: A fey hunter
        why: has run out of stags and given the party a count of one hundred.
        catch: The party must serve as hounds for one night. The next prey is somebody they know.
        escape: The pursuer sends a silver horn as a prize. It will summon the hunt once, and the hunt must be given something.
        name: Lord Hollin Grey
        attack: Boar spear
        close_calls:
          - A white hound takes a long sniff. It will know you in fifty years.
          - $who overhears one true name, and tries it on the tongue.
        arrival:
          - A horn sounds, sweet and close. The hounds have stopped baying.
          - $who rides into view at a walk, to make it last.
          - A spear point comes to rest, quite gently, between two shoulders.
        tricks: {obstruct: Wind the silver horn, setback: Send the hounds round}
    clock:
      - who: The party
        why: must carry a cure through the woods before the flower it is made from closes at dusk.
        catch: The flower shuts and the patient sinks into a long sleep. A witch can wake sleepers, and has been expecting a call.
        escape: The patient sits up and asks who baked that pie. There were three more, sent to three other houses.
        arrival:
          - The light turns gold. The flower’s outer petals have folded.
          - The sun is down among the trunks. Three petals are left open.
          - One petal, one last red ray, and the first owl.
        tricks: {obstruct: The evening mist rises, strike: A dead bough falls, setback: The path doubles back}
  mountains:
    foes:
      - who: A smuggler
        why: is making for the pass with a dragon’s egg wrapped in a blanket.
        catch: The egg is hatching. It takes to the first face it sees, and its mother is a day behind.
        escape: The mother lands and asks what the party saw. She offers a lift to the buyer’s house.
        name: Kasimir Crake
        attack: Ice axe
        close_calls:
          - 'A label tears off the blanket: “Keep warm. Pay on delivery.”'
          - $who drops a chart of three passes that no customs man knows.
        tricks: {obstruct: Fling a bag of snuff, setback: Kick loose some rocks}
      - who: A deserter
        why: has left the high fort with the garrison’s pay and a good pair of boots.
        catch: The pay bag holds gravel, and always did. The quarry was taking it to the general as proof.
        escape: A dropped letter promises a sweetheart a meeting at the midsummer fair. The colonel’s killers have read it too.
        name: Corporal Yeo
        attack: Short sword
        close_calls:
          - A muster roll blows back. Half the men being paid are long dead.
          - $who loses a pass, signed and blank, good at any fort.
        tricks: {obstruct: Hurl a smoke pot, setback: Leave backward bootprints}
      - who: A novice
        why: has run from the monastery with the abbot’s skull, which is shouting directions.
        catch: The skull says that it was murdered, and that this was a rescue. It asks to be taken to a magistrate.
        escape: 'The monks know where it wants to go: the rest of the abbot lies two valleys over. They lend a mule.'
        name: Novice Pim
        attack: Prayer beads
        close_calls:
          - The skull shouts, “Not that way, that is where the prior pushed me!”
          - $who drops the abbot’s ring, which opens any monastery door.
        tricks: {obstruct: Let the skull curse, setback: Take the abbot’s shortcut}
    party:
      - who: A giant
        why: has counted the goats, and can smell the party’s dinner from here.
        catch: The party must herd goats until the debt is paid. Something else is taking one every night.
        escape: The pursuer sits down in the only pass to wait. The villagers know an old mine that goes under it.
        name: Big Hrolda
        attack: Pine trunk
        close_calls:
          - One vast sniff. $who now knows who had second helpings.
          - Your description is bellowed to three valleys. A cousin answers.
        arrival:
          - Pebbles hop at your feet, once every two seconds.
          - $who rises behind you, and goes on rising.
          - A hand like a barn door comes down, smelling strongly of goat.
        tricks: {obstruct: Stamp till it all shakes, setback: Lob a boulder ahead}
      - who: A clan champion
        why: means to settle a feud that the party joined by accepting some cheese.
        catch: The party is marched off to the clan’s table and fed. It is now on both sides, and the only possible go-between.
        escape: The other clan hails the party as heroes, and asks them to lead Tuesday’s raid.
        name: Torquil the Red
        attack: Claymore
        close_calls:
          - $who learns your names, and adds them to the song.
          - You are heard to call it only cheese. Two more clans join in.
        arrival:
          - On the wind comes a list of grievances, starting from the beginning.
          - $who strides into sight, and has reached your grandparents.
          - “And lastly,” says a voice behind you, “the cheese.” Steel rings.
        tricks: {obstruct: Strike up the war pipes, setback: Call cousins out of hiding}
    clock:
      - who: The party
        why: must light the summit beacon before cloud closes in and the valley goes to bed unwarned.
        catch: The raiders take the valley by surprise. They head home slowly with their captives, by a very narrow way.
        escape: Fire answers fire from peak to peak, except for one. Somebody had better go and see why.
        arrival:
          - Cloud swallows the next peak. Below, the lamps begin to go out.
          - The first grey wisps cross the summit. Three windows are still lit.
          - One gap in the cloud, with one lamp in it, and both are fading.
        tricks: {obstruct: Sleet sweeps in, strike: A stone bounds down, setback: A cairn points wrong}
  swamp:
    foes:
      - who: A bog witch
        why: has bought a boy’s shadow for a toffee and is taking it home.
        catch: The quarry will swap it for a better one. The magistrate has two, and should be asked why.
        escape: The boy now leans towards his shadow like a compass needle. He has packed sandwiches.
        name: Nan Pickerel
        attack: Iron ladle
        close_calls:
          - The shadow snatches a receipt and throws it. It is one of dozens.
          - $who drops a jar with a lovely singing voice shut inside.
        tricks: {obstruct: Uncork a bottled fog, setback: Send a false light}
      - who: An eel catcher
        why: has pulled a crown out of the mud and will not hear of handing it over.
        catch: The crown will not come off. The quarry begs for help, in the voice of a king six centuries dead.
        escape: Drowned soldiers rise and wade off to serve their new monarch. They do not mind being followed.
        name: Eli Grig
        attack: Eel spear
        close_calls:
          - $who shouts an order in a tongue six centuries out of use.
          - A ruby as big as a plum shakes loose, and lands at your feet.
        tricks: {obstruct: Upend a basket of eels, setback: Lead on to a soft patch}
      - who: A convict
        why: has slipped off the prison hulk, knowing where the party’s money is buried.
        catch: The quarry will dig it up for a third share and a file. A chapel has since been built on it.
        escape: A sawn fetter turns up, wrapped in a blacksmith’s apron. The blacksmith is a terrible liar.
        name: Magg Ninety
        attack: Leg iron
        close_calls:
          - A note drops from a sock. Someone on the hulk was paid to look away.
          - $who loses a list of where five other prisoners buried theirs.
        tricks: {obstruct: Fling a faceful of mud, setback: Leave a stuffed jacket}
    party:
      - who: A troll
        why: is owed a toll for a bridge that sank years ago.
        catch: The toll is one new bridge. The pursuer knows of a nice one that a baron is hardly using.
        escape: The pursuer bills the nearest village instead. Its elders turn up with the bill and a plan.
        name: Gumbrel
        attack: Bridge post
        close_calls:
          - $who counts your legs, and doubles the toll.
          - 'A wet thumb marks one of you. Every troll alive can read it: “Owes.”'
        arrival:
          - Squelch, squelch, and the rattle of a tin with one coin in it.
          - $who heaves into view, wearing what is left of the sign.
          - A long green arm comes down in front of you, like a toll bar.
        tricks: {obstruct: Belch marsh gas, setback: Heave a stump in the way}
      - who: A drowned bride
        why: has mistaken one of the party for the groom, and has waited long enough.
        catch: The wedding is set for the new moon, unless the party finds the real groom. He is ninety, and the mayor.
        escape: A wet ring turns up in someone’s pocket. The name inside it belongs to a man who is about to marry again.
        name: Pale Isaude
        attack: Wet veil
        close_calls:
          - $who catches the groom’s name, and sighs it over and over.
          - Someone gasps a word that could be taken for “I do”. It is.
        arrival:
          - A wedding march is being hummed, with bubbles in it.
          - $who glides into view, trailing weed and yards of lace.
          - Cold fingers feel for a hand, and start counting along to the third.
        tricks: {obstruct: Weep up a mist, setback: Call the water in}
    clock:
      - who: The party
        why: must get a midwife across the marsh before the tide covers the causeway.
        catch: The baby has come, and a hag helped. She will call for her fee in seven days.
        escape: It is twins, and one is holding a small iron key. The midwife has seen this once before.
        arrival:
          - The creeks stop, think, and begin to run the other way.
          - Water slides over the causeway. The midwife hitches up her skirts.
          - The road is one line of ripples, and the last post is going under.
        tricks: {obstruct: A sea mist creeps in, strike: The mud takes a leg, setback: The marker poles have gone}
  docks:
    foes:
      - who: A purser
        why: is leaving with the crew’s wages and a ticket for the next ship out.
        catch: The wages are all there. So is a ledger, which shows that the captain means to sink the ship for the insurance.
        escape: The unpaid crew vote to give chase. They have a ship, no officers, and a high opinion of the party.
        name: Lucan Tare
        attack: Sword cane
        close_calls:
          - 'A letter falls: “Whatever you do, do not be aboard on the ninth.”'
          - $who drops a private purse, fat with ten years of short weight.
        tricks: {obstruct: Scatter a week’s pay, setback: Wave a customs order}
      - who: A stowaway
        why: has climbed out of a quarantined ship and is heading for town, coughing.
        catch: The spots are paint. The quarry says that the whole plague is a sham, to keep customs out of the hold.
        escape: The ship’s doctor gives the party three days, one bottle of cure and the address of the quarry’s aunt.
        name: Minnow
        attack: Belaying pin
        close_calls:
          - A torn label falls from one boot. It is not for the declared cargo.
          - $who drops the key to the hold, and a pearl from inside it.
        tricks: {obstruct: Cough on everybody, setback: Cry “Plague!” and point}
      - who: A ship’s cook
        why: has the other half of the party’s treasure map, tattooed on one shoulder.
        catch: The quarry agrees to come along for a full share, and admits that two other crews have taken tracings.
        escape: The tattooist remembers the job well, and will draw it again if her son is got back from the navy.
        name: Salt Bartholomew
        attack: Cleaver
        close_calls:
          - The shirt rips. You glimpse a coastline, and the word “not”.
          - $who drops the old captain’s compass. It does not point north.
        tricks: {obstruct: Throw the pepper, setback: Slop a pot of grease}
    party:
      - who: A press-gang boss
        why: is a few hands short, and the navy sails on the tide.
        catch: The party is signed on by supper. The sealed orders name an enemy port, and the mate is sounding people out about mutiny.
        escape: The pursuer takes the party’s best informant instead. The ship lies at anchor until dawn.
        name: Bosun Maul
        attack: Cosh
        close_calls:
          - $who gets a look at your hands, and rates you able.
          - Your names go into the ship’s book. From now on, this is desertion.
        arrival:
          - A dozen voices are coming on behind you, singing about the sea.
          - $who rolls into view, with a sack in your size.
          - A shilling is held out at your shoulder. So is a cosh.
        tricks: {obstruct: Pipe all hands, setback: Send the gang round}
      - who: A customs officer
        why: wants to know why the party’s crate of figs just sneezed.
        catch: The crate holds a small foreign prince. The pursuer would rather not do the paperwork, if he is gone by morning.
        escape: The crate asks politely to be taken to the embassy, and to be turned the right way up.
        name: Inspector Voyle
        attack: Gauging rod
        close_calls:
          - $who reads the address on the crate, and writes it down.
          - The crate says “Faster, please”, in front of several witnesses.
        arrival:
          - A voice behind you is quoting the regulations on fruit.
          - $who marches into view with a crowbar and a form.
          - The tip of the crowbar slides under the lid. The figs hold still.
        tricks: {obstruct: Order everything searched, setback: Declare the way closed}
    clock:
      - who: The party
        why: must reach a friend’s ship before it sails. There is a lit slow match somewhere in the luggage.
        catch: The ship limps aground, smoking. The survivors are picked up by a black cutter that was waiting for them.
        escape: The match is pinched out. The trunk has a porter’s number on it, and he loaded another just like it.
        arrival:
          - The ship’s bell rings for visitors to go ashore.
          - Topsails drop and fill. A wisp of smoke curls from one porthole.
          - The last line is lifted off its bollard. Your friend is waving.
        tricks: {obstruct: Every porter turns out, strike: A cargo hook swings, setback: The berth has been changed}
  sky-city:
    foes:
      - who: An engineer
        why: has pocketed a small brass part, and the whole city has begun to tilt.
        catch: The part is cracked nearly through. The quarry stole it to make someone look, and knows where the only spare fell.
        escape: A ransom note arrives, sliding across the floor. It asks for the party to bring the money.
        name: Ottoline Cogg
        attack: Spanner
        close_calls:
          - A report blows back to you, stamped “Ignore” by three departments.
          - $who drops a pass key to every service hatch in the city.
        tricks: {obstruct: Vent a steam flask, setback: Ride the next lurch}
      - who: A sky pirate
        why: has snatched the wind charts and is running for a ship that will not wait.
        catch: The ship has not waited. The quarry is hurt by this, and offers the name of the cloud it hides in.
        escape: The pirates have the charts but cannot read them. They are advertising quietly for a navigator.
        name: Captain Kestrel
        attack: Cutlass
        close_calls:
          - A tavern token rolls free. It names the dock that asks no questions.
          - $who loses a spyglass that sees clean through cloud.
        tricks: {obstruct: Let off a signal rocket, setback: Swing off on a line}
      - who: A weather clerk
        why: has been selling the city’s rain, and is leaving with a thunderstorm in a jar.
        catch: The jar is cracked and grumbling. The quarry knows a farm below that has paid for it, if the party hurries.
        escape: The jar leaks. One house in the best district has had drizzle indoors ever since.
        name: Erasmus Mizzle
        attack: Umbrella
        close_calls:
          - A page of orders flies loose. One customer has paid for a drought.
          - $who drops a corked bottle of fair wind, a full day’s worth.
        tricks: {obstruct: Let out a little squall, setback: Spill a phial of frost}
    party:
      - who: A ballast warden
        why: has found the city overweight by exactly one party.
        catch: The party is to be put over the side at dawn, unless it finds who else has been hiding forty stone of something.
        escape: Other surplus persons take the party in. They live underneath the city, and have seen what is eating it.
        name: Warden Plumb
        attack: Steelyard
        close_calls:
          - $who guesses each of your weights aloud, and is right.
          - You are stamped “Surplus”. Every lift in the city will refuse you.
        arrival:
          - Brass weights are clanking along behind you, in order of size.
          - $who comes into view, carrying one very small parachute.
          - The hook of the scales is feeling for somebody’s belt.
        tricks: {obstruct: Ring the trim alarm, setback: Have the district tilted}
      - who: A griffon rider
        why: has orders to collect whoever overheard the council say how long the city can stay up.
        catch: The pursuer has family here, and asks for the number. Then the pursuer asks what can be done.
        escape: Nobody believes the party except one old balloon maker. The council placed a large order last week.
        name: Dame Ysolt Harrier
        attack: Lance
        close_calls:
          - The griffon gets a good look. It can know a face from two miles up.
          - $who hears who you meant to tell, and signals to another rider.
        arrival:
          - A scream like tearing tin, and the thud of big wings.
          - Feathers whirl past. $who is in sight, and lowering the lance.
          - A beak snaps shut on the place where your collar just was.
        tricks: {obstruct: Beat up a gale, setback: Swoop in ahead}
    clock:
      - who: The party
        why: must reach the mooring winch before a saboteur casts a whole district adrift.
        catch: The district floats off, washing and all. A rubbish barge could catch it, if someone can fly one.
        escape: The cable holds. The saboteur’s orders show that one house was meant to drift to a buyer, lodger included.
        arrival:
          - A twang runs through the whole city. That was the first cable.
          - The district swings out. Washing lines snap, one after another.
          - The last turn of cable is sliding off the drum.
        tricks: {obstruct: A crosswind gets up, strike: A loose cable lashes out, setback: The lift skips a floor}
  mansion:
    foes:
      - who: A butler
        why: has been asked one simple question about the port, and has dropped the tray and run.
        catch: The quarry did not do it, but is covering for the heir, who is pouring the next round.
        escape: The pantry book shows who ordered the bottle. A second was sent to the dowager this morning.
        name: Mr Thrupp
        attack: Corkscrew
        close_calls:
          - A handkerchief falls, stained with port. It bears the family crest.
          - $who drops the master key, and forty years of notes on guests.
        tricks: {obstruct: Ring for all the staff, setback: Use the servants’ door}
      - who: A masked guest
        why: has danced once with the duchess and left with her necklace.
        catch: The duchess arranged it to pay a blackmailer. The quarry is due to hand it over at midnight, and would like company.
        escape: The quarry has left a shoe. It is handmade, and the cobbler is proud to say for whom.
        name: The Silver Fox
        attack: Rapier
        close_calls:
          - 'A dance card falls. The duchess has written on it: “Now. Run.”'
          - The mask comes away in your hand. You have seen that face on a coin.
        tricks: {obstruct: Snuff the candles, setback: Swap masks with a guest}
      - who: A disinherited nephew
        why: has grabbed the new will and is looking for a lit fireplace.
        catch: The will is saved. It leaves everything to the party, provided that they spend one night in the east wing.
        escape: The will is ash, but two people witnessed it. One has just been invited on a boating trip.
        name: Peregrine Fitch
        attack: Poker
        close_calls:
          - A moneylender’s note falls out. It was to be paid on uncle’s death.
          - $who drops uncle’s diary, with the last week still in it.
        tricks: {obstruct: Pull down the hangings, setback: Set the footmen on them}
    party:
      - who: A housekeeper
        why: has found the party in the master’s study, and mud on the carpet.
        catch: The pursuer will say nothing if the party looks into the attic. Someone up there keeps ringing for tea.
        escape: The party gets clear with a letter from the desk. It is addressed to them, and apologises for next week.
        name: Mrs Ironside
        attack: Carpet beater
        close_calls:
          - $who measures a muddy footprint, and keeps the figure.
          - You are recognised. By tea, every servant in the county will know.
        arrival:
          - Keys, starch and sensible shoes, approaching at a terrible walk.
          - $who appears, following the mud, and does not say a word.
          - A finger and thumb are closing on the nearest ear.
        tricks: {obstruct: Turn out the maids, setback: Lock the next door}
      - who: A family ghost
        why: has not had a visitor in eighty years and does not intend this lot to leave.
        catch: The party must hear the whole life story. Near dawn it gets to the murder, and where the deeds are hidden.
        escape: A miniature portrait has come along in someone’s bag. It wishes to be taken to see the grandchildren.
        name: Great-Aunt Lavinia
        attack: Icy touch
        close_calls:
          - Your names write themselves in the visitors’ book, under “Staying”.
          - $who passes through one of you, and comes out with a secret.
        arrival:
          - The air turns cold. A voice is saying, “And then, when I was six…”
          - $who drifts up through the floor, with the family album.
          - An icy arm slips through yours, and settles in.
        tricks: {obstruct: Set the furniture flying, setback: Rearrange the rooms}
    clock:
      - who: The party
        why: must get from the cellars to the dining room before the host finishes a speech and drinks the toast.
        catch: The host drinks and topples. The doctor gives him two days, and one guest has already sent for her coat.
        escape: The glass is knocked flying. The host proposes to die anyway, loudly, and have the party watch who smiles.
        arrival:
          - 'The host’s voice carries through the house: “And so, in conclusion…”'
          - Forty chairs scrape back. The company is on its feet.
          - “Absent friends!” The glass is rising, and catches the light.
        tricks: {obstruct: The next course goes up, strike: 'A door swings, hard', setback: A footman misdirects}
  countryside:
    foes:
      - who: A horse dealer
        why: has sold the party a fine black mare, and it has come on to rain.
        catch: The quarry refunds the money. Under the dye is the king’s missing racehorse, and the race is on Saturday.
        escape: The mare knows her way home. Given her head, she leads the party to a barn full of wet paint and horses.
        name: Barnaby Spavin
        attack: Horsewhip
        close_calls:
          - 'A bill flutters down: black dye, two gallons, and a stable lad’s name.'
          - $who drops a betting slip for Saturday, at a hundred to one.
        tricks: {obstruct: Scatter oats for the geese, setback: Whistle up a loose horse}
      - who: A scarecrow
        why: has climbed down from a pole and run off with the harvest money.
        catch: The quarry is stuffed with pages from a wizard’s diary, and was only saving up to buy its maker out of gaol.
        escape: The crows saw where it went. They will tell, in return for one field and no questions.
        name: Tatty Bogle
        attack: Hay fork
        close_calls:
          - A scrap of stuffing blows back. It is handwritten, and names a gaol.
          - $who loses a whole page. It is a spell, and it is complete.
        tricks: {obstruct: Shed a cloud of chaff, setback: Stand still and blend in}
      - who: A bridegroom
        why: has left the wedding by the vestry, taking the dowry along for company.
        catch: The quarry has seen the graves of the bride’s last four husbands, and asks the party to read the dates.
        escape: The bride hitches up her dress, fetches a crossbow and hires the party. She knows where the cousins live.
        name: Colin Meeke
        attack: Cake knife
        close_calls:
          - A chemist’s bill falls, in the bride’s name. It is a lot, for rats.
          - $who drops the marriage contract. Clause nine would hang someone.
        tricks: {obstruct: Fling the wedding rice, setback: Beg help from bystanders}
    party:
      - who: A prize bull
        why: has taken against the party and, shortly afterwards, against the gate.
        catch: The farmer hauls the pursuer off and wants paying for the damage. Walking the brute to the county show would cover it.
        escape: The pursuer is now missing and the party is blamed. The hoofprints end beside some fresh cart tracks.
        name: Champion Hector
        attack: Horns
        close_calls:
          - $who gets a good snort of you, and never forgets a smell.
          - The neighbours see who is running, and start a list of the damage.
        arrival:
          - Behind you, something that was standing up is smashed flat.
          - $who trots into view, wearing the gate and a rosette.
          - Hot breath on the backs of your legs. The head goes down.
        tricks: {obstruct: Paw up the dust, setback: 'Go through, not round'}
      - who: A gamekeeper
        why: has heard the party’s explanation of the pheasant, and has reloaded.
        catch: The squire is also the magistrate. He will forget the bird if the party sits up for whatever is eating his deer.
        escape: The pheasant has a message tied to its leg. It gives a time, a mill and the squire’s name, crossed out.
        name: Silas Gault
        attack: Crossbow
        close_calls:
          - $who takes note of your boots, and could track them anywhere.
          - Feathers burst out in front of the vicar, who will swear to it.
        arrival:
          - A spaniel arrives, delighted, and barks to say where you are.
          - $who walks into view, winding the crossbow without looking.
          - A click, very close. “Flew into your coat, did it?”
        tricks: {obstruct: Loose the spaniels, setback: Spring a hidden snare}
    clock:
      - who: The party
        why: has the widow’s rent, and the farm goes under the hammer at three.
        catch: The farm goes to a stranger for ten times its worth. That night he starts digging.
        escape: The farm is saved. The losing bidder takes the party aside and asks if they know what is under the turnips.
        arrival:
          - The church clock strikes three. A handbell rings for the sale.
          - The bids carry over the fields, and one voice tops them all.
          - “Going,” calls the auctioneer. “Going…”
        tricks: {obstruct: It comes on to pour, strike: A gander takes offence, setback: The signpost was turned}
  desert:
    foes:
      - who: A caravan guide
        why: has left before dawn with the last full waterskins.
        catch: The quarry was taking the water to a stranded family. They were robbed by the party’s own caravan master.
        escape: The spare camel sniffs the air and sets off. It knows a well, though not who holds it now.
        name: Yusra Longstride
        attack: Camel goad
        close_calls:
          - A child’s sandal drops from the pack, with “Help” scratched on it.
          - $who loses a knotted cord that maps every well for a month.
        tricks: {obstruct: Kick up the sand, setback: Leave false tracks}
      - who: A tomb robber
        why: has run off with a jar containing an important part of a queen.
        catch: The jar is safe. Its owner arrives at dusk to collect it, and has work for honest people.
        escape: The queen sits up and points. She will keep pointing until the jar is found, and expects to be carried.
        name: Dusty Menkar
        attack: Crowbar
        close_calls:
          - A buyer’s list flutters down. Three other jars are already ticked.
          - $who drops a gold scarab. It turns to face the nearest tomb.
        tricks: {obstruct: Fling mummy dust, setback: Pass on a small curse}
      - who: A water diviner
        why: has taken the village’s savings, pointed at some sand and run.
        catch: The quarry really did find something down there. It is not water, and it knocked back.
        escape: The villagers dig anyway, out of spite, and strike a staircase. The party is handed the lamp.
        name: Doctor Zamzam
        attack: Hazel rod
        close_calls:
          - 'A sketch falls: the very spot, with “Do NOT” and a shaky line.'
          - $who drops the spare rod. It twitches, hard, at gold.
        tricks: {obstruct: Shout “Water!”, setback: Conjure a mirage}
    party:
      - who: A djinn
        why: has been let out by the party after nine hundred years, and was asleep.
        catch: The pursuer demands three wishes from the party. The first is a quieter bottle, which a sultan owns.
        escape: The party still has the stopper. A scholar says that it is worth one wish, if they dare to ask in person.
        name: Azhar the Unslept
        attack: Scimitar
        close_calls:
          - $who hears your names, and has nine centuries to spare.
          - Someone gasps, “I wish…” It is noted, and will be granted horribly.
        arrival:
          - The wind turns hot, and is grumbling about the time.
          - $who boils up behind you, forty feet tall, in a nightcap.
          - A smoking hand tilts the bottle your way. There is room inside.
        tricks: {obstruct: Yawn up a sandstorm, setback: Wish the party back a bit}
      - who: A well keeper
        why: has seen the party wash its socks in the only water for sixty miles.
        catch: The fine is a new well. There is a dry one to be cleared, and something has moved into it.
        escape: Every well is now closed to the party. A salt smuggler knows of others, and needs guards.
        name: Mother Tamarisk
        attack: Well bucket
        close_calls:
          - $who holds up one sock, and will find the foot that fits.
          - A rider is sent ahead with your likeness. It includes the socks.
        arrival:
          - A bucket is clanking along behind you, and it is gaining.
          - $who comes into view, holding a sock at arm’s length.
          - The bucket hums round on its rope, a little nearer each time.
        tricks: {obstruct: Cry shame to the skies, setback: Call out the cousins}
    clock:
      - who: The party
        why: must reach the walled oasis before the gates shut against a sandstorm.
        catch: The party sits out the storm under a cloak. By morning the wind has uncovered a street.
        escape: The gates slam behind the party. Nobody can leave for three days, and an old enemy has the next room.
        arrival:
          - The sun turns brown. On the oasis wall, a horn sounds once.
          - Two horns. One gate is shut, and the storm has eaten the horizon.
          - Three horns. The gap is one camel wide, and the sand is screaming.
        tricks: {obstruct: The first grit arrives, strike: A gust throws a stone, setback: Sand buries the track}
  tundra:
    foes:
      - who: A trapper
        why: has taken the party’s sledge, the party’s dogs and the party’s dinner.
        catch: The quarry was fleeing something, and shows the party a trap bitten in half. It hunts after dark.
        escape: The lead dog comes back by morning with a chewed harness and a mitten, keen to show the way.
        name: Ulla Ninetoes
        attack: Skinning knife
        close_calls:
          - A tuft of white fur blows back. Each hair is as long as your arm.
          - $who throws off a bale of silver fox to lighten the load.
        tricks: {obstruct: Kick up the powder, setback: Drop a set trap}
      - who: A fire thief
        why: has scooped the village’s sacred ember into a pot and set off across the snow.
        catch: The quarry’s own village has been dark for a week. Something is going from hearth to hearth, blowing them out.
        escape: The pot has melted a neat line of dimples in the snow. It leads to a hill that is steaming.
        name: Aki Sootmitten
        attack: Fire tongs
        close_calls:
          - 'A tally drops: seven hearths, scratched out one by one, going south.'
          - $who drops a stone from the pot. It will never go cold.
        tricks: {obstruct: Raise a cloud of steam, setback: Melt a slick of ice}
      - who: An explorer
        why: has been thawed out by the party, and is off to finish a race that ended a century ago.
        catch: The quarry takes the news badly, then asks who thawed the others. One of them was frozen on purpose.
        escape: A dropped journal gives the route and every supply dump. The last entry says not to let the writer arrive.
        name: Sir Aubrey Voss
        attack: Flagpole
        close_calls:
          - A picture of the expedition falls. One face has been scratched out.
          - $who sheds a pair of snow goggles that see through any storm.
        tricks: {obstruct: Fire a century-old flare, setback: Take a forgotten route}
    party:
      - who: A white bear
        why: has been following the party’s bacon for three days and is tired of being subtle.
        catch: The pursuer eats the bacon and lies down on the rest. Tied round its neck is a plea for help.
        escape: The pursuer turns towards a herders' camp. The party could get there first, by a way that creaks.
        name: Old Tallow
        attack: Claws
        close_calls:
          - $who gets your scent, and finds it nearly as good as bacon.
          - You are splashed with bacon fat. Everything for ten miles knows.
        arrival:
          - Something behind you is breathing like a forge, and sniffing.
          - A black nose appears in the white. The rest is $who.
          - A paw the size of a frying pan is drawn back.
        tricks: {obstruct: Roar the snow loose, setback: Circle round unseen}
      - who: A frost giant
        why: collects travellers in blocks of ice, and has nothing like the party.
        catch: The party is put in the larder to chill. In the next block, a long-lost general is blinking a message.
        escape: The pursuer drops a mitten as big as a tent. Inside is a half-thawed envoy with a very late treaty.
        name: Skadra Rimehand
        attack: Ice tongs
        close_calls:
          - $who sizes you up between finger and thumb, and picks a pose.
          - Labels are written for each of you, and shown to other collectors.
        arrival:
          - The cold deepens with every footfall, and the footfalls are huge.
          - $who stoops into view, with a bucket of water ready.
          - The tongs open on either side of you. “Hold that expression.”
        tricks: {obstruct: Breathe a freezing fog, setback: Bowl a block of ice}
    clock:
      - who: The party
        why: must cross the sound with the winter’s medicine before the ice breaks up.
        catch: The party is left on a floe, drifting towards a ship that was lost years ago. Its stove is lit.
        escape: The medicine arrives in time. The healer asks why every patient has had the same dream about the north.
        arrival:
          - The ice groans from shore to shore, like a door in a big house.
          - Cracks race past you, and black water wells up in each.
          - One white bridge still touches the land, and it has begun to turn.
        tricks: {obstruct: Freezing fog comes down, strike: The ice bucks underfoot, setback: A black crack opens ahead}
  plain:
    foes:
      - who: A courier
        why: is carrying a letter that names the party as traitors.
        catch: The letter is in a friend’s handwriting. The quarry was to bring the reply to a meeting tonight.
        escape: The letter arrives. A clerk sends word that it can sit at the bottom of the pile for three days, for a favour.
        name: Jory Fleet
        attack: Dagger
        close_calls:
          - $who leaves one clear print, with mud in it that you can place.
          - A token tears loose. It will get you past somebody’s guards.
        tricks: {obstruct: Kick up a mess, setback: Double back}
      - who: A spy
        why: has heard the party’s whole plan, including the stupid part.
        catch: The quarry has not been paid in months, and will carry back any other plan the party likes.
        escape: The enemy now expects the party on Friday, by the front. A dropped rota shows what that leaves unguarded.
        name: The Grey Moth
        attack: Hidden blade
        close_calls:
          - $who glances once towards home, and you see which way.
          - Something falls and rolls to your feet. It bears a paymaster’s mark.
        tricks: {obstruct: Cause a distraction, setback: Lay a false trail}
      - who: An impostor
        why: has collected the party’s reward and is leaving with the party’s applause.
        catch: The money is recovered. The quarry also accepted the next job in the party’s name, and it starts at dawn.
        escape: The party’s enemies find the quarry first. A ransom note arrives, offering the party one of itself.
        name: Valentine Sham
        attack: Short sword
        close_calls:
          - A scrap is left behind. It shows where the quarry has been hiding.
          - $who shies in mid-stride, and you learn a secret weakness.
        tricks: {obstruct: Stir up confusion, setback: Feint the wrong way}
    party:
      - who: A bounty hunter
        why: has a poster that looks a little like everyone in the party.
        catch: The pursuer dislikes the client, and proposes to deliver the party with very loose knots and split the fee.
        escape: The poster is left behind. It gives an address for deliveries, and the party has had dinner there.
        name: Harl Dunmore
        attack: Bolas
        close_calls:
          - $who gets a good look at every face.
          - You give away where you are heading, and who is waiting there.
        arrival:
          - You can hear $who behind you, steady and in no doubt.
          - There is your pursuer, in plain sight, and closing fast.
          - A shadow falls across you. One more lunge will do it.
        tricks: {obstruct: Harry from behind, setback: Cut off the way ahead}
      - who: An old rival
        why: has been practising for this since the party’s last visit.
        catch: The pursuer has a speech ready, and then an awkward request. Nobody else is good enough for the job.
        escape: The pursuer takes up with the party’s worst enemy, regrets it within a week, and writes.
        name: Cressida Vane
        attack: Rapier
        close_calls:
          - $who sees your best trick, and will not fall for it twice.
          - The slowest of you is marked out, and will be first next time.
        arrival:
          - A sound behind you, which you had hoped not to hear again.
          - $who bursts into view, and has saved something for the end.
          - It is too late to look round. You can feel the air move.
        tricks: {obstruct: Press hard and close, setback: Guess the next move}
    clock:
      - who: The party
        why: has learned that a friend’s meeting is an ambush, and the friend is always early.
        catch: The friend is gone, but has bitten someone and left a torn badge. The captors will want to trade.
        escape: The friend is stopped just short. The ambushers are still in place, all facing the other way.
        arrival:
          - You had time in hand. You have just spent the last of it.
          - Somewhere ahead, it is starting without you.
          - There is time for one more breath, and one thing done with it.
        tricks: {obstruct: Everything is in the way, strike: Something comes loose, setback: The short cut is not}
threats:
  avalanche:
    who: The party
    why: has had a short, loud argument under a great deal of snow.
    catch: Whoever is buried breaks through into an old hut. Its last guest left a diary, and the others must dig before dark.
    escape: The way back is gone. The slide has laid bare a bronze door, and someone has just opened it a crack.
    close_calls:
      - The snow takes your trail, and every landmark that you knew.
      - It takes the valley’s winter hay, and the valley heard who shouted.
    arrival:
      - Snowballs the size of sheep go bounding by on both sides.
      - The sun goes out. The white wall is higher than the trees were.
      - Its wind lifts you on to your toes, and the noise stops being noise.
    tricks: {obstruct: Blinding powder, strike: A slab of ice bounds past, setback: The slope slides back}
  fire:
    who: The party
    why: has smelled lamp oil, heard a door bolted and noticed that it is getting warm.
    catch: Whoever falls is dragged clear by a stranger, who saw the fire set and wants protection before talking.
    escape: The party is counted among the dead. Whoever paid for the fire will be at the funeral.
    close_calls:
      - Eyebrows go. You will smell of smoke to anyone hunting a fire-raiser.
      - The proof of who set it curls up and burns before your eyes.
    arrival:
      - Your shadows leap out ahead of you, sharp and black.
      - The way out begins to smoke at the edges.
      - The fire draws one long breath, and pulls you back by the hair.
    tricks: {obstruct: Choking smoke, strike: 'Something falls, blazing', setback: Flames leap ahead}
  flood:
    who: The party
    why: has been wondering where the river went, and here it comes.
    catch: Whoever is swept off is netted by scavengers. They claim salvage, but will take a job done in place of coin.
    escape: The water drops and leaves a piece of sluice gate at the party’s feet. It has been sawn.
    close_calls:
      - The water scours away every track, and the way you came by.
      - Somebody’s whole home goes past. They saw you run, and not warn them.
    arrival:
      - Rats overtake you, swimming, and do not stop to be afraid.
      - The way out is an island now, and getting smaller.
      - The crest leans over you, with a whole tree turning in it.
    tricks: {obstruct: Spray and floating wrack, strike: A log comes end on, setback: The undertow drags back}
  rockfall:
    who: The party
    why: has moved one small stone that turns out to have been important.
    catch: Whoever is cut off finds a draught and some old steps. The others need miners, and the miners need a favour.
    escape: The dust clears on a way that was not there before. Fresh footprints already lead into it.
    close_calls:
      - An old inscription goes to gravel before anyone can read it.
      - The only way back is buried, along with what you had meant to fetch.
    arrival:
      - The ground jumps, and jumps again, and does not settle.
      - A boulder lands beside the way out, and leans.
      - Everything above you lets go at once, with a small, dry click.
    tricks: {obstruct: Choking dust, strike: A stone finds its mark, setback: Rubble fills the way}
  mob:
    who: The party
    why: has been blamed for the price of bread, and somebody has brought pitchforks.
    catch: Whoever is seized will be tried at dawn on a barrel. The others have one night to find who is hoarding the grain.
    escape: A baker hides the party. She saw a man paying people to shout, and knows his livery.
    close_calls:
      - Someone gets a good look at you, and has a loud voice.
      - They learn where you sleep, and a dozen torches peel off that way.
    arrival:
      - The shouting has settled into a chant, and it scans.
      - They spill into sight, and somebody is passing a rope to the front.
      - The front rank is being pushed on to you by all the others.
    tricks: {obstruct: A hail of old vegetables, strike: A well-aimed cobble, setback: 'More of them, in front'}
  watch:
    who: The party
    why: has been found holding the evidence, and whistles are blowing on every side.
    catch: Whoever is taken meets a tired captain, who will lose the charge sheet in return for a job the watch cannot do.
    escape: The gates are watched and the posters are unkind. A fence offers a way out, if the party takes a parcel.
    close_calls:
      - A constable gets a good look, and is known for never forgetting.
      - One of your names is shouted, and the friend who vouched for you.
    arrival:
      - The whistles stop. They no longer need to ask where you are.
      - A line of shields forms up behind you, and takes one step.
      - A gloved hand hangs over your shoulder. “Now then.”
    tricks: {obstruct: Lanterns in your eyes, strike: A thrown truncheon, setback: A cordon ahead}
  beast:
    who: The party
    why: has found out what the bones were doing there, and it has woken up.
    catch: Whoever is caught is carried off and saved for later. Someone else in the lair is alive, and knows when it sleeps.
    escape: The beast leaves a broken chain behind. The tag names an owner, who would pay to keep that quiet.
    close_calls:
      - It gets your scent, and will know it anywhere.
      - It gets a taste, and loses interest in all other food.
    arrival:
      - The crashing stops. It is listening for you.
      - It comes into view a piece at a time, and there are a lot of pieces.
      - The jaws open, and there are teeth on both sides of the way out.
    tricks: {obstruct: A roar that shakes the air, strike: A lash of the tail, setback: Wreckage lands ahead}
  swarm:
    who: The party
    why: has put a foot through something papery, and the humming has started.
    catch: Whoever falls wakes up swollen in a hermit’s care. The cure lasts a week, and the next dose needs jelly from the nest.
    escape: The swarm wheels away all at once, at the sound of a pipe. Somebody is keeping it.
    close_calls:
      - You are stung in the face, and will be easy to describe for a week.
      - One bursts on you. The smell tells every nest for miles who did it.
    arrival:
      - The hum climbs a note. You can feel it in your teeth.
      - Two dark arms of it reach round to meet at the way out.
      - The light goes. It is all wings and legs, an inch from your eyes.
    tricks: {obstruct: The air turns thick, strike: One gets inside a collar, setback: They boil up ahead}
  plain:
    who: The party
    why: has stayed one minute too long, and the trouble is now right behind.
    catch: Whoever is lost turns up alive in a stranger’s keeping. The stranger has a price, and it is not money.
    escape: The party gets its breath back beside another survivor, who says that this was no accident.
    close_calls:
      - It wipes out the only sign of how all this began.
      - Someone sees you run from it, and will say that you were the cause.
    arrival:
      - The noise behind you is now too loud to shout over.
      - You look back once. It is much nearer than it sounded.
      - It is at your heels, and there is room for one more step.
    tricks: {obstruct: Noise and confusion, strike: Flying wreckage, setback: The way ahead gives out}
# A race, anywhere. `catch` is the party's win. `bursts` are read where the rivals gain two steps or more, `stumbles`
# where they gain none, and `finish` before their last move. `plain` must suit any rivals and any prize.
rivals:
  anywhere:
    - who: A crew of relic hunters
      why: has bought the other half of the party’s map. The saint’s bell goes to whoever lays a hand on it first.
      catch: The bell is the party’s, and rings by itself when anyone lies. The rivals offer congratulations, and it rings.
      escape: The rivals have the bell, and cannot make it stop. By midnight they will pay the party to find out why.
      name: The Gilt Foxes
      attack: Pick and crowbar
      bursts: [Their half of the map shows a way that yours does not., 'A grapnel bites, and they swing across in a row.']
      stumbles: [They have had the map upside down., One has found something shiny and will not leave it.]
      finish: Their leader is pulling on a pair of white gloves.
      tricks: {obstruct: Spill a sack of rubble, strike: Throw a weighted net, setback: Move the trail marks}
    - who: A band of bounty hunters
      why: has heard where the runaway treasurer is hiding. The reward is paid once, to whoever knocks first.
      catch: The treasurer is glad that it is the party, and offers twice the reward to be taken to a different judge.
      escape: The rivals collect. The treasurer never reaches the cells, and a ledger arrives addressed to the party.
      name: The Hounds
      attack: Crossbow
      bursts: ['Their dog has the scent, and drags them after it.', 'They flash a warrant, and are shown a short cut.']
      stumbles: [Their dog has found a much better smell., They stop to arrest entirely the wrong person.]
      finish: You hear them shaking out the manacles.
      tricks: {obstruct: Loose the dogs, strike: Whirl a bolas, setback: Serve a false warrant}
    - who: A disinherited cousin’s household
      why: is making for the late countess’s notary with a forged will. The party has the true one, and the first to be sealed stands.
      catch: The true will is sealed. It leaves the house to the cook, and to its bearers a key that fits nothing in it.
      escape: The forgery is sealed, and the servants are turned out. The cook knows where the forger keeps the drafts.
      name: The Vanes
      attack: Sword cane
      bursts: [The footmen pick up the cousin and run., 'Money changes hands, and a way is found for them.']
      stumbles: [They halt to quarrel over who gets the silver., The will blows away. All of them go after it.]
      finish: The cousin is already warming the sealing wax.
      tricks: {obstruct: Abandon the luggage, strike: Trip with a cane, setback: Bribe a bystander}
    - who: A company of famous heroes
      why: has been hired for the same rescue as the party. Whoever reaches the lost heir first gets the fee, and the ballad.
      catch: The heir is safe, and was not lost but hiding. The famous company’s patron is the reason.
      escape: The ballad is out by morning, with the party as the comic part. The heir slips them a note that says “Help.”
      name: The Paragons
      attack: Gleaming sword
      bursts: ['They leap as one, cloaks streaming. It is sickening.', An admirer shows them a quicker way.]
      stumbles: [They hold a pose while their bard finds a rhyme., A magnificent cloak has caught on something.]
      finish: Their bard strikes up the final verse.
      tricks: {obstruct: Dazzle with their shields, strike: Barge past gallantly, setback: Give wrong directions}
    - who: A gang of smugglers
      why: has learned who holds the last flask of fever cure. It goes to the first buyer, and the party’s friend has two days.
      catch: The flask is the party’s. The seller whispers that the fever was brought here on purpose, and in whose barrels.
      escape: The rivals have the flask. Their price is one small crate, carried past the customs house tonight.
      name: The Mudlarks
      attack: Cudgel
      bursts: ['They vanish, and turn up again well ahead.', 'One whistles, and a friend lets down a rope.']
      stumbles: ['They see a uniform, and all lie flat.', 'A purse splits, and they stop to count it twice.']
      finish: Their leader has the money out and is waving it.
      tricks: {obstruct: Stave in a keg of oil, strike: Swing a boathook, setback: Show a false light}
    - who: A college expedition
      why: has seen where the star fell, just as the party did. By old law it belongs to the first to plant a flag beside it.
      catch: The star is the party’s. It is warm, it is hollow, and something inside has begun to knock.
      escape: The college carts the star away. Three nights later its porter comes running to say that it has hatched.
      name: The Fellows
      attack: Surveying pole
      bursts: [Their calculations turn out to be right., 'A contraption unfolds, and flings them forward.']
      stumbles: [They stop to put the route to a vote., The professor has seen a rare beetle.]
      finish: A student is unrolling the college flag.
      tricks: {obstruct: Uncork an experiment, strike: Pay out a measuring chain, setback: Rope off the way}
  plain:
    - name: The Rivals
      who: Another team
      attack: Weapon
      bursts: ['They find a gap, and are through it in a moment.', They put their heads down and sprint.]
      stumbles: ['One goes sprawling, and the rest turn back.', 'They take a wrong turn, and lose time arguing.']
      finish: They have the prize in sight, and are reaching for it.
      tricks: {obstruct: Foul the way, strike: Leave a snare, setback: Lay a false trail}
