"""Rides, tone and earlier chases in the app, and the new environments in the tables' commands."""

import re
import shlex
from pathlib import Path

import pytest
from visiting import Visitor, fields_of, messages_of, value_of

import chasegen
from chasegen.app.copying import copy_tables
from chasegen.app.tables import listings_of, places_found
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.web.forms import address_in
from chasegen.zonemap.stories import plot_told

QUICK = "/?seed=a&length=4&game=5e"


@pytest.fixture
def gm():
    return Visitor()


def changed(gm, address, **form):
    """The address that comes of this change."""
    page = gm.post(address, **form)
    assert page.status_code == 200, messages_of(page)
    return page.headers.get("HX-Push-Url") or page.headers["HX-Replace-Url"]


def scene_at(gm, address):
    with gm.app.test_request_context(address) as context:
        return gm.site.desk.open(address_in(context.request.args)).chase.scene


def names_at(gm, address):
    return {zone.name for zone in scene_at(gm, address).zones}


@pytest.mark.parametrize("is_saved", [False, True])
@pytest.mark.parametrize(
    ("start", "change", "ride", "env"),
    [
        ("&env=city", {"ride": "horses"}, "horses", "highroad"),
        ("&env=city", {"ride": "ship"}, "ship", "sea"),
        ("&env=desert", {"ride": "wagon"}, "wagon", "desert"),
        ("&env=desert", {"ride": "ship"}, "ship", "sea"),
        ("&ride=ship", {"env": "desert"}, None, "desert"),
        ("&env=highroad", {"ride": "foot"}, None, "city"),
        ("&ride=foot", {"env": "sea"}, "ship", "sea"),
        ("&ride=horses&env=city", {"ride": "wagon"}, "wagon", "city"),
        ("", {"game": "sf2", "seed": "b"}, None, "station"),
        ("&env=city", {"game": "sf2", "seed": "b"}, None, "city"),
    ],
    ids=str,
)
def test_the_ride_and_the_setting_follow_one_another(gm, is_saved, start, change, ride, env):
    address = changed(gm, QUICK + start, do="save") if is_saved else QUICK + start
    scene = scene_at(gm, changed(gm, address, **change))
    assert (scene.ride, scene.environment) == (ride, env)


def test_a_choice_that_a_new_ride_rules_out_is_named(gm):
    first = scene_at(gm, QUICK + "&env=dungeon").zones[0].name
    page = gm.post(f"{QUICK}&env=dungeon&first={first}", ride="ship")
    assert page.status_code == 200 and value_of(page, "first") == ""
    assert "Dungeon has no places for a chase under sail" in messages_of(page) and first in messages_of(page)


def test_a_saved_chase_rides_from_one_setting_to_another(gm):
    kit = changed(gm, QUICK, ride="wagon", do="save")
    for env in ("tundra", "swamp", "highroad"):
        scene = scene_at(gm, changed(gm, kit, env=env))
        assert (scene.ride, scene.environment) == ("wagon", env)
        assert all(check.station for zone in scene.zones for check in zone.checks)
        areas = {BUILT_IN_TABLES.as_written("highroad").place_of(zone.name).area for zone in scene.zones}
        assert env == "highroad" or areas <= {env, None}


def test_a_saved_chase_keeps_its_ride_and_tone_in_the_next(gm):
    kit = changed(gm, QUICK, ride="wagon", tone="serious", do="save")
    scene = scene_at(gm, changed(gm, kit, do="another"))
    assert (scene.ride, scene.tone) == ("wagon", "serious") and scene.seed != "a"


def used_at(gm, address):
    return names_at(gm, address) | {zone.temptation.text for zone in scene_at(gm, address).zones if zone.temptation}


def test_what_a_roll_avoids_is_settled_when_the_gm_asks(gm):
    first, second = (changed(gm, QUICK, seed=seed, length="8", do="save") for seed in "bc")
    changed(gm, QUICK, seed="d", game="pf2", do="save")
    played = used_at(gm, first) | used_at(gm, second)
    address = changed(gm, QUICK, length="8", avoid="saved")
    scene = scene_at(gm, address)
    assert set(scene.avoids) == played and not names_at(gm, address) & played
    assert plot_told(scene) not in [plot_told(scene_at(gm, each)) for each in (first, second)]
    assert "Avoiding 2 saved chases" in gm.get(address).text
    gm.site.shelf.delete(first.removeprefix("/?kit="))
    changed(gm, QUICK, seed="e", do="save")
    assert scene_at(Visitor(), address) == scene
    kept = Path("kits", shlex.split(scene.origin.command.split("--avoid")[1])[0])
    assert chasegen.roll("zones", "a", game="5e", zones=8, avoid=kept).zones == scene.zones
    assert "Avoiding 3 saved chases" in gm.get(changed(gm, changed(gm, address, do="save"), do="another")).text
    kept.unlink()
    assert "no longer in the folder" in messages_of(gm.get(address.replace("seed=a", "seed=z")))


def test_a_party_avoids_only_its_own_chases(gm):
    Path("kits/parties").mkdir(parents=True, exist_ok=True)
    for party, who in (("ours", "Ash"), ("theirs", "Birch")):
        Path(f"kits/parties/{party}.yaml").write_text(
            f"game: 5e\nname: {who}\nlevel: 3\nspeed: 30\nbonuses: {{Athletics: 5}}\n"
        )
    ours = changed(gm, QUICK, seed="b", party="ours", do="save")
    changed(gm, QUICK, seed="c", party="theirs", do="save")
    assert set(scene_at(gm, changed(gm, QUICK, party="ours", avoid="saved")).avoids) == used_at(gm, ours)


@pytest.mark.parametrize("game", ["pf1", "any"])
def test_the_card_editor_shows_keeps_and_changes_stations(gm, game):
    kit = changed(gm, QUICK, game=game, ride="wagon", do="save")
    card = kit.replace("/", "/zone/2")

    def stations():
        return [check.station for check in scene_at(gm, kit).zones[1].checks]

    was = stations()
    assert [fields_of(gm.get(card))[f"checks.{n}.station"] for n in range(4)] == was
    gm.post(card, do="save", **{"checks.1.text": "Wave the flag"})
    assert stations() == was
    gm.post(card, do="save", **{"checks.0.station": "repairs", "checks.1.station": ""})
    assert stations()[0] == "repairs" and all(stations()) and scene_at(gm, kit).zones[1].locked


def test_a_reworded_check_keeps_its_station_in_another_game(gm):
    kit = changed(gm, QUICK, ride="ship", do="save")
    words = {f"checks.{n}.text": f"Mind the {c.station}" for n, c in enumerate(scene_at(gm, kit).zones[1].checks)}
    gm.post(kit.replace("/", "/zone/2"), do="save", **words)
    for game in ("pf1", "any", "pf2"):
        checks = scene_at(gm, changed(gm, kit, game=game)).zones[1].checks
        assert [check.text for check in checks] == [f"Mind the {check.station}" for check in checks]


@pytest.mark.parametrize(("ride", "suited"), [("ship", {"sea"}), ("wagon", {"highroad"}), ("foot", None)])
def test_only_places_that_suit_the_ride_are_offered(gm, ride, suited):
    card = gm.get(f"{QUICK}&ride={ride}".replace("/", "/zone/2"))
    search = re.search(r'hx-get="(/places[^"]*)"', card.text)[1].replace("&amp;", "&")
    pages = (gm.get(f"{search}&search={word}").text for word in ("bridge", "reef", "ford"))
    found = {name for page in pages for name in re.findall(r'name="place" value="([^:]+):', page)}
    assert found == suited if suited else found and not found & {"sea", "highroad"}


def test_an_opening_of_ones_own_brings_endings_and_a_foe_that_last(gm):
    kit = changed(gm, QUICK, ride="horses", do="save")
    was = scene_at(gm, kit)
    now = scene_at(gm, changed(gm, kit, **{"story.opening": "Mab has the crown."}))
    assert now.story.catch != was.story.catch and now.foe.name != was.foe.name
    assert scene_at(gm, changed(gm, kit, level="9")).story == now.story
    fleeing = scene_at(gm, changed(gm, kit, fleeing="party")).story
    assert fleeing.opening == "Mab has the crown." and fleeing.catch != now.story.catch


def test_a_new_first_card_retells_the_opening(gm):
    for seed in "abcd":
        kit = changed(gm, QUICK, seed=seed, do="save")
        place = next(
            each for each in BUILT_IN_TABLES.environment("city").obstacles if each.where and not each.is_open_run
        )
        scene = scene_at(gm, changed(gm, kit, first=place.name))
        assert place.where in scene.story.opening and place.name in plot_told(scene).get("first", [place.name])
    gm.post(kit.replace("/", "/zone/1"), do="save", name="Mab’s Porch")
    assert "at Mab’s Porch" in scene_at(gm, kit).story.opening


def test_notes_keep_their_points_aboard_a_first_edition_wagon(gm):
    notes = "Ford: Swim 15, Perception 13 (3 points)\nGate: Climb 16, Bluff 14 (5 points)\nthe old mill"
    scene = scene_at(gm, changed(gm, "/?seed=a&game=pf1&ride=wagon", notes=notes))
    assert [zone.points for zone in scene.zones[:2]] == [3, 5]
    assert all(check.station for zone in scene.zones for check in zone.checks)


def test_both_screens_show_how_the_wagon_stands(gm):
    kit = changed(gm, QUICK, ride="wagon", length="8", do="save")
    table, scene = kit.replace("/", "/table"), scene_at(gm, kit)
    boarders = next(n for n, trick in enumerate(scene.showdown.tricks) if trick.effect == "boarders")
    reins = next(n for n, check in enumerate(scene.zones[0].checks) if check.station == "driver")
    assert "Reins: free" in gm.get(table).text
    gm.post(table, who="0", option=str(reins), d20="1", save_d20="20")
    gm.post(table, who="4", option=f"{boarders}.0")
    page = gm.post(table, kind="damage", bonus="-1")
    assert (
        "(reins, " in page.text and "Throws off the boarders" in page.text and re.search(r"Mends \d damage", page.text)
    )
    for text in (page.text, gm.get(f"/watch/{gm.site.players_secret}").text):
        assert text.count('class="ticked"') == scene.showdown.tricks[boarders].amount
        assert "Reins: taken this round" in text and "Boarders!" in text and text.count('class="taken"') == 1


@pytest.mark.parametrize("game", ["pf1", "5e", "any"])
def test_a_spur_is_beside_its_roll(gm, game):
    table = changed(gm, QUICK, game=game, ride="horses", length="8", do="save").replace("/", "/table")
    page = gm.post(table, kind="auto") if "Play the foes" in (page := gm.get(table)).text else page
    button = re.search(r'<button [^>]*class="spur"[^>]*>', page.text.split("Other choices")[0])[0]
    who, key = re.search(r'name="who" value="(\d+)"', page.text)[1], re.search(r'value="([^"]+)"', button)[1]
    assert " spurs, and " in gm.post(table, who=who, option=key, d20="20").text


def test_the_tables_commands_know_of_rides():
    places = places_found("", "highroad,modern", BUILT_IN_TABLES)
    assert "(highroad, for horses or wagon" in places.text()
    for name in ("highroad", "modern"):
        runs = {each.name for each in BUILT_IN_TABLES.as_written(name).obstacles if "dead-sprint" in each.types}
        assert runs and runs == {
            each["name"] for each in places.data if each["open_run"] and each["environment"] == name
        }
        *piles, sprints, _ = listings_of([name], BUILT_IN_TABLES)
        assert runs == {row[1] for row in sprints.rows} and not runs & {row[1] for pile in piles for row in pile.rows}
    assert all("Ship, helm, " in row[2] for row in listings_of(["sea"], BUILT_IN_TABLES)[-1].rows)
    copy_tables(Path("mine"))
    assert all(each.read_text().count("\nreplace: true") == 1 for each in Path("mine/environments").iterdir())


def test_avoiding_on_a_saved_chase_rolls_one_that_avoids_it_too(gm):
    kit = changed(gm, QUICK, do="save")
    old, new = scene_at(gm, kit), scene_at(gm, changed(gm, kit, avoid="saved"))
    assert new.seed != old.seed and not {zone.name for zone in old.zones} & {zone.name for zone in new.zones}
