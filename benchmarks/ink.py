"""Ink coverage of `--ink low` against the default: the mean darkness of the pages, rendered at 144 dpi.

python benchmarks/ink.py
"""

import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
import pypdfium2

import chasegen
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS


def coverage(scene, ink):
    with tempfile.TemporaryDirectory() as folder:
        chasegen.render(scene, folder, ink=ink)
        pdfs = {path.name: pypdfium2.PdfDocument(path.read_bytes()) for path in Path(folder).glob("*.pdf")}
    grey = {name: [np.mean(page.render(2).to_pil().convert("L")) for page in pdf] for name, pdf in pdfs.items()}
    return {name: 1 - np.mean(pages) / 255 for name, pages in grey.items()}


def main():
    scenes = [chasegen.roll("zones", env, env=env) for env in BUILT_IN_ENVIRONMENTS]
    scenes += [chasegen.roll("roads", str(seed)) for seed in range(4)]
    results = defaultdict(list)
    for scene in scenes:
        usual, low = coverage(scene, "colour"), coverage(scene, "low")
        for name in usual:
            results[f"{scene.kind}, {name}"].append((usual[name], low[name], low[name] / usual[name]))
    print("| File | Default | Low | Highest ratio |\n|---|---|---|---|")
    for name, rows in sorted(results.items()):
        usual, low, ratios = np.transpose(rows)
        print(f"| {name} | {usual.mean():.1%} | {low.mean():.1%} | {ratios.max():.2f} |")


if __name__ == "__main__":
    main()
