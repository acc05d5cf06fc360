// A chat room that can be folded away. It stays as the reader left it, on this device.
import { follow, markUnread, refresh } from "./chat.js";
import * as storage from "./storage.js";

const fold = document.getElementById("chat-room");
const name = `${document.getElementById("chat").dataset.address}fold`;

const left = storage.recall("localStorage", name);
if (left) fold.open = left === "open";

let isInView = false;

follow({
  marked: fold,
  announcer: document.getElementById("chat-announcer"),
  isShown: () => fold.open && isInView,
  keepsReadMark: () => document.body.dataset.viewer !== "",
  // Once it is marked, a folded room has nothing more to show, so a crowd need not fetch each line.
  wantsNews: () => fold.open || !fold.hasAttribute("data-ui-news"),
  query: () => (fold.open ? "" : "?brief"),
});
// Lines that lie further down the page have not been read.
new IntersectionObserver((entries) => {
  isInView = entries.at(-1).isIntersecting;
  markUnread();
}).observe(fold);
fold.addEventListener("toggle", () => {
  storage.remember("localStorage", name, fold.open ? "open" : "folded");
  if (fold.open) refresh();
});
