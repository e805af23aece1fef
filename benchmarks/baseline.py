"""The usual way: a gpiozero Button, luma's canvas and luma's stock driver. It saves nothing."""

import secrets
import time
import warnings
from types import SimpleNamespace

from gpiozero import Button, OutputDevice
from luma.core.interface.serial import spi
from luma.core.render import canvas
from luma.oled.device import ssd1309
from PIL import ImageFont

from benchmarks.rig import Rig

PRESSES = 200


def main() -> None:
    warnings.simplefilter("ignore", DeprecationWarning)
    rig = Rig()
    pins = rig.wiring.pins
    lines = {pin: OutputDevice(pin, pin_factory=rig.factory) for pin in (24, 25)}
    gpio = SimpleNamespace(LOW=0, HIGH=1, OUT=0, setup=lambda *_: None)
    gpio.output = lambda pin, level: setattr(lines[pin], "value", level)
    display, font = ssd1309(spi(gpio=gpio)), ImageFont.load_default(48)
    seconds = []

    def roll() -> None:
        rig.frame_sent.clear()
        accepted = time.perf_counter()
        with canvas(display) as draw:
            draw.text((36, 4), str(secrets.randbelow(20) + 1), font=font, fill="white")
        seconds.append(rig.first_frame_at - accepted)

    button = Button(pins["d20"], bounce_time=0.01, pin_factory=rig.factory)
    button.when_pressed = roll
    for _ in range(PRESSES):
        button.pin.drive_low()
        time.sleep(0.02)
        button.pin.drive_high()
    rig.report({"baseline": seconds})


if __name__ == "__main__":
    main()
