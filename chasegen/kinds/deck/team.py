"""A deck for a team game. It is always for one level, since these games' DCs do not rise evenly."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from chasegen.core.data import view_of
from chasegen.core.dice import Dice
from chasegen.engine.chase import Inputs, Roller
from chasegen.engine.options import USUAL_DIFFICULTY
from chasegen.engine.origin import stamped
from chasegen.engine.pages import Card
from chasegen.files.built_in import built_in_data
from chasegen.files.validation import validated_options
from chasegen.games.game import DEFAULT_LEVEL
from chasegen.games.team.game import TeamGame
from chasegen.kinds.deck.chase import DeckChase
from chasegen.kinds.deck.rolling import deck_keys, deck_sites
from chasegen.kinds.deck.scene import DeckOptions, TeamDeck
from chasegen.kinds.team.fitting.approaches import ApproachFitter
from chasegen.kinds.team.rolling.furnishing import Furnisher
from chasegen.kinds.team.rolling.new_chase import refuse_misfits
from chasegen.kinds.team.views.cards import obstacle_card, rules_cards
from chasegen.kinds.team.views.obstacles import game_view, obstacle_view


class TeamDeckChase(DeckChase[TeamDeck]):
    def __init__(self, scene: TeamDeck, game: TeamGame) -> None:
        super().__init__(scene)
        self.game = game

    @classmethod
    def roller(cls, given: Mapping[str, Any], inputs: Inputs) -> Roller:
        options, tables, game = validated_options(DeckOptions, given).with_one_level(), inputs.tables, inputs.game
        assert isinstance(game, TeamGame)
        refuse_misfits(options, game)
        level, difficulty = options.level or DEFAULT_LEVEL, options.difficulty or USUAL_DIFFICULTY
        options = options.but(game=game.key, level=level, difficulty=difficulty)

        def roll(seed: str) -> TeamDeckChase:
            fitter = (
                None if difficulty == "book" else ApproachFitter(game, game.typical_party(level), level, difficulty)
            )
            furnisher, sites = Furnisher(game, level, fitter), deck_sites(seed, options, tables)
            zones = tuple(furnisher.zone(site, Dice(seed, "team", site.place.id), {}) for site in sites)
            deck = TeamDeck(**deck_keys(seed, options, tables), game=game.key, level=level, zones=zones)
            return cls(stamped(deck, options.but(env=deck.environment)), game)

        return Roller(roll)

    def cards(self) -> list[Card]:
        cards = []
        for zone in self.scene.zones:
            view = obstacle_view(zone, self.game)
            card = obstacle_card(zone, view, game_view(self.game), zone.environment or "")
            cards.append(replace(card, kicker=f"{card.kicker} · Level {self.scene.level}", back="Obstacle"))
        return [*cards, *rules_cards(self.game), self._dealing_card()]

    def summary(self) -> Iterator[str]:
        return self._summary(f"{self.game.name}, level {self.scene.level}")

    def _dealing_card(self) -> Card:
        """The card that has the points, since a deck does not know the party's size."""
        fair, dealing = built_in_data("deck/dealing.yaml"), self.game.rules.dealing
        points = {
            side: {size: divmod(total, fair["cards"]) for size, total in row.items()} for side, row in dealing.items()
        }
        content = view_of(
            game_view(self.game),
            points=points,
            cards=fair["cards"],
            lead=fair["team_lead"],
            is_fitted=bool(self.scene.difficulty and points),
        )
        return Card("dealing", "Dealing a Chase", "For the GM", "deck/team-dealing.html", content, fit=1)
