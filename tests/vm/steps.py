"""The life of a box that is installed from a terminal, in order."""

import random
import time
from array import array
from collections import Counter
from pathlib import Path

from tests.appliance.pi_os import CMDLINE, CONFIG
from tests.appliance.watching import until
from tests.vm.disks import put_on_boot_partition
from tests.vm.rolls import WELCOME, Child

HOME = "/var/lib/dice-tower"
PARTY = '[[hero]]\r\nname = "Zoë"\r\n'
# It passes the self-check and starts, then spoils the saves and is stopped by the sandbox.
BROKEN_RUN = """
def main(arguments):
    (arguments.home / "saves.db").write_text("spoilt")
    open("/dev/ttyS0")
"""
PAGES = """
import fcntl, socket
for family, host in ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1")):
    with socket.create_server((host, 8080), family=family):
        socket.create_connection((host, 8080)).close()
SIOCGIFADDR = 0x8915
fcntl.ioctl(socket.socket(), SIOCGIFADDR, b"lo".ljust(40, bytes(1)))
assert open("/proc/net/route").read().startswith("Iface")
"""
# Joins the running service's group, whose list of allowed devices was fixed when it started.
AS_THE_SERVICE = "echo $BASHPID >/sys/fs/cgroup/system.slice/dice-tower.service/cgroup.procs; "
WAV_HEADER = 44
QUICK_PYTHON = Path(__file__).parent / "guest" / "python3"


class Life:
    def __init__(self, machine, folder, options):
        self.machine, self.folder = machine, folder
        self.bus, self.cuts = options.bus, options.cuts
        self.child = Child(machine)
        self.run = machine.run
        machine.power_on()
        # A resumed run must not press before the box listens.
        machine.attempt("systemctl is-system-running --wait")

    def install(self):
        assert "sudo reboot" in self.run(self._installer(f"--bus {self.bus}"))
        self.machine.reboot()
        assert self.child.look() == WELCOME
        assert self.run("systemctl is-system-running --wait") == "running"
        assert self.run(f"ps -o user:20= {self.machine.service('MainPID')}") == "dice-tower"
        self.child.roll()
        sources = self.run("find /opt/dice-tower/current/lib -name '*.py' | wc -l")
        assert self.run("find /opt/dice-tower/current/lib -name '*.pyc' | wc -l") == sources
        return f"it starts at boot with no network, and a press is a roll on {self.bus.upper()}"

    def sandbox(self):
        self.machine.plug_in("usb-serial,chardev=strip,always-plugged=on", "/dev/ttyUSB0")
        self.run(AS_THE_SERVICE + "stty -F /dev/ttyUSB0")
        # QEMU has no such device, so the most that can be had is an answer from its driver.
        self.run("mknod /dev/ttyACM9 c 166 9")
        assert "No such device" in self.machine.attempt(AS_THE_SERVICE + "stty -F /dev/ttyACM9")[1]
        assert "not permitted" in self.machine.attempt(AS_THE_SERVICE + "stty -F /dev/ttyS0")[1]
        return "a USB serial port that comes late is allowed, and another serial port is not"

    def speech_and_pages(self):
        self.machine.plug_in("usb-audio,audiodev=speaker", "/dev/snd/pcmC0D0p")
        self.run(AS_THE_SERVICE + ": </dev/snd/controlC0")
        self._in_the_sandbox("espeak-ng twenty")
        samples = array("h", (self.folder / "sound.wav").read_bytes()[WAV_HEADER:])
        assert max(samples, default=0) > 1000, "the sound card played nothing"
        self.run(f"cat >/run/pages.py <<'END'\n{PAGES}\nEND")
        self._in_the_sandbox("/opt/dice-tower/current/bin/python /run/pages.py")
        return (
            "in the sandbox, espeak-ng is heard on a late USB sound card, and a port can be served"
        )

    def watchdog(self):
        shown, pid = self.child.look(), self.machine.service("MainPID")
        time.sleep(20)
        assert self.machine.service("MainPID") == pid, "a healthy box was restarted"
        self.run(f"kill -STOP {pid}")
        self._wait_for_successor(pid)
        assert "Watchdog timeout" in self.run("journalctl -b -u dice-tower")
        assert self.child.look() == shown
        self.child.roll()
        return "an idle box is left alone, and a hung one is restarted with its roll"

    def commands(self):
        assert "All is well" in self.run("cd /root/clone; sudo dice-tower doctor")
        pid = self.machine.service("MainPID")
        self.run("set -m; sudo dice-tower doctor --wiring >/run/walk 2>&1 & echo $! >/run/walker")
        until(lambda: "Press d4" in self.run("cat /run/walk"), "the wiring walk")
        self.machine.press("d4")
        until(lambda: "Press d6" in self.run("cat /run/walk"), "the walk's second step")
        self.run("kill -INT -- -$(cat /run/walker)")
        self._wait_for_successor(pid)
        assert self.run(f"find {HOME} ! -user dice-tower") == ""
        return "doctor passes, and the box comes back after Ctrl-C in doctor --wiring"

    def power_off(self):
        self.machine.press("star", seconds=4)
        for buttons in (["up"], ["sun"]):
            self.machine.press(*buttons, seconds=0.3)
            time.sleep(1)
        self.machine.send(self.machine.move(["sun", "moon"], True))
        self.machine.wait_until_off()
        assert not any(self.machine.display.frames()[-1])
        return "the grown-ups' menu powers the machine off, with the display dark"

    def boot_folder(self):
        self.machine.cut_power()
        put_on_boot_partition(self.folder, "dice-tower/party.toml", PARTY.encode("utf-8-sig"))
        self.machine.power_on()
        self.child.look()
        assert "Heroes: Zoë." in self.run("sudo dice-tower check")
        self.run(f"sed -i s/Zo/Chlo/ {HOME}/party.toml; systemctl restart dice-tower")
        assert "Heroes: Chloë." in self.run("sudo dice-tower check")
        self.run("sed -i s/Zo/No/ /boot/firmware/dice-tower/party.toml")
        self.run("systemctl restart dice-tower")
        assert "Heroes: Noë." in self.run("sudo dice-tower check")
        self.run(f"grep -r Chlo {HOME}/replaced; rm {HOME}/party.toml; sync")
        self.run("systemctl restart dice-tower")
        return "party.toml is taken once per change, and the one that it replaces is kept"

    def power_cuts(self):
        chance, outcomes = random.Random(1), Counter()
        for _ in range(self.cuts):
            before = self.child.roll()
            _, die = self.child.start_roll()
            # Half of the cuts come at once when the result shows, and half at any time before.
            if chance.random() < 0.5:
                until(lambda die=die: self.child.seen()[-1][0] == die, "the result")
            else:
                time.sleep(chance.uniform(0, 0.35))
            self.machine.cut_power()
            shown = self.child.seen()[-1]
            self.machine.power_on()
            self.child.look()
            after = self.child.seen()[0]
            if shown != before:
                assert after == shown, f"{shown} was shown, and {after} came back"
                outcomes["after the result showed"] += 1
            elif after == shown:
                outcomes["before the roll was saved"] += 1
            else:
                assert after[0] == die, f"{shown} was shown, and {after} came back"
                outcomes["between its save and its picture"] += 1
        assert "saves.db is sound" in self.run("sudo dice-tower doctor")
        when = ", ".join(f"{count} {moment}" for moment, count in outcomes.items())
        return f"{self.cuts} cuts lost nothing that was shown ({when})"

    def failed_upgrade(self):
        shown, old = self.child.roll(), self._release()
        # So that nothing but the sandbox refuses it.
        self.run("chmod 666 /dev/ttyS0")
        status, said = self.machine.attempt(self._upgrader(BROKEN_RUN))
        assert status == 1, said
        assert "/dev/ttyS0: Operation not permitted" in said, said
        self._expect(old, shown)
        assert self.run("ls /opt/dice-tower/releases") == str(old)
        return "a version that spoils its saves and fails in the sandbox leaves the old one running"

    def interrupted_upgrade(self):
        shown, old = self.child.roll(), self._release()
        hanging = BROKEN_RUN.replace('open("/dev/ttyS0")', "import time; time.sleep(999)")
        self.run(f"({self._upgrader(hanging)}) >/run/install.log 2>&1 &")
        self.run(f"until grep -qs spoilt {HOME}-trial/saves.db; do sleep 2; done; sync")
        self.machine.cut_power()
        self.machine.power_on()
        self._expect(old, shown)
        return "after a power cut in the middle of an upgrade, the old version boots"

    def upgrade(self):
        shown, old = self.child.roll(), self._release()
        assert "the box is running" in self.run(self._upgrader())
        self._expect(old + 1, shown)
        self.machine.cut_power()
        self.machine.power_on()
        self._expect(old + 1, shown)
        self.child.roll()
        return "an upgrade keeps the saves and the bus, even if the power goes as soon as it ends"

    def uninstall(self):
        self.run("/opt/dice-tower/current/systemd/uninstall.sh")
        assert self.run("cd /boot/firmware; cat config.txt cmdline.txt") + "\n" == CONFIG + CMDLINE
        assert self.run("find /etc /opt /usr/local -name 'dice-tower*'") == ""
        assert self.machine.attempt("pgrep -u dice-tower")[0] == 1
        self.run(f"test -s {HOME}/saves.db")
        return "the boot files are as they were, and the saves are kept"

    def _installer(self, flags="", run_py=""):
        return f"""set -e
            mountpoint -q /mnt || mount -r /dev/disk/by-id/virtio-project /mnt
            rm -rf /root/clone; cp -rp /mnt/clone /root
            cat >>/root/clone/kiosk/cli/run.py <<'END'\n{run_py}\nEND
            export HOME=/root PIP_COMPILE=0 PIP_NO_INDEX=1 PIP_FIND_LINKS=/mnt/wheels
            /root/clone/systemd/install.sh {flags}"""

    def _upgrader(self, run_py=""):
        """The installer, with a python3 that copies the old environment and builds none."""
        return f"""mkdir -p /run/quick; PATH=/run/quick:$PATH
            cat >/run/quick/python3 <<'END'\n{QUICK_PYTHON.read_text()}END
            chmod +x /run/quick/python3
            {self._installer(run_py=run_py)}"""

    def _release(self):
        return int(self.run("basename $(readlink /opt/dice-tower/current)"))

    def _in_the_sandbox(self, command):
        """Runs it once, in a copy of the installed unit."""
        self.run(f"""
            sed -E -e '/^(Restart|Watchdog|RuntimeDirectory)/d' -e 's/^Type=.*/Type=oneshot/' \\
                -e 's|^ExecStart=.*|ExecStart={command}|' /etc/systemd/system/dice-tower.service \\
                >/run/systemd/system/once.service
            systemctl daemon-reload
            systemctl start once || ! journalctl -b -u once""")

    def _wait_for_successor(self, pid):
        service = self.machine.service
        until(lambda: service("MainPID") not in (pid, "0"), "a restart")
        until(lambda: service("ActiveState") == "active", "the box to be ready")

    def _expect(self, release, shown):
        until(lambda: self.machine.service("ActiveState") == "active", "the box to be ready")
        command = self.run(f"ps -o args= {self.machine.service('MainPID')}")
        assert f"/releases/{release}/" in command, command
        assert self.child.look() == shown


STEPS = (
    Life.install,
    Life.sandbox,
    Life.speech_and_pages,
    Life.watchdog,
    Life.commands,
    Life.power_off,
    Life.boot_folder,
    Life.upgrade,
    Life.power_cuts,
    Life.failed_upgrade,
    Life.interrupted_upgrade,
    Life.uninstall,
)
