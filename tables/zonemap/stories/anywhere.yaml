# Stand-ins for a GM's own opening, foe or setting. They hold in any world, on foot or on any ride.
# Nothing after `found` leans on `why`, and a foe never speaks, carries or wears anything, since it may be a beast or a machine.
# An ending is the bare outcome, and then a hook made only of people: what they saw, want or offer.
foes:
  - who: A decoy
    why: has been seen at three robberies just before each one began, and has now turned up again.
    found: The party spots the decoy $where.
    catch: The quarry is caught. A woman who watched the chase says that she was paid to report how it ended, and she will name her employer for a price.
    escape: The quarry gets away. A woman who watched the chase knows where the quarry will be in three days. She will tell, if she may come along.
    name: The Runaway
    pawn: run
    attack: Desperate blow
    close_calls:
      - $who always breaks to the left, and you will be ready next time.
      - $who starts towards a hiding place, and so gives it away.
    tricks: {obstruct: Swerve without warning, strike: Send something flying, setback: Double back, boarders: Wreckage crashes aboard}
  - who: A killer
    why: has left one of the party’s friends for dead, and is getting away while the wound is still fresh.
    found: The party picks up the trail $where.
    catch: The quarry is caught. Within the hour an officer comes to take the prisoner away, with an order that was signed before the chase began.
    escape: The quarry gets away. A hunter who has followed the same quarry for a year offers to join forces, as long as nobody asks him why.
    name: The Fugitive
    pawn: sprint
    attack: Sudden strike
    close_calls:
      - You get near enough to see a weak spot in $who’s defences.
      - You leave a mark on $who that will be hard to hide.
    tricks: {obstruct: Take the hardest way, strike: Leave a trap behind, setback: Feint and break away, boarders: Burning debris aboard}
  - who: An intruder
    why: has got in and out of a vault that was thought to be sealed. Until the way in is found, nothing there is safe.
    found: The party sights the intruder $where.
    catch: The quarry is caught. A man who saw the capture is threatened the next day, and told to forget it. He comes to the party for protection.
    escape: The quarry gets away. One witness saw the quarry go into hiding. She will say where, once the party has freed her brother from kidnappers.
    name: The Quarry
    pawn: shadow-follower
    attack: Cornered blow
    close_calls:
      - $who takes a hidden short cut, and now you know it too.
      - Someone far off signals to $who, and you see that person’s face.
    tricks: {obstruct: Slip out of sight, strike: Drop debris in your path, setback: Lead the chase astray, boarders: Accomplices get aboard}
  - who: An escaped captive
    why: has broken out while the party was on guard, and the party will be blamed for whatever happens next.
    found: The party sights the captive $where.
    catch: The quarry is caught. Two powerful people each send word that they want the prisoner, and each warns the party not to trust the other.
    escape: The quarry gets away. Next day a stranger offers the party a large sum to give up the hunt, and will not say whose money it is.
    name: The Hunted One
    pawn: breaking-chain
    attack: Wild lunge
    close_calls:
      - $who slows for an instant, as if expecting help that does not come.
      - $who is hurt in pulling clear, and will have to stop before long.
    tricks: {obstruct: Weave from side to side, strike: Fling debris back, setback: Break the other way, boarders: Debris tumbles aboard}
  - who: A prowler
    why: has been watching the party for six days, and has fled on being noticed.
    found: The party spots the prowler $where.
    catch: The quarry is caught. When the news gets out, one of the party’s oldest friends packs in a hurry and vanishes, leaving a note that says “Sorry”.
    escape: The quarry gets away, and is next seen near the home of the party’s closest ally. That ally claims to have seen nothing, and is plainly afraid.
    name: The Shadow
    pawn: shadow-follower
    attack: Blow from hiding
    close_calls:
      - $who dodges your best move, and must have been warned of it.
      - $who is forced to use a trick that will not fool you twice.
    tricks: {obstruct: Keep out of your sight, strike: Spring a hidden trap, setback: Lay a false trail, boarders: Lurkers scramble aboard}
  - who: A survivor
    why: has come back alone from an expedition of forty, and has bolted at the sight of the party.
    found: The party catches up with the survivor $where.
    catch: The quarry is caught. A woman who saw the chase says that somebody helped the quarry to get so far. She will name him, once her son is out of danger.
    escape: The quarry gets away. A woman who once worked for the quarry’s allies offers to lead the party to them, if it will get her family to safety first.
    name: The Stray
    pawn: dodging
    attack: Frantic blow
    close_calls:
      - $who is slow to turn to the right, and you can use that next time.
      - $who keeps edging the same way, and so points you to a hideout.
    tricks: {obstruct: Force you to swerve, strike: Scatter wreckage behind, setback: Stop short and turn, boarders: The cargo is jolted loose}
  - who: A marauder
    why: has raided five homes, and an innocent neighbour is about to be punished for it.
    found: The party sights the marauder $where.
    catch: The quarry is caught. A family with an old grudge demands that the prisoner be handed over. They give the party one day, and are gathering weapons.
    escape: The quarry gets away. The authorities want somebody to blame, and arrest a man who only watched the chase. His daughter begs the party for help.
    name: The Culprit
    pawn: suspicious
    attack: Savage blow
    close_calls:
      - $who leaves a clear trail, which an expert could follow later.
      - $who takes a bad knock, and will have to go to someone for help.
    tricks: {obstruct: Leave havoc behind, strike: Knock debris at you, setback: Force the party wide, boarders: Burning debris aboard}
  - who: A fever carrier
    why: has broken out of quarantine, and is heading for a place where thousands live.
    found: The party sights the carrier $where.
    catch: The quarry is caught. A stranger offers a fortune for five minutes alone with the prisoner, and is found dead before the party can answer.
    escape: The quarry gets away, and is caught a day later by bounty hunters. They will sell to the highest bidder in three days, and the party is invited.
    name: The Prize
    pawn: virus
    attack: Thrashing blow
    close_calls:
      - $who falters, and cannot keep up this pace for ever.
      - Somebody else is following $who too, and you see who it is.
    tricks: {obstruct: Force a sharp turn, strike: Set something rolling back, setback: Turn at the last instant, boarders: Rival hunters get aboard}
  - who: A saboteur
    why: has wrecked the pump that gives the people here their water, and is on the way to wreck the spare.
    found: The party sights the saboteur $where.
    catch: The quarry is caught. An old investigator brings the party her notes. They show that somebody else was behind it all, and who that is.
    escape: The quarry gets away. An old investigator offers to help. She can guess the next hiding place, but insists on making the capture herself.
    name: The Suspect
    pawn: shadow-follower
    attack: Crippling blow
    close_calls:
      - $who tries the same dodge twice, and will not fool you again.
      - $who veers towards a waiting ally, and you see who it is.
    tricks: {obstruct: Knock something loose, strike: Leave a hidden hazard, setback: Wreck the way behind, boarders: Wreckage is flung aboard}
  - who: A deserter
    why: was left on guard, let a murderer pass, and is now running to join that murderer.
    found: The party picks up the trail $where.
    catch: The quarry is caught. Next day a spy gives himself up. He was paid to keep the quarry one step ahead, and one of the party’s friends was paying.
    escape: The quarry gets away. The party’s enemies hear of it before anyone has been told, so one of the party’s own friends must be reporting to them.
    name: The Absconder
    pawn: run
    attack: Parting blow
    close_calls:
      - $who has a clear chance to hurt you, and does not take it.
      - $who heads for a hidden store of supplies, and gives it away.
    tricks: {obstruct: Change pace sharply, strike: Leave a nasty surprise, setback: Circle round behind, boarders: Hired hands get aboard}
party:
  - who: A hunter
    why: has been sent after the party by somebody unknown, and has never yet lost a trail.
    found: The hunter finds the party $where.
    catch: The party is caught, and left under guard. One of the guards offers to look the other way, if the party will then rescue her brother.
    escape: The party gets clean away. A woman who once escaped the same pursuer seeks the party out. She knows of a weakness, and needs help to use it.
    name: The Pursuer
    pawn: shadow-follower
    attack: Heavy blow
    close_calls:
      - $who gets near enough to see which of you is hurt.
      - You throw away some of your supplies to keep ahead.
    arrival:
      - You glimpse $who behind you, closer than before.
      - $who comes into full view, and does not slow.
      - $who is near enough to strike.
    tricks: {obstruct: Press in hard, strike: Strike from a distance, setback: Cut off the way ahead, boarders: More foes get aboard}
  - who: A guardian
    why: has found the party on forbidden ground, where the penalty is death.
    found: The flight begins $where.
    catch: The party is caught, beaten and left for dead. An old enemy hears the news and comes out of hiding, believing that there is nobody left to fear.
    escape: The party gets clean away. Next day a frightened messenger brings word that the pursuer has been seen near the home of the party’s oldest friend.
    name: The Hunter
    pawn: hunter-eyes
    attack: Crushing blow
    close_calls:
      - $who learns which of you is the weakest.
      - A glancing blow breaks something that you cannot easily replace.
    arrival:
      - You hear the pursuit again, and nearer than before.
      - $who has found the straightest way to you.
      - The last of your lead is gone.
    tricks: {obstruct: Drive the party off course, strike: Take aim at the hindmost, setback: Head the party off, boarders: Wreckage crashes aboard}
  - who: A killer
    why: has been caught in the act by the party, and means to leave no witnesses.
    found: The flight begins $where.
    catch: The party is caught, and locked up. Another prisoner has spent a year on an escape plan, and has only been waiting for more hands.
    escape: The party gets clean away. But one man saw where the party went to hide. The price of his silence is help against an enemy of his own.
    name: The Stalker
    pawn: evil-eyes
    attack: Killing stroke
    close_calls:
      - One of you takes a knock that will hurt for days.
      - You lose something that shows where you have been staying.
    arrival:
      - For a moment there is no sign of pursuit at all.
      - $who appears again, much closer and off to one side.
      - $who closes the last of the gap in a rush.
    tricks: {obstruct: Close in from the flank, strike: Attack from cover, setback: Get in front unseen, boarders: Lurkers scramble aboard}
  - who: A tracker
    why: has followed the party for three days, and is now closing in for the kill.
    found: The flight begins $where.
    catch: The party is caught, and shut away. A friend gets in to visit, confesses to having put the pursuer on the trail, and offers to help with an escape.
    escape: The party gets clean away. Then a friend confesses to having put the pursuer on the trail, and offers to lay a false one, leading into an ambush.
    name: The Tracker
    pawn: footprint
    attack: Dragging hold
    close_calls:
      - You use your best trick, and $who will not fall for it twice.
      - You give away the direction of your safest refuge.
    arrival:
      - $who is taking every turn that you take.
      - $who is in sight, straight behind you.
      - There is no room left to turn or hide.
    tricks: {obstruct: Match every turn, strike: Drive you into a trap, setback: Take a short cut, boarders: Followers get aboard}
  - who: An old enemy
    why: was once beaten by the party and left for dead, and has come a very long way for revenge.
    found: The enemy catches up with the party $where.
    catch: The party is caught. A powerful stranger steps in to save everyone’s life, and expects a dangerous job to be done in return, starting tomorrow.
    escape: The party gets clean away. A woman who saw the escape offers a great deal of money. Her husband is hunted too, and she wants him brought to safety.
    name: The Nemesis
    pawn: shadow-grasp
    attack: Furious blow
    close_calls:
      - $who sees which of you the others turn to protect.
      - A keepsake is torn away from one of you, and lost.
    arrival:
      - The sound of pursuit has not slackened once.
      - $who comes on, ignoring every hurt.
      - $who has singled out one of you, and lunges.
    tricks: {obstruct: Come on in a fury, strike: Send wreckage after you, setback: Force the party aside, boarders: Debris is hurled aboard}
  - who: A sentry
    why: has caught the party spying on a secret camp, and has orders to let nobody leave.
    found: The flight begins $where.
    catch: The party is caught, but a passing patrol comes to the rescue. Its captain has long been after the same pursuer, and means to use the party as bait.
    escape: The party gets clean away, but is blamed for the damage done in the chase. The one witness who knows better has been threatened, and is in hiding.
    name: The Watcher
    pawn: semi-closed-eye
    attack: Stunning blow
    close_calls:
      - Somebody sees you fleeing, and will sell that news to anyone.
      - $who sees which way you mean to go next.
    arrival:
      - Something behind you gives way with a crash.
      - $who breaks through the last thing in the way.
      - $who draws level, and turns in towards you.
    tricks: {obstruct: Give you no rest, strike: Stun one of you from afar, setback: Bar the best way on, boarders: Reinforcements get aboard}
  - who: A destroyer
    why: has cut through the party’s whole escort without slowing, and only the party is left.
    found: The retreat begins $where.
    catch: The party is caught, and left for dead. A scavenger nurses everyone back to health, but has sold their best gear. She can say who bought it.
    escape: The party gets clean away. A commander who has lost many people to the same pursuer hears of it, and asks the party to help her set a trap.
    name: The Menace
    pawn: spectre
    attack: Smashing blow
    close_calls:
      - You throw some heavy gear in the way, and will miss it later.
      - One of you takes a wound that will need a skilled healer.
    arrival:
      - Nothing is left between you and $who.
      - $who bears down on you without slowing.
      - $who looms right over you.
    tricks: {obstruct: Send wreckage flying, strike: Hurl debris, setback: Smash the way ahead, boarders: Burning wreckage aboard}
  - who: An assassin
    why: has mistaken the party for somebody else, and will not stop to hear an explanation.
    found: The assassin finds the party $where.
    catch: The party is caught, and lives only because a stranger draws the pursuer off. The stranger does not come back, and his sister asks for help.
    escape: The party gets clean away. The pursuer turns on a traveller who was seen talking to the party, and her family comes to beg for help.
    name: The Chaser
    pawn: crosshair
    attack: Precise strike
    close_calls:
      - $who tests your guard, and finds the gap in it.
      - You have to use up something that you were saving for an emergency.
    arrival:
      - You glimpse a shape behind you, keeping pace with ease.
      - $who stops holding back.
      - $who is within reach, and gathers for the blow.
    tricks: {obstruct: Press close behind, strike: Strike from a long way off, setback: Herd the party off course, boarders: Accomplices get aboard}
  - who: A freed prisoner
    why: has tricked the party into opening a cell, and has now turned on the rescuers.
    found: The flight begins $where.
    catch: The party is caught, and then let go with surprising ease. A stranger whispers that spies are following, to find out who the party’s friends are.
    escape: The party gets clean away. A stranger who watched the whole chase, and did nothing to help, says that it was a fine audition and offers a job.
    name: The Terror
    pawn: breaking-chain
    attack: Rending grip
    close_calls:
      - You lose a piece of your gear in getting clear.
      - You are forced to show a skill that you had been keeping secret.
    arrival:
      - The noise behind you is getting louder.
      - $who bursts into view, faster than before.
      - $who makes a grab, and misses by very little.
    tricks: {obstruct: Surge closer, strike: Fling something heavy, setback: Block the way on, boarders: The cargo is rammed loose}
  - who: A scout
    why: has found the party’s hiding place, and means to pin the party down until an army comes up.
    found: The flight begins $where.
    catch: The party is caught, and locked up. A fellow prisoner has heard of plans to kill the party’s friends in two days, and knows which guard takes bribes.
    escape: The party gets clean away, and a family offers a hiding place. Next morning their eldest son is missing, and so is a notice offering a reward.
    name: The Harrier
    pawn: two-shadows
    attack: Darting attack
    close_calls:
      - $who gets near enough to see how you are armed.
      - You abandon the supplies that were to see you home.
    arrival:
      - $who is on your trail again, and coming fast.
      - $who swings wide, to come between you and the way out.
      - $who is almost across your path.
    tricks: {obstruct: Dart in and out, strike: Pick off a straggler, setback: Turn the party back, boarders: More foes get aboard}
clock:
  - who: The party
    why: has learned that a friend is going to a meeting which is a trap, and there is no way to send a warning.
    found: There is no time for the usual route, and the short cut begins $where.
    goal: Past this, nothing more stands in your way.
    catch: The party is too late. A man comes to confess that he was paid to delay the party. He will say who paid him, in return for protection.
    escape: The party is in time. One onlooker is plainly dismayed to see it, and slips away to report to somebody. He could still be followed.
    arrival:
      - By your best reckoning, there is still just time.
      - The time that you had to spare is gone.
      - It is a matter of seconds now.
    tricks: {obstruct: The way narrows, strike: Something gives way, setback: A wrong turning, boarders: Hired thugs get aboard}
  - who: The party
    why: has the only dose of a remedy, and the one person who can stop a war is dying for want of it.
    found: The usual route is too slow, and the only quicker one begins $where.
    goal: Past this, the rest of the way is clear.
    catch: The party is too late. One expert claims that the harm can still be undone, within three days. But she was locked up for trying it once before.
    escape: The party is in time. Word of the feat spreads, and a stranger comes to beg for help. Her son is to be killed in two days, a long way from here.
    arrival:
      - You are near enough now to think that it can be done.
      - Every small delay now eats into your last minute.
      - There is time for one more effort, and no more.
    tricks: {obstruct: Weariness sets in, strike: A strap breaks, setback: The short cut is blocked, boarders: The cargo breaks loose}
  - who: The party
    why: holds the proof that a condemned prisoner is innocent, and the sentence has been brought forward.
    found: The usual route is watched, and the only other way begins $where.
    goal: Past this, nothing more can hold you up.
    catch: The party is too late. A witness says that the time was brought forward on purpose. She knows who gave the order, and is afraid to go home.
    escape: The party is in time. That spoils the plans of somebody rich and patient, who sends a costly gift and asks to meet the party alone.
    arrival:
      - You count what time is left, and it is less than you thought.
      - There is barely a minute left.
      - The last seconds are slipping away.
    tricks: {obstruct: A misleading marker, strike: A sudden jolt, setback: The way has been closed, boarders: Strangers push aboard}
  - who: The party
    why: has learned that a building full of people is about to be destroyed, by a crew who believe it to be empty.
    found: The usual route is blocked, and the only other way begins $where.
    goal: Past this, the rest of the way is easy.
    catch: The party is too late, and is blamed for it. One witness knows who was really at fault, but he is leaving tomorrow under a false name.
    escape: The party is in time. A stranger broke the law to keep the way clear, and is now under arrest. She asks the party to return the favour.
    arrival:
      - You are close now, but not as close as you had hoped.
      - Nobody speaks. You all know how little time is left.
      - You are down to the last few moments.
    tricks: {obstruct: The going gets worse, strike: Something falls, setback: A long way round, boarders: Fire breaks out aboard}
  - who: The party
    why: has the ransom for a hostage, and barely enough time to reach the meeting place.
    found: There is no time to go round, and the straight way begins $where.
    goal: Past this, you have a clear run.
    catch: The party is too late. A rival steps in to take charge, and has come so well prepared that he must have known that the party would be delayed.
    escape: The party is in time. A woman asks whether anyone met her husband on the way. He set out to help a day earlier, and has not been seen since.
    arrival:
      - You had hoped to be there by now.
      - One more mistake will use up all the time that you have.
      - The last moments are running out.
    tricks: {obstruct: Haste makes you clumsy, strike: Gear snags and holds, setback: A dead end, boarders: Thieves slip aboard}
  - who: The party
    why: knows how to stop a disaster that is minutes away, and is the only help near enough to try.
    found: The safe route would take too long, and the quick one begins $where.
    goal: Past this, the way is open.
    catch: The party is too late. Those who lose most by it swear revenge on an innocent family, and will act in two days unless somebody talks them round.
    escape: The party is in time. A woman who timed the whole journey says that nobody else could have done it, and that she has a harder one to offer.
    arrival:
      - There are minutes left, and not many.
      - There is one minute left, if your count is right.
      - You have stopped counting. It is now or never.
    tricks: {obstruct: It is hard to see ahead, strike: A hard knock, setback: The way ahead gives out, boarders: Wreckage falls aboard}
rivals:
  - who: A rival company
    why: has been hired to fetch the same thing as the party, and only those who bring it back will be paid.
    found: Both sides take the shortest way, which begins $where.
    goal: Past this, it is a clear run to the finish.
    catch: The party gets there first. The rivals’ leader asks for a private word, and shows proof that one person set both sides racing, to keep them busy.
    escape: The rivals get there first. A partner of theirs cheats them within the day, and they come to ask for the party’s help against him.
    name: The Rivals
    pawn: three-friends
    attack: Hard blow
    bursts:
      - They throw away their spare gear, and speed up.
      - They take a route that you had thought impossible.
    stumbles:
      - They cannot agree on the way, and lose time over it.
      - One of them is hurt, and the rest slow down to help.
    finish: They can see the end, and are giving it all that they have.
    tricks: {obstruct: Crowd the party aside, strike: Throw something heavy, setback: Block the best way, boarders: Their hirelings get aboard}
  - who: A band of mercenaries
    why: has learned where a missing witness is hiding, at the same moment as the party. They are paid for silence.
    found: There is no time for the usual route, so the race begins $where.
    goal: This is the last obstacle before the finish.
    catch: The party gets there first. The youngest of the rivals is blamed for the defeat, and runs away. He offers all their plans in return for protection.
    escape: The rivals get there first. But one of them feels cheated by the rest, and offers to tell the party where they will be tomorrow, and off their guard.
    name: The Opposition
    pawn: dark-squad
    attack: Practised strike
    bursts:
      - A fresh leader takes over, and their pace rises.
      - Somebody has told them of a quicker way.
    stumbles:
      - They slow down, suspecting a trap where there is none.
      - Their guide has misled them, and they have to turn back.
    finish: Their leader gives the order for the last dash.
    tricks: {obstruct: Raise a screen of smoke, strike: Take a shot, setback: Wreck the way behind them, boarders: Their rearguard boards}
  - who: A crew of salvagers
    why: has heard of the same wreck as the party. The law gives it to whoever arrives first.
    found: Neither side will go the long way round, so the race begins $where.
    goal: Past this, nothing stands between you and the finish.
    catch: The party gets there first. A witness says that a third group followed the race, taking notes on both sides. She can point out their leader.
    escape: The rivals get there first. Two days later all but one of them have disappeared, and that one comes to the party for help.
    name: The Other Crew
    pawn: three-friends
    attack: Heavy tool
    bursts:
      - They have been this way before, and it shows.
      - They take a reckless chance, and it comes off.
    stumbles:
      - Some of their gear breaks, and has to be lashed together.
      - They try a short cut, and it leads nowhere.
    finish: One of them is already cheering.
    tricks: {obstruct: Scatter gear behind them, strike: Swing a weighted line, setback: Leave a false marker, boarders: Wreckers scramble aboard}
  - who: A band of old comrades
    why: has fallen out with the party over a dangerous secret. Whoever reaches its keeper first will decide what is done with it.
    found: Both sides know the same short cut, which begins $where.
    goal: Past this, the way to the finish is clear.
    catch: The party gets there first. The rivals say that they raced only because a friend of theirs is held hostage, and they beg for help with a rescue.
    escape: The rivals get there first. One of them boasts that they knew the party’s plans in advance, and had them from one of the party’s own friends.
    name: The Challengers
    pawn: backup
    attack: Disabling blow
    bursts:
      - They guess your next move, and make it first.
      - They work together without a word, and speed up.
    stumbles:
      - One of them hangs back, and has to be argued with.
      - They watch you too closely, and miss their own turn.
    finish: Their leader looks round for you once, and then goes for the finish.
    tricks: {obstruct: Cut across the party, strike: Aim to cripple, setback: Force the party wide, boarders: Two of them get aboard}
  - who: A squad of enemy agents
    why: is hurrying to a ruler who has yet to choose a side in the war, and who will believe whoever arrives first.
    found: The usual route is too slow for either side, so the race begins $where.
    goal: This is the last obstacle before the end of the race.
    catch: The party gets there first. The rivals accuse the party of a crime along the way, and have paid a witness. She might be talked into telling the truth.
    escape: The rivals get there first. But they injured a powerful man’s son on the way, and the father offers the party any help that it needs against them.
    name: The Contenders
    pawn: minions
    attack: Hidden weapon
    bursts:
      - They leave their slowest behind, and press on.
      - They had help waiting here, and hardly have to slow.
    stumbles:
      - The help that they were counting on has not come.
      - They have set too hard a pace, and are paying for it.
    finish: They have stopped watching you. They think that it is won.
    tricks: {obstruct: Dazzle the party, strike: Strike in passing, setback: Spring a prepared trap, boarders: Saboteurs slip aboard}
threats:
  - threat: any
    who: The party
    why: has stayed behind to get everybody else to safety, and has left its own escape very late.
    found: The flight begins $where.
    goal: Past this, the way to safety is clear.
    catch: Whoever is lost is still alive. A stranger brings proof of it, and offers to lead a rescue, if the others will first do a dangerous job for her.
    escape: The party gets clean away. A witness says that the party was put in harm’s way on purpose. She will name the person who did it, once she is safe.
    close_calls:
      - You abandon some of your supplies to get clear.
      - Somebody sees you fleeing, and will say that you are to blame.
    arrival:
      - The danger is on both sides of you now.
      - You look back once, and your lead is almost gone.
      - There is time for one more effort, and no more.
    tricks: {obstruct: Noise and confusion, strike: Flying wreckage, setback: The way ahead gives out, boarders: Wreckage crashes aboard}
  - threat: any
    who: The party
    why: gave a warning that nobody believed. It has come true, far worse than anyone could fight, and the party is right in the way.
    found: The flight begins $where.
    goal: Past this, you can reach a safe refuge.
    catch: Whoever is lost is declared dead, much too quickly. A clerk whispers that he saw them taken away alive, and that he knows who gave the order.
    escape: The party gets clean away. Then a note arrives, warning of the very danger that it has just escaped. The sender adds that there is worse to come.
    close_calls:
      - Your way home is cut off behind you.
      - One of you takes a wound that will be slow to heal.
    arrival:
      - The danger has reached the place that you left a moment ago.
      - The danger is spreading round on both sides of you.
      - Only a narrow gap is left.
    tricks: {obstruct: It is hard to see ahead, strike: A glancing blow, setback: The way ahead is cut off, boarders: The cargo breaks loose}
  - threat: any
    who: The party
    why: has been lured here on a false errand. An enemy who knows all its strengths has let loose something that it cannot fight.
    found: The flight begins $where.
    goal: Past this, you can leave the danger behind.
    catch: Whoever is lost ends up in the hands of an old enemy of the party. A messenger brings the enemy’s terms, and gives the others two days to answer.
    escape: The party gets clean away, but is reported dead. An old enemy grows careless on hearing the news, and comes out of hiding.
    close_calls:
      - A piece of your gear is torn away and lost.
      - One of you takes a hard knock, and will feel it for days.
    arrival:
      - You have gained no ground since you last looked back.
      - The danger is coming faster now, and nothing has slowed it.
      - The danger is right at your heels.
    tricks: {obstruct: Panic takes hold, strike: Something falls, setback: The best way is cut off, boarders: Fire breaks out aboard}
  - threat: any
    who: The party
    why: has held back the danger for as long as anyone could. The last defence has now failed, and there is nothing left to do but flee.
    found: The retreat begins $where.
    goal: This is the last obstacle before safety.
    catch: Whoever is lost gets a message out. They are alive, and trapped with six strangers who will not last three days. One of the six is very rich.
    escape: 'The party gets clean away. A woman begs for help: her brother was caught by the same danger, and she has had a sign that he is still alive.'
    close_calls:
      - You throw away your heaviest gear to keep ahead.
      - You lose the supplies that were to see you home.
    arrival:
      - The last barrier behind you has given way.
      - The danger fills the whole of the way behind you.
      - There is no lead left to lose.
    tricks: {obstruct: Debris fills the way, strike: A sudden shock, setback: A forced detour, boarders: Debris piles aboard}
  - threat: any
    who: The party
    why: has found what is left of a mighty company that stood its ground here. The same danger is now coming for the party.
    found: The flight begins $where.
    goal: Past this, you have a clear run to safety.
    catch: Whoever is lost is brought out by a stranger, who is badly hurt in doing it. He has an urgent message to deliver, and asks the party to take it.
    escape: The party gets clean away. An official offers a large sum for the party’s silence about it all. Another witness refused, and has disappeared.
    close_calls:
      - Your supplies are ruined as you tear yourselves free.
      - Each of you is left with a scar that others will recognise.
    arrival:
      - For a moment the danger seems to have fallen behind.
      - The danger comes on again, from a new direction.
      - The only way still open is straight ahead.
    tricks: {obstruct: Exhaustion sets in, strike: The last in line is hit, setback: A dead end, boarders: Loose gear crashes about}
