"""settings.toml."""

import re
from dataclasses import dataclass, field, fields
from functools import partial

from hardware import wiring
from hardware.wiring import StripSettings, Wiring
from kiosk.box.web_access import WebAccess
from kiosk.home.files import house_rules
from kiosk.home.files.fields import Fields
from kiosk.home.files.spelling import (
    MistakeError,
    bare,
    one_of,
    plain,
    quoted,
    whole_number,
    yes_or_no,
)
from kiosk.locale import LANGUAGES
from kiosk.rules.house import HouseRules

_DROPS = ("flourish", "roll", "read")
_CAMERAS = ("auto", "pi", "usb")
_IN_ENGLISH = {"de": "german", "es": "spanish", "fr": "french"}
ESPEAK = "espeak"
MOST_LEDS = 600
EVERY_ADDRESS, LOOPBACK = "0.0.0.0", "127.0.0.1"
# An LED draws 1 mA when dark, and needs a little more to be visible.
_LEAST_MILLIAMPS_PER_LED = 3


@dataclass(frozen=True, slots=True)
class PagesSettings:
    serve: WebAccess = WebAccess.OFF
    port: int = 8420
    address: str = EVERY_ADDRESS
    """Where to listen for the home network."""


@dataclass(frozen=True, slots=True)
class Settings:
    sound: bool = True
    drop_rolls: bool = False
    wiring: Wiring = field(default_factory=Wiring)
    house_rules: HouseRules = field(default_factory=HouseRules)
    strip: StripSettings = field(default_factory=StripSettings)
    pages: PagesSettings = field(default_factory=PagesSettings)
    speak: bool = False
    speaker: str | None = None
    drop_reads: bool = False
    camera: str | None = None
    """One of auto, pi and usb, a webcam's number in digits, or the path of a device or a video."""
    fair_play: bool = False
    language: str = "en"
    piper: str | None = None
    """A Piper voice's name or path. None is espeak-ng."""


def read_settings(data: object, problems: list[str]) -> Settings:
    tables = ("display", "pins", "strip", "pages")
    keys = (
        "sound",
        "speak",
        "speaker",
        "drop",
        "camera",
        "fair_play",
        "panel",
        "language",
        "voice",
    )
    top = Fields(data, (*keys, *house_rules.KEYS, *tables), "", problems)
    drop = top.get("drop", partial(one_of, choices=_DROPS, what="kind of drop"), _DROPS[0])
    settings = Settings(
        sound=top.get("sound", yes_or_no, Settings().sound),
        speak=top.get("speak", yes_or_no, Settings().speak),
        speaker=top.get("speaker", _speaker, None),
        drop_rolls=drop == "roll",
        drop_reads=drop == "read",
        camera=top.get("camera", _camera, None),
        fair_play=top.get("fair_play", yes_or_no, Settings().fair_play),
        language=top.get("language", _language, Settings().language),
        piper=top.get("voice", read_voice, None),
        house_rules=house_rules.read_house_rules(top),
        wiring=_wiring(top),
        strip=_strip(top),
        pages=_pages(top),
    )
    if settings.drop_rolls and not settings.wiring.of(wiring.BEAM_PINS):
        cure = 'write beam_1 = true under [pins] once one is, or drop = "flourish"'
        top.note(f'"roll" needs a beam, and none is fitted; {cure}', "drop")
    return settings


def _wiring(top: Fields) -> Wiring:
    defaults = Wiring()
    display = top.table("display", ("controller", "bus", "rotation", "address"))
    pins = top.table("pins", wiring.PINS)
    panel = top.get("panel", partial(one_of, choices=wiring.PANELS, what="panel"), defaults.panel)
    read_controller = partial(one_of, choices=wiring.CONTROLLERS, what="controller")
    controller = display.get("controller", read_controller, defaults.controller)
    bus = display.get("bus", partial(one_of, choices=wiring.BUS_PINS, what="bus"), defaults.bus)
    usual = wiring.usual_pins(panel, bus, controller)
    typed = {name: pins.get(name, partial(_pin, name), usual.get(name)) for name in wiring.PINS}
    found = Wiring(
        {name: pin for name, pin in typed.items() if pin is not None},
        controller,
        bus,
        display.get("rotation", partial(_one_of_two, wiring.ROTATIONS, "d"), defaults.rotation),
        display.get("address", partial(_one_of_two, wiring.I2C_ADDRESSES, "#x"), defaults.address),
        panel,
    )
    needs = dict.fromkeys(wiring.NEEDED_BUTTONS, "every box needs sun, moon and star")
    if bus == "spi":
        needs["oled_dc"] = "a display on SPI needs its DC wire"
    for name, need in needs.items():
        if name not in found.pins:
            pins.note(f"{need}; give it a pin, such as {wiring.PINS[name]}", name)
    for clash in found.clashes():
        pins.note(f"{clash}; give one of them another pin")
    return found


def _strip(top: Fields) -> StripSettings:
    defaults = StripSettings()
    strip = top.table("strip", (each.name for each in fields(defaults)))

    def number(key: str, least: int, most: int, unit: str = "") -> int:
        def read(value: object) -> int:
            if isinstance(value, str):
                value = value.strip().lower().removesuffix(unit)
            return whole_number(value, range(least, most + 1))

        default: int = getattr(defaults, key)
        return strip.get(key, read, default)

    layout = partial(one_of, choices=wiring.STRIP_LAYOUTS, what="layout")
    found = StripSettings(
        strip.get("port", _port, None),
        number("baud", 9600, 2_000_000),
        number("leds", 1, MOST_LEDS),
        strip.get("layout", layout, defaults.layout),
        strip.get("reverse", yes_or_no, defaults.reverse),
        number("brightness", 1, 100, "%"),
        number("milliamps", 10, 20_000, "ma"),
    )
    if found.milliamps < (least := found.leds * _LEAST_MILLIAMPS_PER_LED):
        strip.note(f"{found.leds} LEDs need {least} or more, and a supply to match", "milliamps")
    return found


def _pages(top: Fields) -> PagesSettings:
    defaults = PagesSettings()
    pages = top.table("pages", (each.name for each in fields(defaults)))
    return PagesSettings(
        WebAccess(
            pages.get("serve", partial(one_of, choices=WebAccess, what="choice"), defaults.serve)
        ),
        # Ports below 1024 need root, and the service does not run as root.
        pages.get("port", partial(whole_number, allowed=range(1024, 65536)), defaults.port),
        pages.get("address", _address, defaults.address),
    )


def _address(value: object) -> str:
    from ipaddress import IPv4Address

    try:
        return str(IPv4Address(str(value).strip()))
    except ValueError:
        raise MistakeError(
            f'{quoted(value)} is not an address; write one such as "192.168.1.20", or leave it out'
        ) from None


def _port(value: object) -> str:
    """A serial device's path. "auto" and pyserial's URLs are refused."""
    text = value.strip() if isinstance(value, str) else ""
    if text.startswith("tty"):
        text = f"/dev/{text}"
    if not text.startswith("/") or not text.isprintable():
        raise MistakeError(
            f'{quoted(value)} is not a port; write one such as "/dev/ttyUSB0", '
            "which `dice-tower doctor` lists"
        )
    return text


def _speaker(value: object) -> str:
    """A sound card's name and no more: ALSA's own syntax could also open files and run programs."""
    text = value.strip() if isinstance(value, str) else ""
    if not re.fullmatch(r"default|(sysdefault|default|plughw|hw|hdmi|front):[\w=,-]{1,80}", text):
        raise MistakeError(
            f'{quoted(value)} is not a speaker; write one such as "plughw:CARD=Device", '
            "which `aplay -L` lists"
        )
    return text


def _language(value: object) -> str:
    """By its code, with or without a country, or by its own name or its English one."""
    typed = value if isinstance(value, str) else ""
    for spelling in (bare(typed), bare(re.split("[-_]", typed)[0])):
        for code, name in LANGUAGES.items():
            if spelling in (bare(code), bare(name), _IN_ENGLISH.get(code)):
                return code
    choices = ", ".join(f'"{code}" for {name}' for code, name in LANGUAGES.items())
    raise MistakeError(f"unknown language {quoted(value)}; write {choices}")


def read_voice(value: object) -> str | None:
    text = value.strip() if isinstance(value, str) else ""
    if plain(text) in (ESPEAK, "espeakng"):
        return None
    if name := re.fullmatch(
        r"([a-z]{2,3})[-_]([a-z]{2})-(\w+-(?:x_low|low|medium|high))", text, re.I
    ):
        return f"{name[1].lower()}_{name[2].upper()}-{name[3].lower()}"
    if not is_path(text):
        raise MistakeError(
            f'{quoted(value)} is not a voice; write "{ESPEAK}", a Piper voice such as '
            '"en_US-ljspeech-medium", or the path of its .onnx file or its folder'
        )
    return text


def is_path(text: str) -> bool:
    """No URL: the library that opens videos would fetch one."""
    has_marks = any(mark in text for mark in "/\\.")
    return has_marks and text.isprintable() and not re.match(r"[\w+.-]{2,}:", text)


def _camera(value: object) -> str:
    """A kind, a number or a path."""
    text = value.strip() if isinstance(value, str) else ""
    if type(value) is int or text.isdecimal():
        return str(whole_number(value, range(256)))
    if text.lower() in _CAMERAS:
        return text.lower()
    if not is_path(text):
        raise MistakeError(
            f'{quoted(value)} is not a camera; write "auto", "pi", "usb", a webcam\'s number, '
            'or the path of a device or a video, such as "/dev/video0"'
        )
    return text


def _pin(name: str, value: object) -> int | None:
    """None for a part that is not fitted."""
    word = plain(quoted(value).strip('"'))
    if word in ("none", "false", "no", "off"):
        return None
    if word in ("true", "yes", "on"):
        return wiring.PINS[name]
    if isinstance(value, str):
        value = value.strip().lower().removeprefix("gpio").removeprefix("bcm")
    try:
        return whole_number(value, wiring.HEADER_PINS)
    except MistakeError as mistake:
        raise MistakeError(f'{mistake}, true for its usual pin, or "none"') from None


def _one_of_two(pair: tuple[int, int], style: str, value: object) -> int:
    first, second = pair
    try:
        return whole_number(value, range(first, second + 1, second - first))
    except MistakeError:
        raise MistakeError(
            f"{quoted(value)} will not do; write {first:{style}} or {second:{style}}"
        ) from None
