// The players' screen asks for a newer page twice a second, and says so while the server is away.
const trouble = document.querySelector("#trouble");
const AWAY = "The GM’s computer is not answering. This screen will carry on by itself when it is back.";
const ELSEWHERE = "This address no longer shows a game. Ask the GM for the new one.";

function say(words) {
  trouble.textContent = words;
  trouble.hidden = !words;
}

document.body.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  say([200, 204].includes(xhr.status) ? "" : xhr.status === 404 ? ELSEWHERE : AWAY);
  setTimeout(follow, 400);
});

function follow() {
  const address = `${location.pathname}?version=${document.querySelector("main").dataset.version}`;
  htmx.ajax("GET", address, { source: document.body, target: "#page", select: "#page", swap: "morph" }).catch(() => {});
}

htmx.config.timeout = 4000;
follow();
