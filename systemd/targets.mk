.PHONY: card shell-lint lgpio pi-resolve vm-test

SUITE ?= bookworm
BUS ?= spi
CUTS ?= 20
GUEST := build/vm/$(SUITE)

# Prepares an SD card. With FLAGS="--build shoebox" it asks nothing.
card: $(PLAYABLE)
	$(if $(FOLDER),,$(error Say where the card is, as in: make card FOLDER=/Volumes/bootfs))
	$(BIN)/dice-tower card "$(FOLDER)" $(FLAGS)

shell-lint:
	shellcheck --external-sources systemd/*.sh systemd/card/*.sh .ci/* tests/appliance/stand-ins/* \
	    tests/camera/rpicam-vid tests/arm/build-* tests/vm/build-* $(addprefix tests/vm/guest/,agent dtparam firmware init python3)

# Builds lgpio for the tests where it has no wheel, as on a PC with Python 3.13. Needs gcc and swig.
lgpio: $(READY)
	$(BIN)/python -c 'import importlib.util as u, sys; sys.exit(not u.find_spec("lgpio"))' || \
	    $(BIN)/pip install --quiet --disable-pip-version-check adafruit-lgpio

# pip would judge the markers by this machine. Only spidev, which has no wheels, may need a compiler.
pi-resolve: $(BIN)/uv
	@for python in 3.11 3.13; do \
	    echo "aarch64, Python $$python:"; \
	    $(BIN)/uv pip compile --quiet --no-header --no-annotate pyproject.toml --extra pi --extra camera \
	        --extra voice \
	        --python $(BIN)/python --python-version $$python --python-platform aarch64-manylinux_2_36 \
	        --only-binary :all: --no-binary spidev || exit; \
	done

# As root, with qemu-system-x86, cpio, debootstrap, dosfstools and mtools.
vm-test: $(BIN)/uv $(GUEST)/root.img
	tests/vm/build-boot $(GUEST)
	$(BIN)/python -m tests.vm $(SUITE) $(GUEST) --bus $(BUS) --cuts $(CUTS) \
	    $(if $(ROUTE),--route $(ROUTE)) $(if $(RESUME),--resume)

$(GUEST)/root.img: tests/vm/build-guest $(wildcard tests/vm/guest/*)
	tests/vm/build-guest $(SUITE) $(GUEST)

$(BIN)/uv: | $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check uv
