"""Seeded random games."""

import math
import random
from collections.abc import Callable

METRES_PER_DEGREE = 6371000 * math.pi / 180


def make_game(
    pacmen: int,
    fruit: int,
    seed: int = 1,
    radius: float = 0,
    clusters: int = 0,
    centre: tuple[float, float] = (32.1, 35.2),
    side: float = 1000,
    boxes: int = 0,
) -> str:
    """A game in a square of `side` metres, with the fruit spread evenly or in clusters.

    Boxes may overlap, and cover about a fifth of the square. No item lies inside one.
    """
    rng = random.Random(seed)

    def point() -> complex:
        return complex(rng.uniform(-0.5, 0.5), rng.uniform(-0.5, 0.5)) * side

    def position(offset: complex) -> str:
        lat = centre[0] + offset.imag / METRES_PER_DEGREE
        lon = centre[1] + offset.real / METRES_PER_DEGREE / math.cos(math.radians(lat))
        return f"{round(lat, 8)},{round(math.remainder(lon, 360), 8)},0"

    def outside(pick: Callable[[], complex]) -> str:
        while True:
            at = pick()
            if not any(a.real < at.real < b.real and a.imag < at.imag < b.imag for a, b in corners):
                return position(at)

    def fruit_point() -> complex:
        return rng.choice(hubs) + point() / 10 if hubs else point()

    corners = []
    for _ in range(boxes):
        middle, half = point(), (point() + side * (0.55 + 0.55j)) * 0.45 / math.sqrt(boxes)
        corners.append((middle - half, middle + half))
    hubs = [point() for _ in range(clusters)]
    rows = [f"Type,id,Lat,Lon,Alt,Speed/Weight,Radius,{pacmen},{fruit}"]
    rows += [f"P,{i},{outside(point)},{rng.randint(1, 5)},{radius:g}" for i in range(pacmen)]
    rows += [f"F,{i},{outside(fruit_point)},{rng.randint(1, 3)}" for i in range(fruit)]
    rows += [f"B,{i},{position(a)},{position(b)},1" for i, (a, b) in enumerate(corners)]
    return "\n".join(rows) + "\n"


def make_samegame(chance: random.Random, columns: int, rows: int, colours: int) -> str:
    return "".join(
        "".join(str(chance.randrange(colours)) for _ in range(columns)) + "\n" for _ in range(rows)
    )
