import Decimal from "decimal.js";
import { phrases } from "@/core/text/phrases";

export interface Unit {
  dimension: string;
  symbol: string;
  /** In the dimension's base unit. */
  size: Decimal;
  /** What is added before scaling: temperatures do not share a zero. */
  offset: number;
}

/** For each dimension: symbol | size | names. */
const UNITS: Record<string, string> = {
  length: `mm|0.001|millimeter/millimeters/millimetre/millimetres/milimét, mi li mét
    cm|0.01|centimeter/centimeters/centimetre/centimetres/centimét/xentimét/phân, xăng/xen ti mét
    dm|0.1|đề xi mét, tấc
    m|1|meter/meters/metre/metres/mét
    km|1000|kilometer/kilometers/kilometre/kilometres/kilômét/kms, cây số, ki lô mét
    in|0.0254|inch/inches
    ft|0.3048|foot/feet
    yd|0.9144|yard/yards
    mi|1609.344|mile/miles/dặm
    nmi|1852|nautical mile/miles, hải lý`,
  mass: `mg|0.001|milligram/milligrams/miligam
    g|1|gram/grams/gam/gr
    kg|1000|kilogram/kilograms/kilo/kilos/kgs/ký/kí/cân/kilôgam, ki lô gam, ki lô
    lạng|100|
    yến|10000|
    tạ|100000|
    t|1000000|tấn, tonne/tonnes/ton/tons, metric ton/tons
    chỉ|3.75|
    lượng|37.5|cây vàng, tael/taels
    oz|28.349523125|ounce/ounces
    oz t|31.1034768|troy ounce/ounces
    lb|453.59237|lbs/pound/pounds
    st|6350.29318|stone/stones`,
  area: `cm²|0.0001|cm 2/², cm vuông, square centimeters/centimetres
    m²|1|m 2/², m/mét vuông, square/sq meter/meters/metre/metres/m, sqm
    km²|1000000|km 2/², km vuông, square kilometers/kilometres/km
    ha|10000|hectare/hectares/hecta/hécta, héc ta
    ft²|0.09290304|square/sq foot/feet/ft, sqft
    in²|0.00064516|square inch/inches
    yd²|0.83612736|square yard/yards
    mi²|2589988.110336|square mile/miles
    sào Bắc Bộ|360|sào miền bắc
    sào Trung Bộ|500|sào miền trung
    acre|4046.8564224|acres, mẫu anh`,
  volume: `ml|0.001|milliliter/milliliters/millilitre/millilitres/mililít/cc, mi li lít
    l|1|liter/liters/litre/litres/lít
    m³|1000|m 3/³, mét khối, khối, cubic meter/meters/metre/metres
    ft³|28.316846592|cubic foot/feet
    gal|3.785411784|gallon/gallons, us gallon/gallons
    qt|0.946352946|quart/quarts
    pt|0.473176473|pint/pints
    cup|0.2365882365|cups
    fl oz|0.0295735295625|fluid ounce/ounces
    tbsp|0.01478676478125|tablespoon/tablespoons
    tsp|0.00492892159375|teaspoon/teaspoons`,
  time: `s|1|second/seconds/sec/secs/giây
    min|60|minute/minutes/mins/phút/p
    h|3600|hour/hours/hr/hrs/giờ/tiếng
    day|86400|days/ngày
    week|604800|weeks/tuần
    month|2628000|months/tháng
    quarter|7884000|quarters/quý
    year|31536000|years/yr/yrs/năm/annum`,
  speed: `km/h|1000|km / h/giờ, kmh, kph, kilometers/kilometres/km per/an hour, km/cây mỗi/trên/một giờ
    m/s|3600|m / s, meters/metres per second, mét/m trên/mỗi/một giây, mét / giây
    mph|1609.344|miles per/an hour, dặm mỗi/trên/một giờ, dặm / giờ
    kn|1852|knot/knots`,
  data: `B|1|byte/bytes
    kB|1e3|kilobyte/kilobytes
    MB|1e6|megabyte/megabytes
    GB|1e9|gigabyte/gigabytes
    TB|1e12|terabyte/terabytes
    KiB|1024|
    MiB|1048576|
    GiB|1073741824|
    TiB|1099511627776|`,
  energy: `kJ|1|kilojoule/kilojoules
    kcal|4.184|calorie/calories/calo
    kWh|3600|số điện`,
  temperature: `°C|9|c, °/độ/degree/degrees c/celsius, celsius|273.15
    °F|5|f, °/độ/degree/degrees f/fahrenheit, fahrenheit|459.67
    K|9|kelvin, độ k`,
};

/** As symbols these are far more often words. */
const NOT_BY_SYMBOL = /^(?:in|t|st|mi|B|K|kn)$|[/°²³]/;

export const units = phrases<Unit>(() =>
  Object.entries(UNITS).flatMap(([dimension, rows]) =>
    rows.split("\n").map((row) => {
      const [symbol = "", size = "", names = "", offset = "0"] = row.trim().split("|");
      const unit = { dimension, symbol, size: new Decimal(size), offset: Number(offset) };
      return [unit, NOT_BY_SYMBOL.test(symbol) ? names : `${symbol.toLowerCase()}, ${names}`] as const;
    }),
  ),
);

export function convert(value: Decimal, from: Unit, to: Unit): Decimal {
  return value.plus(from.offset).times(from.size).div(to.size).minus(to.offset);
}
