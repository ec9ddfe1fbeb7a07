import { z } from "zod";
import { pageCall } from "../call";
import { readPageTables } from "./read";

export const tableCalls = { tables: pageCall(z.object({}), readPageTables) };
