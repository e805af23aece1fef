// Speaking with the browser's own voices.

import { code } from "./catalogue.js";

const RATE = 0.92;
const synthesis = window.speechSynthesis;

/** One on this device if there is one, since the others send the children's names away. */
function bestVoice() {
  const tag = (voice) => voice.lang.replace("_", "-").toLowerCase();
  const fitting = (synthesis ? synthesis.getVoices() : []).filter((voice) => tag(voice).split("-")[0] === code.split("-")[0]);
  const merit = (voice) => 4 * voice.localService + 2 * voice.default + (tag(voice) === navigator.language.toLowerCase());
  return fitting.sort((one, other) => merit(other) - merit(one))[0];
}

export const hasVoice = () => Boolean(bestVoice());

/** A browser finds its voices a moment after the page has loaded. */
export function onVoices(callback) {
  if (synthesis) synthesis.onvoiceschanged = callback;
  callback();
}

/** Cuts off earlier speech. Sentence by sentence, since Chrome stops a long one half way. */
export function speak({ sentences = [], loudness = 1 } = {}) {
  if (!synthesis) return;
  synthesis.cancel();
  const voice = bestVoice();
  for (const sentence of sentences) {
    const utterance = new SpeechSynthesisUtterance(sentence);
    Object.assign(utterance, { lang: voice ? voice.lang : code, rate: RATE, volume: loudness });
    if (voice) utterance.voice = voice;
    synthesis.speak(utterance);
  }
}

addEventListener("pagehide", () => speak());
