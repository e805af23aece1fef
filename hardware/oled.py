"""The OLED, on luma's buses and start-up code."""

import time
from contextlib import ExitStack, suppress
from typing import Any

from gpiozero import OutputDevice
from luma.core import error as luma_error
from luma.core.interface.serial import i2c, spi
from luma.oled import device as luma_devices
from PIL import Image

from hardware.errors import HardwareError
from hardware.gpio import claiming
from hardware.wiring import Wiring

WIDTH, PAGES = 128, 8
# The controllers ask for 3 microseconds each side of a reset; modules add a slow capacitor.
_RESET_SECONDS = 0.005
# In a command, luma turns a pulled wire into an error of its own that is not an OSError.
_BUS_ERRORS = (OSError, luma_error.Error)
_SET_COLUMNS, _SET_PAGES, _SET_PAGE = 0x21, 0x22, 0xB0
# The SH1106 has 132 columns, and the glass starts at the third.
_SH1106_FIRST_COLUMN = (0x02, 0x10)


class Oled:
    def __init__(self, factory: Any, wiring: Wiring) -> None:
        self._wiring = wiring
        with ExitStack() as stack:
            self._outputs = stack
            # On I2C too: the large modules stay dark until their reset line has been pulsed.
            reset = self._output(factory, "oled_reset")
            time.sleep(_RESET_SECONDS)
            reset.on()
            time.sleep(_RESET_SECONDS)
            try:
                self._device = self._start(self._open_bus(factory))
            except (*_BUS_ERRORS, ImportError) as error:
                raise HardwareError(
                    f"no {wiring.controller} display on {wiring.bus.upper()} ({error}): check the "
                    "wires, that the bus is enabled, the `pi` extra and [display] in settings.toml"
                ) from error
            self._outputs = stack.pop_all()

    def show(self, image: Image.Image) -> None:
        try:
            self._device.display(image)
        except _BUS_ERRORS as error:
            raise HardwareError(f"the display does not answer ({error})") from error

    def close(self) -> None:
        with suppress(*_BUS_ERRORS):
            self._device.cleanup()
        # Or luma's exit hook would blank it a second time, over a closed bus.
        self._device.persist = True
        self._outputs.close()

    def _output(self, factory: Any, name: str) -> Any:
        with claiming(name, self._wiring.pins[name]):
            output = OutputDevice(self._wiring.pins[name], pin_factory=factory)
        return self._outputs.enter_context(output)

    def _open_bus(self, factory: Any) -> Any:
        if self._wiring.bus == "i2c":
            return i2c(port=1, address=self._wiring.address)
        line = _DataCommandLine(self._output(factory, "oled_dc"))
        return spi(gpio=line, gpio_DC=self._wiring.pins["oled_dc"], gpio_RST=None)

    def _start(self, bus: Any) -> Any:
        stock = getattr(luma_devices, self._wiring.controller)
        # luma's own display() packs pixels in a Python loop, with a call that Pillow 14 drops.
        send = _send_by_page if self._wiring.controller == "sh1106" else _send_whole
        driver = type(stock.__name__, (stock,), {"display": send})
        return driver(bus, rotate=self._wiring.rotation // 90)


class _DataCommandLine:
    """Stands in for RPi.GPIO, which luma would import and which fails on a Pi 5."""

    LOW, HIGH, OUT = 0, 1, "out"

    def __init__(self, output: Any) -> None:
        self._output = output

    def setup(self, pin: int, direction: str) -> None:
        """The line is an output already."""

    def output(self, pin: int, level: int) -> None:
        self._output.value = level


def _pages(device: Any, image: Image.Image) -> list[bytes]:
    """A byte is a column of eight pixels with the top one lowest: a row, once turned."""
    turn = Image.Transpose.ROTATE_90 if device.rotate else Image.Transpose.ROTATE_270
    columns = image.transpose(turn).tobytes()
    return [columns[PAGES - 1 - page :: PAGES] for page in range(PAGES)]


def _send_whole(device: Any, image: Image.Image) -> None:
    device.command(_SET_COLUMNS, 0, WIDTH - 1, _SET_PAGES, 0, PAGES - 1)
    device.data(list(b"".join(_pages(device, image))))


def _send_by_page(device: Any, image: Image.Image) -> None:
    for number, page in enumerate(_pages(device, image)):
        device.command(_SET_PAGE + number, *_SH1106_FIRST_COLUMN)
        device.data(list(page))
