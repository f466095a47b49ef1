const POLL_MS = 500;
const card = document.getElementById("job");
const bar = card.querySelector("progress");
const news = document.getElementById("news");

async function poll() {
  try {
    const response = await fetch(card.dataset.progress);
    // The page itself knows what comes next: the result, a refusal or a login.
    if (response.redirected || response.status === 404) return location.reload();
    const job = await response.json();
    if (job.finished) return location.reload();
    news.textContent = job.text;
    if (job.total) bar.value = job.done / job.total;
  } catch {
    news.textContent = "The server does not answer. Trying again.";
  }
  setTimeout(poll, POLL_MS);
}

poll();
