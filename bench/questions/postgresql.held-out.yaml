# Model-written and model-labelled. Set aside before tuning: measure with these, never tune on them.
- query: "How can I kill a query that another session is running?"
  pages: [/functions-admin]
  answers: ["pg_cancel_backend", "pg_terminate_backend"]
- query: "How do I build an index without blocking writes to the table?"
  pages: [/sql-createindex]
  answers: ["CONCURRENTLY"]
- query: "What is the maximum number of columns a table can have?"
  pages: [/limits, /ddl-basics, /sql-createtable]
  answers: ["1600", "1,600"]
- query: "How can I get the id of the row I just inserted?"
  pages: [/dml-returning, /sql-insert]
  answers: ["RETURNING"]
- query: "Where can I store my password so that psql stops asking for it?"
  pages: [/libpq-pgpass, /app-psql]
  answers: [".pgpass"]
- query: "Which isolation level is used if I don't choose one?"
  pages: [/transaction-iso, /sql-set-transaction, /runtime-config-client]
  answers: ["Read Committed"]
- query: "How can I dump only the table definitions without the data?"
  pages: [/app-pgdump, /app-pg-dumpall]
  answers: ["--schema-only"]
- query: "How do I do a case-insensitive LIKE?"
  pages: [/functions-matching, /citext]
  answers: ["ILIKE"]
- query: "How can I delete child rows automatically when the parent row is removed?"
  pages: [/ddl-constraints, /sql-createtable]
  answers: ["CASCADE"]
- query: "How do I reload the configuration without restarting the server?"
  pages: [/config-setting, /functions-admin, /app-pg-ctl]
  answers: ["pg_reload_conf", "pg_ctl reload", "SIGHUP"]
- query: "How do I round a timestamp down to the start of the month?"
  pages: [/functions-datetime]
  answers: ["date_trunc"]
- query: "What is the difference between json and jsonb?"
  pages: [/datatype-json]
  answers: ["decomposed binary"]
- query: "How can I see which queries are running right now?"
  pages: [/monitoring-stats]
  answers: ["pg_stat_activity"]
- query: "How do I change a user's password?"
  pages: [/sql-alterrole, /sql-alteruser, /auth-password]
  answers: ["WITH PASSWORD", "\\password", "PASSWORD 'password'"]
- query: "How do I skip rows that another transaction has locked?"
  pages: [/sql-select]
  answers: ["SKIP LOCKED"]
- query: "refresh materialized view concurrently"
  pages: [/sql-refreshmaterializedview]
  answers: ["UNIQUE index", "without locking out"]
  kind: keywords
- query: "row level security policy"
  pages: [/ddl-rowsecurity, /sql-createpolicy]
  answers: ["CREATE POLICY", "ENABLE ROW LEVEL SECURITY"]
  kind: keywords
- query: "pg_restore parallel jobs"
  pages: [/app-pgrestore]
  answers: ["--jobs"]
  kind: keywords
- query: "sslmode verify-full"
  pages: [/libpq-ssl, /libpq-connect]
  answers: ["host name"]
  kind: keywords
- query: "trigram similarity threshold"
  pages: [/pgtrgm]
  answers: ["0.3"]
  kind: keywords
