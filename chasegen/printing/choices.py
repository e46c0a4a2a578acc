"""The names that the print options take. This loads nothing, so that --help can show them at once."""

CARD_PAPERS = ("letter", "a4", "index-card")
ROAD_PAPERS = (*CARD_PAPERS, "tabloid", "a3")
INKS = ("colour", "low")
BACKS = ("none", "duplex", "fold")
FLIPS = ("long", "short")
FORMATS = ("pdf", "html")
USUAL_BLEED = "0.125in"
