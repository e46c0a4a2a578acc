"""Rolling team chases and decks. Their maps and places are those of Pathfinder 1e's procedure, by the book."""

from __future__ import annotations

from collections.abc import Callable

from chasegen.app.team_chase import TeamChase
from chasegen.core.dice import Dice
from chasegen.core.errors import bad_option
from chasegen.games import game_named
from chasegen.games.team.game import TeamGame, team_game
from chasegen.generate.deck import roll_deck
from chasegen.generate.options import USUAL_DIFFICULTY, DeckOptions, ZoneOptions
from chasegen.generate.origin import stamped
from chasegen.generate.room import refuse_long_lead
from chasegen.generate.stories import with_story
from chasegen.generate.team_zones import Dresser
from chasegen.generate.zone_chase import ZoneRoller
from chasegen.model.cast import Cast
from chasegen.model.map_rules import DEFAULT_APL, DEFAULT_SPEED
from chasegen.model.route import stages
from chasegen.model.zones import Deck, Fitting, ZoneScene
from chasegen.odds.team.approaches import ApproachFitter
from chasegen.odds.team.fitting import fitted_pace
from chasegen.odds.zone_fitting import TARGETS
from chasegen.packs.tables import Tables
from chasegen.play.team.course import party_of, points_needed


def team_roller(options: ZoneOptions, cast: Cast, tables: Tables, key: str) -> Callable[[str], TeamChase]:
    game = team_game(key)
    _refuse_misfits(options, game, cast)
    level = options.apl or game.party_level(cast.party)
    given = options.model_dump(exclude_unset=True) | {"apl": level, "speed": DEFAULT_SPEED}
    procedure = ZoneRoller(ZoneOptions.model_validate(given), cast, tables, game_named(), tables.lengths_in(game.rules))
    settled = procedure.settled_options.model_dump(exclude_unset=True, exclude={"apl", "speed"})
    command = ZoneOptions.model_validate(settled | {"game": game.key, "level": level})

    def roll(seed: str) -> TeamChase:
        scene = with_story(
            _opened(procedure.drawn(seed, procedure.roll_map(seed)).but(game=game.key), options), options.opening
        )
        if procedure.difficulty == "book":
            scene, points = Dresser(game, tables, level).scene(scene), points_needed(scene, game)
            scene = scene.but(zones=tuple(zone.but(points=points[zone.id]) for zone in scene.zones))
            scene = with_escape_lead(scene, game)
        else:
            fitter = ApproachFitter(game, party_of(scene, game), level, procedure.difficulty)
            catch = TARGETS["usual_catch"] if options.catch is None else options.catch
            scene = Dresser(game, tables, level, fitter).scene(scene)
            scene = fitted_pace(scene, game, catch, keeps_lead=bool(options.lead or options.clock))
            scene = scene.but(fitting=Fitting.model_validate({"difficulty": procedure.difficulty, "catch": catch}))
        return TeamChase(stamped(scene, command))

    return roll


def _opened(scene: ZoneScene, options: ZoneOptions) -> ZoneScene:
    """A clock of 0 is the book's: a round for each obstacle."""
    length = max(stages(scene.zones).values()) + 1
    scene = scene.but(head_start=0)
    if options.clock is not None:
        return scene.but(clock=options.clock or length, fleeing="party")
    if scene.threat:
        return scene.but(threat=scene.threat.but(rounds_per_zone=1))
    refuse_long_lead(scene, options.lead)
    return scene.but(lead=options.lead or 1)


def with_escape_lead(scene: ZoneScene, game: TeamGame) -> ZoneScene:
    """Where the game's book lets a fleeing party escape by getting far enough ahead."""
    needed = game.rules.get("escape_lead")
    if not needed or scene.fleeing != "party" or not scene.lead:
        return scene
    if scene.lead > needed:
        message = f"By the book, leading by {needed} is an escape, so with a $lead of {scene.lead} there is no chase."
        raise bad_option(message, f"Give {needed} or less, or choose another $difficulty.", "lead", "difficulty")
    return scene.but(escape_lead=needed)


def _refuse_misfits(options: ZoneOptions | DeckOptions, game: TeamGame, cast: Cast | None = None) -> None:
    given = {name for name, value in options if value is not None and (name != "starts" or value > 1)}
    for name in sorted(given & {"speed", "head_start", "starts"}):
        raise bad_option(f"${name} is not for {game.name}, where the party moves as one.", "Leave it out.", name)
    if "clock" in given and (given & {"threat", "lead", "fleeing"} or (cast and cast.foes)):
        others = ("clock", "foes", "fleeing", "lead", "threat")
        raise bad_option(
            "With $clock there is no other side.", "Leave out $foes, $fleeing, $lead and $threat.", *others
        )
    if {"threat", "lead"} <= given:
        raise bad_option("A $threat has a schedule of its own.", "Leave out $lead.", "threat", "lead")
    if isinstance(options, ZoneOptions) and options.lead == 0:
        raise bad_option(f"In {game.name}, a $lead of 0 is a catch before anyone acts.", "Give 1 or more.", "lead")


def team_deck(seed: str, options: DeckOptions, tables: Tables, key: str) -> Deck:
    """Always for one level, since these games' DCs do not rise with it evenly."""
    game = team_game(key)
    _refuse_misfits(options, game)
    level, difficulty = options.apl or DEFAULT_APL, options.difficulty or USUAL_DIFFICULTY
    fitter = None if difficulty == "book" else ApproachFitter(game, game.typical_party(level), level, difficulty)
    deck, dresser = roll_deck(seed, options.but(apl=level), tables, game_named()), Dresser(game, tables, level, fitter)
    zones = (dresser.zone(zone, zone.environment or "", Dice(seed, "team", zone.id), {}, {}) for zone in deck.zones)
    deck = deck.but(game=game.key, zones=tuple(zones), speed=None, difficulty=difficulty if fitter else None)
    return stamped(deck, options.but(env=deck.environment, game=game.key, apl=None, level=level, difficulty=difficulty))
