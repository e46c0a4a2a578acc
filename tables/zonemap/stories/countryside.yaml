# Who runs through the countryside and why, and what each ending leads to.
settings: [countryside]
foes:
  - who: A horse dealer
    why: has sold the party a fine black mare, and the black has come off on the saddle.
    found: The party spots the dealer $where.
    levels: [1, 8]
    tone: light
    catch: The dealer refunds the money. Under the dye is the king’s missing racehorse, and the race is on Saturday.
    escape: The mare knows her way home. Given her head, she leads the party to a barn full of wet paint and horses.
    name: Barnaby Spavin
    pawn: horse-head
    attack: Horsewhip
    close_calls:
      - A set of false horse teeth bounces past, still grinning.
      - $who drops a receipt. The same mare has been sold nine times.
    tricks: {obstruct: Scatter old horseshoes, setback: Leave a hat as a decoy}
  - who: A scarecrow
    why: has climbed down from its pole and run off with the harvest money.
    found: The party goes after the scarecrow $where.
    first: [Field of Scarecrows, Wheat Harvest, Pumpkin Patch]
    levels: [1, 10]
    tone: light
    catch: The scarecrow is stuffed with pages from a wizard’s diary, and was only saving up to buy its maker out of gaol.
    escape: The crows saw where it went. They will tell, in return for one field and no questions.
    name: Tatty Bogle
    pawn: scarecrow
    attack: Hay fork
    close_calls:
      - A family of mice bales out, with luggage.
      - $who loses a glove, which crawls back and points at you.
    tricks: {obstruct: Shed a cloud of chaff, setback: Stand still and blend in}
  - who: A bridegroom
    why: has left his wedding halfway through the vows, taking the dowry along for company.
    found: The party goes after the groom $where.
    first: [Village Green, Morris Dancers, Village Street]
    levels: [1, 8]
    tone: light
    catch: The groom has seen the graves of the bride’s last four husbands, and asks the party to go and read the dates.
    escape: The bride hitches up her dress, fetches a crossbow and hires the party. She knows where his cousins live.
    name: Colin Meeke
    pawn: top-hat
    attack: Cake knife
    close_calls:
      - A chemist’s bill falls, in the bride’s name. It is a lot, for rats.
      - $who drops the marriage contract. Clause nine is about the funeral.
    tricks: {obstruct: Fling the wedding rice, setback: Leave his coat as a decoy}
  - who: A farmhand
    why: has killed the reeve, and is running while his twin brother waits to hang for it.
    found: The party sights the farmhand $where.
    levels: [1, 10]
    catch: He confesses, and so does the twin, word for word. They are shielding their sister, who knows what the reeve had buried.
    escape: The hanging is in three days. The twin will not say a word, but the reeve’s widow has begun digging in her orchard.
    name: Jude Harrow
    pawn: farmer
    attack: Hay knife
    close_calls:
      - $who’s shirt tears. His back is striped with the reeve’s whip.
      - A purse falls, holding the price of two passages overseas.
    tricks: {obstruct: Throw down a sack of lime, setback: Double back out of sight}
  - who: A steward
    why: has fled with the only charter that proves the villagers are free. Without it, they are serfs again on quarter day.
    found: The party sights the steward $where.
    levels: [1, 9]
    catch: The charter is saved. It also grants the village the manor itself, which the lord has always known.
    escape: The steward offers the charter to the lord, at a price. The two are to meet alone at the mill, and each means to cheat.
    name: Piers Maunder
    pawn: tied-scroll
    attack: Iron-shod staff
    close_calls:
      - $who drops a rent book, with two sets of figures in it.
      - An order for sixty iron collars falls, already paid for.
    tricks: {obstruct: Scatter a bag of nails, setback: Lay a false trail}
  - who: A grave robber
    why: has stripped the plague dead of their clothes, and is carrying the bundle off to sell in town.
    found: The party goes after the grave robber $where.
    first: [Plague Cottages, Country Churchyard]
    levels: [1, 12]
    catch: 'The bundle is burned. It was not for the rag market: a buyer wanted it delivered to the garrison’s laundry.'
    escape: The clothes are sold at three stalls in town. The party has perhaps two days to trace every piece.
    name: Sim Mould
    pawn: spade
    attack: Sharpened spade
    close_calls:
      - A string of wedding rings falls, each with a name inside.
      - $who drops a charm against plague. It is real, and very costly.
    tricks: {obstruct: Fling a bag of quicklime, setback: Drop a decoy bundle}
  - who: An enemy spy
    why: has counted every spear in the shire, and knows which ford has been left unguarded.
    found: The party goes after the spy $where.
    first: [The Levy’s Camp, The Held Bridge]
    levels: [5, 15]
    catch: 'The spy offers a trade: a life, for the name of the general who left that ford unguarded on purpose.'
    escape: The enemy will cross within three days. No troops can get there in time, but the party can.
    name: Captain Ilse Rook
    pawn: spy
    attack: Hidden stiletto
    close_calls:
      - $who drops a pedlar’s licence, signed by the shire’s own sheriff.
      - A cipher wheel falls. With it, the enemy’s letters can be read.
    tricks: {obstruct: Scatter caltrops, setback: Change disguise}
  - who: An undying priest
    why: has a vial with one drop of blood from every firstborn in the realm, to pledge them to the god beneath the fields.
    found: The party sights the priest $where.
    levels: [10, 20]
    catch: The vial is smashed. The priest says that the bargain has fed the realm for three centuries, and that the god will now come up to eat.
    escape: The crops stand taller than ever, and the firstborn have begun to walk in their sleep. They all walk towards the same barrow.
    name: Father Corley
    pawn: sickle
    attack: Reaping hook
    close_calls:
      - A corn doll falls, with a real tooth in its mouth.
      - $who drops a roll of the cult. The chancellor heads it.
    tricks: {obstruct: Raise a storm of sickles, setback: Become a flock of crows}
  - who: An archmage
    why: has sown one field with dragon’s teeth as a trial, and is leaving with enough in her bag to sow a kingdom.
    found: The party goes after the archmage $where.
    first: [The Dragon’s Teeth]
    levels: [13, 20]
    catch: The bag is taken. She pulled the teeth from a living dragon, which has been following their scent for a month.
    escape: Bronze armies come up in nine shires. They obey whoever holds the dragon’s jawbone, and she is auctioning it among the kings.
    name: Theodane the Sower
    pawn: pointy-hat
    attack: Staff of bronze fire
    close_calls:
      - $who drops a seed merchant’s list of farms, forty pages long.
      - A ring falls. Bronze soldiers will not strike the one who wears it.
    tricks: {obstruct: Sow a rank of warriors, setback: Fold a mile behind her}
  - who: The herald of Famine
    why: has come to plant a black banner at the heart of the realm. Where it stands, nothing will grow for seven years.
    found: The party sights the herald $where.
    levels: [15, 20]
    catch: The banner is taken, and blights whatever ground it rests on. It must be carried, and never set down, to the sea.
    escape: The banner is planted, and the crops blacken from coast to coast. Only one who has never gone hungry can draw it out.
    name: The Lean Herald
    pawn: grim-reaper
    attack: Iron scales
    close_calls:
      - A weight falls from the scales. It is stamped with a king’s head.
      - $who drops a summons, naming three more heralds and their days.
    tricks: {obstruct: Loose a plague of locusts, setback: Inflict a year’s hunger}
party:
  - who: A prize billy goat
    why: has taken against the party and, shortly afterwards, against the gate of his pen.
    found: The party breaks and runs $where.
    first: [Village Fair, Village Green, Sheep Wash]
    levels: [1, 6]
    tone: light
    catch: The farmer hauls the goat off, and wants paying for the gate. Walking the brute to the county show would cover it.
    escape: The goat is now missing, and the party is blamed. The hoofprints end beside some fresh cart tracks.
    name: Champion Hector
    pawn: goat
    attack: Horns
    close_calls:
      - $who gets a good snort of you, and never forgets a smell.
      - $who tears off a pocket, and eats your only map.
    arrival:
      - Behind you, something that was standing up is knocked flat.
      - $who trots into view, wearing part of the gate and a rosette.
      - There is hot breath on the backs of your legs. The head goes down.
    tricks: {obstruct: Waft a terrible smell, setback: 'Go through, not round'}
  - who: A gamekeeper
    why: has heard the party’s explanation of the pheasant, and has reloaded.
    found: The party stops explaining $where.
    levels: [1, 8]
    tone: light
    catch: The squire is also the magistrate. He will forget the bird if the party sits up for whatever is eating his deer.
    escape: The pheasant has a message tied to its leg. It gives a time, a mill and the squire’s name, crossed out.
    name: Silas Gault
    pawn: crossbow
    attack: Crossbow
    close_calls:
      - $who takes note of your boots, and could track them anywhere.
      - A tail feather works loose, and is bagged as evidence.
    arrival:
      - A spaniel arrives, delighted, and barks to say where you are.
      - $who walks into view, winding the crossbow without looking.
      - A click, very close. “Flew into your coat, did it?”
    tricks: {obstruct: Loose the spaniels, setback: Send the beaters round}
  - who: A witchfinder
    why: has blamed the village’s griefs on the party. He is paid by the hanging, and has never lost a case.
    found: The party breaks and runs $where.
    first: [Pitchfork Mob, Plague Cottages, Village Street]
    levels: [1, 11]
    catch: The trial is set for market day. His clerk whispers that the proofs are forged, and that she knows where he keeps the tools.
    escape: He arrests the woman who gave the party a bed. She will be tried in its place, in four days.
    name: Josiah Stern
    pawn: pilgrim-hat
    attack: Iron pricker
    close_calls:
      - $who snatches a scrap of cloak, to show in court.
      - A name is shouted, and $who adds it to the warrant.
    arrival:
      - A voice behind you is reading out the charges.
      - $who strides into view, with a rope over one shoulder.
      - The noose is shaken open, three paces back.
    tricks: {obstruct: Hurl a weighted chain, setback: Send his men ahead}
  - who: A headless knight
    why: hunts down whoever carries his skull. The party has just found it at the bottom of a sack of bought oats.
    found: The party breaks and runs $where.
    levels: [1, 14]
    catch: The knight takes back his skull, and it speaks. It names his murderer, and binds the party to bring the man to his grave.
    escape: The knight will come again each week until the skull is buried with him. The farmer who sold the oats knows where, and has fled.
    name: Sir Aldous Marle
    pawn: broadsword
    attack: Notched longsword
    close_calls:
      - The sword nicks an arm. The cut will ache whenever he is near.
      - The skull cries out your names, one after another.
    arrival:
      - Spurs are ringing behind you, at a steady run.
      - $who comes into view, with frost smoking from his collar.
      - The sword swings back, level with your neck.
    tricks: {obstruct: Send a graveyard chill, setback: Make the skull call out}
  - who: An angel of reaping
    why: has come for all who were fated to die here. The party’s names are on its roll, in ink that is still wet.
    found: The party turns and runs $where.
    first: [The Endless Battle, The Village Aloft]
    levels: [13, 20]
    catch: The angel studies the roll, and sees the forgery. It grants the party nine days to find who can write in Death’s own book.
    escape: The roll must balance, so the angel will take as many others in a month’s time. It sends the party their names, and all are friends.
    name: Azrimel
    pawn: angel-wings
    attack: Scythe of ending
    close_calls:
      - The scythe passes close, and one lock of hair turns white.
      - $who reads one of your names aloud, and a year goes with it.
    arrival:
      - All sound stops, except for one slow beat of wings.
      - $who comes into view, and the colour drains from everything.
      - The scythe is drawn back, and your shadows lie down.
    tricks: {obstruct: Slow time itself, setback: Unmake the last mile}
  - who: A barrow king
    why: has risen to claim his ancient tithe, the lives of the land’s greatest champions. He has chosen the party.
    found: The party breaks and runs $where.
    levels: [11, 20]
    catch: He will have service instead of lives. The party must win back his kingdom’s old bounds, and the present queen’s palace lies inside them.
    escape: With the tithe unpaid, his oath to guard the land is void. Things that he has kept out for a thousand years begin to cross the border.
    name: King Cynewulf
    pawn: crowned-skull
    attack: Bronze doom blade
    close_calls:
      - His blade rings on steel, and leaves his rune burnt into it.
      - $who names your forefathers, and they stir in their graves.
    arrival:
      - A bronze horn sounds behind you, and frost runs past your feet.
      - $who strides into view, with grave gold blazing on his brow.
      - The blade is lifted, and its cold is on your necks.
    tricks: {obstruct: Summon his dead war band, setback: Heave up an earthwork}
clock:
  - who: The party
    why: has the widow’s rent, and her farm is about to go under the hammer.
    found: The way to the sale begins $where.
    levels: [1, 7]
    tone: light
    goal: Just beyond stands the auctioneer’s cart.
    catch: The farm goes to a stranger for ten times its worth. That night he starts digging.
    escape: The farm is saved. The losing bidder takes the party aside, and asks if they know what is under the turnips.
    arrival:
      - A handbell rings for the start of the sale.
      - The bids carry on the air, and one voice tops them all.
      - “Going,” calls the auctioneer. “Going…”
    tricks: {obstruct: The money bag splits, strike: A gander takes offence, setback: The directions were wrong}
  - who: The party
    why: has overheard soldiers boast that their comrades are on the way to sack a hamlet. Its people know nothing of it.
    found: The way there begins $where.
    first: [The Held Bridge, The Levy’s Camp]
    levels: [1, 12]
    goal: Just beyond hangs the hamlet’s alarm bell.
    catch: The hamlet is burning, and its people have been driven off in ropes. The tracks lead to a lord’s own quarry.
    escape: The bell rings, and the raiders find the place empty. They ignore the grain and dig up one hearth, looking for something.
    arrival:
      - Dust is rising beyond the hamlet, and coming nearer.
      - Steel glints in the dust. Children are still playing by the well.
      - The riders spread into a line, and draw their swords.
    tricks: {obstruct: Refugees block the way, strike: An outrider shoots, setback: Scouts force a detour}
  - who: The party
    why: carries a dead queen’s stolen crown. Unless she has it before her watch fire dies, the titan that she holds down will rise.
    found: The way there begins $where.
    levels: [10, 20]
    goal: Just beyond stands the queen’s barrow.
    catch: The hills stand up, and walk towards the capital. The queen’s ghost says that the crown can bind the titan again, on a living head.
    escape: The crown is set on her brow, and the land lies still. She opens her eyes, and names the descendant who sold it.
    arrival:
      - The ground lifts and falls, like a chest breathing.
      - The watch fire has sunk to a glow.
      - A crack runs from the barrow, and an eye opens in it.
    tricks: {obstruct: The earth shudders, strike: The crown sears its bearer, setback: A chasm opens ahead}
