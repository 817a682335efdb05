"use strict";
const tally = document.getElementById("tally");
const says = tally.dataset;
const forms = Array.from(document.querySelectorAll("form.attempt"));
const storageKey = "emendo.1." + document.body.dataset.page;

// These two mirror FixDigest.java.
function plain(words) {
  return words
    .replace(/\p{Cf}/gu, "")
    .normalize("NFC")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim();
}

function digest(text) {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  }
  return (sum >>> 0).toString(16).padStart(8, "0");
}

function cutsWord(text, at) {
  return /^[\p{L}\p{N}]{2}$/u.test(text.slice(Math.max(0, at - 1), at + 1));
}

// A student may type the fix alone, or with some of the words around it.
function readings(typed, place) {
  const before = plain(place.before);
  const after = plain(place.after);
  const found = [];
  for (let head = 0; head <= typed.length; head++) {
    const fitsBefore = before.endsWith(typed.slice(0, head).trim()) && !cutsWord(typed, head);
    if (!fitsBefore || cutsWord(before, before.length - typed.slice(0, head).trim().length)) continue;
    for (let tail = head; tail <= typed.length; tail++) {
      const rest = typed.slice(tail).trim();
      const fix = typed.slice(head, tail).trim();
      // Nothing in place of the marked words shows only with a word on each side of them.
      const shown = fix || !typed || ((head > 0 || !before) && (rest || !/\p{L}/u.test(after)));
      if (shown && after.startsWith(rest) && !cutsWord(typed, tail) && !cutsWord(after, rest.length)) {
        found.push(fix);
      }
    }
  }
  return found;
}

function judge(typed, place) {
  if (!place.digest) return { verdict: "kept", fix: typed };
  const all = readings(typed, place);
  const isRight = (fix) => digest(place.id + fix) === place.digest;
  const right = all.find(isRight);
  if (right !== undefined) return { verdict: "right", fix: right };
  if (all.includes(plain(place.words))) return { verdict: "same" };
  const recased = (fix) => [fix.toLowerCase(), fix.charAt(0).toUpperCase() + fix.slice(1)];
  return { verdict: all.some((fix) => recased(fix).some(isRight)) ? "capital" : "other" };
}

// A browser may refuse storage to a file. The tab's own history still lasts over a reload.
function load() {
  try {
    return JSON.parse(localStorage.getItem(storageKey)) || history.state || {};
  } catch {
    return history.state || {};
  }
}

function save() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(attempts));
  } catch {
    history.replaceState(attempts, "");
  }
}

const attempts = load();

function show(form) {
  const { typed = "", checked = false } = attempts[form.dataset.id] || {};
  const { verdict = "", fix = "" } = checked ? judge(plain(String(typed)), form.dataset) : {};
  const card = form.closest(".card");
  const leftOut = checked && !typed;
  form.dataset.verdict = verdict;
  form.querySelector("input").placeholder = leftOut ? says.leftOut : form.dataset.prompt;
  form.querySelector("[role=status]").textContent = says[verdict] || "";
  for (const part of [card, ...document.querySelectorAll(`.text [href="#${card.id}"]`)]) {
    part.classList.toggle("solved", verdict === "right");
  }
  form.inText.textContent = verdict === "right" ? fix : "";
}

function count() {
  const checkable = forms.filter((form) => form.dataset.digest);
  const right = checkable.filter((form) => form.dataset.verdict === "right");
  tally.firstChild.textContent = checkable.length
    ? says.count.replace("{0}", right.length).replace("{1}", checkable.length)
    : "";
  tally.hidden = Object.keys(attempts).length === 0;
}

function record(form, checked) {
  attempts[form.dataset.id] = { typed: form.querySelector("input").value, checked };
  save();
  show(form);
  count();
  const reason = form.closest(".card").querySelector(".one-by-one");
  if (reason && form.dataset.verdict === "right") reason.open = true;
}

for (const form of forms) {
  const input = form.querySelector("input");
  form.dataset.prompt = input.placeholder;
  form.inText = document.createElement("ins");
  form.inText.className = "typed";
  document.querySelector(form.closest(".card").querySelector(".number").hash).before(form.inText);
  input.value = (attempts[form.dataset.id] || {}).typed || "";
  input.addEventListener("input", () => record(form, false));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value.trim()) {
      record(form, true);
    } else {
      form.querySelector("[role=status]").textContent = says.empty;
    }
  });
  form.querySelector(".quiet")?.addEventListener("click", () => {
    input.value = "";
    record(form, true);
  });
  form.hidden = false;
  show(form);
}
count();

tally.querySelector("button").addEventListener("click", () => {
  if (confirm(says.confirm)) {
    Object.keys(attempts).forEach((id) => delete attempts[id]);
    save();
    for (const form of forms) {
      form.querySelector("input").value = "";
      show(form);
    }
    count();
  }
});
