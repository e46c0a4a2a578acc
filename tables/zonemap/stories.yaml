# Who is running and why, and what each ending leads to. `who` gives way to the name of a foe in the cast.
places:
  city:
    foes:
      - who: A pickpocket
        why: has lifted the one key that the party was paid to guard.
        catch: The key comes back, along with six others. One bears the crest of the party’s employer, who swore there was no copy.
        escape: The key will be used tonight, and the party knows which door it fits. There is just time to get behind it.
      - who: A forger
        why: has been signing the party’s names to bills all over town, and has expensive tastes.
        catch: The quarry offers to forge any one paper as an apology, and mentions who supplied the signatures.
        escape: A dropped receipt shows a table booked for eight tonight. It is in the party’s name, so they may as well go.
      - who: A witness
        why: has taken one look at the jury and left by the courthouse window.
        catch: The quarry will testify once a small daughter is fetched from the foreman’s house. She is not there as a guest.
        escape: The judge allows one more day. The quarry’s mother will help, if the party can get her out of the city too.
    party:
      - who: A bailiff
        why: holds a warrant for the party’s goods, down to and including the boots.
        catch: The debt is real, and has just been bought by a duchess. She will tear it up for one evening’s burglary.
        escape: The pursuer seizes the party’s landlady instead. She sends word that she knows who is behind the warrant.
      - who: A watch sergeant
        why: has found the party standing over a dead alderman, and is not a complicated thinker.
        catch: The party gets until dawn to produce a better suspect. One of them must stay behind as a deposit.
        escape: 'The posters are up by supper. The widow sends a note: she knows the party did not do it, and she is next.'
    clock:
      - who: The party
        why: has a signed pardon, and the hanging is at noon on the wrong side of town.
        catch: The hanging is over, but the coffin is oddly light and the hangman has new boots.
        escape: The prisoner is freed, and whispers the name of the real culprit. It is the name on the bottom of the pardon.
  rooftops:
    foes:
      - who: A cat burglar
        why: has left by the skylight, wearing the ambassador’s emeralds.
        catch: The emeralds are glass. The quarry is deeply offended, and offers to help find whoever got there first.
        escape: A snagged glove has a pawn ticket inside. The shop opens at nine and buys emeralds.
      - who: An assassin
        why: has missed the bishop by an inch and is leaving over the slates.
        catch: The quarry never misses. The bishop paid for that inch, and means to blame someone for it at evensong.
        escape: 'The abandoned crossbow has a maker''s mark and a note tied on: second attempt, Thursday.'
      - who: A pigeon fancier
        why: has been reading the army’s post, and is off with tomorrow’s orders.
        catch: The orders were copied an hour ago. For a head start, the quarry will send the enemy any lie the party likes.
        escape: One fat pigeon is left behind. Let loose, it flies home to the spymaster at about walking pace.
    party:
      - who: A gargoyle
        why: has had one quiet perch for three centuries, and the party has just trodden on it.
        catch: The pursuer wants a chipped ear mended. Bring a mason, and hear who has been creeping about at night.
        escape: Every carving in town now turns to watch the party. An old mason can make peace, for a share of the next job.
      - who: A thief-taker
        why: has been waiting behind a chimney since dusk for a gang, and the party will do.
        catch: The pursuer is paid by the head and does not mind whose. Deliver the real gang by Friday and go free.
        escape: The real gang saw it all and is grateful. A share of the loot arrives, with an invitation.
    clock:
      - who: The party
        why: must reach the bell tower before a traitor rings the signal to open the gates. The streets are packed solid.
        catch: The signal sounds and the gates swing wide. The traitor slips off to be paid, and can still be followed.
        escape: No bell rings. The enemy is still waiting outside, and will come whenever the party cares to call.
  dungeon:
    foes:
      - who: A goblin
        why: has seen the party, counted it twice, and gone to tell everybody.
        catch: The quarry will show the party a back way to the chief, and would like to be considered for the vacancy.
        escape: Drums start up. An envoy comes to discuss terms, since the quarry’s count had grown to forty on the way.
      - who: A hired guide
        why: has made off with the only map and most of the lamp oil.
        catch: The map is recovered. On the back is a price for each of the party, to be left in the dark for collection.
        escape: The oil flask leaks. The drips lead to a door that was never on the map.
      - who: A cultist
        why: has snatched the last page of the ritual and is late for the ceremony.
        catch: The quarry had not read the page, and is named on it as the offering. The party is promptly lent a robe and a password.
        escape: Chanting begins, and is easy to follow. There are ninety verses before anything hatches.
    party:
      - who: A tomb guardian
        why: has counted the grave goods and come up one spoon short.
        catch: The pursuer takes the spoon and holds the party’s packs as surety. Earlier robbers have the rest of the set.
        escape: The spoon is engraved with directions to a second tomb. Slow footsteps can be heard most nights.
      - who: A gaoler
        why: has never lost a prisoner, and is a week from retirement.
        catch: The party gets a deeper cell. Its other tenant has nearly finished a tunnel and needs strong backs.
        escape: Someone else slipped out in the fuss and has tagged along. She says that she is the rightful queen.
    clock:
      - who: The party
        why: has lifted the idol, and far away the only door has begun to grind shut.
        catch: The door closes. In the hush, the idol clears its throat and offers another way out, on conditions.
        escape: The party is through with an inch to spare. The buyer is waiting, with more guards than money.
  forest:
    foes:
      - who: A poacher
        why: has bagged the white fawn, and the trees are taking it badly.
        catch: The fawn is alive and cross. The quarry needed it to cure a sick child, and asks what the party suggests instead.
        escape: White hairs mark a trail to the baron’s kitchens. The feast is in two days, and they are hiring.
      - who: An outlaw
        why: has robbed the party to give to the poor, and would not hear that the party is the poor.
        catch: The money is returned with a blush. A tax wagon is due tomorrow, and the quarry is short of hands.
        escape: By evening one village is spending the party’s coin. Its innkeeper talks when tipped.
      - who: A changeling
        why: has been found out at breakfast, and has bolted for the trees with the only news of the real child.
        catch: The quarry will lead the way to the child, provided that the family keeps them both.
        escape: A ring of toadstools springs up where the tracks end. It opens at moonrise, to anyone bringing a gift.
    party:
      - who: A dryad
        why: has just seen what the party used for firewood.
        catch: The party is handed an acorn, to be planted in its ancestral grove. The grove is now a fortress.
        escape: The party’s spear shafts and tent pegs come into leaf. A charcoal burner knows the apology, and wants an escort.
      - who: A fey hunter
        why: has run out of stags and given the party a count of one hundred.
        catch: The party must serve as hounds for one night. The next prey is somebody they know.
        escape: The pursuer sends a silver horn as a prize. It will summon the hunt once, and the hunt must be given something.
    clock:
      - who: The party
        why: must carry a cure through the woods before the flower it is made from closes at dusk.
        catch: The flower shuts and the patient sinks into a long sleep. A witch can wake sleepers, and has been expecting a call.
        escape: The patient sits up and asks who baked that pie. There were three more, sent to three other houses.
  mountains:
    foes:
      - who: A smuggler
        why: is making for the pass with a dragon’s egg wrapped in a blanket.
        catch: The egg is hatching. It takes to the first face it sees, and its mother is a day behind.
        escape: The mother lands and asks what the party saw. She offers a lift to the buyer’s house.
      - who: A deserter
        why: has left the high fort with the garrison’s pay and a good pair of boots.
        catch: The pay bag holds gravel, and always did. The quarry was taking it to the general as proof.
        escape: A dropped letter promises a sweetheart a meeting at the midsummer fair. The colonel’s killers have read it too.
      - who: A novice
        why: has run from the monastery with the abbot’s skull, which is shouting directions.
        catch: The skull says that it was murdered, and that this was a rescue. It asks to be taken to a magistrate.
        escape: 'The monks know where it wants to go: the rest of the abbot lies two valleys over. They lend a mule.'
    party:
      - who: A giant
        why: has counted the goats, and can smell the party’s dinner from here.
        catch: The party must herd goats until the debt is paid. Something else is taking one every night.
        escape: The pursuer sits down in the only pass to wait. The villagers know an old mine that goes under it.
      - who: A clan champion
        why: means to settle a feud that the party joined by accepting some cheese.
        catch: The party is marched off to the clan’s table and fed. It is now on both sides, and the only possible go-between.
        escape: The other clan hails the party as heroes, and asks them to lead Tuesday’s raid.
    clock:
      - who: The party
        why: must light the summit beacon before cloud closes in and the valley goes to bed unwarned.
        catch: The raiders take the valley by surprise. They head home slowly with their captives, by a very narrow way.
        escape: Fire answers fire from peak to peak, except for one. Somebody had better go and see why.
  swamp:
    foes:
      - who: A bog witch
        why: has bought a boy’s shadow for a toffee and is taking it home.
        catch: The quarry will swap it for a better one. The magistrate has two, and should be asked why.
        escape: The boy now leans towards his shadow like a compass needle. He has packed sandwiches.
      - who: An eel catcher
        why: has pulled a crown out of the mud and will not hear of handing it over.
        catch: The crown will not come off. The quarry begs for help, in the voice of a king six centuries dead.
        escape: Drowned soldiers rise and wade off to serve their new monarch. They do not mind being followed.
      - who: A convict
        why: has slipped off the prison hulk, knowing where the party’s money is buried.
        catch: The quarry will dig it up for a third share and a file. A chapel has since been built on it.
        escape: A sawn fetter turns up, wrapped in a blacksmith’s apron. The blacksmith is a terrible liar.
    party:
      - who: A troll
        why: is owed a toll for a bridge that sank years ago.
        catch: The toll is one new bridge. The pursuer knows of a nice one that a baron is hardly using.
        escape: The pursuer bills the nearest village instead. Its elders turn up with the bill and a plan.
      - who: A drowned bride
        why: has mistaken one of the party for the groom, and has waited long enough.
        catch: The wedding is set for the new moon, unless the party finds the real groom. He is ninety, and the mayor.
        escape: A wet ring turns up in someone’s pocket. The name inside it belongs to a man who is about to marry again.
    clock:
      - who: The party
        why: must get a midwife across the marsh before the tide covers the causeway.
        catch: The baby has come, and a hag helped. She will call for her fee in seven days.
        escape: It is twins, and one is holding a small iron key. The midwife has seen this once before.
  docks:
    foes:
      - who: A purser
        why: is leaving with the crew’s wages and a ticket for the next ship out.
        catch: The wages are all there. So is a ledger, which shows that the captain means to sink the ship for the insurance.
        escape: The unpaid crew vote to give chase. They have a ship, no officers, and a high opinion of the party.
      - who: A stowaway
        why: has climbed out of a quarantined ship and is heading for town, coughing.
        catch: The spots are paint. The quarry says that the whole plague is a sham, to keep customs out of the hold.
        escape: The ship’s doctor gives the party three days, one bottle of cure and the address of the quarry’s aunt.
      - who: A ship’s cook
        why: has the other half of the party’s treasure map, tattooed on one shoulder.
        catch: The quarry agrees to come along for a full share, and admits that two other crews have taken tracings.
        escape: The tattooist remembers the job well, and will draw it again if her son is got back from the navy.
    party:
      - who: A press-gang boss
        why: is a few hands short, and the navy sails on the tide.
        catch: The party is signed on by supper. The sealed orders name an enemy port, and the mate is sounding people out about mutiny.
        escape: The pursuer takes the party’s best informant instead. The ship lies at anchor until dawn.
      - who: A customs officer
        why: wants to know why the party’s crate of figs just sneezed.
        catch: The crate holds a small foreign prince. The pursuer would rather not do the paperwork, if he is gone by morning.
        escape: The crate asks politely to be taken to the embassy, and to be turned the right way up.
    clock:
      - who: The party
        why: must reach a friend’s ship before it sails. There is a lit slow match somewhere in the luggage.
        catch: The ship limps aground, smoking. The survivors are picked up by a black cutter that was waiting for them.
        escape: The match is pinched out. The trunk has a porter’s number on it, and he loaded another just like it.
  sky-city:
    foes:
      - who: An engineer
        why: has pocketed a small brass part, and the whole city has begun to tilt.
        catch: The part is cracked nearly through. The quarry stole it to make someone look, and knows where the only spare fell.
        escape: A ransom note arrives, sliding across the floor. It asks for the party to bring the money.
      - who: A sky pirate
        why: has snatched the wind charts and is running for a ship that will not wait.
        catch: The ship has not waited. The quarry is hurt by this, and offers the name of the cloud it hides in.
        escape: The pirates have the charts but cannot read them. They are advertising quietly for a navigator.
      - who: A weather clerk
        why: has been selling the city’s rain, and is leaving with a thunderstorm in a jar.
        catch: The jar is cracked and grumbling. The quarry knows a farm below that has paid for it, if the party hurries.
        escape: The jar leaks. One house in the best district has had drizzle indoors ever since.
    party:
      - who: A ballast warden
        why: has found the city overweight by exactly one party.
        catch: The party is to be put over the side at dawn, unless it finds who else has been hiding forty stone of something.
        escape: Other surplus persons take the party in. They live underneath the city, and have seen what is eating it.
      - who: A griffon rider
        why: has orders to collect whoever overheard the council say how long the city can stay up.
        catch: The pursuer has family here, and asks for the number. Then the pursuer asks what can be done.
        escape: Nobody believes the party except one old balloon maker. The council placed a large order last week.
    clock:
      - who: The party
        why: must reach the mooring winch before a saboteur casts a whole district adrift.
        catch: The district floats off, washing and all. A rubbish barge could catch it, if someone can fly one.
        escape: The cable holds. The saboteur’s orders show that one house was meant to drift to a buyer, lodger included.
  mansion:
    foes:
      - who: A butler
        why: has been asked one simple question about the port, and has dropped the tray and run.
        catch: The quarry did not do it, but is covering for the heir, who is pouring the next round.
        escape: The pantry book shows who ordered the bottle. A second was sent to the dowager this morning.
      - who: A masked guest
        why: has danced once with the duchess and left with her necklace.
        catch: The duchess arranged it to pay a blackmailer. The quarry is due to hand it over at midnight, and would like company.
        escape: The quarry has left a shoe. It is handmade, and the cobbler is proud to say for whom.
      - who: A disinherited nephew
        why: has grabbed the new will and is looking for a lit fireplace.
        catch: The will is saved. It leaves everything to the party, provided that they spend one night in the east wing.
        escape: The will is ash, but two people witnessed it. One has just been invited on a boating trip.
    party:
      - who: A housekeeper
        why: has found the party in the master’s study, and mud on the carpet.
        catch: The pursuer will say nothing if the party looks into the attic. Someone up there keeps ringing for tea.
        escape: The party gets clear with a letter from the desk. It is addressed to them, and apologises for next week.
      - who: A family ghost
        why: has not had a visitor in eighty years and does not intend this lot to leave.
        catch: The party must hear the whole life story. Near dawn it gets to the murder, and where the deeds are hidden.
        escape: A miniature portrait has come along in someone’s bag. It wishes to be taken to see the grandchildren.
    clock:
      - who: The party
        why: must get from the cellars to the dining room before the host finishes a speech and drinks the toast.
        catch: The host drinks and topples. The doctor gives him two days, and one guest has already sent for her coat.
        escape: The glass is knocked flying. The host proposes to die anyway, loudly, and have the party watch who smiles.
  countryside:
    foes:
      - who: A horse dealer
        why: has sold the party a fine black mare, and it has come on to rain.
        catch: The quarry refunds the money. Under the dye is the king’s missing racehorse, and the race is on Saturday.
        escape: The mare knows her way home. Given her head, she leads the party to a barn full of wet paint and horses.
      - who: A scarecrow
        why: has climbed down from a pole and run off with the harvest money.
        catch: The quarry is stuffed with pages from a wizard’s diary, and was only saving up to buy its maker out of gaol.
        escape: The crows saw where it went. They will tell, in return for one field and no questions.
      - who: A bridegroom
        why: has left the wedding by the vestry, taking the dowry along for company.
        catch: The quarry has seen the graves of the bride’s last four husbands, and asks the party to read the dates.
        escape: The bride hitches up her dress, fetches a crossbow and hires the party. She knows where the cousins live.
    party:
      - who: A prize bull
        why: has taken against the party and, shortly afterwards, against the gate.
        catch: The farmer hauls the pursuer off and wants paying for the damage. Walking the brute to the county show would cover it.
        escape: The pursuer is now missing and the party is blamed. The hoofprints end beside some fresh cart tracks.
      - who: A gamekeeper
        why: has heard the party’s explanation of the pheasant, and has reloaded.
        catch: The squire is also the magistrate. He will forget the bird if the party sits up for whatever is eating his deer.
        escape: The pheasant has a message tied to its leg. It gives a time, a mill and the squire’s name, crossed out.
    clock:
      - who: The party
        why: has the widow’s rent, and the farm goes under the hammer at three.
        catch: The farm goes to a stranger for ten times its worth. That night he starts digging.
        escape: The farm is saved. The losing bidder takes the party aside and asks if they know what is under the turnips.
  desert:
    foes:
      - who: A caravan guide
        why: has left before dawn with the last full waterskins.
        catch: The quarry was taking the water to a stranded family. They were robbed by the party’s own caravan master.
        escape: The spare camel sniffs the air and sets off. It knows a well, though not who holds it now.
      - who: A tomb robber
        why: has run off with a jar containing an important part of a queen.
        catch: The jar is safe. Its owner arrives at dusk to collect it, and has work for honest people.
        escape: The queen sits up and points. She will keep pointing until the jar is found, and expects to be carried.
      - who: A water diviner
        why: has taken the village’s savings, pointed at some sand and run.
        catch: The quarry really did find something down there. It is not water, and it knocked back.
        escape: The villagers dig anyway, out of spite, and strike a staircase. The party is handed the lamp.
    party:
      - who: A djinn
        why: has been let out by the party after nine hundred years, and was asleep.
        catch: The pursuer demands three wishes from the party. The first is a quieter bottle, which a sultan owns.
        escape: The party still has the stopper. A scholar says that it is worth one wish, if they dare to ask in person.
      - who: A well keeper
        why: has seen the party wash its socks in the only water for sixty miles.
        catch: The fine is a new well. There is a dry one to be cleared, and something has moved into it.
        escape: Every well is now closed to the party. A salt smuggler knows of others, and needs guards.
    clock:
      - who: The party
        why: must reach the walled oasis before the gates shut against a sandstorm.
        catch: The party sits out the storm under a cloak. By morning the wind has uncovered a street.
        escape: The gates slam behind the party. Nobody can leave for three days, and an old enemy has the next room.
  tundra:
    foes:
      - who: A trapper
        why: has taken the party’s sledge, the party’s dogs and the party’s dinner.
        catch: The quarry was fleeing something, and shows the party a trap bitten in half. It hunts after dark.
        escape: The lead dog comes back by morning with a chewed harness and a mitten, keen to show the way.
      - who: A fire thief
        why: has scooped the village’s sacred ember into a pot and set off across the snow.
        catch: The quarry’s own village has been dark for a week. Something is going from hearth to hearth, blowing them out.
        escape: The pot has melted a neat line of dimples in the snow. It leads to a hill that is steaming.
      - who: An explorer
        why: has been thawed out by the party, and is off to finish a race that ended a century ago.
        catch: The quarry takes the news badly, then asks who thawed the others. One of them was frozen on purpose.
        escape: A dropped journal gives the route and every supply dump. The last entry says not to let the writer arrive.
    party:
      - who: A white bear
        why: has been following the party’s bacon for three days and is tired of being subtle.
        catch: The pursuer eats the bacon and lies down on the rest. Tied round its neck is a plea for help.
        escape: The pursuer turns towards a herders' camp. The party could get there first, by a way that creaks.
      - who: A frost giant
        why: collects travellers in blocks of ice, and has nothing like the party.
        catch: The party is put in the larder to chill. In the next block, a long-lost general is blinking a message.
        escape: The pursuer drops a mitten as big as a tent. Inside is a half-thawed envoy with a very late treaty.
    clock:
      - who: The party
        why: must cross the sound with the winter’s medicine before the ice breaks up.
        catch: The party is left on a floe, drifting towards a ship that was lost years ago. Its stove is lit.
        escape: The medicine arrives in time. The healer asks why every patient has had the same dream about the north.
  plain:
    foes:
      - who: A courier
        why: is carrying a letter that names the party as traitors.
        catch: The letter is in a friend’s handwriting. The quarry was to bring the reply to a meeting tonight.
        escape: The letter arrives. A clerk sends word that it can sit at the bottom of the pile for three days, for a favour.
      - who: A spy
        why: has heard the party’s whole plan, including the stupid part.
        catch: The quarry has not been paid in months, and will carry back any other plan the party likes.
        escape: The enemy now expects the party on Friday, by the front. A dropped rota shows what that leaves unguarded.
      - who: An impostor
        why: has collected the party’s reward and is leaving with the party’s applause.
        catch: The money is recovered. The quarry also accepted the next job in the party’s name, and it starts at dawn.
        escape: The party’s enemies find the quarry first. A ransom note arrives, offering the party one of itself.
    party:
      - who: A bounty hunter
        why: has a poster that looks a little like everyone in the party.
        catch: The pursuer dislikes the client, and proposes to deliver the party with very loose knots and split the fee.
        escape: The poster is left behind. It gives an address for deliveries, and the party has had dinner there.
      - who: An old rival
        why: has been practising for this since the party’s last visit.
        catch: The pursuer has a speech ready, and then an awkward request. Nobody else is good enough for the job.
        escape: The pursuer takes up with the party’s worst enemy, regrets it within a week, and writes.
    clock:
      - who: The party
        why: has learned that a friend’s meeting is an ambush, and the friend is always early.
        catch: The friend is gone, but has bitten someone and left a torn badge. The captors will want to trade.
        escape: The friend is stopped just short. The ambushers are still in place, all facing the other way.
threats:
  avalanche:
    who: The party
    why: has had a short, loud argument under a great deal of snow.
    catch: Whoever is buried breaks through into an old hut. Its last guest left a diary, and the others must dig before dark.
    escape: The way back is gone. The slide has laid bare a bronze door, and someone has just opened it a crack.
  fire:
    who: The party
    why: has smelled lamp oil, heard a door bolted and noticed that it is getting warm.
    catch: Whoever falls is dragged clear by a stranger, who saw the fire set and wants protection before talking.
    escape: The party is counted among the dead. Whoever paid for the fire will be at the funeral.
  flood:
    who: The party
    why: has been wondering where the river went, and here it comes.
    catch: Whoever is swept off is netted by scavengers. They claim salvage, but will take a job done in place of coin.
    escape: The water drops and leaves a piece of sluice gate at the party’s feet. It has been sawn.
  rockfall:
    who: The party
    why: has moved one small stone that turns out to have been important.
    catch: Whoever is cut off finds a draught and some old steps. The others need miners, and the miners need a favour.
    escape: The dust clears on a way that was not there before. Fresh footprints already lead into it.
  mob:
    who: The party
    why: has been blamed for the price of bread, and somebody has brought pitchforks.
    catch: Whoever is seized will be tried at dawn on a barrel. The others have one night to find who is hoarding the grain.
    escape: A baker hides the party. She saw a man paying people to shout, and knows his livery.
  watch:
    who: The party
    why: has been found holding the evidence, and whistles are blowing on every side.
    catch: Whoever is taken meets a tired captain, who will lose the charge sheet in return for a job the watch cannot do.
    escape: The gates are watched and the posters are unkind. A fence offers a way out, if the party takes a parcel.
  beast:
    who: The party
    why: has found out what the bones were doing there, and it has woken up.
    catch: Whoever is caught is carried off and saved for later. Someone else in the lair is alive, and knows when it sleeps.
    escape: The beast leaves a broken chain behind. The tag names an owner, who would pay to keep that quiet.
  swarm:
    who: The party
    why: has put a foot through something papery, and the humming has started.
    catch: Whoever falls wakes up swollen in a hermit’s care. The cure lasts a week, and the next dose needs jelly from the nest.
    escape: The swarm wheels away all at once, at the sound of a pipe. Somebody is keeping it.
  plain:
    who: The party
    why: has stayed one minute too long, and the trouble is now right behind.
    catch: Whoever is lost turns up alive in a stranger’s keeping. The stranger has a price, and it is not money.
    escape: The party gets its breath back beside another survivor, who says that this was no accident.
