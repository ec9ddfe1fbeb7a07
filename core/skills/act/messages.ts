import { bilingual } from "@/core/i18n/bilingual";
import { LIMITS } from "@/core/limits";

const quoted = (names: string[]): string => names.map((name) => `“${name}”`).join(", ");

export const messages = bilingual({
  en: {
    clicked: (name: string) => `Pressed “${name}”`,
    typed: (name: string, value: string) => (value ? `${name || "Typed"}: ${value}` : `Emptied “${name}”`),
    ticked: (name: string, on: boolean) => `${on ? "Turned on" : "Turned off"} “${name}”`,
    entered: "Pressed Enter",
    scrolled: (to?: string) => (to ? `Scrolled to “${to}”` : "Scrolled the page"),
    cannotScroll: "The page does not scroll any further that way",
    opened: (site: string) => `Opened ${site}`,
    notPublic: (url: string) => `finAI opens only public web addresses, and ${url} is not one.`,
    wentBack: "Went back",
    waited: (seconds: number) => `Waited ${seconds} s`,
    already: (line: string) => `${line} (it already was)`,
    unnamed: "an unnamed button",
    stepsTitle: "What finAI did",
    done: "Done.",
    unsent: "Nothing was sent or paid.",
    unused: (words: string[]) => `finAI did not use ${quoted(words)}. Check that nothing is missing.`,
    conditional:
      "finAI could not tell whether your condition holds, so it did nothing. Check it, and ask again without it.",
    nothingToUndo: "The last request changed nothing that finAI can put back.",
    cannotUndoCommit: "That has been sent, and finAI cannot take it back.",
    askAfresh: "Send my reply as a new request",
    pageSays: (text: string) => `The page says: “${text}”`,
    noSign: "finAI pressed it, but the page shows no change. Check the page before you try again.",
    maybeSent: "The page changed as finAI pressed it. This may have been sent: check the page.",
    cancelled: "Cancelled. That step was not taken.",
    skipped: "Stopped there. Nothing more was done.",
    noPage: "No page goes with this request. Open one, or add its chip back.",
    injection: "Nothing was typed or clicked. Ask again without the suspicious part.",
    readOnly: (name: string) =>
      `This was taken as a request to read, so “${name}” was left alone. To change the page, say “click”, “type” or “choose”.`,
    missing: (words: string) =>
      words
        ? `“${words}” was not found on this page, so finAI stopped there. Try the words that the page uses.`
        : "This page has no field to type in.",
    disabled: (name: string) => `“${name}” is disabled on the page, so finAI stopped there.`,
    noEffect: (name: string) => `“${name}” did not take the change, twice, so finAI stopped there.`,
    tooManySteps: `One request can take up to ${LIMITS.planSteps} steps on a page. Split it into smaller ones.`,
    noDetails:
      "None of this page's empty fields match your saved details. Save some in Settings, or give the values in your request.",
    settings: "Saved details",
    which: "Which one do you mean?",
    askValue: (name: string) => `What goes in “${name}”?`,
    askOption: (name: string, rejected?: string) =>
      rejected ? `There is no “${rejected}” in “${name}”. Which one instead?` : `Which one for “${name}”?`,
    handSecret: (name: string) =>
      `finAI never types passwords, cards or codes. Fill in “${name}” on the page, then continue.`,
    handWall: {
      sign_in: "The page asks you to sign in. Do that, then continue.",
      bot_check: "The page shows a bot check. Pass it, then continue.",
    },
    handCovered: (name: string) => `Something on the page covers “${name}”. Close it, then continue.`,
    handTick: (name: string) => `The form needs “${name}”. Do that on the page, then continue.`,
    continue: "Continue",
    undo: "Undo",
    saveRoutine: "Save as routine",
    confirmTitle: "Confirm this step?",
    confirmPlan: "Go ahead with this plan?",
    plan: {
      origin: "From",
      destination: "To",
      date: "Date",
      time: "Time",
      quantity: "How many",
      recipient: "Recipient",
      product: "What",
    },
    opensOnly: "finAI opens this site with what you gave. Choosing, signing in and paying are left to you.",
    opensFirst: "finAI opens this site first, and asks again before anything is sent or paid.",
    searchesOnly: "finAI searches the shops and lists what fits. Ordering and paying are left to you.",
    planWarning: "Only the model took this for something to do on the page.",
    enterIn: (name: string) => `Press Enter in “${name}”`,
    concerns: "Concerns",
    wouldSend: "The page would send",
    held: "The page tried to send this by itself. Nothing has left yet.",
    stoppedOnce:
      "This step makes the page send something. finAI stopped that, and will take the step again if you confirm.",
    wouldHaveSent: (name: string) =>
      `“${name}” makes the page send at once, and you did not ask for that. Nothing was sent, and it was put back.`,
    refused: (status: number, text: string) => `The site answered with error ${status}${text ? `: “${text}”` : "."}`,
    doubt: (words: string) =>
      `Nothing on this page was chosen or filled in for “${words}”, so finAI has not gone on. Do that part on the page and continue, or skip to stop here.`,
    blocked: (name: string) =>
      `“${name}” tried to send a form without your say, so the browser blocked it. Nothing was sent. Go back to return to the page.`,
    undone: "Put back as it was.",
    partlyUndone: (names: string[]) =>
      `The fields are back as they were, but finAI cannot take back ${quoted(names)}. Remove that on the page.`,
    recipient: "Recipient",
    choice: "Choice",
    changed: "The page changed while you were deciding. Check the details and confirm again.",
    switched: "You had moved to another tab. Check this one and confirm again.",
    cautions: {
      guessed: "finAI took your words for the name of this control.",
      leaves_site: "The model wants to leave this site.",
      unasked_text: "The model chose this text; you did not give it.",
    },
    gaveUp: "The model could not take this any further.",
    modelDone: "The model takes this to be finished. Check the page.",
  },
  vi: {
    clicked: (name) => `Đã bấm “${name}”`,
    typed: (name, value) => (value ? `${name || "Đã gõ"}: ${value}` : `Đã xóa trắng “${name}”`),
    ticked: (name, on) => `${on ? "Đã bật" : "Đã tắt"} “${name}”`,
    entered: "Đã nhấn Enter",
    scrolled: (to) => (to ? `Đã cuộn tới “${to}”` : "Đã cuộn trang"),
    cannotScroll: "Trang không cuộn thêm được về hướng đó",
    opened: (site) => `Đã mở ${site}`,
    notPublic: (url) => `finAI chỉ mở địa chỉ web công khai, còn ${url} thì không phải.`,
    wentBack: "Đã quay lại",
    waited: (seconds) => `Đã chờ ${seconds} giây`,
    already: (line) => `${line} (vốn đã vậy)`,
    unnamed: "nút không tên",
    stepsTitle: "Việc finAI đã làm",
    done: "Xong.",
    unsent: "Chưa gửi hay thanh toán gì.",
    unused: (words) => `finAI không dùng tới ${quoted(words)}. Hãy xem còn thiếu gì không.`,
    conditional:
      "finAI không xác định được điều kiện của bạn có đúng không nên chưa làm gì. Hãy kiểm tra rồi yêu cầu lại, bỏ điều kiện đi.",
    nothingToUndo: "Yêu cầu vừa rồi không đổi gì mà finAI trả lại được.",
    cannotUndoCommit: "Việc đó đã được gửi đi nên finAI không rút lại được.",
    askAfresh: "Gửi câu vừa gõ thành yêu cầu mới",
    pageSays: (text) => `Trang báo: “${text}”`,
    noSign: "finAI đã bấm nhưng trang không thay đổi gì. Hãy kiểm tra trang trước khi thử lại.",
    maybeSent: "Trang đổi ngay lúc finAI bấm. Việc này có thể đã được gửi: hãy kiểm tra trên trang.",
    cancelled: "Đã hủy. Bước đó không được thực hiện.",
    skipped: "Dừng ở đây. finAI không làm gì thêm.",
    noPage: "Yêu cầu này không kèm trang nào. Hãy mở một trang, hoặc thêm lại thẻ của trang.",
    injection: "finAI không gõ hay bấm gì. Hãy hỏi lại, bỏ phần đáng ngờ đi.",
    readOnly: (name) =>
      `finAI hiểu đây là yêu cầu chỉ đọc nên không đụng tới “${name}”. Muốn thao tác, hãy nói “bấm”, “điền” hoặc “chọn”.`,
    missing: (words) =>
      words
        ? `Không thấy “${words}” trên trang này nên finAI dừng ở đó. Hãy thử dùng đúng chữ trên trang.`
        : "Trang này không có ô nào để gõ.",
    disabled: (name) => `“${name}” đang bị khóa trên trang nên finAI dừng ở đó.`,
    noEffect: (name) => `“${name}” không nhận thay đổi sau hai lần thử nên finAI dừng ở đó.`,
    tooManySteps: `Mỗi yêu cầu làm được tối đa ${LIMITS.planSteps} bước trên trang. Hãy tách thành các yêu cầu nhỏ hơn.`,
    noDetails:
      "Không có ô trống nào trên trang khớp với thông tin đã lưu. Hãy lưu thông tin trong Cài đặt, hoặc ghi các giá trị vào yêu cầu.",
    settings: "Thông tin đã lưu",
    which: "Bạn muốn cái nào?",
    askValue: (name) => `Điền gì vào “${name}”?`,
    askOption: (name, rejected) =>
      rejected ? `“${name}” không có “${rejected}”. Bạn chọn cái nào?` : `Chọn gì cho “${name}”?`,
    handSecret: (name) =>
      `finAI không bao giờ gõ mật khẩu, số thẻ hay mã. Hãy tự điền “${name}” trên trang rồi bấm Tiếp tục.`,
    handWall: {
      sign_in: "Trang yêu cầu đăng nhập. Hãy đăng nhập rồi bấm Tiếp tục.",
      bot_check: "Trang đang kiểm tra người máy. Hãy vượt qua rồi bấm Tiếp tục.",
    },
    handCovered: (name) => `Có thứ gì đó đang che “${name}”. Hãy đóng nó rồi bấm Tiếp tục.`,
    handTick: (name) => `Biểu mẫu cần “${name}”. Hãy tự làm trên trang rồi bấm Tiếp tục.`,
    continue: "Tiếp tục",
    undo: "Hoàn tác",
    saveRoutine: "Lưu thành quy trình",
    confirmTitle: "Xác nhận bước này?",
    confirmPlan: "Làm theo kế hoạch này?",
    plan: {
      origin: "Đi từ",
      destination: "Đến",
      date: "Ngày",
      time: "Giờ",
      quantity: "Số lượng",
      recipient: "Người nhận",
      product: "Món",
    },
    opensOnly: "finAI mở trang này với những gì bạn đã cho. Việc chọn, đăng nhập và trả tiền do bạn tự làm.",
    opensFirst: "finAI mở trang này trước, và sẽ hỏi lại trước khi gửi hay thanh toán.",
    searchesOnly: "finAI tìm trên các shop và liệt kê món phù hợp. Việc đặt và trả tiền do bạn tự làm.",
    planWarning: "Chỉ có mô hình cho rằng đây là việc cần làm trên trang.",
    enterIn: (name) => `Nhấn Enter trong “${name}”`,
    concerns: "Áp dụng cho",
    wouldSend: "Trang sẽ gửi",
    held: "Trang định tự gửi thay đổi này. Hiện chưa có gì được gửi đi.",
    stoppedOnce: "Bước này khiến trang gửi dữ liệu đi. finAI đã chặn lại, và sẽ làm lại nếu bạn xác nhận.",
    wouldHaveSent: (name) =>
      `“${name}” khiến trang gửi đi ngay, mà bạn không yêu cầu gửi. Chưa có gì được gửi, và mục đó đã được trả về như cũ.`,
    refused: (status, text) => `Trang trả về lỗi ${status}${text ? `: “${text}”` : "."}`,
    doubt: (words) =>
      `finAI chưa chọn hay điền được gì trên trang cho “${words}” nên chưa làm tiếp. Hãy tự làm phần đó trên trang rồi bấm Tiếp tục, hoặc Bỏ qua để dừng.`,
    blocked: (name) =>
      `“${name}” định gửi biểu mẫu khi bạn chưa xác nhận nên đã bị chặn. Chưa có gì được gửi. Hãy quay lại để về trang cũ.`,
    undone: "Đã trả về như cũ.",
    partlyUndone: (names) =>
      `Các ô đã về như cũ, nhưng finAI không rút lại được ${quoted(names)}. Bạn hãy tự gỡ trên trang.`,
    recipient: "Người nhận",
    choice: "Lựa chọn",
    changed: "Trang đã thay đổi trong lúc bạn xem. Hãy kiểm tra lại rồi xác nhận lần nữa.",
    switched: "Bạn vừa chuyển sang tab khác. Hãy xem lại tab này rồi xác nhận lần nữa.",
    cautions: {
      guessed: "finAI hiểu lời bạn là tên của nút này.",
      leaves_site: "Mô hình muốn rời khỏi trang web này.",
      unasked_text: "Nội dung này do mô hình chọn, không phải bạn đưa.",
    },
    gaveUp: "Mô hình không làm tiếp được.",
    modelDone: "Mô hình cho là đã xong. Hãy kiểm tra trên trang.",
  },
});

export type Messages = (typeof messages)["en"];
