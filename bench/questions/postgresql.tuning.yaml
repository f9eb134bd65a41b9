# Model-written and model-labelled. The half that ranking is tuned on.
- query: "How do I let other machines connect to my database server?"
  pages: [/runtime-config-connection]
  answers: ["listen_addresses"]
- query: "How do I insert a row, or update it if it already exists?"
  pages: [/sql-insert, /sql-merge]
  answers: ["ON CONFLICT", "WHEN MATCHED"]
- query: "How can I find out how much disk space a table takes?"
  pages: [/disk-usage, /functions-admin]
  answers: ["pg_relation_filepath", "pg_total_relation_size", "pg_table_size", "relpages", "pg_relation_size"]
- query: "How do I log queries that are slow?"
  pages: [/runtime-config-logging, /auto-explain]
  answers: ["log_min_duration"]
- query: "How do I load a CSV file into a table?"
  pages: [/sql-copy, /tutorial-populate]
  answers: ["COPY"]
- query: "How do I change the name of a column?"
  pages: [/ddl-alter, /sql-altertable]
  answers: ["RENAME COLUMN", "RENAME [ COLUMN ]"]
- query: "How do I abort statements automatically when they run too long?"
  pages: [/runtime-config-client]
  answers: ["statement_timeout"]
- query: "How do I generate a random UUID?"
  pages: [/functions-uuid, /uuid-ossp, /pgcrypto]
  answers: ["gen_random_uuid", "uuid_generate_v4"]
- query: "How much RAM should I give to shared buffers?"
  pages: [/runtime-config-resource]
  answers: ["25%"]
- query: "How do I make a standby become the primary?"
  pages: [/warm-standby-failover, /warm-standby, /app-pg-ctl, /functions-admin]
  answers: ["pg_ctl promote", "pg_promote", "promote mode"]
- query: "How can I join the values of several rows into one comma-separated string?"
  pages: [/functions-aggregate, /sql-expressions]
  answers: ["string_agg"]
- query: "How do I add a new value to an existing enum?"
  pages: [/sql-altertype]
  answers: ["ADD VALUE"]
- query: "How do I walk a tree of parent and child rows in a single query?"
  pages: [/queries-with, /sql-select]
  answers: ["RECURSIVE"]
- query: "How do I return a fallback value when a column is null?"
  pages: [/functions-conditional]
  answers: ["COALESCE"]
- query: "How can I show how long each query takes in psql?"
  pages: [/app-psql]
  answers: ["\\timing"]
- query: "default port"
  pages: [/runtime-config-connection, /app-postgres, /libpq-connect]
  answers: ["5432"]
  kind: keywords
- query: "work_mem"
  pages: [/runtime-config-resource]
  answers: ["sort or hash table"]
  kind: keywords
- query: "range partitioning example"
  pages: [/ddl-partitioning, /sql-createtable]
  answers: ["PARTITION BY RANGE", "FOR VALUES FROM"]
  kind: keywords
- query: "bigint range"
  pages: [/datatype-numeric]
  answers: ["9223372036854775807"]
  kind: keywords
- query: "transaction id wraparound"
  pages: [/routine-vacuuming]
  answers: ["two billion", "4 billion"]
  kind: keywords
