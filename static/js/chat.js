// A page's chat. Only the lines are ever replaced, so what is being typed is left alone.
import { post } from "./forms.js";
import { isOpen, listen } from "./socket.js";
import * as storage from "./storage.js";

const NEAR_THE_END = 24;
const POLL_EVERY = 8_000;

const chat = document.getElementById("chat");
const form = document.getElementById("chat-form");
const field = document.getElementById("chat-text");
const { address } = chat.dataset;
let page;

const scroller = () => document.getElementById("chat-scroll");
const lines = () => [...chat.querySelectorAll("[data-line]")];
const number = (line) => Number(line.dataset.line);
const newest = () => Math.max(0, ...lines().map(number));

// Kept for the tab, since sitting down and reporting both leave the page.
const recall = (name) => storage.recall("sessionStorage", address + name);
const remember = (name, value) => storage.remember("sessionStorage", address + name, value);

// Reading

let lastRead = Number(recall("read") ?? 0);
let cautionRead = recall("caution");
let isFetching = false;
let isStale = false;
let reported = 0;

const readOnAnyDevice = () => Number(document.getElementById("chat-list").dataset.read);
const hasLineAfter = (last) => lines().some((line) => number(line) > last && !("own" in line.dataset));

/** Clears the mark in the lobby, and holds back the notice. */
async function reportRead() {
  if (!page.keepsReadMark() || !hasLineAfter(Math.max(reported, readOnAnyDevice()))) return;
  reported = newest();
  if (await post(`${address}read/`, new URLSearchParams({ line: reported }))) reported = 0;
}

export function markUnread() {
  const caution = chat.querySelector("#chat-status.note")?.textContent ?? "";
  if (page.isShown() && !document.hidden) {
    reportRead();
    remember("read", (lastRead = Math.max(lastRead, newest())));
    remember("caution", (cautionRead = caution));
  }
  const hasNews = hasLineAfter(Math.max(lastRead, readOnAnyDevice()));
  page.marked.toggleAttribute("data-ui-news", hasNews || (caution !== "" && caution !== cautionRead));
}

/** Returns a function that puts back the lines that are in view now, or stays at the end. */
function holdScroll() {
  if (scroller().scrollTop > -NEAR_THE_END) return () => scroller().scrollTo({ top: 0 });
  const top = (element) => element.getBoundingClientRect().top;
  const inView = lines().map((line) => [line, top(line)]).filter(([, at]) => at >= top(scroller()));
  return () => {
    const [line, at] = inView.find(([line]) => line.isConnected) ?? [];
    if (line) scroller().scrollTop += top(line) - at;
  };
}

function announce(arrived) {
  for (const line of arrived.filter((line) => !("own" in line.dataset))) {
    const said = Object.assign(document.createElement("p"), { textContent: line.querySelector("p").textContent });
    said.dataset.said = line.dataset.line;
    page.announcer.append(said);
  }
  for (const said of page.announcer.querySelectorAll("[data-said]")) {
    if (!document.getElementById(`line-${said.dataset.said}`)) said.remove();
  }
}

export async function refresh() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  try {
    while (isStale) {
      isStale = false;
      const response = await fetch(address + page.query(), { headers: { "HX-Request": "true" } }).catch(() => null);
      if (response?.ok) await show(await response.text());
    }
  } finally {
    isFetching = false;
  }
}

async function show(text) {
  const known = newest();
  const restoreScroll = holdScroll();
  const target = document.getElementById("chat-lines");
  await htmx.swap({ text, sourceElement: target, target, swap: "innerMorph" });
  restoreScroll();
  announce(lines().filter((line) => number(line) > known));
  markUnread();
}

/**
 * `marked` gets `data-ui-news` while there is something to read, and `announcer` reads out new lines.
 * `isShown` says whether the lines can be seen.
 */
export function follow(given) {
  page = { keepsReadMark: () => true, wantsNews: () => true, query: () => "", ...given };
  document.body.addEventListener("hint-chat", () => page.wantsNews() && refresh());
  listen("hello", refresh);
  setInterval(() => isOpen() || document.hidden || refresh(), POLL_EVERY);
  document.addEventListener("visibilitychange", markUnread);
  markUnread();
}

// Writing

let sending = Promise.resolve();

async function send(text) {
  const why = await post(address, new URLSearchParams({ text }));
  document.getElementById("chat-refusal").textContent = why ?? "";
  if (why) {
    field.value = [text, field.value].filter(Boolean).join(" ");
    remember("draft", field.value);
  } else {
    scroller().scrollTo({ top: 0 });
    refresh();
  }
}

if (form) {
  field.value ||= recall("draft") ?? "";
  field.addEventListener("input", () => remember("draft", field.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value;
    remember("draft", (field.value = ""));
    if (text.trim()) sending = sending.then(() => send(text));
  });
}
