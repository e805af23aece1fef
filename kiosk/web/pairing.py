"""The short code on the screen, which lets one phone in."""

import math
import secrets
import socket
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import segno

from kiosk.box import notices
from kiosk.box.notices import Invitation, Notice
from kiosk.home.files.spelling import MistakeError
from kiosk.language import ENGLISH
from kiosk.messages import Message, msg, plural
from kiosk.web.guard import is_at_home

CODE_DIGITS = 6
CODE_SECONDS = 300
MOST_GUESSES = 5
ROUTES = Path("/proc/net/route")
_SIOCGIFADDR = 0x8915
_NO_CODE = msg("no code is waiting; hold star on the box, and choose Phones, then Pair a phone")
_SPENT = msg("too many wrong codes; hold star on the box, and choose Phones, then Pair a phone")
_WRONG_LENGTH = plural(
    "the code is the {count} digit on the box's screen",
    "the code is the {count} digits on the box's screen",
    CODE_DIGITS,
)


class PairingError(MistakeError):
    def __init__(self, words: Message) -> None:
        super().__init__(ENGLISH.say(words))
        self.words = words


class Pairing:
    """Guesses count against the code, whoever makes them. Only the box's buttons bring another."""

    def __init__(self, tell: Callable[[Notice], None], now: Callable[[], float]) -> None:
        self._tell, self._now = tell, now
        self._code, self._until, self._guesses = "", -math.inf, 0

    def invite(self, address: str) -> None:
        self._code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._until, self._guesses = self._now() + CODE_SECONDS, MOST_GUESSES
        self._tell(invitation(address, self._code))

    def cancel(self) -> None:
        self._guesses = 0

    def redeem(self, typed: str) -> None:
        if not self._guesses or self._now() >= self._until:
            raise PairingError(_NO_CODE)
        digits = "".join(str(int(each)) for each in typed[:100] if each.isdecimal())
        if len(digits) != CODE_DIGITS:
            raise PairingError(_WRONG_LENGTH)
        self._guesses -= 1
        if secrets.compare_digest(digits, self._code):
            self.cancel()
            return
        if not self._guesses:
            self._tell(notices.WRONG_CODES)
            raise PairingError(_SPENT)
        raise PairingError(msg("that is not the code on the box's screen"))


def invitation(address: str, code: str) -> Invitation:
    # Capitals pack tighter in a QR code: 25 squares a side fit the screen at two pixels each.
    matrix = segno.make_qr(f"HTTP://{address}/{code}", version=2).matrix
    squares = tuple("".join(".#"[dark] for dark in row) for row in matrix)
    words = msg("Open http://{address} and type {code}.", address=address, code=code)
    return Invitation("", words, CODE_SECONDS, address, code, squares, private=True)


def home_address() -> str | None:
    """This machine's address on the home network."""
    return next(filter(is_at_home, addresses()), None)


def addresses() -> list[str]:
    """IPv4 addresses, default route first. getifaddrs needs netlink, which the unit forbids."""
    found = []
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as asking:
            routes = [line.split() for line in ROUTES.read_text().splitlines()[1:]]
            for name, *_ in sorted(routes, key=lambda route: route[1] != "00000000"):
                with suppress(OSError):
                    answer = fcntl.ioctl(asking, _SIOCGIFADDR, struct.pack("256s", name.encode()))
                    found.append(socket.inet_ntoa(answer[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
        found = [each for each in found if not each.startswith("127.")]
    return found
