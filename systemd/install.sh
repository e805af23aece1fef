#!/usr/bin/env bash
# Turns Raspberry Pi OS Lite into the kiosk, or upgrades it. See docs/appliance.md.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=systemd/common.sh
. "$here/common.sh"
# shellcheck source=systemd/boot-config.sh
. "$here/boot-config.sh"
# shellcheck source=systemd/releases.sh
. "$here/releases.sh"
# shellcheck source=systemd/camera.sh
. "$here/camera.sh"
# shellcheck source=systemd/voice.sh
. "$here/voice.sh"
# shellcheck source=systemd/settings.sh
. "$here/settings.sh"

usage="Usage: sudo $0 [FLAG...]

Installs the Dice Tower Kiosk, or upgrades it and keeps the saves.

  --panel full|small  thirteen buttons, or only sun, moon, star and oops (default: full)
  --bus spi|i2c       how the display is wired (default: as last time, or spi)
  --controller ssd1309|ssd1306|sh1106
                      the display's chip (default: ssd1309 on spi, ssd1306 on i2c)
  --change-settings   put those three into a settings.toml that exists, not only into the first
  --camera            read real dice with a Pi camera or a USB webcam (default: as last time)
  --no-camera         take that away again
  --voice NAME        speak with a Piper voice, such as en_US-ljspeech-medium, or with espeak
                      (default: as last time)
  --dry-run           print the steps and change nothing

The shoebox is --panel small --bus i2c. The castle needs no flag."

panel='' bus='' controller='' change_settings=false settings_differ=false
old='' doing='' old_was_stopped=false keeping_home=false
camera_flag='' camera=false settings_read_dice=''
voice='' piper=false

# choice FLAG VALUE CHOICE...
choice() {
    local flag=$1 value=${2,,} each
    shift 2
    for each in "$@"; do
        if [ "$value" = "$each" ]; then
            echo "$each"
            return
        fi
    done
    fail "$flag must be one of: $*${value:+; not \"$value\"}" 2
}

read_flags() {
    while [ $# -gt 0 ]; do
        case $1 in
        --panel=* | --bus=* | --controller=* | --voice=*)
            set -- "${1%%=*}" "${1#*=}" "${@:2}"
            continue
            ;;
        --panel) panel=$(choice "$1" "${2:-}" full small); shift ;;
        --bus) bus=$(choice "$1" "${2:-}" spi i2c); shift ;;
        --controller) controller=$(choice "$1" "${2:-}" ssd1309 ssd1306 sh1106); shift ;;
        --change-settings) change_settings=true ;;
        --camera) camera_flag=true ;;
        --no-camera) camera_flag=false ;;
        --voice) voice=$(voice_named "${2:-}"); shift ;;
        --dry-run) dry_run=true ;;
        -h | --help) echo "$usage"; exit ;;
        *) fail "unknown flag \"$1\"; see $0 --help" 2 ;;
        esac
        shift
    done
}

refuse() {
    $dry_run || fail "$1"
    echo "    would stop here: $1"
}

check_machine() {
    grep -qs 'Raspberry Pi' "$root/proc/device-tree/model" ||
        refuse "this is not a Raspberry Pi; 'make run' opens the box in a browser"
    if [ -e "$config" ] && [ -e "$cmdline" ]; then
        check_markers
    else
        refuse "$boot has no config.txt and cmdline.txt; the box needs Raspberry Pi OS Bookworm or newer"
    fi
    ! grep -qsE '(^| )(overlayroot=tmpfs|boot=overlay)' "$root/proc/cmdline" ||
        refuse "the read-only overlay would throw the saves away; turn it off in raspi-config and reboot"
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        refuse "Python 3.11 or newer is needed, as in Raspberry Pi OS Bookworm"
    # Pillow, msgspec and OpenCV have no wheels for it. The kernel may be 64-bit all the same.
    [ "$(dpkg --print-architecture)" != armhf ] ||
        refuse "this system is 32-bit; write the card again with Raspberry Pi OS Lite (64-bit)"
}

begin() {
    doing=$1
    step "${1^}"
}

install_packages() {
    # The compiler is for spidev, which has no wheel. Without FriBiDi, Pillow draws Hebrew and
    # Arabic backwards.
    local wanted=(espeak-ng fonts-dejavu-core gcc libc6-dev libfribidi0 python3-dev python3-venv)
    local missing=() each
    # The desktop image has rpicam-vid from another package.
    ! $camera || command -v rpicam-vid >/dev/null || wanted+=(rpicam-apps-lite)
    ! $piper || wanted+=(alsa-utils)
    for each in "${wanted[@]}"; do
        [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$each" 2>/dev/null)" = installed ] ||
            missing+=("$each")
    done
    if [ ${#missing[@]} -gt 0 ]; then
        # After a power cut in the last try, apt does nothing until these two have mended it.
        run env DEBIAN_FRONTEND=noninteractive dpkg --configure --pending || true
        run apt-get update
        run env DEBIAN_FRONTEND=noninteractive apt-get install -y --fix-broken \
            --no-install-recommends "${missing[@]}"
    fi
}

add_user() {
    local group groups
    # The unit's own groups, so that `sudo dice-tower doctor` has the same access as the service.
    read -ra groups < <(sed -n 's/^SupplementaryGroups=//p' "$here/dice-tower.service")
    ! $camera || groups+=(video)
    for group in "${groups[@]}" "$user"; do
        run groupadd --force --system "$group"
    done
    id "$user" >/dev/null 2>&1 ||
        run useradd --system --gid "$user" --home-dir "$home" --shell /usr/sbin/nologin "$user"
    run usermod --append --groups "$(IFS=,; echo "${groups[*]}")" "$user"
    run install -d -m 750 -o "$user" -g "$user" "$home"
}

# It has applied Imager's choices by now, and would hold up every boot to find nothing to do.
turn_off_cloud_init() {
    [ ! -d "${cloud_init_off%/*}" ] || [ -e "$cloud_init_off" ] || put "$cloud_init_off" "$our_mark"
}

# A box that cannot open its saves still starts, so the trial's start would not show this.
check_saves() {
    local release=$1 cause
    if $dry_run; then
        echo "    would check that the new version opens the saves"
    elif ! cause=$(opens_saves "$release"); then
        echo "The new version cannot open the saves: ${cause//"$trial_home"/"$home"}" >&2
        ! opens_saves "$old" >/dev/null || exit 1
        echo "The old version cannot either, so the upgrade goes ahead."
    fi
}

try_upgrade() {
    local release=$1
    old_was_stopped=true
    set_up_trial "$release" "$here/dice-tower.service"
    check_saves "$release"
    if ! starts dice-tower-trial.service; then
        show_log dice-tower-trial.service
        end_trial
        if starts dice-tower.service; then
            old_was_stopped=false
            exit 1
        fi
        # The machine's set-up may be at fault, and the upgrade's boot settings may fix it.
        echo "The old version does not start either, so the upgrade goes ahead."
        old=''
    fi
    end_trial
}

# The saves go back before the link does: the new release can open the old saves, but the old
# release may not open the new ones.
roll_back() {
    if [ "$(current_release)" != "$old" ]; then
        systemctl stop dice-tower.service && swap_homes || return
    fi
    # First, since on a full disk the switch needs the room.
    remove_kept_home
    switch_to "$old"
    [ "$(current_release)" = "$old" ]
}

# After a failure: one release, the saves that belong with it, and the box running.
clean_up() {
    local status=$? outcome=${old:+ The old version is still in place.}
    set +e
    trap '' HUP INT TERM PIPE
    if [ "$status" != 0 ] && ! $dry_run; then
        end_trial
        # Only this run's copy is ever put back. The box may have been played since an earlier one.
        if $keeping_home && ! roll_back; then
            outcome=" The old version could not be put back, so the new one stays."
            [ ! -e "$kept_home" ] || outcome+=" A copy of the saves is in $kept_home."
        else
            remove_other_releases
        fi
        ! $old_was_stopped || systemctl restart dice-tower.service
        echo "install.sh: failed while $doing.$outcome" >&2
    fi
}

main() {
    local release number notes=()
    read_flags "$@"
    take_charge
    old=$(current_release)
    ! has_extra camera "$opt/current" || camera=true
    camera=${camera_flag:-$camera}
    choose_voice
    check_machine
    number=${old##*/}
    release=$opt/releases/$((number + 1))
    trap clean_up EXIT
    trap 'exit 1' HUP INT TERM PIPE

    begin "installing system packages"
    install_packages
    begin "adding the user $user"
    add_user
    begin "downloading and building, which takes some minutes"
    end_trial
    remove_other_releases
    build_release "${here%/*}" "$release"
    begin "checking the new version"
    self_check "$release"
    if [ -n "$old" ]; then
        begin "trying the new version on a copy of the saves"
        try_upgrade "$release"
    fi
    begin "setting up the display and the pins"
    if $dry_run; then choose_build "$opt/current"; else choose_build "$release"; fi
    ! $dry_run || block_for "$bus" | sed 's/^/    config.txt: /'
    [ ! -e "$config" ] || set_up_boot "$bus"
    put "$boot_folder/README.txt" "$(<"$here/boot-note.txt")"
    if [ -n "$old" ]; then
        begin "keeping a copy of the saves"
        keeping_home=true
        keep_home
    fi
    begin "starting the box"
    # After the copy was kept, since the old version may not know "read".
    set_drop "$release"
    set_voice "$release"
    set_build "$release"
    switch_to "$release"
    run systemctl restart dice-tower-power-off.path
    if ! starts dice-tower.service; then
        show_log dice-tower.service
        # Before its reboot, a new box may find that the pins are still taken.
        [ -z "$old" ] && [ -e "$reboot_flag" ] || exit 1
        notes+=("The box did not start yet. If it is dark after the reboot, run: sudo dice-tower doctor")
    fi
    trap - EXIT
    remove_kept_home
    $dry_run || remove_other_releases
    turn_off_cloud_init

    if $dry_run; then
        step "Nothing was changed."
    elif [ -e "$reboot_flag" ]; then
        step "Installed. To finish, run: sudo reboot"
    else
        step "Installed, and the box is running."
    fi
    [ ${#notes[@]} = 0 ] || printf '%s\n' "${notes[@]}"
}

main "$@"
