# shellcheck shell=bash disable=SC2034
# What the scripts share. Every change to the machine goes through `run` or `put`.

# The tests put a scratch folder in the place of /.
root=${DICE_TOWER_ROOT:-}
opt=$root/opt/dice-tower
home=$root/var/lib/dice-tower
trial_home=$root/var/lib/dice-tower-trial
# Beside the real folder, even if the home is a link, since the two must be on one file system.
kept_home=$(readlink -m "$home")-kept
trial_unit=$root/run/systemd/system/dice-tower-trial.service
unit_folder=$root/etc/systemd/system
extras_folder=$unit_folder/dice-tower.service.d
all_extras=(camera voice)
launcher=$root/usr/local/bin/dice-tower
boot=$root/boot/firmware
boot_folder=$boot/dice-tower
card_folder=$boot/dice-tower-setup
card_note=$card_folder.txt
card_unit=dice-tower-setup.service
cloud_init_off=$root/etc/cloud/cloud-init.disabled
our_mark='# Made by the installer of the Dice Tower Kiosk.'
reboot_flag=$root/run/reboot-required
user=dice-tower
enabled_units=(dice-tower.service dice-tower-power-off.path)
dry_run=false

# The service's user must be able to read what root installs.
umask 022

step() {
    echo "==> $*"
}

fail() {
    echo "${0##*/}: $1" >&2
    exit "${2:-1}"
}

run() {
    if $dry_run; then
        echo "    would run: $*"
    else
        "$@"
    fi
}

holds() {
    [ -e "$1" ] && [ "$(<"$1")" = "$2" ]
}

# put FILE TEXT [MODE]: after a power cut, the file is the old one or the new one.
put() {
    local file=$1 text=$2 mode=${3:-}
    if holds "$file" "$text"; then
        return
    elif $dry_run; then
        echo "    would write: $file"
        return
    fi
    mkdir -p "${file%/*}"
    # Checked here, since `set -e` is off while the installer cleans up, perhaps on a full disk.
    printf '%s\n' "$text" >"$file.new" || { rm -f "$file.new"; return 1; }
    [ -z "$mode" ] || chmod "$mode" "$file.new"
    sync "$file.new"
    mv -f "$file.new" "$file"
    # The file again: on FAT, its new name points at the old one's freed clusters until then.
    sync "$file" "${file%/*}"
}

take_charge() {
    if $dry_run; then
        return
    fi
    [ "$(id -u)" = 0 ] || fail "this needs root: run it with sudo, or try --dry-run"
    exec 9>"$root/run/dice-tower-install.lock"
    flock --nonblock 9 || fail "another install or uninstall is running; wait for it to end"
}

end_trial() {
    if [ -e "$trial_unit" ]; then
        run systemctl stop dice-tower-trial.service
        run rm -f "$trial_unit"
        run systemctl daemon-reload
        # A trial that failed would stay in the list of failed units.
        run systemctl reset-failed dice-tower-trial.service 2>/dev/null || true
    fi
    [ ! -e "$trial_home" ] || run rm -rf "$trial_home"
}

remove_extra() {
    if [ -e "$extras_folder/$1.conf" ]; then
        run rm -f "$extras_folder/$1.conf"
        run rmdir --ignore-fail-on-non-empty "$extras_folder"
    fi
}

remove_kept_home() {
    [ ! -e "$kept_home" ] || run rm -rf "$kept_home"
}
