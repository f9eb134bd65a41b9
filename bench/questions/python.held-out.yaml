# Model-written and model-labelled. Set aside before tuning: measure with these, never tune on them.
- query: "How can I delete a folder with everything in it?"
  pages: [/library/shutil]
  answers: ["rmtree"]
- query: "How do I pretty-print JSON with indentation?"
  pages: [/library/json]
  answers: ["indent="]
- query: "How do I turn a string into a date?"
  pages: [/library/datetime, /library/time]
  answers: ["strptime", "fromisoformat"]
- query: "How can I cache the results of a function?"
  pages: [/library/functools, /faq/programming]
  answers: ["lru_cache", "@cache", "functools.cache"]
- query: "Why is 0.1 + 0.2 not exactly 0.3?"
  pages: [/tutorial/floatingpoint, /faq/design, /library/decimal]
  answers: ["binary"]
- query: "How can I read an environment variable?"
  pages: [/library/os]
  answers: ["os.environ", "getenv"]
- query: "How do I run several coroutines at the same time and wait for all of them?"
  pages: [/library/asyncio-task]
  answers: ["gather", "TaskGroup"]
- query: "How can I make a dataclass immutable?"
  pages: [/library/dataclasses]
  answers: ["frozen"]
- query: "How do I copy a nested list so that changes don't affect the original?"
  pages: [/library/copy, /faq/programming]
  answers: ["deepcopy", "deep copy"]
- query: "How do I serve the files in the current directory over HTTP?"
  pages: [/library/http.server]
  answers: ["-m http.server", "SimpleHTTPRequestHandler"]
- query: "How can I avoid SQL injection when passing values to sqlite?"
  pages: [/library/sqlite3]
  answers: ["placeholder"]
- query: "How do I get the index while looping over a list?"
  pages: [/tutorial/datastructures, /library/functions, /tutorial/controlflow]
  answers: ["enumerate"]
- query: "Why do I get UnboundLocalError although the variable has a value?"
  pages: [/faq/programming]
  answers: ["assignment", "becomes local"]
- query: "How do I make a command line option mandatory?"
  pages: [/library/argparse]
  answers: ["required=True"]
- query: "How do I find out how many CPU cores the machine has?"
  pages: [/library/os, /library/multiprocessing]
  answers: ["cpu_count"]
- query: "csv DictReader"
  pages: [/library/csv]
  answers: ["fieldnames"]
  kind: keywords
- query: "ThreadPoolExecutor max_workers default"
  pages: [/library/concurrent.futures]
  answers: ["min(32", "multiplied by 5"]
  kind: keywords
- query: "urlencode query string"
  pages: [/library/urllib.parse, /howto/urllib2]
  answers: ["doseq", "parse.urlencode"]
  kind: keywords
- query: "PYTHONPATH"
  pages: [/using/cmdline]
  answers: ["search path"]
  kind: keywords
- query: "base64 decode"
  pages: [/library/base64]
  answers: ["b64decode"]
  kind: keywords
