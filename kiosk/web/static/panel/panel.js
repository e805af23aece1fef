// The page only draws what the box sends, and reports buttons going down and up.

import { fill, h } from "../shared/dom.js";
import { hasVoice, onVoices, speak } from "../shared/voice.js";
import { followLanguage, msg } from "../shared/words.js";
import { listen } from "./buttons.js";
import { picker } from "./picker.js";

const LIT = [214, 240, 255, 255];
const RECONNECT_MS = 500;
const VOLUME = 0.04;

const oled = document.querySelector("#oled");
const strip = document.querySelector("#strip");
const say = document.querySelector("#say");
const asleep = document.querySelector("#asleep");
const mistakes = document.querySelector("#mistakes");
const sound = document.querySelector("#sound");
const voice = document.querySelector("#voice");
const drop = document.querySelector("#drop");
const picks = document.querySelector("#picker");
const picked = picker(picks);
const buttons = [...document.querySelectorAll("[data-button]")];

let socket;
let speaker;
let loudness = 1;
let brightest = 1;

function connect() {
  socket = new WebSocket(`ws://${location.host}/panel`);
  socket.onopen = () => {
    document.body.classList.remove("offline");
    offerVoice();
  };
  socket.onmessage = (message) => update(JSON.parse(message.data));
  socket.onclose = () => {
    document.body.classList.add("offline");
    update({ lamps: [], tone: null, say: msg("The box is switched off. Start dice-tower again.") });
    setTimeout(connect, RECONNECT_MS);
  };
}

function send(text) {
  if (socket.readyState === WebSocket.OPEN) socket.send(text);
}

const isOn = (button) => button.getAttribute("aria-pressed") === "true";

/** The computer's own voice keeps quiet while this page has one. */
function offerVoice() {
  document.querySelector("#no-voice").hidden = hasVoice() || !isOn(voice);
  send(isOn(voice) && hasVoice() ? "speaking" : "silent");
}

function update(news) {
  followLanguage(news);
  if ("speech" in news && isOn(voice)) speak(news.speech);
  if ("screen" in news) draw(atob(news.screen));
  if ("strip" in news) glow(atob(news.strip));
  if ("say" in news) say.textContent = news.say;
  if ("brightness" in news) {
    // The eye does not see a fifth of the light as a fifth as bright.
    oled.style.filter = `brightness(${Math.cbrt(news.brightness)})`;
    asleep.hidden = news.brightness > 0;
  }
  if ("mistakes" in news) {
    fill(mistakes.querySelector("ul"), news.mistakes.map((words) => h("li", words)));
    mistakes.hidden = !news.mistakes.length;
  }
  if ("parts" in news) fit(news.parts);
  if ("cardboard" in news) document.body.classList.toggle("cardboard", news.cardboard);
  if ("drops" in news) drop.hidden = !news.drops;
  if ("picking" in news) picks.hidden = !news.picking;
  if ("loudness" in news) loudness = news.loudness;
  if ("tone" in news) tone(news.tone);
  if ("lamps" in news) {
    for (const button of buttons) {
      button.classList.toggle("lit", news.lamps.includes(button.dataset.button));
    }
  }
}

function fit(parts) {
  for (const button of buttons) {
    button.hidden = !parts.includes(button.dataset.button);
    button.classList.toggle("no-lamp", !parts.includes(`${button.dataset.button}_lamp`));
  }
  for (const row of document.querySelectorAll(".row")) row.hidden = !row.querySelector("button:not([hidden])");
  sound.hidden = !parts.includes("buzzer");
}

function draw(bits) {
  const picture = new ImageData(oled.width, oled.height);
  for (let pixel = 0; pixel < oled.width * oled.height; pixel++) {
    if (bits.charCodeAt(pixel >> 3) & (0x80 >> (pixel & 7))) picture.data.set(LIT, pixel * 4);
  }
  oled.getContext("2d").putImageData(picture, 0, 0);
}

function glow(bytes) {
  const count = bytes.length / 3;
  const values = [...bytes].map((byte) => byte.charCodeAt(0));
  // An LED at a tenth of its power still dazzles, so the brightest one yet is drawn at full.
  brightest = Math.max(brightest, ...values);
  const picture = new ImageData(count, 1);
  for (let led = 0; led < count; led++) {
    const colour = values.slice(led * 3, led * 3 + 3).map((part) => 255 * Math.sqrt(part / brightest));
    picture.data.set([...colour, 255], led * 4);
  }
  strip.width = count;
  strip.style.setProperty("--leds", count);
  strip.getContext("2d").putImageData(picture, 0, 0);
}

// A browser allows sound only after a click or a key.
function wakeSpeaker() {
  if (!speaker) {
    const context = new AudioContext();
    const wave = new OscillatorNode(context, { type: "square" });
    const volume = new GainNode(context, { gain: 0 });
    wave.connect(volume).connect(context.destination);
    wave.start();
    speaker = { context, wave, volume };
  }
  speaker.context.resume();
}

function tone(hertz) {
  if (!speaker) return;
  if (hertz) speaker.wave.frequency.value = hertz;
  const heard = hertz && !sound.hidden && isOn(sound);
  speaker.volume.gain.value = heard ? VOLUME * loudness : 0;
}

drop.onclick = () => {
  wakeSpeaker();
  send(picks.hidden ? "drop" : picked());
};
for (const button of [sound, voice]) {
  button.setAttribute("aria-pressed", localStorage.getItem(button.id) !== "false");
  button.onclick = () => {
    button.setAttribute("aria-pressed", !isOn(button));
    localStorage.setItem(button.id, isOn(button));
    tone(null);
    if (!isOn(voice)) speak();
    offerVoice();
  };
}
listen(buttons, drop, (button, down) => {
  if (down) wakeSpeaker();
  send(`${down ? "down" : "up"} ${button.dataset.button}`);
});
connect();
onVoices(offerVoice);
