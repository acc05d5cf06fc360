// Saved options load the form anew, so their links take along what they do not set themselves.
const KEPT = ["name", "format", "starts_at", "access", "rounds", "most_entrants"];

document.getElementById("saved-options").addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (!link) return;
  const address = new URL(link.href);
  const form = new URL(address.searchParams.get("next"), location);
  const typed = new FormData(document.querySelector(".new-tournament"));
  for (const name of KEPT) form.searchParams.set(name, typed.get(name));
  address.searchParams.set("next", form.pathname + form.search);
  link.href = address;
});
