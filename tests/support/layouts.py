"""Seeded games that are hard for a nearest-neighbour search: much in them is equally far."""

import cmath
import math
import random
from collections.abc import Callable
from typing import NamedTuple

from support.games import METRES_PER_DEGREE

CENTRE = (32.1, 35.2)
SIZE = 1000

# From a random number generator to metres east and north of the centre.
Shape = Callable[[random.Random], complex]


def line(direction: complex, start: float = 0) -> Shape:
    return lambda rng: direction * rng.uniform(start, 1) * SIZE


def arc(turns: float) -> Shape:
    return lambda rng: cmath.rect(SIZE, rng.random() * turns * math.tau)


def square(side: float, middle: complex = 0) -> Shape:
    return lambda rng: middle + complex(rng.random() - 0.5, rng.random() - 0.5) * side


def towns(count: int) -> Shape:
    """Towns of 300 m in radius, in a square of 50 km."""
    middles = [square(50_000)(random.Random(i)) for i in range(count)]
    return lambda rng: rng.choice(middles) + complex(rng.gauss(0, 300), rng.gauss(0, 300))


def grid(rng: random.Random) -> complex:
    return complex(rng.randrange(-200, 200), rng.randrange(-200, 200)) * SIZE / 400


def position(offset: complex, opposite: bool = False) -> str:
    lat = CENTRE[0] + offset.imag / METRES_PER_DEGREE
    lon = CENTRE[1] + offset.real / METRES_PER_DEGREE / math.cos(math.radians(CENTRE[0]))
    return f"{-lat:.8f},{lon - 180:.8f},0" if opposite else f"{lat:.8f},{lon:.8f},0"


def make_maze(cells: int) -> str:
    """The rows of the boxes of a perfect maze that covers `square(SIZE)`, `cells` to a side."""
    rng = random.Random(1)
    grid_cells = [complex(x, y) for x in range(cells) for y in range(cells)]
    part = {cell: cell for cell in grid_cells}
    walls = [(cell, step) for cell in grid_cells for step in (1, 1j) if cell + step in part]
    ends = [(0j, cells * step) for step in (1 + 0j, 1j)]
    ends += [(end, cells * (1 + 1j)) for _, end in ends]

    rng.shuffle(walls)
    for cell, step in walls:
        a, b = part[cell], part[cell + step]
        if a == b:
            ends.append((cell + step, cell + 1 + 1j))
        else:
            part = {other: a if old == b else old for other, old in part.items()}

    def corner(at: complex) -> str:
        return position((at / cells - (0.5 + 0.5j)) * (SIZE + 1))

    return "".join(f"B,{i},{corner(a)},{corner(b)},1\n" for i, (a, b) in enumerate(ends))


class Layout(NamedTuple):
    fruit: Shape
    starts: Shape = square(0)
    speeds: tuple[float, ...] = (1,)
    radii: tuple[float, ...] = (0,)
    stay: float = 0
    antipodal: bool = False
    maze: int = 0

    def make_game(self, pacmen: int, fruit: int) -> str:
        rng = random.Random(1)

        rows = [f"Type,id,Lat,Lon,Alt,Speed/Weight,Radius,{pacmen},{fruit}"]
        for i in range(pacmen):
            speed, radius = self.speeds[i % len(self.speeds)], self.radii[i % len(self.radii)]
            rows.append(f"P,{i},{position(self.starts(rng))},{speed},{radius}")
        rows += [f"F,{i},{position(self.fruit(rng), self.antipodal)},1" for i in range(fruit)]
        return "\n".join(rows) + "\n" + (make_maze(self.maze) if self.maze else "")


LAYOUTS = {
    "Even, spread starts": Layout(square(SIZE), square(SIZE), speeds=(1, 2, 3, 4, 5)),
    "Even": Layout(square(SIZE)),
    "Grid": Layout(grid),
    "One spot, stay": Layout(square(0, SIZE), stay=1),
    "Far cluster": Layout(square(100, 50_000 + 30_000j), square(1)),
    "Antipodal": Layout(square(SIZE), square(SIZE), antipodal=True),
    "Line east": Layout(line(1)),
    "Line north": Layout(line(1j)),
    "Diagonal": Layout(line(0.6 + 0.8j)),
    "Line both ways": Layout(line(1, -1)),
    "Line, starts within 10 cm": Layout(line(1), square(0.1)),
    "Line, starts within 10 m": Layout(line(1), square(10)),
    "Line, mixed speeds and radii": Layout(line(1), speeds=(1, 2, 3), radii=(0, 1, 2, 5)),
    "Line, radius": Layout(line(1), radii=(5,)),
    "Line, stay": Layout(line(1), stay=0.01),
    "Ring": Layout(arc(1)),
    "Arc": Layout(arc(0.25), square(1)),
    "Ring, starts within 1 m": Layout(arc(1), square(1), speeds=(0, 0.01, 1)),
    "Ring within the radius": Layout(arc(1), speeds=(0,), radii=(2 * SIZE,)),
    "Ring just beyond the radius": Layout(arc(1), radii=(SIZE - 1,)),
    "Ring within the radius, 1 m, stay": Layout(arc(1), square(1), radii=(2 * SIZE,), stay=1),
    "Maze of 965 walls": Layout(square(SIZE), square(SIZE), maze=32),
}
