import { config } from "zod";

// Import this first. Extensions may not use eval, and zod otherwise tries it when a schema is made.
config({ jitless: true });
