"""The grown-ups' page, the table view and the sheets in real browsers, on a phone and a tablet."""

import re

import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from kiosk import drawing
from tests.support.served import served, until
from tests.support.table import TableBox, heroes

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 1180, "height": 820}}
TV = {"viewport": {"width": 1920, "height": 1080}}
STILL = {"reduced_motion": "reduce"}
KEEP_SOCKET = "WebSocket = class extends WebSocket { constructor(to) { window.live = super(to) } }"
NASTY = "<script>alert(1)</script><img src=x>"
LONGEST = "Princess Sparkle of the Wobbly Mountain"
FULL_HOUSE = f"""
{heroes(NASTY, extra='class = "elf"')}
{heroes("=1+1", LONGEST, extra="hearts = 20")}
{heroes("Ada", "Bo", "Cy", "Di", "Ed", extra='abilities = ["Healing Hug", "Inspiration"]')}
[[encounter]]
name = "{NASTY}"
enemies = [{{ name = "{NASTY}", count = 12 }}]
"""


def tab(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    expect(page.locator("[aria-current]")).to_have_text(name)


def push(page, name):
    page.get_by_role("button", name=name).click()


def save(page, words="Save"):
    page.get_by_role("button", name=words, exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def field(page, label):
    return page.get_by_label(label, exact=True)


def write(page, label, value):
    """In Firefox, Playwright's fill adds to the number that is there."""
    field(page, label).clear()
    field(page, label).fill(value)


def card(table, name):
    return table.locator(".fighter", has_text=name)


def audit(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    # Axe is slow, and what it judges is the same in any browser.
    if page.context.browser.browser_type.name == "chromium":
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)
def test_a_phone_pairs_draws_a_hero_and_the_table_follows_a_fight_through_a_restart(set_up, visit):
    with served(set_up) as tower:
        tower.invitation()
        (code,) = until(lambda: zxingcpp.read_barcodes(tower.display.image.convert("L")))
        phone = visit(code.text, **PHONE)
        push(phone, "grown-up’s phone")
        tab(phone, "Heroes")
        push(phone, "New hero")
        field(phone, "Name").fill("Zoë")
        for name in ("Draw your own", "Clear", "Mirror"):
            push(phone, name)
        pixels = phone.get_by_role("application")
        pixels.locator("span").first.hover()
        phone.mouse.down()
        pixels.locator("span").last.hover()
        phone.mouse.up()
        for key in ("ArrowLeft", "ArrowLeft", "Space"):
            pixels.press(key)
        field(phone, "Pink").check()
        save(phone)

        rows = ["".join(".#"[x in (y, 15 - y)] for x in range(16)) for y in range(15)]
        rows.append("#.#..........#.#")
        written = (set_up / "party.toml").read_text("utf-8")
        assert "\n".join(rows) in written
        (zoe,) = tower.settle().loop.shown.family.party.heroes
        assert drawing.rows(zoe.portrait) == tuple(rows)
        assert zoe.abilities == ("Healing Hug", "Inspiration")
        tower.go_to("duel")
        on_the_oled = TableBox(written).go_to("duel").settled_screen
        until(lambda: tower.display.image == on_the_oled)

        table = visit(f"http://{tower.stranger().address}:{tower.port}/table", **TABLET)
        field(table, "The code on its screen").fill(tower.invitation().code)
        push(table, "Only watch")
        tower.press("game").go_to("battle").press("d6 up sun sun", 15, 5, 9, 2)
        expect(table.locator("#order span")).to_have_text(["Goblin 1", "Zoë"])
        expect(table.locator("#dice text")).to_have_text(["9", "2"])
        expect(card(table, "Goblin").get_by_role("img")).to_have_accessible_name("1 of 2 hearts")
        expect(card(table, "Zoë")).to_have_attribute("data-colour", "pink")

        tab(phone, "Now")
        phone.get_by_role("button", name="Zoë’s hearts: one less").dblclick()
        expect(card(table, "Zoë").get_by_role("img")).to_have_accessible_name("1 of 3 hearts")

    expect(table.get_by_role("status")).to_have_text("Looking for the box…")
    expect(phone.locator("#link")).to_have_text("Looking for the box…")
    with served(set_up, tower.port) as tower:
        tower.press("oops")
        expect(card(table, "Zoë").get_by_role("img")).to_have_accessible_name("2 of 3 hearts")
        expect(field(phone, "Zoë’s hearts")).to_have_text("2")
        tab(phone, "Box")
        push(phone, "Forget all phones")
        push(phone, "Forget them")
        for page in (phone, table):
            expect(page).to_have_url(re.compile("/pair$"))
        audit(phone)


def test_the_table_notices_a_box_that_was_unplugged_and_said_no_goodbye(tower, visit):
    table = visit(f"{tower.address}/pair", KEEP_SOCKET)
    table.clock.install()
    table.goto(f"{tower.address}/table")
    expect(table.get_by_role("status")).to_have_text("Press a die to roll it.")
    table.evaluate("window.first = live")
    table.clock.fast_forward(20_000)
    until(lambda: table.evaluate("live !== first"))
    tower.press("d6", 4)
    expect(table.get_by_role("status")).to_have_text("d6: 4.")


@pytest.mark.parametrize("party", ["# hers\n" + heroes("Zoë")], ids=[""])
def test_every_form_writes_its_part_of_the_files(tower, visit, home):
    page = visit(f"{tower.address}/grown-ups#story", **PHONE)

    def make(opener, **values):
        push(page, opener)
        for label, value in values.items():
            write(page, label, value)

    make("New encounter", Name="Cave")
    expect(page.locator(".verdict")).to_contain_text("Easy")
    write(page, "How many", "12")
    expect(page.locator(".verdict")).to_contain_text("Very hard")
    push(page, "Add an ally")
    audit(page)
    save(page)
    make("New ability", Name="Lullaby")
    field(page, "Once a day").check()
    save(page)
    make("Change the skills", Skills="Juggling\nCartwheels")
    save(page)
    make("New class", Name="Fairy", Weapon="thorn")
    page.get_by_text("Rename its spells").click()
    field(page, "Sleep").fill("Fairy dust")
    audit(page)
    save(page)
    make("New monster", Name="Sock", Damage="d7")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text('"d7" will not do')
    audit(page)
    field(page, "Damage").fill("2d4")
    save(page)
    tab(page, "Heroes")
    push(page, "Zoë")
    field(page, "Good at").select_option("Juggling")
    field(page, "Class").select_option("Fairy: Wand magic")
    field(page, "Lullaby").check()
    audit(page)
    save(page)
    tab(page, "Box")
    push(page, "house rules")
    page.get_by_label("Heroes can die").check()
    save(page)
    make("Hearts strip", LEDs="30")
    save(page)
    push(page, "Screen")
    field(page, "Upside down").check()
    save(page)

    family = tower.settle().loop.shown.family
    party, settings = family.party, family.settings
    (zoe,), (cave,), (fairy,), (sock,) = (
        party.heroes,
        party.encounters,
        party.classes,
        party.monsters,
    )
    assert (zoe.strength, zoe.dagger_class, zoe.abilities) == ("Juggling", "Fairy", ("Lullaby",))
    assert (len(cave.fighters), party.abilities[-1].per) == (13, "day")
    assert (dict(fairy.spell_names)["Sleep"], str(sock.attacks[0].damage)) == ("Fairy dust", "2d4")
    assert party.house_rules.heroes_can_die
    assert (settings.strip.leds, settings.wiring.rotation) == (30, 180)
    assert '# hers\n[[hero]]\nname = "Zoë"\n' in (home / "party.toml").read_text("utf-8")


@pytest.mark.parametrize("party", [heroes("Zoë")], ids=[""])
def test_by_keyboard_a_stale_form_is_refused_a_file_is_mended_and_a_backup_restored(
    tower, visit, home, party
):
    page = visit(f"{tower.address}/grown-ups#box", **TABLET, timezone_id="Asia/Tokyo")
    page.clock.set_fixed_time("2031-01-31T19:05:02Z")
    with page.expect_download() as backup:
        page.get_by_role("link", name="Download a backup").press("Enter")
    assert backup.value.suggested_filename == "dice-tower-backup-2031-02-01-040502.zip"
    backup.value.save_as(home.parent / "backup.zip")
    page.get_by_role("link", name="Heroes").press("Enter")
    expect(page.get_by_role("button", name="Zoë")).to_be_visible()
    expect(page.get_by_role("link", name="Heroes")).to_be_focused()
    for key in ("Shift+Tab",) * 4 + ("Enter", "Tab"):
        page.keyboard.press(key)
    # Firefox also stops at whatever scrolls.
    if page.locator(".scroll:focus").count():
        page.keyboard.press("Tab")
    expect(field(page, "Name")).to_be_focused()
    (home / "party.toml").write_text(f"{party}hearts = 9", "utf-8")
    field(page, "Hearts").press("ArrowUp")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Not now").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("nothing was overwritten")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Stay")).to_be_focused()
    for key in ("Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("img", name="9 of 9 hearts")).to_be_visible()
    expect(page.get_by_role("button", name="Zoë")).to_be_focused()

    (home / "party.toml").write_text("[[hero]]\ndie = 13")
    tab(page, "Box")
    push(page, "Mend party.toml")
    field(page, "The text of party.toml").fill(heroes("Bo"))
    save(page)
    until(lambda: tower.loop.shown.family.party.heroes[0].name == "Bo")
    push(page, "Restore a backup")
    field(page, "Backup file").set_input_files(home.parent / "backup.zip")
    save(page, "Restore")
    until(lambda: tower.loop.shown.family.party.heroes[0].name == "Zoë")


@pytest.mark.parametrize("party", [FULL_HOUSE], ids=[""])
def test_with_a_full_house_names_stay_text_and_every_tab_passes_axe(tower, visit):
    tower.go_to("dagger").press("sun " * 8).go_to("battle").press("moon sun sun")
    page = visit(f"{tower.address}/grown-ups", **PHONE)
    push(page, "Add gold")
    save(page, "Put it in the chest")
    push(page, "Share it out")
    page.locator(".opens", has_text="=1+1").filter(has_text="12 gold").click()
    field(page, "Equipment").fill("rope, 50 ft")
    save(page)
    expect(page.get_by_text("rope, 50 ft")).to_be_visible()
    for name in ("Now", "Heroes", "Story", "Dice", "Box", "Book"):
        tab(page, name)
        if name not in ("Box", "Book"):
            expect(page.locator("main")).to_contain_text(NASTY)
        expect(page.locator("main script, main img")).to_have_count(0)
        audit(page)
    field(page, "Monsters").check()
    field(page, "Search").fill("gaze stone")
    expect(page.locator(".card b")).to_have_text(["Basilisk"])


@pytest.mark.parametrize("party", [FULL_HOUSE], ids=[""])
def test_twenty_fighters_fit_a_tv_and_a_tablet_either_way_up(tower, visit):
    tower.go_to("battle").press("moon sun")
    table = visit(f"{tower.address}/table", **TV, **STILL)
    expect(table.locator(".fighter")).to_have_count(20)
    expect(card(table, NASTY)).to_have_count(13)
    audit(table)
    fits = """() => [...document.querySelectorAll("ul > li")].every((item) => {
      const [own, room] = [item, item.parentNode].map((each) => each.getBoundingClientRect());
      return own.top >= room.top && own.bottom <= room.bottom && own.width > 30;
    })"""
    in_the_order = """() => Number(later.textContent) + [...order.children].filter((chip) =>
      chip.getBoundingClientRect().top < order.getBoundingClientRect().bottom).length"""
    for width, height in ((1920, 1080), (1180, 820), (820, 1180)):
        table.set_viewport_size({"width": width, "height": height})
        until(lambda: table.evaluate(fits))
        until(lambda: table.evaluate(in_the_order) == 20)


@pytest.mark.parametrize("party", [FULL_HOUSE], ids=[""])
def test_the_sheets_pass_axe_and_daggers_has_its_to_hit_table(tower, visit):
    page = visit(f"{tower.address}/sheets", **TABLET)
    page.get_by_label("Whose").select_option(NASTY)
    for rules in ("Duel and Battle", "Dagger"):
        page.get_by_label("Sheet").select_option(rules)
        expect(page.locator(".sheet h2")).to_have_text([NASTY])
        audit(page)
    page.get_by_label("Whose").select_option("A new knight")
    expect(page.locator("tbody tr").first.locator(".needs")).to_have_text(
        [*map(str, range(10, 20))]
    )
    expect(page.locator("tbody tr").last.locator(".needs")).to_have_text([*map(str, range(6, 16))])
