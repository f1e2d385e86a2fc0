"""or_tools.py GAME TIMETABLE SECONDS: prints the time that OR-Tools reaches from that plan.

It runs guided local search on the span of the routes' times. It knows no radius, so its pacmen walk
right up to each fruit.
"""

import csv
import math
import sys
from typing import Any

from ortools.constraint_solver import pywrapcp, routing_enums_pb2  # type: ignore[import]

TICKS_PER_SECOND = 1000
SPAN_WEIGHT = 100

Place = tuple[float, float, float]


def measure(a: Place, b: Place) -> float:
    lat_a, lat_b, across = map(math.radians, (a[0], b[0], b[1] - a[1]))
    h = math.sin((lat_b - lat_a) / 2) ** 2
    h += math.cos(lat_a) * math.cos(lat_b) * math.sin(across / 2) ** 2
    return math.hypot(2 * 6371000 * math.asin(math.sqrt(h)), b[2] - a[2])


def build_model(metres: list[list[float]], speeds: list[float]) -> tuple[Any, Any]:
    """The nodes are the starts, the fruit, and one end that is no distance from any."""
    n_pacmen, end = len(speeds), len(metres)
    manager = pywrapcp.RoutingIndexManager(
        end + 1, n_pacmen, list(range(n_pacmen)), [end] * n_pacmen
    )
    model = pywrapcp.RoutingModel(manager)

    transits = {}
    for speed in set(speeds):
        ticks = [[round(m / speed * TICKS_PER_SECOND) for m in row] + [0] for row in metres]
        transits[speed] = model.RegisterTransitMatrix([*ticks, [0] * (end + 1)])
    for pacman, speed in enumerate(speeds):
        model.SetArcCostEvaluatorOfVehicle(transits[speed], pacman)

    model.AddDimensionWithVehicleTransits([transits[s] for s in speeds], 0, 10**12, True, "time")
    model.GetDimensionOrDie("time").SetGlobalSpanCostCoefficient(SPAN_WEIGHT)
    return manager, model


def solve(
    metres: list[list[float]], speeds: list[float], start: list[list[int]], seconds: int
) -> float:
    manager, model = build_model(metres, speeds)
    options = pywrapcp.DefaultRoutingSearchParameters()
    options.local_search_metaheuristic = (
        routing_enums_pb2.LocalSearchMetaheuristic.GUIDED_LOCAL_SEARCH
    )
    options.time_limit.seconds = seconds
    model.CloseModelWithParameters(options)

    first = model.ReadAssignmentFromRoutes([list(map(manager.NodeToIndex, r)) for r in start], True)
    best = model.SolveFromAssignmentWithParameters(first, options)
    clock = model.GetDimensionOrDie("time")
    ends = [best.Value(clock.CumulVar(model.End(pacman))) for pacman in range(len(speeds))]
    return float(max(ends) / TICKS_PER_SECOND)


def main(game: str, timetable: str, seconds: str) -> None:
    with open(game, encoding="utf-8") as file:
        rows = [row for row in csv.reader(file) if row[0] in ("P", "F")]
    speeds = [float(row[5]) for row in rows if row[0] == "P"]
    places = [(float(row[2]), float(row[3]), float(row[4])) for row in rows]

    start: list[list[int]] = [[] for _ in speeds]
    with open(timetable, encoding="utf-8") as file:
        for stop in csv.DictReader(file):
            if stop["Fruit"]:
                start[int(stop["Pacman"])].append(len(speeds) + int(stop["Fruit"]))

    print(solve([[measure(a, b) for b in places] for a in places], speeds, start, int(seconds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
