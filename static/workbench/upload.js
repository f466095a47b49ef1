// Sends a zip by script, to show how far the upload has come and to keep the form if it is refused.

import { send, Unsent } from "./sending.js";

const form = document.getElementById("zip-form");
const button = form.querySelector("button");
const bar = form.querySelector("progress");
const status = form.querySelector("[role=status]");

function show(nodes, { busy }) {
  status.replaceChildren(...nodes);
  status.className = nodes.length && !busy ? "notice bad" : "muted";
  button.disabled = busy;
  bar.hidden = !busy;
}

function showProgress({ loaded, total }) {
  bar.value = loaded / total;
  show([`${Math.round(loaded / 1e6)} of ${Math.round(total / 1e6)} MB`], { busy: true });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { files, dataset } = form.elements.zip;
  if (files[0].size > Number(dataset.limit)) {
    return show(["This zip is too large. Send the sweep with earwitness push."], { busy: false });
  }
  show(["Sending"], { busy: true });
  try {
    const fields = await send(form, new FormData(form), "zip-fields", showProgress);
    if (!fields) return;
    document.getElementById("zip-fields").replaceWith(fields);
    // Keep the chosen file: the refusal may ask only for the sweep file's name.
    form.elements.zip.files = files;
    show([], { busy: false });
  } catch (error) {
    if (!(error instanceof Unsent)) throw error;
    show(error.nodes, { busy: false });
  }
});

// Going back to a page that was left in mid-request restores it as it was.
addEventListener("pageshow", () => show([], { busy: false }));
