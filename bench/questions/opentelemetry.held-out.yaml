# Model-written and model-labelled. Set aside: never tune on these.
- query: "Should I put nested maps in attributes or keep them flat?"
  pages: ["/blog/2025/complex-attribute-types"]
  answers: ["use flat attributes"]
- query: "go observable updowncounter"
  pages: ["/docs/languages/go/instrumentation"]
  answers: ["Int64ObservableUpDownCounter"]
  kind: keywords
- query: "How do I trace clicks and XHR calls in a web page?"
  pages: ["/docs/languages/js/getting-started/browser"]
  answers: ["User Interactions", "UserInteraction"]
- query: "How many users were interviewed about Prometheus and resource attributes?"
  pages: ["/blog/2025/ux-research-prometheus-otel"]
  answers: ["about 10 users"]
- query: "units in metric names"
  pages: ["/blog/2025/how-to-name-your-metrics"]
  answers: ["units are metadata", "metadata"]
  kind: keywords
- query: "How do I pass a customer's ID along to the services further down?"
  pages: ["/docs/concepts/signals/baggage"]
  answers: ["User ID"]
- query: "Devo chamar a API de logs diretamente na minha aplicação?"
  pages: ["/pt/docs/concepts/signals/logs"]
  answers: ["biblioteca de log preferida"]
- query: "padrões implantação Collector"
  pages: ["/pt/docs/collector/deploy"]
  answers: ["padrões"]
  kind: keywords
- query: "Quero ajudar o projeto, alguém vai me passar tarefas?"
  pages: ["/pt/blog/2025/contribute-to-otel"]
  answers: ["proativo"]
- query: "Que etiquetas devo colocar numa issue ao fazer a triagem?"
  pages: ["/pt/docs/contributing/sig-practices"]
  answers: ["triage:accepted"]
