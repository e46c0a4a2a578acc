// The server makes every page, htmx fetches it, and idiomorph merges it into the one that is shown.
// This decides when a form is sent: one request at a time, each with what the form shows when its turn comes.
//
// On a form, `data-live` sends it whenever a field is finished, or with "input" at every key, and `data-changes` sends
// only the changed fields. `data-echoes` says that every answer has the fields as they were sent.
import { forget, hasUnsaved, parcel, settle, tidy, typeIn } from "./typed.js";

const NOT_ANSWERING = "chasegen is not answering. Check that it is still running; what you typed is still here.";
const DOUBLE_CLICK_MS = 350;
const busy = document.querySelector("#busy");
const trouble = document.querySelector("#trouble");
let turns = Promise.resolve();
let pointerIsUp = Promise.resolve();
let onAnswer = () => {};

function inTurn(task) {
  const result = turns.then(task);
  turns = result.catch(() => {});
  return result;
}

// Resolves to whether the server took what was sent.
async function send(formId, button, onlyFinished = false) {
  const form = document.getElementById(formId);
  if (!form || (onlyFinished && !hasUnsaved(form, true))) return true;
  const [values, taken] = parcel(form, onlyFinished);
  if (button?.name) values.set(button.name, button.value);
  let isTaken = false;
  let next = null;
  onAnswer = (xhr) => {
    isTaken = [200, 204].includes(xhr.status);
    next = xhr.getResponseHeader("Go-To");
    if (isTaken || (xhr.status === 422 && "echoes" in form.dataset)) taken();
    complain(isTaken || xhr.status === 422 ? "" : reasonIn(xhr.responseText));
    for (const picker of form.querySelectorAll("[type=file]")) picker.value = "";
  };
  const stop = showProgress(button?.busy ?? form.dataset.busy ?? "Working");
  try {
    const how = { source: document.body, target: "#page", select: "#page", swap: "morph", values };
    await htmx.ajax("POST", form.getAttribute("action"), how);
  } catch {
    complain(NOT_ANSWERING);
  }
  stop();
  tidy();
  fitCards();
  if (next) document.querySelector("main").removeAttribute("data-unsaved");
  if (next) await leave(() => next);
  else if (button) showOutcome();
  // On a phone, the odds of a pasted chase are above its box.
  if (isTaken && button?.value === "read") document.querySelector("#heading")?.scrollIntoView({ block: "nearest" });
  return isTaken;
}

document.body.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.verb === "post") onAnswer(detail.xhr);
});

function reasonIn(page) {
  return new DOMParser().parseFromString(page, "text/html").querySelector("#refusal")?.textContent ?? NOT_ANSWERING;
}

function complain(words) {
  trouble.textContent = words;
  trouble.hidden = !words;
}

// After a press, and never while the GM may be typing in another field.
function showOutcome() {
  const fault = document.querySelector("[aria-invalid]");
  const isTyping = document.activeElement.matches("input, textarea, select");
  if (!isTyping) (fault ?? document.querySelector("#d20"))?.focus({ preventScroll: !fault });
  if (!fault) document.querySelector("main .notice.bad, main .notice.good")?.scrollIntoView({ block: "nearest" });
}

function showProgress(words) {
  const bar = busy.querySelector("progress");
  bar.removeAttribute("value");
  busy.querySelector("span").textContent = `${words}…`;
  const shown = setTimeout(() => (busy.hidden = false), 150);
  const asking = setInterval(async () => {
    const [done, parts] = await fetch("/progress").then((answer) => answer.json()).catch(() => []);
    if (done) bar.value = done / parts;
  }, 500);
  return () => {
    clearTimeout(shown);
    clearInterval(asking);
    busy.hidden = true;
  };
}

// Save what was typed, and then go. The address is asked for last, since saving may change it.
async function leave(address) {
  const form = document.querySelector("form[data-changes]");
  if (form && hasUnsaved(form) && !(await send(form.id, {}))) return;
  const where = address();
  if (where) location.assign(where);
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  if (!submitter || "commits" in submitter.dataset) return inTurn(() => send(form.id, {}, "live" in form.dataset));
  if (document.body.classList.contains("pressed")) return;
  document.body.classList.add("pressed");
  // What is typed next replaces this roll, and does not run on from it.
  if (form.id === "act") form.querySelector("#d20")?.select();
  const button = { name: submitter.name, value: submitter.value, busy: submitter.dataset.busy };
  const pause = new Promise((done) => setTimeout(done, "repeats" in submitter.dataset ? 0 : DOUBLE_CLICK_MS));
  // What was typed belongs to the chase that is being left too, for Back to find.
  if (submitter.value === "another") inTurn(() => hasUnsaved(form) && send(form.id, {}));
  await Promise.allSettled([inTurn(() => send(form.id, button)), pause]);
  document.body.classList.remove("pressed");
});

// A field is finished by the press of the very click that is on its way, which an answer must not disturb.
document.addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("button, a, summary")) return;
  pointerIsUp = new Promise((done) => {
    for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, () => setTimeout(done), { once: true });
  });
});

for (const kind of ["change", "focusout", "input"]) {
  document.addEventListener(kind, async ({ target }) => {
    const form = target.form;
    if (target.dataset?.fills) return kind === "change" && fill(target);
    if (target.type === "file" && kind === "change") return inTurn(() => send(form.id, { name: "do", value: "read" }));
    const live = form?.dataset.live;
    if (live === undefined || !hasUnsaved(form) || (kind === "input") !== (live === "input")) return;
    // A field that was refused is sent again only once something has changed.
    if (kind === "focusout" && (target.ariaInvalid || !target.matches("input, textarea"))) return;
    await pointerIsUp;
    inTurn(() => hasUnsaved(form) && send(form.id, null, live !== "input"));
  });
}

// The server takes the words out of the chosen files, and they go into the picker's box.
function fill(picker) {
  const body = new FormData();
  for (const file of picker.files) body.append("files", file);
  picker.value = "";
  inTurn(async () => {
    const stop = showProgress("Reading");
    try {
      const answer = await fetch("/text", { method: "POST", body });
      if (answer.ok) typeIn(document.getElementById(picker.dataset.fills), (await answer.json()).text);
      complain(answer.ok ? "" : reasonIn(await answer.text()));
    } catch {
      complain(NOT_ANSWERING);
    }
    stop();
  });
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const button = target.closest("button");
  const link = target.closest("a[href]");
  const { keepMine, takeTheirs } = button?.dataset ?? {};
  if (event.detail > 1 && (button || target.closest(".squares")) && !button?.hasAttribute("data-repeats")) {
    event.preventDefault();
  } else if (keepMine ?? takeTheirs) {
    const formId = button.form.id;
    settle(keepMine ?? takeTheirs, Boolean(keepMine));
    inTurn(() => send(formId, {}));
  } else if (target.closest(".squares")) {
    placeHazard(target.closest(".squares"), event);
  } else if (link?.hasAttribute("data-discards")) {
    forget();
  } else if (link && !link.target && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    const { id, href } = link;
    // Saving takes away a Download button that is out of date, so its address is made afresh.
    const download = () => link.dataset.file && `/download${location.search}&name=${link.dataset.file}`;
    inTurn(() => leave(() => download() || (id ? document.getElementById(id)?.href : href)));
  }
});

function placeHazard(map, { clientX, clientY }) {
  const box = map.querySelector("svg").getBoundingClientRect();
  document.querySelector("#col").value = Math.ceil(((clientX - box.left) / box.width) * map.dataset.width);
  document.querySelector("#row").value = Math.ceil(((box.bottom - clientY) / box.height) * map.dataset.length);
  document.querySelector("#hazards").requestSubmit(document.querySelector("#place"));
}

for (const kind of ["dragover", "drop"]) {
  document.addEventListener(kind, (event) => {
    const picker = document.querySelector("#files");
    if (!picker || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (kind !== "drop") return;
    picker.files = event.dataTransfer.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

addEventListener("beforeunload", (event) => {
  const forms = [...document.querySelectorAll("form[data-changes], form[data-precious]")];
  if (forms.some((form) => hasUnsaved(form)) || document.querySelector("[data-unsaved]")) event.preventDefault();
});

// An address always shows the chase as it is now, so a page that Back brings out of memory is fetched again.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
