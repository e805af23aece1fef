.PHONY: schematics drops card-drops print-times

# Rewrites whatever is stale in schematics/. Needs graphviz. Look at the pictures afterwards.
schematics: $(READY)
	$(BIN)/python -m schematics

# Drops each die down the simulated tower 1,000 times, for docs/design-of-the-builds.md.
drops: $(READY)
	$(BIN)/python -m schematics.drops

# The same for the shoebox's card tower.
card-drops: $(READY)
	$(BIN)/python -m schematics.drops.card

# The hours and grams in docs/build.md, at the slicer's own default speeds. Needs prusa-slicer.
print-times:
	@mkdir -p build
	@for file in schematics/print/*.stl; do \
		case $$file in */arch.stl) walls=4;; *) walls=2;; esac; \
		prusa-slicer --export-gcode --layer-height 0.2 --perimeters $$walls --fill-density 15% \
			--fill-pattern grid --top-solid-layers 4 --bottom-solid-layers 4 --skirts 0 \
			--filament-density 1.24 --gcode-flavor marlin2 --max-print-height 220 \
			--bed-shape 0x0,220x0,220x220,0x220 --center 110,110 \
			--output build/print.gcode $$file >/dev/null || exit; \
		echo $$file $$(grep -E '^; (filament used \[g\]|estimated printing time \(normal)' build/print.gcode); \
	done
