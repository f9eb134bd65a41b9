# Model-written and model-labelled. Set aside: never tune on these.
- query: "How do I let every dependency run its postinstall without being asked?"
  pages: ["/docs/settings/build"]
  answers: ["dangerouslyAllowAllBuilds"]
- query: "verify registry signatures"
  pages: ["/blog/releases/11.1", "/docs/cli/audit"]
  answers: ["pnpm audit signatures"]
  kind: keywords
- query: "In pnpm 10, how do I stop my dependencies from pulling in packages from git?"
  pages: ["/docs/10.x/package-sources", "/docs/10.x/settings", "/docs/10.x/supply-chain-security"]
  answers: ["blockExoticSubdeps"]
- query: "Which release first let a project install Deno or Bun as its runtime?"
  pages: ["/blog/releases/10.14"]
  answers: ["Deno"]
- query: "How can I see what would end up in the tarball without making it?"
  pages: ["/blog/releases/10.26", "/docs/cli/pack"]
  answers: ["--dry-run"]
- query: "install bun"
  pages: ["/docs/cli/runtime"]
  answers: ["pnpm runtime set bun"]
  kind: keywords
- query: "How do I require a minimum Node version for my package?"
  pages: ["/docs/package_json"]
  answers: ["\"engines\""]
- query: "Can pnpm bump the actions in my workflow files?"
  pages: ["/docs/cli/update"]
  answers: ["GitHub Actions"]
- query: "Which Node versions are there to download?"
  pages: ["/docs/cli/env"]
  answers: ["env list --remote"]
- query: "run in another directory"
  pages: ["/docs/pnpm-cli"]
  answers: ["--dir"]
  kind: keywords
- query: "How do I get a CHANGELOG.md checked in for each package?"
  pages: ["/docs/versioning"]
  answers: ["changelog.storage"]
- query: "How do I send my company's scoped packages to a private server?"
  pages: ["/docs/registries"]
  answers: ["scopes"]
