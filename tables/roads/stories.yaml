# Who is driving and why, and what each ending leads to, by the side that flees.
# In a fitted chase, `name` drives the other side's first vehicle, and `others` drive the rest of the GM's.
others: [Knuckles Ryan, Juno Park, Two-Tone Tom, Rosa Flint, Slim Okafor, Bea Tanaka, Red Lomax, Cass Novak,
  Gus Adeyemi, Pilar Cruz, Wick Larsen, Dot Mercer]
foes:
  - who: A getaway driver
    name: Frankie Vane
    weapon: Pearl-handled pistol
    why: has left with the diamonds and without the rest of the gang.
    catch: The case holds aquarium gravel. The quarry stares at it, then offers to take the party to whoever packed it.
    escape: The gang is still standing where it was left, and is very ready to talk about the meeting place.
  - who: An accountant
    name: Maurice Pell
    weapon: Nail gun
    why: is making for the border with both sets of books.
    catch: The quarry will explain every figure, once a spaniel has been collected from a house that is being watched.
    escape: One page flutters back. It shows a monthly payment to the party’s own boss.
  - who: A double agent
    name: Ilse Brandt
    weapon: Dart pistol
    why: has swapped briefcases with the party and left them a packed lunch.
    catch: The case is recovered, and a phone inside it rings. The buyer wants to know where to meet.
    escape: The lunch has a receipt in it. The quarry buys the same sandwich at the same counter every day.
  - who: A kidnapper
    name: Lucky Doyle
    weapon: Sawn-off shotgun
    why: has grabbed the wrong professor and is not stopping to check.
    catch: The passenger is safe, and turns out to be a caterer. A second team has gone for the right one.
    escape: The passenger’s phone is still on. Between bluffs about physics, she is describing the view.
party:
  - who: A detective
    name: Nora Quill
    weapon: Service revolver
    why: has been tailing the party for a week and has finally spilt the coffee.
    catch: The pursuer wants someone bigger. The charges go away if one of the party wears a wire to dinner.
    escape: The party’s faces are on the evening news. A retired forger rings to offer new ones, for a small errand.
  - who: A debt collector
    name: Big Sal Moretti
    weapon: Sawn-off shotgun
    why: wants the party’s transport back, and knows what is hidden in it.
    catch: The pursuer pulls a package from under the seat. The party can deliver it tonight or be blamed for it.
    escape: A search turns up a tracker, a locker key and a photograph of a judge. The tracker could go on anything.
  - who: A contract killer
    name: Mister Sunday
    weapon: Silenced pistol
    why: has the party’s description, an hourly rate and the pick of the police garage.
    catch: The client’s payment has just bounced. The pursuer suggests that they all go and ask about it together.
    escape: The pursuer rings with compliments and a day’s grace. Behind the voice, the party hears a familiar clock.
  - who: A photographer
    name: Dex Halloran
    weapon: Flare gun
    why: has spotted who is under the party’s blanket, and can retire on one clear shot.
    catch: The pursuer will trade the picture for a better story. An earlier frame shows someone else following, with a rifle.
    escape: The passenger is grateful, and admits that the press was not the reason for the blanket.
