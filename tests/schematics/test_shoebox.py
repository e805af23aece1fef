"""The shoebox keeps its limits, grows into the castle, and is what docs/shoebox.md says."""

import io
import math
import re
from dataclasses import replace
from itertools import combinations

import pytest
from pypdf import PdfReader
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

from hardware.wiring import PINS, SMALL_BUTTONS, usual_pins
from kiosk.home.files.family import read_family
from schematics import paper, parts, shopping
from schematics.drops.card import TRIALS
from schematics.electronics.header import physical
from schematics.electronics.netlist import PI, SCREEN, End, header_pin, netlist, shoebox
from schematics.outputs import FOLDER
from schematics.shoebox import guide, lid, nets, wiring
from schematics.shoebox.card_tower import CardTower
from schematics.tower import components
from tests.schematics.rules import Copper, high_voltages, shared_pins, taken_pins

PAGES = ("docs/shoebox.md", "docs/design-of-the-builds.md")
MANUAL = "\n".join((FOLDER.parent / page).read_text(encoding="utf-8") for page in PAGES)
CIRCUIT = shoebox()
NEEDED = shopping.for_the_shoebox()
every_pi = pytest.mark.parametrize("pi", parts.PIS.values(), ids=parts.PIS)


def table(heading):
    _, _, *lines = MANUAL[MANUAL.index(f"\n| {heading} |") + 1 :].split("\n\n")[0].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def test_it_has_at_most_twelve_wires_each_straight_from_the_pi():
    assert len(CIRCUIT.wires) <= 12
    assert all(wire.start.device == PI and len(wire.made_of) == 1 for wire in CIRCUIT.wires)


def test_it_needs_no_breadboard_and_nothing_from_a_3d_printer():
    assert CIRCUIT.components == ()
    assert not NEEDED.keys() & {parts.BREADBOARD, parts.FILAMENT, parts.CRIMPER, parts.DRILL}


def test_it_costs_at_most_25_dollars_in_whole_packs():
    assert shopping.cost(NEEDED) <= 25
    assert shopping.cost({parts.JUMPER_FF: 21}) == pytest.approx(40 * parts.JUMPER_FF.price)


def to_solder(circuit, pi):
    """The devices with a wire that does not simply push on at both ends."""
    return {
        wire.end.device
        for wire in circuit.wires
        if wire.made_of[0].fits != (pi.terminals, circuit.devices[wire.end.device].terminals)
    }


@every_pi
def test_every_wire_pushes_on(pi):
    assert to_solder(CIRCUIT, pi) == set()


def test_a_pi_with_no_header_or_a_button_with_wider_tabs_would_be_caught():
    assert to_solder(CIRCUIT, replace(parts.PI, terminals="")) == set(CIRCUIT.devices)
    wider = CIRCUIT.devices | {"sun": replace(parts.BUTTON, terminals="4.8 mm tab")}
    assert to_solder(replace(CIRCUIT, devices=wider), parts.PI) == {"sun"}


def test_each_wire_has_a_pin_to_itself_and_reaches_what_the_code_expects():
    copper = Copper(CIRCUIT)
    assert [f for rule in (shared_pins, taken_pins, high_voltages) for f in rule(copper)] == []
    for name, pin in usual_pins("small", "i2c", "ssd1306").items():
        assert copper.terminals(f"GPIO{pin}") == [End(name, "either tab")]
    assert {end.device for end in copper.terminals("GND")} == {SCREEN, *SMALL_BUTTONS}
    assert (copper.terminals("3V3"), copper.terminals("5V")) == ([End(SCREEN, "VCC")], [])


def test_every_wire_is_on_the_castles_own_pin_but_for_two_grounds():
    def ends(circuit):
        return {(wire.start, wire.end.device) for wire in circuit.wires}

    # In the castle, star and oops share the ground chain on pin 39.
    spare = ends(CIRCUIT) - ends(netlist("i2c"))
    assert spare == {(header_pin(30), "star"), (header_pin(39), "oops")}


def test_the_wiring_picture_follows_the_pin_table():
    def words(circuit):
        sheet = paper.Sheet(*wiring.SIZE)
        wiring.draw(sheet, circuit)
        return paper.svg(sheet)

    assert "sun: 14 and 16" in words(CIRCUIT)
    assert "sun: 14 and 18" in words(shoebox(PINS | {"sun": 24}))


@pytest.mark.parametrize("big", [parts.BUTTON, parts.BIG_BUTTON], ids=["at first", "grown"])
def test_the_lid_has_room_for_everything(big):
    fitted = {name: big if name in ("sun", "moon") else parts.BUTTON for name in SMALL_BUTTONS}
    above = [(lid.BUTTONS[name], part.bezel) for name, part in fitted.items()]
    below = [(lid.BUTTONS[name], part.nut) for name, part in fitted.items()]
    screen = lid.WINDOW, math.hypot(*parts.SMALL_SCREEN.size[:2])
    for side in ([*above, screen], [*below, screen, (lid.PROP, lid.PROP_DIAMETER)]):
        for (a, wide), (b, other) in combinations(side, 2):
            assert math.dist(a, b) > (wide + other) / 2 + 5
    for (x, y), wide in (*above, *below, (lid.WINDOW, parts.SMALL_SCREEN.size[1])):
        assert abs(x) + wide / 2 < lid.SIZE[0] / 2 - 3
        assert 3 < y - wide / 2 < lid.SIZE[1] - wide - 3


@every_pi
def test_the_box_is_deep_enough_for_a_button_over_the_pi(pi):
    bounds = [solid.bounding_box() for solid in components.pi(pi).values()]
    height = max(each[5] for each in bounds) - min(each[2] for each in bounds)
    assert height + parts.BUTTON.depth + 4 <= lid.BOX_DEPTH


@pytest.mark.parametrize(
    ("name", "draw"),
    [("guide", lambda: [guide.page()]), ("template", lambda: [lid.page()]), ("tower", nets.pages)],
)
def test_the_pages_print_whole_and_full_size_on_a4_and_letter(name, draw):
    printed = PdfReader(io.BytesIO((FOLDER / f"print/shoebox-{name}.pdf").read_bytes())).pages
    assert len(printed) == (3 if name == "tower" else 1)
    for sheet, page in zip(draw(), printed, strict=True):
        size = [float(side) for side in page.mediabox[2:]]
        assert size == pytest.approx([side * mm for side in sheet.size], abs=0.01)
        for side, *papers in zip(sorted(size), A4, LETTER, strict=True):
            assert side < min(papers) + 0.01
        left, bottom, right, top = sheet.drawing(1).getBounds()
        assert min(left, bottom, sheet.size[0] - right, sheet.size[1] - top) >= paper.MARGIN


def test_the_manuals_shopping_list():
    rows = [[part.name, str(n), f"{shopping.cost({part: n}):.0f}"] for part, n in NEEDED.items()]
    total = f"{shopping.cost(NEEDED):.0f}"
    assert sorted(row[:3] for row in table("Part")) == sorted([*rows, ["**Total**", "", total]])
    whole = shopping.cost({**NEEDED, parts.PI: 1, parts.PI.supply: 1, parts.CARD: 1})
    assert f"about US${total}, or US${whole:.0f} with" in MANUAL
    assert f"{lid.SIZE[0]} x {lid.SIZE[1]} mm, and it is at least {lid.BOX_DEPTH} mm" in MANUAL
    assert {name: supply.split(", ")[1] for name, supply, _ in table("Pi")} == {
        name: f"{pi.supply.rated_milliamps / 1000:g} A" for name, pi in parts.PIS.items()
    }


def test_the_manuals_wires():
    def name(end):
        return " ".join(end) if end.device == SCREEN else end.device

    rows = table("Wire")
    assert sorted(row[:2] for row in rows) == sorted(
        [name(wire.end), wire.start.pin] for wire in CIRCUIT.wires
    )
    for _, pin, place in rows:
        row, count, end = re.fullmatch(r"(\w+) row, (\d+).. from the (\w+)", place).groups()
        column = int(count) if end == "left" else 21 - int(count)
        assert int(pin) == 2 * column - (row == "Near")


def test_the_manuals_measurements():
    assert table("In mm") == [list(row) for row in lid.measurements()]
    tower, pieces = CardTower(), {name: rest for name, *rest in table("Piece")}
    assert pieces["Left, back and right walls"][0] == f"{tower.side} x {tower.height}"
    assert pieces["Front wall"][0] == f"{tower.side} x {tower.height - tower.gate}"
    assert pieces["Tray"][0] == f"{tower.tray[0]} x {tower.tray[1]}"
    assert f"walls {tower.tray[2]} high" in pieces["Tray"][1]
    for ramp in tower.ramps:
        assert pieces[f"Ramp {ramp.name}"] == [
            f"{tower.ramp_width:g} x {ramp.length}",
            f"From the {ramp.wall} wall {ramp.top} up, to {ramp.reach:g} out and {ramp.foot:g} up",
        ]
    assert [row[0] for row in table("Dice")] == [" + ".join(kinds) for kinds in TRIALS]


def test_each_step_of_growing_adds_its_parts_and_the_last_makes_the_castle(tmp_path):
    def fitted(text):
        (tmp_path / "settings.toml").write_text(text, "utf-8")
        family = read_family(tmp_path, {})
        assert not family.problems
        return family.settings.wiring.used

    (example,) = re.findall(r"```toml\n(.*?)```", MANUAL, re.S)
    text = example.partition("[pins]")[0] + "[pins]\n"
    assert fitted(text).keys() == set(SMALL_BUTTONS)
    for step, _, pins, lines in table("Step"):
        before = fitted(text)
        text += "".join(f"{line}\n" for line in re.findall(r"`(.*?)`", lines))
        added = fitted(text).items() - before.items()
        assert {physical(pin) for _, pin in added} == set(map(int, pins.split(",")))
        assert step != "2" or text == example
    assert fitted(re.sub(r"\[display\]\n.*\n.*\n", "", text)) == PINS
