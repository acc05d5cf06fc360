// The lesson page: sends each move, and shows it and then the replies, one at a time.
import { submit } from "./forms.js";
import { _ } from "./i18n.js";
import { confetti, revealEnding } from "./motion.js";
import { sendMovesWith } from "./moves.js";
import { show, stage } from "./stage.js";

const PAUSE = 900;
const LONGEST_WAIT = 4_000;

let isBusy = false;

sendMovesWith(async (move) => {
  if (isBusy) return _("Wait a moment for the others to move.");
  isBusy = true;
  const { response, why } = await submit("move/", new URLSearchParams({ move }));
  const answer = await response?.json().catch(() => null);
  if (!answer) {
    isBusy = false;
    return why ?? _("The site cannot be reached. Try again in a moment.");
  }
  // The next move is posted from this address, which also lets a reload go on from here.
  history.replaceState(null, "", answer.address);
  const [own, ...replies] = answer.updates;
  await show(own);
  showReplies(replies);
  return null;
});

async function showReplies(replies) {
  for (const reply of replies) {
    await new Promise((resolve) => setTimeout(resolve, Math.min(PAUSE, LONGEST_WAIT / replies.length)));
    await show(reply);
  }
  isBusy = false;
  document.getElementById("lesson-next")?.focus();
  if (stage().hasAttribute("data-won")) {
    revealEnding();
    confetti();
  }
}
