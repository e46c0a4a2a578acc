# An environment of one's own. The file's name is its name for --env.
name: Carnival
extends: city
obstacles:
  - name: Hall of Mirrors
    text: Forty of you run in at once, and a bored usher waits to see which one comes out.
    covers: [crowded, closed]
    approaches:
      Perception: Follow the fingerprints on the glass
      Overrun: Make a door of your own
      Feint: Send your reflection the other way
      Diplomacy: Ask the usher nicely
      Disable Device: Unlatch the swinging mirror
      Intelligence: Work out the angles
      Survival: Track the sawdust on the floor
    delay: You run face first into yourself
    trap: {name: Falling pane, against: reflex, damage: slashing}
  - name: The Strongman’s Queue
    text: Everyone waiting to ring the bell is enormous, and holding a mallet.
    covers: [cluttered]
    approaches:
      Bull Rush: Prove a point to the biggest one
      Escape Artist: Go between their knees
