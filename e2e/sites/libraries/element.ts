import { ElCheckbox, ElDatePicker, ElForm, ElFormItem, ElInput, ElOption, ElSelect } from "element-plus";
import "element-plus/dist/index.css";
import { createApp, h, reactive } from "vue";

const state = reactive({ commits: 0, title: "", room: "", day: "", projector: false });
window.outcome = () => ({ ...state });

const bound = (component, key, props, children) =>
  h(component, { ...props, modelValue: state[key], "onUpdate:modelValue": (value) => (state[key] = value) }, children);
const item = (label, control) => h(ElFormItem, { label }, control);

createApp(() =>
  h(ElForm, { style: "width: 380px" }, () => [
    item("Meeting title", () => bound(ElInput, "title")),
    item("Room", () => bound(ElSelect, "room", {}, () => ["Cedar", "Maple"].map((value) => h(ElOption, { value })))),
    item("Date", () => bound(ElDatePicker, "day", { editable: false, valueFormat: "YYYY-MM-DD" })),
    bound(ElCheckbox, "projector", { label: "Needs a projector" }),
  ]),
).mount("main");
