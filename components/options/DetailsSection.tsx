import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { ADDRESS_PARTS, SAVED_DETAILS, type Address, type SavedDetails } from "@/core/store/saved-details";
import { useMessages, useSetting } from "../app-context";
import { Button } from "../ui/Button";
import { DeleteButton } from "../ui/DeleteButton";
import { Field } from "../ui/Field";
import { Section } from "./Section";

const messages = bilingual({
  en: {
    title: "Saved details",
    about: "For “fill in this form with my details”. They stay on this computer. finAI keeps no card or password.",
    name: "Full name",
    phone: "Phone",
    email: "Email",
    label: "Name of this address (home, work)",
    address: "Street and number",
    ward: "Ward",
    district: "District",
    city: "City or province",
    postcode: "Postcode",
    country: "Country",
    add: "Add an address",
    remove: "Delete this address",
  },
  vi: {
    title: "Thông tin đã lưu",
    about: "Dùng cho “điền form bằng thông tin của tôi”. Chỉ nằm trên máy này. finAI không lưu số thẻ hay mật khẩu.",
    name: "Họ và tên",
    phone: "Số điện thoại",
    email: "Email",
    label: "Tên địa chỉ (nhà, cơ quan)",
    address: "Số nhà, đường",
    ward: "Phường, xã",
    district: "Quận, huyện",
    city: "Tỉnh, thành phố",
    postcode: "Mã bưu chính",
    country: "Quốc gia",
    add: "Thêm địa chỉ",
    remove: "Xóa địa chỉ này",
  },
});

const NO_ADDRESS: Address = { label: "", address: "", ward: "", district: "", city: "", postcode: "", country: "" };

/** It keeps its own copy, so that typing never waits for the database. */
function DetailsForm({
  saved,
  onChange,
}: {
  saved: SavedDetails;
  onChange(details: SavedDetails): unknown;
}): ReactElement {
  const say = useMessages(messages);
  const [details, setDetails] = useState(saved);
  const { addresses } = details;
  function change(part: Partial<SavedDetails>): void {
    setDetails({ ...details, ...part });
    onChange({ ...details, ...part });
  }
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-3">
        {(["name", "phone", "email"] as const).map((part) => (
          <Field key={part} label={say[part]}>
            <input
              name={part}
              className="field"
              value={details[part]}
              onChange={({ target }) => change({ [part]: target.value })}
            />
          </Field>
        ))}
      </div>
      {addresses.map((address, at) => (
        <div key={at} className="grid items-end gap-3 border-t border-line pt-4 sm:grid-cols-2">
          {(["label", ...ADDRESS_PARTS] as const).map((part) => (
            <Field key={part} label={say[part]}>
              <input
                className="field"
                value={address[part]}
                onChange={({ target }) =>
                  change({ addresses: addresses.with(at, { ...address, [part]: target.value }) })
                }
              />
            </Field>
          ))}
          <div>
            <DeleteButton label={say.remove} onDelete={() => change({ addresses: addresses.toSpliced(at, 1) })} />
          </div>
        </div>
      ))}
      <Button icon={Plus} onClick={() => change({ addresses: [...addresses, NO_ADDRESS] })}>
        {say.add}
      </Button>
    </>
  );
}

export function DetailsSection(): ReactElement {
  const say = useMessages(messages);
  const [saved, save] = useSetting(SAVED_DETAILS);
  return (
    <Section id="details" title={say.title} about={say.about}>
      {saved && <DetailsForm saved={saved} onChange={save} />}
    </Section>
  );
}
