# Model-written and model-labelled. The half that ranking is tuned on.
- query: "AI red teaming"
  pages: ["/8.2 AI security capabilities"]
  answers: ["unique vulnerabilities of AI systems"]
  kind: keywords
- query: "Which protocol is better for video calls and games?"
  pages: ["/3.1 Networking key concepts"]
  answers: ["online gaming"]
- query: "Mám veriť tomu, čo dodávateľ cloudu tvrdí o svojej bezpečnosti?"
  pages: ["/translations/sk/1.6 Shared responsibility model"]
  answers: ["tvrdenia preveriť"]
- query: "bezpecny vyvoj SDLC"
  pages: ["/translations/sk/5.1 AppSec key concepts"]
  answers: ["každej fázy"]
  kind: keywords
- query: "Ako zabránim tomu, aby zamestnanci vynášali citlivé dáta z firmy?"
  pages: ["/translations/sk/7.2 Data security capabilities"]
  answers: ["DLP"]
- query: "Kann man selbstfahrende Autos austricksen?"
  pages: ["/translations/de/8.3 Responsible AI"]
  answers: ["Verkehrsschilder"]
- query: "Quiz Datensicherheit"
  pages: ["/translations/de/7.3 End of module quiz"]
  answers: ["Quiz"]
  kind: keywords
- query: "Por que é importante proteger os aplicativos?"
  pages: ["/translations/br/5.1 AppSec key concepts", "/translations/pt/5.1 AppSec key concepts"]
  answers: ["alvos comuns"]
