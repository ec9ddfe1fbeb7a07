import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/checkbox/checkbox.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";
import "@shoelace-style/shoelace/dist/themes/light.css";
import Quill from "quill";
import "quill/dist/quill.core.css";

document.querySelector("main").innerHTML = `<h1>New ticket</h1>
  <sl-input label="Subject"></sl-input>
  <sl-select label="Priority"><sl-option value="low">Low</sl-option><sl-option value="urgent">Urgent</sl-option></sl-select>
  <sl-checkbox>Copy my manager</sl-checkbox>
  <p>Description</p><div id="editor"></div>
  <iframe srcdoc="<label>Serial number <input></label>"></iframe>
  <sl-button>Send ticket</sl-button><output></output>`;

const one = (selector) => document.querySelector(selector);
const quill = new Quill("#editor");
let commits = 0;
one("sl-button").onclick = () => (one("output").textContent = `Ticket ${++commits} received`);
window.outcome = () => ({
  commits,
  subject: one("sl-input").value,
  priority: one("sl-select").value,
  copy: one("sl-checkbox").checked,
  description: quill.getText().trim(),
  serial: one("iframe").contentDocument.querySelector("input")?.value,
});
