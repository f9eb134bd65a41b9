# Model-written and model-labelled. Written later, to keep tuning from fitting a few questions.
- query: "How do I check whether a file exists?"
  pages: [/library/os.path, /library/pathlib]
  answers: ["exists("]
- query: "How do I download a web page?"
  pages: [/library/urllib.request, /howto/urllib2, /tutorial/stdlib]
  answers: ["urlopen"]
- query: "How can I reverse a list?"
  pages: [/tutorial/datastructures, /library/stdtypes, /library/functions, /faq/programming]
  answers: ["reverse(", "reversed("]
- query: "How do I send an email?"
  pages: [/library/smtplib, /library/email.examples, /faq/library]
  answers: ["sendmail", "send_message"]
- query: "How do I define my own exception class?"
  pages: [/tutorial/errors, /library/exceptions]
  answers: ["derive"]
- query: "How can I merge two dictionaries?"
  pages: [/library/stdtypes, /whatsnew/3.9]
  answers: ["other", "update"]
- query: "How do I format a number with two decimal places?"
  pages: [/library/string, /tutorial/inputoutput]
  answers: [".2f", ".3f", "precision"]
- query: "How do I get all combinations of the items in a list?"
  pages: [/library/itertools]
  answers: ["combinations("]
- query: "How can I save a Python object to disk and load it later?"
  pages: [/library/pickle, /library/shelve, /faq/library]
  answers: ["dump", "shelve", "pickle"]
- query: "How do I set a breakpoint in my code?"
  pages: [/library/pdb, /library/functions]
  answers: ["set_trace", "breakpoint()"]
- query: "How can I hide deprecation warnings?"
  pages: [/library/warnings, /using/cmdline]
  answers: ["ignore"]
- query: "How do I ask for a password without showing it?"
  pages: [/library/getpass]
  answers: ["getpass.getpass"]
- query: "How do I replace a function with a fake in a test?"
  pages: [/library/unittest.mock, /library/unittest.mock-examples]
  answers: ["patch"]
- query: "How do I remove whitespace from both ends of a string?"
  pages: [/library/stdtypes]
  answers: ["strip("]
- query: "What does the global interpreter lock do?"
  pages: [/glossary, /c-api/init, /faq/library]
  answers: ["one thread", "thread that has acquired"]
- query: "How do I read an INI file?"
  pages: [/library/configparser]
  answers: ["config.read", "read("]
- query: "How can I find which functions make my program slow?"
  pages: [/library/profile]
  answers: ["cProfile"]
- query: "How do I create a unique ID?"
  pages: [/library/uuid]
  answers: ["uuid4"]
- query: "How do I compute the median of some numbers?"
  pages: [/library/statistics]
  answers: ["median("]
- query: "How can I write a context manager with a generator?"
  pages: [/library/contextlib]
  answers: ["contextmanager"]
- query: "How do I get the name of the operating system?"
  pages: [/library/platform, /library/sys, /library/os]
  answers: ["platform.system", "sys.platform", "os.name"]
- query: "How do I create a directory including its parents?"
  pages: [/library/os, /library/pathlib]
  answers: ["makedirs", "mkdir("]
- query: "How do I handle Ctrl-C?"
  pages: [/library/signal, /library/exceptions, /tutorial/errors]
  answers: ["KeyboardInterrupt", "SIGINT"]
- query: "How do I print the stack trace of an exception?"
  pages: [/library/traceback]
  answers: ["print_exc"]
- query: "How can I implement a priority queue?"
  pages: [/library/heapq, /library/queue]
  answers: ["heap", "PriorityQueue"]
- query: "How do I compare two floats approximately?"
  pages: [/library/math]
  answers: ["isclose"]
- query: "How do I import a module given its name as a string?"
  pages: [/library/importlib, /library/functions]
  answers: ["import_module"]
- query: "How do I wrap long text at 80 columns?"
  pages: [/library/textwrap]
  answers: ["width"]
- query: "How do I accept any number of arguments in a function?"
  pages: [/tutorial/controlflow]
  answers: ["*args", "*name"]
- query: "How do I compress a file with gzip?"
  pages: [/library/gzip]
  answers: ["gzip.open"]
