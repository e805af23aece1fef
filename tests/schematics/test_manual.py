"""The figures in docs/build.md and docs/design-of-the-builds.md are those of today's design."""

import csv
import math

import pytest

from kiosk.loop.drops import QUIET_SECONDS
from schematics import parts, shopping
from schematics.drops.__main__ import trials
from schematics.electronics import power
from schematics.outputs import FOLDER, makers
from schematics.tower import keep, ribbon
from schematics.tower.assembly import CHUTE, prints

PAGES = ("docs/build.md", "docs/design-of-the-builds.md")
MANUAL = "\n".join((FOLDER.parent / page).read_text(encoding="utf-8") for page in PAGES)


def row(containing):
    (line,) = (line for line in MANUAL.splitlines() if line.startswith("|") and containing in line)
    return [cell.strip() for cell in line.split("|")[1:-1]]


def test_it_leads_to_every_output():
    both = MANUAL + (FOLDER.parent / "docs/shoebox.md").read_text(encoding="utf-8")
    assert [name for name in makers() if f"../schematics/{name}" not in both] == []


def test_prices():
    assert row("| SPI, ")[2] == f"About US${shopping.total('spi'):.0f}"
    assert row("| I2C | 0")[2] == f"About US${shopping.total('i2c'):.0f}"


@pytest.mark.parametrize(("column", "pi"), list(enumerate(parts.PIS.values(), 1)), ids=parts.PIS)
def test_currents(column, pi):
    assert row("| Load")[1:] == row('| With the 2.42"')[1:] == list(parts.PIS)
    loads = power.on_supply("spi", pi)
    loads |= {"**Total**": sum(loads.values()), "**Its supply**": pi.supply.rated_milliamps}
    for load, milliamps in loads.items():
        assert row(f"| {load} |")[column] == f"{milliamps:,.0f}"
    extras = {"A camera": [parts.CAMERA], "A speaker": [parts.SPEAKER]}
    for name, fitted in (extras | {"Both": [parts.CAMERA, parts.SPEAKER]}).items():
        left = power.left_for_the_strip("spi", pi, *fitted) // 50 * 50
        assert row(f"| {name} |")[column] == (f"{left:,.0f}" if left > 0 else "No strip")
    assert f"takes {parts.BIG_SCREEN.milliamps - parts.SMALL_SCREEN.milliamps} less" in MANUAL
    assert f"more than {math.ceil(power.base_milliamps()[1])} mA" in MANUAL


@pytest.mark.parametrize("name", parts.PIS)
def test_each_pi_has_its_supply_screws_and_cable(name):
    pi = parts.PIS[name]
    (line,) = (line for line in MANUAL.splitlines() if line.startswith(f"| {name}"))
    _, supply, screws, cable = row(line)
    assert supply.endswith(f", {pi.supply.rated_milliamps / 1000:g} A")
    assert int(screws) == len(keep.pi_fixings(pi))
    assert cable.endswith(f", {pi.camera_cable.length} mm")
    assert f"{ribbon.length(pi):.0f} mm from a {name}" in MANUAL
    listed = shopping.parts_csv()
    assert all(f"\n{part.name}," in listed for part in (pi, pi.supply, pi.camera_cable))


def test_every_part_is_on_a_shopping_list():
    listed = {line[0] for line in csv.reader(shopping.parts_csv().splitlines())}
    listed |= {part.name for part in shopping.for_the_shoebox()}
    assert {part.name for part in vars(parts).values() if isinstance(part, parts.Part)} <= listed


def test_the_arch():
    assert f"add about US${shopping.cost(shopping.for_the_arch()):.0f}" in MANUAL


@pytest.mark.parametrize("name", sorted(set(prints()) - {"fit-test"}))
def test_sizes_and_filament_changes(name):
    piece = prints()[name]
    *_, size, change = row(f"/{name}.stl")
    assert list(map(int, size.split(" x "))) == pytest.approx(
        piece.on_bed.bounding_box()[3:], abs=0.6
    )
    bottom = piece.solid.bounding_box()[2]
    assert change == (f"{piece.trim[0] - bottom:.0f} mm" if piece.trim else "")


def test_the_chute_is_the_one_that_the_drops_were_measured_in():
    """If not, run `make drops` and copy its table too."""
    assert row("| Shaft")[1] == f"{CHUTE.width} x {CHUTE.depth} mm"
    assert row("| Slope")[1] == f"{CHUTE.slope}° and {CHUTE.ramp}°"
    sizes = [row(f"| {start}")[1] for start in ("Gap", "Throat", "Between", "Pinholes")]
    assert sizes == [
        f"{n} mm" for n in (CHUTE.gap, CHUTE.throat, CHUTE.beam_spacing, CHUTE.pinhole)
    ]
    assert [name for name in trials() if f"\n| {name} |" not in MANUAL] == []
    assert f"allows {QUIET_SECONDS} s" in MANUAL
