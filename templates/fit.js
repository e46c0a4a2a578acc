// In a browser, tighten each overfull box as the PDF would be, and name any that still does not fit.
async function fitCards() {
  await document.fonts.ready;
  for (const old of document.querySelectorAll(".too-full")) old.remove();
  for (const box of document.querySelectorAll(".head, .body")) {
    const overfull = () => box.lastElementChild.offsetTop > box.clientHeight + 1;
    for (let fit = Number(box.className.match(/fit-(\d)/)[1]); overfull() && fit < 3; fit++) {
      box.classList.replace(`fit-${fit}`, `fit-${fit + 1}`);
    }
    if (overfull()) {
      const warning = document.createElement("p");
      const card = box.parentElement.querySelector("h1").dataset.label;
      warning.textContent = `Card '${card}' is too full to print. Shorten its ${box.matches(".head") ? "name" : "text"}.`;
      warning.className = "too-full";
      warning.style = "font-size: 16pt; color: #b00";
      document.body.prepend(warning);
    }
  }
}

fitCards();
