import { lazy } from "@/core/text/lazy";
import { keyOfText } from "../link/keys";

/** Names that mean one thing, in both languages. A header or a cell is linked to any of its group. */
const CONCEPTS = {
  revenue:
    "revenue, sales, sales value, sales amount, turnover, total amount, amount, order value, order size, income, spend, spent, spending, money, chi, tiêu, tốn, chi tiêu, doanh thu, doanh số, thành tiền, tổng tiền, số tiền, tiền, giá trị, trị giá, dt",
  quantity: "quantity, qty, units, unit, units sold, pieces, items, volume, số lượng, sl, sản lượng",
  price: "price, unit price, cost, costs, expensive, cheap, giá, đơn giá, giá bán",
  cost: "cost, expense, expenses, spend, spent, spending, chi phí, giá vốn, chi, chi tiêu",
  profit: "profit, earnings, lợi nhuận, lãi, lời",
  salary: "salary, wage, pay, paid, earn, earner, income, lương, thu nhập",
  bonus: "bonus, thưởng",
  discount: "discount, giảm giá, chiết khấu",
  tax: "tax, vat, thuế",
  fee: "fee, phí",
  rate: "rate, interest, interest rate, lãi suất",
  balance: "balance, số dư",
  budget: "budget, ngân sách",
  stock: "stock, inventory, in stock, on hand, tồn kho, tồn",
  score: "score, scored, points, pts, mark, grade, điểm, điểm số",
  rating: "rating, rated, stars, đánh giá",
  age: "age, old, aged, tuổi",
  weight: "weight, weigh, mass, kg, cân nặng, khối lượng, trọng lượng",
  height: "height, tall, elevation, chiều cao",
  length: "length, distance, duration, chiều dài, khoảng cách",
  area: "area, size, diện tích",
  population: "population, pop, people, populous, populated, inhabitants, residents, dân số, dân",
  attendance: "attendance, attended, crowd, spectators, people, audience, khán giả",
  hours: "hours, số giờ, giờ làm",
  views: "views, lượt xem",
  region: "region, zone, territory, khu vực, vùng, miền",
  city: "city, province, town, tỉnh, thành phố, tỉnh thành, tp",
  country: "country, nation, nationality, quốc gia, nước",
  place: "location, venue, place, site, stadium, address, city, địa điểm, địa chỉ, nơi",
  branch: "branch, store, shop, chi nhánh, cửa hàng",
  warehouse: "warehouse, kho",
  product: "product, item, goods, sản phẩm, mặt hàng, hàng hóa, tên hàng, sp, món",
  category: "category, type, kind, genre, loại, danh mục, nhóm hàng, ngành hàng, hạng mục",
  brand: "brand, manufacturer, make, hãng, thương hiệu",
  channel: "channel, platform, kênh, sàn",
  segment: "segment, phân khúc",
  customer: "customer, client, buyer, khách hàng, khách, kh",
  supplier: "supplier, vendor, nhà cung cấp, ncc",
  employee: "employee, staff, salesperson, rep, worker, nhân viên, nv",
  student: "student, pupil, học sinh, sinh viên, hs, sv",
  department: "department, dept, division, phòng ban, phòng, bộ phận",
  class: "class, lớp",
  subject: "subject, course, môn, môn học",
  team: "team, club, đội",
  opponent: "opponent, opposition, against, play, face, beat, defeat, đối thủ",
  order: "order, transaction, invoice, đơn hàng, đơn, giao dịch, hóa đơn",
  status: "status, state, trạng thái, tình trạng",
  payment: "payment, payment method, thanh toán",
  name: "name, full name, title, tên, họ tên, họ và tên",
  role: "role, position, job title, chức vụ, vị trí",
  gender: "gender, sex, giới tính",
  phone: "phone, mobile, phone number, điện thoại, số điện thoại, sdt",
  bank: "bank, ngân hàng",
  date: "date, day, ngày",
  month: "month, tháng",
  year: "year, season, năm",
  rank: "rank, ranking, position, pos, place, finish, hạng, xếp hạng",
  wins: "wins, won, w, victory, thắng",
  winner: "winner, won, win, champion",
  losses: "losses, lost, lose, l, thua",
  draws: "draws, drawn, ties, d, hòa",
  played: "played, pld, games, matches, gp, apps, appearances",
  total: "total, medals, tổng",
  time: "time, duration, thời gian",
  math: "math, maths, toán",
  north: "north, northern, miền bắc, bắc",
  south: "south, southern, miền nam",
  east: "east, eastern, miền đông",
  west: "west, western, miền tây",
  central: "central, miền trung",
  male: "male, men, man, nam",
  female: "female, women, woman, nữ",
  cancelled: "cancelled, canceled, hủy, đã hủy",
  done: "completed, done, hoàn thành, hoàn tất",
  cash: "cash, tiền mặt",
  usa: "usa, us, united states, america, american, mỹ, hoa kỳ",
  uk: "uk, united kingdom, great britain, british",
  france: "france, french",
  spain: "spain, spanish",
  italy: "italy, italian",
  china: "china, chinese, trung quốc",
  netherlands: "netherlands, dutch",
};

export type Concept = keyof typeof CONCEPTS;

const index = lazy(() => {
  const byKey = new Map<string, Concept[]>();
  for (const [concept, names] of Object.entries(CONCEPTS))
    for (const key of names.split(",").map(keyOfText)) byKey.set(key, [...(byKey.get(key) ?? []), concept as Concept]);
  return byKey;
});

export const conceptsOf = (key: string): Concept[] => index().get(key) ?? [];

/** The concepts of a header: of all of it, or else of its longest known phrases. */
export function conceptsIn(header: string): Concept[] {
  const words = keyOfText(header.replace(/\(.*\)/, "")).split(" ");
  for (let length = words.length; length > 0; length--) {
    const phrases = words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(" "));
    const found = phrases.flatMap((phrase) => (phrase.length > 1 || words.length === 1 ? conceptsOf(phrase) : []));
    if (found.length > 0) return found;
  }
  return [];
}
