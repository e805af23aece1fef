// Putting messages into words, as kiosk/language.py does and from the same catalogue.

import { code, messages, pluralForm } from "./catalogue.js";

const has = (object, key) => Object.prototype.hasOwnProperty.call(object, key);
const translated = (english, form = 0) => has(messages, english) && messages[english][form];

/** A whole sentence or label. Babel misses a call inside another call to it or a template literal. */
export function msg(english, values) {
  return given(translated(english) || english, values);
}

/** Like `msg`, with the form that goes with `{count}`. */
export function plural(one, many, count, values) {
  const form = translated(one, pluralForm(count)) || (count === 1 ? one : many);
  return given(form, { count: count.toLocaleString(code), ...values });
}

/** A string, or a list of children if one of the values is an element. */
function given(form, values) {
  const parts = form.split(/\{(\w+)\}/).map((part, n) => (n % 2 ? values[part] : part));
  return parts.some((part) => part instanceof Node) ? parts : parts.join("");
}

/** What an id from the rule tables is called. One that a family made up stays as they wrote it. */
export const term = (book, kind, id) => (has(book.terms[kind], id) ? book.terms[kind][id] : id);

/** The page's words are in the language that the box had when it was loaded. */
export function followLanguage({ language }) {
  if (language && language !== code) location.reload();
}

export const titled = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
export const dieName = (sides) => msg("d{sides}", { sides });
export const alphabetically = new Intl.Collator(code).compare;

// Each text and aria-label of the HTML file is a message. No script has added to the page yet.
const inPlace = (text) => text.replace(text.trim(), (english) => translated(english) || english);
const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
while (texts.nextNode()) texts.currentNode.data = inPlace(texts.currentNode.data);
for (const node of document.querySelectorAll("[aria-label]")) node.setAttribute("aria-label", inPlace(node.getAttribute("aria-label")));
document.documentElement.lang = code;
