# shellcheck shell=bash disable=SC2154
# The installer's part for the camera. Needs common.sh and releases.sh.

# As the grown-ups' page would, so that comments stay. Fails if the file has a mistake.
write_drop() {
    as_service "$1/bin/python" -IB - "$home" "$2" <<'END'
import sys
from pathlib import Path

from kiosk.home.files.edits import Edit, apply
from kiosk.home.files.entries import settings_entries
from kiosk.home.files.family import SETTINGS_FILE, read_family
from kiosk.home.files.spelling import MistakeError

home, reads = Path(sys.argv[1]), sys.argv[2] == "true"
settings = read_family(home, {}).settings
if settings.drop_reads != reads:
    seen = settings_entries(settings)[""]
    try:
        apply(home, Edit(SETTINGS_FILE, "", seen, {"drop": "read" if reads else None}))
    except MistakeError:
        sys.exit(1)
END
}

# Only when a flag asks: a family that has turned reading off keeps it off through an upgrade.
set_drop() {
    local release=$1
    if [ -n "$camera_flag" ]; then
        run write_drop "$release" "$camera" ||
            notes+=("\`drop\` could not be set. Mend $home/settings.toml, and run this again.")
    elif ! $camera && [ "$settings_read_dice" = True ]; then
        notes+=("$home/settings.toml says drop = \"read\". For that, run this again with --camera.")
    fi
}
