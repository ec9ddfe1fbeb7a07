const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("core-stands-alone", { path: "^core/" }, { path: "^(components|entrypoints)/|node_modules/(react|wxt)" }),
    forbid("components-are-not-wired", { path: "^components/" }, { path: "^entrypoints/|node_modules/wxt" }),
    forbid("text-imports-nothing", { path: "^core/text/" }, { path: "^core/", pathNot: "^core/text/" }),
    forbid("only-wiring-knows-skills", { path: "^core/", pathNot: "^core/skills/" }, { path: "^core/skills/" }),
    forbid(
      "no-skill-imports-another",
      { path: "^core/skills/([^/]+)/" },
      { path: "^core/skills/", pathNot: "^core/skills/$1/" },
    ),
    forbid(
      "no-test-code-in-the-product",
      { path: "^(core|components|entrypoints)/" },
      { path: "^(test|e2e|scripts)/" },
    ),
    forbid("no-cycles", {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
