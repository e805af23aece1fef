"""The camera's reports in time: early dice, the beams, a camera that cannot see, and aiming."""

import pytest

from kiosk.box.press import AIMING_SECONDS
from kiosk.loop.display import SLEEP_SECONDS
from kiosk.loop.inputs import Signal
from kiosk.tray import GLIMPSE_SIZE, Landed, Sight
from kiosk.web import table_view
from tests.games.dagger.table import fight
from tests.support.reading import READ, aiming, duel, glimpse, reading, reports, with_camera
from tests.support.table import TableBox


def d12(face):
    return Landed(((12, face),))


def picture(box):
    return box.player.loop.presenter.picture(box.player.now)


def table(box):
    told = table_view.describe(box.player.loop.shown)["table"]
    return box.family.language.say(told["say"]), [roll["kept"] for roll in told["rolls"]]


class Voice:
    def __init__(self):
        self.said = []

    def say(self, sentences, *how):
        self.said += [" ".join(sentences)] * bool(sentences)


def speaking():
    voice = Voice()
    return with_camera(TableBox(settings=f"{READ}speak = true"), voice=voice), voice.said


def test_a_die_that_lands_during_a_fresh_blow_waits_for_it():
    box = reports(with_camera(duel()), d12(9), d12(4), Signal.DROP, d12(7))
    assert (table(box)[1], picture(box).beat.covered) == ([9, 4], False)
    assert box.press("wait:600").say.startswith("Moon rolls 7 to attack.")


def test_a_die_that_lands_during_a_tumble_waits_for_it():
    box = with_camera(duel()).press("tap:sun", 9)
    assert reports(box, d12(4)).press("wait:300").say.startswith("Sun hits, 9 to 4.")


@pytest.mark.parametrize("button", ["oops", "game"])
def test_an_early_die_goes_with_the_roll_that_it_was_dropped_for(button):
    box = reports(with_camera(duel()), d12(9), d12(4), d12(7)).press(f"{button} wait:1000")
    assert [each.face for each in box.saves.faces] == [15, 5, 9, 4]


def d6(face):
    return Landed(((6, face),))


def in_history(box):
    return sorted(each.face for each in box.saves.faces)


@pytest.mark.parametrize("game", ["roll", "hearts"])
def test_a_handful_that_comes_to_rest_one_by_one_is_one_roll(game):
    box = reports(with_camera(reading().go_to(game)), d6(2))
    reports(reports(box, Signal.DROP), d12(9)).press("wait:500")
    assert reports(box, d6(2)).say == "13 in all (d12: 9, d6: 2, d6: 2)."
    assert in_history(box) == [2, 2, 9]
    assert box.press("oops").say == reading().go_to(game).say


@pytest.mark.parametrize("between", ["wait:1000", "d4", "star"])
def test_a_pause_or_a_press_ends_a_handful(between):
    box = reports(with_camera(reading()), d6(2)).press(between)
    assert reports(box, d6(3)).say == "d6: 3."


@pytest.mark.parametrize("order", [1, -1])
def test_a_handful_with_an_unclear_die_has_no_total(order):
    box = reports(with_camera(reading()), *[d6(2), Landed((), 1)][::order])
    assert box.say.startswith("I could not read that.")
    assert (box.player.loop.box.timeline.at, in_history(box)) == (0, [])


def test_two_dice_for_advantage_may_land_a_moment_apart():
    box = reports(with_camera(reading()).press("up"), d6(2), d6(5))
    assert (box.say, in_history(box)) == ("d6: 5 with advantage, dropping 2.", [2, 5])


def test_a_damage_die_that_rests_before_its_d20_still_counts():
    box = reports(with_camera(fight("Goblin", settings=READ)), d6(4), Landed(((20, 17),)))
    assert box.hearts("Goblin 1") == 1


def test_advantage_can_be_armed_as_soon_as_a_real_blow_shows():
    assert reports(with_camera(duel()), d12(9), d12(4)).press("tap:up").armed == "advantage"


def test_a_die_counts_on_a_sleeping_screen():
    box = duel().press(f"wait:{SLEEP_SECONDS * 1010:.0f}")
    assert not box.screen.getbbox()
    assert (box.press("see:d12=9").faces, bool(box.screen.getbbox())) == ({"Sun": [9]}, True)


def test_a_face_that_no_die_has_is_unclear():
    box = reports(with_camera(reading()), Landed(((6, 7),)), Landed(((7, 1),)))
    assert (box.say.startswith("I could not read that."), box.saves.faces) == (True, {})


def test_the_beams_clear_the_last_number_until_the_die_is_read():
    box, said = speaking()
    assert picture(box.press("d6 drop", 4)).beat.covered
    assert not picture(box.press("see:d6=2")).beat.covered
    assert said == ["4!", "2!"]


def test_the_attackers_real_die_stays_up_while_the_defenders_falls():
    assert table(duel().press("see:d12=9 drop"))[1] == [9]
    assert table(duel().press("sun drop", 9))[1] == []


def test_the_voice_and_the_table_view_ask_for_the_same_die():
    box, said = speaking()
    box.press("game see:d20=15 see:d20=5 up see:d12=9")
    assert "So far: 9. Sun, drop another d12 to attack." in box.say
    assert (said[-1], table(box)) == (box.say, (box.say, [9]))


def test_without_the_setting_a_camera_only_clears_the_numbers():
    box = reports(with_camera(TableBox()).press("d6", 4), Sight.DARK, d12(9))
    assert (box.say, picture(box).trouble) == ("A die falls through the tower.", None)


@pytest.mark.parametrize("sight", [Sight.MISSING, Sight.DARK])
def test_a_blind_box_says_so_and_plays_on_its_buttons_until_it_sees_again(sight):
    box = reports(with_camera(duel()), sight)
    assert box.say.endswith("Use the buttons.")
    assert box.press("sun", 9).say == "Sun rolls 9 to attack. Now Moon."
    assert (bool(picture(box).trouble), picture(box).beat.wanted) == (True, None)
    assert reports(box, Sight.CLEAR).say.endswith("Moon, drop a d12 to defend.")
    assert (picture(box).trouble, table(box)[0]) == (None, box.say)


def test_the_warning_goes_as_soon_as_the_camera_sees():
    assert "Drop a die" in reports(with_camera(reading()), Sight.DARK, Sight.CLEAR).say


def test_a_flickering_light_is_mentioned_once_until_a_die_has_been_read():
    box, said = speaking()
    for sight in (Sight.DARK, Sight.CLEAR) * 3:
        reports(box, sight)
    assert len(said) == 1
    reports(box.press("see:d4=1"), Sight.DARK)
    assert len(said) == 3


def test_lights_out_does_not_wake_a_sleeping_box():
    box, said = speaking()
    reports(box.press(f"wait:{SLEEP_SECONDS * 1010:.0f}"), Sight.DARK)
    assert (said, box.screen.getbbox()) == ([], None)


def test_a_warning_waits_for_a_fresh_blow():
    box = reports(with_camera(duel()), d12(9), d12(4), Sight.DARK)
    assert box.say.startswith("Sun hits")
    assert "too dark" in box.press("wait:600").say


def test_half_a_roll_can_be_finished_in_the_dark():
    box = reports(with_camera(duel()).press("up see:d12=9"), Sight.DARK).press("wait:5000")
    assert box.say.startswith("So far: 9. Press the sun button to roll the rest.")
    assert box.press("sun", 2).faces == {"Sun": [9, 2]}


def test_only_a_box_that_reads_with_a_camera_offers_to_aim_it():
    assert reading().press("hold:star up").say == "Grown-ups' menu: Shut down."
    assert with_camera(TableBox()).press("hold:star up").say == "Grown-ups' menu: Shut down."
    assert with_camera(reading()).press("hold:star up").say == "Grown-ups' menu: Aim the camera."


def test_aiming_shows_each_glimpse_and_plays_no_roll():
    box = aiming(with_camera(duel()))
    saved, empty = box.saves.box, box.screen.tobytes()
    reports(box, glimpse(), Signal.DROP)
    assert box.screen.crop((0, 0, *GLIMPSE_SIZE)).tobytes() == glimpse().dots
    unread = box.screen.tobytes()
    assert reports(box, d12(9)).screen.tobytes() not in (empty, unread)
    assert (box.reader.aiming, len(box.saves.faces)) == (True, 2)
    assert box.saves.box is saved is box.player.loop.shown.box
    assert box.player.loop.view.scene.dots == b""


@pytest.mark.parametrize("word", ["sun", "d6", "oops", "star", "game"])
def test_any_button_ends_the_aiming_and_rolls_nothing(word):
    box = reports(aiming(with_camera(reading()).press("see:d6=1")), glimpse()).press(word)
    assert (box.reader.aiming, box.thrown) == (False, 0)
    before = box.screen.tobytes()
    assert reports(box, glimpse()).screen.tobytes() == before


def test_aiming_ends_by_itself_although_glimpses_keep_coming():
    box = aiming(with_camera(reading()))
    for _ in range(4):
        assert box.reader.aiming
        reports(box, glimpse()).press(f"wait:{AIMING_SECONDS * 250:.0f}")
    assert (box.reader.aiming, box.report["menu"]) == (False, None)
