// Copying links, and sending a new study's form without leaving the page, which would forget its files.

import { send, Unsent } from "./sending.js";

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => copy(button));
}

const form = document.querySelector("form[data-planned]");
const outcome = document.querySelector("#outcome");
const working = document.querySelector("#working");

form?.addEventListener("submit", submit);
// A plan that no longer matches the form must not be the one that is agreed to.
form?.addEventListener("input", () => show());
// A field that the browser refuses cannot be shown to anyone while it is folded away.
form?.addEventListener("invalid", (event) => event.target.closest("details")?.setAttribute("open", ""), true);

const choosers = [...document.querySelectorAll("input[name=clips]")];
for (const chooser of choosers) chooser.addEventListener("change", () => choose(chooser));

// The last choice of clips replaces the other, since browsers give no way to clear a chosen folder.
function choose(chooser) {
  for (const other of choosers) if (other !== chooser && chooser.files.length) other.value = "";
  const folders = new Set([...chooser.files].filter(isClip).map((file) => file.webkitRelativePath.split("/").at(-2)));
  document.querySelector("#systems")?.replaceChildren(...[...folders].filter(Boolean).map((name) => new Option(name)));
}

function isClip(file) {
  const suffixes = document.querySelector("#folder").dataset.suffixes.split(" ");
  return !file.name.startsWith(".") && suffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix));
}

async function copy(button) {
  const link = button.previousElementSibling;
  const label = button.firstChild;
  link.select();
  // Browsers offer the clipboard only over HTTPS and on this computer.
  if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
  else document.execCommand("copy");
  label.textContent = "Copied";
  setTimeout(() => (label.textContent = "Copy"), 2000);
}

async function submit(event) {
  event.preventDefault();
  const body = withClipPaths(new FormData(form, event.submitter));
  const clips = body.getAll("clips").length;
  const most = document.querySelector("#folder")?.dataset.most;
  if (clips > most) {
    return refuse(`That is ${clips} files, and an upload takes ${most}. Zip the folder, and choose the zip.`);
  }
  form.inert = true;
  working.textContent = "Working…";
  try {
    const answer = await send(form, body, "outcome");
    if (!answer) return; // the study was made, and its page is loading
    show(...answer.childNodes);
  } catch (error) {
    if (!(error instanceof Unsent)) throw error;
    refuse(...error.nodes);
  }
  form.inert = false;
  working.textContent = "";
  outcome.focus();
}

// A browser uploads bare file names, and two systems' clips often differ only in their folders.
function withClipPaths(body) {
  // Of a folder, only the audio is sent. Files that were picked one by one are all meant.
  const clips = body.getAll("clips").filter((file) => (file.webkitRelativePath ? isClip(file) : file.name));
  const pathOf = (file) => file.webkitRelativePath || file.name;
  body.delete("clips");
  for (const clip of clips) body.append("clips", clip);
  body.set("paths", JSON.stringify(clips.map(pathOf)));
  return body;
}

function show(...nodes) {
  outcome.replaceChildren(...nodes);
  form.querySelector("[name=plan]").classList.toggle("primary", !outcome.querySelector("[name=make]"));
}

function refuse(...nodes) {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert" });
  notice.append(...nodes);
  show(notice);
}

// Going back to a page that was left in mid-request restores it as it was.
addEventListener("pageshow", () => {
  if (!form) return;
  form.inert = false;
  working.textContent = "";
});
