# shellcheck shell=bash disable=SC2154
# Building, trying and switching releases. Needs common.sh.
#
# A virtual environment cannot be moved, so each is built where it will stay, in releases/N. One
# rename of the link `current` is the upgrade: until then, a boot starts the old release.

current_release() {
    [ ! -e "$opt/current" ] || echo "$opt/$(readlink "$opt/current")"
}

# Any release but the current one is the previous one, or was left by a failure or a power cut.
remove_other_releases() {
    local each
    for each in "$opt"/releases/*; do
        [ ! -e "$each" ] || [ "$each" = "$(current_release)" ] || run rm -rf "$each"
    done
}

# A release has an extra if it has that extra's addition to the unit. So the choice goes with an
# upgrade, and goes back with one that fails.
has_extra() {
    [ -e "$2/systemd/$1.conf" ]
}

chosen_extras() {
    ! $camera || echo camera
    ! $piper || echo voice
}

build_release() {
    local source=$1 release=$2 extras=pi project=$1 each
    # `dice-tower card` puts a wheel where a clone has its source.
    [ -e "$source/pyproject.toml" ] || project=$(echo "$source"/*.whl)
    for each in $(chosen_extras); do extras+=,$each; done
    run python3 -m venv "$release"
    # The service cannot write bytecode here, so without --compile it would compile at every start.
    run "$release/bin/pip" install --no-cache-dir --disable-pip-version-check --prefer-binary \
        --compile --quiet "${project}[$extras]"
    run mkdir -p "$release/systemd"
    run install -m 644 -t "$release/systemd" "$source"/systemd/dice-tower*
    run install -m 755 -t "$release/systemd" "$source"/systemd/{uninstall,common,boot-config}.sh
    for each in $(chosen_extras); do
        run install -m 644 -t "$release/systemd" "$source/systemd/$each.conf"
    done
}

as_service() {
    setpriv --reuid "$user" --regid "$user" --init-groups env --chdir=/ "$@"
}

# The check needs a folder that it can write to, since importing lgpio makes a FIFO.
self_check() {
    local release=$1
    run install -d -m 750 -o "$user" -g "$user" "$trial_home"
    run as_service LG_WD="$trial_home" "$release/bin/python" -c 'import lgpio, spidev, kiosk.app.appliance'
    run as_service "$release/bin/dice-tower" play --home "$trial_home" --dice 20 d20
    ! $camera || run as_service "$release/bin/python" -c 'from kiosk.reader.watcher import Watcher; Watcher()'
    ! $piper || run as_service ORT_DISABLE_TELEMETRY=1 "$release/bin/python" -m piper --help >/dev/null
    run rm -rf "$trial_home"
}

# Waits for the first watchdog ping, which shows that the loop and the buttons' thread both run.
starts() {
    local unit=$1 before
    run systemctl restart "$unit" || return
    if $dry_run; then
        return
    fi
    before=$(systemctl show --value --property WatchdogTimestampMonotonic "$unit")
    while [ "$(systemctl show --value --property WatchdogTimestampMonotonic "$unit")" = "$before" ]; do
        systemctl is-active --quiet "$unit" || return
        sleep 0.5
    done
    systemctl is-active --quiet "$unit"
}

# A voice's recordings are large, and are never changed in place, so they are only linked.
copy_home() {
    if [ -d "$home/voices" ]; then
        run install -d -m 750 -o "$user" -g "$user" "$1"
        run find "$home/" -mindepth 1 -maxdepth 1 ! -name voices -exec cp -a -t "$1" {} +
        run cp -al "$home/voices" "$1"
    else
        run cp -a "$home/." "$1"
    fi
}

# The trial has the real sandbox but a copy of the home, since the new release may rewrite the saves.
# The unit is under /run, so a power cut forgets it.
set_up_trial() {
    local release=$1 units=("$2") text each
    for each in $(chosen_extras); do units+=("$here/$each.conf"); done
    text=$(sed -e "s|/opt/dice-tower/current|$release|" -e 's|^Restart=.*|Restart=no|' \
        -e 's|/var/lib/dice-tower|&-trial|' -e 's|^StateDirectory=.*|&-trial|' "${units[@]}")
    run systemctl stop dice-tower.service
    copy_home "$trial_home"
    put "$trial_unit" "$text"
    run systemctl daemon-reload
}

# Prints the cause if the release cannot load the trial's copy of the saves.
opens_saves() {
    as_service "$1/bin/python" -IB - "$trial_home" 2>&1 <<'END'
import sys
from pathlib import Path

from kiosk.home.lock import HomeError
from kiosk.home.saves.store import Store

try:
    Store(Path(sys.argv[1])).load()
except HomeError as error:
    sys.exit(str(error))
END
}

# The home and the kept folder change places in one step, which needs no free space and cannot
# part a database from its log. Bookworm's mv has no --exchange.
exchange_homes() {
    python3 -I - "$(readlink -f "$home")" "$kept_home" <<'END'
import ctypes, os, sys

AT_FDCWD, RENAME_EXCHANGE = -100, 2
home, kept = map(os.fsencode, sys.argv[1:])
if ctypes.CDLL(None, use_errno=True).renameat2(AT_FDCWD, home, AT_FDCWD, kept, RENAME_EXCHANGE):
    sys.exit(f"cannot swap {sys.argv[1]} with {sys.argv[2]}: {os.strerror(ctypes.get_errno())}")
END
}

swap_homes() {
    run sync --file-system "$home" && run exchange_homes && run sync --file-system "$home"
}

# The new release gets the copy and the original is kept. Swapping now also shows, before anything
# depends on it, that they can be swapped back.
keep_home() {
    run systemctl stop dice-tower.service
    remove_kept_home
    copy_home "$kept_home"
    swap_homes
}

switch_to() {
    local release=$1 files=$1/systemd unit each
    if $dry_run; then
        files=$here
    fi
    run sync --file-system "$release"
    for unit in "$files"/*.service "$files"/*.path; do
        put "$unit_folder/${unit##*/}" "$(<"$unit")"
    done
    for each in "${all_extras[@]}"; do
        if has_extra "$each" "$release" || { $dry_run && [[ $(chosen_extras) = *$each* ]]; }; then
            put "$extras_folder/$each.conf" "$(<"$files/$each.conf")"
        else
            remove_extra "$each"
        fi
    done
    put "$launcher" "$(<"$files/dice-tower.sh")" 755
    run ln -sfn "releases/${release##*/}" "$opt/current.new"
    run mv -fT "$opt/current.new" "$opt/current"
    run systemctl daemon-reload
    run systemctl enable --quiet "${enabled_units[@]}"
    run sync
}

show_log() {
    journalctl --no-pager --lines 20 --unit "$1" >&2 || true
}
