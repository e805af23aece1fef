"""Every screen, as the presses that lead to it."""

from dataclasses import replace

from tests.support.table import TableBox, heroes

NAMES = ("Zoë", "Łucja", "Søren", "Nguyễn")
EIGHT = (*NAMES, "Ada", "Bo", "Cy", "Di")
LONG = heroes("Princess Sparkle of the Wobbly Mountain", "Wolfgang-Maximiliana", extra="hearts=20")
SCREENS = {}


def screen(name, words="", *faces, party="", before=None, choose=()):
    def build():
        box = TableBox(party)
        if before:
            before(box)
        box.next_faces(*faces)
        if choose:
            box.choose(*choose)
        return box.press(words)

    SCREENS[name] = build


def duel(box):
    box.start_duel()


def match_point(box):
    box.start_duel().press("sun moon " * 4, 9, 4, 1, 2, 9, 4, 2, 1)


def troubled(game):
    def prepare(box):
        box.family = replace(box.family, problems=("party.toml: a mistake",))
        box.restart()
        box.go_to(game)

    return prepare


def disk_full(box):
    box.saves.error = "full"


def in_duel(box):
    box.go_to("duel")


def in_hearts(box):
    box.go_to("hearts")


# A last word of tap: or wait: leaves the screen in the middle of its animation.
screen("roll-welcome")
screen("roll-armed", "d6 up", 5)
screen("roll-tumble", "tap:d20 wait:100", 7)
screen("roll-tumble-two", "down tap:d8 wait:200", 7, 2)
for die in (4, 6, 8, 10, 12):
    screen(f"roll-d{die}", f"d{die}", die)
for face in (1, 3, 7, 13, 19, 20):
    screen(f"roll-d20-{face:02}", "d20 wait:2000", face)
screen("roll-fireworks", "d20 wait:100", 20)
screen("roll-advantage", "up d20", 12, 18)
screen("roll-disadvantage", "down d12", 11, 4)
screen("roll-drop", "d12 drop wait:100", 11)
screen("roll-not-saved", "d20", 14, before=disk_full)
screen("roll-bad-file", "down", before=troubled("roll"))
screen("roll-menu", "up star")

screen("duel-set-up", before=in_duel)
screen("duel-set-up-monster", "d20 up", before=troubled("duel"))
screen("duel-set-up-names", party=heroes(*NAMES[2:]), before=in_duel)
screen("duel-set-up-long-names", party=LONG, before=in_duel)
screen("duel-initiative-tumble", "tap:moon wait:50", 17, before=in_duel)
screen("duel-initiative-waiting", "moon", 17, before=in_duel)
screen("duel-initiative-tie", "sun moon", 17, 17, before=in_duel)
screen("duel-initiative-won", "sun moon", 20, 18, party=heroes(*NAMES[:2]), before=in_duel)
screen("duel-initiative-monster-tie", "d4 sun", 9, 9, before=in_duel)
screen("duel-attack-waiting", "up sun", 11, 12, before=duel)
screen("duel-hit-cracking", "sun tap:moon wait:350", 9, 4, before=duel)
screen("duel-hit", "sun moon", 9, 4, before=duel)
screen("duel-block-on-a-tie", "down sun moon", 10, 12, 10, before=duel)
screen("duel-monster-tumble", "d8 sun tap:sun wait:100", 9, 3, 4, 4, before=in_duel)
screen("duel-monster-hit-on-a-tie", "d6 sun sun", 9, 3, 5, 5, before=in_duel)
screen("duel-drop", "sun moon drop wait:1000", 9, 4, before=duel)
screen("duel-side-roll", "d6", 2, before=duel)
screen("duel-last-blow", "sun tap:moon wait:500", 12, 10, before=match_point)
screen("duel-win", "up sun moon", 12, 11, 10, before=match_point)
screen("duel-set-up-tally", "sun moon star up up up sun", 12, 10, before=match_point)
screen(
    "duel-win-next-monster", "d12 sun" + " sun" * 5, 9, 3, *(9, 1, 1, 9) * 2, 9, 2, before=in_duel
)
screen(
    "duel-monster-wins", "d20 sun" + " sun" * 5, 1, 9, *(20, 1, 1, 20) * 2, 20, 1, before=in_duel
)
screen("duel-menu", "star", before=in_duel)
screen("duel-menu-not-now", "star moon moon", before=duel)
screen("duel-menu-seats", "star sun", before=in_duel)
screen("duel-menu-players", "star sun moon sun", party=heroes(*NAMES), before=in_duel)
screen("duel-menu-hearts", "up star moon sun sun up up", before=troubled("duel"))
screen("duel-menu-hearts-most", "star moon sun sun", party=LONG, before=in_duel)
screen("duel-menu-die", "star moon moon sun sun up", before=in_duel)

screen("hearts-one", party=heroes("Nguyễn", extra="hearts=5"), before=in_hearts)
screen("hearts-two", "down down down moon down wait:1000", before=troubled("hearts"))
screen("hearts-cracking", "down", before=in_hearts)
screen(
    "hearts-three", "down wait:1000", party=heroes(*NAMES[:3], extra="hearts=5"), before=in_hearts
)
screen("hearts-four", "sun down wait:1000", party=heroes(*NAMES), before=in_hearts)
screen("hearts-eight", "sun down wait:1000", party=heroes(*EIGHT), before=troubled("hearts"))
screen("hearts-long-names", "down wait:1000", party=LONG, before=in_hearts)
screen("hearts-many", party=heroes(*EIGHT[:5], extra="hearts=20"), before=in_hearts)
screen("hearts-menu", "star", before=in_hearts)
screen("hearts-sleep", "star sun wait:300", before=in_hearts)

BAND = heroes("Zoë", extra='portrait = "elf"\nstrength = "Stealth"\nabilities = "Healing Hug"')
BAND += heroes("Łucja", extra='weakness = "Sleight of Hand"\nabilities = "Inspiration"')
BAND += heroes("Søren")
CAVE = '[[encounter]]\nname = "Goblin cave"\nenemies = [{ name = "Goblin", count = 4 }]\n'
CROWD = heroes(*EIGHT)


def in_battle(box):
    box.go_to("battle")


def fighting(words="", *faces, choose=()):
    """Zoë, Łucja and Søren, who go first in that order, against two goblins and a dragon."""

    def prepare(box):
        box.go_to("battle").press("d6 d6 d20 up sun", 18, 15, 12, 9, 9, 3)
        for labels in choose:
            box.choose(*labels)
        box.press(words, *faces)

    return prepare


def crowded(box):
    box.go_to("battle").press("d4 d6 up d8 d10 d12 up up d20 up up up up " * 2)


def turn(name, words="", *faces, before=fighting(), choose=()):  # noqa: B008
    screen(f"battle-{name}", words, *faces, party=BAND, before=before, choose=choose)


SLEIGHT = ("Skill check", "Łucja", "Dexterity", "Sleight of Hand")
REAL = ("Story", "Real dice")
HURT = ("Hearts", "Søren", "0 hearts")


def hidden(box):
    fighting()(box)
    box.choose("Hide", "Not watched", faces=(4, 16)).choose("Help", "Inspiration", "Zoë")
    box.choose("Pass")


def hidden_again(box):
    hidden(box)
    box.choose("Pass").choose("Pass").choose("Pass")


screen("roll-skill", "", 15, 6, party=BAND, choose=SLEIGHT)
screen("roll-skill-groups", party=BAND, choose=SLEIGHT[:2])
screen("roll-skill-list", "moon", party=BAND, choose=SLEIGHT[:3])
screen("duel-real-set-up", "d8", before=in_duel, choose=["Real dice"])
screen("duel-real-hit", "moon moon wait:99", before=in_duel, choose=["Real dice"])
screen(
    "hearts-battle", "sun down wait:999", party=BAND, before=lambda b: (fighting()(b), in_hearts(b))
)
screen("battle-muster-empty", before=troubled("battle"))
screen("battle-muster", "d6 d6 d6 d6 d20 up up", before=in_battle)
screen("battle-muster-encounter", "moon", party=BAND + CAVE, before=in_battle)
screen("battle-muster-full", party=CROWD, before=crowded)
screen("battle-muster-menu", "star", before=in_battle)
screen("battle-line-up-full", "sun", party=CROWD, before=crowded)
screen("battle-turn-full", "sun sun sun wait:99", party=CROWD, before=crowded)
turn("line-up")
turn("offer", "moon moon up")
turn("tumble", "tap:sun wait:100", 9, 4)
turn("hit", "moon moon sun wait:99", 11, 10)
turn("knock-out", "sun wait:99", 5, 5)
turn("block", "sun wait:99", 2, 5)
turn("enemy-attack", "up sun wait:99", 6, 3, 12, before=hidden)
turn("hide", "wait:99", 4, 16, choose=("Hide", "Not watched"))
turn("hide-watched", "wait:99", 4, 16, 17, choose=("Hide", "Watched"))
turn("unseen", "moon moon sun wait:99", 11, 6, 2, 7, before=hidden)
turn("offer-from-hiding", "moon", before=hidden_again)
turn(
    "reasons",
    "wait:99",
    6,
    6,
    before=hidden_again,
    choose=("Attack", "Spell", "Far: over 32 studs"),
)
turn("hug", "wait:99", before=fighting(choose=[HURT]), choose=("Help", "Healing Hug", "Søren"))
turn("medicine", "wait:99", 9, before=fighting(choose=[HURT]), choose=("Help", "Medicine", "Søren"))
turn("dash", choose=("Move", "Dash 32 studs"))
turn("check", "", 15, 12, choose=SLEIGHT)
turn("latecomer", "d10 up sun", 14, choose=("Story", "Latecomer", "Enemy"))
turn("flee", choose=("Story", "Flee", "Dragon 3"))
turn("real-offer", choose=REAL)
turn("real-hit", "tap:sun wait:300", choose=REAL)
turn("menu", "star moon moon moon")
turn("menu-help", "moon moon", before=fighting(choose=[HURT]), choose=["Help"])
turn("menu-attack", "moon", choose=["Attack"])
turn("menu-story", "moon moon", choose=["Story"])
turn("won", "sun " * 5 + "wait:99", 9, 1, 9, 1, 9, 1, 1, 9, 12, 7, before=fighting())
turn(
    "lost",
    "wait:99",
    before=fighting(choose=[HURT, ("Hearts", "Zoë", "0 hearts")]),
    choose=("Hearts", "Łucja", "0 hearts"),
)
turn("called-off", "moon", choose=("Story", "End the fight"))
turn("real-hide", before=fighting(choose=[REAL]), choose=("Hide", "Not watched"))
turn("pass", choose=["Pass"])
turn("cheer", "wait:99", before=fighting(choose=[["Pass"]]), choose=("Help", "Inspiration", "Zoë"))
screen("battle-muster-asleep", "game game down down down moon down down down game d6")
screen("hearts-second-page", "sun" + " game" * 3 + " moon" * 9, party=CROWD, before=crowded)
