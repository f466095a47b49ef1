// Copying links, and sending a new study's form without leaving the page, which would forget its files.

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => copy(button));
}

const form = document.querySelector("form[data-planned]");
const outcome = document.querySelector("#outcome");
const working = document.querySelector("#working");

form?.addEventListener("submit", submit);
// A plan that no longer matches the form must not be the one that is agreed to.
form?.addEventListener("input", () => show());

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
  if (clips > form.dataset.maxClips) {
    return refuse(`That is ${clips} files, and an upload takes ${form.dataset.maxClips}. Send one zip.`);
  }
  form.inert = true;
  working.textContent = "Working…";
  try {
    const response = await fetch(location.href, { method: "POST", body });
    if (response.redirected) return location.assign(response.url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const answer = page.querySelector("#outcome");
    if (answer) show(...answer.childNodes);
    else refuse(`The server refused this (status ${response.status}). Reload the page, and try again.`);
  } catch {
    refuse("That could not be sent. Check the connection, and choose again any file that you have changed.");
  }
  form.inert = false;
  working.textContent = "";
  outcome.focus();
}

// A browser uploads bare file names, and two systems' clips often differ only in their folders.
function withClipPaths(body) {
  const clips = body.getAll("clips").filter((file) => file.name && !file.name.startsWith("."));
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

function refuse(textContent) {
  show(Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent }));
}

// Going back to a page that was left in mid-request restores it as it was.
addEventListener("pageshow", () => {
  if (!form) return;
  form.inert = false;
  working.textContent = "";
});
