/** What servers call their endpoints and operations, in lower case and without diacritics. The longest phrase wins. */
export const ENDPOINT_WORDS = {
  /** These change something even when they are asked for by GET. */
  acts: `delete, destroy, remove, cancel, unsubscribe, optout, opt out/in, subscribe, confirm, approve, accept, reject, decline,
    activate, deactivate, revoke, logout, signout, logoff, log/sign out, pay, purchase, buynow, buy now, send, resend, vote, upvote,
    follow, unfollow, save, set, update, toggle, enable, disable, submit, charge, renew, extend, redeem, claim, assign, mark, lock,
    unlock, freeze, pause, skip, publish, withdraw, refund, reorder, snooze, rsvp, checkin, check in, commit, execute, oneclick, one click,
    xoa, huy, xacnhan, xac nhan, dangxuat, dang xuat, gia han, giahan, cap nhat, capnhat, kich hoat, duyet, luu, giu cho, tam dung`,
  /** By GET these only fetch a form, or are nouns. */
  writes: `create, add, new, edit, change, modify, place, book, reserve, hold, apply, post, put, patch, insert, upsert, store, write, autosave,
    upload, register, signup, enroll, join, leave, invite, share, archive, upgrade, downgrade, switch, close, resume, start, stop,
    complete, finish, request, sync, transfer, topup, alert, alerts, saved, them, sua, tao, gui, dat, dang ky, chuyen tien`,
  money: `checkout, order, orders, payment, payments, billing, booking, bookings, subscription, thanh toan, dat hang, don hang`,
  read: `get, list, fetch, load, find, search, query, queries, coverage, inquiry, enquiry, lookup, look up, filter, filters, sort, browse, suggest, suggestion, suggestions,
    autocomplete, typeahead, more, history, count, preview, render, validate, validation, check, exists, availability, available,
    calculate, calc, simulate, compute, calculator, estimate, quote, quotes, convert, compare, rates, fee, fees, prices, pricing, fares, csrf, nonce, geocode,
    translate, countries, states, regions, provinces, cities, districts, wards, communes,
    tim, timkiem, tim kiem, tra cuu, tracuu, loc, goi y, goiy, kiem tra, kiemtra, danh sach, lich su, xem, ket qua, tinh phi/gia/cuoc/tien/thu/lai/toan,
    bao gia, uoc tinh, tinh thanh, quan huyen, phuong xa, xa phuong, phi ship, phi van chuyen`,
  /** Things that are mostly looked at. A page may also save to the address of its own view. */
  view: `results, page, pages, detail, details, info, summary, options, rate, price, fare, tracking, products, items, catalog, catalogue, listing, listings, tours, articles,
    news, feed, jobs, hotels, rooms, flights, trips, courses, books, categories, stores, branches, models, slots, transactions, reviews, faq,
    chi tiet, thong tin, san pham, bai viet, viec lam, chi nhanh`,
  /** Where the user's own settings are kept. */
  own: `profile, account, settings, setting, preferences, prefs, me, user, ho so, tai khoan, cai dat`,
  /** What a visitor keeps for themselves, and can take back. */
  keeps: `cart, carts, basket, bag, trolley, minicart, addtocart, wishlist, wishlists, wish list, favorite, favorites, favourite, favourites, fav,
    bookmark, bookmarks, shortlist, watchlist, recently viewed, consent, consents, cookie, cookies, gdpr, cmp, gio hang, giohang, yeu thich`,
  telemetry: `analytics, telemetry, metrics, rum, pixel, sentry, envelope, gtm, gtag, ga, vitals, pageview, impression, impressions, heartbeat,
    keepalive, typing, presence, csp report`,
  /** Telemetry goes by these names, and so do a calendar, a timesheet and a debt. */
  maybeTelemetry: `collect, track, log, logs, event, events, beacon, stats, ping, pong, hit, insights, thong ke`,
} as const;

const set = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Fields whose value names what is to be done. */
export const OPERATION_FIELDS = set(
  "action op operation operationname method cmd command fn func do act task type event intent mode procedure rpc",
);
/** Words of the fields that say which part of a list is wanted. */
export const QUERY_FIELDS = set(
  `q query keyword keywords kw term search prefix page offset cursor after sort order orderby filter filters facets category brand
   min max stock trang loc country state province city district tinh huyen`,
);
/** Words of the fields that only say which thing, or how much of it, is wanted. */
export const POINTER_FIELDS = set(
  "id ids slug sku code ma limit size take skip from to date days month year week tab type view lang locale token csrf utm ref source",
);
export const EVENT_FIELDS = set("event events e ev en evt t type name action ts timestamp");
/** Parts of an address that say nothing about it. */
export const PLAIN_PARTS = set("api ajax rest json v index php public web app vi en graphql gql rpc");
/** Parts of a site where the records are the user's own. */
export const PERSONAL_PARTS = set("account accounts my me admin manage dashboard member portal taikhoan quanly");
