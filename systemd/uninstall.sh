#!/usr/bin/env bash
# Undoes install.sh. See docs/appliance.md.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=systemd/common.sh
. "$here/common.sh"
# shellcheck source=systemd/boot-config.sh
. "$here/boot-config.sh"

usage="Usage: sudo $0 [--delete-saves] [--dry-run]

Removes the Dice Tower Kiosk and its lines in config.txt.

  --delete-saves  also delete $home, with the saves, party and settings
  --dry-run       print the steps and change nothing"

delete_saves=false
for flag in "$@"; do
    case $flag in
    --delete-saves) delete_saves=true ;;
    --dry-run) dry_run=true ;;
    -h | --help) echo "$usage"; exit ;;
    *) fail "unknown flag \"$flag\"; see $0 --help" 2 ;;
    esac
done
take_charge
[ ! -e "$config" ] || check_markers

step "Stopping the box"
end_trial
[ ! -e "$unit_folder/$card_unit" ] || run systemctl stop "$card_unit"
forget_card
for unit in "${enabled_units[@]}"; do
    [ ! -e "$unit_folder/$unit" ] || run systemctl disable --quiet --now "$unit"
done
run rm -f "$unit_folder"/dice-tower{.service,-power-off.path,-power-off.service} "$launcher"
for each in "${all_extras[@]}"; do remove_extra "$each"; done
run systemctl daemon-reload

step "Giving back the pins"
[ ! -e "$config" ] || undo_boot
! holds "$cloud_init_off" "$our_mark" || run rm "$cloud_init_off"
run rm -f "$boot_folder/README.txt" "$card_note"
[ ! -d "$boot_folder" ] || run rmdir --ignore-fail-on-non-empty "$boot_folder"

if $delete_saves; then
    step "Deleting the saves"
    run rm -rf "$home"
    ! id "$user" >/dev/null 2>&1 || run userdel "$user"
fi

# Last, since this script may be running from the folder that is removed.
step "Removing the program"
remove_kept_home
run rm -rf "$opt"
run sync

if $dry_run; then
    step "Nothing was changed."
else
    step "Uninstalled."
    [ ! -e "$home" ] || echo "The saves are still in $home, where a new install will find them."
    [ ! -e "$reboot_flag" ] || echo "The pins change back at the next reboot."
fi
