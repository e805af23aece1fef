# shellcheck shell=bash disable=SC2154,SC2034
# The panel and the display in settings.toml. Needs common.sh, boot-config.sh and releases.sh.

# The panel, the bus, the controller and whether dice are read, "faulty", or nothing if the box has
# no settings. The box's own code is asked, since the file may be typed in many ways.
build_in_settings() {
    [ -x "$1/bin/python" ] && [ -r "$home" ] || return 0
    "$1/bin/python" -IB - "$home" <<'END'
import sys
from pathlib import Path

from kiosk.home.files.family import SETTINGS_FILE, find_file, read_family

home = Path(sys.argv[1])
if find_file(home, SETTINGS_FILE):
    family = read_family(home, {})
    wiring = family.settings.wiring
    # A dry run asks the installed release, which may be from before there was a choice.
    panel = getattr(wiring, "panel", "full")
    found = f"{panel} {wiring.bus} {wiring.controller} {family.settings.drop_reads}"
    print(found if SETTINGS_FILE in family.good_texts else "faulty")
END
}

first_settings() {
    [ "$panel" = full ] || printf 'panel = "%s"\n\n' "$panel"
    printf '[display]\nbus = "%s"\ncontroller = "%s"' "$bus" "$controller"
}

# Fills in what no flag gave, and writes the first settings.toml.
choose_build() {
    local found set_panel set_bus set_controller
    found=$(build_in_settings "$1")
    read -r set_panel set_bus set_controller settings_read_dice <<<"${found#faulty}"
    panel=${panel:-${set_panel:-full}}
    bus=${bus:-$(configured_bus)}
    bus=${bus:-${set_bus:-spi}}
    [ "$bus" != "$set_bus" ] || controller=${controller:-$set_controller}
    if [ -z "$controller" ]; then
        if [ "$bus" = i2c ]; then controller=ssd1306; else controller=ssd1309; fi
    fi
    if [ -z "$found" ] && [ ! -e "$home/settings.toml" ]; then
        put "$home/settings.toml" "$(first_settings)"
    elif [ "$found" = faulty ]; then
        notes+=("$home/settings.toml has a mistake. To see it, run: sudo dice-tower check")
    elif [ -n "$found" ] && [ "${found% *}" != "$panel $bus $controller" ]; then
        settings_differ=true
        $change_settings || notes+=(
            "$home/settings.toml is left as it is, and says $set_controller on $set_bus with the $set_panel panel."
            "For $controller on $bus with the $panel panel, run this again and add --change-settings."
        )
        $change_settings || [ "$bus" = "$set_bus" ] ||
            notes+=("Otherwise run it again with --bus $set_bus.")
    fi
    # At every run, since the power may have gone between the writing and this.
    [ ! -e "$home/settings.toml" ] || run chown "$user:$user" "$home/settings.toml"
}

# As the grown-ups' page would, so that comments stay. Fails if that would make a mistake.
# write_settings RELEASE [HEADING.]KEY=VALUE...   With no VALUE, the key is removed.
write_settings() {
    as_service "$1/bin/python" -IB - "$home" "${@:2}" <<'END'
import sys
from pathlib import Path

from kiosk.home.files.edits import Edit, apply
from kiosk.home.files.entries import settings_entries
from kiosk.home.files.family import SETTINGS_FILE, read_family
from kiosk.home.files.spelling import MistakeError

home, tables = Path(sys.argv[1]), {}
for setting in sys.argv[2:]:
    place, _, value = setting.partition("=")
    heading, _, key = place.rpartition(".")
    tables.setdefault(heading, {})[key] = value == "true" or value or None
for heading, changes in tables.items():
    seen = settings_entries(read_family(home, {}).settings)[heading]
    if changes := {key: value for key, value in changes.items() if seen[key] != value}:
        try:
            apply(home, Edit(SETTINGS_FILE, heading, seen, changes))
        except MistakeError as mistake:
            sys.exit(str(mistake))
END
}

set_build() {
    if $settings_differ && $change_settings; then
        run write_settings "$1" "display.bus=$bus" "display.controller=$controller" "panel=$panel" ||
            notes+=("The panel or the display could not be changed in $home/settings.toml.")
    fi
}
