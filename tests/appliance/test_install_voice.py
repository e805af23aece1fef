"""`install.sh --voice`, on a scratch root."""

from kiosk.home.files.family import read_family

UNIT = "etc/systemd/system/dice-tower.service.d/voice.conf"
VOICE = "en_US-ljspeech-medium"


def has(card):
    """The extra, the opened sandbox, and the two settings."""
    (pip,) = [call for call in card.calls if "/pip install" in call]
    settings = read_family(card.home, {}).settings
    return pip.endswith("voice]"), UNIT in card.files, settings.speak, settings.piper


def test_a_voice_stays_through_an_upgrade_and_can_be_taken_away(installed):
    card = installed
    card.install(f"--camera --voice {VOICE}")
    assert has(card) == (True, True, True, VOICE)
    assert any(call.endswith(" alsa-utils") for call in card.calls)

    (card.home / "settings.toml").write_text(f'voice = "{VOICE}"')
    (recording := card.home / "voices" / "one.wav").parent.mkdir()
    recording.write_text("One.")
    before = recording.stat().st_ino
    card.install("--no-camera")
    assert recording.stat().st_ino == before
    assert has(card) == (True, True, False, VOICE)

    card.install("--voice=espeak")
    assert has(card) == (False, False, True, None)
    assert not (card.root / UNIT).parent.exists()


def test_a_name_that_is_no_voice_changes_nothing(card):
    before = card.files
    assert "--voice must be espeak, or a Piper voice" in card.install("--voice Bob", status=2)
    assert card.files == before
