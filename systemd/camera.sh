# shellcheck shell=bash disable=SC2154
# The installer's part for the camera. Needs common.sh and settings.sh.

# Only when a flag asks: a family that has turned reading off keeps it off through an upgrade.
set_drop() {
    local drop=""
    ! $camera || drop="read"
    # Nothing is written for a box that has no camera and does not ask for one.
    $camera || [ "$settings_read_dice" = True ] || return 0
    if [ -n "$camera_flag" ]; then
        run write_settings "$1" "drop=$drop" ||
            notes+=("\`drop\` could not be set. Mend $home/settings.toml, and run this again.")
    elif ! $camera; then
        notes+=("$home/settings.toml says drop = \"read\". For that, run this again with --camera.")
    fi
}
