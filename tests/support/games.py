"""Seeded random games."""

import math
import random

METRES_PER_DEGREE = 6371000 * math.pi / 180


def make_game(
    pacmen: int,
    fruit: int,
    seed: int = 1,
    radius: float = 0,
    clusters: int = 0,
    centre: tuple[float, float] = (32.1, 35.2),
    side: float = 1000,
) -> str:
    """A game in a square of `side` metres, with the fruit spread evenly or in clusters."""
    rng = random.Random(seed)

    def point() -> complex:
        return complex(rng.uniform(-0.5, 0.5), rng.uniform(-0.5, 0.5)) * side

    def position(offset: complex) -> str:
        lat = centre[0] + offset.imag / METRES_PER_DEGREE
        lon = centre[1] + offset.real / METRES_PER_DEGREE / math.cos(math.radians(lat))
        return f"{round(lat, 8)},{round(math.remainder(lon, 360), 8)},0"

    hubs = [point() for _ in range(clusters)]
    rows = [f"Type,id,Lat,Lon,Alt,Speed/Weight,Radius,{pacmen},{fruit}"]
    rows += [f"P,{i},{position(point())},{rng.randint(1, 5)},{radius:g}" for i in range(pacmen)]
    for i in range(fruit):
        offset = rng.choice(hubs) + point() / 10 if hubs else point()
        rows.append(f"F,{i},{position(offset)},{rng.randint(1, 3)}")
    return "\n".join(rows) + "\n"


def make_samegame(chance: random.Random, columns: int, rows: int, colours: int) -> str:
    return "".join(
        "".join(str(chance.randrange(colours)) for _ in range(columns)) + "\n" for _ in range(rows)
    )
