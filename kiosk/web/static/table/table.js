// The table view. It only ever draws what the box says.

import { fill } from "../shared/dom.js";
import { follow } from "../shared/live.js";
import { speak } from "../shared/voice.js";
import { msg } from "../shared/words.js";
import { drawBracket } from "./bracket.js";
import { dieCard, fighterCard, moreCard, orderChip, tumblingCard } from "./cards.js";
import { drawn, isNew, isolated } from "./drawing.js";
import { fitItems, fitSentence } from "./fit.js";
import { drawStory, fitStory, storyLayout } from "./story.js";

const FIGHTER_TALLNESS = 1.3;
const DIE_TALLNESS = 1.25;
const MOST_DICE = 12;
const MOST_NAMES_IN_ORDER = 5;
const main = document.querySelector("main");
const [game, order, later, unsaved, left, dice, right, say] = ["game", "order", "later", "unsaved", "left", "dice", "right", "say"].map((id) =>
  document.getElementById(id),
);
const speaker = document.getElementById("speak");
// Not remembered, since after each load a browser lets a page speak only once it has in a tap.
const speaks = () => speaker.getAttribute("aria-pressed") === "true";
const known = { tumbling: [] };
let cards = [];
let wall;
let chips = new Map();

function hear(news) {
  const { table, tumbling, saved } = Object.assign(known, news);
  if (news.speech && speaks()) speak(news.speech);
  // Each press first hushes the voice, and a frame for that would hold up the press's own.
  if (Object.keys(news).every((key) => key === "speech")) return;
  unsaved.hidden = saved !== false;
  if (!table) return;
  const { fighters } = table;
  const looks = fighters.map((who) => [who.name, who.label, who.side, who.number, who.portrait, who.colour]);
  if (isNew("cast", table.game, table.hit_points, looks)) seat(table);
  cards.forEach((card, n) => card.update(fighters[n], table));
  if (isNew("order", table.order, drawn.cast)) {
    fill(order, table.order.map((name) => chips.get(name)));
    order.classList.toggle("long", table.order.length > MOST_NAMES_IN_ORDER);
    // Once the rest is drawn, so that the page is laid out only once.
    queueMicrotask(countLater);
  }
  if (isNew("dice", tumbling, table.rolls, drawn.cast)) {
    fill(dice, tumbling.length ? tumbling.slice(0, MOST_DICE).map(tumblingCard) : diceCards(table.rolls, fighters));
  }
  drawStory(known.story);
  drawBracket(known.bracket);
  tell(tumbling.length && table.only_dice ? msg("Rolling…") : table.say);
}

/** More dice than this would be too small to read, so the rest are only counted. */
function diceCards(rolls, fighters) {
  const shown = rolls.length > MOST_DICE ? rolls.slice(0, MOST_DICE - 1) : rolls;
  return [shown.map((roll) => dieCard(roll, fighters)), shown !== rolls && moreCard(rolls.length - shown.length)];
}

function seat({ fighters, title }) {
  const onTheRight = (_, n) => fighters[n].on_the_right;
  cards = fighters.map((who) => fighterCard(who, known.art[who.portrait]));
  chips = new Map(fighters.map((who) => [who.name, orderChip(who, known.art[who.portrait])]));
  const nodes = cards.map((card) => card.node);
  fill(left, nodes.filter((node, n) => !onTheRight(node, n)));
  fill(right, nodes.filter(onTheRight));
  game.textContent = title;
}

function layOut() {
  const counts = [left, dice, right].map((list) => list.childElementCount);
  const withDice = known.table && known.table.only_dice ? "rolling" : "exploring";
  const usual = right.childElementCount ? "fight" : dice.childElementCount ? withDice : "party";
  const layout = known.story ? storyLayout(known.story, usual) : known.bracket ? `${usual} tournament` : usual;
  if (isNew("layout", layout, wall, unsaved.hidden, innerWidth, innerHeight, counts)) {
    main.className = layout;
    // The larger side gets more of the width.
    for (const side of [left, right]) main.style.setProperty(`--${side.id}`, `${3 + Math.sqrt(side.childElementCount) * 1.5}fr`);
    fitItems(left, FIGHTER_TALLNESS, 17);
    fitItems(right, FIGHTER_TALLNESS, 17);
    fitItems(dice, DIE_TALLNESS, 21);
  }
  if (known.story) fitStory();
}

function countLater() {
  const unseen = [...order.children].filter((chip) => chip.offsetTop > order.firstChild.offsetTop).length;
  later.textContent = unseen ? `+${unseen}` : "";
}

function tell(words) {
  if (isNew("say", words)) {
    fill(say.firstChild, isolated(words));
    wall = fitSentence(say);
  }
  layOut();
}

function link(there) {
  document.body.classList.toggle("offline", !there);
  if (!there) tell(msg("Looking for the box…"));
  // eslint-disable-next-line -- Over plain HTTP a browser has it only on the box's own machine.
  else if (navigator.wakeLock) navigator.wakeLock.request().catch(() => {});
}

speaker.hidden = !window.speechSynthesis;
speaker.onclick = () => {
  speaker.setAttribute("aria-pressed", !speaks());
  speak(speaks() ? { sentences: [msg("I will read aloud.")] } : {});
};
addEventListener("resize", () => {
  wall = fitSentence(say);
  layOut();
  countLater();
});
follow(hear, link);
