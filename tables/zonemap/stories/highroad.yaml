# Stories for a chase on horses or in a wagon. They name no landscape, and no ride unless they have `rides`.
# docs/tables.md explains the keys.
settings: [highroad]
foes:
  - who: A highwayman
    why: has robbed the mail and galloped off with a letter that would clear the party’s friend of murder.
    found: The party sights his grey mare $where.
    levels: [1, 10]
    catch: The letter is saved. He was paid to take that one and leave the money, and he describes the ring on the hand that paid him.
    escape: The letter is offered for sale, to the party and to the real killer. Both are told to come to the same inn, on the same day.
    name: Black Jory Teal
    pawn: bandit
    attack: Horse pistol
    close_calls:
      - A slit mailbag falls, and letters blow everywhere.
      - His mask slips. He is the magistrate’s own groom.
    tricks: {obstruct: Scatter caltrops, setback: Change to a waiting horse, boarders: His footpads leap aboard}
  - who: A ruined lord
    why: has bundled an heiress into his coach and four. A priest is waiting, and once they are wed her lands are his.
    found: The party sights the coach $where.
    levels: [1, 12]
    catch: She steps down with his purse and his papers. They show that her guardian sold her, and she would like company when she goes home.
    escape: They are wed. A maid brings word that he has ordered mourning clothes for next month, and that the kitchen door is never locked.
    name: Lord Edric Maule
    pawn: black-knight-helm
    attack: Coachman’s whip
    close_calls:
      - A glove drops from the coach, with “Hurry” written on it in blood.
      - A trunk bursts. It holds the wedding gowns of two earlier wives.
    tricks: {obstruct: Cut a trunk loose, setback: Put on a fresh team, boarders: His grooms jump aboard}
  - who: A staff officer
    why: has ridden for the enemy on the general’s own charger, with the plan of tomorrow’s battle in her boot.
    found: The party sights her $where.
    catch: 'The plan is recovered. She asks the party to read it: her own regiment is to be left to die, as bait, and has not been told.'
    escape: The general must have a new plan by morning. He asks the party to hold the old position with fifty men, so that the enemy believes in it.
    name: Captain Ilka Rehn
    pawn: spyglass
    attack: Sabre
    close_calls:
      - $who throws away her sash and her medals.
      - A safe conduct falls. The enemy signed it a year ago.
    tricks: {obstruct: Drop a smoking grenade, setback: Give a picket false orders, boarders: Deserters leap aboard}
  - who: A rider in grave clothes
    why: is carrying a black banner from town to town. Wherever it is planted, the plague breaks out.
    found: The party sights the pale horse $where.
    catch: The banner is burned. Under the shroud is a living man, who had to carry it or see it planted at his own door. He knows who sews them.
    escape: The banner is planted, and a town shuts its gates. The sickness will lift if the pole is drawn by someone who walks in freely.
    name: The Pale Rider
    pawn: cloaked-figure-on-horseback
    attack: Rusted scythe
    close_calls:
      - A strip of the banner tears off, and blackens where it falls.
      - $who drops a list of towns. The party’s home is on it.
    tricks: {obstruct: Trail a cloud of flies, setback: Leave a phantom to follow, boarders: Plague dead clamber aboard}
  - who: A vampire
    why: is racing home in a shuttered coach with the crown prince, who has been bitten twice. The third time is for ever.
    found: The party sights the black coach $where.
    levels: [10, 20]
    catch: The prince will live. He can still hear the count’s thoughts, and says that three of the royal council can too.
    escape: The prince comes home by himself, pale and charming. He is to be crowned in a month, and wants the ceremony held after dark.
    name: Count Varescu
    pawn: vampire-dracula
    attack: Draining gaze
    close_calls:
      - A box of grave earth falls and bursts. He has few to spare.
      - A letter flutters out. The prince asked to be taken.
    tricks: {obstruct: Loose a cloud of bats, setback: Turn the coach to mist, boarders: His brides drop aboard}
  - who: The lord of the Wild Hunt
    why: has ridden off with the spring across his saddle, in the shape of a girl. Without her nothing will be sown.
    found: The party sights his great stag $where.
    levels: [12, 20]
    catch: The girl is freed, and the year turns. He says that he was taking her to safety, and that the party may now guard her from what is coming.
    escape: No seed sprouts in the kingdom. He will stake her on a hunt at the next new moon, if the party will be the game.
    name: Herne Blackantler
    pawn: deer-head
    attack: Spear of thorn
    close_calls:
      - A garland falls, and takes root where it lands.
      - $who drops his horn, and something far larger answers it.
    tricks: {obstruct: Raise a wall of thorns, setback: Bend the road in a ring, boarders: His hounds leap aboard}
  - who: An archfiend’s herald
    why: is riding a nightmare to the king with a contract. If it is put into his hand, every soul in the realm is forfeit.
    found: The party sights the herald $where.
    levels: [14, 20]
    catch: The contract burns unserved. The herald remarks that the king’s grandfather signed it, and that what he bought must now be given back.
    escape: The contract is served, and falls due in forty days. There is a court of appeal, and a damned advocate who has never lost there.
    name: Baalzeth the Writ
    pawn: daemon-skull
    attack: Burning lance
    close_calls:
      - A seal drops from the scroll and burns a pit where it falls.
      - A schedule tears loose. The party’s names are listed separately.
    tricks: {obstruct: Leave a trail of hellfire, setback: Ride through Hell a while, boarders: Devils drop aboard}
  - who: A risen queen
    why: has driven out of her tomb in a chariot of gold. If she reaches her old throne, every dead soldier in the land will rise.
    found: The party sights her chariot $where.
    levels: [10, 20]
    catch: The dead lie still. She says that she woke because her ancient enemy has, and asks what army the party means to use instead.
    escape: The old battlefields open. Her army stands in ranks and waits, and she sends for the party to explain who rules here now.
    name: Sethra Kaal
    pawn: chariot
    attack: Sunfire javelin
    close_calls:
      - A jar falls from the chariot, with something beating in it.
      - $who drops a map of her realm. It takes in six of today’s.
    tricks: {obstruct: Call down locusts, setback: Raise a mirage, boarders: Mummied guards leap aboard}
  - who: A stack of three goblins
    why: have made off on the mayor’s prize racing pig, an hour before the race. The party has bet everything on it.
    found: The party sights the pig $where.
    levels: [1, 8]
    tone: light
    catch: The pig has never gone so fast. Its trainer wants the goblins to ride it in the race, and the party to get them past the stewards.
    escape: The pig turns up in the next county’s race under a false name and a coat of paint. The odds are forty to one.
    name: Tall Mister Okk
    pawn: goblin-head
    attack: Mallet
    close_calls:
      - The bottom goblin loses a boot, and says whose fault it is.
      - A note falls out. The mayor has bet against his own pig.
    tricks: {obstruct: Upend a bag of acorns, setback: All point different ways, boarders: Cousins drop aboard}
  - who: A false carter
    why: has switched loads with the party, and driven off with the winter’s medicine for a whole town. Their own crates hold sand.
    found: The party sights his dray $where.
    levels: [1, 12]
    rides: [wagon]
    catch: The medicine is loaded again. Under it in his dray lie the goods of three other carriers, none of whom has been seen since.
    escape: The medicine is offered to the town at ten times the price, by a most respectable merchant. His warehouse has one watchman.
    name: Ferrin Sool
    pawn: old-wagon
    attack: Crossbow
    close_calls:
      - A pot of paint falls off, and stencils for a dozen firms.
      - $who drops the party’s route, in their employer’s handwriting.
    tricks: {obstruct: Kick off a barrel, setback: Swap teams with a crony, boarders: His loaders jump aboard}
  - who: A renegade knight
    why: has torn the saint’s skull from the coffin in the party’s wagon and spurred away. The rest of the saint has begun to knock.
    found: The party whips up after her $where.
    rides: [wagon]
    catch: The saint is whole, and quiet. The knight only wanted to ask the skull one question, and she tells the party what it answered.
    escape: The knocking goes on. The party finds that it is loudest when the wagon points toward the skull, wherever that is taken.
    name: Dame Orsolya
    pawn: mounted-knight
    attack: Lance
    close_calls:
      - $who casts off her shield. It bears the saint’s own badge.
      - The skull cries out the name of the bishop who hired the party.
    tricks: {obstruct: Drop a spiked chain, setback: Send her squire as a decoy, boarders: Her squires vault aboard}
  - who: An assassin
    why: has put a dart in the judge who rides in the party’s wagon, and galloped off. The antidote is round her neck.
    found: The party whips up after her $where.
    rides: [wagon]
    catch: The judge lives. He knows the poison, having hanged a man for it, and now thinks that he hanged the wrong one.
    escape: The judge has three days, and spends them dictating. The assassin sends word that she will trade the antidote for the pages.
    name: Nyx Halloran
    pawn: hooded-assassin
    attack: Poisoned darts
    close_calls:
      - A case of darts falls. There are three empty places in it.
      - $who drops her orders, on the paper of the judge’s own court.
    tricks: {obstruct: Strew poisoned tacks, setback: Switch to a second horse, boarders: Her pupils drop aboard}
  - who: A rival cheesemonger
    why: has driven off with the party’s passenger, the only judge who likes their cargo. It will not keep.
    found: The party sights her pony cart $where.
    levels: [1, 8]
    tone: light
    rides: [wagon]
    catch: The judge awards first prize, from upwind. He confides that the royal taster has died, and that it was not the cheese.
    escape: She takes the medal. But an army engineer has smelled the party’s load, and wants all of it for a siege.
    name: Madam Fennimore
    pawn: cheese-wedge
    attack: Cheese wire
    close_calls:
      - A wheel of her own cheese falls off. It is painted wood.
      - The judge waves. He appears to be having lunch.
    tricks: {obstruct: Bowl a cheese, setback: Turn a signpost round, boarders: Dairymaids leap aboard}
  - who: A horse thief
    why: has galloped off on the khan’s white mare, which the party was leading to him as the price of peace.
    found: The party spurs after him $where.
    levels: [1, 12]
    rides: [horses]
    catch: The mare is delivered. The thief bred her, was never paid, and mentions that she is in foal to something that was not a horse.
    escape: The khan gives the party until the new moon. The mare is entered in a race next week, dyed black, and the winner may be claimed.
    name: Tam Sorrel
    pawn: horse-head
    attack: Lariat
    close_calls:
      - $who drops a pot of black dye and a set of false papers.
      - A purse falls, full of the coin of the khan’s own brother.
    tricks: {obstruct: Whistle the horses wild, setback: Loose a second white horse}
  - who: A royal courier
    why: is riding with an order to burn a town. The king has repented, and has given the party his best horses to overtake it.
    found: The party sights the courier $where.
    rides: [horses]
    catch: The order is torn up. The courier says that it was the second of two, and that the chancellor sent the first by another road.
    escape: The order is delivered. The colonel hates it, and will take until tomorrow to find his torches, if the party can fetch the king’s seal.
    name: Courier Nine
    pawn: scroll-unfurled
    attack: Short bow
    close_calls:
      - $who throws away cloak and saddlebags to ride lighter.
      - 'A note falls: “Stop for nobody, least of all the king’s friends.”'
    tricks: {obstruct: Cry bandits on the party, setback: Take a fresh post horse}
  - who: The king of the centaurs
    why: has taken up the war arrow. If no rider catches him before he brings it home, a hundred tribes will march.
    found: The party spurs after him $where.
    levels: [10, 20]
    rides: [horses]
    catch: He breaks the arrow, as the law demands. He is glad of it, and tells the party who has been sending gifts to the chiefs who want war.
    escape: The tribes gather. But the party rode well enough to be given one voice at the war council, and it meets in nine days.
    name: Khorvath
    pawn: centaur
    attack: Greatbow
    close_calls:
      - $who sheds his golden barding, and runs the faster.
      - A token falls from his neck. It is the hair of a murdered son.
    tricks: {obstruct: Stamp the ground open, setback: Outrun his own shadow}
  - who: A shepherd’s widow
    why: has snatched the miller’s baby and galloped off with it, swearing that it is her own.
    found: The party sights her pony $where.
    levels: [1, 10]
    catch: The baby is unhurt, and has her birthmark. She was told that it died, by a midwife who has told six other women the same.
    escape: She vanishes among her kin. The miller’s wife begs the party to let it be, and then admits what she paid for the child, and to whom.
    name: Annot Greave
    pawn: shepherds-crook
    attack: Sling
    close_calls:
      - A bundle falls, full of baby clothes that were never worn.
      - $who drops a burial paper. The date was written in beforehand.
    tricks: {obstruct: Whistle her dogs in, setback: Hand a decoy to a cousin, boarders: Her brothers leap aboard}
  - who: A sorcerer on a brass horse
    why: has prised one of the seven seals from the iron chest in the party’s wagon. The titan inside is stirring.
    found: The party whips up after him $where.
    levels: [10, 20]
    rides: [wagon]
    catch: "The seal is set back, and the chest is still. The sorcerer asks only one thing: who told the party that it was a titan?"
    escape: Six seals will hold for a month. The voice in the chest offers to tell the party where the sorcerer lives, in return for one more.
    name: Aurex the Asker
    pawn: warlock-hood
    attack: Bolt of molten brass
    close_calls:
      - A page tears loose, written all over with the chest’s history.
      - $who calls back the names of those who are after the other six.
    tricks: {obstruct: Speak a word of stumbling, setback: Ride an hour ahead, boarders: Brass lions spring aboard}
  - who: A seed merchant
    why: has sold a whole valley boiled grain, and driven off with the good seed. Nothing that has been sown will come up.
    found: The party sights his cart $where.
    levels: [1, 7]
    catch: The seed goes home in time. He was paid to ruin the valley, by a neighbour who is already offering to buy the farms.
    escape: The farmers must borrow seed from the abbey, against their land. The sacks that it sends them bear the merchant’s mark.
    name: Osk Bellweather
    pawn: grain
    attack: Carter’s whip
    close_calls:
      - A false weight bounces off the cart.
      - $who drops a round of calls. Three more valleys are on it.
    tricks: {obstruct: Cut a barrel loose, setback: Hire a fresh mule, boarders: His porters jump aboard}
  - who: A gaoler
    why: has driven off in the prison van with the one witness who can clear the party. He has been paid to see that she never arrives.
    found: The party sights the van $where.
    levels: [1, 10]
    catch: She is freed, and confesses that it was her sister who saw it all. She took her place to shield her, and the sister is now alone.
    escape: The van is found empty. He could not bring himself to kill her, and has sold her to a salt mine under another name.
    name: Turnkey Brask
    pawn: manacles
    attack: Weighted chain
    close_calls:
      - A strip of her dress is pushed out through the bars.
      - $who drops his fee. The purse has the prosecutor’s crest.
    tricks: {obstruct: Throw out a heap of irons, setback: Send a second van astray, boarders: Warders jump aboard}
  - who: A beacon keeper
    why: has put out her fire and ridden off with the signal book. Raiders are coming, and no other beacon can be lit without it.
    found: The party sights her $where.
    levels: [1, 14]
    catch: The warning goes out. The raiders hold her daughter, she says, and will know by the first flame that she has failed.
    escape: Three villages burn unwarned. The raiders now have the signals, and the party must carry new ones to every beacon by hand.
    name: Maren Ostby
    pawn: fire-bowl
    attack: Pitch torch
    close_calls:
      - $who throws away her keeper’s badge.
      - A lock of a child’s hair falls, tied with a raider’s knot.
    tricks: {obstruct: Spill burning pitch, setback: Flash a false signal, boarders: Raider scouts leap aboard}
  - who: A field surgeon
    why: has galloped off with the heart of the dead king. His sons have sworn to keep the peace only until it is buried.
    found: The party sights the surgeon $where.
    levels: [4, 15]
    catch: The heart is recovered, and she shows the party the needle in it. To bury it is to bury the proof against one of the sons.
    escape: Both princes call out their levies. The surgeon writes that she can prove murder, if the party will get her before them both at once.
    name: Doctor Ysanne Pell
    pawn: scalpel
    attack: Lancets
    close_calls:
      - A case of instruments falls, with the royal arms on it.
      - $who drops a warrant for her death, dated before the king’s.
    tricks: {obstruct: Smash a jar of ether, setback: Change mounts at a gallop, boarders: Her orderlies leap aboard}
  - who: A slave catcher
    why: has taken a freed man from his own wedding, and is driving for the border, where his papers will mean nothing.
    found: The party sights the caged cart $where.
    levels: [1, 12]
    catch: The groom goes home to his bride. The catcher’s book lists forty more freed people, copied from a register that only the judge may open.
    escape: He is sold back to his old master. His bride knows that house room by room, having escaped from it herself.
    name: Lucius Garrow
    pawn: cage
    attack: Barbed net
    close_calls:
      - A wedding garland is thrown from the cage.
      - $who drops a letter. The best man gave the hour and the place.
    tricks: {obstruct: Strew spiked fetters, setback: Put on a waiting team, boarders: His trackers leap aboard}
  - who: A hag
    why: is driving off in a cart drawn by six black goats, with the voices of a whole town in a sack. Its children are forgetting how to speak.
    found: The party sights her cart $where.
    levels: [6, 16]
    catch: The voices fly home. One is left in the sack, a man’s, and it says that he is the true duke and has been dumb for twenty years.
    escape: The town falls silent. Soon its voices are heard at court, swearing to things that never happened, and people are hanging for it.
    name: Gammer Hush
    pawn: witch-face
    attack: Withering curse
    close_calls:
      - A knot of hair falls, and whispers where it lies.
      - $who drops a bill of sale, with the mayor’s mark on it.
    tricks: {obstruct: Loose a stolen scream, setback: Call from the wrong way, boarders: Her changelings swarm up}
  - who: A fire giant
    why: is driving a chariot of iron to his king, with the last link of a chain that will drag down the sun.
    found: The party sights the iron chariot $where.
    levels: [14, 20]
    catch: The link is broken. The giant says that the sun is already falling, and that the chain was forged to hold it up.
    escape: The chain is closed, and each day is a minute shorter than the last. It is anchored in one place, and dwarves cut the socket.
    name: Surtvald
    pawn: giant
    attack: White-hot hammer
    close_calls:
      - A pair of tongs as long as a mast falls, still glowing.
      - $who lets slip a drawing. A god has signed it.
    tricks: {obstruct: Pour out molten slag, setback: Hammer the miles shorter, boarders: Forge spirits leap aboard}
  - who: The empress’s oracle
    why: has seen how the empire can be destroyed, and is riding to tell its enemies. She knows every move before it is made.
    found: The party sights the oracle $where.
    levels: [12, 20]
    catch: She foresaw this too. It was the only way to be alone with the party, she says, for in every future the empress has them killed.
    escape: Four frontier forts fall in a week. But the oracle is blind to one person, a twin whom she has never met, and her old nurse knows where.
    name: Sibyl Amaranth
    pawn: third-eye
    attack: A glimpse of death
    close_calls:
      - A note falls, with the words that you have just spoken.
      - $who drops her blindfold. She has been weeping blood.
    tricks: {obstruct: Foretell a stumble, setback: Take the one lucky turn, boarders: Zealots waiting in ambush}
  - who: A travelling dentist
    why: has driven off with the wrong tooth. It is the bishop’s, it is gold, and the cathedral’s treasury key is cast into it.
    found: The party sights his painted van $where.
    levels: [1, 8]
    tone: light
    catch: The bishop gets his tooth back. The dentist mentions that it had been out before, and lately, and that there was wax on it.
    escape: The tooth is fitted to a prizefighter. He will part with it to anyone who can knock it out, on Saturday, before a paying crowd.
    name: Painless Pomfret
    pawn: tooth
    attack: Pliers
    close_calls:
      - His diploma blows away. It is for shoeing horses.
      - $who drops his appointment book. The king is down for Tuesday.
    tricks: {obstruct: Spill a sack of dentures, setback: Let off the laughing gas, boarders: His brass band boards}
  - who: A retired warhorse’s groom
    why: has ridden off on the old charger sooner than see it sold. It has heard a bugle, and is making for the war.
    found: The party sights the pair of them $where.
    levels: [1, 10]
    tone: light
    catch: The horse is pensioned. It turns out to hold the rank of colonel, never revoked, and a regiment is obliged to follow it.
    escape: They reach the front, and win a battle by failing to stop. The enemy wants to surrender, but only to the horse, and needs an escort.
    name: Old Wat Dimmock
    pawn: horse-head
    attack: Curry comb
    close_calls:
      - A nosebag falls off, with three medals pinned to it.
      - $who shouts that he has been trying to stop for six miles.
    tricks: {obstruct: Spill the oats, setback: Sound the charge again, boarders: Old comrades clamber up}
  - who: A royal mapmaker
    why: has galloped off with the only true map. For thirty years he has left out one county, and lived there free of tax.
    found: The party sights the mapmaker $where.
    levels: [4, 15]
    tone: light
    catch: The county is put back. Its people, who have missed two wars and a plague, would like to hire the party to lose it again.
    escape: The county stays lost. By way of revenge he issues a new edition, in which the party’s home is a lake, and it has started to feel damp.
    name: Erasmus Quill
    pawn: treasure-map
    attack: Dividers
    close_calls:
      - A sheaf of spare sea monsters blows away.
      - $who drops an eraser, with part of a barony still on it.
    tricks: {obstruct: Unroll a mile of coastline, setback: Use a road he left out, boarders: Surveyors vault aboard}
  - who: The god of roads
    why: has resigned, and is driving off with all the distances. Until he is talked round, nowhere is any particular way from anywhere.
    found: The party sights his gig $where.
    levels: [12, 20]
    tone: light
    catch: He goes back to work, for one shrine and a word of thanks. He replaces the distances from memory, and two old enemies are now neighbours.
    escape: The capital is four steps from the sea on some days and a year on others. His sister, who does short cuts, will stand in, at a price.
    name: Old Father Furlong
    pawn: direction-signs
    attack: Thrown milestone
    close_calls:
      - A league falls off the back, and everyone has to cross it.
      - $who drops his letter of notice. It mentions the party’s litter.
    tricks: {obstruct: Make it uphill both ways, setback: Put in an extra mile, boarders: Milestones hop aboard}
party:
  - who: A chief of wolf riders
    why: has caught the party counting her war band. The town that she means to sack is ten miles on, with its gates open.
    found: The party flees the wolves $where.
    levels: [1, 10]
    catch: She keeps the party to carry her terms. On the way to her tent they see who is selling her the town, and he sees them.
    escape: The gates are shut in time. Now there is a siege, food for a week, and an old drain by which a few people might get out to fetch help.
    name: Ugra Splitlip
    pawn: wolf-head
    attack: Barbed spear
    close_calls:
      - A wolf tears away the party’s bag of food.
      - $who snatches a cloak, and gives the whole pack the scent.
    arrival:
      - Howling breaks out behind, and to both sides.
      - The horses can smell the wolves, and are screaming.
      - $who stands in the stirrups with her spear drawn back.
    tricks: {obstruct: Set the pack howling, setback: Send outriders ahead, boarders: Goblins spring aboard}
  - who: A headless horseman
    why: has called out the name of one of the party. Whoever he overtakes dies within the year.
    found: The party flees the horseman $where.
    catch: He lays a cold hand on one shoulder, and is gone. There is a year to find his head, and he has left a muddy map.
    escape: He must now take whoever gave him the name. That night an old friend comes hammering at the party’s door, begging to be hidden.
    name: The Headless Groom
    pawn: cloaked-figure-on-horseback
    attack: Whip of bone
    close_calls:
      - Every buckle and lock that the party owns springs open.
      - $who calls a second name.
    arrival:
      - Hooves are following, out of time with any living horse.
      - The horses’ sweat is turning to frost.
      - $who draws level, and stretches out a hand.
    tricks: {obstruct: Madden the horses, setback: Make the road repeat, boarders: Grave hounds leap aboard}
  - who: A colonel of lancers
    why: knows that the party saw what his regiment did to a village that had surrendered. He has brought his fastest troop.
    found: The party flees the lancers $where.
    catch: The party is to be shot as spies in the morning. The cornet who guards them was at the village too, and has not slept since.
    escape: The party’s story reaches the queen. She believes it, but the colonel holds her frontier, and must be taken from among his own men.
    name: Colonel Strake
    pawn: cavalry
    attack: Lance
    close_calls:
      - A lance rips away the party’s travel papers.
      - $who shouts the name of the family that sheltered you.
    arrival:
      - A bugle sounds behind you.
      - A line of pennons dips, all together.
      - The lance points are a horse’s length away.
    tricks: {obstruct: Order a volley, setback: Send a troop round ahead, boarders: Troopers vault aboard}
  - who: A dragon
    why: is coming along the road with its wings spread. The party has learned which of its scales is loose, and it knows that they have.
    found: The party flees the dragon $where.
    levels: [10, 20]
    catch: It spares them on terms. They are to find a smith who can mend the scale, and one of them stays as a pledge.
    escape: The secret reaches the king’s archers. The dragon has gone to ground under a city, where nobody will dare to fight it.
    name: Cindermaw
    pawn: dragon-head
    attack: Fiery breath
    close_calls:
      - A gust of flame takes the party’s baggage.
      - $who names the town that it will burn for this.
    arrival:
      - A shadow slides up the road and over you.
      - The wind of its wings is dragging at the horses.
      - $who draws a long breath, just overhead.
    tricks: {obstruct: Set the road on fire, setback: Drop a boulder ahead, boarders: Drakes drop aboard}
  - who: A god’s brass bull
    why: has been loosed on the party, who stopped a sacrifice. It is as big as a barn and has never turned aside.
    found: The party flees the bull $where.
    levels: [10, 20]
    catch: It bears the party off to its god, who never asked for sacrifices. He charges them to learn what has been receiving them.
    escape: The bull runs on, through whatever lies in its line. In twelve days that will be a city, unless the god is persuaded.
    name: The Brazen Bull
    pawn: charging-bull
    attack: Horns of brass
    close_calls:
      - A snort of flame burns away the party’s baggage.
      - $who bellows, and every temple for miles learns the party’s names.
    arrival:
      - A sound like a great bell is galloping behind you.
      - The heat of it is singeing the horses’ tails.
      - The horns go down, one to either side of you.
    tricks: {obstruct: Split the road with a hoof, setback: Toss a boulder ahead, boarders: Priests leap from its back}
  - who: An innkeeper
    why: has harnessed her trotting mule and come after the party with the bill. It runs to nine pages, and includes the roof.
    found: The party leaves in haste $where.
    levels: [1, 8]
    tone: light
    catch: The party may work it off. She has a guest in number four who has not come down since spring, and whose plates come back bitten.
    escape: She sends the bill to every inn in the kingdom. The only house that will now take the party is one where nobody stays twice.
    name: Mrs Huckaby
    pawn: beer-stein
    attack: Ladle
    close_calls:
      - $who sees the towels, and adds them on.
      - She shouts that she knows somebody’s mother.
    arrival:
      - A voice behind you has got as far as page six.
      - The mule is gaining, and does not even look warm.
      - $who leans out with the bill on a toasting fork.
    tricks: {obstruct: Hurl yesterday’s dumplings, setback: Use the brewer’s short cut, boarders: Potboys scramble aboard}
  - who: A baron
    why: has called out his riders after the party’s wagon. Under the sacks lies his wife, with the bruises and the deeds to her own land.
    found: The party whips up the team $where.
    levels: [1, 12]
    rides: [wagon]
    catch: He takes her home, and leaves the party in a ditch. She has hidden the deeds in the wagon, with a note of when he next goes hunting.
    escape: She reaches her brothers, and the law. The baron’s first wife was said to have drowned, and she would like the party to drag the moat.
    name: Baron Ulmer
    pawn: mounted-knight
    attack: Boar spear
    close_calls:
      - A spear rips the wagon’s cover from end to end.
      - $who reads the carrier’s name on the tailboard, and knows the family.
    arrival:
      - A hunting horn sounds behind you.
      - Boarhounds are running at the wheels.
      - $who leans from the saddle to seize the bridle.
    tricks: {obstruct: Slip the boarhounds, setback: Send riders to cut in, boarders: Huntsmen jump aboard}
  - who: A brigand captain
    why: has brought forty riders after the party’s wagon. It carries a year’s pay for an army that is one day from mutiny.
    found: The party whips up the team $where.
    rides: [wagon]
    catch: He breaks open the chests, and finds lead. Someone robbed them before the party set out, and he is angry enough to help learn who.
    escape: The army is paid. The paymaster turns pale at the sight of the party, and is found that night packing.
    name: One-Eyed Brannoch
    pawn: bandit
    attack: Fire arrows
    close_calls:
      - An axe takes off the tailboard.
      - $who calls out the party’s password, which only three people knew.
    arrival:
      - Forty riders are whooping in your tracks.
      - Arrows are thudding into the pay chests.
      - $who is level with the team, and has a knife for the traces.
    tricks: {obstruct: Shoot at the wheels, setback: Send riders round ahead, boarders: Brigands leap aboard}
  - who: An owlbear
    why: is charging after the party’s wagon. The crate that they were hired to carry, marked “Glass”, has begun to cry like a cub.
    found: The party whips up the team $where.
    levels: [1, 12]
    rides: [wagon]
    catch: She tears open the crate and leaves with her cub. Its collar has the number nineteen on it, and the address of a fighting pit.
    escape: The cub is delivered, to a man with scarred hands and many cages. His house is not strongly built, and she is still following the scent.
    name: The Grey Matron
    pawn: owl
    attack: Beak and claws
    close_calls:
      - A claw takes off the tailboard.
      - The cub answers her call, and she doubles her pace.
    arrival:
      - A hooting roar comes from close behind.
      - $who is gaining, in bounds as long as the wagon.
      - A beak closes on the back of the wagon, and wood splinters.
    tricks: {obstruct: Shriek to panic the team, setback: Cut the corner, boarders: Her yearlings climb aboard}
  - who: An angel in a chariot of fire
    why: has come for the child in the party’s wagon, who is fated to end the world. She is six, and has done nothing.
    found: The party whips up the team $where.
    levels: [12, 20]
    rides: [wagon]
    catch: The angel cannot do it with her looking. It grants the party ten years to change her fate, and leaves its sword with them in case they fail.
    escape: The child reaches sanctuary. She asks why the bright man was crying, and mentions that a dark one visits her too.
    name: Seraph Ondriel
    pawn: angel-wings
    attack: Sword of judgement
    close_calls:
      - The wagon’s cover burns away in white fire.
      - $who shows each of the party what she will do.
    arrival:
      - A second sun is rising on the road behind.
      - The wagon’s iron tyres have begun to glow.
      - $who draws level, with the sword raised and its face turned away.
    tricks: {obstruct: Blind the team with glory, setback: Roll the road back, boarders: Lesser angels alight}
  - who: A duchess
    why: is pursuing the party’s wagon in her barouche. Their passenger is her cook, who has given notice, and she has forty to dinner.
    found: The party whips up the team $where.
    levels: [1, 12]
    tone: light
    rides: [wagon]
    catch: The cook goes back at double wages, and the party must wait at table. Of the forty guests, the cook says, one is not to have the soup.
    escape: The cook opens an inn, where the party eats free. He left because of what he was asked to put in the soup, and the dinner is on Friday.
    name: Duchess Ottoline
    pawn: carnival-mask
    attack: Parasol
    close_calls:
      - The cook’s second best saucepan bounces away.
      - $who announces that the party will never be asked anywhere again.
    arrival:
      - A voice behind you is offering alternate Sundays off.
      - The barouche is gaining, on two wheels.
      - $who reaches out with the crook of her parasol.
    tricks: {obstruct: Order people into the way, setback: Drive across private land, boarders: Footmen step aboard}
  - who: A captain of horse archers
    why: has given the party their own mounts and a count of a thousand. If they outride him, all his prisoners go free.
    found: The party rides for it $where.
    rides: [horses]
    catch: The prisoners stay in chains, but he liked the ride. He offers a second wager, and this time the party may choose the game.
    escape: He keeps his word, and three hundred walk free. His khan calls it treason, and he comes to the party with nothing but his horse.
    name: Noyan Temur
    pawn: bow-arrow
    attack: Horn bow
    close_calls:
      - An arrow cuts a stirrup leather, exactly as he meant it to.
      - $who calls out the fault in each rider’s seat, for his men to use.
    arrival:
      - A whistling arrow passes high overhead.
      - The archers fan out behind you, riding with their knees.
      - $who draws level, reaching for a bridle.
    tricks: {obstruct: Drop arrows just ahead, setback: Change ponies at a gallop}
  - who: A griffon
    why: with a taste for horseflesh has picked out the party’s mounts. They are borrowed, from a lord who hangs horse thieves.
    found: The party spurs away $where.
    levels: [1, 12]
    rides: [horses]
    catch: It carries off the best horse, alive, for its chicks. The eyrie can be climbed, and the lord does not count his stable until Sunday.
    escape: The horses are saved. The griffon wore a torn royal saddle, and somebody at court will want to know where its rider is.
    name: Old Scythewing
    pawn: griffin-symbol
    attack: Talons
    close_calls:
      - A talon rips away a saddlebag.
      - $who screams, and its mate answers from far ahead.
    arrival:
      - A winged shadow crosses the road, and crosses back.
      - The horses are running blind with terror.
      - $who folds its wings and drops.
    tricks: {obstruct: Scream to scatter horses, setback: Swoop to turn the leaders}
  - who: The mother of all horses
    why: is galloping after the party, who have saddled her own colts to bring a warning across the kingdom in a day.
    found: The party spurs away $where.
    levels: [10, 20]
    rides: [horses]
    catch: She takes back her colts, and hears the warning. She will carry it herself, if the party will free every horse in the emperor’s mines.
    escape: The warning arrives in time, and the colts go home. No horse in the world will now bear the party until they have gone to ask her pardon.
    name: The Storm Mare
    pawn: horse-head
    attack: Hooves of thunder
    close_calls:
      - Every bit and buckle turns to grass.
      - $who calls, and the colts falter and look back.
    arrival:
      - Thunder is rolling along the ground behind you.
      - A mane like a storm cloud fills the sky.
      - Her breath is on your neck, and her teeth are bared.
    tricks: {obstruct: 'Stamp, and the road heaves', setback: Call wild herds across}
  - who: A tithe reeve
    why: has seen the party open the lord’s barn to a starving village. He has a rope for each of them, and twenty riders.
    found: The party flees the riders $where.
    levels: [1, 7]
    catch: The party is to hang on market day. The whole village comes forward to confess to the same crime, and the lord wants to know who planned that.
    escape: The village eats. The reeve dares not report the loss, since the barn held twice what his books show, and he sends to ask the party’s price.
    name: Reeve Aldous Crake
    pawn: lasso
    attack: Cudgel
    close_calls:
      - A thrown hook drags away the party’s blankets.
      - $who shouts the name of the girl who lent you the key.
    arrival:
      - Harness is jingling close behind you.
      - $who is shaking out a noose as he rides.
      - The rope hisses past your shoulder, and he gathers it again.
    tricks: {obstruct: Order a shower of stones, setback: Send riders to cut in, boarders: Bailiffs jump aboard}
  - who: A drover queen
    why: has found her stolen cattle in the party’s keeping. They bought the herd honestly, but her people do not hold trials.
    found: The party flees the drovers $where.
    levels: [1, 10]
    catch: She reads the bill of sale, and knows the hand. It is her son’s, and the party may live if they bring him home without a word to anyone.
    escape: No drover will give the party water. The man who sold them the herd is at the next fair, with another.
    name: Morag Strathie
    pawn: bull-horns
    attack: Stock whip
    close_calls:
      - A whip takes the purse from a belt.
      - $who calls your descriptions to her riders, to be passed on.
    arrival:
      - Whips are cracking behind you.
      - Lean grey dogs are running on both sides.
      - $who swings her lash back for the nearest neck.
    tricks: {obstruct: Set the dogs on, setback: Have cattle driven across, boarders: Drovers leap aboard}
  - who: A resurrection man
    why: has lashed his hearse after the party. The body that they took from him has woken, and can name everyone who buried her.
    found: The party flees the hearse $where.
    levels: [1, 12]
    catch: He takes her back, and locks the party in his cellar. There are five more sleepers on its shelves, and one is beginning to stir.
    escape: She is safe, and means to stay dead for a while. Her husband marries again on Sunday, and she would like the party to escort her to it.
    name: Jabez Mould
    pawn: coffin
    attack: Sharpened spade
    close_calls:
      - A hook tears away the party’s lantern.
      - $who gets a clear look at each face, and measures you by eye.
    arrival:
      - Black plumes are nodding behind you.
      - The hearse is gaining, with its doors banging.
      - $who stands on the box and swings the spade back.
    tricks: {obstruct: Hurl a pot of quicklime, setback: Wave his mutes on ahead, boarders: Gravediggers jump aboard}
  - who: A warden of the cordon
    why: has seen the party leave a plague town. They are well, and carry the cure, but her orders are to burn whatever comes out.
    found: The party flees the wardens $where.
    catch: She holds the party behind a ditch for forty days. On the third she falls sick herself, and asks whether the cure is real.
    escape: The cure reaches the college, and works. The town is to be burned in five days all the same, unless someone carries the proof back in.
    name: Warden Thessaly
    pawn: plague-doctor-profile
    attack: Fire lance
    close_calls:
      - A pot of fire takes the party’s spare clothes.
      - $who shouts that whoever shelters you will lose their house.
    arrival:
      - A smell of pitch is gaining on you.
      - Masked riders are lighting torches from one another.
      - $who levels the lance, and its tip bursts into flame.
    tricks: {obstruct: Lob pots of burning pitch, setback: Signal the next picket, boarders: Masked men leap aboard}
  - who: A dead postilion
    why: is driving the coach that went over a cliff ten years ago. It has seats to fill, and the party has stopped to let it by.
    found: The party flees the coach $where.
    levels: [4, 15]
    catch: The party is set down alive, for a promise. The dead passengers want the man who sawed the axle, and he now owns the line.
    escape: It takes up a family of five instead. The coach keeps its old timetable, and whoever holds its reins at the last stage can let them off.
    name: The Last Postilion
    pawn: haunting
    attack: Whip of cold
    close_calls:
      - The party’s coins all turn as cold as ice, and fall away.
      - $who reads your names from the waybill.
    arrival:
      - A cracked horn sounds behind you.
      - Four dead horses are gaining, and their hooves make no sound.
      - The coach draws level, and its door swings open.
    tricks: {obstruct: Sound the dead horn, setback: Bring the last mile round, boarders: Dead passengers climb over}
  - who: A gnoll matriarch
    why: has set her war chariots after the party, who have put out the fire that her clan has carried for three hundred years.
    found: The party flees the chariots $where.
    levels: [5, 14]
    catch: She will eat one of the party each new moon until it is lit again. It was first taken from a dragon, and the dragon is still alive.
    escape: Without its fire the clan breaks into six, and each raids alone. Her daughter offers to gather them and lead them away, for one live coal.
    name: Yeenra Ashjaw
    pawn: hyena-head
    attack: Scythed wheels
    close_calls:
      - A javelin carries off the party’s waterskins.
      - $who takes the scent, and howls it to the whole clan.
    arrival:
      - A yelping chorus rises behind you.
      - The chariots spread out, with their wheel blades flashing.
      - $who swings in, and the blades are a hand from the horses’ legs.
    tricks: {obstruct: Hurl a rain of javelins, setback: Send hyenas round ahead, boarders: Gnolls spring aboard}
  - who: A dead khan
    why: has ridden out of his mound with ten thousand horsemen. The party has seen where he lies, and nobody who saw that has ever lived.
    found: The party flees the dead host $where.
    levels: [11, 20]
    catch: He spares them to be his scouts. His own heirs have sold the map to his grave, and he wants to be led to each of them in turn.
    escape: The host goes back under the earth. By the next moon the mound has moved, and it now stands where a living town stood.
    name: Khan Ulugtai
    pawn: barbute
    attack: Bow of black horn
    close_calls:
      - An arrow turns the party’s maps to dust.
      - $who lifts his standard, and your own dead rise to ride with him.
    arrival:
      - The ground drums from one horizon to the other.
      - Both wings of the host are curving in ahead of you.
      - $who draws to the ear, and ten thousand draw with him.
    tricks: {obstruct: Darken the sky with arrows, setback: Raise a wing of riders, boarders: Dead lancers leap aboard}
  - who: The rider called Famine
    why: has turned her black horse after the party, who carry the one seed that will grow where she has passed.
    found: The party flees the black horse $where.
    levels: [15, 20]
    catch: She weighs the seed, and keeps it. She will give it back for its weight in something that the party cannot live without.
    escape: The seed is planted, and a dead province turns green. She has three brothers, and the red one has sent to ask who shamed her.
    name: Famine
    pawn: scales
    attack: Wasting touch
    close_calls:
      - Every scrap of the party’s food falls to ash.
      - $who looks at you, and you forget the taste of bread.
    arrival:
      - A terrible hunger comes on you from behind.
      - The horses’ ribs are showing, more at every stride.
      - $who leans out, with the scales swinging from her fist.
    tricks: {obstruct: Wither the horses’ wind, setback: Stretch the miles thin, boarders: The starved claw aboard}
  - who: A driving instructor
    why: has seen the party take a corner. He has turned his trap round, and is coming after them with some remarks.
    found: The party flees the trap $where.
    levels: [1, 8]
    tone: light
    catch: The party must take six lessons. The other pupil is a masked woman who only wants to practise leaving banks.
    escape: He fails them in their absence. The notice is so scathing that a gang of smugglers writes at once to offer them work.
    name: Mr Septimus Crabb
    pawn: cartwheel
    attack: Pointer
    close_calls:
      - $who deducts a mark for looking round.
      - He takes down the party’s names, and underlines them.
    arrival:
      - A dry cough sounds behind you.
      - The trap is gaining, at exactly the proper speed.
      - $who signals clearly, and pulls out to pass.
    tricks: {obstruct: Call an emergency stop, setback: Take the correct turning, boarders: Keen pupils climb aboard}
  - who: A ploughboy
    why: has been told by a seer that the party will be his making. He has a plough horse, a saucepan helmet and no intention of being left.
    found: The party slips away $where.
    levels: [1, 12]
    tone: light
    catch: He joins the party, and is hopeless. The seer, asked again, says that she meant his mother, who is on her way.
    escape: He follows the wrong party, and by spring has slain a wyvern. He credits it all to their teaching, and its mate would like their address.
    name: Hob the Destined
    pawn: farmer
    attack: Hay fork
    close_calls:
      - $who picks up a dropped sock, and will treasure it.
      - He shouts the party’s secret errand, to show that he knows it.
    arrival:
      - A voice behind you is calling, “Wait for me!”
      - The plough horse has got into its stride at last.
      - $who is alongside, trying to kneel in the saddle.
    tricks: {obstruct: Throw you his packed lunch, setback: "Get lost, luckily", boarders: His cousins clamber up}
  - who: A fairy toll keeper
    why: is riding after the party on a hare. They crossed her ring without paying, and the toll is everybody’s second name.
    found: The party flees the hare $where.
    levels: [5, 16]
    tone: light
    catch: She collects. Nobody misses the names until a legacy arrives for one of them, and a toad turns up to claim it.
    escape: She puts the debt out at interest. It now stands at a name, a Tuesday and the colour green, and her bailiff is a good deal larger.
    name: Mistress Tuppence
    pawn: fairy
    attack: Thistle lance
    close_calls:
      - $who takes somebody’s eyebrows on account.
      - She guesses one of the names, and it is an embarrassing one.
    arrival:
      - A very small bell is ringing furiously behind you.
      - The hare is gaining, and has a look of having done this before.
      - $who stands on its head and holds out her tin.
    tricks: {obstruct: Turn the reins to daisies, setback: Move the road a bit, boarders: Pixie bailiffs swarm up}
  - who: The sun’s charioteer
    why: has come down after the party, who borrowed one of his wheels to save a city. He has been going round in circles since.
    found: The party flees the glare $where.
    levels: [13, 20]
    tone: light
    catch: He takes back the wheel, and says that they have bent it. They are to drive the dawn themselves on Monday, while he has it seen to.
    escape: He fits the spare, and the days now have a bump in them. The astronomers have traced it to the party, and are getting up a petition.
    name: Phaeron the Bright
    pawn: sun
    attack: Sunbeam
    close_calls:
      - The party’s butter, candles and sealing wax all run away.
      - $who says that he sees everything, and begins giving examples.
    arrival:
      - Your shadows swing round and point straight ahead.
      - A grinding noise is gaining on you, with a great many sparks.
      - $who is alongside, leaning hard to keep the axle up.
    tricks: {obstruct: Shine in everyone’s eyes, setback: Put the morning back, boarders: The Hours jump aboard}
clock:
  - who: The party
    why: carries a reprieve for a girl who is to hang at the crossroads for her brother’s crime. The cart has already left the gaol.
    found: The road there begins $where.
    levels: [1, 12]
    goal: Just beyond stands the gallows.
    catch: She has been cut down, and a surgeon has bought the body in a great hurry. He was heard to say that it was still warm.
    escape: She is freed, and is not grateful. Her brother will now give himself up, and what he knows will get him killed before the trial.
    arrival:
      - A bell has begun to toll ahead.
      - The murmur of a crowd dies away.
      - A single voice is reading out a prayer, and is near the end.
    tricks: {obstruct: A strap breaks, strike: A stone flies from a hoof, setback: A signpost has been turned, boarders: Footpads leap aboard}
  - who: The party
    why: has learned that the queen’s escort has been bought. They will kill her when she stops to change horses.
    found: The road there begins $where.
    goal: Just beyond stands the post house.
    catch: The queen is dead, and the escort blames the party. Her maid has got away with the royal infant, and is on foot.
    escape: The queen lives, and has nobody left whom she can trust. She puts on a groom’s coat, and asks the party to take her home unannounced.
    arrival:
      - A post horn sounds ahead. She is arriving.
      - You can hear the ostlers calling for the fresh team.
      - An officer’s voice invites Her Majesty to step down.
    tricks: {obstruct: A horse casts a shoe, strike: A hidden archer shoots, setback: A false guide misleads, boarders: Hired blades leap aboard}
  - who: The party
    why: has the antidote for a surveyor who was bitten at his camp. His boy says that the swelling had reached the shoulder.
    found: The road there begins $where.
    levels: [1, 10]
    goal: Just beyond stands the surveyor’s tent.
    catch: He is dead. His last map shows the border ten miles from where two kings believe it is, and the snake came in a box.
    escape: He lives. He says that no such snake is found within a thousand miles, and asks the party to look at what he has been mapping.
    arrival:
      - A dog has begun to howl ahead.
      - Someone is shouting for you to hurry.
      - The shouting has stopped.
    tricks: {obstruct: A horse goes lame, strike: A horse shies violently, setback: The boy mistakes the way, boarders: Footpads leap aboard}
  - who: The party
    why: carries the keystone of a gate that holds back the Abyss. The old stone has cracked, and its wardens are dying one by one.
    found: The road there begins $where.
    levels: [10, 20]
    goal: Just beyond stands the cracking gate.
    catch: The gate falls, and a mile of the world with it. The keystone will still shut it, but now it must be set from the other side.
    escape: The stone is set, and the gate holds. The last warden shows the party the old one. It was cracked with a chisel, from this side.
    arrival:
      - 'The chant of the wardens carries to you: five voices.'
      - There are two voices now, and the sky ahead is splitting.
      - One voice is left, and it is failing.
    tricks: {obstruct: The ground heaves, strike: Black lightning falls, setback: The miles stretch, boarders: Demons drop aboard}
  - who: The party
    why: has the duke’s trousers. He is about to review his army, and has been standing behind a screen for two hours.
    found: The road there begins $where.
    levels: [1, 10]
    tone: light
    goal: Just beyond stands the duke’s pavilion.
    catch: He reviews the army as he is. It becomes the fashion, then the uniform, and the regiments would like a word with the party.
    escape: The duke is decent. In the pocket he finds a note that was not meant for him, about what is to happen during the salute.
    arrival:
      - A band strikes up ahead.
      - A herald is announcing the duke, as slowly as he can.
      - Two footmen have taken hold of the screen.
    tricks: {obstruct: The trousers blow away, strike: The braces snap back, setback: A helpful yokel directs, boarders: Rival tailors leap aboard}
  - who: The party
    why: has proof that the bridge ahead of a pilgrim column has been sawn through. Four hundred people are walking towards it, singing.
    found: The road there begins $where.
    levels: [1, 14]
    goal: Just beyond stands the sawn bridge.
    catch: The bridge goes down with the head of the column. Among the lost is one pilgrim whom nobody knew, and six soldiers come asking for the body.
    escape: The column halts at the brink. One old pilgrim asks to see the saw cuts, and says that she had hoped her son would not go so far.
    arrival:
      - A hymn carries to you from ahead.
      - The hymn changes to the one that is sung for a crossing.
      - You can hear the first feet on the planks.
    tricks: {obstruct: A rein snaps, strike: A hidden slinger strikes, setback: A waymark has been moved, boarders: The sawyers leap aboard}
  - who: The party
    why: knows the true name of the thing that the archmages are about to summon. They have it wrong by one letter, and their circle will not hold.
    found: The road there begins $where.
    levels: [11, 20]
    goal: Just beyond burns the summoners’ circle.
    catch: It steps out of the circle, and leaves wearing one of the archmages. The other eight cannot agree on which of them it is.
    escape: The name is mended, and the thing is bound. It asks who gave them the false one, for it was promised its freedom by someone in the circle.
    arrival:
      - Nine voices are chanting ahead.
      - A column of darkness climbs the sky, and begins to turn.
      - The voices have reached the first syllable of the name.
    tricks: {obstruct: The air thickens like tar, strike: Stray lightning strikes, setback: The same mile repeats, boarders: Its heralds drop aboard}
  - who: The party
    why: has the second half of the general’s order. The first half says “Attack”, and the second begins “on no account”.
    found: The road there begins $where.
    tone: light
    goal: Just beyond, the army is drawn up.
    catch: The army attacks, and to everyone’s horror wins. It now holds a fortress that the king had just sold, and the party must go and give it back.
    escape: The army stands down. The enemy, who had read the first half and already run away, would like someone to come and explain.
    arrival:
      - A distant voice is making a stirring speech.
      - The speech ends, and there is a thin cheer.
      - A bugler is wetting his lips.
    tricks: {obstruct: The order blows away, strike: A salute goes off, setback: A sentry gives directions, boarders: Keen volunteers pile on}
rivals:
  - who: A gang of claim jumpers
    why: is galloping to register a widow’s silver mine as their own. The party has her papers, and the first to file wins.
    found: The race begins $where.
    levels: [1, 10]
    goal: Just beyond stands the claims office.
    catch: The mine is the widow’s, and she gives the party a tenth. Her husband’s last note says that he stopped digging for a reason.
    escape: The gang gets the mine, and opens the shaft that her husband had walled up. A week later the only one left comes to ask for help.
    name: The Garrick Boys
    pawn: miner
    attack: Pick handles
    bursts:
      - They have fresh horses waiting.
      - They throw away their packs, and draw ahead.
    stumbles:
      - One of their girths breaks.
      - Two of them come to blows over the shares.
    finish: Their leader is out of the saddle, with the forged deed in his hand.
    tricks: {obstruct: Drag brush to raise dust, strike: Swing a pick handle, setback: Turn a signpost, boarders: Two of them jump aboard}
  - who: The regent’s riders
    why: are making for the house where the dead king’s daughter is hidden. So is the party, and she will trust whoever comes first.
    found: The race begins $where.
    goal: Just beyond stands the nurse’s house.
    catch: The girl goes with the party. So does another of the same age, and the nurse will not say which is the princess.
    escape: The regent has her, and announces that she is too ill to be seen. Her nurse knows the tower, and the laundress who serves it.
    name: The Regent’s Men
    pawn: knight-banner
    attack: Sabres
    bursts:
      - They seize fresh horses in the regent’s name.
      - They close ranks and ride knee to knee.
    stumbles:
      - A horse goes down, and the file piles up behind it.
      - One of them reins in, and has to be threatened onward.
    finish: Their captain has dismounted, and is putting on a kind face.
    tricks: {obstruct: Ride abreast to block, strike: Slash in passing, setback: Leave a false order, boarders: Troopers vault aboard}
  - who: A cult on fleshless horses
    why: is riding for the spot where a god has fallen, newborn. It will take the nature of whoever first picks it up.
    found: The race begins $where.
    levels: [10, 20]
    goal: Just beyond, a small light is crying.
    catch: The god is the party’s to raise. It learns from all that they do, and three churches are already marching to claim it.
    escape: The cult has the god, and it is learning fast. But it saw the party for a moment, and has begun to visit their dreams with questions.
    name: The Cinder Psalter
    pawn: cultist
    attack: Withering hymn
    bursts:
      - They sing, and the road shortens under them.
      - One gives up his life, and the rest go faster.
    stumbles:
      - A horse falls apart, and must be sung together.
      - The god cries out, and they cower in their saddles.
    finish: Their high priest is unfolding a black shawl.
    tricks: {obstruct: Sing up a wall of ash, strike: Hurl a withering note, setback: Twist the road, boarders: Shades drift aboard}
  - who: A family of coach drivers
    why: has challenged the party for the royal mail contract. Grandmother has the reins, and has never been passed.
    found: The race begins $where.
    levels: [1, 10]
    tone: light
    goal: Just beyond waits the postmaster.
    catch: The contract is the party’s. The first delivery is to a castle that is only there on Thursdays, and has been complaining.
    escape: The Pagets keep the contract, and offer the party the one round that they will not do themselves. They decline to say why.
    name: The Flying Pagets
    pawn: old-wagon
    attack: Post horn
    bursts:
      - They put out an uncle to save weight.
      - Grandmother says something to the horses, and they go white.
    stumbles:
      - They stop for a passenger, out of habit.
      - Grandmother’s hat blows off, and they all go back for it.
    finish: The youngest Paget is leaning out with the mailbag.
    tricks: {obstruct: Shed a load of parcels, strike: Flick a long whip, setback: Put up a diversion sign, boarders: Small Pagets swarm aboard}
  - who: A company of bounty killers
    why: is riding for the hut where a deserter lies wounded. The party has his pardon, and the price is paid on his head alone.
    found: The race begins $where.
    levels: [1, 15]
    goal: Just beyond stands the deserter’s hut.
    catch: He lives to read his pardon. He ran because of what he was ordered to bury, and he can still find the place.
    escape: They take his head, and are paid by someone other than the army. He had scratched a map on the floor, and they did not look down.
    name: The Crow Company
    pawn: raven
    attack: Crossbows
    bursts:
      - They shift to their led horses without stopping.
      - Their tracker finds a straighter line.
    stumbles:
      - A crossbow goes off in its sling, and a horse bolts.
      - Their tracker loses the line, and they cast about.
    finish: Their captain has dismounted, and is unfolding a sack.
    tricks: {obstruct: Scatter crow’s feet, strike: Loose a bolt, setback: Lay a false trail, boarders: Two killers leap aboard}
  - who: An order of paladins
    why: is racing the party to a sword that has surfaced in a stone. Whoever draws it rules, and they have prepared a great many laws.
    found: The race begins $where.
    levels: [8, 20]
    tone: light
    goal: Just beyond stands the sword in its stone.
    catch: The party draws the sword, and gets a kingdom, its debts and its dragon. The last king is found nearby, pushing the stone out of sight.
    escape: The paladins reign, and ban nearly everything. Within a month the sword itself writes to the party, asking to be stolen.
    name: The Spotless Order
    pawn: winged-sword
    attack: Stern rebuke
    bursts:
      - A shaft of light falls on them, and they speed up in it.
      - They have been getting up early for this all their lives.
    stumbles:
      - They stop to forgive somebody.
      - Each insists that another should go first.
    finish: Their grand master is wiping his hands on a clean towel.
    tricks: {obstruct: Dazzle with their polish, strike: "Smite, regretfully", setback: Bless the wrong turning, boarders: "Squires board, with tracts"}
