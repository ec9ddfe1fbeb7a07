// Reports a page's named fields, the choices pressed, and what its buttons did.
const state = { commits: 0 };
document.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", ({ target }) => {
  const { commit, does, picks } = target.dataset;
  if (picks) {
    for (const other of target.parentElement.children) other.classList.toggle("active", other === target);
    state[picks] = target.textContent.trim();
  }
  if (commit !== undefined) state.commits++;
  if (commit ?? does) {
    state.did = commit ?? does;
    document.body.insertAdjacentHTML("beforeend", "<p role=status>OK</p>");
  }
});
window.outcome = () => ({
  ...Object.fromEntries(
    [...document.querySelectorAll("[name]:not([type=radio]:not(:checked))")].map((field) => [
      field.name,
      field.type === "checkbox" ? field.checked : field.value,
    ]),
  ),
  ...state,
});
