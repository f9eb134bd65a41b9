# Model-written and model-labelled. Set aside: never tune on these.
- query: "biased training data"
  pages: ["/8.3 Responsible AI"]
  answers: ["biased data sets"]
  kind: keywords
- query: "What stages does data go through before it is thrown away?"
  pages: ["/7.1 Data security key concepts"]
  answers: ["archival, and disposal"]
- query: "Čím môžem skontrolovať Docker kontajnery?"
  pages: ["/translations/sk/5.2 AppSec key capabilities"]
  answers: ["Aqua Security"]
- query: "politika štandard smernica rozdiel"
  pages: ["/translations/sk/1.4 Security practices and documentation"]
  answers: ["ciele na vysokej úrovni"]
  kind: keywords
- query: "Ako rozložím záťaž na viac serverov?"
  pages: ["/translations/sk/3.3 Network security capabilities"]
  answers: ["Load balancery"]
- query: "Was ist der Unterschied zwischen TCP und UDP?"
  pages: ["/translations/de/3.1 Networking key concepts"]
  answers: ["verbindungslos"]
- query: "KI Datenvergiftung"
  pages: ["/translations/de/8.1 AI security key concepts"]
  answers: ["Vergiftung"]
  kind: keywords
- query: "Como o administrador entra com segurança na rede interna pela internet?"
  pages: ["/translations/br/3.3 Network security capabilities", "/translations/pt/3.3 Network security capabilities"]
  answers: ["bastion", "bastião"]
