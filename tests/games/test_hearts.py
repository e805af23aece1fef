from tests.support.table import TableBox, heroes


def test_one_press_changes_the_selected_heros_hearts(box):
    box.go_to("hearts").press("down down moon down up up")
    assert (box.hearts("Sun"), box.hearts("Moon"), box.armed) == (1, 3, None)


def test_hearts_stop_at_none(box):
    assert box.go_to("hearts").press("down " * 5 + "up").hearts("Sun") == 1


def test_sun_goes_back_and_moon_goes_on():
    box = TableBox(heroes("Zoë", "Bo", "Cy")).go_to("hearts")
    assert [box.press(word).turn for word in ("sun", "sun", "moon", "moon")] == [
        "Cy",
        "Bo",
        "Cy",
        "Zoë",
    ]


def test_sleep_refills_every_heart_and_can_be_taken_back(box):
    box.go_to("hearts").press("down moon down down down").choose("Sleep")
    assert (box.hearts("Sun"), box.hearts("Moon")) == (3, 3)
    assert box.press("oops").hearts("Moon") == 0


def test_editing_the_party_keeps_the_hearts_of_those_who_remain():
    box = TableBox(heroes("Zoë", "Bo")).go_to("hearts").press("down moon down down")
    box.restart(heroes("Cy") + heroes("BO", extra="hearts = 5"))
    assert (box.hearts("Cy"), box.hearts("BO"), box.turn) == (3, 3, "BO")
    box.press("down").restart(heroes("Zoë"))
    assert box.hearts("Zoë") == 2
