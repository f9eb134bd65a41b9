# Model-written and model-labelled. The half that ranking is tuned on.
- query: "How do I add a script to package.json from the terminal?"
  pages: ["/docs/cli/set-script", "/docs/cli/pkg"]
  answers: ["pnpm set-script", "scripts."]
- query: "How do I deploy to a server that has no internet access?"
  pages: ["/docs/production"]
  answers: ["--offline"]
- query: "request timeout"
  pages: ["/docs/settings/network"]
  answers: ["fetchTimeout"]
  kind: keywords
- query: "Which file do my project's options go in?"
  pages: ["/docs/configuring", "/docs/settings"]
  answers: ["pnpm-workspace.yaml"]
- query: "Why doesn't pnpm just symlink packages from the store?"
  pages: ["/docs/faq"]
  answers: ["different sets of dependencies"]
- query: "Can I have lodash 1 and lodash 2 side by side?"
  pages: ["/docs/aliases"]
  answers: ["lodash1@npm:lodash@1"]
- query: "remove dist-tag"
  pages: ["/docs/cli/dist-tag"]
  answers: ["dist-tag rm"]
  kind: keywords
- query: "How do I upgrade pnpm itself?"
  pages: ["/docs/cli/self-update", "/docs/installation"]
  answers: ["pnpm self-update"]
- query: "How do I write my own way of downloading packages?"
  pages: ["/docs/pnpmfile"]
  answers: ["canFetch"]
- query: "Publishing fails because my working tree is dirty, how do I skip that?"
  pages: ["/docs/cli/publish"]
  answers: ["--no-git-checks"]
- query: "global virtual store CI"
  pages: ["/docs/global-virtual-store"]
  answers: ["not useful in CI"]
  kind: keywords
- query: "How do I avoid lockfile merge conflicts by having one per branch?"
  pages: ["/docs/git_branch_lockfiles"]
  answers: ["gitBranchLockfile"]
