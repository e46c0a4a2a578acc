// What the GM has typed and the server has not yet taken. No answer may replace it.

// By field's id: what it held before, whether the GM has finished with it, and a count of their keys.
const unsaved = new Map();

const isField = (node) => node.form && node.name && node.type !== "hidden" && node.type !== "file";
const valueShown = (field) => (field.type === "select-one" ? field.querySelector("[selected]")?.value ?? "" : field.defaultValue);
const fieldsOf = (form) => [...form.elements].filter((field) => unsaved.has(field.id));

document.addEventListener("input", ({ target }) => {
  if (!isField(target)) return;
  if (target.type === "radio") for (const other of target.form.elements[target.name]) unsaved.delete(other.id);
  const entry = unsaved.get(target.id) ?? { was: valueShown(target), keys: 0, waits: "waits" in target.dataset };
  unsaved.set(target.id, Object.assign(entry, { isFinished: false, keys: entry.keys + 1 }));
  target.form.dataset.dirty = "";
});

// At these moments the GM is not in the middle of a word. A field with `data-waits` goes only with a button or a link.
for (const kind of ["change", "focusout", "submit"]) {
  document.addEventListener(kind, () => unsaved.forEach((entry) => (entry.isFinished = !entry.waits)), true);
}

export function hasUnsaved(form, onlyFinished = false) {
  return fieldsOf(form).some((field) => !onlyFinished || unsaved.get(field.id).isFinished);
}

// What a form sends, and a function to call once the server has taken it.
export function parcel(form, onlyFinished) {
  const fields = fieldsOf(form).filter((field) => !onlyFinished || unsaved.get(field.id).isFinished);
  const sent = fields.map((field) => [field.id, unsaved.get(field.id).keys, field.value]);
  let values = new FormData(form);
  if ("changes" in form.dataset) {
    values = new FormData();
    for (const field of [...form.querySelectorAll("[type=hidden]"), ...fields]) values.set(field.name, field.value);
    for (const field of fields) values.set(`was.${field.name}`, unsaved.get(field.id).was);
  }
  const taken = () => {
    for (const [id, keys, value] of sent) {
      if (unsaved.get(id)?.keys === keys) unsaved.delete(id);
      else if (unsaved.has(id)) unsaved.get(id).was = value;
    }
  };
  return [values, taken];
}

// After two changes to one field: either the GM's replaces the other, or the other is shown.
export function settle(id, keepsMine) {
  const entry = unsaved.get(id);
  if (!entry) return;
  if (keepsMine) entry.was = entry.theirs;
  else document.getElementById(id).value = entry.theirs;
}

// Puts text in a field as if it had been typed: after anything unsaved, or else in place of what it shows.
export function typeIn(field, text) {
  field.value = unsaved.has(field.id) && field.value.trim() ? `${field.value.trimEnd()}\n${text}` : text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function forget() {
  unsaved.clear();
}

// Call after every answer.
export function tidy() {
  for (const id of unsaved.keys()) if (!document.getElementById(id)) unsaved.delete(id);
  for (const form of document.forms) form.toggleAttribute("data-dirty", hasUnsaved(form));
}

Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed(old, fresh) {
    if (old.hasAttribute?.("data-stays") && old.id === fresh.id) return false;
    const entry = unsaved.get(old.id);
    if (!entry) return true;
    Object.assign(entry, { theirs: fresh.value, mine: old.value });
    if (old.type === "select-one") return true;
    for (const name of ["name", "aria-invalid", "aria-describedby", "aria-label"]) {
      if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
      else old.removeAttribute(name);
    }
    return false;
  },
  afterNodeMorphed(old) {
    if (old.type !== "select-one") return;
    const wanted = [unsaved.get(old.id)?.mine, valueShown(old)];
    old.value = wanted.find((value) => [...old.options].some((option) => option.value === value)) ?? old.options[0].value;
  },
  // The server may open a panel, and only the GM closes one.
  beforeAttributeUpdated: (name, node, change) => !(name === "open" && change === "remove"),
});
