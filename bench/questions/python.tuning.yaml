# Model-written and model-labelled. The half that ranking is tuned on.
- query: "How do I read a text file line by line?"
  pages: [/tutorial/inputoutput]
  answers: ["for line in f"]
- query: "How do I run a shell command and capture what it prints?"
  pages: [/library/subprocess]
  answers: ["capture_output", "check_output", "getoutput"]
- query: "How can I count how often each item occurs in a list?"
  pages: [/library/collections]
  answers: ["Counter"]
- query: "How do I create a virtual environment?"
  pages: [/library/venv, /tutorial/venv]
  answers: ["-m venv"]
- query: "How do I pick a random element from a list?"
  pages: [/library/random, /tutorial/stdlib]
  answers: ["choice"]
- query: "How do I pause my program for a few seconds?"
  pages: [/library/time]
  answers: ["sleep"]
- query: "How do I sort a list of objects by one of their attributes?"
  pages: [/howto/sorting]
  answers: ["key=", "attrgetter"]
- query: "How do I write log messages to a file?"
  pages: [/howto/logging, /howto/logging-cookbook, /library/logging.handlers]
  answers: ["filename=", "FileHandler"]
- query: "How do I generate a secure token for a password reset link?"
  pages: [/library/secrets]
  answers: ["token_urlsafe"]
- query: "How can I check that a test raises an exception?"
  pages: [/library/unittest]
  answers: ["assertRaises"]
- query: "How do I find all files with a given extension in subdirectories?"
  pages: [/library/glob, /library/pathlib]
  answers: ["recursive", "rglob"]
- query: "How do I make a regular expression ignore upper and lower case?"
  pages: [/library/re, /howto/regex]
  answers: ["IGNORECASE"]
- query: "How do I unpack a zip archive?"
  pages: [/library/zipfile, /library/shutil]
  answers: ["extractall", "unpack_archive", "--extract"]
- query: "How can I measure how fast a small piece of code runs?"
  pages: [/library/timeit]
  answers: ["timeit"]
- query: "How can I remove duplicates from a list?"
  pages: [/faq/programming, /tutorial/datastructures]
  answers: ["set("]
- query: "sha256 hex digest"
  pages: [/library/hashlib]
  answers: ["hexdigest"]
  kind: keywords
- query: "temporary directory"
  pages: [/library/tempfile]
  answers: ["TemporaryDirectory", "mkdtemp"]
  kind: keywords
- query: "recursion limit"
  pages: [/library/sys]
  answers: ["setrecursionlimit", "getrecursionlimit"]
  kind: keywords
- query: "parse toml"
  pages: [/library/tomllib]
  answers: ["tomllib.load"]
  kind: keywords
- query: "match statement patterns"
  pages: [/tutorial/controlflow, /reference/compound_stmts, /whatsnew/3.10]
  answers: ["case"]
  kind: keywords
