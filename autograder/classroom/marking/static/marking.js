// The server draws the page. This script sends each change to it, and shows the answer.
const byId = (id) => document.getElementById(id);
const [work, editor, status] = ["work", "editor", "status"].map(byId);

// Changes are sent one after another, so the last one typed is the last one saved.
let saving = Promise.resolve();
const unsaved = new Set();

function save(form, submitter) {
  const body = new URLSearchParams(new FormData(form, submitter));
  body.set("version", work.dataset.version);
  unsaved.add(form);
  say("Saving…", "faint");
  saving = saving.then(() => send(form, body));
}

async function send(form, body) {
  const points = form.querySelector("input[inputmode]");
  try {
    const response = await fetch(work.dataset.url, { method: "POST", body }).catch(() => {
      throw new Error("The server does not answer. Is `autograder mark` still running?");
    });
    if (!response.ok) throw new Error(await response.text());
    show(new DOMParser().parseFromString(await response.text(), "text/html"));
    unsaved.delete(form);
    points?.removeAttribute("aria-invalid");
    if (!form.matches(".points")) close(form);
    say("Saved", "passed");
  } catch (error) {
    if (!form.matches(".points")) unsaved.delete(form); // Typed text is guarded below.
    points?.setAttribute("aria-invalid", "true");
    say(`Not saved. ${error.message}`, "failed");
  }
}

function close(form) {
  form.reset();
  form.closest("details")?.removeAttribute("open");
  if (form.contains(document.activeElement)) document.activeElement.blur(); // The keys work again.
}

function show(page) {
  for (const old of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(old.id);
    if (fresh && !fresh.isEqualNode(old)) old.replaceWith(fresh);
  }
}

function say(text, tone) {
  status.textContent = text;
  status.className = tone;
}

function openEditor(opener) {
  const fields = editor.elements;
  for (const name of ["line", "replaces", "everyone"]) fields[name].value = opener.dataset[name] ?? "";
  if (opener.dataset.text) fields.comment.value = opener.dataset.text;
  (opener.closest("[data-live], .line, p") ?? opener).after(editor);
  editor.hidden = false;
  offerSavedComments();
  fields.comment.focus();
  editor.scrollIntoView({ block: "nearest" });
}

function offerSavedComments() {
  const words = editor.elements.comment.value.toLowerCase().split(/\s+/);
  for (const saved of byId("saved").children) {
    saved.hidden = !words.every((word) => saved.textContent.toLowerCase().includes(word));
  }
}

// Points that were just typed are saved first, and the link is read after that.
async function go(id) {
  document.activeElement.blur();
  await saving;
  if (unsaved.size) return [...unsaved][0].elements.points.focus();
  if (byId(id).href) location.href = byId(id).href;
  else say(id === "unmarked" ? "No other student here needs marking." : "", "faint");
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const question = event.submitter?.dataset.confirm;
  if (!question || confirm(question)) save(event.target, event.submitter);
});

document.addEventListener("change", async ({ target }) => {
  if (target.form?.matches(".points")) save(target.form);
  if (target.form?.id !== "choice") return;
  const choice = new URLSearchParams(new FormData(target.form));
  if (target.name !== "student") choice.delete("student");
  await saving;
  location.search = choice;
});

document.addEventListener("click", (event) => {
  const [link, saved, opener] = ["nav a", "#saved button", "[data-comment]"].map((selector) =>
    event.target.closest(selector),
  );
  if (link) {
    event.preventDefault();
    go(link.id);
  } else if (saved) {
    editor.elements.comment.value = saved.textContent;
    editor.elements.comment.focus();
  } else if (opener && (event.target.matches("button") || getSelection().isCollapsed)) {
    openEditor(opener);
  }
});

document.addEventListener("keydown", (event) => {
  const withModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (editor?.contains(event.target)) {
    if (event.key === "Escape") close(editor);
    if (event.key === "Enter" && withModifier) editor.querySelector("[name=do]").click();
  } else if (!withModifier && !event.target.matches("select, #override input")) {
    const link = [...document.querySelectorAll("nav a")].find((a) => a.dataset.key === event.key);
    if (link) event.preventDefault();
    link?.click();
  }
});

editor?.addEventListener("input", offerSavedComments);
editor?.addEventListener("reset", () => (editor.hidden = true));

addEventListener("beforeunload", (event) => {
  document.activeElement.blur();
  const typed = editor?.elements.comment.value || byId("override")?.elements.reason.value;
  if (unsaved.size || typed) event.preventDefault();
});
