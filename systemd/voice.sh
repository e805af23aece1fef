# shellcheck shell=bash disable=SC2034,SC2154
# The installer's part for the voice. Needs common.sh, releases.sh and settings.sh.

voice_named() {
    [[ $1 =~ ^(espeak|[a-z]{2,3}_[A-Z]{2}-[^-/\ ]+-(x_low|low|medium|high))$ ]] ||
        fail "--voice must be espeak, or a Piper voice such as en_US-ljspeech-medium${1:+; not \"$1\"}" 2
    echo "$1"
}

choose_voice() {
    if [ -n "$voice" ]; then
        [ "$voice" = espeak ] || piper=true
    elif has_extra voice "$opt/current"; then
        piper=true
    fi
}

# Only when the flag asks: a family that has turned speech off keeps it off through an upgrade.
set_voice() {
    if [ -n "$voice" ]; then
        run write_settings "$1" "speak=true" "voice=$voice" ||
            notes+=("\`voice\` could not be set. Mend $home/settings.toml, and run this again.")
    fi
}
