// The buttons and the panes of the page.
import { makeEditor } from "./editor.js";
import { Python } from "./python.js";

const byId = (id) => document.getElementById(id);
const python = new Python();
const panels = document.querySelectorAll(".editor");
const editors = new Map();
for (const panel of panels) {
  const onUnsaved = () => byId("unsaved").removeAttribute("hidden");
  editors.set(
    panel.dataset.file,
    makeEditor(panel, () => byId("check").click(), onUnsaved),
  );
}
const sources = () => Object.fromEntries([...editors].map(([file, { text }]) => [file, text()]));
let game = null;

function show(pane) {
  document.body.dataset.pane = pane;
  for (const tab of document.querySelectorAll("nav button")) {
    tab.setAttribute("aria-pressed", tab.value === pane);
  }
}

/** Run a job, unless one is running. What it returns, or its error, goes in the status line. */
async function work(doing, job) {
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = "true";
  byId("status").textContent = doing;
  byId("status").textContent = await job().catch((error) => error.message);
  document.body.ariaBusy = "false";
}

async function check() {
  const { html, summary } = await python.ask("check", sources());
  // Without the base, a link within the report would load this page into the frame.
  byId("report-frame").srcdoc = html.replace("<head>", '<head><base href="about:srcdoc">');
  show("report");
  return `Your score: ${summary}.`;
}

// A page cannot make a worker wait for an answer, so the program starts again for each one.
async function play(files, answers) {
  const { output, ending } = await python.ask("play", files, answers);
  let screen = output;
  if (answers.length && output.startsWith(game.output)) {
    const [typed, more] = [`${answers.at(-1)}\n`, output.slice(game.output.length)];
    screen = game.screen + (more.startsWith(typed) ? more : typed + more);
  }
  game = { files, answers, output, screen };
  byId("screen").textContent = screen;
  byId("ending").textContent = ending;
  byId("answer-form").hidden = Boolean(ending);
  byId("answer").value = "";
  show("play");
  byId("transcript").scrollTop = byId("transcript").scrollHeight;
  byId("answer").focus();
  return ending ? "The program has ended." : "The program is waiting for your answer.";
}

async function open(chosen) {
  if (chosen.size > document.body.dataset.mostBytes) return `${chosen.name} is too large.`;
  const url = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(chosen);
  });
  const found = await python.ask("read", chosen.name, url.split(",")[1] ?? "");
  for (const [file, text] of Object.entries(found)) editors.get(file)?.replace(text);
  show("code");
  return `Opened ${chosen.name}. Undo brings your earlier code back.`;
}

byId("check").onclick = () => work("Checking…", check);
byId("start").onclick = () => work("Starting your program…", () => play(sources(), []));
byId("answer-form").onsubmit = (event) => {
  event.preventDefault();
  work("Running…", () => play(game.files, [...game.answers, byId("answer").value]));
};
byId("stop").onclick = () => python.stop("Stopped. Your code is safe.");
byId("open").onclick = () => byId("chooser").click();
byId("chooser").onchange = ({ target }) => {
  const [chosen] = target.files;
  if (chosen) work("Opening…", () => open(chosen));
  target.value = "";
};
byId("download").onclick = () => {
  for (const [download, text] of Object.entries(sources())) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download }).click();
  }
};
byId("file").onchange = ({ target }) => {
  for (const panel of panels) panel.hidden = panel.dataset.file !== target.value;
};
for (const tab of document.querySelectorAll("nav button")) {
  tab.onclick = () => show(tab.value);
}
for (const button of document.querySelectorAll("#keys button")) {
  button.onmousedown = (event) => event.preventDefault(); // keeps a tablet's keyboard open
  button.onclick = () => editors.get(byId("file").value).run(button.value);
}

byId("status").textContent = "Ready. Python takes a moment to load the first time.";
python.start();
