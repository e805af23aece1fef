// A socket that follows the game, and comes back by itself when the box does.

import { followLanguage } from "./words.js";

const RETRY_MS = 1000;
// The box sends something every five seconds. Silence is the only sign that it was unplugged.
const SILENCE_MS = 15000;

/** `hear` gets each change. `link` is told whether the box is connected. */
export function follow(hear, link) {
  const socket = new WebSocket(`ws://${location.host}/api/live`);
  let silence = setTimeout(lose, SILENCE_MS);

  async function lose() {
    clearTimeout(silence);
    socket.onmessage = socket.onclose = null;
    socket.close();
    link(false);
    // A socket cannot say why it was refused, and a plain request can.
    const asking = new AbortController();
    setTimeout(() => asking.abort(), SILENCE_MS / 3);
    const answer = await fetch("/table", { signal: asking.signal }).catch(() => null);
    if (answer && answer.status === 401) location.assign("/pair");
    else setTimeout(follow, RETRY_MS, hear, link);
  }

  socket.onopen = () => link(true);
  socket.onclose = lose;
  socket.onmessage = (message) => {
    clearTimeout(silence);
    silence = setTimeout(lose, SILENCE_MS);
    const news = JSON.parse(message.data);
    followLanguage(news);
    hear(news);
  };
}
