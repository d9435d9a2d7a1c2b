import json
import re
from html import unescape

from synthosp.release.reading import files_of


def rows_under(heading, page):
    """Each row's cells as text, and the widths of its bars."""
    table = page.split(f"<h2>{heading}</h2>")[1].split("</table>")[0]
    return [
        (
            [
                unescape(re.sub("<.*?>", "", cell)).strip()
                for cell in re.split("<t[dh].*?>", row)[1:]
            ],
            [float(each) for each in re.findall(r"width: ([\d.]+)%", row)],
        )
        for row in table.split("<tr")[1:]
    ]


def number(text):
    return int(text.replace(",", "").replace("−", "-"))


def test_the_reports_totals_add_up_and_its_bars_are_to_scale(demo, release):
    page = (demo / "report.html").read_text()
    manifest = json.loads((demo / "manifest.json").read_text())
    funnel = [
        (number(cells[1]), bars[0]) for cells, bars in rows_under("From records to visits", page)
    ]
    left = records = manifest["funnel"]["records"]
    for count, width in funnel:
        left += min(count, 0)
        assert count < 0 or count == left
        assert abs(width - 100 * abs(count) / records) < 0.06
    assert left == manifest["funnel"]["placed"]

    _, _, _, _, visits, *chapters = rows_under("The splits", page)
    totals = [number(each) for each in visits[0][1::2]]
    assert [sum(number(cells[at]) for cells, _ in chapters) for at in (1, 3, 5, 7)] == totals
    assert sum(totals[:3]) == totals[3] == left
    assert abs(sum(bars[2] for _, bars in chapters) - 100) < 1

    origins = files_of(release).hospital.column("facts", "origin")
    simulated = sum(each in ("generated", "carried") for each in origins) / len(origins)
    inferred = manifest["funnel"]["placed_by_basis"]["inferred"] / left
    assert f"{simulated:.0%} of the statements are simulated" in page
    assert f"{inferred:.0%} of the labels are inferred" in page
