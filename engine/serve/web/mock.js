// The buttons that choose and begin a mock, and the wait while its paper is made.
"use strict";

// The runs come in rounds, and how many rounds there will be is not known.
let round = 0, lastTotal;

async function followDraw() {
  const bar = document.querySelector("progress"), words = document.querySelector("#runs");
  try {
    const { ended, done, total } = await (await fetch("exams/progress")).json();
    if (ended) return location.reload();
    if (total) {
      bar.value = done / total;
      if (total !== lastTotal) [round, lastTotal] = [round + 1, total];
      words.textContent = `Running programs, round ${round}: ${done} of ${total}`;
    }
  } catch {
    words.textContent = "No connection to the server. Trying again.";
  }
  setTimeout(followDraw, 500);
}

async function press(button) {
  const status = document.querySelector("#status"), body = JSON.stringify({ name: button.value });
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  button.disabled = true;
  const reply = await fetch(button.dataset.post, post).then((response) => response.json())
    .catch(() => ({ error: "No connection to the server. Try again." }));
  if (reply.go) return location.assign(reply.go);
  Object.assign(status, { className: "fault", textContent: reply.error });
  button.disabled = false;
}

for (const button of document.querySelectorAll("[data-post]")) button.onclick = () => press(button);
if (document.querySelector("#runs")) followDraw();
