# Each word of the vocabulary is a check of its own here, so none is listed.
checks: {}
unsuited: [Fly]
open_run: [Strength, Fortitude, Perception]
anywhere:
  Perception: Spot the clearest line, and call it out.
  Reflex: Duck whatever comes over the side.
  Fortitude: Hang on through the worst of it.
  Will: Keep your nerve, and the others keep theirs.
