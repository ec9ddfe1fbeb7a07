import { lazy } from "@/core/text/lazy";
import { phrases } from "@/core/text/phrases";
import { spanOf, type Span, type Token } from "@/core/text/tokens";

/** Name | IATA | ICAO | country | main hub | alliance | site | other names. */
const AIRLINES = `Vietnam Airlines|VN|HVN|VN|HAN, SGN|SkyTeam|vietnamairlines.com|vna, vietnam airline
Vietjet Air|VJ|VJC|VN|SGN, HAN||vietjetair.com|vietjet, viet jet
Bamboo Airways|QH|BAV|VN|HAN, SGN||bambooairways.com|bamboo
Vietravel Airlines|VU|VAG|VN|HAN, SGN||vietravelairlines.com|
Pacific Airlines|BL|PIC|VN|SGN||pacificairlines.com|
Singapore Airlines|SQ|SIA|SG|SIN|Star Alliance|singaporeair.com|
Scoot|TR|TGW|SG|SIN||flyscoot.com|
Thai Airways|TG|THA|TH|BKK|Star Alliance|thaiairways.com|
Malaysia Airlines|MH|MAS|MY|KUL|oneworld|malaysiaairlines.com|
AirAsia|AK|AXM|MY|KUL||airasia.com|air asia
Garuda Indonesia|GA|GIA|ID|CGK|SkyTeam|garuda-indonesia.com|garuda
Philippine Airlines|PR|PAL|PH|MNL||philippineairlines.com|
Cebu Pacific|5J|CEB|PH|MNL||cebupacificair.com|
Cathay Pacific|CX|CPA|HK|HKG|oneworld|cathaypacific.com|cathay
EVA Air|BR|EVA|TW|TPE|Star Alliance|evaair.com|
China Airlines|CI|CAL|TW|TPE|SkyTeam|china-airlines.com|
Air China|CA|CCA|CN|PEK|Star Alliance|airchina.com|
China Eastern|MU|CES|CN|PVG|SkyTeam|ceair.com|
China Southern|CZ|CSN|CN|CAN||csair.com|
Korean Air|KE|KAL|KR|ICN|SkyTeam|koreanair.com|
Japan Airlines|JL|JAL|JP|HND, NRT|oneworld|jal.com|jal
All Nippon Airways|NH|ANA|JP|HND, NRT|Star Alliance|ana.co.jp|ana
Air India|AI|AIC|IN|DEL|Star Alliance|airindia.com|
IndiGo|6E|IGO|IN|DEL||goindigo.in|
Emirates|EK|UAE|AE|DXB||emirates.com|
Etihad Airways|EY|ETD|AE|AUH||etihad.com|etihad
Qatar Airways|QR|QTR|QA|DOH|oneworld|qatarairways.com|
Turkish Airlines|TK|THY|TR|IST|Star Alliance|turkishairlines.com|
Qantas|QF|QFA|AU|SYD|oneworld|qantas.com|
Jetstar|JQ|JST|AU|MEL||jetstar.com|
Air New Zealand|NZ|ANZ|NZ|AKL|Star Alliance|airnewzealand.com|
British Airways|BA|BAW|GB|LHR|oneworld|britishairways.com|
easyJet|U2|EZY|GB|LGW||easyjet.com|
Ryanair|FR|RYR|IE|DUB, STN||ryanair.com|
Air France|AF|AFR|FR|CDG|SkyTeam|airfrance.com|
KLM|KL|KLM|NL|AMS|SkyTeam|klm.com|
Lufthansa|LH|DLH|DE|FRA, MUC|Star Alliance|lufthansa.com|
Iberia|IB|IBE|ES|MAD|oneworld|iberia.com|
Finnair|AY|FIN|FI|HEL|oneworld|finnair.com|
Air Canada|AC|ACA|CA|YYZ|Star Alliance|aircanada.com|
American Airlines|AA|AAL|US|DFW|oneworld|aa.com|
Delta Air Lines|DL|DAL|US|ATL|SkyTeam|delta.com|delta, delta airlines
United Airlines|UA|UAL|US|ORD|Star Alliance|united.com|united
Southwest Airlines|WN|SWA|US|DAL||southwest.com|southwest
Alaska Airlines|AS|ASA|US|SEA|oneworld|alaskaair.com|
JetBlue|B6|JBU|US|JFK||jetblue.com|`;

export const airlines = lazy(() =>
  AIRLINES.split("\n").map((row) => {
    const [name = "", iata = "", icao = "", country = "", hub = "", alliance = "", site = "", others = ""] =
      row.split("|");
    return { name, iata, icao, country, hub, alliance, site, others };
  }),
);
export type Airline = ReturnType<typeof airlines>[number];

const byName = phrases<Airline>(() =>
  airlines().map((airline) => [airline, `${airline.name.toLowerCase()}, ${airline.others}`] as const),
);

export const findAirlines = (tokens: Token[]): (Span & { airline: Airline })[] =>
  byName.scan(tokens).map(({ from, to, values }) => ({ ...spanOf(tokens, from, to), airline: values[0]! }));

/** "VN123", "vj 456". With a space, or in small letters, the code must be one that is not also a word. */
export function findFlightNumber(text: string): (Span & { flight: string; known: boolean }) | undefined {
  for (const found of text.matchAll(
    /(?<![\p{L}\d])([A-Za-z]{2}|[A-Z]\d|\d[A-Z])( ?)(\d{1,4})(?![\p{L}\d]|[/:.,]\d)/gu,
  )) {
    const [whole, code = "", space, number = ""] = found;
    const known = airlines().some(({ iata }) => iata === code.toUpperCase());
    const isCode = code === code.toUpperCase() ? known || !space : known && (!space || /^(?:vn|vj|qh)$/.test(code));
    if (isCode)
      return {
        flight: code.toUpperCase() + Number(number),
        known,
        start: found.index,
        end: found.index + whole.length,
      };
  }
  return undefined;
}

export const AIRPORTS: Record<string, string> = Object.fromEntries(
  `SGN Tân Sơn Nhất,HAN Nội Bài,DAD Đà Nẵng,CXR Cam Ranh,PQC Phú Quốc,DLI Liên Khương,HPH Cát Bi,HUI Phú Bài,VCA Cần Thơ,UIH Phù Cát,THD Thọ Xuân,VCL Chu Lai,VDO Vân Đồn,SIN Changi,BKK Suvarnabhumi,CGK Soekarno–Hatta,DPS Ngurah Rai,MNL Ninoy Aquino,TPE Taoyuan,ICN Incheon,PUS Gimhae,NRT Narita,KIX Kansai,PEK Capital,PVG Pudong,CAN Baiyun,DEL Indira Gandhi,DOH Hamad,SYD Kingsford Smith,LHR Heathrow,CDG Charles de Gaulle,BER Brandenburg,AMS Schiphol,FCO Fiumicino,MAD Barajas,BCN El Prat,SVO Sheremetyevo,JFK John F. Kennedy,ORD O'Hare,BOS Logan,YYZ Pearson`
    .split(",")
    .map((row) => [row.slice(0, 3), row.slice(4)]),
);
