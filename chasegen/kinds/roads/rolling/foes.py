"""Who is on the other side of a road chase: a plot of roads/stories.yaml that suits the vehicles."""

from __future__ import annotations

from typing import Any

from chasegen.core.dice import Dice
from chasegen.engine.stories import MAX_STORY, Story
from chasegen.kinds.roads.rolling.company import STORIES, foes_company, leaders_vehicles, marks_of, party_company
from chasegen.kinds.roads.rules.seating import free_seats
from chasegen.kinds.roads.scene.riders import MAX_LEVEL, USUAL_LEVEL
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.packs.taste import NOTHING_PLAYED, Played, Taste

Plot = dict[str, Any]
_OWN, _STOLEN = "own", "stolen"
_SEATS_WITH_NO_ROOM = 2


def plot_for(scene: RoadScene, tone: str | None = None, played: Played = NOTHING_PLAYED) -> Plot:
    """The first that suits, in the seed's order, so that a change of vehicles keeps the story where it can."""
    taste = Taste(scene.level or USUAL_LEVEL, tone, played)

    def objections(plot: Plot) -> tuple[bool, int, bool]:
        return taste.objections(plot.get("tone"), plot.get("levels", (1, MAX_LEVEL)), played.tellings(plot["why"]))

    plots: list[Plot] = [plot for plot in STORIES[scene.fleeing or "party"] for _ in range(_weight(plot))]
    return min((plot for plot in Dice(scene.seed, "story").shuffled(plots) if _suits(plot, scene)), key=objections)


def _weight(plot: Plot) -> int:
    return STORIES["weight_of_its_own"] if "land" not in plot.get("media", ["land"]) else 1


def _suits(plot: Plot, scene: RoadScene) -> bool:
    foes = getattr(scene, scene.foes_side)
    media = {each.medium for each in (*foes, *map(scene.type_of, scene.roads))}
    driven = {foes[n].picture for n in leaders_vehicles(scene)}
    return (
        media <= {*plot.get("media", media)}
        and driven <= {*plot.get("vehicles", driven)}
        and all(mark in plot for mark in _marks(scene))
        and (not plot.get("room") or _has_room(scene))
    )


def _marks(scene: RoadScene) -> list[str]:
    return list(dict.fromkeys(mark for each in getattr(scene, scene.foes_side) for mark in marks_of(each)))


def _has_room(scene: RoadScene) -> bool:
    """Whether the chased can carry one more, in something larger than a two-seater."""
    if any(each.seats <= _SEATS_WITH_NO_ROOM for each in scene.chased):
        return False
    if scene.party_side == "chased":
        return free_seats(scene) > len(scene.party)
    return all(each.seats > 1 + (each.gunners or 0) for each in scene.chased)


def with_named_foes(scene: RoadScene, plot: Plot) -> RoadScene:
    """The scene with a name for each of the GM's drivers, and a weapon for their crews."""
    if not scene.crew:
        return scene
    others, sides = Dice(scene.seed, "names").shuffled(STORIES["others"]), {}
    for side in ("chased", "chasing"):
        sides[side] = [each.but(driven_by=others.pop()) if each.driver else each for each in getattr(scene, side)]
    for n in leaders_vehicles(scene):
        sides[scene.foes_side][n] = sides[scene.foes_side][n].but(driven_by=plot["name"])
    return scene.but(crew=scene.crew.but(weapon=plot["weapon"]), **sides)


def told(plot: Plot, scene: RoadScene) -> Story:
    """The plot, with who is in what, and how they came by it."""
    accounts = {mark: plot.get(mark, _STOLEN) for mark in _marks(scene)}
    stolen = [mark for mark, account in accounts.items() if account == _STOLEN]
    sentences = [
        f"{plot['name']}, {plot['who']}, {plot['why']}",
        *foes_company(scene, plot["name"].split()[-1], plot["crew"], stolen),
        *(account for account in accounts.values() if account not in (_OWN, _STOLEN)),
        *party_company(scene),
    ]
    return Story(opening=" ".join(sentences)[:MAX_STORY], catch=plot["catch"], escape=plot["escape"])


def stock_story(scene: RoadScene) -> Story:
    """The scene's story as the tables have it. The GM may have reworded any part."""
    story, drivers = scene.story or Story(), {each.driven_by for each in getattr(scene, scene.foes_side)}
    for plot in STORIES[scene.fleeing or "party"]:
        if plot["name"] in drivers or plot["why"] in story.opening or plot["catch"] == story.catch:
            return told(plot, scene)
    return told(plot_for(scene), scene)
