"""The app's guards and its preparing screens, without a browser."""

import io
import re
import shutil
import socket
import zipfile
from pathlib import Path

import pytest
from helpers import EXAMPLES, ROOT, all_text, pages
from visiting import Visitor, fields_of, kit, messages_of, value_of

import chasegen
from chasegen.app.config import Config
from chasegen.app.scenes import chase_of
from chasegen.kinds.roads.rules.starting_grid import starting_grid
from chasegen.web.serving import players_app, serving


def test_only_the_gm_gets_in():
    gm = Visitor()
    stranger, watch = gm.app.test_client(), f"/watch/{gm.site.players_secret}"
    assert [stranger.get(each).status_code for each in ("/saved", "/?key=guess", "/watch/guess", watch)] == [
        403,
        403,
        404,
        200,
    ]
    assert gm.get("/saved").status_code == 200
    assert gm.get("/saved", headers={"Host": "evil.example"}).status_code == 403
    assert gm.client.post("/party", headers={"Origin": "http://127.0.0.1:2"}).status_code == 403
    phones = players_app(gm.site, "localhost").test_client()
    assert [phones.get(each).status_code for each in (watch, "/saved", f"/?key={gm.site.gm_secret}")] == [200, 404, 404]


def test_nothing_outside_the_kits_is_reached():
    gm, _ = Visitor(), kit(difficulty="book")
    chasegen.save(chasegen.load("kits/k"), "outside/scene.yaml")
    Path("kits/link").symlink_to(Path("outside").resolve())
    Path("kits/k/own.txt").write_text("mine")
    for address in ("/?kit=../outside", "/?kit=link", "/download?kit=k&name=../../outside/scene.yaml",
                    "/download?kit=k&name=own.txt", "/?seed=a&party=../../outside/scene",
                    "/?seed=a&party=kit:../outside"):  # fmt: skip
        assert gm.get(address).status_code in (400, 422)
    for form in ({"delete": "../outside"}, {"delete": "link"}, {"restore": "../../outside"}):
        assert gm.client.post("/saved", data=form).status_code == 400
    assert Path("outside/scene.yaml").exists()
    too_much = {"files": (io.BytesIO(bytes(21_000_000)), "big.txt")}
    assert "20 MB" in gm.client.post("/party", data=too_much).text


def test_a_card_keeps_a_change_on_disk_and_its_comments():
    gm, file = Visitor(), kit(difficulty="book")
    stale, text = gm.get("/zone/1?kit=k"), chasegen.load(file).zones[0].text
    file.write_text(file.read_text("utf-8").replace(text[:20], "On disk") + "# Mine\n", "utf-8")
    gm.post("/zone/1?kit=k", stale, do="save", name="New Name", **{"was.name": value_of(stale, "name")})
    refused = gm.post("/zone/1?kit=k", stale, do="save", text="In the app", **{"was.text": text})
    assert "now reads “On disk" in messages_of(refused)
    zone = chasegen.load(file).zones[0]
    assert (zone.name, zone.text[:7], zone.kept) == ("New Name", "On disk", True) and "# Mine" in file.read_text(
        "utf-8"
    )
    assert "too full" in gm.post("/zone/1?kit=k", do="save", text="Words and words. " * 110).text


@pytest.mark.parametrize("address", ["/?seed=spy&difficulty=book", "/?kit=k"])
def test_a_button_that_is_sent_twice_acts_once(address):
    gm = Visitor()
    name = kit(difficulty="book").parent.name if "kit" in address else "zones-spy"
    page = gm.get(address)
    gm.post(address, page, do="add")
    assert "that was not done" in messages_of(gm.post(address, page, do="add"))
    assert len(chasegen.load(f"kits/{name}").zones) == 9


def test_a_rolls_address_leads_to_its_kit_after_a_restart_and_until_it_is_deleted():
    Visitor().post("/zone/2?seed=spy&level=7&difficulty=book", do="save", name="Renamed")
    gm = Visitor()
    assert gm.get("/?difficulty=book&level=7&env=&seed=spy&kind=zones").request.args["kit"] == "zones-spy"
    assert "Renamed" not in gm.get("/?seed=spy&level=8&difficulty=book").text
    gm.client.post("/saved", data={"delete": "zones-spy"})
    assert "Renamed" not in gm.get("/?seed=spy&level=7&difficulty=book").text


def test_print_options_outlast_edits_other_chases_and_a_restart():
    gm, _ = Visitor(), kit(difficulty="book", zones=3)
    chosen = {"paper": "a4", "ink": "low", "backs": "duplex"}
    gm.post("/?kit=k", **chosen)
    gm.post("/zone/1?kit=k", do="save", name="Edited")
    gm = Visitor()
    for address in ("/?kit=k", "/?kind=deck&cards=1"):
        assert chosen.items() <= fields_of(gm.get(address)).items()
    Path("cards.pdf").write_bytes(gm.get("/download?kit=k&name=cards.pdf").data)
    assert round(max(pages("cards.pdf")[0].get_size())) == 842


def test_a_kit_from_the_last_release_keeps_its_paper_and_its_lead_through_the_app(run):
    shutil.copytree(ROOT / "tests/stored/0.2.0/pf1", "kits/k")
    gm = Visitor()
    gm.post("/zone/2?kit=k", do="reroll")
    page = gm.post("/?kit=k", do="refit")
    assert {"paper": "a4", "ink": "low", "lead": "2", "hidden": "true"}.items() <= fields_of(page).items()
    assert "Download" not in page.text and chasegen.load("kits/k").lead == 2


def test_an_old_download_link_gives_the_chase_as_it_is_now():
    gm, _ = Visitor(), kit(difficulty="book", zones=3)
    gm.post("/?kit=k", do="print")
    assert "export.zip" in gm.post("/?kit=k", do="export").text
    gm.post("/zone/1?kit=k", do="save", name="Newer Name")
    Path("cards.pdf").write_bytes(gm.get("/download?kit=k&name=cards.pdf").data)
    export = zipfile.ZipFile(io.BytesIO(gm.get("/download?kit=k&name=export.zip").data))
    assert "Newer Name" in all_text("cards.pdf") and b"Newer Name" in export.read("notes.md")


def test_a_deck_is_previewed_and_exported():
    gm, query = Visitor(), "kind=deck&game=pf2&cards=2&seed=d"
    assert "Dealing a Chase" in gm.get(f"/?{query}").text
    assert "export.zip" in gm.post(f"/?{query}", do="export").text
    assert "notes.md" in zipfile.ZipFile(io.BytesIO(gm.get(f"/download?{query}&name=export.zip").data)).namelist()


@pytest.mark.parametrize(
    ("options", "game"),
    [({"forks": 2}, "pf2"), ({"game": "5e", "fleeing": "party"}, "pf1"), ({"game": "pf2", "difficulty": "book"}, "5e")],
)
def test_a_kit_moves_to_another_game_with_its_places(options, game):
    gm, file = Visitor(), kit(**options)
    gm.post("/zone/2?kit=k", do="save", name="Renamed")
    before = chasegen.load(file)
    assert gm.post("/?kit=k", game=game).status_code == 200
    after = chasegen.load(file)
    assert (after.game or "pf1") == game
    assert [(z.name, z.text, {*z.exits}) for z in after.zones] == [(z.name, z.text, {*z.exits}) for z in before.zones]
    assert not after.fitting or chase_of(after).odds.catch_chance == pytest.approx(0.5, abs=0.1)
    gm.post("/?kit=k", do="undo")
    assert chasegen.load(file) == before


def test_a_new_length_is_another_chase_with_the_gms_words_ends_and_party():
    gm, file = Visitor(), kit(party=EXAMPLES / "party-5e.csv", last="airship", env="city")
    gm.post("/?kit=k", title="Mine")
    saved, page = file.read_bytes(), gm.post("/?kit=k", length="short")
    shown = fields_of(page)
    assert (shown["title"], shown["last"], shown["game"]) == ("Mine", "Airship Mooring Spire", "5e")
    assert "Sable" in page.text and "still saved" in messages_of(page) and file.read_bytes() == saved


def test_the_number_of_players_refits_a_kit_and_gives_way_to_a_party():
    gm = Visitor()
    gm.post("/?seed=a&game=5e&length=4&players=6", do="save")
    before = chasegen.load("kits/zones-a")
    assert value_of(gm.post("/?kit=zones-a", players="1"), "players") == "1"
    after = chasegen.load("kits/zones-a")
    assert [zone.name for zone in after.zones] == [zone.name for zone in before.zones]
    assert sum(zone.points for zone in after.zones) < sum(zone.points for zone in before.zones)
    Path("kits/parties").mkdir()
    shutil.copy(EXAMPLES / "party.yaml", "kits/parties")
    page = gm.post("/?seed=b&difficulty=book&players=2", party="party")
    assert page.status_code == 200 and "players" not in fields_of(page)


def test_rolling_all_unlocked_uses_the_party_and_difficulty_that_are_shown():
    gm, file = Visitor(), kit(level=12)
    shutil.copytree(ROOT / "tests/stored/0.2.0/parties", "kits/parties")
    gm.post("/zone/3?kit=k", do="save", text="My own words.")
    before = chasegen.load(file)
    page = gm.post("/?kit=k", do="reroll", party="thursday", difficulty="easy")
    after = chasegen.load(file)
    assert (after.game, after.level, after.cast.party[1].name, value_of(page, "party")) == (
        "5e",
        5,
        "Sable",
        "thursday",
    )
    assert [zone.id for zone in after.zones if zone.name == before.by_id[zone.id].name] == [3]
    assert chase_of(after).odds.party_lowest >= 0.55


def test_a_retried_move_moves_the_hazard_that_was_chosen_or_none():
    chasegen.save(chasegen.roll("roads", "a", route="highway", hazards=0, difficulty="book"), "kits/k/scene.yaml")
    gm, address = Visitor(), "/road/1?kit=k"

    def places():
        return [(each.areas[0].col, each.areas[0].row) for each in chasegen.load("kits/k").roads[0].hazards]

    for row in (5, 9):
        stale = gm.post(address, hazard="new:slow-traffic:0", col=1, row=row)
    gm.post(address, remove="slow-traffic@1,5")
    assert "moved or removed" in messages_of(gm.post(address, stale, hazard="slow-traffic@1,5", col=2, row=5))
    assert places() == [(1, 9)]
    gm.post(address, stale, hazard="slow-traffic@1,9", col=2, row=9)
    assert places() == [(2, 9)]
    car = starting_grid(chasegen.load("kits/k"))[0]
    assert "under a vehicle" in messages_of(gm.post(address, hazard="slow-traffic@2,9", col=car.col, row=car.row))


@pytest.mark.parametrize(
    ("address", "form"),
    [("/?kit=k", {"first": "zzzqqq"}), ("/?kit=k", {"lead": "99"}), ("/?kit=k", {"catch": "lots"}),
     ("/?kit=k", {"back_offset": "40,0"}), ("/?kit=k", {"title": "x" * 200}), ("/?kit=k", {"clock": "4"}),
     ("/?seed=a", {"forks": "9", "length": "short"}), ("/?seed=a", {"threat": "fire", "difficulty": "book"}),
     ("/zone/1?kit=k", {"emblem": "zzz"}), ("/zone/1?kit=k", {"checks.2.check": "Swim"}),
     ("/zone/1?kit=k", {"checks.0.check": ""}), ("/zone/1?kit=k", {"checks.0.base_dc": "lots"}),
     ("/zone/1?kit=k", {"name": ""}), ("/zone/1?kit=k", {"text": "Words and words. " * 110}),
     ("/zone/2?kit=k", {"do": "reroll"}), ("/party", {"pasted": "Once upon a time", "do": "read"}),
     ("/party", {"cast.0.name": "Ana", "name": "x", "do": "save"})],
    ids=lambda each: str(each)[:40],
)  # fmt: skip
def test_no_message_sends_the_gm_to_a_terminal_or_a_yaml_file(address, form):
    scene = chasegen.roll("zones", "spy", zones=4, difficulty="book")
    chasegen.save(scene.but(zones=[zone.but(locked=zone.id == 2) for zone in scene.zones]), "kits/k/scene.yaml")
    words = messages_of(Visitor().post(address, **form))
    assert words.strip() and not re.search(r"`|--|\$|docs/|(?i:yaml)|\w_\w|'\w+:|chasegen", words), words


def test_a_taken_port_gives_way_to_another():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        served = serving(Path("kits"), Config(), taken.getsockname()[1], lan=False)
        served.stop()
        assert f":{taken.getsockname()[1]}/" not in served.address
