"""A deck for a team game. It is always for one level, since these games' DCs do not rise evenly."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

from chasegen.core.data import view_of
from chasegen.core.dice import Dice
from chasegen.engine.chase import Inputs, Roller
from chasegen.engine.options import USUAL_DIFFICULTY
from chasegen.engine.origin import stamped
from chasegen.engine.pages import Card
from chasegen.files.built_in import built_in_data
from chasegen.files.validation import validated_options
from chasegen.games.cast import Side
from chasegen.games.game import DEFAULT_LEVEL
from chasegen.games.team.game import TeamGame
from chasegen.kinds.deck.chase import DeckChase
from chasegen.kinds.deck.rolling import deck_keys, deck_sites, settled, taste_of
from chasegen.kinds.deck.scene import DeckOptions, TeamDeck
from chasegen.kinds.team.fitting.approaches import ApproachFitter
from chasegen.kinds.team.rolling.climax import staged
from chasegen.kinds.team.rolling.furnishing import Furnisher
from chasegen.kinds.team.rolling.new_chase import keys_of, refuse_misfits
from chasegen.kinds.team.rules.riding import played_as
from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.kinds.team.scene import TeamScene, TeamZone
from chasegen.kinds.team.views.cards import obstacle_card, rules_cards
from chasegen.kinds.team.views.obstacles import game_view, obstacle_view
from chasegen.kinds.team.views.other_side import other_side_view
from chasegen.kinds.team.views.riding import ride_cards
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.zonemap.staging import tempting

_DEALING = built_in_data("deck/dealing.yaml")


class TeamDeckChase(DeckChase[TeamDeck]):
    def __init__(self, scene: TeamDeck, game: TeamGame) -> None:
        super().__init__(scene)
        self.game = game

    @classmethod
    def roller(cls, given: Mapping[str, Any], inputs: Inputs) -> Roller:
        options, tables = settled(validated_options(DeckOptions, given).with_one_level(), inputs)
        game = played_as(inputs.game, options.ride)
        refuse_misfits(options, inputs.game)
        level, difficulty = options.level or DEFAULT_LEVEL, options.difficulty or USUAL_DIFFICULTY
        options = options.but(game=game.key, level=None if game.ratings else level, difficulty=difficulty)

        def roll(seed: str) -> TeamDeckChase:
            fitter = (
                None if difficulty == "book" else ApproachFitter(game, game.typical_party(level), level, difficulty)
            )
            furnisher = Furnisher(game, level, (), options.ride, fitter)
            sites = deck_sites(seed, at_level := options.but(level=level), tables)
            zones = tuple(furnisher.zone(site, Dice(seed, "team", site.place.id), {}) for site in sites)
            zones = tuple(tempting(zones, Dice(seed, "temptations"), tables, taste_of(at_level))) if fitter else zones
            deck = TeamDeck(**deck_keys(seed, options, tables), game=game.key, level=level, zones=zones)
            return cls(stamped(deck, options), game)

        return Roller(roll)

    def cards(self) -> list[Card]:
        cards, game = [], self.game
        sides = {side: dealt(self.scene, game, side) for side in _DEALING["foe"] if self.scene.difficulty}
        showdown = sides["foes"].showdown if sides else None
        level = "" if game.ratings else f" · Level {self.scene.level}"
        for zone in self.scene.zones:
            card = obstacle_card(
                zone, obstacle_view(zone, game, self.scene.ride), game_view(game, showdown), zone.environment or ""
            )
            cards.append(replace(card, kicker=card.kicker + level, back="Obstacle"))
        content = view_of(
            game_view(game),
            cards=_DEALING["cards"],
            points=dealing_points(game, self.scene.ride),
            boarders_each=TEAM_RULES["boarders_each"],
            sides={side: other_side_view(scene, game) for side, scene in sides.items()},
        )
        names = {"dealing": "Dealing a Chase"} | (
            {"foe": "The Other Side", "showdown": "The Showdown"} if sides else {}
        )
        for_the_gm = (
            Card(key, name, "For the GM", f"deck/team-{key}.html", content, fit=1) for key, name in names.items()
        )
        return [*cards, *rules_cards(game, showdown), *self._ride_cards(), *for_the_gm]

    def _ride_cards(self) -> Iterator[Card]:
        """A deck is for any party, so a wagon or a ship has the boxes of a large one, and says how many count."""
        scene = dealt(self.scene, self.game, "foes")
        riding, over = scene.riding if self.scene.difficulty else None, TEAM_RULES["boxes_over_party"]
        if not (riding and riding.boxes):
            return ride_cards(scene.but(riding=riding), self.game)
        cards = ride_cards(scene.but(riding=riding.but(boxes=_DEALING["largest_party"] + over)), self.game)
        return (replace(each, template="deck/crew.html", content=each.content | {"over": over}) for each in cards)

    def summary(self) -> Iterator[str]:
        return self._summary(self.game.name_at(self.scene.level))


def dealing_points(game: TeamGame, ride: str | None) -> Mapping[Side, Mapping[int, tuple[int, int]]]:
    """By the side that flees and the party's size. A game with none for this ride has those for going on foot."""
    return next((points for each, points in game.rules.dealing_on.items() if each == ride), game.rules.dealing)


def dealt(deck: TeamDeck, game: TeamGame, fleeing: Side, hand: Sequence[TeamZone] = ()) -> TeamScene:
    """A row of cards as a scene, by the rules that the deck's own cards give. Its points have yet to be set."""
    count = _DEALING["cards"]
    zones = tuple(
        zone.but(
            id=n,
            start=n == 1,
            finish=n == count,
            checks=[each.but(to=(n + 1) % (count + 1) or None) for each in zone.checks],
        )
        for n, zone in zip(range(1, count + 1), cycle(hand or deck.zones))
    )
    scene = TeamScene(
        **keys_of(game), seed=deck.seed, level=deck.level, ride=deck.ride, fleeing=fleeing, lead=1, zones=zones
    )
    scene = staged(scene, game, BUILT_IN_TABLES)
    assert scene.showdown and scene.foe
    showdown = scene.showdown.but(**_DEALING["team_showdown"][fleeing])
    return scene.but(showdown=showdown, zones=zones, foe=scene.foe.but(name=_DEALING["foe"][fleeing], attack="Attack"))
