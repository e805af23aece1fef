// The box itself: its settings, a backup, and the phones that it knows.

import { ask } from "../shared/ask.js";
import { h } from "../shared/dom.js";
import { portrait } from "../shared/pictures.js";
import { msg, plural } from "../shared/words.js";
import { cameraView } from "./camera.js";
import * as field from "./fields.js";
import { openForm } from "./form.js";
import { question } from "./modal.js";
import { button, changed, detail, list, opener, section, toast } from "./parts.js";
import { displayForm, languageForm, panelForm, partsForm, rulesForm, stripForm } from "./settings.js";
import { textForm } from "./texts.js";

export function boxTab(book, { muted, fair_play, phones }) {
  const { "": rules, strip, display, pins } = book.settings;
  const card = (form, icon, colour, title, ...words) => opener(icon, () => form(book, { sound: !muted, fair_play }), portrait(book.art[icon], colour), title, detail(...words));
  const sound = muted ? msg("Sound off") : msg("Sound on");
  const death = rules.heroes_can_die ? msg("heroes can die") : msg("heroes never die");
  const edit = (file) => button(msg("Edit {file}", { file }), () => textForm(book, file), { "data-key": file });
  return [
    section(
      msg("Settings"),
      null,
      list([
        card(rulesForm, "speaker", "yellow", msg("Sound and house rules"), sound, death),
        card(languageForm, "language", "turquoise", msg("Language and voice"), book.choices.languages[document.documentElement.lang]),
        card(stripForm, "hearts", "pink", msg("Hearts strip"), strip.port ? plural("{count} LED", "{count} LEDs", strip.leds) : msg("Off")),
        card(displayForm, "brightness", "blue", msg("Screen"), display.controller.toUpperCase(), display.bus.toUpperCase()),
        card(panelForm, "games", "orange", msg("Panel"), rules.panel === "small" ? msg("Small") : msg("Full")),
        card(partsForm, "wires", "purple", msg("Parts that are fitted"), pins.buzzer ? msg("With a buzzer") : msg("No buzzer")),
        card(cameraView, "d20", "green", msg("Camera"), rules.drop === "read" ? msg("See what it sees") : msg("Off")),
      ]),
    ),
    section(
      msg("Backup"),
      msg("One file with the heroes, the settings, your own stories, every game and every roll."),
      h("a.button.main", { href: "/api/backup", download: true }, msg("Download a backup")),
      button(msg("Restore a backup"), () => restoreForm(book), { "data-key": "restore" }),
    ),
    section(
      msg("Phones"),
      plural(
        "{count} phone paired. For another, hold star on the box and choose Phones.",
        "{count} phones paired. For another, hold star on the box and choose Phones.",
        phones,
      ),
      phones > 0 && button(msg("Forget all phones"), forget, { class: "danger", "data-key": "forget" }),
    ),
    section(msg("The files, as text"), null, Object.keys(book.texts).map(edit)),
  ];
}

function restoreForm(book) {
  const hint = msg("It takes the place of the heroes, stories, games and rolls on the box. Those are kept in the box’s “replaced” folder.");
  const file = field.file(msg("Backup file"), hint, ".zip,application/zip");
  openForm({
    title: msg("Restore a backup"),
    fields: { file },
    saveWords: msg("Restore"),
    done: msg("Restored"),
    save: () => {
      if (file.chosen().size > book.limits.backup) throw new Error(msg("That is larger than the limit of {size} MB.", { size: book.limits.backup / 2 ** 20 }));
      return ask("backup", file.chosen());
    },
  });
}

async function forget() {
  if (!(await question(msg("Every phone, tablet and TV will have to pair again. Forget them all?"), msg("Forget them"), msg("Keep")))) return;
  ask("pair", undefined, "DELETE").then(changed, (error) => toast(error.message));
}
