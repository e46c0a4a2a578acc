# Fantasy stories for any town: streets, roofs, quays, great houses and cities in the air.
# docs/tables.md explains the keys.
settings: [city, rooftops, docks, mansion, sky-city]
foes:
  - who: A wet nurse
    why: has swapped a duke’s heir for another baby, and is the only one alive who knows where the heir sleeps.
    found: The party sights the nurse $where.
    levels: [1, 8]
    catch: Three heirs have died in that cradle. The nurse will give up the fourth when the party has found out who keeps rocking it.
    escape: The duke means to raise the wrong child and say nothing. A laundress comes begging the party to get her son back.
    name: Hesper Dunn
    pawn: baby-bottle
    attack: Shawl pin
    close_calls:
      - A bill for goat’s milk falls, paid a month in advance.
      - $who drops a tiny pillow, bitten through by adult teeth.
    tricks: {obstruct: Fling a sodden shawl, setback: Throw a doll as a decoy}
  - who: A master mason
    why: sold the good stone meant for the orphanage, and has fled with the plan that shows which walls are rubble.
    found: The party goes after the mason $where.
    levels: [1, 8]
    catch: The children are moved in time. The plan marks two more buildings in the same red ink, and one is the gaol.
    escape: Sixty orphans must sleep elsewhere until every wall is sounded. The only offer of beds comes from the thieves’ guild.
    name: Gorm Ashlar
    pawn: trowel
    attack: Mason’s maul
    close_calls:
      - A sample of mortar falls, and crumbles like stale bread.
      - $who drops a surveyor’s warning, dated two years ago.
    tricks: {obstruct: Burst a bag of quicklime, setback: Trip with a plumb line}
  - who: A lamplighter
    why: has left one lamp dark before each of five murders, and has just been asked why.
    found: The party spots the lamplighter $where.
    levels: [1, 7]
    catch: The orders came wrapped round coins, from a hand never seen. The sixth is still in a pocket, and names the party’s lodging.
    escape: A new lamplighter takes the round, and finds a coin waiting. She brings it straight to the party and offers to be the bait.
    name: Emmet Wick
    pawn: old-lantern
    attack: Lamp pole
    close_calls:
      - A funeral card falls. It is for the first of the five.
      - $who drops a confession, begun many times over.
    tricks: {obstruct: Spill burning oil, setback: Leave a lantern as a lure}
  - who: A prison surgeon
    why: has been declaring live convicts dead and selling them, and has snatched up the book of buyers.
    found: The party catches sight of the surgeon $where.
    levels: [1, 9]
    catch: The book accounts for thirty men in a private mine. Legally they are corpses, so no magistrate will send anyone to fetch them.
    escape: One of the sold men crawls home, and his own wife is afraid to open the door. He asks the party to prove that he is alive.
    name: Doctor Ilvane
    pawn: scalpel
    attack: Bone saw
    close_calls:
      - A phial rolls loose. One drop would still a pulse for a day.
      - $who drops a death certificate, dated next week.
    tricks: {obstruct: Smash a flask of ether, setback: Throw a numbing dart}
  - who: A union treasurer
    why: has taken the strike fund in the sixth week of the porters’ strike, when there is bread for two more days.
    found: The party sights the treasurer $where.
    levels: [1, 8]
    catch: The fund is whole but for ten crowns, paid to a doctor. The porters want a hanging, and leave the party to speak for or against.
    escape: The strike breaks, and its leaders are listed for transportation. Their families ask the party to lose the list.
    name: Bram Okkery
    pawn: coins-pile
    attack: Cargo hook
    close_calls:
      - A child’s medicine bottle falls, scraped quite empty.
      - $who drops a travel pass, signed by the masters’ agent.
    tricks: {obstruct: Scatter iron tally tokens, setback: Shed a porter’s smock}
  - who: A sin eater
    why: has swallowed a dying judge’s last confession, and so knows which of four condemned prisoners is innocent.
    found: The party goes after the sin eater $where.
    levels: [1, 8]
    catch: The name is given, and the prisoner freed. The broken vow sends the sin back to the judge, who does not lie quiet under it.
    escape: All four swear that they are the one. The party has six days, and the judge’s old clerk has kept the notes of every trial.
    name: Maud Ennory
    pawn: bread
    attack: Pewter dish
    close_calls:
      - A crust falls, black all through and heavy as lead.
      - $who cries “I was paid to hang them” in the judge’s voice.
    tricks: {obstruct: Cast a handful of salt, setback: Breathe out an old guilt}
  - who: A drummer
    why: has run from a court martial, and is the last survivor who heard the colonel order the village burned.
    found: The party spots the drummer $where.
    levels: [1, 7]
    catch: The drummer will speak if the party stands close. On the day, the colonel’s whole regiment files in to watch, armed.
    escape: The blame falls on a dead sergeant. His widow loses her pension, and brings the party his last letter, still sealed.
    name: Kit Sallow
    pawn: drum
    attack: Drumsticks
    close_calls:
      - A scorched rag doll drops from the drummer’s pack.
      - $who lets fall a roll of the company. Nine names are struck out.
    tricks: {obstruct: Bowl the drum backward, setback: Beat a false alarm}
  - who: A dyer
    why: has stolen the only living culture of the royal purple, on which four hundred families depend.
    found: The party catches sight of the dyer $where.
    levels: [1, 9]
    catch: The crock is saved. The dyer shows the party two rotting hands, and says that everyone who works the purple ends this way.
    escape: Cheap purple appears abroad within the month. The guild will pay for a raid, and the idle hands will pay to emigrate.
    name: Orsolya Fenn
    pawn: covered-jar
    attack: Vat paddle
    close_calls:
      - A glove comes off, stiff with dye and old blood.
      - $who drops a foreign consul’s promise of a house and a doctor.
    tricks: {obstruct: Splash scalding mordant, setback: Lay false purple prints}
  - who: A go-between
    why: has collected the ransom for a glover’s daughter, and left without saying where she is held.
    found: The party sights the go-between $where.
    levels: [1, 8]
    catch: The girl is found unhurt, sharing a cellar with a boy for whom nobody has asked a ransom. He speaks no known language.
    escape: A second demand comes, for double. The girl has been made to write it, and has hidden an address in her spelling mistakes.
    name: Nye Corrigan
    pawn: hooded-figure
    attack: Stiletto
    close_calls:
      - A lock of hair falls, tied with glover’s thread.
      - $who drops a list of six more children, with prices.
    tricks: {obstruct: Sow caltrops, setback: Drop a dummy money bag}
  - who: A coiner’s apprentice
    why: has run off with dies so perfect that the mint cannot tell their work from its own.
    found: The party goes after the apprentice $where.
    levels: [1, 8]
    catch: The dies are the mint’s own, lent out by the week. The apprentice took them as proof, and needs a way to reach the queen.
    escape: No shop will take a silver piece. Wages are paid in bread, and the bakers, suddenly powerful, ask the party to guard a meeting.
    name: Pell Yarrow
    pawn: two-coins
    attack: Striking hammer
    close_calls:
      - 'A blank falls: lead, under a skin of silver.'
      - $who loses a cap, and shows a freshly cropped ear.
    tricks: {obstruct: Strew slippery blanks, setback: Throw a pot of acid}
  - who: A rat catcher
    why: has been breeding sick rats for someone, and is carrying the last cage to its buyer.
    found: The party spots the rat catcher $where.
    levels: [1, 7]
    catch: The cage is burned. The buyer was to be known by a green glove, and the meeting is still on if one of the party can pass for a catcher.
    escape: Fever empties one poor ward, and a land company buys it whole. The survivors have pooled their pennies to hire the party.
    name: Jasker Mole
    pawn: rat
    attack: Spiked pole
    close_calls:
      - A waxed mask falls, far too costly for a rat catcher.
      - $who drops a map of the cisterns, with one ringed.
    tricks: {obstruct: Loose a pair of ferrets, setback: Fling a spring trap}
  - who: A duellist’s second
    why: blunted a friend’s sword before the fight, and has run from the body with the sword under one arm.
    found: The party catches sight of the second $where.
    levels: [1, 9]
    catch: The friend had asked for it, to leave a family the blood money. If the party shows the sword, the family gets nothing.
    escape: The winner is charged with murder. He is seventeen, and his mother lays the deeds of her house in front of the party.
    name: Lucien Darrac
    pawn: fencer
    attack: Smallsword
    close_calls:
      - A jeweller’s file falls, bright with fresh steel.
      - $who drops the dead man’s ring, and nearly turns back for it.
    tricks: {obstruct: Cast a weighted cloak, setback: Feint and double back}
  - who: A temple almoner
    why: has sold the names of everyone sheltering in sanctuary, and is off to deliver the key as well.
    found: The party sights the almoner $where.
    levels: [1, 8]
    catch: The key is safe, but the names are out. Eleven fugitives must be moved, and one of them is guilty of everything alleged.
    escape: The sanctuary is emptied without a blow. The high priest shuts every temple in the city until the eleven are brought back.
    name: Deacon Thole
    pawn: cowled
    attack: Iron alms box
    close_calls:
      - A purse falls, sealed with the gaol’s black wax.
      - $who drops a plan of the crypt, with each bed marked.
    tricks: {obstruct: Swing a smoking censer, setback: Speak a word of halting}
  - who: A bride
    why: has stabbed the groom an hour before the wedding that was to end a feud, and run with the knife still in hand.
    found: The party goes after the bride $where.
    levels: [1, 8]
    catch: The groom’s kin had swords hidden under the feast tables. The bride can show where, if the party can get both fathers into the room.
    escape: The groom lives, and will not accuse anyone. Both houses are arming, and he begs the party to find the bride before either does.
    name: Ysanne Torvo
    pawn: diamond-ring
    attack: Bridal dagger
    close_calls:
      - A torn veil floats down, with a bloody handprint on it.
      - $who drops a seating plan. Her own kin are all crossed out.
    tricks: {obstruct: Break a rope of pearls, setback: Leave the gown as a decoy}
  - who: A grave robber
    why: has cut a ring from a corpse, and every door that the thief passes is being knocked on by the dead.
    found: The party spots the grave robber $where.
    levels: [1, 9]
    catch: The ring goes back and the knocking stops. The grave is found to hold two bodies, and the newer one has no business there.
    escape: The ring is sold on, and then again. The party can follow it from owner to owner by asking who has not slept.
    name: Hob Scullion
    pawn: spade
    attack: Sharpened spade
    close_calls:
      - A sack splits, and spills coffin handles.
      - $who loses a scarf. There are grey finger marks beneath it.
    tricks: {obstruct: Fling grave dirt, setback: Shutter a dark lantern}
  - who: A printer’s runner
    why: is carrying a false report of a child’s murder, set in type, that will turn a mob on the foreign quarter.
    found: The party catches sight of the runner $where.
    levels: [1, 7]
    catch: The type is melted down. The child in the story is real, and still missing, and the author knew it a day before the parents did.
    escape: The sheet is on every wall. The quarter’s elders have one day to prepare, and ask the party which gate can be held.
    name: Dickon Frame
    pawn: newspaper
    attack: Composing stick
    close_calls:
      - A proof falls, corrected in an educated hand.
      - $who drops an order for two hundred torches, already paid.
    tricks: {obstruct: Scatter lead type, setback: Hurl a pot of ink}
  - who: An apothecary
    why: has watered the city’s poppy syrup for a year, and has bolted with the hospital’s only pure supply.
    found: The party sights the apothecary $where.
    levels: [1, 9]
    catch: The wards are quiet again. The rest of the year’s syrup went to one great house, to keep something in its attic asleep.
    escape: The surgeons must work without it. One knows of a poppy garden behind an embassy wall, and has drawn the party a map.
    name: Anselm Rue
    pawn: potion-ball
    attack: Brass pestle
    close_calls:
      - A false measure falls, with a quarter inch of wax in it.
      - $who drops a dosing chart for a patient of ninety stone.
    tricks: {obstruct: Smash a jar of hartshorn, setback: Blow sleeping powder}
  - who: A debt collector
    why: has bought up a poor ward’s debts, and is hurrying to register every child in it as a bonded servant.
    found: The party goes after the collector $where.
    levels: [1, 8]
    catch: The bonds lapse unregistered. The ward holds a feast, at which a stranger quietly asks the party to make good his loss.
    escape: The children are marched to a carpet works. The law frees any who can stay outside its walls for a year and a day.
    name: Mordaunt Skeel
    pawn: scroll-unfurled
    attack: Loaded cane
    close_calls:
      - A ring of very small iron collars clatters down.
      - $who drops the original loans. The sums have been altered.
    tricks: {obstruct: Whistle up a hired bruiser, setback: Toss a coil of chain}
  - who: A chorister
    why: has been singing in a dead queen’s voice since a fever, and has fled from the priests who would cut it out.
    found: The party spots the chorister $where.
    levels: [1, 8]
    catch: The voice asks for one hour with the king, and promises to leave after that. It does not sound like a loving wife.
    escape: A banished prince’s friends find the child first. Soon the dead queen is making speeches, and large crowds are listening.
    name: Wren Aldous
    pawn: sing
    attack: Piercing note
    close_calls:
      - A page of sums falls, finished in a royal hand.
      - $who calls one of the party by a name that only the dead knew.
    tricks: {obstruct: Hold a shattering note, setback: Throw the voice elsewhere}
  - who: A watch captain
    why: has been found selling the patrol rota to housebreakers, and has run with the names of every informer in the city.
    found: The party catches sight of the captain $where.
    levels: [1, 9]
    catch: The informers never learn how close it was. The watch, ashamed and leaderless, asks one of the party to take command for a month.
    escape: Two informers are dead by the week’s end. The other nineteen turn up at the party’s lodging with their families.
    name: Captain Brandt
    pawn: guards
    attack: Tipstaff
    close_calls:
      - A medal for valour falls, worn smooth with handling.
      - $who drops a gaming debt for six years’ pay.
    tricks: {obstruct: Whistle up loyal men, setback: Signal a false sighting}
  - who: A chimney sweep
    why: has overheard a plot to kill the mayor from inside a flue, and believes that the party has been sent to silence it.
    found: The party sights the sweep $where.
    levels: [1, 7]
    catch: The sweep saw no faces, but would know the three voices anywhere. The party must get a filthy child into the mayor’s reception.
    escape: The plotters take fright and begin rounding up every sweep in the city. The smallest ones come to the party to be hidden.
    name: Smut
    pawn: broom
    attack: Flue brush
    close_calls:
      - A scrap of burned letter falls. It gives a date, six days off.
      - $who leaves a smear of blood. Somebody has already tried.
    tricks: {obstruct: Burst a bag of soot, setback: Leave false black prints}
  - who: A slaver’s agent
    why: has been recognised by a former captive, and is running to warn the buyers that their sale is known.
    found: The party goes after the agent $where.
    levels: [1, 9]
    catch: The sale goes ahead unwarned. The agent’s token admits one bidder and servants, and there are forty people on the list.
    escape: The sale is moved. The former captive remembers another hiding place, and means to walk into it alone unless the party comes.
    name: Zoltan Murre
    pawn: manacles
    attack: Barbed whip
    close_calls:
      - A branding iron falls, shaped like a noble’s crest.
      - $who drops a catalogue. One lot is a friend of the party.
    tricks: {obstruct: Fling leg irons, setback: Cast a weighted net}
  - who: A midwife
    why: has taken a newborn marked with a star, whom the temple means to wall up for life as its oracle.
    found: The party spots the midwife $where.
    levels: [1, 8]
    catch: The child is safe in the party’s arms, and says one clear sentence about next winter. Who hears of it is now up to them.
    escape: The temple takes the twin instead, and paints on the star. The mother asks the party to undo at least that much.
    name: Goody Parrish
    pawn: baby-face
    attack: Cord shears
    close_calls:
      - A birth record falls, with the hour scraped out.
      - '$who drops a note from the last oracle: “Not another.”'
    tricks: {obstruct: Throw a bundle of linen, setback: Leave a swaddled decoy}
  - who: A grain factor
    why: has hidden a winter’s wheat to drive up the price, and has fled with the only note of where.
    found: The party catches sight of the factor $where.
    levels: [1, 9]
    catch: The wheat is found, and half has sprouted black. Someone has been baking with it already, and their customers are seeing things.
    escape: Bread trebles. A carter recalls hauling sacks blindfold, and thinks that he could find the way again by the sounds.
    name: Ulric Tarn
    pawn: grain
    attack: Steel grain probe
    close_calls:
      - A chart of prices falls, with burials pencilled alongside.
      - $who drops a receipt for burning a rival’s barns.
    tricks: {obstruct: Spill a sample sack, setback: Blind with flour}
  - who: A widow
    why: has dug up her husband’s heart, and is taking it to a stranger who has promised to make it beat again.
    found: The party sights the widow $where.
    levels: [1, 8]
    catch: The widow gives it up, weeping, and names the meeting place. The stranger has eleven hearts there already, all beating in time.
    escape: The husband comes home, mild and smiling, and goes back to his post at the armoury. He has begun copying the keys.
    name: Agnes Voll
    pawn: cowled
    attack: Garden trowel
    close_calls:
      - 'A black-edged card falls: “Why grieve? Ask for the Mender.”'
      - $who drops a contract. The price is left blank.
    tricks: {obstruct: Cast off a mourning cloak, setback: Scatter funeral ashes}
  - who: A bell founder
    why: cast a murdered partner into the new bell, and has run at its first stroke, when it spoke a name.
    found: The party goes after the founder $where.
    levels: [1, 7]
    catch: The founder confesses, but the bell is not satisfied. At each hour it names another killer, and the city wants it silenced.
    escape: The bell calls the name without rest, louder when swung toward the fugitive. The guild offers the party a cart to carry it on.
    name: Tobias Grell
    pawn: ringing-bell
    attack: Foundry ladle
    close_calls:
      - A second set of spectacles falls, with one lens cracked.
      - $who loses a wad of wool from each ear, and screams.
    tricks: {obstruct: Strew bronze filings, setback: Throw a smoke pot}
  - who: An interpreter
    why: has twisted every word of the peace talks, and has run off with the only true copy of what was offered.
    found: The party spots the interpreter $where.
    levels: [1, 9]
    catch: The true terms are generous. The foreign envoy has already left in a fury, and somebody must overtake her with them.
    escape: Both sides call up their levies. An old prisoner of war speaks both tongues, but will help nobody until he is taken home.
    name: Sefa Imrani
    pawn: conversation
    attack: Paper knife
    close_calls:
      - A glossary falls, with “tribute” written over “gift”.
      - $who drops a share in a company that makes arrowheads.
    tricks: {obstruct: Shout a foreign curse, setback: Mimic a friend’s voice}
  - who: A fence
    why: has bought a box of stolen toys, and is rushing to resell the one that has a living boy’s soul shut inside it.
    found: The party catches sight of the fence $where.
    levels: [1, 8]
    catch: The boy wakes in his bed and asks for breakfast. He also asks when the others in the toyshop will be let out.
    escape: A collector has the toy, and winds it daily. The boy’s body can last nine days, and the collector is hiring guards.
    name: Lotte Magpye
    pawn: gem-necklace
    attack: Cosh
    close_calls:
      - A tin soldier falls, with real tears on its paint.
      - $who drops a buyer’s letter, asking for a matching girl.
    tricks: {obstruct: Scatter marbles, setback: Set a clockwork decoy off}
  - who: A ghoul
    why: has lived quietly for years as a mortuary porter, and has fled after tasting poison in a chancellor’s corpse.
    found: The party sights the ghoul $where.
    levels: [1, 9]
    catch: The ghoul can name the poison and the shop, and has tasted it in six others. No court has ever sworn in such a witness.
    escape: 'The chancellor is burned with all honours. A parcel reaches the party, holding one finger and a note: “Have it tested.”'
    name: Mister Sallowby
    pawn: shambling-zombie
    attack: Numbing claws
    close_calls:
      - A pot of rouge falls, and a set of blunt false teeth.
      - $who drops a warning, pinned through with a silver nail.
    tricks: {obstruct: Breathe a charnel stench, setback: Lie still as a corpse}
  - who: A fortune teller
    why: has been making sure that each foretold death comes true, and is on the way to the next client.
    found: The party goes after the fortune teller $where.
    levels: [1, 8]
    catch: The client lives, and is the first to prove the cards wrong. The seer’s believers decide that fate must be helped, and take over.
    escape: The client dies on the day foretold. At the funeral each of the party is handed a card, with a date on the back.
    name: Madame Ozka
    pawn: crystal-ball
    attack: Poisoned hatpin
    close_calls:
      - A pack of cards spills. Every one of them is Death.
      - $who drops a ring of keys, labelled with clients’ names.
    tricks: {obstruct: Flick razor-edged cards, setback: Vanish in scented smoke}
  - who: A foundling
    why: has been raised by a gang to be left on rich doorsteps, and has just unlocked a house where someone died of it.
    found: The party spots the foundling $where.
    levels: [1, 7]
    catch: The child did not know that there would be knives, and gives up the gang’s lair. The bereaved family asks, quietly, to keep the child.
    escape: A week later, a kindly old couple boast to the party of the poor mite whom they have just taken in.
    name: Tansy
    pawn: hood
    attack: Kitchen knife
    close_calls:
      - A ribbon falls, with a new name lovingly stitched on it.
      - $who drops wax moulds of the keys to five more houses.
    tricks: {obstruct: Spill stolen buttons, setback: Wriggle out of a coat}
  - who: A quartermaster
    why: sent an army into winter with paper boots, and has bolted at the sight of the survivors marching home.
    found: The party catches sight of the quartermaster $where.
    levels: [1, 9]
    catch: The veterans hold their own trial, and ask the party to keep order. The accused’s first witness is their beloved general.
    escape: Three hundred lamed soldiers camp before the treasury. The council means to clear them with cavalry, and the party hears when.
    name: Major Huxtable
    pawn: boots
    attack: Dress sabre
    close_calls:
      - A fur glove falls, from a consignment listed as lost.
      - $who drops a bundle of soldiers’ letters, never sent on.
    tricks: {obstruct: Order an escort to stand, setback: Burst a signal rocket}
  - who: A tattooist
    why: has inked a creeping curse on nine customers, and has run with the pattern that would undo it.
    found: The party sights the tattooist $where.
    levels: [1, 8]
    catch: The curse is lifted from all nine. They turn out to have sat on one jury, and the tattooist begs the party to look into its verdict.
    escape: The ink creeps an inch a day toward each heart. Laid side by side, the nine designs make a map, with one house marked.
    name: Ngaio Reth
    pawn: needle-drill
    attack: Inking needles
    close_calls:
      - A sketch of a hanged youth falls, drawn with great love.
      - $who drops a tenth design, with a judge’s name on it.
    tricks: {obstruct: Loose an inked serpent, setback: Fade behind moving ink}
  - who: A landlord
    why: has set fire to a full tenement for the insurance, and has run off with the key to the chained yard door in a pocket.
    found: The party goes after the landlord $where.
    levels: [1, 8]
    catch: The key and the chain are enough for any jury. The tenants, who got out by the roof, ask the party to help them claim the land.
    escape: The blame falls on a tenant’s simple son, who likes to watch flames. He saw everything, but will talk only to the party.
    name: Casimir Bloat
    pawn: keyring
    attack: Iron-shod stick
    close_calls:
      - A policy falls. It was doubled last week.
      - $who drops a list of three more houses, each with a date.
    tricks: {obstruct: Hurl a flask of naphtha, setback: Set a bundle smoking}
  - who: A selkie
    why: has stolen back a sealskin after twenty years of marriage, and with it the luck that kept the fishing fleet afloat.
    found: The party spots the selkie $where.
    settings: [city, rooftops, docks, mansion]
    levels: [1, 9]
    catch: The selkie will leave the luck behind if three half-seal children may choose for themselves. Their father has locked them up.
    escape: Two boats are lost in the first week. The fishers are sharpening harpoons for every seal on the coast, unless someone can make terms.
    name: Morven
    pawn: juggling-seal
    attack: Gutting knife
    close_calls:
      - A wedding ring falls, filed through.
      - $who drops three small shoes, kept since the children were babies.
    tricks: {obstruct: Call up a slick of brine, setback: Sing a drowsy tide song}
  - who: A wererat
    why: has bitten a magistrate’s child, and the cure needs a drop of the biter’s blood before the moon is full.
    found: The party catches sight of the wererat $where.
    levels: [1, 8]
    catch: The child is cured. The wererat wanted one judge to know what it is like, since forty more are to be burned next month.
    escape: The moon comes and goes. The magistrate now has a secret, and the under-city has sent its first small request.
    name: Skerrit
    pawn: rat
    attack: Filthy bite
    close_calls:
      - A petition falls, stamped “Refused” eleven times.
      - $who drops a child’s shoe, made for a foot with claws.
    tricks: {obstruct: Squeal up a swarm, setback: Shrink to a rat}
  - who: A pawnbroker’s clerk
    why: has run off with a pledged violin in which a dead composer is still finishing a last work.
    found: The party sights the clerk $where.
    levels: [1, 7]
    catch: The composer needs only nine more days and a player. The owner, who pawned it to stop the music, explains what the last movement does.
    escape: The work is announced for the opera’s next gala. Both copyists who have seen the ending have since walked off a height.
    name: Ferenc Lisle
    pawn: violin
    attack: Rosined bow
    close_calls:
      - A sheet of music falls, and hums where it lies.
      - $who loses a glove. The fingertips are worn to the bone.
    tricks: {obstruct: Scrape a dreadful chord, setback: Send an echo astray}
  - who: A retired hangman
    why: has taken the rope that never fails, and means to use it on the three men whom the courts let go.
    found: The party goes after the hangman $where.
    levels: [1, 9]
    catch: The rope is locked away. The hangman hands over twenty years of evidence, and asks the party to do it properly, then.
    escape: One of the three is found hanged. The other two, both plainly guilty, offer the party a fortune for protection.
    name: Jack Merrow
    pawn: rope-coil
    attack: Living rope
    close_calls:
      - A black hood falls, freshly washed and ironed.
      - $who drops three slips, each with a weight and a drop.
    tricks: {obstruct: Cast a creeping noose, setback: Stretch a tripping cord}
  - who: A schoolteacher
    why: has led a class in a rhyme that put them all to sleep, and has left with the verse that wakes them.
    found: The party spots the teacher $where.
    levels: [1, 8]
    catch: The children wake, and all describe the same green hill. The teacher was taken there at seven, and was let go on a promise of twenty more.
    escape: The children sleep on, growing lighter each day. One has begun to talk in her sleep, and seems to be giving directions.
    name: Miss Averil
    pawn: book-cover
    attack: Hazel switch
    close_calls:
      - A register falls, with an oak leaf pressed at each name.
      - $who drops a silver acorn, and flinches as if struck.
    tricks: {obstruct: Chant a drowsy couplet, setback: Chalk a misleading sign}
  - who: A dwarf banker
    why: has emptied the vault that holds an exiled clan’s ancestors, and is carrying their names on one gold plate.
    found: The party catches sight of the banker $where.
    levels: [1, 9]
    catch: The plate is restored. One name on it is newly scratched out, and its owner, who is not dead, wants the party to learn why.
    escape: Without their names the ancestors cannot rest. They begin to arrive at the clan’s doors, and the elders send for the party.
    name: Thrandi Oskel
    pawn: dwarf-face
    attack: Assay hammer
    close_calls:
      - A braid of beard falls, cut off in mourning.
      - $who drops a letter from the old hold, which fell an age ago.
    tricks: {obstruct: Spill a bag of lead shot, setback: Crack a rune of stone}
  - who: A beggar
    why: has been handed a dying spy’s cipher by mistake, and has run from the party as from everyone else with boots.
    found: The party sights the beggar $where.
    levels: [1, 7]
    catch: The cipher is traded for a meal. The beggar also heard the spy’s last word, and saw the crest on the killer’s sleeve.
    escape: The beggars close ranks. Their queen will produce the cipher when the party has got the vagrancy law repealed.
    name: Old Lazar
    pawn: hood
    attack: Crutch
    close_calls:
      - A begging bowl falls, with a crossbow bolt through it.
      - $who drops the spy’s purse. Not a coin has been spent.
    tricks: {obstruct: Fling a verminous blanket, setback: Huddle like a heap of rags}
  - who: A glassblower
    why: has caught the last breaths of the dying in bottles, and is off to sell one that holds a general’s final order.
    found: The party goes after the glassblower $where.
    levels: [1, 8]
    catch: The bottle can be opened only once. Two of the general’s officers demand to be there, and a third offers gold to have it dropped.
    escape: A colonel uncorks it in private, and announces that it named him commander. The general’s nurse heard otherwise.
    name: Vitalis Orne
    pawn: round-bottom-flask
    attack: Blowpipe
    close_calls:
      - A small bottle breaks, and a woman’s voice says “Stay.”
      - $who drops an empty flask, labelled with the queen’s name.
    tricks: {obstruct: Strew broken glass, setback: Uncork a dying scream}
  - who: A thieves’ guild heir
    why: has killed a rival’s son under truce, and both gangs will go to war unless the killer is handed over.
    found: The party spots the heir $where.
    levels: [1, 9]
    catch: The truce holds. The heir’s mother thanks the party with perfect courtesy, and asks for their full names.
    escape: The war begins with a burned bakery. The shopkeepers of six streets offer all that they have for a third force.
    name: Rafe Calloway
    pawn: cloak-dagger
    attack: Paired daggers
    close_calls:
      - A white truce ribbon falls, spotted red.
      - $who drops a love letter in the dead man’s hand.
    tricks: {obstruct: Send a bodyguard back, setback: Burst a smoke egg}
  - who: A nun
    why: has stolen her convent’s weeping statue, on the eve of the pilgrimage that feeds the whole parish.
    found: The party catches sight of the nun $where.
    levels: [1, 8]
    catch: The statue is hollow, and the tears are piped. But the nun cut the pipe a week ago, and it has not stopped weeping.
    escape: The pilgrims arrive to an empty niche and will not go home. Word comes that something is weeping in the debtors’ gaol.
    name: Sister Odile
    pawn: nun-face
    attack: Knotted cord
    close_calls:
      - A length of fine lead pipe drops from a sleeve.
      - $who drops the convent’s accounts. The poor got nothing.
    tricks: {obstruct: Break a string of beads, setback: Pray for concealment}
  - who: A wax modeller
    why: has made a doll of the young prince, who has sickened ever since, and has run off with it and a box of pins.
    found: The party sights the modeller $where.
    levels: [1, 8]
    catch: The doll is unmade and the prince rallies. The hair in it was cut from close by, and only four people may touch his head.
    escape: The prince lives, but his hand now signs things while he sleeps. His tutor asks the party to watch over one night.
    name: Perpetua Sloe
    pawn: voodoo-doll
    attack: Long pins
    close_calls:
      - A half-made doll falls. It has the face of one of the party.
      - $who drops a purse of coins not yet issued by the mint.
    tricks: {obstruct: Splash molten wax, setback: Pinch a doll’s ankle}
  - who: A returned soldier
    why: has been living under a dead comrade’s name, with the comrade’s family, and has run when the party used the real one.
    found: The party goes after the soldier $where.
    levels: [1, 9]
    catch: The blind mother has known from the first day, and wants nothing said. But the comrade did not die, and has written to say so.
    escape: The family blames the party for driving off their son. Without a male heir, they lose the house in thirty days.
    name: Corporal Anwick
    pawn: swordman
    attack: Army hanger
    close_calls:
      - A notebook falls, full of another man’s childhood.
      - $who drops two identity discs. One has been shot through.
    tricks: {obstruct: Throw down a kitbag, setback: Use an old scout’s ruse}
  - who: A water seller
    why: has been filling casks from a cistern that makes people forget, and has run with the only bottle of remedy.
    found: The party spots the water seller $where.
    levels: [1, 7]
    catch: The remedy goes round, and a whole street remembers what it saw on one night last spring. Half of them wish that they had not.
    escape: The street is cheerful and blank. One old woman drinks only gin, and has been trying to tell someone for months.
    name: Yann Dowser
    pawn: water-flask
    attack: Carrying yoke
    close_calls:
      - 'A note falls: “Your name is Yann. Do not drink it.”'
      - $who drops a standing order, paid from the watch’s funds.
    tricks: {obstruct: Slop water underfoot, setback: Flick a forgetful spray}
  - who: A clockwork nursemaid
    why: has been ordered melted down, and has fled with the small girl whom it has guarded since her mother died.
    found: The party catches sight of the nursemaid $where.
    levels: [1, 9]
    catch: The girl is unhurt. The nursemaid’s cylinder has recorded every sound in that house, including the night of the mother’s fall.
    escape: The father posts a reward for the machine in pieces. It needs winding every five days, and the party is left holding the key’s twin.
    name: Nanny Brass
    pawn: vintage-robot
    attack: Brass hand
    close_calls:
      - 'A child’s drawing falls: two figures, one with a key in its back.'
      - $who plays a scrap of a man’s voice, shouting.
    tricks: {obstruct: Vent scalding steam, setback: Throw a recorded cry}
  - who: A pastry cook
    why: has baked the crown’s great ruby into one of two dozen buns, and is making off with the tray.
    found: The party sights the cook $where.
    levels: [1, 7]
    tone: light
    catch: The ruby is in the last bun, by which time nobody feels well. Another held a tiny scroll, meant for some other customer.
    escape: The buns are given to a home for retired sergeants. One of them now rattles, and three gangs are asking after his health.
    name: Bibi Choux
    pawn: cupcake
    attack: Rolling pin
    close_calls:
      - A bun bounces loose. It contains only a currant.
      - $who drops an order for a cake with a ladder in it.
    tricks: {obstruct: Squirt a bag of custard, setback: Raise a cloud of sugar}
  - who: A parrot’s keeper
    why: has run off with a late crime lord’s bird, which knows the words that open the vault.
    found: The party goes after the keeper $where.
    levels: [1, 6]
    tone: light
    catch: The parrot will talk, but only to someone who calls it Admiral and loses to it at dice. It has also taken over the gang.
    escape: The parrot escapes the keeper and teaches the starlings. Every bird in town is now reciting a third of the password.
    name: Noll Pipkin
    pawn: parrot-head
    attack: Perch
    close_calls:
      - A voice from the cage shouts, “Bury him with the others!”
      - $who drops a list of wrong guesses, eleven pages long.
    tricks: {obstruct: Scatter birdseed, setback: Have the bird cry “Halt!”}
  - who: A poet
    why: has put the party in a satire, with rhymes that will stick for life, and is taking the only copy to the printer.
    found: The party spots the poet $where.
    levels: [1, 7]
    tone: light
    catch: The poet agrees to change the names, and picks the chancellor’s. It is a huge success, and is dedicated to the party.
    escape: Children are skipping to it by the week’s end. One verse, made up for the rhyme, has badly frightened a bishop.
    name: Florian Dabb
    pawn: quill-ink
    attack: Pointed quill
    close_calls:
      - A rejected couplet falls. It is cruel, and it is accurate.
      - $who drops notes from a source very close to the party.
    tricks: {obstruct: Fling a sheaf of odes, setback: Shout a crushing epigram}
  - who: A wizard’s apprentice
    why: has turned the master into a toad, and has panicked and run off with the toad.
    found: The party catches sight of the apprentice $where.
    levels: [1, 6]
    tone: light
    catch: The toad is restored, and turns out to be a different wizard, missing for years. That leaves the question of the master.
    escape: The toad is let go in a pond with four hundred others. The college will pay by the day for someone to interview them.
    name: Wilkin Oddy
    pawn: frog
    attack: Borrowed wand
    close_calls:
      - A page falls, headed “On No Account”.
      - $who drops a very small pointed hat, newly sewn.
    tricks: {obstruct: Conjure a rain of newts, setback: Misfire a vanishing spell}
  - who: A professional mourner
    why: has wept at nine rich funerals, and has left this one with the deceased’s gold teeth.
    found: The party sights the mourner $where.
    levels: [1, 8]
    tone: light
    catch: The teeth are engraved on the back, each with part of an address. The family had no idea, and would like to come along.
    escape: The deceased turns up at the party’s lodging, transparent and furious, and very hard to understand.
    name: Dolorosa Tubb
    pawn: tear-tracks
    attack: Furled umbrella
    close_calls:
      - Half an onion rolls out of a black handkerchief.
      - $who drops a diary of funerals. Two have not died yet.
    tricks: {obstruct: Unreel yards of crape, setback: Let out a stunning wail}
  - who: A cheesemonger
    why: has stolen the guild’s two-hundred-year-old mother cheese, and can be followed with the eyes shut.
    found: The party goes after the cheesemonger $where.
    levels: [1, 6]
    tone: light
    catch: The cheese is returned to its vault. On the way it speaks, for the first time in a century, and asks not to be.
    escape: The cheese is cut at a private dinner. All twelve guests now share one dream, and have begun digging a cellar.
    name: Gudrun Whey
    pawn: cheese-wedge
    attack: Cheese wire
    close_calls:
      - A flake of rind falls, and starts to crawl after the rest.
      - $who drops an invitation from a club with no name.
    tricks: {obstruct: Lift the lid, setback: Bowl a decoy cheese}
  - who: A candidate for mayor
    why: has seen the count going badly, and has left with the ballot box.
    found: The party spots the candidate $where.
    levels: [1, 7]
    tone: light
    catch: The count is finished, and the winner is one of the party, written in by a whole ward as a joke. The oath is on Monday.
    escape: With no result, the charter hands the city to its oldest resident. She is an elf, and has had a list ready for six centuries.
    name: Alderman Puce
    pawn: vote
    attack: Chain of office
    close_calls:
      - Two speeches fall. Both are for winning.
      - $who drops a list of supporters, copied from gravestones.
    tricks: {obstruct: 'Fling rosettes, pins out', setback: 'Promise to stop, and not'}
  - who: A mimic
    why: has spent a year as the party’s luggage, and has finally left with everything in it.
    found: The party catches sight of the mimic $where.
    levels: [1, 8]
    tone: light
    catch: It coughs up the lot, with several things that nobody packed. It would stay on for wages and an occasional thank you.
    escape: It takes a place with a travelling duchess. She has been seen in the party’s clothes, and is reading their letters aloud.
    name: Old Trunk
    pawn: mimic-chest
    attack: Toothed lid
    close_calls:
      - A sock is spat out. It has been missing since spring.
      - $who belches up the hat of a porter who never came back.
    tricks: {obstruct: Leave a trail of glue, setback: Pose as other furniture}
  - who: A tooth fairy
    why: has begun collecting in advance, and has just had two of the party’s.
    found: The party sights the fairy $where.
    levels: [1, 6]
    tone: light
    catch: The teeth go back in, nearly straight. The fairy has a quota, because someone under the hill is building an army that needs mouths.
    escape: Each victim finds a sixpence. Under fairy law, spending it agrees to the sale of the rest.
    name: Mab’s Molar Man
    pawn: fairy
    attack: Silver pliers
    close_calls:
      - A string of teeth falls, one of them a crocodile’s.
      - $who drops a final warning from a superior, on a petal.
    tricks: {obstruct: Wish a sudden toothache, setback: Shrink to a speck}
  - who: Three kobolds in a coat
    why: have been a respected banker for six years, and have just come unbuttoned in front of the party.
    found: The party goes after the coat $where.
    levels: [1, 7]
    tone: light
    catch: The books are the only honest ones in the city. The other bankers will pay well to hush it up before anyone makes comparisons.
    escape: The bank fails without them. The depositors do not care what they were, and hire the party to beg them to come back.
    name: Mr Tallman
    pawn: lizardman
    attack: Three small knives
    close_calls:
      - A false moustache falls, and a hand at knee height grabs for it.
      - $who drops a proposal of marriage from a countess.
    tricks: {obstruct: Drop a home-made trap, setback: Run three ways at once}
  - who: A dancing master
    why: has sold the party’s patron a pair of shoes that will not stop, and has left with the word that halts them.
    found: The party spots the dancing master $where.
    levels: [1, 6]
    tone: light
    catch: The patron sits down at last, and asks for the shoes to be wrapped as a gift. The party is to deliver them to the treasurer.
    escape: The patron dances out of town on the third day, heading north. Eleven others in the same shoes are going the same way.
    name: Signor Capriole
    pawn: ballerina-shoes
    attack: Time-beating staff
    close_calls:
      - A chart of steps falls. It looks very like a summoning.
      - $who drops a cobbler’s bill, written on a dock leaf.
    tricks: {obstruct: Pipe an irresistible jig, setback: Pirouette out of sight}
  - who: An imp
    why: has got one of the party’s signatures in an autograph book, and is off to have a contract written above it.
    found: The party catches sight of the imp $where.
    levels: [1, 8]
    tone: light
    catch: The page is torn out. The imp, facing demotion, lets the party look at who else has signed. The archbishop is there twice.
    escape: The contract arrives. Owing to the imp’s spelling, Hell has a claim on one sole, and is sending someone for the boot.
    name: Snivet
    pawn: imp
    attack: Barbed tail
    close_calls:
      - 'A badge falls: “Trainee. Please be patient.”'
      - $who drops a price list. The party is rather cheap.
    tricks: {obstruct: Sneeze brimstone, setback: Turn into a blowfly}
  - who: A matchmaker
    why: has betrothed one of the party to an ogre heiress, and is running to register the banns and claim the fee.
    found: The party sights the matchmaker $where.
    levels: [1, 7]
    tone: light
    catch: The banns are torn up. The heiress is relieved, as she loves a poet, and would like the party’s help in carrying him off.
    escape: The banns are read. The bride’s eleven brothers arrive to get acquainted, and have brought a traditional quest.
    name: Auntie Fenugreek
    pawn: love-letter
    attack: Enormous handbag
    close_calls:
      - A portrait of the bride falls. It unfolds several times.
      - $who drops a note of the dowry, which includes a mountain.
    tricks: {obstruct: Throw rice underfoot, setback: Lob a love philtre}
  - who: A barber
    why: has shaved a dwarf ambassador by mistake, and has fled with the beard.
    found: The party goes after the barber $where.
    levels: [1, 6]
    tone: light
    catch: The beard is glued back in time for the treaty. There was a message plaited into it, and the barber can read plaits.
    escape: The ambassador will not leave his room. One of the party is about the right build for a false beard and three days of talks.
    name: Figgis
    pawn: razor
    attack: Cut-throat razor
    close_calls:
      - A gold bead falls, awarded for some ancient battle.
      - $who drops a note booking the shave. It is in elvish.
    tricks: {obstruct: Fling hot lather, setback: Whip on a wig}
  - who: A leprechaun
    why: has paid the party for a month’s work in gold that has just turned into buttercups.
    found: The party spots the leprechaun $where.
    levels: [1, 8]
    tone: light
    catch: The real crock was seized by a bank, over a bad investment in rainbows. The leprechaun will go halves, and knows the vault.
    escape: The party had already paid the armourer, the landlord and a loan shark. All three are on their way, holding flowers.
    name: Fintan Brogue
    pawn: shamrock
    attack: Cobbler’s hammer
    close_calls:
      - A tiny shoe falls, with a pawn ticket in it.
      - $who drops a wages book. The city watch is paid the same way.
    tricks: {obstruct: Wish a run of bad luck, setback: Cry “Look behind you!”}
  - who: An understudy
    why: has locked the leading actor in a trunk, sent the trunk somewhere, and run off with the receipt.
    found: The party catches sight of the understudy $where.
    levels: [1, 7]
    tone: light
    catch: The star is unpacked just in time, and refuses to go on. The last three to play the part were stabbed in earnest in the second act.
    escape: The understudy triumphs. The trunk has gone to an orc warlord, who loves the theatre and will not give up the contents.
    name: Crispin Vaunt
    pawn: drama-masks
    attack: Stage sword
    close_calls:
      - A review falls, glowing, and written in advance.
      - $who drops a tally of nights spent waiting. There are 900.
    tricks: {obstruct: Let off stage thunder, setback: Die very convincingly}
  - who: A goblin chef
    why: has kidnapped the city’s one truffle pig on the eve of the royal banquet, and the pig seems willing.
    found: The party sights the chef $where.
    levels: [1, 6]
    tone: light
    catch: The pig is returned, and sulks. It has been pointing at the same palace flagstone for weeks, and not because of truffles.
    escape: The goblin’s cellar becomes the best table in town. The king wishes to dine there in disguise, and needs four companions.
    name: Grizzik
    pawn: goblin-head
    attack: Soup ladle
    close_calls:
      - A menu falls. The pig is on it, as a partner.
      - $who drops a truffle as big as a head, with a face to match.
    tricks: {obstruct: Hurl a pot of dripping, setback: Shake out black pepper}
  - who: A philosopher
    why: has proved that the city does not exist, and is running to publish. Small parts of it have started to agree.
    found: The party goes after the philosopher $where.
    levels: [1, 8]
    tone: light
    catch: A slip is found on page nine, and most things come back. One lane returns with different people in it.
    escape: The pamphlet sells well, and the post office fades. The only mind able to refute it is in prison for biting a critic.
    name: Doctor Ergo
    pawn: think
    attack: Heavy treatise
    close_calls:
      - A footnote falls, and leaves a small hole where it lands.
      - $who drops a sequel, which is about the party.
    tricks: {obstruct: Doubt the ground, setback: Halve the distance forever}
  - who: A wig maker
    why: has made the lord chancellor a wig of werewolf hair, and has fled with the list of who else has one.
    found: The party spots the wig maker $where.
    levels: [1, 7]
    tone: light
    catch: The list is the entire high court, which sits late at the next full moon. The wig maker suggests a silver comb.
    escape: At the full moon eleven wigs leave their owners and run as a pack. They have already brought down a poodle.
    name: Peruke Lafitte
    pawn: comb
    attack: Curling tongs
    close_calls:
      - A sample ringlet falls, and growls.
      - $who drops a bill from a barber who works only by moonlight.
    tricks: {obstruct: Burst a bag of hair powder, setback: Let a toupee off its lead}
  - who: A grandmother
    why: has come out of retirement for one last burglary, and her family has begged the party to bring her home.
    found: The party catches sight of the grandmother $where.
    levels: [1, 6]
    tone: light
    catch: She comes quietly, and is put to bed. Later each of the party finds a piece of the crown jewels in a pocket, with a toffee.
    escape: She pulls it off, and is bored again by Thursday. The party gets a knitted invitation to be her crew.
    name: Nana Quickly
    pawn: wool
    attack: Knitting needles
    close_calls:
      - A bag of mints falls, with a diamond drill among them.
      - $who drops a plan of the treasury, worked in cross-stitch.
    tricks: {obstruct: Unroll a ball of wool, setback: Pretend to have a fall}
  - who: A gnome inventor
    why: has strapped on a pair of untested running legs, and is carrying the only drawing of how to stop them.
    found: The party sights the inventor $where.
    levels: [1, 8]
    tone: light
    catch: The legs are stopped, and the inventor asks what time the party made it. The army has ordered two hundred, and had them delivered.
    escape: The inventor passes through town every nine days, and shouts a little more of the instructions each time.
    name: Fizzwick Tock
    pawn: steampunk-goggles
    attack: Flailing spanner
    close_calls:
      - A small lever falls off. It is labelled “Slower”.
      - $who sheds a gauge, with its needle past “Do not”.
    tricks: {obstruct: Spray hot grease, setback: Lurch into reverse}
  - who: A cat
    why: has inherited a fortune, been turned into a person to sign for it, and bolted with the deeds in its mouth.
    found: The party goes after the cat $where.
    levels: [1, 7]
    tone: light
    catch: The cat signs, and dismisses the entire family. It keeps the party on to find out who put that powder in the old lady’s milk.
    escape: The cat is sleeping at six houses under six names. The spell ends in a week, and then the nephew gets everything.
    name: Lord Mittens
    pawn: cat
    attack: Fingernails
    close_calls:
      - A dead mouse is left in the way, possibly as a bribe.
      - $who drops a cufflink, found under the deathbed.
    tricks: {obstruct: Knock something over, setback: Change its mind abruptly}
  - who: A relic seller
    why: has sold eleven fingers of one saint, and has just learned that the twelfth, still in the tray, is real.
    found: The party spots the relic seller $where.
    levels: [1, 6]
    tone: light
    catch: The finger is recovered, and points. It goes on pointing, through any wall, at something that is moving about.
    escape: The finger cures the seller of lying. Ruined, the poor wretch is now telling everyone about every client, and needs a guard.
    name: Pardoner Gilly
    pawn: prayer-beads
    attack: Thighbone of a martyr
    close_calls:
      - A skull falls, labelled as the saint’s when a child.
      - $who trips, and is visibly caught by a hand from above.
    tricks: {obstruct: Scatter holy knuckles, setback: Work a miracle by accident}
  - who: A skeleton
    why: has walked out of the anatomy school after forty years, taking the examination answers with it.
    found: The party catches sight of the skeleton $where.
    levels: [1, 8]
    tone: light
    catch: It has heard every lecture forty times, and wants only to sit the paper. The faculty will allow it if the party can find its name.
    escape: A thin new doctor in a muffler opens a practice, and is the best in town. The college wants the party to book an appointment.
    name: Exhibit Nine
    pawn: skeleton
    attack: Its own left arm
    close_calls:
      - A rib falls, neatly numbered.
      - $who drops its own case notes, with the verdict corrected.
    tricks: {obstruct: Shed small bones, setback: Collapse in a heap}
  - who: A town crier
    why: has been handed the party’s secret plan among the day’s notices, and is hurrying off to do a proper job of it.
    found: The party sights the crier $where.
    levels: [1, 7]
    tone: light
    catch: The crier gives it up, and will cry any one thing for the party instead. The whole city believes whatever is said after that bell.
    escape: The plan is heard by thousands. Several send improvements, and the intended victim, assuming a bluff, has doubled the wrong guard.
    name: Boaz Bellow
    pawn: shouting
    attack: Handbell
    close_calls:
      - A throat lozenge falls, the size of an egg.
      - $who drops next week’s notices. One reports a fire.
    tricks: {obstruct: Bellow at full strength, setback: Cry a false reward}
  - who: A boy king
    why: has run away from his coronation to become an adventurer, wearing the crown under a woolly hat.
    found: The party goes after the king $where.
    levels: [1, 6]
    tone: light
    catch: He will be crowned if he may have one real dungeon first. The regent agrees a little too quickly, and suggests which.
    escape: He joins a thoroughly bad company as torchbearer. They have not looked under the hat yet, and they leave on Friday.
    name: Osric IV
    pawn: crown
    attack: Wooden sword
    close_calls:
      - A packed lunch falls, on a gold plate.
      - $who drops a decree abolishing uncles, with reasons.
    tricks: {obstruct: Command everyone to kneel, setback: Send a page the other way}
  - who: A brewer
    why: has put a minor god of revels into a keg, and is carrying it off. Nobody in the city has enjoyed anything since.
    found: The party spots the brewer $where.
    levels: [1, 8]
    tone: light
    catch: The god is let out, and the party wakes three days later in unfamiliar clothes, holding the deeds to something.
    escape: One tavern is now wonderful, and everywhere else is like a wet Monday. The temperance league and the thieves propose a joint raid.
    name: Marta Hogshead
    pawn: barrel
    attack: Bung mallet
    close_calls:
      - The keg hiccups, and everyone briefly wants to sing.
      - $who drops a smaller keg, labelled “Love”.
    tricks: {obstruct: Spray divine froth, setback: Loose a giddy fume}
  - who: A duelling instructor
    why: has booked the party into fourteen affairs of honour, and is leaving with the only list of when and with whom.
    found: The party catches sight of the instructor $where.
    levels: [1, 7]
    tone: light
    catch: Thirteen can be settled by apology. The fourteenth is with a Miss Pym, and at her name the instructor goes white.
    escape: The challengers arrive unannounced, at meals and in the bath. Somebody is selling tickets, and knows the order.
    name: Chevalier Zut
    pawn: crossed-sabres
    attack: Buttoned foil
    close_calls:
      - A sack of left gloves bursts open.
      - $who drops the betting odds. They are hurtful.
    tricks: {obstruct: Throw down many gauntlets, setback: 'Salute, and slip away'}
  - who: A librarian
    why: has taken the last copy of a banned romance, which the party needs because it is the key to a cipher.
    found: The party sights the librarian $where.
    levels: [1, 6]
    tone: light
    catch: The cipher comes out, though someone must read chapter nine aloud. The librarian wrote it, and every scene is from life.
    escape: The only other source is a circle of dowagers who know it by heart. They meet on Tuesdays, and new members must recite.
    name: Miss Quire
    pawn: bookmarklet
    attack: Date stamp
    close_calls:
      - A bookmark falls, slightly scorched.
      - $who drops an admiring letter from the chief censor.
    tricks: {obstruct: Impose a magical hush, setback: Scatter index cards}
  - who: A brownie
    why: has been thanked by the party, and is leaving for ever with the luck of their lodging house in a bundle.
    found: The party goes after the brownie $where.
    levels: [1, 8]
    tone: light
    catch: A sincere insult puts things right. The brownie, mollified, mentions what it has been keeping from coming up through the cellar.
    escape: The milk turns, the stairs creak and the roof lets go. The brownie has taken a post with the party’s worst enemy, who is thriving.
    name: Tom Underhob
    pawn: broom
    attack: Wet dishcloth
    close_calls:
      - A tiny apron is flung down in disgust.
      - $who drops a list of ninety years of unnoticed favours.
    tricks: {obstruct: Knot every bootlace, setback: Tidy away its own tracks}
  - who: A portrait painter
    why: has caught the duke’s likeness so well that the duke has none left, and has run off with the canvas.
    found: The party spots the painter $where.
    levels: [1, 7]
    tone: light
    catch: The duke gets his face back, with a kinder mouth than before. He has begun pardoning people, and his ministers want it corrected.
    escape: The face is sold at auction. Someone is now wearing it to the bank, while the duke sits at home as smooth as an egg.
    name: Isaura Daub
    pawn: palette
    attack: Palette knife
    close_calls:
      - A sketch of a nose falls, and sneezes.
      - $who drops a study of the party, finished as far as the ears.
    tricks: {obstruct: Splash turpentine, setback: Paint a false way out}
  - who: A lottery clerk
    why: has noticed that the party holds the winning ticket, has asked to see it, and is now some way off.
    found: The party catches sight of the clerk $where.
    levels: [1, 6]
    tone: light
    catch: The ticket wins first prize, which is a castle. It has been first prize for eleven years running, and keeps coming back.
    escape: The clerk claims the prize, a castle, and moves in. A week later comes a note begging the party to prove that it is theirs.
    name: Lemuel Stubb
    pawn: ticket
    attack: Ticket spike
    close_calls:
      - A letter of resignation falls. It is two words long.
      - $who drops a list of past winners, all marked “late”.
    tricks: {obstruct: Throw a blizzard of stubs, setback: Drop a losing ticket}
  - who: The founder’s statue
    why: has stepped off its plinth, read the inscription, and gone to find the historian.
    found: The party sights the statue $where.
    levels: [1, 8]
    tone: light
    catch: The statue dictates corrections. The city was won at cards, on a lease, and the lease is up in the spring.
    escape: The historian is found unhurt on the plinth. The statue has taken its old seat on the council, and nobody can lift it.
    name: Aldwin the Just
    pawn: stone-bust
    attack: Marble scroll
    close_calls:
      - A pigeon’s nest slides off, with some relief on both sides.
      - $who drops the plaque. “Just” has been struck out.
    tricks: {obstruct: Crack the footing, setback: Stand perfectly still}
  - who: A food taster
    why: has swallowed a signet ring hidden in the prince’s soup, and has run on hearing how the guards mean to retrieve it.
    found: The party goes after the taster $where.
    levels: [1, 7]
    tone: light
    catch: The ring appears in the course of nature. It belongs to a brother ten years dead, and the cook has not been seen since lunch.
    escape: The taster hides with a sword swallower. Meanwhile no law can be sealed with it, and two claimants are hiring surgeons.
    name: Umberto Gulp
    pawn: spoon
    attack: Long spoon
    close_calls:
      - A diary of poisons falls, with marks out of ten.
      - '$who coughs up a scrap of note: “I am alive, and”'
    tricks: {obstruct: Upend a sauce boat, setback: Fake a dreadful seizure}
  - who: A dog walker
    why: is being towed away by a young blink dog, which has the ambassador’s credentials in its jaws.
    found: The party spots the dog walker $where.
    levels: [1, 6]
    tone: light
    catch: The credentials are damp but legible, and are made out to somebody else entirely. The dog has been growling at him for weeks.
    escape: The dog buries them inside a locked vault. The bank will not open it, and the ambassador is received on Thursday.
    name: Polly Tether
    pawn: sitting-dog
    attack: Spare lead
    close_calls:
      - A chewed slipper appears out of thin air.
      - $who drops a chewed wig, which the ambassador denies owning.
    tricks: {obstruct: Tangle with the lead, setback: Blink ten yards sideways}
  - who: A retired villain
    why: has had a memoir ghostwritten, and has fled with the proofs that tell where all the old doomsday engines are.
    found: The party catches sight of the villain $where.
    levels: [1, 8]
    tone: light
    catch: The villain only wanted to fix the spelling. Of nine engines, eight are harmless, and the ninth was left on a timer.
    escape: The book is a great success. Readers have started visiting the engines at weekends, and one has come home with a lever.
    name: Baron Dread
    pawn: evil-book
    attack: Ear trumpet
    close_calls:
      - A pair of slippers falls, embroidered with skulls.
      - $who drops a fond letter from an old arch-enemy.
    tricks: {obstruct: Summon an elderly minion, setback: Use a dusty smoke bomb}
  - who: A hatter
    why: has sold the high judge a hat that does the thinking, and has run off with the hat that gives it orders.
    found: The party sights the hatter $where.
    levels: [1, 7]
    tone: light
    catch: The judge is unhatted. It emerges that the last month’s verdicts were the best in living memory, and the bar wants it put back.
    escape: Hats of the same cut are suddenly the fashion at court. Their wearers have all begun to nod at the same time.
    name: Quillon Felt
    pawn: top-hat
    attack: Hat block
    close_calls:
      - A bonnet falls, and scuttles off by itself.
      - $who drops a list of head sizes, with the queen’s on top.
    tricks: {obstruct: Skim steel-brimmed hats, setback: Send a hat on alone}
  - who: A hired applauder
    why: has been paid to hiss at the party wherever it goes, and has at last been asked by whom.
    found: The party goes after the applauder $where.
    levels: [1, 6]
    tone: light
    catch: The client is a rival hero’s mother. She has also retained a playwright, two gossips and a man who trains pigeons.
    escape: By the week’s end there are six of them, with a drum. A theatre manager offers the party top billing, as villains.
    name: Claque
    pawn: high-five
    attack: Bag of soft fruit
    close_calls:
      - A list of insults falls, with the best ones ticked.
      - $who drops a sketch of the party, kept out of sheer fondness.
    tricks: {obstruct: Throw elderly tomatoes, setback: Jeer from somewhere else}
  - who: A monk
    why: has kept silent for thirty years, has just learned a tremendous piece of gossip, and is running to tell someone.
    found: The party spots the monk $where.
    levels: [1, 8]
    tone: light
    catch: The party hears it, and so the vow is broken on their heads. It concerns the queen, the admiral, and which of them is a swan.
    escape: The monk tells one fishwife. By the week’s end two ministers have resigned, and the party is the only one in town who has not heard.
    name: Brother Mum
    pawn: monk-face
    attack: Writing slate
    close_calls:
      - A slate falls, bearing only exclamation marks.
      - $who lets out half a syllable, and it is a royal one.
    tricks: {obstruct: Fling a pair of sandals, setback: Mime a false direction}
  - who: A vampire’s steward
    why: is carrying the last of a master’s native earth to a new hiding place. Without it the vampire cannot rest.
    found: The party catches sight of the steward $where.
    levels: [3, 12]
    catch: The earth is scattered. The vampire, with three days left, sends a civil note offering the names of all the others in the city.
    escape: The vampire is bedded somewhere new. The steward, bled white and dismissed, is found at the party’s door wanting revenge.
    name: Anatole Greave
    pawn: vampire-cape
    attack: Sword stick
    close_calls:
      - A cravat comes loose from a neck that is all scars.
      - $who drops a list of dinner guests, by age and health.
    tricks: {obstruct: Loose a cage of bats, setback: Unstop a flask of mist}
  - who: A memory broker
    why: has bought a general’s recollection of the war, and is off to sell it to the side that lost.
    found: The party sights the broker $where.
    levels: [3, 12]
    catch: The general refuses to have it back, and is happy for the first time in years. Somebody must keep it, and it shows a crime.
    escape: The old enemy now knows every ford and password. The general, who remembers nothing, is recalled to command, with the party as aides.
    name: Nemo Vask
    pawn: brain
    attack: Silver trepan
    close_calls:
      - A bead breaks, and you recall a stranger’s first kiss.
      - $who drops a receipt, signed by one of the party, who forgot.
    tricks: {obstruct: Burst a remembered agony, setback: Plant a false memory}
  - who: A necromancer
    why: has raised a murdered girl to ask who killed her, heard the answer, and run without telling a soul.
    found: The party goes after the necromancer $where.
    levels: [4, 13]
    catch: The name is that of the necromancer’s own son. He is to be married next week, and the bride looks very like the dead girl.
    escape: The girl cannot be raised twice, nor laid down again. She follows the party in silence, and stares at certain young men.
    name: Ishbel Crowe
    pawn: raise-zombie
    attack: Chilling touch
    close_calls:
      - A child’s milk tooth falls, kept in a locket.
      - $who drops a transcript, with the last line torn away.
    tricks: {obstruct: Call up grasping bones, setback: Send a shade the wrong way}
  - who: A standard bearer
    why: has stolen the regiment’s colours, which make all who follow them unable to retreat, before a hopeless war.
    found: The party spots the standard bearer $where.
    levels: [3, 11]
    catch: The colours go back, unless the party loses them. Nine hundred soldiers have signed a paper, asking that they be lost.
    escape: The regiment marches without them, runs from its first battle, and lives. One in ten is to hang for it, unless the order is stopped.
    name: Ensign Vauquelin
    pawn: flying-flag
    attack: Spiked flagstaff
    close_calls:
      - A list of past bearers falls. None reached twenty.
      - $who drops a dispatch that counts the regiment as already lost.
    tricks: {obstruct: Unfurl a wave of dread, setback: Leave the case as a decoy}
  - who: A devil’s notary
    why: has bought the soul of everyone in one ward, hidden in their leases, and is leaving to lodge the deeds.
    found: The party catches sight of the notary $where.
    levels: [4, 14]
    catch: The deeds burn. Hell does not dispute it, but sends notice that the ward was the security on a loan, and names the prince who took it.
    escape: The deeds are lodged. There is one appeal, to be heard in thirty days, and the tenants have named the party as counsel.
    name: Maître Sulpice
    pawn: devil-mask
    attack: Red-hot seal
    close_calls:
      - A lens falls. Through it, every full stop is a paragraph.
      - $who drops an older deed, for the ground under the temple.
    tricks: {obstruct: Read out a binding clause, setback: Step through a loophole}
  - who: A hag
    why: has been taking a year of life from each child in her dame school, and has run with two centuries in a jar.
    found: The party sights the hag $where.
    levels: [3, 12]
    catch: The years go home, but forty are left over, from children who did not live. A dying duke has already heard about them.
    escape: Certain old nobles begin to look very well. The parents want the party to find out who sold, and to bring back what is left.
    name: Dame Threnody
    pawn: witch-face
    attack: Iron thimble
    close_calls:
      - A birthday candle falls, burning backward.
      - $who drops a waiting list, sealed with five coronets.
    tricks: {obstruct: Breathe out ten years, setback: Turn into a lost child}
  - who: An inquisitor
    why: has been shown proof that all sixty of the condemned were innocent, and has seized it to put it on the fire.
    found: The party goes after the inquisitor $where.
    levels: [3, 13]
    catch: The proof is read from the pulpit. The inquisitor asks to be burned, but first warns that the real witch chose all sixty names.
    escape: The trials go on, and faster. The next list is posted on the temple door, and the clerk who found the proof is at its head.
    name: Prelate Varro
    pawn: pope-crown
    attack: Branding iron
    close_calls:
      - A scourge falls, wet from private use.
      - $who drops a bundle of accusations, all in one handwriting.
    tricks: {obstruct: Raise a line of holy fire, setback: Command the party to kneel}
  - who: A flesh golem
    why: has begun to remember the five people it was made from, and is running to one of their homes.
    found: The party spots the golem $where.
    levels: [4, 12]
    catch: It wanted only to see a daughter. It also remembers five deaths, none natural, and the same physician at each bedside.
    escape: A widow is hiding it, for the sake of one of its hands. Its maker has hired hunters, and they do not care about the widow.
    name: Quintus
    pawn: frankenstein-creature
    attack: Mismatched fists
    close_calls:
      - A wedding ring drops from a finger that it never fitted.
      - $who calls for help in five voices, one after another.
    tricks: {obstruct: Shed stored lightning, setback: Follow another memory}
  - who: A paladin
    why: has been told in a vision to kill a certain child, and has broken from the party’s custody to do it.
    found: The party catches sight of the paladin $where.
    levels: [4, 14]
    catch: The child is safe. The vision came from a helm, the gift of a dead patron, and six more of the order wear its like.
    escape: The party reaches the child first, by minutes, and must now keep her hidden. Small birds fall dead when she is frightened.
    name: Ser Ioveth
    pawn: black-knight-helm
    attack: Blessed longsword
    close_calls:
      - A gauntlet falls, bitten through in the night.
      - $who drops a prayer, begging to be stopped.
    tricks: {obstruct: Blaze with blinding light, setback: Ward the way behind}
  - who: A fey envoy
    why: has been given the city’s name as a courtesy, and is taking it away. Already nobody can quite say it.
    found: The party sights the envoy $where.
    levels: [3, 12]
    catch: The name comes back, with one letter changed. Old treaties no longer bind, and something that was barred from the city has noticed.
    escape: Letters stop arriving, and traders forget the way. The envoy’s queen will swap it for a name of equal worth, and suggests the party’s.
    name: Lord Ninefrost
    pawn: elf-helmet
    attack: Thorn rapier
    close_calls:
      - A map falls, with a blank where the city should be.
      - $who drops a string of beads, each a town that nobody recalls.
    tricks: {obstruct: Sow instant briars, setback: Twist left into right}
  - who: A gladiator
    why: has killed the owner of the school, and fled with the keys to the pens where eighty more are chained.
    found: The party goes after the gladiator $where.
    levels: [3, 12]
    catch: The gladiator meant to open the pens before the law killed all eighty for the deed. There are two days left, and the party has the keys.
    escape: The pens are opened, and eighty trained killers hold the arena. They will speak only to the ones who ran so well.
    name: Oyelaran
    pawn: spartan-helmet
    attack: Trident
    close_calls:
      - 'A wooden sword falls: a freedom promised and withdrawn.'
      - $who drops a bill for a bout between two brothers.
    tricks: {obstruct: Cast the net, setback: Fling arena sand}
  - who: A dream thief
    why: has taken the sleep of the city’s only healer, who has now been awake for nine days and is making mistakes.
    found: The party spots the dream thief $where.
    levels: [4, 13]
    catch: The healer sleeps. The stolen dreams are all of one locked ward, and of what the healer does there.
    escape: The healer collapses, staring. The sleep has been sold to a murderer, who can be known as the only man in gaol who rests well.
    name: Somnolo
    pawn: sleepy
    attack: Sandbag
    close_calls:
      - A stoppered dream breaks, and smells of childhood.
      - $who drops a nightmare that one of the party knows well.
    tricks: {obstruct: Scatter sleeping sand, setback: Loose a waking dream}
  - who: A royal herald
    why: has found that the queen’s descent is false, and is carrying the proof to a duke with an army.
    found: The party catches sight of the herald $where.
    levels: [3, 11]
    catch: The proof is sound. The rightful line ends in a contented cooper with six children, and only the party and the herald know.
    escape: The duke raises his banner. The queen, who has ruled well for twenty years, asks the party to find out who she really is.
    name: Portcullis Wyvern
    pawn: trumpet-flag
    attack: Herald’s baton
    close_calls:
      - A rubbing from a tomb falls, with one date ringed.
      - $who drops a letter of farewell to the queen, blotted with tears.
    tricks: {obstruct: Sound a deafening trumpet, setback: Reverse the tabard}
  - who: A possessed judge
    why: has signed forty death warrants in an hour, and the thing inside is running to deliver them.
    found: The party sights the judge $where.
    levels: [4, 14]
    catch: The warrants are stopped and the demon is drawn out. The forty are strangers to each other, but all were born on the same night.
    escape: The arrests begin. The party recalls enough names to reach perhaps a dozen first, and must choose where to start.
    name: Justice Harrowgate
    pawn: gavel
    attack: Inhuman strength
    close_calls:
      - 'A note falls, in a shaking hand: “It sleeps when I bleed.”'
      - $who turns to look back, without turning the shoulders.
    tricks: {obstruct: Vomit a cloud of flies, setback: Scuttle on all fours}
  - who: An alchemist
    why: has drunk the only sample of a fire that water feeds, and is running from those who would cut it out.
    found: The party goes after the alchemist $where.
    levels: [3, 12]
    catch: The alchemist can be kept stable with chalk and no drink, for about a week. The one who knows the cure works for the admiralty.
    escape: Somewhere in the city is a person who must not get wet. The party has a list of old friends, and rain is forecast for Sunday.
    name: Zenobia Kalk
    pawn: fire-bottle
    attack: Burning hands
    close_calls:
      - A drop of sweat falls, and burns where it lands.
      - $who drops an order for nine hundred barrels of it.
    tricks: {obstruct: Spit a line of flame, setback: Breathe out black smoke}
  - who: A werewolf
    why: has woken with blood on both hands, and has run from the friends who promised to end it if that ever happened.
    found: The party spots the werewolf $where.
    levels: [3, 13]
    catch: The blood is a pig’s. Someone cut the chains and staged it all, to cover a killing that has not been found yet.
    escape: A body is found, and silver sells out. The wounds were made by a left-handed blade, and only the party has noticed.
    name: Tamsin Rook
    pawn: werewolf
    attack: Lengthening claws
    close_calls:
      - A shackle falls, with a clean edge that no beast made.
      - $who drops a will, leaving everything to the party.
    tricks: {obstruct: Loose a freezing howl, setback: Bound off on four legs}
  - who: A shadow
    why: has cut itself loose from a sleeping archmage, and is making off with all the spells that its owner was ashamed to use.
    found: The party catches sight of the shadow $where.
    levels: [4, 12]
    catch: It is stitched back on. The archmage, who had been much happier without it, does not thank the party, and soon stops answering the door.
    escape: The shadow takes rooms and pupils. The archmage is fading by inches, and can no longer feel anger enough to fight it.
    name: Umbra Tace
    pawn: shadow-follower
    attack: Draining touch
    close_calls:
      - A snipped black thread falls, cold as wire.
      - $who mimes a killing, and points toward its owner’s tower.
    tricks: {obstruct: Swallow the light, setback: Slide flat and vanish}
  - who: A guild assassin
    why: has refused a contract on a child, and is running from everyone, with the client’s name still unspoken.
    found: The party sights the assassin $where.
    levels: [3, 11]
    catch: The client is the child’s guardian. The guild has already sent a second, and the first knows just how that one works.
    escape: The guild posts the contract again, at double. A black feather is left on the party’s pillow, with the child’s address.
    name: Shrike
    pawn: hooded-assassin
    attack: Garrotte
    close_calls:
      - The fee falls, still in its wrapper.
      - $who drops a guild token, snapped in two.
    tricks: {obstruct: Scatter poisoned tacks, setback: Leave an empty cloak}
  - who: A plague doctor
    why: has been curing the rich by moving their diseases into the poor, and has fled with the needle that does it.
    found: The party goes after the doctor $where.
    levels: [4, 14]
    catch: The needle can send each sickness home. Ninety paupers are waiting, and so is a deputation from the ninety, who govern the city.
    escape: The doctor finds a protector. The old king, who was dying, is seen out riding, and a kitchen boy known to the party takes to his bed.
    name: Doctor Corbeau
    pawn: plague-doctor-profile
    attack: Silver needle
    close_calls:
      - A ledger page falls, with names in pairs.
      - $who loses the mask. The face beneath is two hundred years old.
    tricks: {obstruct: Break a phial of ague, setback: Pass on a sudden cramp}
  - who: A medusa
    why: has sold the city’s finest statues for years, and has run since a mother recognised one. Only her blood can restore them.
    found: The party spots the medusa $where.
    levels: [3, 12]
    catch: Thirty people wake, some after decades. One is the duke’s elder brother, and he would like to know who is in his chair.
    escape: The statues’ owners will not give them up. One is to be sawn down to fit a niche next week, and the mother has hired a cart.
    name: Euryale Stane
    pawn: medusa-head
    attack: Serpent hair
    close_calls:
      - A pair of smoked spectacles falls. Look away.
      - $who drops a commission, naming the sitter and the pose.
    tricks: {obstruct: Glance over one shoulder, setback: Drop a stone songbird}
  - who: A revolutionary
    why: has stolen the word that commands the city’s stone guardians, and is carrying it to the barricades.
    found: The party catches sight of the revolutionary $where.
    levels: [3, 13]
    catch: The word stays secret. The council, relieved, orders the guardians to clear the poor quarter, and the party has also heard the word.
    escape: The guardians change sides, and the palace falls in a day. The rebels now disagree, and three of them know the word.
    name: Citizen Jarnac
    pawn: fist
    attack: Sharpened pike
    close_calls:
      - A pamphlet falls, with the price of bread for ten years.
      - $who drops a list of those to be spared. It is short.
    tricks: {obstruct: Hurl a fire pot, setback: Call comrades to mislead}
  - who: A cult’s chosen vessel
    why: has slipped away from rescue, and is running back to be filled with a god.
    found: The party sights the vessel $where.
    levels: [4, 12]
    catch: The youth is brought home, hating the party. The cult has a second choice, and it is the sister who hired them.
    escape: The rite is held. What comes to the family’s door afterwards is gentle and wise, and they ask the party whether to let it in.
    name: Elowen Pryce
    pawn: cultist
    attack: Ritual sickle
    close_calls:
      - A family locket falls, with one face scratched out.
      - $who speaks with a second voice beneath the first.
    tricks: {obstruct: Speak a sickening word, setback: Flicker out of the world}
  - who: A mercenary paymaster
    why: is leaving with the wages of four thousand soldiers, who have sworn to sack the city if they are not paid.
    found: The party goes after the paymaster $where.
    levels: [3, 11]
    catch: The letters of credit are recovered, and are worthless. The treasury has been empty since spring, and the paymaster was told to run.
    escape: The company gives the city five days. Its captain would take one thing in place of gold, and it is buried under the cathedral.
    name: Gottlob Reiss
    pawn: swap-bag
    attack: Wheel-lock crossbow
    close_calls:
      - A muster roll falls, padded with dead men.
      - $who drops a safe conduct, signed before the theft.
    tricks: {obstruct: Set hired pikes to block, setback: Scatter gilded lead}
  - who: A mind eater
    why: has devoured a scholar who had just found the cure for the grey fever, and is now the only one who knows it.
    found: The party spots the mind eater $where.
    levels: [4, 14]
    catch: It dictates the cure, in the scholar’s voice, and then asks after the scholar’s wife. It seems that the meal is winning.
    escape: The cure is offered for sale, a line at a time. The price of each line is one learned head, and the council is making a list.
    name: Ul-Thessik
    pawn: brain-tentacle
    attack: Boring tendrils
    close_calls:
      - A pair of spectacles falls, which it had no need to wear.
      - $who hums a lullaby, and seems appalled to be doing so.
    tricks: {obstruct: Blast the mind, setback: Erase a moment’s memory}
  - who: A ghost
    why: has borrowed a living body to finish some business, and has decided not to give it back.
    found: The party catches sight of the ghost $where.
    levels: [3, 12]
    catch: The body is returned. The ghost’s business was a child, walled up with a treasure sixty years ago, and it still wants that seen to.
    escape: The ghost takes up its old life. The body’s owner is now haunting the party, and grows a little fainter every day.
    name: Edda Marchbanks
    pawn: ghost
    attack: Grave-cold grip
    close_calls:
      - A coin falls, from a reign long over.
      - $who stumbles, and another voice gasps “Keep coming.”
    tricks: {obstruct: Fling things without hands, setback: Spread a killing chill}
  - who: A dragon cult’s tither
    why: has marked seven houses to be burned as an offering, and is leaving to give the signal.
    found: The party sights the tither $where.
    levels: [3, 11]
    catch: No signal is given. The dragon has been dead for years, and the cult does the burning itself, to keep the tribute coming.
    escape: Seven houses burn, though the party clears them first. The neighbours are now paying, and the collector calls each week.
    name: Ashkevar
    pawn: dragon-head
    attack: Flame flask
    close_calls:
      - A stick of red chalk falls, warm to the touch.
      - $who drops a tribute roll. The fire watch is on it.
    tricks: {obstruct: Breathe alchemical fire, setback: Vanish in cinders}
  - who: A chronomancer’s pupil
    why: has stolen the hour in which a murder was done, so that nobody can remember it, and is running with it in a glass.
    found: The party goes after the pupil $where.
    levels: [4, 13]
    catch: The hour is poured back, and the whole city remembers. So does the party, who were closer to the murder than they had thought.
    escape: The victim is neither alive nor dead, and sits at home repeating one minute. The minute is spreading to the neighbours.
    name: Ianthe Sorrel
    pawn: sands-of-time
    attack: Withering touch
    close_calls:
      - A few grains spill, and a scream is briefly heard.
      - '$who drops a note in the same hand, but older: “Do not.”'
    tricks: {obstruct: Slow the air to syrup, setback: Take back ten seconds}
  - who: An orc peace envoy
    why: has been framed for a killing, and is running home. If the envoy arrives with that tale, it means war.
    found: The party spots the envoy $where.
    levels: [3, 12]
    catch: The envoy gives the party three days to find the killer, and takes one of them as surety. The wound was made by a watch halberd.
    escape: The clans muster. The envoy has argued for one last parley, and will hold it only with those who gave such honest chase.
    name: Ghazra Two-Scars
    pawn: orc-head
    attack: Peace-bound axe
    close_calls:
      - A gift falls, carved for the dead man’s child.
      - $who drops a knife. It is still tied into its sheath.
    tricks: {obstruct: Roar a war cry, setback: Lay a hunter’s false trail}
  - who: A living spell
    why: has torn itself out of a grimoire, and is running to find someone weak enough to cast it.
    found: The party catches sight of the spell $where.
    levels: [3, 13]
    catch: It is bound in again. Its page says that it can end one life anywhere in the world, and several people now know who has the book.
    escape: It finds a bullied scullion of twelve. One cruel cook is dead already, and the child has started thinking about who else.
    name: The Ninth Canticle
    pawn: spell-book
    attack: Searing syllable
    close_calls:
      - A letter drops off it, and eats into whatever it lands on.
      - $who whispers a name that one of the party hates.
    tricks: {obstruct: Spell out a wall of force, setback: Scatter into letters}
  - who: A jailer’s daughter
    why: has been talked into freeing a prisoner who is only a voice, and is carrying it away in her mouth.
    found: The party sights the girl $where.
    levels: [3, 11]
    catch: The voice is coaxed into a jar. It has been locked up for ninety years for telling the truth, and offers the party a sample.
    escape: The girl is heard speaking in the markets, and whoever listens does as she says. Her father has stopped his ears and sent for the party.
    name: Nessa Turnlock
    pawn: keyring
    attack: Word of command
    close_calls:
      - A ring of keys falls, each wrapped in felt.
      - $who mouths “Help”, while saying something else.
    tricks: {obstruct: Whisper “Lie down”, setback: Whisper “Turn back”}
  - who: An angel’s gaoler
    why: has kept a captive in a cellar for its feathers, and has run with the key to its collar.
    found: The party goes after the gaoler $where.
    levels: [4, 14]
    catch: The collar is opened. The angel was sent with a warning for the city, eleven years ago, and asks what day it is.
    escape: The angel is dying, and no tool marks the collar. Each feather that was sold can sense the key, and the buyers are known.
    name: Obadiah Crail
    pawn: angel-wings
    attack: Plucking tongs
    close_calls:
      - A white feather falls, and every bruise near it heals.
      - $who drops a list of customers. Most are priests.
    tricks: {obstruct: Burn a blinding feather, setback: Leap on stolen grace}
  - who: A tiefling advocate
    why: has stolen the evidence against a client, sure that the court will hang anyone with horns.
    found: The party spots the advocate $where.
    levels: [3, 12]
    catch: The evidence, looked at properly, clears the client and points at the prosecutor. The advocate had not dared to read it.
    escape: The trial collapses, and a crowd goes looking for horns. Two hundred people shut themselves in one bathhouse and send for the party.
    name: Verity Malphas
    pawn: devil-mask
    attack: Hellfire spark
    close_calls:
      - A brief falls, listing nineteen such trials and one verdict.
      - $who drops a child’s drawing of the client, inscribed “Papa”.
    tricks: {obstruct: Call down darkness, setback: Leave a smoking double}
  - who: A painted knight
    why: has stepped out of a battle picture, and is hunting down the heirs of everyone on the other side.
    found: The party catches sight of the knight $where.
    levels: [3, 12]
    catch: The knight is shown the peace treaty, and weeps oil. The rest of the painted army has not heard, and the canvas is bulging.
    escape: An old man is found dead, with vermilion in the wound. There are nineteen heirs left, and one of the party has the family nose.
    name: Sir Vermeil
    pawn: mounted-knight
    attack: Painted sword
    close_calls:
      - A flake of paint falls, with older paint beneath it.
      - $who drops a roll of arms, with three shields struck out.
    tricks: {obstruct: Smear the way with oil, setback: Turn edge on and vanish}
  - who: A lich’s heir
    why: has inherited a locket, been told what is in it, and run rather than let the party destroy a dear grandfather.
    found: The party sights the heir $where.
    levels: [4, 13]
    catch: The locket is in the party’s hands. The grandfather writes, offering to go quietly once he has finished holding something shut.
    escape: The heir is seen a month later, walking with an old man’s stoop. A note reaches the party in two handwritings, one begging.
    name: Cosimo Adler
    pawn: gem-pendant
    attack: Borrowed death ray
    close_calls:
      - A birthday letter falls, kind, and two centuries old in style.
      - $who drops a tailor’s order, for the heir’s size and an old cut.
    tricks: {obstruct: Call on ancestral bones, setback: Be hidden by a cold hand}
  - who: A hostage prince
    why: has bolted after ten years as a pledge of peace. If he is missed, the city’s own hostage will be killed.
    found: The party goes after the prince $where.
    levels: [3, 11]
    catch: 'He is back before the count. He ran because of a letter: his father means to attack anyway, and has another son now.'
    escape: A double must sit in his window while word is sent. The party has twelve days to get the city’s hostage out of a foreign court.
    name: Prince Temur
    pawn: turban
    attack: Curved dagger
    close_calls:
      - A pressed flower falls, of a kind that does not grow here.
      - $who drops a garrison list, ten years in the making.
    tricks: {obstruct: Loose a hunting hawk, setback: Shed a silk coat}
  - who: A swarm of moths
    why: has been wearing a dead abbess’s habit and giving her orders, and is fleeing with the abbey’s seal.
    found: The party spots the swarm $where.
    levels: [4, 12]
    catch: The seal is recovered and the moths scatter. They had eaten her diaries, and were carrying out a plan of hers that is nearly complete.
    escape: Sealed orders go on arriving at the daughter houses. Each is told to shut its doors, put out its lamps and weave.
    name: Mother Tinea
    pawn: butterfly
    attack: Smothering wings
    close_calls:
      - A glove falls, and flutters apart.
      - $who sheds a cocoon, as long as a human hand.
    tricks: {obstruct: Shed choking wing dust, setback: Scatter and re-form}
  - who: A surveyor
    why: has found a forgotten ward of the city, folded out of sight in a plague year, and is taking the key to looters.
    found: The party catches sight of the surveyor $where.
    levels: [3, 12]
    catch: The key turns, and people are alive in there. For them it has been nine days, and they still have the plague.
    escape: The looters go in, and one comes out, coughing. The old quarantine order was never repealed, and whoever knows of it must enforce it.
    name: Ptolemy Garth
    pawn: treasure-map
    attack: Ranging rod
    close_calls:
      - A map falls, with a crease that is wider inside than out.
      - $who drops a loaf, still fresh, with an antique baker’s stamp.
    tricks: {obstruct: Stretch a measuring chain, setback: Step into a fold}
  - who: A war widow
    why: has gathered the ashes of a whole regiment, and means to raise it against the ministers who wasted it.
    found: The party sights the widow $where.
    levels: [3, 13]
    catch: The urn is taken. The dead are awake already, and will lie down only when the order that killed them is read aloud in council.
    escape: Six hundred grey soldiers are drilling in the cemetery. They have sent the ministers a date, and asked the party to stand aside.
    name: Radmila Kos
    pawn: amphora
    attack: Officer’s sabre
    close_calls:
      - A printed letter of condolence falls, with the name misspelt.
      - $who drops a plea for relief, marked “Not until after lunch”.
    tricks: {obstruct: Cast a handful of ash, setback: Raise a grey rearguard}
  - who: A rakshasa
    why: has run the city’s best-loved charity for years, and has fled with the list of those whom nobody would miss.
    found: The party goes after the rakshasa $where.
    levels: [4, 14]
    catch: The list is saved, and the people on it. Two thousand still come for soup each day, and there is now nobody to serve it.
    escape: A new benefactor opens a shelter across town, and always wears gloves. The poor will not hear a word against it.
    name: Almoner Suvarna
    pawn: tiger-head
    attack: Backward claws
    close_calls:
      - A glove falls, sewn with the thumb on the wrong side.
      - $who drops a recipe book. Do not read it.
    tricks: {obstruct: Conjure a begging throng, setback: Wear a kindly face}
  - who: A genie
    why: has granted the party’s third wish to a passer-by, through a clerical error, and is leaving before anyone can complain.
    found: The party spots the genie $where.
    levels: [3, 12]
    tone: light
    catch: The genie admits fault and issues a voucher. The passer-by had wished that everyone would just be quiet, and it starts on Monday.
    escape: The passer-by is now emperor of somewhere, and hates it. He will give the wish back if the party can get him deposed.
    name: Faruq the Prompt
    pawn: djinn
    attack: Gust of hot air
    close_calls:
      - A slipper falls, curled with embarrassment.
      - $who drops a book of complaints. It is volume ninety.
    tricks: {obstruct: Grant a wish for a rest, setback: Go up in smoke}
  - who: A young dragon
    why: has been attending the university in disguise, and has run off with the library’s rarest book to sleep on.
    found: The party catches sight of the dragon $where.
    levels: [3, 11]
    tone: light
    catch: The book is returned, a little flattened. The dragon’s mother is coming for graduation, and believes that her child has been pillaging.
    escape: The fine stands at a crown a day, and the librarian means to collect it in person. She is hiring bearers.
    name: Undergraduate Smew
    pawn: wyvern
    attack: Singeing hiccup
    close_calls:
      - An essay falls, on knights, marked “too personal”.
      - $who loses control of a tail, briefly.
    tricks: {obstruct: Sneeze a sheet of flame, setback: 'Flap, just a little'}
  - who: A talking sword
    why: has found a stronger-looking hero, and is making its present owner run after that one, with the party’s fee in his belt.
    found: The party sights the sword $where.
    levels: [4, 13]
    tone: light
    catch: The owner is prised off, and pays gladly. The sword looks the party over, and says that one of them might do, with work.
    escape: The sword gets its hero, and has talked her into a war by teatime. Her squire begs the party to come and be stronger-looking.
    name: Glorybrand
    pawn: broadsword
    attack: Itself
    close_calls:
      - 'The owner drops a note: “I am a florist.”'
      - $who recites its former owners, and how briefly each lasted.
    tricks: {obstruct: Shout tactical advice, setback: Yank its owner sideways}
  - who: Death’s clerk
    why: has collected the wrong Hubert Finch, and is hurrying off with the soul before anyone checks.
    found: The party goes after the clerk $where.
    levels: [3, 14]
    tone: light
    catch: Hubert sits up at his wake. The books must balance by Friday, and the right Hubert Finch is a warlord with nine hundred guards.
    escape: The widow has the body on ice. Appeals are heard in person, and the party is sent a form explaining how to be briefly dead.
    name: Under-Reaper Timms
    pawn: grim-reaper
    attack: Pocket scythe
    close_calls:
      - An hourglass falls, with a label stuck over another label.
      - $who drops next week’s list, and snatches back all but a corner.
    tricks: {obstruct: Cause a nasty turn, setback: Slip behind the veil}
  - who: A satyr
    why: has been appointed guardian of public morals by mistake, and is running to get a first decree sealed.
    found: The party spots the satyr $where.
    levels: [3, 12]
    tone: light
    catch: The decree is stopped. The satyr cannot be dismissed for a year, and the council makes the party responsible for his conduct.
    escape: Trousers are now taxed and Tuesday is a carnival. Crime has halved, and the thieves’ guild wants to hire the party.
    name: Commissioner Pan
    pawn: pan-flute
    attack: Head butt
    close_calls:
      - A bunch of grapes drops out of a dispatch case.
      - $who drops a reference, glowing, from the archbishop’s wife.
    tricks: {obstruct: Pipe a wild reel, setback: Burst a wineskin}
  - who: A time traveller
    why: has come from next century to collect souvenirs of the party before the tragedy, and has said too much.
    found: The party catches sight of the traveller $where.
    levels: [4, 12]
    tone: light
    catch: The traveller only skimmed the guidebook, but it involves a goose, a coronation and one of the party saying “Watch this.”
    escape: More tourists arrive daily, and stand about looking sad. Their numbers are rising toward a date that none of them will give.
    name: Zyx Pomeroy
    pawn: pocket-watch
    attack: Stunning gadget
    close_calls:
      - A tea towel falls, printed with the party’s faces.
      - $who drops a ticket to the Crater Museum.
    tricks: {obstruct: Set off a blinding flash, setback: Skip back five seconds}
  - who: A devil
    why: has fallen in love, done a good deed, and fled with the only contract that the party needs to see cancelled.
    found: The party sights the devil $where.
    levels: [3, 11]
    tone: light
    catch: The contract is cancelled with a sob. In return the party is to coach the devil through dinner with a baker’s parents.
    escape: Hell’s auditors arrive, and want the devil even more than the party does. They propose to share information and expenses.
    name: Malachor
    pawn: devil-mask
    attack: Toasting fork
    close_calls:
      - A sonnet falls. It has clauses.
      - $who drops a receipt for a kitten, rescued.
    tricks: {obstruct: Spread hot coals, setback: Vanish with a sigh}
  - who: A mummy
    why: has woken at a fashionable unwrapping party, and has left in the host’s dressing gown with the host’s daughter’s dowry.
    found: The party goes after the mummy $where.
    levels: [3, 13]
    tone: light
    catch: The dowry was all from the mummy’s tomb, as the hieroglyphs prove. It retains the party to recover the other nine hundred items.
    escape: The mummy buys a house and enters society. It has announced an unwrapping party of its own, and the host has gone missing.
    name: Queen Nebtawy
    pawn: mummy-head
    attack: Withering slap
    close_calls:
      - A yard of bandage comes away, with a wine stain on it.
      - $who drops an auction catalogue, furiously annotated.
    tricks: {obstruct: Call a modest plague, setback: Trail a false bandage}
  - who: A small god
    why: is down to one worshipper, and has kidnapped him to stop him converting.
    found: The party spots the god $where.
    levels: [4, 14]
    tone: light
    catch: The worshipper is freed, and feels bad about it. The god, who does lost buttons, will answer any prayer that can be put in those terms.
    escape: Every button in the city comes off at once, as a sign. Converts are pouring in, and the greater temples want it dealt with.
    name: Ob of the Buttons
    pawn: shirt-button
    attack: Very small thunderbolt
    close_calls:
      - A halo falls off, and rolls in a circle.
      - $who drops a scripture, one page long, mostly apology.
    tricks: {obstruct: Undo every fastening, setback: Move in a mysterious way}
  - who: A golem
    why: has read its own instructions, found a clause about holidays, and left while holding up part of the bank.
    found: The party catches sight of the golem $where.
    levels: [3, 12]
    tone: light
    catch: It goes back, on a promise of one day at the seaside. The other six hundred golems have now heard about the clause.
    escape: The bank is propped with timber, and leans. A postcard arrives, in careful capitals, and gives away rather a lot.
    name: Number Twelve
    pawn: golem-head
    attack: Clay fist
    close_calls:
      - A straw hat falls, far too small.
      - '$who drops a sum: ninety years of back pay.'
    tricks: {obstruct: Shed a slick of wet clay, setback: Pose as a pillar}
  - who: A vampire
    why: has bitten a drunk, and is now tearing about in high spirits with the party’s hostage under one arm.
    found: The party sights the vampire $where.
    levels: [3, 11]
    tone: light
    catch: The hostage is unhurt. The vampire, dreadfully hung over, will do any favour to keep this from reaching the family.
    escape: The two are found to have sworn eternal friendship and bought a tavern. The hostage will come back if it can be made to pay.
    name: Count Orlo
    pawn: vampire-dracula
    attack: Badly aimed fangs
    close_calls:
      - A cape falls, along with somebody’s shop sign.
      - $who bawls the location of the family crypt, to a tune.
    tricks: {obstruct: Become a lurching fog, setback: Turn into most of a bat}
  - who: A sphinx
    why: has been posing as a quizmaster, has been answered correctly at last, and is leaving without paying the prize.
    found: The party goes after the sphinx $where.
    levels: [4, 12]
    tone: light
    catch: The prize is the true answer to any one question. The sphinx, sulking, counts “Really?” unless the party is very careful.
    escape: A riddle arrives, giving the prize’s whereabouts. It has also been printed in the newspaper, and the whole town is out with spades.
    name: Madam Enigma
    pawn: greek-sphinx
    attack: Velvet paw
    close_calls:
      - A card falls, with the answer “Man” crossed out.
      - $who drops a riddle to which the answer is the king’s murderer.
    tricks: {obstruct: Pose a nagging riddle, setback: 'Give two ways, one a lie'}
  - who: A wizard’s double
    why: was conjured to attend dull meetings, has been voted head of the college, and is running from being dispelled.
    found: The party spots the double $where.
    levels: [3, 12]
    tone: light
    catch: The faculty much prefers the double, and asks whether the party could not dispel the other one. Both now claim to be the copy.
    escape: The double makes a double, for the meetings. By the month’s end there are sixty, and they have a majority.
    name: Also Magnus
    pawn: wizard-face
    attack: Copied staff
    close_calls:
      - A set of minutes falls, beautifully kept.
      - $who drops a note from the wizard’s wife, who knows, and approves.
    tricks: {obstruct: Call a point of order, setback: Split in two}
  - who: An ooze
    why: has eaten the city’s only copy of its laws, and has begun to move with a sense of purpose.
    found: The party catches sight of the ooze $where.
    levels: [3, 11]
    tone: light
    catch: The laws are past saving, but the ooze has absorbed them and can rule on any point. It needs clerks, and protection from the lawyers.
    escape: Until it is found, nothing is illegal. The city is being oddly polite about it, apart from one man who has waited years.
    name: The Precedent
    pawn: slime
    attack: Acid pseudopod
    close_calls:
      - A clasp is spat out, with the tax code still attached.
      - $who forms the word “Objection” in bubbles.
    tricks: {obstruct: Leave a caustic trail, setback: Divide on a point of law}
  - who: A fairy godmother
    why: has been struck off, and is on the way to give a newborn princess the gift of always being obeyed.
    found: The party sights the godmother $where.
    levels: [4, 13]
    tone: light
    catch: The child gets a spoon instead. The godmother admits to one earlier godchild with that gift, who is now about to turn sixteen.
    escape: The baby says “No”, and the government stops. The party is sought as nursemaids, and issued with wax for the ears.
    name: Dame Twinkle
    pawn: fairy-wand
    attack: Star-tipped wand
    close_calls:
      - A list of gifts falls, with “good sense” crossed out.
      - $who drops a coroner’s report on the pumpkin affair.
    tricks: {obstruct: Turn boots to glass, setback: Send mice as footmen}
  - who: A master thief
    why: has stolen the party’s reputation, and is leaving with it in a bag. Already their friends look politely blank.
    found: The party goes after the thief $where.
    levels: [3, 12]
    tone: light
    catch: The reputation is restored, but was in the bag with several others. The party is now also known for opera and for a massacre.
    escape: It is sold to four idiots, who are at once sent to save the kingdom. The party could go along, as porters.
    name: Nobody Much
    pawn: domino-mask
    attack: Blackjack
    close_calls:
      - A little glory leaks out, and a stranger’s cheer is heard.
      - $who drops a valuation. The episode with the goat adds most.
    tricks: {obstruct: Spill a bag of scandal, setback: Become very forgettable}
  - who: A ghost writer
    why: has died with the party’s biography unfinished, and has flown off with it to add a tragic ending that will come true.
    found: The party spots the ghost $where.
    levels: [3, 11]
    tone: light
    catch: The ghost settles for a happy ending, provided that it is earned, and produces an outline. Chapter twelve is headed “The Volcano”.
    escape: Things begin to foreshadow. Ravens follow the party about, and an old friend has started talking of retiring to a farm.
    name: The Late Mr Inchly
    pawn: floating-ghost
    attack: Spectral pen
    close_calls:
      - A page falls, describing this page falling.
      - $who drops a list of last words, with initials beside them.
    tricks: {obstruct: Write in an obstacle, setback: Cross out a paragraph}
  - who: An efreet
    why: has been heating the public baths for a century, has served out the contract, and is leaving with the pilot light.
    found: The party catches sight of the efreet $where.
    levels: [4, 14]
    tone: light
    catch: The efreet will stay for a wage and a plaque. It mentions that the heat was also keeping some eggs from hatching, or else helping them.
    escape: The baths go cold, and the senate, which does all its business there, has ceased to function. It votes the party a trip to a volcano.
    name: Ibn al-Lahab
    pawn: ifrit
    attack: Scalding towel
    close_calls:
      - A loofah falls, in flames.
      - $who drops a century of overheard secrets, indexed.
    tricks: {obstruct: Let off a wall of steam, setback: Leave a heat shimmer}
  - who: A troll
    why: has sold the same bridge to nine investors, and has run off with the party’s share. The bridge has gone too.
    found: The party sights the troll $where.
    levels: [3, 12]
    tone: light
    catch: The money is recovered, and so is the bridge, folded small. It will span anything once, and eight other owners want a word.
    escape: The investors elect the party to the chair. The bridge has been sighted in three counties, charging tolls.
    name: Honest Ugg
    pawn: troll
    attack: Rolled prospectus
    close_calls:
      - A share certificate falls, signed with a thumb.
      - $who drops a new prospectus, for the moon.
    tricks: {obstruct: Throw a spare arm, setback: Grow a decoy from a toe}
  - who: A prophet
    why: has been right about everything so far, has just looked at the party and screamed, and will not stay to explain.
    found: The party goes after the prophet $where.
    levels: [3, 13]
    tone: light
    catch: The prophet has seen the party save the world, and has seen what they do it with. It is the prophet’s house.
    escape: The prophet sells up and leaves the country. Everyone who hears of it does the same, and the council asks the party to do something.
    name: Habakkuk Jones
    pawn: all-seeing-eye
    attack: Well-timed stick
    close_calls:
      - 'A note falls: “You will pick this up and lose ground.”'
      - $who drops a bill for damages, dated next year.
    tricks: {obstruct: Leave a foreseen nuisance, setback: Dodge before it happens}
  - who: A minotaur
    why: has been hired to redesign the city’s streets, and is rushing the plans to the builders before anyone can look.
    found: The party spots the minotaur $where.
    levels: [4, 12]
    tone: light
    catch: The plans are stopped. Seen from above they make a sigil, and the minotaur, hurt, says that the client was very particular about that.
    escape: Work begins at once. Within a month nobody can find the way out of the fourth ward, and something in the middle is asking for youths.
    name: Asterion Bullock
    pawn: minotaur
    attack: Set square
    close_calls:
      - A ball of string falls, confiscated from a critic.
      - $who drops a sketch of the town hall, with no doors.
    tricks: {obstruct: Charge through something, setback: Take a baffling turn}
  - who: A pirate queen’s ghost
    why: has possessed a timid bookkeeper, and is off to raise a crew with the firm’s cash box.
    found: The party catches sight of the bookkeeper $where.
    levels: [3, 11]
    tone: light
    catch: The cash is returned. The bookkeeper asks not to be exorcised just yet, having never had such fun, and there is a map.
    escape: Eleven clerks and a tea lady seize a ship. Their piracy is modest, but the accounts are superb, and the firm wants them back.
    name: Red Enid
    pawn: pirate-skull
    attack: Letter opener
    close_calls:
      - A sensible cardigan is cast aside.
      - $who roars half of a bearing, and apologises.
    tricks: {obstruct: Hurl a bottle of red ink, setback: Swing off on a tape}
  - who: A unicorn
    why: has been asked to vouch for the purity of the royal household, has taken one look, and has bolted in human shape.
    found: The party sights the unicorn $where.
    levels: [3, 12]
    tone: light
    catch: The unicorn does not mind the usual things. It ran because one of the household is not alive, and it will point if it is well guarded.
    escape: The court takes it as a verdict, and everyone is confessing to everyone. One lady alone has confessed to nothing, and never blinks.
    name: Candida
    pawn: unicorn
    attack: Hidden horn
    close_calls:
      - A hat falls, with a hole in the front.
      - $who drops a list of the household, with one name trampled.
    tricks: {obstruct: Dazzle with virtue, setback: Leap like a moonbeam}
  - who: A lich’s accountant
    why: has found that the master has been legally dead for tax purposes while trading, and is fleeing with the books.
    found: The party goes after the accountant $where.
    levels: [4, 13]
    tone: light
    catch: The arrears come to more than the kingdom. The treasury is delighted, and asks the party to pop round and deliver the demand.
    escape: The lich, much alarmed, calls on the party in person to ask if they know anyone good with figures, or with accountants.
    name: Mrs Tibbald
    pawn: abacus
    attack: Bone abacus
    close_calls:
      - A receipt falls, for nine thousand skeletons, as furniture.
      - $who drops an insurance policy on one small, ordinary jar.
    tricks: {obstruct: Scatter loose receipts, setback: Carry the balance forward}
  - who: A lich
    why: has put its soul into the city’s charter, and is carrying that off to where no one can ever burn it.
    found: The party spots the lich $where.
    levels: [9, 20]
    catch: The charter is in hand. To burn it ends the lich, and with it every freedom that the city holds from a very attentive emperor.
    escape: While the city stands, the lich cannot die. It becomes a fierce patriot, and has begun removing the neighbours.
    name: Ozmandrith
    pawn: crowned-skull
    attack: Finger of death
    close_calls:
      - A finger bone falls, wearing the first mayor’s ring.
      - $who drops six older charters, from cities now under sand.
    tricks: {obstruct: Raise a wall of bone, setback: Stop time for a breath}
  - who: An archdevil’s herald
    why: has read two of the three summonses that will make the city a province of Hell, and is going to read the third.
    found: The party catches sight of the herald $where.
    levels: [10, 20]
    catch: The third is never read. The herald surrenders the petition that invited Hell in, and a third of the citizens have signed it.
    escape: The city is annexed. The streets are safe, the bread is cheap, and the first tithe of souls falls due in forty days.
    name: Baalzeth
    pawn: daemon-skull
    attack: Brazen trumpet
    close_calls:
      - A map falls, with the city’s wards renamed.
      - $who drops a governor’s commission, made out to an old ally.
    tricks: {obstruct: Open a trench of hellfire, setback: Summon a legion’s vanguard}
  - who: An ancient dragon
    why: has passed as a human banker for three centuries, and is leaving with the gem that holds the wealth of five nations.
    found: The party sights the dragon $where.
    levels: [10, 20]
    catch: The gem is recovered. The dragon had been refusing loans for wars, and all five nations now want their money for that purpose.
    escape: Five currencies fail. The dragon will restore whichever nation brings it the head of a certain rival, and all five send for the party.
    name: Aurelax
    pawn: dragon-head
    attack: Furnace breath
    close_calls:
      - A scale falls, stamped with an assay mark.
      - $who drops a crown, pledged by a king who still seems to wear it.
    tricks: {obstruct: Breathe molten gold, setback: Beat unseen wings}
  - who: A fallen angel
    why: has cut out the one good memory of every soul in the city, and is carrying them off to buy a way home.
    found: The party goes after the angel $where.
    levels: [9, 20]
    catch: The memories return like rain. The angel asks only that the party knock at heaven’s gate on its behalf, and knows the road.
    escape: The city goes on, grey and careful. Heaven has refused the gift, and it lies where it was thrown down, in the midst of a waste.
    name: Sariel
    pawn: angel-outfit
    attack: Broken sword of fire
    close_calls:
      - A stranger’s wedding day spills out, and fades.
      - $who lets slip a memory that belongs to one of the party.
    tricks: {obstruct: Unveil a terrible glory, setback: Spread wings of ash}
  - who: The empress’s champion
    why: has killed the empress at her own command, and is carrying her last order to the legions.
    found: The party spots the champion $where.
    levels: [12, 20]
    catch: The order is to burn the capital, with everyone in it. Her reason is on the back, and the party has three days to find a better cure.
    escape: Nine legions turn toward the capital, with orders to let nothing out alive. In the palace, the corpse has begun to sprout.
    name: Dame Kriemhild
    pawn: visored-helm
    attack: Adamant greatsword
    close_calls:
      - A glove falls, stained with blood that has green threads in it.
      - $who drops a list of those already infected, five pages long.
    tricks: {obstruct: Cleave the ground, setback: Leap a bowshot}
  - who: A peacemaker
    why: has finished a spell that will take the power of anger from every mind on earth, and is going to cast it.
    found: The party catches sight of the peacemaker $where.
    levels: [10, 20]
    catch: The spell is stopped. It was tried on one town first, and slavers have been calling there weekly, meeting no objection.
    escape: The world grows very mild. Only the party, who stood too close, can still fight, and the things outside the world were not affected.
    name: Thessaly Orm
    pawn: wizard-staff
    attack: Stilling ray
    close_calls:
      - Five small portraits fall, each with the name of a battle.
      - $who smiles at you, and an old hatred is simply gone.
    tricks: {obstruct: Drain the will to run, setback: Fold the distance}
  - who: A vampire queen
    why: has drunk from a captive sun god’s priest, no longer fears the day, and is carrying the secret to her brood.
    found: The party sights the queen $where.
    levels: [9, 20]
    catch: The brood never learns of it. The priest, half turned, is shining through his skin, and cannot stop.
    escape: Pale strangers are seen in the markets at midday. None of the old tests work, and the temple asks the party to find a new one.
    name: Erzsebet Vael
    pawn: female-vampire
    attack: Draining kiss
    close_calls:
      - A black veil falls, no longer needed.
      - $who drops a roll of the brood. It runs to four hundred.
    tricks: {obstruct: Hurl enthralled guards, setback: Burst into golden mist}
  - who: A phoenix
    why: has lived one life as a temple servant, feels the burning come on, and is running home to the heart of the city.
    found: The party goes after the phoenix $where.
    levels: [10, 20]
    catch: It is got clear in time, and a barren hill becomes glass. The egg is left to the party, and six kings have sent for it.
    escape: It holds the fire in for the sake of a child whom it nursed. It can last three days, and half a million people must be moved.
    name: Old Benu
    pawn: condor-emblem
    attack: Wings of flame
    close_calls:
      - A grey hair falls, and lands as a burning feather.
      - $who drops nine keepsakes, each from a city that burned.
    tricks: {obstruct: Shed a wall of white fire, setback: 'Crumble, and rise ahead'}
  - who: A death knight
    why: has taken the bones of the saint who once defeated it, and without them the city’s dead will not stay down.
    found: The party spots the death knight $where.
    levels: [12, 20]
    catch: The bones go back. The knight had loved the saint, and asks to be buried alongside; the saint, consulted, sets one hard condition.
    escape: Every graveyard in the city is stirring. Another saint’s bones would serve, and the only candidate is still alive.
    name: Lord Morcant
    pawn: black-knight-helm
    attack: Soul-drinking blade
    close_calls:
      - A lady’s favour falls, four centuries old.
      - $who drops a broken oath, written on a strip of shroud.
    tricks: {obstruct: Speak a word of ruin, setback: Call up a dead rearguard}
  - who: A god’s assassin
    why: has killed a minor deity in its own temple, and is leaving with the knife, which is now able to kill a greater.
    found: The party catches sight of the assassin $where.
    levels: [9, 20]
    catch: The knife is taken, and whispers a list. The dead god’s duties must be done by somebody, and prayers have begun to reach the party.
    escape: The gods withdraw behind their gates, and no prayer is answered. One of them comes to the party in disguise, asking to be hidden.
    name: Nihil
    pawn: sacrificial-dagger
    attack: Godslaying knife
    close_calls:
      - A drop of ichor falls, and flowers spring up and die.
      - $who drops a holy symbol, worn thin by unanswered prayer.
    tricks: {obstruct: Cut a hole in the world, setback: Sever its own trail}
  - who: A war construct
    why: has woken under the city with one order left, and is carrying its own burning core toward the seat of government.
    found: The party sights the construct $where.
    settings: [city, rooftops, docks, mansion]
    levels: [10, 20]
    catch: The core is stilled. The construct reports that it is the ninth of twelve, and asks whether the war was won.
    escape: It halts beneath the palace and gives thirty days for surrender, to a nation that no longer exists. That nation had heirs.
    name: Ultima Nine
    pawn: battle-mech
    attack: Lance of white heat
    close_calls:
      - A plate falls, bearing the flag of a forgotten empire.
      - $who recites the radius, in a measure that means miles.
    tricks: {obstruct: Vent a wall of plasma, setback: Shed a fighting shell}
  - who: A demon prince’s bride
    why: has come home after a hundred years, and is running to open the way for the wedding guests.
    found: The party goes after the bride $where.
    levels: [9, 20]
    catch: The way stays shut. The bride was given by the city, to buy a century of peace, and the century ends this month.
    escape: The guests begin to arrive, by ones and twos, in fine clothes. The party is invited, and guests may challenge the match.
    name: Lady Ombeline
    pawn: evil-love
    attack: Barbed bouquet
    close_calls:
      - A ring falls, and tries to crawl back.
      - $who drops a bill of sale, sealed by the city’s council.
    tricks: {obstruct: Strew burning petals, setback: Loose a train of shadows}
  - who: An elder mind
    why: has ridden in the chancellor’s skull for years, and is fleeing in that body with the true name of every citizen.
    found: The party spots the chancellor $where.
    levels: [12, 20]
    catch: The thing is drawn out, and the chancellor lives. Every wise law of the last ten years was its work, for it was fattening the herd.
    escape: People begin to be called, in alphabetical order, and to get up and walk. The party can work out how long it has.
    name: Xoth-Ulmar
    pawn: brain-tentacle
    attack: Crushing thought
    close_calls:
      - A census page falls, wet with something clear.
      - $who speaks the true name of one of the party, almost right.
    tricks: {obstruct: Seize a hundred minds, setback: Rewrite what was seen}
  - who: A master of fate
    why: has cut the thread of a just king’s life out of the loom, and is running to splice it to a tyrant’s.
    found: The party catches sight of the weaver $where.
    levels: [10, 20]
    catch: The thread is tied back, with a knot. The king will live, but one day of his life will now come twice, and he dreads which.
    escape: The king withers, and the tyrant rises from his deathbed with forty good years. He has also begun to suffer from a conscience.
    name: Atropa
    pawn: sewing-string
    attack: Shears of ending
    close_calls:
      - A snippet falls, and far off a stranger drops dead.
      - $who drops a skein of the party’s own, with a frayed place.
    tricks: {obstruct: Tangle every fate, setback: Unpick the last minute}
  - who: A plague’s herald
    why: has taken human shape to count the city’s doors, and is leaving to tell its mistress that all is ready.
    found: The party sights the herald $where.
    levels: [9, 20]
    catch: Without the count, she must pass the city by. She will go to the next instead, and the herald tells the party which and when.
    escape: She is nine days off. By her own law she spares any house where she has been a guest, and someone must go and invite her.
    name: The Pale Usher
    pawn: plague-doctor-profile
    attack: Rotting touch
    close_calls:
      - A stick of chalk falls, worn down to nothing.
      - $who drops the tally for another city. Nobody was missed.
    tricks: {obstruct: Exhale a black miasma, setback: Crumble into rats}
  - who: A titan
    why: has been bound in mortal shape beneath the city, has slipped one chain, and is running to where its true body lies.
    found: The party goes after the titan $where.
    settings: [city, rooftops, docks, mansion]
    levels: [10, 20]
    catch: The titan is bound again. It points out that its sentence ended an age ago, and asks the party to take that up with the gods.
    escape: The hills to the north have opened one eye. The smith who forged the chains is still living, and has sworn never to make another.
    name: Iapetor
    pawn: giant
    attack: Mountain’s fist
    close_calls:
      - A link of chain falls, and sinks by its own weight.
      - $who leaves a footprint far larger than the foot.
    tricks: {obstruct: Shake the foundations, setback: Stride a furlong}
  - who: A usurper from a mirror
    why: has come from a world where the party failed, and is stealing the relic that would have saved it.
    found: The party spots the usurper $where.
    levels: [9, 20]
    catch: The relic is safe. The thief is one of the party, older and alone, and says that the same doom reaches this world in a year.
    escape: The other world is saved, and this one lies open. The way between is still ajar, and the other side is guarding it.
    name: The Survivor
    pawn: mirror-mirror
    attack: A familiar weapon
    close_calls:
      - A keepsake falls. One of the party is carrying its twin.
      - $who drops a list of the party’s graves, with dates.
    tricks: {obstruct: Use the party’s best trick, setback: Know where they will look}
  - who: A high priest
    why: has learned that the god has been dead for years, and is fleeing with the mask through which something else has been answering.
    found: The party catches sight of the high priest $where.
    levels: [12, 20]
    catch: The mask is taken, and speaks. It has healed the sick and kept every promise, and asks the party what exactly the complaint is.
    escape: The priest breaks the mask, and every miracle of thirty years comes undone. The party knows several people who were raised.
    name: Hierarch Ansgar
    pawn: pope-crown
    attack: Pillar of flame
    close_calls:
      - A prayer book falls, with every “Thou” scratched out.
      - $who drops a splinter of the god’s bone.
    tricks: {obstruct: Call down a firestorm, setback: Part the air like water}
  - who: A kraken’s speaker
    why: has been refused the city’s yearly tribute, and is returning to the deep to say so.
    found: The party sights the speaker $where.
    settings: [city, rooftops, docks, mansion]
    levels: [10, 20]
    catch: The answer is delayed a month. The tribute was a hundred children, and the council has paid it in secret for two centuries.
    escape: The sea draws back a mile and stays there. The party has until it returns, and the way to the kraken’s door is now dry.
    name: Drowned Ezekiel
    pawn: giant-squid
    attack: Lash of black water
    close_calls:
      - A barnacled coin falls, from a city that once said no.
      - $who drops a tally of the tributes, in very small knots.
    tricks: {obstruct: Call up a crushing wave, setback: Dissolve into ink}
  - who: A star
    why: has fallen, taken a body, and is running from the astronomers. If it is not back in its place soon, the sky’s seal will fail.
    found: The party goes after the star $where.
    levels: [9, 20]
    catch: The star goes back, after telling the party what it has had to look at, on the far side, for ten thousand years.
    escape: There is a gap in the sky, and something has put a finger through. Any great soul could fill the post, and the priests are eyeing the party.
    name: Alcyone
    pawn: falling-star
    attack: White fire
    close_calls:
      - A tear falls, and burns too brightly to look at.
      - $who looks up once, and runs faster.
    tricks: {obstruct: Flare like noon, setback: Bend the light}
  - who: A swordmaster
    why: has learned a stroke that can cut anything, and is on the way to cut the living world free of the afterlife.
    found: The party spots the swordmaster $where.
    levels: [10, 20]
    catch: The blade is sheathed. The swordmaster has been dead once, and tells the party what the gods are doing with the souls.
    escape: The cut is made, and the newly dead have nowhere to go. They stand about in their homes, and there are more each day.
    name: Kaede the Ninth
    pawn: katana
    attack: The perfect stroke
    close_calls:
      - A sliver of severed sound falls, still ringing.
      - $who drops a child’s grave tablet, cut cleanly in two.
    tricks: {obstruct: Split the ground, setback: Cut out the distance}
  - who: A murdered people’s archivist
    why: has finished the curse that will do the same to the empire, and is going to speak it.
    found: The party catches sight of the archivist $where.
    levels: [14, 20]
    catch: The curse goes unspoken. The archivist asks instead that the emperor hear every name read out, and it will take the party to make him.
    escape: The empire’s children begin to forget their language. It can be undone by one other survivor, if there is one.
    name: Yevane Tal
    pawn: scroll-unfurled
    attack: Word of unmaking
    close_calls:
      - A primer falls, in a script that nobody else can read.
      - $who drops the order for the massacre, signed by a hero.
    tricks: {obstruct: Raise a million ghosts, setback: Erase the way behind}
  - who: A trickster god
    why: has stolen the number seven, and is making off with it. The week is already in difficulties.
    found: The party sights the god $where.
    levels: [9, 20]
    tone: light
    catch: Seven is restored. The god, delighted to be caught, makes the party high priests, and a great many creditors are informed.
    escape: Dwarfs, seas and deadly sins are each one short. The missing sin turns up at the party’s door, with nowhere else to go.
    name: Old Coyle
    pawn: jester-hat
    attack: Loaded thunderbolt
    close_calls:
      - A die falls, and comes up something between six and eight.
      - $who drops a shopping list. Next is “down”.
    tricks: {obstruct: Swap left and up, setback: Have been elsewhere}
  - who: An archlich
    why: has lost a game of cards to the party, staked its own soul jar, and gone to fetch it at a suspicious speed.
    found: The party goes after the archlich $where.
    levels: [10, 20]
    tone: light
    catch: The jar is handed over with bad grace. The lich must now keep the party safe at all costs, and starts by forbidding stairs.
    escape: The debt of honour gets about, and no other lich will speak to the defaulter. They offer the party their help, which is alarming.
    name: Vorgath the Dire
    pawn: crowned-skull
    attack: Peevish death ray
    close_calls:
      - Five aces drop out of a ribcage.
      - $who drops an unpaid note of hand to a god.
    tricks: {obstruct: Animate the whole pack, setback: 'Teleport, with a cough'}
  - who: The Horseman of War
    why: has mislaid the horse, and is hurrying on foot to an apocalypse that cannot start without all four.
    found: The party spots the horseman $where.
    levels: [9, 20]
    tone: light
    catch: The other three wait an hour and go home. The end is put off for an age, and War, at a loose end, moves in with the party.
    escape: War arrives, but Famine has gone for lunch. It is rearranged for the ninth of next month, and the party has found the horse.
    name: War
    pawn: crossed-swords
    attack: Great red sword
    close_calls:
      - A spur falls, and two nearby ants declare hostilities.
      - $who drops the agenda. Item four is “Seas, boiling of”.
    tricks: {obstruct: Start a small war, setback: Order a strategic retreat}
  - who: The moon
    why: has come down for one evening in disguise, has had a wonderful time, and is refusing to go back.
    found: The party catches sight of the moon $where.
    levels: [10, 20]
    tone: light
    catch: The moon goes up again, on condition that the party writes. It sees everything done at night, and is a shocking gossip.
    escape: The tides have stopped, and the werewolves are stuck halfway. They send a deputation, who know where the moon likes to dance.
    name: Miss Selene Brown
    pawn: moon
    attack: Tidal slap
    close_calls:
      - A dance card falls, full, as it is once a month.
      - $who turns aside, and very nearly disappears.
    tricks: {obstruct: Turn up the gravity, setback: Wane}
  - who: A celestial auditor
    why: has found that the world was never properly approved, and is going to file the report.
    found: The party sights the auditor $where.
    levels: [12, 20]
    tone: light
    catch: The auditor grants ninety days to get the missing signature. The creator has not been seen for some time, but left an address.
    escape: Notices appear on the mountains and the sea, giving a date for demolition. Objections may be lodged on another plane.
    name: Throne Ninety-One
    pawn: angel-wings
    attack: Flaming red pen
    close_calls:
      - A list of faults falls. Wasps are on it twice.
      - $who drops plans for the site, which is to be ornamental.
    tricks: {obstruct: Suspend a law of nature, setback: Refer the party elsewhere}
  - who: A great wyrm
    why: has been turned into a child by a wish, has been sent to bed, and is running off to find someone to wish it back.
    found: The party goes after the wyrm $where.
    levels: [9, 20]
    tone: light
    catch: The wyrm is carried home, biting. The wish lasts until it has learned to share, and its hoard is meanwhile lying unguarded.
    escape: The wyrm is restored, and remembers everything. It demands the nurse, the rest of the story, and the party’s heads, in that order.
    name: Little Cindermaw
    pawn: spiked-dragon-head
    attack: Volcanic tantrum
    close_calls:
      - A toy knight falls, with its head chewed off.
      - $who drops a crayon map of the kingdoms, some coloured in orange.
    tricks: {obstruct: Scream up a firestorm, setback: 'Hide, with ancient cunning'}
  - who: A demon lord
    why: has been summoned into the body of a very small old man, and is hurrying to get it changed before rivals hear.
    found: The party spots the demon lord $where.
    levels: [10, 20]
    tone: light
    catch: The demon lord will swear to anything if this is never mentioned. The old man, meanwhile, is running the Abyss, and doing well.
    escape: The demon lord trades up to a wrestler. The old man, back home, remembers all the passwords and would like an outing.
    name: Gorgoroth
    pawn: evil-minion
    attack: Apocalyptic cane
    close_calls:
      - A set of false teeth falls, and goes on blaspheming.
      - $who drops a shawl, and begs the party not to tell anyone.
    tricks: {obstruct: Open a modest abyss, setback: Summon a fiery bath chair}
  - who: The chosen one
    why: has finally read the end of the prophecy, and has left with the only sword that can kill the Dark Lord.
    found: The party catches sight of the chosen one $where.
    levels: [9, 20]
    tone: light
    catch: On a close reading, the one who dies need only be holding the scabbard. The Dark Lord has been asking about the same verse.
    escape: The chosen one is keeping bees under a false name. The Dark Lord, who cannot retire until it is settled, offers to help look.
    name: Garrick Dawnchild
    pawn: sword-in-stone
    attack: Sword of destiny
    close_calls:
      - A birthmark peels off. There is a real one underneath.
      - $who drops the last page, with “perish” heavily underlined.
    tricks: {obstruct: Have destiny intervene, setback: Escape against all odds}
party:
  - who: A dead man’s mother
    why: has been told that the party killed her son, and has sold her house to buy one poisoned bolt for each of them.
    found: The party breaks and runs $where.
    levels: [1, 8]
    catch: She hears them out with the crossbow levelled, and gives them seven days to bring her the one who did it.
    escape: She keeps looking, and sleeps in doorways. The man who told her the tale has just moved into her house.
    name: Berthe Kolb
    pawn: crossbow
    attack: Poisoned crossbow
    close_calls:
      - A bolt pins a scrap of your cloak, and she keeps it.
      - One of you shouts an alibi, and gives away a friend’s address.
    arrival:
      - A son’s name is being called, hoarsely, over and over.
      - A windlass clicks as the crossbow is wound.
      - $who kneels, and takes careful aim.
    tricks: {obstruct: Shoot to pin down, setback: Cry “Murderers!”}
  - who: A gang’s enforcer
    why: has been sent to make an example of the party, who told one street that it need not pay.
    found: The party takes to its heels $where.
    levels: [1, 8]
    catch: The party is beaten in front of the shopkeepers. Afterwards one of them brings bandages, and the key to the gang’s counting room.
    escape: The story gets about, and three more streets stop paying. The gang’s chief asks for a meeting, and names a funeral as the place.
    name: Knuckle Doyle
    pawn: brass-knuckles
    attack: Brass knuckles
    close_calls:
      - The shopkeepers’ thank-you purse is torn from your belt.
      - You drop the list of those who promised to stand firm.
    arrival:
      - Whistles pass the word along behind you.
      - Heavy boots slow to a confident walk.
      - $who takes off a good coat, and folds it.
    tricks: {obstruct: Send the lads ahead, setback: Hurl a lead cosh}
  - who: A quarantine warden
    why: has seen the party leave a sealed house, and has orders to burn whatever comes out of it.
    found: The party’s flight begins $where.
    levels: [1, 9]
    catch: The party is shut in again for forty days, with the family. Nobody there is ill, and the father knows why they were sealed up.
    escape: None of the party sickens. The house was sealed on a false certificate, and six more on the same street have been since.
    name: Warden Ashby
    pawn: gas-mask
    attack: Burning pitch pole
    close_calls:
      - A glove is left behind, and is lifted away with tongs.
      - You drop the letter that the family begged you to post.
    arrival:
      - A handbell clanks, steadily nearer.
      - The reek of vinegar and pitch rolls over you.
      - $who touches a light to the long pole.
    tricks: {obstruct: Lob a sulphur pot, setback: Ring the plague bell}
  - who: A workhouse overseer
    why: wants back the three children whom the party has just carried out of the oakum room.
    found: The party starts running $where.
    levels: [1, 7]
    catch: The children are taken back, and the party is fined. The eldest slips them a button from the coat of the man who visits at night.
    escape: The children are safe, and ask when the party is going back for the other ninety.
    name: Mr Scourby
    pawn: whip
    attack: Leather strap
    close_calls:
      - The smallest child loses a numbered clog.
      - A child cries out the name of the aunt who will hide them.
    arrival:
      - The children hear the keys jingling, and go quiet.
      - A strap slaps against a palm, keeping time.
      - $who calls the children by their numbers.
    tricks: {obstruct: Loose the yard dog, setback: Bellow “Child stealers!”}
  - who: A temple hound’s keeper
    why: has given the beast the scent of whoever broke the poor box, and the party took those coins in change.
    found: The party breaks and runs $where.
    levels: [1, 8]
    catch: The coins are traced back to a wine shop, and the party must lead the way. The thief who spent them there was wearing a mitre.
    escape: The hound will know that scent for life. The coins can be passed on to anyone, and the party has enemies.
    name: Verger Maddoc
    pawn: hound
    attack: Hound’s jaws
    close_calls:
      - The hound tears away a sleeve, and has your scent for good.
      - Your room key falls, with the inn’s name on its tag.
    arrival:
      - A deep baying rolls up from behind.
      - Claws scrabble, and a chain rattles taut.
      - $who stoops to unclip the collar.
    tricks: {obstruct: Slip the long leash, setback: Sound the temple horn}
  - who: A recruiting officer
    why: holds papers on which the party seems to have enlisted, for a regiment that has buried three drafts this year.
    found: The party takes to its heels $where.
    levels: [1, 9]
    catch: The party is marched to barracks. The other recruits were all tricked too, and all are heirs to something.
    escape: The party is posted as deserters. The same false witness signed two hundred such papers, and can be found on pay day.
    name: Lieutenant Strake
    pawn: sergeant
    attack: Spontoon
    close_calls:
      - A pack strap parts, and the pack is taken as army property.
      - You drop a letter with your true signature, for better forgeries.
    arrival:
      - A drum taps out the quick march.
      - An order is given, and the file spreads out.
      - $who raises a sword, and the crossbows come up.
    tricks: {obstruct: Send a file to flank, setback: Order a warning volley}
  - who: A drowned child
    why: has followed the party since they took a doll from a pauper’s grave goods, and the air around it is turning to water.
    found: The party’s flight begins $where.
    levels: [1, 8]
    catch: It takes the doll, and a hand, and leads the party to the cistern where it was held under. There are others there.
    escape: Wet footprints circle the party’s beds each morning. Sewn inside the doll is a will, and the child’s name is on it.
    name: Little Agathe
    pawn: ghost
    attack: Drowning touch
    close_calls:
      - A cold hand closes on your hair, and keeps some.
      - You answer when it calls, and now it knows your voice.
    arrival:
      - Water drips from everything around you.
      - Small wet footsteps patter very near.
      - $who holds up both arms to be carried.
    tricks: {obstruct: Fill lungs with water, setback: Weep a rising flood}
  - who: A family’s duellist
    why: is paid by the year to kill anyone who insults the house, and the party has told the truth about its heir.
    found: The party starts running $where.
    levels: [1, 9]
    catch: The duellist stops at first blood, having a daughter of the same age as the heir’s victim, and asks to hear the evidence.
    escape: The house posts the party as cowards and liars. Two more of the heir’s victims see the notice, and come forward.
    name: Maestro Iscar
    pawn: fencer
    attack: Rapier
    close_calls:
      - A flick of steel takes a button, as a promise.
      - A slashed pocket spills the name of your informant.
    arrival:
      - Light, even footsteps are closing in.
      - A blade whispers out of its sheath.
      - $who salutes, and comes on guard.
    tricks: {obstruct: Throw a parrying dagger, setback: Send seconds ahead}
  - who: A body snatcher
    why: has an order for a corpse of very particular measurements, and one of the party is an exact fit.
    found: The party breaks and runs $where.
    levels: [1, 7]
    catch: The victim wakes on a slab, with friends tied up alongside. The customer wanted a double, to fake a death, and is willing to talk.
    escape: Someone of the same build goes missing. Soon afterwards a great lord is buried, in a hurry, with the lid shut.
    name: Resurrection Joe
    pawn: coffin
    attack: Pitch plaster
    close_calls:
      - A hook takes your hat, and the size is checked.
      - You drop a tailor’s bill that gives your lodging.
    arrival:
      - A smell of wet clay comes up behind you.
      - A sack is being shaken open.
      - $who warms the plaster between both hands.
    tricks: {obstruct: Fling a weighted sack, setback: Send a partner round}
  - who: A secret policeman
    why: has seen the party handed a banned pamphlet, and needs one more conspiracy to make up the month.
    found: The party takes to its heels $where.
    levels: [1, 8]
    catch: The party is offered freedom for one name a week. The cell next door holds the pamphlet’s author, who taps out a better idea.
    escape: The conspiracy is announced anyway, with the party as its leaders. Real rebels begin arriving to ask for orders.
    name: Inspector Grau
    pawn: spy
    attack: Lead-lined glove
    close_calls:
      - Your face is seen clearly, and goes into a notebook.
      - You drop the pamphlet, with a meeting place pencilled on it.
    arrival:
      - The same grey hat is behind you again.
      - A notebook snaps shut.
      - $who says your full names, quietly, in order.
    tricks: {obstruct: Signal to plain-coat men, setback: Call out a false amnesty}
  - who: A redcap
    why: has come to town in a load of old castle stone, and its cap is drying out. The party is the nearest blood.
    found: The party’s flight begins $where.
    levels: [1, 9]
    catch: It takes enough to wet the cap, and leaves the party alive for next time. It must sleep by its stone, and the mason kept records.
    escape: It feeds elsewhere. The stone has been built into a new school, which opens on Monday.
    name: Dunter
    pawn: bad-gnome
    attack: Iron pikestaff
    close_calls:
      - A graze leaves blood behind, and you hear it being mopped up.
      - Your holy charm is hooked away and stamped flat.
    arrival:
      - Iron boots ring out, faster than any man’s.
      - Sparks fly from the boots, close behind.
      - $who takes off the cap, and holds it ready.
    tricks: {obstruct: Fling a jagged stone, setback: Screech to chill the blood}
  - who: A bank’s golem
    why: has been sent for a right hand from each of the party, on a bond that they signed for a friend who has vanished.
    found: The party starts running $where.
    levels: [1, 8]
    catch: It chalks a line on each wrist, and allows three days’ grace. The friend was last seen going into the bank’s cellar.
    escape: It is still walking, and always will be. The bond is in a slot in its chest, and is void if the friend can be proved murdered.
    name: Surety
    pawn: rock-golem
    attack: Cleaver and scales
    close_calls:
      - A clay hand closes on your purse, and counts it as interest.
      - You drop the friend’s last letter, and it is filed.
    arrival:
      - A slow tread makes everything rattle.
      - The pans of a balance clink together.
      - $who sets the scales down, and levels them.
    tricks: {obstruct: Hurl a brass weight, setback: Stamp to shake the footing}
  - who: A puppeteer
    why: needs new figures for the show, and has seen how well the party moves.
    found: The party breaks and runs $where.
    levels: [1, 9]
    catch: The party dances one night on strings, and is hung up with the rest. The others are alive too, and one has a knife in her shoe.
    escape: The next show has five new puppets, with the faces of the party’s neighbours. One of them blinks.
    name: Maestro Filo
    pawn: puppet
    attack: Hooked wires
    close_calls:
      - A wire draws a thread of your hair away, for the stringing.
      - Your own arm waves goodbye, without being asked.
    arrival:
      - Small wooden feet are pattering behind you.
      - Something tugs, lightly, at your wrists.
      - $who lifts a crossbar, and spreads ten fingers.
    tricks: {obstruct: Cast a web of strings, setback: Send marionettes ahead}
  - who: A clan’s avenger
    why: has crossed half the world to kill the bearer of a certain sword, which the party bought last week.
    found: The party takes to its heels $where.
    levels: [1, 8]
    catch: The avenger sees that the faces are wrong, and is bound by oath to stay with the sword until it leads to the seller.
    escape: The avenger will not give up. The sword has nine notches, and the dealer who sold it so cheaply has shut up shop.
    name: Tsering Dol
    pawn: barbarian
    attack: Ancestral spear
    close_calls:
      - The sword’s tassel is cut away, and kissed.
      - You drop the bill of sale, in a script the avenger cannot read.
    arrival:
      - Nine names are being chanted behind you.
      - The chant has reached the last of the names.
      - $who unwraps a spearhead kept for this alone.
    tricks: {obstruct: Whirl a sling, setback: Cast a hooked rope}
  - who: A dowager
    why: has decided that one of the party will do for her youngest, and has brought a priest.
    found: The party’s flight begins $where.
    levels: [1, 6]
    tone: light
    catch: The engagement is announced. The youngest turns out to be a wanted highwayman, and just as keen to find a way out.
    escape: She admires spirit, and doubles the dowry. Every fortune hunter in town now wants to duel the favourite.
    name: Lady Bracknock
    pawn: queen-crown
    attack: Lorgnette
    close_calls:
      - A tape is whipped round your ring finger in passing.
      - You let slip that you are not, in fact, married.
    arrival:
      - A priest can be heard, panting through the preamble.
      - The priest has got as far as “lawful impediment”.
      - $who produces a ring, and takes aim.
    tricks: {obstruct: Send footmen ahead, setback: Say “Stop” in that voice}
  - who: A devoted admirer
    why: has every ballad about the party by heart, and wants just a small piece of each of them to keep.
    found: The party starts running $where.
    levels: [1, 7]
    tone: light
    catch: It costs some hair and a long afternoon. The admirer’s scrapbook shows the same stranger in the background of every adventure.
    escape: The admirer, disillusioned, takes up the party’s chief enemy instead, and knows all their weaknesses by heart.
    name: Posy Gimlet
    pawn: love-letter
    attack: Souvenir scissors
    close_calls:
      - A snip, and a corner of your cloak is gone for ever.
      - You drop your diary. There is a shriek of joy.
    arrival:
      - Your own ballad is being sung, breathlessly.
      - Scissors are snipping in time with the chorus.
      - $who opens an album at an empty page.
    tricks: {obstruct: Throw knitted likenesses, setback: Rally fellow admirers}
  - who: A librarian
    why: has traced a book that the party borrowed eleven years ago, and has been granted powers.
    found: The party breaks and runs $where.
    levels: [1, 6]
    tone: light
    catch: The fine is commuted to fetching another overdue book. Its borrower has been dead for a century, and is still reading.
    escape: The party is barred from every library in the land. On finally opening the book, they find that it has been hollowed out.
    name: Mr Folio
    pawn: book-pile
    attack: Chained dictionary
    close_calls:
      - Your reader’s ticket is seized, and torn across.
      - A page falls out. It has jam on it, and the jam is seen.
    arrival:
      - A pair of soft shoes is squeaking nearer.
      - A date stamp is being wound forward.
      - $who holds out one hand, and waits.
    tricks: {obstruct: Release the flying indexes, setback: Hiss a paralysing “Shh”}
  - who: A chef
    why: has heard one of the party ask for salt.
    found: The party takes to its heels $where.
    levels: [1, 7]
    tone: light
    catch: The party must eat all eleven courses again, properly. The ninth does taste odd, and was meant for the ambassador.
    escape: The chef resigns, and the duke, who lived for those dinners, is talking of war. Only a certain very rare salt would be apology enough.
    name: Anatole Brûlé
    pawn: cook
    attack: Meat cleaver
    close_calls:
      - A skewer pins your napkin to something.
      - One of you is heard to mention ketchup.
    arrival:
      - A steel is being drawn along a blade, at a run.
      - The oaths have passed from the cook’s language into yours.
      - $who arrives with a spoon. “Taste it. Again.”
    tricks: {obstruct: Hurl a flaming pudding, setback: Deploy the sauce cooks}
  - who: An insurance agent
    why: has worked out the party’s chances of reaching old age, and has never wanted a sale so much.
    found: The party’s flight begins $where.
    levels: [1, 8]
    tone: light
    catch: The party signs. The firm now has a stake in their survival, and sends a man along to object to things.
    escape: Somebody else has insured the party’s lives, heavily, for one month. The agent would be glad to say who, to a customer.
    name: Clement Proviso
    pawn: briefcase
    attack: Rolled policy
    close_calls:
      - A brochure is pushed into your hand at full speed.
      - You blurt out your date of birth.
    arrival:
      - A voice asks whether you have thought about the future.
      - A pen is uncapped.
      - $who has the place marked with a little cross.
    tricks: {obstruct: Point out every hazard, setback: Scatter small print}
  - who: A nanny
    why: raised one of the party from the cradle, has heard what they do for a living, and is coming to take them home.
    found: The party starts running $where.
    levels: [1, 6]
    tone: light
    catch: Everyone is washed and given an egg. Nanny also raised the city’s worst crime lord, and could have a word.
    escape: A parcel of vests arrives, with a note. She has gone to see the party’s arch-enemy herself, and has not come back.
    name: Nanny Grimsdyke
    pawn: umbrella
    attack: Hairbrush
    close_calls:
      - A licked handkerchief gets one of you behind the ear.
      - Your nursery name is called out, and you answer to it.
    arrival:
      - “One,” says a voice behind you.
      - “Two.”
      - $who draws breath. “Two and a half.”
    tricks: {obstruct: Begin counting to three, setback: Use someone’s full name}
  - who: A master mime
    why: has seen the party walk straight through an invisible wall, and honour must be satisfied.
    found: The party breaks and runs $where.
    levels: [1, 7]
    tone: light
    catch: The party is shut in an invisible box for a day. It is really there, and the mime might be persuaded to teach the trick.
    escape: The mimes declare war, silently. The party keeps walking into things, one of which is a door to somewhere.
    name: Pierrot Noir
    pawn: drama-masks
    attack: Invisible mallet
    close_calls:
      - An unseen rope takes your hat off.
      - One of you speaks of where you are going, and it is acted out.
    arrival:
      - There is a dreadful silence behind you.
      - The silence is leaning into a strong wind.
      - $who lifts something heavy, and takes aim.
    tricks: {obstruct: Build an unseen wall, setback: Haul on an unseen rope}
  - who: A suit of armour
    why: has been told to see the party out, and nobody has told it how far.
    found: The party takes to its heels $where.
    levels: [1, 8]
    tone: light
    catch: It carries the party to the city limits and dusts its hands. Inside its helmet someone has scratched a plea, and a date.
    escape: It is still coming, at a walk. The word that stops it was known only to a butler, now retired to a monastery.
    name: Sir Nobody
    pawn: armor-vest
    attack: Ornamental halberd
    close_calls:
      - A gauntlet gets your coat, and hands it back, brushed.
      - You drop a spoon from the house. The visor turns.
    arrival:
      - A noise like a falling kitchen is drawing near.
      - A visor squeaks open on nothing.
      - $who extends an arm, to show you the way.
    tricks: {obstruct: Throw a crawling gauntlet, setback: Bowl its own helmet}
  - who: A dentist
    why: has glimpsed a remarkable molar in one of the party, and is lecturing to the college in an hour.
    found: The party’s flight begins $where.
    levels: [1, 6]
    tone: light
    catch: The tooth comes out, and has a tiny map engraved on it. Its owner has no idea who could have done that, or when.
    escape: The dentist publishes a drawing from memory. Three strangers write to say that it is the mark of a royal house.
    name: Doctor Pullen
    pawn: tooth
    attack: Forceps
    close_calls:
      - A small mirror gets a second look, in passing.
      - You wince at the cold air, and show which side it is.
    arrival:
      - A voice promises that this will not hurt.
      - Something is being pedalled up to speed.
      - $who says, “Open wide.”
    tricks: {obstruct: Roll out laughing gas, setback: Send students ahead}
  - who: A ghostly tour guide
    why: has mistaken the party for the group that wandered off in the year of the comet, and will finish the tour.
    found: The party starts running $where.
    levels: [1, 7]
    tone: light
    catch: The tour takes nine hours. It includes three buildings that no longer exist, and the party is shown how to get into them.
    escape: The guide goes on searching. The real group is still down a certain stair, and has been getting very cross for eighty years.
    name: Mrs Peregrine
    pawn: floating-ghost
    attack: Spectral umbrella
    close_calls:
      - A cold label is stuck to your chest.
      - One of you asks a question, and is counted as interested.
    arrival:
      - A hollow voice begs you to keep together.
      - A raised umbrella comes gliding into view.
      - $who begins to count heads.
    tricks: {obstruct: Recite numbing dates, setback: Call the group to order}
  - who: A barbarian
    why: has had a life saved by the party, and by custom must now carry them everywhere until the debt is paid.
    found: The party breaks and runs $where.
    levels: [1, 8]
    tone: light
    catch: The party is carried for a week. The only release is to be saved in turn, so the barbarian has gone to arrange some danger.
    escape: The barbarian, shamed, sends home for help. Forty cousins are on the way, and the city takes it for an invasion.
    name: Hrothgunn
    pawn: barbarian
    attack: Crushing embrace
    close_calls:
      - You lose a pack, which is carried reverently from now on.
      - One of you stumbles, and is seen to need help.
    arrival:
      - “Friends!” roars someone, far too near.
      - There is a powerful smell of bear grease.
      - $who spreads both arms, weeping with gratitude.
    tricks: {obstruct: Throw a gift of venison, setback: Bellow undying loyalty}
  - who: A census taker
    why: needs only the party’s occupations and fixed address to finish eleven years of work.
    found: The party takes to its heels $where.
    levels: [1, 6]
    tone: light
    catch: The form has no box that fits, so the party is entered as a religion. This has tax advantages, and attracts a disciple.
    escape: The party does not officially exist. They cannot be paid, married or arrested, and a spymaster finds that interesting.
    name: Enumerator Platt
    pawn: checklist
    attack: Sharp pencil
    close_calls:
      - Your height is taken, on the run.
      - One of you shouts “None of your business”, and it is written down.
    arrival:
      - A voice says that it will only take a moment.
      - A page is turned, and a pencil licked.
      - $who asks who is the head of the household.
    tricks: {obstruct: Fling forms in triplicate, setback: Send deputies ahead}
  - who: A cupid
    why: has been told to clear a backlog, and means to pair off the party with whoever is nearest.
    found: The party’s flight begins $where.
    levels: [1, 7]
    tone: light
    catch: One of the party now adores the captain of the watch, and it is mutual. It wears off in a month, and could be useful until then.
    escape: The spent arrows have hit a judge, two nuns and a horse. The temple of love holds the party liable for sorting it out.
    name: Amoretto
    pawn: cupidon-arrow
    attack: Golden arrow
    close_calls:
      - A graze leaves you rather fond of your own boots.
      - You shout a name in alarm, and it is noted with interest.
    arrival:
      - There is a whirr of small, overworked wings.
      - A smell of roses and cigars closes in.
      - $who shuts one eye, and draws.
    tricks: {obstruct: Loose a volley, setback: Strew slippery petals}
  - who: A method actor
    why: is to play the assassin who kills the party, and likes to prepare thoroughly.
    found: The party starts running $where.
    levels: [1, 8]
    tone: light
    catch: The dagger is a stage one, to everyone’s relief. The script is by an unknown hand, and describes next month in some detail.
    escape: The actor, still in character, joins the real guild and is rising fast. The theatre needs its star back by the first night.
    name: Sir Roderick Hamm
    pawn: drama-masks
    attack: Dagger, possibly fake
    close_calls:
      - Your way of running is studied, and cruelly copied.
      - You cry out something that will now be your last words.
    arrival:
      - A sinister laugh is tried three different ways.
      - A cloak is swirled, and swirled again.
      - $who asks what the motivation is, and lunges.
    tricks: {obstruct: Declaim at the gallery, setback: Cue the extras}
  - who: A revenant
    why: was hanged on the party’s evidence, has dug its way out, and has a year and a day in which to repay them.
    found: The party breaks and runs $where.
    levels: [3, 12]
    catch: With its hands on a throat, it learns that they believed what they swore. It lets go, and asks who showed them the evidence.
    escape: It does not tire, and it is innocent. The only way to lay it is to reopen the case, in which the party is the chief witness.
    name: Jonas Threap
    pawn: shambling-zombie
    attack: Strangling hands
    close_calls:
      - A dead hand rips away your collar.
      - You drop the reward that you were paid, and it counts the coins.
    arrival:
      - A dragging step comes on, and never slows.
      - Breath whistles through a broken neck.
      - $who begins to repeat your testimony.
    tricks: {obstruct: Fix with a dead stare, setback: Cast the hanging rope}
  - who: A hell hound’s master
    why: has bought a debt of blood from the party’s oldest enemy, and is here to collect.
    found: The party takes to its heels $where.
    levels: [4, 13]
    catch: The party is branded, and given a year. The brand can be moved to anyone who has wronged them, by a handshake.
    escape: The debt is sold on at a loss. Its new owner is a convent, and the abbess would like to discuss terms.
    name: Huntsman Azrik
    pawn: hound
    attack: Chain of embers
    close_calls:
      - The hound’s breath burns the pack off your back.
      - A drop of your blood is caught in a little iron cup.
    arrival:
      - The air behind you smells of burning hair.
      - Red light throws your shadows out ahead.
      - $who lets the chain run out.
    tricks: {obstruct: Send a gout of flame, setback: Wind a maddening horn}
  - who: A witch finder
    why: has a needle that swings toward magic, and it has never swung as it does for the party.
    found: The party’s flight begins $where.
    levels: [3, 11]
    catch: The needle is pointing at something sewn into a coat. None of the party put it there, and it has been listening.
    escape: The finder takes the party’s landlady instead, and will exchange her. The trial by water is on Friday.
    name: Matthias Crake
    pawn: pilgrim-hat
    attack: Cold iron bodkin
    close_calls:
      - A charm is torn from your neck, and bagged as evidence.
      - You drop a page of notes that could be read as a spell.
    arrival:
      - A psalm is being sung through clenched teeth.
      - Every enchanted thing that you carry goes cold.
      - $who holds up the needle, and it stands straight out.
    tricks: {obstruct: Scatter cold iron, setback: Toll a spell-killing bell}
  - who: An iron juror
    why: has been built to punish perjury, and has heard the party tell a lie that saved a life.
    found: The party starts running $where.
    levels: [4, 14]
    catch: It demands the truth, which would hang a friend. It will wait one day, and it can be argued with by anyone who knows its maker’s law.
    escape: It is recalled for adjustment. Its makers mean to widen its remit to all lies, and to build forty.
    name: Verdict
    pawn: robot-golem
    attack: Tongue shears
    close_calls:
      - Iron fingers take an impression of your hand.
      - One of you shouts a second lie, and it is added to the count.
    arrival:
      - Your own words are being played back behind you.
      - Gears shift, and the tread quickens.
      - $who asks whether you wish to amend your statement.
    tricks: {obstruct: Fire a chained manacle, setback: Sound a stunning gong}
  - who: A royal bodyguard
    why: has found the party beside a dying prince, and did not hear him ask them to carry his ring to his secret wife.
    found: The party breaks and runs $where.
    levels: [3, 12]
    catch: The bodyguard knew of the wife, and takes the party to her. The house is empty, and there is a cradle in it, still warm.
    escape: The ring is delivered. The wife is with child, the party is wanted for the murder, and the killer has only them to follow.
    name: Captain Oduya
    pawn: swordwoman
    attack: Glaive
    close_calls:
      - A cloak is torn away, with the prince’s blood on it.
      - You drop the scrap on which he wrote her street.
    arrival:
      - Orders are being given in a voice thick with grief.
      - Armour clashes, closing from two sides.
      - $who throws away the scabbard.
    tricks: {obstruct: Send guards to flank, setback: Hurl a javelin}
  - who: A faceless collector
    why: takes one face from each city that it visits, and has chosen among the party.
    found: The party takes to its heels $where.
    levels: [4, 13]
    catch: It takes the face, and leaves another in exchange. That one is recognised within the day, by a woman who faints.
    escape: It settles for someone else, and leaves on the next coach. The victim, who cannot speak, writes to ask where it is going.
    name: The Visitor
    pawn: duality-mask
    attack: Peeling fingers
    close_calls:
      - A fingertip brushes your cheek, and a freckle is gone.
      - You look back, and it has time to learn your expression.
    arrival:
      - A stranger is behind you, and then a different one.
      - A case clicks open, on rows of eyelids.
      - $who wipes its own face clean, to make room.
    tricks: {obstruct: Wear a loved one’s face, setback: Scream with forty mouths}
  - who: A cult’s executioner
    why: has been sent after the party, who watched the rite to its end and saw who was under the hoods.
    found: The party’s flight begins $where.
    levels: [3, 11]
    catch: The party is given a choice between the knife and the oath. The oath comes with a hood, and the date of the next meeting.
    escape: The party knows nine faces, and all nine know it. The first comes alone, by the back door, wanting to change sides.
    name: Brother Sickle
    pawn: executioner-hood
    attack: Hooked blade
    close_calls:
      - A borrowed robe is ripped from your back.
      - You drop the sketch that you made of the altar.
    arrival:
      - A low chant is taken up on either side.
      - A blade is dragged along, ringing.
      - $who marks the air with the sign of the offering.
    tricks: {obstruct: Chant a binding verse, setback: Wake hidden brethren}
  - who: A knight of the Wild Hunt
    why: has been left behind in the city, and can go home only by bringing down worthy game.
    found: The party starts running $where.
    levels: [4, 14]
    catch: The knight takes a lock of hair as the kill, and is bound to return the courtesy. The party may call the Hunt once, on anyone.
    escape: The knight stays, and sickens from the iron. The Hunt is coming back for its own, and will ride through the city to do it.
    name: Sir Gwynfor
    pawn: deer-head
    attack: Elf-shot bow
    close_calls:
      - An arrow takes a strip of your cloak for the hounds.
      - You cry out, and the knight has your voice for a lure.
    arrival:
      - A horn sounds, and your legs want to bolt like a deer’s.
      - The shadow of antlers slides over you.
      - $who draws an arrow to the ear.
    tricks: {obstruct: Loose white hounds, setback: Raise a thicket of thorn}
  - who: A vampire’s fledgling
    why: was the party’s friend until last week, and is very hungry, and knows all their habits.
    found: The party breaks and runs $where.
    levels: [3, 12]
    catch: The friend stops after a mouthful, horrified. The change can still be undone if the sire dies before the new moon.
    escape: A letter comes, begging pardon and naming the sire. It asks the party to bring a stake, and to decide on arrival whom it is for.
    name: Linnet Ashe
    pawn: fangs
    attack: New fangs
    close_calls:
      - Cold fingers snap the cord of your holy symbol.
      - From habit, you shout the old signal for where to meet.
    arrival:
      - A familiar voice asks you to wait.
      - The voice is nearer, and has no breath in it.
      - $who says sorry, and smiles too widely.
    tricks: {obstruct: Plead in the old voice, setback: Call down bats}
  - who: An invisible stalker
    why: has been bound to kill whoever opened a certain letter, and hates its task as much as it hates the party.
    found: The party takes to its heels $where.
    levels: [4, 12]
    catch: 'It holds the party breathless, and spells out a loophole in the dust: the letter’s writer also opened it, to add a line.'
    escape: It cannot go home until it is done. The party must sleep in sealed rooms, or find the ring that binds it.
    name: The Breath
    pawn: whirlwind
    attack: Crushing air
    close_calls:
      - The envelope is plucked out of your hand.
      - You gasp, and it tastes your breath and will know it.
    arrival:
      - Dust lifts behind you, in a line.
      - Your ears pop.
      - $who is a stillness, right at your shoulder.
    tricks: {obstruct: Steal the air, setback: Hurl a sudden gale}
  - who: A foreign spymaster
    why: has learned that the party unknowingly carries a message, tattooed under someone’s hair.
    found: The party’s flight begins $where.
    levels: [3, 11]
    catch: A head is shaved and read, and the party let go. The spymaster has turned pale, and suggests that they leave the city by Thursday.
    escape: With two mirrors the party reads it. It is a date and a gate, and ends “Kill the bearer.”
    name: Madame Quarrendon
    pawn: spy
    attack: Bladed fan
    close_calls:
      - A blade takes a tuft of hair, and bares one word.
      - You drop the pass from the healer who once shaved that head.
    arrival:
      - People who were doing nothing have begun to move.
      - A fan snaps open.
      - $who takes out a razor and a cake of soap.
    tricks: {obstruct: Signal sleeping agents, setback: Blow a drugged dart}
  - who: A war criminal
    why: has become a respected physician, and has seen the party find the old uniform.
    found: The party starts running $where.
    levels: [3, 13]
    catch: 'The party wakes strapped down, and is saved by a knock: a patient needs the doctor. The nurse has loosened one buckle.'
    escape: The party has the proof. The doctor is also the only one who can operate on the queen, and that is in nine days.
    name: Doctor Halloran
    pawn: doctor-face
    attack: Amputation knife
    close_calls:
      - The uniform’s cap falls, and is quickly pocketed.
      - You drop the address of the survivor who sent you.
    arrival:
      - A calm voice says that you are unwell, and must be stopped.
      - The voice drops into a parade-ground bark.
      - $who pulls on a pair of gloves.
    tricks: {obstruct: Call on old comrades, setback: Throw a flask of ether}
  - who: A tomb’s guardian
    why: has followed a stolen diadem across the world, and the party has just been given it as a fee.
    found: The party breaks and runs $where.
    levels: [4, 14]
    catch: It takes the diadem, and one of the party’s shadows as a pledge, until they bring the other six pieces. Their patron has those.
    escape: It stands outside any house where the party sleeps. Their patron, who had not slept for a year, is looking much better.
    name: Anpu-Ka
    pawn: anubis
    attack: Bronze khopesh
    close_calls:
      - A bronze claw rakes open your pack.
      - You drop the patron’s note of thanks, and it learns your names.
    arrival:
      - Sand is trickling out of the air.
      - A voice lists the penalties, in a dead tongue.
      - $who holds out a pair of scales.
    tricks: {obstruct: Breathe a sandstorm, setback: Loose a tide of scarabs}
  - who: A mercenary captain
    why: has been paid to see that no witness to a massacre reaches the inquiry, and the party is the last.
    found: The party takes to its heels $where.
    levels: [3, 12]
    catch: The captain was paid to delay them, and does so with food and wine. The contract ends on Friday, and the captain was a witness too.
    escape: The party arrives to testify, and finds the one who gave the order sitting as president of the inquiry.
    name: Black Ottavia
    pawn: swordwoman
    attack: Two-handed sword
    close_calls:
      - A bolt carries off the summons from your hand.
      - You drop the sketch map of the graves.
    arrival:
      - A bugle sounds, and another answers.
      - Boots fall into step on both flanks.
      - $who calls on you to yield, and will not call twice.
    tricks: {obstruct: Order a crossbow volley, setback: Send skirmishers round}
  - who: A living fire
    why: was the party’s campfire once, was left to die, and has eaten its way across the country to find them.
    found: The party’s flight begins $where.
    levels: [4, 13]
    catch: It burns them, and then shrinks into their lantern and will not leave. Three villages want to know who is responsible for it.
    escape: It goes to ground in the city’s hearths. Every flame leans toward the party, and the fire watch has noticed.
    name: Ember
    pawn: fire-silhouette
    attack: Burning embrace
    close_calls:
      - Your bedroll catches, and has to be thrown down.
      - A spark lodges in your clothing, and listens.
    arrival:
      - There is a crackle behind you, almost like words.
      - The heat is tightening the skin of your neck.
      - $who sings a song that you once sang round it.
    tricks: {obstruct: Spit a rain of sparks, setback: Roll out choking smoke}
  - who: A sleepwalking champion
    why: is the best blade in the city, and someone is steering that sleep toward the party.
    found: The party starts running $where.
    levels: [3, 11]
    catch: A cut wakes the champion, who is appalled, and has woken with blood on the sheets before. The bedtime draught comes from a niece.
    escape: The champion remembers nothing, and kindly offers to guard the party against this unknown killer, by sleeping at their door.
    name: Dame Isolde Marr
    pawn: sleepy
    attack: Flawless sabre
    close_calls:
      - A stroke shears your scabbard from its belt.
      - You shout, and something behind the shut eyes learns your voice.
    arrival:
      - Bare feet are running behind you, very lightly.
      - You can hear slow, peaceful breathing.
      - $who takes guard, with both eyes shut.
    tricks: {obstruct: Throw a dagger blind, setback: Utter a sleeper’s scream}
  - who: A valkyrie
    why: has come for one of the party, who was down to die gloriously at lunch, and she is not going back empty-handed.
    found: The party breaks and runs $where.
    levels: [3, 12]
    tone: light
    catch: She accepts a deferral, in writing, for a better death within the year. She will be dropping in with suggestions.
    escape: She takes a passing accountant to make up the number. He is hating the feasting, and his wife wants him fetched.
    name: Sigrdrifa
    pawn: viking-helmet
    attack: Winged spear
    close_calls:
      - A label is tied to your toe, somehow, at a run.
      - You do something brave, and it only encourages her.
    arrival:
      - Somebody is singing, and it is getting louder.
      - A place is audibly being laid for you.
      - $who checks the name, and mispronounces it.
    tricks: {obstruct: Hit a shattering top note, setback: Send ravens ahead}
  - who: A wizard
    why: has been told by the party that it was a nice trick, and asked whether he does children’s birthdays.
    found: The party takes to its heels $where.
    levels: [4, 13]
    tone: light
    catch: The party spends a day as rabbits. In the hat they meet a princess, missing for six years, who knows a way out.
    escape: The wizard, brooding, does try a birthday. Eleven children are now on another plane, and he swallows his pride and asks for help.
    name: Zalthazar the Vast
    pawn: wizard-face
    attack: Affronted lightning
    close_calls:
      - Your hat turns into a dove, and leaves.
      - One of you asks if it is done with mirrors.
    arrival:
      - A list of degrees is being shouted behind you.
      - Sleeves are being rolled up. There is nothing in them.
      - $who asks you to pick a card.
    tricks: {obstruct: Conjure endless scarves, setback: Saw the way in half}
  - who: A dragon’s solicitor
    why: has identified eleven coins in the party’s purse as the property of a client.
    found: The party’s flight begins $where.
    levels: [3, 11]
    tone: light
    catch: The client will settle for the coins and a small service. A cup went missing sixty years ago, and the burglar has written a book.
    escape: The solicitor withdraws from the case, with regret. The client will be calling in person, on the ninth.
    name: Mr Scaleby
    pawn: lizardman
    attack: Writ, red hot
    close_calls:
      - A coin falls, and is greeted by name.
      - You shout that you found them fairly, which is an admission.
    arrival:
      - A dry cough sounds, with smoke in it.
      - Pink tape is being untied.
      - $who reaches out to touch you with the writ.
    tricks: {obstruct: Serve an injunction, setback: Send kobold clerks ahead}
  - who: A necromancer
    why: has heard one of the party say “over my dead body”, and considers it a verbal contract.
    found: The party starts running $where.
    levels: [3, 12]
    tone: light
    catch: The necromancer is in no hurry, and pays a deposit. Wanting the goods undamaged, he also supplies two skeletons as bodyguards.
    escape: The claim is sold at auction. Three necromancers now own shares, and each sends the party news of dangerous jobs.
    name: Mortimer Graves
    pawn: skull-staff
    attack: Measuring rod
    close_calls:
      - A chalk mark is made on your better leg.
      - One of you pants “I would rather die”, before witnesses.
    arrival:
      - There is a rattle, as of many keen assistants.
      - A voice asks you to be careful with those knees.
      - $who shakes out a bag of just your size.
    tricks: {obstruct: Raise a few samples, setback: Roll a chattering skull}
  - who: A paladin
    why: has detected a very small amount of evil in the party, and is prepared to take all day.
    found: The party breaks and runs $where.
    levels: [4, 14]
    tone: light
    catch: It is traced to a cheese in somebody’s pack. The paladin apologises, and then looks at the cheese again, and sends for help.
    escape: The paladin takes a vow not to wash until the party is found. The order begs them to give themselves up.
    name: Sir Prigmore
    pawn: templar-shield
    attack: Smiting mace
    close_calls:
      - A tract is thrust into your belt.
      - You swear aloud, and the reading goes up.
    arrival:
      - You are being forgiven, loudly, in advance.
      - The gleam of very clean armour falls on you.
      - $who says that this will hurt you both equally.
    tricks: {obstruct: Shine insufferably, setback: Send squires ahead}
  - who: An owlbear
    why: hatched while the party was holding the egg, has grown up, and has found its mother at last.
    found: The party takes to its heels $where.
    levels: [3, 11]
    tone: light
    catch: The party is sat on, lovingly. The menagerie will not have it back, and it has begun bringing them parts of other people’s horses.
    escape: It pines, and the menagerie sells it to the arena. Its first bout is on Saturday, and it has never hurt anyone on purpose.
    name: Chick
    pawn: owl
    attack: Affectionate beak
    close_calls:
      - It gets your blanket, and is briefly overcome.
      - One of you says “Good boy” without thinking.
    arrival:
      - A joyful hooting shakes the air.
      - Feathers the size of oars drift past.
      - $who gathers itself to jump into your arms.
    tricks: {obstruct: Cough up a pellet, setback: Hoot heartbreakingly}
  - who: A fey duchess
    why: has been told “We must do this again some time”, and has come to enforce it.
    found: The party’s flight begins $where.
    levels: [4, 12]
    tone: light
    catch: The tea lasts an hour, or until spring. Among the other guests is a king who has been trying to leave for two hundred years.
    escape: The snub is the talk of Faerie. Her rival sends the party a gift, which it would be fatal either to keep or to return.
    name: Duchess Foxglove
    pawn: fairy
    attack: Sugar tongs
    close_calls:
      - An invitation flutters into your pocket, and takes root.
      - You call out “Another day”, and she asks which.
    arrival:
      - A tinkle of teacups is gaining on you.
      - Toadstools spring up in a tightening ring.
      - $who asks whether you take milk.
    tricks: {obstruct: Send hares in livery, setback: Turn the way to trifle}
  - who: A retired hero
    why: has mistaken the party for the villains of forty years ago, and has lost none of the old skill.
    found: The party starts running $where.
    levels: [3, 12]
    tone: light
    catch: The party is tied up and made to hear the speech. It gives away where the real villains’ treasure went, and that one was never caught.
    escape: The hero has not been so happy in years. The family offers the party a wage to be thwarted every second Thursday.
    name: Old Thunderhand
    pawn: ancient-sword
    attack: Legendary axe
    close_calls:
      - A swipe takes your plume, for the trophy room.
      - One of you laughs, and it does sound rather evil.
    arrival:
      - A battle cry goes up, and ends in coughing.
      - Two knees crack like crossbows.
      - $who tells you that your reign of terror is over.
    tricks: {obstruct: Throw a returning hammer, setback: Rally elderly sidekicks}
  - who: An angel of judgement
    why: has been sent to destroy the city, and must first remove the only righteous people in it, who refuse to go.
    found: The party breaks and runs $where.
    levels: [9, 20]
    catch: The party is set down on a hill, unharmed, to watch. The angel will hold its hand for three days if they can find ten more.
    escape: While the party stays in the city, it cannot be touched. They can never all leave at once, and the angel is patient.
    name: Azrael
    pawn: angel-wings
    attack: Sword of noon
    close_calls:
      - A wingtip brushes you, and your shadow is burned away.
      - You plead for a friend, and hear that friend’s sins read out.
    arrival:
      - Every shadow swings round to point away from something.
      - A voice tells you not to be afraid.
      - $who opens a hand as wide as the sky.
    tricks: {obstruct: Turn the way to salt, setback: Sound the first trumpet}
  - who: A pit fiend
    why: has been freed from all its oaths for one hour, as a reward, and has chosen to spend it on the party.
    found: The party takes to its heels $where.
    levels: [10, 20]
    catch: The hour runs out with the party barely alive. The fiend has let slip what it was rewarded for, and that has not happened yet.
    escape: The fiend is mocked throughout Hell. It will betray its master’s whole campaign in return for a second hour.
    name: Malgrathor
    pawn: daemon-skull
    attack: Mace of black iron
    close_calls:
      - A lash of fire takes your shield arm’s strap and sleeve.
      - You call on a protector, and the fiend notes who it is.
    arrival:
      - Metal grows too hot to hold.
      - Wings close out the light behind you.
      - $who sets down an hourglass, with sand to spare.
    tricks: {obstruct: Rain down meteors, setback: Raise a wall of hellfire}
  - who: A marut
    why: enforces the law of death, and has come about the number of times that the party has been brought back.
    found: The party’s flight begins $where.
    levels: [10, 20]
    catch: It will take equal years from elsewhere. It names a king who has cheated death for nine centuries, and gives the party a month.
    escape: It turns to the priests who raised them, one by one. The first sends word that it is at the door.
    name: The Ninth Statute
    pawn: metal-golem-head
    attack: Fists of thunder
    close_calls:
      - An old death wound opens, and closes again.
      - You drop a diamond, kept against the next time.
    arrival:
      - A tread like a slow clock comes on.
      - The dates of your deaths are being read aloud.
      - $who reads a last date, which is today’s.
    tricks: {obstruct: Decree a wall of force, setback: Revoke a step taken}
  - who: A dragon queen
    why: has come in human shape to the city where her child’s hide is worn as armour, and has smelled it on the party.
    found: The party starts running $where.
    levels: [12, 20]
    catch: She takes the hide, and hears who sold it. She will spare the city if the seller is brought to her, and he is its king.
    escape: She takes her own shape and settles on the citadel. Nothing will enter or leave until the hide is carried up to her.
    name: Vyrmathrax
    pawn: dragon-head
    attack: White-hot breath
    close_calls:
      - A claw hooks one scale away, and she cradles it.
      - You drop the armourer’s receipt, with a name and a street.
    arrival:
      - The air shimmers, and paint begins to blister.
      - Her shadow is far too large, and has wings.
      - $who draws a long, long breath.
    tricks: {obstruct: Melt the way ahead, setback: Roar to crack stone}
  - who: A dead emperor
    why: has risen to find the throne abolished, and blames the party, who hold the sceptre as a keepsake.
    found: The party breaks and runs $where.
    levels: [9, 20]
    catch: He takes the sceptre, and every buried legionary opens its eyes. He needs living governors, and gives the party a day to accept.
    escape: Without the sceptre he commands only his household. He has gone to the old nobility, who are listening with interest.
    name: Valerian XI
    pawn: crowned-skull
    attack: Word of dominion
    close_calls:
      - Your knee bends by itself, and he has your homage.
      - A jewel drops from the sceptre, and one cohort wakes.
    arrival:
      - Dead trumpets sound an imperial salute.
      - Everything that bears his face turns to look.
      - $who holds out a hand, and expects it to be filled.
    tricks: {obstruct: Summon dead praetorians, setback: Command the stones to rise}
  - who: A hound of the angles
    why: has had the party’s scent since they meddled with time, and can come out of any corner.
    found: The party takes to its heels $where.
    levels: [10, 20]
    catch: It bites out the day on which they meddled. What they did then is undone, and someone whom they saved is missing.
    escape: It will come again wherever two walls meet. A mad architect once built a house with no corners, and may still be in it.
    name: The Lean One
    pawn: wolf-head
    attack: Hollow tongue
    close_calls:
      - Its tongue touches you, and a birthday is gone.
      - You think of a safe place, and it has already been there.
    arrival:
      - Blue smoke seeps from the nearest corner.
      - Every straight line bends toward one point.
      - $who unfolds, head first.
    tricks: {obstruct: Sharpen every angle, setback: Bite out a few seconds}
  - who: The god of murder’s heir
    why: must kill someone worthy in order to ascend, and has paid the party the compliment.
    found: The party’s flight begins $where.
    levels: [12, 20]
    catch: One of the party dies, and is back by morning, since the new god owes a first miracle. A debt like that runs both ways.
    escape: The heir has nine days left, and turns to the next most worthy. It is the party’s old teacher, who is eighty.
    name: Kessarine
    pawn: bloody-sword
    attack: The first knife
    close_calls:
      - A cut too fine to feel takes a taste of your blood.
      - You shield one friend first, and show whom you love most.
    arrival:
      - Every old scar that you have begins to ache.
      - Your weapons tremble, and lean toward their owners.
      - $who thanks you, sincerely.
    tricks: {obstruct: Wake murder in every heart, setback: Step out of a wound}
  - who: An archmage’s last spell
    why: was cast with a dying breath to destroy the party, and has been walking toward them for six years.
    found: The party starts running $where.
    levels: [9, 20]
    catch: It spends itself, and the party barely lives. In the ashes is the rest of the sentence, which was a warning about someone else.
    escape: It grows by eating other magic, and is now circling the college. Only its caster can recall it, and the grave is known.
    name: The Malediction
    pawn: magic-swirl
    attack: Unmaking touch
    close_calls:
      - A potion in your pack turns to plain water.
      - You cast a spell, and it learns how.
    arrival:
      - Colours are draining out of things behind you.
      - A dead voice is pronouncing one long word.
      - $who reaches the last syllable.
    tricks: {obstruct: Unravel the ground, setback: Turn magic on its bearer}
  - who: The spirit of the city
    why: has been told by its rulers that the party is a disease, and has put on a body of brick to cut them out.
    found: The party breaks and runs $where.
    levels: [10, 20]
    catch: Held in its fist, the party can feel where it really hurts. The rot is under the palace, and the spirit lets them go to see.
    escape: No door in the city will open for the party, and no well draw. The spirit had a shrine once, and someone has been whispering there.
    name: Old Mother Mortar
    pawn: stone-tower
    attack: Fist of masonry
    close_calls:
      - Your footprint is taken, and every floor will know it.
      - You name the place where you feel at home, and it hears.
    arrival:
      - Every bell in the city rings once.
      - Windows open like eyes, in something that is moving.
      - $who stoops, with a noise of falling slates.
    tricks: {obstruct: Heave up a wall, setback: Rearrange the way}
  - who: A sworn brother
    why: has been made a demigod by the enemy, and has come to bring the party over or to kill them.
    found: The party takes to its heels $where.
    levels: [9, 20]
    catch: He cannot strike the blow, and his master feels it. He has a day before he is unmade, and knows one way into the citadel.
    escape: He is punished, and what comes next time will remember less. His mortal heart is kept in a jar, and could be stolen.
    name: Aurelio Ascendant
    pawn: winged-sword
    attack: Spear of black sun
    close_calls:
      - He catches the token that you all once swore on.
      - You use an old plan, and he remembers the rest of it.
    arrival:
      - An old marching song is being sung, like thunder.
      - He calls each of you by a nickname.
      - $who holds out one hand, and lifts the spear in the other.
    tricks: {obstruct: Hurl a thunderbolt, setback: Be there already}
  - who: Oblivion’s servant
    why: erases those who have learned a certain name, and the party has just read it.
    found: The party’s flight begins $where.
    levels: [14, 20]
    catch: The party survives, but nobody has ever heard of them. Their enemies have forgotten too, and have left their doors unguarded.
    escape: The name is a weapon, and it is afraid of it. Everyone whom the party tells will be hunted, and it takes a thousand voices to use.
    name: The Blank
    pawn: hooded-figure
    attack: Erasing hand
    close_calls:
      - It touches your pack, and you never had one.
      - You think of your home, and cannot now recall the way.
    arrival:
      - There is less behind you than there was.
      - You cannot remember how many of you there should be.
      - $who lifts a finger to where its lips would be.
    tricks: {obstruct: Erase the way ahead, setback: Undo having run}
  - who: A storm giant’s envoy
    why: has come in mortal size to avenge a slight to the throne, and is carrying the tempest in a sleeve.
    found: The party starts running $where.
    levels: [9, 16]
    catch: The party is taken above the clouds for trial. The slight was forged, and the king’s own daughter whispers who by.
    escape: The envoy goes home with nothing. Clouds begin to gather over the city, in the shape of siege towers.
    name: Thrymja
    pawn: lightning-storm
    attack: Forked lightning
    close_calls:
      - A bolt fuses the coins in your purse.
      - You shout a defiance that will be repeated to the king.
    arrival:
      - Your hair stands on end.
      - Sparks crawl on every buckle.
      - $who begins to roll back the sleeve.
    tricks: {obstruct: Shake out a hurricane, setback: Clap like thunder}
  - who: Death
    why: has been beaten at chess by the party, has thought of a better move, and wants to go back to that position.
    found: The party breaks and runs $where.
    levels: [9, 20]
    tone: light
    catch: The game resumes, and is adjourned again. Death will call each Thursday, and is careless about leaving the appointment book open.
    escape: Death sits studying the board, and nobody dies for a week. The heirs, the butchers and a very tired martyr send a deputation.
    name: Death
    pawn: grim-reaper
    attack: Scythe
    close_calls:
      - A pawn drops out of your sleeve. There is a silence.
      - One of you calls out “Best of three.”
    arrival:
      - A box of chessmen is rattling behind you.
      - A voice like a tomb door says that it will not take long.
      - $who sets up the board.
    tricks: {obstruct: Wither the way ahead, setback: Be inevitable}
  - who: A goddess of love
    why: has been turned down by one of the party, politely, and would like to understand why.
    found: The party takes to its heels $where.
    levels: [10, 20]
    tone: light
    catch: The talk lasts all night, and she takes notes. She resolves to work on herself, and leaves the party in charge of love for a week.
    escape: She takes to her bed, and nobody in the world fancies anybody. Three royal weddings are off, and the treaties with them.
    name: Ishara
    pawn: heart-wings
    attack: Devastating glance
    close_calls:
      - A sigh melts the buckles off your armour.
      - You say that it is not her, it is you, and she agrees.
    arrival:
      - Everything behind you is bursting into flower.
      - An unseen orchestra swells.
      - $who asks if there is somebody else.
    tricks: {obstruct: Loose ten thousand doves, setback: Make the ground adore you}
  - who: A tarrasque
    why: has been shrunk to the size of a pony by the party, has lost none of its appetite, and knows who did it.
    found: The party’s flight begins $where.
    levels: [9, 20]
    tone: light
    catch: It eats all their equipment and falls asleep on them. The spell has nine days to run, and it cannot be moved without waking.
    escape: It is adopted by a little princess, who will not hear a word against it. It is a hand taller every morning.
    name: Tiddles
    pawn: dinosaur-rex
    attack: World-ending nip
    close_calls:
      - It eats your shield, and the noise of your shield.
      - You drop the scroll with the spell’s small print. Gulp.
    arrival:
      - A steady crunching is drawing nearer.
      - The doom of nations skids round a turn.
      - $who opens a mouth that is still full size inside.
    tricks: {obstruct: Eat the way round, setback: Squeak apocalyptically}
  - who: An archdevil
    why: wishes to retire, has chosen the party to succeed to the ninth part of Hell, and has only to hand over the keys.
    found: The party starts running $where.
    levels: [12, 20]
    tone: light
    catch: The party now owns a layer of Hell, with staff. There is a rebellion on Tuesday, and the drains need seeing to.
    escape: The keys are left with the party’s landlady. She has made several changes, and the other archdevils beg them to intervene.
    name: Old Belphegor
    pawn: devil-mask
    attack: Ring of burning keys
    close_calls:
      - A crown of fire is tried on you for size.
      - You say that you will think about it, which is nearly binding.
    arrival:
      - A tired voice is listing the benefits.
      - A farewell cake is carried up, screaming.
      - $who tosses the keys, and calls “Catch!”
    tricks: {obstruct: Send a legion to cheer, setback: 'Pave the way, with intent'}
  - who: A muse
    why: has waited a thousand years for a subject fit for tragedy, and the party only needs one small push.
    found: The party breaks and runs $where.
    levels: [9, 20]
    tone: light
    catch: She agrees to an epic instead, if the party will go to the underworld, as everyone does. She has booked it for Monday.
    escape: She makes do with the king, who has begun ignoring soothsayers and asking about his parents. The queen sends for the party.
    name: Melpomene
    pawn: lyre
    attack: Dagger of irony
    close_calls:
      - You are given a fatal flaw, in passing.
      - One of you says that nothing can stop you now.
    arrival:
      - Twelve masked elders start lamenting behind you.
      - They have begun to use the past tense.
      - $who signals for the curtain.
    tricks: {obstruct: Send in the chorus, setback: Reverse your fortunes}
  - who: A genealogist
    why: has proved that one of the party is heir to a throne whose last nine holders died within the week.
    found: The party takes to its heels $where.
    levels: [3, 11]
    tone: light
    catch: The heir is crowned on the spot, and has six days to find out why. The nine had nothing in common but the genealogist.
    escape: The crown passes to the next in line, a cheerful girl of eight. She writes to thank her dear cousin.
    name: Doctor Stemma
    pawn: family-tree
    attack: Rolled pedigree
    close_calls:
      - Your profile is checked against a coin, and matches.
      - A torn sleeve shows the birthmark.
    arrival:
      - Someone is panting “Your Majesty!”
      - An anthem starts up, in a minor key.
      - $who takes aim with a dented crown.
    tricks: {obstruct: Unroll forty generations, setback: Send loyal subjects ahead}
clock:
  - who: The party
    why: has learned that the treaty about to be signed is written over a hidden pact with Hell.
    found: The way there begins $where.
    goal: Just beyond, the envoys take up the pen.
    catch: Both realms have signed. The pact takes effect in a year, unless both rulers can be brought to break the peace.
    escape: The pen is knocked aside. The scribe who prepared the page is gone, and has had the drafting of treaties for thirty years.
    arrival:
      - A fanfare announces the envoys.
      - The last clause is being read aloud.
      - The wax is dripping on to the page.
    tricks: {obstruct: A cordon of guards, strike: A hidden hand’s dart, setback: A false usher’s directions}
  - who: The party
    why: has found out that the physician attending a friend’s childbirth is the one who has been stealing newborns.
    found: The way there begins $where.
    goal: Just beyond is the lying-in room.
    catch: The mother is told that the child died. The little coffin is full of sand, and the physician has another call on Friday.
    escape: The child is safe in its mother’s arms. The physician’s bag holds a wax baby, and a ticket to a very exclusive school.
    arrival:
      - A woman’s cry carries to you.
      - The cries stop, and a thinner one begins.
      - A bag snaps shut.
    tricks: {obstruct: The physician’s porters, strike: A hurled flask of ether, setback: A wrong address}
  - who: The party
    why: knows that the funeral pyre about to be lit holds a living woman, drugged to seem dead.
    found: The way there begins $where.
    goal: Just beyond stands the pyre.
    catch: She is pulled out alive, but burned past speaking. Her husband is all tenderness, and has taken her home to nurse.
    escape: She wakes among the lilies, and asks that nobody be told. She would like to see who comes to the reading of the will.
    arrival:
      - The dirge has begun.
      - The smell of oil and cedar reaches you.
      - The chief mourner takes the torch.
    tricks: {obstruct: Hired mourners close in, strike: A swung censer, setback: The cortège changed route}
  - who: The party
    why: has the proof that the surrender is real, and the garrison is about to shoot down the enemy walking in unarmed.
    found: The way there begins $where.
    goal: Just beyond, the archers stand ready.
    catch: The volley is loosed. The enemy will never offer terms again, and the officer who hid their letter is promoted.
    escape: Bows are lowered, and two thousand starving soldiers come in. They were not beaten, but are running from something behind them.
    arrival:
      - A bugle calls the archers to their places.
      - An officer’s voice gives the range.
      - A thousand bowstrings creak.
    tricks: {obstruct: A picket demands the word, strike: A nervous sentry shoots, setback: A forged order to retire}
  - who: The party
    why: must bring a dying spy the one face that she trusts, before she takes the traitor’s name to the grave.
    found: The way there begins $where.
    goal: Just beyond is the spy’s sickbed.
    catch: She is gone. She has pulled three threads from the blanket and knotted them, and somebody taught her that code.
    escape: She whispers the name, and dies. It belongs to the friend whom the party has just brought, who is standing by the door.
    arrival:
      - A priest hurries ahead of you with the oils.
      - The prayer for the dying has begun.
      - The prayer is down to its last line.
    tricks: {obstruct: The traitor’s watchers, strike: A bolt from hiding, setback: She has been moved}
  - who: The party
    why: has the money to buy a friend’s freedom, and the bond is about to be sold to the salt mines.
    found: The way there begins $where.
    levels: [1, 10]
    goal: Just beyond, the auction is under way.
    catch: The friend leaves in a chain of forty. The convoy takes six days, and its guards are badly paid.
    escape: The friend is free, and will not come away without the cellmate who kept them both alive. That is the next lot.
    arrival:
      - An auctioneer’s patter carries to you.
      - The friend’s lot number is called.
      - “Going twice.”
    tricks: {obstruct: The mine agent’s bullies, strike: A cutpurse’s knife, setback: The sale has been moved}
  - who: The party
    why: has found that the new altar candles are packed with blasting powder, and the children’s choir is to carry them.
    found: The way there begins $where.
    levels: [1, 12]
    goal: Just beyond, the choir is lining up.
    catch: One candle is lit before the warning is heard, and a verger dies smothering it. The chandler’s shop is already empty.
    escape: The candles go into the font. They were a gift from a pious widow, who has also supplied the palace.
    arrival:
      - Young voices begin the processional.
      - A taper is being lit from the lamp.
      - The first child holds up a candle.
    tricks: {obstruct: Worshippers pack the way, strike: A plotter’s cudgel, setback: Sent to the wrong door}
  - who: The party
    why: holds the last seal of a demon’s prison, and the mages who are keeping it shut by hand are dying one by one.
    found: The way there begins $where.
    levels: [10, 20]
    goal: Just beyond, the circle is failing.
    catch: The demon is out, and wearing one of the seven mages. All seven bodies are carried home, and one will be missing by morning.
    escape: The seal is set. The last mage standing says that the demon was not pushing to get out, but pulling something else in.
    arrival:
      - Of seven chanting voices, three are left.
      - There are two, and one is sobbing.
      - One voice is holding the note alone.
    tricks: {obstruct: Space buckles, strike: A lash of abyssal fire, setback: A minute runs backward}
  - who: The party
    why: has the answer to the riddle on which a sphinx has staked the city, and the queen is about to give the wrong one.
    found: The way there begins $where.
    levels: [12, 20]
    goal: Just beyond, the sphinx is waiting.
    catch: The city belongs to the sphinx, who will eat one citizen a day. It would hazard them all on a riddle that it cannot solve.
    escape: The sphinx bows, and must now serve the city for a century. It asks who told the party, since only its dead mate knew.
    arrival:
      - A vast voice repeats the riddle.
      - The voice asks for an answer, for the last time.
      - The queen clears her throat.
    tricks: {obstruct: A maze of mirages, strike: A word that stuns, setback: The way becomes a riddle}
  - who: The party
    why: has learned that the city’s great clock keeps something asleep in the foundations and is running down, and has the key to wind it.
    found: The way there begins $where.
    levels: [9, 20]
    goal: Just beyond is the clock’s winding hole.
    catch: The clock stops, and the city shifts a yard. The sleeper is only stirring, and the clockmaker’s tomb holds a lullaby.
    escape: The clock is wound for another century. The key turned too easily, for someone has been filing the spring.
    arrival:
      - The ticking, heard everywhere, has begun to drag.
      - There is a long breath between each tick.
      - The pendulum hangs at the top of its swing.
    tricks: {obstruct: Time thickens, strike: A tremor flings debris, setback: The last minute repeats}
  - who: The party
    why: has posted the love letter to the crime lord and the ultimatum to the sweetheart, and the first is about to be delivered.
    found: The way there begins $where.
    levels: [1, 8]
    tone: light
    goal: Just beyond, the postman is knocking.
    catch: The crime lord is deeply moved, and accepts. The sweetheart, meanwhile, has left town by the deadline as instructed.
    escape: The letter is retrieved. The sweetheart has read the ultimatum, paid up, and confessed to a surprising amount.
    arrival:
      - A cheerful whistling is heard ahead.
      - A satchel is being rummaged in.
      - Bolts are being drawn back.
    tricks: {obstruct: A burst mailbag, strike: The postman’s usual dog, setback: A change in the round}
  - who: The party
    why: has sold an old wardrobe, and has just remembered that the ambassador is still hiding in it.
    found: The way there begins $where.
    levels: [1, 10]
    tone: light
    goal: Just beyond, the wardrobe is being loaded.
    catch: The wardrobe is on its way to a hostile court, as a gift. The ambassador has sandwiches for two days.
    escape: The ambassador is let out, having overheard the buyers plan a coup. He would like to be put back in, with a notebook.
    arrival:
      - Porters are calling “To me” and “To you”.
      - A muffled knocking is put down to woodworm.
      - Someone is nailing down a crate.
    tricks: {obstruct: Porters with a long sofa, strike: A runaway castor, setback: The wrong wardrobe}
  - who: The party
    why: has had its bodies shuffled by a faulty spell, which sets for good when the wizard goes on holiday.
    found: The way there begins $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond, the wizard is locking up.
    catch: The wizard has gone for a month, leaving no address but a brochure. One of the party is due to be knighted, and it will be the wrong one.
    escape: Everyone is put back, more or less. There is one habit left over, which belongs to none of them and knows the way to a vault.
    arrival:
      - A trunk is being bumped down some steps.
      - A voice is cancelling the milk.
      - A cab door opens.
    tricks: {obstruct: Unfamiliar legs, strike: Somebody else’s bad knee, setback: Following the wrong self}
  - who: The party
    why: has learned that the pie which it entered for the duke’s prize is the one with the stolen jewels in it.
    found: The way there begins $where.
    levels: [1, 9]
    tone: light
    goal: Just beyond, the judging has begun.
    catch: The duke breaks a tooth on his own sapphire, and awards second prize. He would like to meet the cooks, in the cellar.
    escape: The pie is swapped in time. The jewels are not in it, and the old lady who came third has left in a new carriage.
    arrival:
      - Polite applause greets the flans.
      - The judges have reached the savouries.
      - A knife is poised over a familiar crust.
    tricks: {obstruct: Rival bakers close ranks, strike: A hurled rock cake, setback: Directed to the jams}
  - who: The party
    why: has left a bag of holding with a porter, who is about to tidy it away inside a portable hole.
    found: The way there begins $where.
    levels: [9, 20]
    tone: light
    goal: Just beyond is the left luggage office.
    catch: The office is now on the astral plane, with the porter. He is still issuing tickets, and things have begun to hand them in.
    escape: The bag is snatched back. The hole was left by someone else, and a voice at the bottom asks if it is safe to come out.
    arrival:
      - Someone ahead is whistling, and stacking things.
      - A voice remarks that this will save some room.
      - Everything loose begins to lean one way.
    tricks: {obstruct: Gravity gets nervous, strike: A trunk from next week, setback: Space takes a short cut}
  - who: The party
    why: has been named in a bet between two gods, and loses the world’s oceans unless it touches a certain post in time.
    found: The way there begins $where.
    levels: [10, 20]
    tone: light
    goal: Just beyond stands the winning post.
    catch: The oceans now belong to the god of deserts, who has no idea what to do with them. He might go double or quits.
    escape: The oceans are saved. The winning god is so pleased that the party has been entered for something longer.
    arrival:
      - A voice in the clouds starts counting down from ten.
      - Another voice accuses it of counting fast.
      - Both voices have got to one.
    tricks: {obstruct: A plague of something, strike: A sporting thunderbolt, setback: The post is moved}
rivals:
  - who: A band of bounty hunters
    why: has heard where the runaway treasurer is hiding, and is paid the same for a corpse. The party needs a living witness.
    found: The race begins $where.
    goal: Just beyond is the treasurer’s hiding place.
    catch: The treasurer is taken alive, and will testify before any judge but one. That one has just been given the case.
    escape: The treasurer never reaches the cells. Three days later a ledger arrives, addressed to the party in a dead man’s hand.
    name: The Hounds
    pawn: wanted-reward
    attack: Crossbow
    bursts:
      - Their dog has the scent, and drags them after it.
      - They shed their packs, and lengthen their stride.
    stumbles:
      - Their dog loses the scent, and casts about.
      - One falls hard, and the rest stop to haul him up.
    finish: You hear them winding their crossbows.
    tricks: {obstruct: Loose the dogs, strike: Whirl a bolas, setback: Lay a false trail}
  - who: A gang of smugglers
    why: has learned who holds the last flask of fever cure. It goes to the first buyer, and the party’s friend has two days.
    found: The race begins $where.
    levels: [1, 10]
    goal: Just beyond, the seller is waiting.
    catch: The flask is the party’s. The seller whispers that the fever was brought here on purpose, and in whose barrels.
    escape: The smugglers have the flask. Their price is one small crate, carried past the customs officers and not opened.
    name: The Mudlarks
    pawn: bandit
    attack: Cudgel
    bursts:
      - They take a smugglers’ way, and come out well ahead.
      - One whistles, and a lookout waves them through.
    stumbles:
      - Their lookout signals danger, and they go to ground.
      - Their purse splits, and they must gather every coin.
    finish: Their leader has the money out.
    tricks: {obstruct: Stave in a keg of oil, strike: Swing a cargo hook, setback: Show a false signal}
  - who: A troop of witch burners
    why: has learned where a child who speaks with the dead is hidden. She will go with whoever reaches her first.
    found: The race begins $where.
    goal: Just beyond is the child’s hiding place.
    catch: The child is safe. She says that a crowd follows the burners everywhere, and that it has a message for their captain.
    escape: The child is taken for trial in nine days. That night the party’s own dead begin to visit, with directions.
    name: The Ashen Choir
    pawn: torch
    attack: Iron-shod torch
    bursts:
      - They strike up a psalm, and run to its beat.
      - Their divining rod jerks, and shows a shorter way.
    stumbles:
      - Their rod swings round to point at one of their own.
      - The youngest falters, and has to be dragged.
    finish: Their captain calls the child’s name, very gently.
    tricks: {obstruct: Spread burning pitch, strike: Fling a hot iron, setback: Denounce the party}
  - who: The regent’s household guard
    why: is making for the dying king, to hear his choice of heir. The first witnesses will be the ones believed.
    found: The race begins $where.
    goal: Just beyond is the king’s bedside.
    catch: The king names a daughter of whom nobody has heard, and a village. The regent’s riders are already saddling.
    escape: The guard announces that he named the regent. The king’s deaf old servant was in the room, and reads lips.
    name: The Black Sashes
    pawn: guards
    attack: Halberd
    bursts:
      - They form a wedge, and nothing slows it.
      - A password opens a way that is shut to you.
    stumbles:
      - Two officers dispute the command, and all halt.
      - An old soldier among them drags his feet on purpose.
    finish: Their captain is ordering the doctors out.
    tricks: {obstruct: Leave a rearguard, strike: Loose a crossbow bolt, setback: Post a false order}
  - who: A lich’s circle of disciples
    why: has felt a god’s last heartbeat fall to earth in the city. Whoever takes it up decides what it becomes.
    found: The race begins $where.
    levels: [10, 20]
    goal: Just beyond, the heartbeat hangs in the air.
    catch: It settles in the party’s hands, warm and slow. It must be planted in someone within the month, and every temple has a candidate.
    escape: The disciples bear it to their master, who has not had a pulse for nine centuries. Prayers to the dead god are being answered.
    name: The Pale College
    pawn: crowned-skull
    attack: Withering ray
    bursts:
      - They step into one shadow, and out of another.
      - They burn up one of their number for speed.
    stumbles:
      - The heartbeat sounds, and they reel from it.
      - Each tries to be foremost, and their spells tangle.
    finish: Their eldest is opening a casket of lead.
    tricks: {obstruct: Raise a wall of bone, strike: Hurl a bolt of grave cold, setback: Fold the way back}
  - who: An embassy of devils
    why: has learned that the deed to the city’s souls lies unclaimed in a dead miser’s box. It belongs to the first to lift it.
    found: The race begins $where.
    levels: [9, 20]
    goal: Just beyond lies the miser’s box.
    catch: The party owns ninety thousand souls. Each must be given back by hand, and some of the owners would prefer to sell.
    escape: Hell holds the deed, and collects at each death. It would exchange the lot for four or five souls of real quality.
    name: The Brass Legation
    pawn: devil-mask
    attack: Barbed chain
    bursts:
      - They call in a debt, and the way is opened.
      - They go through fire, and come out of it farther on.
    stumbles:
      - A holy sign bars them, and they must go round.
      - An old oath binds them to stop and answer a question.
    finish: Their notary is drawing off one glove.
    tricks: {obstruct: Lay a line of hellfire, strike: Lash with a hooked chain, setback: Conjure a false way}
  - who: A crew of informers
    why: is racing to a dead rebel’s lodging for the list of her friends. The party’s names are on it.
    found: The race begins $where.
    levels: [1, 12]
    goal: Just beyond is the rebel’s lodging.
    catch: The list is burned, after one reading. A name near the top belongs to the chief of the informers.
    escape: The arrests will take a week, working down from the top. The party is on the second page, and can guess who is on the first.
    name: The Long Ears
    pawn: spy
    attack: Sap
    bursts:
      - A paid watcher points them to a short cut.
      - They show a badge, and are let by.
    stumbles:
      - Each suspects the others, and none will go in front.
      - Someone whom they once sold knows them, and bars the way.
    finish: Their leader is sorting through skeleton keys.
    tricks: {obstruct: Raise a hue and cry, strike: Throw a sap, setback: Plant a false guide}
  - who: A crew of relic hunters
    why: has bought the other half of the party’s map. The saint’s bell goes to whoever lays a hand on it first.
    found: The race begins $where.
    levels: [1, 12]
    tone: light
    goal: Just beyond hangs the saint’s bell.
    catch: The bell is the party’s, and rings by itself when anyone lies. The rivals offer congratulations, and it rings.
    escape: The rivals have the bell, which rings at every lie, and they cannot make it stop. They will soon pay the party to take it.
    name: The Gilt Foxes
    pawn: treasure-map
    attack: Pick and crowbar
    bursts:
      - Their half of the map shows a way that yours does not.
      - A grapnel bites, and they swing ahead in a row.
    stumbles:
      - They have had the map upside down.
      - One has found something shiny and will not leave it.
    finish: Their leader is pulling on a pair of white gloves.
    tricks: {obstruct: Spill a sack of rubble, strike: Throw a weighted net, setback: Chalk false arrows}
  - who: A cousin’s household
    why: is making for the late countess’s notary with a forged will. The party has the true one, and the first sealed stands.
    found: The race begins $where.
    levels: [1, 9]
    tone: light
    goal: Just beyond is the notary’s door.
    catch: The true will is sealed. It leaves the house to the cook, and to its bearers a key that fits nothing in it.
    escape: The forgery is sealed, and the servants are turned out. The cook knows where the forger keeps the drafts.
    name: The Vanes
    pawn: top-hat
    attack: Sword cane
    bursts:
      - The footmen pick up the cousin and run.
      - Somebody mentions the silver, and they all speed up.
    stumbles:
      - They halt to quarrel over who gets the spoons.
      - The will blows away. All of them go after it.
    finish: The cousin is already warming the sealing wax.
    tricks: {obstruct: Abandon the luggage, strike: Trip with a cane, setback: Send a footman to mislead}
  - who: A company of famous heroes
    why: has been hired for the same rescue as the party. Whoever reaches the lost heir first gets the fee, and the ballad.
    found: The race begins $where.
    tone: light
    goal: Just beyond is the lost heir.
    catch: The heir is safe, and was not lost but hiding. The famous company’s patron is the reason.
    escape: The ballad is out within the day, with the party as the comic part. The heir slips them a note that says “Help.”
    name: The Paragons
    pawn: winged-sword
    attack: Gleaming sword
    bursts:
      - They leap as one, cloaks streaming. It is sickening.
      - Their theme is struck up, and they surge ahead.
    stumbles:
      - They hold a pose while their bard finds a rhyme.
      - A magnificent cloak has caught on something.
    finish: Their bard strikes up the final verse.
    tricks: {obstruct: Dazzle with their shields, strike: Barge past gallantly, setback: Give wrong directions}
  - who: A college expedition
    why: has seen where in the city the star fell, as the party did. By old law it belongs to the first to plant a flag by it.
    found: The race begins $where.
    levels: [1, 14]
    tone: light
    goal: Just beyond lies the fallen star.
    catch: The star is the party’s. It is warm, it is hollow, and something inside has begun to knock.
    escape: The college carts the star away. Three nights later its porter comes running to say that it has hatched.
    name: The Fellows
    pawn: graduate-cap
    attack: Surveying pole
    bursts:
      - Their calculations turn out to be right.
      - A contraption unfolds, and flings them forward.
    stumbles:
      - They stop to put the route to a vote.
      - The professor has seen a rare beetle.
    finish: A student is unrolling the college flag.
    tricks: {obstruct: Uncork an experiment, strike: Swing a measuring chain, setback: Rope off the way}
  - who: A team of the party’s future selves
    why: has come back to reach a certain lever first, and will say only that the party would not understand.
    found: The race begins $where.
    levels: [9, 20]
    tone: light
    goal: Just beyond is the lever.
    catch: The party pulls it, and nothing seems to happen. Their older selves groan, and one of them is suddenly wearing an eyepatch.
    escape: The older selves snap it off and fade away, looking smug. A third set arrives, much older, and furious with both.
    name: The Old Hands
    pawn: backward-time
    attack: Your weapon, improved
    bursts:
      - They remember this bit, and skip it.
      - They use a spell that you have not learned yet.
    stumbles:
      - One of them has a bad back, and says that it is your fault.
      - They stop to argue about how it went last time.
    finish: The one with your face is spitting on both hands.
    tricks: {obstruct: Leave what tripped them, strike: Aim for the old wound, setback: Rewind you a little}
