import everyday from "../../playwright.config";

export default { ...everyday, testDir: ".", testIgnore: [], globalSetup: "../harness/build.ts", timeout: 600_000 };
