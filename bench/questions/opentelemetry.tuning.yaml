# Model-written and model-labelled. The half that ranking is tuned on.
- query: "How do I write my own check of incoming requests' credentials in the Collector?"
  pages: ["/docs/collector/extend/custom-component/extension/authenticator"]
  answers: ["Authenticate"]
- query: "sign CLA"
  pages: ["/docs/contributing/prerequisites"]
  answers: ["must sign"]
  kind: keywords
- query: "Which metric tells me that the Collector is rejecting spans?"
  pages: ["/docs/collector/internal-telemetry", "/docs/collector/scaling"]
  answers: ["refused_spans"]
- query: "What address should the Collector listen on in a Kubernetes pod, to be safe?"
  pages: ["/docs/security/config-best-practices"]
  answers: ["MY_POD_IP"]
- query: "injector systemd"
  pages: ["/blog/2025/otel-injector"]
  answers: ["systemd"]
  kind: keywords
- query: "Which serverless providers are covered?"
  pages: ["/docs/platforms/faas"]
  answers: ["Microsoft Azure"]
- query: "Como sei qual biblioteca gerou um span?"
  pages: ["/pt/docs/concepts/instrumentation-scope"]
  answers: ["nome e versão", "nome e a versão"]
- query: "Como rodo o site na minha máquina?"
  pages: ["/pt/docs/contributing/development"]
  answers: ["npm run serve"]
- query: "python exportar console"
  pages: ["/pt/docs/languages/python/exporters"]
  answers: ["ConsoleSpanExporter"]
  kind: keywords
- query: "Quantas vezes preciso criar o TracerProvider?"
  pages: ["/pt/docs/concepts/signals/traces"]
  answers: ["inicializado uma vez"]
