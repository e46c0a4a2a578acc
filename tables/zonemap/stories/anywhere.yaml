# Stand-ins for a GM's own opening, foe or setting. They hold in any world, on foot or on any ride.
# Nothing after `found` leans on `why`, and a foe never speaks, carries or wears anything, since it may be a beast or a machine.
foes:
  - who: A decoy
    why: has been seen at three robberies just before each one began, and has now turned up again.
    found: The party gives chase $where.
    catch: The quarry is caught, and the matter is settled. But thieves used the chase to empty a guarded storehouse, and will ship the goods in two days.
    escape: The quarry is gone, with whatever the party was after. Thieves emptied a storehouse during the chase, and its keeper says that the party helped.
    name: The Runaway
    pawn: run
    attack: Desperate blow
    close_calls:
      - $who always dodges to the left, and you will be ready next time.
      - $who starts towards a hiding place, and so gives it away.
    tricks: {obstruct: Swerve without warning, setback: Double back, boarders: Wreckage crashes aboard}
  - who: A killer
    why: has left one of the party’s friends for dead, and is getting away while the wound is still fresh.
    found: The party takes up the trail $where.
    catch: The quarry is caught, and can do no more harm. Within the hour an officer comes for the captive, with an order signed before the chase began.
    escape: The quarry is gone, and nothing is settled. A hunter who has followed the same quarry for a year offers to help, if the party will not ask why.
    name: The Fugitive
    pawn: sprint
    attack: Sudden strike
    close_calls:
      - You get near enough to see an old injury, badly mended.
      - You give $who a wound that will be hard to hide.
    tricks: {obstruct: Pick the hardest way, setback: Feint and break away, boarders: Burning debris aboard}
  - who: An intruder
    why: has got in and out of a vault that was thought to be sealed. Until the way in is found, nothing there is safe.
    found: The party sights the intruder $where.
    catch: The quarry is caught, and the party has what it was after. A witness to the capture has been threatened by the quarry’s allies, and begs for shelter.
    escape: The quarry is gone, and the party is left empty-handed. One witness saw the hiding place, and will tell once her brother is freed from prison.
    name: The Quarry
    pawn: shadow-follower
    attack: Cornered blow
    close_calls:
      - $who takes a turn that no stranger here would know.
      - Someone far off signals to $who, and you see that person’s face.
    tricks: {obstruct: Slip out of sight, setback: Lead the chase astray, boarders: Accomplices get aboard}
  - who: An escaped captive
    why: has broken out while the party was on guard, and the party will be blamed for whatever happens next.
    found: The party goes after the captive $where.
    catch: The quarry is caught, and the party’s task is done. Two powerful people each demand the captive, and each warns the party against the other.
    escape: The quarry is gone, and the party’s task has failed. A guard who should have blocked the way has suddenly come into money, and is packing to leave.
    name: The Hunted One
    pawn: breaking-chain
    attack: Wild lunge
    close_calls:
      - $who slows for an instant, as if expecting help here.
      - $who is hurt in pulling clear, and will soon need to rest.
    tricks: {obstruct: Weave from side to side, setback: Break the other way, boarders: Debris tumbles aboard}
  - who: A prowler
    why: has been watching the party for six days, and has fled on being noticed.
    found: The party goes after the prowler $where.
    catch: The quarry is caught, and that trouble is over. But the quarry’s trail leads back past the homes of the party’s friends, and one friend is missing.
    escape: The quarry is gone, and that trouble will go on. The next sighting is at the home of the party’s closest ally, who claims to have seen nothing.
    name: The Shadow
    pawn: shadow-follower
    attack: Blow from hiding
    close_calls:
      - $who dodges your best move, and has clearly seen it before.
      - You get one clear look, and will know $who anywhere.
    tricks: {obstruct: Melt into cover, setback: Lay a false trail, boarders: Lurkers scramble aboard}
  - who: A survivor
    why: has come back alone from an expedition of forty, and has bolted at the sight of the party.
    found: The party goes after the survivor $where.
    catch: The quarry is caught, and whatever was at stake is safe. The captive’s trail leads back to a place that was sealed ten years ago, and now stands open.
    escape: The quarry is gone, and so is all that the party hoped to gain. The trail leads into a forbidden ruin, and one old guide is willing to go in.
    name: The Stray
    pawn: dodging
    attack: Frantic blow
    close_calls:
      - $who shies from a sudden light, and you take note of it.
      - $who keeps turning the same way, and so points you to a hideout.
    tricks: {obstruct: Put on a burst of speed, setback: Stop short and turn, boarders: The cargo is jolted loose}
  - who: A marauder
    why: has raided five homes, and an innocent neighbour is about to be punished for it.
    found: The party sights the marauder $where.
    catch: The quarry is caught, and the wrong can be put right. A family with an old grudge wants the captive for itself, and is gathering weapons.
    escape: The quarry is gone, and the wrong is not put right. The authorities have blamed an innocent person, who will be sentenced in four days.
    name: The Culprit
    pawn: suspicious
    attack: Savage blow
    close_calls:
      - $who leaves a clear trace, which an expert could read.
      - A bystander sees $who plainly, and will swear to it.
    tricks: {obstruct: Leave havoc behind, setback: Force the party wide, boarders: Burning debris aboard}
  - who: A fever carrier
    why: has broken out of quarantine, and is heading for a place where thousands live.
    found: The party goes after the carrier $where.
    catch: The quarry is caught, and the party has what it needed. A stranger offers a fortune for the captive, and is murdered before the party can answer.
    escape: The party loses the trail, and with it what it needed. Bounty hunters catch the quarry instead, and will hold an auction in three days.
    name: The Prize
    pawn: virus
    attack: Thrashing blow
    close_calls:
      - $who is tiring, and cannot keep up this pace for long.
      - Somebody else is hunting $who too, and you see who it is.
    tricks: {obstruct: Cut across the way, setback: Turn at the last instant, boarders: Rival hunters get aboard}
  - who: A saboteur
    why: has wrecked the pump that gives the people here their water, and is on the way to wreck the spare.
    found: The party sights the saboteur $where.
    catch: The quarry is caught, and that is the end of the matter here. Then word comes of the very same trouble far away, so there is at least one more.
    escape: The quarry is gone, and is free to do it all again. An old investigator has seen this twice before, and can say where it will happen next.
    name: The Suspect
    pawn: shadow-follower
    attack: Crippling blow
    close_calls:
      - $who tries the same dodge twice, and will not fool you again.
      - $who glances towards a hidden ally, and you see who it is.
    tricks: {obstruct: Knock something loose, setback: Wreck the way behind, boarders: Wreckage is flung aboard}
  - who: A deserter
    why: was left on guard, let a murderer pass, and is now running to join that murderer.
    found: The party picks up the trail $where.
    catch: The quarry is caught, and the party has what it came for. It also finds an ambush laid just ahead, which only a friend could have arranged.
    escape: The quarry is gone, and the party’s errand has failed. Its enemies hear the news before its friends do, so somebody close to it is a spy.
    name: The Absconder
    pawn: run
    attack: Parting blow
    close_calls:
      - $who has a clear chance to hurt you, and does not take it.
      - $who heads for a hidden store of supplies, and gives it away.
    tricks: {obstruct: Change pace sharply, setback: Circle round behind, boarders: Hired hands get aboard}
party:
  - who: A hunter
    why: has been sent after the party by somebody unknown, and has never yet lost a trail.
    found: The party breaks away $where.
    catch: The party is brought down, and loses whatever it was running with. A stranger gets it away alive, and asks a dangerous favour in return.
    escape: The party is clear, and keeps whatever it was running with. Somebody who once escaped the same pursuer knows a weakness, and needs help to use it.
    name: The Pursuer
    pawn: shadow-follower
    attack: Heavy blow
    close_calls:
      - $who gets near enough to know each of you again.
      - You drop some of your supplies to get clear.
    arrival:
      - You glimpse $who behind you, closer than before.
      - $who comes into full view, and does not slow.
      - $who is near enough to strike.
    tricks: {obstruct: Press in hard, setback: Cut off the way ahead, boarders: More foes get aboard}
  - who: A guardian
    why: has found the party on forbidden ground, where the penalty is death.
    found: The party turns and flees $where.
    catch: The party is left for dead, and whatever it was protecting is lost. News of its death spreads, and an old enemy comes out of hiding.
    escape: The party is clear, and whatever it was protecting is safe. But the pursuer has turned towards a small settlement, and nobody there has been warned.
    name: The Hunter
    pawn: hunter-eyes
    attack: Crushing blow
    close_calls:
      - $who learns which of you is the slowest.
      - A glancing blow breaks something that you cannot easily replace.
    arrival:
      - You hear the pursuit again, and nearer than before.
      - $who has found the straightest way to you.
      - The last of your lead is gone.
    tricks: {obstruct: Drive the party off course, setback: Head the party off, boarders: Wreckage crashes aboard}
  - who: A killer
    why: has been caught in the act by the party, and means to leave no witnesses.
    found: The party starts to flee $where.
    catch: The party is beaten, and its errand has failed. It wakes locked up with an earlier victim, who has an escape plan that needs more hands.
    escape: The party is clear, and can finish what it set out to do. But a witness saw where it went, and wants a dangerous errand run as the price of silence.
    name: The Stalker
    pawn: evil-eyes
    attack: Killing stroke
    close_calls:
      - One of you takes a wound that will leave a telltale scar.
      - You lose something that shows where you have been staying.
    arrival:
      - For a moment there is no sign of pursuit at all.
      - $who appears again, much closer and off to one side.
      - $who closes the last of the gap in a rush.
    tricks: {obstruct: Close in from the flank, setback: Get in front unseen, boarders: Lurkers scramble aboard}
  - who: A tracker
    why: has followed the party for three days, and is now closing in for the kill.
    found: The flight begins $where.
    catch: The party is run down, and loses what it was running to keep. Later it finds a lure in its gear, which only a friend could have put there.
    escape: The party is clear, and has lost nothing that matters. It finds a lure in its gear that drew the pursuer, and which could be used to bait a trap.
    name: The Tracker
    pawn: footprint
    attack: Dragging hold
    close_calls:
      - You use your best trick, and $who will not fall for it twice.
      - You give away the direction of your safest refuge.
    arrival:
      - You can hear $who taking every turn that you took.
      - $who is in sight, straight behind you.
      - There is no room left to turn or hide.
    tricks: {obstruct: Match every turn, setback: Take a short cut, boarders: Followers get aboard}
  - who: An old enemy
    why: was once beaten by the party and left for dead, and has come a very long way for revenge.
    found: The party turns and flees $where.
    catch: The party is caught, and the pursuer’s side gets what it wanted. Then a stranger has the party spared, and names a job as the price.
    escape: The party is clear, and the pursuer’s side gets nothing. The pursuer turns towards the home of a friend of the party, who must be warned in time.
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
    tricks: {obstruct: Come on in a fury, setback: Force the party aside, boarders: Debris is hurled aboard}
  - who: A sentry
    why: has caught the party spying on a secret camp, and has orders to let nobody leave.
    found: The flight begins $where.
    catch: The party is overcome, and loses all that it had gained. The authorities take it in, and will let it go if it serves as bait for the pursuer.
    escape: The party is clear, with all that it had gained. But it is blamed for the damage along the way, and the one witness who knows better is in hiding.
    name: The Watcher
    pawn: semi-closed-eye
    attack: Stunning blow
    close_calls:
      - A bystander sees you fleeing, and gets a good look at your faces.
      - One of you shouts another’s name, and it carries a long way.
    arrival:
      - Something behind you gives way with a crash.
      - $who breaks through the last thing in the way.
      - $who draws level, and turns in towards you.
    tricks: {obstruct: Raise the alarm, setback: Bar the best way on, boarders: Reinforcements get aboard}
  - who: A destroyer
    why: has cut through the party’s whole escort without slowing, and only the party is left.
    found: The party falls back $where.
    catch: The party is struck down, and its task is left undone. Scavengers take its best gear, which goes on sale in three days.
    escape: The party is clear, and its task can go on. A commander who has lost many people to the same pursuer asks the party to lead a hunt.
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
    tricks: {obstruct: Send wreckage flying, setback: Smash the way ahead, boarders: Burning wreckage aboard}
  - who: An assassin
    why: has mistaken the party for somebody else, and will not stop to hear an explanation.
    found: The party takes flight $where.
    catch: The party is cornered, and loses whatever it was running with. A bystander saves it by drawing the pursuer off, and has not come back.
    escape: The party is clear, and keeps whatever it was running with. The pursuer has gone after an innocent traveller instead, whose family begs for help.
    name: The Chaser
    pawn: crosshair
    attack: Precise strike
    close_calls:
      - $who tests your guard, and finds the gap in it.
      - You drop a map that shows your best hiding place.
    arrival:
      - You glimpse a shape behind you, keeping pace with ease.
      - $who stops holding back.
      - $who is within reach, and gathers for the blow.
    tricks: {obstruct: Press close behind, setback: Herd the party off course, boarders: Accomplices get aboard}
  - who: A freed prisoner
    why: has tricked the party into opening a cell, and has now turned on the rescuers.
    found: The party backs away and flees $where.
    catch: The party is beaten, and the pursuer’s side has its way. The party is let go, but is followed, in the hope that it will lead the way to its friends.
    escape: The party is clear, and that danger is past. It learns that somebody knew of the pursuer and gave no warning. That person now offers it a job.
    name: The Terror
    pawn: breaking-chain
    attack: Rending grip
    close_calls:
      - $who tears away a piece of your gear.
      - You are forced to show a skill that you had been keeping secret.
    arrival:
      - The noise behind you is getting louder.
      - $who bursts into view, faster than before.
      - $who makes a grab, and misses by very little.
    tricks: {obstruct: Lunge without warning, setback: Block the way on, boarders: The cargo is rammed loose}
  - who: A scout
    why: has found the party’s hiding place, and means to pin the party down until an army comes up.
    found: The party breaks cover $where.
    catch: The party is taken, and its errand has failed. From its prison it sees an army gathering for a surprise attack, which will begin in two days.
    escape: The party is clear, and its errand is safe. From hiding it sees the pursuer joined by others, who all turn towards the last place that sheltered it.
    name: The Harrier
    pawn: two-shadows
    attack: Darting attack
    close_calls:
      - $who gets near enough to see how you are armed.
      - You abandon the provisions that were to see you home.
    arrival:
      - A quick shape crosses your trail, and turns along it.
      - $who swings wide, to come between you and the way out.
      - $who is almost across your path.
    tricks: {obstruct: Dart in and out, setback: Turn the party back, boarders: More foes get aboard}
clock:
  - who: The party
    why: has learned that a friend is going to a meeting which is a trap, and there is no way to send a warning.
    found: The way there begins $where.
    goal: What you came for is just beyond.
    catch: The party is too late, and what it feared has happened. Somebody was paid to delay it on the way, and is now frightened enough to say by whom.
    escape: The party is in time, and does what it came to do. One onlooker is plainly dismayed, and slips away to report to somebody.
    arrival:
      - By your best reckoning, there is still just time.
      - The time that you had to spare is gone.
      - It is a matter of seconds now.
    tricks: {obstruct: The way narrows, strike: Something gives way, setback: A wrong turning, boarders: Hired thugs get aboard}
  - who: The party
    why: has the only dose of a remedy, and the one person who can stop a war is dying for want of it.
    found: The way there begins $where.
    goal: The end of your journey is just beyond.
    catch: The party is too late, and the harm is done. One expert claims that it can be undone within three days, but she is in prison for trying it before.
    escape: The party is in time, and the harm is prevented. Word spreads, and a stranger arrives to beg for the same help, with only two days left.
    arrival:
      - You are near enough now to think that it can be done.
      - Every small delay now eats into your last minute.
      - There is time for one more effort, and no more.
    tricks: {obstruct: Weariness sets in, strike: A strap breaks, setback: The short cut is blocked, boarders: The cargo breaks loose}
  - who: The party
    why: holds the proof that a condemned prisoner is innocent, and the sentence has been brought forward.
    found: The way there begins $where.
    goal: The place you must reach is just beyond.
    catch: The party is too late, and cannot undo it. It had been told the wrong hour on purpose, by a messenger who has now vanished.
    escape: The party is in time, and all is put right. That spoils a plot that was years in the making, and the plotter sends a gift and asks to meet.
    arrival:
      - You count what time is left, and it is less than you thought.
      - There is barely a minute left.
      - The last seconds are slipping away.
    tricks: {obstruct: A misleading marker, strike: A sudden jolt, setback: The way has been closed, boarders: Strangers push aboard}
  - who: The party
    why: has learned that a building full of people is about to be destroyed, by a crew who believe it to be empty.
    found: The way there begins $where.
    goal: Your destination lies just beyond.
    catch: The party is too late to help, and is blamed for what happened. A witness who knows better is leaving tomorrow, under a false name.
    escape: The party is in time, and the worst is prevented. A stranger broke the law to clear its way, and is now under arrest and asking for its help.
    arrival:
      - The last stretch is in sight, and looks longer than you hoped.
      - Nobody speaks. You all know how little time is left.
      - You are down to the last few moments.
    tricks: {obstruct: The going gets worse, strike: Something falls, setback: A long way round, boarders: Fire breaks out aboard}
  - who: The party
    why: has the ransom for a hostage, and barely enough time to reach the meeting place.
    found: The way there begins $where.
    goal: You are almost there.
    catch: The party is too late, and its chance is gone. A rival steps in to save what is left, and turns out to have come suspiciously well prepared.
    escape: The party is in time, and its errand is done. It learns that somebody else set out on the same errand a day earlier, and has not been seen since.
    arrival:
      - You had hoped to be there by now.
      - One more mistake will use up all the time that you have.
      - The last moments are running out.
    tricks: {obstruct: Haste makes you clumsy, strike: Gear snags and holds, setback: A dead end, boarders: Thieves slip aboard}
  - who: The party
    why: knows how to stop a disaster that is minutes away, and is the only help near enough to try.
    found: The way there begins $where.
    goal: Just beyond, it will all be decided.
    catch: The party is too late, and the worst happens. Those who lost most swear revenge on the wrong people, and will set out in two days.
    escape: The party is in time, and the danger is over. Afterwards it finds that somebody staged the whole crisis, to measure how fast help would come.
    arrival:
      - There are minutes left, and not many.
      - There is one minute left, if your count is right.
      - You have stopped counting. It is now or never.
    tricks: {obstruct: It is hard to see ahead, strike: A hard knock, setback: The way ahead gives out, boarders: Wreckage falls aboard}
rivals:
  - who: A rival company
    why: has been hired to fetch the same thing as the party, and only those who bring it back will be paid.
    found: The race begins $where.
    goal: What you came for is just beyond.
    catch: The party is first, and wins what it raced for. The rivals’ leader asks for a private word, and proves that one person set both sides racing.
    escape: The rivals are first, and win what they raced for. Their backer cheats them within the day, and they offer to join the party against him.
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
    found: The race begins $where.
    goal: The end of the race is just beyond.
    catch: The party is first, and the rivals get nothing. Their youngest dares not go home and say so, and offers all their plans in return for protection.
    escape: The rivals are first, and the party gets nothing. But it learns where they will be staying for three days, and that one of their guards takes bribes.
    name: The Opposition
    pawn: dark-squad
    attack: Practised strike
    bursts:
      - A fresh leader takes over, and their pace rises.
      - Somebody was waiting to show them a quicker way.
    stumbles:
      - They slow down, suspecting a trap where there is none.
      - Their guide has misled them, and they have to turn back.
    finish: Their leader gives the order for the last dash.
    tricks: {obstruct: Raise a screen of smoke, strike: Take a shot, setback: Wreck the way behind them, boarders: Their rearguard boards}
  - who: A crew of salvagers
    why: has heard of the same wreck as the party. The law gives it to whoever arrives first.
    found: The race begins $where.
    goal: Just beyond lies the finish.
    catch: The party is first, and gets what it came for. It also finds the fresh tracks of a third group, who came only to spy and can still be followed.
    escape: The rivals are first, and get what they came for. Two days later all but one of them have disappeared, and that one comes to the party for help.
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
    found: The race begins $where.
    goal: Just beyond, the race will be decided.
    catch: The party is first, and has its way. The rivals raced only because a friend of theirs is held hostage, and they now beg for help with a rescue.
    escape: The rivals are first, and have their way. They knew the party’s route in advance, though it was told to only three people, all of them friends.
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
    found: The race begins $where.
    goal: Your goal is in reach, just beyond.
    catch: The party is first, and the matter goes its way. The rivals accuse it of cheating, and the case will be heard by a judge who owes them money.
    escape: The rivals are first, and the matter goes their way. But they ran down a powerful man’s son on the way, and he wants the party’s help against them.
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
    goal: Just beyond, you will be out of danger.
    catch: Whoever is lost turns up alive, held by a stranger. The stranger’s price is a task that two other people have already died attempting.
    escape: The party gets clear, and the danger passes. Another survivor saw who started it all, and says that they will do it again in three days.
    close_calls:
      - You abandon some of your supplies to get clear.
      - A bystander sees you fleeing, and will say that you caused all this.
    arrival:
      - The danger is on both sides of you now.
      - You look back once, and your lead is almost gone.
      - There is time for one more effort, and no more.
    tricks: {obstruct: Noise and confusion, strike: Flying wreckage, setback: The way ahead gives out, boarders: Wreckage crashes aboard}
  - threat: any
    who: The party
    why: gave a warning that nobody believed. It has come true, far worse than anyone could fight, and the party is right in the way.
    found: The party turns to flee $where.
    goal: Just beyond is a refuge that will keep you safe.
    catch: Whoever is lost is listed among the dead, too quickly. A clerk whispers that several people on that list were taken away alive.
    escape: The party is safe, and the danger passes. One rich family left the day before with all that it owned, so somebody knew what was coming.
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
    goal: Just beyond, the danger cannot follow you.
    catch: Whoever is lost is found alive by kidnappers, who mean to sell their prisoner in two days. The others learn where the sale will be.
    escape: The party is safe, and the danger passes. Everyone believes the party dead, and an old enemy has grown careless on hearing the news.
    close_calls:
      - A piece of your gear is torn away and lost.
      - You drop the only clue to how all this began.
    arrival:
      - You have gained no ground since you last looked back.
      - The danger is coming faster now, and nothing has slowed it.
      - The danger is right at your heels.
    tricks: {obstruct: Panic takes hold, strike: Something falls, setback: The best way is cut off, boarders: Fire breaks out aboard}
  - threat: any
    who: The party
    why: has held back the danger for as long as anyone could. The last defence has now failed, and there is nothing left to do but flee.
    found: The party falls back $where.
    goal: Just beyond is the one safe place within reach.
    catch: Whoever is lost finds a hiding place, with six strangers in it and food for two days. They get one signal out, and the others see it.
    escape: The party is safe, but the danger has moved on towards a settlement. Only the party can bring a warning, and the leader there will not want to listen.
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
    found: The party starts to flee $where.
    goal: Just beyond, you will be safe at last.
    catch: Whoever is lost is brought out by a stranger, who is badly hurt in doing it. The party must now deliver the stranger’s urgent message.
    escape: The party is safe, and the danger passes. An official offers a large sum for the party’s silence, and another witness who refused has disappeared.
    close_calls:
      - Your provisions are ruined as you tear yourselves free.
      - Each of you is left with a scar that others will recognise.
    arrival:
      - For a moment the danger seems to have fallen behind.
      - The danger comes on again, from a new direction.
      - The only way still open is straight ahead.
    tricks: {obstruct: Exhaustion sets in, strike: The last in line is hit, setback: A dead end, boarders: Loose gear crashes about}
