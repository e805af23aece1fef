from tests.screen.gallery import screen
from tests.support.walking import SMALL, follow, offered, start_walk

SWAPPED = {"sun": "moon", "moon": "sun"}


def walked(until, **wires):
    return lambda box: follow(start_walk(box), wires, until)


def holding_sun(box):
    offered(box).press("wait:6100")
    box.player.buttons.move("sun", True)


screen("walk-offer", "wait:6100", before=offered)
screen("walk-offer-held", "wait:1200", before=holding_sun)
screen("grown-ups-wires", "hold:star up down down")
screen("grown-ups-language", "hold:star up down down down")
screen("grown-ups-languages", "hold:star up down down down sun moon moon sun")
screen("walk-start", "hold:star up down down sun")
screen("walk-sun", "wait:5000", settings=SMALL, before=walked("Press sun"))
screen("walk-works", settings=SMALL, before=walked("It works"))
screen("walk-dead", settings=SMALL, before=walked("nothing", oops=""))
screen("walk-moved", settings=SMALL, before=walked("Move", **SWAPPED))
screen("walk-swapped", settings=SMALL, before=walked("Swap", **SWAPPED))
screen("walk-joined", settings=SMALL, before=walked("touch", star="star oops"))
screen("walk-beams", settings=f"{SMALL}[pins]\nbeam_1 = 7\nbeam_2 = 9", before=walked("Drop"))
screen("walk-lamp", settings=f"{SMALL}[pins]\nsun_lamp = true", before=walked("lit"))
screen("walk-all-work", settings=SMALL, before=walked("All my"))
screen("walk-to-fix", settings=SMALL, before=walked("to fix", oops="", **SWAPPED))
