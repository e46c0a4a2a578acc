"""A deck, from which a chase is dealt at the table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from chasegen.app.chase import Chase, Roller, journey_title
from chasegen.app.inputs import Inputs, tables_with
from chasegen.core.data import view_of
from chasegen.core.errors import bad_option
from chasegen.files.validation import validated_options
from chasegen.games import game_named
from chasegen.generate.deck import roll_deck
from chasegen.generate.options import USUAL_DIFFICULTY, DeckOptions
from chasegen.model.cast import TEAM_GAMES
from chasegen.model.map_rules import DEFAULT_APL, DEFAULT_SPEED
from chasegen.model.zones import Deck
from chasegen.odds.fitting import deck_fitter
from chasegen.views.pages import Card, Page, stamp
from chasegen.views.summaries import deck_summary
from chasegen.views.zone_cards import deck_cards


class DeckChase(Chase[Deck]):
    called = "a deck"
    has_scene_file = False
    other_ways = "To change one, run `deck` again with the same seed."

    @staticmethod
    def roller(given: Mapping[str, Any], inputs: Inputs) -> Roller:
        options, tables = validated_options(DeckOptions, given).with_one_level(), tables_with(inputs.tables)
        key, game = options.game or inputs.usual_game, game_named()
        if key in TEAM_GAMES:
            # The team games take 0.02 s to load.
            from chasegen.app.team_rolling import team_deck

            return Roller(lambda seed: DeckChase(team_deck(seed, options, tables, key)), tables.warnings)
        if not options.apl and options.difficulty not in (None, "book"):
            raise bad_option(
                "A deck can only be fitted to a level.", "Add $apl, or leave $difficulty out.", "apl", "difficulty"
            )
        chooser = None
        if options.apl and options.difficulty != "book":
            difficulty = options.difficulty or USUAL_DIFFICULTY
            options = options.but(difficulty=difficulty)
            chooser = deck_fitter(options.apl or DEFAULT_APL, options.speed or DEFAULT_SPEED, difficulty, game)
        return Roller(lambda seed: DeckChase(roll_deck(seed, options, tables, game, chooser)), tables.warnings)

    @property
    def title(self) -> str:
        return journey_title(self.scene.environment, "Deck")

    def cards(self) -> list[Card]:
        if self.scene.game:
            from chasegen.games.team.game import team_game
            from chasegen.views.team_cards import team_deck_cards

            return team_deck_cards(self.scene, team_game(self.scene.game))
        return deck_cards(self.scene, game_named())

    def export_pages(self) -> list[Page]:
        return [Page("notes", "export/deck.md", view_of(zones=self.scene.zones, stamp=stamp(self.scene)))]

    def summary(self) -> Iterable[str]:
        return deck_summary(self.scene)
