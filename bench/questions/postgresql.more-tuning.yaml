# Model-written and model-labelled. Written later, to keep tuning from fitting a few questions.
- query: "How do I empty a big table quickly?"
  pages: [/sql-truncate]
  answers: ["quickly removes"]
- query: "How can I restart an auto-increment counter at 1?"
  pages: [/sql-altersequence, /functions-sequence, /sql-altertable]
  answers: ["RESTART", "setval"]
- query: "How do I give a user read access to all tables in a schema?"
  pages: [/sql-grant, /predefined-roles]
  answers: ["ALL TABLES IN SCHEMA", "pg_read_all_data"]
- query: "How can I see the real execution time in a query plan?"
  pages: [/using-explain, /sql-explain]
  answers: ["ANALYZE"]
- query: "How do I get only the first ten rows of a result?"
  pages: [/queries-limit, /sql-select]
  answers: ["LIMIT"]
- query: "How do I number the rows within each group?"
  pages: [/functions-window, /tutorial-window]
  answers: ["row_number", "rank()"]
- query: "How many clients can be connected at once?"
  pages: [/runtime-config-connection]
  answers: ["max_connections"]
- query: "How do I copy a database to a new one on the same server?"
  pages: [/manage-ag-templatedbs, /sql-createdatabase]
  answers: ["TEMPLATE"]
- query: "How do I move to a new major version?"
  pages: [/upgrading, /pgupgrade]
  answers: ["pg_upgrade", "pg_dumpall"]
- query: "How do I convert a timestamp to another time zone?"
  pages: [/functions-datetime]
  answers: ["AT TIME ZONE"]
- query: "How can I expand an array into rows?"
  pages: [/functions-array, /queries-table-expressions]
  answers: ["unnest"]
- query: "How do I restore the database to a specific moment in time?"
  pages: [/continuous-archiving, /runtime-config-wal]
  answers: ["recovery_target", "recovery target"]
- query: "What happens when two transactions wait for each other's locks?"
  pages: [/explicit-locking]
  answers: ["deadlock"]
- query: "How do I undo part of a transaction?"
  pages: [/sql-savepoint, /sql-rollback-to, /tutorial-transactions]
  answers: ["ROLLBACK TO"]
- query: "How do I raise an error in a PL/pgSQL function?"
  pages: [/plpgsql-errors-and-messages]
  answers: ["RAISE EXCEPTION", "RAISE ["]
- query: "How can I search text ignoring accents?"
  pages: [/unaccent]
  answers: ["diacritic"]
- query: "How do I query a table on another PostgreSQL server?"
  pages: [/postgres-fdw, /dblink, /contrib-dblink-function]
  answers: ["foreign", "remote"]
- query: "How do I write a single quote inside a string?"
  pages: [/sql-syntax-lexical]
  answers: ["two adjacent single quotes"]
- query: "How do I enable TLS on the server?"
  pages: [/ssl-tcp, /runtime-config-connection]
  answers: ["ssl"]
- query: "How do I split a string on a delimiter?"
  pages: [/functions-string, /functions-array]
  answers: ["split_part", "string_to_array"]
- query: "How can I produce a list of consecutive numbers?"
  pages: [/functions-srf]
  answers: ["generate_series"]
- query: "Which server version am I running?"
  pages: [/functions-info, /runtime-config-preset, /tutorial-accessdb]
  answers: ["version ()", "version()", "server_version"]
- query: "How do I close sessions that sit idle in a transaction?"
  pages: [/runtime-config-client]
  answers: ["idle_in_transaction_session_timeout"]
- query: "How do I make a column computed from other columns?"
  pages: [/ddl-generated-columns, /sql-createtable]
  answers: ["GENERATED ALWAYS"]
- query: "How can I index only some of the rows?"
  pages: [/indexes-partial, /sql-createindex]
  answers: ["WHERE", "predicate"]
- query: "How do I update a key inside a jsonb value?"
  pages: [/functions-json, /datatype-json]
  answers: ["jsonb_set", "subscript"]
- query: "How do I stop the server right away?"
  pages: [/server-shutdown, /app-pg-ctl]
  answers: ["immediate", "fast"]
- query: "How long can a table name be?"
  pages: [/sql-syntax-lexical, /limits]
  answers: ["63"]
- query: "How do I store a hashed password?"
  pages: [/pgcrypto]
  answers: ["crypt("]
- query: "How do I format a date as text?"
  pages: [/functions-formatting]
  answers: ["to_char"]
