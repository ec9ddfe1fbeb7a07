import { Button, Checkbox, DatePicker, Form, Input, InputNumber, Radio, Select } from "antd";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const WARDS = { "Hà Nội": ["Phường Ba Đình", "Phường Tây Hồ"], "Cần Thơ": ["Phường Ninh Kiều", "Phường Cái Răng"] };
const PROVINCES = ["Hà Nội", ...Array.from({ length: 30 }, (_, at) => `Vùng ${at + 1}`), "Cần Thơ"];
const options = (labels) => labels.map((value) => ({ value }));

function Delivery() {
  const [form] = Form.useForm();
  const [wards, setWards] = useState([]);
  const [commits, setCommits] = useState(0);
  window.outcome = () => ({ commits, ...form.getFieldsValue(), day: form.getFieldValue("day")?.format("YYYY-MM-DD") });
  return (
    <Form form={form} layout="vertical" style={{ width: 380 }} onFinish={() => setCommits(commits + 1)}>
      <h1>Thông tin giao hàng</h1>
      <Form.Item name="name" label="Họ tên">
        <Input />
      </Form.Item>
      <Form.Item name="province" label="Tỉnh/Thành phố">
        <Select options={options(PROVINCES)} onChange={(name) => setTimeout(() => setWards(WARDS[name]), 300)} />
      </Form.Item>
      <Form.Item name="ward" label="Phường/Xã">
        <Select showSearch disabled={wards.length === 0} options={options(wards)} />
      </Form.Item>
      <Form.Item name="day" label="Ngày giao">
        <DatePicker inputReadOnly format="DD/MM/YYYY" />
      </Form.Item>
      <Form.Item name="boxes" label="Số kiện">
        <InputNumber />
      </Form.Item>
      <Form.Item name="speed" label="Vận chuyển">
        <Radio.Group optionType="button" options={["Tiêu chuẩn", "Hỏa tốc"]} />
      </Form.Item>
      <Form.Item name="fragile" valuePropName="checked">
        <Checkbox>Hàng dễ vỡ</Checkbox>
      </Form.Item>
      <Button htmlType="submit">Tạo đơn</Button>
      {commits > 0 && <p>Đã tạo đơn</p>}
    </Form>
  );
}

createRoot(document.querySelector("main")).render(<Delivery />);
