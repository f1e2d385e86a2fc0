"""The same made-up points in each format that holds points."""

import io
import json
import random
import zipfile

Point = tuple[str, float, float]


def make_points(count: int) -> list[Point]:
    rng = random.Random(1)
    return [
        (f"Control {i}", round(rng.uniform(47, 48), 7), round(rng.uniform(8, 9), 7))
        for i in range(count)
    ]


def make_zip(members: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def to_gpx(points: list[Point]) -> bytes:
    rows = "".join(
        f'<wpt lat="{lat}" lon="{lon}"><ele>408</ele><name>{name}</name><sym>Flag</sym></wpt>\n'
        for name, lat, lon in points
    )
    return f'<gpx xmlns="http://www.topografix.com/GPX/1/1">\n{rows}</gpx>\n'.encode()


def to_kml(points: list[Point]) -> bytes:
    rows = "".join(
        f"<Placemark><name>{name}</name><styleUrl>#flag</styleUrl>"
        f"<Point><coordinates>{lon},{lat},0</coordinates></Point></Placemark>\n"
        for name, lat, lon in points
    )
    return f"<kml><Document>\n{rows}</Document></kml>\n".encode()


def to_kmz(points: list[Point]) -> bytes:
    return make_zip({"doc.kml": to_kml(points)})


def to_geojson(points: list[Point]) -> bytes:
    features = [
        {
            "type": "Feature",
            "properties": {"name": name, "height": 408, "symbol": "Flag"},
            "geometry": {"type": "Point", "coordinates": [lon, lat]},
        }
        for name, lat, lon in points
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def to_csv(points: list[Point]) -> bytes:
    return ("Name,Lat,Lon\n" + "".join(f"{n},{lat},{lon}\n" for n, lat, lon in points)).encode()


WRITERS = {"GPX": to_gpx, "KML": to_kml, "KMZ": to_kmz, "GeoJSON": to_geojson, "CSV": to_csv}
