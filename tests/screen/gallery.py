"""Every screen, as the presses that lead to it."""

from dataclasses import replace

from tests.support.table import TableBox, heroes

NAMES = ("Zoë", "Łucja", "Søren", "Nguyễn")
EIGHT = (*NAMES, "Ada", "Bo", "Cy", "Di")
LONG = heroes("Princess Sparkle of the Wobbly Mountain", "Wolfgang-Maximiliana", extra="hearts=20")
SCREENS = {}


def screen(name, words="", *faces, party="", before=None):
    def build():
        box = TableBox(party)
        if before:
            before(box)
        return box.press(words, *faces)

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
screen("duel-set-up-tally", "sun moon star up up sun", 12, 10, before=match_point)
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
