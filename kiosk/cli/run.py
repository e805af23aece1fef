"""`dice-tower run`: the box on real hardware."""

from argparse import Namespace
from contextlib import ExitStack, closing

from hardware import gpio
from hardware.buttons import GpioButtons
from hardware.buzzer import GpioBuzzer
from hardware.lamps import GpioLamps
from hardware.oled import Oled
from kiosk.cli.opening import open_home, real_time_loop
from kiosk.loop.ports import Devices


def main(arguments: Namespace) -> int:
    with ExitStack() as stack:
        store, family = stack.enter_context(open_home(arguments.home))
        wiring = family.settings.wiring
        factory = stack.enter_context(closing(gpio.open_factory(arguments.home)))
        devices = Devices(
            stack.enter_context(closing(GpioButtons(factory, wiring.pins))),
            stack.enter_context(closing(Oled(factory, wiring))),
            stack.enter_context(closing(GpioLamps(factory, wiring.pins))),
            stack.enter_context(closing(GpioBuzzer(factory, wiring.pins))),
        )
        stack.enter_context(real_time_loop(devices, store, family)).run()
    return 0
