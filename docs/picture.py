"""Draws docs/kit.png, the README's picture, from real kits."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import chasegen

ROOT = Path(__file__).parent.parent
GAP = 24


def pages(scene, name, paper, dpi):
    with tempfile.TemporaryDirectory() as folder:
        chasegen.render(scene, folder, paper=paper)
        pdf = pypdfium2.PdfDocument(Path(folder, name).read_bytes())
    return [page.render(dpi / 72).to_pil() for page in pdf]


def main():
    cast = {"party": ROOT / "examples/party.yaml", "foes": ROOT / "examples/foes.txt"}
    scene = chasegen.roll("zones", "harbour", env="city,docks,forest", zones=12, **cast)
    cards = pages(scene, "cards.pdf", "index-card", 120)
    zones = list(enumerate(scene.zones))
    firsts = [
        next(n for n, zone in zones if zone.type == "standard"),
        next(n for n, zone in zones if zone.is_sprint),
        max(n for n, zone in zones if zone.complication),
    ]
    shown = [cards[n] for n in firsts] + [cards[len(scene.zones) + 3]]
    width, height = shown[0].size
    road = pages(chasegen.roll("roads", "getaway", route="residential", hazards=5), "roads.pdf", "tabloid", 120)[0]
    road = road.crop((40, 110, road.width - 40, road.height - 110))
    road.thumbnail((10**4, 2 * height + GAP), Image.Resampling.LANCZOS)
    picture = Image.new("RGB", (2 * width + road.width + 4 * GAP, 2 * height + 3 * GAP), "#4a4540")
    for index, card in enumerate(shown):
        picture.paste(card, (GAP + index % 2 * (width + GAP), GAP + index // 2 * (height + GAP)))
    picture.paste(road, (2 * width + 3 * GAP, GAP))
    picture.quantize(256).save(ROOT / "docs/kit.png", optimize=True)


if __name__ == "__main__":
    main()
