// Sends the form by script only to show how far the upload has come.

const form = document.getElementById("zip-form");
const button = form.querySelector("button");
const bar = form.querySelector("progress");
const status = form.querySelector("[role=status]");

function show(text, { busy }) {
  status.textContent = text;
  button.disabled = busy;
  bar.hidden = !busy;
}

function showProgress({ loaded, total }) {
  bar.value = loaded / total;
  show(`${Math.round(loaded / 1e6)} of ${Math.round(total / 1e6)} MB`, { busy: true });
}

function showReply(request) {
  if (request.responseURL !== form.action.split("#")[0]) return location.assign(request.responseURL);
  const fields = request.response?.getElementById("zip-fields");
  if (!fields) return show(`The server refused it (${request.status}). Reload, and try again.`, { busy: false });
  // Keep the chosen file: the refusal may ask only for the sweep file's name.
  const { files } = form.elements.zip;
  document.getElementById("zip-fields").replaceWith(fields);
  form.elements.zip.files = files;
  show("", { busy: false });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const input = form.elements.zip;
  if (input.files[0].size > Number(input.dataset.limit)) {
    return show("This zip is too large. Send the sweep with earwitness push.", { busy: false });
  }
  const request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.responseType = "document";
  request.upload.onprogress = showProgress;
  request.onload = () => showReply(request);
  request.onerror = () => show("The upload broke off. Reload, and try again.", { busy: false });
  show("Sending", { busy: true });
  request.send(new FormData(form));
});
