"""Fitting a rolled map to its cast: obstacles, approaches and DCs first, and then the head start."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from chasegen.core.dice import Dice
from chasegen.core.words import counted, listed
from chasegen.generate.obstacles import Candidate, Choice, ObstaclePile, picking_order
from chasegen.generate.zone_map import Place
from chasegen.model.game import Game
from chasegen.model.map_rules import DEFAULT_HEAD_START, MAX_HEAD_START, TWISTS
from chasegen.model.zones import Fitting, ZoneScene
from chasegen.odds.race import Race
from chasegen.odds.runners import runners_in
from chasegen.odds.settings import TARGETS, Setting, Settings
from chasegen.packs.tables import Tables

_TRIES = 10
_TRIALS = 2000
_CLOSE_ENOUGH = 4
# What each flaw of a choice costs, against 1 for a point off the party's average.
_STUCK, _FOES_OFF, _NO_STAR, _SAME_CHECK, _LUCK = 50, 0.45, 14, 2.5, 5


@dataclass
class _Tally:
    """What the zones chosen so far have done for the cast."""

    # How hard to look for a zone for each character. It grows as attempts fail.
    insistence: float = 1
    party: list[float] = field(default_factory=list)
    shone: Counter[int] = field(default_factory=Counter)
    checks: Counter[str] = field(default_factory=Counter)
    stuck: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class _Attempt:
    scene: ZoneScene
    race: Race
    tally: _Tally
    error: float


class Fitter:
    def __init__(self, scene: ZoneScene, difficulty: str, tables: Tables, game: Game) -> None:
        self.game = game
        self.scene, self.difficulty, self.tables = scene, difficulty, tables
        runners = runners_in(scene, game)
        self.party, foes = ([r.who for r in runners if r.side == side] for side in ("party", "foes"))
        self.settings = Settings(self.party, foes, scene.speed, difficulty, game)

    def fit(
        self,
        places: list[Place],
        build: Callable[[Mapping[int, Choice]], ZoneScene],
        catch: int | None,
        head_start: int | None,
    ) -> ZoneScene:
        """Search on how well the checks suit the foes, which moves the catch chance and leaves the party's alone."""
        target = TARGETS["usual_catch"] if catch is None else catch
        usual = DEFAULT_HEAD_START if head_start is None else head_start
        long_start = max(usual + 2, len(places) // 2)
        low, high, attempts = 0.0, 140.0, list[_Attempt]()
        for attempt in range(_TRIES):
            aim = (low + high) / 2
            choices, tally = self._choose(places, aim, attempt)
            scene = build(choices)
            race = Race(scene, self.game)
            caught = cache(lambda turns, race=race: 100 * race.run(turns, _TRIALS).catch_chance)
            turns = usual if head_start is not None else _nearest_head_start(caught, target, usual)
            attempts.append(_Attempt(scene.but(head_start=turns), race, tally, abs(caught(turns) - target)))
            if self._flaw(attempts[-1], long_start) <= _CLOSE_ENOUGH:
                break
            foes_do_too_well = (caught(usual) < target) == (scene.fleeing == "foes")
            low, high = (low, aim) if foes_do_too_well else (aim, high)
        best = min(attempts, key=lambda each: self._flaw(each, long_start))
        notes = tuple(self._notes(best, target, head_start is not None))
        return best.scene.but(
            fitting=Fitting.model_validate({"difficulty": self.difficulty, "catch": target, "notes": notes})
        )

    def fit_one(self, place: Place, candidates: Sequence[Candidate], dice: Dice) -> Choice:
        return self._best(place, candidates, _Tally(), self.settings.average, 0, dice)

    def _flaw(self, attempt: _Attempt, long_start: int) -> float:
        """The catch error, and more for a long head start, an average that is off or a character who never shines."""
        unlit = max(0, min(len(self.party), len(attempt.tally.party)) - len(attempt.tally.shone))
        off_average = max(0, abs(self._average(attempt.tally) - self.settings.average) - 3)
        return attempt.error + min(4, max(0, attempt.scene.head_start - long_start)) + off_average + 4.5 * unlit

    def _average(self, tally: _Tally) -> float:
        return sum(tally.party) / len(tally.party) if tally.party else float(self.settings.average)

    def _choose(self, places: list[Place], foes_aim: float, attempt: int) -> tuple[dict[int, Choice], _Tally]:
        pile, tally, choices = ObstaclePile(self.tables, self.game, len(places)), _Tally(insistence=1 + attempt / 2), {}
        checked = sum(place.type != "dead-sprint" for place in places)
        for place in picking_order(places):
            dice = Dice(self.scene.seed, "fit", place.id, attempt)
            if place.type == "dead-sprint":
                choices[place.id] = pile.draw(place, self.scene.apl, dice)
                continue
            choice = self._best(place, pile.candidates(place), tally, foes_aim, checked - len(tally.party), dice)
            pile.take(choice.obstacle.name, choice.approaches)
            choices[place.id] = choice
        return choices, tally

    def _best(
        self, place: Place, candidates: Sequence[Candidate], tally: _Tally, foes_aim: float, zones_left: int, dice: Dice
    ) -> Choice:
        # Each zone makes up for half of what the earlier ones missed.
        party_aim = self.settings.average + (self.settings.average * len(tally.party) - sum(tally.party)) / 2
        waiting = {n for n in range(len(self.party)) if tally.shone[n] < 1}
        urgency = tally.insistence * _NO_STAR * min(4, 1.5 * len(waiting) / zones_left) if zones_left else 0

        def cost(setting: Setting) -> float:
            # Sharing the best chance with others is half as good as having it alone.
            shine = max((1 - tally.shone[n] for n in waiting.intersection(setting.stars)), default=0)
            return float(
                _STUCK * setting.shortfall
                + abs(setting.party - party_aim)
                + _FOES_OFF * abs(setting.foes - foes_aim) * (2 if abs(foes_aim - 70) > 30 else 1)
                - urgency * shine / min(2, len(setting.stars) or 1)
            )

        @cache
        def best_setting(checks: tuple[str, ...], raised: int) -> tuple[float, Setting]:
            setting = min(self.settings.for_checks(checks, place.type == "standard", raised), key=cost)
            return cost(setting) + _SAME_CHECK * min(4, sum(tally.checks[check] for check in checks)), setting

        options = []
        for obstacle, sets in candidates:
            collapses = place.type == "complex" and obstacle.twist and obstacle.twist.kind == "collapse"
            luck = _LUCK * dice.fraction()
            for checks in sets:
                price, setting = best_setting(checks, TWISTS["collapse_raises_dc"] if collapses else 0)
                options.append((price + luck, obstacle, checks, setting))
        _, obstacle, checks, setting = min(options, key=lambda option: option[0])
        tally.party.append(setting.party)
        tally.checks.update(checks)
        tally.shone.update(dict.fromkeys(setting.stars, 1 if len(setting.stars) == 1 else 0.5))
        tally.stuck += [place.id] * bool(setting.shortfall)
        return Choice(obstacle, checks, setting.base_dcs, fitted=True)

    def _notes(self, best: _Attempt, target: int, head_start_given: bool) -> Iterator[str]:
        tolerance, settings, turns = TARGETS["tolerance"], self.settings, best.scene.head_start
        reached = round(100 * best.race.run(turns).catch_chance)
        if abs(reached - target) > tolerance["catch"]:
            faster = "the pursuers are" if reached > target else "the quarry is"
            why = f"{faster} too quick for the head start of {counted(turns, 'turn')} that you set"
            if not head_start_given:
                why = "no head start comes nearer, and other DCs would leave the party's chances outside the difficulty"
            yield f"The catch chance is {reached}%, not {target}%: {why}."
        average = self._average(best.tally)
        if abs(average - settings.average) > tolerance["average"]:
            why = f"harder DCs would drop someone below {settings.lowest}%"
            if average < settings.average:
                why = "the party is slow for this pace, and the DCs are as low as they go"
            yield f"The party's average chance is {round(average)}%, not {settings.average}%: {why}."
        if best.tally.stuck:
            zones = listed(sorted(best.tally.stuck)[:10])
            yield f"Someone is below {settings.lowest}% in zone {zones}: too slow for this pace at any DC."
        unlit = [who.name for n, who in enumerate(self.party) if not best.tally.shone[n]]
        if unlit and len(self.party) > 1:
            few = len(best.tally.party) < len(self.party)
            why = (
                "there are more characters than zones with checks"
                if few
                else "others match or beat them at the checks on offer"
            )
            yield f"No zone is the best for {listed(unlit[:8])}: {why}."


def _nearest_head_start(caught: Callable[[int], float], target: int, usual: int) -> int:
    """A longer head start never helps the pursuers, so step out until past the target and then halve the gap."""
    low, high = 0, usual
    while caught(high) > target and high < MAX_HEAD_START:
        low, high = high, min(MAX_HEAD_START, 2 * high)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if caught(middle) > target else (low, middle)
    return min((high, low), key=lambda turns: abs(caught(turns) - target))
