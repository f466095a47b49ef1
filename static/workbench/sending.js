// Sending a form without leaving its page, which would forget the files that were chosen.

const csrfCookie = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
const cookieAtLoad = csrfCookie();

// The nodes of a message that says why the form was not taken.
export class Unsent extends Error {
  constructor(...nodes) {
    super();
    this.nodes = nodes;
  }
}

// Follows a redirect and returns nothing, or returns the element `id` of the reply, or throws Unsent.
export async function send(form, body, id, onProgress = null) {
  const address = new URL(form.getAttribute("action") ?? "", location.href).href.split("#")[0];
  // Ask first, so that nobody waits out a long upload only to be sent to the login.
  await request("HEAD", address);
  // Logging in again, in another tab, has outdated this page's token.
  if (csrfCookie() !== cookieAtLoad) body.set("csrfmiddlewaretoken", csrfCookie());
  const reply = await request("POST", address, body, onProgress);
  if (reply.responseURL !== address) return location.assign(reply.responseURL);
  const found = reply.response?.getElementById(id);
  if (found) return found;
  if (reply.status === 409) throw new Unsent("The server is still working on this form. Send it again in a moment.");
  throw new Unsent(`The server refused this (status ${reply.status}). Reload the page, and try again.`);
}

async function request(method, address, body, onProgress) {
  const reply = new XMLHttpRequest(); // fetch cannot tell how far an upload has come
  reply.open(method, address);
  reply.responseType = "document";
  reply.upload.onprogress = onProgress;
  await new Promise((resolve) => {
    reply.onloadend = resolve;
    reply.send(body);
  });
  if (!reply.status) {
    throw new Unsent("That could not be sent. Check the connection, and choose again any file that you have changed.");
  }
  if ([401, 403].includes(reply.status) || new URL(reply.responseURL).pathname === "/login/") {
    const link = Object.assign(document.createElement("a"), { href: "/login/", target: "_blank" });
    link.append("Log in again");
    throw new Unsent("Your login has ended. ", link, " in a new tab, and then send this form again. It is kept as it is.");
  }
  return reply;
}
