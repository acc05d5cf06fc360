// Turns push on for this browser.
import { post } from "../forms.js";
import { _ } from "../i18n.js";
import { toast } from "../toast.js";

const offer = document.getElementById("push-offer");

function show(id) {
  document.getElementById(id).hidden = false;
}

async function subscribe() {
  await navigator.serviceWorker.register(offer.dataset.worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may have lapsed, or be bound to another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: offer.dataset.key });
  const { endpoint, keys } = subscription.toJSON();
  return post(offer.dataset.action, new URLSearchParams({ endpoint, ...keys }));
}

async function turnOn({ currentTarget: button }) {
  const permission = await Notification.requestPermission();
  if (permission === "denied") show("push-blocked");
  if (permission !== "granted") return;
  button.disabled = true;
  const why = await subscribe().catch(() => _("This browser could not reach its push service. A private window has none."));
  button.disabled = false;
  if (why) toast(why, "error");
  else location.reload();
}

async function offerPush() {
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) return show("push-unsupported");
  if (Notification.permission === "denied") return show("push-blocked");
  const registration = await navigator.serviceWorker.getRegistration();
  offer.hidden = "isOn" in offer.dataset && Boolean(await registration?.pushManager.getSubscription());
  offer.querySelector("button").addEventListener("click", turnOn);
}

if (offer) offerPush();
