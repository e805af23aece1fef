"""What the buttons do before, during and after a battle."""

from dataclasses import replace

from kiosk.games.battle import actions, setup
from kiosk.games.game import Cue, Outcome, Table
from kiosk.games.real_dice import called_faces
from kiosk.games.story import Story, after_battle, sleep
from kiosk.panel import DIE_BUTTONS, Button
from kiosk.rules.daughters.battle import Battle, aim


def press(story: Story, button: Button, table: Table) -> Outcome[Story] | None:
    if story.battle is None:
        return setup.press(story, button, table)
    if story.battle.over:
        return _after(story, button, table)
    return _during(story, story.battle, button, table)


def due(story: Story) -> Button | None:
    return Button.SUN if story.fight and not story.real_dice else None


def _during(story: Story, battle: Battle, button: Button, table: Table) -> Outcome[Story] | None:
    if story.real_dice and (called := called_faces(button)):
        return actions.call(story, battle, called, table)
    if button is Button.SUN:
        return actions.attempt(story, battle, battle.plan, table)
    if button is Button.MOON:
        opponents = battle.opponents()
        following = opponents[(opponents.index(battle.target) + 1) % len(opponents)]
        return actions.done(story, aim(battle, following))
    return None


def _after(story: Story, button: Button, table: Table) -> Outcome[Story]:
    if button is Button.SUN:
        return sleep(story) if story.offers_sleep else Outcome(after_battle(story))
    if button is Button.MOON:
        return Outcome(replace(story, offers_sleep=not story.offers_sleep))
    if button in DIE_BUTTONS:
        return setup.press(after_battle(story), button, table)
    return Outcome(story, Cue.NOPE)
