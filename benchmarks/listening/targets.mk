.PHONY: listen voice-speed

VOICE ?= en_US-ljspeech-medium
# Whisper has an environment of its own, which also keeps the voice and all that it has recorded.
LISTENING := build/listening

# `PARTS="plug evening"` hears only those. VOICE=espeak hears espeak-ng.
listen: $(LISTENING)/ready
	HF_HUB_DISABLE_TELEMETRY=1 \
	    $(LISTENING)/bin/python -m benchmarks.listening $(LISTENING)/home $(VOICE) $(PARTS)

# Needs aplay.
voice-speed: $(LISTENING)/ready
	$(LISTENING)/bin/python -m benchmarks.listening.speed $(LISTENING)/home $(VOICE)

$(LISTENING)/ready: pyproject.toml
	$(PYTHON) -m venv $(LISTENING)
	$(LISTENING)/bin/pip install --quiet --disable-pip-version-check --editable '.[voice,listening]'
	touch $@
