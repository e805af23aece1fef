// The forms of settings.toml.

import { ask } from "../shared/ask.js";
import { h } from "../shared/dom.js";
import { msg } from "../shared/words.js";
import * as field from "./fields.js";
import { openForm } from "./form.js";

function settingsForm(book, heading, title, makeFields, done) {
  const seen = book.settings[heading];
  const save = (changes) => ask("book", { file: "settings.toml", heading, seen, changes });
  openForm({ title, fields: makeFields(seen), save, done });
}

/** A hint for a switch that the box's own menu has overruled. */
const overruled = (inFile, onTheBox) =>
  inFile !== onTheBox &&
  (onTheBox ? msg("It was turned on on the box. Hold star there to change it.") : msg("It was turned off on the box. Hold star there to change it."));

export const rulesForm = (book, onTheBox) =>
  settingsForm(book, "", msg("Sound and house rules"), (now) => ({
    sound: field.toggle(msg("Sound"), now.sound, overruled(now.sound, onTheBox.sound)),
    speak: field.toggle(msg("Say each result aloud"), now.speak, msg("The box needs a speaker for this, and Sound on.")),
    drop: field.oneOf(msg("Something dropped down the tower"), now.drop, [["flourish", msg("Plays a flourish")], ["roll", msg("Makes the next roll")], ["read", msg("Is read by the camera")]]),
    camera: field.text(msg("Camera"), now.camera, { hint: msg("Such as pi, usb or a webcam’s number. If this is empty the box finds its camera, and the simulator uses none."), autocapitalize: "off" }),
    duel: msg("Duel"),
    fair_play: field.toggle(msg("Fair play"), now.fair_play, overruled(now.fair_play, onTheBox.fair_play) || msg("Each child has one lucky star a duel, and the down button does nothing.")),
    battle: msg("Battle"),
    good_roll: field.number(msg("Hiding needs"), now.good_roll, 2, 20, msg("The least that hides a fighter who is not watched.")),
    dagger: msg("Dagger"),
    heroes_can_die: field.toggle(msg("Heroes can die"), now.heroes_can_die, msg("Otherwise they are only knocked out.")),
    full_first_level: field.toggle(msg("Full hit points at first level"), now.full_first_level, msg("A new hero gets 6 without rolling.")),
  }));

export const languageForm = (book) =>
  settingsForm(book, "", msg("Language and voice"), (now) => ({
    language: field.oneOf(msg("Language"), now.language, Object.entries(book.choices.languages).map(([code, name]) => [code, h("span", { lang: code, translate: "no" }, name)])),
    ...(now.language !== document.documentElement.lang && { overruled: msg("Another was chosen on the box. Hold star there to change it.") }),
    voice: field.text(msg("Voice"), now.voice, { hint: msg("Either espeak, or a Piper voice if the box was installed with one."), autocapitalize: "off" }),
  }));

export const stripForm = (book) =>
  settingsForm(book, "strip", msg("Hearts strip"), (now) => ({
    leds: field.number(msg("LEDs"), now.leds, 1, book.limits.leds),
    brightness: field.number(msg("Brightness, per cent"), now.brightness, 1, 100),
    layout: field.oneOf(msg("Layout"), now.layout, [["spread", msg("Over the whole strip")], ["packed", msg("One LED to a heart")]]),
    reverse: field.toggle(msg("The first LED is on the right"), now.reverse),
    milliamps: field.number(msg("Most milliamps"), now.milliamps, 10, 20000, msg("Raise it only for a strip with its own power supply.")),
    port: field.text(msg("Port"), now.port, { hint: msg("Such as /dev/ttyUSB0. A new port is used from the next start."), autocapitalize: "off" }),
  }));

const NEXT_START = msg("Saved. A part that is new works from the next time that the box starts");

export const panelForm = (book) =>
  settingsForm(book, "", msg("Panel"), (now) => ({
    panel: field.oneOf(msg("This box has"), now.panel, [["small", msg("Four buttons, as the shoebox")], ["full", msg("Everything, as the castle")]]),
  }), NEXT_START);

export const partsForm = (book) =>
  settingsForm(book, "pins", msg("Parts that are fitted"), (now) => {
    const toggles = (labels) => Object.fromEntries(Object.entries(labels).map(([part, label]) => [part, field.toggle(label, now[part])]));
    return {
      extras: msg("Sound, light and the tower"),
      ...toggles({ buzzer: msg("Buzzer"), sun_lamp: msg("Sun’s lamp"), moon_lamp: msg("Moon’s lamp"), beam_1: msg("First beam"), beam_2: msg("Second beam"), oled_reset: msg("The screen’s reset wire") }),
      buttons: msg("Buttons beside sun, moon and star"),
      ...toggles({ oops: msg("Oops"), game: msg("Game"), up: msg("Up"), down: msg("Down") }),
      ...toggles(Object.fromEntries(field.dieOptions(book))),
    };
  }, NEXT_START);

export const displayForm = (book) =>
  settingsForm(
    book,
    "display",
    msg("Screen"),
    (now) => ({
      rotation: field.oneOf(msg("Mounted"), now.rotation, [[0, msg("The right way up")], [180, msg("Upside down")]]),
      controller: field.oneOf(msg("Controller"), now.controller, book.choices.controllers.map((each) => [each, each.toUpperCase()])),
      bus: field.oneOf(msg("Wired by"), now.bus, [["spi", "SPI"], ["i2c", "I2C"]]),
      address: field.oneOf(msg("I2C address"), now.address, [[0x3c, "0x3C"], [0x3d, "0x3D"]]),
    }),
    msg("Saved, for the next time that the box starts"),
  );
